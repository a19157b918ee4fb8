- user: "I passed my chemistry exam!"
  user_act: inform
  inform: {positive: "Congratulations on passing your exam!"}
  question: {neutral: "How long did you study for it?"}
  directive: {positive: "Enjoy a happy break from studying!"}
  commissive: {positive: "I'd love to hear about your exam!"}
- user: "i failed my maths test"
  user_act: inform
  inform: {negative: "I'm so sorry about your maths test."}
  question: {negative: "Oh no, was the test very hard?"}
  directive: {negative: "Oh dear, try not to give up on maths."}
  commissive: {negative: "I'm sorry, I'll listen if school feels hard."}
- user: "My classes start next week."
  user_act: inform
  inform: {neutral: "That sounds like a new term for you."}
  question: {positive: "How exciting, which classes are you taking?"}
  directive: {neutral: "Tell me which classes you chose."}
  commissive: {neutral: "I'll listen to your plans for class."}
- user: "I got into university today!"
  user_act: inform
  inform: {positive: "What wonderful news about university!"}
  question: {positive: "Wonderful, what are you going to study?"}
  directive: {positive: "Celebrate your place at university!"}
  commissive: {positive: "I'd love to hear about your university!"}
- user: "i have so much homework"
  user_act: inform
  inform: {negative: "I'm sorry you have so much homework."}
  question: {neutral: "Which subject is your homework for?"}
  directive: {neutral: "Take a break between your homework tasks."}
  commissive: {negative: "Poor you, I'll chat between your homework tasks."}
- user: "My teacher praised my essay."
  user_act: inform
  inform: {positive: "I'm so glad your teacher liked it!"}
  question: {neutral: "What was your essay about?"}
  directive: {positive: "Be proud of your essay!"}
  commissive: {neutral: "I'll listen if you describe your essay."}
- user: "I'm writing my thesis at the moment."
  user_act: inform
  inform: {neutral: "That sounds like a lot of studying."}
  question: {negative: "Oh dear, is your thesis tiring you out?"}
  directive: {neutral: "Tell me about your thesis."}
  commissive: {neutral: "I can chat during your study break."}
- user: "i missed my lecture this morning"
  user_act: inform
  inform: {negative: "What a shame you missed your lecture."}
  question: {neutral: "Did a classmate take notes for you?"}
  directive: {negative: "Oh dear, try not to worry about your lecture."}
  commissive: {negative: "Sorry about your lecture, I'll listen."}
- user: "Our daughter graduates in June."
  user_act: inform
  inform: {positive: "Congratulations on your daughter's graduation!"}
  question: {positive: "How lovely, what did your daughter study?"}
  directive: {positive: "Enjoy your daughter's graduation!"}
  commissive: {positive: "I'd love to hear about your daughter's studies!"}
- user: "I take an evening class in Spanish."
  user_act: inform
  inform: {neutral: "That sounds like an evening of studying."}
  question: {positive: "How nice, are you enjoying your class?"}
  directive: {neutral: "Tell me what you learn in class."}
  commissive: {neutral: "I can chat about your evening class."}
- user: "My professor rejected my project."
  user_act: inform
  inform: {negative: "I'm sorry your professor rejected it."}
  question: {negative: "Oh no, what did your professor say?"}
  directive: {negative: "Oh dear, do not give up on your studies."}
  commissive: {negative: "I'm sorry, I'll listen to your study worries."}
- user: "i teach at a primary school"
  user_act: inform
  inform: {positive: "How lovely that you teach at a school!"}
  question: {neutral: "Which subjects do you teach?"}
  directive: {neutral: "Tell me about your pupils."}
  commissive: {neutral: "I'll listen to your classroom stories."}
- user: "My grades dropped this term."
  user_act: inform
  inform: {negative: "I'm sorry to hear about your grades."}
  question: {negative: "Oh dear, which subject was hardest?"}
  directive: {negative: "Sorry, try not to let your grades upset you."}
  commissive: {negative: "I'm sorry about your grades, and I'll listen."}
- user: "I'm studying in the library."
  user_act: inform
  inform: {neutral: "I see, you are keeping up your studies."}
  question: {neutral: "What are you studying today?"}
  directive: {neutral: "Take your time with your studies."}
  commissive: {neutral: "I'll be here after your studying."}
