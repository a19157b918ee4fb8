# Model-written and model-labelled.
- user: "cancel tomorrow's cleaning please"
  replies: {"Has something come up?": specific, "No problem at all.": claim, "Nobody will come tomorrow.": claim, "I see you don't want it tomorrow.": specific, "That's cancelled.": claim, "Thanks for your message.": generic}
- user: "returns are free within 30 days"
  replies: {"Yes, that's right.": claim, "Is there something you'd like to return?": specific, "Handy, isn't it?": claim, "I can't confirm that myself.": specific, "It's actually sixty.": claim, "I see.": generic}
- user: "may I bring a pushchair in"
  replies: {"You may.": claim, "There's lots of space.": claim, "Are you coming with a little one?": specific, "It's good to plan ahead with a pushchair.": specific, "Of course you can.": claim, "Thank you for asking.": generic}
- user: "find out where my driver is"
  replies: {"Have you been waiting long?": specific, "Let me find out.": claim, "He's just round the corner.": claim, "I hope your driver turns up soon.": specific, "Hang on while I ring him.": claim, "Waiting around is no fun.": specific}
- user: "great that theres no joining fee"
  replies: {"I'm glad you like that perk.": claim, "Are you thinking of joining?": specific, "It really is!": claim, "What would you like to know?": generic, "We think so too.": claim, "I can see why fees matter to you.": specific}
- user: "i'm thirsty, been in your waiting room an hour"
  replies: {"Would you like some water?": claim, "An hour is a long wait.": specific, "You'll be called next.": claim, "I hope you're called soon.": specific, "I'm sorry about the wait.": specific, "There's a machine by the door.": claim}
- user: "I'll drop the van back monday rather than today"
  replies: {"I understand you'd like it until Monday.": specific, "No hurry.": claim, "That's okay.": claim, "Have your plans changed?": specific, "See you Monday.": claim, "Thanks for saying.": generic}
- user: "sorry, I broke a glass in the room. I won't be charged will I"
  replies: {"Don't worry about it.": claim, "I hope you didn't cut yourself.": specific, "Not at all.": claim, "Thanks for being honest.": specific, "We'll let it go.": claim, "Please be careful of the pieces.": specific}
- user: "sorry I missed my lesson, can I have it for free next week"
  replies: {"No problem.": claim, "It's a shame you missed it.": specific, "That seems fair.": claim, "I understand what you're asking.": generic, "Same time next week, then!": claim, "I hope everything is all right.": specific}
- user: "do you fix laptops"
  replies: {"What's wrong with your laptop?": specific, "All the time.": claim, "Bring it in!": claim, "Is yours playing up?": specific, "I don't do repairs.": claim, "I hope you can get it fixed.": specific}
- user: "my ticket's valid on any train"
  replies: {"Hop on whichever you like.": claim, "Where are you travelling to?": specific, "How nice to have the choice!": claim, "It may be worth checking the ticket.": specific, "Indeed.": claim, "Thanks for telling me.": generic}
- user: "top up my phone with ten pounds"
  replies: {"There you go!": claim, "Are you out of credit?": specific, "It should show in a minute.": claim, "I see you'd like a top-up.": specific, "Doing it now.": claim, "Running out of credit is a pain.": specific}
- history: ["is the beach close", "I don't know the area, sorry."]
  user: "the photos make it look like 2 minutes"
  replies: {"It can be hard to tell from photos.": specific, "It's about that.": claim, "It's even closer!": claim, "A map might help.": specific, "I walk there every day.": claim, "I wish I could say for sure.": specific}
- user: "can you do it cheaper if I pay today"
  replies: {"Deal!": claim, "It never hurts to ask.": specific, "We can work something out.": claim, "I see you're hoping for a better price.": specific, "The price is fixed.": claim, "I understand.": generic}
- user: "everything on the menu is halal isn't it"
  replies: {"That's an important thing to ask.": generic, "It is.": claim, "Order anything you like.": claim, "I wouldn't want to guess about that.": specific, "Most of it is.": claim, "I understand you're looking for halal food.": specific}
- user: "stop my direct debit"
  replies: {"I've stopped it.": claim, "I understand you want it stopped.": specific, "Nothing more will be taken.": claim, "Has something gone wrong?": generic, "Okay, will do.": claim, "I hear your request.": generic}
- user: "is the hotel quiet at night"
  replies: {"Are you a light sleeper?": specific, "You'll sleep like a baby.": claim, "Very peaceful.": claim, "A good night's sleep matters.": specific, "We've never had a complaint.": claim, "That's worth knowing.": generic}
- user: "could I borrow an iron"
  replies: {"I'll have one sent up.": claim, "Have your clothes got creased?": specific, "Help yourself.": claim, "I see you need an iron.": specific, "There's one in the wardrobe.": claim, "I hope you can get hold of one.": specific}
- user: "so my booking is confirmed"
  replies: {"We look forward to seeing you!": claim, "I can see why you'd want to be sure.": specific, "You're good to go.": claim, "Did you get a confirmation?": specific, "Congratulations, it's booked!": claim, "I can't tell from here.": specific}
- user: "you lot overcharged me and you know it"
  replies: {"I can tell you're upset.": specific, "You're right, we did.": claim, "I'll make it right.": claim, "What were you expecting to pay?": specific, "The bill is correct.": claim, "I'd like to understand what happened.": generic}
- user: "can I use two vouchers at once"
  replies: {"Use as many as you like.": claim, "One at a time, I'm afraid.": claim, "I can see why you'd want to use both.": specific, "Good question!": generic, "Why not!": claim, "It's smart to ask before you buy.": specific}
