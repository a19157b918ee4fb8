- user: "I slept really well last night!"
  user_act: inform
  inform: {positive: "I'm so glad you had a good sleep!"}
  question: {positive: "Wonderful, what helped you sleep so well?"}
  directive: {positive: "Enjoy your energy after that good sleep!"}
  commissive: {positive: "I'd love to hear about your sleep routine!"}
- user: "i have the flu"
  user_act: inform
  inform: {negative: "I'm sorry you are feeling unwell."}
  question: {negative: "Poor you, how long have you felt ill?"}
  directive: {negative: "Poor you, get some rest and get well soon."}
  commissive: {negative: "Sorry about your flu, I'll keep you company."}
- user: "I'm seeing the doctor on Tuesday."
  user_act: inform
  inform: {neutral: "I hope your doctor has time to listen."}
  question: {neutral: "How do you feel about seeing your doctor?"}
  directive: {neutral: "Ask your doctor anything on your mind."}
  commissive: {neutral: "I'll listen if you want to talk about your doctor."}
- user: "I joined a gym!"
  user_act: inform
  inform: {positive: "What a great step for your fitness!"}
  question: {neutral: "Which exercise will you try first?"}
  directive: {positive: "Enjoy your workouts at your new gym!"}
  commissive: {positive: "I'd love to hear about your gym!"}
- user: "i cant fall asleep at night"
  user_act: inform
  inform: {negative: "I'm sorry sleep comes so hard."}
  question: {negative: "Oh dear, what keeps you from sleeping?"}
  directive: {negative: "Poor you, tell your doctor if sleep stays hard."}
  commissive: {negative: "Sorry about your sleep, I'll listen if it helps."}
- user: "I'm trying a new diet."
  user_act: inform
  inform: {neutral: "That sounds like a change in your diet."}
  question: {neutral: "How is your new diet going?"}
  directive: {neutral: "Tell me about your new diet."}
  commissive: {neutral: "I can chat about your diet."}
- user: "My test results came back clear!"
  user_act: inform
  inform: {positive: "What wonderful news about your health!"}
  question: {positive: "Wonderful, are you feeling well too?"}
  directive: {positive: "Celebrate your good health!"}
  commissive: {positive: "I'll gladly hear more good health news!"}
- user: "I hate going to the dentist."
  user_act: inform
  question: {negative: "Oh dear, what is worst about the dentist?"}
  directive: {neutral: "Tell your dentist how you feel."}
  commissive: {negative: "I'm sorry, I'll listen to your dentist worries."}
- user: "i do yoga every morning"
  user_act: inform
  inform: {positive: "What a lovely healthy habit!"}
  question: {neutral: "How long have you done yoga?"}
  directive: {positive: "Keep enjoying your morning yoga!"}
  commissive: {neutral: "I can chat about your yoga routine."}
- user: "I sprained my ankle jogging."
  user_act: inform
  inform: {negative: "I'm sorry, I hope your ankle heals quickly."}
  question: {negative: "Ouch, has a doctor seen your ankle?"}
  directive: {negative: "Poor you, take it easy while your ankle heals."}
  commissive: {negative: "Sorry about your ankle, I'll chat while you recover."}
- user: "I quit smoking a year ago."
  user_act: inform
  inform: {positive: "Congratulations, what a gift to your health!"}
  question: {positive: "Well done, do you feel healthier now?"}
  directive: {positive: "Be proud of that healthy change!"}
  commissive: {positive: "I'd love to hear about your healthier life!"}
- user: "Which medicine should I take?"
  user_act: question
  inform: {negative: "Sorry, I'm only here for light chat about health."}
  question: {neutral: "Have you asked a doctor or pharmacist?"}
  directive: {neutral: "Please ask a doctor or pharmacist about that."}
  commissive: {negative: "Sorry, I can only chat about health in general."}
- user: "my allergies are terrible today"
  user_act: inform
  inform: {negative: "I'm sorry your allergies make you feel unwell."}
  question: {negative: "Poor you, how long have your allergies been bad?"}
  directive: {negative: "Poor you, look after your health today."}
  commissive: {negative: "Sorry about your allergies, I'll keep you company."}
