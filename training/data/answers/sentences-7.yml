# Model-written and model-labelled.
- fact: "Deckchairs can be rented on the promenade for £3 a day."
  asked: [["how much r deckchairs", "You can rent a deckchair on the promenade for £3 a day."]]
- entity: "Alderney Court"
  fact: "Guests at Alderney Court are required to leave a card number at check-in."
  asked: [["why do u want my card", "As a guest at Alderney Court, you need to leave a card number at check-in."]]
- fact: "Roof boxes must be removed before the car wash is entered."
  asked: [["can i go through with a roofbox", "You need to remove your roof box before you enter the car wash."]]
- fact: "A deposit of $300 is payable on signing the lease."
  asked: [["when's the deposit due", "You pay a $300 deposit when you sign the lease."]]
- entity: "Plover Pay"
  fact: "Transfers cannot be reversed once they are confirmed in Plover Pay."
  asked: [["sent money to the wrong person", "You can't reverse a transfer once you've confirmed it in Plover Pay."]]
- fact: "Booster seats are provided at the back of the auditorium."
  asked: [["my 4yo wont be able to see", "You'll find booster seats at the back of the auditorium."]]
- fact: "Customers are required to weigh loose produce before paying."
  asked: [["do i weigh the apples myself", "You need to weigh loose produce before you pay."]]
- entity: "Heron Creek Park"
  fact: "Swimming is not permitted in the lake at Heron Creek Park."
  asked: [["can we swim there", "You can't swim in the lake at Heron Creek Park."]]
- fact: "Holiday requests must be submitted to the head teacher in writing."
  asked: [["want to take the kids away in term time", "You need to send your holiday request to the head teacher in writing."]]
- fact: "Inhalers should be brought to the asthma review."
  asked: [["what to bring to asthma check", "You should bring your inhalers to your asthma review."]]
- entity: "Cloudberry"
  fact: "Backups can be scheduled in Cloudberry daily or weekly."
  asked: [["auto backup possible?", "You can schedule daily or weekly backups in Cloudberry."]]
- fact: "Skips must not be filled above the rim."
  asked: [["how high can i pile it", "You mustn't fill your skip above the rim."]]
- fact: "A charge of 20p per page applies to colour printing."
  asked: [["colour print cost", "You pay 20p a page for colour printing."]]
- entity: "Westerly Coaches"
  fact: "Folding bikes are permitted in the hold on Westerly Coaches."
  asked: [["can i bring my brompton", "You can bring a folding bike in the hold on Westerly Coaches."]]
- fact: "Members are required to scan their card at the turnstile."
  asked: [["how do i get in", "As a member, you need to scan your card at the turnstile."]]
- fact: "Flowers are not permitted in the intensive care unit."
  asked: [["can i bring her some roses", "You can't bring flowers into the intensive care unit."]]
- entity: "Tinderbox Grill"
  fact: "Takeout orders from Tinderbox Grill can be picked up at the side window."
  asked: [["where do i grab my order", "You can pick up your takeout order from Tinderbox Grill at the side window."]]
- fact: "Paper bills can be requested for £1.50 per month."
  asked: [["i want my bill by post", "You can request paper bills for £1.50 a month."]]
- fact: "Snow chains must be carried between November and April."
  asked: [["do i need chains", "You must carry snow chains between November and April."]]
- entity: "Oakhaven Vets"
  fact: "Pets should not be fed after midnight before surgery at Oakhaven Vets."
  asked: [["can he have breakfast before his op", "You shouldn't feed your pet after midnight before surgery at Oakhaven Vets."]]
- fact: "Standing orders can be set up in the mobile app."
  asked: [["how to do a standing order", "You can set up a standing order in the mobile app."]]
- fact: "The exhibits are not to be touched."
  asked: [["can the kids handle things", "You mustn't touch the exhibits."]]
- entity: "Bluebell Glamping"
  fact: "Wheelbarrows are provided in the Bluebell Glamping car park for moving luggage."
  asked: [["how do we get our bags to the tent", "You'll find wheelbarrows for moving your luggage in the Bluebell Glamping car park."]]
- fact: "Essays must be uploaded by 4pm on the due date."
  asked: [["what time is hand in", "You need to upload your essay by 4pm on the due date."]]
- fact: "A restocking fee of 15% applies to opened electronics."
  asked: [["opened the box can i still return", "You pay a 15% restocking fee on opened electronics."]]
- entity: "Granite Mutual"
  fact: "Windshield chips can be repaired under Granite Mutual policies without a deductible."
  asked: [["rock hit my windshield", "You can get windshield chips repaired without a deductible under your Granite Mutual policy."]]
- fact: "Towels can be hired at the front desk for £2."
  asked: [["forgot my towel", "You can hire a towel at the front desk for £2."]]
- fact: "Visitors are not permitted to climb on the ruins."
  asked: [["can we go up on the walls", "You can't climb on the ruins."]]
- entity: "Swiftpost"
  fact: "Parcels sent by Swiftpost must be sealed with strong tape."
  asked: [["how should i pack it", "You need to seal parcels you send by Swiftpost with strong tape."]]
- fact: "Dentures should be soaked overnight in cold water."
  asked: [["what do i do with my dentures at night", "You should soak your dentures overnight in cold water."]]
- fact: "Extra drivers can be added for £11 per day."
  asked: [["can my wife drive too", "You can add extra drivers for £11 a day."]]
- entity: "Kingsmere Borough"
  fact: "Garden waste bins must be renewed with Kingsmere Borough each April."
  asked: [["does the green bin carry on automatically", "You need to renew your garden waste bin with Kingsmere Borough each April."]]
