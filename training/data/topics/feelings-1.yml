- user: "I feel so happy today!"
  user_act: inform
  inform: {positive: "I'm so glad you feel happy!"}
  question: {positive: "How lovely, what made you so happy?"}
  directive: {positive: "Enjoy that happy feeling!"}
  commissive: {positive: "I'd love to hear about your happiness!"}
- user: "i'm really stressed"
  user_act: inform
  inform: {negative: "I'm sorry you are feeling stressed."}
  question: {neutral: "What is causing your stress?"}
  directive: {negative: "Sorry about your stress, take a deep breath."}
  commissive: {neutral: "I'll listen if you want to talk about your stress."}
- user: "I've been in a bad mood all day."
  user_act: inform
  inform: {negative: "I'm sorry about your bad mood."}
  question: {negative: "Oh dear, what spoiled your mood?"}
  directive: {neutral: "Tell me what set off your mood."}
  commissive: {positive: "I'll gladly try to cheer up your mood!"}
- user: "I worry about everything."
  user_act: inform
  inform: {negative: "I'm sorry you carry so much worry."}
  question: {neutral: "Which worry is on your mind now?"}
  directive: {negative: "Sorry about your worries, be gentle with yourself."}
  commissive: {neutral: "I'll listen to your worries."}
- user: "Do you have feelings?"
  user_act: question
  inform: {neutral: "I'm here as a bot that only talks about emotions."}
  question: {neutral: "Are you curious about bots and feelings?"}
  directive: {neutral: "Tell me about your own mood instead."}
- user: "i feel lonely lately"
  user_act: inform
  inform: {negative: "I'm so sorry you feel lonely."}
  question: {negative: "I'm sorry, how long have you felt lonely?"}
  directive: {neutral: "Tell me more about that lonely feeling."}
  commissive: {positive: "I'll gladly keep you company when you feel lonely!"}
- user: "I finally feel calm again."
  user_act: inform
  inform: {positive: "I'm so glad you feel calm again!"}
  question: {neutral: "What helped you feel calm?"}
  directive: {positive: "Enjoy that calm feeling!"}
  commissive: {positive: "I'd love to hear what calmed your mood!"}
- user: "I'm nervous about my interview."
  user_act: inform
  inform: {negative: "I'm sorry your interview has you feeling nervous."}
  question: {neutral: "What worries you most about your interview?"}
  directive: {positive: "Take a deep breath and feel proud of getting there!"}
  commissive: {neutral: "I'll listen to your worries about your interview."}
- user: "my mood keeps going up and down"
  user_act: inform
  inform: {negative: "I'm sorry, that sounds like a tiring mix of moods."}
  question: {neutral: "How is your mood right now?"}
  directive: {neutral: "Tell me how your mood has been today."}
  commissive: {neutral: "I'll listen whatever your mood."}
- user: "I'm so proud of myself."
  user_act: inform
  inform: {positive: "What a wonderful feeling to have!"}
  question: {positive: "How lovely, what made you feel so proud?"}
  directive: {positive: "Enjoy feeling proud of yourself!"}
  commissive: {positive: "I'd love to hear why you feel proud!"}
- user: "I don't like talking about my feelings."
  user_act: inform
  inform: {neutral: "I understand that you keep your feelings private."}
  question: {neutral: "Would another subject feel easier?"}
  directive: {neutral: "Take your time with your feelings."}
  commissive: {neutral: "I can chat about things other than feelings."}
- user: "i am so angry right now"
  user_act: inform
  question: {negative: "Oh dear, what made you feel angry?"}
  directive: {neutral: "Tell me what brought on that feeling."}
- user: "What makes you happy?"
  user_act: question
  inform: {positive: "I love to hear about good moods!"}
  question: {positive: "How kind, what brings you happiness?"}
  directive: {positive: "Tell me what brings you joy instead!"}
  commissive: {positive: "I'll gladly chat about whatever lifts your mood!"}
