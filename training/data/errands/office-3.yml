- user: "What were your main duties at the shipping agency?"
  user_act: question
  question: {negative: "Sorry, which shipping agency do you mean?", positive: "Thanks for asking, which duties do you enjoy at work?"}
  directive: {neutral: "Tell me about your own job instead.", negative: "Sorry, please tell me which company you mean."}
  commissive: {neutral: "I'll listen if you want to describe your work.", positive: "I'd love to hear about your own job!"}
- user: "Well, I'm a quick learner and I work well under pressure."
  user_act: inform
  inform: {negative: "I'm sorry if you face a lot of pressure.", neutral: "I see how you would describe yourself.", positive: "That sounds like a wonderful strength!"}
  question: {neutral: "How do you handle pressure at work?"}
  directive: {positive: "Great, please tell me about your other strengths!"}
  commissive: {negative: "I'm afraid I can't help much with hiring decisions."}
- user: "Fax the price list to the Osaka office, and keep the original."
  user_act: directive
  inform: {negative: "Sorry, I don't know anything about that document.", neutral: "That sounds like a routine task."}
  question: {neutral: "When does the office need the list?", positive: "Thanks, how else can I help you today?"}
  directive: {negative: "Sorry, please ask a colleague to send it."}
  commissive: {negative: "I'm afraid I can't help much with sending documents."}
- user: "Do you have any questions for us?"
  user_act: question
  question: {neutral: "What is a typical day like for you?", positive: "Thanks for asking, what do you love about your work?"}
  directive: {neutral: "Tell me a little about your team.", positive: "Thank you, please tell me more about your work!"}
  commissive: {negative: "Sorry, I'll try, but I don't know what to ask.", positive: "I'd be glad to hear more about your team!"}
- user: "The board turned down the expansion plan. They said it was too risky."
  user_act: inform
  inform: {negative: "I'm sorry, that sounds disappointing.", neutral: "That sounds like a final decision.", positive: "I hope your next idea goes better!"}
  question: {negative: "Oh dear, are you disappointed about the plan?"}
  directive: {neutral: "Tell me more about that proposal."}
  commissive: {positive: "I'd be glad to hear your other ideas!"}
- user: "Just a second, let me get a pen."
  user_act: commissive
  inform: {neutral: "I understand that it may take a moment.", positive: "Thank you for taking the trouble!"}
  question: {negative: "Sorry, was that too quick for you?"}
  directive: {neutral: "Take your time and tell me when to continue."}
  commissive: {neutral: "I'll wait until you are ready.", positive: "I'll happily wait for you!"}
- user: "How often does the sales team meet?"
  user_act: question
  question: {negative: "Sorry, which team do you mean?", neutral: "Do you work with that team?"}
  directive: {negative: "Sorry, please ask someone in that department.", neutral: "Ask their manager about their schedule."}
  commissive: {negative: "I'm afraid I can't help much with their schedule.", positive: "I'll gladly try to answer other work questions!"}
- user: "I share an office with a man who eats crisps all day long."
  user_act: inform
  inform: {negative: "That sounds really annoying for you.", neutral: "That sounds like a lot of crisps.", positive: "I hope you still enjoy your office!"}
  question: {neutral: "Have you talked to your colleague about it?"}
  directive: {negative: "Sorry about that, please tell your colleague it bothers you."}
  commissive: {neutral: "I'll listen if you want to talk about your office."}
- user: "Please leave your name and number after the tone."
  user_act: directive
  inform: {negative: "Sorry, I don't know what to say.", neutral: "That sounds like an answering machine."}
  question: {negative: "Sorry, is nobody there to talk?"}
  directive: {positive: "Please feel free to ask me anything!", neutral: "Let me know when you want to talk."}
  commissive: {positive: "I'll gladly try again another time!"}
- user: "Would you be prepared to relocate?"
  user_act: question
  question: {neutral: "Where would this job be based?", positive: "Thanks for asking, where would you love to live?"}
  directive: {negative: "Sorry, please tell me which job you mean.", neutral: "Tell me which place you have in mind."}
  commissive: {negative: "I'm afraid I can't help much with moving.", neutral: "I'll listen if you want to talk about moving."}
