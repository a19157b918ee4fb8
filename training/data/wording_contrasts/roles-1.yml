# Model-written and model-labelled.
- fact: "Watches can be repaired in store."
  user: "my watch stopped can u fix it"
  entity: "Tickwell"
  replies: {"You can repair your watch in store.": changed, "You need to repair your watch in store.": changed, "You can have your watch repaired in store in store.": worse, "You can have your watch repaired in store.": better, "We can repair your watch in store.": better}
- fact: "Sofas are delivered on Fridays."
  user: "when will my sofa come"
  replies: {"We deliver your sofa on a Friday.": better, "You deliver sofas on Fridays.": changed, "We deliver sofas on Fridays.": same, "We deliver on Fridays the sofas.": worse, "You can deliver your sofa on Fridays.": changed}
- fact: "Deposits are refunded within a week."
  user: "when do i get my deposit back"
  entity: "Harbour Lets"
  replies: {"You refund your deposit within a week.": changed, "You need to refund the deposit within a week.": changed, "You get a your deposit refunded within a week.": worse, "You get your deposit refunded within a week.": better, "We refund your deposit within a week.": better}
- fact: "Luggage can be stored by the porter."
  user: "anywhere for our luggage"
  replies: {"The porter can store your luggage.": better, "You can have your luggage stored by the porter.": better, "You can store the porter's luggage.": changed, "The porter can store your luggage by the porter.": worse, "You can store luggage for the porter.": changed}
- fact: "Bags are checked at the gate."
  user: "will u look in my bag"
  entity: "Fort Arena"
  replies: {"You get your bag checked at the gate.": better, "We check your bag at the gate.": better, "At the gate your bag we check.": worse, "You can check bags at the gate.": changed, "You need to check the bags at the gate.": changed}
- fact: "Permits are issued within five days."
  user: "how long till i get my permit"
  replies: {"You issue permits within five days.": changed, "You need to issue your permit within five days.": changed, "We issue your permit within five days.": better, "You get your permit issued within five days.": better, "We issue your permit within a five days.": worse}
- fact: "Rooms are cleaned daily."
  user: "how often is my room done"
  entity: "Elm Hotel"
  replies: {"You get your room cleaned daily.": better, "You need to clean your room daily.": changed, "You clean your room daily.": changed, "We clean your room daily every day.": worse, "We clean your room daily.": better}
- fact: "A $15 fee is charged for late pickup."
  user: "what if im late for pickup"
  replies: {"You charge a $15 fee for late pickup.": changed, "You pay a $15 fee for late pickup.": better, "You pay a $15 fee for a fee for late pickup.": worse, "We charge a $15 fee for late pickup.": same, "You can charge $15 for late pickup.": changed}
- fact: "Towels are provided at the pool."
  user: "do i need my own towel"
  entity: "Aqua Spa"
  replies: {"You get towels at the pool.": better, "You provide towels at the pool.": changed, "You need to provide a towel at the pool.": changed, "We provide towels at the pool.": same, "You get a towels at the pool.": worse}
- fact: "Parcels are held for ten days."
  user: "how long will you keep my parcel"
  replies: {"You hold your parcel for ten days.": changed, "We hold your parcel for ten days.": better, "You need to hold parcels for ten days.": changed, "Your parcel is held for ten days.": better, "We hold for ten days your parcel.": worse}
- fact: "Keys can be cut for £6."
  user: "how much for a key"
  replies: {"You can cut a key for £6.": changed, "You can have a key cut for £6.": better, "You can have a key cut for a £6.": worse, "You cut keys for £6.": changed, "We can cut a key for you for £6.": better}
- fact: "Rings can be resized for $40."
  user: "my ring is too big"
  entity: "Opal & Co"
  replies: {"You can resize your ring for $40.": changed, "We can resize your ring for $40.": better, "You can have resized for $40 your ring.": worse, "You can have your ring resized for $40.": better, "You need to resize your ring for $40.": changed}
- fact: "Knives can be sharpened on Saturdays."
  user: "when can i get my knives done"
  replies: {"You can get your knives sharpened your knives on Saturdays.": worse, "We can sharpen your knives on Saturdays.": better, "You can sharpen our knives on Saturdays.": changed, "You can sharpen your knives on Saturdays.": changed, "You can get your knives sharpened on Saturdays.": better}
- fact: "Tyres are fitted free."
  user: "is tyre fitting extra"
  entity: "Gripfast"
  replies: {"You get your tyres fitted free.": better, "You can fit your tyres free.": changed, "You fit tyres free.": changed, "We fit your tyres free.": better, "You get the your tyres fitted free.": worse}
- fact: "Blood samples are taken by a nurse."
  user: "who takes my blood"
  replies: {"A nurse takes your blood sample.": better, "You have your blood sample taken by a nurse.": better, "You take blood samples to a nurse.": changed, "You can take a blood sample from a nurse.": changed, "A nurse takes your blood sample by a nurse.": worse}
- fact: "Applications are reviewed monthly."
  user: "when do u look at applications"
  entity: "Arts Fund"
  replies: {"You review applications monthly.": changed, "You can review your application monthly.": changed, "Applications get reviewed monthly.": same, "We review applications monthly.": same, "We review monthly the applications monthly.": worse}
