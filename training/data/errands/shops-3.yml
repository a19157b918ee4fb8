- user: "Well, I like the pattern, but the material feels scratchy."
  user_act: inform
  inform: {negative: "I'm sorry, that sounds uncomfortable.", neutral: "It sounds like you want a softer material."}
  question: {neutral: "What is it made of?", positive: "Lovely, what do you like about the pattern?"}
  directive: {neutral: "Tell me which materials you prefer."}
  commissive: {positive: "I'll gladly help you think of softer fabrics!"}
- user: "How much are the cherries per pound?"
  user_act: question
  question: {negative: "Sorry, which cherries do you mean?", neutral: "How many cherries do you need?"}
  directive: {negative: "Sorry, please ask a stallholder about that.", positive: "Please tell me how you enjoy that fruit!"}
  commissive: {neutral: "I'll try to answer your other questions about fruit.", positive: "I'd be glad to talk about summer fruit!"}
- user: "Please send someone to look at my fridge. It's leaking all over the floor."
  user_act: directive
  inform: {negative: "I'm sorry to hear about your fridge.", positive: "Thank you for describing the problem so well!"}
  question: {negative: "Oh no, how bad is the leak?"}
  directive: {negative: "Sorry, please ask a repair service about your fridge.", neutral: "Tell me when your fridge started leaking."}
  commissive: {neutral: "I'll listen if you want to describe that leak."}
- user: "These gloves are lined with fleece, so they're very warm."
  user_act: inform
  inform: {negative: "Sorry, I don't know much about winter clothes.", neutral: "That sounds like something for cold weather.", positive: "That sounds perfect for winter!"}
  question: {neutral: "Which sizes do the gloves come in?"}
  directive: {positive: "Lovely, please tell me more about them!"}
  commissive: {negative: "I'm afraid I can't help much with winter clothes."}
- user: "Do you have an appointment with one of our stylists?"
  user_act: question
  question: {negative: "Sorry, which appointment do you mean?", neutral: "Which salon do you work at?", positive: "Thanks for asking, what do customers love about your stylists?"}
  directive: {neutral: "Tell me more about your salon."}
  commissive: {negative: "I'm afraid I can't help much with salon visits.", positive: "I'd be glad to hear about your salon!"}
- user: "Fine, I'll accept a voucher instead."
  user_act: commissive
  inform: {negative: "I'm sorry if you hoped for something else.", neutral: "It sounds like you've settled on a voucher.", positive: "I'm glad you've found a solution!"}
  question: {negative: "Oh dear, are you disappointed with a voucher?"}
  directive: {neutral: "Ask a member of staff about your voucher."}
  commissive: {neutral: "I'll try to answer your questions about vouchers."}
- user: "I always make a list, and then I leave it on the kitchen table."
  user_act: inform
  inform: {negative: "That must be annoying when you go shopping.", neutral: "That sounds like a common habit."}
  question: {neutral: "How much of your list do you remember?"}
  directive: {negative: "Don't be too hard on yourself about your list.", positive: "Please share your best trick for remembering things!"}
  commissive: {positive: "I'll gladly help you think of ways to remember!"}
- user: "Could I see that bracelet, the silver one on the left?"
  user_act: directive
  question: {negative: "Sorry, which silver bracelet do you mean?", positive: "Lovely, what do you like about that bracelet?"}
  directive: {negative: "Sorry, please ask a jeweller to show you.", neutral: "Describe what kind of jewellery you want."}
  commissive: {neutral: "I'll try to answer your questions about jewellery.", positive: "I'd love to talk about jewellery!"}
- user: "Yes, the big dryers take about forty minutes."
  user_act: inform
  inform: {negative: "That sounds like a dull wait.", neutral: "That sounds like a standard drying time.", positive: "Thanks, that's good to know!"}
  question: {neutral: "How much do the big dryers hold?"}
  directive: {negative: "Sorry, please tell me which machines you mean."}
  commissive: {negative: "I'm afraid I can't help much with laundry machines."}
- user: "Walk around a bit and see whether they pinch."
  user_act: directive
  inform: {negative: "Sorry, I don't know much about fitting shoes.", neutral: "That sounds like a way to test shoes.", positive: "That's a great tip for trying shoes!"}
  question: {positive: "Thanks, which shoes do you find most comfortable?"}
  directive: {positive: "Great, please share more tips on choosing shoes!"}
  commissive: {neutral: "I'll listen if you have more advice."}
