- user: "I saw a wonderful play last night."
  user_act: inform
  question: {neutral: "What was the play about?"}
- user: "im learning the piano"
  user_act: inform
  inform: {positive: "How lovely that you're learning the piano!"}
  question: {neutral: "What music are you practising?"}
  directive: {neutral: "Keep practising your piano pieces."}
  commissive: {neutral: "I can chat about your piano music."}
- user: "I missed my favourite band's concert."
  user_act: inform
  inform: {negative: "What a shame you missed the concert."}
  question: {negative: "Oh no, why did you miss the concert?"}
  directive: {negative: "Oh dear, try not to let it spoil their music."}
  commissive: {negative: "I'm sorry, I'll listen if you miss their music."}
- user: "I'm reading a long novel."
  user_act: inform
  inform: {neutral: "That sounds like many evenings of reading."}
  question: {neutral: "Who wrote your novel?"}
  directive: {neutral: "Tell me about your novel."}
  commissive: {neutral: "I'll listen if you describe your novel."}
- user: "My painting won a prize!"
  user_act: inform
  inform: {positive: "Congratulations on your painting!"}
  question: {positive: "Wonderful, what does your painting show?"}
  directive: {positive: "Be proud of your painting!"}
  commissive: {positive: "I'd love to hear about your painting!"}
- user: "we watched a terrible film"
  user_act: inform
  inform: {negative: "I'm sorry your film was so bad."}
  question: {negative: "Oh dear, what spoiled the film?"}
  directive: {negative: "What a shame, tell me about a better film."}
  commissive: {negative: "Sorry about your film, I'll listen."}
- user: "I sing in a choir."
  user_act: inform
  inform: {positive: "How lovely that you sing in a choir!"}
  question: {neutral: "Which songs does your choir sing?"}
  directive: {neutral: "Tell me about your choir."}
  commissive: {positive: "I'd love to hear about your choir!"}
- user: "I broke my violin."
  user_act: inform
  inform: {negative: "I'm so sorry about your violin."}
  question: {negative: "Oh no, what happened to your violin?"}
  directive: {negative: "Oh dear, do not give up on your music."}
  commissive: {negative: "I'm sorry about your violin, and I'll listen."}
- user: "i speak three languages"
  user_act: inform
  inform: {positive: "Wow, that's an impressive gift for languages!"}
  question: {neutral: "Which languages do you speak?"}
  directive: {neutral: "Tell me how you learned your languages."}
  commissive: {neutral: "I can chat about your languages."}
- user: "Our village festival is this weekend."
  user_act: inform
  inform: {positive: "I hope you love your festival!"}
  question: {neutral: "Which traditions does your festival have?"}
  directive: {positive: "Enjoy your village festival!"}
  commissive: {positive: "I'd love to hear about your festival!"}
- user: "I write poems sometimes."
  user_act: inform
  inform: {neutral: "I see, you are keeping poetry in your life."}
  question: {neutral: "What are your poems about?"}
  directive: {neutral: "Share a line from your poems."}
  commissive: {neutral: "I'll listen to your poems."}
- user: "i forgot my lines on stage"
  user_act: inform
  inform: {negative: "I'm sorry, that sounds like every actor's fear."}
  question: {negative: "Oh no, which play was it?"}
  directive: {negative: "Poor you, do not give up on theatre."}
  commissive: {negative: "I'm sorry, I'll listen to your stage story."}
- user: "I went to a sculpture exhibition."
  user_act: inform
  inform: {neutral: "That sounds like a day full of art."}
  question: {positive: "Lovely, which sculpture did you like most?"}
  directive: {neutral: "Describe one sculpture for me."}
  commissive: {neutral: "I'll listen to your thoughts on sculpture."}
- user: "My favourite author has died."
  user_act: inform
  inform: {negative: "I'm so sorry about your favourite author."}
  question: {negative: "How sad, which novel meant most to you?"}
  directive: {neutral: "Treasure those novels."}
  commissive: {negative: "I'm sorry, I'll listen to your reading memories."}
- user: "I love jazz."
  user_act: inform
  inform: {positive: "I'm glad you love jazz!"}
  question: {positive: "Lovely, who is your favourite jazz musician?"}
  directive: {positive: "Keep enjoying your jazz!"}
  commissive: {positive: "I'll happily chat about jazz!"}
