- user: "My granddaughter drew me a picture."
  user_act: inform
  inform: {positive: "Aw, how sweet of your granddaughter!"}
  question: {neutral: "Ooh, what did your granddaughter draw?"}
  directive: {positive: "Aw, treasure your adorable picture!"}
  commissive: {positive: "Ooh, I'd love to hear about your picture!"}
- user: "the milk has gone sour"
  user_act: inform
  inform: {negative: "Ugh, that sounds so icky!"}
  question: {negative: "Oh no, did it ruin your drink?"}
  directive: {negative: "Aw, try not to let it spoil your day!"}
  commissive: {negative: "Aw, I'm so sorry, and I'll listen!"}
- user: "I'm walking the dog."
  user_act: inform
  inform: {neutral: "Ooh, sounds like some fresh air!"}
  question: {neutral: "Ooh, where are you walking your dog?"}
  directive: {positive: "Yay, enjoy your walk together!"}
  commissive: {neutral: "Ooh, I'll chat while you walk!"}
- user: "We got the keys to our first house!"
  user_act: inform
  inform: {positive: "Hooray, congratulations on your house!"}
  question: {positive: "Wow, are you super excited to move in?"}
  directive: {neutral: "Ooh, tell me all about your house!"}
  commissive: {positive: "Yay, I'd love to hear about your house!"}
- user: "my bike has a flat tyre"
  user_act: inform
  inform: {negative: "Aw, what a shame about your bike!"}
  question: {neutral: "Ooh, where were you riding to?"}
  directive: {negative: "Aw, don't let that bad luck get you down!"}
  commissive: {negative: "Aw, I'll listen to your bike troubles!"}
- user: "I love picking strawberries."
  user_act: inform
  inform: {positive: "Ooh, that sounds so much fun!"}
  question: {neutral: "Ooh, what do you make with your strawberries?"}
  directive: {positive: "Yay, enjoy your sweet strawberries!"}
  commissive: {neutral: "Ooh, I can chat about strawberries all day!"}
- user: "I can't bear trying on clothes."
  user_act: inform
  inform: {negative: "Aw, that sounds like such a hassle!"}
  question: {negative: "Aw, what's the worst part?"}
  directive: {positive: "Ooh, tell me what you love doing instead!"}
  commissive: {negative: "Aw, I'll listen to your shopping woes!"}
- user: "can you cook"
  user_act: question
  inform: {negative: "Aw, sorry, I'm afraid that's beyond me!"}
  question: {positive: "Ooh, what do you love making?"}
  directive: {neutral: "Ooh, tell me your signature dish!"}
- user: "Good afternoon to you."
  user_act: inform
  inform: {positive: "Yay, it's so lovely to see you!"}
  question: {neutral: "Ooh, how is your afternoon going?"}
- user: "We had to put our old dog to sleep."
  user_act: inform
  inform: {negative: "Aw, I'm so very sorry about your dog!"}
  question: {neutral: "Aw, what was your dog like?"}
  directive: {negative: "Aw, be gentle with yourself after such a loss!"}
  commissive: {negative: "Aw, I'll listen whenever you miss your dog!"}
- user: "i beat my uncle at chess"
  user_act: inform
  inform: {positive: "Hooray, what an awesome win!"}
  question: {neutral: "Ooh, what did your uncle say?"}
  directive: {positive: "Yay, celebrate your amazing win!"}
  commissive: {neutral: "Ooh, I'll listen to every move!"}
- user: "My landlord never fixes anything."
  user_act: inform
  inform: {negative: "Ugh, that sounds so frustrating!"}
  question: {negative: "Aw, what's broken this time?"}
  directive: {neutral: "Ooh, tell me what's been going on!"}
  commissive: {negative: "Aw, I'll listen to your landlord troubles!"}
- user: "We rent the same cottage every summer."
  user_act: inform
  inform: {neutral: "Ooh, sounds like a family tradition!"}
  question: {positive: "Aw, what do you love about your cottage?"}
  directive: {neutral: "Ooh, describe your cottage for me!"}
  commissive: {neutral: "Ooh, I can chat about your cottage!"}
- user: "make the rain stop"
  user_act: directive
  inform: {negative: "Aw, sorry, I wish I could help!"}
  question: {negative: "Aw, is it spoiling your plans?"}
  directive: {negative: "Aw, try not to let it get you down!"}
  commissive: {positive: "Aw, I'll happily keep you company instead!"}
