- user: "What made you apply to our firm in particular?"
  user_act: question
  question: {negative: "Sorry, which firm do you mean?", positive: "Thanks for asking, what do you love about your firm?"}
  directive: {neutral: "Tell me what your company does.", negative: "Sorry, please tell me which company you mean."}
  commissive: {neutral: "I'll listen if you want to describe your company.", positive: "I'd be glad to hear about your company!"}
- user: "Yes, I was in charge of a warehouse team of twelve."
  user_act: inform
  inform: {negative: "Sorry, I don't know much about warehouses.", neutral: "That sounds like a lot of responsibility.", positive: "That sounds like excellent experience with a team!"}
  question: {neutral: "How long did you run the warehouse team?"}
  directive: {positive: "Great, please tell me more about your team!"}
  commissive: {negative: "I'm afraid I can't help much with warehouse work."}
- user: "Take a seat. The personnel director will be with you shortly."
  user_act: directive
  inform: {positive: "Thank you for making me feel welcome!"}
  question: {negative: "Sorry, which director do you mean?"}
  directive: {neutral: "Let me know when it is time."}
  commissive: {neutral: "I'll wait for a little while.", positive: "Thank you, I'll be happy to wait!"}
- user: "Is the conference room free at two?"
  user_act: question
  question: {neutral: "How long do you need the conference room?", negative: "Sorry, which conference room do you mean?"}
  directive: {negative: "Sorry, please ask a member of staff about that.", neutral: "Ask your office manager about that."}
  commissive: {negative: "I'm afraid I can't help much with office schedules.", positive: "I'll gladly try to help with your meeting plans!"}
- user: "The network has been down since nine, so nobody can log in."
  user_act: inform
  inform: {negative: "That sounds very frustrating for everyone.", positive: "I hope everything works again very soon!"}
  question: {neutral: "Has anyone reported the network problem?", negative: "Oh dear, is that holding up your work?"}
  directive: {negative: "Sorry about that, please ask a technician for help."}
  commissive: {neutral: "I'll try to answer your questions about computers."}
- user: "Oh, it's only a temporary contract, six months at most."
  user_act: inform
  inform: {negative: "I'm sorry if you wanted something longer.", neutral: "That sounds like a fairly short job.", positive: "I hope it leads to something wonderful!"}
  question: {positive: "Are you looking forward to this job anyway?"}
  directive: {neutral: "Tell me what you plan to do afterwards."}
  commissive: {positive: "I'd be glad to hear more about this job!"}
- user: "Could you spell your surname for me, please?"
  user_act: directive
  question: {neutral: "What do you need a surname for?", negative: "Sorry, whose surname do you need?"}
  directive: {negative: "Sorry, please tell me why you ask.", positive: "Thanks for asking, please tell me how I can help!"}
  commissive: {negative: "I'm afraid I can't help much with personal details.", positive: "I'll gladly try to answer other questions!"}
- user: "Put the clients in the small lounge and offer them some coffee."
  user_act: directive
  inform: {negative: "Sorry, I don't know anything about your visitors.", positive: "That sounds like a warm welcome for your guests!"}
  question: {neutral: "When are the clients arriving?", positive: "Are you looking forward to seeing the clients?"}
  directive: {neutral: "Ask a colleague to look after your visitors."}
  commissive: {negative: "I'm afraid I can't help much with visitors."}
- user: "How did your presentation go this morning?"
  user_act: question
  question: {negative: "Sorry, which presentation do you mean?", positive: "Thanks for asking, did you have a good morning?"}
  directive: {neutral: "Tell me which talk you mean.", positive: "How kind of you, please tell me about your own day!"}
  commissive: {neutral: "I'll listen if you want to talk about public speaking.", positive: "I'd love to hear about your day instead!"}
- user: "I've sent out thirty resumes and haven't had a single reply."
  user_act: inform
  inform: {negative: "I'm sorry, that must be very discouraging.", neutral: "That is a lot of resumes to send.", positive: "I hope your resumes bring good news soon!"}
  question: {neutral: "What kind of job are you looking for?"}
  directive: {positive: "Keep going, and be proud of your effort!"}
  commissive: {negative: "I'm sorry about your search, and I'll try to help."}
