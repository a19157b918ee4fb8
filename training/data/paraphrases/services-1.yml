# Model-written and model-labelled.

# Alderbeck Vets, a small-animal practice
- fact: "The price of Cat castration is £78."
  phrasing: "how much to get our tom done"
  same: ["what do you charge for neutering a male cat", "What would the snip for a boy kitten set me back?", "Our ginger lad has started spraying the curtains so I need a figure for having him fixed", "cat castrate cost", "how much to have my tom done"]
  other: ["how old should our tom be to get done", "how much to get our tom's teeth done", "Our ginger lad had the snip yesterday and he won't leave the wound alone", "bitch spay cost"]
- fact: "When the surgery is closed, emergencies are seen at Northgate Animal Hospital on 01632 960411."
  phrasing: "who do i ring if she's taken bad in the night"
  same: ["where should we rush a collapsed dog once you've shut", "Is there a vet I can reach at 3am?", "It's gone midnight, the rabbit is barely breathing and your doors are locked", "out of hours number", "who do i call if he's taken bad during the night"]
  other: ["who do i ring if her insurance form has gone missing", "is it bad if she snores in the night", "What does the emergency hospital charge just to walk in?", "I'd like to move next week's check-up to the afternoon"]
- fact: "How do I order a repeat prescription? Use the form on our website and allow two working days."
  phrasing: "he's nearly out of his tablets"
  same: ["what's the way to get more of my dog's regular medicine", "Can you make up another month of her thyroid pills?", "I've just shaken the bottle and there are only four of Monty's heart capsules left", "meds refill", "she's almost out of her tablets"]
  other: ["he keeps spitting out his tablets", "he's nearly out of his puppy classes, what comes next", "Could the new medicine be making her drowsy?", "unused meds disposal"]
- fact: "Dogs and cats must have no food after 10pm on the evening before an anaesthetic."
  phrasing: "can she have breakfast on the morning of her op"
  same: ["do i need to starve the dog ahead of surgery", "When should the cat's last meal be if he's being put under tomorrow?", "Bella goes in for her spay at eight and I'm not sure when to take the food bowl away", "pre-op fasting", "can he have his breakfast the morning of the op"]
  other: ["can she have a walk on the morning of her op", "can she have her usual breakfast the week after her op", "Bella goes in for her spay at eight and I'm not sure when to fetch her", "anaesthetic risks for old dogs?"]
- fact: "Do you treat exotic pets? Yes, our vet Dr Anand sees reptiles and birds every Wednesday."
  phrasing: "would anyone there know about bearded dragons"
  same: ["can i bring a tortoise in to be examined", "Have you got someone who handles parrots?", "My son's corn snake is off colour and our usual place only does furry things", "lizard vet?", "does anyone there know about bearded dragons"]
  other: ["would anyone there know about dairy cows", "would anyone there want to adopt two bearded dragons", "What does a heat lamp cost?", "We're off to Spain and need somewhere to board the budgie"]
- fact: "The price of Microchipping is £22."
  phrasing: "what do i pay for the little id thing under the skin"
  same: ["how much is it to have a puppy chipped", "What's your fee for the implant that gets scanned if they stray?", "The kitten needs her chip before she goes outside and I'm working out what to put by", "microchip price", "what would i pay for that little id thing under his skin"]
  other: ["does the little id thing under the skin hurt", "what do i pay for removing the little lump under the skin", "We've moved and the chip still shows our old address", "collar tags in stock?"]
- fact: "We claim directly from your pet insurer for any bill over £500."
  phrasing: "do i have to find the two grand myself if he's covered"
  same: ["will you get the money for a big operation straight from the insurance", "Can the policy people settle a large invoice with you rather than me?", "She's insured but I can't front £1,400 and wait to be paid back", "direct claims?", "do i need to find the two grand myself when she's covered"]
  other: ["do i have to find a specialist myself if he's covered", "do i have to lift him myself if he's covered in mud", "Which insurer is best for a French bulldog?", "She's insured but I think the premium has doubled since her operation"]
- fact: "Can a vet come to my home? House calls are made on weekday afternoons within eight miles of the practice."
  phrasing: "there's no way i can get him in the car"
  same: ["would somebody come out to see our old collie", "Could she be examined in her own living room?", "I'm housebound these days so bringing the cat down to you is beyond me", "home visits", "there's no way we can get her into the car"]
  other: ["there's no way i can get him to stop being sick in the car", "is there a way i can get the car close to your door", "What's the call-out fee?", "I'm housebound these days and would like his food posted to me"]
- fact: "Puppies can be walked in public one week after their second vaccination."
  phrasing: "when can his paws touch the pavement"
  same: ["how long after the jabs until my pup is safe in the park", "At what point may a new puppy start going round the block?", "Luna had injection number two today and the kids are desperate to know when they can take her out", "puppy first walk when", "when can her paws go on the pavement"]
  other: ["why do his paws bleed on the pavement", "when can his paws have the bandage off", "Luna had injection number two today and there's a bump on her neck", "puppy jabs price"]
- fact: "After an individual cremation, your pet's ashes are ready to collect within ten days."
  phrasing: "how long till we get her back in the little casket"
  same: ["when will the urn be ready", "What's the wait for the crematorium to return his remains?", "We lost Pepper on Monday and want to pick a day for scattering, once we know when she'll be home", "ashes turnaround", "how long until we have him back in the little casket"]
  other: ["how much is it to get her back in the little casket", "how long till we get her back from her x-ray", "May I stay with him while he's put to sleep?", "We lost Pepper on Monday and our other dog has stopped eating"]

# Tolley & Marsh Motors, a garage
- fact: "The price of an MOT (Class 4) is £45."
  phrasing: "what's the damage for the car's yearly test"
  same: ["how much do you want to mot a fiesta", "What's your fee for the annual roadworthiness check on a hatchback?", "My certificate runs out on the 9th and I'm ringing round for prices", "mot £", "what's the damage for my car's annual test"]
  other: ["what's the wait for the car's yearly test", "will bumper damage fail the car's yearly test", "full service £", "My certificate has gone missing and the buyer wants to see it"]
- fact: "Do you offer courtesy cars? Yes, we have three, free to use while your vehicle is in the workshop."
  phrasing: "how am i meant to get to work while you've got mine"
  same: ["can you lend me something to drive in the meantime", "Is there a runabout I could borrow during the repair?", "I do the school run twice a day so I can't be without wheels until Thursday", "loan car", "how am i supposed to get to work while you have mine"]
  other: ["how am i meant to get my work laptop out while you've got mine", "how am i meant to get the radio to work now you've fixed mine", "What's the excess if I scrape your loan car?", "I'm after a cheap used runabout to buy for my daughter"]
- fact: "All repairs are guaranteed for 12 months or 12,000 miles, whichever comes first."
  phrasing: "what if the same thing goes again in a few weeks"
  same: ["do you stand behind your work", "For how long am I protected if the fix doesn't hold?", "You put in an alternator three months ago and it's packed up, so I'm hoping that's covered", "repair warranty", "what if the same part goes again in a few months"]
  other: ["what if i want the same mechanic again in a few weeks", "why does the same thing go again and again on these engines", "Do you sell breakdown cover?", "You put in an alternator three months ago and I need a copy of the invoice"]
- fact: "We always phone for your approval before carrying out any work beyond the original estimate."
  phrasing: "am i going to get a nasty shock when i pick it up"
  same: ["will you check with me if you find more wrong", "Could extra jobs be added without my say-so?", "The last place did £300 of stuff I never agreed to and I don't want a repeat", "call before additional repairs?", "will i get a nasty shock when i come to pick it up"]
  other: ["am i going to get a text when i can pick it up", "am i going to need a new shock absorber on my pickup", "Can I spread the bill over three months?", "The last place said the clutch was going and I'd like a second opinion"]
- fact: "Can I drop my car off before you open? Park on the forecourt and post the key through the secure box by the door."
  phrasing: "my shift starts at six and nobody will be in yet"
  same: ["is it ok to leave the van with you at dawn", "Where does the key go if the shutters are still down?", "I'm catching the 5.50 train so the car would have to be left long before you arrive", "early key drop", "my shift starts at five and no one will be in yet"]
  other: ["my shift ends at six, will anybody still be in", "my car won't start at six when it's cold and nobody knows why", "Can you cut a spare key?", "I'm catching the train afterwards and need directions to the station"]
- fact: "The price of an Air conditioning regas is £69."
  phrasing: "how much to get it blowing cold again"
  same: ["what do you charge to top up the refrigerant", "What would an a/c recharge come to?", "We roasted all the way to Devon, the aircon needs gassing and I'd like a price", "regas cost", "how much to have it blow cold again"]
  other: ["how much to stop the exhaust blowing again", "how long does it take to get it blowing cold again", "The vents smell of old socks whenever the fan is on", "coolant change cost"]
- fact: "We do not fit parts supplied by customers."
  phrasing: "i bought the discs off ebay, will you put them on"
  same: ["can i bring my own components and just pay labour", "Would you install a starter motor I've sourced myself?", "There's a new radiator sitting in my shed and all I need is someone to swap it in", "fit own parts?", "i got the pads off ebay, would you put them on"]
  other: ["i bought the car off ebay, will you look it over", "i bought the discs off you, will you take them back", "Are the parts you use genuine or pattern?", "There's an old battery sitting in my shed and I need rid of it"]
- fact: "Do you work on electric cars? Yes, two of our technicians are qualified to service electric and hybrid vehicles."
  phrasing: "would you touch a nissan leaf"
  same: ["are your mechanics trained for battery powered motors", "Can a plug-in Prius be looked after at your place?", "I've gone over to a Zoe and my old garage won't go near high voltage", "EV servicing", "will you touch my nissan leaf"]
  other: ["would you buy a nissan leaf off me", "would you touch up the paint on a nissan micra", "Can you install a wallbox at my house?", "motorbike servicing"]
- fact: "An MOT retest is free if the vehicle is brought back within ten working days."
  phrasing: "it failed, do i pay all over again"
  same: ["is there a fee for the second go at the mot", "How long have I got to return for a no-cost recheck?", "You flunked it on a wiper on Monday, that's sorted now and I'm hoping not to be charged twice", "retest charge", "if it fails do i have to pay all over again"]
  other: ["it failed, can i still drive it home", "my card failed, do i enter it all over again", "What does an advisory mean?", "You flunked it on emissions and I think the tester got it wrong"]
- fact: "Our recovery truck collects non-running vehicles from anywhere within 15 miles of the garage."
  phrasing: "it's dead on the drive, how do i get it to you"
  same: ["can you tow me in", "Will somebody fetch a car that won't start?", "The engine gave up in a lay-by two miles from you and it isn't moving under its own steam", "breakdown pickup", "it's dead on my driveway, how can i get it over to you"]
  other: ["it's leaking on the drive, how do i get the stain out", "i've got the photo of the damage, how do i get it to you", "Do you fit tow bars?", "scrap value of an old Corsa"]

