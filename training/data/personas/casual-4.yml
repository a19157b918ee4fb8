- user: "I got a hole in one this morning!"
  user_act: inform
  inform: {positive: "Whoa, that's a pretty amazing shot."}
  question: {positive: "Sweet, did anyone see it?"}
  directive: {positive: "Nice, celebrate that shot."}
  commissive: {positive: "Cool, I'd love to hear about it."}
- user: "left my backpack on the train"
  user_act: inform
  inform: {negative: "Oof, sorry about your backpack."}
  question: {negative: "Yikes, what was in your backpack?"}
  directive: {negative: "That's rough, try not to panic."}
  commissive: {neutral: "Hey, I'll listen to what happened."}
- user: "I'm washing the car this afternoon."
  user_act: inform
  inform: {neutral: "Huh, sounds like a chore day."}
  question: {negative: "Oof, how muddy is your car?"}
  directive: {positive: "Nice, enjoy your shiny car."}
  commissive: {neutral: "I can chat until you start."}
- user: "Have you seen any good films lately?"
  user_act: question
  inform: {neutral: "Huh, I'm only here to chat."}
  question: {neutral: "What have you watched recently?"}
  directive: {neutral: "Hey, tell me what you've been watching."}
  commissive: {positive: "I'd love to hear your picks."}
- user: "My budgie flew out of the window."
  user_act: inform
  inform: {negative: "Oh no, sorry about your budgie."}
  question: {negative: "Oh no, any sight of your budgie?"}
  directive: {negative: "That's rough, try to stay hopeful."}
  commissive: {negative: "I'm sorry, I'll keep you company."}
- user: "i am obsessed with kpop"
  user_act: inform
  inform: {positive: "Nice, that sounds pretty fun."}
  question: {positive: "Cool, who's your favorite group?"}
  directive: {neutral: "Hey, tell me what got you hooked."}
  commissive: {positive: "Sweet, I'm happy to talk music."}
- user: "Good afternoon."
  user_act: inform
  inform: {positive: "Hey, good afternoon."}
  question: {neutral: "Hey, how's your afternoon going?"}
  directive: {neutral: "Hey, tell me what brings you by."}
  commissive: {positive: "Hey, I'm glad to chat."}
- user: "My kids made me breakfast in bed."
  user_act: inform
  inform: {positive: "Aw, that's pretty sweet of them."}
  question: {neutral: "What did your kids make?"}
  directive: {positive: "Nice, enjoy being spoiled a bit."}
  commissive: {positive: "Aw, I'd love to hear about your breakfast."}
- user: "Autocorrect keeps ruining my messages."
  user_act: inform
  inform: {negative: "Ugh, that's pretty annoying."}
  question: {negative: "Oof, what's the worst one so far?"}
  directive: {negative: "Bummer, try not to let it bug you."}
  commissive: {neutral: "Hey, I'll listen to your rant."}
- user: "Write my essay on Hamlet."
  user_act: directive
  inform: {negative: "Sorry, I'm just here for chatting."}
  question: {neutral: "Which bit are you stuck on?"}
  directive: {neutral: "Hey, tell me your ideas so far."}
  commissive: {negative: "Sorry, I can only talk it through."}
- user: "aced my french oral"
  user_act: inform
  inform: {positive: "Sweet, that's some great work."}
  question: {neutral: "What did you talk about?"}
  directive: {positive: "Nice, celebrate a bit today."}
  commissive: {positive: "Cool, I'd love to hear how it went."}
- user: "I came last in the fun run."
  user_act: inform
  inform: {negative: "Oof, that's a bit of a letdown."}
  question: {neutral: "Did you still have fun?"}
  directive: {positive: "Hey, be proud you finished."}
  commissive: {neutral: "Hey, I'll listen to how it went."}
- user: "We play cards every other Friday."
  user_act: inform
  inform: {positive: "Nice, that's a fun habit."}
  question: {neutral: "Which card game do you play?"}
  directive: {positive: "Cool, enjoy your next round."}
  commissive: {neutral: "I can chat about cards for a bit."}
