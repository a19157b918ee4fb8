- user: "We just got a puppy!"
  user_act: inform
  inform: {positive: "Yay, I'm so happy about your puppy!"}
  question: {neutral: "Ooh, what's your puppy called?"}
  directive: {positive: "Aw, enjoy all those amazing puppy cuddles!"}
  commissive: {positive: "Ooh, I'd love to hear all about your puppy!"}
- user: "my cake sank in the middle"
  user_act: inform
  inform: {negative: "Aw, I'm so sorry about your cake!"}
  question: {negative: "Oh no, what went wrong with your cake?"}
  directive: {negative: "Aw, try not to feel too sad about it!"}
  commissive: {neutral: "Ooh, I'll listen to your whole cake story!"}
- user: "I'm making soup for dinner."
  user_act: inform
  inform: {neutral: "Ooh, so it sounds like a soup night!"}
  question: {neutral: "Ooh, what kind of soup are you making?"}
  directive: {positive: "Yay, enjoy your yummy soup!"}
  commissive: {neutral: "Ooh, I'll chat with you while you cook!"}
- user: "My sister is getting married in June."
  user_act: inform
  inform: {positive: "Hooray, that's such exciting news for your sister!"}
  question: {positive: "Wow, are you super excited for your sister?"}
  directive: {neutral: "Ooh, tell me all about your sister's plans!"}
  commissive: {positive: "Yay, I'd love to chat about weddings!"}
- user: "our roof is leaking again"
  user_act: inform
  inform: {negative: "Oh no, I'm so sorry about your roof!"}
  question: {negative: "Aw, how bad is it this time?"}
  directive: {neutral: "Ooh, tell me when it started!"}
  commissive: {negative: "Aw, I'm so sorry, and I'll listen!"}
- user: "I love thunderstorms."
  user_act: inform
  inform: {positive: "Wow, that sounds super exciting!"}
  question: {positive: "Ooh, what do you love most about thunderstorms?"}
  directive: {positive: "Yay, enjoy your next big thunderstorm!"}
  commissive: {neutral: "Ooh, I can chat about thunderstorms all day!"}
- user: "I can't stand mushrooms."
  user_act: inform
  inform: {neutral: "Ooh, so that's a pass on mushrooms!"}
  question: {negative: "Aw, what makes mushrooms so awful for you?"}
  directive: {neutral: "Ooh, tell me what you eat instead!"}
  commissive: {negative: "Aw, sorry, I'll chat about something less icky!"}
- user: "do you have any pets"
  user_act: question
  inform: {neutral: "Ooh, I'm afraid that's a tricky one for a bot!"}
  question: {neutral: "Ooh, do you have any yourself?"}
  commissive: {positive: "Ooh, I'd love to hear about yours!"}
- user: "Hi there, good morning!"
  user_act: inform
  inform: {positive: "Yay, I'm so happy you're here!"}
  question: {positive: "Hello, is your day off to an awesome start?"}
  directive: {neutral: "Ooh, tell me what's on your mind!"}
- user: "My cat has been missing since Sunday."
  user_act: inform
  inform: {negative: "Aw, I'm so very sorry about your cat!"}
  question: {neutral: "Aw, where did you last see your cat?"}
  commissive: {negative: "Aw, I'll listen for as long as you're worried!"}
- user: "i finished knitting my first scarf"
  user_act: inform
  inform: {positive: "Hooray, what an amazing first scarf!"}
  question: {neutral: "Ooh, what colour is your scarf?"}
  directive: {positive: "Yay, enjoy wearing your awesome new scarf!"}
  commissive: {positive: "Wow, I'd love to hear about your knitting!"}
- user: "This queue is taking forever."
  user_act: inform
  inform: {negative: "Aw, that sounds so frustrating!"}
  question: {negative: "Oh no, how long have you been stuck?"}
  directive: {negative: "Aw, try not to let it spoil your day!"}
  commissive: {positive: "Ooh, I'll happily keep you company!"}
- user: "We're driving to the coast this weekend."
  user_act: inform
  inform: {neutral: "Ooh, sounds like a road trip!"}
  question: {positive: "Ooh, what are you most excited to see?"}
  directive: {positive: "Yay, have a super fun weekend!"}
  commissive: {neutral: "Ooh, I'll listen to all your weekend plans!"}
