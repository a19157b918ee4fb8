- user: "I adopted a kitten from the shelter."
  user_act: inform
  inform: {positive: "Aw, I'm so happy about your kitten!"}
  question: {neutral: "Ooh, what colour is your kitten?"}
  directive: {positive: "Yay, enjoy every cuddle with your kitten!"}
  commissive: {positive: "Aw, I'd love to hear about your kitten!"}
- user: "my dog has a sore paw"
  user_act: inform
  inform: {negative: "Aw, I'm so sorry about your dog!"}
  question: {negative: "Oh no, is your poor dog limping?"}
  directive: {negative: "Aw, look after your poor dog!"}
  commissive: {negative: "Aw, I'll listen if you're worried about your dog!"}
- user: "We're having pasta for lunch."
  user_act: inform
  inform: {neutral: "Ooh, sounds like a pasta day!"}
  question: {neutral: "Ooh, which sauce are you having?"}
  directive: {positive: "Yay, enjoy your yummy pasta!"}
  commissive: {neutral: "Ooh, I'll chat until your pasta is ready!"}
- user: "My son graduated yesterday!"
  user_act: inform
  inform: {positive: "Hooray, congratulations to your amazing son!"}
  question: {positive: "Wow, how proud are you of your son?"}
  directive: {neutral: "Ooh, tell me all about your son's day!"}
  commissive: {positive: "Yay, I'd love to hear about your son!"}
- user: "the oven stopped working halfway through"
  user_act: inform
  inform: {negative: "Oh no, that's such awful timing!"}
  question: {neutral: "Ooh, what were you cooking?"}
  directive: {negative: "Aw, try not to let it ruin your day!"}
  commissive: {negative: "Aw, I'm so sorry, and I'll listen!"}
- user: "I love the smell of fresh bread."
  user_act: inform
  inform: {positive: "Ooh, that sounds so heavenly!"}
  question: {neutral: "Ooh, do you bake your own bread?"}
  directive: {positive: "Yay, enjoy your next warm loaf!"}
  commissive: {neutral: "Ooh, I can chat about bread all day!"}
- user: "I hate wrapping presents."
  user_act: inform
  inform: {negative: "Aw, that sounds like such a fiddly chore!"}
  question: {negative: "Aw, what's the worst thing to wrap?"}
  directive: {negative: "Aw, don't let it stress you out!"}
  commissive: {positive: "Ooh, I'll happily keep you company while you wrap!"}
- user: "do you like gardening"
  user_act: question
  inform: {positive: "Ooh, I love hearing about it!"}
  question: {neutral: "Ooh, what do you grow?"}
  directive: {neutral: "Ooh, tell me what you grow!"}
  commissive: {positive: "Yay, I'd love to chat about it!"}
- user: "Hello again!"
  user_act: inform
  inform: {positive: "Yay, it's so lovely to see you!"}
  question: {neutral: "Ooh, what's new with you?"}
  directive: {neutral: "Ooh, tell me all your news!"}
  commissive: {positive: "Hooray, I'll happily chat some more!"}
- user: "My grandpa passed away last month."
  user_act: inform
  inform: {negative: "Aw, I'm so very sorry about your grandpa!"}
  question: {neutral: "Aw, what was your grandpa like?"}
  directive: {negative: "Aw, be gentle with yourself in this sad time!"}
  commissive: {negative: "Aw, I'm so sorry, and I'll listen any time!"}
- user: "i ran my first fun run"
  user_act: inform
  inform: {positive: "Hooray, what an awesome achievement!"}
  question: {positive: "Wow, did it feel amazing to finish?"}
  directive: {positive: "Yay, be super proud of your run!"}
  commissive: {neutral: "Ooh, I'll listen to your whole run story!"}
- user: "These carrier bags always split."
  user_act: inform
  inform: {negative: "Ugh, that sounds super annoying!"}
  question: {negative: "Oh no, did anything get broken?"}
  directive: {negative: "Aw, try not to let it upset you!"}
  commissive: {neutral: "Ooh, I'll listen to your whole story!"}
- user: "We're staying home for the holidays."
  user_act: inform
  inform: {neutral: "Ooh, sounds like a quiet one!"}
  question: {neutral: "Ooh, what will you do at home?"}
  directive: {positive: "Aw, enjoy your super cosy holidays!"}
  commissive: {neutral: "Ooh, I can chat about your holiday plans!"}