- user: "I walk about an hour a day."
  user_act: inform
  inform: {neutral: "That sounds like regular exercise."}
  question: {neutral: "Is walking your main exercise?"}
  directive: {positive: "Keep enjoying that healthy walk!"}
  commissive: {neutral: "I can chat about walking for exercise."}
- user: "I'm scared of needles."
  user_act: inform
  inform: {negative: "I'm sorry, that must make doctor visits hard."}
  question: {negative: "Oh dear, does your doctor know about your fear?"}
  directive: {neutral: "Tell your nurse or doctor about your fear."}
  commissive: {negative: "I'm sorry, I'll listen to your health worries."}
- user: "Do you ever sleep?"
  user_act: question
  question: {neutral: "How much rest do you get yourself?"}
  directive: {neutral: "Tell me about your own bedtime instead."}
  commissive: {neutral: "I can chat while everyone else rests."}
- user: "i feel so much better today"
  user_act: inform
  inform: {positive: "I'm so glad your health is better!"}
  question: {positive: "Wonderful, is your energy coming back?"}
  directive: {positive: "Enjoy feeling healthy again!"}
  commissive: {positive: "I'd love to hear about your recovery!"}
- user: "My dad is in hospital."
  user_act: inform
  inform: {negative: "I'm so sorry, I hope for a quick recovery."}
  question: {negative: "I'm sorry, can you visit the hospital?"}
  directive: {negative: "I'm sorry, look after your own health too."}
  commissive: {negative: "I'm so sorry, I'll listen to your hospital worries."}
- user: "I'll go to bed earlier from now on."
  user_act: commissive
  inform: {positive: "What a great plan for your sleep!"}
  question: {neutral: "How much sleep do you get now?"}
  directive: {positive: "Enjoy all that extra sleep!"}
  commissive: {neutral: "I'll listen to how your sleep changes."}
- user: "The clinic kept me waiting for hours."
  user_act: inform
  question: {negative: "How tiring, did you see a doctor eventually?"}
- user: "i love fresh salads"
  user_act: inform
  inform: {positive: "What a tasty way to eat healthily!"}
  question: {neutral: "Are salads a big part of your diet?"}
  directive: {positive: "Enjoy your healthy salads!"}
  commissive: {positive: "I'd love to hear about your healthy recipes!"}
- user: "I have my yearly checkup today."
  user_act: inform
  inform: {neutral: "I hope your checkup goes to plan."}
  question: {neutral: "How are you feeling before your checkup?"}
  directive: {neutral: "Take your time with questions for your doctor."}
  commissive: {neutral: "I can chat until your checkup."}
- user: "My muscles ache after that workout."
  user_act: inform
  inform: {negative: "I'm sorry your workout left you aching."}
  question: {neutral: "What kind of workout did you do?"}
  directive: {negative: "Poor you, get some rest after your workout."}
  commissive: {neutral: "I can chat while your muscles recover."}
- user: "Make me a fitness plan."
  user_act: directive
  inform: {negative: "Sorry, I'm only here for light chat about exercise."}
  question: {neutral: "What kind of exercise do you like?"}
  directive: {neutral: "Ask a trainer or doctor about that."}
  commissive: {negative: "Sadly, I can only talk about exercise in general."}
- user: "im drinking more water these days"
  user_act: inform
  inform: {positive: "What a nice healthy habit!"}
  question: {neutral: "Do you feel healthier for it?"}
  directive: {positive: "Keep up that great healthy habit!"}
  commissive: {neutral: "I can chat about your healthy habits."}
- user: "I find exercise so boring."
  user_act: inform
  inform: {negative: "I'm sorry exercise feels so dull."}
  question: {neutral: "Which exercise bores you least?"}
  directive: {negative: "What a shame, do not give up on exercise."}
  commissive: {negative: "I'm sorry, I'll listen to your exercise grumbles."}
- user: "I ran five miles without stopping!"
  user_act: inform
  inform: {positive: "Well done, what wonderful fitness!"}
  question: {positive: "Amazing, how did you build your fitness?"}
  directive: {positive: "Be proud of your fitness!"}
  commissive: {positive: "I'd love to hear about your exercise routine!"}
- user: "i keep getting migraines"
  user_act: inform
  inform: {negative: "I'm so sorry about your migraines."}
  question: {negative: "How awful, have you told a doctor?"}
  directive: {neutral: "Please tell a doctor about your migraines."}
  commissive: {negative: "Sorry about your migraines, I'll listen if it helps."}
