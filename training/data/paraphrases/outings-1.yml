# Model-written and model-labelled.

# Ketterdale Valley Railway, a steam railway
- fact: "A return journey from Ketterdale to Ashby Weir takes 1 hour 40 minutes."
  phrasing: "how long are we on board going there and back"
  same: ["what's the duration of the whole ride, both ways", "If we set off at ten and stay in our seats, when would we be back where we started?", "I'm trying to fit the full out-and-home run in before lunch and have no idea what time to allow", "round trip length in mins", "how long are we on the train going there and back"]
  other: ["how much are we paying going there and back", "how long before it leaves can we get on board", "Is there anything to see at the far end?", "My son wants a photo of the engine taking on water, where should he stand?"]
- fact: "Will my train be steam hauled? All weekend services use a steam locomotive; weekday services are diesel."
  phrasing: "which days do you get the proper puffing engine out"
  same: ["when should we visit to be pulled by a coal-fired loco", "Is Wednesday's train a diesel or the real thing?", "Grandad only wants to come if there's smoke and a chimney up front, so I need to pick the right day", "steam days", "which days do you have the proper puffing engine running"]
  other: ["which days do you get the cafe open", "how old is the proper puffing engine", "Where does your coal come from?", "I'd love to volunteer in the sheds now I've retired"]
- fact: "The price of a Footplate ride is £65."
  phrasing: "what would i pay to go up front with the driver"
  same: ["how dear is a trip in the cab", "Is it expensive to travel on the engine itself alongside the fireman?", "My husband dreams of standing by the firebox as it goes along and I need to know what to save up", "cab ride cost", "what would it cost to go up front with the driver"]
  other: ["what should i wear to go up front with the driver", "what would i pay to go first class", "Can a twelve year old ride in the cab?", "Do you give tours of the signal box?"]
- fact: "Every train has a carriage with a ramp and space for two wheelchairs."
  phrasing: "can dad get aboard without leaving his chair"
  same: ["are the coaches ok for someone who can't walk and has to be wheeled on", "Is there step-free boarding?", "My daughter uses a powerchair and there's no way we could lift her up into an old coach", "wheelchair access train", "can mum get aboard without leaving her chair"]
  other: ["can dad get a drink without leaving his seat", "can dad get aboard without printing his ticket", "Do carers travel free?", "Is there a disabled loo at the top station?"]
- fact: "Day Rover tickets allow unlimited travel and you may break your journey at any station."
  phrasing: "can we hop off halfway and catch a later one with the rover"
  same: ["does the all-day pass let us stop at places along the line", "Holding a Rover, am I free to get out for a wander and rejoin afterwards?", "We've bought rovers and fancy a pub stop at the middle halt before carrying on", "day rover stopovers allowed", "can we jump off halfway and get a later one with the rover"]
  other: ["can we get money off the rover if we book early", "if we hop off halfway is there a pub", "When does the final service leave Ashby Weir?", "I've mislaid my rover ticket and need another printing"]
- fact: "When do Santa Specials go on sale? Booking opens at 9am on 1 September."
  phrasing: "how soon can i grab seats for the father christmas trains"
  same: ["what date are the festive trips released", "From when are you taking reservations for the December rides with Santa?", "We missed out on the xmas specials last year so I want a reminder in my diary for the moment they're available", "santa tickets release date", "how early can i get seats for the father christmas trains"]
  other: ["how much are seats for the father christmas trains", "how soon can i grab seats for the easter trains", "Does each child get a present from Santa?", "Are you running on Boxing Day?"]
- fact: "Children under three travel free when they sit on an adult's lap."
  phrasing: "do i need a ticket for the baby"
  same: ["is there a fare for an 18 month old", "Will you charge for a tot who'll be on my knee throughout?", "Our youngest has just turned two and I wasn't sure whether to pay for her", "infant fare", "do we have to buy a ticket for the baby"]
  other: ["do i need a ticket for the dog", "do i need ear defenders for the baby", "Where can I change a nappy?", "We've a double buggy that doesn't fold and I wonder where it would go"]
- fact: "The price of a Platform ticket is £2."
  phrasing: "how much just to come in and watch without riding"
  same: ["what's the charge for standing on the station to see the locos", "If I'm only waving the family off, what do I pay at the gate?", "I don't want to travel, only take some photos beside the track at the station, and wondered about the entry fee", "non-travelling admission price", "how much only to come in and look without riding"]
  other: ["how much just to ride one stop", "what time can we come in and watch", "Am I allowed to fly a drone over the viaduct?", "Does the shop sell model trains?"]
- fact: "The buffet car sells hot drinks, bottled beer and snacks on all services."
  phrasing: "any chance of a cuppa while we're moving"
  same: ["are refreshments sold during the journey", "Could I buy a coffee and some crisps on the train?", "We'll have been driving since seven and will be gasping for a tea once we're aboard", "onboard drinks?", "any chance of a brew while we're on the move"]
  other: ["any chance of a phone signal while we're moving", "how much is a cuppa", "May we bring our own hamper?", "What's on the menu for the evening dining train?"]
- fact: "Are the carriages heated? Yes, all our coaches are steam or electrically heated from October to April."
  phrasing: "will we freeze sitting in there in january"
  same: ["is it warm inside the train in winter", "Do those vintage compartments have radiators?", "Nan feels the cold terribly and I'm worried about her shivering for the whole ride in February", "heating on board", "will we be freezing sitting in there in december"]
  other: ["will we roast sitting in there in july", "will we find you open in january", "What happens if snow blocks the line?", "Is there a waiting room at the halt?"]

# The Copper Ladle, a cookery school
- fact: "All ingredients, equipment and aprons are provided for every class."
  phrasing: "do i have to turn up with my own stuff"
  same: ["is there a shopping list to get through beforehand", "Should I pack knives and a pinny?", "I was about to go and buy flour and a whisk for Saturday and then thought you might supply them", "what to bring", "do i need to come with my own stuff"]
  other: ["do i have to turn up early", "is there a locker for my own stuff", "Which brand of pans do you use?", "I loved the chef's knife I used and would like to buy one"]
- fact: "Can I take my food home? Yes, anything you do not eat is boxed up for you to take away."
  phrasing: "do we get to keep what we make"
  same: ["can leftovers leave with me", "Will I be walking out with my dishes at the end?", "The kids are hoping I'll come back with the pastries I've baked", "doggy bag?", "do i get to keep the things i make"]
  other: ["do we get to choose what we make", "do we get to keep the apron", "How long will the curry last in the freezer?", "Is there a certificate at the end?"]
- fact: "The price of the Sourdough Day is £135."
  phrasing: "what's the damage for the bread one with the starter"
  same: ["how much do you charge to learn wild yeast loaves", "What would a place on the sourdough course set me back?", "My wife wants to master sourdough and I'm checking whether your class fits my birthday budget", "sourdough class fee", "what's the cost of the bread one with the starter"]
  other: ["what's the damage for the pasta one", "what's the next date for the bread one with the starter", "My loaves keep coming out flat, any tips?", "Do you sell proving baskets?"]
- fact: "Classes are limited to ten students."
  phrasing: "how many others will be in the kitchen with me"
  same: ["what's the biggest a group gets", "Is it a small session or a big crowd?", "I got lost among thirty people at another school and want to be sure your numbers are lower", "max class size", "how many other people will be in the room with me"]
  other: ["how old will the others in the kitchen be", "how many dishes will i make in the kitchen", "Are there any places left on Friday?", "Who teaches the fish course?"]
- fact: "Do I need experience? No, our classes are designed for complete beginners."
  phrasing: "i can barely boil an egg"
  same: ["is it suitable for a total novice", "Will I keep up if I've never really cooked?", "My son lives on toast and ready meals and I worry it would all be over his head", "skill level needed", "i can hardly boil an egg, is that ok"]
  other: ["how long do i boil an egg", "i can't eat egg", "Is there a professional diploma on offer?", "I can't stand for long and would need a stool"]
- fact: "Gift vouchers are valid for 18 months from the date of purchase."
  phrasing: "how long have i got to use the present my sister bought me"
  same: ["when does a gift card run out", "Would a voucher from a year ago still be accepted?", "I've just found one of your certificates from last Christmas in a drawer and fear it's gone out of date", "voucher expiry", "how long do i have to spend the present my brother bought me"]
  other: ["how do i check the amount on the present my sister bought me", "how long have i got to wait for a voucher to come in the post", "Can a gift card be spent in the shop?", "I'd like a personal message printed on the voucher"]
- fact: "Closed, flat shoes must be worn in the teaching kitchen."
  phrasing: "are sandals alright"
  same: ["what should I have on my feet", "Could I cook in heels?", "It's going to be boiling on Saturday so I was planning on flip flops", "footwear rules", "are open sandals ok"]
  other: ["are false nails alright", "are shorts alright", "Must long hair be tied back?", "Is the kitchen air conditioned?"]
- fact: "Will I get the recipes? We email a recipe pack the day after your class."
  phrasing: "do i need to scribble everything down to make it again"
  same: ["are written instructions sent out afterwards", "Is there a copy of the methods and quantities for us to keep?", "My memory is awful and I'd like something to follow when I try the dishes at home", "recipe sheets provided?", "do i have to write everything down to cook it again"]
  other: ["do i need to pay in full to do it again", "do i need to wash everything up", "May I film the demonstration?", "Has your chef published a book?"]
- fact: "If you cannot attend, you may send someone else in your place at no charge."
  phrasing: "can my friend go instead of me"
  same: ["is a booking transferable to another person", "Could I hand my spot over to my daughter?", "I've been called in to work that day but my neighbour would happily take the class", "swap attendee name", "can my sister come instead of me"]
  other: ["can my friend go as well as me", "can i go in june instead of may", "Do I get my money back if I'm ill?", "Please put me on the waiting list for sushi"]
