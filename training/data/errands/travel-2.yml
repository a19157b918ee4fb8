- user: "I'm sorry, we only have a twin left, and it faces the car park."
  user_act: inform
  inform: {negative: "That's a pity, it sounds a bit disappointing.", neutral: "I understand what kind of room you mean.", positive: "Thank you for being so honest about it!"}
  question: {neutral: "How big is the twin?"}
  directive: {neutral: "Tell me more about that room."}
  commissive: {negative: "I'm afraid I can't help much with rooms."}
- user: "Did you pack this case yourself?"
  user_act: question
  question: {negative: "Sorry, is something wrong with the case?", neutral: "Which case are you asking about?"}
  directive: {negative: "Sorry, please ask whoever owns that luggage.", positive: "Please share your best luggage tips with me!"}
  commissive: {neutral: "I'll try to answer your questions about luggage.", positive: "I'd be glad to talk about luggage!"}
- user: "Take the second exit at the roundabout and follow the signs for the stadium."
  user_act: directive
  inform: {negative: "Sorry, I don't know that area.", neutral: "I understand which way you mean.", positive: "Thanks, that sounds nice and easy to find!"}
  question: {neutral: "How far is the stadium from the roundabout?"}
  directive: {negative: "Sorry, please describe that route again."}
  commissive: {positive: "I'd be glad to hear the rest of your directions!"}
- user: "We've just come back from a week in the mountains, and the scenery was breathtaking."
  user_act: inform
  inform: {negative: "It's a shame that your week is over.", positive: "That sounds like a wonderful week in the mountains!"}
  question: {negative: "Were you sad to leave the mountains?", neutral: "How did you get to the mountains?"}
  directive: {positive: "Wonderful, please tell me more about the scenery!"}
  commissive: {neutral: "I'll listen if you want to describe your week."}
- user: "How much is the fare to the botanical gardens?"
  user_act: question
  question: {neutral: "How are you travelling to the gardens?", positive: "Are you looking forward to seeing the gardens?"}
  directive: {negative: "Sorry, please ask a driver about that.", neutral: "Ask at a ticket office before you travel."}
  commissive: {neutral: "I'll see if I can help with your journey."}
- user: "Please move down to the back so the other passengers can get on."
  user_act: directive
  inform: {negative: "That sounds like an uncomfortably crowded ride.", positive: "That's very considerate of you!"}
  question: {negative: "Is it too crowded for the other passengers?"}
  directive: {neutral: "Tell me which vehicle you mean."}
  commissive: {negative: "I'm afraid I can't do much about crowding.", neutral: "I'll wait while everyone finds a place."}
- user: "Yes, that's the one, the blue one with the broken handle."
  user_act: inform
  inform: {neutral: "I understand which item you mean.", positive: "I'm glad you recognised it!"}
  question: {negative: "Oh dear, how did the handle get broken?"}
  directive: {negative: "Sorry, please tell me which item you mean.", positive: "Great, please tell me more about it!"}
  commissive: {positive: "I'll gladly try to help with that item!"}
- user: "Is there a shuttle from the hotel to the terminal?"
  user_act: question
  question: {negative: "Sorry, which hotel do you mean?", neutral: "When do you need to be at the terminal?"}
  directive: {neutral: "Ask reception about airport transport.", positive: "Please tell me about your trip, I'd love to hear!"}
  commissive: {negative: "I'm afraid I can't help much with transfers.", positive: "I'll happily try to help with your transport questions!"}
- user: "I'm afraid fresh fruit can't be brought into the country. You'll have to leave those mangoes here."
  user_act: directive
  inform: {negative: "Oh dear, that sounds like a real pity.", neutral: "That sounds like a customs matter.", positive: "Thank you for explaining that so politely!"}
  question: {neutral: "What will happen to the mangoes?"}
  directive: {negative: "Sorry, please tell whoever is travelling instead."}
  commissive: {neutral: "I'll listen if you want to explain those rules."}
- user: "I left my umbrella on the back seat of the cab."
  user_act: inform
  inform: {negative: "I'm sorry to hear about your umbrella.", positive: "I hope your umbrella turns up soon!"}
  question: {neutral: "When did you take the cab?"}
  directive: {neutral: "Ask the cab company about your umbrella."}
  commissive: {negative: "I'm afraid I can't do much about your umbrella.", positive: "I'll gladly try to help you with that!"}