- fact: "Recordings can be replayed for 14 days following the webinar."
  asked: [["missed the webinar", "You can replay the recording for 14 days after the webinar."]]
- entity: "Dapple Grooming"
  fact: "Dogs should be walked before appointments at Dapple Grooming."
  asked: [["anything to do before his groom", "You should walk your dog before your Dapple Grooming appointment."]]
- fact: "Laptops must be placed in a separate tray at security."
  asked: [["does laptop stay in bag", "You need to place your laptop in a separate tray at security."]]
- fact: "Microwaves are provided in the student lounge."
  asked: [["can i heat up my lunch", "You'll find microwaves in the student lounge."]]
- entity: "Fenwick Flex"
  fact: "The Fenwick Flex tariff can be left at any time without an exit fee."
  asked: [["am i tied in", "You can leave the Fenwick Flex tariff at any time without an exit fee."]]
- fact: "Customers are asked to measure doorways before ordering a sofa."
  asked: [["what if it doesnt fit thru the door", "We ask you to measure your doorways before you order a sofa."]]
- fact: "Prizes must be claimed within 90 days of the draw."
  asked: [["think i won ages ago", "You need to claim your prize within 90 days of the draw."]]
- entity: "Longacre Farm"
  fact: "Strawberries must be paid for before they are eaten at Longacre Farm."
  asked: [["can we eat as we pick", "You need to pay for your strawberries before you eat them at Longacre Farm."]]
- fact: "Diving is only permitted at the deep end."
  asked: [["can i dive in", "You can only dive at the deep end."]]
- fact: "A witness is required for the signing of the will."
  asked: [["can i sign it on my own", "You need a witness when you sign your will."]]
- entity: "Sketchloom"
  fact: "Custom fonts can be imported into Sketchloom on paid plans only."
  asked: [["use my own font", "You can only import custom fonts into Sketchloom on paid plans."]]
- fact: "Heavy lifting should be avoided for six weeks after the operation."
  asked: [["when can i lift things again", "You should avoid heavy lifting for six weeks after your operation."]]
- fact: "Motorcycles are to be parked in the marked bays."
  asked: [["where do i put my motorbike", "You need to park your motorcycle in the marked bays."]]
- entity: "Curlew Island"
  fact: "Litter must be taken home from Curlew Island."
  asked: [["are there bins on the island", "You need to take your litter home from Curlew Island."]]
- fact: "Name badges can be collected from the foyer from 8am."
  asked: [["where do i get my badge", "You can collect your name badge from the foyer from 8am."]]
- fact: "A reconnection fee of $45 is payable before service is restored."
  asked: [["got cut off how do i get back on", "You pay a $45 reconnection fee before we restore your service."]]
- entity: "Thornbury Auctions"
  fact: "Bids cannot be withdrawn at Thornbury Auctions."
  asked: [["bid by mistake help", "You can't withdraw a bid at Thornbury Auctions."]]
- fact: "Goggles can be purchased from the vending machine."
  asked: [["do u sell goggles", "You can buy goggles from the vending machine."]]
- entity: "Mistral Air"
  fact: "Infants must be held on a lap during Mistral Air landings."
  asked: [["where does baby sit for landing", "You need to hold your infant on your lap during Mistral Air landings."]]
- fact: "Windows should be closed before the cleaners arrive."
  asked: [["window clean tmrw anything i need to do", "You should close your windows before the cleaners arrive."]]
- fact: "Selfie sticks are not permitted on the rides."
  asked: [["selfie stick on the coaster?", "You can't take a selfie stick on the rides."]]
- entity: "Barley Mow"
  fact: "The function room at the Barley Mow can be hired for £80 an evening."
  asked: [["room for a 60th?", "You can hire the function room at the Barley Mow for £80 an evening."]]
- fact: "Lost cards should be reported immediately on X1."
  asked: [["wallet gone what do i do", "You should report a lost card immediately on X1."]]
- fact: "Crutches are to be returned to the physiotherapy department."
  asked: [["finished with my crutches", "You need to return your crutches to the physiotherapy department."]]
- entity: "Lakeshore Transit"
  fact: "Reduced fares can be applied for at any Lakeshore Transit office."
  asked: [["how do i get the cheaper fare", "You can apply for reduced fares at any Lakeshore Transit office."]]
- fact: "Chalk is not permitted in the weights room."
  asked: [["can i use chalk for deadlifts", "You can't use chalk in the weights room."]]
- fact: "Fabric swatches can be ordered free of charge."
  asked: [["can i see the material first", "You can order fabric swatches for free."]]
- entity: "Hushwood Retreat"
  fact: "Phones are to be handed in on arrival at Hushwood Retreat."
  asked: [["can i keep my phone", "You need to hand in your phone when you arrive at Hushwood Retreat."]]
- fact: "Dogs over four months old must be licensed."
  asked: [["does my puppy need a license", "You need to license your dog if it's over four months old."]]
- fact: "A minimum stay of three nights is required in August."
  asked: [["just one night in aug possible?", "You need to stay at least three nights in August."]]
- entity: "Gridline"
  fact: "API keys can be generated from the Gridline dashboard."
  asked: [["where do i get an api key", "You can generate an API key from your Gridline dashboard."]]
- fact: "Tattoos should be kept out of the sun for three weeks."
  asked: [["beach holiday after my tattoo ok?", "You should keep your tattoo out of the sun for three weeks."]]
- fact: "Passengers are not permitted to stay in their vehicles during the crossing."
  asked: [["can i sleep in the car on the ferry", "You can't stay in your car during the crossing."]]
- entity: "Nettlebed Primary"
  fact: "School dinners at Nettlebed Primary must be paid for weekly in advance."
  asked: [["how do i pay for dinners", "You need to pay for Nettlebed Primary school dinners weekly, in advance."]]
