# Model-written and model-labelled.

# The Wrenfield Arms, a British country hotel
- fact: "Rooms at the Wrenfield Arms must be vacated by 11am on the day of departure."
  phrasing: "when do we have to be out"
  same: ["how late can we stay on our last morning", "checkout time", "We like a lie-in. What's the deadline for handing the key back on Sunday?", "when do we have to be out by", "I need to know when we have to be out"]
  other: ["when do we have to be out of the bar", "checkout by app", "We're driving up first thing. What's the earliest we can get our key on Friday?", "My brother lives nearby and fancies joining us for breakfast, is that alright?"]
- fact: "Can I leave luggage with you? Yes, reception will store bags free of charge before check-in and after check-out."
  phrasing: "somewhere to dump our cases for a few hours"
  same: ["any place to put our suitcases for the afternoon", "Train isn't until six and I don't fancy dragging a holdall round town", "do u mind rucksacks till the room is ready", "is there somewhere to leave our cases for a few hours", "We'd like to dump our cases somewhere for a few hours"]
  other: ["somewhere to park our van for a few hours", "My back is bad and I'll need somebody to carry the cases upstairs", "do u sell padlocks", "Got home and realised my necklace is missing, has anybody handed one in?"]
- fact: "The price of the Full English breakfast is £16.50."
  phrasing: "how much for a fry up"
  same: ["what do you charge for a cooked brekkie", "bacon eggs sausage the works, cost?", "We booked room only but my husband wants the big hot breakfast. What will that add?", "how much is your fry up", "I'd like to know how much a fry up is"]
  other: ["how much for a sunday roast", "fry up served till when?", "We booked room only and my husband is coeliac. Is there anything he can eat in the morning?", "It's our anniversary and I thought coffee in bed would be lovely, do you send trays up?"]
- fact: "There is no lift, and all bedrooms are on the first and second floors."
  phrasing: "will my mum have to climb stairs"
  same: ["does my dad need to go up steps to get to bed", "elevator?", "I'm on crutches and was hoping to sleep at ground level", "will my mum need to climb any stairs", "I'm hoping my mum won't have to climb stairs"]
  other: ["will my mum have to climb into the bath to shower", "do the stairs have a handrail", "I'm a light sleeper and was hoping to be away from the road", "Dad's got a blue badge and tires easily, is there a disabled bay near the entrance?"]
- fact: "Are dogs welcome? Up to two dogs may stay in any of our Courtyard rooms."
  phrasing: "can the spaniel come too"
  same: ["ok to bring our labrador along", "Nobody can have the puppy that weekend so she'd have to sleep over with us", "dog friendly accommodation", "can our spaniel come along too", "We'd like the spaniel to come too"]
  other: ["can the cat come too", "is there an extra charge for the spaniel", "We'll want a good long walk each morning, are there footpaths from the door?", "My wife's terribly allergic to feathers, have you got synthetic pillows?"]
- fact: "The price of an Extra bed is £25 per night."
  phrasing: "what's it cost to put a z-bed in for my son"
  same: ["how much to add a fold-out for our daughter", "rollaway charge", "There'll be three of us in a double so we need another mattress, what do I pay for that?", "what would it cost to put in a z-bed for my son", "I'd like the cost of putting a z-bed in for my son"]
  other: ["what's it cost to put flowers in for my wife", "z-bed dimensions", "There'll be three of us and we'd like adjoining rooms, have you got any?", "We fancy a quiet dinner once the baby's down, do you know a local sitter?"]
- fact: "Flexible bookings can be cancelled without charge until 2pm on the day before arrival."
  phrasing: "how late can i pull out on the flexi rate and not pay"
  same: ["whats the last moment to back out of a flexi stay for free", "Went for the flexible deal. Work might scupper the trip, when must I decide by?", "flex rate penalty-free cutoff", "how late can i pull out of the flexi rate without paying", "I want to know how late I can pull out on the flexi rate and not pay"]
  other: ["how late can i pull out on the saver rate and not pay", "I called off my flexi stay on Monday. When does the money reach my card?", "flex rate breakfast included", "My aunt gave us a gift voucher ages ago, where do I type the code on your site?"]
- fact: "What if I arrive late? A night porter is on duty, so you can check in at any hour of the night."
  phrasing: "we won't get there till gone midnight"
  same: ["we'll be turning up around 1am", "Will anyone be awake to let us in if the flight's delayed?", "front desk staffed overnight?", "is it ok if we don't get there till gone midnight", "Looks like we won't get there till after midnight"]
  other: ["we won't get there till next tuesday now, can you shift the dates", "Will the kitchen still do food at midnight?", "wake up call available?", "The satnav sent us into a farmyard last time, which turning should we take?"]
- fact: "The price of Afternoon tea is £28 per person."
  phrasing: "how dear are the scones and sandwiches on the tiered stand"
  same: ["what do you charge for the cake stand with finger sarnies and a pot of earl grey", "Treating Nan to high tea, what should I budget for two?", "afternoon tea ££", "how dear is the tiered stand of scones and sandwiches", "I'd like to know how dear the scones and sandwiches on the tiered stand are"]
  other: ["how dear are the pies and burgers in the bar", "Are the scones and sandwiches made without nuts?", "Treating Nan on her birthday, could we have a table by the window?", "My sister's expecting and we thought of throwing her a shower, have you a private lounge?"]
- fact: "Two 7kW charging points for electric vehicles are available in the rear car park."
  phrasing: "can i plug the tesla in"
  same: ["anywhere to hook up my leaf", "EV chargers on site", "The car battery will be nearly flat after 200 miles, can I top it up at yours?", "can i plug my tesla in there", "I'll need to plug the tesla in"]
  other: ["can i plug my shaver in in the bathroom", "tesla charging cost per kwh", "The tank will be nearly empty after 200 miles, where's the closest petrol station?", "We're cycling the coast route in June, is there a shed for our bikes?"]

# Harlow Point Suites, an American airport hotel
- fact: "Our complimentary airport shuttle departs every 30 minutes from 4 a.m. to midnight."
  phrasing: "do you give rides to the terminal"
  same: ["can you drive me over to my flight", "Flying out at 8am and I'd rather not pay for an Uber", "courtesy van frequency", "do you give guests rides to the terminal", "I'm hoping you give rides to the terminal"]
  other: ["do you give rides to the mall", "how long is the ride to the terminal", "Flying out at 8am and I'd like to print my boarding pass", "I'm a terrible sleeper and have a big meeting, can you hear the jets from bed?"]
- fact: "How old must I be to check in? The registered guest must be at least 21."
  phrasing: "can a college freshman get a room alone"
  same: ["could an 18 year old stay by himself", "minimum age to rent", "My daughter is 19 and has a layover, will the desk hand her a key without an adult?", "can a college freshman book a room alone", "My college freshman wants to get a room alone"]
  other: ["can a college student get a discount on a room", "minimum age hot tub", "My daughter has a layover and I'm in Ohio, can I pay for her stay over the phone?", "Somebody swiped my wallet on the trip over, is a photo of my license good enough?"]
- fact: "The price of Valet parking is $42 per night."
  phrasing: "what do i pay to have your guys take my car"
  same: ["how much if an attendant parks it for me", "I'd like to just hand over my keys at the curb. What's that run?", "valet rate", "what would i pay to have your guys park my car", "I'd like to know what I pay to have your guys take my car"]
  other: ["what do i pay to have your guys take my laundry", "I'd like my car brought back around at 5. Who do I call?", "self park rate", "We're hauling a camper cross country, how tall is the garage entrance?"]
- fact: "A hold of $75 per night is placed on your card for incidentals and released within five business days of departure."
  phrasing: "why is there an extra pending charge on my visa"
  same: ["whats this additional amount showing as pending at my bank", "Left Tuesday and 75 bucks is still frozen, when does it drop off?", "security authorization amount", "why do i have an extra charge pending on my visa", "There's an extra pending charge on my visa and I'd like to know why"]
  other: ["why is there an extra city tax line on my bill", "can i move the pending charge to a different visa", "Left Tuesday and still no emailed receipt, who can send one?", "My boss is covering this trip, could you put the company name on the invoice?"]
- fact: "Do suites have kitchens? Every suite has a two-burner cooktop, a microwave and a full-size refrigerator."
  phrasing: "can we make our own meals"
  same: ["are we able to fix dinner ourselves", "My insulin has to stay cold in the room", "way to nuke leftovers?", "can we cook our own meals there", "We'd like to make our own meals"]
  other: ["can we make our own waffles at the breakfast bar", "My meals have to be kosher, can the restaurant do that?", "grocery store nearby?", "We land pretty late and will be starving, who delivers pizza around there?"]
- fact: "The price of Late checkout until 3 p.m. is $35."
  phrasing: "how much to keep the room a few more hours"
  same: ["what would it cost to hang on to our suite into the afternoon", "Flight's not till evening so I'd like to leave at 2 instead of the morning. Fee?", "delayed departure surcharge", "how much is it to keep our room a few hours more", "I'd like to know how much it is to keep the room a few more hours"]
  other: ["how much to keep the room a few more nights", "If I stay a few more hours will my key card need recoding?", "early arrival surcharge", "Our red-eye lands at dawn and we'll be wrecked, is there a lounge to wait in?"]
- fact: "Smoking and vaping are prohibited in all Harlow Point suites and on balconies."
  phrasing: "ok to light up in my room"
  same: ["can i have a cigarette where im sleeping", "juul allowed on balcony", "My husband likes a cigar before bed, so we'd need a unit where that's permitted.", "is it ok if i light up in the room", "I'd like to light up in my room if that's ok"]
  other: ["ok to light birthday candles in my room", "fine amount if caught lighting up", "My husband likes a drink before bed, so we'd need to know when the lounge closes.", "Perfume gives my wife migraines, could housekeeping skip the air freshener?"]
- fact: "When is the pool open? The indoor pool is open daily from 6 a.m. to 10 p.m."
  phrasing: "how late can the kids swim"
  same: ["whats the latest my boys can go for a dip", "I do laps at 6:30 every morning, will it be unlocked?", "swimming hours", "until how late can our kids swim", "I'd like to know how late the kids can swim"]
  other: ["how late can the kids use the game room", "I'd be working upstairs, can the kids swim without me?", "pool towels provided", "Training for a marathon and hate missing a run, do you have treadmills?"]
