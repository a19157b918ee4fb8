# Model-written and model-labelled.
- fact: "Data usage can be checked in the Zephyr Mobile app."
  user: "how much data have i used"
  entity: "Zephyr Mobile"
  replies: {"You can check your data usage in the Zephyr Mobile app.": "better", "You can check your data usage usage in the Zephyr Mobile app.": "worse", "You can see your data usage in the Zephyr Mobile app.": "better", "We check your data usage in the Zephyr Mobile app.": "changed"}
- fact: "Files larger than 5GB cannot be uploaded to Nimbus Drive."
  user: "big video wont upload"
  entity: "Nimbus Drive"
  replies: {"You can't upload a files larger than 5GB to Nimbus Drive.": "worse", "Nimbus Drive doesn't let you upload files over 5GB.": "better", "You can't upload files larger than 5GB to Nimbus Drive.": "better", "You can't upload files larger than 5GB from Nimbus Drive.": "changed"}
- fact: "Subscriptions can be cancelled from the billing page."
  user: "how to unsubscribe"
  replies: {"We can cancel your subscription from the billing page.": "changed", "You can cancel subscriptions from the billing page.": "better", "You can cancel your subscription from billing page.": "worse", "You can cancel your subscription from the billing page.": "better"}
- fact: "Birth certificates can be ordered at X1 for £12.50 each."
  user: "copy of birth cert"
  replies: {"We order birth certificates at X1 for £12.50 each.": "changed", "You can order a birth certificates at X1 for £12.50 each.": "worse", "You can order birth certificates at X1 for £12.50 each.": "better", "You can order a birth certificate at X1 for £12.50.": "better"}
- fact: "Refunds are normally received within ten working days."
  user: "still waiting on my refund how long"
  replies: {"You normally receive a refund within ten working days.": "better", "You'll normally give a refund within ten working days.": "changed", "You'll normally get your refund within ten working days.": "better", "You'll get normally your refund within ten working days.": "worse"}
- fact: "Visitors are required to sanitise their hands on entering the ward."
  user: "any rules for coming onto the ward"
  replies: {"You need to sanitise your hands when you enter the ward.": "better", "You must sanitise your hands as you enter the ward.": "better", "You need to sanitise your hands when we enter the ward.": "changed", "You need to sanitise your hands when you enter ward.": "worse"}
- fact: "Sale items can be exchanged but cannot be refunded."
  user: "bought it in the sale can i swap"
  replies: {"You can exchange them, but you can't get a refund on sale items.": "worse", "You can exchange sale items, but you can't get a refund.": "better", "You can exchange a sale item, but it can't be refunded.": "better", "You can exchange sale items, but you can't give a refund.": "changed"}
- fact: "Lost property can be reclaimed from the depot on weekdays."
  user: "left my scarf on the bus"
  replies: {"You can get lost property back from the depot on weekdays.": "better", "You can reclaim a lost property from the depot on weekdays.": "worse", "You can reclaim lost property for the depot on weekdays.": "changed", "You can reclaim lost property from the depot on weekdays.": "better"}
- fact: "An opening deposit of $25 is required at Maplegate Credit Union."
  user: "how much to join"
  entity: "Maplegate Credit Union"
  replies: {"Maplegate Credit Union requires a $25 opening deposit.": "better", "You need a $25 opening deposit at Maplegate Credit Union.": "better", "You need $25 opening deposit at Maplegate Credit Union.": "worse", "You get a $25 opening deposit at Maplegate Credit Union.": "changed"}
- fact: "Travel insurance is compulsory for all trekking holidays."
  user: "do i have to have insurance"
  replies: {"You need travel insurance for all trekking holidays.": "better", "You must have travel insurance for all trekking holidays.": "better", "You must have a travel insurance for all trekking holidays.": "worse", "You can have travel insurance for all trekking holidays.": "changed"}
- fact: "Lessons can be paid for individually or in blocks of ten."
  user: "do i have to buy a block"
  replies: {"You can pay for lessons individually or in a blocks of ten.": "worse", "You can pay for lessons individually or in blocks of ten.": "better", "You can charge for lessons individually or in blocks of ten.": "changed", "You can pay for your lessons one at a time or in blocks of ten.": "better"}
- fact: "Hard hats are required to be worn on the Ironbridge Works tour."
  user: "do we wear helmets on the tour"
  entity: "Ironbridge Works"
  replies: {"You can wear a hard hat on the Ironbridge Works tour.": "changed", "You must wear a hard hat on the Ironbridge Works tour.": "better", "You need to wear a hard hat on the Ironbridge Works tour.": "better", "You need to wear hard hat on the Ironbridge Works tour.": "worse"}
- fact: "Damage must be reported within 48 hours of delivery."
  user: "table turned up scratched"
  replies: {"We need to report any damage within 48 hours of delivery.": "changed", "You need to report any damage within 48 hours of delivery.": "better", "You must report damage within 48 hours of delivery.": "better", "You need to report any a damage within 48 hours of delivery.": "worse"}
- fact: "Statements can be downloaded for the past seven years."
  user: "need old statements for my accountant"
  replies: {"You can download your statements for past seven years.": "worse", "You can download your statements for the past seven years.": "better", "You can download statements for the past seven years.": "better", "We download your statements for the past seven years.": "changed"}
- fact: "Test results can be viewed through the patient portal."
  user: "where r my results"
  replies: {"You can see your test results on the patient portal.": "better", "We can view your test results through the patient portal.": "changed", "You can view your test results through the patient portal.": "better", "You can view your test results results through the patient portal.": "worse"}
- fact: "Citywheel bikes can be returned to any docking station."
  user: "does the bike go back where i got it"
  entity: "Citywheel"
  replies: {"You can return your Citywheel bike to any docking station.": "better", "You can take Citywheel bikes back to any docking station.": "better", "We return your Citywheel bike to any docking station.": "changed", "You can return your Citywheel bike to any a docking station.": "worse"}
- fact: "Return labels can be printed from the order history page."
  user: "need a return label"
  replies: {"You can print return label from your order history page.": "worse", "You can print return labels from the order history page.": "better", "You can return a print label from your order history page.": "changed", "You can print a return label from your order history page.": "better"}
- fact: "Skates can be sharpened at the rink shop for $9."
  user: "my blades are blunt"
  replies: {"You can get your skates sharpen at the rink shop for $9.": "worse", "The rink shop can sharpen your skates for $9.": "better", "You can get your skates sharpened at the rink shop for $9.": "better", "You can sharpen the skates yourself at the rink shop for $9.": "changed"}
- fact: "Meter readings can be submitted to Voltwise by text on X1."
  user: "where do i send my reading"
  entity: "Voltwise"
  replies: {"Voltwise can send your meter readings to you by text on X1.": "changed", "You can text your meter readings to Voltwise on X1.": "better", "You can send your meter readings to Voltwise by text by text on X1.": "worse", "You can send your meter readings to Voltwise by text on X1.": "better"}
- fact: "A security deposit of £250 is payable to Kestrel Vans on collection."
  user: "is there a deposit on the van"
  entity: "Kestrel Vans"
  replies: {"You pay a £250 security deposit to Kestrel Vans on collection.": "better", "Kestrel Vans pays you a £250 security deposit on collection.": "changed", "You pay Kestrel Vans £250 security deposit on collection.": "worse", "You pay Kestrel Vans a £250 security deposit on collection.": "better"}