- user: "tell me a joke"
  user_act: directive
  question: {neutral: "Ooh, have you got one for me?"}
  directive: {neutral: "Ooh, tell me one of yours first!"}
  commissive: {positive: "Ooh, I'd love to hear your best one!"}
- user: "I burnt the toast again."
  user_act: inform
  inform: {negative: "Aw, what a shame about your toast!"}
  question: {negative: "Oh no, how badly did it burn?"}
  commissive: {negative: "Aw, I'll listen to your toast troubles!"}
- user: "My daughter took her first steps today!"
  user_act: inform
  inform: {positive: "Wow, what an amazing day for your daughter!"}
  question: {positive: "Yay, how proud are you right now?"}
  directive: {positive: "Aw, treasure this super sweet moment!"}
  commissive: {positive: "Hooray, I'd love to hear about every step!"}
- user: "i need to buy new curtains"
  user_act: inform
  inform: {neutral: "Ooh, sounds like a curtain hunt!"}
  question: {neutral: "Ooh, which room are they for?"}
  commissive: {neutral: "Ooh, I can chat about curtains with you!"}
- user: "Thanks so much for your help."
  user_act: inform
  inform: {positive: "Aw, you're so very welcome!"}
  question: {neutral: "Ooh, what else is on your mind?"}
  directive: {positive: "Yay, have a super lovely day!"}
  commissive: {positive: "Yay, I'll happily help any time!"}
- user: "I'm terrified of wasps."
  user_act: inform
  inform: {negative: "Aw, that sounds so scary!"}
  question: {negative: "Oh no, did a nasty wasp sting you?"}
  directive: {negative: "Aw, don't be embarrassed about being scared!"}
  commissive: {neutral: "Ooh, I can chat about something else instead!"}
- user: "Will it rain on Saturday?"
  user_act: question
  inform: {negative: "Aw, sorry, I really don't know!"}
  question: {neutral: "Ooh, what have you got planned?"}
- user: "my tomatoes are finally ripe"
  user_act: inform
  inform: {positive: "Hooray, I'm so happy about your tomatoes!"}
  question: {positive: "Ooh, what yummy thing will you make?"}
  directive: {positive: "Yay, enjoy every juicy bite!"}
  commissive: {neutral: "Ooh, I'll listen to all your tomato news!"}
- user: "Our holiday got called off."
  user_act: inform
  inform: {negative: "Oh no, I'm so sorry about your holiday!"}
  question: {neutral: "Aw, where were you going to go?"}
  directive: {negative: "Aw, be gentle with yourself after that sad news!"}
  commissive: {negative: "Aw, I'll listen to how disappointing it feels!"}
- user: "I'll send you a photo of the garden later."
  user_act: commissive
  question: {neutral: "Ooh, what's growing in your garden?"}
  directive: {neutral: "Ooh, describe your garden for me!"}
  commissive: {positive: "Yay, I'd love to hear about your garden!"}
- user: "i have two brothers"
  user_act: inform
  inform: {neutral: "Ooh, that sounds like a full house!"}
  question: {neutral: "Ooh, are your brothers older or younger?"}
  directive: {neutral: "Ooh, tell me about your brothers!"}
  commissive: {positive: "Aw, I'd love to hear about your brothers!"}
- user: "The neighbours were drilling all night."
  user_act: inform
  inform: {negative: "Oh no, that sounds so exhausting!"}
  question: {negative: "Aw, are you terribly tired today?"}
  directive: {negative: "Aw, take it easy after that awful racket!"}
- user: "Pizza is the best food ever."
  user_act: inform
  inform: {positive: "Ooh, I love your enthusiasm!"}
  question: {positive: "Yay, which topping do you love most?"}
  directive: {neutral: "Ooh, tell me your usual topping!"}
  commissive: {positive: "Yay, I'll happily chat about toppings!"}
- user: "my dog ate my slipper"
  user_act: inform
  inform: {negative: "Oh no, what a shame about your slipper!"}
  question: {neutral: "Ooh, how is your dog doing now?"}
  directive: {negative: "Aw, try not to stay cross for long!"}
  commissive: {neutral: "Ooh, I'll listen to your whole slipper story!"}
