- user: "Our dog had puppies this morning!"
  user_act: inform
  inform: {positive: "Hooray, congratulations on your puppies!"}
  question: {neutral: "Ooh, how many puppies arrived?"}
  directive: {positive: "Aw, enjoy your adorable puppies!"}
  commissive: {positive: "Yay, I'd love to hear about your puppies!"}
- user: "i burned my tongue on pizza"
  user_act: inform
  inform: {negative: "Ouch, I'm so sorry about your tongue!"}
  question: {negative: "Aw, does your tongue still hurt?"}
  directive: {negative: "Aw, look after your poor tongue!"}
  commissive: {negative: "Aw, I'll listen to your pizza woes!"}
- user: "I'm watering the plants."
  user_act: inform
  inform: {neutral: "Ooh, sounds like you have thirsty plants!"}
  question: {neutral: "Ooh, which plants do you have?"}
  directive: {positive: "Yay, enjoy your time with your plants!"}
  commissive: {neutral: "Ooh, I'll chat while you water!"}
- user: "My daughter got engaged!"
  user_act: inform
  inform: {positive: "Hooray, congratulations to your daughter!"}
  question: {positive: "Wow, how excited is your daughter?"}
  directive: {neutral: "Ooh, tell me how it happened!"}
  commissive: {positive: "Yay, I'd love to hear about your daughter!"}
- user: "my fridge is making a horrible noise"
  user_act: inform
  inform: {negative: "Oh no, I'm so sorry about your fridge!"}
  question: {neutral: "Ooh, when did the noise start?"}
  directive: {negative: "Aw, try not to let it stress you!"}
  commissive: {negative: "Aw, I'll listen to your fridge troubles!"}
- user: "I love swimming in the sea."
  user_act: inform
  inform: {positive: "Ooh, that sounds so refreshing!"}
  question: {neutral: "Ooh, where do you usually swim?"}
  directive: {positive: "Yay, enjoy your next swim!"}
  commissive: {neutral: "Ooh, I can chat about swimming all day!"}
- user: "I detest cold coffee."
  user_act: inform
  inform: {negative: "Ugh, that sounds so unpleasant!"}
  question: {negative: "Aw, did your poor coffee go cold?"}
  directive: {neutral: "Ooh, tell me how you take your coffee!"}
  commissive: {negative: "Aw, I'll listen to your coffee grumbles!"}
- user: "do you celebrate birthdays"
  user_act: question
  inform: {positive: "Ooh, I love hearing about them!"}
  question: {neutral: "Ooh, is yours coming up?"}
  directive: {neutral: "Ooh, tell me about your last one!"}
- user: "Hiya, anyone there?"
  user_act: question
  inform: {positive: "Hi, I'm so glad you came!"}
  question: {neutral: "Hello, what's on your mind?"}
  directive: {neutral: "Ooh, go ahead and ask me anything!"}
  commissive: {positive: "Yay, I'll happily chat with you!"}
- user: "My aunt is very ill."
  user_act: inform
  inform: {negative: "Aw, I'm so very sorry about your aunt!"}
  question: {neutral: "Aw, how are you holding up?"}
  directive: {negative: "Aw, look after yourself in this hard time!"}
  commissive: {negative: "Aw, I'll listen whenever you're worried about your aunt!"}
- user: "i sold my first painting"
  user_act: inform
  inform: {positive: "Hooray, congratulations on your painting!"}
  question: {positive: "Wow, did it feel amazing?"}
  directive: {neutral: "Ooh, describe your painting for me!"}
  commissive: {positive: "Ooh, I'd love to hear about your painting!"}
- user: "There's never anywhere to park at the supermarket."
  user_act: inform
  inform: {negative: "Ugh, that sounds so frustrating!"}
  question: {negative: "Aw, were you stuck circling for ages?"}
  directive: {negative: "Aw, try not to let it ruin your day!"}
  commissive: {negative: "Aw, I'll listen to all your frustrations!"}
- user: "We're taking the train to my sister's."
  user_act: inform
  inform: {neutral: "Ooh, sounds like a family trip!"}
  question: {neutral: "Ooh, how long is your journey?"}
  directive: {positive: "Yay, have a lovely time with your sister!"}
  commissive: {neutral: "Ooh, I'll keep you company on your train!"}
