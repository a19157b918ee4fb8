- entity: "Larkstone Everyday Account"
  called: "the Larkstone Everyday Account"
  remarks: ["my wages have gone into it for years", "The Larkstone Everyday Account seems pretty basic."]
  unanswered: ["how much can i transfer in a day", "What's the interest rate on the overdraft?", "How long does a cheque take to clear?", "can two people share the Larkstone Everyday Account"]
  facts:
    - fact: "The Larkstone Everyday Account has no monthly fee."
      asked: [["does the larkstone everyday account cost anything each month", "No, it has no monthly fee."], ["What will I be charged per month?", "There's no monthly fee on the Larkstone Everyday Account."]]
      question: "Is avoiding a monthly fee important to you?"
      directive: "Consider the Larkstone Everyday Account, which has no monthly fee."
    - fact: "Cash machine withdrawals are limited to £350 a day."
      asked: [["How much can I take out of an ATM?", "You can withdraw up to £350 a day from a cash machine."], ["is there a cap on getting money out of the atm", "Yes, cash machine withdrawals are limited to £350 a day."]]
      question: "Do you often withdraw cash?"
      directive: "Keep your cash machine withdrawals within the limit of £350 a day."
    - fact: "Applicants for the Larkstone Everyday Account must be at least 16 years old."
      asked: [["What's the minimum age for the Larkstone Everyday Account?", "You must be at least 16 years old to apply for it."], ["Can a young child get one?", "No, applicants for the Larkstone Everyday Account must be at least 16 years old."]]
      question: "Are you thinking of applying for yourself?"
      directive: "Make sure you're at least 16 years old before applying for the Larkstone Everyday Account."
    - fact: "Cheques can be paid in by photographing both sides in the app."
      asked: [["how do i deposit a cheque", "You can pay in a cheque by photographing both sides in the app."], ["Can I bank a cheque with the app?", "Yes, you can pay in cheques by photographing both sides in the app."]]
      question: "Do you have a cheque to pay in?"
      directive: "Photograph both sides of your cheque in the app to pay it in."
    - fact: "An overdraft of up to £1,200 is available on the Larkstone Everyday Account, subject to a credit check."
      asked: [["How far into the red can I go with the Larkstone Everyday Account?", "It offers an overdraft of up to £1,200, subject to a credit check."], ["tell me about going overdrawn", "Subject to a credit check, you can have an overdraft of up to £1,200 on the Larkstone Everyday Account."]]
      question: "Do you think you'll need an overdraft?"
      directive: "Bear in mind that the overdraft of up to £1,200 is subject to a credit check."

- entity: "Cobalt Voyager Card"
  called: "the Cobalt Voyager Card"
  remarks: ["I took the Cobalt Voyager Card all round Portugal.", "mine is getting a bit scratched"]
  unanswered: ["When is the cashback paid out?", "how much is a replacement card", "What's the credit limit on the Cobalt Voyager Card?", "Can I get the annual fee refunded if I cancel?"]
  facts:
    - fact: "The Cobalt Voyager Card earns 1.5% cashback on hotel and restaurant spending."
      asked: [["What rewards does the Cobalt Voyager Card give?", "It earns 1.5% cashback on hotel and restaurant spending."], ["do i get money back when i eat out", "Yes, you earn 1.5% cashback on hotel and restaurant spending with the Cobalt Voyager Card."]]
      question: "Do you spend much on hotels and restaurants?"
      directive: "Use the Cobalt Voyager Card for hotel and restaurant spending to earn 1.5% cashback."
    - fact: "The annual fee is $95, waived for the first year."
      asked: [["how much is it per year", "The annual fee is $95, but it's waived for the first year."], ["So it's free forever, right?", "No, there's an annual fee of $95, which is waived for the first year."]]
      question: "Are you planning to keep the card beyond the first year?"
      directive: "Remember the $95 annual fee, which is waived for the first year."
    - fact: "A lost or stolen Cobalt Voyager Card should be reported on 1-800-555-0142."
      asked: [["Someone took my wallet, who do I ring?", "You should report a lost or stolen Cobalt Voyager Card on 1-800-555-0142."], ["i cant find my cobalt voyager card what do i do", "If it's lost or stolen, you should report it on 1-800-555-0142."]]
      question: "Has your card gone missing?"
      directive: "Call 1-800-555-0142 to report a lost or stolen Cobalt Voyager Card."
    - fact: "Balance transfers are not available on the Cobalt Voyager Card."
      asked: [["Can I move my other card's debt onto the Cobalt Voyager Card?", "No, balance transfers aren't available on it."], ["How do I shift a balance over?", "I'm afraid balance transfers aren't available on the Cobalt Voyager Card."]]
      question: "Were you hoping to transfer a balance?"
      directive: "Please note that balance transfers aren't available on the Cobalt Voyager Card."
    - fact: "Payment is due 25 days after the statement date. A late payment costs $30."
      asked: [["when do i have to settle the bill", "Your payment is due 25 days after the statement date, and a late payment costs $30."], ["Is there a penalty for missing the due date?", "Yes, payment is due 25 days after the statement date, and paying late costs $30."]]
      question: "Do you have a payment coming up?"
      directive: "Be sure to pay within 25 days of the statement date, as a late payment costs $30."

