# Model-written and model-labelled.

# Hobbin & Last, cobbler and key cutter (UK)
- fact: "The price of Full leather soles is £58."
  phrasing: "how much to get new bottoms put on my brogues"
  same: ["what would you charge to redo the underside of a pair of brogues", "Worn a hole right through my leather-soled Oxfords. What am I looking at, money-wise?", "leather resole cost", "how much to get new soles put on my brogues", "I'd like a price for putting new bottoms on my brogues"]
  other: ["how much to get new zips put on my boots", "My brogues need resoling and I want them for a wedding. How many days will you have them?", "shoe trees in stock", "Walked home through the snow and there are white salt marks all over the suede. Is there a way of shifting them?"]
- fact: "Do you need the original to cut a key? Yes, we can only copy from the key itself, never from a photograph or a lock number."
  phrasing: "if i send a pic can you make me a spare"
  same: ["would a snap on my phone be enough to get a duplicate done", "Lost the only one for my filing cabinet but there's a code stamped on the barrel, hoping you can work from that", "must I bring the actual key along", "if i send a photo could you make a spare for me", "I'd like to send you a pic and have a spare made from it"]
  other: ["if i send a pic can you quote for my boots", "spare yale key price", "I'm stuck outside my flat and hoping one of you can come and get the door open", "We've just moved house and the front door is so stiff I nearly snap my wrist. Does anyone there fit barrels?"]
- fact: "Heels are replaced while you wait, usually in about fifteen minutes."
  phrasing: "could my stilettos be sorted in my lunch break"
  same: ["can you fix the tips on my court shoes during my dinner hour", "reheeling turnaround", "Train leaves in 45 mins and the little rubber bit's come off my heel. Is there time?", "could you sort my stilettos during my lunch break", "I need my stilettos sorted within my lunch break"]
  other: ["could my handbag lining be sorted in my lunch break", "what do you charge for stiletto tips", "I work just round the corner, is there somewhere I can leave shoes before you open?", "Bought some gorgeous sandals for a cruise and I skate about on every smooth floor. Have you anything grippy to go underneath?"]
- fact: "The price of Shoe stretching is £12."
  phrasing: "my loafers pinch, whats the charge to widen them"
  same: ["cost of making tight loafers a bit roomier?", "Bought a pair half a size too small and want them eased out. What would I pay?", "how dear is it to have shoes stretched", "my loafers pinch a bit, whats the cost to widen them", "I'd like to know the charge for widening loafers that pinch"]
  other: ["my loafers are faded, whats the charge to dye them", "how much wider can a shoe actually be made", "insoles for bunions", "Since my hip operation one leg's been shorter and the physio mentioned a built-up sole. Is that your sort of thing?"]
- fact: "We do not repair trainers or other sports shoes with moulded foam soles."
  phrasing: "can you do anything with my worn out nikes"
  same: ["any chance of mending some knackered adidas runners", "The foam's split on my marathon shoes and I was going to drop them in", "sneaker repairs?", "can you do something about my worn out nike trainers", "I'd like something done with these worn out nikes"]
  other: ["can you do anything with my worn out satchel", "My Nikes are fine, just filthy after a festival. Do you offer cleaning?", "do you sell laces", "Our puppy got hold of my best belt and the buckle's hanging by a thread. Worth bringing in?"]
- fact: "Can I post my shoes to you? Yes, Hobbin & Last takes repairs by mail from anywhere in the UK."
  phrasing: "i live miles away, do i have to come in person"
  same: ["I'm nowhere near the shop, is visiting the only way to get boots mended", "Moved up to Inverness but I'd still like you to look after my shoes", "send in by courier ok", "i live miles from you, do i really have to come in person", "I live miles away so I'd rather not come in person"]
  other: ["i live miles away, is there parking if i come in", "what does return postage cost", "Moved to Spain last year and I'd like some of your polish sent out here", "Dropped some boots off before Easter and the little ticket went through the wash. Will you still hand them over?"]
- fact: "The price of an Engraved pet tag is £7.50."
  phrasing: "how much for a name disc for my dog"
  same: ["whats the cost of an ID disc for a puppy's collar", "Cat keeps wandering off so I want our number on a little medallion for her. What would that come to?", "dog tag £?", "how much is a name disc for my dog's collar", "I'd like the price of a name disc for my dog"]
  other: ["how much for a name plate for my house", "How many letters can you squeeze on to a dog's disc? We've got a long surname", "chewed lead restitching", "Our darts team finally won the league and we've nothing to show for it. Do you sell trophies?"]
- fact: "All stitching and gluing is guaranteed for six months, and we redo it free if it fails in that time."
  phrasing: "the bit you stuck back on last week is flapping again"
  same: ["what you glued a fortnight ago has come unstuck already", "is there a warranty on your sewing", "You sewed up my boot seam a month back and it's opened. Surely I don't pay twice?", "the bit you stuck on last week has started flapping again, can you sort it?", "I want that flapping bit you stuck back on last week stuck on again"]
  other: ["the key you cut last week is sticking again", "what kind of glue do you use", "I picked up my boots yesterday and I think you've given me somebody else's pair", "Got caught in a downpour and my boots are sodden. Is the radiator a bad place to dry them?"]
- fact: "When do I pay? Repairs are paid for in full when you leave them with us."
  phrasing: "do you want the money up front"
  same: ["is it cash in advance or afterwards", "I'm skint till Friday so I was hoping to hand them in now and settle on collection", "payment at drop off or pick up", "do you need all the money up front", "I assume you want the money up front"]
  other: ["do you want the laces taken out first", "amex accepted?", "I paid on Monday but I need a VAT receipt for work, could you email one?", "My grandad's old army boots have turned up in the loft. Could someone give me a rough idea whether they're worth saving?"]
- fact: "We cut house, padlock and caravan keys, but not car keys of any kind."
  phrasing: "need a second one to start my fiesta"
  same: ["can you make an extra ignition key for a Corsa", "My son's passed his test and wants his own key for the family Golf", "vehicle key copying", "can you do a second one to start my ford fiesta", "I'd like a second key to start my fiesta"]
  other: ["need a second hole in my belt", "My mum's carer needs her own front door key, how long would I be waiting for it?", "key safes for sale", "The wheel came off my suitcase at Gatwick and I fly again on Friday. Can you mend luggage?"]

# Pixel Medic, phone repair (US)
- fact: "The price of an iPhone 13 screen replacement is $139."
  phrasing: "smashed the front of my 13, how much"
  same: ["what do you charge when the display on an iphone 13 is shattered", "My kid threw my iPhone 13 down the stairs and now the screen's a spiderweb. What's this going to run me?", "apple 13 cracked lcd quote", "how much for the smashed front on my iphone 13", "I smashed the front of my 13 and I'd like to know how much it'll be"]
  other: ["smashed the back of my 13, how much", "My iPhone 13 has a cracked display and I need it for work. How long would I be without it?", "tempered glass protectors", "Everyone says I sound like I'm underwater when I call them. Could the microphone be going?"]
- fact: "Will I lose my data? No, screen and battery repairs leave everything stored on the phone untouched."
  phrasing: "are my pics gonna be gone after you swap the glass"
  same: ["do my photos survive getting a new display", "I've got voicemails from my late dad on there and I'm scared a battery change will erase them", "screen fix wipes phone?", "will my pics be gone after you swap the glass", "I don't want my pics gone after you swap the glass"]
  other: ["is the waterproofing gonna be gone after you swap the glass", "I deleted a whole album by accident and I'm praying you can bring it back", "transfer contacts to new android", "My daughter's tablet keeps saying it's out of space and she's driving me nuts. Can more memory be added?"]
- fact: "If we cannot fix your device, you owe us nothing."
  phrasing: "what if it turns out to be a goner, am i still charged"
  same: ["do I get billed even when it's beyond saving", "I don't want to hand over money just to get the same dead phone back", "no fix no fee?", "am i still charged if it turns out to be a goner", "I'd hate to still be charged if it turns out it's a goner"]
  other: ["what if it turns out i can't make my slot, am i still charged", "do you buy phones that are beyond saving", "I don't want to spend a week with no phone, so I'd need a loaner", "Left my Galaxy with your tech on Monday and haven't heard a peep since. How's it coming along?"]
- fact: "The price of a Charging port cleaning is $20."
  phrasing: "cost to get the lint out of where the cable goes"
  same: ["how much to dig the gunk out of the plug hole on my cell", "Beach trip left sand in the USB-C socket. What would you want for clearing it?", "clogged lightning jack cleanout fee", "whats the cost to get lint out of where the cable plugs in", "I'd like the cost of getting the lint out of where my cable goes"]
  other: ["cost to get the lint out of my earbuds", "Is it safe to go at the charging port myself with a toothpick?", "wireless chargers sold here", "My cell is dead by lunchtime and gets hot in my pocket. Does that sound like the battery?"]
- fact: "Do I need an appointment? No, Pixel Medic takes walk-ins whenever the store is open."
  phrasing: "ok to just show up"
  same: ["can i swing by unannounced", "I'm at the mall right now and haven't scheduled anything, will someone see me?", "reservation required", "is it ok if i just show up today", "I'd like to just show up if that's ok"]
  other: ["ok to just mail it", "I have a 3pm appointment and I'm stuck at work, how do I push it to tomorrow?", "quietest time of day", "I've been circling the mall for ten minutes and can't spot your sign. Which entrance are you near?"]
- fact: "If your phone gets wet, switch it off, do not charge it, skip the rice and bring it in as soon as you can."
  phrasing: "dropped it in the toilet what now"
  same: ["cell fell in the tub, what should i do", "My Galaxy just went through the washer. Should I plug it in to see if it's alive?", "soaked iphone first steps", "dropped my phone in the toilet, what do i do now", "I dropped it in the toilet and need to know what to do now"]
  other: ["left it in an uber what now", "how much is water damage treatment", "I'm going kayaking next month and need a case that keeps things dry", "Ever since last night's update there are ads popping up all over the place. Could it be a virus?"]
- fact: "The price of a Nintendo Switch joystick repair is $35."
  phrasing: "how much to stop joycon drift"
  same: ["what's the charge for a drifting joy-con", "Mario keeps walking left on his own on our Switch, the thumbstick is shot. What would it cost us?", "switch analog stick fix $", "how much would it be to stop my joycon drifting", "I'd like a price to stop the drift on my joycon"]
  other: ["how much to stop ps5 controller drift", "joycon drift same day?", "Our Switch is gathering dust since the kids left, what would you give us for it?", "My toddler posted a coin into the Xbox and it rattles horribly. Do you open those up?"]
- fact: "Are your parts original? We use high-grade aftermarket parts rather than ones made by the manufacturer."
  phrasing: "is it real apple stuff you put in"
  same: ["do you install genuine apple components", "oem or third party", "I'd only want a display that actually came from Samsung, is that what I'd get?", "is the stuff you put in real apple", "I only want real apple stuff put in"]
  other: ["is it a real apple certified tech doing the work", "can I keep the old parts you take out", "I bought a used iPhone online and want someone to check it isn't stolen", "My old cell is on its last legs and I can't face paying for a brand new one. Do you sell refurbished?"]
- fact: "We never ask for your passcode; you unlock the phone yourself for testing at pickup."
  phrasing: "do i have to tell you my pin"
  same: ["will the tech need my password", "I'm not comfortable giving a stranger the code to get into my cell", "lock screen code required at dropoff?", "do i need to tell you my pin number", "I'd rather not have to tell you my pin"]
  other: ["do i have to tell you my imei", "I forgot my passcode and now it says disabled, can you get me back in?", "carrier unlock verizon", "I'm stuck at the hospital on a double shift. Could my roommate collect it for me?"]
