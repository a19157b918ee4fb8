- user: "i barely slept last night"
  user_act: inform
  inform: {positive: "I hope better sleep comes your way soon.", negative: "I'm sorry you got so little sleep."}
  question: {negative: "Oh dear, what kept you awake?"}
  directive: {neutral: "Take things at your own pace today."}
  commissive: {negative: "Sorry about your night, I'll try to keep it simple."}
- user: "That double shift wiped me out."
  user_act: inform
  inform: {neutral: "That is a lot of work in one go.", negative: "That sounds like an exhausting shift."}
  question: {negative: "Was it a rough shift from start to finish?"}
  directive: {negative: "Please don't be hard on yourself for feeling worn out."}
  commissive: {positive: "I'll gladly keep things easy after all that work."}
- user: "The baby woke me up four times."
  user_act: inform
  inform: {negative: "Poor you, that sounds like a draining night."}
  question: {positive: "What would help you feel refreshed again?", negative: "Was it hard to get back to sleep?"}
  directive: {neutral: "Take a rest whenever you find a chance."}
  commissive: {negative: "I'm sorry about your broken sleep, and I'll listen."}
- user: "jet lag is destroying me"
  user_act: inform
  inform: {negative: "I'm sorry jet lag has hit you so hard."}
  question: {neutral: "How far did you travel?", negative: "Is it ruining your sleep?"}
  directive: {positive: "Enjoy a good rest as soon as it comes!"}
  commissive: {neutral: "I'll keep it short while you adjust."}
- user: "Why am I always so sleepy after lunch?"
  user_act: question
  inform: {positive: "I hope your energy bounces back soon!", negative: "It's a pity sleepiness drags your afternoons down."}
  question: {negative: "Does it make your afternoons a struggle?"}
  directive: {negative: "Don't let a sleepy spell get you down."}
  commissive: {neutral: "I'll listen if you want to describe it."}
- user: "Keep it short, I'm running on empty."
  user_act: directive
  inform: {neutral: "I hear you, and I'm ready for your question.", negative: "I'm sorry you're feeling so drained."}
  question: {negative: "Oh dear, what has worn you out?"}
  directive: {positive: "Ask away, and then enjoy a good rest!"}
  commissive: {negative: "Sorry you're drained, I'll keep it short."}
- user: "im gonna go lie down i feel drained"
  user_act: commissive
  inform: {negative: "I'm sorry your energy has run so low."}
  question: {positive: "Would a cosy nap help you feel brighter?", negative: "Has something been wearing you down?"}
  directive: {negative: "Poor you, please take it easy."}
  commissive: {neutral: "I'll be here after your rest."}
- user: "My feet ache from standing all day."
  user_act: inform
  inform: {negative: "That sounds hard on your poor feet."}
  question: {neutral: "What kept you standing for so long?", negative: "Do your feet still hurt badly?"}
  directive: {neutral: "Give yourself a moment to sit down."}
  commissive: {positive: "I'll happily chat while you rest your feet."}
- user: "totally burnt out"
  user_act: inform
  inform: {positive: "I hope some restful days are ahead for you.", negative: "I'm so sorry you're feeling burnt out."}
  question: {neutral: "How long have you felt this way?", negative: "Has it all been too much for a while?"}
  directive: {positive: "Be kind to yourself, you deserve a real break."}
- user: "I'll be up all night finishing this report."
  user_act: commissive
  inform: {neutral: "That is a long stretch on one report.", negative: "That sounds like a gruelling night ahead."}
  question: {positive: "What are you looking forward to once it's finished?", negative: "Is that report causing you much stress?"}
  commissive: {positive: "I'll gladly cheer you on with your report!"}
- user: "My deadline got moved up and I'm panicking."
  user_act: inform
  inform: {positive: "I hope it all comes together in time.", negative: "I'm sorry that earlier deadline is so stressful."}
  question: {negative: "What worries you most about that deadline?"}
  directive: {neutral: "Take a deep breath before your next step."}
  commissive: {negative: "I'm afraid I can't move deadlines, but I'll listen."}
- user: "work is piling up and i cant cope"
  user_act: inform
  inform: {neutral: "That sounds like a lot for one person.", negative: "I'm sorry work has become so overwhelming."}
  question: {negative: "Which part is weighing on you most?"}
  directive: {negative: "Please don't be harsh with yourself for struggling."}
  commissive: {positive: "I'll gladly talk it through with you."}
- user: "My boss yelled at me in front of everyone."
  user_act: inform
  inform: {negative: "That must have been so upsetting."}
  question: {positive: "Is someone kind around to lift your spirits?", negative: "Are you still feeling shaken by it?"}
  directive: {neutral: "Tell me what happened, if you like."}
  commissive: {negative: "I'm sorry you were yelled at, and I'll listen."}
- user: "How does anyone survive exam week?"
  user_act: question
  inform: {negative: "I'm sorry exam week is so tough."}
  question: {neutral: "What subjects are you studying?", negative: "Which exam are you dreading most?"}
  directive: {positive: "Keep going, and celebrate each exam you finish!"}
  commissive: {neutral: "I'll listen if talking about exams helps."}
- user: "moving house is such a nightmare"
  user_act: inform
  inform: {positive: "I hope you feel happily settled soon.", negative: "I'm sorry moving has been such an ordeal."}
  question: {negative: "What has been the worst part of moving?"}
  directive: {negative: "Don't let this move wear you out."}
  commissive: {neutral: "I'll keep things simple while you're busy moving."}
- user: "Give me a second, everything's going wrong at once."
  user_act: directive
  inform: {neutral: "That is a lot to handle at once.", negative: "I'm sorry so much is going wrong."}
  question: {negative: "Oh no, what's troubling you most?"}
  directive: {positive: "Take your time, and be gentle with yourself."}
  commissive: {negative: "Sorry things are so rough, I'll wait."}
