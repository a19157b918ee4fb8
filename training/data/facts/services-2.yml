- entity: "Nimbleton Student Account"
  called: "the Nimbleton Student Account"
  remarks: ["i start uni in September", "My flatmate swears by the Nimbleton Student Account."]
  unanswered: ["Can I increase the overdraft in my second year?", "when is the welcome bonus paid", "How long does the card take to arrive?", "Does the Nimbleton Student Account work with my smartwatch?"]
  facts:
    - fact: "The Nimbleton Student Account comes with an interest-free overdraft of £1,000 in the first year."
      asked: [["how much can i borrow as a fresher", "You get an interest-free overdraft of £1,000 in the first year with the Nimbleton Student Account."], ["Does the Nimbleton Student Account let me go overdrawn?", "Yes, it comes with an interest-free overdraft of £1,000 in the first year."]]
      question: "Are you going into your first year?"
      directive: "Keep in mind the interest-free overdraft of £1,000 in the first year."
    - fact: "New customers get a £75 welcome bonus after making 5 card payments."
      asked: [["Is there a reward for joining?", "Yes, as a new customer you get a £75 welcome bonus after making 5 card payments."], ["how do i earn the signup cash", "Once they've made 5 card payments, new customers get a £75 welcome bonus."]]
      question: "Would you be a new customer?"
      directive: "As a new customer, make 5 card payments to get the £75 welcome bonus."
    - fact: "The Nimbleton Student Account is not open to part-time students."
      asked: [["I only study part-time, am I eligible?", "No, the Nimbleton Student Account isn't open to part-time students."], ["who cant get the nimbleton student account", "It isn't open to part-time students."]]
      question: "Are you studying full-time or part-time?"
      directive: "Before applying, note that the Nimbleton Student Account isn't open to part-time students."
    - fact: "The debit card can be frozen under Card Controls in the app."
      asked: [["How do I lock my card?", "You can freeze your debit card under Card Controls in the app."], ["can i block my card from the app", "Yes, you can freeze the debit card under Card Controls in the app."]]
      question: "Do you need to freeze your card?"
      directive: "Go to Card Controls in the app to freeze your debit card."
    - fact: "The Nimbleton Student Account becomes a graduate account 3 months after the course ends."
      asked: [["What happens to my Nimbleton Student Account when I finish uni?", "It becomes a graduate account 3 months after your course ends."], ["When does it switch over?", "Your Nimbleton Student Account becomes a graduate account 3 months after the course ends."]]
      question: "When does your course end?"
      directive: "Expect your account to become a graduate account 3 months after your course ends."

- entity: "Redkiln Motor Policy"
  called: "the Redkiln Motor Policy"
  remarks: ["Somebody reversed into me at the supermarket.", "ive had the Redkiln Motor Policy for three years"]
  unanswered: ["How big is the courtesy car?", "what does a whole new windscreen cost", "Can I transfer my no-claims discount from another insurer?", "Does the Redkiln Motor Policy include breakdown help?"]
  facts:
    - fact: "The Redkiln Motor Policy provides a courtesy car while an approved garage carries out repairs."
      asked: [["will i have something to drive while mine is being fixed", "The Redkiln Motor Policy gives you a courtesy car while an approved garage carries out repairs."], ["When does the Redkiln Motor Policy give me a loan vehicle?", "It provides a courtesy car while an approved garage carries out repairs."]]
      question: "Would you need a car during repairs?"
      directive: "Use an approved garage to get a courtesy car during repairs."
    - fact: "Windscreen chip repairs are free and do not affect the no-claims discount."
      asked: [["Will fixing a chip in the glass hurt my bonus?", "No, windscreen chip repairs don't affect your no-claims discount, and they're free."], ["how much to mend a stone chip in the windscreen", "Windscreen chip repairs are free, and they don't affect your no-claims discount."]]
      question: "Does your windscreen have a chip?"
      directive: "Get windscreen chips repaired, as it's free and doesn't affect your no-claims discount."
    - fact: "The Redkiln Motor Policy does not cover taxi or delivery work."
      asked: [["Can I deliver takeaways on the Redkiln Motor Policy?", "No, it doesn't cover taxi or delivery work."], ["So I'm fine driving as a cabbie, right?", "No, taxi and delivery work aren't covered by the Redkiln Motor Policy."]]
      question: "Do you use your car for work?"
      directive: "Don't count on the Redkiln Motor Policy for taxi or delivery work, which it doesn't cover."
    - fact: "Adding a named driver carries a £22 admin fee."
      asked: [["whats the charge to put my wife on it", "There's a £22 admin fee to add a named driver."], ["Is there a fee for including another driver?", "Yes, adding a named driver carries a £22 admin fee."]]
      question: "Is there someone you'd like to add as a named driver?"
      directive: "Allow for a £22 admin fee when adding a named driver."
    - fact: "The Redkiln Motor Policy renews automatically. A reminder is emailed 28 days beforehand."
      asked: [["do i have to renew the redkiln motor policy myself", "No, it renews automatically, and we email a reminder 28 days beforehand."], ["How much warning do I get before it rolls over?", "You're emailed a reminder 28 days before the Redkiln Motor Policy renews automatically."]]
      question: "Is your renewal coming up?"
      directive: "Watch for the reminder emailed 28 days before your policy renews automatically."

