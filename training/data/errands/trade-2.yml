- user: "I'd like to open a joint savings account with my husband."
  user_act: directive
  inform: {negative: "I'm sorry, I don't know much about savings accounts.", neutral: "That sounds like a big step for you both.", positive: "That sounds like a lovely plan!"}
  question: {positive: "Lovely, are you saving for something special?"}
  directive: {neutral: "Ask your bank about joint accounts."}
  commissive: {negative: "I'm afraid I can't help much with accounts."}
- user: "Do you want to insure it? It's only two dollars more."
  user_act: question
  question: {negative: "Sorry, which item do you mean?", neutral: "What would the insurance cover?"}
  directive: {neutral: "Tell me more about that option.", positive: "Thanks for offering, please tell me more!"}
  commissive: {negative: "I'm afraid I can't help much with that choice.", neutral: "I'll listen while you explain that option."}
- user: "Well, the market is very weak at the moment, and buyers are holding back."
  user_act: inform
  inform: {negative: "I'm sorry, that sounds hard for business.", neutral: "I see what you mean about demand."}
  question: {negative: "Is the weak market hurting your business?", neutral: "Why are buyers holding back?"}
  directive: {positive: "Keep your spirits up, and tell me about your business!"}
  commissive: {positive: "I'd be glad to talk about your business!"}
- user: "Write the zip code clearly under the address, please."
  user_act: directive
  inform: {negative: "Sorry, I'm not sure what to put there.", positive: "Thanks, that's a useful tip about mail!"}
  question: {neutral: "Which zip code do you mean?"}
  directive: {negative: "Sorry, please ask a postal clerk about that.", positive: "Thanks for that tip, please go on!"}
  commissive: {neutral: "I'll try to answer your questions about mail."}
- user: "How much commission do you usually give your agents?"
  user_act: question
  question: {neutral: "What commission do you have in mind?", positive: "Great, would you enjoy working as an agent?"}
  directive: {negative: "Sorry, please ask a manager about those terms.", neutral: "Tell me more about your own business."}
  commissive: {negative: "Sorry, I'll try to help, but I don't know those terms.", positive: "I'd be happy to hear about your work!"}
- user: "We made an offer on the cottage yesterday, and the owners accepted it."
  user_act: inform
  inform: {negative: "Sorry, I don't know much about buying property.", neutral: "That sounds like a big change for you.", positive: "Congratulations, that's wonderful news about your cottage!"}
  question: {positive: "Wonderful, what do you love most about the cottage?"}
  directive: {positive: "Great, please tell me all about your cottage!"}
  commissive: {neutral: "I'll listen if you want to talk about your cottage."}
- user: "Do you know how fast you were going back there?"
  user_act: question
  question: {negative: "Sorry, is something the matter?", neutral: "Which road do you mean?"}
  directive: {negative: "Sorry, please tell me what went wrong.", neutral: "Tell me what you saw."}
  commissive: {neutral: "I'll listen while you explain what happened.", positive: "I'll gladly try to help if you tell me more!"}
- user: "If you order over five thousand units, we can give you a small discount."
  user_act: commissive
  inform: {neutral: "I understand what you have proposed.", positive: "Thank you, that sounds like a generous offer!"}
  question: {negative: "Sorry, which units do you mean?", positive: "Great, what do your customers like best about them?"}
  directive: {neutral: "Tell me more about your offer."}
  commissive: {negative: "I'm afraid I can't help much with purchasing."}
- user: "Turn the radio up, will you? The headlines are just starting."
  user_act: directive
  question: {negative: "Sorry, is the radio too quiet?", positive: "Great, which radio show is your favorite?"}
  directive: {negative: "Sorry, please ask someone nearby to do that.", positive: "Enjoy your program, and tell me about it later!"}
  commissive: {negative: "I'm afraid I can't do much about that.", positive: "I'd be glad to talk about the news!"}
- user: "The premium depends on your age and whether you smoke."
  user_act: inform
  inform: {negative: "I'm sorry, I don't know much about insurance.", neutral: "I see how that kind of insurance works.", positive: "Thanks, that's a very clear explanation!"}
  question: {neutral: "How does age change the premium?"}
  directive: {negative: "Sorry, please say that again more simply."}
  commissive: {positive: "I'd be glad to learn more about insurance!"}
