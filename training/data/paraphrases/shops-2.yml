# Model-written and model-labelled.

# Iron Comb Barbers (US)
- fact: "The price of a Hot towel shave is $35."
  phrasing: "how much for the old school straight razor treatment"
  same: ["what do you charge to do my face with a cutthroat and warm lather", "I want the whole steamed-cloth-and-blade experience before my brother's wedding. What'll it run?", "wet shave cost", "how much is the old school treatment with a straight razor", "I'd like a price for the old school straight razor treatment"]
  other: ["how much for an old school flat top", "is the straight razor blade changed for every guy", "I get terrible bumps on my neck and want a product that helps", "I'm getting married in May and have five scruffy groomsmen. Could we book out the whole shop?"]
- fact: "Iron Comb takes cash only; there is an ATM next door."
  phrasing: "can i tap my phone to pay"
  same: ["does apple pay work there", "All I've got on me is a debit card, hope that's alright", "payment types", "can i pay by tapping my phone", "I'd like to tap my phone to pay"]
  other: ["can i use my phone to check in", "what fee does that atm charge", "I think I was given the wrong change this morning", "My company reimburses grooming before trade shows, believe it or not. Could I get a receipt?"]
- fact: "Do you cut women's hair? Yes, we do short clipper and scissor cuts for anyone, at the same price."
  phrasing: "im a girl wanting a fade, will you take me"
  same: ["would you give a lady a buzz", "My wife is tired of paying salon rates for her pixie and wonders if she'd be welcome", "female clients short styles", "will you take a girl who wants a fade", "I'm a girl and I'd like you to give me a fade"]
  other: ["im a girl wanting balayage, will you do that", "Are any of the barbers women? I'd be more comfortable with one", "restroom for customers", "My son just turned two and has never been near a barber. Do you have a booster seat?"]
- fact: "The price of a Senior cut (65 and over) is $18."
  phrasing: "what do retirees pay"
  same: ["how much is a trim for older gentlemen", "Bringing my father in, he's 82. What will his haircut come to?", "elderly rate", "how much do retirees have to pay", "I'd like to know what retirees pay"]
  other: ["what do firefighters pay", "My father's 82 and can't leave the nursing home, would a barber go to him?", "ear and nose hair", "Dad's been on a walker since his fall. Are there steps up to your door?"]
- fact: "Neck cleanups between haircuts are free for two weeks after your visit."
  phrasing: "the back's getting fuzzy already, do you charge to tidy it"
  same: ["is there a fee to neaten my nape ten days on", "You cut it last Friday and it's still good apart from the scruff above my collar. Do I pay for a quick buzz there?", "complimentary neckline touch up", "do you charge to tidy the back, its already getting fuzzy", "The back's getting fuzzy already and I'd like it tidied if there's no charge"]
  other: ["the beard's getting fuzzy, what do you charge to tidy it", "Should I go blocked or tapered at the neck? I never know what to say", "monthly membership", "My girlfriend says my eyebrows are turning into caterpillars. Can you do something about them?"]
- fact: "How can I see the wait? The live queue on our home page shows how many people are ahead of you."
  phrasing: "any way to tell if youre slammed before i drive over"
  same: ["can i check how busy it is from my couch", "Last time I walked in and six guys were sitting there. I'd like to know that in advance", "current line length online", "is there a way to tell if youre slammed before driving over", "I'd like to tell whether you're slammed before I drive over"]
  other: ["any way to tell if marcus is working before i drive over", "Do I lose my spot in the queue if I step out for coffee?", "open labor day", "Got a ticket outside your place last month and I'm still sore about it. Where should I park?"]
- fact: "The price of Gray blending is $28."
  phrasing: "cost to hide some of the salt in my salt and pepper"
  same: ["how much to tone down the silver on my head a little", "I'm 40 with white coming in at the temples and want it subtly darkened. What do you get for that?", "mens grey camo $", "what's the cost of hiding some salt in my salt and pepper hair", "I'd like to hide some of the salt in my salt and pepper and need the cost"]
  other: ["cost to shave a design in the side", "how many weeks does gray blending last", "I'm 40 and thinning on top, and I need advice on a style that hides it", "My beard itches like crazy now that it's growing in. Do you sell an oil for that?"]
- fact: "We cannot serve anyone who has head lice until they have been treated and are clear."
  phrasing: "school sent my boy home with nits, can you just buzz it all off"
  same: ["son has bugs in his hair, will you shave him today", "Found a few live crawlers on my kid last night but we'd still like to come Saturday", "lice policy", "can you just buzz it all off, school sent my boy home with nits", "School sent my boy home with nits and I'd like it all buzzed off"]
  other: ["school sent my boy home with gum in his hair, can you just cut it out", "which lice shampoo works best", "My kid is autistic and the sound of clippers really scares him", "I keep finding white flakes all over my dark shirts at work. Is there a shampoo you'd recommend?"]
- fact: "Should I wash my hair first? Please arrive with clean, dry hair and no product in it."
  phrasing: "ok to come straight from the gym all sweaty"
  same: ["is it a problem if i show up greasy after a workout", "I usually have a ton of pomade in by lunchtime, wondering if I should rinse it out beforehand", "shampoo before appointment?", "is it ok if i come in sweaty straight from the gym", "I'd like to come straight from the gym, all sweaty"]
  other: ["ok to come straight from daycare with my toddler", "how often should a guy wash his hair", "I liked the pomade you used on me and want to know the brand", "I never know how to describe the style I want and end up regretting it. Does showing a photo help?"]
- fact: "Your tenth haircut is free with our punch card."
  phrasing: "do regulars get any perks"
  same: ["is there a reward for coming back a lot", "I'm in your chair every other week, seems like that should earn me something", "loyalty program", "are there any perks for your regulars", "I'm hoping regulars get some perks"]
  other: ["do first timers get any perks", "I put my punch card through the laundry, can the stamps be replaced?", "refer a friend bonus", "My brother's birthday is coming and he's impossible to shop for. Do you sell gift certificates?"]

# Drum & Element, appliance repairs (UK)
- fact: "The price of a Call-out and diagnosis is £59."
  phrasing: "how much just for someone to come and have a look"
  same: ["what do you charge for only turning up and saying what's wrong", "Not sure the dishwasher's worth saving, so I'd like to know what the first visit alone costs", "engineer visit fee", "how much is it for someone just to come out and have a look", "I'd like a price for someone to just come and have a look"]
  other: ["how much just for a new door seal", "The freezer's thawing as I type, how soon can someone come and have a look?", "postcodes covered", "We had a real cowboy last time and I'm wary now. What qualifications do your engineers hold?"]
- fact: "Do you repair gas appliances? No, our engineers only work on electric ones."
  phrasing: "the flame on my hob wont stay lit can you come"
  same: ["one of the burners keeps blowing out, would you fix that", "We've a range cooker that runs off LPG bottles and it needs attention", "gas oven engineer", "can you come out, the flame on my gas hob wont stay lit", "The flame on my hob won't stay lit and I'd like you to come"]
  other: ["the light in my fridge wont stay on, what bulb is it", "Is it expensive to repair an induction hob with one dead zone?", "pat testing landlords", "Our washer bangs so hard on spin that it walks across the kitchen. What might be causing that?"]
- fact: "We give you a two-hour arrival window by text the evening before your visit."
  phrasing: "will i have to wait in all day"
  same: ["am i going to be stuck at home from morning till night", "I've got the school run to plan around, so when do I find out roughly what time he's coming?", "eta notification", "do i have to wait in the whole day", "I'd rather not have to wait in all day"]
  other: ["will i have to pull the machine out myself", "I can't get time off in the week, do you do visits in the evening?", "rearrange booking", "It's all residents' permits round here and the wardens are fierce. Does your man need a space for his van?"]
- fact: "The price of Oven element replacement is £95, parts included."
  phrasing: "what would a new heating coil in my cooker cost"
  same: ["how much to swap the bit that gets hot in the oven", "Fan spins but it stays stone cold, and my brother says the element's blown. What's the all-in figure?", "cooker element fitted £", "how much would a new heating coil for my cooker cost", "I'd like the cost of a new heating coil in my cooker"]
  other: ["what would a new heating coil in my tumble dryer cost", "do you carry oven elements on the van", "It's black with grease inside and I'd like it professionally cleaned", "There's a puddle under the salad drawer of our fridge every morning. Is that something serious?"]
- fact: "Where is my model number? Look for a sticker just inside the door or on the back of the appliance."
  phrasing: "your form wants to know exactly which hotpoint it is and i havent a clue"
  same: ["how do i work out what version my washer is for the booking page", "You've asked for the code that identifies my dryer but the manual's long gone", "rating plate location", "your form asks exactly which hotpoint it is, how do i tell when i havent a clue", "I haven't a clue exactly which hotpoint it is and your form wants to know"]
  other: ["your form wants a promo code and i havent a clue", "My model's twenty years old, can you still get parts for it?", "error E21 meaning", "We inherited a fancy Miele with the house and the last firm wouldn't touch it. Do you cover that brand?"]
- fact: "Someone aged 18 or over must be at the property throughout the repair."
  phrasing: "can my teenager let him in, she's 15"
  same: ["is it ok if only my son of 16 is home to open the door", "I'll be at the office but can leave a key under the mat for your engineer", "adult present required", "could my 15 year old teenager let him in", "I'd like my teenager to let him in, she's 15"]
  other: ["can my dog stay in the kitchen, she's friendly", "Will he show ID at the door? My mother lives alone and worries", "dbs checked staff", "I work nights and need to get to bed afterwards. How long does a typical dishwasher job take?"]
- fact: "The price of Washing machine installation is £45."
  phrasing: "how much to plumb in a new washer"
  same: ["what's the charge for hooking up a washer i've just bought", "Currys dumped the washing machine in the hall and I need it connecting. What would you want for that?", "washer fitting cost", "how much would it be to get my new washer plumbed in", "I'd like a price to plumb in a new washer"]
  other: ["how much to plumb in an american fridge", "which make of washing machine lasts longest", "The old one's sitting in the hall and I need it taken to the tip", "Our towels have started coming out smelling of drains. Is there a filter I should be cleaning?"]
- fact: "Can you bill my landlord? Yes, Drum & Element will invoice a landlord or letting agent who approves the job in writing."
  phrasing: "i only rent, can the owner be the one who pays"
  same: ["i'm a tenant, could the charge go to whoever owns the flat", "The fridge came with the house and the agency say they'll cover it, so I don't want to fork out myself", "invoice property manager direct", "can the owner be the one who pays as i only rent", "I only rent, so I'd like the owner to be the one who pays"]
  other: ["i only rent, am i legally the one who has to pay", "I'm a landlord with twelve flats, do you offer a bulk rate?", "appliance hire", "The freezer's eleven months old and already playing up. Would using you void the manufacturer's guarantee?"]
- fact: "We do not repair small appliances such as kettles, toasters, microwaves or vacuum cleaners."
  phrasing: "my dyson has lost its suck"
  same: ["hoover's not picking anything up, can you mend it", "The Dualit only browns one side of the bread and I'd hate to bin it", "microwave fixing", "can you fix my dyson, its lost its suck", "My dyson's lost all its suck and I'd like it fixed"]
  other: ["my tumble dryer has lost its heat", "We've a dead kettle and toaster, where can they be recycled?", "descaler recommendation", "I'm fairly handy and fancy having a go at the dryer belt myself. Will you sell me just the part?"]