- entity: "Thornwick Home Cover"
  called: "Thornwick Home Cover"
  remarks: ["we've just bought our first house", "Thornwick Home Cover was recommended by my neighbour."]
  unanswered: ["How long does a claim take to be paid?", "does Thornwick Home Cover include my laptop", "Can I lower the excess?", "how much is the monthly premium"]
  facts:
    - fact: "The standard excess on Thornwick Home Cover is £150, rising to £400 for water damage."
      asked: [["How much of a claim do I pay myself?", "The standard excess on Thornwick Home Cover is £150, and it rises to £400 for water damage."], ["is the thornwick home cover excess higher for water damage", "Yes, its standard excess of £150 rises to £400 for water damage."]]
      question: "Are you asking about water damage in particular?"
      directive: "Allow for the standard excess of £150, or £400 for water damage."
    - fact: "Thornwick Home Cover does not pay for wear and tear."
      asked: [["My carpet has worn thin with age, can I claim?", "No, Thornwick Home Cover doesn't pay for wear and tear."], ["what does thornwick home cover exclude", "It doesn't pay for wear and tear."]]
      question: "Is wear and tear something you're concerned about?"
      directive: "Don't rely on Thornwick Home Cover for wear and tear, as it doesn't pay for that."
    - fact: "Claims must be submitted within 60 days of the incident."
      asked: [["how long have i got to put in a claim", "You must submit your claim within 60 days of the incident."], ["Is there a deadline for claiming?", "Yes, you need to submit claims within 60 days of the incident."]]
      question: "Do you have a claim to make?"
      directive: "Submit your claim within 60 days of the incident."
    - fact: "Thornwick Home Cover insures bicycles up to £800 if they are kept in a locked shed."
      asked: [["Is my bike protected by Thornwick Home Cover?", "It insures bicycles up to £800 if they're kept in a locked shed."], ["What's the most I'd get for a bike?", "If they're kept in a locked shed, bicycles are insured up to £800 with Thornwick Home Cover."]]
      question: "Where do you keep your bicycle?"
      directive: "Keep your bicycle in a locked shed so that it's insured up to £800."
    - fact: "The home emergency line, 0808 157 0231, is answered 24 hours a day."
      asked: [["who do i phone in an emergency at home", "You can call the home emergency line on 0808 157 0231, which is answered 24 hours a day."], ["Will anyone pick up the emergency number at night?", "Yes, we answer the home emergency line, 0808 157 0231, 24 hours a day."]]
      question: "Are you dealing with a home emergency now?"
      directive: "Save the home emergency number, 0808 157 0231, which is answered 24 hours a day."

- entity: "Pipwave Flex 20"
  called: "Pipwave Flex 20"
  remarks: ["I get through loads of data on my commute.", "my brother switched to Pipwave Flex 20 last spring"]
  unanswered: ["how much is extra data", "Does Pipwave Flex 20 come with 5G?", "What does roaming cost in Japan?", "How long does moving my number take?"]
  facts:
    - fact: "Pipwave Flex 20 costs €14 a month and includes 20 GB of data."
      asked: [["tell me the price", "Pipwave Flex 20 is €14 a month, which includes 20 GB of data."], ["How much internet do I get on Pipwave Flex 20?", "It includes 20 GB of data and costs €14 a month."]]
      question: "Would 20 GB of data be enough for you?"
      directive: "Have a look at Pipwave Flex 20, which includes 20 GB of data for €14 a month."
    - fact: "Unused data rolls over for one month only."
      asked: [["what happens to the gigs i dont use", "Your unused data rolls over, but for one month only."], ["Can I save up leftover data all year?", "No, unused data only rolls over for one month."]]
      question: "Do you usually have data left over?"
      directive: "Remember that your unused data rolls over for one month only."
    - fact: "Customers can keep their existing number by texting KEEP to 40418."
      asked: [["Can I bring my old number with me?", "Yes, you can keep your existing number by texting KEEP to 40418."], ["how do i port my number", "Just text KEEP to 40418 to keep your existing number."]]
      question: "Would you like to keep your existing number?"
      directive: "Text KEEP to 40418 to keep your existing number."
    - fact: "Roaming on Pipwave Flex 20 is free in 28 countries, up to 12 GB a month."
      asked: [["What's the deal with using Pipwave Flex 20 abroad?", "Roaming on it is free in 28 countries, up to 12 GB a month."], ["Is there a cap on free data overseas?", "Yes, Pipwave Flex 20 gives you free roaming up to 12 GB a month in 28 countries."]]
      question: "Are you planning a trip abroad?"
      directive: "Make the most of free roaming in 28 countries, up to 12 GB a month."
    - fact: "Pipwave Flex 20 cannot be used with an eSIM."
      asked: [["does pipwave flex 20 work on esim", "No, it can't be used with an eSIM."], ["Where do I download my eSIM?", "Sorry, you can't use Pipwave Flex 20 with an eSIM."]]
      question: "Were you hoping to use an eSIM?"
      directive: "Keep in mind that you can't use Pipwave Flex 20 with an eSIM."

- entity: "Glenfibre 500"
  called: "Glenfibre 500"
  remarks: ["our old connection kept dropping out", "Glenfibre 500 sounds like more than I need."]
  unanswered: ["What's the upload speed on Glenfibre 500?", "can the engineer come on a saturday", "How do I change the router password?", "Is a TV package included?"]
  facts:
    - fact: "Glenfibre 500 has an average download speed of 510 Mbps."
      asked: [["how fast is glenfibre 500", "Its average download speed is 510 Mbps."], ["How quick are downloads?", "Downloads on Glenfibre 500 average 510 Mbps."]]
      question: "Is download speed a priority for you?"
      directive: "Take a look at Glenfibre 500, with its average download speed of 510 Mbps."
    - fact: "The minimum term for Glenfibre 500 is 18 months. Leaving early costs £12 for each remaining month."
      asked: [["How long am I tied in for?", "Glenfibre 500 has a minimum term of 18 months, and leaving early costs £12 for each remaining month."], ["Is there a penalty for quitting Glenfibre 500 early?", "Yes, leaving before the minimum term of 18 months ends costs £12 for each remaining month."]]
      question: "Would a term of 18 months suit you?"
      directive: "Plan for a minimum term of 18 months, since leaving early costs £12 for each remaining month."
    - fact: "Someone aged 18 or over must be at home during the engineer's visit."
      asked: [["can the engineer do it while the house is empty", "No, someone aged 18 or over must be at home during the engineer's visit."], ["Who needs to be in when the technician comes?", "You need someone aged 18 or over at home during the engineer's visit."]]
      question: "Will you be at home for the engineer's visit?"
      directive: "Arrange for someone aged 18 or over to be at home during the engineer's visit."
    - fact: "Holding the button on the back of the router for 10 seconds restores its factory settings."
      asked: [["how do i reset the box", "You can restore the router's factory settings by holding the button on the back for 10 seconds."], ["What does holding that button at the back do?", "If you hold it for 10 seconds, it restores the router's factory settings."]]
      question: "Do you need to reset your router?"
      directive: "Hold the button on the back of the router for 10 seconds to restore its factory settings."
    - fact: "Known outages affecting Glenfibre 500 are listed at status.glenfibre.example."
      asked: [["Where can I see if the internet is down?", "You can find known outages affecting Glenfibre 500 at status.glenfibre.example."], ["is there a page for glenfibre 500 service problems", "Yes, known outages affecting it are listed at status.glenfibre.example."]]
      question: "Are you having trouble with your connection?"
      directive: "Check status.glenfibre.example for known outages affecting Glenfibre 500."

