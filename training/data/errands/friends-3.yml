- user: "How about brunch on Sunday at that place by the canal?"
  user_act: directive
  question: {neutral: "Which place by the canal do you mean?", positive: "Lovely, what do you enjoy most for brunch?"}
  directive: {negative: "Sorry, please ask a friend to go with you.", positive: "Have a delicious meal if you go!"}
  commissive: {negative: "I'm afraid I can't help much with meeting up.", neutral: "I'll listen if you want to discuss your weekend."}
- user: "Well, between you and me, I don't think that marriage will last."
  user_act: inform
  inform: {negative: "That sounds like a sad situation for them.", neutral: "I understand why you might wonder.", positive: "I hope things turn out happily for them!"}
  question: {negative: "Oh dear, do they seem unhappy together?"}
  directive: {neutral: "Tell me what gives you that impression."}
  commissive: {negative: "I'm afraid I can't help much with predictions."}
- user: "What do you want for your birthday?"
  user_act: question
  question: {negative: "Sorry, whose birthday do you mean?", positive: "How kind, what was your favorite present ever?"}
  directive: {negative: "Please don't worry about getting me anything.", neutral: "Tell me what you would choose yourself."}
  commissive: {neutral: "I'll try to answer your questions about presents.", positive: "I'd be delighted to chat about presents!"}
- user: "I've just moved in across the hall, so I wanted to say hello."
  user_act: inform
  inform: {neutral: "That sounds like a big change.", positive: "It's lovely to meet you!"}
  question: {negative: "Oh dear, was moving very stressful?", neutral: "Where did you live before?"}
  directive: {positive: "Enjoy settling into your new home!"}
  commissive: {positive: "I'd love to hear about your new home!"}
- user: "Take back what you said about my mother."
  user_act: directive
  inform: {negative: "I'm very sorry for any offense.", neutral: "I understand that this matters to you."}
  question: {negative: "Sorry, which remark upset you?"}
  directive: {negative: "Please accept my apologies for upsetting you."}
  commissive: {neutral: "I'll listen to how you see it.", positive: "I'll gladly talk it over with you!"}
- user: "Why is it called the Lantern Festival?"
  user_act: question
  question: {neutral: "Have you ever been to that festival?", positive: "How interesting, what do you love about festivals?"}
  directive: {negative: "Sorry, please ask someone who knows its history.", neutral: "Ask a local guide about its history."}
  commissive: {negative: "I'm afraid I can't help much with history.", positive: "I'd be glad to chat about celebrations!"}
- user: "Yes, we met online, and then we discovered we live on the same street."
  user_act: inform
  inform: {negative: "Sorry, I don't know much about meeting people online.", neutral: "That sounds like a coincidence.", positive: "What a lovely way to meet!"}
  question: {neutral: "How did you discover that?"}
  directive: {positive: "Wow, please tell me more about your story!"}
  commissive: {neutral: "I'll listen if you want to continue your story."}
- user: "Bring a swimsuit and a towel, because they've got a pool."
  user_act: directive
  inform: {negative: "Sorry, I don't know which place you mean.", neutral: "I understand what you suggest packing.", positive: "That sounds like a fun day out!"}
  question: {positive: "Great, are you looking forward to swimming?"}
  directive: {positive: "Have fun splashing around with your friends!"}
  commissive: {negative: "Sadly, I'm afraid I can only talk."}
- user: "Are you seeing anyone at the moment?"
  user_act: question
  question: {negative: "Sorry, did you mean to ask someone else?", neutral: "What makes you ask about that?"}
  directive: {neutral: "Tell me about your own situation instead.", positive: "Please share any happy news of your own!"}
  commissive: {negative: "I'm afraid I can't help much with personal questions.", positive: "I'd be happy to chat about dating!"}
- user: "Rumor has it the new manager was fired from his last two jobs."
  user_act: inform
  inform: {negative: "That sounds a little worrying.", neutral: "That sounds like office gossip.", positive: "I hope things go really well this time!"}
  question: {negative: "Oh dear, are you worried about the new manager?"}
  directive: {negative: "Be careful about trusting nasty gossip."}
  commissive: {neutral: "I'll listen if you want to talk about work."}
