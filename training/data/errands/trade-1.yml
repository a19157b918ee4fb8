- user: "I'd like to transfer some money to my daughter. She's studying abroad this year."
  user_act: directive
  inform: {negative: "I'm sorry, I don't know much about transfers.", neutral: "I understand what you want to do.", positive: "That's a lovely way to support your daughter!"}
  question: {neutral: "Where is your daughter studying?"}
  directive: {negative: "Sorry, please ask your bank about transfers."}
  commissive: {positive: "I'll gladly try to help with your questions!"}
- user: "Would you like that in large bills or small ones?"
  user_act: question
  question: {negative: "Sorry, which bills do you mean?", positive: "Thanks for asking, which would you recommend?"}
  directive: {neutral: "Tell me more about each choice.", positive: "Thanks for asking, please tell me more!"}
  commissive: {negative: "I'm afraid I can't help much with banking.", neutral: "I'll try to answer if you explain a little more."}
- user: "Well, your quotation is about ten percent higher than those of other suppliers."
  user_act: inform
  inform: {negative: "I'm sorry, that sounds disappointing.", neutral: "I see that you've been comparing offers."}
  question: {negative: "Are you unhappy with the quotation?", neutral: "Which other suppliers have you asked?"}
  directive: {positive: "Thanks for comparing, please tell me more!"}
  commissive: {neutral: "I'll listen if you want to explain your position."}
- user: "Please put the parcel on the scale and fill out this customs form."
  user_act: directive
  inform: {negative: "Sorry, I don't know much about sending mail.", positive: "Thank you for such clear instructions!"}
  question: {neutral: "What information does the customs form need?"}
  directive: {negative: "Sorry, please describe that last step again.", neutral: "Tell me more about that paperwork."}
  commissive: {negative: "I'm afraid I can't help much with paperwork."}
- user: "How long does it take for a letter to get there by airmail?"
  user_act: question
  question: {neutral: "Where are you sending your letter?", negative: "Are you worried your letter will be late?"}
  directive: {negative: "Sorry, please ask a postal clerk about that.", neutral: "Tell me where you want to send it."}
  commissive: {negative: "I'm afraid I can't help much with postal times.", positive: "I'd be glad to hear about your mail!"}
- user: "Officer, someone took my wallet while I was standing on the bus."
  user_act: inform
  inform: {negative: "I'm so sorry to hear about your wallet.", neutral: "I understand what happened on your bus ride."}
  question: {negative: "Oh no, did you lose anything else?", positive: "Thanks for speaking up, did anyone kindly help you?"}
  directive: {neutral: "Describe what your wallet looks like."}
  commissive: {positive: "I'll gladly listen and try to help!"}
- user: "The living room faces south, so it gets plenty of sun in the afternoon."
  user_act: inform
  inform: {negative: "Sorry, I'm not sure which home you mean.", neutral: "I see what you mean about that place.", positive: "That sounds like a lovely bright home!"}
  question: {positive: "Lovely, what do you like most about the room?"}
  directive: {neutral: "Tell me more about that place."}
  commissive: {negative: "I'm afraid I can't help much with housing."}
- user: "Who are you going to vote for in the election?"
  user_act: question
  question: {neutral: "Which election do you mean?", positive: "Thanks for asking, are you looking forward to voting?"}
  directive: {negative: "Sorry, please ask someone who follows politics.", positive: "Please tell me what you like best about politics!"}
  commissive: {neutral: "I'll listen if you want to talk about politics.", positive: "I'd be glad to hear your own views!"}
- user: "All right, we'll accept that, provided you ship by the end of May."
  user_act: commissive
  inform: {neutral: "I understand that timing matters to you.", positive: "Thank you for making your terms so clear!"}
  question: {negative: "Sorry, are you afraid of a delay?"}
  directive: {negative: "Sorry, please ask your supplier about those dates."}
  commissive: {negative: "I'm afraid I can't help much with freight.", neutral: "I'll try to answer your questions about freight."}
- user: "Does this policy cover damage from floods and storms?"
  user_act: question
  question: {negative: "Oh dear, has a storm damaged your home?", neutral: "What kind of insurance do you have?"}
  directive: {neutral: "Ask your insurer about that kind of risk.", positive: "Good question, please tell me more about your insurance!"}
  commissive: {negative: "I'm afraid I can't help much with insurance.", positive: "I'll gladly try to help with insurance questions!"}
