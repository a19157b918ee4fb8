- user: "Do you have a reservation with us this evening?"
  user_act: question
  question: {negative: "Sorry, which restaurant do you mean?", neutral: "Whose name are you looking for?"}
  directive: {negative: "Sorry, please ask your guest about that.", positive: "Thanks for asking, please tell me about your restaurant!"}
  commissive: {neutral: "I'll try to answer your other questions.", positive: "I'd be glad to chat about dining out!"}
- user: "Well, the portions are tiny, but the seafood is excellent."
  user_act: inform
  inform: {negative: "What a pity about such small servings.", neutral: "I see what you mean about that restaurant.", positive: "That sounds like really tasty food!"}
  question: {positive: "Great, which seafood did you like best?"}
  directive: {neutral: "Tell me more about that restaurant."}
  commissive: {positive: "I'd love to hear more about that place!"}
- user: "Peel the carrots and I'll start on the gravy."
  user_act: directive
  inform: {negative: "Sorry, I'm not sure who should peel them.", neutral: "I see how you want to divide your cooking.", positive: "That sounds like a delicious dinner!"}
  question: {neutral: "What are you serving with the gravy?"}
  directive: {negative: "Sorry, please ask someone nearby to peel the carrots."}
  commissive: {negative: "I'm afraid I can't help much with carrots."}
- user: "When did the headaches begin?"
  user_act: question
  question: {negative: "Oh dear, who has been getting headaches?", neutral: "Whose headaches are you asking about?"}
  directive: {negative: "Sorry, please ask whoever has been unwell.", neutral: "Tell me which patient you mean."}
  commissive: {negative: "I'm afraid I can't help much with medical history.", positive: "I'll gladly listen to your health questions!"}
- user: "I see. Then I'll have a black coffee instead."
  user_act: commissive
  inform: {negative: "I'm sorry you missed your first choice.", neutral: "That sounds like a change of order.", positive: "That sounds like a nice hot drink!"}
  question: {positive: "Lovely, is black coffee your favourite?"}
  directive: {positive: "Relax and enjoy your drink!"}
  commissive: {negative: "I'm afraid I can't help much with ordering drinks."}
- user: "Hail smashed the greenhouse and flattened most of the beans."
  user_act: inform
  inform: {negative: "What a shame about all that damage.", neutral: "That sounds like a lot to clear up.", positive: "I hope your garden recovers beautifully!"}
  question: {negative: "Oh no, was anything else damaged?"}
  directive: {negative: "Don't let that awful storm discourage you."}
  commissive: {neutral: "I'll listen if you want to talk about your garden."}
- user: "Who looks after your children while you're at work?"
  user_act: question
  question: {negative: "Oh dear, are you having trouble finding childcare?", positive: "Thanks for asking, do you enjoy looking after children?"}
  directive: {neutral: "Tell me about your own arrangements.", positive: "Please tell me about your lovely family!"}
  commissive: {neutral: "I'll try to answer your questions about childcare.", positive: "I'd be glad to talk about childcare!"}
- user: "Wipe your boots before you come in. I've just mopped."
  user_act: directive
  inform: {negative: "I'm sorry if people keep dirtying your floor.", neutral: "I see what you mean about boots.", positive: "Well done for getting your mopping finished!"}
  question: {neutral: "How long does your floor take to dry?"}
  directive: {positive: "Enjoy your lovely clean floor!"}
  commissive: {neutral: "I'll listen if you want to talk about cleaning."}
- user: "Could you turn your television down a bit? The walls are very thin."
  user_act: directive
  question: {negative: "Oh dear, is a television keeping you awake?", neutral: "Which flat is the television in?"}
  directive: {negative: "Sorry, please ask your neighbour about that noise.", neutral: "Try asking your neighbour directly."}
  commissive: {negative: "I'm afraid I can't do much about that noise.", positive: "I'll gladly help you find a polite way to ask!"}
- user: "Tortoises can live for eighty years, you know."
  user_act: inform
  inform: {negative: "Sorry, I don't know much about reptiles.", neutral: "That sounds like a very long time.", positive: "That's a fascinating thing to hear!"}
  question: {neutral: "Do you have a tortoise yourself?"}
  directive: {positive: "Great, please share more animal facts!"}
  commissive: {positive: "I'd love to hear more about reptiles!"}