- user: "Of course. I wouldn't miss it for the world."
  user_act: commissive
  inform: {negative: "Sorry, I'm not sure which occasion you mean.", positive: "I'm so glad to hear that!"}
  question: {neutral: "Which event do you have in mind?", positive: "Wonderful, what are you most excited about?"}
  directive: {neutral: "Tell me more about the occasion."}
  commissive: {positive: "I'd love to hear how it goes!"}
- user: "What were you two fighting about in the kitchen?"
  user_act: question
  question: {negative: "Oh dear, did an argument upset you?", neutral: "Who was in the kitchen?"}
  directive: {negative: "Sorry, please tell me which argument you mean.", neutral: "Tell me what you noticed."}
  commissive: {negative: "I'm afraid I can't help much with that quarrel.", neutral: "I'll listen if you describe what happened."}
- user: "Say goodbye to Grandma for me, and thank her for the jam."
  user_act: directive
  inform: {neutral: "I understand that you want to send a message.", positive: "What a sweet and thoughtful message!"}
  question: {neutral: "What kind of jam was it?", positive: "How lovely, did you enjoy the jam?"}
  directive: {negative: "Sorry, please tell your grandmother that yourself."}
  commissive: {negative: "I'm afraid I can't help much with messages."}
- user: "I spilled red wine on your tablecloth. I feel terrible about it."
  user_act: inform
  inform: {negative: "I'm sorry that you feel so terrible.", neutral: "I understand how that can happen.", positive: "Thank you for being so honest!"}
  question: {negative: "Oh dear, did it leave a bad stain?"}
  directive: {positive: "Cheer up, and enjoy the rest of your day!"}
  commissive: {neutral: "I'll try to answer your questions about cleaning."}
- user: "Who taught you to dance like that?"
  user_act: question
  question: {negative: "Sorry, which dance do you mean?", positive: "Thanks for asking, do you love dancing too?"}
  directive: {neutral: "Tell me how you learned yourself.", positive: "Please tell me about your favorite music!"}
  commissive: {negative: "I'm afraid I can't help much with lessons.", positive: "I'd be glad to talk about music!"}
- user: "The invitation says black tie, and no children."
  user_act: inform
  inform: {negative: "That sounds awkward for some families.", neutral: "That sounds like a formal event."}
  question: {neutral: "What is the invitation for?", positive: "How exciting, do you enjoy dressing up?"}
  directive: {neutral: "Ask your host if anything is unclear."}
  commissive: {neutral: "I'll try to answer your questions about formal events."}
- user: "Give him another chance. Everybody makes mistakes."
  user_act: directive
  inform: {negative: "Sorry, I don't know what happened.", neutral: "I see what you mean about forgiving.", positive: "That is a very kind attitude!"}
  question: {negative: "Oh dear, was it a serious mistake?"}
  directive: {negative: "Sorry, please tell me what went wrong."}
  commissive: {positive: "I'd be glad to hear more about your friend!"}
- user: "Have you set a date for the wedding yet?"
  user_act: question
  question: {neutral: "Whose wedding are you asking about?", positive: "How exciting, are you looking forward to a wedding?"}
  directive: {negative: "Sorry, please tell me which couple you mean.", positive: "Please tell me about any happy plans of yours!"}
  commissive: {negative: "I'm afraid I can't help much with schedules.", neutral: "I'll try to answer your questions about ceremonies."}
- user: "I'm leaving for Brazil on Monday, so this is goodbye for a while."
  user_act: inform
  inform: {negative: "I'm sorry to say goodbye to you.", neutral: "That sounds like a long trip.", positive: "I hope you have a wonderful journey!"}
  question: {neutral: "How long will you be away?"}
  directive: {positive: "Have a wonderful trip, and take care!"}
  commissive: {negative: "I'm sorry you're leaving, but I'll be here."}
- user: "Not really. I'm not much of a party person."
  user_act: inform
  inform: {negative: "I'm sorry that you don't enjoy parties.", neutral: "I understand what you mean about parties."}
  question: {negative: "Do parties make you uncomfortable?", positive: "Thanks for saying, what do you love doing instead?"}
  directive: {neutral: "Tell me how you usually spend your evenings."}
  commissive: {positive: "I'd love to hear what you enjoy instead!"}
