# Model-written and model-labelled.

# Tallyfern (British, accounting software)
- fact: "Tallyfern submits VAT returns directly to HMRC under Making Tax Digital."
  phrasing: "can i do my quarterly thing for the taxman from in here"
  same: ["is it possible to send the quarter's VAT off without leaving the program", "Just gone over the threshold and been told I need approved software to file. Are you it?", "mtd vat compatible", "could i do the quarterly thing for the taxman from here", "I'd like to do my quarterly thing for the taxman from in here"]
  other: ["can i do my annual thing for companies house from in here", "Sent last quarter's VAT with a wrong figure, how do I correct it?", "flat rate scheme percentages", "Just landed my first customer in Ohio, can I bill them in dollars?"]
- fact: "Photograph a receipt in the mobile app and the date, supplier and total are filled in for you."
  phrasing: "do i really have to type in this shoebox of paper"
  same: ["is there a way round keying in every till slip by hand", "Van's full of crumpled petrol chits. Can my phone just read them?", "ocr expenses", "do i seriously have to type in this whole shoebox of paper", "I'd rather not have to type in this shoebox of paper"]
  other: ["do i really have to type in all my customers again", "Van's full of petrol chits I've already scanned. Am I legally allowed to bin them?", "mileage tracker", "My bank feed has pulled last Tuesday through twice, how do I remove the duplicates?"]
- fact: "After you cancel, your records stay available in read-only mode for seven years."
  phrasing: "if i stop paying do my books vanish"
  same: ["will I lose my accounts when I end the subscription", "Retiring in April but might need to look things up if I'm ever investigated", "access after leaving", "will my books vanish if i ever stop paying", "I'm worried my books will vanish if I stop paying"]
  other: ["if i stop paying mid month do i get a refund", "Selling up in April and the buyer wants everything exported to a different package", "pause subscription", "I've started a candle business on the side, can one login handle both companies?"]
- fact: "Can Tallyfern chase unpaid invoices? Yes, switch on automatic reminders under Sales Settings."
  phrasing: "i hate nagging clients who owe me"
  same: ["can it badger late payers so I don't have to", "Spend every Friday writing awkward emails about overdue bills and I'd love that to happen by itself", "auto dunning", "is there a way round nagging clients who owe me", "I'd love to stop nagging clients who owe me"]
  other: ["i hate retyping the same bill for clients each month", "A client is ninety days overdue and I'd love to know what interest I can add", "write off bad debt", "Someone wants a price for a kitchen refit before committing, can I knock up a quote?"]
- fact: "Can my accountant log in? Yes, invite them for free from the Users page."
  phrasing: "how does the lady who does my tax get to see everything"
  same: ["how can I let the chap who prepares my returns into my books", "Year end's coming and I'd rather not hand my adviser my own password", "accountant access", "how can the lady who does my tax see everything", "I want the lady who does my tax to get to see everything"]
  other: ["how does the lady i invoiced get to see her bill", "Year end figures look different since my adviser went in and I want to see what she changed", "recommend a bookkeeper", "The mortgage broker is after a profit and loss for last year, where's that report?"]
- fact: "Can I put my own logo on invoices? Yes, upload it under Settings, then Branding."
  phrasing: "want my bills to have our company badge at the top"
  same: ["how do I get our emblem onto what we send customers", "Paid a designer for a lovely mark and my invoices still go out plain", "add brand image", "can my bills have our company badge at the top", "I'd like our company badge at the top of my bills"]
  other: ["want my bills to have our bank details at the bottom", "Logo comes out blurry, what pixel size should it be?", "change invoice numbering", "Overcharged a lovely customer by fifty quid, how do I raise a credit note?"]
- fact: "Does it work offline? No, Tallyfern needs an internet connection."
  phrasing: "can i use it on the train with no signal"
  same: ["will it run when there's no wifi or data", "Our farm's broadband drops for days at a time, could I carry on entering things?", "disconnected mode", "could i still use it on a train when there's no signal", "I'd like to use it on the train with no signal"]
  other: ["can i use it on the ipad with no keyboard", "How much mobile data does the app get through?", "is the site down", "Spilt tea all over my laptop this morning, are my figures backed up anywhere?"]
- fact: "The price of the Sole Trader plan is £11 a month."
  phrasing: "it's just me and my ladder, what would i pay"
  same: ["how much for a one man band", "Self-employed hairdresser, no staff, not limited. What's the subscription?", "freelancer tier cost", "what would i pay if it's only me and my ladder", "It's just me and my ladder and I'd like to know what I'd pay"]
  other: ["it's a limited company with six of us, what would we pay", "Self-employed hairdresser with lots of small jobs. Is there an invoice limit on that plan?", "free trial length", "The builder I subcontract for keeps taking CIS off, where do I record that?"]
- fact: "The price of the Payroll add-on is £2 per employee per month."
  phrasing: "how much more to do wages through it"
  same: ["what's the extra for running staff pay", "Taking on two apprentices and will need payslips. What does that put on my bill?", "paye module cost", "how much more is it to do the wages through it", "I want to do wages through it and need to know how much more"]
  other: ["how much more to do stock through it", "One of my staff is expecting in June. Will it work out her maternity pay?", "p60 deadline", "Our receptionist has just told us she's expecting, how do I record maternity leave?"]
- fact: "The price of assisted data migration is £149."
  phrasing: "what do you charge to bring everything over from my old system for me"
  same: ["how much for your team to move my records across", "Ten years in Sage and I daren't shift it myself. What's it cost to have it done?", "done-for-you import fee", "how much do you charge to bring everything over from our old system for us", "I'd like you to bring everything over from my old system and need to know what you charge"]
  other: ["what do you charge to train my staff on the system", "Ten years in Sage and we can't stop trading. How long would your team take to move it?", "csv column format", "Been staring at the reconcile screen for an hour and I'm lost, are there any tutorials?"]

# Plankwise (American, project management software)
- fact: "Deleted tasks stay in the Trash for 30 days and can be restored from there."
  phrasing: "oops i nuked a card, is it gone for good"
  same: ["removed an item by accident, any way to get it back", "Intern cleared out half our to-dos yesterday and I'm panicking", "undelete task", "i nuked a card by accident, is it gone for good", "Oops, I nuked a card and I hope it's not gone for good"]
  other: ["oops i overwrote a description, is the old wording gone for good", "Intern cleared out half our to-dos and I want to take away his delete rights", "archive finished project", "Somebody keeps fiddling with our deadlines, is there a log of who changed what?"]
- fact: "Guests can view and comment on a board without using a paid seat."
  phrasing: "do i have to buy a license so my client can peek"
  same: ["will it cost me to let a customer look at our progress", "An outside stakeholder only needs to read and leave notes. Does she count toward billing?", "external viewers free?", "do i need to buy a license just so a client can peek", "I want my client to peek without having to buy a license"]
  other: ["do i have to buy a license for the desktop app", "An outside stakeholder is joining our board. Can I hide the budget column from her?", "transfer workspace ownership", "Our designer quit on Friday with forty things assigned to her, can I hand them all to someone else?"]
- fact: "Each attachment can be up to 250 MB."
  phrasing: "how big a file can i stick on a ticket"
  same: ["what's the largest upload a task will take", "Trying to add a 1 gig video and it keeps getting rejected", "max size per document", "how big can a file be if i stick it on a ticket", "I need to know how big a file I can stick on a ticket"]
  other: ["how big a team can i put on a board", "We attach a ton of video and I need to know the total for the whole workspace", "dropbox integration", "My boss wrote something about the budget months ago, can I search old comments?"]
- fact: "How do I get fewer emails? Choose Daily Digest under Profile, then Notifications."
  phrasing: "you guys are blowing up my inbox"
  same: ["my mail is flooded with your alerts", "Don't need a message every single time somebody moves something. Once a day would be plenty", "reduce email noise", "how do i stop you guys blowing up my inbox", "I wish you guys would quit blowing up my inbox"]
  other: ["you guys never sent the invite to my inbox", "Can I pick what hour the daily summary arrives?", "create tasks by email", "Our whole crew lives in Slack these days, can the two be hooked together?"]
- fact: "Can tasks repeat? Yes, click the due date and choose a daily, weekly or monthly schedule."
  phrasing: "i make the same to-do every monday by hand"
  same: ["tired of recreating an identical item each week", "We close the books on the first of each month and I'd like that card to pop up on its own", "recurring setup", "do i have to make the same to-do by hand every monday", "I'd like to stop making the same to-do every Monday by hand"]
  other: ["i make the same board for every new client by hand", "If I edit one repeat does it change all the future ones?", "calendar starts on sunday", "We bill clients by the hour and I keep guessing, is there a built-in timer?"]
- fact: "Do you offer nonprofit pricing? Yes, registered 501(c)(3) organizations get 50% off any plan."
  phrasing: "we're a food bank, any break on the cost"
  same: ["is there a deal for charities", "I run a tax-exempt animal rescue on a shoestring and list price is a stretch", "ngo discount", "is there any break on the cost for a food bank", "We're a food bank and would love a break on the cost"]
  other: ["we're a startup, any break on the cost", "I run an animal rescue and have our IRS letter ready. Where do I upload it?", "remove sales tax from invoice", "Our board meets next month and the trial ends Friday, could you extend it?"]
- fact: "The price of the Team plan is $9 per user per month."
  phrasing: "what's the damage per head on team"
  same: ["how much is each seat at the Team level", "There are twelve of us and Team looks right. Need a number for my boss", "team tier cost", "what's the damage per head if we go on team", "I'd like to know the damage per head on Team"]
  other: ["what's the damage per head on enterprise", "There are twelve of us and Team looks right. Boss wants to know if it has Gantt charts", "pay by purchase order", "Finance is on my case about last quarter's receipts, where do I download them?"]
- fact: "The price of the Single Sign-On add-on is $4 per user per month."
  phrasing: "how much extra so everyone logs in through okta"
  same: ["what's the upcharge to use our company identity provider", "IT won't approve you unless staff authenticate with their work accounts. What does that add?", "saml pricing", "how much extra is it for everyone to log in through okta", "I want everyone to log in through Okta and need to know how much extra"]
  other: ["how much extra so everyone can track their hours", "IT finally approved you and sent me the Okta metadata. Where does it go?", "soc 2 report", "Our lawyers are getting jumpy about GDPR, which country is the data stored in?"]
- fact: "The price of a live onboarding workshop is $400."
  phrasing: "what would it cost for one of you to teach my crew"
  same: ["how much to have a trainer walk our staff through it", "Nobody here reads docs, so I want a real person running a kickoff class. Budget?", "instructor session fee", "how much would it cost to have one of you teach our crew", "I'd like one of you to teach my crew and need to know the cost"]
  other: ["what would it cost for one of you to build us a custom integration", "Can we record the training for people who miss it?", "keyboard shortcuts", "We've got five years of stuff sitting in Trello, is there an importer?"]