- fact: "The minimum age for Junior Chefs is 8."
  phrasing: "is my six year old too little for the kids' session"
  same: ["how old must children be to join the young cooks class", "From what birthday do you take them in Junior Chefs?", "My granddaughter is seven and mad about baking, and I'm hoping she qualifies for the children's group", "junior class lower age limit", "is my five year old too young for the kids' session"]
  other: ["is my sixteen year old too big for the kids' session", "what would my six year old make at the kids' session", "Do parents stay or drop off?", "Are your tutors DBS checked?"]

# Redmarsh Raceway, indoor karting
- fact: "Drivers must be at least 125cm tall."
  phrasing: "my lad's small for his age, will he reach the pedals"
  same: ["is there a height requirement", "Would a child of four foot be big enough to race?", "She's the shortest in her class and I'd hate her to be measured and turned away", "min height", "my boy's short for his age, will he reach the pedals"]
  other: ["my lad's nervous for his age, will someone show him the pedals", "my lad's six foot seven, will he fit in the seat", "Is there a weight limit?", "Do you run a junior league?"]
- fact: "What is included? We supply a helmet, race suit and gloves with every session."
  phrasing: "have i got to buy a lid and overalls"
  same: ["do you lend out the protective gear", "Is safety kit part of the package?", "None of us owns a crash hat or anything like that", "helmet provided?", "do i have to buy my own lid and overalls"]
  other: ["how often do you wash the lids and overalls", "have i got to buy a membership", "Can I mount a GoPro?", "Are there showers for afterwards?"]
- fact: "The top speed of the Adult kart is 45 mph."
  phrasing: "how quick do the grown up ones go"
  same: ["what will the senior karts do flat out", "What sort of pace can an adult hit down the straight?", "My mates reckon your full size machines barely manage twenty and I want to prove them wrong", "adult kart max mph", "how fast do the grown up ones go"]
  other: ["how quick do the kiddie ones go", "how quick do the grown up sessions sell out", "Are they petrol or electric?", "What's the lap record?"]
- fact: "Please arrive 30 minutes before your race for the safety briefing."
  phrasing: "we're on at four, when should we show up"
  same: ["how far ahead of our slot do you want us", "Is getting there right at the start time good enough?", "I'm booking the taxi and need to know what margin to leave before the race begins", "arrival time", "we're on at six, when should we turn up"]
  other: ["we're on at four, when should we be finished", "we're on at four, can we make it five", "Is the briefing video subtitled?", "Which bus stops nearest?"]
- fact: "Anyone who has consumed alcohol will not be allowed to drive."
  phrasing: "ok to have a couple of pints first"
  same: ["can we race after drinking", "Would one glass of wine at lunch rule me out?", "The stag do starts in the pub and then we're coming on to you", "booze before karting", "alright to have a couple of beers first"]
  other: ["ok to have a couple of practice laps first", "where can we get a couple of pints afterwards", "Can the groom wear fancy dress?", "Is it safe with a heart condition?"]
- fact: "The price of Exclusive track hire is £540 per hour."
  phrasing: "how much to have the place to ourselves"
  same: ["what's the rate for a private session with no strangers", "What would it cost to book out the entire circuit?", "Our firm wants nobody else on track for the team outing and finance need a figure", "sole use cost", "how much to get the whole place to ourselves"]
  other: ["how many of us do you need to have the place to ourselves", "how much to have pizza laid on", "Can you invoice a company?", "Is there a meeting room with a projector?"]
- fact: "Can people watch? Spectators are welcome free of charge in our viewing gallery."
  phrasing: "my wife just wants to cheer from the side"
  same: ["is there somewhere for non-drivers to see the action", "Do onlookers have to pay?", "The grandparents won't be racing but they'd love to come and see him go round", "spectators allowed", "my husband only wants to cheer from the side"]
  other: ["my wife just wants to ride as a passenger", "my wife wants to join the race too, can I add her", "Is there wifi in the cafe?", "Do you take photos we can buy?"]
- fact: "Every driver receives a printout of their lap times after the race."
  phrasing: "how will i know if i was quicker than my brother"
  same: ["do we get a results sheet", "Are our laps timed and given to us?", "We're a competitive lot and want it in black and white who went round fastest", "timing printout?", "how will i find out if i was faster than my mate"]
  other: ["how will i know if i'm in the same heat as my brother", "how can i get quicker through the hairpin", "Does the winner get a trophy?", "What does a black flag mean?"]
- fact: "You do not need a driving licence to race with us."
  phrasing: "i never passed my test, does that matter"
  same: ["must I be legal on the road to take part", "Are learners with only a provisional able to kart?", "My friend has never held a licence and thinks he'll have to sit it out", "licence required?", "i haven't passed my test, is that a problem"]
  other: ["i never signed my waiver, does that matter", "i never got my confirmation email, does that matter", "Do you offer one to one coaching?", "Who pays if I damage a kart?"]
- fact: "Our track is fully indoors, so racing goes ahead whatever the weather."
  phrasing: "is it still on if it chucks it down"
  same: ["does rain stop the karting", "Is the circuit under a roof?", "The forecast for Saturday is dreadful and I'm worried we'll be soaked or called off", "covered track?", "is it still on if it pours down"]
  other: ["is it still on if two of us drop out", "is it still on if it's a bank holiday", "How long is the circuit?", "I have asthma and wondered about the fumes"]

# Hobday Van Hire
- fact: "All our vans can be driven on a standard category B car licence."
  phrasing: "do i need anything special to be allowed behind the wheel of the big one"
  same: ["is an ordinary licence enough for a luton", "Must I have an HGV or C1 entitlement?", "I've only ever taken the normal car test and I'm not sure that covers your largest van", "licence category needed", "do i need something special to be allowed to drive the big one"]
  other: ["do i need anything special to unlock the back of the big one", "how old must i be to be allowed behind the wheel of the big one", "I've six points for speeding, will you still take me?", "Have you any automatics?"]
- fact: "What is your fuel policy? Vans go out with a full tank and must be returned full."
  phrasing: "should i top it up before dropping it back"
  same: ["how much diesel has to be in it at the end", "Am I expected to refuel?", "The needle's on a quarter and I'm heading to your depot now, wondering whether to stop at the pumps", "full to full?", "should i fill it up before bringing it back"]
  other: ["should i wash it before dropping it back", "should i ring you before dropping it back", "How many miles to the gallon does it do?", "I think I've put petrol in by mistake"]
- fact: "The deposit for a Luton van is £300."
  phrasing: "how much do you hold on my card for the box van"
  same: ["what security bond is taken on a luton", "What sum do I have to put down as a guarantee for the Luton?", "I'm taking the luton on Friday and must leave enough in the account for the refundable bit", "luton deposit amount", "how much do you block on my card for the box van"]
  other: ["how long do you hold it on my card for the box van", "how much do you charge a day for the box van", "Do you accept American Express?", "Does the Luton come with a tail lift?"]
- fact: "Each hire includes 200 miles per day; extra miles are charged at 18p."
  phrasing: "how far can i go before it costs more"
  same: ["is the mileage unlimited", "What's the daily distance allowance?", "I'm moving from Kent to Glasgow and suspect all that driving will bring a surcharge", "mileage cap", "how far can i drive before it costs extra"]
  other: ["how late can i be before it costs more", "how far can i go before it needs filling", "Who pays the congestion charge?", "Is there a satnav fitted?"]
- fact: "Can I return the van when you are closed? Yes, park in the yard and post the keys through the drop box."
  phrasing: "i won't be done till ten at night, how do i give it back"
  same: ["what's the procedure for an out of hours return", "Where does the key go if the office is shut?", "We'll finish unloading long after your staff have gone home and I'd like to leave it with you then", "after hours drop off", "i won't be finished till eleven at night, how do i hand it back"]
  other: ["i won't be free till ten at night, how do i pick it up", "i won't be done till thursday, how do i extend", "Can I leave my own car in your yard?", "I've locked the keys in the cab"]
- fact: "Our vehicles may not be taken outside mainland Great Britain."
  phrasing: "can i take it over to france"
  same: ["is driving abroad permitted", "Would a ferry trip to Dublin be allowed?", "My parents are retiring to Spain and I was going to run their furniture down there", "european use", "can i drive it over to belgium"]
  other: ["can i take it over to the tip", "can i take it over a full weekend", "Can I collect in Leeds and leave it in Bristol?", "Is it ULEZ compliant?"]
- fact: "The price of an Additional driver is £12 per day."
  phrasing: "what's it cost for my partner to share the wheel"
  same: ["how much to put a second person on the insurance", "What's the fee for naming someone else to drive too?", "It's a long way so Dave and I want to take turns, and I need to know what that adds to the bill", "extra driver charge", "what does it cost for my brother to share the wheel"]
  other: ["what ID does my partner need to share the wheel", "what's it cost for a damaged wheel", "How many seats are in the cab?", "Can I pay to lower the excess?"]
- fact: "The load length of the Long wheelbase van is 3.4 metres."
  phrasing: "will a ten foot sofa lie flat in the lwb"
  same: ["how long is the cargo area on the long wheelbase", "What's the measurement from bulkhead to rear doors in your LWB?", "I've got three metre boards to collect and hope they'll go in the long wheelbase with the doors shut", "lwb bed length", "will a nine foot sofa lie down in the lwb"]
  other: ["will a tall fridge stand upright in the lwb", "will a tonne of sand be too heavy in the lwb", "Do you lend straps and blankets?", "Can you send someone to help lift?"]
- fact: "24-hour roadside assistance is included with every hire."
  phrasing: "what if it conks out on the motorway"
  same: ["do I get breakdown cover", "Will somebody rescue me if the engine dies at 2am?", "I dread being stranded on the hard shoulder with all my belongings in the back", "recovery included?", "what happens if it packs up on the motorway"]
  other: ["what if i get flashed on the motorway", "what's its speed limit on the motorway", "Are my belongings insured in transit?", "How old are the vans in your fleet?"]
