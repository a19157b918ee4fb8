- entity: "Norrby Storm jacket"
  answered:
    - ["I'm a big bloke, usually XXL. Is there a Norrby Storm that fits?", "does it come in 5xl"]
    - ["Can you stow the hood on the Norrby Storm?", "does it have anything to cover my head"]
    - ["My Norrby Storm is all creased. Can I press it?", "ok to machine dry"]
    - ["The zipper on my Norrby Storm split after two years. Am I covered?", "do i need the receipt to get the fastener mended"]
    - ["is the norrby storm jacket polyester", "What would this coat set me back?"]
  unanswered: ["Does the Norrby Storm jacket run small?", "will the hood fit over a helmet", "Mine got muddy. What temperature do I wash the Norrby Storm at?", "Do they repair torn sleeves?", "how many pockets does the norrby storm have", "Is gift wrapping available?"]
- entity: "Tumbo robot"
  answered:
    - ["My niece is 18 months. Would Tumbo be a good present?", "any choking hazard"]
    - ["Will the Tumbo robot work straight out of the box or do I need to buy anything?", "does it take triple a's"]
    - ["how long a dance can you teach tumbo", "Could it learn a hundred commands in a row?"]
    - ["Is there something for my phone that goes with the Tumbo robot?", "software link please"]
    - ["Our Tumbo has frozen. How do I restart it from scratch?", "what's the green button for"]
  unanswered: ["Which safety standard is the Tumbo robot certified to?", "which brand of batteries is best", "We only have an old Android tablet. Will the Tumbo app run on that?", "What does its red button do?", "how tall is the tumbo robot", "Where's the nearest stockist?"]
- entity: "Velmo Quiet dishwasher"
  answered:
    - ["The baby sleeps next to the kitchen. Will the Velmo Quiet wake her?", "does it make a racket"]
    - ["how slow is the velmo quiet's economy programme", "We're on a meter. Is it thirsty?"]
    - ["Do I pay extra to have the Velmo Quiet hooked up?", "is setup thrown in"]
    - ["velmo quiet flashing e24", "I've got E24 on the display. What should I check?"]
    - ["If my Velmo Quiet packs up in year four, am I protected?", "deadline to sign up for the guarantee"]
  unanswered: ["Can I turn off the Velmo Quiet's end-of-cycle beep?", "how long is the quick wash", "My Velmo Quiet stopped mid-cycle. What does E15 mean?", "How long does it take to install?", "how many place settings does the velmo quiet hold", "Is there a child lock?"]
- entity: "Pocketleaf reader"
  answered:
    - ["I have weak wrists. Is the Pocketleaf light to hold?", "is it a 10 inch"]
    - ["How often will I need to plug the Pocketleaf in?", "would i need a charger for a fortnight away"]
    - ["does audible work on the pocketleaf reader", "Can I use it as an mp3 player?"]
    - ["I own about two thousand titles. Will they all go on the Pocketleaf?", "how much memory"]
    - ["how much is the pocketleaf", "Is there a green one?"]
  unanswered: ["What's the Pocketleaf reader's screen resolution?", "can the battery be replaced", "I borrow ebooks from the library. Which file formats does the Pocketleaf open?", "Which colour sells best?", "is the pocketleaf waterproof", "How long is its guarantee?"]
- entity: "Ashgill desk"
  answered:
    - ["Can I work standing up at the Ashgill desk?", "how low does it go"]
    - ["is the ashgill desk just chipboard", "Is the surface varnished?"]
    - ["I'm hopeless at flat-pack. Is the Ashgill a big job to build?", "should i get a friend round to help set it up"]
    - ["I've got three monitors and a printer. Is the Ashgill desk strong enough?", "max kilos"]
    - ["I've had my Ashgill for a month and don't like it. Is it too late for a refund?", "are made-to-measure ones returnable"]
  unanswered: ["Does the Ashgill desk have memory presets for height?", "how thick is the top", "I'll be carrying it upstairs. How much does the Ashgill desk weigh?", "Who pays the postage on returns?", "how much is the ashgill desk", "Does it have a cable tray?"]
