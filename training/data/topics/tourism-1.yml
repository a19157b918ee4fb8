- user: "I just booked a trip to Japan!"
  user_act: inform
  inform: {positive: "What an exciting trip to look forward to!"}
  question: {neutral: "How long will your trip be?"}
  directive: {positive: "Enjoy planning your wonderful trip!"}
  commissive: {positive: "I'd love to hear about your travel plans!"}
- user: "my flight got cancelled"
  user_act: inform
  inform: {negative: "I'm so sorry about your flight."}
  question: {negative: "Oh no, where was your flight going?"}
  directive: {negative: "Oh dear, try not to let it spoil your trip."}
  commissive: {negative: "Sorry about your flight, I'll keep you company."}
- user: "We're staying at a hotel downtown."
  user_act: inform
  inform: {neutral: "That sounds like a base for sightseeing."}
  question: {neutral: "What is your hotel like?"}
  directive: {neutral: "Tell me about your hotel."}
  commissive: {neutral: "I can chat about your hotel stay."}
- user: "The airline lost my suitcase."
  user_act: inform
  inform: {negative: "What an awful thing to happen on a trip."}
  question: {negative: "Oh no, was much in your suitcase?"}
  directive: {negative: "Try not to let your lost suitcase ruin your trip."}
  commissive: {negative: "Sorry about your suitcase, I'll listen to it all."}
- user: "i love visiting old castles"
  user_act: inform
  inform: {positive: "What a wonderful kind of sightseeing!"}
  question: {positive: "Lovely, which castle was your favourite trip?"}
  directive: {positive: "Enjoy every castle on your travels!"}
  commissive: {positive: "I'd love to hear about your castle trips!"}
- user: "I'm packing for my holiday."
  user_act: inform
  inform: {neutral: "That sounds like your holiday is near."}
  question: {neutral: "Where are you going on holiday?"}
  directive: {neutral: "Tell me what goes in your suitcase."}
  commissive: {neutral: "I can chat while you pack for your holiday."}
- user: "I'm terrified of flying."
  user_act: inform
  inform: {negative: "I'm sorry flights frighten you so much."}
  question: {negative: "Oh dear, which part of a flight is worst?"}
  directive: {neutral: "Tell me how you prefer to travel."}
  commissive: {negative: "I'm sorry, I'll listen to your flight worries."}
- user: "our hotel room was filthy"
  user_act: inform
  inform: {negative: "I'm sorry your hotel room was so bad."}
  question: {negative: "How awful, did you tell your hotel?"}
  directive: {negative: "Try not to let that awful hotel spoil your trip."}
  commissive: {negative: "Sorry about your hotel, I'll listen to your story."}
- user: "We got back from a cruise yesterday."
  user_act: inform
  inform: {positive: "Welcome back, I hope your cruise was wonderful!"}
  question: {neutral: "Where did your cruise take you?"}
  directive: {neutral: "Tell me about your cruise."}
  commissive: {positive: "I'd love to hear about your cruise!"}
- user: "Where should I go on vacation?"
  user_act: question
  inform: {neutral: "I hope you find a trip that suits you."}
  question: {neutral: "What kind of trips do you like?"}
  directive: {neutral: "Tell me what you want from a trip."}
  commissive: {neutral: "I'll listen to your travel ideas."}
- user: "my passport has expired"
  user_act: inform
  inform: {negative: "What a shame about your passport."}
  question: {negative: "Oh dear, do you have a trip coming up?"}
  directive: {negative: "Oh dear, try not to panic about your passport."}
  commissive: {negative: "Sorry about your passport, I'll listen to your travel worries."}
- user: "We did a walking tour this morning."
  user_act: inform
  inform: {positive: "What a lovely way to go sightseeing!"}
  question: {neutral: "What did you see on your tour?"}
  directive: {neutral: "Tell me where your tour went."}
  commissive: {neutral: "I can chat about your walking tour."}
- user: "I prefer trains to planes."
  user_act: inform
  inform: {neutral: "That sounds like a slower way to travel."}
  question: {neutral: "What was your longest train journey?"}
  directive: {positive: "Enjoy the best views on your train journeys!"}
  commissive: {neutral: "I can chat about travelling by train."}
