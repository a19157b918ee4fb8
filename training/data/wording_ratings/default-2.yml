# Rewordings by the default pack's generator, late in its second stage. Model-labelled.
- fact: "The cover is machine washable."
  user: "can i wash the cushion in the machine"
  replies: {"You can wash the cover in your machine.": same}
- fact: "Trousers can be shortened for £12."
  user: "how much to take up my trousers"
  replies: {"You can shorten your trousers for £12.": changed}
- fact: "Repeat prescriptions take 48 hours."
  user: "how long does a sick note take"
  replies: {"Your repeat prescription takes 48 hours to take a repeat prescription.": worse, "A repeat prescription takes 48 hours.": same}
- fact: "Garden waste is collected fortnightly from March to November, for £48 a year."
  user: "is recycling fortnightly"
  replies: {"Our garden waste is collected fortnightly from March to November, from £48 a year.": changed, "We collect garden waste fortnightly from March to November, for £48 a year.": same, "The garden waste is collected fortnightly from March to November for £48 a year.": same}
- fact: "Glass bottles go in the green box."
  user: "where does broken window glass go"
  replies: {"In the green box, glass bottles go.": worse}
- fact: "Lessons run in light rain, but we reschedule if there's lightning."
  user: "is my lesson still on if it rains"
  replies: {"We reschedule lessons if there's lightning, but we run lessons in light rain.": worse, "You reschedule your lesson if there's lightning, but we run lessons in light rain.": changed, "We reschedule if there's lightning, but lessons run in light rain.": same, "You can reschedule lessons if there's lightning, but we run lessons in light rain.": changed}
- fact: "Theory lessons can be taken online."
  user: "can i do the theory test online"
  replies: {"You can take theory lessons online.": same, "You can take the theory lesson online.": same, "You can take a theory lesson online.": same}
- fact: "The Courier has an aluminium frame, disc brakes and eight gears."
  user: "is it a carbon frame"
  replies: {"The Courier has an aluminium frame, with disc brakes and eight gears.": same}
- fact: "Please turn off the water at the stopcock."
  replies: {"The water should be turned off at the stopcock.": same, "Please turn off the water at the stopcock, please.": worse, "Turn off the water at the stopcock please.": same, "Turn off the water at the stopcock.": same}
- fact: "Gift cards can be used online or in store and never expire."
  user: "do gift cards expire"
  replies: {"You don't expire, and you can use your gift card online or in store.": changed}
- fact: "Your session has expired, so please sign in again."
  replies: {"Your session's expired, so you have to sign in again.": same, "Please sign in again, as your session has expired.": same, "We've expired your session. Please sign in again.": changed}
- fact: "The alarm beeps once a minute when its battery is running low."
  user: "why does my smoke alarm keep beeping"
  replies: {"The alarm beeps once a minute when it's running low battery.": worse, "The alarm beeps once a minute when your battery is running low.": changed}
- fact: "You stay awake. We numb your eyes with drops, and no needles are used."
  user: "do you numb the eye"
  replies: {"We numb your eyes with drops, but you stay awake. We do numb your eyes with drops, and we don't use needles.": worse}
- fact: "Please don't eat for X1 hours before the test."
  replies: {"Please don't eat for X1 hours before you test.": worse, "Do not eat for X1 hours before the test.": same}
- fact: "The Ride wristband gives one person unlimited rides for one day and can't be shared."
  user: "is it cheaper in advance"
  replies: {"It can't be shared, and the Ride wristband gives one person unlimited rides for one day.": worse}
- fact: "API access for the Growth plan: Read-only."
  user: "do we get api on growth"
  replies: {"You get read-only access to your API on the Growth plan.": better, "Access to the API on the Growth plan is read-only.": better}
- fact: "Discount codes can't be combined, and they don't apply to gift cards."
  user: "can i use 2 codes"
  replies: {"You can't combine a discount code, and you can't use a gift card.": changed, "You can't use a gift card discount, and you can't combine a discount code.": changed, "You can't combine a discount code, and you can't use it to use a gift card.": changed, "You can't combine discount codes, and they don't apply to gift cards.": same}
- fact: "We'll let you know if the price drops."
  replies: {"Okay, we'll let you know if the price drops.": same, "I'll let you know if the price drops.": changed}
- fact: "Balcony seats have a restricted view."
  user: "whats the view like from the stalls"
  entity: "Lyric Theatre"
  replies: {"The Balcony seats have a restricted view.": same}
- fact: "Heated for the Lido: May to September."
  user: "is the lido heated"
  entity: "Lido"
  replies: {"The Lido is heated from May to September.": better}
- fact: "Which year group is your child in?"
  replies: {"What's your child's year group?": same}
- fact: "Dogs are welcome on the terrace as long as they stay on a lead."
  user: "are pets allowed"
  entity: "The Plough"
  replies: {"The Plough welcomes dogs on the terrace, as long as they stay on a lead.": same}
- fact: "Executors should provide the original will, though a certified copy is sometimes accepted."
  user: "im the executor, is a copy of the will ok"
  replies: {"You can sometimes get a certified copy of the will, though an executor should give you the original will.": changed}
- fact: "Fasting for the Lipid Panel: Required, 10 hours."
  user: "do i have to fast for the lipid panel"
  entity: "Lipid Panel"
  replies: {"Fasting for the Lipid Panel takes 10 hours.": changed, "You need to fast for the Lipid Panel, which takes 10 hours.": changed, "You need to fast for the Lipid Panel, which requires 10 hours.": worse}
- fact: "The sibling discount for After School Care is 10%."
  user: "got twins, any sibling discount at after school"
  replies: {"Sibling discount for After School Care is 10%.": worse, "The sibling discount at After School Care is 10%.": same, "You get a 10% sibling discount for After School Care.": better}
- fact: "Our kitchen handles nuts, so we can't guarantee that any dish is nut-free."
  user: "can you guarantee no nuts"
  replies: {"Our kitchen handles nuts, so we can't guarantee any dish is nut-free.": same}
- fact: "The top speed of the Junior Kart is 25 mph."
  user: "how fast do the junior karts go"
  replies: {"The Junior Kart has a top speed of 25 mph.": better}
- fact: "The minimum age for the Canopy Zipline is 10."
  user: "how old do kids have to be for the zipline"
  replies: {"You need to be at least 10 for the Canopy Zipline.": better}
- fact: "The pass mark for the Food Hygiene Test is 75%."
  user: "what do i need to pass food hygiene"
  replies: {"You need a pass mark of 75% to pass the Food Hygiene Test.": worse, "To pass the Food Hygiene Test, you need 75% pass mark.": worse}
- fact: "Faulty items can be exchanged within 60 days."
  user: "changed my mind can i swap it"
  replies: {"You can exchange faulty items within 60 days.": same, "You can exchange a faulty item within 60 days.": same}
- fact: "Seats for the Voyager Minibus: 12."
  user: "how many seats in the voyager"
  replies: {"The Voyager Minibus has 12 seats.": better, "The Voyager Minibus is 12 seats.": worse}
- fact: "Your account is locked after too many failed attempts."
  replies: {"Your account has been locked after too many failed attempts.": same}
- fact: "May I put you on hold while I check?"
  replies: {"Do you wish to be put on hold while I check?": worse, "Could you let me put you on hold while I check?": worse, "Would you like me to put you on hold while I check?": same}
- fact: "Your payment was declined by your bank."
  replies: {"The payment was declined by your bank.": same}
- fact: "Please check your spam folder too."
  replies: {"I've checked the spam folder too.": changed, "Kindly check your spam folder too.": same}
- fact: "Nurses can give travel vaccinations."
  user: "can the pharmacist do my travel jabs"
  replies: {"You can give travel vaccinations to a nurse.": changed, "You can give travel vaccinations to your nurse.": changed, "You can give travel vaccines to your nurse.": changed}
- fact: "All fruit must be declared at the border."
  user: "do i have to declare apples"
  replies: {"You need to declare all fruit at the border.": better, "You have to declare all fruit at the border.": better, "You must declare all fruit at the border.": better}
- fact: "Breakfast is included if you book directly with us."
  user: "is breakfast included"
  entity: "Maple Court B&B"
  replies: {"You get a breakfast included if you book directly with us. Maple Court B&B.": worse, "Our breakfast is included if you book directly with us.": same, "You get breakfast included if you book directly with us.": better}
- fact: "The app works offline, but your changes won't sync until you reconnect."
  user: "does it work without internet"
  entity: "Notely"
  replies: {"Your changes won't sync until you reconnect. The app works offline.": worse, "You won't sync your changes until you reconnect, but the app works offline.": worse}
- fact: "Are you still there?"
  replies: {"Can you let me know if you're still there?": same, "Are you still here?": same}
- fact: "You must tell us within 14 days if you change your address."
  user: "moving house do i need to let you know"
  replies: {"You need to tell us within 14 days if you change your address.": same}
- fact: "The conference ticket includes lunch."
  user: "is dinner included"
  entity: "DevNorth"
  replies: {"The DevNorth conference ticket includes lunch.": same, "The conference ticket includes a lunch with your conference.": worse}
- fact: "We can't refund tickets, but we can exchange them."
  replies: {"I can't refund tickets, but we can exchange them.": changed, "Okay, we can exchange tickets but we can't refund them.": same}
- fact: "Hosts receive their payout the day after the guest checks in, although a first payout may be held for longer."
  user: "im a host when do i get paid"
  entity: "Nestaway"
  replies: {"Hosts get their payout the day after the guest checks in, though a first payout may be held for longer.": same, "Hosts get their payout the day after the guest checks in, although a first payout may be held for longer.": same}
- fact: "The cave stays at about 10°C all year, so you may want a jacket."
  user: "is it cold down there"
  replies: {"You may want a jacket, and the cave stays at about 10°C all year.": worse}
