# Model-written and model-labelled.
- fact: "Wetsuits are included in the lesson price. Boards can be hired afterwards for £10."
  asked: [["can i hang on to a board after my lesson", "You can hire a board afterwards for £10, and wetsuits are included in the lesson price."]]
- fact: "Statements can be downloaded from the app, and paper copies can be requested for $3."
  asked: [["i want my statement on paper", "You can request a paper copy for $3, and you can download statements from the app."], ["where are my statements", "You can download your statements from the app, and you can request paper copies for $3."]]
- entity: "Bracken Barn"
  fact: "Bracken Barn is licensed for weddings. Confetti can be used in the courtyard."
  asked: [["is confetti allowed", "You can use confetti in the courtyard, and Bracken Barn is licensed for weddings."]]
- fact: "The cafe is in the basement and the gift shop is on the top floor."
  asked: [["gift shop where", "You'll find the gift shop on the top floor, and the cafe in the basement."]]
- fact: "Tyres are fitted the same day. Courtesy cars must be reserved in advance."
  asked: [["can i have a courtesy car", "You need to reserve a courtesy car in advance. Tyres are fitted the same day."]]
- entity: "Taskmoor"
  fact: "Projects in Taskmoor can be archived by any member, but they can only be deleted by the owner."
  asked: [["why cant i delete a project", "Only the owner can delete projects in Taskmoor, but any member can archive them."], ["who can archive", "Any member can archive projects in Taskmoor, but only the owner can delete them."]]
- fact: "Trash is picked up on Mondays, and leaves should be raked to the curb."
  asked: [["what do i do with all these leaves", "You should rake your leaves to the curb. Trash is picked up on Mondays."]]
- fact: "Food must not be eaten before the operation. Water can be sipped until 6am."
  asked: [["can i have water the morning of my op", "You can sip water until 6am, but you mustn't eat food before the operation."], ["can i eat before surgery", "You mustn't eat food before the operation, but you can sip water until 6am."]]
- entity: "Drift Kayak"
  fact: "The Drift Kayak seats two, and paddles must be purchased separately."
  asked: [["does the drift come with paddles", "You need to buy paddles separately, and the Drift Kayak seats two."]]
- fact: "Suits can be tried on without an appointment. Alterations are charged at £18 per item."
  asked: [["how much to get trousers taken up", "Alterations cost £18 per item, and you can try on suits without an appointment."], ["do i need an appointment to try a suit", "You can try on suits without an appointment, and alterations cost £18 per item."]]
- fact: "The autumn term starts on 4 September and the spring term starts on 6 January."
  asked: [["when do they go back for spring term", "The spring term starts on 6 January, and the autumn term on 4 September."]]
- fact: "Our drivers carry change, and contactless payment is accepted in every cab."
  asked: [["can i tap my card in the taxi", "You can use contactless payment in every cab, and our drivers carry change."]]
- entity: "Acorn Account"
  fact: "The Acorn Account is for children under 16. It must be opened by a parent."
  asked: [["can my son open the acorn account himself", "A parent must open the Acorn Account, which is for children under 16."]]
- fact: "Tents can be pitched from 1pm, and cars must be moved to the top field."
  asked: [["can the car stay by the tent", "You must move your car to the top field, and you can pitch your tent from 1pm."], ["what time can we set up", "You can pitch your tent from 1pm, and you must move your car to the top field."]]
- fact: "Carpets are steam cleaned. Furniture should be moved back after 4 hours."
  asked: [["when can the sofa go back", "You should move your furniture back after 4 hours. The carpets are steam cleaned."]]
- entity: "Starling Line"
  fact: "The Starling Line runs to the airport, and tickets must be bought before boarding."
  asked: [["can i pay on the tram", "You must buy your ticket before boarding. The Starling Line runs to the airport."]]
- fact: "A small pizza is $11 and a large pizza is $17."
  asked: [["hw much is a large", "A large pizza costs $17, and a small pizza costs $11."]]
- fact: "Noise complaints can be made online. Recordings can be emailed to X1."
  asked: [["ive recorded the neighbours where do i send it", "You can email your recordings to X1, and you can make a noise complaint online."], ["how do i complain about noise", "You can make a noise complaint online, and you can email recordings to X1."]]
- entity: "Solace Mattress"
  fact: "The Solace Mattress arrives rolled and should be rotated every 3 months."
  asked: [["do i need to rotate the solace", "You should rotate the Solace Mattress every 3 months. It arrives rolled."]]
- fact: "Clay and aprons are supplied. Finished pots can be collected after 3 weeks."
  asked: [["when do i get my pot", "You can collect your finished pot after 3 weeks. Clay and aprons are supplied."]]
- fact: "Lockers must be emptied each night, and lost property is kept for 14 days."
  asked: [["left my hoodie last week will you still have it", "We keep lost property for 14 days, and you must empty your locker each night."], ["can i leave stuff in a locker overnight", "You must empty your locker each night. We keep lost property for 14 days."]]
- entity: "Petcare Gold"
  fact: "Petcare Gold covers dental treatment. An excess of £95 is payable on each claim."
  asked: [["whats the excess", "You pay an excess of £95 on each claim. Petcare Gold covers dental treatment."]]
- fact: "The outbound coach leaves at 8am and the return coach leaves at 5.30pm."
  asked: [["what time do we head home", "The return coach leaves at 5.30pm, and the outbound coach at 8am."]]
- fact: "Orders are packed within a day. Tracking links are sent by text."
  asked: [["how do i track it", "We send your tracking link by text, and we pack orders within a day."]]