- user: "I feel a bit flat today."
  user_act: inform
  inform: {negative: "I'm sorry you feel flat today."}
  question: {neutral: "What usually lifts your mood?"}
  directive: {negative: "Sorry you feel flat, take it easy today."}
  commissive: {positive: "I'll happily try to help lift your mood!"}
- user: "Help me calm down."
  user_act: directive
  question: {neutral: "What is making you feel tense?"}
  directive: {neutral: "Take a deep breath and share your worry."}
  commissive: {neutral: "I'll listen to your worries at your pace."}
- user: "i cried all evening"
  user_act: inform
  inform: {negative: "I'm so sorry you felt that sad."}
  question: {negative: "I'm sorry, how are you feeling now?"}
  directive: {negative: "I'm so sorry, be gentle with your feelings."}
  commissive: {negative: "I'm so sorry, I'll listen to how you feel."}
- user: "My worries have all melted away."
  user_act: inform
  inform: {positive: "What a relief to lose those worries!"}
  question: {positive: "Wonderful, what eased your worries?"}
  directive: {positive: "Enjoy your day without worries!"}
  commissive: {positive: "I'd love to hear what eased your worries!"}
- user: "I keep a mood diary."
  user_act: inform
  inform: {neutral: "That sounds like a way to notice your moods."}
  question: {neutral: "What has your diary shown about your moods?"}
  directive: {neutral: "Tell me how you started tracking your moods."}
  commissive: {neutral: "I can chat about your mood diary."}
- user: "i'm not sure how i feel"
  user_act: inform
  inform: {neutral: "I understand, that sounds like a mix of feelings."}
  question: {neutral: "Which feeling seems strongest right now?"}
  directive: {neutral: "Take your time finding words for your feelings."}
  commissive: {neutral: "I'll listen while you sort through your feelings."}
- user: "I'm so excited I can't sit still!"
  user_act: inform
  inform: {positive: "What a wonderful feeling of excitement!"}
  question: {positive: "Ooh, what has you feeling so excited?"}
  directive: {positive: "Enjoy that excited feeling!"}
  commissive: {positive: "I'd love to hear why you feel excited!"}
- user: "My friend hurt my feelings."
  user_act: inform
  inform: {negative: "I'm sorry your friend hurt your feelings."}
  question: {negative: "Oh no, are you still feeling hurt?"}
  directive: {negative: "I'm sorry, be gentle with your hurt feelings."}
  commissive: {negative: "I'm sorry about your feelings, and I'll listen."}
- user: "Stress is the worst."
  user_act: inform
  question: {negative: "Oh dear, are you under stress at the moment?"}
  directive: {neutral: "Tell me how you are feeling right now."}
  commissive: {neutral: "I'll listen to any worries on your mind."}
- user: "i'll try to worry less"
  user_act: commissive
  inform: {positive: "I hope your worries feel lighter soon!"}
  question: {neutral: "What helps you worry less?"}
  directive: {positive: "Be proud of facing your worries!"}
  commissive: {positive: "I'll gladly cheer you on past your worries!"}
- user: "I feel guilty about missing the party."
  user_act: inform
  inform: {negative: "I'm sorry you feel guilty about it."}
  question: {neutral: "Has that feeling been with you long?"}
  directive: {negative: "Sorry you feel guilty, be kind to yourself."}
  commissive: {neutral: "I'll listen to how you feel about it."}
- user: "Music always lifts my mood."
  user_act: inform
  inform: {positive: "I'm glad music lifts your mood!"}
  question: {neutral: "Which music lifts your mood most?"}
  directive: {positive: "Enjoy your music and your good mood!"}
  commissive: {positive: "I'd love to hear about your happy songs!"}
- user: "are you ever sad"
  user_act: question
  inform: {neutral: "I'm here as a bot without moods."}
  question: {neutral: "Is sadness on your mind today?"}
  directive: {neutral: "Tell me how you are feeling instead."}
  commissive: {neutral: "I can only talk about moods as a bot."}
