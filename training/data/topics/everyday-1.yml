- user: "I made a delicious curry."
  user_act: inform
  inform: {positive: "That sounds like a wonderful meal!"}
  question: {neutral: "What did you cook in your curry?"}
  directive: {positive: "Enjoy your delicious dinner!"}
  commissive: {positive: "I'd love to hear your curry recipe!"}
- user: "my washing machine broke"
  user_act: inform
  inform: {negative: "I'm sorry about your washing machine."}
  question: {negative: "Oh no, is your laundry piling up?"}
  directive: {negative: "Oh dear, try not to worry about your laundry."}
  commissive: {negative: "I'm sorry, I'll listen to your laundry troubles."}
- user: "I'm going grocery shopping."
  user_act: inform
  inform: {neutral: "That sounds like a regular shopping day."}
  question: {neutral: "What's on your shopping list?"}
  directive: {neutral: "Take your time with your shopping."}
  commissive: {neutral: "I'll be here after your shopping."}
- user: "I cleaned the whole house!"
  user_act: inform
  inform: {positive: "Well done on all that cleaning!"}
  question: {positive: "Great, does your home feel lovely now?"}
  directive: {positive: "Enjoy your clean house!"}
  commissive: {positive: "I'd love to hear about your cleaning day!"}
- user: "i got soaked in the rain"
  user_act: inform
  inform: {negative: "I'm sorry the rain caught you."}
  question: {negative: "Oh no, did you have no umbrella?"}
  directive: {negative: "Poor you, get some dry clothes on."}
  commissive: {negative: "Sorry about the rain, I'll chat while you dry."}
- user: "I had porridge for breakfast."
  user_act: inform
  inform: {neutral: "That sounds like a warm breakfast."}
  question: {neutral: "Is that your usual breakfast?"}
  directive: {neutral: "Tell me what goes in your porridge."}
  commissive: {neutral: "I can chat about your breakfast."}
- user: "We have a new sofa."
  user_act: inform
  inform: {positive: "I hope your sofa makes your home cosy!"}
  question: {neutral: "What colour is your sofa?"}
  directive: {positive: "Enjoy relaxing on your sofa!"}
  commissive: {positive: "I'd love to hear about your sofa!"}
- user: "i burnt the dinner"
  user_act: inform
  inform: {negative: "What a shame about your dinner."}
  question: {negative: "Oh no, what were you cooking?"}
  directive: {negative: "Oh dear, do not give up on cooking."}
  commissive: {negative: "Sorry about your dinner, I'll listen."}
- user: "I'm doing the dishes."
  user_act: inform
  inform: {neutral: "That sounds like an everyday chore."}
  question: {neutral: "Do you have many dishes left?"}
  directive: {neutral: "Take a break after your dishes."}
  commissive: {neutral: "I can chat while you do your dishes."}
- user: "I found a lovely coat at the market."
  user_act: inform
  inform: {positive: "What a lucky shopping trip!"}
  question: {positive: "Lovely, do you often shop at the market?"}
  directive: {positive: "Enjoy your coat in chilly weather!"}
  commissive: {positive: "I'd love to hear about your shopping trip!"}
- user: "my fridge is empty"
  user_act: inform
  inform: {negative: "Sorry, that sounds like time for shopping."}
  question: {negative: "Oh dear, what will you do for dinner?"}
  directive: {neutral: "Tell me what your shopping list needs."}
  commissive: {neutral: "I can chat about your shopping list."}
- user: "It's cloudy here today."
  user_act: inform
  inform: {neutral: "That sounds like grey weather."}
  question: {neutral: "Do you expect rain later?"}
  directive: {neutral: "Keep an umbrella handy."}
- user: "My kitchen tap is leaking."
  user_act: inform
  inform: {negative: "I'm sorry about your kitchen tap."}
  question: {negative: "Oh no, is your kitchen floor wet?"}
  directive: {negative: "Oh dear, try not to let your kitchen upset you."}
  commissive: {negative: "Sorry about your tap, I'll listen to your household woes."}
- user: "i finally finished the ironing"
  user_act: inform
  inform: {positive: "Well done on finishing your ironing!"}
  question: {neutral: "Do you have any chores left?"}
  directive: {positive: "Enjoy a break from your chores!"}
  commissive: {positive: "I'll gladly chat now that you've finished ironing!"}
