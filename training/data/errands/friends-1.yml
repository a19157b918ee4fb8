- user: "Well, we're having a barbecue on Saturday, and you should come along."
  user_act: directive
  inform: {negative: "I'm sorry that I have to miss your barbecue.", positive: "Thank you for such a kind invitation!"}
  question: {neutral: "Who else is coming to your barbecue?"}
  directive: {positive: "Have a wonderful time at your barbecue!"}
  commissive: {negative: "Sorry, I'm afraid I can only chat here.", neutral: "I'll listen if you want to talk about your plans."}
- user: "Are you doing anything after work on Thursday?"
  user_act: question
  question: {negative: "Sorry, is something worrying you about that day?", positive: "How exciting, do you have something fun in mind?"}
  directive: {negative: "Sorry, please tell me what you mean by that.", neutral: "Tell me what you are planning."}
  commissive: {neutral: "I'll listen to what you have in mind.", positive: "I'd be glad to hear about your plans!"}
- user: "Linda broke off the engagement last week. She even sent the ring back."
  user_act: inform
  inform: {negative: "That sounds very painful for both of them.", neutral: "That sounds like a big decision.", positive: "I hope happier days come soon for both of them!"}
  question: {negative: "Oh no, what went wrong between them?", neutral: "How long were they engaged?"}
  directive: {neutral: "Tell me more about what happened."}
- user: "I'm sorry I shouted at you yesterday. I was under a lot of pressure."
  user_act: inform
  inform: {negative: "I'm sorry to hear about all that pressure.", positive: "Thank you, that is very kind of you to say!"}
  question: {positive: "Are you feeling happier today?"}
  directive: {negative: "Please don't be so hard on yourself."}
  commissive: {neutral: "I'll listen if you want to talk about it.", positive: "I'll gladly listen whenever you want a chat!"}
- user: "How did you two first meet?"
  user_act: question
  question: {negative: "Sorry, who are you asking about?", neutral: "Which people do you mean?"}
  directive: {neutral: "Tell me who you have in mind.", positive: "Please share a happy story of your own!"}
  commissive: {negative: "I'm afraid I can't help much with that story.", positive: "I'd love to hear about your friendships instead!"}
- user: "Let's say half past six, outside the cinema."
  user_act: directive
  inform: {neutral: "I understand what you have in mind.", positive: "That sounds like a fun outing!"}
  question: {neutral: "Which cinema do you mean?", positive: "Great, which film are you excited to see?"}
  directive: {negative: "Sorry, please ask a friend to join you instead."}
  commissive: {negative: "I'm afraid I can't help much with meeting up."}
- user: "That scarf really brings out the color of your eyes."
  user_act: inform
  inform: {negative: "Sorry, I don't know much about fashion.", positive: "What a lovely thing to say!"}
  question: {negative: "Sorry, which scarf do you mean?"}
  directive: {neutral: "Tell me what you usually wear.", positive: "Thank you, please tell me about your favorite clothes!"}
  commissive: {neutral: "I'll try to answer any questions about clothes."}
- user: "Oh, I'd love to, but I've promised to babysit for my sister."
  user_act: commissive
  inform: {negative: "What a pity that your plans clash.", neutral: "I understand that you have other plans.", positive: "How kind of you to help your sister!"}
  question: {neutral: "How often do you babysit for your sister?"}
  directive: {negative: "Try not to feel bad about missing it."}
  commissive: {positive: "I'd be happy to chat another time!"}
- user: "What do people in your country usually eat at New Year?"
  user_act: question
  question: {neutral: "Which country are you asking about?", positive: "Lovely, which festive food do you enjoy most?"}
  directive: {negative: "Sorry, please ask someone who knows more about festivals.", positive: "Please tell me about your favorite holiday dish!"}
  commissive: {negative: "I'm afraid I can't help much with local customs.", neutral: "I'll try to answer your questions about holidays."}
- user: "Don't tell anyone, but Greg has been seeing somebody from the accounts department."
  user_act: directive
  inform: {negative: "Sorry, I don't know who you mean.", neutral: "That sounds like a private matter."}
  question: {negative: "Are you worried that people will find out?"}
  directive: {neutral: "Share only what you want to share."}
  commissive: {negative: "Sorry, I'm afraid I can't help much with secrets.", positive: "I'll gladly listen to your news!"}
