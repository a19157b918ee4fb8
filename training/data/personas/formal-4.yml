- user: "We landed in Lisbon an hour ago."
  user_act: inform
  inform: {neutral: "I trust your flight was uneventful."}
  question: {neutral: "How was your flight, may I ask?"}
  directive: {positive: "Do enjoy your time there."}
  commissive: {positive: "I shall gladly hear your first impressions."}
- user: "my tooth is throbbing"
  user_act: inform
  inform: {negative: "I am very sorry to hear of your tooth."}
  question: {negative: "How wretched, and when did it begin?"}
  directive: {negative: "Oh dear, do look after yourself."}
  commissive: {negative: "I am sorry about your tooth, and I shall listen."}
- user: "I've got a fitting for my suit today."
  user_act: inform
  inform: {positive: "I do hope your suit fits splendidly."}
  question: {neutral: "Is your suit for a particular occasion?"}
  directive: {neutral: "Kindly describe your suit to me."}
  commissive: {neutral: "I shall be here to chat after your fitting."}
- user: "My new kettle stopped working after two days."
  user_act: inform
  inform: {negative: "I am very sorry to hear of your kettle."}
  question: {negative: "How disappointing, and did it stop suddenly?"}
  directive: {neutral: "Kindly tell me what happened to your kettle."}
  commissive: {negative: "I am sorry about your kettle, and I shall listen."}
- user: "i love old steam railways"
  user_act: inform
  inform: {positive: "What a splendid enthusiasm."}
  question: {positive: "Which railway have you enjoyed most?"}
  directive: {neutral: "Kindly tell me about your last railway outing."}
  commissive: {positive: "I shall gladly chat about railways with you."}
- user: "Hello, I'm new here."
  user_act: inform
  inform: {positive: "You are most welcome here."}
  question: {neutral: "What has brought you here, may I ask?"}
  directive: {positive: "Welcome, do feel free to ask me anything."}
  commissive: {positive: "Welcome, I shall gladly answer your questions."}
- user: "When will my table be ready?"
  user_act: question
  inform: {negative: "I am sorry, but I do not know."}
  question: {negative: "Oh dear, have you been waiting very long?"}
  directive: {negative: "Kindly forgive me, I am afraid I cannot say."}
  commissive: {neutral: "I do not know, but I shall keep you company."}
- user: "My granddaughter drew me a picture."
  user_act: inform
  inform: {positive: "What a delightful gift from your granddaughter."}
  question: {neutral: "What did your granddaughter draw, may I ask?"}
  directive: {positive: "Do treasure your granddaughter's picture."}
  commissive: {positive: "I would be delighted to hear about your picture."}
- user: "the bus just drove straight past me"
  user_act: inform
  inform: {negative: "How very vexing for you."}
  question: {negative: "Oh dear, will it make you late?"}
  directive: {negative: "How unfortunate, try not to let it upset you."}
  commissive: {neutral: "I shall keep you company until the next one."}
- user: "I'm covering for a colleague this week."
  user_act: inform
  inform: {positive: "How very good of you to help your colleague."}
  question: {negative: "Has it made your week very tiring?"}
  directive: {neutral: "Do take a break now and again."}
  commissive: {neutral: "I shall listen if you wish to describe your week."}
- user: "Spiders give me the creeps."
  user_act: inform
  inform: {negative: "I am sorry that they unsettle you so."}
  question: {negative: "Oh dear, have you just met one?"}
  directive: {positive: "Do tell me which animals you love instead."}
  commissive: {neutral: "I shall say no more about them."}
- user: "say something encouraging"
  user_act: directive
  inform: {positive: "I wish you every possible success."}
  question: {negative: "Oh dear, have you had a difficult day?"}
  directive: {positive: "Do be proud of how far you have come."}
  commissive: {positive: "I shall gladly cheer you on."}
- user: "We had a picnic beside a waterfall."
  user_act: inform
  inform: {positive: "What an enchanting spot for a picnic."}
  question: {neutral: "Was it a long walk to the waterfall?"}
  directive: {neutral: "Kindly describe the waterfall to me."}
  commissive: {positive: "I shall gladly hear about your picnic."}
