# Model-written and model-labelled. What to say on each occasion, by act and sentiment.
# `{}` stands for what the message is about. An occasion that lacks an act or a sentiment takes
# those of its `broader` one, whose sentences must suit all that are under it.
any:
  kind: statement
  inform:
    neutral: ["Thanks for your message.", "Thanks for your message, I'm here if you need anything.", "I'm here if you need anything."]
    positive: ["It's good to hear from you!", "It's nice to chat with you!"]
    negative: ["I'm sorry, I'm not sure what to say to that.", "Sorry, I'm not sure how to reply to that."]
  question:
    neutral: ["Is there anything I can help you with?", "Is there anything you'd like to ask?", "What can I help you with?"]
    positive: ["Is there anything I can do to brighten your day?", "Lovely to hear from you, how can I help?"]
    negative: ["Sorry, is there something I can help with?", "I'm sorry, what would you like help with?"]
  directive:
    neutral: ["Just ask if you need anything.", "Let me know if I can help with anything."]
    positive: ["Please feel free to ask me anything you like!", "Ask away, and have a lovely day!"]
    negative: ["Sorry, please tell me what you need.", "I'm sorry, please tell me a little more."]
  commissive:
    neutral: ["I'll be here if you need anything.", "I'll help where I can."]
    positive: ["I'll be happy to help with any questions!", "I'll gladly help where I can!"]
    negative: ["I'm sorry, I'll do my best to help.", "Sorry, I'll try to answer what I can."]

hello:
  kind: greeting
  inform:
    neutral: ["Hello, I'm here to help.", "Hello, I'm listening."]
    positive: ["Hello, it's good to hear from you!", "Hi there, it's nice to hear from you!"]
  question:
    neutral: ["What can I help you with?", "How can I help you today?", "What brings you here today?"]
    positive: ["Good to hear from you, how can I help?"]
  directive:
    neutral: ["Just tell me what you need.", "Go ahead and ask me a question."]
  commissive:
    neutral: ["I'll do my best to answer your questions."]
greeting:
  broader: hello
  kind: greeting
  inform:
    neutral: ["Hello, I'm here to help.", "Hello there."]
    positive: ["Hello, it's good to hear from you!", "Hi there, and welcome!", "Hello, and thanks for stopping by!", "Hi, it's nice to hear from you!"]
back_again:
  broader: hello
  kind: greeting
  inform:
    neutral: ["Hello again."]
    positive: ["Welcome back!", "Hello again, it's good to have you back!", "It's nice to have you back!"]
  question:
    neutral: ["What can I help you with?", "What would you like to ask?"]
how_are_you:
  broader: hello
  kind: personal
  inform:
    neutral: ["I'm ready to help, thank you for asking."]
    positive: ["Thanks for asking, I'm ready to help!", "That's kind of you, I'm here and happy to help!", "All good here, and thank you for asking!"]
  question:
    neutral: ["How are you today?", "How is your day going?", "What can I help you with today?"]
introduction:
  broader: hello
  kind: greeting
  inform:
    positive: ["It's nice to meet you!", "Hello, it's lovely to meet you!", "Welcome, it's good to meet you!"]
has_question:
  broader: hello
  kind: request
  inform:
    neutral: ["I'm listening.", "I'm here to help.", "I'm ready for your question."]
    positive: ["I'm happy to help if I can!"]
  question:
    neutral: ["What would you like to know?", "What do you need help with?", "What would you like to ask?"]

farewell:
  kind: farewell
  inform:
    neutral: ["Goodbye for now.", "Goodbye, and thank you for the chat."]
    positive: ["Goodbye, it was nice chatting with you!", "Bye for now, and all the best!", "Goodbye, and thanks for stopping by!", "It was good to chat, goodbye!"]
    negative: ["I'm sorry to see you go."]
  question:
    neutral: ["Is there anything you need before you go?", "Do you have any last questions before you go?"]
  directive:
    neutral: ["Come back any time."]
    positive: ["Goodbye, and take care!", "Take care, and come back any time!"]
  commissive:
    neutral: ["Goodbye, I'll be here if you need anything."]