- fact: "The drive-thru is open 24 hours."
  user: "is the dining room open all night"
  entity: "Benny's Burgers"
  replies: {"The Benny's Drive-thru is open 24 hours.": worse, "The drive-thru at Benny's Burgers is open 24 hours.": same, "The Benny's Drive-Thru is open 24 hours.": worse}
- fact: "That card number is too short."
  replies: {"It's too short a card number.": worse, "The card number is too short.": same, "Your card number is too short.": same}
- fact: "Checks deposited before 5pm clear the next business day."
  user: "when do wire transfers clear"
  replies: {"The next business day you clear checks when they're deposited before 5pm.": changed}
- fact: "We've received your planning application."
  replies: {"I have received the application of your planning.": worse, "We have received the planning application.": same, "We have received your application for planning.": worse, "Okay, we've received your planning application.": same}
- fact: "We tune upright pianos."
  user: "can u move my piano"
  replies: {"We can tune upright pianos.": same, "You can tune an upright piano.": changed}
- fact: "Packing materials are included in the price, but dismantling furniture is charged by the hour."
  user: "will you take my wardrobe apart, is that extra"
  entity: "Two Oaks Removals"
  replies: {"You pay an hour's charge for dismantling furniture, and packing materials are included in the price.": changed, "We charge a per hour to dismantle furniture, but packing materials are included in the price.": worse}
- fact: "A patch test is needed at least 48 hours before your first colour appointment."
  user: "do i need a patch test"
  entity: "Salon Nine"
  replies: {"You need a patch test at least 48 hours before your first colour appointment.": better}
- fact: "Please keep your reference number safe."
  replies: {"Please keep your reference number as a number to keep safe.": worse}
- fact: "Which branch would you like to collect from?"
  replies: {"Could you tell me which branch you wish to collect from?": same, "Could you tell me which branch you want to collect from?": same, "Could you tell me which branch you'd like to collect from?": same, "Which branch do you want to collect from?": same, "Which branch do you wish to collect from?": same}
- fact: "The price of the Sunset Kayak Tour is $85."
  user: "theres 4 of us, how much is the sunset kayak"
  entity: "Sunset Kayak Tour"
  replies: {"The Sunset Kayak Tour costs $85.": better}
- fact: "You can pay the driver in cash, but they can't give change."
  user: "can i pay cash on the bus"
  replies: {"You can pay the driver in cash, but you can't give change.": changed}
- fact: "The noise level of the Hush Dehumidifier is 38 dB."
  user: "how loud is the hush"
  entity: "Hush Dehumidifier"
  replies: {"The Hush Dehumidifier has a noise level of 38 dB.": better}
- fact: "Would you like to speak to a person?"
  replies: {"May I speak to a person?": changed, "Could you let me speak to a person?": changed, "Do you want to speak to a person?": same, "Do you wish to speak to a person?": same}
- fact: "We treat rats free of charge. Wasp nests cost £60."
  user: "is rat control free"
  replies: {"We treat rats free of charge, and we treat wasp nests for £60.": same, "We treat rats for free of charge. Wasp nests cost £60.": worse, "We treat rats for free, and we treat wasp nests for £60.": same}
- fact: "Microchip for the Puppy Package: Included."
  user: "is chipping part of the puppy package"
  entity: "Puppy Package"
  replies: {"The Puppy Package includes a microchip.": better}
- fact: "Bring your own cup and get 30p off any hot drink."
  user: "is oat milk 30p extra"
  replies: {"You get 30p off any hot drink if you bring your own cup.": same}
- fact: "The wire fee for Business Checking is $25, outgoing only."
  user: "do u charge for wires on business checking"
  entity: "Business Checking"
  replies: {"You pay a $25 wire fee for Business Checking, which is outgoing only.": worse, "You charge $25 for wire fees with Business Checking, outgoing only.": changed, "You pay $25 per wire on Business Checking, outgoing only.": better, "You pay a $25 wire fee with Business Checking, outgoing only.": better, "The Business Checking wire fee is $25, outgoing only.": better}
- fact: "Solo is for one user, Studio for up to five and Firm for an unlimited number."
  user: "is there a user limit on firm"
  replies: {"Firm is for an unlimited number of users. Solo is for one user. Studio is for up to five.": better}
- fact: "Where are you flying from?"
  replies: {"From where are you flying from?": worse, "Where's your flying from?": worse}
- fact: "Residents' parking permits don't guarantee a space."
  user: "am i guaranteed a space with a permit"
  replies: {"You can't guarantee a space with a resident's parking permit.": changed}
- fact: "Have a lovely weekend!"
  replies: {"Hi, it's a lovely weekend!": changed, "I wish you a wonderful weekend!": same, "Hello, have a lovely weekend!": same}
- fact: "Wheelchairs are free to borrow. Mobility scooters are £12 and must be reserved in advance."
  user: "can i bring my own mobility scooter"
  replies: {"You need to reserve your mobility scooter in advance. Wheelchairs are free to borrow. Mobility scooters are £12 and must be reserved in advance.": changed}
- fact: "I'll try to get you an earlier slot."
  replies: {"Okay, I will try to get you an earlier slot.": same}
- fact: "We keep CCTV footage for 31 days unless the police ask us to keep it longer."
  user: "how long do you keep cctv"
  replies: {"You keep CCTV footage for 31 days unless the police ask us to keep it longer.": changed, "CCTV footage is kept for 31 days unless the police ask us to keep it longer.": same}
- fact: "Interpreters can be arranged at no cost to the patient if requested at the time of booking."
  user: "my gran doesnt speak english can you get an interpreter"
  replies: {"You can get an interpreter arranged at no cost to your patient if you request it at the time of booking.": worse}
- fact: "The trial lasts 14 days and needs no payment card."
  user: "can i start the trial without a card"
  replies: {"The trial lasts 14 days, and you need no payment card.": same, "You need no payment card, and the trial lasts 14 days.": better}
- fact: "We deliver Monday to Saturday and never on Sundays."
  user: "saturday delivery?"
  replies: {"We deliver Monday to Saturday, but never on Sundays.": same}
- fact: "Weight for the Trailhead: 13.5 kg."
  user: "is the trailhead under 15kg"
  replies: {"The Trailhead weighs 13.5 kg.": better}
- fact: "Five-day membership is for Monday to Friday only and costs £780 a year."
  user: "is it under £1000 a year"
  replies: {"A five-day membership is for only Monday to Friday and costs £780 a year.": worse, "A five-day membership costs £780 a year and it's for Monday to Friday only.": better, "A five-day membership costs £780 a year, and it's for Monday to Friday only.": better}
- fact: "We switch to paddleboarding or you can rebook free."
  user: "can i rebook if the sea is flat"
  replies: {"You can rebook free, or we switch to paddleboarding.": better}
- fact: "What is the recipient's full name?"
  replies: {"Could you tell me the recipient's full name?": same}
- fact: "That's outside our opening hours."
  replies: {"That's outside of our opening hours.": same}
- fact: "Thanks for reporting the pothole."
  replies: {"Thank you for reporting the pothole.": same, "Okay, thank you for reporting the pothole.": same}
- fact: "The width of the Hallway Console is 90 cm."
  user: "how wide is the console"
  entity: "Hallway Console"
  replies: {"The Hallway Console is 90 cm wide.": better}
- fact: "Fuel for the Compact SUV: Diesel."
  user: "what fuel does the compact suv take"
  entity: "Compact SUV"
  replies: {"The Compact SUV takes diesel fuel.": better}
- fact: "I've let the kitchen know about your allergy."
  replies: {"Okay, let the kitchen know about your allergy.": changed}
- fact: "The standing charge for the Steady Fix tariff is 52p a day."
  user: "standing charge on steady fix"
  entity: "Steady Fix tariff"
  replies: {"You pay a standing charge of 52p a day on the Steady Fix tariff.": better, "You pay a standing charge of 52p a day with the Steady Fix tariff.": better}
- fact: "Our trees are guaranteed for a year, provided you've watered them regularly."
  user: "tree i bought died is there a guarantee"
  replies: {"You can get a year guarantee on our trees, as long as you've watered them regularly.": worse}
- fact: "Your bin will be collected on X1."
  replies: {"The bin you'll be collecting will be on X1.": changed, "On X1, your bin will be collected.": same, "The bin will be collected on X1.": same}
- fact: "You can install the app on five devices but stream on only two at once."
  user: "how many ppl can stream at the same time"
  replies: {"You can stream on only two at once, but you can install the app on five devices.": better, "You can only stream on two at once, but you can install the app on five devices.": better}
- fact: "All our agents are busy at the moment."
  replies: {"Your agent is busy at the moment.": changed}
- fact: "Storage units are rented by the month."
  user: "can i rent a parking space monthly"
  replies: {"You can rent a storage unit by the month.": same, "You can rent storage units by the month.": same}
- fact: "Would you like to round up your total for charity?"
  replies: {"Would you like to round your total up for charity?": same, "Do you want to round up your total for charity?": same, "May I ask if you'd like to round up your total for charity?": same, "I'd like to round up your total for charity, could you tell me how?": changed}
- fact: "Backups for the Shared Hosting plan: Weekly."
  user: "how often do you back up shared hosting"
  replies: {"The backup of the Shared Hosting plan is weekly.": worse, "Backups for the Shared Hosting plan are weekly.": better, "Backups are weekly with the Shared Hosting plan.": better}
- fact: "What's the reason for your return?"
  replies: {"Could you tell me the reason you're returning?": changed, "Could you tell me what's the reason for your return?": same, "Can you give me your reason for returning?": changed, "What is the reason for you return?": worse}
- fact: "How severe is the pain right now?"
  replies: {"How severe is your pain currently?": same, "Could you tell me how severe your pain is now?": same, "How severe is your pain right now?": same}
