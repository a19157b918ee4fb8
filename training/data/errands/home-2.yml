- user: "I'm afraid we've run out of the mushroom risotto."
  user_act: inform
  inform: {negative: "That's a pity about the risotto.", neutral: "I see what you mean about the risotto.", positive: "Thank you for letting me know!"}
  question: {neutral: "What do you suggest instead of the risotto?"}
  directive: {positive: "Please tell me about your other favourite dishes!"}
  commissive: {neutral: "I'll listen if you have another suggestion."}
- user: "Is this stool taken?"
  user_act: question
  question: {negative: "Sorry, which stool do you mean?", neutral: "Are you looking for somewhere to sit?"}
  directive: {negative: "Sorry, please ask someone sitting nearby.", positive: "Good luck, and enjoy your time there!"}
  commissive: {negative: "I'm afraid I can't help much with finding seats.", positive: "I'll gladly chat while you find a seat!"}
- user: "Preheat the oven and grease the tin with a little butter."
  user_act: directive
  inform: {negative: "Sorry, I don't know much about cakes.", neutral: "That sounds like a first step in baking."}
  question: {neutral: "How hot should the oven be?", positive: "Lovely, what treat are you baking?"}
  directive: {neutral: "Tell me the next step."}
  commissive: {positive: "I'd love to hear the rest of your recipe!"}
- user: "Well, my knee only hurts when I climb stairs."
  user_act: inform
  inform: {negative: "I'm sorry that stairs hurt your knee.", neutral: "I see what you mean about your knee.", positive: "I hope your knee feels better soon!"}
  question: {negative: "Oh dear, is your knee getting worse?"}
  directive: {neutral: "Ask a doctor to look at your knee."}
  commissive: {negative: "I'm afraid I can't help much with knee pain."}
- user: "What's the weather going to be like at the weekend?"
  user_act: question
  question: {neutral: "What are your plans for the weekend?", positive: "Are you hoping for a lovely sunny weekend?"}
  directive: {negative: "Sorry, please ask someone who has seen a forecast.", neutral: "Try asking a local forecast service."}
  commissive: {negative: "I'm afraid I can't help much with forecasts.", positive: "I'd be glad to hear about your plans!"}
- user: "Hang the sheets outside while the sun is still out."
  user_act: directive
  inform: {negative: "Sorry, I don't know much about laundry.", positive: "That sounds like lovely drying weather!"}
  question: {negative: "Sorry, which sheets do you mean?"}
  directive: {negative: "Sorry, please ask someone at home about your washing."}
  commissive: {neutral: "I'll try to answer your questions about laundry.", positive: "I'd be happy to chat about laundry!"}
- user: "How old is your youngest now?"
  user_act: question
  question: {negative: "Sorry, whose child are you asking about?", positive: "Thanks for asking, do you have children yourself?"}
  directive: {neutral: "Tell me about your own family instead.", positive: "Thanks for asking, please tell me about your family!"}
  commissive: {neutral: "I'll listen if you want to talk about children.", negative: "I'm afraid I won't know how to answer that."}
- user: "Mrs. Patel across the road brought us a basket of plums from her garden."
  user_act: inform
  inform: {neutral: "That sounds like a lot of fruit.", positive: "What a kind neighbour you have!"}
  question: {neutral: "What will you do with the plums?", positive: "How lovely, are the plums nice and sweet?"}
  directive: {positive: "Enjoy all that lovely fresh fruit!"}
  commissive: {negative: "I'm afraid I can't help much with fruit recipes."}
- user: "Yes, medium, please. And no ice."
  user_act: directive
  inform: {negative: "Sorry, I'm not sure which drink you mean.", neutral: "I understand how you want your drink.", positive: "Thank you for being so clear!"}
  question: {neutral: "Which drink is that for?"}
  directive: {negative: "Sorry, please ask a member of staff for your drink."}
  commissive: {negative: "I'm afraid I can't help much with drinks orders."}
- user: "Do you floss every day?"
  user_act: question
  question: {negative: "Sorry, whose teeth are you asking about?", neutral: "How often do you floss yourself?"}
  directive: {neutral: "Tell me why you ask about teeth.", positive: "Please share your best tip for healthy teeth!"}
  commissive: {neutral: "I'll try to answer your questions about teeth.", positive: "I'd be glad to talk about healthy habits!"}