- entity: "Ember Chai"
  answered:
    - ["Which spices does Ember Chai use?", "is the base black tea"]
    - ["I like a cup before bed. Will Ember Chai keep me awake?", "is it decaf"]
    - ["ember chai brewing instructions", "How long do I leave it in the pan?"]
    - ["Is Ember Chai loose leaf?", "how many cups from one box"]
    - ["I couldn't find Ember Chai anywhere in May. Has it been discontinued?", "available all year round?"]
  unanswered: ["Is the rooibos in Ember Chai organic?", "how many calories per cup", "I'm vegan. Which plant milk is best with Ember Chai?", "How long do the bags take to break down?", "who came up with ember chai", "Do they supply cafés wholesale?"]
- entity: "Little Wennet"
  answered:
    - ["I can't have cow's milk. What animal is Little Wennet from?", "is it spreadable or firm"]
    - ["My Little Wennet looks dusty and dark. Is that mould?", "do i cut the skin off"]
    - ["how much is little wennet", "Would a fiver get me one?"]
    - ["I'm doing a cheeseboard. What goes next to Little Wennet?", "best accompaniments"]
    - ["can i send little wennet to my brother in new york", "Do they deliver internationally?"]
  unanswered: ["How many goats does the dairy behind Little Wennet keep?", "why do they coat it in ash", "We're having a big party. Is there a bulk discount on Little Wennet?", "How much is postage within the UK?", "how long does little wennet keep", "Is the wrapper recyclable?"]
- entity: "Old Tollen rye"
  answered:
    - ["Is the Old Tollen rye a sourdough?", "how long have they kept the culture going"]
    - ["can vegans eat the old tollen rye", "I hate seeds in bread. Does it have any?"]
    - ["I'm in town on Monday. Will there be Old Tollen rye fresh from the oven?", "do you bake at weekends"]
    - ["I live alone and eat slowly. Will an Old Tollen rye last me five days?", "shelf life"]
    - ["how do i pre-order an old tollen rye", "Is 3 pm too late to phone and have a loaf held?"]
  unanswered: ["Who first made the Old Tollen rye's starter?", "how much fibre is in a slice", "I start work early. What time does the Old Tollen rye come out of the oven?", "How many loaves can I reserve at once?", "what does an old tollen rye weigh", "Can they slice it for me?"]
- entity: "Badger Bluff"
  answered:
    - ["What's the aim of Badger Bluff?", "when is it over"]
    - ["My son is dyslexic. Will he struggle with Badger Bluff?", "are there words to make out when you play"]
    - ["badger bluff designers", "Is it true it was made up in a blackout?"]
    - ["There's only me and my husband. Can we play Badger Bluff?", "single player rules?"]
    - ["Is there a pocket-size Badger Bluff for the train?", "price of the portable set"]
  unanswered: ["What's the maximum number of players for Badger Bluff?", "who drew the pictures on the cards", "We want the full-size box. How much is the standard Badger Bluff?", "What year was it invented?", "are there badger bluff tournaments", "Do you ship to Ireland?"]
- entity: "Sorrel 88 piano"
  answered:
    - ["Does the Sorrel 88 have a full-size keyboard?", "how many different tones can i pick from"]
    - ["I've got thin walls and cross neighbours. Can I practise silently on the Sorrel 88?", "can my teacher and i both listen on earphones"]
    - ["Will the Sorrel 88 drift off pitch over the years?", "what does it cost to have tuned each year"]
    - ["My daughter may give up after a term. Can I lease a Sorrel 88 instead of buying?", "shortest hire period"]
    - ["could i lug the sorrel 88 to gigs by myself", "How many kilos is it?"]
  unanswered: ["Is harpsichord one of the Sorrel 88's sounds?", "are the sockets 3.5 mm or quarter inch", "I'd rather own than rent. What does the Sorrel 88 cost to buy?", "How heavy is the stand?", "does the sorrel 88 have bluetooth", "Does it come in white?"]
