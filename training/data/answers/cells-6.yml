# Model-written and model-labelled.
- entity: "Curlew"
  fact: "The weekly price of the bike Curlew is £74."
  asked: [["how much is the curlew for a week", "The Curlew bike costs £74 a week."]]
- entity: "Marigold"
  fact: "The weekly price of the narrowboat Marigold is £1,150."
  asked: [["thinking of a week on marigold in june, cost?", "The Marigold narrowboat costs £1,150 a week."]]
- entity: "Nomad"
  fact: "The nightly price of the campervan Nomad is £95."
  asked: [["nomad per night", "The Nomad campervan costs £95 a night."]]
- entity: "Otter"
  fact: "The hourly price of the canoe Otter is $18."
  asked: [["whats an hour in the otter cost", "The Otter canoe costs $18 an hour."]]
- entity: "Attic"
  fact: "The monthly price of the storage unit Attic is $64."
  asked: [["how much a month for the attic unit", "The Attic storage unit costs $64 a month."]]
- entity: "Mole"
  fact: "The weekend price of the digger Mole is £210."
  asked: [["need the mole sat and sun how much", "The Mole digger costs £210 for the weekend."]]
- entity: "Sonata"
  fact: "The monthly rent of the piano Sonata is £42."
  asked: [["daughter is starting lessons, what would the sonata be to rent", "You can rent the Sonata piano for £42 a month."]]
- entity: "Birch"
  fact: "The hourly rate of the meeting room Birch is £26."
  asked: [["birch room rate pls", "The Birch meeting room is charged at a rate of £26 an hour."]]
- entity: "Zippy"
  fact: "The yearly price of the scooter Zippy is $540."
  asked: [["cost of keeping a zippy all year", "The Zippy scooter costs $540 a year."]]
- entity: "Juniper"
  fact: "The nightly price of the yurt Juniper is $130."
  asked: [["how much to sleep in juniper", "The Juniper yurt costs $130 a night."]]
- entity: "Mule"
  fact: "The price per day of the trailer Mule is $35."
  asked: [["only need the mule for a day, price?", "The Mule trailer costs $35 a day."]]
- entity: "Sandpiper"
  fact: "The weekly price of the beach hut Sandpiper is £165."
  asked: [["sandpiper hut weekly", "The Sandpiper beach hut costs £165 a week."]]
- entity: "Titan"
  fact: "The price per day of the generator Titan is $89."
  asked: [["what do u charge a day for the titan", "The Titan generator costs $89 a day."]]
- entity: "Falcon"
  fact: "The monthly price of the server Falcon is $120."
  asked: [["falcon server pricing", "The Falcon server costs $120 a month."]]
- entity: "Regency"
  fact: "The weekend price of the marquee Regency is £680."
  asked: [["how much is the regency for a wedding weekend", "The Regency marquee costs £680 for the weekend."]]
- entity: "Willow"
  fact: "The weekly price of the wheelchair Willow is £19."
  asked: [["mum needs the willow for a week after her op how much", "The Willow wheelchair costs £19 a week."]]
- entity: "Driftwood"
  fact: "The hourly price of the paddleboard Driftwood is £14."
  asked: [["driftwood board per hr?", "The Driftwood paddleboard costs £14 an hour."]]
- entity: "Glacier"
  fact: "The season price of the snowboard Glacier is $229."
  asked: [["how much for the glacier all season", "The Glacier snowboard costs $229 for the season."]]
- entity: "Bluebell"
  fact: "The nightly price of the pod Bluebell is £58."
  asked: [["bluebell one night cost", "The Bluebell pod costs £58 a night."]]
- entity: "Vista"
  fact: "The price per day of the projector Vista is £30."
  asked: [["day hire on the vista how much", "The Vista projector costs £30 a day."]]
- entity: "Hauler"
  fact: "The weekly price of the van Hauler is $410."
  asked: [["moving states, whats the hauler run for a week", "The Hauler van costs $410 a week."]]
- entity: "Cadenza"
  fact: "The price per term of the cello Cadenza is £66."
  asked: [["cadenza cello for one term", "The Cadenza cello costs £66 a term."]]
- entity: "Arctic"
  fact: "The weekly price of the dehumidifier Arctic is £47."
  asked: [["had a leak. arctic weekly price?", "The Arctic dehumidifier costs £47 a week."]]
- entity: "Pirate"
  fact: "The afternoon price of the bouncy castle Pirate is £85."
  asked: [["how much is the pirate one for a party", "The Pirate bouncy castle costs £85 for the afternoon."]]
- entity: "Nook"
  fact: "The monthly price of the office Nook is $725."
  asked: [["wat does the nook cost monthly", "The Nook office costs $725 a month."]]
- entity: "Osprey"
  fact: "The full-day price of the pontoon Osprey is $375."
  asked: [["osprey for the whole day", "The Osprey pontoon costs $375 for a full day."]]
- entity: "Everyday account"
  fact: "The monthly fee for the Everyday account is £3."
  asked: [["do i pay monthly for the everyday account", "The Everyday account costs £3 a month."]]
- entity: "Voyager card"
  fact: "The annual fee for the Voyager card is $95."
  asked: [["voyager annual fee?", "You pay $95 annually for the Voyager card."]]
- entity: "Off-Peak membership"
  fact: "The joining fee for the Off-Peak membership is £20."
  asked: [["is there a cost to join off peak", "It costs £20 to join on the Off-Peak membership."]]
- entity: "Starter plan"
  fact: "The setup fee for the Starter plan is $49."
  asked: [["any setup cost on starter", "You pay $49 for setup on the Starter plan."]]
- entity: "Saver fare"
  fact: "The cancellation fee for the Saver fare is £35."
  asked: [["what if i cancel my saver ticket, how much", "It costs £35 to cancel the Saver fare."]]
- entity: "Resident permit"
  fact: "The replacement fee for the Resident permit is £12."
  asked: [["lost my permit whats a new one cost", "A replacement for the Resident permit costs £12."]]
- entity: "Toddler Room"
  fact: "The weekly fee for the Toddler Room is $285."
  asked: [["how much is toddler room per wk", "The Toddler Room costs $285 a week."]]
