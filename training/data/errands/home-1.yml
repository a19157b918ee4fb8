- user: "Would you like a table by the window or one near the bar?"
  user_act: question
  question: {negative: "Sorry, which window do you mean?", neutral: "Which table would you choose yourself?"}
  directive: {neutral: "Tell me more about each option.", positive: "Thanks for asking, please tell me your favourite spot!"}
  commissive: {negative: "I'm afraid I can't help much with seating.", positive: "I'd be glad to talk about restaurants!"}
- user: "Excuse me, my soup is cold and I've been waiting ages for a spoon."
  user_act: inform
  inform: {negative: "I'm sorry to hear about your cold soup.", neutral: "I see what you mean about your soup.", positive: "Thank you for telling me about your soup!"}
  question: {negative: "Oh dear, is anything else wrong with your meal?"}
  directive: {neutral: "Tell a member of staff about your soup."}
  commissive: {neutral: "I'll listen if you want to say more."}
- user: "Now chop the onions finely and fry them until they turn golden."
  user_act: directive
  inform: {neutral: "That sounds like a step in a recipe.", positive: "That sounds like a delicious start!"}
  question: {neutral: "How long do the onions take?", positive: "Great, what tasty dish are the onions for?"}
  directive: {negative: "Sorry, please describe that step again."}
  commissive: {negative: "I'm afraid I can't help much with cooking."}
- user: "How long have you had this cough?"
  user_act: question
  question: {negative: "Sorry, which cough do you mean?", positive: "Thanks for caring, how are you feeling yourself?"}
  directive: {negative: "Sorry, please ask your patient that question.", neutral: "Tell me whose symptoms you mean."}
  commissive: {neutral: "I'll try to answer your questions about health.", positive: "I'll gladly talk about health with you!"}
- user: "Well, the forecast says it will turn foggy by the evening."
  user_act: inform
  inform: {negative: "That sounds like rather gloomy weather.", positive: "Thank you for sharing that weather update!"}
  question: {neutral: "Will foggy weather change your plans?"}
  directive: {positive: "Great, please tell me what weather you like best!"}
  commissive: {negative: "I'm afraid I can't help much with weather.", neutral: "I'll listen if you want to discuss your plans."}
- user: "Could you take the rubbish out before you leave?"
  user_act: directive
  question: {neutral: "Which other chores are on your list?", positive: "Will it feel good to have everything tidy?"}
  directive: {negative: "Sorry, please ask someone at home about that chore.", positive: "Please tell me which chores you enjoy most!"}
  commissive: {negative: "I'm afraid I can't help much with housework.", neutral: "I'll try to answer your questions about housework."}
- user: "Our daughter has just started crawling, so we have to move everything off the low shelves."
  user_act: inform
  inform: {negative: "That must be tiring for you.", neutral: "That sounds like a big change at home.", positive: "What a lovely milestone for your daughter!"}
  question: {negative: "Are you worried about your daughter getting hurt?"}
  directive: {positive: "Enjoy this special time with your daughter!"}
  commissive: {positive: "I'd love to hear more about your daughter!"}
- user: "No, the green one, on the top shelf of the fridge."
  user_act: inform
  inform: {negative: "Sorry, I'm not sure which item you mean.", neutral: "I see that you mean a different item."}
  question: {neutral: "What do you need from the fridge?"}
  directive: {negative: "Sorry, please tell me which item you mean.", neutral: "Please describe what you're looking for."}
  commissive: {positive: "I'll gladly try to help with that!"}
- user: "Have you met the couple who moved in upstairs?"
  user_act: question
  question: {negative: "Sorry, which couple do you mean?", neutral: "When did the couple move in?"}
  directive: {neutral: "Tell me what you know about them.", positive: "Great, please tell me all about your new neighbours!"}
  commissive: {negative: "I'm afraid I won't know much about your neighbours.", positive: "I'd love to hear about your neighbours!"}
- user: "Take two of these tablets after meals and stay in bed for a few days."
  user_act: directive
  inform: {negative: "I'm sorry, I don't know much about medicine.", neutral: "That sounds like advice from a doctor.", positive: "Thank you for such clear instructions!"}
  question: {neutral: "What are the tablets for?"}
  directive: {negative: "Sorry, please tell me which medicine you mean."}
  commissive: {neutral: "I'll listen if you have more instructions."}
