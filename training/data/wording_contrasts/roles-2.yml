# Model-written and model-labelled.
- fact: "Bikes can be hired for £12."
  user: "how much to hire a bike"
  entity: "Trail Cycles"
  replies: {"We can hire your bike for £12.": changed, "You can hire bikes for £12.": better, "You can hire a bikes for £12.": worse, "You can hire a bike for £12.": better, "You can hire out your bike for £12.": changed}
- fact: "Tables can be booked online."
  user: "how do i get a table"
  replies: {"You can book your table online.": better, "We book your table online.": changed, "You must book a table online.": changed, "You can book a table online.": better, "You can book online a table online.": worse}
- fact: "Books can be returned to any branch."
  user: "where do i take my books back"
  entity: "City Library"
  replies: {"You can to any branch your books return.": worse, "You can get books from any branch.": changed, "You can return your books to any branch.": better, "You can take your books back to any branch.": better, "We return your books to any branch.": changed}
- fact: "ID must be shown at reception."
  user: "do i need id"
  replies: {"You need to show ID at reception.": better, "We must show you ID at reception.": changed, "You get ID at reception.": changed, "You need to show ID at a the reception.": worse, "You must show your ID at reception.": better}
- fact: "Fees can be paid in instalments."
  user: "can i spread the fees"
  entity: "Lea School"
  replies: {"You can pay your fees in instalments.": better, "You can pay the fees in instalments.": better, "You get your fees paid in instalments.": changed, "We can pay your fees in instalments.": changed, "You can pay your fees in instalments of instalments.": worse}
- fact: "Picnics can be brought into the garden."
  user: "can we bring a picnic"
  replies: {"You can bring a picnic into the garden.": better, "You can have a picnic brought into the garden.": changed, "You can bring into the garden a picnics.": worse, "We can bring your picnic into the garden.": changed, "You can bring your picnic into the garden.": better}
- fact: "Goggles must be worn in the lab."
  user: "do i need goggles"
  entity: "Science Hub"
  replies: {"You must wear a goggles in the lab.": worse, "You get goggles in the lab.": changed, "We must wear goggles in the lab.": changed, "You need to wear goggles in the lab.": better, "You must wear goggles in the lab.": better}
- fact: "Orders can be collected after noon."
  user: "when can i pick up"
  replies: {"You can collect after noon your order collected.": worse, "We bring your order after noon.": changed, "You can collect your order after noon.": better, "We can collect your order after noon.": changed, "You can pick up your order after noon.": better}
- fact: "Keys must be left in the lockbox."
  user: "what do i do with the keys"
  entity: "Dune Cottage"
  replies: {"You get the keys from the lockbox.": changed, "You need to leave your keys in the lockbox.": better, "We leave your keys in the lockbox.": changed, "You must in the lockbox the keys leave.": worse, "You must leave the keys in the lockbox.": better}
- fact: "Tickets can be bought on board."
  user: "can i buy on the train"
  replies: {"You can sell tickets on board.": changed, "You can buy a tickets on board.": worse, "We can buy your ticket on board.": changed, "You can buy your ticket on board.": better, "You can buy tickets on board.": better}
- fact: "Forms must be signed in ink."
  user: "how do i sign the form"
  entity: "Deed Office"
  replies: {"You must sign the form in ink.": better, "You get your form signed in ink.": changed, "You need to sign your form in ink.": better, "We must sign your form in ink.": changed, "You must sign the form in ink in ink.": worse}
- fact: "Laptops can be borrowed for a day."
  user: "can i borrow a laptop"
  replies: {"You can borrow laptops for a day.": better, "We can borrow your laptop for a day.": changed, "You can borrow a laptop for a day.": better, "You can lend a laptop for a day.": changed, "You can borrow for a day a laptop borrowed.": worse}
- fact: "Meter readings can be submitted in the app."
  user: "where do i put my reading"
  entity: "Volt Energy"
  replies: {"You can submit your meter reading in the app.": better, "We submit your meter reading in the app.": changed, "You can submit meter readings in the app.": better, "You can submit a meter readings in the app.": worse, "You can get your meter read in the app.": changed}
- fact: "Shoes must be removed at the entrance."
  user: "shoes off?"
  replies: {"You must remove your shoes at the entrance.": better, "We remove your shoes at the entrance.": changed, "You need to take your shoes off at the entrance.": better, "You can have your shoes removed at the entrance.": changed, "You must remove at the entrance shoes your.": worse}
- fact: "Memberships can be cancelled by phone."
  user: "how do i cancel"
  entity: "Flex Gym"
  replies: {"We may cancel your membership by phone.": changed, "You can cancel your membership by phone by phone.": worse, "You can cancel a membership by phone.": better, "You must cancel your membership by phone.": changed, "You can cancel your membership by phone.": better}
- fact: "Dogs must be kept on a lead."
  user: "can my dog run free"
  replies: {"We keep your dog on a lead.": changed, "You get a lead for your dog.": changed, "You need to keep your dog on a lead.": better, "You must keep your dog on a lead.": better, "You must keep a dogs on a lead.": worse}