- fact: "The Wayfarer Pass cannot be used before 9.30am on weekdays."
  user: "can i use my pass for the 8am bus"
  entity: "Wayfarer Pass"
  replies: {"On weekdays, you can't use the Wayfarer Pass before 9.30am.": "better", "You can't use your the Wayfarer Pass before 9.30am on weekdays.": "worse", "You can't use your Wayfarer Pass before 9.30am on weekdays.": "better", "You don't need your Wayfarer Pass before 9.30am on weekdays.": "changed"}
- fact: "Residents are permitted to purchase up to 40 visitor permits per year."
  user: "how many visitor permits can i get"
  replies: {"Residents can buy up to 40 visitor permits a year.": "same", "As a resident, you can buy up to 40 visitor permits a year per year.": "worse", "As a resident, you can buy up to 40 visitor permits a year.": "better", "As a visitor, you can buy up to 40 resident permits a year.": "changed"}
- fact: "Inflatables are not permitted in Tarnside Lido at weekends."
  user: "can we bring a lilo on sat"
  entity: "Tarnside Lido"
  replies: {"You can't bring inflatables into Tarnside Lido at weekends.": "better", "You can't bring an inflatables into Tarnside Lido at weekends.": "worse", "You can't have inflatables in Tarnside Lido at weekends.": "better", "You don't need to bring inflatables into Tarnside Lido at weekends.": "changed"}
- fact: "Tenants are required to test smoke alarms monthly."
  user: "whose job is checking the smoke alarm"
  replies: {"As a tenant, you can test your smoke alarms every month.": "changed", "Tenants need to test their smoke alarms every month.": "same", "As a tenant, you need to test your smoke alarms every month.": "better", "As a tenant, you need to test your smoke alarms every month monthly.": "worse"}
- fact: "Life jackets are supplied and must be worn on the water."
  user: "do u give us life jackets"
  replies: {"You supply life jackets, and you must wear them on the water.": "changed", "We supply life jackets, and you must wear them on the water.": "better", "You must wear a life jacket on the water, and we supply them.": "better", "We supply them, and you must wear life jackets on the water.": "worse"}
- fact: "Mattresses must be wrapped in plastic prior to collection."
  user: "how do i leave the mattress"
  replies: {"You need to wrap your mattress in plastic before collection.": "better", "You need to wrap your mattress in a plastic before collection.": "worse", "You must wrap the mattress in plastic before you collect it.": "changed", "You must wrap the mattress in plastic before it's collected.": "better"}
- fact: "The thermostat should not be set below 12 degrees in winter."
  user: "can i turn the heating right down when away"
  replies: {"We shouldn't set the thermostat below 12 degrees in winter.": "changed", "You shouldn't set the thermostat below 12 degrees in winter.": "better", "You shouldn't set thermostat below 12 degrees in winter.": "worse", "In winter, you shouldn't set the thermostat below 12 degrees.": "better"}
- fact: "Fines must be paid before further items can be borrowed."
  user: "why cant i borrow anything"
  replies: {"You must pay your fines before borrowing more items.": "better", "You can pay your fines before you can borrow more items.": "changed", "You need to pay your fines before you can borrow more further items.": "worse", "You need to pay your fines before you can borrow more items.": "better"}
- fact: "Deleted notes can be restored in Quillpad for up to 30 days."
  user: "oops deleted a note is it gone"
  entity: "Quillpad"
  replies: {"Quillpad lets you restore deleted notes for up to 30 days.": "better", "You can restore a deleted note in Quillpad for up to 30 days.": "better", "You can restore deleted note in Quillpad for up to 30 days.": "worse", "You can delete a restored note in Quillpad for up to 30 days.": "changed"}
- fact: "Contact lenses should be removed prior to the examination."
  user: "do i leave my contacts in"
  replies: {"You should remove your contact lenses before prior to the examination.": "worse", "You should take out your contact lenses before the examination.": "better", "We should remove your contact lenses before the examination.": "changed", "You should remove your contact lenses before the examination.": "better"}
- fact: "Complaints should be sent to the practice manager at X1."
  user: "i want to complain"
  replies: {"You should send your complaint to the practice manager at X1.": "better", "You should send your complaint to the the practice manager at X1.": "worse", "Please send your complaint to the practice manager at X1.": "better", "You should send the practice manager's complaint at X1.": "changed"}
- fact: "Telescopes are provided on the roof terrace at Starling Point."
  user: "is there a telescope we can use"
  entity: "Starling Point"
  replies: {"There are telescopes on the roof terrace at Starling Point.": "better", "You'll find a telescopes on the roof terrace at Starling Point.": "worse", "You'll find telescopes on the roof terrace at Starling Point.": "better", "You provide telescopes on the roof terrace at Starling Point.": "changed"}
- fact: "Robes and slippers are provided on arrival at Copperleaf Spa."
  user: "do i bring a dressing gown"
  entity: "Copperleaf Spa"
  replies: {"You get a robe and slippers when you arrive at Copperleaf Spa.": "better", "Copperleaf Spa provides robes and slippers when you arrive.": "better", "You need a robe and slippers when you arrive at Copperleaf Spa.": "changed", "You get robe and a slippers when you arrive at Copperleaf Spa.": "worse"}
- fact: "Cats must be brought to the surgery in a secure carrier."
  user: "can i just carry my cat in"
  replies: {"You need to bring your cat to the surgery in a secure carrier.": "better", "You need to bring your cat to the surgery in secure carrier.": "worse", "You must bring your cat to the surgery in a secure carrier.": "better", "You need to bring your cat to the secure surgery in a carrier.": "changed"}
- fact: "Engines must be switched off while waiting at the barrier."
  user: "can i leave the car running"
  replies: {"You must switch off your engine while you wait at the barrier.": "better", "You need to turn off your engine while waiting at the barrier.": "better", "You must switch off while your engine you wait at the barrier.": "worse", "You can switch off your engine while you wait at the barrier.": "changed"}
- fact: "Delivery slots can be amended until 11pm the night before."
  user: "change delivery time"
  replies: {"You can change your delivery slot until 11pm night before.": "worse", "You can amend your delivery slot until 11pm the night before.": "better", "We can change your delivery slot until 11pm the night before.": "changed", "You can change your delivery slot until 11pm the night before.": "better"}
- fact: "Baby changing facilities are located on the lower ground floor."
  user: "where can i change a nappy"
  replies: {"Baby changing is on the lower ground floor.": "better", "You'll need baby changing facilities on the lower ground floor.": "changed", "You'll find baby changing facilities on the lower ground floor.": "better", "You'll find a baby changing facilities on the lower ground floor.": "worse"}
- fact: "Wheelchairs can be borrowed free of charge from the information desk."
  user: "mum cant walk far do you have wheelchairs"
  replies: {"The information desk lends wheelchairs for free.": "better", "You can borrow a wheelchair for free from the information desk.": "better", "You can borrow a wheelchair for free of charge from the information desk.": "worse", "You can lend a wheelchair for free to the information desk.": "changed"}
- fact: "Bicycles must be booked in advance on Gannet Line trains."
  user: "can i just turn up with my bike"
  entity: "Gannet Line"
  replies: {"You need to book your bicycle in advance on Gannet Line trains.": "better", "You must book your bike in advance on Gannet Line trains.": "better", "You can book your bicycle in advance on Gannet Line trains.": "changed", "You need to book your bicycle in advance ahead on Gannet Line trains.": "worse"}
- fact: "Notifications can be muted in Chatterbox for up to eight hours."
  user: "make the pings stop"
  entity: "Chatterbox"
  replies: {"Chatterbox lets you mute notifications for up to eight hours.": "better", "You can mute notifications in Chatterbox for up to eight hours.": "better", "You can mute a notifications in Chatterbox for up to eight hours.": "worse", "Chatterbox mutes notifications for up to eight hours.": "changed"}