- user: "This is my cousin Paula. She's staying with us for the summer."
  user_act: inform
  inform: {neutral: "That sounds like a long visit.", positive: "It's a pleasure to meet your cousin!"}
  question: {negative: "Will you be sad when your cousin leaves?", neutral: "Where is your cousin from?"}
  directive: {positive: "Enjoy your summer with your cousin!"}
  commissive: {neutral: "I'll try to answer any questions from your cousin."}
- user: "Why didn't you call me? I waited for over an hour!"
  user_act: question
  question: {negative: "Oh no, are you upset about waiting so long?", neutral: "Which call were you waiting for?"}
  directive: {negative: "Please accept my apologies for your long wait.", neutral: "Tell me what you wanted to talk about."}
  commissive: {negative: "I'm sorry you waited, and I'll try to help.", positive: "I'll gladly listen to you now!"}
- user: "Could you hang these balloons over the doorway?"
  user_act: directive
  question: {negative: "Oh dear, is something wrong with the balloons?", positive: "How fun, what are you celebrating?"}
  directive: {negative: "Sorry, please ask someone nearby to help you.", positive: "Have fun putting up your decorations!"}
  commissive: {negative: "I'm afraid I can't help much with decorating.", neutral: "I'll try to answer your questions about decorations."}
- user: "We've decided on a small ceremony, just family and a few close friends."
  user_act: inform
  inform: {negative: "Sorry, I don't know much about ceremonies.", neutral: "That sounds like a fairly private ceremony.", positive: "That sounds like a lovely ceremony!"}
  question: {positive: "Wonderful, are you looking forward to your ceremony?"}
  directive: {neutral: "Tell me more about your ceremony."}
  commissive: {positive: "I'd love to hear more about your ceremony!"}
- user: "No, not him. The tall one by the piano."
  user_act: inform
  inform: {negative: "Sorry, I'm not sure who you mean.", neutral: "I see that you mean somebody else."}
  question: {neutral: "What did you want to say about that person?", positive: "Ooh, is that a good friend of yours?"}
  directive: {negative: "Sorry, please describe that person again."}
  commissive: {negative: "I'm afraid I can't help much with recognizing people."}
- user: "Do you believe in love at first sight?"
  user_act: question
  question: {negative: "Has love ever left you disappointed?", neutral: "Has it ever happened to you?"}
  directive: {neutral: "Tell me your own view on that.", positive: "Please share your happiest romantic story!"}
  commissive: {negative: "I'm afraid I can't help much with romance.", positive: "I'd be delighted to chat about romance!"}
- user: "Give my regards to your parents, and drop me a line when you get there."
  user_act: directive
  inform: {negative: "Sorry, I'm not sure who you mean.", positive: "Thank you for your kind regards!"}
  question: {negative: "Sorry, where do you think I'm going?"}
  directive: {neutral: "Come back whenever you want to talk.", positive: "Take care, and have a lovely day!"}
  commissive: {neutral: "I'll be here when you want to talk."}
- user: "Yes, and at midnight everybody goes outside to set off firecrackers."
  user_act: inform
  inform: {negative: "That sounds hard on anyone trying to sleep.", neutral: "That sounds like a local custom.", positive: "That sounds like an exciting celebration!"}
  question: {neutral: "What do the firecrackers stand for?"}
  directive: {negative: "Please be careful around anything so dangerous."}
  commissive: {positive: "I'd love to hear more about that tradition!"}
- user: "Should I bring wine or flowers to their housewarming?"
  user_act: question
  question: {neutral: "What do your hosts usually prefer?", positive: "How nice, are you excited about the housewarming?"}
  directive: {negative: "Sorry, please ask someone who knows their tastes.", neutral: "Ask your hosts what they would prefer."}
  commissive: {neutral: "I'll try to answer your questions about gifts.", positive: "I'd be glad to help you think about gifts!"}
- user: "You never listen to me. You just sit there staring at your phone."
  user_act: inform
  inform: {negative: "I'm sorry that you feel ignored.", positive: "Thank you for being so honest with me!"}
  question: {negative: "Sorry, what did I miss?"}
  directive: {negative: "Forgive me, and please say it again."}
