# Model-written and model-labelled.
- fact: "Keys are collected from the site office and must be returned by 10am."
  asked: [["when do i have to give the keys back", "You must return the keys by 10am, and you collect them from the site office."], ["where do we get the keys", "You collect the keys from the site office, and you must return them by 10am."]]
- fact: "Yoga mats are provided. Boxing gloves can be hired for £2."
  asked: [["dont own any boxing gloves is that a problem", "You can hire boxing gloves for £2, and yoga mats are provided."]]
- entity: "Fernhill Saver"
  fact: "Interest on the Fernhill Saver is paid monthly, and withdrawals can be made at any branch."
  asked: [["how do i take money out of my fernhill saver", "You can make withdrawals at any branch, and interest on the Fernhill Saver is paid monthly."]]
- fact: "Breakfast is served in the conservatory and dinner is served in the cellar bar."
  asked: [["wheres dinner", "Dinner is served in the cellar bar, and breakfast in the conservatory."]]
- fact: "Books can be borrowed for 3 weeks. DVDs can be borrowed for 7 days."
  asked: [["how long can i keep a dvd", "You can borrow DVDs for 7 days, and books for 3 weeks."], ["loan length for books?", "You can borrow books for 3 weeks, and DVDs for 7 days."]]
- fact: "Recycling is collected on Tuesdays and garden waste is collected on Fridays."
  asked: [["what day is garden waste", "Your garden waste is collected on Fridays, and your recycling on Tuesdays."]]
- entity: "Kestrel 200"
  fact: "The Kestrel 200 comes with a wall charger. A spare battery can be purchased for $39."
  asked: [["can i get a second battery for the kestrel", "You can buy a spare battery for $39, and the Kestrel 200 comes with a wall charger."]]
- fact: "Photography is permitted in the galleries, but tripods must be left in the cloakroom."
  asked: [["can i bring my tripod", "You must leave your tripod in the cloakroom, but photography is allowed in the galleries."]]
- fact: "Appointments can be booked online. Cancellations must be made by telephone."
  asked: [["need to cancel thursday how do i do it", "You must make cancellations by phone, but you can book appointments online."], ["how do i get an appointmnet", "You can book appointments online, but you must make cancellations by phone."]]
- fact: "The pool opens at 6am and the sauna opens at 8am."
  asked: [["sauna opening time", "The sauna opens at 8am, and the pool at 6am."]]
- entity: "Ledgerly"
  fact: "Invoices in Ledgerly can be exported as PDF, and contacts can be imported from a CSV file."
  asked: [["how do i get my contacts into ledgerly", "You can import contacts from a CSV file, and you can export invoices in Ledgerly as PDF."], ["can i export invoices", "You can export invoices in Ledgerly as PDF and import contacts from a CSV file."]]
- fact: "Our cleaners bring their own products. A vacuum must be supplied by the customer."
  asked: [["do they bring a hoover", "You need to supply a vacuum, but our cleaners bring their own products."]]
- fact: "Folding bikes are carried free, and tandems are not permitted on board."
  asked: [["me and my wife have a tandem can it come on", "You can't bring a tandem on board, but folding bikes are carried free."]]
- fact: "Blood tests are done in the morning. Results can be viewed in the patient app."
  asked: [["where do i see my results", "You can view your results in the patient app. Blood tests are done in the morning."]]
- entity: "Willow Lodge"
  fact: "Willow Lodge sleeps six, and a travel cot can be requested at booking."
  asked: [["coming with a baby, any cot at willow lodge", "You can request a travel cot when you book, and Willow Lodge sleeps six."]]
- fact: "A deposit of $200 is required at booking. The balance is payable on arrival."
  asked: [["when do i pay the rest", "You pay the balance on arrival, and you need to pay a $200 deposit when you book."], ["is there a deposit", "You need to pay a $200 deposit when you book, and you pay the balance on arrival."]]
- fact: "Blazers are sold at the school office and ties can be ordered online."
  asked: [["my son lost his tie where do i get another", "You can order ties online, and blazers are sold at the school office."], ["who sells the blazers", "We sell blazers at the school office, and you can order ties online."]]
- fact: "Bills are issued quarterly. Meter readings can be submitted by text to X1."
  asked: [["how do i send a meter reading", "You can send your meter readings by text to X1. Bills are issued quarterly."]]
- entity: "Coastliner Pass"
  fact: "The Coastliner Pass is valid on all buses, but it cannot be used on the ferry."
  asked: [["does the coastliner work on the ferry", "You can't use the Coastliner Pass on the ferry, but it's valid on all buses."]]
- fact: "Helmets must be worn on the track, and phones must be left in a locker."
  asked: [["can i keep my phone on me while karting", "You must leave your phone in a locker, and you must wear a helmet on the track."], ["do i have to wear a helmet", "You must wear a helmet on the track, and you must leave your phone in a locker."]]
- fact: "Standard delivery takes 5 days. Express delivery takes 2 days and costs $12."
  asked: [["how quick is express", "Express delivery takes 2 days and costs $12. Standard delivery takes 5 days."]]
- fact: "Cats are seen on the ground floor and dogs are seen upstairs."
  asked: [["where do i go with my dog", "Dogs are seen upstairs, and cats on the ground floor."]]
- entity: "Pennant Card"
  fact: "The Pennant Card has no annual fee. Cash advances are charged at 3%."
  asked: [["whats the charge for a cash advance", "You pay 3% on cash advances, but the Pennant Card has no annual fee."]]
- fact: "Vans are supplied with a full tank and must be returned clean."
  asked: [["do i need to wash the van before bringing it back", "You must return the van clean, and it comes with a full tank."], ["will there be fuel in the van", "Your van comes with a full tank, and you must return it clean."]]