- user: "You mustn't give chocolate to a dog. It makes them very ill."
  user_act: directive
  inform: {negative: "That sounds worrying for any pet owner.", neutral: "I see what you mean about pet food.", positive: "Thank you for caring so much about pets!"}
  question: {negative: "Oh no, has a dog eaten some chocolate?"}
  directive: {neutral: "Ask a vet about what pets eat."}
  commissive: {neutral: "I'll keep it in mind."}
- user: "I swim twenty lengths every morning before work."
  user_act: inform
  inform: {negative: "That sounds tiring so early in the day.", neutral: "That sounds like a regular routine.", positive: "What a healthy way to start your day!"}
  question: {positive: "Great, what do you love most about swimming?"}
  directive: {positive: "Keep up your wonderful swimming habit!"}
  commissive: {positive: "I'd love to hear more about your swimming!"}
- user: "Could we have some more napkins over here?"
  user_act: directive
  question: {negative: "Oh dear, has something been spilled?", neutral: "How many napkins do you need?"}
  directive: {negative: "Sorry, please ask a waiter for napkins.", neutral: "Ask a member of staff for napkins."}
  commissive: {negative: "I'm afraid I can't help much with napkins.", positive: "I'll gladly try to help with any questions!"}
- user: "The temperature dropped below freezing and all the pipes burst."
  user_act: inform
  inform: {negative: "Oh no, that sounds like a nightmare.", neutral: "That sounds like a big plumbing job.", positive: "I hope everything is fixed really soon!"}
  question: {negative: "Oh dear, did the pipes cause much damage?"}
  directive: {neutral: "Ask a plumber what to do first."}
  commissive: {neutral: "I'll listen if you want to say what happened."}
- user: "What do you put in your salad dressing? It's wonderful."
  user_act: question
  question: {negative: "Sorry, which dressing do you mean?", positive: "Lovely, what do you like most about the dressing?"}
  directive: {negative: "Sorry, please ask whoever made it.", positive: "Enjoy the rest of your meal!"}
  commissive: {neutral: "I'll try to answer your questions about cooking.", positive: "I'd be happy to chat about flavours!"}
- user: "OK, I promise I'll be home before ten."
  user_act: commissive
  inform: {neutral: "I understand when you plan to be home.", positive: "Thank you, that's very considerate of you!"}
  question: {neutral: "Where are you going until then?"}
  directive: {negative: "Sorry, please tell your family that instead of me.", positive: "Have a great time until then!"}
  commissive: {negative: "I'm afraid I can't help much with passing on messages."}
- user: "Lie down on the couch and show me exactly where the pain is."
  user_act: directive
  inform: {negative: "Sorry, I'm not sure that was meant for me.", neutral: "That sounds like a medical examination."}
  question: {negative: "Oh dear, who is in pain?"}
  directive: {negative: "Sorry, please ask your patient to do that."}
  commissive: {neutral: "I'll listen if you want to discuss symptoms.", positive: "I'll gladly try to answer your health questions!"}
- user: "Why is the hamster's cage in the bathroom?"
  user_act: question
  question: {neutral: "Where does the cage usually go?", negative: "Oh dear, is something wrong with the hamster?"}
  directive: {neutral: "Ask someone at home who moved it.", positive: "Please tell me all about your lovely little pet!"}
  commissive: {negative: "I'm afraid I can't help much with that mystery.", neutral: "I'll listen if you find out why."}
- user: "Cocktails are half price between five and seven."
  user_act: inform
  inform: {negative: "Sorry, I don't know much about bars.", positive: "Thanks for that handy tip about drinks!"}
  question: {neutral: "Which bar are you talking about?", positive: "Great, which cocktail is your favourite?"}
  directive: {neutral: "Tell me more about that offer."}
  commissive: {positive: "I'd be glad to hear about your favourite drinks!"}
- user: "I've been ironing all afternoon and the basket is still full."
  user_act: inform
  inform: {negative: "That sounds like an exhausting afternoon.", neutral: "That sounds like a lot of ironing.", positive: "Well done for working so hard!"}
  question: {positive: "Would some nice music make ironing more fun?"}
  directive: {negative: "Don't let that awful ironing wear you out."}
  commissive: {negative: "I'm afraid I can't help much with ironing."}
