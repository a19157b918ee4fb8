# Model-written questions for the entities of facts/services-2.yml.
- entity: "Nimbleton Student Account"
  answered:
    - ["how far into the red can i go with the nimbleton student account", "I'm a fresher and rent is due before my loan lands. Will they charge interest if I dip below zero?"]
    - ["Do I get free money for switching to the Nimbleton Student Account?", "I've bought three things so far, so where's my £75?"]
    - ["I do my degree two evenings a week around my job. Can I open a Nimbleton Student Account?", "is it only for full timers"]
    - ["Left my wallet on the bus. How do I stop anyone spending from my Nimbleton Student Account?", "any way to pause my card"]
    - ["Does the Nimbleton Student Account get shut down once I have my degree?", "My finals are in June. How long can I keep it after that?"]
  unanswered: ["What's the charge for going past my overdraft limit on the Nimbleton Student Account?", "do they pay me for referring a friend", "I'm coming over from Malaysia for a full-time degree. Can international students get the Nimbleton Student Account?", "How much does a replacement card cost?", "nimbleton student account sort code", "Can I use it at cash machines in Spain?"]
- entity: "Redkiln Motor Policy"
  answered:
    - ["I need wheels for the school run. Does the Redkiln Motor Policy sort that while mine's in the shop?", "do they lend you a car after a crash"]
    - ["A pebble nicked my front window on the motorway. Will the Redkiln Motor Policy pay to fill it?", "will i lose my no claims over a tiny chip"]
    - ["can i do uber on the redkiln motor policy", "I've picked up weekend shifts dropping off parcels. Does it insure me for that?"]
    - ["How much to put my son on the Redkiln Motor Policy?", "Sharing the driving with my partner is free to set up, isn't it?"]
    - ["Will the Redkiln Motor Policy just lapse if I do nothing at the end of the year?", "do they tell you before next year's cover starts"]
  unanswered: ["Where's the nearest garage approved by the Redkiln Motor Policy?", "How old does a named driver have to be?", "My renewal is next month. How much will the Redkiln Motor Policy go up by?", "do they pay for a smashed wing mirror", "can i drive in france on the redkiln motor policy", "Does it cover lost keys?"]
- entity: "Tellora Family Plan"
  answered:
    - ["how much is the tellora family plan", "There are six of us, each with a phone. Will we all fit on it?"]
    - ["How many gigs do we get on the Tellora Family Plan?", "The kids stream all day. Do they cut off the internet when we hit the cap?"]
    - ["My daughter is on TikTok until 2 am. Can the Tellora Family Plan stop that?", "how do i set a phone curfew"]
    - ["My mum lives in Portugal. Is ringing her free on the Tellora Family Plan?", "does it cover calling the uk"]
    - ["Could my teenager put his friend on our Tellora Family Plan without me?", "The account's in my husband's name. Can I drop a number myself?"]
  unanswered: ["How much is an extra 10 GB on the Tellora Family Plan?", "does unused data roll over", "I want to know where my son is after school. Does the Tellora Family Plan track location?", "How long do they take to activate a new line?", "does the tellora family plan support esim", "We're in rural Manitoba. Does it get good signal here?"]
- entity: "PrintPerch"
  answered:
    - ["I sent my report to PrintPerch and nothing came out. What do I do at the machine?", "do i need my work pass to pick up printouts"]
    - ["If I send something to PrintPerch on Friday, can I grab it on Monday?", "I never fetched my document two days ago. Why has it vanished?"]
    - ["is colour free on printperch", "Do they take colour printing out of my wages?"]
    - ["Which floor has the PrintPerch machine for large paper?", "need to print a poster twice the size of a4, where do i go"]
    - ["Can PrintPerch scan to my Gmail?", "A client wants the signed contract. Will it email the scan directly to their company?"]
  unanswered: ["I lost my badge. Who gives me a new one for PrintPerch?", "how much is a black and white a3 sheet", "What resolution does PrintPerch scan at?", "Is there a monthly cap on colour pages?", "how do i install printperch on a mac", "It says the toner is low. Who do I tell?"]
