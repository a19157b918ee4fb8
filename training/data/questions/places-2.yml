- entity: "Ostrand Sculpture Park"
  answered:
    - ["is there much to see at ostrand sculpture park", "Do they have anything by Scandinavians?"]
    - ["My dad is blind. Could he explore anything at the Ostrand Sculpture Park with his hands?", "what do the green spots mean"]
    - ["We're driving to the Ostrand Sculpture Park. What will we pay to leave the van?", "how much is parking"]
    - ["Can I get round the Ostrand Sculpture Park in a wheelchair?", "will a pram be ok there"]
    - ["are bikes ok at ostrand sculpture park", "My son just got a BMX. Can he ride it there?"]
  unanswered: ["how much is entry to ostrand sculpture park", "Are the works at the Ostrand Sculpture Park for sale?", "We have an electric car. Do they have chargers in the car park?", "where does the main trail start", "Are dogs welcome at the Ostrand Sculpture Park?", "what time does it close"]
- entity: "Pennywhistle Playhouse"
  answered:
    - ["My son is 13. Is he too old for the Pennywhistle Playhouse?", "what sort of thing do they put on"]
    - ["how long is a performance at pennywhistle playhouse", "We only have an hour on the meter. Will the show be over by then?"]
    - ["Are the Pennywhistle Playhouse's puppets factory made?", "what kind of timber do they use for the figures"]
    - ["does my 10 month old need a ticket for pennywhistle playhouse", "How much for an infant on my knee?"]
    - ["Any hands-on activities at the Pennywhistle Playhouse at the weekend?", "is their make your own class on saturday"]
  unanswered: ["How much is an adult ticket at the Pennywhistle Playhouse?", "what time do the shows start", "My niece wants to do the Sunday workshop. How long does it last?", "can i buy a marionette from pennywhistle playhouse", "Which bus goes to the Pennywhistle Playhouse?", "do they have wifi"]
- entity: "Grand Halcombe"
  answered:
    - ["how old is the grand halcombe", "Someone told me it used to be a prison. Is that right?"]
    - ["Can we come to the Grand Halcombe for tea and scones at 6?", "what time is high tea"]
    - ["Our train isn't until the evening. Can we keep our room at the Grand Halcombe a bit longer?", "how much is late checkout"]
    - ["We're coming in a heatwave. Are the rooms at the Grand Halcombe cooled?", "do they have aircon"]
    - ["anyone famous stayed at the grand halcombe", "Which room did that writer have when she was there?"]
  unanswered: ["What does early check-in cost at the Grand Halcombe?", "what time is breakfast", "I feel the cold. Are the bedrooms there heated?", "what are the titles of the books edda marchbank wrote at the grand halcombe", "Does the Grand Halcombe run an airport shuttle?", "do they take pets"]
- entity: "Café Zorvath"
  answered:
    - ["does cafe zorvath take apple pay", "I've only got my Visa with me. Will that be a problem there?"]
    - ["What does Café Zorvath charge for the nut cake?", "is 2000 ft enough for a bit of torte"]
    - ["any entertainment at cafe zorvath", "Which night do they have someone playing?"]
    - ["I'm lactose intolerant. What can I have in my latte at Café Zorvath?", "does plant milk cost more"]
    - ["Is Café Zorvath OK for remote working over lunch?", "can i get my macbook out there"]
  unanswered: ["how much is a cappuccino at cafe zorvath", "I'm coeliac. Is the walnut torte gluten free?", "When does the pianist at Café Zorvath finish?", "do they have plug sockets", "Who owns Café Zorvath?", "can i reserve a table there"]
- entity: "Tamarind Veranda"
  answered:
    - ["is there an all you can eat deal at tamarind veranda", "how much is the thali"]
    - ["Is the Tamarind Veranda OK for vegetarians?", "My husband loves prawns. Do they do any?"]
    - ["We're staying 8 km away. Can we order in from the Tamarind Veranda?", "do they do home delivery"]
    - ["My mum can't take much chilli. Will she manage at the Tamarind Veranda?", "can i have mine less hot"]
    - ["Can we get a table with a view at the Tamarind Veranda?", "can you eat outside there in the rainy season"]
  unanswered: ["how much is the dinner thali at tamarind veranda", "How long do they take to deliver?", "We're Jain. Can the Tamarind Veranda cook without onion and garlic?", "is smoking allowed on the terrace", "Does the Tamarind Veranda take cards?", "is there a dress code"]