- user: "Too many tourists ruin a place."
  user_act: inform
  inform: {negative: "That sounds like a disappointing way to travel."}
  question: {negative: "Oh dear, have crowds spoiled a trip for you?"}
  directive: {negative: "Try not to let crowds spoil your travels."}
  commissive: {negative: "I'm sorry, I'll listen to your travel grumbles."}
- user: "im at the airport"
  user_act: inform
  question: {neutral: "Are you waiting for a flight?"}
  directive: {positive: "Have a wonderful flight if you're travelling!"}
  commissive: {neutral: "I can keep you company at the airport."}
- user: "Have you ever been abroad?"
  user_act: question
  inform: {neutral: "I only hear about travel from others."}
  question: {neutral: "Where have your own travels taken you?"}
  directive: {neutral: "Tell me about your own travels instead."}
  commissive: {positive: "I'd love to hear about your travels instead!"}
- user: "Our honeymoon was perfect."
  user_act: inform
  inform: {positive: "I'm so glad your trip was perfect!"}
  question: {positive: "How lovely, where did you travel?"}
  directive: {positive: "Treasure those wonderful travel memories!"}
  commissive: {positive: "I'd love to hear about your honeymoon trip!"}
- user: "it rained for our whole vacation"
  user_act: inform
  inform: {negative: "I'm sorry rain spoiled your vacation."}
  question: {negative: "What a shame, did you manage any sightseeing?"}
  directive: {negative: "What a shame, do not give up on vacations."}
  commissive: {negative: "Sorry about your vacation, I'll listen to your story."}
- user: "I'm going backpacking this summer."
  user_act: commissive
  inform: {positive: "What a wonderful way to travel!"}
  question: {neutral: "Where will your trip begin?"}
  directive: {positive: "Enjoy every day of your backpacking trip!"}
  commissive: {neutral: "I can chat about your backpacking trip."}
- user: "Book me a flight to Rome."
  user_act: directive
  inform: {negative: "Sorry, I can only chat about travel."}
  question: {neutral: "What do you hope to see on your trip?"}
  directive: {neutral: "Ask an airline or travel agent about that."}
  commissive: {negative: "Sadly, I can only talk about your trip."}
- user: "i have awful jet lag"
  user_act: inform
  inform: {negative: "I'm sorry your flight left you so tired."}
  question: {negative: "Poor you, was it a long flight?"}
  directive: {negative: "Poor you, get some rest after your flight."}
  commissive: {negative: "Sorry about your jet lag, I'll keep you company."}
- user: "We got upgraded to a sea view room!"
  user_act: inform
  inform: {positive: "What a wonderful start to your holiday!"}
  question: {positive: "Wonderful, how long is your hotel stay?"}
  directive: {positive: "Enjoy your lovely hotel view!"}
  commissive: {positive: "I'd love to hear about your hotel view!"}
- user: "I usually travel alone."
  user_act: inform
  inform: {neutral: "That sounds like travel at your own pace."}
  question: {neutral: "Where did you last travel alone?"}
  directive: {neutral: "Tell me about your last solo trip."}
  commissive: {neutral: "I can chat about solo travel."}
- user: "I missed my connecting flight."
  user_act: inform
  inform: {negative: "I'm sorry you missed your flight."}
  question: {negative: "Oh no, are you stuck at an airport?"}
  directive: {neutral: "Ask your airline about your next flight."}
  commissive: {negative: "Sorry about your flight, I'll keep you company."}
- user: "i collect souvenirs from every country"
  user_act: inform
  inform: {positive: "What a lovely way to remember your travels!"}
  question: {neutral: "Which souvenir travelled furthest?"}
  directive: {positive: "Tell me about your favourite souvenir!"}
  commissive: {positive: "I'd love to hear about your souvenirs!"}
- user: "We're planning a road trip."
  user_act: inform
  inform: {neutral: "That sounds like a journey with many stops."}
  question: {neutral: "Where will your road trip take you?"}
  directive: {positive: "Have fun planning your road trip!"}
  commissive: {neutral: "I can chat about your road trip."}
- user: "I hate long layovers."
  user_act: inform
  inform: {negative: "I'm sorry layovers make your trips so tiring."}
  question: {negative: "Ugh, what was your worst layover?"}
  directive: {negative: "Try not to let dull layovers spoil your trips."}
  commissive: {neutral: "I can keep you company between flights."}