- entity: "Tellora Family Plan"
  called: "the Tellora Family Plan"
  remarks: ["my teenagers are glued to their phones", "The Tellora Family Plan might work out cheaper for us."]
  unanswered: ["Do all the lines have to be at one address?", "how much is a call to india", "Can parents see their children's texts?", "Does the Tellora Family Plan come with handsets?"]
  facts:
    - fact: "The Tellora Family Plan includes up to 5 lines for C$120 a month."
      asked: [["How many phones can go on the Tellora Family Plan?", "It includes up to 5 lines for C$120 a month."], ["whats the monthly bill", "The Tellora Family Plan is C$120 a month for up to 5 lines."]]
      question: "How many lines does your family need?"
      directive: "Look into the Tellora Family Plan, with up to 5 lines for C$120 a month."
    - fact: "Speeds drop to 512 kbps once the shared 100 GB is used up."
      asked: [["What happens when we run out of data?", "Once you've used up the shared 100 GB, speeds drop to 512 kbps."], ["does it slow down after the allowance", "Yes, speeds drop to 512 kbps once the shared 100 GB is used up."]]
      question: "How much data does your family usually use?"
      directive: "Keep an eye on the shared 100 GB, as speeds drop to 512 kbps once it's used up."
    - fact: "Parents on the Tellora Family Plan can set bedtime limits at family.tellora.example."
      asked: [["Can I restrict my kids' phones at night?", "Yes, parents on the Tellora Family Plan can set bedtime limits at family.tellora.example."], ["where are the night time controls for the tellora family plan", "Parents can set bedtime limits at family.tellora.example."]]
      question: "Would bedtime limits be useful for your family?"
      directive: "Try setting bedtime limits at family.tellora.example."
    - fact: "International calls are not included in the Tellora Family Plan."
      asked: [["Is phoning overseas part of the Tellora Family Plan?", "No, it doesn't include international calls."], ["How many minutes do I get for ringing abroad?", "I'm afraid the Tellora Family Plan doesn't include international calls."]]
      question: "Do you make many international calls?"
      directive: "Remember that the Tellora Family Plan doesn't include international calls."
    - fact: "Only the account holder can add or remove a line."
      asked: [["who can take a phone off the plan", "It's only the account holder who can add or remove a line."], ["Can anyone in the family put a new number on?", "No, only the account holder can add or remove a line."]]
      question: "Are you the account holder?"
      directive: "Ask the account holder if you want to add or remove a line."

- entity: "PrintPerch"
  called: "PrintPerch"
  remarks: ["PrintPerch jammed on me again today.", "i hardly print anything these days"]
  unanswered: ["how do i link a new badge", "What does a black-and-white page cost?", "Can PrintPerch staple my documents?", "What's the largest scan I can email?"]
  facts:
    - fact: "PrintPerch jobs are released by tapping a staff badge on any printer."
      asked: [["how do i get my pages to come out", "You release PrintPerch jobs by tapping your staff badge on any printer."], ["Does PrintPerch tie me to one machine?", "No, you can release your jobs by tapping your staff badge on any printer."]]
      question: "Do you have your staff badge with you?"
      directive: "Tap your staff badge on any printer to release your PrintPerch jobs."
    - fact: "PrintPerch deletes uncollected jobs after 18 hours."
      asked: [["How long do things stay in the PrintPerch queue?", "It deletes uncollected jobs after 18 hours."], ["will my uncollected document still be there next week", "No, uncollected PrintPerch jobs are deleted after 18 hours."]]
      question: "Do you have a job waiting to be collected?"
      directive: "Collect your jobs within 18 hours, before PrintPerch deletes them."
    - fact: "Colour pages are billed to the user's department at 12 cents each."
      asked: [["Who pays for colour?", "Colour pages are billed to your department at 12 cents each."], ["tell me what a colour sheet costs", "Each colour page is 12 cents, billed to your department."]]
      question: "Do you need to print in colour?"
      directive: "Be aware that colour pages are billed to your department at 12 cents each."
    - fact: "The only A3 printer is in the post room on Level 3."
      asked: [["Where can I do big A3 sheets?", "You'll find the only A3 printer in the post room on Level 3."], ["Is there more than one A3 machine?", "No, the only A3 printer is in the post room on Level 3."]]
      question: "Does your document need to be A3?"
      directive: "Use the printer in the post room on Level 3 for A3."
    - fact: "PrintPerch cannot send scans to external email addresses."
      asked: [["can i scan straight to an outside email with printperch", "No, it can't send scans to external email addresses."], ["Why didn't my scan reach my personal inbox?", "PrintPerch can't send scans to external email addresses, I'm afraid."]]
      question: "Where do you need to send your scan?"
      directive: "Avoid external email addresses when scanning, as PrintPerch can't send to them."

- entity: "Cloudcubby Plus"
  called: "Cloudcubby Plus"
  remarks: ["I've got years of photos to back up.", "Cloudcubby Plus syncs faster than I expected"]
  unanswered: ["Can I buy more storage?", "how do i share a folder", "Do I get a refund when I cancel Cloudcubby Plus?", "Do deleted files count towards my space?"]
  facts:
    - fact: "Cloudcubby Plus gives 2 TB of storage for ¥1,300 a month."
      asked: [["how much space does cloudcubby plus have", "It gives you 2 TB of storage for ¥1,300 a month."], ["What's the subscription price?", "Cloudcubby Plus is ¥1,300 a month for 2 TB of storage."]]
      question: "How much storage do you need?"
      directive: "Try Cloudcubby Plus for 2 TB of storage at ¥1,300 a month."
    - fact: "Deleted files can be restored from the Bin for 90 days."
      asked: [["Can I get back something I just erased?", "Yes, you can restore deleted files from the Bin for 90 days."], ["how long are trashed things kept", "You have 90 days to restore deleted files from the Bin."]]
      question: "Have you deleted a file by mistake?"
      directive: "Restore deleted files from the Bin within 90 days."
    - fact: "A single file uploaded to Cloudcubby Plus may not exceed 50 GB."
      asked: [["What's the biggest video I can put on there?", "You can upload a single file of no more than 50 GB to Cloudcubby Plus."], ["Does Cloudcubby Plus limit file size?", "Yes, a single file you upload can't exceed 50 GB."]]
      question: "How large are the files you want to upload?"
      directive: "Check that no single file exceeds 50 GB before you upload it."
    - fact: "Cloudcubby Plus can be cancelled under Settings, then Billing. Access continues until the end of the paid month."
      asked: [["how do i unsubscribe", "You can cancel Cloudcubby Plus under Settings, then Billing, and your access continues until the end of the paid month."], ["Do I lose Cloudcubby Plus straight away if I quit mid-month?", "No, when you cancel under Settings, then Billing, your access continues until the end of the paid month."]]
      question: "Are you thinking about cancelling?"
      directive: "Go to Settings, then Billing, if you want to cancel Cloudcubby Plus."
    - fact: "The code CUBBY30 takes 30% off the first 3 months."
      asked: [["got any vouchers", "Yes, you can use the code CUBBY30 for 30% off the first 3 months."], ["What does CUBBY30 do?", "That code takes 30% off your first 3 months."]]
      question: "Are you looking for a discount on your first months?"
      directive: "Enter the code CUBBY30 to take 30% off the first 3 months."

