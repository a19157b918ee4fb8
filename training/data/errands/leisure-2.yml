- user: "I'm afraid these three books are overdue. There's a fine of fifty cents a day."
  user_act: inform
  inform: {negative: "I'm sorry to hear about that penalty.", neutral: "That sounds like a library rule."}
  question: {negative: "Oh dear, how late are the books?", neutral: "When were the books due?"}
  directive: {positive: "Thanks for letting me know, please tell me more!"}
  commissive: {negative: "I'm afraid I can't help much with library accounts."}
- user: "Pardon? Could you say that again?"
  user_act: directive
  question: {negative: "Sorry, which part did you miss?", neutral: "Which part should I repeat?"}
  directive: {negative: "Sorry, please tell me where you got lost.", positive: "Feel free to ask as often as you like!"}
  commissive: {neutral: "I'll try to explain it in simpler words.", positive: "I'll be happy to repeat it!"}
- user: "Well, I started with the violin, but I switched to drums in high school."
  user_act: inform
  inform: {neutral: "That sounds like quite a change of instrument.", positive: "That sounds like a fun change!"}
  question: {negative: "Oh dear, did you dislike the violin?", positive: "Great, what do you love about drums?"}
  directive: {neutral: "Tell me why you switched to drums."}
  commissive: {positive: "I'd love to hear about your drumming!"}
- user: "How many credits do I need to graduate?"
  user_act: question
  question: {neutral: "Which degree are you studying for?", positive: "Are you looking forward to graduating?"}
  directive: {negative: "Sorry, please ask your adviser about graduating.", neutral: "Ask your department about its requirements."}
  commissive: {negative: "I'm afraid I can't help much with degree requirements.", neutral: "I'll try to answer general questions about studying."}
- user: "Never mind, it doesn't matter."
  user_act: inform
  inform: {negative: "I'm sorry I didn't help more.", neutral: "I see, that is up to you.", positive: "Thank you for being so understanding!"}
  question: {negative: "Sorry, did something upset you?"}
  directive: {neutral: "Tell me if it comes up again."}
  commissive: {positive: "I'll happily chat about another topic!"}
- user: "Open your workbooks to page forty and do the first exercise in pairs."
  user_act: directive
  inform: {negative: "Sorry, I don't know that lesson.", neutral: "That sounds like a classroom task."}
  question: {neutral: "What is the exercise about?", positive: "Great, is it a fun exercise?"}
  directive: {negative: "Sorry, please tell me what that task says."}
  commissive: {neutral: "I'll try to answer if you read it out."}
- user: "What's the film about?"
  user_act: question
  question: {negative: "Sorry, which film do you mean?", positive: "Are you excited to see the film?"}
  directive: {neutral: "Tell me which title you mean.", positive: "Please tell me what stories you love most!"}
  commissive: {negative: "I'm afraid I can't help much with plots.", neutral: "I'll try to answer if you share its title."}
- user: "It's considered rude to point with your chopsticks."
  user_act: inform
  inform: {negative: "Sorry, I don't know much about table manners.", neutral: "That sounds like something to remember at meals.", positive: "Thank you, that's an interesting thing to learn!"}
  question: {neutral: "Where did you learn that about chopsticks?"}
  directive: {neutral: "Tell me more about table manners."}
  commissive: {positive: "I'd love to learn more about dining customs!"}
- user: "Go ahead, I'm listening."
  user_act: directive
  inform: {negative: "Sorry, I'm not sure where to begin.", positive: "Thank you for your kind attention!"}
  question: {neutral: "What would you like to hear about?", positive: "Great, what would you love to hear about?"}
  directive: {negative: "Sorry, please give me a topic first."}
  commissive: {neutral: "I'll answer once you choose a topic."}
- user: "Who won in the end?"
  user_act: question
  question: {negative: "Sorry, which game do you mean?", neutral: "Who were you supporting?"}
  directive: {negative: "Sorry, please ask someone who watched it.", positive: "Please tell me about your favourite team!"}
  commissive: {negative: "I'm afraid I can't help much with results.", positive: "I'd be glad to hear who you support!"}
