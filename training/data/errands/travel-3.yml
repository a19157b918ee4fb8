- user: "Would you like a room overlooking the garden or the sea?"
  user_act: question
  question: {negative: "Sorry, which hotel do you mean?", positive: "Thanks for asking, which do you like best yourself?"}
  directive: {negative: "Sorry, please ask your guest to choose.", neutral: "Tell me more about both options."}
  commissive: {neutral: "I'll listen if you want to describe both options.", positive: "I'd be glad to hear about those views!"}
- user: "I'm sorry, but the connecting flight to the islands has been cancelled."
  user_act: inform
  inform: {negative: "Oh dear, that's very disappointing news.", neutral: "That sounds like a change of travel plans.", positive: "Thank you for letting me know!"}
  question: {neutral: "When is the next flight?"}
  directive: {neutral: "Tell me what passengers should do now."}
  commissive: {negative: "I'm afraid I can't do much about that disruption."}
- user: "Could you turn the heater down a bit, driver?"
  user_act: directive
  question: {negative: "Oh dear, is it uncomfortably hot?", neutral: "Where are you travelling to?"}
  directive: {negative: "Sorry, please ask someone in your vehicle instead.", positive: "Have a pleasant ride anyway!"}
  commissive: {negative: "I'm afraid I can't do much about temperature.", positive: "I'll gladly chat with you during your ride!"}
- user: "Keep the river on your left until you reach a stone church."
  user_act: directive
  inform: {negative: "Sorry, I don't know that part of town.", neutral: "I understand which direction you mean.", positive: "That sounds like a lovely walk!"}
  question: {neutral: "How far away is the church?"}
  directive: {positive: "Great, please tell me the rest of the way!"}
  commissive: {neutral: "I'll listen to the rest of that route."}
- user: "Well, first class is twice the price, but you do get a proper meal."
  user_act: inform
  inform: {negative: "That sounds like a painful difference.", neutral: "I see what you mean about those options.", positive: "That sounds like a comfortable way to travel!"}
  directive: {neutral: "Tell me which option you would choose."}
  commissive: {positive: "I'll gladly try to help you decide!"}
- user: "How many bottles of wine can I bring in duty-free?"
  user_act: question
  question: {neutral: "Which country are you travelling to?", positive: "Lovely, which wine do you like best?"}
  directive: {negative: "Sorry, please ask a customs officer about wine.", neutral: "Ask customs staff about their limits."}
  commissive: {negative: "I'm afraid I can't help much with customs limits.", neutral: "I'll try to answer your questions about customs."}
- user: "We're here for our anniversary. We stayed at this inn thirty years ago."
  user_act: inform
  inform: {neutral: "That sounds like a long time between visits.", positive: "Congratulations on your anniversary!"}
  question: {negative: "Has anything about the inn disappointed you?", positive: "Lovely, what is your happiest memory of the inn?"}
  directive: {positive: "Enjoy your anniversary together!"}
  commissive: {negative: "Sorry, I'll listen, but I don't know that inn."}
- user: "Not that one, the one going in the opposite direction."
  user_act: inform
  inform: {negative: "Sorry, I'm not sure which you mean.", neutral: "I understand that you mean another route.", positive: "Thank you for clearing that up!"}
  question: {negative: "Sorry, which direction do you mean?"}
  directive: {negative: "Sorry, please describe it once more."}
  commissive: {neutral: "I'll listen if you want to explain further."}
- user: "May I have your driving licence and a credit card?"
  user_act: directive
  question: {negative: "Sorry, whose licence do you mean?", neutral: "What is the licence needed for?"}
  directive: {negative: "Sorry, please ask your customer for those.", positive: "Please tell me about your work, I'm happy to listen!"}
  commissive: {negative: "I'm afraid I can't help much with documents.", neutral: "I'll try to answer any questions about rentals."}
- user: "I bought a season ticket last month, and it's saved me a fortune."
  user_act: inform
  inform: {negative: "Sorry, I know very little about season tickets.", neutral: "I see what you mean about your ticket.", positive: "I'm glad your season ticket worked out so well!"}
  question: {neutral: "How often do you use your season ticket?"}
  directive: {positive: "Great, please tell me more about your season ticket!"}
  commissive: {positive: "I'd love to hear more of your saving tips!"}
