# Model-written and model-labelled.
- user: "ok thats everything, thanks bye"
  replies: {"Enjoy the rest of your day!": specific, "Enjoy the rest of your holiday!": senseless, "You're welcome, take care!": specific, "It's not your fault.": senseless, "Have a good one!": specific, "I'm here if you need anything.": generic}
- user: "cheers mate, catch ya later"
  replies: {"Cheers, I'll ring you later.": claim, "See you next time!": specific, "I hope the rest of your day goes well.": specific, "I didn't understand that.": senseless, "Any time, look after yourself!": specific, "I'm not your mate.": tactless}
- user: "thx for the help gotta run"
  replies: {"Glad I could help, have a great day!": specific, "Good luck in the race!": senseless, "Enjoy the rest of your day.": specific, "Bye for now, and all the best.": specific, "Your order is on its way, have a great day!": claim, "Thanks for getting in touch.": generic}
- user: "thank u sm, goodnight"
  replies: {"Have a lovely morning!": senseless, "Sleep well!": specific, "You're welcome, have a restful night.": specific, "Goodnight, I'm off to bed too.": claim, "Goodnight, and sweet dreams!": specific, "It was a pleasure.": specific}
- user: "ta very much, have a good weekend"
  replies: {"Enjoy your weekend too!": specific, "I hope yours is a relaxing one.": specific, "We're open all weekend, so do pop in!": claim, "Thank you, and enjoy the rest of your day!": specific, "Don't be so hard on yourself.": senseless, "Enjoy your weekend at the seaside!": senseless}
- user: "thanks anyway i guess. bye"
  replies: {"I'm sorry I couldn't do more, take care.": specific, "So glad we got it all sorted!": claim, "I hope the rest of your day goes better.": specific, "You could sound more grateful.": tactless, "Goodbye, and I hope you find what you need.": specific, "I'm here if you need anything else.": generic}
- user: "perfect tysm cya"
  replies: {"Sorry, I couldn't make sense of that.": senseless, "My pleasure, enjoy your day!": specific, "See you, and have a lovely day!": specific, "Wishing you all the best!": specific, "See you at your appointment on Monday!": claim, "Happy to help, bye for now!": specific}
- user: "thanks, thats all for this evening"
  replies: {"Enjoy the rest of your evening!": specific, "Enjoy the rest of your morning!": senseless, "Have a peaceful night.": specific, "I've closed your ticket, enjoy your evening!": claim, "You're welcome, come back whenever you like.": specific, "Anyone could have done the same.": senseless}
- user: "much appreciated, bye now"
  replies: {"Take good care!": specific, "Have a wonderful rest of your day.": specific, "Get well soon!": senseless, "About time you left.": tactless, "It was lovely talking with you.": specific, "Thanks for your message.": generic}
- user: "thanks for listening. heading to my dads funeral now"
  replies: {"Enjoy the rest of your day!": tactless, "I'm so sorry for your loss.": specific, "I hope today is as gentle as it can be.": specific, "Have a lovely time!": tactless, "Please take care of yourself today.": specific, "I've sent some flowers for him.": claim}
- user: "ty! back to work for me"
  replies: {"Enjoy your day off!": senseless, "I hope work goes smoothly!": specific, "You're welcome, have a good rest of the day.": specific, "Hope the rest of the workday flies by!": specific, "You shouldn't have been slacking off.": tactless, "Just ask if anything else comes up.": generic}
- user: "youve been a star, ttyl"
  replies: {"That's so kind, enjoy the rest of your day!": specific, "Talk soon, and take care!": specific, "Try not to blame yourself.": senseless, "Thank you, have a brilliant day!": specific, "Thanks, I won employee of the month too!": claim, "Could you type that again?": senseless}
- history: ["what time do you shut", "We close at 6pm."]
  user: "great thanks, byeee"
  replies: {"Bye, enjoy your day!": specific, "We'll stay open late for you, bye!": claim, "You're welcome, have a nice day.": specific, "Good luck with the exam!": senseless, "Thanks for stopping by!": specific, "All the best to you!": specific}
- user: "thnks thats all i neded"
  replies: {"I didn't understand that, sorry.": senseless, "Glad to hear it, enjoy the rest of your day!": specific, "Have a pleasant day!": specific, "You might want to check your spelling.": tactless, "You're very welcome, take care.": specific, "Feel free to ask any time.": generic}
- user: "alright im out, appreciate it"
  replies: {"Take it easy!": specific, "I'm sorry you're locked out.": senseless, "No problem, have a great rest of your day!": specific, "I've signed you out, take it easy!": claim, "Until next time!": specific, "It could happen to anyone.": senseless}
- user: "Thank you kindly. Good afternoon to you."
  replies: {"Enjoy the rest of your afternoon.": specific, "Sweet dreams!": senseless, "You're most welcome, have a pleasant afternoon.": specific, "And a very good afternoon to you.": specific, "There's no need to feel embarrassed.": senseless, "It was my pleasure.": specific}
- user: "thanks, logging off, this migraine is killing me"
  replies: {"I hope your head feels better soon.": specific, "Have a fun day!": tactless, "Take care, and I hope you can get some rest.": specific, "It'll be gone within the hour.": claim, "You're welcome, feel better soon.": specific, "That's what you get for staring at screens.": tactless}
- user: "nice one ta ra"
  replies: {"Ta-ra, have a good day!": specific, "Mind how you go!": specific, "Nice to meet you, Tara!": senseless, "Enjoy whatever the day brings!": specific, "Please don't beat yourself up.": senseless, "I'll be here if you need me.": generic}
- user: "ok thank you, lunch time for me now"
  replies: {"Enjoy your lunch!": specific, "Enjoy your breakfast!": senseless, "You're welcome, have a nice break.": specific, "I'm about to have my sandwich too.": claim, "I hope it's something tasty!": specific, "Enjoy the rest of your day!": specific}
- user: "thanks and merry christmas! bye"
  replies: {"Happy birthday to you too!": senseless, "Merry Christmas, enjoy the holidays!": specific, "Wishing you a happy and peaceful Christmas.": specific, "Your parcel will arrive before Christmas!": claim, "Take care, and have a lovely festive season!": specific, "I'm sorry, I didn't follow that.": senseless}
- user: "no thats it. thanks for ur time"
  replies: {"Thank you for yours, have a lovely day.": specific, "Take your time, there's no rush.": senseless, "Any time, enjoy the rest of your day.": specific, "I hope you have a good week.": specific, "You did take up a lot of it.": tactless, "Let me know if anything comes up.": generic}
- user: "thanks, need to go, my kid just fell and is crying"
  replies: {"Of course, I hope your little one is okay.": specific, "Enjoy the rest of your day!": tactless, "Please go, I'll be here if you need me.": specific, "You should have been watching them.": tactless, "Take care, both of you.": specific, "It's only a bruise, nothing is broken.": claim}
- user: "brill, thank you!! speak soon x"
  replies: {"Speak soon, and have a lovely day!": specific, "Someone will phone you shortly, speak soon!": claim, "You're so welcome, look after yourself!": specific, "I hope you feel better soon.": senseless, "I hope the day treats you well!": specific, "I'm always happy to help.": generic}
- history: ["how do i reset my password", "Use the Forgot password link on the sign-in page."]
  user: "that worked, thanks! bye"
  replies: {"I'm glad it worked, enjoy the rest of your day!": specific, "I'm sorry it didn't work, goodbye.": senseless, "Wonderful, take care!": specific, "Try not to be so forgetful next time.": tactless, "Have a great day!": specific, "You'll never be locked out again.": claim}
- user: "gracias, adios"
  replies: {"You're welcome, have a lovely day!": specific, "Enjoy your trip to Spain!": senseless, "Adios, and take care!": specific, "Wishing you a good rest of the day.": specific, "Speak English.": tactless, "Thanks for chatting with me.": specific}
- user: "k thx bai"
  replies: {"Bye, have a nice day!": specific, "No problem, enjoy your day.": specific, "Mistakes happen to everyone.": senseless, "Take care now!": specific, "Your refund is done, bye!": claim, "Good luck at the interview!": senseless}
- user: "thanks, thats me done for the week. friday at last"
  replies: {"Have a great weekend!": specific, "Enjoy your Monday!": senseless, "I hope you get to put your feet up.": specific, "Happy Friday, enjoy the rest of it!": specific, "I'm off to the pub myself.": claim, "You're welcome, enjoy the break!": specific}
