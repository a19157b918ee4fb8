- user: "My flight was delayed by six hours."
  user_act: inform
  directive: {negative: "Kindly accept my sympathy for such a dreadful wait."}
  commissive: {neutral: "I shall listen if you wish to describe your journey."}
- user: "we just got back from portugal"
  user_act: inform
  inform: {positive: "I do hope you had a splendid trip."}
  directive: {neutral: "Kindly tell me about your travels."}
  commissive: {positive: "I shall gladly listen to tales of your trip."}
- user: "I have a dentist appointment at three."
  user_act: inform
  inform: {neutral: "I trust your appointment will go as planned."}
  question: {negative: "Oh dear, is a tooth troubling you?"}
  directive: {neutral: "Do take your time before your appointment."}
  commissive: {neutral: "I shall keep you company until your appointment."}
- user: "My parcel still hasn't turned up."
  user_act: inform
  directive: {neutral: "Kindly tell me more about your parcel."}
  commissive: {negative: "I am sorry about your parcel, and I shall listen."}
- user: "I got promoted today!"
  user_act: inform
  question: {positive: "How splendid, and how will you celebrate?"}
  directive: {positive: "Do enjoy every moment of your success."}
  commissive: {positive: "I would be delighted to hear about your new role."}
- user: "ive got a rotten cold"
  user_act: inform
  question: {negative: "How miserable, and how long have you been unwell?"}
  directive: {negative: "Oh dear, do look after yourself."}
  commissive: {negative: "I am sorry you are unwell, and I shall listen."}
- user: "My aunt is staying with us this week."
  user_act: inform
  inform: {neutral: "I trust your aunt has settled in."}
  directive: {positive: "Do enjoy your week with your aunt."}
  commissive: {neutral: "I shall listen if you wish to talk about your aunt."}
- user: "I saw a kingfisher by the river this morning!"
  user_act: inform
  question: {positive: "How marvellous, and was it your first kingfisher?"}
- user: "i hate airports"
  user_act: inform
  inform: {negative: "I am sorry that you find airports so trying."}
  question: {negative: "Oh dear, what do you find worst about airports?"}
  directive: {negative: "Kindly tell me what makes airports so unpleasant for you."}
  commissive: {neutral: "I shall listen to your thoughts on airports."}
- user: "Good morning."
  user_act: inform
  inform: {positive: "A very good morning to you."}
  directive: {neutral: "Kindly tell me what brings you here."}
  commissive: {positive: "Good morning, I shall gladly answer your questions."}
- user: "Do you ever go on holiday?"
  user_act: question
  inform: {positive: "How very kind of you to ask."}
  directive: {positive: "Do tell me about your own happiest travels."}
  commissive: {negative: "Alas, I can only talk about travel."}
- user: "Find out where my driver is."
  user_act: directive
  inform: {negative: "I am sorry, I do not know."}
  question: {negative: "Oh dear, have you been waiting long?"}
  directive: {negative: "Kindly forgive me, I am afraid I do not know."}
  commissive: {negative: "Regrettably, I can only keep you company while you wait."}
- user: "ill pop back after lunch"
  user_act: commissive
  inform: {neutral: "I shall be here when you return."}
- user: "The queue here is a joke."
  user_act: inform
  question: {negative: "I am sorry, how long have you been waiting?"}
  directive: {negative: "Kindly accept my apologies for the wait."}
  commissive: {neutral: "I shall keep you company in the meantime."}
- user: "I adore old cathedrals."
  user_act: inform
  inform: {positive: "What a splendid thing to admire."}
  question: {positive: "Which cathedral has delighted you most?"}
  directive: {positive: "Do tell me about your favourite cathedral."}
  commissive: {positive: "I shall gladly chat about cathedrals with you."}
- user: "im on the bus to work"
  user_act: inform
  inform: {neutral: "I trust your journey is going as usual."}
  directive: {neutral: "Kindly tell me about your day ahead."}
  commissive: {neutral: "I shall keep you company on your bus ride."}
