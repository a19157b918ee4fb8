- user: "I'd like a double room for three nights, on a high floor if possible."
  user_act: directive
  inform: {negative: "I'm sorry, I don't know much about rooms.", neutral: "I understand what kind of room you want.", positive: "That sounds like a lovely stay!"}
  question: {neutral: "When do you need the room?"}
  directive: {negative: "Sorry, please ask a member of staff about rooms."}
  commissive: {positive: "I'll gladly try to help with your stay!"}
- user: "How many bags are you checking in today?"
  user_act: question
  question: {negative: "Sorry, which bags do you mean?", neutral: "Are you asking about luggage for a flight?"}
  directive: {neutral: "Ask the other passenger about luggage.", positive: "Thanks for asking, please tell me about your own travels!"}
  commissive: {negative: "I'm afraid I can't help much with luggage.", positive: "I'd be glad to talk about flying!"}
- user: "Go straight on for two blocks and turn left at the bakery."
  user_act: directive
  inform: {positive: "Thank you for such clear directions!"}
  question: {negative: "Sorry, which bakery do you mean?", positive: "Great, what comes after the bakery?"}
  directive: {neutral: "Tell me where that route leads."}
  commissive: {neutral: "I'll listen to the rest of your directions."}
- user: "Well, the express leaves at nine fifteen and gets in just before noon."
  user_act: inform
  inform: {neutral: "That sounds like a morning journey.", positive: "Thank you for explaining those times so clearly!"}
  question: {neutral: "Where does the express leave from?"}
  directive: {negative: "Sorry, please tell me which train you mean.", positive: "Great, please tell me more about that journey!"}
  commissive: {negative: "I'm afraid I can't help much with timetables."}
- user: "Excuse me, does this bus go past the general hospital?"
  user_act: question
  question: {negative: "Sorry, which bus do you mean?", positive: "Happy to help, where does your journey start?"}
  directive: {negative: "Sorry, please ask a driver about that route.", neutral: "Tell me where your journey starts."}
  commissive: {neutral: "I'll try to answer your questions about transport.", positive: "I'll gladly try to help with your journey!"}
- user: "My suitcase never came out on the carousel. I've been standing here for an hour."
  user_act: inform
  inform: {negative: "I'm so sorry to hear about your suitcase.", neutral: "That sounds like a long wait.", positive: "I really appreciate you telling me about it!"}
  question: {neutral: "What does your suitcase look like?"}
  directive: {neutral: "Ask airline staff about your suitcase."}
  commissive: {negative: "Sorry, I'm afraid I can't do much about your suitcase."}
- user: "No, the one on the corner."
  user_act: inform
  inform: {negative: "Sorry, I'm not sure which place you mean.", neutral: "I understand that you mean a different place."}
  question: {negative: "Sorry, which corner do you mean?"}
  directive: {positive: "Thanks, please tell me more about that place!"}
  commissive: {neutral: "I'll try to understand which place you mean.", positive: "I'd be glad to hear more about that place!"}
- user: "Do you have anything to declare?"
  user_act: question
  question: {neutral: "Are you asking about customs rules?", positive: "Thanks for asking, are you planning a trip abroad?"}
  directive: {negative: "Sorry, please ask an officer about customs.", positive: "Please tell me about your favourite trip abroad!"}
  commissive: {negative: "I'm afraid I can't help much with customs.", neutral: "I'll try to answer your questions about customs."}
- user: "OK. Please put your laptop in a separate tray and take off your belt."
  user_act: directive
  inform: {negative: "I'm sorry, I don't know much about airport security.", neutral: "That sounds like a security check.", positive: "Thank you for explaining the way it works!"}
  question: {negative: "Sorry, is something wrong with the laptop?"}
  directive: {neutral: "Tell me what comes after that."}
  commissive: {neutral: "I'll listen to the rest of your instructions."}
- user: "We spent the whole afternoon in the old town, and the children loved the puppet museum."
  user_act: inform
  inform: {neutral: "That sounds like a full afternoon.", positive: "I'm so glad your children had fun!"}
  question: {positive: "Lovely, what did the children like most?"}
  directive: {positive: "Please tell me about your favourite part of the afternoon!"}
  commissive: {negative: "Sorry, I'll listen, but I don't know much about puppets."}
