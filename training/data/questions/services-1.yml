- entity: "Larkstone Everyday Account"
  answered:
    - ["is the larkstone everyday account free", "My current bank takes a fiver off me every month just for being a customer. Do they do that too?"]
    - ["I need to pay a builder in notes. Can I draw £600 in one go from my Larkstone Everyday Account at the cashpoint?", "whats the most the hole in the wall will give me"]
    - ["My son is 14, can he have a Larkstone Everyday Account?", "do you have to be an adult to open it"]
    - ["Gran sent me a cheque for my birthday. How do I get it into my Larkstone Everyday Account?", "do i have to go to a branch with a cheque"]
    - ["can i borrow a bit on the larkstone everyday account before payday", "Does it let me go below zero?"]
  unanswered: ["Does the Larkstone Everyday Account charge for using an ATM in Spain?", "what id do i need to apply for the larkstone everyday account", "I've got a jar full of coins. Where can I pay them in?", "how do i order a cheque book", "Does the Larkstone Everyday Account work with Apple Pay?", "do they give you a bonus for switching"]

- entity: "Cobalt Voyager Card"
  answered:
    - ["I stay away three nights a week for work. Would the Cobalt Voyager Card give me anything back on the rooms?", "any perks for paying for dinner with it"]
    - ["how much is the cobalt voyager card", "I signed up 13 months ago and a $95 charge just appeared. What's that for?"]
    - ["I left my Cobalt Voyager Card in a taxi, help", "ive been pickpocketed whats the number"]
    - ["I owe $2,000 on a store card. Can the Cobalt Voyager Card take that over?", "can i consolidate my other credit cards onto it"]
    - ["What happens if I forget to pay my Cobalt Voyager Card bill on time?", "My statement came out today. How long have I got?"]
  unanswered: ["Can I swap my Cobalt Voyager Card cashback for air miles?", "what does a second cardholder cost on the cobalt voyager card", "Money's tight this month. What's the minimum I can pay?", "can i use it for a cash advance", "Does the Cobalt Voyager Card get me into airport lounges?", "is it visa or mastercard"]

- entity: "Thornwick Home Cover"
  answered:
    - ["whats the deductible on thornwick home cover", "A pipe burst and soaked the kitchen. How much will they knock off my payout?"]
    - ["Our sofa is sagging after twenty years. Will Thornwick Home Cover buy us a new one?", "does it cover stuff that just gets old"]
    - ["The break-in was three weeks ago. Am I too late to claim on Thornwick Home Cover?", "can i still claim for something from six months back"]
    - ["would thornwick home cover pay the full value of my £2,000 road bike", "Does my mountain bike have to be locked away to be insured?"]
    - ["It's 3am and water is pouring through the ceiling. How do I reach Thornwick Home Cover?", "do they have an out of hours number"]
  unanswered: ["What's the jewellery limit on Thornwick Home Cover?", "where do i get a thornwick home cover claim form", "I've just rung the emergency line. How long until a plumber turns up?", "will it go up next year if i make a claim", "We're moving in June. Can Thornwick Home Cover come with us to the new house?", "Do they give a discount for having a burglar alarm?"]

- entity: "Pipwave Flex 20"
  answered:
    - ["how much is pipwave flex 20", "It's unlimited internet, isn't it?"]
    - ["I barely touched my allowance in May. Does Pipwave Flex 20 let me have the rest in June?", "do i lose my spare gigabytes"]
    - ["All my clients know my mobile number. Would I have to change it for Pipwave Flex 20?", "what do i text so my number stays the same"]
    - ["will i pay extra using pipwave flex 20 on a foreign holiday", "In how many countries does it work at no extra cost?"]
    - ["My phone has no SIM tray. Can I still get Pipwave Flex 20?", "can they send a digital sim instead of a plastic one"]
  unanswered: ["How many call minutes come with Pipwave Flex 20?", "can i give my leftover pipwave flex 20 data to my daughter", "My mum lives in Canada. What does it cost to ring her from home?", "how much is a replacement sim", "Is the Pipwave Flex 20 signal good in the countryside?", "do they run a credit check"]