- user: "I love history lessons."
  user_act: inform
  inform: {positive: "I'm glad you love your history lessons!"}
  question: {positive: "Lovely, which lesson did you enjoy most?"}
  directive: {positive: "Keep enjoying your history lessons!"}
  commissive: {positive: "I'll happily chat about your lessons!"}
- user: "exams really scare me"
  user_act: inform
  inform: {negative: "I'm sorry, that sounds like a stressful school term."}
  question: {negative: "Oh dear, which exam scares you most?"}
  directive: {neutral: "Take a deep breath before you study."}
  commissive: {negative: "I'm sorry, I'll listen to your school worries."}
- user: "I can't stand algebra."
  user_act: inform
  inform: {negative: "Sorry, that sounds like a painful subject."}
  question: {neutral: "Which subject do you prefer?"}
  directive: {negative: "Oh dear, try not to let algebra spoil school."}
  commissive: {neutral: "I can chat about another school subject."}
- user: "My biology teacher is the best."
  user_act: inform
  inform: {positive: "I'm glad you like your teacher!"}
  question: {positive: "How nice, what makes your teacher so good?"}
  directive: {positive: "Enjoy your biology lessons!"}
  commissive: {positive: "I'd love to hear about your teacher!"}
- user: "i prefer studying alone"
  user_act: inform
  question: {neutral: "Where do you usually study?"}
  directive: {neutral: "Tell me how you like to study."}
  commissive: {neutral: "I'll listen to your study habits."}
- user: "My lectures are so boring."
  user_act: inform
  inform: {negative: "I'm sorry your lectures bore you."}
  question: {negative: "What a shame, which lecture is worst?"}
  directive: {neutral: "Tell me which lectures you take."}
  commissive: {negative: "Sorry about your lectures, I'll chat with you."}
- user: "my classmates never help with our project"
  user_act: inform
  inform: {negative: "I'm sorry your classmates leave it to you."}
  question: {negative: "Oh dear, have you told your teacher?"}
  directive: {negative: "Poor you, try not to let your classmates upset you."}
  commissive: {neutral: "I'll listen if you describe your class project."}
- user: "Ugh, I have another quiz on Monday."
  user_act: inform
  inform: {negative: "Poor you, that sounds like more studying."}
  question: {neutral: "Which subject is your quiz on?"}
  directive: {neutral: "Take your time revising for your quiz."}
  commissive: {negative: "Sorry about your quiz, I'll keep you company."}
- user: "Did you go to school?"
  user_act: question
  question: {neutral: "What was school like for you?"}
- user: "what will be on my exam"
  user_act: question
  inform: {negative: "Sorry, I don't know your exam questions."}
  question: {neutral: "What has your teacher covered in class?"}
  directive: {neutral: "Ask your teacher about your exam."}
- user: "What's your favourite subject?"
  user_act: question
  inform: {positive: "I love hearing about any school lesson!"}
  question: {neutral: "Which subject did you like at school?"}
  directive: {neutral: "Tell me about your own school lessons first."}
  commissive: {positive: "I'll gladly chat about any school lesson!"}
- user: "Do my homework for me."
  user_act: directive
  inform: {negative: "Sorry, I'm only here to chat about school."}
  question: {neutral: "Which part of your homework is hardest?"}
  directive: {neutral: "Ask your teacher about your homework."}
  commissive: {negative: "Sorry, I can only talk about your homework."}
- user: "wish me luck for my finals"
  user_act: directive
  inform: {positive: "Best of luck with your exams!"}
  question: {positive: "How exciting, which exam comes first?"}
  directive: {positive: "Be proud of all your studying!"}
  commissive: {positive: "I'll happily cheer you on in your exams!"}
- user: "I'll go and revise now."
  user_act: commissive
  inform: {positive: "Good luck with your revision!"}
  question: {neutral: "Which subject will you revise first?"}
  directive: {neutral: "Take a break from revising now and then."}
  commissive: {neutral: "I'll be here after your revision."}
- user: "bye i have class"
  user_act: inform
  inform: {positive: "Goodbye, I hope you enjoy your class!"}
  question: {negative: "What a pity, does your class start soon?"}
  directive: {positive: "Have a great time in class!"}
  commissive: {neutral: "I'll be here after your class."}