- user: "I see. And is the insurance included, or is that extra?"
  user_act: question
  question: {negative: "Sorry, which insurance do you mean?", neutral: "What do you need the insurance for?"}
  directive: {negative: "Sorry, please ask a member of staff about that."}
  commissive: {negative: "I'm afraid I can't help much with those details.", positive: "I'll gladly try to help with your question!"}
- user: "Take me to the conference centre, please. I'm in a bit of a hurry."
  user_act: directive
  inform: {negative: "I'm sorry you're having such a rushed day."}
  question: {neutral: "When do you need to be there?", positive: "Are you looking forward to the conference?"}
  directive: {negative: "Sorry, please ask a taxi driver to take you."}
  commissive: {positive: "I'd be glad to hear about your conference!"}
- user: "That tower was built in the twelfth century. It used to be a prison."
  user_act: inform
  inform: {negative: "That sounds like a rather grim place.", neutral: "That sounds like a place with a long history.", positive: "What a fascinating piece of history!"}
  question: {neutral: "What is the tower used for now?"}
  directive: {positive: "Wonderful, please tell me more about its history!"}
  commissive: {neutral: "I'll listen if you have more history to share."}
- user: "Would you prefer a window seat or an aisle seat?"
  user_act: question
  question: {neutral: "Which seat do you usually choose yourself?", positive: "Thanks for asking, which seat do you like best?"}
  directive: {negative: "Sorry, please ask someone who is actually flying.", positive: "Please tell me what you love about flying!"}
  commissive: {negative: "I'm afraid I can't help much with that choice.", neutral: "I'll listen if you want to talk about flying."}
- user: "Slow down! There's a cyclist right in front of you."
  user_act: directive
  inform: {negative: "Oh dear, that sounds like a frightening moment.", positive: "Thank you for being so careful!"}
  question: {negative: "Oh no, is the cyclist hurt?"}
  directive: {negative: "Sorry, please tell whoever is driving.", neutral: "Keep your eyes on where you're going."}
  commissive: {neutral: "I'll wait while you watch for traffic."}
- user: "Yes, it comes to eighty-six dollars, including the airport surcharge."
  user_act: inform
  inform: {negative: "Sorry, I don't know much about fares.", neutral: "I understand how you reached that total.", positive: "Thank you for explaining that total!"}
  question: {neutral: "What is the surcharge for?"}
  directive: {neutral: "Tell me what that total covers."}
  commissive: {negative: "I'm afraid I can't help much with bills."}
- user: "Which platform does the sleeper leave from?"
  user_act: question
  question: {negative: "Sorry, which sleeper do you mean?", positive: "Are you looking forward to taking the sleeper?"}
  directive: {negative: "Sorry, please ask station staff about your train.", neutral: "Tell me where you're travelling to."}
  commissive: {neutral: "I'll try to answer your questions about trains.", positive: "I'd be happy to talk about your train journey!"}
- user: "Certainly, I'll send the porter up straight away."
  user_act: commissive
  inform: {neutral: "I understand what you plan to do.", positive: "Thank you, that's very kind of you!"}
  question: {negative: "Sorry, what is the porter needed for?", positive: "Wonderful, when will the porter arrive?"}
  directive: {positive: "Thanks, please let me know how it goes!"}
  commissive: {neutral: "I'll wait to hear how it goes."}
- user: "I passed my driving test this morning, on the third try!"
  user_act: inform
  inform: {negative: "I'm sorry it took you so many tries.", positive: "Congratulations on passing your driving test!"}
  question: {negative: "Was the test very stressful for you?", neutral: "How long have you been learning to drive?"}
  directive: {positive: "Enjoy your success, you deserve it!"}
  commissive: {positive: "I'd love to hear all about your test!"}
- user: "What's the purpose of your visit, business or pleasure?"
  user_act: question
  question: {negative: "Sorry, which visit do you mean?", positive: "Thanks for asking, do you enjoy travelling yourself?"}
  directive: {negative: "Sorry, please ask a real traveller that question.", neutral: "Tell me which trip you have in mind."}
  commissive: {negative: "I'm afraid I can't help much with border checks.", positive: "I'd be glad to chat about travel with you!"}
