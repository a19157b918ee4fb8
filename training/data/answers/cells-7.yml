# Model-written and model-labelled.
- entity: "Lapwing"
  fact: "The weekly price of the tandem Lapwing is £120."
  asked: [["me and my wife want the lapwing for a week how much", "The Lapwing tandem costs £120 a week."]]
- entity: "Sequoia"
  fact: "The nightly price of the cabin Sequoia is $185."
  asked: [["sequoia nightly rate", "The Sequoia cabin costs $185 a night."]]
- entity: "Dabchick"
  fact: "The hourly price of the rowing boat Dabchick is £12."
  asked: [["how much to take dabchick out", "The Dabchick rowing boat costs £12 an hour."]]
- entity: "Breeze"
  fact: "The monthly price of the air conditioner Breeze is $75."
  asked: [["breeze ac for a month?", "The Breeze air conditioner costs $75 a month."]]
- entity: "Rambler"
  fact: "The weekend price of the motorhome Rambler is £340."
  asked: [["fri to sun in the rambler whats that come to", "The Rambler motorhome costs £340 for the weekend."]]
- entity: "Stride"
  fact: "The weekly price of the treadmill Stride is £22."
  asked: [["stride treadmil weekly cost", "The Stride treadmill costs £22 a week."]]
- entity: "Beaver"
  fact: "The price per day of the wood chipper Beaver is $160."
  asked: [["took down a tree, how much is the beaver", "The Beaver wood chipper costs $160 a day."]]
- entity: "Echo"
  fact: "The hourly price of the rehearsal room Echo is £16."
  asked: [["band needs echo for an hour, cost", "The Echo rehearsal room costs £16 an hour."]]
- entity: "Lullaby"
  fact: "The monthly price of the crib Lullaby is $39."
  asked: [["how much to rent the lullaby", "The Lullaby crib costs $39 a month."]]
- entity: "Primrose"
  fact: "The weekly price of the caravan Primrose is £495."
  asked: [["price for primrose 1 week", "The Primrose caravan costs £495 a week."]]
- entity: "Atlas"
  fact: "The price per shift of the forklift Atlas is $140."
  asked: [["atlas forklift per shift", "The Atlas forklift costs $140 a shift."]]
- entity: "Monarch"
  fact: "The hourly price of the limousine Monarch is $115."
  asked: [["prom night, whats the monarch per hour", "The Monarch limousine costs $115 an hour."]]
- entity: "Snug"
  fact: "The nightly price of the kennel Snug is £24."
  asked: [["how much a night for my beagle in the snug", "The Snug kennel costs £24 a night."]]
- entity: "Aperture"
  fact: "The weekend price of the camera Aperture is £72."
  asked: [["aperture for a weekend shoot", "The Aperture camera costs £72 for the weekend."]]
- entity: "Spring"
  fact: "The monthly price of the water cooler Spring is £15."
  asked: [["office wants the spring cooler what do we pay", "The Spring water cooler costs £15 a month."]]
- entity: "Vault"
  fact: "The yearly price of the safe box Vault is $180."
  asked: [["vault box per year", "The Vault safe box costs $180 a year."]]
- entity: "Caddy"
  fact: "The price per round of the golf cart Caddy is $22."
  asked: [["how much is the caddy cart", "The Caddy golf cart costs $22 a round."]]
- entity: "Midi"
  fact: "The weekly price of the skip Midi is £175."
  asked: [["midi skip for a week pls", "The Midi skip costs £175 a week."]]
- entity: "Flash"
  fact: "The evening price of the photo booth Flash is £295."
  asked: [["flash booth for our reception how much", "The Flash photo booth costs £295 for the evening."]]
- entity: "Marlin"
  fact: "The hourly price of the jet ski Marlin is $110."
  asked: [["marlin 1hr cost", "The Marlin jet ski costs $110 an hour."]]
- entity: "Clover"
  fact: "The weekly price of the stable Clover is £48."
  asked: [["what would clover cost for my pony", "The Clover stable costs £48 a week."]]
- entity: "Reach"
  fact: "The weekly price of the scaffold tower Reach is £92."
  asked: [["reach tower hire price", "The Reach scaffold tower costs £92 a week."]]
- entity: "Inkwell"
  fact: "The monthly price of the printer Inkwell is $55."
  asked: [["inkwell lease cost", "The Inkwell printer costs $55 a month."]]
- entity: "Canopy"
  fact: "The nightly price of the treehouse Canopy is £240."
  asked: [["anniversary treat, how much is canopy", "The Canopy treehouse costs £240 a night."]]
- entity: "Braemar"
  fact: "The weekend price of the kilt Braemar is £79."
  asked: [["braemar kilt for a wedding wknd", "The Braemar kilt costs £79 for the weekend."]]
- entity: "Lagoon"
  fact: "The weekly price of the hot tub Lagoon is $320."
  asked: [["whats the lagoon go for per week", "The Lagoon hot tub costs $320 a week."]]
- entity: "Rewards account"
  fact: "The monthly fee for the Rewards account is $12."
  asked: [["whats rewards cost me each month", "The Rewards account costs $12 a month."]]
- entity: "Swim Only pass"
  fact: "The monthly fee for the Swim Only pass is £24."
  asked: [["swim only how much", "The Swim Only pass costs £24 a month."]]
- entity: "Harvest Fund"
  fact: "The management fee for the Harvest Fund is 0.45% per year."
  asked: [["charges on the harvest fund", "You pay a management fee of 0.45% a year for the Harvest Fund."]]
- entity: "Light fare"
  fact: "The change fee for the Light fare is $60."
  asked: [["need to move my flight im on light", "It costs $60 to change the Light fare."]]
- entity: "Spring Marathon"
  fact: "The entry fee for the Spring Marathon is £38."
  asked: [["how much to run the marathon", "Entry to the Spring Marathon costs £38."]]
- entity: "Grade 5 exam"
  fact: "The resit fee for the Grade 5 exam is £54."
  asked: [["failed grade 5, cost to do it again?", "It costs £54 to resit the Grade 5 exam."]]