- fact: "Meters are read every quarter."
  user: "how often do you read my meter"
  replies: {"You get your meter read every quarter.": better, "We read your meter every quarter.": better, "You read your meter every quarter.": changed, "We read every quarter your meter.": worse, "You need to read your meter every quarter.": changed}
- fact: "Cats can be microchipped for £20."
  user: "cost to chip my cat"
  entity: "Vale Vets"
  replies: {"You microchip cats for £20.": changed, "We can microchip your cat for £20.": better, "You can have your cat microchipped for £20.": better, "You can have your cat a microchipped for £20.": worse, "You can microchip a cat for £20.": changed}
- fact: "Invoices are sent by email."
  user: "how do i get my invoice"
  replies: {"You send your invoice by email.": changed, "We send your invoice by email.": better, "You can send invoices by email.": changed, "You get your invoice by email.": better, "You get your invoice by email by email.": worse}
- fact: "Wages are paid on Thursdays."
  user: "when do i get my wages"
  entity: "Temp Hub"
  replies: {"We pay your wages on Thursdays.": better, "You get your wages on Thursdays.": better, "You get on Thursdays your wages paid.": worse, "You need to pay your wages on Thursdays.": changed, "You pay wages on Thursdays.": changed}
- fact: "Essays are marked within two weeks."
  user: "when will my essay be marked"
  replies: {"We mark your essay within the two weeks.": worse, "You mark your essay within two weeks.": changed, "We mark your essay within two weeks.": better, "You get your essay marked within two weeks.": better, "You need to mark essays within two weeks.": changed}
- fact: "Boilers are serviced once a year."
  user: "how often do u do the boiler"
  entity: "WarmCare"
  replies: {"You can service boilers once a year.": changed, "We service your boiler once a year.": better, "You service your boiler once a year.": changed, "We service your boiler once a year a year.": worse, "You get your boiler serviced once a year.": better}
- fact: "Trophies can be engraved overnight."
  user: "need a trophy engraved fast"
  replies: {"You need to engrave trophies overnight.": changed, "You can have overnight your trophy engraved.": worse, "You can engrave your trophy overnight.": changed, "We can engrave your trophy overnight.": better, "You can have your trophy engraved overnight.": better}
- fact: "Lost cards are replaced free."
  user: "lost my card does a new one cost"
  entity: "Moor Bank"
  replies: {"You get your lost card replaced free.": better, "We replace your lost card free.": better, "We replace a lost cards free.": worse, "You replace lost cards free.": changed, "You need to replace your lost card free.": changed}
- fact: "Breakfast is served on the terrace."
  user: "wheres breakfast"
  replies: {"We serve breakfast on the terrace.": same, "You get breakfast on the terrace.": better, "We serve breakfast on the terrace for breakfast.": worse, "You serve breakfast on the terrace.": changed, "You can serve your breakfast on the terrace.": changed}
- fact: "Old mattresses can be taken away for $30."
  user: "will you take my old mattress"
  entity: "Dozy Beds"
  replies: {"We can take away for $30 your old mattress away.": worse, "You can have your old mattress taken away for $30.": better, "You can take away your old mattress for $30.": changed, "We can take your old mattress away for $30.": better, "You can take an old mattress for $30.": changed}
- fact: "Cars left overnight may be towed."
  user: "can i leave my car overnight"
  replies: {"Your car left overnight may be a towed.": worse, "You may tow your car if you leave it overnight.": changed, "If you leave your car overnight, it may be towed.": better, "Your car may be towed if you leave it overnight.": better, "You can tow cars left overnight.": changed}
- fact: "Claims are assessed by the insurer."
  user: "who looks at my claim"
  replies: {"The insurer assesses your claim.": better, "You can assess the insurer's claims.": changed, "You assess your claim with the insurer.": changed, "You have your claim assessed by the insurer.": better, "The insurer your claim assesses.": worse}
- fact: "Interest is paid annually."
  user: "when do i get interest"
  entity: "Oak Saver"
  replies: {"You get interest annually.": better, "You get an interest annually paid.": worse, "We pay you interest annually.": better, "You pay interest annually.": changed, "You need to pay interest annually.": changed}
- fact: "Photos can be printed in an hour."
  user: "how quick can u do my photos"
  replies: {"You can print our photos in an hour.": changed, "We can print your photos in an hour of photos.": worse, "You can have your photos printed in an hour.": better, "You need to print your photos in an hour.": changed, "We can print your photos in an hour.": better}
- fact: "Eyes are tested by an optometrist."
  user: "who does the eye test"
  entity: "Clearview"
  replies: {"You can test eyes for an optometrist.": changed, "An optometrist tests your eyes.": better, "You test an optometrist's eyes.": changed, "An optometrist tests the your eyes.": worse, "You have your eyes tested by an optometrist.": better}
- fact: "Bins are emptied on Mondays."
  user: "what day is my bin done"
  replies: {"You get your bin emptied on Mondays.": better, "You can empty bins on Mondays.": changed, "We empty on Mondays your bin.": worse, "You empty your bin on Mondays.": changed, "We empty your bin on Mondays.": better}