- entity: "Basic Checking account"
  fact: "The overdraft fee for the Basic Checking account is $28."
  asked: [["went overdrawn on basic checking what will i be charged", "You pay a $28 overdraft fee on the Basic Checking account."]]
- entity: "Fibre 150 package"
  fact: "The monthly cost for the Fibre 150 package is £29."
  asked: [["fibre 150 how much", "The Fibre 150 package costs £29 a month."]]
- entity: "Lakeview Cabin"
  fact: "The cleaning fee for the Lakeview Cabin is $60."
  asked: [["do you charge for cleaning at lakeview", "You pay $60 for cleaning at the Lakeview Cabin."]]
- entity: "Garden Waste service"
  fact: "The yearly charge for the Garden Waste service is £52."
  asked: [["how much is the garden bin", "The Garden Waste service costs £52 a year."]]
- entity: "Tracker mortgage"
  fact: "The arrangement fee for the Tracker mortgage is £999."
  asked: [["fees to arrange the tracker?", "You pay a £999 arrangement fee for the Tracker mortgage."]]
- entity: "Corner Sofa"
  fact: "The delivery charge for the Corner Sofa is £45."
  asked: [["what's delivery on the corner sofa", "Delivery of the Corner Sofa costs £45."]]
- entity: "Nursing program"
  fact: "The application fee for the Nursing program is $75."
  asked: [["does it cost to apply for nursing", "You pay $75 for your application to the Nursing program."]]
- entity: "Riverside mooring"
  fact: "The monthly fee for the Riverside mooring is £190."
  asked: [["riverside mooring cost", "The Riverside mooring costs £190 a month."]]
- entity: "Family Dental plan"
  fact: "The monthly premium for the Family Dental plan is $58."
  asked: [["what would we pay for family dental", "You pay a premium of $58 a month for the Family Dental plan."]]
- entity: "Dining Hall"
  fact: "The corkage fee for the Dining Hall is £11 per bottle."
  asked: [["bringing our own wine, whats corkage", "You pay £11 a bottle for corkage in the Dining Hall."]]
- entity: "Street Trader licence"
  fact: "The renewal fee for the Street Trader licence is £140."
  asked: [["how much to renew my street trader licence", "It costs £140 to renew your Street Trader licence."]]
- entity: "Breakfast Club"
  fact: "The fee per session for the Breakfast Club is £4.50."
  asked: [["brekfast club price", "The Breakfast Club costs £4.50 a session."]]
- entity: "Fixed Green tariff"
  fact: "The exit fee for the Fixed Green tariff is £50 per fuel."
  asked: [["want to leave fixed green early, will it cost me", "It costs £50 per fuel to exit the Fixed Green tariff."]]
- entity: "Merchant Lite plan"
  fact: "The transaction fee for the Merchant Lite plan is 1.9%."
  asked: [["what cut do you take on merchant lite", "You pay 1.9% per transaction on the Merchant Lite plan."]]
- entity: "Emergency Plumber service"
  fact: "The call-out charge for the Emergency Plumber service is £80."
  asked: [["pipe burst!! whats the call out", "You pay £80 for a call-out from the Emergency Plumber service."]]
- entity: "Patron membership"
  fact: "The yearly fee for the Patron membership is $250."
  asked: [["how much to be a patron of the museum", "The Patron membership costs $250 a year."]]
- entity: "Balcony seats"
  fact: "The booking fee for the Balcony seats is £2.25 per ticket."
  asked: [["is there a booking fee for balcony", "You pay a booking fee of £2.25 a ticket for the Balcony seats."]]
- entity: "Travel Money card"
  fact: "The withdrawal fee for the Travel Money card is £1.50."
  asked: [["charge for taking cash out w the travel card", "Each withdrawal with the Travel Money card costs £1.50."]]
- entity: "Smart Thermostat"
  fact: "The installation fee for the Smart Thermostat is $110."
  asked: [["how much to get the thermostat put in", "It costs $110 to have the Smart Thermostat installed."]]
- entity: "Duvet"
  fact: "For Duvet, Turnaround is 5 days."
  asked: [["how long do duvets take", "Turnaround for duvets is 5 days."]]
- entity: "Quilt"
  fact: "For Quilt, Turnaround is 10 working days."
  asked: [["when would i get my quilt back", "Turnaround for quilts is 10 working days."]]
- entity: "Pulse Watch"
  fact: "For the Pulse Watch, Battery life is 9 days."
  asked: [["how long does the pulse battery last", "Battery life on the Pulse Watch is 9 days."]]
- entity: "Scout Drone"
  fact: "For the Scout Drone, Flight time is 28 minutes."
  asked: [["how long can the scout stay up", "Flight time on the Scout Drone is 28 minutes."]]
- entity: "Solo plan"
  fact: "For the Solo plan, Storage is 50 GB."
  asked: [["how much space on solo", "Storage on the Solo plan is 50 GB."]]
- entity: "Millpond Inn"
  fact: "For the Millpond Inn, Checkout is 10:30am."
  asked: [["what time do we have to be out", "Checkout at the Millpond Inn is at 10:30am."]]
- entity: "Shaker Kitchen"
  fact: "For the Shaker Kitchen, Installation is 4 days."
  asked: [["how long to fit the shaker", "Installation of the Shaker Kitchen takes 4 days."]]
- entity: "Highlands"
  fact: "For Highlands, Delivery is 3 to 5 days."
  asked: [["im in the highlands how long is delivery", "Delivery to the Highlands takes 3 to 5 days."]]
- entity: "Cargo Van"
  fact: "For the Cargo Van, Mileage is 150 miles per day."
  asked: [["miles included with cargo van?", "Mileage on the Cargo Van is 150 miles a day."]]
- entity: "Flexi fare"
  fact: "For the Flexi fare, Baggage is 23 kg."
  asked: [["how much luggage on flexi", "Baggage on the Flexi fare is 23 kg."]]
- entity: "Knee Arthroscopy"
  fact: "For Knee Arthroscopy, Recovery is 6 weeks."
  asked: [["how long till im back on my feet after the arthroscopy", "Recovery from Knee Arthroscopy takes 6 weeks."]]