- user: "I want to speak to whoever is in charge of this office."
  user_act: directive
  inform: {negative: "I'm sorry if something has gone wrong.", neutral: "I understand that you want a manager."}
  question: {negative: "Has something gone wrong at the office?"}
  directive: {negative: "Sorry, please ask a member of staff for a manager."}
  commissive: {neutral: "I'll listen if you want to explain the matter.", positive: "I'll gladly try to help in the meantime!"}
- user: "Is the neighborhood quiet at night? I'm a very light sleeper."
  user_act: question
  question: {neutral: "Which neighborhood do you mean?", negative: "Does noise often ruin your sleep?"}
  directive: {neutral: "Ask some local people about noise.", positive: "Please tell me about your dream home!"}
  commissive: {negative: "I'm afraid I can't help much with that area.", neutral: "I'll try to answer your questions about housing."}
- user: "Not at all. Go ahead and look around the kitchen."
  user_act: commissive
  inform: {neutral: "I understand that you don't mind.", positive: "Thank you, that's very welcoming of you!"}
  question: {neutral: "How big is the kitchen?", positive: "Thanks, what do you like best about the kitchen?"}
  directive: {neutral: "Describe that room for me, please."}
  commissive: {negative: "I'm afraid I can't do much more than listen."}
- user: "The goods you sent us don't match the sample at all."
  user_act: inform
  inform: {negative: "I'm sorry, that must be very disappointing.", neutral: "I see what you mean about that shipment.", positive: "Thank you for raising this so clearly!"}
  question: {negative: "Oh dear, what is wrong with the goods?"}
  directive: {negative: "Sorry, please tell a member of staff what went wrong."}
  commissive: {neutral: "I'll listen while you describe the problem."}
- user: "When does the current contract expire?"
  user_act: question
  question: {negative: "Sorry, which contract do you mean?", positive: "Have you been happy with the contract so far?"}
  directive: {negative: "Sorry, please ask whoever arranged it.", neutral: "Tell me which agreement you mean."}
  commissive: {neutral: "I'll try to help if you describe your agreement.", positive: "I'll gladly try to help with your agreement!"}
- user: "Let's hand out free samples at the supermarket on Saturday."
  user_act: directive
  inform: {negative: "Sorry, I don't know much about promotions.", positive: "That sounds like a fun way to meet customers!"}
  question: {neutral: "Which samples do you have in mind?", positive: "Great, which samples would shoppers love most?"}
  directive: {positive: "Great, please tell me more about your promotion!"}
  commissive: {negative: "I'm afraid I can't help much with promotions."}
- user: "Turnout was the lowest in twenty years, apparently."
  user_act: inform
  inform: {negative: "That's a pity for such an important vote.", neutral: "I see what you mean about that election."}
  question: {neutral: "Which election was that turnout for?"}
  directive: {neutral: "Tell me more about that election.", positive: "How interesting, please tell me more!"}
  commissive: {positive: "I'd be happy to chat about elections!"}
- user: "Can I cash this traveler's check here?"
  user_act: question
  question: {neutral: "Which bank issued your check?", positive: "Are you enjoying your travels so far?"}
  directive: {negative: "Sorry, please ask a bank teller about that.", positive: "Good question, please tell me about your trip!"}
  commissive: {negative: "I'm afraid I can't help much with checks.", neutral: "I'll try to answer your questions about banking."}
- user: "You'll need two recent photographs and a copy of your birth certificate."
  user_act: directive
  inform: {negative: "Sorry, I'm not sure which application you mean.", neutral: "I understand which documents you mean.", positive: "Thank you, that's a very helpful list!"}
  question: {negative: "Sorry, what are the photographs for?"}
  directive: {neutral: "Tell me more about that application."}
  commissive: {positive: "I'll gladly hear the rest of your instructions!"}
- user: "My bicycle was stolen from outside the library last night."
  user_act: inform
  inform: {negative: "I'm so sorry about your bicycle.", positive: "I really hope your bicycle turns up soon!"}
  question: {negative: "Oh no, was anything else stolen?", neutral: "What does your bicycle look like?"}
  directive: {negative: "I'm sorry, please tell a police officer about your bicycle."}
  commissive: {neutral: "I'll listen if you want to tell me what happened."}