# Quillon Street Dental
- fact: "We are not currently accepting new adult NHS patients."
  phrasing: "can i get on your books without going private"
  same: ["any health service places for grown-ups", "Would you register my husband on the NHS?", "I'm 42, new to the area and can only afford the state-funded rates, so I'm hunting for a practice with room", "adult nhs spaces", "could i get onto your books without having to go private"]
  other: ["can i get on your books as a private patient", "can i get my records without going in", "What's the band 2 charge these days?", "I'm leaving the area and want to be taken off your list"]
- fact: "What if I am nervous? We offer intravenous sedation and longer appointments for anxious patients."
  phrasing: "i go to pieces at the sound of the drill"
  same: ["can you give me something to calm me during treatment", "How do you help people with a phobia?", "I haven't been for eleven years because I shake just walking past the door", "scared of dentists", "i fall to pieces at the noise of the drill"]
  other: ["my filling has gone to pieces", "could the sound of the drill damage my hearing aid", "How long does the numbness last?", "I haven't been for eleven years and can't remember if I'm still registered"]
- fact: "The price of Home whitening is £295."
  phrasing: "what would a brighter smile set me back"
  same: ["how much are the bleaching trays", "What do you charge to lighten teeth a few shades?", "Years of coffee have turned mine yellow and I'm pricing up getting them white for the wedding", "whitening cost", "what will a whiter smile set me back"]
  other: ["what would a straighter smile set me back", "how long would a brighter smile last", "Is bleaching safe while breastfeeding?", "veneers cost"]
- fact: "Same-day emergency slots are released at 8.30am each weekday and must be booked by phone."
  phrasing: "i'm in agony, can anyone see me"
  same: ["how do i get an urgent appointment", "Any chance of being squeezed in today for an abscess?", "I cracked a molar last night, haven't slept a wink and it can't wait", "toothache need slot today", "i'm in agony, could someone see me"]
  other: ["i'm in agony, can i take ibuprofen with paracetamol", "i'm in the chair by the window, can anyone see me from the street", "What's the fee for an emergency visit?", "I'm due my routine check some time in spring and prefer Fridays"]
- fact: "A fee of £30 is charged for appointments missed without 24 hours' notice."
  phrasing: "will i be stung for forgetting to turn up"
  same: ["is there a penalty for a no-show", "What do I owe if I don't make it and haven't warned you?", "I slept straight through my nine o'clock and now I'm dreading a bill", "missed appt fee", "do i get stung for forgetting to show up"]
  other: ["will i be struck off for forgetting to floss", "will i be stung for parking when i turn up", "Do you send text reminders?", "I'm stuck in traffic and will be five minutes behind"]
- fact: "When should my child first visit? Bring them as soon as the first tooth appears, or by their first birthday."
  phrasing: "is eight months too little to bring her in"
  same: ["at what age do babies start seeing a dentist", "How old should he be for his very first check?", "Our son has just cut two at the bottom and we can't tell whether it's time for an appointment yet", "infant first checkup age", "is nine months too young to bring him in"]
  other: ["is eight months too long to keep her toothbrush", "is eight years too little for her to get braces", "Which toothpaste suits a baby?", "Our son is teething and screams all night"]
- fact: "Avoid hot drinks, alcohol and smoking for 24 hours after an extraction."
  phrasing: "just had one pulled, when can i have a cuppa"
  same: ["how long until coffee is allowed after a tooth comes out", "Is a pint tonight a bad idea following a wisdom tooth removal?", "You took my molar out at lunchtime and I'm gasping for a cigarette", "tea after extraction", "just had a tooth pulled, when can i have a brew"]
  other: ["just had one pulled, when can i have an implant", "just had one filled, when can i have a cuppa", "You took my molar out at lunchtime and it's still bleeding", "extraction price"]
- fact: "Can I see the hygienist directly? Yes, you do not need a dentist's referral or to be registered with us."
  phrasing: "i only want a clean, not the whole check-up"
  same: ["can outsiders book a scale and polish on its own", "Must a dentist look at me before I get the tartar scraped off?", "I'm with another practice but would like to use your hygienist and nothing else", "hygiene direct access", "i just want a clean without the whole check-up"]
  other: ["i only want a check-up, not the x-rays", "how long is a clean plus the whole check-up", "Which electric brush does the hygienist rate?", "My gums bleed every time I floss"]
- fact: "Treatment costing more than £600 can be paid for in twelve interest-free monthly instalments."
  phrasing: "i haven't got three grand lying around for the implant"
  same: ["can i spread the cost of major work", "Is there a pay-monthly option on big bills?", "The quote came to £1,800 and I could only manage it a bit at a time", "0% finance", "i don't have two grand lying around for an implant"]
  other: ["i haven't got three days to spend lying around, how fast is implant recovery", "does the three grand for the implant include the crown", "Do you take American Express?", "The quote came to £1,800 and I'd like it itemised"]
- fact: "Surgery 1 is on the ground floor and has step-free access for wheelchair users."
  phrasing: "dad can't manage stairs any more"
  same: ["can i be treated downstairs", "Will a powered chair get into the building and the treatment room?", "I'm on a walking frame since my hip went and steps are out of the question", "disabled access", "my mum can't manage the stairs any more"]
  other: ["dad can't manage his dentures any more", "dad can't manage his own bookings any more, can i do it", "Can you arrange a sign language interpreter?", "nearest bus stop"]

# Harbottle Removals
- fact: "Our crew can pack your entire home the day before the move, with all materials supplied."
  phrasing: "i can't face wrapping every plate myself"
  same: ["will your lads box everything up for us", "Is there an option where you put it all in cartons?", "With twins and a full-time job there's no hope of us getting the house into boxes", "packing service", "i can't face wrapping all the plates myself"]
  other: ["can i use newspaper for wrapping every plate myself", "i can't face cleaning every room myself", "With twins and a full-time job we'd prefer a Saturday move", "cheapest day to move"]
- fact: "Are my belongings insured? Goods in transit are covered for loss or damage up to £40,000."
  phrasing: "what if the telly gets smashed on the way"
  same: ["who pays if something breaks in the lorry", "Am I protected should a box go missing between houses?", "Our last movers cracked a mirror en route and we never saw a penny, so I want to know where I'd stand", "transit cover", "what happens if the tv gets smashed on the way"]
  other: ["what if the lorry gets delayed on the way", "what if the telly needs putting on the wall", "Are your men background checked?", "Our last movers left mud all over the new carpets so I'd like floor covers used"]
- fact: "The price of Container storage is £24 per week."
  phrasing: "what do you want for hanging on to our stuff between houses"
  same: ["how much to keep furniture in your warehouse", "What's the weekly rate for storing things?", "We'll be at my mother's for two months and need to budget for the contents to sit with you", "storage rates", "what do you charge for holding on to our stuff between houses"]
  other: ["what do you want for driving our stuff between houses", "where exactly are you hanging on to our stuff between houses", "Is the warehouse heated?", "We'll be at my mother's for two months and may need to fetch winter coats out of the container"]
- fact: "We cannot carry gas bottles, paint, petrol or other flammable materials."
  phrasing: "can the barbecue canister go on the lorry"
  same: ["will you take half-used tins of gloss", "Are things that could catch fire allowed in the load?", "There's a jerry can of mower fuel in the shed that I was going to send with everything else", "propane ok?", "can the bbq canister go in the van"]
  other: ["can the barbecue table go on the lorry", "can my husband go along in the lorry", "There's a rotten shed at the bottom of the garden that I'd like knocked down", "houseplants ok?"]
- fact: "Do you move pianos? We move uprights and baby grands using specialist skids and covers."
  phrasing: "we've got gran's old steinway in the front room"
  same: ["can your team shift an upright", "Are you equipped for a baby grand?", "My daughter's piano weighs a ton and two firms have already turned it down", "piano removals", "we have nan's old steinway in the back room"]
  other: ["what's gran's old steinway in the front room worth", "we've got gran's old fish tank in the front room", "Do you know a good tuner near the new house?", "hot tub removals"]
- fact: "A deposit of 20% secures your moving date."
  phrasing: "what do you need up front to hold the day"
  same: ["how much must i put down to lock in the booking", "Is part of the bill payable in advance to reserve the van?", "We want the 14th before someone else grabs it and I'm ready to send whatever sum that takes", "deposit amount", "how much do you need up front to hold our day"]
  other: ["how much space do you need out front on the day", "what do you need us to label for the day", "Should we tip the crew?", "We paid on the 14th and still haven't had a receipt"]
- fact: "What if my completion date changes? You can rearrange free of charge with three working days' notice."
  phrasing: "the chain's wobbling and it might slip a week"
  same: ["does it cost anything to switch the moving day", "How much warning do you want if we have to postpone?", "Our solicitor now says the 21st instead of the 7th so the booking has to shift", "reschedule move", "the chain is wobbling and it may slip a fortnight"]
  other: ["the wardrobe's wobbling and it might slip on the stairs", "the chain's wobbling, do you know a faster solicitor", "What time does the crew turn up?", "Our solicitor says keys are at two so we'd like the beds unloaded first"]
- fact: "Our crews dismantle and reassemble beds and wardrobes as part of every move."
  phrasing: "the four-poster won't go through the door in one piece"
  same: ["do your men take furniture apart and rebuild it", "Will the bunks be put back together at the other end?", "I'm useless with an allen key and the big Ikea wardrobe has to come to bits", "bed disassembly", "our four-poster won't fit through the door in one piece"]
  other: ["the greenhouse won't go through the gate in one piece", "the four-poster won't go with the new decor, can you sell it", "Will you plumb in the washing machine?", "mattress covers supplied?"]
- fact: "Quotes are based on a free survey, carried out in person or by video call."
  phrasing: "does someone come and look before giving a figure"
  same: ["how do you work out an estimate for my house", "Could I show you round on FaceTime to get it priced?", "I've no idea how much we own so somebody would need to size it up for a quote", "pre-move survey", "will somebody come and look before you give a figure"]
  other: ["does someone come and collect the empty boxes after", "does someone add vat before giving a figure", "How long does a quote stay valid?", "I've had a cheaper price from another firm and hope you'll match it"]
- fact: "We move households anywhere in mainland Britain but do not offer overseas removals."
  phrasing: "we're retiring to portugal, could you take us"
  same: ["do you do international jobs", "Would your lorry go as far as France?", "I've landed a post in Berlin and the whole flat has to follow me", "moving abroad", "we're retiring to spain, can you take us"]
  other: ["we're retiring to a smaller place, could you take our spare sofa to the tip", "we're holidaying in portugal, could you email us instead of ringing", "Do you do office relocations?", "I've landed a job driving and wondered if you need weekend staff too"]