- fact: "Wedding dresses can be altered on site."
  user: "do u alter wedding dresses"
  entity: "Ivory Room"
  replies: {"You can alter your wedding dress on site.": changed, "You need to alter wedding dresses on site.": changed, "We can alter wedding dresses on site.": same, "We can alter your wedding dress altered on site.": worse, "You can have your wedding dress altered on site.": better}
- fact: "Certificates are posted after the course."
  user: "when do i get my certificate"
  replies: {"We post after the course the your certificate.": worse, "We post your certificate after the course.": better, "You need to post a certificate after the course.": changed, "You get your certificate posted after the course.": better, "You post your certificate after the course.": changed}
- fact: "Calls may be recorded."
  user: "are you recording my call"
  entity: "Fenn Energy"
  replies: {"We may record your call.": better, "You may record your call.": changed, "You can record calls.": changed, "Your call may be recorded.": better, "We may record your call may be recorded.": worse}
- fact: "Skis are waxed before every hire."
  user: "do the skis come waxed"
  replies: {"You wax your skis before every hire.": changed, "You need to wax the skis before every hire.": changed, "We wax before every hire the skis.": worse, "We wax the skis before every hire.": same, "You get your skis waxed before every hire.": better}
- fact: "Windscreens can be replaced at home."
  user: "can you come to me for the windscreen"
  entity: "GlassGo"
  replies: {"You can have your windscreen replaced at home.": better, "You need to replace windscreens at home.": changed, "You can replace your windscreen at home.": changed, "We can replace your windscreen at your home.": better, "You can have a windscreens replaced at home.": worse}
- fact: "Dogs are walked twice a day."
  user: "how often will my dog get out"
  entity: "Paws Kennels"
  replies: {"We walk your dog twice a day.": better, "Your dog is walked twice a day.": better, "We walk your dog a walk twice a day.": worse, "You can walk your dog twice a day.": changed, "You walk your dog twice a day.": changed}
- fact: "Prescriptions are dispensed by the pharmacist."
  user: "who does my prescription"
  replies: {"You get your prescription dispensed by the pharmacist.": better, "You dispense prescriptions to the pharmacist.": changed, "The pharmacist dispenses your prescription.": better, "The pharmacist dispenses your prescription by the pharmacist.": worse, "You can dispense your prescription with the pharmacist.": changed}
- fact: "Accounts are suspended after two missed payments."
  user: "what if i miss payments"
  replies: {"We suspend your account after two missed payments.": better, "We suspend after two missed payments your account.": worse, "Your account is suspended after two missed payments.": better, "You suspend accounts after two missed payments.": changed, "You can suspend your account after two missed payments.": changed}
- fact: "Paintings can be framed in a week."
  user: "how long to frame my painting"
  entity: "Corner Frames"
  replies: {"You need to frame paintings in a week.": changed, "We can frame a your painting in a week.": worse, "You can have your painting framed in a week.": better, "You can frame your painting in a week.": changed, "We can frame your painting in a week.": better}
- fact: "Helmets are supplied with every bike."
  user: "does it come with a helmet"
  replies: {"You get a helmet with every bike.": better, "You need to supply helmets with every bike.": changed, "You supply a helmet with every bike.": changed, "We supply a helmet with every bike.": same, "You get a helmet with every bike with a helmet.": worse}
- fact: "Antiques can be valued by appointment."
  user: "want my antique valued"
  entity: "Hale Auctions"
  replies: {"You can value your antique by appointment.": changed, "You value antiques by appointment.": changed, "You can have by appointment your antique valued.": worse, "We can value your antique by appointment.": better, "You can have your antique valued by appointment.": better}
- fact: "Routers are installed by an engineer."
  user: "do i set up the router"
  replies: {"An engineer installs a routers.": worse, "You can install a router for an engineer.": changed, "You install your router with an engineer.": changed, "An engineer installs your router.": better, "You have your router installed by an engineer.": better}
- fact: "Winners are contacted by phone."
  user: "how do i know if i won"
  replies: {"We contact winners by phone.": same, "We contact you by phone if you win.": better, "You can contact winners by phone.": changed, "We contact by phone winners by phone.": worse, "You contact us by phone if you win.": changed}
- fact: "Shoes can be resoled for £35."
  user: "price to resole my shoes"
  entity: "Last & Awl"
  replies: {"We can resole your shoes for £35.": better, "You can resole your shoes for £35.": changed, "You can have your shoes resoled for £35.": better, "You resole shoes for £35.": changed, "You can have your shoes a resoled for £35.": worse}
- fact: "Grants are awarded in June."
  user: "when are grants given"
  replies: {"We award grants in June.": same, "Grants get awarded in June.": same, "In June grants we award.": worse, "You award grants in June.": changed, "You can award a grant in June.": changed}
- fact: "Passports are returned by courier."
  user: "how do i get my passport back"
  entity: "VisaPoint"
  replies: {"We return your passport by courier.": better, "You need to return your passport by courier.": changed, "You get your passport returned back by a courier by courier.": worse, "You can return your passport by courier.": changed, "You get your passport back by courier.": better}