- fact: "If you go ahead with the repair, the call-out fee is taken off the final bill."
  phrasing: "is the visit charge on top of the cost of fixing it"
  same: ["do i pay for him coming out as well as for the job itself", "I've already handed over £59 for the diagnosis and I'm hoping that counts towards the work", "callout deducted?", "is the visit charge added on top of what fixing it costs", "I'd like to know if the visit charge goes on top of the cost of fixing it"]
  other: ["is vat on top of the cost of fixing it", "If I cancel the night before, do I get the call-out fee back?", "pay by bank transfer", "Your chap sorted our dryer in March and it's squealing again already. How long is the work guaranteed?"]

# Harrow Peak Coffee, online roaster (US)
- fact: "You can pause or skip a subscription delivery from your account at any time."
  phrasing: "going on vacation and dont want bags piling up"
  same: ["I'll be away a month, can you hold off sending any", "We're drowning in beans and need a break without quitting altogether", "suspend next shipment", "im going on vacation, can you stop the bags piling up", "I'd rather not have bags piling up while I'm going on vacation"]
  other: ["going on vacation and want something i can brew in a hotel", "If I pause, do I keep my old locked-in price?", "update card on file", "I've had the Colombian for six months straight and I'm ready for a change. Can I switch to another roast?"]
- fact: "The price of a 5 lb bag of House Blend is $68."
  phrasing: "how much is the giant sack of your everyday roast"
  same: ["what does the five pound size of the house coffee go for", "Our office tears through your standard blend and we want the bulk bag. What's it cost?", "house 80oz $", "how much does the giant sack of everyday roast cost", "I'd like a price on the giant sack of your everyday roast"]
  other: ["how much is the giant sack of decaf", "Our office is small, how many cups would we get out of five pounds?", "wholesale for cafes", "Our church group is picky about how farmers get treated. Are you fair trade certified?"]
- fact: "Can you grind it for me? Yes, choose espresso, drip or French press grind at checkout."
  phrasing: "i dont have anything to crush whole beans with"
  same: ["no mill at home, do you sell it ready to brew", "Buying for my mom, who just scoops it straight into her Mr. Coffee", "preground available", "what if i dont have anything to crush the whole beans with", "I've got nothing to crush whole beans with"]
  other: ["i dont have anything but a keurig, do you make pods", "which burr grinder do you recommend", "Buying for my mom, who likes it dark and not at all sour", "My morning cup keeps coming out bitter no matter what I try. How hot should the water be?"]
- fact: "The price of the Sampler box is $24."
  phrasing: "what's it cost to try a bit of several kinds"
  same: ["how much is the variety pack with small amounts of each", "I can't decide, so I'd like that tasting set of mini bags. What would I pay?", "sampler $?", "how much does it cost to try a little bit of several kinds", "I'd like to try a bit of several kinds and need to know the cost"]
  other: ["what's it cost to try the online brewing class", "I can't decide, so which coffees actually come in the sampler?", "bestselling roast", "My wife can't stand coffee and feels left out every morning. Do you sell tea?"]
- fact: "Our decaf is made with the Swiss Water process, which uses no chemical solvents."
  phrasing: "how do you get the caffeine out"
  same: ["what method removes the caffeine from your beans", "I read that some brands soak theirs in methylene chloride and it freaked me out", "decaffeination technique", "how exactly do you take the caffeine out", "I'd like to know how you get the caffeine out"]
  other: ["how do you get the hazelnut flavor in", "I'm pregnant and need to know exactly how many milligrams are left in a cup of decaf", "half caf blend", "I get awful heartburn after my second cup these days. Which roast is lowest in acid?"]
- fact: "Should I keep coffee in the fridge? No, store it in an airtight container in a cool, dark cupboard."
  phrasing: "where's the best place to put beans once opened"
  same: ["where should the bag live after i've torn into it", "My roommate insists on sticking it next to the milk and I think she's wrong", "bean storage", "once the beans are opened where's the best place to put them", "I'd like to know the best place to put opened beans"]
  other: ["where's the best place to put used grounds", "how long does brewed cold brew last in the fridge", "My roommate wants to know if the empty bags can be composted", "I just got a Chemex for my birthday and I'm totally guessing. How many grams per cup?"]
- fact: "The price of Standard shipping is $6, or free on orders over $45."
  phrasing: "how much do i have to spend to not pay postage"
  same: ["what total gets me delivery at no charge", "My cart's at $38 and six bucks got added at the end. Would one more bag make that go away?", "free ship threshold", "how much must i spend so i dont pay postage", "I'd like to spend enough to not pay postage"]
  other: ["how much do i have to spend to get the free mug", "My cart's ready to go, how many days does standard shipping take?", "po box ok", "Turns out I live ten minutes from your roastery. Could I swing by and collect instead?"]
- fact: "Every Harrow Peak order is roasted no more than 48 hours before it ships."
  phrasing: "has it been sitting in a warehouse for months"
  same: ["will i be getting old stock off some shelf", "Grocery store bags are always stale by the time I buy them. How recently is yours made?", "roast date freshness", "has it been sitting around in some warehouse for months", "I don't want it if it's been sitting in a warehouse for months"]
  other: ["has it been tested for mold", "Tracking shows my box sitting in a Memphis warehouse for a week", "roastery tours", "The bag showed up split down the seam with beans loose in the box. Will you replace it?"]
- fact: "What if I don't like a coffee? Tell us within 30 days and we will send a different one free."
  phrasing: "the ethiopian is way too fruity for me"
  same: ["that sumatra just isn't my taste at all", "Nervous about spending twenty bucks on something I might not enjoy. Any recourse?", "satisfaction guarantee", "what can i do if the ethiopian is too fruity for me", "I find the ethiopian far too fruity"]
  other: ["the ethiopian is way too pricey for me, any coupons", "what are the tasting notes on the colombian", "I was charged twice for last week's order", "I finally splurged on an espresso machine and I mostly make lattes. Which blend holds up to milk?"]
- fact: "Do you ship abroad? No, we only ship within the United States."
  phrasing: "can i get it sent to vancouver bc"
  same: ["will you mail to an address in canada", "My brother's moved to Berlin and I'd love to surprise him with a bag", "international orders", "could i have it sent up to vancouver, bc", "I'd like to get it sent to vancouver bc"]
  other: ["can i get it sent overnight", "which countries do your beans come from", "My brother's getting it as a gift and I don't want the price in the box", "Porch pirates have hit our street twice this month. Can I require a signature?"]

# The Plough & Heron, pub and restaurant (UK)
- fact: "Roasts are served on Sundays only, from noon until 5pm."
  phrasing: "when can i get beef and yorkshires"
  same: ["what times do you do the meat, spuds and gravy dinner", "We're down on Saturday and my American cousin is dying to try a proper roast", "sunday lunch hours", "when do you do beef and yorkshires", "I'd like to know when I can get beef and yorkshires"]
  other: ["when can i get a full english", "My cousin doesn't eat meat, is there a veggie version of the roast?", "beef supplier", "My husband's got a terribly sweet tooth and always reads the menu backwards. What puddings are there?"]
- fact: "The price of Christmas Day lunch is £89 per adult."
  phrasing: "how much a head to eat with you on the 25th of december"
  same: ["what's the cost each for turkey dinner on xmas day itself", "None of us can face cooking after opening the presents this year. Six grown-ups, what would we each pay?", "25 dec menu £", "how much is it per head to eat with you on december 25th", "We'd like to eat with you on the 25th of december and need to know how much a head"]
  other: ["how much a head to eat with you on the 31st of december", "when do bookings open for christmas day", "Work want a festive do for twenty and we'd need a DJ", "Nobody in our family can agree on a drink when it's cold out. Will you have mulled wine or hot cider on?"]
- fact: "Are dogs allowed? Dogs are welcome in the bar and garden, but not in the dining room."
  phrasing: "can the spaniel sit under our table in the restaurant bit"
  same: ["is our lurcher ok to join us where the meals are served", "Finishing a walk with a four-legged friend and fancy a pint indoors", "pooch policy", "could our spaniel sit under the table in the restaurant", "We'd like the spaniel to sit under our table in the restaurant bit"]
  other: ["can the baby sit in a highchair in the restaurant bit", "Do you sell any treats or sausages for dogs?", "circular walks nearby", "We'll have tramped six miles across the marsh by then. Do you mind muddy boots?"]
- fact: "The price of Quiz night entry is £2 per player."
  phrasing: "what do we each chip in for the trivia"
  same: ["how much a person to take part in the general knowledge evening", "Five of us want to put a team in and need to know how much change to bring", "pub quiz fee", "how much do we each have to chip in for trivia", "I'd like to know what we each chip in for the trivia"]
  other: ["what do we each chip in for the darts league", "Five of us are putting a team in, what does the winner of the trivia get?", "live music dates", "My mate fancies himself as Tom Jones after a few pints. Do you ever have karaoke?"]
- fact: "The Plough & Heron has no televisions and does not show sport."
  phrasing: "will the match be on"
  same: ["are you screening the game tonight", "Looking for somewhere to watch the Six Nations with a few mates", "sky or tnt?", "will you have the match on tonight", "I'm hoping the match will be on"]
  other: ["will the fire be on", "Our cricket club's looking for a local sponsor for next season", "pool table?", "My train's cancelled and I've a couple of hours of emails to get through. Is there wifi?"]
- fact: "Can I reserve a table outside? No, garden tables are first come, first served."
  phrasing: "could you save us a bench on the lawn for saturday"
  same: ["is it possible to book a spot in the beer garden", "Forecast's lovely and I want to be certain of eating al fresco, so I'd like our name put on one", "outdoor reservations", "can you save a bench on the lawn for us this saturday", "We'd like you to save us a bench on the lawn for saturday"]
  other: ["could you save us a slice of the treacle tart for saturday", "Forecast's chilly, are there heaters over the garden tables?", "kids play area", "My father-in-law won't be parted from his pipe. Is there a covered smoking area?"]
- fact: "The price of an Overnight motorhome stop is £10."
  phrasing: "how much to sleep in our camper in your car park"
  same: ["what do you charge for staying the night in a van out the back", "We're touring in a Hymer and would like to park up till morning after dinner. Is there a fee?", "campervan stopover cost", "how much would it be to sleep in your car park in our camper", "We'd like to sleep in our camper in your car park and need to know how much"]
  other: ["how much to sleep in one of your rooms upstairs", "is there electric hook up for motorhomes", "We'll both be drinking and will need a taxi back to town", "We're coming down the canal by narrowboat in July. Are there moorings close by?"]
- fact: "Under-18s must leave the pub by 9pm."
  phrasing: "how late can the kids stay"
  same: ["is there a time children have to be out by", "Our table's at half eight and we've a twelve-year-old with us, will that be a problem?", "minors curfew", "how late are the kids allowed to stay", "I'd like to know how late the kids can stay"]
  other: ["how late can the car stay", "Can my seventeen-year-old have a cider with his meal?", "childrens portions", "We're bringing our newborn out for the first time and I'm in a flap. Is there a changing table?"]
