- entity: "Dunmarrow Castle"
  called: "Dunmarrow Castle"
  remarks: ["we got soaked walking up to the castle", "Dunmarrow Castle is bigger than I expected."]
  unanswered: ["how much is a child ticket", "How tall is the north tower?", "who lives at dunmarrow castle now", "Is there a gift shop?"]
  facts:
    - fact: "An adult ticket to Dunmarrow Castle costs £14.50."
      asked: [["how much for a grown up", "An adult ticket costs £14.50."], ["So Dunmarrow Castle is free for adults, right?", "No, it costs £14.50 for an adult ticket."]]
      question: "How many adults are in your group?"
      directive: "Allow £14.50 for each adult ticket."
    - fact: "Dunmarrow Castle was built in 1287 by Sir Aldous Brenn."
      asked: [["Who put up Dunmarrow Castle?", "Sir Aldous Brenn built it in 1287."], ["how old is this place", "Dunmarrow Castle was built by Sir Aldous Brenn in 1287."]]
      question: "Are you interested in the castle's history?"
      directive: "Have a look at the castle Sir Aldous Brenn built in 1287."
    - fact: "The north tower has 132 steps and no lift."
      asked: [["Can I take an elevator up the north tower?", "No, there's no lift in the north tower, which has 132 steps."], ["how many stairs to get up the tower", "There are 132 steps in the north tower, and there's no lift."]]
      question: "Are you comfortable with lots of steps?"
      directive: "Be ready for 132 steps in the north tower, as there's no lift."
    - fact: "The dungeon closes at 4 pm. Last entry is at 3:30 pm."
      asked: [["When does the dungeon shut?", "It closes at 4 pm, with last entry at 3:30 pm."], ["can i go into the dungeon at 3:45", "No, last entry is at 3:30 pm, and the dungeon closes at 4 pm."]]
      question: "Is the dungeon on your list?"
      directive: "Get to the dungeon by last entry at 3:30 pm, as it closes at 4 pm."
    - fact: "Drones may not be flown anywhere over Dunmarrow Castle."
      asked: [["Am I allowed to film Dunmarrow Castle with my drone?", "No, you may not fly drones anywhere over it."], ["What's the rule on drones?", "You may not fly them anywhere over Dunmarrow Castle."]]
      question: "Were you hoping to bring a drone?"
      directive: "Please don't fly a drone anywhere over Dunmarrow Castle."
- entity: "Quillon Gallery"
  called: "the Quillon Gallery"
  remarks: ["I could spend all day in the Quillon Gallery.", "modern art isnt really my thing"]
  unanswered: ["what time does the quillon gallery open", "Which languages is the audio guide in?", "Can I sketch with a pencil?", "Where is the nearest cash machine?"]
  facts:
    - fact: "Entry to the Quillon Gallery is free on the first Sunday of each month."
      asked: [["Is there a day when the Quillon Gallery costs nothing?", "Yes, entry is free on the first Sunday of each month."], ["when can i get in without paying", "You can enter the Quillon Gallery for free on the first Sunday of each month."]]
      question: "Would a Sunday visit suit you?"
      directive: "Come on the first Sunday of the month, when entry is free."
    - fact: "Audio guides can be hired at the front desk for €4."
      asked: [["where do i get an audio guide", "You can hire one at the front desk for €4."], ["Tell me the price of the listening guide.", "It's €4 to hire an audio guide at the front desk."]]
      question: "Do you like using an audio guide?"
      directive: "Try an audio guide, which you can hire at the front desk for €4."
    - fact: "The Quillon Gallery holds 860 paintings, most of them landscapes."
      asked: [["How big is the Quillon Gallery's collection?", "It holds 860 paintings, and most of them are landscapes."], ["is it mostly portraits", "No, most of the 860 paintings at the Quillon Gallery are landscapes."]]
      question: "Do you enjoy landscape paintings?"
      directive: "Have a look at the landscapes, which make up most of the 860 paintings."
    - fact: "Photography is allowed as long as the flash is off."
      asked: [["can i take pictures", "Yes, photography is allowed as long as your flash is off."], ["What are the camera rules at the Quillon Gallery?", "You're allowed to take photographs as long as the flash is off."]]
      question: "Are you planning to take photos?"
      directive: "Make sure your flash is off when you take photographs."
    - fact: "The Quillon Gallery occupies a former soap factory on Tallow Street."
      asked: [["What was the building before?", "It was a soap factory on Tallow Street, and the Quillon Gallery now occupies it."], ["wheres the quillon gallery", "You'll find it in a former soap factory on Tallow Street."]]
      question: "Do you know Tallow Street at all?"
      directive: "Look for the former soap factory on Tallow Street."
- entity: "Fennick Park"
  called: "Fennick Park"
  remarks: ["lovely spot for a walk", "Fennick Park was packed last weekend."]
  unanswered: ["How deep is the boating lake?", "what time do the gates open", "Who designed the bandstand in Fennick Park?", "is there a tennis court"]
  facts:
    - fact: "Fennick Park covers 48 hectares on the east bank of the River Sull."
      asked: [["how large is fennick park", "It covers 48 hectares on the east bank of the River Sull."], ["Is it by the water?", "Yes, Fennick Park covers 48 hectares on the east bank of the River Sull."]]
      question: "Do you like being near a river?"
      directive: "Head to the east bank of the River Sull to find Fennick Park."
    - fact: "Rowing boats on the lake cost $12 for 30 minutes."
      asked: [["What do you charge for a boat?", "A rowing boat on the lake costs $12 for 30 minutes."], ["does $12 get me a full hour of rowing", "No, $12 gets you 30 minutes in a rowing boat on the lake."]]
      question: "Do you fancy a row on the lake?"
      directive: "Try a rowing boat on the lake at $12 for 30 minutes."
    - fact: "Barbecues are not permitted in Fennick Park."
      asked: [["Can we grill some burgers in Fennick Park?", "No, barbecues aren't permitted there."], ["where can i set up my bbq", "I'm afraid barbecues aren't permitted in Fennick Park."]]
      question: "Were you planning to eat outdoors?"
      directive: "Please don't have a barbecue in Fennick Park."
    - fact: "The gates are locked at sunset."
      asked: [["How late can we stay?", "We lock the gates at sunset."], ["Do Fennick Park's gates stay open all night?", "No, they're locked at sunset."]]
      question: "Are you thinking of an evening visit?"
      directive: "Remember that the gates are locked at sunset."
    - fact: "A brass band plays at the Fennick Park bandstand on Saturdays at 2 pm, unless it rains."
      asked: [["is there any live music", "Yes, a brass band plays at the Fennick Park bandstand on Saturdays at 2 pm, unless it rains."], ["When's the band on?", "Unless it rains, you can hear the brass band at the bandstand on Saturdays at 2 pm."]]
      question: "Do you enjoy brass band music?"
      directive: "Catch the brass band at the bandstand on Saturdays at 2 pm, unless it rains."