- entity: "Brindlewick Book Fair"
  answered:
    - ["I'm booking time off. What dates do I need for the Brindlewick Book Fair?", "what month is it on"]
    - ["is there a limit on autographs at brindlewick book fair", "I own five of her novels. Will she sign the lot?"]
    - ["I've written a sonnet. How do I enter it at the Brindlewick Book Fair?", "is august too late to send in my verse"]
    - ["Is it only new titles on sale at the Brindlewick Book Fair?", "do they have many traders"]
    - ["I'm ill and will miss my Brindlewick Book Fair talk. Will I be reimbursed?", "if they call off the lecture do i lose my money"]
  unanswered: ["How much are talk tickets at the Brindlewick Book Fair?", "who judges the poetry competition", "I'm clearing my loft. Will the dealers there buy my old books?", "what time are the signings at brindlewick book fair", "Is the Brindlewick Book Fair wheelchair accessible?", "can i get lunch there"]
- entity: "Chained Library"
  answered:
    - ["How big is the Chained Library's collection?", "what wood are the bookcases"]
    - ["does the chained library have anything from the 14th century", "How far back do their books go?"]
    - ["I like to sketch in ink. Is that OK in the Chained Library?", "are ballpoints allowed"]
    - ["I'm doing a PhD. How do I get access to the Chained Library's originals?", "do they want a reference before i can study the documents"]
    - ["will i need a jumper in the chained library", "Is it warm in there?"]
  unanswered: ["When was the Chained Library built?", "what is the most valuable book", "I'm a historian. Must I wear gloves to handle the manuscripts at the Chained Library?", "what humidity do they keep it at", "how much is entry to the chained library", "Is it open on Mondays?"]
- entity: "Tollbridge Arena"
  answered:
    - ["what sport can i watch at tollbridge arena", "When did the Comets move there?"]
    - ["If I go out to my car at the break, will Tollbridge Arena let me back in?", "do they do pass outs"]
    - ["i think i dropped my keys at tollbridge arena", "My daughter forgot her coat there last night. Has it been handed in, and who would know?"]
    - ["How much is the front row at Tollbridge Arena?", "price to sit right by the glass"]
    - ["Does Tollbridge Arena use tap water for the rink?", "how is the playing surface eco friendly"]
  unanswered: ["how much are upper tier seats at tollbridge arena", "When is the Comets' next home game?", "How thick is the ice at Tollbridge Arena?", "My printer is broken. Can they scan the ticket from my phone?", "How many people does Tollbridge Arena hold?", "is there parking"]
- entity: "Undercroft Tunnels Tour"
  answered:
    - ["How far underground is the Undercroft Tunnels Tour?", "what's above our heads when we're down there"]
    - ["do i have to buy a hard hat for the undercroft tunnels tour", "I'm worried about the dark. Will they give me a light?"]
    - ["What could get the Undercroft Tunnels Tour cancelled?", "There's a downpour forecast the night before. Will it go ahead?"]
    - ["what history will we hear about on the undercroft tunnels tour", "Were these originally mines?"]
    - ["We get into town at 5. Can we still do the Undercroft Tunnels Tour that day?", "earliest slot in the morning"]
  unanswered: ["how long does the undercroft tunnels tour take", "My knees are bad. How many steps down is it?", "Do they lend out wellies?", "which brewery stored its beer in the tunnels", "How much is the Undercroft Tunnels Tour?", "Can I take photos on the Undercroft Tunnels Tour?"]
- entity: "Barnaby Osk"
  answered:
    - ["What did Barnaby Osk do for a living?", "who was his boss"]
    - ["can i see anything that belonged to barnaby osk", "What's on show in the Gatehouse?"]
    - ["I'd love to know his own thoughts. Did Barnaby Osk keep a diary?", "could he spell"]
    - ["how much did barnaby osk earn", "Is it true he got his salary partly in fruit?"]
    - ["Was Barnaby Osk sent away for good?", "what year was he kicked out"]
  unanswered: ["Who was jester after Barnaby Osk?", "what colour is his cap", "We heard about the banishment. Where did Barnaby Osk go that week?", "How much were the duke's other servants paid?", "where is barnaby osk buried", "Did he have children?"]