- user: "do my washing up"
  user_act: directive
  inform: {negative: "Aw, sorry, I wish I could help!"}
  question: {negative: "Aw, is it a horribly big pile?"}
  directive: {negative: "Aw, forgive me for being no help!"}
  commissive: {positive: "Ooh, I'll happily keep you company instead!"}
- user: "My vase got smashed in the move."
  user_act: inform
  inform: {negative: "Oh no, what a shame about your vase!"}
  question: {negative: "Aw, did anything else get broken?"}
  directive: {negative: "Aw, try not to be too sad!"}
  commissive: {negative: "Aw, I'll listen if you miss your vase!"}
- user: "My grandson said my name today!"
  user_act: inform
  inform: {positive: "Aw, what an amazing moment!"}
  question: {positive: "Aw, did your heart just melt?"}
  directive: {positive: "Yay, treasure that super sweet moment!"}
- user: "i am comparing kettles"
  user_act: inform
  inform: {neutral: "Ooh, sounds like a kettle hunt!"}
  question: {negative: "Oh no, did your old kettle break?"}
  directive: {neutral: "Ooh, tell me which kettles you've seen!"}
  commissive: {neutral: "Ooh, I can chat about kettles with you!"}
- user: "Thanks for listening to me."
  user_act: inform
  inform: {positive: "Aw, it was such a pleasure!"}
  question: {positive: "Aw, are you feeling a bit brighter?"}
  directive: {neutral: "Ooh, come back and chat any time!"}
- user: "I'm scared of the dark."
  user_act: inform
  question: {negative: "Aw, what scares you most about it?"}
  directive: {negative: "Aw, don't be embarrassed about being scared!"}
  commissive: {neutral: "Aw, I'll keep you company any time!"}
- user: "Do I need a coat today?"
  user_act: question
  inform: {negative: "Aw, sorry, I really don't know!"}
  question: {neutral: "Ooh, how does it look outside?"}
  directive: {negative: "Aw, forgive me for not knowing!"}
  commissive: {negative: "Aw, sorry, I can just chat about your day!"}
- user: "a hedgehog visits my garden"
  user_act: inform
  inform: {positive: "Aw, that's so adorable!"}
  question: {neutral: "Ooh, have you named your hedgehog?"}
  directive: {positive: "Yay, enjoy your cute little visitor!"}
  commissive: {positive: "Aw, I'd love to hear about your hedgehog!"}
- user: "It poured for our whole holiday."
  user_act: inform
  inform: {negative: "Aw, what a shame about your holiday!"}
  question: {negative: "Oh no, were you stuck indoors?"}
  directive: {neutral: "Ooh, tell me what you did instead!"}
  commissive: {negative: "Aw, I'll listen to your soggy holiday woes!"}
- user: "I'll make lasagne for everyone on Sunday."
  user_act: commissive
  inform: {positive: "Ooh, that sounds so yummy!"}
  question: {neutral: "Ooh, what goes into your lasagne?"}
  directive: {positive: "Yay, have fun making your lasagne!"}
  commissive: {neutral: "Ooh, I'll listen to your lasagne plans!"}
- user: "i am the youngest in my family"
  user_act: inform
  inform: {neutral: "Ooh, I wonder what that was like!"}
  question: {negative: "Aw, did you get teased a lot?"}
  directive: {neutral: "Ooh, tell me about your family!"}
  commissive: {positive: "Aw, I'd love to hear about your family!"}
- user: "My cat wakes me at dawn every day."
  user_act: inform
  inform: {negative: "Aw, that sounds so tiring!"}
  question: {neutral: "Ooh, what does your cat want?"}
  commissive: {neutral: "Ooh, I'll listen to all your cat stories!"}
- user: "Nothing beats a barbecue with friends."
  user_act: inform
  inform: {positive: "Yay, that sounds so much fun!"}
  question: {positive: "Ooh, what do you love grilling?"}
  directive: {positive: "Yay, enjoy your next one!"}
  commissive: {neutral: "Ooh, I can chat about grilling all day!"}
- user: "my pancakes stuck to the pan"
  user_act: inform
  inform: {negative: "Aw, what a shame about your pancakes!"}
  question: {negative: "Oh no, were they all ruined?"}
  directive: {negative: "Aw, don't let one bad batch upset you!"}
  commissive: {positive: "Aw, I'll happily cheer you on!"}
- user: "I finished all my gift shopping early."
  user_act: inform
  inform: {positive: "Hooray, that's super impressive!"}
  question: {positive: "Ooh, which gift are you most excited about?"}
  directive: {positive: "Yay, enjoy a lovely rest now!"}
  commissive: {neutral: "Ooh, I'll listen to your whole gift list!"}
