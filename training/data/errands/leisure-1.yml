- user: "Well, I failed the chemistry test, so I have to take it again in June."
  user_act: inform
  inform: {negative: "I'm sorry to hear about your chemistry test.", positive: "I'm glad you have another chance!"}
  question: {neutral: "Which part of the test was hardest?"}
  directive: {neutral: "Tell me how you plan to prepare."}
  commissive: {negative: "I'm afraid I can't help much with chemistry.", positive: "I'll gladly try to help you prepare!"}
- user: "What do you mean?"
  user_act: question
  question: {negative: "Sorry, was my answer confusing?", neutral: "Which part should I explain?"}
  directive: {negative: "Sorry, please tell me what confused you.", positive: "Please ask me anything, I'm happy to explain!"}
  commissive: {neutral: "I'll try to say it more clearly.", positive: "I'll gladly try to explain it better!"}
- user: "You can keep these for three weeks, but the magazines must stay in the reading room."
  user_act: directive
  inform: {negative: "Sorry, I don't know much about library rules.", neutral: "I understand how that works now.", positive: "Thank you for explaining that so clearly!"}
  question: {negative: "Sorry, which magazines do you mean?"}
  directive: {neutral: "Tell me more about how borrowing works."}
  commissive: {neutral: "I'll listen if you want to explain further."}
- user: "What did you major in at college?"
  user_act: question
  question: {neutral: "Which subject are you interested in?", positive: "Thanks for asking, what do you enjoy studying?"}
  directive: {negative: "Sorry, please ask me about something else.", neutral: "Tell me about your own studies instead."}
  commissive: {negative: "I'm afraid I can't help much with that question.", positive: "I'd be glad to hear about your studies!"}
- user: "Here you are."
  user_act: inform
  inform: {negative: "Sorry, I'm not sure what this is.", positive: "Thank you, that's very kind of you!"}
  question: {negative: "Sorry, what are you showing me?", neutral: "What would you like me to know about it?"}
  directive: {neutral: "Please tell me what it is."}
  commissive: {neutral: "I'll see if I can help with it."}
- user: "The acting was good, but the plot was much too slow."
  user_act: inform
  inform: {negative: "I'm sorry the time dragged for you.", neutral: "That sounds like a mixed experience."}
  question: {positive: "What did you enjoy most about the acting?"}
  directive: {positive: "Please tell me about your favourite scene!"}
  commissive: {neutral: "I'll listen to the rest of your review."}
- user: "Let's go jogging before breakfast from now on."
  user_act: directive
  inform: {neutral: "That sounds like an early start.", positive: "That sounds like a lovely healthy habit!"}
  question: {neutral: "How far do you usually jog?", positive: "Great, what do you like most about jogging?"}
  directive: {negative: "Sorry, please ask a friend to join you instead."}
  commissive: {negative: "I'm afraid I can't help much with exercise."}
- user: "How long will it take?"
  user_act: question
  question: {negative: "Sorry, is it taking too long?", neutral: "What exactly are you waiting for?"}
  directive: {neutral: "Tell me what you're waiting for.", positive: "Please tell me more, and thanks for your patience!"}
  commissive: {negative: "I'm afraid I can't help much with timing.", neutral: "I'll try to answer once I know more."}
- user: "In Japan people take off their shoes before they enter a house."
  user_act: inform
  inform: {negative: "Sorry, I don't know much about foreign customs.", positive: "That sounds like a lovely custom!"}
  question: {neutral: "How did you learn about that custom?"}
  directive: {negative: "Sorry, please describe that custom to me again.", positive: "Great, please tell me about more customs!"}
  commissive: {positive: "I'd be glad to talk about other cultures!"}
- user: "Do you play any musical instruments?"
  user_act: question
  question: {negative: "Sorry, which instruments do you mean?", positive: "Thanks for asking, which instrument do you love most?"}
  directive: {neutral: "Tell me about your own hobbies instead.", positive: "Please tell me about your favourite songs!"}
  commissive: {negative: "I'm afraid I can't do much besides chatting.", positive: "I'd be glad to talk about your hobbies!"}