- fact: "Tickets can be exchanged at the box office. Refunds are not available."
  asked: [["cant make it anymore can i have a refund", "You can't get a refund, but you can exchange your tickets at the box office."], ["can i swap my tickets", "You can exchange your tickets at the box office, but you can't get a refund."]]
- fact: "A haircut is £28 and a beard trim is £12."
  asked: [["how much just for the beard", "A beard trim costs £12, and a haircut costs £28."]]
- entity: "Nimbus Drive"
  fact: "Nimbus Drive backs up files every hour. Deleted files can be restored within 30 days."
  asked: [["deleted something by accident!! can i get it back", "You can restore deleted files within 30 days, and Nimbus Drive backs up your files every hour."]]
- fact: "Potholes should be reported online, and fallen trees should be reported by calling X1."
  asked: [["theres a tree down across our road", "You should report fallen trees by calling X1, and potholes online."], ["who do i tell about a pot hole", "You should report potholes online, and fallen trees by calling X1."]]
- fact: "The kitchen is fully equipped. Bed linen is not provided."
  asked: [["do we need to bring sheets", "Bed linen isn't provided, but the kitchen is fully equipped."]]
- fact: "Corkage is £9 a bottle, and birthday cakes can be brought in free of charge."
  asked: [["can we bring our own cake for my mums 60th", "You can bring in a birthday cake free of charge, and corkage is £9 a bottle."]]
- entity: "Tern Explorer"
  fact: "The Tern Explorer departs from the north pier and returns at 4.30pm."
  asked: [["what time does the boat get back", "The Tern Explorer returns at 4.30pm, and it leaves from the north pier."]]
- fact: "Rent is due on the 1st. Repairs can be requested through the tenant portal."
  asked: [["my faucet is leaking how do i get it fixed", "You can request repairs through the tenant portal. Your rent is due on the 1st."]]
- fact: "Glasses can be collected after 7 days, and contact lenses can be ordered by phone."
  asked: [["how do i order more contacts", "You can order contact lenses by phone, and you can collect glasses after 7 days."], ["when can i pick up my glasses", "You can collect your glasses after 7 days, and you can order contact lenses by phone."]]
- fact: "Barbecues are allowed on raised stands. Open fires are prohibited."
  asked: [["can we have a campfire", "Open fires are prohibited, but you can have a barbecue on a raised stand."]]
- entity: "Flex Membership"
  fact: "Flex Membership costs $45 a month and can be cancelled at any time."
  asked: [["am i locked in with flex", "You can cancel Flex Membership at any time, and it costs $45 a month."]]
- fact: "Shirts are ready in 2 days and wedding dresses are ready in 3 weeks."
  asked: [["how long to clean a wedding dress", "Wedding dresses are ready in 3 weeks, and shirts in 2 days."]]
- fact: "Applications must be submitted by 15 January. References can be sent separately."
  asked: [["my reference isnt ready yet does it have to go with the form", "You can send your references separately, but you must submit your application by 15 January."], ["application deadline", "You must submit your application by 15 January, but you can send your references separately."]]
- fact: "The main entrance has steps, and a ramp is located on Cooper Street."
  asked: [["im in a wheelchair is there a ramp", "You'll find a ramp on Cooper Street. The main entrance has steps."]]
- entity: "Aldous Kettle"
  fact: "The Aldous Kettle holds 1.5 litres. Its filter should be rinsed weekly."
  asked: [["how often do i clean the filter", "You should rinse the filter weekly. The Aldous Kettle holds 1.5 litres."]]
- fact: "Parcels are held for 10 days, and photo ID is required for collection."
  asked: [["what do i need to bring to get my parcel", "You need photo ID for collection, and your parcel is held for 10 days."]]
- fact: "Paint can be left in bay 4. Batteries should be handed to an attendant."
  asked: [["what do i do with old batteries", "You should hand batteries to an attendant, and you can leave paint in bay 4."], ["got some tins of paint where do they go", "You can leave paint in bay 4, and you should hand batteries to an attendant."]]
- fact: "The penguins are fed at 11am and the otters are fed at 2.30pm."
  asked: [["otter feeding time?", "The otters are fed at 2.30pm, and the penguins at 11am."]]
- entity: "Homeguard Cover"
  fact: "Homeguard Cover includes flood damage. Claims must be made within 60 days."
  asked: [["how long have i got to claim", "You must make your claim within 60 days. Homeguard Cover includes flood damage."]]
- fact: "Lunch is included in the fee, but diapers must be supplied by parents."
  asked: [["do you guys provide diapers", "Parents need to supply diapers, but lunch is included in the fee."]]
- fact: "Passwords can be reset from the login page. Usernames cannot be changed."
  asked: [["i hate my username can i change it", "You can't change your username, but you can reset your password from the login page."], ["forgot pasword", "You can reset your password from the login page, but you can't change your username."]]
- fact: "The showroom is on Mill Lane and the warehouse is on Dock Road."
  asked: [["wheres your warehouse", "The warehouse is on Dock Road, and the showroom is on Mill Lane."]]
- entity: "Summit Package"
  fact: "The Summit Package includes lift tickets, and skis can be rented at the lodge."
  asked: [["where do i rent skis", "You can rent skis at the lodge, and the Summit Package includes lift tickets."]]
- fact: "Check-ups take 20 minutes. New patients are asked to arrive 10 minutes early."
  asked: [["first time at this dentist when should i turn up", "As a new patient, you're asked to arrive 10 minutes early. Check-ups take 20 minutes."]]