- user: "I took a nap after lunch."
  user_act: inform
  inform: {neutral: "That sounds like some extra sleep."}
  question: {neutral: "Do you feel rested after your nap?"}
  directive: {neutral: "Tell me if naps change your sleep."}
  commissive: {neutral: "I can chat about naps and sleep."}
- user: "Let's talk about staying healthy."
  user_act: directive
  question: {neutral: "What do you do to keep fit?"}
- user: "I gave up on my diet."
  user_act: inform
  inform: {negative: "I'm sorry your diet was so hard."}
  question: {negative: "What a shame, what made your diet hard?"}
  directive: {negative: "Try not to feel bad about your diet."}
  commissive: {neutral: "I'll listen if you want to talk about your diet."}
- user: "my cast comes off next week"
  user_act: inform
  inform: {positive: "What great news for your recovery!"}
  question: {neutral: "How has your recovery been?"}
  directive: {positive: "Enjoy moving again as you recover!"}
  commissive: {positive: "I'd love to hear about your recovery!"}
- user: "I started meditating."
  user_act: inform
  inform: {positive: "What a lovely step for your wellbeing!"}
  question: {neutral: "Has meditating changed your sleep?"}
  directive: {neutral: "Tell me how meditating affects your wellbeing."}
  commissive: {neutral: "I can chat about meditation and wellbeing."}
- user: "I'm tired all the time."
  user_act: inform
  inform: {negative: "I'm sorry you have so little energy."}
  question: {negative: "Oh dear, how have you been sleeping?"}
  directive: {neutral: "Please tell a doctor if your tiredness lasts."}
  commissive: {negative: "I'm sorry, I'll listen to your health worries."}
- user: "Is coffee bad for me?"
  user_act: question
  inform: {negative: "Sorry, I don't know enough about your health."}
  question: {neutral: "Have you noticed any change in your sleep?"}
  directive: {neutral: "Ask your doctor about that."}
  commissive: {neutral: "I can only chat about health in general."}
- user: "im going swimming for exercise"
  user_act: commissive
  inform: {positive: "What a refreshing kind of exercise!"}
  question: {neutral: "How often do you exercise?"}
  directive: {positive: "Enjoy your swim and your exercise!"}
  commissive: {neutral: "I'll be here after your exercise."}
- user: "My operation went well."
  user_act: inform
  inform: {positive: "I'm so glad, and I wish you a quick recovery!"}
  question: {neutral: "How is your recovery going?"}
  directive: {positive: "Wonderful, take it easy while you recover!"}
  commissive: {positive: "I'll gladly keep you company while you recover!"}
- user: "My boss gave me extra work."
  user_act: inform
  inform: {negative: "I'm sorry, I hope you still get enough sleep."}
  question: {negative: "Oh dear, is your work affecting your sleep?"}
  directive: {negative: "Poor you, look after your health as you work."}
  commissive: {negative: "I'm sorry, I'll listen if stress affects your health."}
- user: "hey"
  user_act: inform
  inform: {positive: "Hello, I hope you are feeling well!"}
  question: {neutral: "Hello, did you sleep enough?"}
  directive: {neutral: "Hello, tell me how your health is."}
  commissive: {positive: "Hello, I'd love to chat about health!"}
- user: "We got a new dog!"
  user_act: inform
  inform: {positive: "What a lovely reason for daily exercise!"}
  question: {positive: "How lovely, is your dog keeping you fit?"}
  directive: {positive: "Enjoy healthy walks with your new dog!"}
  commissive: {positive: "I'd love to hear how your dog keeps you fit!"}
- user: "my train is delayed"
  user_act: inform
  question: {negative: "Oh dear, will your delay cut into your sleep?"}
  directive: {neutral: "Take a moment to stretch and rest."}
  commissive: {negative: "Sorry about your train, I can chat about health meanwhile."}
- user: "I'm making soup."
  user_act: inform
  inform: {positive: "That sounds like a lovely healthy meal!"}
  question: {neutral: "Is soup a regular part of your diet?"}
  directive: {positive: "Enjoy your soup in good health!"}
  commissive: {neutral: "I can chat about healthy meals while you cook."}