- user: "How many push-ups can you do?"
  user_act: question
  question: {neutral: "How many can you do yourself?", positive: "Thanks for asking, do you enjoy doing push-ups?"}
  directive: {negative: "Sorry, please ask someone sportier than me.", positive: "Please tell me about your best workout!"}
  commissive: {negative: "I'm afraid I can't do much exercise.", neutral: "I'll listen if you want to talk about training."}
- user: "I've got a terrible toothache and my cheek is swollen."
  user_act: inform
  inform: {negative: "I'm so sorry about your toothache.", neutral: "That sounds like something for a dentist.", positive: "I hope you feel much better soon!"}
  question: {negative: "Oh dear, is your toothache getting worse?"}
  directive: {neutral: "Ask a dentist to look at it today."}
  commissive: {negative: "I'm afraid I can't do much about your toothache."}
- user: "Still or sparkling?"
  user_act: question
  question: {negative: "Sorry, which drink do you mean?", neutral: "Which do you usually choose?"}
  directive: {negative: "Sorry, please ask your guest which they prefer.", positive: "Thanks for offering, please tell me your favourite!"}
  commissive: {negative: "I'm afraid I won't know which to pick.", positive: "I'd be happy to chat about drinks!"}
- user: "Wrap up warm. The wind is bitter this morning."
  user_act: directive
  inform: {negative: "That sounds horribly cold out there.", positive: "Thank you for being so thoughtful!"}
  question: {negative: "Oh dear, is the wind very strong?", neutral: "Have you been outside this morning?"}
  directive: {positive: "Keep nice and cosy yourself!"}
  commissive: {neutral: "I'll listen if you want to talk about weather."}
- user: "My mother taught me to make noodles by hand when I was six."
  user_act: inform
  inform: {negative: "Sorry, I don't know much about making noodles.", neutral: "I see that you started young.", positive: "What a lovely memory of your mother!"}
  question: {neutral: "Do you still make noodles by hand?"}
  directive: {positive: "Please tell me about your favourite noodles!"}
  commissive: {positive: "I'd love to hear how you make noodles!"}
- user: "Does the set lunch come with a salad?"
  user_act: question
  question: {negative: "Sorry, which set lunch do you mean?", positive: "Lovely, what kind of salad do you like best?"}
  directive: {negative: "Sorry, please ask a waiter about that meal.", neutral: "Ask a member of staff what it includes."}
  commissive: {negative: "I'm afraid I can't help much with that menu.", neutral: "I'll try to answer other questions about food."}
- user: "Stick out your tongue and take a deep breath."
  user_act: directive
  inform: {negative: "Sorry, I'm not sure who you mean.", neutral: "That sounds like a routine examination."}
  question: {neutral: "What are you checking for?", positive: "Thanks, does everything look nice and healthy?"}
  directive: {negative: "Sorry, please ask your patient instead of me."}
  commissive: {neutral: "I'll listen if you describe that examination."}
- user: "The family downstairs are moving to the countryside next month."
  user_act: inform
  inform: {negative: "It's a shame to hear about neighbours leaving.", neutral: "That sounds like a big change for them.", positive: "I hope they love their new home!"}
  question: {negative: "Will you be sad to see them go?"}
  directive: {neutral: "Tell me more about your neighbours."}
  commissive: {positive: "I'd be glad to hear more about them!"}
- user: "How do I get a grease stain out of a tablecloth?"
  user_act: question
  question: {negative: "Oh dear, is the stain very bad?", neutral: "What is your tablecloth made of?"}
  directive: {neutral: "Ask a dry cleaner about your tablecloth.", positive: "Please tell me when it looks lovely again!"}
  commissive: {negative: "I'm afraid I can't help much with stains.", positive: "I'll gladly try to help with your tablecloth!"}
- user: "Finish your broccoli, and then you can have some ice cream."
  user_act: directive
  inform: {neutral: "That sounds like a typical family mealtime.", positive: "That sounds like a tasty reward!"}
  question: {negative: "Oh dear, is broccoli always a struggle?", positive: "Lovely, what flavour is the ice cream?"}
  directive: {negative: "Sorry, please tell me who you mean."}
  commissive: {negative: "I'm afraid I can't help much with fussy eaters."}
