- entity: "Tarnwick Glide"
  called: "the Tarnwick Glide"
  remarks: ["my neighbour rides one to work every day", "The Tarnwick Glide looks rather heavy."]
  unanswered: ["how long does the battery take to charge", "How much is a spare battery for the Tarnwick Glide?", "What are the pedals made of?", "does it come in green"]
  facts:
    - fact: "The Tarnwick Glide costs £1,450, including mudguards and lights."
      asked: [["how much is the tarnwick glide", "It costs £1,450, including mudguards and lights."], ["Do I pay extra for lights?", "No, lights and mudguards are included in the £1,450 price."]]
      question: "Is that the sort of budget you had in mind?"
      directive: "Allow £1,450 for the Tarnwick Glide, including mudguards and lights."
    - fact: "The battery lasts up to 70 km on flat roads."
      asked: [["How far will one charge get me?", "You can get up to 70 km from the battery on flat roads."], ["whats the range", "On flat roads, the battery lasts up to 70 km."]]
      question: "How far do you usually ride?"
      directive: "Bear in mind that the battery lasts up to 70 km on flat roads."
    - fact: "The Tarnwick Glide cannot be fitted with a child seat."
      asked: [["Can I put my toddler's seat on the Tarnwick Glide?", "No, it can't be fitted with a child seat."], ["will it take a kids seat", "No, you can't fit a child seat to the Tarnwick Glide."]]
      question: "Were you hoping to ride with a child?"
      directive: "Please note that the Tarnwick Glide can't be fitted with a child seat."
    - fact: "The frame is made of recycled aluminium and weighs 2.3 kg."
      asked: [["What metal is the frame?", "It's made of recycled aluminium and weighs 2.3 kg."], ["How heavy is the Tarnwick Glide's frame?", "The frame weighs 2.3 kg, and it's made of recycled aluminium."]]
      question: "Do recycled materials matter to you?"
      directive: "Have a look at the recycled aluminium frame, which weighs 2.3 kg."
    - fact: "The first service for the Tarnwick Glide is free if it is booked within 90 days of purchase."
      asked: [["do i have to pay for the first service", "The first service is free if you book it within 90 days of purchase."], ["What's the deal on servicing?", "If you book within 90 days of purchase, the Tarnwick Glide's first service is free."]]
      question: "Are you planning to have yours serviced?"
      directive: "Book your first service within 90 days of purchase to get it free."

- entity: "Brindle K2 kettle"
  called: "the Brindle K2 kettle"
  remarks: ["i make about ten cups of tea a day", "The Brindle K2 kettle would suit my kitchen."]
  unanswered: ["How long does it take to boil?", "what does a new filter cost", "Is the Brindle K2 kettle noisy?", "how long is the power cord"]
  facts:
    - fact: "The Brindle K2 kettle holds 1.7 litres."
      asked: [["how much water fits in it", "The Brindle K2 kettle holds 1.7 litres."], ["What's the capacity of the Brindle K2 kettle?", "It holds 1.7 litres."]]
      question: "Do you often make drinks for several people?"
      directive: "Remember that the Brindle K2 kettle holds 1.7 litres."
    - fact: "There are five temperature settings, from 60°C to 100°C."
      asked: [["Can I choose how hot the water gets?", "Yes, you can choose from five temperature settings, from 60°C to 100°C."], ["whats the lowest heat it does", "The five temperature settings start at 60°C and go up to 100°C."]]
      question: "Which temperature would you use most?"
      directive: "Try the five temperature settings, from 60°C to 100°C."
    - fact: "The Brindle K2 kettle must not be used to heat milk."
      asked: [["can i warm milk in the brindle k2", "No, you mustn't use it to heat milk."], ["So it's fine for hot milk, right?", "No, the Brindle K2 kettle must not be used to heat milk."]]
      question: "Were you thinking of making milky drinks?"
      directive: "Please don't use the Brindle K2 kettle to heat milk."
    - fact: "The limescale filter lifts out for cleaning. It should be rinsed once a month."
      asked: [["How often does the filter need a wash?", "You should rinse the limescale filter once a month, and it lifts out for cleaning."], ["Is the filter removable?", "Yes, the limescale filter lifts out for cleaning and should be rinsed once a month."]]
      question: "Do you get much limescale at home?"
      directive: "Lift out the limescale filter and rinse it once a month."
    - fact: "The manual for the Brindle K2 kettle is at help.brindle.example/k2."
      asked: [["ive lost the instructions where can i get them", "You can find the manual at help.brindle.example/k2."], ["Is the Brindle K2 manual online?", "Yes, it's at help.brindle.example/k2."]]
      question: "Is there something you want to look up in the manual?"
      directive: "Have a look at the manual at help.brindle.example/k2."

- entity: "Ossery sofa"
  called: "the Ossery sofa"
  remarks: ["our old couch is falling apart", "I love the shape of the Ossery sofa."]
  unanswered: ["how tall is the ossery sofa", "How much does delivery cost?", "Can I buy spare covers?", "is there a matching footstool"]
  facts:
    - fact: "The Ossery sofa is 214 cm wide and 92 cm deep."
      asked: [["How big is the Ossery sofa?", "It's 214 cm wide and 92 cm deep."], ["give me the measurements", "The Ossery sofa measures 214 cm wide and 92 cm deep."]]
      question: "How much space do you have for it?"
      directive: "Make sure you have room for a sofa 214 cm wide and 92 cm deep."
    - fact: "The covers can be machine washed at 30°C, except for the velvet ones."
      asked: [["can the covers go in the wash", "You can machine wash the covers at 30°C, except for the velvet ones."], ["How do I clean the Ossery sofa's covers?", "Except for the velvet ones, they can be machine washed at 30°C."]]
      question: "Are washable covers important to you?"
      directive: "Machine wash the covers at 30°C, unless they're the velvet ones."
    - fact: "The Ossery sofa was designed by Maren Tolvik in 2016."
      asked: [["Who came up with it?", "Maren Tolvik designed the Ossery sofa in 2016."], ["how old is the ossery design", "It was designed in 2016 by Maren Tolvik."]]
      question: "Do you know Maren Tolvik's work?"
      directive: "Take a look at the Ossery sofa, designed by Maren Tolvik in 2016."
    - fact: "Delivery takes six to eight weeks."
      asked: [["How long would I be waiting for it?", "You'd wait six to eight weeks for delivery."], ["Could I have it by tomorrow?", "No, delivery takes six to eight weeks."]]
      question: "When were you hoping to have it?"
      directive: "Please allow six to eight weeks for delivery."
    - fact: "The Ossery sofa does not fold out into a bed."
      asked: [["is it a sofa bed", "No, the Ossery sofa doesn't fold out into a bed."], ["How do I turn the Ossery sofa into a bed?", "I'm afraid it doesn't fold out into a bed."]]
      question: "Do you often have overnight guests?"
      directive: "Keep in mind that the Ossery sofa doesn't fold out into a bed."