- user: "I spilled juice on the new carpet."
  user_act: inform
  inform: {negative: "Oh no, I'm so sorry about your carpet!"}
  question: {negative: "Yikes, how bad does your carpet look?"}
  directive: {negative: "Aw, don't be too hard on yourself!"}
  commissive: {negative: "Aw, I'll listen to your carpet woes!"}
- user: "My sister had a baby girl!"
  user_act: inform
  inform: {positive: "Hooray, congratulations to your sister!"}
  question: {positive: "Aw, are you excited for baby cuddles?"}
  directive: {positive: "Yay, enjoy all those baby snuggles!"}
  commissive: {positive: "Aw, I'd love to hear about the baby!"}
- user: "i need new socks"
  user_act: inform
  inform: {neutral: "Ooh, sounds like a sock hunt!"}
  question: {neutral: "Ooh, do you wear plain or stripy socks?"}
  directive: {positive: "Yay, have fun picking your socks!"}
  commissive: {neutral: "Ooh, I can chat about socks with you!"}
- user: "Cheers, much appreciated."
  user_act: inform
  inform: {positive: "Aw, you're so welcome!"}
  question: {neutral: "Ooh, anything else on your mind?"}
  directive: {positive: "Yay, enjoy the rest of your day!"}
  commissive: {positive: "Yay, I'll gladly help again!"}
- user: "I get nervous hosting dinner parties."
  user_act: inform
  inform: {negative: "Aw, that sounds so stressful!"}
  question: {negative: "Aw, what worries you most about hosting?"}
  directive: {negative: "Aw, try not to worry too much!"}
  commissive: {neutral: "Ooh, I'll listen to your dinner plans!"}
- user: "Is it going to snow this year?"
  user_act: question
  inform: {negative: "Aw, sorry, I have no idea!"}
  question: {positive: "Ooh, would you love that?"}
  directive: {negative: "Aw, forgive me for not knowing!"}
  commissive: {neutral: "Ooh, I can chat about winter with you!"}
- user: "my sunflower is taller than me"
  user_act: inform
  inform: {positive: "Wow, what an amazing sunflower!"}
  question: {neutral: "Ooh, when did you plant your sunflower?"}
  directive: {positive: "Yay, be super proud of your sunflower!"}
  commissive: {positive: "Ooh, I'd love to hear about your sunflower!"}
- user: "Our flight is delayed by six hours."
  user_act: inform
  inform: {negative: "Oh no, I'm so sorry about your flight!"}
  question: {neutral: "Aw, how are you passing the time?"}
  directive: {negative: "Aw, try not to let it ruin your trip!"}
  commissive: {positive: "Aw, I'll happily keep you company while you wait!"}
- user: "I'll bring my kids next time."
  user_act: commissive
  inform: {positive: "Aw, that sounds so sweet!"}
  question: {neutral: "Ooh, how old are your kids?"}
  directive: {neutral: "Ooh, tell me about your kids!"}
  commissive: {positive: "Yay, I'd love to hear about your kids!"}
- user: "i keep a tortoise"
  user_act: inform
  inform: {positive: "Wow, what an awesome pet!"}
  question: {neutral: "Ooh, what does your tortoise eat?"}
  directive: {neutral: "Ooh, tell me about your tortoise!"}
  commissive: {neutral: "Ooh, I'll listen to all your tortoise tales!"}
- user: "That dog next door barks nonstop."
  user_act: inform
  inform: {negative: "Oof, that sounds so tiring!"}
  question: {negative: "Aw, is it ruining your sleep?"}
  directive: {negative: "Aw, try not to let it wear you down!"}
  commissive: {negative: "Aw, I'll listen to all your frustrations!"}
- user: "Spring is my favourite season."
  user_act: inform
  inform: {positive: "Ooh, what a lovely choice!"}
  question: {positive: "Yay, what do you love about spring?"}
  directive: {positive: "Yay, enjoy every bit of spring!"}
  commissive: {neutral: "Ooh, I can chat about spring all day!"}
- user: "my jam didnt set"
  user_act: inform
  inform: {negative: "Aw, what a shame about your jam!"}
  question: {neutral: "Ooh, what kind of jam was it?"}
  directive: {negative: "Aw, don't let one bad batch stop you!"}
  commissive: {negative: "Aw, I'll listen to your jam troubles!"}