- entity: "Home Phone line"
  fact: "The reconnection fee for the Home Phone line is $25."
  asked: [["got cut off how much to get it back on", "It costs $25 to reconnect your Home Phone line."]]
- entity: "Market Stall"
  fact: "The weekly fee for the Market Stall is £36."
  asked: [["stall cost per week", "The Market Stall costs £36 a week."]]
- entity: "Lakeshore Condo"
  fact: "The pet fee for the Lakeshore Condo is $30 per stay."
  asked: [["what do you charge for a dog at lakeshore", "You pay $30 per stay to bring a pet to the Lakeshore Condo."]]
- entity: "Puppy Club"
  fact: "The monthly fee for the Puppy Club is £13.50."
  asked: [["puppy club monthly?", "The Puppy Club costs £13.50 a month."]]
- entity: "Premium Listing"
  fact: "The fee per month for the Premium Listing is $19."
  asked: [["how much is a premium listing", "The Premium Listing costs $19 a month."]]
- entity: "Classic card"
  fact: "The late payment fee for the Classic card is £12."
  asked: [["missed my payment on the classic whats the damage", "A late payment on the Classic card costs you £12."]]
- entity: "Montessori class"
  fact: "The registration fee for the Montessori class is $100."
  asked: [["is there a fee to sign up for montessori", "Registration for the Montessori class costs $100."]]
- entity: "Standard tariff"
  fact: "The standing charge for the Standard tariff is 53p per day."
  asked: [["standing charge on standard", "You pay a standing charge of 53p a day on the Standard tariff."]]
- entity: "Bulky Waste service"
  fact: "The collection charge for the Bulky Waste service is £28 per item."
  asked: [["how much to take away an old sofa", "You pay £28 an item for collection with the Bulky Waste service."]]
- entity: "Skin Clinic"
  fact: "The consultation fee for the Skin Clinic is £95."
  asked: [["cost to see someone at the skin clinic", "A consultation at the Skin Clinic costs £95."]]
- entity: "Virtual Office"
  fact: "The monthly fee for the Virtual Office is $45."
  asked: [["virtual office price", "The Virtual Office costs $45 a month."]]
- entity: "Anglers permit"
  fact: "The yearly fee for the Anglers permit is £62."
  asked: [["whats a years fishing permit", "The Anglers permit costs £62 a year."]]
- entity: "Platform Bed"
  fact: "The assembly fee for the Platform Bed is $85."
  asked: [["how much if you build the bed for me", "Assembly of the Platform Bed costs $85."]]
- entity: "Hot Desk"
  fact: "The hourly charge for the Hot Desk is £5."
  asked: [["hot desk by the hour", "The Hot Desk costs £5 an hour."]]
- entity: "Grand Ballroom"
  fact: "The hire fee for the Grand Ballroom is £1,400."
  asked: [["ballroom hire cost", "It costs £1,400 to hire the Grand Ballroom."]]
- entity: "Trader account"
  fact: "The fee per trade for the Trader account is $4.95."
  asked: [["what do i pay each time i buy shares", "You pay $4.95 a trade with the Trader account."]]
- entity: "Rosewood Wing"
  fact: "The weekly fee for the Rosewood Wing is £1,180."
  asked: [["looking for my nan, what are rosewood's fees", "The Rosewood Wing costs £1,180 a week."]]
- entity: "Data SIM"
  fact: "The activation fee for the Data SIM is $10."
  asked: [["do i pay to activate the data sim", "It costs $10 to activate the Data SIM."]]
- entity: "Lifeline Alarm"
  fact: "The weekly charge for the Lifeline Alarm is £4.80."
  asked: [["how much is the pendant alarm", "The Lifeline Alarm costs £4.80 a week."]]
- entity: "School Bus pass"
  fact: "The fee per semester for the School Bus pass is $210."
  asked: [["bus pass cost for my kid", "The School Bus pass costs $210 a semester."]]
- entity: "Rug"
  fact: "For Rug, Turnaround is 12 days."
  asked: [["how long will you have my rug", "Turnaround for rugs is 12 days."]]
- entity: "Poster"
  fact: "For Poster, Turnaround is 48 hours."
  asked: [["need a poster printed how quick", "Turnaround for posters is 48 hours."]]
- entity: "Express Visa"
  fact: "For the Express Visa, Processing is 5 working days."
  asked: [["how fast is the express visa", "Processing for the Express Visa takes 5 working days."]]
- entity: "Canada"
  fact: "For Canada, Shipping is 8 to 12 days."
  asked: [["how long to ship to canada", "Shipping to Canada takes 8 to 12 days."]]
- entity: "Seacliff Motel"
  fact: "For the Seacliff Motel, Check-in is 3pm."
  asked: [["when can we get into our room at seacliff", "Check-in at the Seacliff Motel is at 3pm."]]
- entity: "Slate Laptop"
  fact: "For the Slate Laptop, Memory is 16 GB."
  asked: [["how much ram in the slate", "Memory on the Slate Laptop is 16 GB."]]
- entity: "Lifeguard role"
  fact: "For the Lifeguard role, Training is 5 days."
  asked: [["how long is lifeguard training", "Training for the Lifeguard role takes 5 days."]]
- entity: "Comfort cabin"
  fact: "For the Comfort cabin, Legroom is 34 inches."
  asked: [["im 6ft4 whats the legroom in comfort", "Legroom in the Comfort cabin is 34 inches."]]
- entity: "Blue card"
  fact: "For the Blue card, Cashback is 1.5%."
  asked: [["cashback rate on blue", "Cashback on the Blue card is 1.5%."]]
- entity: "Cup Final"
  fact: "For the Cup Final, Kick-off is 5:15pm."
  asked: [["what time does the final start", "Kick-off for the Cup Final is at 5:15pm."]]
- entity: "Desert Trek"
  fact: "For the Desert Trek, Pickup is 6:30am."
  asked: [["when do you collect us for the trek", "Pickup for the Desert Trek is at 6:30am."]]
- entity: "Partner scheme"
  fact: "For the Partner scheme, Commission is 8% per sale."
  asked: [["what do partners earn", "Commission on the Partner scheme is 8% per sale."]]
