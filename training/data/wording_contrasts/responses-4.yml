# Model-written and model-labelled.
- fact: "Would you like to transfer X1 to X2?"
  replies: {"Would you like X1 transferred to X2?": same, "Do you want X1 to be transferred to X2?": same, "Do you want to transfer X1 to X2?": same, "Would you like to transfer X1 to to X2?": worse, "Do you want to transfer X2 to X1?": changed}
- fact: "Do you want to continue?"
  replies: {"Would you like to continue?": same, "Do you want me to stop?": changed, "Could you let me know whether you want to continue?": same, "Do you wish to continue?": same, "Do you wish continue?": worse}
- fact: "What cuisine?"
  replies: {"What cuisine do you want?": same, "Do you have a cuisine?": changed, "What cuisine would you like cuisine?": worse, "Could you tell me which cuisine you'd like?": same, "Which cuisine would you like?": same}
- fact: "What is the priority of this issue?"
  replies: {"What's this issue's priority?": same, "Is this issue a priority?": changed, "What priority is this issue have?": worse, "Could you tell me the priority of this issue?": same, "What priority does this issue have?": same}
- fact: "Which city do you want the weather for?"
  replies: {"For which city do you want the weather for?": worse, "For which city would you like the weather?": same, "Could you tell me which city you want the weather for?": same, "What city would you like the weather for?": same, "Do you want the weather for a city?": changed}
- fact: "what's your zip code?"
  replies: {"Do you have a zip code?": changed, "Could you give me your zip code?": same, "What is your zip code?": same, "Can you tell me what your zip code is?": same, "Please tell me your zip code, please.": worse}
- fact: "What is your job title?"
  replies: {"May I ask what your job title is?": same, "What's your job title, please?": same, "Can you give me your job title?": same, "What is you job title?": worse, "Could you tell me my job title?": changed}
- fact: "How many hours did you sleep last night?"
  replies: {"How many hours do you sleep at night?": changed, "Last night, how many hours did you sleep?": same, "How many hours did you slept last night?": worse, "For how many hours did you sleep last night?": same, "How many hours did you sleep for last night?": same}
- fact: "Who do you want to send money to?"
  replies: {"Could you tell me who you'd like to send money to?": same, "Who would you like to send money to?": same, "To whom do you want to send money to?": worse, "Who wants to send you money?": changed, "To whom do you wish to send money?": same}
- fact: "What operating system are you using?"
  replies: {"Could you tell me which operating system you're using?": same, "Which operating system are you using?": same, "Which operating system do you using?": worse, "Are you using an operating system?": changed, "May I ask what operating system you use?": same}
- fact: "When do you want to fly to X1?"
  replies: {"Can you let me know when you want to fly to X1?": same, "When do you wish to fly to X1?": same, "When would you like fly to X1?": worse, "Could you tell me when you'd like to fly to X1?": same, "Do you wish to fly to X1?": changed}
- fact: "What is your frequent flyer number?"
  replies: {"What's the number of your frequent flyer?": worse, "May I have your frequent flyer number?": same, "Do you have a frequent flyer number?": changed, "What's your frequent flyer number, please?": same, "Can you tell me what your frequent flyer number is?": same}
- fact: "Sorry, can you repeat that?"
  replies: {"I'm sorry, would you mind repeating that?": same, "Sorry, could you repeat that again again?": worse, "Apologies, can you please repeat that?": same, "Sorry, can I repeat that?": changed, "Sorry, would you repeat that for me?": same}
- fact: "Which toppings do you want?"
  replies: {"Would you like any toppings?": changed, "Which toppings would you like to have?": same, "What toppings would you like?": same, "Which toppings would you like toppings?": worse, "Can you let me know what toppings you'd like?": same}
- fact: "What's your favourite genre of music?"
  replies: {"Could you tell me your favourite genre of music?": same, "What's the music of your favourite genre of music?": worse, "May I ask which music genre is your favourite?": same, "What is your favourite music genre?": same, "Do you have a favourite genre of music?": changed}
- fact: "Nice to meet you X1! Where are you from?"
  replies: {"It's very nice to meet you, X1! Can I ask where you are from?": same, "Nice to meet you, X1! May I ask where you're from?": same, "Nice to meet you X1! From where are you from?": worse, "Nice to meet you X1! Where are you now?": changed, "It's nice to meet you, X1! Where are you from?": same}
- fact: "Who is your line manager?"
  replies: {"Who is the manager of your line?": worse, "Are you a line manager?": changed, "Who's your line manager, please?": same, "May I ask who your line manager is?": same, "Can you let me know who your line manager is?": same}
- fact: "Would you like to use the email X1 again?"
  replies: {"Would you like the email X1 to be used again?": same, "May I use your email X1 instead?": changed, "Do you wish to use the email X1 again?": same, "Should the email X1 be used again?": same, "Do you want to use again the email X1 again?": worse}
