# Model-written and model-labelled.

# Ironbark Fitness, an American health club
- fact: "Memberships may be frozen for up to three months per year at no charge."
  phrasing: "can i pause while i'm away for the summer"
  same: ["could i put my account on hold during a long trip", "Having knee surgery and don't want to pay for the eight weeks I can't train", "temporary suspension", "could i pause for the summer while i'm away", "I'd like to pause while I'm away for the summer"]
  other: ["can i use another branch while i'm away for the summer", "Having knee surgery and wondered if you have a physical therapist", "downgrade plan", "My wallet got stolen and I have a new Visa, where do I update it?"]
- fact: "How do I cancel? Give 30 days' written notice at the front desk or by email."
  phrasing: "i want to quit the gym"
  same: ["i'd like to stop being a member", "Moving to Oregon, what do I do so you stop billing me for good?", "terminate contract steps", "how can i quit the gym", "I've decided I want to quit the gym"]
  other: ["i want to join the gym", "I quit the gym last year, would I pay the signup fee again?", "change billing date steps", "Pretty sure I left my earbuds by the rowers, is there a lost and found?"]
- fact: "The price of a Personal training session is $70."
  phrasing: "how much for one on one coaching"
  same: ["what do you charge to work out with a private instructor", "I need somebody to stand over me and fix my squat. Cost per visit?", "PT rate", "how much is your one on one coaching", "I'd like to know how much one on one coaching is"]
  other: ["how much for nutrition coaching", "I'd like one on one coaching. Can I choose who I get?", "spin class rate", "My doctor keeps nagging me to stretch, do you run any yoga?"]
- fact: "Ironbark's Kids Corner supervises children aged six months to ten years for up to two hours while a parent exercises."
  phrasing: "is there anyone to watch my toddler"
  same: ["can somebody look after my 3 year old during my workout", "on site daycare", "I'm a single mom with no sitter and I'd like to lift for an hour", "is there anyone there who can watch my toddler", "I need someone to watch my toddler"]
  other: ["is there anyone to watch my form", "toddler swim lessons", "I'm a mom of a 15 year old and he'd like to lift with me", "Just found out I'm expecting again, do you offer prenatal classes?"]
- fact: "Can I bring a guest? Members may bring one guest free on Saturdays and Sundays."
  phrasing: "could my roommate tag along"
  same: ["is my buddy allowed to come with me", "My sister's visiting this weekend and wants to work out too", "plus one policy", "can my roommate tag along with me", "My roommate would like to tag along"]
  other: ["could my roommate take over my contract", "My sister signed up because of me, do I get a reward", "couples plan", "My employer has some wellness perk, do you accept those?"]
- fact: "The price of the Enrollment fee is $49."
  phrasing: "what's the one time cost to sign up"
  same: ["how much do i pay up front just for joining", "Aside from monthly dues, what's the startup charge?", "initiation amount", "what's the one time cost when i sign up", "I'd like to know the one time cost to sign up"]
  other: ["what's the one time cost to replace my key tag", "Can I sign up online or must I come by?", "monthly dues amount", "Been burned by a shabby gym before, could I tour the place first?"]
- fact: "The club is open to members 24 hours a day, 365 days a year."
  phrasing: "can i lift at 3am"
  same: ["could i train in the middle of the night", "I get off shift at two and everything else is shut", "closed thanksgiving?", "can i come in and lift at 3am", "I'd like to lift at 3am"]
  other: ["can i lift barefoot", "If I come at 3am will any staff be around", "least crowded time?", "My hands slip like crazy on heavy pulls, is chalk allowed?"]
- fact: "Do you provide towels? Yes, clean workout and shower towels are free at the front desk."
  phrasing: "do i need my own sweat rag"
  same: ["should i pack something to wipe myself down with", "Heading to the office after rinsing off and forgot anything to dry with", "towel service", "do i need to bring my own sweat rag", "I'm wondering if I need my own sweat rag"]
  other: ["do i need my own yoga mat", "Heading to the office after and forgot shampoo, is there some in the stalls", "hair dryers", "I come straight from work with a laptop, are there lockers?"]
- fact: "The price of a Body composition scan is $25."
  phrasing: "how much to get my fat percentage measured"
  same: ["what do you charge to check muscle versus fat", "inbody test cost", "Been cutting since January and want real lean mass numbers. What would I pay?", "how much is it to have my fat percentage measured", "I'd like to know how much getting my fat percentage measured is"]
  other: ["how much to get my vo2 max measured", "inbody test accuracy", "Getting my fat percentage measured tomorrow. Should I skip breakfast?", "My eating's been a disaster since college, is there a dietitian on staff?"]
- fact: "Cardio machines are limited to 30 minutes per person when others are waiting."
  phrasing: "how long can i hog the treadmill"
  same: ["is there a cap on my time on the elliptical", "A guy told me to get off the stair climber after half an hour because of the line, is that a rule?", "rower max use when busy", "how long can i hog a treadmill for", "I'd like to know how long I can hog the treadmill"]
  other: ["how long can i stay in the sauna", "The treadmill by the window keeps stopping, who do I tell?", "number of squat racks", "I'm starting a fitness channel with a friend, is filming allowed?"]

# Oakhanger Golf Club, British
- fact: "Visitors may play the course on weekdays and after 1pm at weekends."
  phrasing: "can i get a round in if i don't belong to the club"
  same: ["are non members able to tee off", "Down on holiday and fancy eighteen holes on Tuesday, is that allowed?", "open to the public when", "could i get a round in without belonging to the club", "I don't belong to the club but I'd like to get a round in"]
  other: ["can i get a meal in the restaurant if i don't belong to the club", "Down on holiday and don't belong to the club, what would a round cost?", "open competitions calendar", "My old labrador goes everywhere with me, is he welcome on a lead?"]
- fact: "Do I need a handicap? No handicap certificate is required to play at Oakhanger."
  phrasing: "must i show proof of my standard"
  same: ["will you ask for evidence of how good i am", "I've only ever played casually and have no official index", "whs card needed", "do i have to show any proof of my standard", "I'm hoping I needn't show proof of my standard"]
  other: ["must i show proof of insurance", "I'd like to raise my standard, does the pro give lessons", "slope rating yellow tees", "We've a train to catch at five, how long do eighteen holes usually take?"]
- fact: "The price of Buggy hire is £30 per round."
  phrasing: "how much for a cart to ride in"
  same: ["what do you charge for one of the little electric cars", "My hip won't manage eighteen on foot. What's it cost to be on wheels?", "ride-on rental fee", "how much is it for a cart to ride round in", "I'd like to know how much a cart to ride in is"]
  other: ["how much for a trolley to pull", "My hip's bad. Are carts still going out when the ground's this wet?", "caddie fee", "I'm always flagging by the ninth, is there a halfway hut for a cuppa?"]
- fact: "Denim, football shirts and collarless tops are not permitted on the course."
  phrasing: "can i play in jeans"
  same: ["are levis ok for a round", "My lad was planning to tee off in his Arsenal kit", "crew neck t shirt on fairways", "am i ok to play in jeans", "I'd like to play in jeans"]
  other: ["can i play in metal spikes", "My lad is joining us just for lunch, are jeans alright in the bar", "polo shirts for sale", "We're off to a dinner straight afterwards, have you got showers?"]
- fact: "Is there a waiting list? Yes, new full members currently wait about 18 months."
  phrasing: "how soon could i join"
  same: ["how quickly would i get in if i applied now", "Retiring next month and hoping to become a member straight away", "membership queue length", "how soon would i be able to join", "I'd like to know how soon I could join"]
  other: ["how soon could i tee off today", "Hoping to join, do I need somebody to propose me", "membership cost", "My wife's just taken up the game, is there a ladies' section?"]
- fact: "The price of a Basket of 50 range balls is £5."
  phrasing: "what's a bucket cost to practise my swing"
  same: ["how much to hit a few from the practice bays", "Just want to whack fifty with the driver after work. What do I pay?", "range token ££", "what does a bucket cost to practise my swing", "I'd like the cost of a bucket to practise my swing"]
  other: ["what's a lesson cost to fix my swing", "Just want to practise my swing after dark. Are the bays floodlit?", "sleeve of pro v1 ££", "My driver's twenty years old and it shows, does the pro do custom fitting?"]
- fact: "When the klaxon sounds for lightning, players must leave the course immediately."
  phrasing: "what do we do in a thunderstorm"
  same: ["what's the drill if an electrical storm rolls in", "A loud horn just went off and we're on the 12th", "siren meaning", "what should we do if there's a thunderstorm", "I'd like to know what we do in a thunderstorm"]
  other: ["what do we do in a frost", "A thunderstorm stopped us on the 5th, do we get a voucher", "defibrillator location", "Sliced one straight through a neighbour's greenhouse, who pays for that?"]
- fact: "Can I pay my subscription monthly? Yes, annual fees can be spread over ten direct debits."
  phrasing: "do i have to cough up the whole year at once"
  same: ["must it all be paid in one lump", "instalments for subs", "Fourteen hundred in April is a stretch, a bit each payday would suit me better", "must i cough up for the whole year at once", "I'd rather not cough up the whole year at once"]
  other: ["do i have to play the whole eighteen at once", "renewal date for subs", "If I pay the whole year and then move away, is any of it refunded", "Work's moving me abroad for a bit, could my brother take over my place?"]
- fact: "The price of Junior membership is £120 a year."
  phrasing: "how much for my 13 year old to join"
  same: ["what would it cost to sign up my teenage daughter", "Grandson's got the golf bug, he's eleven. What are the annual subs for him?", "youth subscription", "how much would it be for my 13 year old to join", "I'd like to know how much it is for my 13 year old to join"]
  other: ["how much for my 70 year old dad to join", "My 13 year old wants to join. Can he go out without an adult?", "youth coaching days", "I need to keep the twins busy over Easter, do you run a holiday camp?"]
- fact: "Left- and right-handed sets of clubs can be rented from the professional's shop."
  phrasing: "i'm flying in without my sticks"
  same: ["travelling light and won't have my own irons", "Can you kit out a lefty for the day?", "loan bag with woods and putter", "what if i'm flying in without my sticks", "I'll be flying in and won't have my sticks"]
  other: ["i'm flying in, which airport is closest", "Can you regrip my sticks while I have lunch?", "loan waterproofs", "Four of us are making a weekend of it, is there a decent B&B nearby?"]