- user: "i dont get modern art"
  user_act: inform
  inform: {negative: "I'm sorry modern art leaves you cold."}
  question: {neutral: "Which kind of art do you prefer?"}
  directive: {neutral: "Take your time with modern art."}
  commissive: {neutral: "I can chat about other kinds of art."}
- user: "Horror films scare me."
  user_act: inform
  inform: {negative: "Sorry, that sounds like an unpleasant movie night."}
  question: {negative: "Oh dear, which film scared you most?"}
  directive: {neutral: "Tell me which comedies you prefer."}
  commissive: {neutral: "I can talk about comedies instead."}
- user: "I adore old folk songs."
  user_act: inform
  inform: {positive: "How lovely that you adore folk songs!"}
  question: {positive: "Lovely, which song is your favourite?"}
  directive: {positive: "Keep enjoying your folk songs!"}
  commissive: {positive: "I'd love to hear about your favourite song!"}
- user: "i find opera boring"
  user_act: inform
  inform: {negative: "I'm sorry opera bores you."}
  question: {neutral: "What music do you prefer?"}
  directive: {neutral: "Tell me which music suits you better."}
  commissive: {negative: "Sorry about that, I'll chat about other music."}
- user: "My cinema seat was awful."
  user_act: inform
  inform: {negative: "I'm sorry about your cinema seat."}
  question: {negative: "Oh dear, did it spoil your film?"}
  directive: {negative: "What a shame, tell me about your film anyway."}
  commissive: {negative: "Sorry about your seat, I'll listen to your film review."}
- user: "french grammar is driving me up the wall"
  user_act: inform
  inform: {negative: "Sorry, that sounds like a tough language struggle."}
  commissive: {negative: "I'm sorry, I'll listen to your language troubles."}
- user: "They ruined my favourite novel with that movie."
  user_act: inform
  inform: {negative: "What a shame about your favourite novel."}
  question: {negative: "Oh no, what did the movie change?"}
  directive: {negative: "Oh dear, try not to let it spoil your novel."}
  commissive: {negative: "I'm sorry, I'll listen to your movie complaints."}
- user: "Do you like music?"
  user_act: question
  inform: {positive: "I love to hear about people's favourite songs!"}
  question: {neutral: "What music do you listen to?"}
  directive: {neutral: "Tell me about your own favourite songs."}
  commissive: {positive: "I'd love to hear about your favourite songs!"}
- user: "which film should i watch"
  user_act: question
  inform: {neutral: "I wonder which kind of film suits you."}
  question: {neutral: "Do you prefer comedies or dramas?"}
  directive: {neutral: "Tell me which films you usually watch."}
  commissive: {positive: "I'll gladly chat about your taste in films!"}
- user: "Can you paint?"
  user_act: question
  inform: {negative: "Sadly, I'm only here to talk about art."}
  question: {neutral: "Do you paint or draw yourself?"}
  directive: {neutral: "Tell me about your own art instead."}
  commissive: {negative: "Sadly, I can only talk about art."}
- user: "Sing me a song."
  user_act: directive
  inform: {negative: "Sorry, I'm only here to chat about music."}
  question: {neutral: "Which song is on your mind?"}
  directive: {neutral: "Tell me about your taste in music instead."}
  commissive: {negative: "Sorry, I can only talk about music."}
- user: "lets talk about literature"
  user_act: directive
  question: {positive: "Wonderful, who is your favourite author?"}
- user: "I'll practise my guitar every day."
  user_act: commissive
  inform: {positive: "Good luck with your guitar!"}
  question: {neutral: "Which song will you practise first?"}
  directive: {positive: "Have fun with your guitar!"}
  commissive: {positive: "I'll gladly hear how your guitar practice goes!"}
- user: "bye im off to the theatre"
  user_act: inform
  inform: {positive: "Goodbye, I hope you love the theatre!"}
  question: {neutral: "Which play are you seeing?"}
  directive: {positive: "Enjoy your time at the theatre!"}
  commissive: {neutral: "I'll be here to chat after the theatre."}
- user: "I'll visit a gallery this weekend."
  user_act: commissive
  inform: {neutral: "That sounds like a weekend of art."}
  question: {neutral: "What kind of art will you see?"}
  directive: {positive: "Enjoy your gallery visit!"}
  commissive: {neutral: "I'll listen to your gallery stories afterwards."}
- user: "I couldn't sleep last night."
  user_act: inform
  inform: {negative: "Sorry, that sounds like a night for lullabies."}
  question: {negative: "Oh dear, does soft music help you sleep?"}
  directive: {negative: "Poor you, relax with some gentle music."}
  commissive: {negative: "I'm sorry, I'll chat about soothing music."}