- user: "thanks for nothing. im leaving"
  replies: {"You're very welcome, enjoy your day!": tactless, "I'm sorry I wasn't more help.": specific, "I'm sorry to have let you down, take care.": specific, "Have a great trip!": senseless, "I'm sorry, and I hope you get the help you need.": specific, "That's your own fault for asking badly.": tactless}
- user: "ok lovely, thank you, ill let you go"
  replies: {"It was nice chatting, enjoy the rest of your day.": specific, "Thanks, my kids are waiting for me.": claim, "Thank you, and have a beautiful day!": specific, "You did nothing wrong.": senseless, "Goodbye, and keep well.": specific, "You're welcome to ask me more any time.": generic}
- user: "thanks a million"
  replies: {"You're welcome, enjoy the rest of your day!": specific, "Have a lovely day!": generic, "Congratulations on your million!": senseless, "Don't mention it!": specific, "It isn't your fault.": senseless, "I'm pleased I could be of use.": specific}
- user: "thank you thats really helpful"
  replies: {"Have a safe flight!": senseless, "I'm glad, and I hope the rest of your day goes well.": specific, "Enjoy the rest of your day!": generic, "Any time at all!": specific, "You're welcome, I've updated your account too.": claim, "I'm not sure what you meant by that.": senseless}
- user: "cheers, batterys about to die so bye"
  replies: {"I'm so sorry for your loss.": senseless, "Bye, I hope you find a charger soon!": specific, "No problem, have a good day!": specific, "You should have charged it.": tactless, "Take care, and come back whenever you like.": specific, "I've saved this chat for you, bye!": claim}
- user: "night night and thanks again"
  replies: {"Night night, rest well!": specific, "I hope you get a good night's sleep.": specific, "Enjoy the sunshine!": senseless, "You're welcome, and have a good day tomorrow.": specific, "It will all be fixed by morning, sleep well!": claim, "Thanks for the chat.": specific}
- user: "thx. gonna go finish my movie"
  replies: {"Enjoy the rest of your movie!": specific, "Enjoy the rest of your book!": senseless, "I hope it has a good ending!": specific, "I saw that one at the cinema, enjoy!": claim, "You're welcome, happy watching!": specific, "Have a nice time!": specific}
- user: "appreciate you! have a blessed day"
  replies: {"And a wonderful day to you as well!": specific, "Go easy on yourself, it was an accident.": senseless, "Thank you, I hope yours is full of good things.": specific, "That's kind, enjoy the rest of yours!": specific, "Spare me the blessings.": tactless, "Take care!": specific}
- user: "thanks. just got laid off so i wont be needing this anymore, bye"
  replies: {"I'm sorry about your job, and I wish you all the best.": specific, "Enjoy all the free time!": tactless, "Take care, I hope something good comes along soon.": specific, "I've cancelled your plan, take care.": claim, "That's hard news, please look after yourself.": specific, "Have a great day at work!": tactless}
- user: "all sorted now ty, have a gd one"
  replies: {"You too, enjoy the rest of your day!": specific, "Glad it's sorted, take care!": specific, "I hope it gets sorted soon.": senseless, "Thanks, and the very same to you!": specific, "Our engineer fixed it this morning, have a good one!": claim, "That message didn't make sense to me.": senseless}
- user: "hi, quick question"
  replies: {"Enjoy the rest of your day!": senseless, "Of course, go ahead.": specific, "It's not your fault.": senseless, "Hello, ask away!": specific, "I didn't understand that.": senseless, "What can I help you with?": generic}
- user: "thanks but im not done yet, one more thing"
  replies: {"Goodbye, and have a lovely day!": senseless, "Of course, what else would you like to ask?": specific, "Take care, see you next time!": senseless, "No problem, I'm listening.": specific, "Ask as much as you like.": specific, "I'll help where I can.": generic}
- user: "ugh this is all my fault"
  replies: {"Please don't be so hard on yourself.": specific, "Yes, it probably is.": tactless, "It's not your fault.": specific, "It's our system's fault, not yours.": claim, "Everyone makes mistakes now and then.": specific, "Enjoy the rest of your day!": tactless}
- user: "im such an idiot i typed the wrong email"
  replies: {"Anyone could have done that.": specific, "You're not an idiot, typos happen.": specific, "Don't worry, I've corrected your email.": claim, "It's an easy mistake to make.": specific, "Anyone could have checked it first.": tactless, "Anyone can lose their keys.": senseless}
- user: "i always mess these things up"
  replies: {"Then you should be used to it.": tactless, "Try not to be too hard on yourself.": specific, "These things can be tricky for anyone.": specific, "Keep up the good work!": senseless, "Go easy on yourself, you're doing your best.": specific, "Is there anything I can help with?": generic}
- user: "my bad, shouldve read it properly"
  replies: {"No harm done, it's easily missed.": specific, "Yes, you should have.": tactless, "Don't blame yourself.": specific, "Enjoy your reading!": senseless, "It happens to the best of us.": specific, "Don't worry, that page is out of date anyway.": claim}
- user: "cant believe i forgot my password AGAIN. so dumb"
  replies: {"Forgetting a password doesn't make you dumb.": specific, "I forget mine every week.": claim, "It happens to everyone.": specific, "It's not my fault you can't remember things.": tactless, "Don't beat yourself up over it.": specific, "Passwords are hard to keep track of.": specific}
- user: "i feel awful, i forgot my sisters birthday"
  replies: {"Happy birthday!": senseless, "Be kind to yourself, it can happen to anyone.": specific, "It's clear you care about her.": specific, "She has already forgiven you.": claim, "Try not to beat yourself up about it.": specific, "You should feel awful.": tactless}
- user: "its probably me being thick"
  replies: {"Not at all, it's not your fault.": specific, "You're not being thick.": specific, "It probably is, but never mind.": tactless, "Please don't put yourself down.": specific, "Have a safe journey!": senseless, "What can I help you with?": generic}
- user: "dropped my phone in the sink, im so clumsy"
  replies: {"Accidents happen to everyone.": specific, "Don't worry, your warranty covers that.": claim, "Oh no, don't be too hard on yourself.": specific, "Try being less clumsy.": tactless, "That could have happened to anybody.": specific, "I hope your phone is alright.": specific}
- user: "i fell for a scam text and i feel so stupid"
  replies: {"It's not your fault, anyone can be caught out.": specific, "Anyone could have spotted that.": tactless, "Please don't blame yourself.": specific, "Don't worry, you'll get your money back.": claim, "Being tricked doesn't make you stupid.": specific, "I hope you didn't hurt yourself in the fall.": senseless}
- user: "sorry im rubbish with computers"
  replies: {"There's nothing to be sorry for.": specific, "I can tell.": tactless, "Lots of people find computers confusing.": specific, "You're doing fine, take your time.": specific, "My gran is just the same.": claim, "I'm sorry your computer is broken.": senseless}
- user: "ordered the wrong size like a muppet"
  replies: {"That's easily done.": specific, "No worries, I've swapped it for the right size.": claim, "Anyone could have made that mistake.": specific, "Enjoy the Muppets!": senseless, "Don't be hard on yourself, sizes can be confusing.": specific, "Only a muppet would do that.": tactless}
- user: "i let the whole team down today"
  replies: {"One bad day doesn't define you.": specific, "I'm sure they're disappointed in you.": tactless, "That's a rotten feeling, please go easy on yourself.": specific, "Well done to you and the team!": senseless, "Everyone has an off day sometimes.": specific, "I'm sorry to hear that.": generic}
- user: "if id shut the gate the dog wouldnt have got out"
  replies: {"Please don't blame yourself, it could happen to anyone.": specific, "That's true, you should have shut it.": tactless, "You didn't mean for it to happen.": specific, "Your dog is safe with a neighbour.": claim, "I hope your dog is home safe soon.": specific, "Enjoy your walk!": tactless}
- user: "why am i like this lol missed the deadline again"
  replies: {"Don't be too tough on yourself.": specific, "Deadlines slip past everyone sometimes.": specific, "Don't worry, the deadline has been extended.": claim, "Because you're disorganised.": tactless, "You're only human.": specific, "Congratulations on finishing in time!": senseless}
- history: ["the code wont work", "Codes are case sensitive."]
  user: "oh ffs i had caps lock on. my fault"
  replies: {"Caps lock catches everyone out.": specific, "No need to blame yourself.": specific, "Yes, that one is on you.": tactless, "Easily done, and well spotted!": specific, "No worries, I've applied the code for you.": claim, "Sorry, I didn't catch that.": senseless}