# Brackwater Sailing Club, British
- fact: "Members do not need to own a boat, as the club's dinghies are free for them to use."
  phrasing: "is it worth joining if i've nothing of my own to sail"
  same: ["any point signing up when i haven't got a craft", "Can't afford a Laser yet. Could I take one of yours out once I'm in?", "shared fleet for members", "is joining worth it if i have nothing of my own to sail", "I'd like to join but I've nothing of my own to sail"]
  other: ["is it worth joining if i can only come in winter", "I've nothing of my own yet. Is anyone selling a used Laser?", "reciprocal clubs for members", "My partner prefers dry land and a glass of wine, are there social evenings?"]
- fact: "Must I wear a buoyancy aid? Yes, everyone on the water or the pontoons must wear one at all times."
  phrasing: "i'm a strong swimmer, can i skip the life jacket"
  same: ["do confident swimmers still have to put a float vest on", "pfd compulsory", "I'm only walking down the jetty to wave them off so surely I don't need a lifejacket", "can i skip the life jacket if i'm a strong swimmer", "I'm a strong swimmer and would like to skip the life jacket"]
  other: ["i'm a strong swimmer, can i go for a dip in the lake", "wetsuit compulsory", "My girl is only three, do you have a life jacket small enough", "I always end up capsizing and freezing, are there hot showers?"]
- fact: "The price of a Dinghy park berth is £95 a year."
  phrasing: "how much to keep my topper on site"
  same: ["what do you charge to store my laser at the club", "Sick of towing the Wayfarer home each week. What's a space ashore cost?", "boat yard spot annual fee", "how much is it to keep a topper on site", "I'd like to know how much keeping my topper on site is"]
  other: ["how much to keep my yacht on a swinging mooring", "I'd like to keep my Topper on site. Is the compound locked at night?", "changing room locker annual fee", "Ripped my mainsail in that gale last week, who does repairs locally?"]
- fact: "Club racing takes place on Wednesday evenings and Sunday mornings from April to October."
  phrasing: "when can i compete"
  same: ["what days are the contests held", "I fancy pitting myself against the fleet, is there anything midweek?", "race schedule", "when can i come and compete", "I'd like to know when I can compete"]
  other: ["when can i get a lesson", "I competed last night, where are the results posted?", "race entry fee", "My family will be hanging about all day, is the galley doing lunches?"]
- fact: "Are paddleboards allowed? Members may launch paddleboards and kayaks from the north slipway."
  phrasing: "can i take my sup out"
  same: ["ok to use my inflatable stand up board on the lake", "My wife doesn't sail but has a kayak, where would she put in?", "paddle craft permitted", "could i take my sup out on the water", "I'd like to take my sup out"]
  other: ["can i take my jet ski out", "My wife has never stood on a SUP, do you teach it?", "fishing permitted", "We're driving a long way in the campervan, can we stop overnight?"]
- fact: "The price of the RYA Level 1 course is £210."
  phrasing: "what's it cost to learn from scratch"
  same: ["how much are the lessons for complete beginners", "Never held a tiller and want the first certificate. What would I pay?", "start sailing stage one fee", "what does it cost to learn completely from scratch", "I'd like to know the cost to learn from scratch"]
  other: ["what's it cost to get my powerboat ticket", "Never held a tiller. How many weekends does it take to learn from scratch?", "instructor training fee", "I feel the cold dreadfully and own no kit, do you lend wetsuits?"]
- fact: "Every adult member is asked to do three duty days a year, in the galley or on the safety boat."
  phrasing: "will i be roped into volunteering"
  same: ["am i expected to help out", "At my last club we were forever on the rota. How many shifts is it here?", "compulsory chores", "am i going to get roped into volunteering", "I'm worried I'll be roped into volunteering"]
  other: ["will i be roped into racing", "I'm down for volunteering on the 9th but I'm away. How do I swap?", "paid summer jobs", "I've a few opinions on how the place is run, when's the AGM?"]
- fact: "What insurance do I need? All private boats must carry at least £3 million of third-party cover."
  phrasing: "does my own dinghy have to have a policy"
  same: ["must i get my laser covered before launching", "My broker's asking what liability limit the club insists on", "minimum indemnity for owners", "does my own dinghy need to have a policy", "I'm wondering if my own dinghy has to have a policy"]
  other: ["does my own dinghy have to have a club sticker", "My mast was bent in the compound, will the club's policy pay", "recommended broker for owners", "Turned up with the trailer and the barrier was down, what's the code?"]
- fact: "The price of Clubhouse hire for an evening is £175."
  phrasing: "how much to have my 50th in your bar"
  same: ["what would you charge for a private party in the building one night", "Looking for a lakeside room for our engagement do, 7 till late. Cost?", "function room night rate", "how much would it be to hold my 50th in your bar", "I'd like to know how much having my 50th in your bar is"]
  other: ["how much to have a pint in your bar", "Thinking of having my 50th in your bar. How many does it hold?", "buffet per head rate", "My cousin's band is looking for gigs, who organises your regatta entertainment?"]
- fact: "A red flag on the Brackwater clubhouse mast means the lake is closed to all craft."
  phrasing: "there's a scarlet pennant up, can i launch"
  same: ["ok to go afloat when the red one's flying", "What signal tells me nobody's allowed out?", "red on flagpole meaning", "can i launch when there's a scarlet pennant up", "I'd like to launch but there's a scarlet pennant up"]
  other: ["there's a yellow pennant up, can i launch", "What wind speed is forecast for launching tomorrow?", "club pennant to buy", "My lad swallowed a fair bit when he capsized, do you test for algae?"]

# Little Otters Swim School, British
- fact: "Babies can start lessons from 12 weeks old and do not need to have had their vaccinations."
  phrasing: "how young do you take them"
  same: ["what's the earliest age they can begin", "She's four months and hasn't had all her jabs, too soon?", "newborn minimum age", "how young will you take them from", "I'd like to know how young you take them"]
  other: ["how old before they go in without me", "She's four months, how warm is the water for ones that young?", "adult beginners", "I never learnt myself and it's embarrassing, do you teach grown-ups?"]
- fact: "What if we miss a lesson? You can book up to two catch-up sessions per term through the parent portal."
  phrasing: "we're on holiday next week, do we lose that one"
  same: ["we'll be away on tuesday, is that class just gone", "He was off with a cold. Can he do another day to make up for it?", "replacement slot after absence", "do we lose that one if we're on holiday next week", "We're on holiday next week and don't want to lose that one"]
  other: ["it's a bank holiday next week, are you running", "He's started football on Tuesdays. Can he change day for good?", "replacement teacher after easter", "Money's a bit tight since the new baby, could we pay in instalments?"]
- fact: "The price of a One-to-one lesson is £28."
  phrasing: "how much for a teacher all to herself"
  same: ["what do you charge for private tuition", "He gets lost in a group and needs individual attention. Cost per go?", "121 fee", "how much is it for her to have a teacher all to herself", "I'd like to know how much a teacher all to herself is"]
  other: ["how much for the pool all to ourselves", "I'd like her to have a teacher to herself. Any Saturday slots?", "group class fee", "My son's autistic and hates being splashed, are your staff trained for that?"]
- fact: "Children who are not toilet trained must wear a disposable swim nappy under a neoprene one."
  phrasing: "he's still in pampers, what does he put on for the pool"
  same: ["she's not using the potty yet, what should she have on in the water", "double diaper rule", "I'm worried about a poo escaping mid-class. What kit do you insist on?", "what does he put on for the pool if he's still in pampers", "He's still in pampers so I need to know what he puts on for the pool"]
  other: ["he's got a verruca, what does he put on for the pool", "diaper bins where", "He's still in Pampers. Is there a table to change him on?", "Her eczema flares at the slightest thing, how much chlorine do you use?"]
- fact: "How big are the classes? There are never more than six children to one teacher."
  phrasing: "will she be in a huge group"
  same: ["is he going to be one of a crowd", "instructor ratio", "At the council baths there were fifteen kids in together. How many with you?", "is she going to be in a huge group", "I'm hoping she won't be in a huge group"]
  other: ["will she be in the deep end", "instructor qualifications", "Her best friend is starting too. Can they go in the same group?", "We'll be dashing over straight from nursery, is parking easy?"]
- fact: "The price of the Five-day holiday crash course is £75."
  phrasing: "what's the half term intensive cost"
  same: ["how much is the daily booster week when schools are off", "Want him in every morning Monday to Friday over Easter. What do I pay?", "summer fast track week fee", "what does the half term intensive cost us", "I'd like to know the cost of the half term intensive"]
  other: ["what's the rookie lifeguard badge cost", "Want him on the half term intensive. What time does it start each day?", "underwater photoshoot fee", "My daughter turns six soon and loves the water, do you do parties?"]
- fact: "Children must stay out of the pool for 48 hours after any sickness or diarrhoea."
  phrasing: "she threw up last night, can she still come"
  same: ["he vomited this morning, ok to bring him", "tummy bug exclusion period", "The runs stopped on Monday. When's he allowed back in?", "can she still come if she threw up last night", "She threw up last night but I'd like her to still come"]
  other: ["she had her ears pierced last night, can she still come", "chickenpox exclusion period", "She threw up so we stayed home. Do we get that week's money back?", "He's just had grommets fitted, do you sell earplugs?"]
- fact: "Can I watch? Parents are welcome to watch from the poolside seating area."
  phrasing: "am i allowed to stay and see him swim"
  same: ["could i sit in and look on during her class", "spectators", "Granny's visiting and I was wondering where us mums and dads go to get a view", "am i allowed to stay so i can see him swim", "I'd like to stay and see him swim"]
  other: ["am i allowed to film him swim", "spectator wifi", "I was wondering if I can nip to the shops rather than stay", "It's usually Dad bringing our daughter, which changing room should they use?"]