- fact: "Receipts can be downloaded from the portal."
  user: "where are my receipts"
  entity: "Ledgerly"
  replies: {"You can download your receipts from the portal.": better, "You can download receipts from the portal.": better, "We download your receipts from the portal.": changed, "You can from the portal your receipts download.": worse, "You can upload receipts to the portal.": changed}
- fact: "Faults should be reported to the landlord."
  user: "who do i tell about a fault"
  replies: {"You should report faults to the landlord to the landlord.": worse, "You should report faults to the landlord.": better, "We report faults to the landlord.": changed, "The landlord should report faults to you.": changed, "You should tell the landlord about a fault.": better}
- fact: "Vans must be refuelled before return."
  user: "do i fill the van up"
  entity: "Haul Hire"
  replies: {"You get your van refuelled before return.": changed, "You need to refuel your van before return.": better, "You must refuel the van before a the return.": worse, "You must refuel the van before you return it.": better, "We refuel the van before return.": changed}
- fact: "Photos may be taken without flash."
  user: "can i take pics"
  replies: {"You may take photos without flash.": better, "We may take your photo without flash.": changed, "You can take photos without flash.": better, "You can have your photo taken without flash.": changed, "You may take without flash a photos.": worse}
- fact: "Tablets should be taken with food."
  user: "how do i take these"
  replies: {"We give you tablets with food.": changed, "You should give tablets with food.": changed, "You should take your tablets with food.": better, "You should take the tablets with food.": better, "You should take the tablets with food with the tablets.": worse}
- fact: "Donations can be made by card."
  user: "can i donate by card"
  entity: "Hope Trust"
  replies: {"You can make a donations by card.": worse, "We can make donations by card.": changed, "You can donate by card.": better, "You can make a donation by card.": better, "You can get a donation by card.": changed}
- fact: "Bins must be put out by 7am."
  user: "when do i put my bin out"
  replies: {"You need to put your bin out by 7am.": better, "You must put out your bin out by 7am.": worse, "You must put your bin out by 7am.": better, "We put your bin out by 7am.": changed, "You get your bin put out by 7am.": changed}
- fact: "Courts can be reserved a week ahead."
  user: "how early can i get a court"
  entity: "Net Club"
  replies: {"You must reserve a court a week ahead.": changed, "We reserve your court a week ahead.": changed, "You can reserve your court a week ahead.": better, "You can reserve a court a week ahead.": better, "You can a week ahead a court reserve.": worse}
- fact: "Passwords can be changed in Settings."
  user: "how to change password"
  replies: {"You can change a your password in Settings.": worse, "In Settings, you can change your password.": better, "You can change your password in Settings.": better, "We change your password in Settings.": changed, "You need to change your password in Settings.": changed}
- fact: "Essays must be handed in by Friday."
  user: "when is my essay due"
  entity: "Holt College"
  replies: {"You must hand in your essay in by Friday.": worse, "You need to hand your essay in by Friday.": better, "You must hand in your essay by Friday.": better, "You get your essay back by Friday.": changed, "We hand you your essay by Friday.": changed}
- fact: "Strawberries can be picked from June."
  user: "when can we come picking"
  entity: "Berry Farm"
  replies: {"We pick your strawberries from June.": changed, "You can have strawberries picked for you from June.": changed, "From June, you can pick strawberries.": better, "You can pick strawberries from June.": better, "You can pick from June a strawberries.": worse}
- fact: "Cheques can be deposited at the counter."
  user: "where do i pay in a cheque"
  replies: {"You can get a cheque at the counter.": changed, "You can pay in a cheque at the counter.": better, "You can deposit your cheque at the counter.": better, "We can give you cheques at the counter.": changed, "You can deposit your cheque at the counter a cheque.": worse}
- fact: "Clothes can be tried on upstairs."
  user: "where can i try this on"
  entity: "Thread"
  replies: {"You can try on clothes upstairs.": better, "We can try on your clothes upstairs.": changed, "You can try on clothes on upstairs.": worse, "You must try clothes on upstairs.": changed, "You can try clothes on upstairs.": better}
- fact: "Phones must be switched off during the show."
  user: "can i keep my phone on"
  replies: {"You can have your phone switched off during the show.": changed, "You must switch your phone off during the show.": better, "We switch your phone off during the show.": changed, "You need to switch off your phone during the show.": better, "You must switch off a phones during the show.": worse}
- fact: "Kayaks can be rented by the hour."
  user: "can i get a kayak for an hour"
  entity: "Lake Shack"
  replies: {"You can rent a kayak by the hour.": better, "You can rent kayaks by the hour.": better, "You can by the hour a kayak rent.": worse, "You can rent out your kayak by the hour.": changed, "We can rent your kayak by the hour.": changed}
- fact: "Proof of address must be provided."
  user: "do i need proof of address"
  replies: {"We must provide proof of address.": changed, "You get proof of address.": changed, "You must provide proof of address.": better, "You must provide proof of address of your address.": worse, "You need to provide proof of your address.": better}
- fact: "Points can be spent in store."
  user: "where can i use points"
  entity: "Dale Market"
  replies: {"You can spend a points in store.": worse, "You can use your points in store.": better, "We can spend your points in store.": changed, "You can spend your points in store.": better, "You can get points in store.": changed}