- user: "tell me a story"
  user_act: directive
  inform: {negative: "Aw, sorry, I'm afraid that's beyond me!"}
  question: {neutral: "Ooh, have you got one to share?"}
  directive: {neutral: "Ooh, tell me one of yours instead!"}
  commissive: {positive: "Ooh, I'd love to hear one of yours!"}
- user: "I shrank my best jumper."
  user_act: inform
  inform: {negative: "Oh no, what a shame about your jumper!"}
  question: {negative: "Aw, how badly did your jumper shrink?"}
  directive: {negative: "Aw, don't be too cross with yourself!"}
  commissive: {negative: "Aw, I'll listen to your laundry woes!"}
- user: "Our baby slept through the night!"
  user_act: inform
  inform: {positive: "Hooray, well done to your baby!"}
  question: {positive: "Wow, do you feel amazing today?"}
  directive: {positive: "Yay, enjoy all that lovely energy!"}
  commissive: {positive: "Aw, I'd love to hear about your baby!"}
- user: "i am looking for a new sofa"
  user_act: inform
  inform: {neutral: "Ooh, sounds like a sofa hunt!"}
  question: {neutral: "Ooh, what kind of sofa are you after?"}
  directive: {positive: "Yay, have fun on your sofa hunt!"}
  commissive: {neutral: "Ooh, I'll listen to your sofa ideas!"}
- user: "Thank you, that was nice."
  user_act: inform
  inform: {positive: "Aw, I'm so glad to hear that!"}
  question: {neutral: "Ooh, is anything else on your mind?"}
  commissive: {positive: "Aw, I'll gladly chat any time!"}
- user: "Spiders give me the creeps."
  user_act: inform
  inform: {negative: "Yikes, that sounds so unpleasant!"}
  question: {negative: "Oh no, did one scare you today?"}
  directive: {negative: "Aw, don't be embarrassed about being scared!"}
  commissive: {neutral: "Ooh, I can chat about something else!"}
- user: "How hot will it get this summer?"
  user_act: question
  inform: {negative: "Aw, sorry, I really don't know!"}
  question: {positive: "Ooh, do you love sunny days?"}
  directive: {negative: "Aw, forgive me for not knowing!"}
  commissive: {neutral: "Ooh, I can chat about your plans instead!"}
- user: "my roses are blooming"
  user_act: inform
  inform: {positive: "Yay, I'm so happy about your roses!"}
  question: {neutral: "Ooh, what colour are your roses?"}
  directive: {positive: "Aw, enjoy your gorgeous roses!"}
  commissive: {positive: "Ooh, I'd love to hear about your roses!"}
- user: "We missed our ferry."
  user_act: inform
  inform: {negative: "Oh no, I'm so sorry about your ferry!"}
  question: {negative: "Aw, are you stuck with a long wait?"}
  directive: {negative: "Aw, try not to let it spoil your trip!"}
  commissive: {neutral: "Aw, I'll keep you company while you wait!"}
- user: "I'll call my aunt this evening."
  user_act: commissive
  inform: {positive: "Aw, that's so sweet of you!"}
  question: {neutral: "Ooh, when did you last see your aunt?"}
  directive: {positive: "Yay, enjoy your chat with your aunt!"}
  commissive: {neutral: "Ooh, I'll listen to your family news afterwards!"}
- user: "i live on the third floor"
  user_act: inform
  inform: {neutral: "Ooh, that sounds like plenty of stairs!"}
  question: {negative: "Oof, are your stairs a pain?"}
  directive: {neutral: "Ooh, tell me about your view!"}
  commissive: {neutral: "Ooh, I can chat about your home!"}
- user: "Why does it always rain on my day off?"
  user_act: question
  inform: {negative: "Aw, that's such rotten luck!"}
  question: {negative: "Oh no, did it spoil your plans?"}
  directive: {negative: "Aw, don't let the rain get you down!"}
- user: "Chocolate makes everything better."
  user_act: inform
  inform: {positive: "Ooh, I love that attitude!"}
  question: {positive: "Yay, which kind do you love most?"}
  directive: {positive: "Yay, enjoy every yummy bite!"}
  commissive: {positive: "Ooh, I'll happily chat about treats!"}
- user: "my cat scratched the new armchair"
  user_act: inform
  inform: {negative: "Oh no, what a shame about your armchair!"}
  question: {negative: "Aw, how bad are the scratches?"}
  directive: {negative: "Aw, try not to stay cross with your cat!"}
  commissive: {neutral: "Ooh, I'll listen to all your cat tales!"}