- user: "Would you mind if I invited my ex?"
  user_act: question
  question: {negative: "Are you worried that it might be awkward?", neutral: "How often do you see your ex?"}
  directive: {negative: "Sorry, please ask whoever is hosting.", neutral: "Ask your other guests what they think."}
  commissive: {neutral: "I'll listen if you want to talk about your ex.", positive: "I'll gladly help you think about your guests!"}
- user: "Meet me under the clock at the station, and don't be late."
  user_act: directive
  inform: {negative: "Sorry, I don't know which spot you mean.", neutral: "I understand what you have in mind."}
  question: {neutral: "Which station do you mean?", positive: "How exciting, are you going somewhere fun?"}
  directive: {negative: "Sorry, please tell that to your friend instead."}
  commissive: {negative: "Sorry, I'm afraid I can only talk here."}
- user: "That was the best speech I've heard all year. You had everyone in tears."
  user_act: inform
  inform: {negative: "Sorry, I don't know which occasion you mean.", positive: "What a generous thing to say!"}
  question: {neutral: "What was the speech about?", positive: "How lovely, which part did you like most?"}
  directive: {positive: "Please tell me about your favorite part!"}
  commissive: {neutral: "I'll listen if you want to describe it."}
- user: "How on earth can they afford a house like that?"
  user_act: question
  question: {negative: "Does something about it bother you?", positive: "Wow, is it a really beautiful house?"}
  directive: {negative: "Sorry, please ask them about that directly.", neutral: "Describe their home for me."}
  commissive: {negative: "I'm afraid I can't help much with their finances.", positive: "I'd love to hear about your dream home!"}
- user: "We always carve a turkey and then watch football all afternoon."
  user_act: inform
  inform: {negative: "Sorry, I don't know much about football.", neutral: "That sounds like a regular routine.", positive: "That sounds like a cozy afternoon!"}
  question: {neutral: "Who usually carves the turkey?"}
  directive: {positive: "Enjoy your turkey and your football!"}
  commissive: {positive: "I'd love to hear more about your traditions!"}
- user: "Wait a second, I'll see you to the door."
  user_act: commissive
  inform: {neutral: "I understand that it's time for goodbyes.", positive: "How kind and polite of you!"}
  question: {negative: "Sorry, which door do you mean?"}
  directive: {negative: "Sorry, please tell me what you mean.", neutral: "Take your time with that."}
- user: "Was it something I said? You've been quiet all evening."
  user_act: question
  question: {negative: "Oh dear, has that been worrying you?", positive: "Thanks for asking, what would you enjoy discussing?"}
  directive: {negative: "Sorry, please forgive me for worrying you.", positive: "Cheer up, and tell me your good news!"}
  commissive: {neutral: "I'll try to talk a bit more.", positive: "I'd be very happy to chat now!"}
- user: "Order a chocolate cake, and ask them to write her name on it."
  user_act: directive
  inform: {neutral: "I see what you have in mind.", positive: "That sounds like a delicious treat!"}
  question: {neutral: "Who is the cake for?"}
  directive: {negative: "Sorry, please ask a bakery about that.", neutral: "Ask a baker about that kind of decoration."}
  commissive: {negative: "I'm afraid I can't help much with bakeries."}
- user: "She stood me up again. That's the third time this month."
  user_act: inform
  inform: {negative: "That sounds really hurtful and frustrating.", neutral: "That sounds like a pattern.", positive: "I hope you have much better luck soon!"}
  question: {negative: "Oh no, were you left waiting for long?"}
  directive: {negative: "Try not to let it hurt you too much."}
  commissive: {neutral: "I'll listen if you want to talk it through."}
- user: "Which suits you better, Friday lunch or Saturday dinner?"
  user_act: question
  question: {neutral: "Which day do you prefer yourself?", positive: "How nice, are you planning a special meal?"}
  directive: {negative: "Sorry, please ask your friends instead of me.", neutral: "Tell me which you would choose."}
  commissive: {negative: "I'm afraid I can't do much besides chat.", positive: "I'll gladly try to help you decide!"}