- entity: "Island Ferry"
  fact: "For the Island Ferry, Boarding is 20 minutes before departure."
  asked: [["when do we get on the ferry", "Boarding for the Island Ferry is 20 minutes before departure."]]
- entity: "Easy Saver"
  fact: "For the Easy Saver, Interest is 3.1% AER."
  asked: [["easy saver rate", "Interest on the Easy Saver is 3.1% AER."]]
- entity: "leather jacket"
  fact: "For leather jacket, turnaround is 14 days."
  asked: [["how long to clean a leather jacket", "The turnaround for a leather jacket is 14 days."]]
- entity: "wedding dress"
  fact: "For wedding dress, turnaround is 18 days."
  asked: [["need my wedding dress cleaned how long does it take", "The turnaround for a wedding dress is 18 days."]]
- entity: "Oak Wardrobe"
  fact: "For the Oak Wardrobe, lead time is 7 weeks."
  asked: [["how long is the wait on the oak wardrobe", "The Oak Wardrobe has a lead time of 7 weeks."]]
- entity: "Volt Hatchback"
  fact: "For the Volt Hatchback, range is 240 miles."
  asked: [["how far does the volt go on a charge", "The Volt Hatchback has a range of 240 miles."]]
- entity: "Rapid Kettle"
  fact: "For the Rapid Kettle, warranty is 2 years."
  asked: [["kettle warrenty?", "The Rapid Kettle comes with a 2-year warranty."]]
- entity: "Ridge Walk"
  fact: "For the Ridge Walk, ascent is 620 m."
  asked: [["how much climbing on the ridge walk", "The Ridge Walk has 620 m of ascent."]]
- entity: "Harvest Stout"
  fact: "For the Harvest Stout, abv is 6.2%."
  asked: [["how strong is the stout", "The Harvest Stout is 6.2% abv."]]
- entity: "Lunar SIM"
  fact: "For the Lunar SIM, data is 30 GB per month."
  asked: [["how much data do i get with lunar", "You get 30 GB of data a month with the Lunar SIM."]]
- entity: "Silver policy"
  fact: "For the Silver policy, excess is £150."
  asked: [["whats my excess on silver", "The Silver policy has a £150 excess."]]
- entity: "Cedar Candle"
  fact: "For the Cedar Candle, burn time is 45 hours."
  asked: [["how long does the cedar one burn", "The Cedar Candle burns for 45 hours."]]
- entity: "Midnight Garden"
  fact: "For Midnight Garden, running time is 2 hours 10 minutes."
  asked: [["how long is the show", "Midnight Garden runs for 2 hours 10 minutes."]]
- entity: "Porch Paint"
  fact: "For the Porch Paint, drying time is 6 hours."
  asked: [["how long til the porch paint is dry", "The Porch Paint takes 6 hours to dry."]]
- entity: "Business Line"
  fact: "For the Business Line, contract is 24 months."
  asked: [["how long am i tied in on business line", "The Business Line comes with a 24-month contract."]]
- entity: "Turret Room"
  fact: "For the Turret Room, view is garden."
  asked: [["what can you see from the turret room", "The Turret Room has a garden view."]]
- entity: "Captain Suite"
  fact: "For the Captain Suite, View is Ocean."
  asked: [["does the captain suite look at the water", "The Captain Suite has an Ocean View."]]
- entity: "Anchor Inn"
  fact: "For the Anchor Inn, Breakfast is continental."
  asked: [["what sort of breakfast at the anchor", "Breakfast at the Anchor Inn is continental."]]
- entity: "Fernlea Cottage"
  fact: "For Fernlea Cottage, Heating is electric."
  asked: [["how is fernlea heated", "Heating at Fernlea Cottage is electric."]]
- entity: "Jazz Cellar"
  fact: "For the Jazz Cellar, Seating is unreserved."
  asked: [["do we get set seats in the cellar", "Seating in the Jazz Cellar is unreserved."]]
- entity: "Growth tier"
  fact: "For the Growth tier, Support is email only."
  asked: [["can i phone support on growth", "Support on the Growth tier is by email only."]]
- entity: "Bookkeeping course"
  fact: "For the Bookkeeping course, Assessment is coursework."
  asked: [["is there an exam for bookkeeping", "Assessment on the Bookkeeping course is by coursework."]]
- entity: "Quayside Flat"
  fact: "For the Quayside Flat, Access is stairs only."
  asked: [["is there a lift to the quayside flat", "Access to the Quayside Flat is by stairs only."]]
- entity: "Castle Tour"
  fact: "For the Castle Tour, Commentary is English and Spanish."
  asked: [["what languages is the castle tour in", "Commentary on the Castle Tour is in English and Spanish."]]
- entity: "Studio plan"
  fact: "For the Studio plan, Billing is quarterly."
  asked: [["how often am i billed on studio", "Billing on the Studio plan is quarterly."]]
- entity: "Night Market"
  fact: "For the Night Market, Payment is cash only."
  asked: [["can i use card at the night market", "Payment at the Night Market is by cash only."]]
- entity: "Alpine Week"
  fact: "For the Alpine Week, Accommodation is shared chalets."
  asked: [["where do we sleep on alpine week", "Accommodation on the Alpine Week is in shared chalets."]]
- entity: "Tern Tourer"
  fact: "For the Tern Tourer, frame is steel."
  asked: [["whats the tern frame made of", "The Tern Tourer has a steel frame."]]
- entity: "City Compact"
  fact: "For the City Compact, gearbox is automatic."
  asked: [["is the city compact auto or manual", "The City Compact has an automatic gearbox."]]
- entity: "Court 4"
  fact: "For Court 4, surface is clay."
  asked: [["what surface is court 4", "Court 4 has a clay surface."]]
- entity: "Moorland Coat"
  fact: "For the Moorland Coat, lining is fleece."
  asked: [["is the moorland lined", "The Moorland Coat has a fleece lining."]]
