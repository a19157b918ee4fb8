- user: "Yes, I'd like to see that grey raincoat in the window."
  user_act: directive
  inform: {negative: "I'm sorry, I don't know much about coats.", positive: "That sounds like a lovely coat!"}
  question: {neutral: "Which size do you take in coats?"}
  directive: {negative: "Sorry, please ask a shop assistant to show you.", neutral: "Describe what kind of coat you want."}
  commissive: {positive: "I'd be glad to talk about coats!"}
- user: "Does this blouse need ironing after every wash?"
  user_act: question
  question: {negative: "Oh dear, does the blouse crease badly?", neutral: "What is the blouse made of?"}
  directive: {neutral: "Tell me what its care label says.", positive: "Good question, please tell me more about that fabric!"}
  commissive: {negative: "I'm afraid I can't help much with fabric care.", positive: "I'll gladly try to answer your laundry questions!"}
- user: "The warranty covers parts for two years, but not labour."
  user_act: inform
  inform: {negative: "That's a pity about that last condition.", neutral: "I see what you mean about those terms.", positive: "Thank you for making those terms so clear!"}
  question: {neutral: "Which parts does the warranty cover?"}
  directive: {negative: "Sorry, please go on more slowly."}
  commissive: {neutral: "I'll listen if you want to explain those terms."}
- user: "Well, I dropped my phone in the sink and now it won't charge."
  user_act: inform
  inform: {negative: "I'm so sorry about your phone.", neutral: "It sounds like water got into your phone."}
  question: {negative: "Oh no, how badly is your phone damaged?"}
  directive: {neutral: "Ask a technician to look at your phone."}
  commissive: {negative: "I'm afraid I can't help much with water damage.", positive: "I'll gladly try to answer your phone questions!"}
- user: "Did you bring your own bags?"
  user_act: question
  question: {negative: "Sorry, which bags do you mean?", neutral: "What do you need bags for?", positive: "Thanks for asking, do you have a favourite shopping bag?"}
  directive: {negative: "Sorry, please ask whoever is doing that shopping."}
  commissive: {neutral: "I'll listen if you want to talk about shopping.", positive: "I'd be happy to chat about shopping habits!"}
- user: "I got my wife a pearl necklace for our anniversary."
  user_act: inform
  inform: {neutral: "It sounds like you have your present sorted.", positive: "What a beautiful anniversary present!"}
  question: {negative: "Sorry, which anniversary do you mean?", positive: "How lovely, are you looking forward to your anniversary?"}
  directive: {positive: "Have a wonderful anniversary together!"}
  commissive: {negative: "I'm afraid I can't help much with jewellery."}
- user: "Slice the ham thinly, please. About two hundred grams."
  user_act: directive
  inform: {negative: "Sorry, I'm not sure which meat you mean.", neutral: "That sounds like an order for a butcher."}
  question: {positive: "Sounds delicious, which ham do you like best?"}
  directive: {negative: "Sorry, please ask a butcher for that.", neutral: "Tell me which kind of meat you want."}
  commissive: {neutral: "I'll try to answer your food questions."}
- user: "Is that the best you can do on the rug?"
  user_act: question
  question: {negative: "Does the rug seem too dear to you?", neutral: "What amount did you have in mind?", positive: "Lovely, what do you like most about the rug?"}
  directive: {negative: "Sorry, please ask a seller about that.", positive: "Please tell me what you love about it!"}
  commissive: {negative: "I'm afraid I can't help much with haggling."}
- user: "It looks a little baggy around the waist, to be honest."
  user_act: inform
  inform: {negative: "That's a shame about how it fits.", neutral: "It sounds like a smaller size might fit.", positive: "Thank you for such a helpful opinion!"}
  question: {neutral: "Which size would fit better?"}
  directive: {neutral: "Tell me what you'd change about it."}
  commissive: {positive: "I'd be glad to hear your other suggestions!"}
- user: "Of course. I'll wrap them separately for you."
  user_act: commissive
  inform: {negative: "I'm sorry to give you extra work.", positive: "That's very thoughtful of you!"}
  question: {negative: "Sorry, which items do you mean?", neutral: "What are you going to wrap them in?"}
  directive: {positive: "Thank you, please take your time!"}
  commissive: {neutral: "I'll wait until you have finished."}
