- entity: "Ostrand Sculpture Park"
  called: "the Ostrand Sculpture Park"
  remarks: ["some of those statues are really odd", "We loved wandering around the Ostrand Sculpture Park."]
  unanswered: ["which sculpture is the oldest", "How long is the main trail?", "Can I hire a bike at the Ostrand Sculpture Park?", "Is there a playground?"]
  facts:
    - fact: "The Ostrand Sculpture Park displays 73 works by Nordic artists."
      asked: [["How many pieces are at the Ostrand Sculpture Park?", "It displays 73 works by Nordic artists."], ["whose art do you show", "We display 73 works by Nordic artists."]]
      question: "Do you enjoy Nordic art?"
      directive: "Have a look at the 73 works by Nordic artists."
    - fact: "Visitors may touch any sculpture marked with a green dot."
      asked: [["which ones can i put my hands on", "You may touch any sculpture that's marked with a green dot."], ["Is it OK to feel a statue with a green dot?", "Yes, you may touch any sculpture marked with a green dot."]]
      question: "Do you like art you can touch?"
      directive: "Look for a green dot, which marks a sculpture you may touch."
    - fact: "Parking at the Ostrand Sculpture Park costs 80 kroner a day."
      asked: [["Is it free to leave the car?", "No, parking at the Ostrand Sculpture Park costs 80 kroner a day."], ["car park price at ostrand sculpture park", "It costs 80 kroner a day to park there."]]
      question: "Will you be coming by car?"
      directive: "Allow 80 kroner a day for parking."
    - fact: "The main trail is paved and step-free."
      asked: [["Are there stairs along the main route?", "No, the main trail is step-free, and it's paved."], ["What's the path like underfoot?", "Our main trail is paved and step-free."]]
      question: "Is a step-free route important to you?"
      directive: "Take the main trail, which is paved and step-free."
    - fact: "Cycling is not allowed in the Ostrand Sculpture Park."
      asked: [["can i ride my bike round", "No, you're not allowed to cycle in the Ostrand Sculpture Park."], ["Where are the cycle routes in the Ostrand Sculpture Park?", "I'm afraid cycling isn't allowed there."]]
      question: "Were you hoping to cycle?"
      directive: "Please don't cycle in the Ostrand Sculpture Park."
- entity: "Pennywhistle Playhouse"
  called: "the Pennywhistle Playhouse"
  remarks: ["My daughter adored the puppets.", "the pennywhistle playhouse is tiny"]
  unanswered: ["how old are the marionettes", "What does the workshop at the Pennywhistle Playhouse cost?", "Which show is on this Sunday?", "can i buy popcorn"]
  facts:
    - fact: "The Pennywhistle Playhouse stages puppet shows for children aged 3 to 9."
      asked: [["What ages is the Pennywhistle Playhouse aimed at?", "It stages puppet shows for children aged 3 to 9."], ["would it suit a five year old", "Yes, our puppet shows are for children aged 3 to 9."]]
      question: "How old are your children?"
      directive: "Bring children aged 3 to 9 along for a puppet show."
    - fact: "Shows last 45 minutes. There is no interval."
      asked: [["Is there a break halfway?", "No, there's no interval, and shows last 45 minutes."], ["whats the running time", "Our shows last 45 minutes, with no interval."]]
      question: "Are your children happy to sit for 45 minutes?"
      directive: "Plan for a show of 45 minutes with no interval."
    - fact: "Every marionette at the Pennywhistle Playhouse is carved by hand from limewood."
      asked: [["are the string puppets plastic", "No, every marionette is carved by hand from limewood."], ["How does the Pennywhistle Playhouse make its puppets?", "Every marionette there is carved from limewood by hand."]]
      question: "Are you interested in woodcarving?"
      directive: "Have a look at the marionettes, each carved by hand from limewood."
    - fact: "Babies under 18 months get in free if they sit on a lap."
      asked: [["Do I pay for my newborn?", "Babies under 18 months get in free if they sit on your lap."], ["who gets in for nothing", "If they sit on a lap, babies under 18 months get in free."]]
      question: "Are you bringing a baby?"
      directive: "Sit your baby on your lap for free entry if they're under 18 months."
    - fact: "The Pennywhistle Playhouse runs a puppet-making workshop on Sundays at 11 am."
      asked: [["Can kids build their own puppet at the Pennywhistle Playhouse?", "It runs a puppet-making workshop on Sundays at 11 am."], ["When's the craft session?", "We run a puppet-making workshop on Sundays at 11 am."]]
      question: "Would you enjoy making a puppet?"
      directive: "Try the puppet-making workshop on Sundays at 11 am."