- user: "I stayed up all night finishing my thesis, and now the printer won't work."
  user_act: inform
  inform: {negative: "That sounds so frustrating after a long night.", positive: "Well done for finishing your thesis!"}
  question: {negative: "Oh no, what is wrong with the printer?", neutral: "When is your thesis due?"}
  directive: {positive: "Be proud of finishing your thesis!"}
  commissive: {negative: "I'm afraid I can't help much with printers."}
- user: "Two tickets for the seven o'clock show, please."
  user_act: directive
  inform: {neutral: "I understand what you have asked for.", positive: "That sounds like a lovely outing!"}
  question: {neutral: "Which show do you mean?"}
  directive: {negative: "Sorry, please ask a member of staff about seats.", neutral: "Ask a member of staff about that performance."}
  commissive: {negative: "I'm afraid I can't help much with seats."}
- user: "Really? Who told you that?"
  user_act: question
  question: {negative: "Sorry, does it sound wrong to you?", neutral: "Which part surprised you?"}
  directive: {negative: "Sorry, please tell me if something sounds wrong.", positive: "Thanks for checking, please share what you know!"}
  commissive: {neutral: "I'll try to explain where that came from.", positive: "I'd be glad to hear your side!"}
- user: "Yes, the novel is far better than the film. They changed the ending completely."
  user_act: inform
  inform: {negative: "That sounds like a disappointing adaptation.", neutral: "I see what you mean about that adaptation."}
  question: {neutral: "How did they change the ending?", positive: "Great, what did you love about the novel?"}
  directive: {positive: "Please tell me what you loved about that story!"}
  commissive: {neutral: "I'll listen if you want to compare them."}
- user: "OK, I'll meet you outside the gym at six."
  user_act: commissive
  inform: {negative: "Sorry, I'm only here to chat.", neutral: "I understand what you have in mind.", positive: "That's kind of you to include me!"}
  question: {negative: "Sorry, which gym do you mean?"}
  directive: {negative: "Sorry, please ask a friend to meet you instead."}
  commissive: {positive: "I'd be happy to chat about your workout!"}
- user: "Have you ever tried rock climbing?"
  user_act: question
  question: {negative: "Does rock climbing scare you?", positive: "How exciting, do you enjoy rock climbing?"}
  directive: {neutral: "Tell me what that sport involves.", positive: "Please tell me about your own adventures!"}
  commissive: {negative: "I'm afraid I can't help much with outdoor sports.", neutral: "I'll listen if you want to describe it."}
- user: "That's not what I meant."
  user_act: inform
  inform: {negative: "I'm sorry for misunderstanding you.", positive: "Thank you for pointing that out!"}
  question: {negative: "Sorry, what did I miss?", neutral: "What did you have in mind?"}
  directive: {neutral: "Please say it in a different way."}
  commissive: {positive: "I'll gladly listen to you again!"}
- user: "You'd better review the irregular verbs before the quiz."
  user_act: directive
  inform: {negative: "Sorry, I don't know which test you mean.", neutral: "That sounds like advice about grammar.", positive: "Thanks for that helpful study tip!"}
  question: {neutral: "Which verbs are in the quiz?"}
  directive: {negative: "Sorry, please tell me which test you mean."}
  commissive: {neutral: "I'll listen if you want to practise grammar."}
- user: "Is there a photocopier on this floor?"
  user_act: question
  question: {negative: "Sorry, which floor do you mean?", neutral: "What do you need to copy?"}
  directive: {negative: "Sorry, please ask someone who works in this building.", neutral: "Ask a member of staff about making copies."}
  commissive: {negative: "I'm afraid I can't help much with finding equipment.", positive: "I'll gladly try to help with other questions!"}
- user: "My roommate plays the same song over and over. It's driving me up the wall."
  user_act: inform
  inform: {negative: "That sounds really annoying to live with.", positive: "I hope things improve for you soon!"}
  question: {neutral: "Have you talked to your roommate about it?", positive: "Which song would you love to hear instead?"}
  directive: {neutral: "Ask your roommate about using headphones."}
  commissive: {negative: "I'm afraid I can't do much about your roommate."}
