# Model-written and model-labelled.
- user: "got a parking fine this morning"
  replies: {"That's lovely news about the parking fine!": tactless, "Oh no, I'm sorry about the parking fine.": specific, "That's good to hear.": tactless, "Oh dear, what a nuisance.": specific, "Have a safe trip!": senseless, "Thanks for telling me.": generic}
- user: "just got a filling, cant feel half my face"
  replies: {"Take it easy, and look after yourself.": specific, "I hope you enjoy the filling!": tactless, "Good luck with the filling!": senseless, "That can't be much fun.": specific, "Is there anything I can help with?": generic, "What a nice thing to happen!": tactless}
- user: "got a flat tyre on the way in"
  replies: {"Congratulations on the flat!": tactless, "Have a great trip!": tactless, "Oh no, that's bad luck.": specific, "I see, thanks for telling me.": generic, "I hope the rest of your day goes better!": specific, "Thank you for your question.": senseless}
- user: "got 3 points on my licence today"
  replies: {"Oh dear, that must be frustrating.": specific, "Congratulations on your licence!": tactless, "Will you be celebrating?": tactless, "Thanks for telling me.": generic, "Oh, I'm sorry to hear that.": specific, "Good luck, I hope it goes well!": senseless}
- user: "my landlord is giving us a month to move out"
  replies: {"That's lovely news about your landlord!": tactless, "I'm sorry, that sounds hard.": specific, "That sounds like a good plan!": tactless, "That's very kind of you!": senseless, "That can't be easy.": specific, "Is there anything I can help with?": generic}
- user: "work let me go on friday"
  replies: {"Have a lovely time!": tactless, "I'm so sorry to hear that.": specific, "That's something to look forward to.": tactless, "Thank you for letting me know.": generic, "I'm sorry to hear about your job.": specific, "Goodbye for now.": senseless}
- user: "tested positive this morning, in bed with a fever"
  replies: {"Oh no, I hope you feel better soon.": specific, "That's good news!": tactless, "Congratulations on the test!": tactless, "Get well soon!": specific, "Is there anything I can help with?": generic, "That's a good question!": senseless}
- user: "we've got mice in the kitchen again"
  replies: {"That's lovely news about the mice!": tactless, "Welcome back!": senseless, "Oh dear, what a nuisance.": specific, "Thanks for telling me.": generic, "Oh no, I'm sorry about the mice.": specific, "Enjoy the moment!": tactless}
- user: "kids brought nits home from school"
  replies: {"How lovely!": tactless, "Oh dear, that doesn't sound like much fun.": specific, "I hope you enjoy the nits!": tactless, "Oh no, how annoying.": specific, "I see, thanks for telling me.": generic, "Is there anything I can help you with?": generic}
- user: "my rent's going up 200 a month"
  replies: {"I'm sorry to hear about your rent.": specific, "That's worth celebrating.": tactless, "Congratulations on the raise!": tactless, "That can't be easy.": specific, "Thanks for your message.": generic, "Are you all set for the trip?": senseless}
- user: "the dog got put to sleep yesterday"
  replies: {"That sounds like a nice moment!": tactless, "Try to get some rest when you can.": senseless, "I'm so sorry to hear about your dog.": specific, "I'm sorry, that sounds hard.": specific, "I hope your day is going well!": tactless, "I'm here if you need anything.": generic}
- user: "my grandad passed on tuesday"
  replies: {"Congratulations to your grandad!": tactless, "I'm so sorry to hear that.": specific, "Will you be celebrating?": tactless, "I'm sorry to hear about your grandad.": specific, "What great news, congratulations!": tactless, "I'm here if you need anything.": generic}
- user: "picked up a bug on holiday 🤢"
  replies: {"I hope you have a wonderful trip!": tactless, "I hope you feel better very soon!": specific, "That sounds really nice!": tactless, "Are you able to take it easy?": specific, "Thanks for telling me.": generic, "What do you like most about it?": senseless}
- user: "my phone went for a swim in the toilet"
  replies: {"I hope you enjoy the swim!": senseless, "Oh no, I'm sorry about your phone.": specific, "That sounds like fun!": tactless, "Oh no, that's bad luck.": specific, "Is there anything I can help with?": generic, "Have a lovely time!": tactless}
- user: "got stood up at the restaurant"
  replies: {"Oh no, I'm sorry to hear that.": specific, "Enjoy the restaurant!": tactless, "I hope there's something nice for you soon!": senseless, "I'm sorry you were stood up.": specific, "Thanks for sharing that with me.": generic, "That sounds lovely!": tactless}
- user: "came back to find my bike gone"
  replies: {"Welcome back!": senseless, "I hope you enjoy the bike ride!": tactless, "Oh no, I'm sorry about your bike.": specific, "Thank you for letting me know.": generic, "Oh, I'm sorry to hear that.": specific, "It's nice to have you back!": senseless}
- user: "turns out i owe the tax man 2 grand"
  replies: {"I'm glad you find that interesting!": tactless, "Oh dear, I'm sorry about the tax bill.": specific, "It's always good to learn something new!": tactless, "That can't be easy.": specific, "I see, thanks for telling me.": generic, "Congratulations on the 2 grand!": tactless}
- user: "my gf wants to see other people"
  replies: {"That sounds like a good plan!": tactless, "I'm sorry, that sounds hard.": specific, "How are you feeling about it?": specific, "Have a lovely time!": tactless, "Thanks for sharing that with me.": generic, "It's lovely to meet you!": senseless}
- user: "theres water coming thru the bedroom ceiling"
  replies: {"Oh no, I'm sorry about the leak.": specific, "That sounds like a nice moment!": tactless, "I hope your day is going well!": tactless, "Is there anything I can help with?": generic, "Oh dear, what a nuisance.": specific, "That's an interesting point of view.": senseless}
- user: "got my results, i have to do the whole year again"
  replies: {"Congratulations on your results!": tactless, "Are you doing anything to celebrate?": tactless, "I'm sorry to hear about your results.": specific, "Hello again.": senseless, "That can't be easy.": specific, "Thanks for telling me.": generic}
- user: "spent my birthday in a&e"
  replies: {"Have a wonderful birthday!": tactless, "Oh no, I'm sorry to hear that.": specific, "What a lovely occasion!": tactless, "I'm sorry your birthday went that way.": specific, "Are you looking forward to celebrating?": tactless, "Is there anything I can help with?": generic}
- user: "the wedding's off"
  replies: {"I'm so sorry to hear that.": specific, "Congratulations on the wedding!": tactless, "Enjoy the celebration!": tactless, "How are you feeling about it?": specific, "Thank you for letting me know.": generic, "Goodbye for now.": senseless}
- user: "landed in spain, my suitcase landed in poland"
  replies: {"I hope you enjoy Poland!": senseless, "Oh no, I'm sorry about your suitcase.": specific, "That sounds lovely, I hope you enjoy the trip!": tactless, "Oh dear, that must be frustrating.": specific, "Thanks for telling me.": generic, "Is there anything I can help you with?": generic}
- user: "car needs a new gearbox apparently"
  replies: {"Congratulations on the new car!": tactless, "Enjoy the new gearbox!": tactless, "Oh no, that's bad luck.": specific, "I'm sorry to hear about your car.": specific, "I see, thanks for telling me.": generic, "Get well soon!": senseless}
- user: "they gave the promotion to the new guy instead"
  replies: {"I'm sorry to hear about the promotion.": specific, "Congratulations on the promotion!": tactless, "How does it feel to be promoted?": senseless, "Thanks for telling me.": generic, "Oh dear, that must be frustrating.": specific, "Take a moment to celebrate!": tactless}
- user: "caught the sun yesterday and now im one big blister"
  replies: {"That sounds like lovely weather!": tactless, "Oh no, I hope you feel better soon.": specific, "Enjoy the weather!": tactless, "I'm sorry about the sunburn.": specific, "Are you making the most of it?": tactless, "Is there anything I can help with?": generic}
- user: "dentist says root canal"
  replies: {"I hope you enjoy the canal!": senseless, "Oh dear, that doesn't sound like much fun.": specific, "That's something to look forward to.": tactless, "I hope it all goes smoothly!": specific, "Thanks for telling me.": generic, "Have a great trip!": senseless}
- user: "got a shiny new dent in my car door"
  replies: {"That's lovely news about your car!": tactless, "Oh no, how annoying.": specific, "Enjoy it!": tactless, "Oh no, I'm sorry about the dent.": specific, "I see, thanks for telling me.": generic, "Thank you for the kind words!": senseless}
- user: "finally finished my dissertation, nearly killed me"
  replies: {"I'm sorry to hear about your dissertation.": tactless, "Congratulations on finishing your dissertation!": specific, "Get well soon!": senseless, "That's worth celebrating.": specific, "Good luck with your dissertation!": senseless, "Thanks for telling me.": generic}
- user: "no more chemo!! rang the bell today"
  replies: {"Congratulations, that's wonderful news!": specific, "I'm sorry to hear about the chemo.": tactless, "Oh no, I hope you feel better soon.": tactless, "That's brilliant news, congratulations!": specific, "Alright, no problem.": senseless, "Thanks for sharing that with me.": generic}
- user: "got the all clear from the hospital"
  replies: {"I'm sorry to hear that, I hope you feel better soon.": tactless, "That's good news!": specific, "Good luck at the hospital!": senseless, "That's lovely news about the all clear!": specific, "Thank you for letting me know.": generic, "Sorry if that wasn't clear.": senseless}
- user: "biopsy came back negative 😭🙏"
  replies: {"I'm so sorry to hear that.": tactless, "That can't be easy.": senseless, "What a relief, that's wonderful news!": specific, "That's good news!": specific, "I'm sorry you're feeling low.": tactless, "Thanks for telling me.": generic}
- user: "last debt payment gone, i owe nobody anything"
  replies: {"That's worth celebrating.": specific, "I'm sorry to hear about your debt.": tactless, "I'm sorry you're having this problem.": senseless, "Congratulations on paying it off!": specific, "I see, thanks for telling me.": generic, "Oh no, that's bad luck.": tactless}