- entity: "Quillon Service Desk"
  called: "the Quillon Service Desk"
  remarks: ["The Quillon Service Desk sorted my screen out in no time.", "my laptop has been playing up all morning"]
  unanswered: ["how often do passwords expire", "How quickly are low priority tickets answered?", "Who manages the Quillon Service Desk?", "How long can I keep a loan laptop?"]
  facts:
    - fact: "The Quillon Service Desk is staffed from 7:30 am to 6 pm on weekdays."
      asked: [["What hours does the Quillon Service Desk work?", "It's staffed from 7:30 am to 6 pm on weekdays."], ["will someone be there at lunchtime on tuesday", "Yes, on weekdays the Quillon Service Desk is staffed from 7:30 am to 6 pm."]]
      question: "When were you planning to get in touch?"
      directive: "Contact the Quillon Service Desk on weekdays, when it's staffed from 7:30 am to 6 pm."
    - fact: "Forgotten passwords can be reset at reset.quillon.example using a staff number."
      asked: [["i cant remember my login what now", "You can reset a forgotten password at reset.quillon.example using your staff number."], ["Can I sort out a forgotten password online?", "Yes, you can reset it at reset.quillon.example using your staff number."]]
      question: "Have you forgotten your password?"
      directive: "Go to reset.quillon.example and use your staff number to reset a forgotten password."
    - fact: "The Quillon Service Desk responds to Priority 1 tickets within 15 minutes."
      asked: [["How soon will I hear back on a Priority 1 issue?", "The Quillon Service Desk will respond to a Priority 1 ticket within 15 minutes."], ["how fast does the quillon service desk reply to a p1", "It responds to Priority 1 tickets within 15 minutes."]]
      question: "Is your ticket a Priority 1?"
      directive: "Expect a response to a Priority 1 ticket within 15 minutes."
    - fact: "The Quillon Service Desk does not repair personal devices."
      asked: [["Could you fix my own tablet?", "No, the Quillon Service Desk doesn't repair personal devices."], ["When can I bring my home PC to the Quillon Service Desk for mending?", "I'm sorry, but we don't repair personal devices."]]
      question: "Is it a work device or a personal one?"
      directive: "Please don't bring personal devices for repair, as the Quillon Service Desk doesn't repair them."
    - fact: "Loan laptops are collected from Room 2.14, opposite the lifts."
      asked: [["where do i pick up a spare computer", "You can collect a loan laptop from Room 2.14, opposite the lifts."], ["Which room has the temporary laptops?", "Loan laptops are collected from Room 2.14, which is opposite the lifts."]]
      question: "Do you need to borrow a laptop?"
      directive: "Head to Room 2.14, opposite the lifts, to collect a loan laptop."

- entity: "Ledgerlark Pro"
  called: "Ledgerlark Pro"
  remarks: ["I still do all my books in a spreadsheet.", "Ledgerlark Pro has a nice clean layout"]
  unanswered: ["Can I extend the trial?", "is there a charity discount", "Can I import invoices into Ledgerlark Pro?", "Where are your servers?"]
  facts:
    - fact: "Ledgerlark Pro costs $18 per user per month."
      asked: [["how much is ledgerlark pro", "It costs $18 per user per month."], ["Do you charge by the seat?", "Yes, Ledgerlark Pro is $18 per user per month."]]
      question: "How many users do you have in mind?"
      directive: "Budget $18 per user per month for Ledgerlark Pro."
    - fact: "The free trial of Ledgerlark Pro lasts 21 days and needs no card details."
      asked: [["Can I test Ledgerlark Pro before buying?", "Yes, there's a free trial that lasts 21 days and needs no card details."], ["how long can i try it for", "You can try Ledgerlark Pro free for 21 days, with no card details needed."]]
      question: "Are you interested in the free trial?"
      directive: "Try Ledgerlark Pro free for 21 days, with no card details needed."
    - fact: "Paying annually reduces the price by 20%."
      asked: [["Is it cheaper if I pay for the whole year?", "Yes, you get 20% off the price by paying annually."], ["What would I save with yearly billing?", "The price is reduced by 20% if you pay annually."]]
      question: "Would you prefer to pay annually?"
      directive: "Pay annually to reduce the price by 20%."
    - fact: "Invoices can be exported as PDF or CSV from the Reports tab."
      asked: [["how do i download my invoices", "You can export your invoices as PDF or CSV from the Reports tab."], ["What file types can I save invoices in?", "From the Reports tab, you can export invoices as PDF or CSV."]]
      question: "Would PDF or CSV suit you better?"
      directive: "Open the Reports tab to export your invoices as PDF or CSV."
    - fact: "Ledgerlark Pro has no offline mode."
      asked: [["will it work without internet", "No, Ledgerlark Pro has no offline mode."], ["How do I use Ledgerlark Pro when I'm not connected?", "I'm afraid it has no offline mode."]]
      question: "Do you often need to work offline?"
      directive: "Plan to use Ledgerlark Pro online, as it has no offline mode."

- entity: "Averley Leave Policy"
  called: "the Averley Leave Policy"
  remarks: ["i really need a break", "The Averley Leave Policy is more generous than my last employer's."]
  unanswered: ["How many days do part-time staff get?", "can i sell my unused days", "Who wrote the Averley Leave Policy?", "Can I appeal if my leave request is refused?"]
  facts:
    - fact: "The Averley Leave Policy gives full-time staff 27 days of annual leave plus public holidays."
      asked: [["how much holiday do full timers get", "Full-time staff get 27 days of annual leave plus public holidays under the Averley Leave Policy."], ["Are bank holidays on top for full-timers in the Averley Leave Policy?", "Yes, it gives full-time staff 27 days of annual leave plus public holidays."]]
      question: "Do you work full-time?"
      directive: "If you're full-time, make use of your 27 days of annual leave plus public holidays."
    - fact: "Up to 5 unused days may be carried over. They expire on 31 March."
      asked: [["Can I roll leftover holiday into next year?", "Yes, you may carry over up to 5 unused days, but they expire on 31 March."], ["when do my rolled over days run out", "You may carry over up to 5 unused days, and they expire on 31 March."]]
      question: "Do you expect to have any unused days?"
      directive: "Use any carried-over days before they expire on 31 March."
    - fact: "Under the Averley Leave Policy, leave requests need a line manager's approval at least 2 weeks in advance."
      asked: [["Who signs off my time off?", "Under the Averley Leave Policy, your line manager needs to approve leave requests at least 2 weeks in advance."], ["How much notice does the Averley Leave Policy ask for?", "You need your line manager's approval for leave requests at least 2 weeks in advance."]]
      question: "Do you have dates in mind for your leave?"
      directive: "Get your line manager's approval for leave at least 2 weeks in advance."
    - fact: "A doctor's note is required for sickness lasting more than 7 days."
      asked: [["when do i need a sick note", "You need a doctor's note if your sickness lasts more than 7 days."], ["I've been ill for a month, do you need proof?", "Yes, we require a doctor's note for sickness lasting more than 7 days."]]
      question: "Do you expect to be off sick for more than 7 days?"
      directive: "You should get a doctor's note if your sickness lasts more than 7 days."
    - fact: "Questions about the Averley Leave Policy go to Priya Nandakumar at people@averley.example."
      asked: [["Who can explain the Averley Leave Policy to me?", "You can send questions about it to Priya Nandakumar at people@averley.example."], ["is there someone i can email", "Yes, you can send questions about the Averley Leave Policy to Priya Nandakumar at people@averley.example."]]
      question: "Is there a part of the policy you're unsure about?"
      directive: "Email Priya Nandakumar at people@averley.example with questions about the Averley Leave Policy."