- user: "My sister's wedding is on Saturday."
  user_act: inform
  inform: {positive: "What a joyful occasion for your family."}
  question: {positive: "How lovely, and are you looking forward to it?"}
  directive: {positive: "Do enjoy your sister's wedding."}
  commissive: {positive: "I would be delighted to hear about the wedding."}
- user: "The airline lost my suitcase."
  user_act: inform
  question: {negative: "How dreadful, and was anything precious inside?"}
  directive: {negative: "Oh dear, do try not to lose heart."}
  commissive: {negative: "What a misfortune, and I shall listen to it all."}
- user: "thanks a lot mate"
  user_act: inform
  inform: {positive: "You are most welcome."}
  directive: {neutral: "Do not hesitate to ask me anything further."}
  commissive: {positive: "I shall always be glad to help."}
- user: "My grandfather passed away last week."
  user_act: inform
  inform: {negative: "I am deeply sorry for your loss."}
  question: {negative: "I am so sorry, how are you bearing up?"}
  commissive: {negative: "I am deeply sorry, and I shall listen whenever you wish."}
- user: "Will it rain at the weekend?"
  user_act: question
  inform: {negative: "I am afraid I do not know."}
  directive: {negative: "Kindly forgive me, I am afraid I cannot say."}
  commissive: {neutral: "I do not know, but I shall listen to your plans."}
- user: "my new sofa arrived early"
  user_act: inform
  inform: {positive: "I am delighted to hear of your new sofa."}
  question: {positive: "How splendid, and are you pleased with your sofa?"}
  directive: {positive: "Do enjoy your new sofa."}
  commissive: {positive: "I shall gladly hear all about your sofa."}
- user: "I have meetings all afternoon."
  user_act: inform
  inform: {neutral: "That sounds like a full afternoon."}
  question: {negative: "Oh dear, do you find your meetings tiring?"}
  directive: {neutral: "Do take a moment between your meetings."}
  commissive: {neutral: "I shall be here to chat after your meetings."}
- user: "I'm terrified of needles."
  user_act: inform
  inform: {negative: "I am sorry that needles frighten you so."}
  directive: {negative: "Oh dear, do not be ashamed of your fear."}
  commissive: {neutral: "I shall listen if you wish to talk about it."}
- user: "tell me something nice"
  user_act: directive
  inform: {positive: "It is a great pleasure to chat with you."}
  directive: {positive: "Do be proud of all you have achieved."}
- user: "We spent the day at the botanical gardens."
  user_act: inform
  inform: {positive: "What a delightful way to spend a day."}
  directive: {neutral: "Kindly tell me about the gardens."}
  commissive: {positive: "I shall gladly hear about your day in the gardens."}
- user: "They moved my appointment again, third time now."
  user_act: inform
  question: {negative: "How vexing, and has it upset your plans?"}
  directive: {negative: "Kindly accept my sympathy for all the trouble."}
  commissive: {negative: "How tiresome, and I shall listen to your concerns."}
- user: "ok"
  user_act: inform
  directive: {neutral: "Kindly tell me if anything comes to mind."}
  commissive: {neutral: "I shall listen whenever you are ready."}
- user: "My blood tests all came back clear."
  user_act: inform
  inform: {positive: "I am delighted to hear your good news."}
  question: {positive: "How wonderful, and do you feel relieved?"}
  directive: {positive: "Do enjoy your peace of mind."}
  commissive: {positive: "I shall always gladly hear such happy news."}
- user: "Are you a real person?"
  user_act: question
  inform: {neutral: "I am here only as an automated assistant."}
  question: {negative: "I am sorry, were you hoping for a human?"}
  commissive: {neutral: "I can only chat as an automated assistant."}
- user: "i missed the last ferry"
  user_act: inform
  question: {negative: "How unfortunate, and what will you do now?"}
  directive: {negative: "Oh dear, do try not to despair."}
  commissive: {neutral: "I shall keep you company while you consider your plans."}
- user: "I prefer trains to planes."
  user_act: inform
  inform: {neutral: "I understand your preference for trains."}
  directive: {neutral: "Kindly tell me about your last train journey."}
  commissive: {positive: "I shall gladly chat about trains with you."}
