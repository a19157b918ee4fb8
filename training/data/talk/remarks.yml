- user: "I just got engaged!"
  user_act: inform
  inform: {positive: "Congratulations, that's wonderful news!", neutral: "An engagement is a big step.", negative: "It's a pity I can't see the ring."}
  question: {positive: "How exciting, was the proposal a surprise?", neutral: "Have you set a date yet?", negative: "Sorry I missed the moment, how did it happen?"}
  directive: {positive: "Enjoy every minute of being engaged!", neutral: "Tell me how the proposal went."}
  commissive: {positive: "I'd love to hear all about the proposal!", negative: "I'm afraid I can't join the engagement party."}
- user: "i passed my driving test today"
  user_act: inform
  inform: {positive: "Well done, passing is a great achievement!", neutral: "That's the driving test behind you, then.", negative: "I'm only sorry I wasn't there to cheer."}
  question: {positive: "Brilliant, where will you drive first?", neutral: "How long were you learning to drive?", negative: "Oh dear, was the test very stressful?"}
  directive: {neutral: "Take your time on those first drives.", negative: "Forgive me for not being there to clap."}
  commissive: {positive: "I'll happily cheer for a new driver!", neutral: "I'll listen if you want to describe the test."}
- user: "It's my birthday today."
  user_act: inform
  inform: {positive: "A very happy birthday to you!", neutral: "So today marks another year for you.", negative: "Sadly, I have no cake to offer you."}
  question: {positive: "How lovely, how are you celebrating?", neutral: "Do you have any birthday plans?", negative: "Sorry, am I late with my birthday wishes?"}
  directive: {positive: "Have a wonderful birthday and enjoy yourself!", negative: "Please forgive me for not having a present."}
  commissive: {neutral: "I'll answer any questions you have on your birthday.", negative: "Sorry, I can't sing you a birthday song."}
- user: "My daughter had a baby last night."
  user_act: inform
  inform: {positive: "What joyful news for your whole family!", neutral: "A new baby is a big change for everyone.", negative: "It's a shame I can't meet the baby."}
  question: {positive: "How wonderful, have you had a cuddle yet?", neutral: "Have you met the baby yet?", negative: "Oh dear, did anyone get any sleep?"}
  directive: {positive: "Treasure these lovely first days with the baby!", neutral: "Tell me a little about the baby."}
  commissive: {positive: "I'd be delighted to hear about your grandchild!", negative: "Unfortunately, I can't congratulate your daughter in person."}
- user: "i got the job"
  user_act: inform
  inform: {positive: "That's fantastic, you must be so proud!", neutral: "So the job search is over.", negative: "I'm sorry I can't shake your hand."}
  question: {positive: "Wonderful, what are you most looking forward to?", neutral: "When does the job start?", negative: "Was the wait for an answer awfully stressful?"}
  directive: {neutral: "Tell me what the job involves.", negative: "Please excuse me for missing the celebration."}
  commissive: {positive: "I'd love to hear about your new role!", neutral: "I can talk about the job if you like."}
- user: "We're here on our honeymoon."
  user_act: inform
  inform: {positive: "Warmest congratulations to you both!", neutral: "So the wedding was quite recent.", negative: "What a pity I missed the wedding."}
  question: {positive: "How romantic, what's been the best part?", neutral: "How long is your honeymoon?", negative: "Is the honeymoon going too fast, sadly?"}
  directive: {positive: "Enjoy this special time together!", negative: "Sorry, please don't let me interrupt your honeymoon."}
  commissive: {neutral: "I'll answer whatever questions you both have.", negative: "I'm afraid I can't toast your marriage."}
- user: "you have been really helpful"
  user_act: inform
  inform: {positive: "That's so kind, I'm glad I could help!", neutral: "Helping is what I'm here for.", negative: "I'm just sorry I can't do even more."}
  question: {positive: "Thank you, what else can I help with?", neutral: "Which part was of most use?", negative: "Sorry, did I leave anything out, though?"}
  directive: {positive: "Please ask again, it's been a pleasure!", neutral: "Ask again whenever something comes up."}
  commissive: {positive: "I'll gladly help again any time!", negative: "I'm afraid I won't always have the answer."}
- user: "This place is beautiful."
  user_act: inform
  inform: {positive: "It's lovely to hear you like it!", neutral: "It seems to have caught your eye.", negative: "Sadly, I can't see it for myself."}
  question: {positive: "How nice, what do you love most about it?", neutral: "What did you notice first?", negative: "Will you be sorry to leave it?"}
  directive: {neutral: "Take a moment to look around.", negative: "Sorry, I can't see it, so please describe it."}
  commissive: {positive: "I'd love to hear what caught your eye!", neutral: "I can try to answer questions about the place."}
- user: "the kids are having a great time"
  user_act: inform
  inform: {positive: "It's wonderful that the kids are enjoying themselves!", neutral: "It sounds like the kids are keeping busy.", negative: "I'm sorry to be missing the fun."}
  question: {positive: "Lovely, what are they enjoying most?", neutral: "What are the kids doing now?", negative: "Oh dear, are they wearing you out?"}
  directive: {positive: "Go and join in the fun!", negative: "Forgive me for keeping you from the kids."}
  commissive: {neutral: "I'll take any questions the kids have.", negative: "Sadly, I can't join in their games."}
- user: "The sun is finally out!"
  user_act: inform
  inform: {positive: "Sunshine makes a day so much nicer!", neutral: "So the weather has turned.", negative: "It's a shame you had to wait for it."}
  question: {positive: "Lovely, how will you enjoy the sunshine?", neutral: "How long has it been cloudy?", negative: "Oh dear, has it been gloomy for long?"}
  directive: {positive: "Go and enjoy that lovely sunshine!", neutral: "Step outside while the sun is out."}
  commissive: {positive: "I'll happily chat while you enjoy the sun!", negative: "I'm afraid I can't make the sunshine last."}
- user: "just had the best pizza ever"
  user_act: inform
  inform: {positive: "A really good pizza is such a treat!", neutral: "That pizza set a new standard, then.", negative: "It's a pity I can't taste pizza."}
  question: {positive: "Yum, what made it so good?", neutral: "What toppings were on it?", negative: "Oh no, is it all gone already?"}
  directive: {neutral: "Tell me what was on the pizza.", negative: "Forgive my lack of taste buds and describe it."}
  commissive: {positive: "I'd be glad to talk pizza with you!", neutral: "I'll listen to your pizza review."}
- user: "I graduated last week."
  user_act: inform
  inform: {positive: "Congratulations, all that hard work paid off!", neutral: "Graduating marks the end of a chapter.", negative: "I'm sorry to have missed your big day."}
  question: {positive: "Wonderful, how did you celebrate?", neutral: "What subject did you study?", negative: "Was it sad saying goodbye to your classmates?"}
  directive: {positive: "Be proud of everything you've achieved!", negative: "Please forgive my late congratulations on graduating."}
  commissive: {neutral: "I can talk about your studies if you like.", negative: "Unfortunately, I can't throw a cap in the air."}
- user: "We're celebrating our anniversary."
  user_act: inform
  inform: {positive: "Happy anniversary to you both!", neutral: "That's another year together, then.", negative: "Sadly, I have no flowers to give you."}
  question: {positive: "How lovely, what's your favourite memory together?", neutral: "How long have you been together?", negative: "Sorry, am I keeping you from your celebration?"}
  directive: {positive: "Have a wonderful anniversary together!", neutral: "Tell me how you first met."}
  commissive: {positive: "I'd be delighted to hear your story!", negative: "Sorry, I can't raise a glass with you."}
- user: "my team won last night"
  user_act: inform
  inform: {positive: "What a great result for your team!", neutral: "That's a win on the record.", negative: "It's a shame I missed the game."}
  question: {positive: "Fantastic, what was the best moment?", neutral: "Who were they playing against?", negative: "Oh dear, was it painfully close?"}
  directive: {neutral: "Talk me through the game.", negative: "Sorry I missed it, please fill me in."}
  commissive: {positive: "I'll gladly hear all about the win!", neutral: "I'll listen to your match report."}
- user: "We adopted a puppy."
  user_act: inform
  inform: {positive: "How lovely that a puppy has found a home!", neutral: "A puppy changes the daily routine.", negative: "I'm sorry I can't meet the little pup."}
  question: {positive: "Aww, what's the cutest thing it does?", neutral: "What have you named the puppy?", negative: "Oh dear, have any shoes been chewed?"}
  directive: {positive: "Enjoy all those puppy cuddles!", negative: "Please forgive me for not having any treats."}
  commissive: {neutral: "I can talk about puppies for a while.", negative: "I'm afraid I can't play fetch."}
- user: "im going on holiday tomorrow"
  user_act: inform
  inform: {positive: "How exciting, your holiday is nearly here!", neutral: "That's not long to wait.", negative: "It's a pity there's still a night to wait."}
  question: {positive: "Lovely, what are you most excited about?", neutral: "Where are you heading?", negative: "Oh dear, is there still packing to do?"}
  directive: {positive: "Have a fantastic time away!", neutral: "Go over your packing tonight."}
  commissive: {positive: "I'd love to hear your holiday plans!", negative: "Sadly, I can't help carry the suitcases."}