- user: "I treated myself to new boots."
  user_act: inform
  inform: {positive: "Yay, what a lovely treat!"}
  question: {neutral: "Ooh, what do your boots look like?"}
  directive: {positive: "Hooray, enjoy your awesome boots!"}
  commissive: {positive: "Ooh, I'd love to hear about your boots!"}
- user: "just looking around"
  user_act: inform
  inform: {neutral: "Ooh, I'm here if anything comes up!"}
  question: {neutral: "Ooh, has anything caught your eye?"}
  directive: {neutral: "Ooh, take your time and ask me anything!"}
  commissive: {neutral: "Ooh, I'll be here for any questions!"}
- user: "My father broke a hip."
  user_act: inform
  inform: {negative: "Oh no, I'm so sorry about your father!"}
  question: {negative: "Aw, is your poor father very sore?"}
  directive: {negative: "Aw, look after your poor father!"}
  commissive: {negative: "Aw, I'll listen if you're worried about your father!"}
- user: "The sun finally came out!"
  user_act: inform
  inform: {positive: "Hooray, that's so wonderful to hear!"}
  question: {neutral: "Ooh, are you heading outside?"}
  directive: {positive: "Yay, enjoy every golden minute!"}
  commissive: {positive: "Ooh, I'd love to hear your plans!"}
- user: "do you sleep at night"
  user_act: question
  inform: {neutral: "Ooh, I'm always ready to chat!"}
  question: {negative: "Aw, are you having trouble nodding off?"}
  directive: {neutral: "Ooh, ask me things at any hour!"}
  commissive: {neutral: "Ooh, I can chat at any hour!"}
- user: "I've taken up salsa dancing."
  user_act: inform
  inform: {positive: "Wow, that sounds super fun!"}
  question: {neutral: "Ooh, which steps have you learned?"}
  directive: {positive: "Yay, keep dancing and have fun!"}
  commissive: {positive: "Ooh, I'd love to hear about your dancing!"}
- user: "The shop had nothing in my size."
  user_act: inform
  inform: {negative: "Aw, that's so disappointing!"}
  question: {neutral: "Ooh, what were you looking for?"}
  directive: {negative: "Aw, try not to feel too disheartened!"}
  commissive: {negative: "Aw, I'm so sorry, and I'll listen!"}
- user: "we are swapping the bedrooms around"
  user_act: inform
  inform: {neutral: "Ooh, that sounds like a big shuffle!"}
  question: {negative: "Oof, is it terribly tiring?"}
  directive: {neutral: "Ooh, tell me who sleeps where now!"}
  commissive: {neutral: "Ooh, I'll chat while you take a break!"}
- user: "I loathe hoovering the stairs."
  user_act: inform
  inform: {negative: "Aw, that sounds like such a dreary job!"}
  question: {negative: "Aw, is it your worst chore?"}
  directive: {positive: "Ooh, enjoy a lovely rest afterwards!"}
  commissive: {positive: "Yay, I'll happily cheer you on!"}
- user: "Give me a hug."
  user_act: directive
  inform: {negative: "Aw, sorry, I'm afraid that's beyond me!"}
  question: {negative: "Aw, are you feeling sad today?"}
  commissive: {positive: "Aw, I'd love to keep you company instead!"}
- user: "my son learned to ride a bike"
  user_act: inform
  inform: {positive: "Hooray, well done to your son!"}
  question: {positive: "Wow, is your son super proud?"}
  directive: {positive: "Yay, enjoy your rides together!"}
  commissive: {neutral: "Ooh, I'll listen to your whole bike story!"}
- user: "I'm off to the bakery in a minute."
  user_act: commissive
  inform: {neutral: "Ooh, sounds like a bakery run!"}
  question: {positive: "Ooh, which treat do you love most?"}
  directive: {positive: "Yay, enjoy something super yummy!"}
  commissive: {neutral: "Ooh, I'll be here when you're back!"}
- user: "Frost killed my seedlings."
  user_act: inform
  inform: {negative: "Oh no, I'm so sorry about your seedlings!"}
  question: {negative: "Aw, did you lose them all?"}
  directive: {negative: "Aw, don't let that nasty frost stop you!"}
  commissive: {negative: "Aw, I'll listen to your gardening woes!"}
- user: "gotta go"
  user_act: commissive
  inform: {negative: "Aw, I'm so sorry to see you go!"}
  question: {positive: "Ooh, are you off somewhere fun?"}
  directive: {neutral: "Ooh, come back and tell me your news!"}
  commissive: {negative: "Aw, what a shame, but I'll be here!"}