- fact: "Who gets the service charge? All of it is shared between the kitchen and waiting staff."
  phrasing: "does the 12.5% actually go to the people who looked after us"
  same: ["will our waitress really see any of that bit added to the bill", "I always worry that management pockets the extra percentage", "service charge distribution", "does the 12.5% really go to the people that looked after us", "I want the 12.5% to go to the people who looked after us"]
  other: ["does the 12.5% have to be paid", "I'm after some weekend waiting work and wondered what the hourly pay is", "split the bill", "Came for lunch yesterday and I think the wine was rung up twice. Could someone check my receipt?"]
- fact: "We always have an alcohol-free lager and an alcohol-free stout on draught."
  phrasing: "im driving, any beer i can have"
  same: ["what pints are there for the designated driver", "Doing Dry January and I can't face another lime and soda", "0% on tap", "is there any beer i can have if im driving", "I'm driving and I'd like a beer I can have"]
  other: ["im coeliac, any beer i can have", "how much is a pint of the zero stout", "I'm driving an electric and could do with charging while we eat", "My wife's mad about gin and it's her birthday. Do you stock any from local distilleries?"]

# Sudsy Snout, pet grooming salon (US)
- fact: "The price of a Dog nail trim is $15."
  phrasing: "how much to clip my beagle's claws"
  same: ["what do you charge for cutting a pup's toenails", "I can hear Daisy clicking across the hardwood and she only needs her nails done. Cost?", "pawdicure clip only $", "how much is it to get my beagle's claws clipped", "I'd like a price to clip my beagle's claws"]
  other: ["how much to brush my beagle's teeth", "Daisy's nails are black and I'm nervous, do you clip or use a grinder?", "paw balm for sale", "Biscuit keeps scooting his rear across the carpet in front of guests. Do you express glands?"]
- fact: "Which vaccinations are required? We need proof of a current rabies vaccination, and no others."
  phrasing: "what shots does he have to have"
  same: ["does she need to be up to date on any jabs to come in", "We skipped bordetella this year and I'm hoping that won't get us turned away", "vet records needed", "which shots does he need to have", "I'd like to know what shots he has to have"]
  other: ["what age does he have to be", "can you give the rabies shot while she's there", "Our girl just went into heat and I'm not sure if she can still come", "We just adopted a rescue who trembles at everything. Could she visit once just to meet you?"]
- fact: "A full groom takes two to three hours."
  phrasing: "when should i come back for her after the bath and haircut"
  same: ["how long will you have him for the wash and cut", "Dropping Milo at nine for the works and I have a lunch at one. Will he be done?", "grooming duration", "what time should i come back for her after her bath and haircut", "I need to know when to come back for her after the bath and haircut"]
  other: ["how many weeks till she needs another bath and haircut", "what's included in a full groom", "I can't get back until six, so he'd need to stay with you all day", "I don't drive anymore and Pepper hates the bus. Is there a mobile van?"]
- fact: "The price of De-skunk treatment is $40."
  phrasing: "he got sprayed by one of those striped critters, how much to get the stink out"
  same: ["what's the charge to wash skunk off a dog", "Our retriever met Pepe Le Pew behind the shed and tomato juice did nothing. What do you get for fixing that?", "skunk odor bath cost", "how much to get the stink out, he got sprayed by a striped critter", "He got sprayed by one of those striped critters and I'd like a price to get the stink out"]
  other: ["he got covered in burrs, how much to get them out", "Our retriever was skunked an hour ago, can you fit him in today?", "dog cologne scents", "Our husky is blowing her coat and the house looks like a snow globe. Do you do deshedding?"]
- fact: "Do you sedate pets? Never; Sudsy Snout does not give any calming drugs."
  phrasing: "can you slip him something to knock him out"
  same: ["would you give her a tranquilizer so she sleeps through it", "My terrier came home really drowsy and I want to know whether he was medicated", "anesthesia used?", "could you slip him a little something to knock him out", "I'd like you to slip him something to knock him out"]
  other: ["can you slip him a treat when he's done", "My terrier snaps at strangers, will you put a muzzle on him?", "stay and watch allowed", "Our old girl has arthritis and can't stand for long. Will she get rest breaks?"]
- fact: "Severely matted coats are shaved short, because brushing them out is painful."
  phrasing: "my doodle is one big knot, can you save the length"
  same: ["her fur's tangled solid to the skin, can it stay long", "I asked for a fluffy teddy look and you said he was felted and took it all off. Why?", "bad mats comb out or clip", "can you save the length if my doodle is one big knot", "My doodle is one big knot but I'd like to save the length"]
  other: ["my doodle is one big mud ball, can you see him today", "is there an extra fee for matting", "I'd like to keep him fluffy and need to know which brush to buy", "Our Maltese has rusty streaks under both eyes and looks so sad. Can those be lightened?"]
- fact: "The price of a Cat lion cut is $90."
  phrasing: "what would it be to shave my persian but leave the mane"
  same: ["how much to clip a kitty's body and keep the head and tail fluffy", "Our Maine Coon needs that Simba style for summer. What should I budget?", "feline lion clip rate", "how much would it be to shave my persian and just leave the mane", "I'd like a price to shave my persian but leave the mane"]
  other: ["what would it be to shave my pomeranian but leave the mane", "Our Maine Coon had a lion cut, how long until it grows back?", "rabbit grooming", "Mittens panics at the sound of barking. Are there hours when no dogs are around?"]
- fact: "Do you use cage dryers? No, every pet is dried by hand."
  phrasing: "will she be shut in a box with hot air blowing"
  same: ["do they get left in a heated crate after the bath", "I've read horror stories about pugs overheating in those kennel blowers", "drying method", "is she going to be shut in a box with hot air blowing on her", "I don't want her shut in a box with hot air blowing"]
  other: ["will she be in a room with other dogs", "I bathe him at home and wondered if my own hair dryer is safe to use", "self wash tubs", "Our bulldog breaks out in a rash from anything perfumed. Do you have a hypoallergenic shampoo?"]
- fact: "If we find fleas, we give a flea bath automatically and add $20 to the bill."
  phrasing: "what happens if he's got little jumping bugs on him"
  same: ["suppose you spot fleas on her partway through", "There's an extra twenty on my receipt for some parasite wash I never asked for", "flea policy", "what happens if you find he's got little jumping bugs", "I'd like to know what happens if he's got little jumping bugs on him"]
  other: ["what happens if he's got a lump on him", "which monthly flea pill is best", "There's a tick behind her ear and I'm too squeamish to pull it", "Our cocker keeps shaking her head and there's a yeasty smell. Do you clean ears?"]
- fact: "We groom dogs weighing up to 100 pounds."
  phrasing: "is my 140 lb newfie too big for you"
  same: ["would a 130 pound mastiff be over what you can handle", "Tank is a hefty lab, about 85 on the vet's scale, and I want to be sure you'll take him", "size limit", "would my 140 lb newfie be too big for you to take", "I'm worried my 140 lb newfie is too big for you"]
  other: ["is my 14 year old newfie too old for you", "Tank is an 85 pound lab, what would his groom cost?", "breed restrictions pit bull", "We have two littermates who cry whenever they're apart. Can they be done side by side?"]

# Larkhill Garden Centre (UK)
- fact: "Hardy trees and shrubs are guaranteed for three years; bring the receipt and we will replace any that die."
  phrasing: "the acer i got from you last spring has snuffed it"
  same: ["that hydrangea you sold me a year ago is stone dead", "If I spend £80 on a crab apple and it doesn't survive the winter, have I lost my money?", "shrub warranty", "the acer i got from you last spring has snuffed it, will you replace it?", "I'd like a replacement as the acer I got from you last spring snuffed it"]
  other: ["the mower i got from you last spring has snuffed it", "when should an acer be pruned", "Something's eating holes in my hostas and I'd like to know what", "The new neighbours can see straight into our kitchen. What's the fastest growing hedge?"]
- fact: "The price of Peat-free compost (50 litres) is £7.99."
  phrasing: "how much is a big bag of the eco potting soil"
  same: ["what do you charge for a sack of potting mix without peat", "Monty Don says to avoid the bog-dug stuff, so what's your 50L alternative going for?", "peatfree multipurpose £", "how much for one big bag of your eco potting soil", "I'd like the price of a big bag of eco potting soil"]
  other: ["how much is a big bag of the slate chippings", "Is the peat-free stuff any good for blueberries, or do they need something else?", "wormery kits", "Our lawn's more moss than grass after that wet winter. What should I put on it?"]
- fact: "Can I return plastic pots? Yes, leave clean ones in the crate by the exit and we will reuse them."
  phrasing: "shed's full of the empty black things plants come in, do you want them"
  same: ["will you take back the containers my bedding came in", "The council won't collect flowerpots and I hate sending a stack of plastic to landfill", "plastic pot recycling point", "do you want the empty black things plants come in, my shed's full of them", "My shed's full of the empty black things plants come in and I'd like you to have them"]
  other: ["shed's full of old weedkiller, do you take it", "are your terracotta pots frost proof", "I bought the wrong size glazed planter and I'd like my money back", "With the hosepipe ban looming I'd better start catching rain. Do you sell water butts?"]
- fact: "The price of a Hanging basket refill is £22."
  phrasing: "what do you charge to replant the ones that dangle by my front door"
  same: ["how much to have my own hanging baskets planted up again", "I've two empty wire baskets from last summer that I'd like you to fill with petunias. Cost each?", "basket replanting fee", "what would you charge for replanting the ones dangling by my front door", "I'd like the ones that dangle by my front door replanted and need to know the charge"]
  other: ["what do you charge to replant the border by my front door", "I've two empty baskets, which month should I bring them in?", "wall brackets", "We're away for a fortnight in August and everything always shrivels. Is there an automatic watering kit?"]
- fact: "Real Christmas trees go on sale at Larkhill on the last Saturday of November."
  phrasing: "when do the nordmann firs come in"
  same: ["from what date can i buy a fresh cut spruce", "We like to decorate really early and don't want an artificial one. How soon will you have them?", "xmas trees start date", "when will the nordmann firs be coming in", "I'd like to know when the nordmann firs come in"]
  other: ["when do the seed potatoes come in", "how much is a six foot nordmann", "The children are desperate to see Santa and I'd like to book the grotto", "Half our fairy lights gave up the ghost in the loft. Do you stock outdoor sets?"]
- fact: "Will someone help me load my car? Yes, ask at the tills and a member of staff will carry heavy items out for you."
  phrasing: "bad back, cant lift those sacks into the boot"
  same: ["I'm not strong enough to get bags of gravel into my hatchback", "I'm 84 and coming alone for a stone birdbath. Could one of your lads take it to the vehicle?", "carry out assistance", "i cant lift those sacks into the boot with my bad back, can anyone help?", "I've a bad back and need those sacks lifted into the boot"]
  other: ["bad back, cant dig, do you have gardeners for hire", "Would a six foot fence panel fit in a Fiesta?", "mobility scooter loan", "I've given up driving and the number 12 seems to have changed route. Which bus stops nearest you?"]
- fact: "The price of Afternoon tea for two is £34."
  phrasing: "how much for the scones and sandwiches on a stand, me and mum"
  same: ["what would a pair of us pay for the tiered cakes and finger sandwiches", "Treating my wife to high tea in your cafe and want to know the total for both", "afternoon tea x2 cost", "how much would the scones and sandwiches on a stand be for me and my mum", "Mum and I would like the scones and sandwiches on a stand and need to know how much"]
  other: ["how much for the soup and a roll, me and mum", "Treating my wife to afternoon tea, does it have to be booked ahead?", "cafe closing time", "We'll have the whippet with us after his walk. Is he allowed in the cafe?"]