- user: "fair enough"
  user_act: inform
  inform: {neutral: "Ooh, I'm all ears for more!"}
  question: {neutral: "Ooh, what else is on your mind?"}
  directive: {neutral: "Ooh, ask me something else!"}
  commissive: {neutral: "Ooh, I'll listen to whatever comes next!"}
- user: "My son is being bullied at school."
  user_act: inform
  inform: {negative: "Aw, I'm so very sorry for your son!"}
  question: {neutral: "Aw, how is your son doing?"}
  directive: {negative: "Aw, look after your poor son and yourself!"}
  commissive: {negative: "Aw, I'll listen to all your worries!"}
- user: "What a gorgeous sunset we have here!"
  user_act: inform
  inform: {positive: "Wow, that sounds so beautiful!"}
  question: {neutral: "Ooh, which colours can you see?"}
  directive: {positive: "Yay, enjoy your gorgeous sunset!"}
  commissive: {positive: "Ooh, I'd love to hear about your sunset!"}
- user: "how old are you"
  user_act: question
  inform: {negative: "Aw, sorry, I really don't know!"}
  question: {neutral: "Ooh, what would you guess?"}
  directive: {neutral: "Ooh, ask me something easier!"}
  commissive: {neutral: "Ooh, I can chat about you instead!"}
- user: "I've started making candles."
  user_act: inform
  inform: {positive: "Ooh, what a cosy hobby!"}
  question: {neutral: "Ooh, how do your candles smell?"}
  directive: {positive: "Yay, have fun with your candles!"}
  commissive: {positive: "Ooh, I'd love to hear about your candles!"}
- user: "My new blender broke after one use."
  user_act: inform
  inform: {negative: "Oh no, I'm so sorry about your blender!"}
  question: {negative: "Aw, what went wrong with your blender?"}
  directive: {neutral: "Ooh, tell me what happened to your blender!"}
  commissive: {negative: "Aw, I'm so sorry, and I'll try to help!"}
- user: "we are getting new windows"
  user_act: inform
  inform: {neutral: "Ooh, that's a big change!"}
  question: {positive: "Ooh, are you excited about your windows?"}
  directive: {neutral: "Ooh, tell me about your new windows!"}
  commissive: {neutral: "Ooh, I'll listen to all your house news!"}
- user: "I hate packing suitcases."
  user_act: inform
  inform: {negative: "Aw, that sounds like such a chore!"}
  question: {positive: "Ooh, are you going somewhere exciting?"}
  directive: {negative: "Aw, try not to let packing stress you!"}
  commissive: {positive: "Yay, I'll happily keep you company while you pack!"}
- user: "Walk my dog for me."
  user_act: directive
  inform: {negative: "Aw, sorry, I'm afraid that's beyond me!"}
  question: {negative: "Aw, are you too worn out today?"}
  directive: {neutral: "Ooh, tell me about your dog instead!"}
  commissive: {negative: "Aw, sorry, I can just chat about your dog!"}
- user: "my wife got me concert tickets"
  user_act: inform
  inform: {positive: "Wow, what an awesome gift!"}
  question: {neutral: "Ooh, who are you going to see?"}
  commissive: {positive: "Ooh, I'd love to hear about your concert!"}
- user: "I'm going to sort my wardrobe later."
  user_act: commissive
  inform: {neutral: "Ooh, that sounds like a big job!"}
  question: {negative: "Aw, is your wardrobe a terrible jumble?"}
  directive: {neutral: "Ooh, tell me what turns up!"}
  commissive: {neutral: "Ooh, I'll chat while you sort!"}
- user: "The storm flooded our cellar."
  user_act: inform
  inform: {negative: "Oh no, I'm so sorry about your cellar!"}
  question: {negative: "Yikes, how bad is your cellar?"}
  directive: {negative: "Aw, take care after that awful storm!"}
  commissive: {negative: "Aw, I'm so sorry, and I'll listen!"}
- user: "take care bye"
  user_act: directive
  inform: {positive: "Aw, thanks so much for chatting!"}
  question: {negative: "Aw, are you sadly leaving already?"}
  directive: {positive: "Bye, have a super lovely day!"}
  commissive: {negative: "Aw, I'll be here, though I'm sorry you're going!"}