- entity: "Glenfibre 500"
  answered:
    - ["I download huge games most weekends. Is Glenfibre 500 quick?", "is it a full gigabit"]
    - ["I'm only renting for a year. What would I owe if I dropped Glenfibre 500 when I move out?", "is it a rolling monthly contract"]
    - ["My daughter is 16, can she let the Glenfibre 500 installer in?", "do i need to stay in for the installation"]
    - ["how do i wipe my glenfibre 500 hub and start again", "I've messed up the wifi settings. How do I get everything back to the defaults?"]
    - ["is glenfibre 500 down right now", "The whole street seems to be offline. Do they post faults anywhere?"]
  unanswered: ["What's the ping like on Glenfibre 500?", "how much is glenfibre 500 a month", "I'm having it fitted on Tuesday. How long will the engineer be here?", "do i get money off after an outage", "Can I have a static IP with Glenfibre 500?", "does it come with an email address"]

- entity: "Quillon Service Desk"
  answered:
    - ["is the quillon service desk open at 8pm", "I start early on Mondays. What time do they get in?"]
    - ["Back from holiday and my password has gone clean out of my head. Does the Quillon Service Desk have a self-service page?", "what do i need to get a new password"]
    - ["I've logged a top-priority incident. How long before the Quillon Service Desk gets back to me?", "whats their sla for the most urgent tickets"]
    - ["can the quillon service desk look at my son's xbox", "I cracked the phone I bought myself. Will they mend it?"]
    - ["Where does the Quillon Service Desk hand out borrowed machines?", "I've been promised a stand-in laptop. Where do I go?"]
  unanswered: ["How long does the Quillon Service Desk take to actually fix a P1?", "how many characters does my new password need", "I've finished with the laptop I borrowed. Do I need to wipe it before handing it back?", "how many people work on the quillon service desk in the morning", "Can the Quillon Service Desk get me a Photoshop licence?", "do they run excel training"]

- entity: "Ledgerlark Pro"
  answered:
    - ["There are four of us in the office. What would Ledgerlark Pro come to each month?", "is it expensive"]
    - ["do i have to give my visa number just to try ledgerlark pro", "I'd like a play around before I commit. Is that possible?"]
    - ["Is Ledgerlark Pro any cheaper with twelve months up front?", "do they do a yearly deal"]
    - ["My accountant wants all the invoices in a spreadsheet. Can Ledgerlark Pro do that?", "where do i click to save a copy of an invoice"]
    - ["can i use ledgerlark pro on a flight with no wifi", "Our broadband is always cutting out. Does it need a connection the whole time?"]
  unanswered: ["how much is the enterprise version of ledgerlark", "Can I put my logo on Ledgerlark Pro invoices?", "I paid for a year but we're closing down. Will they refund the rest?", "is my data deleted when the trial ends", "Does Ledgerlark Pro do payroll?", "can it connect to my bank"]

- entity: "Averley Leave Policy"
  answered:
    - ["I'm joining on a five-day week. What's my vacation allowance in the Averley Leave Policy?", "does christmas day come out of my allowance"]
    - ["is the averley leave policy use it or lose it", "I've got eight days left at year end. Can I keep them all?"]
    - ["Does the Averley Leave Policy let me book tomorrow off?", "do i have to ask my boss before taking holiday"]
    - ["I was in bed with flu for three days. Does the Averley Leave Policy mean I need something from my GP?", "how long can i be off ill before they want a medical certificate"]
    - ["hr contact for the averley leave policy", "I've read it twice and I'm still confused. Who do I ask?"]
  unanswered: ["Can I buy extra days under the Averley Leave Policy?", "how much sick pay does the averley leave policy give", "My manager turned down my week in August. Do they have to give a reason?", "whats priya's phone number", "We're expecting in May. What does the Averley Leave Policy say about paternity?", "does it cover jury service"]