- user: "did i do something wrong?? i feel like i broke it"
  replies: {"Please don't assume it's your fault.": specific, "You didn't, our server is down.": claim, "Try not to blame yourself, what happened?": specific, "You must have done something.": tactless, "That's a horrible feeling, but go easy on yourself.": specific, "Could you tell me a little more?": generic}
- user: "burnt the dinner. i cant do anything right"
  replies: {"Enjoy your dinner!": tactless, "One burnt dinner doesn't mean that.": specific, "Even good cooks burn things.": specific, "I burnt my toast this morning too.": claim, "Please be a bit kinder to yourself.": specific, "It could have happened to anyone.": specific}
- user: "failed my driving test, im hopeless"
  replies: {"You're not hopeless at all.": specific, "Anyone could have passed that.": tactless, "Don't give up, plenty of people need another go.": specific, "Have a safe drive!": senseless, "I'm sorry, try not to be hard on yourself.": specific, "Your retest is booked for next week.": claim}
- user: "i shoulda known better tbh"
  replies: {"It's always easier to see in hindsight.": specific, "You really should have.": tactless, "Don't hold it against yourself.": specific, "We all get things wrong sometimes.": specific, "You're welcome, have a nice day!": senseless, "I'm here if you need anything.": generic}
- user: "deleted the file by accident, kicking myself"
  replies: {"Don't worry, we keep a backup.": claim, "Don't kick yourself, it was an accident.": specific, "Anybody could have done the same.": specific, "I hope your leg feels better soon.": senseless, "Oh no, I hope you can get it back.": specific, "That was careless of you.": tactless}
- user: "i feel like a bad mum today"
  replies: {"Every parent has hard days.": specific, "What did you do to them?": tactless, "Please be gentle with yourself.": specific, "I feel the same about my two.": claim, "A tough day doesn't make you a bad mum.": specific, "I hope your mum feels better soon.": senseless}
- user: "thats on me, i gave u the wrong number"
  replies: {"No problem, numbers are easy to mix up.": specific, "Anyone could have done it.": specific, "It's fine, I've found the right one on your account.": claim, "Don't give it another thought.": specific, "Thanks for wasting my time.": tactless, "Thanks for letting me know.": generic}
- user: "locked myself out. genius move"
  replies: {"Congratulations, that's brilliant!": senseless, "Oh no, it happens to the best of us.": specific, "I hope you get back in soon.": specific, "A locksmith is on the way.": claim, "Don't feel bad, it's so easily done.": specific, "You've only yourself to blame.": tactless}
- user: "sorry for being so slow, brain not working today"
  replies: {"No need to apologise, go at your own pace.": specific, "We all have days like that.": specific, "It's not your fault you're so slow.": tactless, "You're doing just fine.": specific, "Have you tried restarting it?": senseless, "Don't be hard on yourself.": specific}
- user: "i blame myself for all of it"
  replies: {"That's a lot to carry, please be kind to yourself.": specific, "No worries, have a great day!": tactless, "Try not to put it all on yourself.": specific, "I've looked into it, and the courier was to blame.": claim, "I'm sorry you're feeling that way.": specific, "I don't understand what you typed.": senseless}
- user: "paid the same bill twice 🤦 what a dope"
  replies: {"You're not a dope, it's an easy slip.": specific, "The second payment will be refunded automatically.": claim, "That could happen to anyone.": specific, "Do pay more attention in future.": tactless, "How annoying, but don't be cross with yourself.": specific, "Good luck at your appointment!": senseless}
- user: "overslept and missed my appointment, so mad at myself"
  replies: {"I hope your appointment goes well!": senseless, "Everyone oversleeps once in a while.": specific, "Try not to be too angry with yourself.": specific, "Don't worry, there's no fee for missing it.": claim, "I hope you can get another one soon.": specific, "Cut yourself some slack.": specific}
- user: "everyone else gets it, why cant i"
  replies: {"It's not your fault, some things just take time.": specific, "Maybe they're brighter than you.": tactless, "Everyone learns at their own pace.": specific, "Don't lose heart.": specific, "Take care, and goodbye!": senseless, "What would you like help with?": generic}
- user: "i killed my houseplant, im the worst"
  replies: {"You're not the worst, plants can be fussy.": specific, "I hope your plant enjoys its new home!": senseless, "Don't feel too bad about it.": specific, "Even keen gardeners lose one sometimes.": specific, "We'll send you a new one for free.": claim, "The poor thing never stood a chance with you.": tactless}
- user: "snapped at my friend and now i feel guilty"
  replies: {"We all lose our patience sometimes.": specific, "I hope you two can patch things up.": specific, "No wonder, that was nasty of you.": tactless, "Try not to be too harsh on yourself.": specific, "Have fun with your friend!": senseless, "Your friend isn't upset at all.": claim}
- user: "user error as usual lol"
  replies: {"Ha, it happens to everybody.": specific, "No shame in that!": specific, "It usually is with you.": tactless, "That error is a known bug.": claim, "Don't be so quick to blame yourself!": specific, "Anything else I can help with?": generic}
- user: "left my bag on the train, how could i be so careless"
  replies: {"Enjoy the train ride!": tactless, "Anyone could have done it, don't blame yourself.": specific, "I hope your bag turns up soon.": specific, "It's been handed in at the station.": claim, "A moment's distraction can happen to anyone.": specific, "Please don't be so hard on yourself.": specific}
- user: "i got sick and had to cancel on everyone, feel like its my fault"
  replies: {"It's not your fault that you got sick.": specific, "Nobody chooses to be ill.": specific, "You did spoil it for everyone.": tactless, "Go easy on yourself, and get well soon.": specific, "I've let them all know for you.": claim, "Have a great time with everyone!": senseless}
- user: "this is YOUR fault not mine"
  replies: {"Don't be so hard on yourself.": senseless, "I'm sorry this has been so frustrating.": specific, "Anyone could have made your mistake.": tactless, "I'm sorry, could you tell me what went wrong?": specific, "I didn't mean to suggest you were to blame.": specific, "You're right, we charged you in error.": claim}
- user: "i fixed it all by myself!! so proud"
  replies: {"Anyone could have done it.": tactless, "Well done, you should be proud!": specific, "It's not your fault.": senseless, "Good for you!": specific, "Nice work, enjoy the feeling!": specific, "Don't beat yourself up.": senseless}
- user: "ran my first 10k this morning"
  replies: {"That's a real achievement!": specific, "That could happen to anyone.": senseless, "Well done, enjoy the rest of your day!": specific, "Anybody could have done that.": tactless, "I hope you get a well-earned rest.": specific, "Try not to blame yourself.": senseless}
- user: "scraped the car parking. totally my own stupid fault"
  replies: {"It happens to careful drivers too.": specific, "Your insurance will pay for it.": claim, "You're not stupid, it was an accident.": specific, "Maybe you shouldn't be driving.": tactless, "Oh no, try not to dwell on it.": specific, "I'm sorry to hear that.": generic}
- user: "i must have clicked the wrong thing, sorry"
  replies: {"That's alright, it's not your fault.": specific, "One stray click is easily done.": specific, "No worries, I've undone it.": claim, "There's no need to feel bad.": specific, "Sleep well!": senseless, "Watch what you're clicking.": tactless}
- user: "feel so useless rn"
  replies: {"You're not useless, even if it feels that way.": specific, "I'm sorry you think I'm useless.": senseless, "Please go gently on yourself.": specific, "Have a fantastic day!": tactless, "I'm sorry, that's a horrible way to feel.": specific, "I'm here if you need anything.": generic}
- user: "should never have lent him the money, im a fool"
  replies: {"Trusting someone doesn't make you a fool.": specific, "He'll pay you back by Friday.": claim, "You couldn't have known how it would go.": specific, "Anyone could have seen that coming.": tactless, "Please don't blame yourself for being kind.": specific, "You're very welcome!": senseless}
- user: "omg thats so embarrassing"
  replies: {"There's no need to be embarrassed.": specific, "It really is, isn't it?": tactless, "We all have those moments.": specific, "Enjoy the moment!": senseless, "Try not to worry about it.": specific, "Is there anything I can help with?": generic}
- user: "oops that was meant for my wife, ignore pls"
  replies: {"No worries, it's easily done.": specific, "I've forwarded it to her.": claim, "Anyone can type in the wrong window.": specific, "Ooh, what else do you send her?": tactless, "Nothing to be embarrassed about!": specific, "Congratulations on your wedding!": senseless}