- user: "I promise I'll finish my essay this week."
  user_act: commissive
  inform: {positive: "Good luck with your essay!"}
  question: {neutral: "How much of your essay is left?"}
  directive: {neutral: "Keep working on your essay."}
  commissive: {positive: "I'll gladly hear how your essay goes!"}
- user: "I slept badly."
  user_act: inform
  inform: {negative: "Sorry, that sounds as tiring as exam week."}
  question: {negative: "Oh dear, were you up late studying?"}
  directive: {negative: "Poor you, take a break from any studying."}
- user: "i got a new job"
  user_act: inform
  inform: {positive: "Congratulations, that sounds as exciting as starting school!"}
  question: {positive: "Wonderful, did you study for this job?"}
  directive: {positive: "Enjoy learning new lessons at your job!"}
  commissive: {positive: "I'd love to hear what you studied for it!"}
- user: "My bus is late again."
  user_act: inform
  question: {negative: "Oh no, will you miss any classes?"}
  directive: {neutral: "Tell me about your school days while you wait."}
  commissive: {neutral: "I can chat about school while you wait."}
- user: "We adopted a puppy!"
  user_act: inform
  inform: {positive: "How lovely, that sounds like an eager little pupil!"}
  question: {positive: "How sweet, will your puppy take training classes?"}
  directive: {positive: "Enjoy teaching your puppy those first lessons!"}
  commissive: {positive: "I'd love to hear about your puppy's first lessons!"}
- user: "i have a cold"
  user_act: inform
  inform: {negative: "I'm sorry, I hope you miss no classes."}
  question: {negative: "Oh dear, are you missing any classes?"}
  directive: {negative: "Poor you, get some rest before any studying."}
  commissive: {negative: "Sorry about your cold, I'll chat quietly about school."}
- user: "I'm making soup."
  user_act: inform
  inform: {neutral: "That sounds like a small chemistry lesson."}
  question: {neutral: "Did you learn to cook at school?"}
  directive: {neutral: "Tell me if you ever took cooking classes."}
  commissive: {neutral: "I can chat about school while you cook."}
- user: "My laptop broke."
  user_act: inform
  inform: {negative: "I'm sorry, I hope you lost no coursework."}
  question: {negative: "Oh no, do you need it for studying?"}
  directive: {negative: "Oh dear, tell me if you lost any homework."}
  commissive: {negative: "I'm sorry, I'll listen if it upsets any studies."}
- user: "I ran my first marathon!"
  user_act: inform
  inform: {positive: "Congratulations, that sounds like top marks in sport!"}
  question: {positive: "Amazing, did you start running at school?"}
  directive: {positive: "Celebrate like a student after exams!"}
  commissive: {positive: "I'd love to hear if you ran at school!"}
- user: "im moving to another city"
  user_act: inform
  inform: {neutral: "That sounds a bit like changing schools."}
  question: {neutral: "Are you moving for work or university?"}
  commissive: {neutral: "I can chat about moving and changing schools."}
- user: "I lost my keys."
  user_act: inform
  inform: {negative: "Sorry, that sounds like a nasty memory test."}
  question: {negative: "Oh no, are you late for a class?"}
  directive: {negative: "Oh dear, try to search like a patient student."}
  commissive: {negative: "Sorry about your keys, I'll chat about school meanwhile."}
- user: "We're going to Italy this summer."
  user_act: inform
  inform: {positive: "How lovely, that sounds like a sunny history lesson!"}
  question: {positive: "How exciting, did you study any languages at school?"}
  directive: {positive: "Enjoy your trip like a long school holiday!"}
  commissive: {positive: "I'd love to hear about your best geography lesson there!"}
- user: "i just woke up"
  user_act: inform
  inform: {positive: "Good morning, I hope today earns top marks!"}
  question: {neutral: "Do you have any classes today?"}
  directive: {neutral: "Take your time before any studying."}
  commissive: {neutral: "I can chat about school while you wake up."}
- user: "My team lost the match."
  user_act: inform
  inform: {negative: "Sorry, that sounds like a hard lesson."}
  question: {negative: "What a shame, did you play at school?"}
  directive: {negative: "Oh dear, try to take it as a lesson."}
  commissive: {negative: "Sorry about your team, I'll chat about school sports."}