- fact: "The price of a Little Otters swimming hat is £4."
  phrasing: "how much are your caps"
  same: ["what do the rubber things for their heads cost", "His has split so we need a new logo cap, what do I owe?", "branded headwear ££", "how much do your caps cost", "I'd like to know how much your caps are"]
  other: ["how much are your goggles", "His cap has split, can he go in without one today?", "cap colours meaning", "We came home without her pink goggles on Saturday, has anyone handed them in?"]
- fact: "Swimmers are assessed continuously and move up a stage as soon as they have mastered its skills."
  phrasing: "when does he go into the next level"
  same: ["how do you decide she's ready for the higher group", "She finds it all too easy now. Must we wait for an end of term test?", "promotion between classes how", "when will he go up into the next level", "I'd like to know when he goes into the next level"]
  other: ["when does he go back after christmas", "She's going into the next level. Will it cost any more?", "certificate reprint how", "Her certificate got soaked in the kit bag, could you print another?"]

# Bellweather Music Studio, American
- fact: "Piano students need an acoustic piano or an 88-key weighted keyboard at home for practice."
  phrasing: "do we have to own an instrument for her to learn keys"
  same: ["must we buy something for him to play on at the house before starting piano", "All we've got is a little 49-key Casio, is that enough?", "home equipment for pianists", "do we need to own an instrument for her to learn keys", "I'm wondering if we have to own an instrument for her to learn keys"]
  other: ["do we have to own a kit for her to learn drums", "She's learning keys, how many minutes a day should she put in?", "piano tuner recommendation", "Our son wants something for his college applications, do you prepare kids for graded exams?"]
- fact: "Do you teach adults? Yes, about a third of Bellweather students are adults, many of them beginners."
  phrasing: "am i too old to start at 58"
  same: ["is it too late to take it up in my sixties", "Your photos are all kids and I'm a retiree who's never played a note", "grown up learners", "is 58 too old for me to start", "I'm 58 and hoping I'm not too old to start"]
  other: ["is she too young to start at 3", "I'm 68 and on a fixed income, is there a senior rate", "grown up choir nights", "Dug my grandpa's banjo out of the attic, do you know who could restring it?"]
- fact: "The price of a 30-minute Voice lesson is $38."
  phrasing: "how much for half an hour of singing"
  same: ["what do you charge for a half hour with a vocal coach", "My daughter wants help belting for the school musical, just the short session. Cost?", "vocals 30 min rate", "how much is half an hour of singing with you", "I'd like to know how much half an hour of singing is"]
  other: ["how much for half an hour of guitar", "My daughter is seven. Is half an hour of singing too long for her?", "vocals 60 min rate", "Our garage band keeps annoying the neighbors, do you rent rehearsal rooms?"]
- fact: "Lessons can be taken over Zoom at the same rate as in the studio."
  phrasing: "can we do it remotely"
  same: ["is a video call an option", "We live ninety minutes away and would rather not drive in each week", "virtual cheaper than in person?", "could we do it all remotely", "We'd like to do it remotely"]
  other: ["can we do it every other week", "We live close by and would like the teacher to come to our house", "recording studio rental?", "I'll have her little brother with me each week, is there a waiting area?"]
- fact: "Are recitals mandatory? No, students are encouraged but never required to perform."
  phrasing: "does my shy kid have to get on stage"
  same: ["will my nervous son be forced to play in front of people", "opt out of concert", "I'm learning just for me and the thought of an audience makes me ill", "will my shy kid have to get up on stage", "I'm hoping my shy kid doesn't have to get on stage"]
  other: ["does my kid have to learn to read music", "spring concert date", "My kid is on stage Saturday and I'd like to know how many relatives can come", "Her grandparents live overseas and want to hear her, could you make a recording?"]
- fact: "The price of Violin rental is $24 per month."
  phrasing: "what's it cost to borrow a fiddle"
  same: ["how much to lease a fiddle from you", "Not buying a violin until I know he'll stick with it. What's a loaner run?", "violin hire monthly", "what does it cost to borrow one of your fiddles", "I'd like to know the cost to borrow a fiddle"]
  other: ["what's it cost to borrow a cello", "He dropped the fiddle we borrowed. Who pays for the crack?", "bow rehair cost", "My daughter shot up four inches this year, how do I tell what size she needs?"]
- fact: "Tuition is billed automatically on the first of each month."
  phrasing: "when does the money come out"
  same: ["what day do you charge my card", "I get paid on the 5th and need to know if you'll hit my account before that", "autopay date", "when will the money come out of my account", "I'd like to know when the money comes out"]
  other: ["when does the fall schedule come out", "The money came out twice and I need one of them back", "autopay change card", "My accountant's bugging me for paperwork, can I get last year's receipts?"]
- fact: "Can I switch teachers? Yes, tell the office and we will match you with another instructor, no questions asked."
  phrasing: "my son isn't clicking with the guy he has"
  same: ["my daughter doesn't get along with the lady teaching her", "request different tutor", "Would it be awkward to try someone else on your staff?", "what if my son isn't clicking with the guy he has", "My son just isn't clicking with the guy he has now"]
  other: ["my son isn't clicking with trumpet, can he try sax", "request different time", "How do I get a message to the guy my son has?", "We're supposed to get a foot of snow tonight, how do you announce closures?"]
- fact: "The price of the Summer rock band camp is $325."
  phrasing: "how much is the july thing where kids form a group"
  same: ["what do you charge for the vacation program where they jam together", "My teen drummer wants to do your rock week when school's out. What's the tab?", "band camp tuition", "how much is it for that july thing where kids form a group", "I'd like to know how much the july thing where kids form a group is"]
  other: ["how much is the saturday thing where toddlers shake maracas", "My teen wants to do the July group thing. Is lunch provided?", "band camp dates", "My two-year-old bangs on pots all day, is there anything for toddlers?"]
- fact: "Siblings receive 10% off tuition when enrolled at the same time."
  phrasing: "any break for signing up both my girls"
  same: ["is it less if two of my kids attend", "His little brother wants to start as well, do we save anything?", "second child discount", "is there a break if i sign up both my girls", "I'm hoping for a break for signing up both my girls"]
  other: ["any break for paying the year up front", "I'm signing up both my girls, can their slots be back to back?", "military discount", "Grandma wants to treat him for Christmas, do you sell gift certificates?"]

# The Saffron Spoon, a British cookery school
- fact: "All ingredients, equipment and aprons are provided."
  phrasing: "do i need to bring anything to cook with"
  same: ["should i come with my own knives and pans", "Is there a shopping list I have to get beforehand?", "pinny supplied", "do i have to bring anything along to cook with", "I'm wondering if I need to bring anything to cook with"]
  other: ["do i need to know anything about cooking", "Is there a shop where I can buy the knives we cooked with?", "open toed shoes ok", "My knees aren't what they were, is there a stool I can perch on?"]
- fact: "Can I take my food home? Yes, we supply containers for anything you don't eat in class."
  phrasing: "what happens to the leftovers"
  same: ["do we get to keep what we haven't finished", "My husband's hoping I'll come back with his dinner", "doggy bag", "what happens with all the leftovers", "I'd like to know what happens to the leftovers"]
  other: ["what happens to the class if too few book", "I've got leftovers from Saturday, how long do they keep in the fridge", "wine with meal", "I do like a glass of red while I stir, is wine served?"]
- fact: "The price of the Sourdough masterclass is £110."
  phrasing: "how much is the bread day"
  same: ["what do you charge for the loaf baking workshop", "I keep killing my starter and want proper tuition. What would that set me back?", "sourdough course ££", "how much does the bread day cost", "I'd like to know how much the bread day is"]
  other: ["how much is the curry day", "I'm on the bread day and have a train to catch. When does it finish?", "macaron course ££", "Just back from Bangkok and missing the curries, do you teach Thai?"]
- fact: "Nuts are used daily in our kitchen, so we cannot guarantee any class is safe for people with a nut allergy."
  phrasing: "i carry an epipen for cashews, will i be ok"
  same: ["i react badly to almonds, is it risky for me to attend", "nut free environment?", "My son goes into anaphylaxis near walnuts. Can you promise there won't be any?", "will i be ok if i carry an epipen for cashews", "I carry an epipen for cashews and want to know I'll be ok"]
  other: ["i can't have dairy, will you swap the butter for me", "first aider on site?", "My son loves cashews. Which course does the stir fry with them in?", "I gave up meat in January, are there veggie options?"]
- fact: "How long are gift vouchers valid? Saffron Spoon vouchers can be used for 18 months from purchase."
  phrasing: "got one as a present last christmas, has it run out"
  same: ["i was given a class for my birthday a year ago, is it still good", "gift card expiry", "Buying for my brother, who puts everything off. How much time does he get to redeem it?", "has the one i got as a present last christmas run out", "I got one as a present last christmas and hope it hasn't run out"]
  other: ["got one as a present last christmas, can i cash it in", "gift card postage", "Buying a present for my brother, who burns toast. Which class would suit?", "I've only ever managed beans on toast, which course suits a total novice?"]
- fact: "The price of the Knife skills evening is £55."
  phrasing: "what's the chopping class cost"
  same: ["how much to learn slicing and dicing", "I'd like to do onions like a chef without losing a finger. What's the fee for that session?", "blade technique workshop ££", "what does your chopping class cost", "I'd like to know the cost of the chopping class"]
  other: ["what's the sushi class cost", "I'd like to do the chopping class but I'm left-handed. Does that matter?", "blade sharpening service ££", "My pans at home are all warped, do you sell the ones your chefs use?"]
- fact: "If you cannot attend, you may send someone else in your place at no charge."
  phrasing: "can my sister go instead of me"
  same: ["could a friend take my spot", "I've been called in to work but my neighbour's free and keen", "transfer booking to another person", "could my sister go along instead of me", "I'd like my sister to go instead of me"]
  other: ["can my sister come and just watch me", "I've been called in to work and would like a later date instead", "waiting list for full class", "The trains are a nightmare on Saturdays, is there parking nearby?"]
