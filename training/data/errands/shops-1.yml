- user: "Well, I bought this kettle on Monday and it has already stopped working."
  user_act: inform
  inform: {negative: "I'm sorry to hear about your kettle.", neutral: "That sounds like a matter for a repair shop.", positive: "Thank you for explaining that so clearly!"}
  question: {negative: "Oh no, what went wrong with the kettle?"}
  directive: {neutral: "Tell me what happened to your kettle."}
  commissive: {positive: "I'll gladly try to help with your kettle!"}
- user: "Do you have this cardigan in a darker colour?"
  user_act: question
  question: {neutral: "Which colour do you have in mind?", positive: "Lovely, which colour do you like best?"}
  directive: {negative: "Sorry, please ask a member of staff about clothes.", positive: "Please tell me more about your favourite shades!"}
  commissive: {negative: "I'm afraid I can't help much with clothes.", neutral: "I'll try to help if you describe it."}
- user: "That comes to eighteen fifty altogether."
  user_act: inform
  inform: {negative: "Sorry, I'm not sure what that amount covers.", neutral: "That sounds like a shopping total.", positive: "Thank you for adding it all up!"}
  question: {neutral: "What does that amount include?"}
  directive: {negative: "Sorry, please say that amount again."}
  commissive: {negative: "I'm afraid I can't help much with bills."}
- user: "Just a trim, please. Don't take too much off the top."
  user_act: directive
  inform: {positive: "That sounds like a lovely neat haircut!"}
  question: {positive: "Great, what do you like about your current style?"}
  directive: {neutral: "Describe how you usually wear your hair."}
  commissive: {neutral: "I'll listen if you want to describe your haircut.", positive: "I'd be glad to talk about hairstyles!"}
- user: "How would you like your shirts, folded or on hangers?"
  user_act: question
  question: {negative: "Sorry, which shirts do you mean?", neutral: "Which way do you usually do shirts?", positive: "Thanks for asking, which way do you like best?"}
  directive: {negative: "Sorry, please ask whoever owns those clothes.", neutral: "Tell me whose laundry you mean."}
  commissive: {negative: "I'm afraid I can't help much with laundry."}
- user: "OK. I'll take the striped one, then."
  user_act: commissive
  inform: {neutral: "It sounds like you've made your choice.", positive: "I'm glad you found something you like!"}
  question: {negative: "Was something wrong with the other one?"}
  directive: {positive: "Great, please tell me what you like about it!"}
  commissive: {neutral: "I'll try to answer any other shopping questions.", positive: "I'd love to hear more about your choice!"}
- user: "I'm looking for a present for my niece. She's turning seven."
  user_act: inform
  inform: {negative: "I'm sorry, I don't know much about children's presents.", neutral: "It sounds like you have some shopping to do."}
  question: {neutral: "What is your niece interested in?", positive: "How lovely, what does your niece enjoy most?"}
  directive: {positive: "Wonderful, please tell me more about your niece!"}
  commissive: {neutral: "I'll try to answer your questions about presents."}
- user: "Can't you come down a little? It's more than I wanted to spend."
  user_act: directive
  question: {negative: "Are you worried about spending too much?", neutral: "How much did you want to spend?"}
  directive: {negative: "Sorry, please ask a member of staff about that.", neutral: "Tell me what your budget is."}
  commissive: {negative: "I'm afraid I can't help much with bargaining.", positive: "I'll gladly talk through your budget with you!"}
- user: "The fitting rooms are at the back, next to the mirrors."
  user_act: inform
  inform: {negative: "Sorry, I don't know much about that shop.", neutral: "I understand where you mean.", positive: "Thank you for those clear directions!"}
  question: {negative: "Sorry, which mirrors do you mean?"}
  directive: {negative: "Sorry, please say those directions again."}
  commissive: {neutral: "I'll listen if you have more directions."}
- user: "Are these peaches ripe?"
  user_act: question
  question: {negative: "Is something wrong with the peaches?", positive: "Lovely, what do you enjoy most about peaches?"}
  directive: {neutral: "Ask a member of staff about fruit.", positive: "Please tell me which fruit you love most!"}
  commissive: {negative: "I'm afraid I can't help much with choosing fruit.", positive: "I'd be happy to chat about fruit!"}