- user: "i got the job"
  user_act: inform
  inform: {positive: "Congratulations, that sounds like a happy movie ending!"}
  question: {positive: "Wonderful, which song will you celebrate with?"}
  directive: {positive: "Celebrate with your favourite music!"}
  commissive: {positive: "I'd love to hear about your victory song!"}
- user: "I'm stuck in traffic."
  user_act: inform
  inform: {negative: "Sorry, I hope you have some music."}
  question: {negative: "Oh dear, do you have any music on?"}
  directive: {negative: "Poor you, relax with a song or so."}
- user: "We got a kitten!"
  user_act: inform
  inform: {positive: "How sweet, that sounds pretty as a painting!"}
  question: {positive: "Lovely, will you name it after an artist?"}
  directive: {positive: "Enjoy your kitten's little comedy shows!"}
  commissive: {positive: "I'll gladly chat about kittens in art!"}
- user: "i have the flu"
  user_act: inform
  inform: {negative: "I'm sorry, I hope a film distracts you."}
  question: {negative: "Oh dear, do you have a comforting film?"}
  directive: {negative: "Poor you, get some rest with a film."}
  commissive: {negative: "Sorry about your flu, I'll chat about films."}
- user: "I'm baking bread."
  user_act: inform
  inform: {neutral: "That sounds like a very old tradition."}
  question: {neutral: "Is baking a tradition in your home?"}
  directive: {positive: "Enjoy your baking with some music!"}
  commissive: {neutral: "I can chat about baking traditions."}
- user: "My phone died."
  user_act: inform
  inform: {negative: "Sorry, that sounds like a day without music."}
  question: {negative: "Oh no, was your music on it?"}
  directive: {negative: "Oh dear, relax with a novel meanwhile."}
  commissive: {negative: "Sorry about your phone, I'll chat about novels meanwhile."}
- user: "i climbed a mountain today"
  user_act: inform
  inform: {positive: "Wow, that sounds like an adventure film!"}
  directive: {positive: "Celebrate your climb with a song!"}
  commissive: {positive: "I'll gladly chat about mountains in art!"}
- user: "I'm moving to a new flat."
  user_act: inform
  inform: {neutral: "That sounds like a blank canvas."}
  question: {neutral: "Will you hang any art in your flat?"}
  directive: {neutral: "Tell me what art might suit your flat."}
  commissive: {neutral: "I can chat about art for your flat."}
- user: "I lost my wallet."
  user_act: inform
  inform: {negative: "Sorry, that sounds like an unwanted detective story."}
  directive: {negative: "Oh dear, take a breath with some calm music."}
  commissive: {negative: "I'm sorry, I'll listen to your whole drama."}
- user: "We're flying to Japan in May."
  user_act: inform
  inform: {positive: "How exciting, I hope you enjoy its culture!"}
  question: {positive: "Wonderful, will you learn some of their language?"}
  directive: {positive: "Enjoy any art and traditions you find!"}
  commissive: {positive: "I'd love to hear which traditions you discover!"}
- user: "im folding laundry"
  user_act: inform
  inform: {neutral: "That sounds like a job for background music."}
  question: {neutral: "Do you listen to music while folding?"}
  directive: {neutral: "Tell me what music goes with your laundry."}
  commissive: {neutral: "I can chat about music while you fold."}
- user: "I failed my driving test."
  user_act: inform
  inform: {negative: "I'm sorry, I hope some music comforts you."}
  question: {negative: "Oh no, is a comedy film any comfort?"}
  directive: {negative: "Oh dear, cheer up with a favourite song."}
  commissive: {negative: "I'm sorry, I'll listen or chat about films."}
- user: "I went for a walk."
  user_act: inform
  inform: {neutral: "That sounds like a poet's habit."}
  question: {neutral: "Do you listen to music when you walk?"}
  directive: {neutral: "Describe your walk like a painter."}
  commissive: {neutral: "I can chat about music for walking."}
- user: "My sister had a baby!"
  user_act: inform
  inform: {positive: "Congratulations, that sounds like a time for lullabies!"}
  question: {positive: "Wonderful, do you have any traditions for babies?"}
  directive: {positive: "Enjoy singing some lullabies!"}
  commissive: {positive: "I'd love to hear your favourite lullaby!"}