- fact: "Will I get the recipes? Yes, a recipe pack is emailed to you the day after your class."
  phrasing: "should i be scribbling notes on how to make everything"
  same: ["do i have to write down the method as we go", "I'll never remember the quantities once I'm back in my own kitchen", "instructions sent afterwards", "do i need to be scribbling notes on how to make everything", "I'm wondering if I should be scribbling notes on how to make everything"]
  other: ["should i be eating lunch before i come", "I'd love some kind of certificate to show I made everything", "photos sent afterwards", "I run a little food blog, would the chef mind me filming?"]
- fact: "The price of a Corporate team event is £85 per person."
  phrasing: "how much for an office away day"
  same: ["what do you charge for a work outing", "Twelve colleagues, a bit of bonding over the hob. I need a figure for my boss.", "staff cook-off per head", "how much would an office away day be", "I'd like to know how much an office away day is"]
  other: ["how much for a child's birthday", "Planning an office away day. Is there a room with a projector we could use first?", "pay by purchase order", "My son's turning ten and is glued to Bake Off, do you do children's parties?"]
- fact: "Students cook in pairs, and anyone who books alone is partnered on the day."
  phrasing: "is it weird to come by myself"
  same: ["would it be odd turning up solo", "None of my friends are interested, so who would I work with?", "own station or shared", "would it be weird if i come by myself", "I'd like to come by myself if that's not weird"]
  other: ["is it cheaper to come as a couple", "I'm walking back by myself, is the station well lit and close?", "stools or standing", "My daughter's fourteen and dead keen, is there a minimum age?"]

# Greenlight Driving Academy, American
- fact: "Students must hold a valid learner's permit before their first behind-the-wheel lesson."
  phrasing: "can he start on the road without his dmv paperwork"
  same: ["is she able to drive with you before the state issues her anything", "Haven't passed the written test for my temps yet but I want to get in the car", "permit required first?", "could he start on the road before he has his dmv paperwork", "He'd like to start on the road without his dmv paperwork"]
  other: ["can he start the classroom part without his dmv paperwork", "We're headed to the DMV tomorrow, what paperwork should he take", "glasses required?", "My mother just moved here from Peru, does anyone there teach in Spanish?"]
- fact: "Do you pick students up? Yes, we offer free pickup and drop-off at home, school or work within 10 miles of our office."
  phrasing: "does the instructor come to our house"
  same: ["will the teacher meet me at my apartment", "I'm at my job until six and can't bring her to you. Could you get her from the high school down the street?", "door to door service radius", "will the instructor come out to our house", "We'd like the instructor to come to our house"]
  other: ["does the instructor speak spanish", "The instructor was due at our house at four and hasn't shown. Who do I call?", "office street address", "My daughter's slammed with volleyball all week, do you have Sunday slots?"]
- fact: "The price of Car use for the road test is $120."
  phrasing: "how much to borrow your vehicle for my dmv exam"
  same: ["what do you charge to take my license exam in one of your cars", "Ours has a cracked windshield and the examiner won't accept it. What's yours cost for the appointment?", "test day auto rental fee", "how much is it to borrow a vehicle for my dmv exam", "I'd like to know how much borrowing your vehicle for my dmv exam is"]
  other: ["how much to do a mock run before my dmv exam", "I'm borrowing your vehicle for the exam. Does it have a backup camera?", "state license fee", "Flunked twice on parallel parking and I'm losing hope, what's your pass rate?"]
- fact: "All Greenlight training cars have automatic transmissions; we do not teach manual."
  phrasing: "can i learn stick"
  same: ["do you give lessons with a clutch", "Just inherited a five-speed Miata and have no clue how to shift it", "standard gearbox instruction", "can i learn stick with you", "I'd like to learn stick"]
  other: ["can i learn motorcycle", "Just inherited a Camry and I'd like to take my lessons in it", "parallel parking instruction", "Merging onto the interstate terrifies me, will we practice that?"]
- fact: "Will the course lower my insurance? Many insurers give a discount of 5 to 15% for our completion certificate; check with yours."
  phrasing: "does this help with premiums"
  same: ["could finishing bring our rates down", "Geico quoted a fortune to add my son, would your class make a dent?", "policy savings for graduates", "will this help with my premiums", "I'm hoping this helps with premiums"]
  other: ["does this help with points on my license", "If my son hits something in your car, does it go on our policy?", "pass rate for graduates", "Got caught doing fifty by a school, can you get the points off my record?"]
- fact: "The price of the Teen package is $495."
  phrasing: "what's driver's ed cost for my 16 year old"
  same: ["how much is the full program for a high schooler", "My sophomore is ready for the whole bundle. What am I in for, dollar-wise?", "under 18 course total", "what does driver's ed cost for a 16 year old", "I'd like the cost of driver's ed for my 16 year old"]
  other: ["what's a refresher cost for my 80 year old mom", "My 16 year old has a busy fall. How many weeks does driver's ed take?", "under 18 night driving law", "My daughter gets anxious around men, could she have a female instructor?"]
- fact: "Lessons canceled with less than 24 hours' notice incur a $45 fee."
  phrasing: "what if i bail the same day"
  same: ["is there a penalty for backing out last minute", "Coach just added practice tonight so she can't make her 5:00 drive. Do we owe anything?", "short notice call off charge", "what happens if i bail on the same day", "I might have to bail the same day"]
  other: ["what if my instructor bails the same day", "She's free tonight after all. Could she book a drive for the same day?", "returned check charge", "Things are tight since my layoff, do you offer payment plans?"]
- fact: "Can a parent ride along? Yes, one parent may observe from the back seat during any lesson."
  phrasing: "i'd like to be in the car with my daughter"
  same: ["could i come with my son while he drives", "Not comfortable with her being alone with a stranger for two hours, may I join?", "mom as passenger", "can i be in the car with my daughter", "I want to be in the car with my daughter too"]
  other: ["i'd like a woman to be teaching my daughter", "How many hours do I have to log in the car with her myself?", "dash cams installed", "I'm a worrier and you hear such stories, are your instructors background checked?"]
- fact: "The price of the Online defensive driving course is $39."
  phrasing: "how much is traffic school on the computer"
  same: ["what do you charge for the web class people take after a ticket", "Got caught speeding and the judge said I can do it from home. Cost?", "internet driver safety class $", "how much does traffic school on the computer cost", "I'd like to know how much traffic school on the computer is"]
  other: ["how much is traffic school in person", "Finished traffic school on the computer. Do you notify the court?", "permit practice quiz $", "The judge wants my certificate by Friday, do you send it to the court?"]
- fact: "Prepaid lesson hours expire one year after purchase."
  phrasing: "how long do i have to use up my sessions"
  same: ["is there a deadline for taking the drives i already bought", "Paid for six two summers ago, did three, then left for college. Still good?", "unused credit validity", "how long have i got to use my sessions up", "I'd like to know how long I have to use up my sessions"]
  other: ["how long is each of my sessions", "Passed with two sessions to spare. Can my brother use them up?", "remaining credit balance", "My instructor and I really hit it off, can I request her again?"]

# Foxglove Kennels and Cattery, British
- fact: "All boarders must have an up-to-date vaccination card, and dogs need kennel cough cover at least 14 days before arrival."
  phrasing: "does he need his jabs to stay"
  same: ["must she have had her injections before you'll take her", "We let Monty's boosters lapse, is that a problem?", "bordetella how far ahead", "does he need to have had his jabs to stay", "I'm wondering if he needs his jabs to stay"]
  other: ["does he need to be neutered to stay", "Monty's jabs are due while we're away, could you run him to the vet?", "flea treatment which brand", "Ours is a terribly fussy eater, what food do you serve?"]
- fact: "Can you give medication? Yes, our staff give tablets, drops and insulin injections at no extra cost."
  phrasing: "my cat's diabetic, can you cope"
  same: ["my dog needs a shot for his blood sugar twice a day, is that manageable", "She has a thyroid pill every morning. Will somebody see she takes it?", "administer meds fee", "can you cope with a diabetic cat", "My cat's diabetic and I'm hoping you can cope"]
  other: ["my cat's a biter, can you cope", "She's diabetic and on a special food. Do you stock it?", "out of hours vet fee", "I know I'll pine on the beach, will you send photos while we're away?"]
- fact: "The price of a Single cat pen is £16 per night."
  phrasing: "how much to leave my moggy with you"
  same: ["what do you charge to board one kitty", "Off to Crete for a week and Tibbles needs somewhere. What's the daily rate?", "cattery tariff 1 animal", "how much is it to leave our moggy with you", "I'd like to know how much leaving my moggy with you is"]
  other: ["how much to leave my rabbit with you", "Off to Crete in August. Have you room for my moggy then?", "cattery heated in winter", "The kids' rabbit needs a holiday home too, do you take small furries?"]
- fact: "Every dog at Foxglove is walked twice a day and has 30 minutes off lead in the paddock."
  phrasing: "will she be shut in a cage the whole time"
  same: ["is he going to be cooped up from morning to night", "exercise routine", "He's a springer and goes loopy without a good run. How often does he get out?", "is she going to be shut in a cage the whole time", "I don't want her shut in a cage the whole time"]
  other: ["will she be near barking neighbours the whole time", "feeding routine", "He's a Great Dane. What are the measurements of the cage?", "My whippet shivers at the first frost, is there heating?"]
- fact: "Can my dogs share a kennel? Yes, dogs from the same household can stay together."
  phrasing: "our two hate being separated"
  same: ["my pair of pups can't bear to be apart", "Will Bill and Ben get to sleep in one run like they do at home? Both are our beagles.", "sibling labradors same room", "our two hate being separated, can you avoid that", "We don't want our two separated, they hate it"]
  other: ["our two hate fireworks, is it quiet there", "Bill and Ben are both coming. Is the second one any cheaper?", "mixing with strangers dogs at playtime", "Our flight lands late on a Sunday, when's the last pick-up?"]
- fact: "The price of the Collection and delivery service is £20 each way."
  phrasing: "what do you charge to fetch him from home"
  same: ["how much for you to come and get her", "I don't drive so you'd have to bring Rex back to me. What's that cost?", "pet taxi fare", "what would you charge to come and fetch him from home", "I'd like to know what you charge to fetch him from home"]
  other: ["what do you charge to bath him before home", "I'd need you to fetch him. Do you come as far as Ludlow?", "late pickup penalty", "He always comes back a bit whiffy, could you bath him on the last morning?"]