- entity: "Hesper Vale Expenses Policy"
  called: "the Hesper Vale Expenses Policy"
  remarks: ["i've got a drawer full of receipts", "The Hesper Vale Expenses Policy feels rather strict."]
  unanswered: ["What's the mileage rate for a bicycle?", "how much can i spend on lunch", "What if I've lost a receipt?", "Does the Hesper Vale Expenses Policy apply to contractors?"]
  facts:
    - fact: "The Hesper Vale Expenses Policy pays 45p a mile for business journeys in a private car."
      asked: [["what do i get for driving my own car to a client", "You get 45p a mile for business journeys in a private car under the Hesper Vale Expenses Policy."], ["Does the Hesper Vale Expenses Policy pay mileage?", "Yes, it pays 45p a mile for business journeys in a private car."]]
      question: "Do you use your own car for business journeys?"
      directive: "Claim 45p a mile for business journeys in your private car."
    - fact: "Evening meals are reimbursed up to £28 on overnight trips."
      asked: [["How much can I spend on dinner?", "On overnight trips, we reimburse evening meals up to £28."], ["is dinner paid for when i stay away overnight", "Yes, your evening meals are reimbursed up to £28 on overnight trips."]]
      question: "Do you have an overnight trip coming up?"
      directive: "Remember that evening meals on overnight trips are reimbursed up to £28."
    - fact: "Alcohol and parking fines are never reimbursed under the Hesper Vale Expenses Policy."
      asked: [["Can I claim a glass of wine?", "No, the Hesper Vale Expenses Policy never reimburses alcohol or parking fines."], ["What's ruled out by the Hesper Vale Expenses Policy?", "It never reimburses alcohol or parking fines."]]
      question: "Does your claim include alcohol or a parking fine?"
      directive: "Leave alcohol and parking fines off your claim, as they're never reimbursed."
    - fact: "Claims approved by the 10th are paid with that month's salary."
      asked: [["when do i get my money back", "If your claim is approved by the 10th, it's paid with that month's salary."], ["What's the cut-off to be repaid this month?", "Claims that are approved by the 10th get paid with that month's salary."]]
      question: "Are you waiting for a claim to be paid?"
      directive: "Get your claim approved by the 10th to have it paid with that month's salary."
    - fact: "The Hesper Vale Expenses Policy requires form EX-7 and a receipt for anything over £10."
      asked: [["What paperwork does the Hesper Vale Expenses Policy want?", "It requires form EX-7 and a receipt for anything over £10."], ["do i need proof of purchase for something over a tenner", "Yes, for anything over £10, the Hesper Vale Expenses Policy requires form EX-7 and a receipt."]]
      question: "Are you claiming for anything over £10?"
      directive: "Be sure to provide form EX-7 and a receipt for anything over £10."

- entity: "Willowmead Physio"
  called: "Willowmead Physio"
  remarks: ["My knee has been sore for weeks.", "Willowmead Physio did wonders for my dad"]
  unanswered: ["How much is a follow-up session?", "how many sessions will i need", "Is there a shower at Willowmead Physio?", "Who teaches the back class?"]
  facts:
    - fact: "A first assessment at Willowmead Physio lasts 50 minutes and costs NZ$95."
      asked: [["How long is the initial visit at Willowmead Physio?", "A first assessment lasts 50 minutes and costs NZ$95."], ["what will my first appointment set me back", "Your first assessment at Willowmead Physio costs NZ$95 and lasts 50 minutes."]]
      question: "Would this be your first assessment?"
      directive: "Allow 50 minutes and NZ$95 for your first assessment."
    - fact: "No doctor's referral is needed to book at Willowmead Physio."
      asked: [["do i need a letter from my gp", "No, you don't need a doctor's referral to book at Willowmead Physio."], ["Can I come to Willowmead Physio without being referred?", "Yes, you can book there with no doctor's referral."]]
      question: "Are you thinking of booking an appointment?"
      directive: "Go ahead and book at Willowmead Physio, as no doctor's referral is needed."
    - fact: "Patients should wear loose clothing and bring any recent scan results."
      asked: [["how should i dress", "You should wear loose clothing and bring any recent scan results."], ["Should I take my recent MRI report along?", "Yes, please bring any recent scan results and wear loose clothing."]]
      question: "Have you had any scans recently?"
      directive: "Wear loose clothing and bring any recent scan results."
    - fact: "Willowmead Physio runs a back care class on Wednesdays at 6:15 pm."
      asked: [["When's the group for bad backs?", "The back care class at Willowmead Physio is on Wednesdays at 6:15 pm."], ["does willowmead physio do any classes", "Yes, we run a back care class on Wednesdays at 6:15 pm."]]
      question: "Are you free on Wednesday evenings?"
      directive: "Come along to the back care class on Wednesdays at 6:15 pm."
    - fact: "Home visits are available only within 8 km of the clinic."
      asked: [["Could someone come to my house?", "We offer home visits, but only within 8 km of the clinic."], ["How far will you travel?", "Home visits are only available within 8 km of the clinic."]]
      question: "How far from the clinic do you live?"
      directive: "Check that you're within 8 km of the clinic before asking for a home visit."

