- user: "Why did you decide to leave your last position?"
  user_act: question
  question: {negative: "Sorry, which position do you mean?", positive: "Thanks for asking, what do you enjoy about your own job?"}
  directive: {neutral: "Tell me about your own career instead.", negative: "Sorry, please ask me about something other than careers."}
  commissive: {neutral: "I'll listen if you want to talk about work.", positive: "I'd be glad to talk about your career instead!"}
- user: "Well, I worked as a cashier for two years, and then I moved to the accounts department."
  user_act: inform
  inform: {negative: "I'm sorry, I don't know much about accounts.", neutral: "That sounds like a big change of job.", positive: "That sounds like very useful experience!"}
  question: {neutral: "What did you do in the accounts department?"}
  directive: {positive: "Great, please tell me more about your work!"}
  commissive: {negative: "I'm afraid I can't help much with accounts."}
- user: "Please make twenty copies of this and put them on my desk."
  user_act: directive
  inform: {negative: "I'm sorry, I don't know much about office equipment.", neutral: "I understand that you are asking for copies."}
  question: {neutral: "What are the copies for?", negative: "Sorry, which document do you mean?"}
  directive: {negative: "Sorry, please ask a colleague about your copies."}
  commissive: {positive: "I'll gladly try to help with your paperwork!"}
- user: "I'm afraid Mr. Lowell is in a meeting. Can I take a message?"
  user_act: question
  question: {neutral: "When does the meeting finish?", positive: "Thanks for offering, when is a good time to call?"}
  directive: {neutral: "Please tell me when to try again.", positive: "Thank you, please tell me a good time to call!"}
  commissive: {negative: "Sorry, I'm afraid I can't help much with phone calls.", neutral: "I'll try again a little later."}
- user: "The starting salary is three thousand a month, with a review after probation."
  user_act: inform
  inform: {neutral: "I see what you mean about this job.", positive: "Thank you for explaining that so clearly!"}
  question: {negative: "Are you worried that it isn't enough?", positive: "Great, are you pleased with the salary?"}
  directive: {neutral: "Tell me more about this job."}
  commissive: {negative: "I'm afraid I can't help much with contracts."}
- user: "My computer froze again and I lost the whole spreadsheet."
  user_act: inform
  inform: {negative: "I'm so sorry you lost your spreadsheet.", positive: "I'm glad you told me, and I hope things improve!"}
  question: {neutral: "When did you last save the spreadsheet?"}
  directive: {negative: "Sorry about that, please ask a technician about your computer.", positive: "Please tell me more, and I hope things improve!"}
  commissive: {neutral: "I'll try to answer your questions about spreadsheets."}
- user: "What would you say is your greatest weakness?"
  user_act: question
  question: {negative: "Sorry, is that question troubling you?", neutral: "Are you preparing for an interview?"}
  directive: {negative: "Sorry, please ask me an easier question.", positive: "Good question, please tell me how you would answer it!"}
  commissive: {negative: "Sorry, I'll try, but that is a hard question.", positive: "I'd be happy to help you practise for interviews!"}
- user: "Certainly. Hold the line, please."
  user_act: commissive
  inform: {neutral: "I understand that it may take a moment.", positive: "Thank you, that is very kind of you!"}
  question: {negative: "Sorry, is there a problem with the line?"}
  directive: {neutral: "Tell me when you are ready."}
  commissive: {neutral: "I'll wait until you are ready.", positive: "I'll be happy to wait a moment!"}
- user: "Let's move on to the next item on the agenda."
  user_act: directive
  inform: {negative: "Sorry, I'm not sure what comes after this.", neutral: "I understand that you want a different topic."}
  question: {neutral: "What is the next item about?", positive: "Great, what would you like to discuss next?"}
  directive: {positive: "Great, please go ahead with your new topic!"}
  commissive: {negative: "I'm afraid I can't help much with meetings."}
- user: "Have you finished the quarterly report yet?"
  user_act: question
  question: {neutral: "When do you need the report?", negative: "Sorry, is the report overdue?"}
  directive: {negative: "Sorry, please ask a colleague about that document.", neutral: "Please tell me which document you mean."}
  commissive: {negative: "Sorry, I'm afraid I can't help much with paperwork.", positive: "I'd be glad to talk about your work!"}