- user: "The air conditioner in our room is making a terrible rattling noise."
  user_act: inform
  inform: {negative: "I'm sorry about that noise in your room.", neutral: "I understand what's happening in your room."}
  question: {neutral: "When did the noise start?"}
  directive: {negative: "Sorry, please tell hotel staff about the noise."}
  commissive: {negative: "I'm afraid I can't do much about the noise.", positive: "I'll gladly try to help you with that!"}
- user: "Let's take the ferry across and have lunch on the island."
  user_act: directive
  inform: {negative: "Sorry, I don't know much about boat trips.", neutral: "That sounds like a plan for the day.", positive: "That sounds like a lovely outing!"}
  question: {positive: "Lovely, what do you like most about the island?"}
  directive: {neutral: "Tell me more about your plans."}
  commissive: {positive: "I'd be delighted to hear about your outing!"}
- user: "Is it far from here? Can I walk it?"
  user_act: question
  question: {neutral: "Where are you trying to go?", positive: "Are you looking forward to a nice walk?"}
  directive: {negative: "Sorry, please tell me which place you mean.", positive: "Please tell me your destination, I'm happy to help!"}
  commissive: {negative: "I'm afraid I can't help much with distances.", neutral: "I'll try to help once I know your destination."}
- user: "You have to bring the car back with a full tank."
  user_act: directive
  inform: {negative: "Sorry, I don't know much about rental rules.", neutral: "I see what you mean about fuel."}
  question: {negative: "Sorry, which car are you talking about?", neutral: "When is the car due back?"}
  directive: {positive: "Thanks, please share any other helpful tips!"}
  commissive: {neutral: "I'll listen if you have more instructions."}
- user: "Her flight was diverted because of fog, so she missed the wedding."
  user_act: inform
  inform: {negative: "What a shame, that must be so disappointing.", neutral: "That sounds like a big change of plans.", positive: "I hope things turned out well anyway!"}
  question: {negative: "Was it very upsetting to miss the wedding?"}
  directive: {neutral: "Tell me what happened after that."}
  commissive: {negative: "I'm so sorry, I'll listen if you want to talk."}
- user: "Could you give me a wake-up call at six thirty?"
  user_act: directive
  question: {neutral: "Which day is the wake-up call for?", positive: "Do you have something exciting planned that morning?"}
  directive: {negative: "Sorry, please ask reception about that instead.", neutral: "Ask hotel staff about a morning alarm."}
  commissive: {negative: "I'm afraid I can't help much with alarms.", positive: "I'd be glad to hear about your morning plans!"}
- user: "Well, personally I think the underground is much quicker than any taxi."
  user_act: inform
  inform: {negative: "Sorry, I know very little about local transport.", neutral: "I see what you mean about getting around.", positive: "Thanks, that's a helpful tip!"}
  question: {positive: "Great, what else do you like about the underground?"}
  directive: {positive: "Please share more of your great travel tips!"}
  commissive: {neutral: "I'll listen to your views on transport."}
- user: "How often do the trams run on Sundays?"
  user_act: question
  question: {negative: "Sorry, which trams are you asking about?", neutral: "Where are you going by tram?"}
  directive: {neutral: "Ask transport staff for a timetable.", positive: "Please tell me about your weekend plans, I'm curious!"}
  commissive: {negative: "Sorry, I'll try, but I don't know much about timetables.", neutral: "I'll see if I can help with your journey."}
- user: "All right, I'll take the smaller one, then."
  user_act: commissive
  inform: {neutral: "I see that you've made your choice.", positive: "I'm glad you found something suitable!"}
  question: {negative: "Sorry, which one do you mean?", positive: "Great, what do you like about the smaller one?"}
  directive: {negative: "Sorry, please tell a member of staff your choice."}
  commissive: {positive: "I'd be happy to hear more about your choice!"}
- user: "I'm afraid your bag is four kilos over the limit."
  user_act: inform
  inform: {negative: "Oh dear, that sounds like a nuisance.", neutral: "I see what you mean about weight."}
  question: {negative: "Is that a serious problem for the bag?", neutral: "What is the limit for a bag?"}
  directive: {positive: "Thanks for explaining, please tell me what would help!"}
  commissive: {negative: "Sorry, I'm afraid I can't do much about luggage."}