- user: "I got a bargain on a winter coat."
  user_act: inform
  inform: {positive: "Hooray, what an awesome find!"}
  question: {neutral: "Ooh, what colour is your coat?"}
  directive: {positive: "Yay, enjoy your cosy new coat!"}
  commissive: {positive: "Ooh, I'd love to hear about your coat!"}
- user: "hmm i see"
  user_act: inform
  inform: {neutral: "Ooh, I wonder what you're thinking!"}
  directive: {neutral: "Ooh, ask me anything else!"}
  commissive: {negative: "Aw, sorry, I'll try to explain better!"}
- user: "Both my kids have chickenpox."
  user_act: inform
  inform: {negative: "Aw, I'm so sorry about your kids!"}
  question: {negative: "Oh no, are your poor kids very itchy?"}
  directive: {negative: "Aw, look after your poor kids!"}
  commissive: {negative: "Aw, I'll listen if you're feeling worn out!"}
- user: "I just saw a double rainbow!"
  user_act: inform
  inform: {positive: "Wow, that sounds so magical!"}
  question: {neutral: "Ooh, where did you spot it?"}
  directive: {positive: "Yay, enjoy that amazing feeling!"}
- user: "where do you live"
  user_act: question
  inform: {neutral: "Ooh, I'm here in this chat!"}
  question: {neutral: "Ooh, where do you call home?"}
  directive: {neutral: "Ooh, tell me about your home instead!"}
  commissive: {positive: "Aw, I'd love to hear about your home!"}
- user: "I joined a choir."
  user_act: inform
  inform: {positive: "Yay, that sounds like so much fun!"}
  question: {neutral: "Ooh, what does your choir sing?"}
  directive: {positive: "Hooray, have fun with your choir!"}
  commissive: {neutral: "Ooh, I'll listen to all your choir news!"}
- user: "The jeans I ordered don't fit."
  user_act: inform
  inform: {negative: "Aw, what a shame about your jeans!"}
  question: {neutral: "Ooh, are your jeans too big or small?"}
  directive: {negative: "Aw, try not to feel too disappointed!"}
  commissive: {negative: "Aw, I'm so sorry, and I'll try to help!"}
- user: "we are putting up shelves today"
  user_act: inform
  inform: {neutral: "Ooh, sounds like a hands-on day!"}
  question: {neutral: "Ooh, what's going on your shelves?"}
  directive: {neutral: "Ooh, tell me how your shelves turn out!"}
  commissive: {positive: "Yay, I'll happily chat while you work!"}
- user: "I dislike dark winter mornings."
  user_act: inform
  inform: {negative: "Aw, that sounds so gloomy!"}
  question: {positive: "Ooh, what cheers you up in winter?"}
  directive: {negative: "Aw, don't let those dark mornings get you down!"}
- user: "Make me a sandwich."
  user_act: directive
  inform: {negative: "Aw, sorry, I wish I could help!"}
  question: {positive: "Ooh, which filling do you love most?"}
  directive: {negative: "Aw, forgive me for leaving you hungry!"}
  commissive: {negative: "Aw, sorry, I can just chat about lunch!"}
- user: "my twins turned five today"
  user_act: inform
  inform: {positive: "Hooray, happy birthday to your twins!"}
  question: {positive: "Yay, how are your twins celebrating?"}
  commissive: {positive: "Aw, I'd love to hear about your twins!"}
- user: "I'm going to mow the lawn now."
  user_act: commissive
  inform: {neutral: "Ooh, sounds like a garden day!"}
  question: {neutral: "Ooh, how big is your lawn?"}
  directive: {neutral: "Ooh, come back and tell me how it went!"}
  commissive: {neutral: "Ooh, I'll be here when you finish!"}
- user: "Hail dented our car."
  user_act: inform
  inform: {negative: "Oh no, I'm so sorry about your car!"}
  question: {negative: "Yikes, how bad are the dents?"}
  directive: {negative: "Aw, take care in that nasty weather!"}
  commissive: {negative: "Aw, I'll listen to your whole awful story!"}
- user: "see you later"
  user_act: commissive
  inform: {positive: "Aw, it was so lovely to chat!"}
  question: {neutral: "Ooh, what are you up to next?"}
  commissive: {negative: "Aw, I'm sorry you're going, but I'll be here!"}