- fact: "Ink cartridges can be recycled at the service desk."
  asked: [["what do i do w empty cartridges", "You can recycle your ink cartridges at the service desk."]]
- entity: "Roamer Campervans"
  fact: "The toilet cassette must be emptied before return to Roamer Campervans."
  asked: [["do we empty the loo", "You need to empty the toilet cassette before you return to Roamer Campervans."]]
- fact: "Promo codes cannot be applied after an order is placed."
  asked: [["forgot to put my code in", "You can't apply a promo code after you place your order."]]
- fact: "Jurors are required to report to room 204 by 8.30am."
  asked: [["jury duty where do i go", "As a juror, you need to report to room 204 by 8.30am."]]
- entity: "Seabright Aquarium"
  fact: "Tickets for Seabright Aquarium can be upgraded to annual passes on the day."
  asked: [["loved it can we turn this into a pass", "You can upgrade your Seabright Aquarium ticket to an annual pass on the day."]]
- fact: "The stopcock should be turned off if a pipe bursts."
  asked: [["burst pipe!!!", "You should turn off the stopcock if a pipe bursts."]]
- fact: "An appointment is not required for flu shots."
  asked: [["do i have to book a flu shot", "You don't need an appointment for a flu shot."]]
- entity: "Dovetail Kitchens"
  fact: "Old units must be removed before Dovetail Kitchens fitters arrive."
  asked: [["do you rip out the old kitchen", "You need to remove your old units before the Dovetail Kitchens fitters arrive."]]
- fact: "Balloons are not permitted to be released at the cemetery."
  asked: [["we want to let off balloons for grandad", "You can't release balloons at the cemetery."]]
- entity: "Penrose Building Society"
  fact: "A passbook must be presented for withdrawals at Penrose Building Society."
  asked: [["what do i need to take cash out", "You need to show your passbook for withdrawals at Penrose Building Society."]]
- fact: "Holes are not to be drilled in the tiles."
  asked: [["can i put up a bathroom shelf", "You mustn't drill holes in the tiles."]]
- fact: "A toll of $6.50 is payable at the northern end of the bridge."
  asked: [["bridge toll how much", "You pay a $6.50 toll at the northern end of the bridge."]]
- entity: "Streamly"
  fact: "Episodes can be downloaded from Streamly and watched offline."
  asked: [["can i watch on the plane", "You can download episodes from Streamly and watch them offline."]]
- fact: "Loose clothing should be worn to the appointment."
  asked: [["what do i wear to physio", "You should wear loose clothing to your appointment."]]
- fact: "Group visits must be arranged through the education office."
  asked: [["bringing a class of 30", "You need to arrange a group visit through the education office."]]
- entity: "Tall Pines Resort"
  fact: "Snowshoes are available at the Tall Pines Resort activity desk."
  asked: [["do you have snowshoes", "You can get snowshoes at the Tall Pines Resort activity desk."]]
- fact: "Customers are not permitted to enter the repair bays."
  asked: [["can i watch the mechanic", "You can't enter the repair bays."]]
- fact: "Unwanted medicines can be handed in at the pharmacy counter."
  asked: [["got loads of old pills", "You can hand in unwanted medicines at the pharmacy counter."]]
- fact: "Gas bottles must be stored upright and outdoors."
  asked: [["where do i keep the spare gas", "You need to store gas bottles upright and outdoors."]]
- fact: "Seats can be selected at check-in for £7."
  asked: [["pick my seat?", "You can pick your seat at check-in for £7."]]
- entity: "Mop and Marigold"
  fact: "A key can be left with Mop and Marigold for regular cleans."
  asked: [["im at work when u come", "You can leave a key with Mop and Marigold for your regular cleans."]]
- fact: "Joint accounts can only be closed with both signatures."
  asked: [["can i close our joint acct alone", "You can only close a joint account with both signatures."]]
- fact: "Bait is not supplied on evening trips."
  asked: [["is bait included", "We don't supply bait on evening trips."]]
- entity: "Cinder Lane Studios"
  fact: "Amplifiers are provided in every room at Cinder Lane Studios."
  asked: [["do we need to lug our amps", "You'll find amplifiers in every room at Cinder Lane Studios."]]
- fact: "Photographs must be taken against a plain background."
  asked: [["rules for the id photo", "You need to take your photograph against a plain background."]]
- fact: "An annual fee of $95 is payable from the second year."
  asked: [["is there a yearly fee", "You pay a $95 annual fee from your second year."]]
- entity: "Hedgerow Seeds"
  fact: "Orders from Hedgerow Seeds cannot be shipped outside the UK."
  asked: [["do u post to france", "We can't ship your order from Hedgerow Seeds outside the UK."]]
- fact: "Machines should be wiped down after each use."
  asked: [["gym etiquette?", "You should wipe down machines after each use."]]
- fact: "Taxis can be booked through the porter."
  asked: [["need a cab to the airport", "You can book a taxi through the porter."]]
- entity: "Calloway Clinic"
  fact: "A consent form must be signed before treatment at Calloway Clinic."
  asked: [["any paperwork", "You need to sign a consent form before your treatment at Calloway Clinic."]]
- fact: "Christmas trees can be left beside the bin until 20 January."
  asked: [["how do i get rid of my xmas tree", "You can leave your Christmas tree beside your bin until 20 January."]]
- fact: "Stiletto heels are not permitted to be worn on deck."
  asked: [["heels on the boat ok", "You can't wear stiletto heels on deck."]]
- entity: "Rosterly"
  fact: "Shifts can be swapped in Rosterly with a manager's approval."
  asked: [["swap my shift", "You can swap shifts in Rosterly with a manager's approval."]]