- fact: "Have you cleared your browser cache?"
  replies: {"Could you tell me whether you've cleared your browser cache?": same, "Have you cleared the cache in your browser?": same, "I've cleared your browser cache.": changed, "Have you clear your browser cache?": worse, "May I ask if you have cleared your browser's cache?": same}
- fact: "What is your use case?"
  replies: {"May I ask what your use case is?": same, "Could you tell me your use case?": same, "Can you let me know your use case?": same, "Do you have a use case?": changed, "What is the case of your use?": worse}
- fact: "Is your connection prepaid or postpaid?"
  replies: {"Is your connection prepaid?": changed, "Have you got a postpaid or a prepaid connection?": same, "Could you tell me whether your connection is prepaid or postpaid?": same, "Is yours a prepaid or postpaid connection?": same, "Is your connection is prepaid or postpaid?": worse}
- fact: "Are your neighbours also without power?"
  replies: {"Do your neighbours also have no power?": same, "May I ask if your neighbours are without power too?": same, "Are your neighbours without power too?": same, "Are your neighbours also without power too?": worse, "Are you also without power?": changed}
- fact: "Your bill is X1. Do you want to pay it now?"
  replies: {"Your bill is X1. Would you like to pay it now?": same, "Your bill is X1. Would you like pay it now?": worse, "You've got a bill for X1. Do you want to pay it now?": same, "Your bill is X1. May I pay it now?": changed, "Your bill is for X1. Would you like to pay now?": same}
- fact: "Would you like a wake-up call?"
  replies: {"Could you let me know whether you'd like a wake-up call?": same, "May I have a wake-up call?": changed, "Do you want a wake-up call?": same, "Would you like a call of wake-up?": worse, "Do you wish to have a wake-up call?": same}
- fact: "Do you need a taxi to X1?"
  replies: {"Do you need a taxi from X1?": changed, "Do you need a taxi to X1 taxi?": worse, "Could you tell me whether you need a taxi to X1?": same, "Do you require a taxi to X1?": same, "May I ask if you need a taxi to X1?": same}
- fact: "Do you want to tip your driver X1?"
  replies: {"May I ask if you'd like to tip your driver X1?": same, "Would you like to tip X1 your driver?": worse, "Do you wish to tip your driver X1?": same, "Do you want your driver to tip you X1?": changed, "Would you like to tip your driver X1?": same}
- fact: "The next ferry leaves at X1. Shall I reserve a seat?"
  replies: {"The next ferry leaves at X1. Should I book you a seat?": same, "The next ferry departs at X1. Would you like a seat reserved?": same, "The last ferry leaves at X1. Should I reserve a seat?": changed, "The next ferry leaves at X1. Shall I to reserve a seat?": worse, "The next ferry is leaving at X1. Do you want me to book a seat?": same}
- fact: "Can you confirm your appointment with X1 on X2?"
  replies: {"Would you mind confirming your appointment with X1 on X2?": same, "I can confirm your appointment with X1 on X2.": changed, "Could you confirm your appointment with X1 on X2?": same, "Please could you please confirm your appointment with X1 on X2?": worse, "Are you able to confirm your appointment with X1 on X2?": same}
- fact: "Do you need a refill of X1?"
  replies: {"Do you need your X1 refilled?": same, "Do you need refill X1 refilled?": worse, "Does your X1 need refilling?": same, "Do you have a refill of X1?": changed, "Could you tell me whether you need a refill of X1?": same}
- fact: "Would you like to try a breathing exercise?"
  replies: {"Do you wish to try a breathing exercise?": same, "Would you like to try an exercise of breathing?": worse, "Could you tell me whether you'd like to try a breathing exercise?": same, "May I try a breathing exercise?": changed, "Shall we try a breathing exercise?": same}
- fact: "Want me to book the X1 class at X2?"
  replies: {"Shall I book the X2 class at X1?": changed, "Do you want me to book the X1 class at X2 for you?": same, "Do you want me book the X1 class at X2?": worse, "Shall I book the X1 class at X2?": same, "Would you like me to book the X1 class at X2?": same}
- fact: "We are out of X1. Is X2 ok instead?"
  replies: {"We're out of X1. Would X2 ok instead?": worse, "We are out of X1. Is X2 all right instead?": same, "Unfortunately, we are out of X1. Is X2 okay for you instead?": same, "I'm afraid we're out of X1. Would X2 be alright instead?": same, "We're out of X2. Is X1 okay instead?": changed}
- fact: "Would you like a refund or a replacement?"
  replies: {"Do you want a refund or a replacement?": same, "Could you tell me whether you want a refund or a replacement?": same, "Would you like a replacement or a refund?": same, "Would you like a refund and a replacement?": changed, "Do you want a refund or or a replacement?": worse}
- fact: "What's the tracking number?"
  replies: {"Do you have a tracking number?": changed, "May I have the tracking number?": same, "What is the tracking number, please?": same, "Can you tell me what the tracking number is?": same, "What's the number of the tracking?": worse}