- fact: "Seat belts must be fastened on the coach."
  user: "do we need belts"
  replies: {"We fasten your seat belt on the coach.": changed, "You need to fasten your seat belt on the coach.": better, "You must on the coach fasten seat belt your.": worse, "You must fasten your seat belt on the coach.": better, "You get your seat belt fastened on the coach.": changed}
- fact: "Samples can be requested by email."
  user: "how do i get a sample"
  entity: "Tile Yard"
  replies: {"You can send a sample by email.": changed, "You can request a sample by email.": better, "You can ask for samples by email.": better, "We can request a sample by email.": changed, "You can request a sample by email by request.": worse}
- fact: "Trays should be returned to the hatch."
  user: "where does my tray go"
  replies: {"We return your tray to the hatch.": changed, "You should take your tray back to the hatch.": better, "You should return your tray to the hatch.": better, "You should return a trays to the hatch.": worse, "You should get your tray from the hatch.": changed}
- fact: "Parcels can be tracked online."
  user: "wheres my parcel"
  entity: "Swift Post"
  replies: {"You can track parcels online.": better, "You can track your parcel online.": better, "You must track your parcel online.": changed, "You can online your parcel track.": worse, "We track your parcel for you online.": changed}
- fact: "Absences must be reported by 9am."
  user: "my son is off when do i tell you"
  replies: {"You get an absence report by 9am.": changed, "You must report an absence by 9am.": better, "You must report an absence by 9am by then 9am.": worse, "You need to report the absence by 9am.": better, "We report absences to you by 9am.": changed}
- fact: "Wine can be brought for a £5 fee."
  user: "can i byo wine"
  entity: "Casa Mia"
  replies: {"You can bring wine for a £5 fee.": better, "We can bring you wine for a £5 fee.": changed, "You can bring your own wine for a £5 fee.": better, "You can get wine for a £5 fee.": changed, "You can bring a wine for the a £5 fee.": worse}
- fact: "Rent must be paid monthly."
  user: "how often is rent"
  replies: {"You must pay monthly your rent monthly.": worse, "You get your rent paid monthly.": changed, "You must pay your rent monthly.": better, "We must pay your rent monthly.": changed, "You need to pay rent monthly.": better}
- fact: "Lectures can be watched online."
  user: "can i see lectures from home"
  entity: "Open Campus"
  replies: {"You can watch a lectures online.": worse, "You can watch lectures online.": better, "You can give lectures online.": changed, "We can watch your lectures online.": changed, "You can watch your lectures online.": better}
- fact: "Permits must be displayed on the dashboard."
  user: "where does my permit go"
  replies: {"You get your permit on the dashboard.": changed, "You must display your permit on the dashboard.": better, "You need to display your permit on the dashboard.": better, "We display your permit on the dashboard.": changed, "You must on the dashboard your permit display.": worse}
- fact: "Cash can be withdrawn at any ATM."
  user: "where can i get cash"
  entity: "Union Bank"
  replies: {"You can withdraw cash at any ATM.": better, "You can pay in cash at any ATM.": changed, "We can withdraw your cash at any ATM.": changed, "You can withdraw cash at any ATM at an ATM.": worse, "You can take cash out at any ATM.": better}
- fact: "Litter must be taken home."
  user: "where do we put rubbish"
  replies: {"You can have your litter taken home.": changed, "You must take your litter home.": better, "You need to take litter home.": better, "You must take a litter to home.": worse, "We take your litter home.": changed}
- fact: "Seats can be chosen at checkout."
  user: "can i pick my seat"
  entity: "Skyhop"
  replies: {"You can choose at checkout seat your.": worse, "You have your seat chosen at checkout.": changed, "We choose your seat at checkout.": changed, "You can pick your seat at checkout.": better, "You can choose your seat at checkout.": better}
- fact: "Allergies should be mentioned when ordering."
  user: "i have an allergy"
  replies: {"We mention allergies when you order.": changed, "You should mention allergies when you order.": better, "You are told about allergies when ordering.": changed, "You should mention your allergy when ordering your ordering.": worse, "You should mention your allergy when ordering.": better}
- fact: "Batteries can be dropped off at the depot."
  user: "where do i take batteries"
  replies: {"You can drop your batteries off at the depot.": better, "You can drop off batteries off at the depot.": worse, "You can drop off batteries at the depot.": better, "You can pick up batteries at the depot.": changed, "We can drop off your batteries at the depot.": changed}
- fact: "Tours can be joined at any stop."
  user: "where do i get on the tour"
  entity: "Red Bus"
  replies: {"You can join a tour at any stop.": better, "You can give a tour at any stop.": changed, "We can join your tour at any stop.": changed, "You can join a tours at any stop.": worse, "You can join the tour at any stop.": better}
- fact: "Cream should be applied twice a day."
  user: "how often do i use the cream"
  replies: {"You get cream twice a day.": changed, "We apply the cream twice a day.": changed, "You should twice a day the cream apply.": worse, "You should apply the cream twice a day.": better, "You should put the cream on twice a day.": better}