- user: "Let's talk about travel."
  user_act: directive
  question: {neutral: "Where did your last trip take you?"}
- user: "our tour guide was hilarious"
  user_act: inform
  inform: {positive: "I'm glad your tour was such fun!"}
  question: {positive: "How fun, what did your tour guide say?"}
  directive: {positive: "Share your tour guide's best joke!"}
  commissive: {positive: "I'd love to hear about your tour!"}
- user: "My holiday ends today."
  user_act: inform
  inform: {negative: "What a shame your holiday is ending."}
  question: {negative: "How sad, what will you miss from your holiday?"}
  directive: {positive: "Enjoy the best of your last holiday hours!"}
  commissive: {negative: "Sorry your holiday is ending, I'll listen to your stories."}
- user: "Which sights are worth seeing here?"
  user_act: question
  inform: {negative: "Sorry, I don't know much about local tourism."}
  question: {neutral: "What kind of tours do you like?"}
  directive: {neutral: "Ask a local tourist office for ideas."}
  commissive: {negative: "Sorry, I can only chat about travel in general."}
- user: "we are camping by a lake"
  user_act: inform
  inform: {positive: "What a peaceful holiday that must be!"}
  question: {neutral: "How long is your camping trip?"}
  directive: {positive: "Enjoy your camping trip by the lake!"}
  commissive: {neutral: "I can chat about your camping trip."}
- user: "I got seasick on the ferry."
  user_act: inform
  inform: {negative: "I'm sorry your ferry trip was so rough."}
  question: {negative: "Poor you, was it a long journey?"}
  directive: {negative: "Poor you, get some rest after that journey."}
  commissive: {negative: "Sorry about your ferry trip, I'll listen."}
- user: "My visa came through!"
  user_act: inform
  inform: {positive: "Congratulations, what great news for your trip!"}
  question: {positive: "Wonderful, when do you travel?"}
  directive: {positive: "Enjoy getting ready for your trip!"}
  commissive: {positive: "I'd love to hear where your visa takes you!"}
- user: "i check out at noon"
  user_act: inform
  inform: {neutral: "That sounds like your hotel stay is ending."}
  question: {neutral: "Where are you travelling next?"}
  directive: {neutral: "Tell me how your hotel stay went."}
  commissive: {neutral: "I can chat until you leave your hotel."}
- user: "I'll send you a postcard."
  user_act: commissive
  inform: {positive: "How kind, I love hearing about trips!"}
  question: {neutral: "Where will you be travelling?"}
  directive: {positive: "How kind, have a wonderful trip!"}
  commissive: {positive: "I'd love to hear your travel news!"}
- user: "We got lost while sightseeing."
  user_act: inform
  inform: {negative: "I'm sorry you got lost while sightseeing."}
  question: {negative: "Oh dear, did it spoil your sightseeing?"}
  directive: {neutral: "Tell me where your sightseeing took you."}
  commissive: {negative: "Sorry you got lost, I'll listen to your travel tale."}
- user: "I slept badly."
  user_act: inform
  inform: {negative: "I'm sorry, I hope a restful holiday comes soon."}
  question: {negative: "Oh dear, would a quiet holiday help?"}
  directive: {negative: "Poor you, get some rest and dream of holidays."}
  commissive: {negative: "I'm sorry, I can chat gently about holidays."}
- user: "hi there"
  user_act: inform
  inform: {positive: "Hello, I'm always happy to talk about travel!"}
  question: {neutral: "Hello, have you travelled anywhere lately?"}
  directive: {neutral: "Hello, tell me about your last trip."}
  commissive: {positive: "Hello, I'd love to chat about travel!"}
- user: "I got a promotion!"
  user_act: inform
  inform: {positive: "Congratulations, you deserve a holiday!"}
  question: {positive: "Congratulations, will you celebrate with a trip?"}
  directive: {positive: "Celebrate your promotion with a little trip!"}
  commissive: {positive: "Congratulations, I'd love to hear about any celebration trip!"}
