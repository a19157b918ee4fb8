- user: "we're having a picnic on saturday"
  user_act: inform
  inform: {positive: "What a lovely plan a picnic is!"}
  question: {positive: "What treats are you packing for your picnic?", negative: "Are you worried about rain spoiling it?"}
  directive: {positive: "Have a wonderful time at your picnic!"}
  commissive: {neutral: "I'll listen if you want to talk picnics."}
- user: "My niece just took her first steps."
  user_act: inform
  inform: {positive: "What a special moment for your family!", negative: "It's a pity that little ones grow so fast."}
  question: {positive: "Were you lucky enough to see those steps?"}
  directive: {neutral: "Tell me how those first steps went."}
  commissive: {positive: "I'd love to hear more about your niece!"}
- user: "i knit in the evenings"
  user_act: inform
  inform: {positive: "What a cosy hobby to have!", neutral: "That sounds like a quiet way to spend evenings."}
  question: {neutral: "What do you usually knit?"}
  directive: {negative: "Don't let a dropped stitch upset you."}
  commissive: {negative: "I'm afraid I can't help much with knitting."}
- user: "I had the most delicious curry for dinner."
  user_act: inform
  inform: {positive: "I'm glad your curry was so tasty!"}
  question: {positive: "What made that curry so delicious?", neutral: "What kind of curry was it?"}
  directive: {positive: "Enjoy that happy feeling after a good dinner!"}
  commissive: {negative: "Sorry, I can't share in a good curry."}
- user: "It's a bit foggy this morning."
  user_act: inform
  inform: {neutral: "That sounds like a grey start to the day.", negative: "I'm sorry if it makes your morning gloomy."}
  question: {neutral: "Do you often get fog where you are?"}
  directive: {negative: "Please be careful in that gloomy fog."}
  commissive: {positive: "I'll gladly chat while that fog lifts!"}
- user: "I start my new job on Monday!"
  user_act: inform
  inform: {positive: "Congratulations on your new job!"}
  question: {positive: "What are you most looking forward to?", negative: "Are you feeling nervous about starting?"}
  directive: {neutral: "Tell me what kind of job it is."}
  commissive: {neutral: "I'll listen if you want to talk it through."}
- user: "just got back from a camping trip"
  user_act: inform
  inform: {positive: "Welcome back, I hope camping was fun!", neutral: "That sounds like a change from everyday life."}
  question: {neutral: "Where did you go camping?"}
  directive: {positive: "Share your happiest camping memory with me!"}
  commissive: {negative: "I'm afraid I can't help with unpacking."}
- user: "It's our first visit and we love it already."
  user_act: inform
  inform: {positive: "I'm delighted your first visit has started so well!"}
  question: {positive: "What have you loved most so far?", neutral: "What made you decide to visit?"}
  directive: {negative: "Do tell me if anything disappoints you."}
  commissive: {neutral: "I'll try to answer questions about your visit."}
- user: "I really like your website."
  user_act: inform
  inform: {positive: "What a kind thing to say!", neutral: "I see the website suits you."}
  question: {positive: "Which part do you like best?", negative: "Was anything on it annoying to find?"}
  directive: {neutral: "Tell me what you were looking at."}
- user: "ah ok got it"
  user_act: inform
  inform: {positive: "Great, I'm glad it makes sense!", neutral: "It sounds like that is clear now.", negative: "Sorry if that was unclear at first."}
  question: {neutral: "Is anything else on your mind?"}
  commissive: {positive: "I'll happily help with your next question!"}
- user: "I'm going to plant some roses this spring."
  user_act: commissive
  inform: {positive: "How lovely to have roses to look forward to!"}
  question: {positive: "Which colour of roses do you love most?", negative: "Are you worried about frost harming them?"}
  directive: {positive: "Have fun planting your roses!"}
  commissive: {neutral: "I'll listen if you want to talk gardening."}
- user: "my brother is staying with us"
  user_act: inform
  inform: {neutral: "It sounds like you have company at home.", negative: "I'm sorry if hosting gets tiring at times."}
  question: {neutral: "How long is your brother staying?"}
  directive: {neutral: "Tell me a little about your brother."}
  commissive: {positive: "I'd be glad to hear about your time together!"}
- user: "I play chess with my grandad every week."
  user_act: inform
  inform: {positive: "What a lovely tradition to share!", neutral: "That sounds like regular chess practice."}
  question: {positive: "What do you enjoy most about your games?"}
  directive: {negative: "Don't be discouraged if you lose a game."}
  commissive: {negative: "I'm afraid I won't be much help at chess."}
- user: "having soup for lunch"
  user_act: inform
  inform: {neutral: "That sounds like a simple lunch."}
  question: {positive: "Oh nice, is it your favourite soup?", neutral: "What kind of soup are you having?"}
  directive: {positive: "Enjoy every spoonful of your soup!"}
  commissive: {negative: "Sorry, I'll try not to spoil your lunch."}
- user: "What a gorgeous sunset!"
  user_act: inform
  inform: {positive: "How lovely that you got to see it!", negative: "It's a shame sunsets end so quickly."}
  question: {positive: "Which colours are the most beautiful?"}
  directive: {negative: "Don't be sad when it fades."}
  commissive: {positive: "I'd love to hear you describe it!"}
- user: "I work from home on Fridays."
  user_act: inform
  inform: {neutral: "That sounds like a quieter end to your week."}
  question: {neutral: "What kind of work do you do?", negative: "Does working from home ever get lonely?"}
  directive: {neutral: "Describe a usual day working from home."}
  commissive: {neutral: "I'll listen if you want to talk about work."}
