- entity: "Norrby Storm jacket"
  called: "the Norrby Storm jacket"
  remarks: ["i got soaked walking home yesterday", "The Norrby Storm jacket looks really smart."]
  unanswered: ["does the hood come off", "Which colours does the Norrby Storm jacket come in?", "How long do zip repairs take?", "what chest measurement is a medium"]
  facts:
    - fact: "The Norrby Storm jacket comes in sizes XS to 3XL."
      asked: [["do you do it in 3XL", "Yes, the Norrby Storm jacket comes in sizes XS to 3XL."], ["What's the smallest Norrby Storm jacket?", "The sizes start at XS and go up to 3XL."]]
      question: "What size do you usually wear?"
      directive: "Choose your size from XS to 3XL."
    - fact: "The hood rolls away into the collar."
      asked: [["Can I tuck the hood in?", "Yes, you can roll the hood away into the collar."], ["where does the hood go", "It rolls away into the collar."]]
      question: "Do you like having a hood?"
      directive: "Try rolling the hood away into the collar."
    - fact: "The Norrby Storm jacket should not be tumble dried or ironed."
      asked: [["Can the Norrby Storm jacket go in the dryer?", "No, you shouldn't tumble dry or iron it."], ["What iron setting should I use?", "The Norrby Storm jacket shouldn't be ironed or tumble dried."]]
      question: "How do you usually dry your clothes?"
      directive: "Please don't tumble dry or iron the Norrby Storm jacket."
    - fact: "Broken zips are repaired free for five years with proof of purchase."
      asked: [["my zip broke will you fix it", "We repair broken zips free for five years, with proof of purchase."], ["What does a zip repair cost?", "With proof of purchase, broken zips are repaired free for five years."]]
      question: "Are you having trouble with a zip?"
      directive: "Keep your proof of purchase to have broken zips repaired free for five years."
    - fact: "The Norrby Storm jacket costs 1,899 kr and is made of recycled nylon."
      asked: [["how much is the norrby storm", "It costs 1,899 kr, and it's made of recycled nylon."], ["What's the material?", "The Norrby Storm jacket is made of recycled nylon and costs 1,899 kr."]]
      question: "Do you look for recycled fabrics?"
      directive: "Consider the Norrby Storm jacket, made of recycled nylon, at 1,899 kr."

- entity: "Tumbo robot"
  called: "the Tumbo robot"
  remarks: ["my nephew would love this", "The Tumbo robot is adorable."]
  unanswered: ["How long do the batteries last?", "can the tumbo robot talk", "Does the app show adverts?", "what does it cost"]
  facts:
    - fact: "The Tumbo robot is not suitable for children under 3 because of small parts."
      asked: [["is it ok for a two year old", "No, the Tumbo robot isn't suitable for children under 3 because of small parts."], ["Why does the Tumbo robot have an age warning?", "Because of small parts, it isn't suitable for children under 3."]]
      question: "How old is the child you have in mind?"
      directive: "Keep the Tumbo robot away from children under 3 because of small parts."
    - fact: "It needs four AA batteries, which are sold separately."
      asked: [["Are there batteries in the box?", "No, the four AA batteries it needs are sold separately."], ["what powers the tumbo robot", "It needs four AA batteries, which are sold separately."]]
      question: "Do you have AA batteries at home?"
      directive: "Remember to get four AA batteries, as they're sold separately."
    - fact: "The Tumbo robot can remember a sequence of up to 40 moves."
      asked: [["How many steps can I program?", "The Tumbo robot can remember a sequence of up to 40 moves."], ["Can Tumbo store a routine?", "Yes, it can remember a sequence of up to 40 moves."]]
      question: "What moves would you teach it first?"
      directive: "Try giving the Tumbo robot a sequence of up to 40 moves."
    - fact: "The companion app is free. It can be downloaded from play.tumbo.example."
      asked: [["where do i get the app", "You can download the free companion app from play.tumbo.example."], ["Do I have to pay for the app?", "No, the companion app is free, and you can download it from play.tumbo.example."]]
      question: "Do you think you'd use the app?"
      directive: "Download the free companion app from play.tumbo.example."
    - fact: "Holding the green button for 5 seconds resets the Tumbo robot."
      asked: [["how do i wipe it and start over", "You can reset the Tumbo robot by holding the green button for 5 seconds."], ["Is there a way to reset Tumbo?", "Yes, holding the green button for 5 seconds resets it."]]
      question: "Does yours need a reset?"
      directive: "Hold the green button for 5 seconds to reset the Tumbo robot."

- entity: "Velmo Quiet dishwasher"
  called: "the Velmo Quiet dishwasher"
  remarks: ["im so tired of washing up by hand", "The Velmo Quiet dishwasher gets good reviews."]
  unanswered: ["how much electricity does the eco cycle use", "How much is installation?", "Which tablets work best in the Velmo Quiet?", "Can I extend the warranty?"]
  facts:
    - fact: "The Velmo Quiet dishwasher runs at 39 decibels."
      asked: [["How loud is the Velmo Quiet?", "It runs at 39 decibels."], ["tell me the noise level", "The Velmo Quiet dishwasher runs at 39 decibels."]]
      question: "Is noise a concern in your kitchen?"
      directive: "Bear in mind that the Velmo Quiet dishwasher runs at 39 decibels."
    - fact: "The eco cycle uses 9 litres of water and takes 3 hours."
      asked: [["how much water does eco mode need", "The eco cycle uses 9 litres of water, and it takes 3 hours."], ["Is the eco wash done in an hour?", "No, the eco cycle takes 3 hours and uses 9 litres of water."]]
      question: "Are you trying to save water?"
      directive: "Try the eco cycle, which uses 9 litres of water and takes 3 hours."
    - fact: "Installation is not included in the price of the Velmo Quiet dishwasher."
      asked: [["So fitting is part of the price, right?", "No, installation isn't included in the price of the Velmo Quiet dishwasher."], ["does the velmo quiet price cover plumbing it in", "No, its price doesn't include installation."]]
      question: "Are you planning to install it yourself?"
      directive: "Remember that installation isn't included in the price."
    - fact: "Error code E24 means that the drain hose is blocked."
      asked: [["its showing E24 whats wrong", "Error code E24 means your drain hose is blocked."], ["Which code shows for a clogged hose?", "A blocked drain hose shows as error code E24."]]
      question: "Are you seeing E24 on your machine?"
      directive: "Check the drain hose for a blockage if you see error code E24."
    - fact: "The Velmo Quiet dishwasher has a 5-year warranty if it is registered within 28 days."
      asked: [["Is the Velmo Quiet guaranteed?", "It has a 5-year warranty if you register it within 28 days."], ["How long am I covered for?", "If you register within 28 days, the Velmo Quiet dishwasher has a 5-year warranty."]]
      question: "Have you registered yours yet?"
      directive: "Be sure to register within 28 days for the 5-year warranty."