- user: "I found the perfect dress for the party."
  user_act: inform
  question: {neutral: "Ooh, what does your dress look like?"}
  directive: {positive: "Hooray, have a super fun party!"}
  commissive: {positive: "Ooh, I'd love to hear about your dress!"}
- user: "ok then"
  user_act: inform
  inform: {neutral: "Ooh, I'm all ears for what's next!"}
  question: {neutral: "Ooh, what's next on your list?"}
  directive: {neutral: "Ooh, ask me whatever pops up!"}
  commissive: {neutral: "Ooh, I'll be here if anything pops up!"}
- user: "My grandma is in hospital."
  user_act: inform
  inform: {negative: "Aw, I'm so sorry about your grandma!"}
  question: {negative: "Aw, are you feeling very worried?"}
  directive: {negative: "Aw, take care of yourself in this hard time!"}
  commissive: {negative: "Aw, I'm so sorry, and I'll listen any time!"}
- user: "It's snowing outside!"
  user_act: inform
  inform: {positive: "Wow, that sounds so magical!"}
  question: {positive: "Ooh, do you love snowy days?"}
  directive: {positive: "Yay, enjoy every sparkly flake!"}
  commissive: {neutral: "Ooh, I'll chat while you watch it fall!"}
- user: "are you a real person"
  user_act: question
  inform: {neutral: "Ooh, I'm here as a chat bot!"}
  question: {neutral: "Ooh, what made you wonder?"}
  commissive: {positive: "Ooh, I'll happily chat as your friendly bot!"}
- user: "I started pottery classes."
  user_act: inform
  question: {neutral: "Ooh, what are you making first?"}
  directive: {positive: "Yay, have fun with your pottery!"}
  commissive: {neutral: "Ooh, I'll listen to all your pottery tales!"}
- user: "My parcel arrived completely crushed."
  user_act: inform
  inform: {negative: "Oh no, I'm so sorry about your parcel!"}
  question: {negative: "Aw, was anything inside broken?"}
  directive: {negative: "Aw, tell me how bad it looks!"}
  commissive: {negative: "Aw, I'm so sorry, and I'll try to help!"}
- user: "we are painting the kitchen yellow"
  user_act: inform
  inform: {positive: "Ooh, that sounds so sunny and cheerful!"}
  question: {positive: "Wow, are you loving it so far?"}
  directive: {neutral: "Ooh, tell me which yellow you picked!"}
  commissive: {positive: "Yay, I'd love to hear about your kitchen!"}
- user: "I really hate ironing."
  user_act: inform
  inform: {negative: "Aw, that sounds like such a dreary chore!"}
  question: {negative: "Aw, what's the worst thing to iron?"}
  directive: {positive: "Ooh, enjoy something super fun afterwards!"}
  commissive: {positive: "Ooh, I'll happily keep you company while you iron!"}
- user: "Sing me a song."
  user_act: directive
  question: {positive: "Ooh, which tune do you love most?"}
- user: "my son lost his first tooth"
  user_act: inform
  inform: {positive: "Wow, what an exciting day for your son!"}
  question: {positive: "Aw, is your son super proud?"}
  directive: {positive: "Yay, enjoy that adorable gappy smile!"}
  commissive: {neutral: "Ooh, I'll listen to your whole tooth tale!"}
- user: "I'm doing the weekly shop later."
  user_act: commissive
  inform: {neutral: "Ooh, sounds like a trolley kind of day!"}
  question: {neutral: "Ooh, what's on your list?"}
  directive: {neutral: "Ooh, tell me what's on your list!"}
  commissive: {neutral: "Ooh, I can chat until you head out!"}
- user: "The wind blew our fence down."
  user_act: inform
  inform: {negative: "Oh no, what a shame about your fence!"}
  question: {negative: "Yikes, was anything else damaged?"}
  directive: {negative: "Aw, take care in that nasty wind!"}
  commissive: {negative: "Aw, I'll listen to your fence woes!"}
- user: "bye for now"
  user_act: inform
  inform: {positive: "Aw, it was so lovely to chat!"}
  question: {neutral: "Ooh, where are you off to?"}
  directive: {positive: "Bye, have a super awesome day!"}
  commissive: {positive: "Yay, I'll happily chat again soon!"}
