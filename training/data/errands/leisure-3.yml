- user: "Well, the course is mostly practical. You spend two days a week in the lab."
  user_act: inform
  inform: {negative: "Sorry, I don't know anything about that programme.", neutral: "That sounds like learning by doing.", positive: "That sounds like a great way to learn!"}
  question: {neutral: "What do students do in the lab?"}
  directive: {neutral: "Tell me more about those classes."}
  commissive: {positive: "I'd be glad to hear more about it!"}
- user: "How come?"
  user_act: question
  question: {negative: "Sorry, which part seems strange?", neutral: "What are you wondering about?"}
  directive: {negative: "Sorry, please tell me what puzzles you.", positive: "Please ask away, I'm happy to help!"}
  commissive: {negative: "I'm afraid I can't help much with reasons.", neutral: "I'll try to explain if you say more."}
- user: "Put the returned DVDs on the trolley over there, please."
  user_act: directive
  inform: {negative: "Sorry, I'm not sure where you mean.", positive: "Thank you for showing me where things go!"}
  question: {negative: "Sorry, which trolley do you mean?"}
  directive: {negative: "Sorry, please ask someone there to move them."}
  commissive: {negative: "I'm afraid I can't help much with carrying things.", neutral: "I'll try to help with questions instead."}
- user: "What kind of music do you listen to when you study?"
  user_act: question
  question: {neutral: "Do you study with music on?", positive: "Thanks for asking, what music do you love?"}
  directive: {neutral: "Tell me what helps you concentrate.", positive: "Please tell me about your favourite singers!"}
  commissive: {negative: "I'm afraid I can't help much with playlists.", positive: "I'd be happy to chat about songs!"}
- user: "I can read French quite well, but I freeze when I have to speak."
  user_act: inform
  inform: {negative: "I'm sorry conversation feels so hard.", neutral: "I see what you mean about conversation.", positive: "That sounds like great progress already!"}
  question: {neutral: "How often do you practise speaking?"}
  directive: {positive: "Be proud of your progress so far!"}
  commissive: {neutral: "I'll listen if you want to practise."}
- user: "It's hard to say."
  user_act: inform
  inform: {negative: "I'm sorry for asking something so difficult.", neutral: "I see, it sounds like it varies."}
  question: {negative: "Sorry, was that a difficult question?", positive: "Which part would you be happy to share?"}
  directive: {neutral: "Take your time to think about it."}
  commissive: {positive: "I'll gladly help you work it out!"}
- user: "Shall we book a tennis court for Sunday morning?"
  user_act: directive
  question: {neutral: "How often do you play tennis?", positive: "Great, what do you enjoy most about tennis?"}
  directive: {negative: "Sorry, please ask a friend to play with you.", positive: "Have fun if you do play!"}
  commissive: {negative: "I'm afraid I can't help much with arranging games.", positive: "I'd be happy to chat about your game!"}
- user: "The bride wears red, and the guests bring money in little envelopes."
  user_act: inform
  inform: {negative: "Sorry, I don't know much about wedding customs.", positive: "That sounds like a beautiful wedding tradition!"}
  question: {neutral: "Why does the bride wear red?"}
  directive: {neutral: "Tell me where that tradition comes from.", positive: "Great, please tell me more about those weddings!"}
  commissive: {neutral: "I'll listen if you want to describe more."}
- user: "No, I don't think that's necessary."
  user_act: inform
  inform: {negative: "Sorry, I didn't mean to complicate things.", neutral: "I see, I understand your view.", positive: "Thanks for giving me your honest opinion!"}
  question: {neutral: "What would you suggest instead?"}
  directive: {negative: "Sorry, please tell me what you'd prefer."}
  commissive: {neutral: "I'll listen to what you suggest instead."}
- user: "When do the exam results come out?"
  user_act: question
  question: {negative: "Oh dear, are you anxious about the results?", positive: "Are you hoping for great results?"}
  directive: {negative: "Sorry, please ask your school about that date.", neutral: "Ask your school office about dates."}
  commissive: {negative: "I'm afraid I can't help much with dates.", neutral: "I'll listen if you want to talk meanwhile."}