- fact: "What should I bring? Your photocard licence, a DVLA check code and one proof of address."
  phrasing: "which bits of paper do you want to see at the desk"
  same: ["what documents are needed on collection", "Must I show a utility bill when I pick up?", "I'm getting my ID together for tomorrow morning and don't want to forget anything", "paperwork required", "which bits of paper do you need to see at the counter"]
  other: ["how long is the wait at the desk", "which bits of the van do you want photos of", "Can you email a VAT receipt?", "How long do you keep my personal data?"]

# Selwood Springs, a day spa
- fact: "A robe, towel and slippers are provided for all day guests."
  phrasing: "should i pack a dressing gown"
  same: ["do you give us something to dry off with and wrap up in", "Are bathrobes supplied?", "I'm coming on the train with a tiny bag and would prefer not to lug towels", "robe and slippers included", "should i bring my own dressing gown"]
  other: ["should i pack a padlock", "what sizes do the dressing gowns come in", "Are there hairdryers in the changing room?", "I've forgotten my swimsuit, do you sell them?"]
- fact: "Can I have a massage while pregnant? Yes, after the first 12 weeks we offer our Mother-to-be massage."
  phrasing: "i'm five months gone, can i still get my back rubbed"
  same: ["do you massage expectant mums", "Is there a prenatal treatment for the second trimester?", "My wife is due in eight weeks and aching all over, so I'd love to book her a massage if that's allowed", "pregnancy massage", "i'm six months gone, can i still have my back rubbed"]
  other: ["i'm five months gone, can i still use the sauna", "i'm five minutes late, can i still get my back rubbed", "Is there a creche?", "Which oils do the therapists use?"]
- fact: "The price of the Twilight pass is £39."
  phrasing: "how much to come for a soak after work"
  same: ["what do you charge for evening entry", "What does the twilight session cost per person?", "I can only get there from about six and wondered what the end-of-day ticket comes to", "evening spa price", "how much to pop in for a soak after work"]
  other: ["how much to come for a soak before work", "how busy is it for a soak after work", "What time do you lock up?", "Is there a monthly membership?"]
- fact: "The spa is for guests aged 16 and over."
  phrasing: "can i bring my daughter, she's in year nine"
  same: ["are children admitted", "How old must you be to get in?", "My niece turns fourteen next week and a pamper day would be the ideal surprise", "age limit", "can i bring my son, he's in year eight"]
  other: ["can i bring my mother, she's in a wheelchair", "can i bring my own lunch", "Is there a student discount?", "Do you take hen parties?"]
- fact: "The temperature of the Outdoor pool is 35°C."
  phrasing: "will i be shivering in the water outside"
  same: ["how warm is the open air pool", "Is the one in the garden heated?", "I like the idea of swimming under the sky in November but only if it feels like a bath", "outdoor pool temp", "will i be cold in the water outside"]
  other: ["will i be out of my depth in the water outside", "will i be allowed a drink in the water outside", "How hot does the steam room get?", "Is it chlorine or salt?"]
- fact: "Swimwear must be worn at all times, including in the saunas."
  phrasing: "do people go starkers in the hot rooms"
  same: ["is nudity allowed in the sauna", "Do I keep my costume on throughout?", "Back home in Finland we sauna with nothing on and I don't know the rule here", "clothing optional?", "do people go naked in the hot rooms"]
  other: ["do people talk in the hot rooms", "how long should people stay in the hot rooms", "Are there private changing cubicles?", "Is there a ladies-only day?"]
- fact: "Can I choose my therapist? You may request a male or female therapist when you book."
  phrasing: "i'd rather not have a man doing it"
  same: ["can I ask for a lady to do my treatment", "Do I get a say in the gender of the masseur?", "For religious reasons I can only be touched by another woman", "female therapist request", "i'd prefer not to have a bloke doing it"]
  other: ["i'd rather not have music playing during it", "can a man have a facial", "What qualifications do your staff hold?", "Is tipping expected?"]
- fact: "A two-course lunch is included in every Full Day package."
  phrasing: "do we get fed if we're there from morning to evening"
  same: ["does the whole-day deal come with a meal", "Is food paid for separately on the Full Day?", "We've booked the all-day package and I can't tell whether to budget for eating", "full day incl lunch?", "do we get food if we're there from morning till evening"]
  other: ["do we get a lounger if we're there from morning to evening", "do we get fed on the twilight pass", "Are there vegan dishes?", "Could we have prosecco waiting on arrival?"]
- fact: "Phones and cameras are not permitted in the pool and thermal areas."
  phrasing: "can we take a few selfies in the jacuzzi"
  same: ["is photography allowed by the water", "May I keep my mobile with me poolside?", "I was hoping to film a bit of the steam room for my Instagram", "phone policy", "can we get a few pics in the jacuzzi"]
  other: ["can we take a few cocktails in the jacuzzi", "how many can fit in the jacuzzi", "Where can I charge my phone?", "Is there a quiet room for reading?"]
- fact: "A patch test is required at least 48 hours before any lash or brow tint."
  phrasing: "do i have to pop in beforehand to get my eyelashes dyed"
  same: ["is an allergy check needed ahead of tinting", "How far ahead must the skin test be for brow colour?", "I want my brows darkened on Saturday and my last salon made me try a dab behind the ear first", "tint patch test", "do i need to call in beforehand to have my eyelashes dyed"]
  other: ["what do i have to pay to get my eyelashes dyed", "do i have to pop in beforehand to get my voucher", "How many weeks does a tint last?", "Do you do gel nails?"]

# The Lantern Playhouse, a theatre
- fact: "Latecomers will be admitted only at a suitable break in the performance."
  phrasing: "what if we miss curtain up"
  same: ["will you let us in once it's started", "Can I still get to my seat ten minutes into the play?", "Our train's been held outside the station and we aren't going to make the beginning", "late entry", "what happens if we miss the curtain going up"]
  other: ["what time is curtain up", "what if we miss the last bus", "When does the show finish?", "Is there a car park close by?"]
- fact: "Do you have a hearing loop? Yes, the auditorium has an induction loop, and headsets can be borrowed from the box office."
  phrasing: "my husband struggles to catch what the actors say"
  same: ["is there any help for the hard of hearing", "Will the T setting on my aid work in there?", "Mum is going deaf and last time the dialogue was just a mumble to her", "assisted listening", "my wife struggles to hear what the actors say"]
  other: ["my husband struggles to see what the actors do", "my husband wants to catch the actors for an autograph", "Can a guide dog come in?", "Which row has most legroom?"]
- fact: "The price of a Restricted view seat is £12."
  phrasing: "how much are the ones behind the pillar"
  same: ["what do you charge where part of the stage is blocked", "What do limited sightline tickets go for?", "I don't mind craning round an obstruction if it saves money, so tell me what those places cost", "obstructed view price", "how much are the seats behind the column"]
  other: ["how much are the ones in the front row", "which numbers are the ones behind the pillar", "Is there a booking fee?", "Do pensioners get a reduction?"]
- fact: "Interval drinks can be pre-ordered at the foyer bar before the show."
  phrasing: "any way to dodge the scrum for a gin at half time"
  same: ["can I have wine waiting for us between the acts", "Do you take advance bar orders for the break?", "Last visit we spent the entire intermission queueing for a beer and I'd like to sort it ahead", "preorder interval drinks", "any way to skip the queue for a gin at half time"]
  other: ["any way to dodge the scrum for the loo at half time", "how much is a gin at half time", "How long is the interval?", "Do you serve a pre-theatre supper?"]
- fact: "Tickets are non-refundable but can be exchanged for another performance up to 48 hours before."
  phrasing: "we can't do friday any more, can we switch nights"
  same: ["is it possible to move my booking to a different date", "Will you give my money back if I can't attend?", "I've realised next month's play clashes with a wedding and I'd like to see it the week after", "ticket exchange", "we can't make saturday any more, can we swap nights"]
  other: ["we can't find friday's tickets any more, can you resend them", "are there any more seats for friday night", "What if the lead actor is off sick?", "How do I join the Friends scheme?"]
- fact: "Are there booster seats? Booster cushions for children are free from the ushers."
  phrasing: "my little one won't see over the heads"
  same: ["have you anything to raise a child up in the chair", "Can we borrow a cushion so a five year old sits higher?", "At last year's panto my grandson stared at the back of a tall man all afternoon", "kids booster", "my little girl won't be able to see over people's heads"]
  other: ["my little one won't like loud bangs, are there any", "does my little one need her own ticket", "Where can we leave a pushchair?", "Do you run a youth drama club?"]
- fact: "The running time of The Winter Orchard is 2 hours 35 minutes including the interval."
  phrasing: "how much of my evening will winter orchard take up"
  same: ["how long does The Winter Orchard last", "If Winter Orchard begins at half seven, when are we out?", "I have to tell the babysitter how many hours the orchard play goes on for", "winter orchard duration", "how much of the evening does winter orchard take"]
  other: ["how much of winter orchard is unsuitable for kids", "which evening does winter orchard open", "Who's in the cast?", "Is strobe lighting used?"]
- fact: "Coats and large bags can be left in the cloakroom for £1 an item."
  phrasing: "anywhere to stash a suitcase during the play"
  same: ["can I check my jacket in", "Will someone look after our shopping while we watch?", "I'm coming straight from the station with luggage that won't go under a seat", "cloakroom?", "somewhere to stash a rucksack during the play"]
  other: ["anywhere to lock a bike during the play", "anywhere to feed a baby during the play", "I left my scarf in row F last night", "Do you search bags at the door?"]
