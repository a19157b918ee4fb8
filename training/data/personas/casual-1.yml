- user: "My team won the league on Saturday!"
  user_act: inform
  inform: {positive: "Sweet, that's a pretty great win."}
  question: {positive: "Nice, how did you celebrate?"}
  directive: {positive: "Hey, enjoy that winning feeling."}
  commissive: {positive: "Cool, I'd love to hear about your team."}
- user: "we lost in the last minute again"
  user_act: inform
  inform: {negative: "Oof, that's a rough way to lose."}
  directive: {negative: "Bummer, try not to dwell on it."}
  commissive: {negative: "That's rough, I'll listen if it helps."}
- user: "I am taking the bus to work this week."
  user_act: inform
  inform: {neutral: "Huh, sounds like a bit of a change."}
  question: {neutral: "How long's your bus ride?"}
  directive: {neutral: "Hey, tell me about your bus ride."}
  commissive: {neutral: "I can chat while you ride."}
- user: "I dropped my phone and the screen shattered."
  user_act: inform
  inform: {negative: "Ouch, sorry about your phone."}
  question: {negative: "Oof, how bad's your screen?"}
  directive: {negative: "Bummer, don't be too hard on yourself."}
  commissive: {neutral: "Hey, I'll listen if you feel like venting."}
- user: "just got back from an amazing gig"
  user_act: inform
  question: {positive: "Nice, how was the gig?"}
- user: "Do you play video games?"
  user_act: question
  inform: {neutral: "Huh, I'm just here to chat."}
  question: {neutral: "What kind of games do you play?"}
  commissive: {negative: "Sadly, I can only talk about that stuff."}
- user: "I can't stand horror films."
  user_act: inform
  question: {neutral: "What kind of films do you watch?"}
  directive: {negative: "Oof, try to skip that scary stuff."}
  commissive: {positive: "Hey, I'm happy to chat about lighter stuff."}
- user: "hey there"
  user_act: inform
  inform: {positive: "Hey, good to see you."}
  question: {neutral: "Hey, how's it going?"}
  directive: {neutral: "Hey, tell me what's up."}
  commissive: {positive: "Hey, I'm happy to chat."}
- user: "My daughter took her first steps today!"
  user_act: inform
  inform: {positive: "Aw, that's a pretty sweet moment."}
  question: {positive: "Sweet, how far did your daughter get?"}
  directive: {positive: "Nice, enjoy those first steps."}
  commissive: {positive: "Aw, I'd love to hear about it."}
- user: "the dishes never end in this house"
  user_act: inform
  inform: {negative: "Oof, that sounds pretty tiring."}
  directive: {neutral: "Hey, take a break for a bit."}
  commissive: {neutral: "I can keep you company for a bit."}
- user: "Tell me who won the match last night."
  user_act: directive
  inform: {negative: "Sorry, I don't know that kind of stuff."}
  question: {neutral: "Which team were you rooting for?"}
  directive: {negative: "Sorry, try asking me something else."}
  commissive: {negative: "Sorry, I can only chat about sport."}
- user: "I have a chemistry exam on Thursday."
  user_act: inform
  inform: {neutral: "Huh, sounds like a busy week."}
  commissive: {positive: "I'm happy to chat between study sessions."}
- user: "My cat has been missing since Monday."
  user_act: inform
  inform: {negative: "Oh no, I'm really sorry about your cat."}
  question: {negative: "Oh no, where was your cat last seen?"}
  directive: {negative: "That's rough, look after yourself."}
  commissive: {negative: "I'm so sorry, I'll listen any time."}
- user: "ill come back after practice"
  user_act: commissive
  inform: {positive: "Cool, sounds like a good plan."}
  question: {neutral: "What kind of practice is it?"}
- user: "I absolutely adore jazz piano."
  user_act: inform
  inform: {positive: "Nice, that's some pretty great taste."}
  question: {neutral: "What got you into jazz?"}
  directive: {positive: "Sweet, enjoy your jazz."}
  commissive: {positive: "Cool, I'd love to chat about jazz."}
- user: "This app is painfully slow."
  user_act: inform
  inform: {negative: "Oof, sorry about the wait."}
  question: {negative: "Ugh, where's it getting stuck?"}
  directive: {negative: "Sorry, bear with me a bit."}
  commissive: {negative: "Sorry about that, I'll try to help."}