- entity: "Midnight Pavlova"
  answered:
    - ["is the midnight pavlova dyed with charcoal", "Does it taste chocolatey?"]
    - ["how much is the midnight pavlova", "There are four of us. Will one be enough?"]
    - ["My girlfriend is vegan. Can she eat the Midnight Pavlova?", "has it got dairy"]
    - ["We're dining late. Could the Midnight Pavlova sell out?", "can i order 30 for tonight"]
    - ["What occasion was the Midnight Pavlova dreamed up for?", "whose recipe is it"]
  unanswered: ["How many calories are in the Midnight Pavlova?", "how much is the cheesecake", "I care about animal welfare. Are the eggs in it free range?", "what year was the midnight pavlova created", "Do you have a photo of the Midnight Pavlova?", "how long does it keep in the fridge"]
- entity: "Harvest Tapestry"
  answered:
    - ["how big is the harvest tapestry", "Is it cotton?"]
    - ["I'm writing a school report. Which artist should I credit for the Harvest Tapestry?", "is the maker anonymous"]
    - ["Does the Harvest Tapestry depict a battle?", "what are the scenes about"]
    - ["I can hardly see the Harvest Tapestry. Could you make the room brighter?", "how do they protect the colours"]
    - ["when was the harvest tapestry last mended", "Was the conservation a big job?"]
  unanswered: ["How much does the Harvest Tapestry weigh?", "how long did it take to weave", "What did restoring the Harvest Tapestry cost?", "My birthday is in March. What are the farmers doing in that month's scene?", "has the harvest tapestry ever been stolen", "Is there an audio guide for it?"]
- entity: "Schloss Eberwinkel"
  answered:
    - ["is schloss eberwinkel self guided", "We hate being led round in groups. Can we go in there on our own?"]
    - ["We're two parents with three little ones. What will Schloss Eberwinkel cost us?", "any deal for families"]
    - ["What has Schloss Eberwinkel got to do with the calendar?", "is it true it has a thousand windows"]
    - ["how big is the keg at schloss eberwinkel", "Where do they keep that huge vat?"]
    - ["Our baby will be asleep in her pram. Can we wheel her round Schloss Eberwinkel?", "somewhere to park a stroller?"]
  unanswered: ["how much is a student ticket for schloss eberwinkel", "What time do their guided tours start?", "How many rooms does Schloss Eberwinkel have?", "when was the big barrel built", "We're engaged. Can we get married at Schloss Eberwinkel?", "is it near a train station"]
- entity: "Aperture Loft"
  answered:
    - ["Will I see colour pictures at the Aperture Loft?", "do they exhibit sculpture"]
    - ["I've shot a few rolls of 35mm. Can I process them myself at the Aperture Loft?", "how much is the darkroom"]
    - ["I went to the Aperture Loft two months ago. Will there be different work up now?", "how long does each show run"]
    - ["how can i get my work shown at aperture loft", "Where do I upload my shots?"]
    - ["where is aperture loft", "I'm in the lift. Which button do I press for them?"]
  unanswered: ["What commission does the Aperture Loft take on sales?", "I sent my portfolio last week. When will they reply?", "can i rent a camera at aperture loft", "does the building have a lift", "What are the Aperture Loft's opening hours?", "is it free to get in"]
- entity: "Emberlight Jazz Weekend"
  answered:
    - ["how big is the emberlight jazz weekend lineup", "Do they have lots of groups on?"]
    - ["My Emberlight Jazz Weekend bracelet fell off somewhere. Will you issue a new one?", "i cant find my wristband what now"]
    - ["I'm an amateur on the sax. Is there a chance to play at the Emberlight Jazz Weekend?", "what happens in the boiler room"]
    - ["I'm broke. Can I earn my ticket to the Emberlight Jazz Weekend?", "how much do i have to help out before they let me in free"]
    - ["how old is the emberlight jazz weekend", "Whose idea was it?"]
  unanswered: ["Who is headlining the Emberlight Jazz Weekend?", "where do i collect my wristband", "I'd like to volunteer at the Emberlight Jazz Weekend. How long is a shift?", "Do they lend instruments for the jam?", "can i camp at emberlight jazz weekend", "Is it OK to bring my own drinks?"]