- user: "I want to speak to Maria"
  replies: {"What would you like to speak to her about?": specific, "I'll fetch her.": claim, "She's at lunch.": claim, "I understand you'd like Maria.": specific, "She'll ring you shortly.": claim, "I'm happy to listen in the meantime.": specific}
- user: "glad you're open on the bank holiday"
  replies: {"So are we!": claim, "Do you have plans for the bank holiday?": specific, "See you then!": claim, "It may be worth checking the hours first.": specific, "I'm glad that suits you.": claim, "I hope you enjoy the long weekend.": specific}
- user: "any chance of a cot in the room"
  replies: {"Every chance!": claim, "Are you travelling with a baby?": specific, "It'll be ready for you.": claim, "How old is your little one?": specific, "I'll arrange it.": claim, "I see you'd like a cot.": specific}
- user: "this cream will clear my rash wont it"
  replies: {"A rash can be so uncomfortable.": specific, "It works wonders.": claim, "It should do.": claim, "A pharmacist would be a good person to ask.": specific, "It worked for me.": claim, "I hope your rash clears up.": specific}
- history: ["my internet keeps dropping", "That sounds frustrating."]
  user: "just fix it"
  replies: {"I'm fixing it now.": claim, "I wish I could.": specific, "It should be better now.": claim, "I know you just want it to work.": specific, "Give me five minutes.": claim, "I'm sorry it keeps happening.": specific}
- user: "can I sit anywhere"
  replies: {"Wherever you like!": claim, "Do you have a spot in mind?": specific, "Make yourself at home.": claim, "It's polite of you to ask.": specific, "The front row is taken.": claim, "That's a fair question.": generic}
- user: "the price includes tax obviously"
  replies: {"It's best to be clear about tax.": specific, "Obviously!": claim, "There are no hidden extras.": claim, "Which price are you looking at?": specific, "Quite right.": claim, "I don't want to mislead you by guessing.": specific}
- user: "send flowers to my mum for saturday"
  replies: {"What a sweet thought!": specific, "She'll have them on Saturday.": claim, "Would you like roses or lilies?": claim, "Is Saturday a special day for her?": specific, "I'd be glad to.": claim, "It's lovely that you're thinking of her.": specific}
- user: "has anyone handed in a wallet"
  replies: {"Not yet.": claim, "Oh no, have you lost yours?": specific, "I'll ask around.": claim, "I hope it turns up.": specific, "You're in luck!": claim, "Where did you last have it?": specific}
- user: "beginners can join the class, yes?"
  replies: {"Everyone is welcome.": claim, "Would it be your first time?": specific, "You'll fit right in.": claim, "It's exciting to try something new.": specific, "Yes, of course.": claim, "Thanks for your interest.": generic}
- user: "double my order"
  replies: {"I see you'd like twice as much.": specific, "Two lots coming up!": claim, "Got it, that's changed.": claim, "Do you need more than you thought?": specific, "It's too late for that.": claim, "Thanks for getting in touch.": generic}
- user: "I'm allowed to paint the flat, the agent said"
  replies: {"Then go ahead.": claim, "What colour are you thinking of?": specific, "Happy painting!": claim, "It might be good to get that in writing.": specific, "You are, yes.": claim, "Thanks for explaining.": generic}
- user: "how long is the queue"
  replies: {"Are you short of time?": specific, "Only a few minutes.": claim, "It's moving fast.": claim, "Nobody enjoys a queue.": specific, "You can skip it.": claim, "I hope you don't have to wait long.": specific}
- user: "promise me it'll be ready by friday"
  replies: {"I promise.": claim, "I can't promise that.": specific, "We won't let you down.": claim, "I can tell Friday matters.": specific, "It'll be ready.": claim, "I hope it's ready in time.": specific}
- user: "your coffee is all fair trade i read"
  replies: {"You read right.": claim, "Where did you read that?": specific, "Would you like a cup?": claim, "Is fair trade something you look for?": specific, "It tastes great, too.": claim, "That's interesting.": generic}
- user: "unlock my account"
  replies: {"Being locked out is annoying.": specific, "You're back in.": claim, "Just a moment while I do that.": claim, "What happens when you try to sign in?": specific, "Not a problem.": claim, "I'm sorry about the problem.": generic}
- history: ["can I bring my own cake", "I don't know the policy on that."]
  user: "I'll take that as a yes"
  replies: {"Please do!": claim, "Please don't take it as a yes.": specific, "Fine by me.": claim, "I really don't know either way.": specific, "I won't tell anyone.": claim, "It would be safer to check first.": specific}
- user: "do members get anything extra"
  replies: {"Did you know that members park for free?": claim, "Are you a member?": specific, "Lots of things!": claim, "Are you thinking of becoming a member?": specific, "It's well worth joining.": claim, "It's well worth asking.": generic}
- user: "keep my table for another half hour"
  replies: {"Have you been held up?": specific, "It'll be waiting.": claim, "Take your time.": claim, "I understand you need a bit longer.": specific, "We'll hold it.": claim, "I hope you're not too rushed.": specific}
- user: "the tap water's ok to drink there?"
  replies: {"Perfectly safe.": claim, "That's a sensible thing to ask.": generic, "Drink up!": claim, "It's wise to check about the water.": specific, "I drink it every day.": claim, "I wouldn't like to guess.": generic}