- entity: "Firstlight Tango class"
  answered:
    - ["firstlight tango venue", "I'm outside the library and can't find them. Where do I go?"]
    - ["My husband refuses to dance. Can I still do Firstlight Tango?", "is it couples only"]
    - ["Can I try Firstlight Tango without paying?", "how much is the second session"]
    - ["Are grippy trainers OK for Firstlight Tango?", "do i need special shoes"]
    - ["I'm away until February. Will I have missed the beginning of Firstlight Tango?", "how long does the course go on for"]
  unanswered: ["Is there a lift up to the Firstlight Tango hall?", "do they make you swap partners", "I'm at university. Does Firstlight Tango do a student discount?", "When does the summer term start?", "who teaches firstlight tango", "Are there changing rooms?"]
- entity: "Red Anvil course"
  answered:
    - ["Do you come away from Red Anvil with a souvenir?", "what projects do they have you do"]
    - ["My son is 17. Can he do the Red Anvil course?", "is it adults only"]
    - ["should i pack sandwiches for red anvil", "Is a meal included?"]
    - ["I don't own any PPE. Is that a problem for the Red Anvil course?", "anything to protect my hands"]
    - ["My Red Anvil booking is next week and I can't go. Will I be reimbursed?", "what's the fee"]
  unanswered: ["What type of steel do you forge on the Red Anvil course?", "is there an upper age limit", "I'll bring my own food. How long is the lunch break at Red Anvil?", "Do they lend out boots?", "when is the next red anvil course", "Who is the tutor?"]
- entity: "Inkwell Circle"
  answered:
    - ["Does the Inkwell Circle send paperbacks?", "how often does a parcel arrive"]
    - ["I spent twenty quid on novels. What Inkwell Circle rewards do I get for that?", "is there a loyalty scheme"]
    - ["I always forget to cancel things. Does the Inkwell Circle roll over?", "will it just lapse if i do nothing"]
    - ["when are the inkwell circle's talks with writers", "Which night do they have novelists in?"]
    - ["How do I become part of the Inkwell Circle?", "can i enrol online"]
  unanswered: ["Who picks the Inkwell Circle's monthly book?", "what is a point worth", "I work until six. What time do Inkwell Circle author evenings begin?", "Will they remind me before it expires?", "who founded the inkwell circle", "Do you buy second-hand books?"]
- entity: "Priya Lindqvist"
  answered:
    - ["priya lindqvist job title", "Which store is she based in?"]
    - ["How much does Priya Lindqvist charge to size me up?", "I only get an hour for lunch. Is that enough to be fitted?"]
    - ["Has Priya Lindqvist done any long-distance races?", "has she ever competed abroad"]
    - ["I think I have plantar fasciitis. Can Priya tell me how to treat it?", "can i get prescription orthotics"]
    - ["Can I see Priya Lindqvist in July?", "who do i see while she's off"]
  unanswered: ["How long has Priya Lindqvist worked at Marl Street?", "what should i bring to a fitting", "I'm training for my first race. Which marathon was Priya's favourite?", "Why is she on leave?", "what languages does priya lindqvist speak", "Is there parking nearby?"]
- entity: "Dunecrest Camp"
  answered:
    - ["Do we need the car to get to the seaside from Dunecrest Camp?", "is it near the coast"]
    - ["Can we play music at midnight at Dunecrest Camp?", "how early can the kids start being loud"]
    - ["We're two adults and two children with no tent. Has Dunecrest Camp got somewhere for us to sleep?", "how much is glamping"]
    - ["will dunecrest camp take a 6 metre tourer", "Our van is 30 feet long. Will they let us in?"]
    - ["Can I pick up a loaf at Dunecrest Camp?", "what if our stove runs out of fuel"]
  unanswered: ["Is the beach by Dunecrest Camp good for surfing?", "what's the fine for breaking quiet hours", "We're towing a small caravan. What does a pitch cost at Dunecrest Camp?", "When does the shop open?", "does dunecrest camp allow dogs", "Do they have a laundry?"]