- fact: "Bayside Tram tickets must be validated before boarding."
  user: "do i stamp my ticket on board"
  entity: "Bayside Tram"
  replies: {"You must validate your Bayside Tram ticket before boarding.": "better", "You need to validate your Bayside Tram ticket before you board.": "better", "We validate your Bayside Tram ticket before you board.": "changed", "You need to validate your Bayside Tram ticket before you board boarding.": "worse"}
- fact: "A holding deposit of one week's rent is payable to Lockhart Lettings."
  user: "how do we secure the flat"
  entity: "Lockhart Lettings"
  replies: {"You pay a holding deposit of one week's rent to Lockhart Lettings.": "better", "You pay Lockhart Lettings a holding deposit of one week's rent.": "better", "You pay Lockhart Lettings holding deposit of one week's rent.": "worse", "Lockhart Lettings pays you a holding deposit of one week's rent.": "changed"}
- fact: "Firewood must be purchased on site at Cedar Ridge Campground."
  user: "can we bring our own wood"
  entity: "Cedar Ridge Campground"
  replies: {"You need to buy your firewood on site at Cedar Ridge Campground.": "better", "You must buy firewood on site at Cedar Ridge Campground.": "better", "You can buy your firewood on site at Cedar Ridge Campground.": "changed", "You need to buy a firewood on site at Cedar Ridge Campground.": "worse"}
- fact: "Allergies should be mentioned to the server when ordering."
  user: "i have a nut allergy"
  replies: {"You should mention your server's allergies when you order.": "changed", "You should mention your allergies to your server when you order.": "better", "Tell your server about any allergies when you order.": "better", "You should mention them to your server when you order, your allergies.": "worse"}
- fact: "Cardboard should be flattened before it is put in the blue cart."
  user: "what do i do with boxes"
  replies: {"Flatten your cardboard before putting it in the blue cart.": "better", "You should flatten cardboard before you put it in the blue cart.": "better", "You should flatten cardboard before we put it in the blue cart.": "changed", "You should flatten it before you put cardboard in the blue cart.": "worse"}
- fact: "Usernames cannot be changed once the account is created."
  user: "hate my username"
  replies: {"Once your account is created, you can't change your username.": "better", "You can't change your username once you've created your account.": "better", "You can't change your username once you've created account.": "worse", "You can't change your account once you've created your username.": "changed"}
- fact: "Strollers must be left in the lobby during performances."
  user: "can i bring the stroller in"
  replies: {"You must leave your stroller in the lobby during performances.": "better", "You need to leave your stroller in the lobby during performances.": "better", "You need to stay in the lobby during performances.": "changed", "You need to leave your stroller in lobby during performances.": "worse"}
- fact: "Money cannot be withdrawn from the Evergreen Bond until maturity."
  user: "can i get at my money early"
  entity: "Evergreen Bond"
  replies: {"You can't take money out of the Evergreen Bond until you mature.": "changed", "You can't withdraw money from your Evergreen Bond until maturity.": "better", "You can't take money out of the Evergreen Bond until it matures.": "better", "You can't withdraw a money from your Evergreen Bond until maturity.": "worse"}
- fact: "Direct debits can be cancelled at any time through online banking."
  user: "stop a direct debit"
  replies: {"You can cancel direct debits any time through online banking.": "better", "You can cancel direct debit at any time through online banking.": "worse", "We can cancel a direct debit at any time through online banking.": "changed", "You can cancel a direct debit at any time through online banking.": "better"}
- fact: "Carpets should not be walked on for four hours after cleaning."
  user: "when can i go back in the lounge"
  replies: {"You shouldn't walk on your carpets for four hours after cleaning.": "better", "You shouldn't walk on on your carpets for four hours after cleaning.": "worse", "You should stay off the carpets for four hours after cleaning.": "better", "You shouldn't clean your carpets for four hours after walking.": "changed"}
- fact: "No deliveries to PO boxes."
  user: "can u ship to a po box"
  replies: {"We don't deliver to a PO boxes.": "worse", "We don't make deliveries to PO boxes.": "better", "We don't deliver to PO boxes.": "better", "You don't deliver to PO boxes.": "changed"}
- fact: "Cash only at the kiosk."
  user: "does the kiosk take card"
  replies: {"You can only pay cash only cash at the kiosk.": "worse", "You can only pay cash at the kiosk.": "better", "The kiosk only takes cash.": "better", "You can only get cash at the kiosk.": "changed"}
- fact: "Upload limit: 250 MB per file."
  user: "how big a file can i upload"
  replies: {"Each file you upload can be up to 250 MB.": "better", "You can upload up to 250 MB per file.": "better", "You must upload up to 250 MB per file.": "changed", "You can upload up to 250 MB a per file.": "worse"}
- fact: "Hard hats and boots required on site."
  user: "what ppe do i need"
  replies: {"You must have a hard hat and boots on site.": "better", "You need a hard hat and boots on site.": "better", "You need hard hat and a boots on site.": "worse", "You get a hard hat and boots on site.": "changed"}
- fact: "Bulky waste: £22 for up to 3 items."
  user: "cost to get rid of a sofa and 2 chairs"
  replies: {"We pay £22 for up to 3 items of bulky waste.": "changed", "You pay £22 for up to 3 items of bulky waste.": "better", "Bulky waste costs £22 for up to 3 items.": "better", "Bulky waste costs a £22 for up to 3 items.": "worse"}
- fact: "Swimming caps required in the main pool."
  user: "do i need a swim hat"
  replies: {"You need swimming cap in the main pool.": "worse", "You must wear a swimming cap in the main pool.": "better", "You can wear a swimming cap in the main pool.": "changed", "You need a swimming cap in the main pool.": "better"}
- fact: "No glass bottles on the beach."
  user: "can we take beer in glass bottles to the beach"
  replies: {"Glass bottles aren't allowed on the beach.": "better", "You needn't take glass bottles on the beach.": "changed", "You can't take a glass bottles on the beach.": "worse", "You can't take glass bottles on the beach.": "better"}
- fact: "Child seats: £8 a day, on request."
  user: "need a car seat for my toddler"
  replies: {"You can request child seat for £8 a day.": "worse", "We can request a child seat for £8 a day.": "changed", "Child seats are £8 a day, on request.": "better", "You can request a child seat for £8 a day.": "better"}
- fact: "The pool opens at 6am and the sauna opens at 8am."
  user: "sauna opening time"
  replies: {"The sauna opens at 8am, and the pool opens at 6am.": "better", "The sauna opens at 8am, and pool pool at 6am.": "worse", "The sauna opens at 8am, and the pool at 6am.": "better", "The sauna opens at 8am, and at 6am.": "changed"}
- fact: "Last entry 45 minutes before closing."
  user: "how late can we get in"
  replies: {"The last entry is 45 minutes before closing.": "better", "You must enter 45 minutes before closing.": "changed", "The last entry is 45 minutes before closing before closing.": "worse", "You can enter until 45 minutes before closing.": "better"}
- fact: "Closed on Christmas Day and Boxing Day."
  user: "r u open over xmas"
  replies: {"You're closed on Christmas Day and Boxing Day.": "changed", "We are closed on Christmas Day and Boxing Day.": "better", "We're closed on the Christmas Day and Boxing Day.": "worse", "We're closed on Christmas Day and Boxing Day.": "better"}
- fact: "No appointment needed for ear piercing."
  user: "do i have to book to get my ears pierced"
  replies: {"You can get your ears pierced without an appointment.": "better", "You don't need an appointment for ear piercing.": "better", "You can't make an appointment for ear piercing.": "changed", "You don't need appointment for ear piercing.": "worse"}
