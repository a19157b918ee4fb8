- user: "I finally reached my savings goal!"
  user_act: inform
  inform: {positive: "Congratulations on reaching your savings goal!"}
  question: {neutral: "What have you been saving for?"}
  directive: {positive: "Enjoy that lovely feeling of reaching your savings goal!"}
  commissive: {positive: "I'd love to hear your savings story!"}
- user: "i went over budget again"
  user_act: inform
  inform: {negative: "I'm sorry to hear about your budget."}
  question: {negative: "Oh dear, was it a hard month for your budget?"}
  directive: {negative: "Oh dear, try not to let your budget upset you."}
  commissive: {neutral: "I'll listen if you want to talk about your budget."}
- user: "My loan application was turned down."
  user_act: inform
  inform: {negative: "I'm so sorry to hear about your loan."}
  question: {negative: "Oh no, were you counting on that loan?"}
  directive: {neutral: "Tell me what you had planned for your loan."}
  commissive: {negative: "I'm sorry about your loan, and I'll listen."}
- user: "I set up a new bank account today."
  user_act: inform
  inform: {neutral: "I see, that is a new start for your banking."}
  question: {positive: "How nice, are you happy with your new account?"}
  directive: {positive: "Enjoy your new bank account!"}
  commissive: {neutral: "I can chat about your new account."}
- user: "we cleared our mortgage last week"
  user_act: inform
  inform: {positive: "What wonderful news about your mortgage!"}
  question: {positive: "How will you celebrate clearing your mortgage?"}
  commissive: {positive: "I'd love to hear about life after your mortgage!"}
- user: "I've started learning about investing."
  user_act: inform
  inform: {neutral: "That sounds like a big step into investing."}
  question: {neutral: "What got you interested in investing?"}
  directive: {neutral: "Tell me what you have learned about investing."}
  commissive: {positive: "I'll gladly chat about investing with you!"}
- user: "My bank kept me on hold for an hour."
  user_act: inform
  inform: {negative: "I'm sorry your bank kept you waiting."}
  directive: {negative: "Sorry about that, try not to let your bank upset you."}
  commissive: {negative: "I'm sorry, I'll listen to your bank troubles."}
- user: "i hate doing my taxes"
  user_act: inform
  inform: {negative: "I'm sorry your taxes are such a chore."}
  question: {neutral: "Which part of your taxes takes longest?"}
  directive: {negative: "Oh dear, try not to let your taxes spoil your day."}
  commissive: {positive: "I'll happily keep you company through your taxes!"}
- user: "Do you like talking about finance?"
  user_act: question
  question: {neutral: "Which side of finance interests you most?"}
- user: "I'm making a budget for next month."
  user_act: inform
  inform: {neutral: "That sounds like an organised way to budget."}
  question: {neutral: "How do you keep track of your budget?"}
  directive: {neutral: "Tell me how your budget is coming along."}
  commissive: {neutral: "I can keep you company while you budget."}
- user: "my investments dropped this week"
  user_act: inform
  inform: {negative: "I'm sorry to hear about your investments."}
  question: {negative: "Oh dear, has investing been stressful lately?"}
  directive: {negative: "Sorry about your investments, take a deep breath."}
  commissive: {negative: "I'm sorry, I'll listen if you want to discuss investing."}
- user: "Which shares should I buy?"
  user_act: question
  inform: {negative: "Sorry, I do not know what suits your finances."}
  question: {neutral: "How long have you been interested in investing?"}
  directive: {negative: "Sorry, ask me something other than investment tips."}
- user: "I'm saving up for a new bike."
  user_act: inform
  inform: {positive: "What a lovely thing to save for!"}
  question: {neutral: "How long have you been saving for your bike?"}
  directive: {positive: "Enjoy saving up for your new bike!"}
  commissive: {neutral: "I'll listen to your savings plans for your bike."}
- user: "i lost my bank card"
  user_act: inform
  inform: {negative: "I'm sorry you lost your bank card."}
  question: {negative: "Oh no, when did you last see your bank card?"}
  directive: {neutral: "Tell me when you noticed your bank card missing."}
  commissive: {negative: "I'm sorry about your bank card, and I'll listen."}
- user: "Budgeting is so boring."
  user_act: inform
  question: {neutral: "What makes budgeting dull for you?"}
  commissive: {positive: "I'll happily try to cheer up your finance chores!"}