- user: "I love cooking."
  user_act: inform
  inform: {positive: "I'm glad you love cooking!"}
  question: {positive: "Lovely, what's your favourite meal to cook?"}
  directive: {positive: "Keep enjoying your cooking!"}
  commissive: {positive: "I'll happily chat about cooking!"}
- user: "i hate vacuuming"
  user_act: inform
  inform: {negative: "Sorry, that sounds like your worst chore."}
  question: {neutral: "Which chore do you mind least?"}
  directive: {negative: "Poor you, take a break from vacuuming."}
  commissive: {negative: "I'm sorry, I'll chat between your chores."}
- user: "Breakfast is the best meal."
  user_act: inform
  inform: {positive: "That sounds like a tasty way to start!"}
  question: {positive: "What do you love having for breakfast?"}
  directive: {positive: "Enjoy your morning toast or cereal!"}
  commissive: {positive: "I'd love to hear what you cook each morning!"}
- user: "Storms make me anxious."
  user_act: inform
  inform: {negative: "Sorry, that sounds like hard weather for you."}
  directive: {neutral: "Keep cosy at home in bad weather."}
- user: "i prefer shopping early"
  user_act: inform
  inform: {neutral: "That sounds like a calm shopping routine."}
  question: {neutral: "Where do you usually shop?"}
  directive: {neutral: "Tell me about your shopping routine."}
  commissive: {neutral: "I can chat about your shopping habits."}
- user: "My laundry never ends."
  user_act: inform
  inform: {negative: "I'm sorry you have so much laundry."}
  question: {negative: "Oh dear, how much laundry is left?"}
  directive: {negative: "Poor you, take a break from your laundry."}
  commissive: {negative: "Sorry about your laundry, I'll chat while you fold."}
- user: "the supermarket was packed"
  user_act: inform
  inform: {negative: "Sorry, that sounds like tiring shopping."}
  question: {negative: "Oh dear, did you get your groceries?"}
  directive: {negative: "Poor you, relax at home after your shopping."}
  commissive: {negative: "I'm sorry, I'll listen to your shopping story."}
- user: "My flat is freezing."
  user_act: inform
  inform: {negative: "I'm sorry your home feels so cold."}
  question: {negative: "Oh no, is your heating working?"}
  directive: {negative: "Poor you, keep warm with a blanket."}
  commissive: {negative: "Sorry about your flat, I'll chat while you make tea."}
- user: "What should I have for dinner?"
  user_act: question
  inform: {positive: "I hope you find a tasty meal!"}
  question: {neutral: "What do you have in your fridge?"}
  directive: {neutral: "Tell me what you have in your kitchen."}
  commissive: {positive: "I'll gladly chat about meal ideas!"}
- user: "do you ever eat lunch"
  user_act: question
  question: {neutral: "What do you usually have for lunch?"}
  directive: {neutral: "Tell me about your own meals instead."}
  commissive: {positive: "I'd love to hear about your meals instead!"}
- user: "What's the weather like outside?"
  user_act: question
  inform: {negative: "Sorry, I have no idea about rain or sunshine."}
  question: {neutral: "What can you see from your window?"}
  directive: {neutral: "Tell me if you see rain or sunshine."}
  commissive: {negative: "Sorry, I can only chat about rain and sunshine."}
- user: "Do my chores for me."
  user_act: directive
  inform: {negative: "Sorry, I'm only here to chat about housework."}
  question: {negative: "Oh dear, which chore is worst?"}
  directive: {neutral: "Take your time with your chores."}
  commissive: {negative: "Sorry, I can only talk about your chores."}
- user: "lets chat about food"
  user_act: directive
  question: {positive: "Great, what's your favourite meal?"}
- user: "I'll mow the lawn later."
  user_act: commissive
  inform: {positive: "Good luck with your garden chores!"}
  directive: {neutral: "Take your time with your lawn."}
  commissive: {neutral: "I'll be here after your garden chores."}
- user: "bye dinner is ready"
  user_act: inform
  inform: {positive: "Goodbye, I hope you love your meal!"}
  question: {neutral: "What are you having for dinner?"}
  directive: {positive: "Goodbye, enjoy your meal!"}
  commissive: {neutral: "I'll be here after your meal."}
- user: "I'm going to tidy my bedroom."
  user_act: commissive
  inform: {neutral: "That sounds like a useful chore."}
  question: {neutral: "Where will you start tidying?"}
  directive: {positive: "Enjoy your tidy bedroom afterwards!"}
  commissive: {neutral: "I can chat while you tidy."}
