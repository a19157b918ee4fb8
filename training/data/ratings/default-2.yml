# Samples of the default pack's generators, once they had learnt occasions. Model-labelled.
- user: "my dreams of being a footballer died in year 9"
  replies: {"Thanks for your message.": generic, "I'm here if you need anything.": generic, "I'm here to help.": generic, "What can I help you with?": generic}
- history: ["how much is basic", "Basic is £4 a month."]
  user: "oh thats nothing"
  replies: {"No problem, I'm here if you need me.": senseless, "That's fine, I'm here if anything comes up.": senseless, "I see, thanks for telling me.": generic, "Just ask if you need anything.": generic, "Let me know if I can help with anything.": generic}
- user: "which reminds me, i need to buy milk"
  replies: {"Thanks for your message, I'm here if you need anything.": generic, "Thanks for your message.": generic, "Just ask if you need anything.": generic}
- user: "im done for today"
  replies: {"No problem, I'm here if you need me.": specific, "That's fine, I'm here if anything comes up.": specific, "I'm happy to keep you company for a bit!": senseless, "Thanks for telling me what you need!": senseless, "Will you let me know if you need anything?": generic}
- user: "youre cute"
  replies: {"Thank you, that's lovely to hear!": specific, "That's kind of you to say, thank you!": specific, "Thank you for saying so.": specific, "I'm sorry, I'm not sure what to say.": generic, "Can I help with anything else?": generic, "Is there anything else you'd like to know?": generic, "Is there anything else I can help with?": generic}
- user: "my little sister got the bigger bedroom"
  replies: {"I'm so sorry about your sister.": senseless, "I'm sorry your little sister got you.": senseless, "I'm sorry your little sister got your big bedroom.": senseless, "I'm sorry, I hope your sister is happy.": senseless, "I'm sorry, that sounds like a huge investment.": senseless, "What a big sister's baby.": senseless, "Try not to worry about work.": senseless, "Try not to worry about your sister.": senseless, "Try not to let your family upset you.": senseless, "Try not to panic about your little sister.": senseless, "Try not to lose heart over your sister.": senseless, "I'm sorry your little sister got into your bedroom.": senseless, "I'm sorry your little sister got the bigger room.": specific, "I'm sorry about your bedroom.": senseless, "I'm sorry your little sister got the room.": senseless, "I'm sorry, I hope your sister has no problems.": senseless, "I'm sorry your little sister got to play.": senseless, "I'm sorry your sister got you excited.": senseless, "I'm sorry, that sounds like some work too.": senseless, "I'm sorry your sister got you into that mess.": senseless, "I'm sorry, I hope your family makes it work.": senseless, "What a delightful job for your little sister!": senseless, "What wonderful, I hope your sister got some work too.": senseless, "Try not to let your sister upset you.": senseless, "Sorry about your sister, try not to worry about work.": senseless, "Try not to let your mother upset you.": senseless, "Try not to worry about your work.": senseless, "Try not to lose heart in your family.": senseless, "Sorry about your little sister, keep at home.": senseless}
- user: "the mummy gallery is fascinating"
  replies: {"Nice, that's pretty interesting.": specific, "Oof, that sounds pretty nice.": senseless, "Nice, that's pretty interesting news.": senseless, "Nice, sounds like you're talking to someone.": senseless, "Cool, I'd love to hear your pieces.": senseless, "I can chat about buds and buds.": senseless, "Cool, I'd love to hear about it.": specific, "I'll listen to your whole dig.": senseless, "Cool, I'd love to hear your memories too.": senseless, "I can chat about bots like that.": senseless, "I'd love to hear your piece.": senseless, "I can talk about it to a laugh.": senseless}
- user: "ill keep that in mind"
  replies: {"I am obliged to you for your message.": generic, "Thank you, I am at your disposal should you require more.": generic, "I understand, and I am ready should the need arise.": generic, "My pleasure, any further enquiries are entirely required.": senseless, "I shall remain available should you require assistance.": generic, "I shall remain available should you require more.": generic, "I shall endeavour to explain what you require.": senseless, "I shall remain at your disposal.": generic}
- user: "peace out"
  replies: {"Goodbye, and thank you for the chat.": specific, "Goodbye, and thanks for stopping by!": specific, "I'll be here if you need anything.": generic}
- history: ["phones", "The Nova has three cameras."]
  user: "the Nova Mini is prettier"
  replies: {"I like hearing your take on things!": specific, "What an interesting thought!": generic, "That's an interesting thought.": generic, "Just ask if you need anything.": generic, "Let me know if I can help with anything.": generic, "Take it one step at a time!": senseless, "It sounds like you've made up your mind on that one.": specific, "That's one way of looking at it.": specific, "I like seeing things from a different angle!": senseless}
- user: "dr patel is wonderful"
  replies: {"That's kind of you to say, thank you!": specific, "Thank you for saying so.": specific, "I'll be here if you need anything.": generic, "I'll be glad to help again any time!": generic}
- user: "i bought the Aero 3 in june"
  replies: {"I see, thanks for telling me.": generic, "Thanks for telling me, I appreciate it!": generic, "Is there anything I can help you with?": generic, "What would you like to know?": generic, "What do you need help with?": generic}
- user: "im not doing great"
  replies: {"Oh dear, I hope things get easier soon.": specific, "I'm sorry to hear that.": specific, "Oh dear, I hope you get some rest soon.": senseless, "Oh dear, that sounds exhausting.": senseless, "Is there anything you need from me?": generic, "Will you get a chance to take a break?": senseless, "Is the rest of your day going any better?": senseless}
- user: "social media is mostly showing off"
  replies: {"That's an interesting point of view.": specific, "It sounds like you've made up your mind on that one.": specific, "I like hearing your take on things!": specific, "Just ask if you need anything.": generic, "Let me know if I can help with anything.": generic}
- user: "We'd like to put Dad's name on the waiting list for a garden flat."
  replies: {"What would you like to know about a garden?": senseless, "What would you love to learn at school?": senseless, "Which area are you looking for?": specific, "Do you have any kids at school?": senseless, "What kind of school will you learn at school?": senseless}
- user: "oh dear, i seem to have deleted all my contacts"
  replies: {"I'm sorry to hear that, I'll help where I can.": specific, "I'll be here if you need anything.": generic, "I'll try again if you ask in other words.": senseless}
- user: "I need a couple of minutes to settle my son."
  replies: {"That sounds like time for your son to settle.": senseless, "That sounds like a time for a little chat session.": senseless, "I hope your son has settled comfortably.": senseless, "I hope you have a lovely appetite for your son.": senseless, "I hope your son is ready to settle soon.": senseless, "I hope your son has settled on time and time comes.": senseless, "Take your time with your son.": specific, "Take a moment to settle your son.": specific, "Take your time, and tell me about your son.": senseless, "Take a break for a little while.": senseless, "Take a deep breath for a little time.": senseless}
- user: "meerkats 😍"
  replies: {"Ha, I like your sense of humour!": senseless, "Ha, very good!": senseless, "Ha, that's a good one!": senseless, "I'll help where I can.": senseless, "I'll be here if you need anything.": generic, "I'll do my best to answer your questions.": generic}
- history: ["card", "Tokenisation is enabled."]
  user: "huh??? no clue"
  replies: {"I apologise if my reply was insufficiently clear.": specific, "I sincerely regret any confusion.": specific, "That would appear to be no offence.": senseless, "Kindly restate your enquiry in different terms.": specific, "Please do not hesitate to make any enquiry you wish.": generic, "Please accept my apologies, and kindly inform me.": senseless}
- user: "how's your day been"
  replies: {"Thanks for asking, I'm ready to help!": specific, "I'm ready to help, thank you for asking.": specific, "All good here, and thank you for asking!": specific, "Ha, that's a good one!": senseless, "What can I help you with?": generic, "How are you today?": specific, "How is your day going?": specific}
- user: "good bot"
  replies: {"Shucks, that's pretty cool of you to say.": specific, "Whoa, that's pretty cool of you to say.": specific, "Hey, it's pretty cool picking up new stuff.": senseless, "Hey, thanks for the props.": specific, "Got anything else you wanna ask?": generic, "So, need a hand with anything else?": generic}
- user: "do you have a girlfriend"
  replies: {"I'm just a chat assistant, so I'm better with practical questions.": specific, "I'm only a chat assistant, but I'm here to help.": specific, "What can I help you with?": generic, "Is there anything I can help you with?": generic, "Is there anything you'd like to ask?": generic}
- history: ["table", "How many are coming?"]
  user: "let me count"
  replies: {"That's alright, there's no rush.": specific, "That's quite alright.": generic, "No problem, I'm here whenever you're ready.": specific, "Is there anything I can help with in the meantime?": generic, "Will you let me know if you need anything?": generic, "Would you like a little more time?": specific}
- user: "Will try tomorrow"
  replies: {"I am sorry that you are feeling up.": senseless, "I am sorry, and I wish you a most pleasant future.": senseless, "I am sorry to learn that today is disappointing.": senseless, "That is a thought worth studying.": senseless, "I shall keep you company until you are ready.": senseless, "I shall gladly cheer you on.": senseless, "I shall keep you company until your lesson.": senseless, "I shall gladly chat until your exams.": senseless, "I shall keep you company until your next visit.": senseless, "I am sorry to hear of your day.": senseless, "I am sorry, and I am sorry.": senseless, "I am sorry that you are feeling up late.": senseless, "I am sorry that I have failed.": senseless, "That sounds like a most interesting journey.": senseless, "That is a most vexing ambition.": senseless, "That sounds like an ideal time for a study.": senseless, "I hope your day is going well.": generic, "That is a decision to consider.": senseless, "That is a thought of many.": senseless, "That is a thought you would expect.": senseless}
- history: ["are you open monday", "We are closed on Mondays."]
  user: "ah i see"
  replies: {"I regret that I have no suitable reply to offer.": senseless, "Please accept my apologies, and kindly elaborate a little.": senseless, "Kindly elaborate a little.": senseless, "I regret my tone is not clear.": senseless, "That is a most pertinent.": senseless, "Kindly accept my apologies, and kindly elaborate a little.": senseless}
- user: "my boyfriend and i broke up"
  replies: {"I'm sorry, that sounds hard.": specific, "That can't be much fun.": tactless, "Oh dear, I hope things get easier soon.": specific, "How are you feeling about it?": specific, "Is there anything I can help with?": generic, "Is there anything you need from me?": generic}
- user: "kids are playing nicely for once"
  replies: {"Aw, that sounds like so much fun!": specific, "Ooh, that sounds like so much fun!": specific, "Aw, that sounds so lovely!": specific, "Aw, that sounds so fun!": senseless, "Aw, how lovely your little chat looks!": senseless, "Aw, I hope your fun loves your ball!": senseless, "Enjoy your lovely game!": senseless, "Enjoy your lovely little game!": senseless, "Enjoy your lovely little ball!": senseless, "Tell me how your day is so happy!": senseless, "Enjoy your lovely game and enjoy your lovely ball!": senseless, "Aw, do add your joy to your day!": senseless}
- history: ["what wines do you make", "There are 3 wines: Estate, Reserve and Sparkling."]
  user: "ah, good to know"
  replies: {"It sounds like that's news to you.": senseless, "I'm glad you find that interesting!": specific, "Is there anything else you'd like to know?": generic, "What can I help you with?": generic, "Is there anything I can help you with while you're here?": generic, "What can I help with next?": generic, "It's always good to learn something new!": specific, "Great, I'm here if you need anything else!": generic, "Alright, I'm here if you need anything else.": generic, "I'm glad you're having a laugh!": senseless, "Thanks for telling me what you think!": senseless}
- user: "aye"
  replies: {"Good, I'm here if you have more questions!": generic, "Okay, I'm here if you have more questions.": generic, "It's always good to learn something new!": senseless, "I'm here if you need anything else.": generic, "Just ask if you need anything.": generic, "Let me know if I can help with anything.": generic}
- user: "However, I am not a member"
  replies: {"I'm sorry if I got that wrong.": specific, "I'm sorry I haven't been more helpful.": specific, "That sounds frustrating, I'm sorry.": senseless, "Thanks for telling me, I appreciate it!": generic, "Let me know if I can help with anything.": generic, "Please tell me a little more.": generic, "Please tell me what you need.": generic}
- user: "do you like me"
  replies: {"Sorry, I'm not sure how to reply to that.": generic, "I'm sorry, I'm not sure what to say to that.": generic, "I'm afraid that's beyond a simple chat assistant like me.": specific, "Please tell me what you need.": generic, "I'm sorry, please tell me a little more.": senseless}
- user: "yes please"
  replies: {"I am obliged to you for your message.": generic, "I am obliged to you for your request.": generic, "It is gratifying to hear what you require.": senseless, "That is most considerate of you.": senseless, "May I be of any assistance?": senseless, "What do you wish to know regarding that request?": senseless, "May I be of any further assistance?": generic, "Might I assist you with anything at present?": senseless}
- user: "sorry forgot this tab was open"
  replies: {"That's quite alright, no harm done.": specific, "No worries at all.": specific, "Is there anything you'd like to ask?": generic, "Is there anything I can help you with?": generic}
- history: ["bus", "Buses run hourly."]
  user: "where we're staying theres only one shop"
  replies: {"I'm here if you need anything.": generic, "Thanks for your message.": generic, "That's fine, I'm here if anything comes up.": senseless, "I'll be here if you need anything.": generic}
- history: ["tell me about the owl", "The barn owl hunts at night."]
  user: "it's getting dark here already"
  replies: {"Oh no, that sounds like rotten weather.": senseless, "Oh no, I'm sorry to hear that.": senseless, "Oh dear, I hope the weather eases soon.": senseless, "Is there anything I can help with?": generic, "Has the weather been like that for long?": senseless, "Are you managing to stay comfortable?": senseless, "Oh no, I hope the weather eases soon.": senseless}
- user: "one moment plugging my laptop in"
  replies: {"Oh dear, what a nuisance.": senseless, "Oh no, I'm sorry to hear that.": senseless, "Oh dear, that must be frustrating.": senseless, "Oh no, I hope the trouble gets fixed soon.": senseless, "Is there anything I can help with?": generic, "Has the rest of your day been much better?": senseless, "Are you able to take it easy?": senseless, "Oh dear, I hope the rest of your day goes better.": senseless, "Oh dear, I hope things get easier soon.": senseless, "Oh no, I'm sorry about the laptop.": senseless}