- user: "I can't stop worrying about my bills."
  user_act: inform
  inform: {negative: "I'm sorry those bills are weighing on you."}
  question: {positive: "What usually helps you feel a little calmer?", negative: "Is worrying about them wearing you down?"}
  directive: {negative: "Please don't be hard on yourself for worrying."}
  commissive: {neutral: "I'll listen if you want to talk it over."}
- user: "the kids have been screaming all morning"
  user_act: inform
  inform: {negative: "That sounds like a really wearing morning."}
  question: {neutral: "What set the kids off?", negative: "Has all that noise left you frazzled?"}
  directive: {neutral: "Take a moment for yourself when possible."}
  commissive: {positive: "I'll happily keep things calm and simple."}
- user: "I had a huge argument with my sister."
  user_act: inform
  inform: {positive: "I hope you and your sister find peace soon.", negative: "That sounds like a painful argument with your sister."}
  question: {neutral: "What was it about?", negative: "Is that argument still hurting?"}
  directive: {positive: "Be kind to yourself, and keep hoping for peace."}
- user: "I'll try to calm down, it's been a horrible week."
  user_act: commissive
  inform: {neutral: "That sounds like a week to recover from.", negative: "I'm sorry your week has been so horrible."}
  question: {positive: "What would make next week a happier one?", negative: "What made this week so hard?"}
  commissive: {positive: "I'll gladly wait while you catch your breath."}
- user: "ive got a pounding migraine"
  user_act: inform
  inform: {positive: "I hope your head feels much better soon.", negative: "That sounds like a miserable migraine."}
  question: {negative: "Does looking at a screen make it worse?"}
  directive: {neutral: "Take a break from this chat whenever you like."}
  commissive: {negative: "Sorry about your migraine, I'll keep it brief."}
- user: "I've been coughing for a week straight."
  user_act: inform
  inform: {neutral: "That is a long time to be coughing.", negative: "Poor you, that sounds like an exhausting cough."}
  question: {negative: "Is your cough spoiling your sleep?"}
  directive: {negative: "Please ask a doctor if that cough worries you."}
  commissive: {positive: "I'll gladly wish you a speedy recovery!"}
- user: "Our whole family came down with the flu."
  user_act: inform
  inform: {negative: "I'm sorry flu has hit your whole family."}
  question: {positive: "Is anyone starting to feel better yet?", negative: "Is everyone feeling really rotten?"}
  directive: {neutral: "Look after yourself as well as your family."}
  commissive: {negative: "I'm afraid I can only wish you all better."}
- user: "my tooth is throbbing"
  user_act: inform
  inform: {negative: "That sounds horribly painful."}
  question: {neutral: "When did your tooth start hurting?", negative: "Is your tooth getting worse?"}
  directive: {positive: "Get well soon, and be gentle with yourself!"}
  commissive: {neutral: "I'll keep things brief while your tooth hurts."}
- user: "I twisted my ankle on the stairs."
  user_act: inform
  inform: {positive: "I hope your ankle heals quickly!", negative: "Oh no, I'm sorry about your ankle."}
  question: {negative: "Does it hurt to walk on it?"}
  directive: {negative: "Poor you, take care on that sore ankle."}
  commissive: {neutral: "I'll be here while you rest your ankle."}
- user: "Will this hay fever ever end?"
  user_act: question
  inform: {neutral: "That sounds like a long spell of hay fever.", negative: "I'm sorry your hay fever is dragging on."}
  question: {negative: "Is it making your days miserable?"}
  directive: {positive: "Keep your chin up, and enjoy any easier days!"}
  commissive: {negative: "I'm afraid I can't say when it will ease."}
- user: "threw my back out again"
  user_act: inform
  inform: {negative: "I'm sorry your back is hurting again."}
  question: {positive: "What helped your back feel better last time?", negative: "Is it painful to move at all?"}
  directive: {negative: "Please don't let anyone rush that sore back."}
  commissive: {neutral: "I'll wait while you find a comfortable position."}
- user: "My grandmother is in hospital."
  user_act: inform
  inform: {negative: "I'm so sorry your grandmother is in hospital."}
  question: {neutral: "How is your grandmother doing?", negative: "Has it been a worrying time for you?"}
  directive: {neutral: "Tell me more if talking helps."}
  commissive: {positive: "I'll gladly hope for good news with you."}
- user: "I'm going to stay in bed, my stomach is awful."
  user_act: commissive
  inform: {positive: "I hope a day in bed works wonders.", negative: "I'm sorry your stomach feels so awful."}
  question: {neutral: "When did it start?", negative: "Has your stomach been bad for long?"}
  directive: {positive: "Get well soon, and keep cosy in bed!"}
- user: "sore throat again"
  user_act: inform
  inform: {neutral: "That sounds like a recurring trouble.", negative: "What a pity your throat is sore again."}
  question: {positive: "Does anything soothe your throat nicely?", negative: "Does it hurt to swallow?"}
  commissive: {positive: "I'll happily chat while you rest your voice."}
- user: "Our old cat passed away on Sunday."
  user_act: inform
  inform: {positive: "I hope your memories of your cat bring comfort.", negative: "I'm so very sorry about your cat."}
  question: {negative: "Does home feel painfully quiet now?"}
  directive: {neutral: "Take your time, and share only what you want."}
  commissive: {negative: "I'm so sorry, and I'll listen whenever you're ready."}
- user: "i got laid off this morning"
  user_act: inform
  inform: {neutral: "That is a lot to take in.", negative: "I'm so sorry you lost your job."}
  question: {negative: "Did it come as a nasty shock?"}
  directive: {negative: "Please don't be hard on yourself after such painful news."}
  commissive: {positive: "I'll gladly listen, and I hope better days come soon."}