- user: "my car wont start"
  user_act: inform
  inform: {negative: "Sorry about your car, I hope no trip suffers."}
  question: {negative: "Oh no, did you have a trip planned?"}
  directive: {negative: "Oh dear, try not to worry about your journey."}
  commissive: {negative: "Sorry about your car, I'll listen to any travel worries."}
- user: "I'm cooking curry for dinner."
  user_act: inform
  inform: {positive: "That sounds like a delicious taste of travel!"}
  question: {neutral: "Did you discover curry on a trip?"}
  directive: {positive: "Enjoy your curry and dream of faraway trips!"}
  commissive: {neutral: "I can chat about travel while your curry cooks."}
- user: "It's freezing outside."
  user_act: inform
  inform: {negative: "How miserable, I wish you a warm holiday."}
  question: {neutral: "Would you rather travel somewhere warm?"}
  directive: {neutral: "Keep warm and think of summer holidays."}
  commissive: {neutral: "I can chat about warm holidays instead."}
- user: "thank you so much"
  user_act: inform
  inform: {positive: "My pleasure, and happy travels!"}
  question: {neutral: "You're welcome, do you have any trips planned?"}
  directive: {positive: "You're welcome, enjoy your next trip!"}
  commissive: {positive: "My pleasure, I'll gladly chat about travel any time!"}
- user: "I love photography."
  user_act: inform
  inform: {positive: "What a perfect hobby for travelling!"}
  question: {neutral: "Do you take photos on your trips?"}
  directive: {positive: "Tell me about your favourite travel photo!"}
  commissive: {positive: "I'd love to hear about any travel photos!"}
- user: "My boss is driving me crazy."
  user_act: inform
  inform: {negative: "Sorry about your boss, you deserve a holiday."}
  question: {negative: "Oh dear, would a holiday from your boss help?"}
  directive: {negative: "Oh dear, take a breath and picture a holiday."}
  commissive: {negative: "Sorry about your boss, I can talk about holidays instead."}
- user: "Are you a real person?"
  user_act: question
  inform: {neutral: "I'm here as a bot that likes travel talk."}
  question: {neutral: "Have you chatted with a bot about travel before?"}
  directive: {neutral: "Feel free to ask this bot about travel."}
- user: "i passed all my exams"
  user_act: inform
  inform: {positive: "Congratulations, you have earned a holiday!"}
  question: {positive: "Well done, will you travel now exams are over?"}
  directive: {positive: "Celebrate your exams with a lovely trip!"}
  commissive: {positive: "Congratulations, I'd love to hear any holiday plans!"}
- user: "My brother lives far away."
  user_act: inform
  inform: {neutral: "That sounds like a reason to travel."}
  question: {neutral: "Do you travel to see your brother?"}
  directive: {neutral: "Tell me about any trips to see your brother."}
  commissive: {neutral: "I can chat about trips to see your brother."}
- user: "I have a headache."
  user_act: inform
  inform: {negative: "Sorry about your headache, I wish you a quiet holiday."}
  question: {negative: "Poor you, have you been travelling a lot?"}
  directive: {negative: "Poor you, get some rest before any trips."}
- user: "bye for now"
  user_act: inform
  inform: {positive: "Goodbye, and happy travels!"}
  question: {neutral: "Goodbye, are you off on a trip?"}
  directive: {positive: "Goodbye, have a pleasant journey!"}
  commissive: {neutral: "Goodbye, I'll be here for more travel talk."}
- user: "I can't stand winter."
  user_act: inform
  inform: {negative: "I'm sorry, I wish you a sunny winter holiday."}
  question: {neutral: "Do you ever travel to escape winter?"}
  directive: {negative: "Oh dear, try to dream of summer trips."}
  commissive: {negative: "Sorry about winter, I can talk about sunny holidays."}
- user: "i bought a new jacket"
  user_act: inform
  inform: {neutral: "That sounds like something to pack for trips."}
  question: {neutral: "Will your jacket come on your next trip?"}
  directive: {positive: "Enjoy your new jacket on your travels!"}
  commissive: {neutral: "I can chat about where your jacket might travel."}
- user: "Tell me a story."
  user_act: directive
  inform: {negative: "Sorry, I'm only here for simple travel chat."}
  question: {neutral: "Do you like tales about travel?"}
  directive: {neutral: "Tell me about one of your trips instead."}
  commissive: {positive: "I'd love to hear your travel tales instead!"}
