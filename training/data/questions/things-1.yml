- entity: "Tarnwick Glide"
  answered:
    - ["I've saved up about a grand. Is that enough for a Tarnwick Glide?", "what's the damage for one of these bikes"]
    - ["My commute is 20 km each way with no hills. Will the Tarnwick Glide get me there and back?", "how many miles before it dies"]
    - ["can i do the nursery run with my 2 year old on the back of the tarnwick glide", "Where does the baby carrier attach?"]
    - ["Is the Tarnwick Glide a carbon bike?", "is it built from reused materials"]
    - ["Bought a Tarnwick Glide last month and it's due a tune-up. Will I be charged?", "deadline for the complimentary check-up"]
  unanswered: ["Can I pay for the Tarnwick Glide in instalments?", "how much is the second service", "I live in a flat with no socket downstairs. Does the Tarnwick Glide's battery come off?", "What frame sizes does it come in?", "how fast does the tarnwick glide go", "Are test rides possible?"]
- entity: "Brindle K2 kettle"
  answered:
    - ["how many mugs can i get out of the brindle k2", "Will it boil two litres in one go?"]
    - ["I drink green tea and boiling water ruins it. Can the Brindle K2 stop short of a boil?", "is the heat adjustable"]
    - ["Can I make a latte or cocoa straight in the Brindle K2 kettle?", "ok to pour semi-skimmed in it"]
    - ["The mesh in my Brindle K2 has gone all chalky. What should I do?", "any regular upkeep needed"]
    - ["brindle k2 user guide", "I threw the booklet out with the box. Have they got a copy somewhere?"]
  unanswered: ["How much does the Brindle K2 kettle weigh when empty?", "how long does it keep the water warm", "My kettle is two months old. Which descaler is safe for the Brindle K2?", "Is the manual available in German?", "how much is the brindle k2", "What's the warranty period?"]
- entity: "Ossery sofa"
  answered:
    - ["My alcove is two metres across. Will the Ossery sofa fit?", "how far does it stick out from the wall"]
    - ["The kids spilled juice on our Ossery. Can I stick the fabric in the machine?", "what temperature for laundering"]
    - ["who is the designer behind the ossery", "Is it a 1960s design?"]
    - ["ossery sofa lead time", "We move house in three months. If I order today, will the couch arrive by then?"]
    - ["Does the Ossery pull out for guests to sleep on?", "what size is the hidden mattress"]
  unanswered: ["What's the seat height on the Ossery sofa?", "which colours does the velvet come in", "We're on the third floor. Will they carry it upstairs?", "What else has the Ossery's designer made?", "how much is the ossery sofa", "What are the cushions filled with?"]
- entity: "Mistvale Oolong"
  answered:
    - ["Is Mistvale Oolong a high mountain tea?", "country of origin"]
    - ["I've only ever used teabags. How do I make Mistvale Oolong?", "should i pour boiling water on it"]
    - ["Can I get some Mistvale Oolong for under twenty euros?", "how much tea is in one tin"]
    - ["mistvale oolong tasting notes", "I don't like smoky teas. What's it like to drink?"]
    - ["Do I throw Mistvale Oolong away after one pot?", "is a second steep worth trying"]
  unanswered: ["Which farm grows Mistvale Oolong?", "how many grams per cup", "I get through a lot of tea. What does a kilo bag of Mistvale Oolong cost?", "What food does it go with?", "is mistvale oolong fair trade", "Do you ship to Canada?"]
- entity: "Caldrith Blue"
  answered:
    - ["is caldrith blue from cows or sheep", "My midwife told me to avoid raw dairy. Is it raw?"]
    - ["How old is Caldrith Blue by the time it's sold?", "do they age it for a whole year"]
    - ["My sister doesn't eat meat or slaughter products. Can I serve her Caldrith Blue?", "is the coagulant plant based"]
    - ["I unwrapped my Caldrith Blue a fortnight ago. Still OK?", "how soon do leftovers need eating"]
    - ["any prizes for caldrith blue", "Which show was the medal from?"]
  unanswered: ["What breed of sheep is behind Caldrith Blue?", "how much does a whole wheel weigh", "I'm buying early for Christmas. How long does Caldrith Blue keep unopened?", "Who did it beat at the fair?", "caldrith blue price per kilo", "Do you do gift hampers?"]