- fact: "Expenses can be claimed monthly."
  user: "when can i claim expenses"
  entity: "Staff Desk"
  replies: {"You can claim expenses monthly.": better, "You can pay expenses monthly.": changed, "You can claim your expenses monthly.": better, "You can claim your expenses monthly each month.": worse, "We can claim your expenses monthly.": changed}
- fact: "Lockers must be emptied by closing time."
  user: "can i leave stuff in my locker"
  replies: {"We empty your locker by closing time.": changed, "You must empty a lockers by closing time.": worse, "You can have your locker emptied by closing time.": changed, "You need to empty your locker by closing time.": better, "You must empty your locker by closing time.": better}
- fact: "Goats can be fed at 2pm."
  user: "can the kids feed goats"
  entity: "Hill Farm"
  replies: {"We can feed your goats at 2pm.": changed, "You can feed the goats at 2pm.": better, "At 2pm, you can feed the goats.": better, "You can feed at 2pm the goats fed.": worse, "You must feed the goats at 2pm.": changed}
- fact: "Questions can be asked after the talk."
  user: "can i ask something"
  replies: {"You can ask questions after the talk.": better, "We can ask you questions after the talk.": changed, "You can answer questions after the talk.": changed, "You can ask a questions after the talk.": worse, "You can ask your question after the talk.": better}
- fact: "Loans can be repaid early."
  user: "can i pay it off early"
  entity: "Fair Finance"
  replies: {"We can repay your loan early.": changed, "You can pay your loan back early.": better, "You can repay your loan early.": better, "You can get your loan early.": changed, "You can early repay your loan early.": worse}
- fact: "Wristbands must be worn at all times."
  user: "can i take the wristband off"
  replies: {"You can get a wristband at all times.": changed, "You must wear your wristband at all times.": better, "You need to wear your wristband at all times.": better, "You must wear at all times wristband your.": worse, "We must wear wristbands at all times.": changed}
- fact: "Cakes can be ordered by phone."
  user: "how do i order a cake"
  entity: "Crumbs"
  replies: {"You can order a cakes by phone.": worse, "We can order your cake by phone.": changed, "You can sell cakes by phone.": changed, "You can order a cake by phone.": better, "You can order your cake by phone.": better}
- fact: "CVs should be sent to the manager."
  user: "who gets my cv"
  replies: {"You should send your CV to the manager your CV.": worse, "We send your CV to the manager.": changed, "You should send the manager your CV.": better, "You should get a CV from the manager.": changed, "You should send your CV to the manager.": better}
- fact: "The tower can be climbed in summer."
  user: "can we go up the tower"
  entity: "Wick Castle"
  replies: {"You must climb the tower in summer.": changed, "You can go up the tower in summer.": better, "You can climb the tower in summer.": better, "We climb the tower for you in summer.": changed, "You can climb in summer a the tower.": worse}
- fact: "Valuables should be kept in the safe."
  user: "where do i put valuables"
  replies: {"You should keep our valuables in the safe.": changed, "We keep your valuables in the safe.": changed, "You should keep your valuables in the safe.": better, "You should in the safe your valuables keep.": worse, "You should keep valuables in the safe.": better}
- fact: "Files can be exported as PDF."
  user: "can i get a pdf"
  entity: "Draftly"
  replies: {"You can export your files as PDF as a PDF.": worse, "You can export your files as PDF.": better, "We export your files for you as PDF.": changed, "You can export a file as PDF.": better, "You can import files as PDF.": changed}
- fact: "Hands must be washed before entering."
  user: "do i wash my hands"
  replies: {"We wash your hands before you enter.": changed, "You must wash your hands before entering.": better, "You need to wash your hands before you enter.": better, "You get your hands washed before entering.": changed, "You must wash a hands before entering.": worse}
- fact: "Cheese can be tasted at the counter."
  user: "can i try the cheese"
  entity: "Rind"
  replies: {"You can at the counter cheese taste.": worse, "You can try the cheese at the counter.": better, "We can taste your cheese at the counter.": changed, "You must taste cheese at the counter.": changed, "You can taste cheese at the counter.": better}
- fact: "Fines can be appealed in writing."
  user: "how do i fight my fine"
  replies: {"You can appeal a fine in writing.": better, "You can get a fine in writing.": changed, "We can appeal your fine in writing.": changed, "You can appeal your fine in writing in a writing.": worse, "You can appeal your fine in writing.": better}
- fact: "Sleeping bags must be brought."
  user: "do i need a sleeping bag"
  entity: "Peak Hut"
  replies: {"We bring your sleeping bag.": changed, "You get a sleeping bag.": changed, "You must bring a sleeping bag.": better, "You need to bring your sleeping bag.": better, "You must bring a sleeping bags.": worse}
- fact: "Patients can be visited after 3pm."
  user: "when can i see my mum"
  replies: {"You can visit a patient after 3pm.": better, "We visit patients after 3pm.": changed, "You can visit after 3pm patients visited.": worse, "Patients can visit you after 3pm.": changed, "You can visit patients after 3pm.": better}
