# Model-written and model-labelled.

# Tarnbrook Bank (British, current accounts)
- fact: "You can freeze a missing debit card instantly under Cards in the Tarnbrook app."
  phrasing: "lost my wallet how do i stop anyone spending my money"
  same: ["purse has gone, how can I keep people from using my account", "Think I left my card on the bus. Can I put it on hold while I look?", "temporary card block", "lost my purse how do i stop someone spending my money", "I've lost my wallet and want to stop anyone spending my money"]
  other: ["how do i stop the gym taking my money each month", "Someone spent £200 after I lost my card. Will I get it back?", "forgotten pin", "Bought trainers from a dodgy website and they never turned up, can you get me a refund?"]
- fact: "Cheques paid in before 3pm clear by the end of the next working day."
  phrasing: "when can i spend the birthday money gran wrote out for me"
  same: ["how soon can I use the money from a cheque my aunt sent", "Handed a cheque over the counter this morning and I'm wondering when it'll be available", "cheque processing time", "how soon can i spend the birthday money my gran wrote out", "I'd like to know when I can spend the birthday money gran wrote out for me"]
  other: ["when can i spend the money my gran wired from canada", "Been handed a cheque and I'm nowhere near town. Can I pay it in with a photo?", "order new chequebook", "My nephew's just been born and I fancy starting a little nest egg in his name, is that allowed?"]
- fact: "You can withdraw up to £500 a day from cash machines."
  phrasing: "whats the most the hole in the wall will give me"
  same: ["what's the maximum I can get out of an ATM", "Builder wants 700 in notes tonight, will the cashpoint let me have that much?", "daily atm cap", "whats the most the hole in the wall will let me have", "I need to know the most the hole in the wall will give me"]
  other: ["whats the most i can send by bank transfer", "The cashpoint took the money off my balance but no notes came out", "nearest atm", "Off to Spain with the girls on Friday, could I pick up some euros at your counter?"]
- fact: "Will my Direct Debits move when I switch? Yes, we transfer all your regular payments from your old bank automatically."
  phrasing: "if i come over to you do i have to ring round everyone i pay"
  same: ["do I need to contact all my billers myself if I join you", "Worried my rent and phone bill will get missed when I leave my current bank", "standing orders carried across?", "if i come over to you will i need to ring everyone i pay", "I'd rather not have to ring round everyone I pay if I come over to you"]
  other: ["if i come over to you do i get a cash bonus", "Fed up with my current lot and ready to leave. How many days does the switch take?", "cancel a direct debit", "I've been about £600 in the red since uni, would you match the overdraft I've got now?"]
- fact: "Can I bank at the Post Office? Yes, you can pay in cash at any Post Office counter with your debit card."
  phrasing: "our branch shut so where do i take my notes and coins"
  same: ["no branch near me any more, where can I deposit cash", "I get my tips in fivers and live miles from town. How do I get them into my account?", "post office deposits", "our branch has closed so where can i take my coins and notes", "Our branch shut so I need somewhere to take my notes and coins"]
  other: ["our branch shut so where do i go for mortgage advice", "I get my tips in fivers and it adds up. Is there a yearly cap on paying in?", "swap old paper twenties", "Mum's getting forgetful and I've just been granted power of attorney, how do I register that?"]
- fact: "Will you ever ask me to move my money? No. Anyone who calls telling you to transfer funds to a safe account is a fraudster."
  phrasing: "man on the phone says he's from you and i need to shift my savings"
  same: ["caller claiming to be your staff wants me to send my savings somewhere else", "Was told my account's been hacked and everything must go to a new sort code today. Is that genuine?", "safe account call real or scam", "a man on the phone says he's from you and i must shift my savings, should i", "Had a man on the phone saying he's from you and that I need to shift my savings"]
  other: ["can i shift my savings to my current account over the phone", "I already sent a scammer £900 last week, how do I claim it back?", "fraud team opening hours", "Tried buying a fridge this morning and got declined in front of the whole shop, what happened?"]
- fact: "How old do I need to be for a Young Saver account? It is open to anyone aged 11 to 17."
  phrasing: "is my twelve year old too little to bank with you"
  same: ["is my daughter big enough to have her own account at 13", "Son's just started secondary school, he's 11, and wants somewhere to put his pocket money", "kids account minimum age", "is my twelve year old still too young to bank with you", "I'm hoping my twelve year old isn't too little to bank with you"]
  other: ["is my twelve year old able to shop online with his card", "Daughter's just turned 13 and we're coming in Saturday. What documents do we bring?", "kids account interest rate", "Our eldest is off to university in September, do students get any freebies?"]
- fact: "The price of a CHAPS payment is £23."
  phrasing: "what do you charge to send my house deposit same day"
  same: ["how much is a same-day transfer of a big sum to my solicitor", "We complete on Friday and the conveyancer says to use chaps. What will that set me back?", "chaps fee", "what would you charge to send our house deposit the same day", "I'd like to know what you charge to send my house deposit same day"]
  other: ["what do you charge to send money to australia", "We complete on Friday. What's the latest time I can send the funds that day?", "first time buyer mortgages", "Typed one digit wrong and my rent has gone to a total stranger, can it be recalled?"]
- fact: "The price of the Tarnbrook Plus account is £14 a month."
  phrasing: "how much is the one with all the perks"
  same: ["what do I pay for the account that comes with extras", "Thinking of upgrading to Plus but need to know what would go out each month", "packaged account monthly fee", "how much a month is the one with the perks", "I'd like to know how much the one with all the perks is"]
  other: ["how much is the overdraft", "Thinking of upgrading to Plus but only if it comes with breakdown cover", "open a joint account", "Got married in June and finally have the certificate, how do I update my surname?"]
- fact: "The price of a duplicate paper statement is £5."
  phrasing: "do i have to pay to get last march's transactions posted again"
  same: ["is there a charge for resending an old month's statement", "Shredded the one you sent and now the letting agent wants it. What's a reprint cost?", "statement copy fee", "will i have to pay to have last march's transactions posted out again", "I want last March's transactions posted again and wonder if I have to pay"]
  other: ["do i have to pay to get a new card posted", "The letting agent needs a reprinted statement by Monday, how fast will it come?", "go paperless", "There's a £9.99 from some company I've never heard of showing up, who are they?"]

# Pinewick Credit Union (American)
- fact: "Membership is open to anyone who lives, works or studies in Alder County."
  phrasing: "can just anybody sign up with you guys"
  same: ["who's allowed to join", "My job is in Alder County but my house is over the line. Do I qualify?", "credit union eligibility", "can anybody at all sign up with you guys", "I'm wondering if just anybody can sign up with you guys"]
  other: ["can just anybody deposit into my account", "Coming in on my lunch break to join. What paperwork should I have with me?", "board election date", "My buddy swears you beat the dealer on truck loans, what are the rates right now?"]
- fact: "Direct deposits are credited up to two days before your scheduled payday."
  phrasing: "will i see my wages sooner if i bank here"
  same: ["does my paycheck land any faster with you", "Coworker gets her money Wednesday and I wait till Friday. Do you do that too?", "early pay feature", "would i see my wages any sooner if i banked here", "I'm hoping to see my wages sooner if I bank here"]
  other: ["will i see my mobile check sooner if i send it before noon", "HR is asking for a form to start sending my pay to you, where's that?", "payday loan alternative", "Groceries put me eleven dollars negative last night, am I getting hit with a fee?"]
- fact: "Your savings are federally insured by the NCUA up to $250,000."
  phrasing: "what happens to my money if you go under"
  same: ["would I lose my cash if the credit union failed", "All these bank collapses on the news have me nervous about the 60k I keep with you", "fdic or equivalent protection", "what would happen to my money if you ever went under", "I worry about what happens to my money if you go under"]
  other: ["what happens to my money if i die", "All these burglaries on the news have me wondering if the jewelry in my lockbox is insured", "savings apy today", "Grandpa left me a small inheritance and I've no clue about investing, is there an advisor I could meet?"]
- fact: "What is Pinewick's routing number? It is printed at the bottom left of your checks and shown under Account Details online."
  phrasing: "payroll wants some nine digit code for you"
  same: ["my employer is asking for your 9 digit bank ID, where do I get it", "Doing my taxes and the refund page has an RTN box I can't fill in", "find aba number", "payroll wants a nine digit code for you, where is it", "I need the nine digit code for you that payroll wants"]
  other: ["the login page wants some six digit code i never got", "Will my routing number change after the merger?", "overseas swift code", "Started a new job and I'd love a slice of each deposit going into savings automatically, can that be set up?"]
- fact: "Can I skip a loan payment? Yes, members in good standing can skip one payment every 12 months."
  phrasing: "money's tight can i take a month off from the car note"
  same: ["I'm short right now, could I sit out one installment on my auto loan", "Never been late before, but Christmas wiped me out and I'd like to push January's back", "loan payment holiday", "money's a bit tight could i take one month off the car note", "Money's tight so I'd like to take a month off from the car note"]
  other: ["money's tight can i get a lower rate on the car note", "Christmas wiped me out so I'm skipping January. Does interest keep building?", "auto loan payoff quote", "Finally own the Civic free and clear as of Friday, when does the title arrive?"]
- fact: "Do you offer notary services? Yes, a notary is available to members at every branch, free of charge."
  phrasing: "i need someone official to witness my signature"
  same: ["is there a person there who can officially stamp a paper I sign", "Selling my truck and the DMV says the title has to be notarized. Can you help?", "notary public on site", "do you have someone official who can witness my signature", "I'd like someone official to witness my signature please"]
  other: ["i need someone added as a signer on my checking", "Mom has papers to sign and can't leave the nursing home. Can your notary go to her?", "help writing a will", "Found a stack of savings bonds in Grandma's attic, could I cash them with you?"]
- fact: "The price of a cashier's check is $8."
  phrasing: "how much for one of those guaranteed bank drafts"
  same: ["what's the fee for an official check drawn on the bank", "Seller won't take a personal check, he wants one issued by you. What'll that run me?", "teller check cost", "how much is one of those guaranteed drafts from the bank", "I want one of those guaranteed bank drafts and need to know how much"]
  other: ["how much for one of those prepaid gift cards", "I lost the official check you issued me, can it be replaced?", "check hold times", "Headed to Mexico for a wedding next month, can I pick up pesos from you?"]
- fact: "The price of a small safe deposit box is $40 a year."
  phrasing: "what would i pay to keep a few papers in your vault"
  same: ["how much to store a couple of documents in the vault", "Only have two passports and a ring to lock away. What's the rent on your littlest one?", "smallest lockbox annual rate", "how much would i pay to keep some papers in your vault", "I'd like to keep a few papers in your vault and know what I'd pay"]
  other: ["what would i pay to keep a checking account open", "Flying Sunday and our passports are locked away with you. Is the vault open Saturday?", "document shredding day", "Dad passed in April and we found a key with your logo on it, who do we talk to?"]
- fact: "The price of a stop payment order is $27."
  phrasing: "what's it cost to kill a check i already mailed"
  same: ["how much to cancel a check that's been sent out", "Contractor never showed and I don't want him cashing what I wrote him. Is there a fee for blocking it?", "charge for voiding issued check", "what would it cost to kill a check i've mailed already", "I need to know the cost to kill a check I already mailed"]
  other: ["what's it cost if a check i mailed bounces", "I blocked a check back in March. How long does that stay in effect?", "reorder checks online", "The ATM outside the grocery store swallowed my card last night, how do I get it back?"]