- user: "May I borrow your ladder for an hour or two?"
  user_act: directive
  question: {neutral: "What do you need a ladder for?", positive: "Great, are you working on a fun project?"}
  directive: {negative: "Sorry, please ask a neighbour for a ladder.", neutral: "Try asking someone who lives nearby."}
  commissive: {negative: "I'm afraid I can't help much with tools.", positive: "I'd be glad to hear about your project!"}
- user: "Skipping breakfast won't help. People just eat more at lunch."
  user_act: inform
  inform: {negative: "Sorry, I don't know much about dieting.", neutral: "I see what you mean about meals.", positive: "That's an interesting point about appetite!"}
  question: {neutral: "What do you usually have for breakfast?"}
  directive: {positive: "Great, please share more of your healthy tips!"}
  commissive: {neutral: "I'll listen if you have more to say about diets."}
- user: "Did you remember to defrost the chicken?"
  user_act: question
  question: {negative: "Oh dear, is the chicken still frozen?", neutral: "When do you need the chicken?"}
  directive: {negative: "Sorry, please ask someone at home about that.", positive: "Please tell me what tasty meal you have planned!"}
  commissive: {neutral: "I'll try to answer your questions about dinner.", positive: "I'll happily talk about your dinner plans!"}
- user: "Not too spicy, if possible."
  user_act: directive
  inform: {neutral: "I see what you mean about your food.", positive: "I hope you enjoy a mild and tasty meal!"}
  question: {negative: "Sorry, does spicy food upset your stomach?", positive: "Which mild dishes do you love most?"}
  directive: {neutral: "Ask a waiter about milder dishes."}
  commissive: {negative: "I'm afraid I can't help much with your order."}
- user: "Our son got into trouble at school for drawing on his desk."
  user_act: inform
  inform: {negative: "I'm sorry to hear about your son's trouble.", neutral: "I see what happened at school.", positive: "I hope things go better for your son soon!"}
  question: {negative: "Oh dear, was your son very upset?"}
  directive: {neutral: "Ask your son what happened."}
  commissive: {positive: "I'll gladly listen if you want to talk about school!"}
- user: "Have you had a fever or any dizziness?"
  user_act: question
  question: {negative: "Oh dear, is someone feeling dizzy?", neutral: "Whose symptoms are you asking about?"}
  directive: {negative: "Sorry, please ask your patient about those symptoms.", positive: "Thanks for caring, please tell me how you are!"}
  commissive: {negative: "I'm afraid I can't help much with symptoms.", neutral: "I'll listen if you want to talk about health."}
- user: "Let's split the bill. You paid last time."
  user_act: directive
  inform: {negative: "Sorry, I'm not sure which meal you mean.", neutral: "That sounds like an even division.", positive: "That's very fair and thoughtful of you!"}
  question: {neutral: "How do you usually split a bill?"}
  directive: {negative: "Sorry, please ask whoever you ate with."}
  commissive: {positive: "I'd be glad to hear about your meal!"}
- user: "Which machine should I use to strengthen my shoulders?"
  user_act: question
  question: {neutral: "Which machines have you tried so far?", positive: "Great, are you enjoying your training?"}
  directive: {negative: "Sorry, please ask a trainer about machines.", neutral: "Ask an instructor about shoulder exercises."}
  commissive: {negative: "I'm afraid I can't help much with gym equipment.", positive: "I'd be happy to talk about your fitness goals!"}
- user: "What a gorgeous day! There isn't a cloud in the sky."
  user_act: inform
  inform: {negative: "I'm sorry to miss such weather.", positive: "That sounds like perfect weather!"}
  question: {negative: "Is it uncomfortably hot out there, though?", neutral: "Are you going outside today?"}
  directive: {positive: "Go and enjoy that lovely sunshine!"}
  commissive: {neutral: "I'll listen if you have plans to share."}
- user: "Please keep your dog on a lead in the shared garden."
  user_act: directive
  inform: {negative: "Sorry, I'm not sure whose pet you mean.", neutral: "I see what you mean about pets."}
  question: {negative: "Oh dear, has a dog been causing trouble?"}
  directive: {neutral: "Tell its owner about your concern."}
  commissive: {negative: "I'm afraid I can't do much about other people's pets.", positive: "I'll gladly help you word a friendly request!"}