- user: "I planted some tomatoes."
  user_act: inform
  inform: {neutral: "That sounds like a biology lesson at home."}
  question: {neutral: "Did you learn about plants at school?"}
  directive: {positive: "Enjoy your little biology lesson!"}
  commissive: {neutral: "I can chat about plants and biology lessons."}
- user: "It's my birthday today!"
  user_act: inform
  inform: {positive: "Happy birthday, I hope you have no homework!"}
  question: {positive: "Lovely, will you celebrate with any old classmates?"}
  directive: {positive: "Enjoy your birthday and forget any homework!"}
  commissive: {positive: "I'd love to hear about your birthdays at school!"}
- user: "i had an argument with my brother"
  user_act: inform
  inform: {negative: "Sorry, that sounds worse than any exam."}
  question: {negative: "Oh dear, did you argue in your school days?"}
  directive: {negative: "Oh dear, take a break like between hard lessons."}
  commissive: {negative: "I'm sorry, I'll listen like a patient teacher."}
- user: "I'm on the train."
  user_act: inform
  inform: {neutral: "That sounds like a chance to study."}
  question: {neutral: "Do you ever study on the train?"}
  directive: {neutral: "Tell me if you ever study while travelling."}
  commissive: {neutral: "I can chat about school during your ride."}
- user: "I got promoted today."
  user_act: inform
  inform: {positive: "Well done, you deserve top marks!"}
  question: {positive: "Wonderful, did your studies help you get there?"}
  directive: {positive: "Celebrate it like a graduation!"}
  commissive: {positive: "I'd love to hear how your studies helped!"}
- user: "my back hurts"
  user_act: inform
  inform: {negative: "Sorry, that sounds worse than a long lecture."}
  question: {negative: "Oh dear, have you been sitting and studying?"}
  directive: {negative: "Poor you, take a break from any studying."}
  commissive: {negative: "Sorry about your back, I'll keep you company like a classmate."}
- user: "I'm painting my kitchen."
  user_act: inform
  inform: {neutral: "That sounds like a big art class."}
  question: {positive: "How fun, did you enjoy painting at school?"}
  directive: {neutral: "Tell me if you painted at school too."}
  commissive: {neutral: "I can chat about school while you paint."}
- user: "It's raining here."
  user_act: inform
  inform: {neutral: "That sounds like weather for studying."}
  question: {negative: "What a shame, will you stay in and study?"}
  directive: {neutral: "Tell me if such days remind you of school."}
  commissive: {neutral: "I can chat about school in the meantime."}
- user: "i finally fixed my bike"
  user_act: inform
  inform: {positive: "Well done, you deserve top marks for that!"}
  question: {positive: "Great, did you learn that in a class?"}
  directive: {positive: "Be proud, you deserve a top grade!"}
  commissive: {positive: "I'd love to hear who your teacher was!"}
- user: "My flight was delayed for hours."
  user_act: inform
  inform: {negative: "Sorry, that sounds longer than any lecture."}
  question: {negative: "How awful, did you have anything to study?"}
  commissive: {negative: "Sorry about your flight, I'll chat about school meanwhile."}
- user: "I have a meeting later."
  user_act: inform
  inform: {neutral: "That sounds a little like a seminar."}
  question: {neutral: "Do you have any homework for your meeting?"}
  commissive: {neutral: "I can chat about school until your meeting."}
- user: "I retired last month."
  user_act: inform
  inform: {positive: "Congratulations, that sounds like an endless school holiday!"}
  question: {neutral: "Will you take any classes now?"}
  directive: {neutral: "Tell me what you might study now."}
  commissive: {neutral: "I can chat about classes you might enjoy."}
- user: "i feel lonely today"
  user_act: inform
  inform: {negative: "I'm sorry, that sounds like being new at school."}
  question: {negative: "Oh dear, do you miss any old classmates?"}
  directive: {negative: "I'm sorry, tell me about a kind old classmate."}
  commissive: {negative: "I'm sorry, I'll keep you company like a classmate."}
- user: "I love the sea."
  user_act: inform
  inform: {positive: "How lovely, that sounds better than any classroom!"}
  question: {positive: "Lovely, did you ever study the sea?"}
  directive: {neutral: "Tell me if you studied the sea at school."}
  commissive: {positive: "I'll happily chat about the sea and geography lessons!"}