- entity: "Pocketleaf reader"
  called: "the Pocketleaf reader"
  remarks: ["my bookshelves are overflowing", "The Pocketleaf reader feels nice and light."]
  unanswered: ["can i add a memory card", "How long does the Pocketleaf reader take to charge?", "Is the screen scratch resistant?", "do you sell covers"]
  facts:
    - fact: "The Pocketleaf reader has a 7-inch screen and weighs 185 g."
      asked: [["How large is the display?", "The Pocketleaf reader has a 7-inch screen, and it weighs 185 g."], ["how heavy is the pocketleaf", "It weighs 185 g and has a 7-inch screen."]]
      question: "Do you often read on the move?"
      directive: "Have a look at the Pocketleaf reader, which has a 7-inch screen and weighs 185 g."
    - fact: "One charge lasts up to six weeks with the light turned off."
      asked: [["hows the battery life", "You get up to six weeks from one charge with the light turned off."], ["Will it last through my holiday?", "With the light turned off, one charge lasts up to six weeks."]]
      question: "Do you usually read with the light on?"
      directive: "Turn the light off to get up to six weeks from one charge."
    - fact: "The Pocketleaf reader cannot play audiobooks or music."
      asked: [["Can I listen to books on the Pocketleaf?", "No, it can't play audiobooks or music."], ["how do i put songs on it", "I'm afraid the Pocketleaf reader can't play music or audiobooks."]]
      question: "Is listening important to you?"
      directive: "Keep in mind that the Pocketleaf reader can't play audiobooks or music."
    - fact: "The 16 GB of storage holds around 9,000 books."
      asked: [["How many novels fit on it?", "You can fit around 9,000 books in the 16 GB of storage."], ["Is there room for a few hundred books?", "Yes, the 16 GB of storage holds around 9,000 books."]]
      question: "How big is your book collection?"
      directive: "Fill the 16 GB of storage with around 9,000 books."
    - fact: "The Pocketleaf reader costs ¥18,900 and comes in black or sage."
      asked: [["whats the price", "The Pocketleaf reader costs ¥18,900, and it comes in black or sage."], ["Can I get the Pocketleaf in pink?", "No, it comes in black or sage, and it costs ¥18,900."]]
      question: "Do you prefer black or sage?"
      directive: "Pick black or sage for your Pocketleaf reader, which costs ¥18,900."

- entity: "Ashgill desk"
  called: "the Ashgill desk"
  remarks: ["i work from home three days a week", "The Ashgill desk is a bit plain for my taste."]
  unanswered: ["how wide is the ashgill desk", "Where is the bamboo grown?", "Can you assemble it for me?", "is the motor noisy"]
  facts:
    - fact: "The Ashgill desk adjusts in height from 65 cm to 128 cm."
      asked: [["How high does the Ashgill desk go?", "It goes up to 128 cm, adjusting in height from 65 cm."], ["can i raise and lower it", "Yes, you can adjust the Ashgill desk in height from 65 cm to 128 cm."]]
      question: "Do you like to stand while you work?"
      directive: "Adjust the Ashgill desk to your height, from 65 cm to 128 cm."
    - fact: "The top is solid bamboo with an oiled finish."
      asked: [["is the surface veneer", "No, the top is solid bamboo with an oiled finish."], ["What's the desktop made from?", "It's solid bamboo, with an oiled finish."]]
      question: "Do you like the look of bamboo?"
      directive: "Take a look at the solid bamboo top with its oiled finish."
    - fact: "Assembly takes two people about 40 minutes. All tools are supplied."
      asked: [["How long does it take to put together?", "It takes two people about 40 minutes to assemble, and all tools are supplied."], ["do i need my own screwdriver", "No, all tools are supplied, and assembly takes two people about 40 minutes."]]
      question: "Do you have someone to help you build it?"
      directive: "Allow about 40 minutes for two people to assemble it with the supplied tools."
    - fact: "The Ashgill desk supports loads of up to 80 kg."
      asked: [["What's the weight limit?", "The Ashgill desk supports loads of up to 80 kg."], ["Will the Ashgill desk hold 20 kg of equipment?", "Yes, it supports loads of up to 80 kg."]]
      question: "What are you planning to put on it?"
      directive: "Make sure the load on the Ashgill desk doesn't go over 80 kg."
    - fact: "The Ashgill desk can be returned within 60 days, unless it was cut to a custom size."
      asked: [["can i send it back", "You can return the Ashgill desk within 60 days, unless it was cut to a custom size."], ["What if I change my mind about the Ashgill desk?", "Unless it was cut to a custom size, you can return it within 60 days."]]
      question: "Are you considering a custom size?"
      directive: "Remember that you can return it within 60 days, unless it was cut to a custom size."