- user: "I'll be back after this episode."
  user_act: commissive
  inform: {neutral: "No worries, I'm here."}
  question: {neutral: "What are you watching?"}
  directive: {positive: "Cool, enjoy your episode."}
  commissive: {neutral: "I'll be here when it's over."}
- user: "I detest cleaning the oven."
  user_act: inform
  inform: {negative: "Ugh, that's a rough chore."}
  question: {negative: "Oof, how bad's your oven?"}
  directive: {neutral: "Hey, take a break when you like."}
  commissive: {neutral: "I can keep you company meanwhile."}
- user: "my new camera arrived early"
  user_act: inform
  inform: {positive: "Sweet, that's a nice surprise."}
  question: {neutral: "What will you shoot first?"}
  directive: {positive: "Nice, have fun with your camera."}
  commissive: {positive: "Cool, I'd love to hear about your camera."}
- user: "What was the score at half time?"
  user_act: question
  inform: {negative: "Sorry, I don't know that one."}
  question: {neutral: "Who are you cheering for?"}
  directive: {positive: "Hey, enjoy the rest of it."}
  commissive: {negative: "Sadly, I can only chat about sport."}
- user: "My friend keeps bailing on our plans."
  user_act: inform
  inform: {negative: "Oof, that's pretty disappointing."}
  question: {negative: "Bummer, has your friend said why?"}
  directive: {negative: "Aw, try not to take it personally."}
  commissive: {negative: "That's rough, I'll listen if it helps."}
- user: "I listen to audiobooks on my commute."
  user_act: inform
  inform: {positive: "Nice, that's a good way to travel."}
  question: {neutral: "What are you listening to now?"}
  directive: {neutral: "Hey, tell me about your latest one."}
  commissive: {neutral: "I can chat about your audiobooks."}
- user: "cyclists and drivers are all so rude round here"
  user_act: inform
  inform: {negative: "Oof, that sounds pretty stressful."}
  question: {negative: "Ugh, did something happen today?"}
  directive: {neutral: "Hey, take care out there."}
  commissive: {negative: "That's rough, I'll listen while you vent."}
- user: "You've been a great help."
  user_act: inform
  inform: {positive: "Aw, thanks, that's nice to hear."}
  question: {neutral: "Anything else I can answer?"}
  directive: {positive: "Hey, have a sweet day."}
  commissive: {positive: "Cool, I'm happy to help again."}
- user: "I can finally play a barre chord."
  user_act: inform
  inform: {positive: "Sweet, that's a pretty big step."}
  question: {negative: "Ouch, are your fingers sore?"}
  directive: {positive: "Nice, keep on strumming."}
  commissive: {positive: "Cool, I'd love to hear what you're learning."}
- user: "I'm frightened of driving on motorways."
  user_act: inform
  inform: {negative: "Oof, that sounds pretty nerve-racking."}
  question: {neutral: "Which part worries you most?"}
  directive: {neutral: "Hey, take things at your own pace."}
  commissive: {negative: "That's tough, I'll listen if it helps."}
- user: "talk to me im bored"
  user_act: directive
  inform: {negative: "Aw, sorry you're bored."}
  question: {neutral: "What do you usually do for fun?"}
  directive: {neutral: "Hey, tell me about your hobbies."}
  commissive: {positive: "Hey, I'm happy to keep you company."}
- user: "My daughter is being picked on at school."
  user_act: inform
  inform: {negative: "Oh no, I'm really sorry to hear that."}
  question: {negative: "Oh no, how's your daughter doing?"}
  directive: {negative: "That's awful, take care of each other."}
  commissive: {negative: "I'm so sorry, I'll listen any time."}
- user: "I'm installing a big update on my console."
  user_act: inform
  inform: {neutral: "Huh, sounds like a bit of a wait."}
  question: {neutral: "How long's left on your update?"}
  directive: {neutral: "Hey, take a break meanwhile."}
  commissive: {neutral: "I can chat while it loads."}
- user: "do you have friends"
  user_act: question
  inform: {positive: "Hey, I'm happy chatting with you."}
  question: {neutral: "Huh, what are yours like?"}
  directive: {neutral: "Hey, tell me about yours."}
  commissive: {positive: "I'd love to hear about yours."}