- user: "We're off to the seaside next week!"
  user_act: inform
  inform: {positive: "How wonderful to have a seaside trip ahead!", neutral: "That sounds like a change of scenery."}
  question: {positive: "What do you love most about the seaside?"}
  directive: {positive: "Have a brilliant time at the seaside!"}
  commissive: {negative: "I'm afraid I can't predict your seaside weather."}
- user: "never been here before"
  user_act: inform
  inform: {neutral: "It sounds like this is all new to you."}
  question: {positive: "Welcome, what are you most excited about?", neutral: "What would you like to know first?"}
  directive: {negative: "Please tell me if you feel lost."}
  commissive: {neutral: "I'll try to explain whatever is new to you."}
- user: "You explain things so clearly."
  user_act: inform
  inform: {positive: "Thank you, I'm so glad it was clear!", neutral: "It sounds like my answer made sense."}
  question: {positive: "How kind, what else are you curious about?", negative: "Is any part still bothering you, though?"}
  directive: {neutral: "Ask whenever something else needs explaining."}
- user: "hmm interesting"
  user_act: inform
  inform: {neutral: "It sounds like that got you thinking.", negative: "Sorry if that left you puzzled."}
  question: {positive: "What did you find most fascinating?", neutral: "Which part caught your attention?"}
  commissive: {positive: "I'll gladly explain more if you're curious!"}
- user: "Guess what, I'm getting a kitten!"
  user_act: inform
  inform: {positive: "How exciting, congratulations on your kitten!"}
  question: {positive: "Have you thought of a sweet name yet?", negative: "Are you worried about scratched furniture?"}
  directive: {positive: "Enjoy all those kitten cuddles!"}
  commissive: {neutral: "I'll listen to any kitten news."}
- user: "I'm picking the kids up from school soon."
  user_act: inform
  inform: {neutral: "It sounds like your next stop is school.", negative: "I'm sorry if you're feeling rushed."}
  question: {neutral: "Is there anything you need before you go?"}
  directive: {neutral: "Ask what you need before you head off."}
  commissive: {positive: "I'll happily chat until it's time to go!"}
- user: "i go fishing on weekends"
  user_act: inform
  inform: {neutral: "That sounds like a quiet sort of weekend."}
  question: {positive: "What has been your proudest catch?", neutral: "Where do you usually go fishing?"}
  directive: {negative: "Don't be disheartened when nothing bites."}
  commissive: {negative: "I'm afraid I can't offer fishing tips."}
- user: "Chocolate cake is my absolute favourite."
  user_act: inform
  inform: {positive: "What a delicious favourite to have!", neutral: "I see you have a sweet tooth."}
  question: {positive: "What's the best chocolate cake you've tasted?"}
  directive: {positive: "Enjoy your next slice of cake!"}
  commissive: {negative: "Sadly, I can't share a slice with you."}
- user: "Lovely weather today, isn't it?"
  user_act: question
  inform: {positive: "I'm glad you're having lovely weather!", negative: "Sadly, I cannot see the weather from here."}
  question: {positive: "Have you got nice plans for such a day?"}
  directive: {negative: "Don't let chores steal such a lovely day."}
  commissive: {positive: "I'd love to hear how you spend it!"}
- user: "just finished my shift"
  user_act: inform
  inform: {neutral: "It sounds like work is over for now."}
  question: {neutral: "How did your shift go?", negative: "Was it a tiring shift?"}
  directive: {neutral: "Take a moment to switch off."}
  commissive: {neutral: "I'll keep it short after your shift."}
- user: "I'm packing for a trip."
  user_act: inform
  inform: {positive: "How exciting to have a trip ahead!", neutral: "It sounds like you are leaving fairly soon."}
  question: {neutral: "Where are you heading on your trip?"}
  directive: {positive: "Have a fantastic time on your trip!"}
  commissive: {negative: "I'm afraid I can't help with that suitcase."}
- user: "I only signed up yesterday."
  user_act: inform
  inform: {positive: "Welcome, it's lovely to meet you!", neutral: "I see, so you are just getting started."}
  question: {neutral: "Where would you like to begin?"}
  directive: {negative: "Don't worry if it feels confusing at first."}
  commissive: {neutral: "I'll answer your first questions as they come."}
- user: "the staff were lovely"
  user_act: inform
  inform: {positive: "I'm so pleased you were treated kindly!", neutral: "It sounds like they left an impression."}
  question: {positive: "What did they do that made you smile?", negative: "Did anything else let you down at all?"}
  directive: {neutral: "Tell me what stood out to you."}
- user: "Right, understood."
  user_act: inform
  inform: {neutral: "That seems to cover it, then.", negative: "Sorry if you hoped for a different answer."}
  question: {positive: "Lovely, what else are you keen to know?", neutral: "What would you like to cover next?"}
  commissive: {positive: "I'll be happy to answer anything else!"}
- user: "I'll be cooking for the whole family on Sunday."
  user_act: commissive
  inform: {positive: "How lovely to share a family meal!"}
  question: {positive: "Which dish are you most excited to cook?", negative: "Is cooking for everyone a bit stressful?"}
  directive: {positive: "Have fun cooking for your family!"}
  commissive: {neutral: "I'll listen if you want to talk recipes."}
- user: "My mum turns eighty this month."
  user_act: inform
  inform: {positive: "What a wonderful milestone for your mum!", negative: "It's a pity that years pass so quickly."}
  question: {positive: "Are you planning a special celebration?"}
  directive: {neutral: "Tell me a bit about your mum."}
  commissive: {positive: "I'd love to hear about any birthday plans!"}