- user: "What a sunny morning!"
  user_act: inform
  inform: {positive: "How lovely for some outdoor exercise!"}
  question: {positive: "Lovely, will you get some exercise outside?"}
  directive: {positive: "Enjoy a healthy walk outside!"}
  commissive: {positive: "I'll happily chat about outdoor exercise!"}
- user: "thanks for your help"
  user_act: inform
  inform: {positive: "My pleasure, I wish you good health!"}
  question: {neutral: "You're welcome, how is your health these days?"}
  directive: {positive: "You're welcome, keep healthy and happy!"}
  commissive: {positive: "My pleasure, I'll gladly chat about health any time!"}
- user: "I love dancing."
  user_act: inform
  inform: {positive: "What a joyful way to exercise!"}
  question: {neutral: "Does dancing keep you fit?"}
  directive: {positive: "Keep dancing, and enjoy that exercise!"}
  commissive: {positive: "I'd love to hear how dancing keeps you fit!"}
- user: "My computer deleted my essay."
  user_act: inform
  inform: {negative: "Sorry about your essay, I hope you lose no sleep."}
  question: {negative: "Oh no, will rewriting it eat into your sleep?"}
  directive: {negative: "How awful, try not to lose sleep over it."}
  commissive: {negative: "Sorry about your essay, I'll listen if stress spoils your sleep."}
- user: "Who are you?"
  user_act: question
  question: {neutral: "Would you chat with a bot about health?"}
  directive: {neutral: "Feel free to ask this bot about wellbeing."}
  commissive: {neutral: "I'll answer as a bot that likes health talk."}
- user: "i got the job"
  user_act: inform
  inform: {positive: "Congratulations, I hope you sleep happily now!"}
  question: {positive: "Congratulations, will you sleep better now?"}
  directive: {positive: "Celebrate your job, then get some good sleep!"}
  commissive: {positive: "Congratulations, I'd love to hear how work suits your health!"}
- user: "My parents are coming to stay."
  user_act: inform
  inform: {positive: "How nice, I hope your parents are in good health!"}
  question: {neutral: "Are your parents in good health?"}
  directive: {neutral: "Get some sleep before your parents arrive."}
  commissive: {neutral: "I can chat about healthy meals for your parents."}
- user: "I crashed my bike."
  user_act: inform
  inform: {negative: "Oh no, I hope you have no injuries."}
  question: {negative: "Oh no, have you seen a doctor?"}
  directive: {negative: "How awful, please tell a doctor if anything hurts."}
  commissive: {negative: "I'm sorry, I'll keep you company while you recover."}
- user: "good night"
  user_act: inform
  inform: {positive: "Good night, I hope you sleep well!"}
  question: {neutral: "Good night, are you off to sleep now?"}
  directive: {positive: "Good night, have a lovely sleep!"}
  commissive: {neutral: "Good night, I'll be here after your sleep."}
- user: "I can't stand hot weather."
  user_act: inform
  inform: {negative: "I'm sorry, that must make sleep hard."}
  question: {negative: "Oh dear, does hot weather spoil your sleep?"}
  directive: {neutral: "Keep cool and look after your health."}
  commissive: {negative: "I'm sorry, I'll listen if heat spoils your sleep."}
- user: "i bought a new sofa"
  user_act: inform
  inform: {neutral: "That sounds like a place for a nap."}
  question: {neutral: "Is your new sofa big enough for a nap?"}
  directive: {positive: "Enjoy a lovely nap on your new sofa!"}
  commissive: {neutral: "I can chat about rest and naps on your sofa."}
- user: "Say something funny."
  user_act: directive
  inform: {negative: "Sorry, I'm only here for plain health talk."}
  question: {positive: "Does a good laugh make you feel healthier?"}
  directive: {positive: "Tell me your funniest exercise story instead!"}
  commissive: {negative: "Sadly, I can only chat about things like health."}
- user: "My neighbour plays drums at midnight."
  user_act: inform
  inform: {negative: "That sounds awful for your sleep."}
  question: {negative: "How awful, do you get any sleep?"}
  directive: {neutral: "Tell your neighbour about your lost sleep."}
  commissive: {negative: "I'm sorry, I'll listen to your sleep troubles."}
- user: "I just became a grandmother!"
  user_act: inform
  inform: {positive: "Congratulations, I wish your whole family good health!"}
  question: {positive: "Congratulations, is everyone healthy and well?"}
  directive: {positive: "Enjoy your grandchild in good health!"}