- fact: "The garden centre is closed on Easter Sunday but opens on every other day of the Easter weekend."
  phrasing: "can we visit on good friday"
  same: ["will you be trading on the friday before easter", "Thought we'd pop over on the Sunday once the kids have had their chocolate eggs", "easter monday open?", "can we come and visit you on good friday", "We'd like to visit on good friday"]
  other: ["can we visit on boxing day", "The kids are asking if there's an egg hunt this Easter", "spring sale dates", "I'm arranging an outing for forty from our WI. Is there room to park a coach?"]
- fact: "Can you identify a plant problem? Yes, bring a photo or a leaf in a sealed bag to our advice desk."
  phrasing: "my roses have gone all spotty, could someone tell me why"
  same: ["tomatoes are going yellow and curly, can anyone there say what's wrong", "There's white fuzz all over the courgettes and I'd like an expert to take a look", "pest and disease diagnosis", "could someone tell me why my roses have gone spotty", "My roses have gone all spotty and I'd like someone to tell me why"]
  other: ["my goldfish have gone all spotty, could someone tell me why", "what hours is the advice desk staffed", "There's a shady corner by the fence and I need a climber for it", "We've moved into a new build with nothing but mud out the back. Do you offer a design service?"]
- fact: "Turf is cut to order and must be laid within 24 hours of collection."
  phrasing: "how long can rolls of grass sit before they go down"
  same: ["will the rolled up lawn keep for a few days", "I'm fetching it on Thursday but the landscaper can't come until Monday", "turf shelf life", "how long can the grass rolls sit around before going down", "I need to know how long rolls of grass can sit before they go down"]
  other: ["how long can bulbs sit before they go in", "I'm laying it on Thursday, how soon can the kids walk on it?", "artificial grass samples", "Our patch is an awkward L shape and maths was never my strong point. How do I work out the square metres?"]

# Clearwater Specs, online eyewear (US)
- fact: "You can borrow five frames to try at home for a week, free."
  phrasing: "how do i know they'll suit my face without a store"
  same: ["can i see how they look on me before i buy online", "I'd want my husband's opinion on a few pairs in person before committing", "home try on kit", "without a store how can i know if they'll suit my face", "I'd like to know they'll suit my face without going to a store"]
  other: ["how do i know my order went through without an email", "I've had the sample frames for ten days, is there a late fee?", "kids styles", "Cheap metal always gives me a rash behind the ears. Is anything you sell made of titanium?"]
- fact: "The price of Progressive lenses is $160."
  phrasing: "how much for no line bifocals"
  same: ["what do varifocals cost", "I need distance on top and reading on the bottom, blended so nobody can tell. What does that run?", "multifocal lens $", "how much do your no line bifocals cost", "I'd like a price for no line bifocals"]
  other: ["how much for no glare coating", "My first progressives are making me dizzy, how long does it take to adjust?", "drugstore readers strengths", "I play a lot of pickleball and glasses just get in the way. Do you sell contacts?"]
- fact: "Can I use an expired prescription? No, we can only fill a prescription that is still in date."
  phrasing: "my last eye exam was six years ago and the paper ran out, will it do"
  same: ["my rx lapsed last spring, can i order with it anyway", "The slip says valid until 2021 but I see just fine with those numbers", "outdated script accepted", "will the paper do if it ran out, my last eye exam was six years ago", "My last eye exam was six years ago and the paper ran out, but I'd like to use it"]
  other: ["my last eye exam was in mexico, will it do", "how do i upload my prescription", "I don't have an eye doctor and was hoping you offer a vision test", "I'm blind as a bat, about minus eleven, and other sites have turned me down. Can you go that strong?"]
- fact: "The price of Light-responsive lenses is $100 extra."
  phrasing: "what's the upcharge for the kind that go dark in the sun"
  same: ["how much more for ones that tint themselves outdoors", "I'm tired of swapping to shades every time I step outside. What would Transitions add to my total?", "photochromic cost", "how much is the upcharge for the kind that turn dark in the sun", "I'd like the kind that go dark in the sun and need to know the upcharge"]
  other: ["what's the upcharge for the kind that block blue light", "Do the self-tinting ones still go dark behind a windshield?", "clip on shades", "I fish most weekends and the glare off the lake is brutal. Do you offer polarized?"]
- fact: "Clearwater Specs replaces scratched lenses free within one year of purchase."
  phrasing: "got a scuff right in my line of sight after three months"
  same: ["there's a scrape on the glass and i've only had them since summer", "My keys gouged the left lens of the pair I bought eight weeks ago. Am I covered?", "scratch warranty", "there's a scuff right in my line of sight after only three months, can you help?", "I've got a scuff in my line of sight after three months and I'd like it fixed"]
  other: ["got a loose hinge after three months", "what should i clean the lenses with so they don't scratch", "I left my pair on a plane eight weeks after buying them. Am I covered?", "The puppy ran off with my case and it's in shreds. Can I buy a spare?"]
- fact: "How do I find my pupillary distance? Use the measuring tool on our site, which needs only a webcam and a bank card."
  phrasing: "checkout wants my PD and the doctor didnt write it down"
  same: ["the PD box is blank on my rx, how do i get that number", "Apparently you need the gap between my eyes in millimeters and I have no idea", "measure pupil spacing", "what do i do if checkout wants my PD and my doctor didnt write it down", "I need my PD for checkout but the doctor didn't write it down"]
  other: ["checkout wants my axis and i dont know what that means", "I think I typed the wrong PD on yesterday's order, can it be corrected?", "frame width guide", "I get double vision when I'm tired and was told I should have prism. Can your lab handle that?"]
- fact: "The price of Rush production is $25."
  phrasing: "how much to jump the line and have them made faster"
  same: ["what's the fee to get my pair bumped to the front at the lab", "Sat on my only glasses, so I'll pay to have new ones built quicker. What's the damage?", "expedite order cost", "how much is it to jump the line and get them made faster", "I'd like a price to jump the line and have them made faster"]
  other: ["how much to have them made thinner", "Sat on my only glasses. If I choose rush, what day would they get here?", "order status", "I'm moving apartments next week and the timing's awkward. Can I change the delivery address?"]
- fact: "Do you take FSA or HSA cards? Yes, both can be used for prescription glasses and sunglasses."
  phrasing: "can i use my pre tax health money"
  same: ["is it ok to pay out of my medical savings account", "I've got $300 of flex spending that vanishes on December 31 and I need new specs", "fsa eligible", "can i pay using my pre tax health money", "I'd like to use my pre tax health money"]
  other: ["can i use my vsp insurance", "I've got to send my FSA an itemized receipt, where do I download it?", "paypal option", "All three of my kids turned out nearsighted in the same year. Is there a discount on multiple pairs?"]
- fact: "We do not put new lenses into frames bought elsewhere."
  phrasing: "can i mail you my ray bans to get my new rx in them"
  same: ["if i send my old oakleys will you update the prescription", "Found gorgeous vintage cat-eyes at a thrift store and just need the glass swapped", "reglaze third party frames", "could i mail in my ray bans and get my new rx put in them", "I'd like to mail you my ray bans to get my new rx in them"]
  other: ["can i mail you my ray bans to donate", "I love your Harper frame, can I buy it without any lenses?", "designer brands carried", "A tiny screw fell out of the pair you made me and vanished into the carpet. Can you send a spare?"]
- fact: "What if my glasses don't sit right? Have any local optician adjust them and we will reimburse up to $30."
  phrasing: "they keep sliding down my nose"
  same: ["my new pair slips every time i look down", "These arrived a bit crooked and pinch behind one ear. Who can bend them into shape?", "fit adjustment reimbursement", "what can i do if they keep sliding down my nose", "They're always sliding down my nose and I'd like it to stop"]
  other: ["they keep fogging up with my mask", "I sent in the optician's receipt two weeks ago, when will I be paid?", "low bridge styles", "I get a pounding headache after a day at the computer. Is there a coating that helps?"]

# Pin & Chalk, tailoring and alterations (UK)
- fact: "The price of Trouser hemming is £14."
  phrasing: "how much to take up my chinos"
  same: ["what do you charge to shorten a pair of slacks", "My new work trousers are two inches too long in the leg. What'll that cost?", "pant legs shortened £", "how much would it be to have my chinos taken up", "I'd like a price to take up my chinos"]
  other: ["how much to take up my curtains", "My new work trousers are too long, could they be done by tomorrow?", "iron on tape sold", "My keys have worn right through the pocket of my favourite jacket. Can you put a new one in?"]
- fact: "Please bring the shoes and underwear you will wear on the day to every bridal fitting."
  phrasing: "what should i have with me when you pin my wedding dress"
  same: ["anything i need to take along to get my gown fitted", "I haven't bought my heels or bra for the big day yet, do I need them for the appointment?", "bride fitting checklist", "what do i need to have with me when my wedding dress is pinned", "I'd like to know what to have with me when you pin my wedding dress"]
  other: ["who can i have with me when you pin my wedding dress", "how many fittings does a bride usually need", "The big day's over and I'd like the gown cleaned and boxed", "Mum's kept her veil since 1985 and it's gone rather yellow. Can it be whitened?"]
- fact: "Do you work with leather? No, Pin & Chalk does not alter or repair leather, suede or fur."
  phrasing: "can you shorten the sleeves on my cowhide biker jacket"
  same: ["would you take in a lambskin coat", "I've inherited Granny's mink and it's coming apart at the shoulder", "suede skirt alterations", "could you shorten my cowhide biker jacket's sleeves", "I'd like the sleeves shortened on my cowhide biker jacket"]
  other: ["can you shorten the sleeves on my tweed jacket", "I've inherited Granny's mink and wonder what it's worth", "dry cleaning too?", "We've moved to a cottage with tiny windows and nothing we own fits. Do you make blinds?"]
- fact: "The price of a Coat zip replacement is £32."
  phrasing: "the fastener on my parka has lost its teeth, cost of a new one?"
  same: ["how much to put a fresh zipper in an anorak", "My winter coat keeps splitting open from the bottom and the whole zip needs changing. What would I pay?", "overcoat zipper fitted price", "what's the cost of a new fastener for my parka, its lost its teeth", "My parka's fastener has lost its teeth and I'd like the cost of a new one"]
  other: ["the lining on my parka has ripped, cost of a new one?", "My coat's an odd shade of green, can you match the zip colour?", "spare buttons", "I've been given a sewing machine and daren't even switch it on. Do you run beginners' classes?"]
- fact: "A made-to-measure suit takes about eight weeks from first appointment to collection."
  phrasing: "how far ahead should i come in to have a two piece tailored from scratch"
  same: ["what's the wait for getting a jacket and trousers custom made", "I'm best man in a month and fancy a suit cut just for me. Is that enough time?", "MTM suit lead time", "how far ahead do i need to come in for a two piece tailored from scratch", "I'd like a two piece tailored from scratch and need to know how far ahead to come in"]
  other: ["how far ahead should i come in to have a prom dress taken in", "custom suit starting price", "I'm best man in a month and would rather hire something than buy", "I brought a gorgeous length of silk home from Jaipur. Are customers allowed to supply their own cloth?"]