# Little Larches Day Nursery
- fact: "We care for children from three months old until they start school."
  phrasing: "is my baby too tiny for you"
  same: ["what's the youngest you take", "Which ages can attend?", "I go back to work when Isla is twenty weeks and I'm not sure anywhere has them that early", "minimum age", "is our baby still too tiny for you"]
  other: ["is my baby too tiny for her age", "is my baby too noisy for you at nap time", "How many babies does each adult look after?", "I go back to work in May and need to know the length of the waiting list"]
- fact: "Children must stay at home for 48 hours after the last episode of sickness or diarrhoea."
  phrasing: "he threw up last night but seems fine now"
  same: ["how long do i keep her off with a tummy bug", "When can a toddler return after vomiting?", "Poppy had the runs on Sunday and I was planning to bring her in on Monday as usual", "d&v exclusion", "she threw up last night but seems ok now"]
  other: ["he bumped his knee last night but seems fine now", "he threw toys at another child last week, is he behaving now", "Do I still pay for days she's off ill?", "chickenpox exclusion"]
- fact: "The price of a Full day (under twos) is £68."
  phrasing: "what would i pay to leave my one year old morning till evening"
  same: ["how much is the daily rate in the baby room", "What's the charge for a whole day for a ten-month-old?", "Theo is fourteen months and I'm working out whether my wages cover a day with you", "under 2s day fee", "what do i pay to leave our one year old from morning till evening"]
  other: ["what would i pay to leave my four year old just for the morning", "what would i pack to leave my one year old morning till evening", "Which date are the fees taken?", "registration fee"]
- fact: "Can someone else collect my child? Yes, if you tell us in advance and they give your agreed password."
  phrasing: "grandma's doing pick-up on friday"
  same: ["is my neighbour allowed to fetch him", "What's needed for you to hand her over to another adult?", "I'm stuck at a conference so my brother, who you've never met, will be coming for Sam", "alternative collector", "grandad's doing the pick-up on thursday"]
  other: ["where can grandma park for pick-up on friday", "is grandma invited to the concert on friday", "I've forgotten the password for the parent app", "Do you run a minibus?"]
- fact: "Nappies, wipes and barrier cream are provided at no extra cost."
  phrasing: "do i need to send in pampers"
  same: ["are changing supplies included", "Who supplies the wipes and bottom cream, you or us?", "I'm packing her bag for the first day and wondering how many nappies to put in", "nappies provided?", "do we have to send pampers in"]
  other: ["do i need to send in wellies", "do i need to send in formula", "How do you approach potty training?", "I noticed a rash when I changed her last night and wondered if staff had seen it"]
- fact: "A late collection charge of £10 applies for every 15 minutes after 6pm."
  phrasing: "what happens if my train's held up and i'm not there by closing"
  same: ["is there a fine for fetching him after six", "How much extra if I turn up at twenty past six?", "My meetings often overrun and I'd like to know what being tardy at home time will cost", "late pickup fee", "what happens if my bus is held up and i'm not there by closing time"]
  other: ["what happens if my train's held up and he's not there by breakfast", "what happens if the form's not there by the closing date", "Is there an early start at seven?", "overdue invoice interest"]
- fact: "How do you help new children settle? Every child has three free settling-in visits before their start date."
  phrasing: "she's never been apart from me, can we ease her in"
  same: ["are there taster sessions before he begins properly", "Can we build up with a few short stays first?", "Arlo is very clingy and going straight to full days would be a shock for him", "settling sessions", "he's never been away from me, could we ease him in"]
  other: ["she's never been apart from her rabbit toy, can we send it in", "she's never been vaccinated, can we still sign her up", "Can I watch on a webcam?", "Arlo starts school in September and they've asked for his progress report"]
- fact: "Our cook prepares separate meals for children with allergies, including dairy, egg and gluten."
  phrasing: "cow's milk brings him out in hives"
  same: ["can the kitchen cater for a coeliac toddler", "Would she get a different lunch if she reacts to eggs?", "The doctor has told us to cut out all cheese and yoghurt so the usual menu won't do for Mia", "allergy meals", "cows milk brings her out in a rash"]
  other: ["sun cream brings him out in hives", "do you warm his cow's milk before bringing it out", "What time is lunch served?", "Mia turns three on Friday and I'd love to send a cake for the class"]
- fact: "A 10% discount is applied to the older child's fees when siblings attend together."
  phrasing: "is it any cheaper with two of them there"
  same: ["do brothers and sisters get money off", "What reduction is there for a second child?", "Our youngest joins her big brother in January and we're hoping for a bit off the bill", "sibling rate", "is it cheaper with both of them there"]
  other: ["is it any cheaper if i work for the nhs", "is it any harder to settle with two of them there", "Can twins be in the same room?", "We're hoping to use our funded hours from January"]
- fact: "How do I end my child's place? We require one calendar month's written notice."
  phrasing: "we're moving away, how much warning do you need"
  same: ["what's the process for taking him out for good", "How far ahead must I tell you she's leaving?", "We've decided on a childminder instead so Noah will be finishing with you", "notice period", "we're moving away, how much notice do you want"]
  other: ["we're going away for a week, how much warning do you need", "we're moving nearby, how much deposit do you need", "Do leavers get a graduation party?", "We've decided Noah could do with an extra Wednesday now and then"]

# The Soap Dish, a launderette
- fact: "The machines take contactless cards only; coins are not accepted."
  phrasing: "do i need a pocketful of change"
  same: ["can i tap to start a washer", "How do you pay at the machines?", "I've been saving up pound coins all week to bring along", "cash or card", "will i need a pocket full of change"]
  other: ["do i need a bagful of pegs", "do i need to change the setting for wool", "The reader took my money twice", "Can I get a VAT receipt?"]
- fact: "The price of a King-size duvet wash and dry is £21."
  phrasing: "how much to freshen up the big quilt off our bed"
  same: ["what do you charge for laundering a king duvet", "What would cleaning a kingsize comforter come to?", "The cat was sick on our king-size 13 tog and I'm comparing your price with buying new", "king duvet cost", "how much to freshen up the big quilt from my bed"]
  other: ["how long to freshen up the big quilt off our bed", "how much to freshen up the big rug off our floor", "Will feathers go lumpy in the dryer?", "pillow wash cost"]
- fact: "What is a service wash? Leave your laundry with our attendant and collect it washed, dried and folded."
  phrasing: "can i just dump a bag and have someone else do it"
  same: ["will staff handle my load while i'm at work", "Is there an option where I hand it over and come back to clean clothes?", "I haven't got two hours to sit watching a drum so I'd rather leave it all with the lady", "drop off and fold", "could i just drop a bag and have somebody else do it"]
  other: ["can i just buy a bag to carry it in", "can i just dump someone else's load if they've left it in the dryer", "Do you take up trousers?", "I've got two hours to kill and could use the wifi code"]
- fact: "The last wash must be started by 7.45pm."
  phrasing: "how late can i put a load on"
  same: ["what's the evening cutoff for starting a machine", "Would half seven at night still be in time to begin washing?", "I don't finish work until eight and was hoping to get a cycle going after that", "last wash time", "how late could i stick a load on"]
  other: ["how early can i put a load on", "how large a load can i put on", "When is it quietest?", "I don't get a day off until Christmas Eve and was hoping you'd be open"]
- fact: "Detergent and softener are dosed automatically, so there is no need to bring your own."
  phrasing: "should i come with my own persil"
  same: ["is soap included in the machines", "Do the washers add the powder by themselves?", "I've walked all the way here and left my pods on the kitchen table", "detergent supplied?", "should i bring my own persil"]
  other: ["should i come with my own basket", "is persil better than ariel on my own machine", "What gets red wine out?", "I've walked all the way here and the door is locked"]
- fact: "Can I wash pet bedding? Only in machine 9, which is reserved for animal blankets and horse rugs."
  phrasing: "the dog's cushion stinks, ok to do it at yours"
  same: ["which washer is for hairy animal stuff", "Are pony turnouts allowed in your machines?", "I foster cats and have a heap of their fleeces I daren't put in at home", "pet blankets allowed", "the dog's bed stinks, is it ok to do it at yours"]
  other: ["the dog's with me, ok to bring him in at yours", "my work overalls stink of diesel, ok to do them at yours", "Is there a groomer nearby?", "I've got a heap of clean towels I'd like to donate"]
- fact: "The price of Tumble drying is £1.50 per ten minutes."
  phrasing: "what's it cost if my stuff's already washed and just wet"
  same: ["how much are the dryers", "What do I pay for half an hour of tumbling?", "It's rained all week, nothing on the line will dry and I want to know what finishing it off with you comes to", "dryer price", "what does it cost if my things are already washed and just damp"]
  other: ["what's it cost if my stuff's already washed and just needs ironing", "how long will it take if my stuff's already washed and just wet", "Will the dryer shrink jeans?", "small washer price"]
- fact: "Items left behind are kept in our lost property box for 28 days."
  phrasing: "i think my hoodie's still in one of your drums from last week"
  same: ["what happens to clothes people forget", "How long do you hang on to stray socks?", "I got home on Tuesday a pillowcase short and it must be somewhere in your shop", "lost and found", "i think my jumper is still in one of your drums from last week"]
  other: ["i think my hoodie got torn in one of your drums last week", "i think one of your drums is still broken from last week", "Have you got lockers?", "I got home on Tuesday and all my whites had gone pink"]
- fact: "Do you collect and deliver? Our van covers the town centre and university halls on Mondays and Thursdays."
  phrasing: "i've no car and it's too heavy to lug over"
  same: ["can you fetch laundry from my flat", "Does a driver come round to student accommodation?", "I've broken my ankle so the washing would have to be picked up and brought back", "pickup service", "i don't have a car and it's too heavy to lug down"]
  other: ["i've a car, is there anywhere to park as it's heavy to lug over", "will the drum stop if it's too heavy", "Is there a student discount?", "I run a guest house and would like a monthly account"]
- fact: "Our largest washer holds 18kg, about three domestic loads."
  phrasing: "will a family's fortnight of clothes go in one go"
  same: ["what's the capacity of your biggest machine", "How many kilos can the giant drum take?", "We're back from holiday with two bin bags full and I'd like to fit the lot in a single washer", "max load size", "would a family's week of clothes fit in one go"]
  other: ["will a family's fortnight of clothes be ready in one day", "will colours run if the family's clothes go in one go", "Can I reserve a machine?", "hottest wash temperature"]