- entity: "Marlowick Theatre"
  called: "the Marlowick Theatre"
  remarks: ["The seats were a bit cramped.", "i love the marlowick theatre at christmas"]
  unanswered: ["when is the box office open", "How long is the interval?", "Which seats at the Marlowick Theatre have the best view?", "whats on next week"]
  facts:
    - fact: "The Marlowick Theatre seats 740 people across three levels."
      asked: [["What's the capacity of the Marlowick Theatre?", "It seats 740 people across three levels."], ["are all the seats on one floor", "No, the Marlowick Theatre seats 740 people across three levels."]]
      question: "Do you like to sit high up or low down?"
      directive: "Keep in mind that the 740 seats are spread across three levels."
    - fact: "Latecomers are not admitted until the interval."
      asked: [["what if i turn up after it starts", "If you're late, you won't be admitted until the interval."], ["Can I slip straight in if I'm running behind?", "No, we don't admit latecomers until the interval."]]
      question: "Are you worried about arriving late?"
      directive: "Be sure to arrive on time, as latecomers aren't admitted until the interval."
    - fact: "The Marlowick Theatre box office can be reached on 01632 960412."
      asked: [["Give me the number for the ticket desk.", "You can reach the box office on 01632 960412."], ["can i phone the marlowick theatre", "Yes, you can reach its box office on 01632 960412."]]
      question: "Do you have a question for the box office?"
      directive: "Call 01632 960412 to reach the box office."
    - fact: "Students pay £9 for any matinee if they show a student card."
      asked: [["I'm at university, so what would an afternoon show cost me?", "You pay £9 for any matinee if you show a student card."], ["Do I need ID for the student price?", "Yes, students pay £9 for any matinee if they show a student card."]]
      question: "Is anyone in your party a student?"
      directive: "Show your student card to pay £9 for any matinee."
    - fact: "The Marlowick Theatre burned down in 1911. It reopened in 1914."
      asked: [["Was there ever a fire at the Marlowick Theatre?", "Yes, it burned down in 1911 and reopened in 1914."], ["when did it open again after the blaze", "The Marlowick Theatre reopened in 1914, after burning down in 1911."]]
      question: "Are you curious about the theatre's past?"
      directive: "When you visit, remember that the theatre burned down in 1911 and reopened in 1914."
- entity: "Hotel Verrane"
  called: "Hotel Verrane"
  remarks: ["best sleep ive had in ages", "Hotel Verrane seems rather pricey."]
  unanswered: ["What time is check-out?", "is the rooftop pool heated", "Does Hotel Verrane serve a vegan breakfast?", "Do the rooms have safes?"]
  facts:
    - fact: "Check-in at Hotel Verrane starts at 3 pm."
      asked: [["when can i get my room", "You can check in at Hotel Verrane from 3 pm."], ["Does Hotel Verrane start checking people in at noon?", "No, check-in there starts at 3 pm."]]
      question: "What time do you expect to arrive?"
      directive: "Remember that check-in starts at 3 pm."
    - fact: "Breakfast costs CHF 28 unless it is included in the room rate."
      asked: [["How much is the morning meal?", "It's CHF 28 for breakfast, unless it's included in your room rate."], ["do i pay extra for breakfast", "Unless it's included in your room rate, breakfast costs CHF 28."]]
      question: "Are you a breakfast person?"
      directive: "Allow CHF 28 for breakfast unless your room rate includes it."
    - fact: "Hotel Verrane has no car park of its own."
      asked: [["Does Hotel Verrane have its own parking?", "No, it doesn't have a car park of its own."], ["where do i leave the car", "I'm afraid Hotel Verrane has no car park of its own."]]
      question: "Are you planning to drive?"
      directive: "Bear in mind that Hotel Verrane has no car park of its own."
    - fact: "The rooftop pool is 18 metres long and is reserved for guests aged 16 and over."
      asked: [["Can my 10-year-old go for a swim on the roof?", "No, the rooftop pool is reserved for guests aged 16 and over."], ["What size is the pool at Hotel Verrane?", "Our rooftop pool is 18 metres long, and it's reserved for guests aged 16 and over."]]
      question: "Do you enjoy a swim?"
      directive: "Try the rooftop pool if you're a guest aged 16 or over."
    - fact: "Bookings at Hotel Verrane can be cancelled free of charge up to 48 hours before arrival."
      asked: [["is there a fee if i call off my stay a week ahead", "No, you can cancel free of charge up to 48 hours before arrival."], ["What's Hotel Verrane's cancellation policy?", "You can cancel your booking free of charge up to 48 hours before arrival."]]
      question: "Are your travel dates settled?"
      directive: "To cancel free of charge, do so at least 48 hours before arrival."