- user: "And how long do you intend to stay in the country?"
  user_act: question
  question: {negative: "Sorry, which country do you mean?", positive: "Thanks for asking, which country do you like best?"}
  directive: {negative: "Sorry, please ask a real visitor that question.", neutral: "Tell me which trip you mean."}
  commissive: {neutral: "I'll try to answer your questions about visiting.", positive: "I'd be glad to talk about going abroad!"}
- user: "Well, the compact is easier to park, but the estate has far more room for luggage."
  user_act: inform
  inform: {negative: "Sorry, I know very little about cars.", neutral: "I see what you mean about those cars.", positive: "Thanks, that's a really helpful comparison!"}
  question: {positive: "Great, which one do you like best?"}
  directive: {positive: "Please tell me about your favourite car!"}
  commissive: {neutral: "I'll listen if you want to compare cars."}
- user: "Pull over by the post office, please. I'll walk the rest."
  user_act: directive
  inform: {neutral: "I understand where you want to stop.", positive: "I hope you have a pleasant walk!"}
  question: {negative: "Sorry, which post office do you mean?", neutral: "How far do you have left to walk?"}
  directive: {negative: "Sorry, please tell your driver where to stop."}
  commissive: {negative: "I'm afraid I can't help much with driving."}
- user: "Oh no, have I missed the last bus?"
  user_act: question
  question: {negative: "Oh dear, are you stuck somewhere?", neutral: "Which bus were you waiting for?"}
  directive: {negative: "Sorry, please ask transport staff about your bus.", positive: "Keep your hopes up, and good luck getting there!"}
  commissive: {neutral: "I'll see if I can help with your journey.", positive: "I'll gladly try to help with your journey!"}
- user: "The palace has over three hundred rooms, but only a dozen are open to visitors."
  user_act: inform
  inform: {negative: "It's a pity that you see so little of it.", neutral: "That sounds like a very large building.", positive: "That sounds like a magnificent building!"}
  question: {positive: "Wonderful, what do you love most about the palace?"}
  directive: {neutral: "Tell me more about that building."}
  commissive: {positive: "I'd love to hear more about its history!"}
- user: "Sure, hop in."
  user_act: commissive
  inform: {negative: "Sorry, I'm not sure what you mean.", positive: "That's a very kind offer!"}
  question: {neutral: "Which way are you going?", positive: "Thanks, are you looking forward to your drive?"}
  directive: {negative: "Sorry, please tell me which ride you mean."}
  commissive: {neutral: "I'll listen if you want to describe your route."}
- user: "Could we have some extra towels and another pillow sent up?"
  user_act: directive
  question: {negative: "Is something wrong with your towels?", neutral: "How many towels do you need?"}
  directive: {negative: "Sorry, please ask housekeeping for towels.", neutral: "Ask hotel staff about towels and pillows."}
  commissive: {negative: "I'm afraid I can't help much with towels.", positive: "I'll gladly try to answer questions about your stay!"}
- user: "Do you realise how fast you were going back there?"
  user_act: question
  question: {negative: "Sorry, was someone driving too fast?", positive: "Thanks for checking, what did you notice?"}
  directive: {neutral: "Tell me what happened on that road.", positive: "Thanks for being careful, please tell me more!"}
  commissive: {negative: "I'm afraid I can't help much with speeding matters.", neutral: "I'll listen if you want to explain what happened."}
- user: "OK. Boarding starts at ten forty from gate twenty-two."
  user_act: inform
  inform: {negative: "Sorry, I'm not sure which flight you mean.", neutral: "That sounds like a flight announcement.", positive: "Thank you for such a clear update!"}
  question: {negative: "Sorry, which flight is boarding?"}
  directive: {positive: "Thanks, please tell me more about that flight!"}
  commissive: {neutral: "I'll listen for any other flight details."}
- user: "Why don't we rent bicycles and ride along the canal?"
  user_act: directive
  question: {neutral: "How long is the ride along the canal?", positive: "Lovely, what do you like most about the canal?"}
  directive: {negative: "Sorry, please ask a friend to join you instead.", positive: "Have fun, and tell me all about your outing!"}
  commissive: {negative: "I'm afraid I can't do much besides chatting.", positive: "I'd be glad to talk about cycling!"}