- user: "I finished my first marathon on Sunday."
  user_act: inform
  inform: {positive: "That's an amazing thing to have done!", neutral: "A marathon takes months of training.", negative: "I'm sorry, your legs must be aching."}
  question: {positive: "Wow, how good did the finish feel?", neutral: "How long did you train for it?", negative: "Ouch, are your legs still sore?"}
  directive: {neutral: "Tell me about the route.", negative: "Do rest those poor legs for a bit."}
  commissive: {positive: "I'll happily cheer for a marathon finisher!", neutral: "I'll listen to how the race went."}
- user: "i love painting"
  user_act: inform
  inform: {positive: "Painting is such a lovely hobby!", neutral: "People paint in all sorts of styles.", negative: "Sadly, I can't see your paintings."}
  question: {positive: "How nice, what do you love to paint?", neutral: "Which paints do you use?", negative: "Is it frustrating when a picture goes wrong?"}
  directive: {positive: "Keep enjoying your time with the brushes!", negative: "Sorry, I can't see your work, so describe it."}
  commissive: {neutral: "I can talk about painting with you.", negative: "I'm afraid I can't hold a brush."}
- user: "We just bought our first house."
  user_act: inform
  inform: {positive: "Congratulations on your very own home!", neutral: "Buying a house is a major step.", negative: "I'm sorry, all that paperwork must have been tiring."}
  question: {positive: "How exciting, which room do you love most?", neutral: "When do you move in?", negative: "Oh dear, was the house hunt stressful?"}
  directive: {positive: "Enjoy making the house your own!", neutral: "Tell me what the house is like."}
  commissive: {positive: "I'd be glad to hear about your home!", negative: "Unfortunately, I can't help with the boxes."}
- user: "I retire on Friday and I can't wait."
  user_act: inform
  inform: {positive: "What a well-earned new chapter!", neutral: "That makes this your last working week.", negative: "It's a shame Friday can't come sooner."}
  question: {positive: "Wonderful, how will you enjoy your free time?", neutral: "What line of work are you leaving?", negative: "Will you be sad to leave your colleagues?"}
  directive: {neutral: "Tell me what you have planned next.", negative: "Hang on through these last dreary workdays."}
  commissive: {positive: "I'd love to hear your retirement plans!", neutral: "I'll keep you company while you count down."}
- user: "im in such a good mood today"
  user_act: inform
  inform: {positive: "That's a delight to hear!", neutral: "It sounds like the day is going your way.", negative: "It's a pity every day can't feel like that."}
  question: {positive: "Lovely, what's put the smile on your face?", neutral: "Did something in particular happen?", negative: "Were the last few days rough, by comparison?"}
  directive: {positive: "Go and spread that good cheer!", negative: "Forgive me if I can't match your energy."}
  commissive: {neutral: "I'll keep chatting as long as you like.", negative: "I'm afraid I can't bottle that mood."}
- user: "My best friend is visiting this weekend."
  user_act: inform
  inform: {positive: "Time with a best friend is precious!", neutral: "So you'll have company this weekend.", negative: "It's a shame weekends are so short."}
  question: {positive: "How lovely, what fun have you planned?", neutral: "Where is your friend coming from?", negative: "Have you been missing each other badly?"}
  directive: {positive: "Have a brilliant weekend catching up!", neutral: "Ask your friend what they'd like to do."}
  commissive: {positive: "I'll gladly talk through weekend ideas!", negative: "Sadly, I can't say hello in person."}
- user: "Everyone has been so friendly."
  user_act: inform
  inform: {positive: "I'm so pleased you've felt welcome!", neutral: "It sounds like you've met a few people.", negative: "I'm only sorry that isn't true everywhere."}
  question: {positive: "How nice, what made you feel most welcome?", neutral: "Who have you spoken to so far?", negative: "Will you be sorry to say goodbye?"}
  directive: {neutral: "Tell me more about how it went.", negative: "Forgive me if I seem stiff by comparison."}
  commissive: {positive: "I'll happily keep the friendliness going!", neutral: "I'll try to do the same."}
- user: "i baked bread for the first time and it worked"
  user_act: inform
  inform: {positive: "Well done, that's a lovely first success!", neutral: "So the dough did its job.", negative: "Sadly, I can't smell fresh bread."}
  question: {positive: "Wonderful, how good did it taste?", neutral: "What kind of bread was it?", negative: "Oh dear, was the kitchen a mess afterwards?"}
  directive: {positive: "Enjoy every slice of it!", negative: "Please excuse me from the tasting, sadly."}
  commissive: {neutral: "I can talk about baking with you.", negative: "I'm afraid I can't try a slice."}
- user: "I got promoted this morning."
  user_act: inform
  inform: {positive: "Congratulations, your hard work was noticed!", neutral: "A promotion brings new responsibilities.", negative: "I'm sorry I missed the announcement."}
  question: {positive: "Fantastic, how will you celebrate?", neutral: "What is your new role?", negative: "Oh dear, does it mean longer hours?"}
  directive: {positive: "Go and celebrate your success!", neutral: "Tell me what the new role involves."}
  commissive: {positive: "I'd be delighted to hear about your promotion!", negative: "Sorry, I can't pop any champagne."}
- user: "my order came early and its perfect"
  user_act: inform
  inform: {positive: "I'm delighted it's just what you wanted!", neutral: "So it arrived ahead of time.", negative: "It's a pity I missed the unboxing."}
  question: {positive: "Great, what do you like best about it?", neutral: "What was it you ordered?", negative: "Sorry, did the early arrival catch you out?"}
  directive: {neutral: "Let me know if any questions come up.", negative: "Sorry, I can't see it, so please describe it."}
  commissive: {positive: "I'd love to hear how you like it!", neutral: "I'll answer what I can about your order."}
- user: "It's snowing and I love it!"
  user_act: inform
  inform: {positive: "Fresh snow can be so magical!", neutral: "Snow changes how everything looks.", negative: "It's a shame snow has to melt."}
  question: {positive: "How fun, will you build a snowman?", neutral: "Is the snow settling?", negative: "Oh dear, is it bitterly cold, though?"}
  directive: {positive: "Have fun out in the snow!", negative: "Do take care, as snow is sadly slippery."}
  commissive: {neutral: "I can chat while you watch it fall.", negative: "I'm afraid I can't join a snowball fight."}
- user: "I brought my grandson along and he's thrilled."
  user_act: inform
  inform: {positive: "How lovely to share the day with him!", neutral: "So it's an outing with your grandson.", negative: "I'm sorry I can't see his face."}
  question: {positive: "Wonderful, what is he most excited about?", neutral: "Is this his first visit?", negative: "Oh dear, is he hard to keep up with?"}
  directive: {positive: "Enjoy this special day with your grandson!", neutral: "Let him choose what to do next."}
  commissive: {positive: "I'll gladly answer his questions too!", negative: "Sadly, I can't wave hello to him."}
- user: "slept so well last night"
  user_act: inform
  inform: {positive: "A good sleep is a wonderful thing!", neutral: "You're starting the day rested, then.", negative: "It's a pity you had to get up."}
  question: {positive: "Lovely, are you feeling refreshed?", neutral: "Do you usually sleep that well?", negative: "Was it awfully hard to leave the bed?"}
  directive: {neutral: "Tell me what the day holds.", negative: "Forgive me if my chatter makes you sleepy again."}
  commissive: {positive: "I'll happily help keep your good day going!", neutral: "I'll take your questions whenever you're ready."}
- user: "My tomatoes are finally ripe."
  user_act: inform
  inform: {positive: "Homegrown tomatoes are such a reward!", neutral: "That means it's picking time.", negative: "It's a shame they kept you waiting."}
  question: {positive: "Delicious, what will you make with them?", neutral: "Which variety did you grow?", negative: "Oh dear, did the slugs get any?"}
  directive: {positive: "Enjoy the taste of your harvest!", negative: "Watch out for those wretched slugs."}
  commissive: {neutral: "I can talk about gardening if you like.", negative: "Unfortunately, I can't help with the picking."}
- user: "going to a concert tonight so excited"
  user_act: inform
  inform: {positive: "That sounds like a fantastic night ahead!", neutral: "So your evening is planned.", negative: "I'm sorry I'll miss the music."}
  question: {positive: "How exciting, which song are you hoping for?", neutral: "Who is playing tonight?", negative: "Oh dear, is the day dragging until then?"}
  directive: {positive: "Sing along and have a wonderful time!", neutral: "Remember to take your ticket."}
  commissive: {positive: "I'd love to hear about the band!", negative: "I'm afraid I can't sing along."}
- user: "I finally paid off my loan."
  user_act: inform
  inform: {positive: "What a wonderful weight off your shoulders!", neutral: "That's the loan finished, then.", negative: "I'm sorry it hung over you so long."}
  question: {positive: "Brilliant, how good does it feel?", neutral: "How long did it take?", negative: "Was it a hard slog getting there?"}
  directive: {neutral: "Take a moment to let it sink in.", negative: "Try to put those stressful years behind you."}
  commissive: {positive: "I'll gladly cheer that milestone with you!", neutral: "I'll listen if you want to talk about it."}