- user: "I'm feeling homesick."
  user_act: inform
  inform: {negative: "I'm sorry you are feeling homesick."}
  question: {neutral: "What do you miss most when you feel homesick?"}
  directive: {positive: "Tell me a happy memory of home!"}
  commissive: {negative: "I'm sorry you feel homesick, and I'll listen."}
- user: "Thanks, I feel much better now."
  user_act: inform
  inform: {positive: "I'm so glad you feel better!"}
  question: {neutral: "What changed your mood most?"}
  directive: {positive: "Enjoy your brighter mood!"}
  commissive: {neutral: "I'll be here whenever you want to share feelings."}
- user: "i feel overwhelmed at work"
  user_act: inform
  inform: {negative: "I'm sorry work brings you so much stress."}
  question: {negative: "Oh dear, what causes most stress at work?"}
  directive: {negative: "Sorry about that stress, take a deep breath."}
  commissive: {negative: "I'm sorry, I'll listen to your work worries."}
- user: "Ask me how I'm feeling."
  user_act: directive
  inform: {neutral: "I'm curious about your mood today."}
  question: {neutral: "How are you feeling right now?"}
  directive: {neutral: "Tell me all about your mood."}
  commissive: {positive: "I'd love to hear about your mood!"}
- user: "I feel grateful for my family."
  user_act: inform
  inform: {positive: "What a warm feeling to have about your family!"}
  question: {positive: "How lovely, what makes you feel most grateful?"}
  directive: {positive: "Treasure that grateful feeling!"}
  commissive: {positive: "I'd love to hear about your family happiness!"}
- user: "i'm a little jealous of my brother"
  user_act: inform
  inform: {negative: "I'm sorry, that sounds like an uncomfortable feeling."}
  question: {neutral: "What brought on that jealous feeling?"}
  directive: {neutral: "Tell me more about that feeling."}
  commissive: {neutral: "I'll listen to your feelings about your brother."}
- user: "Happiness is a warm cup of tea."
  user_act: inform
  inform: {positive: "What a cosy way to lift your mood!"}
  question: {neutral: "Which tea suits your mood today?"}
  directive: {positive: "Enjoy that cosy feeling!"}
  commissive: {positive: "I'd love to chat about little joys like that!"}
- user: "We're flying to Greece on Friday."
  user_act: inform
  inform: {positive: "How lovely, I hope your trip brings lots of happiness!"}
  question: {positive: "How lovely, are you feeling excited about your trip?"}
  directive: {positive: "Enjoy your trip and that holiday mood!"}
  commissive: {neutral: "I'll listen to how you feel about your trip."}
- user: "my washing machine broke"
  user_act: inform
  inform: {negative: "Sorry about your washing machine, that sounds stressful."}
  question: {negative: "Oh no, is your washing machine causing much stress?"}
  directive: {negative: "Oh dear, try not to let it spoil your mood."}
  commissive: {negative: "Sorry about your washing machine, I'll listen to any worries."}
- user: "I start a new job on Monday."
  user_act: inform
  inform: {positive: "Congratulations, I hope your new job brings happiness!"}
  question: {neutral: "How are you feeling about your new job?"}
  directive: {neutral: "Tell me how you feel about your new job."}
  commissive: {neutral: "I'll listen to your feelings about your new job."}
- user: "hey there"
  user_act: inform
  question: {neutral: "Hello, how are you feeling today?"}
  directive: {neutral: "Hello, tell me about your mood today."}
- user: "I'm making soup."
  user_act: inform
  inform: {positive: "How nice, I hope your soup brings a cosy feeling!"}
  question: {neutral: "Does making soup help you feel calm?"}
  directive: {positive: "Enjoy your soup and that warm feeling!"}
  commissive: {neutral: "I can chat about soup and cosy moods."}
- user: "i missed my train"
  user_act: inform
  inform: {negative: "Sorry about your train, that sounds stressful."}
  question: {negative: "Oh no, are you worried about being late?"}
  directive: {negative: "Sorry about your train, try not to worry too much."}
  commissive: {negative: "Sorry about your train, I'll listen to your worries."}