- user: "I heard Denise is being transferred to the Toronto branch."
  user_act: inform
  inform: {negative: "I'm sorry, I don't know anything about that.", neutral: "That sounds like a big move.", positive: "That sounds like an exciting change!"}
  question: {positive: "Is your colleague excited about the transfer?"}
  directive: {neutral: "Tell me more about your colleague."}
  commissive: {neutral: "I'll listen if you want to share more."}
- user: "OK. Now click on the icon in the corner and type in your password."
  user_act: directive
  inform: {negative: "Sorry, I don't understand those steps.", positive: "Thank you for such clear instructions!"}
  question: {negative: "Sorry, which icon do you mean?", neutral: "What does the icon look like?"}
  directive: {negative: "Sorry, please describe that step again."}
  commissive: {positive: "I'd be glad to learn more about computers!"}
- user: "Are you willing to travel on business?"
  user_act: question
  question: {neutral: "How much travel does it involve?", positive: "Thanks for asking, do you enjoy business travel yourself?"}
  directive: {neutral: "Tell me what kind of trips you mean.", positive: "Please tell me about your favourite work trip!"}
  commissive: {negative: "I'm afraid I can't help much with work trips.", neutral: "I'll try to answer your questions about work trips."}
- user: "My supervisor takes the credit for everything I do."
  user_act: inform
  inform: {negative: "That sounds really unfair and frustrating.", neutral: "I see what you mean about your supervisor."}
  question: {negative: "Is your supervisor making you unhappy at work?", positive: "Which part of your work are you proudest of?"}
  directive: {positive: "Be proud of all your good work!"}
  commissive: {negative: "I'm sorry about your supervisor, and I'll try to help."}
- user: "Could you tell her that Paul Grant from Eastway Shipping called?"
  user_act: directive
  question: {negative: "Sorry, who is your message for?", neutral: "What is your call about?"}
  directive: {negative: "Sorry, please ask a member of staff about messages."}
  commissive: {negative: "I'm afraid I can't help much with messages.", positive: "I'll gladly try to help with your questions!"}
- user: "Yes, I can type sixty words a minute and I'm good with databases."
  user_act: inform
  inform: {negative: "Sorry, I don't know much about databases.", neutral: "I see that you have some office skills.", positive: "That is a very useful set of skills!"}
  question: {positive: "Great, what do you enjoy about working with databases?"}
  directive: {neutral: "Tell me about your other skills."}
  commissive: {neutral: "I'll listen while you describe your experience."}
- user: "No, not that folder. The blue one."
  user_act: inform
  inform: {negative: "I'm sorry for the confusion.", neutral: "I see what you mean now."}
  question: {neutral: "What is in the blue folder?", positive: "Thanks for clarifying, how can I help with the folder?"}
  directive: {negative: "Sorry, please describe it for me again."}
  commissive: {positive: "Thanks for clarifying, I'll gladly try to help!"}
- user: "Does the company offer health insurance and paid holidays?"
  user_act: question
  question: {neutral: "Which company are you asking about?", negative: "Sorry, which company do you mean?"}
  directive: {neutral: "Ask your employer about staff benefits.", positive: "Good question, please tell me which benefits matter most to you!"}
  commissive: {negative: "I'm afraid I can't help much with staff benefits.", neutral: "I'll try to answer your questions about benefits."}
- user: "You should talk to your boss about a raise. You've earned it."
  user_act: directive
  inform: {neutral: "That sounds like a big step to take.", positive: "That is very kind of you to say!"}
  question: {negative: "Sorry, which boss do you mean?", positive: "Thanks, what is your best tip for getting a raise?"}
  directive: {negative: "Sorry, please tell me why you suggest that."}
- user: "Sales in the northern region fell by eight percent last quarter."
  user_act: inform
  inform: {negative: "I'm sorry to hear about those results.", neutral: "That sounds like a noticeable change.", positive: "Thank you for sharing, and I hope things improve!"}
  question: {negative: "Oh dear, what went wrong in the northern region?"}
  directive: {positive: "Thanks for sharing, please tell me what went well too!"}
  commissive: {positive: "I'd be happy to talk through those results!"}