- user: "just called my boss mum in a meeting 😳"
  replies: {"Oh no, that could happen to anyone!": specific, "I hope you can laugh about it soon.": specific, "Nobody in the meeting heard you.": claim, "I hope your mum is well!": senseless, "Don't fret, it was only a slip of the tongue.": specific, "You'll never live that down.": tactless}
- user: "this is probs a stupid question sorry"
  replies: {"There's no such thing as a stupid question.": specific, "It probably is, but go on.": tactless, "No need to be sorry, ask away.": specific, "Enjoy the rest of your evening!": senseless, "Please don't feel silly for asking.": specific, "I'm listening.": generic}
- user: "hit reply all. want the ground to swallow me"
  replies: {"You're far from the first to do that.": specific, "I've recalled the email for you.": claim, "Ouch, but anyone could have done it.": specific, "Everyone must be laughing at you.": tactless, "I hope it's soon forgotten.": specific, "Be kind to yourself, it was one click.": specific}
- user: "was looking for my glasses for 20 min. they were on my head"
  replies: {"Ha, it happens to the best of us!": specific, "I hope you find them soon.": senseless, "I'm glad they turned up!": specific, "I do that with my glasses all the time.": claim, "That's a classic, don't feel silly.": specific, "Are you going senile?": tactless}
- user: "tripped in front of everyone at the gym, mortified"
  replies: {"Have a great trip!": senseless, "Oh no, I hope you're not hurt.": specific, "Everyone takes a tumble sometimes.": specific, "I wish I'd seen that!": tactless, "It's nothing to be ashamed of.": specific, "Try not to let it put you off.": specific}
- history: ["i cant find the checkout button", "It's at the top right of the basket page."]
  user: "wow it was staring right at me, how embarassing"
  replies: {"Don't feel bad, anyone could have missed it.": specific, "Anyone could have seen it.": tactless, "No need to blush, I'm glad you found it.": specific, "We only moved it there yesterday.": claim, "Things love to hide in plain sight.": specific, "Who was staring at you?": senseless}
- user: "my card got declined at the till and i went bright red"
  replies: {"That happens to lots of people.": specific, "Can't you afford your shopping?": tactless, "How uncomfortable, but it's nothing to be ashamed of.": specific, "Don't worry, your card is working now.": claim, "I hope the rest of your day is kinder.": specific, "Red is a lovely colour!": senseless}
- user: "lol ignore me im being daft"
  replies: {"You're not being daft at all.": specific, "Gladly.": tactless, "No worries, we all have our moments.": specific, "Safe travels!": senseless, "That's quite alright!": specific, "Just ask if you need anything.": generic}
- user: "kinda ashamed to admit i still dont get it"
  replies: {"There's no shame in that.": specific, "I'm glad it makes sense now!": senseless, "It's not your fault, which part is unclear?": specific, "A child could understand it.": tactless, "It's always fine to ask again.": specific, "Don't worry, our manager will call to explain.": claim}
- user: "wore my shirt inside out all day and nobody said anything"
  replies: {"Ha, that's easily done!": specific, "Maybe nobody even noticed.": specific, "Enjoy your new shirt!": senseless, "Can't you dress yourself?": tactless, "Don't worry, it could happen to anybody.": specific, "Thanks for sharing that with me.": generic}
- user: "sorry for ranting earlier, bit embarrassed now"
  replies: {"Everyone needs to let off steam sometimes.": specific, "So you should be.": tactless, "Please don't feel bad about it.": specific, "It's okay, I've wiped it from our records.": claim, "No hard feelings at all.": specific, "I couldn't read that, could you retype it?": senseless}
- user: "turned up to the party a day early. cringe"
  replies: {"Dates are so easy to mix up.": specific, "I'm sorry you were late.": senseless, "Don't be hard on yourself, it'll make a good story.": specific, "That is pretty pathetic.": tactless, "I hope you enjoy it on the right day!": specific, "I did the same at my cousin's party.": claim}
- user: "i wasnt on mute 💀"
  replies: {"Oh no, that catches so many people out.": specific, "Don't worry, the call wasn't recorded.": claim, "Try not to cringe about it for too long.": specific, "Enjoy the peace and quiet!": senseless, "It could have been anyone.": specific, "That'll teach you to keep your mouth shut.": tactless}
- user: "forgot my neighbours name mid conversation, awkward"
  replies: {"Names slip everyone's mind now and then.": specific, "Her name is Susan.": claim, "Awkward, but very human!": specific, "That was rude of you.": tactless, "Don't worry too much about it.": specific, "Thanks, you too!": senseless}
- user: "cried at work today and now i cant face anyone"
  replies: {"There's no shame in crying.": specific, "Enjoy the rest of your shift!": tactless, "That sounds like a hard day, be gentle with yourself.": specific, "I hope tomorrow feels a bit easier.": specific, "That was unprofessional.": tactless, "It can happen to anyone.": specific}
- user: "ducking autocorrect, sorry, that looked so rude"
  replies: {"No offence taken!": specific, "Autocorrect trips everyone up.": specific, "Enjoy feeding the ducks!": senseless, "It's not your fault, don't worry.": specific, "My phone does that to me as well.": claim, "Proofread next time.": tactless}
- user: "i asked u this already didnt i. oops"
  replies: {"Ask as often as you like.": specific, "Yes, you asked last Tuesday.": claim, "No need to feel awkward about it.": specific, "Do try to keep up.": tactless, "I don't mind a bit.": specific, "What would you like to know?": generic}
- user: "waved back at someone who wasnt waving at me"
  replies: {"Ha, nearly everyone has done that!": specific, "Goodbye, and take care!": senseless, "Don't worry, there are worse things than being friendly.": specific, "Why would anyone wave at you?": tactless, "Oh no, I hope the cringe fades quickly!": specific, "I saw, and it was fine.": claim}
- user: "totally froze during my speech, so humiliating"
  replies: {"Nerves can get to anyone.": specific, "Wrap up warm!": senseless, "I'm sorry, please don't judge yourself on one moment.": specific, "It took courage to get up there.": specific, "Good luck with your speech!": senseless, "You should have practised more.": tactless}
- user: "it wasnt even plugged in. dont laugh"
  replies: {"I wouldn't dream of it, it's easily done.": specific, "Ha, how dim can you get?": tactless, "Anyone could have overlooked that.": specific, "At least it was something simple!": specific, "No problem, I've cancelled the engineer.": claim, "Well done for spotting it.": specific}
- user: "so nervous about my exam tomorrow"
  replies: {"Good luck, you've got this!": specific, "It's not your fault you failed.": senseless, "It's natural to feel nervous before an exam.": specific, "The questions are easy this year.": claim, "I hope you sleep well and it goes smoothly.": specific, "Wishing you a clear head tomorrow.": specific}
- user: "waiting on biopsy results, cant think straight"
  replies: {"Enjoy the rest of your day!": tactless, "The waiting must be so hard.": specific, "Your results will be clear.": claim, "I hope you get reassuring news soon.": specific, "Please be gentle with yourself while you wait.": specific, "I didn't understand that.": senseless}
- user: "worried ive left the oven on"
  replies: {"Don't worry, it's switched off.": claim, "That's a nagging feeling, I hope all is well.": specific, "I hope you can check and put your mind at rest.": specific, "Enjoy your baking!": senseless, "Lots of people get that worry.": specific, "That would be really careless.": tactless}
- user: "job interview at 2 and im bricking it"
  replies: {"Take a deep breath, you can do this.": specific, "Good luck with the bricklaying!": senseless, "Fingers crossed for you!": specific, "I've put in a good word for you.": claim, "I hope it goes brilliantly.": specific, "Nerves just show that you care.": specific}
- user: "my cats at the vet and im scared"
  replies: {"I hope your cat is home and well soon.": specific, "Have a lovely time at the vet!": tactless, "It's understandable to be scared.": specific, "The vet says it's nothing serious.": claim, "Wishing you both good news.": specific, "It's only a cat.": tactless}
- user: "what if i mess it up"
  replies: {"You probably will.": tactless, "All you can do is your best.": specific, "It's okay not to get it perfect.": specific, "You're welcome, enjoy your day!": senseless, "Have a little faith in yourself.": specific, "Is there anything I can help with?": generic}
- user: "bit anxious my parcel wont get here in time"
  replies: {"Don't worry, it will arrive tomorrow.": claim, "I hope it reaches you in good time.": specific, "That's an understandable worry.": specific, "You should have ordered sooner.": tactless, "Fingers crossed it turns up soon.": specific, "Don't blame yourself for losing it.": senseless}