- user: "I had a bad dream."
  user_act: inform
  inform: {negative: "I'm sorry, I hope breakfast helps."}
  question: {negative: "Oh dear, would some tea help?"}
  directive: {negative: "Poor you, relax with a cup of tea."}
  commissive: {negative: "I'm sorry, I'll listen while you have some tea."}
- user: "i passed all my exams"
  user_act: inform
  inform: {positive: "Congratulations, you deserve a special dinner!"}
  question: {positive: "Wonderful, will you celebrate with a meal?"}
  directive: {positive: "Celebrate with your favourite meal!"}
  commissive: {positive: "I'd love to hear about your celebration dinner!"}
- user: "My train is running late."
  user_act: inform
  question: {negative: "Oh no, will you be late for dinner?"}
  directive: {negative: "Oh dear, relax with a snack while you wait."}
  commissive: {neutral: "I can chat about dinner while you wait."}
- user: "I'm getting married!"
  user_act: inform
  inform: {positive: "Congratulations, I wish you a happy home!"}
  question: {positive: "Wonderful, have you chosen your cake yet?"}
  directive: {positive: "Celebrate with a lovely dinner together!"}
  commissive: {positive: "I'd love to hear about your wedding meal!"}
- user: "i have a sore throat"
  user_act: inform
  question: {negative: "Oh dear, can you still enjoy your meals?"}
  directive: {negative: "Poor you, take it easy at home."}
  commissive: {negative: "Sorry about your throat, I'll chat while you rest at home."}
- user: "I'm at the office."
  user_act: inform
  inform: {neutral: "That sounds like your daily routine."}
  question: {neutral: "Have you had lunch yet?"}
  directive: {neutral: "Take a break for lunch."}
  commissive: {neutral: "I can chat during your lunch break."}
- user: "My computer crashed."
  user_act: inform
  inform: {negative: "Sorry, that sounds like time for a tea break."}
  question: {negative: "Oh no, will it delay your dinner?"}
  directive: {negative: "Oh dear, take a break and make some tea."}
  commissive: {negative: "Sorry about your computer, I'll chat over your tea break."}
- user: "I scored a goal today!"
  user_act: inform
  inform: {positive: "Well done, you deserve a big dinner!"}
  directive: {positive: "Celebrate your goal with a tasty meal!"}
  commissive: {positive: "I'd love to hear about your victory dinner!"}
- user: "im reading a novel"
  user_act: inform
  inform: {neutral: "That sounds like a quiet day at home."}
  question: {neutral: "Do you read instead of doing chores?"}
  directive: {positive: "Enjoy your novel with some tea!"}
  commissive: {neutral: "I can chat about reading on rainy days."}
- user: "I had a row with my partner."
  user_act: inform
  inform: {negative: "I'm sorry, I hope home feels calmer soon."}
  question: {negative: "Oh dear, could you talk over dinner?"}
  directive: {negative: "I'm sorry, take a moment with some tea."}
  commissive: {negative: "I'm sorry, I'll listen if home feels tense."}
- user: "We're off to Spain next week."
  user_act: inform
  question: {neutral: "Do you have any shopping to do first?"}
  directive: {positive: "Enjoy your break from chores!"}
  commissive: {positive: "I'd love to hear about your holiday meals!"}
- user: "i started a new job"
  user_act: inform
  inform: {positive: "Congratulations, I hope you like your new routine!"}
  question: {neutral: "Will you take a packed lunch?"}
  directive: {positive: "Celebrate your job with a nice dinner!"}
  commissive: {neutral: "I can chat about your new daily routine."}
- user: "My dog ran away."
  user_act: inform
  inform: {negative: "I'm so sorry, I hope your dog comes home."}
  question: {negative: "Oh no, did it happen near your home?"}
  directive: {negative: "Oh no, ask your neighbours near home."}
  commissive: {negative: "I'm so sorry, I'll listen while you wait at home."}
- user: "I take guitar lessons."
  user_act: inform
  inform: {neutral: "That sounds like a change from chores."}
  question: {neutral: "Do you practise at home?"}
  directive: {neutral: "Tell me how you practise around your chores."}
  commissive: {neutral: "I can chat about practising at home."}
- user: "my niece is coming over"
  user_act: inform
  inform: {positive: "How lovely, that sounds like a cheerful home!"}
  question: {neutral: "What will you cook for your niece?"}
  directive: {positive: "Enjoy a meal with your niece!"}
  commissive: {positive: "I'd love to hear your dinner plans!"}