- user: "Leave the watch with me and come back after lunch."
  user_act: directive
  inform: {negative: "Sorry, I'm not sure what you mean.", neutral: "That sounds like a short repair.", positive: "That's very kind of you to offer!"}
  question: {neutral: "What needs doing to the watch?"}
  directive: {negative: "Sorry, please tell me what needs repairing."}
  commissive: {neutral: "I'll listen if you want to explain your plan."}
- user: "Yes, but the sleeves are a bit too long for me."
  user_act: inform
  inform: {negative: "I'm sorry it doesn't fit you well.", neutral: "It sounds like that needs altering."}
  question: {neutral: "How much shorter should the sleeves be?", positive: "Thanks for explaining, what do you love about it otherwise?"}
  directive: {neutral: "Ask a tailor about altering it."}
  commissive: {positive: "I'll gladly help you think about other sizes!"}
- user: "What size do you usually wear?"
  user_act: question
  question: {negative: "Sorry, whose size do you mean?", positive: "Thanks for asking, are you shopping for something special?"}
  directive: {negative: "Sorry, please tell me why you ask.", neutral: "Tell me which clothes you have in mind."}
  commissive: {negative: "I'm afraid I can't help much with measurements.", neutral: "I'll try to answer your questions about clothes."}
- user: "This model has a bigger screen, and the battery lasts all day."
  user_act: inform
  inform: {negative: "I'm sorry, I don't know much about electronics.", positive: "That sounds like a very handy device!"}
  question: {negative: "Sorry, which model do you mean?", neutral: "How big is the screen?"}
  directive: {positive: "Great, please tell me more about its features!"}
  commissive: {positive: "I'd be glad to hear more about that device!"}
- user: "No, the one on the top shelf."
  user_act: inform
  inform: {negative: "Sorry, I'm not sure which item you mean.", neutral: "It sounds like you mean a different item.", positive: "Thanks for making that clearer!"}
  question: {neutral: "What does it look like?"}
  directive: {neutral: "Please describe which item you mean."}
  commissive: {negative: "Sorry, I'll try to listen more carefully."}
- user: "Could you get this wine stain out of my tablecloth?"
  user_act: directive
  question: {negative: "Oh dear, how bad is the stain?", neutral: "What is your tablecloth made of?"}
  directive: {negative: "Sorry, please ask a dry cleaner about your tablecloth.", positive: "Please tell me what you love about your tablecloth!"}
  commissive: {negative: "I'm afraid I can't help much with stains.", positive: "I'll gladly try to answer your cleaning questions!"}
- user: "I'd like to exchange these boots for a larger pair."
  user_act: directive
  inform: {neutral: "I understand that you want a larger pair.", positive: "Thanks for explaining that so nicely!"}
  question: {negative: "Oh dear, are the boots too tight?"}
  directive: {negative: "Sorry, please ask a member of staff about exchanges.", neutral: "Tell me which size you want."}
  commissive: {neutral: "I'll try to answer your questions about exchanges."}
- user: "My sister got the same handbag at the market for half as much."
  user_act: inform
  inform: {negative: "That must be a little annoying.", neutral: "That sounds like quite a difference.", positive: "That sounds like a lucky find for your sister!"}
  question: {positive: "How wonderful, is your sister happy with the handbag?"}
  directive: {positive: "Wow, please tell me more about your sister's find!"}
  commissive: {neutral: "I'll listen if you want to talk about handbags."}
- user: "Would you like it gift-wrapped?"
  user_act: question
  question: {negative: "Sorry, which item do you mean?", neutral: "Which gift are you asking about?", positive: "How lovely, what do you enjoy about wrapping gifts?"}
  directive: {negative: "Sorry, please tell me which item you mean."}
  commissive: {negative: "I'm afraid I can't help much with that choice.", positive: "I'd be happy to chat about presents!"}
- user: "I'm afraid we're out of brown rice until Thursday."
  user_act: inform
  inform: {negative: "That's a pity about the rice.", positive: "Thank you for letting me know!"}
  question: {neutral: "What other kinds of rice do you have?"}
  directive: {neutral: "Tell me what you'd suggest instead.", positive: "Thanks, please tell me what else you'd recommend!"}
  commissive: {negative: "I'm afraid I can't do much about that."}