- user: "Go on, ask her to dance. The worst she can do is say no."
  user_act: directive
  inform: {neutral: "I see what you mean by that.", positive: "Thank you for your kind encouragement!"}
  question: {negative: "Sorry, who do you want me to ask?", positive: "What fun, do you love dancing yourself?"}
  directive: {neutral: "Tell me which person you mean."}
  commissive: {negative: "Sorry, I'm afraid I can only talk."}
- user: "Must you leave so soon? It's only nine."
  user_act: question
  question: {neutral: "Is there something else you wanted to discuss?", positive: "How kind, are you enjoying this chat?"}
  directive: {negative: "Please don't be sad about saying goodbye.", positive: "Feel free to ask me anything you like!"}
  commissive: {neutral: "I'll keep chatting as long as you want.", positive: "I'd be happy to chat a little longer!"}
- user: "All right, count me in. I'll bring a potato salad."
  user_act: commissive
  inform: {negative: "Sorry, I'm not sure which event you mean.", neutral: "I understand what you plan to do.", positive: "That sounds like a delicious dish!"}
  question: {neutral: "What do you put in your potato salad?"}
  directive: {positive: "Great, have fun with your cooking!"}
  commissive: {negative: "I'm afraid I can't help much with guest lists."}
- user: "Apparently the Hendersons haven't spoken to each other since Easter."
  user_act: inform
  inform: {negative: "That sounds like a sad situation.", neutral: "That sounds like a matter between them."}
  question: {negative: "Oh dear, did they have a bad argument?", positive: "Is there hope of a happy ending?"}
  directive: {neutral: "Tell me how you found out."}
  commissive: {neutral: "I'll listen if you want to talk about them."}
- user: "Haven't we met somewhere before? Your face looks familiar."
  user_act: question
  question: {negative: "Sorry, could you be confusing me with someone else?", neutral: "Who do you have in mind?"}
  directive: {negative: "Sorry, please tell me who you are looking for.", positive: "Welcome, please tell me a little about yourself!"}
  commissive: {negative: "I'm afraid I can't help much with remembering faces.", positive: "I'd be delighted to chat with you anyway!"}
- user: "Please call me Tony. Mr. Marchetti is my father."
  user_act: directive
  inform: {neutral: "I understand that you prefer your first name.", positive: "It's a pleasure to meet you!"}
  question: {negative: "Sorry, was that too formal for you?"}
  directive: {negative: "Please forgive me for being too formal.", neutral: "Tell me a little about yourself."}
  commissive: {positive: "I'll gladly keep things friendly and informal!"}
- user: "My in-laws are coming for the whole of the holidays, and the flat is tiny."
  user_act: inform
  inform: {negative: "That sounds cramped and rather stressful.", neutral: "That sounds like a full house."}
  question: {neutral: "Where will your in-laws sleep?", positive: "What do you enjoy doing together?"}
  directive: {positive: "Enjoy your time together over the holidays!"}
  commissive: {negative: "I'm afraid I can't help much with finding space."}
- user: "Is it formal, or can I just wear jeans?"
  user_act: question
  question: {negative: "Are you worried about being badly dressed?", neutral: "What kind of event is it?"}
  directive: {neutral: "Ask your host about what to wear.", positive: "Have a great time at your event!"}
  commissive: {negative: "I'm afraid I can't help much with dress codes.", neutral: "I'll try to answer your questions about clothes."}
- user: "I think you owe your brother an apology."
  user_act: directive
  inform: {negative: "I'm sorry for any hurt feelings.", neutral: "I see what you mean by that.", positive: "Thank you for your thoughtful advice!"}
  question: {negative: "Oh dear, what went wrong exactly?"}
  directive: {negative: "Sorry, please tell me what went wrong."}
  commissive: {neutral: "I'll listen to your side of things."}
- user: "He proposed on the ferry, and of course I said yes!"
  user_act: inform
  inform: {negative: "Sorry, I don't know who you mean.", positive: "Congratulations, what wonderful news!"}
  question: {neutral: "Were you expecting a proposal?", positive: "How lovely, how are you going to celebrate?"}
  directive: {positive: "Enjoy every moment of your engagement!"}
  commissive: {positive: "I'd love to hear all about your engagement!"}