- user: "What's the difference between these two televisions?"
  user_act: question
  question: {neutral: "Which televisions are you comparing?", positive: "Nice, which television do you like better?"}
  directive: {negative: "Sorry, please ask a shop assistant to compare them.", neutral: "Tell me which features matter to you."}
  commissive: {negative: "I'm afraid I can't help much with those models.", positive: "I'll gladly help you think about features!"}
- user: "I talked the seller down to twelve for the whole tea set."
  user_act: inform
  inform: {neutral: "It sounds like you did some haggling.", positive: "Well done on getting such a bargain!"}
  question: {negative: "Oh dear, was the seller very difficult?", positive: "Wonderful, are you pleased with your tea set?"}
  directive: {positive: "Enjoy using your tea set!"}
  commissive: {negative: "I'm afraid I can't help much with tea sets."}
- user: "Not that one. The round one."
  user_act: inform
  inform: {negative: "I'm sorry for the confusion.", neutral: "It sounds like you want a different shape.", positive: "Thanks for clearing that up!"}
  question: {negative: "Sorry, which round one do you mean?"}
  directive: {neutral: "Describe it in a little more detail."}
  commissive: {neutral: "I'll try to help if you describe it."}
- user: "Shall I blow-dry it straight or leave it wavy?"
  user_act: question
  question: {negative: "Sorry, whose hair are you drying?", neutral: "Which way would you recommend?"}
  directive: {negative: "Sorry, please ask your client about that.", positive: "Please tell me which look you love more!"}
  commissive: {negative: "I'm afraid I can't help much with styling.", neutral: "I'll listen if you want to compare both styles."}
- user: "I need a smart shirt for my first day at work."
  user_act: directive
  inform: {negative: "Sorry, I don't know much about shirts.", positive: "Congratulations on starting your new job!"}
  question: {neutral: "What colour shirt do you want?", positive: "Great, are you looking forward to your first day?"}
  directive: {neutral: "Tell me what people wear at your work."}
  commissive: {positive: "I'll gladly help you think about shirts!"}
- user: "I'm sorry, we couldn't get the ink mark out of the lining."
  user_act: inform
  inform: {negative: "That's a shame about the ink mark.", neutral: "That sounds like a permanent mark.", positive: "Thank you for trying anyway!"}
  question: {negative: "Oh dear, how bad does the lining look?"}
  directive: {neutral: "Tell me what else might work on ink."}
  commissive: {negative: "I'm afraid I can't help much with ink marks."}
- user: "Have you tried the new bakery on the high street?"
  user_act: question
  question: {negative: "Sorry, which bakery do you mean?", neutral: "What does the new bakery sell?", positive: "Sounds tasty, what do you like best there?"}
  directive: {positive: "Ooh, please tell me about your favourite cakes!"}
  commissive: {neutral: "I'll listen if you want to describe it.", positive: "I'd love to hear about that place!"}
- user: "Back up your photos before you bring the computer in."
  user_act: directive
  inform: {negative: "Sorry, I don't know much about saving files.", neutral: "That sounds like a standard precaution.", positive: "Thank you for that wise advice!"}
  question: {negative: "Oh dear, could the photos get lost?"}
  directive: {negative: "Sorry, please say how to do that."}
  commissive: {neutral: "I'll listen if you want to explain how."}
- user: "Her boyfriend gave her a frying pan for her birthday, and she wasn't impressed."
  user_act: inform
  inform: {negative: "That sounds like a disappointing present.", neutral: "It sounds like tastes differ on gifts."}
  question: {neutral: "What would have been a better present?"}
  directive: {neutral: "Tell me what you would have chosen.", positive: "Please share your own favourite gift ideas!"}
  commissive: {positive: "I'd be glad to talk about better presents!"}
- user: "Can I bring it back if it doesn't fit my husband?"
  user_act: question
  question: {negative: "Oh dear, are you worried it's too small?", neutral: "What size does your husband wear?"}
  directive: {negative: "Sorry, please ask a member of staff about returns.", neutral: "Ask a cashier how returns work."}
  commissive: {negative: "I'm afraid I can't help much with returns.", positive: "I'll gladly try to help with your other questions!"}