- user: "Which port would you like the goods shipped to?"
  user_act: question
  question: {negative: "Sorry, which goods do you mean?", positive: "Thanks for asking, which port do you like best?"}
  directive: {neutral: "Tell me more about that cargo.", positive: "Thanks for checking, please tell me more!"}
  commissive: {negative: "I'm afraid I can't help much with freight.", positive: "I'd be glad to hear more about that cargo!"}
- user: "I'll have to talk it over with my head office first."
  user_act: commissive
  inform: {negative: "I'm sorry it isn't an easy decision.", neutral: "I understand that you want to consult them.", positive: "I hope your talk goes really well!"}
  question: {neutral: "When will you talk to your head office?"}
  directive: {neutral: "Take your time with your decision."}
  commissive: {positive: "I'd be glad to hear how it goes!"}
- user: "Please read clause seven carefully before you put your initials there."
  user_act: directive
  inform: {negative: "Sorry, I'm not sure which document you mean.", neutral: "That sounds like an important section."}
  question: {negative: "Is something wrong with that clause?", positive: "Thanks, what is the best way to understand it?"}
  directive: {negative: "Sorry, please tell me what that section says."}
  commissive: {neutral: "I'll listen if you want to explain that section."}
- user: "What do you think of the new slogan?"
  user_act: question
  question: {neutral: "How does the new slogan go?", negative: "Are you unhappy with the new slogan?"}
  directive: {neutral: "Tell me how it goes first.", positive: "How exciting, please share it with me!"}
  commissive: {neutral: "I'll try to answer once you share it.", positive: "I'd love to hear how it goes!"}
- user: "Yes, it comes fully furnished, and there's a laundry room in the basement."
  user_act: inform
  inform: {neutral: "I see what that place includes.", positive: "That sounds like a very convenient home!"}
  question: {neutral: "What furniture does it come with?"}
  directive: {negative: "Sorry, please tell me which place you mean.", positive: "Great, please tell me more about that place!"}
  commissive: {negative: "I'm afraid I don't know much about rentals."}
- user: "Do you have anything to declare? Any alcohol or tobacco?"
  user_act: question
  question: {negative: "Sorry, what do you mean by declare?", neutral: "Which things do travelers have to declare?"}
  directive: {negative: "Sorry, please say that again in simpler words.", neutral: "Tell me more about those customs rules."}
  commissive: {negative: "I'm afraid I can't help much with customs.", positive: "I'd be glad to learn about customs rules!"}
- user: "The ATM swallowed my card and didn't give me any cash."
  user_act: inform
  inform: {negative: "I'm sorry to hear about your card.", neutral: "I understand what happened to your card.", positive: "I hope your card comes back very soon!"}
  question: {negative: "Oh no, is your card still stuck inside?"}
  directive: {neutral: "Ask your bank about your card."}
  commissive: {negative: "I'm afraid I can't do much about your card."}
- user: "Please forward my mail to this address starting next month."
  user_act: directive
  inform: {neutral: "That sounds like a change of address.", positive: "I hope you enjoy your new address!"}
  question: {positive: "Are you looking forward to your new address?"}
  directive: {negative: "Sorry, please ask your post office about forwarding."}
  commissive: {negative: "I'm afraid I can't help much with forwarding mail.", neutral: "I'll try to answer your questions about forwarding."}
- user: "Who won the debate last night? I fell asleep halfway through."
  user_act: question
  question: {neutral: "Which debate were you watching?"}
  directive: {negative: "Sorry, please ask someone who watched it.", positive: "Please tell me which part you liked best!"}
  commissive: {negative: "I'm afraid I don't know who came out ahead.", positive: "I'd be glad to hear about what you saw!"}
- user: "Our factory can turn out about eight hundred pairs of boots a day."
  user_act: inform
  inform: {negative: "Sorry, I don't know much about making boots.", neutral: "That sounds like a large factory.", positive: "That's an impressive number of boots!"}
  question: {neutral: "What kind of boots do you make?"}
  directive: {positive: "Wow, please tell me more about your factory!"}
  commissive: {neutral: "I'll listen if you want to describe your factory."}