- fact: "Can clothes be made bigger? Often yes, by up to one size, if there is spare fabric in the seams."
  phrasing: "ive put on weight and my skirt wont do up"
  same: ["gained a few pounds and the dress is too tight now, anything you can do", "My dinner jacket fitted in 2015 but these days it strains across the middle", "letting out possible", "my skirt wont do up since i put on weight, can you help?", "I've put on some weight and I'd like my skirt to do up again"]
  other: ["ive spilt wine and my skirt wont come clean", "My dinner jacket strains across the middle, what would letting it out cost?", "plus size patterns", "My bridesmaid gown is strapless and I'll be hitching it all night. Could you add straps?"]
- fact: "The price of Invisible mending is £25 per hole."
  phrasing: "moths got my cashmere, what do you charge to fix it so it doesnt show"
  same: ["how much to darn a nibbled jumper so nobody can tell", "There's a little cigarette burn in my wool blazer that I want to vanish. What would that come to?", "reweaving cost", "what would you charge to fix my cashmere so it doesnt show where the moths got it", "Moths got my cashmere and I'd like the charge for fixing it so it doesn't show"]
  other: ["sun faded my cashmere, what do you charge to dye it so it doesnt show", "how long does invisible mending take", "They're all over my wardrobe and I need something to keep moths away", "My grandad's kilt has been in a trunk for decades and lost all its shape. Can you press the pleats back in?"]
- fact: "All garments must be freshly washed or dry-cleaned before we work on them."
  phrasing: "does it matter if the jeans are a bit grubby"
  same: ["is it a problem if what i hand in is dirty", "I was going to bring my overalls straight from the building site", "launder first?", "will it matter if my jeans are a little grubby", "The jeans are a bit grubby, I hope that doesn't matter"]
  other: ["does it matter if the jeans are stretchy", "Will it be pressed before I get it back? I'm wearing it that night", "nearest launderette", "I'm stuck in the office till six most nights. Could I drop a bag off on a Saturday?"]
- fact: "Do I have to be pinned in the shop? No, you can bring a garment that fits well and we will copy its length."
  phrasing: "my husband refuses to come in, can you go by his old pair"
  same: ["son won't visit, could you match the leg to some he already wears", "I hate trying things on in public and would sooner leave you my favourite skirt as a guide for the hem", "use sample garment for length", "can you go by my husband's old pair as he refuses to come in", "My husband refuses to come in, so I'd like you to go by his old pair"]
  other: ["my husband refuses to come in, can you come to the house", "is there a private changing room", "I've a favourite skirt that's falling to bits and want a whole new one made like it", "I've got hold of some lovely selvedge denim and love the faded edge. Do you have a chainstitch machine?"]
- fact: "We sew on Scout, Guide and school badges for £2 each."
  phrasing: "what would you want for stitching my daughters brownie patches on"
  same: ["how much to attach cub awards to a uniform", "He's come home from Beavers with seven of the things and I can't thread a needle. Cost?", "blazer crest sewing price", "how much would you want to stitch on my daughters brownie patches", "I'd like my daughter's brownie patches stitched on and need to know what you'd want for it"]
  other: ["what would you want for stitching my daughters name on a towel", "He's moving up from Beavers, can the badges be taken off without leaving marks?", "school uniform stockist", "My son's ripped the knee out of his third pair of trousers this term. Can they be reinforced?"]

# Kumo Table, sushi restaurant (US)
- fact: "The price of the Omakase is $95 per person."
  phrasing: "how much if we let the chef pick everything"
  same: ["what's the chef's choice menu cost", "We'd like to sit at the counter and just be served whatever he thinks is best. What's that a head?", "tasting menu $", "how much is it if we just let the chef pick everything", "We'd like to let the chef pick everything and need to know how much"]
  other: ["how much if we add the sake pairing", "We have a sitter until nine, how long does the chef's choice dinner take?", "head chef background", "My girlfriend loves watching the knife work up close. Can we request counter seats?"]
- fact: "Do you have anything that isn't raw? Yes, we serve tempura, teriyaki, udon and several cooked rolls."
  phrasing: "my dad wont touch uncooked fish, will he starve"
  same: ["what can someone eat there if sashimi grosses them out", "I'm expecting, so everything I order has to have been heated through", "hot dishes", "will my dad starve if he wont touch uncooked fish", "My dad won't touch uncooked fish and I don't want him to starve"]
  other: ["my dad cant use chopsticks, will he get a fork", "is your raw salmon frozen first", "I'm allergic to shrimp, so I need to know if the fryer is shared", "We're bringing our one-year-old along for the first time. Do you have high chairs?"]
- fact: "Reservations at Kumo Table open 30 days ahead at 10am."
  phrasing: "how early can i grab a spot for our anniversary"
  same: ["how far out can a table be booked", "I'm trying for a date three months away and the calendar's all grayed out", "booking release time", "how early could i grab us a spot for our wedding anniversary", "I'd like to grab a spot for our anniversary as early as I can"]
  other: ["how early can i grab lunch", "I'm trying to move my reservation from two people to four", "anniversary dessert message", "I'm planning to propose over dinner and I'm a wreck. Could your staff bring out the ring with dessert?"]
- fact: "The price of the Lunch bento is $18."
  phrasing: "what's the midday box with all the little compartments cost"
  same: ["how much is that divided tray combo at noon", "My coworker had the boxed set meal on her break and I want it too. Is it under twenty bucks?", "bento lunch special $", "how much does the midday box with the little compartments cost", "I'd like the cost of the midday box with all the little compartments"]
  other: ["what's the big wooden boat with all the rolls cost", "what comes in the midday box", "My coworkers and I need food brought to the office for a meeting", "A few of us get off work at four and like a cheap drink. Is there a happy hour?"]
- fact: "Is there a dress code? No, come as you are."
  phrasing: "will i get turned away in shorts"
  same: ["are sneakers and a tee gonna be a problem", "We're coming right from the ballgame and I didn't pack a jacket or tie", "attire", "would i be turned away for wearing shorts", "I don't want to get turned away in shorts"]
  other: ["will i get turned away without a reservation", "We're coming right from the airport and need somewhere to stash suitcases", "coat check", "I saw a photo of people on floor cushions and my knees won't take that. Are there regular chairs?"]
- fact: "We do not serve bluefin tuna because it is overfished."
  phrasing: "why no hon maguro on the menu"
  same: ["how come i can't find hon maguro here", "I had amazing bluefin belly in Tokyo and was hoping to order it again with you", "bluefin available?", "why is there no hon maguro on your menu", "I'd like to know why hon maguro isn't on the menu"]
  other: ["why no ramen on the menu", "I'm trying to cut down on mercury, how much is in your tuna?", "salmon wild or farmed", "I tried sea urchin in Santa Barbara and can't stop thinking about it. Is uni in season now?"]
- fact: "The price of Freshly grated wasabi is $6."
  phrasing: "how much extra for the real root instead of the green paste"
  same: ["what's the upcharge for genuine wasabi", "I've heard the usual stuff is dyed horseradish and I'd like the actual plant, done at the table. What's it add?", "fresh wasabi cost", "how much extra is it to get the real root rather than green paste", "I'd like the real root instead of the green paste and need to know how much extra"]
  other: ["how much extra for the real crab instead of the imitation", "I've heard the real root is hard to grow, where do you get yours from?", "spicy mayo ingredients", "My kid eats the pickled ginger like candy. Can we buy a tub to take home?"]
- fact: "Tables are held for 90 minutes from the time of your reservation."
  phrasing: "how long do we get before you kick us out"
  same: ["is there a cap on how long we can sit", "Catching up with an old friend at seven and we could easily linger till ten", "dining time limit", "how long do we have before we get kicked out", "I'd like to know how long we get before you kick us out"]
  other: ["how long do we get on the parking meter outside", "Catching up with an old friend, so could we have a quiet corner table?", "closing time friday", "My friend's flight was cancelled so it's all off for tonight. Is there a fee for backing out?"]
- fact: "Can I get gluten-free soy sauce? Yes, just ask your server for tamari."
  phrasing: "is there something to dip in that has no wheat"
  same: ["do you have a wheatless version of the dipping sauce", "I'm celiac and usually carry my own packets in place of Kikkoman. Do I need to?", "gf shoyu", "do you have something with no wheat to dip in", "I'd like something to dip in that has no wheat"]
  other: ["is there something to dip in that has less salt", "I'm celiac and need to know about the tempura batter", "brown rice swap", "My boyfriend's throat swells up around sesame. Which rolls should he avoid?"]
- fact: "Takeout sushi should be eaten within four hours and is not safe to keep overnight."
  phrasing: "can i save my spicy tuna for lunch tomorrow"
  same: ["will the rolls i bring home be ok the next day", "Ordered way too much nigiri last night and it's been in the fridge. Tempted to finish it", "leftover sushi how long", "could i save the spicy tuna for tomorrow's lunch", "I'd like to save my spicy tuna for lunch tomorrow"]
  other: ["can i order my spicy tuna now for lunch tomorrow", "how do i reheat the leftover udon", "Ordered nigiri last night and two pieces were missing from the bag", "It's pouring and neither of us wants to leave the couch. Are you on DoorDash?"]

# Willow Room, beauty salon (UK)
- fact: "Hair needs to be at least 5mm long for waxing, which is about two weeks' growth."
  phrasing: "i shaved on monday is that too recent"
  same: ["used a razor three days ago, can i still have my legs done", "It's only stubble at the moment and I'm not sure the strips will have anything to grab", "min regrowth before wax", "is it too recent if i shaved on monday", "I shaved on monday and I'm worried that's too recent"]
  other: ["i had botox on monday is that too recent for a facial", "how many weeks will i stay smooth after waxing", "It's my first time and I'm worried about how much it'll hurt", "I always end up with angry little ingrowns along my bikini line. Do you sell a scrub that helps?"]
- fact: "The price of a Lash lift is £42."
  phrasing: "how much to have my eyelashes permed"
  same: ["what do you charge for curling natural lashes semi permanently", "Mine are poker straight and I want that treatment that bends them upwards for weeks. Cost?", "LVL £", "how much is it to get my eyelashes permed", "I'd like a price for having my eyelashes permed"]
  other: ["how much to have my eyebrows laminated", "I'm having my lashes lifted on Friday, when can I get them wet?", "mascara brands stocked", "I overplucked in the nineties and my brows never forgave me. Do you do microblading?"]
- fact: "Can I have a massage while pregnant? Yes, from 13 weeks onwards."
  phrasing: "im expecting, is a back rub allowed"
  same: ["ok to get my shoulders kneaded with a baby on the way", "My sister's only two months gone and I was going to book her a full body", "first trimester massage", "is a back rub allowed while im expecting", "I'm expecting and I'd like a back rub"]
  other: ["im expecting, is a spray tan allowed", "how much is the pregnancy massage", "My sister's just given birth and would need to bring the baby along", "I'm rather shy and have never been to a salon. How much do I have to take off?"]
- fact: "The price of a Full body spray tan is £28."
  phrasing: "whats it cost to get bronzed all over"
  same: ["how much for head to toe fake tan", "I'm pasty white and off to Ibiza, so I'd like to be misted brown everywhere. What would I pay?", "st tropez whole body price", "how much does it cost to get bronzed all over", "I'd like to get bronzed all over and need to know the cost"]
  other: ["whats it cost to get scrubbed all over", "I'm off to Ibiza on Saturday, how many days will a spray tan last?", "sunbeds?", "We fly to Tenerife on Friday and my toes are a disgrace. Could you squeeze in a pedicure?"]