- entity: "Ember Chai"
  called: "Ember Chai"
  remarks: ["this reminds me of winter evenings", "Ember Chai is a little spicy for me."]
  unanswered: ["Where does the cardamom come from?", "how much is a pack of ember chai", "Can I drink it iced?", "how long does it keep"]
  facts:
    - fact: "Ember Chai is a blend of rooibos, cinnamon, ginger and cardamom."
      asked: [["whats in ember chai", "It's a blend of rooibos, cinnamon, ginger and cardamom."], ["Does it have ginger?", "Yes, Ember Chai blends ginger with rooibos, cinnamon and cardamom."]]
      question: "Do you enjoy spiced drinks?"
      directive: "Try Ember Chai, a blend of rooibos, cinnamon, ginger and cardamom."
    - fact: "Ember Chai contains no caffeine."
      asked: [["Is Ember Chai caffeinated?", "No, it contains no caffeine."], ["how much caffeine per cup", "There's no caffeine in Ember Chai."]]
      question: "Are you cutting down on caffeine?"
      directive: "Choose Ember Chai if you want a drink with no caffeine."
    - fact: "It tastes best simmered in milk for 6 minutes."
      asked: [["How should I make it?", "It tastes best if you simmer it in milk for 6 minutes."], ["Is it good with milk?", "Yes, it tastes best simmered in milk for 6 minutes."]]
      question: "Do you take milk in your tea?"
      directive: "Simmer it in milk for 6 minutes for the best taste."
    - fact: "Each pack holds 24 compostable bags."
      asked: [["how many teabags do i get", "You get 24 compostable bags in each pack."], ["Can the bags go on the compost heap?", "The 24 bags in each pack are compostable."]]
      question: "Do you compost at home?"
      directive: "Remember that the 24 bags in each pack are compostable."
    - fact: "Ember Chai is sold only from October to February."
      asked: [["can i buy it in july", "No, we only sell Ember Chai from October to February."], ["When is Ember Chai in stock?", "It's sold only from October to February."]]
      question: "Are you thinking of stocking up?"
      directive: "Be sure to buy Ember Chai between October and February, the only time it's sold."

- entity: "Little Wennet"
  called: "Little Wennet"
  remarks: ["i never thought i liked goats cheese", "Little Wennet is lovely on toast."]
  unanswered: ["is little wennet pasteurised", "What kind of wood is the ash from?", "Does the dairy do tours?", "how much salt is in it"]
  facts:
    - fact: "Little Wennet is a soft goat's cheese made at Wennet Bridge Dairy."
      asked: [["Who produces Little Wennet?", "Wennet Bridge Dairy makes this soft goat's cheese."], ["is it a hard cheese", "No, Little Wennet is a soft goat's cheese, made at Wennet Bridge Dairy."]]
      question: "Are you fond of goat's cheese?"
      directive: "Try Little Wennet, a soft goat's cheese made at Wennet Bridge Dairy."
    - fact: "The grey rind is coated in ash and is safe to eat."
      asked: [["can you eat the outside", "Yes, the grey rind is safe to eat, and it's coated in ash."], ["What's that grey stuff on it?", "That's the rind, which is coated in ash and safe to eat."]]
      question: "Do you usually eat the rind?"
      directive: "Feel free to eat the grey rind, which is coated in ash."
    - fact: "A 150 g round of Little Wennet costs £6.80."
      asked: [["How much does one cost?", "A 150 g round of Little Wennet is £6.80."], ["What size is a Little Wennet?", "It's a 150 g round, which costs £6.80."]]
      question: "How many people are you buying for?"
      directive: "Pick up a 150 g round of Little Wennet for £6.80."
    - fact: "The cheese pairs well with honey and walnuts."
      asked: [["what should i serve it with", "You could serve it with honey and walnuts, which pair well with the cheese."], ["Is Little Wennet nice with honey?", "Yes, it pairs well with honey and walnuts."]]
      question: "Do you like honey with your cheese?"
      directive: "Try pairing the cheese with honey and walnuts."
    - fact: "Little Wennet cannot be shipped outside the UK."
      asked: [["Can you post Little Wennet to France?", "No, we can't ship it outside the UK."], ["how much is overseas postage", "I'm afraid Little Wennet can't be shipped outside the UK."]]
      question: "Where were you hoping to send it?"
      directive: "Please note that Little Wennet can't be shipped outside the UK."

- entity: "Old Tollen rye"
  called: "the Old Tollen rye"
  remarks: ["nothing beats fresh bread", "The Old Tollen rye is quite dense."]
  unanswered: ["Can I buy some of the starter?", "how much does the old tollen rye cost", "Which mill is the flour from?", "does it freeze well"]
  facts:
    - fact: "The Old Tollen rye is raised with a starter that dates from 1968."
      asked: [["how old is your starter", "Our starter for the Old Tollen rye dates from 1968."], ["What makes the Old Tollen rye rise?", "It's raised with a starter that dates from 1968."]]
      question: "Have you ever kept a starter yourself?"
      directive: "Try the Old Tollen rye, raised with a starter that dates from 1968."
    - fact: "The loaf contains rye flour, caraway and sesame. It has no dairy or eggs."
      asked: [["Is there any milk in it?", "No, the loaf has no dairy or eggs, and it contains rye flour, caraway and sesame."], ["im allergic to sesame is there any", "Yes, the loaf contains sesame, along with rye flour and caraway, but no dairy or eggs."]]
      question: "Do you have any allergies to think about?"
      directive: "Please note that the loaf contains rye flour, caraway and sesame, but no dairy or eggs."
    - fact: "The Old Tollen rye is baked only on Wednesdays and Fridays."
      asked: [["Do you make the Old Tollen rye every day?", "No, we only bake it on Wednesdays and Fridays."], ["Which days is it made?", "The Old Tollen rye is baked only on Wednesdays and Fridays."]]
      question: "Would Wednesday or Friday suit you better?"
      directive: "Come on a Wednesday or Friday, the only days the Old Tollen rye is baked."
    - fact: "Wrapped in a cloth, the loaf stays fresh for a week."
      asked: [["how soon does it go stale", "It stays fresh for a week if you wrap it in a cloth."], ["What's a good way to store it?", "You can wrap the loaf in a cloth, and it stays fresh for a week."]]
      question: "How do you usually store your bread?"
      directive: "Wrap the loaf in a cloth to keep it fresh for a week."
    - fact: "The Old Tollen rye can be reserved by calling 01632 960417 before noon."
      asked: [["Can you put one aside for me?", "You can reserve the Old Tollen rye by calling 01632 960417 before noon."], ["what number do i ring to reserve the old tollen rye", "You can call 01632 960417 before noon to reserve it."]]
      question: "Are you thinking of reserving a loaf?"
      directive: "Call 01632 960417 before noon to reserve the Old Tollen rye."