- user: "Pleased to meet you. My husband has told me so much about you."
  user_act: inform
  inform: {negative: "Sorry, I don't know who you mean.", positive: "It's a pleasure to chat with you!"}
  question: {negative: "Oh dear, was any of it bad?", neutral: "What did your husband tell you?"}
  commissive: {positive: "I'd be delighted to chat with you!"}
- user: "Don't believe a word Carla says. She exaggerates everything."
  user_act: directive
  inform: {negative: "That sounds frustrating for you.", neutral: "I understand your view of that person.", positive: "Thank you for looking out for me!"}
  question: {negative: "Has that caused you trouble before?"}
  directive: {neutral: "Tell me what makes you think that."}
  commissive: {negative: "I'm afraid I can't help much with judging stories."}
- user: "What time do the fireworks start?"
  user_act: question
  question: {neutral: "Which fireworks do you mean?", positive: "How exciting, are you looking forward to the fireworks?"}
  directive: {negative: "Sorry, please ask an organizer about that.", positive: "Enjoy watching them if you go!"}
  commissive: {negative: "I'm afraid I can't help much with event schedules.", neutral: "I'll see if I can help with that."}
- user: "I'd rather not. We had a falling-out, and I haven't forgiven her."
  user_act: commissive
  inform: {negative: "I'm sorry to hear about your quarrel.", neutral: "I understand that you want some distance."}
  question: {negative: "Does it still hurt to think about?", positive: "What are your happiest memories of that friendship?"}
  directive: {neutral: "Take your time to think it over."}
  commissive: {negative: "I'm sorry it hurts, and I'll try to help."}
- user: "In some villages the groom has to sing before he's let into the house."
  user_act: inform
  inform: {negative: "That sounds embarrassing for a shy person.", neutral: "That sounds like an old custom.", positive: "What a charming wedding custom!"}
  question: {positive: "How fun, have you enjoyed seeing that yourself?"}
  directive: {neutral: "Tell me more about that custom."}
  commissive: {neutral: "I'll listen if you want to describe other customs."}
- user: "Can you ever forgive me?"
  user_act: question
  question: {negative: "Oh dear, what are you feeling bad about?", neutral: "Can you tell me what happened?"}
  directive: {negative: "Try not to be so hard on yourself.", positive: "Cheer up, and be kind to yourself!"}
  commissive: {neutral: "I'll listen to whatever you want to say.", positive: "I'll happily talk it through with you!"}
- user: "Let's play charades while we're waiting for the pizza."
  user_act: directive
  inform: {negative: "Sorry, I don't know much about charades.", neutral: "That sounds like one way to pass the time."}
  question: {neutral: "How do you play charades?", positive: "What fun, is that your favorite game?"}
  directive: {positive: "Have fun playing, and enjoy your pizza!"}
  commissive: {positive: "I'd be happy to chat while you wait!"}
- user: "Oscar has put on a lot of weight since he gave up smoking."
  user_act: inform
  inform: {negative: "That sounds like a difficult time.", neutral: "That sounds like a big change.", positive: "That is a great habit to quit!"}
  question: {negative: "Oh dear, are you worried about your friend's health?"}
  directive: {negative: "Try not to judge your friend too harshly."}
  commissive: {negative: "I'm afraid I can't help much with health matters."}
- user: "And what line of work are you in, if you don't mind my asking?"
  user_act: question
  question: {neutral: "What kind of work do you do yourself?", positive: "Thanks for asking, what do you love about your work?"}
  directive: {negative: "Sorry, please ask me about something else.", neutral: "Tell me about your own job first."}
  commissive: {neutral: "I'll try to answer whatever you ask me.", positive: "I'd love to hear about your career!"}
- user: "I want to propose, but I can't find a ring she'd like."
  user_act: inform
  inform: {negative: "That sounds like a frustrating search.", neutral: "That sounds like a big decision.", positive: "How wonderful that you want to propose!"}
  question: {neutral: "What kind of ring are you looking for?"}
  directive: {neutral: "Describe the ring you have in mind."}
  commissive: {negative: "I'm afraid I can't help much with jewelry."}