- entity: "Ashcombe Creative Writing Diploma"
  called: "the Ashcombe Creative Writing Diploma"
  remarks: ["i've had a novel in my head for years", "The Ashcombe Creative Writing Diploma sounds like hard work."]
  unanswered: ["How many people are in each seminar?", "can my writing sample be poetry", "What are the fees for the Ashcombe Creative Writing Diploma?", "When is the bursary deadline?"]
  facts:
    - fact: "Seminars for the Ashcombe Creative Writing Diploma are held on Tuesday evenings in the Penrose Building."
      asked: [["where are the classes", "Ashcombe Creative Writing Diploma seminars are in the Penrose Building on Tuesday evenings."], ["Which night is the Ashcombe Creative Writing Diploma taught?", "Its seminars are held on Tuesday evenings in the Penrose Building."]]
      question: "Do Tuesday evenings work for you?"
      directive: "Keep Tuesday evenings free for seminars in the Penrose Building."
    - fact: "Applicants must send a writing sample of 2,000 words to admissions@ashcombe.example."
      asked: [["Do I have to submit a portfolio piece?", "Yes, you must send a writing sample of 2,000 words to admissions@ashcombe.example."], ["how long should my example piece be", "Your writing sample must be 2,000 words, sent to admissions@ashcombe.example."]]
      question: "Do you have a writing sample ready?"
      directive: "Send your writing sample of 2,000 words to admissions@ashcombe.example."
    - fact: "The Ashcombe Creative Writing Diploma has no exams. All assessment is by coursework."
      asked: [["will i have to sit any exams", "No, the Ashcombe Creative Writing Diploma has no exams, and all assessment is by coursework."], ["How is the Ashcombe Creative Writing Diploma marked?", "It's assessed entirely by coursework, with no exams."]]
      question: "Do you prefer coursework to exams?"
      directive: "Focus on your coursework, as there are no exams."
    - fact: "Late assignments lose 5 marks a day unless an extension has been agreed."
      asked: [["What if I miss a hand-in date?", "Unless you've agreed an extension, a late assignment loses 5 marks a day."], ["Is there a penalty for overdue work?", "Yes, late assignments lose 5 marks a day unless an extension has been agreed."]]
      question: "Are you worried about meeting a deadline?"
      directive: "Hand assignments in on time, as they lose 5 marks a day unless an extension has been agreed."
    - fact: "The Ashcombe Creative Writing Diploma offers 4 bursaries of £900 to students on low incomes."
      asked: [["is there any help if money is tight", "Yes, the Ashcombe Creative Writing Diploma offers students on low incomes 4 bursaries of £900."], ["How big are the grants on the Ashcombe Creative Writing Diploma?", "There are 4 bursaries of £900 for students on low incomes."]]
      question: "Are you interested in a bursary?"
      directive: "Look into the 4 bursaries of £900 if you're a student on a low income."

- entity: "Kelderby Register Office"
  called: "Kelderby Register Office"
  remarks: ["Our daughter was born on Monday!", "my parents got married at Kelderby Register Office"]
  unanswered: ["Do both parents have to come to register a birth?", "how long does a copy certificate take to arrive", "What does a wedding at Kelderby Register Office cost?", "Is there parking nearby?"]
  facts:
    - fact: "Births must be registered at Kelderby Register Office within 42 days."
      asked: [["how long do we have to register the baby", "You must register the birth at Kelderby Register Office within 42 days."], ["Does Kelderby Register Office have a deadline for newborns?", "Yes, births must be registered there within 42 days."]]
      question: "Do you have a birth to register?"
      directive: "Make sure you register the birth at Kelderby Register Office within 42 days."
    - fact: "A copy of a certificate costs £12.50, or £38.50 for next-day service."
      asked: [["What's the price of a duplicate certificate?", "You can get a copy of a certificate for £12.50, or £38.50 for next-day service."], ["can i get a replacement certificate in a hurry", "Yes, a copy of a certificate is £38.50 for next-day service, or £12.50 otherwise."]]
      question: "How soon do you need the certificate?"
      directive: "Order a copy of a certificate for £12.50, or £38.50 for next-day service."
    - fact: "Kelderby Register Office does not see anyone without an appointment."
      asked: [["Can I just drop in?", "No, Kelderby Register Office doesn't see anyone without an appointment."], ["do i need to book for kelderby register office", "Yes, we don't see anyone without an appointment."]]
      question: "Do you already have an appointment?"
      directive: "Please make an appointment, as Kelderby Register Office doesn't see anyone without one."
    - fact: "The Linden Room at Kelderby Register Office seats 40 wedding guests."
      asked: [["How many people can watch us get married?", "There are seats for 40 wedding guests in the Linden Room at Kelderby Register Office."], ["whats the capacity of the linden room", "It seats 40 wedding guests."]]
      question: "How many guests are you inviting?"
      directive: "Plan your guest list around the Linden Room, which seats 40 wedding guests."
    - fact: "The step-free entrance is on Corn Lane, behind the library."
      asked: [["Is there a way in without stairs?", "Yes, there's a step-free entrance on Corn Lane, behind the library."], ["Which door should a wheelchair user go to?", "You can use the step-free entrance behind the library, on Corn Lane."]]
      question: "Does anyone in your party need step-free access?"
      directive: "Use the entrance on Corn Lane, behind the library, for step-free access."

- entity: "Boxhop Lockers"
  called: "Boxhop Lockers"
  remarks: ["im never home when the courier comes", "Boxhop Lockers have popped up all over town."]
  unanswered: ["What's the weight limit for a compartment?", "can i extend the collection time", "Can a friend use my PIN?", "Who cleans Boxhop Lockers?"]
  facts:
    - fact: "Boxhop Lockers hold parcels for 72 hours before returning them to the sender."
      asked: [["how long have i got to fetch my package", "Boxhop Lockers hold your parcel for 72 hours before returning it to the sender."], ["Will Boxhop Lockers keep my order for a fortnight?", "No, they hold parcels for 72 hours before returning them to the sender."]]
      question: "Can you get to the locker within 72 hours?"
      directive: "Collect your parcel within 72 hours, before it's returned to the sender."
    - fact: "The door opens with a 6-digit PIN sent by text."
      asked: [["How do I get into the compartment?", "You open the door with a 6-digit PIN that's sent by text."], ["does the code come by sms", "Yes, the 6-digit PIN that opens the door is sent by text."]]
      question: "Have you received your PIN?"
      directive: "Check your texts for the 6-digit PIN that opens the door."
    - fact: "The largest compartment in Boxhop Lockers measures 41 x 38 x 64 cm."
      asked: [["What size box fits in Boxhop Lockers?", "Their largest compartment measures 41 x 38 x 64 cm."], ["give me the max dimensions", "The largest compartment in Boxhop Lockers is 41 x 38 x 64 cm."]]
      question: "How big is your parcel?"
      directive: "Measure your parcel against the largest compartment, which is 41 x 38 x 64 cm."
    - fact: "Fresh food and liquids are not allowed in Boxhop Lockers."
      asked: [["Can I send a bottle of olive oil?", "No, you can't put fresh food or liquids in Boxhop Lockers."], ["whats banned from boxhop lockers", "Fresh food and liquids aren't allowed in them."]]
      question: "What are you planning to send?"
      directive: "Keep fresh food and liquids out of Boxhop Lockers."
    - fact: "Support can open a jammed door remotely on 020 7946 0583."
      asked: [["The locker is stuck, what do I do?", "You can call support on 020 7946 0583, and they can open a jammed door remotely."], ["Can anyone help if the door won't budge?", "Yes, support on 020 7946 0583 can open a jammed door remotely."]]
      question: "Is your locker door jammed?"
      directive: "Call support on 020 7946 0583 to have a jammed door opened remotely."