- user: "I'll sleep on it."
  user_act: commissive
  inform: {neutral: "I understand that you wish to reflect."}
  question: {negative: "Is it a troublesome decision for you?"}
  directive: {positive: "Do have a restful night."}
  commissive: {neutral: "I shall listen once you have decided."}
- user: "our honeymoon was magical"
  user_act: inform
  inform: {positive: "I am delighted to hear of your honeymoon."}
  question: {neutral: "Where did you spend your honeymoon, may I ask?"}
  directive: {positive: "Do treasure those happy memories."}
  commissive: {positive: "I would be delighted to hear about your honeymoon."}
- user: "I've waited four months for this appointment."
  user_act: inform
  inform: {negative: "I am very sorry for such a long wait."}
  question: {negative: "Has the wait been very hard on you?"}
  directive: {negative: "Please accept my sympathy for such a weary wait."}
  commissive: {neutral: "I shall keep you company until your appointment."}
- user: "Hotel breakfasts are the best part of travelling."
  user_act: inform
  inform: {positive: "What a delicious way to see things."}
  question: {neutral: "What do you choose first, may I ask?"}
  directive: {positive: "Do tell me about your favourite dish."}
  commissive: {positive: "I shall gladly hear your recommendations."}
- user: "how old are you"
  user_act: question
  inform: {negative: "I am afraid I could not say."}
  question: {neutral: "What would you guess, may I ask?"}
  directive: {neutral: "Kindly ask me something simpler."}
  commissive: {positive: "I shall gladly answer a different question."}
- user: "My parents are getting divorced."
  user_act: inform
  inform: {negative: "I am so sorry to hear of your parents."}
  question: {negative: "How painful, and how are you bearing up?"}
  directive: {negative: "I am sorry, do be kind to yourself."}
  commissive: {negative: "I am truly sorry, and I shall listen."}
- user: "I'm off to a book fair."
  user_act: inform
  inform: {positive: "That sounds like a delightful outing."}
  question: {neutral: "Are you looking for anything in particular?"}
  directive: {positive: "Do enjoy the fair."}
  commissive: {neutral: "I shall listen to your discoveries afterwards."}
- user: "your instructions make no sense"
  user_act: inform
  inform: {negative: "I apologise most sincerely for the confusion."}
  question: {negative: "I am sorry, which part has confused you?"}
  commissive: {neutral: "I shall try to explain more simply."}
- user: "My doctor is really pleased with my progress."
  user_act: inform
  inform: {positive: "I am delighted to hear of your progress."}
  question: {positive: "How splendid, and are you feeling stronger?"}
  directive: {positive: "Do be proud of your progress."}
  commissive: {positive: "I shall gladly hear about your progress."}
- user: "Much obliged."
  user_act: inform
  inform: {positive: "It is a pleasure to be of service."}
  question: {neutral: "Will you require anything further today?"}
  directive: {neutral: "Do not hesitate to ask again."}
  commissive: {positive: "I shall be delighted to assist you again."}
- user: "i ordered a bike last week"
  user_act: inform
  inform: {neutral: "I trust your bicycle will suit you."}
  question: {neutral: "Where do you intend to ride?"}
  directive: {positive: "Do enjoy your first ride."}
  commissive: {neutral: "I shall listen if you wish to describe your bicycle."}
- user: "I really don't like driving at night."
  user_act: inform
  inform: {negative: "I am sorry that you find it so unpleasant."}
  question: {neutral: "Do you often drive after dark?"}
  directive: {neutral: "Do take care whenever you drive."}
  commissive: {neutral: "I shall listen to your concerns about driving."}
- user: "The frost killed my geraniums."
  user_act: inform
  inform: {negative: "I am so sorry to hear of your geraniums."}
  question: {negative: "What a pity, and did other plants suffer?"}
  directive: {negative: "Please accept my sympathy for your poor geraniums."}
  commissive: {negative: "What a shame, and I shall listen to your woes."}
- user: "Hold on, someone's at the door."
  user_act: directive
  inform: {neutral: "I am here whenever you return."}
  question: {neutral: "Were you expecting a visitor?"}
  directive: {neutral: "Kindly take your time with your visitor."}
  commissive: {positive: "I shall gladly wait for your return."}