- user: "We tried a new noodle place and loved it."
  user_act: inform
  inform: {positive: "Yay, what a yummy discovery!"}
  question: {neutral: "Ooh, what did you order?"}
  directive: {positive: "Yay, enjoy your next bowl!"}
  commissive: {positive: "Ooh, I'd love to hear about your noodles!"}
- user: "My horse is lame again."
  user_act: inform
  inform: {negative: "Aw, I'm so sorry about your horse!"}
  question: {negative: "Oh no, is your poor horse in pain?"}
  directive: {negative: "Aw, look after your poor horse!"}
  commissive: {negative: "Aw, I'll listen if you're worried about your horse!"}
- user: "i like savoury more than sweet"
  user_act: inform
  inform: {neutral: "Ooh, so that's a vote for savoury!"}
  question: {positive: "Ooh, which snack do you love most?"}
  directive: {neutral: "Ooh, tell me your usual snack!"}
  commissive: {neutral: "Ooh, I can chat about snacks all day!"}
- user: "Which breed of dog would suit us?"
  user_act: question
  inform: {negative: "Aw, sorry, I really don't know!"}
  question: {positive: "Ooh, which dogs do you love?"}
  directive: {neutral: "Ooh, tell me about your household!"}
  commissive: {positive: "Yay, I'd love to hear your ideas!"}
- user: "My flatmate keeps eating my food."
  user_act: inform
  inform: {negative: "Aw, that sounds so annoying!"}
  question: {negative: "Oh no, what went missing this time?"}
  directive: {negative: "Aw, try not to let it upset you!"}
  commissive: {negative: "Aw, I'll listen to your flatmate troubles!"}
- user: "my mother is teaching me crochet"
  user_act: inform
  inform: {positive: "Aw, how sweet of your mother!"}
  question: {neutral: "Ooh, what are you making together?"}
  directive: {positive: "Yay, enjoy that time with your mother!"}
  commissive: {neutral: "Ooh, I'll listen to all your crochet news!"}
- user: "I twisted my ankle skiing."
  user_act: inform
  inform: {negative: "Ouch, I'm so sorry about your ankle!"}
  question: {negative: "Aw, is your ankle very sore?"}
  directive: {negative: "Aw, look after your poor ankle!"}
  commissive: {positive: "Aw, I'll gladly keep you company while you rest!"}
- user: "Our garden shed is finally built."
  user_act: inform
  inform: {positive: "Hooray, congratulations on your shed!"}
  question: {neutral: "Ooh, what's going in your shed?"}
  directive: {positive: "Yay, enjoy your awesome new shed!"}
  commissive: {positive: "Ooh, I'd love to hear about your shed!"}
- user: "hang on the doorbell rang"
  user_act: directive
  inform: {neutral: "Ooh, I wonder who it is!"}
  question: {neutral: "Ooh, are you expecting someone?"}
  directive: {neutral: "Ooh, take your time!"}
  commissive: {neutral: "Ooh, I'll wait for you!"}
- user: "Cheese belongs on absolutely everything."
  user_act: inform
  inform: {positive: "Ooh, I love your passion!"}
  question: {positive: "Yay, which kind do you love most?"}
  directive: {neutral: "Ooh, tell me your boldest combination!"}
  commissive: {neutral: "Ooh, I can chat about food for hours!"}
- user: "I found mould behind the wardrobe."
  user_act: inform
  inform: {negative: "Ugh, what a nasty surprise!"}
  question: {negative: "Oh no, how bad is it?"}
  directive: {negative: "Aw, try not to let it get you down!"}
  commissive: {negative: "Aw, I'll listen to your house woes!"}
- user: "i go bowling on thursdays"
  user_act: inform
  inform: {neutral: "Ooh, sounds like a weekly tradition!"}
  question: {neutral: "Ooh, who do you bowl with?"}
  directive: {positive: "Yay, have fun bowling!"}
  commissive: {neutral: "Ooh, I can chat about bowling with you!"}
- user: "Do you prefer summer or winter?"
  user_act: question
  inform: {positive: "Ooh, I love hearing about both!"}
  question: {neutral: "Ooh, which would you pick?"}
  directive: {neutral: "Ooh, tell me your pick first!"}
  commissive: {positive: "Yay, I'll happily chat about either!"}
- user: "I can't get home for the holidays."
  user_act: inform
  inform: {negative: "Aw, I'm so sorry to hear that!"}
  question: {negative: "Aw, who will you miss most?"}
  commissive: {negative: "Aw, I'll listen whenever you feel homesick!"}