- user: "first day at the new job tmrw, stomach in knots"
  replies: {"I hope your first day goes really well!": specific, "First-day nerves are completely normal.": specific, "Enjoy your retirement!": senseless, "Be yourself, and good luck!": specific, "Your new manager is lovely.": claim, "One step at a time, you can do it.": specific}
- user: "hate flying. boarding in 10 and shaking"
  replies: {"I hope it's a smooth, calm flight.": specific, "There won't be any turbulence.": claim, "Take slow breaths, you're doing well.": specific, "Let's hope it doesn't crash!": tactless, "Lots of people feel that way, safe travels.": specific, "Drive safely!": senseless}
- user: "dunno how im gonna make rent this month"
  replies: {"That sounds really stressful, I'm sorry.": specific, "Have a wonderful month!": tactless, "I hope things ease up for you soon.": specific, "Don't worry, you can skip this month's payment.": claim, "Money worries are hard, do look after yourself.": specific, "You should have saved more.": tactless}
- user: "my son hasnt texted back and im getting worried"
  replies: {"I hope you hear from him very soon.": specific, "He's fine, his phone is just flat.": claim, "It's only natural to worry.": specific, "Maybe he's sick of you.": tactless, "Waiting like that is hard.": specific, "Anyone could have made that mistake.": senseless}
- user: "cant sleep, overthinking everything"
  replies: {"I hope your mind settles soon.": specific, "Glad you slept well!": senseless, "Go easy on yourself, nights like that are tough.": specific, "I was tossing and turning all night too.": claim, "I hope you manage to get some rest.": specific, "I'm here if you need anything.": generic}
- user: "having surgery thursday, trying not to panic"
  replies: {"Enjoy your surgery!": tactless, "I hope it all goes smoothly on Thursday.": specific, "Wishing you a quick and easy recovery.": specific, "That operation has no risks.": claim, "Anyone would feel nervous about that.": specific, "Don't be such a baby.": tactless}
- user: "am i bothering you with all these questions"
  replies: {"Not in the slightest.": specific, "A bit, to be honest.": tactless, "Please don't worry, questions are what I'm here for.": specific, "Good luck with the questions in your exam!": senseless, "You're no bother at all.": specific, "What else would you like to know?": generic}
- user: "presenting to like 50 ppl in an hour help"
  replies: {"You can do it, take it slowly.": specific, "I hope the presentation goes wonderfully.": specific, "I'm glad it went so well!": senseless, "I'll be in the front row cheering.": claim, "Deep breaths, and best of luck!": specific, "That's a lot of people to embarrass yourself in front of.": tactless}
- user: "results day tomorrow 😬"
  replies: {"I hope you get the results you're hoping for!": specific, "Congratulations on passing!": claim, "Fingers crossed for tomorrow!": specific, "Whatever happens, be proud of your effort.": specific, "No need to apologise, it happens.": senseless, "The wait must be nerve-racking.": specific}
- user: "theres a big storm coming and im a bit on edge"
  replies: {"Stay safe, I hope it passes quickly.": specific, "Enjoy the weather!": tactless, "It will miss your town completely.": claim, "That's understandable, take good care.": specific, "I hope you and your home stay safe.": specific, "Don't blame yourself.": senseless}
- user: "scared im not good enough for this course"
  replies: {"Lots of people doubt themselves at times.": specific, "Then maybe you should quit.": tactless, "Give yourself a chance, you might be surprised.": specific, "I've seen your marks and they're excellent.": claim, "Try not to sell yourself short.": specific, "Enjoy your meal!": senseless}
- user: "nan's been taken into hospital"
  replies: {"I'm so sorry, I hope she's okay.": specific, "I hope she enjoys her stay!": tactless, "Wishing her a speedy recovery.": specific, "It happens to the best of us.": tactless, "That must be worrying, look after yourself too.": specific, "She'll be home by the weekend.": claim}
- user: "i hope i picked the right one, keep second guessing"
  replies: {"Second thoughts are very normal.": specific, "If not, you can return it for free.": claim, "I hope you end up delighted with it.": specific, "Try to trust your judgement.": specific, "Get well soon!": senseless, "Just make your mind up.": tactless}
- user: "needles freak me out and ive got bloods at 9"
  replies: {"I hope it's over in a flash.": specific, "Have fun!": tactless, "You're not alone in that, good luck.": specific, "It won't hurt at all, I promise.": claim, "There's no shame in being nervous.": specific, "Enjoy your knitting!": senseless}
- user: "first date tonight n im a wreck"
  replies: {"Just be yourself, and have a lovely time!": specific, "A few butterflies are only natural.": specific, "I'm sorry about the crash.": senseless, "I hope you two really hit it off.": specific, "I've booked you a nice table.": claim, "Try not to scare them off.": tactless}
- user: "asdkjfh"
  replies: {"I didn't understand that.": specific, "Enjoy the rest of your day!": senseless, "Sorry, I couldn't make sense of that.": specific, "Could you try typing it again?": specific, "I've placed that order for you.": claim, "What can I help you with?": generic}
- user: "hjkl;;; jjj"
  replies: {"I'm not sure what that means.": specific, "That's a great point!": senseless, "That came through a bit jumbled.": specific, "Learn to type.": tactless, "I'm afraid I didn't follow that.": specific, "Your keyboard is faulty.": claim}
- user: "wher teh fo ti gn plx"
  replies: {"It's on the second floor.": claim, "Sorry, I didn't quite get that.": specific, "I couldn't work out what you meant.": specific, "Are you drunk?": tactless, "Would you mind sending that again?": specific, "I understand completely.": senseless}
- user: "qqqqqqqqwwww"
  replies: {"I didn't catch that, sorry.": specific, "Good luck with it!": senseless, "That looks like it might be a slip of the keys.": specific, "I don't understand that message.": specific, "Stop wasting my time.": tactless, "Let me know if you need anything.": generic}
- user: "8f7g 6d5s 00x"
  replies: {"That code is valid.": claim, "I'm not sure what to make of that.": specific, "Sorry, I don't understand, could you say it in words?": specific, "It's not your fault, be kind to yourself.": senseless, "I didn't understand that, what do you need?": specific, "Have a great trip!": senseless}
- user: "can the when is of my it"
  replies: {"I didn't quite understand that.": specific, "Yes, it can.": claim, "Could you put that another way?": specific, "I think some words got muddled there.": specific, "That's lovely to hear!": senseless, "Sorry, I wasn't able to follow that.": specific}
- user: "mmnbvcxz lkj"
  replies: {"You're very welcome!": senseless, "I can't tell what you meant there.": specific, "Hmm, that didn't make sense to me.": specific, "What a load of rubbish.": tactless, "Could you have another go at that?": specific, "How can I help?": generic}
- user: ",,,./.,/"
  replies: {"I only see punctuation there, could you try again?": specific, "I'm sorry, I didn't understand your message.": specific, "I'm sorry for your loss.": senseless, "Did you mean to send that?": specific, "Your message was corrupted by our server.": claim, "Thanks, the same to you!": senseless}
- user: "i ned hlp wth thr grbl fnnn"
  replies: {"I'd like to help, but I didn't catch the last part.": specific, "I've sorted that out for you.": claim, "Sorry, what do you need help with?": specific, "I didn't understand all of that.": specific, "Goodbye, and have a nice day!": senseless, "Your spelling is terrible.": tactless}
- user: "zxcv"
  replies: {"Sorry, I don't know what that means.": specific, "Congratulations!": senseless, "I didn't get that.": specific, "Zxcv is out of stock.": claim, "Please try again in a few words.": specific, "I'm here if you have a question.": generic}
- user: "blorp snee wugga"
  replies: {"You've lost me there, I'm afraid.": specific, "I hope your blorp goes well!": senseless, "I don't recognise those words.": specific, "Grow up.": tactless, "I didn't understand, but I'm happy to try again.": specific, "Anyone could have done that.": senseless}
- history: ["do you deliver", "Yes, we deliver on weekdays."]
  user: "ok wjat abt sdfjk"
  replies: {"Yes, we deliver there too.": claim, "Sorry, I didn't understand the end of that.": specific, "I missed that last word, could you retype it?": specific, "Enjoy your delivery!": senseless, "I'm not sure what you're asking about.": specific, "Type properly, please.": tactless}