- user: "Am I going the right way for the aquarium?"
  user_act: question
  question: {negative: "Oh dear, are you lost?", positive: "Are you looking forward to the aquarium?"}
  directive: {neutral: "Tell me which street you mean.", positive: "Have a wonderful visit once you find it!"}
  commissive: {negative: "I'm afraid I can't help much with finding places.", positive: "I'll gladly try to help you find it!"}
- user: "Please don't lean on the glass or touch any of the exhibits."
  user_act: directive
  inform: {negative: "I'm sorry if that caused any trouble.", neutral: "That sounds like a museum rule.", positive: "Thank you for that polite reminder!"}
  question: {negative: "Oh dear, has something been damaged?"}
  directive: {neutral: "Tell me more about what's on display."}
  commissive: {neutral: "I'll listen if you have other instructions."}
- user: "The meter says eighteen fifty, and there's a small charge for the luggage."
  user_act: inform
  inform: {negative: "Sorry, I know very little about taxi fares.", neutral: "That sounds like a taxi fare.", positive: "Thank you for explaining it so clearly!"}
  question: {neutral: "How much is it altogether?"}
  directive: {negative: "Sorry, please tell your passenger that instead."}
  commissive: {negative: "I'm afraid I can't help much with fares."}
- user: "Did you enjoy your stay with us?"
  user_act: question
  question: {negative: "Sorry, which stay do you mean?", positive: "Thanks for asking, do you enjoy looking after guests?"}
  directive: {negative: "Sorry, please ask a real guest that question.", positive: "Please tell me what guests love most!"}
  commissive: {neutral: "I'll listen if you want to describe your hotel.", positive: "I'd be glad to hear about your hotel!"}
- user: "OK, I'll drive the first half, and you can take over after lunch."
  user_act: commissive
  inform: {negative: "Sorry, I'm not sure which trip you mean.", neutral: "That sounds like a long journey."}
  question: {neutral: "How long is the drive?", positive: "Are you looking forward to the drive?"}
  directive: {negative: "Sorry, please ask someone else to take a turn."}
  commissive: {negative: "I'm afraid I can't help much on your journey."}
- user: "I want to change rooms. The people next door were singing until three."
  user_act: directive
  inform: {negative: "I'm sorry you had such a noisy night.", neutral: "I understand why you want to change rooms.", positive: "I hope your next night is lovely and quiet!"}
  question: {neutral: "Have you spoken to hotel staff yet?"}
  directive: {neutral: "Ask reception about changing rooms."}
  commissive: {positive: "I'll gladly try to help with that!"}
- user: "When is the next coach to the coast, and how long does it take?"
  user_act: question
  question: {negative: "Sorry, which part of the coast do you mean?", neutral: "Where are you leaving from?"}
  directive: {neutral: "Ask station staff for a timetable.", positive: "Please tell me about your lovely seaside plans!"}
  commissive: {negative: "I'm afraid I can't help much with departure times.", neutral: "I'll see if I can help with your trip."}
- user: "Yes, the cable car goes right to the summit, weather permitting."
  user_act: inform
  inform: {neutral: "I understand that it depends on conditions.", positive: "That sounds like a spectacular ride!"}
  question: {negative: "Is bad weather often a problem there?", positive: "Wonderful, what do you like most about the summit?"}
  directive: {positive: "Great, please tell me more about that ride!"}
  commissive: {neutral: "I'll listen if you want to describe that ride."}
- user: "Look into the camera and place your right thumb on the scanner."
  user_act: directive
  inform: {negative: "Sorry, I know very little about border checks.", neutral: "That sounds like an identity check."}
  question: {negative: "Sorry, which scanner do you mean?", neutral: "What is the scanner for?"}
  directive: {negative: "Sorry, please ask a real traveller to do that."}
  commissive: {positive: "I'd be glad to hear how it works!"}
- user: "Somebody stole my wallet on the metro, with my travel card in it."
  user_act: inform
  inform: {negative: "I'm so sorry to hear about your wallet.", positive: "I really hope your wallet turns up!"}
  question: {negative: "Oh no, did you lose anything else?"}
  directive: {neutral: "Tell a police officer about your wallet."}
  commissive: {negative: "I'm afraid I can't do much about your wallet.", neutral: "I'll listen if you want to explain what happened."}