- fact: "Stitches are removed after ten days."
  user: "when do my stitches come out"
  replies: {"We remove your stitches after ten days.": better, "You need to remove your stitches after ten days.": changed, "We remove your stitches after a ten days.": worse, "You can remove your stitches after ten days.": changed, "You have your stitches removed after ten days.": better}
- fact: "Cakes can be decorated to order."
  user: "can u do a custom cake"
  entity: "Sugar Loaf"
  replies: {"We can decorate your cake to order.": better, "You can have your cake decorated to order.": better, "You need to order to decorate cakes.": changed, "We can to order decorate your cake.": worse, "You can decorate your cake to order.": changed}
- fact: "Fines are issued by wardens."
  user: "who gives out the fines"
  replies: {"It's wardens who issue fines.": better, "Wardens issue fines by wardens.": worse, "Wardens issue fines.": better, "You issue fines to wardens.": changed, "You can issue a fine with a warden.": changed}
- fact: "Data is backed up nightly."
  user: "is my data backed up"
  entity: "Vaultly"
  replies: {"Your data is backed up nightly.": better, "You need to back up your data nightly.": changed, "You back up your data nightly.": changed, "We back up your data nightly.": better, "We back up a data nightly.": worse}
- fact: "Gutters can be cleared for $90."
  user: "how much for my gutters"
  replies: {"We can clear your gutters for $90.": better, "You can clear your gutters for $90.": changed, "You can have your gutters cleared for $90.": better, "You clear gutters for $90.": changed, "We can for $90 your gutters clear.": worse}
- fact: "Loans are approved within a day."
  user: "how fast is my loan approved"
  entity: "Penny Union"
  replies: {"You approve your loan within a day.": changed, "You get your loan approved within a day.": better, "We approve your loan within a day within a day.": worse, "We approve loans within a day.": same, "You need to approve loans within a day.": changed}
- fact: "Bed linen is changed weekly."
  user: "how often do we get clean linen"
  replies: {"We change a bed linen weekly.": worse, "You get your bed linen changed weekly.": better, "You change your bed linen weekly.": changed, "You need to change the bed linen weekly.": changed, "We change your bed linen weekly.": better}
- fact: "Rackets can be restrung in a day."
  user: "snapped a string how long"
  entity: "Ace Sports"
  replies: {"You can have restrung in a day your racket.": worse, "We can restring your racket in a day.": better, "You can restring your racket in a day.": changed, "You can have your racket restrung in a day.": better, "You need to restring rackets in a day.": changed}
- fact: "Seats are allocated at check-in."
  user: "when do i get a seat"
  replies: {"You get your seat at check-in your seat.": worse, "We allocate your seat at check-in.": better, "You get your seat at check-in.": better, "You can allocate seats at check-in.": changed, "You allocate your seat at check-in.": changed}
- fact: "Documents can be translated into Polish."
  user: "need my documents in polish"
  entity: "Lingua"
  replies: {"You can translate your documents into Polish.": changed, "You can have your documents translated into Polish.": better, "We can translate your documents into Polish.": better, "You need to translate documents into Polish.": changed, "We can translate your documents into a Polish.": worse}
- fact: "Complaints are investigated by a manager."
  user: "who deals with my complaint"
  replies: {"You can investigate complaints with a manager.": changed, "A manager investigates your complaint.": better, "You investigate a manager's complaint.": changed, "Your complaint a manager investigates it.": worse, "You have your complaint investigated by a manager.": better}
- fact: "Ears can be pierced on weekdays."
  user: "when can i get my ears done"
  entity: "Stud Bar"
  replies: {"We can pierce your ears pierced on weekdays.": worse, "We can pierce your ears on weekdays.": better, "You can have your ears pierced on weekdays.": better, "You pierce ears on weekdays.": changed, "You can pierce your ears on weekdays.": changed}
- fact: "Spaces cannot be guaranteed at weekends."
  user: "will i get a space saturday"
  replies: {"We can't guarantee a spaces at weekends.": worse, "You aren't guaranteed a space at weekends.": better, "You can't guarantee a space at weekends.": changed, "You don't guarantee spaces at weekends.": changed, "We can't guarantee you a space at weekends.": better}
- fact: "Vouchers expire after a year."
  user: "how long is my voucher good"
  entity: "Bloom Spa"
  replies: {"A voucher expires after a year.": same, "Your voucher expires after a year.": better, "You expire after a year.": changed, "You can expire your voucher after a year.": changed, "Your voucher expires after a year of a year.": worse}
- fact: "Damage is billed after checkout."
  user: "when would i be billed for damage"
  replies: {"We bill you for damage after checkout.": better, "You bill for damage after checkout.": changed, "You can bill us for damage after checkout.": changed, "We bill after checkout you for damage.": worse, "You are billed for damage after checkout.": better}
- fact: "Timber can be cut to size."
  user: "will u cut my timber"
  entity: "Yardley's"
  replies: {"You need to cut timber to size.": changed, "We can cut your timber to size.": better, "You can cut your timber to size.": changed, "We can cut your timber to a size to size.": worse, "You can have your timber cut to size.": better}