- user: "Very well, I'll have it ready by five."
  user_act: commissive
  inform: {negative: "I'm sorry if that makes your day harder.", neutral: "It sounds like you have a deadline.", positive: "Thank you, that's very good of you!"}
  question: {neutral: "What are you getting ready?"}
  directive: {negative: "Sorry, please tell me which job you mean."}
  commissive: {positive: "I'll be glad to hear how it goes!"}
- user: "Organic milk tastes just the same to me."
  user_act: inform
  inform: {negative: "That must be a bit disappointing.", neutral: "It sounds like you notice no difference."}
  question: {neutral: "Which milk do you usually buy?", positive: "Nice, which kind of milk do you love most?"}
  directive: {positive: "Please tell me which foods you really love!"}
  commissive: {neutral: "I'll listen if you want to talk about food."}
- user: "Are you being served?"
  user_act: question
  question: {negative: "Sorry, was that meant for a customer?", positive: "Thanks for asking, are you having a good day?"}
  directive: {negative: "Sorry, please ask one of your customers.", neutral: "Tell me what you help people with."}
  commissive: {neutral: "I'll listen if you want to talk about your shop.", positive: "I'd be happy to chat with you!"}
- user: "Make it a little shorter around the ears."
  user_act: directive
  inform: {neutral: "That sounds like a small change to your haircut.", positive: "That sounds like a nice tidy look!"}
  question: {negative: "Is something wrong with your haircut?"}
  directive: {negative: "Sorry, please tell your barber about that.", positive: "Great, please describe your ideal haircut!"}
  commissive: {negative: "I'm afraid I can't help much with cutting hair."}
- user: "I ordered a navy duvet cover, and a pink one arrived."
  user_act: inform
  inform: {negative: "I'm sorry your order came out wrong.", neutral: "It sounds like your order got mixed up."}
  question: {neutral: "When did the pink one arrive?"}
  directive: {negative: "Sorry, please tell customer service about your order."}
  commissive: {neutral: "I'll try to answer your questions about your order.", positive: "I'll gladly try to help with your order!"}
- user: "Which brand of coffee do you recommend?"
  user_act: question
  question: {negative: "Oh dear, are you unhappy with your usual coffee?", neutral: "How strong do you like your coffee?", positive: "Lovely, what do you enjoy most about coffee?"}
  directive: {positive: "Please tell me which flavours you love!"}
  commissive: {negative: "I'm afraid I can't help much with hot drinks.", neutral: "I'll try to help if you describe your taste."}
- user: "If you buy three pairs of socks, the fourth is free."
  user_act: inform
  inform: {negative: "Sorry, I don't know much about shop offers.", neutral: "I see how that offer works.", positive: "That sounds like a generous offer!"}
  question: {negative: "Sorry, which socks do you mean?"}
  directive: {neutral: "Tell me more about that offer."}
  commissive: {positive: "I'd be glad to hear about your other offers!"}
- user: "Never accept the first price at a flea market."
  user_act: directive
  inform: {negative: "Sorry, I don't know much about bargaining.", neutral: "It sounds like you speak from experience.", positive: "Thanks for that clever shopping tip!"}
  question: {positive: "Great, what is your best flea market find?"}
  directive: {positive: "Great, please share more of your bargaining tips!"}
  commissive: {negative: "I'm afraid I can't help much with haggling."}
- user: "My glasses keep slipping. Could you tighten them?"
  user_act: directive
  question: {negative: "Oh dear, are your glasses very loose?", neutral: "How long have your glasses been slipping?"}
  directive: {negative: "Sorry, please ask an optician about your glasses.", neutral: "Ask an optician to adjust your glasses."}
  commissive: {negative: "I'm afraid I can't do much about your glasses.", positive: "I'll gladly try to answer questions about glasses!"}
- user: "That colour really brings out your eyes."
  user_act: inform
  inform: {negative: "Sorry, I'm not sure who you mean.", neutral: "It sounds like you notice such details.", positive: "What a lovely thing to say!"}
  question: {neutral: "Which colour do you mean?"}
  directive: {negative: "Sorry, please tell me which outfit you mean."}
  commissive: {positive: "I'd love to hear more of your style tips!"}