- user: "Let's go over the contract once more before we sign it."
  user_act: directive
  inform: {negative: "Sorry, I don't know much about contracts.", neutral: "I understand that you want to check everything.", positive: "That sounds like a very wise step!"}
  question: {negative: "Is something wrong with the contract?"}
  directive: {positive: "Great, please tell me more about your contract!"}
  commissive: {neutral: "I'll listen while you go through it."}
- user: "Our new advertising campaign is aimed mainly at young professionals."
  user_act: inform
  inform: {neutral: "I see who you're trying to reach.", positive: "That sounds like an exciting campaign!"}
  question: {neutral: "Why did you choose young professionals?", positive: "Great, what do you like most about your campaign?"}
  directive: {negative: "Sorry, please describe your campaign again for me."}
  commissive: {positive: "I'd be glad to talk about advertising!"}
- user: "OK. And what is the purpose of your visit to this country?"
  user_act: question
  question: {negative: "Sorry, which visit do you mean?", positive: "Thanks for asking, do you enjoy traveling yourself?"}
  directive: {negative: "Sorry, please tell me which trip you mean.", neutral: "Tell me which trip you have in mind."}
  commissive: {neutral: "I'll try to answer your questions about travel.", positive: "I'd be happy to chat about travel!"}
- user: "Certainly. Just a moment while I check your balance."
  user_act: commissive
  inform: {negative: "Sorry, I'm not sure which account you mean.", positive: "Thank you, that's very kind of you!"}
  question: {neutral: "Which balance are you checking?"}
  directive: {neutral: "Take your time, and tell me what you find.", positive: "Thank you so much, please take your time!"}
  commissive: {neutral: "I'll wait until you have finished."}
- user: "Twelve of the cartons were soaked through when they reached the warehouse."
  user_act: inform
  inform: {negative: "I'm sorry, that sounds very frustrating.", neutral: "I understand what happened to those goods.", positive: "Thank you for describing the problem so clearly!"}
  question: {negative: "Oh no, was anything inside the cartons ruined?"}
  directive: {negative: "Sorry, please tell your supplier about the problem."}
  commissive: {negative: "I'm afraid I can't do much about damaged goods."}
- user: "Are utilities included in the rent, or are they extra?"
  user_act: question
  question: {neutral: "Which place are you thinking of renting?", positive: "Good question, have you found a place you love?"}
  directive: {negative: "Sorry, please ask your landlord about those bills.", neutral: "Ask your landlord for the details."}
  commissive: {negative: "I'm afraid I can't help much with household bills.", neutral: "I'll try to answer your questions about housing."}
- user: "Step out of the car, please, and show me your license."
  user_act: directive
  inform: {negative: "Sorry, I'm not sure what this is about.", neutral: "I understand what you're asking for."}
  question: {negative: "Is something wrong with the car?", neutral: "Why do you need to see a license?"}
  directive: {positive: "Thanks for asking politely, please tell me more!"}
  commissive: {positive: "I'll gladly try to answer your questions!"}
- user: "Did you see the news about the earthquake this morning?"
  user_act: question
  question: {negative: "Oh no, was anyone hurt in the earthquake?", neutral: "Where did the earthquake happen?"}
  directive: {negative: "Sorry, please tell me if it's worrying you.", neutral: "Tell me what you have heard so far."}
  commissive: {neutral: "I'll listen if you want to go over what happened.", positive: "I'll gladly listen to anything you want to share!"}
- user: "Yes, we've finally been approved for a mortgage."
  user_act: inform
  inform: {negative: "I'm sorry you had to wait for it.", neutral: "That sounds like a big step.", positive: "Congratulations on getting your mortgage!"}
  question: {positive: "Wonderful, are you excited about your new home?"}
  directive: {positive: "Great, please tell me all about your plans!"}
  commissive: {negative: "Sorry, I'll listen, but I don't know much about mortgages."}