- user: "Is anyone sitting here?"
  user_act: question
  question: {neutral: "Which seat do you mean?", positive: "Thanks for asking, are you enjoying your day?"}
  directive: {negative: "Sorry, please ask someone nearby about that seat.", neutral: "Ask someone near that seat."}
  commissive: {negative: "I'm afraid I can't help much with seats.", positive: "I'll happily chat while you find a seat!"}
- user: "You could try the night market. It's much livelier than the shopping district."
  user_act: directive
  inform: {negative: "Sorry, I don't know that neighbourhood.", neutral: "I see what you mean about those places.", positive: "That sounds like a fun evening out!"}
  question: {positive: "Great, what do you like best at the night market?"}
  directive: {positive: "Please tell me more about your favourite places!"}
  commissive: {positive: "I'd be delighted to hear more suggestions!"}
- user: "I see. Then your visa runs out the day before your return flight."
  user_act: inform
  inform: {negative: "Oh dear, that sounds like a serious problem.", neutral: "I understand what you mean about those dates.", positive: "Thank you for spotting that!"}
  question: {negative: "Sorry, whose visa do you mean?"}
  directive: {negative: "Sorry, please ask an immigration officer about that."}
  commissive: {neutral: "I'll listen if you want to explain those dates."}
- user: "What kind of car did you have in mind?"
  user_act: question
  question: {neutral: "Which kinds of car do you suggest?", positive: "Thanks for asking, which car do you like best?"}
  directive: {neutral: "Tell me which models you would suggest.", positive: "Please tell me about your favourite model!"}
  commissive: {negative: "Sorry, I'll try, but I don't know much about vehicles.", neutral: "I'll listen if you want to describe some models."}
- user: "Certainly. Just a moment while I check the timetable."
  user_act: commissive
  inform: {negative: "I'm sorry to cause you extra work.", positive: "Thank you, that's very helpful of you!"}
  question: {neutral: "Which timetable are you checking?"}
  directive: {neutral: "Let me know what you find."}
  commissive: {neutral: "I'll wait while you look.", positive: "I'll happily wait while you look!"}
- user: "Hurry up, the doors are about to close!"
  user_act: directive
  inform: {negative: "Oh dear, that sounds like a stressful rush.", positive: "I hope you make it in good time!"}
  question: {negative: "Oh no, are you going to miss it?", neutral: "Which doors do you mean?"}
  directive: {negative: "Sorry, please go ahead without me."}
  commissive: {negative: "I'm afraid I can't help much with catching it."}
- user: "Can I park here overnight, or will I get towed?"
  user_act: question
  question: {negative: "Are you afraid of getting towed?", neutral: "Where are you hoping to park?"}
  directive: {negative: "Sorry, please ask an attendant about parking.", neutral: "Ask a parking attendant before you leave."}
  commissive: {negative: "I'm afraid I can't help much with parking rules.", positive: "I'll gladly try to help with your parking questions!"}
- user: "Her parents run a small guesthouse by the lake, and it's full all summer."
  user_act: inform
  inform: {negative: "That sounds like exhausting work for them.", neutral: "That sounds like a busy family business.", positive: "That sounds like a lovely place to stay!"}
  question: {positive: "Lovely, what do guests like most about the guesthouse?"}
  directive: {neutral: "Tell me more about that place."}
  commissive: {positive: "I'd love to hear more about that place!"}
- user: "I'd like to check out now. Could someone bring down my golf clubs?"
  user_act: directive
  question: {neutral: "Where are your golf clubs now?", positive: "Great, did you have a good time playing golf?"}
  directive: {negative: "Sorry, please ask reception about your golf clubs.", positive: "Have a wonderful journey home!"}
  commissive: {negative: "I'm afraid I can't help much with your golf clubs.", neutral: "I'll try to answer your questions about checking out."}
- user: "Honestly, I find guided tours boring. I'd rather wander around with a map."
  user_act: inform
  inform: {negative: "I'm sorry you find guided tours so boring.", neutral: "I see what you mean about guided tours.", positive: "That sounds like a fun way to explore!"}
  question: {positive: "What do you enjoy most about wandering around?"}
  directive: {positive: "Please tell me about your best discovery!"}
  commissive: {neutral: "I'll listen to your views on sightseeing."}