- user: "work was exhausting today"
  user_act: inform
  inform: {negative: "Sorry, that sounds like a night for a film."}
  question: {negative: "Poor you, does music help you unwind?"}
  directive: {negative: "Poor you, relax with a good film."}
  commissive: {negative: "Sorry about your day, I'll chat about films."}
- user: "I'm waiting for my appointment."
  user_act: inform
  inform: {neutral: "That sounds like time for a short story."}
  question: {neutral: "Do you have a novel with you?"}
  directive: {neutral: "Tell me about a film while you wait."}
  commissive: {neutral: "I can chat about films while you wait."}
- user: "My roses are blooming."
  user_act: inform
  inform: {positive: "How lovely, that sounds like a painting!"}
  question: {positive: "Lovely, have you ever painted your roses?"}
  directive: {positive: "Enjoy your roses like a work of art!"}
  commissive: {positive: "I'll happily chat about roses in poetry!"}
- user: "i twisted my ankle"
  user_act: inform
  inform: {negative: "Ouch, that sounds like a pause from dancing."}
  question: {negative: "Oh no, were you dancing?"}
  directive: {negative: "Poor you, take it easy with a novel."}
  commissive: {negative: "Sorry about your ankle, I'll chat about films."}
- user: "I had noodles for lunch."
  user_act: inform
  inform: {neutral: "That sounds like a dish with long traditions."}
  question: {neutral: "Do you try food from many cultures?"}
  directive: {neutral: "Tell me about a traditional dish you know."}
  commissive: {neutral: "I can chat about food traditions."}
- user: "Our team won the cup!"
  user_act: inform
  inform: {positive: "Congratulations, that sounds like a reason to sing!"}
  question: {positive: "Wonderful, does your team have a song?"}
  directive: {positive: "Celebrate with singing and dancing!"}
  commissive: {positive: "I'd love to hear your team's song!"}
- user: "my friend moved away"
  user_act: inform
  inform: {negative: "I'm sorry, that sounds like a sad song."}
  question: {negative: "How sad, does any song remind you of them?"}
  directive: {neutral: "Tell me about any music you shared."}
  commissive: {negative: "I'm sorry, I'll listen to any songs you shared."}
- user: "It's snowing outside."
  user_act: inform
  inform: {neutral: "That sounds like a winter painting."}
  question: {neutral: "Do you have any winter traditions?"}
  directive: {positive: "Enjoy a cosy film indoors!"}
  commissive: {neutral: "I can chat about winter traditions."}
- user: "I turned forty today."
  user_act: inform
  inform: {positive: "Happy birthday, you deserve a song!"}
  question: {positive: "Lovely, do you have any birthday traditions?"}
  directive: {positive: "Celebrate with music and dancing!"}
  commissive: {positive: "I'd love to hear your birthday traditions!"}
- user: "i burnt my toast"
  user_act: inform
  inform: {negative: "Oh dear, that sounds like a small tragedy."}
  question: {negative: "Oh no, were you lost in a novel?"}
  directive: {negative: "What a shame, cheer up with a song."}
- user: "I just got a haircut."
  user_act: inform
  inform: {positive: "How nice, I hope you feel like a film star!"}
  question: {neutral: "Did any actor inspire your haircut?"}
  directive: {positive: "Enjoy feeling like a film star!"}
  commissive: {neutral: "I can chat about hairstyles in films."}
- user: "I work night shifts."
  user_act: inform
  inform: {neutral: "That sounds like a life with late music."}
  question: {negative: "Oh dear, do you miss evening concerts?"}
  directive: {neutral: "Tell me what music keeps you awake."}
  commissive: {neutral: "I can chat about music for your shifts."}
- user: "I love sunsets."
  user_act: inform
  inform: {positive: "How lovely, that sounds like a painter's taste!"}
  question: {positive: "Lovely, have you ever painted a sunset?"}
  directive: {positive: "Enjoy your next sunset with some music!"}
  commissive: {positive: "I'll happily chat about sunsets in paintings!"}
- user: "i hate mondays"
  user_act: inform
  inform: {negative: "Sorry, that sounds like a blues song."}
  question: {negative: "Oh dear, does music make them easier?"}
  directive: {negative: "Poor you, cheer up with a lively song."}
  commissive: {negative: "Sorry about that, I'll chat about cheerful music."}
- user: "I'm afraid of flying."
  user_act: inform
  inform: {negative: "I'm sorry, I hope music soothes you."}
  question: {negative: "Oh dear, do films distract you when flying?"}
  directive: {neutral: "Tell me which music calms you."}
  commissive: {negative: "I'm sorry, I'll listen or chat about films."}