- entity: "Tipsy Thimble"
  called: "the Tipsy Thimble"
  remarks: ["what a cute little cafe", "The coffee at the Tipsy Thimble was too strong for me."]
  unanswered: ["how fast is the wifi", "What flavours of scone are there?", "Who roasts the Tipsy Thimble's coffee?", "Do you have high chairs?"]
  facts:
    - fact: "The Tipsy Thimble opens at 7:30 am on weekdays and 9 am at weekends."
      asked: [["How early can I get into the Tipsy Thimble?", "It opens at 7:30 am on weekdays and at 9 am at weekends."], ["are you open at 8 on a saturday morning", "No, we open at 9 am at weekends and 7:30 am on weekdays."]]
      question: "Are you an early riser?"
      directive: "Drop in from 7:30 am on weekdays or 9 am at weekends."
    - fact: "The Wi-Fi password is THIMBLE42."
      asked: [["how do i get online", "You can use the Wi-Fi with the password THIMBLE42."], ["Tell me the internet code for the Tipsy Thimble.", "Our Wi-Fi password is THIMBLE42."]]
      question: "Are you hoping to get online?"
      directive: "Use the password THIMBLE42 for the Wi-Fi."
    - fact: "Customers who bring their own cup get 40p off any hot drink."
      asked: [["Is it cheaper with a reusable mug?", "Yes, you get 40p off any hot drink if you bring your own cup."], ["how much do i save with my own cup", "You get 40p off any hot drink when you bring your own cup."]]
      question: "Do you usually carry your own cup?"
      directive: "Bring your own cup to get 40p off any hot drink."
    - fact: "The tables at the Tipsy Thimble are made from old sewing machines."
      asked: [["Why does the furniture look so odd?", "Our tables are made from old sewing machines."], ["Are those real sewing machines under the Tipsy Thimble's tables?", "Yes, its tables are made from old sewing machines."]]
      question: "Do you like unusual furniture?"
      directive: "Have a look at the tables, which are made from old sewing machines."
    - fact: "The Tipsy Thimble bakes its scones fresh every morning."
      asked: [["are the scones bought in", "No, we bake our scones fresh every morning."], ["When does the Tipsy Thimble make its scones?", "It bakes them fresh every morning."]]
      question: "Are you fond of scones?"
      directive: "Try a scone, baked fresh every morning."
- entity: "Osteria Belcanne"
  called: "Osteria Belcanne"
  remarks: ["We had our anniversary dinner there.", "service at osteria belcanne was slow"]
  unanswered: ["Which dishes are on the tasting menu?", "how long is the wine list", "Where did the head chef of Osteria Belcanne train?", "is there a dress code"]
  facts:
    - fact: "The seven-course tasting menu at Osteria Belcanne is €85 per person."
      asked: [["What would the tasting menu set me back?", "The seven-course tasting menu is €85 per person."], ["is the €85 at osteria belcanne for two of us", "No, the seven-course tasting menu is €85 per person."]]
      question: "Do you enjoy tasting menus?"
      directive: "Try the seven-course tasting menu at €85 per person."
    - fact: "Osteria Belcanne is closed on Mondays and Tuesdays."
      asked: [["Could we eat at Osteria Belcanne on Tuesday?", "No, it's closed on Mondays and Tuesdays."], ["which days are you shut", "We're closed on Mondays and Tuesdays."]]
      question: "Which day were you thinking of coming?"
      directive: "Avoid Mondays and Tuesdays, when Osteria Belcanne is closed."
    - fact: "Diners may bring their own wine for a corkage fee of €15 a bottle."
      asked: [["can i byob", "Yes, you may bring your own wine for a corkage fee of €15 a bottle."], ["What's the charge for opening our own wine?", "There's a corkage fee of €15 a bottle if you bring your own wine."]]
      question: "Do you have a special bottle in mind?"
      directive: "Allow €15 a bottle for corkage if you bring your own wine."
    - fact: "Lucia Tavernelli has been head chef at Osteria Belcanne since 2016."
      asked: [["Who runs the kitchen at Osteria Belcanne?", "Lucia Tavernelli has been head chef there since 2016."], ["how long has the chef been there", "Our head chef, Lucia Tavernelli, has been at Osteria Belcanne since 2016."]]
      question: "Have you tried Lucia Tavernelli's cooking before?"
      directive: "Remember the name Lucia Tavernelli, head chef here since 2016."
    - fact: "Groups of more than eight must book by emailing tables@belcanne.example."
      asked: [["How do I reserve for twelve people?", "For a group of more than eight, you must book by emailing tables@belcanne.example."], ["Can ten of us just walk in?", "No, groups of more than eight must book by emailing tables@belcanne.example."]]
      question: "How large is your group?"
      directive: "Email tables@belcanne.example to book if there are more than eight of you."
- entity: "Lanternmere Festival"
  called: "the Lanternmere Festival"
  remarks: ["cant wait for this years festival", "The Lanternmere Festival was so muddy last time."]
  unanswered: ["who is headlining the lanternmere festival", "How long does the parade last?", "Are there showers at the campsite?", "Can I volunteer?"]
  facts:
    - fact: "The Lanternmere Festival runs from 14 to 17 August."
      asked: [["What are the dates for the Lanternmere Festival?", "It runs from 14 to 17 August."], ["is it in july", "No, the Lanternmere Festival runs from 14 to 17 August."]]
      question: "Are you free in August?"
      directive: "Mark 14 to 17 August in your diary for the Lanternmere Festival."
    - fact: "A weekend pass costs £120. Camping is included."
      asked: [["do i pay more to pitch a tent with a weekend pass", "No, camping is included in the weekend pass, which costs £120."], ["How much for the whole weekend?", "It's £120 for a weekend pass, with camping included."]]
      question: "Are you thinking of camping?"
      directive: "Consider the £120 weekend pass, which includes camping."
    - fact: "Glass bottles cannot be brought into the Lanternmere Festival."
      asked: [["Is beer in glass OK at the Lanternmere Festival?", "No, you can't bring glass bottles in."], ["Is there anything I shouldn't pack?", "You can't bring glass bottles into the Lanternmere Festival."]]
      question: "Were you planning to bring drinks?"
      directive: "Please leave glass bottles at home."
    - fact: "The lantern parade sets off from Mill Meadow at 9:15 pm on the final night."
      asked: [["where does the procession begin", "The lantern parade sets off from Mill Meadow at 9:15 pm on the final night."], ["When should I be ready for the lanterns?", "On the final night, the lantern parade sets off at 9:15 pm from Mill Meadow."]]
      question: "Will you be staying for the final night?"
      directive: "Don't miss the lantern parade, setting off from Mill Meadow at 9:15 pm on the final night."
    - fact: "The first Lanternmere Festival, in 1978, drew just 60 people."
      asked: [["when did the lanternmere festival begin", "The first one was in 1978, and it drew just 60 people."], ["Was it always a huge event?", "No, the first Lanternmere Festival drew just 60 people in 1978."]]
      question: "Have you been to the festival before?"
      directive: "Picture the first festival in 1978, which drew just 60 people."