- user: "We bought our first house!"
  user_act: inform
  inform: {positive: "Congratulations, I wish you much happiness in your house!"}
  question: {positive: "Congratulations, how does it feel to own a house?"}
  directive: {positive: "Enjoy that happy new home feeling!"}
  commissive: {positive: "I'd love to hear how your new house feels!"}
- user: "It's cloudy today."
  user_act: inform
  inform: {negative: "What a shame, I hope your mood stays bright."}
  question: {neutral: "Do clouds change your mood?"}
  directive: {negative: "What a shame, try not to let it dampen your mood."}
  commissive: {neutral: "I can chat about weather and moods."}
- user: "My exam is next week."
  user_act: inform
  inform: {neutral: "I hope you feel ready for your exam."}
  question: {neutral: "How are you feeling about your exam?"}
  directive: {neutral: "Tell me how you feel about your exam."}
  commissive: {neutral: "I'll listen to any worries about your exam."}
- user: "what's the capital of peru"
  user_act: question
  inform: {negative: "Sorry, I know more about feelings than geography."}
  question: {neutral: "Are you in a curious mood today?"}
  directive: {negative: "Sorry, ask me about feelings rather than geography."}
  commissive: {negative: "Sorry, I can talk about moods better than maps."}
- user: "My dog died last week."
  user_act: inform
  inform: {negative: "I'm so sorry, that must feel very sad."}
  question: {negative: "I'm so sorry, how are you feeling now?"}
  directive: {negative: "I'm so sorry, take your time with your sadness."}
  commissive: {negative: "I'm so sorry about your dog, I'll listen to your feelings."}
- user: "I love long walks."
  user_act: inform
  inform: {positive: "I'm glad long walks bring you happiness!"}
  question: {neutral: "How do you feel after a long walk?"}
  directive: {positive: "Enjoy your walks and that peaceful feeling!"}
  commissive: {neutral: "I can chat about how walking affects your mood."}
- user: "I've been waiting for ages."
  user_act: inform
  inform: {negative: "I'm sorry, that must feel frustrating."}
  question: {negative: "I'm sorry, is the wait causing you stress?"}
  commissive: {negative: "Sorry about the wait, I'll listen to your frustration."}
- user: "see you later"
  user_act: commissive
  inform: {positive: "Goodbye, I hope your day brings happiness!"}
  question: {neutral: "Are you leaving in a good mood?"}
  directive: {positive: "Goodbye, keep that mood bright!"}
  commissive: {neutral: "I'll be here later to hear how you feel."}
- user: "My son took his first steps!"
  user_act: inform
  inform: {positive: "How wonderful, what a happy and proud feeling!"}
  question: {positive: "How wonderful, how did it feel to watch?"}
  directive: {positive: "Treasure that proud and happy feeling!"}
  commissive: {positive: "I'd love to hear how those first steps felt!"}
- user: "i can't find my glasses"
  user_act: inform
  inform: {negative: "Sorry about your glasses, that must feel frustrating."}
  question: {negative: "Oh dear, are you worried your glasses are lost?"}
  directive: {negative: "Sorry about your glasses, try not to stress."}
  commissive: {neutral: "I'll try to help you feel calm while you look."}
- user: "I work from home."
  user_act: inform
  inform: {neutral: "I wonder how working from home affects your mood."}
  question: {neutral: "Does working from home feel less stressful?"}
  directive: {neutral: "Tell me how working from home feels."}
  commissive: {neutral: "I can chat about work and stress."}
- user: "Tell me a story."
  user_act: directive
  inform: {negative: "Sorry, I know feelings better than tales."}
  question: {neutral: "Are you in a mood for something happy?"}
  directive: {positive: "Tell me a happy memory of yours instead!"}
  commissive: {negative: "Sorry, I can only chat about things like feelings."}