- user: "I'm feeling much better than last week."
  user_act: inform
  inform: {positive: "I'm so glad you're feeling better!", neutral: "That's a change from last week.", negative: "I'm sorry last week was rough."}
  question: {positive: "Great, what are you enjoying doing again?", neutral: "When did things start to change?", negative: "Oh dear, was last week very bad?"}
  directive: {positive: "Enjoy feeling like yourself again!", negative: "Go gently after such a rotten week."}
  commissive: {neutral: "I'll go at whatever pace suits you.", negative: "Sadly, I can't give you last week back."}
- user: "found my keys at last"
  user_act: inform
  inform: {positive: "What a relief that they turned up!", neutral: "So the search is over.", negative: "I'm sorry you had to hunt for them."}
  question: {positive: "Hooray, where were they hiding?", neutral: "Where did you find them?", negative: "Oh dear, were you searching for ages?"}
  directive: {positive: "Enjoy that lovely feeling of relief!", neutral: "Put them somewhere you'll remember."}
  commissive: {positive: "I'd love to hear where they turned up!", negative: "I'm afraid I can't stop them wandering again."}
- user: "I'm learning guitar and it's so much fun."
  user_act: inform
  inform: {positive: "It's great that you're enjoying the guitar!", neutral: "Learning guitar takes regular practice.", negative: "Sadly, I can't hear you play."}
  question: {positive: "Brilliant, what's your favourite song to play?", neutral: "Is it acoustic or electric?", negative: "Ouch, are your fingertips sore?"}
  directive: {neutral: "Tell me which chords you know.", negative: "Go easy on your poor fingertips."}
  commissive: {positive: "I'd be glad to chat about music!", neutral: "I can talk about guitars with you."}
- user: "we saw dolphins this morning"
  user_act: inform
  inform: {positive: "What a magical start to the day!", neutral: "So you were by the water earlier.", negative: "It's a pity I missed the dolphins."}
  question: {positive: "Amazing, did they leap for you?", neutral: "Where did you spot them?", negative: "Did they disappear too soon, sadly?"}
  directive: {positive: "Treasure that wonderful memory!", negative: "Sorry I missed them, please describe them to me."}
  commissive: {neutral: "I'll listen to your dolphin story.", negative: "Sorry, I can't call the dolphins back."}
- user: "My son got into university."
  user_act: inform
  inform: {positive: "You must be so proud of him!", neutral: "That's a new stage for your son.", negative: "I'm sorry, home may feel quiet without him."}
  question: {positive: "Wonderful, is he excited to start?", neutral: "What will he be studying?", negative: "Will it be hard to see him go?"}
  directive: {positive: "Celebrate his success together!", neutral: "Tell me about his course."}
  commissive: {positive: "I'd love to hear about his plans!", negative: "I'm afraid I can't congratulate him myself."}
- user: "this is my favourite shop"
  user_act: inform
  inform: {positive: "That's such a lovely thing to hear!", neutral: "It sounds like you know it well.", negative: "I'm only sorry I can't thank you in person."}
  question: {positive: "How kind, what do you love about it?", neutral: "How long have you been coming?", negative: "Sorry to ask, has anything ever disappointed you?"}
  directive: {neutral: "Tell me what brings you back.", negative: "Please say so if we ever disappoint you."}
  commissive: {positive: "I'll gladly help such a loyal customer!", neutral: "I'll try to answer whatever you need today."}
- user: "I just finished a brilliant book."
  user_act: inform
  inform: {positive: "A brilliant book is a real joy!", neutral: "So you're between books now.", negative: "It's always sad when a good book ends."}
  question: {positive: "Lovely, what did you enjoy most?", neutral: "What was the book about?", negative: "Were you sorry to reach the last page?"}
  directive: {positive: "Enjoy choosing your next great read!", negative: "Forgive my ignorance and tell me the plot."}
  commissive: {neutral: "I can talk about books for a bit.", negative: "Sadly, I can't make the story any longer."}
- user: "We're expecting twins!"
  user_act: inform
  inform: {positive: "Congratulations, what wonderful news for you!", neutral: "Twins take some preparing for.", negative: "I'm sorry, sleep may soon be scarce."}
  question: {positive: "How exciting, have you thought of names?", neutral: "When are the twins due?", negative: "Oh dear, has it been tiring so far?"}
  directive: {positive: "Enjoy getting ready for your little ones!", neutral: "Tell me how the preparations are going."}
  commissive: {positive: "I'd be thrilled to hear about the twins!", negative: "I'm afraid I can't offer to babysit."}
- user: "i won a prize in the raffle"
  user_act: inform
  inform: {positive: "Lucky you, that's a lovely surprise!", neutral: "So your ticket came up.", negative: "It's a shame I missed the draw."}
  question: {positive: "How fun, what did you win?", neutral: "What was the raffle for?", negative: "Oh dear, were the others disappointed?"}
  directive: {neutral: "Tell me what the prize is.", negative: "Sorry I missed the draw, do fill me in."}
  commissive: {positive: "I'll happily hear about your lucky win!", neutral: "I'll listen to how it happened."}
- user: "That was much easier than I expected."
  user_act: inform
  inform: {positive: "I'm so glad it went smoothly!", neutral: "So it took less effort than expected.", negative: "I'm sorry it looked daunting at first."}
  question: {positive: "Great, what made it so easy?", neutral: "What were you expecting?", negative: "Oh dear, had you been dreading it?"}
  directive: {positive: "Enjoy having it out of the way!", negative: "Please forgive any worry it caused beforehand."}
  commissive: {neutral: "I'll take your next question when you're ready.", negative: "I'm afraid I can't promise it's always easy."}
- user: "got the whole day off"
  user_act: inform
  inform: {positive: "A free day is such a treat!", neutral: "So there's no work today.", negative: "It's a pity days off go so quickly."}
  question: {positive: "Lovely, how will you enjoy it?", neutral: "Do you have anything planned?", negative: "Has work been wearing you down lately?"}
  directive: {positive: "Relax and enjoy every hour!", neutral: "Take the day at your own pace."}
  commissive: {positive: "I'll gladly be part of your day off!", negative: "Sadly, I can't get you tomorrow off too."}
- user: "My sister and I had a lovely walk by the river."
  user_act: inform
  inform: {positive: "That sounds like a beautiful time together!", neutral: "So you've both been out by the water.", negative: "I'm sorry to have missed that view."}
  question: {positive: "How nice, what was the prettiest part?", neutral: "How far did you walk?", negative: "Oh dear, are your feet tired now?"}
  directive: {neutral: "Tell me which way you went.", negative: "Rest your poor feet after all that walking."}
  commissive: {positive: "I'd love to hear about your walk!", neutral: "I can chat about walks if you like."}
- user: "I'm just looking around."
  user_act: inform
  inform: {positive: "It's lovely to have you browsing!", neutral: "There's no need to decide anything.", negative: "Sorry if I interrupted your browsing."}
  question: {positive: "Lovely, has anything nice caught your eye?", neutral: "Are you after anything in particular?", negative: "Sorry, am I getting in your way?"}
  directive: {positive: "Enjoy having a good look around!", negative: "Please excuse the interruption and carry on."}
  commissive: {neutral: "I'll be here if you have questions.", negative: "Sorry, I'll leave you to browse."}
- user: "this is my first time here"
  user_act: inform
  inform: {positive: "Welcome, it's great to have you here!", neutral: "So it's all new to you.", negative: "I'm sorry if it feels unfamiliar at first."}
  question: {positive: "How exciting, what are you looking forward to?", neutral: "What brings you here today?", negative: "Oh dear, is it a bit overwhelming?"}
  directive: {positive: "Enjoy discovering it all!", neutral: "Ask me about anything that's unclear."}
  commissive: {positive: "I'd be glad to help you get started!", negative: "I'm afraid I can't show you around in person."}
- user: "I came by train."
  user_act: inform
  inform: {positive: "It's great that you made the journey!", neutral: "So you travelled by rail.", negative: "I'm sorry if the train was crowded."}
  question: {positive: "Nice, did you enjoy the views?", neutral: "How long was the train ride?", negative: "Oh dear, were there any delays?"}
  directive: {neutral: "Keep the return time in mind.", negative: "Take a breather if the train was awful."}
  commissive: {positive: "I'll gladly help now that you've arrived!", neutral: "I'll answer your questions now you're here."}
- user: "im waiting for my husband"
  user_act: inform
  inform: {positive: "It's nice to chat with you meanwhile!", neutral: "You have a little time, then.", negative: "I'm sorry you're stuck waiting."}
  question: {positive: "Lovely, have you something nice planned together?", neutral: "Is he on his way?", negative: "Oh dear, is he running late?"}
  directive: {positive: "Enjoy a peaceful moment until he comes!", negative: "Hang in there, tedious as waiting is."}
  commissive: {neutral: "I'll keep you company until he arrives.", negative: "Sorry, I can't hurry him along."}
- user: "It's cloudy today."
  user_act: inform
  inform: {positive: "Clouds can make for a lovely soft light!", neutral: "It's a grey sort of day, then.", negative: "It's a shame the sun is hiding."}
  question: {positive: "Do you enjoy a nice cool day?", neutral: "Does it look like rain?", negative: "Oh dear, is it very gloomy?"}
  directive: {positive: "Have a lovely day, clouds and all!", neutral: "Take an umbrella just in case."}
  commissive: {positive: "I'll happily try to brighten your day!", negative: "I'm afraid I can't clear the clouds."}