- entity: "Mossgate Dental Clinic"
  answered:
    - ["how much to get my teeth looked over at mossgate dental clinic", "I've got £50 to spare. Is that enough for an examination there?"]
    - ["I've snapped a tooth and I'm in agony. How do I get into Mossgate Dental Clinic quickly?", "what time should i ring for an urgent appointment"]
    - ["I'm booked at Mossgate Dental Clinic in two hours and can't make it. Will that cost me?", "how far ahead do they need to know to call it off for free"]
    - ["what street is mossgate dental clinic on", "I can see the chemist but no dentist. Where is it?"]
    - ["My daughter is 15 and wants a whiter smile for prom. Will Mossgate Dental Clinic do it?", "im 17 can i get my teeth bleached"]
  unanswered: ["how much is whitening at mossgate dental clinic", "What time does Mossgate Dental Clinic close on weekdays?", "I'll be driving to my appointment. Is there parking on Tanner's Row?", "are x-rays safe when pregnant", "Does Mossgate Dental Clinic have a female dentist?", "I'm terrified of needles. Do they offer sedation?"]

- entity: "Corvane Data Science MSc"
  answered:
    - ["Can I finish the Corvane Data Science MSc in a year?", "I want to keep my job while I study. Can I spread it over longer?"]
    - ["how much is the corvane data science msc for a domestic student", "I'm a home student. Do I have to pay the whole lot up front?"]
    - ["Is July too late to put in for the Corvane Data Science MSc?", "application deadline"]
    - ["I never went to university but I've been a data analyst for six years. Am I eligible for the Corvane Data Science MSc?", "would they accept a maths bachelors"]
    - ["How heavily is the final project weighted on the Corvane Data Science MSc?", "is it graded purely on exams"]
  unanswered: ["What's the word count for the Corvane Data Science MSc dissertation?", "what month does the corvane data science msc start", "English isn't my first language. What IELTS score do they want?", "what dates are the instalments due", "Is the Corvane Data Science MSc taught in Python or R?", "can i get a room on campus"]

- entity: "Dunmarrow Bulky Waste Service"
  answered:
    - ["I'm 45 and have a sofa and two chairs to get rid of. What would the Dunmarrow Bulky Waste Service bill me?", "how many things will they take for the basic price"]
    - ["Will the Dunmarrow Bulky Waste Service fetch the wardrobe from my bedroom?", "how early does the mattress need to be outside"]
    - ["can the dunmarrow bulky waste service have my empty propane canister", "We've been decorating and have tins of emulsion left. Will they take those?"]
    - ["My mum is 82. Does she have to pay for the Dunmarrow Bulky Waste Service?", "is it free for pensioners"]
    - ["dunmarrow bulky waste service website", "I need an old bed taken away. Where do I sign up for a slot?"]
  unanswered: ["Can I pay the Dunmarrow Bulky Waste Service in cash?", "do students get a discount on the dunmarrow bulky waste service", "My sofa has been on the kerb since six. What's the latest they might come?", "how do i get rid of a gas bottle safely", "Does the Dunmarrow Bulky Waste Service donate usable furniture to charity?", "what day are the normal bins emptied"]

- entity: "Zephlin Express"
  answered:
    - ["I'm selling a 30 kilo set of dumbbells. Will Zephlin Express carry it?", "is 10kg too much for them"]
    - ["If I hand it to Zephlin Express on Monday morning, will my sister have it on Tuesday?", "how fast is shipping"]
    - ["I've missed Zephlin Express twice now. Where has my package gone?", "how long do they keep it if nobody's ever home"]
    - ["what does a zephlin express reference look like", "There are several codes on this slip. Which one do I use to follow my package?"]
    - ["My customer only gave me a box number at the post office. Is that OK with Zephlin Express?", "can i put a p.o. box as the address"]
  unanswered: ["How much does Zephlin Express charge for a 5 kg parcel?", "exactly how many days does zephlin express take to the islands", "I'm collecting from the depot tomorrow. What ID do they need?", "my tracking hasnt updated since friday why", "Does Zephlin Express pay out for breakages?", "do they sell bubble wrap"]