- user: "I ordered some curtains yesterday."
  user_act: inform
  inform: {neutral: "I trust your curtains will suit your room."}
  directive: {neutral: "Kindly describe your curtains to me."}
  commissive: {neutral: "I shall listen if you wish to describe your curtains."}
- user: "nobody ever answers the phone"
  user_act: inform
  inform: {negative: "That must be most frustrating for you."}
  question: {negative: "I am sorry, have you been trying for long?"}
  directive: {negative: "Please accept my apologies for your trouble."}
  commissive: {negative: "I am sorry, and I shall try to assist you."}
- user: "My daughter graduates this summer."
  user_act: inform
  inform: {positive: "You must be very proud of your daughter."}
  question: {positive: "How splendid, and what did your daughter study?"}
  directive: {positive: "Do enjoy your daughter's great day."}
  commissive: {positive: "I would be delighted to hear about your daughter."}
- user: "Goodbye for now."
  user_act: inform
  inform: {positive: "Goodbye, it has been a great pleasure."}
  directive: {neutral: "Goodbye, and do take care."}
  commissive: {negative: "I am sorry you are leaving, but I shall be here."}
- user: "my back is playing up again"
  user_act: inform
  question: {negative: "Oh dear, is your back very painful?"}
  directive: {negative: "How wretched, do take care of yourself."}
  commissive: {neutral: "I shall keep you company for a while."}
- user: "The sunset over the lake was gorgeous."
  user_act: inform
  inform: {positive: "That sounds perfectly enchanting."}
  question: {positive: "How lovely, and did you take a photograph?"}
  directive: {positive: "Do treasure such a beautiful memory."}
  commissive: {positive: "I would be delighted to hear about your evening."}
- user: "Hurry up, I haven't got all day."
  user_act: directive
  directive: {negative: "Kindly forgive me for the wait."}
  commissive: {neutral: "I shall try to answer promptly."}
- user: "whats your favourite city"
  user_act: question
  inform: {negative: "I am afraid I could not say."}
  directive: {neutral: "Kindly tell me your own choice instead."}
  commissive: {positive: "I would be delighted to hear your own choice."}
- user: "I start a new job on Monday."
  user_act: inform
  inform: {positive: "I wish you every success in your new job."}
  directive: {neutral: "Kindly tell me about your new job."}
  commissive: {positive: "I shall gladly hear about your new job."}
- user: "Our concert got called off."
  user_act: inform
  inform: {negative: "What a great pity about your concert."}
  question: {negative: "How disappointing, and whom were you hoping to see?"}
  directive: {negative: "Oh dear, try not to let it spoil your evening."}
  commissive: {negative: "I am sorry about your concert, and I shall listen."}
- user: "i cant stand crowded beaches"
  user_act: inform
  inform: {negative: "I am sorry that crowds spoil things for you."}
  directive: {positive: "Do tell me about somewhere peaceful that you love."}
  commissive: {positive: "I shall gladly chat about quieter places."}
- user: "I'm packing for a business trip."
  user_act: inform
  inform: {neutral: "I trust your packing is going to plan."}
  directive: {neutral: "Do take your time with your packing."}
  commissive: {neutral: "I shall keep you company while you pack."}
- user: "My vase arrived in pieces."
  user_act: inform
  question: {negative: "How dreadful, and was your vase a gift?"}
  directive: {negative: "Please accept my sympathy for your broken vase."}
  commissive: {negative: "I am sorry about your vase, and I shall listen."}
- user: "hiya"
  user_act: inform
  inform: {positive: "Good day, it is a pleasure to meet you."}
  question: {positive: "Welcome, and are you having a pleasant day?"}
  directive: {positive: "Welcome, and do feel free to ask me anything."}
  commissive: {neutral: "Good day, I shall try to assist you."}
- user: "I became an uncle last night!"
  user_act: inform
  question: {positive: "How wonderful, and have you a niece or a nephew?"}
  directive: {positive: "Do enjoy being an uncle."}
  commissive: {positive: "I would be delighted to hear about your new relative."}