- user: "I'd rather not. Perms are too much trouble to look after."
  user_act: commissive
  inform: {neutral: "It sounds like you've decided against a perm.", positive: "I'm glad you know what suits you!"}
  question: {negative: "Oh dear, have you had a bad perm before?", positive: "Great, which easy styles do you like best?"}
  directive: {neutral: "Tell me which style you'd prefer."}
  commissive: {neutral: "I'll listen if you want to discuss other styles."}
- user: "Is there a launderette near the hostel?"
  user_act: question
  question: {negative: "Sorry, which hostel do you mean?", neutral: "Where is your hostel?"}
  directive: {negative: "Sorry, please ask someone local for directions.", positive: "Please tell me what you enjoy about your stay!"}
  commissive: {negative: "I'm afraid I can't help much with directions.", positive: "I'll gladly try to help with other laundry questions!"}
- user: "Put your basket on the counter and I'll weigh the onions."
  user_act: directive
  inform: {negative: "Sorry, I'm not sure which basket you mean.", positive: "Thank you for being so helpful!"}
  question: {neutral: "Whose onions are you weighing?"}
  directive: {negative: "Sorry, please tell me which basket you mean.", neutral: "Tell me more about your work."}
  commissive: {neutral: "I'll listen if you want to explain how weighing works."}
- user: "We've been saving for a dishwasher since last spring."
  user_act: inform
  inform: {negative: "I'm sorry it has taken so long.", neutral: "That sounds like a big purchase.", positive: "That's a great thing to save for!"}
  question: {positive: "Great, are you looking forward to having a dishwasher?"}
  directive: {positive: "Great, tell me about your dream dishwasher!"}
  commissive: {negative: "I'm afraid I can't help much with dishwashers."}
- user: "What would you like written on the card?"
  user_act: question
  question: {neutral: "Who is the card for?", positive: "How lovely, is the card for a celebration?"}
  directive: {negative: "Sorry, please ask whoever is sending it.", neutral: "Tell me more about the occasion."}
  commissive: {neutral: "I'll try to help if you describe the occasion.", positive: "I'd be glad to talk about greetings!"}
- user: "The screen is cracked, but everything else seems to work."
  user_act: inform
  inform: {negative: "I'm sorry to hear about that damage.", neutral: "It sounds like just one part needs repairing.", positive: "I'm glad the rest survived!"}
  question: {negative: "Oh no, how did the screen get cracked?"}
  directive: {neutral: "Ask a repair shop about that damage."}
  commissive: {negative: "I'm afraid I can't do much about that damage."}
- user: "I'd like a whole salmon, cleaned and filleted."
  user_act: directive
  inform: {neutral: "That sounds like an order for a fishmonger.", positive: "That sounds like a delicious meal!"}
  question: {neutral: "How big a salmon do you need?"}
  directive: {negative: "Sorry, please ask a fishmonger about your salmon.", positive: "Lovely, tell me how you like cooking salmon!"}
  commissive: {positive: "I'd be happy to chat about cooking salmon!"}
- user: "Don't you think this skirt makes me look old?"
  user_act: question
  question: {negative: "Oh dear, are you unhappy with the skirt?", positive: "Which clothes make you feel wonderful?"}
  directive: {negative: "Please don't be so hard on yourself.", neutral: "Describe it for me in more detail."}
  commissive: {negative: "I'm afraid I can't help much with judging outfits.", neutral: "I'll listen if you want to talk it over."}
- user: "I see. So the cable is sold separately."
  user_act: inform
  inform: {negative: "I'm sorry, I don't know what's included.", positive: "Thank you for checking so carefully!"}
  question: {negative: "Sorry, which cable do you mean?", neutral: "What do you need the cable for?"}
  directive: {neutral: "Ask a shop assistant what's included."}
  commissive: {neutral: "I'll try to answer your questions about accessories."}
- user: "How about a photo album? Your aunt would love that."
  user_act: directive
  question: {negative: "Sorry, whose aunt do you mean?", neutral: "Which photos would go in the album?", positive: "How sweet, what do you love about photo albums?"}
  directive: {positive: "Wonderful, please tell me your other gift suggestions!"}
  commissive: {negative: "I'm afraid I can't help much with family presents.", positive: "I'd be glad to hear your other gift ideas!"}