- fact: "Withdrawals made before the bond matures forfeit 90 days' interest."
  user: "can i take money out of my bond early"
  replies: {"You forfeit 90 days' interest on withdrawals made before your bond matures.": better, "You forfeit 90 days' interest on withdrawals made before the bond matures.": better, "You forfeit 90 days' interest on a withdrawal made before the bond matures.": better}
- fact: "What should I call you?"
  replies: {"What would you like to call me?": changed, "What is you called?": worse, "What do you call me?": changed}
- fact: "A nurse will review your answers today."
  replies: {"The nurse will review your answers today.": same, "Your nurse will review your answers today.": same, "There will be a nurse reviewing your answers today.": same}
- fact: "Photography for the Crypt Tour: Allowed, no flash."
  user: "can i take pics on the crypt tour"
  entity: "Crypt Tour"
  replies: {"Photography is allowed on the Crypt Tour, but you need no flash.": worse, "Photography on the Crypt Tour is allowed, but you shouldn't use flash.": changed, "Photography on the Crypt Tour is allowed, with no flash.": better}
- fact: "Privately, yes. Our NHS list is full."
  user: "is the nhs list closed"
  replies: {"Our NHS list is full, but privately, yes.": worse, "Our NHS list is full, but it's private.": changed, "Your NHS list is full. Our NHS list is private.": changed}
- fact: "The waiting time for Cataract Surgery is about 14 weeks."
  user: "how long will i wait for cataract op"
  replies: {"The wait for your Cataract Surgery is about 14 weeks.": same}
- fact: "E-books can be borrowed with a library card."
  user: "can i borrow a laptop"
  entity: "Denton Library"
  replies: {"You can borrow e-books with a library card.": same, "You can borrow an e-book with a library card.": same, "You can borrow e-books with a library card, and you can borrow a e-book with a library card.": worse}
- fact: "That postcode doesn't look right."
  replies: {"Your postcode doesn't look right.": same}
- fact: "Would you like a reminder the day before?"
  replies: {"Would you like reminders the day before?": changed, "Would you like a reminder to me the day before?": worse}
- fact: "Your balance is X1, including X2 in pending payments."
  replies: {"Please have a balance of X1, including X2, in pending payments.": changed, "We have a balance of X1 including X2 in pending payments.": changed, "I have a balance of X1, including X2 in pending payments.": changed}
- fact: "Are you a new or returning customer?"
  replies: {"May I ask if you are a new customer or a returning customer?": same}
- fact: "Please stay on this page while we process your payment."
  replies: {"We ask that you stay on this page while we process your payment.": same, "Okay, please stay on this page while we process your payment.": same}
- fact: "There's no need to print anything. The copy on your phone is enough."
  user: "is the certificate available in spanish"
  replies: {"You don't need to print anything, but the copy on your phone is enough.": worse, "There's no need to print anything, and the copy on your phone is enough.": same}
- fact: "Glad I could help!"
  replies: {"Okay, I've been happy to help.": worse, "I'm happy to help!": same}
- fact: "Campfires for the Woodland pitch: In fire pits only."
  user: "can we have a campfire on woodland"
  replies: {"You can only have a campfire in a fire pit on the Woodland pitch.": better}
- fact: "Your request has been sent to your manager for approval."
  replies: {"Your manager has sent your request to your. approval.": changed, "A request has been sent to your manager for approval.": changed, "I have sent your request to your manager for approval.": same}
- fact: "Every site gets an SSL certificate automatically, at no cost."
  user: "is ssl only for the expensive plans"
  replies: {"There's no cost, and every site gets an SSL certificate automatically.": worse}
- fact: "The service interval for the Titan Mower is 50 hours."
  user: "how often does the titan need a service"
  replies: {"The Titan Mower needs a service interval of 50 hours.": worse}
- fact: "The weight of the Nimbus Stroller is 15 lb."
  user: "how heavy is the nimbus"
  entity: "Nimbus Stroller"
  replies: {"The Nimbus Stroller weighs 15 lb.": better}
- fact: "We no longer offer a free trial."
  user: "is there a student offer"
  replies: {"You no longer get a free trial with us.": same, "There's no longer a free trial.": same, "You no longer get a free trial.": same}
- fact: "Signature for Tracked 48: Not required."
  user: "do i have to sign for tracked 48"
  replies: {"You don't need to sign for Tracked 48.": better, "You don't need signature for Tracked 48.": worse, "Signatures aren't required for Tracked 48.": better}
- fact: "Engraved items can't be returned unless we made a mistake."
  user: "can i return an engraved ring"
  replies: {"You can't return a engraved item unless we made a mistake.": worse, "You can't return an engraved item unless we made a mistake.": better, "We can't return a engraved item unless we made a mistake.": changed, "We can't return an engraved item unless we made a mistake.": changed}
- fact: "Diving is allowed in the deep end only."
  user: "is diving completely forbidden"
  replies: {"Diving is only allowed in the deep end.": same, "Diving is allowed only in the deep end.": same}
- fact: "Your mail can be held for up to 30 days while you're away."
  user: "going on vacation can you hold my mail"
  replies: {"You can hold your mail for up to 30 days while you're away.": changed}
- fact: "The app works on iPhone."
  user: "does it work on ipad"
  entity: "ParkPal"
  replies: {"The ParkPal app works on iPhone.": same, "The parkpal app works on iPhone.": worse}
- fact: "Collection after 6pm is charged at £1 a minute."
  user: "would 6.20 cost me twenty pounds"
  replies: {"You can collect your collection after 6pm, at £1 a minute.": worse, "You can collect after 6pm at £1 a minute.": same}
- fact: "Which exhibition would you like to see?"
  replies: {"May I ask which exhibition you want to see?": same, "Do you wish to see an exhibition?": changed}
- fact: "What is your current meter reading?"
  replies: {"May I have your current meter reading?": same, "Could you tell me the current meter reading?": same}
- fact: "For iPhone and iPad. We don't have an Android app."
  user: "can i get it on my ipad"
  replies: {"You can get it on iPhone and iPad. We don't have an Android app.": better}
- fact: "You can park overnight if you display a ticket, but sleeping in your vehicle isn't allowed."
  user: "can i sleep in my campervan there"
  replies: {"You can't sleep in your vehicle, but you can park overnight if you display a ticket.": better}
- fact: "Air conditioning for the Loft room: No."
  user: "does the garden room have ac"
  replies: {"The Loft room doesn't have air conditioning.": better}
- fact: "Outdoor faucets should be drained before winter."
  user: "should i drain my outside tap"
  replies: {"You should drain your outdoor faucet before winter.": better}
- fact: "We couldn't verify your identity."
  replies: {"I can't verify your identity.": changed, "We couldn't confirm your identity.": same}
- fact: "Entry to the permanent galleries is free, but special exhibitions are ticketed at £9."
  user: "is there an entrance fee for the permanent galleries"
  replies: {"Special exhibitions are ticketed at £9, but you get free entry to the permanent galleries.": worse}
- fact: "Garden entry: £7."
  user: "how much to go round the house"
  entity: "Ashby Hall"
  replies: {"You can go garden entry by £7.": worse, "You can get garden entry for £7 on Ashby Hall.": worse, "The garden entry is £7.": same}
- fact: "We're closed now, but you can leave a message."
  replies: {"Okay, we are closed now, but you can leave a message.": same, "That's closed now, but you can leave a message.": changed}
- fact: "This medicine can make you drowsy, so don't drive until you know how it affects you."
  user: "can i drive on these"
  replies: {"You can make you drowsy if you take this medicine, but you shouldn't drive until you know how it affects you.": worse}
- fact: "Your data will be deleted permanently."
  replies: {"We'll delete your data permanently.": same, "Your data will be permanently deleted.": same}
- fact: "The delivery address can be changed until the parcel is out for delivery. After that it's too late."
  user: "is redirecting free"
  replies: {"You can change the delivery address until the parcel is out for delivery. After that it's too late.": same}
- fact: "Annual service for the Bronze care plan: Included."
  user: "is the annual service extra on bronze"
  replies: {"The annual service is included with the Bronze care plan.": better, "The annual service with the Bronze care plan is included.": better, "The annual service on the Bronze care plan is included.": better}
- fact: "How long do you need the storage unit for?"
  replies: {"For how long do you need the storage unit?": same}
- fact: "The staff ratio for the Baby Room is 1 adult to 3 children."
  user: "is the baby room ratio better than 1 to 5"
  replies: {"The Baby Room has a staff ratio of 1 adult to 3 children.": same}
- fact: "The starter plan allows 3 users and 10 projects, and archived projects don't count toward the limit."
  user: "how many projects on starter"
  entity: "Taskmill"
  replies: {"There are 3 users on the starter plan and 10 projects, and archived projects don't count toward the limit.": worse, "The starter plan allows 3 users and 10 projects, and archives don't count toward the limit.": changed}
- fact: "Our Rabies course is three injections over 21 to 28 days."
  user: "do i still need treatment if im bitten"
  replies: {"Your Rabies course lasts for three injections over 21 to 28 days.": worse}
- fact: "You're number X1 in the queue."
  replies: {"We're X1 in queue number.": changed, "You're in number X1 in the queue.": worse, "I'm in number X1 in the queue.": changed}
- fact: "Cakes must be ordered 3 days ahead."
  user: "how far ahead do i order sandwiches"
  replies: {"You need to order cakes 3 days ahead.": same, "You have to order cakes 3 days ahead.": same, "You need to order cake 3 days ahead.": same, "You must order cakes 3 days ahead.": same}
- fact: "None of our meat is halal. The menu has plenty of fish and vegetarian dishes."
  user: "is the chicken halal"
  replies: {"The menu has plenty of fish and vegetarian dishes, but none of our meat is halal.": worse}