- fact: "The price of an outgoing domestic wire is $22."
  phrasing: "how much to get funds to a title company in ohio today"
  same: ["what do you charge to wire money to another state", "Closing on a condo in Denver and escrow needs it wired. What's your cut?", "us wire sending fee", "how much is it to get funds today to a title company in ohio", "I need to get funds to a title company in Ohio today and want to know how much"]
  other: ["how much to get funds to my cousin in manila today", "Closing on a condo tomorrow, what time do your wires stop going out?", "zelle daily limit", "We just fell in love with a little ranch house, could you write us a preapproval letter?"]

# Ashcombe Vale Building Society (British, mortgages and savings)
- fact: "You may overpay up to 10% of your mortgage balance each year without penalty."
  phrasing: "can i chuck a bit extra at the house loan"
  same: ["am I allowed to put more towards my home loan than I have to", "Got a bonus at work and want to knock a few grand off what we owe without being stung", "lump sum allowance mortgage", "could i chuck a little extra at our house loan", "I'd like to chuck a bit extra at the house loan if I can"]
  other: ["can i borrow a bit extra on the house loan", "Got a bonus at work and put it on the mortgage. Does the term shrink or the monthly amount?", "annual mortgage statement", "Been made redundant and I'm scared we'll fall behind, who should I talk to?"]
- fact: "Mortgage offers remain valid for six months from the date of issue."
  phrasing: "our chain is dragging, when does your yes run out"
  same: ["the purchase is going slowly, how long until the approval lapses", "You signed off our loan in February and the sellers can't move till June. Still good?", "offer expiry period", "our chain is really dragging, how long before your yes runs out", "Our chain is dragging so I need to know when your yes runs out"]
  other: ["our fix is ending, when can we pick a new deal", "We applied a fortnight ago. How long until you send the offer?", "recommended solicitors", "The flat we like is above a chip shop, would that put you off lending?"]
- fact: "Money in a Fixed Rate Bond cannot be withdrawn until the term ends."
  phrasing: "can i dip into my two year saver if the boiler goes"
  same: ["could I get at my locked savings in an emergency", "Put 5k away with you until 2028 on a fix and now I need some of it for a car", "early access bond", "could i dip into the two year saver if our boiler goes", "I'd want to dip into my two year saver if the boiler goes"]
  other: ["can i dip into my cash isa if the boiler goes", "Put 5k away with you on a fix and now I've another 2k I'd like to add", "bond interest paid when", "Became a granny last week and I'm keen to start something for the baby, what have you got for children?"]
- fact: "Interest on all savings accounts is paid annually on 31 March."
  phrasing: "when do i actually get what my nest egg has earned"
  same: ["what date are my earnings added to the pot", "Had the account since June and the balance hasn't grown by a penny", "interest monthly or yearly", "when will i actually get what my nest egg earned", "I'd like to know when I actually get what my nest egg has earned"]
  other: ["when do i actually get the money after asking to withdraw", "Had the account since June and I'm worried the taxman will want some of the interest", "best savings rate", "My wife and I are finally pooling everything, can her name go on mine?"]
- fact: "Can I take my mortgage with me when I move? Yes, all our deals can be ported to a new property, subject to checks."
  phrasing: "selling up but don't want to lose my 2% rate"
  same: ["we're changing house, can we hang on to our low rate", "Three years left on the fix and we've fallen for a bigger place. Does the deal come along?", "is it portable", "we're selling up, do we have to lose our 2% rate", "I'm selling up and would hate to lose my 2% rate"]
  other: ["renting the place out, will I lose my 2% rate", "We're changing house. How many weeks does porting usually take?", "bridging loans", "Twins on the way and we're thinking loft conversion, could we borrow another thirty grand?"]
- fact: "Do you lend to the self-employed? Yes, if you can show two years of accounts."
  phrasing: "i'm a freelancer would you give me a mortgage"
  same: ["I work for myself, can I get a home loan from you", "Been a sole trader plumber since 2019, no payslips. Any chance of buying a flat?", "own business years of books needed", "would you give a freelancer like me a mortgage", "I'm a freelancer and hoping you'd give me a mortgage"]
  other: ["i'm a pensioner would you give me a mortgage", "I'm a sole trader. What multiple of my profit could I borrow?", "business savings account", "Got a CCJ over a silly phone bill in my twenties, does that rule me out?"]
- fact: "What is the smallest deposit you accept? We ask for at least 5% of the purchase price."
  phrasing: "how much do we need saved before we can buy"
  same: ["what must we have put by to get on the ladder", "We've scraped together 12k and the flat is 200k. Is that enough up front?", "95 ltv possible", "how much do we need to have saved up before we buy", "We'd like to know how much we need saved before we can buy"]
  other: ["how much do we need to earn before we can buy", "We've scraped together 5k and my parents are giving us the rest. Is a gift acceptable?", "shared ownership lending", "I'm 52 and starting again after a divorce, could the loan run past retirement?"]
- fact: "The price of a HomeBuyer survey is £425."
  phrasing: "how much to have someone check the house for damp and cracks before we commit"
  same: ["what's the cost of getting the property's condition inspected before buying", "We'd like the mid-range surveyor's report on the semi we've offered on. What should we budget?", "level 2 survey fee", "how much is it to have someone check the house for cracks and damp before we commit", "We want someone to check the house for damp and cracks before we commit and need to know how much"]
  other: ["how much to have someone do the legal work before we commit", "The surveyor went round the house on Tuesday, when will we see the report?", "buildings insurance required?", "The estate agent let slip there's only 70 years on the lease, would you still lend?"]
- fact: "The price of a replacement passbook is £10."
  phrasing: "dog ate my little savings book whats the damage"
  same: ["my savings book is ruined, what do you charge for another", "Mum's mislaid the booklet you print her balance in. Will a new one cost her anything?", "lost passbook fee", "the dog ate my savings book, what's the damage for a new one", "Dog ate my little savings book so I need to know the damage"]
  other: ["my little savings book is out of date where do i get it printed up", "Mum's mislaid her booklet and the new one hasn't come. Can she still take money out?", "trace dormant account", "My knees aren't up to the trek into town these days, can I manage everything online?"]
- fact: "The price of a transfer of equity is £160."
  phrasing: "what do you charge to take my ex off the mortgage"
  same: ["how much is it to remove a former partner from the home loan", "Divorce is through and the house is going into my name only. What's your admin fee?", "cost of changing named borrowers", "what would you charge for taking my ex off our mortgage", "I want to take my ex off the mortgage and need to know what you charge"]
  other: ["what do you charge to take five years off the mortgage", "Divorce is through and he won't answer my calls. Does he have to agree to come off?", "equity release over 55", "Work's posting me to Dubai for eighteen months, am I allowed to put tenants in?"]

# Corvane Card (American, credit cards)
- fact: "Checking whether you are pre-approved does not affect your credit score."
  phrasing: "will it ding me just to see if i qualify"
  same: ["does finding out if I'm eligible hurt my rating", "Buying a house soon so I can't have my FICO drop. Is your prequal tool safe to try?", "preapproval soft or hard pull", "is it going to ding me if i just see whether i qualify", "I want to see if I qualify as long as it won't ding me"]
  other: ["will it ding me to close my card", "I got preapproved. Does that guarantee I'll get the card?", "minimum income to apply", "Moved here from Brazil in May and have no Social Security number yet, what ID do you accept?"]
- fact: "Reward points never expire while your account is open."
  phrasing: "is it use it or lose it with what i've racked up"
  same: ["do I have to spend what I've earned before some deadline", "Been sitting on 80k for years saving for Hawaii, hope they won't vanish", "points shelf life", "is it use it or lose it on everything i've racked up", "I hope it's not use it or lose it with what I've racked up"]
  other: ["is it use it or lose it with the intro apr", "Been sitting on 80k for years and have no idea what they're worth toward a flight", "lounge access", "We eat out way more than we cook, do restaurants earn anything extra?"]
- fact: "Charges can be disputed within 60 days of the statement on which they appear."
  phrasing: "how long have i got to fight something on my bill"
  same: ["what's my deadline for challenging a transaction", "Just noticed a restaurant ran my card twice on last month's statement. Too late?", "chargeback time limit", "how long do i have to fight something that's on my bill", "I want to fight something on my bill and need to know how long I've got"]
  other: ["how long have i got to pay my bill", "I challenged a transaction last week, when will you decide?", "purchase alerts by text", "Dropped the new TV a week after buying it, do you guys offer any damage protection?"]
- fact: "Do I need to set a travel notice? No, your Corvane card works abroad without telling us first."
  phrasing: "heading to italy should i give you a heads up"
  same: ["going overseas, am I supposed to let you know", "Don't want to get declined in Tokyo next week because nobody knew I was there", "vacation alert required?", "i'm heading to italy, do i need to give you a heads up", "Heading to Italy and wondering if I should give you a heads up"]
  other: ["moving to a new apartment should i give you a heads up", "Off to Tokyo next week. Will you tack on a percentage when I buy things there?", "rental car coverage", "The airline lost my suitcase on the way home from Denver, is there any baggage insurance?"]
- fact: "Can I change my due date? Yes, pick any day from the 1st to the 28th under Payment Settings."
  phrasing: "the bill always hits right before i get paid"
  same: ["my payment falls just ahead of payday, can it be moved", "Social Security comes on the third so the 10th would suit me a lot better", "shift monthly billing day", "the bill hits right before i get paid, can that change", "I wish the bill didn't always hit right before I get paid"]
  other: ["the bill always has interest on it even though i paid", "I always leave it to the last minute. What hour on the due date counts as late?", "turn on autopay", "I'm drowning in envelopes over here, how do I switch to emailed statements?"]
- fact: "Can someone else have a card on my account? Yes, you can add authorized users aged 15 or over online."
  phrasing: "want my college kid to be able to charge stuff to me"
  same: ["can my son at university get his own plastic on my line", "My wife keeps borrowing mine and it'd be easier if she had one with her name on it", "additional cardholder", "can my college kid be set up to charge stuff to me", "I'd like my college kid to be able to charge stuff to me"]
  other: ["want my college kid to get a student loan through you", "My daughter has no credit history and I'm hoping being on my account builds her some", "raise my limit", "I keep leaving my wallet at home when I go running, does it work with Apple Pay?"]
- fact: "The price of the Corvane Summit card is $95 a year."
  phrasing: "what does it cost just to carry the summit"
  same: ["how much do I pay simply for having a Summit in my wallet", "Got a mailer for Summit and I assume there's some membership charge. What is it?", "summit annual fee", "how much does it cost just to carry the summit", "I'd like to know the cost just to carry the Summit"]
  other: ["what does it cost just to carry the business card", "Got a mailer for Summit and I don't always pay in full. What's the interest?", "summit signup bonus", "Got turned down last spring but my score's way up since, how soon may I reapply?"]