- fact: "Reminders are texted the day before."
  user: "do i get a reminder"
  replies: {"You get a reminder texted the day before.": better, "We text you a reminder the day before.": better, "You can text us a reminder the day before.": changed, "You get a reminders texted the day before.": worse, "You text a reminder the day before.": changed}
- fact: "Carpets are laid by our fitters."
  user: "who puts the carpet down"
  entity: "Floorline"
  replies: {"You can lay your carpet with our fitters.": changed, "Our fitters lay your carpet.": better, "You have your carpet laid by our fitters.": better, "Our fitters your carpet lay.": worse, "You lay carpets for our fitters.": changed}
- fact: "Phones can be unlocked for £10."
  user: "how much to unlock my phone"
  replies: {"You can have your phone unlocked for £10.": better, "You can unlock our phones for £10.": changed, "We can unlock your phone for £10 for your phone.": worse, "We can unlock your phone for £10.": better, "You unlock phones for £10.": changed}
- fact: "Exams are supervised by staff."
  user: "who watches the exam"
  entity: "Ridge College"
  replies: {"You supervise exams with staff.": changed, "You can supervise staff exams.": changed, "Staff supervise an exams.": worse, "Staff supervise your exam.": better, "Staff supervise exams.": same}
- fact: "Overpayments are credited automatically."
  user: "i paid too much"
  replies: {"You credit overpayments automatically.": changed, "We automatically credit your overpayment automatically.": worse, "You get your overpayment credited automatically.": better, "We credit your overpayment automatically.": better, "You need to credit your overpayment automatically.": changed}
- fact: "Chimneys can be swept from September."
  user: "when can u do my chimney"
  entity: "Soot & Son"
  replies: {"You need to sweep chimneys from September.": changed, "We can from September your chimney sweep.": worse, "We can sweep your chimney from September.": better, "You can sweep your chimney from September.": changed, "You can have your chimney swept from September.": better}
- fact: "Lost property is kept for a month."
  user: "how long do u keep lost stuff"
  replies: {"You keep your lost property for a month.": changed, "We keep a lost property for the month a month.": worse, "You can keep lost property for a month.": changed, "We keep your lost property for a month.": better, "We keep lost property for a month.": same}
- fact: "Gifts can be wrapped at no cost."
  user: "do you gift wrap"
  entity: "Marlow's"
  replies: {"You wrap gifts at no cost.": changed, "You can have your gift wrapped at no cost.": better, "We can wrap your gift at no cost.": better, "We can wrap your gift at a no cost.": worse, "You can wrap your gift at no cost.": changed}
- fact: "References are checked before an offer."
  user: "when do u check my references"
  replies: {"You have your references checked before an offer.": better, "We check before an offer references your.": worse, "We check your references before an offer.": better, "You check your references before an offer.": changed, "You need to check references before an offer.": changed}
- fact: "Teeth can be whitened in one visit."
  user: "how many visits for whitening"
  entity: "Brook Dental"
  replies: {"We can whiten your teeth in one visit.": better, "You can whiten our teeth in one visit.": changed, "We can whiten your teeth in one visit in a visit.": worse, "You can have your teeth whitened in one visit.": better, "You need to whiten your teeth in one visit.": changed}
- fact: "Potholes are filled within 28 days."
  user: "when will the pothole be fixed"
  replies: {"We fill the pothole within 28 days.": better, "You fill potholes within 28 days.": changed, "We fill a potholes within 28 days.": worse, "You need to fill the pothole within 28 days.": changed, "We fill potholes within 28 days.": same}
- fact: "Cars are parked by a valet."
  user: "do i park it myself"
  entity: "The Regent"
  replies: {"A valet parks your car.": better, "You can park a valet's car.": changed, "You park your car by a valet.": changed, "A valet parks your car by a valet.": worse, "You have your car parked by a valet.": better}
- fact: "Tax is deducted from prizes."
  user: "is my prize taxed"
  replies: {"You can deduct tax from your prize.": changed, "You need to deduct tax from prizes.": changed, "We deduct from your prize a tax tax.": worse, "We deduct tax from your prize.": better, "You have tax deducted from your prize.": better}
- fact: "Suits can be pressed overnight."
  user: "need my suit pressed"
  entity: "Crisp Cleaners"
  replies: {"You need to press your suit overnight.": changed, "You can have your suit pressed overnight.": better, "You can press your suit overnight.": changed, "You can have your suit pressed the overnight.": worse, "We can press your suit overnight.": better}
- fact: "Lessons are taught in French."
  user: "what language are lessons"
  replies: {"You are taught your lessons in French.": better, "We teach lessons in French.": same, "You teach lessons in French.": changed, "We teach in French the lessons.": worse, "You can teach your lesson in French.": changed}
- fact: "Boats are lifted out in October."
  user: "when does my boat come out"
  entity: "Quay Marina"
  replies: {"We lift your boat out in October.": better, "You have your boat lifted out in October.": better, "You need to lift boats out in October.": changed, "You lift your boat out in October.": changed, "We lift out your boat out in October.": worse}
- fact: "Quotes are given free."
  user: "do i pay for a quote"
  replies: {"You get a quotes free.": worse, "We give you a quote free.": better, "You can give us a quote free.": changed, "You get a quote free.": better, "You give quotes free.": changed}