- user: "Ice hockey is my favourite sport by far."
  user_act: inform
  inform: {positive: "Cool, that's some fast stuff."}
  question: {neutral: "Do you play or just watch?"}
  directive: {neutral: "Hey, tell me about your team."}
  commissive: {positive: "Sweet, I'm happy to talk hockey."}
- user: "Our rescue dog wagged her tail for the first time."
  user_act: inform
  inform: {positive: "Aw, that's a really sweet moment."}
  question: {neutral: "How long have you had your dog?"}
  directive: {positive: "Aw, enjoy every wag."}
  commissive: {positive: "Sweet, I'd love to hear about your dog."}
- user: "i studied the wrong chapter"
  user_act: inform
  inform: {negative: "Ouch, that's pretty rough."}
  question: {negative: "Oof, when did you find out?"}
  directive: {negative: "Bummer, don't be too hard on yourself."}
  commissive: {negative: "That's rough, I'll listen while you vent."}
- user: "I'll give it a go."
  user_act: commissive
  inform: {positive: "Cool, that's good to hear."}
  directive: {neutral: "Hey, let me know how it goes."}
- user: "The sound at the gig was terrible."
  user_act: inform
  inform: {negative: "Bummer, that's a real letdown."}
  directive: {negative: "Ugh, try not to dwell on it."}
  commissive: {neutral: "Hey, I'll listen to your rant."}
- user: "I babysit my neighbour's kids on Wednesdays."
  user_act: inform
  inform: {neutral: "Huh, sounds like a lively day."}
  question: {neutral: "How old are the kids?"}
  directive: {positive: "Nice, have fun with them."}
  commissive: {neutral: "I'll listen to any babysitting stories."}
- user: "How do I get gum out of a carpet?"
  user_act: question
  inform: {negative: "Sorry, I don't know that one."}
  question: {negative: "Oof, how did it get there?"}
  directive: {negative: "Ugh, try not to stress about it."}
  commissive: {negative: "Sorry, I can only keep you company."}
- user: "My short film got into a festival."
  user_act: inform
  inform: {positive: "Whoa, congratulations on your film."}
  question: {neutral: "What's your film about?"}
  directive: {positive: "Sweet, enjoy your big moment."}
  commissive: {positive: "Cool, I'd love to hear about your film."}
- user: "spilled coffee on my keyboard"
  user_act: inform
  inform: {negative: "Ouch, sorry about your keyboard."}
  question: {negative: "Oof, does your keyboard still work?"}
  directive: {negative: "Bummer, don't let it wreck your day."}
  commissive: {neutral: "Hey, I'll listen while you vent."}
- user: "I'm not keen on big parties."
  user_act: inform
  inform: {neutral: "Huh, sounds like you prefer quiet stuff."}
  question: {neutral: "What's more your kind of evening?"}
  directive: {positive: "Hey, enjoy your quiet evenings."}
  commissive: {positive: "I'm happy to keep it low-key."}
- user: "I've moved closer to work, so I can walk now."
  user_act: inform
  inform: {positive: "Sweet, that's a pretty nice commute."}
  question: {neutral: "How long's your walk?"}
  directive: {positive: "Nice, enjoy your walks."}
  commissive: {positive: "Cool, I'd love to hear about your move."}
- user: "Set a timer for my workout."
  user_act: directive
  inform: {negative: "Sorry, I'm only here to chat."}
  question: {neutral: "What are you training today?"}
  directive: {positive: "Hey, have a good session."}
  commissive: {negative: "Sadly, I can only talk about exercise."}
- user: "k cool"
  user_act: inform
  inform: {positive: "Cool, thanks for chatting."}
  question: {neutral: "Anything else going on?"}
  directive: {neutral: "Hey, ask me stuff whenever."}
  commissive: {neutral: "I'll be here if anything pops up."}
- user: "My coach shouted at me in front of everyone."
  user_act: inform
  inform: {negative: "Ouch, that sounds pretty upsetting."}
  question: {negative: "Oof, how are you feeling now?"}
  directive: {negative: "That's rough, be kind to yourself."}
  commissive: {negative: "I'm sorry, I'll listen if it helps."}