- user: "Would you like some conditioner today?"
  user_act: question
  question: {neutral: "What does the conditioner do?", positive: "Thanks for offering, which conditioner is your favourite?"}
  directive: {negative: "Sorry, please ask your customer about that.", neutral: "Tell me more about that product."}
  commissive: {negative: "I'm afraid I can't help much with hair products.", positive: "I'd be glad to learn about hair products!"}
- user: "You should compare a few laptops online first."
  user_act: directive
  inform: {negative: "Sorry, I don't know much about computers.", neutral: "I see what you mean about shopping around.", positive: "That sounds like very good advice!"}
  question: {positive: "Thanks, which laptops do you like best?"}
  directive: {positive: "Great, please share more tips on choosing computers!"}
  commissive: {negative: "I'm afraid I can't help much with choosing computers."}
- user: "There's a button missing from the coat I picked up yesterday."
  user_act: inform
  inform: {negative: "I'm sorry to hear about your coat.", neutral: "It sounds like your coat needs a new button."}
  question: {neutral: "Where did you pick up the coat?"}
  directive: {negative: "Sorry, please tell a member of staff about your coat."}
  commissive: {neutral: "I'll listen if you want to explain what happened.", positive: "I'll gladly try to help with your coat!"}
- user: "Which is sweeter, the melon or the pineapple?"
  user_act: question
  question: {negative: "Are you worried they might be sour?", positive: "Lovely, which fruit do you enjoy most?"}
  directive: {neutral: "Ask a greengrocer to compare them.", positive: "Please tell me about your favourite fruit!"}
  commissive: {neutral: "I'll try to answer your questions about fruit.", positive: "I'd love to chat about fruit!"}
- user: "Sorry, earrings can't be returned once the packet has been opened."
  user_act: inform
  inform: {negative: "That's a pity about that rule.", neutral: "I see what you mean about that rule.", positive: "Thank you for explaining that so politely!"}
  question: {negative: "Is something wrong with the earrings?"}
  directive: {neutral: "Tell me more about that rule."}
  commissive: {negative: "I'm afraid I can't do much about shop rules."}
- user: "Take the trousers up about an inch, please."
  user_act: directive
  inform: {neutral: "That sounds like a small alteration.", positive: "Thanks for giving such a clear measurement!"}
  question: {negative: "Oh dear, do the trousers fit badly?"}
  directive: {negative: "Sorry, please ask a tailor for that alteration.", positive: "Great, please describe your outfit for me!"}
  commissive: {neutral: "I'll try to answer your tailoring questions."}
- user: "And how much were you thinking of spending?"
  user_act: question
  question: {negative: "Sorry, which purchase do you mean?", neutral: "How much do people usually spend?"}
  directive: {neutral: "Tell me which purchase you have in mind.", positive: "Thanks for asking, please tell me what you'd recommend!"}
  commissive: {negative: "I'm afraid I can't help more with budgets.", neutral: "I'll listen if you want to describe some options."}
- user: "My neighbour cuts her own hair with kitchen scissors."
  user_act: inform
  inform: {negative: "That sounds a little risky.", neutral: "It sounds like your neighbour does without a salon.", positive: "That sounds very brave of your neighbour!"}
  question: {positive: "How impressive, is your neighbour happy with it?"}
  directive: {positive: "How interesting, please tell me more about your neighbour!"}
  commissive: {positive: "I'd love to hear how it turns out!"}
- user: "Hmm, I'll think about it and come back later."
  user_act: commissive
  inform: {neutral: "It sounds like you want more time.", positive: "That sounds like a wise approach!"}
  question: {negative: "Is something putting you off?"}
  directive: {negative: "Please tell me if something is bothering you.", neutral: "Take your time to decide."}
  commissive: {neutral: "I'll be here if you have more questions."}
- user: "Could you tell me if this soup has any nuts in it?"
  user_act: question
  question: {negative: "Oh dear, do nuts make you ill?", neutral: "Which soup do you mean?"}
  directive: {negative: "Sorry, please ask a member of staff about ingredients.", neutral: "Ask a shop assistant to check its label."}
  commissive: {negative: "I'm afraid I can't help much with ingredients.", positive: "I'll gladly try to answer your other food questions!"}