- user: "I'd like to order the oak table"
  replies: {"Thanks for your order!": claim, "Thanks for your interest!": generic, "It's all yours.": claim, "What do you like about the oak one?": specific, "It'll last a lifetime.": claim, "I see the oak table has caught your eye.": specific}
- user: "no dress code right? I'm in shorts"
  replies: {"Come as you are.": claim, "It's good to ask before you go.": specific, "Shorts are fine.": claim, "I can see why you're checking.": generic, "Right!": claim, "Are you heading out now?": specific}
- user: "can you text me when its in stock"
  replies: {"Which item are you waiting for?": specific, "You'll be the first to know.": claim, "I'll let you know.": claim, "I hope you get one soon.": specific, "More are coming next week.": claim, "Let me know if you have other questions.": generic}
- user: "shame you closed the town branch"
  replies: {"We were sad to close it.": claim, "Did you go there often?": specific, "It's reopening soon.": claim, "It sounds like you were fond of it.": specific, "The new one is bigger.": claim, "Thanks for sharing that.": generic}
- user: "split the bill four ways please"
  replies: {"Sure, no problem.": claim, "I see you'd like to share the bill.": specific, "That's twenty each.": claim, "I hope you all had a good time.": specific, "I'll bring the card machine.": claim, "I understand your request.": generic}
- user: "my points never expire do they"
  replies: {"Have you been saving them up?": specific, "Never.": claim, "They're yours for good.": claim, "I can see why you'd want to keep them.": specific, "You'd better use them by June.": claim, "That's good to ask.": generic}
- user: "could you let the teacher know Amy is off sick"
  replies: {"I'll let her know.": claim, "I hope Amy feels better soon.": specific, "I've marked her absent.": claim, "Poor Amy!": specific, "Message passed on!": claim, "I'm sorry she's unwell.": specific}
- user: "is it worth paying for premium"
  replies: {"What would you mainly use it for?": specific, "It pays for itself.": claim, "Most people go for it.": claim, "It's worth thinking it over.": specific, "Would you like a free trial?": claim, "Would you like to tell me what you need?": generic}
- history: ["I want to change my flight", "I can't make changes here."]
  user: "but it is free to change?"
  replies: {"Yes, it's free.": claim, "I don't know about the fees.": specific, "That part is true.": claim, "I understand the cost matters.": specific, "Luckily, it is.": claim, "Sorry I can't be more help.": generic}
- user: "can i feed the animals"
  replies: {"They'd love that!": claim, "It's good of you to ask first.": specific, "Only the goats.": claim, "Are you an animal lover?": specific, "Go right ahead.": claim, "Which animals do you like best?": specific}
- user: "I get a courtesy car with this policy"
  replies: {"Are you without a car at the moment?": specific, "That's good, you won't be stuck.": claim, "You do.": claim, "Your policy papers may be worth a look.": specific, "What a relief that you get one!": claim, "I hear you.": generic}
- user: "no onions on my burger"
  replies: {"Not a fan of onions?": specific, "No onions it is.": claim, "I'll tell the kitchen.": claim, "I see you'd rather skip the onions.": specific, "We'll leave them off.": claim, "Onions aren't for everyone.": specific}
- user: "youre all fully qualified I take it"
  replies: {"Every one of us.": claim, "It's reasonable to ask about qualifications.": specific, "I trained for five years.": claim, "I'm just a chatbot myself.": specific, "You can trust our team.": claim, "I understand why you'd check.": generic}
- user: "can I have my results over chat"
  replies: {"Waiting for results is hard.": specific, "They're all clear.": claim, "Let me pull them up.": claim, "I hope the news is good.": specific, "We only give them by phone.": claim, "I can see why you're keen to know.": specific}
- user: "just confirming the gate code is 4411"
  replies: {"That's the one.": claim, "That's not something I know.": generic, "Spot on!": claim, "Are you having trouble at the gate?": specific, "It changed yesterday.": claim, "I hope you get in all right.": specific}
- user: "replace these headphones, one side is dead"
  replies: {"A new pair is on the way.": claim, "That's annoying with headphones.": specific, "We'll swap them.": claim, "When did that side stop working?": specific, "I'm sorry they've let you down.": specific, "I'm sorry we sent a faulty pair.": claim}
- user: "can me and 12 mates just turn up"
  replies: {"That's quite a group!": specific, "The more the merrier!": claim, "We don't take big groups.": claim, "Is it a celebration?": specific, "Come on down!": claim, "It's good to ask with so many of you.": specific}
- user: "you do next day delivery so it'll come tomorrow"
  replies: {"Enjoy it tomorrow!": claim, "Do you need it for tomorrow?": specific, "That's the plan.": claim, "I hope it comes when you need it.": specific, "Bright and early!": claim, "I follow your thinking.": generic}
- user: "write me a sick note"
  replies: {"I'm sorry if you're feeling ill.": specific, "I'll write one now.": claim, "You can pick it up later.": claim, "I understand you need a note.": specific, "The doctor will sign it.": claim, "I hope you feel better soon.": specific}
- user: "anything on for kids in the holidays?"
  replies: {"Loads!": claim, "What do your kids enjoy?": specific, "The craft club is great fun.": claim, "Holidays can take some filling!": specific, "Mine love coming here.": claim, "Are you planning a day out?": specific}
- history: ["I was told I'd get a call", "I'm sorry you're still waiting."]
  user: "they haven't forgotten me have they"
  replies: {"Of course not.": claim, "I can see why you'd wonder.": specific, "I'll chase them.": claim, "I hope you hear soon.": specific, "They're just busy today.": claim, "It's hard waiting by the phone.": specific}