- fact: "The price of 1,000 extra automation runs is $10."
  phrasing: "our rules hit the monthly cap, how much for more"
  same: ["we've used up our automated actions, what's a top-up cost", "Workflows stopped firing on the 20th because we're over quota. What do I pay for another batch?", "automation overage rate", "how much for more now our rules have hit the monthly cap", "Our rules hit the monthly cap and I'd like to know how much more of them would be"]
  other: ["our files hit the storage cap, how much for more", "Workflows stopped firing on the 20th because we're over quota. What day does it reset?", "webhook docs", "I'm trying to build a little dashboard for my boss, where do I find an API key?"]

# Keyburrow (American, password manager)
- fact: "We cannot reset your master password; only your printed Recovery Kit can unlock your vault without it."
  phrasing: "blanked on the one login that opens everything"
  same: ["can't remember the main passphrase, what now", "Came back from three weeks off and I'm locked out. Can support just send me a new one?", "forgot master pw", "i've blanked on the one login that opens everything, what now", "I need help, I blanked on the one login that opens everything"]
  other: ["want to change the one login that opens everything", "Setting up and it keeps rejecting my passphrase. How long does it have to be?", "update account email", "My phone was stolen at a concert last night, can I sign it out remotely?"]
- fact: "Your vault is encrypted on your device, so Keyburrow staff can never read it."
  phrasing: "could someone at your company snoop on my logins"
  same: ["are your employees able to see what I save", "Feels weird handing my bank details to strangers. What's visible on your end?", "zero knowledge?", "can anyone at your company snoop on my logins", "I'm worried someone at your company could snoop on my logins"]
  other: ["could someone at my company see which sites i visit", "Feels weird not knowing where my bank details end up. Which country hosts them?", "bug bounty program", "My sister keeps texting me for the Netflix details, is there a safe way to share just that?"]
- fact: "One subscription works on an unlimited number of your devices."
  phrasing: "do i pay again for my tablet and work laptop"
  same: ["is a second license needed for my other computer", "I've got two phones, an iPad and a desktop. Will that be too many?", "device cap", "will i have to pay again for my work laptop and tablet", "I'd rather not pay again for my tablet and work laptop"]
  other: ["do i pay again for my wife and her laptop", "Changes on my phone aren't showing up on the tablet", "linux version", "Forgot all about the renewal and got billed yesterday, any chance of a refund?"]
- fact: "Can I import from my browser? Yes, choose File, then Import, and select Chrome, Safari or Firefox."
  phrasing: "google already remembers 200 of mine, do i retype them"
  same: ["all my logins are saved in Chrome, must I enter each one again", "Been letting Safari keep everything for years and want to pull it across in one go", "migrate from firefox", "google remembers 200 of mine already, must i retype them all", "Google already remembers 200 of mine and I don't want to retype them"]
  other: ["google keeps popping up over your autofill, how do i stop it", "The import left me with duplicates of everything, can I merge them?", "export to csv", "Ever since Tuesday's update nothing autofills on my bank's site, what's going on?"]
- fact: "Can I unlock with biometrics? Yes, turn on fingerprint or face unlock under Security."
  phrasing: "sick of typing that long thing, can i use my thumb"
  same: ["can it open with a touch instead of the passphrase", "My banking app just looks at me and lets me in. I'd like that here", "face id support", "could i use my thumb instead of typing that long thing", "I'm sick of typing that long thing and would like to use my thumb"]
  other: ["sick of typing that long thing, can i make it stay open longer", "Turned on thumb unlock and now I'm uneasy. Does my print get sent to you?", "yubikey support", "It logs me out every time I go grab a coffee, can the timeout be changed?"]
- fact: "What happens to my vault if I die? A trusted contact you name under Emergency Access can request entry."
  phrasing: "how would my wife get into things if i got hit by a bus"
  same: ["how does my husband reach my accounts after I'm gone", "Doing estate planning and want my daughter able to get at everything when the time comes", "digital legacy", "if i got hit by a bus how could my wife get into things", "I want my wife to be able to get into things if I got hit by a bus"]
  other: ["how would i get into things if my phone got run over", "Doing estate planning and I have three daughters. Can I name more than one?", "store scanned will", "We're divorcing and I'd like my own separate subscription, how do we split ours?"]
- fact: "Will you warn me about data breaches? Yes, Lookout alerts you when a saved login appears in a known leak."
  phrasing: "would i find out if one of my sites got hacked"
  same: ["do you tell me when a service I use is compromised", "Heard millions of credentials got dumped online and I'd want a heads up if mine were in there", "leak monitoring", "will i find out if any of my sites gets hacked", "I'd want to find out if one of my sites got hacked"]
  other: ["would i find out if one of my cards was about to expire", "Heard a rival of yours got broken into and I'd like to know if you ever have", "password generator length", "Keep hearing passkeys are the future, can I store those with you?"]
- fact: "The price of the Family plan is $60 a year."
  phrasing: "how much to get the whole household on it"
  same: ["what's the cost for everyone at home together", "Me, my husband and two teens all reuse the same password. What would fixing that run us?", "family subscription rate", "how much is it to get our whole household on it", "I'd like to get the whole household on it and need to know how much"]
  other: ["how much to get the whole office on it", "Me, my husband and two teens would share a plan. Could the kids see my items?", "gift subscription", "My third grader just got her first Chromebook, is there a minimum age?"]
- fact: "The price of 10 GB of extra secure file storage is $15 a year."
  phrasing: "out of room for my scans, what's more space cost"
  same: ["how much for additional capacity for documents", "Uploaded all our tax returns and now it says full. What do I pay for another ten gigs?", "storage upgrade price", "i'm out of room for scans, how much does more space cost", "Out of room for my scans and I need the cost of more space"]
  other: ["out of masked email addresses, what do more cost", "Where can I see which scans are using the most space?", "supported file types", "Tidied up a bit too eagerly and deleted my passport photo, can it be restored?"]
- fact: "The price of the Keyburrow hardware key is $35."
  phrasing: "what's the little usb dongle go for"
  same: ["how much is the plug-in security stick", "I'd like a physical second factor on my keychain. What do you sell yours at?", "2fa token cost", "how much does the little usb dongle go for", "I'd like to know what the little USB dongle goes for"]
  other: ["what's the vpn add-on go for", "I mostly log in from an iPhone. Will your physical key plug into it?", "authenticator codes not working", "Switching from Android to iPhone this weekend, how do I move my two-factor codes?"]

# Shopwren (British, online shop builder)
- fact: "Takings are paid into your bank account every Tuesday."
  phrasing: "made my first sale, when do i see the dosh"
  same: ["someone's bought something, how soon does the money reach me", "Dashboard shows £340 of orders but my current account's still empty", "payout schedule", "i've made my first sale, how soon do i see the dosh", "Made my first sale and I'd like to know when I see the dosh"]
  other: ["made my first sale, when do i have to post it", "Dashboard shows £340 of orders and I'd prefer it sent to PayPal than my bank", "sales report export", "A lady's mug arrived in pieces and she's upset, how do I refund her?"]
- fact: "Holiday Mode keeps your shop visible but stops customers from checking out."
  phrasing: "away for a fortnight and can't post anything"
  same: ["how do I halt orders while I'm off for two weeks", "Having an operation and want people to browse but not buy till I'm back", "temporarily pause sales", "what do i do if i'm away for a fortnight and can't post anything", "I'll be away for a fortnight so won't be able to post anything"]
  other: ["away for a fortnight, can my sister have a login to post things", "Having an operation so the shop's paused till May. Am I still billed?", "christmas delivery cutoffs", "Sold the same one-off vase twice last night, can it track stock for me?"]
- fact: "Every Shopwren site includes a free SSL certificate."
  phrasing: "will buyers get the little padlock"
  same: ["does my store show as secure in the address bar", "My old host wanted £60 a year for https. Do I need to buy that here?", "tls included", "do my buyers get that little padlock", "I want buyers to get the little padlock"]
  other: ["will buyers get a little confirmation text", "Can I lock a page so only trade customers with a password see it?", "cookie banner", "Someone in Peru has ordered forty of my priciest necklace, how do I tell if it's fraud?"]
- fact: "Can I sell downloads? Yes, mark a product as Digital and buyers are emailed a link."
  phrasing: "my knitting patterns are pdfs, nothing to post"
  same: ["I do ebooks rather than physical goods, does that work", "I'm a musician and want fans to pay and get the mp3 straight away", "digital products", "can i sell knitting patterns as pdfs with nothing to post", "I'd like to list my knitting patterns, they're PDFs so nothing to post"]
  other: ["my knitting classes are in person, can people book a slot", "I'm a musician and one fan has been passing his download link to everybody", "print postage labels", "My jumpers come in five sizes and three colours, how do I set up the options?"]
- fact: "Can I use a domain I already own? Yes, connect it under Settings, then Domains."
  phrasing: "bought my web address elsewhere years ago, can i keep it"
  same: ["I've got a .co.uk with another company, will it work with you", "Our URL is printed on all the packaging so the new shop has to live at the same one", "point existing domain", "can i keep the web address i bought elsewhere years ago", "I'd like to keep my web address, bought it elsewhere years ago"]
  other: ["bought my theme elsewhere years ago, can i keep it", "Connected my address yesterday, how long till it goes live?", "get listed on google", "I've got 300 listings on Etsy and I'm sick of their fees, can they be imported?"]
- fact: "Do I need to know how to code? No, everything is built by dragging and dropping."
  phrasing: "i'm hopeless with computers will i manage"
  same: ["is it doable for someone who's not techy", "I'm a 68 year old potter who has never seen HTML. Would I need a programmer?", "no-code builder?", "will i manage if i'm pretty hopeless with computers", "I'm hopeless with computers but hoping I'll manage"]
  other: ["i'm hopeless with tax will it do my return", "I'm a developer, can I edit the CSS myself?", "template gallery", "Most of my customers find me on Instagram, can I tag products there?"]
- fact: "The price of a new .co.uk domain is £9 a year."
  phrasing: "how much for my own british web address"
  same: ["what do you charge to register a co.uk name", "Want to be janescandles.co.uk instead of having shopwren in the link. Cost?", "uk domain registration fee", "how much is it to get my own british web address", "I'd like my own British web address and need to know how much"]
  other: ["how much for my own dot com web address", "Want janescandles.co.uk but I work from my kitchen. Will my address be made public?", "rename my shop", "Been open a month and I think only my mum has looked, where are the visitor stats?"]
- fact: "The price of card processing is 1.9% plus 20p per order."
  phrasing: "what slice do you take when somebody pays"
  same: ["how much of each sale do you keep", "If a customer puts a £30 mug on her Visa, what's deducted before it gets to me?", "transaction fees", "how big a slice do you take when someone pays", "I'd like to know what slice you take when somebody pays"]
  other: ["what do you take off me when somebody does a chargeback", "My pieces start at £300 and people keep asking. Can they pay with Klarna?", "add discount code", "A few regulars keep asking about Klarna, can I offer that at checkout?"]
