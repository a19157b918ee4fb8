- user: "I hit a home run at softball!"
  user_act: inform
  inform: {positive: "Whoa, that's pretty awesome."}
  question: {positive: "Sweet, how did your team react?"}
  directive: {positive: "Nice, enjoy that feeling."}
  commissive: {positive: "Cool, I'd love to hear about it."}
- user: "my earbuds went through the wash"
  user_act: inform
  inform: {negative: "Ouch, sorry about your earbuds."}
  question: {negative: "Oof, do your earbuds still work?"}
  directive: {negative: "Bummer, try not to feel too bad."}
  commissive: {negative: "That's rough, I'll listen while you vent."}
- user: "I carpool with a colleague on Mondays."
  user_act: inform
  inform: {neutral: "Huh, sounds like a regular thing."}
  directive: {positive: "Nice, enjoy your next ride."}
  commissive: {neutral: "I can chat before your ride."}
- user: "My rabbit has to go to the vet."
  user_act: inform
  inform: {negative: "Aw, sorry about your rabbit."}
  question: {negative: "Oh no, how's your rabbit doing?"}
  directive: {negative: "That's tough, take care of your rabbit."}
  commissive: {neutral: "Hey, I'll listen if you're worried."}
- user: "what music do you like"
  user_act: question
  inform: {neutral: "Huh, I'm just here to chat."}
  question: {neutral: "What do you usually listen to?"}
  directive: {positive: "Hey, tell me what you love hearing."}
  commissive: {positive: "Hey, I'd love to hear your picks."}
- user: "I was accepted into university!"
  user_act: inform
  inform: {positive: "Whoa, congratulations on getting in."}
  question: {positive: "Sweet, what are you going to study?"}
  directive: {positive: "Nice, celebrate a bit today."}
  commissive: {positive: "Sweet, I'd love to hear your plans."}
- user: "I find musicals rather tedious."
  user_act: inform
  question: {negative: "Oof, which one put you off?"}
  directive: {neutral: "Hey, tell me what you watch instead."}
  commissive: {neutral: "I can talk about other stuff instead."}
- user: "yo"
  user_act: inform
  inform: {positive: "Hey, nice to see you."}
  question: {neutral: "Hey, what's up?"}
  directive: {neutral: "Hey, tell me what's new."}
  commissive: {neutral: "Hey, I'll listen whenever."}
- user: "The roadworks have doubled my commute."
  user_act: inform
  inform: {negative: "Oof, that's a rough commute."}
  question: {negative: "Ugh, how long does it take now?"}
  directive: {negative: "Bummer, try not to stress too much."}
  commissive: {neutral: "Hey, I'll listen while you vent."}
- user: "Book me a tennis court."
  user_act: directive
  inform: {negative: "Sorry, I'm just here for chatting."}
  question: {neutral: "Do you play much tennis?"}
  directive: {negative: "Sorry, try asking me other stuff."}
  commissive: {negative: "Sorry, I can only chat about that."}
- user: "my kid read a whole chapter alone"
  user_act: inform
  inform: {positive: "Aw, that's a pretty big step."}
  question: {neutral: "What's your kid reading?"}
  commissive: {positive: "Sweet, I'd love to hear about it."}
- user: "I'm defrosting the freezer today."
  user_act: inform
  inform: {neutral: "Huh, sounds like a slow job."}
  question: {negative: "Oof, how bad's your freezer?"}
  directive: {neutral: "Hey, take your time with it."}
  commissive: {neutral: "I can keep you company meanwhile."}
- user: "I was dropped from the first team."
  user_act: inform
  inform: {negative: "Ouch, that's pretty tough news."}
  question: {negative: "Oof, how are you taking it?"}
  directive: {negative: "That's rough, but don't give up."}
  commissive: {negative: "Bummer, I'll listen if it helps."}
- user: "I'm going to practise violin every day from now on."
  user_act: commissive
  inform: {positive: "Nice, that's a solid goal."}
  question: {neutral: "What piece are you working on?"}
  directive: {positive: "Cool, keep at it."}
  commissive: {positive: "Sweet, I'd love to hear how it goes."}