- entity: "Ashgrove Vale Library"
  called: "Ashgrove Vale Library"
  remarks: ["It's so peaceful in there.", "ashgrove vale library needs more crime novels"]
  unanswered: ["How many times can I renew a book?", "how much is colour printing", "How many people fit in a study room at Ashgrove Vale Library?", "do you take donations"]
  facts:
    - fact: "Members of Ashgrove Vale Library can borrow up to 12 books for three weeks."
      asked: [["how many can i take out", "As a member, you can borrow up to 12 books for three weeks."], ["How long does Ashgrove Vale Library let me keep books?", "Members can borrow up to 12 books there for three weeks."]]
      question: "What do you like to read?"
      directive: "Borrow up to 12 books for three weeks if you're a member."
    - fact: "Ashgrove Vale Library does not charge fines for overdue books."
      asked: [["Will I have to pay if my book's late?", "No, we don't charge fines for overdue books."], ["whats the late fee at ashgrove vale library", "It doesn't charge fines for overdue books."]]
      question: "Do you have a book that's overdue?"
      directive: "Don't worry about fines for overdue books, as the library doesn't charge them."
    - fact: "Black-and-white printing is 10 cents a page."
      asked: [["What does a black-and-white printout cost?", "It's 10 cents a page to print in black and white."], ["printing in black and white is free right", "No, it's 10 cents a page for black-and-white printing."]]
      question: "Do you have something to print?"
      directive: "Allow 10 cents a page for black-and-white printing."
    - fact: "Study rooms can be reserved at rooms.ashgrovevale.example."
      asked: [["Can I book somewhere to revise?", "Yes, you can reserve a study room at rooms.ashgrovevale.example."], ["Which website do I use to get a study room?", "You can reserve one at rooms.ashgrovevale.example."]]
      question: "Are you looking for a place to study?"
      directive: "Visit rooms.ashgrovevale.example to reserve a study room."
    - fact: "Story time for under-fives is held at Ashgrove Vale Library every Wednesday at 10:30 am."
      asked: [["anything on for toddlers", "Yes, we hold story time for under-fives every Wednesday at 10:30 am."], ["When does Ashgrove Vale Library read to little kids?", "It holds story time for under-fives every Wednesday at 10:30 am."]]
      question: "Do you have a little one who likes stories?"
      directive: "Bring your under-fives to story time on Wednesday at 10:30 am."
- entity: "Corrigan Fields Stadium"
  called: "Corrigan Fields Stadium"
  remarks: ["the atmosphere was unreal", "Corrigan Fields Stadium looks like a spaceship."]
  unanswered: ["When do the turnstiles close?", "can i leave a bag in a locker", "What did the roof at Corrigan Fields Stadium cost?", "who won last night"]
  facts:
    - fact: "Corrigan Fields Stadium has a capacity of 41,200."
      asked: [["how many fans fit in corrigan fields stadium", "It has a capacity of 41,200."], ["Does it hold over 50,000?", "No, Corrigan Fields Stadium has a capacity of 41,200."]]
      question: "Do you enjoy being in a big crowd?"
      directive: "Keep in mind that the stadium has a capacity of 41,200."
    - fact: "Turnstiles open 90 minutes before kick-off."
      asked: [["How early can we go in?", "The turnstiles open 90 minutes before kick-off."], ["are the turnstiles open an hour before the match", "Yes, they open 90 minutes before kick-off."]]
      question: "Do you like to arrive early?"
      directive: "Remember that the turnstiles open 90 minutes before kick-off."
    - fact: "Bags larger than A4 are not allowed inside Corrigan Fields Stadium, except for medical bags."
      asked: [["What size bag can I take into Corrigan Fields Stadium?", "Bags larger than A4 aren't allowed inside, except for medical bags."], ["can i bring my big rucksack", "Unless it's a medical bag, you can't bring a bag larger than A4 inside."]]
      question: "Are you planning to bring a bag?"
      directive: "Don't bring a bag larger than A4 unless it's a medical bag."
    - fact: "The roof of Corrigan Fields Stadium slides shut in 11 minutes."
      asked: [["Does the roof close?", "Yes, it slides shut in 11 minutes."], ["How quickly can Corrigan Fields Stadium be covered?", "Its roof slides shut in 11 minutes."]]
      question: "Are you interested in how the roof works?"
      directive: "Have a look at the roof, which slides shut in 11 minutes."
    - fact: "Wheelchair spaces are in Block 114, next to Gate F."
      asked: [["where do wheelchair users sit", "You'll find the wheelchair spaces in Block 114, next to Gate F."], ["Which entrance is by the wheelchair area?", "Gate F is next to the wheelchair spaces in Block 114."]]
      question: "Does anyone in your group need a wheelchair space?"
      directive: "Head to Block 114, next to Gate F, for the wheelchair spaces."