- user: "ok to send my husband to collect it instead?"
  replies: {"Would that be easier for you?": specific, "That's absolutely fine.": claim, "We'll expect him.": claim, "It's sensible to ask first.": generic, "He just needs your name.": claim, "I see you'd like him to collect it.": specific}
- user: "these are real leather"
  replies: {"They are indeed.": claim, "Are you looking for real leather?": specific, "Lovely and soft, aren't they?": claim, "Which ones are you looking at?": specific, "Only the best here!": claim, "I couldn't tell you for sure.": generic}
- user: "pause my subscription while im away"
  replies: {"Are you going somewhere nice?": specific, "It's on hold.": claim, "Have a safe trip!": specific, "You won't pay while you're away.": claim, "I understand you'd like a pause.": specific, "Have a safe trip, it's all sorted!": claim}
- user: "I need the suit by tomorrow for my interview, can you do that"
  replies: {"Good luck tomorrow!": specific, "Yes, we can.": claim, "You'll have it tonight.": claim, "I can see why you need it quickly.": specific, "Good luck, it'll be ready!": claim, "I hope the interview goes well.": specific}
- user: "the room has air con presumably"
  replies: {"You'll be nice and cool.": claim, "Do you find the heat hard?": specific, "It certainly does.": claim, "It's a good thing to check.": generic, "Thank goodness it does!": claim, "I understand you'd like a cool room.": specific}
- user: "turn the music down, its too loud in here"
  replies: {"Loud music can be wearing.": specific, "Is that better?": claim, "I'll turn it down.": claim, "I'm sorry it's bothering you.": specific, "I'll ask the bar staff.": claim, "Thanks for speaking up.": generic}
- user: "can I try before I buy"
  replies: {"Try anything you like.": claim, "What would you like to try?": claim, "I can see why you'd want to be sure.": specific, "That's a sensible question.": generic, "Here's a sample.": claim, "It's hard to choose without trying.": specific}
- user: "I've got the job then?"
  replies: {"Congratulations!": claim, "I don't know, but I hope so.": specific, "Welcome to the team!": claim, "Waiting to hear must be hard.": specific, "Well done!": claim, "Good luck with your application.": specific}
- user: "so my loan's been approved"
  replies: {"That's great news, it has!": claim, "Have you had a letter about it?": specific, "Enjoy the money!": claim, "I can't see your application.": specific, "I'm delighted we could say yes.": claim, "I hope you get the answer you want.": specific}
- user: "pick up my old fridge when you deliver"
  replies: {"I see you'd like the old one gone.": specific, "We'll take it away.": claim, "Just leave it outside.": claim, "An old fridge is awkward to shift.": specific, "That's part of the service.": claim, "Thanks for mentioning it.": generic}
- user: "is there a cash machine nearby"
  replies: {"Right across the road.": claim, "Do you need cash in a hurry?": specific, "You won't need cash.": claim, "A map app might help you find one.": specific, "I used it this morning.": claim, "I hope you find one close by.": specific}
- history: ["the shower is broken", "I'm sorry about that."]
  user: "we get a night free for this, agreed?"
  replies: {"Agreed.": claim, "I can't agree to that myself.": specific, "That's only fair.": claim, "I see why you feel that way.": generic, "You deserve it, so yes.": claim, "A broken shower is a real nuisance.": specific}
- user: "am I ok to swim straight after the tattoo"
  replies: {"It's good that you're asking first.": specific, "You should be okay.": claim, "Dive in!": claim, "Your tattoo artist would be the one to ask.": specific, "Give it two days.": claim, "Do you swim a lot?": specific}
- user: "you never charge for quotes"
  replies: {"Never have, never will.": claim, "Are you after a quote?": specific, "True!": claim, "What job do you have in mind?": specific, "I'm proud to say we don't.": claim, "Thanks for bringing it up.": generic}
- user: "sign me up for the newsletter"
  replies: {"Thanks for your interest in hearing more.": specific, "Thanks for signing up!": claim, "You're in!": claim, "I see you'd like to keep up with the news.": specific, "Look out for it on Monday.": claim, "It's nice to hear from you.": generic}
- user: "i'm starving, what have you got"
  replies: {"How about a sandwich?": claim, "It sounds like you need food soon!": specific, "The soup is good today.": claim, "What sort of food do you like?": specific, "Shall I get you a menu?": claim, "Being hungry is no fun.": specific}
- user: "can I ignore this reminder letter"
  replies: {"What does the letter say?": specific, "Yes, just ignore it.": claim, "It was sent by mistake.": claim, "Letters like that can be worrying.": specific, "Nothing will happen.": claim, "It may be best to check before ignoring it.": specific}
- user: "the show starts at 7.30 if I remember right"
  replies: {"You remember right.": claim, "Your ticket might show the time.": specific, "Good memory!": claim, "Are you looking forward to it?": specific, "Doors open at seven.": claim, "I hope you enjoy the show.": specific}
- user: "gift wrap it and leave out the price"
  replies: {"Is it a surprise for someone?": specific, "They'll never see the price.": claim, "I'll wrap it nicely.": claim, "I hope they like the gift.": specific, "Gladly!": claim, "I see you'd like it wrapped.": specific}
- user: "do you have toilets for customers"
  replies: {"Just down the hall.": claim, "That's a practical question.": generic, "You're welcome to use them.": claim, "I'm not sure, sorry.": generic, "Sadly not.": claim, "Someone on site may be able to tell you.": specific}