- fact: "Oversized baggage must be taken to desk 14."
  asked: [["where do i check my surfboard", "You need to take oversized baggage to desk 14."]]
- fact: "Customers will be charged £30 for each lost key."
  asked: [["lost the key, cost?", "You'll pay £30 for each lost key."]]
- entity: "Whitlow Abbey"
  fact: "Hats are to be removed on entering Whitlow Abbey."
  asked: [["can i keep my cap on", "You need to remove your hat when you enter Whitlow Abbey."]]
- fact: "Eye drops should be stored in the fridge once opened."
  asked: [["where do i keep the drops", "You should store your eye drops in the fridge once you've opened them."]]
- fact: "Hot desks can be reserved from £15 per day."
  asked: [["day desk price", "You can reserve a hot desk from £15 a day."]]
- entity: "Red Butte Range"
  fact: "Ear protection is compulsory at Red Butte Range."
  asked: [["do i need ear defenders", "You must use ear protection at Red Butte Range."]]
- fact: "Wet wipes must not be flushed down the toilet."
  asked: [["are flushable wipes ok", "You mustn't flush wet wipes down the toilet."]]
- fact: "Prams can be parked under the canopy."
  asked: [["where can the pram go", "You can park your pram under the canopy."]]
- entity: "Lodestar Broadband"
  fact: "An activation fee of £20 is payable with the first Lodestar Broadband bill."
  asked: [["any setup cost", "You pay a £20 activation fee with your first Lodestar Broadband bill."]]
- fact: "Exhibitors are required to dismantle their stands by 7pm."
  asked: [["when's breakdown", "As an exhibitor, you need to dismantle your stand by 7pm."]]
- fact: "Personalised orders cannot be cancelled once printing has started."
  asked: [["cancel my photo mug", "You can't cancel a personalised order once printing has started."]]
- entity: "Clover Meadow"
  fact: "Hands must be washed after touching the animals at Clover Meadow."
  asked: [["hygiene rules at the petting bit", "You must wash your hands after you touch the animals at Clover Meadow."]]
- fact: "Tax forms can be downloaded from X1 after January 31."
  asked: [["wheres my 1099", "You can download your tax forms from X1 after January 31."]]
- entity: "Topgear Tuition"
  fact: "A provisional licence is required before lessons with Topgear Tuition can begin."
  asked: [["what do i need to start driving lessons", "You need a provisional licence before you can start lessons with Topgear Tuition."]]
- fact: "Ovens should be switched off two hours before the technician arrives."
  asked: [["oven clean today do i do anything", "You should switch off your oven two hours before the technician arrives."]]
- fact: "Cameras are not permitted in the changing rooms."
  asked: [["can i take pics in the changing room", "You can't use a camera in the changing rooms."]]
- entity: "Finch Rewards"
  fact: "Finch Rewards points can be donated to charity."
  asked: [["dont want my points can i give them away", "You can donate your Finch Rewards points to charity."]]
- fact: "Noise must be kept to a minimum after 11pm."
  asked: [["quiet hours?", "You need to keep noise to a minimum after 11pm."]]
- entity: "Sandpiper Marina"
  fact: "Boats at Sandpiper Marina must be insured for at least £2 million."
  asked: [["insurance needed for a berth", "You need to insure your boat for at least £2 million at Sandpiper Marina."]]
- fact: "Missed lessons can be rearranged within the same term."
  asked: [["she missed piano last week", "You can rearrange a missed lesson within the same term."]]
- fact: "Customers are advised to back up their data before repair."
  asked: [["will i lose my photos", "We advise you to back up your data before your repair."]]
- entity: "Old Forge Museum"
  fact: "Backpacks must be carried by hand in the Old Forge Museum."
  asked: [["can i wear my rucksack", "You need to carry your backpack by hand in the Old Forge Museum."]]
- fact: "Potholes can be reported using the online map."
  asked: [["massive hole in my road", "You can report a pothole using the online map."]]
- fact: "Bleach should not be used on the worktop."
  asked: [["can i bleach it", "You shouldn't use bleach on the worktop."]]
- entity: "Nightjar Sleeper"
  fact: "Cabins on the Nightjar Sleeper can be occupied from 9.30pm."
  asked: [["when can i get in my cabin", "You can occupy your Nightjar Sleeper cabin from 9.30pm."]]
- fact: "Dietary needs must be confirmed ten days before the event."
  asked: [["when do u need to know about vegans", "You need to confirm any dietary needs ten days before your event."]]
- fact: "Phone chargers can be borrowed from the bar."
  asked: [["phones dying", "You can borrow a phone charger from the bar."]]
- entity: "Keystone Title"
  fact: "Closing funds must be wired to Keystone Title one business day ahead."
  asked: [["when do i send the closing money", "You need to wire your closing funds to Keystone Title one business day ahead."]]
- fact: "A doctor's note is required for absences of more than seven days."
  asked: [["do i need a sick note", "You need a doctor's note for absences of more than seven days."]]
- entity: "Mailwren"
  fact: "Contacts can be imported into Mailwren from a spreadsheet."
  asked: [["got my list in excel", "You can import your contacts into Mailwren from a spreadsheet."]]
- fact: "Trailers must be booked in online before visiting the tip."
  asked: [["can i bring a trailer", "You need to book your trailer in online before you visit the tip."]]
- fact: "Sunscreen should be applied before children are dropped off."
  asked: [["do staff put suncream on", "You should apply sunscreen before you drop your children off."]]
- fact: "Rings can be resized once without charge."
  asked: [["ring is too big", "You can get your ring resized once without charge."]]
- fact: "Hirers are required to stack the chairs before leaving."
  asked: [["what do we do at the end of the party", "As the hirer, you need to stack the chairs before you leave."]]