- user: "Very well. I'll put you through to the sales department."
  user_act: commissive
  inform: {neutral: "I see, that sounds like a different team.", positive: "Thank you so much for your help!"}
  question: {negative: "Sorry, which department did you say?"}
  directive: {negative: "Sorry, please tell me if nobody answers.", positive: "Thank you, please go ahead when ready!"}
  commissive: {neutral: "I'll wait while you do that."}
- user: "Do you prefer working alone or in a team?"
  user_act: question
  question: {neutral: "Which way of working suits you?", positive: "Good question, which do you enjoy more yourself?"}
  directive: {negative: "Sorry, please ask me something else.", neutral: "Tell me which you would choose."}
  commissive: {negative: "Sorry, I'll try to answer, but that is hard to say.", positive: "I'd be glad to hear which you like best!"}
- user: "Our chairman likes to keep meetings under half an hour."
  user_act: inform
  inform: {negative: "I'm sorry if your meetings feel rushed.", neutral: "I see what you mean about your chairman."}
  question: {neutral: "Is that usually enough time?", positive: "Great, do you enjoy the shorter meetings?"}
  directive: {negative: "Sorry, please tell me which meetings you mean."}
  commissive: {neutral: "I'll listen if you want to talk about your meetings."}
- user: "Maybe we should hire a part-timer to deal with the filing."
  user_act: directive
  inform: {neutral: "That sounds like one way to share your workload.", negative: "I'm sorry if your filing is piling up."}
  question: {negative: "Is the filing becoming a problem?"}
  directive: {neutral: "Tell me how much filing you have.", positive: "Great, please tell me more about your idea!"}
  commissive: {positive: "I'll gladly talk through your hiring plans!"}
- user: "What's wrong with your keyboard?"
  user_act: question
  question: {negative: "Sorry, did something look wrong to you?", neutral: "What did you notice about the keyboard?"}
  directive: {negative: "Sorry, please tell me what looked odd.", positive: "Thanks for checking, please tell me what you noticed!"}
  commissive: {neutral: "I'll try to answer if you tell me more.", negative: "Sorry, I'll try to explain anything that looked odd."}
- user: "Overtime is paid at time and a half, and double on public holidays."
  user_act: inform
  inform: {negative: "Sorry, I don't know much about wages.", neutral: "I see what you mean about those rates.", positive: "That sounds like a generous arrangement!"}
  question: {neutral: "How often do you work overtime?"}
  directive: {positive: "Great, please tell me more about this job!"}
  commissive: {negative: "I'm afraid I can't help much with wage questions."}
- user: "I want to speak to whoever handles your overseas orders."
  user_act: directive
  inform: {negative: "Sorry, I don't know who handles that.", neutral: "I understand who you want to reach."}
  question: {neutral: "What is your question about overseas orders?", positive: "Thanks for asking, how can I help with overseas orders?"}
  directive: {negative: "Sorry, please ask a member of staff about orders."}
  commissive: {positive: "I'll gladly try to answer your questions about orders!"}
- user: "Have you ever used this accounting software before?"
  user_act: question
  question: {negative: "Oh dear, is something wrong with the software?", neutral: "Which accounting software do you mean?"}
  directive: {neutral: "Tell me which program you mean.", positive: "Please tell me what you like best about that program!"}
  commissive: {negative: "Sorry, I'll try, but I don't know much about bookkeeping.", positive: "I'd be glad to learn about that program!"}
- user: "Not really. Only the first two pages."
  user_act: inform
  inform: {negative: "Sorry, I don't know which document you mean.", neutral: "I see, that sounds like a small part.", positive: "Thank you for making that clear!"}
  question: {neutral: "What is on those pages?"}
  directive: {neutral: "Tell me more about that document."}
  commissive: {neutral: "I'll listen if you want to explain further."}
- user: "I think our new intern is doing a marvellous job."
  user_act: inform
  inform: {positive: "That is lovely to hear about your colleague!", neutral: "That sounds like a capable colleague."}
  question: {negative: "Will you be sad when the intern leaves?", positive: "Wonderful, what has impressed you most about the intern?"}
  directive: {positive: "Great, please tell me more about your colleague!"}
  commissive: {negative: "Sorry, I'll listen, but I don't know your colleague."}