- fact: "Should I remove X1 from your wishlist?"
  replies: {"Have you removed X1 from your wishlist?": changed, "Would you like me to remove X1 from your wishlist?": same, "Do you want X1 removed from your wishlist?": same, "Should I remove X1 from you wishlist?": worse, "Do you want me to delete X1 from your wishlist?": same}
- fact: "Would you like to view the flat in X1 on X2?"
  replies: {"Do you want to view the flat in X1 on X2?": same, "Do you wish to view the flat in X1 on X2?": same, "Would you like viewing the flat in X1 on X2?": worse, "Would you like a viewing of the flat in X1 on X2?": same, "Do you want to view the flat in X2 on X1?": changed}
- fact: "What is the purpose of the loan?"
  replies: {"May I ask what the loan's purpose is?": same, "What purpose is the loan for?": same, "Do you have a purpose for the loan?": changed, "What is the loan's purpose for?": worse, "Could you tell me the purpose of the loan?": same}
- fact: "Did you authorise this transaction?"
  replies: {"Was it you who authorised this transaction?": same, "Did you authorised this transaction?": worse, "Could you tell me whether this transaction was authorised by you?": same, "Was this transaction authorised by you?": same, "Do you authorise this transaction?": changed}
- fact: "Do you want to convert X1 into X2?"
  replies: {"Would you like to convert X1 into X2?": same, "Do you want X1 convert into X2?": worse, "Would you like to convert X2 into X1?": changed, "Do you wish to convert X1 into X2?": same, "Should X1 be converted into X2?": same}
- fact: "Would you like to file a claim?"
  replies: {"Do you want to file a claim?": same, "Would you like to file a claim filed?": worse, "Do you wish to file a claim?": same, "I'd like to file a claim.": changed, "Could you tell me whether you'd like to file a claim?": same}
- fact: "What's the mileage on your car?"
  replies: {"What is your car's mileage?": same, "What's the mileage on my car?": changed, "What mileage is your car's mileage?": worse, "What mileage does your car have?": same, "Can you give me your vehicle's mileage?": same}
- fact: "Which charging station are you at?"
  replies: {"May I ask which charging station you are at?": same, "Are you at a charging station?": changed, "Could you tell me which charging station you're at?": same, "What charging station are you at?": same, "At which charging station are you at?": worse}
- fact: "Would you like to enrol in X1?"
  replies: {"May I enrol in X1?": changed, "Would you like to be enrolled in X1?": same, "Do you wish to enrol in X1?": same, "Do you wish to enrol in in X1?": worse, "Do you want to enrol in X1?": same}
- fact: "Ready for the next question?"
  replies: {"Are you ready for the next question?": same, "May I ask if you're ready for the next question?": same, "Can you tell me whether you're ready for the next question?": same, "I'm ready for the next question.": changed, "Are you ready the next question?": worse}
- fact: "Does that make sense?"
  replies: {"Is that making sense?": same, "Could you tell me whether that makes sense?": same, "Does that makes sense to you?": worse, "Does that make sense to you?": same, "That makes sense.": changed}
- fact: "Do you want to hear a joke?"
  replies: {"Want to hear a joke?": same, "Would you like hear a joke?": worse, "Do you wish to hear a joke?": same, "Would you like to hear a joke?": same, "Could you tell me a joke?": changed}
- fact: "How was your day?"
  replies: {"How did your day was?": worse, "Could you tell me how your day was?": same, "How is my day?": changed, "May I ask how your day was?": same, "What was your day like?": same}
- fact: "What could we improve?"
  replies: {"What could you improve?": changed, "Can you let us know what we can improve?": same, "Could you tell us what we could improve?": same, "What could we improve better improve?": worse, "What could we improve on?": same}
- fact: "Can we call you back on X1?"
  replies: {"Would it be all right for us to call you back on X1?": same, "Can you call us back on X1?": changed, "Can we give you a call back on X1?": same, "Is it okay if we call you back on X1?": same, "May we call back you on X1?": worse}
- fact: "Should I submit the form now?"
  replies: {"Do you want me to submit the form now?": same, "Would you like me to send the form now?": same, "Could you submit the form now?": changed, "Do you want the form submitted now?": same, "Shall I now submit the form now?": worse}
- fact: "That didn't work. Try again?"
  replies: {"That didn't work. Would you like to try again?": same, "That did not work. Do you want to try again?": same, "That didn't work. I'll try again.": changed, "I'm afraid that didn't work. Do you wish to try again?": same, "That didn't worked. Want to try again?": worse}
- fact: "Do you consent to us storing your data?"
  replies: {"Do you consent to storing our data?": changed, "Do you give us consent to store your data?": same, "Do you consent to us to storing your data?": worse, "Do we have your consent to store your data?": same, "Could you tell us whether you consent to us storing your data?": same}