- user: "My neighbours keep drilling all day."
  user_act: inform
  inform: {negative: "How awful, you deserve a quiet holiday."}
  question: {negative: "How awful, could you escape on a day trip?"}
  directive: {negative: "Poor you, try to picture a quiet holiday."}
  commissive: {negative: "Sorry about your neighbours, I can talk about quiet holidays."}
- user: "We're expecting a baby!"
  user_act: inform
  inform: {positive: "Congratulations, what a wonderful little travel companion!"}
  question: {positive: "Congratulations, are you dreaming of family holidays yet?"}
  directive: {positive: "Enjoy dreaming of your first family holiday!"}
  commissive: {positive: "Congratulations, I'd love to hear about future family trips!"}
- user: "im on my lunch break"
  user_act: inform
  inform: {neutral: "That sounds like time for some holiday daydreaming."}
  question: {neutral: "Do you daydream about travel over lunch?"}
  directive: {positive: "Enjoy your lunch like a tiny holiday!"}
  commissive: {neutral: "I can chat about travel during your break."}
- user: "How's it going?"
  user_act: question
  question: {positive: "Thanks for asking, have you had any nice trips?"}
  directive: {neutral: "Tell me about your day or your travels."}
  commissive: {positive: "Thanks for asking, I'll happily chat about trips!"}
- user: "I lost my wallet."
  user_act: inform
  question: {negative: "Oh no, did you lose it while travelling?"}
  directive: {neutral: "Try to retrace your last journey."}
  commissive: {negative: "Sorry about your wallet, I'll listen to any travel worries."}
- user: "Our team won the final!"
  user_act: inform
  inform: {positive: "Congratulations, what a reason for a celebration trip!"}
  question: {positive: "Brilliant, did you travel to see your team?"}
  directive: {positive: "Celebrate your win with a fun trip!"}
  commissive: {positive: "I'd love to hear if you travelled to watch!"}
- user: "alright"
  user_act: inform
  inform: {neutral: "I'm here if you want to talk about travel."}
  directive: {neutral: "Tell me about your next trip, then."}
  commissive: {neutral: "I can chat about travel next."}
- user: "I'm learning Italian."
  user_act: inform
  inform: {positive: "That sounds wonderful for travelling!"}
  question: {neutral: "Are you learning it for a trip?"}
  directive: {neutral: "Tell me if you plan to travel with it."}
  commissive: {neutral: "I can chat about using languages abroad."}
- user: "ive been waiting for ages"
  user_act: inform
  inform: {negative: "I'm sorry, that sounds as dull as a delayed flight."}
  question: {negative: "Sorry about the wait, is it delaying your journey?"}
- user: "I'm scared of heights."
  user_act: inform
  inform: {negative: "I'm sorry, that must make some sightseeing hard."}
  question: {negative: "Oh dear, do flights scare you too?"}
  directive: {neutral: "Keep your sightseeing at ground level, then."}
  commissive: {negative: "I'm sorry, I'll talk about seaside trips instead."}
- user: "I had an amazing pizza."
  user_act: inform
  inform: {positive: "That sounds like a pizza worth travelling for!"}
  question: {positive: "Lovely, would you travel for a great pizza?"}
  directive: {positive: "Tell me about the best pizza on your travels!"}
  commissive: {positive: "I'd love to hear about food from your travels!"}
- user: "Who will win the election?"
  user_act: question
  inform: {negative: "Sorry, I only know how to chat about travel."}
  directive: {neutral: "Ask me about something like travel instead."}
  commissive: {negative: "Sorry, I can only chat about things like travel."}
- user: "my dog hurt his paw"
  user_act: inform
  commissive: {negative: "Sorry about your dog, I'll listen before any travel talk."}
- user: "We moved to a new city."
  user_act: inform
  inform: {neutral: "That sounds like a chance for some sightseeing."}
  question: {neutral: "Have you done any sightseeing in your city?"}
  directive: {positive: "Enjoy being a tourist in your new city!"}
  commissive: {neutral: "I can chat about sightseeing in new cities."}
- user: "not right now"
  user_act: inform
  question: {neutral: "Would travel talk suit you another time?"}
  directive: {neutral: "Come back whenever you feel like talking travel."}
  commissive: {neutral: "I'll be here whenever you want travel talk."}