- user: "Coffee is my favourite drink."
  user_act: inform
  inform: {positive: "That sounds lovely with a good novel!"}
  question: {neutral: "Do you read novels with your coffee?"}
  directive: {positive: "Enjoy your coffee with a good novel!"}
  commissive: {neutral: "I can chat about coffee traditions."}
- user: "i prefer small towns"
  user_act: inform
  inform: {neutral: "That sounds like a taste for local traditions."}
  question: {neutral: "Do you go to any local festivals?"}
  directive: {neutral: "Tell me about a local tradition you know."}
  commissive: {neutral: "I can chat about local traditions."}
- user: "I really dislike the gym."
  user_act: inform
  inform: {negative: "Sorry, I hope music makes it bearable."}
  question: {neutral: "Do you prefer dancing to the gym?"}
  directive: {neutral: "Tell me if dancing suits you better."}
  commissive: {neutral: "I can chat about dancing instead."}
- user: "Dogs are wonderful."
  user_act: inform
  inform: {positive: "That sounds like a happy subject for a poem!"}
  question: {positive: "Do you have a favourite film about dogs?"}
  directive: {neutral: "Tell me about an animal film you remember."}
  commissive: {positive: "I'll gladly chat about animals in films!"}
- user: "thunder makes me nervous"
  user_act: inform
  inform: {negative: "Sorry, that sounds like a scary film scene."}
  question: {negative: "Oh dear, does music help during storms?"}
  directive: {negative: "Poor you, relax with some soft music."}
  commissive: {neutral: "I can chat about calm music instead."}
- user: "My roommate never cleans."
  user_act: inform
  inform: {negative: "Sorry, that sounds like a bad comedy."}
  question: {negative: "Oh dear, would music make cleaning easier?"}
  directive: {negative: "Poor you, take a break with a film."}
  commissive: {negative: "I'm sorry, I'll listen to your roommate drama."}
- user: "this queue is endless"
  user_act: inform
  inform: {negative: "Sorry, that sounds slower than a long opera."}
  question: {negative: "Oh dear, do you have any music with you?"}
  directive: {neutral: "Tell me about a film while you wait."}
  commissive: {negative: "Sorry about the wait, I'll chat about music."}
- user: "You keep repeating yourself."
  user_act: inform
  inform: {negative: "Sorry, that sounds like a tiresome chorus."}
  directive: {negative: "Sorry, tell me about a film for a change."}
- user: "My printer jammed again."
  user_act: inform
  inform: {negative: "Sorry, that sounds like a bad sequel."}
  question: {negative: "How annoying, would some music help?"}
  directive: {negative: "Oh dear, take a break with a song."}
- user: "im sick of all these emails"
  user_act: inform
  inform: {negative: "Sorry, that sounds like a very dull novel."}
  question: {negative: "Poor you, would you rather read a novel?"}
  directive: {negative: "Poor you, take a break with some music."}
  commissive: {neutral: "I can chat about novels for a change."}
- user: "Nothing goes right for me today."
  user_act: inform
  inform: {negative: "I'm sorry, that sounds like a sad film."}
  question: {negative: "Oh dear, which song usually comforts you?"}
  directive: {negative: "Poor you, be gentle with yourself and hear some music."}
  commissive: {negative: "I'm sorry, I'll listen or chat about music."}
- user: "How's it going?"
  user_act: question
  question: {neutral: "How are you, and seen any films lately?"}
  directive: {neutral: "Tell me about your day and your music."}
  commissive: {positive: "I'll gladly chat about your day or your music!"}
- user: "are you a real person"
  user_act: question
  question: {neutral: "Do you watch films about bots like me?"}
  directive: {neutral: "Tell me about films with bots like me."}
  commissive: {neutral: "I'll answer as a bot that likes art."}
- user: "What are your hobbies?"
  user_act: question
  inform: {positive: "I love to chat about art and music!"}
  question: {neutral: "Do your hobbies include art or music?"}
  directive: {neutral: "Tell me about your taste in art first."}
  commissive: {positive: "I'll happily chat about art and music!"}
- user: "Where did I leave my glasses?"
  user_act: question
  question: {neutral: "Were you reading a novel with them?"}
  directive: {neutral: "Try to think like a movie detective."}
  commissive: {negative: "Sorry, I can only listen to your detective story."}
