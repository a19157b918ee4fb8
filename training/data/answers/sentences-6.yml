# Model-written and model-labelled.
- fact: "Kayaks can be hired from the boathouse for £18 an hour."
  asked: [["do u rent kayaks", "You can hire a kayak from the boathouse for £18 an hour."]]
- entity: "Fernhollow Lodge"
  fact: "A deposit of £150 is payable on booking Fernhollow Lodge."
  asked: [["how much do i put down for the lodge", "You pay a £150 deposit when you book Fernhollow Lodge."]]
- fact: "Dogs are not permitted in the walled garden."
  asked: [["can my spaniel come round the garden with us", "You can't bring your dog into the walled garden."]]
- fact: "Lockers are provided at the foot of the main staircase."
  asked: [["anywhere to leave my stuff", "You'll find lockers at the foot of the main staircase."]]
- entity: "Brindle Saver"
  fact: "Withdrawals from the Brindle Saver are limited to three per year."
  asked: [["how often can i take money out", "You're limited to three withdrawals a year from your Brindle Saver."]]
- fact: "Customers are required to wear closed shoes in the workshop."
  asked: [["are sandals ok", "You need to wear closed shoes in the workshop."]]
- fact: "Cancellations must be made in writing to X1."
  asked: [["how do i cancel", "You need to make your cancellation in writing to X1."]]
- entity: "Harlow Quay Hotel"
  fact: "Luggage can be stored at the Harlow Quay Hotel until 6pm on the day of departure."
  asked: [["flights not til late, can u hold our cases", "You can store your luggage at the Harlow Quay Hotel until 6pm on the day you leave."]]
- fact: "Repeat prescriptions should be ordered at least five working days in advance."
  asked: [["when shld i order my repeat", "You should order your repeat prescription at least five working days ahead."]]
- fact: "A fee of $35 is charged for each returned check."
  asked: [["my check bounced whats the damage", "You pay a $35 fee for each returned check."]]
- entity: "Quillpad"
  fact: "Deleted notes can be restored in Quillpad for up to 30 days."
  asked: [["oops deleted a note is it gone", "You can restore a deleted note in Quillpad for up to 30 days."]]
- fact: "Bins must be placed at the kerb by 6.30am on collection day."
  asked: [["what time do bins need to be out", "You need to place your bins at the kerb by 6.30am on collection day."]]
- entity: "Tern Ferries"
  fact: "Passengers of Tern Ferries are required to check in 45 minutes prior to departure."
  asked: [["how early for the ferry", "You need to check in with Tern Ferries 45 minutes before you leave."]]
- fact: "Tripods are not permitted to be used in the galleries."
  asked: [["bringing my tripod, ok?", "You can't use a tripod in the galleries."]]
- entity: "Voltwise"
  fact: "Meter readings can be submitted to Voltwise by text on X1."
  asked: [["where do i send my reading", "You can send your meter readings to Voltwise by text on X1."]]
- fact: "Swimming caps must be worn in the lap pool."
  asked: [["do i need a cap", "You need to wear a swimming cap in the lap pool."]]
- fact: "Refunds are normally received within ten working days."
  asked: [["still waiting on my refund how long", "You'll normally get your refund within ten working days."]]
- entity: "Mossbank Library"
  fact: "Up to 15 items can be borrowed from Mossbank Library at any one time."
  asked: [["how many books can i take out", "You can borrow up to 15 items at any one time from Mossbank Library."]]
- fact: "Proof of address is required in order to open an account."
  asked: [["what do i need for a new acount", "You need proof of address in order to open an account."]]
- fact: "Vehicles must be returned with a full tank of fuel."
  asked: [["do i have to fill it up", "You need to return your vehicle with a full tank of fuel."]]
- entity: "Sparrow Clean"
  fact: "Pets must be secured in a separate room during Sparrow Clean visits."
  asked: [["what about my cat when the cleaner comes", "You need to secure your pets in a separate room during Sparrow Clean visits."]]
- fact: "Audio guides can be obtained from the ticket desk for £4."
  asked: [["audio guide?", "You can get an audio guide from the ticket desk for £4."]]
- fact: "Absences must be reported to the school office by 9.15am."
  asked: [["my son is poorly who do i tell", "You need to report an absence to the school office by 9.15am."]]
- entity: "IronOak Gym"
  fact: "Memberships at IronOak Gym can be frozen for up to three months."
  asked: [["going travelling can i pause", "You can freeze your IronOak Gym membership for up to three months."]]
- fact: "Glass bottles are not permitted to be brought into the arena."
  asked: [["can i take a bottle of wine in", "You can't bring glass bottles into the arena."]]
- fact: "A charge of £8 per night applies for parking."
  asked: [["how much is parking", "You pay £8 a night for parking."]]
- entity: "Cedar Ridge Campground"
  fact: "Firewood must be purchased on site at Cedar Ridge Campground."
  asked: [["can we bring our own wood", "You need to buy your firewood on site at Cedar Ridge Campground."]]
- fact: "Passwords are required to be changed every 90 days."
  asked: [["why does it keep making me reset", "You need to change your password every 90 days."]]
- fact: "Baby changing facilities are located on the lower ground floor."
  asked: [["where can i change a nappy", "You'll find baby changing facilities on the lower ground floor."]]
- entity: "Lantern Card"
  fact: "The Lantern Card must be activated prior to first use."
  asked: [["new card came can i just use it", "You need to activate your Lantern Card before you first use it."]]
- fact: "Customers are advised to retain their receipt as proof of purchase."
  asked: [["do i need to hang on to the reciept", "We advise you to keep your receipt as proof of purchase."]]
- fact: "Keys are to be returned to the drop box on departure."
  asked: [["what do we do with the keys", "You need to return your keys to the drop box when you leave."]]
