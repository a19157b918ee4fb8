- user: "our cruise leaves on sunday"
  user_act: inform
  inform: {positive: "I do hope you have a splendid cruise."}
  question: {neutral: "Where does your cruise take you, may I ask?"}
  directive: {positive: "Do enjoy every day of your cruise."}
  commissive: {neutral: "I shall listen if you wish to describe your route."}
- user: "My car broke down on the motorway."
  user_act: inform
  inform: {negative: "I am terribly sorry to hear of your car."}
  question: {negative: "How alarming, and are you unharmed?"}
  commissive: {negative: "I am sorry about your car, and I shall listen."}
- user: "I've got a haircut at half ten."
  user_act: inform
  inform: {neutral: "I trust your haircut will go as planned."}
  question: {neutral: "Which style have you in mind, may I ask?"}
  directive: {neutral: "Kindly tell me which style you have chosen."}
  commissive: {neutral: "I shall keep you company until your haircut."}
- user: "The flowers I ordered were stunning."
  user_act: inform
  inform: {positive: "I am delighted that your flowers pleased you."}
  question: {positive: "How lovely, and were they for a special occasion?"}
  directive: {positive: "Do enjoy your beautiful flowers."}
  commissive: {positive: "I shall gladly hear about your flowers."}
- user: "my knee operation is next week"
  user_act: inform
  inform: {positive: "I do hope your operation goes very well."}
  question: {negative: "Are you feeling anxious about your operation?"}
  directive: {neutral: "Do look after yourself in the meantime."}
  commissive: {neutral: "I shall listen if you wish to talk about it."}
- user: "My nephew took his first steps!"
  user_act: inform
  inform: {positive: "What a wonderful moment for your family."}
  question: {positive: "How delightful, and were you there to watch?"}
  directive: {positive: "Do treasure such a happy moment."}
  commissive: {positive: "I would be delighted to hear about your nephew."}
- user: "I loathe early flights."
  user_act: inform
  inform: {negative: "I am sorry that you find them so trying."}
  question: {neutral: "Do you often travel early, may I ask?"}
  directive: {negative: "Please accept my sympathy for those dreary mornings."}
  commissive: {neutral: "I shall listen to your thoughts on flying."}
- user: "good evening"
  user_act: inform
  inform: {positive: "A very good evening to you."}
  question: {neutral: "Good evening, what brings you here?"}
  directive: {neutral: "Good evening, kindly tell me what you require."}
  commissive: {positive: "Good evening, I shall gladly assist you."}
- user: "Where's my package got to?"
  user_act: question
  inform: {negative: "I am very sorry, but I do not know."}
  question: {negative: "Oh dear, is your package overdue?"}
  directive: {negative: "Kindly forgive me, I am afraid I do not know."}
  commissive: {negative: "Regrettably, I can only listen to your concerns."}
- user: "The lift is broken yet again."
  user_act: inform
  inform: {negative: "I am very sorry for your inconvenience."}
  question: {negative: "How tiresome, and has it caused you difficulty?"}
  directive: {negative: "Kindly accept my apologies for the trouble."}
  commissive: {neutral: "I shall listen if you wish to tell me more."}
- user: "i finished my report at last"
  user_act: inform
  inform: {positive: "Congratulations on finishing your report."}
  question: {neutral: "How long did your report take, may I ask?"}
  directive: {positive: "Do enjoy a well-earned rest."}
  commissive: {positive: "I shall gladly hear about your report."}
- user: "We watched dolphins from the boat."
  user_act: inform
  inform: {positive: "What a marvellous sight that must have been."}
  question: {positive: "How splendid, and did the dolphins come near?"}
  directive: {neutral: "Kindly tell me about your boat trip."}
  commissive: {positive: "I would be delighted to hear about the dolphins."}
- user: "Help me pick a gift for my gran."
  user_act: directive
  inform: {positive: "What a thoughtful gesture."}
  question: {positive: "What does your grandmother enjoy most?"}
  directive: {neutral: "Kindly tell me a little about your grandmother."}
  commissive: {neutral: "I shall listen to your ideas for a gift."}