- entity: "Dunmere Twist"
  answered:
    - ["Is the Dunmere Twist vegan?", "My son can't have dairy. Is it safe for him?"]
    - ["I pass by at half six on my way to work. Will the Dunmere Twists be done by then?", "what time should i come for a warm one"]
    - ["how much is a dunmere twist", "Are they cheaper if I buy several?"]
    - ["I'm coeliac. Is there a special Dunmere Twist made for people like me?", "got a gf option"]
    - ["Who invented the Dunmere Twist?", "who is ilse varnow"]
  unanswered: ["How much sugar is in a Dunmere Twist?", "when is the last batch baked", "I love old recipes. What year was the Dunmere Twist first made?", "Are the eggs free range?", "can i get dunmere twists delivered", "How do I reheat it?"]
- entity: "Lanterns of Quorra"
  answered:
    - ["Does Lanterns of Quorra work for just me and my wife?", "my daughter is 12, is she old enough"]
    - ["We've got an hour before dinner. Can we squeeze in Lanterns of Quorra?", "is it a quick one"]
    - ["lanterns of quorra components list", "How big is the deck?"]
    - ["I don't own Lanterns of Quorra yet. Can I just buy the add-on and start with that?", "is night market standalone"]
    - ["The dog chewed a bit of our Lanterns of Quorra set. Can we get another?", "do they send out spares"]
  unanswered: ["Is Lanterns of Quorra cooperative or competitive?", "what kind of wood are the tokens", "We already own Lanterns of Quorra. What does Night Market add?", "How long do replacement pieces take to arrive?", "how much is lanterns of quorra", "Is it available in French?"]
- entity: "Pellam Parlour guitar"
  answered:
    - ["Which timbers go into the Pellam Parlour?", "is it spruce"]
    - ["I strum with my left. Is there a Pellam Parlour for me?", "southpaw surcharge"]
    - ["Do I need to buy a gig bag separately for the Pellam Parlour?", "does it come with something to carry it in"]
    - ["is the pellam parlour mass produced in china", "Which country do these guitars come from?"]
    - ["My insurer wants the ID number of my Pellam Parlour. Where do I look?", "what letters does the serial start with"]
  unanswered: ["What's the fretboard on the Pellam Parlour made of?", "how long is the wait for a left-handed one", "I'm off to Porto in May. Can I tour the Pellam Parlour workshop?", "Can I tell the year from its serial number?", "does the pellam parlour have a pickup", "Do you take trade-ins?"]
- entity: "Muddy Thumbs workshop"
  answered:
    - ["I'm only free at weekends. Does that work for Muddy Thumbs?", "what time does it finish"]
    - ["how much is muddy thumbs", "Are materials extra?"]
    - ["Do I take my bowl home the same night from Muddy Thumbs?", "I made a mug a year ago and forgot about it. Will they still have it?"]
    - ["I've never touched a wheel in my life. Is Muddy Thumbs for me?", "any prerequisites"]
    - ["Could twelve of us do the same Muddy Thumbs session?", "who's the instructor"]
  unanswered: ["Does Muddy Thumbs take a break over the summer?", "which glaze colours can i pick from", "I live quite far away. What would Muddy Thumbs charge to post my pots?", "Where did the teacher train?", "is muddy thumbs wheelchair accessible", "Is there anywhere to get a coffee there?"]
- entity: "Larkspan Gold membership"
  answered:
    - ["Is Larkspan Gold cheaper if I pay for twelve months up front?", "what are the dues"]
    - ["My mum is visiting on Christmas Day. Does she get in free with my Larkspan Gold?", "do they allow a plus one"]
    - ["I'm moving abroad. How do I get out of Larkspan Gold?", "can i end it today with immediate effect"]
    - ["could my flatmate use my larkspan gold pass while im away", "Is one card OK for the two of us to take turns with?"]
    - ["Does Larkspan Gold make my coffee cheaper?", "is there money off lunch there"]
  unanswered: ["Can I pay for Larkspan Gold by direct debit?", "how much is a second guest", "I signed up on Monday. When will my Larkspan Gold card arrive?", "What time does the café close?", "does larkspan gold include parking", "Do they have an app?"]