- entity: "Inkwell Printer"
  fact: "The Inkwell Printer can be connected by cable, and drivers can be downloaded from X1."
  asked: [["where do i find drivers", "You can download drivers from X1, and you can connect the Inkwell Printer by cable."], ["can i plug it in with a cable", "You can connect the Inkwell Printer by cable, and you can download drivers from X1."]]
- fact: "Climbing shoes are available at the desk. A waiver must be signed before climbing."
  asked: [["is there anything to sign", "You must sign a waiver before you climb, and you can get climbing shoes at the desk."], ["dont have climbing shoes", "You can get climbing shoes at the desk, and you must sign a waiver before you climb."]]
- fact: "Viewings are held on weekends, and offers should be made through the agent."
  asked: [["love the house how do we put an offer in", "You should make your offer through the agent. Viewings are held on weekends."]]
- entity: "Meridian Lounge"
  fact: "The Meridian Lounge is near gate 12. Showers can be booked at its front desk."
  asked: [["long layover can i shower in the lounge", "You can book a shower at the front desk of the Meridian Lounge, which is near gate 12."]]
- fact: "Plants can be returned within 14 days, but cut flowers cannot be refunded."
  asked: [["refund on cut flowers?", "You can't get a refund on cut flowers, but you can return plants within 14 days."], ["can i bring a plant back", "You can return plants within 14 days, but you can't get a refund on cut flowers."]]
- fact: "The nurse is in every morning. The physiotherapist is in on Thursday afternoons."
  asked: [["which day is physio", "The physiotherapist is in on Thursday afternoons, and the nurse is in every morning."]]
- entity: "Ember Grill"
  fact: "The Ember Grill runs on propane and must not be used indoors."
  asked: [["can i use the ember inside", "You mustn't use the Ember Grill indoors. It runs on propane."]]
- fact: "Timesheets must be submitted by Friday. Wages are paid every Wednesday."
  asked: [["when do i get paid", "Your wages are paid every Wednesday, and you must submit your timesheet by Friday."], ["timesheet deadline?", "You must submit your timesheet by Friday, and your wages are paid every Wednesday."]]
- fact: "Picnics can be eaten on the lawn, and litter must be taken home."
  asked: [["what do we do with our rubbish", "You must take your litter home, and you can eat picnics on the lawn."], ["can we bring a picnic", "You can eat your picnic on the lawn, and you must take your litter home."]]
- entity: "Streamlark"
  fact: "Streamlark is billed monthly. Episodes can be downloaded for offline viewing."
  asked: [["can i watch on a plane with no wifi", "You can download episodes for offline viewing. Streamlark is billed monthly."]]
- fact: "Keys are cut while you wait and shoes are reheeled in 2 days."
  asked: [["how long to reheel my shoes", "We reheel shoes in 2 days, and we cut keys while you wait."]]
- fact: "Gas leaks should be reported to X1. Power cuts should be reported to X2."
  asked: [["whole street has no power who do i call", "You should report power cuts to X2, and gas leaks to X1."], ["i can smell gas", "You should report gas leaks to X1, and power cuts to X2."]]
- entity: "Camp Tamarack"
  fact: "Camp Tamarack starts on Sundays, and medication must be handed to the nurse."
  asked: [["my kid takes medication what do we do with it", "You must hand medication to the nurse. Camp Tamarack starts on Sundays."]]
- fact: "The stalls have level access. The balcony is reached by stairs."
  asked: [["how do you get up to the balcony", "You reach the balcony by stairs, but the stalls have level access."]]
- fact: "Euros are kept in stock, and yen must be ordered 3 days ahead."
  asked: [["i need yen do you have it", "You must order yen 3 days ahead, but we keep euros in stock."]]
- entity: "Roamer Bike"
  fact: "The Roamer Bike can be folded, and its battery can be removed for charging."
  asked: [["does the battery come out", "You can remove the battery for charging, and you can fold the Roamer Bike."], ["does the roamer fold", "You can fold the Roamer Bike, and you can remove its battery for charging."]]
- fact: "Tattoos are priced by the hour. Designs can be discussed at a free consultation."
  asked: [["can i talk through my design first", "You can discuss your design at a free consultation. Tattoos are priced by the hour."]]
- fact: "High chairs are available, and buggies can be left in the porch."
  asked: [["where can i put the buggy", "You can leave your buggy in the porch, and high chairs are available."]]
- entity: "Harvest Share"
  fact: "The Harvest Share costs $32 a week. Empty crates should be left on the doorstep."
  asked: [["what do i do with last weeks crate", "You should leave empty crates on your doorstep. The Harvest Share costs $32 a week."]]
- fact: "Essays are submitted through the portal, and extensions must be requested from the tutor."
  asked: [["im not gonna finish in time how do i get an extension", "You must request an extension from your tutor, and you submit essays through the portal."], ["where do i hand in my essay", "You submit your essay through the portal, and you must request extensions from your tutor."]]
- fact: "Weekday rounds are £30 and weekend rounds are £42 per golfer."
  asked: [["green fee on a weekend", "Weekend rounds cost £42 per golfer, and weekday rounds cost £30."]]
- entity: "Vaultkey"
  fact: "Vaultkey encrypts every password. The recovery code should be stored somewhere safe."
  asked: [["what do i do with this recovery code", "You should store your recovery code somewhere safe. Vaultkey encrypts every password."]]
- fact: "The treatment takes an hour, and pets must be kept outside until it dries."
  asked: [["is it ok for my cat to be in when you spray", "You must keep your pets outside until the treatment dries. It takes an hour."]]
- fact: "Boarding passes can be printed at the kiosks. Oversize bags must be taken to desk 9."
  asked: [["travelling with a huge bag where do i drop it", "You must take oversize bags to desk 9, and you can print your boarding pass at the kiosks."], ["where can i print my boarding pass", "You can print your boarding pass at the kiosks, and you must take oversize bags to desk 9."]]