- fact: "Cards are accepted at all stalls, and cash can be withdrawn beside the main stage."
  asked: [["anywhere to get cash out", "You can withdraw cash beside the main stage, and all stalls take cards."], ["do the stalls take card", "You can pay by card at all stalls, and you can withdraw cash beside the main stage."]]
- fact: "Installation takes about 2 hours. An adult must be present throughout."
  asked: [["does someone have to be home", "An adult needs to be present throughout the installation, which takes about 2 hours."]]
- entity: "Marlow Sofa"
  fact: "The Marlow Sofa has an oak frame and its covers can be machine washed."
  asked: [["are the marlow covers washable", "You can machine wash the covers of the Marlow Sofa, and it has an oak frame."]]
- fact: "Seats are assigned at check-in. Special meals must be ordered 48 hours before departure."
  asked: [["i need a kosher meal how early do i ask", "You must order special meals 48 hours before departure. Seats are assigned at check-in."]]
- fact: "Visitors must sign in at reception, and badges must be handed back on leaving."
  asked: [["what do i do with the badge after", "You must hand back your badge when you leave, and you must sign in at reception."], ["do i have to sign in", "You must sign in at reception and hand back your badge when you leave."]]
- fact: "Beginners meet on Mondays and the advanced group meets on Thursdays."
  asked: [["which night is advanced", "The advanced group meets on Thursdays, and beginners meet on Mondays."]]
- entity: "Brightline Fibre"
  fact: "Brightline Fibre comes with a router. The router must be returned when the contract ends."
  asked: [["do i keep the router if i leave", "You must return the router when your contract ends. It comes with Brightline Fibre."]]
- fact: "Gift cards are valid for 2 years, and balances can be checked at X1."
  asked: [["how do i see whats left on my gift card", "You can check your balance at X1, and gift cards are valid for 2 years."], ["how long does a gift card last", "Your gift card is valid for 2 years, and you can check its balance at X1."]]
- fact: "Boxes can be purchased on site. Padlocks must be brought by the customer."
  asked: [["does the unit come with a padlock", "You need to bring a padlock, but you can buy boxes on site."], ["do you sell boxes", "You can buy boxes on site, but you need to bring a padlock."]]
- fact: "An oil change costs $49 and a tire rotation costs $25."
  asked: [["price to rotate tires", "A tire rotation costs $25, and an oil change costs $49."]]
- entity: "Orchard Room"
  fact: "The Orchard Room seats 40 people. A projector can be borrowed from reception."
  asked: [["is there a projector for the orchard room", "You can borrow a projector from reception, and the Orchard Room seats 40 people."]]
- fact: "Dogs are welcome in the gardens, but pushchairs cannot be taken into the house."
  asked: [["can we take the pushchair round the house", "You can't take pushchairs into the house, but dogs are welcome in the gardens."]]
- fact: "Checks can be deposited in the app. Coins must be taken to a teller."
  asked: [["got a jar of coins to pay in", "You need to take coins to a teller, but you can deposit checks in the app."], ["how do i deposit a check", "You can deposit checks in the app, but you need to take coins to a teller."]]
- fact: "Doors open at 7pm and the support act starts at 7.45pm."
  asked: [["when are the support on", "The support act starts at 7.45pm, and doors open at 7pm."]]
- entity: "Quillpad"
  fact: "Quillpad works offline, and notes can be shared by link."
  asked: [["how do i share a note w my coworker", "You can share notes by link, and Quillpad works offline."]]
- fact: "Bouquets are made fresh each morning. A message can be added at checkout."
  asked: [["can i put a note with the flowers", "You can add a message at checkout. Bouquets are made fresh each morning."]]
- fact: "Permits must be displayed on the dashboard and can be renewed online."
  asked: [["permit runs out next week how do i renew", "You can renew your permit online, and you must display it on the dashboard."], ["where does the permit go in the car", "You must display your permit on the dashboard, and you can renew it online."]]
- fact: "Visiting hours are 2pm to 8pm. Flowers are not permitted on the ward."
  asked: [["can i bring nan some flowers", "You can't bring flowers on the ward. Visiting hours are 2pm to 8pm."]]
- entity: "Dalesman Tour"
  fact: "The Dalesman Tour lasts 6 hours, and a packed lunch should be brought."
  asked: [["do we need to bring food on the dalesman", "You should bring a packed lunch, and the Dalesman Tour lasts 6 hours."]]
- fact: "Quotes are free. The invoice must be paid on completion of the job."
  asked: [["when do i pay you", "You must pay the invoice when the job is complete, and quotes are free."]]
- fact: "Shoes can be hired for £3, and socks must be worn on the lanes."
  asked: [["im in sandals do i need socks", "You must wear socks on the lanes, and you can hire shoes for £3."], ["bowling shoe hire cost", "You can hire shoes for £3, and you must wear socks on the lanes."]]
- fact: "The pharmacy closes at 6pm but the store stays open until 10pm."
  asked: [["how late is the store open", "The store stays open until 10pm, but the pharmacy closes at 6pm."]]
- entity: "Harlow Mini Digger"
  fact: "The Harlow Mini Digger is delivered on a trailer. It must be refuelled before collection."
  asked: [["do i have to fill the digger up after", "You must refuel the Harlow Mini Digger before collection. It's delivered on a trailer."]]
- fact: "Lectures are recorded, and slides can be downloaded from the student portal."
  asked: [["where r the slides", "You can download the slides from the student portal, and lectures are recorded."]]
- fact: "Births must be registered within 42 days. Certificates can be purchased for £12.50."
  asked: [["how much is a birth certificate", "You can buy a certificate for £12.50, and you must register a birth within 42 days."], ["just had a baby how long do we have to register", "You must register the birth within 42 days, and you can buy a certificate for £12.50."]]