- fact: "Is there a dress code? No, wear whatever you feel comfortable in."
  phrasing: "will i look out of place in jeans"
  same: ["do we have to smarten up", "Is a jacket and tie expected?", "It's my first time at a theatre and I own nothing posher than trainers and a hoodie", "what to wear", "will i be out of place in joggers"]
  other: ["will i look out of place on my own", "will i be in a place with a good view in row M", "Do you hire out your costumes?", "Does it get stuffy in the circle?"]
- fact: "Backstage tours run at 11am on the first Saturday of each month."
  phrasing: "when can we have a nose behind the scenes"
  same: ["what day do you show people round the wings and dressing rooms", "Is there a date for the next guided look at the building?", "My daughter wants to be a stage manager and I'd like to bring her whenever you open up the back", "backstage tour times", "when can we have a look behind the scenes"]
  other: ["what does it cost to have a nose behind the scenes", "can we get a job behind the scenes", "How old is the building?", "Could our choir rent the stage?"]

# Buttercup Hollow, a farm park
- fact: "Lamb bottle feeding takes place at 11am and 3pm daily from March to May."
  phrasing: "when can the kids give the baby sheep their milk"
  same: ["what time is the lambs' bottle session", "Which months do visitors get to help feed the orphan lambs?", "My daughter is desperate to hold a bottle for a lamb, so I want to time our visit right", "lamb feeding times", "when can the children give the little sheep their milk"]
  other: ["when can the kids hold the baby rabbits", "where can i warm the baby's milk", "What breeds of sheep do you keep?", "Can we sponsor an animal?"]
- fact: "Can we bring a picnic? Yes, there are picnic tables in the orchard and the covered barn."
  phrasing: "are our own sarnies allowed"
  same: ["is it ok to eat a packed lunch there", "Is there a spot to sit with food from home?", "Buying cafe meals for five is beyond us so I'd planned on a cool bag", "picnic area", "are our own butties permitted"]
  other: ["are our own scooters allowed", "are the goats allowed our own carrots", "What does the tearoom serve?", "Could we light a disposable barbecue?"]
- fact: "The price of a Bag of animal feed is £1.50."
  phrasing: "how much are the pellets for the goats"
  same: ["what do you charge for food to give the animals", "What does a pouch of feed cost?", "All three children will want something to hand to the donkeys and I need to know how many coins to bring", "feed bag price", "how much is the grub for the goats"]
  other: ["what's in the pellets for the goats", "how much are the pony rides", "Do the alpacas bite?", "Where do we wash our hands?"]
- fact: "Dogs are not allowed anywhere in the park, except assistance dogs."
  phrasing: "can our terrier come round on a lead"
  same: ["are you dog friendly", "Is a well behaved pet spaniel welcome?", "We're on holiday with the labrador and can't leave him at the cottage", "dogs ok?", "can our collie walk round on a lead"]
  other: ["can our toddler walk a goat round on a lead", "can our nan come round on a mobility scooter", "Do you know of kennels nearby?", "When is the sheepdog display?"]
- fact: "Tractor rides are included in the admission price."
  phrasing: "is the bumpy trailer trip extra"
  same: ["do we pay separately to go on the tractor", "Does our entry ticket cover being towed round the fields?", "My boy will want a tractor ride and I hate finding add-on charges once we're inside", "tractor ride free?", "does the bumpy trailer trip cost more"]
  other: ["is the bumpy trailer trip safe when pregnant", "is the face painting extra", "How often does the tractor leave?", "Are there pedal diggers to play on?"]
- fact: "What if it rains? Our play barn and two animal barns are fully under cover."
  phrasing: "is it worth coming on a wet day"
  same: ["is there much to do indoors", "Have you any sheltered attractions for bad weather?", "It's meant to drizzle all Tuesday and I need somewhere the twins can stay dry", "rainy day activities", "is it worth visiting on a soggy day"]
  other: ["is it cheaper coming on a school day", "is it worth getting a season ticket", "Do you sell wellies?", "Do children need socks for the slides?"]
- fact: "The price of an Annual pass is £48 per person."
  phrasing: "what would it be to come as often as we like all year"
  same: ["how much is a season ticket", "What does twelve months' membership cost?", "We live round the corner and would be in every week, so I'm pricing up the yearly option", "annual pass cost", "what would we pay to come as much as we like all year"]
  other: ["are you open all year", "what would it be to come just for the afternoon", "My membership card has snapped", "Do pass holders get money off in the shop?"]
- fact: "All main paths are surfaced and suitable for pushchairs."
  phrasing: "will the pram get bogged down"
  same: ["is it easy to wheel a buggy round", "Are the walkways hard or just mud and grass?", "Our stroller has tiny wheels and I'm debating taking the sling instead", "buggy friendly", "will the pram get stuck in the mud"]
  other: ["will the car get bogged down in your parking field", "will the pram be safe left outside the cafe", "How far is it to walk the whole trail?", "Have you got highchairs?"]
- fact: "Can we leave and come back? Yes, get a hand stamp at the gate for same-day re-entry."
  phrasing: "if we nip out for a nap do we pay twice"
  same: ["does a ticket let you back in later that day", "May we go into the village at lunchtime and return?", "I've left the changing bag in the car and I'm worried you won't readmit me", "re-entry", "if we pop out for a bit do we pay again"]
  other: ["if we come tomorrow as well do we pay twice", "my bank shows we paid twice", "When is last admission?", "Is there a calm space for an overwhelmed child?"]
- fact: "The pumpkin patch is open from 11 to 31 October."
  phrasing: "when can we pick one to carve"
  same: ["what dates is the halloween pumpkin picking", "Will the pumpkin field be going in the first week of October?", "The children want to choose their own jack o' lantern and I need to know which weekends it runs", "pumpkin dates", "when can we come and choose one to carve"]
  other: ["how much is it to pick one to carve", "when can we pick strawberries", "Are wheelbarrows provided?", "Is the spooky trail too scary for a three year old?"]

# Parlando, a language school
- fact: "New students take a free 20-minute placement test to find the right level."
  phrasing: "no idea which group i belong in"
  same: ["how do you work out what standard I'm at", "Is there an assessment before I start?", "I did French at school decades ago and can't tell if I'm a beginner or intermediate now", "level check", "not sure which class i belong in"]
  other: ["no idea which room my group is in", "how many are in the group i belong to", "Is there an exam at the end of term?", "How long until I'm fluent?"]
- fact: "What if I miss a lesson? Every lesson is recorded and you can watch it for 30 days."
  phrasing: "i'm away one week, how do i catch up"
  same: ["can I see a class I couldn't attend", "Are there videos of the sessions for absentees?", "I was in bed with flu on Tuesday and don't want to fall behind", "lesson replays", "i'm off for a week, how can i catch up"]
  other: ["i'm away one week, do i get that money back", "i'm a week behind on fees, how do i pay", "Is there a half term break?", "How much homework is set?"]
- fact: "The price of a Private lesson is £42 per hour."
  phrasing: "what do you charge for just me and a teacher"
  same: ["how much is one to one tuition", "What's the hourly rate for a personal tutor?", "Groups make me clam up so I'm costing out learning on my own with somebody", "1:1 price", "what's the charge for only me and a tutor"]
  other: ["what do you charge for the group course", "where would we meet if it's just me and a teacher", "Can I change tutor?", "Do you translate documents?"]
- fact: "Course books are not included in the fee and must be bought separately."
  phrasing: "is the text we work from thrown in"
  same: ["do I need to purchase my own textbook", "Does what I've paid cover the coursebook?", "I've settled the term's bill and assumed I'd be handed the book on the first night", "books included?", "is the book we work from thrown in too"]
  other: ["is the text we work from available as audio", "is the exam entry thrown in", "Which dictionary do you recommend?", "Is there a library to study in?"]
- fact: "All our teachers are native speakers with a recognised teaching qualification."
  phrasing: "did the person taking the class grow up speaking it"
  same: ["is it your tutors' mother tongue", "Will my Italian be taught by an actual Italian?", "I want to pick up an authentic accent from somebody born to the language", "native teachers?", "did the person teaching us grow up speaking it"]
  other: ["is the person taking the class the same each week", "will the class be mostly speaking or writing", "I'm a Spanish teacher looking for work", "Do you organise trips abroad?"]
- fact: "Can I pay in instalments? Yes, term fees can be split into three monthly payments."
  phrasing: "i can't find the whole lot up front"
  same: ["is it possible to spread the cost", "Do you offer a payment plan?", "Money's tight until payday and a bit each month would suit me far better", "pay monthly", "i can't afford the whole lot in one go"]
  other: ["i can't find the front entrance", "is it cheaper if i pay the whole lot up front", "Are there any scholarships?", "My employer needs a receipt"]
- fact: "The start date of the Autumn term is 15 September."
  phrasing: "when do things kick off again after the summer"
  same: ["what day is the first lesson of autumn", "When do the September courses begin?", "I'm booking a late August holiday and want to be home for the opening week of the new term", "autumn start date", "when do classes kick off after the summer"]
  other: ["when do things kick off again after christmas", "do you run things during the summer", "What's the deadline to enrol?", "Which night is German?"]
- fact: "We can arrange homestay accommodation with a local family for full-time students."
  phrasing: "i'm coming from brazil for the intensive and have nowhere to live"
  same: ["can you find full-time students a place to stay", "Do you put people up with host families?", "Our daughter will study with you all day for two months and she'll need a bedroom somewhere", "homestay", "i'm coming from japan for the intensive and have nowhere to stay"]
  other: ["i'm coming from brazil for the intensive and have no visa", "i'm coming from the airport and have no idea which train", "May I work part time while studying?", "How do I register with a doctor?"]
- fact: "Will I get a certificate? Students who attend 80% of lessons receive a certificate of completion."
  phrasing: "anything to show my boss that i did the course"
  same: ["do you issue proof when I finish", "What attendance is needed to be awarded the certificate?", "It would be nice to end up with a piece of paper for my CV", "completion cert", "something to show my employer that i did the course"]
  other: ["can my boss be invoiced for the course", "anything to read before i do the course", "Are you an IELTS test centre?", "Do you teach business vocabulary?"]