- user: "didnt fail a single exam"
  replies: {"I'm sorry to hear about your exam.": tactless, "Congratulations on your exams!": specific, "Good luck, I hope it goes well!": senseless, "Will you be celebrating?": specific, "Thanks for telling me.": generic, "I hope things look up soon!": tactless}
- user: "migraine's finally gone"
  replies: {"Oh no, I hope you feel better soon.": senseless, "I'm sorry about your migraine.": senseless, "That's good to hear.": specific, "I'm glad you're feeling better!": specific, "I'm sorry to see you go.": senseless, "Is there anything I can help you with?": generic}
- user: "absolutely killed it in my interview"
  replies: {"That's brilliant, well done!": specific, "Oh no, I'm sorry about your interview.": tactless, "Best of luck with your interview!": senseless, "How nice, I'm glad to hear it!": specific, "Thanks for telling me.": generic, "Try not to let it spoil your day.": tactless}
- user: "lost 2 stone since january, well chuffed"
  replies: {"Oh no, I'm sorry about your stone.": senseless, "What great news, congratulations!": specific, "Oh no, that's bad luck.": tactless, "That's worth celebrating.": specific, "Thanks for sharing that with me.": generic, "I hope you find it soon.": senseless}
- user: "one year without a cigarette today"
  replies: {"Oh dear, that doesn't sound like much fun.": tactless, "Congratulations on a year without smoking!": specific, "Happy birthday!": senseless, "Take a moment to celebrate!": specific, "I see, thanks for telling me.": generic, "Enjoy the cigarette!": senseless}
- user: "im crying i got the job 😭😭"
  replies: {"I'm sorry you're feeling that way.": tactless, "Is there someone you can talk to about it?": senseless, "Congratulations on the job!": specific, "That's brilliant news, congratulations!": specific, "I'm sorry to hear about the job.": tactless, "Thanks for telling me.": generic}
- user: "the neighbours from hell have moved out at last"
  replies: {"That's good news!": specific, "I'm sorry to hear about your neighbours.": tactless, "Good luck with the move!": senseless, "That must be a relief!": specific, "Thanks for telling me.": generic, "Oh dear, what a nuisance.": senseless}
- user: "they cancelled my fine, dont have to pay a penny"
  replies: {"Oh no, I'm sorry about the fine.": tactless, "How nice, I'm glad to hear it!": specific, "I'm sorry about the trouble.": senseless, "That's good news!": specific, "Thank you for letting me know.": generic, "Oh no, how annoying.": tactless}
- user: "not broken!! just a tiny bruise, phew"
  replies: {"I'm sorry about the broken bone.": senseless, "That's good to hear.": specific, "I'm so sorry to hear that.": tactless, "I'm glad it isn't broken!": specific, "When did you first notice the problem?": senseless, "Thanks for telling me.": generic}
- user: "our missing cat just strolled in after 9 days"
  replies: {"That's lovely news about your cat!": specific, "I'm sorry to hear about your cat.": tactless, "I hope your cat turns up soon.": senseless, "What a nice thing to happen!": specific, "Thanks for sharing that with me.": generic, "That can't be easy.": senseless}
- user: "no work for two whole weeks woooo"
  replies: {"I'm sorry to hear about your work.": tactless, "Enjoy your time off!": specific, "I hope things look up soon!": tactless, "Make the most of it!": specific, "I see, thanks for telling me.": generic, "Is there anything I can help you with?": generic}
- user: "baby didnt wake up once last night, i feel human again"
  replies: {"Oh dear, that sounds exhausting.": senseless, "That's lovely to hear!": specific, "I'm a chat assistant, not a person.": senseless, "I'm glad you got a good night's sleep!": specific, "Oh no, I'm sorry about your baby.": tactless, "Thanks for telling me.": generic}
- user: "quit my awful job and ive never been happier"
  replies: {"Congratulations, and enjoy the moment!": specific, "I'm sorry to hear about your job.": tactless, "I'm sorry you're feeling low.": senseless, "How nice, I'm glad to hear it!": specific, "Thanks for sharing that with me.": generic, "Oh dear, I hope things get easier soon.": tactless}
- user: "that gig was sick"
  replies: {"Get well soon!": senseless, "I'm glad you enjoyed the gig!": specific, "Oh no, I'm sorry about the gig.": tactless, "What did you like most about it?": specific, "Are you able to take it easy?": senseless, "Thanks for telling me.": generic}
- user: "rain has finally stopped, not a cloud left"
  replies: {"Oh no, that sounds like rotten weather.": senseless, "I hope the nice weather lasts!": specific, "Oh dear, I hope the weather eases soon.": senseless, "Will you get to spend some time outside?": specific, "I see, thanks for telling me.": generic, "Is there anything I can help you with?": generic}
- user: "smashed my 10k time by 4 mins"
  replies: {"Oh no, I'm sorry about your 10k.": tactless, "Congratulations on your 10k time!": specific, "Oh dear, what a nuisance.": tactless, "That's worth celebrating.": specific, "Good luck with the 10k!": senseless, "Thanks for telling me.": generic}
- user: "cast comes off today no more crutches 🎉"
  replies: {"That's good news!": specific, "Oh no, I'm sorry about the crutches.": tactless, "That can't be much fun.": tactless, "That's lovely news about the cast coming off!": specific, "Thanks for your message.": generic, "Happy birthday!": senseless}
- user: "survived the layoffs, my job is safe"
  replies: {"I'm sorry to hear about your job.": tactless, "That must be a relief!": specific, "Good luck with the job hunt!": senseless, "That's good to hear.": specific, "Thank you for letting me know.": generic, "Have a safe trip!": senseless}
- user: "cant complain tbh, lifes not bad at all"
  replies: {"I'm sorry you're having this problem.": senseless, "I'm sorry, that sounds hard.": tactless, "That's lovely to hear!": specific, "That's good to hear.": specific, "What can I help you with?": generic, "Please tell me a little more about the problem.": senseless}
- user: "thought id lost my wallet but a stranger handed it in"
  replies: {"What a nice thing to happen!": specific, "Oh no, I'm sorry about your wallet.": senseless, "Oh no, that's bad luck.": tactless, "That's lovely news about your wallet!": specific, "Thanks for telling me.": generic, "That's very kind of you!": senseless}
- user: "failed 4 times but TODAY i have a driving licence"
  replies: {"I'm sorry to hear about your driving test.": tactless, "Many congratulations on your driving licence!": specific, "Better luck next time!": senseless, "Congratulations, will you be celebrating?": specific, "I see, thanks for telling me.": generic, "Be gentle with yourself.": senseless}
- user: "mums out of intensive care and home already"
  replies: {"I'm so sorry to hear that.": tactless, "That's lovely news about your mum!": specific, "Oh no, I hope you feel better soon.": senseless, "How nice, I'm glad to hear it!": specific, "Thanks for sharing that with me.": generic, "I'm here if you need anything.": generic}
- user: "zero fillings, dentist couldnt find a thing wrong"
  replies: {"That's good news!": specific, "I'm sorry about the fillings.": senseless, "Oh dear, that must be frustrating.": tactless, "That's lovely news about your teeth!": specific, "Thanks for telling me.": generic, "I'm sorry if I got that wrong.": senseless}
- user: "oh great, trains cancelled again"
  replies: {"That's lovely to hear!": tactless, "Oh no, how annoying.": specific, "Great, I'm here if you need anything else!": senseless, "Oh no, I'm sorry about your train.": specific, "Have a great trip!": tactless, "Is there anything I can help with?": generic}
- user: "just love being stuck in traffic for 2 hours"
  replies: {"What do you like most about traffic?": senseless, "It sounds like you're a real fan!": senseless, "Oh dear, that must be frustrating.": specific, "That can't be much fun.": specific, "Enjoy it!": tactless, "Thanks for telling me.": generic}
- user: "wow thanks for nothing"
  replies: {"I'm sorry I haven't been more helpful.": specific, "You're very welcome!": tactless, "It's my pleasure!": tactless, "Could you tell me what you need, so I can try again?": specific, "I'm glad you find that interesting!": senseless, "What can I help you with?": generic}
- user: "lovely weather, im soaked to my pants"
  replies: {"That sounds like lovely weather!": senseless, "Oh no, that sounds like rotten weather.": specific, "I hope the nice weather lasts!": tactless, "I hope the weather gets kinder soon.": specific, "I see, thanks for telling me.": generic, "Enjoy the weather!": tactless}
- user: "real genius arent you 🙄"
  replies: {"That's kind of you to say, thank you!": senseless, "I'm sorry I've let you down.": specific, "Thank you for the kind words!": senseless, "Sorry, I'll try to do better.": specific, "What would you like help with?": generic, "It's good to hear from you!": senseless}
- user: "best day ever, locked out in my slippers"
  replies: {"Oh dear, what a nuisance.": specific, "How lovely, that's good to hear!": tactless, "Has it made your day?": tactless, "I hope the rest of your day goes better!": specific, "Thanks for telling me.": generic, "Enjoy your slippers!": senseless}
- user: "yay another weekend of unpaid overtime"
  replies: {"That sounds like fun!": tactless, "Oh dear, that doesn't sound like much fun.": specific, "Enjoy the weekend!": tactless, "I hope you get a breather soon.": specific, "Are you looking forward to it?": senseless, "Thanks for telling me.": generic}
- user: "well that was super helpful. not."
  replies: {"You're welcome, I'm glad to help!": tactless, "I'm sorry I haven't been more helpful.": specific, "Thank you, that's lovely to hear!": senseless, "I'm sorry this has been frustrating.": specific, "What can I help you with?": generic, "I'll be glad to help again any time!": senseless}
- user: "perfect. coffee all over my laptop. just perfect"
  replies: {"Enjoy your coffee!": tactless, "Good, I'm here if you have more questions!": senseless, "Oh no, I'm sorry about your laptop.": specific, "Oh no, that's bad luck.": specific, "Is there anything I can help with?": generic, "That sounds like a nice moment!": tactless}