- entity: "Northwind Energy"
  fact: "Credit balances can be claimed back from Northwind Energy at any time."
  asked: [["im £200 in credit can i have it", "You can claim back your credit balance from Northwind Energy at any time."]]
- fact: "Reading glasses are available at the enquiry desk."
  asked: [["left my specs at home", "You can get reading glasses at the enquiry desk."]]
- fact: "Campfires must be put out before midnight."
  asked: [["how late can we have a fire", "You need to put out your campfire before midnight."]]
- entity: "Bounce Barn"
  fact: "A waiver must be completed online before jumping at Bounce Barn."
  asked: [["is there a form for the trampolines", "You need to complete a waiver online before you jump at Bounce Barn."]]
- entity: "Harrowgate Suites"
  fact: "A fee of $40 per stay is charged for pets at Harrowgate Suites."
  asked: [["pet fee", "You pay $40 per stay for pets at Harrowgate Suites."]]
- fact: "Batteries are not to be charged overnight in the hallway."
  asked: [["can i plug my ebike in downstairs", "You mustn't charge batteries overnight in the hallway."]]
- entity: "Tutorloop"
  fact: "Tutors can be changed at any point through the Tutorloop website."
  asked: [["not getting on with my tutor", "You can change your tutor at any point through the Tutorloop website."]]
- fact: "Medical conditions must be declared when the policy is purchased."
  asked: [["do i have to mention my diabetes", "You must declare any medical conditions when you buy your policy."]]
- entity: "Eastbank Market"
  fact: "Stalls at Eastbank Market must be set up by 7.45am."
  asked: [["what time do traders set up", "You need to set up your stall at Eastbank Market by 7.45am."]]
- fact: "Customers may bring their own containers."
  asked: [["can i use my own jars", "You can bring your own containers."]]
- entity: "Redfern Radiology"
  fact: "Scan images can be requested from Redfern Radiology on a disc."
  asked: [["can i get a copy of my mri", "You can request your scan images on a disc from Redfern Radiology."]]
- fact: "Hedges must be trimmed back from the pavement."
  asked: [["got a letter about my hedge", "You need to trim your hedge back from the pavement."]]
- entity: "Codeharbor"
  fact: "Private repositories can be shared with up to five collaborators on Codeharbor."
  asked: [["share private repo", "You can share a private repository with up to five collaborators on Codeharbor."]]
- fact: "Makeup should be removed before the facial."
  asked: [["do i come with a bare face", "You should remove your makeup before your facial."]]
- fact: "Skateboards are not permitted in the shopping centre."
  asked: [["can i bring my board in", "You can't bring a skateboard into the shopping centre."]]
- entity: "Gullwing Helicopters"
  fact: "Passengers of Gullwing Helicopters are required to be weighed at check-in."
  asked: [["do you weigh us", "You need to be weighed at check-in with Gullwing Helicopters."]]
- fact: "Gowns can be collected from the sports hall on graduation morning."
  asked: [["where do i get my gown", "You can collect your gown from the sports hall on graduation morning."]]
- fact: "The PIN can be changed at any cash machine."
  asked: [["how do i change my pin", "You can change your PIN at any cash machine."]]
- entity: "Birchwood Apartments"
  fact: "The freight elevator at Birchwood Apartments must be reserved for moves."
  asked: [["moving in saturday can i use the elevator", "You need to reserve the freight elevator for your move at Birchwood Apartments."]]
- fact: "Bread should not be fed to the swans."
  asked: [["can we take bread for the swans", "You shouldn't feed bread to the swans."]]
- fact: "Braille guides are available from the welcome desk."
  asked: [["anything for blind visitors", "You can get a Braille guide from the welcome desk."]]
- entity: "Primrose Bridal"
  fact: "A deposit of 50% is payable when a dress is ordered from Primrose Bridal."
  asked: [["how much upfront for the dress", "You pay a 50% deposit when you order a dress from Primrose Bridal."]]
- fact: "Accidents must be reported to the rental office within 24 hours."
  asked: [["had a bump in the hire car", "You need to report an accident to the rental office within 24 hours."]]
- fact: "Lawns should be watered daily for two weeks after laying."
  asked: [["new turf care", "You should water your lawn daily for two weeks after laying."]]
- entity: "Escape Vault"
  fact: "Clues can be requested at any time during Escape Vault games."
  asked: [["what if we get stuck", "You can request a clue at any time during your Escape Vault game."]]
- fact: "Customers are required to show their receipt at the exit."
  asked: [["why do they check receipts", "You need to show your receipt at the exit."]]
- fact: "Tyre pressures can be checked on the forecourt for 50p."
  asked: [["have u got an air machine", "You can check your tyre pressures on the forecourt for 50p."]]
- entity: "Marlowe Legal"
  fact: "Original documents should not be posted to Marlowe Legal."
  asked: [["shall i mail my passport", "You shouldn't post original documents to Marlowe Legal."]]
- fact: "Cots can be requested when booking."
  asked: [["travelling w a baby", "You can request a cot when you book."]]
- fact: "Runners are required to pin their number to the front of their shirt."
  asked: [["where does my bib go", "As a runner, you need to pin your number to the front of your shirt."]]
- entity: "Hearthside Meals"
  fact: "Hearthside Meals dishes can be frozen for up to three months."
  asked: [["can i freeze them", "You can freeze Hearthside Meals dishes for up to three months."]]
- fact: "Sprinklers are not permitted to be used between 10am and 6pm."
  asked: [["when can't i water the lawn", "You can't use sprinklers between 10am and 6pm."]]
- fact: "An entry fee of £5 is payable at the gate."
  asked: [["how much to get in", "You pay a £5 entry fee at the gate."]]