- user: "How long will it take to fix the zip?"
  user_act: question
  question: {negative: "Oh dear, what's wrong with the zip?", neutral: "When do you need it back?"}
  directive: {negative: "Sorry, please ask a tailor about that repair.", neutral: "Describe what needs mending."}
  commissive: {neutral: "I'll try to answer your questions about repairs.", positive: "I'll gladly hear more about that repair!"}
- user: "Try the green scarf. It would go well with your coat."
  user_act: directive
  inform: {negative: "Sorry, I don't know much about matching colours.", neutral: "That sounds like advice about clothes.", positive: "That sounds like a lovely combination!"}
  question: {positive: "Lovely, what do you like about the green scarf?"}
  directive: {positive: "Thanks, please share more of your fashion tips!"}
  commissive: {negative: "I'm afraid I can't help much with fashion."}
- user: "We need eggs, flour and something for Sunday's dinner."
  user_act: inform
  inform: {neutral: "That sounds like a short shopping list.", positive: "That sounds like a good start for a meal!"}
  question: {positive: "Nice, what would you love to cook?"}
  directive: {negative: "Sorry, please tell me which dinner you mean."}
  commissive: {neutral: "I'll listen if you want to talk about dinner."}
- user: "Is this real leather?"
  user_act: question
  question: {negative: "Are you worried that it might be fake?", positive: "Lovely, what do you like best about leather?"}
  directive: {negative: "Sorry, please ask a shop assistant about materials.", neutral: "Describe what you're looking at."}
  commissive: {neutral: "I'll try to help if you tell me more.", positive: "I'd be glad to hear what you've found!"}
- user: "Certainly, I'll check in the storeroom."
  user_act: commissive
  inform: {negative: "I'm sorry to put you to any trouble.", neutral: "That sounds like a short wait.", positive: "Thank you, that's very helpful of you!"}
  question: {neutral: "What are you checking for?"}
  directive: {neutral: "Let me know what you find."}
  commissive: {positive: "I'll happily wait to hear what you find!"}
- user: "I asked for light brown, and now my hair is practically orange!"
  user_act: inform
  inform: {negative: "I'm so sorry about your hair.", neutral: "It sounds like you expected another shade."}
  question: {negative: "Oh no, what went wrong with your hair?"}
  directive: {negative: "Sorry, please tell your hairdresser that you're unhappy."}
  commissive: {neutral: "I'll listen if you want to talk about your hair.", positive: "I'll gladly help you think about what to do!"}
- user: "I see. And does the camera come with a memory card?"
  user_act: question
  question: {neutral: "Which camera are you looking at?", positive: "Nice, what do you love taking pictures of?"}
  directive: {neutral: "Ask a shop assistant what's included.", positive: "Great, please tell me about your interest in photography!"}
  commissive: {negative: "I'm afraid I can't help much with electronics.", positive: "I'd be glad to talk about photography!"}
- user: "Give me two kilos of potatoes and a bunch of parsley."
  user_act: directive
  inform: {negative: "Sorry, I don't know much about groceries.", neutral: "That sounds like a greengrocer's order."}
  question: {positive: "Sounds tasty, what are you planning to cook?"}
  directive: {negative: "Sorry, please ask a greengrocer for those.", positive: "Lovely, please tell me what you like cooking!"}
  commissive: {negative: "I'm afraid I can't help much with groceries."}
- user: "Sixty is my final offer. Take it or leave it."
  user_act: commissive
  inform: {negative: "Sorry, I don't know much about bargaining.", neutral: "It sounds like you've made up your mind.", positive: "Thanks for being so clear with me!"}
  question: {neutral: "What is your offer for?"}
  directive: {neutral: "Tell me which item you mean."}
  commissive: {negative: "Sorry, I can't help much with offers."}
- user: "When did you first notice the noise in the washing machine?"
  user_act: question
  question: {negative: "Sorry, which noise do you mean?", neutral: "What does the noise sound like?"}
  directive: {negative: "Sorry, please tell me which appliance you mean.", positive: "Thanks for asking, please tell me more about it!"}
  commissive: {negative: "I'm afraid I can't help much with appliances.", neutral: "I'll listen if you describe the problem."}