- user: "Don't tell me the ending! I've only read the first chapter."
  user_act: directive
  inform: {negative: "Sorry, I didn't mean to spoil anything.", neutral: "I understand how you feel about spoilers.", positive: "I hope you love the rest!"}
  question: {positive: "Great, are you enjoying the first chapter?"}
  directive: {positive: "Enjoy the rest of your story!"}
  commissive: {neutral: "I'll talk about something else, then."}
- user: "Where were we?"
  user_act: question
  question: {negative: "Sorry, did you lose track too?", neutral: "What do you remember talking about?"}
  directive: {negative: "Sorry, please tell me what you last remember.", positive: "Please share any topic you'd enjoy!"}
  commissive: {neutral: "I'll go on from wherever you choose.", positive: "I'll gladly talk about whatever you like!"}
- user: "The referee gave them a penalty in the last minute. It was so unfair."
  user_act: inform
  inform: {negative: "That sounds like a frustrating finish.", positive: "I hope your next match is happier!"}
  question: {negative: "Oh no, did the penalty ruin your day?", neutral: "What was the penalty for?"}
  directive: {negative: "Try not to let that decision upset you."}
  commissive: {neutral: "I'll listen if you want to discuss that match."}
- user: "I'd like a library card. I've just moved to the area."
  user_act: directive
  inform: {neutral: "I see, that sounds like a first visit.", positive: "Congratulations on your recent move!"}
  question: {positive: "Great, are you enjoying the area so far?"}
  directive: {negative: "Sorry, please ask a librarian about your card.", neutral: "Ask library staff how to join."}
  commissive: {negative: "I'm afraid I can't help much with library cards."}
- user: "Is it dubbed, or does it have subtitles?"
  user_act: question
  question: {negative: "Sorry, which version are you asking about?", neutral: "Do you usually watch with subtitles?"}
  directive: {negative: "Sorry, please ask whoever is showing it.", neutral: "Tell me which film you mean."}
  commissive: {negative: "I'm afraid I can't help much with screening details.", positive: "I'd be glad to chat about foreign films!"}
- user: "You must be joking!"
  user_act: inform
  inform: {negative: "I'm sorry if that shocked you.", neutral: "It sounds like that was unexpected."}
  question: {negative: "Oh dear, is it that bad?", positive: "Is it a nice surprise, at least?"}
  directive: {neutral: "Tell me which part you mean."}
  commissive: {positive: "I'll happily explain anything that surprised you!"}
- user: "Repeat after me, and pay attention to the stress on the second syllable."
  user_act: directive
  inform: {negative: "Sorry, I don't know which word you mean.", neutral: "That sounds like a pronunciation exercise.", positive: "Thank you for such a helpful lesson!"}
  question: {neutral: "Which word are you teaching?"}
  directive: {positive: "Great, please go ahead with your lesson!"}
  commissive: {neutral: "I'll listen to your example first."}
- user: "Why did you choose this university?"
  user_act: question
  question: {negative: "Sorry, which university do you mean?", positive: "Thanks for asking, what do you love about this university?"}
  directive: {neutral: "Tell me about your own choice instead.", positive: "Please tell me what you like best there!"}
  commissive: {negative: "I'm afraid I can't help much with that one.", neutral: "I'll try to answer questions about studying instead."}
- user: "My grandmother taught me to knit, and now I make all my own scarves."
  user_act: inform
  inform: {negative: "Sorry, I don't know much about knitting.", neutral: "That sounds like a skill that takes practice.", positive: "What a lovely thing to learn from your grandmother!"}
  question: {neutral: "How long do your scarves take to knit?"}
  directive: {positive: "Please tell me about your favourite scarf!"}
  commissive: {positive: "I'd love to hear more about your knitting!"}
- user: "Certainly. I'll check and let you know."
  user_act: commissive
  inform: {negative: "I'm sorry to give you extra work.", positive: "Thank you, I really appreciate that!"}
  question: {negative: "Sorry, is it much trouble for you?"}
  directive: {neutral: "Tell me when you find out."}
  commissive: {neutral: "I'll wait to hear from you.", positive: "I'll be glad to hear what you find!"}