- fact: "Emergency repairs: within 4 hours."
  user: "how soon will u fix a dripping tap"
  entity: "Beacon Housing"
  replies: {"You'll get emergency repairs within 4 hours.": same, "We'll repair your Beacon Housing emergency within 4 hours.": worse}
- fact: "Our chicken is halal. Our beef is not, and we also serve pork."
  user: "is the chicken cooked apart from the pork"
  replies: {"The chicken is halal, but our beef isn't, and we also serve pork.": same}
- fact: "Hardy plants are guaranteed for five years if you keep the receipt."
  user: "are houseplants guaranteed"
  replies: {"Your hardy plants are guaranteed for five years if you keep the receipt.": same, "You get a five year guarantee if you keep the receipt. Hardy plants are guaranteed.": changed, "You get five years' guarantee on your hardy plant if you keep the receipt.": same}
- fact: "Fishing is allowed on the lake with a permit."
  user: "can you swim in the lake"
  replies: {"You can fish on the lake with a permit.": same}
- fact: "Free until the day before. Saver bookings can't be amended."
  user: "can i change a standard booking a week ahead"
  replies: {"You can't amend a saver booking, and it's free until the day before.": changed, "You can't change a saver booking, and it's free until the day before.": changed}
- fact: "We accept all major credit cards."
  user: "do you take visa credit cards"
  replies: {"We take all major credit cards.": same, "You can use credit cards, and we accept all major credit cards.": worse}
- fact: "I can't give legal advice."
  replies: {"Okay, I can't give legal advice.": same, "I'm not able to give legal advice.": same}
- fact: "The Collector's edition includes a statue, an art book and a download code, but no disc."
  user: "is the game itself a digital code"
  replies: {"The Collector's edition includes a statue, an art book and a download code, but there's no disc.": same}
- fact: "A nurse is in the building all night whenever we have inpatients."
  user: "overnight nurse?"
  replies: {"The nurse is in the building all night, whenever we have inpatients.": same}
- fact: "Which of these addresses is yours?"
  replies: {"Where is your address, please?": changed, "What is your address?": changed, "Where's your address?": changed, "At which address is your address?": worse, "May I ask which of these addresses is yours?": same, "Where is your address?": changed}
- fact: "Sorry, that item is out of stock online."
  replies: {"Unfortunately, that item is out of stock online.": same, "That item is out of stock online.": same, "I'm afraid the item is out of stock on online.": worse, "That item has been out of stock online.": changed}
- fact: "How many bedrooms do you need?"
  replies: {"What number of bedrooms do you need?": same, "How many bedrooms do you require?": same}
- fact: "With weekend tickets, yes. Day tickets don't include camping."
  user: "can i camp on a day ticket"
  replies: {"Camping isn't included with day tickets, but you can get day tickets for the weekend.": changed}
- fact: "The paint is suitable for interior wood."
  user: "can i use this on my garden fence"
  entity: "Heritage Eggshell"
  replies: {"You can use the paint on wood, and it's suitable for interior wood.": changed, "The Heritage Eggshell paint is suitable for interior wood.": same}
- fact: "The height limit for the Castle Street car park is 2.1 m."
  user: "got a van, how tall can it be for castle street"
  entity: "Castle Street car park"
  replies: {"You can park in the Castle Street car park up to 2.1 m tall.": worse, "There's a height limit of 2.1 m for the Castle Street car park.": same}
- fact: "Volunteers need no experience, and we pay their travel costs."
  user: "do volunteers have to fund their own travel"
  replies: {"We pay the cost of your travel costs. Volunteers need no experience.": worse}
- fact: "Batteries for the Robo Pup: 4 AA, not included."
  user: "what batteries does robo pup take"
  replies: {"Batteries for the Robo Pup take 4 AA batteries, not included.": worse, "Batteries for the Robo Pup are 4 AA, not included.": better, "The Robo Pup takes 4 AA batteries, but not included.": worse}
- fact: "We buy second-hand textbooks."
  user: "do you sell second hand textbooks"
  entity: "Campus Books"
  replies: {"Campus Books buys second-hand textbooks.": same, "You buy second-hand textbooks from Campus Books.": changed}
- fact: "Highchairs: available on request."
  user: "do you have cots"
  entity: "The Bell Inn"
  replies: {"You can have highchairs, available on request, at The Bell Inn.": worse, "The Bell Inn has highchairs for you to request.": worse}
- fact: "The trail is open to walkers all year."
  user: "can i cycle the trail in winter"
  entity: "Fern Valley Trail"
  replies: {"You can walk the trail all year, and it's open to walkers all year.": worse, "You can walk the trail all year, and the trail is open to walkers all year.": worse}
- fact: "All meals and snacks. Nappies and formula are not."
  user: "are nappies included"
  replies: {"Nappies and formula aren't included, but all meals and snacks are.": better}
- fact: "The alcohol content of the Harvest Cider is 5.5%."
  user: "how strong is harvest cider"
  replies: {"The Harvest Cider has a 5.5% alcohol content.": same, "The Harvest Cider has an alcohol content of 5.5%.": same}
- fact: "Your parcel left X1 and is on its way to X2."
  replies: {"Your parcel has left X1 and is on its way to X2.": same, "The parcel has left X1 and is on its way to X2.": same}
- fact: "Cats have their own waiting room away from dogs. Please always bring them in a carrier."
  user: "does my cat need to be in a carrier"
  replies: {"You should always bring your cat in a carrier. Cats have their own waiting room away from dogs.": better}
- fact: "The spa is for over-18s only."
  user: "is it adults only"
  replies: {"The spa at the spa is for over-18s only.": worse, "The spa is for over-18s only, and it's for only at the spa.": worse}
- fact: "What is your annual income before tax?"
  replies: {"What is the income of your annual income before tax?": worse}
- fact: "Rabbits need a booster every year."
  user: "how often do guinea pigs need boosters"
  replies: {"You need a booster every year for rabbits.": worse}
- fact: "We only fit white fillings."
  user: "will my filling be white"
  replies: {"You only fit a white filling.": changed, "Our only white fillings are fit only with a white filling.": worse}
- fact: "The Whirl blender can crush ice but must not be used for hot liquids."
  user: "is the jug glass"
  replies: {"The Whirl blender can crush ice but you must not use it for hot liquids.": same}
- fact: "An independent firm audits us every year, and we publish the full reports."
  user: "did the last audit find any problems"
  replies: {"We publish the full reports, and an independent firm audits us every year.": worse}
- fact: "Gas canisters are sold in our shops only because we can't post them."
  user: "do i have to come to a shop for gas"
  replies: {"You only sell gas canisters in our shops, because we can't post them.": changed, "You can only sell gas canisters in our shops, because we can't post them.": changed}
- fact: "From age seven in family classes. Adult classes are 16 and over."
  user: "can my 12 year old join an adult class"
  replies: {"Adult classes are 16 and over, and from age seven in family classes.": worse}
- fact: "What's the name of your company?"
  replies: {"What is your company's name?": same, "What's your name and what is your company?": changed, "Could you tell me your company name?": same}
- fact: "SSO for the Starter tier: Not available."
  user: "can we get sso on starter"
  entity: "Starter tier"
  replies: {"SSO isn't available on the Starter tier.": better, "You can't get SSO for the Starter tier.": better, "SSO for the Starter tier isn't available.": better, "You can't get SSO on the Starter tier.": better}
- fact: "Free, whether or not you bought them from us."
  user: "will you wipe my data"
  replies: {"You can buy them free, whether or not you bought them from us.": changed}
- fact: "The minimum term for the Oak plan is 24 months."
  user: "is the oak price fixed for 24 months"
  replies: {"The Oak plan has a minimum term of 24 months.": same, "The Oak plan comes with a minimum term of 24 months.": same}
- fact: "Under the Lifetime promise, we re-treat you for free if your short sight returns. It doesn't cover the need for reading glasses that comes with age."
  user: "does the promise run out after five years"
  replies: {"We re-treat you for free if your short sight returns, and it doesn't cover the need for reading glasses that comes with age. Under the Lifetime promise.": worse}
- fact: "The adoption fee is £200 for dogs and £90 for cats, and covers neutering and vaccinations."
  user: "is adoption free"
  replies: {"You pay £200 for adoption for dogs, and £90 for cats. It covers neutering and vaccinations.": worse, "The adoption fee is £200 for dogs and £90 for cats, and it covers neutering and vaccinations.": same, "The adoption fee is £200 for dogs, and £90 for cats, and it covers neutering and vaccinations.": same}
- fact: "The heating comes on in October, or earlier if it's unusually cold."
  user: "when does the heating go on in halls"
  replies: {"In October, the heating comes on, or earlier if it's unusually cold.": worse}
- fact: "The Rocket ride is very bumpy. It isn't open to anyone who is pregnant, has a bad back or is under 8."
  user: "is it a rough ride"
  replies: {"The Rocket ride is very bumpy, and it isn't open to anyone who's pregnant, has a bad back or is under 8.": same}
- fact: "What time does your event start?"
  replies: {"What is your event's start time?": same, "What is the start time of your event?": same}
- fact: "Supervision for Soft Play: Parents must stay."
  user: "can i leave my daughter at soft play"
  entity: "Soft Play"
  replies: {"Parents must stay. Supervision for Soft Play.": worse}
- fact: "Your new SIM should activate within the hour."
  replies: {"Kindly activate the new SIM within the hour.": changed, "The new SIM should be activated within the hour.": same, "Your new SIM should be activated within the hour.": same}
- fact: "The sauna is for adults only and closes 30 minutes before the rest of the spa."
  user: "when does the sauna shut"
  replies: {"The sauna closes 30 minutes before the rest of the spa, and it's for adults only.": better, "The sauna shuts 30 minutes before the rest of the spa, and it's for adults only.": better, "The sauna closes 30 minutes before the rest of the spa, and is for adults only.": better}