- entity: "Lash Lift"
  fact: "For the Lash Lift, Treatment time is 45 minutes."
  asked: [["can i fit a lash lift in my lunch break", "Treatment takes 45 minutes for the Lash Lift."]]
- entity: "watch service"
  fact: "For watch service, turnaround is 4 weeks."
  asked: [["how long does a watch service take", "The turnaround for a watch service is 4 weeks."]]
- entity: "ski suit"
  fact: "For ski suit, turnaround is 6 days."
  asked: [["going away soon, ski suit ready when?", "The turnaround for a ski suit is 6 days."]]
- entity: "Hearing Clinic"
  fact: "For the Hearing Clinic, wait is 3 weeks."
  asked: [["whats the wait for hearing clinic", "There's a 3-week wait for the Hearing Clinic."]]
- entity: "Dream Mattress"
  fact: "For the Dream Mattress, trial is 100 nights."
  asked: [["can i try the mattress first", "The Dream Mattress comes with a 100-night trial."]]
- entity: "Ember Stove"
  fact: "For the Ember Stove, output is 5 kW."
  asked: [["how powerful is the ember", "The Ember Stove has an output of 5 kW."]]
- entity: "Goat Cheese"
  fact: "For the Goat Cheese, shelf life is 14 days."
  asked: [["how long does the goats cheese keep", "The Goat Cheese has a shelf life of 14 days."]]
- entity: "Cinema Monitor"
  fact: "For the Cinema Monitor, refresh rate is 144 Hz."
  asked: [["how many hz is the cinema monitor", "The Cinema Monitor has a 144 Hz refresh rate."]]
- entity: "Sourdough Pizza"
  fact: "For the Sourdough Pizza, cooking time is 11 minutes."
  asked: [["how long in the oven for the pizza", "The Sourdough Pizza takes 11 minutes to cook."]]
- entity: "Senior Railpass"
  fact: "For the Senior Railpass, discount is 30%."
  asked: [["how much off with the senior railpass", "You get a 30% discount with the Senior Railpass."]]
- entity: "Power Shake"
  fact: "For the Power Shake, protein is 27 g."
  asked: [["protien in the power shake", "The Power Shake has 27 g of protein."]]
- entity: "Estate Car"
  fact: "For the Estate Car, boot space is 610 litres."
  asked: [["how big is the boot on the estate", "The Estate Car has 610 litres of boot space."]]
- entity: "Flat Roof"
  fact: "For the Flat Roof, guarantee is 20 years."
  asked: [["is the flat roof guaranteed", "The Flat Roof is guaranteed for 20 years."]]
- entity: "Calais crossing"
  fact: "For the Calais crossing, journey time is 90 minutes."
  asked: [["how long to calais", "The journey takes 90 minutes on the Calais crossing."]]
- entity: "Gable Room"
  fact: "For the Gable Room, view is courtyard."
  asked: [["what does gable look out on", "The Gable Room has a courtyard view."]]
- entity: "Summit Studio"
  fact: "For the Summit Studio, View is Mountain."
  asked: [["any view from the summit studio", "The Summit Studio has a Mountain View."]]
- entity: "Chapel Mews"
  fact: "For Chapel Mews, Parking is on-street."
  asked: [["where do we leave the car at chapel mews", "Parking at Chapel Mews is on the street."]]
- entity: "Supper Club"
  fact: "For the Supper Club, Dress is smart casual."
  asked: [["what should i wear to supper club", "Dress for the Supper Club is smart casual."]]
- entity: "Garden Annexe"
  fact: "For the Garden Annexe, Entry is keypad."
  asked: [["how do we get into the annexe", "Entry to the Garden Annexe is by keypad."]]
- entity: "Evening MBA"
  fact: "For the Evening MBA, Teaching is online."
  asked: [["do i have to come to campus for the mba", "Teaching on the Evening MBA is online."]]
- entity: "Vineyard Day"
  fact: "For the Vineyard Day, Transport is minibus."
  asked: [["how do we get around on the vineyard day", "Transport for the Vineyard Day is by minibus."]]
- entity: "Riverbank Hall"
  fact: "For Riverbank Hall, Catering is in-house only."
  asked: [["can we bring our own caterer to riverbank", "Catering at Riverbank Hall is in-house only."]]
- entity: "Gift Hamper"
  fact: "For the Gift Hamper, Packaging is recyclable."
  asked: [["can the hamper packaging be recycled", "Packaging for the Gift Hamper is recyclable."]]
- entity: "Poetry Evening"
  fact: "For the Poetry Evening, Admission is donation."
  asked: [["do i pay to get in to the poetry night", "Admission to the Poetry Evening is by donation."]]
- entity: "Concert Ticket"
  fact: "For the Concert Ticket, Delivery is email."
  asked: [["how do i get my ticket", "Delivery of your Concert Ticket is by email."]]
- entity: "Apprentice role"
  fact: "For the Apprentice role, Pay is weekly."
  asked: [["how often do apprentices get paid", "Pay for the Apprentice role is weekly."]]
- entity: "Fell Boot"
  fact: "For the Fell Boot, sole is rubber."
  asked: [["what sole is on the fell boot", "The Fell Boot has a rubber sole."]]
- entity: "Chef Knife"
  fact: "For the Chef Knife, blade is carbon steel."
  asked: [["is the chef knife stainless", "The Chef Knife has a carbon steel blade."]]
- entity: "Gorge Trail"
  fact: "For the Gorge Trail, terrain is rocky."
  asked: [["whats it like underfoot on the gorge trail", "The Gorge Trail has rocky terrain."]]
- entity: "Dusk Diffuser"
  fact: "For the Dusk Diffuser, scent is sandalwood."
  asked: [["what does dusk smell of", "The Dusk Diffuser has a sandalwood scent."]]
- entity: "Boardroom"
  fact: "For the Boardroom, layout is horseshoe."
  asked: [["how are the tables set in the boardroom", "The Boardroom has a horseshoe layout."]]