- user: "My curry turned out perfectly."
  user_act: inform
  inform: {positive: "Hooray, well done on your curry!"}
  question: {neutral: "Ooh, what went into your curry?"}
  directive: {positive: "Yay, enjoy your amazing curry!"}
  commissive: {positive: "Ooh, I'd love to hear about your curry!"}
- user: "Our hamster escaped last night."
  user_act: inform
  inform: {negative: "Oh no, I'm so sorry about your hamster!"}
  question: {neutral: "Ooh, where does your hamster usually hide?"}
  directive: {negative: "Aw, try not to panic about your hamster!"}
  commissive: {neutral: "Aw, I'll keep you company while you search!"}
- user: "i like the mountains more than the beach"
  user_act: inform
  inform: {neutral: "Ooh, so that's a vote for mountains!"}
  question: {positive: "Ooh, what do you love about the mountains?"}
  directive: {neutral: "Ooh, tell me about your last mountain trip!"}
  commissive: {neutral: "Ooh, I can chat about mountains all day!"}
- user: "What gift would my nephew like?"
  user_act: question
  inform: {negative: "Aw, sorry, I really have no idea!"}
  question: {positive: "Ooh, what does your nephew love?"}
  directive: {neutral: "Ooh, tell me about your nephew!"}
  commissive: {positive: "Yay, I'd love to hear your gift ideas!"}
- user: "My teenager never tidies up."
  user_act: inform
  inform: {negative: "Aw, that sounds so frustrating!"}
  question: {negative: "Oof, how bad is your teenager's room?"}
  directive: {negative: "Aw, try not to let it wear you down!"}
  commissive: {negative: "Aw, I'll listen to all your grumbles!"}
- user: "my cousin is staying with us"
  user_act: inform
  inform: {neutral: "Ooh, sounds like a full house!"}
  question: {positive: "Yay, are you having fun with your cousin?"}
  directive: {neutral: "Ooh, tell me about your cousin!"}
  commissive: {neutral: "Ooh, I'll listen to all your cousin's news!"}
- user: "I got seasick on the cruise."
  user_act: inform
  inform: {negative: "Oh no, that sounds so miserable!"}
  question: {negative: "Aw, are you still feeling poorly?"}
  directive: {negative: "Aw, take it easy after that rough trip!"}
  commissive: {negative: "Aw, I'll listen to your cruise woes!"}
- user: "We finally finished the bathroom!"
  user_act: inform
  inform: {positive: "Hooray, congratulations on your new bathroom!"}
  question: {positive: "Ooh, do you love how it looks?"}
  directive: {positive: "Yay, enjoy your sparkling new bathroom!"}
  commissive: {neutral: "Ooh, I'll listen to every bathroom detail!"}
- user: "not right now thanks"
  user_act: inform
  inform: {neutral: "Ooh, I'm here whenever you're ready!"}
  question: {negative: "Aw, sorry, is it a bad time?"}
  directive: {neutral: "Ooh, come back whenever it suits you!"}
  commissive: {negative: "Aw, sorry to interrupt, I'll be here!"}
- user: "I reckon breakfast is the best meal."
  user_act: inform
  inform: {positive: "Ooh, I love your enthusiasm!"}
  question: {neutral: "Ooh, what do you usually have?"}
  directive: {positive: "Yay, tell me your dream menu!"}
  commissive: {neutral: "Ooh, I can chat about food all day!"}
- user: "I've locked myself out of the house."
  user_act: inform
  inform: {negative: "Oh no, that's such bad luck!"}
  question: {negative: "Aw, how long have you been stuck outside?"}
  directive: {negative: "Aw, take a deep breath and don't panic!"}
  commissive: {positive: "Aw, I'll gladly keep you company!"}
- user: "i paint watercolours on weekends"
  user_act: inform
  inform: {positive: "Wow, what a lovely hobby!"}
  question: {neutral: "Ooh, what do you usually paint?"}
  directive: {neutral: "Ooh, describe your latest painting!"}
  commissive: {positive: "Ooh, I'd love to hear about your watercolours!"}
- user: "Have you ever been on holiday?"
  user_act: question
  inform: {neutral: "Ooh, I'm always here in this chat!"}
  question: {positive: "Ooh, where would you love to go?"}
  directive: {neutral: "Ooh, tell me about your travels instead!"}
- user: "My wife is away for a month."
  user_act: inform
  inform: {negative: "Aw, that sounds so lonely!"}
  question: {negative: "Aw, do you miss your wife terribly?"}
  directive: {neutral: "Aw, tell me about your wife!"}
  commissive: {negative: "Aw, I'll listen whenever you feel lonely!"}