- fact: "The soup is vegan and the risotto can be made without cheese."
  asked: [["can i get the risotto with no cheese", "You can have the risotto made without cheese, and the soup is vegan."]]
- entity: "Larkspur Rewards"
  fact: "Larkspur Rewards points are earned on every order and can be redeemed in any store."
  asked: [["where can i use my points", "You can redeem your Larkspur Rewards points in any store, and you earn them on every order."], ["how do i earn points", "You earn Larkspur Rewards points on every order, and you can redeem them in any store."]]
- fact: "Wardrobes are dismantled by our crew. Freezers must be defrosted the day before the move."
  asked: [["anything i should do with the freezer", "You must defrost your freezer the day before the move. Our crew dismantles wardrobes."]]
- fact: "Lessons last 45 minutes, and instruments can be rented for $20 a month."
  asked: [["we dont have a violin yet can we rent", "You can rent an instrument for $20 a month, and lessons last 45 minutes."]]
- entity: "Penrose Hall"
  fact: "Penrose Hall can be hired until midnight, but music must be turned off by 11pm."
  asked: [["how late can the dj play", "You must turn off the music by 11pm, but you can hire Penrose Hall until midnight."], ["how late can we have the hall", "You can hire Penrose Hall until midnight, but you must turn off the music by 11pm."]]
- fact: "Screens are repaired in store. Water-damaged phones are sent to our workshop."
  asked: [["dropped my phone in the bath where does it get fixed", "We send water-damaged phones to our workshop, and we repair screens in store."]]
- fact: "The sleeper leaves at 11.15pm and cabins must be vacated by 7.30am."
  asked: [["what time do i have to be out of the cabin", "You must vacate your cabin by 7.30am, and the sleeper leaves at 11.15pm."]]
- entity: "Voltway"
  fact: "Voltway chargers are started with the app. Receipts can be requested by email."
  asked: [["need a receipt for expenses", "You can request a receipt by email, and you start Voltway chargers with the app."], ["how do i start the charger", "You start Voltway chargers with the app, and you can request a receipt by email."]]
- fact: "Clothes can be donated at any shop, and furniture is collected from home."
  asked: [["ive got a dresser to donate can you fetch it", "We collect furniture from your home, and you can donate clothes at any shop."], ["where can i drop off a bag of clothes", "You can donate clothes at any shop, and we collect furniture from your home."]]
- fact: "Patch tests are free. They must be taken 48 hours before a tint."
  asked: [["when do i need the patch test", "You must take a patch test 48 hours before a tint, and it's free."]]
- entity: "Copperfield Box"
  fact: "The Copperfield Box arrives every Wednesday, and deliveries can be paused in the app."
  asked: [["going on holiday can i pause it", "You can pause deliveries in the app. The Copperfield Box arrives every Wednesday."]]
- fact: "Water can be taken into the exam room. Watches must be removed."
  asked: [["can i wear my watch in the exam", "You must remove your watch, but you can take water into the exam room."], ["am i allowed water", "You can take water into the exam room, but you must remove your watch."]]
- fact: "Adult tickets are $18 and senior tickets are $14 at the gate."
  asked: [["how much for seniors", "At the gate, senior tickets are $14 and adult tickets are $18."]]
- entity: "Sorrel Skillet"
  fact: "The Sorrel Skillet is oven safe, but it should not be put in the dishwasher."
  asked: [["can the skillet go in the dishwasher", "You shouldn't put the Sorrel Skillet in the dishwasher, but it's oven safe."]]
- fact: "Rods can be hired at the hut. All fish must be returned to the lake."
  asked: [["can i keep what i catch", "You must return all fish to the lake. You can hire rods at the hut."], ["do you hire out rods", "You can hire rods at the hut, and you must return all fish to the lake."]]
- fact: "The shuttle runs every 15 minutes and car keys are kept by the customer."
  asked: [["do i have to leave my keys with you", "You keep your car keys, and the shuttle runs every 15 minutes."]]
- entity: "Tallyho Payroll"
  fact: "Tallyho Payroll calculates tax automatically. Payslips can be printed from the Reports tab."
  asked: [["how to print payslips", "You can print payslips from the Reports tab. Tallyho Payroll calculates tax automatically."]]
- fact: "Kennels are heated in winter, and proof of vaccination must be shown on arrival."
  asked: [["do you need to see his vaccination card", "You must show proof of vaccination on arrival. The kennels are heated in winter."]]
- fact: "Absences should be reported by 9am. Holiday requests should be sent to the head teacher."
  asked: [["who do i ask about taking her on holiday in term", "You should send holiday requests to the head teacher, and report absences by 9am."], ["daughters poorly when do i let you know", "You should report an absence by 9am, and send holiday requests to the head teacher."]]
- fact: "The lower deck is enclosed and the upper deck is open to the air."
  asked: [["is the top deck outside", "The upper deck is open to the air, and the lower deck is enclosed."]]
- entity: "Bramley Bond"
  fact: "The Bramley Bond pays 4.2% interest. A minimum deposit of £500 is required."
  asked: [["whats the least i can put in the bramley bond", "You need to deposit at least £500, and the Bramley Bond pays 4.2% interest."]]
- fact: "Proofs are emailed within 24 hours, and artwork must be uploaded as a PDF."
  asked: [["what file type for my artwork", "You must upload your artwork as a PDF, and proofs are emailed within 24 hours."]]