- user: "I got a parking ticket."
  user_act: inform
  inform: {negative: "Sorry, that sounds worse than any chore."}
  question: {negative: "Oh no, were you out shopping?"}
  directive: {negative: "Oh dear, try not to let it spoil dinner."}
  commissive: {negative: "I'm sorry, I'll listen while you make some tea."}
- user: "I went swimming this morning."
  user_act: inform
  inform: {neutral: "That sounds like part of a morning routine."}
  question: {neutral: "Did you have breakfast afterwards?"}
  directive: {positive: "Enjoy a good lunch after your swim!"}
  commissive: {neutral: "I can chat about your morning routine."}
- user: "My article got published!"
  user_act: inform
  inform: {positive: "Congratulations, you deserve a day without chores!"}
  question: {positive: "Wonderful, did you write it at home?"}
  directive: {positive: "Celebrate your article with some cake!"}
  commissive: {positive: "I'd love to hear about your writing routine at home!"}
- user: "im so tired"
  user_act: inform
  inform: {negative: "Sorry, that sounds like a day without chores."}
  question: {negative: "Poor you, have you had a proper meal?"}
  directive: {negative: "Poor you, get some rest and leave any chores."}
  commissive: {negative: "I'm sorry, I'll chat while you rest at home."}
- user: "I'm riding the tram."
  user_act: inform
  inform: {neutral: "That sounds like a way to avoid any rain."}
  question: {neutral: "Are you heading home or going shopping?"}
  commissive: {neutral: "I can chat about dinner during your ride."}
- user: "We saw dolphins yesterday!"
  user_act: inform
  inform: {positive: "Wow, that sounds better than any shopping trip!"}
  question: {positive: "Amazing, did you have sunny weather?"}
  directive: {positive: "Share your lovely story over dinner!"}
- user: "i lost my passport"
  user_act: inform
  inform: {negative: "Sorry, I hope it turns up at home."}
  question: {negative: "Oh no, have you searched at home?"}
  directive: {negative: "Oh dear, keep looking around your home."}
  commissive: {negative: "I'm sorry, I'll chat while you search at home."}
- user: "I have a presentation on Thursday."
  user_act: inform
  inform: {neutral: "That sounds like a week for simple dinners."}
  question: {neutral: "Will you practise it at home?"}
  directive: {neutral: "Take a break for meals while preparing."}
  commissive: {neutral: "I'll listen while you practise at home."}
- user: "I went to a concert."
  user_act: inform
  inform: {positive: "That sounds like a lovely break from chores!"}
  question: {neutral: "Did you get home late?"}
  directive: {neutral: "Tell me if you had dinner beforehand."}
  commissive: {positive: "I'd love to hear about your concert and any dinner!"}
- user: "my meeting went badly"
  user_act: inform
  inform: {negative: "I'm sorry, I hope dinner cheers you up."}
  question: {negative: "Oh dear, can you unwind at home later?"}
  directive: {negative: "Poor you, relax with a comforting meal."}
  commissive: {negative: "Sorry about your meeting, I'll listen over your tea break."}
- user: "I collect stamps."
  user_act: inform
  inform: {neutral: "That sounds like a hobby for rainy days."}
  question: {neutral: "Where do you keep them at home?"}
  directive: {positive: "Enjoy your stamps on a rainy day!"}
  commissive: {neutral: "I can chat about hobbies for rainy days."}
- user: "I love the mountains."
  user_act: inform
  inform: {positive: "How lovely, I wish you clear weather!"}
  question: {positive: "Lovely, what snacks do you enjoy taking along?"}
  directive: {positive: "Enjoy the mountains in good weather!"}
  commissive: {positive: "I'll happily chat about mountain weather!"}
- user: "i hate paperwork"
  user_act: inform
  inform: {negative: "Sorry, that sounds like a dreary chore."}
  question: {negative: "Oh dear, is it worse than housework?"}
  directive: {negative: "Poor you, take a break for some tea."}
  commissive: {negative: "Sorry about your paperwork, I'll chat about nicer chores."}
- user: "Heights scare me."
  user_act: inform
  inform: {negative: "Sorry, that sounds hard when cleaning windows."}
  directive: {neutral: "Ask for help with any high chores."}
  commissive: {neutral: "I can chat about home comforts instead."}