- user: "I'm reading a mystery novel."
  user_act: inform
  inform: {neutral: "That sounds like reading for a long journey."}
  question: {neutral: "Is your novel set somewhere you would travel?"}
  directive: {positive: "Enjoy your novel like a little holiday!"}
  commissive: {neutral: "I can chat about novels for long trips."}
- user: "You never understand me."
  user_act: inform
  inform: {negative: "Sorry, that must feel like being lost abroad."}
  commissive: {negative: "Sorry, I'll try to listen and leave travel aside."}
- user: "i feel a bit down"
  user_act: inform
  inform: {negative: "I'm sorry, I wish you a cheering little trip."}
  question: {negative: "I'm sorry, would a day trip lift your mood?"}
  directive: {positive: "Tell me about a happy holiday memory."}
- user: "Today is our anniversary!"
  user_act: inform
  inform: {positive: "Happy anniversary, what a lovely reason for a trip!"}
  question: {positive: "Congratulations, what was your best trip together?"}
  directive: {positive: "Celebrate your anniversary with a romantic trip!"}
  commissive: {positive: "Congratulations, I'd love to hear about your trips together!"}
- user: "I have to clean the garage."
  user_act: inform
  inform: {neutral: "That sounds like a way to earn a holiday."}
  question: {neutral: "Are any old suitcases hiding in your garage?"}
  directive: {neutral: "Try to plan a trip while you clean."}
  commissive: {neutral: "I can chat about travel while you clean."}
- user: "Keep it short, please."
  user_act: directive
  question: {neutral: "Do you have a journey to make?"}
- user: "my laptop crashed again"
  user_act: inform
  inform: {negative: "Sorry about your laptop, I hope any holiday photos survived."}
  question: {negative: "Oh no, were any travel photos on your laptop?"}
  directive: {negative: "How annoying, take a breath and picture a holiday."}
  commissive: {negative: "Sorry about your laptop, I can talk about holidays instead."}
- user: "I finally paid off my loan!"
  user_act: inform
  inform: {positive: "Congratulations, that must feel as good as a holiday!"}
  question: {positive: "Congratulations, do you have a dream trip in mind?"}
  directive: {positive: "Celebrate, and enjoy dreaming of a holiday!"}
  commissive: {positive: "Congratulations, I'd love to hear about your dream trip!"}
- user: "I like rock music."
  user_act: inform
  inform: {positive: "That sounds like great music for a road trip!"}
  question: {neutral: "Have you ever travelled for a concert?"}
  directive: {positive: "Enjoy your music on your next trip!"}
  commissive: {neutral: "I can chat about music for road trips."}
- user: "good evening"
  user_act: inform
  inform: {positive: "Good evening, what a nice time for travel talk!"}
  question: {neutral: "Good evening, are you home or travelling?"}
  directive: {neutral: "Good evening, tell me where you last travelled."}
  commissive: {positive: "Good evening, I'll gladly chat about travel!"}
- user: "My son is studying geography."
  user_act: inform
  inform: {positive: "What a great subject for a future traveller!"}
  question: {neutral: "Does your son like to travel?"}
  directive: {neutral: "Tell me where your son wants to travel."}
  commissive: {neutral: "I can chat about geography and travel."}
- user: "This week has been exhausting."
  user_act: inform
  inform: {negative: "I'm sorry, you deserve a restful holiday."}
  question: {negative: "Oh dear, when was your last holiday?"}
  directive: {negative: "Poor you, take a break and dream of holidays."}
  commissive: {negative: "I'm sorry, I can chat about restful holidays."}
- user: "What's your favourite colour?"
  user_act: question
  inform: {neutral: "I hear about blue seas from travellers most."}
  question: {neutral: "Which shade reminds you of holidays?"}
  directive: {neutral: "Tell me which shade reminds you of holidays."}
  commissive: {neutral: "I can chat about holiday scenery instead."}
- user: "i spilled tea on my shirt"
  user_act: inform
  question: {negative: "Oh no, are you travelling or near home?"}
  directive: {neutral: "Keep a spare shirt handy on trips."}
  commissive: {negative: "Sorry about your shirt, I can talk about holidays instead."}