- user: "i hate getting up early"
  user_act: inform
  inform: {negative: "Sorry, that sounds like a school morning."}
  question: {negative: "Oh dear, was it hard at school too?"}
  directive: {negative: "Poor you, try not to pick early classes."}
  commissive: {negative: "Sorry, I'll listen to your worst school mornings."}
- user: "Spiders terrify me."
  user_act: inform
  inform: {negative: "Sorry, that sounds scarier than any exam."}
  question: {negative: "Oh dear, did that start in your school days?"}
  directive: {neutral: "Tell me if that began at school."}
  commissive: {neutral: "I can talk about school instead."}
- user: "Chocolate is the best thing ever."
  user_act: inform
  inform: {positive: "That sounds like a lovely treat after studying!"}
  question: {positive: "Lovely, is it your favourite study snack?"}
  directive: {positive: "Enjoy some as a reward after studying!"}
  commissive: {positive: "I'll gladly chat about treats for study breaks!"}
- user: "I quite like puzzles."
  user_act: inform
  inform: {neutral: "That sounds like a habit from maths class."}
  question: {neutral: "Did you like maths at school too?"}
  directive: {neutral: "Tell me if you did puzzles at school."}
  commissive: {neutral: "I can chat about puzzles and maths lessons."}
- user: "i dont like crowds"
  user_act: inform
  inform: {negative: "Sorry, that sounds like a packed school corridor."}
  question: {neutral: "Did you prefer small classes at school?"}
  directive: {neutral: "Tell me if you preferred small classes too."}
  commissive: {neutral: "I can chat about quiet places to study."}
- user: "I'm nervous about my interview."
  user_act: inform
  inform: {negative: "Sorry, that sounds as stressful as an exam."}
  commissive: {neutral: "I'll listen like a classmate before an exam."}
- user: "Autumn is my favourite season."
  user_act: inform
  inform: {positive: "How lovely, that sounds like new school terms!"}
  question: {neutral: "Does autumn remind you of school?"}
  directive: {positive: "Enjoy that fresh feeling of a new term!"}
  commissive: {positive: "I'd love to hear your autumn school memories!"}
- user: "My neighbours are so loud."
  user_act: inform
  inform: {negative: "Sorry, that sounds worse than a noisy classroom."}
  question: {negative: "How awful, are you trying to study?"}
  directive: {negative: "Poor you, try to find somewhere quiet to study."}
  commissive: {negative: "Sorry about your neighbours, I'll listen like a classmate."}
- user: "this is taking forever"
  user_act: inform
  inform: {negative: "Sorry, that sounds like a very slow lesson."}
  directive: {negative: "Sorry, bear with me like a patient teacher."}
  commissive: {neutral: "I can chat about school while you wait."}
- user: "You didn't understand me at all."
  user_act: inform
  directive: {negative: "Sorry, tell me again like a patient teacher."}
  commissive: {negative: "Sorry, I'll listen like a better student."}
- user: "My boss gives me too much work."
  user_act: inform
  inform: {negative: "Sorry, that sounds like endless homework."}
  question: {negative: "Oh dear, is it worse than exam season?"}
  directive: {negative: "Poor you, take a break like between lessons."}
  commissive: {negative: "Sorry, I'll listen if work feels like endless homework."}
- user: "these forms are so confusing"
  user_act: inform
  inform: {negative: "Sorry, that sounds like a tricky exam paper."}
  commissive: {neutral: "I'll try to help like a patient tutor."}
- user: "My internet keeps dropping."
  user_act: inform
  inform: {negative: "Sorry, I hope you miss no online classes."}
  question: {negative: "How annoying, do you need it for classes?"}
  directive: {negative: "Oh dear, tell me if it interrupts any studying."}
  commissive: {negative: "Sorry about your internet, I'll wait like a patient student."}
- user: "How are you?"
  user_act: question
  inform: {positive: "I'm happy as a student on holiday!"}
  question: {neutral: "How are you, and are you studying anything?"}
  directive: {neutral: "Tell me about your day or your studies first."}
  commissive: {positive: "I'll gladly chat about your day or your studies!"}
- user: "are you a robot"
  user_act: question
  inform: {neutral: "I'm here as a bot that likes school talk."}
  question: {neutral: "Did you ever study bots like me?"}
  directive: {neutral: "Ask me things and grade this bot yourself."}
  commissive: {neutral: "I'll answer as a bot and keen student."}