- fact: "Tell me which city you're in."
  replies: {"Tell me the city you're in.": same, "Okay, let me know the city you're in.": same, "Tell me what city you're in.": same, "Okay, tell me your city.": same}
- fact: "The maximum stay for the Quay car park is 3 hours."
  user: "how long can i park at the quay"
  replies: {"The Quay car park allows up to 3 hours of stay.": worse, "The Quay car park has a maximum of 3 hours of stay.": worse}
- fact: "We usually reply within X1 hours."
  replies: {"We usually respond within X1 hours.": same, "Apologies, we usually respond within X1 hours.": changed, "Okay, we usually respond within X1 hours.": same}
- fact: "When would you like the piano tuned?"
  replies: {"When do you want the piano tuned?": same, "When would you like to be tuned the piano?": worse, "When should I have the piano tuned?": changed, "When would you like to tune the piano?": changed, "When would you like the piano to be tuned?": same}
- fact: "Why are you cancelling your membership?"
  replies: {"Can you let me know why you are cancelling your membership?": same, "Could you tell me why you're cancelling your membership?": same, "Can you tell me why you're cancelling your membership?": same}
- fact: "I've saved your progress so you can finish later."
  replies: {"I have saved your progress for you, so you can finish later.": same, "I've saved you progress so you can finish later.": worse, "I have saved you progress so you can finish later.": worse}
- fact: "Rent includes water."
  user: "are bills included in the rent"
  entity: "Foundry Studios"
  replies: {"The rent includes water.": same}
- fact: "I'm afraid we don't deliver to X1."
  replies: {"Okay, I'm afraid we can't deliver to X1.": changed, "We don't deliver to X1.": same, "Unfortunately, I am afraid we don't deliver to X1.": worse, "Sorry, we don't deliver to X1.": same}
- fact: "Instructor for Sunrise Yoga: Priya Nand."
  user: "who teaches sunrise yoga"
  entity: "Sunrise Yoga"
  replies: {"Priya Nand is an instructor in Sunrise Yoga.": changed, "Priya Nand is the instructor for Sunrise Yoga.": better}
- fact: "Subtitles for the Tuesday screening: Yes."
  user: "is tuesdays one subtitled"
  entity: "Tuesday screening"
  replies: {"The Tuesday screening has subtitles.": better, "Your Tuesday screening will have subtitles.": better}
- fact: "The Pebble speaker is splash-proof but must not be put under water."
  user: "does it float"
  replies: {"The Pebble speaker is splash-proof, but you mustn't put it under water.": same}
- fact: "Ads for the Basic stream: Yes."
  user: "are there ads on basic"
  replies: {"There's an ads for the Basic stream.": worse, "There are ads for the Basic stream.": better, "The Basic stream has ads.": better}
- fact: "Courtesy car for the Full Service: Subject to availability."
  user: "do i get a courtesy car with a full service"
  entity: "Full Service"
  replies: {"The courtesy car for the Full Service is subject to availability.": better}
- fact: "The capacity of the Mill Loft is 80 standing."
  user: "how many people fit in the mill loft"
  entity: "Mill Loft"
  replies: {"The Mill Loft has 80 standing people in it.": changed, "The Mill Loft has 80 standing people.": changed}
- fact: "If it's an emergency, call X1 straight away."
  replies: {"If the emergency is an emergency call, X1 straight away.": changed}
- fact: "The commission for the Managed Let service is 12%."
  user: "what cut do you take on managed let"
  entity: "Managed Let service"
  replies: {"The Managed Let service is 12% commission.": worse, "You get 12% of the Managed Let service commission.": changed, "The Managed Let service takes 12% of your commission.": changed, "The Managed Let service takes 12% commission.": better, "The Managed Let service takes a 12% commission.": better}
- fact: "Tickets can be resold only through our official exchange, at face value. Tickets bought on other resale sites will be refused."
  user: "is there an official resale"
  replies: {"Your tickets can be resold only through our official exchange, at face value. Tickets bought on other resale sites will be refused.": same}
- fact: "The vet will call you with the results."
  replies: {"The vet will call you with your results.": same, "Your vet will call you with the results.": same}
- fact: "Smart meter for the Night Owl tariff: Required."
  user: "do i need a smart meter for night owl"
  replies: {"You need a smart meter for the Night Owl tariff.": better}
- fact: "You've swapped seat X1 for seat X2."
  replies: {"I've swapped seat X1 for seat X2.": changed, "We've swapped seat X1 for seat X2.": changed}
- fact: "Expectant mothers should avoid the sauna."
  user: "im pregnant can i use the sauna"
  replies: {"You should avoid the sauna if you're an expectant mother.": better}
- fact: "We can usually fix a cracked screen while you wait."
  user: "how quick can u fix a cracked screen"
  replies: {"We usually fix cracked screens while you wait.": changed, "We usually can fix a cracked screen while you wait.": worse, "You can usually fix a cracked screen while you wait.": changed}
- fact: "Your place on the X1 workshop is confirmed."
  replies: {"I have confirmed the place for you on the X1 workshop.": changed, "We have confirmed your place on the X1 workshop.": same, "I have confirmed your place on the X1 workshop.": same, "Your place on the X1 workshop has been confirmed.": same}
- fact: "Collection day for Zone C: Thursday."
  user: "what day is collection in zone c"
  replies: {"The collection day in Zone C is Thursday.": better, "The day of collection is Thursday in Zone C.": worse, "The collection day for Zone C is Thursday.": better}
- fact: "The trail is open all year, though the upper section can be icy in winter."
  user: "is the trail open in winter"
  replies: {"The upper section of the trail can be icy in winter, though it's open all year.": changed, "The upper section of the trail is open all year, though it can be icy in winter.": changed}
- fact: "Which day suits you best?"
  replies: {"What day suits you best?": same, "Which day does day suit you best?": worse}
- fact: "Offline mode for the Android app: Coming soon."
  user: "does android work offline"
  replies: {"Offline mode for the Android app is coming soon.": better, "Offline mode on the Android app is coming soon.": better, "The Offline mode for the Android app is coming soon.": worse, "The Offline Mode for the Android app is coming soon.": worse}
- fact: "Your trial turns into a paid plan automatically unless you cancel first."
  user: "what happens when trial ends"
  entity: "Tunely"
  replies: {"You turn your trial into a paid plan automatically, unless you cancel first.": changed}
- fact: "The spa is for guests aged 16 and over."
  user: "can my 17 year old use the spa"
  replies: {"The spa is for guests ages 16 and over.": same, "You can use the spa for guests aged 16 and over.": worse}
- fact: "The excess for the Silver policy is £150."
  user: "whats my excess on silver"
  entity: "Silver policy"
  replies: {"The excess on the Silver policy is £150.": same, "You pay an excess of £150 for the Silver policy.": better, "You have an excess of £150 on the Silver policy.": better}
- fact: "Staff can help you fill in the form."
  user: "can someone submit the form for me"
  entity: "Advice Hub"
  replies: {"You can fill in the form at Advice Hub staff, and they can help you.": changed}
- fact: "Gluten-free for the Fish Supper: Mondays only."
  user: "do u do the fish supper gluten free"
  replies: {"Mondays only. The Fish Supper is gluten-free.": changed}
- fact: "Please write the return number on the outside of the box."
  replies: {"Kindly write the return number on the outside of the box.": same, "On the outside of the box, please write the return number.": same, "Write the return number on the outside of the box.": same, "We ask that you write the return number on the outside of the box.": same, "Let me write the return number on the outside of the box.": changed}
- fact: "I've emailed your boarding pass."
  replies: {"You have your boarding pass emailed.": worse, "We've emailed your boarding pass.": same, "The boarding pass I've emailed for you has been emailed.": worse}
- fact: "Screen repairs: from $79."
  user: "how much for a new battery"
  replies: {"A screen repair costs from $79.": same}
- fact: "When does your current contract end?"
  replies: {"When do you end your current contract?": changed, "When is your current contract ending?": same}
- fact: "One per person."
  user: "can my partner use my account"
  replies: {"You get one for each person.": changed}
- fact: "We stopped charging library fines in 2021. You still have to pay for lost books."
  user: "do i have to pay if i lose a book"
  replies: {"You still have to pay for lost books, but we stopped charging library fines in 2021.": better, "You still have to pay for lost books. We stopped charging library fines in 2021.": better, "You still have to pay for lost books, but we stopped charging a library fine in 2021.": worse}
- fact: "The renewal price for the .shop domain is $32."
  user: "how much to renew a .shop"
  replies: {"The renewal price of the .shop domain is $32.": same, "The .shop domain renews for $32.": better, "The .shop domain renewal costs $32.": better}
- fact: "Exhibitors may set up from 7am and must have vacated the hall by 8pm."
  user: "what time do we have to be out by"
  replies: {"You must have vacated the hall by 8pm, and exhibitors may set up from 7am.": better, "You need to have vacated the hall by 8pm, and exhibitor may set up from 7am.": worse}
- fact: "The watch is splash resistant."
  user: "is it waterproof, i want to swim in it"
  replies: {"You'll find the watch is splash resistant.": same}
- fact: "I've cancelled your direct debit."
  replies: {"We've cancelled your direct debit.": same}
- fact: "The X1 bus replaces the X2 train today."
  replies: {"The X1 bus is replacing the X2 train today.": same}
- fact: "The file size limit for the Free account is 25 MB."
  user: "how big can a file be on free"
  entity: "Free account"
  replies: {"You can limit the file size to 25 MB on the Free account.": changed}
- fact: "You can bring your old number with you. Give us your switching code and we will move it on the next working day, free of charge."
  user: "will my voicemails move over"
  replies: {"We can move your old number free of charge, and you can bring it with you. Give us your switching code, and we'll move it on your next working day.": changed, "You can bring your old number with you, and give us your switching code. We will move your number on the next working day, free of charge.": worse}