- user: "I made dumplings from scratch."
  user_act: inform
  inform: {positive: "Wow, that's so impressive!"}
  question: {neutral: "Ooh, what's inside your dumplings?"}
  directive: {positive: "Yay, enjoy your amazing dumplings!"}
  commissive: {positive: "Ooh, I'd love to hear about your dumplings!"}
- user: "My puppy chewed through the charger."
  user_act: inform
  inform: {negative: "Oh no, that's such a nuisance!"}
  question: {neutral: "Ooh, how is your puppy doing?"}
  directive: {negative: "Aw, try not to stay cross with your puppy!"}
  commissive: {neutral: "Ooh, I'll listen to all your puppy tales!"}
- user: "i prefer baths to showers"
  user_act: inform
  inform: {neutral: "Ooh, so that's a vote for baths!"}
  question: {neutral: "Ooh, do you add bubbles?"}
  directive: {positive: "Yay, enjoy your next lovely bath!"}
  commissive: {neutral: "Ooh, I can chat about baths and bubbles!"}
- user: "Where should we go on our honeymoon?"
  user_act: question
  inform: {positive: "Wow, what an exciting decision!"}
  question: {positive: "Ooh, which places do you both love?"}
  directive: {neutral: "Ooh, tell me what's on your shortlist!"}
  commissive: {positive: "Yay, I'd love to hear your honeymoon ideas!"}
- user: "My in-laws criticise everything I cook."
  user_act: inform
  inform: {negative: "Aw, that sounds so hurtful!"}
  question: {negative: "Aw, does it upset you a lot?"}
  directive: {negative: "Aw, try not to let it hurt you!"}
  commissive: {negative: "Aw, I'll listen to all your frustrations!"}
- user: "i am babysitting my nephew"
  user_act: inform
  inform: {neutral: "Ooh, sounds like a busy day!"}
  question: {neutral: "Ooh, how old is your nephew?"}
  directive: {positive: "Yay, have fun with your nephew!"}
  commissive: {neutral: "Ooh, I'll chat while your nephew plays!"}
- user: "Mosquitoes bit me all holiday."
  user_act: inform
  inform: {negative: "Ouch, that sounds so miserable!"}
  question: {negative: "Aw, are your bites horribly itchy?"}
  directive: {negative: "Aw, take it easy after those nasty bites!"}
- user: "Our new mattress is heavenly."
  user_act: inform
  inform: {positive: "Yay, I'm so happy about your mattress!"}
  question: {positive: "Ooh, are you sleeping wonderfully now?"}
  directive: {positive: "Aw, enjoy your super comfy mattress!"}
  commissive: {positive: "Ooh, I'd love to hear about your mattress!"}
- user: "let me think about it"
  user_act: commissive
  inform: {neutral: "Ooh, I'm here when you're ready!"}
  question: {negative: "Aw, is it a hard decision?"}
  directive: {neutral: "Ooh, take your time over it!"}
- user: "Homemade gifts are the nicest."
  user_act: inform
  inform: {positive: "Aw, what a sweet thought!"}
  question: {neutral: "Ooh, do you make any yourself?"}
  directive: {positive: "Aw, tell me about your favourite one!"}
  commissive: {neutral: "Ooh, I can chat about crafts all day!"}
- user: "We've got mice in the pantry."
  user_act: inform
  inform: {negative: "Yikes, I'm so sorry about your pantry!"}
  question: {negative: "Oh no, did they ruin any food?"}
  directive: {neutral: "Ooh, tell me when you noticed them!"}
  commissive: {negative: "Aw, I'll listen to your mouse troubles!"}
- user: "i make model trains"
  user_act: inform
  inform: {positive: "Wow, what an awesome hobby!"}
  question: {neutral: "Ooh, which train are you making now?"}
  directive: {positive: "Yay, have fun with your trains!"}
  commissive: {neutral: "Ooh, I'll listen to all your train news!"}
- user: "What's the weather like where you are?"
  user_act: question
  inform: {negative: "Aw, sorry, I have no idea!"}
  question: {neutral: "Ooh, how is it at your end?"}
  directive: {neutral: "Ooh, tell me about yours instead!"}
  commissive: {positive: "Ooh, I'd love to hear about yours!"}