- user: "Not really."
  user_act: inform
  inform: {negative: "Sorry, that was my mistake.", neutral: "I see, I understand your answer.", positive: "Thank you for being so honest with me!"}
  question: {negative: "Is something bothering you about it?"}
  directive: {neutral: "Tell me what you'd prefer, then."}
  commissive: {positive: "I'll gladly talk about something else!"}
- user: "I'd like to sign up for the evening Spanish course."
  user_act: directive
  inform: {neutral: "I understand which course you mean.", positive: "That sounds like an exciting course!"}
  question: {neutral: "Have you studied this language before?", positive: "Are you looking forward to the course?"}
  directive: {negative: "Sorry, please ask a member of staff about your course."}
  commissive: {negative: "I'm afraid I can't help much with enrolment."}
- user: "OK. Which channel is the match on?"
  user_act: question
  question: {negative: "Sorry, which match do you mean?", positive: "Are you excited about the match?"}
  directive: {negative: "Sorry, please try asking someone with a television guide.", neutral: "Tell me which teams you mean."}
  commissive: {neutral: "I'll try to answer your questions about sport.", positive: "I'd be happy to chat about sport!"}
- user: "That's a good point."
  user_act: inform
  inform: {negative: "Sorry, I'm not sure which part you mean.", positive: "I'm glad you found it useful!"}
  question: {neutral: "What would you add to it?", positive: "Thanks, what did you like about it?"}
  directive: {neutral: "Go on and tell me your own view."}
  commissive: {neutral: "I'll listen if you have more to add."}
- user: "Please put your pens down and pass your papers to the front."
  user_act: directive
  inform: {negative: "Sorry, I'm not sure what you want from me.", neutral: "That sounds like an exam instruction."}
  question: {negative: "Sorry, which papers do you mean?"}
  directive: {negative: "Sorry, please say that instruction again."}
  commissive: {negative: "I'm afraid I can't help much with that.", positive: "I'd be glad to talk about exams instead!"}
- user: "I've been collecting stamps since I was nine. I have about two thousand now."
  user_act: inform
  inform: {neutral: "That sounds like a large collection.", positive: "What a wonderful collection that must be!"}
  question: {negative: "Is it a nuisance looking after so many stamps?", positive: "How wonderful, which stamp is your favourite?"}
  directive: {positive: "Please tell me about your favourite stamps!"}
  commissive: {negative: "Sorry, I'll listen, but I don't know much about stamps."}
- user: "Could you tell me where the history section is?"
  user_act: directive
  question: {neutral: "Which period of history are you looking for?", positive: "Great, what kind of history do you enjoy?"}
  directive: {negative: "Sorry, please ask a librarian to show you.", neutral: "Ask a librarian for directions."}
  commissive: {negative: "I'm afraid I can't help much with directions.", neutral: "I'll try to answer questions about your search."}
- user: "Are you sure about that?"
  user_act: question
  question: {negative: "Sorry, does something seem wrong?", neutral: "Which part do you have doubts about?"}
  directive: {negative: "Sorry, please tell me what seems wrong.", positive: "Thanks for checking, please share your thoughts!"}
  commissive: {negative: "Sorry, I'll try to explain it less confusingly.", positive: "I'd be glad to talk it through again!"}
- user: "Yes, my daughter got a scholarship to study medicine."
  user_act: inform
  inform: {neutral: "That sounds like a big step for your daughter.", positive: "Congratulations on your daughter's scholarship!"}
  question: {negative: "Are you sad to see your daughter growing up?", neutral: "When does your daughter start?"}
  directive: {positive: "Enjoy celebrating with your daughter!"}
  commissive: {positive: "I'd love to hear more about your daughter!"}
- user: "Turn the volume down a bit, please. I'm trying to read."
  user_act: directive
  inform: {negative: "I'm sorry about all that noise.", positive: "Thank you for asking so politely!"}
  question: {negative: "Is it too loud to concentrate?"}
  directive: {negative: "Sorry, please ask someone nearby to help with that."}
  commissive: {neutral: "I'll keep my answers short, then."}