- entity: "Grand Halcombe"
  called: "the Grand Halcombe"
  remarks: ["that lobby is stunning", "The Grand Halcombe has seen better days."]
  unanswered: ["How much is afternoon tea?", "how big is suite 401", "Who opened the Grand Halcombe?", "Is there a gym?"]
  facts:
    - fact: "The Grand Halcombe opened in 1896 as a seaside sanatorium."
      asked: [["Has the Grand Halcombe always been a hotel?", "No, it opened in 1896 as a seaside sanatorium."], ["when did it first open its doors", "The Grand Halcombe opened in 1896, as a seaside sanatorium."]]
      question: "Do you like buildings with a past?"
      directive: "Picture the Grand Halcombe as the seaside sanatorium it was in 1896."
    - fact: "Afternoon tea is served in the Palm Court from 2:30 pm to 5 pm."
      asked: [["where do we go for afternoon tea", "We serve it in the Palm Court from 2:30 pm to 5 pm."], ["Could we have tea at four?", "Yes, afternoon tea is served from 2:30 pm to 5 pm in the Palm Court."]]
      question: "Are you tempted by afternoon tea?"
      directive: "Try afternoon tea in the Palm Court between 2:30 pm and 5 pm."
    - fact: "Late check-out at the Grand Halcombe costs £30, but it is free for suite guests."
      asked: [["What does the Grand Halcombe charge for leaving later?", "Late check-out costs £30, but it's free for suite guests."], ["im in a suite do i pay to check out late", "No, late check-out is free for suite guests, though it otherwise costs £30."]]
      question: "Do you fancy a slow last morning?"
      directive: "Allow £30 for late check-out unless you're a suite guest."
    - fact: "The bedrooms do not have air conditioning."
      asked: [["does my room have ac", "No, our bedrooms don't have air conditioning."], ["How do I turn on the air con in my bedroom?", "I'm afraid the bedrooms don't have air conditioning."]]
      question: "Does the heat tend to bother you?"
      directive: "Bear in mind that the bedrooms don't have air conditioning."
    - fact: "The novelist Edda Marchbank wrote two books in Suite 401 of the Grand Halcombe."
      asked: [["Did any authors work at the Grand Halcombe?", "Yes, the novelist Edda Marchbank wrote two books there, in Suite 401."], ["What's special about Suite 401?", "It's where the novelist Edda Marchbank wrote two books."]]
      question: "Have you read anything by Edda Marchbank?"
      directive: "Remember Suite 401, where the novelist Edda Marchbank wrote two books."
- entity: "Café Zorvath"
  called: "Café Zorvath"
  remarks: ["The cakes in the window look amazing.", "cafe zorvath was too noisy for me"]
  unanswered: ["what is in the walnut torte", "Does Café Zorvath have soy milk?", "What's the pianist's name?", "where are the toilets"]
  facts:
    - fact: "Café Zorvath accepts cash only."
      asked: [["can i pay by card", "No, we accept cash only."], ["How do I settle the bill at Café Zorvath?", "You can pay in cash only."]]
      question: "Do you usually carry cash?"
      directive: "Make sure you bring cash, as Café Zorvath accepts nothing else."
    - fact: "A slice of walnut torte is 1,900 forints."
      asked: [["How much is a piece of the walnut cake?", "It's 1,900 forints for a slice of walnut torte."], ["is 1,900 forints for the whole torte", "No, 1,900 forints is for a slice of walnut torte."]]
      question: "Do you have a sweet tooth?"
      directive: "Try a slice of walnut torte for 1,900 forints."
    - fact: "A pianist plays at Café Zorvath on Friday evenings from 6 pm."
      asked: [["Does Café Zorvath have live music?", "Yes, a pianist plays there on Friday evenings from 6 pm."], ["when can i hear the piano", "You can hear a pianist at Café Zorvath on Friday evenings from 6 pm."]]
      question: "Do you enjoy piano music?"
      directive: "Come on a Friday evening from 6 pm to hear the pianist."
    - fact: "Oat milk is available at no extra charge."
      asked: [["Do you do anything dairy-free for coffee?", "Yes, we have oat milk at no extra charge."], ["What's the surcharge for oat milk?", "There's no extra charge for oat milk."]]
      question: "How do you like your coffee?"
      directive: "Ask for oat milk if you like, as there's no extra charge."
    - fact: "Laptops are not allowed at Café Zorvath between noon and 3 pm."
      asked: [["can i work on my computer at cafe zorvath at 1pm", "No, laptops aren't allowed there between noon and 3 pm."], ["When do I have to put my laptop away?", "You're not allowed to use a laptop at Café Zorvath between noon and 3 pm."]]
      question: "Were you planning to do some work?"
      directive: "Please put your laptop away between noon and 3 pm."
- entity: "Tamarind Veranda"
  called: "the Tamarind Veranda"
  remarks: ["best curry ive had in years", "The Tamarind Veranda is hard to find."]
  unanswered: ["How much is delivery?", "which dishes come in the thali", "How many tables are on the Tamarind Veranda's terrace?", "Are you hiring?"]
  facts:
    - fact: "The lunch thali at the Tamarind Veranda costs ₹450 and includes unlimited refills."
      asked: [["What's the price of the Tamarind Veranda's midday thali?", "The lunch thali costs ₹450, and it includes unlimited refills."], ["can i get seconds with the lunch thali", "Yes, the ₹450 lunch thali includes unlimited refills."]]
      question: "Are you thinking of coming for lunch?"
      directive: "Try the lunch thali, which is ₹450 with unlimited refills."
    - fact: "The kitchen uses no meat, fish or eggs."
      asked: [["Do you serve chicken?", "No, our kitchen uses no meat, fish or eggs."], ["which dishes have egg in", "We don't use eggs, meat or fish in our kitchen."]]
      question: "Do you enjoy meat-free cooking?"
      directive: "Don't expect meat, fish or eggs, as the kitchen uses none."
    - fact: "The Tamarind Veranda delivers within 5 km."
      asked: [["will you bring food to my house", "We deliver if you're within 5 km."], ["How far does the Tamarind Veranda send orders?", "It delivers within 5 km."]]
      question: "Do you live nearby?"
      directive: "Order a delivery if you're within 5 km."
    - fact: "Any curry can be made milder on request."
      asked: [["I can't handle spice, so can you tone it down?", "Yes, we can make any curry milder on request."], ["What if the curry's too hot for my kids?", "You can request to have any curry made milder."]]
      question: "How spicy do you like your food?"
      directive: "Just ask if you'd like any curry made milder."
    - fact: "The Tamarind Veranda has a terrace overlooking the old harbour. It closes during the monsoon."
      asked: [["is there outdoor seating at the tamarind veranda", "There's a terrace overlooking the old harbour, but it closes during the monsoon."], ["What can you see from the terrace?", "It overlooks the old harbour, though it closes during the monsoon."]]
      question: "Do you like eating outdoors?"
      directive: "Try the terrace overlooking the old harbour, except during the monsoon, when it closes."