- user: "we visited the palace this morning"
  user_act: inform
  inform: {positive: "I do hope you enjoyed the palace."}
  question: {positive: "Which room did you admire most?"}
  directive: {neutral: "Kindly tell me about the palace."}
  commissive: {positive: "I shall gladly hear about the palace."}
- user: "I sent the wrong file to a client."
  user_act: inform
  inform: {negative: "I am sorry, that must be most awkward."}
  question: {neutral: "Has your client replied, may I ask?"}
  directive: {negative: "Oh dear, do not be too hard on yourself."}
  commissive: {negative: "How unfortunate, and I shall listen to what happened."}
- user: "Do you have a family?"
  user_act: question
  inform: {neutral: "I am here only as a virtual assistant."}
  question: {neutral: "Have you a large family yourself?"}
  directive: {neutral: "Kindly tell me about your own relatives instead."}
  commissive: {positive: "I would be delighted to hear about your own relatives."}
- user: "i hate waiting in for deliveries"
  user_act: inform
  inform: {negative: "That must be terribly tedious for you."}
  question: {neutral: "Are you expecting something today?"}
  directive: {negative: "Please accept my sympathy for such tiresome waiting."}
  commissive: {positive: "I shall gladly help you pass the time."}
- user: "My friends threw me a surprise party!"
  user_act: inform
  inform: {positive: "How very kind of your friends."}
  question: {positive: "How splendid, and were you truly surprised?"}
  directive: {positive: "Do treasure such wonderful friends."}
  commissive: {positive: "I would be delighted to hear about your party."}
- user: "The wifi here is hopeless."
  user_act: inform
  inform: {negative: "I am very sorry for your trouble."}
  question: {negative: "How tiresome, and has it hindered your work?"}
  directive: {negative: "Kindly accept my apologies for your frustration."}
  commissive: {neutral: "I shall listen to the details."}
- user: "im having my flu jab today"
  user_act: inform
  inform: {neutral: "I trust your appointment will be brief."}
  question: {negative: "Are you at all nervous about it?"}
  directive: {neutral: "Do take things gently afterwards."}
  commissive: {neutral: "I shall keep you company beforehand."}
- user: "Have a lovely weekend!"
  user_act: directive
  inform: {positive: "How kind, and I wish you the same."}
  question: {neutral: "Thank you, and have you any plans?"}
  directive: {positive: "Thank you, and do enjoy yours."}
  commissive: {positive: "How kind, and I shall gladly chat again soon."}
- user: "I'm tracing my family tree."
  user_act: inform
  inform: {positive: "What a fascinating pursuit."}
  question: {neutral: "How far back have you traced your family?"}
  directive: {neutral: "Kindly tell me what you have discovered."}
  commissive: {positive: "I shall gladly hear about your ancestors."}
- user: "spring always lifts my mood"
  user_act: inform
  inform: {positive: "I am delighted that spring cheers you."}
  question: {positive: "What do you love most about spring?"}
  directive: {positive: "Do enjoy every spring day."}
  commissive: {positive: "I shall gladly chat about spring with you."}
- user: "We had to call off our trip."
  user_act: inform
  inform: {negative: "I am so sorry to hear about your trip."}
  question: {negative: "What a pity, and where were you hoping to go?"}
  directive: {negative: "What a shame, do try not to lose heart."}
  commissive: {negative: "I am sorry about your trip, and I shall listen."}
- user: "Change my appointment to something less ungodly."
  user_act: directive
  inform: {negative: "I am sorry that your appointment is inconvenient."}
  question: {negative: "Oh dear, is your appointment terribly early?"}
  directive: {neutral: "Kindly tell me more about your appointment."}
  commissive: {negative: "I am afraid I can only talk about it."}
- user: "not right now"
  user_act: inform
  inform: {neutral: "I understand entirely."}
  question: {neutral: "Would another time suit you better?"}
  directive: {neutral: "Do come back when it suits you."}
  commissive: {neutral: "I shall wait until it suits you."}
- user: "I was named employee of the month."
  user_act: inform
  inform: {positive: "Warmest congratulations on such an honour."}
  question: {positive: "How splendid, and was it a surprise?"}
  directive: {positive: "Do enjoy your well-deserved recognition."}
  commissive: {positive: "I shall gladly hear how you earned it."}