- user: "lucky me, third cold this winter"
  replies: {"Get well soon!": specific, "What a nice thing to happen!": tactless, "Congratulations, that's wonderful news!": tactless, "I'm sorry about your cold.": specific, "Thanks for telling me.": generic, "Oh dear, I hope the weather eases soon.": senseless}
- user: "cant wait to spend my saturday unblocking the drain 🙃"
  replies: {"I hope you enjoy unblocking the drain!": senseless, "That can't be much fun.": specific, "That's something to look forward to.": senseless, "Good luck with the drain!": specific, "I see, thanks for telling me.": generic, "Have a lovely time!": tactless}
- user: "congrats, you've misunderstood me three times in a row"
  replies: {"Thank you for the good wishes!": senseless, "Sorry for the misunderstanding.": specific, "That's very kind of you!": senseless, "Sorry, I'll try to do better.": specific, "What would you like help with?": generic, "Will you be celebrating?": tactless}
- user: "so nice of next door to start drilling at 6am"
  replies: {"Oh no, how annoying.": specific, "What a nice thing to happen!": tactless, "That's kind of you to say, thank you!": senseless, "Oh dear, I hope you get some rest soon.": specific, "Thanks for telling me.": generic, "That sounds really nice!": tactless}
- user: "a whole 2 hours sleep, feeling fabulous 💀"
  replies: {"That's lovely to hear!": tactless, "Oh dear, that sounds exhausting.": specific, "I'm glad you slept well!": senseless, "Try to get some rest when you can.": specific, "Is there anything I can help with?": generic, "Make the most of it!": senseless}
- user: "brilliant, boilers died on the coldest day of the year"
  replies: {"That's brilliant news, congratulations!": tactless, "Oh no, I'm sorry about your boiler.": specific, "Great, I'm here if you need anything else!": senseless, "Are you managing to stay comfortable?": specific, "Thank you for letting me know.": generic, "Enjoy the weather!": tactless}
- user: "gee i do love repeating myself to a robot"
  replies: {"It's nice to hear what you enjoy!": senseless, "Has that always been a favourite?": senseless, "I'm sorry this has been frustrating.": specific, "Sorry, I'll try to do better.": specific, "It's nice to chat with you!": senseless, "What can I help you with?": generic}
- user: "living the dream here, toddler just puked in my shoe"
  replies: {"Oh dear, that doesn't sound like much fun.": specific, "That sounds lovely!": tactless, "Enjoy the moment!": tactless, "I hope your toddler feels better soon.": specific, "Thanks for sharing that with me.": generic, "Get well soon!": senseless}
- user: "only 45 mins on hold, amazing service guys"
  replies: {"Thank you for the kind words!": senseless, "That sounds frustrating, I'm sorry.": specific, "Thank you, that's lovely to hear!": tactless, "I'm sorry about the trouble.": specific, "No problem, I'm happy to wait!": senseless, "What can I help you with?": generic}
- user: "oh joy, a surprise audit"
  replies: {"What a lovely occasion!": tactless, "Good luck with the audit!": specific, "I hope you enjoy the audit!": senseless, "That can't be much fun.": specific, "I see, thanks for telling me.": generic, "I'm glad you find that interesting!": senseless}
- user: "happy birthday to me i guess, everyone forgot"
  replies: {"I'm sorry they forgot, and happy birthday!": specific, "Enjoy the celebration!": tactless, "Thank you, and the same to you!": senseless, "Oh, I'm sorry to hear that.": specific, "Thanks for telling me.": generic, "What a lovely occasion!": tactless}
- user: "cheers for wasting my lunch break"
  replies: {"You're most welcome!": tactless, "I'm sorry I've let you down.": specific, "Enjoy your lunch break!": tactless, "I'm sorry I haven't been more helpful.": specific, "It was no trouble.": senseless, "Is there anything I can help you with?": generic}
- user: "ha ha very funny. now try actually answering"
  replies: {"I'm glad you're having a laugh!": tactless, "Ha, that's a good one!": senseless, "Could you tell me what you need, so I can try again?": specific, "Sorry, I'll try to do better.": specific, "What would you like to ask?": generic, "It's nice to share a laugh!": tactless}
- user: "nothing beats a seagull nicking ur entire lunch"
  replies: {"Oh no, I'm sorry about your lunch.": specific, "It's good to have a favourite!": senseless, "I hope you enjoy your lunch!": tactless, "Oh no, that's bad luck.": specific, "Thanks for telling me.": generic, "What do you like most about seagulls?": senseless}
- user: "fantastic, the app ate my whole order. love that for me"
  replies: {"I'm sorry you're having this problem.": specific, "It sounds like you're a real fan!": senseless, "How nice, I'm glad to hear it!": tactless, "Could you tell me a little more about the problem?": specific, "Thank you for letting me know.": generic, "Thank you for the kind words!": senseless}
- user: "oh no, a free upgrade to first class, how will i cope 😎"
  replies: {"Oh no, I'm sorry to hear that.": senseless, "Enjoy first class!": specific, "Try to take one thing at a time.": senseless, "What a nice thing to happen!": specific, "Thanks for telling me.": generic, "Is there someone you can talk to about it?": senseless}
- user: "poor me, stuck on a beach with a cocktail all week"
  replies: {"That sounds lovely!": specific, "I'm sorry, that sounds hard.": senseless, "I hope the time passes quickly.": senseless, "Enjoy the beach!": specific, "I see, thanks for telling me.": generic, "Oh dear, what a nuisance.": senseless}
- user: "thrilled to announce my flight is delayed 7 hours"
  replies: {"What great news, congratulations!": tactless, "Oh dear, that must be frustrating.": specific, "How exciting, I hope you have a great time!": tactless, "I hope the time passes quickly.": specific, "Thanks for telling me.": generic, "Is there anything I can help with?": generic}
- user: "five stars for being no use whatsoever"
  replies: {"What a nice thing to say, thank you!": senseless, "I'm sorry I haven't been more helpful.": specific, "How kind of you, thank you!": senseless, "I'm sorry I've let you down.": specific, "It's good to hear from you!": senseless, "What would you like help with?": generic}
- user: "cant thank you enough"
  replies: {"I'm sorry I haven't been more helpful.": senseless, "You're very welcome!": specific, "I'm sorry you're having this problem.": senseless, "It's my pleasure!": specific, "Is there anything else I can help with?": generic, "Thanks for telling me.": senseless}
- user: "not bad for a bot"
  replies: {"Thank you for saying so.": specific, "I'm sorry I've let you down.": senseless, "Sorry, I'll try to do better.": senseless, "That's kind of you to say, thank you!": specific, "Can I help with anything else?": generic, "I'm sorry to hear that.": senseless}
- user: "you're not useless at all, ignore the haters"
  replies: {"I'm sorry I haven't been more helpful.": senseless, "Thank you for the kind words!": specific, "I'm sorry this has been frustrating.": senseless, "That's very kind of you!": specific, "Thanks for your message.": generic, "Could you put it in other words for me?": senseless}
- user: "thanks, you saved me a massive headache"
  replies: {"I'm sorry about your headache.": senseless, "Get well soon!": senseless, "You're welcome, I'm glad to help!": specific, "It's my pleasure!": specific, "Just ask if you need anything else.": generic, "Are you able to take it easy?": senseless}
- user: "id have been totally lost without u"
  replies: {"That's kind of you to say, thank you!": specific, "I'm sorry for the confusion.": senseless, "Which part is unclear?": senseless, "I'm glad I could help!": specific, "Is there anything else I can help with?": generic, "Oh no, that's bad luck.": senseless}
- user: "no complaints here, u were great"
  replies: {"I'm sorry about the trouble.": senseless, "Thank you, that's lovely to hear!": specific, "Thank you for telling me about the problem.": senseless, "Thank you for the kind words!": specific, "Thanks for telling me.": generic, "I'm here if you need anything.": generic}
- user: "damn youre stupidly fast, love it"
  replies: {"I'm sorry this has been frustrating.": senseless, "What a nice thing to say, thank you!": specific, "Sorry, I'll try to do better.": senseless, "Thank you for saying so.": specific, "Can I help with anything else?": generic, "I'm sorry you're feeling that way.": tactless}
- user: "i usually hate chatbots but ur alright"
  replies: {"That's kind of you to say, thank you!": specific, "I'm sorry I've let you down.": senseless, "That's quite alright, no harm done.": senseless, "Thank you, that's lovely to hear!": specific, "Thanks for telling me.": generic, "Could you tell me what you need, so I can try again?": senseless}
- user: "problem gone, ta very much"
  replies: {"When did you first notice the problem?": senseless, "I'm sorry you're having this problem.": senseless, "You're most welcome!": specific, "I'm glad it's sorted!": specific, "Is there anything else I can help with?": generic, "Please tell me a little more about what you need.": senseless}
- user: "that was way less painful than i feared, cheers"
  replies: {"Oh no, I hope you feel better soon.": senseless, "You're welcome, I'm glad to help!": specific, "I'm sorry, that sounds hard.": senseless, "That's good to hear.": specific, "Just ask if you need anything else.": generic, "Be gentle with yourself.": senseless}
- user: "couldnt have asked for better help"
  replies: {"Thank you for the kind words!": specific, "Sorry, I'll try to do better.": senseless, "I'm sorry I haven't been more helpful.": senseless, "That's very kind of you!": specific, "I'm here if you need anything.": generic, "Go ahead and ask me a question.": senseless}
- user: "ur a bloody lifesaver"
  replies: {"I'm sorry this has been frustrating.": senseless, "I'm glad I could help!": specific, "Oh no, I'm sorry to hear that.": senseless, "What a nice thing to say, thank you!": specific, "Is there anything else you'd like to know?": generic, "Take it easy, and look after yourself.": senseless}
- user: "thx for putting up with my dumb questions"
  replies: {"It was no trouble.": specific, "I'm sorry I've let you down.": senseless, "That's a good question!": senseless, "You're very welcome!": specific, "I'll be here if you need anything else.": generic, "Sorry for the mix-up.": senseless}