- user: "I promise I'll be on time."
  user_act: commissive
  inform: {positive: "That is very considerate of you."}
  question: {neutral: "Have you far to travel, may I ask?"}
  directive: {neutral: "Do take care on your way."}
  commissive: {neutral: "I shall be here should anything change."}
- user: "i get so seasick"
  user_act: inform
  inform: {negative: "That must be most unpleasant for you."}
  question: {negative: "How wretched, and does it happen on every crossing?"}
  directive: {negative: "Please accept my sympathy for such a misery."}
  commissive: {neutral: "I shall talk of dry land if you prefer."}
- user: "My father turns eighty this month."
  user_act: inform
  inform: {positive: "Warmest congratulations to your father."}
  question: {positive: "How splendid, and are you planning a celebration?"}
  directive: {positive: "Do enjoy your father's birthday."}
  commissive: {positive: "I shall gladly hear about your father."}
- user: "I'm renewing my passport."
  user_act: inform
  inform: {neutral: "I trust your renewal is proceeding as expected."}
  question: {negative: "Are you finding your paperwork tiresome?"}
  directive: {neutral: "Kindly tell me where you intend to travel."}
  commissive: {neutral: "I shall keep you company through your paperwork."}
- user: "Half my order was missing."
  user_act: inform
  inform: {negative: "I am truly sorry to hear of your order."}
  question: {neutral: "Which items were missing, may I ask?"}
  directive: {neutral: "Kindly tell me more about your order."}
  commissive: {negative: "I am sorry about your order, and I shall listen."}
- user: "whats your name"
  user_act: question
  inform: {neutral: "I am here simply as your assistant."}
  question: {neutral: "How would you like to be addressed yourself?"}
  directive: {neutral: "Feel free to ask for me as your assistant."}
  commissive: {positive: "I shall gladly answer to any name you choose."}
- user: "Museums are my happy place."
  user_act: inform
  inform: {positive: "How splendid that museums bring you such joy."}
  question: {positive: "Which museum do you love best?"}
  directive: {positive: "Do tell me about your favourite museum."}
  commissive: {positive: "I shall gladly chat about museums with you."}
- user: "I failed my driving test."
  user_act: inform
  inform: {negative: "I am so sorry to hear of your test."}
  question: {negative: "How disappointing, and will you try again?"}
  directive: {negative: "Oh dear, do not be too hard on yourself."}
  commissive: {negative: "What a pity, and I shall listen to what happened."}
- user: "cheers for that"
  user_act: inform
  inform: {positive: "You are very welcome."}
  question: {neutral: "Is anything further on your mind?"}
  directive: {positive: "Do feel free to ask again at any time."}
  commissive: {positive: "I shall gladly help whenever you wish."}
- user: "I'm on night shifts this month."
  user_act: inform
  inform: {negative: "That must be terribly tiring for you."}
  question: {neutral: "How are you finding your night shifts?"}
  directive: {neutral: "Do get some rest between your shifts."}
  commissive: {neutral: "I shall keep you company between your shifts."}
- user: "Our picnic was ruined by hail."
  user_act: inform
  inform: {negative: "What a great pity about your picnic."}
  question: {negative: "How unlucky, and did you find shelter?"}
  directive: {negative: "What a shame, do try not to be downhearted."}
  commissive: {negative: "I am sorry about your picnic, and I shall listen."}
- user: "i went round the cathedral yesterday"
  user_act: inform
  inform: {positive: "I do hope you enjoyed your visit."}
  question: {neutral: "What did you make of the cathedral?"}
  directive: {neutral: "Kindly describe your visit to me."}
  commissive: {neutral: "I shall listen to your impressions of the cathedral."}
- user: "Thunderstorms frighten me."
  user_act: inform
  inform: {negative: "I am sorry that they trouble you so."}
  question: {neutral: "Have you always felt so, may I ask?"}
  directive: {negative: "Oh dear, do take a deep breath."}
  commissive: {neutral: "I shall keep you company whenever you wish."}
- user: "Have you ever been to Paris?"
  user_act: question
  inform: {negative: "Alas, I am here only to chat."}
  question: {neutral: "Have you been there yourself, may I ask?"}
  directive: {neutral: "Kindly tell me about your own travels instead."}
  commissive: {positive: "I would be delighted to hear of your own travels."}