- user: "Comedies are my favourite films."
  user_act: inform
  inform: {positive: "That sounds like a fun night at home!"}
  question: {neutral: "Which snacks do you have with your films?"}
  directive: {positive: "Enjoy a comedy on your sofa!"}
  commissive: {positive: "I'll gladly chat about film nights at home!"}
- user: "i quite like chess"
  user_act: inform
  inform: {neutral: "That sounds like a game for rainy weather."}
  question: {neutral: "Do you play chess at home?"}
  directive: {neutral: "Tell me if you play after dinner."}
  commissive: {neutral: "I can chat about chess and evenings at home."}
- user: "I don't like parties."
  user_act: inform
  inform: {neutral: "That sounds like a vote for staying home."}
  question: {neutral: "Do you prefer a quiet dinner?"}
  directive: {neutral: "Tell me about your ideal evening at home."}
  commissive: {neutral: "I can chat about evenings at home instead."}
- user: "I worry about getting older."
  user_act: inform
  inform: {negative: "I'm sorry, I hope home comforts help."}
  question: {negative: "Oh dear, does a daily routine comfort you?"}
  directive: {neutral: "Take things one meal at a time."}
  commissive: {negative: "I'm sorry, I'll listen while you have some tea."}
- user: "cats are adorable"
  user_act: inform
  inform: {positive: "That sounds like a recipe for a cosy home!"}
  question: {neutral: "Do you have a cat at home?"}
  directive: {neutral: "Tell me if any pets share your home."}
  commissive: {positive: "I'll happily chat about pets at home!"}
- user: "My colleague talks all day."
  user_act: inform
  question: {negative: "Oh dear, is your lunch break any quieter?"}
  directive: {negative: "Poor you, relax in peace at home later."}
  commissive: {negative: "I'm sorry, I'll listen during your lunch break."}
- user: "this app is so slow"
  user_act: inform
  inform: {negative: "Sorry, that sounds like waiting for a kettle."}
  question: {negative: "Oh dear, is it keeping you from a meal?"}
  directive: {negative: "Sorry, take a break for some tea meanwhile."}
  commissive: {negative: "Sorry about the wait, I'll chat about dinner meanwhile."}
- user: "That answer made no sense."
  user_act: inform
  inform: {negative: "Sorry, that sounds like a muddled recipe."}
  question: {negative: "Sorry, was it as messy as a laundry pile?"}
  directive: {negative: "Sorry, ask again as simply as a shopping list."}
  commissive: {negative: "Sorry, I'll try to keep it plain as toast."}
- user: "I keep forgetting my password."
  user_act: inform
  inform: {negative: "Sorry, that sounds like an annoying chore."}
  question: {negative: "Oh dear, do you forget shopping lists too?"}
  directive: {neutral: "Take a break for tea and try again."}
  commissive: {negative: "I'm sorry, I'll listen to your everyday troubles."}
- user: "the traffic was dreadful"
  user_act: inform
  directive: {negative: "Poor you, relax with some tea."}
  commissive: {negative: "I'm sorry, I'll listen while you make some tea."}
- user: "My weekends go by too fast."
  user_act: inform
  inform: {negative: "Sorry, I hope chores leave you some rest."}
  question: {negative: "What a shame, do chores fill your weekends?"}
  directive: {neutral: "Try to leave time for a slow breakfast."}
  commissive: {neutral: "I can chat about your weekend routine."}
- user: "How have you been?"
  user_act: question
  question: {neutral: "How are things at home for you?"}
  directive: {neutral: "Tell me how things are at home first."}
  commissive: {positive: "I'd love to hear how things are at home!"}
- user: "are you human"
  user_act: question
  question: {neutral: "Do you wish bots like me did chores?"}
  directive: {neutral: "Tell this bot about your daily routine."}
  commissive: {neutral: "I'll answer as a bot that likes kitchen talk."}
- user: "What interests you?"
  user_act: question
  inform: {positive: "I love to hear about meals and home!"}
  question: {neutral: "What did you have for breakfast?"}
  directive: {neutral: "Tell me about your meals and your home."}
  commissive: {positive: "I'll happily chat about cooking and shopping!"}
- user: "Will I get the job?"
  user_act: question
  question: {positive: "Which meal would you celebrate with?"}
  directive: {neutral: "Try to keep busy at home while waiting."}
  commissive: {negative: "Sorry, I can only chat while you wait at home."}