- user: "i really love old westerns"
  user_act: inform
  inform: {positive: "Cool, that's some classic stuff."}
  question: {positive: "Nice, which western's your favorite?"}
  directive: {neutral: "Hey, tell me what got you hooked."}
  commissive: {positive: "Sweet, I'm happy to talk westerns."}
- user: "My wifi drops whenever I join a match."
  user_act: inform
  inform: {negative: "Ugh, that's some awful timing."}
  question: {negative: "Oof, how often does it drop?"}
  directive: {negative: "Bummer, try not to let it bug you."}
  commissive: {negative: "That's annoying, I'll listen while you vent."}
- user: "Where did I leave my keys?"
  user_act: question
  inform: {negative: "Sorry, I have no idea."}
  question: {neutral: "Where did you last see your keys?"}
  directive: {neutral: "Hey, take a breath and think back."}
  commissive: {neutral: "I can keep you company meanwhile."}
- user: "An old friend rang me out of the blue."
  user_act: inform
  inform: {positive: "Aw, that's a pretty nice surprise."}
  question: {neutral: "How's your friend doing?"}
- user: "forgot my lines in the school play"
  user_act: inform
  inform: {negative: "Ouch, that's a rough moment."}
  question: {negative: "Oof, what did you do then?"}
  directive: {negative: "Aw, don't be too hard on yourself."}
  commissive: {neutral: "Hey, I'll listen if it helps."}
- user: "I've switched to an Android phone."
  user_act: inform
  inform: {neutral: "Huh, that's a bit of a change."}
  question: {neutral: "How's your new phone so far?"}
  directive: {positive: "Cool, enjoy your new phone."}
  commissive: {neutral: "I can chat about phones for a bit."}
- user: "Thank you ever so much."
  user_act: inform
  inform: {positive: "Hey, you're very welcome."}
  question: {neutral: "Anything else you're wondering about?"}
  directive: {positive: "Hey, have a great day."}
  commissive: {positive: "Cool, I'm happy to help any time."}
- user: "I'm afraid of big dogs."
  user_act: inform
  inform: {negative: "Oof, that sounds pretty stressful."}
  question: {neutral: "Have you always felt that way?"}
  directive: {negative: "That's tough, be easy on yourself."}
  commissive: {neutral: "Hey, I'll listen if it helps."}
- user: "we won the pub darts final"
  user_act: inform
  inform: {positive: "Sweet, congratulations on your win."}
  directive: {positive: "Nice, enjoy your win."}
  commissive: {positive: "Cool, I'd love to hear about your final."}
- user: "My teenager won't speak to me."
  user_act: inform
  inform: {negative: "Oof, that sounds pretty hard."}
  question: {negative: "Aw, how long's it been like that?"}
  directive: {negative: "That's rough, look after yourself too."}
  commissive: {negative: "I'm sorry, I'll listen if it helps."}
- user: "Tell me a joke."
  user_act: directive
  inform: {negative: "Sadly, I don't know any good ones."}
  question: {positive: "Hey, what makes you laugh?"}
  directive: {neutral: "Hey, tell me one of yours."}
  commissive: {positive: "I'd love to hear one of yours."}
- user: "I am revising for my history test."
  user_act: inform
  inform: {neutral: "Huh, sounds like a study day."}
  question: {neutral: "What's your test on?"}
  directive: {neutral: "Hey, take a break now and then."}
  commissive: {positive: "I'm happy to chat between chapters."}
- user: "ugh the vacuum is clogged again"
  user_act: inform
  question: {negative: "Oof, what's stuck in it?"}
  directive: {negative: "Bummer, take a break for a bit."}
  commissive: {neutral: "Hey, I'll listen while you vent."}
- user: "Do you ever sleep?"
  user_act: question
  question: {neutral: "Are you up late yourself?"}
  directive: {neutral: "Hey, ask me stuff any time."}
  commissive: {positive: "Hey, I'm happy to chat whenever."}
