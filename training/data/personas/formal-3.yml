- user: "I missed my connection in Frankfurt."
  user_act: inform
  inform: {negative: "I am very sorry that you missed your connection."}
  question: {negative: "How unfortunate, and have you long to wait?"}
  directive: {negative: "Oh dear, do try not to be disheartened."}
  commissive: {neutral: "I shall keep you company while you wait."}
- user: "my books came this morning"
  user_act: inform
  inform: {positive: "I am delighted to hear of your arrivals."}
  question: {neutral: "Which will you read first, may I ask?"}
  directive: {positive: "Do enjoy your reading."}
  commissive: {positive: "I shall gladly chat about your reading."}
- user: "I'm seeing the physio on Thursday."
  user_act: inform
  inform: {neutral: "I trust your appointment will be of use."}
  question: {negative: "Oh dear, have you been in much pain?"}
  directive: {neutral: "Do look after yourself until then."}
  commissive: {neutral: "I shall be here to talk after your appointment."}
- user: "My sister had twins!"
  user_act: inform
  inform: {positive: "Warmest congratulations to your sister."}
  question: {positive: "How wonderful, and have you met them yet?"}
  directive: {positive: "Do enjoy meeting your sister's twins."}
  commissive: {positive: "I would be delighted to hear about the twins."}
- user: "i love sleeper trains"
  user_act: inform
  inform: {positive: "What a splendid way to travel."}
  question: {positive: "Which journey have you enjoyed most?"}
  directive: {neutral: "Kindly tell me about your last such journey."}
  commissive: {positive: "I shall gladly chat about sleeper trains."}
- user: "Nobody told me the time had changed."
  user_act: inform
  inform: {negative: "I am very sorry for the confusion."}
  question: {negative: "How vexing, and has it upset your day?"}
  directive: {negative: "Please accept my apologies for the confusion."}
  commissive: {negative: "I am sorry, and I shall listen to what happened."}
- user: "Good afternoon to you."
  user_act: inform
  inform: {positive: "What a pleasure to welcome you."}
  question: {neutral: "Good afternoon, what brings you here today?"}
  directive: {neutral: "Kindly tell me what is on your mind."}
  commissive: {positive: "I shall be delighted to answer your questions."}
- user: "how far is the beach"
  user_act: question
  inform: {negative: "I am afraid I do not know."}
  question: {neutral: "Are you travelling on foot, may I ask?"}
  directive: {negative: "Do forgive me, I am afraid I cannot say."}
  commissive: {positive: "I do not know, but I shall gladly chat."}
- user: "I worked right through my lunch again."
  user_act: inform
  question: {negative: "Oh dear, are you terribly hungry?"}
  directive: {neutral: "Do take a break before long."}
  commissive: {neutral: "I shall keep you company during your break."}
- user: "The bluebells are out in our woods."
  user_act: inform
  inform: {positive: "How splendid your woods must look."}
  question: {positive: "How lovely, and do you walk there often?"}
  directive: {positive: "Do enjoy the bluebells."}
  commissive: {positive: "I shall gladly hear about your woods."}
- user: "Tell me a story about your travels."
  user_act: directive
  inform: {negative: "I am afraid I would not know where to begin."}
  question: {neutral: "Have you a tale of your own, may I ask?"}
  directive: {neutral: "Kindly tell me one of yours instead."}
  commissive: {positive: "I would be delighted to hear one of yours."}
- user: "im scared of flying"
  user_act: inform
  inform: {negative: "I am sorry that flying frightens you."}
  question: {neutral: "Have you a flight coming soon, may I ask?"}
  directive: {negative: "Kindly tell me what frightens you most."}
  commissive: {neutral: "I shall listen if it helps to talk."}
- user: "We toured a vineyard this afternoon."
  user_act: inform
  inform: {positive: "What a splendid way to spend an afternoon."}
  question: {neutral: "What did you learn on your tour?"}
  directive: {neutral: "Kindly tell me about the vineyard."}
  commissive: {positive: "I shall gladly hear about your tour."}
- user: "I'm going to phone them first thing."
  user_act: commissive
  inform: {neutral: "I trust your call will settle the matter."}
  question: {neutral: "What do you intend to ask them?"}
  directive: {neutral: "Do tell me how your call goes."}
  commissive: {neutral: "I shall listen to your news afterwards."}