- user: "you guys never disappoint"
  replies: {"I'm sorry to disappoint you.": senseless, "Thank you, that's lovely to hear!": specific, "That sounds frustrating, I'm sorry.": senseless, "That's kind of you to say, thank you!": specific, "Thanks for your message.": generic, "What can I help you with?": generic}
- user: "this is dangerously good, i cant stop using it"
  replies: {"I'm sorry you're having this problem.": senseless, "When did you first notice the problem?": senseless, "It sounds like you're a real fan!": specific, "Thank you, that's lovely to hear!": specific, "Thanks for telling me.": generic, "I hope things look up soon!": tactless}
- user: "awfully kind of you, thanks"
  replies: {"You're most welcome!": specific, "I'm sorry it was awful.": senseless, "Oh dear, that doesn't sound like much fun.": senseless, "It's my pleasure!": specific, "Can I help with anything else?": generic, "I see, thanks for telling me.": senseless}
- user: "panic over thanks to you 😅"
  replies: {"I'm sorry, that sounds like a lot.": senseless, "You're welcome, I'm glad to help!": specific, "Try to take one thing at a time.": senseless, "That's good to hear.": specific, "Is there anything else I can help with?": generic, "Ha, that's a good one!": senseless}
- user: "cant fault it honestly, nothing went wrong"
  replies: {"I'm sorry if I got that wrong.": senseless, "That's lovely to hear!": specific, "Could you tell me a little more about the problem?": senseless, "Thank you for saying so.": specific, "Thank you for letting me know.": generic, "Sorry about the trouble, please tell me a little more.": senseless}
- user: "i hate how good you are at this lol"
  replies: {"Thank you for the kind words!": specific, "I'm sorry you're feeling that way.": senseless, "I'm sorry I haven't been more helpful.": senseless, "That's kind of you to say, thank you!": specific, "Is there anything else I can help with?": generic, "Sorry, could you put that another way?": senseless}
- user: "worst part is i now have nobody to moan about, top service"
  replies: {"I'm sorry about the trouble.": senseless, "Is there someone you can talk to about it?": senseless, "Thank you, that's lovely to hear!": specific, "What a nice thing to say, thank you!": specific, "Thanks for telling me.": generic, "I'm sorry I've let you down.": senseless}
- user: "no fuss no waiting no nonsense. thank you"
  replies: {"You're very welcome!": specific, "I'm sorry about the wait.": senseless, "No problem, I'll wait.": senseless, "Thank you for the kind words!": specific, "Just ask if you need anything else.": generic, "Sorry for the misunderstanding.": senseless}
- user: "you absolute beast, that was wicked"
  replies: {"I'm sorry this has been frustrating.": senseless, "That's kind of you to say, thank you!": specific, "I'm sorry if I got that wrong.": senseless, "I'm glad you liked it!": specific, "Can I help with anything else?": generic, "I'm so sorry to hear that.": tactless}
- user: "thanks for not making me feel like an idiot"
  replies: {"I'm sorry you're feeling that way.": senseless, "You're most welcome!": specific, "I'm sorry, I didn't mean to confuse you.": senseless, "It's my pleasure!": specific, "I'm here if you need anything.": generic, "What exactly would you like to know?": senseless}
- user: "your staff r insanely nice its ridiculous"
  replies: {"Thank you, that's lovely to hear!": specific, "That sounds frustrating, I'm sorry.": senseless, "I'm sorry to hear about the staff.": senseless, "Thank you for the kind words!": specific, "Thanks for telling me.": generic, "Is there anything I can help with?": generic}
- user: "sorry but this is rubbish"
  replies: {"There's no need to apologise.": senseless, "I'm sorry this has been frustrating.": specific, "That's quite alright, no harm done.": tactless, "Could you tell me what you need, so I can try again?": specific, "Please don't worry about it.": tactless, "What can I help you with?": generic}
- user: "sorry what?"
  replies: {"Sorry if that wasn't clear.": specific, "No worries at all.": senseless, "There's no need to apologise.": senseless, "What would you like me to explain?": specific, "Thanks for telling me.": senseless, "What can I help you with?": generic}
- user: "im sorry i ever opened this chat"
  replies: {"No problem, it happens.": tactless, "I'm sorry I've let you down.": specific, "There's no need to apologise.": senseless, "I'm sorry I haven't been more helpful.": specific, "It's nice to chat with you!": tactless, "Is there anything I can help you with?": generic}
- user: "feeling a bit sorry for myself today"
  replies: {"That's quite alright, no harm done.": senseless, "No worries at all.": senseless, "I'm sorry you're feeling low.": specific, "Be gentle with yourself.": specific, "Is there anything I can help with?": generic, "That's no problem.": tactless}
- user: "sorry not sorry, pineapple belongs on pizza"
  replies: {"It sounds like you've made up your mind on that one.": specific, "Please don't worry about it.": senseless, "No problem, it happens.": senseless, "It sounds like you know what you like.": specific, "Thanks for sharing that with me.": generic, "I'm sorry to hear about your pizza.": senseless}
- user: "sorry, no, thats not what i asked"
  replies: {"There's no need to apologise.": senseless, "I'm sorry, I must have misunderstood.": specific, "That's quite alright.": senseless, "Could you tell me again what you need?": specific, "What would you like help with?": generic, "Thanks for asking, I'm ready to help!": senseless}
- user: "my garden's in a sorry state after that storm"
  replies: {"No worries at all.": senseless, "Oh no, I'm sorry about your garden.": specific, "That's quite alright, no harm done.": tactless, "Oh dear, what a nuisance.": specific, "Thanks for telling me.": generic, "Enjoy your garden!": tactless}
- user: "better safe than sorry i always say"
  replies: {"That's one way of looking at it.": specific, "There's no need to apologise.": senseless, "Have a safe trip!": senseless, "That's a sensible motto.": specific, "Thanks for sharing that with me.": generic, "No problem, it happens.": senseless}
- user: "you could at least say sorry"
  replies: {"Please don't worry about it.": tactless, "There's no need to apologise.": tactless, "I'm sorry I've let you down.": specific, "I'm sorry this has been frustrating.": specific, "Thanks for telling me what you need!": senseless, "It's good to hear from you!": senseless}
- user: "sorry to say my aunt died last week"
  replies: {"No problem, it happens.": tactless, "I'm so sorry to hear that.": specific, "That's quite alright, no harm done.": tactless, "I'm sorry to hear about your aunt.": specific, "I'm here if you need anything.": generic, "No worries at all.": tactless}
- user: "sorry to brag but i just got promoted 💅"
  replies: {"Congratulations on the promotion!": specific, "No problem, it happens.": senseless, "I'm sorry to hear that.": tactless, "Will you be celebrating?": specific, "Thanks for telling me.": generic, "That's quite alright, no harm done.": senseless}
- user: "guy reversed into my car and didnt even say sorry"
  replies: {"There's no need to apologise.": senseless, "Oh no, I'm sorry about your car.": specific, "That's quite alright, no harm done.": tactless, "Oh dear, that must be frustrating.": specific, "Is there anything I can help with?": generic, "No worries at all.": tactless}
- user: "sry come again? didnt follow a word"
  replies: {"Come back any time.": senseless, "I'm sorry for the confusion.": specific, "Please don't worry about it.": senseless, "What can I make clearer?": specific, "Thanks for telling me.": senseless, "What would you like help with?": generic}
- user: "excuse me?? how rude"
  replies: {"I'm sorry, I didn't mean to be rude.": specific, "That's quite alright.": senseless, "No worries at all.": tactless, "Sorry, I'll try to do better.": specific, "Hi there, and welcome!": senseless, "Thanks for your message.": senseless}
- user: "my sister finally said sorry and we're talking again"
  replies: {"There's no need to apologise.": senseless, "That's lovely news about your sister!": specific, "I'm sorry to hear about your sister.": tactless, "How nice, I'm glad to hear it!": specific, "Thanks for sharing that with me.": generic, "No problem, it happens.": senseless}
- user: "what a sorry excuse for an assistant"
  replies: {"No worries at all.": senseless, "Please don't worry about it.": tactless, "I'm sorry I haven't been more helpful.": specific, "Could you tell me what you need, so I can try again?": specific, "What can I help you with?": generic, "That's a good question!": senseless}
- user: "im sorry but ur the best bot ive ever used"
  replies: {"What a nice thing to say, thank you!": specific, "That's quite alright, no harm done.": senseless, "I'm sorry I've let you down.": senseless, "Thank you for the kind words!": specific, "Is there anything else I can help with?": generic, "No problem, it happens.": senseless}
- user: "i beg your pardon, what does that even mean"
  replies: {"There's no need to apologise.": senseless, "Sorry, I'll try to be clearer.": specific, "That's quite alright.": senseless, "Which part is unclear?": specific, "Thank you for letting me know.": senseless, "What would you like help with?": generic}
- user: "stop apologising and just help me"
  replies: {"No problem, it happens.": senseless, "What do you need help with?": specific, "There's no need to apologise.": senseless, "Just tell me what you need.": specific, "I'll help where I can.": generic, "Take your time.": senseless}
- user: "got one of those 'we are sorry to inform you' emails from the uni"
  replies: {"I'm sorry to hear about the university.": specific, "Please don't worry about it.": tactless, "Congratulations on getting into uni!": tactless, "How are you feeling about it?": specific, "Thank you for letting me know.": generic, "There's no need to apologise.": senseless}
- user: "my bad, i was being a grumpy git earlier"
  replies: {"I'm sorry I haven't been more helpful.": senseless, "No worries at all.": specific, "Oh no, that's bad luck.": senseless, "That's quite alright, no harm done.": specific, "Thanks for telling me.": generic, "Is there anything I can help you with?": generic}
- user: "i shouldnt have called you useless, that was out of order"
  replies: {"I'm sorry I've let you down.": senseless, "I'm sorry about your order.": senseless, "Please don't worry about it.": specific, "That's quite alright, no harm done.": specific, "What can I help you with?": generic, "When did you first notice the problem?": senseless}