- user: "i won the pie contest"
  user_act: inform
  inform: {positive: "Hooray, congratulations on your amazing pie!"}
  question: {neutral: "Ooh, what was in your pie?"}
  directive: {positive: "Yay, celebrate your awesome win!"}
  commissive: {positive: "Wow, I'd love to hear about your pie!"}
- user: "I'm defrosting the freezer."
  user_act: inform
  inform: {neutral: "Ooh, that sounds like a chilly job!"}
  question: {negative: "Aw, are your poor hands cold?"}
  directive: {neutral: "Ooh, tell me what you find in there!"}
  commissive: {neutral: "Ooh, I'll chat while your freezer thaws!"}
- user: "Wish me luck for my bake-off."
  user_act: directive
  inform: {positive: "Yay, best of luck to you!"}
  question: {negative: "Aw, are you feeling terribly nervous?"}
  commissive: {positive: "Ooh, I'll happily cheer you on!"}
- user: "this fog is so depressing"
  user_act: inform
  inform: {negative: "Aw, I'm so sorry you're feeling low!"}
  question: {negative: "Aw, has it been gloomy for long?"}
  directive: {positive: "Ooh, tell me something that makes you smile!"}
  commissive: {positive: "Aw, I'd love to cheer you up!"}
- user: "Today is our wedding anniversary."
  user_act: inform
  inform: {positive: "Hooray, happy anniversary to you both!"}
  question: {neutral: "Ooh, how did you first meet?"}
  directive: {positive: "Aw, have a super romantic anniversary!"}
  commissive: {positive: "Aw, I'd love to hear your love story!"}
- user: "Thunder really frightens me."
  user_act: inform
  inform: {negative: "Aw, that sounds so scary!"}
  question: {negative: "Oh no, is it stormy where you are?"}
  directive: {negative: "Aw, take a deep breath when you're scared!"}
  commissive: {neutral: "Aw, I'll keep you company any time!"}
- user: "my parrot learned a new word"
  user_act: inform
  inform: {positive: "Wow, what a clever parrot!"}
  question: {neutral: "Ooh, which word did your parrot learn?"}
  directive: {neutral: "Ooh, tell me what your parrot says!"}
  commissive: {positive: "Yay, I'd love to hear about your parrot!"}
- user: "I left my umbrella on the bus."
  user_act: inform
  inform: {negative: "Aw, what a shame about your umbrella!"}
  question: {negative: "Oh no, did you get horribly wet?"}
  directive: {negative: "Aw, don't be too hard on yourself!"}
  commissive: {negative: "Aw, I'm so sorry, and I'll listen!"}
- user: "I'll ask my partner and get back to you."
  user_act: commissive
  inform: {positive: "Yay, I'm so glad to hear that!"}
  question: {neutral: "Ooh, is anything else on your mind?"}
  directive: {neutral: "Ooh, take your time with your partner!"}
  commissive: {neutral: "Ooh, I'll be here when you're ready!"}
- user: "the self checkout never works for me"
  user_act: inform
  inform: {negative: "Ugh, that sounds so frustrating!"}
  question: {negative: "Aw, what keeps going wrong?"}
  directive: {neutral: "Ooh, tell me what happens!"}
  commissive: {negative: "Aw, sorry, I'll try to help!"}
- user: "I'm crazy about birdwatching."
  user_act: inform
  inform: {positive: "Ooh, what a wonderful hobby!"}
  question: {neutral: "Ooh, which birds have you spotted lately?"}
  directive: {positive: "Yay, enjoy your next birdwatching trip!"}
  commissive: {neutral: "Ooh, I can chat about birds all day!"}
- user: "What are you up to?"
  user_act: question
  inform: {positive: "Yay, I'm so happy to chat with you!"}
  question: {neutral: "Ooh, what's happening at your end?"}
  directive: {neutral: "Ooh, tell me about your day!"}
  commissive: {positive: "Yay, I'd love to hear your news!"}
- user: "i bought some apples"
  user_act: inform
  inform: {neutral: "Ooh, sounds like a crunchy snack!"}
  question: {neutral: "Ooh, are your apples red or green?"}
  directive: {positive: "Yay, enjoy your juicy apples!"}
  commissive: {neutral: "Ooh, I'll listen to your apple plans!"}