- user: "Would you care for some dessert or coffee?"
  user_act: question
  question: {negative: "Sorry, who is the dessert for?", positive: "Lovely, which dessert do you love most?"}
  directive: {neutral: "Tell me what you would choose.", positive: "Thanks for offering, please describe your best sweet treat!"}
  commissive: {neutral: "I'll listen while you list your options.", positive: "I'd love to hear about your puddings!"}
- user: "I burned the rice again. I always forget to turn the heat down."
  user_act: inform
  inform: {negative: "Oh dear, I'm sorry about your rice.", neutral: "I see what happened with your rice.", positive: "I hope your next batch turns out perfectly!"}
  question: {positive: "Which dishes do you love cooking most?"}
  directive: {negative: "Don't be too upset about your burned rice."}
  commissive: {neutral: "I'll try to answer your questions about rice."}
- user: "The dentist can fit you in on Thursday at a quarter past nine."
  user_act: inform
  inform: {negative: "Sorry, I'm not sure which appointment you mean.", neutral: "That sounds like a morning appointment.", positive: "Thank you for finding a time!"}
  question: {neutral: "Who is that appointment for?"}
  directive: {negative: "Sorry, please tell your patient about that time."}
  commissive: {negative: "I'm afraid I can't help much with appointments."}
- user: "Why can't I have a phone? Everyone in my class has one."
  user_act: question
  question: {negative: "Do you feel sad and left out without one?", neutral: "What do your parents say about a phone?"}
  directive: {neutral: "Ask your parents about their reasons.", positive: "Please tell me what you'd love about having one!"}
  commissive: {negative: "I'm afraid I can't do much about your family's rules.", neutral: "I'll listen if you want to talk about it."}
- user: "Sure, I'll feed the goldfish while you're in hospital."
  user_act: commissive
  inform: {negative: "Sorry, I'm not sure whose goldfish you mean.", positive: "That's a really kind offer!"}
  question: {neutral: "How often do the goldfish need feeding?", positive: "That's lovely, do you enjoy looking after fish?"}
  directive: {neutral: "Ask their owner how much food they need."}
  commissive: {positive: "I'd be glad to chat about goldfish!"}
- user: "Separate the glass from the cardboard and leave both boxes by the gate."
  user_act: directive
  inform: {neutral: "That sounds like a recycling routine.", positive: "Thank you for those clear recycling instructions!"}
  question: {negative: "Sorry, which gate do you mean?"}
  directive: {negative: "Sorry, please ask someone at home to sort that."}
  commissive: {negative: "I'm afraid I can't help much with recycling.", neutral: "I'll try to answer your questions about recycling."}
- user: "How do you stay so slim?"
  user_act: question
  question: {neutral: "Are you thinking about changing your diet?", positive: "That's kind, how do you like to keep fit?"}
  directive: {negative: "Sorry, please ask a dietitian about weight.", positive: "Thanks, please tell me your favourite way to exercise!"}
  commissive: {negative: "I'm afraid I can't help much with weight advice.", neutral: "I'll try to answer your questions about fitness."}
- user: "They say the typhoon will reach the coast by Monday."
  user_act: inform
  inform: {negative: "That sounds frightening for people living there.", neutral: "That sounds like news to follow closely.", positive: "I hope everyone gets through it well!"}
  question: {negative: "Oh no, are you worried about the typhoon?"}
  directive: {neutral: "Keep checking your local weather warnings."}
  commissive: {neutral: "I'll listen if you want to talk about that storm."}
- user: "Try the dumplings. They're made fresh every morning."
  user_act: directive
  inform: {negative: "Sorry, I don't know much about that dish.", neutral: "That sounds like a recommendation.", positive: "Thanks, that sounds really tasty!"}
  question: {positive: "Lovely, which dumplings do you like best?"}
  directive: {positive: "Great, please tell me how they taste!"}
  commissive: {negative: "I'm afraid I can't do much more than talk about food."}
- user: "Is the noise coming from the flat above or the one below?"
  user_act: question
  question: {negative: "Oh dear, is the noise disturbing you?", neutral: "Where does the noise seem loudest?"}
  directive: {negative: "Sorry, please ask your neighbours about that sound.", neutral: "Describe what it sounds like."}
  commissive: {neutral: "I'll listen if you want to describe that sound.", positive: "I'll gladly try to help you work it out!"}