- user: "ah that makes sense"
  replies: {"I'm sorry for the confusion.": senseless, "I'm glad it makes sense!": specific, "Which part is unclear?": senseless, "Great, I'm here if you need anything else!": specific, "Is there anything you'd like to ask?": generic, "Sorry, I'll try to be clearer.": senseless}
- user: "ah that makes no sense"
  replies: {"I'm sorry for the confusion.": specific, "I'm glad it makes sense!": senseless, "Which part is unclear?": specific, "Great, I'm here if you need anything else!": tactless, "What would you like help with?": generic, "Thank you for the kind words!": senseless}
- user: "ok not confused anymore"
  replies: {"That's good to hear.": specific, "What can I make clearer?": senseless, "Please try asking in other words.": senseless, "Good, I'm here if you have more questions!": specific, "Thanks for telling me.": generic, "I'm sorry you're confused.": senseless}
- user: "clear as mud"
  replies: {"Great, I'm here if you need anything else!": senseless, "Sorry if that wasn't clear.": specific, "I'm glad that's clear!": senseless, "What would you like me to explain?": specific, "Oh no, that sounds like rotten weather.": senseless, "What can I help you with?": generic}
- user: "couldnt be clearer 👍"
  replies: {"Sorry if that wasn't clear.": senseless, "What can I make clearer?": senseless, "I'm glad that's clear!": specific, "Good, I'm here if you have more questions!": specific, "Is there anything you'd like to ask?": generic, "We can try that again.": senseless}
- user: "ok im none the wiser"
  replies: {"Sorry, I'll try to be clearer.": specific, "Good, I'm here if you have more questions!": tactless, "It's always good to learn something new!": senseless, "Which part is unclear?": specific, "What would you like help with?": generic, "That's good to hear.": tactless}
- user: "ohhh i was so lost but now i get it"
  replies: {"What would you like me to explain?": senseless, "I'm glad it makes sense now!": specific, "Oh no, I'm sorry you got lost.": senseless, "Great, I'm here if you need anything else!": specific, "Thank you for letting me know.": generic, "Could you put it in other words for me?": senseless}
- user: "yeah right that totally makes sense 🤨 what"
  replies: {"I'm glad it makes sense!": senseless, "I'm sorry, I didn't mean to confuse you.": specific, "Great, I'm here if you need anything else!": senseless, "What can I make clearer?": specific, "Thanks for telling me, I appreciate it!": senseless, "What would you like to ask?": generic}
- user: "ur not wrong"
  replies: {"I'm glad you agree!": specific, "I'm sorry if I got that wrong.": senseless, "Sorry for the mix-up.": senseless, "Good, I'm here if you have more questions!": specific, "Is there anything you'd like to ask?": generic, "Could you tell me again what you need?": senseless}
- user: "i understood maybe 5% of that"
  replies: {"That's good to hear.": tactless, "Sorry if that wasn't clear.": specific, "Okay, I'm here if you have more questions.": generic, "What would you like me to explain?": specific, "I'm glad you understood!": senseless, "I'm glad you find that interesting!": senseless}
- user: "cant argue with that"
  replies: {"Sorry for the misunderstanding.": senseless, "I'm glad we agree!": specific, "I'm sorry you're having this problem.": senseless, "Alright, I'm here if you need anything else.": specific, "What can I help you with?": generic, "Please try asking in other words.": senseless}
- user: "make it make sense pls"
  replies: {"Sorry, I'll try to be clearer.": specific, "I'm glad it makes sense!": senseless, "Good, I'm here if you have more questions!": senseless, "Which part is unclear?": specific, "I'll help where I can.": generic, "Thanks for telling me.": senseless}
- user: "no no thats exactly what i meant"
  replies: {"I'm sorry, I must have misunderstood.": senseless, "Could you put it in other words for me?": senseless, "I'm glad I understood you!": specific, "Great, I'm here if you need anything else!": specific, "Thank you for letting me know.": generic, "Sorry for the mix-up.": senseless}
- user: "great answer, shame its to a different question"
  replies: {"Thank you for the kind words!": senseless, "I'm sorry, I must have misunderstood.": specific, "You're welcome, I'm glad to help!": senseless, "Could you tell me again what you need?": specific, "What would you like help with?": generic, "That's a good question!": senseless}
- user: "no wonder it didnt work, that explains it"
  replies: {"I'm glad that explains it!": specific, "What would you like me to explain?": senseless, "Sorry, I didn't catch that.": senseless, "Okay, I'm here if you have more questions.": specific, "Is there anything else I can help with?": generic, "What an interesting thought!": senseless}
- user: "it made sense until u explained it"
  replies: {"You're very welcome!": tactless, "I'm sorry, I didn't mean to confuse you.": specific, "I'm glad it makes sense now!": senseless, "What can I make clearer?": specific, "Thanks for telling me.": generic, "Thank you, that's lovely to hear!": senseless}
- user: "no way!! i had no idea, thats so cool"
  replies: {"I'm sorry for the confusion.": senseless, "I'm glad you find that interesting!": specific, "Alright, no problem.": senseless, "It's always good to learn something new!": specific, "Is there anything else you'd like to know?": generic, "I'm sorry if I got that wrong.": senseless}
- user: "whoosh, straight over my head"
  replies: {"Sorry if that wasn't clear.": specific, "I'm sorry about your head.": senseless, "Get well soon!": senseless, "What would you like me to explain?": specific, "What can I help you with?": generic, "Great, I'm here if you need anything else!": tactless}
- user: "ahh the pennys dropped"
  replies: {"Oh no, I'm sorry about your penny.": senseless, "I'm glad it makes sense now!": specific, "Oh dear, what a nuisance.": senseless, "Good, I'm here if you have more questions!": specific, "Is there anything you'd like to ask?": generic, "Try not to let it spoil your day.": senseless}
- user: "thanks but i still dont get it"
  replies: {"You're very welcome!": senseless, "It was no trouble.": senseless, "Sorry, I'll try to be clearer.": specific, "Which part is unclear?": specific, "What would you like help with?": generic, "I'll be glad to help again any time!": senseless}
- user: "didnt make sense at first but does now"
  replies: {"Great, I'm here if you need anything else!": specific, "Which part is unclear?": senseless, "I'll try again if you ask in other words.": senseless, "That's good to hear.": specific, "Thanks for telling me.": generic, "Is there anything you'd like to ask?": generic}
- user: "right. and in english?"
  replies: {"Alright, I'm here if you need anything else.": senseless, "Sorry, I'll try to be clearer.": specific, "Good luck with English!": senseless, "I'm sorry for the confusion.": specific, "Thanks for telling me.": senseless, "What would you like to know?": generic}
- user: "jumping out of a plane on saturday lol, first skydive"
  replies: {"Ha, that's a good one!": senseless, "How exciting, I hope you have a great time!": specific, "Ha, thanks for the laugh!": senseless, "Good luck with the skydive!": specific, "Oh no, I'm sorry to hear that.": tactless, "Thanks for telling me.": generic}
- user: "im running a marathon dressed as a banana for the hospice"
  replies: {"Best of luck with the marathon!": specific, "Ha, that's a good one!": senseless, "I'm sorry to hear about the hospice.": senseless, "Do you feel ready for it?": specific, "Thanks for sharing that with me.": generic, "I hope you enjoy the banana!": senseless}
- user: "doing goat yoga tmrw, yes its a real thing"
  replies: {"Ha, very good!": senseless, "I hope you enjoy goat yoga!": specific, "I'm a chat assistant, not a person.": senseless, "That sounds like fun!": specific, "I see, thanks for telling me.": generic, "Ha, thanks for the laugh!": senseless}
- user: "dont laugh but im starting ballet at 58"
  replies: {"Ha, thanks for the laugh!": tactless, "Ha, that's a good one!": tactless, "I hope you enjoy ballet!": specific, "Are you looking forward to it?": specific, "Thanks for telling me.": generic, "I'm glad you're having a laugh!": senseless}
- user: "no joke im off to clown school in september"
  replies: {"Good luck with clown school!": specific, "Ha, that's a good one!": tactless, "Ha, very good!": senseless, "That's something to look forward to.": specific, "Thanks for sharing that with me.": generic, "Goodbye for now.": senseless}
- user: "we're getting married by elvis in vegas next month fr"
  replies: {"Ha, thanks for the laugh!": tactless, "Congratulations, that's wonderful news!": specific, "Ha, that's a good one!": tactless, "I hope it's a lovely celebration!": specific, "Thanks for telling me.": generic, "It's nice to meet you!": senseless}
- user: "going to get locked in a room with my in laws tonight, escape room"
  replies: {"Oh no, I'm sorry to hear that.": senseless, "Enjoy the escape room!": specific, "Ha, thanks for the laugh!": senseless, "That sounds like fun!": specific, "I see, thanks for telling me.": generic, "Oh no, that's bad luck.": senseless}
- user: "throwing my tortoise a 40th birthday party on sunday"
  replies: {"I hope it's a lovely celebration!": specific, "A very happy birthday to you!": senseless, "Ha, that's a good one!": senseless, "Happy birthday to your tortoise!": specific, "Thanks for telling me.": generic, "Is there anything I can help you with?": generic}
- user: "entered a worm charming contest, genuinely been training for weeks"
  replies: {"Ha, I like your sense of humour!": senseless, "Best of luck with the contest!": specific, "Ha, very good!": senseless, "Do you feel ready for it?": specific, "Thanks for sharing that with me.": generic, "Ha, thanks for the laugh!": tactless}
- user: "shaving my head friday for charity 😂"
  replies: {"Ha, that's a good one!": senseless, "I'm sorry about your head.": senseless, "Good luck with the head shave!": specific, "What a kind thing to do!": specific, "Thanks for telling me.": generic, "Is there anything I can help you with?": generic}
- user: "my first stand up comedy set is tonight and im bricking it"
  replies: {"Good luck, I hope it goes well!": specific, "Ha, very good!": senseless, "It's nice to share a laugh!": senseless, "Best of luck with your set!": specific, "Is there anything I can help with?": generic, "Ha, thanks for the laugh!": tactless}