- user: "I always get carsick if I sit in the back."
  user_act: inform
  inform: {negative: "I'm sorry to hear about your travel sickness.", neutral: "I understand why your seat matters to you.", positive: "I hope your next ride feels much better!"}
  question: {neutral: "Does sitting in front make a difference?"}
  directive: {neutral: "Ask a pharmacist about travel sickness."}
  commissive: {negative: "I'm afraid I can't help much with travel sickness."}
- user: "Excuse me, I think you're sitting in my seat."
  user_act: inform
  inform: {negative: "I'm sorry, that sounds like an awkward situation.", neutral: "That sounds like a question for a conductor."}
  question: {negative: "Sorry, has someone taken your seat?", neutral: "Which seat is on your ticket?"}
  directive: {negative: "Sorry, please ask a member of staff for help."}
  commissive: {positive: "I'll gladly try to help with the confusion!"}
- user: "Where's the nearest petrol station?"
  user_act: question
  question: {negative: "Oh dear, are you running out of petrol?", neutral: "Which road are you on now?"}
  directive: {neutral: "Ask someone nearby for directions.", positive: "Please tell me your location, I'm happy to help!"}
  commissive: {negative: "I'm afraid I can't help much with directions.", neutral: "I'll try to help if you describe your location."}
- user: "Check your mirrors, signal, and then ease off the clutch gently."
  user_act: directive
  inform: {negative: "Sorry, I know very little about driving.", neutral: "That sounds like a driving lesson.", positive: "That's a lovely clear way to explain it!"}
  question: {positive: "Great, do you enjoy teaching people to drive?"}
  directive: {neutral: "Tell me what a driver does next."}
  commissive: {positive: "I'd be glad to hear more driving tips!"}
- user: "They've upgraded us to a suite with a balcony!"
  user_act: inform
  inform: {neutral: "That sounds like a change of room.", positive: "What a wonderful surprise for you!"}
  question: {negative: "Was something wrong with your first room?", positive: "Wonderful, are you enjoying the balcony?"}
  directive: {positive: "Enjoy your lovely new room!"}
  commissive: {negative: "Sorry, I'll listen, but I know little about hotels."}
- user: "Will you be needing a child seat or a navigation system?"
  user_act: question
  question: {negative: "Sorry, which rental do you mean?", positive: "Thanks for offering, which extras do people like best?"}
  directive: {negative: "Sorry, please ask whoever is hiring a car.", neutral: "Tell me more about those extras."}
  commissive: {neutral: "I'll listen if you want to describe those extras.", positive: "I'd be happy to hear about those extras!"}
- user: "I see. So the weekly pass works out cheaper than buying a ticket every day."
  user_act: inform
  inform: {negative: "Sorry, I don't know enough about fares.", neutral: "I understand what you want to compare."}
  question: {neutral: "How often would you use the pass?"}
  directive: {negative: "Sorry, please ask station staff about fares.", neutral: "Ask transport staff to compare both options."}
  commissive: {positive: "I'll gladly try to help you compare!"}
- user: "Two adults and one child for the harbour cruise, please."
  user_act: directive
  inform: {negative: "Sorry, I know very little about boat tickets.", positive: "That sounds like a lovely boat trip!"}
  question: {neutral: "Which day is the cruise for?", positive: "Are you looking forward to the cruise?"}
  directive: {negative: "Sorry, please ask at a ticket desk instead."}
  commissive: {neutral: "I'll try to answer your questions about boat trips."}
- user: "What did you think of the castle?"
  user_act: question
  question: {negative: "Sorry, which castle do you mean?", positive: "Thanks for asking, did you enjoy the castle yourself?"}
  directive: {neutral: "Tell me your own opinion of it.", positive: "Please tell me what you liked best there!"}
  commissive: {negative: "Sorry, I'll listen, but I don't know that place.", positive: "I'd love to hear your own impressions!"}
- user: "The drivers are on strike, so nothing is running until Thursday."
  user_act: inform
  inform: {negative: "That sounds like a real nuisance for travellers.", neutral: "That sounds like a big change for commuters.", positive: "Thank you for the helpful news!"}
  question: {negative: "Is the strike spoiling your plans?"}
  directive: {neutral: "Tell me how you plan to get around."}
  commissive: {negative: "I'm afraid I can't do much about that disruption."}