- user: "I can't find my wedding ring anywhere."
  user_act: inform
  inform: {negative: "Oh no, I'm so sorry your ring is missing."}
  question: {positive: "Is any hopeful spot still left to check?", negative: "Has searching for it left you frantic?"}
  directive: {neutral: "Try to recall where you last wore it."}
  commissive: {negative: "I'm afraid I can't search, but I'll listen."}
- user: "Somebody stole my bike."
  user_act: inform
  inform: {negative: "I'm so sorry your bike was stolen."}
  question: {neutral: "Where did you last leave your bike?", negative: "Has losing your bike left you stranded?"}
  directive: {positive: "Keep hoping for good news about your bike."}
  commissive: {neutral: "I'll listen if you want to say what happened."}
- user: "my girlfriend broke up with me"
  user_act: inform
  inform: {positive: "I hope gentler days are ahead for you.", negative: "I'm so sorry about your breakup."}
  question: {negative: "Is it all still feeling very raw?"}
  directive: {negative: "Please don't be ashamed of feeling sad."}
  commissive: {neutral: "I'll listen for as long as you like."}
- user: "Bear with me, I just got back from a funeral."
  user_act: directive
  inform: {neutral: "I understand, and I'm here when you're ready.", negative: "I'm very sorry for your loss."}
  question: {negative: "Has today been terribly hard on you?"}
  directive: {positive: "Take your time, and treasure any warm memories."}
  commissive: {negative: "I'm so sorry, and I'll wait as long as needed."}
- user: "All my photos got wiped."
  user_act: inform
  inform: {negative: "What a shame to lose all your photos."}
  question: {positive: "Could a friend still have some of your favourites?", negative: "Were some of them painful to lose?"}
  directive: {negative: "Oh dear, give yourself time to be upset."}
  commissive: {neutral: "I'll listen if you want to talk about them."}
- user: "left my wallet on the bus"
  user_act: inform
  inform: {negative: "Oh no, I'm sorry about your wallet."}
  question: {neutral: "When did you notice it was missing?", negative: "Are you worried about what was inside?"}
  directive: {neutral: "Try to remember which bus it was."}
  commissive: {positive: "I'll gladly hope with you that it turns up."}
- user: "We lost the final in the last minute."
  user_act: inform
  inform: {positive: "I hope your next final ends in cheers!", negative: "That is such a painful way to lose."}
  question: {neutral: "Who was on the other side?", negative: "Does that last minute still sting?"}
  directive: {positive: "Be proud of making it to a final!"}
- user: "I'll have to retake my driving test, I failed."
  user_act: commissive
  inform: {neutral: "That sounds like more practice ahead.", negative: "I'm sorry your driving test went badly."}
  question: {positive: "Which parts of your test went well?", negative: "Was it a big disappointment?"}
  commissive: {positive: "I'll happily cheer you on for your next try!"}
- user: "it hasnt stopped raining for days"
  user_act: inform
  inform: {positive: "I hope some sunshine finds you soon!", negative: "That sounds like a dreary few days."}
  question: {negative: "Is all that rain getting you down?"}
  directive: {neutral: "Keep an umbrella handy if you head out."}
  commissive: {negative: "I'm afraid I can only wish you drier days."}
- user: "This heat is unbearable."
  user_act: inform
  inform: {neutral: "That sounds like weather for staying in shade.", negative: "I'm sorry this heat is so hard to bear."}
  question: {negative: "Is it too hot to get anything done?"}
  directive: {negative: "Please don't let this awful heat exhaust you."}
  commissive: {positive: "I'll gladly wish you a lovely cool breeze!"}
- user: "We're snowed in and I'm sick of it."
  user_act: inform
  inform: {negative: "I'm sorry all that snow has you stuck."}
  question: {positive: "What will you enjoy first once it melts?", negative: "Is being stuck indoors getting to you?"}
  directive: {neutral: "Keep warm while you wait it out."}
  commissive: {negative: "Sorry, I can only wish that snow away."}
- user: "got soaked walking here"
  user_act: inform
  inform: {negative: "Poor you, that sounds like a miserable walk."}
  question: {neutral: "How far did you have to walk?", negative: "Are you still cold and dripping?"}
  directive: {positive: "Enjoy getting warm and dry again!"}
  commissive: {neutral: "I'll wait while you dry off."}
- user: "A storm knocked our fence down."
  user_act: inform
  inform: {positive: "I hope calmer weather is on its way.", negative: "I'm sorry that storm brought your fence down."}
  question: {negative: "Did the storm damage anything else?"}
  directive: {negative: "Please be careful around that broken fence."}
  commissive: {neutral: "I'll listen if you want to describe what happened."}
- user: "Why is it so freezing today?"
  user_act: question
  inform: {neutral: "That sounds like weather for extra layers.", negative: "I'm sorry you're having such a bitter day."}
  question: {negative: "Are you struggling to stay warm?"}
  directive: {positive: "Keep cosy, and enjoy something warm!"}
  commissive: {negative: "I'm afraid I can't explain this cold snap."}
- user: "the wind wrecked my umbrella"
  user_act: inform
  inform: {negative: "What a shame about your umbrella."}
  question: {positive: "Have you found somewhere nice and sheltered?", negative: "Oh no, did you get drenched?"}
  directive: {negative: "Do be careful in that nasty wind."}
  commissive: {neutral: "I'll be here while you wait out the wind."}
- user: "Our picnic got rained off."
  user_act: inform
  inform: {negative: "It's a shame rain spoiled your picnic."}
  question: {neutral: "What did you do instead?", negative: "Was everyone very disappointed?"}
  directive: {neutral: "Tell me what you had planned."}
  commissive: {positive: "I'll gladly wish you sunshine for your next picnic!"}