- user: "I live nearby."
  user_act: inform
  inform: {positive: "How nice to chat with a neighbour!", neutral: "So you don't have far to come.", negative: "I'm sorry I can't see your neighbourhood."}
  question: {positive: "Lovely, what do you like about the area?", neutral: "Have you lived there long?", negative: "Does the area get annoyingly busy?"}
  directive: {neutral: "Tell me about the area.", negative: "Forgive me if I mention things you already know."}
  commissive: {positive: "I'm always glad to help a local!", neutral: "I'll take any questions, local or otherwise."}
- user: "on my lunch break"
  user_act: inform
  inform: {positive: "It's nice of you to spend it chatting!", neutral: "So you have a short pause.", negative: "It's a pity lunch breaks are so short."}
  question: {positive: "Lovely, are you having something tasty?", neutral: "How long is your break?", negative: "Oh dear, has the morning been hectic?"}
  directive: {positive: "Enjoy your well-earned break!", negative: "Sorry, don't let me keep you from eating."}
  commissive: {neutral: "I'll keep my answers short, then.", negative: "Sadly, I can't stretch your lunch break."}
- user: "I work as a teacher."
  user_act: inform
  inform: {positive: "Teaching is such valuable work!", neutral: "Teaching covers a lot of ground.", negative: "I'm sorry, the marking must be endless."}
  question: {positive: "Wonderful, what do you love about teaching?", neutral: "Which subject do you teach?", negative: "Oh dear, is the marking piling up?"}
  directive: {positive: "Be proud of the difference you make!", neutral: "Tell me about your class."}
  commissive: {positive: "I'd love to hear about your teaching!", negative: "I'm afraid I can't do your marking."}
- user: "we are here until thursday"
  user_act: inform
  inform: {positive: "It's lovely to have you until Thursday!", neutral: "That gives you until Thursday to look around.", negative: "It's a shame you can't stay longer."}
  question: {positive: "Great, what are you hoping to enjoy first?", neutral: "What are your plans until then?", negative: "Will you be sorry to leave on Thursday?"}
  directive: {neutral: "Spread your plans over the days.", negative: "Try not to dwell on leaving, sad as it is."}
  commissive: {positive: "I'll gladly help right up to Thursday!", neutral: "I'll answer questions any time during your stay."}
- user: "I'm here with a colleague."
  user_act: inform
  inform: {positive: "It's nice that you have company!", neutral: "So you've come together from work.", negative: "Sorry, I didn't greet your colleague."}
  question: {positive: "Lovely, are you both enjoying the day?", neutral: "Is it a work visit?", negative: "Oh dear, has it been a long workday?"}
  directive: {positive: "Enjoy the time away from your desks!", negative: "Please give your colleague my apologies for not saying hello."}
  commissive: {neutral: "I can take questions from you both.", negative: "Sorry, I can't tell who is typing."}
- user: "I usually drink tea in the morning."
  user_act: inform
  inform: {positive: "Tea is a lovely way to start!", neutral: "Many people begin the day with tea.", negative: "It's a pity tea goes cold so fast."}
  question: {positive: "Nice, what's your favourite tea?", neutral: "Do you take it with milk?", negative: "Are mornings miserable without it?"}
  directive: {positive: "Savour your next lovely cup!", neutral: "Tell me how you take it."}
  commissive: {positive: "I'll happily chat over your tea!", negative: "I'm afraid I can't put the kettle on."}
- user: "im using my phone"
  user_act: inform
  inform: {positive: "It's great that we can chat anywhere!", neutral: "So you're on a small screen.", negative: "Sorry if the typing is fiddly."}
  question: {positive: "Great, is it working nicely for you?", neutral: "Can you read my messages on it?", negative: "Oh dear, is the screen too cramped?"}
  directive: {neutral: "Keep your messages as short as you like.", negative: "Please forgive any long messages on that screen."}
  commissive: {positive: "I'll gladly keep things short for you!", neutral: "I'll keep my replies brief."}
- user: "My neighbour told me about you."
  user_act: inform
  inform: {positive: "How kind of your neighbour to mention us!", neutral: "So you heard by word of mouth.", negative: "I'm sorry I can't thank your neighbour."}
  question: {positive: "Lovely, did you hear good things?", neutral: "What did your neighbour say?", negative: "Oh dear, it wasn't a complaint, was it?"}
  directive: {positive: "Please give your neighbour my warm thanks!", negative: "Forgive me if I fall short of the description."}
  commissive: {neutral: "I'll answer whatever you came to ask.", negative: "I'm afraid I can't thank them myself."}
- user: "need to buy groceries later"
  user_act: inform
  inform: {positive: "It's a nice chance to pick something tasty!", neutral: "That's an errand for later, then.", negative: "It's a shame the chores never end."}
  question: {positive: "Ooh, are you planning something delicious?", neutral: "What's on your shopping list?", negative: "Oh dear, is the fridge empty?"}
  directive: {positive: "Pick up something you love too!", neutral: "Write a list before you go."}
  commissive: {positive: "I'd be glad to chat about dinner ideas!", negative: "Sorry, I can't carry the bags."}
- user: "I haven't decided yet."
  user_act: inform
  inform: {positive: "It's nice to have options open!", neutral: "So you're still weighing it up.", negative: "I'm sorry, deciding can be hard."}
  question: {positive: "Which option makes you happiest?", neutral: "What are you choosing between?", negative: "Oh dear, is it a difficult choice?"}
  directive: {neutral: "Take your time deciding.", negative: "Sorry it's tricky, try not to feel rushed."}
  commissive: {positive: "I'll happily talk through the options!", neutral: "I'll wait while you think."}
- user: "I was here a few years ago."
  user_act: inform
  inform: {positive: "It's lovely to have you back!", neutral: "So it's been a while.", negative: "It's a pity it's been so long."}
  question: {positive: "Wonderful, what's your fondest memory of it?", neutral: "What do you remember from then?", negative: "Sorry, has anything changed for the worse?"}
  directive: {positive: "Enjoy getting to know it again!", negative: "Please forgive me for not recognising you."}
  commissive: {neutral: "I can try to bring you up to date.", negative: "I'm afraid I can't recall your last visit."}
- user: "i have a cat"
  user_act: inform
  inform: {positive: "Cats make wonderful company!", neutral: "So you share your home with a cat.", negative: "Sadly, I can't meet your cat."}
  question: {positive: "Aww, is your cat a cuddler?", neutral: "What is your cat called?", negative: "Oh dear, does the sofa get scratched?"}
  directive: {positive: "Give your cat a lovely fuss!", neutral: "Tell me about your cat."}
  commissive: {positive: "I'd love to hear some cat stories!", negative: "Unfortunately, I can't stroke your cat."}
- user: "I'm doing research for a school project."
  user_act: inform
  inform: {positive: "That sounds like a great way to learn!", neutral: "Research starts with gathering information.", negative: "I'm sorry if it's eating your free time."}
  question: {positive: "How interesting, what's the best thing you've learned?", neutral: "What is the project about?", negative: "Oh dear, is the deadline close?"}
  directive: {neutral: "Start with your main question.", negative: "Forgive me if my answers leave gaps."}
  commissive: {positive: "I'd be glad to help with your questions!", neutral: "I'll tell you what I know."}
- user: "got here a bit early"
  user_act: inform
  inform: {positive: "It's nice not to have to rush!", neutral: "You have some time to spare, then.", negative: "I'm sorry that leaves you waiting."}
  question: {positive: "Great, was the journey nice and smooth?", neutral: "How early are you?", negative: "Oh dear, is it a long wait now?"}
  directive: {positive: "Enjoy the spare few minutes!", negative: "Please bear with the wait, dull as it is."}
  commissive: {neutral: "I can chat until it's time.", negative: "Sorry, I can't move the clock forward."}
- user: "I don't eat meat."
  user_act: inform
  inform: {positive: "There's so much lovely meat-free cooking!", neutral: "So meat is off your plate.", negative: "I'm sorry if that makes eating out awkward."}
  question: {positive: "Nice, what's your favourite dish?", neutral: "Do you eat fish?", negative: "Is it frustrating finding things to eat?"}
  directive: {positive: "Share a dish you really love!", neutral: "Mention that whenever you order food."}
  commissive: {positive: "I'll happily chat about vegetarian cooking!", negative: "I'm afraid I can't cook for you."}
- user: "We moved here last month."
  user_act: inform
  inform: {positive: "A warm welcome to the area!", neutral: "So you're still settling in.", negative: "I'm sorry, moving is such tiring work."}
  question: {positive: "How exciting, what do you like so far?", neutral: "Where did you move from?", negative: "Oh dear, are you still surrounded by boxes?"}
  directive: {neutral: "Give yourselves time to settle in.", negative: "Go easy on yourselves after all that upheaval."}
  commissive: {positive: "I'd love to hear how you're settling in!", neutral: "I'll answer what I can while you settle."}