- fact: "Missed appointments: £30 charge."
  user: "what if i dont turn up"
  replies: {"You'll be charged £30 for a missed appointment.": "better", "There's a £30 charge if we miss an appointment.": "changed", "You'll be charged £30 for missed appointment.": "worse", "There's a £30 charge if you miss an appointment.": "better"}
- fact: "Notice period: one month for all tenants."
  user: "how much notice to leave"
  replies: {"All tenants have a notice period of one month.": "better", "The notice period is one month for all tenants.": "better", "The notice period is a one month for all tenants.": "worse", "The notice period is one month for us.": "changed"}
- fact: "Parking: £4 a day, free on Sundays."
  user: "how much to park"
  replies: {"Parking costs £4 a day, and it's free on Sundays.": "better", "You pay £4 a day to park, and it's free on Sundays.": "better", "Parking costs £4 a day, and you're free on Sundays.": "changed", "It costs £4 a day, and parking is free on Sundays.": "worse"}
- fact: "Maximum of 6 items in the fitting rooms."
  user: "how many things can i try on"
  replies: {"You can take up to 6 items into the fitting rooms.": "better", "You need to take up to 6 items into the fitting rooms.": "changed", "You can take up to a 6 items into the fitting rooms.": "worse", "You can have a maximum of 6 items in the fitting rooms.": "better"}
- fact: "Live chat: weekdays, 8am to 8pm."
  user: "when is chat on"
  replies: {"Live chat is available on weekdays from 8am to 8pm.": "better", "You can use live chat on weekdays from 8am to 8pm.": "better", "You can use live chat from 8am on weekdays on weekdays to 8pm.": "worse", "You must use live chat on weekdays from 8am to 8pm.": "changed"}
- fact: "Towels: £1.50 from the front desk."
  user: "forgot my towel"
  replies: {"Towels are £1.50 from the front desk.": "better", "You can get a towel from the front desk for £1.50.": "better", "You can get towel from the front desk for £1.50.": "worse", "You can give a towel to the front desk for £1.50.": "changed"}
- fact: "Printing: 10p a page, payable at the desk."
  user: "how do i pay for printing"
  replies: {"You pay at the desk, and 10p a page printing costs.": "worse", "Printing is 10p a page, and you pay at the desk.": "better", "We pay at the desk, and printing costs 10p a page.": "changed", "You pay at the desk, and printing costs 10p a page.": "better"}
- fact: "Cats are seen on the ground floor and dogs are seen upstairs."
  user: "where do i go with my dog"
  replies: {"Dogs are seen upstairs, and a cats on the ground floor.": "worse", "Dogs are seen upstairs, and cats on the ground floor.": "better", "We see dogs upstairs, and cats on the ground floor.": "better", "You see dogs upstairs, and cats on the ground floor.": "changed"}
- fact: "No outside food in the soft play area."
  user: "can i bring snacks from home into soft play"
  replies: {"Outside food isn't allowed in the soft play area.": "better", "You can't bring outside food into soft play area.": "worse", "You can't bring outside food into the soft play area.": "better", "You can't bring food outside the soft play area.": "changed"}
- fact: "Books can be borrowed for 3 weeks. DVDs can be borrowed for 7 days."
  user: "how long can i keep a dvd"
  replies: {"You can borrow DVDs for 7 days, and books for 3 weeks.": "better", "You can borrow a DVDs for 7 days, and books for 3 weeks.": "worse", "You can borrow DVDs for 7 days, and book for 3 weeks.": "changed", "You can keep DVDs for 7 days, and books for 3 weeks.": "better"}
- fact: "An oil change costs $49 and a tire rotation costs $25."
  user: "price to rotate tires"
  replies: {"A tire rotation costs $25, and an oil change costs $49.": "better", "A tire rotation costs $25, and oil change costs $49.": "worse", "A tire rotation costs $25, and it costs $49.": "changed", "It's $25 for a tire rotation, and $49 for an oil change.": "same"}
- fact: "Doors open at 7pm and the support act starts at 7.45pm."
  user: "when are the support on"
  replies: {"The support act is on at 7.45pm, and doors open at 7pm.": "same", "The support act starts at 7.45pm, and doors open at 7pm.": "better", "The support act starts at 7.45pm, and it opens at 7pm.": "changed", "Support the act starts at 7.45pm, and doors open at 7pm.": "worse"}
- fact: "Breakfast club: from 7.45am, £3.50 a session."
  user: "how early can i drop off for breakfast club"
  replies: {"Breakfast club is from 7.45am and pays £3.50 a session.": "changed", "Breakfast club is from 7.45am and costs £3.50 session.": "worse", "Breakfast club is from 7.45am and costs £3.50 a session.": "better", "You can drop off from 7.45am for breakfast club, which is £3.50 a session.": "better"}
- fact: "Transcripts: $10 each, from the registrar."
  user: "how do i get my transcript"
  replies: {"You can get transcripts from the registrar for $10 each.": "better", "You can get transcripts from the registrar for $10 each each.": "worse", "Transcripts are available from the registrar at $10 each.": "better", "You can send transcripts to the registrar for $10 each.": "changed"}
- fact: "Emergency plumber: X1, 24 hours a day."
  user: "pipe burst who do i ring"
  replies: {"You can call emergency plumber on X1, 24 hours a day.": "worse", "The emergency plumber can call you on X1, 24 hours a day.": "changed", "You can call the emergency plumber on X1, 24 hours a day.": "better", "Call the emergency plumber on X1, 24 hours a day.": "better"}
- fact: "Nail trim: $15, no appointment needed."
  user: "how much to do my cats nails"
  replies: {"Nail trims are $15, and no appointment is needed.": "better", "A nail trim costs $15, and you don't need appointment needed.": "worse", "A nail trim costs $15, and you don't need an appointment.": "better", "A nail trim costs $15, and you can't get an appointment.": "changed"}
- fact: "Complaints: in writing, to the practice manager."
  user: "i want to complain"
  replies: {"You can write to the practice manager with your complaint.": "better", "The practice manager can write to you with your complaint.": "changed", "You can write to the practice manager in writing with your complaint in writing.": "worse", "Send your complaint in writing to the practice manager.": "better"}
- fact: "Boxes can be purchased on site. Padlocks must be brought by the customer."
  user: "does the unit come with a padlock"
  replies: {"You must bring your own padlock, but you can buy boxes on site.": "better", "You can bring a padlock, but you can buy boxes on site.": "changed", "You need to bring a padlock, but you can buy boxes on site.": "better", "You need to bring padlock, but you can buy boxes on site.": "worse"}
- fact: "Studio Plan: $24 a month, 5 users."
  user: "how many users on studio"
  entity: "Studio Plan"
  replies: {"The Studio Plan has 5 users and costs $24 a month.": "better", "You need 5 users on the Studio Plan, which costs $24 a month.": "changed", "The Studio Plan is 5 users and costs $24 a month.": "worse", "You get 5 users on the Studio Plan, which costs $24 a month.": "better"}
- fact: "Subtitled screenings on Sunday afternoons."
  user: "does the beacon do subtitles"
  entity: "Beacon Cinema"
  replies: {"Beacon Cinema is subtitled screenings on Sunday afternoons.": "worse", "Beacon Cinema has subtitled screenings on Sunday afternoons.": "better", "You can subtitle the subtitled screenings on Sunday afternoons.": "changed", "You can see subtitled screenings on Sunday afternoons.": "better"}