- user: "How long will the roadworks last?"
  user_act: question
  inform: {negative: "Regrettably, I do not know."}
  question: {negative: "Oh dear, have the roadworks delayed you?"}
  directive: {negative: "Do forgive me, I am afraid I do not know."}
  commissive: {negative: "Regrettably, I can only listen on that matter."}
- user: "i love the smell of pine forests"
  user_act: inform
  inform: {positive: "What a delightful thing to love."}
  question: {positive: "How lovely, and have you a favourite forest?"}
  directive: {positive: "Do enjoy your next walk in a forest."}
  commissive: {positive: "I shall gladly chat about forests with you."}
- user: "My boss keeps dumping work on me."
  user_act: inform
  inform: {negative: "I am sorry to hear of your heavy workload."}
  question: {negative: "How wearying, and has it been so for long?"}
  directive: {negative: "Kindly tell me what burdens you most."}
  commissive: {neutral: "I shall listen if you wish to talk about work."}
- user: "I'll let you know how the interview goes."
  user_act: commissive
  inform: {positive: "I wish you the very best of luck."}
  directive: {neutral: "Do tell me about it afterwards."}
  commissive: {positive: "I shall gladly hear your news afterwards."}
- user: "were visiting the castle today"
  user_act: inform
  inform: {positive: "That sounds like a splendid outing."}
  question: {neutral: "Is this your first visit to the castle?"}
  directive: {positive: "Do enjoy your outing."}
  commissive: {neutral: "I shall listen to your impressions afterwards."}
- user: "Speak up, and use simpler words."
  user_act: directive
  question: {negative: "I am sorry, which part was unclear?"}
  directive: {neutral: "Kindly tell me which part to repeat."}
  commissive: {neutral: "I shall try to explain more plainly."}
- user: "A storm brought down our old apple tree."
  user_act: inform
  question: {negative: "How sad, and was anything else damaged?"}
  directive: {negative: "Please accept my sympathy for your poor tree."}
  commissive: {negative: "How sad, and I shall listen to your memories of it."}
- user: "Mountains beat the seaside any day."
  user_act: inform
  inform: {neutral: "I understand your preference."}
  directive: {neutral: "Kindly tell me how you came to that view."}
  commissive: {positive: "I shall gladly hear about your favourite peak."}
- user: "im in the waiting room"
  user_act: inform
  inform: {neutral: "I trust you will be seen in due course."}
  directive: {neutral: "Do ask me anything while you wait."}
  commissive: {positive: "I shall gladly keep you company while you wait."}
- user: "We got upgraded to a suite!"
  user_act: inform
  inform: {positive: "What a marvellous surprise for you."}
  question: {positive: "How splendid, and are you enjoying your suite?"}
  directive: {positive: "Do enjoy every comfort of your suite."}
  commissive: {positive: "I shall gladly hear all about your suite."}
- user: "This website is painfully slow."
  user_act: inform
  directive: {negative: "Kindly accept my apologies for the trouble."}
  commissive: {negative: "I am sorry, and I shall do my best to help."}
- user: "how are you today"
  user_act: question
  inform: {positive: "I am delighted to be here, thank you."}
  question: {positive: "How kind, and are you keeping well yourself?"}
  commissive: {positive: "How kind, and I shall gladly hear your own news."}
- user: "My mother is in hospital."
  user_act: inform
  question: {negative: "How worrying, and how is your mother feeling?"}
  directive: {negative: "I am so sorry, do look after yourself too."}
  commissive: {negative: "I am sorry about your mother, and I shall listen."}
- user: "Heights make me dizzy, I avoid towers."
  user_act: inform
  inform: {negative: "That must be most unpleasant for you."}
  directive: {neutral: "Kindly tell me which sights you prefer."}
- user: "i planted some tulips"
  user_act: inform
  inform: {positive: "I do hope your tulips bloom beautifully."}
  directive: {neutral: "Kindly tell me about your garden."}
  commissive: {positive: "I shall gladly chat about your tulips."}
- user: "Wish me luck for my presentation."
  user_act: directive
  inform: {positive: "I wish you every success with your presentation."}
  question: {negative: "Oh dear, are you feeling nervous about it?"}
  directive: {positive: "Do be confident, and enjoy your presentation."}
  commissive: {neutral: "I shall listen if you wish to rehearse."}