- entity: "Linden House"
  fact: "Linden House has 28 bedrooms, and small furniture can be brought from home."
  asked: [["can mum bring her own armchair", "You can bring small furniture from home, and Linden House has 28 bedrooms."]]
- fact: "Brunch is served until 2pm. Tables for groups must be reserved by phone."
  asked: [["theres a big group of us how do we book", "You need to reserve a table for your group by phone. Brunch is served until 2pm."]]
- fact: "Windows are cleaned every 4 weeks, and bills are paid by bank transfer."
  asked: [["how do i pay the window cleaner", "You pay your bill by bank transfer, and your windows are cleaned every 4 weeks."], ["how often do you come", "We clean your windows every 4 weeks, and you pay your bill by bank transfer."]]
- entity: "Stepping Stone Mortgage"
  fact: "The Stepping Stone Mortgage requires a 5% deposit. Overpayments can be made without penalty."
  asked: [["can i overpay", "You can make overpayments without penalty, and you need a 5% deposit for the Stepping Stone Mortgage."], ["what deposit do i need", "You need a 5% deposit for the Stepping Stone Mortgage, and you can make overpayments without penalty."]]
- fact: "Home fans use the west turnstiles and away fans use the south turnstiles."
  asked: [["which way in for away fans", "Away fans use the south turnstiles, and home fans use the west turnstiles."]]
- fact: "Fabric samples are posted free. Made-to-measure blinds cannot be returned."
  asked: [["can i send my blinds back if i dont like them", "You can't return made-to-measure blinds, but fabric samples are posted free."]]
- entity: "Glacier Express Wash"
  fact: "The Glacier Express Wash takes 4 minutes, and mirrors should be folded in."
  asked: [["do i need to fold my mirrors", "You should fold in your mirrors, and the Glacier Express Wash takes 4 minutes."]]
- fact: "Laptops can be borrowed from the help desk. They must be kept on campus."
  asked: [["can i take the loan laptop home", "You must keep the laptops on campus. You can borrow them from the help desk."], ["can i borrow a laptop", "You can borrow a laptop from the help desk, but you must keep it on campus."]]
- fact: "The cave stays cool all year, and sturdy shoes should be worn."
  asked: [["are flip flops ok", "You should wear sturdy shoes, and the cave stays cool all year."]]
- entity: "Thermly"
  fact: "Thermly learns the household's routine. The schedule can be overridden with the dial."
  asked: [["how do i override the schedule", "You can override the schedule with the dial. Thermly learns your household's routine."]]
- fact: "Deposits are returned within 10 days and deductions can be disputed in writing."
  asked: [["you took money off my deposit and i dont agree", "You can dispute deductions in writing, and deposits are returned within 10 days."], ["when do i get my deposit back", "Your deposit is returned within 10 days, and you can dispute deductions in writing."]]
- fact: "Strawberries are ready in June. Pumpkins can be picked in October."
  asked: [["when is pumpkin picking", "You can pick pumpkins in October, and strawberries are ready in June."]]
- entity: "Regatta Marquee"
  fact: "The Regatta Marquee holds 120 guests, and heaters can be added for £40 each."
  asked: [["party is in november can we get heating", "You can add heaters for £40 each, and the Regatta Marquee holds 120 guests."]]
- fact: "Sessions last 50 minutes and can be attended by video call."
  asked: [["can i do counselling online", "You can attend your sessions by video call, and they last 50 minutes."]]
- fact: "Dog licenses must be renewed each year. Tags can be picked up at City Hall."
  asked: [["where do i get the tag", "You can pick up tags at City Hall, and you must renew your dog license each year."], ["how often do i renew my dogs license", "You must renew your dog license each year, and you can pick up tags at City Hall."]]
- entity: "Cobalt Watch"
  fact: "The Cobalt Watch is waterproof, but its leather strap should be kept dry."
  asked: [["can the strap get wet", "You should keep the leather strap dry, but the Cobalt Watch is waterproof."]]
- fact: "The ice is resurfaced every hour. Gloves must be worn by all skaters."
  asked: [["do we need gloves", "All skaters must wear gloves. The ice is resurfaced every hour."]]
- fact: "Tax returns are filed electronically, and receipts should be kept for 6 years."
  asked: [["how long do i hang on to receipts", "You should keep your receipts for 6 years. Tax returns are filed electronically."]]
- entity: "Hopper Card"
  fact: "The Hopper Card can be bought at any station and must be tapped on entry."
  asked: [["when do i tap my hopper", "You must tap the Hopper Card on entry, and you can buy it at any station."], ["where do i buy a hopper card", "You can buy the Hopper Card at any station, and you must tap it on entry."]]
- fact: "The dorms are mixed. Private rooms can be booked from £48."
  asked: [["dont want to share, got private rooms?", "You can book a private room from £48. The dorms are mixed."]]
- fact: "Timber is cut to size for free, and trade accounts can be opened at the counter."
  asked: [["im a builder how do i get a trade account", "You can open a trade account at the counter, and we cut timber to size for free."], ["will you cut wood for me", "We cut timber to size for free, and you can open a trade account at the counter."]]
- entity: "Mailfinch"
  fact: "Mailfinch includes 40 templates. Campaigns can be scheduled from the dashboard."
  asked: [["can i schedule a campaign for later", "You can schedule campaigns from the dashboard, and Mailfinch includes 40 templates."]]
- fact: "Story time is at 10am and the chess club is at 4pm."
  asked: [["what times chess", "The chess club is at 4pm, and story time is at 10am."]]