- fact: "Vans are supplied with a full tank and must be returned clean."
  user: "do i need to wash the van before bringing it back"
  replies: {"You must return the van clean, and it comes with a full tank.": "better", "You need to return the van clean. It's supplied with a full tank.": "better", "You must return the van clean, and with a full tank.": "changed", "You must return it clean, and the van comes with a full tank.": "worse"}
- fact: "Departures every 40 minutes from Salter Quay."
  user: "how often does the ferry go"
  entity: "Cormorant Ferry"
  replies: {"The Cormorant Ferry leaves every 40 minutes from Salter Quay.": "better", "The ferry leaves Salter Quay every 40 minutes.": "better", "The Cormorant Ferry leaves departures every 40 minutes from Salter Quay.": "worse", "The Cormorant Ferry leaves every 40 minutes for Salter Quay.": "changed"}
- fact: "Hillcrest Clinic: X1, opposite the post office."
  user: "where exactly is hillcrest"
  entity: "Hillcrest Clinic"
  replies: {"Hillcrest Clinic is at X1, opposite the post office.": "better", "You'll find Hillcrest Clinic at X1, opposite post office.": "worse", "You'll find the post office at X1, opposite Hillcrest Clinic.": "changed", "You'll find Hillcrest Clinic at X1, opposite the post office.": "better"}
- fact: "Yoga mats are provided. Boxing gloves can be hired for £2."
  user: "dont own any boxing gloves is that a problem"
  replies: {"You can hire boxing gloves for £2, and you provide yoga mats.": "changed", "You can hire boxing gloves for £2, and we provide yoga mats.": "better", "You can hire a boxing gloves for £2, and yoga mats are provided.": "worse", "You can hire boxing gloves for £2, and yoga mats are provided.": "better"}
- fact: "The shuttle runs every 15 minutes and car keys are kept by the customer."
  user: "do i have to leave my keys with you"
  replies: {"You keep your car keys, and the shuttle runs every 15 minutes.": "better", "We keep your car keys, and the shuttle runs every 15 minutes.": "changed", "You keep your car keys, and the shuttle runs every every 15 minutes.": "worse", "You keep your car keys. The shuttle runs every 15 minutes.": "better"}
- fact: "Hats are provided by the stables, and boots with a heel must be worn."
  user: "what shoes for horse riding"
  replies: {"You need to wear boots with a heel. Hats are provided by the stables.": "better", "You must wear boots with a heel, and you provide hats.": "changed", "You must wear boots with a heel, and the stables provide hats.": "better", "You must wear boots with heel, and the stables provide hats.": "worse"}
- fact: "Hand wash only, in cool water."
  user: "how do i wash the alder throw"
  entity: "Alder Wool Throw"
  replies: {"You should only hand wash the Alder Wool Throw, in cool water.": "better", "You can hand wash the Alder Wool Throw, in cool water.": "changed", "You should only hand wash the Alder Wool Throw, in a cool water.": "worse", "You should wash it by hand only, in cool water.": "better"}
- fact: "Reconnection fee: $45, added to the next bill."
  user: "what do you charge to turn my water back on"
  replies: {"You add a $45 reconnection fee to your next bill.": "changed", "We add a $45 reconnection fee to your next bill.": "better", "The reconnection fee is $45, and it's added to your next bill.": "better", "It's $45, and the reconnection fee is added to your next bill.": "worse"}
- fact: "Fines can be paid at X1. Appeals must be made in writing."
  user: "i want to fight this ticket"
  replies: {"You must make your appeal in writing. You can pay a fine at X1.": "better", "You must make your appeal in writing. You can pay fine at X1.": "worse", "You need to appeal in writing. Fines can be paid at X1.": "better", "You can make your appeal in writing. You can pay a fine at X1.": "changed"}
- fact: "The showroom is on Mill Lane and the warehouse is on Dock Road."
  user: "wheres your warehouse"
  replies: {"Our warehouse is on Dock Road, and our showroom is on Mill Lane.": "same", "The warehouse is on Dock Road, and it's on Mill Lane.": "changed", "The warehouse is on the Dock Road, and the showroom is on Mill Lane.": "worse", "The warehouse is on Dock Road, and the showroom is on Mill Lane.": "better"}
- fact: "The pharmacy closes at 6pm but the store stays open until 10pm."
  user: "how late is the store open"
  replies: {"The store is open until 10pm, but the pharmacy closes at 6pm.": "same", "The store stays open until 10pm, but it closes at 6pm.": "changed", "The store stays open open until 10pm, but the pharmacy closes at 6pm.": "worse", "The store stays open until 10pm, but the pharmacy closes at 6pm.": "better"}
- fact: "The main entrance has steps, and a ramp is located on Cooper Street."
  user: "im in a wheelchair is there a ramp"
  replies: {"You'll find a ramp on Cooper Street. The main entrance has steps.": "better", "You'll find a ramp on Cooper Street. It has steps.": "changed", "There's a ramp on Cooper Street, and the main entrance has steps.": "better", "You'll find a ramp on Cooper Street. The main entrance is steps.": "worse"}
- fact: "Patch tests are free. They must be taken 48 hours before a tint."
  user: "when do i need the patch test"
  replies: {"You must take it 48 hours before a tint, and a patch test is free.": "worse", "You need to take the patch test 48 hours before a tint. It's free.": "better", "You must take a patch test 48 hours before a tint, and it's free.": "better", "You must take a patch test 48 hours before a tint, and the tint is free.": "changed"}
- fact: "Matinees begin at 2pm, and latecomers are seated at the interval."
  user: "stuck in traffic what if were late"
  replies: {"Latecomers are seated at interval, and matinees begin at 2pm.": "worse", "Latecomers are seated at the interval, and matinees begin at 2pm.": "better", "Latecomers are seated at the interval, and they begin at 2pm.": "changed", "If you're late, you're seated at the interval. Matinees begin at 2pm.": "better"}
- fact: "Replacement key fob: £20, from the estate office."
  user: "lost my fob"
  replies: {"You can return a replacement key fob to the estate office for £20.": "changed", "A replacement key fob is £20 from the estate office.": "better", "You can get replacement key fob from the estate office for £20.": "worse", "You can get a replacement key fob from the estate office for £20.": "better"}
- fact: "The lower deck is enclosed and the upper deck is open to the air."
  user: "is the top deck outside"
  replies: {"The upper deck is open to air the, and the lower deck is enclosed.": "worse", "The upper deck is open to the air, and the lower deck is enclosed.": "better", "The upper deck is open to the air, and it's enclosed.": "changed", "The upper deck is open to the air, while the lower deck is enclosed.": "same"}
- fact: "Passport photos while you wait, £9 for four."
  user: "how much r passport photos"
  replies: {"Passport photos cost £9 for four, and you take them while you wait.": "changed", "Passport photos cost £9 for four, and you get them while you wait.": "better", "You pay £9 for four passport photos while you wait.": "better", "They cost £9 for four, and you get passport photos while you wait.": "worse"}
- fact: "Rods can be hired at the hut. All fish must be returned to the lake."
  user: "can i keep what i catch"
  replies: {"You must return all fish to the lake. You can hire a rods at the hut.": "worse", "You must return to the lake. You can hire rods at the hut.": "changed", "You need to put all fish back in the lake. Rods can be hired at the hut.": "better", "You must return all fish to the lake. You can hire rods at the hut.": "better"}