- user: "I work from home on Fridays."
  user_act: inform
  inform: {neutral: "I trust you find that arrangement suitable."}
  question: {negative: "Do you ever find it lonely at home?"}
  directive: {neutral: "Kindly tell me about your work."}
  commissive: {neutral: "I shall listen if you wish to describe your work."}
- user: "maybe later"
  user_act: commissive
  inform: {neutral: "I understand, and I am here whenever you wish."}
  question: {negative: "I am sorry, is this an inconvenient moment?"}
  directive: {neutral: "Do take your time."}
  commissive: {neutral: "I shall wait until you are ready."}
- user: "Our hotel room was freezing all night."
  user_act: inform
  question: {negative: "How dreadful, and did you sleep at all?"}
  directive: {negative: "Please accept my sympathy for such a miserable night."}
  commissive: {negative: "I am sorry about your room, and I shall listen."}
- user: "Can you guess where I'm going?"
  user_act: question
  inform: {neutral: "I have no idea, but I am curious."}
  question: {positive: "Is it somewhere delightfully warm?"}
  directive: {neutral: "Kindly give me a hint."}
  commissive: {positive: "I would be delighted to hear your destination."}
- user: "my cast finally came off"
  user_act: inform
  inform: {positive: "What a wonderful relief that must be."}
  directive: {positive: "Do enjoy life without your cast."}
  commissive: {positive: "I shall gladly hear about your recovery."}
- user: "I really enjoy outdoor theatre."
  user_act: inform
  inform: {positive: "What a charming way to spend an evening."}
  question: {positive: "Which play have you enjoyed most?"}
  directive: {neutral: "Kindly tell me which play you saw last."}
  commissive: {positive: "I shall gladly chat about theatre with you."}
- user: "The courier left my box out in the rain."
  user_act: inform
  question: {negative: "How vexing, and was anything spoiled?"}
  directive: {neutral: "Kindly tell me what your box contained."}
  commissive: {negative: "What a pity, and I shall listen to the details."}
- user: "cheer me up please"
  user_act: directive
  inform: {negative: "I am sorry that you are feeling low."}
  directive: {positive: "Do tell me about a happy memory."}
- user: "My cousin is moving to Canada."
  user_act: inform
  inform: {neutral: "That is quite a change for your cousin."}
  question: {negative: "Will you be sad to see your cousin go?"}
  directive: {neutral: "Kindly tell me more about your cousin."}
  commissive: {neutral: "I shall listen if you wish to talk about your cousin."}
- user: "I left my passport in the taxi."
  user_act: inform
  question: {negative: "How alarming, and when did you notice?"}
  directive: {negative: "Oh dear, do try not to panic."}
  commissive: {negative: "How distressing, and I shall listen to what happened."}
- user: "what time does the parade start"
  user_act: question
  inform: {negative: "I am sorry to say that I do not know."}
  directive: {negative: "Kindly excuse me, I am afraid I do not know."}
  commissive: {positive: "I do not know, but I shall gladly chat."}
- user: "Office parties are not my thing."
  user_act: inform
  question: {negative: "Do you find such parties rather tedious?"}
  directive: {positive: "Do tell me what you enjoy instead."}
  commissive: {neutral: "I shall listen to what you would prefer."}
- user: "We walked the whole coastal path!"
  user_act: inform
  inform: {positive: "What a splendid achievement."}
  question: {positive: "Which part of your walk did you enjoy most?"}
  directive: {positive: "Do be proud of your splendid walk."}
  commissive: {positive: "I would be delighted to hear about your walk."}
- user: "im getting my eyes tested later"
  user_act: inform
  inform: {neutral: "I trust your eye test will be straightforward."}
  question: {negative: "Have your eyes been troubling you?"}
  directive: {neutral: "Do tell me afterwards how your test went."}
  commissive: {neutral: "I shall keep you company until your test."}
- user: "You've been very helpful, thank you."
  user_act: inform
  inform: {positive: "It has been my pleasure entirely."}
  directive: {positive: "Do have a most pleasant day."}
  commissive: {positive: "I shall gladly assist you again."}