- fact: "Turkeys must be ordered by 10 December. They can be collected on Christmas Eve."
  asked: [["when do i pick up my turkey", "You can collect your turkey on Christmas Eve, and you must order it by 10 December."], ["last day to order a turkey", "You must order your turkey by 10 December, and you can collect it on Christmas Eve."]]
- entity: "Aurora Voyage"
  fact: "The Aurora Voyage sails from Bergen, and travel insurance is required."
  asked: [["do i have to have insurance", "You need travel insurance for the Aurora Voyage, which sails from Bergen."]]
- fact: "Hearing tests are free. Replacement batteries can be obtained from reception."
  asked: [["hearing aid batteries ran out", "You can get replacement batteries from reception, and hearing tests are free."]]
- fact: "Name badges are printed on arrival, and tickets can be transferred to a colleague."
  asked: [["cant attend can someone from my team go instead", "You can transfer your ticket to a colleague, and name badges are printed on arrival."]]
- entity: "Birchwood Crib"
  fact: "The Birchwood Crib is assembled with a hex key. Its base can be lowered as the baby grows."
  asked: [["does the base go lower", "You can lower the base as your baby grows, and you assemble the Birchwood Crib with a hex key."], ["what tools do i need for the crib", "You assemble the Birchwood Crib with a hex key, and you can lower its base as your baby grows."]]
- fact: "The mooring fee includes water, but electricity is metered separately."
  asked: [["is electric included at the marina", "Electricity is metered separately, but your mooring fee includes water."]]
- fact: "Volunteers are trained on their first day. Travel expenses can be claimed back."
  asked: [["do you cover my bus fare if i volunteer", "You can claim back your travel expenses. Volunteers are trained on their first day."]]
- entity: "Cipher Room"
  fact: "The Cipher Room takes 60 minutes, and hints can be requested by radio."
  asked: [["what if we get stuck", "You can request hints by radio, and the Cipher Room takes 60 minutes."]]
- fact: "Old phones can be traded in at any store. Personal data should be erased beforehand."
  asked: [["should i wipe my phone first", "You should erase your personal data beforehand, and you can trade in your old phone at any store."], ["where do i trade in", "You can trade in your old phone at any store, and you should erase your personal data beforehand."]]
- fact: "Letters are forwarded weekly and parcels must be collected in person."
  asked: [["will you forward parcels too", "You must collect parcels in person, but letters are forwarded weekly."]]
- entity: "Little Larks"
  fact: "Little Larks opens at 7.30am. Late pickups are charged at £10."
  asked: [["what if im late collecting him", "You'll be charged £10 for a late pickup. Little Larks opens at 7.30am."]]
- fact: "Tolls can be paid online, and unpaid tolls are billed to the vehicle owner."
  asked: [["drove through and didnt pay what happens", "Unpaid tolls are billed to the vehicle owner, and you can pay tolls online."], ["how do i pay the toll", "You can pay tolls online, and unpaid tolls are billed to the vehicle owner."]]
- fact: "The curry is mild. The noodles can be made spicier on request."
  asked: [["can you do the noodles hotter", "We can make the noodles spicier on request. The curry is mild."]]
- entity: "Fieldstone Paint"
  fact: "Fieldstone Paint dries in 2 hours, and brushes can be cleaned with water."
  asked: [["how do i clean my brushes after", "You can clean your brushes with water, and Fieldstone Paint dries in 2 hours."]]
- fact: "Gowns are collected from the sports hall. Guest tickets must be booked by 1 June."
  asked: [["deadline for graduation guest tickets", "You must book guest tickets by 1 June, and you collect your gown from the sports hall."], ["where do i get my gown", "You collect your gown from the sports hall, and you must book guest tickets by 1 June."]]
- fact: "Towing is free for members, and jump starts are charged at $35."
  asked: [["dead battery how much for a jump", "A jump start costs $35, and towing is free for members."]]
- entity: "Lingoleaf"
  fact: "Lingoleaf teaches 14 languages. Reminders can be turned off in Settings."
  asked: [["stop the reminders pls", "You can turn off reminders in Settings. Lingoleaf teaches 14 languages."]]
- fact: "The sheep can be fed by visitors, but the ponies must not be touched."
  asked: [["can the kids stroke the ponies", "You mustn't touch the ponies, but you can feed the sheep."], ["can we feed the sheep", "You can feed the sheep, but you mustn't touch the ponies."]]
- fact: "Scaffolding is erected by our own team. Neighbours should be informed beforehand."
  asked: [["do i need to tell next door", "You should tell your neighbours beforehand. Our own team erects the scaffolding."]]
- entity: "Oakhaven Pension"
  fact: "The Oakhaven Pension can be accessed from age 57, and contributions can be changed online."
  asked: [["want to pay more in each month", "You can change your contributions online, and you can access the Oakhaven Pension from age 57."], ["when can i get at my pension", "You can access the Oakhaven Pension from age 57, and you can change your contributions online."]]
- fact: "The indoor pool is heated and the outdoor pool is closed in winter."
  asked: [["is the outside pool open in winter", "The outdoor pool is closed in winter, but the indoor pool is heated."]]
- fact: "Translations are delivered by email. Certified copies can be posted for £7."
  asked: [["i need a certified copy sent to me", "We can post you a certified copy for £7, and we deliver translations by email."]]
- entity: "Whirl Blender"
  fact: "The Whirl Blender has three speeds, and its lid must be locked before use."
  asked: [["does the lid have to be locked", "You must lock the lid before you use the Whirl Blender, which has three speeds."]]
- fact: "Jurors should report to room 104. Parking tickets can be validated by the clerk."
  asked: [["do you validate parking for jury duty", "The clerk can validate your parking ticket, and jurors should report to room 104."]]