- fact: "Owners are encouraged to bring their pet's own bed, blanket and toys."
  phrasing: "can she have her teddy with her"
  same: ["is he allowed his favourite squeaky", "I thought his basket might help him settle as it smells of us", "comforts from home ok", "could she keep her teddy with her", "I'd like her to have her teddy with her"]
  other: ["can she have her raw diet with you", "She came home without her teddy, has it turned up", "collar and lead left on", "We'll be on a cruise with no signal, what happens if a vet's needed?"]
- fact: "Can I look round before booking? Yes, visitors are welcome without an appointment from 11am to 3pm."
  phrasing: "i'd like to see the place first"
  same: ["could i inspect the facilities before deciding", "viewing times", "I never leave her anywhere I haven't checked with my own eyes", "can i see the place first", "I want to come and see the place first"]
  other: ["i'd like to see your licence number first", "drop off times", "I'd like to see her on a webcam while I'm abroad", "We've left our August plans horribly late, have you any spaces?"]
- fact: "The price of a Trial overnight stay is £22."
  phrasing: "how much for a practice sleepover"
  same: ["what does a one night test run cost", "He's never boarded so I want a dummy run before our cruise. What would I pay?", "taster night fee", "how much would a practice sleepover be", "I'd like to know how much a practice sleepover is"]
  other: ["how much for a day with no sleepover", "He's never boarded. Is a practice sleepover compulsory?", "christmas night surcharge", "Our rescue lunges at other dogs, can your staff handle that?"]
- fact: "We are unable to board bitches in season."
  phrasing: "my girl's just come on heat, can she still come"
  same: ["will you take a female dog who's on heat", "Bella isn't spayed and started bleeding yesterday, we're booked for Friday", "oestrus policy", "can my girl still come if she's just come on heat", "My girl's just come on heat but I'd like her to still come"]
  other: ["my girl's just turned fifteen, can she still come", "Bella hates the heat, are the runs kept cool in summer", "entire males policy", "Our pup's only four months and we've a wedding abroad, is that too young?"]

# Suds & Snouts, an American pet groomer
- fact: "A full groom takes two to three hours, depending on size and coat."
  phrasing: "how long will you have my dog"
  same: ["how much time is he going to be with you", "If I drop Daisy at nine for the works, will she be done by 12:30?", "appointment duration", "how long will you have my dog for", "I'd like to know how long you'll have my dog"]
  other: ["how long will my dog smell good after", "If I call today, how long until you can fit Daisy in?", "appointment reminders", "We just adopted him and the paperwork's a mess, do you need proof of rabies shots?"]
- fact: "Do you sedate pets? No, we never use sedatives or tranquilizers."
  phrasing: "will you drug him if he freaks out"
  same: ["would you give her something to knock her out if she panics", "He's a wreck with clippers and I was hoping you could put him under", "anesthesia used?", "would you drug him if he starts freaking out", "I want to know if you'll drug him if he freaks out"]
  other: ["will you muzzle him if he freaks out", "He freaks out around other dogs and I was hoping for a quiet slot", "hypoallergenic shampoo used?", "Her skin breaks out at the slightest thing, is your shampoo hypoallergenic?"]
- fact: "The price of a Nail trim is $18."
  phrasing: "how much to clip her claws"
  same: ["what do you charge to cut his toenails", "I can hear him clicking on the hardwood and I'm scared to do it myself. Cost?", "pawdicure $", "how much is it to get her claws clipped", "I'd like to know how much it is to clip her claws"]
  other: ["how much to clean her ears", "I can hear her clicking on the hardwood. How often should claws be clipped?", "paw balm $", "His breath could clear a room lately, do you brush teeth?"]
- fact: "Severely matted coats will be shaved rather than brushed out, for the pet's comfort."
  phrasing: "my doodle is one big knot, can you save the length"
  same: ["his fur is totally tangled, can you keep it long", "We skipped combing all winter and she's like felt. Will she come home bald?", "bad mats detangle or buzz", "can you save the length if my doodle is one big knot", "My doodle is one big knot but I'd like to save the length"]
  other: ["my doodle is one big mud ball, can you see him today", "She knots up so fast. What comb should I buy?", "bad mats extra fee amount", "We've got a Halloween parade coming up, could you dye her tail orange?"]
- fact: "Do you groom cats? Yes, on Tuesdays, when no dogs are in the salon."
  phrasing: "can i bring my persian"
  same: ["would you take a maine coon", "My kitty needs a tidy-up but barking terrifies her", "feline appointments which day", "could i bring my persian in", "I'd like to bring my persian"]
  other: ["can i bring my guinea pig", "My Persian needs a lion cut, what does that run", "feline boarding", "My car's in the shop all month, do you have a mobile van?"]
- fact: "The price of the De-shedding treatment is $35."
  phrasing: "what's it cost to get the loose undercoat out"
  same: ["how much to blow out all the dead fur", "My husky is leaving tumbleweeds all over the house. What do you charge to deal with it?", "furminator add on $", "what does it cost to get all the loose undercoat out", "I'd like the cost of getting the loose undercoat out"]
  other: ["what's it cost to get the skunk smell out", "My husky has a thick undercoat. Is it bad to shave him for summer?", "blueberry facial add on $", "He met a skunk last night and the house reeks, can you help?"]
- fact: "Suds & Snouts dries every pet by hand and does not use heated cage dryers."
  phrasing: "do you stick them in a hot box after the bath"
  same: ["are they left in a crate with a blower once they're washed", "I read about a pug overheating at a groomer. How do you get them dry?", "kennel drying or manual", "would you stick them in a hot box after their bath", "I hope you don't stick them in a hot box after the bath"]
  other: ["do you stick a bandana on them after the bath", "I'm stuck at work till five. Can he wait with you after the bath?", "oatmeal soap or regular", "Perfume makes my husband sneeze, can you skip the cologne?"]
- fact: "What if you find fleas? We give a flea bath right away and add $15 to your bill."
  phrasing: "he's been scratching and might have bugs on him"
  same: ["she's itchy and i think she's got little jumping critters", "Would you send him home if he turns out to be infested?", "flea policy", "what if he's been scratching and has bugs on him", "He keeps scratching so he might have bugs on him"]
  other: ["he's been scratching since his last visit, what product did you use", "Which monthly pill is best to keep bugs off him?", "rabies certificate policy", "She's scooting across the carpet again, do you express glands?"]
- fact: "The price of the Self-serve wash is $16."
  phrasing: "how much to use your tub and do it myself"
  same: ["what do you charge if i bathe him on my own at your place", "Don't need a groomer, just a hose and a sink that isn't mine. Cost?", "diy station fee", "how much is it to do it myself in your tub", "I'd like to know how much it is to use your tub and do it myself"]
  other: ["how much to have you do the bath", "I'd like to use your tub myself. Do I have to reserve it?", "teeth brushing fee", "Loved how she smelled last time, can I buy a bottle of that conditioner?"]
- fact: "If you are unhappy with a haircut, return within five days and we will adjust it free."
  phrasing: "her face came out lopsided"
  same: ["his ears look uneven now that we're home", "You left the legs way longer than I asked. Will you redo them?", "touch up guarantee", "her face came out lopsided, can you fix it", "I think her face has come out a bit lopsided"]
  other: ["her face has a cut on it, will you cover the vet", "Her face came out adorable. Can I add a tip online?", "loyalty card", "Maria was wonderful with our nervous boy, can I leave a tip on my card?"]

# Wagtail Walks, British dog walkers and sitters
- fact: "Group walks are limited to four dogs, matched by size and temperament."
  phrasing: "how many others will he be out with"
  same: ["how big is the pack she'd go with", "I've seen walkers dragging ten at once and don't want that", "would my chihuahua be put in with rottweilers", "how many others is he going to be out with", "I'd like to know how many others he'll be out with"]
  other: ["how many miles will he be out for", "I've been told he was out with others today, can I see a photo", "would my chihuahua travel in a crate", "We've just put down a cream carpet, do you towel off muddy paws?"]
- fact: "Will you let my dog off the lead? Only with your written consent and after a recall assessment."
  phrasing: "does she get to run free"
  same: ["is he allowed to roam loose", "He bolts after squirrels so please tell me you won't unclip him without asking", "off leash rules", "will she get to run around free", "I'd like her to get to run free"]
  other: ["does she get her first walk free", "He loves to run into rivers so please tell me you towel him down", "harness supplied", "He's on a strict diet since the vet told us off, what treats do you carry?"]
- fact: "The price of a 60-minute Solo walk is £21."
  phrasing: "how much for an hour with just my dog"
  same: ["what do you charge to take him out on his own for an hour", "Luna's reactive and can't go with the pack. Cost for a full hour one to one?", "individual 1hr rate", "how much is an hour with just my dog on his own", "I'd like to know how much an hour with just my dog is"]
  other: ["how much for an hour in the group", "Luna needs an hour just on her own. Have you any mornings left?", "individual 30min rate", "My shifts change at the drop of a hat, what notice do you need to cancel?"]
- fact: "Clients' keys are coded, never labelled with an address, and kept in a locked safe."
  phrasing: "how do you look after my spare set"
  same: ["where does my door key live when you're not using it", "If one got dropped in the park could a burglar tell which house it opens?", "keyholding security", "how will you look after my spare set", "I'd like to know how you look after my spare set"]
  other: ["how do you look after my house plants", "We're moving away, how do I get my spare set back?", "walker criminal record checks", "Our beagle once bowled over a jogger, are you insured for that sort of thing?"]
- fact: "Do you walk in hot weather? Above 25°C we replace walks with a home visit and indoor play."
  phrasing: "what happens in a heatwave"
  same: ["what do you do on scorching days", "It's meant to hit 31 tomorrow and I'm worried about his paws on the pavement", "summer temperature cutoff", "what happens when there's a heatwave", "I'd like to know what happens in a heatwave"]
  other: ["what happens in a snowstorm", "I'm keeping him with me during the heatwave, will I still be charged", "summer holiday closure", "I'm a nurse and drew the short straw, are you working over Christmas?"]