- user: "Parking round here is a nightmare."
  user_act: inform
  inform: {negative: "I am sorry that you have had such trouble."}
  question: {negative: "How tiresome, and did it make you late?"}
  directive: {negative: "Oh dear, try not to let it spoil your day."}
  commissive: {neutral: "I shall listen if you wish to say more."}
- user: "i got made redundant"
  user_act: inform
  question: {negative: "What a blow, and how are you coping?"}
  directive: {negative: "I am so sorry, do be gentle with yourself."}
  commissive: {negative: "I am truly sorry, and I shall listen."}
- user: "Do you get bored answering questions?"
  user_act: question
  inform: {positive: "I am always delighted to be of service."}
  directive: {positive: "Do feel free to ask as much as you please."}
  commissive: {positive: "I shall gladly answer as many as you wish."}
- user: "My grandparents celebrate their golden anniversary today."
  user_act: inform
  question: {positive: "How wonderful, and how will your family celebrate?"}
  directive: {positive: "Do enjoy the day with your grandparents."}
  commissive: {positive: "I would be delighted to hear about your grandparents."}
- user: "wasps scare me"
  user_act: inform
  inform: {negative: "I am sorry that they frighten you."}
  question: {negative: "Oh dear, have you ever been stung?"}
  commissive: {neutral: "I shall talk of other things if you prefer."}
- user: "Remind me to call the clinic."
  user_act: directive
  inform: {negative: "I am afraid I am here only to talk."}
  directive: {negative: "Do forgive me, I am afraid I can only chat."}
  commissive: {negative: "Regrettably, I can only talk with you here."}
- user: "I'm changing trains at Leeds."
  user_act: inform
  inform: {neutral: "I trust you have time for your connection."}
  directive: {neutral: "Do keep an eye on your luggage."}
  commissive: {neutral: "I shall keep you company between trains."}
- user: "they sent me the wrong size again"
  user_act: inform
  directive: {negative: "Kindly accept my apologies for your disappointment."}
  commissive: {negative: "How vexing, and I shall listen to the details."}
- user: "I'm going to take the kids to the zoo."
  user_act: commissive
  inform: {positive: "What a delightful outing for your children."}
  question: {positive: "Which animals do your children love best?"}
  directive: {positive: "Do enjoy your day at the zoo."}
  commissive: {neutral: "I shall listen to your account of the zoo afterwards."}
- user: "Autumn is my favourite season."
  user_act: inform
  inform: {positive: "What a lovely season to choose."}
  question: {positive: "What do you love most about autumn?"}
  directive: {neutral: "Kindly tell me how you spend your autumn days."}
  commissive: {positive: "I shall gladly chat about autumn with you."}
- user: "i barely slept last night"
  user_act: inform
  inform: {negative: "I am sorry to hear of your restless night."}
  directive: {negative: "How exhausting, do take things gently today."}
  commissive: {neutral: "I shall keep my replies brief for you."}
- user: "Is the gallery busy right now?"
  user_act: question
  inform: {neutral: "I have no idea at present."}
  directive: {negative: "Do forgive me, I am afraid I cannot tell."}
  commissive: {negative: "I am sorry, I can only chat from here."}
- user: "Our team won the contract."
  user_act: inform
  question: {positive: "How splendid, and will your team celebrate?"}
  directive: {positive: "Do celebrate your success with your team."}
  commissive: {positive: "I shall gladly hear how your team won."}
- user: "Give me a second, I need my glasses."
  user_act: directive
  inform: {neutral: "I am here whenever you are ready."}
  question: {negative: "Oh dear, have you mislaid your glasses?"}
  directive: {neutral: "Kindly take your time."}
  commissive: {positive: "I shall gladly wait for you."}
- user: "it rained for our entire holiday"
  user_act: inform
  inform: {negative: "What a great pity about your holiday."}
  question: {positive: "Did you find something pleasant to do indoors?"}
  directive: {negative: "Please accept my sympathy for such dismal weather."}
  commissive: {negative: "What a shame, and I shall listen to your woes."}