- fact: "Coats can be left in the cloakroom, and umbrellas can be borrowed at the door."
  asked: [["its pouring have you got umbrellas", "You can borrow an umbrella at the door, and you can leave your coat in the cloakroom."], ["somewhere for my coat?", "You can leave your coat in the cloakroom, and you can borrow an umbrella at the door."]]
- entity: "Nomad Camper"
  fact: "The Nomad Camper sleeps four. Its waste tank must be emptied before return."
  asked: [["do we have to empty the waste tank", "You must empty the waste tank before you return the Nomad Camper, which sleeps four."]]
- fact: "Gel nails take 45 minutes and acrylics take 90 minutes."
  asked: [["how long for acrylics", "Acrylics take 90 minutes, and gel nails take 45 minutes."]]
- fact: "Hosepipes must not be used during the ban. Gardens can be watered with a bucket."
  asked: [["so how am i meant to water my garden", "You can water your garden with a bucket, but you mustn't use a hosepipe during the ban."], ["can i use my hose", "You mustn't use a hosepipe during the ban, but you can water your garden with a bucket."]]
- entity: "Gazette Digital"
  fact: "Gazette Digital includes the crossword, and logins can be shared with one family member."
  asked: [["can my husband use my login", "You can share your login with one family member, and Gazette Digital includes the crossword."]]
- fact: "Kittens are microchipped before adoption. A carrier must be brought on the day."
  asked: [["picking up our kitten what do we bring", "You must bring a carrier on the day. Kittens are microchipped before adoption."]]
- fact: "Headstones must be approved by the council, and fresh flowers can be left at any time."
  asked: [["can i leave flowers at the grave", "You can leave fresh flowers at any time, but the council must approve headstones."], ["do i need approval for a headstone", "The council must approve your headstone, but you can leave fresh flowers at any time."]]
- entity: "Falcon Courier"
  fact: "Falcon Courier collects until 5pm. Labels must be printed by the sender."
  asked: [["who prints the label", "The sender must print the label, and Falcon Courier collects until 5pm."]]
- fact: "The red route is for experienced riders and the green route is for families."
  asked: [["which route is ok with kids", "The green route is for families, and the red route is for experienced riders."]]
- fact: "Kegs are sold at the taproom. Growlers can be refilled for $9."
  asked: [["do you fill growlers", "You can get your growler refilled for $9, and kegs are sold at the taproom."]]
- entity: "Hostwick"
  fact: "Hostwick domains are renewed automatically, and DNS records can be edited in the control panel."
  asked: [["where do i change dns", "You can edit DNS records in the control panel, and Hostwick domains are renewed automatically."], ["do i have to renew my domain myself", "Your Hostwick domain is renewed automatically, and you can edit DNS records in the control panel."]]
- fact: "Crutches are lent by the ward. They should be returned to the main desk."
  asked: [["finished with my crutches where do they go", "You should return your crutches to the main desk. They're lent by the ward."]]
- fact: "Rehearsals are on Tuesday evenings, and no audition is required."
  asked: [["do i have to audition for the choir", "You don't need to audition, and rehearsals are on Tuesday evenings."]]
- entity: "Dunmore Castle"
  fact: "Dunmore Castle is open daily. The dungeons can only be visited with a guide."
  asked: [["can we go down to the dungeons on our own", "You can only visit the dungeons with a guide. Dunmore Castle is open daily."]]
- fact: "Coupons must be scanned at the register, and offers cannot be combined."
  asked: [["can i stack two offers", "You can't combine offers, and you must scan coupons at the register."], ["how do i use my coupon", "You must scan your coupon at the register, and you can't combine offers."]]
- fact: "The survey takes half a day. The report is emailed within a week."
  asked: [["when will i get the report", "Your report is emailed within a week, and the survey takes half a day."]]
- entity: "Bounce Party"
  fact: "The Bounce Party includes pizza, and decorations can be put up 15 minutes early."
  asked: [["can we decorate the room", "You can put up decorations 15 minutes early, and the Bounce Party includes pizza."]]
- fact: "Membership can be frozen for medical reasons. A doctor's note must be supplied."
  asked: [["do you need a note from my doctor to freeze it", "You need to supply a doctor's note, and you can freeze your membership for medical reasons."], ["broke my leg can i pause my membership", "You can freeze your membership for medical reasons, but you need to supply a doctor's note."]]
- fact: "Foot passengers board at the front and cyclists board by the car ramp."
  asked: [["where do cyclists get on", "Cyclists board by the car ramp, and foot passengers board at the front."]]
- entity: "Sunharvest Panels"
  fact: "Sunharvest Panels are guaranteed for 25 years. Surplus power can be sold to the grid."
  asked: [["what happens to power i dont use", "You can sell surplus power to the grid, and Sunharvest Panels are guaranteed for 25 years."]]
- fact: "Stalls must be set up by 8am, and generators cannot be used in the square."
  asked: [["can i run a generator on my stall", "You can't use a generator in the square, and you must set up your stall by 8am."], ["what time do traders set up", "You must set up your stall by 8am, and you can't use a generator in the square."]]
- fact: "Chimneys are swept in about 40 minutes. The fire should not be used the night before."
  asked: [["can we have a fire the night before you come", "You shouldn't use the fire the night before. Chimneys are swept in about 40 minutes."]]
- entity: "Pocket Till"
  fact: "Pocket Till accepts all major cards, and refunds are issued from the Sales screen."
  asked: [["how do i refund a customer", "You issue refunds from the Sales screen, and Pocket Till accepts all major cards."]]