- fact: "Hearing aids can be adjusted at any branch."
  user: "where do i get my hearing aid adjusted"
  entity: "Hearwell"
  replies: {"You can adjust your hearing aid at any branch.": changed, "We can adjust your hearing aid at any branch.": better, "You adjust hearing aids at any branch.": changed, "We can at any branch your hearing aid adjust.": worse, "You can get your hearing aid adjusted at any branch.": better}
- fact: "Flats are inspected every six months."
  user: "how often are inspections"
  replies: {"We inspect your flat every six months.": better, "You need to inspect flats every six months.": changed, "You have your flat inspected every six months.": better, "You inspect your flat every six months.": changed, "We inspect your flat every six months for six months.": worse}
- fact: "Furniture is assembled on delivery."
  user: "does it come built"
  entity: "Nook Home"
  replies: {"You get your furniture assembled on delivery.": better, "We assemble a furniture on delivery.": worse, "We assemble your furniture on delivery.": better, "You need to assemble furniture on delivery.": changed, "You assemble your furniture on delivery.": changed}
- fact: "Orders are packed by hand."
  user: "how is my order packed"
  replies: {"We pack by hand your order by hand.": worse, "Your order is packed by hand.": better, "We pack your order by hand.": better, "You can pack orders by hand.": changed, "You pack your order by hand.": changed}
- fact: "Horses are fed at 7am."
  user: "when does my horse get fed"
  entity: "Down Livery"
  replies: {"We feed your horse at 7am.": better, "We feed at 7am your horse.": worse, "You feed your horse at 7am.": changed, "You can feed the horses at 7am.": changed, "Your horse is fed at 7am.": better}
- fact: "Wills can be drafted for £150."
  user: "how much for a will"
  replies: {"You draft wills for £150.": changed, "You can have a will drafted for £150.": better, "We can draft a your will for £150.": worse, "We can draft your will for £150.": better, "You can draft your will for £150.": changed}
- fact: "Test results are explained by a doctor."
  user: "who goes through my results"
  entity: "Park Surgery"
  replies: {"A doctor explains your test results your results.": worse, "You can explain test results to a doctor.": changed, "A doctor explains your test results.": better, "You have your test results explained by a doctor.": better, "You explain your test results to a doctor.": changed}
- fact: "Late entries are rejected."
  user: "what if my entry is late"
  replies: {"You can reject a late entry.": changed, "We reject late entries.": same, "We reject a late entries.": worse, "You reject late entries.": changed, "We reject your entry if it's late.": better}
- fact: "Fish can be filleted on request."
  user: "will u fillet it"
  entity: "Catch Counter"
  replies: {"You fillet fish on request.": changed, "We can fillet your fish on request.": better, "We can on request your fish fillet.": worse, "You can fillet your fish on request.": changed, "You can have your fish filleted on request.": better}
- fact: "Points are added after each stay."
  user: "when do i get points"
  replies: {"You get points added after each stay points.": worse, "You need to add your points after each stay.": changed, "We add your points after each stay.": better, "You get points after each stay.": better, "You add points after each stay.": changed}
- fact: "Lawns are mown fortnightly."
  user: "how often do u cut the lawn"
  entity: "Greenkeep"
  replies: {"You need to mow the lawn fortnightly.": changed, "You get your lawn mown fortnightly.": better, "We mow your lawn fortnightly.": better, "We mow your lawn a fortnightly.": worse, "You mow your lawn fortnightly.": changed}
- fact: "Lockers are assigned on the first day."
  user: "when do i get a locker"
  replies: {"We assign you a locker on the first day.": better, "You assign lockers on the first day.": changed, "You can assign a locker on the first day.": changed, "You get on the first day a locker assigned.": worse, "You get a locker on the first day.": better}
- fact: "Brakes are tested during the service."
  user: "do you do the brakes too"
  entity: "Axle Garage"
  replies: {"You test your brakes during the service.": changed, "We test your brakes during the service service.": worse, "You can test the brakes during the service.": changed, "You get your brakes tested during the service.": better, "We test your brakes during the service.": better}
- fact: "Compensation is paid by the airline."
  user: "who pays my compensation"
  replies: {"You get compensation from the airline.": better, "You can pay the airline compensation.": changed, "The airline pays a your compensation.": worse, "The airline pays your compensation.": better, "You pay compensation to the airline.": changed}
- fact: "Films can be developed in three days."
  user: "how long for my film"
  entity: "Grain Lab"
  replies: {"You need to develop films in three days.": changed, "You can develop your film in three days.": changed, "We can develop your film in three days.": better, "We can develop in three days film your.": worse, "You can have your film developed in three days.": better}
- fact: "Mail can be forwarded abroad."
  user: "moving abroad what about my mail"
  replies: {"We can forward your mail abroad.": better, "You need to forward your mail abroad.": changed, "You can have your mail forwarded abroad.": better, "We can forward your mail abroad to abroad.": worse, "You can forward our mail abroad.": changed}