- entity: "Mistvale Oolong"
  called: "Mistvale Oolong"
  remarks: ["i usually drink coffee to be honest", "Mistvale Oolong smells wonderful."]
  unanswered: ["How much caffeine is in Mistvale Oolong?", "can i get the tin refilled", "When are the leaves picked?", "is it organic"]
  facts:
    - fact: "Mistvale Oolong is grown at 1,200 metres in central Taiwan."
      asked: [["Where does Mistvale Oolong come from?", "It's grown in central Taiwan, at 1,200 metres."], ["is it from india", "No, Mistvale Oolong is grown at 1,200 metres in central Taiwan."]]
      question: "Have you tried tea from Taiwan before?"
      directive: "Try Mistvale Oolong, grown at 1,200 metres in central Taiwan."
    - fact: "The leaves should be steeped for 3 minutes at 85°C."
      asked: [["how long do i brew it", "You should steep the leaves for 3 minutes at 85°C."], ["How hot should the water be?", "The leaves should be steeped at 85°C, for 3 minutes."]]
      question: "How do you usually brew your tea?"
      directive: "Steep the leaves for 3 minutes at 85°C."
    - fact: "A 100 g tin of Mistvale Oolong costs €14.50."
      asked: [["Tell me the price.", "It's €14.50 for a 100 g tin of Mistvale Oolong."], ["what do you charge for mistvale oolong", "A 100 g tin costs €14.50."]]
      question: "Would the tin be for you or a gift?"
      directive: "Pick up a 100 g tin of Mistvale Oolong for €14.50."
    - fact: "Mistvale Oolong tastes of apricot and toasted rice."
      asked: [["What's the flavour like?", "Mistvale Oolong tastes of apricot and toasted rice."], ["Is Mistvale Oolong at all fruity?", "Yes, it tastes of apricot, along with toasted rice."]]
      question: "Do you like the taste of apricot?"
      directive: "Look out for the taste of apricot and toasted rice."
    - fact: "The same leaves can be infused up to four times."
      asked: [["can i reuse the leaves", "Yes, you can infuse the same leaves up to four times."], ["How many brews will one spoonful give me?", "You can get up to four infusions from the same leaves."]]
      question: "Do you tend to go back for another cup?"
      directive: "Try infusing the same leaves up to four times."

- entity: "Caldrith Blue"
  called: "Caldrith Blue"
  remarks: ["my dad is mad about strong cheese", "Caldrith Blue was a hit at our party."]
  unanswered: ["can i freeze caldrith blue", "Is the milk from your own farm?", "Can I visit the cellar?", "What wine goes with it?"]
  facts:
    - fact: "Caldrith Blue is made from unpasteurised ewe's milk."
      asked: [["is the milk pasteurised", "No, Caldrith Blue is made from unpasteurised ewe's milk."], ["What sort of milk goes into Caldrith Blue?", "It's made from unpasteurised ewe's milk."]]
      question: "Do you enjoy ewe's milk cheeses?"
      directive: "Please note that Caldrith Blue is made from unpasteurised ewe's milk."
    - fact: "Each wheel is matured for 14 weeks in a slate cellar."
      asked: [["How long is it aged?", "Each wheel spends 14 weeks maturing in a slate cellar."], ["where do you ripen it", "We mature each wheel in a slate cellar for 14 weeks."]]
      question: "Do you prefer your cheese young or mature?"
      directive: "Try some of this cheese, matured for 14 weeks in a slate cellar."
    - fact: "Caldrith Blue is not suitable for vegetarians because it contains animal rennet."
      asked: [["Can veggies eat Caldrith Blue?", "No, it contains animal rennet, so it isn't suitable for vegetarians."], ["Why isn't it vegetarian?", "Caldrith Blue isn't suitable for vegetarians because it contains animal rennet."]]
      question: "Are you shopping for any vegetarians?"
      directive: "Don't serve Caldrith Blue to vegetarians, as it contains animal rennet."
    - fact: "Once opened, the cheese keeps for 10 days in the fridge."
      asked: [["how long does it last after opening", "It keeps for 10 days in the fridge once opened."], ["How should I store leftover Caldrith Blue?", "Once it's opened, you can keep it in the fridge for 10 days."]]
      question: "How quickly do you get through cheese?"
      directive: "Keep the opened cheese in the fridge and eat it within 10 days."
    - fact: "Caldrith Blue won gold at the Penmarrow Cheese Fair in 2021."
      asked: [["has it won anything", "Yes, Caldrith Blue won gold at the Penmarrow Cheese Fair in 2021."], ["When did Caldrith Blue get its award?", "It won gold in 2021, at the Penmarrow Cheese Fair."]]
      question: "Do awards sway your choice of cheese?"
      directive: "Don't miss Caldrith Blue, which won gold at the Penmarrow Cheese Fair in 2021."