- user: "selling the house to live on a boat, everyone thinks im kidding"
  replies: {"Ha, that's a good one!": tactless, "I hope you enjoy living on a boat!": specific, "Ha, keep that sense of humour!": senseless, "I hope it all goes smoothly!": specific, "Thanks for sharing that with me.": generic, "I'm sorry to hear about your house.": senseless}
- user: "off to a murder on saturday, murder mystery dinner that is"
  replies: {"I'm so sorry to hear that.": tactless, "I hope you enjoy the dinner!": specific, "That can't be easy.": senseless, "That sounds like fun!": specific, "Thanks for telling me.": generic, "Is there someone you can talk to about it?": senseless}
- user: "taking 3 alpacas for a walk this afternoon haha cant wait"
  replies: {"Have a lovely time!": specific, "Ha, that's a good one!": senseless, "No problem, I'll wait.": senseless, "I hope you enjoy the alpaca walk!": specific, "I see, thanks for telling me.": generic, "Ha, thanks for the laugh!": senseless}
- user: "gonna go throw axes for my hen do"
  replies: {"Ha, very good!": senseless, "I'm sorry to hear about your hen.": senseless, "Enjoy the hen do!": specific, "That sounds like fun!": specific, "Thanks for telling me.": generic, "I'm sorry this has been frustrating.": senseless}
- user: "swimming in the north sea on new years day, on purpose"
  replies: {"Good luck with the swim!": specific, "Ha, that's a good one!": senseless, "Thank you, and the same to you!": senseless, "Are you looking forward to it?": specific, "Thanks for sharing that with me.": generic, "Oh no, that's bad luck.": senseless}
- user: "flying to finland to meet santa next week, kids dont know yet"
  replies: {"Ha, I like your sense of humour!": senseless, "I hope you have a wonderful trip!": specific, "It's nice to meet you!": senseless, "How exciting, I hope you have a great time!": specific, "Thanks for telling me.": generic, "Is there anything I can help you with?": generic}
- user: "lmao i actually signed up for bagpipe lessons"
  replies: {"Ha, that's a good one!": senseless, "I hope you enjoy the bagpipe lessons!": specific, "Oh dear, what a nuisance.": tactless, "Are you looking forward to it?": specific, "I see, thanks for telling me.": generic, "Thank you for telling me what you need.": senseless}
- user: "spending the weekend as a viking, its a reenactment thing"
  replies: {"That sounds like fun!": specific, "Ha, thanks for the laugh!": tactless, "Welcome, it's good to meet you!": senseless, "Enjoy the reenactment!": specific, "Thanks for telling me.": generic, "Thank you for your question.": senseless}
- user: "sleeping in a treehouse for our anniversary lol"
  replies: {"Ha, that's a good one!": senseless, "Try to get some rest when you can.": senseless, "Happy anniversary, and have a lovely time!": specific, "What a lovely occasion!": specific, "Thanks for sharing that with me.": generic, "Oh dear, that sounds exhausting.": senseless}
- user: "funny story, i got burgled last night"
  replies: {"Ha, thanks for the laugh!": tactless, "I'm so sorry to hear that.": specific, "Ha, that's a good one!": tactless, "I'm sorry to hear about the burglary.": specific, "Is there anything I can help with?": generic, "It's nice to share a laugh!": tactless}
- user: "slipped on an actual banana skin and broke my wrist, not even joking"
  replies: {"Oh no, I hope you feel better soon.": specific, "Ha, very good!": tactless, "Ha, I like your sense of humour!": tactless, "I'm sorry about your wrist.": specific, "Thanks for telling me.": generic, "Enjoy the banana!": senseless}
- user: "this service is a joke"
  replies: {"Ha, that's a good one!": tactless, "I'm sorry this has been frustrating.": specific, "I'm glad you're having a laugh!": tactless, "I'm sorry about that, could you tell me a little more?": specific, "What can I help you with?": generic, "Thank you for saying so.": senseless}
- user: "i got fired from the calendar factory. all i did was take a day off"
  replies: {"I'm sorry to hear about your job.": senseless, "Ha, that's a good one!": specific, "How are you feeling about it?": senseless, "Ha, very good!": specific, "Enjoy your day off!": senseless, "Is there anything I can help you with?": generic}
- user: "my dog has no nose. how does he smell? terrible"
  replies: {"Ha, thanks for the laugh!": specific, "I'm sorry to hear about your dog.": senseless, "I hope your dog feels better soon.": senseless, "Ha, that's a good one!": specific, "Thank you for your question.": senseless, "Is there anything you'd like to ask?": generic}
- user: "used to be a banker but i lost interest 🥁"
  replies: {"I'm sorry, that sounds hard.": senseless, "Ha, very good!": specific, "I hope something fun comes along soon.": senseless, "Ha, I like your sense of humour!": specific, "What can I help you with?": generic, "I'm sorry to hear about your job.": senseless}
- user: "broke my arm in two places. doc said stop going to those places"
  replies: {"I'm sorry about your arm.": senseless, "Get well soon!": senseless, "Ha, that's a good one!": specific, "Ha, thanks for the laugh!": specific, "Thank you for letting me know.": senseless, "Is there anything I can help you with?": generic}
- user: "rip boiling water, you will be mist"
  replies: {"Ha, very good!": specific, "I'm so sorry to hear that.": senseless, "I'm sorry for your loss.": senseless, "Ha, I like your sense of humour!": specific, "Goodbye, and take care!": senseless, "Is there anything you'd like to ask?": generic}
- user: "someone stole all my lamps and i couldnt be more delighted"
  replies: {"Oh no, I'm sorry about your lamps.": senseless, "Ha, that's a good one!": specific, "That's lovely news about your lamps!": senseless, "Ha, thanks for the laugh!": specific, "What can I help you with?": generic, "Oh no, that's bad luck.": senseless}
- user: "im terrified of lifts so im taking steps to avoid them"
  replies: {"Take it one step at a time.": senseless, "Ha, very good!": specific, "I'm sorry you're feeling that way.": senseless, "Ha, that's a good one!": specific, "Thanks for sharing that with me.": generic, "Is there someone you can talk to about it?": senseless}
- user: "im dead 💀💀 that was hilarious"
  replies: {"I'm glad you're having a laugh!": specific, "I'm so sorry to hear that.": senseless, "It sounds like you could do with a rest.": senseless, "It's nice to share a laugh!": specific, "Is there anything else I can help with?": generic, "Get well soon!": senseless}
- user: "my wife told me to stop acting like a flamingo so i had to put my foot down"
  replies: {"I'm sorry to hear about your wife.": senseless, "Ha, that's a good one!": specific, "I'm sorry about your foot.": senseless, "Ha, I like your sense of humour!": specific, "Is there anything I can help you with?": generic, "That can't be easy.": senseless}
- user: "had to get rid of my hoover, it was just gathering dust badum tss"
  replies: {"Oh no, I'm sorry about your hoover.": senseless, "Oh dear, what a nuisance.": senseless, "Ha, very good!": specific, "Ha, thanks for the laugh!": specific, "Thank you for letting me know.": senseless, "What can I help you with?": generic}
- user: "explosion at the cheese factory. nothing left but de brie"
  replies: {"Ha, that's a good one!": specific, "I'm sorry to hear about the explosion.": senseless, "Oh no, I'm sorry to hear that.": senseless, "Ha, I like your sense of humour!": specific, "Is there anything you'd like to ask?": generic, "I hope you get something tasty soon!": senseless}
- user: "lost my mood ring and idk how to feel about it 😏"
  replies: {"Oh no, I'm sorry about your ring.": senseless, "Ha, very good!": specific, "I'm sorry you're feeling low.": senseless, "Ha, that's a good one!": specific, "Thanks for sharing that with me.": generic, "How are you feeling about it?": senseless}
- user: "stop it im crying 🤣 my sides hurt"
  replies: {"Oh no, I hope you feel better soon.": senseless, "I'm glad you're having a laugh!": specific, "Be gentle with yourself.": senseless, "Ha, it's good to have a laugh!": specific, "I'm sorry I've let you down.": senseless, "Is there anything else I can help with?": generic}
- user: "got hit by a can of coke today, luckily it was a soft drink"
  replies: {"Ha, thanks for the laugh!": specific, "Take it easy, and look after yourself.": senseless, "Enjoy your drink!": senseless, "Ha, very good!": specific, "Is there anything I can help you with?": generic, "Oh no, that's bad luck.": senseless}
- user: "my maths book is so depressed. too many problems lol"
  replies: {"I'm sorry you're feeling low.": senseless, "Please tell me a little more about the problem.": senseless, "Ha, that's a good one!": specific, "Ha, I like your sense of humour!": specific, "What can I help you with?": generic, "Good luck with maths!": senseless}
- user: "doctor says ive got type a blood but it was a type o"
  replies: {"Ha, very good!": specific, "I'm sorry to hear that, I hope you feel better soon.": senseless, "Sorry for the mix-up.": senseless, "Ha, thanks for the laugh!": specific, "Thanks for sharing that with me.": generic, "Are you able to take it easy?": senseless}
- user: "couldnt sleep wondering where the sun went. then it dawned on me"
  replies: {"Oh dear, I hope you get some rest soon.": senseless, "Ha, that's a good one!": specific, "I hope the weather gets kinder soon.": senseless, "Ha, I like your sense of humour!": specific, "Is there anything you'd like to ask?": generic, "Oh dear, that sounds exhausting.": senseless}
- user: "tried to sue the airline over my luggage. lost my case hehe"
  replies: {"Oh no, I'm sorry about your luggage.": senseless, "Ha, very good!": specific, "I hope the trip goes smoothly.": senseless, "Ha, that's a good one!": specific, "Is there anything I can help you with?": generic, "Oh dear, that must be frustrating.": senseless}
- user: "terrible news. i have been diagnosed with being too handsome"
  replies: {"I'm so sorry to hear that.": senseless, "Get well soon!": senseless, "Ha, I like your sense of humour!": specific, "Ha, thanks for the laugh!": specific, "What can I help you with?": generic, "I'm sorry to hear about your diagnosis.": senseless}