- entity: "Badger Bluff"
  called: "Badger Bluff"
  remarks: ["my brother always cheats at card games", "Badger Bluff had us all laughing."]
  unanswered: ["how long does a round last", "Is there a Spanish edition of Badger Bluff?", "How many acorn cards are there?", "what other games did the sisters make"]
  facts:
    - fact: "The winner of Badger Bluff is the first player to collect 12 acorns."
      asked: [["How do you win Badger Bluff?", "You win by being the first player to collect 12 acorns."], ["how many acorns do i need", "You need to be the first to collect 12 acorns to win Badger Bluff."]]
      question: "Are you a competitive player?"
      directive: "Be the first to collect 12 acorns to win Badger Bluff."
    - fact: "No reading is needed, as the cards use only pictures."
      asked: [["can a kid who cant read play", "Yes, the cards use only pictures, so no reading is needed."], ["Is there much text on the cards?", "No, the cards use only pictures, so you don't need to read."]]
      question: "Will you be playing with young children?"
      directive: "Just follow the pictures on the cards, as no reading is needed."
    - fact: "Badger Bluff was invented by sisters Nell and Petra Oakhurst during a power cut."
      asked: [["Who thought it up?", "Sisters Nell and Petra Oakhurst invented Badger Bluff during a power cut."], ["whats the story behind badger bluff", "It was invented during a power cut by sisters Nell and Petra Oakhurst."]]
      question: "Have you ever made up a game?"
      directive: "Try Badger Bluff, which sisters Nell and Petra Oakhurst invented during a power cut."
    - fact: "Badger Bluff has no solo mode and needs at least three players."
      asked: [["Can I play Badger Bluff alone?", "No, it has no solo mode and needs at least three players."], ["What's the smallest group that works?", "You need at least three players, and Badger Bluff has no solo mode."]]
      question: "How many of you will be playing?"
      directive: "Make sure you have at least three players, as there's no solo mode."
    - fact: "The travel edition comes in a tin and costs €9."
      asked: [["is there a version for trips", "Yes, there's a travel edition that comes in a tin and costs €9."], ["How much is the one in the tin?", "That's the travel edition, which costs €9."]]
      question: "Do you take games with you when you travel?"
      directive: "Have a look at the travel edition, which comes in a tin and costs €9."

- entity: "Sorrel 88 piano"
  called: "the Sorrel 88 piano"
  remarks: ["ive been meaning to learn for years", "The Sorrel 88 piano sounds very realistic."]
  unanswered: ["are headphones included", "How much does the stand cost?", "Can the Sorrel 88 run on batteries?", "how powerful are the speakers"]
  facts:
    - fact: "The Sorrel 88 piano has 88 weighted keys and 12 built-in sounds."
      asked: [["Are the keys weighted on the Sorrel 88?", "Yes, it has 88 weighted keys, along with 12 built-in sounds."], ["how many voices does it have", "The Sorrel 88 piano has 12 built-in sounds and 88 weighted keys."]]
      question: "Have you played on weighted keys before?"
      directive: "Try out the 88 weighted keys and 12 built-in sounds."
    - fact: "There are two headphone sockets on the front panel."
      asked: [["can i plug in headphones", "Yes, there are two headphone sockets on the front panel."], ["Where's the headphone jack?", "You'll find two headphone sockets on the front panel."]]
      question: "Do you like to practise with headphones?"
      directive: "Look for the two headphone sockets on the front panel."
    - fact: "The Sorrel 88 piano never needs tuning."
      asked: [["How often must I get it tuned?", "You never need to tune the Sorrel 88 piano."], ["Will I need a tuner for the Sorrel 88?", "No, it never needs tuning."]]
      question: "Is easy upkeep important to you?"
      directive: "Don't worry about tuning, as the Sorrel 88 piano never needs it."
    - fact: "The Sorrel 88 piano can be rented for $35 a month, with a minimum of three months."
      asked: [["can i hire the sorrel 88", "Yes, you can rent it for $35 a month, with a minimum of three months."], ["Could I rent it for just one week?", "No, there's a minimum of three months, at $35 a month."]]
      question: "Would you rather rent or buy?"
      directive: "Consider renting it for $35 a month, with a minimum of three months."
    - fact: "It weighs 11.5 kg without the stand."
      asked: [["how heavy is it to carry", "Without the stand, it weighs 11.5 kg."], ["Tell me the weight of the Sorrel 88.", "It weighs 11.5 kg without the stand."]]
      question: "Will you be moving it around much?"
      directive: "Be ready to lift 11.5 kg without the stand."