- fact: "The price of Premium Wi-Fi is $9.95 per day."
  phrasing: "what's the faster internet cost"
  same: ["how much for the speedier connection", "Basic keeps dropping my Zoom calls. What would I pay to upgrade?", "high speed tier fee", "what does the faster internet cost me", "I'd like to know the cost of the faster internet"]
  other: ["what's the movie channel cost", "how many mbps is the faster internet", "My laptop keeps asking for a password to get online. Where do I find it?", "Got a contract to sign before my meeting, is there a printer in the lobby?"]
- fact: "Packages addressed to registered guests are accepted and held at the front desk for up to seven days."
  phrasing: "can i have amazon sent there"
  same: ["could i get an online order delivered to the hotel", "My office is FedExing samples that'll land two days before I do", "receive mail during stay", "can i have an amazon order sent there", "I'd like to have amazon sent there"]
  other: ["can i have doordash sent up to my door", "My office needs these samples back, can you ship a box out for me?", "amazon prime on the tv", "Dumb me forgot a toothbrush and razor, does the lobby sell toiletries?"]

# Pilgrim's Loft, a British city hostel
- fact: "Each dormitory bed comes with its own locker, but guests need to supply a padlock."
  phrasing: "where do i keep my laptop safe"
  same: ["is there somewhere secure to put my macbook", "Bit nervous sleeping among strangers with my passport and camera lying about", "lock up valuables", "where can i keep a laptop safe", "I want somewhere to keep my laptop safe"]
  other: ["where do i keep my milk cold", "Bit of work to finish, is there a quiet desk for my laptop?", "lost passport help", "Coming over from Canada and my plugs won't fit, do you lend adapters?"]
- fact: "Do you have women-only dorms? Yes, two of our six-bed dormitories are reserved for female guests."
  phrasing: "i don't want to share with men"
  same: ["id rather not sleep in a room with blokes", "girls only option", "Solo traveller, 22F. Is everything mixed?", "can i stay without having to share with men", "I'd prefer not to share with men"]
  other: ["i don't want to share a bathroom, any en suites", "men only option", "Solo traveller, 22F. Is the area alright after dark?", "I'm pushing sixty and still love backpacking, is there an upper age limit?"]
- fact: "The price of Towel hire is £2."
  phrasing: "what do you charge for something to dry myself with"
  same: ["how much to borrow something for drying off after a shower", "Forgot to pack a bath sheet, what'll one of yours set me back?", "towel rental fee", "what would you charge me for something to dry myself with", "I'd like to know what you charge for something to dry myself with"]
  other: ["what do you charge for something to dry my clothes in", "Borrowed something to dry myself with, where do I hand it back?", "free shampoo in showers", "Last hostel was freezing by eight every morning, does your hot water hold out?"]
- fact: "Pilgrim's Loft does not accept stag or hen parties."
  phrasing: "can we stay for my mate's last weekend before he gets married"
  same: ["ok to book in for the groom's big send off with the lads", "bachelorette group allowed?", "I'm maid of honour and there are nine of us coming in sashes", "could we stay for my mate's final weekend before he gets married", "We'd like to stay for my mate's last weekend before he gets married"]
  other: ["can we stay for my mate's graduation weekend", "group discount?", "I'm a guest at a wedding at the cathedral, how far a walk is it", "Our choir's touring in spring and needs to rehearse, could we borrow the lounge?"]
- fact: "Is there a curfew? No, your key fob opens the front door 24 hours a day."
  phrasing: "will i be locked out if i go clubbing"
  same: ["can i get back in after a big night out", "The gig finishes at 2am, hope that's not a problem for getting to my bunk", "do we hav to be home by a set time", "will i get locked out if i go out clubbing", "I'm going clubbing and don't want to be locked out"]
  other: ["will i be locked out if i lose my fob", "Where's good to go clubbing on a Thursday?", "do we hav to be quiet after a set time", "Travelling alone and keen to meet people, do you run pub crawls?"]
- fact: "The price of a Private twin room is £64 per night."
  phrasing: "how much for two singles and no strangers"
  same: ["what's it cost for a pair of separate beds all to ourselves", "My sister and I want our own door and a bed each. Nightly rate?", "twin tariff", "how much is it for two singles with no strangers", "I'd like to know how much two singles and no strangers would be"]
  other: ["how much for two bunks in the big dorm", "Does the one with two singles have a window that opens? My sister gets hot.", "family room tariff", "My boyfriend's six foot seven and always dangles off the end, how long are the mattresses?"]
- fact: "Sheets, a duvet and a pillow are provided on every bed, and sleeping bags are not permitted."
  phrasing: "do i need my own bedding"
  same: ["should i pack linen", "Trying to travel light, will there be covers on the bunk?", "i prefer my mummy bag, alright to use it", "do i need to bring my own bedding", "I'm wondering if I need my own bedding"]
  other: ["do i need my own pots and pans", "Staying a fortnight, how often does the bedding get changed?", "i prefer a bottom bunk, alright to request one", "Some bloke snored like a tractor at my last hostel, do you sell earplugs?"]
- fact: "What ID do you accept? All guests must show a passport, driving licence or national identity card on arrival."
  phrasing: "do i have to prove who i am"
  same: ["will you want proof of my name when i get there", "documents needed at check in", "All I've got with my photo on is my driver's license, is that enough", "will i have to prove who i am when i arrive", "I'd like to know if I have to prove who I am"]
  other: ["do i have to prove i'm a student for the discount", "letter for visa application", "How long do you keep the scan of my documents after I've gone", "My coach pulls in at dawn and I'll be shattered, when does reception open?"]
- fact: "The price of a Washing machine token is £3.50."
  phrasing: "how much to do a load of laundry"
  same: ["what does it cost to run my dirty clothes through", "Three weeks on the road and no clean socks. What's the damage for a cycle?", "washer fee", "how much is it to do one load of laundry", "I need to do a load of laundry and want to know how much"]
  other: ["how much to do a load of printing", "Three weeks on the road and no clean socks. Which floor is the laundry on?", "iron to borrow", "Job interview tomorrow and my shirt's all crumpled, could I borrow an iron?"]
- fact: "The maximum stay is 14 nights in any three-month period."
  phrasing: "could i live there while i flat hunt for a couple of months"
  same: ["can i move in for eight weeks or so until i find a place", "long term residents ok?", "Is there a cap on how many days in a row I book", "could i live there for a couple of months while flat hunting", "I'd like to live there for a couple of months while I flat hunt"]
  other: ["could i work there in exchange for a bed", "weekly rate cheaper?", "Is there a noticeboard with flats to rent", "Money's tight and I'm handy with a mop, are you taking on staff?"]

# Juniper Ridge Lodge, an American mountain resort
- fact: "Four-wheel drive or tire chains are required on the lodge access road from November through March."
  phrasing: "will my sedan make it up in winter"
  same: ["can a regular car get to you in january", "Renting a vehicle for Christmas week, should I spring for the 4x4?", "snow traction rules driving in", "can my sedan make it up there in winter", "I'm hoping my sedan will make it up in winter"]
  other: ["will my cell phone work up there in winter", "Renting a vehicle for Christmas week, how long is the drive from Denver?", "covered parking for sedan", "We're flying in from Florida and have never been, which airport is closest?"]
- fact: "What does the resort fee cover? It covers Wi-Fi, the fitness center, the hot tubs and the ski shuttle."
  phrasing: "what am i getting for that daily add-on"
  same: ["what's included in the extra per-day charge", "There's an amenity line on my bill and I have no idea what it buys me", "gym part of resort fee?", "what exactly do i get for that daily add-on", "I'd like to know what I'm getting for that daily add-on"]
  other: ["what am i getting for the romance package", "There's a daily add-on on my bill and I want it waived", "gym opening time?", "My husband served twenty years in the Navy, is there a military discount?"]
- fact: "The price of the 60-minute Hot stone massage is $165."
  phrasing: "how much is the rubdown with warm rocks"
  same: ["what do you charge for the heated pebble treatment", "My back is wrecked from skiing. What's an hour of the basalt stone thing cost?", "hot stones spa rate", "how much is it for the warm rocks rubdown", "I'd like to know how much the rubdown with warm rocks is"]
  other: ["how much is the facial with the clay", "I'm five months pregnant. Is the rubdown with warm rocks safe for me?", "spa gratuity policy", "I'm five months pregnant and dying for some pampering, which treatments are safe?"]
- fact: "Skis and snowboards must be kept in the heated equipment room and may not be taken to guest rooms."
  phrasing: "where does our gear go overnight"
  same: ["where do we stash our stuff after the slopes", "I'd like to keep my new Burton next to the bed", "ski storage", "where should our gear go overnight", "We need somewhere for our gear to go overnight"]
  other: ["where does our truck go overnight", "I'd like to get my gear waxed before morning", "ski rental", "My niece has never been on the slopes, is there an instructor who's good with beginners?"]
- fact: "Are the cabins air-conditioned? No, but each cabin has ceiling fans and screened windows."
  phrasing: "how do we stay cool in july"
  same: ["what's there to keep the place from getting hot in summer", "AC?", "I can't sleep without central air, do your units have it", "how can we stay cool there in july", "We want to know how we'd stay cool in july"]
  other: ["how do we stay warm in january", "july average temps?", "I can't sleep with light coming in, do your units have blackout shades", "Got eaten alive on our last vacation, are the mosquitoes bad by the lake?"]
- fact: "The price of a Firewood bundle is $12."
  phrasing: "what do logs cost"
  same: ["how much for an armful of logs", "We want to get the hearth going tonight, what do you charge for fuel to burn?", "wood $", "what do your logs cost", "I'd like to know what logs cost"]
  other: ["what do s'mores kits cost", "We want to get the hearth going tonight, can someone bring logs to our door?", "burn ban status", "The kids have been begging for s'mores all week, does the shop carry marshmallows?"]