- entity: "Pinecone Meadow"
  answered:
    - ["I've never been on skis. Is Pinecone Meadow gentle enough?", "how difficult is it"]
    - ["what time does the magic carpet start at pinecone meadow", "Can we still get a ride up at five?"]
    - ["My twins are five. Do they need tickets for Pinecone Meadow?", "do toddlers go for nothing"]
    - ["can we bring a sled to pinecone meadow", "The kids have a plastic toboggan. OK to use it there?"]
    - ["Where do I find my instructor at Pinecone Meadow?", "drop-off point for classes"]
  unanswered: ["How long is the Pinecone Meadow slope?", "how many people can the carpet lift carry", "I'm coming without kids. How much is an adult pass for Pinecone Meadow?", "What time does ski school start?", "how deep is the snow at pinecone meadow", "Are there lockers there?"]
- entity: "Bruna Kestrin"
  answered:
    - ["how old is the bruna kestrin", "Did she run on diesel?"]
    - ["Would two metres of frozen sea have stopped the Bruna Kestrin?", "max ice thickness"]
    - ["We'd love a cruise. Can we go out on the Bruna Kestrin?", "is she still in service"]
    - ["When can I go down and see the Bruna Kestrin's machinery?", "I'll be in stilettos. Is that a problem for the guided visit?"]
    - ["Was the Bruna Kestrin done up by paid contractors?", "how long did the refit last"]
  unanswered: ["Which shipyard built the Bruna Kestrin?", "how thick is the steel on her bow", "My grandad served on the Bruna Kestrin. What year was her last voyage?", "How long does the engine room tour last?", "how big was the bruna kestrin's crew", "Is there a café on board?"]
- entity: "Corvane Albatross"
  answered:
    - ["How big is the Corvane Albatross from tip to tip?", "is it a seaplane"]
    - ["What route was the Corvane Albatross on?", "how many seats"]
    - ["did the corvane albatross ever touch down at heathrow", "I can't see any tyres. Were they removed?"]
    - ["corvane albatross hp", "How many motors does this plane have?"]
    - ["I've just arrived. Which building is the Corvane Albatross in?", "when did it go on display"]
  unanswered: ["How long is the Corvane Albatross from nose to tail?", "how many hours was the flight to madeira", "I'm an engineer. Who manufactured the Corvane Albatross's engines?", "How did they move it into the hangar?", "can i go inside the corvane albatross", "Is there an audio tour?"]
- entity: "Tessaly Amber"
  answered:
    - ["What are the dark specks in the Tessaly Amber?", "is there any trace of a bird in it"]
    - ["is the tessaly amber fluorescent", "What colour does it turn under a blacklight?"]
    - ["Who gave the museum the Tessaly Amber?", "how long has this piece been in the collection"]
    - ["My kid just watched Jurassic Park. Could you clone anything from the Tessaly Amber?", "was any genetic material found"]
    - ["I'd love a Tessaly Amber of my own to take home. Is that possible?", "what does an imitation cost"]
  unanswered: ["Which bird did the feather in the Tessaly Amber come from?", "what chemical makes it glow", "I know it was a gift. Where did the donor find the Tessaly Amber?", "Can replicas be ordered online?", "how much does the tessaly amber weigh", "Is the gallery wheelchair accessible?"]
- entity: "Aldous Wren refractor"
  answered:
    - ["aldous wren refractor aperture", "How old is the glass in it?"]
    - ["Can ordinary people have a go on the Aldous Wren refractor?", "is stargazing cancelled when it's cloudy"]
    - ["We're seeing the Aldous Wren refractor in January. Should we wrap up warm?", "will it be chilly inside"]
    - ["What is the Aldous Wren refractor famous for finding?", "who was hester quill"]
    - ["I can hear ticking. What keeps the Aldous Wren refractor following the stars?", "how often does someone have to crank it"]
  unanswered: ["Who ground the lens for the Aldous Wren refractor?", "what time do saturday viewings start", "I'm writing a school project. What are the comets found with the Aldous Wren refractor called?", "How wide is the dome?", "what is the aldous wren refractor insured for", "Can I park there?"]