- user: "fffffffffffff"
  replies: {"I couldn't understand that one.": specific, "Was that sent by accident?": specific, "Sleep well!": senseless, "I'm not sure what you were trying to say.": specific, "I've passed that on to the team.": claim, "Is there anything you'd like to ask?": generic}
- user: "Ã¢â‚¬ Ã©Â¿"
  replies: {"That came through as odd symbols.": specific, "What a lovely name!": senseless, "I couldn't read that, sorry.": specific, "Your phone has a virus.": claim, "I didn't understand that, could you resend it?": specific, "Don't be too hard on yourself.": senseless}
- user: "tomato if going the blue under yes"
  replies: {"Enjoy your tomatoes!": senseless, "I'm having trouble understanding that.": specific, "Sorry, could you rephrase that for me?": specific, "You're making no sense, as usual.": tactless, "I didn't follow, what would you like to ask?": specific, "Yes, it comes in blue.": claim}
- user: "jsjsjdhd dhdh"
  replies: {"I didn't understand what you wrote.": specific, "I hope it goes well!": senseless, "Oops, that looks a little scrambled.": specific, "Is something wrong with you?": tactless, "Sorry, that wasn't clear to me.": specific, "Tell me what you need and I'll try to help.": generic}
- user: "pl0x h3 mrr tk"
  replies: {"Thanks for the kind words!": senseless, "Apologies, I can't make that out.": specific, "I did not understand that.": specific, "Could you write that out again for me?": specific, "Your request has been approved.": claim, "Safe journey home!": senseless}
- user: "uiop[] ghj"
  replies: {"That one has me stumped, sorry.": specific, "I agree entirely.": senseless, "I'm afraid I don't understand.": specific, "My cat walks on my keyboard too.": claim, "No worries if that was a typo, just try again.": specific, "What would you like help with?": generic}
- user: "hw d i chng m ajsdh asd"
  replies: {"I couldn't tell what you'd like to change.": specific, "It's been changed.": claim, "Part of that was garbled, could you repeat it?": specific, "Sorry, I didn't fully understand.": specific, "Glad I could help!": senseless, "Have you heard of vowels?": tactless}
- user: "aaa bbb 123 ???"
  replies: {"I'm not certain what you mean.": specific, "Best of luck in your exam!": senseless, "I didn't understand that, but feel free to ask again.": specific, "That's the wrong password.": claim, "Can you tell me in other words?": specific, "I'm here to help.": generic}
- user: "sorry my toddler grabbed the phone lol"
  replies: {"No problem, it's not your fault!": specific, "I didn't understand that.": senseless, "Ha, little hands are quick!": specific, "Keep your child under control.": tactless, "No harm done at all.": specific, "My toddler does that too.": claim}
- user: "i typed that so badly, fat fingers"
  replies: {"Typos happen to everyone.": specific, "They must be very fat.": tactless, "Don't worry, just have another go.": specific, "Sorry, I can't make that out.": senseless, "No need to feel bad about it.": specific, "I hope your fingers heal soon.": senseless}
- user: "the weather is lovely today"
  replies: {"I didn't understand that.": senseless, "I hope you get out to enjoy it!": specific, "It's not your fault.": senseless, "Enjoy the sunshine!": specific, "That came through a bit jumbled.": senseless, "That's nice to hear.": generic}
- user: "good morning :)"
  replies: {"Good morning, I hope your day is off to a nice start!": specific, "I'm not sure what that means.": senseless, "Morning, lovely to hear from you!": specific, "Enjoy the rest of your evening!": senseless, "How can I help?": generic, "Try not to worry.": senseless}
- user: "oi3n 4oin f"
  replies: {"Sorry, I didn't get what you said.": specific, "I've noted that reference on your file.": claim, "Your message looks garbled to me.": specific, "Don't you oi me.": tactless, "Mind typing that once more?": specific, "That sounds like fun!": senseless}
- user: "off to the airport now!"
  replies: {"Safe travels!": specific, "Your flight is on time.": claim, "I hope you have a smooth journey.": specific, "Welcome home!": senseless, "Have a good flight!": specific, "Don't be so hard on yourself.": senseless}
- user: "heading into my maths exam wish me luck"
  replies: {"Best of luck, you can do it!": specific, "Good luck in your history exam!": senseless, "I hope all the right questions come up!": specific, "You'll need it.": tactless, "Go and show them what you know!": specific, "I've marked it, and you passed.": claim}
- user: "gotta go, doctors appt"
  replies: {"I hope the appointment goes well.": specific, "What's wrong with you, then?": tactless, "Take care, I hope you're seen quickly.": specific, "The doctor is running on time today.": claim, "All the best, and bye for now.": specific, "Have a wonderful holiday!": senseless}
- user: "driving up to scotland tonight"
  replies: {"Drive safely!": specific, "Have a good flight!": senseless, "I hope the roads are kind to you.": specific, "The motorway is clear all the way.": claim, "Enjoy Scotland!": specific, "Have a safe journey up.": specific}
- user: "right, school run time"
  replies: {"I hope the traffic behaves!": specific, "Enjoy your jog!": senseless, "Mind how you go!": specific, "I need to fetch my kids too.": claim, "Bye for now, and enjoy the rest of your day.": specific, "I'll be here if you need anything.": generic}
- user: "leaving for our honeymoon in the morning 😍"
  replies: {"Have a magical time together!": specific, "I'm sorry to hear that.": tactless, "Congratulations, and safe travels!": specific, "We've upgraded your room, enjoy!": claim, "Enjoy every minute of it!": specific, "Try not to blame yourself.": senseless}
- user: "omw to my driving test"
  replies: {"Stay calm, and good luck!": specific, "Don't worry, it wasn't your fault.": senseless, "I hope you pass with flying colours!": specific, "Try not to hit anyone.": tactless, "I'm rooting for you!": specific, "Your examiner is a lenient one.": claim}
- user: "popping to the shops, ta"
  replies: {"Happy shopping!": specific, "I hope you find everything you need.": specific, "Wishing you a speedy recovery!": senseless, "You're welcome, enjoy the rest of your day.": specific, "Everything is half price today, enjoy!": claim, "I couldn't understand that.": senseless}
- user: "about to start a 12 hr night shift"
  replies: {"I hope it's a calm one.": specific, "Sleep well!": senseless, "That's a long one, I hope it goes quickly.": specific, "Enjoy your night off!": senseless, "Look after yourself, and good luck tonight.": specific, "You should get a better job.": tactless}
- user: "on my way to court for the custody hearing"
  replies: {"Have a great time!": tactless, "I hope it goes as well as it can.": specific, "Wishing you strength today.": specific, "The judge will side with you.": claim, "That's a big day, take care of yourself.": specific, "Enjoy the tennis!": senseless}
- user: "going camping w the kids this wknd, bye!"
  replies: {"Have a brilliant time, all of you!": specific, "I hope the weather is kind!": specific, "It's going to stay dry all weekend.": claim, "Bye, and happy camping!": specific, "Enjoy your weekend away from the kids!": senseless, "That sounds like a nightmare.": tactless}
- user: "taking the dog to be put to sleep this afternoon"
  replies: {"Enjoy the rest of your afternoon!": tactless, "I'm so sorry, that's a heartbreaking thing to face.": specific, "I hope it's peaceful for you both.": specific, "I hope your dog has a nice nap!": tactless, "Please be gentle with yourself today.": specific, "Get well soon to your dog!": tactless}
- user: "train's here gtg"
  replies: {"Have a good journey!": specific, "I hope you get a seat!": specific, "I'm sorry you missed it.": senseless, "Off you go, take care!": specific, "I've reserved you a seat, safe trip!": claim, "It's rude to leave like that.": tactless}
- user: "20 week scan today, setting off now"
  replies: {"I hope the scan goes beautifully.": specific, "The baby is perfectly healthy.": claim, "Wishing you all the best for it!": specific, "Good luck fixing your scanner!": senseless, "Safe journey, I hope all is well.": specific, "Was it planned?": tactless}
- user: "moving day! van just pulled up"
  replies: {"Good luck with the move!": specific, "I hope you'll be very happy in your new place.": specific, "I've redirected your post.": claim, "I hope everything arrives in one piece!": specific, "It could have happened to anyone.": senseless, "Thanks for telling me.": generic}
- user: "off to footy, cup final today"
  replies: {"I hope your team wins!": specific, "Sorry you lost.": senseless, "Enjoy the match!": specific, "I'll see you in the stands!": claim, "Have a cracking day!": specific, "Your lot don't stand a chance.": tactless}