- fact: "The price of a balance transfer is 3% of the amount moved."
  phrasing: "what's your cut if i bring my debt over from another card"
  same: ["how much do you take for shifting what I owe elsewhere to you", "I have 4 grand on a store card I'd like to roll onto this one. What's the upfront charge?", "bt fee percent", "what cut do you take if i bring debt over from another card", "I want to bring my debt over from another card and need to know your cut"]
  other: ["what's your cut if i pull cash from an atm", "Rolled 4 grand over from a store card on Monday. When will it show as paid off?", "debt hardship program", "Our furnace died and the quote is more than my limit, could you bump it up?"]
- fact: "The price of expedited card delivery is $16."
  phrasing: "how much to overnight me a new one"
  same: ["what's the charge to rush a replacement to me", "Mine snapped and I fly Thursday, so I'd pay for fast shipping. What's it run?", "express card shipping cost", "how much would it be to overnight a new one to me", "I need you to overnight me a new one and want to know how much"]
  other: ["how much to get my photo on a new one", "Mine snapped and I'm on the road all month. Can you ship to a hotel?", "activate new card", "Netflix and about ten other things bill me automatically, will they break when my number changes?"]
- fact: "The price of a late payment is $30."
  phrasing: "totally spaced on my bill what am i getting hit with"
  same: ["forgot to pay this month, what's the penalty", "It was due Monday and it's now Thursday. How many dollars will that add?", "past due fee amount", "i totally spaced on the bill, how much am i getting hit with", "Totally spaced on my bill and I'd like to know what I'm getting hit with"]
  other: ["totally spaced on my password how do i get back in", "It was due Monday. Will you report me to the bureaus?", "minimum payment formula", "Returned some boots two weeks ago and the store swears they refunded me, where is it?"]

# Quillmark Business Banking (British)
- fact: "Most business accounts are opened within three working days of applying."
  phrasing: "how soon could my new company be up and running with you"
  same: ["how quickly can my firm get set up", "First client wants to pay us next Friday and we've nowhere for it to go yet. Will we be live by then?", "application turnaround", "how soon can my new company get up and running with you", "I'd like to know how soon my new company could be up and running with you"]
  other: ["how soon could my new company borrow from you", "There are four directors and one lives in Dubai. Do we all have to show ID?", "register for vat", "I've got my eye on a second-hand coffee van, do you lend to start-ups?"]
- fact: "Quillmark sends your transactions to Xero, Sage and QuickBooks automatically every night."
  phrasing: "will it talk to my bookkeeping software"
  same: ["does it link up with accounting packages", "Sick of uploading CSVs into Xero by hand every week", "sage bank feed", "does it talk to the bookkeeping software i use", "I need it to talk to my bookkeeping software"]
  other: ["will it talk to my shop's till system", "Sick of paying full whack for Xero and heard your customers get money off", "find an accountant", "Got a nasty shock from HMRC last January, is there a pot where I can set tax aside?"]
- fact: "We do not offer accounts to charities, clubs or trusts."
  phrasing: "i'm treasurer of the village cricket team can we join"
  same: ["I look after the money for our amateur choir, could we sign up", "We're a small registered charity and our bank has started charging, so we'd like to come to you", "community club account", "i'm the treasurer of our village cricket team, could we join you", "I'm treasurer of the village cricket team and we'd like to join"]
  other: ["i'm director of the village shop ltd can we join", "We're a small cricket club looking for a local firm to sponsor our kit", "payroll giving scheme", "My brother and I run a bakery as a limited company, what ID would you need from each of us?"]
- fact: "Can payments require two approvers? Yes, turn on dual authorisation under Team Controls."
  phrasing: "i don't want my partner sending money without my say so"
  same: ["can I make it so my co-founder needs my OK before paying anyone", "Auditor says one person should key in transfers and another should sign them off", "two to sign setting", "can i stop my partner sending money without my say so", "I'd prefer my partner not to be sending money without my say so"]
  other: ["i don't want my partner seeing my personal account", "If my co-director approved a payment by mistake can it be recalled?", "remove a director", "Left my phone in a taxi with the app still logged in, what should I do?"]
- fact: "Can I pay lots of people at once? Yes, upload a file of up to 500 payments from the Bulk Pay page."
  phrasing: "doing wages one by one takes me all afternoon"
  same: ["is there a faster way than paying each employee separately", "We've 80 supplier invoices to settle at month end and I'd like it done in a single go", "batch transfers csv", "is there a way round doing wages one by one all afternoon", "I'd love to stop doing wages one by one, it takes all afternoon"]
  other: ["working out paye takes me all afternoon can you calculate it", "We've 80 supplier invoices going in one file. Are we charged for each line?", "workplace pension provider", "A big customer is sixty days late and I'm getting twitchy, could we arrange an overdraft?"]
- fact: "Can I hold other currencies? Yes, every account comes with euro and US dollar balances."
  phrasing: "german client pays us and i don't want it turned into pounds"
  same: ["can money from our French customer stay unconverted", "We buy and sell in USD so it'd be handy to keep a pot of it", "multi currency wallet", "a german client pays us, can we avoid it being turned into pounds", "When our German client pays us I'd rather it wasn't turned into pounds"]
  other: ["german client paid us monday and it hasn't turned up", "We've built up a pot of USD and need it in sterling. What rate would we get?", "import finance", "Flying out to a trade fair and my card only allows £1,000 a day, can that be raised?"]
- fact: "The price of the Quillmark card reader is £39."
  phrasing: "how much is the gadget for taking contactless on my stall"
  same: ["what does the little tap to pay machine cost to buy", "Customers never carry cash now so I need a terminal. What's the outlay for the device?", "chip and pin hardware price", "how much is your gadget for taking contactless at a stall", "I want the gadget for taking contactless on my stall and need to know how much"]
  other: ["how much is taken from each contactless sale on my stall", "I trade at festivals where there's no wifi. Will the terminal still work?", "send payment link", "A woman who bought a vase last month has raised a chargeback, how do I contest it?"]
- fact: "The price of a cash deposit is 70p per £100."
  phrasing: "what do you skim when i bank the till takings"
  same: ["what's the charge for paying in the shop's notes and coins", "Our chippy brings in about two grand in readies a week. What would putting that in cost?", "cash handling tariff", "how much do you skim when i bank our till takings", "I'd like to know what you skim when I bank the till takings"]
  other: ["what do you skim when i bank a cheque", "Our chippy doesn't shut till ten. Where can I drop the takings that late?", "order change for float", "One of the Saturday girls accepted a twenty that looks fake, what do we do with it?"]
- fact: "The price of an employee expense card is £4 a month."
  phrasing: "how much to give each of my lads plastic for fuel and materials"
  same: ["what would it cost for my staff to have their own spending cards", "Tired of reimbursing receipts, so I want the sales reps on company cards. What's it per head?", "team card monthly fee", "how much would it be to give my lads plastic each for materials and fuel", "I want to give each of my lads plastic for fuel and materials and need to know how much"]
  other: ["how much to give each of my lads a login to the app", "One of the reps went mad on hotels last month. Can I cap what each person spends?", "van leasing", "Our foreman walked out on Friday after a row, how do I take away his login?"]
- fact: "The price of an audit confirmation letter is £35."
  phrasing: "accountants need you to verify our year end balances, is that chargeable"
  same: ["do you bill for confirming our closing figures to the auditors", "The firm checking our books has asked for something in writing from the bank. What will we owe for it?", "auditor certificate fee", "is it chargeable for you to verify our year end balances for the accountants", "Our accountants need you to verify year end balances and I'd like to know if that's chargeable"]
  other: ["landlord needs you to guarantee our lease, is that chargeable", "Which address should our auditors send their request to?", "download year of statements", "We've rebranded and Companies House has the new name already, how do I update it with you?"]

# Merrowby Motor Insurance (British)
- fact: "A windscreen repair does not affect your no claims discount."
  phrasing: "if i get a stone chip fixed do i lose my years"
  same: ["will having a crack in the glass mended wipe out my bonus", "Nine years without an accident and a pebble's just hit the front window. Is my record safe if you sort it?", "glass repair ncb impact", "will i lose my years if i have a stone chip fixed", "I want to get a stone chip fixed but not lose my years"]
  other: ["if i get a dented door fixed do i lose my years", "A pebble's just hit the front window and I can't get time off. Can you mend it at my work?", "proof of no claims", "Came out of Tesco to find someone had keyed the whole side, who do I report that to?"]
- fact: "All Merrowby policies include up to 90 days of driving in the EU each year."
  phrasing: "taking the car on the ferry to france am i ok"
  same: ["am I insured if I drive over to Spain", "We're planning three weeks touring Italy and Austria in our own motor", "europe cover how many days", "am i ok taking my car over to france on the ferry", "I'm taking the car on the ferry to France and want to check I'm ok"]
  other: ["taking the car on the ferry to morocco am i ok", "We're touring Italy in a fairly old motor and I'd want towing home if it dies", "towing a caravan", "Our lad has just got his provisional and is itching to practise, can he be added?"]
- fact: "Policies renew automatically unless you opt out before the end date."
  phrasing: "do i need to do anything when my year is up"
  same: ["must I take any action once the twelve months finish", "I'll be at sea when it runs out and don't want to end up uninsured", "does cover roll over", "is there anything i need to do once my year is up", "I'd like to know if I need to do anything when my year is up"]
  other: ["do i need to do anything when i get points", "Why is next year's quote so much higher than this year's?", "multi car discount", "Got flashed at 36 in a 30 and now have three points, will my premium jump?"]
- fact: "Will I get a courtesy car? Yes, for as long as yours is with one of our approved repairers."
  phrasing: "how am i meant to get to work while mine's in the garage"
  same: ["what do I drive while your people are fixing mine", "Bodyshop you sent me to says ten days and I've got the school run to do", "loan vehicle during repairs", "how do i get to work while mine is in the garage", "I need a way to get to work while mine's in the garage"]
  other: ["how am i meant to get to work now mine's been stolen", "I can only drive automatics, will the loan car be one?", "repair progress update", "They're saying it's a write-off and I'm gutted, how do you decide what it was worth?"]
- fact: "Am I covered for delivery work? No, we do not insure carrying food or parcels for payment."
  phrasing: "thinking of doing takeaway runs in the evenings"
  same: ["can I drop off pizzas for a bit of extra cash on this policy", "Just been taken on as a courier using my own hatchback, is that allowed?", "hire and reward parcels", "am i ok doing takeaway runs in the evenings", "I'd like to start doing takeaway runs in the evenings"]
  other: ["thinking of doing driving lessons with my son in the evenings", "Am I insured to commute to my job at a takeaway?", "van insurance quote", "Treated myself to alloys and a louder exhaust, must I declare them?"]
- fact: "What is an excess? It is the part of any claim that you pay yourself."
  phrasing: "my schedule says £350 compulsory and i've no idea what that means"
  same: ["what does the 350 compulsory figure on my documents refer to", "First time insuring a car and I keep seeing the word excess. Plain English please?", "deductible meaning", "what does the £350 compulsory on my schedule mean", "I'd like to know what it means where my schedule says £350 compulsory"]
  other: ["my schedule says class 1 use and i've no idea what that means", "Picked a £500 excess to get the quote down and regret it. Can I lower it now?", "claims phone number", "We've moved somewhere with a proper driveway at last, might that bring the premium down?"]