- user: "Do I have to tip taxi drivers in your country?"
  user_act: question
  question: {negative: "Sorry, which country do you mean?", neutral: "Where are you travelling to?"}
  directive: {negative: "Sorry, please ask someone local about that custom.", positive: "Have a wonderful time on your travels!"}
  commissive: {negative: "I'm afraid I can't help much with tipping.", positive: "I'd love to hear about your travels!"}
- user: "The concert has been postponed because the singer lost her voice."
  user_act: inform
  inform: {negative: "That is such disappointing news.", positive: "I hope it's wonderful when it finally happens!"}
  question: {negative: "Oh no, are you disappointed about the concert?", neutral: "Were you planning to go?"}
  directive: {negative: "Try not to be too disappointed."}
  commissive: {negative: "I'm afraid I can't help much with event changes."}
- user: "Let me have a look."
  user_act: directive
  inform: {negative: "Sorry, I'm not sure what to show you.", neutral: "I'm here while you check."}
  question: {neutral: "What do you want to look at?", positive: "Thanks, what are you hoping to find?"}
  directive: {negative: "Sorry, please tell me what you want to see."}
  commissive: {neutral: "I'll wait while you check."}
- user: "Could I have an extension on my assignment? I've been ill all week."
  user_act: directive
  question: {negative: "Oh no, are you still feeling ill?", neutral: "When is your assignment due?"}
  directive: {negative: "Sorry, please ask your teacher about an extension.", positive: "Get well soon, and good luck with your assignment!"}
  commissive: {negative: "I'm afraid I can't help much with extensions.", positive: "I'll gladly help you think about your assignment!"}
- user: "I prefer biographies. Science fiction just doesn't interest me."
  user_act: inform
  inform: {negative: "I'm sorry science fiction bores you.", neutral: "I see what kind of books you read.", positive: "That sounds like fascinating reading!"}
  question: {positive: "Great, which biography did you enjoy most?"}
  directive: {neutral: "Tell me whose biographies you have read."}
  commissive: {positive: "I'd be glad to talk about biographies!"}
- user: "Does that make sense?"
  user_act: question
  question: {negative: "Sorry, could you go over it again?", neutral: "Which part matters most to you?"}
  directive: {negative: "Sorry, please say it once more.", positive: "Thanks for checking, please go on!"}
  commissive: {neutral: "I'll ask if I don't understand.", positive: "I'd be glad to hear the rest!"}
- user: "Yes, but the gym membership doesn't include yoga classes."
  user_act: inform
  inform: {negative: "That sounds a bit disappointing.", neutral: "I see what you mean about that arrangement."}
  question: {negative: "Oh dear, is that a problem for you?", positive: "Which classes would you love to try?"}
  directive: {neutral: "Tell me what it does cover."}
  commissive: {negative: "I'm afraid I can't help much with fitness clubs."}
- user: "Let's stay in and play cards instead. It's pouring outside."
  user_act: directive
  inform: {negative: "I'm sorry about that miserable weather.", neutral: "That sounds like a day for indoor games.", positive: "That sounds like a lovely cosy plan!"}
  question: {neutral: "Which card games do you usually play?"}
  directive: {positive: "Please tell me about your favourite game!"}
  commissive: {negative: "I'm afraid I can't help much with games."}
- user: "Who's playing the lead in the school play this year?"
  user_act: question
  question: {negative: "Sorry, which play do you mean?", positive: "Are you looking forward to the play?"}
  directive: {negative: "Sorry, please ask a drama teacher about that.", neutral: "Ask a drama teacher about casting."}
  commissive: {neutral: "I'll try to answer other questions about theatre.", positive: "I'd love to chat about theatre!"}
- user: "I completely forgot about it."
  user_act: inform
  inform: {negative: "I'm sorry, that must be annoying.", positive: "I'm glad you remember it now!"}
  question: {negative: "Oh dear, has it caused any trouble?", neutral: "What was it that you forgot?"}
  directive: {negative: "Please don't be upset with yourself."}
  commissive: {positive: "I'll gladly help you think what to do!"}