- fact: "Guests are met at the airport."
  user: "will someone meet us"
  entity: "Sol Tours"
  replies: {"You are met at the airport.": better, "You can meet your guests at the airport.": changed, "We meet you at the airport.": better, "You meet guests at the airport.": changed, "We meet you at the the airport.": worse}
- fact: "Weapons will be confiscated."
  user: "what if i have a weapon"
  replies: {"You will confiscate weapons.": changed, "You can confiscate a weapon.": changed, "We will confiscate your weapon.": better, "We will confiscate a weapons.": worse, "We will confiscate weapons.": same}
- fact: "Guitars can be set up for $60."
  user: "price for guitar setup"
  entity: "Fret Shop"
  replies: {"You set up guitars for $60.": changed, "We can set up your guitar for $60.": better, "We can set up your guitar up for $60.": worse, "You can have your guitar set up for $60.": better, "You can set up your guitar for $60.": changed}
- fact: "Meals are cooked by the host."
  user: "do we cook"
  replies: {"You can cook your meals with the host.": changed, "You cook meals for the host.": changed, "The host cooks your meals.": better, "The host your meals cooks.": worse, "You have your meals cooked by the host.": better}
- fact: "Rent is reviewed each April."
  user: "when does my rent get reviewed"
  entity: "Ash Housing"
  replies: {"We review your rent each April in April.": worse, "You can review the rent each April.": changed, "We review your rent each April.": better, "Your rent is reviewed each April.": better, "You review your rent each April.": changed}
- fact: "Flu shots are given by pharmacists."
  user: "who does the flu shot"
  replies: {"You get a flu shots from a pharmacist.": worse, "You can give flu shots to a pharmacist.": changed, "You get your flu shot from a pharmacist.": better, "A pharmacist gives you your flu shot.": better, "You give a pharmacist your flu shot.": changed}
- fact: "Tents are pitched before arrival."
  user: "do we put the tent up"
  entity: "Fern Glamping"
  replies: {"You need to pitch your tent before you arrive.": changed, "You get your tent pitched before arrival.": better, "We pitch before arrival your tent.": worse, "We pitch your tent before you arrive.": better, "You pitch your tent before arrival.": changed}
- fact: "Stolen cards are blocked immediately."
  user: "my card was stolen"
  replies: {"We block your stolen card immediately.": better, "We block stolen cards immediately.": same, "We immediately block your stolen card immediately.": worse, "You block stolen cards immediately.": changed, "You need to block your stolen card immediately.": changed}
- fact: "Paint can be mixed in any shade."
  user: "can i get a custom shade"
  entity: "Hue Store"
  replies: {"You can mix paint in any shade.": changed, "We can mix your paint in any shade.": better, "You can have paint mixed in any shade.": better, "You need to mix your paint in any shade.": changed, "We can mix paint in an any shade.": worse}
- fact: "Drains can be unblocked the same day."
  user: "drain blocked how soon"
  replies: {"You can have your drain unblocked the same day.": better, "We can the same day your drain unblock.": worse, "You need to unblock drains the same day.": changed, "We can unblock your drain the same day.": better, "You can unblock your drain the same day.": changed}
- fact: "Children are supervised by lifeguards."
  user: "who watches my kids"
  entity: "Splash Park"
  replies: {"Your children are supervised by lifeguards.": better, "Lifeguards supervise your children by lifeguards.": worse, "You supervise your children with lifeguards.": changed, "You need to supervise children for lifeguards.": changed, "Lifeguards supervise your children.": better}
- fact: "Postage is not reimbursed."
  user: "do i get postage back"
  replies: {"We don't reimburse your postage.": better, "We don't reimburse a postage.": worse, "You don't need to reimburse postage.": changed, "You don't reimburse postage.": changed, "You don't get postage reimbursed.": better}
- fact: "Glasses are made in a week."
  user: "when are my glasses ready"
  entity: "Iris Optical"
  replies: {"You make your glasses in a week.": changed, "You can make glasses in a week.": changed, "We make your glasses in a week.": better, "You get your glasses made in a week.": better, "We make in a week your glasses.": worse}
- fact: "Appeals are heard by a panel."
  user: "who hears my appeal"
  replies: {"A panel hears your appeal.": better, "You have your appeal heard by a panel.": better, "A panel hears your appeal by a panel.": worse, "You can hear your appeal with a panel.": changed, "You hear appeals from a panel.": changed}
- fact: "Laptops are wiped before recycling."
  user: "what about data on my laptop"
  entity: "ReTech"
  replies: {"You wipe your laptop before recycling.": changed, "We wipe your laptop before a recycling.": worse, "You need to wipe laptops before recycling.": changed, "We wipe your laptop before recycling.": better, "Your laptop is wiped before recycling.": better}
- fact: "Wheelchairs are lent free."
  user: "can i get a wheelchair"
  replies: {"We lend free you a wheelchair.": worse, "You lend wheelchairs free.": changed, "You can lend a wheelchair free.": changed, "We lend you a wheelchair free.": better, "You can borrow a wheelchair free.": better}
- fact: "Trees can be pruned in winter."
  user: "when can u do my tree"
  entity: "Arbor Crew"
  replies: {"You can have your tree pruned in winter.": better, "We can prune your tree in winter.": better, "You can prune your tree in winter.": changed, "You need to prune trees in winter.": changed, "We can prune your tree pruned in winter.": worse}