- fact: "You can attend your first group lesson free before deciding to enrol."
  phrasing: "can i dip a toe in before committing"
  same: ["do you do a taster session", "May I sit in on one class to see if I like it?", "I'd hate to pay for a whole term and find on day one that it isn't for me", "free trial", "could i dip my toe in before i commit"]
  other: ["how many weeks am i committing to", "can i dip into the app between classes", "Is there a reward for referring a friend?", "Do you teach Korean?"]

# Skerry Belle, wildlife boat trips
- fact: "If we cancel a sailing because of sea conditions, you can choose a full refund or another date."
  phrasing: "do we lose our money if it's too rough to go"
  same: ["what happens to my booking when the skipper calls it off", "Are we reimbursed if high winds keep the boat in harbour?", "There's a gale forecast and I've already paid for four of us", "weather cancellation refund", "do we lose our cash if it's too choppy to sail"]
  other: ["do we lose our money if we're too ill to go", "do we get our money back if there are no dolphins", "What do you suggest for seasickness?", "Which pier do you leave from?"]
- fact: "When can I see puffins? Puffins are on the islands from mid-April to late July."
  phrasing: "will the little birds with stripy beaks be about in september"
  same: ["which months are best for puffin spotting", "Is May too early for the puffin colony?", "My wife has always longed to see a puffin and I'm choosing our holiday week around it", "puffin season", "will the little birds with the colourful beaks be around in august"]
  other: ["will the seal pups be about in september", "how close do we get to the little birds with stripy beaks", "Do you lend binoculars?", "Is there a guide giving commentary?"]
- fact: "There is one marine toilet on board."
  phrasing: "what if i need to spend a penny out at sea"
  same: ["does the boat have a loo", "Are there lavatory facilities during the cruise?", "Two hours is a long time for my four year old's bladder", "wc aboard?", "what if i need a wee out at sea"]
  other: ["what if i need to make a call out at sea", "how long do we spend out at sea", "Are there showers at the harbour?", "Is there a cabin to shelter in?"]
- fact: "The price of the Sunset cruise is £32 per adult."
  phrasing: "how much is the one where you watch the sun go down"
  same: ["what's the fare for the dusk sailing", "What would two grown-ups pay for the evening trip?", "I'm planning to propose on the golden hour boat and need to know the ticket cost", "sunset trip ££", "how much is the trip where you see the sun go down"]
  other: ["how long is the one where you watch the sun go down", "how much is the one where you catch mackerel", "Can we bring champagne?", "Could we charter the boat to scatter ashes?"]
- fact: "Lifejackets in all sizes, including infant, are provided for every passenger."
  phrasing: "have you got something to keep a toddler afloat"
  same: ["do you supply buoyancy aids for small children", "Must we bring our own life vests?", "I'm a very large man and worry none of your flotation gear will do up on me", "lifejackets supplied", "have you got anything to keep a baby afloat"]
  other: ["have you got something to keep a toddler amused", "have you got something to keep the spray off", "How many crew are there?", "Can we swim off the back?"]
- fact: "Do we land on the island? No, it is a protected reserve and we view it from the boat."
  phrasing: "do we get off and have a wander"
  same: ["is there any time ashore", "Can passengers set foot on the reserve?", "I was picturing an hour's stroll on the island before heading home", "island landing?", "can we get off and have a walk about"]
  other: ["do we get money off as a group", "can we stand up and have a wander round the deck", "Who owns the island?", "Does the route pass the lighthouse?"]
- fact: "The capacity of the Skerry Belle is 36 passengers."
  phrasing: "could you fit our whole club of thirty on at once"
  same: ["how many people does the boat hold", "What's the most you can carry on one sailing?", "There are forty in our party and I suspect we'd have to split across two trips", "max passengers", "could you get our whole class of thirty on in one go"]
  other: ["could you do our whole club of thirty a discount", "could you fit our kayak on", "Is there coach parking at the quay?", "Are seats allocated?"]
- fact: "Boarding is by a flight of 14 stone steps, which can be slippery at low tide."
  phrasing: "is getting on tricky with bad knees"
  same: ["how do passengers get from the quay down to the boat", "Are there stairs to manage when embarking?", "My father walks with a stick and I'm anxious about how he'll climb aboard", "boarding steps?", "is getting on difficult with a bad hip"]
  other: ["is getting tickets tricky on bank holidays", "is there legroom in the seats for bad knees", "When is high tide tomorrow?", "Do seniors pay less?"]
- fact: "We take cards only; cash is not accepted at the kiosk or on board."
  phrasing: "are notes and coins any good"
  same: ["can I pay by debit card", "Should I find a cashpoint before coming down?", "I don't use plastic and was going to hand over two twenties at the hut", "payment methods", "are notes and coins accepted"]
  other: ["are the bird notes you hand out any good", "are the morning trips any good", "Must I book ahead?", "Do you sell postcards?"]
- fact: "What should I wear? Bring warm layers and a waterproof, as it is much colder on the water."
  phrasing: "will a t-shirt do if it's sunny"
  same: ["how should we dress for the trip", "Do I need a coat out there in summer?", "It's baking on the beach so we were going to come just in shorts and vests", "clothing advice", "will a t-shirt be enough if it's hot"]
  other: ["will it sell out if it's sunny", "do you sell a t-shirt with the boat on", "Is there somewhere to leave a suitcase ashore?", "What lens is best for seabirds?"]

# Marl & Wheel, a pottery studio
- fact: "Finished pieces are ready to collect about three weeks after your class."
  phrasing: "when do i get my wonky bowl"
  same: ["how long does firing take before I can pick things up", "Does my pot go home with me the same day?", "I'm making a mug for Dad's birthday a fortnight later and hope it'll be done in time", "collection turnaround", "when will i get my wonky vase"]
  other: ["how do i mend my wonky bowl", "when do i get my confirmation email", "Can a friend collect for me?", "What colours can I choose from?"]
- fact: "Are the glazes food safe? Yes, all our glazes are lead-free and safe to eat and drink from."
  phrasing: "can i actually have my cornflakes out of it"
  same: ["is the finish non-toxic for tableware", "Is there any lead in what you coat the pots with?", "I'd like to use my mug for tea every day and not just look at it on a shelf", "food safe glaze", "can i really eat my soup out of it"]
  other: ["can i actually have my name stamped on it", "can i have my lunch in the studio", "Will it survive the dishwasher?", "Would a planter crack in frost?"]
- fact: "The price of a Wheel taster is £45."
  phrasing: "how much for one go on the spinny thing"
  same: ["what does a single intro to throwing cost", "What's the fee to try the potter's wheel once?", "I've been watching the pottery show on telly and want to know what a first try at throwing would set me back", "wheel taster price", "how much for a go on the spinning thing"]
  other: ["how long is one go on the spinny thing", "how much for the ten week course", "Does being left handed matter?", "Do you sell second hand wheels?"]
- fact: "Clay washes out of most fabrics, but we suggest wearing old clothes."
  phrasing: "will i wreck my good jeans"
  same: ["does the mess come out in the laundry", "What's sensible to wear for a class?", "I'm coming straight from the office in a suit and I'm nervous about stains", "does clay stain", "will i ruin my best jeans"]
  other: ["will i wreck my back", "will i wreck the pot if i press too hard", "Is there somewhere safe to put my rings?", "Does clay aggravate eczema?"]
- fact: "We can post finished work to any UK address for £8."
  phrasing: "we're only here on holiday and can't come back for it"
  same: ["do you ship pots once they're fired", "Could my piece be mailed to me in Leeds?", "I live five hours away so picking up in person is out of the question", "delivery of finished pieces", "we're just here for the weekend and can't come back for it"]
  other: ["we're only here on holiday, is there a class tomorrow", "we enjoyed it and want to come back for more", "My parcel arrived with the handle broken", "Do you gift wrap?"]
- fact: "Can you fire work I made at home? Yes, kiln space can be hired by the shelf."
  phrasing: "i've got some pots from my shed that need baking"
  same: ["do you offer a firing service for outsiders", "May I rent room in your kiln?", "I sculpt at the kitchen table but have no way of firing anything", "kiln hire", "i've got a few bowls from my garage that need baking"]
  other: ["i've got some pots from my gran that need valuing", "i've got some pots i'd like to sell in your shop", "What temperature does your kiln reach?", "Can I buy a bag of stoneware?"]
- fact: "Members can use the studio unsupervised from 7am to 10pm every day."
  phrasing: "once i've joined when can i let myself in to practise"
  same: ["what are the open access hours with membership", "Can members work on their own late in the evening?", "I'm thinking of becoming a member but could only come very early before my shift", "member studio hours", "once i've signed up when can i let myself in to work"]
  other: ["once i've joined can i let a friend in to practise", "once i've joined how do i cancel", "What's membership per month?", "Do members get a storage shelf?"]
- fact: "Uncollected pieces are kept for three months and then given to charity."
  phrasing: "i forgot all about my vase from last spring, is it still there"
  same: ["how long do you hold on to pots nobody picks up", "What becomes of unclaimed work?", "I'm abroad for the next eight weeks and scared you'll bin my plates before I'm back", "collection deadline", "i forgot about my jug from last summer, is it still there"]
  other: ["i forgot my umbrella last night, is it still there", "the tutor from last spring, is she still there", "Would you donate a raffle prize?", "Do you recycle scrap clay?"]
- fact: "The price of Baby handprint tiles is £22 each."
  phrasing: "what do you charge to do my newborn's little fingers in clay"
  same: ["how much is a keepsake of an infant's hand", "What would a tile with our baby's palm pressed in cost?", "I'd like our three month old's handprint for both grannies and need to know the total", "baby print tile price", "what's the charge to do my baby's little hand in clay"]
  other: ["is it safe to put my newborn's little fingers in clay", "what do you charge to do my dog's portrait in clay", "Is there room for a pram?", "Do you host children's parties?"]