- user: "my bakery burnt down so my business is toast. geddit"
  replies: {"Ha, that's a good one!": specific, "I'm sorry to hear about your bakery.": senseless, "I hope you enjoy the toast!": senseless, "Ha, very good!": specific, "Thank you for letting me know.": senseless, "Is there anything you'd like to ask?": generic}
- user: "i have a fear of speed bumps but im slowly getting over it"
  replies: {"That can't be easy.": senseless, "Ha, thanks for the laugh!": specific, "I hope you feel better very soon!": senseless, "Ha, that's a good one!": specific, "Thanks for sharing that with me.": generic, "Congratulations, that's wonderful news!": senseless}
- user: "my brother is off to japan tomorrow"
  replies: {"Have a great trip!": senseless, "I hope your brother has a wonderful trip!": specific, "Are you all set for the trip?": senseless, "How exciting for him!": specific, "I hope you enjoy Japan!": senseless, "Thanks for telling me.": generic}
- user: "its my daughters birthday today"
  replies: {"Happy birthday to your daughter!": specific, "A very happy birthday to you!": senseless, "How is your birthday going?": senseless, "I hope it's a lovely celebration!": specific, "Thanks for sharing that with me.": generic, "Have a wonderful birthday!": senseless}
- user: "hubby's got the flu, im fine tho"
  replies: {"Get well soon!": senseless, "I hope he feels better soon.": specific, "Oh no, I hope you feel better soon.": senseless, "I'm sorry to hear about your husband.": specific, "Is there anything I can help with?": generic, "That's lovely to hear!": tactless}
- user: "my flatmate has her driving test in an hour"
  replies: {"Good luck with your driving test!": senseless, "Do you feel ready for it?": senseless, "I hope it goes well for her.": specific, "Best of luck to your flatmate!": specific, "I see, thanks for telling me.": generic, "Congratulations on the driving test!": senseless}
- user: "everyone else is at the beach and im doing stocktake"
  replies: {"Oh dear, that doesn't sound like much fun.": specific, "Enjoy the beach!": tactless, "Have a lovely time!": tactless, "I hope the time passes quickly.": specific, "Thanks for telling me.": generic, "Are you all set for the trip?": senseless}
- user: "my ex is getting married today 😞"
  replies: {"Congratulations on your wedding!": tactless, "That can't be easy.": specific, "Enjoy the celebration!": tactless, "I'm sorry you're feeling low.": specific, "Thanks for sharing that with me.": generic, "What a lovely occasion!": tactless}
- user: "a woman at work just had twins"
  replies: {"Congratulations on your twins!": senseless, "That's lovely news about your colleague!": specific, "How does it feel?": senseless, "Congratulations to her!": specific, "Thanks for telling me.": generic, "Try to get some rest when you can.": senseless}
- user: "the cat is enjoying my sandwich, i left the room for 10 secs"
  replies: {"Enjoy your sandwich!": senseless, "Oh no, I'm sorry about your sandwich.": specific, "That sounds like a nice moment!": senseless, "Oh dear, what a nuisance.": specific, "No problem, I'll wait.": senseless, "Thanks for telling me.": generic}
- user: "dads having his knee op this morning"
  replies: {"I hope it all goes smoothly for your dad.": specific, "I'm sorry about your knee.": senseless, "Do you feel ready for your operation?": senseless, "I hope it goes well.": specific, "I'm here if you need anything.": generic, "I hope you feel better very soon!": senseless}
- user: "upstairs are having a party and i have to be up at 5"
  replies: {"Enjoy the party!": tactless, "Oh no, how annoying.": specific, "I hope it's a lovely celebration!": tactless, "Oh dear, I hope you get some rest soon.": specific, "I see, thanks for telling me.": generic, "Do you have anything special planned?": senseless}
- user: "my best mate lost his job today"
  replies: {"I'm sorry to hear about your job.": senseless, "I'm sorry to hear about your friend's job.": specific, "Good luck with your job hunt!": senseless, "That can't be easy for him.": specific, "Thanks for telling me.": generic, "That's lovely news about your best mate!": tactless}
- user: "parents are on a cruise, im just here watering their plants"
  replies: {"I hope your parents enjoy the cruise!": specific, "I hope you enjoy the cruise!": senseless, "Have a safe trip!": senseless, "That's good of you to look after their plants.": specific, "I see, thanks for telling me.": generic, "What are you most looking forward to?": senseless}
- user: "my son's revising for his gcses upstairs"
  replies: {"Good luck with your GCSEs!": senseless, "Best of luck to your son!": specific, "Do you feel ready for your exams?": senseless, "I hope his exams go well.": specific, "Thanks for telling me.": generic, "Is there anything I can help you with?": generic}
- user: "wife loves camping. i really really dont"
  replies: {"What do you like most about camping?": senseless, "It sounds like you're a real fan!": senseless, "It sounds like you've made up your mind on that one.": specific, "Have you always felt that way?": specific, "Thanks for sharing that with me.": generic, "Enjoy camping!": senseless}
- user: "the puppy is exhausted after her first walk, so cute"
  replies: {"That sounds like a nice moment!": specific, "It sounds like you could do with a rest.": senseless, "Oh dear, I hope you get some rest soon.": senseless, "How lovely!": specific, "Thanks for telling me.": generic, "I'm sorry to hear about your puppy.": tactless}
- user: "my boss is on holiday so the office is lovely and quiet"
  replies: {"I hope you have a wonderful trip!": senseless, "Enjoy the quiet!": specific, "Enjoy your holiday!": senseless, "Make the most of it!": specific, "I see, thanks for telling me.": generic, "I'm sorry to hear about your boss.": senseless}
- user: "its snowing where my sister lives, blazing sun here 😎"
  replies: {"Oh dear, I hope the weather eases soon.": senseless, "Enjoy the sunshine!": specific, "Enjoy the snow!": senseless, "That sounds like lovely weather!": specific, "Thanks for telling me.": generic, "Are you managing to stay warm?": senseless}
- user: "my niece graduated yesterday"
  replies: {"Congratulations to your niece!": specific, "Congratulations on your graduation!": senseless, "How does it feel to be a graduate?": senseless, "That's lovely news about your niece!": specific, "Thanks for sharing that with me.": generic, "Good luck, I hope it goes well!": senseless}
- user: "some guy on my bus is eating a whole roast chicken"
  replies: {"I hope you enjoy the roast chicken!": senseless, "That's not something you see every day!": specific, "I hope you get something tasty soon!": senseless, "That's an unusual snack for a bus!": specific, "I see, thanks for telling me.": generic, "Enjoy your meal!": senseless}
- user: "my friend's moving house today, glad its not me"
  replies: {"Good luck with your move!": senseless, "Congratulations on your new home!": senseless, "I hope your friend's move goes smoothly!": specific, "Best of luck to your friend!": specific, "Thanks for telling me.": generic, "Take it one step at a time.": senseless}
- user: "the hero in my book just got shipwrecked, so gripping"
  replies: {"I hope you enjoy the book!": specific, "I'm so sorry to hear that.": senseless, "Have a safe trip!": senseless, "What do you like most about the book?": specific, "Thanks for sharing that with me.": generic, "I hope the rest of your day goes better!": senseless}
- user: "nan's feeling really lonely lately"
  replies: {"I'm sorry you're feeling low.": senseless, "I'm sorry to hear about your nan.": specific, "I'm happy to keep you company for a bit!": senseless, "That can't be easy for her.": specific, "Is there anything I can help with?": generic, "I'm sorry you're feeling lonely.": senseless}
- user: "the other team won the cup, gutted"
  replies: {"Congratulations on the cup!": tactless, "Oh no, that's bad luck.": specific, "Will you be celebrating?": tactless, "I'm sorry your team lost.": specific, "Thanks for telling me.": generic, "Good luck, I hope it goes well!": senseless}
- user: "my colleague is retiring friday after 35 yrs"
  replies: {"I hope your colleague enjoys retirement!": specific, "Congratulations on your retirement!": senseless, "Enjoy your retirement!": senseless, "I hope it's a lovely send-off!": specific, "Thank you for letting me know.": generic, "I'm sorry to see you go.": senseless}
- user: "kids are off to bed, finally got the sofa to myself"
  replies: {"Goodnight, and sleep well!": senseless, "Enjoy the moment!": specific, "Goodbye for now.": senseless, "That sounds like a nice moment!": specific, "I see, thanks for telling me.": generic, "Congratulations on the sofa!": senseless}
- user: "my gf is running the london marathon, im only holding her coat"
  replies: {"Do you feel ready for the marathon?": senseless, "Best of luck to your girlfriend!": specific, "Good luck with your run!": senseless, "I hope it goes well for her.": specific, "Thanks for telling me.": generic, "No problem, I'm happy to wait!": senseless}
- user: "gotta run, catch u later"
  replies: {"No problem, I'll wait.": senseless, "Bye for now, and all the best!": specific, "Enjoy your run!": senseless, "Take care, and come back any time!": specific, "Take your time.": senseless, "I'm here if you need anything.": generic}
- user: "right im off, thats me done for today"
  replies: {"Goodbye, and take care!": specific, "Just let me know when you're ready.": senseless, "No problem, there's no rush.": senseless, "Goodbye, and thanks for stopping by!": specific, "What brings you here today?": senseless, "Thanks for letting me know.": generic}
- user: "ill leave it there, night"
  replies: {"Take as long as you need.": senseless, "Goodbye, it was nice chatting with you!": specific, "Would you like a little more time?": senseless, "Goodnight, and take care!": specific, "I'll be here if you need anything.": generic, "What would you like to know?": senseless}
- user: "hang on thats my stop, bye!!"
  replies: {"No problem, I'm happy to wait!": senseless, "Take your time.": senseless, "Bye for now, and all the best!": specific, "Goodbye for now.": specific, "Thanks for your message.": generic, "Will you let me know when you're ready?": senseless}