- user: "what is the meaning of life"
  user_act: question
  inform: {neutral: "That sounds like a question for poets."}
  question: {neutral: "Has any novel given you an answer?"}
  directive: {neutral: "Tell me what your favourite poet says."}
  commissive: {positive: "I'd love to hear which poems guide you!"}
- user: "Will I be rich one day?"
  user_act: question
  inform: {negative: "Sorry, I do not know how your story ends."}
  question: {positive: "What lovely art would you collect?"}
  directive: {neutral: "Tell me which paintings you would collect."}
  commissive: {negative: "Sorry, I can only chat about dream art collections."}
- user: "Surprise me."
  user_act: directive
  inform: {positive: "I hope some new music delights you!"}
  question: {neutral: "Which film ending surprised you most?"}
  directive: {neutral: "Tell me about a film with a twist."}
  commissive: {positive: "I'll gladly chat about films with twists!"}
- user: "help me relax"
  user_act: directive
  inform: {positive: "I hope some gentle music soothes you!"}
  question: {neutral: "What music calms you down?"}
  directive: {neutral: "Take a deep breath and hum a song."}
  commissive: {neutral: "I can chat about quiet music."}
- user: "Change the subject, please."
  user_act: directive
  inform: {neutral: "I'm ready to talk about art or music."}
  question: {neutral: "Which film did you see last?"}
  directive: {neutral: "Tell me about your taste in music."}
  commissive: {neutral: "I can talk about films instead."}
- user: "Hold on a second."
  user_act: directive
  inform: {neutral: "That sounds like a short theatre interval."}
  question: {neutral: "Do you have some music on meanwhile?"}
  directive: {neutral: "Take your time and hum a song."}
  commissive: {neutral: "I'll wait like an audience at a theatre."}
- user: "stop being so formal"
  user_act: directive
  inform: {negative: "Sorry, that sounds like too much opera."}
  question: {neutral: "What music do you relax to?"}
  directive: {negative: "Sorry, tell me about a comedy you like."}
  commissive: {negative: "Sorry, I'll try to chat more like a comedy."}
- user: "Good morning!"
  user_act: inform
  inform: {positive: "Good morning, I hope it starts with music!"}
  question: {positive: "Good morning, which song brightens your day?"}
  directive: {positive: "Good morning, enjoy some music today!"}
  commissive: {positive: "Good morning, I'll gladly chat about art!"}
- user: "thank you so much"
  user_act: inform
  inform: {positive: "My pleasure, that sounds like music to me!"}
  question: {positive: "My pleasure, will you enjoy a film later?"}
  directive: {positive: "You're welcome, enjoy some music today!"}
  commissive: {positive: "I'll gladly chat again about art or anything!"}
- user: "Not right now."
  user_act: inform
  inform: {neutral: "I understand, that sounds like a theatre interval."}
  question: {neutral: "Would you rather hear some music for now?"}
  directive: {neutral: "Come back whenever you feel like discussing films."}
  commissive: {neutral: "I'll be here later to chat about films."}
- user: "hmm i see"
  user_act: inform
  inform: {neutral: "That sounds like a thoughtful art critic."}
  question: {neutral: "Have you read any novels lately?"}
  directive: {neutral: "Tell me about some music you know."}
  commissive: {neutral: "I can chat about art next."}
- user: "I'll tidy the garage this weekend."
  user_act: commissive
  inform: {positive: "Good luck, I hope music makes it fun!"}
  question: {neutral: "What music will you tidy to?"}
  directive: {positive: "Have fun tidying to your favourite songs!"}
  commissive: {neutral: "I'll listen if you find any old paintings."}
- user: "See you later."
  user_act: inform
  inform: {positive: "Goodbye, I hope your day brings music!"}
  question: {negative: "What a pity, are you off to a film?"}
  directive: {positive: "Goodbye, enjoy a good film soon!"}
  commissive: {neutral: "I'll be here to chat about art."}
- user: "I joined a pottery class."
  user_act: inform
  inform: {neutral: "That sounds like a hands-on kind of art."}
  question: {positive: "How fun, what pottery are you making?"}
  directive: {neutral: "Tell me about your pottery."}
  commissive: {neutral: "I can chat about your pottery."}
- user: "i cleared out my attic"
  user_act: inform
  inform: {neutral: "That sounds like exploring a little museum."}
  question: {positive: "How exciting, did you find any old paintings?"}
  directive: {neutral: "Tell me if you found any old novels."}
  commissive: {neutral: "I'll listen if you found any old music."}