- entity: "Cloud Pillow"
  fact: "For the Cloud Pillow, filling is duck down."
  asked: [["whats inside the cloud pillow", "The Cloud Pillow has a duck down filling."]]
- entity: "Orchard Room"
  fact: "For the Orchard Room, bed is king-size."
  asked: [["what bed in orchard", "The Orchard Room has a king-size bed."]]
- entity: "Dance Studio"
  fact: "For the Dance Studio, floor is sprung maple."
  asked: [["what kind of floor does the studio have", "The Dance Studio has a sprung maple floor."]]
- entity: "Mercer Tap"
  fact: "For the Mercer Tap, finish is brushed brass."
  asked: [["mercer tap finish?", "The Mercer Tap has a brushed brass finish."]]
- entity: "Dune Shirt"
  fact: "For the Dune Shirt, fit is relaxed."
  asked: [["is the dune shirt tight", "The Dune Shirt has a relaxed fit."]]
- entity: "Bay Leaf Bistro"
  fact: "For the Bay Leaf Bistro, cuisine is Lebanese."
  asked: [["what type of food at bay leaf", "The Bay Leaf Bistro has Lebanese cuisine."]]
- entity: "Regatta Watch"
  fact: "For the Regatta Watch, strap is leather."
  asked: [["is the regatta strap metal", "The Regatta Watch comes with a leather strap."]]
- entity: "Spin Express"
  fact: "For Spin Express, instructor is Dana Whitlock."
  asked: [["who teaches spin express", "Dana Whitlock is the instructor for Spin Express."]]
- entity: "Lemon Tart"
  fact: "For the Lemon Tart, base is almond pastry."
  asked: [["whats the base of the lemon tart", "The Lemon Tart has an almond pastry base."]]
- entity: "Meadow Barn"
  fact: "For the Meadow Barn, roof is thatched."
  asked: [["what roof has the barn got", "The Meadow Barn has a thatched roof."]]
- entity: "Thistle Cottage"
  fact: "Pets allowed for Thistle Cottage: No."
  asked: [["can we bring our spaniel to thistle", "You can't bring pets to Thistle Cottage."]]
- entity: "Boathouse"
  fact: "Dogs allowed for the Boathouse: Yes."
  asked: [["dogs ok in the boathouse?", "You can bring dogs to the Boathouse."]]
- entity: "Terrace Suite"
  fact: "Smoking permitted for the Terrace Suite: No."
  asked: [["can i smoke in the terrace suite", "You can't smoke in the Terrace Suite."]]
- entity: "Print Gallery"
  fact: "Photography allowed for the Print Gallery: Yes."
  asked: [["am i ok to take pics in the print gallery", "Photography is allowed in the Print Gallery."]]
- entity: "Lane Swim"
  fact: "Booking required for the Lane Swim: Yes."
  asked: [["do i have to book lane swim", "You need to book for the Lane Swim."]]
- entity: "Foot Clinic"
  fact: "Referral needed for the Foot Clinic: No."
  asked: [["do i need my gp to refer me to the foot clinic", "You don't need a referral for the Foot Clinic."]]
- entity: "Advance Single"
  fact: "Refundable for the Advance Single: No."
  asked: [["can i get my money back on an advance single", "The Advance Single isn't refundable."]]
- entity: "Stoneware Mug"
  fact: "Dishwasher safe for the Stoneware Mug: Yes."
  asked: [["can the mug go in the dishwasher", "The Stoneware Mug is dishwasher safe."]]
- entity: "Merino Throw"
  fact: "Machine washable for the Merino Throw: No."
  asked: [["can i put the throw in the washer", "The Merino Throw isn't machine washable."]]
- entity: "Garden Double"
  fact: "Breakfast included for the Garden Double: Yes."
  asked: [["does garden double come w breakfast", "The Garden Double includes breakfast."]]
- entity: "Pay Monthly SIM"
  fact: "Credit check for the Pay Monthly SIM: Yes."
  asked: [["will you credit check me for the sim", "There's a credit check for the Pay Monthly SIM."]]
- entity: "Taster Climb"
  fact: "Experience required for the Taster Climb: No."
  asked: [["never climbed before is the taster ok", "You don't need any experience for the Taster Climb."]]
- entity: "Pine Pitch"
  fact: "Campfires allowed for the Pine Pitch: No."
  asked: [["can we have a fire on pine pitch", "You can't have campfires on the Pine Pitch."]]
- entity: "Lentil Dhal"
  fact: "Vegan for the Lentil Dhal: Yes."
  asked: [["is the dhal vegan", "The Lentil Dhal is vegan."]]
- entity: "Season Pass"
  fact: "Transferable for the Season Pass: No."
  asked: [["can my brother use my season pass", "The Season Pass isn't transferable."]]
- entity: "Bunk Barn"
  fact: "Towels provided for the Bunk Barn: No."
  asked: [["do we need our own towels at the bunk barn", "Towels aren't provided at the Bunk Barn."]]
- entity: "Cholesterol Test"
  fact: "Fasting required for the Cholesterol Test: Yes."
  asked: [["can i eat before the cholesterol test", "You need to fast for the Cholesterol Test."]]
- entity: "Airport Shuttle"
  fact: "Wheelchair accessible for the Airport Shuttle: Yes."
  asked: [["my dad uses a wheelchair can he take the shuttle", "The Airport Shuttle is wheelchair accessible."]]
- entity: "Harbor Kiosk"
  fact: "Cash accepted for the Harbor Kiosk: No."
  asked: [["does the kiosk take cash", "The Harbor Kiosk doesn't accept cash."]]
- entity: "Fixed Bond"
  fact: "Withdrawals allowed for the Fixed Bond: No."
  asked: [["can i take money out of the bond", "The Fixed Bond doesn't allow withdrawals."]]
- entity: "Birchwood Desk"
  fact: "Assembly required for the Birchwood Desk: Yes."
  asked: [["does the desk come built", "The Birchwood Desk needs assembly."]]
- entity: "Maple Studio"
  fact: "Bills included for the Maple Studio: Yes."
  asked: [["are bills in the rent for maple", "Your bills are included at the Maple Studio."]]