- user: "Take your time, there's no hurry."
  user_act: directive
  inform: {negative: "I'm sorry for being so slow.", neutral: "I understand, that is noted.", positive: "Thank you for being so patient!"}
  question: {positive: "Thanks, what would you enjoy talking about meanwhile?"}
  directive: {negative: "Sorry, please bear with me a little."}
  commissive: {neutral: "I'll try to answer step by step."}
- user: "What do people usually eat at Thanksgiving?"
  user_act: question
  question: {neutral: "Are you planning a holiday meal?", positive: "Are you looking forward to the occasion?"}
  directive: {negative: "Sorry, please ask someone who celebrates it.", positive: "Please tell me about your favourite holiday dishes!"}
  commissive: {negative: "I'm afraid I can't help much with traditional dishes.", positive: "I'd be glad to chat about holiday traditions!"}
- user: "The beginners' class meets twice a week, and there are only eight students in it."
  user_act: inform
  inform: {neutral: "That sounds like a small group.", positive: "That sounds like a nice way to learn!"}
  question: {negative: "Sorry, which class do you mean?", neutral: "What does the class cover?"}
  directive: {positive: "Great, please tell me more about those lessons!"}
  commissive: {negative: "I'm afraid I can't help much with timetables."}
- user: "So what should I do now?"
  user_act: question
  question: {negative: "Oh dear, are you feeling stuck?", neutral: "What have you tried so far?"}
  directive: {neutral: "Tell me a little about your situation.", positive: "Please share your ideas, I'd love to hear them!"}
  commissive: {negative: "I'm afraid I can't help much without more details.", positive: "I'll gladly help you think it over!"}
- user: "I came third in the marathon! I still can't believe it."
  user_act: inform
  inform: {negative: "That must have been painful and exhausting.", neutral: "That sounds like a day to remember.", positive: "Congratulations on your wonderful result!"}
  question: {negative: "Was the marathon terribly painful?"}
  directive: {positive: "Enjoy your success, you deserve it!"}
  commissive: {neutral: "I'll listen if you want to describe your race."}
- user: "Please keep your voice down. Other people are trying to study."
  user_act: directive
  inform: {negative: "I'm sorry for causing a disturbance.", neutral: "I understand your request for quiet."}
  question: {negative: "Sorry, is something too loud?"}
  directive: {negative: "Please forgive me for any disturbance.", positive: "Thanks for telling me, have a good session!"}
  commissive: {neutral: "I'll answer more briefly from now on."}
- user: "How long have you been learning German?"
  user_act: question
  question: {neutral: "Are you studying a language yourself?", positive: "Thanks for asking, which language do you love most?"}
  directive: {negative: "Sorry, please ask me about another topic.", neutral: "Tell me which languages you speak."}
  commissive: {neutral: "I'll try to answer questions about languages instead.", positive: "I'd love to talk about languages with you!"}
- user: "I suppose so."
  user_act: inform
  inform: {negative: "I'm sorry if that leaves you unsure.", neutral: "It sounds like you have some doubts."}
  question: {negative: "Is something still worrying you?", positive: "What would make you feel happier about it?"}
  directive: {neutral: "Tell me if you have any doubts."}
  commissive: {positive: "I'll gladly talk it over some more!"}
- user: "Lend me your lecture notes, will you? I overslept this morning."
  user_act: directive
  question: {negative: "Oh dear, did you miss much?", neutral: "What was the lecture about?"}
  directive: {negative: "Sorry, please ask a classmate for notes.", positive: "Cheer up, and ask a friendly classmate!"}
  commissive: {negative: "I'm afraid I can't help much with notes.", neutral: "I'll try to answer questions about your subject."}
- user: "She's the best soprano I've ever heard. The audience wouldn't stop clapping."
  user_act: inform
  inform: {negative: "I'm sorry I missed that performance.", positive: "That sounds like a wonderful performance!"}
  question: {neutral: "What was the soprano singing?", positive: "Wonderful, which piece did you love most?"}
  directive: {positive: "Please tell me more about that wonderful voice!"}
  commissive: {negative: "I'm afraid I can't help much with classical singing."}