- fact: "The price of a branded mailbox is £3 a month."
  phrasing: "what's it cost to have hello@ my shop name"
  same: ["how much for an email address on my own domain", "Replying to customers from hotmail looks amateur. What would a proper one be?", "business inbox price", "how much does it cost to have hello@ and my shop name", "I'd like to have hello@ my shop name and need to know the cost"]
  other: ["what's it cost to send newsletters to my shop's list", "I've used Outlook for twenty years. Can I read the shop's mail in there?", "contact form spam", "I've gathered 200 sign-ups at craft fairs, is there a newsletter tool?"]
- fact: "The price of the Design It For Me service is £499."
  phrasing: "how much if you lot just build the site"
  same: ["what would I pay to have your team put my store together", "No time to fiddle with layouts, I'd rather hand it to a professional. Your rate?", "done for you setup cost", "how much is it if you lot build the whole site", "I want you lot to just build the site and need to know how much"]
  other: ["how much if you lot just run my adverts", "Handing the build to your team and I'm fussy. How many rounds of changes do I get?", "product photo tips", "Went off the theme I picked in spring, will swapping it wipe my products?"]

# Harbury Vale District Council (British, waste and streets)
- fact: "Bins must be at the kerb by 6.30am on your collection day."
  phrasing: "how early do i need to drag the wheelie out"
  same: ["what time should the rubbish be outside by", "If I do it when I leave for work at eight, is that too late for the lorry?", "put out deadline morning", "how early must i drag my wheelie out", "I'd like to know how early I need to drag the wheelie out"]
  other: ["how soon do i need to drag the wheelie back in", "Just moved into Mill Lane and nobody's bins are out. Which day is the lorry?", "bank holiday changes", "With twins in nappies we're overflowing by week two, could we have a bigger one?"]
- fact: "Polystyrene cannot be recycled and should go in your black bin."
  phrasing: "where does the squeaky white packing from my telly go"
  same: ["which bin for the foam blocks that came round my new fridge", "Got a heap of styrofoam after a delivery, is it ok in with the plastics?", "polystyrene disposal", "where should the squeaky white packing from my new telly go", "I need to know where the squeaky white packing from my telly goes"]
  other: ["where does the old telly go", "My black bin's always overflowing, can I have a bigger one?", "what happens to our recycling", "Cleared out a drawer and found about fifty dead batteries, who takes those?"]
- fact: "Vans and trailers need a free permit, booked online, to enter the recycling centre."
  phrasing: "can i rock up at the tip in my transit"
  same: ["am I ok to just drive a van into the dump", "Borrowing my brother's trailer to clear the garage. Anything to arrange before I bring it down?", "tip vehicle pass", "can i just rock up to the tip in a transit", "I'd like to rock up at the tip in my Transit"]
  other: ["can i rock up at the tip on a sunday", "Borrowing my brother's Luton to clear the garage. Is there a height barrier at the dump?", "asbestos sheets", "Some charmer has dumped a mattress in our lane overnight, who do I tell?"]
- fact: "What if my bin was not emptied? Report it online within two working days and we will come back."
  phrasing: "lorry drove straight past ours this morning"
  same: ["the crew skipped our house today", "Everyone else in the close has been done and mine's still full to the brim", "missed collection", "the lorry drove straight past ours this morning, what do i do", "I'm annoyed, the lorry drove right past ours this morning"]
  other: ["lorry clipped our wall this morning", "Came home to a red tag on my recycling and no idea what I did wrong", "bin calendar download", "Just moved in and there's a green one and a blue one, which takes glass?"]
- fact: "Can I get help moving my bins? Yes, if you are elderly or disabled, apply for an assisted collection and the crew will fetch them."
  phrasing: "i'm 88 and can't get it down the drive any more"
  same: ["too frail to wheel the rubbish to the road, what can be done", "Mum's in a wheelchair now and lives alone. Could the binmen come to her back door?", "pull-out service disability", "i'm 88, what if i can't get it down the drive any more", "I need a hand as I'm 88 and can't get it down the drive any more"]
  other: ["i'm 88 and can't get to the library any more", "Mum's in a wheelchair and we're applying for bin help. Does she need a doctor's note?", "sharps box pickup", "The lid split in the frost and now foxes are having a party, will you repair it?"]
- fact: "Who fixes potholes? Roads are maintained by the county council, so please report them on its website."
  phrasing: "massive crater outside my house, who do i tell"
  same: ["where do I report a big hole in the tarmac", "Surface on Church Street is breaking up and a cyclist's going to come off", "road damage responsible authority", "who should i tell about a massive crater outside our house", "I want to tell someone about the massive crater outside my house"]
  other: ["massive pile of dumped tyres outside my house, who do i tell", "Surface on Church Street is breaking up. How deep must it get before it's filled?", "street sweeping rota", "Somebody's sprayed rude words all over the bus shelter, will you clean it off?"]
- fact: "The price of a bulky waste collection is £32 for up to three items."
  phrasing: "how much for you to take my old sofa away"
  same: ["what do you charge to pick up a knackered settee", "Got a mattress and a wardrobe to get shot of and no car. Cost?", "large furniture removal fee", "how much would it be for you to take away an old sofa", "I'd like you to take my old sofa away and need to know how much"]
  other: ["how much for you to take an old car away", "Got a wardrobe to get shot of and I'm three floors up. Will the crew carry it down?", "furniture reuse charities", "A rusty Corsa with flat tyres has sat in our street since Easter, can it be towed?"]
- fact: "The price of a garden waste subscription is £54 a year."
  phrasing: "what do i pay to have my grass cuttings picked up"
  same: ["how much is it to get hedge clippings and leaves collected", "New house has a big lawn and next door says the green stuff isn't free. What's the charge?", "garden bin annual cost", "how much do i pay to get the grass cuttings picked up", "I want my grass cuttings picked up and need to know what I pay"]
  other: ["what do i pay to have the verge outside cut", "New house has a big lawn and lots of trees. Do you still collect in December?", "bonfire rules", "I think that's Japanese knotweed creeping through from the park, who deals with it?"]
- fact: "The price of a rat treatment is £68."
  phrasing: "something with a long tail is living under the decking, how much to get rid"
  same: ["what's the charge to deal with rats in my garden", "Seen two big brown rodents by the compost, far too large for mice. What would your pest man cost?", "rat control fee", "how much to get rid of something with a long tail living under our decking", "Something with a long tail is living under the decking and I need to know how much to get rid"]
  other: ["something with a sting is nesting under the gutter, how much to get rid", "Your pest man's due Thursday and we have a puppy. Is the bait safe around her?", "neighbour's filthy yard", "Next door's dog barks from dawn till dusk and I'm at my wits' end, how do I complain?"]
- fact: "The price of a replacement wheelie bin is £29."
  phrasing: "ours has been nicked, what's a new one cost"
  same: ["bin's gone walkabout, how much for another", "Hot ashes melted a hole right through it. Will I have to pay for a fresh one?", "new wheelie charge", "ours got nicked, how much does a new one cost", "Ours has been nicked so I need the cost of a new one"]
  other: ["our street sign has been nicked, when's a new one coming", "Ordered another bin last week, what do I do with rubbish till it arrives?", "food caddy liners", "The crew left a red tag on the lid and drove off, what did I do wrong?"]

# Stokeminster Borough Council (British, tax, parking and registrars)
- fact: "If you are the only adult in your home, you get 25% off your council tax."
  phrasing: "husband's moved out so it's just me, do i pay less"
  same: ["I live by myself now, is my bill lower", "Since the lodger left there's only me and my six year old here. Any reduction?", "single occupancy discount", "do i pay less now my husband's moved out and it's just me", "Husband's moved out so it's just me and I'd like to pay less"]
  other: ["tenant's moved out so it's empty, do i pay less", "The lodger left two years ago and I never told you. Can the reduction be backdated?", "challenge my band", "We've inherited a cottage that's standing empty during probate, is anything owed on it?"]
- fact: "Parking fines are reduced by half if paid within 14 days."
  phrasing: "is the ticket cheaper if i cough up quick"
  same: ["do I save anything by settling the penalty straight away", "Found a yellow packet on my windscreen yesterday. Worth dealing with this week rather than next month?", "pcn early discount", "will the ticket be cheaper if i cough up quickly", "I'm hoping the ticket's cheaper if I cough up quick"]
  other: ["is the season ticket cheaper if i buy a full year", "The signs were hidden by a tree, how do I contest my fine?", "car towed where", "The sign was completely hidden behind a hedge and I feel robbed, how do I appeal?"]
- fact: "A birth must be registered within 42 days."
  phrasing: "how long have we got to make the baby official"
  same: ["what's the deadline for getting our newborn on the records", "She's a month old and we still can't agree a name. Are we running out of time?", "birth registration time limit", "how long do we have to make our baby official", "We need to know how long we've got to make the baby official"]
  other: ["how long have we got to report grandad's death", "She's a month old and her dad's working offshore. Do we both have to attend?", "naming ceremonies", "My partner and I aren't married, can our daughter still take his surname?"]
- fact: "Can I pay council tax over 12 months? Yes, ask us to change from the usual ten instalments."
  phrasing: "i'd rather smaller amounts and no break in feb and march"
  same: ["can I have lower payments that run right through the year", "Budgeting would be easier if the same sum went out every single month instead of April to January", "twelve instalments option", "can i have smaller amounts with no break in feb and march", "I'd prefer smaller amounts and no break in Feb and March"]
  other: ["i'd rather it came out on the 28th and not the 1st", "I missed March and now I've had a summons, what do I do?", "where does my council tax go", "Had a scary letter mentioning bailiffs this morning, who can I speak to?"]
- fact: "Do I need ID to vote? Yes, you must show photo ID, such as a passport or driving licence, at the polling station."
  phrasing: "do i have to prove who i am on election day"
  same: ["will they want to see identification before giving me a ballot", "Always just given my name and address at the church hall. Is that still enough?", "voter id required", "will i need to prove who i am on election day", "I'm wondering if I have to prove who I am on election day"]
  other: ["do i have to be in the country on election day", "Always voted at the church hall but it's been sold. Where do I go now?", "who is my councillor", "I'll be on an oil rig the whole of May, can my wife be my proxy?"]
- fact: "Do Blue Badge holders pay in council car parks? No, parking is free when the badge is displayed."
  phrasing: "i've got a disabled permit, do i still feed the machine"
  same: ["with a disability pass do I need to buy a ticket", "Taking Dad to the multi-storey and he has his blue card with the clock. Any charge?", "blue badge car park tariff", "do i still have to feed the machine with a disabled permit", "I've got a disabled permit and hope I don't still have to feed the machine"]
  other: ["i've got a residents permit, do i still feed the machine", "Dad's blue badge runs out in May, how does he renew?", "shopmobility scooters", "We're coming to the panto and it finishes late, when does the multi-storey lock up?"]
- fact: "Do I need planning permission for a shed? Not if it is in the back garden and under 2.5 metres tall."
  phrasing: "must i ask you before putting a little hut behind the house"
  same: ["do I need your approval for a small outbuilding at the rear", "Ordered a two metre high wooden store for the mower, going at the bottom of the garden. Any forms?", "shed permitted development", "do i have to ask you before putting a little hut behind my house", "I'm putting a little hut behind the house and wonder if I must ask you"]
  other: ["must i ask you before felling a tree behind the house", "How long does a decision take if I apply for a taller shed?", "object to neighbour's extension", "Our huge old beech blocks all the light, is there a preservation order on it?"]