- fact: "Utilities for the Maple Court apartment: Water included."
  user: "which utilities come with maple court"
  replies: {"The utilities for the Maple Court apartment are water included.": worse, "The utilities come with the Maple Court apartment, which includes water.": changed, "The utilities in the Maple Court apartment are water included.": worse, "You get water included in the utilities of the Maple Court apartment.": worse}
- fact: "Eye tests are free for over-60s."
  user: "im 67 are glasses free"
  entity: "Clearview Opticians"
  replies: {"You can get free eye tests at Clearview Opticians, which is for over-60s.": changed, "You can get an eye test for free for over-60s.": worse, "Your eye test is free for over-60s.": worse, "You can get eye tests free for over-60s at Clearview Opticians.": worse}
- fact: "Do you need wheelchair access?"
  replies: {"Do you require wheelchair access?": same, "Do you need access in a wheelchair?": worse, "Could you tell me whether you need wheelchair access?": same}
- fact: "You need it only for shared drives and the finance system."
  user: "can i check email without the vpn"
  replies: {"You only need it for shared drives and the finance system.": same}
- fact: "Wool rugs may shed a little for the first few months."
  user: "my new wool rug is shedding??"
  replies: {"Our wool rugs may shed a little for the first few months.": same, "A wool rugs may shed a little for the first few months.": worse}
- fact: "Do you want me to read the list again?"
  replies: {"Do you wish to read the list again?": changed}
- fact: "The museum opens Wednesday to Sunday, 10am to 5pm."
  user: "are you open saturdays"
  replies: {"The museum opens from 10am to 5pm, Wednesday to Sunday.": same, "The museum opens on Wednesday, and on Sunday, from 10am to 5pm.": changed, "The museum opens Wednesday to Sunday, from 10am to 5pm.": same, "The museum is open from 10am to 5pm, Wednesday to Sunday.": same}
- fact: "The soup is always vegetarian and comes with bread."
  user: "is it tomato today"
  replies: {"The soup is always vegetarian and comes with bread, and it's always with a vegetarian in it.": changed}
- fact: "Are you calling about an existing order?"
  replies: {"Have you called about an existing order?": changed}
- fact: "I don't have access to your medical records."
  replies: {"I'm not able to access your medical records.": same, "You don't have access to your medical records.": changed, "I have no access to your medical records.": same}
- fact: "The drive-through stays open until 6pm on Fridays."
  user: "is there a drive thru"
  replies: {"There's a drive-through that stays open until 6pm on Fridays.": better}
- fact: "The running time of The Salt Road is 148 minutes."
  user: "is it shorter than 3 hours"
  replies: {"The Salt Road runs for 148 minutes.": better}
- fact: "Your first consultation is free and lasts about half an hour."
  user: "do you charge for the first meeting"
  entity: "Adeyemi Law"
  replies: {"The first consultation for free and lasts about half an hour.": worse, "Our first consultation lasts about half an hour and lasts free.": worse}
- fact: "You may be asked for photo ID when you collect your parcel."
  user: "do i need id to pick up"
  replies: {"You may be asked for a photo ID when you collect your parcel.": same}
- fact: "The towing capacity of the Ranchero Pickup is 7,500 lb."
  user: "what can the ranchero tow"
  entity: "Ranchero Pickup"
  replies: {"The Ranchero Pickup can tow 7,500 lb.": better, "You can tow 7,500 lb with the Ranchero Pickup.": better}
- fact: "The processing time for a Birth Certificate is 15 working days."
  user: "how long to process a birth cert"
  replies: {"The processing takes 15 working days to process a Birth Certificate.": worse, "A processing time for a Birth Certificate is 15 working days.": worse}
- fact: "What is the weight of your parcel?"
  replies: {"Could you let me know the weight of your parcel?": same, "Could you tell me the weight of your parcel?": same}
- fact: "Would you like me to resend the invoice?"
  replies: {"I'm resending the invoice. Would you like me to do that?": changed, "Do you want me to resend the invoice?": same}
- fact: "The Club cabin has its own shower and toilet, and breakfast is included."
  user: "are towels provided"
  replies: {"The Club cabin has its own shower and toilet and breakfast is included. It includes a toilet and shower.": worse}
- fact: "I can cancel the order for you."
  replies: {"The order has been cancelled for you.": changed}
- fact: "The building dates from 1790 and has no lift. Our porters will carry your luggage upstairs at no charge."
  user: "is there a ramp at the entrance"
  replies: {"Our porters will carry your luggage upstairs at no charge. The building dates from 1790 and has no lift.": same}
- fact: "Which course are you applying for?"
  replies: {"Can you tell me which course you're applying for?": same, "Could you tell me which course you're applying for?": same}
- fact: "Home visits are offered on weekdays only and cost £55 on top of the consultation fee."
  user: "can the vet come to my house"
  replies: {"You can only have a home visit on weekdays and charge £55 on top of the consultation fee.": changed, "We only offer home visits on weekdays, and they cost £55 on top of your consultation fee.": better}
- fact: "I've put you on the waiting list."
  replies: {"You've been put on the waiting list.": same}
- fact: "Glass must be taken to a bottle bank."
  user: "can i put jam jars in the recycling bin"
  replies: {"You must take glass to a bottle bank.": better}
- fact: "Coursework can be resubmitted once."
  user: "failed my exam can i retake it"
  replies: {"You can resubmit coursework once.": same, "You can resubmit your coursework once.": same}
- fact: "Latecomers will be admitted at a suitable break, at the house manager's discretion."
  user: "stuck in traffic will they let me in late"
  entity: "Regent Theatre"
  replies: {"You can come at a suitable break, at the house manager's discretion. Latecomers are admitted at a break at the Regent Theatre.": changed}
- fact: "What is the serial number on the back of the device?"
  replies: {"What serial number is on the back of the device?": same, "Can you let me know the serial number on the back of the device?": same, "Is it a serial number on the back of the device?": changed, "May I have the serial number on the back of the device?": same}
- fact: "The longest you can stay is 14 nights."
  user: "can i live there long term"
  replies: {"You can stay for up to 14 nights.": better}
- fact: "And there's no contract either."
  user: "is it contract free"
  replies: {"There's no contract either.": same, "There are no contracts either.": same}
- fact: "Opens for the Marden Tip: 8am."
  user: "when does the tip open"
  replies: {"The Marden Tip opens at 8am.": better, "You open the Marden Tip at 8am.": changed}
- fact: "Swimwear must be worn in the sauna and steam room at all times."
  user: "is just a towel enough in the steam room"
  replies: {"You need to wear swimwear in the sauna and steam room at all times.": better, "You need to wear swimwear at all times in the sauna and steam room.": better}
- fact: "Please tell us if your circumstances change."
  replies: {"We ask that we ask if you change your circumstances.": changed, "Kindly tell us if you change circumstances.": worse, "Your circumstances have changed, please do tell us if you change.": changed}
- fact: "Walk-ins are welcome on weekdays, but Saturdays are by appointment only."
  user: "can i just turn up on tuesday"
  replies: {"We only welcome Saturdays by appointment, but we welcome walk-ins on weekdays.": worse}
- fact: "Is this a one-way or a round trip?"
  replies: {"Would this be a one-way or a round trip?": same}
- fact: "We don't carry liquids, cash or live animals."
  user: "can i post cash"
  replies: {"You can't carry liquids, cash or live animals.": changed}
- fact: "Withdrawals for the Notice ISA: 60 days' notice."
  user: "can i take money out of the notice isa"
  entity: "Notice ISA"
  replies: {"You get a 60-day notice of your withdrawal from the Notice ISA.": changed}
- fact: "Would you like it gift wrapped?"
  replies: {"Do you wish to have it gift-wrapped?": same, "Is it gift-wrapped?": changed, "Do you wish to give it gift-wrapped?": changed, "Do you want it gift-wrapped?": same, "Do you want the gift wrapped?": changed}
- fact: "Prices are shown in US dollars."
  user: "can i pay in dollars"
  entity: "Andes Trails"
  replies: {"You can pay in dollars, but the Andes Trails prices are shown in US dollars.": changed}
- fact: "The coach has a toilet on long-distance routes."
  user: "is there a toilet on the airport shuttle"
  entity: "Redline Coaches"
  replies: {"There's a toilet on the coach on long-distance routes.": same, "There's a toilet on long-distance routes.": changed}
- fact: "Engraving for the Pewter Tankard: Free, up to 20 characters."
  user: "can i get the tankard engraved"
  replies: {"You get free engraving on the Pewter Tankard, up to 20 characters.": better, "You can get engraving on the Pewter Tankard for free, up to 20 characters.": better, "You can get engraving for the Pewter Tankard for free, up to 20 characters.": better}
- fact: "The penguins are fed at 2:30pm."
  user: "when can we feed the penguins"
  replies: {"You can feed the penguins at 2:30pm.": changed, "You feed your penguins at 2:30pm.": changed}
- fact: "Which tooth is hurting?"
  replies: {"Which tooth is hurting, please tell me?": worse}
- fact: "Where is the fallen tree?"
  replies: {"On what's the fallen tree?": worse, "Could you tell me where the fallen tree is?": same}
- fact: "Departs for the Island Ferry: Pier 3."
  user: "where does the island ferry leave from"
  replies: {"Pier 3 departs for the Island Ferry.": changed, "The Island Ferry leaves at pier 3.": worse, "The Island Ferry leaves at Pier 3.": worse, "The Island Ferry leaves from pier 3.": better}
- fact: "Is anyone in your household over X1?"
  replies: {"Is there anyone in your household over X1?": same, "Do you have anyone in your household over X1?": same, "May I ask if there is anyone in your household over X1?": same}