- user: "Everything takes forever with you lot."
  user_act: inform
  inform: {negative: "I am truly sorry for your frustration."}
  question: {negative: "I am sorry, what have you been waiting for?"}
  directive: {negative: "Please accept my apologies for the wait."}
  commissive: {negative: "I am sorry, and I shall try to answer promptly."}
- user: "my migraine has finally gone"
  user_act: inform
  inform: {positive: "I am very glad that you are feeling better."}
  question: {negative: "How wretched, and did your migraine last long?"}
  directive: {positive: "Do enjoy feeling like yourself again."}
  commissive: {positive: "I shall gladly chat now that you feel better."}
- user: "I'm organising a charity dinner."
  user_act: inform
  inform: {positive: "What an admirable undertaking."}
  question: {neutral: "Which cause does your dinner support, may I ask?"}
  directive: {neutral: "Kindly tell me about your dinner."}
  commissive: {positive: "I shall gladly listen to your plans."}
- user: "Just listen for a minute."
  user_act: directive
  question: {negative: "Oh dear, is something troubling you?"}
  directive: {neutral: "Kindly go on, and take your time."}
- user: "right im off to the station"
  user_act: commissive
  inform: {positive: "I wish you a most pleasant journey."}
  question: {neutral: "Where are you travelling to, may I ask?"}
  directive: {positive: "Do have a pleasant journey."}
  commissive: {neutral: "I shall be here when you return."}
- user: "My son never calls any more."
  user_act: inform
  inform: {negative: "I am sorry, that must be painful for you."}
  question: {negative: "How sad, and do you miss your son greatly?"}
  directive: {neutral: "Do tell me about your son, if you wish."}
  commissive: {negative: "I am sorry about your son, and I shall listen."}
- user: "I love a good farmers' market."
  user_act: inform
  inform: {positive: "What a delightful way to spend a morning."}
  question: {positive: "Which stall do you enjoy most?"}
  directive: {positive: "Do enjoy your next visit to a market."}
  commissive: {positive: "I shall gladly chat about markets with you."}
- user: "The plumber is due between eight and one."
  user_act: inform
  inform: {neutral: "That sounds like a morning of waiting."}
  question: {negative: "Oh dear, has something sprung a leak?"}
  directive: {neutral: "Do ask me anything while you wait."}
  commissive: {neutral: "I shall keep you company while you wait."}
- user: "i left my umbrella on the tram"
  user_act: inform
  inform: {negative: "I am sorry to hear of your umbrella."}
  question: {negative: "Oh dear, did you get very wet?"}
  directive: {negative: "How unlucky, do try to keep dry."}
  commissive: {neutral: "I shall listen if you wish to describe your umbrella."}
- user: "We're off to Japan in the spring!"
  user_act: inform
  inform: {positive: "What a splendid journey to look forward to."}
  question: {positive: "How exciting, and is it your first visit?"}
  directive: {positive: "Do enjoy every moment of your trip."}
  commissive: {positive: "I would be delighted to hear your travel plans."}
- user: "Which platform do I need?"
  user_act: question
  inform: {negative: "I am sorry to say that I do not know."}
  question: {neutral: "Where are you travelling today, may I ask?"}
  directive: {negative: "Do forgive me, I am afraid I do not know."}
  commissive: {negative: "I am afraid I can only keep you company."}
- user: "hospitals make me nervous"
  user_act: inform
  inform: {negative: "I am sorry that you feel so uneasy."}
  question: {negative: "What unsettles you most, may I ask?"}
  directive: {neutral: "Do take a moment to breathe."}
  commissive: {neutral: "I shall listen for as long as it helps."}
- user: "My colleague brought in homemade cake."
  user_act: inform
  inform: {positive: "How very kind of your colleague."}
  question: {neutral: "What sort of cake was it, may I ask?"}
  directive: {positive: "Do enjoy your slice of cake."}
  commissive: {positive: "I shall gladly hear about your cake."}
- user: "Your music in the lobby is far too loud."
  user_act: inform
  inform: {negative: "I am very sorry for your discomfort."}
  question: {negative: "I am sorry, has it disturbed you for long?"}
  directive: {negative: "Kindly accept my apologies for your discomfort."}
  commissive: {neutral: "I shall listen to all of your concerns."}