- entity: "Galley Apartment"
  fact: "For the Galley Apartment, hob is induction."
  asked: [["gas or electric hob in galley", "The Galley Apartment has an induction hob."]]
- entity: "Ranch Pickup"
  fact: "For the Ranch Pickup, engine is diesel."
  asked: [["is the ranch pickup gas or diesel", "The Ranch Pickup has a diesel engine."]]
- entity: "Field Guide"
  fact: "For the Field Guide, format is paperback."
  asked: [["is the field guide hardback", "The Field Guide comes in paperback format."]]
- entity: "Winter Gala"
  fact: "For the Winter Gala, theme is masquerade."
  asked: [["is there a theme for the gala", "The Winter Gala has a masquerade theme."]]
- entity: "Little Steps shoe"
  fact: "For the Little Steps shoe, fastening is velcro."
  asked: [["do little steps have laces", "The Little Steps shoe has a velcro fastening."]]
- entity: "Carrot Cake"
  fact: "For the Carrot Cake, frosting is cream cheese."
  asked: [["whats on top of the carrot cake", "The Carrot Cake has cream cheese frosting."]]
- entity: "Year 4"
  fact: "For Year 4, teacher is Mr Adeyemi."
  asked: [["who has year 4 this year", "Mr Adeyemi is the Year 4 teacher."]]
- entity: "Orchard Pitch"
  fact: "For the Orchard Pitch, ground is level grass."
  asked: [["is orchard pitch hardstanding", "The ground on the Orchard Pitch is level grass."]]
- entity: "Picnic Rug"
  fact: "For the Picnic Rug, pattern is tartan."
  asked: [["what design is the picnic rug", "The Picnic Rug has a tartan pattern."]]
- entity: "Heather Bothy"
  fact: "Pets allowed for Heather Bothy: Yes."
  asked: [["can the cat come to heather bothy", "You can bring pets to Heather Bothy."]]
- entity: "Thermal Spa"
  fact: "Children allowed for the Thermal Spa: No."
  asked: [["can i bring my 6 year old to the spa", "Children aren't allowed in the Thermal Spa."]]
- entity: "Reading Room"
  fact: "Food permitted for the Reading Room: No."
  asked: [["can i eat my sandwich in the reading room", "You can't bring food into the Reading Room."]]
- entity: "Electric Moped"
  fact: "Licence required for the Electric Moped: Yes."
  asked: [["do i need a licence for the moped", "You need a licence for the Electric Moped."]]
- entity: "Hay Fever Spray"
  fact: "Prescription needed for the Hay Fever Spray: No."
  asked: [["can i get the spray over the counter", "You don't need a prescription for the Hay Fever Spray."]]
- entity: "Flex Loan"
  fact: "Overpayments allowed for the Flex Loan: Yes."
  asked: [["can i pay extra off my flex loan", "The Flex Loan allows overpayments."]]
- entity: "Copper Pan"
  fact: "Oven safe for the Copper Pan: Yes."
  asked: [["can the copper pan go in the oven", "The Copper Pan is oven safe."]]
- entity: "Beef Lasagne"
  fact: "Freezable for the Beef Lasagne: Yes."
  asked: [["can i freeze the lasagne", "The Beef Lasagne is freezable."]]
- entity: "Dock Street Flat"
  fact: "Furnished for the Dock Street Flat: No."
  asked: [["does dock street come with furniture", "The Dock Street Flat isn't furnished."]]
- entity: "Outdoor Pool"
  fact: "Heated for the Outdoor Pool: No."
  asked: [["is the outside pool warm", "The Outdoor Pool isn't heated."]]
- entity: "Overnight Lot"
  fact: "CCTV for the Overnight Lot: Yes."
  asked: [["are there cameras in the overnight lot", "The Overnight Lot has CCTV."]]
- entity: "Student Let"
  fact: "Guarantor required for the Student Let: Yes."
  asked: [["do i need a guarantor", "You need a guarantor for the Student Let."]]
- entity: "Robot Toy"
  fact: "Batteries included for the Robot Toy: No."
  asked: [["does the robot come with batteries", "Batteries aren't included with the Robot Toy."]]
- entity: "Crypt Tour"
  fact: "Strollers allowed for the Crypt Tour: No."
  asked: [["can i take the stroller in the crypt", "You can't take strollers on the Crypt Tour."]]
- entity: "Trial plan"
  fact: "Credit card required for the Trial plan: No."
  asked: [["do i have to put in a card for the trial", "You don't need a credit card for the Trial plan."]]
- entity: "Chicken Shawarma"
  fact: "Halal for the Chicken Shawarma: Yes."
  asked: [["shawarma halal?", "The Chicken Shawarma is halal."]]
- entity: "Pottery Taster"
  fact: "Materials provided for the Pottery Taster: Yes."
  asked: [["do i buy my own clay", "Your materials are provided for the Pottery Taster."]]
- entity: "Copper Tint"
  fact: "Patch test required for the Copper Tint: Yes."
  asked: [["do i need a skin test before the tint", "You need a patch test for the Copper Tint."]]
- entity: "Globe Pendant"
  fact: "Dimmable for the Globe Pendant: No."
  asked: [["will the globe light work on a dimmer", "The Globe Pendant isn't dimmable."]]
- entity: "Festival Wristband"
  fact: "Re-entry allowed for the Festival Wristband: Yes."
  asked: [["can i leave and come back in", "The Festival Wristband allows re-entry."]]
- entity: "Rolling plan"
  fact: "Contract for the Rolling plan: No."
  asked: [["am i locked in on rolling", "There's no contract for the Rolling plan."]]
- entity: "Sunset Sail"
  fact: "Drinks included for the Sunset Sail: Yes."
  asked: [["do we get drinks on the sunset sail", "The Sunset Sail includes drinks."]]
- entity: "Scout Hut"
  fact: "Alcohol permitted for the Scout Hut: No."
  asked: [["can we serve beer at the scout hut", "You can't have alcohol in the Scout Hut."]]
- entity: "Budget Post"
  fact: "Tracked for Budget Post: No."
  asked: [["can i track budget post", "Budget Post isn't tracked."]]