# Greenlight School of Motoring
- fact: "The price of a One-hour manual lesson is £36."
  phrasing: "what's sixty minutes behind the wheel with gears going to cost"
  same: ["how much do you charge hourly for stick shift", "What's the rate for a single session in a manual?", "My lad wants to learn with a clutch and I need to know what each hour comes to", "manual lesson price", "what will sixty minutes behind the wheel with gears cost me"]
  other: ["what's sixty minutes in a car without gears going to cost", "is sixty minutes behind the wheel enough to learn gears", "How much is the theory test?", "My lad turns seventeen soon and I'd like to get him a gift voucher"]
- fact: "Do you teach in automatics? Yes, two of our instructors have automatic cars."
  phrasing: "i just can't get on with a clutch"
  same: ["can i learn in something that changes gear itself", "Have you got a two-pedal car for pupils?", "After a year of stalling at every junction I'm ready to give up on manuals", "auto lessons", "i really can't get on with the clutch"]
  other: ["i just can't get on with my instructor", "i just can't get on to the booking page", "Which first car is cheapest to insure?", "After a year of lessons I'd like a mock test"]
- fact: "You must hold a valid provisional licence before your first lesson."
  phrasing: "can i start while i'm waiting for the green card from the dvla"
  same: ["do i need my learner permit before we begin", "What document must I have to get behind the wheel with you?", "I only sent off for my provisional yesterday but I'd love to get going this weekend", "provisional required?", "could i start while still waiting for my green card from dvla"]
  other: ["can i start while i'm waiting to take my theory", "how long will i be waiting for the green card from the dvla", "Should I wear my glasses to drive?", "I sent off my provisional with the wrong address on it"]
- fact: "Lessons can start and finish at your home, college or workplace."
  phrasing: "could he grab me from outside sixth form"
  same: ["where does the instructor meet me", "Can I be collected at the office and dropped at my house?", "I finish at the shop at five and it would save a bus ride if the car came there", "pickup locations", "can she grab me from outside my sixth form"]
  other: ["could he text me when he's outside", "could he give a road safety talk at our sixth form", "Which test centre do you use?", "I finish at the shop at five and I'm nervous about driving in the dark"]
- fact: "Can I ask for a female instructor? Yes, just tell us when you book."
  phrasing: "i'd feel easier with a lady teaching me"
  same: ["are there any women on your team i could learn with", "May I choose not to be taught by a man?", "For religious reasons my daughter can't be alone in a car with a male teacher", "woman instructor", "i would feel happier with a lady teaching me"]
  other: ["i'd feel easier with a polish speaker teaching me", "i'd feel easier with my mum in the back", "Are your instructors fully qualified?", "My daughter would like to train as an instructor herself"]
- fact: "The price of Car hire for the practical test is £85."
  phrasing: "what do you charge to borrow the motor on the big day"
  same: ["how much to take my exam in the instructor's vehicle", "What's the fee for using your car with the examiner?", "My practical is on the 3rd, I've nothing of my own to sit it in and need the cost of using yours", "test day car price", "what would you charge to borrow your motor for the big day"]
  other: ["what do you charge for a motorway day", "what happens if the motor breaks down on the big day", "Can you find me an earlier test slot?", "My practical is on the 3rd and I've no idea what to take along"]
- fact: "Our intensive course fits 30 hours of tuition into two weeks."
  phrasing: "i need to be on the road by next month for a job"
  same: ["do you run crash courses", "Can all the learning be crammed into a fortnight?", "I've got two weeks off in August and want to blitz the whole thing then", "fast track lessons", "i have to be on the road by next month for a new job"]
  other: ["i need to tow a trailer on the road for a job", "i need to pause lessons next month for a job", "What's your first-time pass rate?", "I've got two weeks off in August so I'll miss my usual slot"]
- fact: "Lessons cancelled with less than 48 hours' notice are charged in full."
  phrasing: "do i lose my money if i bail the night before"
  same: ["how far ahead must i call off a session to avoid paying", "Will I be billed for scrapping tomorrow's slot?", "Work has just put me on a shift that clashes with this afternoon's drive and I'm worried I'll still owe for it", "cancellation policy", "will i lose my money if i drop out the night before"]
  other: ["do i lose my money if the instructor bails the night before", "am i over the limit if i drink the night before", "When do prepaid hours expire?", "Work has offered to fund my lessons and needs an invoice"]
- fact: "I already have a licence but have lost confidence. Can you help? Yes, we offer refresher lessons for qualified drivers."
  phrasing: "passed in 2009 and haven't driven since"
  same: ["do you take on rusty people who've already got their pink card", "Can a full licence holder have a few sessions to brush up?", "My husband always did the driving and now I need to get my nerve back after twenty years", "refresher course", "i passed in 2012 and have hardly driven since"]
  other: ["passed in 2009 and haven't renewed the photo since", "passed with you in 2009, is my old instructor still there", "Do you teach motorbikes?", "My husband got three points and was offered a speed awareness course"]
- fact: "Most beginners need about 45 hours of tuition to reach test standard."
  phrasing: "how long before i'm ready to lose the l plates"
  same: ["what's the typical number of lessons to pass", "Starting from scratch, how much teaching does the average person take?", "I've never sat in the driver's seat and I'm trying to guess how many sessions lie ahead", "average hours to pass", "how long until i'm ready to ditch the l plates"]
  other: ["where on the car do the l plates go", "how long before i'm sent my full licence after losing the l plates", "How many minutes does the practical last?", "minor faults allowed"]

# Fennel & Fringe, a hairdresser
- fact: "A skin test is required at least 48 hours before any colour appointment."
  phrasing: "do i have to pop in for the dab behind the ear first"
  same: ["is an allergy check needed before you dye it", "How far ahead of a tint must I be patch tested?", "I've never reacted to dye so I was hoping to go straight to the colour with no test", "patch test", "do i need to pop in first for that dab behind my ear"]
  other: ["do i have to pop in to pay first", "can you shave a pattern behind the ear", "Are your dyes vegan?", "I've never been blonde and can't decide if it would suit me"]
- fact: "The price of a Root tint is £48."
  phrasing: "how much to hide the grey coming through at my parting"
  same: ["what do you charge to touch up regrowth", "What would colouring just the first inch come to?", "I've got a badger stripe six weeks after my last colour and need to know the cost of sorting it", "roots price", "how much to cover the grey coming through at the parting"]
  other: ["how often should i hide the grey coming through at my parting", "how much to fill out the thinning at my parting with extensions", "balayage price", "I've got an itchy scalp six days after my last colour"]
- fact: "Do I need an appointment? We take walk-ins on Tuesdays and Wednesdays; on other days please book."
  phrasing: "can i just turn up on the off chance"
  same: ["do you see people who haven't booked", "Is reserving a slot essential?", "I'll be in town on Wednesday and thought I'd wander in for a trim without ringing", "walk ins?", "could i just show up on the off chance"]
  other: ["can i just turn up with wet hair", "can i just turn up with a photo of what i want", "Is there a waiting list for Saturdays with Jo?", "I booked for Wednesday and never got a confirmation"]
- fact: "If you are unhappy with your cut or colour, tell us within seven days and we will adjust it free."
  phrasing: "got home and one side's longer than the other"
  same: ["will you fix it for nothing if i hate the result", "How long have I got to come back about a shade that's wrong?", "I asked for ash on Saturday and in daylight it's plain orange", "free redo", "i got home and one side is shorter than the other"]
  other: ["can you do a style where one side's longer than the other", "got home and one earring's missing", "Where can I leave a glowing review?", "I had ash on Saturday, love it and want to know which shampoo keeps it that way"]
- fact: "The price of a Child's cut (under 12) is £14."
  phrasing: "what do you take for tidying up my six year old"
  same: ["how much are kids' trims", "What's the charge for a primary school boy's haircut?", "School photos are next week, my daughter's eight and I need to know how much to send with her nan", "childrens cut price", "what do you charge for tidying up my seven year old"]
  other: ["what do you take for tidying up my beard", "how long do you take tidying up my six year old", "My daughter's eight and has come home with nits", "pensioner rate"]
- fact: "Do you do wedding hair? Our bridal team will style you and your party at your venue on the day."
  phrasing: "i'm tying the knot in june and need someone at the hotel"
  same: ["can a stylist travel out to a bride", "Would you do updos for me and four bridesmaids where we're getting ready?", "My daughter gets married at the barn in spring and we'd all like our hair put up there", "bridal hair on location", "i'm tying the knot in may and need somebody at our hotel"]
  other: ["i'm tying the knot in june and need someone to do nails", "i've got a huge knot at the back and need someone to get it out", "Do you sell tiaras?", "My mother is in a care home and needs a monthly perm"]
- fact: "Our senior stylist Imani specialises in Afro and tightly curled hair."
  phrasing: "does anyone there actually understand 4c"
  same: ["have you got an expert in coily textures", "Who should I book for natural Black hair?", "Every salon I try looks at my tight coils and panics, so I want somebody trained in them", "afro specialist", "is there anyone there who really understands 4c"]
  other: ["does anyone there actually understand sign language", "does anyone there actually do threading", "How much is a keratin treatment?", "Every salon I try leaves my neck aching from the basin"]
- fact: "We send ponytails of 30cm or longer to a charity that makes wigs for children."
  phrasing: "can what you chop off go to a good cause"
  same: ["how long does it need to be to donate", "Do you pass cut lengths on for poorly kids' wigs?", "It's down to my waist, I'm going for a bob and I'd hate the plait to end up in the bin", "hair donation", "could the hair you chop off go to a good cause"]
  other: ["can you give a raffle prize for a good cause", "can what you chop off be kept to an inch", "Do you sell wigs?", "It's down to my waist and I suspect you charge more for that"]
- fact: "Can I have a quiet appointment? Yes, choose the silent option when booking and your stylist will skip the small talk."
  phrasing: "i dread being asked about my holidays"
  same: ["is it ok if we don't chat", "How do I request a cut with no conversation?", "Making chit-chat for an hour drains me and I'd love to just sit and read", "silent appointment", "i really dread being asked about my weekend"]
  other: ["i asked about braids for my holidays", "are you open in the holidays", "Do you serve coffee?", "Sitting for an hour hurts my back and I'd love a cushion"]
- fact: "Trainees cut hair free of charge, under supervision, on Monday evenings."
  phrasing: "need any guinea pigs for your juniors"
  same: ["can i be a practice model", "Which night do apprentices do no-cost haircuts?", "I'm skint and perfectly happy to let a learner loose on my head", "training night cuts", "do you need guinea pigs for the juniors"]
  other: ["need any saturday staff or juniors", "are your products tested on guinea pigs", "What does the salon director charge?", "I'm leaving school and would love an apprenticeship"]