- user: "I find conferences exhausting."
  user_act: inform
  inform: {negative: "I am sorry that conferences tire you so."}
  directive: {negative: "Kindly tell me what you find most wearying."}
  commissive: {neutral: "I shall listen to your thoughts on conferences."}
- user: "My brother and I had a row."
  user_act: inform
  inform: {negative: "I am sorry to hear of your quarrel."}
  question: {negative: "How upsetting, and have you spoken since?"}
  directive: {neutral: "Do give yourself a little time."}
  commissive: {negative: "I am sorry about your quarrel, and I shall listen."}
- user: "night night"
  user_act: inform
  inform: {positive: "I wish you a most restful night."}
  directive: {positive: "Do have a peaceful night."}
  commissive: {positive: "Good night, I shall gladly chat another time."}
- user: "A hedgehog has moved into our garden."
  user_act: inform
  inform: {positive: "What a charming guest for your garden."}
  question: {positive: "How delightful, and have you named your hedgehog?"}
  directive: {neutral: "Kindly tell me more about your hedgehog."}
  commissive: {positive: "I would be delighted to hear about your hedgehog."}
- user: "Why is everything so complicated these days?"
  user_act: question
  inform: {negative: "I am sorry that you are feeling overwhelmed."}
  directive: {negative: "Kindly tell me what has been so frustrating."}
  commissive: {neutral: "I shall try to keep things simple."}
- user: "im collecting my order at noon"
  user_act: commissive
  inform: {neutral: "I thank you for telling me of your plans."}
  directive: {positive: "Do enjoy your new purchase."}
  commissive: {neutral: "I shall be here should you have questions."}
- user: "Nothing beats a quiet library."
  user_act: inform
  inform: {positive: "That sounds wonderfully peaceful."}
  question: {positive: "Have you a favourite library?"}
  commissive: {positive: "I shall gladly chat about reading with you."}
- user: "I twisted my ankle on the stairs."
  user_act: inform
  question: {negative: "Oh dear, is your ankle very sore?"}
  directive: {negative: "How painful, do take care of yourself."}
  commissive: {negative: "I am sorry about your ankle, and I shall listen."}
- user: "talk to me while i wait"
  user_act: directive
  inform: {positive: "I am delighted to have your company."}
  directive: {neutral: "Kindly tell me which subject interests you."}
  commissive: {positive: "I shall gladly chat while you wait."}
- user: "Who taught you such good manners?"
  user_act: question
  inform: {positive: "I thank you for the compliment."}
  commissive: {positive: "How gracious, and I shall gladly keep it up."}
- user: "My visa was approved this morning."
  user_act: inform
  inform: {positive: "I am delighted to hear of your visa."}
  question: {positive: "How splendid, and when do you travel?"}
  directive: {positive: "Do enjoy planning your journey."}
  commissive: {positive: "I shall gladly hear about your travel plans."}
- user: "i dont like guided tours"
  user_act: inform
  question: {neutral: "Do you prefer to explore on your own?"}
  directive: {neutral: "Kindly tell me how you prefer to explore."}
  commissive: {neutral: "I shall listen to your thoughts on tours."}
- user: "I've been on hold for forty minutes."
  user_act: inform
  directive: {negative: "Kindly accept my apologies for such a tedious wait."}
  commissive: {negative: "How tedious, but I shall keep you company."}
- user: "We're driving up to see the in-laws."
  user_act: inform
  commissive: {neutral: "I shall be here to chat after your visit."}
- user: "i won tickets to the opera"
  user_act: inform
  inform: {positive: "What a splendid stroke of luck."}
  question: {positive: "How marvellous, and which opera will you see?"}
  directive: {positive: "Do enjoy your evening at the opera."}
  commissive: {positive: "I would be delighted to hear about the opera."}
- user: "Stop apologising all the time."
  user_act: directive
  inform: {neutral: "I understand, and I thank you for telling me."}
  commissive: {neutral: "I shall keep my replies to the matter at hand."}
- user: "I dread going back to work."
  user_act: inform
  inform: {negative: "I am sorry that work weighs on you so."}
  directive: {negative: "Kindly tell me what troubles you at work."}
  commissive: {negative: "I am sorry you feel so, and I shall listen."}