- entity: "Mossgate Dental Clinic"
  called: "Mossgate Dental Clinic"
  remarks: ["I always get nervous at the dentist.", "the receptionist at Mossgate Dental Clinic was lovely"]
  unanswered: ["how long does a check-up take", "What does an emergency appointment cost?", "Does Mossgate Dental Clinic fit braces?", "How do I cancel an appointment?"]
  facts:
    - fact: "A check-up at Mossgate Dental Clinic costs £48, including X-rays."
      asked: [["What's the fee for a routine exam?", "A check-up at Mossgate Dental Clinic is £48, and that includes X-rays."], ["are xrays extra with a checkup at mossgate dental clinic", "No, a check-up there costs £48, including X-rays."]]
      question: "Are you due for a check-up?"
      directive: "Consider a check-up at Mossgate Dental Clinic, which costs £48 including X-rays."
    - fact: "Emergency appointments are released at 8 am each weekday on 01632 960418."
      asked: [["ive got awful toothache how do i get seen", "You can call 01632 960418, where emergency appointments are released at 8 am each weekday."], ["When do urgent slots come out?", "We release emergency appointments at 8 am each weekday on 01632 960418."]]
      question: "Do you need an emergency appointment?"
      directive: "Ring 01632 960418 at 8 am on a weekday, when emergency appointments are released."
    - fact: "Cancelling with less than 24 hours' notice incurs a £25 charge."
      asked: [["Will I have to pay if I pull out at the last minute?", "Yes, there's a £25 charge if you cancel with less than 24 hours' notice."], ["whats the late cancellation fee", "It's £25 if you cancel with less than 24 hours' notice."]]
      question: "Are you thinking of cancelling an appointment?"
      directive: "Give at least 24 hours' notice when cancelling to avoid the £25 charge."
    - fact: "Mossgate Dental Clinic is at 9 Tanner's Row, above the pharmacy."
      asked: [["Where do I find Mossgate Dental Clinic?", "You'll find it at 9 Tanner's Row, above the pharmacy."], ["Give me your address.", "Mossgate Dental Clinic is above the pharmacy at 9 Tanner's Row."]]
      question: "Do you know your way to Tanner's Row?"
      directive: "Look for Mossgate Dental Clinic above the pharmacy at 9 Tanner's Row."
    - fact: "Mossgate Dental Clinic does not offer teeth whitening to anyone under 18."
      asked: [["can a schoolkid under 18 get their teeth bleached", "No, Mossgate Dental Clinic doesn't offer teeth whitening to anyone under 18."], ["Does Mossgate Dental Clinic have an age limit for whitening?", "Yes, we don't offer teeth whitening to anyone under 18."]]
      question: "Who would the teeth whitening be for?"
      directive: "Please be aware that teeth whitening isn't offered to anyone under 18."

- entity: "Corvane Data Science MSc"
  called: "the Corvane Data Science MSc"
  remarks: ["it's been ten years since I last studied", "The Corvane Data Science MSc is top of my list."]
  unanswered: ["What's the tuition for international students?", "when will i hear back about my application", "Who supervises the dissertation?", "Does the Corvane Data Science MSc have a placement?"]
  facts:
    - fact: "The Corvane Data Science MSc takes 12 months full-time or 24 months part-time."
      asked: [["how long is the course", "The Corvane Data Science MSc takes 12 months if you study full-time or 24 months part-time."], ["Can I do the Corvane Data Science MSc part-time?", "Yes, it takes 24 months part-time or 12 months full-time."]]
      question: "Would you rather study full-time or part-time?"
      directive: "Choose between 12 months full-time and 24 months part-time."
    - fact: "Tuition for home students is £11,400, payable in 3 instalments."
      asked: [["What are the fees for a home student?", "Home students pay £11,400 in tuition, payable in 3 instalments."], ["can home students spread the cost", "Yes, home students can pay the £11,400 tuition in 3 instalments."]]
      question: "Would you be applying as a home student?"
      directive: "If you're a home student, plan for tuition of £11,400, payable in 3 instalments."
    - fact: "Applications for the Corvane Data Science MSc close on 30 June."
      asked: [["whats the last day to apply for the corvane data science msc", "Applications for it close on 30 June."], ["Is there a cut-off for applying?", "Yes, we close applications for the Corvane Data Science MSc on 30 June."]]
      question: "Have you started your application?"
      directive: "Apply for the Corvane Data Science MSc before applications close on 30 June."
    - fact: "Entry to the Corvane Data Science MSc requires a degree in a numerate subject or 3 years of relevant work experience."
      asked: [["What do I need to get in?", "You need a degree in a numerate subject or 3 years of relevant work experience to enter the Corvane Data Science MSc."], ["Which qualifications does the Corvane Data Science MSc ask for?", "It requires either a degree in a numerate subject or 3 years of relevant work experience."]]
      question: "What did you study or work on before?"
      directive: "Check that you have a degree in a numerate subject or 3 years of relevant work experience."
    - fact: "The dissertation counts for 40% of the final mark."
      asked: [["how much is the thesis worth", "Your dissertation counts for 40% of the final mark."], ["Does the thesis affect my overall grade?", "Yes, 40% of your final mark comes from the dissertation."]]
      question: "Do you have a dissertation topic in mind?"
      directive: "Take care over the dissertation, as it counts for 40% of the final mark."