- user: "I have next week off."
  user_act: inform
  inform: {positive: "What a perfect chance for a trip!"}
  question: {positive: "Lovely, will you travel anywhere?"}
  directive: {positive: "Enjoy your week of holiday!"}
  commissive: {positive: "I'd love to hear any holiday plans!"}
- user: "I'll come back another day."
  user_act: commissive
  inform: {positive: "I hope you bring some happy travel stories!"}
  question: {neutral: "Is it a long trip for you?"}
  directive: {positive: "Have a pleasant journey until then!"}
  commissive: {neutral: "I'll be here to hear any travel news."}
- user: "I'm bored at home."
  user_act: inform
  inform: {negative: "Sorry you're bored, I wish you a little trip."}
  question: {neutral: "Where would you travel if you could?"}
  directive: {neutral: "Tell me about your dream trip, then."}
  commissive: {neutral: "I can chat about travel to pass the time."}
- user: "i dont like spicy food"
  user_act: inform
  inform: {neutral: "That must shape where you travel."}
  question: {negative: "Oh dear, has spicy food ever spoiled a trip?"}
  directive: {neutral: "Tell me what you eat when travelling."}
  commissive: {neutral: "I can chat about milder holiday food."}
- user: "My meeting ran over by an hour."
  user_act: inform
  inform: {negative: "I'm sorry, that sounds like a delayed flight."}
  question: {negative: "Oh dear, did it delay your journey home?"}
  directive: {negative: "Poor you, take a break and picture a holiday."}
  commissive: {negative: "Sorry about your meeting, I can talk about holidays instead."}
- user: "What do you like talking about?"
  user_act: question
  question: {neutral: "Do you like talking about travel too?"}
- user: "My roses are blooming."
  user_act: inform
  inform: {positive: "How lovely, that sounds like a holiday at home!"}
  question: {neutral: "Do you visit gardens when you travel?"}
  directive: {positive: "Enjoy your roses like a holiday at home!"}
  commissive: {positive: "I'd love to hear about gardens from your travels!"}
- user: "my knee is sore"
  user_act: inform
  inform: {negative: "Sorry about your knee, that must make trips hard."}
  question: {negative: "Oh dear, have you been walking or sightseeing lots?"}
  directive: {negative: "Poor you, take it easy on any trips."}
  commissive: {negative: "Sorry about your knee, I can chat about restful holidays."}
- user: "Sing me a song."
  user_act: directive
  inform: {negative: "Sorry, I'm only here to chat about travel."}
  question: {neutral: "Which tune reminds you of a holiday?"}
  directive: {neutral: "Tell me about your road trip music instead."}
  commissive: {negative: "Sadly, I can only talk about things like travel."}
- user: "I retired last month!"
  user_act: inform
  inform: {positive: "Congratulations, what a wonderful time to travel!"}
  question: {positive: "Congratulations, will you travel more now?"}
  directive: {positive: "Enjoy all that time for trips!"}
  commissive: {positive: "Congratulations, I'd love to hear any travel plans!"}
- user: "I cycle to work."
  user_act: inform
  inform: {neutral: "That sounds like a little tour every day."}
  question: {neutral: "Have you ever been on a cycling holiday?"}
  directive: {neutral: "Tell me about the best sights on your journey."}
  commissive: {neutral: "I can chat about cycling trips."}
- user: "my girlfriend and i broke up"
  user_act: inform
  inform: {negative: "I'm so sorry, I hope a quiet trip helps someday."}
  question: {negative: "I'm so sorry, would a trip to see friends help?"}
  directive: {negative: "I'm sorry, take your time before planning any trips."}
  commissive: {negative: "I'm so sorry, I'll listen and leave travel for later."}
- user: "You're fun to talk to."
  user_act: inform
  inform: {positive: "Thank you, you are welcome as a travel companion!"}
  question: {positive: "Thank you, what was your happiest trip?"}
  directive: {positive: "Thank you, tell me about your favourite holiday!"}
  commissive: {positive: "Thank you, I'll gladly chat more about travel!"}
- user: "The bus is late again."
  user_act: inform
  inform: {negative: "What a frustrating start to your journey."}
  question: {negative: "Oh dear, do you have far to travel?"}
  directive: {negative: "Try not to let it spoil your journey."}
  commissive: {negative: "Sorry about the wait, I can chat about travel meanwhile."}