- entity: "Dunmere Twist"
  called: "the Dunmere Twist"
  remarks: ["i could eat those all day", "The Dunmere Twist is too sweet for me."]
  unanswered: ["How many calories are in a Dunmere Twist?", "what time do they usually sell out", "Where do the almonds come from?", "how much is a box of twelve"]
  facts:
    - fact: "The Dunmere Twist contains wheat, butter, eggs and almonds."
      asked: [["are there nuts in the dunmere twist", "Yes, it contains almonds, as well as wheat, butter and eggs."], ["What goes into it?", "There's wheat, butter, eggs and almonds in the Dunmere Twist."]]
      question: "Are there any ingredients you avoid?"
      directive: "Please be aware that the Dunmere Twist contains wheat, butter, eggs and almonds."
    - fact: "The first batch comes out of the oven at 7:15 am."
      asked: [["When can I get one fresh?", "Our first batch comes out of the oven at 7:15 am."], ["how early are they ready", "The first batch is out of the oven at 7:15 am."]]
      question: "Are you an early riser?"
      directive: "Come at 7:15 am, when the first batch leaves the oven."
    - fact: "One Dunmere Twist costs $3.25. A box of six costs $17."
      asked: [["How much for half a dozen?", "A box of six costs $17, while one Dunmere Twist is $3.25."], ["price of a dunmere twist", "It's $3.25 for one, or $17 for a box of six."]]
      question: "Are you after just one or a whole box?"
      directive: "Treat yourself to one for $3.25, or a box of six for $17."
    - fact: "There is no gluten-free version of the Dunmere Twist."
      asked: [["Do you do one without gluten?", "No, we don't have a gluten-free version of the Dunmere Twist."], ["I'd like the gluten-free Dunmere Twist, please.", "I'm afraid there's no gluten-free version of it."]]
      question: "Do you need to avoid gluten?"
      directive: "Bear in mind that there's no gluten-free version of the Dunmere Twist."
    - fact: "The recipe was created by the baker's grandmother, Ilse Varnow."
      asked: [["whose recipe is it", "It was created by Ilse Varnow, the baker's grandmother."], ["Is it a family recipe?", "Yes, the baker's grandmother, Ilse Varnow, created the recipe."]]
      question: "Do you have any family recipes of your own?"
      directive: "Taste the recipe created by the baker's grandmother, Ilse Varnow."

- entity: "Lanterns of Quorra"
  called: "Lanterns of Quorra"
  remarks: ["we play board games every friday", "Lanterns of Quorra sounds complicated."]
  unanswered: ["How long does Lanterns of Quorra take to learn?", "what does the expansion cost", "What size sleeves fit the cards?", "who drew the artwork"]
  facts:
    - fact: "Lanterns of Quorra is for 2 to 5 players aged 10 and up."
      asked: [["How many people can join in?", "Lanterns of Quorra is for 2 to 5 players, aged 10 and up."], ["is lanterns of quorra meant for a six year old", "No, it's for 2 to 5 players aged 10 and up."]]
      question: "Who would you be playing with?"
      directive: "Gather 2 to 5 players aged 10 and up for Lanterns of Quorra."
    - fact: "A typical game lasts about 45 minutes."
      asked: [["how long does it take to play", "It typically takes about 45 minutes to play a game."], ["Does it normally go on for hours?", "No, a typical game lasts about 45 minutes."]]
      question: "Do you prefer short games or long ones?"
      directive: "Set aside about 45 minutes for a typical game."
    - fact: "The Lanterns of Quorra box contains 120 cards and 36 wooden tokens."
      asked: [["What do I get with Lanterns of Quorra?", "You get 120 cards and 36 wooden tokens in the box."], ["are the tokens plastic", "No, the box contains 36 wooden tokens, along with 120 cards."]]
      question: "Do you like games with wooden pieces?"
      directive: "Check the box for 120 cards and 36 wooden tokens."
    - fact: "The Night Market expansion cannot be played without the base game."
      asked: [["Can I play Night Market by itself?", "No, you can't play the Night Market expansion without the base game."], ["What do I need for the expansion?", "You need the base game, as the Night Market expansion can't be played without it."]]
      question: "Do you already own the base game?"
      directive: "Make sure you have the base game before playing the Night Market expansion."
    - fact: "Missing pieces for Lanterns of Quorra are replaced free at parts.quorra.example."
      asked: [["a token is missing what do i do", "You can get missing pieces replaced free at parts.quorra.example."], ["Do you charge for Lanterns of Quorra replacement bits?", "No, we replace missing pieces free at parts.quorra.example."]]
      question: "Is anything missing from your copy?"
      directive: "Visit parts.quorra.example to have missing pieces replaced free."

- entity: "Pellam Parlour guitar"
  called: "the Pellam Parlour guitar"
  remarks: ["i havent played since school", "The Pellam Parlour guitar has a lovely tone."]
  unanswered: ["what strings does it come with", "How much is a hard case?", "How wide is the neck on the Pellam Parlour guitar?", "Do you give lessons?"]
  facts:
    - fact: "The Pellam Parlour guitar has a solid cedar top and a walnut neck."
      asked: [["what wood is it", "The Pellam Parlour guitar has a solid cedar top and a walnut neck."], ["Is the top on the Pellam Parlour laminate?", "No, it has a solid cedar top, with a walnut neck."]]
      question: "Do you have a favourite wood for guitars?"
      directive: "Have a look at the solid cedar top and walnut neck."
    - fact: "A left-handed model is available for an extra £40."
      asked: [["Do you make one for lefties?", "Yes, you can get a left-handed model for an extra £40."], ["so left handed is the same price right", "No, the left-handed model costs an extra £40."]]
      question: "Do you play left-handed?"
      directive: "Allow an extra £40 if you want the left-handed model."
    - fact: "The Pellam Parlour guitar does not come with a case or strap."
      asked: [["is a case included", "No, the Pellam Parlour guitar doesn't come with a case or strap."], ["Which strap do I get with the Pellam Parlour?", "I'm afraid it doesn't come with a strap or a case."]]
      question: "Do you already have a case and strap?"
      directive: "Remember that the guitar doesn't come with a case or strap."
    - fact: "Every Pellam Parlour guitar is built by hand in Porto."
      asked: [["Where are they made?", "Every Pellam Parlour guitar is built in Porto, by hand."], ["Is the Pellam Parlour handmade?", "Yes, every one is built by hand in Porto."]]
      question: "Have you played a hand-built guitar before?"
      directive: "Try a Pellam Parlour guitar, built by hand in Porto."
    - fact: "The serial number is stamped inside the sound hole and begins with PP."
      asked: [["where do i find the serial", "You'll find the serial number stamped inside the sound hole, beginning with PP."], ["What does the serial number look like?", "It begins with PP, and it's stamped inside the sound hole."]]
      question: "Are you trying to identify a guitar?"
      directive: "Look inside the sound hole for the serial number beginning with PP."