- user: "Put the whites in first and don't overload the drum."
  user_act: directive
  inform: {negative: "Sorry, I don't know much about laundry.", neutral: "That sounds like a laundry routine.", positive: "Thank you for that handy washing tip!"}
  question: {neutral: "How full should the drum be?", positive: "Thanks, what is your best laundry tip?"}
  commissive: {negative: "I'm afraid I can't help much with washing."}
- user: "OK. These sandals are thirty, and the ones with the buckle are forty-five."
  user_act: inform
  inform: {negative: "Sorry, I don't know much about footwear.", neutral: "I see how those pairs compare."}
  question: {positive: "Thanks, which sandals do you like better?"}
  directive: {negative: "Sorry, please say those amounts again.", positive: "Thanks, please tell me more about both pairs!"}
  commissive: {positive: "I'd be glad to hear more about those shoes!"}
- user: "Where did you get that gorgeous hat?"
  user_act: question
  question: {negative: "Sorry, which hat do you mean?", neutral: "Are you looking for a hat yourself?", positive: "How nice, what do you love about the hat?"}
  directive: {negative: "Sorry, please ask whoever is wearing it.", positive: "Please tell me about your favourite accessories!"}
  commissive: {neutral: "I'll listen if you want to talk about accessories."}
- user: "I want to speak to the manager. This is the third faulty iron I've had."
  user_act: directive
  inform: {negative: "I'm sorry you've had so much trouble.", positive: "Thank you for being so patient about it!"}
  question: {negative: "Oh dear, what's wrong with the iron?"}
  directive: {neutral: "Ask a member of staff for a manager."}
  commissive: {negative: "I'm afraid I can't do much about your iron.", neutral: "I'll listen if you want to describe each problem."}
- user: "The plumber came this morning, and the tap has finally stopped dripping."
  user_act: inform
  inform: {negative: "I'm sorry you had to put up with that.", neutral: "It sounds like that repair worked.", positive: "That must be such a relief!"}
  question: {neutral: "What did the plumber have to do?"}
  directive: {positive: "Enjoy having some peace and quiet!"}
  commissive: {positive: "I'd be glad to hear how that repair went!"}
- user: "Is the water too hot for you?"
  user_act: question
  question: {negative: "Sorry, which water do you mean?", positive: "How kind, are you always so thoughtful?"}
  directive: {negative: "Sorry, please tell me who you mean to ask.", neutral: "Tell me more about why you ask."}
  commissive: {negative: "I'm afraid I can't help much with temperatures.", neutral: "I'll try to answer if you tell me more."}
- user: "I see. Then give me the smaller jar."
  user_act: directive
  inform: {neutral: "It sounds like you've settled on a size.", positive: "That sounds like a good choice!"}
  question: {negative: "Is the bigger jar too much for you?", neutral: "What is in the jar?"}
  directive: {negative: "Sorry, please ask a shop assistant for it."}
  commissive: {positive: "I'll gladly try to help with your shopping questions!"}
- user: "Well, the market is cheaper, but the supermarket is closer to my flat."
  user_act: inform
  inform: {negative: "That sounds like an annoying choice to make.", neutral: "I see what you mean about both places.", positive: "That's a nice choice to have!"}
  question: {positive: "Nice, which place do you enjoy more?"}
  directive: {neutral: "Tell me where you shop most often."}
  commissive: {negative: "I'm afraid I can't help much with that choice."}
- user: "Can you replace the strap while I wait?"
  user_act: question
  question: {negative: "Oh dear, is the strap broken?", neutral: "What is the strap for?"}
  directive: {negative: "Sorry, please ask a repair shop about your strap.", positive: "Please tell me what kind of strap you'd love!"}
  commissive: {neutral: "I'll try to answer your questions about straps.", positive: "I'd be glad to hear more about your strap!"}
- user: "Twenty-five? No way, that's far too much for a used lamp."
  user_act: commissive
  inform: {negative: "I'm sorry, that must be disappointing.", neutral: "It sounds like you expected a lower figure."}
  question: {neutral: "What would you offer for the lamp?", positive: "What would be a really good bargain for you?"}
  directive: {negative: "Sorry, please tell a seller how you feel."}
  commissive: {neutral: "I'll listen if you have another figure in mind."}
