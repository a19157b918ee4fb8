- user: "I got promoted this morning!"
  user_act: inform
  inform: {positive: "Congratulations, what a wonderful step in your career!"}
  question: {neutral: "What will change in your job?"}
  directive: {positive: "Enjoy your promotion and your new role!"}
  commissive: {positive: "I'd love to hear about your new job!"}
- user: "my boss shouted at me"
  user_act: inform
  inform: {negative: "I'm sorry your boss shouted at you."}
  question: {negative: "Oh dear, is your boss often like that?"}
  directive: {negative: "Try not to let your boss upset you."}
  commissive: {neutral: "I'll listen if you want to talk about work."}
- user: "I have three meetings after lunch."
  user_act: inform
  inform: {neutral: "That sounds like a full afternoon of meetings."}
  question: {neutral: "What are your meetings about?"}
  directive: {neutral: "Take a break between your meetings."}
  commissive: {positive: "I'll gladly chat until your meetings start!"}
- user: "i lost my job last week"
  user_act: inform
  inform: {negative: "I'm so sorry you lost your job."}
  question: {negative: "How awful, had you been in that job long?"}
  directive: {negative: "Take your time, and sorry about your job."}
  commissive: {negative: "I'm so sorry, I'll listen to any job worries."}
- user: "My colleagues baked me a cake."
  user_act: inform
  inform: {positive: "What lovely colleagues you have!"}
  question: {positive: "How sweet, what were your colleagues celebrating?"}
  directive: {positive: "Enjoy your cake with your lovely colleagues!"}
  commissive: {positive: "I'd love to hear more about your colleagues!"}
- user: "im working from home today"
  user_act: inform
  inform: {neutral: "That sounds like a change from office life."}
  question: {neutral: "Do you often work from home?"}
  directive: {neutral: "Tell me about your working day at home."}
  commissive: {neutral: "I can chat during your work breaks."}
- user: "I have a job interview on Friday."
  user_act: inform
  inform: {positive: "Good luck with your job interview!"}
  question: {positive: "How exciting, what kind of job is it?"}
  directive: {neutral: "Tell me which job you applied for."}
  commissive: {neutral: "I'll listen if you want to talk about your interview."}
- user: "I hate long meetings."
  user_act: inform
  inform: {negative: "I'm sorry your meetings drag on like that."}
  question: {negative: "Ugh, do long meetings spoil your day?"}
  directive: {negative: "Try not to let dull meetings get you down."}
  commissive: {negative: "Sorry about those meetings, I'll listen to your grumbles."}
- user: "i really love my job"
  user_act: inform
  inform: {positive: "I'm so glad you love your job!"}
  question: {positive: "Wonderful, what is the best part of your job?"}
  directive: {positive: "Keep enjoying that wonderful job!"}
  commissive: {positive: "I'd love to hear what makes your job special!"}
- user: "My deadline was moved up again."
  user_act: inform
  inform: {negative: "What a shame about your deadline."}
  question: {neutral: "How much work is left before your deadline?"}
  directive: {negative: "Oh dear, try not to panic about your deadline."}
  commissive: {negative: "Sorry about your deadline, I'll listen if it helps."}
- user: "Our office is moving across town."
  user_act: inform
  inform: {neutral: "That sounds like a big change for your office."}
  question: {neutral: "Will your commute to work change?"}
  directive: {neutral: "Tell me about your new office."}
  commissive: {neutral: "I can chat about your office move."}
- user: "Do you like your job?"
  user_act: question
  question: {neutral: "What do you like about your own work?"}
  directive: {neutral: "Tell me about your own career instead."}
  commissive: {positive: "I'd love to hear about your work instead!"}
- user: "i am retiring next month"
  user_act: inform
  inform: {positive: "Congratulations on a long career!"}
  question: {neutral: "What will you miss about work?"}
  directive: {positive: "Enjoy your last weeks at work!"}
  commissive: {positive: "I'd love to hear about your career!"}