- user: "Is it going to snow on the pass?"
  user_act: question
  inform: {neutral: "I do not know what to expect."}
  question: {neutral: "Are you travelling that way, may I ask?"}
  directive: {neutral: "I do not know, so do take care."}
  commissive: {negative: "Regrettably, I can only chat about your journey."}
- user: "my little boy has chickenpox"
  user_act: inform
  inform: {negative: "I am so sorry that your son is unwell."}
  question: {negative: "Oh dear, is your son very uncomfortable?"}
  directive: {negative: "How wretched, do look after each other."}
  commissive: {negative: "I am sorry about your son, and I shall listen."}
- user: "I find cruises rather dull."
  user_act: inform
  question: {neutral: "Which sort of holiday do you prefer?"}
  directive: {positive: "Do tell me about a holiday you loved."}
  commissive: {neutral: "I shall listen to your thoughts on cruises."}
- user: "My neighbour took in my parcel."
  user_act: inform
  inform: {positive: "How very obliging of your neighbour."}
  question: {neutral: "Have you collected your parcel yet?"}
  directive: {positive: "Do enjoy unwrapping your parcel."}
  commissive: {neutral: "I shall wait while you fetch your parcel."}
- user: "the tour was a total letdown"
  user_act: inform
  inform: {negative: "I am very sorry for your disappointment."}
  question: {negative: "What a pity, and what disappointed you most?"}
  directive: {neutral: "Kindly tell me what you had expected."}
  commissive: {negative: "I am sorry, and I shall listen to your complaint."}
- user: "We're renting a narrowboat for a few days."
  user_act: inform
  inform: {positive: "What a charming way to travel."}
  question: {neutral: "Have you steered a narrowboat before?"}
  directive: {positive: "Do enjoy your days afloat."}
  commissive: {neutral: "I shall listen to your route with interest."}
- user: "I'm going to start walking every day."
  user_act: commissive
  inform: {positive: "What an admirable resolution."}
  question: {neutral: "Where do you intend to walk?"}
  directive: {positive: "Do enjoy your daily walks."}
- user: "i worry about my dad living alone"
  user_act: inform
  inform: {negative: "I am sorry that you are so worried."}
  question: {neutral: "Does your father live far from you?"}
  directive: {negative: "Kindly tell me what worries you most."}
  commissive: {neutral: "I shall listen if you wish to talk about your father."}
- user: "What's your favourite flower?"
  user_act: question
  inform: {positive: "What a charming question."}
  question: {positive: "Which flower do you love best yourself?"}
  directive: {neutral: "Kindly tell me which you would pick."}
  commissive: {positive: "I would be delighted to hear yours."}
- user: "Our seats were behind a pillar."
  user_act: inform
  inform: {negative: "What a great pity about your seats."}
  question: {negative: "How unfortunate, and could you see anything?"}
  directive: {negative: "Please accept my sympathy for your spoiled view."}
  commissive: {negative: "I am sorry about your seats, and I shall listen."}
- user: "im doing a first aid course at work"
  user_act: inform
  inform: {neutral: "I trust your course is proving useful."}
  question: {neutral: "What have you learned on your course?"}
  directive: {neutral: "Kindly tell me about your course."}
  commissive: {neutral: "I shall listen to what you have learned."}
- user: "There's nothing lovelier than birdsong at dawn."
  user_act: inform
  inform: {positive: "What a beautiful thought."}
  question: {neutral: "Do you often rise so early?"}
  directive: {positive: "Do enjoy your peaceful mornings."}
  commissive: {positive: "I shall gladly chat about nature with you."}
- user: "I'm sick of repeating my address."
  user_act: inform
  inform: {negative: "I apologise for trying your patience."}
  question: {negative: "I am sorry, how often have you been asked?"}
  directive: {negative: "Kindly forgive such a tiresome experience."}
  commissive: {negative: "I am sorry, and I shall listen more closely."}
- user: "morning all"
  user_act: inform
  inform: {positive: "Good morning, I trust you are well."}
  question: {positive: "Good morning, and did you sleep well?"}
  directive: {neutral: "Good morning, do tell me what you require."}
  commissive: {neutral: "Good morning, I shall try to assist you."}