- entity: "Small Hall"
  fact: "Deposit required for the Small Hall: No."
  asked: [["do u need a deposit for the small hall", "You don't need to pay a deposit for the Small Hall."]]
- entity: "Valley Express"
  fact: "Bikes allowed for the Valley Express: Yes."
  asked: [["can i take my bike on the valley express", "You can take bikes on the Valley Express."]]
- entity: "Pocket Speaker"
  fact: "Waterproof for the Pocket Speaker: No."
  asked: [["can i use the pocket speaker in the shower", "The Pocket Speaker isn't waterproof."]]
- entity: "Barista Course"
  fact: "Certificate for the Barista Course: Yes."
  asked: [["do i get a certificate after the barista course", "You get a certificate for the Barista Course."]]
- entity: "Tadpoles"
  fact: "Suitable for for Tadpoles: ages 3 to 5."
  asked: [["what age is tadpoles", "Tadpoles is suitable for ages 3 to 5."]]
- entity: "Swift"
  fact: "Best for for the Swift: city riding."
  asked: [["whats the swift good for", "The Swift is best for city riding."]]
- entity: "Hideaway"
  fact: "Ideal for for the Hideaway: couples."
  asked: [["who would the hideaway suit", "The Hideaway is ideal for couples."]]
- entity: "Calm Balm"
  fact: "Recommended for for the Calm Balm: dry skin."
  asked: [["what skin type is calm balm for", "The Calm Balm is recommended for dry skin."]]
- entity: "Rapids Ride"
  fact: "Not suitable for for the Rapids Ride: pregnant guests."
  asked: [["im pregnant can i go on the rapids", "The Rapids Ride isn't suitable for pregnant guests."]]
- entity: "Glide Stylus"
  fact: "Compatible with for the Glide Stylus: Android tablets."
  asked: [["what does the stylus work with", "The Glide Stylus is compatible with Android tablets."]]
- entity: "Fish Pie"
  fact: "Served with for the Fish Pie: Buttered greens."
  asked: [["what comes with the fish pie", "The Fish Pie is served with buttered greens."]]
- entity: "Fern Basket"
  fact: "Made from for the Fern Basket: Woven seagrass."
  asked: [["whats the basket made of", "The Fern Basket is made from woven seagrass."]]
- entity: "Seal Cruise"
  fact: "Departs from for the Seal Cruise: Pier 3."
  asked: [["where do we get the seal boat", "The Seal Cruise departs from Pier 3."]]
- entity: "Ledger Basics"
  fact: "Aimed at for Ledger Basics: Sole traders."
  asked: [["who is ledger basics meant for", "Ledger Basics is aimed at sole traders."]]
- entity: "Gift Voucher"
  fact: "Valid for for the Gift Voucher: 18 months."
  asked: [["when does my voucher run out", "Your Gift Voucher is valid for 18 months."]]
- entity: "Forest School"
  fact: "What to bring for the Forest School: Wellies and a packed lunch."
  asked: [["what does my son need for forest school", "Bring wellies and a packed lunch to the Forest School."]]
- entity: "Ghost Walk"
  fact: "Where to meet for the Ghost Walk: Outside the town hall."
  asked: [["where does the ghost walk start", "You meet outside the town hall for the Ghost Walk."]]
- entity: "Hardship Grant"
  fact: "Who can apply for the Hardship Grant: Full-time students."
  asked: [["am i eligible for the hardship grant", "Full-time students can apply for the Hardship Grant."]]
- entity: "Blue Bin"
  fact: "Collected on for the Blue Bin: Thursdays."
  asked: [["what day is blue bin", "The Blue Bin is collected on Thursdays."]]
- entity: "Home Drill"
  fact: "Comes with for the Home Drill: 2 batteries and a case."
  asked: [["whats in the box with the drill", "The Home Drill comes with 2 batteries and a case."]]
- entity: "Linen Blazer"
  fact: "Available in for the Linen Blazer: Navy, stone and olive."
  asked: [["what colours is the blazer in", "The Linen Blazer comes in navy, stone and olive."]]
- entity: "Life Drawing"
  fact: "Taught by for Life Drawing: Imogen Farrow."
  asked: [["who runs life drawing", "Life Drawing is taught by Imogen Farrow."]]
- entity: "Hill Rioja"
  fact: "Pairs with for the Hill Rioja: Roast lamb."
  asked: [["what food goes with the rioja", "The Hill Rioja pairs with roast lamb."]]
- entity: "Trail Lantern"
  fact: "Powered by for the Trail Lantern: 3 AA batteries."
  asked: [["what batteries for the lantern", "The Trail Lantern is powered by 3 AA batteries."]]
- entity: "Hot Yoga"
  fact: "What to wear for Hot Yoga: Light clothing."
  asked: [["first time at hot yoga what do i wear", "Wear light clothing for Hot Yoga."]]
- entity: "Autumn Term"
  fact: "Payable by for the Autumn Term: 1 September."
  asked: [["when do i have to pay for autumn term", "You need to pay for the Autumn Term by 1 September."]]
- entity: "Snow Queen Tulip"
  fact: "When to plant for the Snow Queen Tulip: October to November."
  asked: [["when do the tulips go in", "Plant the Snow Queen Tulip from October to November."]]
- entity: "Allotment Plot"
  fact: "How to apply for the Allotment Plot: Online at X1."
  asked: [["how do i get an allotment", "You can apply for the Allotment Plot online at X1."]]
- entity: "Veg Box"
  fact: "Delivered on for the Veg Box: Fridays."
  asked: [["what day does the veg box come", "Your Veg Box is delivered on Fridays."]]
- entity: "Senior Choir"
  fact: "Open to for the Senior Choir: Grades 9 to 12."
  asked: [["who can join senior choir", "The Senior Choir is open to grades 9 to 12."]]
- entity: "Alder Lodge"
  fact: "The number of bedrooms for Alder Lodge is 4."
  asked: [["how many bedrooms in alder", "Alder Lodge has 4 bedrooms."]]
- entity: "Mill House"
  fact: "The number of bathrooms for the Mill House is 2."
  asked: [["mill house bathrooms?", "The Mill House has 2 bathrooms."]]