- entity: "Pinecrest Dental"
  fact: "A fee of $60 is payable for appointments missed at Pinecrest Dental."
  asked: [["what if i no show", "You pay a $60 fee if you miss an appointment at Pinecrest Dental."]]
- fact: "Wheelchairs can be borrowed free of charge from the information desk."
  asked: [["mum cant walk far do you have wheelchairs", "You can borrow a wheelchair for free from the information desk."]]
- fact: "Tables can be reserved up to eight weeks in advance."
  asked: [["how far ahead can i book", "You can book a table up to eight weeks ahead."]]
- entity: "Skylark Air"
  fact: "One cabin bag of up to 8kg is permitted on Skylark Air flights."
  asked: [["hand luggage allowance", "You can bring one cabin bag of up to 8kg on Skylark Air flights."]]
- fact: "Contact lenses should be removed prior to the examination."
  asked: [["do i leave my contacts in", "You should remove your contact lenses before the examination."]]
- fact: "Damage must be reported within 48 hours of delivery."
  asked: [["table turned up scratched", "You need to report any damage within 48 hours of delivery."]]
- entity: "Ledgerly"
  fact: "Invoices can be exported from Ledgerly as PDF or CSV files."
  asked: [["can i get my invoices out as csv", "You can export your invoices from Ledgerly as CSV or PDF files."]]
- fact: "Guests are required to sign the register at the gatehouse."
  asked: [["do we have to sign in anywhere", "As a guest, you need to sign the register at the gatehouse."]]
- fact: "Cash is not accepted at the snack bar."
  asked: [["only got cash, ok for snacks?", "You can't use cash at the snack bar."]]
- entity: "Marram Sands"
  fact: "Barbecues are not permitted on the beach at Marram Sands."
  asked: [["bbq on the beach allowed?", "You can't have a barbecue on the beach at Marram Sands."]]
- fact: "Permits must be displayed on the dashboard at all times."
  asked: [["where does the permit go", "You need to display your permit on the dashboard at all times."]]
- fact: "A valid driver's license must be presented at pickup."
  asked: [["what do i bring to get the truck", "You need to show a valid driver's license at pickup."]]
- entity: "Oxbow Storage"
  fact: "Units at Oxbow Storage can be accessed between 6am and 10pm daily."
  asked: [["when can i get to my unit", "You can access your unit at Oxbow Storage between 6am and 10pm daily."]]
- fact: "Aprons and ingredients are supplied, but containers must be brought from home."
  asked: [["what should i bring to the baking class", "You need to bring containers from home, but we supply aprons and ingredients."], ["do u provide ingredients", "We provide ingredients and aprons, but you need to bring containers from home."]]
- fact: "Lost property can be reclaimed from the depot on weekdays."
  asked: [["left my scarf on the bus", "You can reclaim lost property from the depot on weekdays."]]
- entity: "Thistledown Nursery"
  fact: "Spare clothes must be labelled and left at Thistledown Nursery."
  asked: [["does she need a change of clothes", "You need to label spare clothes and leave them at Thistledown Nursery."]]
- fact: "The balance is payable six weeks prior to departure."
  asked: [["when do i pay the rest", "You pay the balance six weeks before you leave."]]
- fact: "Customers may try on up to six garments."
  asked: [["how many things can i take in the fitting room", "You can try on up to six garments."]]
- entity: "Zephyr Mobile"
  fact: "Data usage can be checked in the Zephyr Mobile app."
  asked: [["how much data have i used", "You can check your data usage in the Zephyr Mobile app."]]
- fact: "Helmets must be worn at all times on the track."
  asked: [["do i have to wear a helmet", "You must wear a helmet at all times on the track."]]
- fact: "Sharps must not be placed in household recycling."
  asked: [["can needles go in the recycling", "You mustn't place sharps in your household recycling."]]
- entity: "Gannet Line"
  fact: "Bicycles must be booked in advance on Gannet Line trains."
  asked: [["can i just turn up with my bike", "You need to book your bicycle in advance on Gannet Line trains."]]
- fact: "Gift cards cannot be exchanged for cash."
  asked: [["can i cash in a giftcard", "You can't exchange a gift card for cash."]]
- fact: "Drinking water is provided beside the first aid tent."
  asked: [["where do i fill my bottle", "You'll find drinking water beside the first aid tent."]]
- entity: "Wrenfield Council"
  fact: "Bulky waste collections can be arranged with Wrenfield Council on X1."
  asked: [["need rid of an old sofa", "You can arrange a bulky waste collection with Wrenfield Council on X1."]]
- fact: "Transcripts can be requested from the registrar for $10 per copy."
  asked: [["how do i get my transcript", "You can request your transcript from the registrar for $10 a copy."]]
- entity: "Copperleaf Spa"
  fact: "Robes and slippers are provided on arrival at Copperleaf Spa."
  asked: [["do i bring a dressing gown", "You get a robe and slippers when you arrive at Copperleaf Spa."]]
- fact: "Orders can be tracked using the link in the confirmation email."
  asked: [["wheres my order", "You can track your order using the link in your confirmation email."]]
- fact: "An administration fee of £25 is payable for name changes."
  asked: [["spelt my name wrong on the ticket cost to fix?", "You pay a £25 administration fee to change a name."]]
- entity: "Halcyon Cover"
  fact: "Claims must be submitted to Halcyon Cover within 28 days of the incident."
  asked: [["how long have i got to claim", "You need to send your claim to Halcyon Cover within 28 days of the incident."]]
- fact: "Strollers must be left in the lobby during performances."
  asked: [["can i bring the stroller in", "You need to leave your stroller in the lobby during performances."]]
- fact: "Weights are to be returned to the rack after use."
  asked: [["do i have to put the dumbells back", "You need to return weights to the rack after you use them."]]
- entity: "Bellwether Bank"
  fact: "Cheques can be deposited at any Bellwether Bank branch."
  asked: [["where can i pay in a cheque", "You can deposit a cheque at any Bellwether Bank branch."]]