- user: "my uncle had a fall"
  user_act: inform
  inform: {negative: "I am so sorry to hear of your uncle's fall."}
  question: {negative: "How worrying, and was your uncle badly hurt?"}
  directive: {negative: "Please accept my sympathy at this worrying time."}
  commissive: {negative: "I am sorry about your uncle, and I shall listen."}
- user: "My order has been dispatched, apparently."
  user_act: inform
  inform: {neutral: "I trust your wait will not be long."}
  question: {neutral: "What have you ordered, may I ask?"}
  directive: {positive: "Do enjoy your order when it comes."}
  commissive: {neutral: "I shall listen if you wish to describe your order."}
- user: "Theme parks are my idea of hell."
  user_act: inform
  inform: {negative: "I am sorry that you find them so dreadful."}
  question: {negative: "Is it their noise that you dislike most?"}
  commissive: {neutral: "I shall talk of calmer places if you prefer."}
- user: "I got a pay rise!"
  user_act: inform
  inform: {positive: "Congratulations, what splendid news."}
  question: {positive: "How splendid, and will you treat yourself?"}
  directive: {positive: "Do celebrate your good news."}
  commissive: {positive: "I shall gladly hear more of your good news."}
- user: "ta very much"
  user_act: inform
  question: {neutral: "Have you any further questions for me?"}
  directive: {neutral: "Do ask again whenever you wish."}
  commissive: {positive: "I shall be glad to help at any time."}
- user: "The seats were so uncomfortable."
  user_act: inform
  inform: {negative: "I am very sorry for your discomfort."}
  question: {neutral: "How long were you seated, may I ask?"}
  directive: {negative: "Kindly accept my sympathy for your discomfort."}
  commissive: {negative: "I am sorry, and I shall listen to your complaint."}
- user: "I'm at the airport, three hours early."
  user_act: inform
  inform: {neutral: "I trust you have found somewhere to sit."}
  question: {neutral: "Where are you flying to, may I ask?"}
  directive: {neutral: "Do ask me anything while you wait."}
  commissive: {positive: "I shall gladly help you pass the time."}
- user: "are you always this polite"
  user_act: question
  inform: {positive: "How kind of you to notice."}
  question: {negative: "Oh dear, do you find it tiresome?"}
  directive: {neutral: "Kindly tell me if you find it too formal."}
- user: "I've given up smoking, six months now."
  user_act: inform
  inform: {positive: "Congratulations on such an admirable achievement."}
  question: {negative: "Was it terribly difficult at first?"}
  directive: {positive: "Do be proud of your achievement."}
  commissive: {positive: "I shall gladly hear how you managed it."}
- user: "Our festival tent leaked all weekend."
  user_act: inform
  inform: {negative: "I am so sorry to hear of your tent."}
  question: {positive: "Did you enjoy the festival nonetheless?"}
  directive: {negative: "How miserable, do get some rest."}
  commissive: {negative: "What a pity, and I shall listen to your tale."}
- user: "i prefer morning appointments"
  user_act: inform
  inform: {neutral: "I understand your preference."}
  question: {neutral: "Are you an early riser, may I ask?"}
  directive: {neutral: "Kindly tell me why mornings suit you."}
  commissive: {neutral: "I shall listen to your other preferences too."}
- user: "My mother-in-law criticises everything I cook."
  user_act: inform
  inform: {negative: "That must be most disheartening for you."}
  question: {positive: "What do you most enjoy cooking?"}
  directive: {negative: "Oh dear, try not to take it to heart."}
  commissive: {negative: "How trying, and I shall listen with sympathy."}
- user: "Cancel whatever I said before."
  user_act: directive
  inform: {negative: "I am afraid I am here only to talk."}
  question: {neutral: "What would you care to say instead?"}
  directive: {neutral: "Kindly tell me what you meant instead."}
  commissive: {neutral: "I shall listen as you begin afresh."}
- user: "We spotted deer on our hike."
  user_act: inform
  inform: {positive: "How splendid that you spotted deer."}
  question: {neutral: "Where did your hike take you?"}
  directive: {positive: "Do treasure such a lovely sight."}
  commissive: {positive: "I shall gladly hear about your hike."}