- entity: "Marlowe & Finch Returns"
  answered:
    - ["My coat came a month ago and I've never put it on. Is it too late for Marlowe & Finch Returns?", "i wore the dress to a wedding will they still have it back"]
    - ["is postage free with marlowe & finch returns", "The zip was broken when it arrived. Am I paying to ship it back?"]
    - ["How long does Marlowe & Finch Returns take to pay me?", "I paid by Visa. Will the money go back on that?"]
    - ["These trunks are too small. Will Marlowe & Finch Returns accept them?", "is there anything they won't take back"]
    - ["My aunt bought me a jumper and put the gift slip in. Will Marlowe & Finch Returns give me cash?", "do i get a voucher for an unwanted birthday present"]
  unanswered: ["Does Marlowe & Finch Returns refund the original delivery charge too?", "which courier is the marlowe and finch returns label for", "I'm returning a present. Will the person who bought it be told?", "does it have to go back in the original box", "What's the phone number for Marlowe & Finch Returns?", "do they have a loyalty scheme"]

- entity: "Brightmere Energy"
  answered:
    - ["I plug my car in at 1am. What does Brightmere Energy charge per unit then?", "what hours is their night tariff"]
    - ["Why has Brightmere Energy guessed my usage this month?", "how often do i have to give them my meter numbers"]
    - ["how much is a smart meter from brightmere energy", "I'd like one of those meters that reads itself. Can I get one fitted?"]
    - ["I'm with Brightmere Energy and the whole street has gone dark. What do I do?", "who do i ring about an outage"]
    - ["Is Brightmere Energy cheaper if the money comes out of my bank automatically?", "I pay by card at the moment. Is it worth setting up a direct debit?"]
  unanswered: ["What's the Brightmere Energy standing charge?", "how much is gas per unit with brightmere energy", "I get paid on the 15th. Can they move my direct debit date?", "when will the power be back on", "Is Brightmere Energy's electricity renewable?", "do they buy back what my solar panels make"]

- entity: "Tollan Car Hire"
  answered:
    - ["My son is 19, can he drive a car from Tollan Car Hire?", "I'm 30 but only passed my test in the spring. Will they rent to me?"]
    - ["How much room do I need on my Visa for the Tollan Car Hire hold?", "can the deposit go on my passenger's card"]
    - ["I won't have time to stop at a garage. What will Tollan Car Hire charge to top it up?", "is it ok to drop it off half empty"]
    - ["We've just landed. Where do we go for Tollan Car Hire?", "are they in terminal 1"]
    - ["We're bringing our toddler. Do we need our own car seat with Tollan Car Hire?", "are kids seats free"]
  unanswered: ["how much is a sat nav per day at tollan car hire", "Our flight gets in at midnight. Will the Tollan Car Hire desk still be open?", "do they charge extra for a second driver", "Where's the nearest petrol station to the drop-off?", "Can I take a Tollan Car Hire car over the border?", "is the dog allowed in it"]

- entity: "Aurelle Air"
  answered:
    - ["My wheelie case is 11 kilos. Can it go in the overhead locker on Aurelle Air?", "how many bags do they let you take on the plane with you"]
    - ["I fly with Aurelle Air on Friday. When can I get my boarding pass on the web?", "take-off is in an hour can i still check in on my phone"]
    - ["My daughter is 11 and wants to visit her dad by herself. Will Aurelle Air take her?", "how old do kids need to be to fly with them without a parent"]
    - ["My meeting has moved. What will Aurelle Air charge me to go a day later?", "is there a fee for switching dates"]
    - ["I'm coeliac. Can Aurelle Air feed me?", "I don't eat any animal products. How far ahead do they need to know?"]
  unanswered: ["What dimensions can my cabin bag be on Aurelle Air?", "does aurelle air do kosher meals", "I can't travel at all now. How much is it to cancel?", "what time do the airport check-in desks open", "Can my cat fly with me on Aurelle Air?", "do they have a frequent flyer programme"]

