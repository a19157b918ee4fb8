# Model-written and model-labelled.
- fact: "The price of MOT is £44."
  user: "how much is an mot"
  entity: "MOT"
  replies: {"A MOT costs £44.": "worse", "An MOT costs £44.": "better", "You charge £44.": "changed", "You pay £44 for an MOT.": "better"}
- fact: "The price of Tie is $5."
  user: "what do you charge for ties"
  entity: "Tie"
  replies: {"Tie cost $5 each.": "worse", "A tie costs $5.": "better", "Ties cost $5 each.": "better", "We pay $5 for each tie.": "changed"}
- fact: "The price of Trousers is £6.50."
  user: "how much r trousers"
  entity: "Trousers"
  replies: {"Trousers cost £6.50.": "better", "We pay £6.50 for trousers.": "changed", "You pay £6.50 for trousers.": "better", "A trousers costs £6.50.": "worse"}
- fact: "The price of shirt is £3.20."
  user: "one shirt how much"
  entity: "shirt"
  replies: {"A shirt saves you £3.20.": "changed", "Shirt costs £3.20.": "worse", "A shirt costs £3.20.": "better", "It's £3.20 for a shirt.": "better"}
- fact: "The price of eye test is £27."
  user: "how much do u charge for an eye test"
  entity: "eye test"
  replies: {"An eye test costs a price of £27.": "worse", "You charge £27 for an eye test.": "changed", "We charge £27 for an eye test.": "better", "An eye test costs £27.": "better"}
- fact: "The price of beard trim is £11."
  user: "just a beard trim, price?"
  entity: "beard trim"
  replies: {"Beard trim costs £11.": "worse", "You pay £11 for a beard trim.": "better", "You get £11 for a beard trim.": "changed", "A beard trim costs £11.": "better"}
- fact: "The price of Filling is $145."
  user: "think i need a filling how much"
  entity: "Filling"
  replies: {"A filling costs $145.": "better", "Fillings cost $145 each.": "better", "A filling costs a $145.": "worse", "A filling pays $145.": "changed"}
- fact: "The price of Oven cleaning is £55."
  user: "how much to get my oven done"
  entity: "Oven cleaning"
  replies: {"Oven costs £55.": "changed", "Oven cleaning costs £55 for oven cleaning.": "worse", "We charge £55 for oven cleaning.": "better", "Oven cleaning costs £55.": "better"}
- fact: "The price of oil change is $54."
  user: "oil change cost"
  entity: "oil change"
  replies: {"You pay $54 for an oil change.": "better", "You charge $54 for an oil change.": "changed", "A oil change costs $54.": "worse", "An oil change costs $54.": "better"}
- fact: "The price of spare key is $4.50."
  user: "how much for a spare key"
  entity: "spare key"
  replies: {"You pay $4.50 for a spare key.": "better", "A spare key costs $4.50.": "better", "You pay $4.50 for a key to spare.": "changed", "A spare key costs $4.50 for a key.": "worse"}
- fact: "The number of ports for the Link Hub is 7."
  user: "ports on the link hub?"
  entity: "Link Hub"
  replies: {"There are 7 ports on the Link Hub.": "better", "The Link Hub has 7 ports.": "better", "The Link Hub needs 7 ports.": "changed", "The Link Hub is 7 ports.": "worse"}
- fact: "The number of lanes for the Main Pool is 8."
  user: "how many lanes"
  entity: "Main Pool"
  replies: {"The Main Pool has 8 lanes.": "better", "There are 8 Main Pools in the lane.": "changed", "The Main Pool is 8 lanes.": "worse", "There are 8 lanes in the Main Pool.": "better"}
- fact: "The price of Topsoil is £68 per tonne."
  user: "price of a tonne of topsoil"
  entity: "Topsoil"
  replies: {"We pay £68 a tonne for topsoil.": "changed", "Topsoil costs £68 a tonne.": "better", "Topsoil costs £68 a per tonne.": "worse", "You pay £68 a tonne for topsoil.": "better"}
- fact: "The number of bedrooms for Alder Lodge is 4."
  user: "how many bedrooms in alder"
  entity: "Alder Lodge"
  replies: {"Alder Lodge has 4 bedrooms.": "better", "You need 4 bedrooms for Alder Lodge.": "changed", "Alder Lodge is 4 bedrooms.": "worse", "There are 4 bedrooms in Alder Lodge.": "better"}
- fact: "The price of Full English is £9.75."
  user: "whats a full english cost"
  entity: "Full English"
  replies: {"You charge £9.75 for a Full English.": "changed", "A Full English is costs £9.75.": "worse", "You pay £9.75 for a Full English.": "better", "A Full English costs £9.75.": "better"}
- fact: "The number of gears for the Wren Hybrid is 21."
  user: "gears on the wren"
  entity: "Wren Hybrid"
  replies: {"The Wren Hybrid has 21 gears.": "better", "The Wren Hybrid is 21 gears.": "worse", "You need 21 gears on the Wren Hybrid.": "changed", "You get 21 gears on the Wren Hybrid.": "better"}
- fact: "The number of drawers for the Tall Chest is 5."
  user: "how many draws does the tall chest have"
  entity: "Tall Chest"
  replies: {"The Tall Chest has 5 number of drawers.": "worse", "There are 5 drawers in the Tall Chest.": "better", "The Tall Chest fits in 5 drawers.": "changed", "The Tall Chest has 5 drawers.": "better"}
- fact: "For the Harvest Stout, abv is 6.2%."
  user: "how strong is the stout"
  entity: "Harvest Stout"
  replies: {"The Harvest Stout has an abv of 6.2%.": "better", "The Harvest Stout is 6.2% abv.": "better", "You have an abv of 6.2%.": "changed", "The Harvest Stout has abv of 6.2%.": "worse"}
- fact: "The price of Photocopying is 15p per page."
  user: "how much is photocopying at the library"
  entity: "Photocopying"
  replies: {"Photocopying costs 15p a page.": "better", "Photocopying costs 15p a page per page.": "worse", "You pay 15p a page for photocopying.": "better", "You charge 15p a page for photocopying.": "changed"}
- fact: "The number of nights for the Coast Break is 3."
  user: "how long is the coast break"
  entity: "Coast Break"
  replies: {"The Coast Break is 3 nights long.": "better", "The Coast Break lasts 3 nights.": "better", "The Coast Break starts in 3 nights.": "changed", "The Coast Break lasts a 3 nights.": "worse"}
- fact: "The number of servings for the Celebration Cake is 24."
  user: "how many will the celebration cake feed"
  entity: "Celebration Cake"
  replies: {"You get 24 Celebration Cakes from a serving.": "changed", "You get 24 servings from the Celebration Cake.": "better", "The Celebration Cake serves 24.": "better", "The Celebration Cake is 24 servings.": "worse"}