# Dunmarrow Plumbing & Heating
- fact: "The price of an Annual boiler service is £89."
  phrasing: "what do you charge to give the combi its once-over"
  same: ["how much is yearly maintenance on a worcester bosch", "What would the routine check of my boiler come to?", "The warranty says it has to be serviced every twelve months so I'm collecting prices", "boiler service cost", "what would you charge to give our combi a once-over"]
  other: ["what do you charge to rip the combi out and replace it", "how long do you need to give the combi its once-over", "The pressure needle keeps dropping overnight", "power flush cost"]
- fact: "If a pipe bursts, turn off the stopcock, usually under the kitchen sink, and call 01632 960872."
  phrasing: "water's pouring through the ceiling"
  same: ["what do i do first when a pipe splits", "How can I stop the house flooding from a ruptured pipe?", "I've just put a nail through something under the floorboards and it's gushing everywhere", "burst pipe help", "there's water pouring through our ceiling"]
  other: ["do you replaster after water's come through the ceiling", "can you run new water pipes through the ceiling", "Is lagging worth the money?", "I've just bought a kitchen sink and need it fitted next month"]
- fact: "Are your engineers qualified? All our heating engineers are on the Gas Safe Register."
  phrasing: "is your man corgi or whatever it's called now"
  same: ["are you legally allowed to work on gas", "What accreditation do your boiler fitters hold?", "We had a cowboy in last time so I want to be sure whoever touches the boiler is certified", "gas safe registered?", "are your men corgi or whatever they call it now"]
  other: ["is your man ok with a corgi in the house", "is your man on his way or has he called off now", "Do you carry public liability insurance?", "We had a lovely chap in last time and I'd like to pass on my thanks"]
- fact: "There is no call-out fee on weekdays; you pay only for time spent on the job."
  phrasing: "does it cost me just for you to knock on the door on a tuesday"
  same: ["is there a charge simply for attending midweek", "Do you bill anything for showing up, Monday to Friday?", "Another firm wanted £60 on a Thursday before lifting a spanner and I hope you're different", "weekday callout fee", "will it cost me just for you to knock on the door on a wednesday"]
  other: ["does it cost me more for you to knock on the door on a sunday", "can you knock on the back door on tuesday", "What's your hourly rate?", "Another firm botched the shower and I need a written report on it"]
- fact: "We give a two-hour arrival window and text you when the engineer is on the way."
  phrasing: "will i be stuck in all day waiting"
  same: ["how precise are your appointment times", "Do I get a heads-up before the plumber sets off?", "I can nip home from the office but only if I know roughly when he's due", "arrival slot length", "am i going to be stuck at home all day waiting"]
  other: ["will i be stuck without water all day", "will i be stuck waiting weeks for the part", "Does the van need a parking permit?", "I can't get home from the office so my teenager would have to let him in"]
- fact: "The price of a Landlord gas safety certificate is £72."
  phrasing: "how much for the bit of paper i need to let my flat"
  same: ["what do you charge for a cp12", "What's the fee for the yearly gas check on a rental?", "New tenants move in on the 1st, the agent is chasing the gas record and I need your price", "landlord cert cost", "how much is the bit of paper i need for letting my flat"]
  other: ["how soon do i get the bit of paper i need to let my flat", "how much for the new bathroom i need to let my flat", "Can you arrange access with my tenant?", "carbon monoxide alarm cost"]
- fact: "Do you clear blocked drains? We unblock indoor sinks, baths and toilets, but not outside drains or sewers."
  phrasing: "the loo fills to the brim and won't go down"
  same: ["can you sort a clogged plughole", "Are blockages something you deal with?", "I've been at the kitchen sink with a plunger for an hour and it's still full of grey water", "toilet unblocking", "our loo fills to the top and won't go down"]
  other: ["the loo seat is stiff and won't go down", "the loo cistern takes ages to fill to the brim", "Do you install water softeners?", "I've had a dripping kitchen tap for a month"]
- fact: "New boilers installed by us come with a ten-year parts and labour warranty."
  phrasing: "if you put a new one in and it packs up, how long am i covered"
  same: ["what guarantee comes with a replacement boiler", "For how many years are faults fixed free on a combi you fit?", "You installed ours in 2021, it has died and I'm hoping the repair isn't down to me", "new boiler warranty", "if you fit a new one and it packs in, how long am i covered for"]
  other: ["if you put a new one in, how long am i without heating", "if you put a new one in, do you take the old one away", "Are there grants for replacing a boiler?", "You installed ours in 2021 and I've lost the manual"]
- fact: "Do you fit heat pumps? Yes, we design and install air source systems."
  phrasing: "we want to come off gas and get one of those fan boxes outside"
  same: ["can you put in air source heating", "Is swapping a boiler for a heat pump something you take on?", "Our neighbours had an Ecodan fitted and we're looking for an installer to do the same", "ashp installer", "we'd like to come off gas and have one of those fan boxes outside"]
  other: ["we want to get one of those taps outside", "we can smell gas by one of those meter boxes outside", "Do you fit solar panels?", "Our neighbours' heat pump hums all night and I want to complain"]
- fact: "Invoices are payable within 14 days of the work being completed."
  phrasing: "do i have to settle up on the doorstep"
  same: ["how long do i get to pay the bill", "When is the money due after a job?", "My wages don't land until next Friday and I'm hoping you can wait till then", "payment terms", "must i settle up there on the doorstep"]
  other: ["do i have to clear up the mess on the doorstep", "do i have to quote a reference when i settle up", "What's your sort code?", "My bill shows three hours and he was only here for two"]

# Pellow Opticians
- fact: "The price of a Private eye examination is £32."
  phrasing: "what do i pay to come and read the letter chart"
  same: ["how much is a sight test if i'm not exempt", "What's your fee for checking someone's vision?", "Road signs are getting fuzzy, I don't qualify for anything free and I'd like the cost of being tested", "eye test price", "what would i pay to come in and read the letter chart"]
  other: ["how often should i come and read the letter chart", "what do i pay for a letter to my employer", "How long does the examination take?", "varifocals price"]
- fact: "NHS sight tests are free for everyone aged 60 or over."
  phrasing: "i've got my state pension, do i still pay to be checked"
  same: ["are eye exams no charge for seniors", "From what age do older people stop paying for a test?", "Mum is 74 and keeps putting off her eye test because she thinks it'll cost her", "over 60s free test", "i get the state pension, do i still have to pay to be checked"]
  other: ["i've got my state pension, do i still pay for frames", "i've got diabetes, do i still pay to be checked", "Do you treat cataracts?", "Mum is 74 and would like a magnifier for the crossword"]
- fact: "How long do new glasses take? Most pairs are ready in seven working days."
  phrasing: "will i have my specs before we fly on the 20th"
  same: ["what's the wait between ordering and collecting", "How soon does the lab make up a pair?", "I chose my frames on Monday and I'm wondering when to expect them", "glasses turnaround", "will i get my specs before we fly out on the 18th"]
  other: ["will i have to take my specs off at passport control when we fly", "can i pay for my specs on the 20th", "Do you sell prescription swimming goggles?", "I chose my frames on Monday and now wish I'd picked the blue"]
- fact: "We can fit new lenses into your existing frames if they are in good condition."
  phrasing: "i love my old ray-bans but can't see through them any more"
  same: ["can you update the prescription and keep the same frame", "Is it possible to swap only the glass?", "These rims cost a fortune and are still perfect, it's just my eyes that have changed", "reglazing", "i love my old specs but can't see through them now"]
  other: ["i love my old ray-bans, do you stock that brand any more", "can you recycle my old ray-bans as i don't wear them any more", "What's best for cleaning coated lenses?", "These rims are turning my skin green"]
- fact: "Can I drive after my appointment? If we use dilating drops, you should not drive for six hours."
  phrasing: "will i need a lift home after you make my pupils big"
  same: ["is it safe to get behind the wheel after the drops", "How long after dilation until I can use the car?", "I'm having my eyes dilated at two and was planning to do the school run in the car at three", "driving after drops", "do i need a lift home once you've made my pupils big"]
  other: ["will i need sunglasses after you make my pupils big", "will it sting when you make my pupils big", "What's the legal eyesight standard for lorry drivers?", "drops for dry eyes"]
- fact: "Adjustments and minor repairs, such as screws and nose pads, are free wherever you bought your glasses."
  phrasing: "the arm's gone floppy and they slide down my face"
  same: ["can you tighten a pair i got elsewhere", "Is there a charge to replace a tiny screw?", "One of the little rubber bits that sits on my nose has dropped off", "frame adjustment", "one arm has gone floppy and they keep sliding down my face"]
  other: ["my eyelid's gone floppy on one side of my face", "which shape would suit my face", "Do you sell insurance for lost glasses?", "hard cases in stock"]
- fact: "Can I try contact lenses? Our free trial includes a fitting, a teaching session and five days of lenses."
  phrasing: "not sure i could poke something in my eye, can i have a go first"
  same: ["may i test out dailies before committing", "Will someone show me how contacts go in and give me samples?", "I'm fed up with specs at football and would like to see how I get on with contacts", "contacts trial", "not sure i can put something in my eye, could i have a go first"]
  other: ["i think i've got something in my eye, can someone have a look", "not sure about these frames, can i have a go at home first", "Is it safe to sleep in contacts?", "I'm moving bank and need to change my lens direct debit"]
- fact: "Sudden flashes, new floaters or a shadow across your vision need same-day attention, so phone us at once."
  phrasing: "there's a sort of curtain over one side since this morning"
  same: ["should i worry about lots of black specks appearing", "Are lightning streaks in the corner of my eye urgent?", "Since breakfast I've been seeing cobwebs and sparks that weren't there yesterday", "sudden floaters", "there's a kind of curtain over one eye since last night"]
  other: ["is there a sort of curtain over the test area for privacy", "there's a sort of scratch over one lens since this morning", "Do you do laser surgery?", "Since the pollen started my eyes have been a bit itchy"]
- fact: "You are given a written copy of your prescription after every test and may use it anywhere."
  phrasing: "can i take my numbers and buy online"
  same: ["do i get a printout of the results to shop elsewhere", "Am I tied to your frames if you examine me?", "I'd like the test with you but my glasses will be coming from a cheap website", "prescription copy", "could i take my numbers away and order online"]
  other: ["can i book my test online", "what do my numbers mean", "Will you match a website's price?", "I'd like my old records sent over from my last optician"]
- fact: "The price of Light-reactive lenses is £65 extra."
  phrasing: "how much more for the ones that go dark in the sun"
  same: ["what does the photochromic upgrade add", "What's the surcharge for self-tinting glass?", "I'm tired of swapping to shades outdoors and want to know what Transitions would put on the bill", "reactive lens price", "how much extra for the ones that darken in the sun"]
  other: ["how much more for the ones that are thinner", "do the ones that go dark in the sun work in the car", "Do children need sunglasses?", "anti-glare coating price"]