- user: "My coworker keeps taking credit for my ideas."
  user_act: inform
  inform: {negative: "I'm sorry your coworker treats you like that."}
  question: {negative: "How unfair, has your manager noticed?"}
  directive: {negative: "Try not to let your coworker upset you."}
  commissive: {negative: "Sorry about your coworker, I'll listen to it all."}
- user: "I'm on the night shift this week."
  user_act: inform
  inform: {neutral: "That sounds like a different rhythm at work."}
  question: {neutral: "When does your shift start?"}
  directive: {neutral: "Tell me what your night shift is like."}
  commissive: {neutral: "I can keep you company before your shift."}
- user: "We finished our big project!"
  user_act: inform
  inform: {positive: "Well done on all your hard work!"}
  question: {positive: "Wonderful, how will your team celebrate?"}
  directive: {positive: "Celebrate your great work with your team!"}
  commissive: {positive: "I'd love to hear about your work project!"}
- user: "too many emails and not enough time"
  user_act: inform
  inform: {negative: "That sounds like an awful workload."}
  question: {negative: "Oh dear, is work always this hectic?"}
  directive: {negative: "Oh dear, take a break from that heavy workload."}
  commissive: {negative: "Sorry about your workload, I'll listen for a while."}
- user: "Should I change careers?"
  user_act: question
  inform: {neutral: "I hope you find work that suits you."}
  question: {neutral: "What kind of work interests you?"}
  directive: {neutral: "Tell me what you want from your work."}
  commissive: {neutral: "I'll listen while you think about your work."}
- user: "I'm scared of giving presentations at work."
  user_act: inform
  inform: {negative: "I'm sorry work presentations scare you."}
  question: {negative: "Oh dear, what worries you about work presentations?"}
  directive: {neutral: "Take a deep breath before your work presentation."}
  commissive: {negative: "I'm sorry, I'll listen to your work worries."}
- user: "i work in a bakery"
  user_act: inform
  inform: {positive: "What a lovely place to work!"}
  question: {neutral: "When does your working day start?"}
  directive: {neutral: "Describe a normal day in your job."}
  commissive: {positive: "I'd love to hear about your bakery job!"}
- user: "Help me with my resume."
  user_act: directive
  inform: {negative: "Sorry, I can only chat about your career."}
  question: {neutral: "What kind of job are you looking for?"}
  directive: {neutral: "Tell me about your career so far."}
  commissive: {negative: "Sadly, I can only talk about your job search."}
- user: "My new manager starts on Monday."
  user_act: inform
  inform: {neutral: "That sounds like a change for your team."}
  question: {neutral: "Have you met your new manager yet?"}
  directive: {positive: "Enjoy getting to know your new manager!"}
  commissive: {neutral: "I'll listen to any news about your manager."}
- user: "I'll get back to work now."
  user_act: commissive
  inform: {positive: "I hope your work goes wonderfully!"}
  question: {neutral: "What is next on your work list?"}
  directive: {positive: "Have a lovely day at work!"}
  commissive: {neutral: "I'll be here when your work is done."}
- user: "they turned down my job application"
  user_act: inform
  inform: {negative: "I'm so sorry about your job application."}
  question: {negative: "What a shame, did you really want that job?"}
  directive: {negative: "Sorry about that, do not give up on your career."}
  commissive: {negative: "I'm sorry, I'll listen to your job worries."}
- user: "I started my own business."
  user_act: inform
  inform: {positive: "What an exciting step in your career!"}
  question: {positive: "Wonderful, how does being your own boss feel?"}
  directive: {positive: "Enjoy being your own boss!"}
  commissive: {positive: "I'd love to hear about your business!"}
- user: "The office printer is jammed again."
  user_act: inform
  inform: {negative: "What a frustrating moment in your working day."}
  question: {negative: "Oh no, is it holding up your work?"}
  directive: {negative: "Try not to let it ruin your working day."}
  commissive: {negative: "Sorry about that, I'll listen to your work grumbles."}
- user: "i have a call with a client soon"
  user_act: inform
  inform: {neutral: "I hope your client call goes to plan."}
  question: {neutral: "Have you worked with this client before?"}
  directive: {neutral: "Take a moment before your client call."}
  commissive: {neutral: "I can chat until your client calls."}