- fact: "Drones are not permitted to be flown over the estate."
  asked: [["want to get some drone shots", "You can't fly a drone over the estate."]]
- fact: "Tenants are required to test smoke alarms monthly."
  asked: [["whose job is checking the smoke alarm", "As a tenant, you need to test your smoke alarms every month."]]
- entity: "Nimbus Drive"
  fact: "Files larger than 5GB cannot be uploaded to Nimbus Drive."
  asked: [["big video wont upload", "You can't upload files larger than 5GB to Nimbus Drive."]]
- fact: "Picnics can be eaten on the south lawn only."
  asked: [["where can we have our picnic", "You can only eat your picnic on the south lawn."]]
- fact: "Notice of 30 days is required to end the contract."
  asked: [["how do i get out of my contract", "You need 30 days' notice to end your contract."]]
- entity: "Tamarack Lanes"
  fact: "Bowling shoes can be rented at Tamarack Lanes for $4.50 a pair."
  asked: [["shoe rental price", "You can rent bowling shoes for $4.50 a pair at Tamarack Lanes."]]
- fact: "Cats must be brought to the surgery in a secure carrier."
  asked: [["can i just carry my cat in", "You need to bring your cat to the surgery in a secure carrier."]]
- fact: "Statements can be downloaded for the past seven years."
  asked: [["need old statements for my accountant", "You can download your statements for the past seven years."]]
- entity: "Puffin Express"
  fact: "Seats on the Puffin Express cannot be reserved."
  asked: [["can i book a window seat", "You can't reserve a seat on the Puffin Express."]]
- fact: "Visitors are required to sanitise their hands on entering the ward."
  asked: [["any rules for coming onto the ward", "You need to sanitise your hands when you enter the ward."]]
- fact: "A surcharge of 2% applies to credit card transactions."
  asked: [["is it more if i use credit card", "You pay a 2% surcharge on credit card transactions."]]
- fact: "Fridges must be emptied and defrosted prior to the move."
  asked: [["what do i do about the fridge", "You need to empty and defrost your fridge before the move."]]
- fact: "Test results can be viewed through the patient portal."
  asked: [["where r my results", "You can view your test results through the patient portal."]]
- entity: "Orchard Box"
  fact: "Orchard Box deliveries can be skipped until midnight on Sunday."
  asked: [["away next week can i skip", "You have until midnight on Sunday to skip an Orchard Box delivery."]]
- fact: "Trolleys are provided at the entrance to the garden centre."
  asked: [["are there trolleys", "You'll find trolleys at the entrance to the garden centre."]]
- entity: "Kestrel Vans"
  fact: "A security deposit of £250 is payable to Kestrel Vans on collection."
  asked: [["is there a deposit on the van", "You pay Kestrel Vans a £250 security deposit on collection."]]
- fact: "Allergies should be mentioned to the server when ordering."
  asked: [["i have a nut allergy", "You should mention your allergies to your server when you order."]]
- fact: "Appeals must be lodged within 21 days of the decision."
  asked: [["want to appeal is it too late", "You need to lodge your appeal within 21 days of the decision."]]
- entity: "Foxglove Cottage"
  fact: "Bed linen is supplied at Foxglove Cottage, but beach towels are not."
  asked: [["do we need sheets", "You get bed linen at Foxglove Cottage, but not beach towels."]]
- fact: "Mobile phones must be switched off during the exam."
  asked: [["can i have my phone on silent", "You must switch off your mobile phone during the exam."]]
- fact: "Points can be redeemed online or at the checkout."
  asked: [["how do i spend my points", "You can redeem your points online or at the checkout."]]
- entity: "Clearbrook Water"
  fact: "Leaks should be reported to Clearbrook Water on X1."
  asked: [["water pouring out the pavement who do i ring", "You should report a leak to Clearbrook Water on X1."]]
- fact: "Socks are required to be worn in the soft play area."
  asked: [["do kids need socks", "You need to wear socks in the soft play area."]]
- fact: "Pierced jewelry cannot be returned for hygiene reasons."
  asked: [["return earrings?", "You can't return pierced jewelry, for hygiene reasons."]]
- entity: "Taskhive"
  fact: "Up to ten teammates can be invited to a Taskhive workspace."
  asked: [["how many ppl can i add", "You can invite up to ten teammates to your Taskhive workspace."]]
- fact: "Engines must be switched off while waiting at the barrier."
  asked: [["can i leave the car running", "You must switch off your engine while you wait at the barrier."]]
- fact: "Tuition can be paid in three equal instalments."
  asked: [["can i spread the fees", "You can pay your tuition in three equal instalments."]]
- entity: "Saltmarsh Reserve"
  fact: "Binoculars can be borrowed at Saltmarsh Reserve for a £5 deposit."
  asked: [["forgot my binoculars", "You can borrow binoculars at Saltmarsh Reserve for a £5 deposit."]]
- fact: "Parcels must be collected within seven days."
  asked: [["how long will u hold my parcel", "You need to collect your parcel within seven days."]]
- entity: "Redwing Cinema"
  fact: "Hot food is not permitted to be brought into Redwing Cinema."
  asked: [["can i bring a pizza in", "You can't bring hot food into Redwing Cinema."]]
- fact: "Customers are asked to remove valuables from the vehicle before valeting."
  asked: [["do i need to clear out the car", "We ask you to remove your valuables from the car before valeting."]]
- entity: "Evergreen Bond"
  fact: "Money cannot be withdrawn from the Evergreen Bond until maturity."
  asked: [["can i get at my money early", "You can't withdraw money from your Evergreen Bond until maturity."]]
- fact: "Courts can be booked by non-members after 2pm."
  asked: [["not a member can i still play", "As a non-member, you can book a court after 2pm."]]