- user: "Yes, that would be lovely. Just half a glass."
  user_act: commissive
  inform: {negative: "Sorry, I'm not sure which drink you mean.", neutral: "I see that you only want a little.", positive: "I hope you enjoy your drink!"}
  question: {neutral: "What are you having in your glass?"}
  directive: {positive: "Enjoy every sip of your drink!"}
  commissive: {neutral: "I'll listen if you say which drink you mean."}
- user: "Is your cat allowed on the furniture?"
  user_act: question
  question: {negative: "Sorry, whose cat do you mean?", positive: "Thanks for asking, are you a cat lover?"}
  directive: {neutral: "Tell me about your own house rules.", positive: "Please tell me about your favourite pet!"}
  commissive: {neutral: "I'll listen if you want to talk about pets.", positive: "I'd be delighted to chat about pets!"}
- user: "I tried a low-carb diet, but I gave up after nine days."
  user_act: inform
  inform: {negative: "I'm sorry your diet didn't work out.", neutral: "I see what you mean about that diet.", positive: "Well done for giving it a try!"}
  question: {neutral: "What made you stop your diet?"}
  directive: {negative: "Don't be too hard on yourself about it."}
  commissive: {neutral: "I'll listen if you want to talk about your diet."}
- user: "Shall we leave a tip? The waitress was very attentive."
  user_act: directive
  question: {neutral: "How much do you usually tip?", positive: "Lovely, did you enjoy your meal too?"}
  directive: {negative: "Sorry, please ask your companion about tipping.", positive: "Please tell your waitress how pleased you are!"}
  commissive: {negative: "I'm afraid I can't help much with tipping customs.", positive: "I'd love to hear more about your meal!"}
- user: "It hasn't rained for seven weeks, and the reservoir is nearly empty."
  user_act: inform
  inform: {negative: "That sounds like a worrying drought.", neutral: "That sounds like a long dry spell.", positive: "I hope you enjoy some good showers soon!"}
  question: {negative: "Are people worried about running out of water?"}
  directive: {neutral: "Tell me more about that dry spell."}
  commissive: {negative: "I'm afraid I can't do much about a drought."}
- user: "Should I take this syrup before or after eating?"
  user_act: question
  question: {negative: "Sorry, which syrup do you mean?", neutral: "What does your syrup's label say?"}
  directive: {negative: "Sorry, please ask a pharmacist about your syrup.", neutral: "Ask your doctor when to take it."}
  commissive: {negative: "I'm afraid I can't help much with doses.", positive: "I'll gladly help you prepare questions for your pharmacist!"}
- user: "Stretch for a few minutes first so you don't pull a muscle."
  user_act: directive
  inform: {negative: "Sorry, I don't know much about warming up.", neutral: "That sounds like a warm-up routine.", positive: "Thanks for that sensible exercise tip!"}
  question: {positive: "Great, which stretches do you like best?"}
  directive: {neutral: "Describe your usual warm-up for me."}
  commissive: {positive: "I'd be glad to hear more fitness tips!"}
- user: "The dishwasher is making a strange grinding sound."
  user_act: inform
  inform: {negative: "I'm sorry to hear about that noise.", neutral: "I see what you mean about your machine."}
  question: {neutral: "When did the grinding start?", negative: "Oh dear, has the dishwasher stopped working?"}
  directive: {neutral: "Ask a repairer to check it."}
  commissive: {positive: "I'll gladly try to help with your appliance questions!"}
- user: "Were your parents strict when you were a teenager?"
  user_act: question
  question: {negative: "Were your own parents too harsh with you?", positive: "Thanks for asking, what's your happiest teenage memory?"}
  directive: {negative: "Sorry, please ask someone else about their childhood.", neutral: "Tell me about your own upbringing."}
  commissive: {neutral: "I'll listen if you want to talk about growing up.", positive: "I'd love to hear about your childhood!"}
- user: "Please put the leftovers in a box for me. I'll take them home."
  user_act: directive
  inform: {neutral: "I see what you mean about your leftovers.", positive: "I hope you enjoy your leftovers later!"}
  question: {negative: "Oh dear, was your meal too big?"}
  directive: {negative: "Sorry, please ask a waiter for a box."}
  commissive: {negative: "I'm afraid I can't help much with packing leftovers.", neutral: "I'll try to answer any questions about leftovers."}