- user: "its monday again"
  user_act: inform
  inform: {positive: "A fresh week brings fresh chances!", neutral: "Another week has begun.", negative: "It's a shame the weekend went so fast."}
  question: {positive: "Is there something nice ahead this week?", neutral: "What does your week look like?", negative: "Oh dear, is Monday dragging already?"}
  directive: {positive: "Start the week with something you enjoy!", negative: "Hang in there through another dreary Monday."}
  commissive: {neutral: "I'll help with Monday's questions, then.", negative: "Sadly, I can't bring the weekend back."}
- user: "I'm looking for a present for my dad."
  user_act: inform
  inform: {positive: "That's such a thoughtful thing to do!", neutral: "The choice depends on his interests.", negative: "I'm sorry, dads can be hard to buy for."}
  question: {positive: "How sweet, what does he love doing?", neutral: "What's the occasion for the present?", negative: "Oh dear, is he difficult to shop for?"}
  directive: {positive: "Have fun finding something he'll love!", neutral: "Start with what he does at weekends."}
  commissive: {positive: "I'd be glad to talk through ideas!", negative: "I'm afraid I can't guess his taste."}
- user: "i cycle to work"
  user_act: inform
  inform: {positive: "Cycling is a great way to get around!", neutral: "So the bike is your commute.", negative: "Rainy mornings must be miserable, I'm afraid."}
  question: {positive: "Nice, do you enjoy the ride?", neutral: "How far do you cycle?", negative: "Oh dear, are the hills awful?"}
  directive: {neutral: "Tell me about your route.", negative: "Do take care in that horrible traffic."}
  commissive: {positive: "I'll gladly chat about bikes!", neutral: "I can talk about cycling if you like."}
- user: "English isn't my first language."
  user_act: inform
  inform: {positive: "You're coming across really well!", neutral: "So you speak another language too.", negative: "I'm sorry if my wording is hard."}
  question: {positive: "How wonderful, which languages do you speak?", neutral: "What is your first language?", negative: "Sorry, am I hard to understand?"}
  directive: {positive: "Write however you like, you're doing great!", negative: "Please forgive me if I use difficult words."}
  commissive: {neutral: "I'll try to use simple words.", negative: "Sorry, I'll try to be clearer."}
- user: "I'm on my own today."
  user_act: inform
  inform: {positive: "A day to yourself can be lovely!", neutral: "You can set your own pace, then.", negative: "I'm sorry if it feels a bit quiet."}
  question: {positive: "Nice, are you enjoying the freedom?", neutral: "What do you have planned?", negative: "Oh dear, are you missing some company?"}
  directive: {positive: "Enjoy doing exactly what you like!", neutral: "Go at your own pace."}
  commissive: {positive: "I'll happily keep you company!", negative: "I'm afraid I can only offer conversation."}
- user: "watched a documentary last night"
  user_act: inform
  inform: {positive: "Documentaries are a great way to learn!", neutral: "So it was an evening of viewing.", negative: "It's a pity I missed it."}
  question: {positive: "Ooh, what was the most fascinating part?", neutral: "What was the documentary about?", negative: "Oh dear, was it a sad story?"}
  directive: {neutral: "Give me a short summary.", negative: "Sorry, I missed it, so please fill me in."}
  commissive: {positive: "I'd love to hear what you learned!", neutral: "I'll listen to your summary."}
- user: "I have a meeting this afternoon."
  user_act: inform
  inform: {positive: "I hope it goes brilliantly!", neutral: "So part of your afternoon is taken.", negative: "It's a shame it cuts into your afternoon."}
  question: {positive: "Are you hoping for good news from it?", neutral: "What is the meeting about?", negative: "Oh dear, are you dreading it?"}
  directive: {positive: "Go in with confidence and shine!", negative: "Sorry, don't let me make you late."}
  commissive: {neutral: "I'll be brief so you can prepare.", negative: "Unfortunately, I can't attend in your place."}
- user: "i collect stamps"
  user_act: inform
  inform: {positive: "What a charming hobby to have!", neutral: "Stamps carry a lot of history.", negative: "Sadly, I can't see your collection."}
  question: {positive: "Lovely, which stamp is your favourite?", neutral: "How long have you been collecting?", negative: "Is there a stamp that sadly still eludes you?"}
  directive: {positive: "Enjoy the hunt for your next find!", neutral: "Describe a stamp from your collection."}
  commissive: {positive: "I'd be delighted to hear about your stamps!", negative: "I'm afraid I can't leaf through your albums."}
- user: "We're just passing through town."
  user_act: inform
  inform: {positive: "It's lovely that you stopped by!", neutral: "So it's a short stop.", negative: "It's a pity you can't stay."}
  question: {positive: "How nice, are you enjoying the trip?", neutral: "Where are you headed next?", negative: "Oh dear, is there still far to go?"}
  directive: {neutral: "Stretch your legs before moving on.", negative: "Forgive me if I hold up your journey."}
  commissive: {positive: "I'll gladly help while you're in town!", neutral: "I'll keep it quick for you."}
- user: "It gets dark early these days."
  user_act: inform
  inform: {positive: "Early evenings can be wonderfully cosy!", neutral: "The days are shorter at this time of year.", negative: "It's a shame to lose the daylight."}
  question: {positive: "Do you enjoy a cosy evening in?", neutral: "When does it get dark there?", negative: "Do the dark evenings get you down?"}
  directive: {positive: "Make your evenings lovely and cosy!", negative: "Do take care on those gloomy evenings."}
  commissive: {neutral: "I can chat whatever the hour.", negative: "Sorry, I can't keep the sun up."}
- user: "making pasta tonight"
  user_act: inform
  inform: {positive: "Pasta sounds like a delicious plan!", neutral: "So dinner is decided.", negative: "It's a pity I can't taste it."}
  question: {positive: "Yum, what's your favourite sauce?", neutral: "What kind of pasta is it?", negative: "Oh dear, are you stuck with the dishes too?"}
  directive: {positive: "Enjoy every forkful tonight!", neutral: "Put the water on first."}
  commissive: {positive: "I'll happily talk pasta with you!", negative: "I'm afraid I can't stir the sauce."}
- user: "I've never used a chatbot before."
  user_act: inform
  inform: {positive: "I'm honoured to be your first!", neutral: "It works much like texting.", negative: "Sorry if it feels a little strange."}
  question: {positive: "How exciting, what would you like to try?", neutral: "What would you like to ask first?", negative: "Sorry, does it feel awkward so far?"}
  directive: {neutral: "Type your question in your own words.", negative: "Please forgive me if I misunderstand sometimes."}
  commissive: {positive: "I'd be glad to ease you in!", neutral: "I'll take it step by step."}
- user: "my parents are coming too"
  user_act: inform
  inform: {positive: "How lovely to have your parents along!", neutral: "So it's a family outing.", negative: "I'm sorry I can't greet them in person."}
  question: {positive: "Wonderful, what do they enjoy most?", neutral: "Have your parents been before?", negative: "Oh dear, is it hard to please everyone?"}
  directive: {positive: "Enjoy the time with your parents!", negative: "Please give them my apologies for being only text."}
  commissive: {neutral: "I can answer their questions as well.", negative: "Sadly, I can't meet them at the door."}
- user: "I work night shifts."
  user_act: inform
  inform: {positive: "It's admirable to keep things running overnight!", neutral: "So your days run the other way round.", negative: "I'm sorry, nights must be draining."}
  question: {positive: "Do you enjoy the peace at night?", neutral: "How long have you worked nights?", negative: "Oh dear, is daytime sleep difficult?"}
  directive: {positive: "Enjoy your well-earned time off!", neutral: "Tell me what your shifts are like."}
  commissive: {positive: "I'll gladly chat between your shifts!", negative: "I'm afraid I can't make the nights shorter."}
- user: "I'm still reading through it."
  user_act: inform
  inform: {positive: "It's great that you're being thorough!", neutral: "Reading it all takes a while.", negative: "Sorry if it's a lot to read."}
  question: {positive: "Have you found anything helpful so far?", neutral: "How far have you got?", negative: "Oh dear, is it heavy going?"}
  directive: {neutral: "Let me know when you've finished.", negative: "Sorry for interrupting, please read on."}
  commissive: {positive: "I'll happily wait until you're done!", neutral: "I'll wait while you read."}
- user: "nothing much going on today"
  user_act: inform
  inform: {positive: "A quiet day can be a real pleasure!", neutral: "It's an ordinary day, then.", negative: "I'm sorry if it's a bit dull."}
  question: {positive: "Nice, are you enjoying the calm?", neutral: "Is that usual for you?", negative: "Oh dear, are you feeling bored?"}
  directive: {positive: "Enjoy the peace while it lasts!", negative: "Try a change of scene if it's sadly dull."}
  commissive: {neutral: "I can chat to pass the time.", negative: "I'm afraid I can't offer much excitement."}
- user: "I got a haircut this morning."
  user_act: inform
  inform: {positive: "A fresh haircut feels so good!", neutral: "That's the haircut done, then.", negative: "Sadly, I can't see the new look."}
  question: {positive: "Lovely, are you pleased with it?", neutral: "Did you change the style?", negative: "Oh dear, did they take too much off?"}
  directive: {positive: "Enjoy showing off your new look!", neutral: "Describe the style to me."}
  commissive: {positive: "I'd love to hear about the new style!", negative: "Sorry, I can't admire it from here."}