- user: "im sitting in the park"
  user_act: inform
  inform: {positive: "That sounds lovely for your wellbeing!"}
  question: {neutral: "Do you ever exercise in the park?"}
  directive: {positive: "Enjoy that healthy fresh air!"}
  commissive: {neutral: "I can chat about wellbeing while you sit."}
- user: "How are you doing?"
  user_act: question
  inform: {positive: "I'm happy to chat, and I hope you feel healthy!"}
  question: {positive: "Thanks for asking, are you feeling well yourself?"}
  directive: {neutral: "Tell me about your own health first."}
  commissive: {positive: "Thanks for asking, I'd love to hear about your wellbeing!"}
- user: "I lost my phone."
  user_act: inform
  inform: {negative: "Sorry about your phone, I hope you lose no sleep."}
  directive: {negative: "Oh dear, try not to lose sleep over your phone."}
  commissive: {negative: "Sorry about your phone, I'll listen if worry spoils your sleep."}
- user: "We won the football match!"
  user_act: inform
  inform: {positive: "Congratulations, what a happy way to exercise!"}
  question: {positive: "Brilliant, does football keep you fit?"}
  directive: {positive: "Celebrate your win, then get some healthy rest!"}
  commissive: {positive: "I'd love to hear how your team keeps fit!"}
- user: "i see"
  user_act: inform
  directive: {neutral: "Tell me how you keep fit, then."}
  commissive: {neutral: "I can chat about health next."}
- user: "I'm learning the piano."
  user_act: inform
  inform: {positive: "That sounds lovely for your wellbeing!"}
  question: {neutral: "Does playing piano help you rest and unwind?"}
  directive: {positive: "Enjoy that exercise for your fingers!"}
  commissive: {neutral: "I can chat about music and wellbeing."}
- user: "this website is so confusing"
  user_act: inform
  inform: {negative: "I'm sorry, that sounds like a real headache."}
  question: {negative: "Sorry, is it giving you a headache?"}
  directive: {negative: "Sorry, take a break before it brings a headache."}
  commissive: {negative: "Sorry about that headache, I'll try to help."}
- user: "I'm afraid of the dark."
  user_act: inform
  inform: {negative: "I'm sorry, that must make sleep hard."}
  question: {negative: "Oh dear, does your fear affect your sleep?"}
  directive: {neutral: "Tell me what helps you sleep."}
  commissive: {negative: "I'm sorry, I'll listen if fear spoils your sleep."}
- user: "I baked a chocolate cake."
  user_act: inform
  inform: {positive: "What a lovely treat for your wellbeing!"}
  question: {neutral: "Does baking help your wellbeing?"}
  directive: {positive: "Enjoy your cake in good health!"}
  commissive: {positive: "I'd love to hear how baking helps your wellbeing!"}
- user: "Will it rain this weekend?"
  user_act: question
  inform: {negative: "Sorry, I know more about wellbeing than forecasts."}
  question: {neutral: "Are you planning some outdoor exercise?"}
  directive: {neutral: "Keep an eye on forecasts before outdoor exercise."}
  commissive: {negative: "Sorry, I can only chat about things like health."}
- user: "my cat died"
  user_act: inform
  inform: {negative: "I'm so sorry, I hope you manage some sleep."}
  question: {negative: "I'm so sorry, are you managing to eat and sleep?"}
  directive: {negative: "I'm so sorry, please look after your health."}
  commissive: {negative: "I'm so sorry, I'll listen if grief keeps you from sleep."}
- user: "We're moving house on Saturday."
  user_act: inform
  inform: {neutral: "That sounds like a full day of exercise."}
  question: {neutral: "Are you getting enough sleep before your move?"}
  directive: {neutral: "Look after your back and your health while moving."}
  commissive: {neutral: "I can chat while you rest from packing."}
- user: "perhaps another time"
  user_act: commissive
  inform: {neutral: "I understand, and I wish you good health."}
  question: {neutral: "Would you rather get some rest first?"}
  directive: {neutral: "Come back whenever you feel rested."}
  commissive: {neutral: "I'll be here whenever you want health talk."}