- fact: "The price of Overnight house sitting is £55 per night."
  phrasing: "what's it cost for someone to sleep at ours with the pets"
  same: ["how much to have a person stay over with the animals", "We're at a wedding till Sunday and want him minded in his own home, bedtime included. Rate?", "live in sitter fee", "what would it cost to have someone sleep at ours with the pets", "I'd like the cost for someone to sleep at ours with the pets"]
  other: ["what's it cost for someone to pop in to ours and feed the cat", "Someone's sleeping at ours with the pets next week. Should I leave them meals?", "boarding at walkers home fee", "Our collie's due at the vet while I'm in meetings, could you drive him there?"]
- fact: "You will have the same Wagtail walker each time, except during their holidays or illness."
  phrasing: "is it a different person every day"
  same: ["does who turns up keep changing", "She's a timid rescue and needs one familiar face", "regular dedicated handler", "will it be a different person each day", "I don't want a different person every day"]
  other: ["is it a different route every day", "She's a timid rescue and scared of men, can we have a woman", "regular slot discount", "He nearly choked on a stick once, are your staff trained in first aid?"]
- fact: "Which areas do you cover? We work in Headingley, Meanwood and Chapel Allerton only."
  phrasing: "do you come out to my part of leeds"
  same: ["is my bit of the city on your patch", "We've just moved to Horsforth, too far?", "neighbourhoods served", "do you come out as far as my part of leeds", "I'm hoping you come out to my part of leeds"]
  other: ["do you come out on sundays", "Which parks in Leeds do you take them to?", "walker jobs leeds", "I'm hopeless at remembering bills, can I set up a direct debit?"]
- fact: "The price of a Puppy visit is £13."
  phrasing: "how much to pop in on my 10 week old"
  same: ["what do you charge to call round and see to a young pup", "He's too little for walks but needs lunch, a wee and a cuddle while I'm at work. Cost?", "pup drop-in rate", "how much is it for you to pop in on my 10 week old", "I'd like to know how much popping in on my 10 week old is"]
  other: ["how much to train my 10 week old", "When you pop in on my 10 week old, how long do you stay?", "hamster drop-in rate", "Our spaniel pulls like a train, do you run obedience classes?"]
- fact: "After every walk we send a GPS map and photos through the Wagtail app."
  phrasing: "how do i know he's actually been out"
  same: ["is there any proof she really got her exercise", "I'd love a little update at my desk showing where they went", "route tracking pics", "how will i know he has actually been out", "I want to know he's actually been out"]
  other: ["how do i know you're actually insured", "I'd rather he wasn't on your Instagram when he's been out", "app login broken", "She's wary of strangers at the best of times, could we meet you beforehand?"]

# Tolliver Plumbing & Heating, American
- fact: "Emergency plumbers are on call 24/7 at 555-0177."
  phrasing: "pipe burst and it's 2am"
  same: ["water's gushing everywhere in the middle of the night", "Can I reach anybody on a Sunday if the basement floods?", "urgent after hours number", "a pipe burst and it's 2am, can you come", "It's 2am and a pipe has just burst"]
  other: ["pipe burst last week, will homeowners insurance pay", "How much more is it if you come at 2am?", "billing office number", "We're redoing the upstairs bath next spring, do you pull the permits?"]
- fact: "Is your work guaranteed? All Tolliver repairs carry a two-year warranty on parts and labor."
  phrasing: "the thing you fixed in spring is dripping again"
  same: ["the faucet your guy mended a few months back has started leaking again", "If it fails next year do I pay twice?", "workmanship coverage length", "what if the thing you fixed in spring is dripping again", "That thing you fixed in the spring has started dripping again"]
  other: ["the thing another company fixed is dripping, will you take it on", "Could you resend the invoice for what you fixed in spring?", "state license number", "I'm selling the house and the buyer wants records, can you resend my invoice?"]
- fact: "The price of Drain snaking is $149."
  phrasing: "how much to unclog my sink"
  same: ["what do you charge to clear a blocked basin", "Tub won't empty and Drano did nothing. What's it cost to run an auger down it?", "rooter service $", "how much is it to get my sink unclogged", "I'd like to know how much it is to unclog my sink"]
  other: ["how much to replace my sink", "My sink's clogged. How soon could somebody get here?", "sewer camera $", "Our glasses come out all chalky, do you install water softeners?"]
- fact: "Someone aged 18 or older must be home for the entire service visit."
  phrasing: "can i leave the door unlocked and go to work"
  same: ["ok if i hide a key and head to the office", "My 15 year old will be there to let the plumber in", "adult presence required", "could i just leave the door unlocked and go to work", "I'd like to leave the door unlocked and go to work"]
  other: ["can i leave the dog loose while you work", "I have to go to work at noon, what's your earliest slot", "shoe covers worn", "We just had white carpet laid, do your guys wear shoe covers?"]
- fact: "Do you offer financing? Yes, jobs over $1,000 qualify for 12 months at 0% interest, subject to credit approval."
  phrasing: "i can't afford a new furnace all at once"
  same: ["no way i can pay for a boiler in one shot", "monthly payment plans", "The repipe quote was six grand. Could we spread that out?", "what if i can't afford a new furnace all at once", "I need a new furnace but can't afford it all at once"]
  other: ["i can't decide what size new furnace to get", "utility rebates", "The new furnace quote was six grand. Would you match a lower one?", "My neighbor swears by her heat pump, which brands do you carry?"]
- fact: "The price of a Furnace tune-up is $109."
  phrasing: "what's it cost to get the heat checked before winter"
  same: ["how much for a fall once-over on my heating", "Nothing's broken, I just want the yearly cleaning and inspection on the furnace. Charge?", "forced air heater maintenance $", "what does it cost to have the heat checked before winter", "I'd like the cost of getting the heat checked before winter"]
  other: ["what's it cost to get the ac checked before summer", "Getting the heat checked before winter. How long will your tech be here?", "smart thermostat install $", "The upstairs was an oven all July, do you work on air conditioners?"]
- fact: "If you smell gas, leave the building at once and call your gas utility or 911 from outside."
  phrasing: "there's a rotten egg odor by the stove"
  same: ["it stinks like sulfur near the range", "I think the line to the dryer is leaking fumes, what should I do?", "suspected natural gas leak", "what do i do about a rotten egg odor by the stove", "I've noticed a rotten egg odor near the stove"]
  other: ["there's a water stain on the ceiling by the stove", "We bought a new stove, can you run a line for it?", "carbon monoxide detector install", "Our showers go cold after five minutes, do you sell tankless heaters?"]
- fact: "Can I supply my own fixtures? Yes, we install customer-supplied fixtures, but the fixture itself is not covered by our warranty."
  phrasing: "i already bought a faucet at home depot, will you put it in"
  same: ["got a toilet from lowes, can you hook it up", "Do I have to purchase the sink through you?", "labor only, my parts", "will you put in a faucet i already bought at home depot", "I'd like you to put in a faucet I already bought at home depot"]
  other: ["i already bought a ceiling fan at home depot, do you do electrical", "What's the labor charge to put in a faucet?", "haul away old toilet", "There's a rusty boiler sitting in our basement, could you haul it off?"]
- fact: "The price of the Diagnostic visit is $79."
  phrasing: "how much just to come take a look"
  same: ["what do you charge only to show up and see what's wrong", "trip fee", "Something's banging in the wall. What do I owe for finding the cause, before any repair?", "how much is it to just come and take a look", "I'd like to know how much it is just to come take a look"]
  other: ["how much just to swap a toilet flapper", "hourly labor rate", "Something's banging in the wall. Could you come take a look on Thursday?", "Got burned by a handyman last year, are you licensed and bonded?"]
- fact: "Your technician will text you about 30 minutes before arriving."
  phrasing: "will i get a heads up when he's on his way"
  same: ["do you let me know once the plumber is en route", "I work ten minutes from home and would rather leave only when he's close", "eta notification", "do i get a heads up once he's on his way", "I'd like a heads up when he's on his way"]
  other: ["will i get a heads up when my annual service is due", "He's on his way but the street is permit only, where should he park", "stop promo texts", "I never keep checks in the house, do you take Venmo?"]

# Bramble & Broom, British domestic cleaners
- fact: "Our cleaners use your own products and vacuum, so please have them ready."
  phrasing: "does she turn up with sprays and a hoover"
  same: ["do they bring the kit with them", "Just moved in and don't own so much as a bottle of bleach, is that a problem?", "who supplies materials", "will she turn up with her own sprays and hoover", "I'm wondering if she turns up with sprays and a hoover"]
  other: ["does she turn up in uniform", "Which sprays are safe on a marble worktop, do you know?", "who takes bins out", "We've a bouncy labrador who loves visitors, should I shut him away?"]
- fact: "Is there a minimum booking? Yes, each visit is at least two hours."
  phrasing: "could someone come for just 60 mins"
  same: ["can i have only a single hour", "It's a tiny studio and I reckon forty minutes would do it", "shortest slot", "can someone come for only 60 mins", "I'd like someone to come for just 60 mins"]
  other: ["could someone come just once a month", "It's a four-bed semi, how many hours do you reckon it needs", "earliest slot", "I got on so well with Marta last time, can I ask for her again?"]
- fact: "The price of an Oven clean is £65."
  phrasing: "how much to degrease my cooker"
  same: ["what do you charge to scrub the inside of the stove", "Years of roast dinners are baked on and I can't see through the door. Cost to sort it?", "oven valet ££", "how much is it to get my cooker degreased", "I'd like to know how much it is to degrease my cooker"]
  other: ["how much to defrost my freezer", "You're degreasing my cooker on Friday. How soon after can I use it?", "carpet shampoo ££", "Somebody tipped merlot over the lounge rug, do you shampoo carpets?"]
- fact: "Bramble & Broom is insured for accidental damage in your home up to £2 million."
  phrasing: "what if she smashes something"
  same: ["who pays if they break an ornament", "We have some valuable china and it makes me nervous", "liability cover", "what happens if she smashes something of mine", "I'm worried she might smash something"]
  other: ["what if she misses something", "I smashed a jar and there's glass everywhere, would she deal with that", "holiday cover", "Mum's ninety and very trusting, are your staff DBS checked?"]