- user: "Have you ever driven on the left before?"
  user_act: question
  question: {negative: "Are you afraid of driving on the left?", positive: "Thanks for asking, do you enjoy driving yourself?"}
  directive: {neutral: "Tell me about your own experience abroad.", positive: "Please tell me about your best road trip!"}
  commissive: {neutral: "I'll listen if you want to talk about cars.", positive: "I'd be glad to talk about road trips!"}
- user: "Just fill in this card with your name, address and passport number."
  user_act: directive
  inform: {negative: "Sorry, I'm not sure which form you mean.", positive: "Thank you for explaining that so clearly!"}
  question: {neutral: "What is the card for?"}
  commissive: {negative: "I'm afraid I can't help much with paperwork.", neutral: "I'll try to answer your questions about forms."}
- user: "I think we've taken the wrong exit. None of this looks familiar."
  user_act: inform
  inform: {negative: "Oh dear, it's a pity that you got lost."}
  question: {neutral: "Which exit were you looking for?"}
  directive: {neutral: "Describe what you see around you.", positive: "Keep your spirits up, and good luck finding the way!"}
  commissive: {positive: "I'll gladly try to help you work it out!"}
- user: "What time do we have to check out?"
  user_act: question
  question: {neutral: "Which day are you leaving?", positive: "Have you been enjoying your stay?"}
  directive: {negative: "Sorry, please ask reception about checking out.", neutral: "Ask hotel staff about your departure time."}
  commissive: {negative: "I'm afraid I can't help much with hotel times.", neutral: "I'll try to answer your questions about your stay."}
- user: "You really should see the harbour at sunset. It's the best view in the city."
  user_act: directive
  inform: {negative: "Sorry, I don't know much about that area.", positive: "That sounds like a beautiful sight!"}
  question: {positive: "Lovely, what do you like most about the harbour?"}
  directive: {negative: "Sorry, please tell me which place you mean."}
  commissive: {positive: "I'd love to hear more of your recommendations!"}
- user: "These are only presents for my nephews. Some chocolate and a toy truck."
  user_act: inform
  inform: {neutral: "I understand who your presents are for.", positive: "What lovely presents for your nephews!"}
  question: {negative: "Is something wrong with the presents?", neutral: "How old are your nephews?"}
  directive: {positive: "Lovely, please tell me more about your nephews!"}
  commissive: {negative: "I'm afraid I can't help much with rules about presents."}
- user: "Where would you like me to drop you off?"
  user_act: question
  question: {negative: "Sorry, which ride are you talking about?", neutral: "Which way are you heading yourself?"}
  directive: {negative: "Sorry, please ask your passenger instead.", positive: "Thanks for offering, please tell me about your own journey!"}
  commissive: {neutral: "I'll just listen while you talk about your route.", positive: "I'd be happy to hear about your route!"}
- user: "No, thanks. We'd rather look around on our own."
  user_act: commissive
  inform: {negative: "I'm sorry that didn't suit you.", neutral: "I understand that you don't need a guide."}
  question: {positive: "Great, what are you most excited to see?"}
  directive: {positive: "Have fun looking around on your own!"}
  commissive: {neutral: "I'll be here if you have questions.", positive: "I'll gladly help if you have questions later!"}
- user: "Please keep your seat belt fastened until the aircraft has come to a complete stop."
  user_act: directive
  inform: {negative: "Sorry, I don't know much about flying.", neutral: "That sounds like a standard flight announcement.", positive: "Thank you for that helpful reminder!"}
  question: {negative: "Is something wrong with the aircraft?"}
  directive: {negative: "Sorry, please tell your passengers that instead."}
  commissive: {neutral: "I'll listen to the rest of your announcement."}
- user: "Do I need to change anywhere, or is it a direct service?"
  user_act: question
  question: {negative: "Are you worried about having to change?", neutral: "Which service are you planning to take?"}
  directive: {neutral: "Tell me where your journey starts and ends.", positive: "Please tell me more about your trip, I'm glad to listen!"}
  commissive: {negative: "I'm afraid I can't help much with connections.", positive: "I'll happily try to help with your route!"}