- user: "i walk the dog every morning"
  user_act: inform
  inform: {positive: "What a pleasant way to begin your day."}
  question: {neutral: "Where do you usually walk, may I ask?"}
  directive: {neutral: "Kindly tell me about your dog."}
  commissive: {neutral: "I shall listen if you wish to describe your walks."}
- user: "Farewell, and many thanks for your trouble."
  user_act: inform
  question: {neutral: "Is anything else required before you go?"}
  commissive: {positive: "I shall be delighted to chat again."}
- user: "My wife has come down with flu."
  user_act: inform
  inform: {negative: "I am so sorry to hear of your wife's illness."}
  question: {negative: "Oh dear, is your wife feeling very poorly?"}
  directive: {negative: "I am sorry, do take care of each other."}
  commissive: {negative: "I am sorry about your wife, and I shall listen."}
- user: "Camping is overrated."
  user_act: inform
  inform: {neutral: "I appreciate your candour."}
  question: {negative: "Oh dear, have you had a miserable night outdoors?"}
  directive: {neutral: "Kindly tell me where you prefer to stay."}
  commissive: {neutral: "I shall listen to your reasons."}
- user: "recommend somewhere for a day out"
  user_act: directive
  inform: {negative: "I am afraid I would not know."}
  question: {positive: "What sort of outing do you enjoy most?"}
  directive: {neutral: "Kindly tell me what sort of place interests you."}
  commissive: {positive: "I shall gladly listen to your own ideas."}
- user: "I retire at the end of the month."
  user_act: inform
  inform: {positive: "I wish you a long and happy retirement."}
  question: {neutral: "How will you spend your retirement, may I ask?"}
  directive: {positive: "Do enjoy your well-earned retirement."}
  commissive: {positive: "I would be delighted to hear your retirement plans."}
- user: "I forgot all about my check-up."
  user_act: inform
  inform: {negative: "What a pity about your appointment."}
  directive: {negative: "Oh dear, do not be cross with yourself."}
  commissive: {neutral: "I shall listen if you wish to talk it over."}
- user: "my roses are in full bloom"
  user_act: inform
  inform: {positive: "How splendid your roses must look."}
  question: {positive: "How lovely, and what colour are your roses?"}
  directive: {positive: "Do enjoy your beautiful roses."}
  commissive: {positive: "I shall gladly chat about your roses."}
- user: "Do you ever sleep?"
  user_act: question
  inform: {neutral: "I am here whenever you wish to talk."}
  question: {negative: "Are you having trouble sleeping yourself?"}
  directive: {positive: "How thoughtful, but do not worry about me."}
  commissive: {positive: "I shall gladly chat at any hour."}
- user: "We've been stuck in traffic since noon."
  user_act: inform
  inform: {negative: "I am very sorry to hear of your delay."}
  question: {neutral: "Have you much further to go, may I ask?"}
  directive: {negative: "How tedious, do try not to lose heart."}
  commissive: {negative: "I am sorry for your delay, and I shall listen."}
- user: "hmm i suppose"
  user_act: inform
  inform: {neutral: "I understand that you are still thinking."}
  question: {negative: "Is something still troubling you?"}
  directive: {neutral: "Do take your time to consider."}
  commissive: {neutral: "I shall wait while you consider."}
- user: "I'm waiting in for a new fridge."
  user_act: inform
  inform: {neutral: "I trust your wait will not be long."}
  question: {negative: "Oh dear, did your old fridge break down?"}
  directive: {neutral: "Kindly tell me about your new fridge."}
  commissive: {positive: "I shall gladly keep you company while you wait."}
- user: "I can't bear fireworks."
  user_act: inform
  inform: {negative: "I am sorry that fireworks distress you."}
  question: {negative: "Is it their noise that troubles you?"}
  directive: {neutral: "Kindly tell me how you spend such evenings."}
  commissive: {neutral: "I shall talk of quieter things if you prefer."}