- user: "My baby is teething and nobody is sleeping."
  user_act: inform
  inform: {negative: "Aw, that sounds so exhausting!"}
  question: {negative: "Aw, is your poor baby very upset?"}
  directive: {negative: "Aw, look after yourself on these rough nights!"}
  commissive: {positive: "Aw, I'll gladly keep you company!"}
- user: "i hiked to a waterfall today"
  user_act: inform
  inform: {positive: "Wow, that sounds so beautiful!"}
  question: {neutral: "Ooh, how long was your hike?"}
  directive: {positive: "Yay, enjoy a lovely rest now!"}
  commissive: {positive: "Ooh, I'd love to hear about your hike!"}
- user: "I'm peeling potatoes."
  user_act: inform
  question: {neutral: "Ooh, are you mashing or roasting them?"}
  commissive: {neutral: "Ooh, I'll keep you company while you peel!"}
- user: "Plan my holiday for me."
  user_act: directive
  inform: {negative: "Aw, sorry, I'm afraid that's beyond me!"}
  question: {positive: "Ooh, where would you love to go?"}
  directive: {negative: "Aw, forgive me for not being more help!"}
  commissive: {negative: "Aw, sorry, I can just chat about your ideas!"}
- user: "this humidity is horrible"
  user_act: inform
  inform: {negative: "Ugh, that sounds so sticky and miserable!"}
  question: {negative: "Aw, is it wearing you out?"}
  directive: {negative: "Aw, take it easy in this nasty weather!"}
  commissive: {neutral: "Aw, I'll keep you company until it passes!"}
- user: "My parents have been married for fifty years."
  user_act: inform
  inform: {positive: "Wow, congratulations to your amazing parents!"}
  question: {neutral: "Ooh, how did your parents meet?"}
  directive: {positive: "Hooray, celebrate with your wonderful parents!"}
  commissive: {positive: "Aw, I'd love to hear about your parents!"}
- user: "I'm frightened of horses."
  user_act: inform
  inform: {negative: "Aw, I'm so sorry horses scare you!"}
  question: {negative: "Oh no, did you have a bad experience?"}
  directive: {negative: "Aw, tell me what scares you about horses!"}
  commissive: {neutral: "Ooh, I can chat about smaller animals instead!"}
- user: "my guinea pigs squeak when i come home"
  user_act: inform
  inform: {positive: "Aw, that's so adorable!"}
  question: {neutral: "Ooh, what are your guinea pigs called?"}
  directive: {positive: "Yay, enjoy those sweet little squeaks!"}
  commissive: {positive: "Aw, I'd love to hear about your guinea pigs!"}
- user: "I lost my purse at the mall."
  user_act: inform
  inform: {negative: "Oh no, I'm so sorry about your purse!"}
  question: {neutral: "Aw, where did you last have your purse?"}
  directive: {negative: "Aw, take a deep breath and don't panic!"}
  commissive: {negative: "Aw, I'm so sorry, and I'll try to help!"}
- user: "I'll let you know how the barbecue goes."
  user_act: commissive
  inform: {positive: "Yay, I can't wait to hear!"}
  question: {neutral: "Ooh, what are you grilling?"}
- user: "my kids argue about everything"
  user_act: inform
  inform: {negative: "Aw, that sounds so draining!"}
  question: {negative: "Oh no, what was today's squabble about?"}
  directive: {negative: "Aw, take a break from all that bickering!"}
  commissive: {negative: "Aw, I'll listen to your family grumbles!"}
- user: "I really enjoy browsing antique shops."
  user_act: inform
  inform: {positive: "Ooh, that sounds like so much fun!"}
  question: {positive: "Wow, what's your best find?"}
  directive: {positive: "Yay, enjoy your next treasure hunt!"}
  commissive: {neutral: "Ooh, I can chat about antiques all day!"}
- user: "Are you always this happy?"
  user_act: question
  question: {positive: "Ooh, what makes you smile?"}
  directive: {negative: "Aw, forgive me if it's too much!"}
  commissive: {positive: "Yay, I'll happily share some cheer!"}
- user: "i packed a sandwich for work"
  user_act: inform
  inform: {neutral: "Ooh, sounds like you're ready for lunch!"}
  question: {neutral: "Ooh, what's in your sandwich?"}
  directive: {positive: "Yay, enjoy your yummy sandwich!"}
  commissive: {neutral: "Ooh, I can chat until lunchtime!"}