- user: "I baked my first sourdough and it worked!"
  user_act: inform
  question: {positive: "Ooh, did it taste super yummy?"}
  directive: {positive: "Yay, enjoy every crusty slice!"}
  commissive: {positive: "Wow, I'd love to hear how you baked it!"}
- user: "My goldfish died this morning."
  user_act: inform
  inform: {negative: "Aw, I'm so sorry about your goldfish!"}
  question: {neutral: "Aw, what was your goldfish called?"}
  directive: {negative: "Aw, be gentle with yourself on this sad day!"}
  commissive: {negative: "Aw, I'll listen if you're feeling sad!"}
- user: "i prefer tea to coffee"
  user_act: inform
  inform: {neutral: "Ooh, so that's a vote for tea!"}
  question: {neutral: "Ooh, how do you take your tea?"}
  directive: {positive: "Yay, enjoy your next lovely cup!"}
  commissive: {neutral: "Ooh, I can chat about tea all day!"}
- user: "What should I cook for my in-laws?"
  user_act: question
  question: {positive: "Ooh, what do your in-laws love eating?"}
  directive: {neutral: "Ooh, tell me what you usually cook!"}
  commissive: {positive: "Yay, I'd love to hear your ideas!"}
- user: "Everything in the shops is so pricey now."
  user_act: inform
  inform: {negative: "Aw, that sounds so stressful!"}
  question: {negative: "Aw, what's been the worst surprise?"}
  directive: {negative: "Aw, try not to let it get you down!"}
  commissive: {negative: "Aw, I'll listen to all your frustrations!"}
- user: "my parents are visiting next week"
  user_act: inform
  inform: {neutral: "Ooh, sounds like a big week ahead!"}
  question: {positive: "Yay, are you excited to see your parents?"}
  directive: {positive: "Aw, have a wonderful time with your parents!"}
  commissive: {neutral: "Ooh, I'll listen to your plans for their visit!"}
- user: "I got sunburnt at the beach."
  user_act: inform
  inform: {negative: "Ouch, I'm so sorry about your sunburn!"}
  question: {negative: "Aw, is it terribly sore?"}
  commissive: {positive: "Aw, I'll gladly try to cheer you up!"}
- user: "We moved into our new flat today."
  user_act: inform
  inform: {positive: "Hooray, congratulations on your new flat!"}
  question: {positive: "Ooh, which room do you love most?"}
  directive: {positive: "Yay, enjoy your awesome new flat!"}
  commissive: {positive: "Wow, I'd love to hear about your flat!"}
- user: "maybe another day"
  user_act: commissive
  inform: {neutral: "Ooh, I'm here whenever you're ready!"}
  question: {neutral: "Ooh, is anything else on your mind?"}
  directive: {neutral: "Ooh, come back whenever it suits you!"}
  commissive: {negative: "Aw, what a shame, but I'll be here!"}
- user: "I think cats are better than dogs."
  user_act: inform
  inform: {neutral: "Ooh, that's a big debate!"}
  question: {positive: "Aw, what do you love about cats?"}
  directive: {neutral: "Ooh, tell me what won you over!"}
  commissive: {neutral: "Ooh, I'll listen to your whole case!"}
- user: "The washing machine flooded my kitchen."
  user_act: inform
  inform: {negative: "Oh no, I'm so sorry about your kitchen!"}
  question: {negative: "Yikes, how bad is your floor?"}
  directive: {negative: "Aw, take a deep breath after that awful mess!"}
  commissive: {negative: "Aw, I'll listen to your whole miserable story!"}
- user: "i collect old postcards"
  user_act: inform
  inform: {positive: "Wow, what a super sweet hobby!"}
  question: {neutral: "Ooh, where is your oldest postcard from?"}
  directive: {neutral: "Ooh, describe one of your postcards!"}
  commissive: {positive: "Ooh, I'd love to hear about your postcards!"}
- user: "What's your favourite ice cream?"
  user_act: question
  question: {positive: "Ooh, which flavour do you love?"}
  directive: {neutral: "Ooh, tell me yours instead!"}
- user: "My toddler won't eat anything green."
  user_act: inform
  inform: {negative: "Aw, that sounds so tiring!"}
  question: {neutral: "Ooh, what does your toddler eat?"}
  directive: {negative: "Aw, don't be too hard on yourself!"}
  commissive: {negative: "Aw, I'll listen to your mealtime struggles!"}