- entity: "Dunmarrow Bulky Waste Service"
  called: "the Dunmarrow Bulky Waste Service"
  remarks: ["We're finally clearing out the garage.", "the Dunmarrow Bulky Waste Service took my old sofa last year"]
  unanswered: ["How soon can I get a collection?", "where can i take old paint instead", "Does the Dunmarrow Bulky Waste Service take pianos?", "Can I get a refund if I cancel my booking?"]
  facts:
    - fact: "The Dunmarrow Bulky Waste Service charges £32 for up to 3 items."
      asked: [["What does the Dunmarrow Bulky Waste Service cost?", "It charges £32 for up to 3 items."], ["so theres no charge for anyone right", "No, the Dunmarrow Bulky Waste Service charges £32 for up to 3 items."]]
      question: "How many items do you need collected?"
      directive: "Allow £32 for up to 3 items with the Dunmarrow Bulky Waste Service."
    - fact: "Items must be left at the kerb by 6:30 am on collection day."
      asked: [["where do i put my stuff", "You need to leave your items at the kerb by 6:30 am on collection day."], ["Can I put things out at lunchtime on the day?", "No, your items must be at the kerb by 6:30 am on collection day."]]
      question: "Will you be able to get your items to the kerb?"
      directive: "Leave your items at the kerb by 6:30 am on collection day."
    - fact: "The Dunmarrow Bulky Waste Service will not take paint, tyres or gas bottles."
      asked: [["Will you pick up old tyres?", "No, the Dunmarrow Bulky Waste Service won't take paint, tyres or gas bottles."], ["What can't I give to the Dunmarrow Bulky Waste Service?", "It won't take paint, tyres or gas bottles."]]
      question: "What kind of items are you getting rid of?"
      directive: "Leave paint, tyres and gas bottles out of your collection, as they won't be taken."
    - fact: "Residents aged 70 or over get one free collection a year."
      asked: [["any deal for older people", "Yes, residents aged 70 or over get one free collection a year."], ["Who qualifies for a free pickup?", "There's one free collection a year for residents aged 70 or over."]]
      question: "Is the collection for a resident aged 70 or over?"
      directive: "Use your one free collection a year if you're a resident aged 70 or over."
    - fact: "Bookings for the Dunmarrow Bulky Waste Service are made at dunmarrow.example/bulky."
      asked: [["how do i arrange a pickup", "You can book the Dunmarrow Bulky Waste Service at dunmarrow.example/bulky."], ["Can I order the Dunmarrow Bulky Waste Service online?", "Yes, you can book it at dunmarrow.example/bulky."]]
      question: "Are you ready to book a collection?"
      directive: "Visit dunmarrow.example/bulky to book the Dunmarrow Bulky Waste Service."

- entity: "Zephlin Express"
  called: "Zephlin Express"
  remarks: ["my last parcel turned up soaking wet", "I see Zephlin Express vans everywhere."]
  unanswered: ["What's the longest a parcel can be?", "how much is next-day delivery", "Where is the nearest Zephlin Express depot?", "Are you hiring drivers?"]
  facts:
    - fact: "Zephlin Express accepts parcels weighing up to 25 kg."
      asked: [["how heavy can my box be", "Your parcel can weigh up to 25 kg with Zephlin Express."], ["Does Zephlin Express have a weight limit?", "Yes, it accepts parcels weighing up to 25 kg."]]
      question: "How much does your parcel weigh?"
      directive: "Weigh your parcel first, as Zephlin Express accepts up to 25 kg."
    - fact: "Parcels dropped off before 4 pm arrive the next working day, except on the islands."
      asked: [["When will it get there?", "If you drop your parcel off before 4 pm, it arrives the next working day, except on the islands."], ["whats the cutoff for next day", "Parcels need to be dropped off before 4 pm to arrive the next working day, except on the islands."]]
      question: "Does your parcel need to arrive the next working day?"
      directive: "Drop your parcel off before 4 pm for arrival the next working day, except on the islands."
    - fact: "Zephlin Express makes 2 delivery attempts. After that, the parcel is held at the depot for 10 days."
      asked: [["What happens if I'm out when Zephlin Express comes?", "We make 2 delivery attempts, and after that your parcel is held at the depot for 10 days."], ["will the driver try again if i miss the first one", "Yes, Zephlin Express makes 2 delivery attempts and then holds the parcel at the depot for 10 days."]]
      question: "Have you missed a delivery?"
      directive: "Remember that after 2 delivery attempts, your parcel is held at the depot for 10 days."
    - fact: "The tracking number starts with ZX and is printed under the barcode on the receipt."
      asked: [["Where's my tracking code?", "Your tracking number is printed under the barcode on the receipt and starts with ZX."], ["Is the tracking reference on my receipt?", "Yes, it's printed under the barcode on the receipt, and it starts with ZX."]]
      question: "Do you still have your receipt?"
      directive: "Look under the barcode on your receipt for the tracking number starting with ZX."
    - fact: "Zephlin Express does not deliver to PO boxes."
      asked: [["can zephlin express send to a po box", "No, it doesn't deliver to PO boxes."], ["What do you charge to ship to a post office box?", "Unfortunately, Zephlin Express doesn't deliver to PO boxes."]]
      question: "Is the address you're sending to a PO box?"
      directive: "Avoid using a PO box, as Zephlin Express doesn't deliver to them."