- fact: "Textbooks can be rented for the semester. Access codes must be purchased separately."
  asked: [["does the rental come with the access code", "You need to buy access codes separately, but you can rent textbooks for the semester."], ["do you rent textbooks", "You can rent textbooks for the semester, but you need to buy access codes separately."]]
- fact: "Flights launch at dawn, and cancelled flights can be rebooked within a year."
  asked: [["balloon ride got cancelled for wind now what", "You can rebook a cancelled flight within a year. Flights launch at dawn."]]
- entity: "Velvet Serum"
  fact: "Velvet Serum is fragrance free and should be applied before moisturiser."
  asked: [["serum or moisturiser first", "You should apply Velvet Serum before moisturiser, and it's fragrance free."]]
- fact: "School lunches are ordered on the parent app. Nuts must not be packed in lunchboxes."
  asked: [["can he have nuts in his lunchbox", "You mustn't pack nuts in lunchboxes. You order school lunches on the parent app."], ["how do i order school dinners", "You order school lunches on the parent app, and you mustn't pack nuts in lunchboxes."]]
- fact: "The front lot is for staff and the rear lot is for patients."
  asked: [["which lot do patients use", "The rear lot is for patients, and the front lot is for staff."]]
- entity: "Ironbridge Loan"
  fact: "The Ironbridge Loan has a fixed rate. It can be paid off early at no cost."
  asked: [["can i clear the loan early", "You can pay off the Ironbridge Loan early at no cost, and it has a fixed rate."]]
- fact: "Prescriptions are dispensed downstairs, and unused medicines can be handed in at the counter."
  asked: [["got a load of old tablets to get rid of", "You can hand in unused medicines at the counter, and prescriptions are dispensed downstairs."]]
- fact: "Amps can be borrowed from the studio. Cymbals must be brought by the band."
  asked: [["are there cymbals in the practice room", "Your band must bring cymbals, but you can borrow amps from the studio."], ["do we need our own amps", "You can borrow amps from the studio, but your band must bring cymbals."]]
- entity: "Moorland Railway"
  fact: "The Moorland Railway uses steam engines, and bikes can be loaded at any station."
  asked: [["where can we put our bikes on", "You can load your bikes at any station, and the Moorland Railway uses steam engines."]]
- fact: "Fridges are delivered to the kitchen. Old appliances can be taken away for £20."
  asked: [["will you take my old one", "We can take away your old appliance for £20, and we deliver fridges to your kitchen."], ["do you bring the fridge inside", "We deliver fridges to your kitchen, and we can take away your old appliance for £20."]]
- fact: "Donors are given a snack, and heavy lifting should be avoided for 24 hours."
  asked: [["can i lift weights after giving blood", "You should avoid heavy lifting for 24 hours. We give donors a snack."]]
- entity: "Stargazer Evening"
  fact: "The Stargazer Evening begins at 9pm. Warm clothing should be worn."
  asked: [["what should i wear for stargazing", "You should wear warm clothing, and the Stargazer Evening begins at 9pm."]]
- fact: "Guests must be signed in by a resident, and packages are held in the mailroom."
  asked: [["where did my package end up", "Your packages are held in the mailroom, and a resident must sign in guests."], ["how does my friend get into the building", "A resident must sign in guests, and packages are held in the mailroom."]]
- fact: "Frames are made in oak or ash. Anti-glare glass can be added for £14 extra."
  asked: [["do you do non reflective glass", "You can add anti-glare glass for £14 extra, and frames are made in oak or ash."]]
- entity: "Shiftwise"
  fact: "Shifts can be swapped in Shiftwise, but every swap must be approved by a manager."
  asked: [["does my boss have to ok a swap", "A manager must approve every swap, but you can swap shifts in Shiftwise."], ["can i swap a shift", "You can swap shifts in Shiftwise, but a manager must approve every swap."]]
- fact: "Campsites have fire rings, and food must be stored in the bear lockers."
  asked: [["can we keep food in the tent", "You must store your food in the bear lockers. Campsites have fire rings."]]
- fact: "Interviews are held at head office. Presentations should be sent the day before."
  asked: [["when do you want my presentation", "You should send your presentation the day before. Interviews are held at head office."]]
- fact: "Grit bins are refilled by the council, and empty bins can be reported at X1."
  asked: [["our grit bin is empty", "You can report an empty bin at X1, and the council refills grit bins."], ["who fills the grit bins", "The council refills grit bins, and you can report an empty bin at X1."]]
- fact: "Costumes are hired by the week. Wigs must be returned in their boxes."
  asked: [["do i need to keep the wig box", "You must return wigs in their boxes, and you hire costumes by the week."]]
- fact: "Masks are provided for all divers, and a medical form must be completed in advance."
  asked: [["any forms before the dive", "You must complete a medical form in advance. Masks are provided for all divers."]]
- fact: "Vouchers can be bought at the bar and can be used for food or rooms."
  asked: [["what can i spend the voucher on", "You can use vouchers for food or rooms, and you can buy them at the bar."], ["where do i buy a voucher", "You can buy vouchers at the bar, and you can use them for food or rooms."]]
- fact: "Seeds can be ordered from the catalogue, and bare-root trees must be planted within a week."
  asked: [["my apple tree just arrived how soon does it go in", "You must plant bare-root trees within a week. You can order seeds from the catalogue."], ["how do i get seeds", "You can order seeds from the catalogue, and you must plant bare-root trees within a week."]]
- fact: "Sunday roast: £16, noon to 4pm."
  asked: [["how much is the roast", "The Sunday roast costs £16, and you can get it from noon to 4pm."]]
- fact: "No scooters inside the shopping centre."
  asked: [["can my son ride his scooter inside", "Scooters aren't allowed inside the shopping centre."]]