- user: "I've lost four kilos since I gave up fizzy drinks."
  user_act: inform
  inform: {neutral: "That sounds like a noticeable change.", positive: "Well done on giving up fizzy drinks!"}
  question: {negative: "Was it awfully hard to give up fizzy drinks?", positive: "Great, do you feel better for it?"}
  directive: {positive: "Keep up your wonderful progress!"}
  commissive: {negative: "I'm afraid I can't help much with diets."}
- user: "How often do you walk your dog?"
  user_act: question
  question: {negative: "Sorry, which dog are you asking about?", positive: "Thanks for asking, do you enjoy walking dogs?"}
  directive: {negative: "Sorry, please ask a pet owner about that.", neutral: "Tell me about your own routine."}
  commissive: {neutral: "I'll try to answer your questions about pets.", positive: "I'd be happy to chat about pets!"}
- user: "Certainly. I'll bring the wine list in a moment."
  user_act: commissive
  inform: {negative: "Sorry, I don't know much about wine.", positive: "Thank you, that's very kind of you!"}
  question: {positive: "Lovely, which wine is your favourite?"}
  directive: {neutral: "Take your time with the wine list."}
  commissive: {neutral: "I'll wait until you're ready."}
- user: "The people next door play the drums until midnight. Nobody on the street can sleep."
  user_act: inform
  inform: {negative: "That sounds exhausting, I'm sorry about all that noise.", neutral: "I see what you mean about your neighbours."}
  question: {neutral: "Has anyone spoken to the people next door?"}
  directive: {negative: "Please tell me how badly that noise bothers you."}
  commissive: {negative: "I'm afraid I can't do much about noisy neighbours.", positive: "I'll gladly listen if talking helps!"}
- user: "Does it hurt when I tap this tooth?"
  user_act: question
  question: {negative: "Is something wrong with that tooth?", neutral: "Which tooth do you mean?"}
  directive: {negative: "Sorry, please ask your patient about that.", positive: "Thanks for being gentle, please tell me more!"}
  commissive: {negative: "I'm afraid I can't help much with dental checks.", neutral: "I'll listen while you explain your examination."}
- user: "Let's go for a jog around the lake before breakfast."
  user_act: directive
  inform: {negative: "Sorry, I don't know much about running.", positive: "That sounds like a refreshing start to the day!"}
  question: {neutral: "How far is it around the lake?", positive: "What do you love most about jogging?"}
  directive: {neutral: "Tell me more about your route.", positive: "Have fun on your morning run!"}
- user: "That comes to thirty-eight fifty, including the service charge."
  user_act: inform
  inform: {negative: "Sorry, I don't know much about bills.", neutral: "I see, so that's your total.", positive: "Thank you for adding it all up!"}
  question: {negative: "Is something wrong with that amount?"}
  directive: {negative: "Sorry, please tell me which bill you mean."}
  commissive: {negative: "I'm afraid I can't help much with bills."}
- user: "Is it always this humid here in August?"
  user_act: question
  question: {neutral: "Which place are you asking about?", positive: "Do you love warm summer weather?"}
  directive: {neutral: "Ask someone local about summer weather.", positive: "Please tell me about your favourite season!"}
  commissive: {negative: "Sorry, I won't know much about your local climate.", positive: "I'd be glad to chat about weather!"}
- user: "Put your toys away and go and brush your teeth. It's past your bedtime."
  user_act: directive
  inform: {negative: "Sorry, I'm not sure that was meant for me.", neutral: "That sounds like an evening routine."}
  question: {negative: "Is bedtime a struggle at home?"}
  directive: {positive: "Have a lovely and peaceful night!"}
  commissive: {neutral: "I'll listen if you want to talk about parenting.", positive: "I'd be glad to chat about family routines!"}
- user: "My cat hasn't touched her food since Sunday."
  user_act: inform
  inform: {negative: "I'm sorry to hear your cat isn't eating.", positive: "I hope your cat feels much better soon!"}
  question: {negative: "Oh dear, does your cat seem ill?", neutral: "Has a vet seen your cat yet?"}
  directive: {neutral: "Ask a vet about your cat today."}
  commissive: {neutral: "I'll try to answer your questions about cats."}