- entity: "Isle Day Trip"
  fact: "Passport needed for the Isle Day Trip: No."
  asked: [["passport for the day trip?", "You don't need a passport for the Isle Day Trip."]]
- entity: "Task Chair"
  fact: "Height adjustable for the Task Chair: Yes."
  asked: [["does the task chair go up and down", "You can adjust the height of the Task Chair."]]
- entity: "Mini Kickers"
  fact: "Suitable for for Mini Kickers: ages 2 to 4."
  asked: [["is my 3yo old enough for mini kickers", "Mini Kickers is suitable for ages 2 to 4."]]
- entity: "Ibex"
  fact: "Best for for the Ibex: rough trails."
  asked: [["where would i ride the ibex", "The Ibex is best for rough trails."]]
- entity: "Mini Unit"
  fact: "Good for for the Mini Unit: boxes and suitcases."
  asked: [["what would fit in a mini unit", "The Mini Unit is good for boxes and suitcases."]]
- entity: "Lean Kibble"
  fact: "Designed for for the Lean Kibble: Older dogs."
  asked: [["what dogs is lean kibble for", "The Lean Kibble is designed for older dogs."]]
- entity: "Porch Camera"
  fact: "Works with for the Porch Camera: iOS and Android."
  asked: [["will the porch cam work on my phone", "The Porch Camera works with iOS and Android."]]
- entity: "Deck Oil"
  fact: "Sold in for the Deck Oil: 5 litre tins."
  asked: [["what size does deck oil come in", "The Deck Oil is sold in 5 litre tins."]]
- entity: "Coastal Stopper"
  fact: "Calls at for the Coastal Stopper: Penwick and Saltby."
  asked: [["where does the coastal train stop", "The Coastal Stopper calls at Penwick and Saltby."]]
- entity: "Memory Cafe"
  fact: "Run by for the Memory Cafe: Local volunteers."
  asked: [["who organises the memory cafe", "The Memory Cafe is run by local volunteers."]]
- entity: "Sunrise Blend"
  fact: "Sourced from for the Sunrise Blend: Peru and Rwanda."
  asked: [["where are the sunrise beans from", "The Sunrise Blend is sourced from Peru and Rwanda."]]
- entity: "Saver Pass"
  fact: "Not valid on for the Saver Pass: Night buses."
  asked: [["can i use the saver pass on the night bus", "The Saver Pass isn't valid on night buses."]]
- entity: "Food Permit"
  fact: "Required for for the Food Permit: Street vendors."
  asked: [["who needs a food permit", "Street vendors need the Food Permit."]]
- entity: "Passport Check"
  fact: "What you need for the Passport Check: 2 photos and your old passport."
  asked: [["what do i take to the passport check", "You need 2 photos and your old passport for the Passport Check."]]
- entity: "Visitor Permit"
  fact: "Where to buy for the Visitor Permit: Any library."
  asked: [["where do i get a visitor permit", "You can buy the Visitor Permit at any library."]]
- entity: "Sauna Ritual"
  fact: "How to book for the Sauna Ritual: By phone on X1."
  asked: [["how do i book the sauna thing", "You can book the Sauna Ritual by phone on X1."]]
- entity: "MRI Scan"
  fact: "When to arrive for the MRI Scan: 15 minutes early."
  asked: [["what time should i turn up for my mri", "Arrive 15 minutes early for your MRI Scan."]]
- entity: "Lost Property"
  fact: "Who to contact for Lost Property: The duty manager."
  asked: [["left my coat who do i speak to", "Contact the duty manager for Lost Property."]]
- entity: "Thesis Prize"
  fact: "Apply by for the Thesis Prize: 14 March."
  asked: [["deadline for thesis prize", "You need to apply for the Thesis Prize by 14 March."]]
- entity: "Farmers Market"
  fact: "Held at for the Farmers Market: Corn Square."
  asked: [["wheres the farmers market", "The Farmers Market is held at Corn Square."]]
- entity: "Pecan Waffle"
  fact: "Topped with for the Pecan Waffle: Maple cream."
  asked: [["whats on the pecan waffle", "The Pecan Waffle is topped with maple cream."]]
- entity: "Welding Certificate"
  fact: "Leads to for the Welding Certificate: An apprenticeship."
  asked: [["what can i do after the welding cert", "The Welding Certificate leads to an apprenticeship."]]
- entity: "Cast Skillet"
  fact: "How to clean for the Cast Skillet: By hand in warm water."
  asked: [["how do i wash the skillet", "Clean the Cast Skillet by hand in warm water."]]
- entity: "Truffle Box"
  fact: "Keeps for for the Truffle Box: 3 weeks."
  asked: [["will the truffles last til christmas", "The Truffle Box keeps for 3 weeks."]]
- entity: "Bay Tent"
  fact: "Packs down to for the Bay Tent: 45 cm."
  asked: [["how small does the bay tent fold", "The Bay Tent packs down to 45 cm."]]
- entity: "Mobile Vet"
  fact: "Based in for the Mobile Vet: Cedar Falls."
  asked: [["where does the mobile vet come from", "The Mobile Vet is based in Cedar Falls."]]
- entity: "Hosta Blue"
  fact: "Grows best in for the Hosta Blue: Damp shade."
  asked: [["where should i put the hosta", "The Hosta Blue grows best in damp shade."]]
- entity: "Winter Payment"
  fact: "Paid into for the Winter Payment: Your bank account."
  asked: [["how will i get the winter payment", "The Winter Payment is paid into your bank account."]]
- entity: "Larch Chalet"
  fact: "The number of bedrooms for Larch Chalet is 5."
  asked: [["two families going, bedrooms in larch?", "Larch Chalet has 5 bedrooms."]]
- entity: "Harbour Dorm"
  fact: "The number of beds for the Harbour Dorm is 10."
  asked: [["how many ppl share the harbour dorm", "The Harbour Dorm has 10 beds."]]
- entity: "Metro Hatch"
  fact: "The number of doors for the Metro Hatch is 3."
  asked: [["is the metro a 5 door", "The Metro Hatch has 3 doors."]]