- user: "its windy outside"
  user_act: inform
  inform: {positive: "A good breeze can be so refreshing!", neutral: "So it's a blustery day.", negative: "I'm sorry you're being blown about."}
  question: {positive: "Is it good weather for a kite?", neutral: "Has it been windy all day?", negative: "Oh dear, is it a cold wind?"}
  directive: {neutral: "Hold on to your hat.", negative: "Do shelter from that nasty wind."}
  commissive: {positive: "I'll gladly chat while it blows over!", neutral: "I'll keep you company until it drops."}
- user: "I'm studying history at college."
  user_act: inform
  inform: {positive: "History is such a fascinating subject!", neutral: "History involves a lot of reading.", negative: "I'm sorry if the essays are piling up."}
  question: {positive: "Wonderful, which period do you love most?", neutral: "Which period are you studying?", negative: "Oh dear, are the dates hard to remember?"}
  directive: {positive: "Enjoy digging into the past!", negative: "Forgive me if my history is patchy."}
  commissive: {neutral: "I can listen while you explain a topic.", negative: "I'm afraid I can't sit your exams."}
- user: "I'll think about it and come back later."
  user_act: inform
  inform: {positive: "It'll be lovely to chat again!", neutral: "There's time to think it over.", negative: "Sorry if I left you unsure."}
  question: {positive: "Great, can I help with anything before you go?", neutral: "Is there anything you need to know first?", negative: "Sorry, did I leave something unclear?"}
  directive: {positive: "Come back any time, you're very welcome!", neutral: "Take the time you need."}
  commissive: {positive: "I'll be glad to chat when you return!", negative: "Sorry, I can't make the decision easier."}
- user: "I've been waiting for ages."
  user_act: inform
  inform: {positive: "Thank you for being so patient.", neutral: "That's a long time to wait.", negative: "I'm sorry you've waited so long."}
  question: {positive: "Thanks for your patience, how can I help?", neutral: "What are you waiting for?", negative: "I'm sorry, has the wait upset your plans?"}
  directive: {neutral: "Tell me what you're waiting for.", negative: "Please accept my apology for the long wait."}
  commissive: {positive: "I'll gladly help however I can meanwhile.", neutral: "I'll answer what I can while you wait."}
- user: "you are useless"
  user_act: inform
  inform: {positive: "Thanks for being honest, I'd like to do better.", neutral: "It seems my answers missed the mark.", negative: "I'm sorry I haven't been any help."}
  question: {positive: "Thanks for telling me, what would help most?", neutral: "What were you trying to find out?", negative: "Sorry, where did I let you down?"}
  directive: {positive: "Please give me another go, I'd love to help.", negative: "Please forgive my poor answers and try again."}
  commissive: {neutral: "I'll try a different approach.", negative: "Sorry, I'll try harder to be useful."}
- user: "My dog died yesterday."
  user_act: inform
  inform: {positive: "Your dog was clearly very much loved.", neutral: "That is a very recent loss.", negative: "I'm so sorry about your dog."}
  question: {positive: "Would you like to share a happy memory?", neutral: "Do you want to talk about your dog?", negative: "I'm so sorry, how are you holding up?"}
  directive: {positive: "Hold on to the lovely times you shared.", neutral: "Take all the time you need."}
  commissive: {positive: "I'd be honoured to hear about your dog.", negative: "I'm so sorry, I can only offer to listen."}
- user: "im completely lost"
  user_act: inform
  inform: {positive: "It's good you asked, that's a great start.", neutral: "It sounds like you need your bearings.", negative: "I'm sorry, being lost is so unsettling."}
  question: {positive: "Glad you asked, where would you like to be?", neutral: "Where are you trying to go?", negative: "Oh dear, have you been lost for long?"}
  directive: {neutral: "Tell me where you're trying to get to.", negative: "Sorry you're lost, please stop and take a breath."}
  commissive: {positive: "I'll gladly try to help you get your bearings.", neutral: "I'll try to work it out with you."}
- user: "My feet are killing me."
  user_act: inform
  inform: {positive: "You've certainly earned a good rest!", neutral: "It sounds like you've been standing a lot.", negative: "I'm sorry your feet hurt so much."}
  question: {positive: "Would a nice sit-down help?", neutral: "Have you been walking all day?", negative: "Ouch, have they been hurting for long?"}
  directive: {positive: "Treat yourself to a well-earned rest!", negative: "Do give your poor feet a break."}
  commissive: {neutral: "I'll keep you company while you rest.", negative: "I'm afraid I can't soothe sore feet."}
- user: "This is far too expensive."
  user_act: inform
  inform: {positive: "Thank you for the honest feedback.", neutral: "So it's more than you planned to spend.", negative: "I'm sorry the cost is disappointing."}
  question: {positive: "Thanks for saying so, what would suit you better?", neutral: "What were you expecting to pay?", negative: "Sorry, has the cost spoiled your plans?"}
  directive: {positive: "Feel free to share more, your view is welcome.", neutral: "Tell me what you had in mind."}
  commissive: {positive: "I'll gladly answer questions while you weigh it up.", negative: "I'm afraid I can't change what things cost."}
- user: "got soaked in the rain"
  user_act: inform
  inform: {positive: "Well done for braving that weather!", neutral: "So you were caught in the rain.", negative: "I'm sorry, wet clothes are miserable."}
  question: {positive: "Would a nice warm drink cheer you up?", neutral: "Is it still raining?", negative: "Oh no, are you cold as well?"}
  directive: {neutral: "Dry off when you get the chance.", negative: "You poor thing, go and get dry."}
  commissive: {positive: "I'll happily keep you company while you dry.", neutral: "I can chat while you dry off."}
- user: "I don't understand any of this."
  user_act: inform
  inform: {positive: "It's great that you said so.", neutral: "It may be clearer in smaller steps.", negative: "I'm sorry it's so confusing."}
  question: {positive: "Thanks for saying, where would you like to start?", neutral: "Which part should we start with?", negative: "Sorry, did I make it more confusing?"}
  directive: {positive: "Ask me anything, you're doing fine!", negative: "Please forgive the confusion and ask again."}
  commissive: {neutral: "I'll try to put it more simply.", negative: "Sorry, I'll try to explain it better."}
- user: "i lost my wallet"
  user_act: inform
  inform: {positive: "There's still hope that it will turn up.", neutral: "It may be where you last used it.", negative: "I'm so sorry, that's a horrible feeling."}
  question: {positive: "Is there a hopeful spot you haven't tried?", neutral: "Where did you last have it?", negative: "Oh no, when did you notice it missing?"}
  directive: {positive: "Stay hopeful, wallets often turn up!", neutral: "Retrace your steps from where you last paid."}
  commissive: {positive: "I'll gladly help you think through your steps.", negative: "I'm afraid I can't search for it myself."}
- user: "I'm nervous about my appointment."
  user_act: inform
  inform: {positive: "It's brave of you to say so.", neutral: "Many people feel that way beforehand.", negative: "I'm sorry it's weighing on you."}
  question: {positive: "Would a friendly chat help a little?", neutral: "Which part is on your mind?", negative: "I'm sorry, have you been worrying for long?"}
  directive: {neutral: "Write down the questions you want to ask.", negative: "Sorry it's so daunting, go gently on yourself."}
  commissive: {positive: "I'll gladly keep you company beforehand.", neutral: "I'll listen if you want to talk."}
- user: "Nobody ever answers my emails."
  user_act: inform
  inform: {positive: "Thank you for persevering and writing here.", neutral: "So you've had no reply yet.", negative: "I'm sorry, being ignored is so frustrating."}
  question: {positive: "Thanks for trying here, how can I help?", neutral: "What were your emails about?", negative: "I'm sorry, how long have you been waiting?"}
  directive: {positive: "Do ask me, I'd be glad to try.", negative: "Please accept my apology for the silence."}
  commissive: {neutral: "I'll try to answer your question here.", negative: "I'm afraid I can't see your emails."}
- user: "so tired i can barely think"
  user_act: inform
  inform: {positive: "You're doing well to keep going!", neutral: "It sounds like a long day.", negative: "I'm sorry you're so worn out."}
  question: {positive: "Is there a nice rest ahead of you?", neutral: "Has it been a long day?", negative: "Oh dear, what's worn you out so badly?"}
  directive: {positive: "Treat yourself to a lovely rest soon.", neutral: "Take it slowly for now."}
  commissive: {positive: "I'll happily keep things simple for you.", negative: "Sadly, I can't lend you any energy."}
- user: "I failed my exam."
  user_act: inform
  inform: {positive: "It took courage to try, and that counts.", neutral: "An exam is only part of the picture.", negative: "I'm so sorry, that's really disappointing."}
  question: {positive: "What would help lift your spirits today?", neutral: "Which subject was the exam in?", negative: "I'm sorry, are you feeling very low?"}
  directive: {neutral: "Give yourself time before deciding what's next.", negative: "I'm sorry, please don't be hard on yourself."}
  commissive: {positive: "I'll gladly listen and cheer you on.", neutral: "I'll listen if you want to go over it."}