# Keyhaven Locksmiths
- fact: "We reach most lockouts within 40 minutes, day or night."
  phrasing: "i'm on the step in my slippers, how long will you be"
  same: ["how fast can someone come and let me in", "What's your response time when a person's shut out?", "The door slammed behind me, it's freezing and I need to know what sort of wait I'm in for", "lockout eta", "i'm on the doorstep in my slippers, how long would you be"]
  other: ["i'm on the step in my slippers, how much will you be", "i'm on your mailing list, how long will the sale be on", "Which villages do you cover?", "The door slams in the wind and I'd like a closer fitted"]
- fact: "Will you damage my door? We open nine out of ten locks by picking, and drill only as a last resort."
  phrasing: "are you going to have to smash your way in"
  same: ["can you get it open without wrecking anything", "Will the lock survive you letting me in?", "It's an original Victorian door and I'd hate to see it ruined just because I forgot my key", "non destructive entry", "will you have to smash your way in"]
  other: ["are you going to have to park on your way in", "could a burglar smash his way in through my patio glass", "Do you teach lock picking?", "It's an original Victorian door and I'd like brass fittings to match"]
- fact: "The price of a Standard cylinder key copy is £6."
  phrasing: "how much for a spare yale for the cleaner"
  same: ["what do you charge to duplicate an ordinary front door key", "What does getting a basic house key cut cost?", "My son's starting secondary and needs his own latchkey, so I want to know how much cash to bring", "key cutting price", "how much is a spare yale for my neighbour"]
  other: ["how much for a spare car fob for my wife", "how long for a spare yale for the cleaner", "Can you copy a key from a photo?", "The one you cut last week sticks when I turn it"]
- fact: "Before opening a property we ask for photo ID and proof that you live there, which can be shown once inside."
  phrasing: "how do i show it's my house when my wallet's indoors"
  same: ["what documents do you want before letting someone in", "Do you check that a person really is the occupier?", "My passport and all my bills are on the wrong side of the locked door", "id needed for lockout", "how can i prove it's my house when my purse is indoors"]
  other: ["how do i pay when my wallet's indoors", "how do i show you which is my house when there's no number", "Do your locksmiths wear a uniform?", "My ex still lives there and I want advice on my rights"]
- fact: "Do you work on vehicles? No, we do not open cars or program car keys."
  phrasing: "i've shut the fob in the boot"
  same: ["can you get into a locked astra", "Would you code a new remote for my van?", "I'm in the supermarket car park looking at my keys on the driver's seat", "auto locksmith", "i've locked my fob in the boot"]
  other: ["i've shut the key in the safe", "i've snapped the fob for the flats' main entrance", "Can you get a padlock off a shed?", "garage door locks"]
- fact: "All the mortice locks we fit meet BS3621, the standard most home insurers require."
  phrasing: "my policy says five lever with a kitemark"
  same: ["are your deadlocks insurance approved", "Will what you install satisfy my contents cover?", "The renewal form asks whether the doors have British Standard locks so any new ones have to qualify", "bs3621?", "my insurance says it must be five lever with the kitemark"]
  other: ["my policy says i need a monitored alarm", "how much is a five lever with a kitemark", "Will you bill my insurer for me?", "The fire officer says our exit needs a push bar"]
- fact: "After a burglary we board up broken doors and windows and make the property secure the same day."
  phrasing: "we've been broken into and the back's wide open"
  same: ["can you put ply over a pane the thieves smashed", "Will you make the house safe tonight following a break-in?", "The police have just left and the kicked-in door is hanging off its hinges", "emergency boarding", "we've been burgled and the back is wide open"]
  other: ["we've been broken into, how do i get a crime number", "how wide should the back gate open", "Do you install CCTV?", "The police are running a neighbourhood watch evening and we'd like a speaker"]
- fact: "The price of a Euro cylinder replacement is £75 fitted."
  phrasing: "what would a new barrel in the upvc door come to"
  same: ["how much to swap a euro lock including labour", "What do you charge to change the bit the key goes in on a plastic door?", "We've just bought the place and want a price for a fresh cylinder in the composite front door", "euro cylinder cost", "what does a new barrel for a upvc door come to"]
  other: ["what would a new hinge on the upvc door come to", "how many keys would a new barrel in the upvc door come with", "Can you fit a cat flap?", "smart lock cost"]
- fact: "Can one key work all my doors? Yes, we can supply locks keyed alike."
  phrasing: "i'm sick of carrying a bunch like a jailer"
  same: ["could the front, back and garage share a single key", "Is it possible to have every lock match?", "We've five doors with five different keys and I'd love to get that down to one", "keyed alike", "i'm tired of carrying round a bunch like a jailer"]
  other: ["i'm sick of oiling a lock that squeaks like a jail", "i found a bunch of keys someone was carrying, can you trace them", "Do you sell key rings?", "We've five windows with no locks on at all"]
- fact: "We supply and install police-approved outdoor key safes for carers and family."
  phrasing: "mum's home help needs a way in when she can't get up"
  same: ["do you fit those little wall boxes with a code", "Can you mount something outside to hold a key for the nurses?", "Dad's coming out of hospital and the care agency wants a secure spot for a spare by the porch", "key safe fitting", "my mum's carer needs a way in when she can't get up"]
  other: ["mum needs a rail on the way in as she can't get up the step", "mum's home help needs a receipt for the work", "Do you sell fireproof document safes?", "Dad keeps wandering at night and we'd like a door chime"]

# Brightsill Home Cleaning
- fact: "The price of Regular domestic cleaning is £19 per hour."
  phrasing: "what's the going rate for someone to do round each week"
  same: ["how much do you charge hourly for ongoing housework", "What would a fortnightly cleaner cost per hour?", "We both work and I'm adding up whether three hours of help every Friday is affordable", "weekly clean price", "what's your going rate for somebody to do round every week"]
  other: ["what's the going rate for someone to do the gutters", "what's the best day for someone to do round each week", "How much do you pay your staff?", "carpet shampoo price"]
- fact: "Do I need to supply anything? No, our cleaners bring all products and equipment, including a vacuum."
  phrasing: "i don't even own a mop"
  same: ["do they come with their own sprays and cloths", "Should I buy in bleach and dusters beforehand?", "Our hoover died last week and the cupboard under the sink is bare", "materials included?", "i don't even have a mop or bucket"]
  other: ["i don't even own the flat, does my landlord have to agree", "do you even mop under the sofa", "Are your sprays safe around cats?", "Our hoover died last week and I'd like a tip on which to buy"]
- fact: "You need not be at home: we can hold a key, which is coded and stored in a locked cabinet."
  phrasing: "i'm at the office all day so who lets them in"
  same: ["must i be there during the clean", "Can I give you a spare so she can come while we're out?", "The house is empty from eight till six and nobody could answer the door", "key holding", "i'm at work all day so who would let them in"]
  other: ["i'm at the office all day, could you clean there too", "i'm on video calls all day so can they skip the study", "Will they take in a parcel?", "The house is empty and echoing after the builders and needs a one-off blitz"]
- fact: "We send the same cleaner to each visit, except during holidays or illness."
  phrasing: "will it be a different face every time"
  same: ["do i get to keep one regular person", "Are staff rotated between houses?", "Mum gets confused by strangers so it matters that it's always the one lady", "same cleaner each week?", "is it a different face each time"]
  other: ["will it be a different price every time", "can it be a different room every time", "Do they work in pairs?", "Mum would like to give her lady a Christmas tip"]
- fact: "What if my landlord is not satisfied? We return free within 72 hours of an end-of-tenancy clean to put it right."
  phrasing: "suppose the letting agent picks holes at check-out"
  same: ["is the move-out clean guaranteed", "Will you come back if the flat fails its final inspection?", "You did my old place yesterday and the inventory clerk says the shower isn't good enough", "tenancy reclean", "what if the letting agent picks holes at the check-out"]
  other: ["can you fill picture holes before the letting agent's check-out", "suppose the letting agent has the keys, can you pick them up", "How much is a move-out clean for two bedrooms?", "I'm leaving my old place and need a mattress taken away"]
- fact: "The price of a Single oven clean is £58."
  phrasing: "how much to get the burnt-on gunk out of my cooker"
  same: ["what do you charge to degrease a standard oven", "What would having one oven done inside cost?", "Two years of roasts have left it black behind the glass door and I'd like a price for making it shine", "oven valet price", "how much to get the baked-on gunk out of the cooker"]
  other: ["how much to get the mouldy gunk out of my fridge", "what chemicals get the burnt-on gunk out of my cooker", "How soon afterwards can I cook?", "The oven light has blown and needs replacing"]
- fact: "Every cleaner is interviewed in person, reference-checked and holds a current DBS certificate."
  phrasing: "how do i know i can trust a stranger in my house"
  same: ["are your staff vetted", "Do you look into criminal records before hiring?", "I live alone and would want to be sure of the background of anyone you send", "dbs checked?", "how can i be sure i can trust a stranger in my home"]
  other: ["how do i know how many hours my house needs", "how do i know my dog will accept a stranger in my house", "Are you hiring at the moment?", "I live alone and don't make much mess so monthly would do"]
- fact: "Is there a minimum booking? Each visit lasts at least two hours."
  phrasing: "could someone nip in for just forty minutes"
  same: ["what's the shortest slot you do", "Can I have only one hour a week?", "It's a tiny studio and I doubt there's more than half an hour's work in it", "min hours per visit", "can somebody nip in for only thirty minutes"]
  other: ["could someone nip in tomorrow", "could someone start just forty minutes later", "Am I tied into a contract for months?", "It's a big farmhouse and I suspect it needs a team of three"]
- fact: "Accidental breakages are covered by our insurance if reported within 48 hours."
  phrasing: "your girl knocked my vase off the shelf"
  same: ["who pays when something gets damaged during a clean", "Can I claim for a cracked hob the cleaner caused?", "I came home today to a note saying sorry and my lamp in three pieces", "breakage cover", "your cleaner knocked a vase off my shelf"]
  other: ["your girl forgot to dust the vase on the shelf", "your girl knocked off twenty minutes early", "Do you polish silver?", "I came home today and found her cardigan on the banister"]
- fact: "Ironing, bed changing and laundry can be done within your booked hours at no extra charge."
  phrasing: "would she run over my husband's shirts while she's here"
  same: ["can the cleaner press clothes too", "Is putting fresh sheets on part of the service?", "There's a mountain of creased washing in the spare room that I'd love tackled during the visit", "ironing included?", "could she run over my shirts while she's here"]
  other: ["would she run over to the shops while she's here", "would she watch my toddler while she's here", "Do you do outside windows?", "There's a mountain of junk in the loft that needs clearing"]