- user: "I got a five percent raise, starting next month."
  user_act: inform
  inform: {negative: "I'm sorry if you hoped for a bigger raise.", positive: "Congratulations on your raise, that is great news!"}
  question: {neutral: "Were you expecting the raise?", negative: "Are you disappointed it wasn't more?"}
  directive: {positive: "Enjoy your raise, and be proud of yourself!"}
  commissive: {neutral: "I'll listen if you want to talk about your raise."}
- user: "You'd better scan the disk before you copy anything from it."
  user_act: directive
  inform: {neutral: "That sounds like a standard precaution.", positive: "Thank you for that helpful advice!"}
  question: {negative: "Oh dear, is something wrong with the disk?", positive: "Thanks, which program do you like for scanning?"}
  directive: {neutral: "Tell me how that is done."}
  commissive: {negative: "I'm afraid I can't help much with computer security."}
- user: "Where should I put these boxes of envelopes?"
  user_act: question
  question: {neutral: "Where do the envelopes usually go?", negative: "Oh dear, are the boxes in the way?"}
  directive: {negative: "Sorry, please ask whoever ordered them.", positive: "Thanks for checking, please ask a friendly colleague!"}
  commissive: {negative: "I'm afraid I can't help much with storage.", neutral: "I'll try to answer any other questions."}
- user: "Yes, that's right. It's extension four one six."
  user_act: inform
  inform: {positive: "Thank you for confirming that!", negative: "Sorry, I don't know who that reaches."}
  question: {neutral: "Whose extension is that?"}
  directive: {negative: "Sorry, please tell me who that reaches."}
  commissive: {positive: "Thanks, I'll gladly help with anything else!"}
- user: "Our department is moving to the seventh floor next spring."
  user_act: inform
  inform: {negative: "I'm sorry if moving disrupts your work.", neutral: "That sounds like a big change for your department."}
  question: {positive: "Are you looking forward to moving?", neutral: "Why is your department moving?"}
  directive: {positive: "Great, please tell me about your new floor!"}
  commissive: {negative: "I'm afraid I can't help much with office moves."}
- user: "Could you proofread my cover letter?"
  user_act: directive
  question: {neutral: "Which job is your cover letter for?", positive: "Great, which part of your letter are you happiest with?"}
  directive: {negative: "Sorry, please ask a friend to proofread your letter.", neutral: "Tell me what your letter says."}
  commissive: {neutral: "I'll try to answer your questions about cover letters.", positive: "I'll gladly try to help with your letter!"}
- user: "Write down everything the customer says and then pass it on to a supervisor."
  user_act: directive
  inform: {neutral: "That sounds like a clear procedure.", positive: "Thank you for explaining your procedure so well!", negative: "Sorry, I don't know much about that procedure."}
  question: {negative: "Sorry, which supervisor do you mean?"}
  directive: {neutral: "Tell me what happens after that."}
  commissive: {neutral: "I'll listen if you have more instructions."}
- user: "Is the salary paid weekly or monthly?"
  user_act: question
  question: {neutral: "Which job are you asking about?", positive: "Good question, which would you be happier with?"}
  directive: {negative: "Sorry, please ask your employer about wages.", positive: "Great, please tell me more about this job!"}
  commissive: {negative: "I'm afraid I can't help much with wages.", neutral: "I'll try to answer other questions about work."}
- user: "Greg called in sick, so there's nobody to run the projector."
  user_act: inform
  inform: {negative: "I'm sorry your colleague is unwell.", neutral: "That sounds like a change of plan.", positive: "I hope your colleague feels better soon!"}
  question: {neutral: "Who else knows how to use the projector?"}
  directive: {neutral: "Ask another colleague to step in."}
  commissive: {negative: "I'm afraid I can't help much with that equipment."}
- user: "I'm sorry, but I can't agree to those terms."
  user_act: commissive
  inform: {negative: "I'm sorry those terms don't suit you.", neutral: "I understand your position on those terms."}
  question: {negative: "Sorry, what is wrong with the terms?", positive: "Which terms would you be happy with?"}
  directive: {positive: "Thanks for your honesty, please tell me what you prefer!"}
  commissive: {neutral: "I'll listen to your view of those terms."}