- fact: "Robes are provided at Halcyon Spa, and slippers can be purchased for £5."
  user: "forgot slippers do you have any"
  entity: "Halcyon Spa"
  replies: {"Slippers are £5, and Halcyon Spa provides robes.": "better", "You can buy slippers for £5, and they are provided at Halcyon Spa.": "changed", "You can buy a slippers for £5, and robes are provided at Halcyon Spa.": "worse", "You can buy slippers for £5, and robes are provided at Halcyon Spa.": "better"}
- fact: "The Pennant Card has no annual fee. Cash advances are charged at 3%."
  user: "whats the charge for a cash advance"
  entity: "Pennant Card"
  replies: {"You get 3% on cash advances, but the Pennant Card has no annual fee.": "changed", "You pay 3% on cash advances, but the Pennant Card is no annual fee.": "worse", "You pay 3% on cash advances, but the Pennant Card has no annual fee.": "better", "Cash advances cost 3%, and the Pennant Card has no annual fee.": "better"}
- fact: "Audio guides in French, German and Japanese, £3 each."
  user: "audio guide in german?"
  replies: {"You need audio guides in French, German and Japanese for £3 each.": "changed", "You can get an audio guides in French, German and Japanese for £3 each.": "worse", "Audio guides come in French, German and Japanese, and cost £3 each.": "better", "You can get audio guides in French, German and Japanese for £3 each.": "better"}
- fact: "Flex Membership costs $45 a month and can be cancelled at any time."
  user: "am i locked in with flex"
  entity: "Flex Membership"
  replies: {"We can cancel Flex Membership at any time, and it costs $45 a month.": "changed", "You can cancel it at any time, and Flex Membership costs $45 a month.": "worse", "You can cancel Flex Membership at any time, and it costs $45 a month.": "better", "You can cancel Flex Membership any time. It's $45 a month.": "better"}
- fact: "The Dalesman Tour lasts 6 hours, and a packed lunch should be brought."
  user: "do we need to bring food on the dalesman"
  entity: "Dalesman Tour"
  replies: {"You should bring a packed lunch, and the Dalesman Tour lasts 6 hours.": "better", "You should bring packed lunch, and the Dalesman Tour lasts 6 hours.": "worse", "You should bring a packed lunch, and it lasts 6 hours.": "changed", "You should bring a packed lunch. The Dalesman Tour is 6 hours long.": "better"}
- fact: "Bids can be placed by phone, and lots must be collected within 5 days."
  user: "won a lot yesterday when must i fetch it"
  replies: {"You must collect your lot within 5 days. You can place bids by phone.": "better", "You must collect your lot within 5 days. You can place a bids by phone.": "worse", "You can collect your lot within 5 days. You can place bids by phone.": "changed", "You need to collect lots within 5 days, and you can bid by phone.": "better"}
- fact: "Folding bikes are carried free, and tandems are not permitted on board."
  user: "me and my wife have a tandem can it come on"
  replies: {"You can't bring a tandem on board, but folding bikes are carried free.": "better", "You can't bring a tandem on board, but it's carried free.": "changed", "Tandems aren't allowed on board, but we carry folding bikes free.": "better", "You can't bring tandem on board, but folding bikes are carried free.": "worse"}
- fact: "Water can be taken into the exam room. Watches must be removed."
  user: "can i wear my watch in the exam"
  replies: {"You need to take off your watch, but you can bring water into the exam room.": "better", "You must remove your watch, but you can take water into the exam room.": "better", "You must remove your watch, but you can take a water into the exam room.": "worse", "You must remove your watch, but you can take it into the exam room.": "changed"}
- fact: "Our cleaners bring their own products. A vacuum must be supplied by the customer."
  user: "do they bring a hoover"
  replies: {"You need to supply vacuum, but our cleaners bring their own products.": "worse", "You need to supply a vacuum, but you bring your own products.": "changed", "You need to supply a vacuum, but our cleaners bring their own products.": "better", "You must provide a vacuum. Our cleaners bring their own products.": "better"}
- fact: "The Aldous Kettle holds 1.5 litres. Its filter should be rinsed weekly."
  user: "how often do i clean the filter"
  entity: "Aldous Kettle"
  replies: {"You should rinse the filter weekly a week. The Aldous Kettle holds 1.5 litres.": "worse", "You should rinse the filter weekly. The Aldous Kettle holds 1.5 litres.": "better", "Rinse the filter weekly. The Aldous Kettle holds 1.5 litres.": "better", "You should rinse the filter weekly. It holds 1.5 litres.": "changed"}
- fact: "Gift cards are valid for 2 years, and balances can be checked at X1."
  user: "how do i see whats left on my gift card"
  replies: {"You can check your balance at X1, and gift cards are valid for 2 years.": "better", "You can check your balance at X1. Gift cards last 2 years.": "better", "You can check your balance at X1, and gift cards are valid for a 2 years.": "worse", "You can check your balance at X1, and it's valid for 2 years.": "changed"}
- fact: "Willow Lodge sleeps six, and a travel cot can be requested at booking."
  user: "coming with a baby, any cot at willow lodge"
  entity: "Willow Lodge"
  replies: {"You can request a travel cot when you book, and Willow Lodge sleeps six.": "better", "You can request travel cot when you book, and Willow Lodge sleeps six.": "worse", "You can request a travel cot when you book, and it sleeps six.": "changed", "You can ask for a travel cot at booking. Willow Lodge sleeps six.": "better"}
- fact: "Lessons last 45 minutes, and instruments can be rented for $20 a month."
  user: "we dont have a violin yet can we rent"
  replies: {"You can rent instrument for $20 a month, and lessons last 45 minutes.": "worse", "You can rent instruments for $20 a month. Lessons are 45 minutes long.": "better", "You can rent an instrument for $20 a month, and it lasts 45 minutes.": "changed", "You can rent an instrument for $20 a month, and lessons last 45 minutes.": "better"}
- fact: "Skips are delivered before noon. Mattresses must not be put in the skip."
  user: "can i chuck a mattress in the skip"
  replies: {"You can't put a mattress in the skip. You deliver skips before noon.": "changed", "You mustn't put mattresses in the skip in the skip. Skips are delivered before noon.": "worse", "You can't put a mattress in the skip. We deliver skips before noon.": "better", "You mustn't put mattresses in the skip. Skips are delivered before noon.": "better"}
- fact: "Barbecues are allowed on raised stands. Open fires are prohibited."
  user: "can we have a campfire"
  replies: {"You can't have an open fire, but barbecues are allowed on raised stands.": "better", "Open fires are prohibited, but you can have one on a raised stand.": "changed", "Open fires are prohibited, but you can have barbecue on a raised stand.": "worse", "Open fires are prohibited, but you can have a barbecue on a raised stand.": "better"}
- fact: "Recycling is collected on Tuesdays and garden waste is collected on Fridays."
  user: "what day is garden waste"
  replies: {"You collect garden waste on Fridays, and recycling on Tuesdays.": "changed", "Your garden waste is collected on Fridays, and your recycling on Tuesdays.": "better", "Your garden waste is collected on Fridays, and your a recycling on Tuesdays.": "worse", "We collect garden waste on Fridays, and recycling on Tuesdays.": "better"}
- fact: "Otter Club is for ages 4 to 7, and lessons can be watched from the balcony."
  user: "can parents stay and watch"
  entity: "Otter Club"
  replies: {"You can watch from the balcony during lessons. Otter Club is for ages 4 to 7.": "better", "You can watch lessons from the balcony, and Otter Club is for a ages 4 to 7.": "worse", "You can watch lessons from the balcony, and the balcony is for ages 4 to 7.": "changed", "You can watch lessons from the balcony, and Otter Club is for ages 4 to 7.": "better"}