- user: "A scale and polish is sixty pounds, and whitening is extra."
  user_act: inform
  inform: {negative: "Sorry, I don't know much about dental treatment.", neutral: "I see what you mean about those treatments.", positive: "Thank you for making that so clear!"}
  question: {neutral: "How much extra is the whitening?"}
  directive: {negative: "Sorry, please say that amount again."}
  commissive: {neutral: "I'll listen while you go through each treatment."}
- user: "Are you coming to the street party on Saturday?"
  user_act: question
  question: {neutral: "Who is organising the street party?", positive: "Are you looking forward to the party?"}
  directive: {negative: "Sorry, please ask another neighbour to join you.", positive: "Have a wonderful time with your neighbours!"}
  commissive: {negative: "I'm afraid I can't do much besides chatting.", positive: "I'd love to hear how it goes!"}
- user: "Our spaniel chewed up my best slippers this morning."
  user_act: inform
  inform: {negative: "What a shame about your slippers.", neutral: "I see what you mean about your spaniel.", positive: "I hope you find some lovely new slippers!"}
  question: {negative: "Oh no, are your slippers completely ruined?"}
  directive: {neutral: "Ask a trainer about your spaniel's chewing."}
  commissive: {positive: "I'd love to hear more about your spaniel!"}
- user: "Add a pinch of cinnamon at the end. It makes all the difference."
  user_act: directive
  inform: {negative: "Sorry, I don't know much about spices.", positive: "That sounds wonderfully fragrant and tasty!"}
  question: {neutral: "Which dish is the cinnamon for?", positive: "Lovely, is cinnamon your favourite spice?"}
  directive: {positive: "Great, please share another cooking secret!"}
  commissive: {neutral: "I'll listen to the rest of your recipe."}
- user: "Do you think the mist will lift before noon?"
  user_act: question
  question: {negative: "Oh dear, is the mist spoiling your plans?", neutral: "What are your plans for today?"}
  directive: {negative: "Sorry, please ask someone local about today's weather.", neutral: "Try asking someone who has a forecast."}
  commissive: {negative: "I'm afraid I can't help much with predicting weather.", neutral: "I'll be here to chat while you wait."}
- user: "Hmm, a bit too salty."
  user_act: inform
  inform: {negative: "What a pity about your food.", neutral: "I see what you mean about your food.", positive: "Thank you for your honest opinion!"}
  question: {negative: "Oh dear, is it too salty to eat?"}
  directive: {neutral: "Tell me which dish you mean."}
  commissive: {negative: "I'm afraid I can't do much about seasoning."}
- user: "I'll write you a prescription for some eye drops."
  user_act: commissive
  inform: {negative: "Sorry, I'm not sure who needs the drops.", neutral: "I see what you mean about the prescription.", positive: "That's very kind and helpful of you!"}
  question: {neutral: "How often should the drops be used?"}
  directive: {positive: "Thanks, please tell me how the drops help!"}
  commissive: {neutral: "I'll listen while you explain the prescription."}
- user: "How much pocket money do you give your kids?"
  user_act: question
  question: {negative: "Sorry, whose kids do you mean?", neutral: "How much do you think is reasonable?"}
  directive: {negative: "Sorry, please ask another parent about that.", neutral: "Tell me what other families do."}
  commissive: {neutral: "I'll try to answer your questions about parenting.", positive: "I'd be happy to talk about raising children!"}
- user: "Let's clear out the garage this weekend. I can hardly get the bike in."
  user_act: directive
  inform: {negative: "That sounds annoyingly cramped for your bike.", neutral: "That sounds like a full weekend's work.", positive: "I hope you enjoy having more space!"}
  question: {positive: "Are you looking forward to a tidy garage?"}
  directive: {negative: "Sorry, please ask someone at home about your garage."}
  commissive: {negative: "I'm afraid I can't help much with your garage."}
- user: "She's been cycling to the office since spring, and she looks years younger."
  user_act: inform
  inform: {negative: "Sorry, I'm not sure who you mean by that.", neutral: "That sounds like regular exercise.", positive: "What a wonderful result from a healthy habit!"}
  question: {positive: "Great, does that inspire you to cycle too?"}
  directive: {positive: "Please tell her how great that is!"}
  commissive: {positive: "I'd be glad to chat about bikes!"}
