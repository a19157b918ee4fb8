- user: "I set a personal best in the pool."
  user_act: inform
  inform: {positive: "Sweet, that's some great swimming."}
  question: {neutral: "Which stroke were you swimming?"}
  directive: {positive: "Nice, be proud of that."}
  commissive: {positive: "Cool, I'd love to hear about your swim."}
- user: "my tablet wont turn on"
  user_act: inform
  inform: {negative: "Oof, sorry about your tablet."}
  question: {negative: "Bummer, when did it stop working?"}
  directive: {negative: "Oof, try not to panic."}
  commissive: {neutral: "Hey, I'll listen to what happened."}
- user: "I'm sorting out the kitchen cupboards."
  user_act: inform
  inform: {neutral: "Huh, sounds like a bit of a job."}
  question: {neutral: "Have you found any odd stuff?"}
  directive: {neutral: "Hey, take your time with it."}
  commissive: {neutral: "I can chat while you sort stuff."}
- user: "Do you follow any sports?"
  user_act: question
  inform: {neutral: "Huh, I'm just here to chat."}
  question: {neutral: "Which ones do you follow?"}
  directive: {neutral: "Hey, tell me who you root for."}
  commissive: {positive: "I'd love to hear about your team."}
- user: "My favourite band has split up."
  user_act: inform
  inform: {negative: "Bummer, sorry about your band."}
  question: {negative: "Aw, did you ever see them live?"}
  directive: {positive: "Hey, enjoy their old stuff anyway."}
  commissive: {negative: "Bummer, I'll listen if you're feeling down."}
- user: "I am very fond of elephants."
  user_act: inform
  inform: {positive: "Aw, that's pretty sweet."}
  directive: {positive: "Hey, tell me what you love about them."}
  commissive: {positive: "Cool, I'm happy to talk elephants."}
- user: "hiya"
  user_act: inform
  inform: {positive: "Hey, glad you stopped by."}
  question: {neutral: "Hey, how are things?"}
  directive: {neutral: "Hey, ask me whatever you like."}
  commissive: {positive: "Hey, I'd love to chat."}
- user: "My little boy lost his first tooth."
  user_act: inform
  inform: {positive: "Aw, that's a pretty big moment."}
  question: {positive: "Sweet, is your boy excited?"}
  directive: {positive: "Aw, enjoy that gappy smile."}
  commissive: {neutral: "Hey, I'll listen to how it went."}
- user: "The subway smelled awful and was packed solid."
  user_act: inform
  inform: {negative: "Ugh, that sounds pretty grim."}
  question: {negative: "Oof, was it a long ride?"}
  directive: {negative: "That's rough, take a breath now."}
  commissive: {negative: "Ugh, I'll listen while you vent."}
- user: "Fix my router."
  user_act: directive
  inform: {negative: "Sorry, I'm only here to talk."}
  question: {negative: "Oof, what's it doing?"}
  directive: {neutral: "Hey, tell me what's going on."}
  commissive: {negative: "Sorry, I can only talk it through."}
- user: "handed in my thesis today"
  user_act: inform
  inform: {positive: "Whoa, that's a pretty huge milestone."}
  question: {positive: "Sweet, how does it feel?"}
  directive: {positive: "Nice, enjoy a good long rest."}
  commissive: {positive: "Cool, I'd love to hear about your thesis."}
- user: "I sat on my glasses at the cinema."
  user_act: inform
  inform: {negative: "Ouch, sorry about your glasses."}
  question: {negative: "Oof, did your glasses survive?"}
  directive: {negative: "Bummer, don't be too hard on yourself."}
  commissive: {neutral: "Hey, I'll listen to what happened."}
- user: "My friend and I play badminton on Sundays."
  user_act: inform
  inform: {positive: "Nice, that's a fun routine."}
  question: {neutral: "Who usually wins?"}
  directive: {positive: "Cool, enjoy your next game."}
  commissive: {neutral: "I can chat about badminton for a bit."}