- entity: "Firstlight Tango class"
  called: "the Firstlight Tango class"
  remarks: ["i have two left feet", "The Firstlight Tango class was the highlight of my week."]
  unanswered: ["What time does Firstlight Tango start?", "can i buy shoes there", "Is there a class after the beginners course?", "is there parking at the hall"]
  facts:
    - fact: "The Firstlight Tango class meets in Corliss Hall, above the library."
      asked: [["where is firstlight tango held", "It meets in Corliss Hall, above the library."], ["Is it near the library?", "Yes, the Firstlight Tango class meets above the library, in Corliss Hall."]]
      question: "Do you know Corliss Hall?"
      directive: "Head to Corliss Hall, above the library, for the Firstlight Tango class."
    - fact: "Dancers do not need to bring a partner."
      asked: [["Can I come on my own?", "Yes, you don't need to bring a partner."], ["do i need someone to dance with", "No, you don't need to bring a partner."]]
      question: "Are you thinking of coming on your own?"
      directive: "Feel free to come without a partner."
    - fact: "The first Firstlight Tango class is free. After that, each one costs €12."
      asked: [["So Firstlight Tango is always free, right?", "No, the first class is free, and after that each one costs €12."], ["What do you charge per lesson?", "Your first Firstlight Tango class is free, and each one after that costs €12."]]
      question: "Are you tempted to try a first class?"
      directive: "Try your first class free, then pay €12 for each one after that."
    - fact: "Smooth-soled shoes are recommended."
      asked: [["what should i wear on my feet", "We recommend smooth-soled shoes."], ["Any advice on footwear?", "Yes, smooth-soled shoes are recommended."]]
      question: "Do you own any smooth-soled shoes?"
      directive: "You should wear smooth-soled shoes."
    - fact: "The next Firstlight Tango term starts on 14 January and lasts ten weeks."
      asked: [["When does the new term begin?", "The next Firstlight Tango term starts on 14 January and lasts ten weeks."], ["how many weeks is the next firstlight tango term", "It lasts ten weeks, starting on 14 January."]]
      question: "Does a January start suit you?"
      directive: "Put 14 January in your diary for the start of the ten-week term."

- entity: "Red Anvil course"
  called: "the Red Anvil course"
  remarks: ["i love making things with my hands", "The Red Anvil course sounds exhausting."]
  unanswered: ["how hot does the forge get", "Can I make a sword on the Red Anvil course?", "Where can I buy lunch nearby?", "do you sell gift vouchers"]
  facts:
    - fact: "Students on the Red Anvil course forge a bottle opener and a coat hook to take home."
      asked: [["What will I make on the Red Anvil course?", "You'll forge a bottle opener and a coat hook to take home."], ["do i get to keep anything", "Yes, you forge a bottle opener and a coat hook to take home."]]
      question: "Have you ever forged anything before?"
      directive: "Come and forge a bottle opener and a coat hook to take home."
    - fact: "The minimum age is 16, and under-18s need a parent's signature."
      asked: [["Can my 12-year-old take part?", "No, the minimum age is 16, and under-18s need a parent's signature."], ["how old do you have to be", "You need to be at least 16, and under-18s need a parent's signature."]]
      question: "Is anyone in your group under 18?"
      directive: "Remember that the minimum age is 16 and under-18s need a parent's signature."
    - fact: "Lunch is not provided on the Red Anvil course."
      asked: [["will you feed us at midday", "No, we don't provide lunch on the Red Anvil course."], ["What's for lunch at Red Anvil?", "I'm afraid lunch isn't provided on the course."]]
      question: "Have you thought about what to do for lunch?"
      directive: "Make your own lunch plans, as it isn't provided on the Red Anvil course."
    - fact: "Goggles, gloves and leather aprons are supplied."
      asked: [["Must I bring my own eye protection?", "No, we supply goggles, as well as gloves and leather aprons."], ["What safety gear do I get?", "You get goggles, gloves and a leather apron."]]
      question: "Have you used gear like that before?"
      directive: "Make use of the goggles, gloves and leather aprons supplied."
    - fact: "The Red Anvil course costs A$240, refundable up to 14 days before the start."
      asked: [["how much is the red anvil course", "It costs A$240, which is refundable up to 14 days before the start."], ["Can I get my money back if I drop out?", "The A$240 is refundable up to 14 days before the Red Anvil course starts."]]
      question: "Are your dates fairly settled?"
      directive: "Keep in mind that the A$240 is refundable up to 14 days before the start."

- entity: "Inkwell Circle"
  called: "the Inkwell Circle"
  remarks: ["i buy far too many books", "The Inkwell Circle made a great birthday present."]
  unanswered: ["Do points ever expire?", "can i swap the monthly book", "Who is speaking at the next author evening?", "how many members does the inkwell circle have"]
  facts:
    - fact: "Inkwell Circle members receive one hardback by post every month."
      asked: [["What do I get with the Inkwell Circle?", "As a member, you receive one hardback by post every month."], ["do i have to collect the book", "No, Inkwell Circle members receive one hardback by post every month."]]
      question: "What kind of books do you enjoy?"
      directive: "Join the Inkwell Circle to receive one hardback by post every month."
    - fact: "Members earn 5 points for every £1 spent, except on gift cards."
      asked: [["how do points work", "As a member, you earn 5 points for every £1 spent, except on gift cards."], ["Do gift cards earn points?", "No, members earn 5 points for every £1 spent, except on gift cards."]]
      question: "Do you like collecting points?"
      directive: "Earn 5 points for every £1 you spend as a member, except on gift cards."
    - fact: "Inkwell Circle membership does not renew automatically."
      asked: [["Will you charge me again automatically?", "No, Inkwell Circle membership doesn't renew automatically."], ["how do i turn off auto renew for inkwell circle", "Your membership doesn't renew automatically."]]
      question: "Are you planning to renew?"
      directive: "Don't forget that Inkwell Circle membership doesn't renew automatically."
    - fact: "Author evenings are held on the last Monday of each month."
      asked: [["When can I meet the writers?", "We hold author evenings on the last Monday of each month."], ["Are the author events weekly?", "No, author evenings are held on the last Monday of each month."]]
      question: "Which author would you love to meet?"
      directive: "Come to an author evening on the last Monday of the month."
    - fact: "Anyone can join the Inkwell Circle at inkwell.example/join."
      asked: [["where do i sign up", "You can join the Inkwell Circle at inkwell.example/join."], ["Is the Inkwell Circle invitation only?", "No, anyone can join at inkwell.example/join."]]
      question: "Are you thinking of joining?"
      directive: "Go to inkwell.example/join to join the Inkwell Circle."