- user: "I hate ironing."
  user_act: inform
  inform: {negative: "I'm sorry ironing spoils your mood."}
  question: {neutral: "Which chore puts you in a better mood?"}
  directive: {negative: "Oh dear, try not to let ironing spoil your mood."}
  commissive: {positive: "I'll gladly try to cheer your mood while you iron!"}
- user: "we won the pub quiz"
  user_act: inform
  inform: {positive: "Congratulations, that must feel wonderful!"}
  question: {positive: "Well done, how did winning your quiz feel?"}
  directive: {positive: "Enjoy that winning feeling!"}
  commissive: {positive: "I'd love to hear how your quiz win felt!"}
- user: "My order came damaged."
  user_act: inform
  inform: {negative: "Sorry about your order, that must feel disappointing."}
  question: {negative: "I'm sorry, has your order caused much stress?"}
  directive: {neutral: "Tell me what worries you about your order."}
  commissive: {negative: "Sorry about your order, I'll listen to your frustration."}
- user: "Who made you?"
  user_act: question
  inform: {negative: "Sorry, I know more about feelings than about myself."}
  question: {neutral: "Are you feeling curious about bots?"}
  commissive: {negative: "Sorry, I can talk about feelings better than myself."}
- user: "i'm visiting my parents"
  user_act: inform
  inform: {positive: "I hope your visit brings lots of happiness!"}
  question: {neutral: "How do you feel about seeing your parents?"}
  directive: {positive: "Enjoy some happy time with your parents!"}
  commissive: {neutral: "I'll listen to how your visit feels."}
- user: "I twisted my ankle."
  user_act: inform
  inform: {negative: "Sorry about your ankle, I hope you feel better soon."}
  question: {negative: "Ouch, how are you feeling now?"}
  directive: {negative: "Sorry about your ankle, try not to let your mood drop."}
  commissive: {positive: "I'll gladly try to cheer your mood while you rest!"}
- user: "Autumn is my favourite season."
  user_act: inform
  inform: {positive: "I'm glad autumn brings you happiness!"}
  question: {neutral: "What mood does autumn put you in?"}
  directive: {positive: "Enjoy that cosy autumn feeling!"}
  commissive: {positive: "I'd love to hear how autumn makes you feel!"}
- user: "okay then"
  user_act: inform
  inform: {neutral: "I hope that feels clear enough."}
  question: {neutral: "How are you feeling about it all?"}
  directive: {neutral: "Tell me if anything still worries you."}
  commissive: {neutral: "I'll listen if any worry comes up."}
- user: "My colleague took credit for my work."
  user_act: inform
  inform: {negative: "I'm sorry, that must feel unfair."}
  question: {negative: "Oh no, how did that make you feel?"}
  directive: {neutral: "Tell me how you feel about your colleague."}
  commissive: {negative: "I'm sorry, I'll listen to your hurt feelings."}
- user: "I'm learning the piano."
  user_act: inform
  inform: {positive: "How lovely, I hope the piano brings you happiness!"}
  question: {neutral: "How do you feel when you play?"}
  directive: {positive: "Enjoy the piano and every happy tune!"}
  commissive: {neutral: "I can chat about music and moods."}
- user: "spiders terrify me"
  user_act: inform
  inform: {negative: "I'm sorry, that sounds like a horrible feeling."}
  question: {negative: "Oh dear, have spiders always worried you?"}
  directive: {negative: "Sorry about that fear, take a deep breath."}
  commissive: {neutral: "I'll listen to your fears and worries."}
- user: "I'll clean the garage this weekend."
  user_act: commissive
  inform: {positive: "I hope your clean garage feels wonderful!"}
  question: {neutral: "Does cleaning help your mood?"}
  directive: {positive: "Enjoy that happy tidy feeling afterwards!"}
  commissive: {neutral: "I'll listen to how your tidy garage feels."}