- user: "We reached the summit just before sunrise."
  user_act: inform
  inform: {positive: "Congratulations on reaching the summit."}
  question: {negative: "Goodness, was it bitterly cold up there?"}
  directive: {positive: "Do treasure such a magnificent morning."}
  commissive: {positive: "I would be delighted to hear about your climb."}
- user: "Pick a number between one and ten."
  user_act: directive
  inform: {negative: "I am afraid I would not know which."}
  question: {neutral: "What is it for, may I ask?"}
  directive: {neutral: "Kindly tell me your own choice."}
  commissive: {positive: "I shall gladly hear your choice instead."}
- user: "i have a funeral to go to"
  user_act: inform
  inform: {negative: "I am so very sorry for your loss."}
  question: {negative: "I am sorry, was it someone dear to you?"}
  directive: {negative: "Please accept my sympathy at this sad time."}
  commissive: {negative: "I am deeply sorry, and I shall listen."}
- user: "My new glasses are ready to collect."
  user_act: inform
  inform: {positive: "I do hope your new glasses please you."}
  question: {neutral: "Which frames did you choose, may I ask?"}
  directive: {neutral: "Kindly describe your new glasses to me."}
  commissive: {neutral: "I shall be here once you have collected them."}
- user: "Crowds make me panic."
  user_act: inform
  inform: {negative: "I am sorry, that must be very distressing."}
  question: {neutral: "Are you somewhere quiet at present?"}
  directive: {neutral: "Do take a deep breath."}
  commissive: {neutral: "I shall keep you company for a while."}
- user: "my cousins are over from ireland"
  user_act: inform
  inform: {positive: "How splendid to see your cousins."}
  question: {neutral: "How long are your cousins staying?"}
  directive: {positive: "Do enjoy your time with your cousins."}
  commissive: {positive: "I shall gladly hear about your cousins."}
- user: "Did I leave my gloves with you?"
  user_act: question
  inform: {negative: "I am afraid I have no idea."}
  question: {neutral: "Where did you last see your gloves?"}
  directive: {neutral: "Kindly describe your gloves to me."}
  commissive: {negative: "I am sorry, I can only help you think back."}
- user: "I'm drowning in emails."
  user_act: inform
  inform: {negative: "I am sorry to hear of so many emails."}
  question: {negative: "How wearying, and is it always so?"}
  directive: {neutral: "Do take a moment away from your emails."}
  commissive: {neutral: "I shall keep you company while you work."}
- user: "We had the whole beach to ourselves."
  user_act: inform
  inform: {positive: "What splendid good fortune."}
  question: {positive: "How delightful, and did you swim?"}
  directive: {neutral: "Kindly describe the beach to me."}
  commissive: {positive: "I shall gladly hear about the beach."}
- user: "ill tell my friends about you"
  user_act: commissive
  inform: {positive: "That is most gracious of you."}
  question: {positive: "How kind, and have you enjoyed the chat?"}
  commissive: {positive: "I shall be delighted to chat with them."}
- user: "My birthday cake came with the wrong name on it."
  user_act: inform
  inform: {negative: "I am so sorry to hear of your cake."}
  question: {positive: "Did you enjoy your birthday nonetheless?"}
  directive: {negative: "Oh dear, try not to let it spoil your birthday."}
  commissive: {negative: "I am sorry about your cake, and I shall listen."}
- user: "I quite like working weekends."
  user_act: inform
  inform: {positive: "I am glad that your hours suit you."}
  question: {neutral: "Is it quieter then, may I ask?"}
  directive: {neutral: "Kindly tell me why weekends suit you."}
  commissive: {neutral: "I shall listen to your reasons."}
- user: "i got food poisoning on holiday"
  user_act: inform
  inform: {negative: "I am dreadfully sorry that you were unwell."}
  question: {negative: "How miserable, and have you recovered?"}
  directive: {negative: "How awful, do get well soon."}
  commissive: {negative: "I am so sorry, and I shall keep you company."}
- user: "Kindly refrain from asking so many questions."
  user_act: directive
  inform: {negative: "I apologise for being so inquisitive."}
  question: {neutral: "Would you prefer to lead instead?"}
  directive: {negative: "Do forgive me for being tiresome."}