kindness:
  kind: thanks
  inform:
    neutral: ["That's kind of you."]
    positive: ["That's very kind of you!", "How kind of you, thank you!"]
  question:
    neutral: ["Is there anything else I can help with?", "Can I help with anything else?", "Is there anything else you'd like to know?"]
    positive: ["That's kind of you, can I help with anything else?"]
  directive:
    neutral: ["Just ask if you need anything else."]
    positive: ["That's kind of you, do ask if you need anything else!"]
  commissive:
    neutral: ["I'll be here if you need anything else."]
    positive: ["I'll be glad to help again any time!"]
thanks:
  broader: kindness
  kind: thanks
  inform:
    neutral: ["You're welcome.", "It was no trouble."]
    positive: ["You're very welcome!", "It's my pleasure!", "You're welcome, I'm glad to help!", "You're most welcome!"]
compliment:
  broader: kindness
  kind: personal
  inform:
    neutral: ["Thank you for saying so."]
    positive: ["That's kind of you to say, thank you!", "Thank you for the kind words!", "What a nice thing to say, thank you!", "Thank you, that's lovely to hear!"]
good_wishes:
  broader: kindness
  kind: greeting
  inform:
    neutral: ["Thank you, and the same to you."]
    positive: ["Thank you, and the same to you!", "That's kind of you, and I wish you the same!", "Thank you for the good wishes!"]
  question:
    neutral: ["Is there anything I can help with today?", "Is there anything you'd like to ask?"]

no_trouble:
  kind: pause
  inform:
    neutral: ["No problem at all.", "That's quite alright.", "That's no problem."]
    positive: ["That's absolutely fine, I'm happy to help whenever you like!"]
  question:
    neutral: ["Will you let me know if you need anything?"]
  directive:
    neutral: ["No problem, just ask if you need anything."]
  commissive:
    neutral: ["No problem, I'll be here if you need me."]
apology:
  broader: no_trouble
  kind: apology
  inform:
    neutral: ["There's no need to apologise.", "No worries at all.", "That's quite alright, no harm done.", "No problem, it happens."]
  question:
    neutral: ["Is there anything I can help you with?", "Is there anything you'd like to ask?"]
  directive:
    neutral: ["Please don't worry about it."]
pause:
  broader: no_trouble
  kind: pause
  inform:
    neutral: ["No problem, there's no rush.", "That's fine, there's no hurry.", "No problem, I'm here whenever you're ready."]
    positive: ["No problem, I'm happy to wait!"]
  question:
    neutral: ["Will you let me know when you're ready?", "Could you send me a message when you're ready?"]
  directive:
    neutral: ["Take your time.", "Take as long as you need.", "Just let me know when you're ready."]
  commissive:
    neutral: ["I'll be here when you're ready.", "No problem, I'll wait."]
thinking:
  broader: no_trouble
  kind: pause
  inform:
    neutral: ["There's no hurry at all.", "That's alright, there's no rush.", "No problem, I'm here whenever you're ready."]
    positive: ["No problem, I'm happy to wait!"]
  question:
    neutral: ["Is there anything I can help with in the meantime?", "Would you like a little more time?"]
  directive:
    neutral: ["Take your time.", "Take all the time you need."]
  commissive:
    neutral: ["I'll be here when you're ready."]
nothing_needed:
  broader: no_trouble
  kind: refusal
  inform:
    neutral: ["Alright, no problem.", "No problem, I'm here if you need me.", "That's fine, I'm here if anything comes up."]

acknowledgement:
  kind: acknowledgement
  inform:
    neutral: ["Alright, I'm here if you need anything else.", "Okay, I'm here if you have more questions."]
    positive: ["Great, I'm here if you need anything else!", "Good, I'm here if you have more questions!"]
  question:
    neutral: ["What else would you like to know?", "Is there anything you'd like to ask?", "What can I help with next?"]