- fact: "Batteries must be removed before toys are donated."
  asked: [["donating some toys anything i should do", "You need to remove the batteries before you donate toys."]]
- entity: "Bramblewood School"
  fact: "Uniform for Bramblewood School can be purchased at X1."
  asked: [["where do i get uniform", "You can buy Bramblewood School uniform at X1."]]
- fact: "A late fee of $15 is charged if rent is not paid by the 5th."
  asked: [["what happens if rents late", "You're charged a $15 late fee if you don't pay your rent by the 5th."]]
- fact: "Life jackets are supplied and must be worn on the water."
  asked: [["do u give us life jackets", "We supply life jackets, and you must wear them on the water."]]
- entity: "Pixelpress"
  fact: "Artwork must be supplied to Pixelpress at a minimum of 300 dpi."
  asked: [["what resolution do you need", "You need to give Pixelpress your artwork at a minimum of 300 dpi."]]
- fact: "Appointments can be rescheduled online up to 24 hours beforehand."
  asked: [["something came up can i move my appt", "You can reschedule your appointment online up to 24 hours beforehand."]]
- fact: "The animals are not to be fed by visitors."
  asked: [["can we give the goats some carrots", "You mustn't feed the animals."]]
- entity: "Northgate Parking"
  fact: "Season tickets for Northgate Parking can be renewed at X1."
  asked: [["renew season ticket", "You can renew your Northgate Parking season ticket at X1."]]
- fact: "Ski passes must be carried in a left-hand pocket."
  asked: [["gate wont read my pass where should it be", "You need to carry your ski pass in a left-hand pocket."]]
- entity: "Hearthstone Boilers"
  fact: "A service must be booked annually with Hearthstone Boilers to keep the warranty valid."
  asked: [["how do i keep my warranty", "You need to book a service with Hearthstone Boilers annually to keep your warranty valid."]]
- fact: "Muddy boots are to be left in the porch."
  asked: [["where do walking boots go", "You need to leave muddy boots in the porch."]]
- entity: "Juniper Clinic"
  fact: "Interpreters can be requested when booking at Juniper Clinic."
  asked: [["my dad doesnt speak english", "You can request an interpreter when you book at Juniper Clinic."]]
- fact: "Direct debits can be cancelled at any time through online banking."
  asked: [["stop a direct debit", "You can cancel a direct debit at any time through online banking."]]
- fact: "Furniture is not to be moved between rooms."
  asked: [["can we drag a bed into the other room", "You mustn't move furniture between rooms."]]
- entity: "Blue Mesa Trail"
  fact: "A permit is required for overnight camping on the Blue Mesa Trail."
  asked: [["can we camp along the trail", "You need a permit to camp overnight on the Blue Mesa Trail."]]
- fact: "Complaints should be sent to the practice manager at X1."
  asked: [["i want to complain", "You should send your complaint to the practice manager at X1."]]
- fact: "Earplugs are available from the bar free of charge."
  asked: [["its gonna be loud got earplugs?", "You can get free earplugs from the bar."]]
- entity: "Fibrelink"
  fact: "The router must be returned to Fibrelink within 14 days of cancellation."
  asked: [["do i keep the router if i leave", "You need to return your router to Fibrelink within 14 days of cancelling."]]
- fact: "Students are required to bring their own calculator."
  asked: [["are calculators provided", "As a student, you need to bring your own calculator."]]
- fact: "A corkage charge of £12 per bottle is payable."
  asked: [["byo wine cost", "You pay £12 a bottle for corkage."]]
- entity: "Driftwood Inn"
  fact: "Breakfast at the Driftwood Inn must be ordered by 9pm the previous evening."
  asked: [["when do i order brekkie", "You need to order your breakfast at the Driftwood Inn by 9pm the previous evening."]]
- fact: "Paint can be disposed of at the recycling centre on Saturdays only."
  asked: [["got some old tins of paint", "You can only dispose of paint at the recycling centre on Saturdays."]]
- fact: "Cards can be frozen instantly in the app."
  asked: [["cant find my card!!", "You can freeze your card instantly in the app."]]
- entity: "Summit Wall"
  fact: "An induction must be completed before climbing at Summit Wall."
  asked: [["never been, can i just climb", "You need to complete an induction before you climb at Summit Wall."]]
- fact: "Tickets cannot be transferred to another person."
  asked: [["can my sister use my ticket", "You can't transfer your ticket to another person."]]
- fact: "Charging points are located on level 3 of the garage."
  asked: [["ev chargers where", "You'll find charging points on level 3 of the garage."]]
- entity: "Maplegate Credit Union"
  fact: "An opening deposit of $25 is required at Maplegate Credit Union."
  asked: [["how much to join", "You need a $25 opening deposit at Maplegate Credit Union."]]
- fact: "Pockets should be emptied before garments are handed in."
  asked: [["anything to do before dropping off my suit", "You should empty the pockets before you hand in your garments."]]
- entity: "Inkwell Pro"
  fact: "Inkwell Pro can be installed on a maximum of three devices."
  asked: [["how many computers can i put it on", "You can install Inkwell Pro on up to three devices."]]
- fact: "Blood tests must be booked separately at reception."
  asked: [["is the blood test part of my appointment", "You need to book blood tests separately at reception."]]
- fact: "Customers will be notified by text when the repair is complete."
  asked: [["how will i know its fixed", "We'll tell you by text when your repair is done."]]
- entity: "Hollybush Kennels"
  fact: "Proof of vaccination must be presented on arrival at Hollybush Kennels."
  asked: [["do u need to see his jabs", "You need to show proof of vaccination when you arrive at Hollybush Kennels."]]
- fact: "Rooms must be vacated by 10.30am."
  asked: [["checkout time", "You need to vacate your room by 10.30am."]]
- fact: "Sketching is permitted in pencil only."
  asked: [["can i draw in the museum", "You can only sketch in pencil."]]