- fact: "Can I drive other people's cars? No, your policy only covers the vehicle named on your certificate."
  phrasing: "am i insured if i borrow my mate's golf"
  same: ["does my cover apply when I'm using a friend's motor", "Dad's had a drink and wants me to take us home in his Volvo, is that OK on my policy?", "third party on someone else's vehicle", "would i be insured if i borrowed a mate's golf", "I want to borrow my mate's Golf and hope I'm insured"]
  other: ["am i insured if my mate's golf clubs get nicked from my boot", "My sister's staying for the summer and I'd like her added as a second driver", "download certificate", "Dropped my only key off the end of the pier, will you pay for a new one?"]
- fact: "The price of Roadside Rescue is £42 a year."
  phrasing: "how much extra to have someone come out if i conk out"
  same: ["what would it add to get help when the car dies on me", "My AA membership is ending and I wondered what you charge for the equivalent", "breakdown add-on cost", "how much extra is it to have someone come out when i conk out", "I'd like someone to come out if I conk out and want to know how much extra"]
  other: ["how much extra to have my keys covered", "Conked out on the A38, how long do your patrols usually take?", "wrong fuel in tank", "Thieves smashed a window and had my work tools away overnight, can I claim for those?"]
- fact: "The price of a mid-term policy change is £20."
  phrasing: "is there an admin charge for telling you i've moved"
  same: ["do you take a handling fee to update my address", "Swapping the Fiesta for a Kia in month five. Apart from the premium, what do you bill for the paperwork?", "amendment fee", "will there be an admin charge if i tell you i've moved", "I've moved and want to know if there's an admin charge for telling you"]
  other: ["is there an admin charge for telling you i'm leaving", "Got the keys to the new place on Friday. How soon must I let you know?", "pay monthly apr", "Sold the Fiesta and I'm cycling everywhere now, do I get a refund for the unused months?"]
- fact: "The price of Motor Legal Protection is £28 a year."
  phrasing: "what's it cost to have a solicitor on my side after a crash"
  same: ["how much is the option that pays for lawyers following an accident", "I unticked legal expenses on the quote and I'm having second thoughts. What would it add?", "legal cover premium", "how much does it cost to have a solicitor on my side after a crash", "I'd like a solicitor on my side after a crash and want to know the cost"]
  other: ["what's it cost to have a hire car after a crash", "I've got legal expenses and a family friend who does injury cases. Can I use her?", "hit by uninsured driver", "Santa brought me a dashcam, does fitting it earn any discount?"]

# Bluestem Ridge Insurance (American, home and renters)
- fact: "Standard homeowners policies do not cover flooding from rivers, storms or rising groundwater."
  phrasing: "if the creek comes up into my basement will you pay"
  same: ["am I protected when the river overflows into the house", "Hurricane's on the way and our street always ends up two feet under. Does my regular policy handle that?", "flood included?", "will you pay if the creek comes up into our basement", "I need to know if you'll pay when the creek comes up into my basement"]
  other: ["if the water heater bursts in my basement will you pay", "Hurricane season's coming and we're new to the street. Where do I look up our flood zone?", "sump pump discount", "The neighbor's dead maple finally toppled onto our garage, whose insurance handles that?"]
- fact: "If a covered loss makes your home unlivable, we pay for temporary housing for up to 12 months."
  phrasing: "where do we sleep while the fire damage gets fixed"
  same: ["who pays for somewhere to stay during the rebuild", "Claim's approved but there's no roof and the four of us have been in a motel on my credit card", "loss of use hotel", "where are we supposed to sleep while the fire damage is fixed", "We need somewhere to sleep while the fire damage gets fixed"]
  other: ["who do we hire to get the fire damage fixed", "We're choosing to remodel the kitchen, do I have to notify you?", "smoke alarm requirements", "My brother-in-law is a contractor and offered to do the rebuild, am I allowed to hire him?"]
- fact: "An adjuster will contact you within two business days after you file a claim."
  phrasing: "reported the hail yesterday when does somebody call me"
  same: ["I put in for storm damage, how soon will I hear from a person", "Submitted everything online this morning and so far it's crickets", "adjuster response time", "i reported the hail yesterday, how soon will somebody call", "Reported the hail yesterday and I'm waiting for somebody to call me"]
  other: ["approved for the hail yesterday when does somebody pay me", "I think the adjuster's number is too low. Can I get a second opinion?", "roof age limits", "This is our second mishap since we bought the place, are our rates about to shoot up?"]
- fact: "Does my renters policy cover my roommate? No, roommates need a policy of their own."
  phrasing: "is the guy i split the apartment with protected too"
  same: ["does the person sharing my place fall under my plan", "Three of us are on the lease and we were hoping to just buy one between us", "housemate's stuff included", "is the guy i split my apartment with also protected", "I'm hoping the guy I split the apartment with is protected too"]
  other: ["is the stuff in my storage unit protected too", "Three of us are on the lease and I think one of them walked off with my laptop", "send proof to landlord", "Left the tub running and it soaked the ceiling downstairs, am I on the hook?"]
- fact: "Are my belongings covered away from home? Yes, personal property is covered against theft anywhere in the world."
  phrasing: "laptop got swiped at a coffee shop"
  same: ["someone took my computer while I was at a cafe, does that count", "Our suitcase was stolen off a train in Portugal. Is that something my policy handles?", "off premises theft", "my laptop got swiped at the coffee shop, am i covered", "I'd like to claim for my laptop that got swiped at a coffee shop"]
  other: ["laptop got soaked when i spilled my coffee", "Our suitcase was stolen off a train in Portugal. Will you need a police report?", "home inventory template", "We're newly engaged and the ring cost a fortune, do you need an appraisal?"]
- fact: "Can my mortgage company pay the premium? Yes, we can bill your escrow account directly."
  phrasing: "i want this rolled into my house payment"
  same: ["can it just come out with my monthly home loan", "Lender collects for taxes and insurance already, so could you send the invoice to them?", "escrow billing", "can this be rolled into my house payment", "I'd like to have this rolled into my house payment"]
  other: ["i want my car rolled into the same policy", "Lender sent you the premium and so did I. How do I get one of them refunded?", "change lender name on policy", "We've got two cars with another carrier, would bundling save us anything?"]
- fact: "The price of the Renters Basic plan is $13 a month."
  phrasing: "cheapest way to insure my stuff in an apartment"
  same: ["what's your lowest rate for a tenant", "Leasing office says I need a policy before I get keys. What does the bare minimum run?", "entry level renters premium", "what's the cheapest way to insure the stuff in my apartment", "I'm looking for the cheapest way to insure my stuff in an apartment"]
  other: ["cheapest way to insure a condo i own", "What's the most the basic renters plan pays out?", "moving truck coverage", "Getting the keys tomorrow and the leasing office is pestering me, can it start the same day?"]
- fact: "The price of the Sewer Backup endorsement is $65 a year."
  phrasing: "how much more to be covered when the drains come up the wrong way"
  same: ["what's the added cost for protection against pipes backing up into the house", "Neighbor had sewage bubble out of her floor drain and now I want that rider. What would I pay?", "water backup add-on rate", "how much more is it to be covered if the drains come up the wrong way", "I want to be covered when the drains come up the wrong way and need to know how much more"]
  other: ["how much more to be covered when the ground shakes", "Big storm's due this weekend. If I add the sewer rider today, when does it kick in?", "mold exclusions", "Pulled up the carpet and found termites everywhere, will you pay for the floor?"]
- fact: "The price of a $1 million umbrella policy is $210 a year."
  phrasing: "what would an extra million in case i get sued run me"
  same: ["how much for another 1M of lawsuit protection", "We put in a pool and our advisor says get a million in excess liability. Cost?", "1m umbrella premium", "how much would an extra million run me in case i'm sued", "I want an extra million in case I get sued and wonder what it would run me"]
  other: ["what would an extra five million in case i get sued run me", "I teach swimming in our pool for money. Would the umbrella apply to that?", "dog breed restrictions", "The kids talked us into a trampoline and a pool, do I have to tell you?"]
- fact: "The price of Identity Theft Recovery is $36 a year."
  phrasing: "how much is the thing that helps if someone opens cards in my name"
  same: ["what do you charge for help when a crook pretends to be me", "My social was in that big data breach, so I'm pricing your fraud add-on", "id protection cost", "how much is that thing that helps when someone opens cards in my name", "I'd like to know how much the thing is that helps if someone opens cards in my name"]
  other: ["how much is the thing that helps if my furnace quits", "My kids' socials were in that big data breach, so I hope the fraud add-on includes them", "how do you store my data", "We put cameras and an alarm in after a break-in next door, does that earn a discount?"]

# Wagstone Pet Cover (British)
- fact: "We do not cover conditions that showed symptoms before your policy began."
  phrasing: "he's already got a dodgy hip will you pay for it"
  same: ["she has a bad knee already, would treatment be included", "Our cat was diagnosed diabetic last year and we're only now looking at insuring her. Is the insulin claimable?", "pre-existing illness", "will you pay for the dodgy hip he's already got", "He's already got a dodgy hip and I'm hoping you'll pay for it"]
  other: ["he's just swallowed a sock will you pay for it", "Our cat has been with three different vets. How far back do you need her history?", "hydrotherapy annual limit", "The breeder swore she's a cockapoo but she looks all spaniel, what do I put on the form?"]
- fact: "Cover for illness starts 14 days after your policy start date."
  phrasing: "if i sign up today and she's poorly tomorrow can i claim"
  same: ["how soon after joining am I protected if he gets sick", "Took it out on Monday and the pup came down with a tummy bug on Thursday", "illness waiting period", "can i claim if i sign up today and she gets poorly tomorrow", "I'd want to claim if I sign up today and she's poorly tomorrow"]
  other: ["if i sign up today and she's run over tomorrow can i claim", "The pup had a tummy bug in March and I've only just found the invoice to send you", "cooling off refund", "The kids have talked us into two rabbits, do you insure those?"]
- fact: "Vaccinations, neutering and flea treatment are routine care and cannot be claimed for."
  phrasing: "do you pay for his yearly jabs"
  same: ["are her annual boosters included", "Kitten's booked in to be spayed next week, can I send you the bill?", "flea drops reimbursed", "will you pay for my dog's yearly jabs", "I was hoping you'd pay for his yearly jabs"]
  other: ["do you pay for his x-rays", "Just realised her boosters were due last autumn. Does that void the policy?", "find a vet near me", "We're taking Biscuit camping in Brittany this summer, is she insured over there?"]
- fact: "Can you pay my vet directly? Yes, as long as the practice agrees, so you only pay the excess."
  phrasing: "i haven't got three grand to front for the operation"
  same: ["do I have to stump up for surgery first and get it back later", "The animal hospital says they're happy to bill the insurer. Will you settle with them?", "direct claims to surgery", "do i have to front three grand for the operation", "I can't front three grand for the operation"]
  other: ["is three grand within my limit for the operation", "My vet's still waiting for your payment, how long does it take?", "change my bank details", "Sent you the invoice and his notes a fortnight ago and heard nothing, what's the hold-up?"]
- fact: "Is there an upper age limit? No, we take on cats and dogs of any age."
  phrasing: "is my 13 year old lab past it for a new policy"
  same: ["would you still accept an elderly spaniel", "Just adopted a moggy who's sixteen and everyone else has turned us down", "senior pets eligible", "is a 13 year old lab too far past it for a new policy", "I hope my 13 year old lab isn't past it for a new policy"]
  other: ["is my 3 year old parrot ok for a new policy", "Our spaniel turns ten in May and I've heard my share of each bill goes up", "cremation costs", "We're rehoming Mum's spaniel now she's in care, can the insurance go into my name?"]