- entity: "Voltique Warranty"
  called: "the Voltique Warranty"
  remarks: ["My blender died after six months.", "the Voltique Warranty was why i picked that brand"]
  unanswered: ["Does the Voltique Warranty pass to a new owner?", "how long does it take to get an RMA number", "Who pays the return postage?", "Can I borrow an appliance during the repair?"]
  facts:
    - fact: "The Voltique Warranty lasts 2 years, or 3 years if the product is registered within 30 days."
      asked: [["how long is the guarantee", "The Voltique Warranty lasts 2 years, or 3 years if you register the product within 30 days."], ["Can I make the Voltique Warranty last longer?", "Yes, it lasts 3 years instead of 2 years if you register the product within 30 days."]]
      question: "Have you registered your product?"
      directive: "Register your product within 30 days so the Voltique Warranty lasts 3 years."
    - fact: "Every return needs an RMA number from repairs@voltique.example."
      asked: [["Can I just post it back without contacting you?", "No, every return needs an RMA number from repairs@voltique.example."], ["where do i get a returns reference", "You get the RMA number that every return needs from repairs@voltique.example."]]
      question: "Do you have an RMA number yet?"
      directive: "Get an RMA number from repairs@voltique.example before returning anything."
    - fact: "Accidental damage is excluded from the Voltique Warranty."
      asked: [["i dropped it by mistake am i covered", "No, the Voltique Warranty excludes accidental damage."], ["What doesn't the Voltique Warranty cover?", "It excludes accidental damage."]]
      question: "How did the damage happen?"
      directive: "Handle your product carefully, as the Voltique Warranty excludes accidental damage."
    - fact: "Repairs under the Voltique Warranty take about 12 working days. Products that cannot be repaired are replaced."
      asked: [["How long does a Voltique Warranty fix take?", "Repairs take about 12 working days, and we replace products that can't be repaired."], ["What if you can't mend it?", "Products that can't be repaired under the Voltique Warranty are replaced."]]
      question: "Do you have a product that needs repairing?"
      directive: "Allow about 12 working days for a repair under the Voltique Warranty."
    - fact: "A bank statement is accepted as proof of purchase."
      asked: [["ive lost the receipt what else can i show", "You can use a bank statement as proof of purchase."], ["Will a statement from my bank do?", "Yes, we accept a bank statement as proof of purchase."]]
      question: "Do you have proof of purchase?"
      directive: "Use a bank statement if you need proof of purchase."

- entity: "Clearbeck Water"
  called: "Clearbeck Water"
  remarks: ["our pressure has been feeble lately", "Clearbeck Water dug up our road again."]
  unanswered: ["How quickly do you fix leaks?", "can i have the meter removed", "What's the average Clearbeck Water bill?", "Is there fluoride in the water?"]
  facts:
    - fact: "Clearbeck Water sends bills twice a year, in April and October."
      asked: [["when does clearbeck water bill me", "We send bills twice a year, in April and October."], ["Do I get an invoice every month?", "No, Clearbeck Water sends bills twice a year, in April and October."]]
      question: "Are you expecting a bill?"
      directive: "Look out for your Clearbeck Water bills in April and October."
    - fact: "Leaks in the street can be reported to Clearbeck Water on 0808 157 0349 at any hour."
      asked: [["There's a burst pipe in the road, who do I call?", "You can report leaks in the street to Clearbeck Water on 0808 157 0349 at any hour."], ["can i tell clearbeck water about a street leak at night", "Yes, you can report leaks in the street on 0808 157 0349 at any hour."]]
      question: "Have you spotted a leak in the street?"
      directive: "Please report leaks in the street to Clearbeck Water on 0808 157 0349."
    - fact: "The meter is usually under a small round cover in the pavement."
      asked: [["wheres my meter", "It's usually under a small round cover in the pavement."], ["Where should I look to take a reading?", "You'll usually find the meter in the pavement, under a small round cover."]]
      question: "Are you trying to find your meter?"
      directive: "Have a look under the small round cover in the pavement, where the meter usually is."
    - fact: "Households earning under £19,000 a year can get 50% off their Clearbeck Water bill."
      asked: [["Does Clearbeck Water help people on low pay?", "Yes, households earning under £19,000 a year can get 50% off their bill."], ["Who's eligible for the reduced rate?", "If your household earns under £19,000 a year, you can get 50% off your Clearbeck Water bill."]]
      question: "Are you finding your bill hard to afford?"
      directive: "Ask about 50% off your bill if your household earns under £19,000 a year."
    - fact: "Pipes inside the home are the owner's responsibility."
      asked: [["who looks after the plumbing under my sink", "The owner is responsible for pipes inside the home."], ["Are indoor pipes down to the landlord who owns the place?", "Yes, pipes inside the home are the owner's responsibility."]]
      question: "Do you own your home?"
      directive: "Remember that the owner is responsible for pipes inside the home."

- entity: "Roamwell Vans"
  called: "Roamwell Vans"
  remarks: ["We're moving flat at the end of the month.", "the one i got from Roamwell Vans was spotless"]
  unanswered: ["How much is a large van?", "what time can i pick up the keys", "Can I buy unlimited kilometres?", "Does Roamwell Vans sell packing boxes?"]
  facts:
    - fact: "A small van from Roamwell Vans costs R650 a day."
      asked: [["whats the daily rate for a little one", "A small van is R650 a day from Roamwell Vans."], ["How much does Roamwell Vans charge for a small van?", "We charge R650 a day for a small van."]]
      question: "Would a small van be big enough for you?"
      directive: "Hire a small van from Roamwell Vans for R650 a day."
    - fact: "Each hire includes 200 km a day. Extra distance costs R3 per km."
      asked: [["Is the mileage unlimited?", "No, each hire includes 200 km a day, and extra distance costs R3 per km."], ["how far can i drive", "You get 200 km a day included, with extra distance costing R3 per km."]]
      question: "How far are you planning to drive?"
      directive: "Try to stay within 200 km a day, as extra distance costs R3 per km."
    - fact: "Roamwell Vans does not allow one-way hires."
      asked: [["Can I leave it in a different city?", "No, Roamwell Vans doesn't allow one-way hires."], ["how much is one way with roamwell vans", "Sorry, we don't allow one-way hires."]]
      question: "Were you hoping for a one-way hire?"
      directive: "Plan a return journey, as Roamwell Vans doesn't allow one-way hires."
    - fact: "After closing time, keys go in the red drop box by the gate."
      asked: [["What do I do with the keys if you're shut?", "After closing time, you can put the keys in the red drop box by the gate."], ["Can I hand the keys back out of hours?", "Yes, keys go in the red drop box by the gate after closing time."]]
      question: "Will you be back after closing time?"
      directive: "Put the keys in the red drop box by the gate after closing time."
    - fact: "Roamwell Vans lends trolleys and straps for free on request."
      asked: [["does roamwell vans have anything for shifting furniture", "Yes, we lend trolleys and straps for free on request."], ["What do the tie-downs cost?", "You can borrow trolleys and straps from Roamwell Vans for free on request."]]
      question: "Would a trolley or straps be useful to you?"
      directive: "Ask for trolleys and straps, which Roamwell Vans lends for free."