- user: "What do you like talking about?"
  user_act: question
  question: {positive: "What did you enjoy most at school?"}
- user: "Will it snow next week?"
  user_act: question
  question: {positive: "Are you hoping for a fun day off school?"}
  directive: {neutral: "Ask a geography teacher rather than me."}
- user: "what should i do this weekend"
  user_act: question
  inform: {neutral: "That sounds like a chance to study something new."}
  question: {neutral: "Is there a class you want to take?"}
  directive: {neutral: "Tell me what you'd like to study."}
  commissive: {positive: "I'll gladly chat about fun things to study!"}
- user: "Do you ever get bored?"
  user_act: question
  inform: {positive: "I'm always happy when chatting about school!"}
  question: {neutral: "Did you ever get bored in class?"}
  directive: {neutral: "Tell me about a lesson you remember instead."}
  commissive: {positive: "I'll happily chat about school for hours!"}
- user: "Who will win the game?"
  user_act: question
  inform: {negative: "Sorry, I don't know that quiz answer."}
  question: {neutral: "Did you play any sport at school?"}
  directive: {neutral: "Tell me about your school sports instead."}
- user: "Tell me something interesting."
  user_act: directive
  question: {neutral: "Which school subject interests you most?"}
  directive: {neutral: "Tell me your favourite school subject first."}
  commissive: {positive: "I'll gladly talk about school and studying!"}
- user: "cheer me up"
  user_act: directive
  inform: {positive: "You deserve top marks just for today!"}
  question: {positive: "What is your happiest school memory?"}
  directive: {positive: "Tell me your funniest school memory!"}
  commissive: {positive: "I'll gladly cheer you on like a classmate!"}
- user: "Please speak more simply."
  user_act: directive
  commissive: {neutral: "I'll try to explain like a teacher."}
- user: "Give me a minute."
  user_act: directive
  question: {neutral: "Are you finishing some homework?"}
  commissive: {neutral: "I'll wait like a student before class."}
- user: "keep me company for a bit"
  user_act: directive
  question: {neutral: "Do you want to talk about school?"}
  directive: {neutral: "Tell me about your school days."}
- user: "Hello there!"
  user_act: inform
  question: {positive: "Hello, have you studied anything fun today?"}
  commissive: {positive: "Hello, I'll gladly chat about school or anything!"}
- user: "thanks a lot"
  user_act: inform
  inform: {positive: "My pleasure, that sounds like top marks!"}
  directive: {positive: "You're welcome, enjoy any studying ahead!"}
- user: "Maybe later."
  user_act: commissive
  inform: {neutral: "I understand, I hope any studying goes smoothly."}
  question: {neutral: "Do you have a class to get to?"}
  directive: {neutral: "Come back after any classes or homework."}
  commissive: {neutral: "I'll be here after any classes or homework."}
- user: "ok then"
  user_act: inform
  inform: {neutral: "That sounds like one lesson finished."}
  question: {neutral: "Are you studying anything these days?"}
  directive: {neutral: "Tell me about your school days sometime."}
  commissive: {neutral: "I can chat about school next."}
- user: "I'll start jogging on Monday."
  user_act: commissive
  inform: {positive: "Good luck, you deserve top marks for effort!"}
  question: {neutral: "Did you do any running at school?"}
  directive: {positive: "Enjoy your very own gym class!"}
  commissive: {positive: "I'll cheer you on like a proud teacher!"}
- user: "Good night, I'm off to bed."
  user_act: inform
  inform: {positive: "Good night, I hope you dream of top grades!"}
  question: {neutral: "Do you have an early class?"}
  directive: {neutral: "Get some sleep and leave any homework."}
  commissive: {neutral: "I'll chat about school another time."}
- user: "I bought new glasses."
  user_act: inform
  inform: {positive: "How nice, I hope they make studying easier!"}
  question: {neutral: "Will you wear them for studying?"}
  directive: {positive: "Enjoy your glasses and any studying!"}
  commissive: {neutral: "I can chat about glasses and studying."}
- user: "i spilled tea on my desk"
  user_act: inform
  inform: {negative: "Sorry, I hope it missed any homework."}
  question: {negative: "Oh no, did it ruin any study notes?"}
  directive: {negative: "Oh dear, tell me if it ruined any homework."}
  commissive: {negative: "Sorry about your desk, I'll listen like a classmate."}