- user: "Feel how soft this blanket is. It's pure cashmere."
  user_act: directive
  inform: {negative: "Sorry, I don't know much about fabrics.", positive: "That sounds wonderfully cosy!"}
  question: {neutral: "Where was the blanket made?"}
  directive: {neutral: "Tell me more about that material.", positive: "Lovely, please tell me what you like about it!"}
  commissive: {negative: "I'm afraid I can't help much with judging fabric."}
- user: "What's wrong with the vacuum cleaner, exactly?"
  user_act: question
  question: {negative: "Sorry, which vacuum cleaner do you mean?", neutral: "Have you noticed anything unusual about it?"}
  directive: {neutral: "Ask a technician to take a look.", positive: "Thanks for asking, please share what you've noticed!"}
  commissive: {negative: "Sorry, I'll try to help, but I don't know much about appliances.", positive: "I'll gladly talk through the problem with you!"}
- user: "I've had the same hairstyle for ten years, and I'm ready for a change."
  user_act: inform
  inform: {negative: "I'm sorry you've grown tired of your hairstyle.", neutral: "That's a long time with one hairstyle.", positive: "That sounds like an exciting change!"}
  question: {negative: "Is something wrong with your current hairstyle?"}
  directive: {positive: "Great, tell me which styles you love!"}
  commissive: {neutral: "I'll listen if you want to talk about hairstyles."}
- user: "Just these, thanks."
  user_act: inform
  inform: {neutral: "It sounds like you have everything.", positive: "I'm glad you found what you wanted!"}
  question: {negative: "Sorry, which things do you mean?"}
  directive: {negative: "Sorry, please tell me which items you mean.", neutral: "Let me know if you want anything else."}
  commissive: {positive: "I'll gladly answer any other questions!"}
- user: "What do you usually give your teacher at the end of term?"
  user_act: question
  question: {neutral: "What kind of gift are you considering?", positive: "How thoughtful, what does your teacher enjoy?"}
  directive: {negative: "Sorry, please ask a classmate for gift ideas.", positive: "Lovely, please share your own gift ideas!"}
  commissive: {negative: "I'm afraid I can't help much with school gifts.", positive: "I'd be glad to talk about gift ideas!"}
- user: "Keep this ticket and show it when you collect your curtains."
  user_act: directive
  inform: {negative: "Sorry, I'm not sure which order you mean.", neutral: "I understand how that works.", positive: "Thank you for that helpful reminder!"}
  question: {neutral: "When will the curtains be ready?"}
  directive: {negative: "Sorry, please tell me whose order you mean."}
  commissive: {neutral: "I'll listen if you have other instructions."}
- user: "The strawberries I bought here yesterday were mouldy underneath."
  user_act: inform
  inform: {negative: "I'm sorry about your strawberries.", positive: "Thank you for speaking up about your strawberries!"}
  question: {negative: "Oh no, were all the strawberries spoiled?", neutral: "Do you still have the strawberries?"}
  directive: {neutral: "Tell a member of staff about your strawberries."}
  commissive: {negative: "I'm afraid I can't do much about your strawberries."}
- user: "Does this tie go with my shirt?"
  user_act: question
  question: {negative: "Are you worried that they clash?", neutral: "What colour is your shirt?", positive: "Nice, what do you like about the tie?"}
  directive: {neutral: "Describe your tie and your shirt."}
  commissive: {neutral: "I'll try to answer if you describe them.", positive: "I'll gladly help you think about your outfit!"}
- user: "It needs a new motor, and the part has to be ordered from abroad."
  user_act: inform
  inform: {negative: "That sounds like a lot of trouble.", neutral: "That sounds like a bigger repair."}
  question: {neutral: "How long will the part take to arrive?", positive: "Thanks for explaining, will it be as good as new?"}
  directive: {negative: "Sorry, please tell me which machine you mean."}
  commissive: {positive: "I'd be glad to hear how you'd fix it!"}
- user: "Let's split the difference and call it thirty-five."
  user_act: directive
  inform: {negative: "Sorry, I don't know much about haggling.", neutral: "It sounds like you want to meet halfway.", positive: "That's a friendly way to bargain!"}
  question: {negative: "Sorry, what are you bargaining for?"}
  directive: {neutral: "Ask a seller about your offer."}
  commissive: {negative: "I'm afraid I can't help much with that offer."}