- user: "How would you like your steak done?"
  user_act: question
  question: {negative: "Sorry, whose steak do you mean?", positive: "Thanks for asking, how do you like yours?"}
  directive: {negative: "Sorry, please ask your guest about that.", neutral: "Tell me how you usually cook it."}
  commissive: {negative: "I'm afraid I can't help much with that choice.", neutral: "I'll listen if you want to describe each option."}
- user: "I'll have the grilled trout, with rice instead of chips, please."
  user_act: directive
  inform: {neutral: "I see, that's rice rather than chips.", positive: "That sounds like a delicious choice!"}
  question: {positive: "Lovely, is trout a favourite of yours?"}
  directive: {negative: "Sorry, please ask a waiter about your trout.", positive: "Please tell me what you love about trout!"}
  commissive: {negative: "I'm afraid I can't help much with food orders."}
- user: "Yes, but the secret is to let the dough rest overnight."
  user_act: inform
  inform: {negative: "I'm sorry, I don't know much about baking.", positive: "Thank you for that handy baking tip!"}
  question: {neutral: "What does resting do to the dough?"}
  directive: {neutral: "Tell me what comes after that."}
  commissive: {positive: "I'd love to hear more of your baking tips!"}
- user: "Whose turn is it to do the washing-up?"
  user_act: question
  question: {negative: "Is the washing-up causing arguments?", neutral: "Who did the washing-up last time?"}
  directive: {negative: "Sorry, please ask someone you live with.", positive: "Please tell me your best trick for sharing chores!"}
  commissive: {neutral: "I'll listen if you want to discuss chores.", positive: "I'll happily chat with you about chores!"}
- user: "OK. Roll up your sleeve and I'll check your blood pressure."
  user_act: directive
  inform: {negative: "Sorry, I don't know much about medical tests.", neutral: "That sounds like part of an examination."}
  question: {negative: "Sorry, whose blood pressure do you mean?", positive: "Great, do you enjoy looking after patients?"}
  directive: {neutral: "Please describe how that test works."}
  commissive: {negative: "I'm afraid I can't help much with examinations."}
- user: "No, thanks. I couldn't eat another bite."
  user_act: commissive
  inform: {neutral: "That sounds like a large meal.", positive: "I hope you enjoyed your meal!"}
  question: {negative: "Oh dear, did you eat too much?", positive: "Lovely, which part of your meal was best?"}
  directive: {positive: "Relax and enjoy a nice rest after eating!"}
  commissive: {neutral: "I'll be here if you want to chat."}
- user: "What kind of exercise is best for a bad back?"
  user_act: question
  question: {negative: "Is your back hurting at the moment?", neutral: "What exercise have you tried so far?"}
  directive: {negative: "Sorry, please ask a doctor about that pain.", neutral: "Ask a physiotherapist what would suit you."}
  commissive: {negative: "I'm afraid I can't help much with medical advice.", positive: "I'll gladly talk about keeping active!"}
- user: "Her son never does his homework unless somebody sits beside him."
  user_act: inform
  inform: {negative: "That must be tiring for everyone involved.", neutral: "That sounds like it takes a lot of time.", positive: "I hope studying gets easier for them soon!"}
  question: {neutral: "Who usually helps with the homework?"}
  directive: {negative: "Sorry, please tell me which child you mean."}
  commissive: {positive: "I'd be glad to talk about study habits!"}
- user: "Would you mind watering my tomatoes while we're away?"
  user_act: directive
  question: {neutral: "How long will you be away?", positive: "Are you looking forward to your time away?"}
  directive: {negative: "Sorry, please ask a neighbour about your tomatoes.", positive: "Have a wonderful time on your trip!"}
  commissive: {negative: "I'm afraid I can't help much with your tomatoes.", neutral: "I'll try to answer your questions about gardening."}
- user: "You'd better take an umbrella. Those clouds look pretty dark."
  user_act: directive
  inform: {negative: "That sounds like miserable weather.", positive: "Thank you for such a thoughtful warning!"}
  question: {negative: "Oh dear, are you worried about getting wet?"}
  directive: {neutral: "Tell me if it starts to rain."}
  commissive: {neutral: "I'll keep it in mind.", positive: "I'll happily chat about weather with you!"}
