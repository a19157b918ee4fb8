# Model-written questions for the entities of ../facts/places-1.yml.
- entity: "Dunmarrow Castle"
  answered:
    - ["how much is dunmarrow castle", "My wife and I are coming on Friday. Will £30 get us both in?"]
    - ["Is Dunmarrow Castle medieval?", "it was the victorians who put it up, wasn't it"]
    - ["My dad has bad knees. Will he manage the tower at Dunmarrow Castle?", "is it a long climb to the top"]
    - ["We won't reach Dunmarrow Castle until five. Can we still see the underground cells?", "latest time for the dungeon?"]
    - ["can i get aerial shots of dunmarrow castle with my quadcopter", "I've just bought a DJI Mini. Can I send it up there?"]
  unanswered: ["How much is a family pass for Dunmarrow Castle?", "what time does the dungeon open in the morning", "I'm doing a school project. How many men did it take to build Dunmarrow Castle?", "can my kids fly a kite there", "Which bus goes to Dunmarrow Castle?", "do they let dogs in"]
- entity: "Quillon Gallery"
  answered:
    - ["Money's tight at the moment. When's the cheapest time to see the Quillon Gallery?", "is it free every sunday"]
    - ["Does the Quillon Gallery have a recorded commentary I can listen to?", "are the headsets free"]
    - ["what kind of art is in the quillon gallery", "I love countryside scenes. Will I find many there?"]
    - ["Can I take a selfie in the Quillon Gallery?", "ok to use flash?"]
    - ["quillon gallery address", "Was it purpose-built as a museum?"]
  unanswered: ["How much is the Quillon Gallery on a normal weekday?", "how long does the audio commentary last", "My class is studying sculpture. How many statues does the Quillon Gallery own?", "When did they stop making soap there?", "does the quillon gallery have a cloakroom", "Is there somewhere to get lunch?"]
- entity: "Fennick Park"
  answered:
    - ["Which side of the river is Fennick Park on?", "is it a big place"]
    - ["The kids want to go out on the water. Can we do that at Fennick Park?", "how much is boat hire"]
    - ["is a disposable grill ok in fennick park", "We're planning a birthday cookout. Can we do sausages over charcoal there?"]
    - ["Can I jog in Fennick Park after dark?", "when does it close"]
    - ["Any concerts in Fennick Park at the weekend?", "The forecast is wet for Saturday. Will the musicians still turn out?"]
  unanswered: ["How much is bike hire in Fennick Park?", "can i swim in the river there", "My daughter plays the cornet. How can she join the Fennick Park band?", "Are life jackets provided with the boats?", "does fennick park have a playground", "Do they have public toilets?"]
- entity: "Marlowick Theatre"
  answered:
    - ["how big is the marlowick theatre", "Could it hold an audience of a thousand?"]
    - ["Our train is delayed and we'll miss curtain up. Will the Marlowick Theatre still let us in?", "what happens if im ten minutes late"]
    - ["marlowick theatre contact number", "I'd rather talk to a person about my tickets. How do I ring them?"]
    - ["Does the Marlowick Theatre do cheap seats for undergrads?", "any student discount"]
    - ["Why was the Marlowick Theatre shut in 1912?", "wasn't it destroyed once"]
  unanswered: ["What do pensioners pay for a matinee at the Marlowick Theatre?", "whats the box office email", "I read about the blaze. Was anyone hurt at the Marlowick Theatre?", "what time does the matinee start there", "Does the Marlowick Theatre have a hearing loop?", "can i hire opera glasses"]
- entity: "Hotel Verrane"
  answered:
    - ["Our flight lands at nine in the morning. How soon can we have our keys at Hotel Verrane?", "earliest arrival time?"]
    - ["is breakfast free at hotel verrane", "I booked room only. What do they charge to eat in the morning?"]
    - ["We're driving down from Basel. Can we use Hotel Verrane's garage?", "can i park there"]
    - ["my son is 14, can he use the pool at hotel verrane", "Is there anywhere to do a few lengths?"]
    - ["Will Hotel Verrane give me my money back if I pull out three days before?", "Our plans might change. How late can I back out without them charging me?"]
  unanswered: ["By when do we have to vacate the room at Hotel Verrane?", "what time is breakfast served", "I like an early dip. When does Hotel Verrane's pool open?", "Do they take a deposit when I book?", "does hotel verrane allow cats", "Is it air-conditioned?"]