- entity: "Oakhollow Fixed Saver"
  answered:
    - ["What return would I get from the Oakhollow Fixed Saver?", "how many years is it for"]
    - ["I've only got £300 put by. Is that enough for the Oakhollow Fixed Saver?", "whats the least i can start with"]
    - ["If my boiler packs in, can I dip into the Oakhollow Fixed Saver?", "is it instant access"]
    - ["I'm retired and want a regular income. Can the Oakhollow Fixed Saver give me one?", "do i have to wait till the very end for my interest"]
    - ["does the oakhollow fixed saver renew automatically", "My term is up next week. What will they do with the cash if I say nothing?"]
  unanswered: ["Can I top up the Oakhollow Fixed Saver after opening?", "what rate does the easy-access account pay", "Will they write to remind me before it matures?", "can the oakhollow fixed saver interest go to my wife's account", "I'm a cautious sort. Is the Oakhollow Fixed Saver protected if the bank goes bust?", "is there an app for it"]

- entity: "Farwend Travel Insurance"
  answered:
    - ["If I get ill overseas and need an operation, will Farwend Travel Insurance pay?", "is it unlimited for healthcare"]
    - ["We're hitting the slopes in July. Is standard Farwend Travel Insurance enough?", "does it include ski holidays as standard"]
    - ["I'm backpacking for seven weeks. Is that too long for Farwend Travel Insurance?", "is a fortnight away within the limit"]
    - ["Someone snatched my bag this morning. What proof will Farwend Travel Insurance want?", "i was robbed how soon must i tell the cops"]
    - ["I bought Farwend Travel Insurance last week and found a better deal before leaving. Can I back out?", "how long do they give you to cancel"]
  unanswered: ["What's the most Farwend Travel Insurance pays for lost luggage?", "is scuba diving covered by farwend travel insurance", "I've sent in the police report. When will they pay me?", "whats the excess on a medical claim", "My dad is 81. Is he too old for Farwend Travel Insurance?", "can i pay for it with paypal"]

- entity: "Tunnelwise VPN"
  answered:
    - ["I've been given a new laptop and Tunnelwise VPN isn't on it. Where's the setup file?", "where do i download it"]
    - ["does tunnelwise vpn use 2fa", "The login screen wants six numbers. Where do I get those?"]
    - ["Whenever I come back from a long meeting Tunnelwise VPN has dropped. Why?", "how long can i step away before it logs me out"]
    - ["Tunnelwise VPN says my certificate is out of date. Who do I ring?", "keep getting e417 help"]
    - ["I was on the night shift and Tunnelwise VPN was dead at 3 on Sunday morning. Is that normal?", "when do they take it offline for updates"]
  unanswered: ["Tunnelwise VPN is showing E-203, what's wrong?", "how do i uninstall tunnelwise vpn", "How long does a renewed certificate last?", "can it be connected on two devices at once", "I'm working from Italy next month. Am I allowed to use Tunnelwise VPN there?", "does it slow down video calls"]

- entity: "Eskby Resident Parking Permit"
  answered:
    - ["I drive a Tesla. What would I pay for an Eskby Resident Parking Permit?", "its free if you live here isnt it"]
    - ["There are four drivers in our flat. Can we each have an Eskby Resident Parking Permit?", "My husband already has one. Can I get one too?"]
    - ["what documents for an eskby resident parking permit", "Do they need to see my V5C?"]
    - ["Can I leave my car in the council multi-storey on my Eskby Resident Parking Permit?", "does it work in the town's municipal parking lots"]
    - ["I've got an Eskby Resident Parking Permit, but my parents are driving down for the weekend. What can I get for their car?", "how much are guest tickets"]
  unanswered: ["Can I pay for the Eskby Resident Parking Permit in instalments?", "how many hours does one visitor voucher last", "I've lost my Eskby Resident Parking Permit. What does a replacement cost?", "is it valid in loading bays", "what hours do the wardens check for an eskby resident parking permit", "My mum can't walk far. Will they paint a disabled bay outside her house?"]