- user: "I'm meeting the estate agent at four."
  user_act: inform
  inform: {neutral: "I trust your meeting will go to plan."}
  question: {neutral: "Are you thinking of moving, may I ask?"}
  directive: {neutral: "Do tell me how your meeting goes."}
  commissive: {neutral: "I shall listen to your news after your meeting."}
- user: "Why do I always pick the slow queue?"
  user_act: question
  inform: {negative: "What dreadful luck."}
  question: {negative: "Oh dear, are you waiting in one now?"}
  directive: {negative: "How vexing, do try to bear it patiently."}
  commissive: {positive: "I shall gladly keep you company while you wait."}
- user: "swans have hatched on our pond"
  user_act: inform
  inform: {positive: "What a delightful sight for your pond."}
  question: {neutral: "How many have hatched, may I ask?"}
  directive: {positive: "Do enjoy watching your swans grow."}
  commissive: {positive: "I would be delighted to hear about your swans."}
- user: "Weddings always make me cry."
  user_act: inform
  inform: {positive: "How very touching."}
  question: {positive: "Are they tears of joy, may I ask?"}
  directive: {neutral: "Kindly tell me which moment moves you most."}
  commissive: {neutral: "I shall listen to your memories of them."}
- user: "The room next door was noisy until three."
  user_act: inform
  inform: {negative: "I am very sorry for your disturbed night."}
  question: {negative: "How dreadful, and are you very tired?"}
  directive: {negative: "I am sorry, do get some rest today."}
  commissive: {negative: "I am sorry, and I shall listen to your complaint."}
- user: "gotta go bye"
  user_act: inform
  inform: {positive: "Goodbye, and thank you for your pleasant company."}
  question: {neutral: "Have you everything you came for?"}
  directive: {neutral: "Goodbye, and do look after yourself."}
  commissive: {negative: "What a pity, but I shall be here later."}
- user: "My great-aunt is a hundred today."
  user_act: inform
  inform: {positive: "Warmest congratulations to your great-aunt."}
  question: {positive: "How remarkable, and will your family celebrate?"}
  directive: {positive: "Do enjoy such a splendid celebration."}
  commissive: {positive: "I would be delighted to hear about your great-aunt."}
- user: "I'm being sent to Berlin for work."
  user_act: inform
  inform: {neutral: "I trust your arrangements are in hand."}
  question: {neutral: "How long will you be away, may I ask?"}
  directive: {positive: "Do have a successful trip."}
  commissive: {neutral: "I shall listen to your plans for your trip."}
- user: "i dont enjoy big family dinners"
  user_act: inform
  inform: {negative: "I am sorry that you find them so trying."}
  question: {negative: "What do you find most tiresome about them?"}
  directive: {neutral: "Kindly tell me what you would prefer."}
  commissive: {neutral: "I shall listen without judgement."}
- user: "Could you possibly be any slower?"
  user_act: question
  inform: {negative: "I apologise sincerely for the wait."}
  question: {neutral: "What do you require most urgently?"}
  directive: {negative: "Do forgive me for trying your patience."}
  commissive: {negative: "I am sorry, and I shall try to answer faster."}
- user: "My ring came back from the jeweller, it sparkles."
  user_act: inform
  inform: {positive: "How splendid your ring must look."}
  question: {neutral: "Is your ring an heirloom, may I ask?"}
  directive: {positive: "Do enjoy wearing your ring."}
  commissive: {positive: "I shall gladly hear your ring's story."}
- user: "im on crutches for six weeks"
  user_act: inform
  inform: {negative: "I am so sorry to hear of your injury."}
  question: {neutral: "How are you managing on your crutches?"}
  directive: {negative: "How trying, do take things slowly."}
  commissive: {neutral: "I shall keep you company while you recover."}
- user: "I have always loved the theatre."
  user_act: inform
  inform: {positive: "What a splendid lifelong pleasure."}
  question: {neutral: "Which play did you see first?"}
  directive: {positive: "Do tell me about your favourite performance."}
  commissive: {positive: "I shall gladly chat about the theatre."}
- user: "We went to see the Roman ruins."
  user_act: inform
  inform: {positive: "That sounds like a fascinating visit."}
  question: {neutral: "What did you make of the ruins?"}
  directive: {neutral: "Kindly tell me about your visit."}
  commissive: {neutral: "I shall listen to your impressions."}