- user: "I promise I'll do the washing up later."
  user_act: commissive
  inform: {neutral: "Sounds like a plan to me."}
  question: {negative: "Oof, is it a big pile?"}
  directive: {neutral: "Hey, take it easy until then."}
  commissive: {neutral: "I can keep you company later."}
- user: "i cant stand country music"
  user_act: inform
  question: {neutral: "What do you listen to instead?"}
  directive: {neutral: "Hey, tell me what you do like."}
  commissive: {positive: "Hey, I'm happy to talk other music."}
- user: "We finished our year-long D&D campaign."
  user_act: inform
  inform: {positive: "Whoa, that's pretty epic."}
  question: {neutral: "How did your campaign end?"}
  directive: {positive: "Nice, celebrate with your group."}
  commissive: {positive: "Sweet, I'd love to hear about your campaign."}
- user: "When is the next bus?"
  user_act: question
  inform: {negative: "Sorry, I don't know that stuff."}
  question: {neutral: "Where are you off to?"}
  directive: {neutral: "Hey, take care getting there."}
  commissive: {neutral: "I can keep you company meanwhile."}
- user: "My dog is getting old and slow."
  user_act: inform
  inform: {negative: "Aw, that's kind of hard to watch."}
  question: {neutral: "How old's your dog now?"}
  directive: {positive: "Aw, enjoy every slow walk together."}
  commissive: {negative: "That's tough, I'll listen any time."}
- user: "my passwords never work"
  user_act: inform
  inform: {negative: "Ugh, that's pretty frustrating."}
  question: {negative: "Oof, how many tries so far?"}
  directive: {neutral: "Hey, take a breath for a sec."}
  commissive: {negative: "That's annoying, I'll listen while you vent."}
- user: "I've got a piano lesson at four."
  user_act: inform
  inform: {neutral: "Sounds like a musical afternoon."}
  question: {neutral: "What are you learning right now?"}
  directive: {positive: "Nice, enjoy your lesson."}
  commissive: {neutral: "I can chat until your lesson."}
- user: "Much obliged."
  user_act: inform
  inform: {positive: "Hey, my pleasure."}
  question: {neutral: "Anything else on your list?"}
  directive: {positive: "Hey, enjoy the rest of your day."}
  commissive: {positive: "Cool, I'm always glad to help."}
- user: "My best mate asked me to be best man."
  user_act: inform
  inform: {positive: "Whoa, that's a pretty big honor."}
  question: {neutral: "Are you giving a speech?"}
  directive: {positive: "Sweet, enjoy every bit of it."}
  commissive: {positive: "Nice, I'd love to hear your plans."}
- user: "I'm scared I'll fail my finals."
  user_act: inform
  inform: {negative: "Oof, that's a rough feeling."}
  question: {negative: "Aw, which one worries you most?"}
  directive: {neutral: "Hey, take things day by day."}
  commissive: {negative: "That's tough, I'll listen if it helps."}
- user: "recommend a game"
  user_act: directive
  inform: {negative: "Sorry, I don't know many."}
  question: {neutral: "What kind do you usually play?"}
  directive: {neutral: "Hey, tell me what you played last."}
  commissive: {positive: "I'm happy to hear what you like."}
- user: "I missed a penalty in the shootout."
  user_act: inform
  inform: {negative: "Ouch, that's a tough one."}
  question: {negative: "Oof, how are you holding up?"}
  directive: {negative: "That's rough, be easy on yourself."}
  commissive: {negative: "Ouch, I'll listen if it helps."}
- user: "i got an electric toothbrush"
  user_act: inform
  inform: {neutral: "Huh, that's a bit of an upgrade."}
  question: {neutral: "How's your toothbrush so far?"}
  directive: {positive: "Nice, enjoy your new gadget."}
  commissive: {neutral: "I can chat about gadgets for a bit."}
- user: "Are you a real person?"
  user_act: question
  inform: {neutral: "Hey, I'm here as a bot."}
  question: {neutral: "Were you hoping for a human?"}
  directive: {neutral: "Hey, feel free to ask me stuff anyway."}
  commissive: {positive: "Hey, I'll happily chat as a bot."}