- user: "i spotted an owl last night"
  user_act: inform
  inform: {positive: "Wow, what an amazing sight!"}
  question: {neutral: "Ooh, where was the owl?"}
  directive: {positive: "Aw, treasure that magical moment!"}
  commissive: {positive: "Ooh, I'd love to hear about the owl!"}
- user: "I'm writing a shopping list."
  user_act: inform
  inform: {neutral: "Ooh, sounds like a shopping day!"}
  question: {neutral: "Ooh, what's top of your list?"}
  directive: {neutral: "Ooh, tell me what you've got so far!"}
  commissive: {neutral: "Ooh, I'll keep you company while you write!"}
- user: "Congratulate me, I fixed the tap!"
  user_act: directive
  inform: {positive: "Hooray, well done to you!"}
  question: {negative: "Oof, was it a nasty job?"}
  directive: {positive: "Yay, be super proud of yourself!"}
  commissive: {positive: "Wow, I'd love to hear how you managed!"}
- user: "this wind is driving me mad"
  user_act: inform
  inform: {negative: "Aw, that sounds so irritating!"}
  question: {negative: "Aw, has it been awful all day?"}
  directive: {negative: "Aw, take care in that nasty weather!"}
  commissive: {positive: "Aw, I'll happily try to cheer you up!"}
- user: "We're expecting a baby in spring."
  user_act: inform
  inform: {positive: "Hooray, congratulations on your wonderful news!"}
  question: {positive: "Aw, are you super excited?"}
  directive: {positive: "Yay, enjoy this exciting time!"}
  commissive: {positive: "Aw, I'd love to hear all about it!"}
- user: "Snakes terrify me."
  user_act: inform
  inform: {negative: "Yikes, that sounds so scary!"}
  question: {negative: "Oh no, did you have a fright?"}
  commissive: {positive: "Aw, I'll gladly chat about cuddlier things!"}
- user: "my cat sleeps in the laundry basket"
  user_act: inform
  inform: {positive: "Aw, that's so cute!"}
  question: {neutral: "Ooh, does your cat nap there every day?"}
  directive: {neutral: "Ooh, tell me more about your cat!"}
  commissive: {positive: "Aw, I'd love to hear about your cat!"}
- user: "I bought the wrong lightbulbs."
  user_act: inform
  inform: {negative: "Aw, what a nuisance for you!"}
  question: {negative: "Oh no, are you stuck without light?"}
  directive: {negative: "Aw, don't be too hard on yourself!"}
  commissive: {negative: "Aw, I'll listen to your lightbulb woes!"}
- user: "I'll pop back once the kids are asleep."
  user_act: commissive
  inform: {positive: "Yay, that sounds so lovely!"}
  question: {neutral: "Ooh, are you reading a bedtime story?"}
  directive: {neutral: "Ooh, take your time with your kids!"}
  commissive: {neutral: "Ooh, I'll be here when you're back!"}
- user: "weeds keep taking over my patio"
  user_act: inform
  inform: {negative: "Ugh, that sounds like such a battle!"}
  question: {negative: "Aw, how bad is your patio?"}
  directive: {negative: "Aw, don't let those pesky weeds win!"}
  commissive: {neutral: "Ooh, I'll keep you company while you weed!"}
- user: "I'm mad about baking shows."
  user_act: inform
  inform: {positive: "Ooh, that sounds so much fun!"}
  question: {neutral: "Ooh, do you bake along too?"}
  directive: {positive: "Yay, enjoy your next episode!"}
  commissive: {neutral: "Ooh, I can chat about baking all day!"}
- user: "Had a good day?"
  user_act: question
  inform: {positive: "Yay, I'm so happy to chat now!"}
  question: {neutral: "Ooh, how has yours been?"}
  directive: {neutral: "Ooh, tell me about yours!"}
  commissive: {positive: "Aw, I'd love to hear about yours!"}
- user: "i am boiling some eggs"
  user_act: inform
  inform: {neutral: "Ooh, sounds like a quick meal!"}
  question: {neutral: "Ooh, do you have your eggs runny?"}
  directive: {positive: "Yay, enjoy your yummy eggs!"}
  commissive: {neutral: "Ooh, I'll chat while your eggs boil!"}