- user: "I want to join the gym, but only for three months."
  user_act: directive
  inform: {neutral: "I understand that you want a short membership.", positive: "It's great that you want to join a gym!"}
  question: {positive: "Great, what are you hoping to achieve?"}
  directive: {negative: "Sorry, please ask gym staff about short memberships."}
  commissive: {negative: "I'm afraid I can't help much with memberships.", positive: "I'd be glad to hear about your gym plans!"}
- user: "Your cholesterol is a bit high, but everything else looks normal."
  user_act: inform
  inform: {negative: "Sorry, I'm not sure whose results you mean.", neutral: "That sounds like something to watch.", positive: "Thank you for explaining those results!"}
  question: {negative: "Oh dear, is high cholesterol a serious worry?"}
  directive: {neutral: "Tell me more about those results."}
  commissive: {neutral: "I'll listen while you go through those results."}
- user: "Can I use honey instead of sugar in these muffins?"
  user_act: question
  question: {negative: "Oh dear, have you run out of sugar?", positive: "Lovely, what flavour are your muffins?"}
  directive: {neutral: "Ask an experienced baker about that swap.", positive: "Have fun baking your muffins!"}
  commissive: {negative: "I'm afraid I can't help much with swapping ingredients.", positive: "I'd love to hear how your muffins turn out!"}
- user: "Oh, not that cupboard. The one under the stairs."
  user_act: inform
  inform: {negative: "Sorry, I'm not sure which place you mean.", neutral: "I see that you mean somewhere else."}
  question: {neutral: "What do you keep under the stairs?", positive: "Thanks, is that a handy place for things?"}
  directive: {negative: "Sorry, please tell me again where you mean."}
  commissive: {positive: "I'll gladly try to help you find it!"}
- user: "Say thank you to Grandma and give her a hug."
  user_act: directive
  inform: {negative: "Sorry, I'm not sure who that was meant for.", positive: "That sounds like a sweet family moment!"}
  question: {neutral: "Which child are you speaking to?"}
  directive: {positive: "Enjoy your time with your family!"}
  commissive: {negative: "I'm afraid I can't do much from here.", neutral: "I'll listen if you want to talk about family."}
- user: "What breed is she? She's got such enormous ears."
  user_act: question
  question: {negative: "Sorry, which animal do you mean?", positive: "Aw, do you love animals with big ears?"}
  directive: {negative: "Sorry, please ask her owner about that.", neutral: "Describe her a little more for me."}
  commissive: {neutral: "I'll try to help if you describe her.", positive: "I'd love to hear more about that animal!"}
- user: "We ordered two lemonades, but there are four on the bill."
  user_act: inform
  inform: {negative: "I'm sorry about that mistake on your bill.", neutral: "I see what you mean about your bill.", positive: "Well done for checking your bill so carefully!"}
  question: {neutral: "Have you shown the bill to a waiter?"}
  directive: {negative: "Sorry, please ask a waiter to check your bill."}
  commissive: {negative: "I'm afraid I can't do much about your bill."}
- user: "Drink plenty of water and come back if the swelling doesn't go down."
  user_act: directive
  inform: {neutral: "That sounds like medical advice.", positive: "Thank you for such caring advice!"}
  question: {negative: "Oh dear, is the swelling very bad?", neutral: "How long should the swelling last?"}
  directive: {positive: "Thanks, please share any other helpful advice!"}
  commissive: {neutral: "I'll listen to the rest of your advice."}
- user: "Do you prefer dry heat or cold, snowy winters?"
  user_act: question
  question: {negative: "Do you find cold winters miserable?", positive: "Thanks for asking, which season do you love most?"}
  directive: {neutral: "Tell me which one suits you.", positive: "Please tell me about your perfect weather!"}
  commissive: {negative: "I'm afraid I won't know which to choose.", positive: "I'd be happy to talk about climates!"}
- user: "My husband does the cooking and I do the cleaning. It works quite well."
  user_act: inform
  inform: {negative: "That must still be tiring at times.", neutral: "I see how you divide your chores.", positive: "That sounds like great teamwork!"}
  question: {neutral: "Do you and your husband ever swap?"}
  directive: {positive: "Keep up your wonderful teamwork!"}
  commissive: {positive: "I'd love to hear about your husband's cooking!"}