- fact: "For the Ludlow shop, repairs are offered."
  user: "does ludlow fix things"
  entity: "Ludlow shop"
  replies: {"You can get repairs at the Ludlow shop.": "better", "The Ludlow shop offers repairs.": "better", "You can offer repairs at the Ludlow shop.": "changed", "The Ludlow shop offers a repairs.": "worse"}
- fact: "For the Quarry campsite, showers are available."
  user: "showers at quarry?"
  entity: "Quarry campsite"
  replies: {"The Quarry campsite has showers.": "better", "There are showers at the Quarry campsite.": "better", "The Quarry campsite is showers.": "worse", "The Quarry campsite needs showers.": "changed"}
- fact: "The price per day of the trailer Mule is $35."
  user: "only need the mule for a day, price?"
  entity: "Mule"
  replies: {"You charge $35 a day for the Mule trailer.": "changed", "The Mule trailer costs $35 a day for a day.": "worse", "You pay $35 a day for the Mule trailer.": "better", "The Mule trailer costs $35 a day.": "better"}
- fact: "For the Dune Shirt, fit is relaxed."
  user: "is the dune shirt tight"
  entity: "Dune Shirt"
  replies: {"The Dune Shirt has a relaxed fit.": "better", "The Dune Shirt has relaxed fit.": "worse", "You need to be relaxed to fit the Dune Shirt.": "changed", "The fit of the Dune Shirt is relaxed.": "better"}
- fact: "The number of seats for the Shuttle Minibus is 16."
  user: "how many fit in the minibus"
  entity: "Shuttle Minibus"
  replies: {"The Shuttle Minibus is 16 seats.": "worse", "The Shuttle Minibus has 16 seats.": "better", "There are 16 seats in the Shuttle Minibus.": "better", "You need 16 seats for the Shuttle Minibus.": "changed"}
- fact: "The price of birth certificate is £12.50."
  user: "need a birth certificate whats the cost"
  entity: "birth certificate"
  replies: {"We pay £12.50 for a birth certificate.": "changed", "You pay £12.50 for a birth certificate.": "better", "A birth certificate costs £12.50.": "better", "Birth certificate costs £12.50.": "worse"}
- fact: "For the Solo plan, Storage is 50 GB."
  user: "how much space on solo"
  entity: "Solo plan"
  replies: {"You get 50 GB of storage on the Solo plan.": "better", "Storage on the Solo plan is 50 GB.": "better", "You need 50 GB of storage on the Solo plan.": "changed", "Storage on the Solo plan is a 50 GB.": "worse"}
- fact: "For the Tern Tourer, frame is steel."
  user: "whats the tern frame made of"
  entity: "Tern Tourer"
  replies: {"The Tern Tourer has steel frame.": "worse", "The Tern Tourer has a steel frame.": "better", "The Tern Tourer needs a steel frame.": "changed", "The Tern Tourer's frame is steel.": "better"}
- fact: "Best for for the Swift: city riding."
  user: "whats the swift good for"
  entity: "Swift"
  replies: {"The Swift is best suited to city riding.": "better", "The city is best for Swift riding.": "changed", "The Swift is best for for city riding.": "worse", "The Swift is best for city riding.": "better"}
- fact: "The number of users for the Agency plan is 25."
  user: "how many logins do we get on agency"
  entity: "Agency plan"
  replies: {"The Agency plan includes 25 users.": "better", "You get 25 users on the Agency plan.": "better", "The Agency plan requires 25 users.": "changed", "The Agency plan is 25 users.": "worse"}
- fact: "The maximum age for the Soft Play is 8."
  user: "is 9 too old for soft play"
  entity: "Soft Play"
  replies: {"The Soft Play is for ages up to 8.": "better", "The Soft Play is ages up to 8.": "worse", "Children up to age 8 can use the Soft Play.": "better", "Children up to age 8 must use the Soft Play.": "changed"}
- fact: "The nightly price of the pod Bluebell is £58."
  user: "bluebell one night cost"
  entity: "Bluebell"
  replies: {"You get £58 a night for the Bluebell pod.": "changed", "The pod Bluebell pod costs £58 a night.": "worse", "You pay £58 a night for the Bluebell pod.": "better", "The Bluebell pod costs £58 a night.": "better"}
- fact: "The monthly price of the office Nook is $725."
  user: "wat does the nook cost monthly"
  entity: "Nook"
  replies: {"We pay $725 a month for the Nook office.": "changed", "The Nook office costs $725 a month.": "better", "The Nook office costs $725 a monthly.": "worse", "You pay $725 a month for the Nook office.": "better"}
- fact: "For the Flexi fare, Baggage is 23 kg."
  user: "how much luggage on flexi"
  entity: "Flexi fare"
  replies: {"You need 23 kg of baggage on the Flexi fare.": "changed", "Baggage on the Flexi fare is 23 kg.": "better", "You get 23 kg of baggage on the Flexi fare.": "better", "The Flexi fare is 23 kg baggage.": "worse"}
- fact: "Booking required for the Lane Swim: Yes."
  user: "do i have to book lane swim"
  entity: "Lane Swim"
  replies: {"You need to book for the Lane Swim.": "better", "You can book for the Lane Swim.": "changed", "You have to book the Lane Swim.": "better", "You need to book a booking for the Lane Swim.": "worse"}
- fact: "The yearly price of the scooter Zippy is $540."
  user: "cost of keeping a zippy all year"
  entity: "Zippy"
  replies: {"The Zippy scooter saves $540 a year.": "changed", "The Zippy scooter costs $540 a year.": "better", "You pay $540 a year for the Zippy scooter.": "better", "The Zippy scooter costs $540 a year yearly.": "worse"}
- fact: "The price per day of the generator Titan is $89."
  user: "what do u charge a day for the titan"
  entity: "Titan"
  replies: {"Titan the generator costs $89 a day.": "worse", "The Titan generator costs $89 a day.": "better", "We charge $89 a day for the Titan generator.": "better", "You charge $89 a day for the Titan generator.": "changed"}
- fact: "For the Silver policy, excess is £150."
  user: "whats my excess on silver"
  entity: "Silver policy"
  replies: {"The Silver policy has £150 excess.": "worse", "The Silver policy has a £150 excess.": "better", "The Silver policy pays you a £150 excess.": "changed", "Your excess on the Silver policy is £150.": "better"}