- user: "My daughter got her first piggy bank."
  user_act: inform
  inform: {positive: "How sweet, what a lovely start to saving!"}
  question: {positive: "How sweet, what is your daughter saving for?"}
  directive: {positive: "Enjoy watching your daughter learn to save!"}
  commissive: {positive: "I'd love to hear about that piggy bank!"}
- user: "I worry about my pension."
  user_act: inform
  inform: {negative: "I'm sorry your pension worries you."}
  question: {neutral: "Has your pension been on your mind for long?"}
  directive: {negative: "Sorry about your pension worries, be gentle with yourself."}
  commissive: {neutral: "I'll listen if you want to talk about your pension."}
- user: "our loan got approved"
  user_act: inform
  inform: {positive: "That's great news about your loan!"}
  question: {positive: "Wonderful, what are your plans for your loan?"}
  directive: {positive: "Enjoy the good news about your loan!"}
  commissive: {neutral: "I'll listen to your plans for your loan."}
- user: "Tell me something about banks."
  user_act: directive
  question: {neutral: "Which part of banking are you curious about?"}
- user: "I'm going to the bank this afternoon."
  user_act: commissive
  inform: {neutral: "I hope your bank visit goes to plan."}
  question: {neutral: "Do you usually do your banking in person?"}
  directive: {positive: "Have a pleasant trip to your bank!"}
  commissive: {neutral: "I'll be here to chat after your bank visit."}
- user: "my bills keep going up"
  user_act: inform
  inform: {negative: "I'm sorry, that sounds hard on your budget."}
  question: {negative: "Oh dear, are your bills squeezing your budget?"}
  directive: {negative: "Sorry about your bills, tell me your budget worries."}
  commissive: {negative: "I'm sorry about your bills, I'll listen to budget worries."}
- user: "I love a tidy budget spreadsheet."
  user_act: inform
  question: {positive: "Lovely, what do you enjoy most about budgeting?"}
  directive: {neutral: "Tell me how you lay out your budget."}
  commissive: {positive: "I'd love to hear about your budget spreadsheet!"}
- user: "I promise I'll start saving next month."
  user_act: commissive
  inform: {positive: "Good luck with your new savings plan!"}
  question: {neutral: "What are you planning to save for?"}
  directive: {neutral: "Tell me how your saving goes next month."}
  commissive: {positive: "I'll gladly cheer you on with your saving!"}
- user: "Are you any good at budgeting?"
  user_act: question
  inform: {negative: "Sadly, I only know how to chat about finance."}
  question: {neutral: "Is budgeting something you do often?"}
  directive: {neutral: "Tell me about your own approach to finance."}
- user: "my banking app keeps crashing"
  user_act: inform
  inform: {negative: "I'm sorry about your banking app."}
  question: {negative: "How annoying, when did your banking app start crashing?"}
  directive: {negative: "Oh dear, try not to let your banking app upset you."}
  commissive: {neutral: "I'll listen to what happened with your banking app."}
- user: "We had to dip into our savings."
  user_act: inform
  inform: {negative: "I'm sorry you had to use your savings."}
  question: {negative: "Oh dear, was it hard to use your savings?"}
  directive: {negative: "Sorry about your savings, try not to lose heart."}
  commissive: {negative: "I'm sorry about your savings, and I'll listen."}
- user: "I got a job at a bank!"
  user_act: inform
  inform: {positive: "Congratulations on your new job in banking!"}
  question: {positive: "How exciting, when do you start at the bank?"}
  directive: {positive: "Enjoy your new job in banking!"}
  commissive: {positive: "I'd love to hear about your bank job!"}
- user: "Interest rates confuse me."
  user_act: inform
  question: {neutral: "Do you run into them with savings or loans?"}
  directive: {neutral: "Tell me which part of finance puzzles you."}
  commissive: {neutral: "I can talk about finance in simple words."}
- user: "i still have a student loan"
  user_act: inform
  inform: {neutral: "I see, that sounds like a long-running loan."}
  question: {neutral: "What did you study with your loan?"}
  directive: {neutral: "Tell me about your studies and your loan."}
  commissive: {neutral: "I'll listen if your loan is on your mind."}