- entity: "Teodor Vance"
  answered:
    - ["is teodor vance new here", "Who's in charge of the watchmaking?"]
    - ["I can only come on a Friday. Will Teodor Vance be around?", "is he there at the weekend"]
    - ["My gran is from Warsaw and has no English. Could she talk to Teodor?", "does he know french"]
    - ["The screen on my Apple Watch is cracked. Is that a job for Teodor Vance?", "do you fix fitbits"]
    - ["teodor vance contact details", "Where do I write to schedule something?"]
  unanswered: ["Where did Teodor Vance work before 2009?", "when does he take lunch", "I inherited a grandfather clock. Does Teodor Vance repair those?", "How long is the wait for an appointment?", "how old is teodor vance", "Can I pay by card?"]
- entity: "Fernhollow Campsite"
  answered:
    - ["We're bringing a campervan. Can we plug in at Fernhollow?", "how many tents is there room for"]
    - ["can we toast marshmallows over open flames at fernhollow", "Are bonfires banned?"]
    - ["Could we stay at Fernhollow Campsite in February half term?", "when do they shut for winter"]
    - ["Do I need change to have a wash at Fernhollow?", "how much is a shower"]
    - ["What's the nearest town to Fernhollow Campsite?", "We'll be on foot from Askerby. Is it far?"]
  unanswered: ["How many amps are the hook-ups at Fernhollow?", "do they sell firewood", "I've got long hair. How many minutes does a shower token last at Fernhollow Campsite?", "Which bus goes from Askerby?", "are dogs allowed at fernhollow", "Is there wifi?"]
- entity: "Grauzahn run"
  answered:
    - ["how much height do you lose on the grauzahn", "What's the distance from top to bottom?"]
    - ["My boyfriend has had two lessons. Should I take him down the Grauzahn?", "is it a blue"]
    - ["Which lift do I take for the Grauzahn run?", "do i have to hike to the start"]
    - ["There's a gale forecast tomorrow. Will the Grauzahn be open?", "will 80 km/h gusts stop us skiing"]
    - ["can you ski the grauzahn after dark", "I finish work late on Friday. Could I still get on it at nine?"]
  unanswered: ["How wide is the Grauzahn run?", "how long is the chairlift ride", "I've bought a day pass. Do I get a refund if wind closes the Grauzahn?", "Does it cost extra under the floodlights?", "who named the grauzahn run", "Where can I hire a helmet?"]
- entity: "Amity Rourke"
  answered:
    - ["Who built the Amity Rourke?", "is she victorian"]
    - ["Was the Amity Rourke a warship?", "how many sailors were aboard"]
    - ["My dad is a wheelchair user. Will he miss any of the Amity Rourke?", "is there step-free access downstairs"]
    - ["Has the carving on the Amity Rourke's bow been there from the start?", "I heard the statue at the front is a copy. Why?"]
    - ["how high up does the amity rourke's rigging go", "How far would a sailor climb to reach the very top?"]
  unanswered: ["When was the Amity Rourke retired?", "how long did she take to sail from australia", "I noticed the Amity Rourke's figurehead. Who is it meant to be?", "What wood is the main mast?", "how much are tickets for the amity rourke", "Is there an audio guide?"]
- entity: "Halden Skylark"
  answered:
    - ["Who was the Halden Skylark's test pilot?", "is it from before the second world war"]
    - ["was the halden skylark quick", "What could this plane do flat out?"]
    - ["Is there any wood in the Halden Skylark?", "wing material"]
    - ["Is the Halden Skylark rare?", "I've never seen another. Is it the last one in the world?"]
    - ["We're coming on Tuesday. Can the kids climb into the Halden Skylark?", "which day can you get behind the controls"]
  unanswered: ["Where did the Halden Skylark's first flight take off from?", "what was its cruising speed", "I'm building a model. What's the Halden Skylark's wingspan?", "How do I become a volunteer?", "what engine did the halden skylark have", "Do you sell postcards?"]