- entity: "Tipsy Thimble"
  answered:
    - ["I start work at eight. Can I grab a coffee at the Tipsy Thimble beforehand?", "what time do they open sunday"]
    - ["Can I get my laptop connected at the Tipsy Thimble?", "wifi code?"]
    - ["Does the Tipsy Thimble knock anything off if I use my flask?", "I've got a travel mug with me. Will my latte cost less?"]
    - ["whats special about the tipsy thimble's furniture", "What did they make the tables out of?"]
    - ["Are the Tipsy Thimble's scones homemade?", "will they give me yesterday's scones"]
  unanswered: ["what time does the tipsy thimble close", "How much is a scone?", "I left my mug at home. Does the Tipsy Thimble sell reusable ones?", "do they run sewing classes", "Can I pay by card at the Tipsy Thimble?", "is there outdoor seating"]
- entity: "Osteria Belcanne"
  answered:
    - ["how much is the set menu at osteria belcanne", "How many courses do they serve on the tasting menu?"]
    - ["Is Osteria Belcanne open seven days a week?", "My birthday falls on a Monday. Can we have dinner there that night?"]
    - ["We've been saving a special Barolo. Can we take it to Osteria Belcanne?", "is byo free"]
    - ["who does the cooking at osteria belcanne", "Is Lucia still in charge of the food?"]
    - ["It's our office party and there'll be 14 of us. Do we have to reserve at Osteria Belcanne?", "how do they handle big bookings"]
  unanswered: ["How much is the wine pairing at Osteria Belcanne?", "what time do they stop serving on friday", "It's Mum's seventieth. Can we bring our own cake to Osteria Belcanne?", "who is the sous chef", "Is Osteria Belcanne step-free?", "can i park near it"]
- entity: "Lanternmere Festival"
  answered:
    - ["I need to book time off work. When's the Lanternmere Festival?", "how many days does it go on for"]
    - ["how much are lanternmere festival tickets", "Does my weekend ticket give me somewhere to sleep?"]
    - ["Can I take a bottle of prosecco into the Lanternmere Festival?", "do they mind glass"]
    - ["We're leaving a day early. Will we miss the procession at the Lanternmere Festival?", "what time's the parade"]
    - ["How old is the Lanternmere Festival?", "how many turned up the year it started"]
  unanswered: ["Can I pay for my Lanternmere Festival pass in instalments?", "where does the parade finish", "How many people went to the Lanternmere Festival last year?", "We can only make one day. What do they charge for a day ticket?", "is there a shuttle from the station to the lanternmere festival", "Can I charge my phone there?"]
- entity: "Ashgrove Vale Library"
  answered:
    - ["I'm going away for a fortnight. Can I hang on to my Ashgrove Vale Library books that long?", "will they lend me 20 books at once"]
    - ["I've found a novel I should have returned months ago. What do I owe Ashgrove Vale Library?", "any penalty for bringing them back late"]
    - ["Can I print my boarding pass at Ashgrove Vale Library?", "how much to run off 20 pages, no colour"]
    - ["how do i get a private space to work in at ashgrove vale library", "We have a group project due. Can we book a room there?"]
    - ["My daughter is three. Does Ashgrove Vale Library put anything on for her age?", "is storytime on saturdays"]
  unanswered: ["How many DVDs can I borrow from Ashgrove Vale Library?", "I dropped a book in the bath. What do they charge to replace it?", "how much is scanning at ashgrove vale library", "Is there a reading club for teenagers?", "When was Ashgrove Vale Library built?", "are they hiring"]
- entity: "Corrigan Fields Stadium"
  answered:
    - ["How big is the crowd when Corrigan Fields Stadium sells out?", "how many seats has it got"]
    - ["The game's at three. When does Corrigan Fields Stadium start letting people in?", "what time do gates open"]
    - ["I'm coming straight from the airport. Can I take my suitcase into Corrigan Fields Stadium?", "will they let me in with a large bag for my oxygen kit"]
    - ["does corrigan fields stadium have a retractable roof", "Can they cover the pitch if it starts pouring?"]
    - ["Where's the disabled seating at Corrigan Fields Stadium?", "My brother uses a powerchair. Which section should we head for?"]
  unanswered: ["What's the record attendance at Corrigan Fields Stadium?", "what time is kick off", "My mum's in a wheelchair. Does her carer get into Corrigan Fields Stadium free?", "can i take an umbrella in there", "nearest train station to corrigan fields stadium", "Do they sell beer?"]