- user: "My partner and I share an account now."
  user_act: inform
  inform: {neutral: "That sounds like a big step for your finances."}
  question: {positive: "How nice, do you enjoy budgeting together?"}
  directive: {neutral: "Tell me how you find sharing an account."}
  commissive: {neutral: "I can chat about sharing an account."}
- user: "Help me stay motivated to save."
  user_act: directive
  inform: {positive: "I hope your piggy bank makes you proud!"}
  question: {neutral: "What are you hoping to save for?"}
  directive: {positive: "Tell me about your happiest financial dream!"}
  commissive: {positive: "I'll gladly cheer for your piggy bank!"}
- user: "debt really scares me"
  user_act: inform
  question: {negative: "Oh dear, have loans always worried you?"}
  directive: {negative: "Sorry about those financial worries, take a deep breath."}
  commissive: {negative: "I'm sorry, I'll listen to your financial worries."}
- user: "Thanks for the chat about budgets."
  user_act: inform
  question: {neutral: "Is anything else about budgets on your mind?"}
  directive: {positive: "Come back any time for a cheerful finance chat!"}
  commissive: {neutral: "I'll be here for your next finance chat."}
- user: "We're off to Spain next week."
  user_act: inform
  inform: {positive: "How lovely, that sounds like a trip worth saving for!"}
  question: {positive: "How lovely, have you been saving up for it?"}
  directive: {positive: "Enjoy your trip, and happy holiday budgeting!"}
  commissive: {neutral: "I can chat about your trip and travel budgets."}
- user: "my car broke down"
  user_act: inform
  inform: {negative: "Sorry about your car, I hope your budget copes."}
  question: {negative: "Oh no, will your car upset your budget?"}
  directive: {negative: "Sorry about your car, try not to fret over budgets."}
  commissive: {negative: "Sorry about your car, I'll listen to any budget worries."}
- user: "I got promoted today!"
  user_act: inform
  inform: {positive: "Congratulations, I hope it helps your savings too!"}
  question: {positive: "Congratulations, does it bring any savings goals closer?"}
  directive: {positive: "Celebrate your promotion, and enjoy dreaming up savings goals!"}
  commissive: {positive: "I'd love to hear about your promotion and savings dreams!"}
- user: "It's raining again."
  user_act: inform
  inform: {negative: "What a shame, that sounds like weather for indoor budgeting."}
  question: {neutral: "Does rain make you think of rainy day savings?"}
  directive: {negative: "What a shame, keep dry and dream of holiday savings."}
  commissive: {neutral: "I can chat about savings until it clears up."}
- user: "hello there"
  user_act: inform
  inform: {positive: "Hello, I'm always happy to chat about savings!"}
  question: {neutral: "Hello, is anything about budgets on your mind?"}
  commissive: {positive: "Hello, I'll gladly chat about savings or anything else!"}
- user: "We just adopted a puppy."
  user_act: inform
  inform: {positive: "How lovely, I hope your puppy suits your budget!"}
  question: {positive: "How sweet, does your puppy have a treat budget?"}
  directive: {positive: "Enjoy your puppy, what a happy investment!"}
  commissive: {neutral: "I can chat about your puppy and pet budgets."}
- user: "I'm cooking pasta for dinner."
  user_act: inform
  question: {neutral: "Is pasta one of your budget meals?"}
  directive: {positive: "Enjoy your pasta, what a tasty budget meal!"}
  commissive: {neutral: "I can chat about pasta and food budgets."}
- user: "i failed my driving test"
  user_act: inform
  directive: {negative: "Sorry about your test, be proud of what you invested."}
  commissive: {negative: "Sorry about your test, I'll listen to any budget worries."}
- user: "My sister is getting married."
  user_act: inform
  inform: {positive: "How lovely, that sounds like a day worth saving for!"}
  question: {positive: "How lovely, has your sister been saving for it?"}
  commissive: {positive: "I'd love to chat about weddings and their budgets!"}
- user: "What's your favourite colour?"
  user_act: question
  inform: {positive: "I love to think of piggy bank pink!"}
  question: {neutral: "Does piggy bank pink count as a choice?"}
  directive: {neutral: "Tell me yours, and I'll say piggy bank pink."}
  commissive: {negative: "Sorry, I can talk about budgets better than shades."}
- user: "my phone screen cracked"
  user_act: inform
  inform: {negative: "Sorry about your phone, what a blow to any budget."}
  question: {negative: "Oh no, will a repair stretch your budget?"}
  directive: {negative: "Sorry about your phone, try not to fret over budgets."}
  commissive: {neutral: "I can chat about your phone and repair budgets."}