- user: "Are you looking for anything in particular?"
  user_act: question
  question: {neutral: "What kinds of things do you sell?", positive: "Thanks for asking, what would you happily recommend?"}
  directive: {negative: "Sorry, please ask one of your customers instead.", positive: "Thanks, please tell me about your favourite items!"}
  commissive: {neutral: "I'll listen if you want to suggest something.", positive: "I'd be glad to hear your suggestions!"}
- user: "My son grows out of his trainers every three months."
  user_act: inform
  inform: {negative: "That must be hard to keep up with.", neutral: "That sounds like a lot of trainers.", positive: "It sounds like your son is growing wonderfully!"}
  question: {neutral: "What size does your son wear now?"}
  directive: {positive: "Wow, please tell me more about your son!"}
  commissive: {neutral: "I'll listen if you want to talk about children's shoes."}
- user: "No starch in the collars this time, please."
  user_act: directive
  inform: {neutral: "It sounds like you want them softer.", positive: "Thanks for making your wishes so clear!"}
  question: {negative: "Was something wrong with the collars last time?"}
  directive: {negative: "Sorry, please tell whoever does your laundry."}
  commissive: {negative: "I'm afraid I can't help much with shirts.", positive: "I'll gladly try to answer questions about laundry!"}
- user: "How do I turn the volume down on this speaker?"
  user_act: question
  question: {negative: "Is the speaker too loud for you?", neutral: "Which buttons does the speaker have?"}
  directive: {negative: "Sorry, please ask a shop assistant to show you how.", neutral: "Tell me which model you have."}
  commissive: {negative: "I'm afraid I can't help much with speakers.", neutral: "I'll try to answer your questions about speakers."}
- user: "Good, I'll have a dozen of the yellow roses."
  user_act: commissive
  inform: {negative: "Sorry, I don't know much about flowers.", positive: "That sounds like a beautiful bouquet!"}
  question: {neutral: "Who are the roses for?", positive: "Lovely, are the roses for a happy occasion?"}
  directive: {neutral: "Ask a florist about your roses."}
  commissive: {positive: "I'd love to chat about roses!"}
- user: "The queue at the checkout went all the way back to the freezers."
  user_act: inform
  inform: {negative: "That sounds like a tiring wait.", neutral: "That sounds like a busy shop."}
  question: {negative: "Oh dear, did you have to wait long?"}
  directive: {neutral: "Tell me how long you waited.", positive: "Wow, please tell me more about your shopping trip!"}
  commissive: {negative: "I'm afraid I can't do much about crowded shops."}
- user: "Will the dye damage my curls?"
  user_act: question
  question: {negative: "Oh dear, has dye damaged your curls before?", positive: "How exciting, which colour would you love to try?"}
  directive: {negative: "Sorry, please ask a hairdresser about dye.", neutral: "Tell me which dye you have in mind."}
  commissive: {negative: "I'm afraid I can't help much with hair dye.", positive: "I'd be glad to hear about your colour ideas!"}
- user: "Remember to pick up some washing powder on your way home."
  user_act: directive
  inform: {negative: "Sorry, I'm not sure which product you mean.", neutral: "That sounds like a quick errand.", positive: "That's a helpful reminder!"}
  question: {positive: "Thanks, which washing powder do you like best?"}
  directive: {negative: "Sorry, please ask someone else to run that errand."}
  commissive: {neutral: "I'll listen if you want to go through your list."}
- user: "Actually, it was a gift, so I don't have the receipt."
  user_act: inform
  inform: {negative: "I'm sorry, that sounds awkward.", neutral: "It sounds like you have no proof of purchase.", positive: "Thank you for explaining about your gift!"}
  question: {neutral: "Do you want to return the gift?"}
  directive: {neutral: "Ask a member of staff about returning gifts."}
  commissive: {positive: "I'll gladly try to help with your gift!"}
- user: "Do you sell batteries for hearing aids?"
  user_act: question
  question: {negative: "Oh dear, have your batteries run out?", neutral: "Which type of battery do you need?"}
  directive: {negative: "Sorry, please ask a pharmacist about that.", positive: "Thanks for asking, please tell me which type you use!"}
  commissive: {neutral: "I'll try to help if you know which type.", positive: "I'll gladly try to help with your question!"}