- fact: "Children 12 and under stay free when sharing a room with a paying adult."
  phrasing: "do i get charged for my second grader"
  same: ["is there a fee to add my 7 year old", "The twins are four and will bunk with us, does that bump up the rate?", "toddler lodging cost in parents room", "will i be charged for my second grader", "I'm hoping I don't get charged for my second grader"]
  other: ["do i get charged for my second car", "The twins are four, is there anyone who can watch them while we ski?", "second grader lift ticket cost", "We'd love one grown-up dinner on this trip, can you arrange a babysitter?"]
- fact: "Can I visit the spa without staying at the lodge? Yes, day visitors are welcome Monday through Thursday."
  phrasing: "we're locals, can we just come for the sauna and treatments"
  same: ["i live in town, could i drop by only for some pampering", "spa access non guests", "Our Airbnb is down the road. Are outsiders let in to the wellness area on a Wednesday?", "we're locals, could we come just for treatments and the sauna", "We're locals and would like to just come for the sauna and treatments"]
  other: ["we're locals, can we just come for dinner", "locals discount on treatments", "Our suitcase got lost. Do you have to wear a swimsuit in the sauna?", "Mom's turning seventy and loves being pampered, do you sell gift cards?"]
- fact: "The price of the Sleigh ride is $55 per adult."
  phrasing: "how much is the horse drawn thing in the snow"
  same: ["what do you charge to be pulled through the snow by horses", "My wife has always wanted the jingle bells experience with the Clydesdales. Cost for us two?", "sleigh fare grown ups", "how much is it for that horse drawn thing in the snow", "I'd like to know how much the horse drawn thing in the snow is"]
  other: ["how much is the snowmobile thing", "My wife gets cold fast. How long does the horse drawn trip last?", "ice rink on property", "My daughter's obsessed with the Olympics lately, is there anywhere to go skating?"]
- fact: "Juniper Ridge Lodge sits at 8,900 feet above sea level."
  phrasing: "how high up are you"
  same: ["what elevation is the hotel at", "My cardiologist wants to know the altitude before I book", "height of the resort, in ft", "just how high up are you", "I'd like to know how high up you are"]
  other: ["how high up does the chairlift go", "My doctor wants to know if you keep oxygen on hand", "nearest urgent care", "I'm on call that week and can't go dark, is there any cell signal?"]

# Saltmarsh Cottages, British holiday lets
- fact: "Keys are left in a key safe by the door, and the code is texted to you on the morning of arrival."
  phrasing: "how do we get in"
  same: ["how do we let ourselves into the house", "Do I have to meet someone to pick up the keys?", "lockbox combination sent when", "how do we get in when we arrive", "We need to know how we get in"]
  other: ["how do we get there by train", "Can we get in before lunch if the cleaners have finished?", "lost key replacement charge", "We'll be in two cars as my son's following later, is there space for both?"]
- fact: "When is the balance due? The remainder of your rental is payable six weeks before your holiday starts."
  phrasing: "by what date do i need to settle up"
  same: ["whats the deadline for paying the rest", "Put the deposit down in January for August and I'm wondering when you'll want the other chunk", "final instalment timing", "what date do i need to settle up by", "I'd like to know the date I need to settle up by"]
  other: ["by what date do i need to give you everyone's names", "Put the deposit down in January and I'm wondering if I can settle up with Amex", "deposit percentage", "My bank's just sent me an Amex, is that one you accept?"]
- fact: "The price of the Welcome hamper is £38."
  phrasing: "how much for the basket of goodies when we arrive"
  same: ["what do you charge for the box of treats waiting for us", "I'd like the local food bundle on the table for day one, what does it add?", "arrival grocery pack cost", "how much is the basket of goodies for when we arrive", "I'd like to know how much the basket of goodies when we arrive is"]
  other: ["how much for a bunch of flowers when we arrive", "I'd like to know what's actually in the basket of goodies", "tesco deliver to cottage", "Can't face the supermarket after that drive, will Tesco deliver out there?"]
- fact: "Electricity, heating and hot water are included in the rent at all Saltmarsh Cottages."
  phrasing: "are bills on top"
  same: ["do we pay extra for utilities", "Last place we went had a coin meter, please say you don't", "Coming in February with the radiators on all day. Any surcharge?", "are the bills extra on top", "I'm wondering whether bills are on top"]
  other: ["is cleaning on top", "Last place we went had a wood burner, please say you do", "The radiators are stone cold. Where's the thermostat?", "My husband loves a proper fire of an evening, which ones have a log burner?"]
- fact: "Do you offer short breaks? Stays of three or four nights are available from October to March; at other times we let by the week."
  phrasing: "can we come just for a long weekend"
  same: ["is friday to monday possible", "Can't get seven days off in July, would you do fewer?", "minimum booking length", "could we just come for one long weekend", "We'd like to come just for a long weekend"]
  other: ["can friends come just for a barbecue", "Is there much on locally over the long weekend in May?", "discount for booking a fortnight", "My in-laws are thinking of tagging along, have you two places side by side?"]
- fact: "The price of a Mid-stay clean is £45."
  phrasing: "what would a housekeeper halfway through cost"
  same: ["how much to have someone hoover and tidy in the middle of our holiday", "We're there a fortnight and would like the place done after week one. Charge?", "interim maid visit fee", "what does a housekeeper cost halfway through", "I'd like the cost of a housekeeper halfway through"]
  other: ["what would a private chef for one evening cost", "We're there a fortnight. Must we be out while the housekeeper comes?", "hoover kept where", "With three muddy boys we'll run out of clothes fast, is there a washing machine?"]
- fact: "Rubbish and recycling are collected on Tuesdays, so please put the bins at the end of the lane on Monday night."
  phrasing: "what day do the dustmen come"
  same: ["when does the refuse lorry turn up", "The wheelie bin's full, when and where should it go out?", "trash pickup schedule", "which day do the dustmen come round", "I need to know what day the dustmen come"]
  other: ["what day does the fish van come", "We've a pile of wine bottles, which colour box do they go in?", "spare black sacks", "We've inherited a bag of mackerel from a fisherman, is there a barbecue in the shed?"]
- fact: "Do you provide equipment for babies? A travel cot, high chair and stair gate can be supplied free on request."
  phrasing: "do we need to bring something for our 9 month old to sleep in"
  same: ["should we pack a bed for the little one or have you got one", "borrow crib", "Boot's full and the baby's feeding seat won't fit, can you lend us one?", "do we have to bring anything for our 9 month old to sleep in", "We need something for our 9 month old to sleep in"]
  other: ["do we need to bring something for our terrier to sleep in", "local babysitters", "Does our 9 month old count towards the maximum number of guests?", "Our toddler bolts the second I turn round, is the garden fenced?"]
- fact: "The price of the Damage deposit is £150."
  phrasing: "how much do you hold in case we break something"
  same: ["what sum do you keep back against breakages", "security bond amount", "I've three clumsy boys. What do I have to put down to cover accidents?", "how much do you hold back in case we break anything", "I'd like to know how much you hold in case we break something"]
  other: ["how much do you charge if we leave late", "security bond returned when", "My clumsy son has just broken a lamp. Who should I tell?", "Dad's not been well and we may have to cancel, do you sell insurance?"]
- fact: "All our cottages are within a five-minute walk of Holm Sands beach."
  phrasing: "how far is the sea"
  same: ["are you close to the shore", "Would we have to drive to take the kids paddling?", "distance to seaside on foot", "how far away is the sea", "I'd like to know how far the sea is"]
  other: ["how far is the pub", "Is the sea safe for the kids to swim in?", "tide times", "My lads have got into surfing this year, does anyone round there rent out boards?"]

# Skerry Line, a British ferry operator
- fact: "Vehicle check-in closes 45 minutes before each sailing."
  phrasing: "how early do we need to be at the port with the car"
  same: ["how far ahead should drivers get to the harbour", "We're on the 10 o'clock boat in a van, is rolling up at half nine too late?", "motorist arrival cutoff", "how early should we be at the port with our car", "I'd like to know how early we need to be at the port with the car"]
  other: ["how early do we need to be at the port on foot", "We're on the 10 o'clock boat, which lane do cars queue in?", "port postcode satnav", "We've just bought a roof box and it's enormous, is there a height limit?"]
- fact: "Can I stay in my vehicle during the crossing? No, the car decks are closed to passengers while the ship is at sea."
  phrasing: "ok if i just nap in the van on the way over"
  same: ["could i sleep in my motorhome while we sail", "Dad would rather sit in the Volvo than go upstairs", "must everyone get out once parked on board", "is it ok to nap in my van on the way over", "I'd like to just nap in the van on the way over"]
  other: ["ok if the dog just naps in the van on the way over", "Dad would like a nap, are there reclining seats upstairs?", "must car alarms be switched off on board", "My daughter turns green at the slightest swell, do you sell sickness tablets?"]
- fact: "The price of an Adult foot passenger return is £19.40."
  phrasing: "how much there and back without a car"
  same: ["what's the round trip if i just walk on", "Leaving the motor on the mainland, only me going over and home again. Fare?", "pedestrian two way ticket cost", "how much is it there and back with no car", "I'd like to know how much it is there and back without a car"]
  other: ["how much there and back with a car", "Going without a car, do I still have to book ahead?", "child two way ticket cost", "We're doing the island on a whim, does a bus meet the boat at the other end?"]
- fact: "If a sailing is cancelled because of weather, you may choose a full refund or a free transfer to another departure."
  phrasing: "what happens to my ticket if it's too stormy to go"
  same: ["do i lose my booking if gales stop the boat", "Ferry was called off for fog and I'm £90 down", "rough seas no service money back", "what happens with my ticket if it gets too stormy to go", "I'd like to know what happens to my ticket if it's too stormy to go"]
  other: ["what happens to my ticket if i'm too ill to go", "Is it too stormy for the 4pm to run today?", "stranded overnight hotel paid for", "Just noticed I spelt my wife's surname wrong on the booking, how do I fix it?"]
- fact: "How long is the crossing? The trip from Ardlish to Tornay takes 1 hour 50 minutes."
  phrasing: "how much time are we on the water"
  same: ["how many hours will we be aboard", "journey duration", "If we cast off at noon, when do we dock on the island?", "how much time will we be on the water", "I'd like to know how much time we're on the water"]
  other: ["how much time does it take to drive off at the other end", "sailings per day", "I get queasy on the water, where's the steadiest place to sit?", "My grandson's mad about wildlife, any chance of spotting dolphins?"]