- entity: "Wren Street Surgery"
  fact: "Closed for lunch, 1pm to 2pm."
  asked: [["is the surgery open at lunchtime", "Wren Street Surgery is closed for lunch from 1pm to 2pm."]]
- fact: "Valet parking: $38 a night, tax included."
  asked: [["valet cost", "Valet parking costs $38 a night, including tax."]]
- fact: "Water fountains on every floor."
  asked: [["where can i fill my bottle", "You'll find water fountains on every floor."]]
- entity: "Quartz Monitor"
  fact: "Quartz Monitor: 27 inches, adjustable stand."
  asked: [["does the quartz stand adjust", "The Quartz Monitor has an adjustable stand and is 27 inches."]]
- fact: "Referral required for dermatology."
  asked: [["can i just book dermatology myself", "You need a referral for dermatology."]]
- fact: "Overdue books: 20p a day, up to £5."
  asked: [["whats the fine for a late book", "Overdue books cost 20p a day, up to £5."]]
- fact: "One free checked bag per passenger."
  asked: [["do i get a checked bag", "You get one free checked bag per passenger."]]
- entity: "Saltmarsh Hide"
  fact: "Saltmarsh Hide: open dawn to dusk, no dogs."
  asked: [["dogs ok at the hide?", "Dogs aren't allowed at Saltmarsh Hide, which is open from dawn to dusk."]]
- fact: "No cash on the night bus."
  asked: [["can i pay cash on the night bus", "You can't pay cash on the night bus."]]
- fact: "Piano tuning: £70, about 90 minutes."
  asked: [["what do you charge to tune a piano", "Piano tuning costs £70 and takes about 90 minutes."]]
- fact: "Drive-through open until 1am, Fridays and Saturdays."
  asked: [["how lates the drive thru on saturday", "The drive-through is open until 1am on Fridays and Saturdays."]]
- entity: "Family Pass"
  fact: "Family Pass: 2 adults and 3 children, $64."
  asked: [["how much is the family pass", "The Family Pass costs $64 for 2 adults and 3 children."]]
- fact: "Signature needed on delivery."
  asked: [["do i have to sign for it", "We need your signature on delivery."]]
- fact: "Fraud team: X1, day or night."
  asked: [["think ive been scammed who do i call", "You can call the fraud team on X1, day or night."]]
- entity: "Hearthside Stove"
  fact: "Dry logs only, no coal."
  asked: [["can i burn coal in the hearthside", "You can't use coal in the Hearthside Stove. It only takes dry logs."]]
- fact: "Joining fee: £25, waived in January."
  asked: [["is there a joining fee", "There's a £25 joining fee, but it's waived in January."]]
- fact: "Vegan options on the lunch menu."
  asked: [["anything for vegans", "We have vegan options on the lunch menu."]]
- fact: "Height limit in the garage: 7 feet."
  asked: [["will my truck fit in the garage", "The garage has a height limit of 7 feet."]]
- entity: "Pathfinder Boots"
  fact: "Sizes: 4 to 13, in regular or wide."
  asked: [["what sizes do pathfinders come in", "Pathfinder Boots come in sizes 4 to 13, in regular or wide."]]
- fact: "No flash in the reptile house."
  asked: [["can i use flash on the snakes", "You can't use flash in the reptile house."]]
- fact: "Notary: $8 per signature, appointment required."
  asked: [["can i walk in for the notary", "You need an appointment for the notary, and it costs $8 per signature."]]
- fact: "Free cancellation up to 24 hours before pickup."
  asked: [["what if i need to cancel", "You can cancel for free up to 24 hours before pickup."]]
- entity: "Tidewater Cabin"
  fact: "Tidewater Cabin: minimum stay 2 nights."
  asked: [["can we do just the one night at tidewater", "You need to stay at least 2 nights at Tidewater Cabin."]]
- fact: "Food bank: Thursdays, 10am to noon, at the Methodist hall."
  asked: [["when and where is the food bank", "The food bank is on Thursdays from 10am to noon at the Methodist hall."]]
- fact: "Indoor shoes only on the squash courts."
  asked: [["can i play in my outdoor trainers", "You can only use indoor shoes on the squash courts."]]
- entity: "Codecraft Bootcamp"
  fact: "12 weeks, online, no experience needed."
  asked: [["never coded before is codecraft ok for me", "You don't need experience for Codecraft Bootcamp, which is online and lasts 12 weeks."]]
- fact: "King duvets: £24, ready in 5 days."
  asked: [["price for a king duvet", "A king duvet costs £24, and it will be ready in 5 days."]]
- fact: "Taxi rank outside the Station Road exit."
  asked: [["where do i get a cab", "You'll find a taxi rank outside the Station Road exit."]]
- fact: "Returned check fee: $28."
  asked: [["my check bounced whats the fee", "You pay a $28 fee for a returned check."]]
- entity: "Clover Yogurt"
  fact: "Keep refrigerated. Use within 3 days of opening."
  asked: [["how long does the yogurt last once open", "You should use Clover Yogurt within 3 days of opening, and keep it refrigerated."]]
- fact: "No re-entry after 10pm."
  asked: [["can i pop out and come back later", "Re-entry isn't allowed after 10pm."]]
- fact: "Wheelchair spaces in rows A and M."
  asked: [["where are the wheelchair spots", "The wheelchair spaces are in rows A and M."]]
- fact: "Call-out charge: £60, parts extra."
  asked: [["are parts included in the callout", "Parts are extra, and the call-out charge is £60."]]
- entity: "Scribe API"
  fact: "Limit: 600 requests per minute."
  asked: [["scribe api rate limit", "The Scribe API has a limit of 600 requests per minute."]]
- fact: "Life jackets compulsory on the lake."
  asked: [["im a strong swimmer do i still need a life jacket", "You must have a life jacket on the lake."]]