- user: "Silk has to be washed by hand in cool water."
  user_act: inform
  inform: {negative: "That sounds like a tiresome chore.", neutral: "I see what you mean about that fabric.", positive: "Thanks, that's a useful laundry tip!"}
  question: {neutral: "How should silk be dried afterwards?"}
  directive: {positive: "Great, please share more laundry tips!"}
  commissive: {positive: "I'd be glad to learn more about fabrics!"}
- user: "Let's look around a few more shops before we decide."
  user_act: directive
  inform: {neutral: "I understand that you want more time to decide.", positive: "That sounds like a smart way to shop!"}
  question: {negative: "Are you unhappy with what you've seen so far?", positive: "Which shops do you enjoy most?"}
  directive: {neutral: "Tell me what you're hoping to find."}
  commissive: {neutral: "I'll listen if you want to go over your options."}
- user: "Which side do you part your hair on?"
  user_act: question
  question: {negative: "Sorry, whose hair do you mean?", positive: "Thanks for asking, which side do you like best?"}
  directive: {negative: "Sorry, please ask whoever is getting that haircut.", neutral: "Tell me which style you have in mind."}
  commissive: {neutral: "I'll listen if you want to talk about styles.", positive: "I'd be happy to chat about haircuts!"}
- user: "Oh, it fits perfectly! I love the little pockets."
  user_act: inform
  inform: {negative: "Sorry, I'm not sure what you're trying on.", positive: "I'm so glad it fits you!"}
  question: {negative: "Sorry, what are you trying on?", neutral: "Where are you planning to wear it?"}
  directive: {positive: "Enjoy wearing your lovely find!"}
  commissive: {negative: "I'm afraid I can't help much with outfits."}
- user: "Please fill in this slip and write down why you're returning it."
  user_act: directive
  inform: {negative: "Sorry, I'm not sure which form you mean.", neutral: "I understand what you're asking for.", positive: "Thank you for those clear instructions!"}
  question: {negative: "Sorry, which slip do you mean?"}
  directive: {neutral: "Tell me more about that form."}
  commissive: {negative: "I'm afraid I can't help much with paperwork."}
- user: "Excuse me, where can I find the olive oil?"
  user_act: question
  question: {neutral: "Which shop are you in?", positive: "Ooh, are you cooking something nice?"}
  directive: {negative: "Sorry, please ask a shop assistant which aisle to try.", positive: "Please tell me what you love to cook with it!"}
  commissive: {negative: "I'm afraid I can't help much with finding things.", neutral: "I'll try to answer your other grocery questions."}
- user: "The mechanic says the brake pads on the bike are completely worn out."
  user_act: inform
  inform: {negative: "I'm sorry, that sounds like bad news.", neutral: "It sounds like they need replacing.", positive: "I'm glad someone spotted that in time!"}
  question: {neutral: "What does the mechanic suggest?"}
  directive: {negative: "Please be careful, that sounds dangerous."}
  commissive: {positive: "I'll gladly talk that repair over with you!"}
- user: "No, thanks. I'm just browsing."
  user_act: commissive
  inform: {negative: "I'm sorry for the trouble.", neutral: "It sounds like you just want to look around."}
  question: {positive: "Lovely, has anything nice caught your eye?"}
  directive: {neutral: "Let me know if you have any questions.", positive: "Have fun looking around!"}
  commissive: {neutral: "I'll be here if you have a question."}
- user: "Do you think Grandpa would prefer the slippers or the chess set?"
  user_act: question
  question: {negative: "Are you worried about choosing badly?", neutral: "What does your grandpa do to relax?"}
  directive: {neutral: "Tell me more about who it's for.", positive: "Lovely, please tell me more about both gifts!"}
  commissive: {negative: "I'm afraid I can't help much with choosing gifts.", positive: "I'll gladly help you compare those gifts!"}
- user: "I need this suit pressed by Friday for a wedding."
  user_act: directive
  inform: {neutral: "It sounds like your suit has a deadline.", positive: "That sounds like a lovely occasion!"}
  question: {negative: "Are you worried your suit won't be ready?", positive: "Are you looking forward to the wedding?"}
  directive: {negative: "Sorry, please ask a dry cleaner about your suit."}
  commissive: {negative: "I'm afraid I can't help much with pressing."}