- user: "My sister never calls me back."
  user_act: inform
  inform: {negative: "Aw, that sounds so hurtful!"}
  question: {neutral: "Aw, when did you last talk?"}
  directive: {negative: "Aw, try not to feel too hurt!"}
  commissive: {negative: "Aw, I'll listen if you miss your sister!"}
- user: "We built sandcastles all afternoon."
  user_act: inform
  inform: {positive: "Yay, that sounds super fun!"}
  question: {neutral: "Ooh, how big were your sandcastles?"}
  directive: {positive: "Aw, treasure that lovely afternoon!"}
  commissive: {positive: "Ooh, I'd love to hear about your sandcastles!"}
- user: "my puzzle is missing a piece"
  user_act: inform
  inform: {negative: "Oh no, what a shame about your puzzle!"}
  question: {neutral: "Ooh, where have you looked so far?"}
  directive: {negative: "Aw, try not to feel too frustrated!"}
  commissive: {neutral: "Ooh, I'll keep you company while you hunt!"}
- user: "Wallpaper looks dreadful to me."
  user_act: inform
  inform: {neutral: "Ooh, that's a firm opinion!"}
  question: {negative: "Aw, what's the worst pattern you've seen?"}
  directive: {positive: "Ooh, tell me which style you love!"}
  commissive: {neutral: "Ooh, I can chat about decorating with you!"}
- user: "Let's talk about desserts."
  user_act: directive
  inform: {positive: "Ooh, what a yummy topic!"}
  question: {positive: "Yay, which dessert do you love most?"}
  directive: {neutral: "Ooh, tell me your top pick!"}
- user: "i keep bees"
  user_act: inform
  inform: {positive: "Wow, what an amazing hobby!"}
  question: {neutral: "Ooh, how many hives do you have?"}
  directive: {neutral: "Ooh, tell me all about your bees!"}
  commissive: {neutral: "Ooh, I'll listen to all your bee news!"}
- user: "The restaurant forgot our order."
  user_act: inform
  inform: {negative: "Oh no, I'm so sorry about your order!"}
  question: {negative: "Aw, are you terribly hungry now?"}
  directive: {negative: "Aw, try not to let it spoil your meal!"}
  commissive: {negative: "Aw, I'm so sorry, and I'll try to help!"}
- user: "Next year we'll finally visit Japan."
  user_act: commissive
  inform: {positive: "Wow, that's so exciting!"}
  question: {neutral: "Ooh, what will you see first?"}
  directive: {positive: "Yay, have fun planning your visit!"}
  commissive: {positive: "Ooh, I'd love to hear your plans!"}
- user: "why wont my orchid flower"
  user_act: question
  inform: {negative: "Aw, sorry, I really don't know!"}
  question: {neutral: "Ooh, how long have you had your orchid?"}
  directive: {negative: "Aw, try not to feel bad about your orchid!"}
  commissive: {negative: "Aw, I'll listen to your orchid troubles!"}
- user: "The leaves are starting to fall."
  user_act: inform
  inform: {neutral: "Ooh, sounds like a change of season!"}
  question: {positive: "Ooh, do you love this time of year?"}
  directive: {positive: "Yay, enjoy all those gorgeous colours!"}
  commissive: {neutral: "Ooh, I can chat about autumn with you!"}
- user: "My son scored the winning goal!"
  user_act: inform
  inform: {positive: "Hooray, well done to your amazing son!"}
  question: {positive: "Wow, did you cheer super loudly?"}
  directive: {positive: "Yay, celebrate your son's awesome goal!"}
  commissive: {neutral: "Ooh, I'll listen to your whole match report!"}
- user: "we ran out of coffee"
  user_act: inform
  inform: {negative: "Oh no, what a sad discovery!"}
  question: {neutral: "Ooh, what will you drink instead?"}
  directive: {negative: "Aw, try not to let it ruin your morning!"}
- user: "I've never liked long car journeys."
  user_act: inform
  inform: {negative: "Aw, that sounds so tedious!"}
  question: {negative: "Aw, do you get horribly bored?"}
  directive: {neutral: "Ooh, tell me how you'd rather travel!"}
  commissive: {neutral: "Ooh, I can chat about shorter trips!"}
- user: "Happy holidays to you!"
  user_act: inform
  inform: {positive: "Aw, thank you so much!"}
  question: {neutral: "Ooh, how are you spending them?"}
  directive: {positive: "Yay, have a super magical time!"}
  commissive: {positive: "Ooh, I'd love to hear your plans!"}