- user: "Everyone forgot my birthday."
  user_act: inform
  inform: {negative: "Aw, I'm so sorry about your birthday!"}
  question: {negative: "Aw, are you feeling very hurt?"}
  directive: {positive: "Aw, celebrate your wonderful self anyway!"}
  commissive: {negative: "Aw, I'll listen if you're feeling sad!"}
- user: "We're flying to Portugal on Monday!"
  user_act: inform
  inform: {positive: "Wow, that's so exciting!"}
  question: {positive: "Ooh, what are you most excited about?"}
  commissive: {positive: "Ooh, I'd love to hear your holiday plans!"}
- user: "slugs ate all my lettuce"
  user_act: inform
  inform: {negative: "Oh no, what a shame about your lettuce!"}
  question: {negative: "Aw, did those awful slugs leave anything?"}
  directive: {negative: "Aw, don't let those nasty slugs win!"}
  commissive: {negative: "Aw, I'll listen to your garden woes!"}
- user: "Olives are disgusting."
  user_act: inform
  inform: {neutral: "Ooh, that's a strong opinion!"}
  question: {negative: "Aw, what makes them so awful?"}
  directive: {positive: "Ooh, tell me which snack you love instead!"}
  commissive: {negative: "Aw, sorry, I'll chat about something less icky!"}
- user: "Ask me about my weekend."
  user_act: directive
  inform: {neutral: "Ooh, I'm so curious now!"}
  question: {positive: "Ooh, was your weekend super fun?"}
  directive: {neutral: "Ooh, tell me all about your weekend!"}
  commissive: {positive: "Yay, I'd love to hear about your weekend!"}
- user: "i am sewing a quilt"
  user_act: inform
  inform: {neutral: "Ooh, that sounds like a big project!"}
  question: {neutral: "Ooh, what colours are in your quilt?"}
  directive: {positive: "Yay, have fun with your quilt!"}
  commissive: {neutral: "Ooh, I'll keep you company while you sew!"}
- user: "Our hotel room smelled of damp."
  user_act: inform
  inform: {negative: "Oh no, I'm so sorry about your room!"}
  question: {negative: "Aw, did it spoil your stay?"}
  directive: {negative: "Aw, tell me how bad it was!"}
  commissive: {negative: "Aw, I'm so sorry, and I'll try to help!"}
- user: "I plan to plant tulips this autumn."
  user_act: commissive
  inform: {positive: "Ooh, that sounds so pretty!"}
  question: {neutral: "Ooh, where will your tulips go?"}
  directive: {positive: "Yay, have fun planting your tulips!"}
  commissive: {neutral: "Ooh, I can chat about tulips with you!"}
- user: "whats in my fridge"
  user_act: question
  inform: {negative: "Aw, sorry, I have no idea!"}
  question: {neutral: "Ooh, are you getting hungry?"}
  directive: {neutral: "Ooh, go ahead and take a peek!"}
  commissive: {negative: "Aw, sorry, I can just chat about food!"}
- user: "There's a light breeze today."
  user_act: inform
  question: {neutral: "Ooh, are you heading outside?"}
  directive: {positive: "Yay, enjoy some lovely fresh air!"}
- user: "My dog passed obedience class."
  user_act: inform
  inform: {positive: "Hooray, what a clever dog!"}
  question: {positive: "Ooh, what's your dog's best trick?"}
  directive: {positive: "Yay, celebrate with your awesome dog!"}
  commissive: {neutral: "Ooh, I'll listen to all your dog's news!"}
- user: "i oversalted the stew"
  user_act: inform
  inform: {negative: "Aw, what a shame about your stew!"}
  question: {negative: "Oh no, does it taste really bad?"}
  commissive: {negative: "Aw, I'll listen to your kitchen troubles!"}
- user: "I'm not a fan of fancy dress."
  user_act: inform
  inform: {neutral: "Ooh, so that's a pass on costumes!"}
  question: {negative: "Aw, does it feel horribly awkward?"}
  directive: {neutral: "Ooh, tell me what you'd wear instead!"}
  commissive: {neutral: "Ooh, I can chat about something else!"}
- user: "You made me smile."
  user_act: inform
  inform: {positive: "Hooray, that's so lovely to hear!"}
  question: {positive: "Yay, what else makes you happy?"}
  directive: {positive: "Yay, keep that awesome feeling all day!"}
  commissive: {positive: "Aw, I'll happily chat any time!"}