- user: "I'm sorry, but pets aren't permitted in this building."
  user_act: commissive
  inform: {negative: "That's a pity for animal lovers.", neutral: "I understand what you mean about that rule."}
  question: {negative: "Have pets caused trouble in the building?", neutral: "Does that apply to all pets?"}
  directive: {positive: "Thanks for telling me, please share any other rules!"}
  commissive: {positive: "I'll gladly hear about any other rules!"}
- user: "Would you consider accepting a letter of credit instead?"
  user_act: directive
  question: {negative: "Sorry, what kind of letter do you mean?", neutral: "Why do you prefer that method?"}
  directive: {negative: "Sorry, please ask a manager about that method.", neutral: "Tell me more about that arrangement."}
  commissive: {neutral: "I'll listen while you explain that arrangement.", positive: "I'd be happy to hear your reasons!"}
- user: "Keep the receipt. You can use the number on it to track your parcel."
  user_act: directive
  inform: {negative: "Sorry, I'm not sure what was sent.", positive: "Thanks, that's a really handy tip!"}
  question: {neutral: "How does parcel tracking work?", positive: "Great, is tracking a parcel nice and easy?"}
  directive: {neutral: "Tell me more about how it works."}
  commissive: {negative: "I'm afraid I can't help much with packages."}
- user: "Have you made any claims in the past five years?"
  user_act: question
  question: {negative: "Sorry, what kind of claims do you mean?", positive: "Thanks for asking, do you enjoy working in insurance?"}
  directive: {neutral: "Tell me why you want to know.", positive: "Thanks for asking, please tell me how insurance works!"}
  commissive: {negative: "I'm afraid I can't help much with insurance records.", neutral: "I'll try to answer your questions about insurance."}
- user: "Her brother is running for city council, you know."
  user_act: inform
  inform: {negative: "Sorry, I'm not sure who you mean.", neutral: "That sounds like a lot of work.", positive: "That sounds like exciting news for that family!"}
  question: {positive: "Are you excited about the council race?"}
  directive: {negative: "Sorry, please tell me who you mean."}
  commissive: {positive: "I'd love to hear about that campaign!"}
- user: "Stay behind the tape, please. This street is closed to the public."
  user_act: directive
  inform: {negative: "That sounds like something bad happened.", neutral: "That sounds like an official instruction."}
  question: {negative: "Oh dear, has there been an accident?"}
  directive: {neutral: "Tell me what is happening there.", positive: "Thanks for keeping watch, please tell me more!"}
  commissive: {neutral: "I'll listen if you want to explain why."}
- user: "How much is the security deposit, and when do I get it back?"
  user_act: question
  question: {negative: "Are you worried about losing your deposit?", neutral: "What are you planning to rent?"}
  directive: {negative: "Sorry, please ask your landlord about your deposit.", positive: "Good question, please tell me about your plans!"}
  commissive: {negative: "I'm afraid I can't help much with deposits.", positive: "I'll gladly try to help with rental questions!"}
- user: "Most of our customers find us through word of mouth."
  user_act: inform
  inform: {neutral: "I see how your customers find you.", positive: "That's a wonderful compliment to your business!"}
  question: {positive: "Great, what do your customers love most?"}
  directive: {negative: "Sorry, please tell me what your business does."}
  commissive: {negative: "Sorry, I'll listen, but I don't know much about marketing.", neutral: "I'll listen if you want to talk about your customers."}
- user: "Twenties, please, and some coins."
  user_act: directive
  inform: {negative: "Sorry, I'm not sure how much you mean.", neutral: "I understand how you want it divided.", positive: "Thanks for being so clear about it!"}
  question: {neutral: "Which coins do you need?"}
  directive: {negative: "Sorry, please ask a cashier for that."}
  commissive: {positive: "I'll gladly try to answer your banking questions!"}
- user: "What happens if one side fails to carry out the contract?"
  user_act: question
  question: {negative: "Are you afraid the contract will be broken?", neutral: "What does the contract say about that?"}
  directive: {neutral: "Ask a lawyer about your situation.", positive: "Good question, please tell me more about your agreement!"}
  commissive: {negative: "I'm afraid I can't help much with legal questions.", neutral: "I'll listen while you describe your situation."}