- fact: "Do you want me to play X1 by X2?"
  replies: {"Would you like X1 by X2 to be played?": same, "Should I play X1 by X2 for you?": same, "Would you like me to play X1 by X2?": same, "Would you like me play X1 by X2?": worse, "Shall I play X2 by X1?": changed}
- fact: "Would you like to pause your subscription instead?"
  replies: {"Do you wish to pause your subscription instead?": same, "Would you like to cancel your subscription instead?": changed, "Would you instead like to pause your subscription instead?": worse, "Would you like your subscription paused instead?": same, "Do you want to pause your subscription instead?": same}
- fact: "Would you like an audio guide for the exhibition?"
  replies: {"Do you wish to have an audio guide for the exhibition?": same, "May I ask if you'd like an audio guide to the exhibition?": same, "May I have an audio guide for the exhibition?": changed, "For the exhibition, would you like an audio guide?": same, "Do you want a audio guide for the exhibition?": worse}
- fact: "Do you need to hire a wetsuit?"
  replies: {"Have you hired a wetsuit?": changed, "Do you require wetsuit hire?": same, "May I ask if you need to rent a wetsuit?": same, "Do you need to rent a wetsuit?": same, "Do you need hire of a wetsuit hired?": worse}
- fact: "Which crop are you growing?"
  replies: {"Could you tell me which crop you're growing?": same, "May I ask what crop you are growing?": same, "Are you growing a crop?": changed, "Which crop do you grow?": same, "What crop do you growing?": worse}
- fact: "When should the flowers be delivered to X1?"
  replies: {"When should the flowers delivered to X1?": worse, "When would you like the flowers delivered to X1?": same, "Should the flowers be delivered to X1?": changed, "When do you want the flowers to be delivered to X1?": same, "Could you tell me when the flowers should be delivered to X1?": same}
- fact: "Can the plumber come on X1 at X2?"
  replies: {"Is it okay for the plumber to come on X1 at X2?": same, "Could the plumber come on X2 at X1?": changed, "Can the plumber to come on X1 at X2?": worse, "Would it be all right if the plumber comes on X1 at X2?": same, "Could the plumber come on X1 at X2?": same}
- fact: "Which position are you interested in?"
  replies: {"Which position is of interest to you?": same, "In which position are you interested in?": worse, "Are you interested in a position?": changed, "What position are you interested in?": same, "Could you tell me which position you're interested in?": same}
- fact: "Are you willing to relocate?"
  replies: {"Are you going to relocate?": changed, "Would you willing to relocate?": worse, "Would you be willing to relocate?": same, "Could you tell me whether you're willing to relocate?": same, "May I ask if you are willing to relocate?": same}
- fact: "Want to deploy X1 to production?"
  replies: {"Should X1 be deployed to production?": same, "Would you like X1 deployed to production?": same, "Do you want to deploy X1 to production?": same, "Have you deployed X1 to production?": changed, "Do you want X1 deploy to production?": worse}
- fact: "Which type of visa do you need?"
  replies: {"Could you tell me the type of visa you need?": same, "What type of visa type do you need?": worse, "What type of visa do you require?": same, "May I ask what type of visa you require?": same, "Which type of visa do you have?": changed}
- fact: "Would you like to remain anonymous?"
  replies: {"Do you wish to remain anonymously?": worse, "Do you wish to remain anonymous?": same, "May I ask if you want to remain anonymous?": same, "Do you want to remain anonymous?": same, "May I remain anonymous?": changed}
- fact: "Which days can you volunteer?"
  replies: {"On which days can you volunteer on?": worse, "Which days can I volunteer?": changed, "On which days can you volunteer?": same, "Could you tell me which days you can volunteer?": same, "Which days would you be able to volunteer on?": same}
- fact: "What is your star sign?"
  replies: {"Which star sign are you?": same, "What's your star sign, please?": same, "Do you have a star sign?": changed, "Could you tell me your star sign?": same, "What is the sign of your star?": worse}
- fact: "Any other questions?"
  replies: {"Have you got any other questions?": same, "Are there any other questions you'd like to ask?": same, "Do you have any other queries?": same, "Do you have any other more questions?": worse, "May I ask any other questions?": changed}
- fact: "Glossy or matte prints?"
  replies: {"Should the prints be glossy or matte?": same, "Do you have glossy or matte prints?": changed, "Do you want your prints glossy or matte?": same, "Would you like glossy or matte prints?": same, "Would you like glossy prints or matte prints prints?": worse}
- fact: "Thanks X1! And your last name?"
  replies: {"Thank you, X1! Could you tell me your last name too?": same, "Thanks X1! And your first name?": changed, "Thanks, X1! And what's your last name?": same, "Thanks X1! And what's you last name?": worse, "Thanks, X1! May I have your last name?": same}
- fact: "Do you want a cabin for the overnight crossing?"
  replies: {"Do you have a cabin for the overnight crossing?": changed, "Would you like a cabin for the overnight crossing?": same, "For the overnight crossing, would you like a cabin?": same, "Would you like cabin for the crossing overnight crossing?": worse, "Do you wish to have a cabin on the overnight crossing?": same}