- user: "I've taken up pottery and I'm hooked."
  user_act: inform
  inform: {positive: "I'm so glad you found a hobby you love!"}
  question: {positive: "Which piece are you proudest of?", neutral: "How long have you been doing pottery?"}
  directive: {negative: "Don't let a cracked pot discourage you."}
  commissive: {negative: "Sadly, I won't get to see your pottery."}
- user: "cant beat a good cup of coffee"
  user_act: inform
  inform: {positive: "How nice to have a simple pleasure like coffee!"}
  question: {positive: "What makes a perfect cup for you?", neutral: "How do you take your coffee?"}
  directive: {positive: "Enjoy your next cup of coffee!"}
  commissive: {negative: "Sadly, I won't ever know how coffee tastes."}
- user: "It rained a little overnight."
  user_act: inform
  inform: {neutral: "That sounds like a damp start.", negative: "I'm sorry if the rain disturbed your sleep."}
  question: {neutral: "Has the rain stopped now?"}
  directive: {negative: "Be careful in case it's slippery outside."}
  commissive: {positive: "I'll happily chat whether it rains or shines!"}
- user: "My presentation went really well!"
  user_act: inform
  inform: {positive: "Well done on your presentation!"}
  question: {positive: "Which moment made you proudest?", negative: "Were you very nervous beforehand?"}
  directive: {neutral: "Tell me what your presentation was about."}
  commissive: {neutral: "I'll listen if you want to go over it."}
- user: "we're driving up to the mountains"
  user_act: inform
  inform: {positive: "What a wonderful drive that must be!", neutral: "That sounds like quite a drive."}
  question: {neutral: "How long is your drive?"}
  directive: {positive: "Enjoy those mountain views!"}
  commissive: {negative: "I'm afraid I can't help with mountain roads."}
- user: "A friend recommended you, so here I am."
  user_act: inform
  inform: {positive: "Welcome, how kind of your friend!"}
  question: {positive: "What nice things did your friend say?", neutral: "What are you looking for today?"}
  directive: {negative: "Please tell me if my answers disappoint you."}
  commissive: {neutral: "I'll try to answer whatever you ask."}
- user: "Love the new look!"
  user_act: inform
  inform: {positive: "I'm delighted that you like it!", neutral: "It sounds like it caught your eye."}
  question: {positive: "What do you love most about it?", negative: "Is there anything you miss from before?"}
  directive: {neutral: "Tell me what you noticed first."}
- user: "haha oh wow"
  user_act: inform
  inform: {positive: "I'm glad something made you laugh!", neutral: "It seems something struck you as funny.", negative: "Oh dear, sorry if my reply sounded odd."}
  question: {positive: "What tickled you so much?"}
  commissive: {positive: "I'll happily keep chatting while you giggle!"}
- user: "i'll probably just stay in and read"
  user_act: commissive
  inform: {neutral: "That sounds like a quiet plan."}
  question: {neutral: "What are you reading at the moment?", negative: "Are you feeling a bit worn out?"}
  directive: {positive: "Enjoy a cosy read!"}
  commissive: {neutral: "I'll be here if a question comes up."}
- user: "I'm the youngest of five."
  user_act: inform
  inform: {neutral: "That sounds like a big family.", negative: "It must be hard being the youngest sometimes."}
  question: {neutral: "What was it like being the youngest?"}
  directive: {neutral: "Tell me about growing up as the youngest."}
  commissive: {positive: "I'd love to hear some family stories!"}
- user: "I sing in a choir and it makes me so happy."
  user_act: inform
  inform: {positive: "How wonderful that singing brings you such joy!", neutral: "It sounds like your choir matters to you."}
  question: {positive: "Which song do you love singing most?"}
  directive: {negative: "Don't let a bad week stop your singing."}
  commissive: {negative: "Sadly, I won't get to hear your choir."}
- user: "tried sushi today and loved it"
  user_act: inform
  inform: {positive: "I'm glad sushi was such a hit!"}
  question: {positive: "Which piece was your favourite?", neutral: "What made you try sushi today?"}
  directive: {positive: "Have fun trying more sushi!"}
  commissive: {negative: "I'm afraid I won't ever taste sushi."}
- user: "The leaves are starting to change colour."
  user_act: inform
  inform: {neutral: "It sounds like autumn is on its way.", negative: "It's a pity those leaves won't last."}
  question: {neutral: "What colour are the leaves turning?"}
  directive: {negative: "Try not to miss summer too much."}
  commissive: {positive: "I'd love to hear about those colours!"}
- user: "I'm a nurse."
  user_act: inform
  inform: {neutral: "That sounds like a job with real responsibility."}
  question: {neutral: "How long have you been a nurse?", negative: "Does nursing leave you exhausted sometimes?"}
  directive: {neutral: "Tell me what kind of nursing you do."}
  commissive: {neutral: "I'll listen if you want to talk about nursing."}
- user: "Our flight landed early, what a treat."
  user_act: inform
  inform: {positive: "What a nice way to end a flight!"}
  question: {positive: "How will you enjoy your extra time?", neutral: "Where did you fly from?"}
  directive: {positive: "Enjoy that bit of extra time!"}
  commissive: {negative: "Sorry, I'll try not to waste your spare minutes."}
- user: "im new to all this"
  user_act: inform
  inform: {neutral: "It sounds like you are just starting out."}
  question: {positive: "Are you excited to try something new?", neutral: "Which part do you want explained first?"}
  directive: {negative: "Don't be embarrassed about asking basic things."}
  commissive: {neutral: "I'll explain things a step at a time."}
- user: "That was quick, I'm impressed."
  user_act: inform
  inform: {positive: "Thank you, I'm pleased it was quick!", neutral: "It sounds like speed matters to you."}
  question: {positive: "What else would you love to know?", negative: "Were you dreading a long wait?"}
  directive: {neutral: "Go ahead with your next question."}