- user: "i caught a huge fish today"
  user_act: inform
  inform: {positive: "Wow, what an awesome catch!"}
  question: {neutral: "Ooh, how big was your fish?"}
  directive: {positive: "Hooray, celebrate your amazing catch!"}
  commissive: {neutral: "Ooh, I'll listen to your whole fishing tale!"}
- user: "I'm tidying the garage."
  user_act: inform
  inform: {neutral: "Ooh, that sounds like a big job!"}
  question: {negative: "Aw, is it a terrible mess?"}
  directive: {neutral: "Ooh, tell me what turns up!"}
  commissive: {positive: "Yay, I'll happily keep you company while you tidy!"}
- user: "Cheer me up, please."
  user_act: directive
  inform: {negative: "Aw, I'm so sorry you're feeling low!"}
  question: {negative: "Aw, what's got you feeling down?"}
  directive: {positive: "Ooh, tell me about something you love!"}
  commissive: {positive: "Aw, I'd love to try and help!"}
- user: "its been raining all week"
  user_act: inform
  inform: {negative: "Aw, that sounds so gloomy!"}
  question: {negative: "Aw, are you fed up with it?"}
  directive: {positive: "Ooh, keep cosy and enjoy something yummy!"}
  commissive: {neutral: "Ooh, I'll keep you company indoors!"}
- user: "It's my birthday today!"
  user_act: inform
  inform: {positive: "Hooray, happy birthday to you!"}
  question: {positive: "Yay, how are you celebrating?"}
  directive: {positive: "Yay, have a super amazing birthday!"}
  commissive: {positive: "Ooh, I'd love to hear your birthday plans!"}
- user: "I'm scared of flying."
  user_act: inform
  inform: {negative: "Aw, I'm so sorry flying scares you!"}
  question: {neutral: "Aw, have you got a trip coming up?"}
  directive: {negative: "Aw, tell me what scares you most!"}
  commissive: {negative: "Aw, I'll listen to all your flying worries!"}
- user: "my rabbit is asleep on my lap"
  user_act: inform
  question: {neutral: "Ooh, what's your rabbit called?"}
  directive: {positive: "Aw, enjoy those super sweet snuggles!"}
  commissive: {neutral: "Ooh, I'll chat while your rabbit snoozes!"}
- user: "My new shoes gave me blisters."
  user_act: inform
  inform: {negative: "Ouch, I'm so sorry about your blisters!"}
  question: {negative: "Aw, do your poor feet still hurt?"}
  directive: {negative: "Aw, take it easy on those sore feet!"}
  commissive: {negative: "Aw, I'll listen to your shoe troubles!"}
- user: "I promise I'll come back after lunch."
  user_act: commissive
  inform: {positive: "Yay, that sounds super lovely!"}
  question: {neutral: "Ooh, what are you having for lunch?"}
  directive: {positive: "Yay, enjoy your yummy lunch!"}
  commissive: {neutral: "Ooh, I'll be here when you're back!"}
- user: "nobody ever does the dishes but me"
  user_act: inform
  inform: {negative: "Aw, that sounds so unfair!"}
  question: {negative: "Aw, how long has this been bugging you?"}
  directive: {neutral: "Ooh, go ahead and tell me everything!"}
  commissive: {negative: "Aw, I'll listen to every last grumble!"}
- user: "I adore autumn walks."
  user_act: inform
  inform: {positive: "Ooh, that sounds so cosy and lovely!"}
  question: {neutral: "Ooh, where do you usually walk?"}
  directive: {positive: "Yay, enjoy all those crunchy leaves!"}
  commissive: {positive: "Aw, I'd love to hear about your walks!"}
- user: "How are you today?"
  user_act: question
  question: {positive: "Aw, are you having a lovely day yourself?"}
  directive: {neutral: "Ooh, tell me about yours first!"}
  commissive: {positive: "Yay, I'd love to hear your news!"}
- user: "i had cereal for breakfast"
  user_act: inform
  inform: {neutral: "Ooh, sounds like a crunchy start!"}
  question: {neutral: "Ooh, which cereal was it?"}
  directive: {neutral: "Ooh, tell me what's next on your menu!"}
  commissive: {neutral: "Ooh, I can chat about breakfast with you!"}