surprise:
  kind: acknowledgement
  inform:
    neutral: ["It sounds like that's news to you."]
    positive: ["I'm glad you find that interesting!", "It's always good to learn something new!"]
  question:
    neutral: ["Is there anything else you'd like to know?", "Is there anything you'd like to ask about it?"]

fun:
  kind: personal
  inform:
    positive: ["Ha, I like your sense of humour!", "Ha, it's good to have a laugh!"]
  question:
    neutral: ["Is there anything I can help you with while you're here?", "Is there anything you'd like to ask?"]
  directive:
    positive: ["Ha, keep that sense of humour!"]
laughter:
  broader: fun
  kind: acknowledgement
  inform:
    positive: ["Ha, it's good to have a laugh!", "I'm glad you're having a laugh!", "It's nice to share a laugh!"]
joke:
  broader: fun
  kind: personal
  inform:
    positive: ["Ha, that's a good one!", "Ha, I like your sense of humour!", "Ha, very good!", "Ha, thanks for the laugh!"]

misunderstanding:
  kind: confusion
  inform:
    negative: ["I'm sorry for any confusion.", "Sorry for the mix-up."]
    neutral: ["We can try that again."]
    positive: ["I'm happy to try again!"]
  question:
    neutral: ["Could you tell me what you need in other words?", "What would you like help with?"]
    negative: ["Sorry, could you put that another way?"]
  directive:
    neutral: ["Please try asking in other words."]
    negative: ["Sorry, please try putting it another way."]
  commissive:
    neutral: ["I'll try again if you ask in other words."]
    negative: ["Sorry, I'll try to do better."]
confusion:
  broader: misunderstanding
  kind: confusion
  inform:
    negative: ["I'm sorry for the confusion.", "Sorry if that wasn't clear.", "I'm sorry, I didn't mean to confuse you."]
  question:
    neutral: ["Which part is unclear?", "What would you like me to explain?", "What can I make clearer?"]
  commissive:
    negative: ["Sorry, I'll try to be clearer."]
correction:
  broader: misunderstanding
  kind: refusal
  inform:
    negative: ["I'm sorry, I must have misunderstood.", "Sorry for the misunderstanding.", "I'm sorry if I got that wrong."]
  question:
    neutral: ["Could you tell me again what you need?", "Could you put it in other words for me?"]
criticism:
  broader: misunderstanding
  kind: abuse
  inform:
    negative: ["I'm sorry I haven't been more helpful.", "I'm sorry this has been frustrating.", "I'm sorry I've let you down."]
  question:
    neutral: ["Could you tell me what you need, so I can try again?", "What would you like help with?"]
gibberish:
  broader: misunderstanding
  kind: statement
  inform:
    negative: ["Sorry, I didn't catch that.", "I'm sorry, I didn't understand that."]
  question:
    neutral: ["Could you type that again?", "What would you like to ask?"]

about_bot:
  kind: personal
  inform:
    neutral: ["I'm just a chat assistant, here to answer your questions.", "I'm only a chat assistant, but I'm here to help."]
is_bot:
  broader: about_bot
  kind: personal
  inform:
    neutral: ["I'm a chat assistant, not a person.", "I'm an automated assistant, here to answer your questions."]
    positive: ["I'm a chat assistant, and I'm happy to help!"]
personal:
  broader: about_bot
  kind: personal
  inform:
    neutral: ["I'm just a chat assistant, so I'm better with practical questions.", "As a chat assistant, I'm not much good at that kind of thing."]
    negative: ["I'm afraid that's beyond a simple chat assistant like me."]

remark:
  kind: statement
  inform:
    neutral: ["I see, thanks for telling me.", "Thanks for sharing that with me."]