- entity: "Cloudcubby Plus"
  answered:
    - ["how much is cloudcubby plus normally", "I have about 800 gigs of photos altogether. Will it hold them all?"]
    - ["I wiped my thesis from Cloudcubby Plus last month. Is it gone for good?", "how to undelete"]
    - ["Why won't Cloudcubby Plus take my 70 GB disk image?", "can it handle one 20 gig movie"]
    - ["I don't use Cloudcubby Plus any more. How do I stop paying?", "Do I have to phone them to leave?"]
    - ["cloudcubby plus promo code", "Any deals for someone just signing up?"]
  unanswered: ["Can I pay for Cloudcubby Plus yearly?", "how fast are uploads", "I'm thinking of leaving. How long do they keep my files after the subscription has ended?", "When does the Cloudcubby Plus discount code expire?", "is cloudcubby plus encrypted", "What country do they keep the servers in?"]
- entity: "Hesper Vale Expenses Policy"
  answered:
    - ["I drove my Fiesta to a supplier in Leeds. What does the Hesper Vale Expenses Policy give me for petrol?", "whats the rate per mile"]
    - ["Would a £40 supper at my hotel be fully covered by the Hesper Vale Expenses Policy?", "I'm away for two nights. Do they pay for me to eat out after work?"]
    - ["can i put a couple of beers through under the hesper vale expenses policy", "A traffic warden ticketed me outside a client's office. Will they pay it?"]
    - ["When am I paid back under the Hesper Vale Expenses Policy?", "My boss signed off my claim on the 8th. Will it be in this payslip?"]
    - ["which form do i fill in for the hesper vale expenses policy", "Should I keep the till slip for a £15 cable?"]
  unanswered: ["What's the nightly hotel cap in the Hesper Vale Expenses Policy?", "do they pay for breakfast when im away", "My manager is on leave. Who else can approve claims under the Hesper Vale Expenses Policy?", "Can I claim toll road charges?", "who wrote the hesper vale expenses policy", "Does it allow first class train tickets?"]
- entity: "Willowmead Physio"
  answered:
    - ["I've never been to Willowmead Physio. How much to get my shoulder looked at?", "It's my first time and I only have an hour. Will it be over by then?"]
    - ["Do I have to see my GP before Willowmead Physio?", "can i self refer there"]
    - ["are tight jeans ok at willowmead physio", "I had an X-ray last week. Will they want to see it?"]
    - ["My lower spine aches from desk work. Does Willowmead Physio have a group session for that?", "what night is the back class"]
    - ["Mum is housebound and lives 20 km away. Will Willowmead Physio go to her?", "do you do house calls"]
  unanswered: ["How much is the back class at Willowmead Physio?", "do they charge extra for home visits", "I think I've torn something. Can Willowmead Physio do an ultrasound scan on site?", "How long is a second appointment?", "does willowmead physio have parking", "Do they have a female therapist?"]
- entity: "Ashcombe Creative Writing Diploma"
  answered:
    - ["I work nine to five. Are the Ashcombe Creative Writing Diploma classes in the daytime?", "which building do they teach in"]
    - ["What do I send in to apply for the Ashcombe Creative Writing Diploma?", "I've got a story ready for my application. Where do I email it?"]
    - ["Timed tests make me panic. Does the Ashcombe Creative Writing Diploma have any?", "when is the final exam"]
    - ["what happens if im two days behind handing in on the ashcombe creative writing diploma", "Do they dock points for missing a deadline?"]
    - ["Are there scholarships for the Ashcombe Creative Writing Diploma?", "I'm on minimum wage. Can I get financial support?"]
  unanswered: ["What's the pass mark for Ashcombe Creative Writing Diploma coursework?", "who do i ask for an extension", "I sent my sample last week. When will I hear back about the Ashcombe Creative Writing Diploma?", "Do they record the seminars?", "who are the tutors on the ashcombe creative writing diploma", "Does it count towards a degree?"]