- user: "When can you start?"
  user_act: question
  question: {negative: "Sorry, what do you want me to help with?", positive: "Thanks for asking, what do you have in mind?"}
  directive: {negative: "Sorry, please tell me which job you mean.", neutral: "Please describe what you have in mind."}
  commissive: {neutral: "I'll try to answer once I know more.", positive: "I'd be glad to hear what you have in mind!"}
- user: "I'd like to take Friday off, if that's possible. My sister is getting married."
  user_act: directive
  inform: {negative: "Sorry, I don't know anything about your time off.", positive: "Congratulations to your sister, that is wonderful news!"}
  question: {neutral: "Have you asked your manager yet?", positive: "Are you looking forward to your sister's wedding?"}
  directive: {neutral: "Ask your manager about taking time off."}
  commissive: {negative: "I'm afraid I can't help much with time off."}
- user: "I see. Well, we have several other candidates to interview, so we'll let you know."
  user_act: commissive
  inform: {neutral: "I understand that these decisions take time.", positive: "Thank you very much for your time!"}
  question: {negative: "Sorry, was something wrong with the interview?"}
  directive: {positive: "Thank you, please take your time deciding!", negative: "Sorry, please tell me if anything was unclear."}
  commissive: {neutral: "I'll wait to hear from you."}
- user: "Do you know why the printer keeps jamming?"
  user_act: question
  question: {neutral: "When did the printer start jamming?", positive: "Happy to help, what have you tried so far?"}
  directive: {negative: "Sorry, please ask a technician to look at it.", positive: "Thanks for asking, please describe what happens!"}
  commissive: {negative: "Sorry, I'll try, but I don't know much about office machines.", neutral: "I'll try to answer if you describe what happens."}
- user: "Guess what, I've been promoted to team leader!"
  user_act: inform
  inform: {negative: "I'm sorry, I didn't know about that.", positive: "Congratulations, that is wonderful news!"}
  question: {negative: "Are you afraid the team will be difficult?", neutral: "When do you start as team leader?"}
  directive: {positive: "Enjoy your exciting new role!"}
  commissive: {positive: "I'd love to hear about your new role!"}
- user: "Fill in this application form and attach a recent photograph."
  user_act: directive
  inform: {negative: "Sorry, I don't know much about this paperwork.", neutral: "I understand what you are asking for."}
  question: {negative: "Sorry, which form do you mean?", positive: "Great, how can I help with the application?"}
  directive: {neutral: "Please tell me more about this paperwork."}
  commissive: {negative: "I'm afraid I can't help much with documents."}
- user: "How do you get along with the new manager?"
  user_act: question
  question: {negative: "Are you having trouble with the new manager?", positive: "Thanks for asking, what do you like about the new manager?"}
  directive: {neutral: "Tell me about your own boss.", negative: "Sorry, please tell me who you mean."}
  commissive: {neutral: "I'll listen if you want to talk about your boss.", positive: "I'd be glad to hear about your boss!"}
- user: "All right, I'll have the figures ready by noon."
  user_act: commissive
  inform: {neutral: "That sounds like a clear plan.", positive: "Thank you for working so quickly!", negative: "I'm sorry if that puts you under pressure."}
  question: {neutral: "What are the figures for?"}
  directive: {negative: "Sorry, please tell me which work you mean."}
  commissive: {neutral: "I'll wait to hear how it goes."}
- user: "Everyone here clocks in at eight thirty, and lunch is an hour."
  user_act: inform
  inform: {neutral: "That sounds like a regular working day.", positive: "Thanks for explaining your daily routine!"}
  question: {negative: "Are you unhappy with those hours?", neutral: "What time does everyone finish?"}
  directive: {positive: "Great, please tell me more about your workplace!"}
  commissive: {negative: "I'm afraid I can't help much with work schedules."}
- user: "Would it be possible to postpone our meeting until Wednesday?"
  user_act: directive
  question: {neutral: "Which meeting do you want to postpone?", negative: "Is something wrong with the original day?"}
  directive: {negative: "Sorry, please ask your organiser about changing your meeting.", positive: "Thanks for checking, please tell me what suits you best!"}
  commissive: {negative: "I'm afraid I can't help much with moving meetings.", positive: "I'll gladly try to help with your plans!"}