- user: "I met my favourite singer at the airport."
  user_act: inform
  inform: {positive: "Whoa, that's pretty cool."}
  question: {positive: "Sweet, what did you say?"}
  directive: {neutral: "Hey, tell me how it happened."}
  commissive: {positive: "Nice, I'd love to hear that story."}
- user: "Someone stole my scooter."
  user_act: inform
  inform: {negative: "Oh no, sorry about your scooter."}
  question: {negative: "Oof, where did it happen?"}
  directive: {negative: "That's awful, look after yourself."}
  commissive: {negative: "That's rough, I'll listen if it helps."}
- user: "chess is my favourite thing ever"
  user_act: inform
  inform: {positive: "Nice, that's a pretty cool hobby."}
  question: {neutral: "How long have you played chess?"}
  directive: {positive: "Sweet, enjoy your next game."}
  commissive: {positive: "Cool, I'm happy to talk chess."}
- user: "My cousins are coming over for a film."
  user_act: inform
  inform: {positive: "Nice, that sounds pretty cozy."}
  question: {neutral: "What are you going to watch?"}
  directive: {positive: "Cool, have fun with your cousins."}
  commissive: {neutral: "I can chat until your cousins show up."}
- user: "brb feeding the cat"
  user_act: commissive
  inform: {neutral: "No worries, I'm here."}
  question: {neutral: "What's your cat called?"}
  directive: {neutral: "Hey, take your time."}
  commissive: {positive: "Cool, I'm happy to wait."}
- user: "My professor never answers emails."
  user_act: inform
  inform: {negative: "Ugh, that sounds pretty frustrating."}
  question: {negative: "Oof, how long have you been waiting?"}
  directive: {negative: "Bummer, try not to stress too much."}
  commissive: {negative: "That's annoying, I'll listen while you vent."}
- user: "Is that new superhero movie any good?"
  user_act: question
  inform: {negative: "Sorry, I don't know that one."}
  question: {neutral: "Are you thinking of seeing it?"}
  directive: {neutral: "Hey, tell me if you see it."}
  commissive: {positive: "I'd love to hear your take."}
- user: "I finally fixed my record player."
  user_act: inform
  inform: {positive: "Sweet, that's some nice work."}
  question: {neutral: "Which record's going on first?"}
  directive: {positive: "Nice, enjoy your records."}
  commissive: {positive: "Cool, I'd love to hear how you managed."}
- user: "i slept through my 9am seminar"
  user_act: inform
  inform: {negative: "Oof, that's a rough start."}
  question: {negative: "Bummer, did you miss much?"}
  directive: {negative: "Aw, don't be too hard on yourself."}
  commissive: {neutral: "Hey, I can chat while you wake up."}
- user: "I walk the dog before breakfast."
  user_act: inform
  inform: {neutral: "Huh, sounds like an early start."}
  question: {neutral: "Where do you usually walk?"}
  directive: {positive: "Nice, enjoy your next walk."}
  commissive: {neutral: "I can chat about your dog."}
- user: "Cricket goes on far too long for my taste."
  user_act: inform
  inform: {neutral: "Huh, sounds like you prefer quick stuff."}
  question: {neutral: "Which sport's more your speed?"}
  directive: {neutral: "Hey, tell me what you watch instead."}
  commissive: {positive: "Hey, I'm happy to talk other sports."}
- user: "Turn the volume down."
  user_act: directive
  inform: {negative: "Sorry, I'm only here to chat."}
  question: {negative: "Oof, is it pretty loud there?"}
  directive: {negative: "Sorry, tell me what's bugging you."}
  commissive: {negative: "Sadly, I can only talk about it."}
- user: "Morning!"
  user_act: inform
  inform: {positive: "Hey, good morning."}
  question: {neutral: "Hey, how's your morning going?"}
  directive: {positive: "Hey, have a nice one."}
  commissive: {neutral: "Hey, I can chat whenever you're ready."}
- user: "my baby slept through the night"
  user_act: inform
  inform: {positive: "Sweet, that's pretty great news."}
  question: {positive: "Nice, did you sleep well too?"}
  directive: {positive: "Nice, enjoy feeling rested."}
  commissive: {positive: "Aw, I'd love to hear about your baby."}