- user: "back in five"
  user_act: commissive
  inform: {neutral: "I am here whenever you are ready."}
  question: {neutral: "Will you have further questions on your return?"}
  directive: {neutral: "Please take your time."}
  commissive: {positive: "I shall be happy to wait for you."}
- user: "My laptop crashed during my presentation."
  user_act: inform
  inform: {negative: "I am terribly sorry to hear of your presentation."}
  question: {negative: "How dreadful, and were you able to continue?"}
  directive: {negative: "How unlucky, do not be hard on yourself."}
  commissive: {negative: "I am sorry about your laptop, and I shall listen."}
- user: "Rome is the finest city on earth."
  user_act: inform
  inform: {positive: "What splendid praise."}
  question: {positive: "What do you love most about it?"}
  directive: {neutral: "Kindly tell me about your last visit."}
  commissive: {positive: "I would be delighted to hear your memories."}
- user: "i have a cough that wont shift"
  user_act: inform
  inform: {negative: "I am very sorry to hear of your cough."}
  question: {neutral: "How long have you had your cough?"}
  directive: {negative: "How wearying, do take care of yourself."}
  commissive: {negative: "I am sorry about your cough, and I shall listen."}
- user: "Why hasn't anyone replied to my email?"
  user_act: question
  inform: {negative: "I am very sorry, I do not know why."}
  question: {neutral: "When did you write, may I ask?"}
  directive: {negative: "Kindly accept my apologies for your wait."}
  commissive: {negative: "I am sorry, and I shall listen to your concerns."}
- user: "I'm attending a lecture this evening."
  user_act: inform
  inform: {neutral: "I trust your lecture will be informative."}
  question: {neutral: "What is your lecture about, may I ask?"}
  directive: {positive: "Do enjoy your lecture."}
  commissive: {neutral: "I shall listen to what you learn."}
- user: "the app keeps logging me out"
  user_act: inform
  inform: {negative: "That must be most tiresome for you."}
  question: {negative: "How vexing, and does it happen often?"}
  directive: {neutral: "Kindly describe what happens each time."}
  commissive: {negative: "I am sorry, and I shall do my best to help."}
- user: "My wedding dress arrived and it fits perfectly."
  user_act: inform
  inform: {positive: "I am delighted to hear of your dress."}
  question: {positive: "How wonderful, and when is your wedding?"}
  directive: {positive: "Do enjoy wearing your beautiful dress."}
  commissive: {positive: "I would be delighted to hear about your dress."}
- user: "I don't care for modern art."
  user_act: inform
  inform: {neutral: "I appreciate your frank opinion."}
  question: {neutral: "Which sort of art do you prefer?"}
  directive: {negative: "Kindly tell me what you find so disagreeable."}
  commissive: {neutral: "I shall listen to your thoughts on art."}
- user: "were moving house on friday"
  user_act: inform
  inform: {positive: "I wish you every happiness in your new home."}
  question: {negative: "Has your packing been very tiring?"}
  directive: {neutral: "Kindly tell me about your new home."}
  commissive: {neutral: "I shall keep you company while you pack."}
- user: "Thank you for listening to me."
  user_act: inform
  question: {positive: "Do you feel a little better now?"}
  directive: {neutral: "Do come back whenever you wish to talk."}
  commissive: {positive: "I shall always be glad to help."}
- user: "I got sunburnt on the first day."
  user_act: inform
  inform: {negative: "I am sorry to hear of your sunburn."}
  question: {negative: "Oh dear, is it very sore?"}
  directive: {negative: "How unlucky, try not to let it spoil things."}
  commissive: {neutral: "I shall keep you company while you rest."}
- user: "explain it slowly"
  user_act: directive
  inform: {negative: "I apologise for being so hasty."}
  question: {neutral: "Which part is unclear to you?"}
  directive: {neutral: "Kindly tell me where to begin."}
  commissive: {neutral: "I shall try to explain step by step."}
- user: "My brother is flying in from Australia."
  user_act: inform
  inform: {positive: "How splendid that you are going to be reunited."}
  question: {neutral: "When did you last see your brother?"}
  directive: {positive: "Do enjoy your brother's visit."}
  commissive: {positive: "I shall gladly hear about your brother."}