- user: "What's the minimum quantity you would accept for a trial order?"
  user_act: question
  question: {negative: "Sorry, which product do you mean?", positive: "Great, which product would you love to try?"}
  directive: {neutral: "Tell me how many you have in mind.", positive: "Thanks for your interest, please tell me more!"}
  commissive: {negative: "I'm afraid I can't help much with wholesale buying.", positive: "I'd be glad to talk about your plans!"}
- user: "You should get a lawyer to look at the lease first."
  user_act: directive
  inform: {neutral: "I understand your point about legal advice.", positive: "Thank you for such thoughtful advice!"}
  question: {negative: "Is something wrong with the lease?"}
  directive: {neutral: "Tell me why you suggest that."}
  commissive: {negative: "I'm afraid I can't help much with legal matters."}
- user: "The interest rate on a fixed deposit is three percent a year."
  user_act: inform
  inform: {negative: "I'm sorry, I don't know much about banking.", positive: "Thank you for explaining that so clearly!"}
  question: {neutral: "How does a fixed deposit work?"}
  directive: {negative: "Sorry, please say that again in simpler words."}
  commissive: {neutral: "I'll listen if you want to explain more.", positive: "I'd be glad to learn more about saving!"}
- user: "Is there anything fragile or liquid in the package?"
  user_act: question
  question: {negative: "Sorry, which package do you mean?", neutral: "Which things count as fragile?"}
  directive: {negative: "Sorry, please ask whoever is sending it.", positive: "Thanks for checking, please tell me more!"}
  commissive: {negative: "I'm afraid I can't help much with parcels.", neutral: "I'll try to answer if you describe it."}
- user: "No, by regular mail."
  user_act: inform
  inform: {negative: "Sorry, I missed what you want to send.", neutral: "I understand which option you prefer.", positive: "Thanks for making that so clear!"}
  question: {neutral: "What are you sending by regular mail?"}
  directive: {neutral: "Tell me what you want to send."}
  commissive: {positive: "I'll gladly try to help with postal questions!"}
- user: "I need to renew my passport. It expires next month."
  user_act: directive
  inform: {negative: "I'm sorry, I don't know much about passports.", neutral: "I see why you want to renew it."}
  question: {positive: "Are you looking forward to any trips?"}
  directive: {negative: "Sorry, please ask a passport office about that.", positive: "Great, please tell me what you'd like to know!"}
  commissive: {neutral: "I'll try to answer your questions about passports."}
- user: "Could you bring the shipment forward to early September?"
  user_act: directive
  question: {neutral: "Why do you need the shipment earlier?", negative: "Are you worried the shipment will be too late?"}
  directive: {negative: "Sorry, please ask your supplier about changing dates.", neutral: "Tell me more about your schedule."}
  commissive: {negative: "I'm afraid I can't help much with changing dates.", positive: "I'd be happy to hear more about your schedule!"}
- user: "According to the latest poll, the mayor is well ahead of her rival."
  user_act: inform
  inform: {neutral: "I see that you follow politics.", positive: "Thanks for sharing that interesting news!"}
  question: {negative: "Are you unhappy about the poll?", positive: "Are you pleased with how the mayor is doing?"}
  directive: {neutral: "Tell me more about that race."}
  commissive: {negative: "Sorry, I'll listen, but I don't know much about politics."}
- user: "I see. How many bedrooms are you looking for?"
  user_act: question
  question: {neutral: "How many bedrooms do most places have?", positive: "Thanks for asking, do you enjoy helping people find homes?"}
  directive: {negative: "Sorry, please tell me which home you mean.", positive: "Thanks, please tell me about your favorite homes!"}
  commissive: {neutral: "I'll listen if you want to describe some homes.", positive: "I'd be glad to talk about homes!"}
- user: "Enter your PIN and then press the green button."
  user_act: directive
  inform: {negative: "Sorry, I'm not sure which machine you mean.", neutral: "That sounds like a short process.", positive: "Thanks, that sounds nice and simple!"}
  question: {neutral: "What does the green button do?"}
  directive: {negative: "Sorry, please say those steps again more slowly."}
  commissive: {negative: "I'm afraid I can't help much with that machine."}
- user: "My insurance company still hasn't settled the claim I made in March."
  user_act: inform
  inform: {negative: "I'm sorry you've had such a long wait.", positive: "I hope your claim turns out well!"}
  question: {negative: "Oh dear, is the wait causing you trouble?", neutral: "What was your claim for?"}
  directive: {neutral: "Ask your insurance company for an update."}
  commissive: {neutral: "I'll listen if you want to talk about your claim."}