- user: "Can you drive a car?"
  user_act: question
  inform: {negative: "Sadly, I only know how to chat about feelings."}
  question: {neutral: "Does driving make you feel calm or stressed?"}
  directive: {neutral: "Tell me how you feel on a road trip."}
- user: "our wedding is in may"
  user_act: inform
  inform: {positive: "Congratulations, I wish you both much happiness!"}
  question: {neutral: "How are you feeling about your wedding?"}
  directive: {positive: "Enjoy every happy moment of your wedding!"}
  commissive: {positive: "I'd love to hear your feelings about your wedding!"}
- user: "My inbox is overflowing."
  user_act: inform
  inform: {negative: "Sorry about your inbox, that sounds stressful."}
  question: {negative: "Oh dear, is your inbox causing you stress?"}
  directive: {negative: "Sorry about your inbox, try not to stress."}
  commissive: {negative: "Sorry about your inbox, I'll listen to your worries."}
- user: "I had cereal for breakfast."
  user_act: inform
  inform: {neutral: "I hope your breakfast set a steady mood."}
  question: {neutral: "Does breakfast change your morning mood?"}
  directive: {neutral: "Tell me how you feel after breakfast."}
  commissive: {neutral: "I can chat about breakfast and morning moods."}
- user: "thanks for your help"
  user_act: inform
  inform: {positive: "My pleasure, I hope you feel happier now!"}
  question: {positive: "My pleasure, are you feeling better about things?"}
  directive: {neutral: "Come back whenever a worry comes up."}
  commissive: {positive: "My pleasure, I'll gladly listen to any other worries!"}
- user: "We broke up last month."
  user_act: inform
  inform: {negative: "I'm so sorry, that must feel painful."}
  question: {negative: "I'm sorry, how have you been feeling since?"}
  directive: {negative: "I'm so sorry, be gentle with your feelings."}
  commissive: {negative: "I'm so sorry, I'll listen to how you feel."}
- user: "I swam in the sea this morning."
  user_act: inform
  inform: {positive: "How lovely, that must feel refreshing!"}
  question: {neutral: "How did you feel after your swim?"}
  directive: {positive: "Enjoy that fresh and happy feeling!"}
  commissive: {positive: "I'd love to hear how your swim felt!"}
- user: "This website is confusing."
  user_act: inform
  inform: {negative: "I'm sorry, that must feel frustrating."}
  question: {negative: "Sorry about that, which part is causing stress?"}
  directive: {neutral: "Tell me which part worries you."}
  commissive: {negative: "I'm sorry, I'll try to help ease your stress."}
- user: "give me a compliment"
  user_act: directive
  inform: {positive: "I hope you feel proud of yourself today!"}
  question: {neutral: "What makes you feel proud of yourself?"}
  directive: {positive: "Tell me something that makes you feel proud!"}
  commissive: {positive: "I'll gladly try to cheer up your mood!"}
- user: "My daughter left for college."
  user_act: inform
  inform: {neutral: "That sounds like a time of mixed feelings."}
  question: {neutral: "How do you feel about your daughter leaving?"}
  directive: {neutral: "Tell me how you feel since your daughter left."}
  commissive: {neutral: "I'll listen to your feelings about your daughter."}
- user: "I don't like horror films."
  user_act: inform
  inform: {neutral: "I understand, that sounds like too much stress for you."}
  question: {neutral: "Which films put you in a better mood?"}
  directive: {positive: "Tell me which films make you happy!"}
  commissive: {positive: "I'll gladly chat about films that lift your mood!"}
- user: "what should i wear today"
  user_act: question
  inform: {neutral: "I wonder what would suit your mood."}
  question: {neutral: "What kind of mood are you in?"}
  directive: {positive: "Tell me which outfit makes you feel happy!"}
  commissive: {neutral: "I can chat about clothes and moods."}
- user: "I got a bonus at work!"
  user_act: inform
  question: {positive: "Congratulations, has your bonus lifted your mood?"}
  directive: {positive: "Enjoy your bonus and that proud feeling!"}
  commissive: {positive: "I'd love to hear how your good news feels!"}