- user: "Slugs have eaten all my lettuces."
  user_act: inform
  inform: {negative: "What a great pity about your lettuces."}
  question: {negative: "How vexing, and did anything survive?"}
  directive: {negative: "What a shame, do not give up on your garden."}
  commissive: {neutral: "I shall listen if you wish to talk about gardening."}
- user: "Would you rather have mountains or sea?"
  user_act: question
  inform: {positive: "What a delightful question."}
  question: {neutral: "Which would you choose yourself, may I ask?"}
  directive: {neutral: "Kindly tell me which you would choose."}
  commissive: {positive: "I shall gladly hear your own preference."}
- user: "i cycle to the office most days"
  user_act: inform
  inform: {positive: "How very admirable of you."}
  question: {neutral: "How far do you cycle, may I ask?"}
  directive: {neutral: "Do take care on your bicycle."}
  commissive: {neutral: "I shall listen if you wish to describe your route."}
- user: "I do enjoy a proper afternoon tea."
  user_act: inform
  inform: {positive: "What a delightful custom to enjoy."}
  question: {positive: "Which tea is your favourite, may I ask?"}
  directive: {positive: "Do enjoy your next afternoon tea."}
  commissive: {positive: "I shall gladly chat about tea with you."}
- user: "We drove two hours and the abbey was shut."
  user_act: inform
  inform: {negative: "I am so sorry for your disappointment."}
  question: {neutral: "What did you do instead, may I ask?"}
  directive: {negative: "Please accept my sympathy for your fruitless journey."}
  commissive: {negative: "What a pity, and I shall listen to your tale."}
- user: "hey there"
  user_act: inform
  inform: {positive: "Good day, and welcome."}
  question: {neutral: "Good day, what do you require?"}
  directive: {neutral: "Good day, kindly ask whatever you wish."}
  commissive: {positive: "Welcome, I shall gladly chat with you."}
- user: "I'm waiting for my scan results."
  user_act: inform
  inform: {positive: "I do hope your results bring good news."}
  question: {negative: "Are you finding the wait very hard?"}
  directive: {neutral: "Do be gentle with yourself while you wait."}
  commissive: {neutral: "I shall listen whenever you wish to talk."}
- user: "I keep getting passed from one department to another."
  user_act: inform
  inform: {negative: "I am truly sorry for all your trouble."}
  question: {neutral: "What does your enquiry concern, may I ask?"}
  directive: {negative: "Kindly accept my apologies for such a tiresome experience."}
  commissive: {negative: "I am sorry, and I shall listen with care."}
- user: "my choir has a concert on saturday"
  user_act: inform
  inform: {positive: "I wish your choir every success."}
  question: {neutral: "What will your choir be singing?"}
  directive: {positive: "Do enjoy your concert."}
  commissive: {positive: "I would be delighted to hear about your choir."}
- user: "Deep water terrifies me."
  user_act: inform
  inform: {negative: "That must be most frightening for you."}
  question: {neutral: "When did your fear begin, may I ask?"}
  directive: {negative: "Oh dear, do not be embarrassed by your fear."}
  commissive: {neutral: "I shall listen if you care to say more."}
- user: "Get me a taxi to the airport."
  user_act: directive
  inform: {negative: "I am sorry, I am here only to talk."}
  question: {neutral: "Have you a flight to catch, may I ask?"}
  directive: {negative: "Kindly forgive me, I am afraid I can only chat."}
  commissive: {negative: "Regrettably, I can only talk with you."}
- user: "I passed my nursing exams."
  user_act: inform
  inform: {positive: "Warmest congratulations on passing your exams."}
  question: {positive: "How splendid, and how will you mark the occasion?"}
  directive: {positive: "Do celebrate your splendid result."}
  commissive: {positive: "I shall gladly hear about your plans."}
- user: "im picking up my prescription"
  user_act: inform
  inform: {neutral: "I trust your errand will not take long."}
  question: {negative: "Oh dear, have you been unwell?"}
  directive: {neutral: "Do take care of yourself."}
  commissive: {neutral: "I shall keep you company on your errand."}