- user: "I see. So the filling has to be replaced."
  user_act: inform
  inform: {negative: "That sounds unpleasant, I'm sorry to hear it.", neutral: "That sounds like a job for a dentist."}
  question: {neutral: "When will the filling be replaced?", positive: "Will you be glad to have it sorted?"}
  directive: {negative: "Please tell me if that worries you."}
  commissive: {negative: "I'm afraid I can't help much with dental work."}
- user: "Do you have anything without nuts? My son is allergic."
  user_act: question
  question: {negative: "Sorry, which dish are you worried about?", positive: "Which delicious foods does your son love most?"}
  directive: {neutral: "Ask a member of staff about nuts before ordering.", negative: "Sorry, please ask whoever makes your food about nuts."}
  commissive: {negative: "I'm afraid I can't help much with allergy information.", positive: "I'll gladly help you think of questions to ask!"}
- user: "We adopted a rabbit from the shelter last weekend."
  user_act: inform
  inform: {negative: "Sorry, I don't know much about rabbits.", neutral: "That sounds like a new responsibility.", positive: "Congratulations on your new rabbit!"}
  question: {neutral: "How is your rabbit settling in?"}
  directive: {positive: "Enjoy getting to know your rabbit!"}
  commissive: {neutral: "I'll try to answer your questions about rabbits."}
- user: "Don't put the red towels in with the white shirts."
  user_act: directive
  inform: {neutral: "I understand that you want to keep colours separate.", positive: "Thanks for that useful laundry tip!"}
  question: {negative: "Oh dear, did the towels ruin something before?"}
  directive: {neutral: "Tell me how you sort your laundry."}
  commissive: {negative: "I'm afraid I can't help much with laundry.", positive: "I'd be glad to hear more laundry tips!"}
- user: "What are you drinking? It's my round."
  user_act: question
  question: {neutral: "What are you having yourself?", positive: "How generous, are you celebrating something?"}
  directive: {neutral: "Ask your friends what they want.", positive: "Thanks for offering, and enjoy your round!"}
  commissive: {negative: "I'm afraid I can't help much with choosing drinks."}
- user: "You should cut down on salt and eat more leafy vegetables."
  user_act: directive
  inform: {negative: "Sorry, I don't know much about nutrition.", neutral: "That sounds like a change of diet.", positive: "Thank you for your thoughtful advice!"}
  question: {positive: "Great, which vegetables do you like best?"}
  directive: {negative: "Sorry, please say that advice again."}
  commissive: {neutral: "I'll listen if you have more advice."}
- user: "It snowed so heavily that the school bus never came."
  user_act: inform
  inform: {negative: "That sounds like a real nuisance.", positive: "I hope everyone stayed nice and warm!"}
  question: {negative: "Did the snow cause a lot of trouble?", neutral: "How long did it snow for?"}
  directive: {neutral: "Tell me what happened after that."}
  commissive: {positive: "I'd love to hear the rest of your story!"}
- user: "How much flour does the recipe call for?"
  user_act: question
  question: {negative: "Sorry, which recipe do you mean?", neutral: "What are you making with the flour?"}
  directive: {negative: "Sorry, please tell me which dish you mean.", positive: "Great, please tell me more about your baking!"}
  commissive: {neutral: "I'll try to help if you name your dish.", positive: "I'd be glad to talk about baking!"}
- user: "All right, I'll mow the lawn as soon as the match is over."
  user_act: commissive
  inform: {neutral: "That sounds like a plan for later.", positive: "That's very helpful of you!"}
  question: {neutral: "When does the match finish?"}
  directive: {positive: "Enjoy the rest of your game!", negative: "Sorry, please tell me which game you mean."}
  commissive: {negative: "I'm afraid I can't help much with gardening."}
- user: "Are you taking any other medication at the moment?"
  user_act: question
  question: {negative: "Sorry, whose medication do you mean?", positive: "That's kind of you, how can I help?"}
  directive: {neutral: "Ask a pharmacist about combining medicines.", positive: "Thanks for checking, please go on with your questions!"}
  commissive: {negative: "I'm afraid I can't help much with prescriptions.", neutral: "I'll try to answer, if you explain a little more."}