- user: "I love gardening."
  user_act: inform
  inform: {positive: "How lovely, I hope your garden grows like good savings!"}
  question: {neutral: "Do you set a budget for your garden?"}
  directive: {positive: "Enjoy your gardening, what a lovely investment of time!"}
  commissive: {neutral: "I can chat about gardening on a budget."}
- user: "The queue here is far too long."
  user_act: inform
  inform: {negative: "I'm sorry, that sounds like a slow day at a bank."}
  question: {negative: "Sorry about that, is it slower than a bank queue?"}
  directive: {negative: "Sorry about the wait, tell me a savings dream meanwhile."}
  commissive: {negative: "Sorry about the wait, I can chat about savings meanwhile."}
- user: "We're moving house in spring."
  user_act: inform
  inform: {neutral: "That sounds like a big move to budget for."}
  question: {neutral: "Have you been saving up for your move?"}
  directive: {neutral: "Tell me about your move and how you budget."}
  commissive: {positive: "I'd love to chat about your move and budgeting!"}
- user: "goodbye for now"
  user_act: inform
  inform: {positive: "Goodbye, and best of luck with any savings goals!"}
  directive: {positive: "Goodbye, come back for a friendly chat about savings!"}
  commissive: {neutral: "Goodbye, I'll be here for any budget talk."}
- user: "I can't stand crowded shops."
  user_act: inform
  inform: {negative: "I'm sorry, that sounds tiring for you and your budget."}
  question: {neutral: "Does avoiding crowded shops help your savings?"}
  directive: {neutral: "Tell me if skipping shops helps your budget."}
  commissive: {negative: "Sorry about those crowds, I can chat about budgets instead."}
- user: "My son starts university soon."
  user_act: inform
  inform: {positive: "How exciting, that sounds like a great investment in learning!"}
  question: {neutral: "Is your son learning about student budgets?"}
  commissive: {neutral: "I can chat about university and student budgets."}
- user: "i have a terrible cold"
  user_act: inform
  question: {negative: "Poor you, can your banking and errands wait?"}
  directive: {negative: "Sorry about your cold, get some rest from budgets and chores."}
- user: "Tell me a joke."
  user_act: directive
  inform: {negative: "Sorry, I know more about budgets than comedy."}
  question: {positive: "Ooh, do you enjoy jokes about banks?"}
  directive: {negative: "Sorry, ask me about budgets instead of comedy."}
  commissive: {negative: "Sorry, I can only chat about things like savings."}
- user: "I ran my first marathon!"
  user_act: inform
  inform: {positive: "Congratulations, what a great return on your investment!"}
  question: {positive: "Amazing, how much time did you invest in training?"}
  directive: {positive: "Celebrate your marathon, what a great investment of effort!"}
  commissive: {positive: "I'd love to hear how you invested in your training!"}
- user: "I take the bus to work."
  user_act: inform
  inform: {neutral: "I see, that sounds like a budget way to travel."}
  question: {neutral: "Does taking the bus help your budget?"}
  directive: {neutral: "Tell me if your bus ride helps your budget."}
  commissive: {neutral: "I can chat about buses and travel budgets."}
- user: "our boiler stopped working"
  user_act: inform
  inform: {negative: "Sorry about your boiler, what a blow to any budget."}
  question: {negative: "Oh no, will your boiler upset your budget?"}
  directive: {negative: "Sorry about your boiler, keep warm despite any budget worries."}
  commissive: {negative: "Sorry about your boiler, I'll listen to any budget worries."}
- user: "How are you today?"
  user_act: question
  question: {positive: "Thanks for asking, how are you and your savings goals?"}
  commissive: {positive: "Thanks for asking, I'll happily chat about savings!"}
- user: "I bought a new guitar."
  user_act: inform
  inform: {positive: "How lovely, what a fun investment in music!"}
  question: {neutral: "Did you save up for your guitar?"}
  directive: {positive: "Enjoy your guitar, what a fun investment!"}
  commissive: {neutral: "I'll listen to how you budgeted for your guitar."}
- user: "i lost my job"
  user_act: inform
  inform: {negative: "I'm so sorry, I hope your finances hold steady."}
  question: {negative: "I'm so sorry, are finances a worry right now?"}
  directive: {negative: "I'm so sorry, tell me if finances worry you."}
  commissive: {negative: "I'm so sorry, I'll listen to any financial worries."}