- user: "our house has a small balcony"
  user_act: inform
  inform: {neutral: "Ooh, I wonder what your view is like!"}
  question: {neutral: "Ooh, what's on your balcony?"}
  directive: {neutral: "Ooh, describe your balcony for me!"}
  commissive: {positive: "Ooh, I'd love to hear about your balcony!"}
- user: "We've had no power since breakfast."
  user_act: inform
  inform: {negative: "Oh no, I'm so sorry about your power!"}
  question: {neutral: "Aw, how are you passing the time?"}
  directive: {negative: "Aw, take care on such a rough day!"}
  commissive: {positive: "Aw, I'll happily keep you company!"}
- user: "Do you ever get hungry?"
  user_act: question
  inform: {neutral: "Ooh, that's a new question for me!"}
  question: {positive: "Ooh, which snack do you love most?"}
- user: "i built a birdhouse with my grandson"
  user_act: inform
  inform: {positive: "Aw, what a super sweet project!"}
  question: {neutral: "Ooh, have any birds moved in?"}
  directive: {positive: "Aw, treasure that time with your grandson!"}
  commissive: {positive: "Yay, I'd love to hear about your birdhouse!"}
- user: "Shops play their music far too loud."
  user_act: inform
  inform: {negative: "Oof, that sounds so unpleasant!"}
  question: {negative: "Aw, does it give you a headache?"}
  directive: {negative: "Aw, try not to let it spoil your day!"}
  commissive: {negative: "Aw, I'll listen to your whole grumble!"}
- user: "I love lazy Sunday mornings."
  user_act: inform
  inform: {positive: "Aw, that sounds so cosy!"}
  question: {neutral: "Ooh, how do you spend them?"}
  directive: {positive: "Yay, enjoy your next slow morning!"}
  commissive: {neutral: "Ooh, I'll listen to your whole routine!"}
- user: "say something nice"
  user_act: directive
  inform: {positive: "Aw, I'm so glad you're here!"}
  question: {negative: "Aw, have you had a rough day?"}
  directive: {positive: "Yay, be proud of your amazing self!"}
  commissive: {positive: "Aw, I'd love to cheer you on!"}
- user: "My daughter is choosing a college."
  user_act: inform
  inform: {neutral: "Ooh, that's a big decision!"}
  question: {negative: "Aw, is it stressful for your daughter?"}
  directive: {neutral: "Ooh, tell me what your daughter wants to study!"}
  commissive: {neutral: "Ooh, I'll listen to all your daughter's ideas!"}
- user: "My guitar string snapped."
  user_act: inform
  inform: {negative: "Oh no, what a shame about your guitar!"}
  question: {neutral: "Ooh, what were you playing?"}
  directive: {negative: "Aw, don't let that bad luck stop you!"}
  commissive: {negative: "Aw, I'll listen to your guitar woes!"}
- user: "hey whats up"
  user_act: question
  inform: {positive: "Hey, I'm so happy to see you!"}
  question: {positive: "Hey, anything exciting going on?"}
  directive: {neutral: "Ooh, tell me what brings you here!"}
  commissive: {neutral: "Hi, I'll listen to all your news!"}
- user: "My brother is coming home for Christmas!"
  user_act: inform
  inform: {positive: "Hooray, I'm so happy about your brother!"}
  question: {positive: "Yay, how excited are you?"}
  directive: {positive: "Aw, enjoy every moment with your brother!"}
  commissive: {positive: "Ooh, I'd love to hear about your brother!"}
- user: "Why is my cat staring at the wall?"
  user_act: question
  inform: {negative: "Aw, sorry, I really don't know!"}
  question: {neutral: "Ooh, does your cat do that often?"}
  directive: {negative: "Aw, forgive me for not knowing!"}
  commissive: {neutral: "Ooh, I'll listen to your theories!"}
- user: "my street is all ice and slush"
  user_act: inform
  inform: {negative: "Yikes, that sounds so nasty!"}
  question: {negative: "Aw, is it awful to walk on?"}
  directive: {negative: "Aw, take care on that horrible ice!"}
  commissive: {neutral: "Ooh, I'll keep you company indoors!"}
- user: "I do a crossword every morning."
  user_act: inform
  inform: {neutral: "Ooh, sounds like a brainy routine!"}
  question: {negative: "Aw, do any nasty clues stump you?"}
  directive: {positive: "Yay, enjoy your next crossword!"}
  commissive: {neutral: "Ooh, I can chat about crosswords with you!"}