- entity: "Household plan"
  fact: "The number of devices for the Household plan is 6."
  asked: [["how many devices on household", "You can use 6 devices on the Household plan."]]
- entity: "Regal Cinema"
  fact: "The number of screens for the Regal Cinema is 4."
  asked: [["screens at the regal", "The Regal Cinema has 4 screens."]]
- entity: "Ladder Bookcase"
  fact: "The number of shelves for the Ladder Bookcase is 5."
  asked: [["how many shelfs on the ladder bookcase", "The Ladder Bookcase has 5 shelves."]]
- entity: "Family Recipe Box"
  fact: "The number of meals for the Family Recipe Box is 4."
  asked: [["how many dinners in the family box", "You get 4 meals in the Family Recipe Box."]]
- entity: "Flow Pass"
  fact: "The number of classes for the Flow Pass is 12."
  asked: [["flow pass gets me how many classes", "The Flow Pass gets you 12 classes."]]
- entity: "Lawn Care plan"
  fact: "The number of visits for the Lawn Care plan is 5 per year."
  asked: [["how often do you come on the lawn plan", "The Lawn Care plan includes 5 visits a year."]]
- entity: "Print subscription"
  fact: "The number of issues for the Print subscription is 11."
  asked: [["how many magazines will i get", "You get 11 issues with the Print subscription."]]
- entity: "Parkside Club"
  fact: "The number of courts for the Parkside Club is 6."
  asked: [["courts at parkside?", "The Parkside Club has 6 courts."]]
- entity: "Sightseer Loop"
  fact: "The number of stops for the Sightseer Loop is 18."
  asked: [["how many stops on the loop", "The Sightseer Loop has 18 stops."]]
- entity: "Stage Keyboard"
  fact: "The number of keys for the Stage Keyboard is 88."
  asked: [["is the stage keyboard full size", "The Stage Keyboard has 88 keys."]]
- entity: "Rooftop Array"
  fact: "The number of panels for the Rooftop Array is 14."
  asked: [["how many solar panels would i get", "The Rooftop Array has 14 panels."]]
- entity: "Rose Bouquet"
  fact: "The number of stems for the Rose Bouquet is 20."
  asked: [["how many roses in the bunch", "The Rose Bouquet has 20 stems."]]
- entity: "Theory Test"
  fact: "The number of questions for the Theory Test is 50."
  asked: [["how many qs in the theory", "There are 50 questions in the Theory Test."]]
- entity: "Host Basic plan"
  fact: "The number of mailboxes for the Host Basic plan is 15."
  asked: [["email accounts on host basic", "The Host Basic plan comes with 15 mailboxes."]]
- entity: "Midtown Hub"
  fact: "The number of desks for the Midtown Hub is 72."
  asked: [["how big is midtown", "The Midtown Hub has 72 desks."]]
- entity: "Rabies Course"
  fact: "The number of doses for the Rabies Course is 3."
  asked: [["how many jabs for rabies", "The Rabies Course has 3 doses."]]
- entity: "Chatter SIM"
  fact: "The number of texts for the Chatter SIM is unlimited."
  asked: [["how many texts on chatter", "You get unlimited texts with the Chatter SIM."]]
- entity: "House Move package"
  fact: "The number of movers for the House Move package is 3."
  asked: [["how many guys do you send", "The House Move package includes 3 movers."]]
- entity: "Brook Nursery"
  fact: "The number of places for Brook Nursery is 42."
  asked: [["how many kids does brook take", "Brook Nursery has 42 places."]]
- entity: "Classic Wedding Cake"
  fact: "The number of tiers for the Classic Wedding Cake is 3."
  asked: [["tiers on the classic", "The Classic Wedding Cake has 3 tiers."]]
- entity: "Eastway Services"
  fact: "The number of chargers for Eastway Services is 12."
  asked: [["how many ev chargers at eastway", "Eastway Services has 12 chargers."]]
- entity: "Spread plan"
  fact: "The number of installments for the Spread plan is 4."
  asked: [["how many payments on spread", "You pay in 4 installments on the Spread plan."]]
- entity: "Pier Townhouse"
  fact: "The number of floors for the Pier Townhouse is 3."
  asked: [["is the townhouse all on one level", "The Pier Townhouse has 3 floors."]]
- entity: "Skirt"
  fact: "The price of Skirt is £5.25."
  asked: [["skirt dry clean price", "Skirts cost £5.25 each."]]
- entity: "Pillow"
  fact: "The price of Pillow is $9."
  asked: [["how much per pillow", "Pillows cost $9 each."]]
- entity: "Bagel"
  fact: "The price of Bagel is $2.75."
  asked: [["whats a bagel cost", "Bagels cost $2.75 each."]]
- entity: "Highlights"
  fact: "The price of Highlights is £78."
  asked: [["how much for highlights", "Highlights cost £78."]]
- entity: "Extraction"
  fact: "The price of Extraction is £130."
  asked: [["tooth needs to come out, cost?", "Extractions cost £130 each."]]
- entity: "Engraving"
  fact: "The price of Engraving is $1.50 per letter."
  asked: [["what do u charge to engrave", "Engraving costs $1.50 a letter."]]
- entity: "Gutter clearing"
  fact: "The price of Gutter clearing is £70."
  asked: [["gutters are blocked how much", "Gutter clearing costs £70."]]
- entity: "Ear piercing"
  fact: "The price of Ear piercing is $35."
  asked: [["price to get ears pierced", "Ear piercing costs $35."]]
- entity: "Postcard"
  fact: "The price of Postcard is 80p."
  asked: [["how much are the postcards", "Postcards cost 80p each."]]
- entity: "Ironing"
  fact: "The price of Ironing is £16 per hour."
  asked: [["ironing rates", "Ironing costs £16 an hour."]]
- entity: "Firewood"
  fact: "The price of Firewood is $8 per bundle."
  asked: [["do you sell firewood, how much", "Firewood costs $8 a bundle."]]
- entity: "Caesar Salad"
  fact: "The price of Caesar Salad is $11."
  asked: [["ceasar salad price", "A Caesar Salad costs $11."]]