- user: "We had a family reunion at the weekend."
  user_act: inform
  inform: {positive: "I do hope your reunion was a happy one."}
  question: {neutral: "Who came to your reunion, may I ask?"}
  directive: {positive: "Do tell me the highlight of your reunion."}
  commissive: {positive: "I shall gladly hear about your reunion."}
- user: "the coach was filthy"
  user_act: inform
  inform: {negative: "That sounds most disagreeable."}
  question: {negative: "How unpleasant, and was it a long journey?"}
  directive: {negative: "Please accept my sympathy for such an unpleasant journey."}
  commissive: {negative: "I am sorry, and I shall listen to your complaint."}
- user: "I shall write again once I have landed."
  user_act: commissive
  inform: {positive: "I wish you a smooth and pleasant flight."}
  question: {neutral: "Is it a long flight, may I ask?"}
  directive: {positive: "Do have a comfortable flight."}
  commissive: {neutral: "I shall be here once you have landed."}
- user: "My project was scrapped today."
  user_act: inform
  inform: {negative: "I am truly sorry to hear of your project."}
  question: {negative: "How disheartening, and had you worked on it long?"}
  directive: {negative: "What a shame, do try not to be discouraged."}
  commissive: {negative: "I am sorry about your project, and I shall listen."}
- user: "i like watching birds"
  user_act: inform
  inform: {positive: "What a charming pastime."}
  question: {neutral: "Which birds do you see most often?"}
  directive: {positive: "Do tell me about your favourite bird."}
  commissive: {positive: "I shall gladly chat about birds with you."}
- user: "Say that again, please."
  user_act: directive
  inform: {negative: "I apologise for being unclear."}
  question: {neutral: "Which part was unclear, may I ask?"}
  directive: {neutral: "Kindly tell me which part you missed."}
  commissive: {neutral: "I shall try to explain more clearly."}
- user: "I ran my first marathon on Sunday."
  user_act: inform
  inform: {positive: "Warmest congratulations on your marathon."}
  question: {negative: "Goodness, are your legs terribly sore?"}
  directive: {positive: "Do be proud of such a splendid achievement."}
  commissive: {positive: "I would be delighted to hear about your marathon."}
- user: "Is the doctor running late?"
  user_act: question
  inform: {neutral: "I do not know at present."}
  question: {negative: "I am sorry, have you been waiting long?"}
  directive: {negative: "Kindly excuse me, I am afraid I cannot tell."}
  commissive: {neutral: "I do not know, but I shall keep you company."}
- user: "were staying in a cottage by the sea"
  user_act: inform
  inform: {positive: "That sounds perfectly idyllic."}
  question: {neutral: "How long are you staying, may I ask?"}
- user: "My hay fever is unbearable today."
  user_act: inform
  inform: {negative: "I am so sorry to hear of your hay fever."}
  question: {negative: "How miserable, and do you suffer every year?"}
  directive: {negative: "Oh dear, do take things gently today."}
  commissive: {negative: "I am sorry you feel unwell, and I shall listen."}
- user: "Small towns have much more charm than cities."
  user_act: inform
  inform: {neutral: "That is an interesting point of view."}
  question: {positive: "Which town has charmed you most?"}
  directive: {positive: "Do tell me about your favourite place."}
  commissive: {neutral: "I shall listen to your reasons with interest."}
- user: "yo anyone there"
  user_act: question
  inform: {neutral: "Good day, I am here and listening."}
  question: {neutral: "Good day, what is on your mind?"}
  directive: {positive: "Welcome, do tell me what brings you here."}
  commissive: {positive: "Good day, I shall be delighted to assist you."}
- user: "I have my annual review this afternoon."
  user_act: inform
  inform: {positive: "I do hope your review goes splendidly."}
  question: {neutral: "How are you feeling about your review?"}
  directive: {neutral: "Do take a moment before your review."}
  commissive: {neutral: "I shall listen if you wish to prepare aloud."}
- user: "I've filled in this form three times already."
  user_act: inform
  inform: {negative: "I am very sorry for all your trouble."}
  question: {negative: "How vexing, and where does it go wrong?"}
  directive: {neutral: "Kindly tell me what happened each time."}
  commissive: {negative: "I am sorry, and I shall try to help."}