- fact: "For the Captain Suite, View is Ocean."
  user: "does the captain suite look at the water"
  entity: "Captain Suite"
  replies: {"You get a Captain Suite view from the ocean.": "changed", "The Captain Suite has a Ocean View.": "worse", "The Captain Suite has an Ocean View.": "better", "You get an ocean view from the Captain Suite.": "better"}
- fact: "Dogs allowed for the Boathouse: Yes."
  user: "dogs ok in the boathouse?"
  entity: "Boathouse"
  replies: {"Dogs are allowed in the Boathouse.": "better", "You can bring a dogs to the Boathouse.": "worse", "You need to bring dogs to the Boathouse.": "changed", "You can bring dogs to the Boathouse.": "better"}
- fact: "Waterproof for the Pocket Speaker: No."
  user: "can i use the pocket speaker in the shower"
  entity: "Pocket Speaker"
  replies: {"You can't waterproof.": "changed", "The Pocket Speaker is not waterproof.": "better", "The Pocket Speaker isn't a waterproof.": "worse", "The Pocket Speaker isn't waterproof.": "better"}
- fact: "The number of sessions for the Physio Pack is 6."
  user: "physio pack is how many appts"
  entity: "Physio Pack"
  replies: {"You need 6 sessions with the Physio Pack.": "changed", "The Physio Pack is a 6 sessions.": "worse", "You get 6 sessions with the Physio Pack.": "better", "The Physio Pack includes 6 sessions.": "better"}
- fact: "For the Shepherd Hut, wifi is not available."
  user: "is there wifi in the hut"
  entity: "Shepherd Hut"
  replies: {"The Shepherd Hut doesn't have wifi.": "better", "There's no a wifi in the Shepherd Hut.": "worse", "There's no wifi in the Shepherd Hut.": "better", "The Shepherd Hut doesn't need wifi.": "changed"}
- fact: "For the Porch Paint, drying time is 6 hours."
  user: "how long til the porch paint is dry"
  entity: "Porch Paint"
  replies: {"The Porch Paint takes 6 hours to dry drying time.": "worse", "The Porch Paint takes 6 hours to dry.": "better", "The Porch Paint dries in 6 hours.": "better", "The Porch takes 6 hours to paint.": "changed"}
- fact: "Smoking permitted for the Terrace Suite: No."
  user: "can i smoke in the terrace suite"
  entity: "Terrace Suite"
  replies: {"You don't have to smoke in the Terrace Suite.": "changed", "You can't smoke smoking in the Terrace Suite.": "worse", "You can't smoke in the Terrace Suite.": "better", "Smoking isn't allowed in the Terrace Suite.": "better"}
- fact: "Breakfast included for the Garden Double: Yes."
  user: "does garden double come w breakfast"
  entity: "Garden Double"
  replies: {"The Garden Double includes breakfast.": "better", "The Garden Double includes a breakfast included.": "worse", "You provide breakfast with the Garden Double.": "changed", "You get breakfast with the Garden Double.": "better"}
- fact: "Suitable for for Tadpoles: ages 3 to 5."
  user: "what age is tadpoles"
  entity: "Tadpoles"
  replies: {"Tadpoles is suitable for ages 3 to 5.": "better", "Tadpoles is suitable for for ages 3 to 5.": "worse", "Tadpoles suits ages 3 to 5.": "better", "You are suitable for ages 3 to 5.": "changed"}
- fact: "Delivered on for the Veg Box: Fridays."
  user: "what day does the veg box come"
  entity: "Veg Box"
  replies: {"You deliver the Veg Box on Fridays.": "changed", "Your Veg Box is delivered on Fridays.": "better", "We deliver the Veg Box on Fridays.": "better", "Your Veg Box is delivered on on Fridays.": "worse"}
- fact: "The monthly fee for the Everyday account is £3."
  user: "do i pay monthly for the everyday account"
  entity: "Everyday account"
  replies: {"The Everyday account costs £3 a month monthly fee.": "worse", "The Everyday account pays £3 a month.": "changed", "You pay £3 a month for the Everyday account.": "better", "The Everyday account costs £3 a month.": "better"}
- fact: "The delivery charge for the Corner Sofa is £45."
  user: "what's delivery on the corner sofa"
  entity: "Corner Sofa"
  replies: {"Delivery of the Corner Sofa costs £45 for delivery.": "worse", "Delivery of the Corner Sofa costs £45.": "better", "You pay £45 for delivery of the Corner Sofa.": "better", "The Corner Sofa costs £45.": "changed"}
- fact: "The number of revisions for the Logo package is 3."
  user: "how many changes can i ask for on the logo"
  entity: "Logo package"
  replies: {"The Logo package is 3 revisions.": "worse", "You get 3 revisions with the Logo package.": "better", "The Logo package includes 3 revisions.": "better", "The Logo package needs 3 revisions.": "changed"}
- fact: "For the Summer Camp, lunch is not provided."
  user: "do the kids get fed at camp"
  entity: "Summer Camp"
  replies: {"The Summer Camp doesn't provide lunch.": "better", "The Summer Camp doesn't provide a lunch provided.": "worse", "You don't provide lunch at the Summer Camp.": "changed", "Lunch isn't provided at the Summer Camp.": "better"}
- fact: "For the Easy Saver, Interest is 3.1% AER."
  user: "easy saver rate"
  entity: "Easy Saver"
  replies: {"You earn 3.1% AER on the Easy Saver.": "better", "You pay 3.1% AER on the Easy Saver.": "changed", "Interest on the Easy Saver is a 3.1% AER interest.": "worse", "Interest on the Easy Saver is 3.1% AER.": "better"}
- fact: "Aimed at for Ledger Basics: Sole traders."
  user: "who is ledger basics meant for"
  entity: "Ledger Basics"
  replies: {"Ledger Basics is meant for sole traders.": "better", "Ledger Basics is run by sole traders.": "changed", "Ledger Basics is aimed at sole traders.": "better", "Ledger Basics is aimed at for sole traders.": "worse"}
- fact: "The maximum number of players for the Escape Vault is 6."
  user: "theres 7 of us can we all do the vault"
  entity: "Escape Vault"
  replies: {"The Escape Vault takes up to 6 players.": "better", "The Escape Vault needs 6 players.": "changed", "The Escape Vault is up to 6 players.": "worse", "Up to 6 players can do the Escape Vault.": "better"}
- fact: "For the Westfield library, printing is available."
  user: "can i print at westfield"
  entity: "Westfield library"
  replies: {"You can print at the Westfield library.": "better", "You can print printing at the Westfield library.": "worse", "You need to print at the Westfield library.": "changed", "Printing is available at the Westfield library.": "better"}