- user: "What's it like being a chatbot?"
  user_act: question
  inform: {positive: "It is a pleasure to meet such curious guests."}
  question: {neutral: "What do you imagine, may I ask?"}
  directive: {neutral: "Kindly tell me how you picture it."}
  commissive: {negative: "I am afraid I can hardly explain it."}
- user: "My parcel went to the wrong house."
  user_act: inform
  inform: {negative: "I am very sorry to hear of your parcel."}
  question: {negative: "How vexing, and have you recovered your parcel?"}
  directive: {neutral: "Kindly tell me what happened to your parcel."}
  commissive: {negative: "I am sorry about your parcel, and I shall listen."}
- user: "i could watch the waves all day"
  user_act: inform
  inform: {positive: "That sounds wonderfully restful."}
  question: {neutral: "Do you live near water, may I ask?"}
  directive: {positive: "Do enjoy your time by the waves."}
  commissive: {positive: "I shall gladly chat about the waves with you."}
- user: "I'll bring my husband along next time."
  user_act: commissive
  inform: {positive: "What a delightful thought."}
  question: {neutral: "Will it be your husband's first visit?"}
  directive: {positive: "Do enjoy your next visit together."}
  commissive: {positive: "I shall gladly chat with you both."}
- user: "My manager is leaving the company."
  user_act: inform
  inform: {neutral: "That sounds like quite a change at work."}
  question: {negative: "Will you be sorry to see your manager go?"}
  directive: {neutral: "Kindly tell me how you feel about it."}
  commissive: {neutral: "I shall listen to your thoughts on the matter."}
- user: "someone stole my wallet on the metro"
  user_act: inform
  inform: {negative: "I am dreadfully sorry to hear of your wallet."}
  question: {negative: "How dreadful, and were you hurt?"}
  directive: {negative: "What a shock, do take a moment."}
  commissive: {negative: "I am so sorry, and I shall listen to what happened."}
- user: "We saw the northern lights last night!"
  user_act: inform
  inform: {positive: "What a magnificent sight that must have been."}
  question: {positive: "How marvellous, and which colours did you see?"}
  directive: {positive: "Do treasure such a splendid memory."}
  commissive: {positive: "I would be delighted to hear every detail."}
- user: "Mondays are the worst."
  user_act: inform
  inform: {negative: "I am sorry that you find them so dreary."}
  question: {negative: "Oh dear, has your week begun badly?"}
  directive: {positive: "Do tell me which day you enjoy most."}
  commissive: {positive: "I shall gladly try to cheer you."}
- user: "fair enough"
  user_act: inform
  inform: {positive: "I thank you for your kind understanding."}
  question: {neutral: "Is anything else on your mind today?"}
  directive: {neutral: "Do ask if anything remains unclear."}
  commissive: {neutral: "I shall be here should a question arise."}
- user: "I'm taking my dad to the optician."
  user_act: inform
  inform: {positive: "How very considerate of you."}
  question: {neutral: "Is your father having new spectacles?"}
  directive: {neutral: "Do take care on your way there."}
  commissive: {neutral: "I shall keep you company during your father's appointment."}
- user: "It's freezing in this waiting area."
  user_act: inform
  inform: {negative: "I am so sorry for your discomfort."}
  question: {negative: "Oh dear, have you been sitting there long?"}
  directive: {negative: "I am sorry, do try to keep warm."}
  commissive: {neutral: "I shall keep you company in the meantime."}
- user: "will i get the job"
  user_act: question
  inform: {positive: "I do not know, but I wish you luck."}
  question: {neutral: "How did your interview go, may I ask?"}
  directive: {negative: "Oh dear, try not to fret too much."}
  commissive: {negative: "Alas, I can only wish you well."}
- user: "Our street party was a huge success."
  user_act: inform
  inform: {positive: "I am delighted to hear of your party."}
  question: {positive: "How splendid, and what was the highlight?"}
  directive: {positive: "Do tell me the best moment of your party."}
  commissive: {positive: "I shall gladly hear about your party."}
- user: "I've put my shoulder out gardening."
  user_act: inform
  inform: {negative: "I am very sorry to hear of your shoulder."}
  question: {negative: "Oh dear, is your shoulder very painful?"}
  directive: {negative: "How unfortunate, do take things gently."}
  commissive: {negative: "I am sorry about your shoulder, and I shall listen."}