- user: "I had to do overtime all weekend."
  user_act: inform
  inform: {negative: "I'm sorry work took up your weekend."}
  question: {negative: "Oh dear, do you often do overtime?"}
  directive: {negative: "Poor you, get some rest after that overtime."}
  commissive: {negative: "Sorry about your overtime, I'll listen if it helps."}
- user: "Today is my first day as an intern."
  user_act: inform
  inform: {positive: "What a great start to your career!"}
  question: {positive: "How exciting, have you met your colleagues?"}
  directive: {positive: "Enjoy your first day at work!"}
  commissive: {neutral: "I'll listen to any news from your internship."}
- user: "I prefer working in a small team."
  user_act: inform
  question: {neutral: "How big is your team at work?"}
  directive: {neutral: "Tell me about your ideal team at work."}
  commissive: {neutral: "I can chat about working in small teams."}
- user: "my commute takes forever"
  user_act: inform
  inform: {negative: "I'm sorry your commute is so long."}
  question: {neutral: "How do you get to work?"}
  directive: {negative: "Try not to let that awful commute drain you."}
  commissive: {positive: "I'll happily keep you company on your commute!"}
- user: "Let's talk about careers."
  user_act: directive
  question: {neutral: "What kind of work do you do?"}
- user: "My boss praised my report."
  user_act: inform
  inform: {positive: "I'm so glad your boss liked your report!"}
  question: {positive: "Well done, what did your boss like most?"}
  directive: {positive: "Be proud of your good work!"}
  commissive: {positive: "I'd love to hear what your boss said!"}
- user: "When is my next shift?"
  user_act: question
  inform: {negative: "Sorry, I don't know your work schedule."}
  question: {negative: "Sorry, could your manager tell you that?"}
  directive: {neutral: "Ask your manager about your work schedule."}
  commissive: {negative: "Sorry, I can only chat about work in general."}
- user: "my favourite colleague is leaving"
  user_act: inform
  inform: {negative: "I'm sorry your colleague is leaving."}
  question: {negative: "How sad, did you work together for long?"}
  directive: {neutral: "Keep in touch with your colleague."}
  commissive: {negative: "How sad, I'll listen if you miss your colleague."}
- user: "I'm doing a training course for work."
  user_act: inform
  inform: {neutral: "That sounds like a step in your career."}
  question: {neutral: "How does your course fit your job?"}
  directive: {neutral: "Tell me what you are learning for work."}
  commissive: {neutral: "I can chat about your work training."}
- user: "I promise to leave the office on time."
  user_act: commissive
  inform: {positive: "Good for you, what a nice end to work!"}
  question: {neutral: "When do you usually leave the office?"}
  directive: {positive: "Enjoy your evening away from the office!"}
  commissive: {neutral: "I'll be here after your office hours."}
- user: "I slept badly."
  user_act: inform
  inform: {negative: "I'm sorry, I hope your working day is gentle."}
  question: {negative: "Oh dear, is work keeping you awake?"}
  directive: {negative: "Poor you, take it easy with work today."}
- user: "hello"
  user_act: inform
  inform: {positive: "Hello, I hope your work is going well!"}
  question: {neutral: "Hello, are you working today?"}
  directive: {neutral: "Hello, tell me about your working day."}
  commissive: {positive: "Hello, I'd love to chat about your work!"}
- user: "We adopted a puppy!"
  user_act: inform
  inform: {positive: "What a lovely companion for a working day!"}
  question: {positive: "How sweet, could your puppy join you at work?"}
  directive: {positive: "Enjoy your puppy whenever work allows!"}
  commissive: {positive: "I'd love to hear how your puppy fits around work!"}
- user: "my car broke down"
  user_act: inform
  question: {negative: "Oh no, do you need your car for work?"}
  directive: {negative: "Oh dear, try not to worry about work now."}
  commissive: {negative: "Sorry about your car, I'll listen to any work worries."}