- user: "I'd rather not. Running in the rain isn't my idea of fun."
  user_act: commissive
  inform: {negative: "That sounds wet and miserable.", neutral: "I understand how you feel about rain."}
  question: {neutral: "What would you rather do instead?", positive: "What exercise do you really love?"}
  directive: {positive: "Enjoy staying nice and dry!"}
  commissive: {neutral: "I'll listen if you have another idea."}
- user: "Could I see some ID before I pour that beer?"
  user_act: directive
  question: {negative: "Sorry, who is the beer for?", neutral: "What kind of document do you need?"}
  directive: {negative: "Sorry, please ask your customer for that.", positive: "Thanks for checking, please tell me more about your job!"}
  commissive: {negative: "I'm afraid I can't help much with identification.", neutral: "I'll try to answer any other questions."}
- user: "The man at number twelve shovels the whole pavement every winter."
  user_act: inform
  inform: {negative: "That sounds like cold and exhausting work.", neutral: "That sounds like a big job.", positive: "What a helpful neighbour to have!"}
  question: {negative: "Is the pavement dangerously icy in winter?"}
  directive: {neutral: "Tell me more about your neighbour."}
  commissive: {positive: "I'd love to hear more about your kind neighbour!"}
- user: "Will the injection hurt? I'm terrified of needles."
  user_act: question
  question: {negative: "Oh dear, have needles always frightened you?", positive: "Would bringing a good friend help you relax?"}
  directive: {negative: "Please tell your nurse how scared you feel.", neutral: "Ask your nurse what to expect."}
  commissive: {neutral: "I'll listen if you want to talk about needles.", positive: "I'll gladly chat to take your mind off it!"}
- user: "Stir the sauce constantly, or it'll go lumpy."
  user_act: directive
  inform: {negative: "That sounds annoyingly easy to get wrong.", neutral: "I see what you mean about that step.", positive: "Thanks for that helpful cooking tip!"}
  question: {neutral: "How long does the sauce need stirring?"}
  directive: {negative: "Sorry, please tell me which recipe you mean."}
  commissive: {negative: "I'm afraid I can't help much in a kitchen."}
- user: "Have you finished tidying your room yet?"
  user_act: question
  question: {negative: "Sorry, which room do you mean?", neutral: "Who is supposed to be tidying it?"}
  directive: {negative: "Sorry, please ask whoever sleeps there.", positive: "Please share your best tip for keeping things neat!"}
  commissive: {neutral: "I'll listen if you want to talk about housework.", positive: "I'll happily talk about keeping things neat!"}
- user: "Right away. Follow me, please."
  user_act: commissive
  inform: {negative: "Sorry, I'm not sure where you mean.", positive: "Thank you for being so quick!"}
  question: {neutral: "Where are you going now?", negative: "Sorry, which way do you mean?"}
  directive: {neutral: "Tell me where you are going."}
  commissive: {negative: "I'm afraid I can't do much except talk."}
- user: "Our baby finally slept through the night."
  user_act: inform
  inform: {negative: "I'm sorry you had so many broken nights.", neutral: "That sounds like a change in your routine.", positive: "What wonderful news about your baby!"}
  question: {positive: "Wonderful, did you sleep well too?"}
  directive: {positive: "Enjoy that lovely extra sleep!"}
  commissive: {neutral: "I'll listen if you want to talk about your baby."}
- user: "Is brown bread really any healthier than white?"
  user_act: question
  question: {neutral: "Which bread do you usually eat?", positive: "Good question, which bread do you love most?"}
  directive: {negative: "Sorry, please ask a nutritionist about that.", neutral: "Ask a dietitian to compare them."}
  commissive: {negative: "I'm afraid I can't help much with that comparison.", positive: "I'd be glad to chat about eating well!"}
- user: "Bring the kitten in next week so we can take the stitches out."
  user_act: directive
  inform: {negative: "That sounds uncomfortable for a little kitten.", neutral: "That sounds like a follow-up visit.", positive: "I hope the kitten heals nicely!"}
  question: {negative: "Oh dear, why did the kitten need stitches?"}
  directive: {negative: "Sorry, please tell the kitten's owner about that."}
  commissive: {neutral: "I'll listen if you have more to explain."}