- user: "I'd like to see the doctor this afternoon. I've got a rash on both arms."
  user_act: directive
  inform: {negative: "I'm sorry to hear about your skin trouble.", positive: "I hope your skin feels better quickly!"}
  question: {neutral: "When did your rash start?"}
  directive: {negative: "Sorry, please ask a receptionist about an appointment."}
  commissive: {positive: "I'll gladly listen if you want to describe it!"}
- user: "Their hedge has grown right over the footpath."
  user_act: inform
  inform: {negative: "That sounds annoying for anyone walking past.", neutral: "That sounds like something to raise with them."}
  question: {negative: "Oh dear, is the hedge causing you trouble?", positive: "Would a friendly word with them help?"}
  directive: {neutral: "Tell me whose garden you mean."}
  commissive: {neutral: "I'll listen if you want to talk about neighbours."}
- user: "Can I stay over at Lucy's on Friday? Her parents will be home."
  user_act: question
  question: {neutral: "Have you asked your own parents yet?", positive: "Are you excited about staying over?"}
  directive: {negative: "Sorry, please ask your parents about staying over.", neutral: "Ask your family what they think."}
  commissive: {negative: "I'm afraid I can't help much with that decision.", positive: "I'd love to hear about your plans!"}
- user: "Keep your knees bent and breathe out as you lift the bar."
  user_act: directive
  inform: {negative: "Sorry, I don't know much about weight training.", positive: "Thanks for explaining that move so well!"}
  question: {neutral: "Which muscles does that work?"}
  directive: {negative: "Sorry, please describe that move again.", positive: "Great, please share more of your training tips!"}
  commissive: {neutral: "I'll listen while you describe that exercise."}
- user: "Today's special is lamb stew, served with mashed potatoes."
  user_act: inform
  inform: {neutral: "That sounds like a filling meal.", positive: "That sounds warm and delicious!"}
  question: {negative: "Sorry, what did you say comes with the stew?", positive: "Lovely, is the stew a favourite of yours?"}
  directive: {neutral: "Tell me more about that dish."}
  commissive: {negative: "I'm afraid I can't help much with menus."}
- user: "Where do we keep the spare vacuum bags?"
  user_act: question
  question: {negative: "Oh no, have the vacuum bags gone missing?", neutral: "Where did you last see the bags?"}
  directive: {negative: "Sorry, please ask someone at home about the bags.", positive: "Good luck, and please tell me when you find them!"}
  commissive: {neutral: "I'll listen if you say where you've looked.", positive: "I'll gladly help you think of likely places!"}
- user: "Just a little, please. That's plenty."
  user_act: directive
  inform: {negative: "Sorry, I'm not sure what you mean.", neutral: "I understand that you only want a small amount."}
  question: {negative: "Sorry, was that too much for you?"}
  directive: {neutral: "Tell me what you're having."}
  commissive: {neutral: "I'll keep it in mind.", positive: "I'd be happy to hear what you're having!"}
- user: "My father still treats me like a child, and I'm nearly thirty."
  user_act: inform
  inform: {negative: "That must be frustrating for you.", neutral: "I see what you mean about your father.", positive: "I'm glad you felt able to share that!"}
  question: {neutral: "Have you talked to your father about it?"}
  directive: {negative: "Please tell me what upsets you most about it."}
  commissive: {positive: "I'll gladly listen if you want to discuss your father!"}
- user: "Has your puppy had all of its injections?"
  user_act: question
  question: {negative: "Sorry, whose puppy do you mean?", positive: "Thanks for asking, are you fond of puppies?"}
  directive: {neutral: "Ask a vet about vaccinations.", positive: "Please tell me about any pets you love!"}
  commissive: {negative: "I'm afraid I can't help much with vaccinations.", neutral: "I'll try to answer general questions about dogs."}
- user: "Why don't we eat on the terrace? It's such a mild evening."
  user_act: directive
  question: {neutral: "Do you often eat on the terrace?", positive: "Lovely, what do you like most about the terrace?"}
  directive: {negative: "Sorry, please ask someone else to join you.", positive: "Enjoy your meal in that lovely weather!"}
  commissive: {negative: "I'm afraid I can't do much more than chat.", positive: "I'll happily chat while you eat!"}