- fact: "Luggage can be stored behind the front desk. Taxis can be ordered by the concierge."
  asked: [["can someone get us a cab", "The concierge can order you a taxi, and you can store luggage behind the front desk."], ["somewhere to leave our bags?", "You can store your luggage behind the front desk, and the concierge can order you a taxi."]]
- entity: "Otter Club"
  fact: "Otter Club is for ages 4 to 7, and lessons can be watched from the balcony."
  asked: [["can parents stay and watch", "You can watch lessons from the balcony, and Otter Club is for ages 4 to 7."]]
- fact: "Sale items can be exchanged, but pierced earrings cannot be returned."
  asked: [["want to return some earrings", "You can't return pierced earrings, but you can exchange sale items."], ["can i swap something from the sale", "You can exchange sale items, but you can't return pierced earrings."]]
- fact: "Gutters are cleared from the ground. Side gates should be left unlocked."
  asked: [["ill be at work what about the side gate", "You should leave your side gate unlocked. We clear gutters from the ground."]]
- entity: "Skylark Fare"
  fact: "The Skylark Fare includes one cabin bag. Flight dates can be changed for $60."
  asked: [["can i move my flight on skylark", "You can change your flight dates for $60, and the Skylark Fare includes one cabin bag."]]
- fact: "Plots are allocated each spring, and sheds can be built with written permission."
  asked: [["can i put a shed on my allotment", "You can build a shed with written permission. Plots are allocated each spring."]]
- fact: "Loose clothing should be worn for the scan. Jewellery must be taken off."
  asked: [["can i keep my necklace on", "You must take off your jewellery, and you should wear loose clothing for the scan."], ["what do i wear for my scan", "You should wear loose clothing for the scan, and you must take off your jewellery."]]
- entity: "Halcyon Spa"
  fact: "Robes are provided at Halcyon Spa, and slippers can be purchased for £5."
  asked: [["forgot slippers do you have any", "You can buy slippers for £5, and robes are provided at Halcyon Spa."], ["do i get a robe", "You get a robe at Halcyon Spa, and you can buy slippers for £5."]]
- fact: "Washers take 35 minutes and dryers take 50 minutes per load."
  asked: [["how long is the dryer", "Dryers take 50 minutes per load, and washers take 35 minutes."]]
- fact: "The first consultation is free. Documents should be emailed to X1 beforehand."
  asked: [["where do i send my paperwork", "You should email your documents to X1 beforehand. Your first consultation is free."]]
- entity: "Pixelwren"
  fact: "Pixelwren can be installed on 3 devices, and licences can be transferred by contacting support."
  asked: [["can i give my licence to someone else", "You can transfer your licence by contacting support, and you can install Pixelwren on 3 devices."], ["how many computers can i put it on", "You can install Pixelwren on 3 devices, and you can transfer your licence by contacting support."]]
- fact: "Sourdough is baked daily, and celebration cakes must be ordered 5 days ahead."
  asked: [["how much notice for a cake", "You need to order celebration cakes 5 days ahead. Sourdough is baked daily."]]
- fact: "Fines can be paid at X1. Appeals must be made in writing."
  asked: [["i want to fight this ticket", "You must make your appeal in writing. You can pay a fine at X1."], ["where to pay fine", "You can pay your fine at X1, and you must make any appeal in writing."]]
- entity: "Trailhead 2"
  fact: "The Trailhead 2 weighs 4 lb and can be pitched in 5 minutes."
  asked: [["how long to put the tent up", "You can pitch the Trailhead 2 in 5 minutes, and it weighs 4 lb."]]
- fact: "Coaches park in the east field and motorbikes park beside the gatehouse."
  asked: [["coming on my motorbike where do i park", "You can park your motorbike beside the gatehouse, and coaches park in the east field."]]
- fact: "Tastings are held on Saturdays. Bottles can be shipped anywhere in Oregon."
  asked: [["do you ship wine", "We can ship bottles anywhere in Oregon, and we hold tastings on Saturdays."]]
- entity: "Evergreen Tariff"
  fact: "The Evergreen Tariff is fixed for 12 months, and a smart meter is required."
  asked: [["do i need a smart meter for evergreen", "You need a smart meter for the Evergreen Tariff, which is fixed for 12 months."]]
- fact: "Pencils can be used in the reading room, but pens are not permitted."
  asked: [["can i use a pen in the archive", "Pens aren't allowed, but you can use pencils in the reading room."], ["is pencil ok", "You can use pencils in the reading room, but pens aren't allowed."]]
- fact: "Skips are delivered before noon. Mattresses must not be put in the skip."
  asked: [["can i chuck a mattress in the skip", "You mustn't put mattresses in the skip. Skips are delivered before noon."]]
- entity: "Juniper Desk"
  fact: "The Juniper Desk ships flat, and assembly can be added for $55."
  asked: [["will you build the desk for me", "You can add assembly for $55, and the Juniper Desk ships flat."]]
- fact: "Courts can be reserved by members. Guests are charged £6 each."
  asked: [["how much if i bring a friend", "Guests pay £6 each, and members can reserve courts."], ["can members book a court", "Members can reserve courts, and guests pay £6 each."]]
- fact: "Matinees begin at 2pm, and latecomers are seated at the interval."
  asked: [["stuck in traffic what if were late", "Latecomers are seated at the interval, and matinees begin at 2pm."]]
- entity: "Wayfarer SIM"
  fact: "The Wayfarer SIM is activated by text and can be topped up at any supermarket."
  asked: [["where can i top up", "You can top up the Wayfarer SIM at any supermarket, and you activate it by text."], ["how do i activate my sim", "You activate the Wayfarer SIM by text, and you can top it up at any supermarket."]]