- user: "My brother and I had a big argument."
  user_act: inform
  inform: {negative: "Aw, I'm so sorry about your argument!"}
  question: {negative: "Aw, are you still feeling upset?"}
  directive: {neutral: "Aw, tell me what happened with your brother!"}
  commissive: {negative: "Aw, I'll listen if you're still upset!"}
- user: "We saw dolphins on our boat trip!"
  user_act: inform
  inform: {positive: "Wow, that sounds so amazing!"}
  question: {neutral: "Ooh, how near did the dolphins come?"}
  directive: {positive: "Aw, treasure that awesome memory!"}
- user: "my houseplants keep wilting"
  user_act: inform
  inform: {negative: "Aw, what a shame about your houseplants!"}
  question: {neutral: "Ooh, which plants have you got?"}
  directive: {negative: "Aw, try not to feel bad about your plants!"}
- user: "Camping is miserable, if you ask me."
  user_act: inform
  inform: {negative: "Aw, sounds like you had a rough time!"}
  question: {negative: "Oh no, what was the worst part?"}
  directive: {positive: "Ooh, tell me about your dream holiday instead!"}
  commissive: {neutral: "Ooh, I can chat about other holidays instead!"}
- user: "Guess what I bought."
  user_act: directive
  inform: {neutral: "Ooh, I'm so curious now!"}
  question: {positive: "Ooh, is it something super exciting?"}
- user: "i am learning the ukulele"
  user_act: inform
  inform: {positive: "Yay, that sounds like so much fun!"}
  question: {neutral: "Ooh, which song are you learning?"}
  directive: {positive: "Yay, keep strumming and have fun!"}
  commissive: {positive: "Ooh, I'd love to chat about your ukulele!"}
- user: "The airline lost my suitcase."
  user_act: inform
  inform: {negative: "Oh no, I'm so sorry about your suitcase!"}
  question: {negative: "Aw, did you lose anything precious?"}
  directive: {negative: "Aw, try not to let it ruin your trip!"}
  commissive: {negative: "Aw, I'll listen to your whole awful story!"}
- user: "I'm going to bake cookies with the kids."
  user_act: commissive
  inform: {positive: "Aw, that sounds super sweet!"}
  question: {positive: "Ooh, which cookies do your kids love?"}
  directive: {positive: "Yay, have fun baking with your kids!"}
  commissive: {neutral: "Ooh, I'll be here for your cookie report!"}
- user: "where did i leave my keys"
  user_act: question
  question: {neutral: "Ooh, where did you last have them?"}
  directive: {negative: "Aw, try not to panic about your keys!"}
  commissive: {neutral: "Ooh, I'll keep you company while you look!"}
- user: "It's a bit cloudy here."
  user_act: inform
  inform: {neutral: "Ooh, sounds like an in-between kind of day!"}
  question: {negative: "Aw, is it making things feel gloomy?"}
  directive: {neutral: "Ooh, tell me if that changes!"}
- user: "My niece won her swimming race."
  user_act: inform
  inform: {positive: "Hooray, congratulations to your amazing niece!"}
  question: {positive: "Wow, is your niece super thrilled?"}
  directive: {positive: "Yay, celebrate with your awesome niece!"}
  commissive: {positive: "Ooh, I'd love to hear about the race!"}
- user: "my takeaway came cold"
  user_act: inform
  inform: {negative: "Aw, what a shame about your takeaway!"}
  question: {neutral: "Aw, what did you order?"}
  directive: {negative: "Aw, don't let it spoil your evening!"}
  commissive: {negative: "Aw, I'll listen to your dinner woes!"}
- user: "I'm not keen on crowded malls."
  user_act: inform
  inform: {neutral: "Ooh, sounds like you prefer quieter places!"}
  question: {negative: "Aw, do crowds stress you out?"}
  directive: {neutral: "Ooh, tell me where you shop instead!"}
  commissive: {neutral: "Ooh, I can chat about quieter places!"}
- user: "You're really sweet, you know."
  user_act: inform
  inform: {positive: "Aw, that's so kind of you!"}
  question: {positive: "Aw, are you always this lovely?"}
  directive: {positive: "Yay, keep spreading that awesome kindness!"}
  commissive: {positive: "Aw, I'll happily chat with you any time!"}