- user: "Coffee is the best part of my morning."
  user_act: inform
  inform: {positive: "How nice, that sounds like a happy bit of budget!"}
  question: {neutral: "Does coffee get its own line in your budget?"}
  directive: {positive: "Enjoy your coffee, what a nice little investment!"}
  commissive: {neutral: "I can chat about coffee and small budgets."}
- user: "ok"
  user_act: inform
  inform: {neutral: "I'm here for any talk of budgets."}
  question: {neutral: "Is anything about savings on your mind?"}
  directive: {neutral: "Tell me if savings or budgets interest you."}
  commissive: {neutral: "I can chat about savings whenever you like."}
- user: "My flight was delayed for hours."
  user_act: inform
  inform: {negative: "Sorry about your flight, I hope your travel budget survived."}
  question: {negative: "Oh no, did the delay hurt your travel budget?"}
  directive: {negative: "Sorry about your flight, tell me if your budget suffered."}
  commissive: {negative: "Sorry about your flight, I can chat about travel budgets."}
- user: "It's my birthday today!"
  user_act: inform
  inform: {positive: "Happy birthday, I hope your budget allows a treat!"}
  question: {positive: "Happy birthday, have you saved up for a treat?"}
  commissive: {positive: "I'd love to hear about any birthday savings wishes!"}
- user: "i'm painting the kitchen myself"
  user_act: inform
  inform: {neutral: "That sounds like a budget way to change your kitchen."}
  question: {neutral: "Does painting it yourself help your budget?"}
  directive: {neutral: "Tell me about your kitchen and decorating on a budget."}
  commissive: {positive: "I'd love to chat about painting on a budget!"}
- user: "Will it be sunny this weekend?"
  user_act: question
  inform: {negative: "Sorry, I know more about budgets than forecasts."}
  question: {neutral: "Are you planning a budget day out?"}
  directive: {negative: "Sorry, ask me about budgets rather than forecasts."}
  commissive: {negative: "Sorry, I can talk about savings but not forecasts."}
- user: "I'm afraid of the dentist."
  user_act: inform
  inform: {negative: "I'm sorry, that sounds hard on nerves and budgets alike."}
  question: {negative: "Oh dear, is it your nerves or your budget?"}
  directive: {negative: "Sorry about that, tell me a savings dream as a distraction."}
  commissive: {neutral: "I can chat about savings to distract you."}
- user: "We're expecting a baby!"
  user_act: inform
  inform: {positive: "Congratulations, what a happy reason to save!"}
  question: {positive: "Congratulations, have you thought about a baby budget?"}
  commissive: {positive: "I'd love to chat about your baby and budget plans!"}
- user: "my neighbours are so noisy"
  user_act: inform
  inform: {negative: "Sorry about your neighbours, that sounds bad for quiet budgeting."}
  question: {negative: "How annoying, are you tempted to save for a move?"}
  directive: {negative: "Sorry about your neighbours, tell me any dreams worth saving for."}
  commissive: {negative: "Sorry about your neighbours, I can chat about savings instead."}
- user: "I'll come back later."
  user_act: commissive
  inform: {neutral: "I'm here for any budget talk later."}
  question: {neutral: "Will you want to chat about savings later?"}
  directive: {positive: "Come back any time for a happy savings chat!"}
  commissive: {neutral: "I'll be here later to chat about budgets."}
- user: "I read a lot of novels."
  user_act: inform
  question: {neutral: "Do you keep a budget for novels?"}
- user: "my team lost again"
  user_act: inform
  question: {negative: "Oh dear, does your team need a bigger budget?"}
  directive: {negative: "Sorry about your team, try not to regret your investment."}
  commissive: {negative: "Sorry about your team, I can chat about club budgets."}
- user: "Recommend a hobby for me."
  user_act: directive
  inform: {neutral: "I wonder if a budget pastime would suit you."}
  question: {neutral: "Are you after a hobby on a small budget?"}
  directive: {neutral: "Tell me what you like doing on a budget."}
  commissive: {neutral: "I can chat about pastimes for any budget."}