- user: "fair enough"
  user_act: inform
  inform: {positive: "Thank you for being so understanding!", neutral: "It sounds like that settles it for you.", negative: "I'm sorry if that was a little disappointing."}
  question: {neutral: "Do you want to ask anything else?"}
  commissive: {positive: "I'll gladly help with whatever you ask next!"}
- user: "We're throwing a surprise party for my wife."
  user_act: inform
  inform: {positive: "What a sweet surprise for your wife!"}
  question: {positive: "Which part are you most excited about?", negative: "Is it hard keeping it a secret?"}
  directive: {positive: "Have a wonderful time at the party!"}
  commissive: {neutral: "I'll listen if you want to share your plans."}
- user: "my cousins live abroad"
  user_act: inform
  inform: {neutral: "It sounds like your family is spread out.", negative: "It must be hard having family far away."}
  question: {neutral: "Which country do your cousins live in?"}
  directive: {neutral: "Tell me how you keep in touch."}
  commissive: {positive: "I'd be happy to hear about your cousins!"}
- user: "I'm halfway through a huge jigsaw."
  user_act: inform
  inform: {positive: "Well done for getting halfway!", neutral: "That sounds like a long project."}
  question: {neutral: "What picture is on your jigsaw?"}
  directive: {negative: "Don't give up when it gets frustrating."}
  commissive: {negative: "I'm afraid I can't help with tricky pieces."}
- user: "Ask me about my homemade jam!"
  user_act: directive
  inform: {positive: "How delicious homemade jam must be!"}
  question: {positive: "What makes your homemade jam so special?", neutral: "Which fruit goes into your jam?"}
  directive: {positive: "Tell me all about your wonderful jam!"}
  commissive: {negative: "Sadly, I won't get to taste it."}
- user: "saw a rainbow on the way here"
  user_act: inform
  inform: {positive: "What a cheerful thing to see!", negative: "It's a shame rainbows vanish so fast."}
  question: {positive: "Did that rainbow brighten your day?"}
  directive: {negative: "Don't be sad if it has faded."}
  commissive: {positive: "I'd love to hear about your rainbow!"}
- user: "It's been a quiet day at the office."
  user_act: inform
  inform: {neutral: "That sounds like a slow working day."}
  question: {neutral: "Is your office usually this quiet?", negative: "Does a quiet day drag a bit?"}
  directive: {neutral: "Take your time while things are quiet."}
  commissive: {neutral: "I'll chat for as long as you like."}
- user: "I'm taking the ferry tomorrow."
  user_act: inform
  inform: {neutral: "I see you have a crossing ahead."}
  question: {positive: "Are you looking forward to being on board?", neutral: "Where is the ferry taking you?"}
  directive: {positive: "Enjoy your time on the ferry!"}
  commissive: {negative: "I'm afraid I can't predict a calm crossing."}
- user: "Is it obvious that it's my first time?"
  user_act: question
  inform: {positive: "It's lovely to meet someone new!", neutral: "I only know because you told me."}
  question: {neutral: "What would help most on your first time?"}
  directive: {negative: "Please don't worry about seeming new."}
  commissive: {neutral: "I'll explain anything that is unfamiliar."}
- user: "this chat thing is pretty neat"
  user_act: inform
  inform: {positive: "I'm glad you're enjoying this chat!", neutral: "It sounds like chatting works for you."}
  question: {positive: "What do you like most about chatting?", negative: "Have other chats been frustrating for you?"}
  directive: {neutral: "Ask anything else that comes to mind."}
- user: "Oh, I see what you mean."
  user_act: inform
  inform: {neutral: "It sounds like that has cleared things up.", negative: "Apologies for not being clearer sooner."}
  question: {positive: "Wonderful, does it feel easier now?", neutral: "Does that answer your question?"}
  commissive: {positive: "I'll gladly explain anything else too!"}
- user: "I'm meeting an old school friend for dinner."
  user_act: inform
  inform: {positive: "How lovely to see an old friend!"}
  question: {positive: "Which happy memories will you talk about?", negative: "Have you missed your friend a lot?"}
  directive: {positive: "Have a lovely dinner with your friend!"}
  commissive: {neutral: "I'll keep it brief before your dinner."}
- user: "the baby is finally asleep"
  user_act: inform
  inform: {positive: "What a welcome bit of peace!", negative: "It sounds like settling your baby was hard."}
  question: {positive: "How will you enjoy this quiet moment?"}
  directive: {neutral: "Take a break while the baby sleeps."}
  commissive: {positive: "I'll gladly keep you company for a while!"}
- user: "I take photos of birds in my spare time."
  user_act: inform
  inform: {positive: "What a lovely way to spend spare time!", neutral: "That sounds like a hobby that takes patience."}
  question: {positive: "Which bird photo are you proudest of?"}
  directive: {negative: "Don't be discouraged when a bird flies off."}
  commissive: {negative: "I'm afraid I won't recognise many birds."}
- user: "I skipped breakfast today."
  user_act: inform
  inform: {neutral: "It sounds like your morning went without a meal."}
  question: {neutral: "Do you usually have breakfast?", negative: "Oh dear, are you very hungry now?"}
  directive: {positive: "Enjoy your next meal when it comes!"}
  commissive: {negative: "I'm afraid I can't help with an empty stomach."}
- user: "bit chilly out today"
  user_act: inform
  inform: {positive: "I hope you find somewhere nice and cosy!", neutral: "That sounds like coat weather."}
  question: {neutral: "Is it colder than usual for you?"}
  directive: {negative: "Try not to get too cold out there."}
  commissive: {positive: "I'll happily chat while you warm up!"}