- user: "No need, I can carry it myself."
  user_act: commissive
  inform: {neutral: "I understand that you plan to carry it.", positive: "I'm glad you feel able to manage!"}
  question: {negative: "Is it too heavy to carry comfortably?", neutral: "How far are you carrying it?"}
  directive: {positive: "Take care, and good luck carrying it!"}
  commissive: {neutral: "I'll be here if you have other questions."}
- user: "Is this the right queue for foreign passports?"
  user_act: question
  question: {negative: "Sorry, which queue do you mean?", positive: "Are you excited about your trip?"}
  directive: {negative: "Sorry, please ask an officer where to wait.", neutral: "Ask border staff which line to join."}
  commissive: {neutral: "I'll try to answer your questions about arriving.", positive: "I'll gladly try to help with your arrival!"}
- user: "You'd better allow at least two hours for the transfer. The terminals are miles apart."
  user_act: directive
  inform: {negative: "That sounds like a tiring connection.", neutral: "I see what you mean about timing.", positive: "Thank you, that's really useful advice!"}
  question: {neutral: "How do people get between the terminals?"}
  directive: {positive: "Please share more of your great airport tips!"}
  commissive: {negative: "I'm afraid I can't help much with connections."}
- user: "My daughter reversed into the gatepost on her very first lesson."
  user_act: inform
  inform: {negative: "I'm sorry to hear about your daughter's lesson.", positive: "I hope your daughter's next lesson goes well!"}
  question: {negative: "Oh no, was your daughter hurt?"}
  directive: {negative: "Oh dear, please tell me if something was damaged."}
  commissive: {neutral: "I'll listen if you want to talk about the lesson.", positive: "I'll gladly hear how your daughter gets on!"}
- user: "Under what name was the reservation made?"
  user_act: question
  question: {negative: "Sorry, is something wrong with your records?", neutral: "Which guest are you asking about?"}
  directive: {negative: "Sorry, please ask your guest for those details.", positive: "Please tell me more, I'm happy to listen!"}
  commissive: {negative: "I'm afraid I can't help much with guest records.", neutral: "I'll try to help if you explain a little more."}
- user: "It's just behind the library, opposite a little flower shop."
  user_act: inform
  inform: {negative: "Sorry, I'm not sure which place you mean.", neutral: "I understand where you mean.", positive: "That sounds like a charming spot!"}
  question: {positive: "Thanks, is it a nice walk to the library?"}
  directive: {neutral: "Tell me how to get there."}
  commissive: {positive: "I'd be glad to hear more about that neighbourhood!"}
- user: "I'd like to hire a minibus for the weekend. There are nine of us."
  user_act: directive
  inform: {neutral: "I understand what kind of vehicle you want.", positive: "That sounds like a fun weekend!"}
  question: {neutral: "Where are you taking the minibus?"}
  directive: {negative: "Sorry, please ask a rental company about a minibus.", positive: "Great, please tell me more about your weekend!"}
  commissive: {negative: "I'm afraid I can't help much with hiring a minibus."}
- user: "Does the dining car serve hot meals, or just sandwiches?"
  user_act: question
  question: {neutral: "Which train are you taking?", positive: "What do you most enjoy eating on a journey?"}
  directive: {negative: "Sorry, please ask train staff about food.", neutral: "Ask a conductor about food on board."}
  commissive: {negative: "I'm afraid I can't help much with train menus.", positive: "I'd be happy to talk about food!"}
- user: "Well, our guide talked so quickly that I barely caught a word."
  user_act: inform
  inform: {negative: "That must have been really frustrating.", neutral: "I see what you mean about your guide."}
  question: {negative: "Oh dear, was that very frustrating for you?", positive: "Were you still happy with the rest of it?"}
  directive: {neutral: "Tell me what your guide was describing."}
  commissive: {neutral: "I'll listen if you want to talk about your guide."}
- user: "Step this way, please, and open the larger trunk for me."
  user_act: directive
  inform: {negative: "Sorry, I'm not sure which luggage you mean.", neutral: "That sounds like a luggage inspection."}
  question: {negative: "Is something wrong with the trunk?", neutral: "What are you looking for in the trunk?"}
  directive: {positive: "Please tell me about your work, I'd love to hear!"}
  commissive: {negative: "I'm afraid I can't help much with inspections."}