- fact: "Please enter your email address."
  replies: {"Enter your email address, please.": same, "I've entered your email address.": changed, "Please enter your email address, please.": worse, "Please type your email address.": same, "Kindly enter your email address.": same}
- fact: "Select an option below."
  replies: {"Kindly select an option below.": same, "I've selected an option below.": changed, "Please select below an option below.": worse, "Please pick an option below.": same, "Please choose an option below.": same}
- fact: "Please rephrase your question."
  replies: {"Could you rephrase you question?": worse, "Let me rephrase your question.": changed, "Rephrase your query, please.": same, "Please reword your question.": same, "I'd like you to reword your question, please.": same}
- fact: "Please call us on X1."
  replies: {"Kindly call us on X1.": same, "Please give us call on X1.": worse, "Please give us a call on X1.": same, "We'll call you on X1.": changed, "Call us on X1, please.": same}
- fact: "please enter a valid phone number"
  replies: {"Kindly type in a valid phone number.": same, "You've entered a valid phone number.": changed, "Please type a valid telephone number.": same, "Please enter a valid number of phone.": worse, "Enter a phone number that is valid, please.": same}
- fact: "Choose a payment method."
  replies: {"Please choose a method of payment method.": worse, "Please select a payment method.": same, "Pick a method of payment, please.": same, "Kindly choose your payment method.": same, "Do you have a payment method?": changed}
- fact: "Enter an amount between X1 and X2."
  replies: {"Please enter an amount of X1 or X2.": changed, "Enter an amount between X1 to X2.": worse, "Type an amount between X1 and X2, please.": same, "Kindly enter an amount that is between X1 and X2.": same, "Please enter an amount between X1 and X2.": same}
- fact: "Please visit X1 for more details."
  replies: {"Please visit X1 for further information.": same, "For more details, visit X1.": same, "For more details, please visit X1 for more details.": worse, "I've visited X1 for more details.": changed, "Just visit X1 for more info.": same}
- fact: "Say 'help' to see what I can do."
  replies: {"You can see what I can do by saying 'help'.": same, "To see what I can do, say 'help'.": same, "Say 'help' to see what you can do.": changed, "Say 'help' to see what can I do.": worse, "If you'd like to see what I can do, say 'help'.": same}
- fact: "Upload your CV as a PDF."
  replies: {"Please upload a PDF of your CV.": same, "Kindly upload your CV as a PDF.": same, "I'll upload your CV as a PDF.": changed, "Please upload your CV as a PDF.": same, "Please upload your CV as PDF, please.": worse}
- fact: "Press the power button for 10 seconds."
  replies: {"Press the button of power for 10 seconds.": worse, "Press the power button after 10 seconds.": changed, "Kindly press the power button for 10 seconds.": same, "Press the power button for 10 seconds, please.": same, "Please press the power button for 10 seconds.": same}
- fact: "Send your documents to X1."
  replies: {"Please send to X1 your documents to.": worse, "Your documents should be sent to X1.": same, "Kindly send your documents to X1.": same, "Submit your documents to X1, please.": same, "We've sent your documents to X1.": changed}
- fact: "Please go to gate X1 for boarding."
  replies: {"For boarding, please go gate X1.": worse, "To board, go to gate X1, please.": same, "Please go to gate X1 after boarding.": changed, "For boarding, please go to gate X1.": same, "Kindly go to gate X1 for boarding.": same}
- fact: "Please enter your departure city."
  replies: {"Please enter your destination city.": changed, "Enter your city of departure, please.": same, "Please type in your departure city.": same, "Kindly enter your departure city.": same, "Please enter the city of your departure city.": worse}
- fact: "Change at X1 for the airport train."
  replies: {"For the airport train, change at X1.": same, "For the train to the airport, please change at X1.": same, "Change at the airport for the X1 train.": changed, "For the airport train, change at X1 for the train.": worse, "Kindly change at X1 for the airport train.": same}
- fact: "Please return the bike by X1."
  replies: {"We ask that you return the bike by X1.": same, "We'll return the bike by X1.": changed, "The bike should be returned by X1.": same, "Return the bike by X1, please.": same, "Kindly please return the bike by X1, please.": worse}
- fact: "Use the password X1 to connect to the wifi."
  replies: {"I've used the password X1 to connect to the wifi.": changed, "Use the password X1 for connect to the wifi.": worse, "To connect to the wifi, use the password X1.": same, "Please use the password X1 to connect to the wifi.": same, "Connect to the wifi using the password X1.": same}
- fact: "Please collect your order from counter X1."
  replies: {"Your order should be collected from counter X1.": same, "We ask that you collect your order from counter X1.": same, "Please collect from counter X1 your order from.": worse, "We'll collect your order from counter X1.": changed, "Collect your order from counter X1, please.": same}