- fact: "The price of a Two-berth cabin is £58."
  phrasing: "what's a private room with bunks for the pair of us cost"
  same: ["how much for our own little bedroom on board, me and the wife", "Two of us want to lie down behind a closed door. What do we pay?", "sleeper for 2 supplement", "what does a private room with bunks cost for the pair of us", "I'd like the cost of a private room with bunks for the pair of us"]
  other: ["what's a private room with bunks for the four of us cost", "Two of us are in a room with bunks. Does it have its own loo?", "club lounge supplement", "Our terrier howls if he's left, is there a lounge he's allowed in?"]
- fact: "Spare fuel cans, whether full or empty, may not be carried on any Skerry Line vessel."
  phrasing: "can i take a jerrycan of petrol"
  same: ["am i allowed a container of diesel in the boot", "Need to get five litres of unleaded over for the mower", "empty gas can ok", "can i take a jerrycan of petrol on board", "I'd like to take a jerrycan of petrol"]
  other: ["can i take a crate of whisky", "Need to fill up once we land, is there petrol on the island?", "medical oxygen ok", "We've just gone electric and I'm a bit anxious, are there chargers on the island?"]
- fact: "Do islanders get a discount? Permanent residents of Tornay receive 40% off all fares with a Resident Card."
  phrasing: "is it cheaper if you live over there"
  same: ["do locals pay less", "We've just moved to the island for good and the boat is costing a fortune, any reduction?", "resident concession rate", "is it any cheaper if i live over there", "I live over there and I'm hoping it's cheaper"]
  other: ["is it cheaper if you go midweek", "We've just moved over there, what paperwork do you need as proof of address?", "armed forces concession rate", "Mum's lost a lot of mobility this year, can someone help her up the gangway?"]
- fact: "The price of a Motorcycle single is £24."
  phrasing: "how much to take my harley one way"
  same: ["what's the fare for a motorbike, outbound only", "Riding the Triumph across and coming home another route. What do I owe you?", "motorbike 1 way cost", "how much is it one way to take my harley", "I'd like to know how much it is to take my harley one way"]
  other: ["how much to take my horsebox one way", "Taking the Harley across. Do the crew strap it down or do I?", "helmet lockers on board", "My leathers and helmet weigh a ton, are there lockers upstairs?"]
- fact: "The onboard café serves hot meals, sandwiches and drinks on every sailing."
  phrasing: "can we get lunch on the boat"
  same: ["is there anything to eat on the ferry", "No time for a coffee before the early one so I'm hoping you sell it", "refreshments during crossing", "can we buy some lunch on the boat", "We'd like to get lunch on the boat"]
  other: ["can we get wifi on the boat", "We've made our own lunch so I'm hoping picnics are allowed inside", "vending machine at terminal", "I've a report to send off before we dock, is the wifi any good?"]

# Prairie Arrow, an American intercity bus line
- fact: "Each Prairie Arrow ticket includes one carry-on and one stowed bag of up to 50 pounds."
  phrasing: "how much stuff can i bring"
  same: ["how many suitcases am i allowed", "luggage allowance", "I've got a backpack plus a 40 lb duffel, is that covered by my fare?", "how much stuff can i bring with me", "I'd like to know how much stuff I can bring"]
  other: ["how much alcohol can i bring", "lost luggage claim", "I've got three suitcases, what will you charge for the additional ones?", "Got off in Lincoln and my duffel never showed, who do I call?"]
- fact: "Can children travel alone? Riders under 16 must be accompanied by an adult."
  phrasing: "could my 12 year old take the bus to his dad's by himself"
  same: ["is it ok to send my seventh grader on her own", "unaccompanied minor", "I'm 14 and want to visit my cousin without my parents coming", "can my 12 year old ride the bus by himself to his dad's", "I'd like my 12 year old to take the bus to his dad's by himself"]
  other: ["could my 12 year old take his skateboard on the bus", "child fare", "I'm 74 and traveling by myself, will the driver help me up the steps", "Grandma's on a fixed income these days, is there a senior discount?"]
- fact: "The price of Seat selection is $6."
  phrasing: "how much to pick where i sit"
  same: ["what's the fee for choosing my spot", "I want to lock in a window, what's the upcharge?", "assigned seating cost", "how much is it to choose where i sit", "I'd like to know how much it is to pick where I sit"]
  other: ["how much to pick a different day", "I picked where I sit and someone else is in it, what now?", "legroom inches", "I'm six five with bad knees, what's the legroom like?"]
- fact: "Every coach has a restroom at the rear."
  phrasing: "what if i need to pee on the way"
  same: ["what do i do if nature calls mid trip", "toilet on bus?", "Six hours is a long time with my bladder", "what if i have to pee along the way", "I'm worried I'll need to pee on the way"]
  other: ["what if i need to smoke on the way", "toilet at the depot?", "Six hours is a long time without a meal, do we stop for food", "It's a long haul and I get hungry, are snacks sold on board?"]
- fact: "Do I need to print my ticket? No, the driver can scan the barcode on your phone."
  phrasing: "is showing the email enough"
  same: ["can i board with just the confirmation on my screen", "Our printer's out of ink and I leave tomorrow", "mobile pass accepted", "is just showing the email good enough", "I'm hoping showing the email is enough"]
  other: ["is showing a school id enough", "I paid an hour ago and the email never came", "apple pay accepted", "First time doing this and I'm nervous, how early should I be at the station?"]
- fact: "The price of the Omaha to Denver one-way fare is $59."
  phrasing: "what's it run from omaha out to the mile high city"
  same: ["how much to ride from omaha over to denver", "Moving to Denver, leaving from Omaha and not coming back. What should I budget?", "OMA > DEN single cost", "what does it run to go from omaha to the mile high city", "I'd like to know what it runs from omaha out to the mile high city"]
  other: ["what's it run from omaha out to the windy city", "Heading to Denver from Omaha on Friday. When would I get in?", "denver station address", "My cousin's picking me up and hates downtown, where exactly do you drop people?"]
- fact: "You can follow your coach's live location on the Track My Trip page using your booking number."
  phrasing: "where's the bus right now"
  same: ["how can i see how far away the bus is", "I'm picking up my mom and want to check whether she's close yet", "gps map of vehicle", "where's my bus at right now", "I'd like to know where the bus is right now"]
  other: ["where's the bus stop in lincoln", "My mom's bus was three hours late and she wants compensation", "map of all routes", "It's ten degrees and I've got a baby with me, is there an indoor waiting area?"]
- fact: "What if I miss my bus? For a $20 fee we will rebook you on the next departure with open seats."
  phrasing: "it left without me"
  same: ["it pulled away before i got there", "Overslept. Can I get on a later one?", "no show, is my fare wasted", "it left without me, what now", "Looks like it just left without me"]
  other: ["it left with my jacket still on it", "Ready early. Can I get on the one before mine?", "driver was rude, where to complain", "The driver was so sweet to my mother yesterday, where do I send a compliment?"]
- fact: "The price of the 10-ride Commuter pass is $140."
  phrasing: "how much is the punch card for ten trips"
  same: ["what do you charge for a bundle of ten journeys", "I go back and forth for work and want the multi-trip pack. Cost?", "commuter book $", "how much does the ten trip punch card cost", "I'd like to know how much the punch card for ten trips is"]
  other: ["how much is the unlimited monthly card", "I go back and forth for work but not every week. Do the ten trips expire?", "employer transit benefits", "Starting a new job at seven sharp, when does the first bus leave?"]
- fact: "There is a 110-volt outlet and a USB port at every seat."
  phrasing: "can i charge my phone while riding"
  same: ["is there a way to juice up my iphone on board", "My laptop only lasts an hour and I have a paper due", "plugs?", "can i charge up my phone while i'm riding", "I'll need to charge my phone while riding"]
  other: ["can i talk on my phone while riding", "My paper is due tonight and I'll need internet the whole way", "tray tables?", "Hoping to binge a show the whole trip, is there wifi?"]

# Kestrel Cars, a British private hire firm
- fact: "We monitor all incoming flights and adjust your pick-up time at no extra cost."
  phrasing: "what if my plane's late"
  same: ["what happens if we land behind schedule", "Stuck on the tarmac in Malaga for two hours, will the driver know?", "airline delay surcharge", "what happens if my plane is late", "I'm worried my plane will be late"]
  other: ["what if my train's late", "Just off the plane, whereabouts in arrivals will the driver be?", "driver late compensation", "Never been through Gatwick before and I get lost easily, where will the driver be standing?"]
- fact: "Do you supply child seats? Yes, infant carriers and boosters are free if requested when booking."
  phrasing: "have you got something to strap my toddler into"
  same: ["can you provide a restraint for my little boy", "Bringing a newborn home and we don't own a car seat", "booster available", "have you got anything i can strap my toddler into", "I need something to strap my toddler into"]
  other: ["have you got something to strap my wheelchair into", "Does my toddler count as one of the four passengers", "room for double buggy", "The cat's due at the vet on Friday and I don't drive, will you take animals?"]
- fact: "The price of a Saloon to Heathrow is £72."
  phrasing: "how much for a normal car to terminal 5"
  same: ["what's the fare to LHR in a standard cab", "Just me and one case, flying from Heathrow, ordinary car is fine. Quote please", "sedan heathrow cost", "how much is a normal car to terminal 5 please", "I'd like to know how much a normal car to terminal 5 is"]
  other: ["how much for a normal car to gatwick", "Just me and one case, how long should I allow to reach terminal 5?", "minibus heathrow cost", "We fly at nine on a Monday and I dread the M25, when should we set off?"]
- fact: "All Kestrel drivers hold a council licence and have passed an enhanced DBS check."
  phrasing: "are your cabbies vetted"
  same: ["do you screen the people who drive for you", "My daughter would be alone with him, how do I know he hasn't got a criminal record?", "background checks", "are all your cabbies properly vetted", "I want to be sure your cabbies are vetted"]
  other: ["are your cabs inspected", "My daughter would be happier with a woman at the wheel, can we ask for one?", "cabbie vacancies", "Just been made redundant and I know the roads well, are you hiring?"]