- user: "One moment, I'll ask my colleague in menswear."
  user_act: commissive
  inform: {negative: "I'm sorry to take up your time.", neutral: "It sounds like you want someone else's view.", positive: "Thank you for going to that effort!"}
  question: {neutral: "What will you ask your colleague?"}
  directive: {neutral: "Let me know what your colleague says."}
  commissive: {positive: "I'll happily wait for your colleague's answer!"}
- user: "One of my socks disappears every time I do the washing."
  user_act: inform
  inform: {negative: "I'm sorry about your missing socks.", neutral: "That sounds like a familiar laundry mystery."}
  question: {negative: "Oh no, how many socks have you lost?"}
  directive: {negative: "Don't let those lost socks annoy you.", positive: "Please share your funniest theory about those socks!"}
  commissive: {neutral: "I'll listen if you have a theory about it."}
- user: "How long have you had this sewing machine?"
  user_act: question
  question: {negative: "Sorry, which sewing machine do you mean?", neutral: "Why does its age matter?", positive: "Thanks for asking, do you enjoy sewing?"}
  directive: {negative: "Sorry, please ask its owner about that."}
  commissive: {neutral: "I'll try to help if you tell me more.", positive: "I'd be happy to chat about needlework!"}
- user: "Check the date on that yoghurt before you put it in the trolley."
  user_act: directive
  inform: {negative: "Sorry, I don't know much about dairy foods.", neutral: "It sounds like you always read labels.", positive: "That's a good habit to have!"}
  question: {negative: "Is something wrong with the yoghurt?"}
  directive: {positive: "Thanks, please share your other grocery tips!"}
  commissive: {negative: "I'm afraid I can't help much with food labels."}
- user: "I can't go any lower. I'd be selling at a loss."
  user_act: commissive
  inform: {negative: "I'm sorry, that sounds like a difficult position.", neutral: "It sounds like you've reached your limit.", positive: "Thank you for being so honest with me!"}
  question: {neutral: "What are you selling?"}
  directive: {neutral: "Tell me more about your business."}
  commissive: {neutral: "I'll listen if you want to explain your position."}
- user: "Do you prefer shopping online or in town?"
  user_act: question
  question: {neutral: "Where do you usually shop yourself?", positive: "Thanks for asking, which do you enjoy more?"}
  directive: {negative: "Sorry, please ask someone who buys things.", positive: "Please tell me about your favourite stores!"}
  commissive: {negative: "I'm afraid I can't help much with that comparison.", positive: "I'd love to hear which you like better!"}
- user: "Your ends are quite dry, probably from the sun."
  user_act: inform
  inform: {negative: "Sorry, I don't know much about hair care.", neutral: "That sounds like a common hair problem.", positive: "Thanks for sharing your expert opinion!"}
  question: {positive: "Thanks, what is your best tip for dry ends?"}
  directive: {negative: "Sorry, please tell me whose hair you mean."}
  commissive: {positive: "I'd be glad to hear your hair care advice!"}
- user: "Cut me two copies of this key, please."
  user_act: directive
  inform: {negative: "Sorry, I don't know much about locks.", neutral: "That sounds like a job for a locksmith."}
  question: {neutral: "What kind of key is it?"}
  directive: {negative: "Sorry, please ask a locksmith for that.", neutral: "Ask a locksmith about making spares."}
  commissive: {positive: "I'll gladly try to answer questions about spares!"}
- user: "Why hasn't my tablet been repaired yet? It's been three weeks."
  user_act: question
  question: {negative: "Oh dear, what was wrong with your tablet?", neutral: "Where did you leave your tablet?"}
  directive: {negative: "Sorry, please ask your repair shop for news.", positive: "Thanks for your patience, please tell me more!"}
  commissive: {negative: "I'm afraid I can't do much about that delay.", neutral: "I'll listen if you want to talk about that delay."}
- user: "Oh, thank you! I've wanted a fountain pen for ages."
  user_act: inform
  inform: {neutral: "It sounds like you waited a long time.", positive: "I'm so glad you like your pen!"}
  question: {negative: "Sorry, who gave you the pen?", positive: "Wonderful, what are you looking forward to writing?"}
  directive: {positive: "Enjoy writing with your fountain pen!"}
  commissive: {negative: "I'm afraid I can't help much with fountain pens."}