- entity: "DBS check"
  fact: "The price of DBS check is £38."
  asked: [["whats a dbs cost", "A DBS check costs £38."]]
- entity: "Swedish massage"
  fact: "The price of Swedish massage is $85."
  asked: [["how much is a swedish", "A Swedish massage costs $85."]]
- entity: "X-ray"
  fact: "The price of X-ray is £110."
  asked: [["dog might need an xray what would that be", "An X-ray costs £110."]]
- entity: "Goggles"
  fact: "The price of Goggles is £7."
  asked: [["goggles at reception how much", "Goggles cost £7."]]
- entity: "Gift wrapping"
  fact: "The price of Gift wrapping is $4."
  asked: [["cost to have it wrapped", "Gift wrapping costs $4."]]
- entity: "Milkshake"
  fact: "The price of Milkshake is £4.40."
  asked: [["milkshakes how much", "Milkshakes cost £4.40."]]
- entity: "overcoat"
  fact: "The price of overcoat is £14."
  asked: [["what would my overcoat cost to clean", "An overcoat costs £14."]]
- entity: "boiler service"
  fact: "The price of boiler service is £89."
  asked: [["boiler service price pls", "A boiler service costs £89."]]
- entity: "flu shot"
  fact: "The price of flu shot is $29."
  asked: [["no insurance, how much is a flu shot", "A flu shot costs $29."]]
- entity: "child ticket"
  fact: "The price of child ticket is £6."
  asked: [["how much for kids", "A child ticket costs £6."]]
- entity: "zip replacement"
  fact: "The price of zip replacement is £15."
  asked: [["zip broke on my jeans cost to replace", "A zip replacement costs £15."]]
- entity: "screen repair"
  fact: "The price of screen repair is $119."
  asked: [["cracked my screen how much", "A screen repair costs $119."]]
- entity: "cream tea"
  fact: "The price of cream tea is £7.95."
  asked: [["cream tea cost", "A cream tea costs £7.95."]]
- entity: "driving lesson"
  fact: "The price of driving lesson is £36."
  asked: [["how much is one lesson", "A driving lesson costs £36."]]
- entity: "Cave Crawl"
  fact: "The minimum age for the Cave Crawl is 10."
  asked: [["how old for cave crawl", "You need to be at least 10 for the Cave Crawl."]]
- entity: "Weights Room"
  fact: "The minimum age for the Weights Room is 16."
  asked: [["im 15 can i use the weights", "You have to be at least 16 to use the Weights Room."]]
- entity: "Drop Slide"
  fact: "The minimum height for the Drop Slide is 48 inches."
  asked: [["is my kid tall enough for the drop slide", "You must be at least 48 inches tall for the Drop Slide."]]
- entity: "Pony Trek"
  fact: "The maximum rider weight for the Pony Trek is 70 kg."
  asked: [["weight limit for pony trek", "Riders can weigh up to 70 kg on the Pony Trek."]]
- entity: "Vineyard Villa"
  fact: "The minimum stay for the Vineyard Villa is 5 nights."
  asked: [["shortest we can book the villa", "You need to stay at least 5 nights at the Vineyard Villa."]]
- entity: "Drop-off Zone"
  fact: "The maximum wait for the Drop-off Zone is 10 minutes."
  asked: [["how long can i sit in the drop off", "You can wait for up to 10 minutes in the Drop-off Zone."]]
- entity: "Money Market account"
  fact: "The minimum balance for the Money Market account is $2,000."
  asked: [["how much do i have to keep in money market", "You need a balance of at least $2,000 in the Money Market account."]]
- entity: "Custom Hoodie"
  fact: "The minimum order for the Custom Hoodie is 15."
  asked: [["can i get just 5 custom hoodies", "You need to order at least 15 of the Custom Hoodie."]]
- entity: "Gadget policy"
  fact: "The maximum claim for the Gadget policy is £1,500."
  asked: [["whats the most i can claim on gadget", "You can claim up to £1,500 on the Gadget policy."]]
- entity: "Cash card"
  fact: "The withdrawal limit for the Cash card is £300 per day."
  asked: [["how much can i take out a day", "The Cash card has a withdrawal limit of £300 a day."]]
- entity: "Webinar plan"
  fact: "The maximum number of attendees for the Webinar plan is 500."
  asked: [["how many can join a webinar", "You can have up to 500 attendees on the Webinar plan."]]
- entity: "Cabin Bag"
  fact: "The maximum weight of the Cabin Bag is 8 kg."
  asked: [["hand luggage weight", "Your Cabin Bag can weigh up to 8 kg."]]
- entity: "Inner Harbour"
  fact: "The maximum boat length for the Inner Harbour is 12 m."
  asked: [["will a 40 footer fit in the inner harbour", "Your boat can be up to 12 m long for the Inner Harbour."]]
- entity: "Index Fund"
  fact: "The minimum investment for the Index Fund is $250."
  asked: [["least i can start the index fund with", "You need to invest at least $250 in the Index Fund."]]
- entity: "Founders Scholarship"
  fact: "The minimum GPA for the Founders Scholarship is 3.5."
  asked: [["what grades for the founders scholarship", "You need a GPA of at least 3.5 for the Founders Scholarship."]]
- entity: "Youth Fare"
  fact: "The maximum age for the Youth Fare is 25."
  asked: [["am i too old for the youth fare at 26", "The Youth Fare is for ages up to 25."]]
- entity: "Study Pod"
  fact: "The maximum booking for the Study Pod is 3 hours."
  asked: [["how long can i have a pod for", "You can book the Study Pod for up to 3 hours."]]
- entity: "Corner Unit"
  fact: "The minimum lease for the Corner Unit is 6 months."
  asked: [["would you do 3 months on the corner unit", "You need to lease the Corner Unit for at least 6 months."]]
- entity: "Blood Donor session"
  fact: "The minimum weight for the Blood Donor session is 50 kg."
  asked: [["im quite small can i give blood", "You need to weigh at least 50 kg for the Blood Donor session."]]