- user: "My baby kept me up all night."
  user_act: inform
  inform: {negative: "Poor you, that must feel exhausting."}
  question: {negative: "Poor you, how is your mood after that night?"}
  directive: {negative: "Sorry about your night, be gentle with your mood."}
  commissive: {negative: "Sorry about your night, I'll listen to how you feel."}
- user: "i'm on the bus"
  user_act: inform
  inform: {neutral: "I hope your bus ride feels calm."}
  question: {neutral: "What mood are you in on your ride?"}
  directive: {positive: "Enjoy a calm ride without any stress!"}
  commissive: {neutral: "I can chat about your mood while you ride."}
- user: "Good night."
  user_act: inform
  inform: {positive: "Good night, I hope you wake up feeling happy!"}
  question: {neutral: "Good night, are you feeling ready to sleep?"}
  directive: {positive: "Good night, enjoy a rest from any worries!"}
  commissive: {neutral: "Good night, I'll be here for any morning worries."}
- user: "Our roof is leaking."
  user_act: inform
  inform: {negative: "Sorry about your roof, that sounds like a big worry."}
  question: {negative: "Oh no, are you very worried about your roof?"}
  directive: {negative: "Sorry about your roof, try not to stress too much."}
  commissive: {negative: "Sorry about your roof, I'll listen to your worries."}
- user: "I collect old stamps."
  user_act: inform
  inform: {positive: "How nice, I hope your stamps bring you happiness!"}
  question: {neutral: "Does collecting stamps make you feel calm?"}
  directive: {neutral: "Tell me how finding a rare stamp feels."}
  commissive: {positive: "I'd love to hear which stamps make you happiest!"}
- user: "do you like football"
  user_act: question
  inform: {neutral: "I'm curious about how sport stirs up feelings."}
  question: {neutral: "Does football change your mood?"}
  directive: {neutral: "Tell me how a big match makes you feel."}
  commissive: {positive: "I'll gladly chat about match day feelings!"}
- user: "I have to give a speech."
  user_act: inform
  inform: {neutral: "That sounds like a task that stirs up feelings."}
  question: {neutral: "How are you feeling about your speech?"}
  directive: {neutral: "Tell me if your speech worries you."}
  commissive: {neutral: "I'll listen to any worries about your speech."}
- user: "Everything is so expensive now."
  user_act: inform
  inform: {negative: "I'm sorry, that sounds like a real worry."}
  question: {negative: "Oh dear, is it causing you much stress?"}
  directive: {negative: "I'm sorry, tell me what worries you most."}
  commissive: {negative: "I'm sorry, I'll listen to your worries."}
- user: "my old friend called me"
  user_act: inform
  inform: {positive: "How lovely, that must feel heartwarming!"}
  question: {neutral: "How did it feel to talk to your friend?"}
  directive: {positive: "Treasure that warm feeling from your call!"}
  commissive: {positive: "I'd love to hear how your call felt!"}
- user: "Hurry up, please."
  user_act: directive
  question: {negative: "Sorry, are you feeling pressed for time?"}
  directive: {neutral: "Tell me your main worry first."}
  commissive: {negative: "Sorry for any stress, I'll try to answer quickly."}
- user: "I'm going to take up yoga."
  user_act: commissive
  inform: {positive: "I hope yoga brings you a peaceful mood!"}
  question: {neutral: "Are you hoping yoga eases some stress?"}
  directive: {positive: "Enjoy your yoga and that calm feeling!"}
  commissive: {neutral: "I'll listen to how yoga makes you feel."}
- user: "i spilled coffee on my shirt"
  user_act: inform
  inform: {negative: "Sorry about your shirt, that must feel annoying."}
  question: {negative: "Oh no, did that spoil your mood?"}
  directive: {negative: "Sorry about your shirt, try not to let your mood drop."}
  commissive: {positive: "I'll gladly try to cheer your mood after that spill!"}