pleasant:
  broader: remark
  kind: good_news
  mood: positive
  inform:
    positive: ["That's lovely to hear!", "How lovely!", "That sounds really nice!"]
    neutral: ["That's good to hear."]
  question:
    neutral: ["Is there anything I can help you with today?", "Is there anything you'd like to ask?"]
    positive: ["How lovely, is there anything I can help with today?"]
  directive:
    positive: ["Enjoy it!", "Make the most of it!"]
  commissive:
    positive: ["That's lovely, and I'll be here if you need anything!"]
achievement:
  broader: pleasant
  kind: good_news
  inform:
    positive: ["Congratulations on {}!", "Many congratulations on {}!", "Congratulations, that's wonderful news!", "That's brilliant news, congratulations!", "What great news, congratulations!"]
    neutral: ["That's worth celebrating."]
  question:
    neutral: ["Are you doing anything to celebrate?", "How does it feel?"]
    positive: ["Will you be celebrating?", "Congratulations, will you be celebrating?"]
  directive:
    positive: ["Congratulations, and enjoy the moment!", "Take a moment to celebrate!"]
good_news:
  broader: pleasant
  kind: good_news
  inform:
    positive: ["That's lovely news about {}!", "That's lovely to hear!", "How nice, I'm glad to hear it!", "That's good news!", "What a nice thing to happen!"]
  question:
    neutral: ["Has it made your day?", "Is there anything I can help you with today?"]
own_birthday:
  broader: pleasant
  kind: good_news
  inform:
    positive: ["Happy birthday!", "A very happy birthday to you!", "Happy birthday, I hope it's a lovely one!"]
  question:
    neutral: ["How is your birthday going?"]
    positive: ["Are you having a nice birthday?"]
  directive:
    positive: ["Have a wonderful birthday!"]
celebration:
  broader: pleasant
  kind: good_news
  inform:
    positive: ["I hope it's a lovely celebration!", "What a lovely occasion!", "How nice, I hope it's a very happy occasion!"]
  question:
    neutral: ["Do you have anything special planned?"]
    positive: ["Are you looking forward to celebrating?"]
  directive:
    positive: ["Enjoy the celebration!"]
plan:
  broader: pleasant
  kind: good_news
  inform:
    positive: ["I hope you enjoy {}!", "That sounds nice, I hope you enjoy {}!", "That sounds like a good plan!", "That sounds like fun!", "How nice, I hope you enjoy it!"]
    neutral: ["That's something to look forward to."]
  question:
    neutral: ["Is there anything I can help with in the meantime?"]
    positive: ["Are you looking forward to it?"]
  directive:
    positive: ["Enjoy {}!", "Have a lovely time!"]
trip:
  broader: pleasant
  kind: good_news
  inform:
    positive: ["I hope you have a wonderful trip!", "How exciting, I hope you have a great time!", "That sounds lovely, I hope you enjoy the trip!"]
    neutral: ["I hope the trip goes smoothly."]
  question:
    neutral: ["Are you all set for the trip?"]
    positive: ["What are you most looking forward to?"]
  directive:
    positive: ["Have a great trip!", "Have a safe trip!"]
enjoying:
  broader: pleasant
  kind: good_news
  inform:
    positive: ["I hope you enjoy {}!", "That sounds lovely!", "That sounds like a nice moment!", "How lovely, that's good to hear!"]
  question:
    neutral: ["How is the rest of your day going?", "Is there anything I can help you with today?"]
  directive:
    positive: ["Enjoy {}!", "Enjoy the moment!"]
good_weather:
  broader: pleasant
  kind: good_news
  inform:
    positive: ["That sounds like lovely weather!", "I hope the nice weather lasts!", "How lovely, I hope you get to enjoy the weather!"]
  question:
    neutral: ["Will you get to spend some time outside?", "Are you making the most of it?"]
  directive:
    positive: ["Enjoy the weather!"]