- entity: "Priya Lindqvist"
  called: "Priya Lindqvist"
  remarks: ["she found me the perfect pair", "Priya Lindqvist was ever so kind."]
  unanswered: ["how much do insoles cost", "What is Priya Lindqvist's best marathon time?", "Which day in August is she back?", "does she coach runners"]
  facts:
    - fact: "Priya Lindqvist is the senior shoe fitter at the Marl Street branch."
      asked: [["Which shop is Priya Lindqvist at?", "She's at the Marl Street branch, where she's the senior shoe fitter."], ["whats her role", "Priya Lindqvist is our senior shoe fitter at the Marl Street branch."]]
      question: "Is the Marl Street branch handy for you?"
      directive: "Ask for Priya Lindqvist, the senior shoe fitter at the Marl Street branch."
    - fact: "A fitting with her takes 30 minutes and is free."
      asked: [["do i pay to see her for a fitting", "No, a fitting with her is free, and it takes 30 minutes."], ["How long does Priya need for a fitting?", "A fitting with her takes 30 minutes, and it's free."]]
      question: "Have you had a shoe fitting before?"
      directive: "Allow 30 minutes for a free fitting with her."
    - fact: "Priya Lindqvist has run 17 marathons on four continents."
      asked: [["Is she a runner herself?", "Yes, Priya Lindqvist has run 17 marathons on four continents."], ["how many marathons has priya done", "She's run 17 marathons, on four continents."]]
      question: "Have you ever fancied running a marathon?"
      directive: "Ask Priya Lindqvist about the 17 marathons she has run on four continents."
    - fact: "She cannot give medical advice or prescribe insoles."
      asked: [["Can she diagnose my heel pain?", "No, she can't give medical advice or prescribe insoles."], ["I want Priya to prescribe me some insoles.", "I'm afraid she can't prescribe insoles or give medical advice."]]
      question: "Is it mainly shoes you need help with?"
      directive: "Please remember that she can't give medical advice or prescribe insoles."
    - fact: "Priya Lindqvist is on leave until August. Owen Brack is covering her appointments."
      asked: [["when is priya back", "She's on leave until August, and Owen Brack is covering her appointments."], ["Is anyone standing in for her?", "Yes, Owen Brack is covering appointments while Priya Lindqvist is on leave until August."]]
      question: "Would you be happy to see Owen Brack?"
      directive: "See Owen Brack for appointments while Priya Lindqvist is on leave until August."

- entity: "Dunecrest Camp"
  called: "Dunecrest Camp"
  remarks: ["the kids still talk about that holiday", "Dunecrest Camp gets awfully windy."]
  unanswered: ["Is there a lifeguard on the beach?", "do the yurts have heating", "What does the Dunecrest Camp shop charge for ice?", "can i hire a bike"]
  facts:
    - fact: "Dunecrest Camp is a 5-minute walk from Selka Beach."
      asked: [["how far is the sea", "Dunecrest Camp is a 5-minute walk from Selka Beach."], ["Can I walk to the beach from Dunecrest Camp?", "Yes, it's a 5-minute walk to Selka Beach."]]
      question: "Are you planning some time on the beach?"
      directive: "Take the 5-minute walk from Dunecrest Camp to Selka Beach."
    - fact: "Quiet hours run from 10:30 pm to 7 am."
      asked: [["When do we have to keep the noise down?", "Our quiet hours run from 10:30 pm to 7 am."], ["is there a noise curfew", "Yes, there are quiet hours from 10:30 pm to 7 am."]]
      question: "Are you a light sleeper?"
      directive: "Please keep quiet from 10:30 pm to 7 am."
    - fact: "The yurts at Dunecrest Camp sleep four and cost NZ$110 a night."
      asked: [["What's the nightly rate for a yurt?", "Our yurts cost NZ$110 a night and sleep four."], ["Would six of us fit in one Dunecrest Camp yurt?", "No, the yurts sleep four, and they cost NZ$110 a night."]]
      question: "Have you ever stayed in a yurt?"
      directive: "Try a yurt, which sleeps four and costs NZ$110 a night."
    - fact: "Dunecrest Camp does not accept caravans longer than 7 metres."
      asked: [["can i bring my 8 metre caravan", "No, Dunecrest Camp doesn't accept caravans longer than 7 metres."], ["What's the caravan size limit at Dunecrest Camp?", "We don't accept caravans longer than 7 metres."]]
      question: "Are you coming with a caravan?"
      directive: "Make sure your caravan is no longer than 7 metres."
    - fact: "The camp shop sells bread, ice and gas canisters."
      asked: [["where can i buy gas", "You can buy gas canisters at the camp shop, which also sells bread and ice."], ["What does the store stock?", "Our camp shop sells bread, ice and gas canisters."]]
      question: "Will you be cooking during your stay?"
      directive: "Pop into the camp shop for bread, ice and gas canisters."