- user: "Animated films always make me happy."
  user_act: inform
  inform: {positive: "Aw, that's pretty sweet."}
  question: {positive: "Nice, which one's your favorite?"}
  directive: {positive: "Cool, enjoy your next one."}
  commissive: {positive: "Sweet, I'd love to hear your favorites."}
- user: "Every light was green on my drive in."
  user_act: inform
  inform: {positive: "Sweet, that's a lucky drive."}
  question: {neutral: "Did you get in early?"}
  directive: {positive: "Nice, enjoy your lucky streak."}
  commissive: {positive: "Cool, I'm happy to hear more good stuff."}
- user: "My kids have been fighting all day."
  user_act: inform
  inform: {negative: "Oof, that sounds pretty draining."}
  question: {negative: "Ugh, what are your kids fighting about?"}
  directive: {neutral: "Hey, take a moment for yourself."}
  commissive: {negative: "That's rough, I'll listen while you vent."}
- user: "gonna go shoot some hoops"
  user_act: commissive
  inform: {positive: "Nice, that sounds pretty fun."}
  question: {neutral: "Who are you playing with?"}
  directive: {positive: "Cool, have fun out there."}
  commissive: {neutral: "I'll be here when you're back."}
- user: "I burned a hole in my shirt with the iron."
  user_act: inform
  inform: {negative: "Ouch, sorry about your shirt."}
  question: {negative: "Oof, was it a favorite?"}
  directive: {negative: "Bummer, try not to feel too bad."}
  commissive: {negative: "Bummer, I'll listen while you vent."}
- user: "I'm reading up on Roman history."
  user_act: inform
  inform: {neutral: "Huh, that's a pretty big topic."}
  question: {neutral: "Which bit are you on?"}
  directive: {positive: "Nice, enjoy your reading."}
  commissive: {positive: "Cool, I'd love to hear what you learn."}
- user: "The referee was a disgrace."
  user_act: inform
  inform: {negative: "Oof, sounds like a frustrating game."}
  question: {negative: "Ugh, which call bugged you most?"}
  directive: {negative: "Bummer, try not to dwell on it."}
  commissive: {neutral: "Hey, I'll listen to your rant."}
- user: "do you like dogs or cats"
  user_act: question
  inform: {neutral: "Huh, I have no idea which."}
  question: {neutral: "Which do you like more?"}
  directive: {neutral: "Hey, tell me your pick."}
  commissive: {positive: "Hey, I'm happy to talk about both."}
- user: "My song got played on local radio!"
  user_act: inform
  inform: {positive: "Whoa, that's pretty amazing."}
  question: {neutral: "What's your song about?"}
  directive: {positive: "Sweet, celebrate that a bit."}
  commissive: {positive: "Cool, I'd love to hear about your song."}
- user: "Touchscreens in cars annoy me."
  user_act: inform
  inform: {negative: "Ugh, that sounds kind of fiddly."}
  question: {neutral: "Do you miss real buttons?"}
  directive: {negative: "Oof, try not to let it bug you."}
  commissive: {neutral: "Hey, I'll listen to your rant."}
- user: "my friend is staying over"
  user_act: inform
  inform: {positive: "Nice, that sounds pretty fun."}
  question: {neutral: "What are you going to do together?"}
  directive: {positive: "Cool, have fun with your friend."}
  commissive: {neutral: "I can chat until your friend shows up."}
- user: "Please speak more plainly."
  user_act: directive
  inform: {negative: "Oof, sorry for the confusion."}
  question: {negative: "Sorry, which bit was unclear?"}
  commissive: {neutral: "I'll try to keep it simple."}
- user: "I didn't get the scholarship."
  user_act: inform
  inform: {negative: "Oof, sorry about your scholarship."}
  question: {negative: "Bummer, how are you feeling?"}
  directive: {negative: "That's rough, but don't give up."}
  commissive: {negative: "I'm sorry, I'll listen if it helps."}
- user: "Have a lovely weekend."
  user_act: inform
  inform: {positive: "Aw, thanks, that's kind."}
  question: {neutral: "Do you have any plans yourself?"}
  directive: {positive: "Hey, have a good one too."}
  commissive: {neutral: "I'll be here whenever you're back."}