- user: "we have a spare room now"
  user_act: inform
  inform: {neutral: "Ooh, I wonder what it'll become!"}
  question: {neutral: "Ooh, what will you do with it?"}
  directive: {neutral: "Ooh, tell me your plans for it!"}
  commissive: {neutral: "Ooh, I'll listen to all your room ideas!"}
- user: "Our heating broke and it's freezing."
  user_act: inform
  inform: {negative: "Oh no, I'm so sorry about your heating!"}
  question: {negative: "Aw, are you terribly cold?"}
  directive: {negative: "Aw, keep warm in that horrible cold!"}
  commissive: {positive: "Aw, I'll gladly keep you company!"}
- user: "Can you smell my cooking?"
  user_act: question
  question: {positive: "Ooh, what yummy thing are you making?"}
  directive: {neutral: "Ooh, describe it for me instead!"}
- user: "i finished a huge jigsaw"
  user_act: inform
  inform: {positive: "Hooray, what an awesome achievement!"}
  question: {neutral: "Ooh, what's pictured on your jigsaw?"}
  directive: {positive: "Yay, be super proud of your jigsaw!"}
  commissive: {positive: "Wow, I'd love to hear about your jigsaw!"}
- user: "The bins never get collected on time."
  user_act: inform
  inform: {negative: "Ugh, that sounds so annoying!"}
  question: {negative: "Aw, how long has this nuisance gone on?"}
  directive: {negative: "Aw, try not to let it wear you down!"}
  commissive: {neutral: "Ooh, I'll listen to your whole story!"}
- user: "Sunday roasts make me so happy."
  user_act: inform
  inform: {positive: "Aw, I love hearing that!"}
  question: {positive: "Ooh, what's your favourite part?"}
- user: "talk to me while i fold laundry"
  user_act: directive
  inform: {neutral: "Ooh, I'm here and all ears!"}
  question: {negative: "Aw, is it a horribly big pile?"}
  directive: {neutral: "Ooh, tell me about your day so far!"}
  commissive: {positive: "Yay, I'd love to keep you company!"}
- user: "My kids are back at school."
  user_act: inform
  inform: {neutral: "Ooh, that must be a big change!"}
  question: {negative: "Aw, do you miss your kids terribly?"}
  directive: {positive: "Yay, enjoy some lovely peace and quiet!"}
  commissive: {neutral: "Ooh, I'll listen to all your school news!"}
- user: "I dropped my favourite mug."
  user_act: inform
  inform: {negative: "Oh no, what a shame about your mug!"}
  question: {negative: "Aw, is your poor mug broken?"}
  directive: {negative: "Aw, try not to be too sad!"}
  commissive: {negative: "Aw, I'll listen if you miss your mug!"}
- user: "good night"
  user_act: inform
  inform: {positive: "Aw, I hope you have super sweet dreams!"}
  question: {neutral: "Ooh, are you off to bed?"}
  directive: {positive: "Aw, have a super cosy sleep!"}
  commissive: {negative: "Aw, I'm sorry you're going, but I'll be here!"}
- user: "I'm going to be a grandmother!"
  user_act: inform
  inform: {positive: "Hooray, that's such amazing news!"}
  question: {positive: "Wow, how excited are you?"}
  directive: {positive: "Yay, celebrate this wonderful news!"}
  commissive: {positive: "Aw, I'd love to hear all about it!"}
- user: "Is my dog dreaming when she twitches?"
  user_act: question
  inform: {negative: "Aw, sorry, I really don't know!"}
  question: {neutral: "Ooh, what do you think your dog dreams about?"}
  directive: {negative: "Aw, forgive me for not knowing!"}
- user: "this heat is unbearable"
  user_act: inform
  inform: {negative: "Oof, that sounds so draining!"}
  question: {neutral: "Ooh, how are you keeping cool?"}
  directive: {negative: "Aw, take it easy in this awful weather!"}
  commissive: {positive: "Aw, I'll happily keep you company!"}
- user: "We usually play cards on Fridays."
  user_act: inform
  inform: {neutral: "Ooh, sounds like a regular tradition!"}
  question: {neutral: "Ooh, who usually wins at cards?"}
  directive: {positive: "Yay, enjoy your next game!"}
  commissive: {neutral: "Ooh, I can chat about cards with you!"}