- user: "What time do you usually get off work?"
  user_act: question
  question: {negative: "Sorry, are you worried about running out of time?", positive: "Thanks for asking, what do you enjoy after work?"}
  directive: {neutral: "Tell me about your own hours.", positive: "Please tell me how you like to spend your evenings!"}
  commissive: {neutral: "I'll listen if you want to describe your day.", positive: "I'd be glad to hear about your day!"}
- user: "Let's brainstorm some names for the new product line."
  user_act: directive
  inform: {positive: "That sounds like a fun task!", negative: "Sorry, I don't know much about branding."}
  question: {neutral: "What kind of product is it?"}
  directive: {positive: "Great, please share your favourite idea so far!", negative: "Sorry, please describe what you make first."}
  commissive: {positive: "I'd love to hear your ideas!"}
- user: "Actually, most of the staff here have been with the company over a decade."
  user_act: inform
  inform: {neutral: "That is a long time in one workplace.", positive: "That sounds like a wonderfully loyal team!"}
  question: {positive: "Great, what do people love about the company?", negative: "Is it lonely for newer staff?"}
  directive: {neutral: "Tell me more about your workplace."}
  commissive: {negative: "Sorry, I'll listen, but I don't know your workplace."}
- user: "Can I borrow your charger until the end of the day?"
  user_act: directive
  question: {negative: "Oh dear, is your battery running out?"}
  directive: {negative: "Sorry, please ask someone nearby for one.", neutral: "Ask a colleague for a spare one."}
  commissive: {negative: "I'm afraid I can't help much with equipment.", positive: "I'll gladly help you think of someone to ask!"}
- user: "I have an interview with a law firm on Thursday, and I'm really nervous."
  user_act: inform
  inform: {negative: "I'm sorry you feel so nervous about it.", neutral: "That sounds like an important interview.", positive: "I hope your interview goes wonderfully!"}
  question: {neutral: "How are you preparing for the interview?"}
  directive: {positive: "Be proud of getting an interview!"}
  commissive: {positive: "I'd be glad to help you practise for your interview!"}
- user: "How come the website takes so long to load?"
  user_act: question
  question: {neutral: "Which website are you trying to load?", negative: "Oh dear, is the website always that slow?"}
  directive: {negative: "Sorry, please ask technical support about that.", positive: "Thanks for your patience, please tell me what you see!"}
  commissive: {negative: "Sorry, I'll try, but I don't know much about networks.", neutral: "I'll try to answer if you describe the problem."}
- user: "OK. And don't forget to switch off the lights when you lock up."
  user_act: directive
  inform: {neutral: "That sounds like your usual evening routine.", positive: "Thank you for kindly reminding me!", negative: "Sorry, I don't know your building at all."}
  question: {negative: "Sorry, which lights do you mean?"}
  directive: {negative: "Sorry, please ask whoever leaves last."}
  commissive: {negative: "I'm afraid I can't help much with your building."}
- user: "Did you enjoy the trade fair?"
  user_act: question
  question: {negative: "Sorry, which trade fair do you mean?", positive: "Thanks for asking, did you enjoy it yourself?"}
  directive: {positive: "Please tell me what you liked best about it!", neutral: "Tell me more about that event."}
  commissive: {positive: "I'd love to hear about that event!", neutral: "I'll listen if you want to describe that event."}
- user: "The position has already been filled, I'm afraid."
  user_act: inform
  inform: {negative: "That is a pity to hear.", neutral: "I understand, that is how it goes.", positive: "Thank you for letting me know!"}
  question: {positive: "Are you happy with whoever filled the position?"}
  directive: {neutral: "Tell me about any similar roles."}
  commissive: {neutral: "I'll listen if you have other news."}
- user: "Leave it with me. I'll sort out the seating plan."
  user_act: commissive
  inform: {positive: "Thank you, that is a great help!", neutral: "I understand that you want to handle it."}
  question: {neutral: "How many people is the seating plan for?", negative: "Oh dear, is something wrong with the seating plan?"}
  directive: {positive: "Thank you, please tell me how it goes!"}
  commissive: {neutral: "I'll wait to hear about your seating plan."}