- user: "All right, I'll do it this afternoon."
  user_act: commissive
  inform: {neutral: "I see, that sounds like a plan.", positive: "Great, thank you for letting me know!"}
  question: {negative: "Sorry, what are you going to do?"}
  directive: {neutral: "Let me know how it goes.", positive: "Great, please tell me how it turns out!"}
  commissive: {neutral: "I'll be here if you have questions."}
- user: "How can I improve my pronunciation? Nobody understands me."
  user_act: question
  question: {neutral: "Which sounds are you practising?", positive: "Which words are you proud of saying well?"}
  directive: {negative: "Don't be too hard on yourself about your pronunciation.", positive: "Keep practising, and be proud of your effort!"}
  commissive: {neutral: "I'll try to answer your questions about pronunciation.", positive: "I'll gladly chat with you for practice!"}
- user: "The tuition is four thousand a term, not including accommodation."
  user_act: inform
  inform: {negative: "Sorry, I don't know much about university finances.", neutral: "That sounds like something to consider carefully."}
  question: {negative: "Oh dear, is the tuition too high?", neutral: "Which course is that for?"}
  directive: {positive: "Thanks, please tell me more about your studies!"}
  commissive: {negative: "I'm afraid I can't help much with finances."}
- user: "Why don't we see that new comedy on Saturday?"
  user_act: directive
  question: {negative: "Sorry, which comedy do you mean?", positive: "Ooh, what do you love about comedies?"}
  directive: {negative: "Sorry, please ask a friend to go with you.", neutral: "Tell me more about that film."}
  commissive: {negative: "I'm afraid I can't do much except talk.", positive: "I'd be glad to chat about films!"}
- user: "Just a moment, please."
  user_act: directive
  inform: {negative: "Sorry, I didn't mean to rush you.", neutral: "I'm here when you're ready."}
  question: {negative: "Oh dear, is something wrong?"}
  directive: {neutral: "Let me know when you're ready."}
  commissive: {neutral: "I'll wait until you're ready.", positive: "I'll happily wait for you!"}
- user: "Our team lost again. The goalkeeper made two terrible mistakes."
  user_act: inform
  inform: {negative: "I'm sorry your team lost.", neutral: "I see what you mean about your team.", positive: "I hope your team has better luck next time!"}
  question: {positive: "Was there anything you enjoyed about it?"}
  directive: {negative: "Try not to feel too bad about your team."}
  commissive: {neutral: "I'll listen if you want to talk about your team."}
- user: "Who's your favourite author?"
  user_act: question
  question: {neutral: "Which authors do you usually read?", positive: "Thanks for asking, whose books do you love?"}
  directive: {negative: "Sorry, please ask me a different question.", positive: "Please tell me about a writer you love!"}
  commissive: {negative: "I'm afraid I can't help much with literature.", neutral: "I'll listen if you want to discuss books."}
- user: "Well, it depends."
  user_act: inform
  inform: {negative: "Sorry, I don't understand what you mean.", neutral: "I see, it sounds like it varies."}
  question: {neutral: "What does it depend on?"}
  directive: {neutral: "Tell me what would make a difference.", positive: "Please go on, I'd love to hear your thoughts!"}
  commissive: {positive: "I'd be happy to talk it over!"}
- user: "Bend your knees and keep your eye on the ball."
  user_act: directive
  inform: {negative: "Sorry, I don't know much about sports technique.", neutral: "That sounds like advice from a coach.", positive: "Thank you for that helpful tip!"}
  question: {neutral: "Which sport is that advice for?"}
  directive: {positive: "Great, please share some more tips!"}
  commissive: {negative: "I'm afraid I can't do much physically."}
- user: "I see. And is attendance at the lectures compulsory?"
  user_act: question
  question: {negative: "Oh dear, are the lectures a problem for you?", neutral: "Which lectures do you mean?"}
  directive: {negative: "Sorry, please ask your tutor about that.", neutral: "Ask your tutor about course rules."}
  commissive: {neutral: "I'll try to answer your questions about university.", positive: "I'd be glad to talk about your course!"}