- fact: "The yearly fee for the Patron membership is $250."
  user: "how much to be a patron of the museum"
  entity: "Patron membership"
  replies: {"The Patron membership costs $250 year.": "worse", "The Patron membership costs $250 a year.": "better", "You charge $250 a year for the Patron membership.": "changed", "You pay $250 a year for the Patron membership.": "better"}
- fact: "Pets allowed for Thistle Cottage: No."
  user: "can we bring our spaniel to thistle"
  entity: "Thistle Cottage"
  replies: {"You can't bring pets to Thistle Cottage.": "better", "Pets aren't allowed at Thistle Cottage.": "better", "You needn't bring pets to Thistle Cottage.": "changed", "You can't bring a pets to Thistle Cottage.": "worse"}
- fact: "Towels provided for the Bunk Barn: No."
  user: "do we need our own towels at the bunk barn"
  entity: "Bunk Barn"
  replies: {"You don't provide towels at the Bunk Barn.": "changed", "We don't provide towels at the Bunk Barn.": "better", "Towels aren't provided at the Bunk Barn.": "better", "A towels aren't provided at the Bunk Barn.": "worse"}
- fact: "For the Dayton office, checks are not accepted."
  user: "can i pay by check in dayton"
  entity: "Dayton office"
  replies: {"The Dayton office doesn't accept a checks.": "worse", "We can't pay by check at the Dayton office.": "changed", "The Dayton office doesn't accept checks.": "better", "You can't pay by check at the Dayton office.": "better"}
- fact: "The weekly price of the dehumidifier Arctic is £47."
  user: "had a leak. arctic weekly price?"
  entity: "Arctic"
  replies: {"You pay £47 a week for the Arctic dehumidifier.": "better", "The Arctic dehumidifier costs £47 a weekly.": "worse", "The Arctic dehumidifier costs £47 a week.": "better", "We pay £47 a week for the Arctic dehumidifier.": "changed"}
- fact: "The fee per session for the Breakfast Club is £4.50."
  user: "brekfast club price"
  entity: "Breakfast Club"
  replies: {"The Breakfast Club costs £4.50 a per session.": "worse", "The Breakfast Club costs £4.50 a session.": "better", "You pay £4.50 a session for the Breakfast Club.": "better", "You charge £4.50 a session for the Breakfast Club.": "changed"}
- fact: "For the Jazz Cellar, Seating is unreserved."
  user: "do we get set seats in the cellar"
  entity: "Jazz Cellar"
  replies: {"Seating in the Jazz Cellar is unreserved.": "better", "The Jazz Cellar has unreserved seating.": "better", "The Jazz Cellar is unreserved.": "changed", "Seating in the Jazz Cellar is unreserved seating.": "worse"}
- fact: "For the Bay Leaf Bistro, cuisine is Lebanese."
  user: "what type of food at bay leaf"
  entity: "Bay Leaf Bistro"
  replies: {"The Bay Leaf Bistro is Lebanese cuisine.": "worse", "You serve Lebanese food.": "changed", "The Bay Leaf Bistro has Lebanese cuisine.": "better", "The Bay Leaf Bistro serves Lebanese food.": "better"}
- fact: "Withdrawals allowed for the Fixed Bond: No."
  user: "can i take money out of the bond"
  entity: "Fixed Bond"
  replies: {"The Fixed Bond doesn't allow withdrawals.": "better", "The Fixed Bond doesn't allow a withdrawals.": "worse", "The Fixed Bond doesn't require withdrawals.": "changed", "You can't make withdrawals from the Fixed Bond.": "better"}
- fact: "Valid for for the Gift Voucher: 18 months."
  user: "when does my voucher run out"
  entity: "Gift Voucher"
  replies: {"Your Gift Voucher is valid for for 18 months.": "worse", "Your Gift Voucher is valid for 18 months.": "better", "Your Gift Voucher is valid after 18 months.": "changed", "The Gift Voucher lasts 18 months.": "better"}
- fact: "For the Canal Loft, parties are not permitted."
  user: "could we have a small party at the loft"
  entity: "Canal Loft"
  replies: {"You don't have to have parties at the Canal Loft.": "changed", "Parties aren't allowed at the Canal Loft.": "better", "You can't have parties at the Canal Loft.": "better", "You can't have a parties at the Canal Loft.": "worse"}
- fact: "The annual fee for the Voyager card is $95."
  user: "voyager annual fee?"
  entity: "Voyager card"
  replies: {"You charge $95 annually for the Voyager card.": "changed", "The Voyager card costs $95 a year.": "better", "You pay $95 annually a year for the Voyager card.": "worse", "You pay $95 annually for the Voyager card.": "better"}
- fact: "The yearly charge for the Garden Waste service is £52."
  user: "how much is the garden bin"
  entity: "Garden Waste service"
  replies: {"We pay £52 a year for the Garden Waste service.": "changed", "The Garden Waste service costs £52 a year.": "better", "The Garden Waste service costs £52 a year for a year.": "worse", "You pay £52 a year for the Garden Waste service.": "better"}
- fact: "For the City Compact, gearbox is automatic."
  user: "is the city compact auto or manual"
  entity: "City Compact"
  replies: {"The City Compact has an automatic gearbox.": "better", "The City Compact needs an automatic gearbox.": "changed", "The City Compact is an automatic.": "better", "The City Compact has automatic gearbox.": "worse"}
- fact: "For the Mercer Tap, finish is brushed brass."
  user: "mercer tap finish?"
  entity: "Mercer Tap"
  replies: {"The Mercer Tap has brushed brass finish.": "worse", "The Mercer Tap needs its brass finish brushed.": "changed", "The finish on the Mercer Tap is brushed brass.": "better", "The Mercer Tap has a brushed brass finish.": "better"}
- fact: "Recommended for for the Calm Balm: dry skin."
  user: "what skin type is calm balm for"
  entity: "Calm Balm"
  replies: {"We recommend the Calm Balm for dry skin.": "better", "The Calm Balm is recommended for for dry skin.": "worse", "The Calm Balm is recommended for dry skin.": "better", "You recommend the Calm Balm for dry skin.": "changed"}
- fact: "For the Prepay SIM, roaming is not available."
  user: "will my prepay work abroad"
  entity: "Prepay SIM"
  replies: {"You don't need roaming with the Prepay SIM.": "changed", "You can't use roaming with the Prepay SIM.": "better", "You can't use a roaming with the Prepay SIM.": "worse", "Roaming isn't available on the Prepay SIM.": "better"}
- fact: "For the Millpond Inn, Checkout is 10:30am."
  user: "what time do we have to be out"
  entity: "Millpond Inn"
  replies: {"Checkout at the Millpond Inn is a 10:30am.": "worse", "Checkout at the Millpond Inn is at 10:30am.": "better", "You check out of the Millpond Inn at 10:30am.": "better", "We check out of the Millpond Inn at 10:30am.": "changed"}