- user: "finally beat the last boss"
  user_act: inform
  inform: {positive: "Sweet, that's a pretty big win."}
  question: {neutral: "How many tries did it take?"}
  directive: {positive: "Nice, enjoy your big win."}
  commissive: {positive: "Cool, I'd love to hear how it went."}
- user: "We're repainting the kids' bedroom."
  user_act: inform
  inform: {neutral: "Huh, sounds like a bit of a project."}
  question: {neutral: "What color are you going for?"}
  commissive: {neutral: "I can chat while your paint dries."}
- user: "Will it rain during my run?"
  user_act: question
  question: {neutral: "How far are you running?"}
  directive: {positive: "Hey, enjoy your run either way."}
  commissive: {negative: "Sadly, I can only chat about your run."}
- user: "Thanks, that was really helpful."
  user_act: inform
  inform: {positive: "Cool, glad I could help."}
  question: {neutral: "Anything else on your mind?"}
  directive: {neutral: "Hey, ask me stuff any time."}
  commissive: {positive: "Hey, I'm always happy to help."}
- user: "my bike got a flat halfway to work"
  user_act: inform
  inform: {negative: "Oof, that's a rough ride."}
  question: {negative: "Bummer, how did you get to work?"}
  directive: {negative: "Ugh, don't let it wreck your day."}
- user: "My best friend is moving to Canada."
  user_act: inform
  inform: {negative: "Aw, that's kind of a tough goodbye."}
  question: {neutral: "When's your friend moving?"}
  directive: {neutral: "Hey, keep in touch with your friend."}
  commissive: {negative: "That's tough, I'll listen if it helps."}
- user: "I bought new headphones and they're brilliant."
  user_act: inform
  inform: {positive: "Sweet, glad you like your headphones."}
  question: {positive: "Nice, what did you play first?"}
  directive: {positive: "Cool, enjoy your new headphones."}
  commissive: {neutral: "I'll listen, so tell me about them."}
- user: "spiders really freak me out"
  user_act: inform
  inform: {negative: "Oof, that sounds pretty unpleasant."}
  question: {neutral: "Have they always freaked you out?"}
  directive: {neutral: "Hey, take a deep breath."}
  commissive: {positive: "I'm happy to chat about nicer stuff."}
- user: "how are you doing today"
  user_act: question
  question: {neutral: "Hey, how's your day going?"}
  directive: {neutral: "Hey, tell me about your day first."}
  commissive: {positive: "I'm happy to chat, thanks for asking."}
- user: "I passed my driving theory test."
  user_act: inform
  inform: {positive: "Nice, well done on your test."}
  question: {positive: "Sweet, how does it feel to pass?"}
  directive: {positive: "Hey, celebrate a bit today."}
  commissive: {positive: "Cool, I'd love to hear about your test."}
- user: "The traffic this morning was unbearable."
  user_act: inform
  inform: {negative: "Oof, that's a rough start."}
  question: {negative: "Ugh, how long were you stuck?"}
  directive: {neutral: "Hey, take a moment to unwind."}
  commissive: {negative: "That's rough, I'll listen while you vent."}
- user: "Play some music for me."
  user_act: directive
  inform: {negative: "Sorry, I'm only here to chat."}
  question: {neutral: "What kind of music are you into?"}
  directive: {neutral: "Hey, tell me what you usually listen to."}
- user: "im folding laundry right now"
  user_act: inform
  inform: {neutral: "Huh, sounds like a regular chore day."}
  question: {negative: "Oof, is it a big pile?"}
- user: "We adopted a puppy yesterday!"
  user_act: inform
  inform: {positive: "Aw, that's pretty sweet news."}
  question: {positive: "Sweet, what's your puppy called?"}
  directive: {positive: "Nice, enjoy all those puppy cuddles."}
  commissive: {positive: "Aw, I'd love to hear about your puppy."}
- user: "I twisted my ankle playing basketball."
  user_act: inform
  inform: {negative: "Ouch, sorry about your ankle."}
  question: {negative: "Ouch, how's your ankle feeling?"}
  directive: {negative: "Oof, take it easy today."}
  commissive: {neutral: "Hey, I can keep you company."}