- user: "I'm on season three now."
  user_act: inform
  inform: {neutral: "Huh, that's some steady watching."}
  question: {neutral: "How's this season so far?"}
  directive: {positive: "Nice, enjoy the rest of it."}
  commissive: {neutral: "I can chat about your show."}
- user: "Do you get tired of answering questions?"
  user_act: question
  inform: {positive: "Hey, I'm always happy to answer."}
  question: {neutral: "Do you have another one?"}
  directive: {neutral: "Hey, ask as many as you like."}
  commissive: {positive: "I'll gladly answer a few more."}
- user: "my teammates never pass the ball"
  user_act: inform
  inform: {negative: "Ugh, that's pretty frustrating."}
  question: {negative: "Bummer, have you told your teammates?"}
  directive: {negative: "That's rough, but keep at it."}
  commissive: {neutral: "Hey, I'll listen while you vent."}
- user: "We threw a reunion and everyone showed up."
  user_act: inform
  inform: {positive: "Sweet, that's a great turnout."}
  question: {neutral: "Who had changed the most?"}
  directive: {positive: "Nice, keep in touch with everyone."}
  commissive: {positive: "Cool, I'd love to hear about your reunion."}
- user: "I think robot vacuums are wonderful."
  user_act: inform
  question: {neutral: "Do you have one at home?"}
  directive: {positive: "Cool, enjoy your clean floors."}
  commissive: {neutral: "I can chat about gadgets for a bit."}
- user: "My horse is lame again."
  user_act: inform
  inform: {negative: "Aw, sorry about your horse."}
  question: {negative: "Oof, how's your horse doing?"}
  directive: {negative: "That's rough, take care of your horse."}
  commissive: {negative: "I'm sorry, I'll listen if you're worried."}
- user: "gotta run my stop is next"
  user_act: commissive
  inform: {positive: "Cool, thanks for the chat."}
  question: {neutral: "Do you have all your stuff?"}
  directive: {neutral: "Hey, take care out there."}
  commissive: {neutral: "I'll be here later on."}
- user: "I am auditing a philosophy class."
  user_act: inform
  inform: {neutral: "Huh, that's some deep stuff."}
  question: {neutral: "What's your class covering?"}
  directive: {positive: "Nice, enjoy your class."}
  commissive: {positive: "Cool, I'd love to hear about your class."}
- user: "I have wasted my entire Sunday on housework."
  user_act: inform
  inform: {negative: "Oof, that's a rough weekend."}
  question: {negative: "Ugh, is much left to do?"}
  directive: {neutral: "Hey, take it easy now."}
  commissive: {neutral: "I can chat while you unwind."}
- user: "Name my new kitten."
  user_act: directive
  inform: {positive: "Aw, that's pretty sweet news."}
  question: {neutral: "What does it look like?"}
  directive: {neutral: "Hey, tell me your ideas so far."}
  commissive: {positive: "Sweet, I'd love to hear your ideas."}
- user: "finally hit diamond rank"
  user_act: inform
  inform: {positive: "Sweet, that's pretty impressive."}
  question: {neutral: "How long did that climb take?"}
  directive: {positive: "Nice, be proud of that."}
  commissive: {positive: "Cool, I'd love to hear how you managed."}
- user: "My toddler threw a tantrum in the supermarket."
  user_act: inform
  inform: {negative: "Oof, that's a rough trip."}
  question: {negative: "Yikes, what set your toddler off?"}
  directive: {negative: "That's rough, be easy on yourself."}
  commissive: {neutral: "Hey, I'll listen while you vent."}
- user: "Which platform does my train leave from?"
  user_act: question
  inform: {negative: "Sorry, I don't know that stuff."}
  question: {neutral: "Where are you traveling to?"}
  directive: {positive: "Hey, have a good trip."}
  commissive: {negative: "Sorry, I can only chat about your trip."}
- user: "Opera does nothing for me."
  user_act: inform
  inform: {neutral: "Huh, that's just not your thing."}
  question: {neutral: "What kind of music grabs you?"}
  directive: {neutral: "Hey, tell me what you do like."}
  commissive: {positive: "Hey, I'm happy to talk other music."}