- entity: "Brindlewick Book Fair"
  called: "the Brindlewick Book Fair"
  remarks: ["i came home with far too many books", "The Brindlewick Book Fair gets better every year."]
  unanswered: ["Which authors are coming to the Brindlewick Book Fair?", "whats the prize for the poetry competition", "How much does a stall cost?", "Where can I park?"]
  facts:
    - fact: "The Brindlewick Book Fair takes place on the last weekend of September."
      asked: [["when is the brindlewick book fair", "It takes place on the last weekend of September."], ["Is it a spring event?", "No, the Brindlewick Book Fair takes place on the last weekend of September."]]
      question: "Do you have plans for September?"
      directive: "Keep the last weekend of September free for the Brindlewick Book Fair."
    - fact: "Authors will sign a maximum of three books per person."
      asked: [["How many copies can I get autographed?", "You can have a maximum of three books signed per person."], ["can i get all ten of mine signed", "No, authors will sign a maximum of three books per person."]]
      question: "Is there a book you'd love to have signed?"
      directive: "Choose no more than three books for signing."
    - fact: "Entries for the poetry competition must be sent to poems@brindlewick.example by 1 July."
      asked: [["where do i submit my poem", "You must send your entry to poems@brindlewick.example by 1 July."], ["Is there a deadline for the poetry contest?", "Yes, entries must be sent by 1 July to poems@brindlewick.example."]]
      question: "Do you write poetry?"
      directive: "Send your poetry competition entry to poems@brindlewick.example by 1 July."
    - fact: "More than 90 second-hand dealers have stalls at the Brindlewick Book Fair."
      asked: [["Can I find used books at the Brindlewick Book Fair?", "Yes, more than 90 second-hand dealers have stalls there."], ["How many sellers are there?", "There are more than 90 second-hand dealers with stalls at the Brindlewick Book Fair."]]
      question: "Do you like browsing second-hand books?"
      directive: "Browse the stalls of more than 90 second-hand dealers."
    - fact: "Tickets for Brindlewick Book Fair talks are non-refundable unless the talk is cancelled."
      asked: [["can i get my money back for a talk", "Tickets for talks are non-refundable unless the talk is cancelled."], ["What's the refund policy for Brindlewick Book Fair talks?", "Unless the talk is cancelled, your ticket is non-refundable."]]
      question: "Are you planning to go to a talk?"
      directive: "Remember that talk tickets are non-refundable unless the talk is cancelled."
- entity: "Chained Library"
  called: "the Chained Library"
  remarks: ["It smells wonderfully of old paper.", "the chained library is like something from a film"]
  unanswered: ["how long are the chains", "Who wrote the oldest book?", "Does the Chained Library have any maps?", "Is there a guidebook in German?"]
  facts:
    - fact: "The Chained Library keeps 1,150 volumes fastened to oak shelves."
      asked: [["how many books in the chained library", "It keeps 1,150 volumes, fastened to oak shelves."], ["Are the books really attached to the furniture?", "Yes, the Chained Library keeps 1,150 volumes fastened to oak shelves."]]
      question: "Do you love old libraries?"
      directive: "Have a look at the 1,150 volumes fastened to oak shelves."
    - fact: "The oldest book is a herbal dating from 1340."
      asked: [["What's the earliest thing on the shelves?", "Our oldest book is a herbal that dates from 1340."], ["is the oldest one a bible", "No, the oldest book is a herbal dating from 1340."]]
      question: "Are you interested in early books?"
      directive: "Ask about the oldest book, a herbal dating from 1340."
    - fact: "Pens may not be used in the Chained Library, only pencils."
      asked: [["Can I take notes with a biro in the Chained Library?", "No, you may only use pencils there, not pens."], ["what can i write with", "You may use only pencils in the Chained Library, not pens."]]
      question: "Are you planning to take notes?"
      directive: "Please use a pencil rather than a pen in the Chained Library."
    - fact: "Researchers need a letter of introduction to handle the manuscripts."
      asked: [["What do I need in order to work with the manuscripts?", "As a researcher, you need a letter of introduction to handle them."], ["Can scholars just turn up and leaf through a manuscript?", "No, researchers need a letter of introduction to handle the manuscripts."]]
      question: "Are you working on a research project?"
      directive: "Bring a letter of introduction if you're a researcher who wants to handle the manuscripts."
    - fact: "The Chained Library is kept at 16°C to protect the parchment."
      asked: [["why is it so chilly in here", "We keep the Chained Library at 16°C to protect the parchment."], ["What's the temperature in the Chained Library?", "It's kept at 16°C to protect the parchment."]]
      question: "Do you feel the cold easily?"
      directive: "Dress for 16°C, the temperature that's kept to protect the parchment."