- entity: "Kelderby Register Office"
  answered:
    - ["Our son is three weeks old. Have we left it too late to go to Kelderby Register Office?", "how soon do they need a new baby put on record"]
    - ["how much is a spare marriage certificate from kelderby register office", "I lost my birth certificate and need one by tomorrow. Can that be done?"]
    - ["Does Kelderby Register Office take walk-ins?", "I'm in town at lunchtime. Will they see me if I just queue?"]
    - ["We're inviting 60 to the ceremony. Will everyone fit at Kelderby Register Office?", "how big is the wedding room"]
    - ["is kelderby register office wheelchair accessible", "Gran can't manage stairs. How does she get in there?"]
  unanswered: ["How many days do I have to register a death at Kelderby Register Office?", "can we play our own music in the linden room", "We've just had twins. What documents should we bring to Kelderby Register Office?", "Do they have a disabled toilet?", "what time does kelderby register office close", "Can they help with a passport application?"]
- entity: "Boxhop Lockers"
  answered:
    - ["I'm away for five days. Will my order still be in Boxhop Lockers when I'm home?", "what do they do if i never pick it up"]
    - ["Do I need a key for Boxhop Lockers?", "where do i find my pickup code"]
    - ["would a metre long guitar fit in boxhop lockers", "How big are they inside?"]
    - ["Can I have meat and veg delivered to Boxhop Lockers?", "It's my aunt's birthday. Is it ok to leave her a bottle of wine in there?"]
    - ["boxhop lockers helpline number", "I typed the right code and heard a click, but the door won't move. Now what?"]
  unanswered: ["Do Boxhop Lockers charge a fee when a parcel goes back to the sender?", "how many wrong pin tries do i get", "I'm posting an old laptop. Are batteries allowed in Boxhop Lockers?", "What hours do they answer the support line?", "where are the nearest boxhop lockers", "Do they have CCTV?"]
- entity: "Voltique Warranty"
  answered:
    - ["I bought my kettle 18 months ago. Is the Voltique Warranty still running?", "whats the point of registering it"]
    - ["Who do I email to send something back under the Voltique Warranty?", "Do they need some kind of authorisation code on the parcel?"]
    - ["My toddler knocked the mixer off the counter. Will the Voltique Warranty pay?", "does it cover spilling coffee on the thing"]
    - ["voltique warranty turnaround time", "Will I get a new toaster if mine is beyond saving?"]
    - ["Can I claim on the Voltique Warranty without the till slip?", "All I have is the payment showing in my online banking. Is that enough?"]
  unanswered: ["What website do I register on for the Voltique Warranty?", "can i track my repair", "My fridge is too big to post. Does the Voltique Warranty send someone to the house?", "How much do they charge to fix accidental damage?", "is the voltique warranty valid abroad", "Which company underwrites it?"]
- entity: "Clearbeck Water"
  answered:
    - ["How often do I have to pay Clearbeck Water?", "It's August now. When will they next charge me?"]
    - ["It's 3 am and the road outside is gushing. Can I reach Clearbeck Water?", "number for a burst main"]
    - ["I've just moved in and can't find the Clearbeck Water meter. Any ideas?", "is the dial that measures my usage indoors or outside"]
    - ["We live on £15,000 a year. Can Clearbeck Water charge us less?", "do they have a social tariff"]
    - ["Will Clearbeck Water fix the dripping pipe in my bathroom?", "A pipe split in my kitchen. Is it my problem or theirs?"]
  unanswered: ["Can I get my Clearbeck Water bills by email?", "how much does having a meter fitted cost", "I'm 70 and comfortably off. Does Clearbeck Water have a seniors' discount?", "Can they recommend a plumber?", "does clearbeck water have a hosepipe ban on", "My kettle keeps furring up. How hard is it around here?"]