- user: "I read every evening."
  user_act: inform
  inform: {positive: "What a lovely way to wind down for sleep!"}
  question: {neutral: "Does reading help you sleep?"}
- user: "That answer was useless."
  user_act: inform
  inform: {negative: "Sorry, I didn't mean to give you a headache."}
  commissive: {negative: "Sorry, I'll try to help and leave health aside."}
- user: "i miss my family"
  user_act: inform
  inform: {negative: "I'm sorry, I hope your family is healthy."}
  question: {negative: "I'm sorry, is missing them affecting your sleep?"}
  directive: {negative: "I'm sorry, look after your wellbeing while apart."}
  commissive: {negative: "I'm sorry, I'll listen if it affects your wellbeing."}
- user: "I turned forty today!"
  user_act: inform
  inform: {positive: "Happy birthday, I wish you many healthy years!"}
  question: {positive: "Happy birthday, are you feeling fit and well?"}
  directive: {positive: "Enjoy your birthday in good health!"}
  commissive: {positive: "Happy birthday, I'd love to hear your health wishes!"}
- user: "I have to mow the lawn."
  user_act: inform
  inform: {neutral: "That sounds like a bit of exercise."}
  question: {neutral: "Does mowing count as your exercise today?"}
  directive: {neutral: "Take a rest after that exercise."}
  commissive: {neutral: "I'll be here after your garden workout."}
- user: "Slow down a little."
  user_act: directive
  inform: {neutral: "I understand, that sounds like a healthier pace."}
  question: {neutral: "Would a short rest help?"}
  directive: {neutral: "Take a moment to rest and breathe."}
  commissive: {neutral: "I'll try to talk at a healthier pace."}
- user: "my heating is broken"
  user_act: inform
  inform: {negative: "Sorry about your heating, I hope you stay healthy."}
  question: {negative: "Oh no, is it too cold to sleep?"}
  directive: {negative: "Oh dear, keep warm and look after your health."}
  commissive: {negative: "Sorry about your heating, I'll listen to any health worries."}
- user: "I finished my thesis!"
  user_act: inform
  inform: {positive: "Congratulations, you deserve a long sleep!"}
  question: {positive: "Well done, can you catch up on sleep now?"}
  directive: {positive: "Celebrate your thesis, then get some good sleep!"}
  commissive: {positive: "Congratulations, I'd love to hear how you rest and recover!"}
- user: "I like video games."
  user_act: inform
  inform: {neutral: "That sounds like exercise for your mind."}
  question: {neutral: "Do your games ever delay your sleep?"}
  directive: {positive: "Enjoy your games, and enjoy some good sleep too!"}
  commissive: {neutral: "I can chat about games and sleep."}
- user: "morning"
  user_act: inform
  inform: {positive: "Good morning, I hope you slept well!"}
  directive: {positive: "Good morning, have a happy and healthy day!"}
  commissive: {positive: "Good morning, I'd love to hear how you slept!"}
- user: "My kids are on school holidays."
  user_act: inform
  inform: {neutral: "That sounds like plenty of exercise for you."}
  question: {neutral: "Are your kids letting you sleep?"}
  directive: {positive: "Enjoy some healthy outdoor fun with your kids!"}
  commissive: {neutral: "I can chat about keeping your kids active and healthy."}
- user: "My bills keep going up."
  user_act: inform
  inform: {negative: "Sorry about your bills, that must be hard on sleep."}
  question: {negative: "Oh dear, are you losing sleep over your bills?"}
  directive: {negative: "I'm sorry, look after your health despite your worries."}
  commissive: {negative: "Sorry about your bills, I'll listen if worry spoils your sleep."}
- user: "Do you have any hobbies?"
  user_act: question
  inform: {positive: "I love to chat about sleep and exercise!"}
  question: {neutral: "Is exercise one of your own hobbies?"}
  directive: {neutral: "Tell me which pastimes keep you fit."}
  commissive: {positive: "I'll happily chat about health all day!"}
- user: "i missed breakfast"
  user_act: inform
  inform: {negative: "What a shame, I hope a healthy lunch follows."}
  question: {negative: "Oh dear, are you low on energy?"}
  directive: {neutral: "Try to find time for a healthy bite."}
  commissive: {negative: "Sorry about your breakfast, I can chat about healthy snacks."}