- user: "Children's wear is upstairs, just past the escalator."
  user_act: inform
  inform: {negative: "Sorry, I don't know that building.", neutral: "That sounds like a short walk.", positive: "Thanks for such helpful directions!"}
  question: {neutral: "What else is upstairs?"}
  directive: {negative: "Sorry, please tell me which store you mean."}
  commissive: {neutral: "I'll listen if you want to describe that floor."}
- user: "Will these shorts fade in the wash?"
  user_act: question
  question: {negative: "Oh dear, have your clothes faded before?", positive: "Nice, what do you like about the shorts?"}
  directive: {neutral: "Ask a shop assistant about caring for them.", positive: "Good question, please tell me more about them!"}
  commissive: {negative: "I'm afraid I can't help much with fabric care.", neutral: "I'll try to help if you describe their label."}
- user: "Please take the price tag off. It's a present."
  user_act: directive
  inform: {neutral: "That sounds like a request for a cashier.", positive: "That's very thoughtful of you!"}
  question: {negative: "Sorry, which tag do you mean?", positive: "How lovely, who is the present for?"}
  directive: {neutral: "Ask a cashier to remove it for you."}
  commissive: {negative: "I'm afraid I can't help much with labels."}
- user: "Well, I never buy anything without reading the reviews."
  user_act: inform
  inform: {negative: "That must be tiring at times.", neutral: "It sounds like you do your research.", positive: "That's a smart way to shop!"}
  question: {neutral: "Where do you usually read reviews?"}
  directive: {positive: "Great, tell me about your best purchase!"}
  commissive: {positive: "I'd be glad to talk about reviews!"}
- user: "Would you take fifteen for both cushions?"
  user_act: question
  question: {negative: "Sorry, which cushions do you mean?", positive: "Lovely, what do you like about the cushions?"}
  directive: {negative: "Sorry, please ask whoever is selling them.", neutral: "Tell a seller what you want to offer."}
  commissive: {neutral: "I'll listen if you want to talk about bargaining.", positive: "I'd be happy to chat about furnishings!"}
- user: "Stand straight, please, so I can measure your shoulders."
  user_act: directive
  inform: {negative: "Sorry, I don't know much about tailoring.", neutral: "That sounds like a tailor at work."}
  question: {neutral: "What are you measuring for?", positive: "Nice, what do you enjoy most about tailoring?"}
  directive: {positive: "Please tell me what you love about tailoring!"}
  commissive: {negative: "I'm afraid I can't help much with fittings."}
- user: "The radio was working perfectly in the shop, but at home it just buzzes."
  user_act: inform
  inform: {negative: "I'm sorry, that sounds really annoying.", neutral: "It sounds like something needs checking."}
  question: {negative: "Oh dear, how badly does the radio buzz?"}
  directive: {neutral: "Tell me what you've tried so far."}
  commissive: {neutral: "I'll listen if you want to describe that noise.", positive: "I'll gladly try to help you understand it!"}
- user: "Is there anything I can use instead of sour cream?"
  user_act: question
  question: {neutral: "What do you need sour cream for?", positive: "Sounds tasty, what are you cooking?"}
  directive: {negative: "Sorry, please ask a cook about substitutes.", positive: "Lovely, please tell me about your recipe!"}
  commissive: {negative: "I'm afraid I can't help much with recipes.", positive: "I'd love to hear about your recipe!"}
- user: "Yes, that length is just right."
  user_act: inform
  inform: {negative: "Sorry, I'm not sure what you measured.", positive: "I'm glad it suits you!"}
  question: {negative: "Sorry, which length do you mean?"}
  directive: {neutral: "Let me know if anything else needs changing."}
  commissive: {neutral: "I'll be here if you have other questions."}
- user: "Come with me to the mall. I need your opinion on a swimsuit."
  user_act: directive
  inform: {neutral: "It sounds like you want someone else's view.", positive: "That's a kind invitation, thank you!"}
  question: {positive: "Great, which swimsuit styles do you like best?"}
  directive: {negative: "Sorry, please ask a friend to go with you."}
  commissive: {negative: "I'm afraid I can't help much at the mall.", neutral: "I'll listen if you want to describe the swimsuit."}