- entity: "Skyloom Miles Club"
  called: "the Skyloom Miles Club"
  remarks: ["i fly for work nearly every week", "The Skyloom Miles Club took ages to credit my last trip."]
  unanswered: ["How many miles do I need for a free flight?", "does the lounge have showers", "Can I buy miles?", "How do I change my address with the Skyloom Miles Club?"]
  facts:
    - fact: "Skyloom Miles Club members earn 5 miles for every $1 spent on fares."
      asked: [["how do i collect points", "As a Skyloom Miles Club member, you earn 5 miles for every $1 spent on fares."], ["What's the earning rate in the Skyloom Miles Club?", "Members earn 5 miles for every $1 they spend on fares."]]
      question: "Are you a member already?"
      directive: "Join the Skyloom Miles Club to earn 5 miles for every $1 spent on fares."
    - fact: "Miles expire after 24 months without account activity."
      asked: [["Do my points ever run out?", "Yes, your miles expire after 24 months without account activity."], ["when would i lose my balance", "After 24 months without account activity, your miles expire."]]
      question: "When did you last use your account?"
      directive: "Keep your account active, as miles expire after 24 months without activity."
    - fact: "Gold status in the Skyloom Miles Club takes 40 flights a year and includes lounge access."
      asked: [["How do I reach Gold in the Skyloom Miles Club?", "Gold status takes 40 flights a year, and it includes lounge access."], ["does gold get me into the lounge", "Yes, Gold status in the Skyloom Miles Club includes lounge access and takes 40 flights a year."]]
      question: "How many flights do you take in a year?"
      directive: "Aim for 40 flights a year to reach Gold status, which includes lounge access."
    - fact: "Skyloom Miles Club miles cannot be transferred to another person."
      asked: [["Can I give my points to my sister?", "No, you can't transfer Skyloom Miles Club miles to another person."], ["How do I move Skyloom Miles Club miles to a friend?", "Unfortunately, they can't be transferred to another person."]]
      question: "Were you hoping to pass your miles to someone?"
      directive: "Use your miles yourself, as they can't be transferred to another person."
    - fact: "Missing miles can be claimed at skyloom.example/claim up to 6 months after the flight."
      asked: [["my trip never showed up on my account what now", "You can claim missing miles at skyloom.example/claim up to 6 months after the flight."], ["Is it too late to get credit for last week's flight?", "No, you can claim missing miles up to 6 months after the flight at skyloom.example/claim."]]
      question: "Are you missing miles from a recent flight?"
      directive: "Claim missing miles at skyloom.example/claim within 6 months of the flight."

- entity: "Sundara Business Account"
  called: "the Sundara Business Account"
  remarks: ["I've just opened a small bakery.", "setting up the Sundara Business Account was fiddly"]
  unanswered: ["How long do international transfers take?", "what do extra staff cards cost", "Can I deposit cheques?", "Does the Sundara Business Account pay interest?"]
  facts:
    - fact: "The Sundara Business Account costs ₹499 a month, unless the balance stays above ₹50,000."
      asked: [["what are the charges", "Unless your balance stays above ₹50,000, the Sundara Business Account costs ₹499 a month."], ["Can I avoid the fee on the Sundara Business Account?", "Yes, it costs ₹499 a month unless your balance stays above ₹50,000."]]
      question: "What balance do you usually keep?"
      directive: "Keep your balance above ₹50,000 to avoid paying ₹499 a month."
    - fact: "Payments over ₹200,000 must be approved by two directors."
      asked: [["Who has to sign off big transfers?", "Two directors must approve payments over ₹200,000."], ["can i authorise any amount on my own", "No, payments over ₹200,000 must be approved by two directors."]]
      question: "Do you make payments over ₹200,000?"
      directive: "Have two directors approve any payment over ₹200,000."
    - fact: "Up to 8 staff cards can be issued on the Sundara Business Account, each with its own spending limit."
      asked: [["Can my employees have cards on the Sundara Business Account?", "Yes, you can have up to 8 staff cards, each with its own spending limit."], ["how many cards can my team get", "The Sundara Business Account allows up to 8 staff cards, each with its own spending limit."]]
      question: "How many of your staff need a card?"
      directive: "Set up as many as 8 staff cards, each with its own spending limit."
    - fact: "The SWIFT code for incoming international transfers is SNDRXX42."
      asked: [["What code does an overseas client need to pay me?", "They need the SWIFT code for incoming international transfers, which is SNDRXX42."], ["Tell me your BIC.", "Our SWIFT code for incoming international transfers is SNDRXX42."]]
      question: "Are you expecting a transfer from abroad?"
      directive: "Quote the SWIFT code SNDRXX42 for incoming international transfers."
    - fact: "Cash cannot be deposited into the Sundara Business Account."
      asked: [["can i pay notes and coins into the sundara business account", "No, you can't deposit cash into it."], ["Where do I bank the cash from my till?", "I'm sorry, but you can't deposit cash into the Sundara Business Account."]]
      question: "Does your business handle much cash?"
      directive: "Take into account that you can't deposit cash into the Sundara Business Account."