- user: "What did the man look like? Can you remember what he was wearing?"
  user_act: question
  question: {negative: "Sorry, which man do you mean?", neutral: "Why are you looking for this man?"}
  directive: {negative: "Sorry, please ask someone who was there.", neutral: "Tell me what happened first."}
  commissive: {negative: "I'm afraid I can't help much with descriptions.", positive: "I'll gladly listen if you tell me what happened!"}
- user: "Why don't we meet each other halfway and split the difference?"
  user_act: directive
  question: {neutral: "What would halfway mean for you?", positive: "Thanks for being flexible, what would make you happy?"}
  directive: {neutral: "Tell me more about your proposal.", positive: "Thanks for suggesting that, please tell me more!"}
  commissive: {negative: "I'm afraid I can't help much with negotiations.", neutral: "I'll listen while you explain your proposal."}
- user: "I'm afraid we can't go any lower. Our raw material costs have gone up."
  user_act: commissive
  inform: {negative: "I'm sorry things have become harder for you.", neutral: "I understand your position on this.", positive: "Thank you for being so honest with me!"}
  question: {negative: "Is that hurting your business badly?"}
  directive: {positive: "Thanks for explaining, please tell me more about your business!"}
  commissive: {positive: "I'd be glad to hear more about your business!"}
- user: "Give me a book of stamps and two large envelopes, please."
  user_act: directive
  inform: {neutral: "I understand that you want postal supplies.", positive: "That sounds like a lovely way to keep in touch!"}
  question: {neutral: "What kind of stamps do you need?", positive: "Lovely, are you writing to someone special?"}
  directive: {negative: "Sorry, please ask a postal clerk for those."}
  commissive: {negative: "I'm afraid I can't help much with postal supplies."}
- user: "Do you think television commercials are still worth the money?"
  user_act: question
  question: {negative: "Have you been disappointed by television commercials?", positive: "Good question, which commercials do you enjoy most?"}
  directive: {neutral: "Tell me what you want to advertise.", positive: "Please tell me about your favorite ads!"}
  commissive: {neutral: "I'll try to answer your questions about advertising.", positive: "I'd be happy to chat about advertising!"}
- user: "Either party may terminate the agreement with thirty days' written notice."
  user_act: inform
  inform: {negative: "Sorry, I don't know much about legal terms.", neutral: "I see what you mean about that clause."}
  question: {negative: "Sorry, which agreement do you mean?"}
  directive: {neutral: "Tell me more about that clause.", positive: "Thanks for explaining, please go on!"}
  commissive: {neutral: "I'll try to answer your questions about contracts."}
- user: "We'd like to be your sole agent in our region."
  user_act: directive
  inform: {negative: "Sorry, I don't know much about agency agreements.", neutral: "That sounds like a serious business proposal.", positive: "Thank you so much for your interest!"}
  question: {neutral: "Which region do you work in?"}
  directive: {positive: "Great, please tell me more about your company!"}
  commissive: {positive: "I'd be delighted to hear about your region!"}
- user: "Which counter do I go to for a residence permit?"
  user_act: question
  question: {negative: "Sorry, which office are you in?", neutral: "Is this your first residence permit?"}
  directive: {negative: "Sorry, please ask a member of staff for directions.", neutral: "Ask an official where to apply."}
  commissive: {negative: "I'm afraid I can't help much with directions.", neutral: "I'll try to answer your questions about permits."}
- user: "My landlord is raising the rent again, so I've started looking for another place."
  user_act: inform
  inform: {negative: "I'm sorry to hear about your rent.", positive: "I hope you find a place you love!"}
  question: {neutral: "What kind of place are you looking for?", positive: "What would you love to have in your next place?"}
  directive: {negative: "Sorry about your rent, please tell me what happened."}
  commissive: {positive: "I'll gladly talk about your search with you!"}
- user: "Sure, I'll fax you the invoice this afternoon."
  user_act: commissive
  inform: {neutral: "I understand what you plan to send.", positive: "Thank you for being so helpful!"}
  question: {negative: "Sorry, which invoice do you mean?"}
  directive: {negative: "Sorry, please ask a member of staff where to send it.", neutral: "Tell me more about that document."}
  commissive: {negative: "I'm afraid I can't help much with billing."}