- fact: "Open evening: 9 October, 6pm, main hall."
  asked: [["whens the open evening", "The open evening is on 9 October at 6pm in the main hall."]]
- entity: "Mercer Tower"
  fact: "Observation deck on floor 52, tickets $29."
  asked: [["how much to go up mercer tower", "Tickets cost $29, and the Mercer Tower observation deck is on floor 52."]]
- fact: "Gift wrap: £2.50 per item, at checkout."
  asked: [["can u wrap it", "You can get gift wrap at checkout for £2.50 per item."]]
- fact: "No plasterboard or tyres in mixed skips."
  asked: [["can plasterboard go in", "We don't allow plasterboard or tyres in mixed skips."]]
- fact: "Interpreters on request, free of charge."
  asked: [["my dad doesnt speak english can he get an interpreter", "You can request an interpreter free of charge."]]
- entity: "Breeze Fan"
  fact: "Breeze Fan: 4 speeds, remote included."
  asked: [["does the breeze have a remote", "The Breeze Fan includes a remote and has 4 speeds."]]
- fact: "Quiet hours: 10pm to 7am, every night."
  asked: [["when do we have to keep it down", "Quiet hours are from 10pm to 7am every night."]]
- fact: "Second driver: $13 a day, spouses free."
  asked: [["cost to add another driver", "A second driver costs $13 a day, but it's free for spouses."]]
- entity: "Abbey Walk"
  fact: "Abbey Walk: 2 hours, starting at the market cross."
  asked: [["where does the abbey walk start", "The Abbey Walk starts at the market cross and takes 2 hours."]]
- fact: "Receipt required for all exchanges."
  asked: [["lost the receipt can i still exchange", "You need a receipt for all exchanges."]]
- fact: "Air and water beside pump 6, 50p."
  asked: [["where can i pump up my tyres", "You'll find air and water beside pump 6, for 50p."]]
- fact: "Ten percent off for veterans, in store only."
  asked: [["military discount?", "Veterans get ten percent off, but only in store."]]
- entity: "Harrier Drill"
  fact: "Hire: £14 a day, £40 a week."
  asked: [["how much for the drill for a week", "You can hire the Harrier Drill for £40 a week or £14 a day."]]
- fact: "Scheduled maintenance every Sunday, 2am to 4am."
  asked: [["when is the site down for maintenance", "Scheduled maintenance is every Sunday from 2am to 4am."]]
- fact: "No children in the steam room."
  asked: [["can my 9 year old come in the steam room", "Children aren't allowed in the steam room."]]
- entity: "Lantern Festival"
  fact: "Lantern Festival: Victoria Park, free entry."
  asked: [["do you pay for the lantern festival", "Entry to the Lantern Festival is free, and it's in Victoria Park."]]
- fact: "Teeth whitening: £299, two visits."
  asked: [["whitening price", "Teeth whitening costs £299 and takes two visits."]]
- fact: "Power sockets at every seat."
  asked: [["can i charge my laptop on the coach", "There are power sockets at every seat."]]
- fact: "Planning enquiries: X1, mornings only."
  asked: [["who do i ask about planning permission", "You can call X1 with planning enquiries, but only in the mornings."]]
- entity: "Sterling Saver"
  fact: "Up to 3 withdrawals a year."
  asked: [["how often can i dip into the sterling saver", "The Sterling Saver allows up to 3 withdrawals a year."]]
- fact: "Permit needed for fences over 6 feet."
  asked: [["do i need a permit for a fence", "You need a permit for a fence over 6 feet."]]
- fact: "Puppy class: Saturdays, 9am, treats provided."
  asked: [["should i bring treats to puppy class", "Treats are provided at puppy class, which is on Saturdays at 9am."]]
- entity: "Canyon Shuttle"
  fact: "Canyon Shuttle: free, every 20 minutes."
  asked: [["how often is the shuttle", "The Canyon Shuttle comes every 20 minutes, and it's free."]]
- fact: "No charge for the first hour."
  asked: [["only parking for a few mins do i pay", "You don't pay for the first hour."]]
- fact: "Sharps bins from the pharmacy counter."
  asked: [["where do i get a sharps bin", "You can get a sharps bin from the pharmacy counter."]]
- entity: "Dovetail Bookcase"
  fact: "Dovetail Bookcase: solid pine, 80 cm wide."
  asked: [["how wide is the dovetail", "The Dovetail Bookcase is 80 cm wide, and it's solid pine."]]
- fact: "Catering minimum: 20 guests."
  asked: [["would you cater for a small party", "You need at least 20 guests for catering."]]
- fact: "Film developing: 10 days for slides."
  asked: [["how long to develop slides", "Film developing takes 10 days for slides."]]
- entity: "Riverside Depot"
  fact: "Entrance on Tanner Lane, behind the brewery."
  asked: [["cant find the way in to riverside depot", "The entrance to Riverside Depot is on Tanner Lane, behind the brewery."]]
- fact: "Earplugs free at the bar."
  asked: [["its so loud do you have earplugs", "You can get free earplugs at the bar."]]
- entity: "Trekker Pack"
  fact: "Lifetime repairs, postage not included."
  asked: [["is postage covered for a trekker repair", "Postage isn't included, but you get lifetime repairs on the Trekker Pack."]]
- entity: "Marigold Hotel"
  fact: "No lift to the attic rooms."
  asked: [["is there a lift to the attic rooms", "The Marigold Hotel has no lift to the attic rooms."]]
- fact: "Name changes: £35 per ticket, by phone."
  asked: [["booked in the wrong name how do i fix it", "You can change the name by phone for £35 per ticket."]]