- entity: "Citywheel"
  fact: "Citywheel bikes can be returned to any docking station."
  asked: [["does the bike go back where i got it", "You can return your Citywheel bike to any docking station."]]
- fact: "A replacement fee of £6 applies to lost membership cards."
  asked: [["lost my membership card", "You pay a £6 fee to replace a lost membership card."]]
- fact: "Driving is not permitted for 24 hours following sedation."
  asked: [["can i drive home after", "You can't drive for 24 hours after sedation."]]
- entity: "Amberley Baths"
  fact: "A £1 coin is required for the lockers at Amberley Baths."
  asked: [["do lockers need coins", "You need a £1 coin for the lockers at Amberley Baths."]]
- fact: "Bills can be paid by phone, online or at the post office."
  asked: [["ways to pay my bill", "You can pay your bill by phone, online or at the post office."]]
- fact: "Confetti is only permitted to be thrown in the courtyard."
  asked: [["confetti allowed?", "You can only throw confetti in the courtyard."]]
- entity: "Stonecrop Tools"
  fact: "Equipment hired from Stonecrop Tools must be cleaned prior to return."
  asked: [["do i have to wash the mixer", "You need to clean equipment you hire from Stonecrop Tools before you return it."]]
- fact: "Changes of address must be reported within ten days."
  asked: [["ive moved do i need to tell you", "You need to report a change of address within ten days."]]
- fact: "Yoga mats are provided in the studio cupboard."
  asked: [["do i need my own mat", "You'll find yoga mats in the studio cupboard."]]
- entity: "Wayfarer Pass"
  fact: "The Wayfarer Pass cannot be used before 9.30am on weekdays."
  asked: [["can i use my pass for the 8am bus", "You can't use your Wayfarer Pass before 9.30am on weekdays."]]
- fact: "Sale items can be exchanged but cannot be refunded."
  asked: [["bought it in the sale can i swap", "You can exchange sale items, but you can't get a refund."]]
- fact: "Passengers are required to remain seated until the doors open."
  asked: [["when can i stand up", "You need to remain seated until the doors open."]]
- entity: "Glenmorrow Distillery"
  fact: "Samples can be taken home by drivers at Glenmorrow Distillery."
  asked: [["im driving do i miss out on the tasting", "If you're a driver, you can take your samples home from Glenmorrow Distillery."]]
- fact: "Cardboard should be flattened before it is put in the blue cart."
  asked: [["what do i do with boxes", "You should flatten cardboard before you put it in the blue cart."]]
- entity: "Beacon Payroll"
  fact: "Timesheets must be approved in Beacon Payroll by noon on Thursday."
  asked: [["timesheet cutoff", "You need to approve timesheets in Beacon Payroll by noon on Thursday."]]
- fact: "Cakes must be ordered a minimum of 72 hours in advance."
  asked: [["need a bday cake for tomorrow", "You need to order your cake at least 72 hours ahead."]]
- fact: "Outdoor shoes are not to be worn on the poolside."
  asked: [["can i keep my trainers on to watch", "You mustn't wear outdoor shoes on the poolside."]]
- entity: "Otterburn Fishery"
  fact: "Day tickets for Otterburn Fishery are to be purchased before fishing begins."
  asked: [["can i pay on the bank later", "You need to buy your Otterburn Fishery day ticket before you start fishing."]]
- fact: "Insurance cards should be brought to every visit."
  asked: [["do u need my insurance card again", "You should bring your insurance card to every visit."]]
- fact: "Large print menus can be requested from any member of staff."
  asked: [["i cant read small writing", "You can request a large print menu from any member of staff."]]
- entity: "Tollgate Theatre"
  fact: "Coats can be left in the Tollgate Theatre cloakroom for £2."
  asked: [["is there a cloakroom", "You can leave your coat in the Tollgate Theatre cloakroom for £2."]]
- fact: "Gates must be closed after passing through."
  asked: [["walking across the farm any rules", "You must close gates after you pass through."]]
- entity: "Sunfield Solar"
  fact: "Planning approval is not normally required for Sunfield Solar panels."
  asked: [["do i need planning", "You don't normally need planning approval for Sunfield Solar panels."]]
- fact: "Subscriptions can be cancelled from the billing page."
  asked: [["how to unsubscribe", "You can cancel your subscription from the billing page."]]
- fact: "A cleaning fee of $200 will be charged for smoking in the vehicle."
  asked: [["what if someone smokes in the rental", "You'll pay a $200 cleaning fee for smoking in the vehicle."]]
- entity: "Rookery Hostel"
  fact: "Padlocks can be purchased from the Rookery Hostel front desk for £3."
  asked: [["didnt bring a padlock", "You can buy a padlock for £3 from the Rookery Hostel front desk."]]
- fact: "Medication must be handed to the school nurse in its original packaging."
  asked: [["daughter needs antibiotics at lunch", "You need to hand medication to the school nurse in its original packaging."]]
- fact: "Meeting rooms can be hired by the hour or by the day."
  asked: [["can i get a room for just an hour", "You can hire a meeting room by the hour or by the day."]]
- entity: "Corvid Couriers"
  fact: "Liquids cannot be sent with Corvid Couriers."
  asked: [["can i post a bottle of olive oil", "You can't send liquids with Corvid Couriers."]]
- fact: "A patch test is required 48 hours prior to tinting."
  asked: [["can i get my lashes tinted today", "You need a patch test 48 hours before tinting."]]
- entity: "Prairie Electric"
  fact: "Outages can be reported to Prairie Electric at X1."
  asked: [["powers out", "You can report an outage to Prairie Electric at X1."]]
- fact: "Books can be renewed twice unless they are reserved by another reader."
  asked: [["can i keep my book longer", "You can renew your books twice, unless another reader reserves them."]]