- fact: "Do you do ironing? Yes, your cleaner can iron as part of the booked hours."
  phrasing: "could she press my shirts"
  same: ["would they get the creases out of my work clothes", "There's a mountain of crumpled laundry I'd love to hand over", "ironing included", "could she press a few of my shirts too", "I'd like her to press my shirts"]
  other: ["could she walk my dog", "How many shirts can she press in an hour, roughly", "inside windows included", "My back's gone and I can't wrestle a duvet, will they change the beds?"]
- fact: "The price of an End-of-tenancy clean for a two-bedroom flat is £210."
  phrasing: "how much to get my 2 bed spotless for the landlord"
  same: ["what's a move-out scrub cost on a two bed apartment", "Handing back the keys to our 2br rental and want the deposit back. Quote?", "vacate clean 2 bed flat ££", "how much is it to get a 2 bed spotless for my landlord", "I'd like to know how much getting my 2 bed spotless for the landlord is"]
  other: ["how much to get my 4 bed house spotless for the landlord", "If the landlord says my 2 bed isn't spotless, will you come back?", "after builders 2 bed flat ££", "We've an old sofa that won't fit the new place, could you take it to the tip?"]
- fact: "There is no fixed contract, and regular cleans can be stopped with one week's notice."
  phrasing: "am i tied in"
  same: ["do i have to commit for months", "Money's tight and we need to knock the weekly visits on the head, how much warning do you want?", "minimum term", "would i be tied in at all", "I don't want to be tied in"]
  other: ["am i expected to tip", "Money's tight, is fortnightly the same hourly rate as weekly?", "referral reward", "My neighbour's been asking who does our house, is there a reward for referring her?"]
- fact: "Do I need to be at home? No, most clients give us a key or a door code."
  phrasing: "i'm at the office all day, is that a problem"
  same: ["does it matter that i'll be out at work", "Can they let themselves in?", "unattended access", "is it a problem if i'm at the office all day", "I'm at the office all day and hope that's not a problem"]
  other: ["i've got an office that needs doing, is that something you offer", "I'm on calls all day, can they keep the noise down?", "evening appointments", "I never seem to carry cash, can I pay by bank transfer?"]
- fact: "The price of Weekly cleaning is £19 per hour."
  phrasing: "what's the rate for someone every tuesday"
  same: ["how much to have a person in each friday", "After a regular help once a week. What would three hours come to?", "once a week hourly cost", "what's your rate for having someone every tuesday", "I'd like to know the rate for someone every tuesday"]
  other: ["what's the rate for a one off spring blitz", "After someone every Tuesday. Have you anyone free that day?", "airbnb changeover cost", "The builders have finally gone and there's dust everywhere, do you tackle that?"]
- fact: "For safety reasons, our staff do not climb above a two-step ladder or clean exterior windows."
  phrasing: "can they wash the glass on the outside"
  same: ["will she do the panes from the garden side", "The chandelier's twelve feet up, could somebody get on my big stepladder to dust it?", "external glazing done?", "could they wash the outside of the glass", "I'd like them to wash the glass on the outside"]
  other: ["can they wash the glass in the shower", "As you don't do outside, is there a firm you'd recommend for it?", "fridge interior done?", "The freezer's turned into a solid iceberg, would you defrost it?"]

# Stoutheart Movers, American
- fact: "We cannot transport propane, paint, ammunition or other hazardous materials."
  phrasing: "can the tank from my grill go on the truck"
  same: ["will you load my bbq gas cylinder", "The garage has a dozen half-used cans of Sherwin-Williams I'd like to take", "bullets ok to ship", "could the tank from my grill go on your truck", "I'd like the tank from my grill to go on the truck"]
  other: ["can the tank for my fish go on the truck", "The grill is huge, what will it add to the bill", "houseplants ok to ship", "My wife just landed a job in Oregon, do you cross state lines?"]
- fact: "Do I need to empty my dresser? No, clothing can stay in the drawers, but please remove anything fragile."
  phrasing: "can i leave my socks and shirts where they are"
  same: ["is it fine to keep my folded stuff in the bureau", "I'm out of boxes and the chest in the bedroom is still full of sweaters", "unload drawers first?", "could i just leave my shirts and socks where they are", "I'd like to leave my socks and shirts where they are"]
  other: ["can i leave my food in the freezer where it is", "I'm out of boxes for my shirts, do you sell the hanging kind", "disconnect washer first?", "We just had the hardwood refinished, do you put down runners?"]
- fact: "The price of Two movers and a truck is $135 per hour."
  phrasing: "how much for a couple of guys and a van"
  same: ["what do you charge for a pair of men plus the vehicle", "Small apartment, figure three hours with your 2-person crew. What's that come to?", "2 man team hourly", "how much is it for a van and a couple of guys", "I'd like to know how much a couple of guys and a van would be"]
  other: ["how much for four guys and a van", "Small apartment. Would a couple of guys be finished by noon?", "truck only rental", "My building manager's a stickler, can you send a certificate of insurance?"]
- fact: "Stoutheart crews take apart and reassemble beds and tables at no extra charge."
  phrasing: "do i have to unscrew the bunks myself"
  same: ["is it on me to break down the frame i sleep on", "Our dining table won't clear the door with its legs on and I own zero tools", "furniture disassembly included", "will i need to unscrew the bunks myself", "I'd rather not unscrew the bunks myself"]
  other: ["do i have to wrap the mirrors myself", "We're not keeping the bunks, could you take them to the dump", "tv wall mounting included", "Our street's always jammed by eight, who arranges the parking permit?"]
- fact: "Should I tip the crew? Tips are never required, but $20 to $40 per mover is typical."
  phrasing: "what do people usually slip the guys at the end"
  same: ["how much extra do folks normally hand the workers", "gratuity expected", "Stopping at the ATM so I can thank the team properly, what's customary?", "what do people normally slip the guys at the very end", "I'd like to know what people usually slip the guys at the end"]
  other: ["what do people usually feed the guys at lunch", "deposit expected", "Can I settle the bill with the guys at the end by personal check?", "The elevator's only ours until noon, how early can you start?"]
- fact: "The price of an Upright piano move is $275."
  phrasing: "what's it run to haul our old spinet"
  same: ["how much to relocate a console piano", "Grandma left us her Baldwin, the tall kind that stands against the wall. Cost to get it here?", "vertical piano fee", "what would it run to haul an old spinet", "I'd like to know what it runs to haul our old spinet"]
  other: ["what's it run to haul our pool table", "Our old spinet is going across town. Will it need tuning afterward?", "baby grand fee", "My late uncle's oil paintings make me nervous, do you build custom crates?"]
- fact: "Basic coverage of 60 cents per pound per item is included with every move."
  phrasing: "what do i get if you wreck my tv and i bought no extra protection"
  same: ["how much would you pay for a ruined couch if i skip the upgrade", "default liability amount", "I didn't add any insurance. Is my stuff protected at all?", "if you wreck my tv and i bought no extra protection, what would i get", "I bought no extra protection and want to know what I get if you wreck my tv"]
  other: ["what do i pay if i want the extra protection", "damage claim deadline", "You wrecked my TV yesterday. Where do I send the photos?", "A friend got scammed by a fly-by-night outfit, what's your DOT number?"]
- fact: "Can you store my belongings? Yes, we offer climate-controlled storage by the week or month."
  phrasing: "our new place isn't ready until three weeks after we close"
  same: ["there's a gap between leaving the old house and getting the new one", "Could you hang on to our furniture over the summer?", "warehouse short term", "what if our new place isn't ready until three weeks after we close", "We close three weeks before our new place is ready"]
  other: ["our new place is three floors up, is that extra", "Closing slipped three weeks. Is there a fee to reschedule?", "warehouse visiting hours", "We're downsizing and have a ton of junk, could you drop some at Goodwill?"]
- fact: "The price of the Full packing service is $60 per packer per hour."
  phrasing: "how much to have you box everything up"
  same: ["what do you charge to put all our stuff in cartons for us", "New baby, no time to wrap a single plate. What's it cost if your people do it all?", "packers rate", "how much would it be to have you box up everything", "I'd like to know how much it is to have you box everything up"]
  other: ["how much to have you unbox everything after", "If you box everything up, do you come the day before?", "bubble wrap roll cost", "Our lease ends right on Labor Day, how far ahead should I book?"]
- fact: "Customers may not ride in the moving truck."
  phrasing: "can i hitch a lift with the crew"
  same: ["could i hop in the cab with the guys", "I don't own a car so I was planning to go along with my furniture", "passenger seat for me?", "could i hitch a lift along with your crew", "I'd like to hitch a lift with the crew"]
  other: ["can i help lift with the crew", "I have a second car and was hoping you could tow it along", "track the truck?", "I'm stuck at work that morning, could my sister sign the paperwork?"]

# Hedgerow & Hart, British gardeners and tree surgeons
- fact: "All green waste is taken away and composted as part of the job."
  phrasing: "will i be left with a pile of clippings"
  same: ["do you clear off the cuttings when you finish", "My brown bin's already full and I've no way of getting branches to the tip", "prunings removal included", "am i going to be left with a big pile of clippings", "I don't want to be left with a pile of clippings"]
  other: ["will i be left with ruts in the grass", "There's an old shed and a pile of rubble, could you get rid of those", "woodchip for sale", "We're a mid terrace with no side gate, can you come through the house?"]
- fact: "Do I need permission to fell a tree? Only if it is protected or in a conservation area, and we apply to the council for you."
  phrasing: "is the town hall going to object to my oak coming down"
  same: ["will i get in trouble with the authorities for chopping my beech", "TPO paperwork who handles", "We're in a conservation zone and want the sycamore gone. Must anyone sign it off?", "will the town hall object to my oak coming down", "I'm worried the town hall will object to my oak coming down"]
  other: ["is the town hall going to object to my new decking", "oak felling cost", "My oak is coming down on Monday. Can I keep the logs?", "Our Bramley hardly fruited this year, when's best to prune it?"]