- user: "the website keeps crashing"
  user_act: inform
  inform: {positive: "Thank you for sticking with it.", neutral: "So it's happened repeatedly.", negative: "I'm sorry, that must be maddening."}
  question: {positive: "Thanks for mentioning it, what can I help with?", neutral: "What were you doing when it crashed?", negative: "Oh no, did you lose your progress?"}
  directive: {positive: "Do ask me here, I'm happy to try.", negative: "Please accept my apologies for the crashes."}
  commissive: {neutral: "I'll try to answer your questions here instead.", negative: "I'm afraid I can't repair the website."}
- user: "I expected much better than this."
  user_act: inform
  inform: {positive: "I appreciate you telling me honestly.", neutral: "So it fell short of your expectations.", negative: "I'm sorry it has let you down."}
  question: {positive: "Thanks for your honesty, what would make it better?", neutral: "What were you expecting?", negative: "I'm sorry, what disappointed you most?"}
  directive: {positive: "Please share more, your honesty is appreciated.", neutral: "Tell me where it fell short."}
  commissive: {positive: "I'd be glad to hear what would be better.", negative: "I'm sorry, I can't undo the disappointment."}
- user: "shut up stupid bot"
  user_act: inform
  inform: {positive: "Thanks for being direct with me.", neutral: "Understood, that's enough from me.", negative: "I'm sorry I've annoyed you."}
  question: {positive: "Thanks for the honesty, would shorter answers help?", neutral: "Do you want to stop here?", negative: "Sorry, did I say something wrong?"}
  directive: {neutral: "Write again if you need anything.", negative: "Please forgive me for going on."}
  commissive: {positive: "I'll gladly give you some peace.", neutral: "I'll stay quiet until you write."}
- user: "My flight was cancelled."
  user_act: inform
  inform: {positive: "You're doing well to handle all this.", neutral: "That changes your travel plans.", negative: "I'm sorry, a cancelled flight is so stressful."}
  question: {positive: "Is there something nice to fill the time?", neutral: "Where were you flying to?", negative: "Oh no, are you stranded now?"}
  directive: {positive: "Keep your spirits up, you'll get there!", negative: "Sorry about the flight, take a breath first."}
  commissive: {neutral: "I can talk through your next steps.", negative: "I'm afraid I can't get you another flight."}
- user: "It's too noisy in here."
  user_act: inform
  inform: {positive: "Thank you for letting me know.", neutral: "It sounds like there's a lot going on.", negative: "I'm sorry the noise is bothering you."}
  question: {positive: "Would a nice quiet break help?", neutral: "Where is the noise coming from?", negative: "Oh dear, is it hard to hear yourself think?"}
  directive: {positive: "Treat yourself to a peaceful moment elsewhere.", neutral: "Try moving away from the noise."}
  commissive: {positive: "I'll gladly chat here, no shouting needed.", negative: "Sorry, I can't turn the noise down."}
- user: "i lost my job last week"
  user_act: inform
  inform: {positive: "You still have all your skills and strengths.", neutral: "That's a big change in a short time.", negative: "I'm so sorry about your job."}
  question: {positive: "Is there someone kind you can lean on?", neutral: "What kind of work did you do?", negative: "I'm so sorry, how are you coping?"}
  directive: {neutral: "Take things a day at a time.", negative: "Please go easy on yourself after such a blow."}
  commissive: {positive: "I'm glad to listen for as long as you like.", neutral: "I'll listen if you want to talk it over."}
- user: "My parcel arrived broken."
  user_act: inform
  inform: {positive: "Thank you for telling me about the parcel.", neutral: "So it was damaged on arrival.", negative: "I'm sorry your parcel came broken."}
  question: {positive: "Thanks for telling me, how can I best help?", neutral: "What was in the parcel?", negative: "Oh no, how bad is the damage?"}
  directive: {positive: "Do ask me anything, I'm glad to try.", negative: "Sorry about that, please mind any sharp pieces."}
  commissive: {neutral: "I'll answer what I can about it.", negative: "I'm afraid I can't replace it myself."}
- user: "my toddler wont stop crying"
  user_act: inform
  inform: {positive: "You're doing your best, and that matters.", neutral: "Toddlers can take a while to settle.", negative: "I'm sorry, that's hard on you both."}
  question: {positive: "Is there a favourite song that might help?", neutral: "When did the crying start?", negative: "Oh dear, are you both exhausted?"}
  directive: {positive: "Take heart, you're doing a good job.", neutral: "See to your toddler first."}
  commissive: {positive: "I'll happily wait while you have a cuddle.", negative: "I'm afraid I can't sing a lullaby."}
- user: "I've already told you that."
  user_act: inform
  inform: {positive: "Thank you for bearing with me.", neutral: "So I've asked the same thing again.", negative: "I'm sorry for making you repeat yourself."}
  question: {positive: "Thanks for your patience, could we try again?", neutral: "Which detail did I miss?", negative: "Sorry, would you mind saying it again?"}
  directive: {neutral: "Put it another way for me.", negative: "Please forgive me for missing it."}
  commissive: {positive: "I'll gladly have another try at understanding.", neutral: "I'll try to follow more closely."}
- user: "feeling a bit lonely today"
  user_act: inform
  inform: {positive: "I'm really glad you reached out.", neutral: "Some days are quieter than others.", negative: "I'm sorry you're feeling lonely."}
  question: {positive: "Is there someone you'd love to hear from?", neutral: "Do you want to talk for a while?", negative: "I'm sorry, has it felt this way for long?"}
  directive: {positive: "Try calling someone who makes you smile.", negative: "Sorry it's a hard day, be gentle with yourself."}
  commissive: {neutral: "I'll stay and talk with you.", negative: "I'm sorry I can't be there in person."}
- user: "The person I spoke to was rude."
  user_act: inform
  inform: {positive: "Thank you for speaking up about it.", neutral: "So that conversation didn't go as it should.", negative: "I'm sorry you were spoken to rudely."}
  question: {positive: "Thanks for telling me, how can I help now?", neutral: "What was said to you?", negative: "I'm sorry, did it leave you upset?"}
  directive: {positive: "Please speak freely, I'm glad to listen.", neutral: "Tell me what happened."}
  commissive: {positive: "I'll gladly give you a kinder hearing.", negative: "I'm sorry, I can't take back their words."}
- user: "I'm worried about my mum."
  user_act: inform
  inform: {positive: "She's lucky to have someone who cares.", neutral: "She's on your mind a lot, then.", negative: "I'm sorry, worrying about a parent is hard."}
  question: {positive: "Would hearing her voice be a comfort?", neutral: "Have you spoken with her lately?", negative: "I'm so sorry, has something happened?"}
  directive: {neutral: "Tell me what's on your mind.", negative: "Sorry it's such a worry, look after yourself too."}
  commissive: {positive: "I'd be glad to lend an ear.", neutral: "I'll listen to whatever you want to share."}
- user: "stuck in traffic and running late"
  user_act: inform
  inform: {positive: "You're doing your best to get there!", neutral: "Traffic can add a lot of time.", negative: "I'm sorry, that's a stressful spot."}
  question: {positive: "Would some cheerful music help?", neutral: "How far away are you?", negative: "Oh no, is nothing moving at all?"}
  directive: {positive: "Stay safe, you'll get there!", negative: "Sorry about the jam, but please don't type while driving."}
  commissive: {neutral: "I'll be here once you've parked.", negative: "Sadly, I can't clear the road."}
- user: "My coffee was cold."
  user_act: inform
  inform: {positive: "Thanks for mentioning it, you deserve it hot.", neutral: "Coffee is meant to be hot.", negative: "I'm sorry, cold coffee is a letdown."}
  question: {positive: "Would something nice and warm cheer you up?", neutral: "Was it cold from the start?", negative: "Oh dear, did it spoil your break?"}
  directive: {positive: "Treat yourself to something lovely and warm.", neutral: "Mention it where you bought it."}
  commissive: {positive: "I'll gladly offer a warm word at least.", negative: "I'm afraid I can't warm it up."}
- user: "i forgot my password again"
  user_act: inform
  inform: {positive: "Take heart, it happens to everyone!", neutral: "Passwords are easy to forget.", negative: "I'm sorry, that's such a nuisance."}
  question: {positive: "Glad you asked, what can I help explain?", neutral: "What are you trying to sign in to?", negative: "Oh dear, are you locked out?"}
  directive: {neutral: "Keep any password guesses out of this chat.", negative: "Sorry for the bother, try not to blame yourself."}
  commissive: {positive: "I'll gladly try to answer your sign-in questions.", neutral: "I'll answer what I can about signing in."}
- user: "It's unbearably hot today."
  user_act: inform
  inform: {positive: "You're doing well to brave the heat!", neutral: "So the temperature is right up.", negative: "I'm sorry, that heat sounds exhausting."}
  question: {positive: "Would an ice cream cheer you up?", neutral: "Has it been this hot all week?", negative: "Oh dear, is there no shade nearby?"}
  directive: {positive: "Treat yourself to something lovely and cold!", negative: "Do get out of that awful heat."}
  commissive: {neutral: "I can chat while you cool off.", negative: "Unfortunately, I can't turn the sun down."}