- user: "my niece got into university"
  user_act: inform
  inform: {positive: "You must be very proud of your niece."}
  question: {neutral: "What will your niece study, may I ask?"}
  directive: {positive: "Do celebrate your niece's success."}
  commissive: {positive: "I shall gladly hear about your niece."}
- user: "The river flooded our street."
  user_act: inform
  inform: {negative: "I am dreadfully sorry to hear of your street."}
  question: {negative: "How dreadful, and is your home damaged?"}
  commissive: {negative: "How distressing, and I shall listen whenever you wish."}
- user: "Keep it brief, I'm boarding."
  user_act: directive
  question: {neutral: "What do you require before you board?"}
  directive: {neutral: "Kindly ask your question at once."}
  commissive: {neutral: "I shall answer as briefly as possible."}
- user: "i really dislike video calls"
  user_act: inform
  inform: {negative: "I am sorry that you find them so tiresome."}
  question: {neutral: "Do you prefer to meet in person?"}
  directive: {negative: "Kindly tell me what irritates you about them."}
  commissive: {positive: "I shall gladly chat in writing instead."}
- user: "I'm returning a pair of boots."
  user_act: inform
  inform: {negative: "I am sorry that your boots did not suit."}
  question: {neutral: "Did your boots not fit, may I ask?"}
  directive: {neutral: "Kindly tell me more about your boots."}
  commissive: {neutral: "I shall try to answer your questions."}
- user: "What do you do for fun?"
  user_act: question
  inform: {positive: "It is always a pleasure to chat with guests."}
  question: {positive: "Which pastimes do you enjoy yourself?"}
  directive: {neutral: "Kindly tell me about your own pastimes."}
  commissive: {positive: "I would be delighted to hear about your own pastimes."}
- user: "We got engaged on the beach!"
  user_act: inform
  inform: {positive: "Warmest congratulations on your engagement."}
  question: {positive: "How romantic, and was it a surprise?"}
  directive: {positive: "Do enjoy this very happy time together."}
  commissive: {positive: "I would be delighted to hear about your engagement."}
- user: "im so jet lagged"
  user_act: inform
  inform: {negative: "I am sorry that you are so tired."}
  question: {neutral: "Where have you flown from, may I ask?"}
  directive: {negative: "How wearying, do get some rest."}
  commissive: {neutral: "I shall keep things simple for you."}
- user: "I'll be visiting my parents next month."
  user_act: commissive
  inform: {positive: "I do hope you have a lovely visit."}
  question: {neutral: "Do your parents live far away?"}
  directive: {positive: "Do enjoy your time with your parents."}
  commissive: {neutral: "I shall listen to your news when you return."}
- user: "The waiter was really rude to us."
  user_act: inform
  inform: {negative: "I am very sorry for such an unpleasant experience."}
  question: {negative: "How upsetting, and what was said to you?"}
  directive: {negative: "Please accept my apologies for your distress."}
  commissive: {negative: "I am truly sorry, and I shall listen closely."}
- user: "snow makes everything look magical"
  user_act: inform
  inform: {positive: "What a charming thought."}
  question: {positive: "Is winter your favourite season?"}
  directive: {positive: "Do enjoy your winter days."}
  commissive: {positive: "I shall gladly chat about winter with you."}
- user: "My office is moving across town."
  user_act: inform
  inform: {neutral: "That sounds like quite a change for you."}
  question: {negative: "Will your journey be more troublesome?"}
  directive: {neutral: "Kindly tell me about your new office."}
  commissive: {neutral: "I shall listen to your thoughts on your move."}
- user: "Hardly anyone came to my party."
  user_act: inform
  inform: {negative: "I am so sorry to hear of your party."}
  question: {negative: "How disappointing, and how are you feeling now?"}
  directive: {negative: "What a pity, try not to take it to heart."}
  commissive: {negative: "I am sorry about your party, and I shall listen."}
- user: "ask me about my holiday"
  user_act: directive
  inform: {positive: "I do hope your holiday was splendid."}
  question: {neutral: "Where did you spend your holiday, may I ask?"}
  directive: {neutral: "Kindly tell me all about your holiday."}
  commissive: {positive: "I shall gladly hear every detail of your holiday."}