- user: "Whatever you like. It's up to you."
  user_act: inform
  inform: {negative: "Sorry, I'm not sure what to choose.", neutral: "I see, it sounds like either suits you.", positive: "That's very generous of you!"}
  question: {neutral: "Which choices do you mean?"}
  directive: {negative: "Sorry, please tell me what to choose between."}
  commissive: {neutral: "I'll think about it once I know more."}
- user: "Do you want to be on our team? We're one player short."
  user_act: directive
  question: {neutral: "What does your team play?", positive: "Thanks for asking, are you excited about playing?"}
  directive: {negative: "Sorry, please ask a friend to join your team.", positive: "Have fun playing with your team!"}
  commissive: {negative: "I'm afraid I can't help much as a player.", positive: "I'll happily cheer for your team!"}
- user: "I'm looking for something on Roman architecture for my term paper."
  user_act: directive
  inform: {negative: "Sorry, I don't know much about architecture.", positive: "That sounds like a fascinating topic!"}
  question: {neutral: "Which buildings is your paper about?"}
  directive: {neutral: "Ask a librarian about architecture books.", positive: "Great, please tell me more about your paper!"}
  commissive: {neutral: "I'll try to answer your questions about architecture."}
- user: "What's wrong?"
  user_act: question
  question: {negative: "Sorry, did my reply worry you?", neutral: "What makes you ask that?"}
  directive: {negative: "Sorry, please tell me what worried you.", positive: "Thanks for caring, please don't worry about me!"}
  commissive: {neutral: "I'll try to explain anything that seemed odd.", positive: "I'll happily keep chatting, thanks for asking!"}
- user: "I used to paint a lot, but I haven't had time since the baby was born."
  user_act: inform
  inform: {negative: "I'm sorry you have no time to paint.", neutral: "I see what you mean about painting.", positive: "I hope you enjoy painting again soon!"}
  question: {positive: "How lovely, what did you most enjoy painting?"}
  directive: {neutral: "Tell me what you used to paint."}
  commissive: {positive: "I'd love to hear about your paintings!"}
- user: "Hand me the remote. The news is about to start."
  user_act: directive
  inform: {negative: "Sorry, I'm only here for talking.", neutral: "That sounds like time for television."}
  question: {neutral: "Which channel do you usually watch?"}
  directive: {negative: "Sorry, please ask someone nearby to pass it.", positive: "Enjoy catching up on your programme!"}
  commissive: {negative: "I'm afraid I can't help much with your television."}
- user: "Will the final cover the whole textbook or just the last five chapters?"
  user_act: question
  question: {negative: "Oh dear, is the final worrying you?", positive: "Which chapters do you feel happiest about?"}
  directive: {negative: "Sorry, please ask your teacher about that exam.", neutral: "Ask your teacher what to revise."}
  commissive: {negative: "I'm afraid I can't help much with exam details.", neutral: "I'll try to answer your questions about revision."}
- user: "Oh, I see. That explains it."
  user_act: inform
  inform: {negative: "I'm sorry it was confusing before.", positive: "I'm glad it makes sense now!"}
  question: {neutral: "Do you have any other questions?", positive: "Great, are you happier about it now?"}
  directive: {neutral: "Let me know if more questions come up."}
  commissive: {positive: "I'll be glad to answer anything else!"}
- user: "In Spain, dinner often doesn't start until ten at night."
  user_act: inform
  inform: {neutral: "That sounds like a different daily routine.", positive: "That's such an interesting custom!"}
  question: {negative: "Is it unpleasant to wait so long for dinner?"}
  directive: {negative: "Sorry, please tell me more about that habit.", neutral: "Tell me how that compares with your routine."}
  commissive: {neutral: "I'll listen if you want to compare customs."}
- user: "Which position do you play?"
  user_act: question
  question: {negative: "Sorry, which sport are you asking about?", positive: "Thanks for asking, which position do you enjoy most?"}
  directive: {neutral: "Tell me about your own sport instead.", positive: "Please tell me what you love about your sport!"}
  commissive: {negative: "I'm afraid I can't do much on a pitch.", positive: "I'd be glad to talk about your team!"}