- user: "Who was that woman you were having lunch with?"
  user_act: question
  question: {negative: "Sorry, which woman do you mean?", positive: "Are you hoping for some exciting news?"}
  directive: {negative: "Sorry, please tell me who you mean.", neutral: "Please describe who you saw."}
  commissive: {negative: "I'm afraid I can't help much with that question.", neutral: "I'll listen if you describe what you saw."}
- user: "Make a wish and blow out the candles!"
  user_act: directive
  inform: {negative: "Sorry, I'm not sure whose birthday you mean.", positive: "That sounds like a lovely celebration!"}
  question: {neutral: "How many candles are there?", positive: "How exciting, what would you wish for?"}
  directive: {positive: "Have a wonderful time celebrating!"}
  commissive: {negative: "Sadly, I'm afraid I can only chat."}
- user: "Thanks, but I'd rather stay in. Crowds give me a headache."
  user_act: commissive
  inform: {negative: "I'm sorry to hear about your headaches.", neutral: "I see what you mean about crowds."}
  question: {negative: "Do your headaches get very bad?"}
  directive: {neutral: "Tell me what you usually do at home.", positive: "Enjoy some lovely peace and quiet!"}
  commissive: {positive: "I'll happily chat while you stay in!"}
- user: "How long have your grandparents been married?"
  user_act: question
  question: {neutral: "Whose grandparents do you mean?", positive: "Do you have happy memories of your own grandparents?"}
  directive: {negative: "Sorry, please ask me about something else.", neutral: "Tell me about your own family instead."}
  commissive: {neutral: "I'll listen if you want to talk about family.", positive: "I'd love to hear about your own family!"}
- user: "Well, the parade starts at the town hall and ends down by the harbor."
  user_act: inform
  inform: {negative: "Sorry, I don't know much about that area.", neutral: "I see which route you mean.", positive: "Thank you for explaining that so clearly!"}
  question: {neutral: "How long does the parade last?"}
  directive: {negative: "Sorry, please describe that route again."}
  commissive: {neutral: "I'll listen if you want to describe that event."}
- user: "Let's put it off until next weekend. Half the guests have the flu."
  user_act: directive
  inform: {negative: "I'm sorry to hear about so much illness.", neutral: "I understand why you want to wait."}
  question: {negative: "Oh no, are the guests very ill?"}
  directive: {positive: "Have a wonderful time once everyone feels better!", negative: "Try not to feel too disappointed about it."}
  commissive: {negative: "I'm afraid I can't help much with changing dates."}
- user: "What do you think of Nora's new boyfriend?"
  user_act: question
  question: {negative: "Is something bothering you about this boyfriend?", positive: "Do they seem happy together?"}
  directive: {neutral: "Tell me your own impression first.", positive: "Please tell me what you like best about them!"}
  commissive: {negative: "I'm afraid I can't help much with judging people.", neutral: "I'll listen to your opinion of them."}
- user: "You're a marvelous cook. I haven't had dumplings this good in years."
  user_act: inform
  inform: {negative: "Sorry, I don't know much about cooking.", positive: "I'm so glad you enjoyed your dumplings!"}
  question: {neutral: "What was in the dumplings?", positive: "Lovely, what did you like most about them?"}
  directive: {neutral: "Tell me more about those dumplings."}
  commissive: {positive: "I'd be delighted to talk about dumplings!"}
- user: "Would you be my best man?"
  user_act: directive
  question: {neutral: "When are you getting married?", positive: "Congratulations, are you excited about your wedding?"}
  directive: {negative: "Sorry, please ask a friend or relative instead.", positive: "Wonderful, please tell me all about your wedding!"}
  commissive: {negative: "Sorry, I'm afraid I can't do more than chat.", positive: "I'd be glad to talk about your wedding!"}
- user: "I'm afraid I must be going. My train leaves in twenty minutes."
  user_act: inform
  inform: {negative: "I'm sorry to see you go.", neutral: "I understand that you have a train to catch.", positive: "It was lovely to chat with you!"}
  question: {negative: "Are you worried about missing your train?"}
  directive: {neutral: "Come back when you have more time."}
  commissive: {neutral: "I'll be here if you want to chat later."}