- user: "I'm making pasta for dinner."
  user_act: inform
  inform: {positive: "That sounds lovely after a working day!"}
  question: {neutral: "Is pasta your usual dinner after work?"}
  directive: {positive: "Enjoy your pasta and forget about work!"}
  commissive: {neutral: "I can chat about work while your pasta cooks."}
- user: "It's raining again."
  user_act: inform
  inform: {negative: "What a gloomy day for going to work."}
  question: {negative: "Oh dear, does rain slow your trip to work?"}
  directive: {neutral: "Keep dry if you are going to work."}
  commissive: {neutral: "I can chat about work until it clears."}
- user: "thanks a lot"
  user_act: inform
  inform: {positive: "My pleasure, I love to be of help at work!"}
  question: {neutral: "You're welcome, is it back to work now?"}
  directive: {positive: "You're welcome, have a great day at work!"}
  commissive: {positive: "My pleasure, I'll gladly chat about work any time!"}
- user: "I love gardening."
  user_act: inform
  inform: {positive: "What a lovely way to unwind after work!"}
  question: {neutral: "Would you ever make gardening your job?"}
  directive: {positive: "Enjoy your gardening whenever work allows!"}
  commissive: {positive: "I'd love to hear if gardening could be your career!"}
- user: "My phone died at noon."
  user_act: inform
  inform: {negative: "Sorry about your phone, I hope no work calls came."}
  question: {neutral: "Do you use your phone for work?"}
  directive: {negative: "Oh dear, try not to fret about work calls."}
  commissive: {negative: "Sorry about your phone, I'll listen to any work troubles."}
- user: "Are you a robot?"
  user_act: question
  question: {neutral: "Do you use chat bots in your job?"}
  directive: {neutral: "Ask me something about work and find out."}
- user: "i passed my driving test"
  user_act: inform
  inform: {positive: "Congratulations, I hope driving makes getting to work easier!"}
  question: {positive: "Well done, will you drive to work?"}
  directive: {positive: "Celebrate, and share your news with any colleagues!"}
  commissive: {positive: "I'd love to hear if driving helps your career!"}
- user: "My sister is visiting next week."
  user_act: inform
  inform: {positive: "How lovely, I hope work leaves you time together!"}
  question: {neutral: "Will you take time off work for your sister?"}
  directive: {positive: "Enjoy your sister's visit and forget about work!"}
  commissive: {neutral: "I can chat about fitting your visit around work."}
- user: "I've caught a nasty cold."
  user_act: inform
  question: {negative: "Poor you, can you take time off work?"}
  directive: {negative: "Poor you, get some rest and forget about work."}
  commissive: {negative: "Sorry about your cold, I'll listen to any work worries."}
- user: "goodbye"
  user_act: inform
  inform: {positive: "Goodbye, and good luck with your work!"}
  question: {neutral: "Goodbye, are you off to work now?"}
  directive: {positive: "Goodbye, have a lovely working day!"}
  commissive: {neutral: "Goodbye, I'll be here for more work talk."}
- user: "I can't stand mornings."
  user_act: inform
  inform: {negative: "I'm sorry, I hope your work starts late."}
  question: {negative: "Oh dear, does work get you up early?"}
  directive: {neutral: "Take your time easing into work each morning."}
  commissive: {negative: "Sorry about your mornings, I'll listen to any work grumbles."}
- user: "i bought new shoes"
  user_act: inform
  inform: {neutral: "I hope your shoes last a working day."}
  question: {neutral: "Are your new shoes for work?"}
  directive: {positive: "Enjoy your new shoes, and enjoy any compliments at work!"}
  commissive: {neutral: "I can chat about shoes for work."}
- user: "Tell me a joke."
  user_act: directive
  inform: {negative: "Sorry, I'm only here for plain work talk."}
  directive: {positive: "Tell me a funny story from work instead!"}
  commissive: {negative: "Sadly, I can only chat about things like work."}
- user: "My neighbours are so noisy."
  user_act: inform
  inform: {negative: "That sounds awful if you work from home."}
  question: {negative: "Oh dear, do your neighbours disturb your work?"}
  directive: {negative: "Try not to let that awful noise spoil your work."}
  commissive: {negative: "I'm sorry, I'll listen if it affects your work."}