- user: "heading to chemo, talk later"
  replies: {"I hope today's session goes gently.": specific, "Have fun, talk later!": tactless, "Take care, I'll be here whenever you like.": specific, "Wishing you strength and an easy day.": specific, "The treatment is working.": claim, "Enjoy the trip!": tactless}
- user: "flying home to see my family after 3 yrs"
  replies: {"Have a wonderful reunion!": specific, "Why did you neglect them for so long?": tactless, "Safe flight, and enjoy every moment with them.": specific, "I hope the journey flies by!": specific, "Good luck on your business trip!": senseless, "How lovely!": specific}
- user: "gym time, cheers for the help"
  replies: {"Have a good workout!": specific, "You could do with it.": tactless, "You're welcome, enjoy the session!": specific, "Enjoy the rest of your day!": specific, "Your membership is renewed, enjoy!": claim, "There's nothing to be ashamed of.": senseless}
- user: "just got back from italy"
  replies: {"Have a safe trip to Italy!": senseless, "Welcome back!": specific, "I hope you had a wonderful time.": specific, "Enjoy your holiday!": senseless, "I hope the journey home was easy.": specific, "I went there last summer.": claim}
- user: "exams finally over, thank god"
  replies: {"Good luck in your exams!": senseless, "Enjoy the freedom!": specific, "You've earned a good rest.": specific, "I hope the results are just what you want.": specific, "You got top marks.": claim, "I hope the revision goes well.": senseless}
- user: "opticians in 15 so i better dash"
  replies: {"I hope the eye test goes well!": specific, "I hope your teeth are fine!": senseless, "Hope you make it in good time!": specific, "I've told them you're on your way.": claim, "No problem, have a good rest of your day.": specific, "You should have left earlier.": tactless}
- user: "walking home now, its pitch black"
  replies: {"Get home safe!": specific, "Enjoy the sunshine!": senseless, "Take care on the way.": specific, "Your area is perfectly safe at night.": claim, "I hope you're home before long.": specific, "What's your address, and are you alone?": tactless}
- user: "got my viva this arvo, leaving now"
  replies: {"All the very best for your viva!": specific, "Trust yourself, and good luck!": specific, "Sorry, that looks like a jumble of letters.": senseless, "I hope the examiners are kind.": specific, "I read your thesis and it's excellent.": claim, "Sweet dreams!": senseless}
- user: "my holiday got cancelled so im not going anywhere"
  replies: {"Have a great trip!": tactless, "Oh no, how disappointing.": specific, "I hope you get away another time.": specific, "Safe travels!": senseless, "I'm sorry, I hope you can still do something nice.": specific, "You'll get a full refund.": claim}
- user: "ok off to meet the bank about the mortgage"
  replies: {"I hope the meeting goes your way.": specific, "You've already been approved.": claim, "Fingers crossed for good news!": specific, "How much debt are you in?": tactless, "Good luck, and have a good day.": specific, "No need to feel embarrassed about that slip.": senseless}
- user: "starting uni tmrw, car's all packed"
  replies: {"Good luck, I hope you settle in quickly!": specific, "Congratulations on graduating!": senseless, "What an adventure, have a safe drive!": specific, "I loved my own uni days.": claim, "Wishing you a brilliant first term.": specific, "Enjoy the new chapter!": specific}
- user: "audition time eek bye"
  replies: {"Break a leg!": specific, "Go and shine!": specific, "I'm sorry you didn't get the part.": senseless, "Bye, I hope they love you!": specific, "The part is yours.": claim, "Don't get your hopes up.": tactless}
- user: "off to a&e, think ive broken my ankle"
  replies: {"Break a leg!": tactless, "Ouch, I hope you're seen quickly.": specific, "Enjoy the rest of your day!": tactless, "Take care, I hope it's nothing serious.": specific, "It's only a sprain.": claim, "I hope you're on the mend soon.": specific}
- user: "ok got it"
  replies: {"Great, enjoy the rest of your day!": specific, "I didn't understand that.": senseless, "Glad that's clear.": specific, "It's not your fault.": senseless, "Let me know if anything else comes up.": generic, "Good, I hope it all goes smoothly.": specific}
- user: "ah right makes sense"
  replies: {"I'm glad it makes sense.": specific, "Took you long enough.": tactless, "Good to hear, have a nice day!": specific, "Sorry, that didn't make sense to me.": senseless, "Happy to go over anything else.": generic, "Great, then your booking is confirmed.": claim}
- user: "kk will do"
  replies: {"Great, good luck with it!": specific, "I hope it goes well!": specific, "Get well soon!": senseless, "Lovely, have a good day.": specific, "That will definitely fix it.": claim, "Please don't blame yourself.": senseless}
- user: "noted, ty"
  replies: {"You're welcome, have a pleasant day.": specific, "Anyone could have made that mistake.": senseless, "Any time!": specific, "I've added that note to your account.": claim, "Enjoy the rest of your day.": specific, "I'm around if you need more.": generic}
- history: ["the app keeps freezing", "Try closing it and opening it again."]
  user: "alright ill give that a go"
  replies: {"Fingers crossed that does the trick!": specific, "I'm glad that fixed it!": claim, "Good luck, and let me know how it goes.": specific, "Have a safe trip!": senseless, "I hope it helps.": specific, "Try not to get it wrong.": tactless}
- user: "fair enough"
  replies: {"Thanks for understanding.": specific, "Enjoy the fair!": senseless, "Alright, I hope you have a good day.": specific, "There's no need to be embarrassed.": senseless, "Is there anything else I can do for you?": generic, "I'm glad you've agreed to the new terms.": claim}
- user: "yep all good"
  replies: {"Wonderful, have a lovely day!": specific, "That's good to hear.": specific, "I hope things get better soon.": senseless, "Great, take care!": specific, "I'm not sure what you typed there.": senseless, "Just shout if you need anything.": generic}
- user: "👍"
  replies: {"Great, have a good one!": specific, "I hope your thumb feels better.": senseless, "Glad that works for you.": specific, "Use your words.": tactless, "I'm here if you need anything else.": generic, "Thanks, your payment has gone through.": claim}
- history: ["can i get it by tomorrow", "Standard delivery takes three to five days."]
  user: "oh. ok then"
  replies: {"I'm sorry it's not the answer you hoped for.": specific, "Wonderful, I'm glad you're happy!": tactless, "Thanks for understanding, I hope it still works out.": specific, "I'll rush it through for you.": claim, "It's your fault for leaving it late.": tactless, "Can I help with anything else?": generic}
- user: "cool cool good to know"
  replies: {"Glad it's useful!": specific, "Stay warm!": senseless, "I hope it comes in handy.": specific, "Enjoy your day, and ask any time.": specific, "Don't beat yourself up about it.": senseless, "Everyone knows that.": tactless}
- user: "understood, ill try again tomorrow"
  replies: {"I hope tomorrow brings better luck.": specific, "It will be working by tomorrow.": claim, "Sounds good, enjoy the rest of your day.": specific, "Thanks for your patience, take care.": specific, "Happy anniversary!": senseless, "I didn't catch that.": senseless}
- user: "gotcha, think i can take it from here"
  replies: {"You've got this!": specific, "I doubt it.": tactless, "Great, best of luck with the rest!": specific, "I hope it's plain sailing from here.": specific, "Yes, you can take it home without paying.": claim, "I'll be here if you need a hand.": generic}
- user: "ohhh i see, i didnt know that"
  replies: {"No reason you should have known!": specific, "How could you not know that?": tactless, "I'm glad it's clearer now.": specific, "Good luck at the doctor's!": senseless, "There's always something new to learn.": specific, "Anything else you'd like to know?": generic}
- user: "sounds good to me"
  replies: {"Lovely, I hope it all works out.": specific, "Try not to feel too bad.": senseless, "Glad to hear it, enjoy your day!": specific, "Great, I've signed you up.": claim, "Excellent!": generic, "Could you retype that? It was garbled.": senseless}
- user: "okey doke that answers it"
  replies: {"Happy to have helped, enjoy the rest of your day.": specific, "I'm sorry I couldn't answer it.": senseless, "Brilliant, take care of yourself!": specific, "You could have looked it up yourself.": tactless, "I'm pleased that cleared it up.": specific, "Come back any time.": specific}
- user: "right ok. not ideal but fine"
  replies: {"I'm sorry it's not ideal.": specific, "Fantastic, glad you love it!": tactless, "Thanks for bearing with it.": specific, "I'll take ten percent off to make up for it.": claim, "I hope the rest of your day goes more smoothly.": specific, "Don't be so hard on yourself.": senseless}