- fact: "How can I pay? Every car takes cash, cards and contactless."
  phrasing: "do i need to stop at a hole in the wall first"
  same: ["will i have to get money out beforehand", "I've only got my debit card on me", "tap to pay in taxi", "will i have to stop at a hole in the wall first", "I'm wondering if I need to stop at a hole in the wall first"]
  other: ["can i stop at the chemist first", "I need a VAT receipt for my expenses", "tip expected in taxi", "My boss wants proof of last week's trip, could you email a receipt?"]
- fact: "The price of Waiting time is 40p per minute."
  phrasing: "what do you charge if the driver has to hang about"
  same: ["how much if i keep the cab sat outside", "I'll be in the surgery a quarter of an hour and want him to stay put. What does that add?", "idle rate", "what would you charge if the driver had to hang about", "I'd like to know what you charge if the driver has to hang about"]
  other: ["what do you charge if the driver has to go through a toll", "I'm at the surgery now, how long will I be hanging about for a car?", "mileage rate", "My friend lives on the route and wants to jump in, can we add a second stop?"]
- fact: "Fares are charged at double the normal rate on Christmas Day, Boxing Day and New Year's Eve."
  phrasing: "is it dearer on the 25th of december"
  same: ["do prices go up at xmas", "Need a lift to a party on the 31st of December, will I get stung?", "festive surcharge", "is it any dearer on december 25th", "I'm wondering if it's dearer on the 25th of december"]
  other: ["is it dearer on easter sunday", "Need a lift on the 25th of December, how far ahead should I book?", "festive gift vouchers", "Gran goes to dialysis every Tuesday, could we set up a standing booking?"]
- fact: "I left something in a car. What should I do? Ring the office on 01632 960418; found items are kept for 28 days."
  phrasing: "think my wallet's on your back seat"
  same: ["reckon i dropped my purse in the cab", "lost property", "Got home last night minus my glasses, who do I speak to?", "is my wallet on your back seat", "I think I dropped my wallet on your back seat"]
  other: ["think my mate's been sick on your back seat, what's the charge", "lost app password", "Got home last night and found I'd been billed twice, can I have it back?", "My app's logged me out and the reset email never turns up, any ideas?"]
- fact: "The price of the Soiling charge is £80."
  phrasing: "what do i owe if someone throws up"
  same: ["how much is it if a passenger is sick", "My friend got kebab and worse all over the upholstery. What's the bill going to be?", "mess penalty amount", "what would i owe if somebody throws up", "I'd like to know what I owe if someone throws up"]
  other: ["what do i owe if someone cancels last minute", "My friend tends to throw up on bendy roads. Can she sit in the front?", "eating in cab allowed", "We'll be starving after the club, is eating a kebab on the way home allowed?"]
- fact: "Our largest vehicle is a minibus that carries eight passengers."
  phrasing: "can seven of us go together"
  same: ["would six people fit in one cab", "biggest taxi capacity", "It's me, the wife and five kids and we don't want to split up", "can all seven of us travel together", "Seven of us would like to go together"]
  other: ["can seven of us each pay our own share", "biggest taxi hourly rate", "It's me, the wife and a greyhound, will the driver take him", "My niece is getting married in May, do you do ribbons and a chauffeur's cap?"]

# Copperline Car Rental, American
- fact: "Vehicles must be returned with a full tank, or refueling is billed at $8 per gallon."
  phrasing: "do i have to get gas before i bring it back"
  same: ["should i fill up ahead of drop off", "Running late and the needle's at half. What happens if I turn it in like that?", "fuel policy", "do i need to get gas before bringing it back", "I'm wondering if I have to get gas before I bring it back"]
  other: ["do i have to get it washed before i bring it back", "I'm at the pump now. Does this thing take regular or premium gas?", "toll policy", "We went through a couple of toll booths near Dallas, how do those get paid?"]
- fact: "Can I drive into Mexico? No, Copperline vehicles may not be taken into Mexico."
  phrasing: "ok to head down to tijuana"
  same: ["can i take the car to baja", "We were planning to cross at Nogales for a dentist appointment", "south of the border allowed", "is it ok if we head down to tijuana", "We'd like to head down to tijuana"]
  other: ["ok to head up to vancouver", "We were planning to fly in from Tijuana, is a Mexican license accepted", "dirt roads allowed", "I'm visiting from Germany next month, is my license from home good enough?"]
- fact: "The price of an Additional driver is $13 per day."
  phrasing: "how much so my buddy can take the wheel too"
  same: ["what's the cost to let my friend share the driving", "It's a long haul and my brother and I want to trade off. What does that add?", "second person on contract fee", "how much is it so my buddy can also take the wheel", "I'd like to know how much it is so my buddy can take the wheel too"]
  other: ["how much so my buddy can rent a car too", "My buddy wants to take the wheel too. Does he have to come to the counter?", "under 25 fee", "I just turned twenty and got refused elsewhere, am I old enough for you?"]
- fact: "All rentals come with unlimited mileage."
  phrasing: "is there a cap on how far i go"
  same: ["any restriction on the distance i cover", "We'll put about 3,000 on the odometer, will that cost more?", "per mile charge", "is there any cap on how far i can go", "I'm hoping there's no cap on how far I go"]
  other: ["is there a cap on how long i keep it", "How far will the compact go on one tank?", "per hour rentals", "We're doing Route 66 and flying home from Chicago, could we drop it off there?"]
- fact: "Can I return the car when you are closed? Yes, park in a marked stall and put the keys in the drop box by the office door."
  phrasing: "my flight's at 5am and nobody will be at the counter to take it back"
  same: ["i need to turn it in before dawn when there's no staff", "after hours dropoff", "Where do I leave the fob if the office is dark?", "my flight's at 5am, what if nobody's at the counter to take it back", "I need you to take it back before my 5am flight when nobody's at the counter"]
  other: ["my flight lands at 1am and nobody will be at the counter to give me a car", "counter hours saturday", "Can I take it back to your Tucson branch instead?", "We're having such a blast that we want two more days, how do I extend?"]
- fact: "The price of the Collision damage waiver is $27 per day."
  phrasing: "what's it cost to be covered if i wreck it"
  same: ["how much is protection in case i crash", "CDW rate", "I don't want to be on the hook for a fender bender. What do you charge for that?", "what does it cost to be covered in case i wreck it", "I'd like the cost to be covered if I wreck it"]
  other: ["what's it cost to be covered if my luggage is stolen", "CDW mandatory", "I just wrecked it in a parking lot. What do I do now?", "Pretty sure a speed camera flashed me in Tucson, who gets the ticket?"]
- fact: "Debit cards are accepted with a $300 deposit and proof of a return flight."
  phrasing: "i don't have any credit, can i use my checking account card"
  same: ["can i rent with just my regular bank card", "debit ok?", "I cut up all my credit cards years ago and only carry the one for the ATM", "can i use my checking account card if i don't have credit", "I don't have any credit so I'd like to use my checking account card"]
  other: ["i don't have any insurance, can i use yours", "venmo ok?", "I'm applying for a mortgage, will you run my credit", "Got a DUI six years ago and have been clean since, will you still rent to me?"]
- fact: "What if the car breaks down? Call our 24-hour roadside line at 800-555-0142."
  phrasing: "engine died and i'm stuck on the shoulder"
  same: ["motor quit on me on the highway", "Who do I contact for a tow?", "wont start just clicks help", "my engine died, what do i do stuck on the shoulder", "I'm stuck on the shoulder because the engine just died"]
  other: ["bluetooth died and i can't pair my phone", "Will I be refunded for the day I lost stuck on the shoulder?", "got a speeding ticket help", "The kids got sand all over the seats at the lake, is there a cleaning fee?"]
- fact: "The price of a Minivan is $89 per day."
  phrasing: "how much for something like a sienna"
  same: ["what do you charge for an odyssey or similar", "Five kids, need the sliding-door family hauler. Daily rate?", "people mover cost", "how much would something like a sienna be", "I'd like to know how much something like a sienna is"]
  other: ["how much for something like a mustang", "Five kids, lots of bags. How much trunk space does the Sienna have?", "cargo van cost", "Traveling with twin babies and too much luggage, do you supply infant seats?"]
- fact: "Reservations guarantee a vehicle class, not a particular make, model or color."
  phrasing: "will i get the exact one in the picture"
  same: ["is the car in the photo the one i'll be handed", "I have my heart set on a red Jeep, can you promise it?", "lock in specific brand", "will i get the exact same one as in the picture", "I want the exact one in the picture"]
  other: ["will i get the exact total in the quote", "I'm curious how old the cars in your fleet are", "lock in rate by prepaying", "I'm hopeless with directions in a new city, can I add a GPS?"]

# Vale of Emmet Railway, a British heritage line
- fact: "A Day Rover ticket allows unlimited travel along the whole line on the date shown."
  phrasing: "can we hop on and off as we like"
  same: ["are we free to get out at each stop and catch a later one", "My son will want to go up and down three times. Does the rover cover that?", "how many rides per rover", "can we hop off and on whenever we like", "We'd love to hop on and off as we like"]
  other: ["can we sit wherever we like", "My son will want to hop off somewhere with a playground. Which stop is best?", "how much per rover", "We're bringing Grandad and he'll want a pint, is there a pub near the terminus?"]
- fact: "Are all trains steam-hauled? Weekend trains are steam-hauled; weekday services use a heritage diesel."
  phrasing: "will it be a proper puffing engine"
  same: ["do we get a real old coal fired loco", "Grandad only wants to come if there's smoke and a whistle, which days?", "wednesday diesel or steam", "will it be a real puffing engine", "I'm hoping it'll be a proper puffing engine"]
  other: ["will it be a proper old carriage with compartments", "Grandad wants to know what year the engine was built", "wednesday first departure", "Just retired and handy with a spanner, do you need volunteers?"]
- fact: "The price of the Footplate experience is £295."
  phrasing: "how much to have a go at driving the engine"
  same: ["what does it cost to take the controls of a loco", "Dad's 70th is coming and he's always dreamed of being the driver. What would I pay?", "be a train driver for a day ££", "how much is it to have a go driving the engine", "I'd like to know how much a go at driving the engine is"]
  other: ["how much to have a look round the engine shed", "Dad's 80th is coming. Is he too old to have a go at driving?", "volunteer as a guard", "My dad was a signalman for thirty years, could he peek inside the box?"]