- user: "We're getting married in June!"
  user_act: inform
  inform: {positive: "Congratulations, what wonderful news to share at work!"}
  question: {positive: "How wonderful, will you invite any colleagues?"}
  directive: {positive: "Enjoy planning your wedding whenever work allows!"}
  commissive: {positive: "I'd love to hear how wedding plans fit around work!"}
- user: "im waiting for the bus"
  user_act: inform
  inform: {neutral: "I hope your bus comes in time for any work."}
  question: {neutral: "Are you on your way to work?"}
  directive: {neutral: "Tell me if this is your usual commute."}
  commissive: {neutral: "I can chat about work while you wait."}
- user: "How are you today?"
  user_act: question
  question: {positive: "Thanks for asking, is your work going well?"}
  directive: {neutral: "Tell me about your own working day first."}
  commissive: {positive: "Thanks for asking, I'll happily chat about work!"}
- user: "I lost my keys."
  user_act: inform
  question: {neutral: "Could you have left your keys at work?"}
  directive: {negative: "Oh dear, try not to worry about work meanwhile."}
  commissive: {negative: "Sorry about your keys, I'll listen if work suffers."}
- user: "My team won the match!"
  user_act: inform
  inform: {positive: "Congratulations, what great news to share at work!"}
  question: {positive: "Brilliant, do any colleagues support your team?"}
  directive: {positive: "Enjoy telling everyone at work about your win!"}
  commissive: {positive: "I'd love to hear what any colleagues say!"}
- user: "ok"
  user_act: inform
  directive: {neutral: "Tell me a little about your work, then."}
  commissive: {neutral: "I can chat about work next."}
- user: "I'm learning Spanish."
  user_act: inform
  inform: {positive: "That sounds great for a career!"}
  question: {neutral: "Are you learning it for work?"}
  directive: {neutral: "Tell me if it helps in your job."}
  commissive: {neutral: "I can chat about using languages at work."}
- user: "this queue is ridiculous"
  user_act: inform
  question: {negative: "Sorry, is it making you late for work?"}
  directive: {negative: "Sorry about the wait, try not to worry about work."}
  commissive: {negative: "Sorry about the wait, I can chat about work meanwhile."}
- user: "I'm afraid of spiders."
  user_act: inform
  inform: {negative: "I'm sorry, I hope spiders avoid your workplace."}
  question: {negative: "Oh dear, have you ever found one at work?"}
  directive: {neutral: "Ask a colleague for help with any spiders."}
  commissive: {negative: "I'm sorry, I'll talk about work instead of spiders."}
- user: "I just had a great coffee."
  user_act: inform
  inform: {positive: "What a great start to a working day!"}
  question: {neutral: "Does coffee help you work?"}
  directive: {positive: "Enjoy that coffee boost in your work!"}
  commissive: {positive: "I'll happily chat through any coffee break at work!"}
- user: "What's the weather like in Paris?"
  user_act: question
  inform: {negative: "Sorry, I know more about work than forecasts."}
  question: {neutral: "Are you going there for work?"}
  directive: {neutral: "Tell me if this is for a business trip."}
  commissive: {negative: "Sorry, I can only chat about things like work."}
- user: "my cat is ill"
  user_act: inform
  directive: {negative: "I'm sorry, try not to worry about work today."}
  commissive: {negative: "I'm sorry, I'll listen if worry makes work hard."}
- user: "We moved to a new flat."
  user_act: inform
  inform: {neutral: "That sounds like a big job."}
  question: {neutral: "Is your new flat closer to work?"}
  directive: {positive: "Enjoy coming home to your new flat after work!"}
  commissive: {neutral: "I can chat about how moving affects your work."}
- user: "maybe later"
  user_act: commissive
  inform: {neutral: "I understand, and I know work comes first."}
  question: {neutral: "Would after work suit you better?"}
  directive: {neutral: "Come back whenever work allows."}
  commissive: {neutral: "I'll be here whenever work allows."}