- entity: "Pinecone Meadow"
  called: "Pinecone Meadow"
  remarks: ["its our first family ski trip", "Pinecone Meadow was perfect for my nerves."]
  unanswered: ["how much is a ski lesson", "Where can I hire a sledge?", "How long is the queue for the carpet lift?", "is there a cafe at pinecone meadow"]
  facts:
    - fact: "Pinecone Meadow is a green slope with a gradient of 9%."
      asked: [["How steep is Pinecone Meadow?", "It's a green slope with a gradient of 9%."], ["is it a red run", "No, Pinecone Meadow is a green slope, with a gradient of 9%."]]
      question: "Do you prefer green slopes?"
      directive: "Try Pinecone Meadow, a green slope with a gradient of 9%."
    - fact: "The carpet lift operates from 9 am to 4:15 pm."
      asked: [["whens the last lift", "The carpet lift operates until 4:15 pm, starting at 9 am."], ["Is the lift going at 8 am?", "No, the carpet lift operates from 9 am to 4:15 pm."]]
      question: "What time do you like to start skiing?"
      directive: "Ride the carpet lift between 9 am and 4:15 pm."
    - fact: "Children under 6 ski free at Pinecone Meadow when accompanied by a paying adult."
      asked: [["Do I pay for my four-year-old?", "Children under 6 ski free at Pinecone Meadow when they're accompanied by a paying adult."], ["any deals for little ones at pinecone meadow", "Yes, children under 6 ski free when accompanied by a paying adult."]]
      question: "Are you bringing any young skiers?"
      directive: "Make sure children under 6 are with a paying adult so that they ski free."
    - fact: "Sledges are not permitted on Pinecone Meadow."
      asked: [["Can we go tobogganing there?", "No, sledges aren't permitted on Pinecone Meadow."], ["Which part of Pinecone Meadow is for sledging?", "I'm afraid sledges aren't permitted there."]]
      question: "Were you hoping to go sledging?"
      directive: "Please keep sledges off Pinecone Meadow."
    - fact: "The ski school meets at the yellow flag."
      asked: [["where do i go for my lesson", "You'll meet the ski school at the yellow flag."], ["What's the yellow flag for?", "That's where the ski school meets."]]
      question: "Are you thinking of joining the ski school?"
      directive: "Go to the yellow flag to meet the ski school."

- entity: "Bruna Kestrin"
  called: "the Bruna Kestrin"
  remarks: ["you can still smell the coal", "The Bruna Kestrin needs a lick of paint."]
  unanswered: ["How fast could the Bruna Kestrin go?", "who built the engine", "How much did the restoration cost?", "can i hire her for a wedding"]
  facts:
    - fact: "The Bruna Kestrin is a steam icebreaker built in 1908."
      asked: [["what kind of ship is she", "The Bruna Kestrin is a steam icebreaker, built in 1908."], ["When was the Bruna Kestrin made?", "She's a steam icebreaker that was built in 1908."]]
      question: "Are you interested in steam ships?"
      directive: "Come and see the Bruna Kestrin, a steam icebreaker built in 1908."
    - fact: "Her bow could break ice up to 80 cm thick."
      asked: [["How much ice could she get through?", "She could break ice up to 80 cm thick with her bow."], ["could she handle half a metre of ice", "Yes, her bow could break ice up to 80 cm thick."]]
      question: "Are you curious about how icebreakers work?"
      directive: "Have a look at her bow, which could break ice up to 80 cm thick."
    - fact: "The Bruna Kestrin no longer goes to sea."
      asked: [["Does she still sail?", "No, the Bruna Kestrin no longer goes to sea."], ["When is the Bruna Kestrin's next voyage?", "I'm afraid she no longer goes to sea."]]
      question: "Were you hoping for a sea trip?"
      directive: "Bear in mind that the Bruna Kestrin no longer goes to sea."
    - fact: "Engine room tours start at 11 am and 2 pm. Flat shoes are required."
      asked: [["can i see the engines", "Yes, engine room tours start at 11 am and 2 pm, and you need flat shoes."], ["Are heels okay on the engine room tour?", "No, flat shoes are required for the tours, which start at 11 am and 2 pm."]]
      question: "Would the morning or afternoon tour suit you?"
      directive: "Wear flat shoes for the engine room tours at 11 am and 2 pm."
    - fact: "Volunteers spent 11 years restoring the Bruna Kestrin."
      asked: [["Who fixed her up?", "Volunteers restored the Bruna Kestrin, spending 11 years on it."], ["how long did the bruna kestrin take to restore", "It took volunteers 11 years to restore her."]]
      question: "Do restoration projects interest you?"
      directive: "Don't miss the Bruna Kestrin, which volunteers spent 11 years restoring."

- entity: "Corvane Albatross"
  called: "the Corvane Albatross"
  remarks: ["flying must have been so glamorous then", "The Corvane Albatross is enormous."]
  unanswered: ["what did a ticket to madeira cost", "How much fuel did the engines burn?", "Who designed the Corvane Albatross?", "when does the hangar close"]
  facts:
    - fact: "The Corvane Albatross is a flying boat with a wingspan of 35 metres."
      asked: [["How wide are its wings?", "The Corvane Albatross is a flying boat with a wingspan of 35 metres."], ["what sort of plane is the corvane albatross", "It's a flying boat, with a wingspan of 35 metres."]]
      question: "Have you seen a flying boat before?"
      directive: "Be sure to see the Corvane Albatross, a flying boat with a wingspan of 35 metres."
    - fact: "It carried 22 passengers between Southampton and Madeira."
      asked: [["where did it fly to", "It flew between Southampton and Madeira, carrying 22 passengers."], ["How many people could travel on it?", "It carried 22 passengers between Southampton and Madeira."]]
      question: "Have you ever been to Madeira?"
      directive: "Imagine being one of its 22 passengers between Southampton and Madeira."
    - fact: "The Corvane Albatross had no wheels and could not land on a runway."
      asked: [["Could the Corvane Albatross use a normal runway?", "No, it had no wheels and couldn't land on a runway."], ["wheres the landing gear", "The Corvane Albatross had no wheels, and it couldn't land on a runway."]]
      question: "Do unusual aircraft appeal to you?"
      directive: "Remember that the Corvane Albatross had no wheels and couldn't land on a runway."
    - fact: "Each of the four engines produced 920 horsepower."
      asked: [["How powerful was it?", "Its four engines each produced 920 horsepower."], ["Did it have just two engines?", "No, it had four engines, each producing 920 horsepower."]]
      question: "Are you keen on engines?"
      directive: "Take a look at the four engines, which each produced 920 horsepower."
    - fact: "The Corvane Albatross has stood in Hangar 3 since 1974."
      asked: [["where can i see it", "You can see the Corvane Albatross in Hangar 3, where it has stood since 1974."], ["How long have you had the Corvane Albatross in that hangar?", "It's been standing in Hangar 3 since 1974."]]
      question: "Is Hangar 3 on your list today?"
      directive: "Visit Hangar 3, where the Corvane Albatross has stood since 1974."