- fact: "Each train includes a carriage with a ramp and space for two wheelchairs."
  phrasing: "my husband can't walk, can he get aboard"
  same: ["my wife is unable to manage steps, is she able to ride", "disabled access onto coaches", "Could I stay in my chair for the journey rather than transferring?", "can my husband get aboard if he can't walk", "My husband can't walk and I'd like to get him aboard"]
  other: ["my husband can't hear, are announcements written down", "disabled toilet at station", "As he can't walk, do I get in free as his carer?", "Our son's autistic and hates loud whistles, do you run quiet days?"]
- fact: "When do Santa Special tickets go on sale? Booking opens at 9am on 1 September."
  phrasing: "how soon can i reserve the father christmas train"
  same: ["from what date can i grab seats for the xmas rides", "Missed out on seeing the man in red last year, when should I be at my computer?", "santa release date", "how soon could we reserve for the father christmas train", "I'd like to reserve the father christmas train as soon as I can"]
  other: ["how soon can i reserve the halloween train", "We're on the Father Christmas train this year, does each child get a present?", "santa trip length", "My two adore dressing up as witches, is anything happening at Halloween?"]
- fact: "The price of the First class upgrade is £8."
  phrasing: "how much more for the posh seats"
  same: ["what's the extra for the fancy carriage", "We've got standard tickets but fancy the plush end. What's the difference to pay?", "1st supplement", "how much more are the posh seats", "I'd like to know how much more the posh seats are"]
  other: ["how much more for the cream tea", "We've paid for the posh seats. Which end of the platform do we wait at?", "dining train dress code", "It's our golden wedding in June, do you serve dinner on board?"]
- fact: "National Rail tickets and railcards are not valid on the Vale of Emmet Railway."
  phrasing: "does my 16-25 get me a third off"
  same: ["will my young person's card knock anything off", "I've got a mainline season ticket, can I ride on that?", "two together railcard accepted", "will my 16-25 still get me a third off", "I'm hoping my 16-25 gets me a third off"]
  other: ["does my blue light card get me anything off", "I'm coming on the mainline, is it far to walk between the stations?", "tesco vouchers accepted", "Our walking club is about thirty strong, is there a group rate?"]
- fact: "Where can I park? There is a free car park at Emmet Bridge station; the other stations have none."
  phrasing: "which end should we drive to"
  same: ["which stop is best to start from if we come by road", "Need somewhere to leave the Fiesta while we ride", "parking fee emmet bridge", "which end is best to drive to", "I'd like to know which end we should drive to"]
  other: ["which side should we sit for the views", "Need to know if the drive in has roadworks this week", "bus to emmet bridge", "We always seem to arrive starving, can we get a bacon roll before boarding?"]
- fact: "The price of a Dog ticket is £3."
  phrasing: "what's the fare for our collie"
  same: ["how much for the beagle to ride", "Two adults and a whippet. What do I pay for him?", "pooch charge", "what fare do we pay for our collie", "I'd like to know the fare for our collie"]
  other: ["what's the fare for our toddler", "Two adults and a collie. Is he allowed in the buffet car?", "water bowls on platform", "We thought we'd pedal home along the towpath, is there room for bikes?"]
- fact: "Drones may not be flown over or launched from railway property."
  phrasing: "can i get some aerial shots with my dji"
  same: ["ok to film from the air with my quadcopter", "I'd love to send the Mavic up above your viaduct as the train crosses", "uav rules", "could i take a few aerial shots with my dji", "I'd like to get some aerial shots with my dji"]
  other: ["can i get some platform shots with my tripod", "I'd love to buy a print of that aerial picture of the viaduct", "wedding photoshoot hire", "I'm writing a book on the branch's history, who looks after your archive?"]

# The Marlowe Rooms, a British theatre
- fact: "Latecomers will be admitted only at a suitable break in the performance."
  phrasing: "what if we get there after it's started"
  same: ["will you let us in if the show's already begun", "Stuck on the ring road and curtain's in five minutes", "missed beginning still get seated?", "what happens if we get there after it has started", "We might get there after it's started"]
  other: ["what if we need to leave before it's finished", "What time does it start on Saturday, I've mislaid the email", "missed show entirely refund?", "Our last bus goes at half ten and I'm fretting, when does it finish?"]
- fact: "Can I pre-order interval drinks? Yes, order at the Circle Bar before the show and they will be waiting for you."
  phrasing: "any way to skip the queue for wine at half time"
  same: ["how do i avoid lining up for a g&t in the break", "Last visit we spent the whole twenty minutes trying to get served", "reserve beers for intermission", "is there a way to skip the wine queue at half time", "I'd like to skip the queue for wine at half time"]
  other: ["any way to skip the queue for the box office", "Last visit we had to gulp our wine at half time, can we take it to our seats", "length of intermission", "We're coming straight from work and will be ravenous, is there a restaurant close by?"]
- fact: "The price of a Private box is £160."
  phrasing: "how much for one of those little balconies to ourselves"
  same: ["what do you charge for our own booth at the side of the stage", "It's our anniversary and I want to sit like royalty in a separate compartment. Cost?", "box seating ££", "how much is one of the little balconies all to ourselves", "I'd like to know how much one of those little balconies to ourselves is"]
  other: ["how much for one of those little binoculars", "It's a family outing. How many chairs are in those little balconies?", "front stalls ££", "I got stuck behind a pillar once and missed half the play, which rows have a clear view?"]
- fact: "Infrared headsets for patrons with hearing loss can be borrowed from the cloakroom."
  phrasing: "i'm a bit deaf, will i catch the dialogue"
  same: ["my ears aren't great, is there anything to help me follow the actors", "assistive listening devices", "Mum says everyone on stage mumbles nowadays. Can she get something to amplify it?", "will i catch the dialogue if i'm a bit deaf", "I'm a bit deaf and want to catch the dialogue"]
  other: ["i'm a bit short, will i see the stage", "bsl interpreted dates", "Mum is partially sighted. Is there a touch tour beforehand?", "My friend has epilepsy and is coming with me, is there any strobe lighting?"]
- fact: "Is there a dress code? No, wear whatever you find comfortable."
  phrasing: "are jeans ok"
  same: ["can i turn up in trainers", "Never been to a play before and I don't own a suit", "how smart do we need to look", "are jeans ok to come in", "I'm hoping jeans are ok"]
  other: ["are sweets ok", "Never been to a play before, where do I hang my coat", "how cold does the auditorium get", "We'll have been shopping all afternoon, is there somewhere to leave our bags?"]
- fact: "The price of the Backstage tour is £12."
  phrasing: "what's it cost to see behind the scenes"
  same: ["how much to be shown round the wings and dressing rooms", "My niece would love a guided nose around the bits the audience never sees. What would I pay?", "theatre tour fee", "what does it cost to look behind the scenes", "I'd like to know the cost to see behind the scenes"]
  other: ["what's it cost to see the panto", "My niece would love to see behind the scenes. Which days do you run it?", "stage door autographs", "My niece idolises the leading lady, does the cast sign autographs afterwards?"]
- fact: "Tickets are non-refundable but may be exchanged for another date up to 48 hours before the performance."
  phrasing: "we can't make it next friday any more"
  same: ["something's come up and next week's no good for us", "swap to different night", "Booked the wrong day in March by mistake, can I have my money back?", "what if we can't make next friday any more", "Turns out we can no longer make it next friday"]
  other: ["we can't find our e-tickets for friday any more", "swap to aisle seats same night", "If you call off the show next Friday, how will you let us know?", "I've got my heart set on the sold-out musical, is there a waiting list?"]
- fact: "Do babies need a ticket? Children under 18 months go free on an adult's lap at family shows."
  phrasing: "must i buy a seat for my newborn at the panto"
  same: ["do i have to pay for a 3 month old at the kids' show", "Taking my eldest to the Gruffalo and the tiny one will just be on my knee", "babe in arms charge childrens matinee", "do i have to buy my newborn a seat at the panto", "I'm hoping I needn't buy a seat for my newborn at the panto"]
  other: ["must i buy a seat for my carer at the panto", "Taking my newborn to the panto and I'll need somewhere to change her", "pram storage childrens matinee", "We'll be arriving with an enormous double buggy, where can it be stored?"]
- fact: "The price of Friends membership is £40 a year."
  phrasing: "how much to join your supporters club"
  same: ["what does it cost to sign up to the supporters' scheme", "I come most months and fancy becoming a Friend. What's the annual sub?", "friend of the marlowe fee", "how much is it to join the supporters club", "I'd like to know how much joining your supporters club is"]
  other: ["how much to join your youth drama club", "I come most months. What perks do your supporters get?", "one off donation", "My late aunt adored the place, could we put a plaque on a seat for her?"]
- fact: "Photography and recording of any kind are forbidden during performances at the Marlowe Rooms."
  phrasing: "can i video my daughter when she's on stage"
  same: ["am i allowed to film my son's solo", "Just want a quick snap mid-show for Instagram, no flash", "taping the audio ok", "can i take a video of my daughter on stage", "I'd like to video my daughter when she's on stage"]
  other: ["can i meet my daughter when she comes off stage", "Just want a quick snap in the foyer beforehand, is that alright", "official dvd for sale", "My nephew's got his first big part, could I have flowers sent to his dresser?"]

# Larkspur Barn, an American wedding venue
- fact: "Larkspur Barn seats up to 180 guests for dinner."
  phrasing: "how many people can we invite"
  same: ["what's the biggest headcount you can handle", "Our list is at 165 for a plated meal, will everybody fit?", "max capacity seated", "how many people are we able to invite", "We'd like to know how many people we can invite"]
  other: ["how many cars can we park", "Our list keeps changing, when do you need to know how many people are coming?", "minimum spend saturday", "Most of my family's flying in from Ohio, is there a hotel close by?"]