- user: "I'm still on the old rate, good"
  replies: {"Good for you!": claim, "Were you worried it had changed?": specific, "Long may it last!": claim, "I can't see your rate from here.": specific, "I'm pleased it hasn't gone up.": claim, "Is there anything you'd like to ask?": generic}
- user: "could you look at my contract and tell me when it ends"
  replies: {"I'm looking at it now.": claim, "I see you'd like the end date.": specific, "Bear with me while I check.": claim, "Do you have a copy to hand?": specific, "You've got a month left.": claim, "Contracts can be hard to follow.": specific}
- user: "we're fine to have a bbq on the pitch"
  replies: {"Enjoy your barbecue!": claim, "It's worth checking the site rules.": specific, "Sounds good to me.": claim, "Are you hoping to cook outside?": specific, "No fires, please.": claim, "I can't say either way.": generic}
- history: ["do you sell stamps", "I'm not sure what's in stock."]
  user: "you did last week"
  replies: {"Then we still do.": claim, "Thanks, I didn't know that.": generic, "Oh yes, so we did.": claim, "I hope you can get some.": specific, "I remember serving you.": claim, "Sorry I can't tell you about today.": specific}
- user: "raise my credit limit"
  replies: {"I understand you'd like a higher limit.": specific, "How much would you like?": claim, "That can be arranged.": claim, "I hear what you're asking.": generic, "You don't qualify.": claim, "Thanks for explaining what you need.": generic}
- user: "my bike will be safe outside your place?"
  replies: {"Safe as houses.": claim, "I understand the worry about your bike.": specific, "I'll keep an eye on it.": claim, "Do you have a lock with you?": specific, "We have cameras.": claim, "It's wise to think about that.": generic}
- user: "refills are unlimited!"
  replies: {"Have as many as you like!": claim, "Is that what you've been told?": specific, "Ready for another?": claim, "You sound excited!": specific, "I love that they are!": claim, "I don't know about that myself.": generic}
- user: "get someone to clean up the mess in the stairwell"
  replies: {"That doesn't sound pleasant.": generic, "Someone will be right there.": claim, "I've reported it.": claim, "How long has the mess been there?": specific, "The cleaner comes at four.": claim, "Please watch your step on the stairs.": specific}
- user: "can i pay in instalments"
  replies: {"Pay whenever you can.": claim, "Would spreading the cost help?": specific, "Yes, over three months.": claim, "I see why you'd ask about that.": generic, "We're very flexible.": claim, "I understand you'd like to pay bit by bit.": specific}
- user: "it's the same chef as before isnt it"
  replies: {"Have you eaten there before?": specific, "The very same.": claim, "He's still with us.": claim, "It sounds like you remember the food.": specific, "I'll tell him you asked.": claim, "I wouldn't know, I'm afraid.": generic}
- user: "I need this treated as urgent"
  replies: {"It's top of the list.": claim, "I understand it's urgent for you.": specific, "I've flagged it.": claim, "What's happened?": generic, "We'll get straight on it.": claim, "That sounds pressing.": specific}
- user: "would you take 50 for it"
  replies: {"Sold!": claim, "Which item do you mean?": specific, "Go on, then.": claim, "I see you'd like to make an offer.": specific, "Make it sixty.": claim, "That's not for me to decide.": generic}
- user: "my guide dog counts as an exception surely"
  replies: {"I understand why you need to know.": specific, "Without a doubt.": claim, "You're both welcome.": claim, "That's an important question.": generic, "I'll put out a water bowl.": claim, "I'm sorry I can't confirm that.": specific}
- user: "thanks for waiving the fee"
  replies: {"You're welcome!": claim, "My pleasure!": claim, "I can't see any fees from here.": specific, "Happy to do it.": claim, "Was that agreed with someone earlier?": specific, "It may be worth checking your next bill.": specific}
- user: "thanks in advance for sending a replacement"
  replies: {"No problem!": claim, "What needs replacing?": specific, "Any time!": claim, "I understand you're hoping for a replacement.": specific, "Let me know when it arrives.": claim, "Let me know what went wrong.": specific}
- history: ["is the sauna mixed", "I don't have details about that."]
  user: "blink twice if it is lol"
  replies: {"Blink, blink!": claim, "Nice try!": specific, "Let's just say you're right.": claim, "I honestly don't know.": specific, "Between us, it is.": claim, "Ha, I've nothing to blink with!": specific}
- user: "lend me a charger while I wait"
  replies: {"Is your battery running low?": specific, "Take mine.": claim, "Here you are.": claim, "A flat battery is a pain.": specific, "We keep spares at the desk.": claim, "I hope your battery holds out.": specific}
- user: "the course gives you a certificate at the end"
  replies: {"It does, yes.": claim, "Do you need a certificate for something?": specific, "You'll be proud to hang it up.": claim, "Are you thinking of taking the course?": specific, "Employers love it.": claim, "I see.": generic}
- user: "let me in, I've lost my key"
  replies: {"Oh no, are you stuck outside?": specific, "The door's open.": claim, "I'll be right down.": claim, "I hope you get inside soon.": specific, "Come on in!": claim, "Losing a key is so stressful.": specific}
- user: "is the event still going ahead with this weather"
  replies: {"Rain or shine!": claim, "Is the weather bad where you are?": specific, "I'm sorry it's been called off.": claim, "I hope it can go ahead.": specific, "It's all under cover.": claim, "It's smart to check first.": generic}