- entity: "Roamwell Vans"
  answered:
    - ["I only need something compact for Saturday. How much at Roamwell Vans?", "price for a small van for two days"]
    - ["My round trip is about 300 km in a day. Will Roamwell Vans charge more?", "do they cap the distance"]
    - ["Can I pick up from Roamwell Vans in Durban and drop off in Joburg?", "does it have to go back where i got it"]
    - ["how do late night returns work at roamwell vans", "I'll be back after everyone's gone home. Who takes the keys?"]
    - ["I've got a heavy fridge to move. Can I borrow a dolly from Roamwell Vans?", "Do they supply something to secure the load?"]
  unanswered: ["How big is the deposit on a small van at Roamwell Vans?", "do i have to refill the tank before returning it", "We have a piano. Can Roamwell Vans send people to help carry?", "What time do they close?", "im 20 can i hire from roamwell vans", "Are any of the vans automatic?"]
- entity: "Skyloom Miles Club"
  answered:
    - ["How many points would a $300 ticket get me in the Skyloom Miles Club?", "do they reward by distance or by ticket price"]
    - ["I haven't touched my Skyloom Miles Club account in three years. Are my points still there?", "Do they last forever?"]
    - ["what perks come with skyloom miles club gold", "I fly about 25 times a year. Is that enough for the lounge?"]
    - ["Can my wife have my Skyloom Miles Club balance?", "whats the fee to gift points"]
    - ["I forgot to give my Skyloom Miles Club number last month. Can the trip still be added?", "They never credited my Denver flight. Where do I report it?"]
  unanswered: ["How many flights for Silver in the Skyloom Miles Club?", "do hotel stays earn miles", "I've just reached Gold in the Skyloom Miles Club. Can I bring a guest into the lounge?", "How long do they take to process a missing miles claim?", "forgot my skyloom miles club password", "Is it open to children?"]
- entity: "Sundara Business Account"
  answered:
    - ["how much is the sundara business account", "We always keep about a lakh in it. Would we still pay monthly?"]
    - ["I need to send a supplier ₹300,000 from the Sundara Business Account. Can I do that alone?", "at what amount is a second signature needed"]
    - ["We have twelve employees. Can each get a card on the Sundara Business Account?", "Does it let me cap what each worker spends?"]
    - ["sundara business account swift", "A customer in Germany wants to wire me money. Which bank identifier do I give?"]
    - ["My stall's takings are mostly banknotes. Can they go in the Sundara Business Account?", "which branch do they accept coins at"]
  unanswered: ["What does the Sundara Business Account charge for sending money abroad?", "whats the ifsc code", "One of my staff lost her card. How do I cancel it on the Sundara Business Account?", "How much cash can I withdraw from it per day?", "does the sundara business account link to tally", "Do they offer loans?"]
- entity: "Everholt Health Plan"
  answered:
    - ["I need new frames and lenses. Will the Everholt Health Plan chip in?", "do they pay for new specs every year"]
    - ["I've had asthma since childhood. When would the Everholt Health Plan start paying for it?", "is there a wait for preexisting stuff"]
    - ["can i get an online gp at 10 at night with the everholt health plan", "I can't get to a surgery. Do they do virtual appointments?"]
    - ["I'm booked in for a hip operation and three nights on the ward. Does the Everholt Health Plan need to OK it first?", "Do I need permission if I'm rushed in by ambulance?"]
    - ["My daughter is 21, can she stay on my Everholt Health Plan?", "when do kids get kicked off it"]
  unanswered: ["Does the Everholt Health Plan pay for laser eye surgery?", "how long does hospital approval take", "We're expecting a baby. What does adding a child to the Everholt Health Plan cost?", "Can they issue prescriptions on the video calls?", "is dental in the everholt health plan", "How do I cancel it?"]