- fact: "Active-duty service members and veterans get 15% off labor."
  phrasing: "any break for army folks"
  same: ["is there a deal if you're in the military", "Did twelve years in the Navy, wondering if that knocks anything off the bill", "armed forces discount", "is there any price break for army folks", "I'm hoping army folks get a break"]
  other: ["any break for college kids", "Can I stack the veteran discount with the coupon from your mailer?", "monthly payment plan", "The kiosk across the street quoted me twenty bucks less this morning. Would you match them?"]

# Spoke & Thistle, bike shop (UK)
- fact: "The price of a Puncture repair is £14, including a new inner tube."
  phrasing: "got a flat, what do you charge"
  same: ["how much to sort a tyre that's gone down", "Rode over some glass and the back one's hissing. Will twenty quid cover it?", "flat tyre fix cost", "what do you charge if i've got a flat tyre", "I've got a flat and I'd like to know what you charge"]
  other: ["got a buckled wheel, what do you charge", "Third flat this month on the same wheel. Why does it keep happening?", "track pump to borrow", "The chain jumps every time I stand on the pedals going uphill. Any idea what's causing it?"]
- fact: "Can I try a bike before buying? Yes, leave photo ID at the counter and take it out for up to half an hour."
  phrasing: "am i allowed a spin round the block first"
  same: ["could I have a quick go on one before I commit", "I'm not spending a grand without knowing how it feels on the road", "test rides", "am i allowed a quick spin around the block on it first", "I'd like a spin round the block first"]
  other: ["am i allowed to watch the mechanic work", "what does it cost to hire a bike for the weekend", "I'm five foot four and have no idea which frame size to go for", "I've fallen for the tourer in your window but can't stand the orange. Does it come in other colours?"]
- fact: "Every new bike comes with a free check-up after six weeks."
  phrasing: "do you look it over for nothing once its bedded in"
  same: ["is there a complimentary once-over after I've ridden it a bit", "Got my hybrid from you a month and a half ago and someone said the first tune costs nothing", "first service included with purchase?", "will you look it over for nothing after its bedded in", "I'd like it looked over for nothing once it's bedded in"]
  other: ["do you throw in lights for nothing", "what gets adjusted at the six week check", "Got my hybrid from you last spring and I'd like to know how long the frame warranty runs", "My neighbour had hers pinched from outside the station and now I'm jumpy. Which lock would you recommend?"]
- fact: "The price of Wheel truing is £18 per wheel."
  phrasing: "how much to get the wobble out of my rim"
  same: ["cost of straightening a rim that wobbles", "Hit a pothole and the front wheel's slightly buckled. What would that set me back?", "warped wheel spoke adjustment charge", "how much would it be to get a wobble out of my back rim", "I'd like a price for getting the wobble out of my rim"]
  other: ["how much to get the squeal out of my brakes", "Is it dangerous to ride home on a wobbly rim? It's about four miles", "carbon wheelset brands", "I'm doing the coast to coast in May and my backside is dreading it. Have you any comfier saddles?"]
- fact: "Do you accept Cycle to Work vouchers? Yes, Spoke & Thistle takes all the main employer schemes."
  phrasing: "can i get one through salary sacrifice"
  same: ["is it possible to buy with that thing where it comes out of my wages before tax", "HR have just sent me a Cyclescheme certificate and I'd like to spend it with you", "c2w ok?", "could i buy one through my salary sacrifice scheme", "I'd like to get one through salary sacrifice"]
  other: ["can i get one through klarna", "What happens to my Cycle to Work bike if I leave my job halfway through?", "gift voucher expiry", "I'll be commuting by train from September and the guard's strict about space. Do you stock folders?"]
- fact: "For fire safety reasons our workshop does not take in bikes fitted with electric conversion kits."
  phrasing: "will you service one i added a motor to myself"
  same: ["would you work on a pushbike I've bolted a battery and hub motor on to", "My brother electrified my old Raleigh with a Bafang set off eBay and now it needs brake pads", "diy ebike repairs", "would you service one that i've added a motor to", "I'd like you to service one I added a motor to myself"]
  other: ["will you service one i bought from halfords", "how far do your electric bikes go on a charge", "I've an old Raleigh in the shed and wondered if you pass them on to charity", "My old racer's been rusting in the garage since university. Do you do resprays?"]
- fact: "The price of Boxed bike assembly is £55."
  phrasing: "ordered one online and its in bits, how much to put it together"
  same: ["what would you charge to build up a bicycle that came in a carton", "Daughter's birthday bike has arrived flat-packed and I'm hopeless with an Allen key. Your fee?", "mail order bike build cost", "how much to put together one i ordered online thats in bits", "I ordered one online, it's in bits, and I'd like a price to put it together"]
  other: ["ordered mudguards online, how much to put them on", "If I bring a boxed bike in on the 20th will it be built by Christmas?", "spare cardboard box for flying", "We're off to France with the whole family and the car's already stuffed. Do you sell roof carriers?"]
- fact: "Helmets cannot be returned once they have left the shop, unless they are faulty."
  phrasing: "lid i bought is too big can i bring it back"
  same: ["the crash hat doesnt fit, will you take it back", "Got my son a helmet on Saturday and he hates the colour, so I'd like a refund", "unworn helmet changed mind", "can i bring back the lid i bought, its too big", "The lid I bought is too big and I'd like to bring it back"]
  other: ["jersey i bought is too big can i bring it back", "how do i measure my head for a helmet", "Came off on Saturday and I'd like someone to check the forks aren't cracked", "Nearly got flattened by a van at dusk yesterday. What are your brightest lights?"]
- fact: "Is there a group ride? Yes, our social ride leaves the shop at 9am every Sunday and anyone can join."
  phrasing: "looking for people to go cycling with"
  same: ["want to find some company for going out on the bike", "Just moved here and bored of pedalling alone. Do you run any sort of club outing?", "weekly club run start time", "are there any people i can go cycling with", "I'd like to find some people to go cycling with"]
  other: ["looking for people to teach my kid cycling", "How many miles is the Sunday ride, and is it hilly?", "maintenance evening classes", "We're up on holiday next week and don't know the area at all. Do you sell trail maps?"]
- fact: "We take outgrown children's bikes in part exchange against the next size up."
  phrasing: "my lad's too tall for his now, can it go towards a bigger one"
  same: ["daughter has shot up, will you knock something off a larger one if we hand in her old one", "kids trade in", "We've a 16 inch that no longer fits our six-year-old and we'd like to put its value into a 20 inch", "my lad's got too tall for his, could it go towards a bigger bike", "My lad's too tall for his now so I'd like it to go towards a bigger one"]
  other: ["my lad's too tall for his now, can you fit a longer seatpost", "how much would I get for a three year old Frog 52", "balance bikes age range", "Our youngest is four and still terrified without stabilisers. Any tips for teaching her?"]

# Nonna Tilda's, pizzeria (US)
- fact: "We deliver to addresses within four miles of the restaurant."
  phrasing: "how far out do your drivers go"
  same: ["whats the furthest you'll bring a pizza", "We're about six miles from you, out past the fairgrounds. Are we in range?", "delivery radius", "how far out will your delivery drivers go", "I'd like to know how far out your drivers go"]
  other: ["how late do your drivers go", "what's the fee for delivery", "I've got my own car and free evenings, are you looking for drivers?", "Called in an order over an hour ago and the kids are climbing the walls. Where's it gotten to?"]
- fact: "The price of a Large cheese pizza is $17."
  phrasing: "how much is a big plain pie"
  same: ["what's a large with no toppings go for", "Kids only eat sauce and mozzarella. What would a large of that cost me?", "lg plain price", "how much does a big plain pie cost", "I'd like the price on a big plain pie"]
  other: ["how much is a big greek salad", "There's five of us, how many slices come in a large?", "vegan mozzarella", "My husband grew up in Chicago and won't stop going on about it. Do you make deep dish?"]
- fact: "Is the gluten-free crust safe for celiacs? No, it is baked in the same oven as our regular dough and may pick up flour."
  phrasing: "my wife gets really sick from even a trace of wheat, can she eat the gf one"
  same: ["would your GF base be ok for someone who reacts to the tiniest bit of wheat", "gluten cross contamination", "Son was just diagnosed with celiac disease and I need to know if the special crust is really okay for him", "can my wife eat the gf one if even a trace of wheat makes her sick", "My wife gets really sick from a trace of wheat and she'd like to eat the gf one"]
  other: ["my wife gets really sick from even a trace of nuts, can she eat the pesto one", "gf crust upcharge", "I'm counting carbs and was hoping you had a cauliflower base", "Our son went vegan at college and he's home this weekend. Have you got a dairy substitute for the cheese?"]
- fact: "The price of Corkage is $10 per bottle."
  phrasing: "what do you charge if we bring our own wine"
  same: ["how much to open a red we brought from home", "We've been saving a Barolo for our anniversary and want to drink it at your place. Is there a fee?", "byo wine cost", "what would you charge us to bring our own bottle of wine", "We'd like to bring our own wine and need to know what you charge"]
  other: ["what do you charge if we bring our own cake", "which wines do you pour by the glass", "We're meeting coworkers for drinks and wondered when happy hour starts", "My nephew turns 21 on Friday and he's into craft beer. What's on tap?"]
- fact: "Can I split toppings? Yes, any pizza can be made half one thing and half another."
  phrasing: "i want pepperoni and she wants mushroom, do we need two"
  same: ["he likes sausage, I like olives, can that be one pie", "Nobody else in my house will touch pineapple so I'd like it on just one side", "50/50 pizza possible", "i want pepperoni but she wants mushrooms, do we need to get two", "I want pepperoni, she wants mushroom, and we'd rather not need two"]
  other: ["i want to pay cash and she wants to use a card, do we need two checks", "how much is each extra topping", "Nobody else in my house likes pizza so I'm hoping you do pasta too", "I'm eating alone tonight and not all that hungry. Do you sell by the slice?"]
- fact: "An 18% gratuity is added to the check for parties of six or more."
  phrasing: "is the tip automatic for big groups"
  same: ["do large tables get a service charge tacked on", "There were eight of us last night and the bill had an extra 18 percent on it, how come?", "autograt policy", "is a tip added automatically for big groups", "I'm guessing the tip is automatic for big groups"]
  other: ["is there a set menu for big groups", "Does the driver actually get the tip I add online?", "private room capacity", "The whole softball team is heading over after Saturday's game. Should we call ahead for a table?"]
- fact: "The price of a Raw dough ball is $4."
  phrasing: "how much for just the uncooked base to make my own at home"
  same: ["what do you charge for unbaked dough to take away", "Got a backyard pizza oven and I'd like to buy your dough instead of mixing mine. What's it run?", "fresh dough to go $", "how much is just an uncooked base so i can make my own at home", "I'd like a price for just the uncooked base, to make my own at home"]
  other: ["how much for just a jar of the sauce to make my own at home", "how many days does your dough keep in the fridge", "My daughter wants a make-your-own-pizza birthday, is that something you host?", "Mine always come out pale and floppy, nothing like yours. How hot do you run your oven?"]