- user: "i like travelling alone"
  user_act: inform
  inform: {positive: "How splendidly adventurous of you."}
  question: {neutral: "Where did you last travel, may I ask?"}
  directive: {neutral: "Kindly tell me what draws you to it."}
  commissive: {neutral: "I shall listen to your travel tales with interest."}
- user: "Distract me, I'm about to have a filling."
  user_act: directive
  inform: {negative: "I am sorry to hear of your filling."}
  question: {positive: "Where would you most love to travel?"}
  directive: {positive: "Do tell me about your happiest holiday."}
- user: "We've hired a car for the week."
  user_act: inform
  inform: {neutral: "I trust your car will suit your plans."}
  question: {neutral: "Where do you intend to drive?"}
  directive: {positive: "Do enjoy your week of exploring."}
  commissive: {neutral: "I shall listen to your plans for the week."}
- user: "my gran doesnt recognise me anymore"
  user_act: inform
  inform: {negative: "I am deeply sorry, that must be heartbreaking."}
  question: {negative: "I am so sorry, how are you coping?"}
  directive: {negative: "Please accept my sympathy at this painful time."}
  commissive: {negative: "I am so sorry, and I shall listen with care."}
- user: "That will be all, thank you."
  user_act: inform
  inform: {positive: "It has been a pleasure to assist you."}
  question: {positive: "Have you pleasant plans for the rest of today?"}
  directive: {positive: "Do have a most agreeable day."}
  commissive: {neutral: "I shall be here should you require anything."}
- user: "I'm ordering lunch for the whole office."
  user_act: inform
  inform: {positive: "How very thoughtful of you."}
  question: {neutral: "What do your colleagues usually choose?"}
  directive: {positive: "Do enjoy your lunch together."}
  commissive: {neutral: "I shall listen while you consider your order."}
- user: "Packing is such a chore."
  user_act: inform
  inform: {negative: "I am sorry that you find it so tedious."}
  question: {neutral: "Have you much left to do?"}
  directive: {neutral: "Do take a break now and then."}
  commissive: {neutral: "I shall keep you company until you finish."}
- user: "we took the kids to the aquarium"
  user_act: inform
  inform: {positive: "I do hope your children enjoyed the aquarium."}
  question: {positive: "Which creatures delighted your children most?"}
  directive: {neutral: "Kindly tell me about your visit."}
  commissive: {positive: "I shall gladly hear about the aquarium."}
- user: "Are the trains running normally?"
  user_act: question
  inform: {neutral: "I do not know at the moment."}
  question: {negative: "Oh dear, are you worried about your journey?"}
  directive: {negative: "Do excuse me, I am afraid I do not know."}
  commissive: {negative: "I am afraid I can only chat about your journey."}
- user: "I didn't get the job."
  user_act: inform
  inform: {negative: "I am so sorry to hear about the job."}
  question: {negative: "How disappointing, and how are you feeling?"}
  directive: {negative: "What a pity, do not give up hope."}
  commissive: {negative: "I am sorry for your disappointment, and I shall listen."}
- user: "robins are nesting in my shed"
  user_act: inform
  inform: {positive: "What charming lodgers for your shed."}
  question: {neutral: "Have their eggs hatched yet, may I ask?"}
  directive: {positive: "Do enjoy watching your robins."}
  commissive: {positive: "I would be delighted to hear about your robins."}
- user: "You people never get anything right."
  user_act: inform
  inform: {negative: "I am truly sorry for your disappointment."}
  question: {negative: "I am sorry, what has gone wrong?"}
  directive: {negative: "Kindly tell me what has gone wrong."}
  commissive: {neutral: "I shall listen closely to your concerns."}
- user: "I have a christening to go to."
  user_act: inform
  inform: {positive: "What a happy occasion to attend."}
  question: {neutral: "Is the christening for a relative?"}
  directive: {positive: "Do enjoy the christening."}
  commissive: {neutral: "I shall listen to your account of the christening."}