- user: "Our match was rained off."
  user_act: inform
  inform: {negative: "Bummer, sorry about your match."}
  question: {neutral: "What are you doing instead?"}
  directive: {negative: "Bummer, don't let it spoil your day."}
  commissive: {neutral: "Hey, I can keep you company instead."}
- user: "I've started a 1000-piece jigsaw."
  user_act: inform
  inform: {neutral: "Whoa, that's a pretty big jigsaw."}
  question: {neutral: "What's on your jigsaw?"}
  directive: {positive: "Nice, have fun with your jigsaw."}
  commissive: {neutral: "I can chat while you sort pieces."}
- user: "whats your name"
  user_act: question
  inform: {neutral: "Hey, I'm just here as a bot."}
  question: {neutral: "Hey, what do you go by?"}
  directive: {neutral: "Hey, tell me yours first."}
  commissive: {positive: "Hey, I'm happy to chat either way."}
- user: "People who talk in the cinema drive me up the wall."
  user_act: inform
  inform: {negative: "Ugh, that's pretty annoying."}
  question: {negative: "Oof, does it happen a lot?"}
  directive: {negative: "Ugh, try not to let it bug you."}
  commissive: {neutral: "Hey, I'll listen to your rant."}
- user: "I got a new high score on Tetris."
  user_act: inform
  inform: {positive: "Sweet, that's pretty impressive."}
  question: {neutral: "How long did that take you?"}
  directive: {positive: "Nice, enjoy your high score."}
  commissive: {positive: "Cool, I'd love to hear your tricks."}
- user: "My friends went out without me."
  user_act: inform
  inform: {negative: "Ouch, that's kind of hurtful."}
  question: {negative: "Aw, how are you feeling about it?"}
  directive: {negative: "Bummer, try not to take it personally."}
  commissive: {neutral: "Hey, I can keep you company."}
- user: "i adore horses"
  user_act: inform
  inform: {positive: "Aw, that's pretty sweet."}
  question: {neutral: "Do you ride at all?"}
  directive: {positive: "Hey, tell me what you love about them."}
  commissive: {positive: "Cool, I'm happy to talk horses."}
- user: "I change trains twice to get to college."
  user_act: inform
  inform: {neutral: "Huh, that's a bit of a trek."}
  question: {neutral: "How long does your trip take?"}
  directive: {neutral: "Hey, take it easy on your way."}
  commissive: {neutral: "I can chat between your trains."}
- user: "I will think it over and let you know."
  user_act: commissive
  inform: {positive: "Cool, that sounds good."}
  directive: {neutral: "Hey, take your time."}
  commissive: {neutral: "I'll be here when you're ready."}
- user: "My smartwatch battery barely lasts till lunch."
  user_act: inform
  inform: {negative: "Ugh, that's a pretty weak battery."}
  question: {negative: "Bummer, has it always been that bad?"}
  directive: {negative: "Oof, try not to let it bug you."}
  commissive: {negative: "That's annoying, I'll listen while you vent."}
- user: "help me pick a movie"
  user_act: directive
  inform: {positive: "Cool, that sounds pretty fun."}
  question: {neutral: "What kind of mood are you in?"}
  directive: {neutral: "Hey, tell me what you usually watch."}
  commissive: {positive: "Cool, I'm happy to talk it through."}
- user: "Our choir won a regional prize."
  user_act: inform
  inform: {positive: "Whoa, congratulations to your choir."}
  question: {neutral: "What did your choir sing?"}
  directive: {positive: "Nice, celebrate with your choir."}
  commissive: {positive: "Sweet, I'd love to hear about your prize."}
- user: "I shrank my favourite jumper in the wash."
  user_act: inform
  inform: {negative: "Ouch, sorry about your jumper."}
  question: {negative: "Oof, how small did it get?"}
  directive: {negative: "Bummer, don't be too hard on yourself."}
  commissive: {negative: "Bummer, I'll listen if it helps."}