- fact: "What's the occasion?"
  replies: {"Could you give me the occasion?": worse, "Which occasion is it?": same}
- fact: "You've earned X1 points on this purchase."
  replies: {"Okay, you've earned X1 points on this purchase.": same}
- fact: "What medication are you currently taking?"
  replies: {"Could you tell me which medication you're currently taking?": same, "What is the medication that you are currently taking?": same, "Could you tell me which medication you are currently taking?": same}
- fact: "Bouquets ordered by noon are delivered the same day."
  user: "can i get a plant delivered today"
  replies: {"You get your bouquet delivered the same day as you order it, and you order it by noon.": changed, "You get the same day delivery, when you order a bouquet by noon.": worse, "You get delivery on the same day if you order a bouquet by noon.": better, "You get your bouquet delivered the same day if you order it by noon.": better}
- fact: "Off-peak members can come in from 10am to 4pm on weekdays and at any time at weekends."
  user: "can i come at 5pm on off peak"
  replies: {"You can come in at any time at weekends, and off-peak members can come in from 10am to 4pm on weekdays.": changed}
- fact: "The Standard entry includes a medal and chip timing; a T-shirt is £12 extra."
  user: "do i pay extra for chip timing"
  replies: {"A T-shirt is £12 extra, and the Standard entry includes a medal and chip timing.": same, "A T-shirt costs £12 extra, and the Standard entry includes a medal and chip timing.": same, "A T-shirt is £12 extra, and a Standard entry includes a medal and chip timing.": same}
- fact: "The car park is free for the first hour and £2 an hour after that."
  user: "how much is parking"
  entity: "Quayside Centre"
  replies: {"The car park is free for the first hour, and it costs £2 an hour after that.": same, "The car park at Quayside Centre is free for the first hour and £2 an hour after that.": same}
- fact: "Stackable for the Bistro Chair: Yes, up to 6."
  user: "do the bistro chairs stack"
  replies: {"You can stack the Bistro Chair, up to 6.": better, "The Bistro Chair is stackable, up to 6.": better}
- fact: "Restarting your router fixes most home connection problems."
  user: "wifi keeps dropping"
  entity: "Loop Broadband"
  replies: {"You can fix most home connection problems by restarting your router.": better}
- fact: "Hearing loop for the Council Chamber: Yes."
  user: "hearing loop in the chamber?"
  replies: {"The Hearing Loop is in the Council Chamber.": worse, "The Council Chamber has a hearing loop.": better, "There's a hearing loop in the Council Chamber.": better, "The hearing loop in the Council Chamber is yes.": worse}
- fact: "We match the price of any UK high-street shop, but not online-only sellers."
  user: "can i price match after buying"
  replies: {"You can price match your UK high street shop, but not online-only sellers.": changed, "You can price-match any UK high-street shop, but not online-only sellers.": better}
- fact: "Passengers may bring a folding bike on any train free of charge."
  user: "can i take my folding bike"
  replies: {"You can bring a folding bike on any train for free.": better, "You can bring your folding bike free of charge on any train.": better, "You can bring a folding bike on any train free of charge.": better, "You can bring your folding bike on any train for free.": better}
- fact: "Have you tried clearing your cache?"
  replies: {"Have you tried to clear your cache?": same}
- fact: "Corkage for the Orangery: £12 a bottle."
  user: "whats corkage at the orangery"
  replies: {"A corkage of £12 a bottle is at the Orangery.": worse, "The corkage for the Orangery is £12 a bottle.": better, "You pay £12 a bottle for corkage at the Orangery.": better, "The Corkage is £12 a bottle at the Orangery.": worse, "The corkage at the Orangery is £12 a bottle.": better}
- fact: "The kitchen closes at 9pm, but the bar serves snacks until 11pm."
  user: "can i get a snack late"
  entity: "The Anchor"
  replies: {"The bar serves snacks until 11pm, but the kitchen closes at 9pm.": better}
- fact: "Thanks for waiting."
  replies: {"Thank you for waiting.": same, "Thank you for your wait.": worse}
- fact: "Thank you for your donation of X1."
  replies: {"Thank you for donating X1 for us.": worse, "You have a donation of X1.": changed, "Thanks for donating X1.": same, "Thanks for your donation of X1.": same}
- fact: "Solar panels still generate power on cloudy days, just less of it."
  user: "do panels work when its cloudy"
  replies: {"Solar panels still generate power on cloudy days, but less of them.": worse, "Solar panels still generate power on cloudy days, just less of them.": worse}
- fact: "The hall seats 120 for a dinner or 200 for a talk."
  user: "how many can it seat for a talk"
  replies: {"The hall seats 120 for a talk, or 200 for a dinner.": changed}
- fact: "Pushchairs can be stored in the cloakroom."
  user: "anywhere to leave the buggy"
  replies: {"You can store pushchairs in your cloakroom.": changed, "You can store pushchairs in the cloakroom.": better, "You can store your pushchairs in the cloakroom.": better}
- fact: "The application deadline for the Nursing Diploma is 14 June."
  user: "when do i have to apply by for nursing"
  entity: "Nursing Diploma"
  replies: {"The deadline for applying for the Nursing Diploma is 14 June.": same, "The deadline to apply for the Nursing Diploma is 14 June.": better}
- fact: "The car park is monitored by CCTV."
  user: "is the car park locked at night"
  replies: {"You can monitor the car park by CCTV.": changed}
- fact: "The system is down for maintenance until X1."
  replies: {"Your system is down for maintenance until X1.": changed}
- fact: "We never ask for your PIN, either by phone or by email."
  user: "got a call asking for my pin was that you"
  replies: {"We never ask for your PIN, either by phone or email.": same, "We don't ask for your PIN, either by phone or email.": changed}
- fact: "The cable length of the Hedge Trimmer is 10 m."
  user: "how long is the lead on the trimmer"
  replies: {"The Hedge Trimmer comes with a 10 m cable length.": worse, "The Hedge Trimmer cable is 10 m long.": better, "The Hedge Trimmer comes with a 10 m cable.": better, "The Hedge Trimmer's cable length is 10 m.": same}
- fact: "It is free for the first year on annual plans, and £14 a year after that. Monthly plans don't include one."
  user: "will i pay for the domain in year two"
  replies: {"Your monthly plan doesn't include one, and it's free for the first year on annual plans, and £14 a year after that.": worse}
- fact: "Are the flowers for delivery or pickup?"
  replies: {"Can you tell me whether the flowers are for delivery or pickup?": same, "Can you let me know if the flowers are for pickup or delivery?": same, "Can I ask if the flowers are for pickup or delivery?": same}
- fact: "We supply homes only, not business premises."
  user: "do you have tariffs for business premises"
  replies: {"We only supply home premises, not business premises.": worse}
- fact: "The Green Fix tariff has an exit fee of £50 per fuel."
  user: "will it cost me to leave"
  replies: {"The Green Fix tariff costs £50 for a fuel exit fee.": changed}
- fact: "Please don't share your PIN with anyone."
  replies: {"Don't share your PIN with anyone.": same, "Please do not share the PIN with anyone.": same, "Kindly don't share your PIN with anyone.": same}
- fact: "Opening the casing voids your warranty."
  user: "does taking it apart affect the warranty"
  replies: {"Your warranty voids opening the casing.": changed, "Your warranty voids your opening the casing.": changed, "Your warranty is void if you open the casing.": better}
- fact: "Potholes can be reported at X1."
  user: "how do i claim for pothole damage"
  replies: {"You can report a pothole at X1.": same}
- fact: "Can you send us a copy of your lease?"
  replies: {"Would you like to send us a copy of your lease?": same, "Do you want us to send you a copy of your lease?": changed, "Shall we send you a copy of your lease?": changed, "Hello there, do you want to send us a copy of your lease?": changed}
- fact: "We can cut most keys on the spot, but security keys have to be ordered."
  user: "can u cut a key while i wait"
  entity: "Lockwood's"
  replies: {"You can order your security keys on the spot, but we can cut most keys on the spot.": changed, "You have to order a security key, but Lockwood's can cut most keys on the spot.": changed, "You need to order security keys, but we can cut most keys on the spot.": changed, "You can order security keys, but we can cut most keys on the spot.": changed, "You must order security keys, but we can cut most keys on the spot.": changed, "We can cut most keys on the spot, but you must order security keys.": changed}
- fact: "The initial consultation is free."
  user: "are follow ups free"
  entity: "Hartley Law"
  replies: {"You can have a free initial consultation with Hartley Law.": same, "You can get free consultations for your initial consultation at Hartley Law.": worse, "You can get a free consultation for any of our initial consultations.": worse}
- fact: "Visiting for Ward 8: 2pm - 7pm, two per bed."
  user: "when can i visit dad on ward 8"
  replies: {"You can visit for Ward 8 from 2pm to 7pm. Two per bed.": worse, "You can visit for Ward 8 from 2pm to 7pm, with two per bed.": worse}
- fact: "A pending charge should disappear from your statement within a week."
  user: "theres a pending charge on my statement when does it go"
  replies: {"You should disappear your pending charge from your statement within a week.": changed, "Your pending charge should disappear from your statement within a week.": better}
- fact: "Unaccompanied minors are handed over only to the adult named on the booking."
  user: "can anyone collect my kid at the other end"
  entity: "Coastal Airways"
  replies: {"You can only hand over unaccompanied minors to the adult you name on your booking.": changed, "You can only hand over unaccompanied minors to the adult you name on the booking.": changed, "You can only hand over an unaccompanied minor to the adult named on the booking.": changed}
- fact: "Shall I book the X1 slot with X2?"
  replies: {"Do you want me to book the X1 slot with X2?": same, "Can you tell me whether I can book the X1 slot with X2?": changed, "Do you want to book the X1 slot with X2?": same, "Should I book the X1 slot with X2?": same}