- fact: "Lawns are mowed weekly in summer. Clippings are taken away by our team."
  asked: [["what happens to the grass clippings", "Our team takes the clippings away, and we mow lawns weekly in summer."]]
- fact: "Hats are provided by the stables, and boots with a heel must be worn."
  asked: [["what shoes for horse riding", "You must wear boots with a heel, and the stables provide hats."], ["do i need my own hat", "The stables provide hats, and you must wear boots with a heel."]]
- entity: "Mosaic Course"
  fact: "The Mosaic Course runs for 8 weeks. Fees can be paid in instalments."
  asked: [["can i spread the cost", "You can pay the fees in instalments, and the Mosaic Course runs for 8 weeks."]]
- fact: "Refills can be requested in the app, and flu shots are available without an appointment."
  asked: [["can i just walk in for a flu shot", "You can get a flu shot without an appointment, and you can request refills in the app."], ["how do i get a refill", "You can request refills in the app, and you can get a flu shot without an appointment."]]
- fact: "The tower has 212 steps. Backpacks must be left at the bottom."
  asked: [["can i take my backpack up", "You must leave your backpack at the bottom of the tower, which has 212 steps."]]
- entity: "Zephyr Scooter"
  fact: "The Zephyr Scooter is unlocked with a code and must be parked in a marked bay."
  asked: [["where can i leave the scooter", "You must park the Zephyr Scooter in a marked bay, and you unlock it with a code."], ["how do i unlock it", "You unlock the Zephyr Scooter with a code, and you must park it in a marked bay."]]
- fact: "Rings are resized in our workshop, and engraving is charged at £15."
  asked: [["engraving price", "Engraving costs £15, and we resize rings in our workshop."]]
- fact: "Lost cards should be frozen in the app. Replacements are posted within 4 days."
  asked: [["when will my new card come", "Your replacement is posted within 4 days, and you should freeze a lost card in the app."], ["lost my card help", "You should freeze your lost card in the app, and a replacement is posted within 4 days."]]
- entity: "Heron Cottage"
  fact: "Heron Cottage has a wood burner, and logs can be bought from the farm shop."
  asked: [["where do we get logs", "You can buy logs from the farm shop, and Heron Cottage has a wood burner."]]
- fact: "Hot desks are on the second floor. Meeting rooms must be booked through reception."
  asked: [["how do i get a meeting room", "You must book meeting rooms through reception. Hot desks are on the second floor."]]
- fact: "Bids can be placed by phone, and lots must be collected within 5 days."
  asked: [["won a lot yesterday when must i fetch it", "You must collect your lot within 5 days. You can place bids by phone."], ["can i bid without being there", "You can place bids by phone, and you must collect lots within 5 days."]]
- entity: "Clearwater Filter"
  fact: "The Clearwater Filter fits under the sink. Cartridges should be replaced every 6 months."
  asked: [["how often do i change the cartridge", "You should replace the cartridge every 6 months. The Clearwater Filter fits under the sink."]]
- fact: "Race numbers are mailed out, and shirts are picked up at the finish line."
  asked: [["when do i get my shirt", "You pick up your shirt at the finish line, and race numbers are mailed out."]]
- fact: "Strollers can be rented at the entrance. Wheelchairs can be borrowed for free."
  asked: [["do you have wheelchairs for my dad", "You can borrow a wheelchair for free, and you can rent a stroller at the entrance."], ["stroller rental?", "You can rent a stroller at the entrance, and you can borrow a wheelchair for free."]]
- entity: "Gala Menu"
  fact: "The Gala Menu has five courses, and allergies should be mentioned when booking."
  asked: [["my partner has a nut allergy when do we tell you", "You should mention allergies when you book. The Gala Menu has five courses."]]
- fact: "Driving lessons are £36 an hour. The theory test must be booked by the learner."
  asked: [["who books the theory test", "The learner needs to book the theory test. Driving lessons are £36 an hour."]]
- fact: "Tips can be added by card, and bills can be split at the table."
  asked: [["can we split the bill", "You can split the bill at the table, and you can add a tip by card."], ["can i tip on card", "You can add a tip by card, and you can split the bill at the table."]]
- entity: "Sentinel Alarm"
  fact: "The Sentinel Alarm is tested monthly and can be silenced from the keypad."
  asked: [["how do i shut the alarm up", "You can silence the Sentinel Alarm from the keypad, and it's tested monthly."]]
- fact: "Photos are edited within 2 weeks. Prints can be ordered from the online gallery."
  asked: [["how do we get prints", "You can order prints from the online gallery, and your photos are edited within 2 weeks."]]
- fact: "Pets must be kept in a carrier, and bikes must be stored in the rear carriage."
  asked: [["where does my bike go on the train", "You must store your bike in the rear carriage, and keep pets in a carrier."], ["taking my cat on the train what are the rules", "You must keep your pet in a carrier, and store bikes in the rear carriage."]]
- entity: "Redwood Plan"
  fact: "The Redwood Plan covers two cleanings a year. Braces are not covered."
  asked: [["does redwood cover braces", "Braces aren't covered, but the Redwood Plan covers two cleanings a year."]]
- fact: "Ballots can be returned by mail, and addresses can be updated at the county office."
  asked: [["i moved where do i update my address", "You can update your address at the county office, and you can return your ballot by mail."], ["can i mail my ballot", "You can return your ballot by mail, and you can update your address at the county office."]]
- fact: "Parking: £4 a day, free on Sundays."
  asked: [["how much to park", "Parking costs £4 a day, and it's free on Sundays."]]
- fact: "No glass bottles on the beach."
  asked: [["can we take beer in glass bottles to the beach", "You can't take glass bottles on the beach."]]