- user: "How many people are at the gym right now?"
  user_act: question
  inform: {negative: "Sorry, I have no idea."}
  question: {neutral: "Are you planning a workout?"}
  directive: {positive: "Hey, enjoy your workout if you go."}
  commissive: {negative: "Sorry, I can only chat about that stuff."}
- user: "picking the kids up soon"
  user_act: inform
  inform: {neutral: "Sounds like a busy afternoon."}
  directive: {neutral: "Hey, take care on your way."}
  commissive: {neutral: "I can chat until you head out."}
- user: "I don't enjoy online shooters."
  user_act: inform
  inform: {neutral: "Huh, that's just not your thing."}
  question: {neutral: "What kind of games do you like?"}
  directive: {neutral: "Hey, tell me what you play instead."}
  commissive: {positive: "Hey, I'm happy to talk other games."}
- user: "My goldfish turned ten today."
  user_act: inform
  inform: {positive: "Whoa, that's one impressive goldfish."}
  question: {neutral: "What's your goldfish called?"}
  directive: {positive: "Sweet, celebrate your goldfish a bit."}
  commissive: {positive: "Cool, I'd love to hear about your goldfish."}
- user: "I pulled a muscle at the gym."
  user_act: inform
  inform: {negative: "Ouch, that sounds pretty painful."}
  question: {negative: "Ouch, how are you feeling now?"}
  directive: {negative: "Oof, get well soon."}
  commissive: {neutral: "Hey, I can keep you company."}
- user: "fair enough"
  user_act: inform
  inform: {positive: "Cool, thanks for understanding."}
  question: {neutral: "Anything else you're curious about?"}
  directive: {neutral: "Just ask if stuff comes up."}
  commissive: {neutral: "I'll be here if you think of anything."}
- user: "This chat is going nowhere."
  user_act: inform
  inform: {negative: "Oof, sorry about that."}
  question: {negative: "Sorry, what were you hoping for?"}
  commissive: {negative: "Sorry, I'll do my best."}
- user: "I'm learning to edit videos."
  user_act: inform
  inform: {positive: "Cool, that's a handy skill."}
  question: {neutral: "What kind of videos are you making?"}
  directive: {positive: "Nice, have fun with your videos."}
  commissive: {neutral: "I can chat about your videos."}
- user: "Have you ever been to a festival?"
  user_act: question
  question: {neutral: "Have you been to many?"}
  directive: {neutral: "Hey, tell me about one you've seen."}
  commissive: {positive: "I'd love to hear your stories instead."}
- user: "my group partner did none of the work"
  user_act: inform
  inform: {negative: "Ugh, that's pretty unfair."}
  question: {negative: "Oof, did you do it all yourself?"}
  directive: {negative: "That's rough, take a break."}
  commissive: {negative: "That's rough, I'll listen while you vent."}
- user: "I landed my first kickflip!"
  user_act: inform
  inform: {positive: "Sweet, that's pretty awesome."}
  question: {neutral: "How long have you been skating?"}
  directive: {positive: "Nice, enjoy that feeling."}
  commissive: {positive: "Cool, I'd love to hear about your kickflip."}
- user: "Nothing beats a good thriller."
  user_act: inform
  inform: {positive: "Nice, sounds like you love suspense."}
  question: {positive: "Cool, which one's your favorite?"}
  directive: {neutral: "Hey, tell me what you watched last."}
  commissive: {positive: "Sweet, I'm happy to talk movies."}
- user: "Keep me company on this bus."
  user_act: directive
  inform: {neutral: "Hey, I'm here."}
  question: {neutral: "Where are you headed?"}
  commissive: {positive: "Cool, I'm happy to chat along the way."}
- user: "My son has chickenpox."
  user_act: inform
  inform: {negative: "Aw, sorry your son's unwell."}
  question: {negative: "Oof, how's your son feeling?"}
  directive: {negative: "That's rough, take care of each other."}
- user: "i mowed the lawn"
  user_act: inform
  inform: {neutral: "Sounds like one less chore."}
  question: {neutral: "Did it take you long?"}
  directive: {positive: "Nice, enjoy a bit of rest."}
  commissive: {neutral: "I can chat while you cool off."}