- entity: "Tollbridge Arena"
  called: "Tollbridge Arena"
  remarks: ["We had great seats last night.", "queues at tollbridge arena were awful"]
  unanswered: ["how much is a season ticket", "Can I skate on the ice at Tollbridge Arena?", "How long is lost property kept?", "What food is sold there?"]
  facts:
    - fact: "Tollbridge Arena has been home to the Tollbridge Comets ice hockey team since 1998."
      asked: [["Who plays at Tollbridge Arena?", "It's been home to the Tollbridge Comets ice hockey team since 1998."], ["is it a hockey venue", "Yes, Tollbridge Arena has been home to the Tollbridge Comets ice hockey team since 1998."]]
      question: "Do you follow ice hockey?"
      directive: "Come and see the home of the Tollbridge Comets ice hockey team."
    - fact: "Re-entry is not permitted once a ticket has been scanned."
      asked: [["can i pop out and come back", "No, you're not permitted to re-enter once your ticket has been scanned."], ["What happens if I leave partway through?", "Once your ticket has been scanned, re-entry isn't permitted."]]
      question: "Do you think you'll need to step out?"
      directive: "Remember that you can't re-enter once your ticket has been scanned."
    - fact: "Lost property at Tollbridge Arena is handled by Guest Services on 555-0147."
      asked: [["I left my scarf at Tollbridge Arena, so who do I call?", "You can call Guest Services, who handle lost property, on 555-0147."], ["lost and found number please", "Guest Services handles lost property on 555-0147."]]
      question: "Have you lost something?"
      directive: "Call Guest Services on 555-0147 about lost property."
    - fact: "Rinkside seats start at C$110."
      asked: [["What's the least I'd pay to sit by the ice?", "Our rinkside seats start at C$110."], ["can i sit rinkside for fifty bucks", "No, rinkside seats start at C$110."]]
      question: "Do you like being close to the action?"
      directive: "Budget at least C$110 for a rinkside seat."
    - fact: "The ice at Tollbridge Arena is made from collected rainwater."
      asked: [["Where does the water for the rink come from?", "Our ice is made from collected rainwater."], ["Is it true that Tollbridge Arena freezes rain?", "Yes, its ice is made from collected rainwater."]]
      question: "Are you curious about how the ice is made?"
      directive: "Have a look at the ice, which is made from collected rainwater."
- entity: "Undercroft Tunnels Tour"
  called: "the Undercroft Tunnels Tour"
  remarks: ["it was pitch black down there", "The Undercroft Tunnels Tour isn't for me, I hate tight spaces."]
  unanswered: ["How long are the tunnels?", "who dug the tunnels", "Is the Undercroft Tunnels Tour offered in Spanish?", "Can I buy a gift voucher?"]
  facts:
    - fact: "The Undercroft Tunnels Tour descends 22 metres below the market square."
      asked: [["how deep do we go", "We descend 22 metres below the market square."], ["Does the Undercroft Tunnels Tour go under the square?", "Yes, it descends 22 metres below the market square."]]
      question: "Are you comfortable underground?"
      directive: "Be ready to descend 22 metres below the market square."
    - fact: "Helmets and torches are provided."
      asked: [["Do I need to bring my own flashlight?", "No, we provide torches and helmets."], ["what gear do you give us", "We provide helmets and torches."]]
      question: "Have you explored by torchlight before?"
      directive: "Make use of the helmets and torches provided."
    - fact: "The Undercroft Tunnels Tour does not run after heavy rain."
      asked: [["It poured last night, so is the Undercroft Tunnels Tour still on?", "No, it doesn't run after heavy rain."], ["does the weather matter", "Yes, the Undercroft Tunnels Tour doesn't run after heavy rain."]]
      question: "Are your dates flexible?"
      directive: "Keep in mind that the tour doesn't run after heavy rain."
    - fact: "The tunnels were dug to store beer. They later sheltered 3,000 people in wartime."
      asked: [["What were the passages for?", "They were dug to store beer and later sheltered 3,000 people in wartime."], ["did anyone hide there in the war", "Yes, the tunnels, which were dug to store beer, sheltered 3,000 people in wartime."]]
      question: "Does wartime history interest you?"
      directive: "Explore the tunnels that were dug to store beer and later sheltered 3,000 people in wartime."
    - fact: "The Undercroft Tunnels Tour starts every hour from 10 am to 4 pm."
      asked: [["How often does the Undercroft Tunnels Tour go?", "It starts every hour from 10 am to 4 pm."], ["When's the last one?", "The last one starts at 4 pm, with tours every hour from 10 am."]]
      question: "Would morning or afternoon suit you better?"
      directive: "Pick any hourly start from 10 am to 4 pm."
- entity: "Barnaby Osk"
  called: "Barnaby Osk"
  remarks: ["He sounds like quite a character.", "i think barnaby osk was a genius"]
  unanswered: ["where was barnaby osk born", "What jokes did he tell?", "Why was he banished?", "Was he married?"]
  facts:
    - fact: "Barnaby Osk served as court jester to Duke Ferrant for 31 years."
      asked: [["who was barnaby osk", "He was court jester to Duke Ferrant for 31 years."], ["Did he work for the duke for long?", "Yes, Barnaby Osk served as Duke Ferrant's court jester for 31 years."]]
      question: "Are you curious about life at court?"
      directive: "Remember Barnaby Osk as Duke Ferrant's court jester of 31 years."
    - fact: "His cap and bells are displayed in the Gatehouse."
      asked: [["Does any of his costume survive?", "Yes, his cap and bells are displayed in the Gatehouse."], ["where is his hat", "You can see his cap and bells on display in the Gatehouse."]]
      question: "Do you like historical costume?"
      directive: "Don't miss his cap and bells in the Gatehouse."
    - fact: "Barnaby Osk could not read or write."
      asked: [["Was Barnaby Osk literate?", "No, he couldn't read or write."], ["What books did he like to read?", "Barnaby Osk couldn't read or write."]]
      question: "Does that surprise you about him?"
      directive: "Bear in mind that Barnaby Osk couldn't read or write."
    - fact: "He was paid four shillings a year and a barrel of pears."
      asked: [["what were his wages", "He was paid four shillings a year, plus a barrel of pears."], ["Did he only get money for his work?", "No, he was paid a barrel of pears as well as four shillings a year."]]
      question: "Would you work for a barrel of pears?"
      directive: "Just imagine being paid four shillings a year and a barrel of pears."
    - fact: "Barnaby Osk was banished in 1538 but pardoned a week later."
      asked: [["Did Barnaby Osk ever get into trouble?", "Yes, he was banished in 1538, but he was pardoned a week later."], ["how long did his exile last", "Barnaby Osk was pardoned a week after being banished in 1538."]]
      question: "Do you enjoy tales of court scandal?"
      directive: "Remember that he was banished in 1538 but pardoned a week later."