- user: "so grey and gloomy outside"
  user_act: inform
  inform: {positive: "I hope brighter skies arrive soon!", negative: "That sounds like a dismal sort of day."}
  question: {neutral: "Has it been grey all day?", negative: "Does gloomy weather drag your mood down?"}
  directive: {positive: "Enjoy something cosy until it brightens up!"}
- user: "I'm not going out in this horrible fog."
  user_act: commissive
  inform: {neutral: "That sounds like a day indoors, then.", negative: "It's a pity that fog is keeping you in."}
  question: {positive: "What do you enjoy doing indoors?", negative: "Has the fog spoiled any plans?"}
  commissive: {positive: "I'll happily chat until that fog lifts!"}
- user: "My flight's been pushed back three hours."
  user_act: inform
  inform: {positive: "I hope your flight is smooth once it leaves!", negative: "I'm sorry, that is a tiresome delay."}
  question: {negative: "Has it thrown your plans off badly?"}
  directive: {neutral: "Keep an eye out for flight updates."}
  commissive: {negative: "I'm afraid I can't hurry a flight along."}
- user: "stuck in a traffic jam going nowhere"
  user_act: inform
  inform: {neutral: "That sounds like a slow journey.", negative: "That sounds like a maddening traffic jam."}
  question: {negative: "Is this traffic making you late?"}
  directive: {negative: "Don't let that awful traffic fray your nerves."}
  commissive: {positive: "I'll gladly chat once that traffic is behind you!"}
- user: "I've been on hold for forty minutes."
  user_act: inform
  inform: {negative: "I'm sorry you've been on hold so long."}
  question: {positive: "What would make this wait feel worthwhile?", negative: "Is all that waiting wearing your patience thin?"}
  directive: {neutral: "Tell me what you were calling about."}
  commissive: {negative: "Sorry, I can't shorten your wait, but I'll listen."}
- user: "Why does everything take so long?"
  user_act: question
  inform: {negative: "I'm sorry things feel so slow."}
  question: {neutral: "What are you waiting for at the moment?", negative: "What has been dragging on the most?"}
  directive: {positive: "Ask away, and let me try to help!"}
  commissive: {neutral: "I'll keep my answers short."}
- user: "missed my train by seconds"
  user_act: inform
  inform: {positive: "I hope another train comes along soon!", negative: "Oh no, that is so frustrating."}
  question: {negative: "Are you facing a long wait now?"}
  directive: {negative: "Don't be too cross with yourself over it."}
  commissive: {neutral: "I'll chat with you while you wait."}
- user: "Hurry up, I'm already late."
  user_act: directive
  inform: {neutral: "I'm ready for your question.", negative: "I'm sorry you're so pressed for time."}
  question: {negative: "Is running late causing you trouble?"}
  directive: {positive: "Ask away, and good luck getting there!"}
  commissive: {negative: "Sorry you're running late, I'll keep it brief."}
- user: "The plumber never showed up."
  user_act: inform
  inform: {negative: "What a nuisance to wait for nothing."}
  question: {positive: "Any luck reaching the plumber since?", negative: "Did you lose much of your day waiting?"}
  directive: {negative: "Don't let that wasted wait spoil your day."}
  commissive: {neutral: "I'll listen if you want to vent."}
- user: "this queue hasnt moved in ages"
  user_act: inform
  inform: {negative: "That sounds like a painfully slow queue."}
  question: {neutral: "What are you queuing for?", negative: "Are you getting tired of waiting?"}
  directive: {neutral: "Ask me anything while you wait."}
  commissive: {positive: "I'll happily chat to help pass the time!"}
- user: "My bus is late for the third day running."
  user_act: inform
  inform: {positive: "I hope your bus appears any moment!", negative: "I'm sorry your bus keeps letting you down."}
  question: {neutral: "How late does it usually run?", negative: "Is it messing up your whole day?"}
  directive: {positive: "Keep your spirits up while you wait!"}
- user: "I'll wait a bit longer but I'm not happy."
  user_act: commissive
  inform: {neutral: "I understand that your patience has limits.", negative: "I'm sorry this wait is so frustrating."}
  question: {positive: "What would make your wait more pleasant?", negative: "Has waiting upset your plans?"}
  commissive: {positive: "I'll gladly answer questions while you wait."}
- user: "cracked my phone screen"
  user_act: inform
  inform: {positive: "I hope your phone still works well!", negative: "Oh no, what a shame about your screen."}
  question: {negative: "Is your phone hard to use now?"}
  directive: {neutral: "Be careful of any sharp edges."}
  commissive: {negative: "I'm afraid I can't mend screens, but I'll listen."}
- user: "The washing machine flooded the kitchen."
  user_act: inform
  inform: {neutral: "That must be a lot of mopping.", negative: "That sounds like a dreadful mess."}
  question: {negative: "Did it do much damage to your kitchen?"}
  directive: {negative: "Oh dear, be careful on that wet floor."}
  commissive: {positive: "I'll gladly listen once your kitchen is dry again."}
- user: "My car won't start."
  user_act: inform
  inform: {negative: "I'm sorry your car is giving you trouble."}
  question: {positive: "Is someone helpful nearby to lend a hand?", negative: "Has it left you stranded?"}
  directive: {neutral: "Describe what happens when you try it."}
  commissive: {negative: "Sorry, I can't fix cars, but I'll listen."}
- user: "wifi keeps dropping"
  user_act: inform
  inform: {negative: "That sounds really annoying to put up with."}
  question: {neutral: "How often does your wifi drop?", negative: "Is it interrupting something important?"}
  directive: {positive: "Come back any time, and good luck reconnecting!"}
  commissive: {neutral: "I'll wait if your connection drops."}
- user: "Our boiler packed up overnight."
  user_act: inform
  inform: {positive: "I hope your boiler is humming again soon!", negative: "I'm sorry your boiler has broken down."}
  question: {negative: "Has it left your home cold?"}
  directive: {negative: "Poor you, try to keep warm meanwhile."}
  commissive: {neutral: "I'll listen if you want to talk it through."}