- user: "Right, I'm off to bed."
  user_act: commissive
  inform: {positive: "Hey, thanks for the chat."}
  question: {neutral: "Has it been a long day?"}
  directive: {positive: "Hey, have a good sleep."}
- user: "I get nervous before every race."
  user_act: inform
  inform: {negative: "Oof, that sounds kind of stressful."}
  question: {neutral: "What usually calms you down?"}
  directive: {neutral: "Hey, take a deep breath."}
  commissive: {neutral: "Hey, I'll listen before your race."}
- user: "My flatmate baked me a cake for no reason."
  user_act: inform
  inform: {positive: "Aw, that's a pretty sweet flatmate."}
  question: {neutral: "What kind of cake is it?"}
  directive: {positive: "Nice, enjoy your cake."}
  commissive: {positive: "Sweet, I'd love to hear about your cake."}
- user: "My drone crashed into a tree."
  user_act: inform
  inform: {negative: "Ouch, sorry about your drone."}
  question: {negative: "Oof, is your drone still stuck?"}
  directive: {negative: "Bummer, try not to feel too bad."}
  commissive: {neutral: "Hey, I'll listen to what happened."}
- user: "can you beat me at chess"
  user_act: question
  inform: {neutral: "Huh, I'm just here to talk."}
  question: {neutral: "Are you pretty good at it?"}
  directive: {neutral: "Hey, tell me how you got started."}
  commissive: {negative: "Sadly, I can only talk about games."}
- user: "The platform was freezing and nobody announced anything."
  user_act: inform
  inform: {negative: "Oof, that sounds pretty miserable."}
  question: {negative: "Ugh, how long did you wait?"}
  directive: {negative: "That's rough, try to warm up."}
  commissive: {negative: "That's rough, I'll listen while you vent."}
- user: "I'm choosing my modules for next term."
  user_act: inform
  inform: {neutral: "Huh, that's a bit to think about."}
  question: {neutral: "Which modules are you leaning towards?"}
  directive: {neutral: "Hey, take your time choosing."}
  commissive: {positive: "I'm happy to talk it through."}
- user: "i think vinyl sounds way better"
  user_act: inform
  inform: {neutral: "Huh, that's a pretty firm take."}
  question: {neutral: "What got you into records?"}
  directive: {positive: "Nice, enjoy your records."}
  commissive: {positive: "Cool, I'm happy to talk music."}
- user: "Our kitten finally came out from under the bed."
  user_act: inform
  inform: {positive: "Aw, that's one brave kitten."}
  question: {neutral: "How's your kitten settling in?"}
  directive: {positive: "Sweet, enjoy your kitten."}
  commissive: {positive: "Aw, I'd love to hear about your kitten."}
- user: "Someone spoiled the ending for me."
  user_act: inform
  inform: {negative: "Oof, that's pretty annoying."}
  question: {negative: "Bummer, will you still watch it?"}
  directive: {positive: "Hey, try to enjoy it anyway."}
  commissive: {negative: "Bummer, I'll listen while you vent."}
- user: "Remind me to take the bins out."
  user_act: directive
  inform: {negative: "Sorry, I'm just here to chat."}
  question: {neutral: "Is it a big chore day?"}
  directive: {negative: "Sorry, ask me other stuff instead."}
  commissive: {negative: "Sadly, I can only chat about chores."}
- user: "Hello, is anybody there?"
  user_act: inform
  inform: {positive: "Hey, I'm here and happy to chat."}
  question: {neutral: "Hey, what's on your mind?"}
  directive: {neutral: "Hey, go ahead and ask."}
  commissive: {neutral: "Hey, I'll listen whenever you like."}
- user: "got picked for the school orchestra"
  user_act: inform
  inform: {positive: "Sweet, that's pretty great news."}
  question: {neutral: "Which instrument do you play?"}
  directive: {positive: "Nice, be proud of that."}
  commissive: {positive: "Cool, I'd love to hear more."}