- fact: "The price of a resident's parking permit is £65 a year."
  phrasing: "how much to leave my car on my own street"
  same: ["what does it cost to park outside my house", "Moving into zone C and apparently locals need a pass for the bays. What's the annual hit?", "residents permit fee", "how much is it to leave the car on my own street", "I'd like to leave my car on my own street and need to know how much"]
  other: ["how much to leave a skip on my own street", "Moving into zone C and the bays look rammed. Does a pass guarantee me a space?", "dropped kerb application", "We're gutting the kitchen next month, do I need a licence for a skip?"]
- fact: "The price of a copy birth certificate is £12.50."
  phrasing: "lost the paper showing where and when i was born, what's another cost"
  same: ["how much for a duplicate record of my birth", "Passport office wants my son's certificate and it's vanished. What do you charge to reissue it?", "replacement birth cert fee", "i've lost the paper showing when and where i was born, how much does another cost", "Lost the paper showing where and when I was born, so I need the cost of another"]
  other: ["lost the paper showing my house extension was signed off, what's another cost", "Passport office wants my certificate but I was born in Glasgow. Can you issue it?", "family history archives", "Grandad passed away on Sunday and it's fallen to me, how do I register the death?"]
- fact: "The price of a weekday ceremony in the Register Office is £210."
  phrasing: "how much to tie the knot at yours on a wednesday"
  same: ["what would a midweek registry wedding cost", "We just want a quiet civil do in your building, Monday or Tuesday. What should we put aside?", "marriage room fee mon-fri", "how much is it to tie the knot on a wednesday at yours", "We'd like to tie the knot at yours on a Wednesday and need to know how much"]
  other: ["how much to tie the knot at yours on a saturday", "We want a civil do in your building on a Tuesday. How many guests can we bring?", "giving notice documents", "My fiancé has an enormous family, how many guests can you squeeze in?"]

# City of Larkin Falls (American)
- fact: "Residents must clear snow from sidewalks next to their property within 24 hours after a storm."
  phrasing: "is shoveling out front my job or the city's"
  same: ["who's supposed to dig out the walkway by my house", "Got eight inches overnight. How long before I'm in trouble for not doing the sidewalk?", "snow removal ordinance homeowners", "is shoveling out front the city's job or mine", "I'd like to know if shoveling out front is my job or the city's"]
  other: ["is fixing the cracked concrete out front my job or the city's", "Got eight inches overnight. When will the plow reach my street?", "free sand and salt", "Your plow flattened our mailbox on Tuesday, will you pay for a new one?"]
- fact: "Construction noise is allowed only between 7 a.m. and 7 p.m."
  phrasing: "how early can the crew next door start hammering"
  same: ["what time are builders permitted to begin making a racket", "There's a jackhammer going at 5:45 in the morning on my block. Is that legal?", "contractor work hours", "how early is the crew next door allowed to start hammering", "I'd like to know how early the crew next door can start hammering"]
  other: ["how late can the bar next door keep playing music", "Reported the jackhammer crew on my block twice now. What fine do they face?", "look up permits by address", "The beagle across the street howls all afternoon, who do I complain to?"]
- fact: "Households may keep up to six hens, but roosters are prohibited."
  phrasing: "can i have a few birds out back for eggs"
  same: ["are backyard chickens legal here", "The kids hatched four chicks at school and one has started crowing. Which can stay?", "poultry limit", "could i keep a few birds out back for the eggs", "I'd like to have a few birds out back for eggs"]
  other: ["can i have a few hives out back for honey", "The kids hatched four chicks and we're building a coop. How far from the lot line?", "farmers market booth", "A family of raccoons has moved into our attic, does animal control handle that?"]
- fact: "Can I speak at a City Council meeting? Yes, sign up with the clerk beforehand and you will get three minutes."
  phrasing: "i want to give the mayor and them a piece of my mind in public"
  same: ["how do I get to address the council in person", "Our block is upset about the rezoning and I've been picked to stand up and say so on Tuesday", "public comment procedure", "can i give the mayor and them a piece of my mind in public", "I'd like to give the mayor a piece of my mind in public"]
  other: ["i want to give the mayor an invitation to our ribbon cutting", "Our block is upset about the rezoning and some of us need to watch from home on Tuesday", "run for office filing", "I work nights and missed the big budget vote, is there a recording somewhere?"]
- fact: "Do I need a permit for a garage sale? No, you may hold up to three a year without one."
  phrasing: "selling old junk off my driveway saturday, any paperwork"
  same: ["do I need the city's OK for a yard sale", "We're downsizing and plan to put tables on the lawn with price stickers. Anything to file?", "rummage sale license", "is there any paperwork for selling old junk off my driveway on saturday", "I'm selling old junk off my driveway Saturday and hope there's no paperwork"]
  other: ["selling tacos off my truck saturday, any paperwork", "We're downsizing and I'd like to tape sale signs to the light poles on Main", "spring cleanup day", "Finally bought the taco truck of my dreams, where am I allowed to park it?"]
- fact: "Where can I take old paint and chemicals? Bring them to the Public Works yard on the first Saturday of the month."
  phrasing: "got half empty cans of nasty stuff in the basement"
  same: ["how do I get rid of leftover solvents and stain", "Previous owner left weed killer and six gallons of latex in the garage", "household hazardous waste dropoff", "what do i do with the half empty cans of nasty stuff in my basement", "I want rid of the half empty cans of nasty stuff in the basement"]
  other: ["got half a foot of sewage in the basement", "Is there a charge per can when I drop off paint?", "christmas tree pickup", "We upgraded our mattress and the store won't haul the worn one, will the trash crew?"]
- fact: "The price of a dog license is $18 a year."
  phrasing: "what do city tags for my pup cost"
  same: ["how much to register my beagle with the town", "Just adopted a lab mix and the shelter said I owe you something annually", "canine registration fee", "how much do city tags cost for my pup", "I need city tags for my pup and want to know the cost"]
  other: ["what does it cost to get my pup out of the pound", "Just adopted a lab mix and I'm not sure if you need her rabies papers for tags", "off leash parks", "Our tabby slipped out Sunday and hasn't come back, has the pound got her?"]
- fact: "The price of a picnic shelter rental is $55 a day."
  phrasing: "how much to reserve the covered tables at the park"
  same: ["what's the fee to book a pavilion", "Family reunion cookout in July and we want the spot with a roof all to ourselves. Cost?", "park shelter rate", "how much is it to reserve those covered tables in the park", "I'd like to reserve the covered tables at the park and need to know how much"]
  other: ["how much to reserve the ball field at the park", "Family reunion cookout at the pavilion in July. Can we bring beer?", "splash pad hours", "Uncle Ray wants to bring a keg to the reunion by the lake, is alcohol allowed?"]
- fact: "The price of a fence permit is $40."
  phrasing: "what's the city charge to ok enclosing my yard"
  same: ["how much is approval to put up fencing", "Planning cedar pickets along the lot line. What do I owe city hall for the paperwork?", "fence application fee", "how much does the city charge to ok enclosing our yard", "I'm enclosing my yard and need to know what the city charges to ok it"]
  other: ["what's the city charge to ok a deck in my yard", "Planning cedar pickets along the front of the lot. How tall can they be?", "find property lines", "We finished rewiring the basement last night, how do I schedule the inspector?"]
- fact: "The price of a copy of a police accident report is $7."
  phrasing: "how much for the officer's write-up of my fender bender"
  same: ["what do you charge for the cop's record of my crash", "Got rear-ended on Main and my insurer wants the official document. Is there a fee?", "collision report cost", "how much is the officer's write-up from my fender bender", "I want the officer's write-up of my fender bender and need to know how much"]
  other: ["how much for the ticket i got after my fender bender", "Got rear-ended Monday, when will the report be ready?", "fingerprinting appointments", "Came out of the diner and my truck had been towed, where's the impound lot?"]

# Elmsworth Town Council (British, libraries, allotments, housing and leisure)
- fact: "The waiting list for an allotment is currently about two years."
  phrasing: "how long till i'd get a veg patch"
  same: ["when might a growing plot come free if I apply now", "Put my name down today. Any hope of planting spuds this spring?", "allotment queue length", "how long would it be till i got a veg patch", "I'd like to know how long till I'd get a veg patch"]
  other: ["how long till i'd get a council flat", "Got the keys to my plot today. Am I allowed a greenhouse on it?", "free compost", "My husband's taken up beekeeping, would he be allowed a hive on our plot?"]
- fact: "Library books can be returned to any branch in the borough."
  phrasing: "do i have to take them back where i got them"
  same: ["must my loans go to the same library they came from", "Borrowed a stack from Central but Eastfield is on my way to work", "drop off different branch", "must i take them back to where i got them", "I'd rather not have to take them back where I got them"]
  other: ["do i have to take them back to renew them", "Borrowed a stack from Central and I only get past there after you've closed", "donate old novels", "My toddler has crayoned all over The Gruffalo, what do I owe you?"]
- fact: "Council tenants with no heating or hot water will get a repair visit within 24 hours."
  phrasing: "boiler's packed in at my council flat how quick can you come"
  same: ["I rent from you and the radiators are dead, when will someone be round", "Your tenant here, cold showers since last night and two little ones. What's the wait?", "heating breakdown response time", "how quickly can you come, the boiler's packed in at my council flat", "Boiler's packed in at my council flat and I need you to come quick"]
  other: ["gutter's come loose at my council house how quick can you come", "Will you pay for the electric heater I ran while the boiler was off?", "right to buy", "Black mould is creeping up the baby's bedroom wall, who do I report it to?"]
- fact: "Can I swap my council home? Yes, find another tenant through the mutual exchange scheme and ask for our consent."
  phrasing: "a woman across town wants my flat and i want hers"
  same: ["are two tenants allowed to trade places", "Kids have left, and a family in a one-bed of yours would love our three-bed. Could we just switch?", "home exchange", "a woman across town wants my flat and i want hers, can we do that", "I'd like the flat of a woman across town and she wants mine"]
  other: ["a woman from work wants to rent my spare room", "Found a family to switch with but I'm £300 behind. Will arrears block it?", "help with removal costs", "The kids are desperate for a puppy, are pets allowed in our block?"]
- fact: "Can I borrow e-books? Yes, sign in to the ReadAway app with your library card number."
  phrasing: "any way to get your novels on my tablet"
  same: ["can I read library titles on my ipad", "Housebound at the moment and would love to take something out digitally", "ebook lending", "is there a way of getting your novels onto my tablet", "I'd like to get your novels on my tablet"]
  other: ["any way to get your wifi on my tablet", "Housebound at the moment and wondering how many digital loans I can have at once", "book club dates", "Mum's housebound now and misses her Catherine Cooksons, do you deliver to the door?"]