- user: "Shall we break for ten minutes and then vote on the proposal?"
  user_act: directive
  question: {neutral: "What is the proposal about?", negative: "Sorry, which proposal do you mean?"}
  directive: {positive: "Enjoy a short rest before you decide!", neutral: "Ask your colleagues what they prefer."}
  commissive: {neutral: "I'll wait until you come back.", positive: "I'll gladly chat again after your rest!"}
- user: "Bring two references and your diploma to the second interview."
  user_act: directive
  inform: {neutral: "I understand which documents you mean.", positive: "Thank you for explaining what to prepare!", negative: "Sorry, I don't know much about those documents."}
  question: {neutral: "When is the next interview?"}
  directive: {negative: "Sorry, please say that list again."}
  commissive: {neutral: "I'll listen if you have further instructions."}
- user: "My paycheck is two hundred short this month."
  user_act: inform
  inform: {negative: "I'm sorry, that must be worrying for you.", neutral: "That sounds like something to check with your employer."}
  question: {negative: "Oh no, has this gone wrong before?"}
  directive: {neutral: "Ask your employer to check your wages.", positive: "Thanks for telling me, please share how I can help!"}
  commissive: {positive: "I'll gladly try to help you understand it!"}
- user: "Who do I report to while Ms. Okafor is away?"
  user_act: question
  question: {neutral: "How long is your manager away?", positive: "Good question, is there a friendly colleague you could ask?"}
  directive: {negative: "Sorry, please ask someone in your department.", neutral: "Ask a colleague who is covering for your manager."}
  commissive: {negative: "I'm afraid I can't help much with staffing questions.", neutral: "I'll try to answer any other work questions."}
- user: "He's out to lunch at the moment. He should be back around half past one."
  user_act: inform
  inform: {negative: "That is a pity, but I understand.", neutral: "I see, that sounds like a short wait.", positive: "Thank you for letting me know!"}
  question: {positive: "Thanks, is that a good time to call?"}
  directive: {neutral: "Let me know when your colleague returns."}
  commissive: {positive: "Thank you, I'll gladly try again later!"}
- user: "OK, I'll accept the offer. When do I sign?"
  user_act: commissive
  question: {negative: "Sorry, which offer do you mean?", positive: "Congratulations, are you excited about the offer?"}
  directive: {negative: "Sorry, please ask whoever made your offer.", positive: "Congratulations, please tell me more about your offer!"}
  commissive: {negative: "I'm afraid I can't help much with signing papers.", neutral: "I'll listen if you want to discuss your offer."}
- user: "Would you mind turning your music down, I'm trying to concentrate."
  user_act: directive
  inform: {negative: "I'm sorry, it must be hard to concentrate.", positive: "I hope things are nice and quiet soon!"}
  question: {neutral: "Where is the music coming from?", negative: "Sorry, is the music disturbing your work?"}
  directive: {negative: "Sorry, please ask whoever is playing that music."}
  commissive: {neutral: "I'll wait while you concentrate on your work."}
- user: "Well, the deadline has been moved up to the fifteenth."
  user_act: inform
  inform: {negative: "I'm sorry, that sounds stressful.", neutral: "That sounds like a tighter schedule."}
  question: {neutral: "How much is left to do?", positive: "Are you happy with your progress so far?"}
  directive: {negative: "Sorry, please tell me which project you mean."}
  commissive: {positive: "I'll gladly help you think about your schedule!"}
- user: "Are there good opportunities for promotion here?"
  user_act: question
  question: {neutral: "Which role are you interested in?", positive: "Great, what kind of promotion are you hoping for?"}
  directive: {negative: "Sorry, please ask a manager about career paths.", positive: "Great, please tell me about your career goals!"}
  commissive: {negative: "I'm afraid I can't help much with career paths.", positive: "I'd be happy to talk about your career goals!"}
- user: "I accidentally hit reply all and the whole department saw my complaint."
  user_act: inform
  inform: {negative: "Oh dear, that must be so embarrassing.", neutral: "I see what you mean about that message.", positive: "I hope your colleagues take it kindly!"}
  question: {negative: "Oh no, was anyone upset by your complaint?"}
  directive: {positive: "Be kind to yourself, and keep smiling!"}
  commissive: {neutral: "I'll listen if you want to talk it over."}