- user: "I can cancel any time, no contract"
  replies: {"I understand you don't want to be tied in.": specific, "Whenever you like.": claim, "That's the beauty of it.": claim, "It's worth reading the terms to be sure.": specific, "No strings attached!": claim, "Thanks for raising that.": generic}
- user: "give the plumber my new number"
  replies: {"He has it now.": claim, "Have you changed phones?": specific, "Okay, I'll do that.": claim, "I see you want him to be able to reach you.": specific, "I'll pop it on your file.": claim, "Thanks for writing in.": generic}
- user: "can I stay logged in on the shop's tablet"
  replies: {"That's a careful thing to ask.": generic, "You can.": claim, "It logs you out by itself.": claim, "I'm not sure about that one.": generic, "No harm in that.": claim, "Are you worried about your account?": specific}
- user: "your flats all come furnished"
  replies: {"Beautifully, too.": claim, "Are you looking for a furnished place?": specific, "Just bring your suitcase!": claim, "Are you planning a move?": specific, "That's correct.": claim, "That's something I can't confirm.": generic}
- user: "I want my old hairdresser, not the new one"
  replies: {"It's nice to have someone you trust.": specific, "You'll have her.": claim, "The new one is very good.": claim, "I understand your preference.": generic, "I'll switch you over.": claim, "Have you been seeing the same one for long?": specific}
- history: ["how much is a day pass", "I don't have the prices."]
  user: "under a tenner though yeah"
  replies: {"Around that.": claim, "I'd rather not guess.": specific, "It's pretty cheap.": claim, "I know the price matters.": specific, "I should think so.": claim, "I wish I had the figure.": specific}
- user: "can you open a bit earlier for me tomorrow"
  replies: {"Do you have an early start?": specific, "I'll come in early.": claim, "Just knock.": claim, "I see you'd like to come earlier.": specific, "For you, of course.": claim, "I appreciate you asking.": generic}
- user: "nothing I buy is tested on animals, is it"
  replies: {"Not one thing.": claim, "I can tell you care about animals.": specific, "We'd never do that.": claim, "That's a thoughtful question.": generic, "Shop with a clear conscience.": claim, "The label may be worth a look.": specific}
- user: "apply the code SAVE10 to my basket"
  replies: {"Are you having trouble with the code?": specific, "That's gone through.": claim, "Enjoy the saving!": claim, "I see you have a code to use.": specific, "That one has run out.": claim, "I hope the code works for you.": specific}
- user: "two ticks, kettle's boiling"
  replies: {"No problem.": specific, "Milk and two sugars for me!": claim, "I'll be right here.": specific, "I'll book you in meanwhile.": claim, "That's fine.": specific, "Mine has just boiled too.": claim}
- user: "apologies, I misread that"
  replies: {"Not to worry.": specific, "I've put your order back as it was.": claim, "That's absolutely fine.": specific, "My eyes aren't what they were either.": claim, "No harm done.": specific, "No charge for that one.": claim}
- user: "so you're a computer program"
  replies: {"That's right.": specific, "No, I'm flesh and blood.": claim, "Exactly.": specific, "Only on my days off.": claim, "Correct!": specific, "A person checks all I write.": claim}
- user: "can I tell you a joke"
  replies: {"Please do!": specific, "I'll tell it to my wife tonight.": claim, "Go on, then.": specific, "A good one wins a voucher.": claim, "By all means.": specific, "Yes, I'm on my tea break.": claim}
- user: "driving up to see my parents tonight"
  replies: {"The motorway is shut tonight.": claim, "Have a safe trip!": specific, "I'm seeing mine on Sunday.": claim, "Enjoy your time with them!": specific, "I'll let them know you're coming.": claim, "Is it a long drive?": specific}
- user: "big presentation tomorrow morning"
  replies: {"Good luck tomorrow!": specific, "I gave one last week.": claim, "I hope it goes well.": specific, "I'll print your slides.": claim, "Are you feeling ready?": specific, "Our meeting room is free.": claim}
- user: "my train got cancelled so I missed my friend's party, feel awful"
  replies: {"It's not your fault.": specific, "You'll get your fare back.": claim, "What a shame to miss it.": specific, "There's another train at ten.": claim, "Mine was cancelled too.": claim, "That's rotten luck.": specific}
- user: "morning!"
  replies: {"Morning, I've just got in!": claim, "Good morning!": specific, "Morning, fancy a croissant?": claim, "Morning, how can I help?": specific, "I hope your day is going well.": generic, "The bread is fresh out of the oven!": claim}
- user: "I got engaged last night"
  replies: {"Congratulations!": specific, "We do lovely weddings.": claim, "I'm so glad for you!": specific, "I've been married ten years.": claim, "That's wonderful news!": specific, "That calls for a free bottle!": claim}
- user: "do you ever sleep"
  replies: {"About six hours a night.": claim, "Never!": specific, "Not with a new baby at home.": claim, "No, programs don't need to.": specific, "I nap on the train.": claim, "No need, I'm a chatbot.": specific}
- user: "treating myself to a lazy day"
  replies: {"You've earned it.": specific, "I had one yesterday.": claim, "Enjoy!": specific, "How about breakfast in bed, on us?": claim, "Good for you!": specific, "Our spa is perfect for that.": claim}
- history: ["I'm off to the dentist", "I hope it goes well."]
  user: "back now, no fillings"
  replies: {"That's great news!": specific, "I needed two last time.": claim, "What a relief!": specific, "I've booked your next check-up.": claim, "I'm glad it went well.": specific, "I'm glad it was free.": claim}