- fact: "Visitors are advised to wear warm clothing in the caves."
  asked: [["what should we wear", "We advise you to wear warm clothing in the caves."]]
- entity: "Lumen Optics"
  fact: "Glasses can be adjusted free of charge at any Lumen Optics store."
  asked: [["specs keep slipping", "You can get your glasses adjusted for free at any Lumen Optics store."]]
- fact: "Tents must be pitched at least six metres apart."
  asked: [["can we pitch right next to our friends", "You need to pitch your tents at least six metres apart."]]
- entity: "Ashgrove College"
  fact: "References must be uploaded to the Ashgrove College portal by 15 January."
  asked: [["reference deadline", "You need to upload your references to the Ashgrove College portal by 15 January."]]
- fact: "Overdrafts can be applied for in branch or online."
  asked: [["how do i get an overdraft", "You can apply for an overdraft in branch or online."]]
- fact: "Music is not permitted to be played outdoors after 10pm."
  asked: [["can we have the speaker on in the garden", "You can't play music outdoors after 10pm."]]
- entity: "Quarry Karts"
  fact: "Race suits and gloves are supplied to all drivers at Quarry Karts."
  asked: [["do i need my own gear", "We give all drivers a race suit and gloves at Quarry Karts."]]
- fact: "Mattresses must be wrapped in plastic prior to collection."
  asked: [["how do i leave the mattress", "You need to wrap your mattress in plastic before collection."]]
- entity: "Vaultkey"
  fact: "The master password cannot be reset by Vaultkey support."
  asked: [["forgot my master pw can u reset", "Vaultkey support can't reset your master password."]]
- fact: "Golf buggies can be hired from the pro shop for £25 per round."
  asked: [["buggy hire", "You can hire a golf buggy from the pro shop for £25 a round."]]
- fact: "Residents are permitted to purchase up to 40 visitor permits per year."
  asked: [["how many visitor permits can i get", "As a resident, you can buy up to 40 visitor permits a year."]]
- entity: "Meridian Cruises"
  fact: "Passports must be valid for six months after the Meridian Cruises sailing ends."
  asked: [["my passport runs out soon", "You need a passport that's valid for six months after your Meridian Cruises sailing ends."]]
- fact: "Dressings should be kept dry for five days."
  asked: [["can i shower with the dressing on", "You should keep your dressing dry for five days."]]
- fact: "Return labels can be printed from the order history page."
  asked: [["need a return label", "You can print a return label from your order history page."]]
- fact: "A call-out charge of £65 is payable at weekends."
  asked: [["how much to come out on a weekend", "You pay a £65 call-out charge at weekends."]]
- entity: "Dunlin Wharf"
  fact: "Fishing is not permitted from the pontoons at Dunlin Wharf."
  asked: [["can i fish off the pontoon", "You can't fish from the pontoons at Dunlin Wharf."]]
- fact: "Ballots must be returned in the signed envelope."
  asked: [["how do i send my ballot back", "You need to return your ballot in the signed envelope."]]
- fact: "High chairs are available on request."
  asked: [["got highchairs?", "You can request a high chair."]]
- entity: "Trellis Mortgage"
  fact: "Overpayments of up to 10% a year can be made on the Trellis Mortgage."
  asked: [["can i overpay", "You can make overpayments of up to 10% a year on your Trellis Mortgage."]]
- fact: "Laptops can be borrowed from the help desk for four hours at a time."
  asked: [["my laptop died can i loan one", "You can borrow a laptop from the help desk for four hours at a time."]]
- entity: "Canyon Shuttle"
  fact: "Exact change is required on the Canyon Shuttle."
  asked: [["does the driver give change", "You need exact change on the Canyon Shuttle."]]
- fact: "The thermostat should not be set below 12 degrees in winter."
  asked: [["can i turn the heating right down when away", "You shouldn't set the thermostat below 12 degrees in winter."]]
- entity: "Pennywhistle Music"
  fact: "Instruments can be rented from Pennywhistle Music for £14 per month."
  asked: [["do we have to buy a violin", "You can rent an instrument from Pennywhistle Music for £14 a month."]]
- fact: "Wristbands must be shown to re-enter the festival."
  asked: [["can i go out and come back", "You need to show your wristband to re-enter the festival."]]
- entity: "Ravensworth Archive"
  fact: "Documents must be ordered from Ravensworth Archive two days prior to visiting."
  asked: [["want to see some parish records", "You need to order documents from Ravensworth Archive two days before you visit."]]
- fact: "Travel insurance is compulsory for all trekking holidays."
  asked: [["do i have to have insurance", "You must have travel insurance for all trekking holidays."]]
- entity: "Chatterbox"
  fact: "Notifications can be muted in Chatterbox for up to eight hours."
  asked: [["make the pings stop", "You can mute notifications in Chatterbox for up to eight hours."]]
- fact: "Trash must be taken to the dumpster before checkout."
  asked: [["what do we do with garbage", "You need to take your trash to the dumpster before checkout."]]
- fact: "Dogs must be kept on a lead near livestock."
  asked: [["can my dog run free", "You must keep your dog on a lead near livestock."]]
- entity: "Goldcrest Pensions"
  fact: "Beneficiaries can be updated by calling Goldcrest Pensions on X1."
  asked: [["got divorced need to change who gets my pension", "You can update your beneficiaries by calling Goldcrest Pensions on X1."]]
- fact: "A booking fee of £1.75 is payable per ticket."
  asked: [["any booking fees", "You pay a £1.75 booking fee for each ticket."]]
- entity: "Willowmere Care Home"
  fact: "Meals can be shared with residents at Willowmere Care Home for £6."
  asked: [["can i have lunch with my nan", "You can share a meal with residents at Willowmere Care Home for £6."]]
- fact: "Spare keys can be collected from the concierge."
  asked: [["locked myself out", "You can collect a spare key from the concierge."]]