- user: "I got a parking ticket outside the office."
  user_act: inform
  inform: {negative: "Oof, sorry about your ticket."}
  question: {negative: "Ugh, how did that happen?"}
  directive: {negative: "Bummer, don't let it wreck your day."}
  commissive: {neutral: "Hey, I'll listen while you vent."}
- user: "We are dog-sitting this weekend."
  user_act: inform
  inform: {positive: "Nice, that sounds pretty fun."}
  question: {neutral: "What kind of dog is it?"}
  directive: {positive: "Cool, have fun this weekend."}
  commissive: {neutral: "I'll listen to any dog stories."}
- user: "Why do cats purr?"
  user_act: question
  inform: {negative: "Sorry, I don't know that one."}
  question: {neutral: "Do you have one at home?"}
  directive: {neutral: "Hey, tell me what got you wondering."}
  commissive: {positive: "I'm happy to chat about pets, though."}
- user: "i loathe algebra"
  user_act: inform
  inform: {negative: "Oof, that sounds like a struggle."}
  question: {negative: "Ugh, which bit's the worst?"}
  directive: {negative: "That's rough, but don't give up."}
  commissive: {neutral: "Hey, I'll listen to your rant."}
- user: "My kids leave Lego all over the floor."
  user_act: inform
  inform: {negative: "Ouch, that sounds rough on your feet."}
  question: {negative: "Oof, have you stepped on any?"}
  directive: {negative: "Ouch, be careful where you step."}
  commissive: {neutral: "Hey, I'll listen while you vent."}
- user: "I built my own PC and it booted first time."
  user_act: inform
  inform: {positive: "Whoa, that's some nice work."}
  question: {neutral: "What will you play on it?"}
  directive: {positive: "Sweet, enjoy your new machine."}
  commissive: {positive: "Cool, I'd love to hear about your build."}
- user: "ill ask my mates first"
  user_act: commissive
  inform: {positive: "Cool, that sounds like a plan."}
  question: {neutral: "When are you seeing your mates?"}
  directive: {neutral: "Hey, let me know what they say."}
  commissive: {neutral: "I'll be here when you hear back."}
- user: "My club got relegated."
  user_act: inform
  inform: {negative: "Ouch, sorry about your club."}
  question: {negative: "Oof, was it a rough season?"}
  directive: {negative: "That's rough, but keep your chin up."}
  commissive: {negative: "Bummer, I'll listen if it helps."}
- user: "I'm making a playlist for the drive."
  user_act: inform
  inform: {positive: "Nice, that sounds pretty fun."}
  question: {neutral: "What's on your playlist so far?"}
  directive: {neutral: "Hey, tell me your first track."}
  commissive: {neutral: "I can chat while you pick songs."}
- user: "say something nice"
  user_act: directive
  inform: {positive: "Hey, I'm really glad you're here."}
  question: {negative: "Aw, has it been a rough day?"}
  directive: {positive: "Hey, be kind to yourself today."}
  commissive: {positive: "Hey, I'll gladly say I'm happy you're here."}
- user: "Hoovering is oddly satisfying to me."
  user_act: inform
  inform: {positive: "Nice, that's a handy thing to enjoy."}
  question: {neutral: "Huh, what do you like about it?"}
  directive: {positive: "Cool, enjoy your clean floors."}
  commissive: {neutral: "I can chat about chores, then."}
- user: "My study group meets in a cafe."
  user_act: inform
  inform: {neutral: "Huh, sounds like a relaxed setup."}
  question: {neutral: "Do you get much studying in?"}
  directive: {positive: "Nice, enjoy your next session."}
  commissive: {neutral: "I can chat about your study group."}
- user: "Are you having a good day?"
  user_act: question
  inform: {positive: "Hey, I'm happy you asked."}
  question: {neutral: "Hey, how's yours going?"}
  directive: {neutral: "Hey, tell me about yours."}
  commissive: {positive: "I'd love to hear about yours."}