- user: "What's the exchange rate for euros today?"
  user_act: question
  question: {neutral: "Which currency do you want to change?", positive: "Are you looking forward to a trip abroad?"}
  directive: {negative: "Sorry, please ask a bank about currencies.", positive: "Good question, please tell me more about your plans!"}
  commissive: {negative: "I'm afraid I can't help much with currencies.", positive: "I'd be glad to chat about foreign currencies!"}
- user: "Make sure the crates are marked 'Handle with care' on every side."
  user_act: directive
  inform: {negative: "Sorry, I don't know much about packing goods.", neutral: "I understand how you want them labeled."}
  question: {negative: "Are you worried the crates will get damaged?", neutral: "What is inside the crates?"}
  directive: {positive: "Thanks for reminding me, please tell me more!"}
  commissive: {neutral: "I'll try to answer your questions about packing."}
- user: "The paper says the police caught the burglars just outside town."
  user_act: inform
  inform: {negative: "Sorry, I don't know anything about that story.", neutral: "I see that you've been following the news.", positive: "That sounds like very good news!"}
  question: {positive: "Wonderful, are you happy about that news?"}
  directive: {neutral: "Tell me more about that story."}
  commissive: {positive: "I'd be glad to hear the rest of that story!"}
- user: "Can I move in at the beginning of next week?"
  user_act: question
  question: {negative: "Sorry, which place do you mean?", positive: "Are you looking forward to moving in?"}
  directive: {negative: "Sorry, please ask your landlord about dates.", positive: "How exciting, please tell me about your new place!"}
  commissive: {neutral: "I'll try to answer your questions about moving.", positive: "I'd love to hear about your move!"}
- user: "Don't forget to register, or you won't be able to vote."
  user_act: directive
  inform: {neutral: "I understand why that step matters.", positive: "Thanks, that's a very helpful reminder!"}
  question: {negative: "Sorry, is it difficult to register?", neutral: "How do people register to vote?"}
  directive: {neutral: "Tell me more about how that works."}
  commissive: {negative: "I'm afraid I can't help much with elections."}
- user: "Sales of our herbal shampoo have doubled since we changed the packaging."
  user_act: inform
  inform: {negative: "Sorry, I don't know much about selling shampoo.", positive: "Congratulations, that's a wonderful result!"}
  question: {positive: "Great, what do customers love about the packaging?"}
  directive: {negative: "Sorry, please tell me again what you changed.", positive: "Well done, please tell me more about your shampoo!"}
  commissive: {neutral: "I'll listen if you want to talk about your packaging."}
- user: "Do you have any identification with you, such as a driver's license?"
  user_act: question
  question: {negative: "Sorry, why do you need identification?", neutral: "What is the identification for?"}
  directive: {neutral: "Tell me why you want to see it.", positive: "Thanks for checking, please tell me what it's for!"}
  commissive: {negative: "I'm afraid I can't help much with documents.", neutral: "I'll try to answer your questions another way."}
- user: "No, thanks. I don't need the extra coverage."
  user_act: commissive
  inform: {negative: "I'm sorry it doesn't suit you.", neutral: "I understand that you don't need it.", positive: "Thanks for letting me know so kindly!"}
  question: {positive: "Are you happy with your current coverage?"}
  directive: {neutral: "Let me know if you have other questions."}
  commissive: {positive: "I'll gladly try to help with something else!"}
- user: "I want to report a lost debit card and have it blocked."
  user_act: directive
  inform: {negative: "I'm sorry you lost your card.", neutral: "I understand that this is urgent for you."}
  question: {negative: "Oh no, when did you lose your card?"}
  directive: {negative: "Sorry, please ask your bank to block your card."}
  commissive: {negative: "I'm afraid I can't help much with lost cards.", positive: "I'll gladly try to answer your questions about cards!"}
- user: "What are your usual terms of payment?"
  user_act: question
  question: {neutral: "Which terms would you prefer?", positive: "Thanks for asking, which terms would suit you best?"}
  directive: {negative: "Sorry, please ask a member of staff about billing.", neutral: "Tell me what you're planning to buy."}
  commissive: {neutral: "I'll try to answer your questions about billing.", positive: "I'd be happy to hear what suits you best!"}