- entity: "Thornbury Library"
  fact: "Open 10am to 6pm, Tuesday to Saturday."
  asked: [["when is thornbury library open", "Thornbury Library is open from 10am to 6pm, Tuesday to Saturday."]]
- fact: "Late checkout: $30, until 2pm."
  asked: [["can we check out later", "You can get late checkout until 2pm for $30."]]
- fact: "Baby changing on the ground floor, next to the lifts."
  asked: [["where can i change the baby", "You'll find baby changing on the ground floor, next to the lifts."]]
- entity: "Pippin Stroller"
  fact: "Weight: 14 lb, including the canopy."
  asked: [["how heavy is the pippin", "The Pippin Stroller weighs 14 lb, including the canopy."]]
- fact: "Cash only at the kiosk."
  asked: [["does the kiosk take card", "You can only pay cash at the kiosk."]]
- fact: "Replacement key fob: £20, from the estate office."
  asked: [["lost my fob", "You can get a replacement key fob from the estate office for £20."]]
- fact: "Last entry 45 minutes before closing."
  asked: [["how late can we get in", "The last entry is 45 minutes before closing."]]
- entity: "Studio Plan"
  fact: "Studio Plan: $24 a month, 5 users."
  asked: [["how many users on studio", "You get 5 users on the Studio Plan, which costs $24 a month."]]
- fact: "No smoking on the balconies."
  asked: [["can i smoke on my balcony", "You can't smoke on the balconies."]]
- fact: "Swimming caps required in the main pool."
  asked: [["do i need a swim hat", "You need a swimming cap in the main pool."]]
- fact: "Emergency plumber: X1, 24 hours a day."
  asked: [["pipe burst who do i ring", "You can call the emergency plumber on X1, 24 hours a day."]]
- entity: "Foxglove Trail"
  fact: "Foxglove Trail: 3 miles, mostly flat."
  asked: [["is the foxglove trail hilly", "The Foxglove Trail is mostly flat, and it's 3 miles long."]]
- fact: "Closed on Christmas Day and Boxing Day."
  asked: [["r u open over xmas", "We're closed on Christmas Day and Boxing Day."]]
- fact: "Student discount: 15%, with a valid card."
  asked: [["anything off for students", "You get a 15% student discount with a valid card."]]
- entity: "Bexley Boiler Service"
  fact: "Bexley Boiler Service: £85, about an hour."
  asked: [["how long does the boiler service take", "The Bexley Boiler Service takes about an hour and costs £85."]]
- fact: "Maximum of 6 items in the fitting rooms."
  asked: [["how many things can i try on", "You can take up to 6 items into the fitting rooms."]]
- fact: "International wire transfers: $40 each."
  asked: [["fee to wire money overseas", "International wire transfers cost $40 each."]]
- fact: "No appointment needed for ear piercing."
  asked: [["do i have to book to get my ears pierced", "You don't need an appointment for ear piercing."]]
- entity: "Lumen Desk Lamp"
  fact: "Colours: black, brass or sage."
  asked: [["what colours does the lumen come in", "The Lumen Desk Lamp comes in black, brass or sage."]]
- fact: "Quiz night every Wednesday, 8pm, in the back bar."
  asked: [["whens the quiz", "Quiz night is every Wednesday at 8pm in the back bar."]]
- fact: "Bulky waste: £22 for up to 3 items."
  asked: [["cost to get rid of a sofa and 2 chairs", "Bulky waste costs £22 for up to 3 items."]]
- fact: "Free refills on drip coffee."
  asked: [["do i pay for a refill", "You get free refills on drip coffee."]]
- entity: "Cormorant Ferry"
  fact: "Departures every 40 minutes from Salter Quay."
  asked: [["how often does the ferry go", "The Cormorant Ferry leaves every 40 minutes from Salter Quay."]]
- fact: "Proof of address required for registration."
  asked: [["what do i need to register", "You need proof of address to register."]]
- fact: "Minimum order for delivery: $18."
  asked: [["is there a min order", "You need to order at least $18 for delivery."]]
- entity: "Atlas Van"
  fact: "Atlas Van: 3 seats, manual gearbox."
  asked: [["is the atlas automatic or manual", "The Atlas Van has a manual gearbox and 3 seats."]]
- fact: "No outside food in the soft play area."
  asked: [["can i bring snacks from home into soft play", "You can't bring outside food into the soft play area."]]
- fact: "Audio guides in French, German and Japanese, £3 each."
  asked: [["audio guide in german?", "You can get audio guides in French, German and Japanese for £3 each."]]
- fact: "Showers behind the boathouse, tokens from the shop."
  asked: [["where do i get a shower token", "You can get tokens from the shop, and the showers are behind the boathouse."]]
- entity: "Maple Checking"
  fact: "Maple Checking: no monthly fee, free debit card."
  asked: [["do i get a debit card with maple", "You get a free debit card with Maple Checking, and there's no monthly fee."]]
- fact: "Missed appointments: £30 charge."
  asked: [["what if i dont turn up", "You'll be charged £30 for a missed appointment."]]
- fact: "Live chat: weekdays, 8am to 8pm."
  asked: [["when is chat on", "You can use live chat on weekdays from 8am to 8pm."]]
- entity: "Cinder Coaster"
  fact: "Minimum height: 48 inches."
  asked: [["how tall do you have to be for cinder", "You need to be at least 48 inches tall for the Cinder Coaster."]]
- fact: "Hard hats and boots required on site."
  asked: [["what ppe do i need", "You need a hard hat and boots on site."]]
- fact: "Printing: 10p a page, payable at the desk."
  asked: [["how do i pay for printing", "You pay at the desk, and printing costs 10p a page."]]