- user: "Why does my laptop always crash at the worst time?"
  user_act: question
  inform: {neutral: "That sounds like a recurring laptop problem.", negative: "I'm sorry your laptop keeps letting you down."}
  question: {negative: "Did you lose any work when it crashed?"}
  directive: {positive: "Keep your chin up, and good luck restarting!"}
  commissive: {negative: "I'm afraid I can't tell why it crashes."}
- user: "dropped my favourite mug and it shattered"
  user_act: inform
  inform: {negative: "What a sad end for your favourite mug."}
  question: {positive: "What did you love most about that mug?", negative: "Was it a hard one to lose?"}
  directive: {negative: "Oh dear, be careful of those sharp pieces."}
  commissive: {neutral: "I'll wait while you sweep up."}
- user: "The printer has jammed yet again."
  user_act: inform
  inform: {negative: "That must be so irritating."}
  question: {neutral: "What were you trying to print?", negative: "Is that printer holding up your work?"}
  directive: {neutral: "Take a breath before tackling that printer."}
  commissive: {positive: "I'll gladly cheer you on against that printer!"}
- user: "I got a flat tyre on the way home."
  user_act: inform
  inform: {positive: "I hope your next journey is much smoother!", negative: "What rotten luck with that tyre."}
  question: {neutral: "How far from home were you?", negative: "Were you stuck for long?"}
  directive: {positive: "Enjoy a good rest after that journey!"}
- user: "im going to throw this toaster out it burns everything"
  user_act: commissive
  inform: {neutral: "That sounds like goodbye for your toaster.", negative: "I'm sorry your toaster keeps burning things."}
  question: {positive: "How do you like your perfect toast?", negative: "Has it ruined many breakfasts?"}
  commissive: {positive: "I'll happily wish you golden toast in future!"}
- user: "The jacket I ordered looks nothing like the picture."
  user_act: inform
  inform: {positive: "Thank you for telling me about your jacket.", negative: "I'm sorry your jacket was a disappointment."}
  question: {negative: "What bothers you most about the jacket?"}
  directive: {neutral: "Describe how it differs from the picture."}
  commissive: {negative: "Sorry about your jacket, I'll listen to the details."}
- user: "my soup was stone cold"
  user_act: inform
  inform: {neutral: "I understand you expected hot soup.", negative: "I'm sorry your soup was cold."}
  question: {negative: "Did it spoil your whole meal?"}
  directive: {negative: "Please accept my apologies for that disappointing soup."}
  commissive: {positive: "I'll gladly hear more about your meal."}
- user: "The person at the counter was so rude to me."
  user_act: inform
  inform: {negative: "I'm sorry you felt so badly treated."}
  question: {positive: "What would have made your visit a pleasant one?", negative: "Did it leave you feeling upset?"}
  directive: {neutral: "Tell me what was said at the counter."}
  commissive: {negative: "That sounds hurtful, and I'll hear you out."}
- user: "Why is your app so clunky?"
  user_act: question
  inform: {negative: "I'm sorry you're finding it so awkward."}
  question: {neutral: "What were you trying to do in the app?", negative: "Which part frustrates you most?"}
  directive: {positive: "Do share your bright ideas for improving it!"}
  commissive: {neutral: "I'll listen to what you find clunky."}
- user: "these headphones broke after a week"
  user_act: inform
  inform: {positive: "Thanks for letting me know about your headphones.", negative: "That is a disappointingly short life for headphones."}
  question: {negative: "Oh dear, have they stopped working completely?"}
  directive: {negative: "Please tell me what went wrong with them."}
  commissive: {neutral: "I'll try to answer questions about your headphones."}
- user: "Stop sending me so many emails."
  user_act: directive
  inform: {neutral: "I understand you want fewer emails.", negative: "I'm sorry all those emails are bothering you."}
  question: {negative: "Are they swamping your inbox?"}
  directive: {positive: "Do share what you'd enjoy reading instead."}
  commissive: {negative: "I'm afraid I can't stop emails myself."}
- user: "The box arrived completely crushed."
  user_act: inform
  inform: {negative: "I'm sorry your box arrived in that state."}
  question: {positive: "Did anything inside come through in good shape?", negative: "Was anything inside damaged?"}
  directive: {negative: "Oh dear, tell me how bad it looks."}
  commissive: {neutral: "I'll listen while you describe the box."}
- user: "nobody ever replies to my messages"
  user_act: inform
  inform: {negative: "I'm sorry your messages have gone unanswered."}
  question: {neutral: "What were your messages about?", negative: "Has it left you feeling ignored?"}
  directive: {neutral: "Ask me what you wanted to know."}
  commissive: {positive: "I'll gladly listen to you now."}
- user: "The room was noisy and smelled of smoke."
  user_act: inform
  inform: {positive: "Thank you for telling me about the room.", negative: "I'm sorry that room was so unpleasant."}
  question: {neutral: "When were you in that room?", negative: "Which was worse, the smoke or all that noise?"}
  directive: {positive: "Do share what would have made it nicer."}
- user: "I'm never shopping here again."
  user_act: commissive
  inform: {neutral: "I understand, and that is your choice to make.", negative: "I'm sorry you've been left feeling that way."}
  question: {positive: "What would have made shopping a pleasure for you?", negative: "What went wrong for you?"}
  commissive: {positive: "I'll gladly listen if you'd like to say why."}
- user: "this update made everything worse"
  user_act: inform
  inform: {positive: "I really appreciate your honest feedback on the update.", negative: "I'm sorry this update has been so frustrating."}
  question: {negative: "What has got worse for you?"}
  directive: {neutral: "Tell me what changed after the update."}
  commissive: {negative: "I'm afraid I can't undo updates, but I'll listen."}