- fact: "Are barbecues allowed in the parks? No, barbecues and fires are banned in all our parks."
  phrasing: "ok to grill some sausages on the rec?"
  same: ["can we cook burgers over charcoal on the green", "Bought one of those foil tray things for a picnic by the boating lake", "bbq rules park", "is it ok if we grill a few sausages on the rec", "We'd like to grill some sausages on the rec"]
  other: ["ok to fly a drone on the rec?", "Someone's barbecue has scorched the cricket square, who do I tell?", "park gate closing time", "Nephew's coming to stay with his new rod, can he fish in the lake?"]
- fact: "The price of a full allotment plot is £72 a year."
  phrasing: "what's the rent on a whole patch to grow veg"
  same: ["how much annually for a full size growing plot", "Retiring soon and fancy ten rods of my own for beans and dahlias. What would I be paying?", "full allotment fee", "how much is the rent on a whole patch for growing veg", "I want a whole patch to grow veg and need to know the rent"]
  other: ["what's the rent on a pitch to sell veg", "Retiring soon and planning my beans and dahlias. How big is a whole plot?", "allotment water supply", "Been offered a second-hand greenhouse, am I allowed to put it up down there?"]
- fact: "The price of black and white printing is 15p a page."
  phrasing: "how much to run off my cv at the library, no colour"
  same: ["what do you charge per sheet for plain mono printouts", "No printer at home and I've a ten page form to get on paper, just black ink. Cost?", "b&w print price", "how much is it to run off a cv at the library with no colour", "I need to run off my CV at the library, no colour, and want to know how much"]
  other: ["how much to run off my poster at the library, full colour", "No computer at home and the form's on my phone. Can I send it straight to your printer?", "computer session length", "Our broadband's down and I've an interview on Zoom, have you a quiet room I could book?"]
- fact: "The price of hiring the Jubilee Hall is £22 an hour."
  phrasing: "what would the jubilee cost for my daughter's party"
  same: ["how much to book Jubilee Hall for a birthday", "I teach zumba and need the Jubilee two hours a week. Rates?", "jubilee venue hourly charge", "how much would the jubilee cost for our daughter's party", "I'd like the Jubilee for my daughter's party and need to know the cost"]
  other: ["what would the swimming pool cost for my daughter's party", "We've got the Jubilee for a sixth birthday. Is a bouncy castle allowed?", "road closure street party", "We've got a bouncy castle lined up for Saturday, do we need our own insurance?"]
- fact: "The price of a memorial bench with plaque is £1,100."
  phrasing: "how much for a seat in the park with dad's name on"
  same: ["what would it cost to dedicate somewhere to sit to my late wife", "Nan loved the duck pond and we'd like a bench there in her memory. What do we need to raise?", "commemorative bench price", "how much is a seat in the park with my dad's name on it", "We'd like a seat in the park with Dad's name on and need to know how much"]
  other: ["how much for a tree in the park with dad's name on", "Nan's seat by the duck pond is starting to peel. Whose job is the upkeep?", "scattering ashes", "Over from Canada tracing my great-gran, how do I find her grave in the cemetery?"]

# Thistlecroft Primary School (British)
- fact: "Children must stay at home for 48 hours after the last bout of sickness or diarrhoea."
  phrasing: "he threw up last night but seems fine, can he come in"
  same: ["she vomited yesterday evening and is bouncing about now, ok to send her", "We've had a tummy bug in the house since Sunday. When's he allowed back?", "d&v exclusion period", "can he come in if he threw up last night but seems fine now", "He threw up last night but seems fine so I'd like him to come in"]
  other: ["he's got nits but seems fine, can he come in", "She's been sick, what number do I ring to say she's off?", "flu spray date", "She's got the dentist at ten on Thursday, who do I let know?"]
- fact: "Family holidays during term time will not be authorised."
  phrasing: "flights are half the price in june, can i take her out"
  same: ["it's much cheaper to go away before you break up, is he allowed the week off", "Grandparents have booked us all Tenerife in early October. Will the head say yes?", "term time leave vacation", "could i take her out in june as flights are half the price", "I'd like to take her out in June since flights are half the price"]
  other: ["dentist can only do mornings, can i take her out", "Grandparents have booked Tenerife and we're going regardless. How much is the fine?", "half term dates", "We got stuck in roadworks and missed the register twice this week, does that go on his record?"]
- fact: "Thistlecroft is a nut-free school, so packed lunches must not contain nuts or peanuts."
  phrasing: "is nutella ok in his sarnies"
  same: ["can she have peanut butter in her sandwiches", "The only snack he'll eat is a cereal bar with almonds, hope that's alright", "nut policy lunchbox", "is it ok to put nutella in his sarnies", "I'd like to put Nutella in his sarnies"]
  other: ["is squash ok in his bottle", "My daughter has a nut allergy, where is her EpiPen kept?", "this week's dinner menu", "My daughter's gone vegetarian overnight, can the kitchen cater for that?"]
- fact: "Can someone else collect my child? Yes, tell the office their name by 2pm and give them your password."
  phrasing: "stuck at work, nana will have to do home time"
  same: ["I can't get away today so my neighbour's fetching him", "Her friend's mum has offered to take her back for tea. What do you need from me?", "different adult pickup", "i'm stuck at work, can nana do home time", "I need nana to do home time as I'm stuck at work"]
  other: ["stuck at work, can he walk back by himself at home time", "His nana's fetching him today and can't walk far. Where can she park?", "update emergency contacts", "He's mad about football lately, which clubs run on Wednesdays?"]
- fact: "Where is lost property? It is kept in the blue chest outside the main hall."
  phrasing: "third jumper this term has gone walkies"
  same: ["his cardigan's vanished again, where should I look", "She came out without her coat or water bottle. Is there somewhere stray things end up?", "lost and found", "where do i look, the third jumper this term has gone walkies", "I'm trying to find the third jumper that's gone walkies this term"]
  other: ["third jumper this term is too small, any second hand ones", "Noticed a mountain of unclaimed coats in July. Do they go to charity?", "name label supplier", "She's shot up two inches over the summer, do you sell second-hand uniform?"]
- fact: "Can staff give my child medicine? Yes, if it is prescribed and you sign a consent form at the office."
  phrasing: "she needs her antibiotics at midday"
  same: ["he's due a dose of penicillin at lunch, will somebody do it", "GP has put him on drops four times a day and one falls in school hours", "administering prescriptions", "can she have her antibiotics at midday", "I'd like her to get her antibiotics at midday"]
  other: ["she needs her glasses for reading, can the teacher remind her", "Do you have a fridge to keep his antibiotics in?", "school nurse visits", "Found nits when I was brushing his hair last night, should I keep him off?"]
- fact: "What time does the school day end? All classes finish at 3.15pm."
  phrasing: "when do i need to be at the gate in the afternoon"
  same: ["when should I turn up to fetch her", "Sorting my shifts for September and need to know when the kids come out", "home time", "when should i be at the gate in the afternoon", "I'd like to know when I need to be at the gate in the afternoon"]
  other: ["when do i need to be at the gate in the morning", "She's moving up in September and I don't know which door Year 2 come out of", "inset days", "The neighbours keep glaring when I pull up outside, where are parents meant to park?"]
- fact: "The price of Breakfast Club is £4.50 a session."
  phrasing: "how much to drop him off early with some toast"
  same: ["what's the charge for the before-school care", "I start work at eight so she'd need to come in ahead of lessons. What's that per morning?", "morning club fee", "how much is it to drop him off early for some toast", "I'd like to drop him off early with some toast and need to know how much"]
  other: ["how much to leave him late with some tea", "I start work at eight across town. How early does the morning club open?", "childcare vouchers accepted", "My new job runs until half five, is there any after-school care?"]
- fact: "The price of a junior school dinner is £2.70."
  phrasing: "what do hot meals cost now she's in year 3"
  same: ["how much is a cooked lunch for the older ones", "He's in Year 5 and bored of sandwiches. What would the canteen be per day?", "ks2 meal price", "how much do hot meals cost now that she's in year 3", "She's in year 3 now so I need to know what hot meals cost"]
  other: ["what do violin lessons cost now she's in year 3", "He's in Year 5 and wants to try the canteen. Is the meat halal?", "free school meals form", "We've just found out our son is coeliac, can the kitchen do gluten free?"]
- fact: "The price of the Year 6 residential is £265."
  phrasing: "how much is the week away the top class goes on"
  same: ["what's the cost of the leavers' overnight trip", "She's in her final year and already on about the outdoor centre and dorms. What do I need to save?", "y6 camp total", "how much for the week away that the top class goes on", "I'd like to know how much the top class's week away is"]
  other: ["how much is the hoodie the top class gets", "She's desperate to go on the leavers' trip and money's tight. Can I pay bit by bit?", "sats week dates", "I've a day off and quite fancy helping on the zoo outing, do I need a DBS check?"]

# Redmesa Community College (American)
- fact: "Classes dropped by the end of the second week receive a full tuition refund."
  phrasing: "how long can i bail on a course and still get my money"
  same: ["what's the last point to quit a class without losing what I paid", "Went to three days of chem and it's not for me. Am I out the cash?", "100% refund drop deadline", "how long do i have to bail on a course and still get my money back", "I want to bail on a course and still get my money, so I need to know how long I've got"]
  other: ["how long can i wait to add a course and still get in", "Went to three weeks of chem and it's not for me. Will it show as a W?", "tuition payment plan", "Rent's coming up and my Pell Grant hasn't shown, when is aid paid out?"]
- fact: "Redmesa has open admission and does not require SAT or ACT scores."
  phrasing: "never took those big standardized tests, can i still get in"
  same: ["do I need college entrance exam results to be accepted", "I'm 34 and bombed the SAT way back. Will that keep me out?", "test optional?", "can i still get in if i never took the big standardized tests", "I never took those big standardized tests but would still like to get in"]
  other: ["never got my shots, can i still move in", "I got fours in AP Bio and History. Will those earn me credit?", "fall application deadline", "Just left the Army and thinking about welding, do you accept the GI Bill?"]
- fact: "Free drop-in tutoring is available in the Learning Commons on weekdays."
  phrasing: "i'm drowning in algebra, is there anybody who can help"
  same: ["totally lost in math, who can sit down with me", "Failed my first two quizzes and can't afford to hire someone private", "academic support center", "can anybody help, i'm drowning in algebra", "I'm drowning in algebra and need somebody to help"]
  other: ["i'm drowning in rent, is there anybody who can help", "Aced calculus last spring and I'd like to get hired at the tutoring center", "retake a failed class", "My laptop died right before midterms, does the library loan them out?"]
- fact: "Will my credits transfer? Yes, all general education credits are accepted by every public university in the state."
  phrasing: "if i do my basics here will state count them"
  same: ["do core classes from you carry over to an in-state public school", "Plan is two cheap years and then finish at the state flagship. Don't want to redo English 101", "gen ed articulation", "will state count my basics if i do them here", "I want to do my basics here and have State count them"]
  other: ["if i did my basics in mexico will you count them", "Plan is two years here and then the state flagship. What GPA will they want?", "advisor appointment", "I finish in December but my folks can only fly in come May, which ceremony do I walk in?"]