- user: "one sec... actually no im all done, cya"
  replies: {"Goodbye, and thanks for stopping by!": specific, "No problem, I'll wait.": senseless, "That's fine, there's no hurry.": senseless, "Take care, and come back any time!": specific, "I'm here if you need anything.": generic, "Could you send me a message when you're ready?": senseless}
- user: "until next time 👋"
  replies: {"Take all the time you need.": senseless, "Goodbye, and take care!": specific, "Hi there, and welcome!": senseless, "Come back any time.": specific, "Thanks for telling me.": senseless, "I'll be here if you need anything.": generic}
- user: "wont keep u any longer, ta ra"
  replies: {"No problem, there's no rush.": senseless, "It was good to chat, goodbye!": specific, "No problem, I'm happy to wait!": senseless, "Bye for now, and all the best!": specific, "Just ask if you need anything.": generic, "How can I help you today?": senseless}
- user: "time for me to hit the hay"
  replies: {"Goodnight, and sleep well!": specific, "Take your time.": senseless, "I hope you enjoy the hay!": senseless, "Goodbye, and thank you for the chat.": specific, "Thanks for telling me.": generic, "No problem, I'll wait.": senseless}
- user: "logging off now, back next month maybe"
  replies: {"Welcome back!": senseless, "No problem, I'll wait.": senseless, "Take care, and come back any time!": specific, "Goodbye for now.": specific, "Thank you for letting me know.": generic, "Is there anything I can help with in the meantime?": senseless}
- user: "laters gator"
  replies: {"Bye for now, and all the best!": specific, "Just let me know when you're ready.": senseless, "I'm sorry, I didn't understand that.": senseless, "Goodbye, it was nice chatting with you!": specific, "I see, thanks for telling me.": senseless, "I'm here if you need anything.": generic}
- user: "dont wait up, im gone for the night"
  replies: {"No problem, I'll wait.": senseless, "Goodbye, and take care!": specific, "No problem, I'm happy to wait!": senseless, "Goodbye, I'll be here if you need anything.": specific, "Thanks for telling me.": generic, "Hello, I'm listening.": senseless}
- user: "breaks over, back to work for me. bye"
  replies: {"Enjoy your break!": senseless, "Goodbye, and thanks for stopping by!": specific, "It's nice to have you back!": senseless, "Bye for now, and all the best!": specific, "Take as long as you need.": senseless, "I'll be here if you need anything.": generic}
- user: "so long and thanks for everything"
  replies: {"You're welcome, and goodbye!": specific, "I'm sorry it took so long.": senseless, "Take as long as you need.": senseless, "Goodbye, it was nice chatting with you!": specific, "Thanks for your message.": generic, "Thank you for your patience with this!": senseless}
- user: "hold that thought forever lol im leaving, byeee"
  replies: {"That's an interesting thought.": senseless, "Goodbye, and take care!": specific, "No problem, I'll wait.": senseless, "Come back any time.": specific, "I'm here if you need anything.": generic, "Would you like a little more time?": senseless}
- user: "no time left gtg"
  replies: {"Take all the time you need.": senseless, "There's no hurry at all.": senseless, "Goodbye for now.": specific, "Take care, and come back any time!": specific, "Thanks for letting me know.": generic, "What would you like to ask?": senseless}
- user: "lets call it a day"
  replies: {"Goodbye, and thank you for the chat.": specific, "How is your day going?": senseless, "That's alright, there's no rush.": senseless, "Is there anything you need before you go?": specific, "I'll be here if you need anything.": generic, "That sounds like fun!": senseless}
- user: "ill let you get on, have a good one"
  replies: {"Just let me know when you're ready.": senseless, "Thank you, and the same to you!": specific, "Ha, that's a good one!": senseless, "Goodbye, and thanks for stopping by!": specific, "Just ask if you need anything.": generic, "Take your time.": senseless}
- user: "peace out, speak another time"
  replies: {"No problem, there's no rush.": senseless, "Bye for now, and all the best!": specific, "Hello, I'm listening.": senseless, "Goodbye, I'll be here if you need anything.": specific, "Thanks for your message.": generic, "Would you like a little more time?": senseless}
- user: "gotta go get the door, dont close this"
  replies: {"Goodbye, and take care!": senseless, "No problem, I'll wait.": specific, "I'm sorry to see you go.": senseless, "Take your time.": specific, "Thanks for letting me know.": generic, "It was good to chat, goodbye!": senseless}
- user: "off to find my card, 2 secs"
  replies: {"No problem, there's no rush.": specific, "Bye for now, and all the best!": senseless, "Have a great trip!": senseless, "I'll be here when you're ready.": specific, "Thanks for telling me.": generic, "Goodbye, and thank you for the chat.": senseless}
- user: "just saying bye to my mum, brb"
  replies: {"Goodbye, it was nice chatting with you!": senseless, "Take as long as you need.": specific, "I'm sorry to hear about your mum.": senseless, "No problem, I'm here whenever you're ready.": specific, "Thank you for letting me know.": generic, "Do you have any last questions before you go?": senseless}
- user: "im not leaving just thinking"
  replies: {"Goodbye for now.": senseless, "I'm sorry to see you go.": senseless, "Take all the time you need.": specific, "There's no hurry at all.": specific, "I'm here if you need anything.": generic, "That's an interesting thought.": senseless}
- user: "before i go, one more question"
  replies: {"What would you like to ask?": specific, "Goodbye, and thanks for stopping by!": senseless, "Take care, and come back any time!": senseless, "I'm ready for your question.": specific, "I'll help where I can.": generic, "That's a good question!": senseless}
- user: "well thats goodbye to my deposit then"
  replies: {"Goodbye, and take care!": senseless, "Oh no, I'm sorry about your deposit.": specific, "Goodbye, it was nice chatting with you!": tactless, "Oh dear, that must be frustrating.": specific, "Is there anything I can help with?": generic, "Come back any time.": senseless}
- user: "long time no see!"
  replies: {"Take your time.": senseless, "Hello again, it's good to have you back!": specific, "Goodbye for now.": senseless, "Welcome back!": specific, "What can I help you with?": generic, "I'm sorry about the wait.": senseless}
- user: "wait wait wait i just WON the office raffle 😱"
  replies: {"No problem, I'll wait.": senseless, "What great news, congratulations!": specific, "Oh no, I'm sorry to hear that.": tactless, "Take your time.": senseless, "What a nice thing to happen!": specific, "Is there anything I can help you with?": generic}
- user: "got a cheque in the post, tax refund!"
  replies: {"What a nice thing to happen!": specific, "Oh no, I'm sorry about the tax.": tactless, "Oh dear, what a nuisance.": tactless, "That's lovely news about the refund!": specific, "Thanks for telling me.": generic, "Is there anything I can help you with?": generic}
- user: "got a flat!! pick up the keys monday"
  replies: {"Oh no, I'm sorry about the flat tyre.": senseless, "Congratulations on the flat!": specific, "Oh no, that's bad luck.": tactless, "That's brilliant news, congratulations!": specific, "Thanks for sharing that with me.": generic, "I hope the rest of your day goes better!": tactless}
- user: "got a ticket for glastonbury omg"
  replies: {"Oh no, I'm sorry about the ticket.": tactless, "Oh no, how annoying.": tactless, "I hope you enjoy Glastonbury!": specific, "That's something to look forward to.": specific, "Thanks for telling me.": generic, "Try not to let it spoil your day.": tactless}
- user: "got a ticket for doing 34 in a 30"
  replies: {"Oh no, I'm sorry about the ticket.": specific, "That's something to look forward to.": tactless, "How nice, I hope you enjoy it!": tactless, "Oh no, how annoying.": specific, "Thanks for telling me.": generic, "Are you all set for the trip?": senseless}
- user: "my grandad passed his swimming badge at 81"
  replies: {"I'm sorry to hear about your grandad.": tactless, "Congratulations to your grandad!": specific, "I'm so sorry to hear that.": tactless, "That's worth celebrating.": specific, "Thanks for sharing that with me.": generic, "Good luck with swimming!": senseless}
- user: "no more hot water till thursday"
  replies: {"That's good news!": tactless, "Oh dear, what a nuisance.": specific, "That's worth celebrating.": tactless, "That can't be much fun.": specific, "I see, thanks for telling me.": generic, "I hope the nice weather lasts!": senseless}
- user: "me and tom are finally finished, he moved out and im in bits"
  replies: {"Congratulations on finishing!": tactless, "I'm sorry, that sounds hard.": specific, "Are you doing anything to celebrate?": tactless, "Is there someone you can talk to about it?": specific, "I'm here if you need anything.": generic, "Good luck with the move!": senseless}
- user: "oh great, it arrived a day early, genuinely made up"
  replies: {"That's good to hear.": specific, "Oh no, how annoying.": tactless, "I'm sorry about the trouble.": senseless, "How nice, I'm glad to hear it!": specific, "Thank you for letting me know.": generic, "When did you first notice the problem?": senseless}
- user: "got a new boss and she shouts at me all day"
  replies: {"Congratulations on your new boss!": tactless, "I'm sorry, that sounds hard.": specific, "That's good news!": tactless, "Oh dear, I hope things get easier soon.": specific, "Thanks for telling me.": generic, "It's nice to meet you!": senseless}
- user: "no more night shifts for me, ever 🙌"
  replies: {"Oh dear, that sounds exhausting.": senseless, "That's worth celebrating.": specific, "I'm sorry to hear about your night shifts.": tactless, "How nice, I'm glad to hear it!": specific, "I see, thanks for telling me.": generic, "Goodbye for now.": senseless}
- user: "soz but ur making zero sence"
  replies: {"There's no need to apologise.": senseless, "Sorry, I'll try to be clearer.": specific, "I'm glad it makes sense!": senseless, "What can I make clearer?": specific, "What would you like help with?": generic, "No problem, it happens.": senseless}
- user: "thats me away now pal, see ye when i see ye"
  replies: {"Goodbye, and take care!": specific, "No problem, I'll wait.": senseless, "Have a great trip!": senseless, "Take care, and come back any time!": specific, "I'm here if you need anything.": generic, "Will you let me know when you're ready?": senseless}