- fact: "Children under ten eat free at Nonna Tilda's on Tuesdays, one child per paying adult."
  phrasing: "which night do the little ones not cost anything"
  same: ["what day is it that kids' meals are on the house", "Taking my 5 and 7 year olds out on a budget and I heard there's an evening when they don't pay", "kids eat free deal", "on which night do little ones not cost anything", "I'd like to come on the night the little ones don't cost anything"]
  other: ["which night do the wings cost less", "what's on the kids menu", "Bringing my twin babies along so we'd need two high chairs", "Our toddler gets bored in about four minutes flat. Do you have crayons at the tables?"]
- fact: "What is the best way to reheat a slice? Put it in a dry skillet over medium heat for four minutes with the lid on."
  phrasing: "how do i warm up leftovers without them going soggy"
  same: ["tips for getting yesterday's pizza hot and crisp again", "Half a pie in my fridge and the microwave always ruins it", "cold pizza oven or pan", "how can i warm up leftover slices without them going soggy", "I want to warm up my leftovers without them going soggy"]
  other: ["how do i warm up the leftover lasagna", "Half a pie has been in my fridge since Sunday, is it still safe?", "order arrived soggy refund", "We're leaving town tomorrow and totally overordered. How many months would it last in the freezer?"]
- fact: "Our marinara and pizza sauce contain no meat, fish or dairy."
  phrasing: "is the red stuff ok for vegetarians"
  same: ["can a veggie have your tomato base", "Some places sneak anchovies or parmesan into the marinara, I'm hoping you don't", "beef stock in pizza sauce?", "is your red stuff ok for a vegetarian to eat", "I'm hoping the red stuff is ok for vegetarians"]
  other: ["is the minestrone ok for vegetarians", "Garlic really upsets my stomach, is there any in the marinara?", "halal pepperoni", "My doctor's been on at me about blood pressure. Do you publish sodium numbers anywhere?"]

# Juniper Row, hair salon (UK)
- fact: "A skin test is required at least 48 hours before any colour appointment."
  phrasing: "do i need that allergy dab behind the ear first"
  same: ["must i be checked for a reaction before you dye it", "I've used box dye for years with no trouble so I'd rather skip the patch thing", "patch test how far ahead of tint", "do i really need the allergy dab behind my ear first", "I suppose I need that allergy dab behind the ear first"]
  other: ["do i need to wash my hair first", "is there a charge for the patch test", "My scalp's been burning since yesterday's tint and I don't know what to do", "I've been jet black out of a box for years and now I fancy going blonde. Can it be done in one sitting?"]
- fact: "The price of a Fringe trim is £8."
  phrasing: "how much just to snip the front bit out of my eyes"
  same: ["what do you charge for only tidying my bangs", "The rest is fine but I can't see through my fringe any more. Would a tenner do it?", "fringe only cost", "how much to just snip the front bit thats in my eyes", "I'd like a price just to snip the front bit out of my eyes"]
  other: ["how much just to snip the split ends off all over", "Do I have to book for a fringe trim or can I pop in on my way past?", "eyebrow shaping", "I've had the same style since school and I'm sick of it. Could someone advise what would suit a round face?"]
- fact: "What if I am running late? We hold your slot for 15 minutes, after which you will need to rebook."
  phrasing: "stuck in traffic will you still see me"
  same: ["bus is delayed, can i still be fitted in", "Meeting's overrun and I'll be there about ten past instead of on the hour", "grace period lateness", "im stuck in bad traffic, can you still see me", "I'm stuck in traffic but I'd still like to be seen"]
  other: ["got a cold will you still see me", "Do I lose my deposit if I turn up too late to be seen?", "late night opening", "My childminder's let me down for Thursday. Is it alright to bring the baby along?"]
- fact: "The price of Root tint is £48."
  phrasing: "what would it cost to cover my grey regrowth"
  same: ["how much to colour in the greys coming through at my parting", "I've an inch of silver showing at the scalp and need to know what to budget", "roots touch up £", "what does it cost to get my grey regrowth covered", "I'd like the cost of covering my grey regrowth"]
  other: ["what would it cost to go fully silver", "how often should regrowth be redone", "I've been using a purple shampoo you recommended and want to buy another bottle", "Two weeks in a hotel pool has left my ends like straw. Is there a treatment that would rescue them?"]
- fact: "Do you cut Afro and textured hair? Yes, two Juniper Row stylists specialise in curls and coils."
  phrasing: "anyone there who knows what to do with 4c"
  same: ["have you got someone experienced with type 4 hair", "My daughter's mixed race with really tight ringlets and most places haven't a clue", "curly specialist", "is there anyone who knows what to do with 4c hair", "I need someone there who knows what to do with 4c"]
  other: ["anyone there who knows sign language", "My daughter has really tight ringlets, what would her cut come to?", "box braids hair supplied?", "I used to see a lovely girl called Priya before I moved away. Is she still with you?"]
- fact: "If you are unhappy with your cut, tell us within seven days and we will adjust it at no charge."
  phrasing: "got home and one side is longer than the other"
  same: ["just looked in the mirror and it's lopsided", "I had layers put in on Tuesday and honestly I hate them. Will you put it right?", "bad haircut free redo", "got home and one side's longer than the other, can you fix it?", "I got home to find one side longer than the other and I'd like it evened up"]
  other: ["got home and one of my earrings is missing", "I loved my cut on Tuesday and want to leave a review somewhere, where's best?", "head office address", "Whatever you sprayed on at the end smelled gorgeous and everyone's been asking. What was it?"]
- fact: "The price of Bridal hair on the day is £140."
  phrasing: "getting married in june, what do you charge to do my updo"
  same: ["how much for styling the bride on the wedding morning", "I'm tying the knot next year and need a figure for my own hair on the big day", "brides hairdo cost", "what would you charge to do my updo when i get married in june", "I'm getting married in June and I'd like to know the charge for my updo"]
  other: ["got my prom in june, what do you charge to do my updo", "Getting married at a barn twenty miles out, would the stylist travel to us?", "wedding makeup artist", "My sister swears by her tape-in extensions and I'm tempted. Do you fit them?"]
- fact: "You can ask for a silent appointment when booking, and your stylist will only speak about your hair."
  phrasing: "i hate small talk"
  same: ["is there a way to avoid the chit chat", "Being asked about my holidays for an hour makes me really anxious. Could I just sit quietly?", "no conversation option", "can i skip the small talk, i hate it", "I really hate making small talk"]
  other: ["i hate the backwash basin", "Does a silent appointment mean the music and dryers are off too?", "private room hijab", "Bright lights set off my migraines something awful. Have you a dimmer corner I could sit in?"]
- fact: "Can I donate my hair? Yes, we send ponytails of 30cm or more to a charity that makes children's wigs."
  phrasing: "want my chopped off length to go to kids with cancer"
  same: ["could what you cut off be given to poorly children", "It's down to my waist, I'm going for a bob and it seems a shame for it all to end up in the bin", "hair donation minimum inches", "can my chopped off length go to kids with cancer", "I'd like the length you chop off to go to kids with cancer"]
  other: ["want a raffle prize for our kids cancer fundraiser", "is the cut cheaper if I'm donating", "I'm starting chemo next month and need somebody who can trim a wig", "Since having the baby it's been coming out in handfuls in the shower. Is there a shampoo that helps?"]
- fact: "We do not colour or bleach the hair of anyone under 16, even with a parent's consent."
  phrasing: "can my 14 year old have highlights"
  same: ["would you put blonde streaks in for a girl of 13", "My son's in Year 8 and desperate to go blue. I'm happy to sign something", "age limit dye", "could my 14 year old daughter get some highlights", "I'd like my 14 year old to have highlights"]
  other: ["can my 14 year old have a trim without me there", "I'm five months pregnant, is it safe to have highlights?", "childrens cut prices", "Our toddler screams the place down at the sight of scissors. Is any stylist especially good with wrigglers?"]

# Driftwell, online mattress retailer (US)
- fact: "You can sleep on your Driftwell mattress for 120 nights and return it for a full refund if it is not right."
  phrasing: "what if i end up hating it"
  same: ["suppose i get it home and don't like the thing", "Two months in and my back is worse than before. Am I stuck with this bed?", "trial period length", "what happens if i end up really hating it", "I'm worried I'll end up hating it"]
  other: ["what if i end up staining it", "do I need the original box to send it back", "I'd like to lie on one first, so I'm looking for a showroom near Denver", "I always lie on my side and my shoulder goes numb by morning. Which firmness would you suggest?"]
- fact: "The price of Old mattress removal is $75."
  phrasing: "how much to haul away the one i have now"
  same: ["what's the fee for carting off my current one", "We've got a saggy fifteen-year-old queen to get rid of. What would you add to the bill for taking it?", "used mattress disposal cost", "how much would it be to haul away the one i've got now", "I'd like a price to haul away the one I have now"]
  other: ["how much to haul away the dresser i have now", "Does the mattress you take away get recycled or just dumped?", "white glove setup fee", "We're on the fourth floor with no elevator and I'm dreading it. Will the driver carry the box up?"]
- fact: "Do I need a box spring? No, any flat, firm base works, including platforms and slats up to three inches apart."
  phrasing: "can it go straight on my ikea frame with the wooden strips"
  same: ["is it fine laid directly on a slatted bed", "All I own is a solid platform and I'd rather not buy anything else to put underneath", "foundation requirements", "can it go straight onto the wooden strips of my ikea frame", "I'd like to put it straight on my ikea frame with the wooden strips"]
  other: ["can it go straight in my trunk while it's still rolled", "how much is your box spring", "All my sheets are standard depth and I'm worried they won't fit", "We're redoing the whole bedroom and I've got my heart set on velvet. Do you sell headboards?"]
- fact: "The price of the Twin XL mattress is $549."
  phrasing: "how much for the extra long single they use in dorms"
  same: ["what does the longer twin size for college beds cost", "My son's 6'5 and needs the 38 by 80. What would I be paying?", "txl price", "how much is the extra long single that dorms use", "I'd like a price for the extra long single used in dorms"]
  other: ["how much for the extra long king", "My son's dorm says 38 by 80, how much does that one weigh?", "ship to campus mailroom", "My daughter leaves for college in August and money's tight. Do students get a discount?"]
- fact: "A faint odor after unboxing is harmless and fades within three days."
  phrasing: "why does it stink of chemicals, should i worry"
  same: ["theres a weird plasticky smell, is that bad", "Opened it last night and the bedroom reeks like fresh paint. Tell me this goes away", "off gassing duration", "should i worry that it stinks of chemicals", "It stinks of chemicals and I'm a bit worried"]
  other: ["why does it sag in the middle, should i worry", "The cat peed on it and I need to get the smell out", "fiberglass in cover?", "Cut the plastic off this morning and one corner's still flat as a pancake. When does it reach full height?"]
- fact: "Should I flip my mattress? No, it is one-sided; just rotate it head to foot every six months."
  phrasing: "am i supposed to turn it over now and then"
  same: ["does it need turning upside down periodically", "My mom always swapped hers to the other face each spring and I wondered if that applies here", "rotation schedule", "am i meant to turn it over every now and then", "I assume I'm supposed to turn it over now and then"]
  other: ["am i supposed to wash the cover now and then", "I'm on my own and it's heavy, are there handles for rotating it?", "expected lifespan years", "Our house is freezing from November on and I love my electric blanket. Will it damage the foam?"]
- fact: "The price of Shipping to Alaska and Hawaii is $150."
  phrasing: "whats the extra to get it to honolulu"
  same: ["how much more for delivery to maui", "We live up in Anchorage and companies always hit us with a freight surcharge. What's yours?", "AK HI shipping fee", "how much extra is it to get it to honolulu", "I'd like to know the extra for getting it to Honolulu"]
  other: ["whats the extra to get it to toronto", "We live up in Anchorage, so how many weeks should we expect to wait?", "sales tax included?", "My husband's stationed in Germany and the bed on base is awful. Can you deliver to an APO address?"]