- entity: "Prepaid Meter"
  fact: "The minimum top-up for the Prepaid Meter is £5."
  asked: [["smallest top up i can do", "You need to top up at least £5 on the Prepaid Meter."]]
- entity: "Retirement Village"
  fact: "The minimum age for the Retirement Village is 55."
  asked: [["age to move into the village", "You need to be at least 55 for the Retirement Village."]]
- entity: "Trail Scooter"
  fact: "The maximum speed of the Trail Scooter is 15 mph."
  asked: [["how fast does the trail scooter go", "The Trail Scooter can go up to 15 mph."]]
- entity: "Short Story Prize"
  fact: "The word limit for the Short Story Prize is 3,000."
  asked: [["how long can my story be", "You can use up to 3,000 words for the Short Story Prize."]]
- entity: "Airport Taxi"
  fact: "The maximum number of passengers for the Airport Taxi is 4."
  asked: [["5 of us, one taxi ok?", "The Airport Taxi takes up to 4 passengers."]]
- entity: "Saturday Buffet"
  fact: "The minimum number of guests for the Saturday Buffet is 30."
  asked: [["how many do we need for the buffet", "You need at least 30 guests for the Saturday Buffet."]]
- entity: "Auto Loan"
  fact: "The maximum term for the Auto Loan is 72 months."
  asked: [["how long can i spread the auto loan", "The Auto Loan has a term of up to 72 months."]]
- entity: "Truro branch"
  fact: "For the Truro branch, wheelchair access is not available."
  asked: [["can i get a wheelchair into truro", "There's no wheelchair access at the Truro branch."]]
- entity: "Fresno clinic"
  fact: "For the Fresno clinic, walk-ins are accepted."
  asked: [["can i just show up at fresno", "The Fresno clinic accepts walk-ins."]]
- entity: "Attic Single"
  fact: "For the Attic Single, air conditioning is not available."
  asked: [["does the attic single have ac", "The Attic Single doesn't have air conditioning."]]
- entity: "Grange Hotel"
  fact: "For the Grange Hotel, luggage storage is available."
  asked: [["can we leave bags after checkout", "The Grange Hotel has luggage storage."]]
- entity: "Island Escape"
  fact: "For the Island Escape, flights are not included."
  asked: [["is that price with flights", "The Island Escape doesn't include flights."]]
- entity: "Deep Clean"
  fact: "For the Deep Clean, products are supplied."
  asked: [["do i need to buy cleaning stuff", "Products are supplied for your Deep Clean."]]
- entity: "Hexham pharmacy"
  fact: "For the Hexham pharmacy, home delivery is offered."
  asked: [["will hexham bring my tablets to me", "The Hexham pharmacy offers home delivery."]]
- entity: "Mirror Lake"
  fact: "For Mirror Lake, swimming is not permitted."
  asked: [["can we swim in the lake", "You can't swim in Mirror Lake."]]
- entity: "Express Checkout"
  fact: "For the Express Checkout, coupons are not accepted."
  asked: [["can i use coupons in express", "The Express Checkout doesn't accept coupons."]]
- entity: "Factory Tour"
  fact: "For the Factory Tour, closed shoes are required."
  asked: [["sandals ok on the factory tour?", "You need closed shoes for the Factory Tour."]]
- entity: "Enterprise tier"
  fact: "For the Enterprise tier, audit logs are included."
  asked: [["does enterprise have audit logs", "The Enterprise tier includes audit logs."]]
- entity: "Brayford station"
  fact: "For Brayford station, toilets are not available."
  asked: [["is there a loo at brayford", "There are no toilets at Brayford station."]]
- entity: "Quarry Beach"
  fact: "For Quarry Beach, barbecues are allowed."
  asked: [["can we bbq on quarry beach", "You can have barbecues on Quarry Beach."]]
- entity: "Online Saver"
  fact: "For the Online Saver, paper statements are not provided."
  asked: [["can i get statements in the post", "You don't get paper statements with the Online Saver."]]
- entity: "Eastside gym"
  fact: "For the Eastside gym, childcare is available."
  asked: [["anyone to watch my toddler at eastside", "You can get childcare at the Eastside gym."]]
- entity: "Trampoline Session"
  fact: "For the Trampoline Session, grip socks are required."
  asked: [["do we need special socks", "You need grip socks for the Trampoline Session."]]
- entity: "Camping Barn"
  fact: "For the Camping Barn, bedding is not supplied."
  asked: [["should i pack a sleeping bag for the barn", "The Camping Barn doesn't come with bedding."]]
- entity: "Reno showroom"
  fact: "For the Reno showroom, test drives are available."
  asked: [["can i test drive in reno", "You can take a test drive at the Reno showroom."]]
- entity: "Sunday Matinee"
  fact: "For the Sunday Matinee, subtitles are provided."
  asked: [["im hard of hearing, subs on sunday?", "The Sunday Matinee has subtitles."]]
- entity: "Main Arena"
  fact: "For the Main Arena, glass bottles are not allowed."
  asked: [["can i take a glass bottle in", "You can't take glass bottles into the Main Arena."]]
- entity: "Weekend Rental"
  fact: "For the Weekend Rental, fuel is not included."
  asked: [["is gas part of the weekend rental", "The Weekend Rental doesn't include fuel."]]
- entity: "Kendal cafe"
  fact: "For the Kendal cafe, outdoor seating is available."
  asked: [["can we sit outside at kendal", "The Kendal cafe has outdoor seating."]]
- entity: "Open Studio"
  fact: "For the Open Studio, membership is not required."
  asked: [["do i have to be a member for open studio", "You don't need membership for the Open Studio."]]
- entity: "Ashby depot"
  fact: "For the Ashby depot, card payments are accepted."
  asked: [["ashby take cards?", "The Ashby depot takes card payments."]]
- entity: "Nature Reserve"
  fact: "For the Nature Reserve, drones are prohibited."
  asked: [["can i fly my drone at the reserve", "Drones are prohibited at the Nature Reserve."]]
- entity: "Garden Shed"
  fact: "For the Garden Shed, installation is not offered."
  asked: [["will you put the shed up", "We don't offer installation for the Garden Shed."]]