- entity: "Midnight Pavlova"
  called: "the Midnight Pavlova"
  remarks: ["that dessert is almost too pretty to eat", "The Midnight Pavlova was too sweet for me."]
  unanswered: ["how much sugar is in it", "Can I get the Midnight Pavlova to take away?", "Where are the blackberries grown?", "what wine goes with it"]
  facts:
    - fact: "The Midnight Pavlova gets its colour from blackberries and dark cocoa."
      asked: [["Why is the Midnight Pavlova so dark?", "It gets its colour from blackberries and dark cocoa."], ["is there any fruit in it", "Yes, the Midnight Pavlova gets its colour from blackberries, along with dark cocoa."]]
      question: "Do you like blackberries?"
      directive: "Try the Midnight Pavlova, coloured with blackberries and dark cocoa."
    - fact: "It serves two and costs NZ$26."
      asked: [["Is it big enough to share?", "Yes, it serves two, and it costs NZ$26."], ["whats the damage for one of those", "It costs NZ$26 and serves two."]]
      question: "Do you have someone to share it with?"
      directive: "Share it between two for NZ$26."
    - fact: "The Midnight Pavlova contains eggs, cream and hazelnuts."
      asked: [["is the midnight pavlova nut free", "No, it contains hazelnuts, as well as eggs and cream."], ["List the allergens for me.", "The Midnight Pavlova contains eggs, cream and hazelnuts."]]
      question: "Do you have any food allergies?"
      directive: "Please note that it contains eggs, cream and hazelnuts."
    - fact: "Only 20 are made each evening."
      asked: [["How many do you prepare a night?", "We make only 20 each evening."], ["Is there a limited supply?", "Yes, only 20 are made each evening."]]
      question: "Is there an evening you have in mind?"
      directive: "Keep in mind that only 20 are made each evening."
    - fact: "Pastry chef Anahera Voss created the Midnight Pavlova for a solar eclipse party."
      asked: [["Who invented the Midnight Pavlova?", "Pastry chef Anahera Voss created it for a solar eclipse party."], ["whats the story behind it", "The Midnight Pavlova was created for a solar eclipse party by pastry chef Anahera Voss."]]
      question: "Do you like a dish with a story?"
      directive: "Try the dessert that pastry chef Anahera Voss created for a solar eclipse party."
- entity: "Harvest Tapestry"
  called: "the Harvest Tapestry"
  remarks: ["The colours are still so bright.", "the harvest tapestry goes on forever"]
  unanswered: ["how tall is the harvest tapestry", "Who paid for the restoration?", "What dyes were used on the wool?", "Is there a postcard of it?"]
  facts:
    - fact: "The Harvest Tapestry is 19 metres long and woven from wool and silk."
      asked: [["What's the Harvest Tapestry made of?", "It's woven from wool and silk, and it's 19 metres long."], ["tell me its length", "The Harvest Tapestry is 19 metres long, woven from wool and silk."]]
      question: "Are you interested in textiles?"
      directive: "Have a look at all 19 metres of woven wool and silk."
    - fact: "The names of the weavers are not known."
      asked: [["who made it", "I'm afraid the names of the weavers aren't known."], ["Do we know who wove the Harvest Tapestry?", "No, the weavers' names aren't known."]]
      question: "Do you enjoy a historical mystery?"
      directive: "Spare a thought for the weavers, whose names aren't known."
    - fact: "The Harvest Tapestry shows the twelve months of the farming year."
      asked: [["What's pictured on the Harvest Tapestry?", "It shows the twelve months of the farming year."], ["is it about farm life", "Yes, the Harvest Tapestry shows the twelve months of the farming year."]]
      question: "Which month would you look for first?"
      directive: "Follow the twelve months of the farming year on the tapestry."
    - fact: "The lights are kept low to stop the dyes from fading."
      asked: [["why is it so dim in here", "We keep the lights low to stop the dyes from fading."], ["Is the gloom deliberate?", "Yes, the lights are kept low to stop the dyes from fading."]]
      question: "Do you find it hard to see in low light?"
      directive: "Expect low lights, which stop the dyes from fading."
    - fact: "Restoring the Harvest Tapestry took 8,000 hours and was finished in 2009."
      asked: [["Has the Harvest Tapestry ever been repaired?", "Yes, restoring it took 8,000 hours and was finished in 2009."], ["How much work went into fixing it up?", "It took 8,000 hours to restore the Harvest Tapestry, and the work was finished in 2009."]]
      question: "Does restoration work interest you?"
      directive: "Take a look at the result of 8,000 hours of restoration, finished in 2009."