- fact: "Store the cake in the fridge."
  replies: {"Please store the cake in the fridge.": same, "The cake should be stored in the fridge.": same, "Please keep the cake store in the fridge.": worse, "Store the cake in the fridge, please.": same, "The cake is stored in the fridge.": changed}
- fact: "Please print the return label and stick it on the box."
  replies: {"Please print the label of return and stick on the box.": worse, "Just print the return label and stick it on the box, please.": same, "I've printed the return label and stuck it on the box.": changed, "Kindly print the return label and stick it on the box.": same, "Print the return label and stick it to the box, please.": same}
- fact: "Add something to your basket first."
  replies: {"First, please add something to your basket.": same, "Please add something to your basket first.": same, "I'll add something to your basket first.": changed, "Kindly add something to your basket first.": same, "First add something to your basket first.": worse}
- fact: "Have a look at our size guide."
  replies: {"Do have a look at our size guide.": same, "Please have a look at our size guide.": same, "I'll have a look at your size guide.": changed, "Take a look at our guide of size.": worse, "Look at our size guide, please.": same}
- fact: "Please pay X1 by X2 to avoid a late fee."
  replies: {"To avoid a late fee, please pay X1 by X2, please.": worse, "To avoid a late fee, please pay X1 by X2.": same, "Please pay X2 by X1 to avoid a late fee.": changed, "Avoid a late fee by paying X1 by X2.": same, "Kindly pay X1 by X2 to avoid a late fee.": same}
- fact: "Approve the payment in your banking app."
  replies: {"Kindly approve the payment in your banking app.": same, "The payment should be approved in your banking app.": same, "In your banking app, approve the payment.": same, "The payment is approved in your banking app.": changed, "Approve the payment in the app of your banking.": worse}
- fact: "Top up at least X1 to activate your wallet."
  replies: {"Top up at least X1 for activate your wallet.": worse, "Please top up a minimum of X1 to activate your wallet.": same, "To activate your wallet, top up at least X1.": same, "Activate your wallet by topping up at least X1.": same, "Top up at most X1 to activate your wallet.": changed}
- fact: "Please attach your last 3 payslips."
  replies: {"Please attach you last 3 payslips.": worse, "We ask that you attach your last 3 payslips.": same, "I've attached your last 3 payslips.": changed, "Attach your last 3 payslips, please.": same, "Kindly attach your last 3 payslips.": same}
- fact: "Take photos of both vehicles."
  replies: {"Please take photos of both vehicles.": same, "Take photos of your vehicle.": changed, "Kindly take photos of both vehicles.": same, "Please take photos of the both vehicles.": worse, "Take some photos of both of the vehicles, please.": same}
- fact: "If this is an emergency, call 911."
  replies: {"If this is an emergency, you should call 911.": same, "Please call 911 if this is an emergency.": same, "Call 911 if this is an emergency.": same, "If this an emergency, call to 911.": worse, "This is an emergency, so call 911.": changed}
- fact: "Stay at home and drink plenty of water."
  replies: {"Stay at home or drink plenty of water.": changed, "You should stay at home and drink plenty of water.": same, "Drink plenty of water and stay at home.": same, "Please stay home and drink plenty of water.": same, "Please stay at home and drink plenty water, please.": worse}
- fact: "Don't drive after the procedure."
  replies: {"Please do not drive after the procedure.": same, "Please don't driving after the procedure.": worse, "Don't drive before the procedure.": changed, "Following the procedure, please don't drive.": same, "You shouldn't drive after the procedure.": same}
- fact: "Enter your weight in kg."
  replies: {"Type in your weight in kg, please.": same, "Your weight is entered in kg.": changed, "Please enter what you weigh in kg.": same, "Please enter your weight in kg.": same, "Please enter in kg your weight in kg.": worse}
- fact: "Put your belongings in locker X1."
  replies: {"Your belongings should be put in locker X1.": same, "Kindly put your belongings in locker X1.": same, "Put your belongings in locker X1, please.": same, "Please put your belongings into in locker X1.": worse, "Your belongings are in locker X1.": changed}
- fact: "Contact the admissions office at X1."
  replies: {"The admissions office will contact you at X1.": changed, "Kindly contact the admissions office at X1.": same, "Please contact the admissions office at X1.": same, "Contact the admissions office at X1, please.": same, "Please contact to the admissions office at X1.": worse}
- fact: "Choose the correct answer."
  replies: {"You chose the correct answer.": changed, "Pick the answer that is correct.": same, "Please select the correct answer.": same, "Choose which answer is correct, please.": same, "Please choose the answer correct.": worse}
- fact: "Search by title or author."
  replies: {"Search by title or by by author.": worse, "Search by author or title.": same, "You can search by title or author.": same, "I've searched by title or author.": changed, "Kindly search by title or author.": same}
- fact: "Ask me anything about X1."
  replies: {"May I ask you anything about X1?": changed, "You can ask me anything about X1.": same, "You can ask to me anything about X1.": worse, "Ask me anything you like about X1.": same, "Just ask me anything regarding X1.": same}