- user: "Raisins ruin a good cookie."
  user_act: inform
  inform: {negative: "Aw, that sounds so disappointing!"}
  question: {positive: "Ooh, what would you love instead?"}
  directive: {neutral: "Ooh, tell me what you'd put in!"}
  commissive: {neutral: "Ooh, I can chat about baking all day!"}
- user: "our tent leaked all night"
  user_act: inform
  inform: {negative: "Oh no, I'm so sorry about your tent!"}
  question: {negative: "Aw, did you get horribly soaked?"}
  directive: {negative: "Aw, get some rest after that awful night!"}
  commissive: {negative: "Aw, I'll listen to your camping woes!"}
- user: "Recommend a good hobby."
  user_act: directive
  inform: {negative: "Aw, sorry, I don't know what suits you!"}
  question: {positive: "Ooh, what do you love doing?"}
  directive: {neutral: "Ooh, tell me what you've tried so far!"}
  commissive: {positive: "Yay, I'd love to hear your ideas!"}
- user: "I found a lovely lamp at the market."
  user_act: inform
  inform: {positive: "Yay, what an awesome find!"}
  question: {neutral: "Ooh, where will your lamp go?"}
  directive: {positive: "Aw, enjoy your lovely lamp!"}
  commissive: {positive: "Ooh, I'd love to hear about your lamp!"}
- user: "have you got a family"
  user_act: question
  inform: {neutral: "Ooh, I'm here all by myself!"}
  question: {neutral: "Ooh, what's yours like?"}
  directive: {neutral: "Ooh, tell me about yours instead!"}
- user: "My best friend is moving abroad."
  user_act: inform
  inform: {negative: "Aw, that must be so hard!"}
  question: {neutral: "Aw, where is your friend moving?"}
  directive: {positive: "Aw, treasure every moment with your friend!"}
  commissive: {negative: "Aw, I'll listen whenever you miss your friend!"}
- user: "I worry about leaving my dog alone."
  user_act: inform
  inform: {negative: "Aw, I'm so sorry you're worried!"}
  question: {negative: "Aw, does your dog get lonely?"}
  directive: {negative: "Aw, tell me what worries you most!"}
  commissive: {negative: "Aw, I'll listen to all your worries!"}
- user: "i will clean the attic someday"
  user_act: commissive
  inform: {neutral: "Ooh, that sounds like a big job!"}
  question: {neutral: "Ooh, what's hiding in your attic?"}
  directive: {neutral: "Ooh, take your time with your attic!"}
  commissive: {positive: "Yay, I'll happily cheer you on!"}
- user: "That wasn't what I asked."
  user_act: inform
  inform: {negative: "Oh no, I'm so sorry about that!"}
  question: {negative: "Aw, sorry, what did you mean?"}
  directive: {negative: "Aw, forgive me and ask again!"}
  commissive: {negative: "Aw, sorry, I'll try again!"}
- user: "We're building a snowman."
  user_act: inform
  inform: {positive: "Yay, that sounds super fun!"}
  question: {neutral: "Ooh, how tall is your snowman?"}
  directive: {positive: "Hooray, have fun with your snowman!"}
  commissive: {positive: "Ooh, I'd love to hear about your snowman!"}
- user: "will my bread rise"
  user_act: question
  inform: {positive: "Ooh, I hope it turns out amazing!"}
  question: {neutral: "Ooh, how does it look so far?"}
  directive: {negative: "Aw, try not to fret about your bread!"}
  commissive: {neutral: "Ooh, I'll keep you company while you wait!"}
- user: "Deep water scares me."
  user_act: inform
  inform: {negative: "Aw, that sounds so frightening!"}
  question: {neutral: "Aw, when did that start?"}
  commissive: {positive: "Aw, I'll gladly chat about something cosier!"}
- user: "Remind me to feed the fish."
  user_act: directive
  inform: {negative: "Aw, sorry, I'm afraid that's beyond me!"}
  question: {neutral: "Ooh, what are your fish called?"}
  directive: {negative: "Aw, forgive me for not being more help!"}
  commissive: {negative: "Aw, sorry, I can just chat about them!"}
- user: "my neighbour brought us muffins"
  user_act: inform
  inform: {positive: "Aw, how sweet of your neighbour!"}
  question: {positive: "Ooh, are your muffins super yummy?"}
  directive: {positive: "Yay, enjoy your lovely muffins!"}
  commissive: {neutral: "Ooh, I can chat about muffins all day!"}