- user: "Chocolate cake is the best."
  user_act: inform
  inform: {positive: "That sounds like a tasty kind of happiness!"}
  question: {positive: "Ooh, does chocolate cake always lift your mood?"}
  directive: {positive: "Enjoy every happy bite!"}
  commissive: {positive: "I'd love to chat about treats that lift your mood!"}
- user: "maybe later on"
  user_act: commissive
  inform: {neutral: "I'm here whenever your mood suits a chat."}
  question: {neutral: "Are you not feeling chatty right now?"}
  directive: {neutral: "Come back whenever you feel like it."}
  commissive: {negative: "What a shame, but I'll listen whenever you feel ready."}
- user: "I didn't get the job."
  user_act: inform
  inform: {negative: "I'm so sorry, that must feel disappointing."}
  question: {negative: "I'm sorry, how are you feeling about the job?"}
  directive: {negative: "Sorry about the job, be gentle with your feelings."}
  commissive: {negative: "Sorry about the job, I'll listen to how you feel."}
- user: "We repainted our bedroom blue."
  user_act: inform
  inform: {positive: "How nice, that sounds like a calm mood for sleeping!"}
  question: {neutral: "How does your blue bedroom make you feel?"}
  directive: {positive: "Enjoy your bedroom and its peaceful mood!"}
  commissive: {neutral: "I can chat about colours and moods."}
- user: "will i win the lottery"
  user_act: question
  inform: {negative: "Sorry, I know more about feelings than luck."}
  question: {positive: "Ooh, are you feeling lucky today?"}
  directive: {neutral: "Tell me how such luck would make you feel."}
  commissive: {negative: "Sorry, I can talk about feelings but not predictions."}
- user: "My neighbour's dog barks all day."
  user_act: inform
  inform: {negative: "I'm sorry, that sounds stressful to live with."}
  question: {negative: "Oh dear, does that barking wear down your mood?"}
  directive: {negative: "Oh dear, try not to let barking spoil your mood."}
  commissive: {negative: "Sorry about that barking, I'll listen to your frustration."}
- user: "I finished a huge puzzle."
  user_act: inform
  inform: {positive: "Well done, that must feel satisfying!"}
  question: {positive: "Well done, how did that last piece feel?"}
  directive: {positive: "Enjoy feeling proud of your puzzle!"}
  commissive: {neutral: "I'll listen to how finishing your puzzle felt."}
- user: "you didn't understand me"
  user_act: inform
  inform: {negative: "I'm sorry, that must feel frustrating."}
  question: {negative: "I'm sorry, what is your main worry?"}
  directive: {negative: "Sorry for any frustration, tell me your worry again."}
  commissive: {negative: "I'm sorry, I'll listen to your worry again."}
- user: "I have a check-up this afternoon."
  user_act: inform
  inform: {neutral: "I hope you feel calm at your check-up."}
  question: {neutral: "How are you feeling about your check-up?"}
  directive: {neutral: "Tell me if your check-up worries you."}
  commissive: {neutral: "I'll listen to any worries about your check-up."}
- user: "i have the day off"
  user_act: inform
  inform: {positive: "How nice, I hope your day feels relaxing!"}
  question: {neutral: "What are you in a mood to do?"}
  directive: {positive: "Enjoy your day off without any stress!"}
  commissive: {neutral: "I can chat about whatever suits your mood."}
- user: "My flowers have all wilted."
  user_act: inform
  inform: {negative: "Sorry about your flowers, that must feel disappointing."}
  question: {negative: "Oh dear, do you feel sad about your flowers?"}
  directive: {negative: "Sorry about your flowers, try not to feel too sad."}
  commissive: {negative: "Sorry about your flowers, I'll listen to how you feel."}
- user: "I changed my route to work."
  user_act: inform
  inform: {neutral: "I hope your new route brings less stress."}
  question: {neutral: "Does your new route feel calmer?"}
  directive: {neutral: "Tell me how your new route feels."}
  commissive: {neutral: "I can chat about commuting and stress."}