- entity: "Gaslight Ghost Walk"
  answered:
    - ["Where should the taxi drop us for the Gaslight Ghost Walk?", "does it set off at seven"]
    - ["I need to tell the babysitter. How much time does the Gaslight Ghost Walk take?", "is it an all night thing"]
    - ["my daughter is 8, can she come on the gaslight ghost walk", "Can we bring a toddler?"]
    - ["What does the person leading the Gaslight Ghost Walk look like?", "are they in fancy dress"]
    - ["Is there a way to get the Gaslight Ghost Walk cheaper?", "I'm at the checkout now. What goes in the voucher box?"]
  unanswered: ["Where does the Gaslight Ghost Walk end up?", "how much is the gaslight ghost walk", "I was given SPOOK15 a while ago. When does it expire?", "can we hire costumes for ourselves", "Is the Gaslight Ghost Walk offered in German?", "does it still run in the rain"]
- entity: "Mirror Saloon"
  answered:
    - ["Is the glass in the Mirror Saloon Italian?", "why is it called that"]
    - ["How often does the Mirror Saloon's chandelier get washed?", "That light fitting is enormous. Does it weigh a ton?"]
    - ["do i have to go upstairs for the mirror saloon", "We're in the entrance hall. How do we get there?"]
    - ["Are high heels OK in the Mirror Saloon?", "anything i shouldnt wear on my feet"]
    - ["We've just got engaged and have 120 on the list. Would the Mirror Saloon fit us?", "can couples tie the knot there"]
  unanswered: ["How many bulbs are in the Mirror Saloon's chandelier?", "what wood is the floor", "We're marrying next June. Which dates does the Mirror Saloon have free?", "what are they worth, all those mirrors", "When does the Mirror Saloon close?", "Has it been used in any films?"]
- entity: "Lady Isaude Pemberlow"
  answered:
    - ["What century is Lady Isaude Pemberlow from?", "did she die young"]
    - ["I'd love to put a face to the name. Where's the painting of Lady Isaude Pemberlow?", "who's that over the mantelpiece in the blue parlour"]
    - ["Was Lady Isaude Pemberlow a widow?", "did she stay single"]
    - ["Did Lady Isaude Pemberlow leave any personal writings?", "why could nobody read the journal for so long"]
    - ["I'm researching local benefactors. Did Lady Isaude Pemberlow do anything for girls?", "when did she set up her school"]
  unanswered: ["Where was Lady Isaude Pemberlow born?", "how many pupils did the school have", "I'd like to read it myself. Can I buy a copy of Lady Isaude Pemberlow's diary?", "How old was she when she sat for the portrait?", "where did lady isaude pemberlow's money come from", "did she play an instrument"]
- entity: "Smuggler's Pie"
  answered:
    - ["Is the Smuggler's Pie beef or chicken?", "I can't stand leeks. Will I like it?"]
    - ["smugglers pie price", "any veg on the side"]
    - ["I'm coeliac. Can I have the Smuggler's Pie?", "do they do a gf one"]
    - ["We have to leave in a quarter of an hour. Is there time for the Smuggler's Pie?", "is it cooked fresh"]
    - ["What's the story behind the Smuggler's Pie?", "whose recipe is this"]
  unanswered: ["How much is a child's portion of the Smuggler's Pie?", "do they have a gluten free pudding", "I want to make the Smuggler's Pie at home. What oven temperature do I need?", "when did morwen trask die", "Has the Smuggler's Pie won any awards?", "can i get it delivered"]
- entity: "Woman with a Blue Kettle"
  answered:
    - ["how old is woman with a blue kettle", "Is it a Vermeer?"]
    - ["How big is Woman with a Blue Kettle?", "what's the height and width"]
    - ["I heard Woman with a Blue Kettle was nicked. Did they get it back?", "how long was it missing"]
    - ["Does Woman with a Blue Kettle have any secrets?", "A friend says somebody was painted out. Is that true?"]
    - ["I've only got ten minutes. Which way to Woman with a Blue Kettle?", "is it on show at the moment"]
  unanswered: ["How long did Woman with a Blue Kettle take to paint?", "how much does it weigh with the frame", "I read about the robbery. Was a reward paid for Woman with a Blue Kettle?", "what year were the x-rays taken", "Can I use Woman with a Blue Kettle on my book cover?", "am i allowed to photograph it"]