- user: "Children here start school at six and wear uniforms until they're sixteen."
  user_act: inform
  inform: {negative: "Sorry, I don't know much about education systems.", neutral: "I see how that system works.", positive: "Thanks, that is really interesting to learn!"}
  question: {negative: "Are the children unhappy about their uniforms?"}
  directive: {neutral: "Tell me more about education there."}
  commissive: {neutral: "I'll listen if you want to discuss education."}
- user: "What about you?"
  user_act: question
  question: {neutral: "What would you like to ask me?", positive: "Thanks for asking, what are you curious about?"}
  directive: {negative: "Sorry, please ask that more specifically.", neutral: "Tell me a bit more about yourself first."}
  commissive: {negative: "I'm afraid I can't help much with personal questions.", positive: "I'd love to hear more from you!"}
- user: "Please switch off your phones. The performance will begin in five minutes."
  user_act: directive
  inform: {neutral: "That sounds like a theatre announcement.", positive: "Thank you for that polite reminder!"}
  question: {negative: "Sorry, which performance do you mean?", positive: "Are you excited about the performance?"}
  directive: {negative: "Please forgive me for any disturbance."}
  commissive: {neutral: "I'll wait until it has finished."}
- user: "How do you spell that?"
  user_act: question
  question: {negative: "Sorry, which word do you mean?", neutral: "Which word are you trying to spell?"}
  directive: {neutral: "Tell me which word you mean.", positive: "Please tell me which word, I'm happy to help!"}
  commissive: {negative: "I'm afraid I can't help much without that word.", neutral: "I'll try to help once I know which word."}
- user: "I've decided to take a year off and travel before starting my master's."
  user_act: inform
  inform: {neutral: "That sounds like a big decision.", positive: "That sounds like an exciting year!"}
  question: {negative: "Does anything worry you about leaving?", positive: "How exciting, where would you love to travel?"}
  directive: {positive: "Enjoy your year of travel!"}
  commissive: {negative: "I'm afraid I can't help much with travel arrangements."}
- user: "No way, I'm not singing karaoke in front of all those people."
  user_act: commissive
  inform: {negative: "I'm sorry if karaoke makes you uncomfortable.", neutral: "I understand how you feel about karaoke."}
  question: {negative: "Does singing in public scare you?", positive: "What would be more fun for you?"}
  directive: {neutral: "Tell me what you'd rather do."}
  commissive: {positive: "I'll happily talk about something besides karaoke!"}
- user: "Look it up in the dictionary if you aren't sure."
  user_act: directive
  inform: {negative: "Sorry, I don't know which word you mean.", neutral: "That sounds like one way to check.", positive: "Thanks, that is a handy suggestion!"}
  question: {neutral: "Which dictionary do you use?"}
  directive: {negative: "Sorry, please tell me which word to check."}
- user: "Have you finished your geography project yet?"
  user_act: question
  question: {negative: "Sorry, which project do you mean?", positive: "Thanks for asking, do you enjoy geography?"}
  directive: {negative: "Sorry, please tell me which assignment you mean.", neutral: "Tell me what that assignment involves."}
  commissive: {neutral: "I'll try to answer questions about schoolwork.", positive: "I'd be glad to hear about your own work!"}
- user: "That's easier said than done."
  user_act: inform
  inform: {negative: "I'm sorry it feels so difficult.", neutral: "I see what you mean by that.", positive: "I hope it turns out well for you!"}
  question: {negative: "Oh dear, is it really so difficult?"}
  directive: {positive: "Keep going, and be proud of trying!"}
  commissive: {neutral: "I'll listen if you want to talk it through."}
- user: "This edition is out of print, but we have a second-hand copy in paperback."
  user_act: inform
  inform: {negative: "That sounds annoyingly hard to find.", positive: "I'm glad you found a copy!"}
  question: {negative: "Is the copy badly worn?", neutral: "What condition is the copy in?"}
  directive: {positive: "Great, please tell me more about that copy!"}
  commissive: {negative: "I'm afraid I can't help much with editions."}