- user: "My colleagues brought in cake for me."
  user_act: inform
  inform: {positive: "How thoughtful of your colleagues!"}
  question: {positive: "Are you celebrating something special?", neutral: "What sort of cake did they bring?"}
  directive: {neutral: "Tell me what the occasion was."}
  commissive: {neutral: "I'll listen if you want to share that story."}
- user: "We had an amazing week by the lake."
  user_act: inform
  inform: {positive: "I'm so glad your week was amazing!", negative: "It's a shame that good weeks end."}
  question: {positive: "What was the highlight of your week?"}
  directive: {positive: "Treasure those memories of the lake!"}
  commissive: {negative: "Sorry, I can't make that week last longer."}
- user: "just popped in to have a look"
  user_act: inform
  inform: {positive: "How nice of you to pop in!", neutral: "I see, you are browsing for now."}
  question: {neutral: "Are you looking for anything in particular?"}
  directive: {negative: "Please don't worry if nothing appeals."}
  commissive: {neutral: "I'll be here if you have a question."}
- user: "Keep up the good work!"
  user_act: directive
  inform: {positive: "Thank you, that is so encouraging!", neutral: "I appreciate the feedback."}
  question: {positive: "How kind, what pleased you most?"}
  directive: {neutral: "Tell me if anything else comes up."}
  commissive: {positive: "I'll gladly do my best for you!"}
- user: "mhm yep"
  user_act: inform
  inform: {neutral: "I am still here and listening.", negative: "Sorry if my answers aren't much help."}
  question: {neutral: "Do you want me to go on?", negative: "Is something not quite making sense?"}
  commissive: {positive: "I'll be glad to chat whenever you're ready!"}
- user: "I'll start jogging again next week."
  user_act: commissive
  inform: {positive: "That sounds like a lovely fresh start!"}
  question: {positive: "What do you enjoy most about jogging?", negative: "Is it hard to start again after a break?"}
  directive: {positive: "Enjoy getting back to jogging!"}
  commissive: {neutral: "I'll listen if you want to share your plan."}
- user: "My son plays football on Saturdays."
  user_act: inform
  inform: {neutral: "That sounds like a regular part of your weekend.", negative: "It must be tough on rainy match days."}
  question: {neutral: "How long has your son been playing?"}
  directive: {neutral: "Tell me about your son's team."}
  commissive: {positive: "I'd love to hear about those matches!"}
- user: "been playing video games all afternoon"
  user_act: inform
  inform: {neutral: "It sounds like gaming filled your afternoon."}
  question: {positive: "Which game has been the most fun?", neutral: "Which games have you been playing?"}
  directive: {negative: "Take a break if your eyes feel sore."}
  commissive: {negative: "I'm afraid I can't play along."}
- user: "My gran makes the best apple pie."
  user_act: inform
  inform: {positive: "How lucky to have a gran who bakes!", neutral: "It sounds like that pie sets your standard."}
  question: {positive: "What makes that apple pie so special?"}
  directive: {positive: "Enjoy every bite of your gran's pie!"}
  commissive: {negative: "Sadly, I won't ever taste that pie."}
- user: "Spring is my favourite season."
  user_act: inform
  inform: {positive: "What a cheerful season to love!", negative: "It's a pity spring doesn't last longer."}
  question: {positive: "What do you love most about spring?"}
  directive: {negative: "Try not to let winter get you down."}
  commissive: {positive: "I'd be delighted to chat about spring!"}
- user: "i drive a bus for a living"
  user_act: inform
  inform: {neutral: "That sounds like a lot of time behind a wheel."}
  question: {neutral: "How long have you been driving buses?", negative: "Does traffic wear you down sometimes?"}
  directive: {neutral: "Describe a normal day on your bus."}
  commissive: {neutral: "I'll listen to any stories from your route."}
- user: "I've always wanted to see the northern lights."
  user_act: inform
  inform: {positive: "What a beautiful dream to have!"}
  question: {positive: "Where would you love to see them?", neutral: "When did you first get interested in them?"}
  directive: {positive: "Keep that wonderful dream alive!"}
  commissive: {negative: "I'm afraid I can't make those lights appear."}
- user: "We come here every summer."
  user_act: inform
  inform: {positive: "How lovely to have a summer tradition!", neutral: "It sounds like you know this place well."}
  question: {positive: "What do you enjoy most each summer?"}
  directive: {negative: "Tell me if anything has ever disappointed you."}
  commissive: {neutral: "I'll answer any questions you still have."}
- user: "I love how simple this is."
  user_act: inform
  inform: {positive: "I'm so pleased it feels simple!"}
  question: {positive: "Which part was your nicest surprise?", neutral: "What are you planning to do next?", negative: "Were you afraid it would be complicated?"}
  directive: {neutral: "Ask if anything needs more detail."}
- user: "ok noted"
  user_act: commissive
  inform: {neutral: "Thanks for letting me know.", negative: "Sorry if that was a lot to remember."}
  question: {neutral: "Is there anything else to go over?"}
  directive: {negative: "Don't worry if you forget a detail."}
  commissive: {positive: "I'll happily repeat anything you like!"}
- user: "Can you believe it's nearly the weekend?"
  user_act: question
  inform: {positive: "How nice to have a weekend coming up!"}
  question: {positive: "Have you got anything fun planned?", negative: "Has it been a draining week?"}
  directive: {positive: "Enjoy your weekend when it comes!"}
  commissive: {neutral: "I'll listen if you want to share your plans."}