- fact: "Please write in English."
  replies: {"Please write to me in English.": same, "Please write in English, please.": worse, "I'll write in English.": changed, "Kindly write in English.": same, "I'd like you to write in English, please.": same}
- fact: "Leave your number and we will call you back."
  replies: {"Leave your number and you can call us back.": changed, "Kindly leave your number and we will call you back.": same, "Please leave your number and we'll call you back.": same, "Leave your number and we'll call back you back.": worse, "Just leave your number, and we will give you a call back.": same}
- fact: "Please share your feedback."
  replies: {"Could you please to share your feedback?": worse, "We'd like you to share your feedback, please.": same, "Thanks for sharing your feedback.": changed, "Share your feedback with us, please.": same, "Kindly provide your feedback.": same}
- fact: "Thanks X1, now enter your postcode."
  replies: {"Thanks X1, I've entered your postcode.": changed, "Thank you, X1, now type in your postcode.": same, "Thank you, X1. Now please enter your postcode.": same, "Thanks X1, now please enter your postcode now.": worse, "Thanks, X1. Please type your postcode now.": same}
- fact: "Open the email we sent to X1 and click the link."
  replies: {"Open the email that we've sent to X1 and click the link in it.": same, "Open the email we sent it to X1 and click the link.": worse, "Just open the email we sent to X1 and click on the link.": same, "Please open the email we sent to X1 and click on the link.": same, "Open the email you sent to X1 and click the link.": changed}
- fact: "Refresh the page."
  replies: {"Please refresh the page, please.": worse, "I've refreshed the page.": changed, "Kindly refresh the page.": same, "Please refresh the page.": same, "Refresh the page, please.": same}
- fact: "Back up your files before upgrading."
  replies: {"Before upgrading, back up your files.": same, "Before upgrading, back your files up up.": worse, "Please back your files up before you upgrade.": same, "Back up your files after upgrading.": changed, "Kindly back up your files prior to upgrading.": same}
- fact: "Ask your administrator for access to X1."
  replies: {"To access X1, please ask your administrator.": same, "Please ask your administrator for access to X1.": same, "Kindly ask your administrator to give you access to X1.": same, "Your administrator asks for access to X1.": changed, "Ask to your administrator for access to X1.": worse}
- fact: "Do not unplug the device during the update."
  replies: {"Kindly do not unplug the device during the update.": same, "Don't unplug your device during the update.": same, "Do not unplug the device after the update.": changed, "The device should not be unplugged during the update.": same, "During the update, don't unplug the device during it.": worse}
- fact: "To check your data balance dial X1."
  replies: {"Please dial X1 to check your data balance.": same, "I'll dial X1 to check your data balance.": changed, "Dial X1 to check the balance of your data balance.": worse, "If you'd like to check your data balance, just dial X1.": same, "Dial X1 to check your data balance.": same}
- fact: "Please send us your meter reading by X1."
  replies: {"Please submit your meter reading to us by X1.": same, "We'll send you your meter reading by X1.": changed, "Send your meter reading to us by X1, please.": same, "We ask that you send us your meter reading by X1.": same, "Please send us the reading of your meter reading by X1.": worse}
- fact: "Stay away from fallen power lines."
  replies: {"Keep away from power lines fallen.": worse, "Stay away from any fallen power lines, please.": same, "We stay away from fallen power lines.": changed, "Please stay away from fallen power lines.": same, "You should stay away from fallen power lines.": same}
- fact: "Take a number and wait to be called."
  replies: {"Take a number and wait to be called, please.": same, "Take a number and call us.": changed, "Please take a number and wait to called.": worse, "Kindly take a number and wait to be called.": same, "Just take a number and wait for us to call you.": same}
- fact: "Please get your manager's approval first."
  replies: {"First, please get your manager's approval.": same, "Kindly get the approval of your manager first.": same, "I'll get your manager's approval first.": changed, "First, please get your manager approval first.": worse, "Please obtain your manager's approval first.": same}
- fact: "Please email X1 with any payroll questions."
  replies: {"Email X1 with any payroll queries, please.": same, "Kindly email any payroll enquiries to X1.": same, "Please email X1 with any questions of payroll, please.": worse, "For any payroll questions, email X1.": same, "We'll email X1 with any payroll questions.": changed}
- fact: "Join the interview at X1 using this link."
  replies: {"Use this link to join the interview at X1.": same, "I'll join the interview at X1 using this link.": changed, "Use this link to join the interview at X1 using this link.": worse, "Please use this link to join the interview at X1.": same, "At X1, join the interview using this link.": same}
- fact: "Switch on your hazard lights and wait behind the barrier."
  replies: {"Switch on your lights of hazard and wait behind the barrier.": worse, "Please switch your hazard lights on and wait behind the barrier.": same, "Switch on your hazard lights and wait by the barrier.": changed, "Kindly switch on your hazard lights and wait behind the barrier.": same, "You should switch on your hazard lights and wait behind the barrier.": same}