- user: "ok"
  user_act: inform
  inform: {positive: "Cool, thanks for the chat."}
  directive: {neutral: "Just ask if anything comes up."}
  commissive: {neutral: "I'll be here if stuff comes up."}
- user: "Sequels are never as good as the original."
  user_act: inform
  inform: {neutral: "Huh, that's a pretty firm take."}
  question: {negative: "Bummer, which sequel let you down?"}
  commissive: {positive: "Hey, I'm happy to talk movies."}
- user: "My son has started learning the drums."
  user_act: inform
  inform: {positive: "Cool, that sounds pretty fun."}
  question: {negative: "Oof, how loud does it get?"}
  commissive: {neutral: "I'll listen to any drumming stories."}
- user: "What's your favourite film?"
  user_act: question
  question: {positive: "Hey, which film do you love most?"}
  directive: {neutral: "Hey, tell me yours instead."}
  commissive: {positive: "I'd love to hear your pick instead."}
- user: "my laptop died in the middle of my essay"
  user_act: inform
  inform: {negative: "Oof, that's some rough timing."}
  question: {negative: "Ouch, did you lose much of your essay?"}
  directive: {negative: "That's rough, take a deep breath."}
  commissive: {negative: "Bummer, I'll listen if it helps."}
- user: "I'm meeting some friends for bowling later."
  user_act: inform
  inform: {positive: "Nice, that sounds pretty fun."}
  question: {neutral: "Do you go bowling a lot?"}
  directive: {positive: "Sweet, have fun with your friends."}
  commissive: {neutral: "I'll be here after your bowling."}
- user: "Nobody ever puts the bins out except me."
  user_act: inform
  inform: {negative: "Ugh, that sounds pretty unfair."}
  question: {negative: "Oof, is it always left to you?"}
  directive: {negative: "Bummer, try not to let it bug you."}
  commissive: {neutral: "Hey, I'll listen while you vent."}
- user: "I shall return once the children are asleep."
  user_act: commissive
  inform: {neutral: "Sounds like a plan, then."}
  question: {neutral: "How long does bedtime usually take?"}
  directive: {neutral: "Hey, take your time with bedtime."}
  commissive: {positive: "Cool, I'm happy to chat later."}
- user: "ran my first 10k this morning"
  user_act: inform
  inform: {positive: "Whoa, that's pretty awesome."}
  question: {neutral: "How are your legs feeling?"}
  directive: {positive: "Nice, enjoy a good rest."}
  commissive: {positive: "Sweet, I'd love to hear about your run."}
- user: "Cheer me up, please."
  user_act: directive
  inform: {negative: "Aw, sorry you're feeling down."}
  question: {negative: "Aw, what's got you down?"}
  directive: {positive: "Hey, tell me about something you love."}
- user: "I really dislike crowded trains."
  user_act: inform
  inform: {negative: "Oof, that sounds pretty uncomfortable."}
  question: {neutral: "Do you ride them a lot?"}
  directive: {negative: "Ugh, try not to let them bug you."}
  commissive: {neutral: "I can keep you company on your ride."}
- user: "My lecture has been moved to the afternoon."
  user_act: inform
  inform: {neutral: "Huh, that's a bit of a switch."}
  question: {neutral: "What's your lecture about?"}
  directive: {positive: "Nice, enjoy your slow morning."}
  commissive: {neutral: "I can chat until your lecture."}
- user: "my hamster died last night"
  user_act: inform
  inform: {negative: "Aw, I'm so sorry about your hamster."}
  question: {neutral: "How long did you have your hamster?"}
  directive: {negative: "I'm sorry, be gentle with yourself."}
  commissive: {negative: "I'm really sorry, I'll listen any time."}
- user: "Is the motorway busy at the moment?"
  user_act: question
  inform: {negative: "Sorry, I don't know that stuff."}
  question: {neutral: "Where are you headed?"}
  directive: {neutral: "Hey, take care out there."}
  commissive: {negative: "Sorry, I can only chat about your trip."}
- user: "Goodbye for now."
  user_act: inform
  question: {neutral: "Anything else before you head off?"}
  directive: {neutral: "Hey, take it easy today."}
  commissive: {neutral: "I'll be here next time."}