- entity: "Norvane Hybrid Working Scheme"
  answered:
    - ["Can I do four days from home on the Norvane Hybrid Working Scheme?", "I live two hours away. Would they accept me showing up once a week?"]
    - ["Will the Norvane Hybrid Working Scheme pay for a monitor and chair?", "do they give the setup money every year"]
    - ["when do i have to be online under the norvane hybrid working scheme", "School pickup is at two. Can I switch my phone off then?"]
    - ["My parents are in Italy. Does the Norvane Hybrid Working Scheme let me log on from theirs for a fortnight?", "who signs off a workation in spain"]
    - ["Which app is for hot desking on the Norvane Hybrid Working Scheme?", "I'd like a seat by my team next month. Can I reserve it yet?"]
  unanswered: ["Does the Norvane Hybrid Working Scheme pay towards my electricity bill?", "which countries are off limits for working abroad", "I'm on the Norvane Hybrid Working Scheme and booked a desk I don't need. Is there a no-show penalty?", "Do they pay my train fare on office days?", "can interns join the norvane hybrid working scheme", "Does it affect my pension?"]
- entity: "Fenlow Travel Clinic"
  answered:
    - ["We fly to Kenya in December. When should I see the Fenlow Travel Clinic?", "is two months before the holiday too early"]
    - ["fenlow travel clinic yellow fever price", "Ghana wants proof of a yellow fever shot. Do they give you the paperwork?"]
    - ["I have no appointment. Will the Fenlow Travel Clinic see me on Saturday at ten?", "what day can i just show up there"]
    - ["My son is 6 months old, can he get his shots at the Fenlow Travel Clinic?", "How old must an infant be for injections?"]
    - ["Why won't the Fenlow Travel Clinic let me go right after the needle?", "I have a meeting to dash to. Do they keep you once the shot is done?"]
  unanswered: ["How long does the yellow fever jab from the Fenlow Travel Clinic protect me?", "how long is the queue on saturdays", "I'm five months pregnant. Will the Fenlow Travel Clinic vaccinate me?", "I lost my yellow fever certificate. Can they reissue it?", "where is the fenlow travel clinic", "Do they sell mosquito nets?"]
- entity: "Sketchmoor Studio"
  answered:
    - ["I have two machines at home and one at work. Do I need to buy Sketchmoor Studio more than once?", "why wont it activate on my fourth computer"]
    - ["how much is sketchmoor studio", "I'm at art college. Is it cheaper for me?"]
    - ["Does Sketchmoor Studio run on Ubuntu?", "where do i get the fedora build"]
    - ["Sketchmoor Studio crashed before I hit save. How much of my drawing have I lost?", "Can I see how my picture looked yesterday?"]
    - ["I'm designing a logo for a paying customer. Are the Sketchmoor Studio fonts ok for that?", "can i sell the typefaces it comes with"]
  unanswered: ["Is Sketchmoor Studio on iPad?", "how do i deactivate an old laptop", "We're a small charity. Does Sketchmoor Studio have a nonprofit discount?", "How many fonts does it come with?", "can sketchmoor studio open psd files", "Do they have tutorials for beginners?"]
- entity: "Hearthline Boiler Care"
  answered:
    - ["whats the monthly direct debit for hearthline boiler care", "Do they give the boiler a routine once-over each year?"]
    - ["The radiators are stone cold and so is the shower. How fast will Hearthline Boiler Care get here?", "no hot water, can someone be here by tomorrow"]
    - ["My boiler is 18, can I still get Hearthline Boiler Care?", "Ours was fitted in the nineties. Is it too old?"]
    - ["Are repair visits free with Hearthline Boiler Care?", "do they bill for the engineer's time and the new pump separately"]
    - ["I have tenants. Can I get a CP12 through Hearthline Boiler Care?", "how much is a gas safety cert"]
  unanswered: ["Does Hearthline Boiler Care accept oil boilers?", "how many call outs can i have a year", "I let out a house. Does Hearthline Boiler Care do electrical safety certificates?", "Can they do the annual service on a Saturday?", "how do i cancel hearthline boiler care", "We're moving in spring. Can I take it to the new address?"]