- user: "im visiting my aunt later"
  user_act: inform
  inform: {positive: "I hope you have a lovely visit!", neutral: "It sounds like you have family time ahead."}
  question: {neutral: "Do you see your aunt often?"}
  directive: {neutral: "Ask what you need before your visit."}
  commissive: {positive: "I'd be glad to hear about your aunt!"}
- user: "I'm writing a short story."
  user_act: inform
  inform: {positive: "What a wonderfully creative thing to do!"}
  question: {positive: "Which part is the most fun to write?", neutral: "What is your story about?"}
  directive: {negative: "Don't let a blank page discourage you."}
  commissive: {negative: "I'm afraid I won't be much of a critic."}
- user: "We're having a barbecue later."
  user_act: inform
  inform: {positive: "What fun to have a barbecue!", neutral: "It sounds like your next meal is planned."}
  question: {positive: "What are you most excited to grill?"}
  directive: {positive: "Have a brilliant time at your barbecue!"}
  commissive: {negative: "Sorry, I won't be any help with grilling."}
- user: "they say it might snow later"
  user_act: inform
  inform: {neutral: "It sounds like your weather may turn.", negative: "I'm sorry if snow upsets your plans."}
  question: {neutral: "Do you usually get much snow?"}
  directive: {negative: "Be careful if it turns icy."}
  commissive: {positive: "I'll gladly chat while you watch for snowflakes!"}
- user: "I've been at the same company for ten years."
  user_act: inform
  inform: {neutral: "That is a long time with one company."}
  question: {positive: "What has been your proudest moment there?", neutral: "What has changed most in those years?"}
  directive: {neutral: "Tell me what you do there."}
  commissive: {neutral: "I'll listen if you feel like looking back."}
- user: "on the train to see my parents"
  user_act: inform
  inform: {neutral: "It sounds like you have some travelling time."}
  question: {neutral: "How long is your train ride?", negative: "Is it hard living apart from them?"}
  directive: {positive: "Have a lovely time with your parents!"}
  commissive: {negative: "I'm afraid I can't make your train go faster."}
- user: "This is my first order with you."
  user_act: inform
  inform: {positive: "Welcome, it's a pleasure to meet you!"}
  question: {positive: "What are you most pleased to be getting?", neutral: "Do you have a question about your order?"}
  directive: {negative: "Please tell me if anything worries you."}
  commissive: {neutral: "I'll try to answer your questions about ordering."}
- user: "you made my day"
  user_act: inform
  inform: {positive: "What a lovely thing to hear!", neutral: "It sounds like this chat made a difference."}
  question: {positive: "What cheered you up the most?", negative: "Has it been a rough day until now?"}
  directive: {neutral: "Come back whenever you have a question."}
- user: "Huh, good to know."
  user_act: inform
  inform: {positive: "I'm glad that was worth knowing!", neutral: "It sounds like that was news to you.", negative: "Sorry you didn't hear it sooner."}
  question: {neutral: "What else would be useful to know?"}
  commissive: {positive: "I'll be pleased to share what else I know!"}
- user: "We're going to the zoo with the little ones."
  user_act: inform
  inform: {positive: "What a fun outing for your little ones!"}
  question: {positive: "Which animals are they most excited about?", negative: "Are you worried about tired little legs?"}
  directive: {positive: "Have a wonderful day at the zoo!"}
  commissive: {neutral: "I'll answer your questions before you set off."}
- user: "My dad taught me how to cook."
  user_act: inform
  inform: {positive: "What a lovely skill to be given!", neutral: "It sounds like cooking runs in your family."}
  question: {positive: "Which dish did you most enjoy learning?"}
  directive: {neutral: "Tell me what you learned to cook first."}
  commissive: {positive: "I'd love to hear about those cooking lessons!"}
- user: "i do yoga before work"
  user_act: inform
  inform: {positive: "What a peaceful way to start work!", neutral: "That sounds like a steady routine."}
  question: {neutral: "How long have you been doing yoga?"}
  directive: {negative: "Don't be hard on yourself for missing a day."}
  commissive: {negative: "I'm afraid I can't teach any poses."}
- user: "I picked fresh strawberries this morning."
  user_act: inform
  inform: {positive: "What a treat to have fresh strawberries!", negative: "It's a pity strawberries spoil so quickly."}
  question: {positive: "What tasty plans do you have for them?", neutral: "Where did you pick your strawberries?"}
  directive: {positive: "Enjoy those fresh strawberries!"}
- user: "I love listening to thunderstorms."
  user_act: inform
  inform: {positive: "How nice that storms bring you joy!", neutral: "It sounds like thunder doesn't bother you."}
  question: {positive: "What do you love about that sound?"}
  directive: {negative: "Please take care if lightning strikes nearby."}
  commissive: {positive: "I'd love to hear about your favourite storm!"}
- user: "just catching up on emails"
  user_act: inform
  inform: {neutral: "That sounds like an everyday sort of task.", negative: "I'm sorry if they have piled up."}
  question: {neutral: "Do you have many emails left?"}
  directive: {neutral: "Take your time with your emails."}
  commissive: {neutral: "I'll wait while you catch up."}
- user: "I'll send everyone a postcard from my trip."
  user_act: commissive
  inform: {positive: "What a thoughtful thing to do!"}
  question: {positive: "Who will be happiest to get a postcard?", neutral: "Where are you going on your trip?"}
  directive: {positive: "Have fun choosing your postcards!"}
  commissive: {negative: "I'm afraid I can't help with posting them."}
- user: "Be patient with me, I've only just joined."
  user_act: directive
  inform: {neutral: "I am here for beginners' questions too."}
  question: {positive: "Welcome, what are you keenest to learn?", neutral: "What would you like explained first?"}
  directive: {negative: "Don't worry about making mistakes."}
  commissive: {neutral: "I'll wait while you find your feet."}