- fact: "What if my pet goes missing? We pay up to £500 towards advertising and a reward."
  phrasing: "cat hasn't come home, any help with posters"
  same: ["dog's run off, will you chip in for flyers", "We'd like to offer £200 to whoever finds Biscuit. Can we get that back from you?", "lost pet search costs", "my cat hasn't come home, can you help with posters", "Our cat hasn't come home and I'd like some help with posters"]
  other: ["cat has come home limping, any help with the vet", "Biscuit's been gone for six weeks now. Do I keep paying while she's missing?", "update microchip number", "Our tom keeps scrapping with next door's and now has an abscess, is that claimable?"]
- fact: "The price of Accident Only cover for dogs is £7 a month."
  phrasing: "how much if i just want my terrier insured for injuries"
  same: ["what's the cost to cover my pup only for getting hurt", "Not bothered about illness, only if the collie breaks a leg or gets hit by a car. What's that per month?", "dog accident plan premium", "how much is it if i only want my terrier insured for injuries", "I just want my terrier insured for injuries and need to know how much"]
  other: ["how much if i just want my rabbit insured for injuries", "The collie got into a scrap at the park and needed stitches. Does that count as an accident?", "multi pet discount", "Payday has shifted to the 28th at my new job, can the direct debit move too?"]
- fact: "The price of Lifetime cover for cats is £19 a month."
  phrasing: "what would i pay for the kind that keeps covering my tabby year after year"
  same: ["how much is the plan that carries on paying for a cat's ongoing problems", "Getting a kitten and the breeder said only ever buy lifetime. What do you charge?", "feline lifetime premium", "how much would i pay for the kind that keeps covering our tabby year after year", "I want the kind that keeps covering my tabby year after year and wonder what I'd pay"]
  other: ["what would i pay for the kind that keeps covering my beagle year after year", "Can I move my tabby from the basic plan to lifetime partway through?", "cattery fees if i'm in hospital", "We might let Luna have one litter before she's spayed, is pregnancy included?"]
- fact: "The price of a video vet consultation is £18."
  phrasing: "how much to show someone his rash over the phone camera"
  same: ["what's the charge for an online appointment about my dog", "She hates the carrier so I'd rather do it by webcam. What does that cost?", "virtual vet fee", "how much is it to show somebody his rash on my phone camera", "I'd like to show someone his rash over the phone camera and need to know how much"]
  other: ["how much to see someone about his barking", "She hates the carrier and only needs some cream. Can the online vet prescribe it?", "app won't open", "She howls the place down whenever we go out, would you fund a behaviourist?"]
- fact: "The price of the Third Party Liability add-on is £3 a month."
  phrasing: "what's the extra to be covered if he bites the postman"
  same: ["how much more for protection if my dog hurts somebody", "She's a jumper and I worry about being sued if she knocks a pensioner over. What would that bit add?", "public liability cost", "how much extra to be covered if he ever bites the postman", "I want to be covered if he bites the postman and need to know the extra"]
  other: ["what's the extra to be covered if he comes on holiday abroad", "He's bitten the postman, who do I report it to?", "banned breeds list", "There's been a spate of puppy thefts round here, what would I get if ours was stolen?"]

# Farlark Travel Insurance (British)
- fact: "Single trip policies can be bought up to 18 months before departure."
  phrasing: "holiday's not till next summer, too early to sort this?"
  same: ["we don't go for a year, can I take it out already", "Just booked a honeymoon for 14 months' time and I like to get things ticked off", "how far ahead can i purchase", "is it too early to sort this if the holiday isn't till next summer", "Holiday's not till next summer but I'd like to sort this early"]
  other: ["holiday's till the end of summer, too long for one policy?", "Just booked a honeymoon and I'm wondering if cover gets cheaper nearer the time", "passport validity rules", "There are nine of us going for Gran's eightieth, is there a group discount?"]
- fact: "We pay £30 for every full 12 hours your outbound flight is delayed."
  phrasing: "stuck at gatwick since yesterday do i get anything"
  same: ["been waiting in departures for a day, am I owed something", "Our plane out to Malaga left fifteen hours behind schedule. What's the payout?", "late takeoff compensation", "do i get anything for being stuck at gatwick since yesterday", "I've been stuck at Gatwick since yesterday and hope I get something"]
  other: ["stuck on the m25 and missed the plane do i get anything", "Our plane to Malaga left fifteen hours late. What proof do you need from the airline?", "airport lounge pass", "My suitcase came off the belt in Malaga with a wheel ripped off, how do I claim?"]
- fact: "You are not covered for travel to places the Foreign Office advises against visiting."
  phrasing: "government says don't go there but i'm going anyway"
  same: ["there's an official warning not to travel, am I still insured if I do", "My brother's wedding is in a region marked red by the FCDO. Would the policy hold?", "against fcdo advice valid?", "what if the government says don't go there and i go anyway", "I plan on going anyway though the government says don't go there"]
  other: ["doctor says don't go so can i get my money back", "My brother's wedding is in Egypt. Is there an official warning for it right now?", "visa costs", "Fancy trying scuba while we're in Greece, how deep am I allowed?"]
- fact: "Can I buy a policy after I have left the UK? No, cover must be bought before your trip starts."
  phrasing: "just landed in bangkok and realised i forgot insurance"
  same: ["I'm in Greece already with no cover, can you sort me out", "Daughter flew to Peru on Sunday without any. Could I get her some now?", "already abroad new policy", "i've just landed in bangkok and forgot insurance, can i still get it", "I'd like insurance, just realised I forgot it and I've landed in Bangkok"]
  other: ["just landed in bangkok and realised i forgot my policy number", "I'm insured with you and want to stay out another week, can I extend?", "non uk residents", "Our tour firm has gone bust a week ahead of the honeymoon, do we get our money back?"]
- fact: "Who do I call in a medical emergency? Ring our 24-hour assistance line on 020 7946 0188."
  phrasing: "husband's been rushed to hospital in turkey how do i reach you"
  same: ["my wife's been admitted abroad, what number do I use", "It's 3am here, son has a broken arm and the clinic wants to speak to the insurer", "urgent medical helpline", "how can i reach you, my husband's been rushed to hospital in turkey", "I need to reach you as my husband's been rushed to hospital in Turkey"]
  other: ["husband's been overcharged on his renewal how do i reach you", "Will you pay for my hotel while he's in hospital in Turkey?", "ghic card needed", "Paid forty euros for ear drops in Crete and kept the receipt, how long have I got to send it in?"]
- fact: "Do I need to declare pregnancy? No, an uncomplicated pregnancy is not a medical condition."
  phrasing: "i'm expecting, should that go on the health form"
  same: ["do I have to tell you there's a baby on the way", "Found out after buying that I'm ten weeks along, all normal. Anything to update?", "pregnant disclosure", "i'm expecting, does that have to go on the health form", "I'm expecting and not sure if that should go on the health form"]
  other: ["i'm asthmatic, should that go on the health form", "I'll be thirty weeks when we're in Spain. If the baby comes early is its care paid for?", "infants free on policy", "Dad turns 82 just before our cruise, is he too old for you?"]
- fact: "The price of the Winter Sports extension is £24 per trip."
  phrasing: "how much more if we're hitting the slopes"
  same: ["what's the extra for going skiing", "Off to Andorra with my snowboard in January. What does that bump it up by?", "ski add-on cost", "how much more is it if we'll be hitting the slopes", "We're hitting the slopes and I'd like to know how much more it is"]
  other: ["how much more if we're going scuba diving", "Off to Andorra in January and we'll be going off piste without a guide", "avalanche road closure", "Having such a lovely time that we're staying another week, can the end date be moved?"]
- fact: "The price of Annual Europe cover for one adult is £52."
  phrasing: "i do loads of city breaks on the continent, what's a whole year cost"
  same: ["how much for twelve months of European trips, only me", "I'm over to Spain or France on my own most months and fed up buying each time. Price for one that does the lot?", "multi trip europe solo quote", "what does a whole year cost if i do loads of city breaks on the continent", "I do loads of city breaks on the continent so I'd like the cost of a whole year"]
  other: ["i do loads of trips to the states, what's a whole year cost", "On the yearly Europe policy, how long can each trip be?", "uk staycations included", "Border control wants written proof I'm insured, where do I download the certificate?"]
- fact: "The price of the Gadget extension is £15 per trip."
  phrasing: "what do you want for adding my phone and ipad"
  same: ["how much to put my electronics on the policy", "Taking a laptop and a Kindle and would like them protected. What's the top-up?", "tech cover price", "how much do you want for adding my ipad and phone", "I'd like to add my phone and iPad and need to know what you want for it"]
  other: ["what do you want for adding my golf clubs", "Taking a brand new phone worth twelve hundred. What's the most you'd pay for it?", "stolen cash limit", "A pickpocket had my passport on the metro in Rome, what should I do now?"]
- fact: "The price of the Excess Waiver is £12."
  phrasing: "how much so nothing gets knocked off when i claim"
  same: ["what's the cost of having no deduction from payouts", "Last time I lost the first hundred quid of my claim. What do I pay to avoid that?", "zero excess upgrade price", "how much is it so that nothing gets knocked off if i claim", "I want nothing knocked off when I claim and need to know how much that is"]
  other: ["how much gets knocked off for wear and tear when i claim", "Bought the policy last night and skipped the waiver. Can I still add it?", "car hire damage", "Had to cancel Portugal because Mum fell ill, what evidence should I send?"]

# Oakhollow Life (American, life and disability)
- fact: "Applicants under 50 can get up to $500,000 of coverage without a medical exam."
  phrasing: "i'm 35 and hate needles, can i skip the bloodwork"
  same: ["at 40 is there a way to get a policy with no physical", "Thirty-one, want 250k, and really don't have time for a nurse to come weigh me", "no exam limits", "can i skip the bloodwork if i'm 35 and hate needles", "I'm 35, hate needles and would like to skip the bloodwork"]
  other: ["i'm 35 and hate paperwork, can i skip the signature", "The nurse is coming at eleven to draw blood and I don't know if I can eat first", "diabetic rates", "Took up skydiving last summer and I'm hooked, will that raise my premium?"]
- fact: "Your policy stays in force for 31 days after a missed premium."
  phrasing: "my card bounced am i uninsured now"
  same: ["the autopay failed, have I lost my coverage", "I'm two weeks behind. If something happened tonight would my family still get paid?", "grace period length", "am i uninsured now that my card has bounced", "My card bounced and I'm worried I'm uninsured now"]
  other: ["my card expired how do i put in the new one", "Policy lapsed two years ago, can I get it reinstated?", "annual pay discount", "We bought a bigger house and the old amount feels low, can I increase it?"]
- fact: "Term premiums are locked in and never rise during the term."
  phrasing: "will you jack up my rate as i get older"
  same: ["does the monthly amount climb with each birthday", "I can afford it today but want to know year 15 of my 20 will be the same", "level pricing guaranteed", "are you going to jack my rate up as i get older", "I'm worried you'll jack up my rate as I get older"]
  other: ["will you shrink my payout as i get older", "I'm in year 19 of my 20. What would I pay to keep going after that?", "quit smoking reclassification", "My employer is relocating us to Singapore, does the coverage follow me overseas?"]