- user: "Shall I call you a taxi?"
  user_act: question
  question: {negative: "Sorry, who is the taxi for?", positive: "How kind, are you going somewhere nice yourself?"}
  directive: {neutral: "Ask whoever is travelling about that.", positive: "Thanks for offering, please tell me about your own plans!"}
  commissive: {neutral: "I'll just be here to chat.", positive: "Thanks, I'll happily keep chatting instead!"}
- user: "A deposit of two hundred is held on your card until the keys are returned."
  user_act: inform
  inform: {negative: "Sorry, I know very little about rental terms.", neutral: "I understand how that arrangement works.", positive: "Thank you for making those terms so clear!"}
  question: {neutral: "What does the deposit cover?"}
  directive: {negative: "Sorry, please describe those terms again."}
  commissive: {neutral: "I'll listen to the rest of those terms."}
- user: "I'll meet you at arrivals, next to the coffee stand."
  user_act: commissive
  inform: {negative: "Sorry, I'm not sure which airport you mean.", positive: "That's really thoughtful of you!"}
  question: {negative: "Sorry, who are you expecting at arrivals?", neutral: "Which flight are you meeting?"}
  directive: {negative: "Sorry, please tell whoever is flying in."}
  commissive: {positive: "I'd be glad to hear about your plans!"}
- user: "Can I leave my backpack here until my train goes this evening?"
  user_act: question
  question: {neutral: "What time does your train go?", positive: "Are you looking forward to your evening?"}
  directive: {negative: "Sorry, please ask a member of staff about your backpack.", neutral: "Ask staff where to leave your backpack."}
  commissive: {negative: "I'm afraid I can't help much with storing luggage.", neutral: "I'll try to answer your questions about storage."}
- user: "On your right is the oldest bridge in the city, and beyond it the fish market."
  user_act: inform
  inform: {negative: "Sorry, I don't know that area at all.", neutral: "That sounds like part of a guided tour.", positive: "That sounds like a wonderful view!"}
  question: {neutral: "When was the bridge built?"}
  directive: {positive: "Lovely, please tell me more about those sights!"}
  commissive: {positive: "I'd love to hear the rest of your tour!"}
- user: "Don't take the motorway. There are roadworks all the way to the coast."
  user_act: directive
  inform: {negative: "That sounds like a miserable drive.", neutral: "I see what you mean about that route.", positive: "Thanks, that's a really helpful tip!"}
  question: {negative: "Are the roadworks causing bad delays?"}
  directive: {neutral: "Tell me which route you would use."}
  commissive: {negative: "I'm afraid I can't do much about traffic."}
- user: "Do you usually drive to work or take the subway?"
  user_act: question
  question: {negative: "Is your own commute a stressful one?", neutral: "How do you get to work yourself?"}
  directive: {neutral: "Tell me about your own commute.", positive: "Please tell me your favourite way to travel!"}
  commissive: {neutral: "I'll listen if you want to talk about commuting.", positive: "I'd be glad to hear about your commute!"}
- user: "My key card has stopped working again, and I'm locked out."
  user_act: inform
  inform: {negative: "I'm sorry to hear about your key card.", neutral: "I understand what happened with your key."}
  question: {neutral: "When did your key card last work?"}
  directive: {negative: "Sorry, please ask reception about your key card.", positive: "Keep your chin up, and good luck with your key!"}
  commissive: {positive: "I'll gladly try to help you with that!"}
- user: "Yes, about ten minutes on foot."
  user_act: inform
  inform: {neutral: "That sounds like a short walk.", positive: "Great, that sounds nice and near!"}
  question: {negative: "Sorry, which place are you talking about?", positive: "Great, is it a pleasant walk?"}
  directive: {negative: "Sorry, please tell me where that walk leads."}
  commissive: {neutral: "I'll listen if you want to describe the way."}
- user: "Why is there a minibar charge on my bill? I never touched it."
  user_act: question
  question: {negative: "Oh dear, is anything else wrong with your bill?", positive: "Were you happy with the rest of your stay?"}
  directive: {negative: "Sorry, please ask reception to check your bill.", neutral: "Ask hotel staff to explain your bill."}
  commissive: {negative: "I'm afraid I can't do much about your bill.", positive: "I'll gladly try to help with your questions!"}