- entity: "Muddy Thumbs workshop"
  called: "the Muddy Thumbs workshop"
  remarks: ["ive always wanted to try pottery", "The Muddy Thumbs workshop was great fun."]
  unanswered: ["what kind of clay do you use", "Can I take a third pot home?", "Is there parking at the Muddy Thumbs workshop?", "How long has the teacher been a potter?"]
  facts:
    - fact: "The Muddy Thumbs workshop runs on Tuesdays from 6:30 pm to 9 pm."
      asked: [["When is the Muddy Thumbs workshop on?", "It runs on Tuesdays from 6:30 pm to 9 pm."], ["is it in the evening", "Yes, the Muddy Thumbs workshop runs from 6:30 pm to 9 pm on Tuesdays."]]
      question: "Are Tuesday evenings good for you?"
      directive: "Come along on a Tuesday from 6:30 pm to 9 pm."
    - fact: "The £38 fee covers clay, glazes and the firing of two pots."
      asked: [["What will it set me back?", "The fee is £38, which covers clay, glazes and the firing of two pots."], ["do i pay for the clay separately", "No, the £38 fee covers clay, as well as glazes and the firing of two pots."]]
      question: "What sort of pots would you like to make?"
      directive: "Budget £38, which covers clay, glazes and the firing of two pots."
    - fact: "Finished pots can be collected after three weeks. Uncollected pots are recycled after six months."
      asked: [["when can i pick up my pots", "You can collect finished pots after three weeks, and uncollected ones are recycled after six months."], ["Will you keep my pot forever?", "No, uncollected pots are recycled after six months, and you can collect finished ones after three weeks."]]
      question: "Do you have a pot to collect?"
      directive: "Collect your finished pots after three weeks, as uncollected ones are recycled after six months."
    - fact: "No experience is needed for the Muddy Thumbs workshop."
      asked: [["Can a total beginner come?", "Yes, you don't need any experience for the Muddy Thumbs workshop."], ["How good do I have to be for Muddy Thumbs?", "You don't need any experience for it."]]
      question: "Would this be your first time?"
      directive: "Give the Muddy Thumbs workshop a go, as no experience is needed."
    - fact: "The Muddy Thumbs workshop is taught by Odile Ferrant in groups of up to eight."
      asked: [["who runs muddy thumbs", "Odile Ferrant teaches it, in groups of up to eight."], ["How big are the classes?", "There are up to eight in a group, taught by Odile Ferrant."]]
      question: "Do you like learning in a group?"
      directive: "Come and learn from Odile Ferrant in a group of up to eight."

- entity: "Larkspan Gold membership"
  called: "the Larkspan Gold membership"
  remarks: ["i visit most weekends anyway", "The Larkspan Gold membership seems pricey."]
  unanswered: ["Is there a student rate for Larkspan Gold?", "how much is a replacement card", "Can I pause my membership?", "do my guests get the cafe discount"]
  facts:
    - fact: "The Larkspan Gold membership costs $29 a month or $290 a year."
      asked: [["how much is larkspan gold", "It costs $29 a month or $290 a year."], ["Can I pay annually?", "Yes, you can pay $290 a year, or $29 a month."]]
      question: "Would you rather pay monthly or yearly?"
      directive: "Choose between $29 a month and $290 a year."
    - fact: "Members can bring one guest free, except on public holidays."
      asked: [["Can my friend come with me?", "You can bring one guest free as a member, except on public holidays."], ["whats the rule on guests", "Except on public holidays, members can bring one guest free."]]
      question: "Who would you bring along?"
      directive: "Bring one guest free as a member, except on public holidays."
    - fact: "The Larkspan Gold membership can be cancelled with 30 days' notice."
      asked: [["Am I able to quit Larkspan Gold?", "Yes, you can cancel it with 30 days' notice."], ["How much warning do you need if I leave?", "We need 30 days' notice to cancel the Larkspan Gold membership."]]
      question: "Are you thinking of cancelling?"
      directive: "Be sure to give 30 days' notice if you want to cancel."
    - fact: "Membership cards cannot be shared or transferred."
      asked: [["can my wife borrow my card", "No, membership cards can't be shared or transferred."], ["How do I pass my card on to someone else?", "I'm afraid you can't transfer or share membership cards."]]
      question: "Is someone else in your home interested in joining?"
      directive: "Please don't share or transfer your membership card."
    - fact: "Larkspan Gold members get 15% off in the café with the code GOLD15."
      asked: [["Any perks on food with Larkspan Gold?", "Yes, members get 15% off in the café with the code GOLD15."], ["whats the cafe code", "The code is GOLD15, and it gives Larkspan Gold members 15% off in the café."]]
      question: "Do you often stop at the café?"
      directive: "Use the code GOLD15 for 15% off in the café as a Larkspan Gold member."