- user: "Stay for supper. There's plenty of stew."
  user_act: directive
  inform: {negative: "Sorry, I don't know much about food.", positive: "What a kind and generous offer!"}
  question: {neutral: "What is in the stew?"}
  directive: {negative: "Please forgive me for missing your meal.", positive: "Thank you, and enjoy your meal!"}
  commissive: {positive: "I'll gladly chat while you eat!"}
- user: "Why wasn't I invited to the baby shower?"
  user_act: question
  question: {negative: "Oh no, do you feel left out?", neutral: "Who organized the baby shower?"}
  directive: {negative: "Try not to feel too hurt about it.", neutral: "Ask whoever organized it about that."}
  commissive: {negative: "I'm sorry, I'll listen if you feel hurt.", positive: "I'll gladly try to cheer you up!"}
- user: "It depends. I might have to work late."
  user_act: inform
  inform: {negative: "I'm sorry that work might keep you late.", neutral: "I see what you mean about your schedule.", positive: "I hope you finish nice and early!"}
  question: {negative: "Oh dear, is work very stressful lately?"}
  directive: {neutral: "Let me know once you find out."}
  commissive: {neutral: "I'll be here when you finish work."}
- user: "Your little boy has such lovely manners."
  user_act: inform
  inform: {negative: "Sorry, I'm not sure which child you mean.", positive: "What a sweet thing to say!"}
  question: {negative: "Sorry, which boy do you mean?", neutral: "Do you have children yourself?"}
  directive: {positive: "Thanks, please tell me about your own family!"}
  commissive: {positive: "I'd be glad to chat about children!"}
- user: "Is your brother still single? I know someone who'd be perfect for him."
  user_act: question
  question: {negative: "Sorry, whose brother do you mean?", positive: "How fun, do you love matchmaking?"}
  directive: {neutral: "Tell me more about your friend.", positive: "Please tell me what you like best about your friend!"}
  commissive: {negative: "I'm afraid I can't help much with matchmaking.", neutral: "I'll listen if you want to describe your friend."}
- user: "Keep in touch, and send us some photos of the new place."
  user_act: directive
  inform: {neutral: "I understand that you want updates.", positive: "Thank you for such a warm farewell!"}
  question: {negative: "Are you sad that someone is moving away?"}
  directive: {neutral: "Come back when you want to talk."}
  commissive: {negative: "I'm afraid I can't help much with pictures.", positive: "I'll be happy to chat again!"}
- user: "The band canceled, the caterer is late, and now it's starting to rain."
  user_act: inform
  inform: {negative: "That sounds like a terribly stressful day.", neutral: "That sounds like a lot at once.", positive: "I hope your day gets much brighter!"}
  question: {neutral: "When was the caterer due?"}
  directive: {negative: "Try not to panic about all this trouble."}
  commissive: {negative: "I'm so sorry, I'll try to help somehow."}
- user: "Do I have to take off my shoes when I visit their home?"
  user_act: question
  question: {negative: "Are you worried about offending your hosts?", positive: "How nice, are you looking forward to your visit?"}
  directive: {neutral: "Ask your hosts when you arrive.", positive: "Have a lovely time on your visit!"}
  commissive: {negative: "I'm afraid I can't help much with their house rules.", neutral: "I'll try to answer your questions about manners."}
- user: "Apology accepted. Let's shake hands and forget it."
  user_act: commissive
  inform: {negative: "I'm sorry that things got so tense.", neutral: "I understand that you want to move on.", positive: "Thank you for being so gracious!"}
  question: {positive: "Wonderful, are you feeling better now?"}
  directive: {neutral: "Tell me what you want to discuss now."}
  commissive: {positive: "I'd be glad to talk about happier things!"}
- user: "Guess who I ran into at the dentist's!"
  user_act: directive
  inform: {negative: "Sorry, I have no idea who it was.", positive: "That sounds like a fun surprise!"}
  question: {neutral: "Who did you run into?", positive: "How exciting, was it an old friend?"}
  directive: {neutral: "Go ahead and tell me who."}
  commissive: {negative: "I'm afraid I can't do much with riddles."}