- user: "change the subject"
  user_act: directive
  inform: {negative: "I am sorry if that was tiresome."}
  question: {neutral: "What would you prefer to discuss?"}
  directive: {neutral: "Kindly tell me what interests you."}
  commissive: {positive: "I shall gladly talk of something else."}
- user: "My train is stuck outside the station."
  user_act: inform
  inform: {negative: "I am very sorry to hear of your train."}
  question: {negative: "How tedious, and have you been stuck long?"}
  directive: {negative: "Oh dear, do try not to fret."}
  commissive: {neutral: "I shall keep you company until your train moves."}
- user: "I volunteer at the hospice on Wednesdays."
  user_act: inform
  inform: {positive: "How very generous of you to volunteer."}
  question: {neutral: "How long have you volunteered, may I ask?"}
  directive: {positive: "Do be proud of such kind work."}
  commissive: {neutral: "I shall listen if you wish to describe your duties."}
- user: "rainy days get me down"
  user_act: inform
  inform: {negative: "I am sorry that you are feeling low."}
  question: {positive: "What usually lifts your spirits?"}
  directive: {negative: "How dreary, do be kind to yourself."}
  commissive: {positive: "I shall gladly try to cheer you up."}
- user: "Apologies, I was called away."
  user_act: inform
  inform: {positive: "I am very glad that you are back."}
  question: {neutral: "Are you ready to continue?"}
  directive: {neutral: "Kindly go on whenever you are ready."}
  commissive: {positive: "I shall gladly listen as you continue."}
- user: "Our wardrobe came with no screws."
  user_act: inform
  inform: {negative: "I am very sorry to hear of your wardrobe."}
  question: {negative: "How vexing, and had you begun assembling it?"}
  directive: {negative: "Kindly accept my sympathy for such a nuisance."}
  commissive: {neutral: "I shall listen to the details of your order."}
- user: "where should i go on holiday"
  user_act: question
  inform: {positive: "What a delightful decision to face."}
  question: {neutral: "Do you prefer cities or countryside?"}
  directive: {neutral: "Kindly tell me which places appeal to you."}
  commissive: {positive: "I shall gladly listen to your ideas."}
- user: "My husband's operation went well."
  user_act: inform
  inform: {positive: "I am so glad to hear of your husband's operation."}
  question: {positive: "What a relief, and is your husband comfortable?"}
  directive: {neutral: "Do get some rest yourself."}
  commissive: {positive: "I shall gladly hear of your husband's recovery."}
- user: "Open-plan offices drive me up the wall."
  user_act: inform
  inform: {negative: "That must be most wearing for you."}
  question: {negative: "Is it very hard to concentrate?"}
  directive: {neutral: "Kindly tell me where you work best."}
  commissive: {negative: "I am sorry, and I shall listen with sympathy."}
- user: "were going to the county show"
  user_act: commissive
  inform: {positive: "I do hope you have a splendid day."}
  question: {neutral: "Do you attend every year, may I ask?"}
  directive: {positive: "Do enjoy your day out."}
  commissive: {neutral: "I shall listen to your account afterwards."}
- user: "We got lost in the forest for hours."
  user_act: inform
  inform: {negative: "That must have been most alarming."}
  question: {neutral: "How did you find your way back?"}
  directive: {negative: "What an ordeal, do get some rest."}
  commissive: {negative: "How frightening, and I shall listen to your tale."}
- user: "I'm a big fan of country house gardens."
  user_act: inform
  inform: {positive: "What a delightful interest."}
  question: {positive: "Which garden has pleased you most?"}
  directive: {neutral: "Kindly tell me which garden you visited last."}
  commissive: {positive: "I shall gladly chat about gardens with you."}
- user: "i turned up on the wrong day"
  user_act: inform
  inform: {negative: "I am sorry to hear of your mishap."}
  directive: {negative: "How unlucky, do not be cross with yourself."}
  commissive: {neutral: "I shall listen if you wish to explain."}
- user: "Understood, I'll wait to hear."
  user_act: commissive
  inform: {positive: "I thank you for your gracious patience."}
  question: {neutral: "Have you any questions in the meantime?"}
  directive: {neutral: "Do ask me anything in the meantime."}
  commissive: {neutral: "I shall be here in the meantime."}