- fact: "Can we use our own caterer? Yes, any licensed and insured caterer is welcome."
  phrasing: "do we have to get the food through you"
  same: ["are we stuck with an in-house menu", "My cousin runs a professional barbecue company and we want him to feed everyone", "outside catering", "do we have to order all the food through you", "We'd rather not get the food through you"]
  other: ["do we have to get the liquor through you", "My cousin is doing the food and asks how many ovens the kitchen has", "outside dj", "Our golden retriever is basically our child, could he carry the rings?"]
- fact: "The price of a Peak-season Saturday rental is $8,500."
  phrasing: "how much to get married there on a sat in your busiest months"
  same: ["what's a saturday wedding cost at the height of the season", "We want the prime slot, high season and Saturday night. What number are we looking at?", "peak sat venue fee", "how much is it to get married on a sat in the busiest months", "We'd like to know how much it is to get married there on a sat in your busiest months"]
  other: ["how much to get married there on a thursday in your slowest months", "We want the prime slot. Any Saturdays left in your busiest months?", "installment plans", "We just got engaged and fell for your photos, when could we tour the place?"]
- fact: "Amplified music must end by 10:30 p.m. under county noise rules."
  phrasing: "how late can the band play"
  same: ["when does the dj have to stop", "We were hoping to keep the speakers thumping until 1am", "sound curfew", "until how late can our band play", "We'd like to know how late the band can play"]
  other: ["how late can the bar serve", "We were wondering where the band can plug in", "dance floor size", "A few of my uncles will definitely overdo it, can cars be left until morning?"]
- fact: "What happens if it rains? Outdoor ceremonies move to the covered pavilion at no extra charge."
  phrasing: "is there a plan b for bad weather"
  same: ["what's the backup if it's pouring", "Forecast shows showers and we're supposed to say our vows on the lawn", "wet day alternative", "do you have a plan b if the weather's bad", "We'd like a plan b for bad weather"]
  other: ["is there a plan b for a power outage", "If bad weather grounds our flights, can we postpone to another month?", "wedding insurance required", "Grandpa uses a walker these days, are the paths paved?"]
- fact: "The price of the Bridal suite for the day is $350."
  phrasing: "what do you charge for the getting ready room"
  same: ["how much is the space where the girls do hair and makeup", "I'd like somewhere private on site to put my dress on with my bridesmaids. Cost?", "bride's dressing area fee", "what would you charge us for the getting ready room", "I'd like to know what you charge for the getting ready room"]
  other: ["what do you charge for the photo booth", "My stylist wants to know how early we can get into the getting ready room", "hotels near the barn", "We haven't found anyone to take pictures yet, is there a photographer you recommend?"]
- fact: "Open flames, including candles and sparklers, are not allowed anywhere on the property."
  phrasing: "can we put real tea lights on the tables"
  same: ["are lit tapers ok as centerpieces", "We pictured running out through a tunnel of those fizzing handheld fireworks", "tiki torches permitted", "could we have real tea lights on our tables", "We'd like to put real tea lights on the tables"]
  other: ["can we put our own linens on the tables", "We pictured everyone throwing rice as we run out", "string lights included", "My florist has big ideas about garlands, is there a ladder she could borrow?"]
- fact: "How do we secure a date? A signed contract and a 30% retainer reserve your day."
  phrasing: "what does it take to lock in june 14"
  same: ["what do you need from us to make october 3 officially ours", "We loved the tour and don't want another couple grabbing our weekend. Next step?", "down payment to book", "what would it take for us to lock in june 14", "We'd like to lock in june 14, tell us what it takes"]
  other: ["what does it take to get a marriage license here", "We loved the tour. Is June 14 still open?", "retainer refundable", "My fiance's a worrier and keeps asking, should we buy event insurance?"]
- fact: "The price of the Rehearsal hour is $200."
  phrasing: "how much for a practice run the day before"
  same: ["what's the fee for a walk-through of the ceremony", "Our officiant wants everyone to do a dry run down the aisle. What would that cost us?", "rehearsal $", "how much is it to do a practice run the day before", "We'd like to know how much a practice run the day before is"]
  other: ["how much for a brunch the day after", "Our officiant is only free at 6. Can the practice run be in the evening?", "day-of coordinator $", "Our pastor just moved out of state, do you know anyone who could marry us?"]
- fact: "All decorations and personal items must be removed by 10 a.m. the morning after your event."
  phrasing: "when do we have to clear our stuff out"
  same: ["what's the deadline to come get our things", "Nobody will want to take down the arch and signs that night. Can it wait till breakfast?", "teardown cutoff", "by when do we need to clear our stuff out", "We need to know when we have to clear our stuff out"]
  other: ["when can we start bringing our stuff in", "Nobody will want to mop that night. Do you handle the floors?", "nails in beams ok", "My mom's sewing all the tablecloths herself, what size are your rounds?"]

# Thunder Alley Lanes, an American bowling center
- fact: "Bumpers and ball ramps are available on every lane for young bowlers."
  phrasing: "can you stop my kid getting gutters"
  same: ["do you have those rails so my son's shots stay out of the ditch", "She's four and can barely lift the thing, is there a slide to roll it down?", "side guards for children", "can you stop my kid from getting so many gutters", "I'd like to stop my kid getting gutters"]
  other: ["can you stop my kid getting into the arcade", "She's ten and keeps getting gutters, do you offer coaching?", "smallest shoe size for children", "We've got a newborn in tow this time, is there a changing table?"]
- fact: "Do I need a reservation? No, walk-ins are welcome whenever lanes are free."
  phrasing: "can we just show up"
  same: ["ok to drop in unannounced", "Spur of the moment idea and we haven't called ahead", "booking required?", "can we all just show up there", "We'd like to just show up"]
  other: ["can we just watch without playing", "We'll show up around seven, how long is the wait tonight", "booking cancellation fee?", "Haven't been since high school and I'm driving in, where do I park?"]
- fact: "The price of Shoe rental is $4.50."
  phrasing: "how much to borrow the footwear"
  same: ["what do you charge for a pair of those slippery soles", "I only have sneakers so I'll need yours. What's that add?", "loaner shoes cost", "how much is it to borrow your footwear", "I'd like to know how much it is to borrow the footwear"]
  other: ["how much to borrow a locker", "I'm a 15 wide. Does your footwear go that big?", "socks for sale", "My wrist's been weak since surgery, what's the lightest ball you've got?"]
- fact: "After 9 p.m. on Fridays and Saturdays, Thunder Alley admits only guests aged 21 and over."
  phrasing: "can my teenagers come late on a weekend night"
  same: ["are high schoolers let in at ten on a saturday evening", "adults only hours", "I'm 19 and my friends are going Friday at 11pm, will I get turned away", "could my teenagers come in late on weekend nights", "My teenagers would like to come late on a weekend night"]
  other: ["can my teenagers get a job there on weekends", "weekend closing hours", "I'm 25 and going late Friday, is there a cover charge", "My husband refuses to miss the playoffs, do you have TVs at the bar?"]
- fact: "May I bring my own food? Outside food and drink are not permitted, except for birthday cakes."
  phrasing: "ok if we carry in mcdonalds"
  same: ["can we walk in with takeout", "Grandma baked something with candles for his 8th and we'd like to serve it there", "byo snacks", "is it ok to carry mcdonalds in", "We'd like to carry in mcdonalds if that's ok"]
  other: ["ok if we carry in our own balls", "Grandma is vegetarian and we'd like to know what your grill has for her", "beer on tap", "The boys get bored between turns, do you have an arcade?"]
- fact: "The price of the Kids' party package is $22 per child."
  phrasing: "what would my son's birthday there run me"
  same: ["how much to throw my daughter's bday at your place", "Ten third graders, one celebration. What's the total?", "childrens party per head", "what will it run me to have my son's birthday there", "I'd like to know what my son's birthday there would run me"]
  other: ["what would my office holiday outing there run me", "Ten third graders for my son's birthday. How long do we get the room?", "balloons allowed", "Our PTA needs cash for a new playground, do you host fundraisers?"]
- fact: "A maximum of six players may share one lane."
  phrasing: "there's eight of us, do we have to split up"
  same: ["we're a group of nine, can we all bowl together", "people per lane", "How many names fit on a single scoreboard?", "do eight of us have to split up", "There's eight of us and we'd rather not split up"]
  other: ["there's eight of us, can we split the check", "minutes per game", "How do I fix a name on the scoreboard?", "My buddy uses a wheelchair and wants to come, is the building accessible?"]
- fact: "What is Cosmic Bowling? It is bowling under black lights with a DJ, every Saturday from 7 p.m."
  phrasing: "when's the glow in the dark thing"
  same: ["what night do you do the neon session", "Heard you sometimes kill the lights and crank the music, I want in", "disco bowl schedule", "when do you do the glow in the dark thing", "I'd like to know when the glow in the dark thing is"]
  other: ["when's the trivia thing", "Heard about the glow in the dark session, does it cost more than regular", "seniors league schedule", "My coworkers love belting out a tune, have you got karaoke?"]
- fact: "The price of Ball drilling is $45."
  phrasing: "how much to get finger holes put in"
  same: ["what do you charge to have the grip holes made", "Bought a blank Storm online and need it fitted to my hand. Cost?", "pro shop drill fee", "how much is it to have finger holes put in", "I'd like to know how much getting finger holes put in is"]
  other: ["how much to get scratches polished out", "Bought a blank online. Can you put the finger holes in while I wait?", "pro shop hours", "Tired of lugging my gear from home each week, can I rent a locker?"]
- fact: "Individuals can join a league without a team, and we will place them with other bowlers."
  phrasing: "i want to compete but don't know anybody"
  same: ["id like to play competitively but have no one to sign up with", "Just moved here. Could you match me with a squad that's a person short?", "solo league entry", "can i compete if i don't know anybody", "I'd like to compete but I don't know anybody yet"]
  other: ["i want to compete but don't know my average", "Just moved here. How many weeks does a season go?", "league prize money", "My hook has been a mess for years, does someone there give lessons?"]

# Hexley Hall Museum and Gardens, British
- fact: "Last admission to Hexley Hall is at 4pm, one hour before closing."
  phrasing: "how late can we turn up"
  same: ["what's the latest you'll let us through the gate", "We can't get there until half four, is it worth setting off?", "final entry time", "how late could we still turn up", "I'd like to know how late we can turn up"]
  other: ["how early can we turn up", "We're running late for our tearoom booking, will you hold the table?", "average visit time", "We don't drive any more, is there a bus from the station?"]