- entity: "Teodor Vance"
  called: "Teodor Vance"
  remarks: ["he was so patient with us last time", "Teodor Vance really knows his stuff."]
  unanswered: ["what time does he start on mondays", "Where did Teodor Vance learn Polish?", "How much does he charge for a repair?", "does he have an apprentice"]
  facts:
    - fact: "Teodor Vance has been the head watchmaker since 2009."
      asked: [["What does Teodor Vance do?", "He's been our head watchmaker since 2009."], ["how long has he had the job", "Teodor Vance has been the head watchmaker since 2009."]]
      question: "Do you have a question for a watchmaker?"
      directive: "Meet Teodor Vance, our head watchmaker since 2009."
    - fact: "He works on Mondays, Wednesdays and Saturdays."
      asked: [["is he in on saturdays", "Yes, he works on Saturdays, as well as Mondays and Wednesdays."], ["Which days can I catch Teodor?", "You can catch him on Mondays, Wednesdays and Saturdays."]]
      question: "Which of those days suits you best?"
      directive: "Come on a Monday, Wednesday or Saturday, when he's working."
    - fact: "Teodor Vance speaks English, Polish and Italian."
      asked: [["Can I talk to him in Italian?", "Yes, Teodor Vance speaks Italian, as well as English and Polish."], ["what languages does teodor know", "He speaks English, Polish and Italian."]]
      question: "Which language do you prefer?"
      directive: "Feel free to speak to Teodor Vance in English, Polish or Italian."
    - fact: "Teodor Vance does not repair smartwatches."
      asked: [["Could Teodor fix my smartwatch?", "No, he doesn't repair smartwatches."], ["When can he mend my smartwatch?", "I'm afraid Teodor Vance doesn't repair smartwatches."]]
      question: "What kind of watch do you have?"
      directive: "Please note that Teodor Vance doesn't repair smartwatches."
    - fact: "Appointments can be made by emailing teodor@tickworks.example."
      asked: [["how do i book a slot with him", "You can make an appointment by emailing teodor@tickworks.example."], ["Can I arrange a visit by email?", "Yes, you can email teodor@tickworks.example to make an appointment."]]
      question: "Are you thinking of making an appointment?"
      directive: "Email teodor@tickworks.example to make an appointment."

- entity: "Fernhollow Campsite"
  called: "Fernhollow Campsite"
  remarks: ["we just bought our first tent", "Fernhollow Campsite was so peaceful."]
  unanswered: ["How much is a pitch at Fernhollow Campsite?", "are there hairdryers by the showers", "Can I swim in the lake?", "what time is checkout"]
  facts:
    - fact: "Fernhollow Campsite has 48 pitches, 20 of them with electric hook-ups."
      asked: [["can i get power at my pitch", "There are electric hook-ups at 20 of the 48 pitches at Fernhollow Campsite."], ["How big is Fernhollow Campsite?", "It has 48 pitches, and 20 of them have electric hook-ups."]]
      question: "Will you need an electric hook-up?"
      directive: "Remember that 20 of the 48 pitches have electric hook-ups."
    - fact: "Campfires are allowed only in the raised fire pits."
      asked: [["Where can we light a fire?", "You can have a campfire only in the raised fire pits."], ["can i build a fire on the grass", "No, campfires are only allowed in the raised fire pits."]]
      question: "Are you hoping to have a campfire?"
      directive: "Please light campfires only in the raised fire pits."
    - fact: "Fernhollow Campsite is open from 28 March to 31 October."
      asked: [["Is Fernhollow Campsite open at Christmas?", "No, it's open from 28 March to 31 October."], ["When does your season start?", "We open on 28 March and stay open until 31 October."]]
      question: "When are you thinking of camping?"
      directive: "Plan your stay at Fernhollow Campsite between 28 March and 31 October."
    - fact: "Showers take 50p tokens. The tokens are sold at reception."
      asked: [["so the showers are free right", "No, the showers take 50p tokens, which are sold at reception."], ["Where do I get shower tokens?", "You can buy the 50p shower tokens at reception."]]
      question: "Are you planning to use the showers?"
      directive: "Buy your 50p shower tokens at reception."
    - fact: "Fernhollow Campsite lies 2 miles north of Askerby, beside Lake Orrin."
      asked: [["where is fernhollow campsite", "It's 2 miles north of Askerby, beside Lake Orrin."], ["Are you near any water?", "Yes, we're beside Lake Orrin, 2 miles north of Askerby."]]
      question: "Do you know the Askerby area?"
      directive: "Look for Fernhollow Campsite beside Lake Orrin, 2 miles north of Askerby."

- entity: "Grauzahn run"
  called: "the Grauzahn run"
  remarks: ["my legs are still aching from yesterday", "The Grauzahn run looks terrifying."]
  unanswered: ["how deep is the snow today", "When does the Edelhorn chairlift open?", "What's the fastest time on the Grauzahn run?", "is there a restaurant at the bottom"]
  facts:
    - fact: "The Grauzahn run is 3.4 km long and drops 870 metres."
      asked: [["How long is the Grauzahn run?", "It's 3.4 km long, and it drops 870 metres."], ["whats the vertical", "The Grauzahn run drops 870 metres over its 3.4 km length."]]
      question: "Do you enjoy long descents?"
      directive: "Be ready for a drop of 870 metres over 3.4 km."
    - fact: "The Grauzahn run is graded black and is not suitable for beginners."
      asked: [["ive never skied can i do it", "No, the Grauzahn run is graded black and isn't suitable for beginners."], ["How hard is the Grauzahn run?", "It's graded black, and it isn't suitable for beginners."]]
      question: "How much skiing have you done?"
      directive: "Avoid the black-graded Grauzahn run if you're a beginner."
    - fact: "The start is reached by the Edelhorn chairlift."
      asked: [["How do I get to the top?", "You can reach the start by the Edelhorn chairlift."], ["Is there a lift up to it?", "Yes, the Edelhorn chairlift takes you to the start."]]
      question: "Have you ridden the Edelhorn chairlift before?"
      directive: "Take the Edelhorn chairlift to reach the start."
    - fact: "The slope closes whenever the wind exceeds 60 km/h."
      asked: [["does it ever shut for weather", "Yes, the slope closes whenever the wind exceeds 60 km/h."], ["How windy is too windy?", "Whenever the wind exceeds 60 km/h, we close the slope."]]
      question: "Do you check the wind before you ski?"
      directive: "Keep an eye on the wind, as the slope closes whenever it exceeds 60 km/h."
    - fact: "The Grauzahn run is floodlit on Fridays until 10 pm."
      asked: [["Is there night skiing on the Grauzahn run?", "It's floodlit on Fridays until 10 pm."], ["when do the lights go off on friday", "The Grauzahn run is floodlit until 10 pm on Fridays."]]
      question: "Have you ever skied under floodlights?"
      directive: "See the Grauzahn run floodlit on Fridays, until 10 pm."