- user: "i borrowed a kayak for the weekend"
  user_act: inform
  inform: {positive: "Cool, that sounds pretty fun."}
  question: {neutral: "Where are you paddling?"}
  directive: {positive: "Nice, have fun out there."}
  commissive: {neutral: "I can chat about your plans."}
- user: "Sorry, wrong window."
  user_act: inform
  inform: {neutral: "Hey, no worries at all."}
  question: {neutral: "Anything on your mind while you're here?"}
  directive: {neutral: "Hey, come back any time."}
  commissive: {positive: "Hey, I'm happy to chat anyway."}
- user: "My tutor says I've really improved."
  user_act: inform
  inform: {positive: "Sweet, that's great to hear."}
  question: {neutral: "What have you been working on?"}
  directive: {positive: "Nice, keep it up."}
  commissive: {positive: "Cool, I'd love to hear more."}
- user: "My e-reader froze on the last chapter."
  user_act: inform
  inform: {negative: "Oof, that's some awful timing."}
  question: {neutral: "What were you reading?"}
  directive: {negative: "Bummer, try not to look up spoilers."}
  commissive: {neutral: "I can keep you company meanwhile."}
- user: "snakes make my skin crawl"
  user_act: inform
  inform: {negative: "Yikes, that sounds pretty unpleasant."}
  question: {negative: "Oof, did you run into one?"}
  directive: {neutral: "Hey, try to think of other stuff."}
  commissive: {neutral: "I can talk about something else."}
- user: "Can you keep a secret?"
  user_act: question
  inform: {neutral: "Hey, I'm just here as a bot."}
  question: {neutral: "Huh, what's on your mind?"}
  commissive: {neutral: "I can chat about everyday stuff."}
- user: "I share a lift with my brother most days."
  user_act: inform
  inform: {neutral: "Huh, sounds like a handy setup."}
  question: {neutral: "Who picks your music?"}
  directive: {positive: "Nice, enjoy those rides together."}
  commissive: {neutral: "I can chat before your ride."}
- user: "These notifications will not stop."
  user_act: inform
  inform: {negative: "Ugh, that sounds pretty distracting."}
  question: {negative: "Oof, which app's the worst?"}
  directive: {neutral: "Hey, take a break for a bit."}
  commissive: {negative: "That's annoying, I'll listen while you vent."}
- user: "our cat had five kittens"
  user_act: inform
  inform: {positive: "Aw, that's some pretty sweet news."}
  question: {neutral: "How's your cat doing?"}
  directive: {positive: "Sweet, enjoy those tiny kittens."}
  commissive: {positive: "Aw, I'd love to hear about your kittens."}
- user: "Kindly explain the offside rule."
  user_act: directive
  inform: {negative: "Sorry, I don't know that stuff well."}
  question: {neutral: "Are you watching a match?"}
  directive: {negative: "Sorry, try asking me something else."}
  commissive: {positive: "I'm happy to chat about your team, though."}
- user: "I wasn't invited to my friend's wedding."
  user_act: inform
  inform: {negative: "Ouch, that must sting a bit."}
  question: {negative: "Aw, how did you find out?"}
  directive: {negative: "That's rough, be kind to yourself."}
  commissive: {negative: "I'm sorry, I'll listen if it helps."}
- user: "I love the smell of fresh laundry."
  user_act: inform
  inform: {positive: "Nice, that's a sweet little pleasure."}
  question: {neutral: "Is it laundry day today?"}
  directive: {positive: "Cool, enjoy your fresh laundry."}
  commissive: {positive: "I'm happy to chat about cozy stuff."}
- user: "I will try to get to bed earlier this term."
  user_act: commissive
  inform: {positive: "Nice, that's a solid goal."}
  question: {neutral: "What usually keeps you up?"}
  directive: {neutral: "Hey, take things night by night."}
  commissive: {positive: "Cool, I'd love to hear how it goes."}