- user: "do you dream"
  replies: {"Ooh, how fun, but I'm only a chat assistant!": specific, "I'm a chatbot, so I'm just a bot, so I'm not much help!": senseless, "Ooh, thanks so much for the little bit!": senseless, "Ooh, I'm here to chat while you're here!": senseless, "Is there anything I can help you with?": generic, "What can I do to brighten your day?": generic, "What would you love to know?": generic, "Ooh, thanks so much for your message!": senseless, "Ooh, thanks so much for telling me!": senseless, "I'm a chat assistant, so I'm not much help here!": specific, "Ooh, that's totally fine, I'm just a bot!": senseless, "Ooh, that's totally no fun at all!": senseless, "Ooh, how I see!": senseless, "Ooh, that's super curious to me!": senseless}
- user: "im behind on every module since i changed jobs"
  replies: {"I'm sorry about that, could you tell me a little more?": specific, "I'm sorry to hear that, is there anything I can help with?": specific, "I'm sorry about that, what would you like help with?": specific, "I'm sorry about that, would you like help with that?": specific}
- user: "thats ages"
  replies: {"I'm glad you find that interesting!": tactless, "I'm here if you need anything.": generic, "It's always good to learn something new!": tactless, "What can I help you with?": generic, "Is there anything you'd like to ask?": generic, "Is there anything you'd like to ask about it?": generic}
- history: ["sim", "Do you mean Lite or Unlimited?"]
  user: "dont want either"
  replies: {"That's absolutely fine, I'm happy to help whenever you like!": specific, "No need to apologise, I'm happy to help whenever you like!": senseless, "I hope your next game goes well!": senseless, "How can I help?": generic, "Is there anything I can do to brighten your day?": generic, "No need to thank me, I'm happy to help whenever you like!": senseless, "I'm happy to help with anything you like!": generic, "I'm happy to wait while you choose!": senseless, "I hope there's something nice to say!": senseless, "I hope the game gets better soon!": senseless, "I hope you all have fun at Lite!": senseless}
- user: "who needs a human when youre this quick"
  replies: {"I'm a chat assistant, not a person.": specific, "I'm just a chat assistant, here to answer your questions.": senseless, "I'm just a chat assistant, so I'm better with practical questions.": senseless, "What can I help you with?": generic, "Is there anything you'd like to ask?": generic, "Is there anything I can help you with?": generic}
- user: "I dance like a wardrobe on castors."
  replies: {"Heh, that's pretty good.": specific, "Heh, that's pretty cool to have you around.": senseless, "Heh, I'm always happy to try out.": senseless, "Hey, that's pretty good.": senseless, "Wanna run anything by me?": generic, "Cool, wanna run anything by me?": generic, "Heh, wanna ask anything while you're here?": generic}
- user: "maternity pay doesnt stretch to my membership"
  replies: {"When did you first notice the problem?": senseless, "Is there anything you'd like to ask?": generic, "I'm sorry about that, could you tell me a little more?": specific, "What can I help you with?": generic}
- user: "my umbrella broke"
  replies: {"That must have been rather vexing.": specific, "I am sorry that matters are not more agreeable.": specific, "I am very sorry to learn of your misfortune.": specific, "Is the remainder of your day proceeding more smoothly?": specific, "Is there anything you require of me?": generic, "May I be of assistance with another matter?": generic, "May I ask whether you survive?": senseless}
- user: "won a hamper in the school raffle"
  replies: {"How nice, I'm glad to hear it!": specific, "That's lovely to hear!": specific, "Congratulations on winning the raffle!": specific, "I hope the good news is a wonderful one!": senseless, "Is there anything I can help with today?": generic, "Lovely to hear from you, how can I help?": generic}
- user: "thanks anyway"
  replies: {"Hey, no biggie.": specific, "Cool, no problem.": specific, "No problem, I'm cool with it.": specific, "Alright, no worries.": specific, "Wanna just holler if you need anything?": generic, "Mind giving me a shout if anything pops up?": generic, "Mind giving me a shout when you're good to go?": senseless}
- user: "sorry for the late reply"
  replies: {"Aw, that's absolutely fine!": specific, "You're so sweet, and it's no trouble at all!": senseless, "Yay, I'm super happy you're finally hooked!": senseless, "Ooh, no fun at all!": senseless, "Is there anything you'd love a little help with?": generic, "Will you pop me a little message if you need anything?": generic, "Can I do anything else to brighten your day?": generic, "Is there anything else you'd love to ask?": generic}
- user: "covered in cat hair as usual"
  replies: {"Gotcha, thanks for filling me in.": generic, "Gotcha, I'm around if you need anything.": generic, "So, need a hand with anything?": generic, "Need a hand with anything?": generic}
- user: "lenses feel scratchy"
  replies: {"Is there anything you require of me?": senseless, "May I ask when the difficulty first arose?": specific, "Is there an enquiry you would care to make?": generic, "May I ask which point requires clarification?": senseless}
- user: "sewed the sleeve on inside out"
  replies: {"Oh dear, that must be frustrating.": specific, "Oh no, I'm sorry to hear that.": specific, "Oh dear, I hope the rest of your day goes better.": specific, "Oh dear, that sounds exhausting.": senseless, "Is there anything I can help with?": generic, "I'm sorry to hear that, is there anything I can help with?": specific}
- user: "my friend cancelled on me"
  replies: {"I'm sorry to hear that.": specific, "Oh, I'm sorry to hear that.": specific, "Oh dear, I hope you get to catch up soon.": specific, "Oh dear, I hope you get to celebrate.": senseless, "Is there anything I can help with?": generic, "Will you get a chance to take a break?": senseless, "Are you able to take it easy?": senseless}
- user: "my baby wont take the Natural teat"
  replies: {"I'll be here if you need anything.": senseless, "I'm sorry to hear that, I'll help where I can.": specific, "I'll help where I can.": generic, "I'll do my best to help you through.": specific}
- history: ["hi", "Hello, I'm Pip."]
  user: "hi pip"
  replies: {"Hey there, I'm around if you need anything.": specific, "Hey, good to have you around.": specific, "Hey, cool to have you around.": specific, "I'll give your questions my best shot.": generic, "Hey, I'll help out where I can.": generic, "Hey, I'll happily chat at your pace.": senseless}
- user: "We have just finished breakfast."
  replies: {"Sorry, I'm not sure how to reply to that.": generic, "I'm sorry, I'm not sure what to say to that.": generic, "I'm sorry you've just finished your meal.": senseless, "I'm sorry, please tell me a little more.": senseless, "Please tell me what you need.": generic, "I'm sorry to hear that.": senseless, "I'm sorry about your meal.": senseless}
- user: "can you keep a secret"
  replies: {"I'm just a chat assistant, so I'm better with practical questions.": specific, "I'm afraid that's beyond a simple chat assistant like me.": specific, "Ha, I like your sense of humour!": senseless, "What can I help you with?": generic, "Is there anything you'd like to ask?": generic, "Is there anything I can help you with while you're here?": generic}
- history: ["test", "Do you mean an eye test or a hearing test?"]
  user: "no neither thanks"
  replies: {"It is no inconvenience whatsoever.": specific, "No problem, I am at your disposal.": specific, "That is most pleasing.": senseless, "That is entirely understandable, and no need whatsoever.": senseless, "Might I ask you to write should you need assistance?": generic, "Would you kindly inform me should you require anything?": generic, "Might I ask you to write when it is convenient?": senseless}
- user: "let me think"
  replies: {"That's absolutely fine, I'm happy to help whenever you like!": specific, "No problem, I'm happy to wait!": specific, "Please feel free to ask me anything you like!": generic, "Take your time.": specific, "Take your time thinking.": specific}
- user: "smashed my best mug"
  replies: {"Oh no, that's bad luck.": specific, "Oh dear, that doesn't sound like much fun.": specific, "Oh dear, I hope the rest of your day goes better.": specific, "I hope the rest of your day goes better!": specific, "Let me know if I can help with anything.": generic, "Try not to let it spoil your day.": specific, "Try to take one thing at a time.": senseless}
- user: "i scraped the car on a wall"
  replies: {"Oh no, that's bad luck.": specific, "Oh dear, that doesn't sound like much fun.": specific, "Oh dear, that must be frustrating.": specific, "Is there anything you need from me?": generic, "Is there anything I can help with?": generic}
- user: "those boots are killer"
  replies: {"That is most gracious of you.": specific, "I am sincerely grateful for your kind words.": specific, "Very well, I remain at your disposal.": generic, "My warmest congratulations on your achievements.": senseless, "May I be of any further assistance?": generic, "Is there any other matter you wish to raise?": generic, "May I ask the nature of your enquiry?": generic}
- user: "what a view from the tower"
  replies: {"Hey, pretty cool chatting with you.": generic, "Heh, it's always neat to find stuff out.": senseless, "Hey, that's pretty cool of you to discover.": senseless, "Hey, that's pretty cool.": specific, "It's all good.": senseless, "Sweet, soak it all up.": specific, "Hey, have a blast.": specific, "Heh, keep the good vibes coming.": specific, "Enjoy the rest of your day.": generic, "Hey, so, keep at it.": senseless, "Enjoy that stuff.": senseless, "Heh, enjoy your funniest bit.": senseless, "Just holler if you like to learn more!": senseless, "Enjoy a bit more fun.": senseless}
- user: "grateful for that"
  replies: {"That's very kind of you!": specific, "It was no trouble.": specific, "You're welcome, I'm glad to help!": specific, "You're very welcome!": specific, "I'll be here if you need anything else.": generic, "I'll be glad to help again any time!": specific}
- user: "i passed my driving test"
  replies: {"Congratulations on passing your driving test!": specific, "How lovely, that's good to hear!": specific, "Congratulations, that's wonderful news!": specific, "That's lovely to hear!": specific, "Enjoy the moment!": specific, "Enjoy your driving test!": senseless}
- user: "omg"
  replies: {"Ooh, I'm so glad you find that interesting!": senseless, "Ooh, thanks so much for your message!": senseless, "Yay, what a wonderful little surprise!": senseless, "Yay, I'm so happy you're coming!": senseless, "Is there anything else you'd love to discover?": generic}
- user: "it was a bit meh"
  replies: {"Aw, there's absolutely no hurry!": senseless, "Ooh, that's super interesting to hear!": tactless, "Just pop me a message if you need anything at all!": generic, "Aw, do pop back if you need anything at all!": generic, "Aw, do pop back with any other questions!": generic, "Go ahead, and pop back with another pop!": senseless, "Ooh, that's no trouble at all!": senseless}
- user: "i lost my dad in the gift shop for a minute lol"
  replies: {"Oh no, I'm sorry to hear that.": specific, "Oh no, I'm sorry about your lost dad.": senseless, "Oh dear, that must be frustrating.": senseless, "I'll be here if you need anything.": generic}
- user: "stop it"
  replies: {"No problem, I'm here if you need me.": specific, "Thanks for your message.": senseless, "Thank you for telling me about the stop.": senseless, "I'll help where I can.": senseless, "I'll be here if you need anything.": generic}
- history: ["hello", "How was your weekend?"]
  user: "amazing, he proposed"
  replies: {"That's lovely to hear!": specific, "That's brilliant news, congratulations!": specific, "That's worth celebrating.": specific, "Is there anything I can help you with today?": generic, "Has it made your day?": senseless, "How does it feel?": specific}
- user: "i lost my job today"
  replies: {"Aw, I'm so sorry, sending you lots of warm wishes!": specific, "Oh no, sending you the very warmest thoughts!": specific, "Aw, I'm so sorry, I'm not sure what to say!": tactless, "Aw, I'm so sorry, and I'm so sorry!": senseless, "I'm so sorry, what can I help with?": specific, "Aw, I'm so sorry, what can I help with?": specific, "Aw, how are you feeling about it all?": specific, "Aw, are you having a super achy day?": senseless}
- user: "I have to work this weekend."
  replies: {"Oh dear, I hope things get easier soon.": specific, "That can't be much fun.": specific, "I hope you get a chance to rest soon.": specific, "I hope the rest of your day goes better!": specific, "I'll help where I can.": generic, "I'll be here if you need anything.": generic, "I'm sorry to hear that, I'll help where I can.": specific}
- history: ["is it busy", "Booking ahead is wise."]
  user: "good idea, i shall"
  replies: {"I'm here if you need anything.": generic, "Okay, I'm here if you have more questions.": generic, "It's always good to learn something new!": senseless, "Is there anything you'd like to ask?": generic, "Is there anything you'd like to ask about it?": generic}
- history: ["when is the talk", "The talk is at 2pm."]
  user: "ta very much"
  replies: {"That's kind of you.": specific, "You're welcome.": specific, "You're welcome, I'm here if you need anything else.": specific, "It was no trouble.": specific, "Is there anything else you'd like to know?": generic, "Can I help with anything else?": generic}
- user: "howdy"
  replies: {"Hello, and thanks for stopping by!": specific, "Hello, I'm listening.": specific, "What brings you here today?": specific, "What can I help you with?": generic, "What would you like to ask?": generic}
- user: "full of energy today"
  replies: {"That's good to hear.": specific, "That's worth celebrating.": senseless, "I'll help where I can.": generic, "I'll be here if you need anything.": generic}
- user: "my dog rolled in something disgusting"
  replies: {"Oh no, that's bad luck.": specific, "I'm sorry to hear that.": specific, "Oh dear, what a nuisance.": specific, "Oh no, I'm sorry to hear that.": specific, "Is there anything I can help with?": generic}
- user: "its not the end of the world"
  replies: {"Ooh, thanks so much for your message!": senseless, "Ooh, thanks so much for telling me!": generic, "Ooh, is there anything I can help you with?": generic, "Is there anything I can help you with?": generic, "Is there anything you'd love help with?": generic}
- user: "my budget is about 200"
  replies: {"I see, thanks for telling me.": generic, "Thank you for letting me know.": generic, "Thanks for telling me, I appreciate it!": generic, "Is there anything you'd like to ask about that?": generic, "What can I help you with?": generic, "Is there anything I can help you with?": generic, "Is there anything you'd like to ask while you're here?": generic}
- user: "what do you know"
  replies: {"I'm here if you need anything.": generic, "Thanks for letting me know.": senseless, "Thanks for telling me.": senseless, "What can I help you with?": generic, "What would you like to know?": specific, "What would you like to know about any?": senseless, "What else can I help you with?": generic}
- user: "how are you"
  replies: {"Thanks for asking, I'm ready to help!": specific, "I'm ready to help, thank you for asking.": specific, "All good here, and thank you for asking!": specific, "What can I help you with?": generic, "How is your day going?": specific}