- fact: "Does someone have to be home? No signature is needed, and the carrier leaves the box at your door."
  phrasing: "i'll be at work when it comes"
  same: ["nobody will be in when the truck shows up, is that a problem", "do i have to sign for it", "I'd rather not burn a vacation day sitting around waiting for FedEx", "what if i'm at work when it comes", "I'm going to be out at work when it comes"]
  other: ["i'll be at a new address when it comes", "It says left at door but there's nothing on my porch", "tracking number where", "Ordered on Tuesday and my in-laws land next weekend. Has mine shipped yet?"]
- fact: "Each mattress supports up to 350 pounds per sleeper."
  phrasing: "im a big guy will it hold me"
  same: ["is it strong enough for a heavier person", "I'm about 310 and my wife is 240. Are we too much for it?", "weight capacity", "will it hold a big guy like me", "I'm a big guy and I need it to hold me"]
  other: ["im a sweaty guy will it keep me cool", "how many pounds does the queen weigh in the box", "My wife tosses all night and I don't want to feel every move", "My wife's only five feet tall and our frame is already high. How thick is it?"]
- fact: "Can I pay over time? Yes, checkout offers 12 monthly installments at 0% interest."
  phrasing: "cant afford it all in one go"
  same: ["is there a way to not hand over the whole amount at once", "Money's tight after the move, so a bit each month would suit us better", "financing available", "what if i cant afford it all in one go", "I can't afford to pay for it all in one go"]
  other: ["cant get it all up the stairs in one go", "Will applying for the installments ding my credit score?", "hsa card accepted", "My neighbor got hers dirt cheap last Memorial Day. Is there another sale coming up?"]

# Foxglove Yard, florist (UK)
- fact: "Order by 1pm, Monday to Saturday, for same-day local delivery."
  phrasing: "forgot her birthday, how late can i leave it to get flowers there today"
  same: ["whats the latest i can buy and still have them arrive this afternoon", "It's 11 on Tuesday morning and I need a bunch taken round the corner before tonight", "same day cutoff", "how late can i leave it to get flowers there today, i forgot her birthday", "I forgot her birthday and need to know how late I can leave it to get flowers there today"]
  other: ["forgot to add a message, how late can i change the card", "is there a surcharge for same day", "It's for her office and they need to turn up at exactly ten o'clock", "I'm in the doghouse and a bouquet alone won't cut it. Can you add chocolates?"]
- fact: "The price of a Buttonhole is £9."
  phrasing: "how much is the little flower the groom pins on"
  same: ["what do you charge for the lapel flowers men wear at weddings", "Best man and three ushers each need something for their jackets. Cost per head?", "boutonniere price", "how much for the little flower that the groom pins on his jacket", "I'd like a price for the little flower the groom pins on"]
  other: ["how much is the little crown the flower girl wears", "Which side of the jacket is the groom meant to pin it on?", "petal confetti", "I can't bear the thought of my bouquet ending up in the bin after the wedding. Do you press or dry them?"]
- fact: "Can I send flowers anonymously? Yes, leave the card unsigned and we will never tell the recipient who ordered them."
  phrasing: "dont want her knowing theyre from me"
  same: ["can you keep my name out of it", "It's for a crush at work. If he rings the shop to ask, will you give me away?", "secret admirer order", "can you stop her knowing theyre from me", "I'd rather she didn't know they're from me"]
  other: ["dont want her knowing what they cost", "how many words fit on the card", "It's for a friend who's moved and I only have her phone number, no address", "We've only been on two dates and I'm scared red roses would be a bit much. What would you suggest?"]
- fact: "The price of a Casket spray is £175."
  phrasing: "what do you charge for the long arrangement on top of a coffin"
  same: ["how much are the flowers that lie on the coffin lid", "Dad's funeral is next week and we'd like the big piece that rests on him in the hearse. What would it come to?", "coffin topper cost", "what would you charge for a long arrangement to go on top of the coffin", "I'd like to know the charge for the long arrangement on top of a coffin"]
  other: ["what do you charge for the long arrangement on a top table", "how much notice for coffin flowers", "Dad's funeral is next week and we'd like his name spelled out in white letters", "My colleague's just lost her mum and I've no idea what to say. Can you help with wording for the card?"]
- fact: "To make cut flowers last, trim the stems, change the water every two days and keep them away from radiators."
  phrasing: "how do i stop my bouquet dying so quick"
  same: ["any way to keep a bunch from wilting fast", "Just been given some gorgeous roses and I'd love them to still look good next weekend", "vase life tips", "how can i stop the bouquet from dying so quickly", "I want to stop my bouquet dying so quick"]
  other: ["how do i stop my orchid plant dying", "The bouquet was already dead when it arrived and I'd like my money back", "vase included?", "My office has no windows and looks really bleak. Is there a pot plant that would cope?"]
- fact: "Are lilies safe for pets? No, every part of a lily is poisonous to cats, so ask us for a lily-free bouquet."
  phrasing: "will stargazers hurt my kitten"
  same: ["could oriental lilies harm a moggy", "Mum has two Siamese that chew everything and I was about to send her the lily hand-tie", "lily pollen toxic cats", "could stargazers hurt my new kitten", "I'm worried stargazers will hurt my kitten"]
  other: ["will tulips hurt my rabbit", "I've got lily pollen all over a white shirt, how do I shift it?", "low scent hay fever bouquet", "Gran's just gone into a care home and has nothing to stand them in. Do you sell vases?"]
- fact: "The price of the Christmas wreath workshop is £60 per person."
  phrasing: "how much is the class where you make a festive ring for the door"
  same: ["what does the xmas door decoration making session cost", "My sister and I fancy learning to do our own holly wreaths in December. What's it each?", "wreath course ticket £", "how much does the class cost where you make a festive door ring", "I'd like the price of the class where you make a festive ring for your door"]
  other: ["how much is a ready made festive ring for the door", "what dates is the wreath class on", "My sister wants to train as a florist and is looking for work experience", "I'm organising my best friend's hen do in May and she hates clubbing. Could we hire your studio privately?"]
- fact: "If nobody is in, the Foxglove Yard driver leaves the flowers with a neighbour and puts a note through the door."
  phrasing: "what happens when she's out"
  same: ["suppose he isn't home when you knock", "It's a surprise so I can't be sure anyone will answer the bell", "missed delivery procedure", "what happens if she's out when you come", "I'd like to know what happens when she's out"]
  other: ["what happens when she's on a hospital ward", "It's a surprise so I'd like a text the moment they've been handed over, is that possible?", "delivery charge", "I've just realised I typed 41 instead of 14 in the address. Can it be corrected?"]
- fact: "Will my bouquet match the photo? Not always, as we replace unavailable stems with others of similar colour and value."
  phrasing: "is what turns up exactly like on the website"
  same: ["do i get precisely the same flowers as pictured", "The listing showed peonies but she received pink roses instead, why's that?", "substitution policy", "will what turns up look exactly like it does on the website", "I want what turns up to be exactly like on the website"]
  other: ["is the price in the shop exactly like on the website", "Could you send me a photo of mine before it goes out?", "peony season months", "My aunt's flat is tiny and she's only got a narrow windowsill. How tall is the medium one?"]
- fact: "From April to October all our flowers come from growers in Cornwall and Lincolnshire; in winter we import from Holland."
  phrasing: "are your blooms british"
  same: ["is your stock grown in the uk", "I try to avoid anything shipped in from abroad, so I'd like to know where it's all farmed", "country of origin roses", "are all your blooms british grown", "I'd like my blooms to be british"]
  other: ["are your blooms sprayed with pesticides", "can you send a bouquet to someone in Holland", "I try to avoid plastic, so I'd like to know what you wrap them in", "I'm decorating a lemon cake for my sister and want real petals on it. Do you sell edible ones?"]

# Rudd Brothers Auto, car repair (US)
- fact: "The price of a Full synthetic oil change is $79."
  phrasing: "how much for a lube and filter with the good stuff like mobil 1"
  same: ["what's a lube job run using synthetic", "My Civic takes 0W-20 synthetic and it's due. What will I owe?", "syn oil service cost", "how much is a lube and filter using good stuff like mobil 1", "I'd like a price on a lube and filter with the good stuff, like Mobil 1"]
  other: ["how much for a cabin filter", "My Civic takes synthetic, how many miles can I go between changes?", "used oil drop off", "There's a horrible grinding every time I slow for a stop sign. Could you look at the brakes this week?"]
- fact: "Can I leave my car after hours? Yes, park in our lot and put the keys through the slot beside the office door."
  phrasing: "my shift starts before you open, how do i get it to you"
  same: ["I have to be at work earlier than you guys arrive, is there a way to hand the truck over", "Planning to bring it by around 11 tonight when nobody's there", "night drop box", "how can i get it to you if my shift starts before you open", "My shift starts before you open and I need a way to get it to you"]
  other: ["my shift ends after you close, how do i get it back from you", "Are there cameras on your lot overnight? I've got tools in the bed", "saturday hours", "The old Buick died on the shoulder of Route 9 and I'm standing next to it. Do you have a tow truck?"]
- fact: "We never begin work beyond the written estimate without calling for your approval."
  phrasing: "am i gonna get a surprise on the bill"
  same: ["will there be extras on the invoice i didn't agree to", "Last garage found more problems and just went ahead and fixed them. Do you check with me first?", "authorization before additional repairs", "will i get any surprises on the bill", "I don't want to get a surprise on the bill"]
  other: ["am i gonna get a copy of the bill by email", "is the estimate free", "Last garage quoted me $400 for this and I'm hoping you'll match it", "The transmission couldn't have picked a worse month, with the kids' tuition due. Do you do payment plans?"]
- fact: "The price of a Check engine light diagnosis is $95."
  phrasing: "orange motor symbol on my dash, what do you charge to find out why"
  same: ["how much to figure out why the little engine icon lit up", "CEL diagnostic fee", "The service engine warning came on outside Tulsa and I need the cause tracked down. What's that cost?", "what do you charge to find out why there's an orange motor symbol on my dash", "There's an orange motor symbol on my dash and I'd like to know the charge to find out why"]
  other: ["puddle under my truck, what do you charge to find out why", "engine light flashing safe to drive?", "I keep getting a recall notice in the mail and wondered if you handle those", "The steering wheel shakes like crazy once I hit sixty. Am I okay driving to my mom's this weekend?"]
- fact: "Do you offer rides? Our free shuttle takes you anywhere within five miles while your vehicle is in the shop."
  phrasing: "how do i get to my office once you have my car"
  same: ["can somebody run me to work after i leave it with you", "I live two miles away and I'll be stranded without wheels", "courtesy van", "how will i get to the office while you have my car", "I need to get to my office once you have my car"]
  other: ["how do i get my car to you if it won't start", "what time does the first shuttle leave", "I'll be sitting in your lobby for a couple of hours and I need wifi", "I'll probably just hang around with a book until it's done. Is there coffee in the waiting room?"]
- fact: "Rudd Brothers does not install parts supplied by the customer."
  phrasing: "i got rotors off amazon will you put them on"
  same: ["bought my own brake pads online, can you fit them", "There's a junkyard alternator in my trunk and all I need from you is the labor", "bring your own parts", "will you put on some rotors i got off amazon", "I got rotors off amazon and I'd like you to put them on"]
  other: ["i got a car off craigslist will you look it over", "what brand of rotors do you use", "I do my own wrenching and just want to buy a set of pads from you", "Winter's coming and my treads are nearly bald. Which tire brands do you carry?"]