- user: "our hens laid their first eggs"
  user_act: inform
  inform: {positive: "Sweet, good for your hens."}
  question: {neutral: "How many hens do you have?"}
  directive: {positive: "Nice, enjoy your eggs."}
  commissive: {positive: "Cool, I'd love to hear about your hens."}
- user: "I drive about forty minutes each way."
  user_act: inform
  inform: {neutral: "Huh, that's a fair bit of driving."}
  question: {neutral: "What do you listen to while driving?"}
  directive: {neutral: "Hey, take care on your drive."}
- user: "I really enjoy watching snooker."
  user_act: inform
  inform: {positive: "Nice, that sounds pretty relaxing."}
  question: {neutral: "Do you play snooker too?"}
  directive: {positive: "Cool, enjoy your next match."}
  commissive: {positive: "Sweet, I'm happy to talk snooker."}
- user: "What's this song that goes da da dum?"
  user_act: question
  inform: {negative: "Sorry, I have no idea."}
  directive: {neutral: "Hey, tell me any words you remember."}
  commissive: {neutral: "I can listen while you work it out."}
- user: "I got kicked from my guild."
  user_act: inform
  inform: {negative: "Ouch, sorry about your guild."}
  question: {negative: "Oof, did they say why?"}
  directive: {negative: "Bummer, try not to take it personally."}
  commissive: {negative: "That's rough, I'll listen if it helps."}
- user: "so sick of picking up socks"
  user_act: inform
  inform: {negative: "Ugh, that sounds pretty tiresome."}
  question: {negative: "Oof, who keeps leaving them around?"}
  directive: {neutral: "Hey, take a break for a bit."}
  commissive: {neutral: "I'll listen while you vent a bit."}
- user: "My daughter got the lead in her school show."
  user_act: inform
  inform: {positive: "Whoa, good for your daughter."}
  question: {neutral: "Which show is it?"}
  directive: {positive: "Sweet, enjoy watching your daughter."}
  commissive: {positive: "Nice, I'd love to hear about her show."}
- user: "Not now, perhaps another time."
  user_act: commissive
  inform: {neutral: "No worries, I'm here whenever."}
  question: {neutral: "Anything else before you go?"}
  commissive: {positive: "Cool, I'm happy to chat whenever."}
- user: "I'm rewatching an old sitcom."
  user_act: inform
  inform: {positive: "Nice, that sounds pretty comfy."}
  question: {neutral: "Does it still hold up?"}
  directive: {positive: "Cool, enjoy your sitcom."}
  commissive: {neutral: "I can chat between episodes."}
- user: "wasps terrify me"
  user_act: inform
  inform: {negative: "Yikes, that sounds pretty stressful."}
  question: {negative: "Oof, have you ever been stung?"}
  directive: {neutral: "Hey, take a deep breath."}
  commissive: {neutral: "I can talk about other stuff instead."}
- user: "Quiz me on capital cities."
  user_act: directive
  inform: {negative: "Sorry, I don't know that stuff."}
  question: {neutral: "Are you studying for something?"}
  directive: {neutral: "Hey, tell me what you've learned."}
  commissive: {negative: "Sadly, I can only chat for now."}
- user: "My train was stuck in a tunnel for an hour."
  user_act: inform
  inform: {negative: "Oof, that's a rough ride."}
  question: {negative: "Yikes, how did you pass the time?"}
  directive: {negative: "That's rough, take a moment to unwind."}
  commissive: {negative: "Ugh, I'll listen while you vent."}
- user: "I climbed my hardest route yet."
  user_act: inform
  inform: {positive: "Whoa, that's pretty impressive."}
  question: {neutral: "What was the hardest bit?"}
  directive: {positive: "Nice, be proud of that climb."}
  commissive: {positive: "Sweet, I'd love to hear about your route."}
- user: "how old are you"
  user_act: question
  question: {neutral: "Huh, what got you wondering?"}
  directive: {neutral: "Hey, ask me something easier."}
  commissive: {positive: "Hey, I'd love to hear about you instead."}