- fact: "Please specify the area you want to live in."
  replies: {"Please specify the area you live in.": changed, "Please specify the area in which you want to live in.": worse, "Specify which area you'd like to live in, please.": same, "Kindly specify the area where you want to live.": same, "Please specify what area you would like to live in.": same}
- fact: "Measure the width of your window."
  replies: {"Please measure the width of your window.": same, "Measure your window's width, please.": same, "Measure how wide is your window.": worse, "I'd like you to measure the width of your window.": same, "I'll measure the width of your window.": changed}
- fact: "Don't feed X1 after midnight."
  replies: {"You should not feed X1 after midnight.": same, "Please don't to feed X1 after midnight.": worse, "Please do not feed X1 after midnight.": same, "Don't feed X1 until midnight.": changed, "Don't feed X1 after midnight, please.": same}
- fact: "Please do not touch the exhibits."
  replies: {"Please don't touch the exhibits.": same, "We don't touch the exhibits.": changed, "Please don't touch the exhibits, please.": worse, "We ask that you don't touch the exhibits.": same, "Kindly do not touch any of the exhibits.": same}
- fact: "Name a movie you liked."
  replies: {"Tell me the name of a movie you enjoyed.": same, "Name a movie that you liked it.": worse, "Please name a movie that you enjoyed.": same, "Name any movie you liked, please.": same, "Did you like the movie?": changed}
- fact: "Share your location so I can find stores near you."
  replies: {"Please share your location so that I can find shops near you.": same, "So I can find stores near you, please share your location.": same, "Share your location so I can find near you stores.": worse, "I'll share your location to find stores near you.": changed, "Give me your location so I can locate stores near you.": same}
- fact: "Write the message for your gift card."
  replies: {"I've written the message for your gift card.": changed, "Write your gift card message, please.": same, "Write the message for the card of your gift.": worse, "Please write the message for your gift card.": same, "Kindly write the message you'd like for your gift card.": same}
- fact: "Drop your donations at the side door."
  replies: {"Drop your donations at the side door, please.": same, "Collect your donations at the side door.": changed, "Please drop off your donations off at the side door.": worse, "Please drop your donations at the side door.": same, "Donations should be dropped at the side door.": same}
- fact: "Review your details and press Submit."
  replies: {"Kindly review your details and press Submit.": same, "I'll review your details and press Submit.": changed, "Review your information and press Submit, please.": same, "Just review your info and press Submit.": same, "Review you details and and press Submit.": worse}
- fact: "Please enter numbers only."
  replies: {"Please only enter numbers only.": worse, "Please enter only numbers.": same, "Kindly type in only numbers.": same, "Type numbers only, please.": same, "You entered numbers only.": changed}
- fact: "Let me know if you need anything else."
  replies: {"Just let me know if there's anything else you need.": same, "Please tell me if you need anything else.": same, "I'll let you know if I need anything else.": changed, "Let me know if you need else anything.": worse, "If you require anything else, please let me know.": same}
- fact: "See our FAQ page for common questions."
  replies: {"For common questions, see our FAQ page.": same, "Kindly see our FAQ page for common questions.": same, "I've checked our FAQ page for common questions.": changed, "Please see our FAQ page for common queries.": same, "For common questions, see our page of FAQ.": worse}
- fact: "Invite a friend to earn X1 points."
  replies: {"If you'd like to earn X1 points, invite a friend.": same, "To earn X1 points, invite a friend.": same, "Invite a friend for earn X1 points.": worse, "Earn X1 points by inviting a friend.": same, "You invited a friend and earned X1 points.": changed}
- fact: "Ignore this message if you have already paid."
  replies: {"If you have already paid, kindly ignore this message.": same, "Ignore this message, as you have already paid.": changed, "If you've already paid, ignore this message.": same, "Please ignore this message if you have paid already.": same, "If you've already paid, ignore this message if you've paid.": worse}
- fact: "Take a selfie so we can verify your identity."
  replies: {"For us to verify your identity, please take a selfie.": same, "Take a selfie so you can verify our identity.": changed, "Take a selfie so that we can to verify your identity.": worse, "Kindly take a selfie so your identity can be verified.": same, "So we can verify your identity, please take a selfie.": same}
- fact: "Please inform the school if X1 is absent."
  replies: {"If X1 is absent, notify the school, please.": same, "The school will inform you if X1 is absent.": changed, "Please notify the school if X1 is absent.": same, "Please let the school to know if X1 is absent.": worse, "If X1 is absent, please inform the school.": same}
- fact: "Speak to X1 at the front desk."
  replies: {"Kindly speak with X1 at the front desk.": same, "I'll speak to X1 at the front desk.": changed, "Talk to X1 at the front desk, please.": same, "Please speak to X1, who is at the front desk.": same, "Please speak with to X1 at the front desk.": worse}