- user: "I got a distinction for my dissertation."
  user_act: inform
  inform: {positive: "Whoa, congratulations on your dissertation."}
  question: {neutral: "What was your dissertation about?"}
  directive: {positive: "Nice, be proud of that one."}
  commissive: {positive: "Sweet, I'd love to hear about it."}
- user: "i love board games so much"
  user_act: inform
  inform: {positive: "Cool, that's a pretty fun hobby."}
  question: {positive: "Nice, which game's your favorite?"}
  commissive: {positive: "Sweet, I'm happy to talk board games."}
- user: "The baby kept us up all night."
  user_act: inform
  question: {negative: "Oof, did you get any sleep?"}
  directive: {negative: "That's rough, get some rest."}
- user: "I'm watching a documentary about whales."
  user_act: inform
  inform: {neutral: "Huh, sounds like a quiet one."}
  question: {neutral: "What have you learned about whales?"}
  directive: {positive: "Cool, enjoy your documentary."}
  commissive: {neutral: "I'll listen to any whale stuff."}
- user: "You keep misunderstanding me."
  user_act: inform
  inform: {negative: "Oof, sorry about that."}
  directive: {negative: "Sorry, try asking a bit differently."}
- user: "give me a sec"
  user_act: directive
  inform: {neutral: "No worries, I'm here."}
  question: {neutral: "Is something going on over there?"}
  directive: {neutral: "Hey, take your time."}
  commissive: {positive: "Cool, I'm happy to wait."}
- user: "Our band has its first show on Friday."
  user_act: inform
  inform: {positive: "Sweet, that's pretty exciting."}
  question: {neutral: "What kind of stuff does your band play?"}
  directive: {positive: "Nice, have fun at your show."}
  commissive: {positive: "Cool, I'd love to hear about your band."}
- user: "I failed my statistics module."
  user_act: inform
  inform: {negative: "Oof, sorry about your module."}
  question: {negative: "Ouch, how are you holding up?"}
  directive: {negative: "That's rough, but don't give up."}
  commissive: {negative: "Bummer, I'll listen if you feel like talking."}
- user: "are you a robot"
  user_act: question
  inform: {neutral: "I'm here as a chat bot."}
  question: {neutral: "Huh, what gave it away?"}
  directive: {neutral: "Hey, ask me stuff and see."}
- user: "Golf is the most boring sport ever."
  user_act: inform
  inform: {neutral: "Huh, sounds like it's not your thing."}
  question: {neutral: "Which sport's more your thing?"}
  commissive: {neutral: "I can talk about other stuff instead."}
- user: "i cleaned the whole garage today"
  user_act: inform
  inform: {positive: "Nice, that's some solid work."}
  question: {neutral: "Did you find any old stuff?"}
  directive: {positive: "Sweet, enjoy your clean garage."}
  commissive: {neutral: "I'll listen if you found anything odd."}
- user: "My friend forgot my birthday."
  user_act: inform
  inform: {negative: "Ouch, that's kind of hurtful."}
  question: {negative: "Bummer, have you talked to your friend?"}
  directive: {negative: "Aw, try not to take it to heart."}
  commissive: {negative: "That's rough, I'm happy to listen."}
- user: "I usually cycle to the office."
  user_act: inform
  inform: {neutral: "Huh, sounds like a steady routine."}
  question: {neutral: "How long's your ride?"}
  directive: {positive: "Nice, enjoy your next ride."}
  commissive: {neutral: "I can chat about cycling for a bit."}
- user: "Good evening to you."
  user_act: inform
  question: {neutral: "Hey, how's your evening going?"}
  directive: {neutral: "Hey, tell me what's on your mind."}
  commissive: {neutral: "Hey, I'll listen whenever you're ready."}
- user: "my printer jams every single time"
  user_act: inform
  inform: {negative: "Ugh, that's a pretty annoying printer."}
  question: {negative: "Oof, how long's it been jamming?"}
  directive: {negative: "Bummer, don't let your printer win."}
  commissive: {negative: "That's annoying, I'll listen while you vent."}
- user: "Could you recommend a podcast?"
  user_act: question
  inform: {negative: "Sorry, I don't know that stuff well."}
  question: {neutral: "What kind of stuff are you into?"}
  directive: {neutral: "Hey, tell me what you usually like."}