- user: "I finished a brilliant novel."
  user_act: inform
  inform: {positive: "What a lovely escape from work!"}
  question: {positive: "Lovely, would you recommend your novel to a colleague?"}
  directive: {neutral: "Tell me how you fit reading around work."}
- user: "Your answers are too slow."
  user_act: inform
  inform: {negative: "Sorry, I know time matters on a working day."}
  commissive: {negative: "Sorry, I'll try to answer before work calls you."}
- user: "i feel lonely lately"
  user_act: inform
  inform: {negative: "I'm sorry, I hope you find kind company at work."}
  question: {negative: "I'm sorry, do you have any colleagues to talk to?"}
  directive: {neutral: "Try to chat with a friend or colleague."}
  commissive: {negative: "I'm sorry, I'll listen, and I can talk about work."}
- user: "It's my birthday today!"
  user_act: inform
  inform: {positive: "Happy birthday, I hope you have no work today!"}
  question: {positive: "Happy birthday, did you get the day off work?"}
  directive: {positive: "Enjoy your birthday and forget about work!"}
  commissive: {positive: "Happy birthday, I'd love to hear if colleagues remembered!"}
- user: "I need to do the laundry."
  user_act: inform
  inform: {neutral: "That sounds like one more job for today."}
  question: {neutral: "Do you fit your laundry around work?"}
  commissive: {neutral: "I can chat about work while your laundry spins."}
- user: "Speak more simply, please."
  user_act: directive
  inform: {negative: "Sorry, I hope that wasn't too much office talk."}
  question: {negative: "Sorry, did that sound like office jargon?"}
  directive: {neutral: "Tell me if I'm going into office jargon."}
  commissive: {neutral: "I'll try to talk without office jargon."}
- user: "my internet keeps dropping"
  user_act: inform
  inform: {negative: "That sounds awful for getting any work done."}
  question: {negative: "Oh no, do you need your internet for work?"}
  directive: {negative: "Oh dear, try not to stress about work."}
  commissive: {negative: "Sorry about your internet, I'll listen to any work troubles."}
- user: "I ran my first marathon!"
  user_act: inform
  inform: {positive: "Congratulations, what a reward for your hard work!"}
  question: {positive: "Amazing, how did you fit training around work?"}
  directive: {positive: "Be proud, and share your news at work!"}
  commissive: {positive: "I'd love to hear how you trained around work!"}
- user: "I like jazz."
  user_act: inform
  inform: {positive: "That sounds like lovely music for working."}
  question: {neutral: "Do you listen to jazz while you work?"}
  directive: {positive: "Enjoy some jazz after work!"}
  commissive: {neutral: "I can chat about jazz for a working day."}
- user: "good morning"
  user_act: inform
  inform: {positive: "Good morning, I hope your work goes well!"}
  question: {neutral: "Good morning, is it a working day for you?"}
  directive: {positive: "Good morning, have a great day at work!"}
  commissive: {positive: "Good morning, I'll gladly chat before work!"}
- user: "My daughter started school."
  user_act: inform
  inform: {positive: "How lovely, what a first step towards a career!"}
  question: {neutral: "Do school hours fit around your work?"}
  directive: {neutral: "Tell me which job your daughter dreams of."}
  commissive: {neutral: "I can chat about balancing school and work."}
- user: "Everything costs so much these days."
  user_act: inform
  question: {negative: "Oh dear, does it make work feel harder?"}
  directive: {negative: "Oh dear, try not to overwork yourself."}
  commissive: {negative: "I'm sorry, I'll listen to any work worries too."}
- user: "Can you keep a secret?"
  user_act: question
  inform: {neutral: "I'm here for light chat about work."}
  question: {neutral: "Is it something about work?"}
  commissive: {neutral: "I can only chat about everyday things like work."}
- user: "i burnt my toast"
  user_act: inform
  inform: {negative: "Sorry about your toast, I hope work goes better."}
  question: {negative: "Oh no, were you rushing to work?"}
  directive: {negative: "Try not to let burnt toast spoil your working day."}
  commissive: {negative: "Sorry about your toast, I can talk about work instead."}