- entity: "Everholt Health Plan"
  called: "the Everholt Health Plan"
  remarks: ["my employer pays for the Everholt Health Plan", "I've never had private cover before."]
  unanswered: ["Are contact lenses covered?", "how long is a video appointment", "Can I add my parents to the Everholt Health Plan?", "Which hospitals can I use?"]
  facts:
    - fact: "The Everholt Health Plan pays up to €180 towards glasses every 2 years."
      asked: [["do i get anything towards specs", "Yes, you get up to €180 towards glasses every 2 years with the Everholt Health Plan."], ["What's the eyewear allowance on the Everholt Health Plan?", "It pays up to €180 towards glasses every 2 years."]]
      question: "Do you wear glasses?"
      directive: "Claim up to €180 towards glasses every 2 years."
    - fact: "Existing conditions are not covered during the first 12 months."
      asked: [["Is an illness I already have included from day one?", "No, we don't cover existing conditions during the first 12 months."], ["what about health problems i had before joining", "During the first 12 months, existing conditions aren't covered."]]
      question: "Are you asking about an existing condition?"
      directive: "Please note that existing conditions aren't covered during the first 12 months."
    - fact: "Members of the Everholt Health Plan can see a doctor by video from 7 am to 11 pm daily."
      asked: [["When can I speak to a GP online?", "As an Everholt Health Plan member, you can see a doctor by video from 7 am to 11 pm daily."], ["does the everholt health plan do video doctors at weekends", "Yes, members can see a doctor by video daily, from 7 am to 11 pm."]]
      question: "Would seeing a doctor by video suit you?"
      directive: "If you're a member, try seeing a doctor by video, from 7 am to 11 pm daily."
    - fact: "Hospital stays need approval in advance, except in an emergency."
      asked: [["Must I check with you before a planned hospital admission?", "Yes, you need approval in advance for hospital stays, except in an emergency."], ["What's the rule on being admitted?", "Except in an emergency, hospital stays need approval in advance."]]
      question: "Do you have a hospital stay planned?"
      directive: "Get approval in advance for a hospital stay, unless it's an emergency."
    - fact: "Children can stay on a parent's Everholt Health Plan until they turn 23."
      asked: [["how long can my son be on my policy", "He can stay on your Everholt Health Plan until he turns 23."], ["Is there an age cut-off for kids on the Everholt Health Plan?", "Yes, children can stay on a parent's plan until they turn 23."]]
      question: "How old are your children?"
      directive: "Remember that children can stay on your Everholt Health Plan until they turn 23."

- entity: "Norvane Hybrid Working Scheme"
  called: "the Norvane Hybrid Working Scheme"
  remarks: ["I get far more done at home.", "the Norvane Hybrid Working Scheme saves me a fortune on fuel"]
  unanswered: ["Which days do I have to be in the office?", "do i keep the equipment if i leave", "Can I book a meeting room too?", "When did the Norvane Hybrid Working Scheme start?"]
  facts:
    - fact: "The Norvane Hybrid Working Scheme requires at least 2 days a week in the office."
      asked: [["how often do i have to come in", "You need to be in the office at least 2 days a week under the Norvane Hybrid Working Scheme."], ["Can I be fully remote on the Norvane Hybrid Working Scheme?", "No, it requires at least 2 days a week in the office."]]
      question: "Which days would you like to spend in the office?"
      directive: "Plan on at least 2 days a week in the office."
    - fact: "Staff on the Norvane Hybrid Working Scheme receive a one-off 3,000 kr allowance for home equipment."
      asked: [["Is there money for kitting out my home office?", "Yes, staff on the Norvane Hybrid Working Scheme get a one-off 3,000 kr allowance for home equipment."], ["whats the kit budget on the norvane hybrid working scheme", "You receive a one-off 3,000 kr allowance for home equipment."]]
      question: "Do you need any equipment at home?"
      directive: "Make use of the one-off 3,000 kr allowance for home equipment."
    - fact: "Everyone must be reachable between 10:00 and 15:00."
      asked: [["what are the core hours", "You must be reachable between 10:00 and 15:00."], ["Do I have to be contactable at midday?", "Yes, everyone needs to be reachable between 10:00 and 15:00."]]
      question: "Do those hours fit your routine?"
      directive: "Be sure to stay reachable between 10:00 and 15:00."
    - fact: "The Norvane Hybrid Working Scheme allows 20 days a year of working abroad. Written permission from HR is needed first."
      asked: [["Could I do my job from another country for a bit?", "Yes, the Norvane Hybrid Working Scheme allows 20 days a year of working abroad, but you need written permission from HR first."], ["How long can I work overseas under the Norvane Hybrid Working Scheme?", "You can work abroad for 20 days a year, as long as you get written permission from HR first."]]
      question: "Are you thinking of working abroad?"
      directive: "Get written permission from HR before working abroad."
    - fact: "Desks are reserved through the SeatPick app up to 14 days ahead."
      asked: [["how do i book somewhere to sit", "You can reserve a desk through the SeatPick app up to 14 days ahead."], ["How early can I grab a workstation?", "Desks can be reserved up to 14 days ahead through the SeatPick app."]]
      question: "Will you need a desk soon?"
      directive: "Reserve your desk through the SeatPick app, up to 14 days ahead."

- entity: "Fenlow Travel Clinic"
  called: "the Fenlow Travel Clinic"
  remarks: ["i can't stand needles", "The Fenlow Travel Clinic was very quick last time."]
  unanswered: ["How much is the typhoid jab?", "what are the side effects of the yellow fever vaccine", "Is the Fenlow Travel Clinic open on Sundays?", "Can I pay by card?"]
  facts:
    - fact: "The Fenlow Travel Clinic recommends booking 6 to 8 weeks before departure."
      asked: [["how far ahead of my trip should i come", "The Fenlow Travel Clinic recommends that you book 6 to 8 weeks before departure."], ["When's the best time to arrange a visit to the Fenlow Travel Clinic?", "We recommend booking 6 to 8 weeks before departure."]]
      question: "When do you leave?"
      directive: "Try to book 6 to 8 weeks before departure."
    - fact: "The yellow fever vaccine costs S$190, including the certificate."
      asked: [["How much is the yellow fever jab?", "It costs S$190, and that includes the certificate."], ["is the yellow fever certificate extra", "No, the certificate is included in the S$190 cost of the yellow fever vaccine."]]
      question: "Do you need the yellow fever vaccine for your trip?"
      directive: "Budget S$190 for the yellow fever vaccine, including the certificate."
    - fact: "The Fenlow Travel Clinic takes walk-in patients on Saturdays from 9 am to noon."
      asked: [["Can I turn up at the Fenlow Travel Clinic without booking?", "Yes, it takes walk-in patients on Saturdays from 9 am to noon."], ["when are the drop in hours", "You can walk in to the Fenlow Travel Clinic on Saturdays from 9 am to noon."]]
      question: "Would a Saturday morning suit you?"
      directive: "Walk in to the Fenlow Travel Clinic on a Saturday from 9 am to noon."
    - fact: "The Fenlow Travel Clinic does not vaccinate babies under 9 months."
      asked: [["Can my newborn have shots there?", "No, the Fenlow Travel Clinic doesn't vaccinate babies under 9 months."], ["What's the minimum age for jabs at the Fenlow Travel Clinic?", "We don't vaccinate babies under 9 months."]]
      question: "Are you travelling with a baby?"
      directive: "Be aware that the Fenlow Travel Clinic doesn't vaccinate babies under 9 months."
    - fact: "Patients must stay in the waiting room for 15 minutes after an injection."
      asked: [["can i leave straight after my jab", "No, you must stay in the waiting room for 15 minutes after an injection."], ["How long do I hang around afterwards?", "You need to stay in the waiting room for 15 minutes after your injection."]]
      question: "Will you have 15 minutes to spare after your injection?"
      directive: "Please stay in the waiting room for 15 minutes after your injection."