- fact: "Coupons must be presented at the register."
  user: "how do i use my coupon"
  entity: "Bargain Barn"
  replies: {"You need to show your coupon at the register.": better, "You must present your coupon at the register at the register.": worse, "We present your coupon at the register.": changed, "You get a coupon at the register.": changed, "You must present your coupon at the register.": better}
- fact: "Bikes can be parked behind the hall."
  user: "where do i leave my bike"
  replies: {"You can park your bike behind the hall.": better, "You can get a bike behind the hall.": changed, "You can park a bikes behind the hall.": worse, "You can park bikes behind the hall.": better, "We park your bike behind the hall.": changed}
- fact: "Plans can be upgraded at any time."
  user: "can i upgrade later"
  entity: "Streamr"
  replies: {"You can upgrade your plan at any time.": better, "At any time, you can upgrade your plan.": better, "You can upgrade at any time plan your.": worse, "We may upgrade your plan at any time.": changed, "You must upgrade your plan at any time.": changed}
- fact: "Gates must be closed after use."
  user: "do i shut the gate"
  replies: {"You have the gate closed for you after use.": changed, "You must close the gate after use after using.": worse, "You must close the gate after use.": better, "You need to close gates after you use them.": better, "We close the gate after you use it.": changed}
- fact: "Homes can be viewed on Saturdays."
  user: "when can i look round"
  entity: "Key Estates"
  replies: {"You can view homes on Saturdays.": better, "We can view your home on Saturdays.": changed, "You can have your home viewed on Saturdays.": changed, "You can view a home on Saturdays.": better, "You can view a homes on Saturdays.": worse}
- fact: "Votes can be cast by post."
  user: "can i vote by post"
  replies: {"You can get votes by post.": changed, "We can cast your vote by post.": changed, "You can vote by post.": better, "You can cast your vote by post.": better, "You can by post your vote cast.": worse}
- fact: "Skates can be hired at the rink."
  user: "dont have skates"
  entity: "Ice Dome"
  replies: {"You can hire skates at the rink.": better, "You can hire out your skates at the rink.": changed, "We hire your skates at the rink.": changed, "At the rink, you can hire skates.": better, "You can hire skates at the rink for hire.": worse}
- fact: "Medication must be declared on arrival."
  user: "im on medication"
  replies: {"You need to declare medication when you arrive.": better, "You must declare your medication on an the arrival.": worse, "You get your medication on arrival.": changed, "We declare your medication on arrival.": changed, "You must declare your medication on arrival.": better}
- fact: "Balances can be checked by text."
  user: "how do i see my balance"
  entity: "Tel Mobile"
  replies: {"You can pay your balance by text.": changed, "You can check by text balance your.": worse, "You can check your balance by text.": better, "By text, you can check your balance.": better, "We check your balance by text.": changed}
- fact: "Uniform must be labelled."
  user: "do i put names in uniform"
  replies: {"We label your uniform.": changed, "You must label the uniform labelled.": worse, "You get your uniform labelled.": changed, "You need to label your uniform.": better, "You must label the uniform.": better}
- fact: "Firewood can be purchased from the warden."
  user: "where do i get firewood"
  entity: "Glen Camp"
  replies: {"The warden can purchase your firewood.": changed, "You can purchase firewood from the warden.": better, "You can sell firewood to the warden.": changed, "You can buy a firewood from the warden.": worse, "You can buy firewood from the warden.": better}
- fact: "A deposit must be paid on booking."
  user: "do i pay a deposit"
  replies: {"You get a deposit on booking.": changed, "You need to pay a deposit when you book.": better, "You must pay a deposit on booking.": better, "We pay a deposit when you book.": changed, "You must pay on booking a deposit on booking.": worse}
- fact: "Cars can be test-driven on weekdays."
  user: "can i try the car"
  entity: "Marsh Motors"
  replies: {"You can have your car test-driven on weekdays.": changed, "You can on weekdays a cars test-drive.": worse, "We can test-drive your car on weekdays.": changed, "You can test-drive cars on weekdays.": better, "You can test-drive a car on weekdays.": better}
- fact: "Weights should be put back after use."
  user: "where do i leave weights"
  replies: {"You should put weights back after use.": better, "We put your weights back after use.": changed, "You should put back weights back after use.": worse, "You should put your weights back after you use them.": better, "You can have weights put back after use.": changed}
- fact: "Gift cards can be redeemed online."
  user: "can i use my gift card online"
  entity: "Page One"
  replies: {"You can issue gift cards online.": changed, "You can use your gift card online.": better, "You can redeem a gift cards online.": worse, "You can get a gift card online.": changed, "You can redeem your gift card online.": better}
- fact: "Births must be registered within 42 days."
  user: "how long to register my baby"
  replies: {"You must within 42 days the birth register.": worse, "You can give birth within 42 days.": changed, "You need to register a birth within 42 days.": better, "You must register the birth within 42 days.": better, "We register the birth for you within 42 days.": changed}