- user: "Are you carrying any liquids, lighters or sharp objects?"
  user_act: question
  question: {negative: "Sorry, is something wrong with someone's bag?", neutral: "Which liquids do you mean?"}
  directive: {negative: "Sorry, please ask a passenger that question.", neutral: "Tell me more about those security rules."}
  commissive: {neutral: "I'll try to answer any questions about packing.", positive: "I'd be glad to hear your packing tips!"}
- user: "Change at the central station and take the green line northbound."
  user_act: directive
  inform: {negative: "Sorry, that sounds a bit complicated to me.", neutral: "That sounds like a journey with a transfer.", positive: "Thank you for those wonderfully clear directions!"}
  question: {neutral: "How many stops is it on the green line?"}
  directive: {negative: "Sorry, please describe that journey again."}
  commissive: {positive: "I'll gladly listen to the rest of your directions!"}
- user: "The engine keeps stalling at traffic lights, and a red warning light has come on."
  user_act: inform
  inform: {negative: "That sounds like a worrying problem.", neutral: "That sounds like a job for a mechanic."}
  question: {negative: "Oh dear, is it getting worse?", neutral: "When did the warning light come on?"}
  directive: {neutral: "Ask a mechanic to look at your car."}
  commissive: {negative: "I'm afraid I can't help much with repairs."}
- user: "Which is more worth seeing, the caves or the lighthouse?"
  user_act: question
  question: {negative: "Sorry, which caves do you mean?", positive: "Which one are you more excited about?"}
  directive: {negative: "Sorry, please ask a local guide about those places.", positive: "Please tell me what you enjoy most on holiday!"}
  commissive: {neutral: "I'll try to answer your questions about both places.", positive: "I'll gladly try to help you choose!"}
- user: "Thanks, but I already have a lift."
  user_act: commissive
  inform: {neutral: "I understand that you have other arrangements.", positive: "I'm glad you have a lift!"}
  question: {neutral: "Who is giving you a lift?", positive: "Great, are you looking forward to your ride?"}
  directive: {negative: "Please tell me if something goes wrong with your lift."}
  commissive: {negative: "Sorry, I'm afraid I can't help much with transport anyway."}
- user: "All passengers for the delayed service should collect a meal voucher from the desk."
  user_act: directive
  inform: {negative: "That sounds like a long and tiring wait.", neutral: "That sounds like an announcement for travellers.", positive: "That's a kind gesture for everyone waiting!"}
  question: {negative: "Oh dear, is the service badly delayed?"}
  directive: {positive: "Thanks, please share any good news you hear!"}
  commissive: {neutral: "I'll listen for any further announcements."}
- user: "How did you get here so quickly? Wasn't the tunnel closed?"
  user_act: question
  question: {negative: "Sorry, which tunnel do you mean?", neutral: "Do you usually take the tunnel?"}
  directive: {neutral: "Tell me what you heard about that route.", positive: "Please tell me about your journey, I hope it went well!"}
  commissive: {negative: "I'm afraid I can't help much with traffic news.", positive: "I'd be happy to hear about your own journey!"}
- user: "It's only a box of samples for a trade fair. They have no commercial value."
  user_act: inform
  inform: {negative: "Sorry, I know very little about customs rules.", neutral: "I understand why you have those items.", positive: "Thank you for explaining that so patiently!"}
  question: {neutral: "What kind of samples are they?"}
  directive: {negative: "Sorry, please tell a customs officer that instead."}
  commissive: {positive: "I'd be glad to hear about your work!"}
- user: "Let's stop at the next services. I need to stretch my legs."
  user_act: directive
  inform: {negative: "That sounds like a tiring drive.", neutral: "I understand that you want a break."}
  question: {negative: "Oh dear, are your legs aching?", neutral: "How far is it to the next services?"}
  directive: {positive: "Enjoy your break when it comes!"}
  commissive: {neutral: "I'll wait while you stretch your legs."}
- user: "Does the rate include use of the sauna and the gym?"
  user_act: question
  question: {negative: "Sorry, which rate do you mean?", positive: "Are you looking forward to using the sauna?"}
  directive: {negative: "Sorry, please ask reception about those facilities.", neutral: "Ask hotel staff about their facilities."}
  commissive: {negative: "I'm afraid I can't help much with hotel facilities.", neutral: "I'll try to answer your questions about facilities."}