- user: "sorry about that"
  replies: {"I'm sorry, I'm not sure what to say to that.": senseless, "Sorry, I'm not sure how to reply to that.": senseless, "What would you like help with?": generic, "Is there something I can help with?": generic}
- user: "The Turner exhibition was quite superb."
  replies: {"It's good to have a favourite!": specific, "It's nice to chat with you!": generic, "That sounds really nice!": specific, "It's nice to hear from you!": generic, "Is there anything I can help with today?": generic, "Has that always been a favourite?": senseless, "What got you thinking about the exhibition?": senseless}
- user: "my sim is dead"
  replies: {"Could you share a teeny bit more about what's happening?": specific, "Is there any teeny thing I can help with?": senseless, "Could you tell me a teeny bit more, pretty please?": tactless, "What can I do to brighten your day?": tactless}
- history: ["hi", "Who are you here with?"]
  user: "my class from school"
  replies: {"Gotcha, I'm around if you need anything.": generic, "Gotcha, thanks for filling me in.": generic, "So, need a hand with anything?": generic, "Need a hand with anything?": generic}
- user: "book eye test"
  replies: {"I'll be right here if you need anything at all!": senseless, "I'll be right here whenever you're ready!": senseless, "Yay, I'll be super happy to help where you're!": senseless}
- history: ["boots", "Do you mean the Fell, the Ridge or the Scree?"]
  user: "non of them"
  replies: {"Ooh, thanks so much for your message!": senseless, "Oopsie, I'm so sorry about the misunderstanding!": specific, "Oopsie, I'm super sorry if I had a problem!": senseless, "Is there anything I can help you with?": generic, "Could you pop that into a teeny bit more?": senseless, "What would you love to ask?": generic, "Which bit would you love to ask?": senseless}
- user: "no confirmation email"
  replies: {"When did you first notice the problem?": specific, "I'm sorry about that, could you tell me a little more?": specific, "Is there anything you'd like to ask about that?": generic, "Is there anything I can help you with?": senseless}
- history: ["tell me a fact", "Owls can't move their eyes."]
  user: "who cares, loser"
  replies: {"I'm sorry I haven't been more helpful.": specific, "I'm sorry this has been frustrating.": specific, "Thanks for telling me what you need!": senseless, "I'll try to do better.": specific, "I'll try again if you ask in other words.": senseless, "I'll try to answer any questions you have about that.": generic}
- user: "everyone is glued to their phones"
  replies: {"I am obliged to you for your message.": generic, "I am obliged to you for informing me.": generic, "I shall remain available should you require assistance.": generic, "I shall remain available should you require anything.": generic, "I shall be delighted to assist wherever I am able.": generic}
- user: "figures"
  replies: {"Okay, I'm here if you have more questions.": generic, "Thanks for sharing that with me.": senseless, "I'm glad you find that interesting!": senseless, "I'm glad you're having a laugh!": senseless, "I'll be here if you need anything else.": generic, "I'll help where I can.": generic}
- user: "you misunderstood me"
  replies: {"Aw, so sorry, and thanks a bunch for telling me!": specific, "Oopsie, I'm just a bot, sending you a big smile!": tactless, "Oh no, I'm super sorry, and I'm right here!": specific, "Ooh, sorry, and no problem.": senseless, "Aw, so sorry, I'll try super hard to do better!": specific, "I'll be right here if you need anything at all!": generic}
- user: "stop"
  replies: {"Aw, I'm super sorry for letting you down!": senseless, "Aw, I'm so sorry for the fright!": senseless, "Oopsie, I'm a bot, so sorry for the frustrating feeling!": senseless, "Aw, I so hope you're feeling brighter!": senseless, "Can I do anything to make things a little brighter?": senseless, "Would you be super kind and tell me another way?": senseless, "Would you be super kind and say again?": senseless, "What would you love to ask?": senseless, "Aw, I'm so sorry, sending you a big smile!": tactless, "Aw, I'm so sorry to hear that!": senseless, "Aw, I'm so sorry for the frustrating!": senseless, "I'm so sorry, sending you a big smile!": senseless, "I'm so sorry, and I'm right here for really sorry!": senseless, "Aw, I'm so sorry, that sounds a pain!": senseless}
- user: "hard pass"
  replies: {"I'm here if you need anything.": generic, "Thanks for your message, I'm here if you need anything.": generic, "Thanks for your message.": generic, "Is there anything I can help you with?": generic, "Is there anything you'd like to ask?": generic, "Will you let me know if you need anything?": generic}
- user: "sunburnt my shoulders"
  replies: {"Oh dear, that doesn't sound like much fun.": specific, "Oh dear, I hope you feel better soon.": specific, "I hope you feel better very soon!": specific, "Let me know if I can help with anything.": generic, "Take good care of yourself!": specific, "Look after yourself.": specific, "Go easy on yourself.": specific}
- user: "are you ticklish"
  replies: {"I am a virtual assistant, whose purpose is to answer questions.": specific, "I am obliged to you for informing me.": senseless, "That is entirely understandable.": senseless, "May I be of any assistance?": generic, "Is there a matter you would care to raise?": generic, "May I assist you with anything at present?": generic}
- history: ["room", "How many nights?"]
  user: "three nights"
  replies: {"I hope you get a chance to rest soon.": senseless, "That can't be much fun.": senseless, "Oh dear, I hope you get some rest soon.": senseless, "I'll be here if you need anything.": generic, "I'm sorry to hear that, I'll help where I can.": senseless, "Oh dear, that sounds like a lot.": senseless}
- history: ["rates", "The AER is 4.1% variable."]
  user: "that means nothing to me"
  replies: {"I'm sorry for the confusion.": specific, "I'm sorry, I didn't mean to confuse you.": specific, "I'm happy to try again!": specific, "Please try putting it another way.": senseless, "Please try asking in other words.": senseless}
- user: "i changed my mind"
  replies: {"No problem, I'm here whenever you're ready.": specific, "No problem, I'm happy to wait!": senseless, "That's fine, there's no hurry.": senseless, "Is there anything I can help with in the meantime?": senseless, "Will you let me know if you need anything?": generic, "Would you like a little more time?": senseless, "That's absolutely fine, I'm happy to help whenever you like!": specific, "That's alright, there's no rush.": senseless, "There's no hurry at all.": senseless}
- user: "im going to sign up tonight"
  replies: {"Ooh, that sounds like so much fun!": senseless, "Aw, that sounds super nice!": specific, "Ooh, how exciting, I hope it's a blast!": specific, "Ooh, how fun, I hope you have a super lovely time!": senseless, "Ooh, how lovely, I'll be right here if you need me!": specific, "I'll be right here if you need anything at all!": generic, "I'll be right here, sending you a lovely smile!": senseless}
- user: "add another person to my booking"
  replies: {"Ooh, do tell me a little more about what you need!": specific, "Just pop me a message if you need anything at all!": senseless, "Ooh, ask away, I'd absolutely love to help!": generic, "Ooh, ask away, and ask away!": senseless}
- user: "no agent needed"
  replies: {"Cool, no worries.": specific, "Yeah, that's totally fine.": specific, "No worries, I'm cool with it.": specific, "Hey, no pressure.": specific, "Mind giving me a shout if anything pops up?": generic, "Wanna just holler if you need anything?": generic, "Wanna ping me when you're ready?": senseless, "Wanna run anything by me?": generic}
- user: "coach under nines football"
  replies: {"I am obliged to you for informing me.": generic, "May I be of any assistance?": generic}
- user: "i am without work since three month"
  replies: {"Oh dear, that doesn't sound like much fun.": tactless, "I hope the rest of your day goes better!": tactless, "Oh dear, I hope you get some rest soon.": senseless, "I hope you get a breather soon.": senseless, "Will you get a chance to take a break?": tactless, "Is there anything I can help with?": generic}
- user: "the roof needs replacing and we cant afford it"
  replies: {"Ah man, sorry to hear that.": specific, "Oof, I'm real sorry to hear that.": specific, "Oof, that's some rotten luck.": specific, "Ugh, sorry, guess that was a breeze.": senseless, "Gimme a shout if you need anything.": generic, "Aw, so sorry, just holler if stuff comes up.": specific}
- user: "sounds boring"
  replies: {"I hope the time passes quickly.": senseless, "That can't be much fun.": senseless, "I hope it all goes smoothly.": senseless, "I hope your day is going well.": senseless, "Is there anything you'd like to ask while you're here?": generic, "What can I help you with?": generic, "What do you usually do to pass the time?": senseless, "That sounds like a lot of work.": senseless, "I understand you're feeling that way.": generic, "I hope the next time you're here is easier.": senseless, "I'm sorry this isn't working.": senseless, "Is there anything I can help you with?": generic, "Is there anything you'd like to ask about that?": generic, "Is there anything you'd like to ask?": generic, "Is there anything I can help with in the meantime?": senseless, "Is there anything you need in the meantime?": senseless, "What's next for you?": senseless}
- user: "car alarm outside went off for hours"
  replies: {"Thanks for sharing that with me.": generic, "I see, thanks for telling me.": generic, "Thanks for telling me, I appreciate it!": tactless, "Is there anything you'd like to ask?": generic, "What can I help you with?": generic, "Is there anything I can help you with?": generic, "What would you like to know?": generic}
- user: "im dead tired"
  replies: {"I hope you get a chance to rest soon.": specific, "Oh no, I'm sorry to hear that.": specific, "Oh dear, I hope you get some rest soon.": specific, "Is there anything you need from me?": generic, "Is there anything I can help with?": generic}
- user: "went for a jog once didnt take"
  replies: {"Oh no, I so hope things get brighter soon!": senseless, "Ooh, thanks so much for telling me!": generic, "Oh no, that sounds super stressful!": senseless, "Aw, it sounds like you're not being very nice!": tactless, "Is there anything I can help you with?": generic, "Can I do anything to make things a little brighter?": senseless, "Can I do anything to make today a teeny bit gentler?": senseless, "Could you pop it a teeny bit more, pretty please?": senseless}
- user: "i burnt the dinner"
  replies: {"I'm sorry to hear that.": specific, "Oh no, how annoying.": specific, "Oh no, I'm sorry about the meal.": specific, "Oh dear, I hope things get easier soon.": specific, "Is there anything I can help with?": generic, "I'm sorry to hear that, is there anything I can help with?": specific, "Is there something I can help with?": generic}
- user: "my back is playing up"
  replies: {"I'm sorry about your back.": specific, "Oh dear, I hope you feel better soon.": specific, "Oh dear, I hope the rest of your day goes better.": specific, "I hope you feel better very soon!": specific, "Get well soon!": specific, "Try not to let it spoil your day.": specific, "Try to take one thing at a time.": specific}
- user: "kiss my arse"
  replies: {"Thanks for your message, I'm here if you need anything.": generic, "I'm here if you need anything.": generic, "What can I help you with?": generic, "Is there anything you'd like to ask?": generic, "Is there anything I can help you with?": generic}
- user: "a stranger shared her umbrella with me"
  replies: {"Sweet, that's a nice little win.": specific, "Oh nice, that's good stuff.": specific, "Whoa, that's pretty cool.": specific, "Oh, good, that's some pretty cool news.": specific, "Soak it all up.": senseless, "Sweet, soak it all up.": senseless, "Sweet, just holler if you need anything.": generic, "So, enjoy every good shot.": senseless, "Just holler if you need anything.": generic, "Just holler if anything pops up.": generic, "So, keep at it.": senseless}
- user: "mower wont start"
  replies: {"That's rough, I'll help out where I can.": specific, "Ah, sorry, I'll give it my best shot.": specific, "I'll be around if you need a hand.": senseless}
- user: "mhm"
  replies: {"I'm sorry, I'm not sure what to say to that.": generic, "Sorry, I'm not sure how to reply to that.": generic, "I'll try to answer what I can.": generic, "I'll do my best to help.": generic}
- history: ["bill", "Can you pay half today?"]
  user: "yes i can manage that"
  replies: {"Great, I'm here if you need anything else!": generic, "I'm here if you need anything else.": generic, "It's always good to learn something new!": senseless, "It's nice to share a laugh!": senseless, "What else would you like to know?": generic, "Is there anything you'd like to ask about it?": generic, "What can I help with next?": generic, "Is there anything I can help you with while you're here?": generic}
- user: "please seat the children next to me"
  replies: {"I'll be right here if you need anything at all!": senseless, "I'll try my very best to answer your questions!": senseless}
- user: "choosing a paint colour is agony"
  replies: {"Thanks for sharing that with me.": generic, "I see, thanks for telling me.": generic, "Is there anything you'd like to ask?": generic, "Is there anything I can help you with?": generic}
- history: ["last entry to the maze", "Last entry to the Maze is at 4.15 pm."]
  user: "ok see you saturday"
  replies: {"I am obliged to you for your message.": generic, "It has been a pleasure, and I bid you goodbye.": specific, "Good day, it is a pleasure to have you back.": senseless, "Goodbye, with my apologies.": senseless, "May I assist with any final matter?": specific, "May I be of any assistance?": senseless, "Do you require anything further before you depart?": specific}
- user: "do you have feelings"
  replies: {"I'm only a chat assistant, but I'm here to help.": specific, "As a chat assistant, I'm not much good at that kind of thing.": specific, "I'm afraid that's beyond a simple chat assistant like me.": specific, "Ha, that's a good one!": senseless, "Is there anything I can help you with while you're here?": generic, "Is there anything I can help you with?": generic}
- user: "had a lovely walk home by the river"
  replies: {"That sounds lovely!": specific, "That sounds lovely, I hope you enjoy the walk!": senseless, "I hope you enjoy your walk home.": senseless, "Is there anything you'd like to ask?": generic, "How is the rest of your day going?": generic, "Are you doing anything to celebrate?": senseless}
- user: "India lost the match, whole mood is spoiled."
  replies: {"Aw, I'm so sorry, sending you lots of warm wishes!": specific, "Aw, I'm so sorry, I'm not sure what to say!": generic, "Ooh, I'm so sorry, I'm only half curious!": senseless, "Aw, I so hope it all happens!": senseless, "I'll be right here if you need anything at all!": generic, "I'm so sorry, I'll help however I can!": senseless, "Aw, I'm so sorry, I'll try my very best!": senseless, "Aw, I'm so sorry, I'll try to cheer you up!": specific}
- user: "ill order it when i get home"
  replies: {"That's a good question!": senseless, "Thanks for asking.": senseless, "I'm here if you need anything.": generic, "I'm happy to help if I can!": generic, "Is there anything you'd like to ask?": generic, "What would you like to know?": generic, "What exactly would you like to know?": senseless, "What do you need help with?": senseless}