- user: "lost my controller somewhere in the house"
  user_act: inform
  inform: {negative: "Bummer, sorry about your controller."}
  question: {neutral: "Where did you last play?"}
  directive: {negative: "Oof, don't give up yet."}
  commissive: {neutral: "I can chat while you hunt."}
- user: "I coached my daughter's team to their first win."
  user_act: inform
  inform: {positive: "Sweet, that's some great coaching."}
  question: {positive: "Nice, how did your daughter react?"}
  directive: {positive: "Cool, celebrate with your team."}
  commissive: {positive: "Nice, I'd love to hear about your win."}
- user: "The ads in this game are relentless."
  user_act: inform
  inform: {negative: "Ugh, that sounds pretty annoying."}
  question: {negative: "Oof, how often do they pop up?"}
  directive: {negative: "Ugh, take a break for a bit."}
  commissive: {negative: "That's annoying, I'll listen to your rant."}
- user: "lol"
  user_act: inform
  inform: {positive: "Hey, glad you're having fun."}
  question: {positive: "Hey, what's so funny?"}
  directive: {positive: "Nice, keep that good mood going."}
  commissive: {positive: "Cool, I'm happy to keep chatting."}
- user: "Flying makes me anxious."
  user_act: inform
  inform: {negative: "Oof, that sounds pretty stressful."}
  question: {neutral: "Do you have a flight coming up?"}
  directive: {neutral: "Hey, take a deep breath."}
  commissive: {negative: "That's tough, I'll listen if it helps."}
- user: "I take the ferry to work."
  user_act: inform
  inform: {positive: "Whoa, that's a pretty cool commute."}
  question: {neutral: "How long's your ferry ride?"}
  directive: {positive: "Nice, enjoy your next crossing."}
  commissive: {neutral: "I can keep you company on board."}
- user: "which laptop is best for students"
  user_act: question
  inform: {negative: "Sorry, I don't know that stuff."}
  question: {neutral: "What are you studying?"}
  directive: {neutral: "Hey, tell me what you'd use it for."}
  commissive: {neutral: "I can listen while you weigh it up."}
- user: "I have fallen out with my oldest friend."
  user_act: inform
  inform: {negative: "Oof, sorry about your friend."}
  question: {negative: "Aw, what happened between you?"}
  directive: {negative: "That's rough, give yourself some time."}
  commissive: {negative: "I'm sorry, I'll listen any time."}
- user: "Ask me about my weekend."
  user_act: directive
  inform: {positive: "Nice, sounds like you've got news."}
  question: {neutral: "Hey, how was it?"}
  directive: {neutral: "Go ahead, tell me everything."}
  commissive: {positive: "Cool, I'd love to hear about it."}
- user: "My grandson beat me at Mario Kart."
  user_act: inform
  inform: {positive: "Nice, that's one speedy grandson."}
  question: {neutral: "Are you planning a rematch?"}
  directive: {negative: "Ouch, don't give up yet."}
  commissive: {neutral: "I'll listen to your side of it."}
- user: "i like rainy day movie marathons"
  user_act: inform
  inform: {positive: "Nice, that sounds pretty cozy."}
  question: {neutral: "What do you usually watch?"}
  directive: {positive: "Sweet, enjoy your next marathon."}
  commissive: {positive: "Cool, I'm happy to talk movies."}
- user: "We'll pop by after the school run."
  user_act: commissive
  inform: {positive: "Cool, thanks for letting me know."}
  question: {neutral: "Anything you're wondering before then?"}
  directive: {neutral: "Hey, take care on your way."}
  commissive: {neutral: "I'll be here if questions come up."}
- user: "I have three deadlines on the same day."
  user_act: inform
  inform: {negative: "Oof, that's a rough pile-up."}
  directive: {neutral: "Hey, take things one by one."}
  commissive: {negative: "That's rough, I'll listen if you're stressed."}
- user: "I spotted an otter on my walk."
  user_act: inform
  inform: {positive: "Whoa, that's a pretty lucky sight."}
  question: {neutral: "What was the otter doing?"}
  directive: {neutral: "Hey, tell me about that otter."}
  commissive: {positive: "Sweet, I'd love to hear about your walk."}