- entity: "Whispering Rotunda"
  answered:
    - ["How did the Whispering Rotunda get its name?", "if i talk really quietly in there how far off can my friend stand"]
    - ["What will I see if I look up in the Whispering Rotunda?", "how many stars"]
    - ["were the acoustics of the whispering rotunda an accident", "Who drew up the plans for it?"]
    - ["I'm bringing a coach party of 40. Will we all fit in the Whispering Rotunda?", "max group size"]
    - ["Is there any time of the week the Whispering Rotunda isn't open?", "when do the singers rehearse there"]
  unanswered: ["What year was the Whispering Rotunda built?", "what else did ines calloran design", "I sing alto. How do I join the choir that practises there?", "how long can each group stay in the whispering rotunda", "Is there a charge for the Whispering Rotunda?", "does it have a gift shop"]
- entity: "Driftwood Bunkhouse"
  answered:
    - ["how much is driftwood bunkhouse", "I'm backpacking on R400 a day. Can I afford a bunk there?"]
    - ["Should I pack a sleeping bag for the Driftwood Bunkhouse?", "is bedding included"]
    - ["We're going clubbing. Will we be locked out of the Driftwood Bunkhouse at 2 am?", "its midnight and the entrance wont open"]
    - ["is driftwood bunkhouse self catering", "Do they charge if I make myself some pasta?"]
    - ["Do I need a taxi from the Driftwood Bunkhouse to the seaside?", "which beach is closest to it"]
  unanswered: ["How much is a private room at the Driftwood Bunkhouse?", "whats the wifi password", "I'm a weak swimmer. Does Kelpie Beach have lifeguards?", "do they have a washing machine for clothes", "what time is checkout at driftwood bunkhouse", "Can I bring my dog to the Driftwood Bunkhouse?"]
- entity: "Varrow Crown"
  answered:
    - ["are those rubies on the varrow crown", "What metal is it?"]
    - ["Would the Varrow Crown be heavy on your head?", "how many grams"]
    - ["I heard the Varrow Crown was lost for ages. How did it turn up?", "who came across it"]
    - ["My daughter loves playing princesses. Is there a Varrow Crown she could put on?", "anything for kids to do"]
    - ["I'm a curator. Could our gallery borrow the Varrow Crown?", "does it go on tour"]
  unanswered: ["When was the Varrow Crown made?", "how tall is it", "That's a lucky find. Did the farmer get a reward?", "where were the varrow crown's garnets mined", "Am I allowed to photograph the Varrow Crown?", "is it insured"]
- entity: "Clifftop Amphitheatre"
  answered:
    - ["We're on holiday in October. Will anything be on at the Clifftop Amphitheatre?", "when does it shut for the year"]
    - ["does clifftop amphitheatre cancel for thunderstorms", "It's drizzling. Is tonight's play still happening?"]
    - ["are the seats hard at clifftop amphitheatre", "What kind of rock are the benches there?"]
    - ["Does the Clifftop Amphitheatre lend out seat pads for free?", "how much do i leave as security for a pillow"]
    - ["Can I watch from under a brolly at the Clifftop Amphitheatre?", "will they mind my golf umbrella being up"]
  unanswered: ["how much are tickets for clifftop amphitheatre", "Our show was stopped by lightning. Do we get a refund?", "Do they sell ponchos?", "who carved the seats at the clifftop amphitheatre", "Where do I park for the Clifftop Amphitheatre?", "can we bring a picnic there"]
- entity: "Marisol Quenda"
  answered:
    - ["when did marisol quenda's career start", "Was she a contralto?"]
    - ["Is Marisol Quenda on Spotify?", "My gran loves opera. Can I buy her a CD of this singer?"]
    - ["did marisol quenda come from humble beginnings", "Is it true she was a fruit seller?"]
    - ["Where can I find Marisol Quenda's costume?", "what colour is the frock upstairs"]
    - ["What did Marisol Quenda's will say?", "how many students get a grant each year"]
  unanswered: ["Which role did Marisol Quenda sing at her debut?", "My daughter is a singer. What's the deadline to apply for the scholarship?", "who designed her gown", "when did marisol quenda retire", "Was Marisol Quenda ever married?", "what languages did she speak"]