- user: "im tuning my bass"
  user_act: inform
  inform: {neutral: "Huh, sounds like practice time."}
  question: {neutral: "What are you going to play?"}
  directive: {positive: "Cool, have fun playing."}
  commissive: {neutral: "I can chat while you tune up."}
- user: "The festival was a mudbath and my tent collapsed."
  user_act: inform
  inform: {negative: "Oof, sorry about your tent."}
  question: {negative: "Yikes, where did you sleep?"}
  directive: {negative: "That's rough, get some rest."}
  commissive: {neutral: "Hey, I'll listen to your story."}
- user: "whats the best console"
  user_act: question
  inform: {neutral: "Huh, I have no idea."}
  question: {neutral: "What kind of games do you like?"}
  directive: {neutral: "Hey, tell me what you like playing."}
  commissive: {positive: "I'm happy to talk games, though."}
- user: "My son graduated today."
  user_act: inform
  inform: {positive: "Whoa, congratulations to your son."}
  question: {neutral: "What did your son study?"}
  directive: {positive: "Sweet, celebrate with your son."}
  commissive: {positive: "Nice, I'd love to hear about your day."}
- user: "Parking near campus is a nightmare."
  user_act: inform
  inform: {negative: "Ugh, that sounds pretty stressful."}
  question: {negative: "Oof, how long did you circle?"}
  directive: {negative: "Bummer, don't let it spoil your day."}
  commissive: {neutral: "Hey, I'll listen to your rant."}
- user: "I've been sketching birds in the park."
  user_act: inform
  inform: {positive: "Cool, that sounds pretty peaceful."}
  question: {neutral: "Which birds have you sketched?"}
  directive: {positive: "Nice, keep on sketching."}
  commissive: {neutral: "I can chat about your sketches."}
- user: "night night"
  user_act: inform
  inform: {positive: "Hey, thanks for stopping by."}
  question: {neutral: "Are you turning in already?"}
  directive: {positive: "Hey, have a good sleep."}
  commissive: {neutral: "I'll be here when you wake up."}
- user: "I can't bear losing at Monopoly."
  user_act: inform
  inform: {negative: "Oof, that sounds kind of rough."}
  question: {neutral: "Who usually beats you?"}
  directive: {negative: "Bummer, try not to take it hard."}
  commissive: {neutral: "Hey, I'll listen to your side."}
- user: "I benched my own bodyweight today."
  user_act: inform
  inform: {positive: "Whoa, that's some strong stuff."}
  question: {neutral: "How long have you been lifting?"}
  directive: {positive: "Nice, enjoy that win."}
  commissive: {positive: "Sweet, I'd love to hear about your training."}
- user: "Call me a taxi."
  user_act: directive
  inform: {negative: "Sorry, I'm just here to chat."}
  question: {neutral: "Where are you trying to go?"}
  directive: {neutral: "Hey, take care getting there."}
  commissive: {negative: "Sorry, I can only keep you company."}
- user: "my shelf fell off the wall"
  user_act: inform
  inform: {negative: "Yikes, sorry about your shelf."}
  question: {negative: "Oof, did anything break?"}
  directive: {negative: "Oof, be careful tidying up."}
  commissive: {neutral: "Hey, I'll listen to what happened."}
- user: "My classes are all online this semester."
  user_act: inform
  inform: {neutral: "Huh, that's a lot of screen time."}
  question: {neutral: "How are you finding your classes?"}
  directive: {neutral: "Hey, take a break between classes."}
  commissive: {neutral: "I can chat between your classes."}
- user: "Are you any good at video games?"
  user_act: question
  inform: {neutral: "Huh, I'm only here for talking."}
  question: {neutral: "Are you pretty handy at them?"}
  directive: {neutral: "Hey, tell me what you play."}
  commissive: {negative: "Sadly, I can only talk about them."}
- user: "I'm a huge fan of space movies."
  user_act: inform
  inform: {positive: "Cool, that's some epic stuff."}
  question: {positive: "Nice, which one do you love most?"}
  directive: {neutral: "Hey, tell me your top pick."}
  commissive: {positive: "Sweet, I'm happy to talk space movies."}