# Pixel Medic, phone and computer repairs
- fact: "The price of an iPhone 13 screen replacement is £119."
  phrasing: "dropped my 13 face down and it's a spider's web, how much"
  same: ["what do you charge for new front glass on an iphone 13", "What would fixing a shattered Apple 13 display come to?", "My daughter has cracked the front of her iPhone 13 and I need to know what it'll cost me", "iphone 13 screen £", "dropped my 13 face down and it's like a cobweb, how much is that"]
  other: ["dropped my ipad face down and it's a spider's web, how much", "dropped my 13 face down and it's a spider's web, how long to fix", "Which case gives the best protection?", "iphone 13 battery £"]
- fact: "If we cannot repair your device, there is nothing to pay."
  phrasing: "am i out of pocket if it turns out to be a goner"
  same: ["do you still bill me when you can't mend it", "Is there a charge for a failed attempt?", "The laptop may be beyond saving and I don't want to spend money just to hear that", "no fix no fee?", "will i be out of pocket if it turns out it's a goner"]
  other: ["will you buy it off me if it turns out to be a goner", "why does it turn off when it's out of my pocket", "Do you sell refurbished handsets?", "The laptop is six years old and I can't decide whether to upgrade"]
- fact: "Will I lose my data? Screen and battery repairs do not erase anything, but we advise a backup first."
  phrasing: "all my baby photos are on there, will they survive the repair"
  same: ["does changing the display wipe the phone", "Will my messages still be there after a new battery?", "I've never saved anything to the cloud and I'm scared of getting it back blank", "files kept after fix?", "all my wedding photos are on there, will they survive the repair"]
  other: ["all my baby photos are on there, will staff look at them in the repair", "all my baby photos are on there, can you print them", "Which cloud plan is cheapest?", "I'm selling mine and want it securely wiped"]
- fact: "If your phone gets wet, switch it off, do not charge it and bring it in as soon as you can."
  phrasing: "it went down the toilet, should i stick it in rice"
  same: ["what's the first thing to do with a soaked mobile", "Is it safe to plug in after it fell in the bath?", "My Samsung has just done a full cycle in the washing machine", "water damage advice", "it fell down the loo, shall i put it in rice"]
  other: ["it went down the stairs, should i stick the back on with tape", "the signal went down, should i stick in a new sim", "Do you sell waterproof pouches?", "My Samsung gets very hot during games"]
- fact: "Do you lend phones? A basic loan handset is available if your repair takes more than a day."
  phrasing: "i can't be uncontactable till friday"
  same: ["have you a spare mobile i could use meanwhile", "Is there something to put my SIM in while you keep mine?", "I'm on call for the hospital all week so I'd need a stand-in while it's with you", "courtesy phone", "i really can't be unreachable until thursday"]
  other: ["i can't be there to collect till friday", "i can't pay till friday", "Do you sell SIM cards?", "I'm getting nuisance calls all week and want them blocked"]
- fact: "The price of Virus and malware removal is £55."
  phrasing: "what'll it cost to get rid of all these pop-ups"
  same: ["how much to clean an infected pc", "What's your fee for taking spyware off a laptop?", "Dad clicked a dodgy link, now his computer's riddled and he wants a price for sorting it", "virus removal price", "what would it cost to get rid of these pop-ups"]
  other: ["what'll it cost to get rid of all these old printers", "where did i get all these pop-ups from", "Which antivirus do you recommend?", "ssd upgrade price"]
- fact: "We repair PlayStation, Xbox and Nintendo Switch consoles."
  phrasing: "my lad's ps5 shows no picture, is that your sort of thing"
  same: ["do you mend gaming machines", "Could you look at an Xbox that won't read discs?", "The kids' Switch has stopped charging and I'm looking for someone who works on them", "console repairs", "my son's ps4 shows no picture, is that your kind of thing"]
  other: ["my lad's telly shows no picture, is that your sort of thing", "my lad wants to sell his ps5 games, is that your sort of thing", "How do I set parental controls?", "drone repairs"]
- fact: "Can I post my device to you? Yes, print a free tracked label from our website and we will send it back once fixed."
  phrasing: "i live two hours away and can't get to the shop"
  same: ["do you accept repairs by mail", "Could I courier the tablet over rather than visit?", "I'm up in Orkney so it would have to travel in a jiffy bag", "mail-in service", "i live three hours away and can't make it to the shop"]
  other: ["i live two minutes away, when does the shop shut", "i'm two streets away and can't find the shop", "Can you set up my home wifi?", "My email has stopped sending since the update"]
- fact: "We do not remove iCloud or Google activation locks."
  phrasing: "bought it second hand and it wants the last owner's login"
  same: ["can you bypass an apple id block", "Will you get past the Google account check after a reset?", "My late uncle's iPad is tied to his iCloud and none of us can activate it", "activation lock removal", "got it second hand and it's asking for the previous owner's login"]
  other: ["bought it second hand and it wants a new charger", "bought it second hand from you, how many owners has it had", "Can you free it for another network?", "My late uncle's hard drive is clicking and we'd like the files off it"]
- fact: "Devices not collected within 90 days are wiped and recycled."
  phrasing: "left a laptop with you in spring, have you still got it"
  same: ["how long do you keep unclaimed repairs", "What becomes of a phone nobody comes back for?", "I'm going abroad for four months and won't be able to fetch the tablet until I'm home", "collection deadline", "i left a laptop with you last winter, do you still have it"]
  other: ["left a review for you in spring, have you seen it", "saw a laptop in your window on sale, have you still got it", "Can my wife fetch it without the ticket?", "I'm going abroad for four months and need a travel adaptor"]

# Nimble Thimble, alterations and shoe repairs
- fact: "The price of Trouser shortening is £13."
  phrasing: "my chinos drag on the floor, what'll that cost"
  same: ["how much to take up a pair of slacks", "What do you charge to hem trouser legs?", "I'm five foot four, these suit bottoms are three inches too long and I'd like a price", "trouser hem price", "my chinos are dragging on the floor, what would that cost"]
  other: ["my curtains drag on the floor, what'll that cost", "my chinos pinch at the waist, what'll that cost", "Should I bring the shoes I'll wear with them?", "jacket relining price"]
- fact: "Can you do it urgently? Simple alterations brought in before 11am can be ready the same day."
  phrasing: "the funeral's tomorrow and the skirt needs a stitch"
  same: ["is there an express option", "If I drop it off first thing could I have it by teatime?", "I've an interview at nine in the morning and have only just noticed the hem is down", "same day alterations", "the interview's tomorrow and my skirt needs a stitch"]
  other: ["the funeral's over and the skirt needs dry cleaning", "which stitch does the skirt need if i do it myself", "Do you hire out black suits?", "I've an interview next month and can't tell if navy or grey looks better"]
- fact: "Wedding dresses should be brought in eight weeks before the day for the first fitting."
  phrasing: "i get married in september, when do you want the gown"
  same: ["how far ahead should bridal alterations begin", "What's the right time for a bride to come for her first pinning?", "My wedding frock has arrived a year early and I don't know how soon to get it to you", "bridal lead time", "i'm getting married in july, when do you need the gown"]
  other: ["i get married in september, what do you want for altering the gown", "i got married in september, can you dye the gown", "Do you make veils?", "My wedding frock has arrived and I'd like to bring three friends to the fitting"]
- fact: "The price of Leather resoling is £52 per pair."
  phrasing: "worn right through the bottom of my brogues, how much"
  same: ["what do you charge for new leather soles", "What would it cost to redo the undersides of my Loakes in leather?", "My best leather-soled Oxfords let the rain in from below and I want a price before I bin them", "leather resole cost", "i've worn through the bottoms of my brogues, how much is it"]
  other: ["worn right through the elbow of my jumper, how much", "worn right through the bottom of my brogues, how many days to mend", "Can tight shoes be stretched?", "stiletto tips cost"]
- fact: "We replace broken zips on coats, dresses, bags and boots."
  phrasing: "my parka won't do up, the teeth keep parting"
  same: ["can you put a new zipper in a rucksack", "Do you deal with fasteners that have come off their track on knee boots?", "The slider came away in my hand and now my favourite dress gapes down the back", "zip replacement", "my anorak won't do up, the teeth keep splitting"]
  other: ["my parka won't do up since i gained weight, can it be let out", "my parka won't keep the rain out, can you reproof it", "Do you sell buttons?", "The handle came away in my hand and now the suitcase won't pull"]
- fact: "Do I need to be measured? You can pin garments yourself, or we will pin them on you in our fitting room."
  phrasing: "do i try it on there or mark it at home"
  same: ["will someone work out the right length with me wearing it", "Is it fine to hand it over already pinned?", "I've nobody to help and can't tell where to put the pins by myself", "fitting in shop?", "should i try it on there or mark it up at home"]
  other: ["do i wash it there or at home", "can you get a mark out that i made at home", "Do you run sewing classes?", "I found a pin left in the lining when I got it back"]
- fact: "All work is paid for when you drop it off."
  phrasing: "do i cough up now or when i fetch it"
  same: ["is payment taken in advance", "Can I settle the bill on collection?", "I was going to leave the coat today and bring the money next week when it's done", "pay upfront?", "do i cough up first or when i collect it"]
  other: ["do i need the ticket when i fetch it", "do i ring up now or will you tell me when to fetch it", "Is there a minimum spend on cards?", "I left the coat today and was charged more than the board says"]
- fact: "Moth holes and small tears in knitwear can be invisibly mended by hand."
  phrasing: "something's been nibbling my cashmere"
  same: ["can you darn a jumper so it doesn't show", "Is a snagged hole in a wool cardigan fixable?", "I got my merino out of the drawer for winter and you can see daylight through it in three places", "moth repair", "something has been nibbling at my lambswool"]
  other: ["something's shrunk my cashmere", "what spray stops things nibbling my cashmere", "Do you knit to order?", "I got my suit out for winter and the shoulders look far too wide"]
- fact: "Do you sew on badges? Yes, we attach name tapes, Scout badges and military insignia."
  phrasing: "my cub has earned six patches and i can't thread a needle"
  same: ["will you stitch labels into school uniform", "Could you put my new stripes on an army jacket?", "There's a pile of Brownie awards in a drawer that ought to be on her sash by now", "badge sewing", "my beaver has earned four patches and i can't thread a needle"]
  other: ["my cub has outgrown his jumper, do you sell them", "my machine won't thread the needle, can you service it", "Can you print a logo on twenty T-shirts?", "trophy engraving"]
- fact: "For hygiene reasons we only accept garments that have been freshly washed or dry cleaned."
  phrasing: "i've worn the jeans all week, does that matter"
  same: ["must clothes be laundered before you work on them", "Will you take overalls that are still grubby?", "The jacket is straight from the stables and a bit muddy but I was going to bring it as it is", "wash first?", "i've had the jeans on all week, does it matter"]
  other: ["i didn't buy the jeans from you, does that matter", "the jeans are stretch denim, does that matter", "What temperature should silk be washed at?", "The jacket came back from you smelling of smoke"]