- fact: "After a spray tan, wait eight hours before showering, swimming or exercising."
  phrasing: "when can i wash the fake bronze off"
  same: ["how soon can i get wet once i've been sprayed", "Being tanned at four and I've a spin class at seven, is that a bad idea?", "tan rinse time", "how soon can i wash off the fake bronze", "I'd like to know when I can wash the fake bronze off"]
  other: ["when can i wash my face after microblading", "what should i wear to a spray tan", "It's come out streaky round my ankles and I'd like it redone", "I'm a pale redhead and terrified of coming out orange. Is there a really light shade?"]
- fact: "Do you treat men? Yes, every Willow Room treatment except intimate waxing is available to men."
  phrasing: "can a bloke get a facial"
  same: ["would you do a guy's skin", "My boyfriend wants his hairy back sorted but thinks it's ladies only", "male clients", "can blokes get facials with you", "I'm a bloke and I'd like to get a facial"]
  other: ["can a 13 year old get a facial", "are any of your therapists men", "My boyfriend and I would like to be in the same room side by side", "My wife's fiftieth is coming up and I'm clueless. Do you sell gift vouchers?"]
- fact: "The price of Earlobe piercing is £30, including studs."
  phrasing: "how much to get holes put in my ears"
  same: ["what do you charge for having both lobes done", "Finally plucked up the courage at 45 to be able to wear earrings. What's the total with the starter pair?", "lobes pierced cost", "how much would it be to have holes put in both my ears", "I'd like a price to get holes put in my ears"]
  other: ["how much to get the wax cleared out of my ears", "Finally plucked up the courage, but is it a gun or a needle for lobes?", "nose stud price", "My daughter's six and has been begging ever since her cousin had hers done. Is there a minimum age?"]
- fact: "A 25% deposit is taken for any booking longer than one hour."
  phrasing: "do i pay anything now to secure a 90 minute slot"
  same: ["is money needed upfront to hold a two hour appointment", "I was reserving the half-day pamper and it asked for a quarter of the price straight away. Is that right?", "prepayment long treatments", "do i need to pay anything now to secure my 90 minute slot", "I'd like to secure a 90 minute slot and need to know if I pay anything now"]
  other: ["do i pay anything extra for a sunday slot", "I've had to call off the half-day pamper, when will my deposit come back?", "course of six discount", "Jasmine did my brows beautifully last time and I trust nobody else. Can I ask for her by name?"]
- fact: "Are your products cruelty-free? Yes, nothing we use or sell is tested on animals."
  phrasing: "were any bunnies harmed for your creams"
  same: ["do lab rabbits suffer for the lotions you put on me", "I boycott brands that experiment on living creatures, so I need to check yours", "animal testing", "are any bunnies harmed to make your creams", "I want to be sure no bunnies were harmed for your creams"]
  other: ["are there any parabens in your creams", "I'm vegan, so I need to check whether your wax has beeswax or lanolin in it", "refill bottles", "My eczema flares at the slightest whiff of perfume. Is there an unscented range?"]
- fact: "We cannot wax or peel skin if you have taken isotretinoin in the past six months."
  phrasing: "im on roaccutane can i get my lip stripped"
  same: ["taking accutane at the moment, ok to have my brows waxed?", "Finished those strong acne capsules from the dermatologist, isotret-something, eight weeks ago and fancy a glycolic peel", "oratane and waxing", "can i get my lip stripped while im on roaccutane", "I'm on roaccutane and I'd like to get my lip stripped"]
  other: ["im on my period can i get my bikini line stripped", "which facial is best for acne scars", "Had my lip waxed yesterday and it's come up in little white bumps", "I'm so fed up of plucking my chin every morning. Do you offer laser or electrolysis?"]

# Fretwater Music, guitar shop and repairs (US)
- fact: "The price of a Guitar setup is $70."
  phrasing: "how much to lower the action and fix the intonation"
  same: ["what do you charge to adjust string height and the truss rod", "My Strat plays like a cheese grater and needs the usual once-over to get it dialed in. Cost?", "full set-up fee", "how much would it be to get the action lowered and the intonation fixed", "I'd like a price to lower the action and fix the intonation"]
  other: ["how much to swap the pickups and fix the wiring", "I've got a gig Friday, how long is the wait for a setup?", "string gauges in stock", "The volume knob on my Tele crackles like bacon whenever I touch it. Does the pot need replacing?"]
- fact: "Do you carry left-handed guitars? Yes, Fretwater keeps about twenty in stock."
  phrasing: "anything for a southpaw"
  same: ["got any lefty models", "My daughter strums the other way around, like McCartney, and most stores have nothing for her", "LH acoustics electrics", "do you have anything for southpaws", "I'd like something for a southpaw"]
  other: ["anything for a five year old", "My daughter's a lefty, can a regular guitar be converted for her?", "ukulele selection", "My grandson's decided he wants to be a drummer, heaven help us. Do you sell kits?"]
- fact: "We sell used instruments on consignment and keep 20% of the sale price."
  phrasing: "whats your cut if you find a buyer for my les paul"
  same: ["what percentage do you take for selling my tele for me", "If my old Martin hangs on your wall and goes for a thousand, how much do I walk away with?", "commission rate", "if you find a buyer for my les paul what cut do you take", "I'd like to know your cut if you find my les paul a buyer"]
  other: ["whats your guess on the year of my les paul", "how long do consigned guitars usually take to sell", "I need quick cash and want to pawn my Martin for a month", "My insurer is asking what Dad's old banjo is worth. Do you do written appraisals?"]
- fact: "The price of a 30-minute lesson is $32."
  phrasing: "what do your teachers charge for half an hour"
  same: ["how much is a half hour with an instructor", "My son wants to learn and thirty minutes a week is all he'll sit for. What's each session?", "short lesson rate", "how much do the teachers charge for a half hour", "I'd like to know what your teachers charge for half an hour"]
  other: ["what do your rehearsal rooms cost for an hour", "My son wants to learn but we live far off, can lessons be on Zoom?", "beginner songbooks", "I'm 62 and have always dreamed of playing bluegrass. Does anyone there know mandolin?"]
- fact: "How should I store an acoustic in winter? Keep it in its case with a humidifier, at 45 to 55 percent humidity."
  phrasing: "the furnace dries my house out, how do i stop my taylor cracking"
  same: ["how do i protect a wooden guitar when the heat's running all day", "It's January in Minnesota, the air's like a desert and I'm worried about my dreadnought", "ideal RH for guitars", "how can i stop my taylor cracking when the furnace dries the house out", "The furnace dries my house out and I want to stop my taylor cracking"]
  other: ["the airline wants it in cargo, how do i stop my taylor cracking", "The top on my dreadnought has already split, what's the repair cost?", "hard cases price range", "Years of sweaty bar gigs have left the fretboard caked in gunk. What should I clean it with?"]
- fact: "We repair tube amplifiers but not solid-state or digital ones."
  phrasing: "can you fix my line 6 modeler combo"
  same: ["would you work on a boss katana modeling amp", "My '65 Twin Reverb is humming and one of the glass bottles is glowing red, so I'd like your tech to see it", "valve amp tech?", "could you fix a line 6 modeler combo for me", "I'd like you to fix my line 6 modeler combo"]
  other: ["can you fix my wah pedal", "what does retubing an amp cost", "I've got a backyard gig and need to rent a PA for the night", "The neighbors in my building have started banging on the wall. Do you sell headphones for practicing?"]
- fact: "The price of a Broken headstock repair is $180."
  phrasing: "it fell off the stand and the top where the tuners are snapped, how much"
  same: ["cost to glue the peghead back on", "Dog knocked my SG over and the end of the neck is hanging by the strings. What am I in for, dollar-wise?", "gibson head break quote", "how much to fix the top where the tuners are, it snapped when it fell off the stand", "It fell off the stand and snapped at the top where the tuners are, so I'd like to know how much"]
  other: ["it fell off the stand and the input jack snapped, how much", "Will my SG be worth less after a headstock repair?", "wall hangers", "I'm in the middle of a tour and can't be without a bass. Do you lend one out while mine's on the bench?"]
- fact: "Do you offer layaway? Yes, put 20% down and we will hold an instrument for 90 days while you pay the rest."
  phrasing: "can you keep that jazzmaster for me while i save up"
  same: ["would you set a bass aside if i give you a bit each paycheck", "I'm in love with the Gretsch in the window but won't have all the money for two months", "lay-by terms", "could you keep the jazzmaster aside for me while im saving up", "I'd like you to keep that jazzmaster for me while I save up"]
  other: ["can you keep my jazzmaster for me while i'm overseas", "If I change my mind on a layaway, is the down payment refunded?", "match sweetwater price", "I've got an Ibanez gathering dust from my metal phase. Do you take trade-ins?"]
- fact: "Harmonicas cannot be tried in the store or returned, for health reasons."
  phrasing: "can i blow on a blues harp before i buy it"
  same: ["am i allowed to test a mouth organ first", "Bought a Hohner Marine Band in the wrong key and I'd like to bring it back", "harmonica refund", "could i have a blow on the blues harp before buying it", "I'd like to blow on a blues harp before I buy it"]
  other: ["can i plug in a pedal before i buy it", "which key harmonica should a beginner get", "Bought a capo that doesn't fit and I'd like to bring it back", "I want to do the Dylan thing while I strum. Do you carry those neck holders?"]
- fact: "Is there an open mic? Yes, on the first Thursday of each month at 7pm."
  phrasing: "do you have a night where amateurs get up and play"
  same: ["is there an evening when anyone can perform", "I've written three songs and I'm finally ready to try them on an audience", "open stage schedule", "is there a night when amateurs can get up and play", "I'm an amateur and I'd like a night where I can get up and play"]
  other: ["do you have a board where bands look for drummers", "I've written three songs, how many can I do at the open mic?", "vocal microphones", "Our band finally has enough songs for a demo. Can you recommend a recording studio?"]

# Oakhollow Home, online furniture (UK)
- fact: "Our two-person team carries your furniture to any room you choose, on any floor."
  phrasing: "will they lug it upstairs or dump it on the doorstep"
  same: ["do the drivers bring it up to the bedroom or leave it outside", "I'm in a third-storey flat and can't shift a wardrobe by myself", "kerbside only?", "will they lug it upstairs for me or just dump it at the doorstep", "I'd like it lugged upstairs, not dumped on the doorstep"]
  other: ["will they ring ahead or just turn up on the doorstep", "I'm moving my old wardrobe to my sister's, could your team take it there?", "packaging taken away?", "We're way up on Orkney and half the firms won't come. Do you deliver to the islands?"]
- fact: "The price of Assembly is £40 per item."
  phrasing: "how much for your guys to build it"
  same: ["what's the charge to have it put together for me", "Flat-pack nearly ended my marriage last time, so I'll pay someone else to do the bed. What's it cost?", "construction service fee", "how much would it be for your guys to build it for me", "I'd like a price for your guys to build it"]
  other: ["how much for your guys to take my old sofa", "I'm building the bed myself, what tools will I need?", "lost instructions pdf", "I've a climbing toddler and that tall chest of drawers scares me. Does it come with anti-tip straps?"]