- user: "Everything on this rail is half price until the weekend."
  user_act: inform
  inform: {negative: "Sorry, I don't know much about special offers.", positive: "That sounds like good news for shoppers!"}
  question: {negative: "Sorry, which rail do you mean?", positive: "Great, what do you like best on that rail?"}
  directive: {positive: "Great, please tell me more about those clothes!"}
  commissive: {neutral: "I'll listen if you want to explain that offer."}
- user: "Hold still while I tidy up your sideburns."
  user_act: directive
  inform: {negative: "Sorry, I don't know much about shaving.", neutral: "That sounds like a barber at work."}
  question: {positive: "Nice, what do you enjoy most about cutting hair?"}
  directive: {negative: "Sorry, please tell me who you mean.", neutral: "Tell me more about that haircut."}
  commissive: {positive: "I'd be happy to hear about a barber's work!"}
- user: "Who does the grocery shopping in your family?"
  user_act: question
  question: {neutral: "Who does it in your family?", positive: "Thanks for asking, do you enjoy grocery shopping?"}
  directive: {neutral: "Tell me how it works in your home.", positive: "Please tell me what you love to buy!"}
  commissive: {negative: "I'm afraid I can't help much with household chores.", neutral: "I'll listen if you want to talk about chores."}
- user: "I tried on six dresses and didn't like a single one."
  user_act: inform
  inform: {negative: "I'm sorry none of those dresses suited you.", neutral: "It sounds like your search isn't over."}
  question: {negative: "Oh dear, what was wrong with the dresses?"}
  directive: {negative: "Don't let those dresses get you down.", positive: "Please tell me about your dream dress!"}
  commissive: {positive: "I'll gladly help you think about other styles!"}
- user: "Sure, go ahead and fix it, then."
  user_act: commissive
  inform: {neutral: "It sounds like you've decided on a repair.", positive: "I'm glad you've reached a decision!"}
  question: {negative: "Sorry, what is broken?"}
  directive: {neutral: "Tell me what needs repairing."}
  commissive: {negative: "I'm afraid I can't help much with repairs.", neutral: "I'll try to answer questions about that repair."}
- user: "Why do you want to return the blender?"
  user_act: question
  question: {negative: "Sorry, which blender do you mean?", neutral: "Is someone returning a blender?", positive: "Thanks for asking, do you enjoy helping with returns?"}
  directive: {negative: "Sorry, please ask whoever bought it."}
  commissive: {negative: "I'm afraid I can't help much with that purchase.", positive: "I'd be glad to talk about kitchen gadgets!"}
- user: "Our tablets come in three sizes, and the middle one sells best."
  user_act: inform
  inform: {neutral: "I see what you mean about your tablets.", positive: "That sounds like a good range!"}
  question: {neutral: "How big is the middle one?", positive: "Great, what do people love about the middle one?"}
  directive: {negative: "Sorry, please say those sizes again."}
  commissive: {neutral: "I'll listen if you want to describe each size."}
- user: "Help me choose a toy for a baby, something that isn't noisy."
  user_act: directive
  inform: {negative: "Sorry, I don't know much about children's things.", positive: "That sounds like a sweet present!"}
  question: {neutral: "How old is the baby?"}
  directive: {positive: "Lovely, please tell me more about that little one!"}
  commissive: {positive: "I'll gladly help you think of quiet presents!"}
- user: "Haven't you got anything fresher than this lettuce?"
  user_act: question
  question: {negative: "Oh dear, does the lettuce look bad?", positive: "Which fresh vegetables do you love most?"}
  directive: {negative: "Sorry, please ask a greengrocer about that.", neutral: "Tell me which other vegetables would do."}
  commissive: {negative: "I'm afraid I can't help much with vegetables.", neutral: "I'll try to answer your questions about vegetables."}
- user: "The cobbler on the corner retired, so now it's a phone shop."
  user_act: inform
  inform: {negative: "That's a shame for anyone with worn shoes.", neutral: "That sounds like a change for your neighbourhood."}
  question: {negative: "What a shame, do you miss the cobbler?"}
  directive: {positive: "Please tell me what you love about your neighbourhood!"}
  commissive: {negative: "I'm afraid I can't help much with shoe repairs.", positive: "I'd love to hear more about your area!"}