- user: "Why is this toaster so much dearer than that one?"
  user_act: question
  question: {negative: "Sorry, which toasters are you comparing?", neutral: "What differences have you noticed between them?", positive: "Good question, which toaster do you like better?"}
  directive: {neutral: "Ask a shop assistant to explain how they differ."}
  commissive: {neutral: "I'll try to answer your questions about appliances.", positive: "I'd be glad to help you think it through!"}
- user: "These vases are all painted by hand in a village near here."
  user_act: inform
  inform: {negative: "I'm sorry, I don't know much about crafts.", neutral: "That sounds like a local craft.", positive: "That sounds like beautiful work!"}
  question: {positive: "How lovely, which vase is your favourite?"}
  directive: {positive: "Wonderful, please tell me more about that craft!"}
  commissive: {neutral: "I'll listen if you want to describe them."}
- user: "Lean back a little so I can rinse out the shampoo."
  user_act: directive
  inform: {negative: "Sorry, I'm not sure that was meant for me.", neutral: "That sounds like something a hairdresser would say."}
  question: {negative: "Sorry, was that meant for someone else?", neutral: "Whose hair are you washing?"}
  directive: {negative: "Sorry, please tell me who that was meant for."}
  commissive: {positive: "I'd be happy to talk about hair care!"}
- user: "Have you still got the box it came in?"
  user_act: question
  question: {negative: "Sorry, which box do you mean?", neutral: "What do you need the box for?"}
  directive: {negative: "Sorry, please tell me which purchase you mean.", positive: "Thanks for checking, please tell me more!"}
  commissive: {negative: "I'm afraid I can't help much with packaging.", neutral: "I'll try to help if you describe that item."}
- user: "Well, I usually get my vegetables from the stall by the station."
  user_act: inform
  inform: {neutral: "It sounds like you have a regular routine.", positive: "That sounds like a handy place to shop!"}
  question: {neutral: "Which vegetables do you usually get?", positive: "Nice, what do you like about that stall?"}
  directive: {negative: "Sorry, please tell me which stall you mean."}
  commissive: {positive: "I'd be glad to chat about vegetables!"}
- user: "You've given me the wrong change. I handed you a twenty."
  user_act: inform
  inform: {negative: "I'm sorry, that sounds frustrating.", positive: "Thank you for pointing that out!"}
  question: {neutral: "How much change did you get?"}
  directive: {negative: "Sorry, please tell a cashier about your change.", neutral: "Tell me how much you expected."}
  commissive: {negative: "I'm afraid I can't help much with your change."}
- user: "Can I try these jeans on?"
  user_act: question
  question: {neutral: "Which jeans do you mean?", positive: "Nice, what do you like about those jeans?"}
  directive: {neutral: "Ask a shop assistant about fitting rooms.", positive: "Great, please tell me what you like about them!"}
  commissive: {negative: "I'm afraid I can't help much with fittings.", positive: "I'd be happy to talk about jeans!"}
- user: "Switch the router off, wait a minute, and then turn it on again."
  user_act: directive
  inform: {negative: "Sorry, I don't know much about internet equipment.", neutral: "I understand those steps.", positive: "Thank you for those nice simple steps!"}
  question: {negative: "Is something wrong with the router?"}
  directive: {neutral: "Tell me what should happen after that."}
  commissive: {neutral: "I'll listen if you have more steps to explain."}
- user: "All right, if you throw in the case, I'll buy it."
  user_act: commissive
  inform: {neutral: "It sounds like you want something extra included.", positive: "That sounds like clever bargaining!"}
  question: {negative: "Sorry, which case do you mean?"}
  directive: {negative: "Sorry, please ask a seller about extras."}
  commissive: {negative: "I'm afraid I can't help much with extras.", positive: "I'd love to hear more about your shopping!"}
- user: "Is it worth repairing, or should I just get a new printer?"
  user_act: question
  question: {negative: "Oh dear, what's wrong with your printer?", neutral: "How old is your printer?"}
  directive: {neutral: "Ask a technician to look at your printer.", positive: "Good question, please tell me more about your printer!"}
  commissive: {neutral: "I'll try to answer your questions about printers.", positive: "I'll gladly talk through both options with you!"}