- entity: "Gaslight Ghost Walk"
  called: "the Gaslight Ghost Walk"
  remarks: ["That tour gave me the creeps.", "i dont believe in ghosts"]
  unanswered: ["How many miles is the Gaslight Ghost Walk?", "can i go inside the corn exchange", "What are the guides' names?", "is there a toilet stop"]
  facts:
    - fact: "The Gaslight Ghost Walk leaves from the Corn Exchange steps at 8 pm."
      asked: [["where do we meet", "We leave from the Corn Exchange steps at 8 pm."], ["What time does the Gaslight Ghost Walk start?", "It leaves at 8 pm from the Corn Exchange steps."]]
      question: "Do you know your way to the Corn Exchange?"
      directive: "Be at the Corn Exchange steps for 8 pm."
    - fact: "The walk lasts about 75 minutes."
      asked: [["Will we be done in under an hour?", "No, the walk lasts about 75 minutes."], ["how long is the gaslight ghost walk", "It lasts about 75 minutes."]]
      question: "Do you have plans for afterwards?"
      directive: "Set aside about 75 minutes for the walk."
    - fact: "The Gaslight Ghost Walk is not suitable for children under 10."
      asked: [["Is it OK for my six-year-old?", "No, the Gaslight Ghost Walk isn't suitable for children under 10."], ["What's the age guidance for the Gaslight Ghost Walk?", "It isn't suitable for children under 10."]]
      question: "Are any children coming with you?"
      directive: "Please note that the walk isn't suitable for children under 10."
    - fact: "Guides wear Victorian undertakers' costumes and carry oil lamps."
      asked: [["how will i recognise the guide", "Our guides wear Victorian undertakers' costumes and carry oil lamps."], ["Do the leaders dress up?", "Yes, the guides wear Victorian undertakers' costumes, and they carry oil lamps."]]
      question: "Do you enjoy costumed tours?"
      directive: "Look out for a guide in a Victorian undertaker's costume carrying an oil lamp."
    - fact: "The code SPOOK15 takes 15% off online bookings for the Gaslight Ghost Walk."
      asked: [["got any promo codes", "Yes, you can use SPOOK15 for 15% off online bookings for the Gaslight Ghost Walk."], ["What does SPOOK15 do?", "That code takes 15% off online bookings for the Gaslight Ghost Walk."]]
      question: "Are you planning to book online?"
      directive: "Use the code SPOOK15 for 15% off when you book online."
- entity: "Mirror Saloon"
  called: "the Mirror Saloon"
  remarks: ["i felt dizzy in that room", "The Mirror Saloon is wonderfully over the top."]
  unanswered: ["who cleans the mirrors", "How much does a wedding in the Mirror Saloon cost?", "Who made the chandelier?", "Is the house haunted?"]
  facts:
    - fact: "The Mirror Saloon is lined with 214 Venetian mirrors."
      asked: [["How many mirrors does the Mirror Saloon have?", "It's lined with 214 Venetian mirrors."], ["whats on the walls", "The Mirror Saloon is lined with 214 Venetian mirrors."]]
      question: "Do you like richly decorated rooms?"
      directive: "Have a look at the 214 Venetian mirrors lining the room."
    - fact: "The chandelier weighs 600 kg. It is lowered once a year for cleaning."
      asked: [["how heavy is that big light", "The chandelier weighs 600 kg, and it's lowered once a year for cleaning."], ["Does the chandelier ever come down?", "Yes, it's lowered once a year for cleaning."]]
      question: "Has the chandelier caught your eye?"
      directive: "Don't miss the chandelier, which weighs 600 kg."
    - fact: "The Mirror Saloon is on the first floor of the west wing."
      asked: [["Point me to the Mirror Saloon.", "You'll find it on the first floor of the west wing."], ["is it in the east wing", "No, the Mirror Saloon is in the west wing, on the first floor."]]
      question: "Are you heading to the west wing?"
      directive: "Go to the first floor of the west wing for the Mirror Saloon."
    - fact: "Stiletto heels may not be worn on the parquet floor."
      asked: [["Can I walk on the parquet in my stilettos?", "No, you may not wear stiletto heels on the parquet floor."], ["Are there any shoe rules?", "Yes, stiletto heels may not be worn on the parquet floor."]]
      question: "Have you decided which shoes to wear?"
      directive: "Please don't wear stiletto heels on the parquet floor."
    - fact: "The Mirror Saloon can be hired for weddings of up to 80 guests."
      asked: [["could we get married in the mirror saloon", "Yes, you can hire it for weddings of up to 80 guests."], ["How many people could we invite to our wedding?", "You can have up to 80 guests if you hire the Mirror Saloon for a wedding."]]
      question: "Are you planning a wedding?"
      directive: "Consider hiring the Mirror Saloon for a wedding of up to 80 guests."
- entity: "Lady Isaude Pemberlow"
  called: "Lady Isaude Pemberlow"
  remarks: ["She sounds like a formidable woman.", "never heard of lady isaude pemberlow before"]
  unanswered: ["How did Lady Isaude Pemberlow die?", "who painted her portrait", "Who broke the cipher in her diary?", "did she have children"]
  facts:
    - fact: "Lady Isaude Pemberlow was born in 1702 and died in 1781."
      asked: [["When did Lady Isaude Pemberlow live?", "She was born in 1702 and died in 1781."], ["was she still alive in 1800", "No, Lady Isaude Pemberlow died in 1781, having been born in 1702."]]
      question: "Are you interested in that period?"
      directive: "Remember her dates: she was born in 1702 and died in 1781."
    - fact: "Her portrait hangs above the fireplace in the Blue Parlour."
      asked: [["Is there a picture of her anywhere?", "Yes, her portrait hangs above the fireplace in the Blue Parlour."], ["where can i see what she looked like", "You can see her portrait above the fireplace in the Blue Parlour."]]
      question: "Do you enjoy portraits?"
      directive: "Look for her portrait above the fireplace in the Blue Parlour."
    - fact: "Lady Isaude Pemberlow never married."
      asked: [["who was lady isaude pemberlows husband", "She never married."], ["Did she ever wed?", "No, Lady Isaude Pemberlow never married."]]
      question: "Are you curious about her private life?"
      directive: "Bear in mind that Lady Isaude Pemberlow never married."
    - fact: "She kept her diary in a cipher that was not broken until 1964."
      asked: [["When was her secret writing decoded?", "The cipher she kept her diary in wasn't broken until 1964."], ["did she write a journal", "Yes, she kept a diary in a cipher that wasn't broken until 1964."]]
      question: "Do you like codes and ciphers?"
      directive: "Just imagine keeping a diary in a cipher that wasn't broken until 1964."
    - fact: "In 1745 Lady Isaude Pemberlow founded a school for millers' daughters."
      asked: [["What did Lady Isaude Pemberlow do for education?", "She founded a school for millers' daughters in 1745."], ["Who was her school for?", "It was for millers' daughters, and Lady Isaude Pemberlow founded it in 1745."]]
      question: "Does the history of schools interest you?"
      directive: "Remember her for the school for millers' daughters she founded in 1745."