- fact: "Do I need short nails? Yes, long nails make throwing very difficult, so please trim them first."
  phrasing: "i've just had acrylics put on"
  same: ["should I cut my fingernails before the class", "Can you use the wheel with a long manicure?", "My talons are about an inch and I'm rather attached to them", "long nails ok?", "i've just had long acrylics done"]
  other: ["can acrylic paint be put on a pot", "i've just had a hip replacement", "Are aprons supplied?", "Do I need to bring tools?"]

# Tolliver's Coach Holidays
- fact: "Each passenger may bring one suitcase of up to 20kg and one small bag."
  phrasing: "how much can i pack"
  same: ["what's the luggage allowance", "Is a second case permitted?", "My wife takes half the wardrobe and I fear the driver will refuse it", "baggage limit", "how much am i allowed to pack"]
  other: ["how much can i save", "what should i pack for norway", "Will someone carry cases to our room?", "Can my mobility scooter go in the hold?"]
- fact: "The price of the Single room supplement is £25 per night."
  phrasing: "what's the penalty for travelling on my own"
  same: ["how much more is a room to myself", "What do solo guests pay on top?", "I'm widowed and don't want to share with a stranger, so I need to know what that adds", "single occupancy charge", "what's the extra for travelling by myself"]
  other: ["what's the penalty for cancelling", "will i be the only one travelling on my own", "Can we have twin beds?", "Are there rooms for three?"]
- fact: "Do you collect from home? A free taxi takes you from your door to the coach if you live within 20 miles of our depot."
  phrasing: "how do i get to the start with no car"
  same: ["is there a door to door pickup", "Will somebody fetch me from my house?", "I've given up driving and no buses run to your depot from our village that early", "home collection", "how do i get to the departure point without a car"]
  other: ["where do i leave the car at the start", "how do i get round the resort with no car", "What time do we set off?", "I'm moving house and need to update my address"]
- fact: "The balance of your holiday is due eight weeks before departure."
  phrasing: "when do you want the rest of the money"
  same: ["what's the deadline for the final payment", "How far ahead of the trip must I settle up in full?", "I paid the deposit in January and can't remember by what date the remainder has to reach you", "balance due date", "when do you need the rest of my money"]
  other: ["which account do you want the rest of the money in", "when do you want our passport details", "How big is the deposit?", "Is my money protected if you go bust?"]
- fact: "We make a comfort stop at least every two and a half hours."
  phrasing: "how often do we get to stretch our legs"
  same: ["are there regular breaks on the journey", "What's the longest we'd be driving without pulling into services?", "I seize up if I sit too long and Scotland is an awfully long way", "rest stop frequency", "how often can we get out and stretch our legs"]
  other: ["is there room in the seats to stretch our legs", "how often do we change hotels", "Do the seats recline?", "Are there USB sockets?"]
- fact: "Can I choose my seat? Yes, you pick a seat when booking and keep it for the whole tour."
  phrasing: "i get queasy at the back, can i bag a spot near the driver"
  same: ["are places on the coach reservable", "Do we select where we sit or is it a free for all?", "My friend and I want to be certain of sitting side by side all week", "seat selection", "i feel sick at the back, can i reserve a spot near the front"]
  other: ["i get queasy, does the driver carry sick bags", "should we tip the driver", "Is the coach air conditioned?", "Can I ask for a sea view room?"]
- fact: "Travel insurance is compulsory on all our European tours."
  phrasing: "can i go to the rhine without taking out cover"
  same: ["must I be insured for trips to the continent", "Is a policy mandatory for the Italy holiday?", "At my age premiums are silly so I was going to risk Austria with just my health card", "insurance required europe", "can i go to the alps without getting cover"]
  other: ["can i go to the rhine without a passport", "how much is taking out cover for the rhine", "How do I make a claim?", "Should I bring euros?"]
- fact: "All holidays include breakfast and a three-course evening meal."
  phrasing: "what eating is already paid for"
  same: ["is it half board", "Does dinner come in the price?", "I'm working out spending money and need to know which meals we buy ourselves", "meals included", "what food is already paid for"]
  other: ["what sightseeing is already paid for", "what time will we be eating", "Can the hotels cope with a diabetic diet?", "Is there entertainment at night?"]
- fact: "The duration of the Highland Lochs tour is 6 days."
  phrasing: "how long would i be away on the scottish lakes one"
  same: ["how many days is Highland Lochs", "Does the highlands holiday last a full week?", "I have to book the cat into the cattery for the lochs trip and don't know for how many days", "highland tour length", "how long would we be gone on the scottish lakes one"]
  other: ["how long would i be away on the cornish one", "where would i be staying on the scottish lakes one", "Are the midges bad in June?", "Please post me a brochure"]
- fact: "Is smoking allowed? Smoking and vaping are not permitted on any of our coaches."
  phrasing: "can i have a puff on my e-cig in my seat"
  same: ["what's the rule on vapes aboard", "Is the coach smoke free?", "My husband is on twenty a day and thinks he can light up by a window", "vaping on coach", "can i have a quick puff on my vape in my seat"]
  other: ["can i have a can of cider in my seat", "can i charge my e-cig in my seat", "Do the hotel rooms have balconies?", "Are seatbelts compulsory?"]

# Cipher House, escape rooms
- fact: "The doors are never really locked and you can leave the room at any time."
  phrasing: "i panic if i feel trapped"
  same: ["are we actually shut in", "Can I step out mid-game if I need to?", "My sister is claustrophobic and will only come if there's a way out whenever she wants", "really locked in?", "i get panicky if i feel shut in"]
  other: ["i panic if things jump out at me", "how many teams stay trapped at the end", "Is any crawling involved?", "Are there flashing lights?"]
- fact: "What if we get stuck? Your games master watches throughout and gives clues whenever you ask."
  phrasing: "we're rubbish at puzzles, will anyone nudge us along"
  same: ["can we request hints", "Is there help when a team hits a dead end?", "I'm afraid we'll spend the whole hour staring blankly at the first padlock", "clues available", "we're hopeless at puzzles, will someone nudge us along"]
  other: ["we're rubbish at puzzles, which room is easiest", "we're great at puzzles, is there a leaderboard", "Is any maths needed?", "Can the game be played in Polish?"]
- fact: "Each room takes teams of two to six players."
  phrasing: "would seven of us squeeze in"
  same: ["how many people can play together", "Is a couple enough for a game?", "Nobody's free to join me so I was thinking of attempting it solo", "team size", "would eight of us fit in"]
  other: ["would seven o'clock be free", "would a wheelchair squeeze in", "Will we be mixed with strangers?", "Do you offer a party room for cake?"]
- fact: "The price of a Game for four players is £88."
  phrasing: "what's the total for two couples"
  same: ["how much for a team of 4", "What would me and three friends pay?", "It'll be my wife, our two teenagers and me, and I'd like the cost before I promise them", "4 people price", "what's the total cost for two couples"]
  other: ["what's the total for one couple", "what's the best room for two couples", "Can we each pay separately?", "Is there an NHS discount?"]
- fact: "Players under 14 must have an adult in the room with them."
  phrasing: "can i drop off a bunch of twelve year olds and go shopping"
  same: ["do kids need a grown-up playing alongside", "From what age may they do it unaccompanied?", "My son is eleven and insists he and his pals don't want a parent in there", "child supervision rule", "can i leave a group of ten year olds and go for a coffee"]
  other: ["which theme would a bunch of twelve year olds like", "can i drop off my shopping at reception", "Is there a child rate?", "Do you supply party invitations?"]
- fact: "Are there live actors? Only The Asylum has a live actor; our other rooms have none."
  phrasing: "is somebody in costume going to be in there with us"
  same: ["which games feature a real performer", "Does a member of staff play a character in any of the rooms?", "I love the puzzles but want to avoid any room with a person acting in it", "actors?", "will someone in costume be in there with us"]
  other: ["is it ok for us to be in costume in there", "is somebody going to take a photo of us in there", "How dark does it get?", "What's the story behind The Asylum?"]
- fact: "The time limit of The Bank Job is 60 minutes."
  phrasing: "how long do we get to crack the vault"
  same: ["what's on the clock for the heist room", "Is Bank Job a one hour game?", "We're doing the robbery one and I'd like to know how many minutes we have before we fail", "bank job time limit", "how long have we got to crack the vault"]
  other: ["how many teams manage to crack the vault", "how long do we get in the submarine", "How early should we arrive?", "Can we retry at a discount if we lose?"]
- fact: "Free lockers are provided for phones, bags and coats."
  phrasing: "where does our stuff go while we play"
  same: ["is there secure storage for belongings", "Can I lock my handbag away somewhere?", "I'll have my work laptop with me and don't want it lying about", "lockers?", "where do our things go while we're playing"]
  other: ["where does our car go while we play", "where does grandad wait while we play", "I think I dropped an earring in the pirate room", "Is there a bar?"]
- fact: "We replace one of our rooms with a new game every January."
  phrasing: "we've done them all, when's there something fresh"
  same: ["how often do the themes change", "When does your next game launch?", "Our team has beaten every room you have and we're itching for another", "new room when", "we've played them all, when's there something new"]
  other: ["we've done them all, is there a prize", "we've done one, which should we try next", "Have you another branch?", "Who designs your puzzles?"]
- fact: "Can you hide a gift in the room? Yes, we can place a ring or small present in the final box."
  phrasing: "i want to pop the question as the last puzzle"
  same: ["could you plant an engagement ring in the game", "Is it possible for her to find her birthday surprise inside the room?", "I've bought my son concert tickets and would love him to discover them when the final lock opens", "proposal setup", "i'd like to pop the question at the final puzzle"]
  other: ["i want the answer to the last puzzle", "i want to pop in and ask a question about jobs", "Do you sell gift cards?", "Can you recommend a romantic restaurant nearby?"]