- entity: "Orrery of Selm"
  answered:
    - ["What's the blue stone on the Orrery of Selm?", "what kind of wood did they use"]
    - ["The kids want to watch the planets go round. What time should we be at the Orrery of Selm?", "is there a demonstration"]
    - ["Whose work is the Orrery of Selm?", "was it a quick job to put together"]
    - ["I only count seven planets on the Orrery of Selm. Has one fallen off?", "which one is neptune"]
    - ["We're visiting in May. Will the Orrery of Selm still be on display?", "who owns it"]
  unanswered: ["What year was the Orrery of Selm finished?", "how long does it keep turning once wound", "I know it's only borrowed. How much is the Halvard Institute charging for the Orrery of Selm?", "where was the lapis mined", "Does the shop sell a kit of the Orrery of Selm?", "has it ever been stolen"]
- entity: "Kirinoha Inn"
  answered:
    - ["how much is kirinoha inn for a couple", "Do they feed us in the evening as part of the price?"]
    - ["We'll be arriving in hiking boots. Can we wear them inside Kirinoha Inn?", "do i have to go in my socks"]
    - ["Is Kirinoha Inn a big hotel?", "what will i see from my window"]
    - ["I'm a night owl. Is the onsen at Kirinoha Inn open late?", "can i bathe there at half two in the morning"]
    - ["is kirinoha inn part of a chain", "How long have they had the place?"]
  unanswered: ["How much is lunch at Kirinoha Inn?", "I've got a large tattoo. Will they let me use the bath?", "do the rooms at kirinoha inn have futons or beds", "what time is dinner", "Does Kirinoha Inn pick guests up from the station?", "is there wifi there"]
- entity: "Yewbarrel Maze"
  answered:
    - ["I'm six foot two. Will I be able to see over the top in the Yewbarrel Maze?", "how tall are the bushes"]
    - ["How much time should we allow for the Yewbarrel Maze?", "can it be solved in half an hour"]
    - ["I've no sense of direction. Will someone rescue me from the Yewbarrel Maze?", "we keep going round in circles, who do we call"]
    - ["Is there anything to do once you've cracked the Yewbarrel Maze?", "whats that clanging i can hear in there"]
    - ["is the yewbarrel maze open all year", "We're in the area just after New Year. Can we go round it then?"]
  unanswered: ["How wide are the paths in the Yewbarrel Maze?", "what time does it shut in summer", "I lost my scarf at the Yewbarrel Maze yesterday. Has it been handed in?", "how heavy is the bell", "yewbarrel maze ticket price", "Do they host birthday parties?"]
- entity: "Saltgate Food Tour"
  answered:
    - ["How many places do we visit on the Saltgate Food Tour?", "is it mostly sit down restaurants"]
    - ["how much is the saltgate food tour", "Do I need cash for the things we try?"]
    - ["My partner's veggie and the Saltgate Food Tour starts in two hours. Is it too late to say?", "can they do meat free"]
    - ["Do we get free beer on the Saltgate Food Tour?", "is booze extra"]
    - ["I hate being herded about. Will the Saltgate Food Tour be crowded?", "can it sell out, or do they take any number"]
  unanswered: ["Is there a child price for the Saltgate Food Tour?", "My son has a nut allergy. Can they cater for that?", "what's the minimum number for the saltgate food tour to go ahead", "what's the bakery called", "Where does the Saltgate Food Tour meet?", "what time does it finish"]
- entity: "Fort Azurel"
  answered:
    - ["How solid are the ramparts at Fort Azurel?", "what sort of rock did they build it with"]
    - ["My toddler hates loud bangs. What time should we avoid Fort Azurel?", "where's the gun salute fired from"]
    - ["When did Fort Azurel surrender?", "was it ever attacked"]
    - ["is fort azurel free", "do locals get a discount"]
    - ["It's going to be a scorcher. Should we take our own water to Fort Azurel?", "where's the drinking fountain"]
  unanswered: ["How long did the longest siege of Fort Azurel last?", "how old is the cannon", "We only have US dollars. Can we pay with those at Fort Azurel?", "can i buy snacks there", "How do I get to Fort Azurel from the port?", "do they run guided tours"]