- user: "My pen pal is finally coming to visit."
  user_act: inform
  inform: {positive: "Sweet, that's pretty exciting."}
  question: {neutral: "How long have you been writing?"}
  directive: {positive: "Nice, have a great visit."}
  commissive: {positive: "Cool, I'd love to hear your plans."}
- user: "the lag cost me the whole match"
  user_act: inform
  inform: {negative: "Ugh, that's a rough way to lose."}
  question: {negative: "Oof, were you winning before that?"}
  directive: {negative: "Bummer, take a break for a bit."}
  commissive: {negative: "That's annoying, I'll listen while you vent."}
- user: "Let me check with my wife and get back to you."
  user_act: commissive
  inform: {positive: "Cool, that sounds good."}
  question: {neutral: "Anything else to ask first?"}
  directive: {neutral: "Hey, take your time."}
  commissive: {neutral: "I'll be here when you're back."}
- user: "I'm packing lunches for the kids."
  user_act: inform
  inform: {neutral: "Sounds like a busy morning."}
  question: {neutral: "What are your kids having?"}
  directive: {positive: "Hey, have a smooth morning."}
  commissive: {neutral: "I can chat while you pack."}
- user: "A seagull stole my sandwich."
  user_act: inform
  inform: {negative: "Oof, sorry about your sandwich."}
  question: {negative: "Yikes, did you get a bite first?"}
  directive: {negative: "Bummer, don't let it spoil your lunch."}
  commissive: {neutral: "Hey, I'll listen to your seagull story."}
- user: "Why is my dog staring at me?"
  user_act: question
  inform: {neutral: "Huh, I have no idea."}
  directive: {neutral: "Hey, tell me what's going on."}
  commissive: {positive: "I'm happy to chat about your dog."}
- user: "i dont like group projects"
  user_act: inform
  inform: {negative: "Oof, that sounds like a drag."}
  question: {neutral: "Do you prefer working alone?"}
  directive: {negative: "Bummer, tell me what bugs you most."}
  commissive: {neutral: "Hey, I'll listen to your rant."}
- user: "They've added an express train on my line."
  user_act: inform
  inform: {positive: "Sweet, that's pretty handy."}
  question: {neutral: "How much time will you save?"}
  directive: {positive: "Nice, enjoy your quicker ride."}
  commissive: {positive: "Cool, I'd love to hear how it goes."}
- user: "hold on the doorbell rang"
  user_act: directive
  inform: {neutral: "No worries, I'm here."}
  question: {neutral: "Are you expecting someone?"}
  directive: {neutral: "Hey, take your time."}
  commissive: {neutral: "I can wait a bit."}
- user: "I broke my wrist snowboarding."
  user_act: inform
  inform: {negative: "Ouch, sorry about your wrist."}
  question: {negative: "Ouch, how's your wrist feeling?"}
  directive: {negative: "That's rough, get well soon."}
  commissive: {negative: "Oof, I'll keep you company."}
- user: "Hi again, it's me."
  user_act: inform
  inform: {positive: "Hey, welcome back."}
  question: {neutral: "Hey, what's new?"}
  directive: {neutral: "Hey, tell me how it's going."}
- user: "I've had the same chorus stuck in my head all day."
  user_act: inform
  inform: {neutral: "Huh, that's one catchy chorus."}
  question: {neutral: "Which song is it?"}
  directive: {neutral: "Hey, tell me which song it is."}
  commissive: {neutral: "I can chat to distract you a bit."}
- user: "My flatmates never replace the toilet roll."
  user_act: inform
  inform: {negative: "Ugh, that's pretty annoying."}
  question: {negative: "Oof, have you told your flatmates?"}
  directive: {negative: "Bummer, try not to let it bug you."}
  commissive: {negative: "That's annoying, I'll listen to your rant."}
- user: "my niece drew me a picture"
  user_act: inform
  inform: {positive: "Aw, that's pretty sweet."}
  question: {neutral: "What did your niece draw?"}
  directive: {positive: "Aw, treasure that picture."}
  commissive: {positive: "Sweet, I'd love to hear about your picture."}
- user: "Do you understand slang?"
  user_act: question
  question: {neutral: "Huh, what did you have in mind?"}
  directive: {neutral: "Hey, go ahead and try me."}
  commissive: {positive: "Hey, I'll gladly do my best."}