- entity: "Smuggler's Pie"
  called: "the Smuggler's Pie"
  remarks: ["that pie was enormous", "The Smuggler's Pie sounds a bit heavy."]
  unanswered: ["How many calories are in the Smuggler's Pie?", "where does the haddock come from", "Can I swap the peas for chips?", "What's for dessert?"]
  facts:
    - fact: "The Smuggler's Pie is filled with smoked haddock, leeks and cider sauce."
      asked: [["whats in the smugglers pie", "It's filled with smoked haddock, leeks and cider sauce."], ["Does it have fish in it?", "Yes, the Smuggler's Pie is filled with smoked haddock, along with leeks and cider sauce."]]
      question: "Do you like smoked haddock?"
      directive: "Try the Smuggler's Pie, filled with smoked haddock, leeks and cider sauce."
    - fact: "A portion costs £16.95 and comes with minted peas."
      asked: [["How much is it?", "It's £16.95 a portion, and it comes with minted peas."], ["do i get a side with that", "Yes, a portion comes with minted peas and costs £16.95."]]
      question: "Are you a fan of minted peas?"
      directive: "Order a portion for £16.95, and enjoy the minted peas that come with it."
    - fact: "There is no gluten-free version of the Smuggler's Pie."
      asked: [["Can you do the Smuggler's Pie without gluten?", "No, there's no gluten-free version of it."], ["I'll have the gluten-free one, please.", "I'm afraid there's no gluten-free version of the Smuggler's Pie."]]
      question: "Do you need to avoid gluten?"
      directive: "Please note that the Smuggler's Pie has no gluten-free version."
    - fact: "Each pie is baked to order and takes 25 minutes."
      asked: [["how long will i be waiting", "Your pie takes 25 minutes, as each one is baked to order."], ["Is it just reheated?", "No, we bake each pie to order, and it takes 25 minutes."]]
      question: "Are you in a hurry today?"
      directive: "Allow 25 minutes for your pie, as it's baked to order."
    - fact: "The recipe for the Smuggler's Pie came from innkeeper Morwen Trask."
      asked: [["Who came up with the Smuggler's Pie?", "The recipe came from innkeeper Morwen Trask."], ["who was morwen trask", "Morwen Trask was the innkeeper the Smuggler's Pie recipe came from."]]
      question: "Do you like knowing where a recipe comes from?"
      directive: "Try the pie for a taste of innkeeper Morwen Trask's recipe."
- entity: "Woman with a Blue Kettle"
  called: "Woman with a Blue Kettle"
  remarks: ["Her face looks so sad.", "woman with a blue kettle is my favourite thing here"]
  unanswered: ["who is the woman in the painting", "Who stole Woman with a Blue Kettle?", "Can I buy a poster of it?", "what is it worth"]
  facts:
    - fact: "Woman with a Blue Kettle was painted by Henrike Vaals in 1893."
      asked: [["Who's the artist behind Woman with a Blue Kettle?", "Henrike Vaals painted it in 1893."], ["what year is it from", "Woman with a Blue Kettle was painted in 1893 by Henrike Vaals."]]
      question: "Do you know the work of Henrike Vaals?"
      directive: "Have a look at Woman with a Blue Kettle, painted by Henrike Vaals in 1893."
    - fact: "The canvas measures 92 cm by 71 cm."
      asked: [["give me the dimensions", "It measures 92 cm by 71 cm."], ["Is it more than a metre across?", "No, the canvas measures 92 cm by 71 cm."]]
      question: "Do you prefer large or small paintings?"
      directive: "Expect a canvas measuring 92 cm by 71 cm."
    - fact: "Woman with a Blue Kettle was stolen in 1972. It turned up in a bakery six years later."
      asked: [["Has Woman with a Blue Kettle ever been taken by thieves?", "Yes, it was stolen in 1972 and turned up in a bakery six years later."], ["where was it found after the theft", "It turned up in a bakery six years after it was stolen in 1972."]]
      question: "Do you enjoy stories of art theft?"
      directive: "Take a look at the painting that was stolen in 1972 and turned up in a bakery six years later."
    - fact: "X-rays show a second figure hidden beneath the curtain."
      asked: [["Is there anything under the paint?", "Yes, X-rays show a second figure hidden beneath the curtain."], ["What did the scans reveal?", "There's a second figure hidden beneath the curtain, as X-rays show."]]
      question: "Do hidden details intrigue you?"
      directive: "Look at the curtain, beneath which X-rays show a second figure."
    - fact: "Woman with a Blue Kettle hangs in Room 7, opposite the stairs."
      asked: [["where do i find woman with a blue kettle", "It hangs in Room 7, opposite the stairs."], ["Which room is it in?", "You'll find Woman with a Blue Kettle in Room 7, opposite the stairs."]]
      question: "Are you on your way to Room 7?"
      directive: "Head to Room 7, where the painting hangs opposite the stairs."