- fact: "Campfires allowed for the Pine Pitch: No."
  user: "can we have a fire on pine pitch"
  entity: "Pine Pitch"
  replies: {"Campfires aren't allowed on the Pine Pitch.": "better", "You can't have campfires on the Pine Pitch.": "better", "Campfires you can't have on the Pine Pitch.": "worse", "You don't need campfires on the Pine Pitch.": "changed"}
- fact: "The number of lessons for the Learner Bundle is 10."
  user: "how many lessons in the learner bundle"
  entity: "Learner Bundle"
  replies: {"You get 10 lessons with the Learner Bundle.": "better", "The Learner Bundle includes 10 lessons.": "better", "You give 10 lessons with the Learner Bundle.": "changed", "The Learner Bundle is 10 lessons.": "worse"}
- fact: "For the Harrogate branch, parking is not available."
  user: "can i park at harrogate"
  entity: "Harrogate branch"
  replies: {"The Harrogate branch doesn't have parking.": "better", "There's no parking at the Harrogate branch.": "better", "The Harrogate branch doesn't need parking.": "changed", "The Harrogate branch is no parking.": "worse"}
- fact: "For the Upper Circle, lift access is not available."
  user: "is there a lift to the upper circle"
  entity: "Upper Circle"
  replies: {"The Upper Circle doesn't have lift access.": "better", "There's no a lift access to the Upper Circle.": "worse", "There's no access to the Upper Circle.": "changed", "There's no lift access to the Upper Circle.": "better"}
- fact: "The hourly price of the paddleboard Driftwood is £14."
  user: "driftwood board per hr?"
  entity: "Driftwood"
  replies: {"You pay £14 an hour for the Driftwood paddleboard.": "better", "You get £14 an hour for the Driftwood paddleboard.": "changed", "The Driftwood paddleboard costs £14 a hour.": "worse", "The Driftwood paddleboard costs £14 an hour.": "better"}
- fact: "For the Cargo Van, Mileage is 150 miles per day."
  user: "miles included with cargo van?"
  entity: "Cargo Van"
  replies: {"The Cargo Van is a mileage 150 miles a day.": "worse", "Mileage on the Cargo Van is 150 miles a day.": "better", "You must drive 150 miles a day with the Cargo Van.": "changed", "You get 150 miles a day with the Cargo Van.": "better"}
- fact: "For the Volt Hatchback, range is 240 miles."
  user: "how far does the volt go on a charge"
  entity: "Volt Hatchback"
  replies: {"The Volt Hatchback has a range of 240 miles.": "better", "The Volt Hatchback has range of 240 miles.": "worse", "The Volt Hatchback's range is 240 miles.": "better", "The Volt Hatchback needs a range of 240 miles.": "changed"}
- fact: "For the Growth tier, Support is email only."
  user: "can i phone support on growth"
  entity: "Growth tier"
  replies: {"Support on the Growth tier is by email only.": "better", "Support on the Growth tier is by email only by email.": "worse", "You get support by email only on the Growth tier.": "better", "You give support by email only on the Growth tier.": "changed"}
- fact: "Photography allowed for the Print Gallery: Yes."
  user: "am i ok to take pics in the print gallery"
  entity: "Print Gallery"
  replies: {"You need to take photos in the Print Gallery.": "changed", "A photography is allowed in the Print Gallery.": "worse", "You can take photos in the Print Gallery.": "better", "Photography is allowed in the Print Gallery.": "better"}
- fact: "Served with for the Fish Pie: Buttered greens."
  user: "what comes with the fish pie"
  entity: "Fish Pie"
  replies: {"The Fish Pie comes with buttered greens.": "better", "The buttered Fish Pie is served with greens.": "changed", "The Fish Pie is served with buttered greens.": "better", "The Fish Pie is served with for buttered greens.": "worse"}
- fact: "The number of prints for the Portrait package is 12."
  user: "how many prints do we get"
  entity: "Portrait package"
  replies: {"The Portrait package is 12 prints.": "worse", "The Portrait package includes 12 prints.": "better", "You get 12 prints with the Portrait package.": "better", "You need 12 prints with the Portrait package.": "changed"}
- fact: "The full-day price of the pontoon Osprey is $375."
  user: "osprey for the whole day"
  entity: "Osprey"
  replies: {"You charge $375 for a full day on the Osprey pontoon.": "changed", "The Osprey pontoon costs $375 for full day.": "worse", "You pay $375 for a full day on the Osprey pontoon.": "better", "The Osprey pontoon costs $375 for a full day.": "better"}
- fact: "For Knee Arthroscopy, Recovery is 6 weeks."
  user: "how long till im back on my feet after the arthroscopy"
  entity: "Knee Arthroscopy"
  replies: {"Knee Arthroscopy takes 6 weeks.": "changed", "Recovery from Knee Arthroscopy takes 6 weeks.": "better", "Recovery from Knee Arthroscopy takes 6 weeks of recovery.": "worse", "It takes 6 weeks to recover from Knee Arthroscopy.": "better"}
- fact: "Wheelchair accessible for the Airport Shuttle: Yes."
  user: "my dad uses a wheelchair can he take the shuttle"
  entity: "Airport Shuttle"
  replies: {"You can take the Airport Shuttle in a wheelchair.": "better", "You need to take the Airport Shuttle in a wheelchair.": "changed", "The Airport Shuttle is wheelchair accessible.": "better", "The Airport Shuttle is a wheelchair accessible.": "worse"}
- fact: "The minimum age for the Wine Tasting is 21."
  user: "how old do u have to be for the tasting"
  entity: "Wine Tasting"
  replies: {"You must be at least a 21 for the Wine Tasting.": "worse", "You can be up to 21 for the Wine Tasting.": "changed", "You need to be at least 21 for the Wine Tasting.": "better", "You must be at least 21 for the Wine Tasting.": "better"}
- fact: "For the Reef Dive, equipment is provided."
  user: "do i need my own gear for the reef dive"
  entity: "Reef Dive"
  replies: {"We provide equipment for the Reef Dive.": "better", "Your equipment is provided for the Reef Dive.": "better", "Your equipment is provided equipment for the Reef Dive.": "worse", "You provide equipment for the Reef Dive.": "changed"}
- fact: "For the Premier cover, windscreen repair is included."
  user: "chipped windscreen am i covered on premier"
  entity: "Premier cover"
  replies: {"The Premier cover requires windscreen repair.": "changed", "The Premier cover includes windscreen repair.": "better", "You get windscreen repair with the Premier cover.": "better", "The Premier cover includes windscreen repair included.": "worse"}