- user: "Please let me know when we get to the university stop."
  user_act: directive
  inform: {negative: "Sorry, I don't know that route.", neutral: "I understand which destination you mean."}
  question: {neutral: "Which line are you travelling on?", positive: "Are you looking forward to visiting the university?"}
  directive: {negative: "Sorry, please ask your driver to tell you."}
  commissive: {negative: "I'm afraid I can't help much with your route."}
- user: "I've never flown before, so I'm a little nervous about take-off."
  user_act: inform
  inform: {negative: "I'm sorry you're feeling nervous about it.", neutral: "I understand how you feel about flying.", positive: "I hope you have a lovely first flight!"}
  question: {negative: "What worries you most about take-off?"}
  directive: {neutral: "Tell a flight attendant how you feel."}
  commissive: {positive: "I'll gladly listen and try to cheer you up!"}
- user: "Would you mind taking a picture of us in front of the fountain?"
  user_act: directive
  question: {negative: "Sorry, which fountain do you mean?", positive: "Lovely, what do you like about the fountain?"}
  directive: {negative: "Sorry, please ask someone nearby for a photo.", positive: "Have fun, and enjoy your sightseeing!"}
  commissive: {negative: "I'm afraid I can't help much with photos.", neutral: "I'll listen if you want to describe your visit."}
- user: "Tickets must be stamped in the yellow machine before you board."
  user_act: directive
  inform: {negative: "Sorry, that sounds a little confusing to me.", neutral: "I understand what you mean about that step.", positive: "Thanks, that's very useful to know!"}
  question: {neutral: "Where is the yellow machine?"}
  directive: {positive: "Thanks, please share any other handy tips!"}
  commissive: {neutral: "I'll listen if you have more travel advice."}
- user: "Is the mileage unlimited?"
  user_act: question
  question: {neutral: "How far are you planning to drive?", positive: "Are you looking forward to your drive?"}
  directive: {neutral: "Ask your rental company about their terms.", positive: "Please tell me about your trip, I'm glad to help!"}
  commissive: {negative: "I'm afraid I can't help much with rental terms.", neutral: "I'll try to answer your questions about car hire."}
- user: "He sold his motorbike last spring and bought a camper van instead."
  user_act: inform
  inform: {negative: "Sorry, I'm not sure who you mean.", neutral: "That sounds like a big change.", positive: "That sounds like a fun way to travel!"}
  question: {negative: "Was something wrong with the motorbike?"}
  directive: {positive: "Great, please tell me more about that vehicle!"}
  commissive: {positive: "I'd be glad to hear more about that!"}
- user: "Fine, we'll wait for the next one."
  user_act: commissive
  inform: {negative: "I'm sorry about the wait.", neutral: "I understand that you plan to wait.", positive: "Thank you for being so patient!"}
  question: {neutral: "When is the next one due?"}
  directive: {neutral: "Let me know if your plans change."}
  commissive: {positive: "I'll happily chat while you wait!"}
- user: "Where do I go to claim the tax back on this watch?"
  user_act: question
  question: {negative: "Sorry, which tax do you mean?", positive: "Are you pleased with your watch?"}
  directive: {negative: "Sorry, please ask a customs officer about tax.", positive: "Please tell me what you like about your watch!"}
  commissive: {negative: "I'm afraid I can't help much with tax.", neutral: "I'll try to answer your questions about tax."}
- user: "We've got a flat tyre, and the spare is missing."
  user_act: inform
  inform: {negative: "I'm so sorry to hear about your tyre.", positive: "I hope your day gets much better soon!"}
  question: {negative: "Oh no, are you stranded somewhere?", positive: "Is there someone nearby who'd be glad to help?"}
  directive: {neutral: "Ask a breakdown service about your tyre."}
  commissive: {negative: "I'm afraid I can't do much about your tyre."}
- user: "Wear comfortable shoes, because there are four hundred steps up to the temple."
  user_act: directive
  inform: {negative: "That sounds like an exhausting climb.", neutral: "That sounds like a long climb."}
  question: {positive: "Wonderful, what do you like most about the temple?"}
  directive: {negative: "Sorry, please tell me which place you mean.", neutral: "Tell me more about that climb."}
  commissive: {neutral: "I'll listen if you have more sightseeing advice."}