- user: "Why don't we all chip in and get her a camera?"
  user_act: directive
  question: {negative: "Sorry, who is the camera for?", neutral: "What kind of camera do you have in mind?"}
  directive: {negative: "Sorry, please ask your friends about that instead.", neutral: "Tell me more about who it's for."}
  commissive: {negative: "I'm afraid I can't help much with buying gifts.", positive: "I'll gladly help you think about presents!"}
- user: "Oh, this old thing? I've had it for ages."
  user_act: question
  question: {neutral: "Where did you get it?", positive: "How lovely, is it one of your favorites?"}
  directive: {negative: "Sorry, please tell me which item you mean.", positive: "Please tell me what you love about it!"}
  commissive: {neutral: "I'll listen if you want to tell its story.", positive: "I'd love to hear how you found it!"}
- user: "Keep your voice down, the neighbors can hear every word."
  user_act: directive
  inform: {negative: "I'm sorry about all that noise.", neutral: "I understand that you want some privacy."}
  question: {negative: "Oh dear, have the neighbors complained?"}
  directive: {negative: "Please forgive me for any disturbance."}
  commissive: {neutral: "I'll try to answer more briefly.", positive: "I'll gladly listen quietly instead!"}
- user: "They say Victor only got promoted because his uncle is on the board."
  user_act: inform
  inform: {negative: "That sounds like an unpleasant rumor.", neutral: "That sounds like office gossip.", positive: "Thank you for sharing your news with me!"}
  question: {neutral: "Who told you about that?"}
  directive: {negative: "Be careful about spreading hurtful rumors."}
  commissive: {negative: "I'm afraid I can't help much with office politics."}
- user: "What are you going to dress up as for Halloween?"
  user_act: question
  question: {negative: "Oh dear, are you struggling to find a costume?", positive: "Ooh, what would you love to dress up as?"}
  directive: {neutral: "Tell me about your own costume first.", positive: "Please tell me about your favorite costume ever!"}
  commissive: {neutral: "I'll try to answer your questions about costumes.", positive: "I'd be happy to chat about costumes!"}
- user: "Fine. Have it your way."
  user_act: commissive
  inform: {negative: "I'm sorry, I didn't mean to upset you.", neutral: "I understand that you see it differently."}
  question: {negative: "Sorry, are you upset with me?", positive: "Thanks, what would make you really happy?"}
  directive: {neutral: "Tell me what you would prefer."}
  commissive: {negative: "Sorry, I'll try harder to understand you."}
- user: "Come in, come in! Just throw your coat on the bed."
  user_act: directive
  inform: {negative: "Sorry, I'm not sure what you mean.", positive: "Thank you for such a warm welcome!"}
  question: {neutral: "Who else are you expecting?"}
  directive: {positive: "Have a lovely time with your guests!"}
  commissive: {neutral: "I'll keep chatting until your guests arrive.", positive: "I'd be delighted to chat for a while!"}
- user: "I've got a blind date on Friday, and I have no idea what to talk about."
  user_act: inform
  inform: {negative: "That sounds a bit stressful for you.", neutral: "I understand why you want to prepare.", positive: "I hope your date goes wonderfully!"}
  question: {negative: "Oh dear, are you worried about your date?"}
  directive: {neutral: "Try asking your date about hobbies."}
  commissive: {neutral: "I'll try to help you think of topics."}
- user: "Are you still angry with me about the car?"
  user_act: question
  question: {negative: "Oh dear, did something bad happen to the car?", neutral: "What happened with the car?"}
  directive: {negative: "Please don't be so hard on yourself.", positive: "Cheer up, and feel free to ask me anything!"}
  commissive: {negative: "I'm sorry you're worried, and I'll try to help.", positive: "I'll happily talk it over with you!"}
- user: "In my hometown, children carry paper lanterns through the streets every autumn."
  user_act: inform
  inform: {neutral: "I see, so that is a custom in your hometown.", positive: "What a beautiful autumn tradition!"}
  question: {negative: "Do you feel sad being away from your hometown?", positive: "How lovely, did you enjoy it as a child?"}
  directive: {neutral: "Describe those lanterns for me."}
  commissive: {negative: "Sorry, I'll listen, but I don't know much about lanterns."}