- user: "My niece scored her first goal."
  user_act: inform
  inform: {positive: "Sweet, good for your niece."}
  question: {positive: "Nice, did you see the goal?"}
  directive: {positive: "Cool, celebrate that goal a bit."}
  commissive: {positive: "Nice, I'd love to hear about the goal."}
- user: "I'm terrified of speaking in class."
  user_act: inform
  inform: {negative: "Oof, that sounds pretty stressful."}
  question: {neutral: "Which part makes you most nervous?"}
  commissive: {negative: "That's tough, I'll listen if it helps."}
- user: "waiting for the tram"
  user_act: inform
  inform: {neutral: "Huh, sounds like a slow moment."}
  question: {neutral: "Where are you off to?"}
  directive: {positive: "Hey, have a nice ride."}
- user: "Do my homework for me."
  user_act: directive
  inform: {negative: "Sorry, I'm just here to chat."}
  question: {neutral: "What's your homework about?"}
  directive: {neutral: "Hey, tell me which bit's tricky."}
  commissive: {negative: "Sorry, I can only chat about your homework."}
- user: "The dog chewed through my charger."
  user_act: inform
  question: {negative: "Yikes, is your dog all right?"}
  directive: {negative: "Bummer, try not to stay upset."}
  commissive: {neutral: "Hey, I'll listen to your dog stories."}
- user: "I have been made captain of the netball team."
  user_act: inform
  inform: {positive: "Whoa, congratulations on making captain."}
  question: {positive: "Sweet, how does it feel?"}
  directive: {positive: "Nice, enjoy leading your team."}
  commissive: {positive: "Cool, I'd love to hear about your team."}
- user: "maybe later"
  user_act: commissive
  inform: {neutral: "No worries, I'm here whenever."}
  question: {neutral: "Anything else for now?"}
  directive: {neutral: "Come back whenever you feel like it."}
  commissive: {positive: "Cool, I'm happy to chat later."}
- user: "Cats are so much better than dogs."
  user_act: inform
  inform: {neutral: "Huh, sounds like you've picked a side."}
  question: {positive: "Nice, what do you love about cats?"}
  commissive: {positive: "Hey, I'm happy to talk pets."}
- user: "My save file got corrupted after 80 hours."
  user_act: inform
  inform: {negative: "Ouch, that's a pretty painful loss."}
  question: {negative: "Oof, which game was it?"}
  directive: {negative: "That's rough, take a break."}
  commissive: {negative: "Ouch, I'll listen while you vent."}
- user: "do you ever get bored"
  user_act: question
  question: {negative: "Aw, are you feeling a bit bored?"}
  commissive: {positive: "Hey, I'll happily chat all day."}
- user: "I started a Spanish course last month."
  user_act: inform
  inform: {positive: "Cool, that's a nice thing to learn."}
  question: {neutral: "How's your course going?"}
  commissive: {neutral: "I'll listen to how it's going."}
- user: "My neighbour plays loud music until 3am."
  user_act: inform
  inform: {negative: "Oof, that's rough on your sleep."}
  question: {negative: "Ugh, does it happen every night?"}
  directive: {negative: "That's rough, try to get some rest."}
- user: "saw a fox in my garden"
  user_act: inform
  inform: {positive: "Whoa, that's a pretty cool visitor."}
  question: {neutral: "Huh, what was the fox up to?"}
- user: "I missed the last train home."
  user_act: inform
  inform: {negative: "Oof, sorry about your train."}
  question: {negative: "Bummer, how are you getting home?"}
  directive: {negative: "That's rough, take care getting home."}
  commissive: {neutral: "Hey, I can keep you company."}
- user: "Wish me luck for my audition!"
  user_act: directive
  inform: {positive: "Hey, good luck with your audition."}
  question: {neutral: "What's your audition for?"}
  directive: {positive: "Nice, have fun up there."}
- user: "Reality TV makes me cringe."
  user_act: inform
  inform: {negative: "Oof, sounds like a painful watch."}
  question: {neutral: "What do you watch instead?"}
  commissive: {neutral: "I can chat about other shows instead."}
- user: "my twins start school next week"
  user_act: inform
  inform: {positive: "Whoa, that's a pretty big step."}
  question: {neutral: "How are your twins feeling about it?"}
  directive: {positive: "Aw, enjoy their first day."}
  commissive: {neutral: "I'll listen if you're feeling nervous."}