- user: "I'm backing up my photos."
  user_act: inform
  inform: {neutral: "Huh, sounds like a slow job."}
  question: {neutral: "Do you have a lot of photos?"}
  directive: {positive: "Nice, enjoy looking through your photos."}
  commissive: {neutral: "I can chat while your photos copy."}
- user: "I don't have many friends at my new school."
  user_act: inform
  inform: {negative: "Aw, that sounds kind of lonely."}
  question: {neutral: "How long have you been there?"}
  directive: {negative: "That's tough, give yourself some time."}
  commissive: {positive: "Hey, I'm happy to keep you company."}
- user: "karaoke is my happy place"
  user_act: inform
  inform: {positive: "Sweet, that sounds pretty fun."}
  question: {neutral: "What's your go-to song?"}
  directive: {positive: "Nice, keep on singing."}
  commissive: {positive: "Cool, I'd love to hear your go-to song."}
- user: "Your answers are not very helpful."
  user_act: inform
  inform: {negative: "Oof, sorry about that."}
  question: {negative: "Sorry, what were you looking for?"}
  directive: {negative: "Sorry, try asking another way."}
  commissive: {negative: "Sorry, I'll do my best from here."}
- user: "My whole flat is finally spotless."
  user_act: inform
  inform: {positive: "Sweet, that must feel great."}
  question: {neutral: "How long did that take?"}
  directive: {positive: "Nice, enjoy your clean flat."}
  commissive: {neutral: "I can chat while you rest."}
- user: "hmm"
  user_act: inform
  inform: {neutral: "Huh, sounds like you're thinking."}
  question: {neutral: "What's on your mind?"}
  directive: {neutral: "Hey, take your time."}
  commissive: {neutral: "I can wait while you think."}
- user: "The cat knocked my monitor off the desk."
  user_act: inform
  inform: {negative: "Ouch, sorry about your monitor."}
  question: {negative: "Yikes, does your monitor still work?"}
  directive: {negative: "Oof, take a deep breath."}
  commissive: {neutral: "Hey, I'll listen to your cat stories."}
- user: "Can you tell me my exam results?"
  user_act: question
  inform: {negative: "Sorry, I don't know that stuff."}
  question: {neutral: "How do you think it went?"}
  directive: {neutral: "Hey, try not to stress meanwhile."}
  commissive: {neutral: "I can keep you company meanwhile."}
- user: "My nephew is into dinosaurs at the moment."
  user_act: inform
  inform: {positive: "Aw, that's a fun phase."}
  question: {neutral: "Which dinosaur does your nephew like?"}
  directive: {positive: "Nice, enjoy all that dinosaur talk."}
  commissive: {positive: "Cool, I'd love to hear about your nephew."}
- user: "I think esports are overrated."
  user_act: inform
  question: {neutral: "What do you like watching instead?"}
  directive: {neutral: "Hey, tell me why you feel that way."}
  commissive: {neutral: "Hey, I'll listen to your take."}
- user: "won two tickets to a premiere"
  user_act: inform
  inform: {positive: "Whoa, that's pretty lucky."}
  question: {neutral: "Who are you taking along?"}
  directive: {positive: "Sweet, have a great time."}
  commissive: {positive: "Cool, I'd love to hear how it goes."}
- user: "Hurry up, I'm late for class."
  user_act: directive
  inform: {negative: "Oof, sorry for the wait."}
  question: {neutral: "What's your question?"}
  directive: {neutral: "Hey, go ahead and ask."}
  commissive: {neutral: "I'll try to answer quickly."}
- user: "I lost my voice before the recital."
  user_act: inform
  inform: {negative: "Oof, that's some rough timing."}
  question: {negative: "Ouch, how's your voice now?"}
  directive: {negative: "Bummer, get well soon."}
  commissive: {positive: "Hey, I'm happy to chat by text."}
- user: "I've joined a five-a-side team."
  user_act: inform
  inform: {positive: "Cool, that sounds pretty fun."}
  question: {neutral: "What position do you play?"}
  directive: {positive: "Nice, have fun with your team."}
  commissive: {neutral: "I can chat about your team."}