- fact: "How do I change my beneficiary? Sign in and choose Beneficiaries, then Edit."
  phrasing: "i don't want my ex getting the money when i die"
  same: ["how can I make sure the payout doesn't go to my former husband", "Remarried in June and need my new wife listed instead of my brother", "update who inherits policy", "how do i stop my ex getting the money when i die", "I'd hate for my ex to get the money when I die"]
  other: ["i don't want the irs getting the money when i die", "Remarried in June and I'd rather my ex didn't get a letter about being taken off", "change my last name", "My sister heard the IRS takes a chunk of the payout, is that true?"]
- fact: "Do I get anything back if I outlive my term? No, term policies have no cash value and premiums are not returned."
  phrasing: "if i'm still kicking after 20 years is all that money gone"
  same: ["say I survive the whole period, do I see any of it again", "Dad's term plan ends in May and he thinks a check is coming. Is he right?", "return of premium at expiry", "is all that money gone if i'm still kicking in 20 years", "I'd like to know if all that money is gone if I'm still kicking after 20 years"]
  other: ["if i'm still kicking after 20 years can i switch to permanent", "I signed up last week and changed my mind, is there a free look?", "whole life dividends", "My wife stays home with the twins and has no income, can she be insured too?"]
- fact: "What is needed to make a claim? Send us the claim form and a certified death certificate."
  phrasing: "mom passed, what paperwork do you want from me"
  same: ["my father died, which documents should I mail in", "We buried my husband Friday and I don't know what I have to gather to collect", "required docs life payout", "my mom passed, what paperwork will you need from me", "Mom passed and I need to know what paperwork you want from me"]
  other: ["mom passed, how long until you pay me", "We buried my husband Friday and the funeral home is asking to be paid by you directly", "grief counseling", "Three of us siblings are splitting the payout, can I take my share in installments?"]
- fact: "The price of the Child rider is $6 a month."
  phrasing: "how much to tack my kids on"
  same: ["what's the cost of including my son and daughter", "We just had a baby and I'd like her under my plan. What does that add to the bill?", "dependent children add-on rate", "how much would it be to tack on my kids", "I'd like to tack my kids on and need to know how much"]
  other: ["how much to tack my husband on", "Our oldest is about to be a senior. At what age does she drop off the rider?", "college savings plans", "Our son just turned 25 and got married, can he convert to a policy of his own?"]
- fact: "The price of the $10,000 Final Expense plan is $44 a month."
  phrasing: "what's it run for ten grand just to bury me"
  same: ["how much for a 10k policy to handle my funeral", "Don't want the kids stuck with the casket and service, ten thousand should do. Monthly cost?", "10k burial insurance premium", "what does it run for just ten grand to bury me", "I want ten grand just to bury me and wonder what it runs"]
  other: ["what's it run for half a million to pay off my house", "Don't want the kids stuck with the casket, but I'm 84. Will you still take me?", "prepaid cemetery plots", "Had a stent put in last fall and feel great now, would you turn me down?"]
- fact: "The price of the Waiver of Premium rider is $9 a month."
  phrasing: "how much is the option where i stop paying if i'm disabled"
  same: ["what's the charge for having my payments excused if I can't work from injury", "Agent mentioned an extra that keeps the policy going free if I'm laid up. What's it cost?", "disability waiver rate", "how much for the option where i can stop paying if i become disabled", "I'd like to know how much the option is where I stop paying if I'm disabled"]
  other: ["how much is the option where it pays double for an accident", "Hurt my back in April and haven't worked since. When do my payments stop?", "laid off payment help", "The oncologist says it's terminal, can I draw some of the benefit early?"]
- fact: "The price of a printed duplicate policy is $15."
  phrasing: "can't find my contract anywhere, what's another hard copy cost"
  same: ["misplaced the original documents, how much to have them mailed again", "Our papers got soaked in the move and my attorney wants a physical set. Is there a fee?", "policy reprint charge", "i can't find my contract, how much does another hard copy cost", "Can't find my contract anywhere so I need the cost of another hard copy"]
  other: ["can't find my agent anywhere, who handles my account now", "Can I view my contract online as a PDF?", "tax form 1099", "We retired to Arizona and your mail still goes to Ohio, how do I update that?"]

# Wendle Water (British)
- fact: "Homeowners are responsible for the supply pipe between the property boundary and the house."
  phrasing: "leak under my front lawn, is that on me or you"
  same: ["there's water escaping beneath my drive, whose job is it", "Plumber says the burst is on our side of the gate, before it reaches the kitchen. Do we have to sort it?", "who owns garden mains pipe", "is a leak under my front lawn on me or on you", "There's a leak under my front lawn and I need to know if that's on me or you"]
  other: ["leak under the high street, how do i tell you", "Plumber's mended the burst under our drive. Will you knock the lost water off my bill?", "approved plumbers list", "Your lot have had our road dug up for three weeks now, when will they finish?"]
- fact: "Cloudy white water is caused by tiny air bubbles and is safe to drink."
  phrasing: "it's coming out the tap looking like milk"
  same: ["why does my glass look milky when I fill it", "Goes all misty then clears from the bottom up. OK to have a glass?", "white fizzy water harmful", "why is it coming out of my tap looking like milk", "I'm worried as it's coming out the tap looking like milk"]
  other: ["it's coming out the tap looking like tea", "There's a swimming pool smell when I fill a glass, is that normal?", "fluoride added?", "Our kettle furs up within a fortnight since we moved, is this a hard area?"]
- fact: "If you choose to have a meter fitted, you can return to unmetered bills within 24 months."
  phrasing: "what if paying for what i use turns out dearer, am i stuck"
  same: ["can I go back to the flat rate if being measured costs more", "Asked for one last spring and with three teenagers it's been a disaster. Can we undo it?", "revert to rateable value", "am i stuck if paying for what i use turns out to be dearer", "I don't want to be stuck if paying for what I use turns out dearer"]
  other: ["what if my direct debit turns out too high, can i lower it", "Asked for a meter last week and we've just had the drive relaid. Where will it go?", "free water butt", "It's been scorching and the kids are begging for the paddling pool, is there a hosepipe ban?"]
- fact: "Where is my stop tap? It is usually under the kitchen sink; turn it clockwise to close it."
  phrasing: "pipe's burst how do i shut everything off"
  same: ["water's gushing out, how can I cut the supply to the house", "Changing a washer this weekend and no idea where the main valve lives", "stopcock location", "a pipe has burst, how can i shut everything off", "Pipe's burst and I need to shut everything off"]
  other: ["pipe's burst will you pay for my carpet", "Went to change a washer this weekend and the main valve has seized solid", "lagging for winter", "We went two whole days without a shower after your works, are we due compensation?"]
- fact: "Can I flush wet wipes? No, even those labelled flushable block sewers and must go in the bin."
  phrasing: "packet says they're fine down the loo, true?"
  same: ["are the toilet-safe moist tissues really ok for the toilet", "We get through loads of baby wipes and my partner just chucks them in the pan", "wipe disposal", "is it true they're fine down the loo like the packet says", "The packet says they're fine down the loo and I'd like to know if that's true"]
  other: ["bottle says it's fine down the sink, is that true of white spirit", "Loo's blocked with wipes, will you send someone?", "sewage smell outside", "My wedding ring slipped through the grate in the street, could anyone fish it out?"]
- fact: "Is there help for low-income households? Yes, the Wendle Assist tariff halves bills for households earning under £21,000."
  phrasing: "we're skint, any way to get it cheaper"
  same: ["money's really short, can our charges be reduced", "I'm on 14k a year as a cleaner and I can't keep up with what you're asking", "social tariff", "we're really skint, is there any way of getting it cheaper", "We're skint and need a way to get it cheaper"]
  other: ["we're a café, any way to get it cheaper", "Sent in my Assist form a fortnight ago and I've heard nothing back", "bill in large print", "My husband does dialysis at home, would you bring bottles if the supply went off?"]
- fact: "The price of metered water is £1.94 per cubic metre."
  phrasing: "what do i pay for each unit that comes through"
  same: ["how much is every 1000 litres I use", "Trying to work out what the water for a 3,000 litre paddling pool would cost", "volumetric rate m3", "how much do i pay for every unit that comes through", "I'd like to know what I pay for each unit that comes through"]
  other: ["what do i pay for each day as a standing charge", "How many units does a family of four normally get through?", "submit a reading", "All our rain runs into a soakaway in the garden, am I owed a drainage rebate?"]
- fact: "The price of a meter accuracy test is £70."
  phrasing: "i reckon the dial's lying, how much to get it checked"
  same: ["think it's over-reading, what do you charge to examine it", "No way two of us used that much. What would I pay to have the thing proved right or wrong?", "meter calibration fee", "how much to get the dial checked, i reckon it's lying", "I reckon the dial's lying and want to know how much it is to get it checked"]
  other: ["i reckon the water's got lead in, how much to get it checked", "No way two of us used that much. If it proves faulty how far back will you refund?", "how often are meters read", "Mum's cottage has stood empty since she went into care, should she still be billed?"]
- fact: "The price of a standard new water connection is £1,150."
  phrasing: "building a bungalow, what's it cost to get on the mains"
  same: ["how much to hook a new house up to your network", "Our self-build plot has no supply yet and I need a figure for the budget", "first time supply charge", "we're building a bungalow, how much does it cost to get on the mains", "I'm building a bungalow and need the cost to get on the mains"]
  other: ["building a bungalow, what's it cost to go over your sewer", "Our self-build plot has no supply yet and I need a lead time for the schedule", "low pressure upstairs", "Our place is Victorian and I've got a baby coming, could you test for lead?"]
- fact: "The price of a drainage and water search is £58."
  phrasing: "how much is the report my conveyancer needs from you"
  same: ["what do you charge for the checks solicitors order when buying a house", "Purchasing a terrace and been told to get the sewer enquiry done. Cost?", "con29dw fee", "how much for the report that my conveyancer needs from you", "My conveyancer needs a report from you and I'd like to know how much it is"]
  other: ["how much is the bill at the house i'm buying", "My conveyancer ordered the report last week, when's it coming?", "moving home form", "We're planning an extension right over a manhole, must we get your permission?"]

# Brindlewatt Energy (British)
- fact: "In a power cut, call 105 free to reach your local network operator."
  phrasing: "whole street's gone dark who do i ring"
  same: ["no lights anywhere on our road, what's the number", "Electric went off in the storm an hour ago, next door too, and I want to tell someone", "blackout phone line", "who should i ring, the whole street has gone dark", "Whole street's gone dark and I need to know who to ring"]
  other: ["whole kitchen smells of gas who do i ring", "We were off for two days, can I claim for the freezer food?", "priority services register", "Had to bin a freezer full of food after last week's storm, can I get compensation?"]
- fact: "Off-peak hours on the Night Owl tariff run from 12.30am to 5.30am."
  phrasing: "when's the cheap time to put the washing on"
  same: ["what time does the lower rate kick in", "Setting the timer on the car charger and need to know the window", "night owl start and finish", "what time is it cheap to put the washing on", "I'd like to put the washing on at the cheap time"]
  other: ["when's the cheap time of year to fix my prices", "Setting the timer on the car charger and need to know the overnight unit rate", "economy 7 meter removal", "The little display in our kitchen has been blank since Christmas, can you send another?"]