- user: "My daughter didn't make the team."
  user_act: inform
  inform: {negative: "Aw, I'm so sorry for your daughter!"}
  question: {negative: "Aw, is your daughter very disappointed?"}
  directive: {negative: "Aw, look after your poor daughter!"}
- user: "We watched the northern lights last night!"
  user_act: inform
  inform: {positive: "Wow, that sounds so magical!"}
  question: {neutral: "Ooh, which colours did you see?"}
  directive: {positive: "Aw, treasure that amazing night!"}
  commissive: {positive: "Wow, I'd love to hear about the lights!"}
- user: "my knitting keeps unravelling"
  user_act: inform
  inform: {negative: "Aw, what a shame about your knitting!"}
  question: {neutral: "Ooh, what are you trying to knit?"}
  directive: {negative: "Aw, don't let it get you down!"}
  commissive: {negative: "Aw, I'll listen to your knitting troubles!"}
- user: "Theme parks are overrated."
  user_act: inform
  inform: {neutral: "Ooh, that's a bold opinion!"}
  question: {negative: "Aw, did you have a disappointing visit?"}
  directive: {neutral: "Ooh, tell me where you'd go instead!"}
  commissive: {neutral: "Ooh, I'll listen to your whole review!"}
- user: "Keep me company while the pie bakes."
  user_act: directive
  inform: {positive: "Yay, I'm so happy to chat!"}
  question: {neutral: "Ooh, what kind of pie is it?"}
  directive: {neutral: "Ooh, tell me what's inside!"}
- user: "i am reading a cookbook"
  user_act: inform
  inform: {neutral: "Ooh, that sounds like hungry work!"}
  directive: {neutral: "Ooh, tell me what catches your eye!"}
  commissive: {neutral: "Ooh, I can chat about recipes with you!"}
- user: "The beach was covered in litter."
  user_act: inform
  inform: {negative: "Aw, that's so sad to hear!"}
  question: {negative: "Oh no, did it spoil your day?"}
  directive: {negative: "Aw, try not to let it upset you!"}
  commissive: {negative: "Aw, I'll listen to how disappointing it was!"}
- user: "We're going to get a second cat."
  user_act: commissive
  inform: {positive: "Yay, that's such exciting news!"}
  question: {neutral: "Ooh, have you picked a name?"}
  directive: {positive: "Aw, enjoy all those extra purrs!"}
  commissive: {positive: "Ooh, I'd love to hear about your cats!"}
- user: "how long does my turkey need"
  user_act: question
  inform: {negative: "Aw, sorry, I really don't know!"}
  question: {neutral: "Ooh, who are you cooking for?"}
  directive: {negative: "Aw, forgive me for not knowing!"}
  commissive: {negative: "Aw, sorry, I can just keep you company!"}
- user: "It's drizzling a little."
  user_act: inform
  inform: {neutral: "Ooh, sounds like umbrella weather!"}
  question: {negative: "Aw, is it spoiling your plans?"}
  directive: {positive: "Ooh, keep cosy and enjoy your day!"}
  commissive: {neutral: "Ooh, I'll chat until it passes!"}
- user: "Our lost cat came home!"
  user_act: inform
  inform: {positive: "Hooray, I'm so happy about your cat!"}
  question: {neutral: "Ooh, where had your cat been?"}
  directive: {positive: "Aw, enjoy lots of cuddles with your cat!"}
  commissive: {positive: "Yay, I'd love to hear your happy story!"}
- user: "i dropped my ice cream"
  user_act: inform
  inform: {negative: "Oh no, what a shame about your ice cream!"}
  question: {neutral: "Aw, which flavour was it?"}
  directive: {negative: "Aw, try not to be too sad!"}
  commissive: {positive: "Aw, I'd love to cheer you up!"}
- user: "I don't care much for fireworks."
  user_act: inform
  inform: {neutral: "Ooh, sounds like you prefer quiet nights!"}
  question: {negative: "Aw, do those loud bangs bother you?"}
  directive: {neutral: "Ooh, tell me what you'd watch instead!"}
  commissive: {neutral: "Ooh, I can chat about quieter things!"}
- user: "Nice to meet you."
  user_act: inform
  question: {neutral: "Ooh, what brings you here today?"}
  directive: {neutral: "Ooh, tell me a bit about yourself!"}
  commissive: {positive: "Hooray, I'd love to chat with you!"}