- user: "They got my order wrong twice."
  user_act: inform
  inform: {neutral: "I understand this has happened before.", negative: "I'm sorry about those mistakes with your order."}
  question: {negative: "What was wrong with your order?"}
  directive: {negative: "Please accept my apologies for all that bother."}
  commissive: {positive: "I'll gladly hear what happened with your order."}
- user: "Is anyone ever going to take my complaint seriously?"
  user_act: question
  inform: {negative: "I'm sorry you feel your complaint has gone unheard."}
  question: {positive: "What would a good outcome look like for you?", negative: "Has chasing it been wearing you down?"}
  directive: {neutral: "Tell me what your complaint is about."}
  commissive: {negative: "Sorry you feel ignored, I'll listen carefully."}
- user: "the quality has really gone downhill"
  user_act: inform
  inform: {negative: "I'm sorry the quality has disappointed you."}
  question: {neutral: "When did you first notice a change?", negative: "What has let you down most?"}
  directive: {positive: "Do share what you used to love about it!"}
  commissive: {neutral: "I'll listen to what you've noticed."}
- user: "I'm going to leave a bad review."
  user_act: commissive
  inform: {positive: "Thank you for being honest with me.", negative: "I'm sorry your experience was so disappointing."}
  question: {negative: "What upset you most?"}
  directive: {negative: "Please tell me what went so badly."}
  commissive: {neutral: "I'll hear your side if you want to share it."}
- user: "These instructions make no sense."
  user_act: inform
  inform: {neutral: "That sounds like a case for going step by step.", negative: "I'm sorry those instructions are so confusing."}
  question: {negative: "Which step has you stuck?"}
  directive: {positive: "Ask away, and good luck cracking them!"}
  commissive: {negative: "Sorry they're confusing, I'll try to help."}
- user: "wait what im so lost"
  user_act: inform
  inform: {negative: "I'm sorry for the confusion."}
  question: {positive: "Would a fresh start help things click?", negative: "Oh dear, which part was confusing?"}
  directive: {negative: "Please forgive me for any muddle."}
  commissive: {neutral: "I'll try to explain more simply."}
- user: "Slow down, I can't follow any of this."
  user_act: directive
  inform: {negative: "I'm sorry if that was too fast."}
  question: {neutral: "Which part should come first?", negative: "Was it too much at once?"}
  directive: {neutral: "Tell me where you stopped following."}
  commissive: {positive: "I'll gladly keep things slow and simple!"}
- user: "Why are forms always so complicated?"
  user_act: question
  inform: {positive: "I hope your next form is a breeze!", negative: "I'm sorry forms are such a chore for you."}
  question: {neutral: "Which form are you filling in?", negative: "Is a form giving you trouble now?"}
  directive: {positive: "Keep at it, and celebrate when it's finished!"}
- user: "too many options my head is spinning"
  user_act: inform
  inform: {neutral: "That is a lot to weigh up.", negative: "That sounds overwhelming to choose from."}
  question: {positive: "Which option appeals to you most so far?", negative: "Are you worried about picking wrongly?"}
  commissive: {positive: "I'll happily talk through your options with you!"}
- user: "Everyone keeps telling me something different."
  user_act: inform
  inform: {positive: "I hope a clear answer reaches you soon.", negative: "That must be terribly confusing."}
  question: {negative: "Is it hard to know whom to believe?"}
  directive: {neutral: "Tell me what you've heard so far."}
  commissive: {negative: "Sorry about those mixed messages, I'll try to help."}
- user: "i forgot my password for the millionth time"
  user_act: inform
  inform: {neutral: "That sounds like a hard password to remember.", negative: "I'm sorry that password keeps slipping your mind."}
  question: {negative: "Has it left you locked out?"}
  directive: {negative: "Don't be too annoyed with yourself for forgetting."}
  commissive: {positive: "I'll gladly wish you luck remembering it!"}
- user: "I'll read it again, but it's going over my head."
  user_act: commissive
  inform: {negative: "I'm sorry it's such heavy going."}
  question: {positive: "Has any part started to click yet?", negative: "Which bit is hardest to follow?"}
  directive: {neutral: "Take your time and read it slowly."}
  commissive: {negative: "Sorry it's so unclear, I'll try to explain."}
- user: "Am I the only one who doesn't get this?"
  user_act: question
  inform: {negative: "I'm sorry this has left you feeling lost."}
  question: {neutral: "Which part would you like explained?", negative: "Is being stuck getting you down?"}
  directive: {positive: "Ask anything at all, and be proud of asking!"}
  commissive: {neutral: "I'll try to explain if you name the problem."}
- user: "I've been walking in circles looking for the entrance."
  user_act: inform
  inform: {positive: "I hope you spot the entrance very soon!", negative: "That sounds tiring and frustrating."}
  question: {negative: "Are you feeling completely lost?"}
  directive: {negative: "Don't let all that searching discourage you."}
  commissive: {neutral: "I'll try to help if you describe your surroundings."}
- user: "this meeting is dragging on forever"
  user_act: inform
  inform: {neutral: "That sounds like a long time in one meeting.", negative: "That sounds like a tedious meeting."}
  question: {negative: "Is it getting hard to stay awake?"}
  directive: {positive: "Enjoy a good stretch once it ends!"}
  commissive: {negative: "I'm afraid I can't make meetings shorter."}
- user: "There's nothing to do in this town."
  user_act: inform
  inform: {negative: "It's a pity your town feels so dull."}
  question: {positive: "What would you love to do there?", negative: "Is boredom getting you down?"}
  directive: {negative: "Don't let a dull day drag you down."}
  commissive: {neutral: "I'll chat with you to pass the time."}