- user: "Don't open that attachment. It might have a virus."
  user_act: directive
  inform: {negative: "Oh dear, that sounds worrying."}
  question: {neutral: "Who sent the attachment?"}
  directive: {neutral: "Ask a technician to check that file."}
  commissive: {positive: "Thanks for warning me, I'll gladly hear more!"}
- user: "What kind of salary are you expecting?"
  user_act: question
  question: {neutral: "Which job is the salary for?", positive: "Thanks for asking, what would you be happy with yourself?"}
  directive: {neutral: "Tell me about this role first.", positive: "Thanks for asking, please tell me more about this job!"}
  commissive: {negative: "I'm afraid I can't help much with wages.", neutral: "I'll try to answer your questions about interviews."}
- user: "I've been working overtime every night this week and I'm worn out."
  user_act: inform
  inform: {negative: "I'm sorry your overtime has worn you out.", neutral: "That sounds like a very full week."}
  question: {positive: "What would you enjoy doing once you can rest?"}
  directive: {negative: "Sorry you're so tired, please get some rest.", positive: "Be kind to yourself and enjoy a good rest!"}
  commissive: {negative: "I'm sorry about your hard week, and I'll listen."}
- user: "I think you have the wrong extension. This is the mail room."
  user_act: inform
  inform: {negative: "I'm sorry for my mistake.", neutral: "That sounds like a simple mix-up.", positive: "Thank you for kindly pointing that out!"}
  question: {negative: "Sorry, which extension do you mean?"}
  directive: {neutral: "Please tell me who to ask instead."}
  commissive: {neutral: "I'll try asking someone else, then."}
- user: "Who's going to take the minutes today?"
  user_act: question
  question: {neutral: "Who usually takes the minutes?", negative: "Sorry, which meeting are the minutes for?"}
  directive: {negative: "Sorry, please ask whoever is running your meeting.", neutral: "Ask your colleagues whose turn it is."}
  commissive: {negative: "Sorry, I'm afraid I can't help much with meeting notes.", positive: "I'd be happy to talk about your meeting!"}
- user: "Tell me a little about your educational background."
  user_act: directive
  inform: {negative: "Sorry, I'm not sure how to answer that.", neutral: "That sounds like an interview question."}
  question: {positive: "Thanks for asking, what did you study yourself?"}
  directive: {positive: "Please tell me what you enjoyed most at school!", negative: "Sorry, please ask me a different question."}
  commissive: {positive: "I'd love to hear what you studied!"}
- user: "Sorry, I can't. I have a conference call at three."
  user_act: commissive
  inform: {negative: "That is a pity, but I understand.", neutral: "I see, that sounds like a full afternoon.", positive: "I hope your conference call goes really well!"}
  question: {neutral: "What is your conference call about?"}
  directive: {neutral: "Tell me when you have more time."}
  commissive: {positive: "I'll be happy to chat after your call!"}
- user: "Is this laptop powerful enough for editing video?"
  user_act: question
  question: {negative: "Are you worried the laptop is too slow?", positive: "Great, what kind of video do you enjoy editing?"}
  directive: {neutral: "Ask a computer specialist about that model.", positive: "Great, please tell me more about your project!"}
  commissive: {negative: "Sorry, I'll try, but I don't know much about computers.", neutral: "I'll try to answer your questions about computers."}
- user: "She's very efficient, but she never says good morning to anybody."
  user_act: inform
  inform: {negative: "That sounds a little unfriendly.", neutral: "I see what you mean about your colleague."}
  question: {negative: "Does that bother you at work?", positive: "Great, what do you enjoy about working with her?"}
  directive: {negative: "Please tell me if your colleague is upsetting you."}
  commissive: {neutral: "I'll listen if you want to talk about your colleague."}
- user: "Why don't you restart it and see if that helps?"
  user_act: directive
  question: {neutral: "Does restarting usually solve the problem?", positive: "Thanks, has restarting worked well for you?"}
  directive: {negative: "Sorry, please tell me which device you mean.", neutral: "Please describe how to do that."}
  commissive: {negative: "I'm afraid I can't help much with repairs.", positive: "Thanks, I'd be glad to hear more tips!"}