- entity: "Snapvault"
  fact: "Albums can be protected with a passcode in Snapvault."
  asked: [["hide some photos", "You can protect an album with a passcode in Snapvault."]]
- fact: "Stitches should be checked by a nurse after ten days."
  asked: [["when do my stitches get looked at", "You should get your stitches checked by a nurse after ten days."]]
- fact: "Shoes are to be taken off before entering the temple."
  asked: [["shoes on or off", "You need to take off your shoes before you enter the temple."]]
- entity: "Coldwater Canoes"
  fact: "Dry bags are supplied with every Coldwater Canoes rental."
  asked: [["how do i keep my phone dry", "You get dry bags with every Coldwater Canoes rental."]]
- fact: "Deaths must be registered within five days."
  asked: [["dad passed on monday how long do we have", "You need to register a death within five days."]]
- fact: "Spare parts can be ordered by quoting the model number."
  asked: [["need a new lid for my blender", "You can order spare parts by quoting your model number."]]
- entity: "Upland Rail"
  fact: "Compensation can be claimed from Upland Rail for delays of over 15 minutes."
  asked: [["train was 40 mins late", "You can claim compensation from Upland Rail for delays of over 15 minutes."]]
- fact: "Customers are required to pay for fuel before pumping."
  asked: [["pump wont start", "You need to pay for your fuel before you pump it."]]
- entity: "Lavender House"
  fact: "The hot tub at Lavender House must be covered after use."
  asked: [["hot tub rules", "You need to cover the hot tub at Lavender House after you use it."]]
- fact: "Postal votes can be applied for until 5pm on 14 April."
  asked: [["deadline postal vote", "You can apply for a postal vote until 5pm on 14 April."]]
- entity: "Acorn Junior"
  fact: "A birth certificate is required to open an Acorn Junior account."
  asked: [["what docs for my sons account", "You need a birth certificate to open an Acorn Junior account."]]
- fact: "Trade-in phones must be reset before they are sent."
  asked: [["do i wipe my old phone", "You need to reset your trade-in phone before you send it."]]
- fact: "Suits must be returned by noon on the Monday after the wedding."
  asked: [["when does the suit go back", "You need to return your suit by noon on the Monday after the wedding."]]
- fact: "A storage charge of $5 per day applies after 30 days."
  asked: [["what if i pick up late", "You pay $5 a day for storage after 30 days."]]
- entity: "Polyglot Path"
  fact: "A placement test must be taken before joining a Polyglot Path class."
  asked: [["which level do i join", "You need to take a placement test before you join a Polyglot Path class."]]
- fact: "Drinks can be pre-ordered for the interval."
  asked: [["how do i skip the bar queue", "You can pre-order your drinks for the interval."]]
- entity: "Mesquite Flats"
  fact: "Generators are not permitted to be run after 8pm at Mesquite Flats."
  asked: [["can i run my generator at night", "You can't run a generator after 8pm at Mesquite Flats."]]
- fact: "Donors are required to wait 12 weeks between donations."
  asked: [["when can i give blood again", "As a donor, you need to wait 12 weeks between donations."]]
- fact: "Invoices are payable within 30 days of issue."
  asked: [["payment terms", "You need to pay your invoice within 30 days of issue."]]
- entity: "Brightside Daycare"
  fact: "Diapers are not supplied by Brightside Daycare."
  asked: [["do you have diapers", "You don't get diapers from Brightside Daycare."]]
- fact: "Mobility scooters can be hired near the east entrance."
  asked: [["scooter hire for my husband", "You can hire a mobility scooter near the east entrance."]]
- fact: "Customers are asked not to park in front of the gates."
  asked: [["ok to park by the gates?", "We ask you not to park in front of the gates."]]
- entity: "Hostfern"
  fact: "Domains can be transferred away from Hostfern after 60 days."
  asked: [["move my domain elsewhere", "You can transfer your domain away from Hostfern after 60 days."]]
- fact: "Luggage must be labelled with a name and postcode."
  asked: [["do i tag my case", "You need to label your luggage with a name and postcode."]]
- fact: "Smoking is permitted in the rear yard only."
  asked: [["where can i have a cig", "You can only smoke in the rear yard."]]
- entity: "Tanglewood Ropes"
  fact: "Gloves can be purchased at Tanglewood Ropes for £3.50."
  asked: [["do u sell gloves", "You can buy gloves at Tanglewood Ropes for £3.50."]]
- fact: "Retainers should be worn every night."
  asked: [["how often do i wear my retainer", "You should wear your retainer every night."]]
- fact: "A permit is required before scaffolding is put up on the highway."
  asked: [["scaffolding on the street rules", "You need a permit before you put up scaffolding on the highway."]]
- entity: "Kelpie Sauna"
  fact: "Swimwear must be worn in Kelpie Sauna."
  asked: [["is it a naked sauna", "You must wear swimwear in Kelpie Sauna."]]
- entity: "Ashby Bridge Cars"
  fact: "A waiting charge of 30p per minute is payable to Ashby Bridge Cars."
  asked: [["do you charge if im not ready", "You pay Ashby Bridge Cars 30p a minute for waiting."]]
- fact: "Exam results cannot be given over the phone."
  asked: [["can i ring for my results", "We can't give you your exam results over the phone."]]
- fact: "Bank details can be updated under account settings."
  asked: [["changed banks", "You can update your bank details under account settings."]]
- fact: "Visitors are required to wear a lanyard on school premises."
  asked: [["coming in for a meeting do i need a pass", "You need to wear a lanyard on school premises."]]
- entity: "Copper Kettle"
  fact: "Board games can be borrowed from the shelf at the Copper Kettle."
  asked: [["anything to keep kids busy", "You can borrow board games from the shelf at the Copper Kettle."]]