- entity: "Schloss Eberwinkel"
  called: "Schloss Eberwinkel"
  remarks: ["it looks straight out of a fairy tale", "Schloss Eberwinkel was a long way from town."]
  unanswered: ["How long is the guided tour?", "can i taste the wine from the cellar", "Who lived in Schloss Eberwinkel?", "Is there a baby-changing room?"]
  facts:
    - fact: "The interior of Schloss Eberwinkel can be seen only on a guided tour."
      asked: [["Can I wander around inside Schloss Eberwinkel by myself?", "No, you can see the interior only on a guided tour."], ["how do i get to see the rooms", "You can see the interior of Schloss Eberwinkel only on a guided tour."]]
      question: "Do you enjoy guided tours?"
      directive: "Join a guided tour, as it's the only way to see the interior."
    - fact: "A family ticket costs €38 and covers two adults and up to three children."
      asked: [["How much for me, my wife and two kids?", "A family ticket costs €38, and it covers two adults and up to three children."], ["does the family deal cover four kids", "No, the €38 family ticket covers two adults and up to three children."]]
      question: "Are you coming as a family?"
      directive: "Consider the €38 family ticket for two adults and up to three children."
    - fact: "Schloss Eberwinkel has 365 windows, one for each day of the year."
      asked: [["Tell me a fun fact about Schloss Eberwinkel.", "It has 365 windows, one for each day of the year."], ["how many windows are there", "There are 365 windows at Schloss Eberwinkel, one for each day of the year."]]
      question: "Do you enjoy architectural quirks?"
      directive: "Try counting the 365 windows, one for each day of the year."
    - fact: "The cellar holds a wine barrel with a capacity of 45,000 litres."
      asked: [["How much fits in the giant cask?", "The wine barrel in the cellar has a capacity of 45,000 litres."], ["Is there anything down in the cellar?", "Yes, it holds a wine barrel with a capacity of 45,000 litres."]]
      question: "Are you interested in wine?"
      directive: "Don't miss the cellar's wine barrel, with its capacity of 45,000 litres."
    - fact: "Pushchairs cannot be taken into Schloss Eberwinkel. They can be left in the coach house."
      asked: [["can i bring a stroller inside schloss eberwinkel", "No, you can't take a pushchair in, but you can leave it in the coach house."], ["Where do I put the buggy?", "You can leave it in the coach house, as pushchairs can't be taken into Schloss Eberwinkel."]]
      question: "Will you have a pushchair with you?"
      directive: "Leave your pushchair in the coach house, as it can't be taken inside."
- entity: "Aperture Loft"
  called: "the Aperture Loft"
  remarks: ["Those street photos were really moving.", "the aperture loft is a hidden gem"]
  unanswered: ["how big is the darkroom", "Are prints at the Aperture Loft sold framed?", "What's the next exhibition about?", "Is there a cloakroom?"]
  facts:
    - fact: "The Aperture Loft shows only black-and-white photography."
      asked: [["Does the Aperture Loft have any paintings?", "No, it shows only black-and-white photography."], ["what kind of art is it", "We show only black-and-white photography."]]
      question: "Do you like black-and-white photography?"
      directive: "Visit the Aperture Loft for black-and-white photography."
    - fact: "The darkroom can be rented for $18 an hour, chemicals included."
      asked: [["can i develop my own film there", "You can rent the darkroom for $18 an hour, with chemicals included."], ["Are the chemicals extra?", "No, chemicals are included when you rent the darkroom for $18 an hour."]]
      question: "Do you shoot on film?"
      directive: "Try the darkroom at $18 an hour, chemicals included."
    - fact: "Exhibitions at the Aperture Loft change every six weeks."
      asked: [["How often is there something new at the Aperture Loft?", "Its exhibitions change every six weeks."], ["is it the same show all year", "No, we change our exhibitions every six weeks."]]
      question: "When did you last visit?"
      directive: "Check back every six weeks, when the exhibitions change."
    - fact: "Photographers can submit a portfolio at apertureloft.example/submit."
      asked: [["How do I get you to look at my pictures?", "You can submit a portfolio at apertureloft.example/submit."], ["Does the Aperture Loft take submissions?", "Yes, photographers can submit a portfolio at apertureloft.example/submit."]]
      question: "Are you a photographer yourself?"
      directive: "Submit your portfolio at apertureloft.example/submit."
    - fact: "The Aperture Loft is on the fifth floor of 28 Cordwain Street."
      asked: [["whats the address", "We're at 28 Cordwain Street, on the fifth floor."], ["Is the Aperture Loft at street level?", "No, it's on the fifth floor of 28 Cordwain Street."]]
      question: "Do you know Cordwain Street?"
      directive: "Head to the fifth floor of 28 Cordwain Street."
- entity: "Emberlight Jazz Weekend"
  called: "the Emberlight Jazz Weekend"
  remarks: ["that sax solo was incredible", "I've never been to the Emberlight Jazz Weekend."]
  unanswered: ["which bands are playing", "What time does the jam session end?", "How much is a wristband for the Emberlight Jazz Weekend?", "Are there hotels nearby?"]
  facts:
    - fact: "The Emberlight Jazz Weekend features 35 bands on four stages."
      asked: [["How many acts play the Emberlight Jazz Weekend?", "It features 35 bands on four stages."], ["is there just one stage", "No, the Emberlight Jazz Weekend has four stages, featuring 35 bands."]]
      question: "What kind of jazz do you like?"
      directive: "Take your pick from 35 bands on four stages."
    - fact: "Lost wristbands will not be replaced."
      asked: [["my wristband is gone can i get another", "No, we won't replace lost wristbands."], ["What happens if I misplace my wristband?", "I'm afraid a lost wristband won't be replaced."]]
      question: "Are you worried about losing your wristband?"
      directive: "Keep your wristband safe, as lost ones won't be replaced."
    - fact: "The late-night jam session in the Boiler Room is open to anyone with an instrument."
      asked: [["Can I sit in with my trumpet?", "Yes, the late-night jam session in the Boiler Room is open to anyone with an instrument."], ["where is the jam", "The late-night jam session is in the Boiler Room, and it's open to anyone with an instrument."]]
      question: "Do you play an instrument?"
      directive: "Bring an instrument to the late-night jam session in the Boiler Room."
    - fact: "Volunteers who work two shifts attend the Emberlight Jazz Weekend for free."
      asked: [["What do helpers get at the Emberlight Jazz Weekend?", "Volunteers attend for free if they work two shifts."], ["is there a way to go without paying", "Yes, you can attend for free if you work two shifts as a volunteer."]]
      question: "Would you enjoy volunteering?"
      directive: "Work two shifts as a volunteer to attend for free."
    - fact: "Drummer Cleo Abanda founded the Emberlight Jazz Weekend in 2003."
      asked: [["Who started the Emberlight Jazz Weekend?", "Drummer Cleo Abanda founded it in 2003."], ["How long has it been going?", "The Emberlight Jazz Weekend was founded in 2003 by drummer Cleo Abanda."]]
      question: "Have you heard of Cleo Abanda?"
      directive: "Come along to the festival that drummer Cleo Abanda founded in 2003."