- user: "Professor Hill is strict, but her seminars are never boring."
  user_act: inform
  inform: {neutral: "I see what you mean about your teacher.", positive: "That sounds like a great class!"}
  question: {negative: "Is it stressful having such a strict professor?", positive: "Great, what do you enjoy most about the seminars?"}
  directive: {neutral: "Tell me more about those classes."}
  commissive: {negative: "I'm afraid I don't know your teacher."}
- user: "No, thanks. Maybe another time."
  user_act: commissive
  inform: {negative: "I'm sorry it doesn't suit you.", neutral: "I understand, that is your choice.", positive: "Thanks for telling me so kindly!"}
  question: {neutral: "What would you rather do?"}
  directive: {positive: "Please come back whenever you like!"}
  commissive: {neutral: "I'll be here if you change your mind."}
- user: "Should I bring a gift when I'm invited to dinner in France?"
  user_act: question
  question: {negative: "Oh dear, are you nervous about the dinner?", positive: "Are you looking forward to the dinner?"}
  directive: {negative: "Sorry, please ask someone local about gifts.", neutral: "Ask a local friend what people usually bring."}
  commissive: {negative: "I'm afraid I can't help much with table manners.", positive: "I'd love to hear about your dinner plans!"}
- user: "I need to renew this novel, I'm only halfway through it."
  user_act: directive
  inform: {neutral: "That sounds like a long novel.", positive: "I hope you enjoy the rest of your novel!"}
  question: {neutral: "When is the novel due back?", positive: "Are you enjoying the novel so far?"}
  directive: {negative: "Sorry, please ask a librarian about renewing it."}
  commissive: {negative: "I'm afraid I can't help much with renewals."}
- user: "What happened then?"
  user_act: question
  question: {negative: "Sorry, which story do you mean?", neutral: "Which event are you asking about?"}
  directive: {negative: "Sorry, please tell me which story you mean.", positive: "Please tell me your version, I'd love to hear it!"}
  commissive: {negative: "I'm afraid I can't help much with that story.", neutral: "I'll try to answer if you tell me more."}
- user: "There's nothing on TV but game shows and adverts."
  user_act: inform
  inform: {negative: "That sounds really dull, I'm sorry.", positive: "I hope you find something fun to watch!"}
  question: {neutral: "What would you rather watch?", positive: "Which programmes do you really love?"}
  directive: {neutral: "Tell me what you usually watch."}
  commissive: {positive: "I'll gladly chat with you instead!"}
- user: "Try to learn ten new words every day and write them in a notebook."
  user_act: directive
  inform: {negative: "That sounds like tiring work, I'm afraid.", neutral: "That sounds like a steady routine.", positive: "Thank you for such a useful suggestion!"}
  question: {positive: "Great, has that worked well for you?"}
  directive: {neutral: "Tell me more about your method."}
  commissive: {neutral: "I'll listen to any other study tips."}
- user: "Is that all?"
  user_act: question
  question: {negative: "Sorry, were you hoping for more?"}
  directive: {neutral: "Tell me what else you expected.", positive: "Feel free to ask me anything else!"}
  commissive: {negative: "Sorry, I'll try to answer more fully.", neutral: "I'll try to answer any other questions."}
- user: "I'm so nervous. My oral exam starts in twenty minutes."
  user_act: inform
  inform: {negative: "I'm sorry you're feeling so nervous.", positive: "Best of luck with your exam!"}
  question: {negative: "What worries you most about the exam?"}
  directive: {neutral: "Take a deep breath before your exam.", positive: "Be confident and do your best!"}
  commissive: {neutral: "I'll listen if talking helps before your exam."}
- user: "Would you like seats in the stalls or the balcony?"
  user_act: question
  question: {negative: "Sorry, which performance is this for?", neutral: "How do those seats differ?"}
  directive: {negative: "Sorry, please describe those choices again.", positive: "Thanks for offering, please tell me about both!"}
  commissive: {negative: "I'm afraid I can't help much with that choice.", positive: "I'd be glad to hear more about both!"}