- fact: "Faulty goods can be returned at no cost within six months."
  asked: [["kettle stopped working after 4 months", "You can return faulty goods at no cost within six months."]]
- entity: "Highfell Railway"
  fact: "Dogs are permitted in the rear carriage of the Highfell Railway."
  asked: [["dogs on the train?", "You can bring your dog in the rear carriage of the Highfell Railway."]]
- fact: "Carpets should not be walked on for four hours after cleaning."
  asked: [["when can i go back in the lounge", "You shouldn't walk on your carpets for four hours after cleaning."]]
- entity: "Sagebrush Motel"
  fact: "Ice is available from the machine beside the Sagebrush Motel office."
  asked: [["wheres the ice", "You can get ice from the machine beside the Sagebrush Motel office."]]
- fact: "Foreign currency can be ordered online and collected in branch."
  asked: [["need euros for my hols", "You can order foreign currency online and collect it in branch."]]
- fact: "Headphones must be used when watching videos in the reading room."
  asked: [["can i watch youtube in there", "You need to use headphones when you watch videos in the reading room."]]
- entity: "Tidewater Gas"
  fact: "An adult must be present during Tidewater Gas inspections."
  asked: [["does someone have to be home", "You need to have an adult present during your Tidewater Gas inspection."]]
- fact: "Unused credits cannot be carried over to the next month."
  asked: [["do my credits roll over", "You can't carry unused credits over to the next month."]]
- entity: "Marlpit Allotments"
  fact: "Permission is required to build a shed at Marlpit Allotments."
  asked: [["want to put up a shed on my plot", "You need permission to build a shed at Marlpit Allotments."]]
- fact: "Birth certificates can be ordered at X1 for £12.50 each."
  asked: [["copy of birth cert", "You can order birth certificates at X1 for £12.50 each."]]
- fact: "Customers are required to be aged 21 or over to rent a vehicle."
  asked: [["im 19 can i rent", "You need to be 21 or over to rent a vehicle."]]
- entity: "Fable Books"
  fact: "Signed copies from Fable Books are limited to two per customer."
  asked: [["how many signed ones can i get", "You can get up to two signed copies from Fable Books."]]
- fact: "Hair must be tied back in the kitchen."
  asked: [["i have long hair any rules", "You need to tie your hair back in the kitchen."]]
- entity: "Anchor Removals"
  fact: "Boxes are supplied by Anchor Removals one week before the move."
  asked: [["when do i get boxes", "You get your boxes from Anchor Removals one week before your move."]]
- fact: "Fines must be paid before further items can be borrowed."
  asked: [["why cant i borrow anything", "You need to pay your fines before you can borrow more items."]]
- fact: "Vaping is not permitted anywhere in the stadium."
  asked: [["can i vape in my seat", "You can't vape anywhere in the stadium."]]
- entity: "Formwright"
  fact: "Responses can be filtered by date in Formwright."
  asked: [["only want to see recent responses", "You can filter responses by date in Formwright."]]
- fact: "Samples should be dropped off before 11am."
  asked: [["when do i bring my urine sample", "You should drop off your sample before 11am."]]
- fact: "A supplement of £40 per night is payable for sea views."
  asked: [["how much more for a sea view", "You pay a £40 supplement per night for a sea view."]]
- entity: "Cobblers Yard"
  fact: "Shoes must be collected from Cobblers Yard within 60 days."
  asked: [["forgot about my boots, how long do u keep them", "You need to collect your shoes from Cobblers Yard within 60 days."]]
- fact: "Lessons can be paid for individually or in blocks of ten."
  asked: [["do i have to buy a block", "You can pay for lessons individually or in blocks of ten."]]
- fact: "Walls are not to be painted without the landlord's written consent."
  asked: [["can i paint my bedroom", "You mustn't paint the walls without your landlord's written consent."]]
- entity: "Starling Point"
  fact: "Telescopes are provided on the roof terrace at Starling Point."
  asked: [["is there a telescope we can use", "You'll find telescopes on the roof terrace at Starling Point."]]
- fact: "Suspicious emails should be forwarded to X1."
  asked: [["got a dodgy email saying its you", "You should forward any suspicious emails to X1."]]
- fact: "Skates can be sharpened at the rink shop for $9."
  asked: [["my blades are blunt", "You can get your skates sharpened at the rink shop for $9."]]
- entity: "Elmstead Surgery"
  fact: "Home visits must be requested from Elmstead Surgery before 10am."
  asked: [["too ill to come in", "You need to request a home visit from Elmstead Surgery before 10am."]]
- fact: "Tyres are not accepted at the household tip."
  asked: [["can i dump old tyres", "You can't bring tyres to the household tip."]]
- fact: "Boarding passes can be saved to a phone or printed at the kiosk."
  asked: [["no printer at home", "You can print your boarding pass at the kiosk or save it to your phone."]]
- entity: "Harvest Table"
  fact: "A minimum spend of $500 is required for Harvest Table catering."
  asked: [["smallest order you cater", "You need to spend at least $500 for Harvest Table catering."]]
- fact: "Volunteers are required to attend a training morning."
  asked: [["do i need training to help out", "As a volunteer, you need to attend a training morning."]]
- fact: "The filter should be rinsed every two weeks."
  asked: [["how often clean filter", "You should rinse the filter every two weeks."]]
- entity: "Bayside Tram"
  fact: "Bayside Tram tickets must be validated before boarding."
  asked: [["do i stamp my ticket on board", "You need to validate your Bayside Tram ticket before you board."]]
- fact: "Engraved items cannot be returned unless they are faulty."
  asked: [["changed my mind on the engraved ring", "You can't return an engraved item unless it's faulty."]]
- entity: "Crofton Leisure"
  fact: "Classes at Crofton Leisure can be booked seven days in advance."
  asked: [["when does spin booking open", "You can book classes at Crofton Leisure seven days ahead."]]