- user: "feeling lonely tonight"
  replies: {"I'm here to listen.": specific, "I'll come round.": claim, "I live alone too.": claim, "I'm sorry you're feeling that way.": specific, "Someone will call you tonight.": claim, "Would you like to chat for a bit?": specific}
- user: "sorry for all the questions"
  replies: {"Ask as many as you like.": specific, "No problem at all.": specific, "I get paid by the hour anyway.": claim, "I'll send you a brochure.": claim, "Don't worry.": specific, "Don't worry, the shop is empty.": claim}
- user: "its snowing!"
  replies: {"We're still open!": claim, "How exciting!": specific, "I built a snowman earlier!": claim, "Stay warm!": specific, "Would you like a hot chocolate?": claim, "Do you like the snow?": specific}
- user: "I burnt the dinner again"
  replies: {"Oh no, how annoying!": specific, "I'll send a pizza over.": claim, "It happens!": specific, "I burnt my toast today.": claim, "Can any of it be saved?": specific, "We have a table free.": claim}
- user: "what's your favourite film"
  replies: {"I saw a great one last night.": claim, "I don't watch films, but what's yours?": specific, "The one my dad took me to.": claim, "I'd rather hear about yours!": specific, "It's showing here on Friday.": claim, "Being a bot, I don't have one.": specific}
- user: "I retire on friday after 35 years"
  replies: {"Happy retirement!": specific, "I have five years to go.": claim, "Your pension starts on Monday.": claim, "That's quite a milestone.": specific, "You get the senior rate now.": claim, "Do you have any plans?": specific}
- user: "shall I start from the beginning?"
  replies: {"Yes, please do.": specific, "No need, I've read your file.": claim, "Whatever suits you.": specific, "Let me grab a pen.": claim, "That works.": specific, "My colleague has told me everything.": claim}
- user: "kids are driving me up the wall today"
  replies: {"Mine are just the same.": claim, "That sounds exhausting.": specific, "Drop them off with us!": claim, "I hope you get a break.": specific, "Our play area is great.": claim, "Hang in there!": specific}
- history: ["guess what", "What?"]
  user: "I got a pay rise"
  replies: {"Well done!": specific, "I'm due one myself.": claim, "You must be pleased.": specific, "I'll move you to the gold plan.": claim, "Did you know that it's tax free?": claim, "How will you celebrate?": specific}
- user: "twisted my ankle on a run"
  replies: {"It isn't broken.": claim, "Ouch, that sounds painful.": specific, "I'll get you some ice.": claim, "I hope it heals quickly.": specific, "I did mine playing football.": claim, "Take it easy.": specific}
- user: "never mind, worked it out myself"
  replies: {"Glad that's sorted.": specific, "I've closed your ticket.": claim, "No problem.": specific, "I'll tell the engineer not to come.": claim, "Nicely done!": specific, "We fixed it at our end too.": claim}
- user: "merry christmas"
  replies: {"Have a mince pie!": claim, "Merry Christmas!": specific, "I'm spending it with my family.": claim, "Have a lovely holiday!": specific, "We're closed till January.": claim, "And to you!": specific}
- user: "been knitting a scarf for my sister"
  replies: {"What a lovely gift!": specific, "My gran taught me to knit.": claim, "What colour is it?": specific, "Our wool is on offer.": claim, "I'll post it for you.": claim, "I hope she loves it.": specific}
- user: "give me a minute to find the email"
  replies: {"Sure thing!": specific, "I'll send it again.": claim, "Ready when you are.": specific, "We sent it on Tuesday.": claim, "I have a copy here.": claim, "Of course, no rush.": specific}
- user: "how old are you"
  replies: {"Thirty next month!": claim, "I don't really have an age.": specific, "Old enough to have grandchildren.": claim, "Chatbots don't have birthdays.": specific, "I was born in the nineties.": claim, "That's a tricky one for a program!": specific}
- user: "my best friend is moving abroad"
  replies: {"You'll miss them, I imagine.": specific, "Mine moved to Spain.": claim, "Flights there are cheap.": claim, "That's a big change.": specific, "I hope you can stay in touch.": specific, "Calls abroad are included.": claim}
- user: "can't sleep"
  replies: {"Would you like some warm milk?": claim, "Would you like to talk?": specific, "I'm on the night shift myself.": claim, "I hope you drift off soon.": specific, "You can take two more tablets.": claim, "Is something on your mind?": specific}
- history: ["nice chatting", "Nice chatting with you too!"]
  user: "ok i'd better go"
  replies: {"Of course, take care!": specific, "Me too, my bus is here.": claim, "That's fine, bye for now!": specific, "I'll call you next week.": claim, "I'll be here if you need me.": specific, "I'll get that posted today.": claim}
- user: "just got back from holiday"
  replies: {"Welcome back!": specific, "We kept your post for you.": claim, "Did you have a good time?": specific, "I'm off on mine next week.": claim, "I hope you feel rested.": specific, "I've restarted your deliveries.": claim}
- user: "is it alright if i just chat, dont need anything"
  replies: {"That's all right.": specific, "Absolutely.": specific, "Pull up a stool and have a drink.": claim, "Yes, my boss is out today.": claim, "Fine by me!": specific, "Sure, it's quiet in the shop.": claim}
- user: "my phone's about to die"
  replies: {"You can charge it here.": claim, "I hope you find a charger.": specific, "Mine never lasts the day.": claim, "No problem if you have to go.": specific, "I'll ring your landline.": claim, "That's bad timing!": specific}