- entity: "Shuttle Minibus"
  fact: "The number of seats for the Shuttle Minibus is 16."
  asked: [["how many fit in the minibus", "The Shuttle Minibus has 16 seats."]]
- entity: "Agency plan"
  fact: "The number of users for the Agency plan is 25."
  asked: [["how many logins do we get on agency", "The Agency plan includes 25 users."]]
- entity: "Wren Hybrid"
  fact: "The number of gears for the Wren Hybrid is 21."
  asked: [["gears on the wren", "The Wren Hybrid has 21 gears."]]
- entity: "Learner Bundle"
  fact: "The number of lessons for the Learner Bundle is 10."
  asked: [["how many lessons in the learner bundle", "You get 10 lessons with the Learner Bundle."]]
- entity: "Physio Pack"
  fact: "The number of sessions for the Physio Pack is 6."
  asked: [["physio pack is how many appts", "The Physio Pack includes 6 sessions."]]
- entity: "Coast Break"
  fact: "The number of nights for the Coast Break is 3."
  asked: [["how long is the coast break", "The Coast Break lasts 3 nights."]]
- entity: "Heath Course"
  fact: "The number of holes for the Heath Course is 9."
  asked: [["is heath a full 18", "The Heath Course has 9 holes."]]
- entity: "Main Pool"
  fact: "The number of lanes for the Main Pool is 8."
  asked: [["how many lanes", "The Main Pool has 8 lanes."]]
- entity: "Tall Chest"
  fact: "The number of drawers for the Tall Chest is 5."
  asked: [["how many draws does the tall chest have", "The Tall Chest has 5 drawers."]]
- entity: "Harbour Jigsaw"
  fact: "The number of pieces for the Harbour Jigsaw is 1,000."
  asked: [["harbour puzzle how many bits", "The Harbour Jigsaw has 1,000 pieces."]]
- entity: "Station Garage"
  fact: "The number of spaces for the Station Garage is 340."
  asked: [["how big is the station garage", "The Station Garage has 340 spaces."]]
- entity: "Bell Tower"
  fact: "The number of steps for the Bell Tower is 187."
  asked: [["bad knees, how many steps up the tower", "The Bell Tower has 187 steps."]]
- entity: "Portrait package"
  fact: "The number of prints for the Portrait package is 12."
  asked: [["how many prints do we get", "You get 12 prints with the Portrait package."]]
- entity: "Link Hub"
  fact: "The number of ports for the Link Hub is 7."
  asked: [["ports on the link hub?", "The Link Hub has 7 ports."]]
- entity: "Pro workspace"
  fact: "The number of projects for the Pro workspace is unlimited."
  asked: [["is there a cap on projects in pro", "You get unlimited projects with the Pro workspace."]]
- entity: "Tasting Menu"
  fact: "The number of courses for the Tasting Menu is 7."
  asked: [["how many courses is the tasting menu", "The Tasting Menu has 7 courses."]]
- entity: "Gold membership"
  fact: "The number of guest passes for the Gold membership is 4."
  asked: [["how many guest passes with gold", "You get 4 guest passes with the Gold membership."]]
- entity: "Pocket Planner"
  fact: "The number of pages for the Pocket Planner is 160."
  asked: [["page count of the planner", "The Pocket Planner has 160 pages."]]
- entity: "Lady Isla"
  fact: "The number of berths for Lady Isla is 6."
  asked: [["how many can sleep on lady isla", "Lady Isla has 6 berths."]]
- entity: "Logo package"
  fact: "The number of revisions for the Logo package is 3."
  asked: [["how many changes can i ask for on the logo", "The Logo package includes 3 revisions."]]
- entity: "Ranch Grill"
  fact: "The number of burners for the Ranch Grill is 4."
  asked: [["ranch grill how many burners", "The Ranch Grill has 4 burners."]]
- entity: "Family TV bundle"
  fact: "The number of channels for the Family TV bundle is 140."
  asked: [["how many chanels on family tv", "You get 140 channels with the Family TV bundle."]]
- entity: "Celebration Cake"
  fact: "The number of servings for the Celebration Cake is 24."
  asked: [["how many will the celebration cake feed", "The Celebration Cake serves 24."]]
- entity: "Data Diploma"
  fact: "The number of modules for the Data Diploma is 8."
  asked: [["modules in the data diploma", "The Data Diploma has 8 modules."]]
- entity: "Blouse"
  fact: "The price of Blouse is £4.20."
  asked: [["how much to do a blouse", "Blouses cost £4.20 each."]]
- entity: "Tie"
  fact: "The price of Tie is $5."
  asked: [["what do you charge for ties", "Ties cost $5 each."]]
- entity: "Croissant"
  fact: "The price of Croissant is £2.10."
  asked: [["croissant price", "Croissants cost £2.10 each."]]
- entity: "Trousers"
  fact: "The price of Trousers is £6.50."
  asked: [["how much r trousers", "Trousers cost £6.50."]]
- entity: "Filling"
  fact: "The price of Filling is $145."
  asked: [["think i need a filling how much", "Fillings cost $145 each."]]
- entity: "Microchipping"
  fact: "The price of Microchipping is £18."
  asked: [["cost to chip my kitten", "Microchipping costs £18."]]
- entity: "Wheel alignment"
  fact: "The price of Wheel alignment is $79."
  asked: [["car pulls left whats an alignment cost", "Wheel alignment costs $79."]]
- entity: "Oven cleaning"
  fact: "The price of Oven cleaning is £55."
  asked: [["how much to get my oven done", "Oven cleaning costs £55."]]
- entity: "Locker"
  fact: "The price of Locker is £1."
  asked: [["are the lockers expensive", "Lockers cost £1 each."]]
- entity: "Manicure"
  fact: "The price of Manicure is $32."
  asked: [["mani price?", "Manicures cost $32."]]
- entity: "Photocopying"
  fact: "The price of Photocopying is 15p per page."
  asked: [["how much is photocopying at the library", "Photocopying costs 15p a page."]]
- entity: "Full English"
  fact: "The price of Full English is £9.75."
  asked: [["whats a full english cost", "A Full English costs £9.75."]]