- user: "Sorry, I can't. I've got other plans."
  user_act: commissive
  inform: {negative: "I'm sorry it doesn't fit your plans.", neutral: "I see what you mean about your plans.", positive: "I hope your plans go well!"}
  question: {neutral: "What are you planning to do?"}
  directive: {positive: "Have fun with your other plans!"}
  commissive: {neutral: "I'll be here when you have time."}
- user: "Write your name at the top and answer in ink, not pencil."
  user_act: directive
  inform: {negative: "Sorry, I don't know which form you mean.", positive: "Thank you for those clear instructions!"}
  question: {negative: "Sorry, which paper is this for?", neutral: "Why does it have to be ink?"}
  directive: {negative: "Sorry, please tell me which form you mean."}
  commissive: {negative: "I'm afraid I can't help much with paperwork."}
- user: "And how much are the guitar lessons per hour?"
  user_act: question
  question: {neutral: "Have you played the guitar before?", positive: "Are you excited about learning the guitar?"}
  directive: {negative: "Sorry, please ask a music teacher about rates.", neutral: "Ask a music teacher about their rates."}
  commissive: {negative: "Sorry, I'll try to help, but I don't know that.", positive: "I'd be happy to chat about learning music!"}
- user: "My son hates maths, and his teacher says he never hands in homework."
  user_act: inform
  inform: {negative: "That sounds worrying for a parent.", neutral: "I see what you mean about school."}
  question: {negative: "Oh dear, is your son struggling with maths?", positive: "Which subjects make your son happy?"}
  directive: {neutral: "Tell me more about your child's schoolwork."}
  commissive: {positive: "I'll gladly help you think about what to try!"}
- user: "Guess what!"
  user_act: directive
  inform: {negative: "Sorry, I have no idea at all.", positive: "That sounds like exciting news!"}
  question: {negative: "Oh dear, has something gone wrong?", positive: "Ooh, is it good news?"}
  directive: {neutral: "Go ahead and tell me."}
  commissive: {neutral: "I'll wait for you to tell me."}
- user: "Do you mind if I sit here?"
  user_act: question
  question: {negative: "Sorry, which seat do you mean?", neutral: "Where would you like to sit?"}
  directive: {negative: "Sorry, please ask someone near that seat.", positive: "Please feel welcome to stay and chat!"}
  commissive: {neutral: "I'll keep chatting wherever you choose.", positive: "I'd be glad to chat with you!"}
- user: "It's a detective series set in a fishing village. There are six episodes."
  user_act: inform
  inform: {negative: "Sorry, I don't know that programme.", neutral: "That sounds like a fairly short show.", positive: "That sounds like a great mystery!"}
  question: {positive: "Great, what do you like most about the series?"}
  directive: {neutral: "Tell me more about its story."}
  commissive: {positive: "I'd love to hear more about that show!"}
- user: "I think you should apply to at least three universities, just in case."
  user_act: directive
  inform: {neutral: "That sounds like a careful approach.", positive: "Thank you for your thoughtful advice!"}
  question: {negative: "Is it terribly hard to get in?", neutral: "Which universities do you have in mind?"}
  directive: {positive: "Thanks, please share any other tips!"}
  commissive: {negative: "I'm afraid I can't help much with admissions."}
- user: "What do you do in your spare time?"
  user_act: question
  question: {neutral: "How do you spend your own spare time?", positive: "Thanks for asking, which hobbies do you enjoy?"}
  directive: {negative: "Sorry, please ask me something less personal.", positive: "Please tell me about your favourite hobby!"}
  commissive: {neutral: "I'll listen if you want to discuss hobbies.", positive: "I'd love to hear about your hobbies!"}
- user: "Same here."
  user_act: inform
  inform: {negative: "Sorry, I'm not sure what you mean.", neutral: "I see, it sounds like a similar situation.", positive: "It's nice to hear that from you!"}
  question: {neutral: "What is it like for you?"}
  directive: {neutral: "Tell me about your own experience."}
  commissive: {positive: "I'd love to hear more about that!"}