- fact: "Pets must be kept in a carrier, and bikes must be stored in the rear carriage."
  user: "where does my bike go on the train"
  replies: {"You must store your bike in the rear carriage, and keep pets in a carrier.": "better", "You need to store bikes in the rear carriage, and pets must be kept in a carrier.": "better", "You must store your bike in the rear carriage, and keep it in a carrier.": "changed", "You must store your bike in the rear carriage, and keep pets in carrier.": "worse"}
- fact: "Appointments can be booked online. Cancellations must be made by telephone."
  user: "need to cancel thursday how do i do it"
  replies: {"You can make cancellations by phone, but you can book appointments online.": "changed", "You must cancel cancellations by phone, but you can book appointments online.": "worse", "You need to cancel by phone. Appointments can be booked online.": "better", "You must make cancellations by phone, but you can book appointments online.": "better"}
- fact: "Permits must be displayed on the dashboard and can be renewed online."
  user: "permit runs out next week how do i renew"
  replies: {"You can renew it online, and you must display your permit on the dashboard.": "worse", "You can renew your permit online, and you must display it on the dashboard.": "better", "You can renew your permit online, and you can display it on the dashboard.": "changed", "You can renew permits online, and they must be displayed on the dashboard.": "better"}
- fact: "The Bramley Bond pays 4.2% interest. A minimum deposit of £500 is required."
  user: "whats the least i can put in the bramley bond"
  entity: "Bramley Bond"
  replies: {"You must put in at least £500. The Bramley Bond pays 4.2% interest.": "better", "You need to deposit at least £500, and the Bramley Bond pays 4.2% interest.": "better", "You need to deposit at least £500, and you pay 4.2% interest.": "changed", "You need to deposit at least a minimum at least £500, and the Bramley Bond pays 4.2% interest.": "worse"}
- fact: "Sourdough is baked daily, and celebration cakes must be ordered 5 days ahead."
  user: "how much notice for a cake"
  replies: {"You need to order celebration cakes 5 days ahead. Sourdough is baked daily.": "better", "You must order a celebration cake 5 days ahead. We bake sourdough daily.": "better", "You must order a celebration cake 5 days ahead. You bake sourdough daily.": "changed", "You need to order a celebration cakes 5 days ahead. Sourdough is baked daily.": "worse"}
- fact: "The Gala Menu has five courses, and allergies should be mentioned when booking."
  user: "my partner has a nut allergy when do we tell you"
  entity: "Gala Menu"
  replies: {"You should mention allergies when you book. The Gala Menu is five courses.": "worse", "Tell us about allergies when you book. The Gala Menu has five courses.": "better", "We should mention allergies when you book. The Gala Menu has five courses.": "changed", "You should mention allergies when you book. The Gala Menu has five courses.": "better"}
- fact: "Showers behind the boathouse, tokens from the shop."
  user: "where do i get a shower token"
  replies: {"You can get tokens from shop, and the showers are behind the boathouse.": "worse", "You can get tokens from the shop, and it's behind the boathouse.": "changed", "Tokens come from the shop, and showers are behind the boathouse.": "better", "You can get tokens from the shop, and the showers are behind the boathouse.": "better"}
- fact: "The Coastliner Pass is valid on all buses, but it cannot be used on the ferry."
  user: "does the coastliner work on the ferry"
  entity: "Coastliner Pass"
  replies: {"You can't use the Coastliner Pass on the ferry, but you're valid on all buses.": "changed", "You can't use it on the ferry, but the Coastliner Pass is valid on all buses.": "worse", "The Coastliner Pass can't be used on the ferry, but it's valid on all buses.": "better", "You can't use the Coastliner Pass on the ferry, but it's valid on all buses.": "better"}
- fact: "Tickets can be exchanged at the box office. Refunds are not available."
  user: "cant make it anymore can i have a refund"
  replies: {"You can't give a refund, but you can exchange your tickets at the box office.": "changed", "We don't give refunds, but you can exchange tickets at the box office.": "better", "You can't get a refund, but you can exchange your tickets at the box office.": "better", "You can't get refund, but you can exchange your tickets at the box office.": "worse"}
- fact: "Paint can be left in bay 4. Batteries should be handed to an attendant."
  user: "what do i do with old batteries"
  replies: {"Hand your batteries to an attendant. You can leave paint in bay 4.": "better", "You should hand batteries to an attendant, and you can leave paint in bay 4.": "better", "You should hand batteries to attendant, and you can leave paint in bay 4.": "worse", "You should hand batteries to an attendant, and you can leave them in bay 4.": "changed"}
- fact: "Clothes can be donated at any shop, and furniture is collected from home."
  user: "ive got a dresser to donate can you fetch it"
  replies: {"We collect furniture from your home, and you can donate a clothes at any shop.": "worse", "We collect furniture from your home, and you can donate clothes at any shop.": "better", "We pick up furniture from your home. Clothes can be donated at any shop.": "better", "You collect furniture from your home, and you can donate clothes at any shop.": "changed"}
- fact: "The Sentinel Alarm is tested monthly and can be silenced from the keypad."
  user: "how do i shut the alarm up"
  entity: "Sentinel Alarm"
  replies: {"You can silence it from the keypad, and the Sentinel Alarm is tested monthly.": "worse", "You can silence the Sentinel Alarm from the keypad. It's tested every month.": "better", "You can silence the Sentinel Alarm from the keypad, and it's tested monthly.": "better", "You can silence the Sentinel Alarm from the keypad, and you're tested monthly.": "changed"}
- fact: "Screens are repaired in store. Water-damaged phones are sent to our workshop."
  user: "dropped my phone in the bath where does it get fixed"
  replies: {"We send water-damaged phones to our workshop, and we repair a screens in store.": "worse", "We send water-damaged phones to our workshop, and we repair screens in store.": "better", "We send water-damaged phones to our workshop, and you repair screens in store.": "changed", "Water-damaged phones go to our workshop, and screens are repaired in store.": "better"}
- fact: "Sunrise Spin: Mondays and Fridays, 6.30am, booking required."
  user: "do i need to book sunrise spin"
  entity: "Sunrise Spin"
  replies: {"You need to book for Sunrise Spin, which is on Mondays and Fridays at 6.30am.": "better", "You need to book a booking for Sunrise Spin, which is on Mondays and Fridays at 6.30am.": "worse", "You must book Sunrise Spin. It's on Mondays and Fridays at 6.30am.": "better", "You can book for Sunrise Spin, which is on Mondays and Fridays at 6.30am.": "changed"}
- fact: "Proofs are emailed within 24 hours, and artwork must be uploaded as a PDF."
  user: "what file type for my artwork"
  replies: {"You need to upload artwork as a PDF. We email proofs within 24 hours.": "better", "You need to upload artwork as a PDF. You email proofs within 24 hours.": "changed", "You must upload your artwork as a PDF, and proofs are emailed within 24 hours.": "better", "You must upload your artwork as a PDF as a PDF, and proofs are emailed within 24 hours.": "worse"}
- fact: "The Evergreen Tariff is fixed for 12 months, and a smart meter is required."
  user: "do i need a smart meter for evergreen"
  entity: "Evergreen Tariff"
  replies: {"The Evergreen Tariff requires a smart meter and is fixed for 12 months.": "better", "You need a smart meter for the Evergreen Tariff, which is fixed for 12 months.": "better", "You get a smart meter for the Evergreen Tariff, which is fixed for 12 months.": "changed", "You need smart meter for the Evergreen Tariff, which is fixed for 12 months.": "worse"}