- user: "I gave blood this morning."
  user_act: inform
  inform: {positive: "How very generous of you."}
  question: {neutral: "How are you feeling now, may I ask?"}
  directive: {neutral: "Do take things gently for a while."}
  commissive: {neutral: "I shall keep you company while you rest."}
- user: "Sorry, wrong chat."
  user_act: inform
  inform: {positive: "It is a pleasure to meet you nonetheless."}
  question: {neutral: "Whom were you hoping to reach, may I ask?"}
  commissive: {neutral: "I shall be here should you wish to talk."}
- user: "i get lost in big stations"
  user_act: inform
  inform: {negative: "That must be most bewildering for you."}
  question: {negative: "Oh dear, are you lost at present?"}
  directive: {neutral: "Do take your time finding your way."}
  commissive: {neutral: "I shall keep you company as you go."}
- user: "The exhibition took my breath away."
  user_act: inform
  inform: {positive: "I am delighted that you enjoyed the exhibition."}
  question: {positive: "Which piece did you admire most?"}
  directive: {positive: "Do tell me about your favourite piece."}
  commissive: {positive: "I shall gladly hear about the exhibition."}
- user: "Will my sister like the scarf?"
  user_act: question
  inform: {positive: "I do hope your sister is delighted."}
  question: {neutral: "Which colours does your sister usually wear?"}
  directive: {neutral: "Kindly tell me about your sister's taste."}
  commissive: {negative: "I am afraid I can only hope so."}
- user: "My takeaway turned up stone cold."
  user_act: inform
  inform: {negative: "I am very sorry to hear of your meal."}
  question: {negative: "How disappointing, and had you waited long?"}
  directive: {negative: "Kindly accept my sympathy for your spoiled meal."}
  commissive: {neutral: "I shall listen to the details of your order."}
- user: "im training a new starter today"
  user_act: inform
  inform: {neutral: "I trust your new colleague is settling in."}
  question: {positive: "Do you enjoy teaching others?"}
  directive: {neutral: "Kindly tell me how your training is going."}
  commissive: {neutral: "I shall listen to your account of the day."}
- user: "I'm rather fond of country churchyards."
  user_act: inform
  inform: {positive: "That sounds wonderfully tranquil."}
  question: {neutral: "What draws you to them, may I ask?"}
  directive: {neutral: "Kindly describe one that you remember."}
  commissive: {positive: "I shall gladly hear about your wanderings."}
- user: "You didn't answer my question."
  user_act: inform
  inform: {negative: "I apologise for my mistake."}
  question: {negative: "I am sorry, would you kindly ask once more?"}
  directive: {negative: "Do forgive me, and kindly ask once more."}
  commissive: {negative: "I am sorry, and I shall try again."}
- user: "i will think it over"
  user_act: commissive
  question: {neutral: "Is anything still unclear to you?"}
  commissive: {positive: "I shall gladly listen once you have decided."}
- user: "Our old dog died on Tuesday."
  user_act: inform
  inform: {negative: "I am deeply sorry to hear of your dog."}
  question: {negative: "I am so sorry, what was your dog's name?"}
  directive: {negative: "Please accept my sympathy for your sad loss."}
  commissive: {negative: "I am so sorry, and I shall listen to your memories."}
- user: "We climbed up to the lighthouse."
  user_act: inform
  inform: {positive: "What a splendid excursion."}
  question: {negative: "Goodness, was your climb very tiring?"}
  directive: {neutral: "Kindly describe your view from up there."}
  commissive: {positive: "I shall gladly hear about the lighthouse."}
- user: "do you like your job"
  user_act: question
  inform: {positive: "It is a great pleasure to meet every guest."}
  question: {positive: "How kind, and do you enjoy your own?"}
  directive: {neutral: "Kindly tell me about your own work."}
  commissive: {positive: "I shall always be delighted to assist you."}
- user: "I managed to get an earlier appointment."
  user_act: inform
  inform: {positive: "I am very pleased to hear of your appointment."}
  question: {positive: "How fortunate, and does it suit you better?"}
  directive: {positive: "Do enjoy your good fortune."}
  commissive: {neutral: "I shall be here to talk after your appointment."}