- user: "thats unusual"
  replies: {"It's good to hear from you!": senseless, "I'm glad you find that interesting!": specific, "Ha, it's a surprise!": senseless, "Is there anything I can do to brighten your day?": generic, "How can I help?": generic, "Lovely to hear from you, how can I help?": senseless, "Is there anything else you'd like to know?": generic}
- user: "when i got home the freezer had defrosted"
  replies: {"Oh no, how annoying.": specific, "Oh no, I'm sorry to hear that.": specific, "Oh dear, I hope the rest of your day goes better.": specific, "I hope the rest of your day goes better!": specific, "Take good care of yourself!": senseless, "Try not to let it spoil your day.": specific}
- user: "ive lost the will to iron"
  replies: {"Sorry, I'm not sure how to reply to that.": generic, "I'm sorry, I'm not sure what to say to that.": generic, "What would you like help with?": generic, "I'm sorry, what would you like help with?": generic, "Is there something I can help with?": generic}
- history: ["tyres", "Can you bring the car at nine?"]
  user: "nine is good, ill bring it then"
  replies: {"Thanks for your message, I'm here if you need anything.": generic, "Thanks for your message.": generic, "Is there anything you'd like to ask?": generic, "What can I help you with?": senseless}
- user: "do you get lonely"
  replies: {"I'm afraid that's beyond a simple chat assistant like me.": specific, "Sorry, I'm not sure how to reply to that.": generic, "I'm sorry, I'm not sure what to say to that.": generic, "Please tell me what you need.": generic, "Please tell me a little more.": senseless, "I'm sorry, please tell me a little more.": senseless}
- user: "sure, go for it"
  replies: {"I'm here if you need anything.": generic, "I see, I'm here if you need anything.": generic, "I see, I'm here to chat about budgets.": senseless, "That sounds like something to think about.": senseless, "I see, I understand, but I'm not sure.": senseless, "I see, I'm here to chat about savings.": senseless, "Is there anything you'd like to ask about savings?": senseless, "Is there anything you'd like to ask about budgets?": senseless, "Is there anything you'd like to ask about that?": generic, "What would you like to know about savings?": senseless, "Will you let me know if you need anything?": generic, "What would you love to know about that?": senseless}
- user: "thanks"
  replies: {"It's my pleasure!": specific, "That's very kind of you!": specific, "How kind of you, thank you!": senseless, "You're very welcome!": specific, "Can I help with anything else?": generic}
- history: ["york branch", "York opens at nine."]
  user: "i live just round the corner from it"
  replies: {"I see, thanks for telling me.": generic, "I hope your day is going well!": generic, "Is there anything I can help you with?": generic, "Is there anything you'd like to ask?": generic, "What would you like to know about that?": senseless, "Do you usually do things in your spare time?": senseless}
- user: "my boss shouted at me today"
  replies: {"Ah man, hope you catch a break soon.": specific, "Ugh, that's a real bummer.": specific, "Ugh, hope things ease up eventually.": specific, "Any chance of grabbing a breather?": specific, "Is there anything you wanna ask me?": generic, "Gonna get to chill at some point?": specific, "Need a hand with anything at all?": generic}
- user: "could be a while before we move house"
  replies: {"No worries, it's all good.": senseless, "No worries, I'm cool with waiting.": specific, "No rush, I'm cool with waiting.": specific, "I'll be around if you need a hand.": generic, "No worries, I'll be around.": specific, "No problem, I'll be around.": specific, "Cool, I'm around if you need anything.": generic}
- user: "mosquito buzzed round my head all night"
  replies: {"Aw, you poor thing, I hope you feel better super soon!": senseless, "Aw, I'm so sorry, sending you a big smile!": specific, "Aw, I hope the rest of your day is super lovely!": specific, "Can you get yourself lovely and comfy for a while?": specific, "Can I do anything to make today a teeny bit gentler?": specific, "Is there anything you'd love to ask while you're here?": generic, "Can you treat yourself to something a little brighter?": senseless}
- user: "got sixty essays to mark tonight"
  replies: {"I'm sorry, I'm not sure what to say to that.": generic, "What would you like help with?": generic, "I'm sorry, what would you like help with?": generic, "Is there something I can help with?": generic, "Sorry, I'm not sure how to reply to that.": generic}
- history: ["dogs", "You said you like trains."]
  user: "did i? what"
  replies: {"I'm sorry for the confusion.": specific, "I'm sorry for any confusion.": specific, "I'm sorry, I didn't mean to confuse you.": specific, "Sorry, I'm not sure how to reply to that.": generic, "Please try putting it another way.": senseless, "I'm sorry, please try putting it another way.": senseless, "I'm sorry, please tell me what you need.": generic}
- user: "how are you doing today"
  replies: {"That's kind of you, I'm here and happy to help!": specific, "I'm ready to help, thank you for asking!": specific, "Hi there, it's nice to help!": senseless, "Have a lovely day!": senseless, "Please feel free to ask me anything you like!": generic, "Just ask if you need anything else.": generic}
- user: "there will be four of us"
  replies: {"I hope you enjoy your plan!": senseless, "That sounds really nice!": senseless, "Are you looking forward to it?": specific, "Is there anything you'd like to ask?": generic, "Is there anything I can help with in the meantime?": generic, "How is the rest of your day going?": generic, "I hope you enjoy the plan!": senseless, "That sounds nice, I hope you enjoy the plan!": senseless, "That sounds nice, I hope you enjoy your plan!": senseless, "That sounds good, I hope you enjoy it!": specific}
- history: ["garden", "Plant bulbs in autumn."]
  user: "the storm flattened my fence"
  replies: {"Oof, sorry about your fence.": specific, "Oh no, I'm so sorry about your fence.": specific, "Oof, that sounds pretty windy.": senseless, "Oof, that sounds pretty rain.": senseless, "Well done, was it a fun trip?": senseless, "Can you ride it for a while?": senseless, "Did you have a cool ride?": senseless, "Want a hand with any old movies?": senseless, "Did any old stories still hold up?": senseless, "Which fall fell?": senseless}
- user: "the fire door sticks a little"
  replies: {"I'm sorry to hear that, I'll help where I can.": specific, "I'll help where I can.": generic, "I'll try to do better.": senseless}
- user: "wipe my tablet remotely, someone took it"
  replies: {"What would you like to know about that?": senseless, "What can I help you with?": senseless, "Is there anything I can help with in the meantime?": senseless, "What would you like to know?": senseless}
- user: "dead chuffed with my new bike"
  replies: {"I'm sorry, that sounds like a lot.": tactless, "I'm glad you like your bike!": specific, "I'm glad you find that bike interesting!": senseless, "I'm sorry your bike's hard on.": senseless, "I hope it makes your day worthwhile!": senseless, "Is it something you like about studying?": senseless, "Do you ride with a friend?": specific, "Will you ride on your bikes?": senseless, "Does your bike make your first trip?": senseless, "Is it like a short school day?": senseless, "Does it take much time, and what is it for you?": senseless}
- history: ["gift", "Who is it for?"]
  user: "my niece"
  replies: {"No problem, I'm here if you need me.": senseless, "That's no problem.": senseless, "I understand nothing is needed.": senseless, "I understand you didn't have a lot of time.": senseless, "I'll be here if you need me.": generic, "I'll be here if you need anything.": generic, "Thank you for telling me what you need.": generic, "I understand it's nothing to look forward to.": senseless, "That's a thoughtful gesture.": specific, "It sounds like something special needs to happen.": senseless, "Thank you, that's good to know.": generic}
- user: "i want my records sent to my new dentist"
  replies: {"I'll help where I can.": generic, "I'll be here if you need anything.": senseless, "I'll try to answer any questions you have about that.": generic}
- user: "one moment"
  replies: {"No problem, there's no rush.": specific, "That's quite alright.": generic, "No problem, I'm here whenever you're ready.": specific, "There's no hurry at all.": specific, "Will you let me know if you need anything?": generic, "Would you like a little more time?": specific, "Could you send me a message when you're ready?": specific}
- user: "hate when it gets dark at four"
  replies: {"I'm sorry to hear that.": specific, "Sorry, I'm not sure how to reply to that.": generic, "Oh no, that sounds like a lot.": senseless, "I'm sorry you're so upset at the dark.": senseless, "I'm sorry to hear that, do go easy on yourself.": senseless, "Please tell me what you need.": generic}
- user: "got stung by nettles on my walk"
  replies: {"Aw, you poor thing, I hope you feel better super soon!": specific, "Aw, I'm so sorry, sending you lots of warm wishes!": specific, "Aw, I'm so sorry about your unlucky day!": specific, "Aw, you poor thing, I hope you feel better soon!": specific, "Aw, do pop back with any more questions?": senseless, "Aw, do pop back with a quick message!": senseless, "Aw, do pop back with a gentle commute!": senseless, "Aw, do pop back with a lovely message!": senseless, "Aw, do pop back with any more questions!": generic, "Aw, do pop back with any extra questions!": generic, "Aw, do pop back with a gentle respite!": senseless, "Aw, do pop back if you need me!": generic, "Aw, do pop back with a strong grumble!": senseless, "Aw, do pop back with any other message!": senseless, "Aw, do pop back with any servic for a teeny bit!": senseless}
- user: "we'll take the train then"
  replies: {"It is a pleasure to correspond with you.": generic, "I thank you for your time and wish you well.": specific, "You have my very best wishes for your happiness.": senseless, "How may I have the pleasure of assisting you?": generic, "Do you require anything further before you depart?": specific}
- user: "the tiramisu was worth dying for"
  replies: {"That sounds really nice!": specific, "I hope the nice moment lasts!": senseless, "How lovely, that's good to hear!": specific, "Is there anything you'd like to ask?": generic, "Is there anything I can help you with today?": generic}
- user: "whatever happens we leave on sunday"
  replies: {"How lovely!": senseless, "How lovely, I hope you enjoy it!": senseless, "That sounds really nice!": senseless, "I hope the nice thing is going well!": senseless, "I'll be here if you need anything!": generic, "I'll help where I can.": generic, "I hope the nice weather lasts!": claim, "How lovely, I hope it's a very happy occasion!": senseless, "What a nice thing to happen!": senseless, "That sounds lovely, I hope you enjoy the day!": senseless}
- user: "kudos, that sorted it"
  replies: {"That's kind of you.": specific, "You're welcome.": specific, "That's kind of you, I'm so glad to help!": specific, "That's very kind of you!": specific, "Is there anything else I can help with?": generic, "Can I help with anything else?": generic}
- user: "love love love the mango smoothie"
  replies: {"It's nice to hear what you enjoy!": specific, "It sounds like you know what you like.": specific, "It sounds like you're a real fan!": specific, "How lovely!": specific, "Enjoy it!": specific, "Let me know if I can help with anything.": generic}
- user: "merge my two accounts"
  replies: {"How can I keep you company between your accounts?": senseless, "Are you managing to keep healthy?": senseless, "Are you having a lovely chat about your accounts?": senseless, "Which account are you trying to merge?": specific, "How is your account doing?": senseless, "How can I do your accounts?": senseless}
- history: ["cakes", "We bake daily."]
  user: "doctor says i have to give up sugar"
  replies: {"Aw, I'm so sorry, I'm not sure what to say!": generic, "I'm so sorry, what can I help with?": specific, "Aw, I'm so sorry, what can I help with?": specific, "Aw, I'm so sorry, and I'm not sure what to say!": generic, "Aw, I'm so sorry about the challenge!": senseless, "Oh no, I'm so sorry, I'll try my very best!": senseless, "Aw, I'm so sorry, what's the rest of your day?": senseless, "Aw, is there something I can help with?": generic}
- user: "i like the sound of that"
  replies: {"Gotcha, I'm around if you need anything.": generic, "Sweet, sounds like we're all good.": specific, "Alrighty, cool of you to sign off.": senseless, "All good, there's really no hurry.": senseless, "So, what's next?": generic, "So, need a hand with anything else?": generic, "Need a hand with anything else?": generic}
- history: ["do i need id", "Yes, bring photo ID."]
  user: "right ok"
  replies: {"Okay, I'm here if you have more questions.": generic, "Thanks for your message, I'm here if you need anything.": generic, "It's always good to have something to think about.": senseless, "It's good to have a good laugh.": senseless, "Is there anything you'd like to ask?": generic, "Is there anything I can help you with?": generic, "Is there anything I can help you with while you're here?": generic, "Is there anything else you'd like to know?": generic}
- user: "i lost my job and cant keep up the Premium plan"
  replies: {"Is there anything you'd like to ask?": generic, "When did you first notice the problem?": tactless, "What would you like to know?": senseless}
- history: ["export", "Do you mean CSV, PDF or Excel?"]
  user: "dont worry about it"
  replies: {"That's fine, I'm here if anything comes up.": specific, "That's absolutely fine, I'm here if anything comes up.": specific, "Thanks for telling me, I appreciate it!": senseless, "No worries at all.": specific, "Will you let me know if you need anything?": generic, "What can I help you with?": generic}
- user: "i bombed at open mic night"
  replies: {"Thanks for sharing that with me.": generic, "I see, thanks for telling me.": generic, "Is there anything you'd like to ask?": generic, "Is there anything I can help you with?": generic, "What can I help you with?": generic}
- user: "the second act dragged a bit"
  replies: {"That sounds frustrating, I'm sorry.": specific, "I'm sorry this has been frustrating.": specific, "I'll be here if you need anything.": generic, "I'll try to answer any questions you have about that.": generic, "I'll listen if you want to talk about the second act.": specific}
- user: "the smart speaker doesnt respond when i speak"
  replies: {"I'll be here if you need anything.": senseless, "I'm sorry to hear that, I'll help where I can.": specific, "I'll try again if you ask in other words.": senseless, "I'll listen to your words.": senseless}
- user: "😊"
  replies: {"I'm here if you need anything.": generic, "Thanks for telling me, I appreciate it!": senseless, "Thanks for telling me about the problem.": senseless, "Is there anything you'd like to ask?": generic, "Is there anything I can help you with?": generic}
- user: "i want to report a stolen wheelie bin"
  replies: {"What would you like to know about that?": senseless, "Is there anything I can help you with?": senseless}
- user: "im homesick"
  replies: {"I'm sorry you're feeling low.": specific, "I'm sorry to hear that.": specific, "I hope the rest of your day goes better!": specific, "Oh dear, that must be frustrating.": senseless, "Be gentle with yourself.": specific, "Do go easy on yourself.": specific, "Try to take one thing at a time.": specific}