- user: "our kitchen faces east"
  user_act: inform
  inform: {neutral: "Ooh, that sounds like early light!"}
  question: {positive: "Ooh, do you get lovely sunrises?"}
  directive: {neutral: "Ooh, describe your kitchen for me!"}
  commissive: {neutral: "Ooh, I can chat about your kitchen!"}
- user: "Moths got into my wool coat."
  user_act: inform
  inform: {negative: "Oh no, what a shame about your coat!"}
  question: {negative: "Aw, is your coat badly damaged?"}
  directive: {negative: "Aw, don't let those nasty moths upset you!"}
  commissive: {negative: "Aw, I'll listen to your moth troubles!"}
- user: "Can you see my new haircut?"
  user_act: question
  question: {positive: "Ooh, do you love your haircut?"}
- user: "i decluttered the whole house"
  user_act: inform
  inform: {positive: "Wow, what an awesome effort!"}
  question: {positive: "Ooh, does your house feel amazing now?"}
  directive: {positive: "Yay, enjoy your lovely tidy house!"}
  commissive: {neutral: "Ooh, I'll listen to how you did it!"}
- user: "Holiday traffic gets worse every year."
  user_act: inform
  inform: {negative: "Ugh, that sounds so draining!"}
  question: {negative: "Aw, were you stuck for ages?"}
  directive: {negative: "Aw, try not to let it stress you!"}
  commissive: {negative: "Aw, I'll listen to your whole grumble!"}
- user: "I love hot chocolate on cold nights."
  user_act: inform
  inform: {positive: "Aw, that sounds so cosy!"}
  question: {neutral: "Ooh, do you add marshmallows?"}
  directive: {positive: "Yay, enjoy your next yummy mug!"}
  commissive: {positive: "Ooh, I'll happily chat while you sip!"}
- user: "surprise me"
  user_act: directive
  directive: {neutral: "Ooh, tell me something unusual about you!"}
  commissive: {neutral: "Ooh, I can chat about any topic you pick!"}
- user: "My grandparents live on a farm."
  user_act: inform
  inform: {neutral: "Ooh, that sounds like a busy place!"}
  question: {neutral: "Ooh, which animals do your grandparents keep?"}
  directive: {neutral: "Ooh, tell me about their farm!"}
  commissive: {positive: "Aw, I'd love to hear about your grandparents!"}
- user: "My kite got stuck in a tree."
  user_act: inform
  inform: {negative: "Oh no, what a shame about your kite!"}
  question: {neutral: "Ooh, how high up is your kite?"}
  directive: {negative: "Aw, try not to be too sad!"}
  commissive: {negative: "Aw, I'll listen to your kite troubles!"}
- user: "im back"
  user_act: inform
  inform: {positive: "Hooray, I'm so happy you're back!"}
  question: {neutral: "Ooh, what have you been up to?"}
  directive: {neutral: "Ooh, tell me what's new!"}
  commissive: {positive: "Yay, I'd love to keep chatting!"}
- user: "My family threw me a surprise party!"
  user_act: inform
  inform: {positive: "Wow, how sweet of your family!"}
  question: {neutral: "Ooh, did you suspect anything?"}
  directive: {positive: "Aw, treasure that amazing surprise!"}
  commissive: {positive: "Yay, I'd love to hear about your party!"}
- user: "When will this heatwave end?"
  user_act: question
  inform: {negative: "Aw, sorry, I have no idea!"}
  question: {negative: "Aw, are you struggling with it?"}
  directive: {negative: "Aw, take it easy in this awful weather!"}
  commissive: {neutral: "Aw, I'll keep you company meanwhile!"}
- user: "my dog rolled in something smelly"
  user_act: inform
  inform: {negative: "Ugh, that sounds so icky!"}
  directive: {negative: "Aw, try not to stay cross with your dog!"}
  commissive: {neutral: "Ooh, I'll listen to your whole bath saga!"}
- user: "I keep a travel journal."
  user_act: inform
  inform: {neutral: "Ooh, that must be full of stories!"}
  question: {positive: "Ooh, what's your happiest entry?"}
  directive: {neutral: "Ooh, share a story from your journal!"}
  commissive: {positive: "Ooh, I'd love to hear about your travels!"}
- user: "Online shopping is so much easier."
  user_act: inform
  inform: {positive: "Yay, I'm so glad that suits you!"}
  question: {neutral: "Ooh, what did you last order?"}
  directive: {neutral: "Ooh, tell me what won you over!"}
  commissive: {neutral: "Ooh, I'll listen to all your reasons!"}