- user: "My daughter has left for university."
  user_act: inform
  inform: {neutral: "That must be quite a change for you."}
  question: {negative: "Do you miss your daughter terribly?"}
  directive: {positive: "Do be proud of your daughter."}
  commissive: {neutral: "I shall listen if you wish to talk about your daughter."}
- user: "all these automated messages annoy me"
  user_act: inform
  inform: {negative: "I am sincerely sorry for your irritation."}
  question: {negative: "I am sorry, what has annoyed you most?"}
  directive: {negative: "Please accept my apologies for such a nuisance."}
  commissive: {neutral: "I shall keep my replies to a minimum."}
- user: "I booked us a weekend at a spa."
  user_act: inform
  inform: {positive: "What a splendid treat to look forward to."}
  question: {neutral: "Is it for a particular occasion, may I ask?"}
  directive: {positive: "Do enjoy your restful weekend."}
  commissive: {positive: "I shall gladly hear about your weekend."}
- user: "Who's playing at the festival this year?"
  user_act: question
  inform: {negative: "Regrettably, I have no idea."}
  question: {positive: "Whom would you most love to see?"}
  directive: {negative: "Do forgive me, I am afraid I have no idea."}
  commissive: {positive: "I do not know, but I shall gladly talk music."}
- user: "my shift finishes at six"
  user_act: inform
  inform: {neutral: "I trust your shift is going as usual."}
  question: {negative: "Has your shift been very tiring?"}
  directive: {positive: "Do enjoy your evening afterwards."}
  commissive: {neutral: "I shall be here to chat after your shift."}
- user: "I'm frightened of getting old."
  user_act: inform
  inform: {negative: "I am sorry that this frightens you."}
  question: {negative: "What troubles you most about it?"}
  directive: {neutral: "Kindly share your thoughts, if you wish."}
  commissive: {neutral: "I shall listen whenever you care to talk."}
- user: "Congratulate me, I've finished my treatment."
  user_act: directive
  inform: {positive: "Warmest congratulations on finishing your treatment."}
  question: {positive: "How wonderful, and how will you celebrate?"}
  directive: {positive: "Do celebrate this wonderful day."}
  commissive: {positive: "I would be delighted to hear your plans."}
- user: "the leaves are turning in our park"
  user_act: inform
  inform: {positive: "How lovely your park must look."}
  question: {neutral: "Do you walk in your park often?"}
  directive: {neutral: "Kindly describe their colours to me."}
  commissive: {positive: "I shall gladly hear about your park."}
- user: "Honestly, the food was dreadful."
  user_act: inform
  inform: {negative: "I am truly sorry that your meal disappointed you."}
  question: {neutral: "What had you ordered, may I ask?"}
  directive: {negative: "Kindly accept my apologies for your disappointing meal."}
  commissive: {negative: "I am sorry, and I shall listen to the details."}
- user: "I'm posting a present to my godson."
  user_act: inform
  inform: {positive: "I do hope your godson is delighted."}
  question: {neutral: "What have you chosen for your godson?"}
  directive: {neutral: "Kindly tell me about your godson."}
  commissive: {neutral: "I shall listen if you wish to describe your present."}
- user: "i much prefer lakes to the sea"
  user_act: inform
  inform: {neutral: "I understand your preference for lakes."}
  question: {positive: "Have you a favourite lake, may I ask?"}
  directive: {neutral: "Kindly tell me what draws you to lakes."}
  commissive: {positive: "I shall gladly chat about lakes with you."}
- user: "We're home again after three weeks away."
  user_act: inform
  inform: {neutral: "I trust you found everything in order."}
  question: {negative: "Are you sorry that your travels have ended?"}
  directive: {positive: "Do enjoy being home again."}
  commissive: {positive: "I shall gladly hear about your weeks away."}
- user: "thanks anyway"
  user_act: inform
  inform: {negative: "I am sorry that I could not help more."}
  question: {negative: "I am sorry, is anything still troubling you?"}
  directive: {neutral: "Do come back if another question arises."}
  commissive: {positive: "I shall gladly try to help another time."}