- fact: "You can request a refund of any credit balance from the Payments page of your account."
  phrasing: "you're sitting on £400 of mine and i want it"
  same: ["you've got loads of my money built up, how do I get it out", "Overpaid all summer and could do with that cash for Christmas", "withdraw surplus", "can i have the £400 of mine you're sitting on", "I'd like the £400 of mine that you're sitting on"]
  other: ["you're saying i owe £400 and i want to spread it", "Asked for my credit back on Monday, how many days till it lands?", "refer a friend reward", "Just had solar panels fitted and they're going great guns, do you buy the surplus?"]
- fact: "Will my supply be interrupted when I switch? No, it uses the same pipes and wires and stays on throughout."
  phrasing: "do the lights go off on changeover day"
  same: ["is there any gap in power while I move to you", "Mum's on an oxygen machine so we can't be without electric even briefly if we change company", "downtime changing supplier", "will my lights go off on the changeover day", "I'm worried the lights will go off on changeover day"]
  other: ["do the lights go off while a smart meter is fitted", "Signed up with you last night. Do I have to tell my old company I'm going?", "switch cooling off period", "I still owe my old provider about two hundred quid, would you take me on regardless?"]
- fact: "Why is my bill estimated? We estimate when we have not received a meter reading that month."
  phrasing: "there's an E by the numbers, why are you guessing"
  same: ["how come you've made up my usage figure", "Statement seems to be based on a prediction rather than what the dial says and I don't get why", "reason for estimate", "why's there an E by my numbers, are you guessing", "I'd like to know why you're guessing, there's an E by the numbers"]
  other: ["there's an E on the meter screen, is it broken", "I send a reading every month and you've still put my payment up by thirty quid", "vat rate on energy", "We were in Australia all winter and you still want 60p a day, what's the standing charge for?"]
- fact: "What if my prepayment meter runs out? Press A to use £10 of emergency credit, repaid at your next top-up."
  phrasing: "key's empty and the shop's shut"
  same: ["nothing left on the meter and I can't get out to top up", "Down to 12p on pay as you go and not paid till tomorrow. Can I borrow a bit?", "activate emergency tenner", "my key's empty and the shop is shut, what do i do", "I'm stuck because the key's empty and the shop's shut"]
  other: ["key's snapped and i need another", "New to pay as you go and new to the area. Which shops do top-ups?", "prepay to direct debit", "A neighbour on the same pension as me got the Warm Home Discount, how do I apply?"]
- fact: "Is your electricity green? Yes, all of it is matched with power from British wind and solar farms."
  phrasing: "am i burning coal by being with you"
  same: ["does my power come from fossil fuels", "Trying to cut our carbon footprint and want to know how your leccy is generated", "renewable fuel mix", "would i be burning any coal by being with you", "I don't want to be burning coal by being with you"]
  other: ["am i burning fracked gas in my boiler with you", "Just had panels put on the roof and want to know what you give for the spare leccy", "insulation grants", "Our boiler's on its last legs and I'm tempted by a heat pump, do you fit them?"]
- fact: "The price of leaving a fixed tariff early is £75 per fuel."
  phrasing: "what'll it cost me to walk away before my deal's up"
  same: ["how much to get out of the contract ahead of time", "Eight months left on my fix but I've seen cheaper elsewhere. What's the sting?", "exit fee", "how much will it cost to walk away before my deal is up", "I want to walk away before my deal's up and need to know the cost"]
  other: ["what'll it cost me to stay after my deal's up", "Eight months left on my fix and we're moving house. Can it come with us?", "final bill timing", "Picking up the keys to our new flat on the 12th, when should I send meter readings?"]
- fact: "The price of a home EV charger with installation is £949."
  phrasing: "how much to get a plug for the car on my wall"
  same: ["what would a driveway charging point cost fitted", "Picking up a Leaf next month and need a box put in at the house. Ballpark?", "wallbox supply and fit price", "how much is it to get a plug on my wall for the car", "I'd like a plug for the car on my wall and need to know how much"]
  other: ["how much to get a battery for the house on my wall", "Picking up a Leaf next month but I rent. Does the landlord have to approve a charger?", "public charging card", "Our Leaf guzzles about 60 units a week, have you a tariff that's cheaper overnight?"]
- fact: "The price of an annual boiler service is £89."
  phrasing: "what do you charge to give the combi its once over"
  same: ["how much is a yearly check of my central heating unit", "Warranty says an engineer has to look at the Worcester every twelve months. Your price?", "boiler maintenance visit cost", "what would you charge to give my combi a once over", "The combi needs its once over and I'd like to know what you charge"]
  other: ["what do you charge to swap the combi for a new one", "Worcester's booked for its service at one and I've the school run. How long does it take?", "bleeding radiators", "Woke up to stone cold radiators and a flashing error code, how fast could an engineer get here?"]

# Cedar Fork Electric and Gas (American)
- fact: "Call 811 at least three business days before digging so buried lines can be marked."
  phrasing: "putting in fence posts, how do i know what's under the yard"
  same: ["about to set a mailbox post, how can I find out where the cables run", "Rented a trencher for next weekend and I'd rather not hit anything of yours", "utility locate request", "i'm putting in fence posts, how can i find out what's under my yard", "I need to know what's under the yard before putting in fence posts"]
  other: ["putting in a fence, how close to your transformer can it go", "The paint marks in my yard are red and yellow, what do the colors mean?", "cost to bury overhead line", "Your crew left huge ruts across our grass last week, who's going to fix that?"]
- fact: "Budget Billing averages your last 12 months of use so you pay the same amount every month."
  phrasing: "august kills me, can you even it out over the year"
  same: ["can the summer spikes be smoothed across all my bills", "I'm on a fixed income and need to know exactly what's coming each time", "levelized payment plan", "august kills me, could you even things out across the year", "August kills me so I'd like to even it out over the year"]
  other: ["august kills me, what should i set the thermostat to", "I'm on the averaged plan and selling the house in June. What happens to the difference?", "usage graph by hour", "I drive a truck and I'm often gone when it's due, can you text me a reminder?"]
- fact: "We do not disconnect homes for nonpayment between November 15 and March 15."
  phrasing: "i'm behind, will you cut my heat in january"
  same: ["can you shut us off in the dead of winter for owing", "It's December, I've missed two bills and there's a newborn in the house. Scared we'll lose power", "cold weather moratorium dates", "will you cut off my heat in january if i'm behind", "I'm behind and scared you'll cut my heat in January"]
  other: ["i'm behind, will you put it on my credit report", "It's December and I've missed two bills. Will late fees pile up all winter?", "liheap application", "First apartment and no credit history at all, will I have to put down a deposit?"]
- fact: "What should I do if I smell gas? Leave the building at once, then call 911 from outside."
  phrasing: "kitchen reeks of rotten eggs"
  same: ["there's a sulfur stink near the stove", "Came home to hissing and a funny odor by the furnace, what now?", "suspected gas leak steps", "my kitchen reeks of rotten eggs, what do i do", "I'm worried because the whole kitchen reeks of rotten eggs"]
  other: ["kitchen outlets quit working", "What chemical do you add to make gas smell like that?", "free carbon monoxide detector", "We're tired of hauling propane tanks, could you run a line out to our place?"]
- fact: "Who trims trees near power lines? We do, at no cost; request a visit online and never cut them yourself."
  phrasing: "my oak is growing into the wires"
  same: ["the maple out front is touching your cables", "Limbs rub on the overhead line whenever it's windy. Should I get my ladder out or is that yours?", "vegetation clearance request", "my oak is growing into the wires, who deals with that", "I need help with my oak that's growing into the wires"]
  other: ["my oak is growing into the neighbor's roof, know a good arborist", "Your crew left branches all over my lawn, when are they picking up?", "leaning pole", "The streetlight on our corner has flickered all month and it's driving me nuts, who fixes it?"]
- fact: "Do you offer thermostat rebates? Yes, you get a $50 bill credit for installing a smart thermostat."
  phrasing: "just bought a nest, any money back for that"
  same: ["picked up an ecobee, do you reimburse some of it", "Thinking of swapping the old dial on the wall for a wifi one if there's an incentive", "connected thermostat credit", "is there any money back for the nest i just bought", "I just bought a Nest and would like some money back for that"]
  other: ["just bought a heat pump, any money back for that", "House got warm by itself on Tuesday and I suspect you adjusted my Nest remotely", "led bulb giveaway", "There's an ancient fridge humming away in our garage, will you haul it off?"]
- fact: "The price of reconnection after a shutoff is $45."
  phrasing: "what's the fee to get my lights back after you cut them"
  same: ["how much to have power restored once it's been turned off for nonpayment", "Cleared the past due amount this morning. What else do I owe to be switched on again?", "reconnect charge", "how much is the fee to get my lights back on after you cut them", "You cut my lights and I need to know the fee to get them back"]
  other: ["what's the fee to get lights on at a brand new build", "Paid up this morning, how many hours till I'm switched on again?", "payment kiosk locations", "My mother depends on an oxygen machine, is there a medical priority list for outages?"]
- fact: "The price of a home energy audit is $99."
  phrasing: "how much for someone to come find where my heat's escaping"
  same: ["what do you charge to send a person to track down drafts", "Bills are double my neighbor's and I'd like an expert to walk through and say why. Cost?", "efficiency assessment fee", "how much is it for someone to come and find where the heat is escaping", "I'd like someone to come find where my heat's escaping and need to know how much"]
  other: ["how much for someone to come relight my pilot", "Booked the efficiency walkthrough but I work days. Does someone have to be home?", "attic insulation contractors", "We're thinking of putting panels on the roof next spring, how does net metering work?"]
- fact: "The price of a dusk-to-dawn security light is $12 a month."
  phrasing: "what would a pole lamp by my barn run me"
  same: ["how much to rent one of those yard lamps that come on at night", "Driveway's pitch black and the neighbor leases a fixture from you. What's he paying?", "outdoor area lighting rate", "how much would a pole lamp next to my barn run me", "I want a pole lamp by my barn and wonder what it would run me"]
  other: ["what would a second meter on my barn run me", "The pole lamp by my barn keeps flickering, who fixes it?", "generator transfer switch", "Thursday's storm fried our TV and microwave, can I file a claim with you?"]
- fact: "The price of paying by credit card is $2.25 per payment."
  phrasing: "do you tack anything on if i use my visa"
  same: ["is there a surcharge for putting it on a Mastercard", "I like getting the airline miles, but not if you charge me extra for it", "card convenience fee", "will you tack anything on for using my visa", "I'd like to use my Visa and need to know if you tack anything on"]
  other: ["do you tack anything on if i want paper bills", "Paid with my Visa last night, when will it post?", "mailing address for checks", "Fat-fingered it online and sent you $900 instead of $90, how do I get the rest back?"]

# Loomfield Broadband (British)
- fact: "Hold the pinhole button on the back of the hub for ten seconds to restore factory settings."
  phrasing: "how do i wipe the router and start from scratch"
  same: ["how can I put the box back to how it came", "Fiddled with the admin pages, made a right mess and want everything undone", "hard reset hub", "how can i wipe my router and start again from scratch", "I want to wipe the router and start from scratch"]
  other: ["how do i wipe my browsing history", "Will I lose my landline voicemails if the hub is reset?", "orange light flashing", "We've got friends staying all summer, can I give them a separate guest network?"]