- entity: "Amity Rourke"
  called: "the Amity Rourke"
  remarks: ["my grandfather was a sailor", "The Amity Rourke is a beautiful ship."]
  unanswered: ["Who was the captain of the Amity Rourke?", "how much did she cost to build", "What did the crew eat?", "who carved the figurehead"]
  facts:
    - fact: "The Amity Rourke was launched in 1871 at the Garvock shipyard."
      asked: [["how old is the amity rourke", "She was launched in 1871, at the Garvock shipyard."], ["Where was she launched?", "The Amity Rourke was launched at the Garvock shipyard in 1871."]]
      question: "Are you interested in ships of that era?"
      directive: "Come and see the Amity Rourke, launched at the Garvock shipyard in 1871."
    - fact: "She carried wool from Australia with a crew of 26."
      asked: [["What was her cargo?", "She carried wool from Australia, with a crew of 26."], ["How many people worked on the Amity Rourke?", "She had a crew of 26 and carried wool from Australia."]]
      question: "Are you curious about the wool trade?"
      directive: "Picture her carrying wool from Australia with a crew of 26."
    - fact: "The lower deck of the Amity Rourke is not accessible by wheelchair."
      asked: [["can i get below deck in a wheelchair", "No, the lower deck of the Amity Rourke isn't accessible by wheelchair."], ["Is all of the Amity Rourke wheelchair friendly?", "No, her lower deck isn't accessible by wheelchair."]]
      question: "Does anyone in your group use a wheelchair?"
      directive: "Please be aware that the lower deck isn't accessible by wheelchair."
    - fact: "The figurehead is a replica. The original was lost in a storm in 1894."
      asked: [["Is that the real figurehead?", "No, it's a replica, as the original was lost in a storm in 1894."], ["what happened to the old figurehead", "The original was lost in a storm in 1894, and this figurehead is a replica."]]
      question: "Do you like ships' figureheads?"
      directive: "Have a look at the figurehead, a replica of the original lost in a storm in 1894."
    - fact: "The main mast of the Amity Rourke stands 44 metres above the deck."
      asked: [["How tall is the big mast?", "The Amity Rourke's main mast stands 44 metres above the deck."], ["tell me the height of the amity rourkes main mast", "It stands 44 metres above the deck."]]
      question: "Are you interested in masts and rigging?"
      directive: "Look up at the main mast, which stands 44 metres above the deck."

- entity: "Halden Skylark"
  called: "the Halden Skylark"
  remarks: ["i built a model of one as a kid", "The Halden Skylark is smaller than I expected."]
  unanswered: ["how high could it fly", "What are the Halden Skylark's wheels made of?", "Where are the other surviving ones?", "Who paid for the restoration?"]
  facts:
    - fact: "The Halden Skylark first flew on 9 June 1932, piloted by Edda Marsh."
      asked: [["When was the Halden Skylark's maiden flight?", "It first flew on 9 June 1932, piloted by Edda Marsh."], ["who took it up first", "Edda Marsh piloted the Halden Skylark when it first flew on 9 June 1932."]]
      question: "Have you heard of Edda Marsh?"
      directive: "Come and see the Halden Skylark, first flown by Edda Marsh on 9 June 1932."
    - fact: "Its top speed was 135 mph."
      asked: [["how fast did it go", "It had a top speed of 135 mph."], ["Could the Halden Skylark reach 200 mph?", "No, its top speed was 135 mph."]]
      question: "Are you interested in how fast old aircraft flew?"
      directive: "Imagine flying at its top speed of 135 mph."
    - fact: "The wings of the Halden Skylark are made of spruce covered in linen."
      asked: [["Are the wings metal?", "No, the Halden Skylark's wings are made of spruce covered in linen."], ["What's that fabric on the wings?", "It's linen, which covers wings made of spruce."]]
      question: "Are you curious about how aircraft were built?"
      directive: "Take a close look at the wings, made of spruce covered in linen."
    - fact: "Only 3 of the 62 Halden Skylarks built still survive."
      asked: [["how many are left", "Only 3 still survive, out of the 62 Halden Skylarks built."], ["How many Halden Skylarks were made?", "There were 62 built, and only 3 still survive."]]
      question: "Do you like seeing rare aircraft?"
      directive: "Remember that only 3 of the 62 Halden Skylarks built still survive."
    - fact: "Visitors may sit in the cockpit on Sundays if a volunteer is present."
      asked: [["can my son get in the pilots seat", "He may sit in the cockpit on Sundays if a volunteer is present."], ["When can I sit inside the Halden Skylark?", "You may sit in the cockpit on Sundays, if a volunteer is present."]]
      question: "Would you enjoy sitting in the cockpit?"
      directive: "Try sitting in the cockpit on a Sunday, if a volunteer is present."