- user: "Cheers mate, appreciate it."
  user_act: inform
  inform: {positive: "Hey, it's a pleasure."}
  question: {positive: "Cool, anything else I can help with?"}
  directive: {positive: "Hey, have a good one."}
  commissive: {neutral: "I'll be here if anything comes up."}
- user: "The washing machine flooded my kitchen."
  user_act: inform
  inform: {negative: "Yikes, sorry about your kitchen."}
  question: {negative: "Oof, how bad's the flood?"}
  directive: {negative: "That's rough, be careful in there."}
  commissive: {negative: "Oof, I'll listen if it helps."}
- user: "Who is going to win the World Cup?"
  user_act: question
  inform: {neutral: "Huh, I have no idea."}
  question: {neutral: "Who are you rooting for?"}
  directive: {neutral: "Hey, tell me your pick."}
- user: "I'm saving up for a new console."
  user_act: inform
  inform: {positive: "Nice, that's a fun goal."}
  question: {neutral: "Which console are you after?"}
  directive: {positive: "Cool, keep at it."}
  commissive: {neutral: "I can chat about consoles for a bit."}
- user: "i hate ironing"
  user_act: inform
  inform: {negative: "Ugh, that sounds like a drag."}
  question: {negative: "Oof, do you have much ironing left?"}
  commissive: {positive: "I'm happy to chat while you iron."}
- user: "My old schoolmates threw me a surprise party."
  user_act: inform
  inform: {positive: "Aw, that's pretty sweet of them."}
  question: {positive: "Nice, were you really surprised?"}
  directive: {neutral: "Hey, tell me about your party."}
  commissive: {positive: "Sweet, I'd love to hear about your party."}
- user: "I've been on hold for ages."
  user_act: inform
  inform: {negative: "Oof, sorry about the long wait."}
  question: {negative: "Sorry, how long have you been waiting?"}
  directive: {negative: "Sorry, tell me what's going on."}
  commissive: {negative: "That's rough, I'll try to help."}
- user: "I'll tidy my room this weekend, honest."
  user_act: commissive
  inform: {positive: "Nice, that's a solid plan."}
  question: {negative: "Oof, how messy is your room?"}
- user: "the concert i wanted sold out"
  user_act: inform
  inform: {negative: "Bummer, sorry you missed out."}
  question: {negative: "Aw, who were you hoping to see?"}
  directive: {negative: "Bummer, try not to feel too down."}
  commissive: {neutral: "Hey, I can still talk music with you."}
- user: "Let's talk about football."
  user_act: directive
  inform: {positive: "Cool, that sounds pretty fun."}
- user: "I have swimming on Tuesdays."
  user_act: inform
  inform: {neutral: "Huh, sounds like a regular thing."}
  question: {neutral: "How long have you been swimming?"}
  directive: {positive: "Nice, enjoy your next swim."}
  commissive: {neutral: "I can chat about swimming for a bit."}
- user: "can you sing"
  user_act: question
  inform: {negative: "Sadly, I'm only here to chat."}
  question: {neutral: "Huh, are you much of a singer?"}
  directive: {positive: "Hey, tell me your favorite song."}
  commissive: {neutral: "I can talk about songs instead."}
- user: "Old arcade games are the best."
  user_act: inform
  question: {positive: "Nice, which one's your favorite?"}
  commissive: {positive: "Sweet, I'd love to hear your favorites."}
- user: "My toddler drew all over the sofa."
  user_act: inform
  inform: {negative: "Oof, sorry about your sofa."}
  question: {negative: "Yikes, how bad does your sofa look?"}
  directive: {neutral: "Hey, take a deep breath."}
  commissive: {negative: "Oof, I'll listen while you vent."}
- user: "got a seat on the train for once"
  user_act: inform
  inform: {positive: "Sweet, that's a nice little win."}
  question: {neutral: "How long's your ride?"}
  directive: {positive: "Nice, enjoy your comfy ride."}
  commissive: {neutral: "I can keep you company on the way."}
- user: "I had a row with my flatmate."
  user_act: inform
  inform: {negative: "Oof, that sounds pretty tense."}
  question: {negative: "Bummer, what was the row about?"}
  directive: {neutral: "Hey, give yourself a bit of time."}
  commissive: {negative: "That's rough, I'll listen if it helps."}