- user: "I intend to start jogging in the spring."
  user_act: commissive
  inform: {positive: "Nice, that's a solid plan."}
  question: {neutral: "Where will you go jogging?"}
  directive: {neutral: "Hey, take it easy at first."}
  commissive: {positive: "Cool, I'd love to hear how it goes."}
- user: "my train fare went up again"
  user_act: inform
  inform: {negative: "Ugh, that's pretty annoying."}
  question: {negative: "Oof, do you ride every day?"}
  directive: {negative: "Bummer, try not to let it bug you."}
  commissive: {negative: "That's rough, I'll listen while you vent."}
- user: "What do you do for fun?"
  user_act: question
  inform: {positive: "Hey, I'm happy just to chat."}
  question: {neutral: "What kind of stuff do you do?"}
  directive: {neutral: "Hey, tell me about your hobbies."}
  commissive: {positive: "I'd love to hear about your hobbies."}
- user: "My teacher praised my essay in front of everyone."
  user_act: inform
  inform: {positive: "Sweet, that must feel pretty good."}
  question: {neutral: "What was your essay about?"}
  directive: {positive: "Nice, be proud of your essay."}
  commissive: {positive: "Cool, I'd love to hear about your essay."}
- user: "I hate it when films end on a cliffhanger."
  user_act: inform
  inform: {negative: "Ugh, that sounds pretty frustrating."}
  question: {negative: "Oof, which film left you hanging?"}
  directive: {neutral: "Hey, tell me which film did that."}
  commissive: {neutral: "Hey, I'll listen to your rant."}
- user: "my puppy peed on the rug"
  user_act: inform
  inform: {negative: "Oof, sorry about your rug."}
  question: {neutral: "How old's your puppy?"}
  directive: {negative: "Bummer, try not to get discouraged."}
  commissive: {neutral: "I can keep you company meanwhile."}
- user: "We have parents' evening this week."
  user_act: inform
  inform: {neutral: "Huh, sounds like a busy week."}
  question: {neutral: "How are you feeling about it?"}
  directive: {neutral: "Hey, let me know how it goes."}
  commissive: {neutral: "I can chat about it afterwards."}
- user: "stop talking about sport"
  user_act: directive
  question: {neutral: "What's more your thing?"}
  directive: {neutral: "Hey, tell me what you'd prefer."}
- user: "I got my old Game Boy working again."
  user_act: inform
  inform: {positive: "Sweet, that's some cool retro stuff."}
  question: {neutral: "What are you playing first?"}
  directive: {positive: "Nice, enjoy those old games."}
  commissive: {positive: "Cool, I'd love to hear how you managed."}
- user: "Nice talking to you."
  user_act: inform
  inform: {positive: "Aw, thanks, I'm glad you came by."}
  question: {neutral: "Anything else before you go?"}
  directive: {neutral: "Hey, take it easy out there."}
  commissive: {positive: "Hey, I'm happy to chat again."}
- user: "Nobody came to my game night."
  user_act: inform
  inform: {negative: "Ouch, that's pretty disappointing."}
  question: {negative: "Aw, how are you feeling?"}
  directive: {negative: "Bummer, try not to take it personally."}
  commissive: {negative: "That's rough, I'll keep you company."}
- user: "i prefer walking to driving"
  user_act: inform
  inform: {neutral: "Huh, sounds like a calmer way around."}
  question: {neutral: "Where do you like walking?"}
  directive: {positive: "Nice, enjoy your next walk."}
  commissive: {neutral: "I can chat about your walks."}
- user: "Is my phone waterproof?"
  user_act: question
  inform: {negative: "Sorry, I have no idea."}
  question: {negative: "Yikes, did it get wet?"}
  directive: {neutral: "Hey, tell me what happened."}
  commissive: {negative: "Sorry, I can only chat about it."}
- user: "I'm doing the weekly food shop."
  user_act: inform
  inform: {neutral: "Sounds like a regular errand day."}
  question: {neutral: "What's on your list?"}
  directive: {positive: "Hey, have a smooth trip."}
  commissive: {neutral: "I can chat while you shop."}