- fact: "For wedding dress, turnaround is 18 days."
  user: "need my wedding dress cleaned how long does it take"
  entity: "wedding dress"
  replies: {"You need to turn a wedding dress around in 18 days.": "changed", "The turnaround for wedding dress is 18 days.": "worse", "A wedding dress has a turnaround of 18 days.": "better", "The turnaround for a wedding dress is 18 days.": "better"}
- fact: "For the Quayside Flat, Access is stairs only."
  user: "is there a lift to the quayside flat"
  entity: "Quayside Flat"
  replies: {"Only you can reach the Quayside Flat by stairs.": "changed", "You can only reach the Quayside Flat by stairs.": "better", "The Quayside Flat is access stairs only.": "worse", "Access to the Quayside Flat is by stairs only.": "better"}
- fact: "The maximum upload size for the Basic tier is 250 MB."
  user: "how big a file can i upload on basic"
  entity: "Basic tier"
  replies: {"The Basic tier allows uploads of up to 250 MB.": "better", "You need to upload up to 250 MB on the Basic tier.": "changed", "You can upload up to a 250 MB on the Basic tier.": "worse", "You can upload up to 250 MB on the Basic tier.": "better"}
- fact: "The cleaning fee for the Lakeview Cabin is $60."
  user: "do you charge for cleaning at lakeview"
  entity: "Lakeview Cabin"
  replies: {"You pay $60 for cleaning at the Lakeview Cabin.": "better", "You pay $60 cleaning fee for cleaning at the Lakeview Cabin.": "worse", "You get $60 for cleaning at the Lakeview Cabin.": "changed", "Cleaning costs $60 at the Lakeview Cabin.": "better"}
- fact: "Credit check for the Pay Monthly SIM: Yes."
  user: "will you credit check me for the sim"
  entity: "Pay Monthly SIM"
  replies: {"You run a credit check for the Pay Monthly SIM.": "changed", "There's credit check for the Pay Monthly SIM.": "worse", "There's a credit check for the Pay Monthly SIM.": "better", "We run a credit check for the Pay Monthly SIM.": "better"}
- fact: "The number of channels for the Family TV bundle is 140."
  user: "how many chanels on family tv"
  entity: "Family TV bundle"
  replies: {"The Family TV bundle is 140 channels.": "worse", "You get 140 channels with the Family TV bundle.": "better", "You need 140 channels with the Family TV bundle.": "changed", "The Family TV bundle has 140 channels.": "better"}
- fact: "For the Tulsa store, curbside pickup is available."
  user: "does tulsa do curbside"
  entity: "Tulsa store"
  replies: {"You can pick up curbside pickup at the Tulsa store.": "worse", "You can use curbside pickup at the Tulsa store.": "better", "You have to use curbside pickup at the Tulsa store.": "changed", "The Tulsa store offers curbside pickup.": "better"}
- fact: "For the Clearance range, returns are not accepted."
  user: "can i send back something from clearance"
  entity: "Clearance range"
  replies: {"Returns aren't accepted on the Clearance range.": "better", "You don't accept returns on the Clearance range.": "changed", "We don't accept returns on the Clearance range.": "better", "A returns aren't accepted on the Clearance range.": "worse"}
- fact: "The animals are not to be fed by visitors."
  user: "can we give the goats some carrots"
  replies: {"You mustn't feed the animals.": "better", "Please don't feed the animals.": "better", "You mustn't feed the animals to be fed.": "worse", "You don't have to feed the animals.": "changed"}
- fact: "Sketching is permitted in pencil only."
  user: "can i draw in the museum"
  replies: {"You may sketch in pencil only.": "better", "You can only sketch in pencil only in pencil.": "worse", "You can only sketch in pencil.": "better", "You can sketch in pencil.": "changed"}
- fact: "Subletting of the apartment is not permitted."
  user: "can i sublet over the summer"
  replies: {"You aren't allowed to sublet the apartment.": "better", "You can't sublet apartment.": "worse", "You can't sublet your apartment.": "better", "We can't sublet your apartment.": "changed"}
- fact: "Customers may try on up to six garments."
  user: "how many things can i take in the fitting room"
  replies: {"You can try up to six on garments.": "worse", "You need to try on up to six garments.": "changed", "You may try on up to six garments.": "better", "You can try on up to six garments.": "better"}
- fact: "An excess of £100 is payable on each claim."
  user: "whats my excess"
  replies: {"You pay a £100 excess on each claim.": "better", "We pay a £100 excess on each claim.": "changed", "There's a £100 excess to pay on each claim.": "better", "You pay £100 excess on each claim.": "worse"}
- fact: "Earplugs are available from the bar free of charge."
  user: "its gonna be loud got earplugs?"
  replies: {"Earplugs are free from the bar.": "better", "You can give free earplugs to the bar.": "changed", "You can get free earplugs from the bar.": "better", "You can get free earplugs from the bar for free.": "worse"}
- fact: "Tripods are not permitted to be used in the galleries."
  user: "bringing my tripod, ok?"
  replies: {"You can't use a tripod in the galleries.": "better", "Tripods can't be used in the galleries.": "same", "You can't use tripod in the galleries.": "worse", "You don't need a tripod in the galleries.": "changed"}
- fact: "Rooms must be vacated by 10.30am."
  user: "checkout time"
  replies: {"You can vacate your room by 10.30am.": "changed", "You need to vacate your the room by 10.30am.": "worse", "You must leave your room by 10.30am.": "better", "You need to vacate your room by 10.30am.": "better"}
- fact: "Music is not permitted to be played outdoors after 10pm."
  user: "can we have the speaker on in the garden"
  replies: {"You can't play music outdoors after 10pm.": "better", "You aren't allowed to play music outdoors after 10pm.": "better", "We can't play music outdoors after 10pm.": "changed", "You can't play a music outdoors after 10pm.": "worse"}
- fact: "A call-out charge of £65 is payable at weekends."
  user: "how much to come out on a weekend"
  replies: {"There's a £65 call-out charge at weekends.": "better", "You pay £65 call-out charge at weekends.": "worse", "You pay a £65 call-out charge at weekends.": "better", "We pay a £65 call-out charge at weekends.": "changed"}
- fact: "Muddy boots are to be left in the porch."
  user: "where do walking boots go"
  replies: {"Please leave muddy boots in the porch.": "better", "You need to leave a muddy boots in the porch.": "worse", "You need to leave muddy boots in the porch.": "better", "You can leave muddy boots in the porch.": "changed"}