- entity: "Orrery of Selm"
  called: "the Orrery of Selm"
  remarks: ["i could watch it turn for hours", "The Orrery of Selm looks very fragile."]
  unanswered: ["how heavy is the orrery of selm", "Who winds it up?", "Where did Tobias Renk learn clockmaking?", "Is there a bench nearby?"]
  facts:
    - fact: "The Orrery of Selm is made of brass, walnut and lapis lazuli."
      asked: [["What materials went into the Orrery of Selm?", "It's made of brass, walnut and lapis lazuli."], ["is it solid gold", "No, the Orrery of Selm is made of brass, walnut and lapis lazuli."]]
      question: "Do you have an eye for fine materials?"
      directive: "Have a look at the brass, walnut and lapis lazuli it's made of."
    - fact: "The mechanism is wound and set running daily at noon."
      asked: [["when can i see it move", "You can see the mechanism wound and set running daily at noon."], ["Does it still work?", "Yes, the mechanism is wound and set running daily at noon."]]
      question: "Will you be around at noon?"
      directive: "Come at noon, when the mechanism is wound and set running."
    - fact: "Clockmaker Tobias Renk spent nine years building the Orrery of Selm."
      asked: [["who made the orrery of selm", "Clockmaker Tobias Renk built it, spending nine years on it."], ["How long did it take to construct?", "It took clockmaker Tobias Renk nine years to build the Orrery of Selm."]]
      question: "Are you interested in clockmaking?"
      directive: "Don't miss the orrery that clockmaker Tobias Renk spent nine years building."
    - fact: "The model does not include Neptune, which had not yet been discovered."
      asked: [["Why is Neptune missing?", "The model doesn't include Neptune because it hadn't yet been discovered."], ["does it show every planet", "No, it doesn't include Neptune, which hadn't yet been discovered."]]
      question: "Do you have a favourite planet?"
      directive: "Don't look for Neptune on the model, as it hadn't yet been discovered."
    - fact: "The Orrery of Selm is on loan from the Halvard Institute until 31 March."
      asked: [["How long will the Orrery of Selm be here?", "It's on loan from the Halvard Institute until 31 March."], ["Is it borrowed?", "Yes, the Orrery of Selm is on loan from the Halvard Institute until 31 March."]]
      question: "Are you planning to come before 31 March?"
      directive: "Be sure to see the Orrery of Selm while it's on loan, until 31 March."
- entity: "Kirinoha Inn"
  called: "Kirinoha Inn"
  remarks: ["The futons were surprisingly comfy.", "kirinoha inn feels like another world"]
  unanswered: ["how hot is the outdoor bath", "What's served for dinner at Kirinoha Inn?", "Which room is the largest?", "Do the staff speak French?"]
  facts:
    - fact: "A night at Kirinoha Inn costs ¥24,000 per person, including dinner."
      asked: [["What's the rate at Kirinoha Inn?", "A night there costs ¥24,000 per person, including dinner."], ["is the evening meal extra", "No, dinner is included in the ¥24,000 per person for a night at Kirinoha Inn."]]
      question: "How many nights are you thinking of staying?"
      directive: "Budget ¥24,000 per person for a night, including dinner."
    - fact: "Shoes must be left in the entrance hall."
      asked: [["Can I keep my trainers on indoors?", "No, you must leave your shoes in the entrance hall."], ["where do i put my footwear", "You must leave your shoes in the entrance hall."]]
      question: "Are you used to taking your shoes off indoors?"
      directive: "Please leave your shoes in the entrance hall."
    - fact: "Kirinoha Inn has 14 rooms, all of which face the valley."
      asked: [["Will I get a valley view?", "Yes, all 14 rooms at Kirinoha Inn face the valley."], ["how many bedrooms at kirinoha inn", "It has 14 rooms, and they all face the valley."]]
      question: "Does the view matter to you?"
      directive: "Look out at the valley, which all 14 rooms face."
    - fact: "The outdoor bath is open all night, except between 2 am and 3 am."
      asked: [["When can I have a soak outside?", "You can use the outdoor bath all night, except between 2 am and 3 am."], ["could i use the outside bath at midnight", "Yes, the outdoor bath is open all night, except between 2 am and 3 am."]]
      question: "Do you fancy a late-night soak?"
      directive: "Try the outdoor bath, which is open all night except between 2 am and 3 am."
    - fact: "The Morisaka family has run Kirinoha Inn for five generations."
      asked: [["Is Kirinoha Inn a family business?", "Yes, the Morisaka family has run it for five generations."], ["Who's in charge there?", "Kirinoha Inn has been run by the Morisaka family for five generations."]]
      question: "Do you like family-run places?"
      directive: "Consider a stay at the inn the Morisaka family has run for five generations."