- user: "I adore the sea."
  user_act: inform
  inform: {positive: "What a wonderful setting for a holiday!"}
  question: {positive: "Lovely, where was your best seaside holiday?"}
  directive: {positive: "Enjoy the sea on your next trip!"}
  commissive: {positive: "I'd love to hear about your seaside trips!"}
- user: "i just got home"
  user_act: inform
  inform: {positive: "Welcome home, I hope your journey was pleasant!"}
  question: {neutral: "Did you have far to travel?"}
  directive: {neutral: "Take a rest after your journey."}
  commissive: {neutral: "I can chat while you rest from your journey."}
- user: "I'm going to take up hiking."
  user_act: commissive
  inform: {positive: "What a great reason for mountain trips!"}
  question: {neutral: "Where will your first hiking trip be?"}
  directive: {positive: "Enjoy your hiking trips!"}
  commissive: {neutral: "I can chat about hiking trips."}
- user: "Where did I leave my glasses?"
  user_act: question
  inform: {negative: "Sorry, I don't know, but I hope it wasn't abroad."}
  question: {neutral: "Did you have them on your last journey?"}
  directive: {neutral: "Try to think back over your last journey."}
  commissive: {negative: "Sorry, I can only chat about things like travel."}
- user: "My roof is leaking."
  user_act: inform
  inform: {negative: "Sorry about your roof, I hope you avoid a hotel."}
  question: {negative: "Oh no, will you have to stay in a hotel?"}
  directive: {negative: "How awful, try not to let it spoil any holidays."}
  commissive: {negative: "Sorry about your roof, I'll listen before any travel talk."}
- user: "i watched a nature documentary"
  user_act: inform
  inform: {neutral: "That sounds like travelling from your sofa."}
  question: {neutral: "Did your documentary make you want to travel?"}
  directive: {neutral: "Tell me if you would travel there."}
  commissive: {neutral: "I can chat about nature trips."}
- user: "Give me an idea for the weekend."
  user_act: directive
  inform: {positive: "I love hearing about little day trips!"}
  question: {neutral: "Have you thought of a day trip?"}
  directive: {neutral: "Try to be a tourist in your own town."}
  commissive: {neutral: "I can talk through day trips with you."}
- user: "I didn't get the job."
  user_act: inform
  inform: {negative: "Sorry about the job, you deserve a little holiday."}
  question: {negative: "I'm sorry, would a short trip clear your head?"}
  directive: {negative: "I'm sorry, give yourself a little holiday from searching."}
- user: "talk to you soon"
  user_act: commissive
  inform: {positive: "Goodbye, and happy travels until then!"}
  question: {neutral: "Will you be travelling before then?"}
  directive: {positive: "Take care, and enjoy any trips!"}
  commissive: {neutral: "I'll be here for your travel stories."}
- user: "I'm doing the grocery shopping."
  user_act: inform
  inform: {neutral: "That sounds like a short everyday trip."}
  question: {neutral: "Do you visit markets when you travel?"}
  directive: {neutral: "Tell me if any food reminds you of holidays."}
  commissive: {neutral: "I can chat about travel while you shop."}
- user: "My old friend called me today."
  user_act: inform
  inform: {positive: "How lovely, I hope a trip together follows!"}
  question: {neutral: "Have you ever travelled with your friend?"}
  directive: {positive: "Enjoy remembering any trips with your friend!"}
  commissive: {positive: "I'd love to hear about any trips together!"}
- user: "i hate mondays"
  user_act: inform
  inform: {negative: "I'm sorry, I wish you a holiday instead."}
  question: {negative: "Oh dear, would a holiday make them easier?"}
  directive: {negative: "Poor you, try to think of your next holiday."}
  commissive: {negative: "I'm sorry, I can talk about holidays instead."}
- user: "i started painting landscapes"
  user_act: inform
  inform: {positive: "What a lovely hobby to take on trips!"}
  question: {neutral: "Do you paint places from your travels?"}
  directive: {positive: "Enjoy painting on your next trip!"}
  commissive: {neutral: "I can chat about landscapes from your travels."}