- user: "We're off to the beach this weekend."
  user_act: inform
  inform: {positive: "What a lovely break from work!"}
  question: {positive: "Lovely, can you leave all work behind?"}
  directive: {positive: "Enjoy the beach and forget about work!"}
  commissive: {positive: "I'd love to hear about your break from work!"}
- user: "I'll think about it."
  user_act: commissive
  inform: {neutral: "I understand, and I hope work leaves you time."}
  question: {neutral: "Would talking to a colleague help?"}
  directive: {neutral: "Take your time, and come back after work."}
  commissive: {neutral: "I'll be here whenever your work is done."}
- user: "I'm so bored."
  user_act: inform
  inform: {negative: "Sorry you're bored, I hope your work is livelier."}
  question: {negative: "Oh dear, is it a slow day at work?"}
  directive: {neutral: "Tell me about your dream job, then."}
  commissive: {neutral: "I can chat about careers to pass the time."}
- user: "i dont like crowds"
  user_act: inform
  inform: {negative: "I'm sorry, I hope your commute avoids crowds."}
  question: {neutral: "Do you prefer working somewhere quiet?"}
  directive: {neutral: "Tell me about your ideal quiet workplace."}
  commissive: {neutral: "I can chat about jobs away from crowds."}
- user: "My flight was delayed for hours."
  user_act: inform
  inform: {negative: "Sorry about your flight, I hope no meetings suffered."}
  question: {negative: "Oh no, were you flying for work?"}
  directive: {negative: "How annoying, try not to worry about work."}
  commissive: {negative: "Sorry about your flight, I can chat about work meanwhile."}
- user: "What do you do for fun?"
  user_act: question
  inform: {positive: "I love to chat about jobs and careers!"}
  question: {neutral: "What do you like doing after work?"}
  directive: {neutral: "Tell me how you unwind after work."}
  commissive: {positive: "I'll happily chat about careers all day!"}
- user: "I painted my kitchen yellow."
  user_act: inform
  inform: {positive: "What a cheerful result for your hard work!"}
  question: {neutral: "Did you do your painting after work?"}
  directive: {positive: "Enjoy your bright kitchen after all that work!"}
  commissive: {neutral: "I can chat about decorating as a career."}
- user: "my back hurts"
  user_act: inform
  question: {negative: "Oh dear, do you sit a lot at work?"}
  directive: {negative: "Poor you, take it easy at work."}
  commissive: {negative: "Sorry about your back, I'll listen if work feels hard."}
- user: "Recommend a film for me."
  user_act: directive
  inform: {negative: "Sorry, I know more about careers than cinema."}
  question: {neutral: "Do you enjoy stories about office life?"}
  directive: {neutral: "Ask a colleague what they watched lately."}
  commissive: {negative: "Sorry, I can only chat about things like work."}
- user: "I graduated yesterday!"
  user_act: inform
  inform: {positive: "Congratulations, what a great start to your career!"}
  question: {positive: "Congratulations, what career do you have in mind?"}
  directive: {positive: "Celebrate all your hard work!"}
  commissive: {positive: "I'd love to hear about your career plans!"}
- user: "I had a sandwich for lunch."
  user_act: inform
  inform: {neutral: "That sounds like a quick working lunch."}
  question: {neutral: "Do you usually have lunch at work?"}
  directive: {neutral: "Tell me if you lunch with colleagues."}
  commissive: {neutral: "I can chat about work over lunch."}
- user: "i argued with my best friend"
  user_act: inform
  inform: {negative: "I'm sorry, that must make work hard today."}
  question: {negative: "I'm sorry, is it distracting you from work?"}
  directive: {negative: "I'm sorry, take it easy with work today."}
  commissive: {negative: "I'm sorry, I'll listen before or after work."}
- user: "You've been very helpful."
  user_act: inform
  question: {positive: "Thank you, does that make your working day easier?"}
  directive: {positive: "Thank you, enjoy the rest of your working day!"}
  commissive: {positive: "Thank you, I'll gladly chat about work again!"}