- entity: "MOT"
  fact: "The price of MOT is £44."
  asked: [["how much is an mot", "An MOT costs £44."]]
- entity: "Day Rider"
  fact: "The price of Day Rider is £5.40."
  asked: [["day rider cost", "A Day Rider costs £5.40."]]
- entity: "Americano"
  fact: "The price of Americano is $3.25."
  asked: [["how much for an americano", "An Americano costs $3.25."]]
- entity: "Topsoil"
  fact: "The price of Topsoil is £68 per tonne."
  asked: [["price of a tonne of topsoil", "Topsoil costs £68 a tonne."]]
- entity: "Earplugs"
  fact: "The price of Earplugs is $2."
  asked: [["forgot earplugs how much are yours", "Earplugs cost $2."]]
- entity: "Skate hire"
  fact: "The price of Skate hire is £3."
  asked: [["what does it cost to hire skates", "Skate hire costs £3."]]
- entity: "shirt"
  fact: "The price of shirt is £3.20."
  asked: [["one shirt how much", "A shirt costs £3.20."]]
- entity: "beard trim"
  fact: "The price of beard trim is £11."
  asked: [["just a beard trim, price?", "A beard trim costs £11."]]
- entity: "eye test"
  fact: "The price of eye test is £27."
  asked: [["how much do u charge for an eye test", "An eye test costs £27."]]
- entity: "oil change"
  fact: "The price of oil change is $54."
  asked: [["oil change cost", "An oil change costs $54."]]
- entity: "birth certificate"
  fact: "The price of birth certificate is £12.50."
  asked: [["need a birth certificate whats the cost", "A birth certificate costs £12.50."]]
- entity: "puncture repair"
  fact: "The price of puncture repair is £9."
  asked: [["got a flat how much to fix", "A puncture repair costs £9."]]
- entity: "audio guide"
  fact: "The price of audio guide is $6."
  asked: [["is the audio guide extra", "An audio guide costs $6."]]
- entity: "spare key"
  fact: "The price of spare key is $4.50."
  asked: [["how much for a spare key", "A spare key costs $4.50."]]
- entity: "Canyon tour"
  fact: "The minimum age for the Canyon tour is 14."
  asked: [["can my 13 yr old do the canyon tour", "You need to be at least 14 for the Canyon tour."]]
- entity: "Luxury Sedan"
  fact: "The minimum driver age for the Luxury Sedan is 25."
  asked: [["im 23 can i rent the luxury sedan", "The driver must be at least 25 for the Luxury Sedan."]]
- entity: "Cyclone coaster"
  fact: "The minimum height for the Cyclone coaster is 132 cm."
  asked: [["how tall for the cyclone", "You need to be at least 132 cm tall for the Cyclone coaster."]]
- entity: "Zip Line"
  fact: "The maximum weight for the Zip Line is 115 kg."
  asked: [["is there a weight limit on the zipline", "You can weigh up to 115 kg for the Zip Line."]]
- entity: "Lighthouse Cottage"
  fact: "The minimum stay for the Lighthouse Cottage is 3 nights."
  asked: [["can we do just one night at the lighthouse", "You need to stay at least 3 nights at the Lighthouse Cottage."]]
- entity: "High Street bays"
  fact: "The maximum stay for the High Street bays is 2 hours."
  asked: [["how long can i park on high street", "You can stay for up to 2 hours in the High Street bays."]]
- entity: "Growth ISA"
  fact: "The minimum deposit for the Growth ISA is £500."
  asked: [["whats the least i can put in the growth isa", "You need to deposit at least £500 for the Growth ISA."]]
- entity: "Party Platter"
  fact: "The minimum order for the Party Platter is 10 portions."
  asked: [["can i order just a few of the party platter", "You need to order at least 10 portions of the Party Platter."]]
- entity: "Private Booth"
  fact: "The minimum spend for the Private Booth is $200."
  asked: [["do we have to spend a certain amount for the booth", "You need to spend at least $200 for the Private Booth."]]
- entity: "Soft Play"
  fact: "The maximum age for the Soft Play is 8."
  asked: [["is 9 too old for soft play", "The Soft Play is for ages up to 8."]]
- entity: "Escape Vault"
  fact: "The maximum number of players for the Escape Vault is 6."
  asked: [["theres 7 of us can we all do the vault", "The Escape Vault takes up to 6 players."]]
- entity: "Teen card"
  fact: "The spending limit for the Teen card is £100 per day."
  asked: [["how much can my son spend on the teen card", "You can spend up to £100 a day on the Teen card."]]
- entity: "Cargo Bike"
  fact: "The maximum load for the Cargo Bike is 80 kg."
  asked: [["how much can the cargo bike carry", "The Cargo Bike takes a load of up to 80 kg."]]
- entity: "Cherry Picker"
  fact: "The minimum hire period for the Cherry Picker is 2 days."
  asked: [["can i have the cherry picker for one day", "You need to hire the Cherry Picker for at least 2 days."]]
- entity: "Basic tier"
  fact: "The maximum upload size for the Basic tier is 250 MB."
  asked: [["how big a file can i upload on basic", "You can upload up to 250 MB on the Basic tier."]]
- entity: "Wine Tasting"
  fact: "The minimum age for the Wine Tasting is 21."
  asked: [["how old do u have to be for the tasting", "You must be at least 21 for the Wine Tasting."]]
- entity: "Orangery Room"
  fact: "The maximum number of guests for the Orangery Room is 60."
  asked: [["how many guests can we have in the orangery", "You can have up to 60 guests in the Orangery Room."]]
- entity: "Platinum card"
  fact: "The minimum income for the Platinum card is $45,000."
  asked: [["what do i need to earn for platinum", "You need an income of at least $45,000 for the Platinum card."]]
- entity: "Reserved Desk"
  fact: "The minimum notice for the Reserved Desk is 30 days."
  asked: [["how much notice to give up my desk", "The Reserved Desk needs at least 30 days' notice."]]