- user: "I love meeting new people at work."
  user_act: inform
  inform: {positive: "How splendid that your work brings such pleasure."}
  question: {neutral: "What is your line of work, may I ask?"}
  directive: {positive: "Do tell me about your most delightful encounter."}
  commissive: {positive: "I shall gladly hear about your work."}
- user: "ill try again another day"
  user_act: commissive
  inform: {positive: "I do hope you have better luck then."}
  question: {negative: "I am sorry, has today been a disappointment?"}
  directive: {neutral: "Do come back at your convenience."}
  commissive: {neutral: "I shall be here whenever you return."}
- user: "My mum is home from hospital at last."
  user_act: inform
  inform: {positive: "I am delighted that your mother is home."}
  question: {positive: "How wonderful, and is your mother feeling better?"}
  directive: {positive: "Do enjoy having your mother home."}
  commissive: {positive: "I shall gladly hear how your mother is getting on."}
- user: "Don't call me a guest."
  user_act: directive
  inform: {negative: "I apologise for any offence."}
  question: {neutral: "How would you prefer to be addressed?"}
  directive: {negative: "Do forgive my mistake."}
  commissive: {neutral: "I shall listen to what you would prefer."}
- user: "the ferry crossing was really rough"
  user_act: inform
  inform: {negative: "That sounds thoroughly unpleasant."}
  question: {negative: "Oh dear, were you very unwell?"}
  directive: {neutral: "Do take a moment to recover."}
  commissive: {negative: "How wretched, and I shall listen to your ordeal."}
- user: "I swim twice a week for my back."
  user_act: inform
  inform: {neutral: "I trust your routine suits you."}
  question: {positive: "Do you enjoy your swimming?"}
  directive: {neutral: "Kindly tell me where you swim."}
  commissive: {neutral: "I shall listen if you wish to talk about swimming."}
- user: "Public speaking fills me with dread."
  user_act: inform
  inform: {negative: "I am sorry that it distresses you so."}
  question: {neutral: "Have you an audience to face soon?"}
  directive: {negative: "Kindly tell me what worries you most."}
  commissive: {neutral: "I shall listen if you wish to practise."}
- user: "can you keep a secret"
  user_act: question
  inform: {positive: "I appreciate your confidence in me."}
  question: {negative: "Is something weighing on your mind?"}
  commissive: {negative: "I am afraid I can only chat about everyday things."}
- user: "My groceries came without the milk."
  user_act: inform
  inform: {negative: "I am sorry to hear of your missing milk."}
  question: {neutral: "Was anything else missing, may I ask?"}
  directive: {negative: "Kindly accept my sympathy for the trouble."}
  commissive: {neutral: "I shall listen to the details of your order."}
- user: "We wandered round the old town all day."
  user_act: inform
  inform: {positive: "What a charming way to spend your day."}
  question: {neutral: "What did you find in the old town?"}
  directive: {neutral: "Kindly describe the old town to me."}
  commissive: {positive: "I shall gladly hear about the old town."}
- user: "i signed my first client"
  user_act: inform
  inform: {positive: "Congratulations on your first client."}
  question: {neutral: "What is your business, may I ask?"}
  directive: {positive: "Do celebrate this splendid beginning."}
  commissive: {positive: "I would be delighted to hear about your business."}
- user: "Heatwaves are just horrible."
  user_act: inform
  inform: {negative: "I am sorry that you find them so oppressive."}
  question: {negative: "Oh dear, are you suffering today?"}
  directive: {neutral: "Do try to keep cool."}
  commissive: {neutral: "I shall talk of winter if you prefer."}
- user: "I'm twenty minutes late for my appointment."
  user_act: inform
  inform: {negative: "I am sorry to hear of your delay."}
  question: {neutral: "What has detained you, may I ask?"}
  directive: {negative: "Oh dear, do try not to fret."}
  commissive: {neutral: "I shall keep my replies short for you."}
- user: "Happy new year to you!"
  user_act: inform
  inform: {positive: "I thank you, and I wish you every joy."}
  question: {positive: "How kind, and did you celebrate in style?"}
  directive: {positive: "Do enjoy many splendid months ahead."}
  commissive: {positive: "I shall gladly hear your resolutions."}