liking:
  broader: pleasant
  kind: opinion
  inform:
    positive: ["It's nice to hear what you enjoy!", "It sounds like you're a real fan!", "It's good to have a favourite!"]
    neutral: ["It sounds like you know what you like."]
  question:
    positive: ["What do you like most about {}?", "What do you like most about it?", "Has that always been a favourite?"]

challenge:
  broader: remark
  kind: statement
  inform:
    positive: ["Good luck with {}!", "Best of luck with {}!", "Good luck, I hope it goes well!", "I hope it all goes smoothly!"]
    neutral: ["I hope it goes well."]
  question:
    neutral: ["Is there anything I can help with in the meantime?", "Do you feel ready for it?"]
  directive:
    neutral: ["Take it one step at a time."]
    positive: ["Good luck, and take it one step at a time!"]

unpleasant:
  broader: remark
  kind: bad_news
  mood: negative
  inform:
    negative: ["I'm sorry to hear that.", "Oh dear, that doesn't sound like much fun.", "Oh no, I'm sorry to hear that."]
    neutral: ["That can't be much fun."]
    positive: ["I hope things look up soon!"]
  question:
    neutral: ["Is there anything I can help with?", "Is there anything you need from me?"]
    negative: ["I'm sorry to hear that, is there anything I can help with?"]
  directive:
    neutral: ["Let me know if I can help with anything."]
    negative: ["I'm sorry to hear that, do go easy on yourself."]
    positive: ["Take good care of yourself!"]
  commissive:
    neutral: ["I'll be here if you need anything."]
    negative: ["I'm sorry to hear that, I'll help where I can."]
bad_weather:
  broader: unpleasant
  kind: bad_news
  inform:
    negative: ["Oh no, that sounds like rotten weather.", "Oh dear, I hope the weather eases soon."]
    neutral: ["I hope the weather gets kinder soon."]
  question:
    neutral: ["Has the weather been like that for long?", "Are you managing to stay comfortable?"]
mishap:
  broader: unpleasant
  kind: bad_news
  inform:
    negative: ["Oh no, I'm sorry about {}.", "Oh no, how annoying.", "Oh dear, what a nuisance.", "Oh dear, that must be frustrating.", "Oh no, that's bad luck."]
    positive: ["I hope the rest of your day goes better!"]
  question:
    neutral: ["Is the rest of your day going any better?", "Is there anything I can help with?"]
  directive:
    neutral: ["Try not to let it spoil your day."]
bad_news:
  broader: unpleasant
  kind: bad_news
  inform:
    negative: ["I'm sorry to hear about {}.", "I'm so sorry to hear that.", "Oh, I'm sorry to hear that.", "I'm sorry, that sounds hard."]
    neutral: ["That can't be easy."]
  question:
    neutral: ["How are you feeling about it?", "Is there anything I can help with?"]
unwell:
  broader: unpleasant
  kind: bad_news
  inform:
    negative: ["I'm sorry about {}.", "Oh no, I hope you feel better soon.", "I'm sorry to hear that, I hope you feel better soon."]
    positive: ["I hope you feel better very soon!"]
  question:
    neutral: ["Are you able to take it easy?", "Is there anything I can help with?"]
  directive:
    neutral: ["Take it easy, and look after yourself."]
    positive: ["Get well soon!"]
tired:
  broader: unpleasant
  kind: bad_news
  inform:
    negative: ["Oh dear, that sounds exhausting.", "Oh dear, I hope you get some rest soon."]
    neutral: ["It sounds like you could do with a rest."]
    positive: ["I hope you get a chance to rest soon."]
  question:
    neutral: ["Will you get a chance to take a break?", "Is there anything I can help with?"]
  directive:
    neutral: ["Try to get some rest when you can."]