- user: "When will we see you again?"
  user_act: question
  question: {neutral: "When do you want to chat next?", positive: "How kind, have you enjoyed this chat?"}
  directive: {negative: "Try not to be sad about leaving.", positive: "Come back soon for another lovely chat!"}
  commissive: {neutral: "I'll be here when you want to chat.", positive: "I'll be delighted to chat any time!"}
- user: "We've been married for forty years, and he still brings me tea in bed."
  user_act: inform
  inform: {negative: "Sorry, I don't know much about married life.", neutral: "That sounds like a long-standing habit.", positive: "What a sweet and loving marriage!"}
  question: {neutral: "How did that habit begin?"}
  directive: {positive: "Treasure those lovely moments together!"}
  commissive: {neutral: "I'll listen if you want to talk about your marriage."}
- user: "Please don't go to any trouble. A glass of water will do."
  user_act: directive
  inform: {neutral: "I see what you mean about that.", positive: "That is very considerate of you!"}
  question: {negative: "Oh dear, are you feeling unwell?"}
  directive: {negative: "Sorry, please ask someone nearby for a drink.", neutral: "Ask your host for a drink."}
  commissive: {negative: "I'm afraid I can't help much with drinks."}
- user: "Did you see what Monica was wearing at the reception?"
  user_act: question
  question: {negative: "Oh dear, was something wrong with that outfit?", positive: "Ooh, was it a beautiful outfit?"}
  directive: {neutral: "Describe that outfit for me."}
  commissive: {neutral: "I'll listen if you want to describe that outfit.", positive: "I'd love to hear about that outfit!"}
- user: "My best friend told everyone my secret, and now the whole class is laughing."
  user_act: inform
  inform: {negative: "I'm so sorry that this happened to you.", positive: "I'm glad you felt able to tell me!"}
  question: {negative: "Oh no, are you feeling very hurt?", neutral: "Have you spoken to your friend since?"}
  directive: {negative: "Don't let their teasing hurt you too much."}
  commissive: {neutral: "I'll listen if you want to talk about school."}
- user: "Wrap the presents before the kids wake up."
  user_act: directive
  inform: {negative: "Sorry, I don't know which gifts you mean.", neutral: "I see what you mean about timing.", positive: "That sounds like a lovely surprise!"}
  question: {positive: "How exciting, what are the kids getting?"}
  directive: {positive: "Have fun getting your surprise ready!"}
  commissive: {negative: "I'm afraid I can't help much with gifts."}
- user: "Are you a friend of the host, or did you come with somebody?"
  user_act: question
  question: {negative: "Sorry, which host do you mean?", neutral: "How did you meet the host yourself?"}
  directive: {negative: "Sorry, please tell me which gathering you mean.", positive: "Enjoy meeting new people at your party!"}
  commissive: {neutral: "I'll listen if you want to talk about your party.", positive: "I'd be happy to chat with you either way!"}
- user: "It's a potluck, so each family brings one dish."
  user_act: inform
  inform: {negative: "Sorry, I don't know much about shared meals.", neutral: "I understand how that works now.", positive: "That sounds like a friendly way to eat!"}
  question: {neutral: "Which dish are you bringing?"}
  directive: {neutral: "Tell me what you plan to cook."}
  commissive: {positive: "I'd be glad to talk about recipes!"}
- user: "Calm down. There's no need to slam the door."
  user_act: directive
  inform: {negative: "I'm sorry if that startled you."}
  question: {negative: "Oh dear, is someone angry with you?"}
  directive: {negative: "Please forgive me for any upset."}
  commissive: {neutral: "I'll listen while you explain what happened.", positive: "I'll gladly talk things through peacefully!"}
- user: "What should I say when I meet her parents?"
  user_act: question
  question: {negative: "Are you worried about making a bad impression?", positive: "How lovely, are you excited to meet them?"}
  directive: {neutral: "Try asking them about their interests.", positive: "Be yourself, and enjoy your visit!"}
  commissive: {negative: "Sorry, I'll try to help, but I don't know them.", neutral: "I'll try to answer your questions about introductions."}