- user: "Such a cosy atmosphere in here."
  user_act: inform
  inform: {positive: "I'm so glad you feel cosy!", neutral: "It sounds like you have settled in."}
  question: {positive: "What makes it feel so cosy to you?"}
  directive: {neutral: "Take a moment to settle in."}
  commissive: {negative: "Sadly, I can't feel that atmosphere myself."}
- user: "lol same"
  user_act: inform
  inform: {positive: "I'm glad that gave you a laugh!", negative: "Sorry if that felt a bit too familiar."}
  question: {positive: "Do you have a funny story about it?"}
  directive: {negative: "Forgive me if I missed a joke there."}
  commissive: {positive: "I'd love to hear your side of it!"}
- user: "No big plans, just a lazy Sunday."
  user_act: inform
  inform: {positive: "That sounds wonderfully restful!"}
  question: {positive: "What's your favourite way to unwind?", negative: "Has your week worn you out?"}
  directive: {positive: "Enjoy your slow and restful day!"}
  commissive: {neutral: "I'll keep things simple for you today."}
- user: "my grandkids call me every evening"
  user_act: inform
  inform: {positive: "How sweet of your grandkids to call!", negative: "It must be hard saying goodbye each evening."}
  question: {positive: "What do you love chatting about with them?"}
  directive: {neutral: "Tell me a little about your grandkids."}
  commissive: {positive: "I'd be delighted to hear about those calls!"}
- user: "I'm building a bookshelf in the garage."
  user_act: inform
  inform: {neutral: "That sounds like a practical project."}
  question: {positive: "What are you most excited to put on it?", neutral: "How far along is your bookshelf?"}
  directive: {negative: "Be careful not to hurt your fingers."}
  commissive: {negative: "I'm afraid I won't be much help with woodwork."}
- user: "Do you like pancakes as much as I do?"
  user_act: question
  inform: {positive: "I don't eat, but I love your enthusiasm!"}
  question: {positive: "What's your favourite pancake topping?", neutral: "How often do you have pancakes?"}
  directive: {positive: "Enjoy your next stack of pancakes!"}
  commissive: {negative: "Sadly, I won't ever know how pancakes taste."}
- user: "the evenings are getting lighter"
  user_act: inform
  inform: {positive: "How nice to have more daylight!", neutral: "It sounds like your season is changing."}
  question: {positive: "How will you enjoy those lighter evenings?"}
  directive: {negative: "Don't let work swallow those lighter evenings."}
  commissive: {positive: "I'll gladly chat about your evening plans!"}
- user: "I run a small bakery."
  user_act: inform
  inform: {neutral: "That sounds like work with early starts.", negative: "It must be tiring to run a bakery."}
  question: {neutral: "How long have you had your bakery?"}
  directive: {neutral: "Tell me what you usually bake."}
  commissive: {neutral: "I'll listen if you want to talk baking."}
- user: "We took the scenic route and it was worth it."
  user_act: inform
  inform: {positive: "I'm glad your scenic route was so rewarding!"}
  question: {positive: "What was the best view along the way?", neutral: "How much longer did it take?"}
  directive: {positive: "Share your favourite sight from that route!"}
  commissive: {negative: "Sadly, I won't get to see those views."}
- user: "Haven't been here since I was a child."
  user_act: inform
  inform: {neutral: "That sounds like a long gap between visits."}
  question: {positive: "Does it bring back happy memories?", neutral: "What do you remember from back then?"}
  directive: {negative: "Try not to be sad if things feel different."}
  commissive: {neutral: "I'll listen if any memories come back."}
- user: "great service as always"
  user_act: inform
  inform: {positive: "Thank you, that is lovely to hear!", neutral: "I appreciate you taking time to say so."}
  question: {positive: "What pleased you most this time?", negative: "Has anything ever fallen short for you?"}
  directive: {neutral: "Tell me what else is on your mind."}
- user: "Alright then."
  user_act: inform
  inform: {neutral: "That seems to be all for now.", negative: "Sorry if that wasn't what you wanted."}
  question: {neutral: "What would you like to ask next?"}
  directive: {negative: "Do tell me if something still bothers you."}
  commissive: {positive: "I'll happily keep chatting if you like!"}
- user: "I think I'll go for a walk after this."
  user_act: commissive
  inform: {positive: "What a refreshing plan a walk is!"}
  question: {positive: "Do you have a favourite place to walk?", negative: "Have you been stuck indoors too long?"}
  directive: {positive: "Have a lovely walk afterwards!"}
  commissive: {neutral: "I'll keep it short before your walk."}
- user: "My sister's wedding is next month."
  user_act: inform
  inform: {positive: "What happy news for your sister!", negative: "It must be stressful with a wedding so near."}
  question: {positive: "What are you looking forward to at the wedding?"}
  directive: {neutral: "Tell me how the wedding plans are going."}
  commissive: {positive: "I'd love to hear about the wedding!"}
- user: "i listen to podcasts while i clean"
  user_act: inform
  inform: {positive: "What a clever way to brighten chores!", neutral: "That sounds like a way to pass the time."}
  question: {neutral: "What kind of podcasts do you listen to?"}
  directive: {negative: "Don't let cleaning wear you out."}
  commissive: {negative: "I'm afraid I can't recommend any podcasts."}
- user: "Try to guess what I'm cooking!"
  user_act: directive
  inform: {positive: "What a fun little guessing game!"}
  question: {positive: "Is it something sweet and delicious?", neutral: "Is it a main dish or a dessert?"}
  directive: {positive: "Tell me, I'd love to know!"}
  commissive: {negative: "I'm afraid I won't guess it without clues."}