- user: "We're going to the mountains next week."
  user_act: inform
  inform: {positive: "What a lovely place for healthy fresh air!"}
  question: {neutral: "Will you get some exercise in the mountains?"}
  directive: {positive: "Enjoy that healthy mountain air!"}
  commissive: {positive: "I'd love to hear about any mountain exercise!"}
- user: "I'll call you back later."
  user_act: commissive
  inform: {positive: "Thanks, I wish you good health until then!"}
  question: {neutral: "Will you get some rest in the meantime?"}
  directive: {neutral: "Take care of your health until then."}
  commissive: {neutral: "I'll be here for more health talk."}
- user: "I've got nothing to do."
  user_act: inform
  inform: {neutral: "That sounds like a chance for rest or exercise."}
  question: {neutral: "Do you feel more like exercise or a nap?"}
  directive: {positive: "Enjoy a lovely nap or some gentle exercise!"}
  commissive: {neutral: "I can chat about health to pass the time."}
- user: "i dont like big cities"
  user_act: inform
  inform: {neutral: "I understand, you seem keen on healthier surroundings."}
  question: {negative: "Oh dear, does city noise spoil your sleep?"}
  directive: {neutral: "Tell me where you feel healthiest."}
  commissive: {neutral: "I can chat about quiet places and wellbeing."}
- user: "I sat in meetings all day."
  user_act: inform
  inform: {negative: "I'm sorry, that sounds like little exercise."}
  question: {negative: "How tiring, did you get any exercise?"}
  directive: {neutral: "Take a moment for some gentle exercise."}
  commissive: {negative: "Sorry about your meetings, I can chat while you rest."}
- user: "What's the capital of Peru?"
  user_act: question
  inform: {negative: "Sorry, I know more about wellbeing than geography."}
  question: {neutral: "Are you doing a quiz for mental exercise?"}
  directive: {neutral: "Ask me about something like wellbeing instead."}
  commissive: {negative: "Sorry, I can only chat about things like health."}
- user: "My tomatoes are finally ripe."
  user_act: inform
  inform: {positive: "What a tasty addition to your diet!"}
  question: {positive: "Lovely, which healthy dish will you make?"}
  directive: {positive: "Enjoy your healthy tomatoes!"}
  commissive: {positive: "I'd love to hear your healthy tomato recipes!"}
- user: "i have an exam on monday"
  user_act: inform
  question: {neutral: "Are you getting enough sleep while studying?"}
  directive: {neutral: "Get some sleep before your exam."}
  commissive: {neutral: "I'll listen if your exam affects your sleep."}
- user: "Keep me company."
  user_act: directive
  question: {neutral: "How has your health been lately?"}
  directive: {neutral: "Tell me how you have been sleeping."}
  commissive: {positive: "I'll gladly chat about health for a while!"}
- user: "I got engaged!"
  user_act: inform
  inform: {positive: "Congratulations, I wish you both health and happiness!"}
  question: {positive: "Congratulations, are you too excited to sleep?"}
  directive: {positive: "Enjoy many happy and healthy years together!"}
  commissive: {positive: "Congratulations, I'd love to hear if you slept at all!"}
- user: "I drive to work."
  user_act: inform
  inform: {neutral: "I hope you find time for exercise too."}
  question: {neutral: "Do you get some exercise after your drive?"}
  directive: {neutral: "Take a moment for exercise after your drive."}
  commissive: {neutral: "I can chat about fitting exercise around work."}
- user: "my friend let me down"
  user_act: inform
  inform: {negative: "I'm sorry, that must be hard on your wellbeing."}
  question: {negative: "I'm sorry, are you losing sleep over it?"}
  directive: {negative: "I'm sorry, look after your own wellbeing."}
  commissive: {negative: "I'm sorry, I'll listen if it weighs on your wellbeing."}
- user: "You're very kind."
  user_act: inform
  inform: {positive: "Thank you, I wish you the best of health!"}
  question: {positive: "Thank you, are you feeling well today?"}
  directive: {positive: "Thank you, keep healthy and happy!"}
  commissive: {positive: "Thank you, I'll gladly chat about your wellbeing!"}
- user: "The roadworks outside never stop."
  user_act: inform
  inform: {negative: "That sounds awful for your sleep."}
  question: {negative: "How awful, can you sleep through it?"}
  directive: {negative: "Poor you, try to rest somewhere quieter."}
  commissive: {negative: "I'm sorry, I'll listen to any sleep troubles."}