- user: "The dock workers are on strike, so nothing has been loaded since Monday."
  user_act: inform
  inform: {negative: "I'm sorry, that sounds like a frustrating delay.", positive: "I hope things get better very soon!"}
  question: {negative: "Is the strike causing you problems?", neutral: "What is the strike about?"}
  directive: {negative: "Sorry, please tell me if this delay hurts your business."}
  commissive: {positive: "I'll gladly listen if talking would help!"}
- user: "Maybe you should rent for a year before you think about buying."
  user_act: directive
  inform: {neutral: "I see why you suggest waiting.", positive: "That sounds like very sensible advice!"}
  question: {positive: "Thanks, have you enjoyed renting yourself?"}
  directive: {neutral: "Tell me why you would wait."}
  commissive: {neutral: "I'll listen while you explain your reasons."}
- user: "Where can I pick up a registered letter? I found this slip in my mailbox."
  user_act: question
  question: {neutral: "What does the slip say?", positive: "Are you excited to get your letter?"}
  directive: {negative: "Sorry, please ask your post office about your letter.", neutral: "Tell me what your slip says."}
  commissive: {negative: "I'm afraid I can't help much with registered mail.", positive: "I'll gladly try to help with your slip!"}
- user: "Good, then it's settled. I look forward to a long partnership."
  user_act: commissive
  inform: {neutral: "That sounds like an important moment.", positive: "I'm so glad you feel good about it!"}
  question: {negative: "Sorry, what exactly has been settled?", positive: "Wonderful, what are you looking forward to most?"}
  directive: {positive: "Great, please tell me more about your hopes!"}
  commissive: {negative: "I'm afraid I can't help much with business agreements."}
- user: "Your visa ran out three days ago, I'm afraid."
  user_act: inform
  inform: {negative: "Oh dear, that sounds like a serious problem.", neutral: "I understand what you mean about those dates."}
  question: {negative: "Sorry, whose visa do you mean?"}
  directive: {neutral: "Tell me what usually happens next.", positive: "Thanks for noticing, please tell me what would help!"}
  commissive: {neutral: "I'll listen while you explain what it means."}
- user: "Which newspaper do you usually read?"
  user_act: question
  question: {negative: "Are you tired of your own newspaper?", positive: "Thanks for asking, which newspaper is your favorite?"}
  directive: {negative: "Sorry, please ask someone who follows the news.", positive: "Please tell me which stories you enjoy most!"}
  commissive: {neutral: "I'll listen if you want to talk about the news.", positive: "I'd be glad to hear about your favorite paper!"}
- user: "We need to change our order from blue cotton to gray linen."
  user_act: directive
  inform: {negative: "I'm sorry your first choice didn't work out.", neutral: "I understand that you want a different fabric.", positive: "That sounds like a lovely fabric!"}
  question: {neutral: "When did you place your order?"}
  directive: {negative: "Sorry, please ask your supplier about changing your order."}
  commissive: {negative: "I'm afraid I can't help much with order changes."}
- user: "Is there a monthly fee if my balance drops below the minimum?"
  user_act: question
  question: {negative: "Oh dear, is your balance getting too low?", neutral: "What kind of account do you have?"}
  directive: {negative: "Sorry, please ask your bank about your balance.", neutral: "Ask your bank about its account rules."}
  commissive: {neutral: "I'll try to answer your questions about accounts.", positive: "I'd be happy to talk about banking!"}
- user: "I backed into a lamppost, and the rear bumper is badly dented."
  user_act: inform
  inform: {negative: "I'm sorry to hear about your bumper.", positive: "I hope your car looks great again soon!"}
  question: {negative: "Oh no, were you hurt?"}
  directive: {neutral: "Ask your insurer about repairs.", positive: "Cheer up, and tell me how I can help!"}
  commissive: {negative: "I'm afraid I can't help much with car repairs."}
- user: "Call this number if you remember anything else about that evening."
  user_act: directive
  inform: {negative: "Sorry, I'm not sure what happened.", neutral: "I understand that you want more information.", positive: "Thank you for being so thorough!"}
  question: {neutral: "What happened on that evening?"}
  directive: {negative: "Sorry, please tell me what happened."}
  commissive: {positive: "I'll gladly try to help with your questions!"}