- fact: "The price of a Four-wheel alignment is $110."
  phrasing: "what's it cost to get the tracking set so it stops pulling left"
  same: ["how much to have the wheels lined up so it drives straight", "Tire place told me my toe and camber are off all round. What do you get for correcting that?", "align all 4 quote", "what would it cost to get the tracking set, it keeps pulling left", "I'd like the cost of getting the tracking set so it stops pulling left"]
  other: ["what's it cost to get the ac charged so it stops blowing warm", "Tire place told me I need an alignment. Is that an hour or all day?", "snow tire storage", "Picked up a nail at a job site and I'm adding air every morning. Can it be patched?"]
- fact: "How long is your work covered? Repairs carry a warranty of 24 months or 24,000 miles, whichever comes first."
  phrasing: "the starter you put in last year died, is that on you"
  same: ["water pump you guys replaced ten months ago failed, am I still protected", "I'd like to know you stand behind the job if it breaks again down the road", "guarantee length", "is it on you if the starter you put in last year has died", "The starter you put in last year has died and I think that's on you"]
  other: ["the door got dinged in your lot, is that on you", "Does having you do the repair void my factory warranty?", "carshield accepted", "I'm selling the Camry and the buyer wants to see its history. Could you print my service records?"]
- fact: "We service gas and hybrid vehicles but not diesels or fully electric cars."
  phrasing: "can you work on a tesla"
  same: ["would your mechanics take a nissan leaf", "Just bought a Prius and I'm looking for somewhere other than the dealer to maintain it", "EV repair?", "do you guys work on teslas", "I'd like you to work on my tesla"]
  other: ["can you work on a windshield chip", "what does a new hybrid battery cost", "I'm passing through in my Tesla and looking for the nearest place to plug in", "Backed into a pole at the grocery store and crumpled the bumper. Do you do paint and dents?"]
- fact: "What should I bring to a state inspection? Your current registration and proof of insurance."
  phrasing: "which papers do you need to see for my yearly sticker"
  same: ["what documents are required to get the annual sticker", "Coming in for the state safety check tomorrow and don't want to be sent home for missing paperwork", "inspection docs list", "what papers will you need to see for the yearly sticker", "I'd like to know which papers you need to see for my yearly sticker"]
  other: ["which things would fail me for my yearly sticker", "state inspection fee", "Got rear-ended last week and need to know if you bill my insurance directly", "My truck flunked emissions across town on Monday. How many days do I get before a retest?"]

# The Saffron Tiffin, Indian restaurant (UK)
- fact: "All the chicken and lamb served at The Saffron Tiffin is certified halal."
  phrasing: "is the meat ok for muslims"
  same: ["can someone who follows islamic food rules have your lamb", "My in-laws only eat zabiha and I'd like to bring them for the chicken karahi", "halal?", "is all your meat ok for muslims to eat", "I need the meat to be ok for muslims"]
  other: ["is the meat free range", "My in-laws will need somewhere to pray at sunset, have you a quiet room?", "kosher?", "My daughter's gone vegan and I'm at my wits' end. Which curries are made without ghee?"]
- fact: "The price of the Sunday buffet for adults is £16.95."
  phrasing: "how much is the all you can eat"
  same: ["whats the damage for the eat as much as you like", "Two of us, both grown-ups, fancy the help-yourself spread this Sunday. What's it a head?", "buffet cost pp", "how much does the all you can eat cost", "I'd like to know how much the all you can eat is"]
  other: ["how much is the mixed grill", "We'd be coming after church, what time does the all you can eat finish?", "takeaway meal deal", "We're bringing the grandchildren and they're terribly fussy. Do you do chips or nuggets?"]
- fact: "Can you make dishes milder? Yes, any curry can be cooked with less chilli or none at all; just tell your waiter."
  phrasing: "i cant handle spicy food"
  same: ["hot stuff is too much for me, can it be toned down", "Gran loves the sound of the jalfrezi but her mouth is on fire with black pepper", "reduce heat level", "what if i cant handle very spicy food", "I really can't handle my food spicy"]
  other: ["i cant handle stairs", "which is the hottest curry you do", "Gran can't have dairy and wants to know which dishes are made with cream", "It's my first time at an Indian and the menu baffles me. What's the difference between naan and roti?"]
- fact: "The price of Poppadoms with pickle tray is £3.50."
  phrasing: "are the big crisps and dips at the start free"
  same: ["do we get charged for those crunchy discs and chutneys before the meal", "Waiter brought papads with mango and onion salad while we chose. What will they add to the bill?", "popadom and pickles cost", "are those big crisps and dips you get at the start free", "I assume the big crisps and dips at the start are free"]
  other: ["are the refills of coke free", "are poppadoms gluten free", "That green sauce you do is lovely and I'd like to buy a jar for home", "Four of us are coming after work and we'll be parched. Which lagers are on draught?"]
- fact: "Takeaway orders collected from the restaurant get 10% off."
  phrasing: "is it cheaper if i fetch it myself"
  same: ["do i save anything by picking the food up", "I only live across the road so I could walk over for it, if that brings the price down", "collection discount", "is it any cheaper if i come and fetch it myself", "I'm hoping it's cheaper if I fetch it myself"]
  other: ["is it cheaper if i come at lunchtime", "I only live across the road, how soon after ringing will it be ready to fetch?", "on deliveroo?", "Got home, unpacked the bag and there's no sign of the naan. Who do I speak to?"]
- fact: "Do you cook with nuts? Cashews and almonds are used throughout our kitchen, so no dish can be guaranteed nut-free."
  phrasing: "son carries an epipen for pistachios and the like, is anything safe"
  same: ["is there something a person with a serious tree nut allergy could definitely have", "Almonds put me in hospital last year. Can you promise there won't be a trace in my biryani?", "cashew anaphylaxis risk", "is anything safe for my son, he carries an epipen for pistachios and the like", "My son carries an epipen for pistachios and the like, so I need something safe"]
  other: ["son carries an epipen for prawns, is anything safe", "I love almonds, could you put extra on my korma?", "calorie counts menu", "My wife's just been told she's coeliac and she misses bhajis terribly. Is there wheat in the batter?"]
- fact: "The price of Upstairs room hire is £120 per evening."
  phrasing: "what would it cost to have the top floor to ourselves for a night"
  same: ["how much to book the first floor privately one evening", "Planning Dad's 60th in the function space above the restaurant. What's the fee for the space alone?", "upstairs private room rate", "how much would it cost to have the top floor to ourselves one night", "We'd like the top floor to ourselves for a night and need the cost"]
  other: ["what would it cost to have you cater at our house for a night", "how many does the top floor seat", "Planning Dad's 60th and we'd like to bring balloons and a cake", "It's Mum's seventieth and she loves a fuss. Would the waiters sing and bring out a candle?"]
- fact: "Last orders in the kitchen are at 10.15pm every night."
  phrasing: "how late can we turn up and still get fed"
  same: ["what's the latest we could arrive and have a meal", "The show finishes at half nine and we're ten minutes away. Will the chefs still be cooking?", "food served until", "how late could we turn up and still be fed", "We'd like to turn up late and still get fed"]
  other: ["how early can we turn up and get fed", "when does the bar stop serving", "The show starts at half seven and we wondered if there's a pre-theatre menu", "There'll be five of us on Saturday and I hear you get packed. Is booking essential?"]
- fact: "Can I take leftovers home? Of course, we will box up anything you cannot finish from the main menu."
  phrasing: "do you do doggy bags"
  same: ["will you wrap up what we don't eat", "Portions look huge and I'd hate to waste half a biryani when it could be tomorrow's lunch", "uneaten curry to go", "can we get a doggy bag", "I'd like a doggy bag please"]
  other: ["do you allow doggies", "can leftover rice be safely reheated", "Portions look huge so I'd rather order a half size if you do them", "I've been dreaming about your dal ever since our anniversary. Would the chef share the recipe?"]
- fact: "We have no car park, but the council one on Mill Lane is free after 6pm."
  phrasing: "where do i leave the motor"
  same: ["anywhere to put the car nearby", "We're driving over for eight o'clock and it's all double yellows outside", "customer parking", "where can i leave my motor", "I need somewhere to leave the motor"]
  other: ["where do i leave the pushchair", "Is there a height barrier at Mill Lane? We're in a camper", "nearest bus stop", "We're coming by train and don't know the town at all. How long's the walk from the station?"]

# Lacquer Lark, nail salon (US)
- fact: "The price of Gel removal is $12."
  phrasing: "how much just to get my old shellac taken off"
  same: ["what do you charge to only strip off grown out shellac", "Starting a nursing job so the gel has to go, nothing new put on. What'll that be?", "gel soak off fee", "how much is it to just get old shellac taken off", "I'd like a price just to have my old shellac taken off"]
  other: ["how much just to get a fresh coat of shellac", "Will taking off gel wreck my natural nails? They're already pretty thin", "cuticle oil for sale", "Been in flip flops all summer and my heels are like sandpaper. Do you have a callus treatment?"]
- fact: "How do you clean your tools? Metal tools are sterilized in an autoclave after every client, and files are used once and thrown away."
  phrasing: "are the clippers and stuff sanitary"
  same: ["is your equipment disinfected between people", "I picked up an infection at another place that reused emery boards and I'm nervous", "instrument hygiene", "are your clippers and stuff kept sanitary", "I want to be sure the clippers and stuff are sanitary"]
  other: ["are the polishes and stuff vegan", "I have my own clippers and files and I'd like the tech to use those", "fumes ventilation", "I break out in hives from latex, found that out at the dentist. What kind of gloves do your techs wear?"]
- fact: "Chips in a gel manicure are fixed free for five days after your visit."
  phrasing: "got shellac done yesterday and a corner already flaked off"
  same: ["had my gels two days and a piece has broken away", "Do I pay for a touch-up if the gel gets nicked the same weekend?", "gel chip guarantee", "i got shellac done yesterday and a corner has flaked off already, can you fix it?", "I'd like the corner that flaked off yesterday's shellac redone"]
  other: ["got shellac done yesterday and my fingers are itchy and swollen", "how many weeks does a gel manicure usually last", "dip vs acrylic", "Saw the cutest tiny daisies on Instagram and saved a screenshot. Can anyone there paint designs by hand?"]
- fact: "The price of an Acrylic fill is $38."
  phrasing: "my fake nails have a gap at the bottom now, how much to top them up"
  same: ["cost to have the grown out part of my acrylics redone", "It's been three weeks since my acrylic set and I just need the regrowth taken care of. What do I owe for that?", "acrylic rebalance $", "how much to top up my fake nails, theres a gap at the bottom now", "My fake nails have a gap at the bottom and I'd like a price to top them up"]
  other: ["my fake lashes have gaps now, how much to top them up", "It's been three weeks since my acrylic set, how long will I be in the chair for a fill?", "coffin shape photos", "I type all day and keep hitting the wrong keys. Which shape is most practical for office work?"]