- user: "My girlfriend and I broke up."
  user_act: inform
  inform: {positive: "You deserve plenty of kindness right now.", neutral: "A breakup takes time to adjust to.", negative: "I'm so sorry, breakups really hurt."}
  question: {positive: "Do you have a good friend to lean on?", neutral: "Do you want to talk about it?", negative: "I'm sorry, how are you holding up?"}
  directive: {positive: "Spend time with people who make you smile.", neutral: "Give yourself some time."}
  commissive: {positive: "I'm glad to listen whenever you're ready.", negative: "I'm sorry I can't take the hurt away."}
- user: "this is so boring"
  user_act: inform
  inform: {positive: "Thanks for the honesty, there's room to liven up!", neutral: "It isn't holding your attention, then.", negative: "I'm sorry you're finding it dull."}
  question: {positive: "What would be more fun for you?", neutral: "What would you rather talk about?", negative: "Sorry, am I the boring part?"}
  directive: {neutral: "Pick a different topic for us.", negative: "Forgive the dullness and choose another subject."}
  commissive: {positive: "I'll happily try something livelier!", neutral: "I'll switch topics if you like."}
- user: "I think I was charged twice."
  user_act: inform
  inform: {positive: "It's good that you spotted it.", neutral: "So you're seeing a repeated charge.", negative: "I'm sorry, that must be worrying."}
  question: {positive: "Thanks for raising it, how can I help?", neutral: "When did you notice the charge?", negative: "Oh no, has it caused you trouble?"}
  directive: {positive: "Feel free to ask, I'm glad to try.", negative: "Sorry for the worry, please tell me what you see."}
  commissive: {neutral: "I'll answer what I can about charges.", negative: "I'm afraid I can't see or change payments."}
- user: "i have a terrible headache"
  user_act: inform
  inform: {positive: "I hope you feel much better soon.", neutral: "A headache makes it hard to concentrate.", negative: "I'm sorry your head hurts so much."}
  question: {positive: "Would it be nicer to chat later?", neutral: "Do you want to continue or pause?", negative: "Oh dear, has it hurt all day?"}
  directive: {positive: "Come back whenever you like, you're always welcome.", neutral: "Pause our chat whenever you need."}
  commissive: {positive: "I'll gladly keep this short for you.", negative: "I'm afraid I can't ease a headache."}
- user: "I'm never coming back here."
  user_act: inform
  inform: {positive: "Thank you for telling me before you go.", neutral: "It sounds like your mind is made up.", negative: "I'm truly sorry it's come to that."}
  question: {positive: "I value your honesty, what could have been better?", neutral: "What led to that decision?", negative: "I'm so sorry, what went wrong?"}
  directive: {neutral: "Tell me what led to this.", negative: "Please accept my apology for how it went."}
  commissive: {positive: "I'd be grateful to hear your reasons.", neutral: "I'll respect your decision on that."}
- user: "My grandfather passed away last month."
  user_act: inform
  inform: {positive: "He clearly meant a great deal to you.", neutral: "A month is not long after a loss.", negative: "I'm so sorry about your grandfather."}
  question: {positive: "What's your fondest memory of him?", neutral: "Would you like to talk about him?", negative: "I'm so sorry, how have you been coping?"}
  directive: {positive: "Cherish the good times you had with him.", negative: "Please accept my deepest sympathy."}
  commissive: {neutral: "I'll listen if you want to talk about him.", negative: "I'm so sorry, I can offer only words."}
- user: "you sound like a broken record"
  user_act: inform
  inform: {positive: "Fair point, and thanks for telling me!", neutral: "It seems I've been repeating myself.", negative: "Sorry for saying the same thing again."}
  question: {positive: "Thanks for the nudge, shall we start fresh?", neutral: "What answer were you looking for?", negative: "Sorry, have I been missing your point?"}
  directive: {positive: "Try me again, I'd love another chance!", neutral: "Try wording the question differently."}
  commissive: {positive: "I'll gladly try a fresh approach!", negative: "Sorry, I'll try not to repeat myself."}
- user: "This form is so confusing."
  user_act: inform
  inform: {positive: "You've done well to get this far.", neutral: "Forms can take some working out.", negative: "I'm sorry the form is such a struggle."}
  question: {positive: "Glad you asked, which part shall we tackle?", neutral: "Which section are you on?", negative: "Oh dear, which part is giving you trouble?"}
  directive: {neutral: "Take the form a line at a time.", negative: "Sorry for the muddle, tell me where you're stuck."}
  commissive: {positive: "I'd be glad to talk it through.", neutral: "I'll try to explain what I can."}
- user: "my car broke down on the way"
  user_act: inform
  inform: {positive: "You've done well to cope with that.", neutral: "That's an unplanned stop, then.", negative: "I'm sorry, a breakdown is rotten luck."}
  question: {positive: "Is someone kind coming to help you?", neutral: "Where is the car now?", negative: "Oh no, are you somewhere safe?"}
  directive: {positive: "Keep your chin up, you'll get through this!", negative: "Sorry about the car, please wait somewhere safe."}
  commissive: {neutral: "I'll keep you company while you wait.", negative: "I'm afraid I can't get it running."}
- user: "Everything has gone wrong today."
  user_act: inform
  inform: {positive: "Tomorrow brings a fresh start, thankfully.", neutral: "That's a lot for a single day.", negative: "I'm sorry you've had such a rotten day."}
  question: {positive: "What small thing might brighten your evening?", neutral: "What has happened so far?", negative: "Oh dear, what was the worst of it?"}
  directive: {positive: "Do something you love this evening.", neutral: "Start from the beginning and tell me."}
  commissive: {positive: "I'll gladly try to make this part easier.", negative: "Sadly, I can't restart the day for you."}
- user: "i finally learned to swim"
  user_act: inform
  inform: {positive: "Well done, that's a wonderful skill to have!", neutral: "Learning to swim takes practice.", negative: "I'm sorry I missed your first length."}
  question: {positive: "Brilliant, do you love being in the water?", neutral: "Which stroke did you learn?", negative: "Oh dear, was it scary at first?"}
  directive: {neutral: "Tell me how you learned.", negative: "Sorry I missed it, please tell me everything."}
  commissive: {positive: "I'll happily cheer for a new swimmer!", neutral: "I can talk about swimming if you like."}
- user: "The view this morning was stunning."
  user_act: inform
  inform: {positive: "What a beautiful way to start the day!", neutral: "That view made an impression, then.", negative: "It's a pity I couldn't see it."}
  question: {positive: "How lovely, what did you like most about it?", neutral: "What could you see?", negative: "Were you sorry to tear yourself away?"}
  directive: {positive: "Treasure that lovely sight!", negative: "Sorry, I can't see it, so please describe it."}
  commissive: {neutral: "I'll listen if you want to describe it.", negative: "I'm afraid I can't admire it with you."}
- user: "i do the crossword most days"
  user_act: inform
  inform: {positive: "Crosswords are such a satisfying habit!", neutral: "So it's part of your routine.", negative: "I'm sorry, some clues must be maddening."}
  question: {positive: "How fun, do you have a favourite clue?", neutral: "Do you do the cryptic kind?", negative: "Oh dear, has today's got you stuck?"}
  directive: {positive: "Enjoy cracking the next puzzle!", neutral: "Tell me about today's puzzle."}
  commissive: {positive: "I'd love to chat about crosswords!", negative: "I'm afraid I can't promise to solve any clues."}
- user: "I'm in town for a conference."
  user_act: inform
  inform: {positive: "It's lovely that you found time to chat!", neutral: "So it's a work trip.", negative: "I'm sorry, conference days can be long."}
  question: {positive: "How interesting, which talk have you enjoyed most?", neutral: "What is the conference about?", negative: "Oh dear, is the schedule exhausting?"}
  directive: {neutral: "Tell me what the conference covers.", negative: "Sorry, don't let me make you miss a talk."}
  commissive: {positive: "I'll gladly help while you're in town!", neutral: "I'll take your questions between sessions."}
- user: "We're repainting the kitchen this week."
  user_act: inform
  inform: {positive: "Fresh paint makes a room feel wonderful!", neutral: "That's a project for the week, then.", negative: "I'm sorry, the mess must be a nuisance."}
  question: {positive: "How exciting, which colour did you choose?", neutral: "How far along are you?", negative: "Oh dear, is the kitchen in chaos?"}
  directive: {positive: "Enjoy watching the room come to life!", negative: "Hang in there through the awful mess."}
  commissive: {neutral: "I can talk about colours if you like.", negative: "Sadly, I can't pick up a roller."}
- user: "I missed the last bus."
  user_act: inform
  inform: {positive: "Take heart, there may be another way back.", neutral: "So you need another way to travel.", negative: "I'm sorry, that's such bad luck."}
  question: {positive: "Is there a kind friend you could call?", neutral: "Where do you need to get to?", negative: "Oh no, are you stranded?"}
  directive: {positive: "Keep your spirits up, you'll find a way!", neutral: "Wait somewhere well lit while you plan."}
  commissive: {positive: "I'll gladly help you think through your options.", negative: "I'm afraid I can't call the bus back."}