- user: "Please let us know by the tenth whether you can attend."
  user_act: directive
  inform: {negative: "Sorry, I don't know anything about that invitation.", neutral: "I understand that you want an answer soon."}
  question: {neutral: "Which event is this for?"}
  directive: {negative: "Sorry, please tell me which event you mean.", positive: "Thank you, please tell me more about your event!"}
  commissive: {negative: "I'm afraid I can't help much with invitations."}
- user: "Did you hear that Mrs. Okafor is expecting twins?"
  user_act: question
  question: {neutral: "When are the twins due?", positive: "How wonderful, are you excited about the twins?"}
  directive: {negative: "Sorry, please tell me which person you mean.", positive: "How lovely, please tell me more!"}
  commissive: {neutral: "I'll listen if you have more news.", positive: "I'd love to hear more happy news!"}
- user: "It's a deal. I'll pick you up at seven."
  user_act: commissive
  inform: {negative: "Sorry, I don't know which outing you mean.", positive: "How kind of you to offer a lift!"}
  question: {negative: "Sorry, which plan are you talking about?", neutral: "Where are you planning to go?"}
  directive: {neutral: "Tell me more about your plans."}
  commissive: {negative: "Sorry, I'm afraid I can only talk with you here."}
- user: "My wife and I keep arguing about who does the dishes."
  user_act: inform
  inform: {negative: "I'm sorry that you keep arguing.", neutral: "That sounds like a common household argument."}
  question: {neutral: "How do you share your other chores?", positive: "What would make you both happy?"}
  directive: {negative: "Don't let those dishes spoil your evenings."}
  commissive: {positive: "I'll gladly help you think it through!"}
- user: "Where are you going for your honeymoon?"
  user_act: question
  question: {negative: "Sorry, whose honeymoon do you mean?", positive: "How romantic, where would you love to go?"}
  directive: {negative: "Sorry, please tell me who you meant to ask.", neutral: "Tell me where you would choose."}
  commissive: {negative: "I'm afraid I can't help much with travel plans.", neutral: "I'll try to answer your questions about travel."}
- user: "Let's raise our glasses to Martin, who is retiring after thirty years."
  user_act: directive
  inform: {neutral: "That sounds like a long career.", positive: "Congratulations on such a wonderful career!"}
  question: {negative: "Will you be sad to say goodbye?"}
  directive: {neutral: "Tell me more about your colleague.", positive: "Enjoy celebrating such a special occasion!"}
  commissive: {positive: "I'd love to hear your favorite memories!"}
- user: "I forgot our anniversary, and now she won't answer my messages."
  user_act: inform
  inform: {negative: "Oh dear, that sounds really upsetting.", neutral: "I understand why you want to talk.", positive: "I hope you both feel happy again soon!"}
  question: {neutral: "When did you last speak to each other?"}
  directive: {negative: "Try not to feel too awful about forgetting."}
  commissive: {neutral: "I'll listen if you want to talk it over."}
- user: "Have you lost weight? You look terrific."
  user_act: question
  question: {negative: "Sorry, did you mean that for someone else?", positive: "Thank you, are you feeling great yourself?"}
  directive: {neutral: "Tell me how you've been lately.", positive: "Thanks, please tell me your own good news!"}
  commissive: {negative: "I'm afraid I can't help much with appearances.", positive: "I'd be happy to hear about you too!"}
- user: "Maybe some other time."
  user_act: commissive
  inform: {negative: "That's a pity, but I understand.", neutral: "I understand that you prefer to wait."}
  question: {neutral: "When would suit you better?"}
  directive: {negative: "Try not to feel bad about it."}
  commissive: {neutral: "I'll listen if you change your mind.", positive: "I'll be glad to chat whenever you like!"}
- user: "Don't mention the divorce when you see Alan. He's still very touchy."
  user_act: directive
  inform: {negative: "That sounds like a painful subject.", neutral: "I understand that it's a sensitive subject.", positive: "How thoughtful of you to warn me!"}
  question: {negative: "Was the divorce very difficult?", positive: "How thoughtful, what might cheer your friend up?"}
  commissive: {negative: "Sorry, I'll try not to upset anyone."}