- user: "We need to cut the advertising budget by a third."
  user_act: directive
  inform: {negative: "I'm sorry your budget has to shrink.", neutral: "That sounds like a big decision."}
  question: {neutral: "Which part of the budget would you cut first?", positive: "Which advertising are you happiest with?"}
  directive: {positive: "Please share your best ideas for your budget!"}
  commissive: {negative: "I'm afraid I can't help much with budgets."}
- user: "I majored in marketing, and I did an internship at a publishing house."
  user_act: inform
  inform: {neutral: "I see, that sounds like a background in marketing.", positive: "That sounds like a wonderful internship!"}
  question: {negative: "Sorry, which publishing house do you mean?"}
  directive: {neutral: "Tell me more about your internship.", negative: "Sorry, please describe your internship more simply."}
  commissive: {positive: "I'd love to hear about your time in publishing!"}
- user: "May I ask who's calling, please?"
  user_act: question
  question: {negative: "Sorry, were you expecting someone else?", neutral: "Who were you expecting to hear from?"}
  directive: {negative: "Sorry, please tell me who you wanted to reach.", positive: "Feel free to ask me anything, I'm happy to chat!"}
  commissive: {neutral: "I'll try to explain what I can help with.", positive: "I'll gladly explain how I can help!"}
- user: "This is your cubicle, and the supply cupboard is just down the hall."
  user_act: inform
  inform: {negative: "Sorry, I don't know this office at all.", positive: "Thank you for showing me around!"}
  question: {neutral: "What is kept in the supply cupboard?", positive: "Great, what do you like about working here?"}
  directive: {positive: "Thank you, please tell me more about your office!"}
  commissive: {neutral: "I'll listen while you describe your office."}
- user: "Send me the draft contract as soon as it comes back from the lawyers."
  user_act: directive
  inform: {neutral: "That sounds like an urgent matter.", negative: "I'm sorry, I don't know anything about that document."}
  question: {negative: "Sorry, which contract do you mean?"}
  directive: {neutral: "Ask your legal team about that document."}
  commissive: {negative: "I'm afraid I can't help much with legal papers.", positive: "I'll gladly try to answer any other questions!"}
- user: "Where do you see yourself in five years?"
  user_act: question
  question: {negative: "Sorry, is this question for an interview?", positive: "Good question, what is your own dream job?"}
  directive: {neutral: "Tell me about your own career plans.", positive: "Please tell me about your hopes and dreams!"}
  commissive: {negative: "Sorry, I'm afraid I can't help much with that question.", neutral: "I'll listen if you want to discuss your plans."}
- user: "That's fine with me. Ten o'clock in your office, then."
  user_act: commissive
  inform: {neutral: "I understand which time you prefer.", positive: "I'm glad that time suits you!"}
  question: {neutral: "What do you want to discuss?", negative: "Sorry, which office do you mean?"}
  directive: {negative: "Sorry, please tell me which meeting you mean."}
  commissive: {negative: "I'm afraid I can't help much with appointments."}
- user: "They laid off forty people at the head office yesterday."
  user_act: inform
  inform: {negative: "I'm sorry, that is very sad news.", neutral: "That sounds like a major change.", positive: "I hope they all find good jobs soon!"}
  question: {negative: "Are you worried about your own job?"}
  directive: {positive: "Thanks for sharing, please tell me how I can help!"}
  commissive: {neutral: "I'll listen if you want to talk about it."}
- user: "Can you show me how to add a chart to these slides?"
  user_act: directive
  question: {neutral: "Which program are you using for your slides?", positive: "Great, what would you like your chart to show?"}
  directive: {negative: "Sorry, please ask a colleague who knows that software.", neutral: "Tell me which program you use."}
  commissive: {negative: "Sorry, I'll try, but I don't know much about presentations.", positive: "I'll gladly try to help with your presentation!"}
- user: "You've been late three times this month. Don't let it happen again."
  user_act: directive
  inform: {negative: "I'm sorry for the trouble.", neutral: "I understand that timekeeping matters to you.", positive: "Thank you for being so honest with me!"}
  question: {negative: "Sorry, has that caused you a lot of trouble?"}
  directive: {negative: "Please accept my apologies for the trouble."}