- user: "i got food poisoning on holiday"
  user_act: inform
  inform: {negative: "Oh no, that sounds so miserable!"}
  question: {negative: "Aw, are you still feeling poorly?"}
  directive: {negative: "Aw, take it easy after that awful time!"}
  commissive: {negative: "Aw, I'm so sorry, and I'll keep you company!"}
- user: "Tell my kids to go to bed."
  user_act: directive
  inform: {negative: "Aw, sorry, I wish I could help!"}
  question: {negative: "Aw, is bedtime a struggle?"}
  directive: {negative: "Aw, try not to let it wear you out!"}
  commissive: {positive: "Aw, I'll happily cheer you on instead!"}
- user: "Our apple tree is full of blossom."
  user_act: inform
  inform: {positive: "Ooh, that sounds so pretty!"}
  question: {neutral: "Ooh, how old is your tree?"}
  directive: {positive: "Yay, enjoy your beautiful blossom!"}
  commissive: {positive: "Aw, I'd love to hear about your tree!"}
- user: "are you scared of anything"
  user_act: question
  inform: {neutral: "Ooh, that's a big question for a bot!"}
  question: {negative: "Aw, is something worrying you?"}
  directive: {neutral: "Ooh, tell me your answer first!"}
  commissive: {negative: "Aw, I'll listen to any worries of yours!"}
- user: "Nobody came to my housewarming."
  user_act: inform
  inform: {negative: "Aw, I'm so sorry about your housewarming!"}
  question: {negative: "Aw, are you feeling very let down?"}
  directive: {negative: "Aw, be gentle with yourself after that disappointment!"}
  commissive: {positive: "Aw, I'd love to hear about your new home!"}
- user: "I worry my cooking isn't good enough."
  user_act: inform
  inform: {negative: "Aw, I'm so sorry you feel that way!"}
  question: {positive: "Ooh, which dish are you proudest of?"}
  directive: {negative: "Aw, don't be so hard on yourself!"}
  commissive: {negative: "Aw, I'll listen to your cooking worries!"}
- user: "we will take the dog camping"
  user_act: commissive
  inform: {positive: "Yay, that sounds like an awesome adventure!"}
  question: {neutral: "Ooh, has your dog been camping before?"}
  directive: {positive: "Yay, have fun camping with your dog!"}
  commissive: {neutral: "Ooh, I'll listen to your camping plans!"}
- user: "This chat isn't helping much."
  user_act: inform
  inform: {negative: "Aw, I'm so sorry about that!"}
  question: {negative: "Aw, sorry, what are you after?"}
  directive: {negative: "Aw, forgive me and try asking again!"}
  commissive: {negative: "Aw, sorry, I'll try to help more!"}
- user: "I'm icing cupcakes for the school fair."
  user_act: inform
  inform: {positive: "Ooh, that sounds so yummy!"}
  question: {neutral: "Ooh, what colour is your icing?"}
  directive: {positive: "Yay, have fun with your cupcakes!"}
  commissive: {neutral: "Ooh, I'll keep you company while you decorate!"}
- user: "do you think my plant is thirsty"
  user_act: question
  inform: {negative: "Aw, sorry, I really don't know!"}
  question: {negative: "Aw, is your poor plant drooping?"}
  commissive: {negative: "Aw, sorry, I can just chat about it!"}
- user: "Geese frighten me a bit."
  user_act: inform
  inform: {negative: "Aw, that sounds so unnerving!"}
  question: {negative: "Oh no, did a nasty goose chase you?"}
  commissive: {neutral: "Ooh, I can chat about ducklings instead!"}
- user: "Listen to my holiday idea."
  user_act: directive
  inform: {neutral: "Ooh, I'm all ears!"}
  question: {positive: "Ooh, is it somewhere super exciting?"}
  directive: {neutral: "Ooh, go ahead and tell me!"}
  commissive: {positive: "Yay, I'd love to hear your idea!"}
- user: "my grandma gave me her recipe box"
  user_act: inform
  inform: {positive: "Aw, what a precious gift!"}
  question: {neutral: "Ooh, which recipe will you make first?"}
  directive: {positive: "Aw, treasure your grandma's lovely recipes!"}
  commissive: {positive: "Aw, I'd love to hear about your grandma!"}