- user: "The X-ray shows that nothing is broken. It's only a sprain."
  user_act: inform
  inform: {negative: "That sounds painful all the same.", neutral: "I understand what you mean about those results.", positive: "That must be a great relief!"}
  question: {negative: "Is the sprain very painful?"}
  directive: {neutral: "Ask a doctor how long healing takes."}
  commissive: {negative: "I'm afraid I can't help much with injuries."}
- user: "Please move your van. It's blocking my driveway again."
  user_act: directive
  inform: {negative: "I'm sorry to hear about your blocked driveway.", positive: "I hope your driveway is clear very soon!"}
  question: {neutral: "How long has the van been there?"}
  directive: {negative: "Sorry, please ask whoever owns the van."}
  commissive: {negative: "I'm afraid I can't do much about the van.", neutral: "I'll listen if you want to talk about your driveway."}
- user: "Did you hear the thunder last night?"
  user_act: question
  question: {negative: "Oh dear, did the thunder keep you awake?", neutral: "How long did the thunder last?"}
  directive: {negative: "Please tell me if that storm caused any damage.", neutral: "Tell me what it was like."}
  commissive: {neutral: "I'll listen if you want to describe it.", positive: "I'd love to hear about that storm!"}
- user: "I usually make a big pot of curry on Sundays and freeze half."
  user_act: inform
  inform: {neutral: "I see that you cook ahead.", positive: "What a clever way to plan your meals!"}
  question: {negative: "Is it boring to eat curry so often?", positive: "Which curry do you love making most?"}
  directive: {positive: "Please share your best curry tip!"}
  commissive: {positive: "I'd love to hear how you make your curry!"}
- user: "Sorry, I can't come to yoga. I have to pick up the twins."
  user_act: commissive
  inform: {negative: "What a shame about your yoga.", neutral: "I understand that you have other plans."}
  question: {neutral: "When do you pick up the twins?", positive: "Are you looking forward to seeing the twins?"}
  directive: {positive: "Have a lovely time with the twins!"}
  commissive: {neutral: "I'll be here whenever you have time."}
- user: "How many calories are there in a bowl of porridge?"
  user_act: question
  question: {neutral: "How do you make your porridge?", positive: "Lovely, what's your favourite topping for porridge?"}
  directive: {negative: "Sorry, please ask a dietitian about that.", neutral: "Try asking a dietitian about portions."}
  commissive: {negative: "I'm afraid I can't help much with nutrition.", positive: "I'd be glad to chat about breakfast!"}
- user: "Rinse your mouth, and try not to chew on that side today."
  user_act: directive
  inform: {negative: "That sounds a bit uncomfortable.", neutral: "That sounds like advice from a dentist.", positive: "Thank you for that helpful dental advice!"}
  question: {negative: "Sorry, which side do you mean?"}
  directive: {negative: "Sorry, please say that last instruction again."}
  commissive: {neutral: "I'll listen to the rest of your instructions."}
- user: "Parrots get bored easily, so they need plenty of toys."
  user_act: inform
  inform: {negative: "Sorry, I don't know much about birds.", positive: "That's an interesting thing to learn about birds!"}
  question: {positive: "How lovely, which toys do parrots enjoy most?"}
  directive: {neutral: "Tell me more about keeping birds.", positive: "Please tell me what you love about birds!"}
  commissive: {negative: "I'm afraid I can't help much with bird care."}
- user: "Are you ready to order, or do you need a few more minutes?"
  user_act: question
  question: {negative: "Sorry, which order do you mean?", positive: "Thanks for asking, what do you recommend?"}
  directive: {neutral: "Tell me about your menu first.", positive: "Thanks, please tell me about your favourite dish!"}
  commissive: {negative: "I'm afraid I can't help much with choosing a meal.", neutral: "I'll listen if you want to describe your menu."}
- user: "The sink is blocked again, and there's water all over the kitchen floor."
  user_act: inform
  inform: {negative: "Oh dear, that sounds like an awful mess.", neutral: "That sounds like a job for a plumber.", positive: "I hope it turns out to be an easy fix!"}
  question: {negative: "Oh no, has the water damaged anything?"}
  directive: {neutral: "Ask a plumber to take a look."}
  commissive: {positive: "I'll gladly help you think of what to do!"}