- user: "Subtitles are better than dubbing, in my opinion."
  user_act: inform
  inform: {neutral: "Huh, that's a pretty firm take."}
  question: {neutral: "Do you watch many foreign films?"}
  directive: {neutral: "Hey, tell me what you watched last."}
  commissive: {positive: "Cool, I'm happy to talk movies."}
- user: "I have to resit my anatomy exam."
  user_act: inform
  inform: {negative: "Oof, sorry about your exam."}
  question: {neutral: "When's your resit?"}
  directive: {negative: "That's rough, but don't give up."}
  commissive: {negative: "Bummer, I'll listen if you're stressed."}
- user: "We're going to the zoo on Saturday."
  user_act: inform
  inform: {positive: "Sweet, that sounds pretty fun."}
  question: {neutral: "Which animals are you hoping to see?"}
  directive: {positive: "Nice, have a great time."}
  commissive: {positive: "Cool, I'd love to hear how it goes."}
- user: "no thanks im good for now"
  user_act: commissive
  inform: {positive: "Cool, glad to hear it."}
  question: {neutral: "Anything for later, maybe?"}
  directive: {neutral: "Hey, just ask if stuff changes."}
  commissive: {neutral: "I'll be here if stuff changes."}
- user: "I worry about my kids being online so much."
  user_act: inform
  inform: {negative: "Oof, that sounds pretty stressful."}
  question: {neutral: "What worries you most about it?"}
  directive: {negative: "That's tough, be easy on yourself."}
  commissive: {neutral: "Hey, I'll listen if it helps."}
- user: "found my lost airpod in a shoe"
  user_act: inform
  inform: {positive: "Sweet, that's a lucky find."}
  question: {neutral: "Huh, how did it get there?"}
  directive: {positive: "Nice, enjoy your music again."}
  commissive: {neutral: "Hey, I'll listen to that story."}
- user: "The replacement bus took three hours."
  user_act: inform
  inform: {negative: "Oof, that's a really long ride."}
  question: {negative: "Ugh, did you make it eventually?"}
  directive: {negative: "That's rough, get some rest."}
  commissive: {negative: "Ugh, I'll listen while you vent."}
- user: "Pretend you're a sports commentator."
  user_act: directive
  inform: {negative: "Sadly, I'm just here for plain chat."}
  question: {neutral: "Which game are you watching?"}
  directive: {positive: "Hey, tell me the best moment yourself."}
  commissive: {positive: "I'd love to hear your version instead."}
- user: "I'm helping a friend move on Sunday."
  user_act: inform
  inform: {positive: "Nice, that's pretty kind of you."}
  question: {neutral: "Does your friend have much stuff?"}
  directive: {neutral: "Hey, take it easy with those boxes."}
  commissive: {neutral: "I can chat after your big day."}
- user: "i really like doing crosswords"
  user_act: inform
  inform: {positive: "Nice, that's a pretty cool habit."}
  question: {neutral: "Do you do one every day?"}
  directive: {positive: "Sweet, enjoy your next crossword."}
  commissive: {neutral: "I can chat between clues."}
- user: "Our drummer quit a week before the tour."
  user_act: inform
  inform: {negative: "Ouch, that's some rough timing."}
  question: {negative: "Oof, why did your drummer quit?"}
  directive: {negative: "Bummer, try not to lose heart."}
  commissive: {negative: "That's rough, I'll listen if it helps."}
- user: "I got through my entire to-do list."
  user_act: inform
  inform: {positive: "Sweet, that's a pretty productive day."}
  question: {neutral: "What was the hardest job?"}
  directive: {positive: "Nice, enjoy putting your feet up."}
  commissive: {positive: "Cool, I'm happy to chat while you relax."}
- user: "my frisbee landed on the roof"
  user_act: inform
  inform: {negative: "Bummer, sorry about your frisbee."}
  question: {neutral: "Huh, who threw it up there?"}
  directive: {negative: "Oof, don't let it spoil your game."}
  commissive: {neutral: "Hey, I'll listen to what happened."}