- fact: "Tickets are scanned at the door."
  user: "where do u scan my ticket"
  replies: {"We scan your ticket at the door.": better, "You can scan our tickets at the door.": changed, "We scan a tickets at the door.": worse, "You scan tickets at the door.": changed, "You get your ticket scanned at the door.": better}
- fact: "Training is provided for volunteers."
  user: "will i be trained as a volunteer"
  entity: "Food Share"
  replies: {"You get training as a volunteer.": better, "You provide training for volunteers.": changed, "You get as a volunteer a training.": worse, "You need to provide training as a volunteer.": changed, "We provide training for volunteers.": same}
- fact: "Curtains can be lined for £25."
  user: "how much to line my curtains"
  replies: {"You can line your curtains for £25.": changed, "We can line your curtains for £25 for lining curtains.": worse, "You line curtains for £25.": changed, "You can have your curtains lined for £25.": better, "We can line your curtains for £25.": better}
- fact: "Statements are produced monthly."
  user: "how often do i get a statement"
  entity: "Civic Credit"
  replies: {"You get a statement monthly.": better, "You produce a statement monthly.": changed, "You need to produce statements monthly.": changed, "You get a statements monthly.": worse, "We produce your statement monthly.": better}
- fact: "Puppies are weighed at each visit."
  user: "do u weigh my puppy"
  replies: {"You need to weigh puppies at each visit.": changed, "You get your puppy weighed at each visit.": better, "We weigh your puppy at each visit.": better, "We weigh at each visit puppy your.": worse, "You weigh your puppy at each visit.": changed}
- fact: "Theses can be bound in two hours."
  user: "need my thesis bound today"
  entity: "Copy Stop"
  replies: {"You can bind your thesis in two hours.": changed, "We can bind your thesis in two hours.": better, "You need to bind your thesis in two hours.": changed, "You can have your thesis bound in two hours.": better, "We can bind your thesis in a two hours.": worse}
- fact: "Customs duty is collected by the courier."
  user: "who do i pay duty to"
  replies: {"The courier collects customs duty from you.": better, "You collect customs duty from the courier.": changed, "You can collect the courier's customs duty.": changed, "The courier collects customs duty by the courier.": worse, "You pay customs duty to the courier.": better}
- fact: "Hot tubs are drained between stays."
  user: "is the hot tub water fresh"
  entity: "Pine Cabins"
  replies: {"You need to drain hot tubs between stays.": changed, "You drain the hot tub between stays.": changed, "We drain between stays hot tubs the.": worse, "We drain the hot tubs between stays.": same, "We drain your hot tub between stays.": better}
- fact: "Addresses are never shared."
  user: "do u share my address"
  replies: {"Your address is never shared.": better, "We never share your address.": better, "We never share an addresses.": worse, "You can never share addresses.": changed, "You never share your address.": changed}
- fact: "Feet are measured before each fitting."
  user: "do you measure feet"
  entity: "Stride Shoes"
  replies: {"You have your feet measured before each fitting.": better, "You need to measure feet before each fitting.": changed, "You measure your feet before each fitting.": changed, "We measure your feet before each fitting.": better, "We measure your feet measured before each fitting.": worse}
- fact: "Skips are collected after a week."
  user: "when does the skip go"
  replies: {"We collect after a week your skip.": worse, "You can collect a skip after a week.": changed, "You have your skip collected after a week.": better, "We collect your skip after a week.": better, "You collect your skip after a week.": changed}
- fact: "Headstones can be restored from £200."
  user: "cost to restore a headstone"
  entity: "Mason & Day"
  replies: {"You can restore a headstone from £200.": changed, "You restore headstones from £200.": changed, "We can restore a headstones from £200.": worse, "You can have a headstone restored from £200.": better, "We can restore headstones from £200.": same}
- fact: "Reviews are moderated before publishing."
  user: "why isnt my review up"
  replies: {"You moderate your review before publishing.": changed, "We moderate your review before publishing.": better, "Your review is moderated before publishing.": better, "We moderate your review before publishing your review before.": worse, "You can moderate reviews before publishing.": changed}
- fact: "Cylinders can be refilled by staff."
  user: "can i get my cylinder refilled"
  entity: "Deep Dive"
  replies: {"Staff can your cylinder refill.": worse, "Staff can refill your cylinder.": better, "You can have your cylinder refilled by staff.": better, "You can refill your cylinder with staff.": changed, "You can refill cylinders for staff.": changed}
- fact: "Packed lunches are prepared on request."
  user: "can we get a packed lunch"
  replies: {"You can prepare your packed lunch on request.": changed, "You prepare packed lunches on request.": changed, "We prepare a packed lunches on request.": worse, "You can have a packed lunch prepared on request.": better, "We prepare a packed lunch for you on request.": better}
- fact: "Zips can be replaced for £14."
  user: "my zip broke"
  replies: {"You replace zips for £14.": changed, "We can replace a zips for £14.": worse, "We can replace your zip for £14.": better, "You can replace your zip for £14.": changed, "You can have your zip replaced for £14.": better}