- fact: "Instruments can be borrowed for a term."
  user: "can i borrow a violin"
  entity: "Music Service"
  replies: {"You can borrow an instrument for a term for a term.": worse, "You can borrow instruments for a term.": better, "You can lend an instrument for a term.": changed, "You can borrow an instrument for a term.": better, "We can borrow your instrument for a term.": changed}
- fact: "Food may be eaten in the foyer."
  user: "where can we eat"
  replies: {"You may eat food in the foyer.": better, "You may eat a food in the foyer.": worse, "You can get food in the foyer.": changed, "You can eat your food in the foyer.": better, "We serve food in the foyer.": changed}
- fact: "Appointments can be moved in the app."
  user: "need to move my appointment"
  entity: "Glow Clinic"
  replies: {"You must move your appointment in the app.": changed, "You can move appointments in the app.": better, "You can move in the app appointment your.": worse, "We may move your appointment in the app.": changed, "You can move your appointment in the app.": better}
- fact: "Boxes must be sealed before collection."
  user: "do i tape the boxes"
  replies: {"You must seal your boxes before collection.": better, "We seal your boxes before collection.": changed, "You get your boxes sealed before collection.": changed, "You must seal your boxes sealed before collection.": worse, "You need to seal the boxes before collection.": better}
- fact: "The sauna can be used until 9pm."
  user: "how late is the sauna"
  entity: "Nord Spa"
  replies: {"You can use the sauna until 9pm.": better, "Until 9pm, you can use the sauna.": better, "We use the sauna until 9pm.": changed, "You must use the sauna until 9pm.": changed, "You can use a the sauna until 9pm.": worse}
- fact: "Tips can be left in cash."
  user: "how do i tip"
  replies: {"You can leave in cash a tips.": worse, "We can leave you a tip in cash.": changed, "You can get a tip in cash.": changed, "You can tip in cash.": better, "You can leave a tip in cash.": better}
- fact: "Licences must be shown at pickup."
  user: "do i bring my licence"
  entity: "Go Cars"
  replies: {"We show you a licence at pickup.": changed, "You get your licence at pickup.": changed, "You need to show your licence at pickup.": better, "You must show your licence at pickup.": better, "You must show your licence at pickup your licence.": worse}
- fact: "Trolleys should be returned to the bay."
  user: "where do i leave the trolley"
  replies: {"You should return your trolley to the bay.": better, "You should get a trolley from the bay.": changed, "You should to the bay your trolley return.": worse, "We return your trolley to the bay.": changed, "You should take your trolley back to the bay.": better}
- fact: "Archives can be searched for free."
  user: "does it cost to search"
  entity: "Record Office"
  replies: {"We search the archives for you for free.": changed, "You can search the archives for a free.": worse, "You can search archives for free.": better, "You can have the archives searched for free.": changed, "You can search the archives for free.": better}
- fact: "Codes must be entered at checkout."
  user: "where does my code go"
  replies: {"We enter your code at checkout.": changed, "You need to enter the code at checkout.": better, "You get your code at checkout.": changed, "You must enter your code at checkout.": better, "You must enter your code at checkout at checkout.": worse}
- fact: "Rooms can be booked by the hour."
  user: "can i get a room for an hour"
  entity: "Desk Yard"
  replies: {"You can book a room by the hour.": better, "You can let your room by the hour.": changed, "You can book rooms by the hour.": better, "We book your room by the hour.": changed, "You can book a rooms by the hour.": worse}
- fact: "Children must be collected by 6pm."
  user: "whats the latest pickup"
  replies: {"You must collect your child by 6pm.": better, "We bring your child by 6pm.": changed, "You need to collect your children by 6pm.": better, "You must by 6pm your child collect.": worse, "We collect your child by 6pm.": changed}
- fact: "Unwanted items can be posted back."
  user: "dont want it can i post it"
  entity: "Wren Wear"
  replies: {"You can post back an unwanted item.": better, "You can get unwanted items back.": changed, "We can post you unwanted items.": changed, "You can post unwanted items back.": better, "You can post back unwanted items back.": worse}
- fact: "Life jackets must be worn on deck."
  user: "do i need a life jacket"
  replies: {"You must wear a life jacket on deck.": better, "You must wear a life jackets on deck.": worse, "You get a life jacket on deck.": changed, "We must wear life jackets on deck.": changed, "You need to wear a life jacket on deck.": better}
- fact: "Bids can be placed by phone."
  user: "can i bid by phone"
  entity: "Gavel House"
  replies: {"You can get a bid by phone.": changed, "You can place by phone a bid placed.": worse, "You can bid by phone.": better, "You can place a bid by phone.": better, "You can take bids by phone.": changed}
- fact: "Fridges must be defrosted before the move."
  user: "do i defrost the fridge"
  replies: {"You must defrost your fridge before the move.": better, "We defrost your fridge before the move.": changed, "You need to defrost the fridge before your move.": better, "You must defrost your fridge before the move before moving.": worse, "You get your fridge defrosted before the move.": changed}
- fact: "Exams can be retaken once."
  user: "what if i fail"
  entity: "Skill Board"
  replies: {"You can retake an exam once.": better, "We can retake your exam once.": changed, "You must retake your exam once.": changed, "You can retake an exams once.": worse, "You can retake your exam once.": better}