# Stillwater Physiotherapy
- fact: "Do I need a GP referral? No, you can book with us directly."
  phrasing: "have i got to go through my doctor first"
  same: ["can i refer myself", "Is a letter from the surgery required to be seen?", "It's a three-week wait at the health centre and I'd rather come straight to you", "self referral", "do i have to go through my doctor first"]
  other: ["have i got to go through reception first", "will you go through my results with my doctor", "Can you write me a sick note?", "It's a three-week wait for my scan and I'd like to pay for one sooner"]
- fact: "The price of an Initial assessment (45 minutes) is £62."
  phrasing: "what's it going to be for my first time in"
  same: ["how much does a new patient consultation cost", "What's your fee for the opening appointment?", "I've never been before and need to know what I'll pay to have my shoulder assessed", "first visit price", "how much is it going to be for my first time in"]
  other: ["what's it going to be for each time after my first", "is it going to hurt my first time in", "Is there a form to fill in beforehand?", "sports massage price"]
- fact: "Please wear loose clothing, and bring shorts if the problem is in your hip, knee or ankle."
  phrasing: "can i come in my work suit for my knee"
  same: ["how should i dress for the session", "Do I need gym kit?", "I was planning on skinny jeans but it's my hip you'll be looking at", "what to wear", "could i come in my office suit for my knee"]
  other: ["can i come in my work lunch hour for my knee", "can i go back to work with my knee", "Is there a shower I can use?", "I was planning on buying a knee brace and don't know which size"]
- fact: "We are recognised by Bupa, AXA Health and Aviva, and invoice them directly."
  phrasing: "i've got medical cover through work, any good with you"
  same: ["which health insurers do you accept", "Can the bill go to Bupa?", "My AXA policy allows six sessions and I'd like to use them at your clinic", "private insurance ok?", "i have health cover through my job, is that any good with you"]
  other: ["i've got a medical coming up at work, do you do those", "i've got a bad desk chair at work, any good ones you'd suggest", "Do you write reports for injury solicitors?", "I'm a nurse and wondered about a blue light discount"]
- fact: "Can I bring someone with me? A friend, relative or chaperone is welcome in the treatment room."
  phrasing: "i'd rather not be in there on my own"
  same: ["may my husband sit in", "Is a companion allowed during the examination?", "My memory's poor so I like my daughter beside me to take notes", "chaperone allowed", "i would rather not go in there by myself"]
  other: ["i'd rather not do the exercises on my own, is there a class", "i'd rather not be in there too long, when will it finish", "Can my husband get treated at a couples rate?", "My memory's poor so I'd like a text the day before"]
- fact: "Our pelvic health physiotherapist treats bladder weakness and abdominal separation after childbirth."
  phrasing: "since the baby i daren't sneeze"
  same: ["can anyone help with postnatal leaking", "Do you deal with a gap in the tummy muscles after pregnancy?", "I had twins in March and still wet myself whenever I run", "pelvic floor physio", "ever since the baby i daren't cough"]
  other: ["since the baby my thumb hurts when i lift her", "since the cold i sneeze a lot, should i stay away", "Is there room for a pram?", "One of my twins always turns his head to the left"]
- fact: "Your exercise programme is sent after each session as videos in our free app."
  phrasing: "i'll never remember all those stretches"
  same: ["do i get something to follow at home", "Where can I watch the moves she showed me?", "By the time I reached the car I'd forgotten how the second exercise goes", "exercise videos", "i'm never going to remember all these stretches"]
  other: ["i'll never remember all those appointment dates", "should all those stretches leave me sore", "Do you sell resistance bands?", "By the time I reached the car I'd got a parking ticket"]
- fact: "Most patients need between four and six sessions."
  phrasing: "will i be coming back for ever"
  same: ["how many visits does it usually take", "What's a typical length for a course of treatment?", "A chiropractor once kept me going for two years so I want an idea of the number of appointments", "average number of sessions", "am i going to be coming back forever"]
  other: ["will the pain keep coming back for ever", "will my usual physio be coming back", "How many minutes is a follow-up?", "A chiropractor once cracked my neck and I never want that again"]
- fact: "Do you offer remote appointments? Yes, we hold consultations by video call."
  phrasing: "could we do it over zoom"
  same: ["can i be assessed online from home", "Is there a way to see the physio through my laptop?", "I'm working on a rig for a month but I've got a webcam and decent wifi", "virtual consult", "can we do it over teams"]
  other: ["could we do it over the weekend", "could my neck pain be from too much zoom", "Will a physio come out to a care home?", "I'm trying to pay online and the page keeps freezing"]
- fact: "The price of Shockwave therapy is £80 per session."
  phrasing: "how dear is that pulsing gun treatment for heels"
  same: ["what do you charge for eswt", "What does one round of shockwave come to?", "My consultant suggested sound wave treatment for my Achilles and I'm comparing clinics on cost", "shockwave price", "how expensive is the pulsing gun treatment for heels"]
  other: ["how painful is that pulsing gun treatment for heels", "how dear are those made to measure insoles for heels", "My consultant suggested a steroid injection and I'm looking for someone who gives them", "acupuncture price"]

# Oakshott Tree & Garden Care
- fact: "We check for tree preservation orders and make any council application on your behalf."
  phrasing: "the beech might be protected, who does the paperwork"
  same: ["will you get planning consent for the work", "Do I have to find out about a TPO myself?", "I've heard you can be fined for touching a listed oak and I've no clue how to ask the council", "tpo application", "our oak may be protected, who sorts the paperwork"]
  other: ["the beech might be diseased, who does the diagnosis", "the patio needs to be protected, who does the covering", "How old can a beech get?", "I've heard the council gives away saplings and I'd like a few planted"]
- fact: "What happens to the cuttings? All green waste is chipped and taken away, included in the quote."
  phrasing: "am i left with a heap of branches afterwards"
  same: ["do you remove the debris when you finish", "Is getting rid of the clippings part of the price?", "My brown bin is tiny and I've no way of getting half a conifer to the tip", "waste removal included", "will i be left with a pile of branches afterwards"]
  other: ["am i left with a bare tree for long afterwards", "am i left with ruts in the lawn afterwards", "Do you sell seasoned firewood?", "My old fridge is behind the shed and needs to go to the tip"]
- fact: "The price of Stump grinding is £90 per stump."
  phrasing: "how much to lose the bit left in the ground"
  same: ["what do you charge to grind out a tree base", "What would removing an old stump come to?", "The cherry was felled years ago, I keep tripping on what remains and I'd like a price to have it gone", "stump removal cost", "how much to get rid of the bit left in the ground"]
  other: ["how much to level the bumpy bit of ground", "will the bit left in the ground sprout again", "The cherry has toadstools all round it and I'm worried they'll spread", "turfing cost"]
- fact: "To protect nesting birds, we do not cut hedges between March and August."
  phrasing: "could you tackle the privet in may"
  same: ["which months are off limits for hedge trimming", "Will you clip leylandii during nesting season?", "Our laurel boundary is getting shaggy and I was hoping to have it done in June", "summer hedge cutting", "can you tackle our privet in april"]
  other: ["could you tackle the lawn in may", "could you tackle the aphids on the privet", "Do you put up bird boxes?", "Our laurel boundary is full of gaps and I'd like advice on what to plant"]
- fact: "Do you attend storm damage? Our emergency crew clears fallen and dangerous trees 24 hours a day."
  phrasing: "the wind's brought the ash down across our drive"
  same: ["can someone come tonight for a limb hanging over the roof", "Do you turn out urgently after a gale?", "We woke at four to a crash and there's a poplar lying on the garage", "fallen tree emergency", "the wind has brought a birch down across the drive"]
  other: ["the wind's blown leaves across our drive, do you do autumn tidy-ups", "the ash roots are lifting our drive, do you relay paving", "Will my home insurance pay?", "We'd like something planted as a windbreak"]
- fact: "You may have a neighbour's overhanging branches cut back as far as your boundary."
  phrasing: "next door's sycamore is all over our side"
  same: ["am i allowed to lop bits that cross the fence", "Can you trim a tree that isn't mine where it reaches into my garden?", "The people behind us won't touch their willow and it now hangs halfway across our patio", "neighbour overhang rights", "next door's lime is hanging all over our side"]
  other: ["next door's cat is all over our flower beds", "next door liked what you did on our side, is there a referral reward", "Who owns the left-hand fence?", "The people behind us can see in and we'd like a fast-growing screen"]
- fact: "The price of Fortnightly lawn mowing is £28 per visit."
  phrasing: "what would you want for keeping the grass down"
  same: ["how much is a regular mow", "What do you charge to cut a lawn every other week?", "I can't push the Flymo since my operation and need to know the cost of having it done", "mowing rates", "what do you want for keeping our grass down"]
  other: ["what would you want for keeping the ivy down", "what would you want for putting fake grass down", "Why is my lawn full of moss?", "jet washing rates"]
- fact: "We hold £5 million of public liability insurance."
  phrasing: "who pays if a bough goes through my conservatory while you're up there"
  same: ["are you covered for damage you cause", "What level of third party cover does the firm carry?", "Our managing agent won't let any contractor on site unless they're insured", "liability cover", "who pays if a branch goes through my greenhouse while you're up there"]
  other: ["can you clean my conservatory roof while you're up there", "who pays for the job if the bough is on a shared boundary", "Do your climbers hold chainsaw certificates?", "Our managing agent wants to know how noisy the work will be"]
- fact: "When should fruit trees be pruned? Apples and pears are best pruned in winter, between November and February."
  phrasing: "what time of year do i get the bramley cut back"
  same: ["which season is right for trimming a pear", "Is January a good month to thin out apple trees?", "Our old Cox is a tangle and I don't know whether to book you now or wait for the cold", "apple pruning month", "what time of year should i have the bramley cut back"]
  other: ["what time of year do i get the wisteria cut back", "what time of year do i pick the bramleys", "Our old Cox has maggots in every fruit", "apple pruning price"]
- fact: "We do not treat or remove Japanese knotweed, which needs a licensed specialist."
  phrasing: "the surveyor found that invasive stuff that wrecks mortgages"
  same: ["can you dig out knotweed", "Would you spray the Japanese weed with the red hollow canes?", "Our buyer has pulled out over a clump of knotweed by the shed and I need it gone", "knotweed treatment", "our surveyor spotted that invasive stuff that ruins mortgages"]
  other: ["the surveyor wants a tree report for the mortgage", "the surveyor found that the fence is rotten", "Can you clear brambles?", "Our buyer is viewing on Saturday and the borders need a quick weed"]