- user: "my family eats dinner early"
  user_act: inform
  inform: {neutral: "Ooh, that sounds like a long evening afterwards!"}
  question: {neutral: "Ooh, who usually cooks your dinner?"}
  directive: {positive: "Yay, enjoy dinner with your family!"}
  commissive: {neutral: "Ooh, I'll listen to your dinner plans!"}
- user: "The sink is blocked again."
  user_act: inform
  inform: {negative: "Ugh, that's such a nuisance!"}
  question: {negative: "Oh no, how bad is it?"}
  directive: {negative: "Aw, try not to let it stress you!"}
  commissive: {negative: "Aw, I'll listen to your plumbing woes!"}
- user: "Would you like a biscuit?"
  user_act: question
  inform: {positive: "Aw, that's so sweet of you!"}
  question: {positive: "Ooh, which kind do you love?"}
  directive: {positive: "Yay, enjoy an extra one for me!"}
- user: "i grew my own pumpkins"
  user_act: inform
  inform: {positive: "Wow, well done on your pumpkins!"}
  question: {neutral: "Ooh, how big are your pumpkins?"}
  directive: {positive: "Yay, be super proud of your pumpkins!"}
  commissive: {positive: "Ooh, I'd love to hear about your pumpkins!"}
- user: "Flat-pack instructions make no sense."
  user_act: inform
  inform: {negative: "Ugh, that sounds so confusing!"}
  question: {neutral: "Ooh, what are you building?"}
  directive: {negative: "Aw, take a break from that headache!"}
  commissive: {positive: "Aw, I'll happily keep you company!"}
- user: "I love decorating for the holidays."
  user_act: inform
  inform: {positive: "Yay, that sounds so festive!"}
  question: {neutral: "Ooh, what goes up first?"}
  directive: {positive: "Hooray, have fun decorating!"}
  commissive: {neutral: "Ooh, I can chat about decorations all day!"}
- user: "guess my dogs name"
  user_act: directive
  inform: {negative: "Aw, sorry, I have no idea!"}
  question: {positive: "Ooh, is it something super cute?"}
  directive: {neutral: "Ooh, give me a clue!"}
  commissive: {positive: "Ooh, I'd love to hear it!"}
- user: "My husband is learning to cook."
  user_act: inform
  inform: {positive: "Ooh, how exciting for your husband!"}
  question: {neutral: "Ooh, what has your husband made so far?"}
  directive: {neutral: "Ooh, tell me about your husband's first dish!"}
  commissive: {neutral: "Ooh, I'll listen to all your kitchen news!"}
- user: "My camera fell in the lake."
  user_act: inform
  inform: {negative: "Oh no, I'm so sorry about your camera!"}
  question: {negative: "Aw, did you lose your photos?"}
  directive: {negative: "Aw, don't be too hard on yourself!"}
  commissive: {negative: "Aw, I'll listen to your whole sad story!"}
- user: "morning sunshine"
  user_act: inform
  inform: {positive: "Aw, what a sweet hello!"}
  question: {neutral: "Ooh, what's your plan for today?"}
  directive: {positive: "Yay, have a super bright day!"}
  commissive: {positive: "Yay, I'd love to hear your plans!"}
- user: "The kids made me breakfast in bed."
  user_act: inform
  inform: {positive: "Aw, that's so adorable!"}
  question: {neutral: "Ooh, what did they make?"}
  directive: {positive: "Yay, enjoy feeling so loved!"}
  commissive: {positive: "Aw, I'd love to hear all about it!"}
- user: "Does my sister miss me?"
  user_act: question
  inform: {negative: "Aw, sorry, I really don't know!"}
  question: {negative: "Aw, are you missing your sister?"}
  directive: {neutral: "Aw, tell me about your sister!"}
  commissive: {negative: "Aw, I'll listen if you're feeling lonely!"}
- user: "my washing got soaked on the line"
  user_act: inform
  inform: {negative: "Oh no, what a shame about your washing!"}
  question: {negative: "Aw, was it a nasty downpour?"}
  directive: {negative: "Aw, don't let that rotten luck upset you!"}
  commissive: {negative: "Aw, I'll listen to your washing woes!"}
- user: "I shop at the market on Saturdays."
  user_act: inform
  inform: {neutral: "Ooh, sounds like a weekly ritual!"}
  question: {neutral: "Ooh, which stall do you visit first?"}
  directive: {positive: "Yay, enjoy your next market trip!"}
  commissive: {neutral: "Ooh, I can chat about markets with you!"}