- entity: "Skerrow ichthyosaur"
  called: "the Skerrow ichthyosaur"
  remarks: ["my daughter is obsessed with fossils", "The Skerrow ichthyosaur gave me goosebumps."]
  unanswered: ["how much does the skull weigh", "How long did the Skerrow ichthyosaur take to dig out?", "Was it male or female?", "how many teeth did it have"]
  facts:
    - fact: "The Skerrow ichthyosaur is about 183 million years old."
      asked: [["How long ago did it live?", "The Skerrow ichthyosaur is about 183 million years old."], ["whats the age of the skerrow ichthyosaur", "It's about 183 million years old."]]
      question: "Are you interested in prehistoric life?"
      directive: "Don't miss the Skerrow ichthyosaur, which is about 183 million years old."
    - fact: "The fossil was found in 1987 by a postman named Colm Hathery."
      asked: [["who discovered it", "A postman named Colm Hathery found the fossil in 1987."], ["Was the Skerrow ichthyosaur found recently?", "It was found in 1987, by a postman named Colm Hathery."]]
      question: "Have you ever found a fossil yourself?"
      directive: "Have a look at the fossil that postman Colm Hathery found in 1987."
    - fact: "The Skerrow ichthyosaur measures 4.6 metres from snout to tail."
      asked: [["How big is it?", "From snout to tail, the Skerrow ichthyosaur measures 4.6 metres."], ["Is the Skerrow ichthyosaur longer than a person?", "Yes, it measures 4.6 metres from snout to tail."]]
      question: "Is that bigger than you expected?"
      directive: "Take in all 4.6 metres of it, from snout to tail."
    - fact: "Squid hooks from its last meal are preserved between the ribs."
      asked: [["do we know what it ate", "Yes, there are squid hooks from its last meal preserved between the ribs."], ["What are those little things between the ribs?", "Those are preserved squid hooks from its last meal."]]
      question: "Are you curious about its diet?"
      directive: "Look between the ribs for the squid hooks from its last meal."
    - fact: "The Skerrow ichthyosaur was a marine reptile, not a dinosaur."
      asked: [["so its a dinosaur right", "No, the Skerrow ichthyosaur was a marine reptile, not a dinosaur."], ["What kind of creature was the Skerrow ichthyosaur?", "It was a marine reptile, not a dinosaur."]]
      question: "Do marine reptiles interest you?"
      directive: "Remember that the Skerrow ichthyosaur was a marine reptile, not a dinosaur."

- entity: "Valdora Geode"
  called: "the Valdora Geode"
  remarks: ["purple is my favourite colour", "The Valdora Geode is stunning."]
  unanswered: ["What is the Valdora Geode worth?", "how old are the crystals", "Who ran the quarry?", "how did you get it into the building"]
  facts:
    - fact: "The Valdora Geode weighs 640 kg and stands 1.9 metres tall."
      asked: [["how heavy is it", "The Valdora Geode weighs 640 kg and stands 1.9 metres tall."], ["What's the height of the Valdora Geode?", "It stands 1.9 metres tall, and it weighs 640 kg."]]
      question: "Have you seen a geode that size before?"
      directive: "Be sure to see the Valdora Geode, which weighs 640 kg and stands 1.9 metres tall."
    - fact: "The crystals get their purple colour from traces of iron."
      asked: [["Why is it purple?", "The purple colour comes from traces of iron in the crystals."], ["is the colour just dye", "No, the crystals get their purple colour from traces of iron."]]
      question: "Do you like purple crystals?"
      directive: "Notice the purple colour, which the crystals get from traces of iron."
    - fact: "The Valdora Geode came from a basalt quarry in northern Uruguay."
      asked: [["Where was the Valdora Geode dug up?", "It came from a basalt quarry in northern Uruguay."], ["Is it Brazilian?", "No, the Valdora Geode came from a basalt quarry in northern Uruguay."]]
      question: "Are you interested in where minerals come from?"
      directive: "Take a look at the Valdora Geode, from a basalt quarry in northern Uruguay."
    - fact: "Visitors must not touch the crystals, but photography is welcome."
      asked: [["can i take a picture", "Yes, photography is welcome, but you mustn't touch the crystals."], ["May I feel the Valdora Geode's crystals?", "No, you mustn't touch the crystals, but you're welcome to take photographs."]]
      question: "Are you hoping to take some photos?"
      directive: "Feel free to take photographs, but don't touch the crystals."
    - fact: "The Valdora Geode is displayed in Gallery 7, on the second floor."
      asked: [["where do i find the valdora geode", "You'll find it in Gallery 7, on the second floor."], ["Which room is it in?", "The Valdora Geode is displayed in Gallery 7, on the second floor."]]
      question: "Are you planning to visit Gallery 7?"
      directive: "Head to Gallery 7 on the second floor to see the Valdora Geode."