# Larkrise Balloons, hot air balloon flights
- fact: "Flights last about an hour, but allow four hours for the whole experience."
  phrasing: "how much of the day should i block out"
  same: ["how long does it take from meeting to finishing", "What time do we actually spend in the air?", "We meet you at six and I have a meeting at nine, which may be cutting it fine", "flight duration", "how much of my day should i set aside"]
  other: ["which part of the day is smoothest", "how much of the county will i see", "How far in advance should I book?", "Is breakfast provided?"]
- fact: "Is there a weight limit? Passengers must weigh no more than 125kg."
  phrasing: "i'm a big lad, about twenty stone"
  same: ["how heavy can a person be and still fly", "Is there a maximum on the scales?", "My husband is 280 pounds and I don't want to buy this if he'd be refused", "max kg", "i'm a large bloke, around nineteen stone"]
  other: ["my lad is about nine, can he fly", "how big is the balloon", "Is there an upper age limit?", "Can I bring a rucksack?"]
- fact: "The price of a Private flight for two is £895."
  phrasing: "how much for just us and the pilot"
  same: ["what does an exclusive basket for a couple cost", "What would we pay to go up as a pair with no other passengers?", "It's our ruby wedding and I'm pricing a balloon all to ourselves", "private flight price", "how much for only the two of us and the pilot"]
  other: ["how much experience has the pilot", "how much for just one place in the shared basket", "Can we take off from our garden?", "Could you hang a banner on the side?"]
- fact: "Call the flight line after 11pm the night before to hear whether a morning flight is going ahead."
  phrasing: "how do i find out if tomorrow's dawn trip is on"
  same: ["when is the go or no-go for an early launch announced", "Who do I check with to confirm we're flying at sunrise?", "I don't want to get up at four and drive over only to learn it's been scrubbed", "morning flight status check", "how do i know if tomorrow's dawn trip is still on"]
  other: ["how do i find the field for tomorrow's dawn trip", "how do i add someone to tomorrow's dawn trip", "What wind speed is too strong?", "After three cancellations can I have a refund?"]
- fact: "How do I get back? Our crew follows the balloon and drives you back to the launch site."
  phrasing: "won't we end up miles from the car"
  same: ["is return transport laid on after landing", "Do I need someone to fetch me from wherever we come down?", "It's just struck me that we'll touch down in some random field with no way home", "lift back to start?", "won't we land miles away from our car"]
  other: ["how many miles will we end up covering", "will the car be safe in your field", "Do farmers mind you landing?", "Must we help pack the balloon away?"]
- fact: "Passengers stand throughout the flight, as the basket has no seats."
  phrasing: "can gran take the weight off her feet up there"
  same: ["is there anywhere to sit in the basket", "Are we standing the entire time?", "I can't stay upright for an hour and was counting on a bench of some kind", "seats in basket", "can mum take the weight off her legs up there"]
  other: ["can gran take her camera up there", "what should gran wear on her feet up there", "How bumpy is the landing?", "Does the basket have a door?"]
- fact: "We fly at heights of between 500 and 3,000 feet."
  phrasing: "how far off the ground do we get"
  same: ["what altitude does the balloon reach", "How high up will we be?", "My friend says you go as high as an airliner and I'd like the real figure", "max altitude", "how far above the ground do we go"]
  other: ["how fast over the ground do we go", "how far off the motorway are you", "Is it colder up top?", "How does the pilot steer?"]
- fact: "Our flying season runs from April to October."
  phrasing: "do you go up in the winter"
  same: ["which months do you operate", "When in spring do flights start again?", "Her birthday is in February and I'd love to fly on the day itself", "season dates", "do you go up during the winter months"]
  other: ["do you go up in the dark", "do prices go up in the new year", "Are weekends available?", "Do you appear at balloon festivals?"]
- fact: "The price of the In-flight photo pack is £20."
  phrasing: "what do you want for the snaps taken from the rigging"
  same: ["how much are the pictures of us in the air", "What's the charge for the souvenir photos?", "The pilot had a camera on a wire and I'd buy those shots if they aren't too dear", "photo pack cost", "what do you charge for the snaps taken from the rigging"]
  other: ["when do you send the snaps taken from the rigging", "what do you want for the souvenir caps", "May I use a selfie stick?", "Please take my picture off your Facebook page"]
- fact: "Is there a toast? Every flight ends with a glass of champagne or orange juice."
  phrasing: "do we get bubbles when we come down"
  same: ["is a celebratory drink included", "Is there a soft option for the toast after landing?", "I was going to bring a bottle of fizz for the end unless you already lay that on", "champagne included?", "do we get some bubbly when we land"]
  other: ["do we get a certificate when we come down", "do we get muddy when we come down", "Are there toilets at the launch field?", "Can family watch the take-off?"]

# Fernlea Riding School
- fact: "Riding hats and boots can be borrowed free of charge."
  phrasing: "she hasn't any of the gear yet"
  same: ["do you lend helmets", "Must we buy headwear and boots before the first lesson?", "I don't want to spend a fortune on kit in case he gives up after a month", "hat and boot loan", "he hasn't got any of the kit yet"]
  other: ["she hasn't had any lessons yet", "she's outgrown the gear, do you buy it second hand", "Are leggings fine to ride in?", "Which saddler do you recommend?"]
- fact: "The price of a Lead-rein pony ride is £18."
  phrasing: "how much to have my tot walked round on a shetland"
  same: ["what's the charge for a little one's ride with someone holding the pony", "What does a led pony ride cost?", "My four year old just wants a plod with a helper at the front and I wondered about the price", "lead rein fee", "how much to have my toddler led round on a shetland"]
  other: ["how old must my tot be to get walked round on a shetland", "how much to have my shetland stabled with you", "Can we bring apples for the ponies?", "Do you do unicorn parties?"]
- fact: "Do you teach adults? Yes, we run adult beginner lessons, and many of our riders start in their fifties or later."
  phrasing: "have i left it too late to learn at 58"
  same: ["are there classes for grown-ups who've never ridden", "Is it only children you teach?", "I've just retired and have always wished I'd got on a horse", "mature beginners", "is it too late to learn at 62"]
  other: ["have i left it too late to book for saturday", "how long will it take to learn to canter", "Is there a rider weight limit?", "Do you have a mounting hoist?"]
- fact: "Lessons move to our indoor arena in wet or windy weather."
  phrasing: "it's tipping down, do we still come"
  same: ["does rain cancel riding", "Have you somewhere under cover to ride on foul days?", "There's a blustery afternoon forecast and I'm assuming her lesson is off", "wet weather lessons", "it's bucketing down, should we still come"]
  other: ["she's come down with a cold, do we still pay", "it's half term, do we still come", "Can I hire the arena for my own horse?", "Is the outdoor school floodlit?"]
- fact: "Beach rides are only for riders who can walk, trot and canter confidently."
  phrasing: "could a first timer do the one along the sand"
  same: ["how good must I be for the seaside hack", "What experience does the beach outing require?", "My boyfriend has sat on a horse twice and wants to join me riding by the waves", "beach ride ability level", "could a novice do the one along the shore"]
  other: ["how long is the one along the sand", "could a first timer do the one through the woods", "Do the horses go in the sea?", "Can a photographer come along?"]
- fact: "Lessons cancelled with less than 24 hours' notice are charged in full."
  phrasing: "if i cry off on the morning do i still owe you"
  same: ["how much warning do you need to avoid a fee", "Is there a penalty for dropping out last minute?", "Something's come up and we can't make the lesson in two hours, so I suppose the money's gone", "late cancellation charge", "if i pull out on the day do i still have to pay"]
  other: ["if i fall off am i insured", "how much do i still owe you for last month", "Is a block of ten cheaper?", "Could we have a regular Sunday slot?"]
- fact: "What is Own a Pony Day? Children spend 10am to 4pm grooming, mucking out and riding one pony."
  phrasing: "what do they get up to when they pretend it's theirs for the day"
  same: ["what's involved in own a pony", "Does the pony ownership day include stable chores as well as a ride?", "I've signed Ella up for your have-your-own-pony thing and she keeps asking what she'll be doing", "own a pony activities", "what do the kids do when they pretend it's theirs for a day"]
  other: ["what do we pay when they pretend it's theirs for the day", "what do the horses get up to on their day off", "Should I send a packed lunch?", "Have you any ponies for sale?"]
- fact: "The price of Full livery is £165 per week."
  phrasing: "what would you charge to keep my mare and do everything for her"
  same: ["how much is fully looked-after stabling", "What's the weekly rate to board a horse with all care included?", "I work away and need my gelding housed, fed and mucked out by you, so a figure would help", "full livery rates", "what would it cost to keep my gelding and do everything for him"]
  other: ["what would you charge to keep my mare if i do everything myself", "have you room to keep my mare from june", "Which farrier do you use?", "Is there winter turnout?"]
- fact: "Volunteers aged 13 and over can help on the yard at weekends in return for free rides."
  phrasing: "could my teenager earn saddle time by shovelling"
  same: ["do you take young helpers", "Can a fifteen year old work Saturdays in exchange for riding?", "My daughter would happily sweep and fill haynets for nothing just to be near horses", "yard volunteering", "could my teen earn rides by shovelling muck"]
  other: ["could my teenager use her own saddle", "could my teenager take exams with you", "Do you sell manure for gardens?", "Are you hiring qualified instructors?"]
- fact: "Can I request a particular horse? You can ask, but instructors make the final match on the day."
  phrasing: "will she get biscuit again next time"
  same: ["do riders choose their mount", "Am I able to have the same horse each week?", "My son has fallen in love with the grey and won't hear of riding any other", "pick my pony", "can she have biscuit again next week"]
  other: ["will she get to jump next time", "how old is biscuit", "Who's teaching on Thursday?", "What happens to your horses when they retire?"]