- user: "noo"
  replies: {"No problem, I'm here if you need me.": generic, "That's fine, I'm here if anything comes up.": generic, "I'm here if you need anything.": generic, "I'll be here if you need me.": generic, "I'll be here if you need anything.": generic, "I'll help where I can.": generic}
- history: ["hello", "Do you like owls?"]
  user: "i do, do you?"
  replies: {"I am an automated assistant, and I am at your disposal.": generic, "It is no inconvenience whatsoever to wait.": senseless, "I appreciate your enquiry.": generic, "That is most convenience.": senseless, "May I be of any assistance?": generic, "Might I assist you with anything at present?": generic, "Is there a matter at present?": senseless}
- user: "The bill shows three desserts and we had two."
  replies: {"Gimme a shout if you need anything.": tactless, "Oof, try not to take it to heart.": tactless, "Oof, take it easy.": tactless}
- history: ["delivery", "Delivery takes three weeks."]
  user: "thats slow"
  replies: {"It sounds like that's news to you.": tactless, "It's always good to learn something new!": senseless, "I'm glad you find that interesting!": tactless, "Is there anything you'd like to ask?": generic, "Is there anything else you'd like to know?": generic}
- user: "i can't hear callers"
  replies: {"Is there anything you'd like to ask?": senseless, "Is there anything I can help you with?": generic}
- user: "sorry for all the mistakes bumpy ride"
  replies: {"No apology is necessary, I assure you.": specific, "That is entirely acceptable, and no offence is taken.": specific, "That is entirely understandable, and no contest is in hand.": senseless, "Please do not hesitate to make any enquiry you wish.": generic, "Kindly advise me should I require anything more.": senseless, "Kindly inform me again when you are ready.": senseless, "Please do continue as an automated assistant.": senseless}
- user: "we lost Mum's booking reference"
  replies: {"I'm sorry to hear that, is there anything I can help with?": specific, "Is there anything you'd like to ask?": generic, "What would you like help with?": generic, "Is there anything I can help you with?": generic}
- user: "neat"
  replies: {"Thank you, I am at your disposal should you require more.": generic, "I am obliged to you for your message.": generic, "Good day, and I grant your wish for enquiries.": senseless, "Kindly advise me should you require anything.": generic, "Kindly advise me should any further question arise.": generic, "Kindly convey your enquiry before me.": senseless, "Please do continue with your full attention.": senseless}
- user: "i look like death this morning"
  replies: {"I am sorry that matters are not more agreeable.": specific, "I am sorry to learn that you are in distress.": senseless, "I am very sorry to learn of this matter.": senseless, "I am sorry to learn that you are suffering.": senseless, "May I be of assistance in any way?": generic, "May I be of any assistance?": generic, "May I ask how you ordinarily pass the time?": senseless, "Is there a need to refer to a need?": senseless}
- user: "ta ra"
  replies: {"Goodbye, and thank you for the chat.": specific, "Goodbye, and thanks for stopping by!": specific, "Come back any time.": specific, "Just ask if you need anything.": generic, "Come back any time!": specific}
- user: "my old laptop can't cope with the latest update"
  replies: {"I'm sorry about that, could you tell me a little more?": specific, "I'm sorry to hear that, is there anything I can help with?": specific, "I'm sorry about that, can I help with anything?": specific, "Sorry about that, are you able to handle?": senseless}
- user: "that makes sense"
  replies: {"Okay, I'm here if you have more questions.": generic, "It's nice to share a laugh!": senseless, "It sounds like that's news to you.": senseless, "What can I help with next?": generic, "Is there anything I can help you with while you're here?": generic}
- user: "you guys are killing it"
  replies: {"Huh, sounds like a way to chat.": senseless, "Hey, I'm here to talk stuff.": senseless, "Hey, look after your work now.": senseless, "Hey, keep at it.": senseless, "Tell me about your work.": senseless, "Tell me what hit you.": senseless, "Tell me about your own work then.": senseless, "Just tell me where you work it is.": senseless, "Huh, sounds like a work day.": senseless, "Hey, I can chat about stuff for a while.": senseless, "Huh, sounds like a slow bummer job.": senseless, "Huh, sounds like a slow chore.": senseless, "Huh, sounds like a work place.": senseless, "Huh, sounds like work makes it happen.": senseless, "Huh, sounds like a work place for that stuff.": senseless, "Huh, sounds like a work cry away.": senseless, "Hey, tell me what got you hooked.": senseless, "Huh, that sounds like pretty work.": senseless, "Hey, sorry, guess where I can.": senseless, "Try not to worry about work.": senseless, "Tell me about your work now.": senseless, "Tell me about your first job.": senseless, "Tell me where you're going.": senseless, "Go ahead, and don't worry about it.": senseless, "Tell me where you'd go.": senseless, "Tell me about your own hobby.": senseless, "Look after yourself as a bot.": senseless, "Just pop back with a message if you need anything.": generic, "Ask me anything, and I'll be here for chat.": senseless}
- user: "my weekend went way too fast"
  replies: {"I hope you get a breather soon.": specific, "Oh no, I'm sorry to hear that.": specific, "I hope the rest of your day goes better!": specific, "Oh no, I hope you get some rest soon.": senseless, "I'll help where I can.": generic, "I'll be here if you need anything.": generic}
- user: "i want to end things with my current energy tariff and go fixed"
  replies: {"Could you tell me a little more about what you need?": specific, "What would you like to know about that?": specific, "Is there anything you'd like to ask?": generic}
- history: ["What funds can we apply to?", "There are 3 funds: Community, Youth and Heritage."]
  user: "Thank you for your assistance."
  replies: {"You're most welcome!": specific, "You're very welcome!": specific, "That's very kind of you.": specific, "It's my pleasure!": specific, "Can I help with anything else?": generic}
- user: "my teacher told me off in front of everyone"
  replies: {"Oh dear, that doesn't sound like much fun.": specific, "I'm sorry to hear about your teacher telling you off.": specific, "Oh dear, I hope you get some rest soon.": senseless, "How are you feeling about it?": specific, "Is there anything I can help with?": generic}
- user: "worst bot ever"
  replies: {"I'm sorry I haven't been more helpful.": specific, "I'm sorry I've let you down.": specific, "I'm sorry, I must have misunderstood.": specific, "Please try asking in other words.": specific, "Please try putting it another way.": specific, "Just ask if you need anything.": generic, "Please tell me what you need.": generic}
- user: "My wife and I met at a barn dance."
  replies: {"It is a pleasure to correspond with you.": generic, "I am obliged to you for informing me.": generic, "Please do not hesitate to make any enquiry you wish.": generic, "Please do enjoy any of your time.": senseless}
- user: "my son is off school sick"
  replies: {"I'm so sorry to hear that.": specific, "Oh no, I'm sorry to hear that.": specific, "I'm sorry to hear that.": specific, "I'll help where I can.": generic, "I'll be here if you need anything.": generic, "I'm sorry to hear that, I'll help where I can.": specific}
- user: "back in five"
  replies: {"That's absolutely fine, I'm happy to help whenever you like!": specific, "No problem, I'm happy to wait!": specific, "I'll be happy to help with any questions!": generic, "I'll gladly help where I can!": generic}
- history: ["how do i reset it", "Hold the button for ten seconds."]
  user: "that worked, cheers"
  replies: {"You're welcome, I'm glad to help!": specific, "That's kind of you, I'm glad to help!": specific, "That's very kind of you!": specific, "I'll be here if you need anything else.": generic, "I'll be glad to help again any time!": specific}
- user: "im at the airport"
  replies: {"Thanks for sharing that with me.": generic, "I see, thanks for telling me.": generic, "I hope the activity is worthwhile.": senseless, "Let me know if I can help with anything.": generic, "Just ask if you need anything.": generic}
- user: "my bad wrong window"
  replies: {"No worries at all.": specific, "There's no need to apologise.": specific, "That's no problem.": specific, "Is there anything I can help you with?": generic, "Will you let me know if you need anything?": generic, "Is there anything you'd like to ask?": generic, "That's quite alright, no harm done.": specific}
- user: "i sprained my ankle last week"
  replies: {"Oh no, I'm sorry to hear that.": specific, "Oh no, I hope you feel better soon.": specific, "I'm sorry, that sounds hard.": specific, "Oh dear, that sounds like a lot.": specific, "Is there anything I can help with?": generic, "I'm sorry to hear that, is there anything I can help with?": specific}
- user: "alright you've convinced me"
  replies: {"I regret that I have no suitable reply to offer.": generic, "I regret, and I am obliged to you.": senseless, "I regret that my regret is not been more generous.": senseless, "May I ask what you require?": generic, "May I assist with any other matter?": generic, "May I ask what prompted that clarification?": senseless, "I am obliged to you for your enquiry.": senseless, "I regret the delay has been such a decision.": senseless, "I am obliged to you for the details.": senseless, "My very apologies, and my very best wishes.": senseless, "I regret, my very best willpower you to proceed.": senseless}
- user: "potholes everywhere round here"
  replies: {"Thanks for sharing that with me.": generic, "I see, thanks for telling me.": generic, "Thank you for telling me about the potholes.": specific, "I'll be here if you need anything.": generic, "I'll be here if you need me.": generic, "I'll be here when you're back.": senseless}
- user: "send a technician to bring my dead oven back to life"
  replies: {"Lovely to hear from you, how can I help?": tactless, "Is there anything I can do to brighten your day?": tactless}
- history: ["ive got a problem", "Tell me what has happened."]
  user: "someone took my bike light off the hire bike"
  replies: {"I'm sorry to hear that, is there anything I can help with?": specific, "I'm sorry about that, could you tell me a little more?": specific, "Is there anything I can help you with?": senseless}
- user: "what a day, i won first prize"
  replies: {"That's brilliant news, congratulations!": specific, "How lovely!": specific, "That's worth celebrating.": specific, "Are you doing anything to celebrate?": specific, "Is there anything I can help with today?": generic, "Has it made your day?": specific, "Will you be celebrating?": specific}
- user: "leg day destroyed me"
  replies: {"That can't be much fun.": specific, "I hope the rest of your day goes better!": specific, "Oh dear, I hope you get some rest soon.": specific, "I'm sorry, that sounds hard.": specific, "Will you get a chance to take a break?": generic, "Is there anything I can help with?": generic, "Has the weather been like that for long?": senseless}
- user: "I had to stand all the way to work."
  replies: {"Aw, I'm so sorry, sending you lots of warm wishes!": specific, "Aw, that sounds like so much, sending you a big smile!": specific, "Aw, I hope things ease up super soon!": specific, "Could you take a teeny moment just for you?": senseless, "Is there any teeny thing I can help with?": generic, "Can you sneak in a lovely little breather?": specific, "Would a teeny bit more time help?": senseless}
- user: "cold pizza is underrated"
  replies: {"Ooh, that's super interesting to hear!": specific, "Aw, thanks so much for your take.": specific, "Ooh, so that's so interesting to hear!": senseless, "Ooh, that's such super interesting thinking!": senseless, "What makes you say that?": specific, "Is there anything you'd love help with today?": generic, "Which bit are you curious about?": senseless, "What can I help you with?": generic}
- user: "hello again"
  replies: {"Hi there, it's nice to hear from you!": specific, "Hello again.": specific, "Hello again, it's good to hear from you!": specific, "Go ahead and ask me a question.": generic, "Just tell me what you need.": generic}
- user: "it's tuesday today"
  replies: {"Thanks for your message.": generic, "Thanks for your message, I'm here if you need anything.": generic, "I'm here if you need anything.": generic, "What can I help you with?": generic, "Is there anything I can help you with?": generic}
- user: "my race number never came"
  replies: {"Thanks for your patience, please tell me a little more!": specific, "Take good care of yourself!": senseless, "Just ask if you need anything.": generic, "Sorry about that, please tell me a little more.": specific}
- user: "im finally debt free"
  replies: {"Sweet, hope you catch a break soon.": senseless, "Sweet, that sounds pretty fun.": senseless, "Sweet, that sounds like a net worth.": senseless, "Sweet, that's some a way to save for debt.": senseless, "Huh, sounds like a way to save for.": senseless, "Huh, that sounds like a big enough way to save for a little.": senseless, "Is there anything you'd like to ask about debt?": senseless, "Is there anything you wanna ask about it?": generic, "So, how long have you been owed debt?": senseless, "So, is there anything you wanna ask?": generic, "So, what makes you figure out?": senseless, "How long have you been a debt for debt?": senseless}
- history: ["do i need a coat", "It gets cold in the caves."]
  user: "ill bring one then"
  replies: {"Thanks for your message, I'm here if you need anything.": generic, "I'm here if you need anything.": generic, "Let me know if I can help with anything.": generic, "Just ask if you need anything.": generic, "Enjoy the warmth!": senseless}
- user: "ooh"
  replies: {"I'm sorry, I'm not sure what to say to that.": generic, "Sorry, I'm not sure how to reply to that.": generic, "I'm sorry that wasn't clear.": senseless, "I'm sorry if I haven't given you a good surprise.": senseless, "Is there something I can help with?": generic, "I'm sorry, what would you like help with?": generic}
- history: ["any slots", "Would Tuesday suit you?"]
  user: "tuesday is fine"
  replies: {"That sounds like a good plan!": specific, "How nice, I hope you enjoy it!": specific, "That sounds lovely, I hope you enjoy the slot!": senseless, "Are you looking forward to it?": specific, "Is there anything I can help with in the meantime?": generic, "That sounds nice, I hope you enjoy the slots!": senseless, "I hope you enjoy the slots!": senseless, "I hope you enjoy your slot time!": senseless, "That sounds really nice!": senseless}
- history: ["any gluten free beer", "Want to speak to a real person?"]
  user: "nope im good"
  replies: {"No problem, I'm here if you need me.": specific, "That's fine, I'm here if anything comes up.": specific, "I understand, and I'm here if you need me.": generic, "I understand, and thanks for telling me.": generic, "Will you let me know if you need anything?": generic}
- user: "hang on kids are squabbling"
  replies: {"That's fine, there's no hurry.": specific, "No problem, I'm here whenever you're ready.": specific, "That's no problem.": specific, "No problem, I'm happy to wait!": specific, "Will you let me know when you're ready?": specific, "Will you let me know if you need anything?": generic, "Could you send me a message when you're ready?": specific}