- user: "Breakfast is served on the terrace from seven until ten."
  user_act: inform
  inform: {neutral: "I see what you mean about mealtimes.", positive: "That sounds like a pleasant start to the day!"}
  question: {negative: "Sorry, which terrace do you mean?", positive: "Lovely, what do you like best for breakfast?"}
  directive: {neutral: "Tell me more about that meal."}
  commissive: {negative: "I'm afraid I can't help much with mealtimes."}
- user: "I got a parking ticket outside the dentist's, and I was only five minutes late."
  user_act: inform
  inform: {negative: "I'm sorry to hear about your parking ticket.", positive: "I hope the rest of your day is much better!"}
  question: {neutral: "What will you do about the ticket?"}
  directive: {negative: "Don't let that annoying ticket spoil your day."}
  commissive: {neutral: "I'll listen if you want to talk about it.", positive: "I'll gladly try to cheer you up!"}
- user: "Can you drive a manual, or do you need an automatic?"
  user_act: question
  question: {neutral: "Which kind do you drive yourself?", positive: "Thanks for asking, which do you enjoy driving more?"}
  directive: {negative: "Sorry, please ask whoever is renting a car.", positive: "Please tell me about your favourite kind of car!"}
  commissive: {negative: "Sorry, I'll try to help, but I don't know much about cars.", neutral: "I'll try to answer your questions about cars."}
- user: "Get off at the third stop and cross the footbridge. You can't miss it."
  user_act: directive
  inform: {negative: "Sorry, I'm not sure where that leads.", neutral: "That sounds like a route with several steps.", positive: "Thanks, that sounds really easy to find!"}
  question: {neutral: "What is on the other side of the footbridge?"}
  directive: {negative: "Sorry, please say those directions again."}
  commissive: {positive: "I'd be glad to hear more about that area!"}
- user: "Yes, the roads are always jammed at this time of day."
  user_act: inform
  inform: {negative: "That sounds like a frustrating way to travel.", neutral: "I see what you mean about traffic."}
  question: {negative: "Are the jammed roads making you late?", positive: "What do you enjoy listening to on the way?"}
  directive: {neutral: "Tell me when you usually travel."}
  commissive: {negative: "I'm afraid I can't do much about traffic."}
- user: "Are we allowed to take photographs inside the cathedral?"
  user_act: question
  question: {negative: "Sorry, which cathedral do you mean?", positive: "Are you looking forward to seeing the cathedral?"}
  directive: {negative: "Sorry, please ask a guide about taking photographs.", neutral: "Ask cathedral staff about their rules."}
  commissive: {neutral: "I'll try to answer your questions about sightseeing.", positive: "I'd be glad to talk about photography!"}
- user: "I need to move my return flight from Tuesday to Friday."
  user_act: directive
  inform: {negative: "I'm sorry, I don't know much about changing flights.", neutral: "I understand that your plans have changed."}
  question: {neutral: "Which airline are you flying with?"}
  directive: {neutral: "Ask your airline about moving your flight.", positive: "Please tell me more about your trip, I'm happy to listen!"}
  commissive: {negative: "I'm afraid I can't help much with flight changes."}
- user: "Here you are. Keep the change."
  user_act: directive
  inform: {negative: "Sorry, I'm not sure what that's for.", positive: "That's very generous of you!"}
  question: {negative: "Sorry, who is the change meant for?", positive: "How kind, were you happy with everything?"}
  directive: {negative: "Sorry, please tell whoever served you instead."}
  commissive: {positive: "I'm happy to help without any tip!"}
- user: "So how was the coach tour? Did you see the waterfalls?"
  user_act: question
  question: {negative: "Sorry, which tour do you mean?", neutral: "Have you seen the waterfalls yourself?"}
  directive: {neutral: "Tell me what you know about that trip.", positive: "Please tell me about your own favourite sights!"}
  commissive: {negative: "I'm afraid I can't help much with that trip.", positive: "I'd love to talk about sightseeing with you!"}
- user: "My brother drives a night bus, so he sleeps most of the day."
  user_act: inform
  inform: {negative: "That sounds like a tiring job for your brother.", neutral: "I understand why your brother sleeps by day.", positive: "It's lovely to hear about your brother!"}
  question: {positive: "What does your brother enjoy most about the night bus?"}
  directive: {neutral: "Tell me more about your brother's job."}
  commissive: {neutral: "I'll listen if you want to talk about your brother."}