- entity: "Whispering Rotunda"
  called: "the Whispering Rotunda"
  remarks: ["we had such fun whispering to each other", "The Whispering Rotunda didn't work for me."]
  unanswered: ["how high is the dome", "Who painted the stars on the ceiling?", "Which choir sings in the Whispering Rotunda?", "Are there lockers?"]
  facts:
    - fact: "A whisper carries 34 metres across the Whispering Rotunda."
      asked: [["How far does sound travel in the Whispering Rotunda?", "A whisper carries 34 metres across it."], ["can someone really hear me on the other side", "Yes, a whisper carries 34 metres across the Whispering Rotunda."]]
      question: "Do you have someone to whisper to?"
      directive: "Try a whisper, which carries 34 metres across the room."
    - fact: "The ceiling is painted with 900 gold stars."
      asked: [["whats up on the ceiling", "It's painted with 900 gold stars."], ["Are the stars silver?", "No, the ceiling is painted with 900 gold stars."]]
      question: "Do you like painted ceilings?"
      directive: "Be sure to look up at the 900 gold stars on the ceiling."
    - fact: "The architect of the Whispering Rotunda, Ines Calloran, did not intend the echo."
      asked: [["Was the sound effect planned?", "No, the architect, Ines Calloran, didn't intend the echo."], ["who designed the whispering rotunda", "Its architect was Ines Calloran, who didn't intend the echo."]]
      question: "Do you enjoy happy accidents?"
      directive: "Listen for the echo, which architect Ines Calloran didn't intend."
    - fact: "No more than 25 people are let in at a time."
      asked: [["Can our class of 30 go in together?", "No, we let in no more than 25 people at a time."], ["How many can be inside at once?", "No more than 25 people are let in at once."]]
      question: "Are you coming with a large group?"
      directive: "Remember that no more than 25 people are let in at a time."
    - fact: "The Whispering Rotunda is closed for choir practice on Thursday mornings."
      asked: [["Can I see the Whispering Rotunda on Thursday morning?", "No, it's closed for choir practice on Thursday mornings."], ["why is it shut on thursday morning", "The Whispering Rotunda is closed on Thursday mornings for choir practice."]]
      question: "Which day are you planning to visit?"
      directive: "Avoid Thursday mornings, when it's closed for choir practice."
- entity: "Driftwood Bunkhouse"
  called: "the Driftwood Bunkhouse"
  remarks: ["met some lovely people there", "The Driftwood Bunkhouse is pretty basic."]
  unanswered: ["how many beds are in a dorm", "Does the kitchen at the Driftwood Bunkhouse have an oven?", "When does reception open?", "can i rent a surfboard"]
  facts:
    - fact: "A dorm bed at the Driftwood Bunkhouse costs R320 a night."
      asked: [["How much to sleep in a shared room?", "A dorm bed costs R320 a night."], ["is r320 the weekly dorm rate at the driftwood bunkhouse", "No, a dorm bed there costs R320 a night."]]
      question: "Are you happy sharing a dorm?"
      directive: "Allow R320 a night for a dorm bed."
    - fact: "Sheets are supplied, but towels are not."
      asked: [["do i get a towel", "No, we don't supply towels, but we do supply sheets."], ["What linen comes with the bed?", "We supply sheets, but not towels."]]
      question: "Do you travel with your own towel?"
      directive: "Remember that sheets are supplied but towels aren't."
    - fact: "After 11 pm, the front door of the Driftwood Bunkhouse opens with the code 7719."
      asked: [["How do I get back into the Driftwood Bunkhouse late at night?", "After 11 pm, you can open the front door with the code 7719."], ["whats the door pin", "The code 7719 opens the front door after 11 pm."]]
      question: "Are you planning a late night out?"
      directive: "Use the code 7719 to open the front door after 11 pm."
    - fact: "The shared kitchen is free to use. Guests must wash their own dishes."
      asked: [["Can I cook my own meals?", "Yes, the shared kitchen is free to use, but you must wash your own dishes."], ["Who does the washing-up?", "You must wash your own dishes in the shared kitchen, which is free to use."]]
      question: "Do you like cooking when you travel?"
      directive: "Please wash your own dishes when you use the shared kitchen."
    - fact: "The Driftwood Bunkhouse is a three-minute walk from Kelpie Beach."
      asked: [["is the driftwood bunkhouse near the sea", "Yes, it's a three-minute walk from Kelpie Beach."], ["How far away is the sand?", "We're a three-minute walk from Kelpie Beach."]]
      question: "Are you a beach lover?"
      directive: "Take the three-minute walk to Kelpie Beach."