- user: "Drag the file into this window and press Enter."
  user_act: directive
  inform: {neutral: "That sounds like a simple step.", negative: "Sorry, I don't understand that step."}
  question: {negative: "Sorry, which file do you mean?", positive: "Great, what happens after that?"}
  directive: {neutral: "Tell me what comes after that."}
  commissive: {positive: "I'll gladly listen to your next step!"}
- user: "Can you work weekends during the busy season?"
  user_act: question
  question: {neutral: "When is the busy season?", negative: "Oh dear, are you short of staff on weekends?"}
  directive: {neutral: "Tell me what hours you have in mind.", negative: "Sorry, please ask your staff about extra shifts."}
  commissive: {negative: "I'm afraid I can't help much with shifts.", neutral: "I'll try to answer your questions about shifts."}
- user: "Our team landed the Brightwell account, so we're going out to celebrate."
  user_act: inform
  inform: {positive: "Congratulations to you and your team!", neutral: "That sounds like an important account."}
  question: {neutral: "Where is your team going?", negative: "Sorry, which account do you mean?"}
  directive: {positive: "Enjoy celebrating with your team!"}
  commissive: {negative: "Sorry, I'll listen, but I don't know that account."}
- user: "I'd rather not. Public speaking makes me nervous."
  user_act: commissive
  inform: {negative: "I'm sorry it makes you so nervous.", neutral: "I understand how you feel about public speaking.", positive: "Thank you for being so honest about it!"}
  question: {neutral: "Which part of public speaking is hardest for you?"}
  directive: {negative: "Sorry to hear that, please don't be hard on yourself."}
  commissive: {positive: "I'll gladly talk about something you enjoy instead!"}
- user: "Did anyone phone while I was at the bank?"
  user_act: question
  question: {neutral: "Were you expecting a call?", negative: "Oh dear, are you afraid you missed a call?"}
  directive: {negative: "Sorry, please ask a colleague about your calls.", positive: "Welcome back, please tell me how I can help!"}
  commissive: {negative: "I'm afraid I can't help much with missed calls.", positive: "Welcome back, I'll gladly try to answer other questions!"}
- user: "This model has a bigger hard drive, but the battery doesn't last as long."
  user_act: inform
  inform: {negative: "That sounds like a frustrating choice.", neutral: "That sounds like a trade-off.", positive: "Thank you for comparing them so clearly!"}
  question: {positive: "Thanks, which model do you like best?"}
  directive: {neutral: "Tell me which feature matters more to you."}
  commissive: {neutral: "I'll try to answer your questions about computers."}
- user: "Please have her ring me on my mobile before five."
  user_act: directive
  inform: {negative: "Sorry, I don't know who you mean.", neutral: "I understand that you want a call back."}
  question: {neutral: "Who are you trying to reach?"}
  directive: {negative: "Sorry, please try to contact that person directly.", positive: "Thanks, please tell me what I can help with meanwhile!"}
  commissive: {negative: "I'm afraid I can't help much with passing on messages."}
- user: "How many sick days do we get a year?"
  user_act: question
  question: {negative: "Oh dear, are you feeling unwell?", neutral: "Does your contract mention sick days?"}
  directive: {neutral: "Ask your employer about your leave.", positive: "Good question, please feel free to ask your employer!"}
  commissive: {negative: "I'm afraid I can't help much with sick leave.", neutral: "I'll try to answer general questions about work."}
- user: "I see. So you have no experience in retail at all."
  user_act: inform
  inform: {negative: "I'm sorry if that is disappointing.", neutral: "I understand why you bring that up."}
  question: {neutral: "How much retail experience are you looking for?", positive: "Which other skills would you be happy to see?"}
  directive: {neutral: "Tell me what this job requires."}
  commissive: {positive: "I'd be glad to learn more about shop work!"}
- user: "Wear a dark suit, arrive early, and look the interviewer in the eye."
  user_act: directive
  inform: {positive: "Thank you, that sounds like very helpful advice!", neutral: "That sounds like practical advice."}
  question: {negative: "Oh dear, is the interviewer very strict?", positive: "Thanks, which tip has helped you most?"}
  directive: {positive: "Great, please share more of your tips!"}
  commissive: {neutral: "I'll listen if you have more advice."}