- fact: "The price of Stump grinding is £90 per stump."
  phrasing: "how much to get rid of the bit left in the ground"
  same: ["what do you charge to chew out the base of a felled tree", "The conifer went last year but I keep hitting what remains with the mower. Cost to remove?", "stump removal ££", "how much is it to get rid of that bit left in the ground", "I'd like to know how much getting rid of the bit left in the ground is"]
  other: ["how much to get rid of the ivy on the wall", "Once the bit left in the ground is gone, can I plant in the same spot?", "crown reduction ££", "The gales flattened three of our panels, do you put up fences?"]
- fact: "To protect nesting birds, Hedgerow & Hart does not cut hedges between March and August."
  phrasing: "can you trim my privet in may"
  same: ["could you clip the leylandii this june", "The laurel along the boundary is out of control, why won't you touch it till autumn?", "hedging off season months", "could you come and trim my privet in may", "I'd like you to trim my privet in may"]
  other: ["can you lay my turf in may", "The privet has gone brown in patches, is it dying?", "hedging cost per metre", "The new neighbours can see straight into our kitchen, what would you plant for screening?"]
- fact: "Are quotes free? Yes, we visit and give a written estimate with no charge or obligation."
  phrasing: "do i pay for you to come and size up the job"
  same: ["does it cost anything to have you look and name a figure", "I'm getting three firms round and might not pick you. Will I owe for your time?", "site survey fee", "would i have to pay for you to come and size up the job", "I'm hoping I don't pay for you to come and size up the job"]
  other: ["do i pay before or after the job", "You came to size up the job in spring. Does that figure still stand?", "planting design fee", "That ash hangs right over next door's conservatory, are you insured?"]
- fact: "The price of a Standard lawn cut is £30."
  phrasing: "how much to mow my grass"
  same: ["what do you charge for running the mower over", "Ordinary back garden, turf's getting shaggy and I can't push the Flymo any more. Cost?", "mowing rate", "how much is it to get my grass mowed", "I'd like to know how much it is to mow my grass"]
  other: ["how much to reseed my grass", "Ordinary back garden. How often should the grass be mown in summer?", "leaf clearing rate", "We're in Spain all August, could someone water the tomatoes?"]
- fact: "Our lawn feeds and weed treatments are safe for children and pets once dry, usually after two hours."
  phrasing: "when can the dog go back out after you spray"
  same: ["how long do i keep the cat in once you've put the stuff down", "My toddler crawls all over the grass, will the chemicals harm him?", "fertiliser toxic to animals", "how soon after you spray can the dog go back out", "I'd like to know when the dog can go back out after you spray"]
  other: ["when can i mow again after you spray", "The dog's wee has left yellow patches, can you repair them?", "fertiliser how many times a year", "Woke up to little mounds of earth everywhere, do you deal with moles?"]
- fact: "Do you work in the rain? We carry on in light rain, but rebook you within a week if it is heavy."
  phrasing: "it's chucking it down, are you still coming"
  same: ["it's pouring here, is today going ahead", "wet weather policy", "Forecast says drizzle for my slot on Thursday. Will that put the lads off?", "are you still coming if it's chucking it down", "It's chucking it down so I'm wondering if you're still coming"]
  other: ["it's a bank holiday, are you still coming", "waterlogged lawn drainage", "It's been chucking it down all week. Do I still need to water the new plants?", "I'll be at the dentist most of the morning, does anyone need to be home?"]
- fact: "The price of Patio pressure washing is £4 per square metre."
  phrasing: "what's it cost to blast the slime off my slabs"
  same: ["how much to jet clean the paving out the back", "The flagstones where we sit out have gone green and slippery, about 20m2. What would I pay?", "power wash terrace rate", "what would it cost to blast the slime off our slabs", "I'd like the cost of blasting the slime off my slabs"]
  other: ["what's it cost to relay my wobbly slabs", "If you blast the slime off my slabs, will you need my outside tap?", "gutter clearing rate", "The grandchildren are desperate for frogs, could you dig us a pond?"]
- fact: "We do not treat or remove Japanese knotweed, which needs a licensed specialist."
  phrasing: "can you dig out that invasive stuff that scares mortgage lenders"
  same: ["will you get rid of the notorious weed that stops houses selling", "The surveyor found knotweed by the fence, is that a job for you?", "fallopia japonica eradication", "could you dig out the invasive stuff that scares off mortgage lenders", "I'd like you to dig out that invasive stuff that scares mortgage lenders"]
  other: ["can you dig out the brambles behind my shed", "My mortgage lender wants a report on the tree near the house, do you write those?", "mole eradication", "We've inherited a bare plot and no imagination, do you design borders?"]

# Quillon Lock & Key, an American locksmith
- fact: "The price of a Home lockout is $95."
  phrasing: "how much to get me back in my house"
  same: ["what do you charge to open my front door for me", "Stepped out for the mail and it latched behind me. What's this going to cost?", "shut out of apartment fee", "how much is it to get me back into my house", "I'd like to know how much it is to get me back in my house"]
  other: ["how much to get me back in my car", "Stepped out for the mail and it latched behind me. How fast can you be here?", "mailbox key replacement fee", "The neighbors were burgled last week and I'm spooked, do you install cameras?"]
- fact: "Will you damage my door? Almost never; we open nine in ten locks by picking and drill only with your permission."
  phrasing: "are you going to have to bust it"
  same: ["will you need to break anything to get in", "I rent, and the landlord will flip if there's a hole in the woodwork", "non destructive entry", "will you have to bust it", "I'm hoping you won't have to bust it"]
  other: ["are you going to have to tell my landlord", "A burglar busted the frame last night, do you do carpentry too", "keyless entry brands", "My purse is sitting inside on the counter, do you take Apple Pay?"]
- fact: "The price of Rekeying is $25 per cylinder."
  phrasing: "what's it cost to make my ex's copy stop working"
  same: ["how much to fix it so my old roommate's key no longer turns", "Just bought the place and want to keep the hardware but change the pins. Charge for each?", "rekey rate", "what would it cost to make my ex's copy stop working", "I'd like the cost of making my ex's copy stop working"]
  other: ["what's it cost to make a spare copy", "My ex's name is still on the lease. Am I legally allowed to shut him out?", "new deadbolt rate", "Our toddler figured out the patio slider, do you sell childproof latches?"]
- fact: "Can one key open all my doors? Yes, locks of the same brand can be keyed alike."
  phrasing: "i'm sick of carrying a different one for front, back and garage"
  same: ["tired of having a separate key for every entrance", "They're all Schlage. Could you make them match?", "single key whole house", "do i have to keep carrying a different one for front, back and garage", "I'd like to stop carrying a different one for front, back and garage"]
  other: ["i'm sick of the garage remote failing, do you fix those", "The front and back are different colors. Do you stock brushed nickel?", "whole house alarm system", "Our office filing cabinet's been jammed since Monday, do you work on those?"]
- fact: "Quillon technicians require photo ID and proof of residence before completing any lockout."
  phrasing: "will you want evidence it's my place"
  same: ["do i have to show that i live there", "Could any stranger call you up and be let into my condo?", "documents to be let in", "will you need any evidence that it's my place", "I'm wondering if you'll want evidence it's my place"]
  other: ["will you want payment before you start", "How can I tell the guy at my place really works for you?", "receipt for insurance claim", "I'm shivering on the porch in my slippers, how fast can somebody get here?"]
- fact: "The price of Smart lock installation is $130."
  phrasing: "how much to put in one of those keypad deadbolts"
  same: ["what do you charge to fit the kind you open with a code or app", "I have a wifi Yale still in the box. What's it cost to get it on the door?", "electronic lock fitting $", "how much is it to have one of those keypad deadbolts put in", "I'd like to know how much putting in one of those keypad deadbolts is"]
  other: ["how much to put in one of those peepholes", "I have a keypad deadbolt. What happens when its battery dies?", "video doorbell fitting $", "Our basement windows feel awfully flimsy, do you do security bars?"]
- fact: "Do you open safes? Yes, we open home and gun safes when the combination is lost."
  phrasing: "dad passed and nobody knows the numbers to his strongbox"
  same: ["mom died without telling us the code for her little vault", "Forgot what to dial on the Liberty where I keep my rifles", "safe cracking service", "dad passed, can you help if nobody knows the numbers to his strongbox", "Nobody knows the numbers to dad's strongbox since he passed"]
  other: ["dad passed and nobody can find the keys to his pickup", "His strongbox weighs 600 pounds, can you move it upstairs", "fireproof safes for sale", "We bought a Victorian with gorgeous old hardware, can you make skeleton keys?"]
- fact: "The price of a Transponder car key is $160."
  phrasing: "what's a new chipped one for my civic run"
  same: ["how much for a replacement with the chip in it for my corolla", "Dealer wants $400 for an immobilizer key. What's your number?", "programmed ignition key cost", "what would a new chipped one run for my civic", "I'd like to know what a new chipped one for my civic runs"]
  other: ["what's a new ignition switch for my civic run", "I need a chipped one for my Civic. Do I have to bring the car to you?", "fob battery cost", "My bike's been stuck on the rack outside school for a week, can you cut it loose?"]
- fact: "Do you charge more at night? Yes, a $50 surcharge applies between 9 p.m. and 7 a.m."
  phrasing: "would it be cheaper to wait till morning"
  same: ["do i save money by holding off until daytime", "It's 1am. Is calling now going to cost me extra?", "overnight premium", "is it any cheaper if i wait till morning", "I'm wondering if it'd be cheaper to wait till morning"]
  other: ["would it be cheaper to bring the lock to your shop", "If I wait till morning, when does the store open?", "out of county mileage premium", "We're way out past the county line on a farm, do you travel that far?"]
- fact: "Keys cut in our shop that do not work will be recut free within 30 days."
  phrasing: "the duplicate you made won't turn"
  same: ["the copy i got from you sticks and doesn't open anything", "Had a spare done Saturday and it's useless. Do I pay again?", "bad copy redo policy", "what if the duplicate you made me won't turn", "That duplicate you made just won't turn"]
  other: ["the duplicate you made got lost, do you keep the pattern on file", "Mine is stamped do not duplicate. Will you make one anyway?", "bulk copies discount", "My storage unit keeps getting broken into, which padlock would you recommend?"]