- fact: "Can I see the fabric first? Yes, order up to eight free swatches from any sofa page."
  phrasing: "hard to tell the colour on my screen, can you post me a bit of the material"
  same: ["could you send little cuttings so i can check the shade", "I want to hold the green velvet against my curtains before committing", "upholstery samples", "can you post me a bit of the material, its hard to tell the colour on screen", "It's hard to tell the colour on my screen so I'd like a bit of the material posted"]
  other: ["hard to tell the size on my screen, can you give me the measurements", "We've two cats, which fabric stands up best to claws?", "buy fabric by the metre", "My husband won't buy anything he hasn't sat on. Is there a showroom anywhere?"]
- fact: "The price of the Five-year stain protection plan is £99."
  phrasing: "what does the cover for spills cost"
  same: ["how much is the insurance against red wine accidents", "With a toddler and felt tips in the house I'd like the policy for marks on the sofa. What does it add?", "stain plan £", "how much does the cover against spills cost", "I'd like to know the cost of the cover for spills"]
  other: ["what does a spare cover for the armchair cost", "The toddler's been at it with felt tips, how do I claim on the stain plan?", "upholstery cleaner spray", "We've just had the boiler go, so things are tight. Could I pay for the sofa in instalments?"]
- fact: "Made-to-order sofas are delivered in 10 to 12 weeks."
  phrasing: "how long's the wait for a couch in a fabric i pick"
  same: ["when would a custom settee get to me", "We move house in a month and I'd love the bespoke three-seater there on day one. Realistic?", "built to order sofa lead time", "how long would i wait for a couch in the fabric i pick", "I'd like to know the wait for a couch in a fabric I've picked"]
  other: ["how long's the wait for a lamp that's in stock", "Our house move has slipped, can you store the sofa for a few weeks?", "frame guarantee years", "Our last one sagged within a year and I'm not having that again. Are the cushions foam or feather?"]
- fact: "What if it won't fit through my door? All Oakhollow sofas have removable arms and legs and pass through a 70cm opening."
  phrasing: "my hallway is really narrow, will the couch get in"
  same: ["worried the settee will get stuck in our tight entrance", "It's an old cottage and the front doorway's only 74 across", "minimum access width", "will the couch get in if my hallway is very narrow", "My hallway is really narrow and I need the couch to get in"]
  other: ["my hallway is really narrow, do you do a slim shoe cabinet", "can i choose different legs for the sofa", "It's an old cottage down a single-track lane and a lorry may not get through", "The in-laws stay every Christmas and we've no spare room. Do any of them fold out into a bed?"]
- fact: "The price of Saturday delivery is £25."
  phrasing: "whats the extra to have it come at the start of the weekend"
  same: ["how much more for a sat slot", "I work Monday to Friday so it'd have to be the day after that. Is there a surcharge?", "saturday drop fee", "how much extra is it to have it come at the start of the weekend", "I'd like it to come at the start of the weekend and need to know the extra"]
  other: ["whats the extra to have it come to the isle of wight", "I've got football at two, what time do Saturday deliveries arrive?", "phone lines weekend", "The decorators have overrun and the lounge is all dust sheets. Can I push my date back a fortnight?"]
- fact: "Report any damage within 48 hours by emailing photos, and we will replace the item free."
  phrasing: "just unwrapped the table and theres a big gouge in it"
  same: ["opened the box this morning and the sideboard is dented", "The mirror turned up today in about six pieces. What happens now?", "arrived broken", "theres a big gouge in the table i just unwrapped, what do i do?", "I've just unwrapped the table to find a big gouge and I'd like it sorted"]
  other: ["just unwrapped the table and its darker than i wanted", "My son put a gouge in our three-year-old table, can it be sanded out?", "spare screws", "The armchair's perfect in itself but swamps our little lounge. Can I send it back if I've changed my mind?"]
- fact: "Is it solid wood? Yes, our tables and shelves are solid oak throughout, with no veneer or MDF."
  phrasing: "is the bookcase just chipboard underneath"
  same: ["are the shelving units really particle board with a thin layer on top", "My last dining table turned out to be laminate and I want proper timber all the way through this time", "table material", "is your bookcase only chipboard underneath", "I don't want a bookcase that's just chipboard underneath"]
  other: ["is the bookcase fixed to the wall", "I care about forests and want to know if your oak is FSC certified", "shelf weight limit", "I've about four hundred vinyl records stacked on the floor. Have you a unit deep enough for LPs?"]
- fact: "Treat oak tabletops with hardwax oil twice a year."
  phrasing: "what should i rub into the wood to keep it nice"
  same: ["which product do i put on the dining table so it stays looking good", "Had ours six months and the surface seems a bit dry and thirsty", "oiling frequency", "what do i rub into the wood to keep it looking nice", "I'd like something to rub into the wood to keep it nice"]
  other: ["what should i rub into the leather to keep it nice", "Can I stand a hot casserole straight on the oak top?", "extending leaf sizes", "Our new chairs screech horribly on the kitchen tiles. Do you sell felt pads for the feet?"]

# Gannet & Sons, butcher (UK)
- fact: "Christmas turkey orders close on 15 December."
  phrasing: "whats the last day to put my name down for a bird"
  same: ["by when must i reserve the xmas bird", "It's already the 18th of December and I've done nothing about a turkey. Have I missed the boat?", "festive turkey deadline", "when is the last day i can put my name down for a bird", "I'd like to know the last day to put my name down for a bird"]
  other: ["whats the last day to pick up my bird", "We're nine for Christmas dinner, what weight of turkey do I need?", "goose fat jars", "The whole clan descends at New Year and I always do a glazed gammon. Does yours need soaking?"]
- fact: "The price of Ribeye steak is £34 per kg."
  phrasing: "how dear is your entrecote"
  same: ["what does entrecote go for by weight", "Date night, and I want two of those marbled steaks cut from the rib. What's the kilo rate?", "rib eye £/kg", "how dear is the entrecote at the moment", "I'd like to know how dear your entrecote is"]
  other: ["how dear is your oxtail", "Date night, and I don't want to ruin them. How many minutes a side for ribeye?", "peppercorn sauce", "My son came back from Japan raving about wagyu. Can you get hold of any?"]
- fact: "Will you bone and roll a joint? Yes, we bone, roll, dice or butterfly anything you buy at no extra cost."
  phrasing: "could you open out a leg of lamb flat for the barbecue"
  same: ["can you prep a shoulder so it lies flat on the grill", "My knife skills are dreadful and the recipe wants the beef in cubes. Would you do that, and is it extra?", "deboning service", "can you open a leg of lamb out flat for my barbecue", "I'd like a leg of lamb opened out flat for the barbecue"]
  other: ["could you marinate a leg of lamb for the barbecue", "My neighbour's shot a deer and we need someone to butcher it", "knife sharpening", "I'm attempting my nan's steak and kidney pudding this weekend. Do you have fresh suet?"]
- fact: "The price of a Hog roast for 50 guests is £595."
  phrasing: "how much for a whole pig on a spit for fifty"
  same: ["what would a spit roasted porker cost for a party of 50", "Rugby club's expecting about fifty and we want the pig-and-baps setup. What's the bill?", "hogroast quote 50 ppl", "how much would a whole pig on a spit be for fifty people", "I'd like a price for a whole pig on a spit for fifty"]
  other: ["how much for burgers and bangers for fifty", "The rugby club's yard is tiny, how much space does the spit need?", "suckling pig notice", "Our village fete's in July and we're short of raffle prizes. Would you donate a hamper?"]
- fact: "All Gannet & Sons pork comes from pigs reared outdoors on two farms in Suffolk."
  phrasing: "are your chops from animals kept in sheds"
  same: ["is the pig meat factory farmed", "I'll only buy belly or loin if it had a life in a field, and I like to know which county", "pork provenance", "do your chops come from animals that are kept in sheds", "I don't want chops from animals kept in sheds"]
  other: ["are your eggs from hens kept in sheds", "how do i get pork crackling crisp", "I'd like to take the children to see a farm, do yours have open days?", "Our new neighbour is Muslim and he's joining us for Sunday lunch. Is the lamb halal?"]
- fact: "Can I freeze your meat? Yes, everything on the counter is fresh and can be frozen for up to six months."
  phrasing: "if i stock up will it keep in the deep freeze"
  same: ["ok to buy in bulk and put it on ice for later", "Our dinner party's been put back to next month and I've a whole topside sitting here", "suitable for home freezing", "will it keep in my deep freeze if i stock up", "I'd like to stock up and keep it in the deep freeze"]
  other: ["if i stock up will you knock a bit off", "I forgot to get the joint out of the freezer, what's the quickest safe way to thaw it?", "cool bags", "I'm on my own now and a whole joint is far too much. Will you sell just a single chop?"]
- fact: "The price of Marrow bones for dogs is £1.50 each."
  phrasing: "what do you charge for something for my labrador to gnaw on"
  same: ["how much is a bone for the puppy to chew", "Our collie's been very good and deserves one of those big beef shanks with the soft middle. Are they free or do I pay?", "dog bones cost", "how much do you charge for something my labrador can gnaw on", "I'd like something for my labrador to gnaw on and need to know the charge"]
  other: ["what do you charge for raw mince for my labrador", "Our collie's only four months, are marrow bones safe for her?", "chicken carcasses for stock", "We're hosting Burns Night for the first time and I'm panicking. Do you make your own haggis?"]
- fact: "Our beef is dry-aged on the bone for 28 days."
  phrasing: "how long do you hang your steaks"
  same: ["for how many weeks is the sirloin matured", "Supermarket stuff is bright red and wet, so I'm hoping yours has had some proper time in the cold room", "ageing period rump", "how long are your steaks hung for", "I'd like to know how long you hang your steaks"]
  other: ["how long do you hang your pheasants", "Bought a sirloin on Monday, how many days will it last in my fridge?", "cattle breed", "I've just been given a slow cooker and I'm on a budget. Which cheap cut makes the best stew?"]
- fact: "Are your sausages gluten-free? Only the Toulouse; all the others contain wheat rusk."
  phrasing: "which bangers can a coeliac have"
  same: ["any of your links ok for somebody who can't eat wheat", "My niece has to avoid gluten and I was going to do Cumberlands and mash", "gf chipolatas", "which of your bangers can coeliacs have", "I'd like some bangers a coeliac can have"]
  other: ["which pies can a coeliac have", "My niece doesn't eat pork, what are the sausage skins made of?", "sausage making class", "My Scottish husband says a fry-up's nothing without it. Do you stock black pudding?"]
- fact: "Can I bring my own container? Yes, we are glad to weigh your order into any clean tub."
  phrasing: "trying to cut out plastic bags, will you use my tupperware"
  same: ["could the mince go in a box i've brought from home", "We're a zero waste household and I'd turn up with glass dishes to be filled", "byo packaging", "will you use my own tupperware, im trying to cut out plastic bags", "I'm trying to cut out plastic bags so I'd like you to use my tupperware"]
  other: ["trying to cut out nitrites, will you have any bacon for me", "We're going camping and I'd like everything vacuum packed", "home delivery days", "The Saturday queue goes right round the corner and my legs aren't up to it. Can I phone ahead?"]

# Keepsake Owl, online photo printing (US)
- fact: "The price of a 4x6 print is $0.29."
  phrasing: "how much each for regular snapshot size"
  same: ["what do the standard small photos cost apiece", "I've got 200 vacation pics to put in an ordinary slip-in album, four by six. What's the per-picture rate?", "6x4 unit price", "how much are the regular snapshot size ones each", "I'd like to know how much each is in regular snapshot size"]
  other: ["how much each for poster size", "I've got 200 vacation pics for 4x6, do they come matte or glossy?", "passport photos", "Found a shoebox of Grandpa's slides in the attic. Can you digitize them?"]