- entity: "Varrow Crown"
  called: "the Varrow Crown"
  remarks: ["It's so sparkly!", "the varrow crown looks uncomfortable to wear"]
  unanswered: ["how much are the garnets worth", "Who was the first to wear the Varrow Crown?", "What is the replica made of?", "Where's the exit?"]
  facts:
    - fact: "The Varrow Crown is made of silver and set with 48 garnets."
      asked: [["What are the stones in the Varrow Crown?", "It's set with 48 garnets, and it's made of silver."], ["its gold isnt it", "No, the Varrow Crown is made of silver and set with 48 garnets."]]
      question: "Do you like jewellery?"
      directive: "Have a look at the 48 garnets set in the silver crown."
    - fact: "It weighs 1.3 kg."
      asked: [["how heavy is it", "It weighs 1.3 kg."], ["Does the Varrow Crown weigh more than a kilo?", "Yes, it weighs 1.3 kg."]]
      question: "Would you want that much weight on your head?"
      directive: "Just imagine wearing a crown that weighs 1.3 kg."
    - fact: "A farmer found the Varrow Crown in a dry well in 1926."
      asked: [["Where was the Varrow Crown discovered?", "A farmer found it in a dry well in 1926."], ["did archaeologists dig it up", "No, a farmer found the Varrow Crown in a dry well in 1926."]]
      question: "Do you enjoy stories of lost treasure?"
      directive: "Don't miss the crown that a farmer found in a dry well in 1926."
    - fact: "Children can try on a replica in the Discovery Room."
      asked: [["Can my little boy wear a copy of it?", "Yes, children can try on a replica in the Discovery Room."], ["where is the dress up crown", "There's a replica in the Discovery Room that children can try on."]]
      question: "Do your children like dressing up?"
      directive: "Take the children to the Discovery Room to try on a replica."
    - fact: "The Varrow Crown is never lent to other museums."
      asked: [["Does the Varrow Crown ever go out on loan to other museums?", "No, it's never lent to other museums."], ["When will it travel to a museum near me?", "I'm afraid the Varrow Crown is never lent to other museums."]]
      question: "Are you making a special trip to see it?"
      directive: "Don't wait for a loan to another museum, as the Varrow Crown is never lent."
- entity: "Clifftop Amphitheatre"
  called: "the Clifftop Amphitheatre"
  remarks: ["the sunset behind the stage was magical", "My back ached after a night at the Clifftop Amphitheatre."]
  unanswered: ["How many seats does the Clifftop Amphitheatre have?", "can i hire a blanket", "Which plays are on this season?", "Is there a bar?"]
  facts:
    - fact: "The season at the Clifftop Amphitheatre runs from May to mid-September."
      asked: [["Does the Clifftop Amphitheatre put on plays in winter?", "No, its season runs from May to mid-September."], ["what months do you have shows", "Our season runs from May to mid-September."]]
      question: "Which month would suit you best?"
      directive: "Plan your visit for the season, from May to mid-September."
    - fact: "Performances go ahead in rain and are stopped only for lightning."
      asked: [["will it be called off if its wet", "No, performances go ahead in rain and are stopped only for lightning."], ["What weather would halt a show?", "We stop performances only for lightning, and they go ahead in rain."]]
      question: "Do you mind a bit of rain?"
      directive: "Be prepared for performances to go ahead in rain, as they stop only for lightning."
    - fact: "The seats at the Clifftop Amphitheatre are cut from solid granite."
      asked: [["What do we sit on at the Clifftop Amphitheatre?", "You sit on seats cut from solid granite."], ["are the benches wooden", "No, the seats at the Clifftop Amphitheatre are cut from solid granite."]]
      question: "Do you mind sitting on stone?"
      directive: "Be ready for seats cut from solid granite."
    - fact: "Cushions can be hired for £2, plus a £5 deposit."
      asked: [["Can I get something soft to sit on?", "Yes, you can hire a cushion for £2, plus a £5 deposit."], ["how much are cushions", "They're £2 to hire, plus a £5 deposit."]]
      question: "Do you think you'll want a cushion?"
      directive: "Hire a cushion for £2, plus a £5 deposit."
    - fact: "Umbrellas must not be opened during shows at the Clifftop Amphitheatre."
      asked: [["Can I put my brolly up during the play?", "No, you mustn't open umbrellas during shows."], ["What's the Clifftop Amphitheatre's rule on umbrellas?", "They must not be opened during shows."]]
      question: "Do you have a raincoat?"
      directive: "Please keep your umbrella closed during shows."
- entity: "Marisol Quenda"
  called: "Marisol Quenda"
  remarks: ["What an inspiring life.", "i did a school project on marisol quenda"]
  unanswered: ["who taught marisol quenda to sing", "How did she die?", "What is her gown made of?", "Did she have any brothers or sisters?"]
  facts:
    - fact: "The soprano Marisol Quenda made her debut in 1884, aged 17."
      asked: [["How old was Marisol Quenda when she first performed?", "She was 17 when she made her debut in 1884."], ["was she a singer", "Yes, Marisol Quenda was a soprano who made her debut in 1884, aged 17."]]
      question: "Do you enjoy opera?"
      directive: "Just imagine making your debut aged 17, as Marisol Quenda did in 1884."
    - fact: "No recordings of her voice survive."
      asked: [["where can i listen to her", "I'm afraid no recordings of her voice survive."], ["Is there any audio of Marisol Quenda singing?", "No, there are no surviving recordings of her voice."]]
      question: "Do you like listening to historic singers?"
      directive: "Don't go looking for recordings of her voice, as none survive."
    - fact: "Marisol Quenda sold oranges outside the opera house before she sang in it."
      asked: [["What was Marisol Quenda's job before she was famous?", "She sold oranges outside the opera house before she sang in it."], ["did she always sing for a living", "No, Marisol Quenda sold oranges outside the opera house before she sang in it."]]
      question: "Do you like stories of humble beginnings?"
      directive: "Picture Marisol Quenda selling oranges outside the opera house before she sang in it."
    - fact: "Her crimson stage gown is on show in the upper foyer."
      asked: [["Can I see any of her outfits?", "Yes, her crimson stage gown is on show in the upper foyer."], ["Where's the red dress?", "You'll find her crimson stage gown on show in the upper foyer."]]
      question: "Are you interested in stage costumes?"
      directive: "Be sure to see her crimson stage gown in the upper foyer."
    - fact: "Marisol Quenda left her fortune to a fund for young singers. It still awards three scholarships a year."
      asked: [["who inherited marisol quendas money", "She left her fortune to a fund for young singers, which still awards three scholarships a year."], ["Is her fund still going?", "Yes, her fund for young singers still awards three scholarships a year."]]
      question: "Do you know any young singers?"
      directive: "Tell any young singers you know that her fund still awards three scholarships a year."