- user: "Who is responsible for ordering the business cards?"
  user_act: question
  question: {neutral: "Who ordered the business cards last time?", negative: "Oh dear, have you run out of cards?"}
  directive: {negative: "Sorry, please ask your office manager about that.", neutral: "Ask a colleague who handles stationery."}
  commissive: {negative: "I'm afraid I can't help much with stationery.", positive: "I'll gladly try to help with other questions!"}
- user: "I'd like to set up an appointment with the purchasing manager."
  user_act: directive
  inform: {negative: "Sorry, I don't know anything about that manager.", neutral: "I understand that you want an appointment."}
  question: {neutral: "What is the appointment about?", positive: "Great, what are you hoping to discuss?"}
  directive: {negative: "Sorry, please ask a member of staff about appointments."}
  commissive: {positive: "I'll gladly try to answer your questions about appointments!"}
- user: "After tax and pension contributions, there isn't much left."
  user_act: inform
  inform: {negative: "I'm sorry, that sounds hard to manage.", neutral: "I see what you mean about those deductions.", positive: "I hope things get easier for you soon!"}
  question: {negative: "Oh dear, are you struggling to get by?"}
  directive: {neutral: "Ask an adviser about your budget."}
  commissive: {negative: "Sorry, I'll try to help, but I don't know your finances."}
- user: "Could you give me an example of a conflict you resolved?"
  user_act: directive
  question: {negative: "Sorry, what kind of conflict do you mean?", positive: "Good question, what has worked well for you?"}
  directive: {neutral: "Tell me how you would answer that yourself.", negative: "Sorry, please ask me something less personal."}
  commissive: {neutral: "I'll listen if you want to practise your answer.", positive: "I'd be happy to hear your own story!"}
- user: "My secretary is retiring, and I don't know how I'll manage without her."
  user_act: inform
  inform: {negative: "I'm sorry, that must feel like a real loss.", neutral: "That sounds like a big adjustment.", positive: "That sounds like a wonderful colleague!"}
  question: {neutral: "How long have you worked together?"}
  directive: {positive: "Please tell me what you value most about your colleague!"}
  commissive: {neutral: "I'll listen if you want to talk it through."}
- user: "Hello, is that the accounts office?"
  user_act: question
  question: {neutral: "What is your question about accounts?", positive: "Thanks for calling, how can I help you today?"}
  directive: {negative: "Sorry, please tell me who you want to reach.", positive: "Welcome, please tell me how I can help!"}
  commissive: {negative: "I'm afraid I can't help much with bookkeeping.", neutral: "I'll try to answer if you tell me your question."}
- user: "Keep it brief, please. We only have the room until eleven."
  user_act: directive
  inform: {negative: "I'm sorry you have so little time.", neutral: "That sounds like a tight schedule."}
  question: {neutral: "What do you want to cover first?", negative: "Sorry, is this taking too long?"}
  directive: {neutral: "Tell me your main point first."}
  commissive: {positive: "I'll gladly keep it short for you!"}
- user: "As you can see from this graph, exports have doubled since January."
  user_act: inform
  inform: {negative: "Sorry, I don't know much about trade.", positive: "That sounds like an excellent result!", neutral: "That sounds like a large increase."}
  question: {positive: "Wonderful, what helped exports grow so well?"}
  directive: {negative: "Sorry, please describe that chart for me."}
  commissive: {positive: "I'd be glad to hear more about that growth!"}
- user: "Have you tried unplugging the router?"
  user_act: question
  question: {negative: "Oh dear, is something wrong with the router?", neutral: "How long should it stay unplugged?"}
  directive: {neutral: "Tell me how that would help.", positive: "Thanks, please share any other tips!"}
  commissive: {negative: "I'm afraid I can't help much with hardware.", positive: "I'd be glad to learn more about that!"}
- user: "All right, but just this once."
  user_act: commissive
  inform: {positive: "Thank you, I really appreciate that!", neutral: "I see what you mean about that.", negative: "I'm sorry if that is a bother."}
  question: {negative: "Sorry, is that a lot of trouble for you?"}
  directive: {negative: "Sorry, please tell me if it becomes a bother."}
  commissive: {neutral: "I'll listen if you have other conditions."}