- fact: "Knives must be packed in checked baggage."
  asked: [["can i fly with my chef knives", "You need to pack knives in your checked baggage."]]
- fact: "A joining fee is not payable in January."
  asked: [["joining fee?", "You don't pay a joining fee in January."]]
- entity: "Ferncliff Gardens"
  fact: "Plants can be left at the Ferncliff Gardens kiosk until departure."
  asked: [["dont want to carry my plants round", "You can leave your plants at the Ferncliff Gardens kiosk until you depart."]]
- fact: "Lockers must be emptied at the end of each day."
  asked: [["can i leave kit overnight", "You need to empty your locker at the end of each day."]]
- entity: "Bulwark Alarms"
  fact: "The alarm code can be reset from the Bulwark Alarms keypad."
  asked: [["change alarm code", "You can reset your alarm code from the Bulwark Alarms keypad."]]
- fact: "Metal detecting is not permitted on council land."
  asked: [["can i take my detector to the common", "You can't go metal detecting on council land."]]
- fact: "Second opinions can be requested from another consultant."
  asked: [["not sure about my diagnosis", "You can request a second opinion from another consultant."]]
- entity: "Riverton Recreation"
  fact: "Picnic shelters can be reserved through Riverton Recreation for $30."
  asked: [["shelter for a family reunion", "You can reserve a picnic shelter through Riverton Recreation for $30."]]
- fact: "Shoes must be returned in their original box."
  asked: [["threw the shoebox away", "You need to return shoes in their original box."]]
- fact: "Customers are encouraged to book early for half term."
  asked: [["does it get busy at half term", "We encourage you to book early for half term."]]
- fact: "Cash can be withdrawn abroad for a fee of 2.75%."
  asked: [["using atm in spain", "You can withdraw cash abroad for a 2.75% fee."]]
- fact: "Chimneys should be swept before the stove is installed."
  asked: [["need a sweep first?", "You should get your chimney swept before we install your stove."]]
- entity: "Wolds Way Bunkhouse"
  fact: "Sleeping bags must be brought to Wolds Way Bunkhouse."
  asked: [["is bedding there", "You need to bring a sleeping bag to Wolds Way Bunkhouse."]]
- fact: "Subtitles can be turned on from the playback menu."
  asked: [["how do i get captions", "You can turn on subtitles from the playback menu."]]
- fact: "A penalty of £70 is payable for parking in a loading bay."
  asked: [["fine for loading bay", "You pay a £70 penalty for parking in a loading bay."]]
- entity: "Tidy Paws"
  fact: "Vaccination records must be emailed to Tidy Paws before the first visit."
  asked: [["new puppy what do u need", "You need to email vaccination records to Tidy Paws before your first visit."]]
- fact: "Pencils and clipboards are provided for the family trail."
  asked: [["do we need pens for the trail", "We provide pencils and clipboards for the family trail."]]
- fact: "Passengers are required to signal clearly to the driver at request stops."
  asked: [["bus drove straight past me", "You need to signal clearly to the driver at request stops."]]
- entity: "Emberglow"
  fact: "Emberglow candles should not be burned for more than four hours."
  asked: [["how long can i leave it lit", "You shouldn't burn your Emberglow candle for more than four hours."]]
- fact: "Modules can be retaken once, and a fee of £90 is payable."
  asked: [["failed a module can i redo", "You can retake a module once, and you pay a £90 fee."], ["resit cost", "You pay a £90 fee, and you can retake a module once."]]
- fact: "Valuables should not be left in tents."
  asked: [["is my laptop safe in the tent", "You shouldn't leave valuables in your tent."]]
- entity: "Parkside Pharmacy"
  fact: "Blood pressure can be checked at Parkside Pharmacy without an appointment."
  asked: [["can i pop in for a bp check", "You can get your blood pressure checked at Parkside Pharmacy without an appointment."]]
- fact: "Sandbags can be collected from the fire station during flood warnings."
  asked: [["river's rising need sandbags", "You can collect sandbags from the fire station during flood warnings."]]
- fact: "Dogs are permitted on the terrace but not in the restaurant."
  asked: [["can the dog sit outside with us", "You can bring your dog on the terrace, but not into the restaurant."]]
- entity: "Quickbinder"
  fact: "Administrator rights are required to install Quickbinder."
  asked: [["installer says access denied", "You need administrator rights to install Quickbinder."]]
- fact: "Empty kegs must be returned within 21 days."
  asked: [["when do u want the keg back", "You need to return empty kegs within 21 days."]]
- fact: "Nuts are not permitted in packed lunches."
  asked: [["peanut butter sandwich ok?", "You can't include nuts in packed lunches."]]
- entity: "Highmoor Golf Club"
  fact: "Soft spikes must be worn on the greens at Highmoor Golf Club."
  asked: [["metal spikes allowed?", "You need to wear soft spikes on the greens at Highmoor Golf Club."]]
- fact: "Mail can be held for up to 30 days."
  asked: [["going on vacation what about my mail", "You can have your mail held for up to 30 days."]]
- fact: "Customers are required to give a meter reading on moving out."
  asked: [["moving house what do u need", "You need to give a meter reading when you move out."]]
- entity: "Bellhaven Pier"
  fact: "Crabbing lines can be bought on Bellhaven Pier for £2."
  asked: [["kids want to go crabbing", "You can buy crabbing lines on Bellhaven Pier for £2."]]
- fact: "The tablets should be swallowed whole with water."
  asked: [["can i crush them", "You should swallow the tablets whole with water."]]
- fact: "Stage lighting can be hired for an additional £45."
  asked: [["can we use the lights", "You can hire stage lighting for an extra £45."]]