- user: "Our rowing crew qualified for nationals."
  user_act: inform
  inform: {positive: "Whoa, congratulations to your crew."}
  question: {neutral: "How's your training going?"}
  directive: {positive: "Sweet, celebrate with your crew."}
  commissive: {positive: "Nice, I'd love to hear about your crew."}
- user: "My upstairs neighbour's dog barks constantly."
  user_act: inform
  inform: {negative: "Ugh, that sounds pretty wearing."}
  question: {negative: "Oof, does it keep you awake?"}
  directive: {negative: "That's rough, try to get some quiet."}
  commissive: {neutral: "Hey, I'll listen while you vent."}
- user: "ill text you guys later"
  user_act: commissive
  inform: {positive: "Cool, thanks for the chat."}
  question: {neutral: "Anything else for now?"}
  directive: {neutral: "Hey, come back whenever."}
  commissive: {neutral: "I'll be here whenever you're ready."}
- user: "Physics is honestly fascinating to me."
  user_act: inform
  inform: {positive: "Cool, that's some pretty deep stuff."}
  question: {neutral: "Which bit do you like most?"}
  directive: {positive: "Nice, keep that curiosity going."}
  commissive: {positive: "Sweet, I'd love to hear why."}
- user: "I deleted all my holiday videos by accident."
  user_act: inform
  inform: {negative: "Ouch, sorry about your videos."}
  question: {negative: "Oof, how did that happen?"}
  directive: {negative: "That's rough, be easy on yourself."}
  commissive: {negative: "Ouch, I'll listen if it helps."}
- user: "you still there"
  user_act: question
  inform: {neutral: "Hey, I'm still here."}
  question: {neutral: "Hey, what's up?"}
  directive: {neutral: "Hey, go ahead whenever."}
  commissive: {positive: "Hey, I'm happy to keep chatting."}
- user: "My sister lent me her ukulele."
  user_act: inform
  inform: {positive: "Nice, that's kind of your sister."}
  question: {neutral: "Have you learned any chords?"}
  directive: {positive: "Cool, have fun strumming."}
  commissive: {neutral: "I can chat about your ukulele."}
- user: "I dread the school run."
  user_act: inform
  inform: {negative: "Oof, that sounds pretty hectic."}
  question: {negative: "Ugh, what's the worst bit?"}
  directive: {neutral: "Hey, take a breath before you go."}
  commissive: {negative: "That's rough, I'll listen while you vent."}
- user: "made a new friend at yoga"
  user_act: inform
  inform: {positive: "Aw, that's pretty nice."}
  question: {neutral: "How did you get talking?"}
  directive: {positive: "Sweet, keep in touch with them."}
  commissive: {positive: "Cool, I'd love to hear more."}
- user: "Send me the highlights."
  user_act: directive
  inform: {negative: "Sorry, I'm just here to chat."}
  question: {neutral: "Which game did you miss?"}
  directive: {negative: "Sorry, ask me something else."}
  commissive: {negative: "Sadly, I can only talk about stuff."}
- user: "The film I waited years for was dreadful."
  user_act: inform
  inform: {negative: "Oof, that's a real letdown."}
  question: {negative: "Bummer, what made it so bad?"}
  directive: {negative: "Bummer, tell me what went wrong."}
  commissive: {neutral: "Hey, I'll listen to your review."}
- user: "I keep a few tropical fish."
  user_act: inform
  inform: {positive: "Cool, that sounds pretty relaxing."}
  question: {neutral: "What kind of fish do you keep?"}
  directive: {neutral: "Hey, tell me about your fish."}
  commissive: {neutral: "I can chat about your fish."}
- user: "Group chats are exhausting."
  user_act: inform
  inform: {negative: "Oof, that sounds like a lot."}
  question: {negative: "Ugh, how many are you in?"}
  directive: {neutral: "Hey, take a break for a bit."}
  commissive: {neutral: "Hey, I'll keep it low-key."}