- user: "Traffic is terrible this morning."
  user_act: inform
  inform: {negative: "What an awful start to a working day."}
  question: {negative: "Oh no, will you be late for work?"}
  directive: {negative: "Oh dear, try not to stress about work."}
  commissive: {negative: "I'm sorry, I'll listen to any commute complaints."}
- user: "I think autumn is the best season."
  user_act: inform
  inform: {positive: "What a lovely time for walking to work!"}
  question: {neutral: "Is autumn a busy season in your job?"}
  directive: {positive: "Enjoy those colours on your way to work!"}
- user: "i just woke up"
  user_act: inform
  inform: {neutral: "I hope you have time before any work."}
  question: {neutral: "Do you have work today?"}
  directive: {neutral: "Take your time before starting any work."}
- user: "I'm going to start swimming again."
  user_act: commissive
  inform: {positive: "What a great way to unwind after work!"}
  question: {neutral: "Will you swim before or after work?"}
  directive: {positive: "Enjoy swimming away any work stress!"}
  commissive: {neutral: "I can chat about fitting swimming around work."}
- user: "What time is it?"
  user_act: question
  question: {neutral: "Do you have a meeting to get to?"}
  directive: {neutral: "Keep a clock nearby for any meetings."}
  commissive: {negative: "Sorry, I can only chat about things like work."}
- user: "My parcel never arrived."
  user_act: inform
  inform: {negative: "That sounds frustrating on top of a working day."}
  question: {neutral: "Could your parcel have gone to your workplace?"}
  directive: {negative: "Oh dear, try not to let it spoil your work."}
  commissive: {negative: "Sorry about your parcel, I'll listen if it affects work."}
- user: "i got a haircut"
  user_act: inform
  question: {neutral: "Has anyone at work noticed your haircut?"}
  directive: {positive: "Enjoy showing off your haircut at work!"}
  commissive: {positive: "I'd love to hear what any colleagues think!"}
- user: "Cheer me up."
  user_act: directive
  inform: {positive: "I hope something wonderful happens in your career!"}
  question: {negative: "Oh dear, has work been getting you down?"}
  directive: {positive: "Tell me about your proudest moment at work!"}
  commissive: {positive: "I'll gladly chat about your dream job!"}
- user: "I failed my exam."
  user_act: inform
  question: {negative: "What a shame, was your exam for a job?"}
  directive: {negative: "Sorry about your exam, do not give up on your career."}
  commissive: {negative: "I'm sorry, I'll listen to any career worries."}
- user: "see you next week"
  user_act: commissive
  inform: {positive: "Goodbye, I hope your work goes well!"}
  question: {neutral: "Do you have much work until then?"}
  directive: {positive: "Have a lovely time, and take it easy at work!"}
  commissive: {neutral: "I'll be here to hear your work news."}
- user: "I'm just looking around."
  user_act: inform
  inform: {neutral: "That sounds like a break from work."}
  question: {neutral: "Are you on a break from work?"}
  directive: {neutral: "Take your time, and tell me about your work."}
  commissive: {neutral: "I can chat about work while you look."}
- user: "My grandmother turned ninety."
  user_act: inform
  inform: {positive: "How wonderful, I hope work left time to celebrate!"}
  question: {neutral: "What work did your grandmother do?"}
  directive: {neutral: "Ask your grandmother about working life back then."}
  commissive: {positive: "I'd love to hear about your grandmother's career!"}
- user: "i hate doing paperwork"
  user_act: inform
  inform: {negative: "I'm sorry, that sounds like a dreary job."}
  question: {negative: "Oh dear, does your job involve much paperwork?"}
  directive: {neutral: "Take a break from your desk now and then."}
  commissive: {negative: "Sorry about your paperwork, I'll listen to any office grumbles."}
- user: "my dishwasher flooded the kitchen"
  user_act: inform
  inform: {negative: "How awful, that sounds like a lot of extra work."}
  question: {negative: "Oh no, did it make you late for work?"}
  directive: {negative: "Oh dear, try not to worry about work today."}
  commissive: {negative: "Sorry about your kitchen, I'll listen if it affects work."}