- fact: "Driving is not permitted for 24 hours following sedation."
  user: "can i drive home after"
  replies: {"You can't drive driving for 24 hours after sedation.": "worse", "You mustn't drive for 24 hours after sedation.": "better", "You can't drive for 24 hours after sedation.": "better", "You can't drive for 24 hours before sedation.": "changed"}
- fact: "Liquids cannot be sent with Corvid Couriers."
  user: "can i post a bottle of olive oil"
  entity: "Corvid Couriers"
  replies: {"You needn't send liquids with Corvid Couriers.": "changed", "You can't send a liquids with Corvid Couriers.": "worse", "Corvid Couriers can't be used to send liquids.": "same", "You can't send liquids with Corvid Couriers.": "better"}
- fact: "A booking fee of £1.75 is payable per ticket."
  user: "any booking fees"
  replies: {"You pay a £1.75 booking fee for each ticket per ticket.": "worse", "There's a £1.75 booking fee per ticket.": "better", "You pay a £1.75 booking fee for each ticket.": "better", "You charge a £1.75 booking fee for each ticket.": "changed"}
- fact: "Samples should be dropped off before 11am."
  user: "when do i bring my urine sample"
  replies: {"You should drop off your sample off before 11am.": "worse", "Please drop off your sample before 11am.": "better", "You should drop off your sample before 11am.": "better", "We should drop off your sample before 11am.": "changed"}
- fact: "Fireworks are not permitted to be set off on the property."
  user: "fireworks for new years ok?"
  replies: {"You can't set off fireworks on the property.": "better", "You don't need to set off fireworks on the property.": "changed", "You can't set off fireworks on property.": "worse", "You aren't allowed to set off fireworks on the property.": "better"}
- fact: "Tables can be reserved up to eight weeks in advance."
  user: "how far ahead can i book"
  replies: {"You must book a table up to eight weeks ahead.": "changed", "You can book a table up to eight weeks ahead.": "better", "You can book a table up to eight weeks ahead in advance.": "worse", "You can reserve a table up to eight weeks in advance.": "better"}
- fact: "Hot food is not permitted to be brought into Redwing Cinema."
  user: "can i bring a pizza in"
  entity: "Redwing Cinema"
  replies: {"You aren't allowed to bring hot food into Redwing Cinema.": "better", "We can't bring hot food into Redwing Cinema.": "changed", "You can't bring a hot food into Redwing Cinema.": "worse", "You can't bring hot food into Redwing Cinema.": "better"}
- fact: "Confetti is only permitted to be thrown in the courtyard."
  user: "confetti allowed?"
  replies: {"You need to throw confetti in the courtyard.": "changed", "You may throw confetti only in the courtyard.": "better", "You can only throw a confetti in the courtyard.": "worse", "You can only throw confetti in the courtyard.": "better"}
- fact: "Customers are required to wear closed shoes in the workshop."
  user: "are sandals ok"
  replies: {"You can wear closed shoes in the workshop.": "changed", "You need to wear a closed shoes in the workshop.": "worse", "You must wear closed shoes in the workshop.": "better", "You need to wear closed shoes in the workshop.": "better"}
- fact: "Cards can be frozen instantly in the app."
  user: "cant find my card!!"
  replies: {"You can instantly freeze your card in the app.": "better", "We freeze your card instantly in the app.": "changed", "You can freeze your card instantly in app.": "worse", "You can freeze your card instantly in the app.": "better"}
- fact: "Hair must be tied back in the kitchen."
  user: "i have long hair any rules"
  replies: {"You need to tie your hair back in the kitchen.": "better", "You need to tie your hair back back in the kitchen.": "worse", "You must tie back your hair in the kitchen.": "better", "You can tie your hair back in the kitchen.": "changed"}
- fact: "The balance is payable six weeks prior to departure."
  user: "when do i pay the rest"
  replies: {"Your balance is due six weeks before departure.": "better", "We pay the balance six weeks before you leave.": "changed", "You pay the balance six weeks before you leave.": "better", "You pay balance six weeks before you leave.": "worse"}
- fact: "Seats on the Puffin Express cannot be reserved."
  user: "can i book a window seat"
  entity: "Puffin Express"
  replies: {"You can't book seats on the Puffin Express.": "better", "You can't reserve seat on the Puffin Express.": "worse", "You can't reserve a seat on the Puffin Express.": "better", "You don't need to reserve a seat on the Puffin Express.": "changed"}
- fact: "Outdoor shoes are not to be worn on the poolside."
  user: "can i keep my trainers on to watch"
  replies: {"You mustn't wear a outdoor shoes on the poolside.": "worse", "You mustn't wear shoes on the outdoor poolside.": "changed", "You mustn't wear outdoor shoes on the poolside.": "better", "Please don't wear outdoor shoes on the poolside.": "better"}
- fact: "Responses can be filtered by date in Formwright."
  user: "only want to see recent responses"
  entity: "Formwright"
  replies: {"You can filter by date responses in Formwright.": "worse", "You can filter responses by date in Formwright.": "better", "Formwright lets you filter responses by date.": "better", "You can filter dates by response in Formwright.": "changed"}
- fact: "Dogs are not permitted in the walled garden."
  user: "can my spaniel come round the garden with us"
  replies: {"Your dog isn't allowed in the walled garden.": "better", "You can't bring your dog into walled garden.": "worse", "You can't bring your dog into the walled garden.": "better", "You aren't allowed in the walled garden.": "changed"}
- fact: "Courts can be booked by non-members after 2pm."
  user: "not a member can i still play"
  replies: {"As a non-member, you can book court after 2pm.": "worse", "As a non-member, you can book a court after 2pm.": "better", "As a member, you can book a court after 2pm.": "changed", "If you're not a member, you can book courts after 2pm.": "better"}
- fact: "Dressings should be kept dry for five days."
  user: "can i shower with the dressing on"
  replies: {"Keep your dressing dry for five days.": "better", "You should keep your dressing dry for five days.": "better", "You should keep your dressing dry for a five days.": "worse", "You should keep dry for five days.": "changed"}
- fact: "Helmets must be worn at all times on the track."
  user: "do i have to wear a helmet"
  replies: {"You must wear a helmet at all times on the track.": "better", "You can wear a helmet at all times on the track.": "changed", "You must wear helmet at all times on the track.": "worse", "You need to wear a helmet at all times on the track.": "better"}
- fact: "Visitors are advised to wear warm clothing in the caves."
  user: "what should we wear"
  replies: {"We advise you to wear a warm clothing in the caves.": "worse", "You advise visitors to wear warm clothing in the caves.": "changed", "We advise you to wear warm clothing in the caves.": "better", "You're advised to wear warm clothing in the caves.": "better"}