- entity: "Marlowe & Finch Returns"
  called: "Marlowe & Finch Returns"
  remarks: ["The jacket looked nothing like the photo.", "Marlowe & Finch Returns was painless last time"]
  unanswered: ["can i swap it for another size", "Where can I print the return label?", "Does Marlowe & Finch Returns take back necklaces?", "How long is a gift card valid?"]
  facts:
    - fact: "Marlowe & Finch Returns accepts unworn items within 45 days of delivery."
      asked: [["how long do i have to send something back", "You can return unworn items to Marlowe & Finch Returns within 45 days of delivery."], ["Does Marlowe & Finch Returns have a time limit?", "Yes, we accept unworn items within 45 days of delivery."]]
      question: "When was your order delivered?"
      directive: "Send unworn items back within 45 days of delivery."
    - fact: "A return label costs €3.95 unless the item is faulty."
      asked: [["What's the postage for sending it back?", "A return label is €3.95, unless your item is faulty."], ["do i have to pay for the label", "You pay €3.95 for a return label unless the item is faulty."]]
      question: "Is the item you're returning faulty?"
      directive: "Expect to pay €3.95 for a return label unless the item is faulty."
    - fact: "Refunds from Marlowe & Finch Returns reach the original payment method in 5 to 7 working days."
      asked: [["When will I get my money back from Marlowe & Finch Returns?", "Your refund will reach the original payment method in 5 to 7 working days."], ["where does the money go", "Marlowe & Finch Returns refunds your original payment method in 5 to 7 working days."]]
      question: "Are you waiting for a refund?"
      directive: "Allow 5 to 7 working days for your refund to reach the original payment method."
    - fact: "Earrings and swimwear cannot be returned, for hygiene reasons."
      asked: [["Can I send back a bikini?", "No, for hygiene reasons you can't return earrings or swimwear."], ["Why won't you take my earrings back?", "It's for hygiene reasons that earrings and swimwear can't be returned."]]
      question: "Does your order include earrings or swimwear?"
      directive: "Choose earrings and swimwear carefully, as they can't be returned for hygiene reasons."
    - fact: "Marlowe & Finch Returns issues a gift card for items returned with a gift receipt."
      asked: [["it was a present and i have the gift receipt what do i get", "You'll get a gift card from Marlowe & Finch Returns for items returned with a gift receipt."], ["How does Marlowe & Finch Returns handle presents?", "We issue a gift card for items returned with a gift receipt."]]
      question: "Do you have a gift receipt?"
      directive: "Return your item with its gift receipt to get a gift card."

- entity: "Brightmere Energy"
  called: "Brightmere Energy"
  remarks: ["my bill was huge this winter", "We moved over to Brightmere Energy in May."]
  unanswered: ["What's the daytime rate?", "how long does fitting a smart meter take", "Do I get compensation after a power cut?", "Who owns Brightmere Energy?"]
  facts:
    - fact: "Brightmere Energy charges 9p per kWh between midnight and 5 am."
      asked: [["whats the overnight rate", "Between midnight and 5 am, Brightmere Energy charges 9p per kWh."], ["How much is electricity from Brightmere Energy in the small hours?", "It's 9p per kWh between midnight and 5 am."]]
      question: "Do you use much electricity overnight?"
      directive: "Take advantage of the rate of 9p per kWh between midnight and 5 am."
    - fact: "Meter readings are due by the 28th of each month; otherwise the bill is estimated."
      asked: [["When should I send in my reading?", "Your meter reading is due by the 28th of each month, or the bill is estimated."], ["what if i forget to read the meter", "Your bill is estimated if your meter reading isn't in by the 28th of each month."]]
      question: "Have you read your meter this month?"
      directive: "Send your meter reading by the 28th of each month, or your bill will be estimated."
    - fact: "Brightmere Energy installs smart meters free of charge."
      asked: [["Do I pay to have a smart meter put in?", "No, Brightmere Energy installs smart meters free of charge."], ["does brightmere energy fit smart meters", "Yes, we install smart meters free of charge."]]
      question: "Are you interested in a smart meter?"
      directive: "Think about getting a smart meter, which Brightmere Energy installs free of charge."
    - fact: "Power cuts should be reported to the network team on 0808 157 0764."
      asked: [["My electricity has gone off, who do I tell?", "You should report a power cut to the network team on 0808 157 0764."], ["Is there a number for blackouts?", "Yes, you can report power cuts to the network team on 0808 157 0764."]]
      question: "Is your power off at the moment?"
      directive: "Report any power cut to the network team on 0808 157 0764."
    - fact: "Brightmere Energy customers who pay by direct debit receive a 6% discount."
      asked: [["how can i bring my bill down", "You get a 6% discount from Brightmere Energy if you pay by direct debit."], ["Does Brightmere Energy knock anything off for direct debit?", "Yes, you receive a 6% discount when you pay by direct debit."]]
      question: "How do you pay your bill at the moment?"
      directive: "Pay by direct debit to receive a 6% discount from Brightmere Energy."

- entity: "Tollan Car Hire"
  called: "Tollan Car Hire"
  remarks: ["We're planning a drive along the coast.", "the queue at Tollan Car Hire was really long"]
  unanswered: ["Is there an upper age limit for drivers?", "when do i get the deposit back", "Does Tollan Car Hire have automatics?", "Should I use petrol or diesel?"]
  facts:
    - fact: "Drivers at Tollan Car Hire must be at least 21 and have held a licence for 2 years."
      asked: [["how old do you have to be to rent", "You must be at least 21 and have held a licence for 2 years to drive with Tollan Car Hire."], ["I got my first licence last week, can I use Tollan Car Hire?", "No, you must have held a licence for 2 years and be at least 21."]]
      question: "How long have you held your licence?"
      directive: "Make sure every driver is at least 21 and has held a licence for 2 years."
    - fact: "A deposit of €300 is held on the main driver's credit card."
      asked: [["Do you take a security payment?", "Yes, we hold a deposit of €300 on the main driver's credit card."], ["how much gets blocked on my card", "There's a €300 deposit held on the main driver's credit card."]]
      question: "Will you be the main driver?"
      directive: "Leave room for the €300 deposit on the main driver's credit card."
    - fact: "Cars must be returned with a full tank. Missing fuel is charged at €2.80 a litre."
      asked: [["Do I need to fill up before I bring it back?", "Yes, you must return the car with a full tank, and missing fuel is charged at €2.80 a litre."], ["What's the petrol policy?", "You need to return the car with a full tank, or we charge €2.80 a litre for missing fuel."]]
      question: "Will you have time to refuel before returning the car?"
      directive: "Return the car with a full tank, as missing fuel is charged at €2.80 a litre."
    - fact: "The Tollan Car Hire desk is in the arrivals hall of Terminal 2."
      asked: [["where is tollan car hire at the airport", "Our desk is in the arrivals hall of Terminal 2."], ["Where's your counter?", "You'll find the Tollan Car Hire desk in the arrivals hall of Terminal 2."]]
      question: "Are you arriving at Terminal 2?"
      directive: "Go to the arrivals hall of Terminal 2 to find the Tollan Car Hire desk."
    - fact: "Tollan Car Hire rents out child seats for €7 a day."
      asked: [["Can I get a seat for my kid from Tollan Car Hire?", "Yes, you can rent a child seat for €7 a day."], ["price of a kids car seat", "Child seats are €7 a day to rent from Tollan Car Hire."]]
      question: "Will any children be travelling with you?"
      directive: "Rent a child seat from Tollan Car Hire for €7 a day if you need one."