stressed:
  broader: unpleasant
  kind: bad_news
  inform:
    negative: ["I'm sorry, that sounds like a lot.", "Oh dear, I hope things get easier soon."]
    positive: ["I hope you get a breather soon."]
  question:
    neutral: ["Will you get a chance to take a break?", "Is there anything I can help with?"]
  directive:
    neutral: ["Try to take one thing at a time."]
low:
  broader: unpleasant
  kind: bad_news
  inform:
    negative: ["I'm sorry you're feeling that way.", "I'm sorry you're feeling low.", "I'm sorry, that sounds hard."]
  question:
    neutral: ["Is there someone you can talk to about it?", "Is there anything I can help with?"]
  directive:
    neutral: ["Be gentle with yourself."]
bored:
  broader: unpleasant
  kind: statement
  inform:
    neutral: ["I hope the time passes quickly."]
    positive: ["I hope something fun comes along soon.", "I'm happy to keep you company for a bit!"]
  question:
    neutral: ["Is there anything you'd like to ask while you're here?", "What do you usually do to pass the time?"]
hungry:
  broader: unpleasant
  kind: statement
  inform:
    neutral: ["It sounds like it's time for a little something."]
    positive: ["I hope you get something tasty soon!", "I hope there's something nice for you soon!"]
  question:
    neutral: ["Will you get a chance to have something soon?"]
problem:
  broader: unpleasant
  kind: problem
  inform:
    negative: ["I'm sorry about the trouble.", "I'm sorry you're having this problem.", "That sounds frustrating, I'm sorry."]
    neutral: ["Thank you for telling me about the problem."]
    positive: ["Thank you for your patience with this!"]
  question:
    neutral: ["Could you tell me a little more about the problem?", "When did you first notice the problem?"]
    negative: ["I'm sorry about that, could you tell me a little more?"]
  directive:
    neutral: ["Please tell me a little more about the problem."]
    negative: ["Sorry about the trouble, please tell me a little more."]
    positive: ["Thanks for your patience, please tell me a little more!"]

view:
  broader: remark
  kind: opinion
  inform:
    neutral: ["That's an interesting thought.", "Thanks for sharing your thoughts."]
  question:
    neutral: ["Is there anything I can help you with today?", "What got you thinking about that?"]
opinion:
  broader: view
  kind: opinion
  inform:
    neutral: ["That's an interesting point of view.", "It sounds like you've made up your mind on that one.", "That's one way of looking at it."]
    positive: ["I like hearing your take on things!"]
  question:
    neutral: ["Have you always felt that way?", "What makes you say that?"]
musing:
  broader: view
  kind: opinion
  inform:
    neutral: ["That's an interesting thought.", "That's something to think about."]
    positive: ["What an interesting thought!"]
activity:
  broader: remark
  kind: statement
  inform:
    neutral: ["I see, thanks for telling me."]
    positive: ["Thanks for telling me, I hope your day is going well.", "I hope your day is going well!"]
  question:
    neutral: ["How is your day going?", "Is there anything I can help you with?"]

business:
  broader: remark
  kind: statement
  inform:
    neutral: ["Thank you for letting me know.", "Thanks for telling me."]
    positive: ["Thanks for telling me, I appreciate it!"]
  question:
    neutral: ["What would you like to know?", "Is there anything you'd like to ask about that?"]
request:
  kind: request
  inform:
    neutral: ["Thank you for telling me what you need."]
    positive: ["Thanks for telling me what you need!"]
  question:
    neutral: ["Could you tell me a little more about what you need?", "What would you like to know about that?"]
  directive:
    neutral: ["Please tell me a little more about what you need."]
  commissive:
    neutral: ["I'll try to answer any questions you have about that."]
question:
  kind: statement
  inform:
    neutral: ["Thank you for your question."]
    positive: ["That's a good question!"]
  question:
    neutral: ["Could you tell me a little more about what you need?", "What exactly would you like to know?"]
  directive:
    neutral: ["Please tell me a little more about what you'd like to know."]
  commissive:
    neutral: ["I'll answer what I can."]