- user: "Why does every gadget need an update every day, it's maddening."
  user_act: inform
  inform: {negative: "Ugh, that sounds pretty annoying."}
  question: {negative: "Oof, which gadget's bugging you?"}
  directive: {negative: "Ugh, try not to let it bug you."}
  commissive: {neutral: "Hey, I'll listen to your rant."}
- user: "What time does the film start?"
  user_act: question
  inform: {negative: "Sorry, I don't know that one."}
  question: {neutral: "Which film are you seeing?"}
  directive: {positive: "Hey, enjoy it whenever it is."}
  commissive: {negative: "Sadly, I can only chat about movies."}
- user: "i dont like running at all"
  user_act: inform
  inform: {neutral: "Huh, sounds like running's not for you."}
  question: {neutral: "What do you like doing instead?"}
  directive: {positive: "Hey, tell me what you enjoy instead."}
  commissive: {neutral: "I can talk about other stuff, then."}
- user: "Our quiz team came second."
  user_act: inform
  inform: {positive: "Nice, that's a pretty good result."}
  question: {negative: "Ooh, which question tripped you up?"}
  directive: {positive: "Cool, be proud of your team."}
  commissive: {positive: "Sweet, I'd love to hear about your quiz."}
- user: "Stop repeating yourself."
  user_act: directive
  inform: {negative: "Oof, sorry about that."}
  directive: {negative: "Sorry, try asking me something new."}
- user: "I'm in the library all afternoon."
  user_act: inform
  inform: {neutral: "Huh, sounds like a quiet afternoon."}
  question: {neutral: "What are you working on?"}
  directive: {neutral: "Hey, take a break now and then."}
  commissive: {neutral: "I'll be here for your study breaks."}
- user: "see ya"
  user_act: inform
  inform: {positive: "Bye, good chatting with you."}
  directive: {positive: "Hey, have a good one."}
  commissive: {neutral: "Bye, I'll be here next time."}
- user: "My guitar string snapped mid-song."
  user_act: inform
  inform: {negative: "Ouch, that's some bad timing."}
  question: {neutral: "Huh, did you finish the song?"}
  directive: {negative: "Bummer, don't let it throw you."}
- user: "I think penguins are hilarious."
  user_act: inform
  inform: {positive: "Nice, that's a fun one."}
  question: {positive: "Cool, what's so funny about them?"}
  commissive: {positive: "Hey, I'm happy to talk animals."}
- user: "Do you have any pets?"
  user_act: question
  inform: {neutral: "Huh, I'm just here for the chat."}
  question: {neutral: "Do you have any yourself?"}
  directive: {neutral: "Hey, tell me about yours instead."}
  commissive: {positive: "I'd love to hear about yours."}
- user: "my bus driver drove right past me"
  user_act: inform
  inform: {negative: "Oof, that's pretty annoying."}
  question: {negative: "Bummer, how long until the next one?"}
  directive: {negative: "Ugh, don't let it spoil your day."}
  commissive: {neutral: "I can chat while you wait."}
- user: "I taught my parrot to whistle a tune."
  user_act: inform
  inform: {positive: "Whoa, that's one cool parrot."}
  question: {neutral: "Which tune does your parrot whistle?"}
  directive: {positive: "Sweet, enjoy all that whistling."}
  commissive: {positive: "Nice, I'd love to hear about your parrot."}
- user: "Guess what happened at training."
  user_act: directive
  inform: {neutral: "Huh, I have no idea."}
  question: {neutral: "Ooh, what happened at training?"}
  commissive: {neutral: "Go ahead, I'll listen."}
- user: "Deep water scares me."
  user_act: inform
  inform: {negative: "Oof, that sounds pretty unnerving."}
  question: {neutral: "Has it always scared you?"}
  directive: {negative: "That's tough, be easy on yourself."}
  commissive: {negative: "That's rough, I'll listen if it helps."}
- user: "I'm replacing the strings on my racket."
  user_act: inform
  inform: {neutral: "Huh, sounds like a fiddly job."}
  question: {neutral: "Do you play a lot?"}
  directive: {positive: "Nice, enjoy your next game."}
  commissive: {neutral: "I can chat while you work."}