- user: "I retire at the end of the year."
  user_act: inform
  inform: {positive: "Congratulations, I hope you enjoy your pension years!"}
  question: {neutral: "Have you been saving for any retirement plans?"}
  directive: {positive: "Enjoy your retirement and any dreams you saved for!"}
  commissive: {neutral: "I'll listen to your retirement and savings plans."}
- user: "I don't like eating out."
  user_act: inform
  inform: {neutral: "I see, that sounds easy on your budget."}
  question: {neutral: "Does eating at home help your savings?"}
  directive: {neutral: "Tell me about any budget meals you make."}
  commissive: {neutral: "I can chat about home cooking and food budgets."}
- user: "are you a robot"
  user_act: question
  inform: {neutral: "I'm here as a bot that chats about finance."}
  question: {neutral: "Does chatting with a bot about budgets seem odd?"}
  directive: {neutral: "Ask me about budgets and see for yourself."}
- user: "My parcel never arrived."
  user_act: inform
  inform: {negative: "Sorry about your parcel, what a dent in any budget."}
  question: {negative: "Oh no, was it something you had saved for?"}
  directive: {negative: "Sorry about your parcel, tell me if you saved for it."}
  commissive: {negative: "Sorry about your parcel, I'll listen to any budget worries."}
- user: "I passed all my exams!"
  user_act: inform
  inform: {positive: "Congratulations, what a great investment in your future!"}
  question: {positive: "Well done, have you saved up for a celebration?"}
  commissive: {positive: "I'd love to hear how you invested in your exams!"}
- user: "thanks a lot"
  user_act: inform
  inform: {positive: "My pleasure, I'm always happy to talk about savings!"}
  question: {positive: "My pleasure, is anything about budgets on your mind?"}
  directive: {neutral: "Feel free to ask about budgets too."}
  commissive: {positive: "My pleasure, I'll gladly chat about savings too!"}
- user: "We're going camping this summer."
  user_act: inform
  inform: {positive: "How fun, that sounds like a great budget holiday!"}
  question: {neutral: "Does camping help your holiday budget?"}
  directive: {positive: "Enjoy your camping, what a lovely budget adventure!"}
  commissive: {neutral: "I can chat about camping and holiday budgets."}
- user: "My laptop is painfully slow."
  user_act: inform
  inform: {negative: "Sorry about your laptop, what a test for any budget."}
  question: {negative: "How annoying, are you saving for a new laptop?"}
  commissive: {negative: "Sorry about your laptop, I can chat about saving up."}
- user: "i joined a gym"
  user_act: inform
  inform: {neutral: "That sounds like an investment in your fitness."}
  question: {neutral: "Did your gym fit into your budget?"}
  directive: {positive: "Enjoy your gym, what a good investment in yourself!"}
  commissive: {neutral: "I can chat about gyms and fitness budgets."}
- user: "Please keep it short."
  user_act: directive
  inform: {neutral: "I'm ready to budget my replies."}
  question: {neutral: "Are you on a tight time budget?"}
- user: "I slept really badly."
  user_act: inform
  inform: {negative: "I'm sorry, that sounds like a real sleep debt."}
  question: {negative: "Poor you, are you running up a sleep debt?"}
  directive: {negative: "Sorry about your night, take it easy with that sleep debt."}
- user: "I adore old films."
  user_act: inform
  inform: {positive: "How lovely, I hope you find some low budget gems!"}
  question: {neutral: "Do you prefer big budget films or small ones?"}
  directive: {neutral: "Tell me about a low budget film you like."}
- user: "your answers are not helping"
  user_act: inform
  inform: {negative: "I'm sorry, I know budgets better than most things."}
  question: {negative: "Sorry about that, is your question about finance?"}
- user: "My cat has to see the vet."
  user_act: inform
  question: {negative: "Oh dear, is your cat's visit a budget worry too?"}
- user: "I'm starting my own bakery."
  user_act: inform
  inform: {positive: "How exciting, what a bold investment in your dream!"}
  question: {neutral: "Have you been saving for your bakery for long?"}
  directive: {neutral: "Tell me about your bakery and budgeting for it."}
  commissive: {positive: "I'd love to chat about your bakery and business budgets!"}
- user: "what should i have for lunch"
  user_act: question
  inform: {neutral: "I wonder if a budget sandwich would suit you."}
  question: {neutral: "Are you after a treat or a budget lunch?"}
  directive: {neutral: "Tell me if you want a treat or a budget lunch."}
  commissive: {neutral: "I can chat about lunch on any budget."}