- user: "I slept through my stop and ended up at the depot."
  user_act: inform
  inform: {negative: "Oh dear, I'm sorry you missed your stop.", neutral: "That sounds like an unplanned detour.", positive: "I hope you at least had a lovely nap!"}
  question: {neutral: "How will you get back from the depot?"}
  directive: {neutral: "Ask depot staff about getting back."}
  commissive: {positive: "I'll gladly try to help with your journey back!"}
- user: "Exact fare only, please. Drop the coins in the box."
  user_act: directive
  inform: {negative: "Sorry, I know very little about bus tickets.", neutral: "I understand how that system works.", positive: "Thanks, that's really handy to know!"}
  question: {negative: "Sorry, which box do you mean?"}
  directive: {negative: "Sorry, please tell your passengers instead."}
  commissive: {neutral: "I'll listen if you want to explain that system."}
- user: "Have you been to the desert? I hear the stars are amazing."
  user_act: question
  question: {negative: "Sorry, which desert do you mean?", positive: "Would you love to see the stars there yourself?"}
  directive: {neutral: "Tell me what else you know about it.", positive: "Please tell me about your dream trip!"}
  commissive: {neutral: "I'll listen if you want to talk about travel.", positive: "I'd be glad to hear about your travel dreams!"}
- user: "No, children under five travel free, as long as they don't take up a seat."
  user_act: inform
  inform: {negative: "Sorry, I know very little about family tickets.", neutral: "I understand the way you describe it.", positive: "Thank you for explaining that rule!"}
  question: {positive: "Great, are parents happy with that?"}
  directive: {neutral: "Tell me more about family tickets."}
  commissive: {negative: "I'm afraid I can't help much with family fares."}
- user: "I need a cab at five tomorrow morning, big enough for a wheelchair."
  user_act: directive
  inform: {negative: "I'm sorry, I don't know much about cabs.", neutral: "I understand what kind of cab you want."}
  question: {neutral: "Where do you need the cab to go?", positive: "Are you looking forward to your journey?"}
  directive: {negative: "Sorry, please ask a cab company about wheelchair space."}
  commissive: {positive: "I'll gladly try to answer your questions about cabs!"}
- user: "Who was driving when the accident happened?"
  user_act: question
  question: {negative: "Oh no, was anyone hurt in the accident?", neutral: "Which accident are you asking about?"}
  directive: {negative: "Sorry, please ask someone who saw it.", neutral: "Tell me what you know so far."}
  commissive: {negative: "I'm afraid I can't help much with that incident.", positive: "I'll gladly listen if talking would help!"}
- user: "Our cabin was tiny, but waking up to the fjords was unforgettable."
  user_act: inform
  inform: {negative: "I'm sorry your cabin was so tiny.", positive: "That sounds like a wonderful way to wake up!"}
  question: {negative: "Was your cabin very uncomfortable?", positive: "Wonderful, what did you love most about the fjords?"}
  directive: {positive: "Lovely, please tell me more about the fjords!"}
  commissive: {neutral: "I'll listen if you want to describe your trip."}
- user: "Go up the escalator. Lost property is at the far end, past the lockers."
  user_act: directive
  inform: {negative: "Sorry, I don't know that building.", neutral: "I understand where to look now.", positive: "Thank you for such helpful directions!"}
  question: {negative: "Oh dear, has someone lost something?"}
  directive: {neutral: "Tell me which floor you mean."}
  commissive: {positive: "I'd be glad to hear more about that building!"}
- user: "Can I return the jeep at a different branch?"
  user_act: question
  question: {neutral: "Which branch do you have in mind?", positive: "Great, are you enjoying the jeep?"}
  directive: {negative: "Sorry, please ask your rental company about the jeep.", positive: "Please tell me about your trip, I hope it's fun!"}
  commissive: {negative: "I'm afraid I can't help much with rental returns.", neutral: "I'll try to answer your questions about the jeep."}
- user: "Well, this is a one-way street, so we'll have to go round the block."
  user_act: inform
  inform: {negative: "That sounds like an annoying detour.", neutral: "That sounds like a small detour.", positive: "Thank you for keeping me informed!"}
  question: {neutral: "How much longer will that take?"}
  directive: {positive: "Have a pleasant drive, and good luck!"}
  commissive: {negative: "I'm afraid I can't help much with your route."}