- user: "What time does the kitchen stop serving hot food?"
  user_act: question
  question: {negative: "Are you worried about arriving too late?", positive: "Are you looking forward to a nice hot meal?"}
  directive: {neutral: "Ask a member of staff about meal hours.", positive: "Please tell me what you'd love to eat!"}
  commissive: {negative: "I'm afraid I can't help much with restaurant hours.", neutral: "I'll try to answer other questions about eating out."}
- user: "A parcel came for you while you were out, so I kept it in my porch."
  user_act: inform
  inform: {negative: "Sorry, I'm not sure whose parcel that is.", neutral: "I see that it's in your porch.", positive: "Thank you for being such a good neighbour!"}
  question: {neutral: "Whose name is on the parcel?"}
  directive: {negative: "Sorry, please tell your neighbour about the parcel."}
  commissive: {negative: "I'm afraid I can't do much about the parcel."}
- user: "Brush the pony gently, and never stand behind it."
  user_act: directive
  inform: {negative: "Sorry, I don't know much about horses.", positive: "Thank you for that helpful grooming advice!"}
  question: {negative: "Oh dear, does the pony kick?", positive: "Lovely, does the pony enjoy being brushed?"}
  directive: {neutral: "Tell me more about grooming horses."}
  commissive: {neutral: "I'll listen if you have more about horses."}
- user: "Have you ever tried making your own yoghurt?"
  user_act: question
  question: {negative: "Is it terribly difficult to make yoghurt?", neutral: "Have you made yoghurt yourself?"}
  directive: {neutral: "Tell me how you would do it.", positive: "Please share your favourite homemade recipe!"}
  commissive: {negative: "I'm afraid I won't know much about dairy recipes.", positive: "I'd love to hear how you do it!"}
- user: "I can't sleep, and I feel tired all day long."
  user_act: inform
  inform: {negative: "I'm sorry you feel so tired.", neutral: "I see what you mean about your sleep.", positive: "I hope you enjoy a restful night soon!"}
  question: {neutral: "How long has this been going on?"}
  directive: {negative: "Please tell a doctor how badly you sleep."}
  commissive: {positive: "I'll gladly listen if you want to talk about sleep!"}
- user: "Would you pass me the pepper, please?"
  user_act: directive
  question: {negative: "Oh dear, is your food too bland?", positive: "Lovely, what tasty dish is the pepper for?"}
  directive: {negative: "Sorry, please ask someone at your table.", neutral: "Ask whoever is sitting nearest to it."}
  commissive: {neutral: "I'll be here to chat during your meal.", negative: "I'm afraid I can't help much at mealtimes."}
- user: "Not really. Only at weekends."
  user_act: inform
  inform: {negative: "Sorry, I'm not sure which activity you mean.", neutral: "I see that it's an occasional thing.", positive: "Thanks for clearing that up for me!"}
  question: {neutral: "What do you do at weekends?"}
  directive: {neutral: "Tell me a bit more about that."}
  commissive: {positive: "I'd be glad to hear about your routine!"}
- user: "Why are you still up? You've got school in the morning."
  user_act: question
  question: {negative: "Oh dear, is someone refusing to go to bed?", neutral: "What time does school start?"}
  directive: {negative: "Sorry, please ask your child that question.", positive: "Have a good and restful night!"}
  commissive: {neutral: "I'll listen if you want to talk about bedtimes.", positive: "I'll happily chat about evening routines!"}
- user: "Book me a check-up for any day except Wednesday."
  user_act: directive
  inform: {negative: "Sorry, I don't know much about appointments.", neutral: "I understand which dates suit you."}
  question: {negative: "Oh dear, is something worrying you?", positive: "Great, which day would suit you best?"}
  directive: {negative: "Sorry, please ask a receptionist for an appointment."}
  commissive: {negative: "I'm afraid I can't help much with arranging appointments."}
- user: "Look, there's a double rainbow over the hills!"
  user_act: inform
  inform: {negative: "I'm sorry to miss such a sight.", positive: "What a beautiful sight that must be!"}
  question: {neutral: "Has it just been raining there?", positive: "How lovely, is the rainbow really bright?"}
  directive: {positive: "Enjoy that beautiful view while it lasts!"}
  commissive: {neutral: "I'll listen while you describe it."}