- fact: "Can I come back on the same ticket? Yes, your ticket gives free re-entry for 12 months."
  phrasing: "if we don't see it all do we pay again next time"
  same: ["would a second visit cost us if we run out of time", "We came in April and have still got the stubs, any good in September?", "admission doubles as annual pass", "do we pay again next time if we don't see it all", "We'd rather not pay again next time if we don't see it all"]
  other: ["if we don't want the house do we pay less", "We came in April and didn't see it all, is the east wing open yet?", "admission as a gift voucher", "My sister's just got engaged and adores the place, do you host weddings?"]
- fact: "The price of the Family ticket (two adults, three children) is £42."
  phrasing: "how much for me, my wife and our 3 kids"
  same: ["what's entry for mum, dad and three little ones", "Five of us, both parents plus the triplets. What's the damage?", "household bundle admission cost", "how much is it for my wife, me and our 3 kids", "I'd like to know how much it is for me, my wife and our 3 kids"]
  other: ["how much for me and my class of 30 kids", "Me, my wife and our 3 kids are coming. Is there enough to keep them busy?", "pensioner admission cost", "The boys get restless looking at paintings, is there a playground?"]
- fact: "Picnics are welcome on the South Lawn and in the orchard."
  phrasing: "can we bring our own sandwiches"
  same: ["alright to take a packed lunch", "We've a rug, a flask and some sausage rolls. Where should we settle?", "eat own food in grounds", "could we bring sandwiches of our own", "We'd like to bring our own sandwiches"]
  other: ["can we bring our own football", "We've forgotten lunch. What sandwiches does the tearoom do?", "pick apples in grounds", "Our old lurcher hates being left at home, is he allowed in the gardens?"]
- fact: "Are pushchairs allowed in the house? No, please leave them in the porch, where we lend baby carriers."
  phrasing: "can i wheel the buggy round indoors"
  same: ["is it ok to take a pram through the rooms", "stroller inside mansion", "She'll be asleep in the Bugaboo and I'd hate to lift her out to see the state apartments", "am i allowed to wheel our buggy round indoors", "I'd like to wheel the buggy round indoors"]
  other: ["can i wheel the buggy round the woodland paths", "mobility scooter inside mansion", "She'll need a bottle about noon and I'd love somewhere to warm it", "I'm a keen amateur with a new camera, is flash photography ok?"]
- fact: "The price of the Audio guide is £4."
  phrasing: "what do the talking handsets cost"
  same: ["how much for the headphones that tell you about each room", "I'd like the recorded commentary as I go round, what's the charge?", "listening tour fee", "what does a talking handset cost", "I'd like to know what the talking handsets cost"]
  other: ["what do the souvenir books cost", "I'd like a talking handset for my penfriend, does it speak French?", "curator led walk fee", "Mum's eyesight is going these days, are the labels in large print?"]
- fact: "The bluebell wood is usually at its best from late April to mid-May."
  phrasing: "when should i come for the carpet of blue flowers"
  same: ["what time of year are the blue blooms out under the trees", "Would June be too late for the bluebells?", "peak bluebell weeks", "when's best to come for the carpet of blue flowers", "I'd like to know when to come for the carpet of blue flowers"]
  other: ["when should i come for the roses", "How long a walk is it to the carpet of blue flowers?", "bluebell bulbs for sale", "Fell in love with a fern by your lake, does the shop sell plants?"]
- fact: "Do you accept National Trust cards? No, Hexley Hall is independently owned and NT members pay the standard rate."
  phrasing: "does my oak leaf membership get me in"
  same: ["is it free with my nt pass", "We've been life members of the Trust for years so I assume there's nothing to pay", "are you a national trust property", "will my oak leaf membership get me in free", "I'm hoping my oak leaf membership gets me in"]
  other: ["does my art fund membership get me in", "We live nearby and would like to know what your own membership costs", "are you a listed building", "I look after my disabled brother full time, is there a concession for carers?"]
- fact: "The price of a School visit is £5 per pupil."
  phrasing: "how much to bring my year 4 class"
  same: ["what do you charge for a primary trip", "I teach history and have 28 children to budget for", "educational group rate per head", "how much would it be to bring my year 4 class along", "I'd like to know how much it is to bring my year 4 class"]
  other: ["how much to bring my WI group", "I teach year 4 and need your risk assessment", "coach drop off point", "My daughter's sixteen and mad on history, do you offer work experience?"]
- fact: "Our curators cannot value or authenticate objects for members of the public."
  phrasing: "could someone tell me what my old vase is worth"
  same: ["can one of your experts put a figure on my antique clock", "Found a painting in Gran's loft and want to know if it's genuine", "appraisals", "can someone there tell me what an old vase is worth", "I'd like someone to tell me what my old vase is worth"]
  other: ["could someone tell me who made the big vase in the library", "Found a painting of the hall in Gran's loft and want to give it to you", "archive access", "Great-granny was a housemaid at the hall, do you still have the staff records?"]

# Redhawk Field, an American minor-league ballpark
- fact: "Only clear bags no larger than 12 by 12 inches may be brought into Redhawk Field."
  phrasing: "will security let my backpack through"
  same: ["can i get past the gate with a knapsack", "purse size rule", "I usually carry a big leather tote. Should it stay in the car?", "will security let me through with my backpack", "I'm hoping security will let my backpack through"]
  other: ["will security let my umbrella through", "metal detectors pacemaker", "I left my backpack under my seat last night. Has anyone turned it in?", "My nephew's praying to catch a foul, which section gives him the best shot?"]
- fact: "What if the game is rained out? Your ticket can be exchanged for any other regular-season home game."
  phrasing: "they called it for weather, am i out the money"
  same: ["it got scrubbed for a storm, are my seats worthless", "rain check policy", "We drove an hour, the tarp never came off and nobody threw a pitch. Can we come another night?", "am i out the money if they called it for weather", "They called it for weather and I don't want to be out the money"]
  other: ["they called my shift in so i can't come, am i out the money", "covered seating sections", "It's drizzling here. Has tonight been called for weather?", "I burn like a lobster by the third inning, which side gets the shade?"]
- fact: "The price of a Lawn ticket is $9."
  phrasing: "how much to sit on the grass"
  same: ["what's it cost to watch from the hill in the outfield", "We just want to spread a blanket on the berm. What do we pay each?", "lawn admission $", "how much is it to just sit on the grass", "I'd like to know how much it is to sit on the grass"]
  other: ["how much to sit behind home plate", "We want to sit on the grass. Are folding chairs allowed?", "parking lot $", "Our beagle goes everywhere with us, do you have a dog night?"]
- fact: "Gates open 90 minutes before first pitch."
  phrasing: "how early can we get inside"
  same: ["when do you start letting fans in", "It's a 7:05 game and we'll be there at six, will we be stuck outside?", "doors time", "how early are we able to get inside", "We'd like to know how early we can get inside"]
  other: ["how early can we get playoff tickets", "If we get inside early, where do players sign autographs?", "box office time", "Coming in from out of town and I hate circling, where's the closest lot?"]
- fact: "Is the ballpark cashless? Yes, all stands and shops take only cards and mobile payments."
  phrasing: "can i buy a hot dog with a twenty"
  same: ["will concessions accept paper money", "I was going to give my grandson some dollar bills for the team store", "plastic only?", "can i pay for a hot dog with a twenty", "I'd like to buy a hot dog with a twenty"]
  other: ["can i buy a hot dog from my seat", "I was going to get my grandson a hot dog, how much are they", "refillable cups?", "My girlfriend went vegan last spring, is there anything she can eat?"]
- fact: "The price of a Scoreboard message is $50."
  phrasing: "what's it cost to put happy birthday on the big screen"
  same: ["how much for a shout-out on the jumbotron", "I want my dad's name up in lights between innings. What do you charge?", "video board greeting fee", "what does it cost to get happy birthday on the big screen", "I'd like the cost of putting happy birthday on the big screen"]
  other: ["what's it cost to have the mascot sing happy birthday", "I ordered a happy birthday on the big screen. Which inning does it show?", "outfield wall advertising fee", "My daughter has an amazing voice, how does she audition for the anthem?"]
- fact: "Children 12 and under may run the bases after every Sunday home game."
  phrasing: "does my kid ever get to go on the field"
  same: ["is there a day little ones are let onto the diamond", "My six year old is dying to sprint from first to home like the pros", "kids base running when", "will my kid ever get a chance to go on the field", "My kid would love to get to go on the field"]
  other: ["does my kid ever get to meet the mascot", "My company is dying to rent the field for a softball day", "kids summer clinic when", "We missed the bobblehead giveaway last month, is another one planned?"]
- fact: "Can I leave and come back? No, there is no re-entry once your ticket has been scanned."
  phrasing: "could i pop out to my truck mid game"
  same: ["am i able to step out to the lot and return", "in and out privileges", "Left my jacket in the car and we're already in our seats. Will they stamp my hand?", "can i pop out to the truck in the middle of the game", "I'd like to pop out to my truck mid game"]
  other: ["could i tailgate at my truck pre game", "overnight parking privileges", "We're in our seats and the ones up front are empty. Can we move down mid game?", "I'm nursing a newborn and it gets loud, is there a quiet room?"]
- fact: "The price of a Luxury suite is $900 per game."
  phrasing: "how much for a private skybox"
  same: ["what do you charge for one of the glassed-in rooms upstairs", "Want to host clients in our own VIP box for a night. Ballpark figure?", "suite rental rate", "how much is one of the private skyboxes", "I'd like to know how much a private skybox is"]
  other: ["how much for a season pass", "Want to host clients in a private skybox. Does it come with food?", "picnic deck rental rate", "I own a hardware store in town, who handles sponsorships?"]
- fact: "Alcohol sales end after the seventh inning."
  phrasing: "when's last call"
  same: ["how late can i get a beer", "It's the top of the ninth and I'd love one more margarita", "booze cutoff", "when do you do last call", "I'd like to know when last call is"]
  other: ["when's the last train after the game", "It's my round, how many beers can I carry away at once", "family section no booze", "My father-in-law's a real hop snob, do you pour any local IPAs?"]