- fact: "Can I tip on my card? Sorry, Lacquer Lark technicians can only take tips in cash or by Venmo."
  phrasing: "how do i leave a little extra for the girl who did my nails"
  same: ["what's the way to give my tech a gratuity", "I never carry bills, so I was planning to add 20% on my Visa", "tipping methods", "how can i leave a little something extra for the girl who did my nails", "I'd like to leave a little extra for the girl who did my nails"]
  other: ["how do i book again with the girl who did my nails", "what percent do most people tip", "I never carry a wallet, so I was planning to cover the manicure with Apple Pay", "Linh was an absolute angel with my nervous mom on Saturday. Where can I post a review?"]
- fact: "We cannot perform services on nails that show signs of fungus or infection."
  phrasing: "my big toe is yellow and crumbly, will you still paint it"
  same: ["can i get a pedi with a thick discolored fungal toenail", "One finger is red and oozing around the cuticle but I'd really like to keep tomorrow's mani", "onychomycosis pedicure ok?", "will you still paint my big toe if its yellow and crumbly", "My big toe is yellow and crumbly but I'd still like it painted"]
  other: ["my nails are bitten really short, will you still paint them", "what cream gets rid of nail fungus", "I'm seven months pregnant and wondering if the foot massage is okay", "My knees are shot and climbing is a struggle these days. How high are the pedicure chairs?"]
- fact: "The price of the Little Lark mani for under-12s is $15."
  phrasing: "what do you charge to do a 7 year old's fingers"
  same: ["how much to paint a first grader's fingernails", "My niece is nine and wants her hands done alongside me. What would hers cost?", "kids manicure rate", "how much do you charge for doing a 7 year old's fingers", "I'd like to know the charge to do my 7 year old's fingers"]
  other: ["what do you charge to pierce a 7 year old's ears", "My niece is only three, is she too young for a manicure?", "birthday party packages", "My sitter flaked and I'd hate to lose the slot. Can the baby nap in her stroller beside me?"]
- fact: "Cancellations made with less than 24 hours' notice are charged half the service price."
  phrasing: "something came up and i cant make it tonight, do i owe anything"
  same: ["will i be billed for backing out of this afternoon", "Sitter just bailed and my slot is in two hours. What's the penalty?", "last minute cancel fee", "do i owe anything if something came up and i cant make tonight", "Something came up so I can't make it tonight, and I need to know if I owe anything"]
  other: ["something came up and i need my nails done tonight, do you have anything", "Where in the app is the cancel button? I've looked everywhere", "waitlist signup", "I booked just a mani but my feet are a disgrace too. Could a pedi be tacked on?"]
- fact: "Can I bring my own polish? Yes, we are happy to use any regular polish you bring."
  phrasing: "i have a bottle of essie at home i love, would you use that"
  same: ["ok if the tech paints with my favorite OPI from my purse", "The bride gave us all the same ordinary drugstore shade to wear and I'd like that one applied", "byo nail color", "would you use a bottle of essie i have at home and love", "I'd love you to use the bottle of essie I have at home"]
  other: ["i have a bottle of prosecco at home, could we drink that there", "is it cheaper if i supply the polish", "The bride wants us all in chrome and I don't know if you carry that", "I always smudge a thumb digging for my car keys afterward. How long should I sit under the dryer?"]
- fact: "Gift cards never expire."
  phrasing: "found a certificate from two christmases ago, still good?"
  same: ["is a voucher i got years back still valid", "My coworkers gave me $50 to spend with you before the pandemic and it's been in a drawer since", "gift card use by date", "i found a certificate from three christmases ago, is it still good", "I found a certificate from two christmases ago and I'm hoping it's still good"]
  other: ["found a coupon from your grand opening, still good?", "check gift card balance", "My coworker is retiring and I'd like to buy her a certificate online", "My wife's had a rough month and I want to spoil her. What's included in the deluxe spa pedicure?"]

# Marlow & Wren, online clothing (UK)
- fact: "Refunds reach your account within five working days of your parcel arriving back with us."
  phrasing: "when do i see my money again"
  same: ["how long till i'm paid back for a return", "Tracking says you got the dress on Monday but there's nothing in my bank yet", "reimbursement timescale", "when will i see my money back again", "I'd like to know when I'll see my money again"]
  other: ["when do i see the autumn range", "The card I paid with has been cancelled, can the refund go to a different one?", "print returns label", "The jeans are lovely but I can't breathe in them. Could I swap for the next size up?"]
- fact: "The price of Next-day delivery is £5.95."
  phrasing: "how much to have it here tomorrow"
  same: ["what's the extra for getting it by tomorrow", "Interview's in the morning the day after next so I need the overnight option. What does that add?", "24hr shipping fee", "how much extra is it to have it here by tomorrow", "I'd like it here tomorrow and need to know how much that is"]
  other: ["how much to have it sent to ireland", "what time must i order by to get it tomorrow", "I'm never home in the day so I'd prefer a locker", "Our lane confuses every driver except the postman. Which courier do you use?"]
- fact: "Can I change my order? No, orders go straight to the warehouse and cannot be edited once placed."
  phrasing: "oops clicked the wrong size just now"
  same: ["picked a 12 by mistake a minute ago, can you make it a 14", "I've only just checked out and realised I meant to put the scarf in too", "amend basket after paying", "i just clicked the wrong size, can that be changed", "I clicked the wrong size just now and I'd like to fix it"]
  other: ["oops clicked unsubscribe just now", "I've only just checked out and no confirmation email has come through", "size chart", "I'm a 12 in some shops and a 16 in others, it's maddening. Do your dresses come up small?"]
- fact: "The price of Gift wrapping is £3 per item."
  phrasing: "whats the charge to have it done up nicely as a present"
  same: ["how much for pretty paper and a ribbon", "The jumper's going direct to my mum for her birthday and I'd like it to arrive wrapped. Cost?", "giftwrap fee", "what do you charge to have it done up nicely for a present", "I'd like it done up nicely as a present and need to know the charge"]
  other: ["whats the charge to have initials stitched on as a present", "Is the wrapping paper recyclable? She's very particular about that", "e-voucher amounts", "It's my sister's fortieth and I'm not sure of her taste. Could she exchange it without me knowing?"]
- fact: "Earrings and swimwear without its hygiene strip cannot be returned."
  phrasing: "peeled the sticker out of the bikini, can it still go back"
  same: ["took the protective liner off the swimsuit, will you refund it", "Was given some gold hoops and they're just not me, so I'd like to send them back", "pierced studs refundable?", "can the bikini still go back if i peeled the sticker out", "I peeled the sticker out of the bikini but I'd still like it to go back"]
  other: ["pulled the tag off the coat, can it still go back", "are bikini tops and bottoms sold separately", "My ears react to nickel so I need to know what the hoops are made of", "I'm a 34G and off to Crete in June. Are any of your tankinis underwired?"]
- fact: "Will sold-out items return? Tap Notify Me on the product page and we will email you if your size is restocked."
  phrasing: "the green skirt's gone in a 10, how will i know if you get more"
  same: ["how can i find out when the unavailable cardigan is back", "Been refreshing every day for those cords in a medium, there must be a way to get told", "back in stock alert", "how will i know if you get more of the green skirt in a 10", "The green skirt's gone in a 10 and I'd like to know if you get more"]
  other: ["the green skirt's gone in the sale since i bought it, do i get the difference", "You keep emailing me about restocks and I want it to stop", "discontinued lines outlet", "I've a christening coming up and that floral midi looks a bit see-through. Is it lined?"]
- fact: "The price of a Postal return is £2.50, deducted from your refund."
  phrasing: "does it cost me to send things back"
  same: ["will i have to pay for mailing unwanted stuff to you", "The top was £30 but I've only been credited £27.50", "free returns?", "does it cost anything to send things back to you", "I'd like to know what it costs me to send things back"]
  other: ["does it cost me to open an account", "I've been on holiday for three weeks, how long do I get to send things back?", "exchange for different colour", "My printer died months ago and I've never replaced it. Is there a QR code instead of a label?"]
- fact: "Our Petite range is cut for women of 5ft 3in and under."
  phrasing: "im really short, got anything that wont drown me"
  same: ["do you do clothes for tiny people like me", "At 152cm I'm sick of every pair of trousers trailing on the floor", "petite height guide", "have you got anything that wont drown me, im really short", "I'm really short and want something that won't drown me"]
  other: ["im really tall, got anything that wont look cropped", "do petite versions cost the same as regular", "At 28 weeks pregnant I'm sick of nothing fitting over the bump", "My feet are like flippers and boots are always agony. Do you stock wide fittings?"]
- fact: "Can I use two discount codes? No, Marlow & Wren accepts one code per order."
  phrasing: "will my birthday voucher work on top of the welcome 10%"
  same: ["can the newsletter offer be combined with my other promo", "Every time I type in the second coupon the first one disappears", "stack promos", "can i use my birthday voucher on top of the welcome 10%", "I'd like my birthday voucher to work on top of the welcome 10%"]
  other: ["will my birthday voucher work on sale stuff", "I signed up an hour ago and my welcome code still hasn't come", "nhs discount", "I've had my eye on the camel coat for weeks but can't justify it. When does the winter sale start?"]
- fact: "Wash our merino knitwear by hand in cool water and dry it flat."
  phrasing: "can the wool jumper go in the machine"
  same: ["is it ok to chuck my merino sweater in with the normal laundry", "I shrank the last merino cardi and don't want to ruin this one, what should I do when it's dirty?", "merino care", "can my wool jumper go in the washing machine", "I'd like to put the wool jumper in the machine"]
  other: ["can the silk blouse go in the machine", "is the merino itchy", "Moths have had a go at my cardi and I wondered if you do mending", "I'm trying to shop more ethically since watching a documentary. Which country are your factories in?"]

# Tolliver's Hardware (US)
- fact: "We cut lumber bought in our store to length for free."
  phrasing: "can you saw a 2x4 down so it fits in my car"
  same: ["will someone chop the boards i buy shorter for me", "I don't own any power tools and need your pine in three-foot pieces for shelves", "wood cutting service", "could you saw down a 2x4 so it will fit in my car", "I'd like a 2x4 sawn down so it fits in my car"]
  other: ["can you cut a pane of glass down so it fits my window", "is your lumber pressure treated", "I only have a sedan and need twenty sheets of drywall brought to the house", "I'm building raised beds for tomatoes this spring. Does cedar really outlast pine?"]
- fact: "The price of a Propane refill (20 lb tank) is $19."
  phrasing: "how much to top up the gas bottle for my grill"
  same: ["what do you charge to fill a standard bbq cylinder", "The Weber ran out mid-burger and I'm bringing the empty over. What'll it cost?", "20lb LP fill $", "how much is it to top up my grill's gas bottle", "I'd like a price to top up the gas bottle for my grill"]
  other: ["how much for a new cover for my grill", "My tank's stamped 2009, is that too old for you to fill?", "lump charcoal brands", "We lost power for three days in that last storm and I'm not doing it again. Do you sell generators?"]
- fact: "Can you match a paint color? Yes, bring a sample at least one inch square and our scanner will match it."
  phrasing: "need the same shade as my wall but no idea what its called"
  same: ["can you copy the shade in my hallway if i don't know the name", "Previous owners left no cans behind, all I have is a big flake off the siding to go by", "custom tint from swatch", "can i get the same shade as my wall if i have no idea what its called", "I'd like the same shade as my wall, though I've no idea what it's called"]
  other: ["need the same tile as my bathroom but no idea what its called", "how many gallons for a 12 by 12 room", "Previous owners left a dozen old cans behind and I need to get rid of them", "Our bathroom ceiling keeps peeling from all the steam. Which primer should go on first?"]