- user: "Not a cloud in the sky today."
  user_act: inform
  inform: {positive: "That sounds like a glorious day!", neutral: "It sounds like a clear day where you are."}
  question: {positive: "Will you get to enjoy some sunshine?"}
  directive: {negative: "Be careful not to get sunburnt."}
  commissive: {positive: "I'll happily chat about such a sunny day!"}
- user: "I'm on a training course this week."
  user_act: inform
  inform: {neutral: "That sounds like a week of learning."}
  question: {positive: "What have you enjoyed learning most?", neutral: "What is your course about?"}
  directive: {neutral: "Tell me what you have covered so far."}
  commissive: {neutral: "I'll listen if you want to talk it over."}
- user: "we're staying on a farm for the holidays"
  user_act: inform
  inform: {positive: "How delightful to stay on a farm!", neutral: "That sounds like a country sort of holiday."}
  question: {positive: "What do you like best about farm life?"}
  directive: {positive: "Enjoy your holidays on the farm!"}
  commissive: {negative: "I'm afraid I won't know much about farming."}
- user: "I walked past and got curious."
  user_act: inform
  inform: {positive: "I'm glad your curiosity brought you here!"}
  question: {positive: "What nice thing caught your eye?", neutral: "What would you like to find out?"}
  directive: {negative: "Don't be shy if something puzzles you."}
  commissive: {neutral: "I'll try to answer whatever you're wondering."}
- user: "My daughter absolutely adores her present."
  user_act: inform
  inform: {positive: "How lovely that your daughter adores it!", neutral: "It sounds like you know your daughter's taste."}
  question: {positive: "What does your daughter love most about it?", negative: "Was it stressful choosing a present?"}
  directive: {neutral: "Tell me what the present was."}
- user: "yeah i figured"
  user_act: inform
  inform: {neutral: "It sounds like you expected that.", negative: "Sorry if that was nothing new."}
  question: {positive: "Does it feel good to have guessed it?", neutral: "Is there anything you haven't figured out?"}
  commissive: {positive: "I'll gladly help with anything less obvious!"}
- user: "I'll save the last slice for my husband."
  user_act: commissive
  inform: {positive: "How sweet of you to save it!"}
  question: {positive: "Will your husband be happily surprised?", negative: "Is it hard to resist that last slice?"}
  directive: {positive: "Enjoy making your husband smile!"}
  commissive: {neutral: "I'll be here if anything else comes up."}
- user: "Just walking the dog."
  user_act: inform
  inform: {neutral: "That sounds like part of your routine.", negative: "Sorry if this chat interrupts your walk."}
  question: {neutral: "What kind of dog do you have?"}
  directive: {neutral: "Take your time and reply when it suits."}
  commissive: {positive: "I'd love to hear about your dog!"}
- user: "doing the laundry"
  user_act: inform
  inform: {positive: "How nice to have fresh clothes soon!", neutral: "That sounds like an ordinary household job."}
  question: {neutral: "Do you have much laundry left?"}
  directive: {negative: "Don't let that laundry get you down."}
  commissive: {negative: "I'm afraid I can't help with folding."}
- user: "I got a new bike and it rides like a dream."
  user_act: inform
  inform: {positive: "Congratulations on your new bike!"}
  question: {positive: "Where are you most excited to ride it?", neutral: "What kind of bike is it?"}
  directive: {positive: "Have fun on your new bike!"}
  commissive: {negative: "Sorry, I won't know much about bikes."}
- user: "I'm an early riser."
  user_act: inform
  inform: {neutral: "It sounds like mornings suit you."}
  question: {positive: "What do you love about early mornings?", neutral: "What time do you usually get up?"}
  directive: {negative: "Try not to miss out on sleep."}
  commissive: {positive: "I'll gladly chat however early it is!"}
- user: "I volunteer at the library on Tuesdays."
  user_act: inform
  inform: {positive: "What a generous way to spend your time!", neutral: "That sounds like a regular part of your week."}
  question: {positive: "What do you enjoy most about volunteering?"}
  directive: {neutral: "Tell me what you do at the library."}
  commissive: {neutral: "I'll listen to any library stories."}
- user: "Let me tell you about our road trip!"
  user_act: directive
  inform: {positive: "What an adventure a road trip must be!"}
  question: {positive: "What was the best stop on your trip?", negative: "Did all that driving get tiring?"}
  directive: {positive: "Go ahead, I'd love to hear it!"}
  commissive: {neutral: "I'll listen from start to finish."}
- user: "sitting in the garden with a lemonade"
  user_act: inform
  inform: {positive: "That sounds wonderfully relaxing!"}
  question: {positive: "What's the best thing about sitting there?", neutral: "Do you often sit in the garden?"}
  directive: {negative: "Don't let any wasps steal your lemonade."}
  commissive: {negative: "Sorry, I'll try not to disturb your peace."}
- user: "Isn't it nice when everything goes to plan?"
  user_act: question
  inform: {positive: "I'm glad if things are going your way!", neutral: "It sounds like you prefer a smooth day."}
  question: {positive: "What has gone so well for you?", negative: "Were you worried something would go wrong?"}
  directive: {neutral: "Tell me what the plan was."}
- user: "Well, you learn something new every day."
  user_act: inform
  inform: {positive: "I'm glad you learned something new!", negative: "Sorry if that came as an unwelcome surprise."}
  question: {positive: "What would you love to learn next?"}
  directive: {neutral: "Ask whenever something else makes you wonder."}
  commissive: {positive: "I'll be delighted to answer more questions!"}