- user: "What do you think of the open-plan layout?"
  user_act: question
  question: {negative: "Is the layout too noisy for you?", positive: "Thanks for asking, do you like the layout yourself?"}
  directive: {neutral: "Tell me how you find it yourself.", negative: "Sorry, please tell me which office you mean."}
  commissive: {neutral: "I'll listen if you want to describe your office.", positive: "I'd love to hear your opinion of it!"}
- user: "The photocopier on the third floor is out of toner again."
  user_act: inform
  inform: {negative: "I'm sorry, that sounds annoying.", neutral: "That sounds like a recurring problem.", positive: "Thank you for telling me about it!"}
  question: {neutral: "Who usually replaces the toner?"}
  directive: {negative: "Sorry, please ask whoever orders your office supplies."}
  commissive: {negative: "I'm afraid I can't help much with office supplies."}
- user: "I was hoping for something closer to fifty thousand, given my qualifications."
  user_act: inform
  inform: {negative: "I'm sorry it was less than you wanted.", neutral: "That sounds like a matter for negotiation.", positive: "I wish you good luck with your negotiation!"}
  question: {positive: "Which of your qualifications are you proudest of?"}
  directive: {neutral: "Tell me more about your background."}
  commissive: {negative: "I'm afraid I can't help much with salary talks."}
- user: "Could you cover for me at the front desk for half an hour?"
  user_act: directive
  question: {neutral: "Is there a colleague who could cover for you?", negative: "Oh dear, has something urgent come up?"}
  directive: {negative: "Sorry, please ask a colleague to take your place.", neutral: "Ask someone on your team to step in."}
  commissive: {negative: "I'm afraid I can't help much with reception duties.", positive: "I'll gladly help you think of someone to ask!"}
- user: "Let's go over last month's expenses before the auditors arrive."
  user_act: directive
  inform: {neutral: "That sounds like careful preparation.", negative: "Sorry, I don't know much about accounting."}
  question: {neutral: "When do the auditors arrive?", negative: "Is something wrong with the expenses?"}
  directive: {positive: "Great, please tell me where you want to begin!"}
  commissive: {positive: "I'll gladly try to help you prepare!"}
- user: "Which languages do you speak besides English?"
  user_act: question
  question: {neutral: "Which language do you need?", positive: "Thanks for asking, which languages do you enjoy speaking?"}
  directive: {positive: "Great, please tell me about your favourite one!", neutral: "Tell me which one you have in mind."}
  commissive: {negative: "I'm afraid I can't help much with translation.", neutral: "I'll try to answer as clearly as possible."}
- user: "Sure, go ahead. The stapler's in my top drawer."
  user_act: commissive
  inform: {positive: "Thank you, that is very generous of you!", neutral: "I see where you keep it."}
  question: {negative: "Sorry, which drawer did you say?", positive: "Thanks, is there anything I can help you with?"}
  directive: {negative: "Sorry, please tell me which drawer again."}
  commissive: {neutral: "I'll ask again if anything is unclear."}
- user: "Rumour has it that the two departments are going to merge."
  user_act: inform
  inform: {negative: "Sorry, I don't know anything about that.", neutral: "That sounds like a big change at work.", positive: "I hope it turns out well for everyone!"}
  question: {neutral: "How would that affect your job?"}
  directive: {neutral: "Tell me what you heard."}
  commissive: {positive: "I'd be glad to hear your thoughts on it!"}
- user: "Why wasn't I told about the change of venue?"
  user_act: question
  question: {negative: "Sorry, did the change cause you trouble?", positive: "Thanks for raising it, how can I help now?"}
  directive: {negative: "Sorry, please ask whoever organised it.", positive: "Thanks for raising it, please tell me how I can help!"}
  commissive: {negative: "I'm sorry for the confusion, and I'll try to help.", neutral: "I'll listen if you want to explain what happened."}
- user: "I work from home on Tuesdays, which saves me a long commute."
  user_act: inform
  inform: {negative: "I'm sorry your commute is so long.", positive: "That sounds like a lovely way to work!"}
  question: {positive: "Great, what do you enjoy about working from home?"}
  directive: {neutral: "Tell me more about your commute.", positive: "Enjoy your days working from home!"}
  commissive: {neutral: "I'll listen if you want to describe your routine."}