- fact: "Is there on-campus housing? No, Redmesa does not have residence halls."
  phrasing: "can i live at the school"
  same: ["do you have dorms", "My son would be coming from three hours away and we hoped he could room on site", "student residences", "is it possible to live at the school", "I'd like to live at the school"]
  other: ["can i eat at the school", "Does financial aid cover rent for an apartment?", "bus routes to campus", "I'm a single mom with a two-year-old, is there daycare while I'm in class?"]
- fact: "Can high school students enroll? Yes, juniors and seniors can take classes through Dual Enrollment."
  phrasing: "my 11th grader wants a head start on college"
  same: ["can my teen earn credits before she graduates high school", "I'm in 12th grade and already finished all the math my school offers. Could I take yours?", "concurrent enrollment", "can my 11th grader get a head start on college", "I'd like my 11th grader to get a head start on college"]
  other: ["my 4th grader wants a summer science camp", "I'm in 12th grade and starting your calc class. Who pays for the textbook?", "ged prep", "Just retired and always fancied pottery, is there a discount for over-65s?"]
- fact: "The price of in-district tuition is $118 per credit hour."
  phrasing: "i'm local, what do classes run"
  same: ["how much are courses for someone who lives in the district", "Grew up five minutes from campus, still here, and want to take 12 units. What am I looking at?", "resident rate per credit", "how much do classes run if i'm local", "I'm local and would like to know what classes run"]
  other: ["i'm from out of state, what do classes run", "Moved five minutes from campus in March. When do I start counting as local?", "scholarship list", "Nearly fainted at the bookstore checkout, can textbooks be rented instead?"]
- fact: "The price of an official transcript is $10."
  phrasing: "how much to send my grades to another school"
  same: ["what's the charge for a sealed copy of my academic record", "New employer wants certified proof of the courses I took. Is there a fee?", "transcript order cost", "how much is it to have my grades sent to another school", "I need to send my grades to another school and want to know how much"]
  other: ["how much to send me another diploma", "How many days until the other school gets my grades?", "grade appeal", "Graduated in May and the frame's still empty, when do diplomas get mailed?"]
- fact: "The price of a student parking pass is $45 a semester."
  phrasing: "what's it cost to leave my truck on campus during class"
  same: ["how much do students pay to use the lots", "I'll be driving in four days a week this fall. What's the hang tag going for?", "parking decal fee", "how much does it cost to leave my truck on campus while i'm in class", "I need to leave my truck on campus during class and want to know the cost"]
  other: ["what's it cost to leave my toddler on campus during class", "I'll be driving in for an 8am lab this fall. Which lot is nearest the science building?", "appeal a citation", "My lab lets out at ten and it's pretty dark, will security walk me out?"]
- fact: "The price of the Nursing Assistant certificate course is $890."
  phrasing: "how much to become a cna through you"
  same: ["what does your nurse aide training cost", "The care home will hire me once I'm certified as an aide. What's the tuition for that?", "cna program price", "how much would it be to become a cna with you", "I'd like to become a CNA through you and need to know how much"]
  other: ["how much to become an emt through you", "The care home will hire me once I'm certified as an aide. How many weeks does it take?", "rn waitlist", "I've got a misdemeanor from years ago, would that keep me out of clinicals?"]

# Wexcombe College (British, independent senior school)
- fact: "A full term's written notice is required to withdraw a pupil."
  phrasing: "we're relocating, how much warning do you need"
  same: ["how far ahead must we tell you he's leaving", "She wants to do sixth form elsewhere. By when do we have to let the bursar know?", "notice period leaving school", "how much warning do you need if we're relocating", "We're relocating and I'd like to know how much warning you need"]
  other: ["we're relocating, how much of the deposit comes back", "She wants to do sixth form elsewhere. Who should we ask for a reference?", "alumni association", "Her next head is asking for a reference, who should I approach?"]
- fact: "Pupils' mobile phones are locked away from morning registration until the end of lessons."
  phrasing: "will she be able to text me at lunchtime"
  same: ["can he message home during the day", "Main reason we're moving schools is kids glued to screens at break. Do yours have their mobiles on them?", "smartphone rules", "can she text me at lunchtime", "I'd like her to be able to text me at lunchtime"]
  other: ["will she be able to go into town at lunchtime", "Is his phone insured while the school's holding it?", "which laptop to buy", "My son's come back from half term with green hair, is that against the rules?"]
- fact: "Means-tested bursaries can cover up to 100% of fees."
  phrasing: "we could never afford it on our wages, is there help"
  same: ["is there support for families who don't earn enough to pay", "I'm a single mum on a carer's salary with a very bright boy. Is it pointless even looking?", "financial assistance low income", "is there any help if we could never afford it on our wages", "We could never afford it on our wages so we'd need help"]
  other: ["we could never get her there by eight, is there help", "I'm a single mum and still gathering payslips. When must the bursary form be in?", "music scholarship auditions", "Grandpa has kindly offered to settle the bills, can invoices go straight to him?"]
- fact: "What is in the 11+ entrance exam? There are papers in English, maths and verbal reasoning."
  phrasing: "what should my ten year old revise to get in"
  same: ["which subjects does he need to prepare for the year 7 test", "Hiring a tutor for the eleven plus and she's asked what you examine", "11+ content", "what does my ten year old need to revise to get in", "I'd like to know what my ten year old should revise to get in"]
  other: ["what should my sixteen year old revise to get in", "Hired a tutor for the eleven plus and she's asked what the pass mark is", "open day booking", "Our daughter's dyslexic and struggles under pressure, would she be given extra time?"]
- fact: "Can boarders go home at weekends? Yes, any weekend from Saturday lunchtime until Sunday evening."
  phrasing: "if he sleeps at school do we only see him in the holidays"
  same: ["once she's living in, can she come back to us during term", "We're only an hour away and would like our boarder at the table for Sunday roast", "exeat frequency", "will we only see him in the holidays if he sleeps at school", "I'd hate to only see him in the holidays if he sleeps at school"]
  other: ["if he sleeps at school does he get his own room", "We're in Hong Kong so our boarder will be staying in and we hope Sundays aren't dull", "guardian for overseas pupils", "She's never shared a bedroom in her life, how many are there to a dorm?"]
- fact: "Do pupils have to be Christian? No, we welcome families of all faiths and none."
  phrasing: "we're not churchgoers, does that count against us"
  same: ["is it a problem for admission that we aren't religious", "We're a Hindu family and noticed the big chapel. Could our daughter still apply?", "faith requirement", "will it count against us that we're not churchgoers", "We're not churchgoers and I hope that doesn't count against us"]
  other: ["we're not british citizens, does that count against us", "We're a Hindu family and he starts in September. Can he be excused from chapel?", "confirmation classes", "Our boy lives and breathes rugby, how many fixtures do you play?"]
- fact: "The price of a day place is £6,900 a term."
  phrasing: "what are the fees if she comes home every night"
  same: ["how much is it without boarding", "We live round the corner so he'd only be with you for lessons. What's the termly bill?", "day pupil cost", "how much are the fees if she's coming home every night", "She'd come home every night so I'd like to know those fees"]
  other: ["what are the fees if she stays over every night", "We live round the corner so he won't board. Is lunch part of the fee?", "sibling discount", "We're a bit daunted by the kit list, is there a second-hand blazer shop?"]
- fact: "The price of registering an applicant is £125."
  phrasing: "do we pay just to put his name down"
  same: ["is there a charge simply for applying", "About to send off the admissions form and it mentions enclosing payment. How much?", "registration fee", "is there anything to pay just for putting his name down", "I'd like to put his name down and need to know if we pay"]
  other: ["do we pay just to come and look round", "How many years ahead should we put his name down?", "request prospectus", "We've only seen the brochure so far, could our daughter come for a taster day?"]
- fact: "The price of an individual music lesson is £26."
  phrasing: "how much for her to learn the cello with you"
  same: ["what do you charge for one-to-one piano", "He's grade 4 on trumpet and wants to keep going with a teacher at school. Cost each time?", "instrumental tuition rate", "how much would it be for her to learn cello with you", "I'd like her to learn the cello with you and need to know how much"]
  other: ["how much for her to borrow a cello from you", "He's starting trumpet with your teacher next term. Will he be pulled out of maths?", "join the choir", "Our son's caught the acting bug, when are auditions for the Christmas play?"]
- fact: "The price of the school minibus is £340 a term."
  phrasing: "what would it cost to have him picked up from our village"
  same: ["how much is your transport to and from home", "Neither of us can do the drive, so she'd be on your bus daily. What goes on the bill?", "school bus termly fare", "how much would it cost to get him picked up from our village", "We'd like him picked up from our village and need to know the cost"]
  other: ["what would it cost to have him picked up from heathrow", "Neither of us can do the drive, so she's on your bus. What time does it leave?", "cycle storage", "My eldest has just passed her driving test, may sixth formers park on site?"]

# Millrace Surgery (British, GP practice)
- fact: "Please allow three working days for repeat prescriptions to be processed."
  phrasing: "asked for more of my usual tablets, when will they be ready"
  same: ["put in for my regular meds, how long's the wait", "I've a week of blood pressure pills left. How far ahead should I reorder?", "repeat script turnaround", "when will my usual tablets be ready, i've asked for more", "I asked for more of my usual tablets and want to know when they'll be ready"]
  other: ["had my usual bloods done, when will they be ready", "I'm at my sister's all month. Can my pills go to a chemist near her?", "prepayment certificate", "The chemist by the station has shut down, how do I nominate a different one?"]
- fact: "You do not need proof of address or ID to register with the surgery."
  phrasing: "sofa surfing with no bills in my name, can i still join"
  same: ["I've no paperwork showing where I live, will you take me on", "Just arrived and the Home Office has my passport. Is that a barrier to becoming a patient?", "documents for signing up", "can i still join if i'm sofa surfing with no bills in my name", "I'd like to join but I'm sofa surfing with no bills in my name"]
  other: ["moving two towns away, can i still stay with you", "Just joined you from a practice in Leeds. When will my notes come over?", "find my nhs number", "I'm off to university in Leeds next month, how do my notes get transferred?"]
- fact: "When the surgery is closed, call 111 for urgent medical advice."
  phrasing: "it's sunday and my earache can't wait"
  same: ["who do I speak to at night when you're shut and I feel rough", "Toddler's got a temperature and your phones are off till Monday", "out of hours", "it's sunday and this earache can't wait, what do i do", "I need help, my earache can't wait and it's Sunday"]
  other: ["it's sunday and i need to cancel tomorrow's slot", "What time do you close on Fridays?", "ear syringing available", "Had bloods taken last Tuesday and I've been fretting since, are the results back?"]
- fact: "Do I need a sick note for a short illness? No, you can self-certify for the first seven days."
  phrasing: "off work three days with flu and boss wants something from you"
  same: ["my manager's asking for a doctor's letter for two days' absence", "Been in bed since Tuesday, back on Friday. Must I get signed off?", "fit note under a week", "been off work three days with flu, does my boss need something from you", "My boss wants something from you as I've been off work three days with flu"]
  other: ["off to spain with my insulin and the airline wants something from you", "My six week sick note runs out tomorrow, how do I extend it?", "flu jab eligibility", "Mum can't manage the stairs since her fall, would a doctor come to the house?"]