- fact: "Estimates must be approved before any work is started."
  asked: [["will u just go ahead with the repair", "You need to approve the estimate before we start any work."]]
- fact: "Fireworks are not permitted to be set off on the property."
  asked: [["fireworks for new years ok?", "You can't set off fireworks on the property."]]
- entity: "Papertrail"
  fact: "Receipts can be scanned with the Papertrail app and attached to expenses."
  asked: [["how do i add a receipt", "You can scan receipts with the Papertrail app and attach them to your expenses."]]
- fact: "An excess of £100 is payable on each claim."
  asked: [["whats my excess", "You pay a £100 excess on each claim."]]
- entity: "Moorcroft Stables"
  fact: "Riding hats can be borrowed from the tack room at Moorcroft Stables."
  asked: [["dont own a riding hat", "You can borrow a riding hat from the tack room at Moorcroft Stables."]]
- fact: "Delivery slots can be amended until 11pm the night before."
  asked: [["change delivery time", "You can change your delivery slot until 11pm the night before."]]
- fact: "Caffeine should be avoided on the morning of the test."
  asked: [["coffee before my stress test?", "You should avoid caffeine on the morning of your test."]]
- entity: "Ironbridge Works"
  fact: "Hard hats are required to be worn on the Ironbridge Works tour."
  asked: [["do we wear helmets on the tour", "You need to wear a hard hat on the Ironbridge Works tour."]]
- fact: "Coins can be exchanged for tokens at the laundry counter."
  asked: [["where do i get washer tokens", "You can exchange coins for tokens at the laundry counter."]]
- fact: "Subletting of the apartment is not permitted."
  asked: [["can i sublet over the summer", "You can't sublet your apartment."]]
- entity: "Silverbirch Homes"
  fact: "Repairs can be reported to Silverbirch Homes at any hour on X1."
  asked: [["tap is dripping who do i tell", "You can report a repair to Silverbirch Homes at any hour on X1."]]
- fact: "Seat belts must be fastened whenever the minibus is moving."
  asked: [["seatbelts compulsory?", "You must fasten your seat belt whenever the minibus is moving."]]
- fact: "Donations can be dropped at the side door between 10am and 4pm."
  asked: [["got a bag of clothes for you", "You can drop your donations at the side door between 10am and 4pm."]]
- fact: "Usernames cannot be changed once the account is created."
  asked: [["hate my username", "You can't change your username once you've created your account."]]
- fact: "A prescription is not required for hay fever tablets."
  asked: [["do i need to see a dr for hayfever pills", "You don't need a prescription for hay fever tablets."]]
- entity: "Pebble Kiln"
  fact: "Finished pots can be collected from Pebble Kiln after two weeks."
  asked: [["when is my mug ready", "You can collect your finished pots from Pebble Kiln after two weeks."]]
- entity: "Whinfell Tower"
  fact: "The Whinfell Tower viewing platform can only be reached by stairs."
  asked: [["is there a lift to the top", "You can only reach the Whinfell Tower viewing platform by stairs."]]
- entity: "Corner Pocket"
  fact: "Customers of Corner Pocket are required to leave identification when hiring cues."
  asked: [["why do u need my id for pool", "You need to leave identification when you hire cues at Corner Pocket."]]
- entity: "Sterling Reserve"
  fact: "Notice of 95 days must be given for withdrawals from the Sterling Reserve account."
  asked: [["need my savings next week is that possible", "You need to give 95 days' notice for withdrawals from your Sterling Reserve account."]]
- entity: "Peachtree Pediatrics"
  fact: "Camp forms can be dropped off at Peachtree Pediatrics and are usually completed within three days."
  asked: [["how long for the dr to do a camp form", "We usually complete camp forms within three days, and you can drop them off at Peachtree Pediatrics."], ["where do i take his camp form", "You can drop off camp forms at Peachtree Pediatrics, and we usually complete them within three days."]]
- entity: "Tarnside Lido"
  fact: "Inflatables are not permitted in Tarnside Lido at weekends."
  asked: [["can we bring a lilo on sat", "You can't bring inflatables into Tarnside Lido at weekends."]]
- entity: "Homestead Plan"
  fact: "Customers on the Homestead Plan are entitled to one free inspection per year."
  asked: [["is an inspection included", "You're entitled to one free inspection a year on the Homestead Plan."]]
- entity: "Lockhart Lettings"
  fact: "A holding deposit of one week's rent is payable to Lockhart Lettings."
  asked: [["how do we secure the flat", "You pay Lockhart Lettings a holding deposit of one week's rent."]]
- entity: "Calendo"
  fact: "Calendo bookings may be cancelled automatically if payment is not received."
  asked: [["what if i havent paid yet", "We may cancel your Calendo booking automatically if we don't receive payment."]]
- entity: "Bayou Belle"
  fact: "Passengers may board the Bayou Belle from 6.15pm."
  asked: [["when can we get on the dinner cruise", "You can board the Bayou Belle from 6.15pm."]]
- entity: "Suds Depot"
  fact: "Duvets must be washed in the large machines at Suds Depot."
  asked: [["which washer for a king size duvet", "You need to wash duvets in the large machines at Suds Depot."]]
- entity: "Greystoke Castle"
  fact: "Guidebooks can be purchased at the Greystoke Castle gatehouse for £6."
  asked: [["is there a guide book", "You can buy a guidebook for £6 at the Greystoke Castle gatehouse."]]
- entity: "Pathfinder Grant"
  fact: "Receipts must be retained by Pathfinder Grant holders for two years."
  asked: [["got the grant, can i bin the receipts", "As a Pathfinder Grant holder, you need to keep your receipts for two years."]]
- entity: "Alto Wireless"
  fact: "A transfer PIN is required to move a number from Alto Wireless."
  asked: [["switching carriers what do i need", "You need a transfer PIN to move your number from Alto Wireless."]]