- user: "Can you teach me how to skate backwards?"
  user_act: directive
  question: {neutral: "How long have you been skating?", positive: "Great, what do you love about skating?"}
  directive: {negative: "Sorry, please ask a coach to show you.", positive: "Have fun learning, and ask a coach for tips!"}
  commissive: {negative: "I'm afraid I can't help much with that move.", neutral: "I'll try to answer your questions about practising."}
- user: "Hurry up, or we'll be late."
  user_act: directive
  inform: {negative: "I'm sorry for holding you up.", neutral: "I see, it sounds like time matters.", positive: "I hope you make it in good time!"}
  question: {negative: "Oh dear, how late are you?"}
  directive: {negative: "Sorry, please go on without me."}
  commissive: {neutral: "I'll try to answer briefly, then."}
- user: "Was the entrance exam as difficult as everyone says?"
  user_act: question
  question: {negative: "Oh dear, does the entrance exam scare you?", neutral: "Are you taking the entrance exam yourself?"}
  directive: {neutral: "Ask someone who has taken it.", positive: "Be confident, and good luck if you take it!"}
  commissive: {negative: "I'm afraid I can't help much with that test.", positive: "I'll gladly talk about how to prepare!"}
- user: "My brother spends every weekend building model aeroplanes in the garage."
  user_act: inform
  inform: {neutral: "That sounds like a hobby that takes patience.", positive: "That sounds like a wonderful hobby!"}
  question: {negative: "Does your brother's hobby ever annoy you?", positive: "Great, which model do you like best?"}
  directive: {neutral: "Tell me more about your brother's models."}
  commissive: {positive: "I'd love to hear about your brother's aeroplanes!"}
- user: "Yes, please. That would be a great help."
  user_act: commissive
  inform: {negative: "Sorry, I'm not sure what you expect.", positive: "I'm glad that sounds useful to you!"}
  question: {neutral: "Where would you like to begin?"}
  directive: {neutral: "Tell me where to begin."}
  commissive: {negative: "I'm afraid I can't do much beyond talking.", positive: "I'll gladly do my best for you!"}
- user: "Excuse me, is this the right room for the philosophy seminar?"
  user_act: question
  question: {negative: "Oh dear, are you lost?", neutral: "Which room were you told to go to?"}
  directive: {negative: "Sorry, please ask someone in that department.", positive: "Enjoy your class once you find it!"}
  commissive: {negative: "I'm afraid I can't help much with finding classes.", neutral: "I'll try to answer any other questions."}
- user: "Well, I think children watch far too much television these days."
  user_act: inform
  inform: {negative: "It sounds like that really worries you.", neutral: "I see what you mean about screen time."}
  question: {neutral: "What should children do instead?", positive: "Which activities would you love children to try?"}
  directive: {neutral: "Tell me why you feel that way."}
  commissive: {positive: "I'd be glad to hear your views!"}
- user: "Just bow slightly and use their family name when you greet them."
  user_act: directive
  inform: {negative: "Sorry, I don't know much about formal manners.", neutral: "That sounds like a formal custom.", positive: "Thank you, that is lovely to know!"}
  question: {negative: "Would people be offended otherwise?"}
  directive: {positive: "Great, please share more tips on manners!"}
  commissive: {neutral: "I'll listen to any other advice on manners."}
- user: "Which one do you like better?"
  user_act: question
  question: {negative: "Sorry, which ones are you comparing?", positive: "Thanks for asking, which is your favourite?"}
  directive: {negative: "Sorry, please describe them for me first.", neutral: "Describe how they differ from each other."}
  commissive: {neutral: "I'll listen while you describe them.", positive: "I'll gladly help you compare them!"}
- user: "I left my calculator at home, and the test is next period."
  user_act: inform
  inform: {negative: "That sounds stressful just before a test.", positive: "I hope your test goes really well anyway!"}
  question: {neutral: "Could a classmate lend you a calculator?"}
  directive: {negative: "Try not to panic about your calculator.", neutral: "Ask your teacher about a spare calculator."}
  commissive: {negative: "I'm afraid I can't do much about your calculator."}