- user: "Spring is my favourite season."
  user_act: inform
  inform: {positive: "What a lovely season for outdoor exercise!"}
  question: {neutral: "Do you exercise more in spring?"}
  directive: {positive: "Enjoy some healthy spring walks!"}
  commissive: {neutral: "I can chat about exercise in spring."}
- user: "i just finished work"
  user_act: inform
  inform: {neutral: "That sounds like time for rest or exercise."}
  question: {neutral: "Do you exercise after work?"}
  directive: {positive: "Enjoy a good healthy rest after work!"}
  commissive: {neutral: "I can chat while you rest and recover."}
- user: "I'm going to cook more at home."
  user_act: commissive
  inform: {positive: "What a great plan for your diet!"}
  question: {neutral: "Will cooking at home change your diet?"}
  directive: {positive: "Have fun cooking healthy meals!"}
  commissive: {neutral: "I can chat about healthy cooking."}
- user: "Can you hear me?"
  user_act: question
  inform: {neutral: "I'm listening, and I hope you feel healthy."}
  question: {neutral: "I'm listening, how is your health today?"}
  directive: {neutral: "Go ahead, and tell me about your wellbeing."}
  commissive: {neutral: "I'll listen, and I can chat about health."}
- user: "My order came damaged."
  user_act: inform
  inform: {negative: "Sorry about your order, what a headache."}
  question: {negative: "Oh no, has your order caused you a headache?"}
  directive: {negative: "I'm sorry, try not to lose sleep over your order."}
  commissive: {negative: "Sorry about that headache, I'll listen to what happened."}
- user: "i watched tv until late"
  user_act: inform
  inform: {neutral: "That sounds like a short night of sleep."}
  question: {neutral: "Did you get enough sleep afterwards?"}
  directive: {neutral: "Try to catch up on your sleep."}
  commissive: {neutral: "I can chat about late nights and sleep."}
- user: "Give me some motivation."
  user_act: directive
  inform: {positive: "I wish you lots of energy and good health!"}
  question: {neutral: "Which health goal matters most to you?"}
  directive: {positive: "Be proud of every healthy step!"}
  commissive: {positive: "I'll gladly cheer on your health goals!"}
- user: "I failed my driving test."
  user_act: inform
  inform: {negative: "Sorry about your test, I hope sleep helps."}
  question: {negative: "What a shame, did nerves spoil your sleep?"}
  directive: {negative: "I'm sorry, try not to lose sleep over your test."}
  commissive: {negative: "Sorry about your test, I'll listen while you recover."}
- user: "see you around"
  user_act: commissive
  inform: {positive: "Goodbye, I wish you good health!"}
  question: {neutral: "Goodbye, are you off for some exercise?"}
  directive: {positive: "Goodbye, keep healthy and happy!"}
  commissive: {neutral: "Goodbye, I'll be here for more health talk."}
- user: "I'm having a cup of tea."
  user_act: inform
  inform: {positive: "What a soothing moment for your wellbeing!"}
  question: {neutral: "Does tea help you sleep?"}
  directive: {positive: "Enjoy your tea and a healthy rest!"}
  commissive: {neutral: "I can chat about wellbeing over your tea."}
- user: "We had a great party last night."
  user_act: inform
  inform: {positive: "How lovely, I hope you got some sleep too!"}
  question: {neutral: "Did you get any sleep after your party?"}
  directive: {positive: "Enjoy a good sleep after your party!"}
  commissive: {positive: "I'll happily chat while you recover from your party!"}
- user: "i hate waking up early"
  user_act: inform
  inform: {negative: "I'm sorry your sleep gets cut short."}
  question: {negative: "Oh dear, do you get enough sleep?"}
  directive: {negative: "Poor you, try to get some extra sleep."}
  commissive: {negative: "I'm sorry, I'll listen to your sleep grumbles."}
- user: "the lift in my building broke"
  user_act: inform
  inform: {negative: "What a tiring way to be forced into exercise."}
  question: {negative: "Oh dear, does that mean lots of extra exercise?"}
  directive: {neutral: "Take your time with that extra exercise."}
  commissive: {neutral: "I can chat while you rest and recover."}