- fact: "Guests must be signed in by a member."
  user: "im a member can i bring a guest"
  replies: {"As a member, you must sign your guest in.": better, "A member must sign guests in.": same, "We must sign your guest in.": changed, "Your guest must sign you in.": changed, "You must sign in your guest in by a member.": worse}
- fact: "Audio guides can be picked up at the desk."
  user: "where are the audio guides"
  entity: "Mill Museum"
  replies: {"You can pick up an audio guide at the desk.": better, "You can leave an audio guide at the desk.": changed, "You can pick up at the desk a audio guides.": worse, "We pick up your audio guide at the desk.": changed, "You can pick audio guides up at the desk.": better}
- fact: "Plants should be watered weekly."
  user: "how often do i water it"
  replies: {"You should water your plant weekly.": better, "You should water your plant weekly every week.": worse, "You should water plants weekly.": better, "We water your plants weekly.": changed, "You get your plants watered weekly.": changed}
- fact: "Bills can be paid at the post office."
  user: "where can i pay my bill"
  entity: "Avon Water"
  replies: {"You can get your bill at the post office.": changed, "We pay your bill at the post office.": changed, "You can pay your bill at the post office.": better, "You can pay bills at the post office.": better, "You can pay a bills at the post office.": worse}
- fact: "Dishes must be washed before checkout."
  user: "do we wash up"
  replies: {"You get your dishes washed before checkout.": changed, "You must wash the dishes before checkout.": better, "You must before checkout the dishes wash.": worse, "You need to wash your dishes before checkout.": better, "We wash the dishes before checkout.": changed}
- fact: "Costumes can be worn to the party."
  user: "can i dress up"
  entity: "Fun Loft"
  replies: {"We can wear costumes to the party.": changed, "You can wear a costume to the party to wear.": worse, "You get a costume for the party.": changed, "You can wear your costume to the party.": better, "You can wear a costume to the party.": better}
- fact: "Photos must be uploaded with the application."
  user: "do i need a photo"
  replies: {"You need to upload photos with the application.": better, "You must upload a photos with your application.": worse, "You get photos with your application.": changed, "We upload photos with your application.": changed, "You must upload photos with your application.": better}
- fact: "Boats can be moored overnight."
  user: "can i stay on my boat mooring overnight"
  entity: "Lock Wharf"
  replies: {"You can overnight moor your boat overnight.": worse, "You can get a boat overnight.": changed, "You can moor your boat overnight.": better, "We moor your boat overnight.": changed, "You can moor a boat overnight.": better}
- fact: "Notice must be given in writing."
  user: "how do i give notice"
  replies: {"We give you notice in writing.": changed, "You must give in writing a notice notice.": worse, "You must get notice in writing.": changed, "You need to give your notice in writing.": better, "You must give notice in writing.": better}
- fact: "Mats can be borrowed from the studio."
  user: "forgot my mat"
  entity: "Om Yoga"
  replies: {"You can lend a mat to the studio.": changed, "You can borrow mats from the studio.": better, "You can borrow a mat from the studio.": better, "The studio can borrow your mat.": changed, "You can borrow a mats from the studio.": worse}
- fact: "Hair must be tied back in the kitchen."
  user: "i have long hair"
  replies: {"You need to tie back your hair in the kitchen.": better, "You must tie back your hair back in the kitchen.": worse, "You must tie your hair back in the kitchen.": better, "We tie your hair back in the kitchen.": changed, "You can have your hair tied back in the kitchen.": changed}
- fact: "Deliveries can be skipped online."
  user: "away next week can i skip"
  entity: "Veg Box"
  replies: {"We may skip your delivery online.": changed, "You can skip your delivery online.": better, "You can skip a delivery online.": better, "You can get a delivery online.": changed, "You can online a delivery skip.": worse}
- fact: "Receipts should be kept for returns."
  user: "do i need the receipt"
  replies: {"You should keep receipts for returns.": better, "You should keep your receipt for returns.": better, "You should keep a receipts for returns.": worse, "We keep your receipt for returns.": changed, "You get a receipt for returns.": changed}
- fact: "Pots can be painted at the workshop."
  user: "can we paint our own pots"
  entity: "Clay Cafe"
  replies: {"You can paint pots at the workshop pots.": worse, "We paint your pot at the workshop.": changed, "You can paint a pot at the workshop.": better, "You can paint pots at the workshop.": better, "You can have a pot painted at the workshop.": changed}
- fact: "Contact lenses must be removed before the scan."
  user: "can i keep my lenses in"
  replies: {"You get your contact lenses removed before the scan.": changed, "You must before the scan contact lenses remove.": worse, "We remove your contact lenses before the scan.": changed, "You must remove your contact lenses before the scan.": better, "You need to take your contact lenses out before the scan.": better}
- fact: "Cards can be topped up at kiosks."
  user: "where do i top up"
  entity: "Metro Pass"
  replies: {"You can get a card at kiosks.": changed, "You can top your card up at a kiosk.": better, "You can top up your card at kiosks.": better, "You can top up kiosks with your card.": changed, "You can top up your card up at kiosks.": worse}