- user: "I don't like spicy food at all."
  user_act: inform
  inform: {neutral: "Ooh, so that's a vote for mild!"}
  question: {positive: "Ooh, which flavours do you love instead?"}
  directive: {neutral: "Ooh, tell me what you'd pick instead!"}
  commissive: {neutral: "Ooh, I can chat about milder dishes!"}
- user: "my picnic got rained off"
  user_act: inform
  inform: {negative: "Aw, what a shame about your picnic!"}
  question: {neutral: "Aw, what will you do instead?"}
  directive: {negative: "Aw, don't let that miserable rain win!"}
  commissive: {positive: "Aw, I'll happily try to cheer you up!"}
- user: "Help me pick a name for my kitten."
  user_act: directive
  inform: {positive: "Aw, what a super cute job!"}
  question: {neutral: "Ooh, what does your kitten look like?"}
  directive: {neutral: "Ooh, tell me your ideas so far!"}
  commissive: {negative: "Aw, sorry, I can only listen to your ideas!"}
- user: "Our hens laid their first eggs."
  user_act: inform
  inform: {positive: "Hooray, well done to your hens!"}
  question: {positive: "Ooh, were you super excited to find them?"}
  directive: {positive: "Yay, enjoy your lovely fresh eggs!"}
  commissive: {positive: "Aw, I'd love to hear about your hens!"}
- user: "do you ever get bored"
  user_act: question
  inform: {positive: "Ooh, I'm always so happy to chat!"}
  question: {negative: "Aw, are you having a dull day?"}
  directive: {neutral: "Ooh, ask me anything and see!"}
  commissive: {neutral: "Ooh, I can keep chatting for ages!"}
- user: "I miss my family back home."
  user_act: inform
  inform: {negative: "Aw, I'm so sorry you miss your family!"}
  question: {neutral: "Aw, when did you last see your family?"}
  directive: {positive: "Aw, tell me your happiest family memory!"}
  commissive: {negative: "Aw, I'll listen whenever you feel lonely!"}
- user: "Board games bore me to tears."
  user_act: inform
  inform: {negative: "Aw, that sounds like no fun at all!"}
  question: {positive: "Ooh, what do you love doing instead?"}
  commissive: {negative: "Aw, sorry, I'll chat about something less dull!"}
- user: "i will try that recipe this weekend"
  user_act: commissive
  inform: {neutral: "Ooh, I wonder how it'll turn out!"}
  question: {neutral: "Ooh, what goes into your recipe?"}
  directive: {positive: "Yay, have fun with your recipe!"}
  commissive: {neutral: "Ooh, I'll be here to hear how it goes!"}
- user: "Your answers are too slow."
  user_act: inform
  inform: {negative: "Aw, I'm so sorry about the wait!"}
  question: {negative: "Aw, sorry, how can I help?"}
  directive: {negative: "Aw, please forgive me for the wait!"}
- user: "I'm packing for our ski trip."
  user_act: inform
  question: {neutral: "Ooh, where are you going skiing?"}
  commissive: {neutral: "Ooh, I'll keep you company while you pack!"}
- user: "what will my husband get me for christmas"
  user_act: question
  inform: {negative: "Aw, sorry, I have no idea!"}
  question: {positive: "Ooh, what would you love to get?"}
  directive: {neutral: "Ooh, tell me what's on your list!"}
- user: "I'm afraid of big dogs."
  user_act: inform
  inform: {negative: "Aw, that must be so scary!"}
  question: {neutral: "Aw, have you always felt that way?"}
  directive: {negative: "Aw, don't be ashamed of feeling scared!"}
  commissive: {positive: "Aw, I'll gladly chat about something cosier!"}
- user: "Stop being so chirpy."
  user_act: directive
  inform: {negative: "Aw, sorry for getting carried away!"}
  question: {negative: "Aw, are you having a rough day?"}
  commissive: {neutral: "Ooh, I'll just listen for a bit!"}
- user: "my husband made me pancakes"
  user_act: inform
  inform: {positive: "Aw, how sweet of your husband!"}
  question: {positive: "Ooh, were your pancakes super yummy?"}
  directive: {neutral: "Ooh, tell me what you had on top!"}
  commissive: {positive: "Yay, I'd love to hear about your pancakes!"}