- fact: "The price of Carpet cleaner rental is $32 per day."
  phrasing: "what's it run to borrow a rug shampooer"
  same: ["how much to take one of those rug doctor machines for 24 hours", "Moving out and need to steam the carpets myself on Saturday. What would the machine cost me?", "carpet extractor daily rate", "what would it run me to borrow your rug shampooer", "I'd like to borrow a rug shampooer and need to know what it runs"]
  other: ["what's it run to borrow a pressure washer", "do i need id to rent the rug shampooer", "Moving out on Saturday and I need boxes and packing tape", "My brother-in-law knocked merlot all over the couch last night. Got a spray that'll lift it?"]
- fact: "Custom-tinted paint cannot be returned or exchanged."
  phrasing: "the blue you mixed looks awful on my wall, can i bring it back"
  same: ["don't like the shade you made up for me, can i swap it", "I had three gallons colored and only opened two, so I'd like my money for the third", "mixed paint refund", "can i bring back the blue you mixed, it looks awful on my wall", "The blue you mixed looks awful on my wall and I'd like to bring it back"]
  other: ["the blue faucet handle doesn't fit, can i bring it back", "I had three gallons colored, how long will the extra one keep in the garage?", "sample pot sizes", "First time doing kitchen cabinets and I'm terrified of streaks. Brush or foam roller?"]
- fact: "Do you recycle batteries? Tolliver's takes rechargeable and power-tool batteries at the front desk, free of charge."
  phrasing: "where can i get rid of dead dewalt packs"
  same: ["somewhere to dump worn out drill batteries?", "I've got a shoebox of old NiCads and I know they can't go in the trash", "lithium tool pack disposal", "where do i get rid of some dead dewalt battery packs", "I'd like to get rid of my dead dewalt packs"]
  other: ["where can i get rid of dead fluorescent tubes", "My drill won't hold a charge, how much is a new DeWalt pack?", "scrap copper bought?", "My chainsaw's gotten so dull it just makes smoke. Does anyone there do sharpening?"]
- fact: "The price of Window screen re-meshing is $22 per screen."
  phrasing: "cat shredded the bug netting on my window, how much to redo it"
  same: ["cost to replace the torn insect mesh in a window frame", "Mosquitoes are coming in through rips in three of my screens. What do you get for each?", "rescreen fee", "how much to redo the bug netting on my window, the cat shredded it", "The cat shredded my window's bug netting and I'd like a price to redo it"]
  other: ["kid cracked the glass on my window, how much to redo it", "If I drop off three screens today when would they be ready?", "pet door sizes", "There's an icy draft under our back door all winter. What kind of weatherstripping works best?"]
- fact: "Licensed contractors can open a charge account and be billed monthly."
  phrasing: "im a plumber, can i run a tab"
  same: ["can a tradesman put purchases on credit and settle later", "I'm a licensed GC and my crew's in there daily, one invoice every 30 days would be far easier", "pro house account", "can i run a tab with you as a plumber", "I'm a plumber and I'd like to run a tab"]
  other: ["im after a plumber, can you recommend one", "what's the late fee on a charge account", "We're a church and shouldn't be paying sales tax on our supplies", "My crew has to be on site by seven and we always forget something. How early do you unlock the doors?"]
- fact: "Can I buy single screws? Yes, nuts, bolts and screws are sold individually in aisle 6."
  phrasing: "i only need one, do i have to get the whole box"
  same: ["must i take a full pack when i just want a couple of bolts", "The crib is missing exactly one screw and I don't want 99 spares", "loose fasteners by the piece", "do i have to buy the whole box if i only need one", "I only need one and don't want to get the whole box"]
  other: ["i need a thousand, do i get a deal on the whole case", "The crib takes an M6, do you carry metric threads?", "rope by the foot", "I'm hanging a heavy mirror on old plaster and I'm nervous. What kind of anchor will hold it?"]
- fact: "Leashed dogs are welcome inside the store."
  phrasing: "can my lab come in with me"
  same: ["ok to bring my pup through the aisles", "It's 95 degrees out and I can't leave Buster in the truck while I shop", "dog friendly?", "can my black lab come inside with me", "I'd like my lab to come in with me"]
  other: ["can my mower come in for a tune up", "do you carry dog leashes", "My dad has trouble walking and would need one of those motorized carts", "Something's been scratching around in our attic every night. Do you carry humane traps?"]

# Ashgrove & Daughter, jeweller and watch repairer (UK)
- fact: "The price of a Watch battery, fitted, is £12."
  phrasing: "my seiko needs a new cell, how much"
  same: ["what do you charge to put a fresh cell in a quartz", "Wristwatch has run out of juice after three years. What'll it cost to have one popped in?", "watch batt replacement £", "how much is a new cell for my seiko", "My seiko needs a new cell and I'd like to know how much"]
  other: ["my seiko needs a new glass, how much", "I swim in mine, will it still be waterproof after a battery change?", "leather straps 20mm", "I've lost a bit of weight and the metal bracelet spins round my wrist. Can you take links out?"]
- fact: "Ring resizing takes seven to ten working days."
  phrasing: "how long will i be without my wedding band if you make it bigger"
  same: ["what's the wait for having a band made smaller", "She said yes but it slides off her finger. When would we get it back if you took it in a size?", "ring size alteration turnaround", "if you make my wedding band bigger how long will i be without it", "I'd like to know how long I'll be without my wedding band while you make it bigger"]
  other: ["how long will i be without my watch if you service it", "She said yes but it slides off her finger. What would you charge to take it in a size?", "titanium resizable?", "I'm planning to propose and she mustn't suspect a thing. Any trick for finding out her finger measurement?"]
- fact: "Do you buy gold? Yes, we buy gold in any condition, including broken pieces, at the day's rate."
  phrasing: "got some snapped 9ct chains i want cash for"
  same: ["would you give me money for tangled old 18 carat bits", "Clearing Nan's drawers and there's a heap of odd gold earrings nobody wants to keep", "sell scrap gold", "can i get cash for some snapped 9ct chains", "I've got a few snapped 9ct chains and I'd like cash for them"]
  other: ["got some snapped 9ct chains i want soldered", "what id do i need when selling gold", "Clearing Nan's drawers and found a silver teapot, would you make an offer?", "There's a row of tiny symbols stamped inside Grandad's cufflinks. Could someone tell me what they mean?"]
- fact: "The price of an Insurance valuation is £55 per item."
  phrasing: "what do you charge to put in writing what my ring is worth"
  same: ["how much for a certificate saying what a necklace would cost to replace", "Aviva want proof of value before they'll add my bracelet to the contents policy. Your fee?", "jewellery appraisal cost", "what would you charge to put what my ring is worth in writing", "I'd like what my ring is worth put in writing and need to know the charge"]
  other: ["what do you charge to put some writing inside my ring", "how often should a valuation be updated", "We've been burgled and I need a copy of my receipt from 2019", "The sapphire keeps snagging on my jumpers and I think it's wobbling. Could someone check the claws?"]
- fact: "Is my jewellery sent away? No, all repairs are done in the Ashgrove & Daughter workshop behind the shop."
  phrasing: "does it leave the building while you mend it"
  same: ["will my locket stay on the premises when it's being fixed", "It was my mother's and I can't bear the thought of it being posted off to some stranger", "in house or outsourced", "will it leave the building while you're mending it", "I don't want it to leave the building while you mend it"]
  other: ["does it get cleaned while you mend it", "It was my mother's, so is it insured while you have it?", "workshop apprenticeships", "The clasp on my locket has gone and my niece wants to wear it on Saturday. Is that too soon?"]
- fact: "All our diamonds are available as either mined or laboratory-grown stones."
  phrasing: "do you do the man made kind"
  same: ["can i get a synthetic diamond from you", "My partner doesn't want a rock that's been dug out of the ground", "lab created option", "do you sell the man made kind as well", "I'd like the man made kind"]
  other: ["do you do the clip on kind", "Will a lab diamond hold its value as well as a mined one?", "fairtrade gold", "My fiancée was born in May and adores anything green. Have you any emeralds in at the moment?"]
- fact: "The price of Pearl restringing is £35 per strand."
  phrasing: "grans necklace broke and the pearls went everywhere, cost to thread them again?"
  same: ["how much to rethread a row of pearls", "The silk on my cultured strand has gone grey and stretchy. What would new thread come to?", "reknot pearl necklace quote", "what's the cost to thread the pearls again, grans necklace broke", "Gran's necklace broke and I'd like the cost of threading the pearls again"]
  other: ["grans brooch broke and the pin came off, cost to fix it on again?", "Can you tell whether Gran's pearls are real or imitation?", "pearl stud gift ideas", "One of my favourite earrings vanished down the plughole on holiday. Could you make a match for the survivor?"]
- fact: "We clean any piece bought from us free of charge, for life."
  phrasing: "engagement ring from your shop has gone dull, do i pay to get the sparkle back"
  same: ["is there a fee to freshen up a grubby pendant i got from you", "We chose our bands with you twelve years ago and they're full of soap and grime. Is a wash still on the house?", "complimentary cleaning own purchases", "do i pay to get the sparkle back on a dull engagement ring from your shop", "My engagement ring from your shop has gone dull and I'd like the sparkle back without paying"]
  other: ["engagement ring from your shop has lost a stone, do i pay to get it replaced", "how should i clean opals at home", "We inherited a tarnished bangle from abroad and wondered what you'd charge to polish it", "I'm a nurse and scrub my hands fifty times a shift. Which metal would stand up to that best?"]
- fact: "Do you repair clocks? No, we only work on wristwatches and pocket watches."
  phrasing: "the big grandfather in our hall has stopped chiming"
  same: ["our longcase won't strike any more, can you look at it", "Dad's retirement carriage clock loses ten minutes a day and I'd like to bring it in", "cuckoo clock mending", "can you fix the big grandfather in our hall, its stopped chiming", "I'd like you to look at the big grandfather in our hall that's stopped chiming"]
  other: ["the big signet from my grandfather is stuck on my finger", "what does a pocket watch overhaul cost", "Dad's retiring and I'd like to buy him a carriage clock, do you sell any?", "I found an Omega at a car boot sale and it seems too good to be true. Can you tell if it's fake?"]
- fact: "Can you reuse my own gold? Yes, we can melt down your old jewellery and make it into a new design."
  phrasing: "could mum and dads wedding bands be turned into a pendant"
  same: ["is it possible to have two inherited rings remade as one bangle", "I never wear the gold from my first marriage and I'd love it to become something different", "heirloom remodelling", "can you turn my mum and dads wedding bands into a pendant", "I'd like mum and dad's wedding bands turned into a pendant"]
  other: ["could mum and dads ashes be put into a pendant", "I'd love my old rings remade, what sort of budget would I need?", "rhodium plating", "My goddaughter's being christened next month and I'm stumped for a present. Do you sell silver baby bangles?"]

# Butter Finch Bakery (US)
- fact: "Custom cakes must be ordered at least five days ahead."
  phrasing: "how much notice for a birthday one with a special design"
  same: ["how early do i need to ask for a personalized cake", "Party's the day after tomorrow and she wants a made-to-order unicorn. Have I left it too late?", "custom cake lead time", "how much notice do you need for a birthday cake with a special design", "I'd like to know the notice for a birthday one with a special design"]
  other: ["how much notice for a hundred bagels", "She wants a unicorn design for her birthday, what would that cost?", "number candles sold?", "My son's class has a strict no-peanut rule and it's my turn to bring treats. Is your kitchen safe for that?"]