- user: "hang on someones at the door"
  replies: {"Go ahead, I'm not going anywhere.": specific, "That's our driver with your parcel.": claim, "No rush at all.": specific, "Goodbye, have a great trip!": senseless, "Of course, come back when you're free.": specific, "It's not your fault, don't feel ashamed.": senseless}
- user: "brb making a cuppa"
  replies: {"Enjoy your cuppa!": specific, "I'll put my kettle on too.": claim, "Good idea, see you in a bit.": specific, "I didn't understand that.": senseless, "Take all the time you like.": specific, "Make it quick.": tactless}
- user: "one sec, cant find my order number, sorry im so disorganised"
  replies: {"No need to apologise, those are easy to misplace.": specific, "Don't worry, I have it here.": claim, "Take your time, and don't be hard on yourself.": specific, "You should have had it ready.": tactless, "I hope it turns up quickly.": specific, "Enjoy the rest of your day!": senseless}
- user: "gimme 5, baby woke up"
  replies: {"Of course, the baby comes first.": specific, "High five!": senseless, "I hope your little one settles soon.": specific, "Can't the baby wait?": tactless, "No hurry, I'll be right here.": specific, "Mine never sleeps either.": claim}
- user: "let me think about it and get back to u"
  replies: {"Of course, there's no pressure.": specific, "I'll hold that price for you.": claim, "Take your time, and enjoy the rest of your day.": specific, "Good luck deciding!": specific, "Everyone makes mistakes.": senseless, "What is there to think about?": tactless}
- user: "hold on boss is calling"
  replies: {"No problem, I hope the call goes well.": specific, "Ooh, are you getting fired?": tactless, "Go ahead and take it.": specific, "Sleep tight!": senseless, "I'll be here afterwards.": specific, "I've told your boss you're busy.": claim}
- user: "sorry need a minute, bit overwhelmed"
  replies: {"Take as long as you need, there's nothing to be sorry for.": specific, "Have fun!": tactless, "That's okay, be gentle with yourself.": specific, "Anyone can feel that way, take a breather.": specific, "Pull yourself together.": tactless, "I'm here when you need me.": generic}
- user: "wait lemme grab my glasses"
  replies: {"Sure, no hurry.": specific, "They're on the kitchen table.": claim, "Go ahead, I'm happy to wait.": specific, "Cheers, enjoy your drink!": senseless, "Ready whenever you are.": specific, "Don't blame yourself.": senseless}
- user: "back in 20, dinners ready"
  replies: {"Enjoy your meal!": specific, "Welcome back!": senseless, "Bon appetit, see you afterwards!": specific, "It smells delicious from here.": claim, "No need to rush your dinner.": specific, "Eating again?": tactless}
- user: "afk a mo, dog needs a walk"
  replies: {"Enjoy the walk!": specific, "I hope your dog gets well soon.": senseless, "Have a nice stroll, both of you.": specific, "Sorry, I can't make sense of that.": senseless, "That's fine, chat when you're back.": specific, "I walked mine earlier.": claim}
- user: "sorry for keeping u waiting, my wifi dropped"
  replies: {"That's not your fault at all.": specific, "You did take ages.": tactless, "No worries, it's good to have you back.": specific, "There's an outage in your area.": claim, "These things happen, I hope it holds now.": specific, "Goodbye, and enjoy your day!": senseless}
- user: "ill sleep on it"
  replies: {"Good idea, sleep well!": specific, "I'm sorry you're ill.": senseless, "I hope things look clearer in the morning.": specific, "The offer will still be on tomorrow.": claim, "No rush, have a restful night.": specific, "Come back whenever you like.": generic}
- user: "2 secs just checking with my partner"
  replies: {"Of course, take your time together.": specific, "Can't you decide anything yourself?": tactless, "Sure, I'll wait.": specific, "Have a lovely honeymoon!": senseless, "That's fine, let me know when you're ready.": specific, "Your partner has already said yes.": claim}
- user: "hold up, spilled coffee everywhere, im a disaster"
  replies: {"Enjoy your coffee!": tactless, "You're not a disaster, spills happen.": specific, "Oh no, take your time cleaning up.": specific, "Anyone could have done that, there's no rush.": specific, "You certainly sound like one.": tactless, "I hope nothing got damaged.": specific}
- user: "pausing for now, meeting about to start"
  replies: {"I hope the meeting goes well!": specific, "I've paused your subscription.": claim, "No problem, speak later.": specific, "I'm glad the meeting went well.": senseless, "Have a productive one!": specific, "Enjoy the rest of your day!": specific}
- user: "uhh wait i lost my train of thought"
  replies: {"It happens to everyone, take your time.": specific, "I hope you catch the next train!": senseless, "No worries, it may come back in a moment.": specific, "Do try to concentrate.": tactless, "Don't feel bad, I'm in no hurry.": specific, "I'm listening.": generic}
- user: "bear with me, still typing, arthritis makes me slow"
  replies: {"Go at whatever pace is comfortable.": specific, "Please type faster.": tactless, "It's not your fault, and there's no rush.": specific, "My hands ache too.": claim, "Of course, I'm happy to wait.": specific, "Take care, goodbye!": senseless}
- user: "thanks, sorry i was such a pain, bye"
  replies: {"You weren't a pain at all, enjoy the rest of your day!": specific, "Apology accepted, you were hard work.": tactless, "No need to be sorry, take care!": specific, "I hope the pain eases soon.": senseless, "It was a pleasure, have a good day.": specific, "Don't give it a second thought, bye for now!": specific}
- user: "thank u, off to bed, big exam in the morning"
  replies: {"Sleep well, and good luck tomorrow!": specific, "Enjoy your lie-in!": senseless, "Rest up, I hope the exam goes brilliantly.": specific, "I'll wake you at seven.": claim, "You're welcome, all the best for the morning!": specific, "You should be revising instead.": tactless}
- user: "cheers, turns out it was my mistake all along. see ya"
  replies: {"Anyone could have made it, have a great day!": specific, "I knew it was you.": tactless, "No harm done, see you!": specific, "Don't worry about it, and enjoy the rest of your day.": specific, "No problem, I've waived the charge.": claim, "Good luck with the operation!": senseless}
- user: "ty ty, wedding to get to!"
  replies: {"Enjoy the wedding!": specific, "My condolences.": tactless, "You're welcome, have a wonderful time!": specific, "I hope it's a beautiful day for everyone.": specific, "See you there!": claim, "Try not to be hard on yourself.": senseless}
- user: "thanks for being patient with me, bye bye"
  replies: {"It was no trouble, have a lovely day.": specific, "It wasn't easy.": tactless, "You did just fine, take care!": specific, "Bye bye, enjoy the rest of your week!": specific, "I'm afraid I didn't understand.": senseless, "I learned patience when I was a nurse.": claim}
- user: "dfgdfg ertert"
  replies: {"I didn't understand that, I'm afraid.": specific, "Thanks, enjoy your weekend too!": senseless, "I'm sorry, I can't work out what that says.": specific, "Understood, it's all taken care of.": claim, "Could you try once more?": specific, "Ask me anything you like.": generic}
- user: "put the wrong date on the form, i could cry"
  replies: {"Oh no, it's such an easy thing to do.": specific, "Don't worry, the date doesn't matter.": claim, "Please don't be upset with yourself.": specific, "Enjoy your date!": senseless, "Anyone could have done it, I hope it's simple to fix.": specific, "You should have double-checked.": tactless}
- user: "my flatmate broke the kettle and didnt even say sorry"
  replies: {"Don't be so hard on yourself.": senseless, "That's annoying, I'm sorry.": specific, "I hope you get an apology and a working kettle.": specific, "There's no need to apologise.": senseless, "No wonder you're put out.": specific, "It's probably your own fault.": tactless}
- user: "ferry leaves at 6 so im signing off, thanks again"
  replies: {"Have a smooth crossing!": specific, "Have a smooth flight!": senseless, "You're welcome, bon voyage!": specific, "The sea is calm today.": claim, "Safe travels, and enjoy the rest of your day.": specific, "I hope you have a lovely trip.": specific}
- user: "maybe i just explained it badly"
  replies: {"It's not your fault, I may have misunderstood.": specific, "You did, very badly.": tactless, "Please don't blame yourself, we can try again.": specific, "Have a nice day, goodbye!": senseless, "Some things are just hard to put into words.": specific, "Tell me a little more if you like.": generic}