# Canopy Marquees, marquee and event hire
- fact: "Our crew delivers, puts up and takes down every marquee as part of the hire price."
  phrasing: "do we have to wrestle with the poles ourselves"
  same: ["is installation included", "Who erects it and dismantles it afterwards?", "I can barely pitch a two man tent so I'm hoping your people do the building", "setup included?", "do we need to wrestle with the poles on our own"]
  other: ["can we decorate the poles ourselves", "do we have to mow the lawn ourselves", "What day would the crew arrive?", "How wide a gate does your lorry need?"]
- fact: "The seated capacity of the 6m x 12m marquee is 60 guests."
  phrasing: "how many can sit down to dinner in the six by twelve"
  same: ["what number does the 6x12 hold at tables", "Is the 12 metre by 6 big enough for a meal for fifty?", "We have seventy coming to the wedding breakfast and I had my eye on the 6m x 12m", "6x12 seats how many", "how many can sit down to eat in the six by twelve"]
  other: ["how many can sit down to dinner in the nine by eighteen", "how tall is it in the six by twelve", "Are your tables round or oblong?", "Can you recommend a caterer?"]
- fact: "Can a marquee go on a patio? Yes, on hard surfaces we secure it with weights instead of stakes."
  phrasing: "we've no grass, it's all paving"
  same: ["can you put one up on concrete", "How is it anchored where pegs can't go in?", "The only space at our office is the tarmac car park", "hard standing ok?", "we've no lawn, it's all slabs"]
  other: ["will the grass grow back afterwards", "we've no flat bit, it's all on a slope", "Can it join on to the house?", "Do I need planning permission?"]
- fact: "The price of a Heater is £75 per event."
  phrasing: "what's it cost to stop everyone freezing"
  same: ["how much to add heating", "What do you charge for a hot air blower?", "The party's in November so I need a figure for keeping the tent warm", "heater hire price", "what does it cost to stop the guests freezing"]
  other: ["what's it cost to stop everyone overheating", "what's it cost to give everyone a chair", "Does the heater run on gas or diesel?", "Is the canvas fire retardant?"]
- fact: "We offer a free site visit to measure up before you book."
  phrasing: "could someone come and see if it'll fit our garden"
  same: ["do you survey the venue first", "Is there a charge for having you out to look at the space?", "Our plot is an odd shape and I don't trust myself with a tape measure", "site survey", "can somebody come round and check it'll fit our garden"]
  other: ["could someone come and tidy our garden after", "could we come and see one at your showroom", "How long is a quote valid?", "Which counties do you cover?"]
- fact: "Crockery and glasses can be returned dirty, as we wash everything."
  phrasing: "are we stuck at the sink the morning after"
  same: ["do the plates need cleaning before they go back", "Who does the washing up?", "I can't face rinsing two hundred champagne flutes the day after my wedding", "return dishes unwashed?", "will we be stuck at the sink the next morning"]
  other: ["can you supply a sink for the caterers", "are we stuck with the rubbish the morning after", "What's the charge for a broken glass?", "What colours do the tablecloths come in?"]
- fact: "How much wind can it take? Our frame marquees are rated for gusts of up to 50 mph."
  phrasing: "is it going to blow away"
  same: ["how well does the structure stand up to a gale", "At what wind speed does it become unsafe?", "We're on an exposed clifftop and it gets very gusty up here", "wind rating", "is it likely to blow over"]
  other: ["is it going to leak", "is it going to keep the noise in", "Do I need event insurance?", "Can the sides be rolled up?"]
- fact: "A standard hire runs from Thursday to Monday."
  phrasing: "how many days do we get to hang on to it"
  same: ["what's the usual rental period", "Will it still be up on the Sunday after a Saturday do?", "We'd like Friday for decorating and hope the normal booking stretches that far", "hire length", "how many days do we get to keep it"]
  other: ["how many days do we get to pay", "how many lanterns can we hang on it", "Is midweek cheaper?", "Have you anything free on 14 June?"]
- fact: "We hire out silent generators for sites without mains power."
  phrasing: "there's no socket anywhere near our field"
  same: ["can you supply electricity", "How would the band and lights run off-grid?", "The reception is in a meadow half a mile from the nearest building and the DJ has to plug in", "generator hire", "there's no plug anywhere near our paddock"]
  other: ["there's no tap anywhere near our field", "there's no toilet anywhere near our field", "Do you have fairy lights?", "How late may we play music?"]
- fact: "The price of the Oak dance floor is £240."
  phrasing: "how much for some boards to boogie on"
  same: ["what do you charge for a wooden dancing area", "What would adding the oak floor come to?", "We're having a ceilidh and I need to put a number in the budget for a proper surface to dance on", "dancefloor cost", "how much for some boards to dance on"]
  other: ["how big are the boards to boogie on", "how much for a stage for the band to play on", "Do you know a good DJ?", "Is carpet laid as standard?"]

# Saltwick Surf School
- fact: "You must be able to swim 50 metres unaided to join a lesson."
  phrasing: "i can only just about doggy paddle"
  same: ["how strong a swimmer do I have to be", "Can non-swimmers take part?", "My son manages a width of the pool but no more and I'm unsure that's enough", "swimming ability required", "i can only really do doggy paddle"]
  other: ["can my doggy come on the paddleboard", "i can only just about make the ten o'clock", "Are there lifeguards on the beach?", "Do you get jellyfish?"]
- fact: "Is a wetsuit included? Yes, a wetsuit and foam board are included in every lesson."
  phrasing: "do i have to rent the rubber and the plank on top"
  same: ["does the lesson price cover equipment", "Will you provide a board and something to wear in the sea?", "We're flying down with hand luggage and own no surf kit whatsoever", "gear included", "do i need to hire the rubber and the plank as well"]
  other: ["how do i get the rubber on", "can i rent a beach hut on top", "What's the sea temperature in May?", "Do you repair dinged boards?"]
- fact: "Lesson times change daily with the tide and are confirmed by text two days before."
  phrasing: "my booking has a date but no hour on it"
  same: ["when will I hear what time we start", "Why isn't there a fixed timetable?", "We're surfing with you next Friday and still haven't been told if it's morning or afternoon", "start time confirmation", "my booking shows a date but no time"]
  other: ["my booking has the wrong date on it", "my booking has a name missing on it", "How long does a session last?", "Where on the beach do we meet?"]
- fact: "The price of Board hire is £15 for half a day."
  phrasing: "i know what i'm doing, how much just to borrow a stick for the morning"
  same: ["what's the rate to rent a surfboard without tuition", "What would a few hours' board rental cost?", "I've surfed for years but left my own board at home and want to know the damage for an afternoon with one of yours", "board rental price", "i know what i'm doing, how much only to borrow a board for the afternoon"]
  other: ["i know what i'm doing, how much for advanced coaching", "do i leave ID to borrow a stick for the morning", "What length boards do you stock?", "Where's the best break round here?"]
- fact: "Our beach centre has changing rooms with hot showers."
  phrasing: "anywhere to rinse the salt off after"
  same: ["can we wash and get dressed at your place", "Will I have to change under a towel in the car park?", "We're going on to a restaurant and can't arrive sandy and dripping", "showers?", "somewhere to wash the salt off afterwards"]
  other: ["anywhere to get chips after", "anywhere to leave the car keys during", "Are towels provided?", "How much is parking?"]
- fact: "What if there are no waves? On flat days we switch the lesson to paddleboarding."
  phrasing: "the sea's like a millpond, what now"
  same: ["what do you do when there's no swell", "Is there an alternative activity if it's too calm to surf?", "The surf report says zero feet for the day we've booked", "flat day plan", "the sea's like a millpond, what happens now"]
  other: ["the sea's like a washing machine, what now", "is the sea clean after rain", "Which month has the biggest waves?", "Do you have a beach webcam?"]
- fact: "There is one instructor for every eight students."
  phrasing: "how thinly spread is the coach"
  same: ["what's your teacher to pupil ratio", "How many learners does each instructor watch?", "I'd be uneasy if one adult was minding twenty kids in the water", "staff ratio", "how thinly spread are the coaches"]
  other: ["how well qualified is the coach", "where can the coach drop our school party", "Is there a women-only session?", "Can parents wade in too?"]
- fact: "Glasses cannot be worn in the water, but disposable contact lenses are fine."
  phrasing: "i'm blind as a bat without my specs"
  same: ["can I surf in contacts", "May I keep my spectacles on during the lesson?", "My daughter is very short sighted and we're not sure what she should do about seeing in the sea", "glasses ok?", "i can't see a thing without my specs"]
  other: ["i went home without my specs, have you found them", "i'm deaf without my hearing aids", "Which sun cream is best?", "Should I take my earrings out?"]
- fact: "The price of the Five-day kids' surf club is £150."
  phrasing: "what's it cost to send my two for the whole week"
  same: ["how much is the children's monday to friday course", "What's the fee per child for the five day club?", "I need the boys occupied every day of one holiday week and am comparing what your surf club charges", "kids week price", "what would it cost to send my son for the whole week"]
  other: ["what's it cost to send my two for one morning", "what should i send with my two for the whole week", "What ages does the club take?", "Can you hold an inhaler for my child?"]
- fact: "Will I stand up? Most beginners get to their feet during their first two-hour lesson."
  phrasing: "am i going to spend the whole time falling off"
  same: ["how soon do novices manage to ride a wave upright", "Is one session enough to get up on the board?", "I've only got a single lesson and would be gutted never to make it off my belly", "chance of standing first go", "will i spend the entire time falling off"]
  other: ["am i going to spend the whole time on the sand doing theory", "am i insured if i get hurt falling off", "How fit do I need to be?", "Which board should I buy first?"]