- entity: "Aurelle Air"
  called: "Aurelle Air"
  remarks: ["i hate sitting in the middle seat", "The crew on Aurelle Air were very kind."]
  unanswered: ["How much is a checked bag?", "does Aurelle Air have wifi on board", "When does the boarding gate close?", "Can I change the name on my booking?"]
  facts:
    - fact: "Aurelle Air allows one cabin bag of up to 8 kg per passenger."
      asked: [["whats the hand luggage allowance", "You can take one cabin bag of up to 8 kg per passenger on Aurelle Air."], ["Can I take a couple of carry-ons for myself on Aurelle Air?", "No, it allows one cabin bag of up to 8 kg per passenger."]]
      question: "Are you bringing a cabin bag?"
      directive: "Stick to one cabin bag of up to 8 kg per passenger."
    - fact: "Online check-in opens 48 hours before departure and closes 90 minutes before."
      asked: [["How early can I check in on the website?", "You can check in online from 48 hours before departure until 90 minutes before."], ["can i check in online the day before", "Yes, online check-in opens 48 hours before departure and closes 90 minutes before."]]
      question: "Are you planning to check in online?"
      directive: "Check in online between 48 hours and 90 minutes before departure."
    - fact: "Aurelle Air does not carry unaccompanied children under 14."
      asked: [["Can my little boy, who's under 14, fly alone?", "No, Aurelle Air doesn't carry unaccompanied children under 14."], ["What's the Aurelle Air rule on kids flying solo?", "We don't carry unaccompanied children under 14."]]
      question: "How old is the child who's travelling?"
      directive: "Make sure children under 14 are accompanied on Aurelle Air."
    - fact: "Changing a flight costs CHF 60 plus any difference in fare."
      asked: [["how much to move my flight", "It costs CHF 60 to change your flight, plus any difference in fare."], ["Rebooking is free, isn't it?", "No, changing a flight costs CHF 60 plus any difference in fare."]]
      question: "Have your travel plans changed?"
      directive: "Be ready to pay CHF 60 plus any difference in fare if you change your flight."
    - fact: "Vegan and gluten-free meals on Aurelle Air must be ordered 36 hours before the flight."
      asked: [["When do I have to request plant-based food on Aurelle Air?", "You must order vegan and gluten-free meals 36 hours before the flight."], ["can i just ask for a gluten free meal on board", "No, on Aurelle Air you must order vegan and gluten-free meals 36 hours before the flight."]]
      question: "Do you need a vegan or gluten-free meal?"
      directive: "Order your vegan or gluten-free meal 36 hours before the flight."

- entity: "Oakhollow Fixed Saver"
  called: "the Oakhollow Fixed Saver"
  remarks: ["I'm putting money aside for a wedding.", "the Oakhollow Fixed Saver rate looks decent"]
  unanswered: ["is the interest taxed", "What's the most I can put in the Oakhollow Fixed Saver?", "Is there a five-year term?", "Can I open one for my grandson?"]
  facts:
    - fact: "The Oakhollow Fixed Saver pays 4.35% a year for a 2-year term."
      asked: [["whats the interest rate", "You get 4.35% a year for a 2-year term with the Oakhollow Fixed Saver."], ["How long does the Oakhollow Fixed Saver run?", "It has a 2-year term and pays 4.35% a year."]]
      question: "Would a 2-year term fit your plans?"
      directive: "Have a look at the Oakhollow Fixed Saver, which pays 4.35% a year for a 2-year term."
    - fact: "The minimum opening deposit for the Oakhollow Fixed Saver is £500."
      asked: [["How much do I need to start an Oakhollow Fixed Saver?", "You need a minimum deposit of £500 to open it."], ["can i open it with a tenner", "No, the Oakhollow Fixed Saver has a minimum opening deposit of £500."]]
      question: "How much are you thinking of depositing?"
      directive: "Have at least £500 ready to open the Oakhollow Fixed Saver."
    - fact: "Withdrawals are not permitted before the term ends."
      asked: [["Can I get at my money early?", "No, you can't make withdrawals before the term ends."], ["how do i take some out halfway through", "I'm afraid withdrawals aren't permitted before the term ends."]]
      question: "Might you need the money before the term ends?"
      directive: "Bear in mind that you can't make withdrawals before the term ends."
    - fact: "Interest on the Oakhollow Fixed Saver can be paid monthly or yearly."
      asked: [["How often does the Oakhollow Fixed Saver pay out?", "You can have its interest paid monthly or yearly."], ["Could I receive my earnings every month?", "Yes, you can have interest on the Oakhollow Fixed Saver paid monthly or yearly."]]
      question: "Would you prefer your interest monthly or yearly?"
      directive: "Decide whether you'd like your interest paid monthly or yearly."
    - fact: "At maturity, the balance moves to an easy-access account unless the saver gives other instructions."
      asked: [["what happens when it finishes", "Unless you give other instructions, your balance moves to an easy-access account at maturity."], ["Where does my money end up afterwards?", "It moves to an easy-access account at maturity, unless you give other instructions."]]
      question: "Do you have plans for the balance at maturity?"
      directive: "Give other instructions if you don't want your balance moved to an easy-access account at maturity."