- fact: "All Loomfield packages have unlimited downloads with no traffic management."
  phrasing: "will you slow me down if we stream all day"
  same: ["do I get throttled for heavy use", "Four gamers in this house and we go through terabytes. Is that going to be a problem?", "data cap", "do you slow us down if we stream all day long", "We stream all day and I don't want you to slow me down"]
  other: ["will you cut me off if i pay a week late", "Four gamers in this house and two 4K tellies. What speed should we get?", "parental controls", "We're buying a cottage right out in the sticks, do your cables reach that far?"]
- fact: "Equipment must be returned in the prepaid bag within 30 days of your service ending."
  phrasing: "i've left you, what do i do with the box"
  same: ["no longer a customer, do you want the router back", "Gone over to another provider and your kit's gathering dust in the hall", "send back hub deadline", "what should i do with the box now i've left you", "I've left you and need to know what to do with the box"]
  other: ["i've joined you, where do i plug in the box", "Posted the router weeks ago and you've still charged me for it", "notice period to cancel", "All my old photos are in the email account you gave me, will that be deleted?"]
- fact: "Can I keep my landline number? Yes, give it to us when you order and we will bring it across."
  phrasing: "had the same digits 40 years and don't want new ones"
  same: ["will my home phone stay the same if I join", "All Nan's friends know her number by heart, so it mustn't change when she moves over to you", "port house phone", "can i keep the same digits i've had for 40 years", "I've had the same digits 40 years and would rather not have new ones"]
  other: ["had the same email address 20 years and don't want a new one", "Nan relies on her house phone and I'm worried it won't work in a power cut", "block nuisance calls", "My sister's in Australia and we natter for hours, what would that cost a minute?"]
- fact: "Do I need to be in for the installation? Yes, someone over 18 must be at home for the whole visit."
  phrasing: "can the engineer crack on while i'm at work"
  same: ["is it ok if the house is empty when the fitter comes", "Only my 15 year old will be around on Tuesday to let your man in", "adult present for install", "could the engineer just crack on while i'm out at work", "I'd like the engineer to crack on while I'm at work"]
  other: ["can the engineer run the cable upstairs while he's here", "Nobody's around on Tuesday after all so we need a Saturday slot instead", "landlord wayleave form", "We've only just had the hallway plastered, will there be any drilling?"]
- fact: "Will my price rise during my contract? No, it is fixed for the whole minimum term."
  phrasing: "do you do that sneaky april increase"
  same: ["is there a yearly hike partway through the deal", "Last lot put me up by inflation plus 3.9 after four months and I'm not having that again", "mid-contract cpi", "do you lot do that sneaky increase every april", "I hope you don't do that sneaky April increase"]
  other: ["do you do that sneaky credit check", "My 18 months finish in June. What does it jump to after that?", "student nine month deal", "Lost my job and I'm on Universal Credit now, is there a social tariff?"]
- fact: "The price of Fibre 900 is £46 a month."
  phrasing: "how much is your fastest one"
  same: ["what does the top speed package cost", "I upload video for a living and want the near-gigabit line. What's the monthly?", "900mb tariff price", "how much does your fastest one cost", "I'd like to know how much your fastest one is"]
  other: ["how much is your slowest one", "I upload video for a living and we're out in the sticks. Does the 900 reach my postcode?", "tv bundles", "My son moans about lag whenever he's gaming, what sort of ping do you get?"]
- fact: "The price of a Wi-Fi booster is £5 a month."
  phrasing: "what do you charge for the thing that gets signal into the loft"
  same: ["how much is the gadget to reach dead spots", "Back bedroom gets one bar so I'm after one of your mesh discs. Cost?", "range extender rental", "how much do you charge for that thing that gets the signal up into the loft", "I want the thing that gets signal into the loft and need to know what you charge"]
  other: ["what do you charge for the thing that adds evening calls", "Your mesh disc came today and the loft still gets one bar. Where should it sit?", "change wifi password", "I've got a fancy router from my last provider, am I allowed to plug that in instead?"]
- fact: "The price of a missed engineer appointment is £35."
  phrasing: "forgot your guy was coming and went out, what's the fine"
  same: ["nobody was in when the technician knocked, how much will I be billed", "Slept through the doorbell on install day. Is that going to cost me?", "customer no-show charge", "what's the fine if i forgot your guy was coming and went out", "I forgot your guy was coming and went out, so I'd like to know the fine"]
  other: ["your guy never came and i stayed in, what do i get", "Missed the technician this morning, how do I rebook?", "track my engineer", "We were offline four whole days last week, are we owed any compensation?"]
- fact: "The price of a static IP address is £6 a month."
  phrasing: "how much so my internet address stops changing"
  same: ["what's the cost of a permanent IP", "Work needs to whitelist my connection so it has to stay put. What would that add to the bill?", "fixed ipv4 fee", "how much is it to stop my internet address changing", "I'd like my internet address to stop changing and need to know how much"]
  other: ["how much to move my internet to a new address", "If I order a fixed IP, how soon is it active?", "port forwarding guide", "I back up huge video files for work every night, what upload speed would I get?"]

# Juniper Peak Health Plan (American, health insurance)
- fact: "Children can stay on a parent's plan until they turn 26."
  phrasing: "when does my daughter get kicked off"
  same: ["at what age does my son lose coverage under me", "He's 23, just graduated and has no job yet. Can I keep him on mine?", "dependent age limit", "at what age does my daughter get kicked off", "I need to know when my daughter gets kicked off"]
  other: ["when does my ex-wife get kicked off", "He's 23 and moving to Oregon for grad school. Are there doctors in network there?", "dependent premium amount", "We're tying the knot in October, how do I add my husband?"]
- fact: "You do not need a referral to see an in-network specialist."
  phrasing: "do i have to go through my regular doc to get to one of your dermatologists"
  same: ["must my primary sign off before I visit a skin doctor on your list", "Found a cardiologist in your directory and I'd like to just call and book", "pcp permission specialist", "must i go through my regular doc to see one of your dermatologists", "I'd like to get to one of your dermatologists without going through my regular doc"]
  other: ["do i have to go through you before getting an mri", "Found a cardiologist in your directory and I'd like to know my copay", "change my pcp", "My surgeon booked a knee replacement for May, is prior authorization required?"]
- fact: "Deductibles reset every year on January 1."
  phrasing: "when does what i've paid so far go back to zero"
  same: ["what date do I start over on the amount I owe before you chip in", "Finally met mine in October. If surgery slips to February am I back at square one?", "deductible restart date", "when will what i've paid so far go back down to zero", "I'd like to know when what I've paid so far goes back to zero"]
  other: ["when does what i've paid so far show up in the app", "Finally met mine in October. What percent of the surgery is on me now?", "family deductible amount", "My new job offers an HSA and I'm a bit lost, does this plan qualify for one?"]
- fact: "Annual wellness exams with an in-network doctor are covered at no cost to you."
  phrasing: "will i owe anything for my yearly once-over"
  same: ["is the routine physical free", "Nothing's wrong, I just want my regular checkup with your doctor and no surprise bill", "preventive visit copay", "am i going to owe anything for the yearly once-over", "I'm hoping I won't owe anything for my yearly once-over"]
  other: ["will i owe anything for my yearly contacts", "Had my regular checkup last week and I still haven't seen the lab numbers", "gym reimbursement", "Been really low since the divorce, how many therapy sessions do I get?"]
- fact: "A newborn must be added to your plan within 60 days of birth."
  phrasing: "just had a baby how long do i have to tell you"
  same: ["what's the deadline for enrolling our new arrival", "She's five weeks old and we forgot all about insurance. Too late?", "infant enrollment window", "how long do i have to tell you i've just had a baby", "Just had a baby and need to know how long I have to tell you"]
  other: ["just had a baby how long can i stay in the hospital", "She's five weeks old and nursing isn't going well. Do you pay for a consultant?", "ivf benefits", "I'm going back to work and still nursing, will you pay for a breast pump?"]
- fact: "Where can I get my member ID card? A digital copy is always available in the Juniper Peak app."
  phrasing: "front desk wants proof i'm covered and my wallet's at home"
  same: ["I'm at the doctor without my insurance card, can I pull it up", "Nothing came in the mail yet and the pharmacy needs to scan something today", "electronic id card", "the front desk wants proof i'm covered but my wallet's at home, what can i show", "I need proof I'm covered for the front desk and my wallet's at home"]
  other: ["irs wants proof i was covered last year", "The card came in the mail and my last name is spelled wrong on it", "app fingerprint login", "Doing my taxes this weekend and the accountant is asking for a 1095, when are those mailed?"]
- fact: "Can I appeal a denied claim? Yes, send us a written appeal within 180 days of the decision."
  phrasing: "you refused to pay for my scan and i think that's wrong"
  same: ["you turned down my bill, how do I fight it", "Got a rejection letter in April for my knee surgery. Is that the final word?", "contest denial", "what can i do if you refused to pay for my scan and i think it's wrong", "I think it's wrong that you refused to pay for my scan and want to challenge it"]
  other: ["you paid for a scan i never had and i think it's fraud", "Mailed my challenge in April about the knee surgery. When will you rule on it?", "denial code meanings", "My doctor's ordering an MRI next month, which imaging centers are in network?"]
- fact: "Can my prescriptions be mailed? Yes, our home delivery pharmacy ships 90-day supplies."
  phrasing: "tired of standing in line at the drugstore every month"
  same: ["can my pills come to the house instead", "We live forty miles from town and I'd love to get three months at a time by post", "mail order rx", "can i avoid standing in line at the drugstore every month", "I'd love to stop standing in line at the drugstore every month"]
  other: ["tired of the drugstore saying my insulin needs approval every month", "We live forty miles from town and the package you shipped arrived crushed", "drug formulary list", "My doctor just put me on insulin and I'm dreading the bill, what's the copay?"]
- fact: "Am I covered for emergencies in other states? Yes, emergency room care is covered anywhere in the US."
  phrasing: "what if i end up in the er on vacation in florida"
  same: ["if I'm rushed to the hospital while visiting Texas does my plan work", "Driving cross country next month. Are we protected if there's a bad accident in Nebraska?", "out of state emergency", "what happens if i end up in the er while on vacation in florida", "I want to know I'm covered if I end up in the ER on vacation in Florida"]
  other: ["what if i end up in the er on vacation in cancun", "Spending the winter in Arizona. Can I keep up my physical therapy there?", "nurse hotline number", "Lost my job last week and I'm panicking a bit, can I keep this plan through COBRA?"]
- fact: "The price of the Adult Dental add-on is $24 a month."
  phrasing: "how much more to get my teeth included"
  same: ["what's the extra premium for dentist coverage", "I'm 42 and my plan has nothing for cavities. What would adding that run?", "dental rider cost", "how much more is it to have my teeth included", "I'd like to get my teeth included and need to know how much more"]
  other: ["how much more to get my glasses included", "I'm 42 and need a crown soon. Is there a wait after adding dental?", "find an orthodontist", "I've started holding menus at arm's length, do you pay toward glasses?"]