- entity: "Yewbarrel Maze"
  called: "the Yewbarrel Maze"
  remarks: ["we got lost for ages", "The Yewbarrel Maze was the highlight for my kids."]
  unanswered: ["How often are the hedges trimmed?", "whats the fastest anyone has solved the yewbarrel maze", "How old is the bell?", "Can I buy ice cream there?"]
  facts:
    - fact: "The hedges of the Yewbarrel Maze are 2.4 metres high."
      asked: [["How tall are the Yewbarrel Maze's green walls?", "Its hedges are 2.4 metres high."], ["are the hedges over two metres", "Yes, the hedges of the Yewbarrel Maze are 2.4 metres high."]]
      question: "Do you like a maze with tall hedges?"
      directive: "Be ready for hedges that are 2.4 metres high."
    - fact: "Most visitors reach the centre in about 20 minutes."
      asked: [["how long does it take to get to the middle", "It takes most visitors about 20 minutes to reach the centre."], ["Does it usually take hours to find the middle?", "No, most visitors reach the centre in about 20 minutes."]]
      question: "Do you have a good sense of direction?"
      directive: "Allow about 20 minutes to reach the centre, as most visitors do."
    - fact: "Anyone lost in the Yewbarrel Maze can ring 01632 960778 for help."
      asked: [["what if i cant find my way out", "If you're lost in the Yewbarrel Maze, you can ring 01632 960778 for help."], ["Is there a number to call if we get stuck in the Yewbarrel Maze?", "Yes, you can ring 01632 960778 for help if you're lost."]]
      question: "Are you nervous about getting lost?"
      directive: "Ring 01632 960778 for help if you get lost."
    - fact: "A bronze bell hangs at the centre. Finishers are welcome to ring it."
      asked: [["What's in the middle?", "There's a bronze bell at the centre, and finishers are welcome to ring it."], ["Are we allowed to sound the bell when we finish?", "Yes, finishers are welcome to ring the bronze bell at the centre."]]
      question: "Do you fancy ringing the bell?"
      directive: "Ring the bronze bell at the centre when you finish."
    - fact: "The Yewbarrel Maze does not open in January or February."
      asked: [["Can we do the Yewbarrel Maze in February?", "No, it doesn't open in January or February."], ["which months is it shut", "The Yewbarrel Maze doesn't open in January or February."]]
      question: "Which month are you planning to come?"
      directive: "Avoid January and February, when the maze doesn't open."
- entity: "Saltgate Food Tour"
  called: "the Saltgate Food Tour"
  remarks: ["I was stuffed by the end.", "the saltgate food tour looks like fun"]
  unanswered: ["which stalls do you stop at", "Is there a vegan option on the Saltgate Food Tour?", "What do soft drinks cost?", "should i tip the guide"]
  facts:
    - fact: "The Saltgate Food Tour stops at six market stalls and one bakery."
      asked: [["Where does the Saltgate Food Tour take us?", "It stops at six market stalls and one bakery."], ["do we go to a bakery", "Yes, the Saltgate Food Tour stops at one bakery and six market stalls."]]
      question: "Do you enjoy market food?"
      directive: "Join the tour to stop at six market stalls and one bakery."
    - fact: "Tickets are A$95, with all tastings included."
      asked: [["tell me the price", "It's A$95 a ticket, and all tastings are included."], ["Do I pay separately for the samples?", "No, all tastings are included in the A$95 ticket."]]
      question: "How many tickets are you thinking of?"
      directive: "Allow A$95 for a ticket, which includes all tastings."
    - fact: "Vegetarians can be catered for on the Saltgate Food Tour if they give 24 hours' notice."
      asked: [["I don't eat meat, so can I still do the Saltgate Food Tour?", "Yes, we can cater for vegetarians if you give 24 hours' notice."], ["how far ahead do i tell you im veggie", "You need to give 24 hours' notice for us to cater for vegetarians."]]
      question: "Is anyone in your group vegetarian?"
      directive: "Be sure to give 24 hours' notice if you're vegetarian."
    - fact: "Alcoholic drinks are not included in the ticket."
      asked: [["so the wine is covered too right", "No, alcoholic drinks aren't included in your ticket."], ["What isn't part of the price?", "Your ticket doesn't include alcoholic drinks."]]
      question: "Do you like a drink with your food?"
      directive: "Remember that your ticket doesn't include alcoholic drinks."
    - fact: "Each Saltgate Food Tour is limited to 10 people."
      asked: [["How big are the groups?", "We limit each Saltgate Food Tour to 10 people."], ["Can 15 of us go on the same Saltgate Food Tour?", "No, each tour is limited to 10 people."]]
      question: "Do you prefer small groups?"
      directive: "Keep in mind that each tour is limited to 10 people."
- entity: "Fort Azurel"
  called: "Fort Azurel"
  remarks: ["the views were worth the heat", "There isn't much shade at Fort Azurel."]
  unanswered: ["how high are the walls", "Is the cannon very loud?", "Who besieged Fort Azurel?", "Is there a cafe inside?"]
  facts:
    - fact: "The walls of Fort Azurel are built of coral stone and are 5 metres thick."
      asked: [["what is fort azurel made from", "Its walls are built of coral stone, and they're 5 metres thick."], ["Are the walls brick?", "No, the walls of Fort Azurel are built of coral stone, 5 metres thick."]]
      question: "Are you interested in how forts were built?"
      directive: "Have a look at the coral stone walls, which are 5 metres thick."
    - fact: "A cannon is fired from the sea bastion at 1 pm every day except Sunday."
      asked: [["When does the big gun go off?", "We fire a cannon from the sea bastion at 1 pm every day except Sunday."], ["will i hear the cannon on sunday", "No, it's fired from the sea bastion at 1 pm every day except Sunday."]]
      question: "Would you enjoy seeing a cannon fired?"
      directive: "Don't miss the cannon, fired from the sea bastion at 1 pm every day except Sunday."
    - fact: "Fort Azurel was besieged three times but never captured."
      asked: [["Did enemies ever take Fort Azurel?", "No, it was besieged three times but never captured."], ["how many sieges were there", "Fort Azurel was besieged three times, but it was never captured."]]
      question: "Do you enjoy military history?"
      directive: "Come and see a fort that was besieged three times but never captured."
    - fact: "Admission is 150 pesos, or 60 pesos for island residents."
      asked: [["What do I pay to get into Fort Azurel?", "You pay 150 pesos for admission, or 60 pesos if you're an island resident."], ["Is it cheaper for people who live on the island?", "Yes, admission is 60 pesos for island residents and 150 pesos otherwise."]]
      question: "Do you live on the island?"
      directive: "Allow 150 pesos for admission, or 60 pesos if you're an island resident."
    - fact: "No drinking water is available inside Fort Azurel."
      asked: [["can i refill my bottle there", "No, there's no drinking water available inside Fort Azurel."], ["Where can I get some water at Fort Azurel?", "I'm afraid there's no drinking water available inside."]]
      question: "Do you usually carry water with you?"
      directive: "Remember that there's no drinking water available inside Fort Azurel."