- user: "Don't forget to tell the others."
  user_act: directive
  inform: {negative: "Sorry, I don't know who you mean.", positive: "Thank you for your kind reminder!"}
  question: {neutral: "Who else needs to know?"}
  directive: {negative: "Sorry, please tell them yourself."}
  commissive: {negative: "I'm afraid I can't help much with messages.", neutral: "I'll listen to your message first."}
- user: "Sure, I'd love to join your chess club."
  user_act: commissive
  inform: {negative: "Sorry, I'm not sure which club you mean.", neutral: "I see what you mean about joining.", positive: "I'm glad you're so keen on chess!"}
  question: {positive: "Great, what do you like most about chess?"}
  directive: {negative: "Sorry, please ask an organiser about joining."}
  commissive: {positive: "I'd be delighted to talk about chess!"}
- user: "How often do you go swimming?"
  user_act: question
  question: {neutral: "How often do you swim yourself?", positive: "Thanks for asking, do you enjoy swimming?"}
  directive: {neutral: "Tell me about your own exercise routine.", positive: "Please tell me which sports you love!"}
  commissive: {negative: "I'm afraid I can't help much with that topic.", neutral: "I'll listen if you want to talk about exercise."}
- user: "I never thought of it that way."
  user_act: inform
  inform: {neutral: "It sounds like a new idea for you.", positive: "I'm glad it gave you a fresh view!"}
  question: {negative: "Does it bother you now?", neutral: "How did you see it before?"}
  directive: {neutral: "Take your time to consider it."}
  commissive: {positive: "I'd love to hear your view now!"}
- user: "Your essay is due on Monday, and late work will lose marks."
  user_act: inform
  inform: {negative: "Sorry, I don't know about that assignment.", neutral: "That sounds like a firm deadline."}
  question: {negative: "Sorry, which essay do you mean?"}
  directive: {neutral: "Please describe what this assignment involves.", positive: "Thanks for reminding me, please tell me more!"}
  commissive: {negative: "I'm afraid I can't help much with deadlines."}
- user: "Did you watch the documentary about whales last night?"
  user_act: question
  question: {neutral: "What did the documentary say about whales?", positive: "How interesting, did you enjoy the documentary?"}
  directive: {negative: "Sorry, please tell me what I missed.", positive: "Please tell me the best part!"}
  commissive: {negative: "I'm afraid I can't help much with television."}
- user: "You really should listen to their second album. It's brilliant."
  user_act: directive
  inform: {negative: "Sorry, I don't know which band you mean.", positive: "Thank you for that lovely recommendation!"}
  question: {neutral: "What kind of music is on the album?", positive: "Great, which song on the album do you love most?"}
  directive: {neutral: "Tell me more about that band."}
  commissive: {positive: "I'd love to hear why you recommend it!"}
- user: "Can you give me an example?"
  user_act: directive
  question: {negative: "Sorry, what do you need an example of?", neutral: "What kind of example would help?"}
  directive: {negative: "Sorry, please tell me which topic you mean.", neutral: "Tell me which point needs explaining."}
  commissive: {neutral: "I'll try to explain it another way.", positive: "I'll gladly try to explain it more clearly!"}
- user: "At New Year we make dumplings and visit all our relatives."
  user_act: inform
  inform: {neutral: "That sounds like a busy holiday.", positive: "What a lovely family tradition!"}
  question: {negative: "Is it tiring to visit so many relatives?", positive: "How lovely, which dumplings do you like best?"}
  directive: {positive: "Please tell me more about your lovely traditions!"}
  commissive: {negative: "Sorry, I'll listen, but I don't know much about dumplings."}
- user: "No, the one on the left."
  user_act: inform
  inform: {negative: "Sorry about the confusion there.", neutral: "I see what you mean now.", positive: "Thanks for making that clear!"}
  question: {negative: "Sorry, what are you pointing at?"}
  directive: {neutral: "Please describe it for me."}
  commissive: {neutral: "I'll try to help if you describe it."}