- fact: "Can I ask for a female doctor? Yes, just tell reception when you book."
  phrasing: "it's a bit personal and i'd rather not see a man"
  same: ["it's embarrassing, could I have a woman GP", "For religious reasons my mother will only be examined by a lady", "choose gender of clinician", "it's a bit personal, can i avoid seeing a man", "I'd prefer not to see a man as it's a bit personal"]
  other: ["it's a bit personal and i'd rather not tell the receptionist", "My mother got on well with Dr Anand last time and wants to know which days she's in", "smear test due", "I've saved up three different problems, could I have a double appointment?"]
- fact: "Can I see a physiotherapist without seeing a GP? Yes, you can book directly with our practice physio."
  phrasing: "done my back in, must i go through the doctor to get it worked on"
  same: ["do I need referring before someone treats my bad knee with exercises", "Pulled my shoulder at tennis and would like to go straight to the muscles and joints person", "physio self referral", "i've done my back in, do i have to go through the doctor to get it worked on", "Done my back in and I'd like to get it worked on without going through the doctor"]
  other: ["feeling low, must i go through the doctor to get counselling", "Pulled my shoulder at tennis and would like to know how many sessions I can have", "borrow crutches", "Was referred to the hospital in January and haven't heard a peep, can you chase it?"]
- fact: "Do you provide interpreters? Yes, we can arrange one in any language free of charge if you ask when booking."
  phrasing: "my dad doesn't speak english"
  same: ["mum only understands Polish, can someone translate", "I'm not confident explaining symptoms except in Arabic", "language support appointment", "can you help if my dad doesn't speak english", "My dad doesn't speak much English and will need help"]
  other: ["my dad doesn't do stairs", "Can you translate my Romanian hospital records for my insurer?", "register as a carer", "Gran's in a wheelchair these days, is there a ramp at the entrance?"]
- fact: "The price of an HGV medical is £110."
  phrasing: "how much for the check-up to keep my lorry licence"
  same: ["what do you charge for a truck driver's examination", "Turning 45, I drive artics, and DVLA have sent the D4. Your fee?", "lgv medical cost", "how much is the check-up i need to keep my lorry licence", "I need the check-up to keep my lorry licence and want to know how much"]
  other: ["how much for the letter to get my shotgun licence", "I drive artics and DVLA have sent the D4. Do you do the eyesight section too?", "driving after surgery", "My wife says I stop breathing in my sleep, who should I book with?"]
- fact: "The price of the yellow fever vaccine is £72."
  phrasing: "ghana won't let me in without that jab certificate, what's it cost"
  same: ["how much is the injection Ghana demands at the border", "Off to the Amazon and been told to get done for yellow fever. What will I pay?", "yf vaccination fee", "how much does the jab certificate cost that ghana won't let me in without", "Ghana won't let me in without that jab certificate so I need to know the cost"]
  other: ["ghana trip means malaria tablets, what do they cost", "Off to the Amazon in three weeks. How far ahead must yellow fever be done?", "childhood immunisation record", "Backpacking round Asia for six months, can I have extra inhalers to take?"]
- fact: "The price of a holiday cancellation insurance form is £35."
  phrasing: "too ill to fly, what do you charge to fill in the claim paperwork"
  same: ["how much for the GP to complete my travel insurer's form", "We had to scrap the cruise after my fall and the underwriters want a page signed by the doctor. Fee?", "cancelled trip certificate cost", "how much do you charge to fill in the claim paperwork as i'm too ill to fly", "I'm too ill to fly and need to know what you charge to fill in the claim paperwork"]
  other: ["too ill to come in, do you charge for a home visit", "Dropped my insurer's form in last week, is it ready yet?", "see my records online", "Got a sharp letter for missing Monday's appointment, will I be struck off?"]

# Brightwater Family Dental (American)
- fact: "Avoid straws, smoking and vigorous rinsing for 72 hours after an extraction."
  phrasing: "just had a tooth yanked when can i have a cigarette"
  same: ["how soon can I light up after getting a molar pulled", "Wisdom teeth came out yesterday and I want to sip a milkshake through a straw", "post extraction things not to do", "how soon can i have a cigarette, just had a tooth yanked", "Just had a tooth yanked and I'd like to know when I can have a cigarette"]
  other: ["just had a tooth yanked when can i get the implant", "Wisdom teeth came out yesterday, how much ibuprofen can I take?", "smoking stains removal", "There's a gap now that shows in every photo, do you do implants?"]
- fact: "Children should have their first dental visit by their first birthday."
  phrasing: "how old before i bring the baby in"
  same: ["at what age does my little one start seeing you", "She's ten months with two teeth. Too soon for a checkup?", "infant initial exam timing", "how old should the baby be before i bring her in", "I'd like to know how old before I bring the baby in"]
  other: ["how old before i put the kid in braces", "She's two and very clingy. Can I stay in the room for her checkup?", "teething remedies", "My kindergartner still sucks her thumb at night, will that mean braces?"]
- fact: "We are in network with most PPO plans but do not accept Medicaid."
  phrasing: "i'm on the state low income insurance, can i use it there"
  same: ["do you take government coverage for people who don't make much", "Lost my job so the kids and I are on Medicaid now. Can we keep using it with you?", "medicaid provider?", "can i use the state low income insurance there", "I'm on the state low income insurance and would like to use it there"]
  other: ["i've got an hsa card, can i use it there", "New job comes with a PPO and I need a crown. What share will it pay?", "change insurance on file", "We just moved from Tulsa, how do I get my old x-rays sent over?"]
- fact: "Do you offer sedation? Yes, nitrous oxide and oral sedatives are available for anxious patients."
  phrasing: "i'm terrified of the drill, can you give me something"
  same: ["dentists scare me to death, is there anything to calm me down", "Haven't gone in nine years because I panic in the chair", "laughing gas available", "can you give me something, i'm really terrified of the drill", "I'm terrified of the drill and would like you to give me something"]
  other: ["i'm grinding at night, can you give me something", "I'm having the gas on Thursday and have nobody to drive me home afterward", "latex allergy", "I have a big presentation right after lunch, how long does a filling take?"]
- fact: "What should I do if an adult tooth is knocked out? Keep it in milk and call us right away."
  phrasing: "my teen took a baseball to the mouth and he's holding his front one"
  same: ["daughter's permanent tooth came clean out at hockey, what do we do", "Fell off my bike and the whole thing, root and all, is in a napkin", "avulsed tooth first aid", "my teen took a baseball to the mouth and is holding his front one, what do we do", "Need help, my teen's holding his front one after taking a baseball to the mouth"]
  other: ["my teen plays baseball and needs something to protect his mouth", "How much does it cost to replace a missing front tooth?", "crown feels loose", "My daughter starts hockey in the fall, do you make sports guards?"]
- fact: "Can I pay over time? Yes, treatment over $500 can be split into 12 interest-free monthly payments."
  phrasing: "no way i can come up with two grand at once"
  same: ["can't hand over $1,800 in one shot, any options", "The estimate made my eyes water. Could I chip away at it each month?", "dental financing", "what if i can't come up with two grand all at once", "There's no way I can come up with the two grand at once"]
  other: ["no way i can sit through four fillings at once", "I'd like the monthly plan but my score is rough. Do you run a check?", "itemized receipt", "Another office says I need four fillings and I'm skeptical, do you give second opinions?"]
- fact: "The price of an adult cleaning is $105."
  phrasing: "what do you charge to scrape and polish"
  same: ["how much to have the hygienist get the tartar off", "I'm 40, paying cash, and overdue for my six-month buff. What's it run?", "prophy cost", "how much do you charge for a scrape and polish", "I'd like to know what you charge to scrape and polish"]
  other: ["what do you charge to drill and fill", "I'm squeezing the hygienist into my lunch hour. How long will I be in the chair?", "best electric toothbrush", "The sink's pink every time I floss lately, should I be worried?"]
- fact: "The price of in-office whitening is $395."
  phrasing: "how much to bleach my smile in the chair"
  same: ["what's the cost to have you brighten my teeth at the clinic", "Wedding's in a month and years of coffee show. Price for the one-visit treatment?", "professional whitening fee", "how much is it to have my smile bleached in the chair", "I want to bleach my smile in the chair and need to know how much"]
  other: ["how much to straighten my smile with clear trays", "Wedding's in a month and cold drinks already hurt. Will bleaching make that worse?", "veneer before and afters", "My bottom teeth have gotten crooked since college, do you offer Invisalign?"]
- fact: "The price of a porcelain crown is $1,150."
  phrasing: "what's a tooth colored cap going to set me back"
  same: ["how much for a white cap on a molar", "Was told my cracked one needs a ceramic cover over it and I'm uninsured. Damage?", "ceramic crown cost", "how much will a tooth colored cap set me back", "I'd like to know what a tooth colored cap is going to set me back"]
  other: ["what's a tooth colored filling going to set me back", "Was told my cracked one needs a ceramic cover. How many years do those last?", "root canal pain", "Grandpa's dentures keep slipping at dinner, can you reline them?"]
- fact: "The price of a custom night guard is $340."
  phrasing: "i clench in my sleep, how much is the thing you wear for that"
  same: ["what do you charge for a fitted mouthpiece for grinding", "Wife says I gnash all night and the drugstore ones don't stay in. Cost to have one made?", "bruxism splint price", "how much is the thing you wear if you clench in your sleep", "I clench in my sleep and want to know how much the thing you wear for that is"]
  other: ["i snore in my sleep, how much is the thing you wear for that", "The mouthpiece you made me is going yellow. What should I clean it with?", "jaw clicking", "Ice cream has started giving me a horrible zing, what could be causing it?"]

# Fennimore Eye Clinic (British)
- fact: "You must not drive for six hours after having dilating drops."
  phrasing: "can i take the car home once you've made my pupils big"
  same: ["am I ok behind the wheel after the stuff that widens your eyes", "Letter says I'll be dilated at ten. Should I arrange a lift back?", "driving after eye drops exam", "am i ok to take the car home after you've made my pupils big", "I'd like to take the car home once you've made my pupils big"]
  other: ["can i take the car and park outside the clinic", "Letter says I'll be dilated at ten and I'm squeamish. Does it sting?", "dvla eyesight standard", "I'm squeezing this in between meetings, how long does the appointment last?"]
- fact: "Leave soft contact lenses out for seven days before your laser consultation."
  phrasing: "do i need to switch to specs ahead of the lasik assessment"
  same: ["should I stop wearing my dailies before the laser suitability check", "Coming on the 20th to see if I can be zapped and I live in my monthlies. When do they have to come out?", "soft contacts break pre consult", "should i switch to specs ahead of my lasik assessment", "I'm wondering if I need to switch to specs ahead of the LASIK assessment"]
  other: ["do i need to pay anything ahead of the lasik assessment", "I wear rigid gas permeables, how long must those be out?", "lens solution brands", "I swim most mornings and would hate to stop, how soon after the op can I get in the pool?"]