- entity: "Farwend Travel Insurance"
  called: "Farwend Travel Insurance"
  remarks: ["we're off to Peru in the autumn", "Farwend Travel Insurance has a lot of small print."]
  unanswered: ["How much is the winter sports add-on?", "does it cover dental treatment", "Will Farwend Travel Insurance pay if my flight is late?", "Can I add my partner?"]
  facts:
    - fact: "Farwend Travel Insurance covers medical costs of up to A$5 million."
      asked: [["What's the most Farwend Travel Insurance pays for hospital bills?", "It covers medical costs of up to A$5 million."], ["are doctors bills included", "Yes, medical costs of up to A$5 million are covered by Farwend Travel Insurance."]]
      question: "Is medical cover your main concern?"
      directive: "Consider Farwend Travel Insurance for cover of medical costs up to A$5 million."
    - fact: "Skiing is not covered without the winter sports add-on."
      asked: [["Am I insured for skiing?", "You aren't covered for skiing without the winter sports add-on."], ["do i need anything extra to go skiing", "Yes, skiing isn't covered without the winter sports add-on."]]
      question: "Are you planning to ski on your trip?"
      directive: "Get the winter sports add-on if you're skiing, as it isn't covered without it."
    - fact: "Each trip under Farwend Travel Insurance may last no longer than 31 days."
      asked: [["How long can I be away?", "Each trip can last up to 31 days under Farwend Travel Insurance."], ["Would Farwend Travel Insurance do for a six-month trip?", "No, each trip under it may last no longer than 31 days."]]
      question: "How long will you be away?"
      directive: "Keep each trip to no longer than 31 days."
    - fact: "Theft claims need a police report obtained within 24 hours."
      asked: [["my camera got nicked what do i need to claim", "For a theft claim, you need a police report obtained within 24 hours."], ["Must I go to the police to claim for something stolen?", "Yes, theft claims need a police report obtained within 24 hours."]]
      question: "Has something been stolen on your trip?"
      directive: "Obtain a police report within 24 hours if you need to claim for theft."
    - fact: "Farwend Travel Insurance has a 14-day cooling-off period. A full refund is given if the trip has not started."
      asked: [["what if i change my mind after buying", "Farwend Travel Insurance has a 14-day cooling-off period, with a full refund if your trip hasn't started."], ["Can I cancel Farwend Travel Insurance and get my money back?", "There's a 14-day cooling-off period, and you get a full refund if the trip hasn't started."]]
      question: "Has your trip started yet?"
      directive: "Use the 14-day cooling-off period for a full refund if your trip hasn't started."

- entity: "Tunnelwise VPN"
  called: "Tunnelwise VPN"
  remarks: ["Tunnelwise VPN slows everything down for me.", "i work from home on Fridays"]
  unanswered: ["What does error 509 mean?", "can i install it on linux", "How do I move the authenticator app to a new phone?", "Does Tunnelwise VPN log my browsing?"]
  facts:
    - fact: "Tunnelwise VPN is installed from the Company Apps folder."
      asked: [["where do i get tunnelwise vpn", "You can install it from the Company Apps folder."], ["How do I put it on my machine?", "You install Tunnelwise VPN from the Company Apps folder."]]
      question: "Have you installed Tunnelwise VPN yet?"
      directive: "Open the Company Apps folder to install Tunnelwise VPN."
    - fact: "Signing in to Tunnelwise VPN requires a 6-digit code from the authenticator app."
      asked: [["Is my password alone enough to log on?", "No, you need a 6-digit code from the authenticator app to sign in to Tunnelwise VPN."], ["What's the code Tunnelwise VPN asks for at login?", "It's a 6-digit code from the authenticator app, which you need to sign in."]]
      question: "Do you have the authenticator app?"
      directive: "Have your 6-digit code from the authenticator app ready when you sign in."
    - fact: "Sessions disconnect after 45 minutes of inactivity."
      asked: [["why does it kick me off over lunch", "Your session disconnects after 45 minutes of inactivity."], ["Does it time out if I'm idle?", "Yes, sessions disconnect after 45 minutes of inactivity."]]
      question: "Have you been getting disconnected?"
      directive: "Expect your session to disconnect after 45 minutes of inactivity."
    - fact: "Error E-417 means the device certificate has expired. The network team can renew it on extension 5520."
      asked: [["what is e-417", "Error E-417 means your device certificate has expired, and the network team can renew it on extension 5520."], ["Who can fix error E-417 for me?", "The network team on extension 5520 can renew your device certificate, as error E-417 means it has expired."]]
      question: "Are you seeing error E-417 now?"
      directive: "If you see error E-417, call the network team on extension 5520 to renew your device certificate."
    - fact: "Tunnelwise VPN is down for maintenance every Sunday from 2 am to 4 am."
      asked: [["Is Tunnelwise VPN always available?", "No, it's down for maintenance every Sunday from 2 am to 4 am."], ["whens the scheduled downtime", "Every Sunday from 2 am to 4 am, Tunnelwise VPN is down for maintenance."]]
      question: "Do you ever need to connect early on a Sunday?"
      directive: "Plan around the Tunnelwise VPN maintenance every Sunday from 2 am to 4 am."

- entity: "Eskby Resident Parking Permit"
  called: "the Eskby Resident Parking Permit"
  remarks: ["there's never a space on my street", "The Eskby Resident Parking Permit is a bit pricey."]
  unanswered: ["How much is a permit for a van?", "how long does my application take", "Where do I buy visitor vouchers?", "Can I appeal a parking fine?"]
  facts:
    - fact: "The Eskby Resident Parking Permit costs £85 a year, or £40 for electric cars."
      asked: [["how much is the eskby resident parking permit", "It costs £85 a year, or £40 for electric cars."], ["Is it cheaper for an EV?", "Yes, the Eskby Resident Parking Permit is £40 for electric cars, rather than £85 a year."]]
      question: "Is your car electric?"
      directive: "Set aside £85 a year for the permit, or £40 for an electric car."
    - fact: "Each household can hold a maximum of 2 permits."
      asked: [["How many can our family have?", "Your household can hold a maximum of 2 permits."], ["can we get a third one for our house", "No, each household can hold a maximum of 2 permits."]]
      question: "How many permits does your household need?"
      directive: "Note that your household can hold a maximum of 2 permits."
    - fact: "An application for the Eskby Resident Parking Permit needs proof of address and the vehicle logbook."
      asked: [["What paperwork do I have to show?", "You need proof of address and the vehicle logbook to apply for the Eskby Resident Parking Permit."], ["Do I have to prove where I live for the Eskby Resident Parking Permit?", "Yes, your application needs proof of address and the vehicle logbook."]]
      question: "Do you have your vehicle logbook to hand?"
      directive: "Gather your proof of address and vehicle logbook before you apply."
    - fact: "The Eskby Resident Parking Permit is not valid in council car parks."
      asked: [["can i use it in the council car park", "No, the Eskby Resident Parking Permit isn't valid in council car parks."], ["Where doesn't the Eskby Resident Parking Permit work?", "It isn't valid in council car parks."]]
      question: "Do you often use council car parks?"
      directive: "Don't use the Eskby Resident Parking Permit in council car parks, as it isn't valid there."
    - fact: "Visitor vouchers come in books of 10 for £15."
      asked: [["what does it cost for guests to park", "You can get a book of 10 visitor vouchers for £15."], ["How many guest passes are in a pack?", "There are 10 visitor vouchers in a book, which costs £15."]]
      question: "Are you expecting visitors?"
      directive: "Pick up a book of 10 visitor vouchers for £15."