- user: "Is the aerobics class suitable for complete beginners?"
  user_act: question
  question: {negative: "Are you worried it will be too hard?", positive: "Are you excited about trying aerobics?"}
  directive: {neutral: "Ask an instructor what level to expect.", positive: "Great, please tell me about your fitness goals!"}
  commissive: {negative: "I'm afraid I won't know much about that session.", positive: "I'll gladly talk about starting to exercise!"}
- user: "Fine, I'll scrub the bath if you change the beds."
  user_act: commissive
  inform: {negative: "That sounds like a lot of tiring housework.", neutral: "I see how you want to split your chores.", positive: "That sounds like a nice and fair swap!"}
  question: {neutral: "Who usually changes the beds?"}
  directive: {negative: "Sorry, please ask someone else about the beds."}
  commissive: {negative: "I'm afraid I can't help much with the beds."}
- user: "This pub brews its own cider in the cellar."
  user_act: inform
  inform: {negative: "Sorry, I don't know much about making drinks.", neutral: "That sounds like a traditional place.", positive: "That sounds like a charming place!"}
  question: {negative: "Is something wrong with the cider?"}
  directive: {positive: "Please tell me what you love about that place!"}
  commissive: {neutral: "I'll listen if you want to describe that place."}
- user: "Do you smoke or drink much alcohol?"
  user_act: question
  question: {neutral: "Are you asking for a health check?", positive: "Thanks for asking, which healthy habits do you enjoy?"}
  directive: {negative: "Sorry, please ask your patient about those habits.", neutral: "Tell me why you want to know."}
  commissive: {neutral: "I'll try to answer your questions about habits.", positive: "I'd be glad to talk about healthy living!"}
- user: "My daughter won first prize in the school spelling contest."
  user_act: inform
  inform: {negative: "I'm sorry I missed your daughter's contest.", neutral: "That sounds like a lot of spelling practice.", positive: "Congratulations to your clever daughter!"}
  question: {negative: "Was your daughter terribly nervous beforehand?"}
  directive: {positive: "Celebrate your daughter's wonderful win together!"}
  commissive: {positive: "I'd love to hear more about the contest!"}
- user: "Don't touch that pan. The handle is red hot."
  user_act: directive
  inform: {negative: "That sounds dangerous for anyone nearby.", neutral: "I see what you mean about your cookware.", positive: "Thanks for such a caring warning!"}
  question: {negative: "Oh no, has anyone been burned?"}
  directive: {neutral: "Tell everyone nearby to wait until it cools."}
  commissive: {neutral: "I'll wait until you've finished cooking."}
- user: "Whose tree is dropping all these leaves into our gutter?"
  user_act: question
  question: {negative: "Oh dear, are the leaves blocking your gutter?", neutral: "Which tree is nearest to your gutter?"}
  directive: {negative: "Sorry, please ask your neighbours about the tree.", positive: "Please tell me when your gutter is nice and clear!"}
  commissive: {negative: "I'm afraid I can't help much with gutters.", neutral: "I'll listen if you want to describe the tree."}
- user: "Swap the crisps for an apple and you'll soon notice a difference."
  user_act: directive
  inform: {neutral: "That sounds like a small change in diet.", positive: "Thanks for that healthy suggestion!"}
  question: {positive: "Great, has that worked well for you?"}
  directive: {negative: "Sorry, please tell me who should do that.", neutral: "Tell me what other snacks you suggest."}
  commissive: {positive: "I'd be happy to chat about healthy snacks!"}
- user: "Can you recommend a good vet around here?"
  user_act: question
  question: {negative: "Oh dear, is your pet unwell?", neutral: "Which animal do you need a vet for?"}
  directive: {negative: "Sorry, please ask local pet owners about that.", positive: "Please tell me about your lovely pet!"}
  commissive: {negative: "I'm afraid I can't help much with local services.", positive: "I'd be glad to hear about your pet!"}
- user: "I'm so sorry, I knocked over the gravy boat. I'll fetch a cloth."
  user_act: commissive
  inform: {negative: "Oh dear, I'm sorry about your spilled gravy.", neutral: "That sounds like an everyday spill.", positive: "That's good of you to clean it up!"}
  question: {neutral: "Where did the gravy go?"}
  directive: {negative: "Don't be upset about a little spilled gravy."}
  commissive: {neutral: "I'll wait for you to fetch your cloth."}