- user: "It's an old house, and the roof will need some work before winter."
  user_act: inform
  inform: {negative: "I'm sorry, that sounds like a lot of trouble.", neutral: "That sounds like a big job."}
  question: {negative: "Is the roof in bad condition?", positive: "Lovely, what do you like most about the house?"}
  directive: {positive: "Please tell me what you love about that place!"}
  commissive: {negative: "I'm afraid I can't help much with repairs."}
- user: "Take a number and wait over there until you're called."
  user_act: directive
  inform: {negative: "Sorry, I'm not sure where you mean.", neutral: "I see how that system works.", positive: "Thank you for showing me what to do!"}
  question: {neutral: "How long is the wait usually?"}
  directive: {negative: "Sorry, please tell me again where to go."}
- user: "Have you done any market research on this product yet?"
  user_act: question
  question: {negative: "Are you worried the product won't sell?", positive: "Are you excited about this product?"}
  directive: {neutral: "Tell me who your customers are."}
  commissive: {negative: "I'm afraid I can't help much with customer surveys.", positive: "I'd be glad to hear about your customers!"}
- user: "I got a parking ticket, and I was only gone for five minutes."
  user_act: inform
  inform: {negative: "I'm sorry to hear about your parking ticket.", positive: "I hope the rest of your day is much better!"}
  question: {neutral: "Where did you park your car?"}
  directive: {negative: "Sorry about your ticket, please tell me what happened.", neutral: "Tell me more about your parking ticket."}
  commissive: {neutral: "I'll listen if you want to talk about your ticket."}
- user: "Come and see our booth at the trade fair. We'll have all the new samples there."
  user_act: directive
  inform: {neutral: "That sounds like a big event for you.", positive: "Thank you for such a kind invitation!"}
  question: {neutral: "What kind of samples will you show?", positive: "Are you looking forward to the trade fair?"}
  directive: {positive: "Have a wonderful time at your event!"}
  commissive: {negative: "I'm afraid I can't do much more than chat."}
- user: "Why was my loan application turned down?"
  user_act: question
  question: {negative: "Oh dear, are you worried about your loan?", neutral: "When did you apply for the loan?"}
  directive: {negative: "Sorry, please ask your bank about your application.", positive: "Keep your hopes up, and tell me about your plans!"}
  commissive: {negative: "I'm afraid I can't help much with loans.", neutral: "I'll listen if you want to talk about your application."}
- user: "The vessel is due to leave port on Friday, weather permitting."
  user_act: inform
  inform: {negative: "Sorry, I don't know much about shipping.", neutral: "I see what you mean about that schedule.", positive: "Thank you for such a helpful update!"}
  question: {negative: "Oh dear, is bad weather a problem?"}
  directive: {neutral: "Tell me more about that voyage."}
  commissive: {positive: "I'd be glad to talk about ships!"}
- user: "Yes, right here at the bottom, next to the date."
  user_act: inform
  inform: {negative: "Sorry, I'm not sure which page you mean.", positive: "Thanks for pointing that out so kindly!"}
  question: {neutral: "What goes next to the date?"}
  directive: {negative: "Sorry, please describe that page for me.", positive: "Great, please tell me what comes after that!"}
  commissive: {neutral: "I'll try to help if you describe it."}
- user: "Please send us your latest catalogue and a few samples."
  user_act: directive
  inform: {neutral: "I understand that you want product information.", positive: "I'm so glad you're interested!"}
  question: {negative: "Sorry, which samples do you mean?", positive: "Great, which products interest you most?"}
  directive: {neutral: "Tell me which products you have in mind."}
  commissive: {negative: "I'm afraid I can't help much with that request."}
- user: "Honestly, I never believe anything politicians promise during a campaign."
  user_act: inform
  inform: {negative: "I'm sorry you feel so let down.", neutral: "I understand how you feel about that."}
  question: {positive: "Which politician would you be happy to trust?"}
  directive: {positive: "Please tell me what changes you'd love to see!"}
  commissive: {neutral: "I'll listen if you want to share your views.", positive: "I'd be glad to hear more of your thoughts!"}