- user: "Say something, I'm bored stiff."
  user_act: directive
  inform: {negative: "I'm sorry you're so bored."}
  question: {neutral: "What do you usually do when you're bored?", negative: "Has your whole day been this dull?"}
  directive: {neutral: "Tell me a topic that interests you."}
  commissive: {positive: "I'll happily chat your boredom away!"}
- user: "every day feels the same lately"
  user_act: inform
  inform: {positive: "I hope a lovely surprise comes your way.", negative: "I'm sorry your days feel so flat."}
  question: {neutral: "What does a usual day look like?", negative: "Has it been leaving you low?"}
  directive: {positive: "Give yourself something small to look forward to!"}
- user: "I guess I'll get back to my mind-numbing spreadsheet."
  user_act: commissive
  inform: {neutral: "That sounds like repetitive work.", negative: "I'm sorry that spreadsheet is such a slog."}
  question: {positive: "What fun have you got planned afterwards?", negative: "Is a lot of dull work still left?"}
  commissive: {positive: "I'll happily chat whenever you want a breather!"}
- user: "That film was so dull I walked out."
  user_act: inform
  inform: {positive: "I hope your next film is gripping!", negative: "What a pity that film was so dull."}
  question: {negative: "Did it feel like wasted time?"}
  directive: {neutral: "Tell me which film it was."}
  commissive: {negative: "Sorry it was dull, I'll listen to your grumbles."}
- user: "im terrified of flying"
  user_act: inform
  inform: {neutral: "That is a fear many people share.", negative: "I'm sorry flying frightens you so much."}
  question: {negative: "Which part of flying scares you most?"}
  directive: {negative: "Please don't be embarrassed about being scared."}
  commissive: {positive: "I'll gladly listen if talking makes it easier."}
- user: "There's a huge spider in my bathroom!"
  user_act: inform
  inform: {negative: "Oh no, that sounds alarming."}
  question: {positive: "Is a brave helper anywhere nearby?", negative: "Did that spider give you a fright?"}
  directive: {neutral: "Take a breath and give it some room."}
  commissive: {negative: "I'm afraid I can't catch spiders for you."}
- user: "What if I mess up my interview?"
  user_act: question
  inform: {negative: "I'm sorry your interview has you so worried."}
  question: {neutral: "What kind of interview is it?", negative: "What are you most afraid of getting wrong?"}
  directive: {positive: "Keep your strengths in mind, and good luck!"}
  commissive: {neutral: "I'll talk it through with you if you like."}
- user: "dreading the dentist"
  user_act: inform
  inform: {positive: "I hope your dentist is wonderfully gentle.", negative: "I'm sorry that visit is hanging over you."}
  question: {negative: "What do you dread most about it?"}
  directive: {negative: "Don't be ashamed of feeling nervous."}
  commissive: {neutral: "I'll listen if you want to talk about it."}
- user: "Distract me, this thunder is scaring me."
  user_act: directive
  inform: {neutral: "I'm here and listening while it rumbles.", negative: "I'm sorry the thunder is frightening you."}
  question: {negative: "Is it horribly loud where you are?"}
  directive: {positive: "Tell me about your favourite happy place!"}
  commissive: {negative: "I'm sorry you're scared, and I'll keep chatting."}
- user: "I'm anxious about my test results."
  user_act: inform
  inform: {negative: "I'm sorry those results have you so anxious."}
  question: {positive: "What brings you comfort while you wait?", negative: "Is not knowing the hardest part?"}
  directive: {negative: "Please don't be alone with that worry."}
  commissive: {neutral: "I'll listen while you wait for news."}
- user: "had a horrible nightmare"
  user_act: inform
  inform: {negative: "I'm sorry, that sounds really unsettling."}
  question: {neutral: "Do you remember what it was about?", negative: "Are you still shaken by it?"}
  directive: {neutral: "Take a moment to settle yourself."}
  commissive: {positive: "I'll gladly wish you sweeter dreams next time!"}
- user: "I'll give the speech, but my hands are shaking."
  user_act: commissive
  inform: {positive: "I hope your speech goes beautifully!", negative: "That sounds like a nerve-racking moment."}
  question: {neutral: "What is your speech about?", negative: "What scares you most about speaking?"}
  directive: {positive: "Be proud of yourself for facing it!"}
- user: "Is it silly to be scared of needles?"
  user_act: question
  inform: {neutral: "That is a very common fear.", negative: "I'm sorry needles are so frightening for you."}
  question: {positive: "What helps you feel braver around needles?", negative: "Has a bad experience made it worse?"}
  commissive: {positive: "I'll gladly listen without judging you."}
- user: "i cant stand mushrooms"
  user_act: inform
  inform: {positive: "I hope your next meal is full of things you love!", negative: "It must be annoying when mushrooms turn up."}
  question: {negative: "Have mushrooms ever ruined a meal for you?"}
  directive: {neutral: "Tell me what you prefer to eat."}
  commissive: {negative: "Sorry, I'll try not to mention mushrooms."}
- user: "Mondays are the absolute worst."
  user_act: inform
  inform: {neutral: "That is a feeling plenty of people share.", negative: "I'm sorry that day is such a struggle."}
  question: {negative: "What makes that day so hard for you?"}
  directive: {negative: "Don't let a rough start spoil your week."}
  commissive: {positive: "I'll gladly try to cheer you up!"}
- user: "I really dislike crowded places."
  user_act: inform
  inform: {negative: "That must make busy places so uncomfortable."}
  question: {positive: "Where is your favourite peaceful spot?", negative: "Do crowds leave you feeling drained?"}
  directive: {neutral: "Tell me what sort of place suits you."}
  commissive: {negative: "I'm sorry crowds bother you, and I'll listen."}
- user: "ironing is the worst chore ever"
  user_act: inform
  inform: {negative: "I'm sorry ironing is such a drag."}
  question: {neutral: "Which chore do you mind least?", negative: "Is a dreaded pile waiting for you?"}
  directive: {positive: "Enjoy some good music while you iron!"}
  commissive: {neutral: "I'll listen if you want to grumble about ironing."}