- entity: "Skerrow ichthyosaur"
  answered:
    - ["Is the Skerrow ichthyosaur from the Jurassic?", "how ancient are these bones"]
    - ["Did a professional scientist find the Skerrow ichthyosaur?", "what year did it turn up"]
    - ["skerrow ichthyosaur length", "My son wants to know. Was it as long as a car?"]
    - ["Was the Skerrow ichthyosaur a plant eater?", "any stomach contents"]
    - ["The Skerrow ichthyosaur looks like a dolphin. Was it a mammal?", "did this animal live on land or in the sea"]
  unanswered: ["How old was the Skerrow ichthyosaur when it died?", "was the postman paid for the find", "It looks huge. How heavy was the Skerrow ichthyosaur in life?", "What hunted it?", "which gallery is the skerrow ichthyosaur in", "Are photos allowed?"]
- entity: "Valdora Geode"
  answered:
    - ["Is the Valdora Geode taller than me?", "could two people lift it"]
    - ["What makes the Valdora Geode violet?", "which element causes that shade"]
    - ["what country is the valdora geode from", "Was this rock mined locally?"]
    - ["My toddler grabs everything. Is the Valdora Geode hands-on?", "are selfies ok"]
    - ["I'm at the entrance. Which way to the Valdora Geode?", "is it on the ground floor"]
  unanswered: ["How wide is the Valdora Geode?", "will its colour fade in sunlight", "I read it came from Uruguay. What year was the Valdora Geode found?", "What else is in Gallery 7?", "who owns the valdora geode", "When does the museum close?"]
- entity: "Orlen 150 telescope"
  answered:
    - ["orlen 150 aperture", "What f-ratio is it?"]
    - ["What's in the box with the Orlen 150?", "does it have legs to stand on"]
    - ["There's a solar eclipse next month. Can I watch through my Orlen 150?", "is viewing sunspots safe"]
    - ["Is the Orlen 150 any good for planets?", "My daughter loves Saturn. Would she make out any detail?"]
    - ["how much is the orlen 150", "Any discount for stargazing societies?"]
  unanswered: ["What coating is on the Orlen 150's mirror?", "what sizes are the two eyepieces", "I'm into deep sky objects. Can the Orlen 150 show the Whirlpool Galaxy?", "Which astronomy club is nearest to me?", "where is the orlen 150 made", "How long is its warranty?"]
- entity: "The Salt Cartographer"
  answered:
    - ["the salt cartographer author", "How many books had she published before it?"]
    - ["I like historical fiction. Is The Salt Cartographer my sort of thing?", "where does the action take place"]
    - ["Is The Salt Cartographer a thick book?", "is it under 300 pages"]
    - ["I've got a long drive coming up. Is there a spoken version of The Salt Cartographer?", "does the author do the recording herself"]
    - ["Can I get autographed Salt Cartographers for my whole book club?", "is there a cap on signed ones"]
  unanswered: ["What was Imogen Thrale's book before The Salt Cartographer called?", "what's the mapmaker's name", "My eyes aren't great. Does The Salt Cartographer come in large print?", "How much is a signed copy?", "has the salt cartographer won any prizes", "Are they making a film of it?"]
- entity: "Winter at Marlow Pike"
  answered:
    - ["If Winter at Marlow Pike starts at seven, when will we be out?", "running time"]
    - ["My son is 13. Can he see Winter at Marlow Pike?", "is it family friendly"]
    - ["who directed winter at marlow pike", "The scenery was stunning. What country was that?"]
    - ["I'm hard of hearing. Is there a Winter at Marlow Pike showing for me?", "which day has the words on screen"]
    - ["Is it worth staying seated once Winter at Marlow Pike ends?", "any post-credit stinger"]
  unanswered: ["How long are the trailers before Winter at Marlow Pike?", "what is it rated in america", "My aunt is blind. When is Winter at Marlow Pike audio described?", "What's the song over the credits?", "is winter at marlow pike based on a book", "Can I bring my own snacks?"]