- user: "Yes, I'll bring my camera and show you how to use the zoom."
  user_act: commissive
  inform: {negative: "Sorry, I don't know much about cameras.", positive: "That's a very kind offer!"}
  question: {neutral: "What kind of camera do you have?", positive: "Great, what do you love to photograph?"}
  directive: {negative: "Sorry, please describe it in words instead."}
  commissive: {neutral: "I'll listen while you explain your camera."}
- user: "Why was the game called off?"
  user_act: question
  question: {negative: "Oh no, are you disappointed about the game?", neutral: "Which game do you mean?"}
  directive: {negative: "Sorry, please ask an organiser about that.", neutral: "Ask an organiser what happened."}
  commissive: {negative: "I'm afraid I can't help much with sports news.", positive: "I'll gladly talk about your favourite sport instead!"}
- user: "The dormitories are old and noisy, but they're right next to the campus."
  user_act: inform
  inform: {negative: "That sounds like an unpleasant place to sleep.", neutral: "I see what you mean about student housing.", positive: "That sounds like a wonderfully handy location!"}
  question: {negative: "Oh dear, does all that noise bother you?"}
  directive: {neutral: "Tell me more about living there."}
  commissive: {neutral: "I'll listen if you want to discuss housing."}
- user: "Wait, let me finish."
  user_act: directive
  inform: {negative: "I'm sorry for interrupting you.", neutral: "I'm listening to the rest now."}
  question: {negative: "Sorry, what did you want to say?"}
  directive: {negative: "Sorry, please go on with your point.", positive: "Please go on, I'd love to hear it!"}
  commissive: {neutral: "I'll listen without interrupting you."}
- user: "Could you recommend an easy novel for a beginner in Italian?"
  user_act: directive
  question: {neutral: "What kind of novel do you usually read?", positive: "Great, which kinds of stories do you love?"}
  directive: {negative: "Sorry, please ask a language teacher for titles.", neutral: "Ask a librarian about simple stories for learners."}
  commissive: {negative: "I'm afraid I can't help much with titles.", positive: "I'd be glad to talk about reading!"}
- user: "We went camping by the lake and caught enough fish for supper."
  user_act: inform
  inform: {neutral: "That sounds like a trip with plenty to do.", positive: "That sounds like a lovely camping trip!"}
  question: {negative: "Was any part of the camping unpleasant?", neutral: "What kind of fish did you catch?"}
  directive: {positive: "Please tell me the best part of your trip!"}
  commissive: {negative: "I'm afraid I can't help much with fishing."}
- user: "Anything else?"
  user_act: question
  question: {negative: "Sorry, is something still missing?", positive: "Thanks for asking, are you happy with everything?"}
  directive: {neutral: "Tell me if you have more to add.", positive: "Please share whatever you'd enjoy discussing!"}
  commissive: {neutral: "I'll ask if a question comes up.", positive: "I'll happily keep chatting if you like!"}
- user: "Remember to warm up properly, or you'll pull a muscle."
  user_act: directive
  inform: {negative: "That sounds like a painful injury.", neutral: "I understand your point about exercising.", positive: "Thanks for such caring advice!"}
  question: {neutral: "How do you usually warm up?"}
  directive: {positive: "Great, please share your favourite stretches!"}
  commissive: {negative: "I'm afraid I can't help much with fitness."}
- user: "I got a B minus. I was hoping for better, to be honest."
  user_act: inform
  inform: {negative: "I'm sorry your grade disappointed you.", neutral: "I understand how you feel about your grade."}
  question: {negative: "Oh dear, what do you think went wrong?", positive: "Which part of your work are you proud of?"}
  directive: {negative: "Try not to feel bad about your grade."}
  commissive: {positive: "I'll gladly help you think about next time!"}
- user: "Fine, let's do it your way."
  user_act: commissive
  inform: {negative: "Sorry, I didn't mean to push you.", positive: "Thank you for being so flexible!"}
  question: {negative: "Are you unhappy with that choice?"}
  directive: {negative: "Please tell me if something bothers you.", neutral: "Tell me where you'd like to start."}
  commissive: {neutral: "I'll still listen to your ideas."}