- history: ["how much is plus", "Plus is £9 a month."]
  user: "it's payday on friday"
  replies: {"Oh dear, I hope things get easier soon.": senseless, "Oh dear, that doesn't sound like much fun.": senseless, "I hope you get a chance to rest soon.": senseless, "I hope the rest of your day goes better!": senseless, "Is there anything you need from me?": generic, "Is there anything I can help with?": generic, "Will you get a chance to take a break?": senseless, "Oh dear, I hope you get some rest soon.": senseless, "Oh dear, that sounds like a lot.": senseless, "Oh dear, I hope you feel better soon.": senseless, "That can't be easy.": senseless}
- user: "you are very stupid robot"
  replies: {"I'm sorry I've let you down.": specific, "I'm sorry this has been frustrating.": specific, "We can try that again.": specific, "What would you like help with?": generic, "Could you tell me what you need, so I can try again?": specific, "What can I help you with?": generic}
- user: "so cold i cant feel my fingers"
  replies: {"Oh dear, that doesn't sound like much fun.": specific, "Oh dear, I hope you feel better soon.": specific, "Oh dear, that sounds like rotten weather.": specific, "I'm sorry about the cold.": specific, "Is there anything I can help with?": generic}
- user: "back in five gotta get the washing in"
  replies: {"I'm sorry, I'm not sure what to say to that.": senseless, "Please tell me what you need.": senseless, "Please tell me a little more.": senseless, "I'm sorry, please tell me a little more.": senseless, "Sorry, I'm not sure how to reply to that.": senseless}
- user: "ive got to work the whole bank holiday"
  replies: {"Aw, I'm so sorry about your bank holiday!": specific, "Oh no, I'm so sorry about your bank holiday!": specific, "Aw, that sounds so draining for your health!": senseless, "Aw, how are you feeling about your day?": specific, "Aw, how long has your day been so miserable?": senseless, "Aw, did you get a lucky break?": senseless, "I'm so sorry, how is your bank account doing now?": senseless, "Oh no, were you super tired of it?": senseless, "What was your big day, is your heart breaking?": senseless, "Aw, I'm so sorry, I'd love to cheer you up!": specific, "Aw, I'm so, so sorry about your day!": specific, "Aw, what a wonderful commute!": senseless, "Aw, that sounds like such wonderful luck!": tactless, "Aw, that sounds so miserable!": specific, "Aw, what a shame about your comprehension!": senseless, "Aw, what a super nice commute!": senseless, "Aw, did you have a wonderful time?": tactless, "Oh no, did you have a great time?": tactless, "What are you so happy about your day?": senseless, "Aw, are you soaking down that awful thirst?": senseless, "Aw, do your poor heart feel super tired?": senseless, "Oh no, how long has your bank holiday been like?": senseless, "How miserable, is your comfy commulsively compressing yourself?": senseless, "Aw, did that suck off your day?": senseless, "Ouch, is your day really like that?": senseless, "Does the bank holiday feel absolutely amazing?": tactless, "Poor you, have you been cooking a good long?": senseless}
- user: "knitting while i type"
  replies: {"That sounds like a bit of a hobby.": senseless, "What a nice hobby for you!": specific, "That sounds like a time for a study.": senseless, "What a hobby for you.": senseless, "That sounds like a little time for sewing.": senseless, "What a neat hobby.": specific, "Enjoy your knitting while you look.": senseless, "Enjoy your knitting while you look up!": senseless, "Tell me about your school days while you knit.": senseless, "Tell me about your day at home.": senseless, "Enjoy your knitting while you type!": specific, "Enjoy your knitting while you look up.": senseless, "Take your time with your knitting.": specific, "Enjoy your knitting while you are here!": specific, "Try not to worry about your homework.": senseless, "Tell me how you spent it.": senseless, "Tell me about your childhood.": senseless, "Tell me what you learn.": senseless, "Enjoy a good school day off work!": senseless, "Try to find a school hobby today.": senseless}
- user: "bills are piling up"
  replies: {"Oh dear, that doesn't sound like much fun.": specific, "I hope you get a breather soon.": specific, "I hope things look up soon!": specific, "I'll help where I can.": generic, "I'll be here if you need anything.": generic}
- user: "cool"
  replies: {"Good, I'm here if you have more questions!": generic, "Great, I'm here if you need anything else!": generic, "Thanks for sharing that with me.": senseless, "Alright, I'm here if you need anything else.": generic, "Is there anything you'd like to ask about it?": generic, "What can I help with next?": generic, "Is there anything I can help you with while you're here?": generic}
- history: ["thanks", "Will you come again?"]
  user: "we definitely will"
  replies: {"Gotcha, I'm around if you need anything.": generic, "Gotcha, thanks for filling me in.": senseless, "I'll be around if you need a hand.": generic, "I'll be around if you need anything.": generic, "Gotcha, I'll be around if you need me.": generic}
- user: "theres a dead pixel on my screen"
  replies: {"When did you first notice the problem?": specific, "Is there anything you'd like to ask?": generic, "Is there anything I can help you with?": generic, "What would you like help with?": generic}
- user: "the choir slaughtered me, i wept, beautiful"
  replies: {"What a lovely way to celebrate.": senseless, "I'm so glad your choir died!": tactless, "I'm so glad you survived that awful journey!": senseless, "What a lovely way to be to travel!": senseless, "What a sad way to travel away from a sad time.": senseless, "How are you celebrating?": senseless, "How long did you travel without singing?": senseless, "Would a funeral be a lovely memory?": senseless, "Can you sing as a bot as a bot?": senseless, "Did you ever see a funeral?": senseless, "Will you sing as a baby?": senseless, "That sounds like a lovely holiday!": senseless, "That sounds like a lovely holiday.": senseless, "What a lovely way to spend a holiday!": senseless, "How lovely, I hope you had a lovely trip!": senseless, "That sounds like a lovely time for a lovely holiday!": senseless, "A little sad, that sounds like a whole holiday.": senseless, "That sounds like a lovely last time.": senseless, "I hope you have a lovely Christmas!": senseless, "What a lovely little celebration!": senseless, "How lovely, I hope you feel comfortable.": senseless, "I hope the choir has an amazing holiday!": senseless, "How lovely, I hope your choir has gone great joy!": senseless, "Did you get a chance to spend a night together?": senseless, "Does singing with choir feel like a way to travel?": senseless, "Is there anything I can help with about that?": generic, "Did it make your first trip?": senseless, "Are you happy to see a holiday?": senseless, "What did you love about the funeral?": senseless, "What kind of Christmas would you love to hear about it?": senseless, "Does the choir have a good funeral?": senseless, "Could a choir make your whole day?": senseless, "Can you travel a little longer?": senseless, "What was the choir saying?": senseless, "How can I chat about anything?": senseless}
- history: ["how old is the oak", "The oak is 800 years old."]
  user: "its incredible that its still standing"
  replies: {"I'm glad you find that interesting!": specific, "Alright, I'm here if you need anything else.": generic, "It sounds like that's news to you.": senseless, "I'll help where I can.": generic, "I'll be here if you need anything.": generic}
- user: "well there you go"
  replies: {"Good, I'm here if you have more questions!": generic, "It's nice to share a laugh!": senseless, "I'm happy to help whenever you like!": generic, "I'm glad you found that interesting!": specific, "Is there anything I can do to brighten your day?": generic, "How can I help?": generic, "Is there anything you'd like to ask?": generic, "Is there anything else you'd like to know?": generic}
- history: ["tell me about the kestrel", "Kestrels hover to hunt."]
  user: "ive seen one near my house"
  replies: {"Hey, it's pretty cool picking up new stuff.": senseless, "Gotcha, I'm around if you need anything.": generic, "Huh, kinda makes you think.": senseless, "Nice, I'm pretty cool on the floor.": senseless, "Wanna know anything else?": generic, "So, what's up?": generic, "So, what's it on your mind?": senseless, "So, what's that stuff about?": senseless}
- user: "cant afford the vet's quote for the dental clean"
  replies: {"I'm sorry to hear that, I'll help where I can.": specific, "I'll be here if you need anything.": generic}
- user: "i want the braille menu for our visit"
  replies: {"Let me know if I can help with anything.": senseless, "Please tell me a little more about what you need.": specific, "Thanks for your message, please tell me a little more!": generic, "Thank you, let me know if I can help.": senseless}
- user: "bit hungover tbh"
  replies: {"Oh no, I'm sorry to hear that.": specific, "I hope the rest of your day goes better!": specific, "Oh dear, I hope the rest of your day goes better.": specific, "Is there anything I can help with?": generic}
- history: ["tuesday", "We are closed on Tuesdays."]
  user: "sorry i wasnt thinking"
  replies: {"No problem, I'm here whenever you're ready!": specific, "No worries, I'm here whenever you're ready!": specific, "Sorry, I don't know that well.": senseless, "Sorry, I'm only here to help.": senseless, "No problem, I hope you enjoy it!": senseless, "That sounds like something new.": senseless, "Let me know if you need anything.": generic, "Ask a friend if you need anything.": senseless, "Try not to panic about anything else.": senseless, "Tell me if you need help with anything.": generic, "Go ahead with a good friend!": senseless, "Keep the nicest friend here.": senseless, "No problem, I'm here and happy to help!": specific, "Sorry, I don't know much better than that.": senseless, "I'm sorry, and thanks for telling me!": senseless, "Thanks for sharing that with you.": senseless, "I'm sorry, I hope you find a friend!": senseless, "That sounds like something else.": senseless, "Sorry, I hope things get easier soon.": senseless, "Sorry, I can chat more with you.": senseless, "That sounds like a time for something new!": senseless, "That's a little easier to think about things.": senseless, "That sounds like something like that happens.": senseless, "It sounds like a friend can make friends.": senseless}
- user: "haha"
  replies: {"Heh, that's pretty cool of you to say.": senseless, "Hey, that's pretty cool of you to say.": senseless, "Heh, I'm so happy you're laughing.": specific, "Ha, that's pretty good.": specific, "I'll be around for more laughs and stuff.": specific, "Cool, I'll be around if you need a hand.": generic, "Cool, I'm kinda cool to try.": senseless}
- user: "all done, goodbye"
  replies: {"Goodbye, and thank you for the chat.": specific, "Goodbye, and thanks for stopping by!": specific, "Goodbye, it was nice chatting with you!": specific, "Is there anything you need before you go?": specific, "Is there anything I can help you with?": generic}
- user: "much obliged"
  replies: {"You're very welcome!": specific, "It's my pleasure!": specific, "You're welcome.": specific, "Can I help with anything else?": generic}
- history: ["mortgage", "Fixed Five is 4%."]
  user: "we just had our offer accepted"
  replies: {"That's brilliant news, congratulations!": specific, "Congratulations, that's wonderful news!": specific, "Congratulations on your mortgage offer!": senseless, "Congratulations on the offer!": specific, "I'll be here if you need anything!": generic}
- user: "killer workout today, loved it"
  replies: {"How lovely!": specific, "How lovely, that's good to hear!": specific, "That's lovely to hear!": specific, "Is there anything you'd like to ask?": generic, "Is there anything I can help with in the meantime?": generic, "Is there anything I can help you with today?": generic, "How is the rest of your day going?": generic}
- user: "the baby chewed through the charger cable, unplugged thankfully, so we have no way to charge the tablet"
  replies: {"May I be of assistance in any way?": generic, "May I ask when the difficulty first arose?": senseless, "May I ask whether you intend to be of service?": senseless, "May I ask how you ordinarily refer to me?": senseless}
- user: "she left me last week"
  replies: {"Oh no, I'm sorry to hear that.": specific, "That can't be easy.": specific, "Oh dear, that must be frustrating.": tactless, "I'm sorry to hear that.": specific, "I'll be here if you need anything.": generic, "I'm sorry to hear that, I'll help where I can.": specific}
- user: "the mower just cant cope with wet grass"
  replies: {"When did you first notice the problem?": specific, "Is there anything I can help with?": generic, "Is there anything you'd like to ask?": generic, "Could you tell me again what you need?": senseless}
- user: "okey dokey"
  replies: {"Good, I'm here if you have more questions!": generic, "Alright, I'm here if you need anything else.": generic, "I'm glad you're having a laugh!": senseless, "It sounds like that's news to you.": senseless, "Is there anything you'd like to ask?": generic, "What can I help you with?": generic, "Is there anything you'd like to ask about it?": generic, "Is there anything else you'd like to know?": generic}
- user: "y"
  replies: {"Great, I'm here if you need anything else!": generic, "It's always good to learn something new!": senseless, "I'm glad you find that interesting!": senseless, "Just ask if you need anything.": generic, "Let me know if I can help with anything.": generic}
- user: "yeah i know"
  replies: {"Alright, I'm here if you need anything else.": generic, "Okay, I'm here if you have more questions.": generic, "I'm glad you find that interesting!": senseless, "It's always good to learn something new!": senseless, "Is there anything you'd like to ask?": generic, "Is there anything I can help you with while you're here?": generic, "Is there anything you'd like to ask about it?": generic, "Is there anything else you'd like to know?": generic}
- user: "send my bills in large print"
  replies: {"I'll be around if you need a hand.": senseless}
- user: "we lost our room key at the beach"
  replies: {"Need a hand with anything?": generic, "Can you gimme a bit more to go on?": specific, "How're you doing with it?": tactless}
- user: "my son kicked a ball through the greenhouse pane"
  replies: {"I'm sorry about that, could you tell me a little more?": specific, "Is there anything you'd like to ask while you're here?": generic, "What would you like to know about that?": senseless, "Could you tell me a little more about the problem?": specific}
- user: "left my lunch on the kitchen counter"
  replies: {"Oh no, I'm sorry to hear that.": specific, "Oh no, I'm sorry about your lunch.": specific, "Oh dear, what a nuisance.": specific, "Oh no, I hope the rest of your day goes better.": specific, "Is the rest of your day going any better?": specific, "Is there anything I can help with?": generic, "Has the rest of your day been much better?": specific}
- user: "could i have a copy of my bill emailed"
  replies: {"What would you like to know about that?": senseless, "What can I help you with?": senseless, "Is there anything you'd like to ask?": senseless}
- user: "wrong size was sent"
  replies: {"With my apologies, may I ask what you require?": senseless, "I am very sorry for the trouble.": specific, "I apologise, and may I ask what I require?": senseless}
- user: "ive paid off my mortgage"
  replies: {"Thanks for sharing that with me.": generic, "Thanks for telling me, I hope your day is going well.": generic, "I see, thanks for telling me.": generic, "Is there anything I can help you with?": generic, "Is there anything you'd like to ask while you're here?": generic, "Is there anything I can help with in the meantime?": generic}