- fact: "The price of a Dozen cupcakes is $36."
  phrasing: "how much for twelve of the little frosted ones in paper cases"
  same: ["what does a box of 12 cupcakes go for", "I need one cupcake each for twelve coworkers. What's my total?", "cupcakes x12 cost", "how much are twelve of those little frosted ones in the paper cases", "I'd like a price for twelve little frosted ones in paper cases"]
  other: ["how much for twelve of the glazed donuts", "I need cupcakes for the office, can I mix flavors in one box?", "cake stand rental", "We're doing a gender reveal on Sunday and I can't wait. Can you hide pink or blue filling inside?"]
- fact: "How should I store my cake? Keep it in the refrigerator and take it out two hours before serving."
  phrasing: "picking up friday for a saturday party, ok on the counter overnight?"
  same: ["can the cake sit out on the table till tomorrow", "I've just got the birthday cake home and don't know where to put it until the guests come", "cake chilled or room temp", "is it ok on the counter overnight if i pick up friday for a saturday party", "I'm picking up friday for a saturday party and plan to leave it on the counter overnight"]
  other: ["picking up friday for a saturday party, what time do you close?", "how should i store the sourdough", "I've got a two hour drive with a tiered cake and I'm scared it'll topple", "My car's in the shop all week and I can't manage a big box on the bus. Do you deliver?"]
- fact: "The price of a Wedding cake tasting is $30 per couple."
  phrasing: "is it free for me and my fiance to come sample flavors"
  same: ["do we pay to try the options before choosing for our reception", "We just got engaged and want to sit down and test some fillings. What's the charge for two?", "bridal tasting fee", "is it free if my fiance and i come to sample some flavors", "My fiance and I would like to come sample flavors, hopefully for free"]
  other: ["is it free for you to bring it to our venue", "We just got engaged, which days do you hold tastings?", "three tier servings", "Our florist is giving us extra peonies for the reception. Would you arrange them on the tiers?"]
- fact: "Bread and pastries are half price during the last hour before closing."
  phrasing: "do you mark stuff down at the end of the day"
  same: ["are things cheaper right before you shut", "I'm a broke grad student and happy to take whatever croissants are left late on if there's a deal", "evening discount loaves", "does stuff get marked down at the end of the day", "I'm hoping you mark stuff down at the end of the day"]
  other: ["do you give stuff to shelters at the end of the day", "what time does the bread come out of the oven", "I'm in every morning for coffee and wondered if there's a punch card", "Three weekends running I've missed out on the almond croissants. Can I call and have two set aside?"]
- fact: "Can you print a photo on a cake? Yes, email us the image and Butter Finch will print it on edible icing."
  phrasing: "i want my husbands face on top"
  same: ["could you put a picture of my wife on the frosting", "I've got a hilarious baby snapshot of the graduate that I'd love everyone to eat", "edible image", "can i have my husbands face put on top", "I'd like my husband's face on the top"]
  other: ["i want my husbands favorite bourbon in it", "how much extra is a printed photo", "I've got a food blog and I'd love to come take pictures in your kitchen", "My four-year-old is obsessed with dinosaurs. Can you sculpt a standing T. rex out of fondant?"]
- fact: "The price of a Sourdough starter jar is $8."
  phrasing: "what would you charge for some of your live culture so i can bake at home"
  same: ["how much to buy a bit of your levain", "I've killed three of my own and want to cheat with a pot of your mother dough. Cost?", "wild yeast starter $", "what do you charge for a bit of your live culture to bake with at home", "I'd like some of your live culture so I can bake at home, and need to know the charge"]
  other: ["what would you charge for some lessons so i can bake at home", "I've killed three starters already, how often does yours need feeding?", "rye loaf days", "My hands are arthritic and that crust defeats me every time. Will you slice a loaf for me?"]
- fact: "We do not make anything sugar-free."
  phrasing: "got any treats sweetened with stevia instead"
  same: ["is there a dessert made with splenda in place of the real thing", "Grandpa's doctor has banned sugar completely and I was hoping you could bake him a cake without it", "zero sugar options", "do you have any treats sweetened with stevia", "I'd like some treats sweetened with stevia instead"]
  other: ["got any treats made with oat milk instead", "how many grams of sugar in a blueberry muffin", "Grandpa can't chew nuts and I need to know if the carrot cake has any", "My niece can't have eggs and always gets left out at parties. Is there a cupcake she could eat?"]
- fact: "Do you ship? Cookies ship to all 50 states, but cakes and bread are for local customers only."
  phrasing: "can you mail some snickerdoodles to my daughter in oregon"
  same: ["could i have chocolate chip ones posted to my son across the country", "I moved to Florida and miss your layer cake so much, I'd love one sent down", "nationwide delivery which items", "could you mail my daughter in oregon some snickerdoodles", "I'd like to mail some snickerdoodles to my daughter in oregon"]
  other: ["can you email a gift card to my daughter in oregon", "what does shipping cost on a tin of cookies", "I moved to Florida and would love your snickerdoodle recipe", "I run a little cafe across town and my regulars keep asking for your scones. Do you do wholesale?"]
- fact: "A quarter sheet cake serves about 20 people, and a half sheet about 40."
  phrasing: "what size rectangle do i need for 35 guests"
  same: ["which slab would be enough for eighteen kids", "Forty are coming to the retirement lunch and I don't want to run out of cake", "half sheet portions", "which size rectangle would i need for about 35 guests", "I need the right size rectangle for 35 guests"]
  other: ["how many pies do i need for 35 guests", "half sheet price", "Forty are coming to the retirement lunch and we'll need plates and forks too", "My boss is retiring and all anyone knows is that he loves citrus. What fillings do you offer?"]

# The Crooked Folio, bookshop (UK)
- fact: "We can order any book in print, and it usually reaches the shop in two working days."
  phrasing: "what if you havent got the title i want"
  same: ["the novel i'm after isn't on your shelves, can you get it", "My tutor's recommended a new textbook you don't seem to stock and I'd rather not use Amazon", "special orders wait", "what happens if you havent got the title im after", "I want a title you haven't got"]
  other: ["what if i cant remember the title i want", "Do I have to leave a deposit when you order something in for me?", "out of print search", "My nephew's twelve and says reading is boring. Could someone suggest a series to hook him?"]
- fact: "The price of the Six-month book subscription is £75."
  phrasing: "how much to have a surprise read posted monthly for half a year"
  same: ["cost of getting a novel through the door each month for 6 months", "I'd like Dad to get something you've picked every month from January to June. What's the total?", "half year sub £", "how much is it to have a surprise read posted every month for half a year", "I'd like a price for a surprise read posted monthly for half a year"]
  other: ["how much to have a single paperback posted", "I'd like to get Dad the subscription, but how do you choose what he's sent?", "magazines stocked", "I've just retired and miss having people to argue about novels with. Is there a club that meets at yours?"]
- fact: "Do you buy second-hand books? No, The Crooked Folio only deals in new books."
  phrasing: "having a clear out, want my old paperbacks?"
  same: ["decluttering, would you take some used novels off me for cash", "My late uncle left forty boxes of military history and we're hoping to sell it", "preloved trade in", "im having a clear out, do you want any old paperbacks", "I'm having a clear out and would like you to have my old paperbacks"]
  other: ["having a baby shower, got any board books?", "I bought a new hardback from you yesterday and it has pages missing", "sell my handmade cards here", "I've self-published a history of the village and I'm rather proud of it. Who do I talk to about getting it stocked?"]
- fact: "The price of an Author evening ticket is £6."
  phrasing: "what does it cost to come and hear a writer speak"
  same: ["how much is entry to one of your talks by novelists", "Saw the poster for Thursday night's reading and Q&A with the author. Do we pay to get in?", "author event admission", "how much does it cost to come and hear the writer speak", "I'd like to come and hear a writer speak and need to know the cost"]
  other: ["what does it cost to come to the writing course", "Will the writer sign copies I've brought from home?", "upcoming events list", "I'll be dashing straight from work on Thursday with no time for tea. Will there be wine or nibbles?"]
- fact: "Free story time for under-fives is held every Wednesday at 10.30am."
  phrasing: "do you ever read aloud to toddlers"
  same: ["is there a session where little ones get read to", "At home with a two-year-old who loves picture books and looking for a weekly morning activity", "preschool storytelling when", "do you ever do reading aloud for toddlers", "I'm hoping you read aloud to toddlers"]
  other: ["do you ever read manuscripts from new writers", "Can I leave my toddler at story time while I nip to the bank?", "baby changing", "My grandson chews everything he's handed, bless him. Have you any cloth or bath books?"]
- fact: "Can I spend National Book Tokens here? Yes, both in the shop and on our website."
  phrasing: "is the green voucher my son won at school any good with you, the one for all bookshops"
  same: ["do you take those gift cards that work in any bookseller", "Auntie sent me a £20 book token and I'd like to put it towards an online order", "NBT accepted", "is the green voucher for all bookshops any good with you, my son won it at school", "My son won the green voucher for all bookshops at school and wants to use it with you"]
  other: ["is the amazon voucher my son won at school any good with you", "Auntie sent me a book token ages ago, how do I see what's left on it?", "minimum card spend", "I'm in most weekends and must have bought half your crime section. Is there a loyalty card?"]
- fact: "The price of a Canvas tote bag is £9."
  phrasing: "how much is the cloth shopper with your logo"
  same: ["what do you charge for the fabric carrier with the shop name on", "Saw someone on the train with one of your cotton bags over her shoulder. What do they go for?", "tote cost", "how much does the cloth shopper with your logo on cost", "I'd like the price of your cloth shopper with the logo"]
  other: ["how much is the mug with your logo", "My pen's leaked in one of your cloth bags, can it be washed?", "wrapping paper sheets", "I keep folding page corners and my wife says it's barbaric. Do you sell bookmarks?"]
- fact: "Reserved books are kept behind the till for two weeks, then go back on the shelves."
  phrasing: "how long will you hold on to the copy you put aside for me"
  same: ["till when will the one you've saved me be there", "Had your text that it's waiting, but I'm in Portugal for the next ten days", "reservation collection deadline", "how long can you hold the copy you've put aside for me", "I'd like to know how long you'll hold on to the copy put aside for me"]
  other: ["how long will you have the signed copies in the window", "Can my husband collect the one you put aside for me?", "preorder release day", "Got to the last chapter and it's printed upside down, would you believe. Can I swap it?"]
- fact: "Is the shop accessible? The ground floor is step-free, but the upper floor can only be reached by stairs."
  phrasing: "can i get round in a wheelchair"
  same: ["would a wheelchair user manage in there", "Mum can't do steps since her hip went and she'd like to see the top floor", "is there a lift", "can you get all the way round in a wheelchair", "I'd like to be able to get round in my wheelchair"]
  other: ["can i get hold of large print", "is there a disabled loo", "Mum has a blue badge and we'd need to park close by", "Dad's eyesight is going and he misses his thrillers dreadfully. Do you sell audiobooks on CD?"]
- fact: "Do schools get a discount? Yes, schools receive 20% off all orders."
  phrasing: "buying a class set for my year 6s, any money off"
  same: ["is it cheaper if our primary orders thirty copies for pupils", "I'm the librarian at the academy up the road, restocking on a tiny budget and hoping for a better rate", "education pricing", "is there any money off if im buying a class set for year 6", "I'm buying a class set for my year 6s and I'd like some money off"]
  other: ["buying a set for my reading group, any money off", "Can the school pay by invoice on thirty days?", "author visits to classrooms", "My daughter's fifteen and always has her nose in a novel. Would you take her for work experience?"]