- fact: "What does the yellow triangle mean? Your image has too few pixels for that size and may print blurry."
  phrasing: "theres a warning sign on my picture in the editor"
  same: ["why is there a caution icon over one of my photos", "I dragged in a shot from Facebook and a little amber exclamation mark popped up", "low res alert meaning", "why is there a warning sign on my picture in your editor", "I'm seeing a warning sign on a picture in the editor"]
  other: ["theres a spinning wheel on my picture in the editor", "My prints arrived with a yellow tint on everyone's faces", "remove red eye", "All my stuff lives in iCloud and I'm hopeless with computers. Is there an app for my phone?"]
- fact: "Unfinished projects stay saved in your Keepsake Owl account for 12 months."
  phrasing: "if i stop halfway through my album will it be there later"
  same: ["can i leave a half done book and come back to it", "Started a baby book in the spring, then life happened. Hoping all that work isn't gone", "draft expiry", "will my album still be there later if i stop halfway through", "I'd like to stop halfway through my album and have it be there later"]
  other: ["if i stop halfway through my album can a designer finish it", "My sister wants to add her own pages to my project from her account", "delete my account", "Mom cried over the one we gave her and now my aunt wants it too. Is a second copy cheaper?"]
- fact: "The price of an Extra photo book page is $1.25."
  phrasing: "what does it add if my album runs longer than the basic length"
  same: ["how much for each page beyond the included ones", "I can't squeeze the whole wedding into the default book and need about ten more pages. What's that cost?", "additional pages $", "how much does it add if the album runs longer than the basic length", "My album runs longer than the basic length and I'd like to know what that adds"]
  other: ["what does it add if my album has a leather cover", "I can't squeeze the whole wedding in, what's the most pages a book can have?", "layflat binding", "Our anniversary is on the 14th and I've left it really late. Can you ship overnight?"]
- fact: "Can I print professional photos? Only if you upload a signed release from the photographer."
  phrasing: "ok to make copies of my kid's school portraits"
  same: ["am i allowed to reprint the studio shots of my son", "We paid someone to shoot our wedding and I'd like a canvas from her gallery. Do I need permission?", "copyright pro pictures", "is it ok if i make some copies of my kid's school portraits", "I'd like to make copies of my kid's school portraits"]
  other: ["ok to make a mug of my kid's crayon drawing", "I'm a professional photographer and I'm wondering about trade pricing", "scan old negatives", "My favorite snapshot of my grandparents has a crease right across it. Do you do restoration?"]
- fact: "We print text exactly as you enter it and do not check spelling."
  phrasing: "will somebody catch my typos"
  same: ["does anyone proofread before it goes to press", "I'm dyslexic and counting on you to fix any mistakes in my captions", "wording reviewed by staff?", "will someone there catch any typos i make", "I'm hoping somebody will catch my typos"]
  other: ["will somebody brighten my dark shots", "I'd like the captions in a handwriting font, how do I change it?", "character limit spine", "We have ninety holiday cards to send and my hand cramps just thinking of it. Can you mail them out for me?"]
- fact: "The price of a 500-piece photo puzzle is $34."
  phrasing: "how much to turn a picture into a jigsaw, the five hundred size"
  same: ["what's a custom 500pc jigsaw cost", "Grandma does one a week and I want a five-hundred-piecer of the grandkids. What would I pay?", "personalised jigsaw 500 $", "how much is it to turn my picture into a five hundred size jigsaw", "I'd like a price to turn a picture into a jigsaw in the five hundred size"]
  other: ["how much to turn a picture into a blanket", "Grandma's table is small, what are the finished dimensions of the jigsaw?", "missing puzzle piece", "My poker buddy is retiring and I want his face on the whole deck. Do you make playing cards?"]
- fact: "Are photo mugs dishwasher safe? Yes, on the top rack."
  phrasing: "do i have to clean the cup by hand"
  same: ["must the coffee cup be washed in the sink", "Dad throws everything in the Maytag with the plates and I don't want the picture ruined", "mug machine washable", "does the cup have to be cleaned by hand", "I'd rather not have to clean the cup by hand"]
  other: ["do i have to clean the pillow by hand", "Dad reheats his coffee all day, can the mug go in the microwave?", "mug ounces", "My sister has one where the image appears when you pour in something hot. Do you make those?"]
- fact: "Calendars can start on any month you choose."
  phrasing: "does the wall planner have to begin in january"
  same: ["must the first page of the calendar be jan", "It's for a teacher, so September through August would make more sense", "mid year calendar", "does my wall planner need to begin in january", "I'd like the wall planner not to begin in january"]
  other: ["does the wall planner have to show us holidays", "It's for my mom, so I'd like all the family birthdays marked on the calendar", "desk calendar price", "Abuela never learned much English and it's a gift for her. Can the weekdays be in Spanish?"]
- fact: "Who can see my uploads? Only you and the staff who print your order; we never share or sell your images."
  phrasing: "are my pics kept private"
  same: ["will strangers be able to look at my photos", "These are of my children and I don't want them passed on to advertisers", "image confidentiality", "will my pics be kept completely private", "I want my pics kept private"]
  other: ["are my pics kept at full resolution", "These are taking forever to upload and it keeps failing at 90%", "card details stored?", "I haven't logged in since my old email got shut down. How do I reset the password?"]

# Cinder Hollow Smokehouse, barbecue restaurant (US)
- fact: "We open at 11am and close when the meat sells out, usually around 3pm."
  phrasing: "will there be anything left if i come for supper"
  same: ["do you still have food by evening", "got there at five and the door was locked, what gives", "sellout time", "if i come at supper time will there be anything left", "I'd like to come for supper if there'll be anything left"]
  other: ["will there be anywhere to sit if i come with ten people", "I'm off work on Monday and wondered whether that's one of the days you're open", "which meat goes first", "We're driving two hours in the truck with a trailer on the back. Is there room to park it?"]
- fact: "The price of Brisket is $29 per pound."
  phrasing: "what's the sliced smoked beef go for by weight"
  same: ["how much is a lb of the brisket", "I want sixteen ounces of brisket to take home. What's my total?", "brisket $/lb", "what does your sliced smoked beef go for by the pound", "I'd like to know what the sliced smoked beef goes for by weight"]
  other: ["what's the sliced smoked turkey go for by weight", "I'm feeding eight adults and have no idea how many pounds of brisket to get", "burnt ends which days", "My grandma made the best banana pudding and I've been chasing it ever since. What desserts do you have?"]
- fact: "Why is the chicken pink? Wood smoke colors the meat; it is fully cooked and safe to eat."
  phrasing: "my drumstick looks raw inside"
  same: ["this thigh is reddish in the middle, is it underdone", "The half bird has a rosy tinge and my wife won't let the kids touch it", "smoke ring poultry ok", "why does my drumstick look raw on the inside", "The inside of my drumstick looks raw to me"]
  other: ["my drumstick was missing from the bag", "My wife only likes white meat, so could we get all breast in the family pack?", "what wood do you burn", "We brought home way too many ribs yesterday. What's the best way to warm them without drying them out?"]
- fact: "The price of a Bottle of house sauce is $9."
  phrasing: "how much to take home some of that stuff you put on the tables for the ribs"
  same: ["what do you charge for your bbq sauce to keep", "My brother would drink your sauce if he could, so I'm getting him a bottle. Cost?", "retail sauce $", "how much is it to take home some of the stuff on the tables for the ribs", "I'd like a price to take home some of that stuff you put on the tables for ribs"]
  other: ["how much to take home one of those hats the staff wear", "I opened a bottle of your sauce back in March and I'm not sure it's still good", "sauce corn syrup?", "My cousin in Ohio hasn't stopped talking about your brisket since he visited. Can you ship him one?"]
- fact: "Our baked beans and collard greens are both cooked with pork."
  phrasing: "can a vegetarian have the collards"
  same: ["are the greens meat free", "I don't eat pig for religious reasons and was going to get the beans on the side", "bacon in beans?", "are the collards ok for a vegetarian to have", "I'm a vegetarian and I'd like to have the collards"]
  other: ["can a vegetarian have the cornbread", "I can't take much heat and I'm wondering how spicy the beans are", "side sizes pint quart", "My son swells up if he so much as sees a peanut. What oil goes in your fryer?"]
- fact: "Can I skip the line? Yes, orders of five pounds or more can be placed online and collected at the side window."
  phrasing: "getting a ton for the office, do i really have to stand out there with everyone"
  same: ["buying a huge amount, any way around the wait", "I need about twelve pounds for a tailgate and can't spend two hours on the sidewalk", "bulk preorder pickup", "do i really have to stand out there with everyone if im getting a ton for the office", "I'm getting a ton for the office and I'd rather not stand out there with everyone"]
  other: ["getting a ton for the office, do plates and napkins come with it", "how long is the line on a saturday", "lawn chairs allowed", "Our accounting department is fussy about expenses. Do you take corporate Amex?"]
- fact: "The price of a Whole smoked turkey is $85."
  phrasing: "what would you charge for the entire thanksgiving bird"
  same: ["how much for a full gobbler off your pit", "I'm done roasting my own every November and want to buy a complete turkey from you. What's it run?", "holiday turkey whole cost", "how much do you charge for an entire thanksgiving bird", "I'd like to know the charge for the entire thanksgiving bird"]
  other: ["what would you charge for the entire easter ham", "I'm picking the turkey up Wednesday and need to know how to warm it on the day", "turkey order deadline", "I've been stuck with dessert for the family this year and I can't bake. Do you sell pecan pies?"]
- fact: "Cinder Hollow does not smoke meat brought in by customers."
  phrasing: "shot a hog last weekend, can you throw it on your pit"
  same: ["would you cook some venison i hunted myself", "There's a Costco brisket in my fridge and I'd pay you to do it properly", "custom smoking byo", "can you throw a hog i shot last weekend on your pit", "I shot a hog last weekend and I'd like you to throw it on your pit"]
  other: ["bought a smoker last weekend, can you teach me to use it", "I'm a huge fan and I'd love a look at the pits out back", "firewood for sale", "I've been trying to copy your bark at home for years with no luck. Is the dry rub for sale?"]
- fact: "Do you serve alcohol? No, but you are welcome to bring your own beer at no charge."
  phrasing: "can we roll in with a cooler of cold ones"
  same: ["ok to carry in a six pack", "My buddies will want a Shiner with lunch, should we stop at the store first?", "byob?", "could we roll in with our own cooler of cold ones", "We'd like to roll in with a cooler of cold ones"]
  other: ["can we roll in with a double stroller", "My buddies don't drink, so I'm hoping the sweet tea comes with free refills", "nearest liquor store", "Last time we came there was a guy playing steel guitar on the porch. Which days have live music?"]
- fact: "Catering is available for groups of 25 or more."
  phrasing: "is fifteen people enough for you to do our party"
  same: ["whats the smallest event you'll cook for", "It's just a little rehearsal dinner, thirty of us, and I hope that's not too few", "catering minimum headcount", "would fifteen people be enough for you to do a party", "We've got fifteen people and we'd like you to do our party"]
  other: ["is fifteen days enough notice for you to do our party", "It's a rehearsal dinner for thirty, what would that be per person?", "servers provided", "My daughter's getting married on a ranch an hour and a half away. How far will you travel?"]