- user: "Who are your main competitors in the overseas market?"
  user_act: question
  question: {neutral: "Which market are you interested in?", positive: "Thanks for asking, which market excites you most?"}
  directive: {negative: "Sorry, please ask a manager about other companies.", positive: "Please tell me which companies you admire most!"}
  commissive: {negative: "I'm afraid I don't know much about other companies.", neutral: "I'll try to answer your questions about business."}
- user: "House prices around here have nearly doubled in ten years."
  user_act: inform
  inform: {negative: "I'm sorry, that must be hard for new buyers.", neutral: "That sounds like a big change for that area."}
  question: {neutral: "What do you think caused that?", positive: "What do people love about living there?"}
  directive: {neutral: "Tell me more about your area."}
  commissive: {positive: "I'd be glad to chat about your area!"}
- user: "No, I won't sign anything until I've seen the English version."
  user_act: commissive
  inform: {neutral: "I understand that you want to read it first.", positive: "That sounds very wise of you!"}
  directive: {negative: "Sorry about that, please ask for a translation."}
  commissive: {negative: "I'm afraid I can't help much with translations.", neutral: "I'll listen if you want to share your concerns."}
- user: "May I ask what the loan is for?"
  user_act: question
  question: {negative: "Sorry, which loan do you mean?", neutral: "Why do you need to know that?"}
  directive: {neutral: "Tell me which application you mean.", positive: "Thanks for asking, please tell me how borrowing works!"}
  commissive: {negative: "I'm afraid I can't help much with borrowing.", positive: "I'd be glad to talk about borrowing!"}
- user: "The survey shows that teenagers care more about design than durability."
  user_act: inform
  inform: {negative: "Sorry, I'm not sure which research you mean.", neutral: "I see what matters to young shoppers.", positive: "That's a really interesting finding!"}
  question: {positive: "Great, which designs do teenagers love most?"}
  directive: {positive: "How interesting, please tell me what else you learned!"}
  commissive: {neutral: "I'll listen if you want to go through those results."}
- user: "Have the plumber fix that leaking tap before we move in, please."
  user_act: directive
  inform: {negative: "I'm sorry to hear about that leak.", positive: "I hope your move goes really well!"}
  question: {negative: "Is the tap leaking badly?", neutral: "When are you moving in?"}
  directive: {negative: "Sorry, please tell your landlord about the tap."}
  commissive: {negative: "I'm afraid I can't help much with plumbing."}
- user: "Are these commemorative stamps? They'd be perfect for my nephew's collection."
  user_act: question
  question: {negative: "Sorry, which stamps do you mean?", positive: "Lovely, which stamps does your nephew like best?"}
  directive: {neutral: "Describe those stamps for me, please.", positive: "Lovely, please tell me more about that collection!"}
  commissive: {neutral: "I'll try to help if you describe them.", positive: "I'd love to hear about that collection!"}
- user: "They're still counting the ballots in the northern districts."
  user_act: inform
  inform: {negative: "I'm sorry, that sounds like a tiring wait.", neutral: "That sounds like a long process.", positive: "That sounds like an exciting election!"}
  question: {neutral: "When do you expect the counting to finish?"}
  directive: {neutral: "Let me know what you hear next."}
  commissive: {positive: "I'd love to hear how it turns out!"}
- user: "Just bring the completed tax form back to window four."
  user_act: directive
  inform: {negative: "Sorry, I don't know much about that paperwork.", neutral: "I understand where it should go."}
  question: {negative: "Sorry, which tax form do you mean?"}
  directive: {negative: "Sorry, please say those directions again.", positive: "Thanks, please tell me what happens after that!"}
  commissive: {neutral: "I'll try to answer your questions about paperwork."}
- user: "That's right, door to door."
  user_act: inform
  inform: {neutral: "I see what you mean now.", positive: "That sounds really convenient and easy!"}
  question: {neutral: "How long does it take door to door?", positive: "Great, are you happy with that arrangement?"}
  directive: {negative: "Sorry, please tell me which service you mean."}
  commissive: {negative: "I'm afraid I don't know much about that service."}