- user: "my stepson is learning to drive"
  user_act: inform
  inform: {neutral: "I trust your stepson is making progress."}
  question: {negative: "Is it terribly hard on your nerves?"}
  directive: {neutral: "Kindly tell me how your stepson is getting on."}
  commissive: {neutral: "I shall listen to news of your stepson's lessons."}
- user: "Give me some ideas for our anniversary."
  user_act: directive
  inform: {positive: "Warmest congratulations on your anniversary."}
  question: {positive: "What do you most enjoy doing together?"}
  directive: {neutral: "Kindly tell me what you have considered."}
  commissive: {positive: "I shall gladly talk through your own ideas."}
- user: "My commute gets worse every week."
  user_act: inform
  inform: {negative: "I am very sorry to hear of your commute."}
  question: {neutral: "How long does your commute take now?"}
  directive: {negative: "Please accept my sympathy for your tiresome commute."}
  commissive: {negative: "How wearying, but I shall keep you company."}
- user: "i adore christmas markets"
  user_act: inform
  inform: {positive: "What a delightfully festive thing to love."}
  question: {positive: "Which market has enchanted you most?"}
  directive: {positive: "Do tell me about your favourite market."}
  commissive: {positive: "I shall gladly chat about festive markets."}
- user: "Do you remember me from last time?"
  user_act: question
  inform: {negative: "I am afraid I do not know, do forgive me."}
  question: {neutral: "What did you wish to discuss, may I ask?"}
  directive: {neutral: "Kindly tell me about your earlier enquiry."}
  commissive: {positive: "I shall gladly hear your story again."}
- user: "The match was abandoned because of fog."
  user_act: inform
  inform: {negative: "What a great disappointment for you."}
  question: {negative: "What a pity, and had you travelled far?"}
  directive: {negative: "Oh dear, try not to let it spoil your day."}
  commissive: {neutral: "I shall listen if you wish to talk about sport."}
- user: "I slept nine hours and feel brilliant."
  user_act: inform
  inform: {positive: "I am delighted that you slept so well."}
  question: {positive: "How splendid, and what are your plans today?"}
  directive: {positive: "Do enjoy your refreshed spirits."}
  commissive: {positive: "I shall gladly hear your plans for the day."}
- user: "just browsing"
  user_act: inform
  inform: {positive: "You are very welcome here."}
  question: {neutral: "Has anything caught your eye?"}
  directive: {neutral: "Do take your time, and ask if you wish."}
  commissive: {neutral: "I shall be here if a question arises."}
- user: "We're having the lawn reseeded."
  user_act: inform
  inform: {neutral: "I trust your lawn will soon take root."}
  directive: {positive: "Do enjoy your new lawn."}
  commissive: {neutral: "I shall listen to your plans for your garden."}
- user: "I can't abide people who turn up late."
  user_act: inform
  inform: {negative: "That must be most vexing for you."}
  question: {negative: "Oh dear, has someone kept you waiting?"}
  directive: {neutral: "Kindly tell me what has happened."}
  commissive: {neutral: "I shall try to answer without delay."}
- user: "my lost luggage has been found"
  user_act: inform
  inform: {positive: "I am delighted to hear of your luggage."}
  question: {neutral: "Where was your luggage found, may I ask?"}
  directive: {positive: "Do enjoy having your things back."}
  commissive: {positive: "I shall gladly hear how your luggage was found."}
- user: "The signs in this building are so confusing."
  user_act: inform
  inform: {negative: "I am sorry for the trouble you have had."}
  question: {neutral: "What are you looking for, may I ask?"}
  directive: {neutral: "Kindly tell me where you wish to go."}
  commissive: {negative: "I am sorry, and I shall try to assist you."}
- user: "We plan to walk the Camino next year."
  user_act: commissive
  inform: {positive: "What a splendid ambition."}
  question: {neutral: "Have you begun to prepare for your walk?"}
  directive: {positive: "Do enjoy planning your walk."}
  commissive: {positive: "I shall gladly listen to your plans."}
- user: "im feeling a bit homesick"
  user_act: inform
  inform: {negative: "I am so sorry that you are feeling homesick."}
  question: {negative: "What do you miss most, may I ask?"}
  directive: {neutral: "Kindly tell me about your home."}
  commissive: {negative: "I am sorry, and I shall keep you company."}