- user: "Should I learn guitar or piano?"
  user_act: question
  inform: {neutral: "Huh, that's a tough pick."}
  question: {neutral: "Which one are you leaning towards?"}
  directive: {neutral: "Hey, tell me what draws you to each."}
  commissive: {positive: "I'm happy to talk it through."}
- user: "my son finally rode his bike without stabilisers"
  user_act: inform
  inform: {positive: "Sweet, good for your son."}
  question: {positive: "Nice, how far did your son get?"}
  directive: {positive: "Aw, enjoy riding together."}
  commissive: {positive: "Cool, I'd love to hear about it."}
- user: "I got soaked waiting at the bus stop."
  user_act: inform
  inform: {negative: "Oof, that's a soggy start."}
  question: {negative: "Ugh, have you dried off yet?"}
  directive: {negative: "Bummer, try to warm up a bit."}
  commissive: {neutral: "I can chat while you dry off."}
- user: "Got it, thanks."
  user_act: inform
  inform: {positive: "Cool, glad that helped."}
  directive: {neutral: "Hey, just ask if stuff comes up."}
  commissive: {positive: "Hey, I'm glad to help whenever."}
- user: "i love a good puzzle game"
  user_act: inform
  inform: {positive: "Nice, that's some fun stuff."}
  question: {neutral: "Which one are you playing now?"}
  directive: {positive: "Cool, enjoy your next puzzle."}
  commissive: {positive: "Sweet, I'm happy to talk puzzles."}
- user: "My dishwasher leaves everything dirty."
  user_act: inform
  inform: {negative: "Ugh, that's a pretty annoying dishwasher."}
  question: {negative: "Oof, are you washing stuff by hand?"}
  directive: {negative: "Bummer, try not to let it bug you."}
  commissive: {negative: "That's annoying, I'll listen while you vent."}
- user: "I have a lab report to write."
  user_act: inform
  inform: {neutral: "Huh, sounds like some desk time."}
  question: {neutral: "What's your report on?"}
  directive: {neutral: "Hey, take things step by step."}
  commissive: {neutral: "I can chat on your breaks."}
- user: "Congratulate me, I got my black belt!"
  user_act: directive
  inform: {positive: "Whoa, congratulations on your black belt."}
  question: {neutral: "How long did you train?"}
  directive: {positive: "Sweet, be proud of your belt."}
  commissive: {positive: "Nice, I'd love to hear about it."}
- user: "My skis got lost on the flight."
  user_act: inform
  inform: {negative: "Oof, sorry about your skis."}
  question: {negative: "Bummer, any word on your skis?"}
  directive: {negative: "Ugh, don't let it spoil your trip."}
  commissive: {negative: "That's rough, I'll listen while you vent."}
- user: "I'm going to call my old roommate this evening."
  user_act: commissive
  inform: {positive: "Aw, that's a nice plan."}
  question: {neutral: "When did you last talk?"}
  directive: {positive: "Nice, enjoy catching up."}
  commissive: {neutral: "I'll listen to how it goes."}
- user: "my speaker keeps disconnecting"
  user_act: inform
  inform: {negative: "Ugh, that's pretty annoying."}
  question: {negative: "Bummer, how long's it been doing that?"}
  directive: {neutral: "Hey, tell me when it started."}
  commissive: {neutral: "Hey, I'll listen while you vent."}
- user: "I volunteer at an animal shelter."
  user_act: inform
  inform: {positive: "Aw, that's pretty kind of you."}
  directive: {positive: "Nice, keep it up."}
  commissive: {positive: "Sweet, I'd love to hear about your shelter."}
- user: "Clowns give me the creeps."
  user_act: inform
  inform: {negative: "Yikes, that sounds kind of unsettling."}
  question: {neutral: "Huh, when did that start?"}
  directive: {neutral: "Hey, try to think of other stuff."}
  commissive: {positive: "I'm happy to talk about nicer stuff."}
- user: "my car wouldnt start this morning"
  user_act: inform
  inform: {negative: "Oof, sorry about your car."}
  question: {negative: "Bummer, were you running late?"}
  directive: {negative: "Ugh, try not to stress too much."}
  commissive: {neutral: "Hey, I'll listen while you vent."}