- fact: "Cataract surgery is done under local anaesthetic and you go home the same day."
  phrasing: "will i be kept in overnight when they do my cloudy lens"
  same: ["do I need to stay over after the cataract op", "Mum's 81 and wants to know if she'll be put to sleep and should pack a nightie", "cataract day case?", "when they do my cloudy lens will i be kept in overnight", "I'd rather not be kept in overnight when they do my cloudy lens"]
  other: ["will i be kept waiting months to get my cloudy lens done", "Mum's 81 and would rather get both cataracts over with in one go", "glaucoma monitoring", "Mum's been on the NHS list for a year and is fed up, what would you charge privately?"]
- fact: "How often should I have an eye test? Most adults need one every two years."
  phrasing: "last came in ages ago, when am i due"
  same: ["what's the usual gap between sight checks", "I'm 35, no problems, had them looked at last spring. Is it a yearly thing?", "exam frequency", "i last came in ages ago, when am i next due", "Last came in ages ago and I'd like to know when I'm due"]
  other: ["ordered my glasses ages ago, when are they due", "Booked in at one and I've a meeting at two. How long does the sight check take?", "text reminders", "I stare at spreadsheets all day and work has given me a voucher, do you accept those?"]
- fact: "What if I suddenly see flashes or new floaters? Go to eye casualty the same day, as your retina may be torn."
  phrasing: "loads of black specks and sparkles since this morning"
  same: ["out of nowhere I've got dots drifting about and flickers of light", "It's like a camera going off at the edge of my vision, with cobwebs that weren't there yesterday", "sudden floaters urgent?", "i've had loads of black specks and sparkles since this morning, what should i do", "I'm worried about loads of sparkles and black specks since this morning"]
  other: ["loads of itching and watering since hay fever started", "Can the floaters I've had for twenty years be lasered away?", "migraine tinted lenses", "My little boy keeps squinting at the telly, do you examine under-fives?"]
- fact: "Can you put new lenses in my own frames? Yes, as long as the frames are in good condition."
  phrasing: "love my current specs but the prescription's changed"
  same: ["can I keep these glasses and just update the strength", "Picked up some mint vintage Ray-Bans and want them made to suit my eyes", "reglazing service", "can i keep my current specs now the prescription's changed", "I love my current specs and want to keep them though the prescription's changed"]
  other: ["love my current specs but the arm's snapped", "These are my only pair and I need to know how many days you'd keep them for reglazing", "copy of my prescription", "I've taken up netball and fancy trying contacts, do you do free trials?"]
- fact: "The price of a private eye test is £32."
  phrasing: "how much to read the letter chart if i'm not on the nhs list"
  same: ["what do you charge for a sight check when it isn't free", "Road signs are getting fuzzy and I don't qualify for any exemptions. Cost to be seen?", "self-pay sight exam fee", "how much is it to read the letter chart when i'm not on the nhs list", "I'm not on the NHS list and need to know how much to read the letter chart"]
  other: ["how much to get my hearing checked if i'm not on the nhs list", "I turn sixty in June and I'm diabetic. Do I qualify for a free one?", "saturday appointments", "Dad's housebound these days, would an optician visit him at home?"]
- fact: "The price of LASIK is £1,850 per eye."
  phrasing: "what would it cost to get zapped and ditch the glasses"
  same: ["how much is laser correction so I don't need specs", "Short-sighted since I was nine and finally ready for the flap operation. What should I save up?", "lasik both eyes total", "how much would it cost to get zapped and ditch my glasses", "I'd like to get zapped and ditch the glasses and need to know the cost"]
  other: ["what would it cost to get contacts and ditch the glasses", "Having the flap operation on the 9th and I swim daily. When can I get back in the pool?", "surgeon's qualifications", "I'm 58 with quite bad astigmatism, would I even be suitable for surgery?"]
- fact: "The price of an OCT scan is £25."
  phrasing: "how much is that 3d picture of the back of the eye"
  same: ["what's the extra for the detailed retina imaging", "Macular trouble runs in the family so I'd like the hospital-grade scan added on. Charge?", "oct add-on cost", "how much for the 3d picture of the back of my eye", "I want that 3D picture of the back of the eye and need to know how much"]
  other: ["how much is that treatment for dry eye", "Had the retina scan last week and my consultant would like it. Can you email it?", "diabetic screening", "I really dread the puff of air bit, is there another way to check pressure?"]
- fact: "The price of anti-reflective coating is £40."
  phrasing: "what's the extra to stop headlights bouncing off my lenses"
  same: ["how much more for the no-glare finish", "On video calls all anyone sees is my screen mirrored in my glasses. What's the fix cost on a new pair?", "ar coat price", "how much extra is it to stop headlights bouncing off my lenses", "I want to stop headlights bouncing off my lenses and need to know the extra"]
  other: ["what's the extra to make my lenses go dark in the sun", "The no-glare finish is peeling, is it under guarantee?", "second pair offer", "Sat on my specs and now one arm points skywards, can you straighten it?"]

# Sagebrush Urgent Care (American)
- fact: "No appointment is needed; walk-ins are seen until 30 minutes before closing."
  phrasing: "can i just show up"
  same: ["do I have to schedule first or can I come on in", "Twisted my ankle at lunch and I'm two blocks away, haven't called ahead", "walk ins ok", "is it ok if i just show up", "I'd like to just show up"]
  other: ["can i just pay cash", "Twisted my ankle at lunch and I'm wondering how backed up you are right now", "holiday hours", "I've got a cranky toddler in tow, how long is the wait right now?"]
- fact: "Lab results are posted to the patient portal within two to three days."
  phrasing: "when do i hear back about my bloodwork"
  same: ["how long until I find out what my tests showed", "Gave a sample Monday and don't know where or when to look for the answer", "lab turnaround", "how soon will i hear back about my bloodwork", "I'd like to know when I hear back about my bloodwork"]
  other: ["when do i hear back about my job application", "Coming in Monday to give a blood sample and don't know if I should skip breakfast", "portal password reset", "New employer is sending me for a drug screen, do I need to bring ID?"]
- fact: "Our providers do not prescribe or refill opioids, ADHD stimulants or other controlled substances."
  phrasing: "ran out of adderall and my doctor's away, can you write it"
  same: ["my regular doc is on vacation and I need more Ritalin", "Visiting from Ohio and left my oxycodone at home. Could someone there cover me for a week?", "schedule ii refills", "can you write my adderall, i ran out and my doctor's away", "I ran out of Adderall and need you to write it as my doctor's away"]
  other: ["ran out of my inhaler and my doctor's away, can you write it", "New job is sending me to you for a drug screen. Will my Adderall show up?", "nearest 24 hour pharmacy", "Woke up with a throat like razor blades, do you test for strep?"]
- fact: "Do you have X-ray on site? Yes, every Sagebrush location takes and reads X-rays."
  phrasing: "can you tell if my wrist is broken or do i need the hospital for that"
  same: ["are you able to check for a fracture right there", "Kid came off the trampoline and I don't want to drive over only to be sent elsewhere for pictures of the bone", "radiography in house", "can you tell whether my wrist is broken or must i go to the hospital for that", "I'm hoping you can tell if my wrist is broken so I don't need the hospital"]
  other: ["can you do an mri of my knee or do i need the hospital for that", "Kid came off the trampoline and we're uninsured. What would the X-ray cost?", "cast removal", "Sliced my thumb on a bagel and it's gaping a bit, do you do stitches?"]
- fact: "Can a minor be seen without a parent? Only with a consent form signed by a parent or guardian."
  phrasing: "my 16 year old wants to drive herself over while i'm at work"
  same: ["can my teenage son come in alone", "I'm the babysitter and the mom's out of town. Will you treat him if I bring him?", "unaccompanied under 18", "can my 16 year old drive herself over while i'm at work", "I'd like my 16 year old to drive herself over while I'm at work"]
  other: ["my 86 year old mom needs a ride over while i'm at work", "Can I see my 16 year old's visit notes in the portal?", "pediatrician referral", "The baby's been tugging her ear all night, do you treat infants?"]
- fact: "Should I come in with chest pain? No, call 911 or go to the nearest emergency room."
  phrasing: "dad's got a tight squeezing under his ribs and down his arm, bring him to you?"
  same: ["my husband feels pressure over his heart, are you the right place", "Feels like an elephant sitting on my chest and I'm sweating. Heading your way unless you say otherwise", "possible heart attack urgent care or er", "should i bring dad to you, he's got a tight squeezing under his ribs and down his arm", "I want to bring Dad to you, he's got a tight squeezing under his ribs and down his arm"]
  other: ["dad's got an itchy rash down his arm, bring him to you?", "Can I get a routine EKG for my life insurance application?", "blood pressure check", "Rolled around in poison ivy clearing the yard, can you give me a steroid shot?"]
- fact: "The price of a self-pay visit is $139."
  phrasing: "no insurance, what's it cost to be seen"
  same: ["I'm uninsured, how much to see somebody", "Between jobs with a nasty sore throat and it's coming out of my own pocket. What's the base charge?", "cash rate office visit", "how much does it cost to be seen with no insurance", "I have no insurance and need to know the cost to be seen"]
  other: ["i have aetna, what's it cost to be seen", "No insurance. Is the money due up front or can you bill me?", "dispute a bill", "Fell off a ladder on the job this morning, do you handle workers' comp?"]
- fact: "The price of a sports physical is $35."
  phrasing: "how much to get my son cleared for football"
  same: ["what do you charge for the exam kids need to join a team", "Volleyball tryouts are Monday and coach needs the doctor's form signed. Cost?", "athletic participation exam fee", "how much is it to have my son cleared for football", "I need to get my son cleared for football and want to know how much"]
  other: ["how much to get me cleared for my trucking license", "Volleyball tryouts are Monday so we're coming in for the physical. What do we bring?", "concussion symptoms", "Summer camp is asking for my daughter's vaccine records, can you print them?"]
- fact: "The price of a flu shot is $30."
  phrasing: "what do you want for the yearly influenza jab"
  same: ["how much is the seasonal flu vaccine", "Whole office was down with flu last winter and I'm getting the needle this time. What'll I pay?", "flu immunization cost", "how much do you want for the yearly influenza jab", "I'd like to know what you want for the yearly influenza jab"]
  other: ["what do you want for the influenza swab", "Planned on the flu needle today but woke up with a cold. Should I wait?", "tetanus booster", "Half my office is out with covid and now I'm achy, do you do rapid tests?"]
- fact: "The price of a video visit is $69."
  phrasing: "how much to talk to someone from my couch"
  same: ["what's the charge for seeing a provider online", "Pretty sure it's pinkeye and I'd rather do it by webcam. What does that run?", "telehealth fee", "how much is it to talk to somebody from my couch", "I'd like to talk to someone from my couch and need to know how much"]
  other: ["how much to have someone come to my house", "Pretty sure it's pinkeye but I'm in Nevada this week. Does the webcam visit work from here?", "work excuse note", "Your PA sent my antibiotics to the wrong Walgreens, can they be moved?"]