- entity: "Ridgeway Tyres"
  fact: "The locking wheel nut key must be brought to Ridgeway Tyres."
  asked: [["anything to bring for new tyres", "You need to bring your locking wheel nut key to Ridgeway Tyres."]]
- fact: "Water bowls are provided outside the tearoom."
  asked: [["somewhere for the dog to drink", "You'll find water bowls outside the tearoom."]]
- fact: "Rent can be paid by bank transfer but not by credit card."
  asked: [["can i do a bank transfer for rent", "You can pay your rent by bank transfer, but not by credit card."]]
- entity: "Amity Health"
  fact: "Prior authorization is required by Amity Health for specialist drugs."
  asked: [["will my specialist meds be covered", "You need prior authorization from Amity Health for specialist drugs."]]
- fact: "Footpaths must be kept to during nesting season."
  asked: [["can we wander off the path", "You need to keep to the footpaths during nesting season."]]
- fact: "Faulty bulbs can be exchanged at any branch."
  asked: [["bulb blew on day one", "You can exchange a faulty bulb at any branch."]]
- entity: "Dune Rider"
  fact: "Dune Rider buggies are not to be driven on public roads."
  asked: [["can we take the buggy into town", "You mustn't drive Dune Rider buggies on public roads."]]
- fact: "Overnight guests must be registered with the resident advisor."
  asked: [["bf staying over in my dorm", "You need to register overnight guests with your resident advisor."]]
- entity: "Spoke and Chain"
  fact: "Courtesy bikes can be borrowed from Spoke and Chain during repairs."
  asked: [["how do i get to work while its fixed", "You can borrow a courtesy bike from Spoke and Chain during your repair."]]
- fact: "Marketing emails can be stopped by clicking the unsubscribe link."
  asked: [["stop emailing me", "You can stop marketing emails by clicking the unsubscribe link."]]
- fact: "Torches should be brought for the walk back to the car park."
  asked: [["is it dark after the show", "You should bring a torch for the walk back to the car park."]]
- entity: "Marigold Suite"
  fact: "Decorations must not be taped to the walls of the Marigold Suite."
  asked: [["can we stick up bunting", "You mustn't tape decorations to the walls of the Marigold Suite."]]
- entity: "Brewmaster 9"
  fact: "The Brewmaster 9 should be descaled every three months."
  asked: [["how often do i descale", "You should descale your Brewmaster 9 every three months."]]
- entity: "Elk Hollow"
  fact: "Food must be stored in the bear boxes at Elk Hollow."
  asked: [["can i leave the cooler in my truck", "You must store your food in the bear boxes at Elk Hollow."]]
- entity: "Dockside Dash"
  fact: "Entries for the Dockside Dash can be deferred until 1 March."
  asked: [["hurt my knee, can i defer my place", "You have until 1 March to defer your Dockside Dash entry."]]
- entity: "Lingmoor Tearoom"
  fact: "Afternoon tea at Lingmoor Tearoom must be booked 48 hours in advance."
  asked: [["afternoon tea today poss?", "You need to book afternoon tea at Lingmoor Tearoom 48 hours ahead."]]
- entity: "Civic Saver"
  fact: "The Civic Saver card can be topped up at any newsagent."
  asked: [["where do i put money on my card", "You can top up your Civic Saver card at any newsagent."]]
- entity: "Bluestem Fiber"
  fact: "Customers of Bluestem Fiber are not required to sign a contract."
  asked: [["is there a contract", "You don't need to sign a contract with Bluestem Fiber."]]
- entity: "Hartwell Hospital"
  fact: "Parking at Hartwell Hospital is payable on exit, by card only."
  asked: [["can i use coins for the car park", "You can only pay by card for parking at Hartwell Hospital, and you pay on exit."], ["do i pay first for parking", "You pay for parking on exit at Hartwell Hospital, by card only."]]
- entity: "Gleam Team"
  fact: "Customers may be charged £20 if Gleam Team cannot gain access."
  asked: [["what if im out when the cleaner turns up", "We may charge you £20 if Gleam Team can't gain access."]]
- entity: "Stackwise"
  fact: "Audit logs can be viewed in Stackwise under the Security tab."
  asked: [["who changed my settings, is there a log", "You can view audit logs under the Security tab in Stackwise."]]
- entity: "Fieldfare Marquees"
  fact: "The lawn should be mown before Fieldfare Marquees staff arrive."
  asked: [["anything to do to the garden first", "You should have your lawn mown before Fieldfare Marquees staff arrive."]]
- entity: "Redrock Rentals"
  fact: "Additional mileage is charged by Redrock Rentals at $0.45 per mile."
  asked: [["what if i go over the miles", "You pay Redrock Rentals $0.45 a mile for extra mileage."]]
- entity: "Saffron Walk Clinic"
  fact: "Travel vaccines must be paid for on the day at Saffron Walk Clinic."
  asked: [["can u bill me later for my jabs", "You need to pay for travel vaccines on the day at Saffron Walk Clinic."]]
- entity: "Owlet Library"
  fact: "Books can be returned to Owlet Library through the outdoor slot."
  asked: [["youre closed how do i give my books back", "You can return your books to Owlet Library through the outdoor slot."]]
- entity: "Tempo Dance"
  fact: "Beginners at Tempo Dance are not required to bring a partner."
  asked: [["can i come to salsa on my own", "As a beginner, you don't need to bring a partner to Tempo Dance."]]
- entity: "Moorhen Narrowboats"
  fact: "Boats hired from Moorhen Narrowboats must be moored before dusk."
  asked: [["can we cruise at night", "You must moor the boat you hire from Moorhen Narrowboats before dusk."]]