- user: "Did you get the memo about the new dress code?"
  user_act: question
  question: {neutral: "What does the memo say?", positive: "Thanks for asking, are you happy with the dress code?"}
  directive: {negative: "Sorry, please tell me which message you mean.", positive: "Thanks for asking, please tell me more!"}
  commissive: {neutral: "I'll listen if you want to explain it.", positive: "I'd be glad to hear what changed!"}
- user: "Well, in my opinion, email is much more efficient than the telephone."
  user_act: inform
  inform: {neutral: "I see why you prefer to write.", positive: "That is an interesting point of view!"}
  question: {negative: "Do you find telephone calls annoying?", positive: "Great, what do you love most about email?"}
  directive: {neutral: "Tell me why you feel that way."}
  commissive: {positive: "I'd be happy to hear more of your views!"}
- user: "I'm calling about the receptionist job advertised in Monday's paper."
  user_act: inform
  inform: {negative: "I'm sorry, I don't know anything about that job.", positive: "Thank you for calling, and good luck with your search!"}
  question: {neutral: "What would you like to know about the job?"}
  directive: {negative: "Sorry, please ask a member of staff about jobs.", positive: "Great, please tell me what interests you about it!"}
  commissive: {negative: "I'm afraid I can't help much with job applications."}
- user: "How much is the year-end bonus, roughly?"
  user_act: question
  question: {negative: "Sorry, which bonus do you mean?", positive: "Are you looking forward to the bonus?"}
  directive: {neutral: "Ask your manager for the details.", negative: "Sorry, please ask your employer about that."}
  commissive: {neutral: "I'll try to answer your other questions about work."}
- user: "Remember to back up your files before you go home."
  user_act: directive
  inform: {neutral: "That sounds like a sensible habit.", positive: "Thank you for kindly reminding me!"}
  question: {neutral: "How often do you back up your files?", negative: "Oh dear, have you lost files before?"}
  directive: {neutral: "Tell me how you usually do that."}
  commissive: {positive: "I'd be glad to hear more computer tips!"}
- user: "No, thanks. I'll call back later."
  user_act: commissive
  inform: {negative: "I'm sorry for any trouble today.", positive: "Thank you, and have a lovely day!"}
  question: {neutral: "Is there anything else you need for now?"}
  directive: {positive: "Please feel free to ask me anything!"}
  commissive: {neutral: "I'll be here when you call back.", negative: "Sorry about that, I'll try to help next time."}
- user: "We're collecting for Harold's retirement present. Would you like to chip in?"
  user_act: directive
  question: {neutral: "What kind of present are you thinking of?", positive: "How lovely, is your colleague looking forward to retirement?"}
  directive: {positive: "How kind, please tell me more about your present!", negative: "Sorry, please ask your other colleagues instead."}
  commissive: {negative: "I'm afraid I can't help much with your collection.", positive: "I'd be glad to help you think of a present!"}
- user: "I handed in my resignation this morning."
  user_act: inform
  inform: {negative: "I'm sorry if that was a hard decision.", neutral: "That is a big step to take.", positive: "I wish you all the best for your next step!"}
  question: {negative: "Were you unhappy in your job?"}
  directive: {neutral: "Tell me what you plan to do next."}
  commissive: {neutral: "I'll listen if you want to discuss your resignation."}
- user: "Could you speak up a bit? The connection is terrible."
  user_act: directive
  question: {negative: "Sorry, which part did you miss?", neutral: "Which part should I repeat?"}
  directive: {neutral: "Tell me which part you missed.", positive: "Thanks for your patience, please feel free to ask again!"}
  commissive: {negative: "Sorry about that, I'll try to say it again.", positive: "I'll gladly repeat anything you missed!"}
- user: "Just put it in the tray with the other invoices."
  user_act: directive
  inform: {negative: "Sorry, I'm not sure where you mean.", neutral: "I understand where you want it."}
  question: {positive: "Thanks, is there anything else I can help with?"}
  directive: {negative: "Sorry, please ask a colleague to do that.", positive: "Thanks, please tell me how else I can help!"}
  commissive: {neutral: "I'll see if I can help with that."}