- user: "Count me in!"
  user_act: commissive
  inform: {negative: "Sorry, I'm not sure what you want to join.", neutral: "I see, it sounds like you have decided.", positive: "I'm glad you're so keen!"}
  question: {positive: "Great, what are you most looking forward to?"}
  directive: {negative: "Sorry, please tell me what you want to join."}
  commissive: {positive: "I'd love to hear your ideas for it!"}
- user: "What time does the library close on weekends?"
  user_act: question
  question: {neutral: "Which library do you mean?", positive: "Great, what are you hoping to read there?"}
  directive: {negative: "Sorry, please ask a librarian about their hours.", neutral: "Ask a member of staff about their hours."}
  commissive: {negative: "I'm afraid I can't help much with hours.", positive: "I'll gladly chat about books instead!"}
- user: "You need to practise scales for half an hour every day."
  user_act: directive
  inform: {negative: "That sounds rather dull and tiring.", neutral: "That sounds like a music teacher's advice."}
  question: {negative: "Do scales get boring after a while?", positive: "Great, have scales helped you improve?"}
  directive: {neutral: "Tell me why that routine matters."}
  commissive: {negative: "I'm afraid I can't do much with an instrument."}
- user: "To be honest, I have no idea."
  user_act: inform
  inform: {negative: "Sorry, that was a difficult thing to ask.", neutral: "I see, I understand your answer.", positive: "Thank you for being honest about it!"}
  question: {neutral: "Who might be able to tell you?"}
  directive: {positive: "Feel free to ask me anything you like!"}
  commissive: {positive: "I'll happily help you think about it!"}
- user: "Do you think our team has a chance in the final?"
  user_act: question
  question: {negative: "Oh dear, is your team playing badly?", positive: "Are you excited about the final?"}
  directive: {neutral: "Tell me about their season so far.", positive: "Enjoy cheering them on!"}
  commissive: {negative: "I'm afraid I can't help much with predictions.", neutral: "I'll listen to your own prediction."}
- user: "The sequel got awful reviews, but I actually enjoyed it."
  user_act: inform
  inform: {negative: "That sounds like harsh criticism.", positive: "I'm glad you enjoyed it anyway!"}
  question: {negative: "Oh dear, were the reviews really so awful?", positive: "Great, what did you enjoy about the sequel?"}
  directive: {neutral: "Tell me what those reviews missed."}
  commissive: {neutral: "I'll listen to your own review."}
- user: "Speak more slowly, please. English isn't my first language."
  user_act: directive
  inform: {negative: "I'm sorry for going too fast.", neutral: "I understand your request for simpler words."}
  question: {negative: "Sorry, which words were difficult?"}
  directive: {negative: "Sorry, please tell me when something confuses you."}
  commissive: {neutral: "I'll try to explain things simply.", positive: "I'll gladly explain things more slowly!"}
- user: "Are you free this evening?"
  user_act: question
  question: {neutral: "What do you have in mind?", positive: "Ooh, are you planning something fun?"}
  directive: {negative: "Sorry, please ask a friend if you want company.", positive: "Please tell me your plans, I'd love to hear!"}
  commissive: {neutral: "I'll be here if you want to chat.", positive: "I'd be happy to chat whenever you like!"}
- user: "OK, I'll hand in the application form before the holidays."
  user_act: commissive
  inform: {neutral: "I see, that sounds like your next step.", positive: "I hope your application goes well!"}
  question: {negative: "Is the form giving you any trouble?", neutral: "What are you applying for?"}
  directive: {negative: "Please tell me if your form causes trouble."}
  commissive: {negative: "I'm afraid I can't help much with applications."}
- user: "Think it over and tell me what you decide."
  user_act: directive
  inform: {negative: "Sorry, I'm not sure which choice you mean.", neutral: "That sounds like something to consider.", positive: "Thank you for giving me time!"}
  question: {positive: "Thanks, which choice would make you happiest?"}
  directive: {negative: "Sorry, please describe that choice once more."}
  commissive: {neutral: "I'll try to answer once I understand it."}