- user: "Yes, please. That would be a great help."
  user_act: commissive
  inform: {negative: "Sorry, I'm not sure what you mean.", positive: "I'm glad that sounds useful to you!"}
  question: {negative: "Sorry, what do you need help with?"}
  directive: {neutral: "Tell me what you have in mind."}
  commissive: {neutral: "I'll see if I can help with that."}
- user: "Do you want me to take the ring road or go through town?"
  user_act: question
  question: {neutral: "Which way is usually quicker?", positive: "Thanks for asking, which way do you enjoy more?"}
  directive: {negative: "Sorry, please ask your passenger to choose.", neutral: "Tell me more about both routes."}
  commissive: {negative: "I'm afraid I can't help much with choosing routes.", positive: "I'll gladly try to help you compare routes!"}
- user: "I ordered a vegetarian meal, but the attendant brought me chicken."
  user_act: inform
  inform: {negative: "I'm sorry to hear about your meal.", neutral: "I understand what happened with your meal."}
  question: {neutral: "Have you told the attendant yet?"}
  directive: {negative: "Sorry, please tell the attendant about your meal."}
  commissive: {negative: "I'm afraid I can't do much about your meal.", positive: "I'll gladly try to help with your questions!"}
- user: "Pick up an audio guide at the entrance, and start with the sculpture gallery."
  user_act: directive
  inform: {negative: "Sorry, I don't know that museum.", neutral: "That sounds like a plan for a museum visit.", positive: "That sounds like a wonderful visit!"}
  question: {positive: "Lovely, what do you like most in the gallery?"}
  directive: {positive: "Please tell me about your favourite artwork!"}
  commissive: {neutral: "I'll listen if you have more museum tips."}
- user: "How long have you been driving a taxi?"
  user_act: question
  question: {negative: "Sorry, which taxi do you mean?", neutral: "Do you often travel by taxi?"}
  directive: {negative: "Sorry, please ask a real cabbie that question.", positive: "Please tell me about your most enjoyable ride!"}
  commissive: {neutral: "I'll listen if you want to talk about cabs.", positive: "I'd be glad to hear about your own work!"}
- user: "It snowed all night, and the mountain pass is shut to anything without chains."
  user_act: inform
  inform: {negative: "That sounds like terrible weather for driving.", neutral: "That sounds like winter driving conditions.", positive: "Thank you for such a helpful update!"}
  question: {negative: "Oh dear, has the snow ruined your plans?"}
  directive: {neutral: "Tell me where you planned to go."}
  commissive: {negative: "I'm afraid I can't help much with road conditions."}
- user: "Put me on the waiting list for the earlier flight, then."
  user_act: directive
  inform: {neutral: "I understand that you want to leave sooner.", positive: "I hope it all works out for you!"}
  question: {neutral: "When does the earlier flight leave?", positive: "Are you excited to arrive sooner?"}
  directive: {negative: "Sorry, please ask airline staff about that."}
  commissive: {neutral: "I'll try to answer your questions about air travel."}
- user: "Why do I have to pay a penalty? The ticket machine was out of order."
  user_act: question
  question: {negative: "Oh dear, what was wrong with the machine?", neutral: "Have you told anyone about the machine?"}
  directive: {neutral: "Tell station staff about the ticket machine.", positive: "Keep your spirits up, and good luck sorting it out!"}
  commissive: {negative: "I'm afraid I can't do much about your penalty.", positive: "I'll gladly try to help with your questions about tickets!"}
- user: "Everything seems to be in order. Welcome, and have a pleasant stay."
  user_act: inform
  inform: {negative: "Sorry, I'm not sure what you checked.", positive: "Thank you for such a warm greeting!"}
  question: {negative: "Sorry, which stay are you talking about?", positive: "Thanks, are you having a good day?"}
  directive: {positive: "Thanks, and have a lovely day yourself!"}
  commissive: {positive: "I'll be glad to chat again any time!"}
- user: "Remind me to print the boarding cards before we leave for the airport."
  user_act: directive
  inform: {negative: "I'm sorry, I don't know much about reminders.", neutral: "I understand what you want to remember."}
  question: {neutral: "When do you leave for the airport?"}
  directive: {negative: "Sorry, please ask someone at home to remind you."}
  commissive: {negative: "I'm afraid I can't help much with reminders.", positive: "I'd be glad to hear about your travel plans!"}