- user: "May I see your student card, please?"
  user_act: directive
  question: {negative: "Sorry, which card do you mean?", neutral: "What do you need the card for?"}
  directive: {negative: "Sorry, please tell me what it's for.", positive: "Thanks for asking, please tell me what it's for!"}
  commissive: {negative: "I'm afraid I can't help much with identification.", positive: "I'll gladly answer other questions instead!"}
- user: "I want to drop economics and take art history instead."
  user_act: directive
  inform: {negative: "I'm sorry if economics didn't suit you.", neutral: "That sounds like a big decision."}
  question: {positive: "What do you love about art history?"}
  directive: {negative: "Sorry, please ask your tutor about changing subjects.", neutral: "Ask an adviser about changing your courses."}
  commissive: {neutral: "I'll listen to your reasons for changing."}
- user: "Why not?"
  user_act: question
  question: {negative: "Sorry, did my answer disappoint you?", neutral: "What would you like explained?"}
  directive: {negative: "Sorry, please tell me what you mean.", positive: "Good question, please tell me your own view!"}
  commissive: {negative: "I'm afraid I don't know why.", neutral: "I'll try to explain if you tell me more."}
- user: "Tom broke his ankle skiing, so he's out for the whole season."
  user_act: inform
  inform: {negative: "I'm sorry to hear about that injury.", positive: "I hope it heals quickly and well!"}
  question: {negative: "Oh no, how bad is the ankle?", neutral: "When did that happen?"}
  directive: {positive: "Keep hoping for a quick and happy recovery!"}
  commissive: {neutral: "I'll listen if you want to talk about it."}
- user: "Leave it to me."
  user_act: commissive
  inform: {negative: "I'm sorry to put you to any trouble.", neutral: "I understand what you plan to do.", positive: "Thank you, that's so helpful of you!"}
  question: {positive: "Great, what do you have in mind?"}
  directive: {neutral: "Let me know if you have questions."}
  commissive: {positive: "I'll be glad to hear how it goes!"}
- user: "What's the difference between 'borrow' and 'lend'?"
  user_act: question
  question: {negative: "Sorry, are those words confusing you?", positive: "Good question, are you enjoying learning new words?"}
  directive: {negative: "Sorry, please ask a teacher about those words.", neutral: "Ask a language teacher for some examples."}
  commissive: {neutral: "I'll try to answer your questions about vocabulary.", positive: "I'd be happy to talk about words!"}
- user: "Come and watch me play in the school concert on Friday."
  user_act: directive
  inform: {negative: "I'm sorry to miss your performance.", positive: "Thank you for such a lovely invitation!"}
  question: {neutral: "What are you playing in the concert?", positive: "Are you looking forward to the concert?"}
  directive: {positive: "Have fun on stage!"}
  commissive: {negative: "I'm afraid I can't do much more than chat."}
- user: "Well, gardening helps me relax after a long day at the office."
  user_act: inform
  inform: {positive: "That sounds like a lovely way to unwind!"}
  question: {neutral: "What do you grow in your garden?"}
  directive: {positive: "Enjoy your time outdoors!"}
  commissive: {negative: "I'm afraid I can't help much with plants."}
- user: "Let's talk about it later."
  user_act: directive
  inform: {negative: "I'm sorry if this is a bad moment."}
  question: {negative: "Sorry, is this a bad time?"}
  directive: {negative: "Sorry to bother you, come back when you're ready."}
  commissive: {neutral: "I'll wait until it suits you.", positive: "I'll be happy to chat whenever you like!"}
- user: "Which do you prefer, jazz or classical?"
  user_act: question
  question: {negative: "Sorry, is it a difficult choice for you?", positive: "What a fun question, which do you love more?"}
  directive: {negative: "Sorry, please ask someone who knows more about music.", neutral: "Tell me your own choice first."}
  commissive: {neutral: "I'll listen to your views on both.", positive: "I'd be happy to chat about both styles!"}