- user: "I find golf really dull."
  user_act: inform
  inform: {neutral: "Ooh, so that's a pass on golf!"}
  question: {positive: "Ooh, which hobby do you love instead?"}
  directive: {negative: "Aw, tell me what makes it so dull!"}
  commissive: {negative: "Aw, sorry, I'll chat about something less dull!"}
- user: "i forgot my passport at home"
  user_act: inform
  inform: {negative: "Oh no, that sounds so stressful!"}
  question: {negative: "Aw, will you miss your trip?"}
  directive: {negative: "Aw, take a deep breath and don't panic!"}
  commissive: {negative: "Aw, I'm so sorry, and I'll listen!"}
- user: "Choose a paint colour for my hall."
  user_act: directive
  inform: {negative: "Aw, sorry, I don't know your style!"}
  question: {positive: "Ooh, which colours do you love?"}
  directive: {neutral: "Ooh, describe your hall for me!"}
  commissive: {neutral: "Ooh, I'll listen to your colour ideas!"}
- user: "My photo won a prize at the fair."
  user_act: inform
  inform: {positive: "Hooray, congratulations on your prize!"}
  question: {neutral: "Ooh, what's in your photo?"}
  directive: {positive: "Yay, celebrate your awesome prize!"}
  commissive: {positive: "Wow, I'd love to hear about your photo!"}
- user: "whats your hobby"
  user_act: question
  inform: {positive: "Ooh, I love to chat!"}
  question: {neutral: "Ooh, what do you do in your spare time?"}
  directive: {neutral: "Ooh, tell me about yours!"}
  commissive: {positive: "Yay, I'd love to hear about yours!"}
- user: "The house feels empty since the kids left."
  user_act: inform
  inform: {negative: "Aw, that sounds so lonely!"}
  question: {negative: "Aw, do you miss them terribly?"}
  directive: {negative: "Aw, be gentle with yourself on lonely days!"}
  commissive: {neutral: "Aw, I'll keep you company for a while!"}
- user: "I dread driving in the snow."
  user_act: inform
  inform: {negative: "Aw, that sounds so scary!"}
  question: {negative: "Aw, do you have a nasty drive ahead?"}
  directive: {negative: "Aw, take care in that awful weather!"}
  commissive: {negative: "Aw, I'll listen to all your worries!"}
- user: "i swear ill eat more vegetables"
  user_act: commissive
  inform: {positive: "Yay, I love your determination!"}
  question: {neutral: "Ooh, which vegetables will you start with?"}
  directive: {positive: "Yay, enjoy all those colourful vegetables!"}
  commissive: {positive: "Hooray, I'll happily cheer you on!"}
- user: "You keep repeating yourself."
  user_act: inform
  inform: {negative: "Oh no, I'm so sorry about that!"}
  question: {negative: "Aw, sorry, what did I miss?"}
  directive: {negative: "Aw, forgive me and ask again!"}
  commissive: {negative: "Aw, sorry, I'll try to say something new!"}
- user: "We're having a family reunion."
  user_act: inform
  inform: {positive: "Yay, that sounds so exciting!"}
  question: {neutral: "Ooh, who is coming to your reunion?"}
  directive: {positive: "Aw, have a wonderful reunion!"}
  commissive: {neutral: "Ooh, I'll listen to all your reunion plans!"}
- user: "which melon is the ripest"
  user_act: question
  inform: {negative: "Aw, sorry, I really don't know!"}
  question: {neutral: "Ooh, are you out shopping now?"}
  directive: {negative: "Aw, forgive me for not being more help!"}
  commissive: {neutral: "Ooh, I'll keep you company while you choose!"}
- user: "Ladders make me nervous."
  user_act: inform
  inform: {negative: "Aw, that sounds so nerve-racking!"}
  question: {negative: "Aw, do heights scare you too?"}
  commissive: {neutral: "Ooh, I can chat about ground-level things!"}
- user: "Say hello to my little boy."
  user_act: directive
  question: {positive: "Ooh, what does your little boy love?"}
  directive: {positive: "Yay, have a super fun day together!"}
- user: "we toasted marshmallows last night"
  user_act: inform
  inform: {positive: "Ooh, that sounds so cosy!"}
  question: {positive: "Yay, were your marshmallows wonderfully gooey?"}
  directive: {neutral: "Ooh, tell me who was there!"}
  commissive: {neutral: "Ooh, I can chat about marshmallows all day!"}