- user: "Submit your travel receipts to finance by the end of the month."
  user_act: directive
  inform: {neutral: "That sounds like a standard procedure.", negative: "Sorry, I don't know much about expenses."}
  question: {neutral: "Which trip are you referring to?", positive: "Thanks, who is a helpful person to ask in finance?"}
  directive: {positive: "Thanks, please tell me more about how it works!"}
  commissive: {negative: "I'm afraid I can't help much with expenses."}
- user: "What's it like working for such a young boss?"
  user_act: question
  question: {negative: "Sorry, which boss do you mean?", positive: "Thanks for asking, what makes a great boss for you?"}
  directive: {neutral: "Tell me what your own manager is like.", positive: "Please tell me about your favourite manager!"}
  commissive: {neutral: "I'll listen if you want to talk about managers.", positive: "I'd be glad to hear about your own manager!"}
- user: "I taught myself programming, and now I build websites for small shops."
  user_act: inform
  inform: {negative: "Sorry, I don't know much about building websites.", positive: "That is a really impressive achievement!"}
  question: {neutral: "How long did programming take to learn?", positive: "Great, what do you enjoy most about programming?"}
  directive: {negative: "Sorry, please tell me what kind of websites you mean."}
  commissive: {positive: "I'd love to hear about your websites!"}
- user: "The line's busy. Would you like to hold?"
  user_act: question
  question: {negative: "Oh dear, will it be a long wait?", neutral: "How long is the wait likely to be?"}
  directive: {neutral: "Let me know when someone answers.", positive: "Thank you, please take your time!"}
  commissive: {neutral: "I'll wait for a little while.", positive: "I'll be glad to wait, thank you!"}
- user: "Wear your badge at all times, and don't lend it to anyone."
  user_act: directive
  inform: {neutral: "That sounds like a standard security rule.", positive: "Thank you for making that so clear!"}
  question: {negative: "Oh dear, what happens if a badge gets lost?"}
  directive: {neutral: "Tell me about any other rules.", negative: "Sorry, please tell me which pass you mean."}
  commissive: {neutral: "I'll listen if you have other rules to explain."}
- user: "Frankly, that meeting could have been a two-line email."
  user_act: inform
  inform: {negative: "I'm sorry, that sounds tedious.", neutral: "I see what you mean about that.", positive: "That is a funny way to put it!"}
  question: {neutral: "How long did the meeting last?"}
  directive: {positive: "Please tell me about a better part of your day!"}
  commissive: {negative: "Sorry it dragged on, I'll listen if you want."}
- user: "When will I hear the result of my application?"
  user_act: question
  question: {neutral: "When did you send your application?", negative: "Oh dear, has the wait been stressful?"}
  directive: {negative: "Sorry, please ask whoever is handling it.", positive: "Good luck, and please tell me how it goes!"}
  commissive: {negative: "I'm afraid I can't help much with hiring decisions.", positive: "I'll gladly chat with you while you wait!"}
- user: "Let me introduce you to Priya, our head of design."
  user_act: directive
  inform: {positive: "It is a pleasure to meet your colleague!", neutral: "That sounds like a senior role."}
  question: {positive: "Lovely, what do you enjoy about working together?", negative: "Sorry, which design team do you mean?"}
  directive: {neutral: "Tell me about your design team."}
  commissive: {positive: "I'd be delighted to say hello!"}
- user: "I was passed over for the supervisor's job again."
  user_act: inform
  inform: {negative: "I'm so sorry you didn't get that job.", neutral: "I understand that this job mattered to you.", positive: "I hope your next chance goes much better!"}
  question: {neutral: "Did anyone give you a reason?"}
  directive: {negative: "Sorry to hear that, please don't be hard on yourself."}
  commissive: {negative: "I'm sorry about that job, and I'll listen."}
- user: "Which is better for a small office, a laser printer or an inkjet?"
  user_act: question
  question: {neutral: "How much printing does your office do?", positive: "Good question, which printer have you liked so far?"}
  directive: {neutral: "Ask a specialist to compare them.", negative: "Sorry, please ask someone who sells that equipment."}
  commissive: {negative: "Sorry, I'll try, but I don't know much about equipment.", positive: "I'll gladly help you think it over!"}