- entity: "Small Parcel"
  fact: "The maximum weight of the Small Parcel is 2 kg."
  asked: [["how heavy can a small parcel be", "The Small Parcel can weigh up to 2 kg."]]
- entity: "Junior Ticket"
  fact: "The borrowing limit for the Junior Ticket is 12 books."
  asked: [["how many books can my daughter take out", "You can borrow up to 12 books on the Junior Ticket."]]
- entity: "Brewery Visit"
  fact: "The minimum group size for the Brewery Visit is 8."
  asked: [["would you do the brewery visit for 4 of us", "You need a group of at least 8 for the Brewery Visit."]]
- entity: "Solo Skydive"
  fact: "The minimum age for the Solo Skydive is 18."
  asked: [["age to skydive alone", "You have to be at least 18 for the Solo Skydive."]]
- entity: "Instant Pay service"
  fact: "The transfer limit for the Instant Pay service is $2,500."
  asked: [["most i can send with instant pay", "You can transfer up to $2,500 with the Instant Pay service."]]
- entity: "Home Clean"
  fact: "The minimum booking for the Home Clean is 2 hours."
  asked: [["can i get a cleaner for just an hour", "You need to book at least 2 hours for the Home Clean."]]
- entity: "Riverside Car Park"
  fact: "The maximum vehicle height for the Riverside Car Park is 2.1 m."
  asked: [["will my van fit in riverside", "Your vehicle can be up to 2.1 m high for the Riverside Car Park."]]
- entity: "Harrogate branch"
  fact: "For the Harrogate branch, parking is not available."
  asked: [["can i park at harrogate", "There's no parking at the Harrogate branch."]]
- entity: "Tulsa store"
  fact: "For the Tulsa store, curbside pickup is available."
  asked: [["does tulsa do curbside", "You can use curbside pickup at the Tulsa store."]]
- entity: "Shepherd Hut"
  fact: "For the Shepherd Hut, wifi is not available."
  asked: [["is there wifi in the hut", "There's no wifi in the Shepherd Hut."]]
- entity: "Northgate gym"
  fact: "For the Northgate gym, towels are provided."
  asked: [["do i need to bring a towel to northgate", "The Northgate gym provides towels."]]
- entity: "Economy Twin"
  fact: "For the Economy Twin, breakfast is not included."
  asked: [["do we get breakfast in economy twin", "The Economy Twin doesn't include breakfast."]]
- entity: "Elm Road surgery"
  fact: "For the Elm Road surgery, evening appointments are available."
  asked: [["i work days, can elm road see me later", "You can get evening appointments at the Elm Road surgery."]]
- entity: "Lite plan"
  fact: "For the Lite plan, live chat is not available."
  asked: [["can i use live chat on lite", "You don't get live chat on the Lite plan."]]
- entity: "Sculpture Garden"
  fact: "For the Sculpture Garden, picnics are allowed."
  asked: [["can we bring a picnic", "You can have picnics in the Sculpture Garden."]]
- entity: "Dayton office"
  fact: "For the Dayton office, checks are not accepted."
  asked: [["can i pay by check in dayton", "The Dayton office doesn't accept checks."]]
- entity: "Reef Dive"
  fact: "For the Reef Dive, equipment is provided."
  asked: [["do i need my own gear for the reef dive", "Your equipment is provided for the Reef Dive."]]
- entity: "Moor Lane tip"
  fact: "For the Moor Lane tip, tyres are not accepted."
  asked: [["can i take old tyres to moor lane", "The Moor Lane tip doesn't accept tyres."]]
- entity: "Cask Restaurant"
  fact: "For the Cask Restaurant, reservations are required."
  asked: [["can we just walk in to cask", "You need a reservation for the Cask Restaurant."]]
- entity: "Night Coach"
  fact: "For the Night Coach, refreshments are not available."
  asked: [["can i buy a drink on the night coach", "There are no refreshments on the Night Coach."]]
- entity: "Ludlow shop"
  fact: "For the Ludlow shop, repairs are offered."
  asked: [["does ludlow fix things", "The Ludlow shop offers repairs."]]
- entity: "Student account"
  fact: "For the Student account, cheque books are not provided."
  asked: [["do students get a cheque book", "The Student account doesn't come with cheque books."]]
- entity: "Canal Loft"
  fact: "For the Canal Loft, parties are not permitted."
  asked: [["could we have a small party at the loft", "You can't have parties at the Canal Loft."]]
- entity: "Premier cover"
  fact: "For the Premier cover, windscreen repair is included."
  asked: [["chipped windscreen am i covered on premier", "The Premier cover includes windscreen repair."]]
- entity: "Westfield library"
  fact: "For the Westfield library, printing is available."
  asked: [["can i print at westfield", "You can print at the Westfield library."]]
- entity: "Upper Circle"
  fact: "For the Upper Circle, lift access is not available."
  asked: [["is there a lift to the upper circle", "There's no lift access to the Upper Circle."]]
- entity: "Flu Clinic"
  fact: "For the Flu Clinic, appointments are not required."
  asked: [["do i book for the flu jab", "You don't need an appointment for the Flu Clinic."]]
- entity: "Quarry campsite"
  fact: "For the Quarry campsite, showers are available."
  asked: [["showers at quarry?", "The Quarry campsite has showers."]]
- entity: "Clearance range"
  fact: "For the Clearance range, returns are not accepted."
  asked: [["can i send back something from clearance", "Returns aren't accepted on the Clearance range."]]
- entity: "Go Kart session"
  fact: "For the Go Kart session, helmets are required."
  asked: [["do i have to wear a helmet karting", "You need a helmet for the Go Kart session."]]
- entity: "Summer Camp"
  fact: "For the Summer Camp, lunch is not provided."
  asked: [["do the kids get fed at camp", "The Summer Camp doesn't provide lunch."]]
- entity: "Boise depot"
  fact: "For the Boise depot, Saturday collection is available."
  asked: [["can i pick up saturday in boise", "You can collect from the Boise depot on Saturday."]]
- entity: "Prepay SIM"
  fact: "For the Prepay SIM, roaming is not available."
  asked: [["will my prepay work abroad", "You can't use roaming with the Prepay SIM."]]