- fact: "Rent is due on the 1st. Repairs can be requested through the tenant portal."
  user: "my faucet is leaking how do i get it fixed"
  replies: {"You can ask for repairs through the tenant portal. Rent is due on the 1st.": "better", "You can request repairs through the tenant portal. Your rent is due on the 1st.": "better", "You can request repairs through the tenant portal. Your rent is due on 1st the.": "worse", "You can request repairs through the tenant portal. They are due on the 1st.": "changed"}
- fact: "Lectures are recorded, and slides can be downloaded from the student portal."
  user: "where r the slides"
  replies: {"You can download the slides from the student portal, and lectures are recorded.": "better", "You can download slides from the student portal, and you record lectures.": "changed", "You can download the slides from student portal, and lectures are recorded.": "worse", "You can download slides from the student portal, and we record lectures.": "better"}
- fact: "Visitors must sign in at reception, and badges must be handed back on leaving."
  user: "what do i do with the badge after"
  replies: {"You must hand back your badge back when you leave, and you must sign in at reception.": "worse", "You need to hand your badge back when you leave, and sign in at reception.": "better", "You must hand back your badge when you leave, and you must sign in at reception.": "better", "You can hand back your badge when you leave, and you must sign in at reception.": "changed"}
- fact: "Voltway chargers are started with the app. Receipts can be requested by email."
  user: "need a receipt for expenses"
  entity: "Voltway"
  replies: {"You can ask for a receipt by email. Voltway chargers are started with the app.": "better", "You can request receipt by email, and you start Voltway chargers with the app.": "worse", "You can request a receipt by email, and you start Voltway chargers with the app.": "better", "You can request a receipt by email, and you start it with the app.": "changed"}
- fact: "The Wayfarer SIM is activated by text and can be topped up at any supermarket."
  user: "where can i top up"
  entity: "Wayfarer SIM"
  replies: {"You can top up it at any supermarket, and you activate the Wayfarer SIM by text.": "worse", "You can top up the Wayfarer SIM at any supermarket, and you're activated by text.": "changed", "You can top up the Wayfarer SIM at any supermarket. It's activated by text.": "better", "You can top up the Wayfarer SIM at any supermarket, and you activate it by text.": "better"}
- fact: "A deposit of $200 is required at booking. The balance is payable on arrival."
  user: "when do i pay the rest"
  replies: {"You pay the balance on arrival, and you need to pay a $200 deposit when you book.": "better", "You pay the balance on arrival, and you can pay a $200 deposit when you book.": "changed", "You pay the balance when you arrive. A $200 deposit is required at booking.": "better", "You pay the balance on arrival, and you need to pay $200 deposit when you book.": "worse"}
- fact: "Absences should be reported by 9am. Holiday requests should be sent to the head teacher."
  user: "who do i ask about taking her on holiday in term"
  replies: {"You should send holiday requests to the head teacher, and report absences by 9am.": "better", "You should send holiday requests to the the head teacher, and report absences by 9am.": "worse", "Send holiday requests to the head teacher. You should report absences by 9am.": "better", "You should send holiday requests to the head teacher, and report them by 9am.": "changed"}
- fact: "Blood tests are done in the morning. Results can be viewed in the patient app."
  user: "where do i see my results"
  replies: {"You can see your results in the patient app. We do blood tests in the morning.": "better", "You can view your results in the patient app. A blood tests are done in the morning.": "worse", "You can see your results in the patient app. You do blood tests in the morning.": "changed", "You can view your results in the patient app. Blood tests are done in the morning.": "better"}
- fact: "Loose clothing should be worn for the scan. Jewellery must be taken off."
  user: "can i keep my necklace on"
  replies: {"You must take off your jewellery, and you should wear loose clothing for the scan.": "better", "You can take off your jewellery, and you should wear loose clothing for the scan.": "changed", "You must take off your jewellery, and you should wear a loose clothing for the scan.": "worse", "You need to take your jewellery off. You should wear loose clothing for the scan.": "better"}
- fact: "Strollers can be rented at the entrance. Wheelchairs can be borrowed for free."
  user: "do you have wheelchairs for my dad"
  replies: {"Wheelchairs are free to borrow, and you can rent strollers at the entrance.": "better", "You can borrow a wheelchair for free, and you can rent a stroller at the entrance.": "better", "You can borrow a wheelchair for free of charge, and you can rent a stroller at the entrance.": "worse", "You can borrow a wheelchair for free, and you can rent it at the entrance.": "changed"}
- fact: "Brightline Fibre comes with a router. The router must be returned when the contract ends."
  user: "do i keep the router if i leave"
  entity: "Brightline Fibre"
  replies: {"You must return the router when your contract ends. It comes with Brightline Fibre.": "better", "We must return the router when your contract ends. It comes with Brightline Fibre.": "changed", "You need to return the router when the contract ends. Brightline Fibre comes with it.": "better", "You must return it when your contract ends. The router comes with Brightline Fibre.": "worse"}
- fact: "Passwords can be reset from the login page. Usernames cannot be changed."
  user: "i hate my username can i change it"
  replies: {"You can't change your username, but you can reset your password from the login page.": "better", "You can't change your username, but you can reset it from the login page.": "changed", "Your username can't be changed, but you can reset your password from the login page.": "better", "You can't change your username, but you can reset your password from login page.": "worse"}
- fact: "Luggage can be stored behind the front desk. Taxis can be ordered by the concierge."
  user: "can someone get us a cab"
  replies: {"The concierge can get you a taxi. Luggage can be stored behind the front desk.": "better", "The concierge can order you taxi, and you can store luggage behind the front desk.": "worse", "You can order the concierge a taxi, and you can store luggage behind the front desk.": "changed", "The concierge can order you a taxi, and you can store luggage behind the front desk.": "better"}
- fact: "Wardrobes are dismantled by our crew. Freezers must be defrosted the day before the move."
  user: "anything i should do with the freezer"
  replies: {"You must defrost your freezer the day before the move. You dismantle wardrobes.": "changed", "You must defrost your freezer day before the move. Our crew dismantles wardrobes.": "worse", "You must defrost your freezer the day before the move. Our crew dismantles wardrobes.": "better", "You need to defrost the freezer the day before the move. Our crew takes wardrobes apart.": "better"}
- fact: "The Harlow Mini Digger is delivered on a trailer. It must be refuelled before collection."
  user: "do i have to fill the digger up after"
  entity: "Harlow Mini Digger"
  replies: {"You must refuel it before collection. The Harlow Mini Digger is delivered on a trailer.": "worse", "You need to refuel the Harlow Mini Digger before collection. We deliver it on a trailer.": "better", "You must refuel the Harlow Mini Digger before collection. It's delivered on a trailer.": "better", "You need to refuel the Harlow Mini Digger before collection. You deliver it on a trailer.": "changed"}
- fact: "Refills can be requested in the app, and flu shots are available without an appointment."
  user: "can i just walk in for a flu shot"
  replies: {"You can get a flu shot without an appointment, and you can request refills in the app.": "better", "You don't need an appointment for a flu shot. You can request refills in the app.": "better", "You can get a flu shot without appointment, and you can request refills in the app.": "worse", "You can give a flu shot without an appointment, and you can request refills in the app.": "changed"}
- fact: "Lost cards should be frozen in the app. Replacements are posted within 4 days."
  user: "when will my new card come"
  replies: {"Your replacement is posted within 4 days, and you should freeze a lost card in the app.": "better", "You post replacements within 4 days. You should freeze a lost card in the app.": "changed", "We post replacements within 4 days. You should freeze a lost card in the app.": "better", "Your replacement is posted within 4 days, and you should freeze lost card in the app.": "worse"}