- user: "Why not ask for flexible hours instead of quitting?"
  user_act: directive
  question: {negative: "Sorry, who is thinking of quitting?", positive: "Thanks, do you enjoy having flexible hours?"}
  directive: {neutral: "Tell me how that would work.", positive: "Thanks, please tell me more about your suggestion!"}
  commissive: {neutral: "I'll listen if you want to explain your idea.", negative: "I'm afraid I can't help much with career decisions."}
- user: "Good. That brings us to the question of staffing."
  user_act: inform
  inform: {neutral: "That sounds like a new topic.", negative: "Sorry, I don't know much about hiring.", positive: "I'm glad things are moving along!"}
  question: {negative: "Is something wrong with staffing?"}
  directive: {neutral: "Go ahead and share your thoughts."}
  commissive: {neutral: "I'll listen to your thoughts on that."}
- user: "I'd be delighted to join you for the client dinner."
  user_act: commissive
  inform: {negative: "Sorry, I don't know anything about that dinner.", positive: "That is very kind of you!"}
  question: {negative: "Sorry, which client dinner do you mean?", neutral: "Who else is going to the dinner?"}
  directive: {positive: "Enjoy your dinner with your client!"}
  commissive: {negative: "I'm afraid I can't help much with dinner plans."}
- user: "Are you still using that old monitor?"
  user_act: question
  question: {negative: "Is something wrong with the old monitor?", neutral: "Which monitor do you mean?"}
  directive: {negative: "Sorry, please tell me which screen you mean.", positive: "Please tell me which screen you like best!"}
  commissive: {neutral: "I'll try to answer your questions about screens.", positive: "I'd be happy to chat about computers!"}
- user: "Tell Mr. Ibarra the samples arrived damaged and I need replacements."
  user_act: directive
  inform: {negative: "I'm sorry to hear about your samples.", positive: "Thank you for reporting it, and I hope things improve!"}
  question: {neutral: "How many samples were affected?"}
  directive: {negative: "Sorry, please tell your supplier about your samples directly.", neutral: "Describe what happened to your samples."}
  commissive: {negative: "I'm afraid I can't help much with replacements."}
- user: "New employees get ten days of annual leave in their first year."
  user_act: inform
  inform: {negative: "I'm sorry if that feels too short.", neutral: "I see how holidays work there.", positive: "Thank you for explaining that so clearly!"}
  question: {neutral: "Does annual leave increase after that?"}
  directive: {positive: "Great, please tell me about any other benefits!"}
  commissive: {neutral: "I'll listen if you want to explain other benefits."}
- user: "May we contact your previous employer?"
  user_act: question
  question: {negative: "Sorry, which employer do you mean?", neutral: "What would you like to find out?"}
  directive: {negative: "Sorry, please ask your applicant about that.", positive: "Thanks for checking, please feel free to ask me anything!"}
  commissive: {negative: "I'm afraid I can't help much with references.", neutral: "I'll try to answer your questions myself."}
- user: "We finally finished the audit, so I can go home on time for once."
  user_act: inform
  inform: {negative: "I'm sorry your audit kept you so late.", positive: "Congratulations on finishing your audit!", neutral: "That sounds like a long audit."}
  question: {positive: "Great, are you looking forward to getting home?"}
  directive: {positive: "Enjoy getting home on time!"}
  commissive: {neutral: "I'll listen if you want to talk about your audit."}
- user: "Shred the old payslips, but file the rest alphabetically."
  user_act: directive
  inform: {neutral: "I understand how you want things sorted.", negative: "Sorry, I don't know anything about those papers."}
  question: {negative: "Sorry, which papers do you mean?"}
  directive: {negative: "Sorry, please ask a colleague to sort them."}
  commissive: {positive: "I'll gladly talk about keeping things organised!", neutral: "I'll try to answer questions about paperwork."}
- user: "Sounds good to me. See you at the workshop."
  user_act: commissive
  inform: {positive: "I'm glad that suits you!", neutral: "I understand that your plans are settled."}
  question: {neutral: "What is the workshop about?", positive: "Are you looking forward to the workshop?"}
  directive: {positive: "Have a great time there!"}
  commissive: {negative: "I'm afraid I can't help much with that event."}