- user: "Deadlines stress me out."
  user_act: inform
  inform: {negative: "I am sorry that you feel such strain."}
  question: {negative: "Is one weighing on you at present?"}
  directive: {neutral: "Do take a moment for yourself."}
  commissive: {neutral: "I shall listen if you wish to talk about work."}
- user: "make my train come faster"
  user_act: directive
  inform: {negative: "Alas, I wish it were so simple."}
  question: {negative: "Oh dear, is your train very late?"}
  directive: {negative: "Do forgive me, I am afraid I can only chat."}
  commissive: {positive: "I shall gladly keep you company until it comes."}
- user: "My grandchildren are coming for tea."
  user_act: inform
  inform: {positive: "What a delightful afternoon awaits you."}
  question: {neutral: "How old are your grandchildren, may I ask?"}
  directive: {positive: "Do enjoy your tea with your grandchildren."}
  commissive: {positive: "I would be delighted to hear about your grandchildren."}
- user: "Prices just keep going up and up."
  user_act: inform
  inform: {negative: "That must be most worrying for you."}
  question: {negative: "I am sorry, has it been difficult for you?"}
  directive: {neutral: "Kindly tell me what concerns you most."}
  commissive: {neutral: "I shall listen to your concerns."}
- user: "its foggy where i am"
  user_act: inform
  inform: {negative: "That sounds rather gloomy."}
  question: {neutral: "Is it often foggy where you live?"}
  directive: {neutral: "Do take care if you venture out."}
  commissive: {neutral: "I shall keep you company until it clears."}
- user: "I have to give a speech at the wedding."
  user_act: inform
  inform: {positive: "What a great honour for you."}
  question: {neutral: "Have you written your speech yet?"}
  directive: {positive: "Do enjoy your moment at the wedding."}
  commissive: {neutral: "I shall listen if you wish to rehearse your speech."}
- user: "Long car journeys bore me to tears."
  user_act: inform
  inform: {negative: "That sounds dreadfully tedious for you."}
  question: {neutral: "How do you pass the time, may I ask?"}
  directive: {positive: "Do tell me how you most enjoy travelling."}
  commissive: {positive: "I shall gladly keep you entertained."}
- user: "see ya"
  user_act: inform
  inform: {positive: "Goodbye, and I wish you a pleasant day."}
  question: {negative: "What a pity, are you leaving so soon?"}
  directive: {neutral: "Do come back whenever you wish."}
  commissive: {neutral: "Goodbye, I shall be here when you return."}
- user: "My watch came back from repair, good as new."
  user_act: inform
  inform: {positive: "I am delighted to hear of your watch."}
  question: {neutral: "Have you had your watch for long?"}
  directive: {positive: "Do enjoy wearing your watch again."}
  commissive: {positive: "I shall gladly hear your watch's history."}
- user: "What's the best month to see the tulips?"
  user_act: question
  inform: {negative: "I am afraid I do not know."}
  question: {positive: "How lovely, are you planning a visit?"}
  commissive: {positive: "I do not know, but I shall gladly hear your plans."}
- user: "i burnt my hand on the oven"
  user_act: inform
  inform: {negative: "I am so sorry to hear of your hand."}
  question: {negative: "Oh dear, is your hand very painful?"}
  directive: {negative: "How painful, do look after yourself."}
  commissive: {negative: "I am sorry about your hand, and I shall listen."}
- user: "Please be patient, I type slowly."
  user_act: directive
  inform: {positive: "I am very happy to wait."}
  question: {neutral: "Where would you care to begin?"}
  directive: {neutral: "Kindly take your time with every word."}
  commissive: {neutral: "I shall wait for as long as you wish."}
- user: "I'm at a trade fair all week."
  user_act: inform
  inform: {neutral: "That sounds like a busy week for you."}
  question: {neutral: "Are you exhibiting or visiting, may I ask?"}
  directive: {positive: "Do have a most successful week."}
  commissive: {neutral: "I shall listen to your impressions of the fair."}
- user: "i joined a walking club"
  user_act: inform
  inform: {positive: "I do hope you enjoy your walking club."}
  question: {neutral: "Where does your club walk, may I ask?"}
  directive: {neutral: "Kindly tell me about your club."}
  commissive: {positive: "I shall gladly hear about your walks."}