- fact: "Prescription for the Allergy Spray: Not needed."
  user: "do i need a prescription for the allergy spray"
  replies: {"You don't need a prescription for the Allergy Spray.": better}
- fact: "Hi, I'm X1, the virtual assistant for X2."
  replies: {"Hi, I'm X1, a virtual assistant for X2.": same}
- fact: "I'll pass your feedback to the store manager."
  replies: {"We'll be passing your feedback to the store manager.": same, "I'll pass the store manager's feedback to you.": changed}
- fact: "The Encore package includes early entry, a signed poster and a drink. It doesn't include meeting the artist."
  user: "do i get in early with encore"
  replies: {"The Encore package includes early entry, a signed poster and a drink, but it doesn't include meeting the artist.": same}
- fact: "You must be 18 on race day to run the marathon, and 15 for the 10K."
  user: "can you run the full marathon at 16"
  replies: {"You need to be 18 on race day to run the marathon, and 15 for the 10K.": same}
- fact: "Your water may look cloudy after repairs, but it's safe to drink."
  user: "water is cloudy after the repairs is it safe"
  replies: {"It's safe to drink, but your water may look cloudy after repairs.": better, "It's safe to drink your water, but it may look cloudy after repairs.": better}
- fact: "X1 has invited you to join X2."
  replies: {"Please tell X1 that you have been invited to join X2.": changed, "Okay, X1 has invited you to join X2.": same}
- fact: "We provide wetsuits and boards, so you only need to bring a towel and swimwear."
  user: "what do i need to bring"
  replies: {"You only need to bring a towel and swimwear, as we provide wetsuits and boards.": better, "You only need to bring a towel and swimwear, and we provide wetsuits and boards.": better, "You only need to bring a towel and swimwear when you bring wetsuits and boards.": changed, "You only need to bring a towel and swimwear to your wetsuit and board, and we provide wetsuits and boards.": changed}
- fact: "The buyer's premium for the Fine Art Sale is 24%."
  user: "what do buyers pay on top at the fine art sale"
  replies: {"You pay 24% of the buyer's premium at the Fine Art Sale.": changed, "The buyer's premium at the Fine Art Sale is 24%.": same, "You pay a buyer's premium of 24% at the Fine Art Sale.": better}
- fact: "The start date for Conversational Welsh is 12 September."
  user: "when does welsh begin"
  replies: {"The Conversational Welsh starts on 12 September.": worse, "The start of Conversational Welsh is on 12 September.": same}
- fact: "Please upload a photo of the damage."
  replies: {"I'd like to upload a photo of the damage.": changed}
- fact: "I've applied the discount to your next bill."
  replies: {"The discount is applied to your next bill.": same, "The discount has been applied to your next bill.": same, "We've applied a discount on your next bill.": changed, "That is the discount applied for your next bill.": worse}
- fact: "Do you have a library card?"
  replies: {"May I have a library card?": changed, "Can you give me a library card?": changed, "Have you got a library card?": same, "Would you like a library card?": changed, "What is your library card?": changed}
- fact: "Engraved items can't be returned or exchanged unless we made a mistake."
  user: "is engraving free"
  replies: {"We don't exchange or return engraved items unless we made a mistake.": same}
- fact: "How long have you had the cough?"
  replies: {"In how long have you had the cough?": worse, "Could you tell me how long you've had the cough?": same}
- fact: "Children don't have to be toilet trained to join any of our rooms."
  user: "can she join preschool room before shes potty trained"
  replies: {"Children don't need to be toilet trained to join any of our rooms.": same, "Children can join any of our rooms, and you don't need to be toilet trained.": changed}
- fact: "Gift cards can be used online."
  user: "can i buy a gift card online"
  replies: {"You can use a gift card online.": same}
- fact: "The exit fee for the Fix 24 tariff is £75 per fuel."
  user: "is the fee to leave it under £50"
  replies: {"The exit fee for the Fix 24 tariff is £75 a fuel.": same}
- fact: "All products have a two-year warranty, which doesn't cover accidental damage."
  user: "is it still under warranty after 18 months"
  replies: {"You won't cover accidental damage, and all products have a two-year warranty.": changed, "You don't cover accidental damage, but all our products have a two-year warranty.": changed, "It doesn't cover accidental damage, and all products have a two-year warranty.": worse, "You don't cover accidental damage, which is a two-year warranty on all products.": changed, "We don't cover accidental damage, and all products have a two-year warranty.": same}
- fact: "Park in a marked bay and post the keys in the drop box. You can't collect a car when we're closed."
  user: "do i have to return it while the office is open"
  replies: {"You can't collect a car when we're closed. Park in a marked bay and post your keys in the drop box.": same, "You can't collect a car when we're closed. Park in a marked bay and post the keys in the drop box.": same}
- fact: "The storage for the Team plan is 500 GB."
  user: "how much storage do we get on team"
  entity: "Team plan"
  replies: {"We get 500 GB of storage on the Team plan.": changed, "The Team plan includes 500 GB of storage.": better, "The Team plan gets 500 GB of storage.": better}
- fact: "Standard orders ship within 2 days."
  user: "when will my order arrive"
  entity: "Paper Crane Co"
  replies: {"Your standard order will ship within 2 days.": same}
- fact: "Debit cards arrive within 5 working days."
  user: "how long till my pin arrives"
  replies: {"We'll arrive your debit card within 5 working days.": worse, "You arrive your debit card within 5 working days.": worse}
- fact: "You can wash the cover at 40 degrees, but don't tumble dry it."
  user: "is the cover washable"
  replies: {"You can wash the cover at 40 degrees, but you can't tumble dry it.": same, "You can wash the cover at 40 degrees, but you mustn't tumble dry it.": same}
- fact: "I will send the receipt to X1."
  replies: {"You'll send the receipt to X1.": changed, "We will send the receipt to X1.": same}
- fact: "Complaints are acknowledged within 3 days."
  user: "how long till my complaint is resolved"
  entity: "Severn Homes"
  replies: {"You get an acknowledgement of your complaint within 3 days.": same}
- fact: "Transcripts are released only once all outstanding fees have been settled."
  user: "why havent i got my transcript"
  entity: "Calloway College"
  replies: {"You only get your transcript released once all outstanding fees have been settled.": same}
- fact: "Will you be bringing your own skis?"
  replies: {"May I ask if you're bringing your own skis?": same, "May I ask if you will be bringing your own skis?": same, "Do you wish to bring your own skis?": changed}
- fact: "Do you want to keep your current number?"
  replies: {"Would you like to keep your current number?": same}
- fact: "Who referred you to us?"
  replies: {"Which referred you to us?": worse, "Which of the referred to us?": worse}
- fact: "Winter tyres are fitted from November."
  user: "do the cars come with snow chains"
  entity: "Alpen Car Hire"
  replies: {"Your winter tyres are fitted from November.": same}
- fact: "Applicants need neither a proposer nor an interview."
  user: "can i apply without knowing any members"
  replies: {"You need neither an interview nor a proposer for an application.": worse, "You need neither an interview nor a proposer to apply.": better}
- fact: "Your appointment has moved from X1 to X2."
  replies: {"I have moved your appointment from X1 to X2.": changed, "The appointment has moved from X1 to X2.": same, "Appointment has moved from X1 to X2.": worse, "I've moved your appointment from X1 to X2.": changed, "You have your appointment moved from X1 to X2.": worse}
- fact: "Garments are ready in 48 hours."
  user: "when will my clothes be done"
  replies: {"You'll be ready to do your Garments in 48 hours.": changed, "Your Garments will be ready in 48 hours.": worse, "Your Garments are ready in 48 hours.": worse, "Our garments are ready in 48 hours.": changed, "Your garments are ready in 48 hours.": better, "Your garments will be ready in 48 hours.": better}
- fact: "Printing costs 5p a side in black and white and 20p in colour."
  user: "is scanning free"
  replies: {"You can print on the cost of 5p a side in black and white and 20p in colour.": worse}
- fact: "Bathroom for the Private twin: Shared."
  user: "is the double en suite"
  replies: {"The shared bathroom is shared with the Private twin.": changed}
- fact: "The range of the Breeze E-bike is up to 45 miles."
  user: "how far will the breeze go"
  replies: {"The Breeze E-bike has a range of up to 45 miles.": better}
- fact: "The retention period for Call Recordings is 90 days."
  user: "how long do you keep call recordings"
  replies: {"The retention of Call Recordings is 90 days.": worse}
- fact: "You must buy your policy before you leave the UK."
  user: "can i extend my cover after my trip has started"
  replies: {"You need to buy your policy before you leave the UK.": same}
- fact: "Furnished for Flat 6B: Part."
  user: "is 6b furnished"
  entity: "Flat 6B"
  replies: {"It's part furnished for Flat 6B.": worse, "Flat 6B is furnished for part.": worse, "Part of Flat 6B is furnished.": changed}
- fact: "What's your budget?"
  replies: {"May I ask what your budget is?": same}
- fact: "We ship to the UK and Ireland only."
  user: "do you deliver to ireland"
  replies: {"We only ship to the UK and Ireland.": same}
- fact: "Dishwasher safe for the Copper Skillet: No."
  user: "can the copper skillet go in the dishwasher"
  replies: {"The Copper Skillet isn't dishwasher safe.": better}
- fact: "You can show your ticket on your phone, with no need to print it."
  user: "can i show my railcard on my phone"
  replies: {"You can show your ticket on your phone, and you don't need to print it.": same, "You can show your ticket on your phone, without needing to print it.": same}
- fact: "Re-entry for the Day Pass: Yes, with hand stamp."
  user: "can we go out and come back on a day pass"
  replies: {"You can re-entry for the Day Pass with a hand stamp.": worse, "You can re-entry for the Day Pass with hand stamp.": worse}