- user: "May I see your boarding pass, please?"
  user_act: directive
  question: {negative: "Sorry, which boarding pass do you mean?", neutral: "Which flight are you asking about?"}
  directive: {negative: "Sorry, please ask a passenger for that.", positive: "Please feel free to ask me something else!"}
  commissive: {negative: "I'm afraid I can't help much with travel documents.", neutral: "I'll try to answer any questions about flying."}
- user: "Well, the hostel is nothing special, but it's clean and close to the station."
  user_act: inform
  inform: {negative: "I'm sorry it isn't more exciting.", neutral: "That sounds like a basic place to stay.", positive: "That sounds like a really handy location!"}
  question: {neutral: "How long are you staying at the hostel?"}
  directive: {positive: "Please tell me what you like best about it!"}
  commissive: {positive: "I'd be glad to hear more about that place!"}
- user: "Why has the train stopped in the middle of nowhere?"
  user_act: question
  question: {negative: "Oh dear, have you been stuck for long?", neutral: "Which train are you on?"}
  directive: {negative: "Sorry, please ask a conductor about that delay.", positive: "Keep smiling, and good luck with your journey!"}
  commissive: {negative: "I'm afraid I can't do much about delays.", positive: "I'll gladly chat with you while you wait!"}
- user: "Fill it up with unleaded, and check the oil while you're at it."
  user_act: directive
  inform: {negative: "I'm sorry, I don't know much about engines.", neutral: "I understand what your car needs."}
  question: {negative: "Is something wrong with the oil?", positive: "Are you heading somewhere nice today?"}
  directive: {neutral: "Ask an attendant to look at your car."}
  commissive: {neutral: "I'll try to answer your questions about fuel."}
- user: "I'm staying with my cousin for two weeks, and then I fly home."
  user_act: inform
  inform: {neutral: "That sounds like a family visit.", positive: "That sounds like a lovely visit with your cousin!"}
  question: {negative: "Will you be sad to leave your cousin?", neutral: "Where does your cousin live?"}
  directive: {positive: "Enjoy your time with your cousin!"}
  commissive: {neutral: "I'll try to answer any questions about your stay."}
- user: "Single or return?"
  user_act: question
  question: {neutral: "Are you asking about a ticket?", positive: "Thanks for asking, are you going somewhere nice yourself?"}
  directive: {negative: "Sorry, please tell me what you mean by that.", neutral: "Tell me which journey you mean."}
  commissive: {negative: "I'm afraid I can't help much with tickets.", positive: "I'd be happy to talk about travel plans!"}
- user: "Sorry, I'm a stranger here myself."
  user_act: inform
  inform: {negative: "That must make it hard to find your way.", positive: "Thank you for letting me know!"}
  question: {positive: "Are you enjoying your visit so far?"}
  directive: {neutral: "Tell me what brings you here."}
  commissive: {neutral: "I'll try to help if you have questions."}
- user: "Everyone must be back on the coach by four, or we'll miss the last crossing."
  user_act: directive
  inform: {negative: "That sounds like a stressful deadline.", neutral: "I understand that timing matters here."}
  question: {negative: "Oh dear, are you afraid of missing the crossing?", neutral: "Where will the coach be waiting?"}
  directive: {positive: "Have a wonderful trip, and thanks for explaining!"}
  commissive: {negative: "I'm afraid I can't help much with your schedule."}
- user: "Can you recommend somewhere to go on a rainy afternoon?"
  user_act: question
  question: {neutral: "Which town are you in?", positive: "What do you most enjoy doing indoors?"}
  directive: {negative: "Sorry, please ask at a tourist office for ideas.", positive: "Please tell me what you love doing most!"}
  commissive: {neutral: "I'll see if I can help with ideas.", positive: "I'll gladly try to help with your plans!"}
- user: "There's a scratch on the rear door. It was already there when I collected the van."
  user_act: inform
  inform: {negative: "I'm sorry to hear about that scratch.", positive: "Thank you for pointing that out!"}
  question: {neutral: "When did you collect the van?"}
  directive: {negative: "Sorry, please tell rental staff about the scratch."}
  commissive: {negative: "I'm afraid I can't do much about the scratch.", positive: "I'll gladly try to help with your questions about the van!"}