- fact: "An administration fee of £25 is payable for name changes."
  user: "spelt my name wrong on the ticket cost to fix?"
  replies: {"You pay a £25 administration fee to change a name change.": "worse", "There's a £25 administration fee to change a name.": "better", "You pay a £25 administration fee to change a name.": "better", "You charge a £25 administration fee to change a name.": "changed"}
- fact: "The master password cannot be reset by Vaultkey support."
  user: "forgot my master pw can u reset"
  entity: "Vaultkey"
  replies: {"Vaultkey support can't reset your master password.": "better", "Your master password can't be reset by Vaultkey support.": "better", "You can't reset your master password.": "changed", "Vaultkey support can't reset your the master password.": "worse"}
- fact: "A surcharge of 2% applies to credit card transactions."
  user: "is it more if i use credit card"
  replies: {"You pay a 2% surcharge on credit card transactions.": "better", "There's a 2% surcharge if you use a credit card.": "better", "We pay a 2% surcharge on credit card transactions.": "changed", "You pay 2% surcharge on credit card transactions.": "worse"}
- fact: "Inkwell Pro can be installed on a maximum of three devices."
  user: "how many computers can i put it on"
  entity: "Inkwell Pro"
  replies: {"You can install Inkwell Pro on up to a maximum up to three devices.": "worse", "You need to install Inkwell Pro on up to three devices.": "changed", "You can put Inkwell Pro on a maximum of three devices.": "better", "You can install Inkwell Pro on up to three devices.": "better"}
- fact: "Outages can be reported to Prairie Electric at X1."
  user: "powers out"
  entity: "Prairie Electric"
  replies: {"You can report an outage to Prairie Electric at X1.": "better", "Prairie Electric can report an outage to you at X1.": "changed", "You can report a outage to Prairie Electric at X1.": "worse", "You can report outages to Prairie Electric at X1.": "better"}
- fact: "Cancellations must be made in writing to X1."
  user: "how do i cancel"
  replies: {"You need to cancel your cancellation in writing to X1.": "worse", "You must cancel in writing to X1.": "better", "You can make your cancellation in writing to X1.": "changed", "You need to make your cancellation in writing to X1.": "better"}
- fact: "Tuition can be paid in three equal instalments."
  user: "can i spread the fees"
  replies: {"You must pay your tuition in three equal instalments.": "changed", "You can pay tuition in three equal instalments.": "better", "You can pay your tuition in equal three instalments.": "worse", "You can pay your tuition in three equal instalments.": "better"}
- fact: "Cakes must be ordered a minimum of 72 hours in advance."
  user: "need a bday cake for tomorrow"
  replies: {"You need to order your cake at least 72 hours ahead in advance.": "worse", "You need to order your cake at least 72 hours ahead.": "better", "You can order your cake at least 72 hours ahead.": "changed", "You must order cakes at least 72 hours in advance.": "better"}
- fact: "A prescription is not required for hay fever tablets."
  user: "do i need to see a dr for hayfever pills"
  replies: {"You don't need a prescription for hay fever tablets.": "better", "You can't get a prescription for hay fever tablets.": "changed", "You don't need prescription for hay fever tablets.": "worse", "You can get hay fever tablets without a prescription.": "better"}
- fact: "Drinking water is provided beside the first aid tent."
  user: "where do i fill my bottle"
  replies: {"You'll find drinking water beside the first aid tent.": "better", "You can get drinking water beside the first aid tent.": "better", "You provide drinking water beside the first aid tent.": "changed", "You'll find a drinking water beside the first aid tent.": "worse"}
- fact: "Charging points are located on level 3 of the garage."
  user: "ev chargers where"
  replies: {"You'll find charging points on the level 3 of the garage.": "worse", "You'll find charging points on level 3 of the garage.": "better", "You'll need charging points on level 3 of the garage.": "changed", "The charging points are on level 3 of the garage.": "better"}
- fact: "A £1 coin is required for the lockers at Amberley Baths."
  user: "do lockers need coins"
  entity: "Amberley Baths"
  replies: {"You get a £1 coin for the lockers at Amberley Baths.": "changed", "You need a £1 coin for the lockers at Amberley Baths.": "better", "You need £1 coin for the lockers at Amberley Baths.": "worse", "The lockers at Amberley Baths need a £1 coin.": "better"}
- fact: "Engraved items cannot be returned unless they are faulty."
  user: "changed my mind on the engraved ring"
  replies: {"You can't return an engraved item unless it's faulty.": "better", "You can't return it unless an engraved item is faulty.": "worse", "You can't return an engraved item unless you're faulty.": "changed", "You can only return engraved items if they're faulty.": "better"}
- fact: "Lockers are provided at the foot of the main staircase."
  user: "anywhere to leave my stuff"
  replies: {"There are lockers at the foot of the main staircase.": "better", "You'll find lockers at the foot of the main staircase.": "better", "You'll find main lockers at the foot of the staircase.": "changed", "You'll find lockers at foot of the main staircase.": "worse"}
- fact: "Mobile phones must be switched off during the exam."
  user: "can i have my phone on silent"
  replies: {"You must switch off your mobile phone during the exam.": "better", "You can switch off your mobile phone during the exam.": "changed", "You must switch off your mobile phone off during the exam.": "worse", "You need to switch your mobile phone off during the exam.": "better"}
- fact: "Ski passes must be carried in a left-hand pocket."
  user: "gate wont read my pass where should it be"
  replies: {"You can carry your ski pass in a left-hand pocket.": "changed", "You must carry your ski pass in a left-hand pocket.": "better", "You need to carry your ski pass in a left-hand pocket.": "better", "You need to carry your ski pass in left-hand pocket.": "worse"}
- fact: "Ballots must be returned in the signed envelope."
  user: "how do i send my ballot back"
  replies: {"You need to return your ballot in the signed envelope.": "better", "You must send your ballot back in the signed envelope.": "better", "You need to return your ballot in signed envelope.": "worse", "You need to return your signed ballot in the envelope.": "changed"}
- fact: "Volunteers are required to attend a training morning."
  user: "do i need training to help out"
  replies: {"As a volunteer, you need to attend training morning.": "worse", "As a volunteer, you can attend a training morning.": "changed", "As a volunteer, you need to attend a training morning.": "better", "You must attend a training morning as a volunteer.": "better"}
- fact: "Audio guides can be obtained from the ticket desk for £4."
  user: "audio guide?"
  replies: {"Audio guides are £4 from the ticket desk.": "better", "You can get audio guide from the ticket desk for £4.": "worse", "You can get an audio guide from the ticket desk for £4.": "better", "You can get a ticket from the audio guide desk for £4.": "changed"}