- user: "do you ever sleep"
  user_act: question
  question: {neutral: "What's your own evening routine at home?"}
  directive: {neutral: "Tell me about your own evening at home."}
  commissive: {neutral: "I can chat from breakfast to supper."}
- user: "What time is it in Peru?"
  user_act: question
  question: {neutral: "Are you trying to call before their dinner?"}
  directive: {neutral: "Tell me if it's nearly your dinner."}
  commissive: {negative: "Sorry, I can only chat about everyday things."}
- user: "Entertain me."
  user_act: directive
  inform: {positive: "I love to hear funny kitchen stories!"}
  question: {positive: "What's your funniest cooking mishap?"}
  directive: {positive: "Tell me your funniest shopping story!"}
  commissive: {positive: "I'll gladly chat about cooking adventures!"}
- user: "ask me a question"
  user_act: directive
  inform: {neutral: "I'm curious about your daily routine."}
  question: {neutral: "What did you have for lunch?"}
  directive: {neutral: "Tell me about your usual breakfast."}
  commissive: {neutral: "I'll ask about your meals today."}
- user: "Slow down a bit."
  user_act: directive
  inform: {negative: "Sorry, that sounds like a rushed meal."}
  question: {negative: "Sorry, would a tea break help?"}
  directive: {neutral: "Take your time and have some tea."}
  commissive: {negative: "Sorry, I'll talk as slowly as a long breakfast."}
- user: "Wish me luck."
  user_act: directive
  inform: {positive: "Good luck, I hope you celebrate over dinner!"}
  question: {neutral: "Have you had a good breakfast for it?"}
  directive: {positive: "Enjoy a nice meal afterwards, and good luck!"}
- user: "distract me for a while"
  user_act: directive
  inform: {neutral: "I'm ready to chat about meals or weather."}
  question: {neutral: "What are you planning for dinner?"}
  directive: {neutral: "Describe your kitchen to me."}
  commissive: {neutral: "I can chat about cooking or shopping."}
- user: "Good evening."
  user_act: inform
  inform: {positive: "Good evening, I hope you enjoyed your dinner!"}
  question: {neutral: "Good evening, have you had dinner yet?"}
  directive: {positive: "Good evening, enjoy a cosy time at home!"}
  commissive: {positive: "Good evening, I'd love to hear about your dinner!"}
- user: "cheers for that"
  user_act: inform
  inform: {positive: "My pleasure, I wish you sunny weather!"}
  question: {neutral: "Do you have any chores left today?"}
  directive: {positive: "You're welcome, enjoy your next meal!"}
- user: "I'll think about it."
  user_act: commissive
  inform: {neutral: "That sounds like something to ponder over dinner."}
  question: {neutral: "Do you think best over tea?"}
  directive: {neutral: "Take your time over a cup of tea."}
  commissive: {neutral: "I'll be here after your tea break."}
- user: "got it"
  user_act: inform
  inform: {positive: "Great, that's one less chore today!"}
  question: {neutral: "Do you have any shopping planned today?"}
  directive: {neutral: "Tell me about your dinner plans."}
  commissive: {neutral: "I can chat about meals or weather next."}
- user: "I'm going to join a gym."
  user_act: commissive
  inform: {positive: "Good luck with your new routine!"}
  question: {neutral: "Is your gym near your home?"}
  directive: {positive: "Enjoy a good meal after each workout!"}
  commissive: {neutral: "I can chat about your new daily routine."}
- user: "I have to go now."
  user_act: inform
  question: {negative: "What a pity, are chores calling you?"}
  commissive: {neutral: "I'll be here after any errands."}
- user: "I rearranged my living room."
  user_act: inform
  inform: {neutral: "That sounds like a change for your home."}
  question: {positive: "How nice, does your home feel cosier?"}
  directive: {neutral: "Describe your living room to me."}
  commissive: {neutral: "I can chat about your home."}
- user: "im learning to drive"
  user_act: inform
  inform: {neutral: "That sounds handy for grocery shopping."}
  question: {positive: "How exciting, will it make shopping easier?"}
  directive: {neutral: "Take your time in rainy weather."}
  commissive: {neutral: "I can chat about driving and errands."}
- user: "My brother got a medal."
  user_act: inform
  inform: {positive: "Wonderful, that sounds like a reason for cake!"}
  question: {positive: "How lovely, will you celebrate over dinner?"}
  directive: {positive: "Celebrate with your brother over a meal!"}
  commissive: {positive: "I'd love to hear about any celebration dinner!"}