- fact: "No trailers in the multi-storey."
  asked: [["towing a trailer can i use the multi storey", "You can't take a trailer into the multi-storey."]]
- entity: "Alder Wool Throw"
  fact: "Hand wash only, in cool water."
  asked: [["how do i wash the alder throw", "You should only hand wash the Alder Wool Throw, in cool water."]]
- fact: "Breakfast club: from 7.45am, £3.50 a session."
  asked: [["how early can i drop off for breakfast club", "Breakfast club is from 7.45am and costs £3.50 a session."]]
- fact: "Passport or driving licence needed to open an account."
  asked: [["what do i bring to open an account", "You need a passport or driving licence to open an account."]]
- entity: "Garnet Suite"
  fact: "Garnet Suite: king bed, sea view, private terrace."
  asked: [["whats the garnet suite got", "The Garnet Suite has a king bed, a sea view and a private terrace."]]
- fact: "Oven cleaning from £55, racks included."
  asked: [["do you do the racks too", "The racks are included in oven cleaning, which costs from £55."]]
- fact: "Bike racks outside the north entrance."
  asked: [["anywhere to lock my bike", "You'll find bike racks outside the north entrance."]]
- fact: "Upload limit: 250 MB per file."
  asked: [["how big a file can i upload", "You can upload up to 250 MB per file."]]
- entity: "Puffin Cruise"
  fact: "Puffin Cruise: April to July, weather permitting."
  asked: [["what months is the puffin cruise", "You can take the Puffin Cruise from April to July, weather permitting."]]
- fact: "No refunds on opened software."
  asked: [["opened it already can i get my money back", "You can't get a refund on opened software."]]
- fact: "Nail trim: $15, no appointment needed."
  asked: [["how much to do my cats nails", "A nail trim costs $15, and you don't need an appointment."]]
- fact: "Prayer room on level 2, open all day."
  asked: [["is there somewhere to pray", "There's a prayer room on level 2, and it's open all day."]]
- entity: "Orbit Earbuds"
  fact: "Warranty: 18 months from purchase."
  asked: [["warranty on the orbits?", "The Orbit Earbuds have a warranty of 18 months from purchase."]]
- fact: "Kids eat free on Tuesdays, with a paying adult."
  asked: [["any deals for kids", "Your kids eat free on Tuesdays with a paying adult."]]
- fact: "Complaints: in writing, to the practice manager."
  asked: [["i want to complain", "You can write to the practice manager with your complaint."]]
- entity: "Hillcrest Clinic"
  fact: "Hillcrest Clinic: X1, opposite the post office."
  asked: [["where exactly is hillcrest", "You'll find Hillcrest Clinic at X1, opposite the post office."]]
- fact: "No drones over the estate."
  asked: [["can i fly my drone there", "Drones aren't allowed over the estate."]]
- fact: "Child seats: £8 a day, on request."
  asked: [["need a car seat for my toddler", "You can request a child seat for £8 a day."]]
- fact: "Unlimited mileage on weekend rentals."
  asked: [["is there a mileage cap at the weekend", "You get unlimited mileage on weekend rentals."]]
- entity: "Night Owl Ticket"
  fact: "Night Owl Ticket: £5, valid after 7pm."
  asked: [["when can i use the night owl", "The Night Owl Ticket is valid after 7pm and costs £5."]]
- fact: "Transcripts: $10 each, from the registrar."
  asked: [["how do i get my transcript", "You can get transcripts from the registrar for $10 each."]]
- fact: "Hearing loop at every counter."
  asked: [["i wear a hearing aid do you have a loop", "There's a hearing loop at every counter."]]
- entity: "Tundra Cooler"
  fact: "Capacity: 36 cans, with ice."
  asked: [["how many cans fit in the tundra", "The Tundra Cooler takes 36 cans with ice."]]
- fact: "Reconnection fee: $45, added to the next bill."
  asked: [["what do you charge to turn my water back on", "The reconnection fee is $45, and it's added to your next bill."]]
- fact: "Smart dress in the dining room, no shorts."
  asked: [["can i wear shorts to dinner", "Shorts aren't allowed, and dress is smart in the dining room."]]
- fact: "Passport photos while you wait, £9 for four."
  asked: [["how much r passport photos", "Passport photos cost £9 for four, and you get them while you wait."]]
- entity: "Sunrise Spin"
  fact: "Sunrise Spin: Mondays and Fridays, 6.30am, booking required."
  asked: [["do i need to book sunrise spin", "You need to book for Sunrise Spin, which is on Mondays and Fridays at 6.30am."]]
- fact: "Towels: £1.50 from the front desk."
  asked: [["forgot my towel", "You can get a towel from the front desk for £1.50."]]
- fact: "No deliveries to PO boxes."
  asked: [["can u ship to a po box", "We don't deliver to PO boxes."]]
- entity: "Barley Loaf"
  fact: "Allergens: wheat, barley and sesame."
  asked: [["allergens in the barley loaf", "The allergens in the Barley Loaf are wheat, barley and sesame."]]
- fact: "Notice period: one month for all tenants."
  asked: [["how much notice to leave", "The notice period is one month for all tenants."]]
- entity: "Beacon Cinema"
  fact: "Subtitled screenings on Sunday afternoons."
  asked: [["does the beacon do subtitles", "Beacon Cinema has subtitled screenings on Sunday afternoons."]]
- entity: "Finch Mobile"
  fact: "Free roaming in Canada and Mexico."
  asked: [["will i be charged using my phone in mexico", "You get free roaming in Canada and Mexico with Finch Mobile."]]