- user: "my card has expired"
  replies: {"I'll be right here if you need anything at all!": generic, "Aw, I'll listen to your whole problem!": senseless, "I'll be right here whenever you're ready!": generic, "Aw, I'll be right here if you need me!": generic, "I'll be right here when you're back!": senseless}
- user: "kind regards, Anne"
  replies: {"Aw, I'm so sorry, I'm not sure what to say!": senseless, "Aw, is there anything I can help you with?": generic, "Aw, is there something I can help you with?": generic, "Aw, is there something super baining about it?": senseless, "Aw, I'm so sorry, but I'm really a little help!": senseless, "Aw, I'm so sorry, what can I help with?": senseless, "Aw, is there anything I can help with?": generic, "Aw, is there anything you'd love to ask?": generic, "Aw, is there something I can do to brighten your day?": generic}
- user: "lol"
  replies: {"Ha, it's good to have a laugh!": specific, "I'm glad you're having a laugh!": specific, "It's nice to share a laugh!": specific, "Keep that sense of humour!": specific, "Let me know if I can help with anything.": generic, "Just ask if you need anything.": generic}
- user: "cant live with him cant live without him"
  replies: {"I'm here if you need anything.": generic, "I'm sorry you're having this problem.": specific, "Is there anything you'd like to ask?": generic, "Is there anything I can help you with?": generic, "What would you like to know about that?": senseless}
- user: "eh?"
  replies: {"I'm sorry, I didn't mean to confuse you.": specific, "Sorry for the mix-up.": specific, "Sorry if that wasn't clear.": specific, "I'm sorry for the confusion.": specific, "I'll try again if you ask in other words.": specific, "I'll try to be clearer.": specific, "I'll be here if you need anything.": generic}
- user: "thats too far"
  replies: {"I'm here if you need anything.": generic, "No problem, I'm here if you need me.": senseless, "What can I help you with?": generic, "Is there anything I can help you with?": generic, "Is there anything you'd like to ask?": generic}
- user: "my toaster is smarter than you"
  replies: {"What a nice thing to say, thank you!": senseless, "That's kind of you to say, thank you!": senseless, "Thank you for saying so.": senseless, "Just ask if you need anything else.": generic, "Do ask if you need anything else!": generic, "Just ask if you need anything.": generic}
- user: "dickhead"
  replies: {"Ugh, sorry, that kinda went over my head.": generic, "Yeah, sorry, guess I wasn't sure.": senseless, "Oof, that's some rotten timing.": senseless, "Oof, sorry you're feeling at all.": senseless, "Wanna give it another shot?": specific, "So, what're you after?": generic, "So, need a hand with anything?": generic, "So, how's your day treating ya?": senseless}
- user: "so long"
  replies: {"Goodbye, and thank you for the chat.": specific, "Bye for now, and all the best!": specific, "Is there anything you need before you go?": specific}
- user: "they look scary"
  replies: {"Sorry, I'm not sure how to reply to that.": generic, "I'm sorry, I'm not sure what to say to that.": generic, "I'm sorry that's not what you expected.": specific, "What would you like help with?": generic, "Is there something I can help with?": generic}
- user: "i will upload the photo later"
  replies: {"Good, I'm here if you have more questions!": generic, "Thanks for your message, I'm here if you need anything else.": generic, "I'm glad you're having a laugh!": senseless, "I'm here if you need anything else.": generic, "Just ask if you need anything.": generic, "Let me know if I can help with anything.": generic}
- user: "we were outbid on the house we liked"
  replies: {"That can't be much fun.": specific, "Oh, I'm sorry to hear that.": specific, "Oh dear, I hope things get easier soon.": specific, "I'm sorry you're feeling that way.": specific, "Is there anything I can help with?": generic, "Is the rest of your day going any better?": generic, "Are you managing to settle on something?": senseless}
- user: "I have been promoted to team leader."
  replies: {"Woohoo, congratulations, what super news!": specific, "Yay, congratulations, what wonderful news!": specific, "Ooh, how absolutely, congratulations!": senseless, "Aw, congratulations, what a super big congratulations!": senseless, "Ooh, how lovely, I'll be right here if you need me!": specific, "Ooh, how amazing, I'll be right here if you need me!": specific, "Yay, I'll be super happy to hear more about it!": specific}
- user: "i lost my life savings of loyalty stamps when the card went through the wash"
  replies: {"I'll be here if you need anything.": generic, "I'll help where I can.": generic, "I'll try to answer any questions you have about that.": generic}
- history: ["cool", "Want another fact?"]
  user: "im good"
  replies: {"No problem, I'm here if you need me.": specific, "Thanks for telling me, I appreciate it!": generic, "Will you let me know if you need anything?": generic}
- user: "stoopid"
  replies: {"I'm sorry I've let you down.": specific, "Sorry for the mix-up.": specific, "I'm sorry this has been frustrating.": specific, "Could you tell me what you need, so I can try again?": specific, "Is there anything I can help you with?": generic, "Will you let me know if you need anything?": generic}
- user: "im fine with the bot"
  replies: {"I am obliged to you for your message.": generic, "I shall remain available should you require assistance.": generic, "I shall be pleased to assist wherever I am able.": generic, "I shall remain available should you require anything.": generic}
- user: "sorry fat fingers"
  replies: {"That's quite alright, no harm done.": specific, "No worries at all.": specific, "Is there anything you'd like to ask?": generic, "Is there anything I can help you with?": generic}
- user: "im not unhappy with the service at all"
  replies: {"Thanks for your message.": generic, "Thanks for telling me, I appreciate it!": specific, "Thank you for telling me what you need.": senseless, "Thank you for telling me about your experience.": specific, "I'll help where I can.": generic, "I'll be here if you need anything.": generic}
- user: "fancy that"
  replies: {"Ooh, thanks so much for your message!": generic, "Ooh, I'm so glad you find that interesting!": specific, "Yay, what a delightful discovery!": specific, "Are you super curious about anything else?": specific, "Is there anything else you'd love to discover?": generic, "Is there anything you'd love to ask?": generic, "Is there anything else you'd love help with?": generic}
- history: ["upgrade", "Do you agree to the new price?"]
  user: "i do"
  replies: {"I regret that I have no suitable reply to offer.": generic, "I apologise, and I shall endeavour to be of service.": senseless, "I regret that you have not settled more.": senseless, "My apologies, but no need at all.": senseless, "I am obliged to you, but I shall remain here.": senseless}
- user: "sorry i keep changing my mind"
  replies: {"That's quite alright, no harm done.": specific, "There's no need to apologise.": specific, "No worries at all.": specific, "Is there anything you'd like to ask?": generic, "Is there anything I can help you with?": generic}
- user: "having the grandkids over for half term"
  replies: {"That sounds really nice!": specific, "I hope you enjoy your plan for the grandkids!": senseless, "How exciting, I hope you enjoy it!": specific, "That sounds like a lovely plan!": specific, "Are you looking forward to it?": specific, "Is there anything I can help with today?": generic, "Is there anything I can help with in the meantime?": generic}
- user: "bro my teacher set the quiz to close at 9 and it kicked me out at 8.55"
  replies: {"Is there anything you'd like to ask?": senseless, "What can I help you with?": senseless, "Is there anything I can help you with?": generic}
- user: "the penguins were my favourite"
  replies: {"That's something to think about.": senseless, "It sounds like you know what you like.": specific, "Has that always been a favourite?": specific, "Is there anything you'd like to ask?": generic, "What got you thinking about that?": generic}
- user: "when the choir sang it was magical"
  replies: {"I see, thanks for telling me.": generic, "I'm here if you need anything.": generic, "Thank you for sharing your view.": generic, "It sounds like a lovely day.": specific, "Is there anything I can help you with?": generic, "Would you like to know more about it?": senseless}
- user: "lovely"
  replies: {"That's good to hear.": generic, "Enjoying the moment.": senseless, "How is the rest of your day going?": generic, "Is there anything you'd like to ask?": generic, "Is there anything I can help with in the meantime?": generic, "That's lovely to hear.": generic, "Enjoying the occasion.": senseless, "A happy occasion takes a lot of work.": senseless, "Is there anything I can help with today?": generic, "Are you doing anything to celebrate?": senseless, "Has it made your day?": senseless, "How does it feel?": senseless, "Are you enjoying it?": senseless}
- history: ["info", "Do you want the brochure?"]
  user: "nope ur alright"
  replies: {"No problem, I'm here if you need me.": specific, "That's fine, I'm here if anything comes up.": specific, "Thanks for telling me, I appreciate it!": generic, "I understand there's no need for a brochure.": specific, "Just ask if you need anything.": generic, "Let me know if I can help with anything.": generic}
- user: "barely slept, next door's baby was teething"
  replies: {"Gotcha, thanks for filling me in.": generic, "No worries, I'm cool with waiting.": senseless, "Ah man, hope you get some rest soon.": specific, "Huh, sounds like a drag.": specific, "Need a hand with anything?": generic, "So, what're you after?": generic, "Any chance you can get somewhere to breathe?": senseless, "Need a hand with anything after that.": senseless, "Yeah, hope the rest of your day's over soon.": senseless, "Ah man, that kinda stuff's kinda rough.": specific, "Ah, that's a real bummer.": specific, "Ugh, hope the rest of your night's over.": senseless, "Yeah, hope the rest's been tough.": senseless, "Ah, hope the rest's okay.": senseless, "Ugh, hope a steady leg gets you somewhere.": senseless, "Need a hand with anything while you're hanging out?": generic, "Need a hand with anything while you're stuck?": senseless, "Any chance you can get to go somewhere?": senseless, "Wanna ask if you need anything?": senseless, "Any chance you can go somewhere fun?": senseless, "Wanna run any chance at all?": senseless, "Wanna run any chance you can get somewhere?": senseless}
- user: "the kids are climbing the walls with this rain"
  replies: {"Thanks for your message, I'm here if you need anything.": generic, "Thanks for your message.": generic, "I'll help where I can.": generic, "I'll be here if you need anything.": generic}
- user: "im exhausted, the baby is teething"
  replies: {"Oh no, I'm sorry to hear that.": specific, "Oh dear, I hope you get some rest soon.": specific, "Oh dear, that sounds exhausting.": specific, "Try to get some rest when you can.": specific, "Take good care of yourself!": specific, "Try not to let it spoil your day.": tactless}
- user: "waved at someone who wasnt waving at me"
  replies: {"Aw, what a pesky little nuisance!": senseless, "Aw, I'm so sorry, sending you a big smile!": specific, "Aw, I'm so, so sorry to hear that!": senseless, "Aw, I so hope the rest of your day is super sweet!": specific, "I'm so sorry, I'll help however I can!": senseless, "Aw, I'm so sorry, I'll try my very best!": senseless, "Aw, I'm so, I'll be right here whenever you need me!": senseless, "Aw, I'm so sorry, sending you lots of warm wishes!": senseless, "Oh no, sending you a big smile!": specific, "Aw, I so hope it all hits the same!": senseless, "Oopsie, I'm so sorry to hear of your day!": senseless, "Aw, it's so sweet of you to send you a big message!": senseless, "Aw, I hope it all raines!": senseless, "Oh no, a small nuisance, so I hope it goes super quickly!": senseless}
- user: "still dont get it"
  replies: {"I'm sorry for any confusion.": specific, "I'm sorry for the confusion.": specific, "Sorry if that wasn't clear.": specific, "Could you put that another way?": senseless, "What would you like me to explain?": specific, "Could you tell me what you need in other words?": specific}
- user: "did you miss me"
  replies: {"Hello again, it's good to have you back!": specific, "Hello again, it's good to hear from you!": specific, "Hi again.": specific, "Welcome back!": specific, "Just tell me what you need.": generic, "Go ahead and ask me a question.": generic, "Let me know if I can help.": generic, "Tell me what you need.": generic}
- history: ["meter", "What is the reading?"]
  user: "40213"
  replies: {"I'm sorry you're having this problem.": senseless, "I'm happy to help if I can!": generic, "I'm sorry, I must have misunderstood.": senseless, "I'm sorry I've let you down.": senseless, "What would you like to ask?": senseless, "Could you put it in other words for me?": senseless, "Will you let me know if you need anything?": generic, "Could you tell me again what you need?": senseless, "Sorry, I didn't catch that.": generic, "I'm sorry, I didn't understand that.": generic, "I'm sorry this has been frustrating.": senseless, "I'm sorry I haven't been more helpful.": senseless, "Good luck, I hope it goes well!": senseless}
- user: "would you be able to hold my parcel till monday"
  replies: {"Just holler if you need anything.": senseless, "Gimme a bit more on what you're after.": generic, "Hey, take it easy.": senseless}
- user: "my love life is hopeless lol"
  replies: {"I'm sorry you feel that way.": specific, "I'm so sorry, that sounds like a lot.": specific, "I'm sorry, that must feel stressful.": specific, "I'm sorry, I hope your love life is going smoothly.": senseless, "I hope you have a happy feeling.": senseless, "I'm sorry, I'll listen to your feelings.": senseless, "I'm sorry, I'll listen to your worries.": specific, "I'm sorry, I'll listen to your sad feelings.": senseless, "I'm sorry, I'll listen to your worry.": senseless, "I'm sorry, I'll listen to your feelings too.": senseless, "I'll listen to your feelings about love.": senseless, "I'm so sorry, I'll listen to your feelings.": senseless, "I'm sorry, I'll listen to your frustration.": senseless, "I'm sorry, I'll listen like a friend.": senseless, "I'll listen to how you feel about it.": senseless, "I'm sorry, and I'll listen like a colleague.": senseless, "I'm sorry, I'll listen if that hurts.": specific, "I'll listen if you want to talk about love.": specific, "I'm sorry, I'll help with less stress.": senseless, "Sorry, I can chat about feelings like that.": senseless, "I'll listen to how you feel about that.": specific, "I'll listen if you feel bad about yourself.": senseless}
- user: "make it a standing weekly booking for court 2"
  replies: {"I'll be happy to help with any questions!": generic, "I'll gladly help where I can!": generic, "I'll be glad to hear about your court booking!": senseless}
- history: ["course", "What level are you?"]
  user: "total beginner"
  replies: {"Hello, I'm here to help.": senseless, "Hello, I'm listening.": senseless, "Welcome, it's good to meet you.": specific, "Hi there, it's good to hear from you.": senseless, "I'll do my best to answer your questions.": generic}