- entity: "Tessaly Amber"
  called: "the Tessaly Amber"
  remarks: ["it looks just like honey", "The Tessaly Amber is tinier than in the photos."]
  unanswered: ["What species are the ants?", "how much is the tessaly amber worth", "Who was Agnes Pell?", "are the replicas made of glass"]
  facts:
    - fact: "The Tessaly Amber holds three ants and a fragment of feather."
      asked: [["whats trapped inside", "There are three ants and a fragment of feather in the Tessaly Amber."], ["Are there bugs in the Tessaly Amber?", "Yes, it holds three ants, along with a fragment of feather."]]
      question: "Do fossil insects fascinate you?"
      directive: "Look for the three ants and the fragment of feather in the Tessaly Amber."
    - fact: "The piece glows blue under ultraviolet light."
      asked: [["does it glow", "Yes, it glows blue under ultraviolet light."], ["What happens under a UV lamp?", "Under ultraviolet light, the piece glows blue."]]
      question: "Have you seen amber glow before?"
      directive: "Watch for the blue glow under ultraviolet light."
    - fact: "The Tessaly Amber was donated by Agnes Pell in 1953."
      asked: [["How did you get hold of the Tessaly Amber?", "Agnes Pell donated it in 1953."], ["Did you buy it?", "No, the Tessaly Amber was donated by Agnes Pell in 1953."]]
      question: "Are you curious about the history of the collection?"
      directive: "Have a look at the Tessaly Amber, donated by Agnes Pell in 1953."
    - fact: "No DNA has been recovered from the Tessaly Amber."
      asked: [["did scientists get dna out of it", "No, they haven't recovered any DNA from the Tessaly Amber."], ["What did the Tessaly Amber's DNA show?", "No DNA has been recovered from it."]]
      question: "Are you interested in ancient DNA?"
      directive: "Keep in mind that no DNA has been recovered from the Tessaly Amber."
    - fact: "Replicas are sold in the gift shop for C$18."
      asked: [["Can I buy a copy?", "Yes, you can buy a replica in the gift shop for C$18."], ["how much are the souvenir ones", "We sell replicas for C$18 in the gift shop."]]
      question: "Are you looking for a souvenir?"
      directive: "Pick up a replica in the gift shop for C$18."

- entity: "Aldous Wren refractor"
  called: "the Aldous Wren refractor"
  remarks: ["i could stare at the moon for hours", "The Aldous Wren refractor is a work of art."]
  unanswered: ["Who was Aldous Wren?", "how heavy is the lens", "How much are viewing night tickets?", "is there a toilet near the dome"]
  facts:
    - fact: "The Aldous Wren refractor has a 46 cm lens that was ground in 1889."
      asked: [["How big is the lens on the Aldous Wren refractor?", "It has a 46 cm lens, which was ground in 1889."], ["is the lens modern", "No, the Aldous Wren refractor's 46 cm lens was ground in 1889."]]
      question: "Do you like antique instruments?"
      directive: "Don't miss the 46 cm lens, which was ground in 1889."
    - fact: "Public viewing nights are held on Saturdays, unless the sky is overcast."
      asked: [["when can i look through it", "You can come to a public viewing night on Saturdays, unless the sky is overcast."], ["Does Saturday viewing go ahead if it's overcast?", "No, public viewing nights are held on Saturdays unless the sky is overcast."]]
      question: "Are you free on a Saturday night?"
      directive: "Come to a public viewing night on a Saturday, unless the sky is overcast."
    - fact: "The dome is not heated. Blankets can be borrowed at the door."
      asked: [["Is there heating in there?", "No, the dome isn't heated, but you can borrow blankets at the door."], ["what if i get cold", "You can borrow a blanket at the door, as the dome isn't heated."]]
      question: "Do you feel the cold easily?"
      directive: "Borrow a blanket at the door, as the dome isn't heated."
    - fact: "Hester Quill discovered two comets with the Aldous Wren refractor."
      asked: [["Was anything ever found with it?", "Yes, Hester Quill discovered two comets with the Aldous Wren refractor."], ["Who spotted comets through the Aldous Wren refractor?", "Hester Quill discovered two comets with it."]]
      question: "Have you ever seen a comet?"
      directive: "Come and see the Aldous Wren refractor, with which Hester Quill discovered two comets."
    - fact: "The Aldous Wren refractor is turned by a clockwork drive that is wound every 90 minutes."
      asked: [["how does it move", "The Aldous Wren refractor is turned by a clockwork drive, which is wound every 90 minutes."], ["Does the Aldous Wren refractor use an electric motor to turn?", "No, it's turned by a clockwork drive that's wound every 90 minutes."]]
      question: "Do you enjoy clockwork machinery?"
      directive: "Look out for the clockwork drive, which is wound every 90 minutes."