- entity: "Sketchmoor Studio"
  called: "Sketchmoor Studio"
  remarks: ["Sketchmoor Studio has the best brushes I've tried.", "the last update moved all my toolbars"]
  unanswered: ["How much memory does Sketchmoor Studio need?", "how do i prove im a student", "Can I upload my own fonts?", "Is there a dark theme?"]
  facts:
    - fact: "One Sketchmoor Studio licence can be active on 3 devices at a time."
      asked: [["how many computers can i put it on", "You can have one Sketchmoor Studio licence active on 3 devices at a time."], ["Can I run Sketchmoor Studio on both my laptop and my desktop?", "Yes, one licence can be active on 3 devices at a time."]]
      question: "How many devices do you work on?"
      directive: "Use your Sketchmoor Studio licence on up to 3 devices at a time."
    - fact: "Students and teachers pay $6 a month for Sketchmoor Studio instead of $15."
      asked: [["Does Sketchmoor Studio have education pricing?", "Yes, students and teachers pay $6 a month instead of $15."], ["i teach art what would it cost me", "Teachers and students pay $6 a month for Sketchmoor Studio instead of $15."]]
      question: "Are you a student or a teacher?"
      directive: "If you're a student or teacher, get Sketchmoor Studio for $6 a month instead of $15."
    - fact: "There is no Linux version of Sketchmoor Studio."
      asked: [["is sketchmoor studio out on linux", "No, there's no Linux version of it."], ["Where's the Linux download?", "I'm afraid Sketchmoor Studio has no Linux version."]]
      question: "Which operating system do you use?"
      directive: "Before you subscribe, note that there's no Linux version of Sketchmoor Studio."
    - fact: "Work is saved automatically every 2 minutes. Earlier versions are under File, then History."
      asked: [["How do I go back to an older draft?", "You'll find earlier versions under File, then History, and your work is saved automatically every 2 minutes."], ["does it autosave", "Yes, your work is saved automatically every 2 minutes, with earlier versions under File, then History."]]
      question: "Are you looking for an earlier version of your work?"
      directive: "Look under File, then History, for earlier versions of your work."
    - fact: "The bundled fonts may be used commercially but not resold."
      asked: [["Can I use your typefaces in paid client work?", "Yes, you may use the bundled fonts commercially, but you can't resell them."], ["What are the rules on the included typefaces?", "You can use the bundled fonts commercially but not resell them."]]
      question: "Are you planning to use the fonts commercially?"
      directive: "Feel free to use the bundled fonts commercially, but don't resell them."

- entity: "Hearthline Boiler Care"
  called: "Hearthline Boiler Care"
  remarks: ["our heating packed in last January", "Hearthline Boiler Care gives me peace of mind."]
  unanswered: ["How long does the annual service take?", "can i choose my engineer", "Does Hearthline Boiler Care cover radiators?", "How much is a new boiler?"]
  facts:
    - fact: "Hearthline Boiler Care costs £16.50 a month and includes an annual service."
      asked: [["How much is Hearthline Boiler Care?", "It's £16.50 a month, which includes an annual service."], ["do i get a yearly check", "Yes, Hearthline Boiler Care includes an annual service and costs £16.50 a month."]]
      question: "When was your boiler last serviced?"
      directive: "Consider Hearthline Boiler Care, which costs £16.50 a month and includes an annual service."
    - fact: "An engineer attends within 24 hours if the home has no heating or hot water."
      asked: [["how soon can someone come out", "If your home has no heating or hot water, an engineer attends within 24 hours."], ["We've no heating at all, will we be waiting a week?", "No, an engineer attends within 24 hours if your home has no heating or hot water."]]
      question: "Are you without heating or hot water right now?"
      directive: "Expect an engineer within 24 hours if your home has no heating or hot water."
    - fact: "Boilers more than 15 years old are not eligible for Hearthline Boiler Care."
      asked: [["Does Hearthline Boiler Care have an age limit?", "Yes, boilers more than 15 years old aren't eligible for it."], ["will you take on a boiler from thirty years ago", "No, boilers more than 15 years old aren't eligible for Hearthline Boiler Care."]]
      question: "How old is your boiler?"
      directive: "Check your boiler's age, as those more than 15 years old aren't eligible."
    - fact: "Each call-out carries a £60 excess, which covers parts and labour."
      asked: [["What do I pay when somebody comes to fix it?", "You pay a £60 excess for each call-out, which covers parts and labour."], ["Are spares charged on top of the excess?", "No, the £60 excess on each call-out covers parts and labour."]]
      question: "Do you think you'll need a call-out?"
      directive: "Allow for a £60 excess on each call-out, which covers parts and labour."
    - fact: "Landlords can add a gas safety certificate to Hearthline Boiler Care for £35 a year."
      asked: [["i rent out a flat can you do the gas paperwork", "Yes, as a landlord you can add a gas safety certificate to Hearthline Boiler Care for £35 a year."], ["What does Hearthline Boiler Care offer landlords?", "Landlords can add a gas safety certificate to it for £35 a year."]]
      question: "Are you a landlord?"
      directive: "If you're a landlord, add a gas safety certificate for £35 a year."