- user: "Rewrite this letter. It's full of spelling mistakes."
  user_act: directive
  inform: {negative: "I'm sorry, that sounds disappointing.", positive: "Thank you for checking it so carefully!"}
  question: {neutral: "Which words in the letter are misspelled?"}
  directive: {negative: "Sorry, please tell me which words look wrong."}
  commissive: {negative: "Sorry, I'll try to help, but I don't know that document.", neutral: "I'll try to answer your questions about writing."}
- user: "Is this a convenient time, or should I call back after lunch?"
  user_act: question
  question: {neutral: "What would you like to discuss?", positive: "Thanks for checking, how can I help?"}
  directive: {positive: "Thanks for checking, please go ahead!", neutral: "Go ahead and tell me your question."}
  commissive: {neutral: "I'll listen to your question now.", positive: "I'd be happy to talk now!"}
- user: "The training course lasts three weeks and ends with a written test."
  user_act: inform
  inform: {neutral: "That sounds like a thorough programme.", positive: "That sounds like a great way to learn!", negative: "I'm sorry if that sounds stressful to you."}
  question: {negative: "Are you afraid the test will be difficult?"}
  directive: {negative: "Sorry, please tell me which programme you mean."}
  commissive: {positive: "I'd be glad to hear more about that programme!"}
- user: "I've forgotten my login, and now the system has locked me out."
  user_act: inform
  inform: {negative: "I'm sorry you got locked out.", neutral: "That sounds like a job for technical support."}
  question: {neutral: "Which system are you trying to use?"}
  directive: {negative: "Sorry, please ask technical support about your login.", positive: "Cheer up, and feel free to ask me for help!"}
  commissive: {negative: "I'm afraid I can't help much with your login."}
- user: "Are you coming to the staff picnic on Saturday?"
  user_act: question
  question: {negative: "Sorry, which picnic do you mean?", positive: "Are you looking forward to the picnic?"}
  directive: {positive: "Have a lovely time if you go!", negative: "Sorry, please tell me which event you mean."}
  commissive: {positive: "I'd love to hear about it afterwards!", neutral: "I'll listen if you want to describe your plans."}
- user: "Try not to take it personally. The boss shouts at everybody."
  user_act: directive
  inform: {negative: "That sounds like an unpleasant place to work.", positive: "Thank you for those kind words!"}
  question: {negative: "Oh dear, does the boss shout at you too?", neutral: "How do you cope with your boss?"}
  directive: {neutral: "Tell me how you handle it."}
  commissive: {negative: "Sorry to hear that, I'll listen if it upsets you."}
- user: "Yes, speaking."
  user_act: inform
  inform: {positive: "It is nice to talk to you!", neutral: "I see, I am listening now.", negative: "I'm sorry if this is a bad time."}
  question: {negative: "Sorry, is this a bad time to talk?"}
  directive: {positive: "Great, please tell me how I can help!"}
  commissive: {neutral: "I'll listen whenever you are ready."}
- user: "Could I have a word with you about my performance review?"
  user_act: directive
  question: {negative: "Are you unhappy with your performance review?", neutral: "Which part of your review is on your mind?"}
  directive: {neutral: "Go ahead and tell me about your review.", negative: "Sorry, please ask your manager about your review."}
  commissive: {neutral: "I'll listen to your thoughts on your review.", positive: "I'd be glad to talk about your review!"}
- user: "I'll email you the minutes and copy in the rest of the committee."
  user_act: commissive
  inform: {neutral: "That sounds like a way to keep everyone informed.", positive: "Thank you for keeping everyone up to date!"}
  question: {neutral: "What did the committee decide?", positive: "Thanks, did the committee have a good meeting?"}
  directive: {negative: "Sorry, please tell me which committee you mean."}
  commissive: {negative: "I'm afraid I can't help much with email."}
- user: "Ask the technician to install the update on every terminal."
  user_act: directive
  inform: {negative: "Sorry, I don't know much about software.", neutral: "That sounds like a big job."}
  question: {positive: "Great, what will the update improve?"}
  directive: {neutral: "Tell me more about this software.", negative: "Sorry, please tell your support team directly."}
  commissive: {positive: "I'll gladly try to answer questions about software!"}