- fact: "Children must be accompanied by an adult."
  user: "can my kid go alone"
  replies: {"We accompany your child with an adult.": changed, "Your child must be accompanied by an adult.": better, "An adult must accompany your child.": better, "Your child must accompany us.": changed, "An adult must accompany a children.": worse}
- fact: "Fossils can be handled in the gallery."
  user: "can we touch the fossils"
  entity: "Stone Museum"
  replies: {"We handle your fossils in the gallery.": changed, "You can handle the fossils in the gallery.": better, "You can handle in the gallery a fossils.": worse, "You can handle fossils in the gallery.": better, "You can get fossils in the gallery.": changed}
- fact: "Surveys can be completed anonymously."
  user: "do i give my name on the survey"
  replies: {"You must complete the survey anonymously.": changed, "We complete your survey anonymously.": changed, "You can fill in your survey anonymously.": better, "You can anonymously complete the survey anonymously.": worse, "You can complete the survey anonymously.": better}
- fact: "Gowns can be hired for $45."
  user: "how much is a gown"
  entity: "Grad Day"
  replies: {"You can hire a gown for $45.": better, "You can hire your gown for $45.": better, "You can buy a gown for $45.": changed, "We hire your gown from you for $45.": changed, "You can hire a gown for a $45.": worse}
- fact: "Engines must be turned off while waiting."
  user: "can i leave it running"
  replies: {"You must turn your engine off while waiting.": better, "You need to turn off your engine while you wait.": better, "We turn your engine off while you wait.": changed, "You can have your engine turned off while waiting.": changed, "You must while waiting engine turn off.": worse}
- fact: "Songs can be requested on the night."
  user: "can we ask for songs"
  entity: "DJ Marlo"
  replies: {"You can request a songs on the night.": worse, "You can ask for songs on the night.": better, "You can request songs on the night.": better, "We can request songs on the night.": changed, "You can play songs on the night.": changed}
- fact: "Timesheets must be submitted by Monday."
  user: "when is my timesheet due"
  replies: {"You get your timesheet by Monday.": changed, "You must submit your timesheet by Monday.": better, "We submit your timesheet by Monday.": changed, "You need to submit timesheets by Monday.": better, "You must submit your timesheet by Monday by Monday.": worse}
- fact: "Buggies can be taken on the ferry."
  user: "can i take a buggy"
  entity: "Isle Ferries"
  replies: {"You can take on the ferry a buggies.": worse, "We take your buggy off you on the ferry.": changed, "You can take a buggy on the ferry.": better, "You can take your buggy on the ferry.": better, "You can get a buggy on the ferry.": changed}
- fact: "Cans should be rinsed before recycling."
  user: "do i wash cans"
  replies: {"You should rinse cans before recycling.": better, "You should rinse a cans before recycling.": worse, "You should rinse your cans before you recycle them.": better, "You get your cans rinsed before recycling.": changed, "We rinse your cans before recycling.": changed}
- fact: "Shares can be sold through the app."
  user: "how do i sell my shares"
  entity: "Stockly"
  replies: {"You can sell shares through the app.": better, "You can buy shares through the app.": changed, "We sell you shares through the app.": changed, "You can through the app your shares sell.": worse, "You can sell your shares through the app.": better}
- fact: "Old glasses can be handed in at any store."
  user: "what do i do with old glasses"
  replies: {"You can hand in your old glasses at any store.": better, "You can hand in your old glasses in at any store.": worse, "You can hand old glasses in at any store.": better, "We hand you old glasses at any store.": changed, "You can get old glasses at any store.": changed}
- fact: "Waivers must be signed before jumping."
  user: "is there a waiver"
  entity: "Bounce Barn"
  replies: {"You must sign a waiver before jumping.": better, "You must sign a waivers before jumping.": worse, "You need to sign a waiver before you jump.": better, "We must sign a waiver before jumping.": changed, "We sign your waiver before you jump.": changed}
- fact: "Barbecues may be lit on the beach."
  user: "can we have a bbq"
  replies: {"You may light on the beach a barbecue on the beach.": worse, "We may light your barbecue on the beach.": changed, "You can light your barbecue on the beach.": better, "You may light a barbecue on the beach.": better, "You can get a barbecue on the beach.": changed}
- fact: "Tools can be hired for the weekend."
  user: "need tools for the weekend"
  replies: {"You can hire a tools for the weekend.": worse, "We can hire your tools for the weekend.": changed, "You can hire tools for the weekend.": better, "You can hire out tools for the weekend.": changed, "For the weekend, you can hire tools.": better}
- fact: "Passes must be shown to the driver."
  user: "who do i show my pass"
  replies: {"You get your pass from the driver.": changed, "You must show your pass to the driver.": better, "You must show the driver your pass to the driver.": worse, "The driver must show you a pass.": changed, "You need to show the driver your pass.": better}
- fact: "Tolls can be paid online."
  user: "how do i pay the toll"
  replies: {"You can pay the toll online.": better, "You can charge tolls online.": changed, "You can pay your toll online.": better, "We pay your toll online.": changed, "You can online the toll pay.": worse}