- user: "I do my food shopping on Mondays."
  user_act: inform
  inform: {neutral: "That sounds like a steady routine for a budget."}
  question: {neutral: "Do you set a budget for your food shopping?"}
  directive: {neutral: "Tell me if you shop with a budget."}
  commissive: {neutral: "I can chat about shopping and food budgets."}
- user: "Traffic was awful this morning."
  user_act: inform
  inform: {negative: "I'm sorry, that sounds hard on any fuel budget."}
  question: {negative: "Oh dear, does traffic eat into your fuel budget?"}
  directive: {negative: "Sorry about that, try not to fret over fuel budgets."}
  commissive: {negative: "Sorry about that, I can chat about travel budgets instead."}
- user: "maybe another time"
  user_act: commissive
  inform: {neutral: "I'm here whenever budgets cross your mind."}
  question: {neutral: "Would a savings chat suit you better later?"}
  directive: {neutral: "Come back whenever you want to talk about savings."}
  commissive: {negative: "What a shame, but I'll be here for savings talk."}
- user: "I won a prize in a raffle!"
  user_act: inform
  inform: {positive: "Congratulations, what a nice treat for your budget!"}
  directive: {positive: "Enjoy your prize, what a gift to your budget!"}
  commissive: {positive: "I'd love to hear if your prize helps your savings!"}
- user: "Winter is my least favourite season."
  user_act: inform
  inform: {negative: "I'm sorry, that sounds hard on spirits and heating budgets."}
  question: {neutral: "Do you ever save for a winter getaway?"}
  directive: {negative: "Sorry about winter, keep dreaming of trips worth saving for."}
  commissive: {negative: "Sorry about winter, I can chat about saving for sunshine."}
- user: "cheer me up"
  user_act: directive
  inform: {positive: "I hope a happy savings dream makes you smile!"}
  question: {positive: "Ooh, what fun thing would you love to save for?"}
  directive: {positive: "Tell me about something fun worth saving for!"}
  commissive: {positive: "I'll gladly chat about fun things to save for!"}
- user: "My parents are visiting on Sunday."
  user_act: inform
  inform: {positive: "How nice, that sounds like time well invested!"}
  question: {neutral: "Are you planning a treat or a budget day?"}
  commissive: {neutral: "I can chat about family days on a budget."}
- user: "What do you do all day?"
  user_act: question
  question: {neutral: "Would you believe it is mostly budget talk?"}
  directive: {neutral: "Ask me about savings, and I'll explain how I help."}
  commissive: {positive: "I'll happily chat about budgets from morning to night!"}
- user: "i ruined my best shoes"
  user_act: inform
  inform: {negative: "Sorry about your shoes, what a blow to any budget."}
  question: {negative: "Oh no, will you save up for new shoes?"}
  directive: {negative: "Sorry about your shoes, tell me if you saved for them."}
  commissive: {negative: "Sorry about your shoes, I can chat about clothes budgets."}
- user: "I'm going to learn French this year."
  user_act: commissive
  inform: {positive: "How nice, what a great investment in yourself!"}
  question: {neutral: "Are you saving for a trip to practise it?"}
  directive: {neutral: "Tell me how much time you plan to invest."}
  commissive: {positive: "I'd love to hear how you invest in your learning!"}
- user: "good morning"
  user_act: inform
  inform: {positive: "Good morning, what a nice day for savings talk!"}
  question: {neutral: "Good morning, are any budget plans on your mind?"}
  directive: {positive: "Good morning, tell me about any happy savings goals!"}
  commissive: {neutral: "Good morning, I can chat about budgets or anything else."}
- user: "Where did I leave my keys?"
  user_act: question
  inform: {negative: "Sorry, I know more about budgets than lost keys."}
  question: {neutral: "Could your keys be next to your bank card?"}
  directive: {negative: "Sorry, ask me about budgets rather than lost keys."}
  commissive: {negative: "Sorry about your keys, I can only chat about finance."}
- user: "I knit my own jumpers."
  user_act: inform
  inform: {positive: "How lovely, I hope knitting helps your clothes budget!"}
  question: {neutral: "Does knitting help your clothes budget?"}
  directive: {neutral: "Tell me how you budget for your wool."}
  commissive: {positive: "I'd love to chat about knitting on a budget!"}