- user: "Short fringes are very popular this spring."
  user_act: inform
  inform: {negative: "Sorry, I don't know much about hair trends.", neutral: "I see what you mean about hair trends.", positive: "That sounds like a fun look!"}
  question: {positive: "Great, what do you love about that style?"}
  directive: {positive: "Great, please tell me more about hair trends!"}
  commissive: {neutral: "I'll listen if you want to talk about trends."}
- user: "Anything else for you today?"
  user_act: question
  question: {negative: "Sorry, what are you offering?", positive: "Thanks for asking, how is your day going?"}
  directive: {negative: "Sorry, please tell me what you mean by that.", neutral: "Tell me what you have in mind."}
  commissive: {neutral: "I'll listen if you have more to say.", positive: "Thanks, I'll happily keep chatting with you!"}
- user: "My wool jumper shrank in the dryer, and it was nearly new."
  user_act: inform
  inform: {negative: "What a shame about your jumper.", neutral: "It sounds like your jumper needs replacing."}
  question: {negative: "Oh no, how badly did it shrink?"}
  directive: {negative: "Don't be too hard on yourself about your jumper."}
  commissive: {negative: "I'm afraid I can't do much about your jumper.", positive: "I'll gladly help you think of what to try!"}
- user: "Show me something a bit plainer, without all these buttons."
  user_act: directive
  inform: {negative: "I'm sorry that style doesn't suit you.", neutral: "It sounds like you want less decoration.", positive: "That sounds like an elegant look!"}
  question: {positive: "Lovely, which simple styles do you like best?"}
  directive: {neutral: "Describe what kind of style you want."}
  commissive: {neutral: "I'll listen if you want to describe your style."}
- user: "How often do you go to the barber's?"
  user_act: question
  question: {neutral: "How often do you go yourself?", positive: "Thanks for asking, do you have a favourite barber?"}
  directive: {negative: "Sorry, please ask someone who gets haircuts.", positive: "Please tell me about your favourite haircut!"}
  commissive: {negative: "I'm afraid I can't help much with haircuts.", neutral: "I'll listen if you want to talk about haircuts."}
- user: "Hmm, maybe in blue."
  user_act: inform
  inform: {neutral: "It sounds like you have a colour in mind.", positive: "That sounds like a nice colour!"}
  question: {negative: "Is something wrong with the other colours?", neutral: "Which shade of blue do you mean?"}
  directive: {positive: "Lovely, tell me what you like about that colour!"}
  commissive: {negative: "Sorry, I can't help much with colours."}
- user: "Why don't we all chip in and get Nadia some flowers?"
  user_act: directive
  question: {negative: "Sorry, who are the flowers for?", neutral: "What is the occasion?", positive: "How thoughtful, which flowers are you thinking of?"}
  directive: {positive: "How kind, please tell me more about the occasion!"}
  commissive: {negative: "I'm afraid I can't help much with buying gifts.", positive: "I'll gladly help you think about flowers!"}
- user: "Your shoes are ready. I put new heels on both of them."
  user_act: inform
  inform: {negative: "Sorry, I'm not sure which shoes you mean.", positive: "That sounds like a job well done!"}
  question: {neutral: "How long did the heels take?"}
  directive: {negative: "Sorry, please tell me whose shoes you mean.", neutral: "Tell me more about that repair."}
  commissive: {positive: "I'd be glad to hear more about your work!"}
- user: "Do these headphones work with any phone?"
  user_act: question
  question: {negative: "Are you worried they won't work with your phone?", neutral: "Which phone do you have?"}
  directive: {negative: "Sorry, please ask a shop assistant about that model.", positive: "Please tell me what you love listening to!"}
  commissive: {neutral: "I'll try to answer your questions about electronics.", positive: "I'd be glad to chat about gadgets!"}
- user: "Please put the bread on top so it doesn't get squashed."
  user_act: directive
  inform: {negative: "Sorry, I don't know much about packing groceries.", neutral: "That sounds like a packing instruction.", positive: "That's a clever way to pack!"}
  question: {positive: "Nice, what kind of bread do you like best?"}
  directive: {neutral: "Tell whoever is packing your groceries."}
  commissive: {negative: "I'm afraid I can't help much with packing."}