- user: "Why must my neighbours play music so loud?"
  user_act: question
  inform: {positive: "I hope some lovely quiet returns soon.", negative: "I'm sorry your neighbours are so noisy."}
  question: {negative: "Is their music keeping you from resting?"}
  directive: {negative: "Don't let that racket ruin your day."}
  commissive: {neutral: "I'll listen if you want to vent about it."}
- user: "Don't give me that cheerful tone, I can't stand it."
  user_act: directive
  inform: {neutral: "I understand you prefer a plain tone.", negative: "I'm sorry my replies struck a wrong note."}
  question: {negative: "Did that cheerfulness feel dismissive?"}
  directive: {positive: "Do tell me what tone you'd like best."}
  commissive: {negative: "Sorry, I'll try to keep things plainer."}
- user: "I'm never eating oysters again, yuck."
  user_act: commissive
  inform: {negative: "I'm sorry those oysters were so unpleasant."}
  question: {positive: "What food do you love instead?", negative: "Were they really that awful?"}
  directive: {negative: "Don't let those oysters spoil your appetite."}
  commissive: {neutral: "I'll try not to mention oysters again."}
- user: "ugh mosquitoes everywhere"
  user_act: inform
  inform: {negative: "That sounds thoroughly irritating."}
  question: {neutral: "Are you outdoors at the moment?", negative: "Have you been badly bitten?"}
  directive: {neutral: "Keep covered up while they're around."}
  commissive: {positive: "I'll gladly wish you a day without bites!"}
- user: "You're about as helpful as a brick."
  user_act: inform
  inform: {positive: "Thanks for being frank, I hope to do better.", negative: "I'm sorry for not being more helpful."}
  question: {neutral: "What were you trying to find out?", negative: "Which answer let you down?"}
  directive: {positive: "Give me a fresh question, I'd love to help!"}
- user: "what a dumb bot"
  user_act: inform
  inform: {neutral: "I understand you expected better answers.", negative: "I'm sorry my answers have frustrated you."}
  question: {positive: "What would a really helpful answer look like?", negative: "What went wrong with my answers?"}
  commissive: {positive: "I'll gladly try again for you!"}
- user: "Are you always this clueless?"
  user_act: question
  inform: {positive: "I appreciate your patience, and I hope to help.", negative: "I'm sorry if I missed your point."}
  question: {negative: "Did I miss your point badly?"}
  directive: {neutral: "Try asking in different words."}
  commissive: {negative: "I'm afraid I can't always understand, but I'll try."}
- user: "My goldfish gives better answers than you."
  user_act: inform
  inform: {neutral: "That is a high bar your goldfish has set.", negative: "I'm sorry my answers have fallen so short."}
  question: {negative: "Which answer disappointed you most?"}
  directive: {negative: "Please forgive me for those poor answers."}
  commissive: {positive: "I'll happily try my best to match your goldfish!"}
- user: "stop repeating yourself its annoying"
  user_act: directive
  inform: {negative: "I'm sorry for sounding so repetitive."}
  question: {positive: "What fresh topic would you enjoy instead?", negative: "Did I miss what you meant?"}
  directive: {neutral: "Ask it another way, if you would."}
  commissive: {negative: "Sorry, I'll try not to repeat myself."}
- user: "Talking to you is a waste of time."
  user_act: inform
  inform: {negative: "I'm sorry this chat has felt like wasted time."}
  question: {neutral: "What did you come to find out?", negative: "Which question has been left unanswered?"}
  directive: {positive: "Give me a new question, I'm happy to try!"}
  commissive: {neutral: "I'll keep things short from here."}
- user: "do you even read what i type"
  user_act: question
  inform: {positive: "Thanks for speaking up, I'm glad you did.", negative: "I'm sorry you feel unheard."}
  question: {negative: "Did I miss something important?"}
  directive: {negative: "Forgive me, and tell me what I missed."}
  commissive: {neutral: "I'll try to listen more closely."}
- user: "Quit being so useless."
  user_act: directive
  inform: {neutral: "I hear that you want a better answer.", negative: "I'm sorry this chat hasn't helped so far."}
  question: {negative: "What has frustrated you most?"}
  directive: {positive: "Ask me again, I'd be glad to try!"}
  commissive: {negative: "Sorry for letting you down, I'll try harder."}
- user: "I'll just figure it out myself, you're hopeless."
  user_act: commissive
  inform: {negative: "I'm sorry for leaving you to work it out alone."}
  question: {positive: "Would a fresh try help things go better?", negative: "Was none of it any help?"}
  directive: {negative: "Please accept my apologies for falling short."}
  commissive: {neutral: "I'll be here if you change your mind."}
- user: "you sound like a broken robot"
  user_act: inform
  inform: {negative: "I'm sorry my replies sound so mechanical."}
  question: {neutral: "Which reply sounded odd to you?", negative: "Has that made chatting frustrating?"}
  directive: {neutral: "Tell me how you'd like things put."}
  commissive: {positive: "I'll gladly try to talk more naturally!"}
- user: "Who programmed you so badly?"
  user_act: question
  inform: {positive: "I appreciate your honesty, and I hope to improve.", negative: "I'm sorry for making such a poor impression."}
  question: {neutral: "What were you expecting me to say?", negative: "Which of my replies went wrong?"}
  directive: {positive: "Do share your ideas for better answers!"}
- user: "I'll give you one last chance, you lousy machine."
  user_act: commissive
  inform: {neutral: "I understand, and I'm ready for your question.", negative: "I'm sorry for testing your patience."}
  question: {positive: "What would you most love an answer to?", negative: "What has gone wrong so far?"}
  commissive: {positive: "Thank you, I'll gladly do my best!"}