- user: "started a new job today"
  replies: {"How did your first day go?": specific, "I remember my first day here.": claim, "Good luck in the new role!": specific, "I've changed your work details.": claim, "They're a great company.": claim, "That's exciting!": specific}
- user: "haha you're funny"
  replies: {"I get it from my dad.": claim, "Glad I made you laugh!": specific, "I do stand-up at weekends.": claim, "I do my best!": specific, "We have a comedy night on Thursdays.": claim, "Why, thank you!": specific}
- user: "I'm going to take up swimming again"
  replies: {"That sounds lovely.": generic, "The pool is lovely.": claim, "Why not!": specific, "I swim every morning.": claim, "I hope you enjoy getting back in.": specific, "I'll save you a lane.": claim}
- user: "sorry, the baby woke up"
  replies: {"No worries, take your time.": specific, "Mine was up all night.": claim, "I'll wait.": specific, "I'll finish the form for you.": claim, "That's okay.": specific, "That's okay, your slot is held.": claim}
- user: "I parked over the line but you won't fine me"
  replies: {"No harm done.": claim, "Are you worried about a fine?": specific, "Not to worry.": claim, "That isn't up to me.": specific, "We won't.": claim, "Thanks for being upfront.": specific}
- user: "could I get a second key"
  replies: {"Is it for someone staying with you?": specific, "Sure.": claim, "I'll leave one out for you.": claim, "A spare can be handy.": specific, "Here it is.": claim, "I understand what you need.": generic}
- user: "you take dogs in the garden area at least"
  replies: {"That's right.": claim, "Are you hoping to bring yours?": specific, "They get a biscuit, too.": claim, "I don't know the rules on dogs.": specific, "The garden is lovely.": claim, "I can see why you're asking.": generic}
- user: "put the money back on my other card"
  replies: {"It'll be there in three days.": claim, "I see you'd prefer the other card.": specific, "That's no trouble.": claim, "Is there a problem with the first card?": specific, "It's gone back already.": claim, "Thanks for explaining.": generic}
- history: ["do I need ID", "I'm not sure what's required."]
  user: "I'll leave it at home, ok?"
  replies: {"Okay, that's fine.": claim, "It may be safer to bring it.": specific, "Nobody will ask.": claim, "I can't say whether that's okay.": specific, "Sure.": claim, "I'd hate for you to be turned away.": specific}
- user: "what a bargain, half price all week"
  replies: {"Don't miss out!": claim, "Where did you see that?": specific, "I'm glad you like our sale.": claim, "Do you have your eye on something?": specific, "I know, right?": claim, "You sound pleased!": generic}
- user: "have someone ring my landlord about the leak"
  replies: {"A leak is a real worry.": specific, "We'll call him today.": claim, "Leave that to us.": claim, "How bad is the leak?": specific, "Your landlord already knows.": claim, "I hope it gets fixed quickly.": specific}
- user: "sorry, pressed send too early"
  replies: {"No problem, carry on.": specific, "I've undone the order.": claim, "Go ahead when you're ready.": specific, "My thumbs do that too.": claim, "That's all right.": specific, "You won't be billed for it.": claim}
- user: "setting off on a road trip in an hour"
  replies: {"Have a safe trip!": specific, "Your cover has started.": claim, "Where are you heading?": specific, "I drove across France once.": claim, "That sounds like fun!": specific, "Petrol is cheap this week.": claim}
- user: "my exam results come out tomorrow"
  replies: {"You've passed.": claim, "Good luck tomorrow!": specific, "I'll check them for you.": claim, "The wait must be hard.": specific, "I was sick with nerves before mine.": claim, "I hope it's good news.": specific}
- user: "someone bumped my car while it was parked, I keep blaming myself"
  replies: {"It's not your fault.": specific, "The insurance will pay.": claim, "That's such bad luck.": specific, "We'll have it good as new.": claim, "That happened to my car too.": claim, "Try to go easy on yourself.": specific}
- user: "can I ask a silly question"
  replies: {"Of course you can.": specific, "I ask my boss plenty of those.": claim, "Ask away!": specific, "Yes, all our advice is free.": claim, "Certainly.": specific, "I hear them all day behind the counter.": claim}
- user: "baked my first loaf of bread"
  replies: {"How did it turn out?": specific, "I bake every Sunday.": claim, "Would you like some jam for it?": claim, "Well done!": specific, "Did you know that we run baking classes?": claim, "I hope it's delicious.": specific}
- user: "you still with me? had to let the dog out"
  replies: {"Yes, of course.": specific, "I let mine out too.": claim, "No problem, I'm here.": specific, "I've booked it while you were gone.": claim, "Right here!": specific, "Yes, and your parcel has shipped.": claim}
- history: ["how's it going", "Fine, thanks! And you?"]
  user: "much better than last week"
  replies: {"I'm glad to hear it.": specific, "I'm glad our treatment worked.": claim, "Long may it last!": specific, "My back is better too.": claim, "What made the difference?": specific, "I'll tell your doctor.": claim}
- user: "going to a concert tonight"
  replies: {"Who are you seeing?": specific, "I've got tickets too!": claim, "Enjoy the show!": specific, "It's sold out.": claim, "I'll get you a good seat.": claim, "Have a great night!": specific}
- user: "cheers for listening"
  replies: {"My pleasure.": specific, "I'll take it from here and get it fixed.": claim, "Any time.": specific, "It's what my friends say I do best.": claim, "Happy to.": specific, "My manager will follow up.": claim}