- entity: "Orlen 150 telescope"
  called: "the Orlen 150 telescope"
  remarks: ["i saw saturn for the first time last week", "The Orlen 150 telescope looks tricky to set up."]
  unanswered: ["How much does the tripod weigh?", "how do i clean the mirror", "Can I attach a camera to the Orlen 150?", "do you sell extra eyepieces"]
  facts:
    - fact: "The Orlen 150 telescope has a 150 mm mirror and a focal length of 750 mm."
      asked: [["whats the mirror size", "The Orlen 150 telescope has a 150 mm mirror, with a focal length of 750 mm."], ["Tell me the Orlen 150's focal length.", "It has a focal length of 750 mm and a 150 mm mirror."]]
      question: "Are you comparing mirror sizes?"
      directive: "Note the 150 mm mirror and the focal length of 750 mm."
    - fact: "Two eyepieces and a steel tripod are included."
      asked: [["Do I need to buy a stand?", "No, a steel tripod is included, along with two eyepieces."], ["what accessories come with it", "You get two eyepieces and a steel tripod."]]
      question: "Do you have any eyepieces already?"
      directive: "Make use of the two eyepieces and steel tripod that are included."
    - fact: "The Orlen 150 telescope must never be pointed at the sun."
      asked: [["Can I look at the sun with the Orlen 150?", "No, you must never point it at the sun."], ["How do I aim it at the sun?", "You must never point the Orlen 150 telescope at the sun."]]
      question: "What are you hoping to observe?"
      directive: "Never point the Orlen 150 telescope at the sun."
    - fact: "On a clear night, the Orlen 150 telescope can show the rings of Saturn."
      asked: [["will i see saturns rings", "On a clear night, you can see the rings of Saturn with the Orlen 150 telescope."], ["What can the Orlen 150 show me?", "It can show you the rings of Saturn on a clear night."]]
      question: "Do you have a favourite planet?"
      directive: "Try looking for the rings of Saturn on a clear night."
    - fact: "The price is CHF 420. It drops to CHF 380 for astronomy club members."
      asked: [["How expensive is it?", "It's CHF 420, or CHF 380 for astronomy club members."], ["is it cheaper if im in an astronomy club", "Yes, the price drops from CHF 420 to CHF 380 for astronomy club members."]]
      question: "Do you belong to an astronomy club?"
      directive: "Budget CHF 420, or CHF 380 if you're an astronomy club member."

- entity: "The Salt Cartographer"
  called: "The Salt Cartographer"
  remarks: ["i stayed up all night reading it", "The Salt Cartographer has a gorgeous cover."]
  unanswered: ["how much is the paperback", "Is there a sequel to The Salt Cartographer?", "Where does the author live?", "Can I get the audiobook on CD?"]
  facts:
    - fact: "The Salt Cartographer is the third novel by Imogen Thrale."
      asked: [["Who wrote The Salt Cartographer?", "Imogen Thrale wrote it, and it's her third novel."], ["is it her debut", "No, The Salt Cartographer is Imogen Thrale's third novel."]]
      question: "Have you read anything else by Imogen Thrale?"
      directive: "Try The Salt Cartographer, Imogen Thrale's third novel."
    - fact: "The story follows a mapmaker in Lisbon in 1755."
      asked: [["whats it about", "It follows a mapmaker in Lisbon in 1755."], ["Is The Salt Cartographer set in the present day?", "No, the story follows a mapmaker in Lisbon in 1755."]]
      question: "Do you enjoy stories set in the past?"
      directive: "Follow the story of a mapmaker in Lisbon in 1755."
    - fact: "The paperback of The Salt Cartographer has 416 pages."
      asked: [["How long is the paperback?", "The Salt Cartographer has 416 pages in paperback."], ["page count for the salt cartographer", "There are 416 pages in the paperback."]]
      question: "Do you like a long read?"
      directive: "Settle in with the paperback, which has 416 pages."
    - fact: "The audiobook is read by Rafe Dunmow and lasts 13 hours."
      asked: [["Can I listen to it instead?", "Yes, there's an audiobook read by Rafe Dunmow, which lasts 13 hours."], ["Who's the narrator?", "Rafe Dunmow reads the audiobook, which lasts 13 hours."]]
      question: "Do you listen to many audiobooks?"
      directive: "Listen to Rafe Dunmow read the audiobook, which lasts 13 hours."
    - fact: "Signed copies of The Salt Cartographer are limited to one per customer."
      asked: [["can i buy three signed ones", "No, signed copies of The Salt Cartographer are limited to one per customer."], ["How many autographed copies may I have?", "We limit signed copies to one per customer."]]
      question: "Do you collect signed books?"
      directive: "Please stick to one signed copy per customer."

- entity: "Winter at Marlow Pike"
  called: "Winter at Marlow Pike"
  remarks: ["i cried at the ending", "Winter at Marlow Pike sounds a bit slow."]
  unanswered: ["Who stars in Winter at Marlow Pike?", "how much are tickets on thursday", "What else has the director made?", "when is it out on dvd"]
  facts:
    - fact: "Winter at Marlow Pike runs for 118 minutes."
      asked: [["how long is the movie", "Winter at Marlow Pike runs for 118 minutes."], ["Is Winter at Marlow Pike under two hours?", "Yes, it runs for 118 minutes."]]
      question: "Does that length suit your plans?"
      directive: "Allow 118 minutes for Winter at Marlow Pike."
    - fact: "The film is rated 15 for strong language."
      asked: [["What's the age rating?", "It's rated 15 for strong language."], ["is there swearing in it", "Yes, the film is rated 15 for strong language."]]
      question: "Who are you planning to watch it with?"
      directive: "Please note that the film is rated 15 for strong language."
    - fact: "Winter at Marlow Pike was directed by Sunniva Okoro and shot in Iceland."
      asked: [["Who made Winter at Marlow Pike?", "It was directed by Sunniva Okoro and shot in Iceland."], ["Where did they film it?", "Winter at Marlow Pike was shot in Iceland, with Sunniva Okoro directing."]]
      question: "Do you like films shot in Iceland?"
      directive: "Watch Winter at Marlow Pike, directed by Sunniva Okoro and shot in Iceland."
    - fact: "Subtitled screenings are on Thursdays at 5:45 pm."
      asked: [["do you show it with captions", "Yes, we have subtitled screenings on Thursdays at 5:45 pm."], ["When can I see it with subtitles?", "You can see a subtitled screening on Thursdays at 5:45 pm."]]
      question: "Do you prefer watching with subtitles?"
      directive: "Come on a Thursday at 5:45 pm for a subtitled screening."
    - fact: "Winter at Marlow Pike has no scene after the credits."
      asked: [["Is there an extra bit at the very end?", "No, Winter at Marlow Pike has no scene after the credits."], ["what happens after the credits of winter at marlow pike", "There's no scene after the credits."]]
      question: "Do you usually stay for the credits?"
      directive: "Don't wait for a scene after the credits, as there isn't one."