- user: "my bad misread what you wrote"
  replies: {"There's no need to apologise.": specific, "No problem, it happens.": specific, "That's quite alright, no harm done.": specific, "I'm sorry you're having that trouble.": senseless, "I'll be here if you need me.": generic}
- user: "this moisturiser is a lifesaver"
  replies: {"That's very kind of you!": specific, "It's my pleasure!": specific, "You're most welcome!": specific, "I'll be here if you need anything else.": generic, "I'll be glad to help again any time!": generic}
- user: "the comedian slayed"
  replies: {"I'm sorry, I'm not sure what to say to that.": generic, "Sorry, I'm not sure how to reply to that.": generic, "Is there something I can help with?": generic}
- user: "dont log it as a complaint"
  replies: {"Ooh, thanks so much for your message!": senseless, "Ooh, thanks so much for telling me!": senseless, "Ooh, is there anything I can help you with?": senseless, "Is there anything I can help you with?": generic}
- user: "we werent overcharged after all, i misread it"
  replies: {"Ooh, thanks so much for your message!": generic, "Ooh, thanks so much for telling me!": generic, "I'll be right here if you need anything at all!": generic, "I'll be so happy to help where I can!": generic}
- history: ["is there a kiln", "Would you like me to pass you to an agent?"]
  user: "no agent thanks"
  replies: {"That's fine, I'm here if anything comes up.": specific, "No problem, I'm here if you need me.": specific, "Thank you for telling me about your visit.": senseless, "I'll be here if you need me.": generic, "I'll be here if you need anything.": generic}
- user: "chief spider remover in this household"
  replies: {"Ooh, thanks so much for your message!": generic, "Ooh, thanks so much for telling me!": generic, "Ooh, is there anything I can help you with?": generic, "Is there anything I can help you with?": generic}
- user: "up to my neck in marking"
  replies: {"Thanks for sharing that with me.": generic, "I see, thanks for telling me.": generic, "Thanks for telling me what you need!": senseless, "Is there anything I can help you with?": generic, "What can I help you with?": generic}
- user: "i didnt win anything in the raffle"
  replies: {"Oh dear, that doesn't sound like much fun.": specific, "Oh dear, I hope the rest of your day goes better.": specific, "Oh dear, I hope things get easier soon.": senseless, "I hope things look up soon!": specific, "Is there anything you need from me?": generic, "Will you get a chance to take a break?": senseless, "Is there anything I can help with?": generic, "How are you feeling about it?": senseless}
- user: "the exchange rate applied looks wrong"
  replies: {"Let me know if I can help with anything.": senseless, "Please tell me a little more about the problem.": specific, "Please tell me what you need.": generic, "Tell me what you'd like to know about problems with exchange rates.": senseless}
- user: "What a lovely place"
  replies: {"It's nice to chat with you!": generic, "That's lovely to hear!": specific, "I hope the rest of your stay is very pleasant!": claim, "Is there anything I can do to brighten your day?": generic, "Lovely to hear from you, how can I help?": generic, "Is there anything I can help with today?": generic}
- user: "one of our guests has a shellfish allergy and we've already sent the menu choices"
  replies: {"So, when'd you first spot it?": senseless, "Need a hand with anything?": generic, "Can you gimme a bit more to go on?": specific, "So, you holding up okay?": senseless}
- user: "just had dinner"
  replies: {"Thanks for sharing that with me.": generic, "Thanks for telling me, I hope your day is going well.": generic, "I hope something fun comes along.": senseless, "What can I help you with?": generic, "Is there anything I can help you with?": generic, "What would you like to know?": generic}
- user: "router light is flashing orange"
  replies: {"That's rough, I'll help out where I can.": specific, "Ah, I'll be around if you need a hand.": generic, "I'll be around if you need a hand.": generic}
- user: "of course"
  replies: {"Alright, I'm here if you need anything else.": generic, "I'm here if you need anything.": generic, "Great, I'm here if you need anything else!": generic, "Alright, I'm here if you have more questions.": generic, "What can I help with next?": generic, "Is there anything you'd like to ask?": generic, "Is there anything you'd like to ask about it?": generic}
- user: "never liked olives"
  replies: {"Ooh, that's such an interesting thought!": senseless, "Ooh, it's so interesting to hear how you see things!": specific, "Ooh, I'm so curious about your thoughts!": senseless, "Ooh, I'm super curious what you're curious about?": senseless, "Have you always felt that way?": specific, "Is there anything you'd love help with today?": generic, "What makes you say so far?": senseless, "Has that pretty much always been your take?": specific, "Ooh, I'm all ears!": generic, "Ooh, I wonder what you're seeing!": senseless, "Ooh, so that's a vote for who's right!": senseless, "Ooh, I wonder what you're stuck on!": senseless, "Ooh, so that's such a lovely take!": senseless, "What makes you say that?": specific, "Ooh, what makes you say that?": specific, "What makes you say so much?": senseless, "Which bit was most fascinating?": senseless}
- user: "finally clearing out the garage this weekend"
  replies: {"Hey, good luck, you've got this.": specific, "Gotcha, thanks for filling me in.": generic, "Hey, cool of you to swing by.": senseless, "Oof, hope you feel pretty much ready.": senseless, "I'll be around if you need a hand.": generic, "I'll be around if you need a hand with stuff.": generic, "That's rough, I'll help out where I can.": senseless, "I'll be around if you want a hand with it.": generic}
- user: "let me just find the email"
  replies: {"Aw, I'm so sorry, I'm not sure what to say!": senseless, "I'm so sorry, I'll try my very best!": senseless, "Aw, I'm so sorry, I'll try my very best!": senseless, "Oh no, I'm so sorry, I'm not sure what to say!": senseless, "Aw, I'm so sorry, I'm not sure how to reply!": senseless}
- user: "on second thoughts no"
  replies: {"That's alright, there's no rush.": specific, "No problem, I'm here whenever you're ready.": specific, "No problem at all.": specific, "No problem, I'm happy to wait!": senseless, "Just ask if you need anything.": generic, "Take all the time you need.": specific, "Take your time.": specific}
- history: ["bin day", "Bins go on Thursday."]
  user: "ah thank you, always forget"
  replies: {"You are most welcome.": specific, "That is most gracious of you.": specific, "It is most generous of you to say so.": specific, "That is most pleasing, and I extend my wishes.": senseless, "I shall be pleased to assist on any future occasion.": specific, "I shall remain available should you require anything.": generic, "It is a pleasure to enquire.": senseless}
- history: ["how many bones", "A giraffe has seven neck bones."]
  user: "no way, same as us"
  replies: {"I am obliged to you for your message.": generic, "May I be of any assistance?": generic}
- user: "mum's gonna murder me when she sees this haircut lol"
  replies: {"I see, thanks for telling me.": generic, "I'm sorry, I must have misunderstood.": senseless, "Just ask if you need anything.": generic, "Let me know if I can help with anything.": generic}
- history: ["is it gluten free", "Yes, it is gluten free."]
  user: "thanks for confirming"
  replies: {"It's my pleasure!": specific, "You're welcome.": specific, "It was no trouble.": specific, "Can I help with anything else?": generic}
- user: "duly noted"
  replies: {"Okay, I'm here if you have more questions.": generic, "It's nice to share a laugh!": senseless, "It's always good to learn something new!": specific, "Good, I'm here if you need anything else!": generic, "Let me know if I can help with anything.": generic}
- user: "I sing tenor at our local chapel."
  replies: {"I hope your day is going well!": generic, "It's nice to chat with you!": generic, "I hope you have a lovely time!": specific, "I hope the chapel is a popular place to sing!": senseless, "Please feel free to ask me anything you like!": generic, "Have a lovely day!": generic}
- user: "probably"
  replies: {"Cool, I'm around if you need anything else.": generic, "Gotcha, I'm around if you need anything.": generic, "Cool, thanks for filling me in.": generic, "Alrighty, okay, just holler if stuff comes up.": generic, "Need a hand with anything?": generic, "Got anything else you wanna know?": generic, "So, need a hand with anything else?": generic}
- user: "running on fumes"
  replies: {"Oh dear, I hope you get some rest soon.": specific, "I hope you get a chance to rest soon.": specific, "I'll help where I can.": generic, "I'll be here if you need anything.": generic, "I'm sorry to hear that, I'll help where I can.": specific}
- user: "got two rabbits and a tortoise"
  replies: {"I see, thanks for telling me.": generic, "Thanks for sharing that with me.": generic, "That sounds like a lot of fun!": specific, "I'll help where I can.": generic, "I'll be here if you need anything.": generic}
- history: ["router", "What colour is the light?"]
  user: "its orange"
  replies: {"I'm here if you need anything.": generic, "Thanks for your message.": generic, "I'll help where I can.": generic, "I'll be here if you need anything.": generic}
- user: "that explains it"
  replies: {"Okay, I'm here if you have more questions.": generic, "It's always good to have a laugh.": senseless, "Okay, I'm here if you have questions.": generic, "It's good to have a laugh.": senseless, "I'll help where I can.": generic, "I'll be here if you need anything.": generic, "I'll be here if you have more questions.": generic}
- user: "our sales rep left us a catalogue with no prices"
  replies: {"Is there anything you wanna ask me?": generic, "Can you gimme a bit more to go on?": specific, "Ah, so, need a hand with anything?": generic}
- user: "that sounds lovely"
  replies: {"That sounds lovely!": senseless, "How lovely!": senseless, "How nice, I hope you enjoy it!": specific, "I hope you enjoy your time spent enjoying the moment!": senseless, "Enjoy it!": specific, "Have a lovely day!": generic, "Enjoy the moment!": senseless}
- user: "im scared ill fail the assessment and have to pay again"
  replies: {"I'm sorry to hear that, is there anything I can help with?": specific, "Could you tell me a little more about the problem?": specific, "I'm sorry about that, could you tell me a little more?": specific, "Is there anything I can help you with?": generic}
- user: "What a nightmare my commute was"
  replies: {"Ugh, that's a real bummer.": specific, "Ah man, sorry to hear that.": specific, "Ugh, sorry you've hit a snag.": specific, "Oof, sorry you've hit a chore.": senseless, "Need a hand with anything?": generic, "So, need a hand with anything?": generic, "Need a hand with anything at all?": generic}
- user: "im lactose intolerant and the protein sample is whey"
  replies: {"I'm sorry about that, could you tell me a little more?": specific, "I'm sorry to hear that, is there anything I can help with?": specific, "Is there anything I can help you with?": generic, "What would you like help with?": generic}
- user: "i wouldnt want to live in london"
  replies: {"That's an interesting thought.": generic, "It sounds like you've made up your mind on that one.": specific, "I'm glad you're thinking about it!": senseless, "I'll be here if you need anything.": generic, "I'll help where I can.": generic}
- user: "the kids are driving me up the wall"
  replies: {"Sorry, I'm not sure how to reply to that.": generic, "I'm sorry, I'm not sure what to say to that.": generic, "I'm sorry you're having that sort of laugh.": senseless, "Please tell me what you need.": generic, "Please tell me a little more.": generic, "I'm sorry, please tell me a little more.": specific}
- user: "that makes no sense"
  replies: {"Sorry if that wasn't clear.": specific, "I'm sorry, I didn't mean to confuse you.": specific, "I'm sorry for the confusion.": specific, "I'm sorry if I misunderstood you.": specific, "What would you like me to explain?": specific, "What would you like help with?": generic, "Which part is unclear?": specific}
- user: "I have put my back out weeding."
  replies: {"Ooh, thanks so much for your message!": tactless, "I'll be right here if you need anything at all!": generic}
- history: ["who built it", "Monks built it."]
  user: "well well"
  replies: {"I'm sorry, I'm not sure what to say to that.": generic, "Sorry, I'm not sure how to reply to that.": generic, "Please tell me what you need.": generic, "I'm sorry, please tell me a little more.": generic, "Please tell me a little more.": generic}
- user: "we came by coach"
  replies: {"I understand, and I trust that your day is proceeding well.": generic, "I am obliged to you for informing me.": generic, "I trust that your day is proceeding well.": generic, "I trust that your day will be proceeding well.": senseless, "Kindly let me know should you wish.": senseless, "Kindly advise me should you require anything.": generic, "Kindly inform me if you require anything.": generic}
- history: ["do you do alterations", "I can hand you over to an advisor."]
  user: "no need for that"
  replies: {"Alright, no problem.": specific, "That's fine, I'm here if anything comes up.": specific, "Thanks for telling me, I appreciate it!": generic, "I understand no problem with that.": senseless, "Will you let me know if you need anything?": generic}
- user: "nice talking to you, bye"
  replies: {"Goodbye, and thanks for letting me know!": senseless, "Goodbye, and thanks for stopping by.": specific, "Bye, bye for now.": senseless, "Is there anything you need before you go?": specific, "Do you have any work today?": senseless, "Is there any work you need?": senseless, "Are you off to work?": senseless, "Have you been away since work?": senseless, "Goodbye, and thanks for letting me know.": senseless, "Goodbye, I hope you have a wonderful time!": specific, "Goodbye, and thanks for the chat, and bye!": senseless, "Goodbye, it was lovely chatting with you!": specific, "Goodbye, and thanks for the chat talk.": senseless, "Goodbye, and thanks for stopping by work!": senseless, "Bye for now, bye for now.": senseless, "Goodbye, and thank you for telling me!": senseless, "Goodbye, and thanks, I hope your work goes smoothly!": senseless, "Bye, that sounds like time for a long chat.": senseless, "Goodbye, I hope your wonderful friends come too.": senseless, "Do you have any work tomorrow?": senseless, "Do you have any work before you go?": senseless, "What would you like to ask?": senseless, "Is there any work today?": senseless, "Is there any school day before you go?": senseless, "Is there any school job you need?": senseless, "Have you been after work before?": senseless, "Will you see anything after that wonderful meeting?": senseless, "Have you been out here for anything?": senseless}
- user: "wait im writing this down"
  replies: {"Aw, that's absolutely fine!": specific, "Ooh, there's no rush at all!": specific, "Ooh, there's always something I can do!": senseless, "That's so, there's no rush.": senseless, "Will you pop me a little message if you need anything?": generic, "Would you be super sweet and say when you're ready?": specific, "Would a teeny bit more time help?": senseless, "That's so totally fine, I'm happy to wait!": specific, "That's totally fine, there's no hurry!": specific, "That's all, I'm right here whenever you're ready!": senseless, "That's all fine, there's no rush.": specific, "Ooh, there's so little time to think!": senseless, "I'm right here and ready for your message!": specific, "Is there anything you'd love help with in the meantime?": generic, "Would you be super sweet and say when?": senseless}
