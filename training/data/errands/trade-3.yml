- user: "There's a charge on my statement that I don't recognize."
  user_act: inform
  inform: {negative: "I'm sorry, that must be worrying.", neutral: "I see why you noticed it.", positive: "I'm glad you checked your statement so carefully!"}
  question: {negative: "Oh dear, does anything else look wrong?"}
  directive: {neutral: "Ask your bank about your statement."}
  commissive: {positive: "I'll gladly try to help with your statement!"}
- user: "Would you prefer to send it express or standard?"
  user_act: question
  question: {neutral: "How much faster is express?", positive: "Thanks for asking, which one works best?"}
  directive: {negative: "Sorry, please tell me which item you mean.", neutral: "Tell me how those options differ."}
  commissive: {negative: "I'm afraid I can't help much with mail.", neutral: "I'll listen while you explain both options."}
- user: "Please quote us your best price for two hundred tons of soybeans."
  user_act: directive
  inform: {negative: "Sorry, I don't know much about bulk trading.", neutral: "That sounds like a large order."}
  question: {neutral: "When do you need the soybeans?", positive: "Great, what are your plans for the soybeans?"}
  directive: {negative: "Sorry, please ask a supplier for those figures."}
  commissive: {positive: "I'd be glad to hear about your business!"}
- user: "Well, the apartment is nice, but it's a long way from the subway."
  user_act: inform
  inform: {negative: "That's a pity, it sounds inconvenient.", positive: "I'm glad you like some things about it!"}
  question: {neutral: "How far is it from the subway?", positive: "Lovely, what do you like best about the apartment?"}
  directive: {neutral: "Tell me what matters most to you."}
  commissive: {neutral: "I'll listen while you weigh it up."}
- user: "Where were you between nine and eleven last night?"
  user_act: question
  question: {negative: "Sorry, did something bad happen last night?", neutral: "Why are you asking about last night?"}
  directive: {negative: "Sorry, please tell me if something went wrong.", neutral: "Tell me why you want to know."}
  commissive: {negative: "I'm afraid I can't help much with that investigation.", positive: "I'll gladly listen if you explain a little more!"}
- user: "Very well, I'll have my secretary draw up the papers."
  user_act: commissive
  inform: {negative: "Sorry, I'm not sure what was decided.", neutral: "I understand what you plan to do next.", positive: "That sounds like very good progress!"}
  question: {negative: "Sorry, which papers do you mean?"}
  directive: {positive: "Great, please tell me more about those papers!"}
  commissive: {negative: "I'm afraid I can't help much with legal papers."}
- user: "I want to add my son to our car insurance. He just passed his test."
  user_act: directive
  inform: {neutral: "I understand that you want your son insured.", positive: "Congratulations to your son on passing!"}
  question: {positive: "Wonderful, is your son excited about driving?"}
  directive: {negative: "Sorry, please ask your insurer about adding your son."}
  commissive: {negative: "I'm afraid I can't help much with car insurance.", neutral: "I'll try to answer your questions about car insurance."}
- user: "How soon can you deliver after you receive our order?"
  user_act: question
  question: {neutral: "When do you need your order?", negative: "Are you afraid your order will be late?"}
  directive: {negative: "Sorry, please ask a member of staff about timing.", positive: "Great, please tell me more about your order!"}
  commissive: {neutral: "I'll try to answer your questions about ordering.", positive: "I'd be happy to hear about your order!"}
- user: "The prime minister resigned this morning. It's all over the news."
  user_act: inform
  inform: {negative: "Sorry, I don't know much about politics.", neutral: "That sounds like a major political story.", positive: "Thanks for sharing such an interesting story!"}
  question: {neutral: "What reason did the prime minister give?"}
  directive: {neutral: "Tell me what else you have heard."}
  commissive: {positive: "I'd be glad to talk about politics!"}
- user: "Endorse the check on the back, please."
  user_act: directive
  inform: {negative: "Sorry, I'm not sure what that involves.", neutral: "That sounds like a normal banking step."}
  question: {negative: "Sorry, which check do you mean?", positive: "Thanks, what is the best way to do that?"}
  directive: {positive: "Thanks for your help, please go on!"}
  commissive: {negative: "I'm afraid I can't help much with signatures."}
- user: "Are you the owner of this van?"
  user_act: question
  question: {negative: "Is something wrong with the van?", neutral: "Which van do you mean?"}
  directive: {neutral: "Describe that vehicle for me, please.", positive: "Thanks for checking, please tell me how I can help!"}
  commissive: {negative: "I'm afraid I can't help much with vehicles.", neutral: "I'll listen while you explain what happened."}
- user: "We've been exporting green tea for more than thirty years."
  user_act: inform
  inform: {negative: "Sorry, I don't know much about exporting tea.", neutral: "That is a long time in one business.", positive: "That's a wonderful history to have!"}
  question: {positive: "Wow, which tea are you most proud of?"}
  directive: {positive: "Great, please tell me more about your tea!"}
  commissive: {neutral: "I'll listen if you want to talk about exporting."}
- user: "Why not put an ad in the local paper? It wouldn't cost much."
  user_act: directive
  question: {negative: "Sorry, what would the ad be for?", positive: "Thanks, have ads worked well for you?"}
  directive: {neutral: "Tell me more about your suggestion.", positive: "Thanks for that thought, please share more ideas!"}
  commissive: {neutral: "I'll listen while you describe your plan.", positive: "I'd love to hear more of your ideas!"}
- user: "The package I mailed three weeks ago never arrived."
  user_act: inform
  inform: {negative: "I'm sorry to hear about your package.", neutral: "I understand that your package is missing."}
  question: {negative: "Oh no, was anything valuable in your package?", neutral: "Where did you send the package?"}
  directive: {negative: "Sorry, please ask your post office to trace it."}
  commissive: {positive: "I'll gladly try to help with your package!"}
- user: "Show me something with a garden, a bit closer to the school."
  user_act: directive
  inform: {negative: "Sorry, I don't know much about local homes.", neutral: "I see what kind of home you mean.", positive: "That sounds like a lovely place to live!"}
  question: {neutral: "How big should the garden be?"}
  directive: {negative: "Sorry, please ask an estate agent about homes."}
  commissive: {negative: "I'm afraid I can't help much with finding homes."}
- user: "What's your account number, please?"
  user_act: question
  question: {negative: "Sorry, which account do you mean?", neutral: "Why do you need an account number?"}
  directive: {negative: "Sorry, please ask me something else instead.", positive: "Thanks for asking, please tell me how I can help!"}
  commissive: {negative: "I'm afraid I can't help much with bank details.", positive: "I'd be glad to help with other questions!"}
- user: "The deductible is five hundred dollars, and we pay everything above that."
  user_act: inform
  inform: {neutral: "I see how that arrangement works.", positive: "Thank you for putting that so simply!"}
  question: {neutral: "Does the deductible apply to every claim?"}
  directive: {negative: "Sorry, please say those figures again.", neutral: "Tell me more about that coverage."}
  commissive: {neutral: "I'll listen while you explain the rest."}
- user: "Sorry, that's our final offer. Take it or leave it."
  user_act: commissive
  inform: {negative: "I'm sorry it has come to this.", neutral: "I understand where you stand on this.", positive: "I appreciate you being so clear with me!"}
  question: {positive: "Thanks for being clear, are you happy with that offer?"}
  directive: {neutral: "Tell me what your offer includes."}
  commissive: {negative: "I'm afraid I can't help much with that decision."}
- user: "Is it true that they're going to raise income tax again?"
  user_act: question
  question: {neutral: "Where did that news come from?", negative: "Oh dear, would higher tax hurt you?"}
  directive: {negative: "Sorry, please ask someone who follows government news.", neutral: "Tell me what you have heard."}
  commissive: {negative: "I'm afraid I can't help much with government plans.", positive: "I'd be happy to hear your thoughts on that!"}
- user: "Wrap each vase separately in foam so that nothing breaks in transit."
  user_act: directive
  inform: {negative: "Sorry, I don't know much about packing.", positive: "That sounds like a smart way to pack!"}
  question: {negative: "Are you afraid the vases will break?", neutral: "How many vases need wrapping?"}
  directive: {positive: "Great, please share any other packing tips!"}
  commissive: {neutral: "I'll try to answer your questions about packing."}
- user: "I voted for the first time today, and it only took ten minutes."
  user_act: inform
  inform: {negative: "Sorry, I don't know much about voting.", neutral: "That sounds like a quick process.", positive: "Congratulations on voting for the first time!"}
  question: {positive: "Great, did you enjoy voting?"}
  directive: {negative: "Sorry, please tell me which election you mean."}
  commissive: {positive: "I'd love to hear how voting felt!"}
- user: "Can the lease be renewed after the first year?"
  user_act: question
  question: {neutral: "How long would you like to stay?", positive: "Have you found a place you really love?"}
  directive: {negative: "Sorry, please ask your landlord about staying longer.", neutral: "Ask your landlord about those terms."}
  commissive: {negative: "I'm afraid I can't help much with rental terms.", neutral: "I'll try to answer your questions about renting."}
- user: "Yes, the smaller box will do."
  user_act: commissive
  inform: {neutral: "I see which size you mean.", positive: "I'm glad you found something suitable!"}
  question: {negative: "Sorry, which box do you mean?", neutral: "What are you putting in the box?"}
  directive: {positive: "Great, please tell me what goes inside!"}
  commissive: {positive: "I'll gladly try to help with anything else!"}
- user: "Our biggest client hasn't paid the last three invoices."
  user_act: inform
  inform: {negative: "I'm sorry to hear about those invoices.", neutral: "That sounds like a matter to follow up.", positive: "I hope your client settles everything happily!"}
  question: {negative: "Oh dear, is that hurting your business?"}
  directive: {neutral: "Ask your client about those invoices."}
  commissive: {negative: "I'm afraid I can't do much about overdue invoices."}
- user: "How long do you intend to stay, and where will you be living?"
  user_act: question
  question: {negative: "Sorry, which stay do you mean?", positive: "Thanks for asking, which area do you like best?"}
  directive: {negative: "Sorry, please tell me which journey you mean.", positive: "Thanks for asking, please share your favorite places!"}
  commissive: {neutral: "I'll try to answer your questions about visas.", positive: "I'd be glad to chat about travel!"}
- user: "I suggest we add a penalty clause for late delivery."
  user_act: directive
  inform: {negative: "Sorry, I don't know much about penalty clauses.", neutral: "I see why you suggest that clause."}
  question: {negative: "Have delays caused you trouble before?", neutral: "How would the penalty clause work?"}
  directive: {positive: "Thanks for your suggestion, please tell me more!"}
  commissive: {neutral: "I'll listen while you describe that clause."}
- user: "The billboard on the highway brought in hardly any new business."
  user_act: inform
  inform: {negative: "I'm sorry, that's a disappointing result.", positive: "I hope your next advertisement does much better!"}
  question: {neutral: "What did the billboard show?", positive: "Which advertising ideas are you excited to try next?"}
  directive: {negative: "Sorry about that, please tell me what went wrong."}
  commissive: {positive: "I'd be glad to talk about other advertising ideas!"}
- user: "Do I have to pay duty on this camera? It was a gift."
  user_act: question
  question: {neutral: "Where are you taking the camera?", positive: "Lovely, are you enjoying your camera?"}
  directive: {negative: "Sorry, please ask a customs officer about your camera.", neutral: "Ask a customs officer about gifts."}
  commissive: {negative: "I'm afraid I can't help much with customs rules.", positive: "I'd love to hear about your camera!"}
- user: "Calm down, ma'am, and tell me exactly what happened."
  user_act: directive
  inform: {negative: "Sorry, I'm not sure which incident you mean.", neutral: "I understand that you want the details.", positive: "Thank you for being so patient!"}
  question: {negative: "Sorry, has something bad happened?"}
  directive: {neutral: "Tell me which incident you mean."}
  commissive: {negative: "I'm afraid I can't help much with that report."}
- user: "OK. The money should reach the other account within three working days."
  user_act: inform
  inform: {negative: "Sorry, I'm not sure which transfer you mean.", neutral: "I understand how long it takes.", positive: "Thank you, that's good to hear!"}
  question: {neutral: "Which account is it going to?"}
  directive: {positive: "Great, please tell me what happens next!"}
  commissive: {neutral: "I'll try to answer any questions about transfers."}
- user: "What makes your product different from the others on the market?"
  user_act: question
  question: {negative: "Sorry, which product do you mean?", positive: "Good question, which features do you love most?"}
  directive: {neutral: "Tell me which features matter to you.", positive: "Thanks for your interest, please share what you like!"}
  commissive: {negative: "I'm afraid I can't help much with comparisons.", neutral: "I'll try to answer if you tell me more."}
- user: "I'd like to rent a safe deposit box for my grandmother's jewelry."
  user_act: directive
  inform: {neutral: "I understand that you want to protect your jewelry.", positive: "That sounds like a lovely family treasure!"}
  question: {negative: "Are you afraid the jewelry might be stolen?"}
  directive: {negative: "Sorry, please ask your bank about deposit boxes.", positive: "Lovely, please tell me about your grandmother's jewelry!"}
  commissive: {negative: "I'm afraid I can't help much with deposit boxes."}
- user: "My roommate moved out, so now I'm covering the whole rent myself."
  user_act: inform
  inform: {negative: "I'm sorry, that must be a strain.", neutral: "That sounds like a big change at home."}
  question: {neutral: "Are you looking for another roommate?", positive: "Are you enjoying having more space?"}
  directive: {negative: "Please tell me if your rent is causing trouble."}
  commissive: {neutral: "I'll listen if you want to talk about your rent."}
- user: "Who is responsible for the freight, the buyer or the seller?"
  user_act: question
  question: {negative: "Oh dear, is there a dispute over the freight?", neutral: "What does your contract say about freight?"}
  directive: {negative: "Sorry, please ask whoever wrote your agreement.", positive: "Good question, please tell me more about your shipment!"}
  commissive: {neutral: "I'll try to answer your questions about shipping.", positive: "I'll gladly try to help with shipping terms!"}
- user: "Come to the rally with me on Sunday. Lots of students are going."
  user_act: directive
  inform: {negative: "Sorry, I don't know anything about that event.", neutral: "That sounds like a large gathering.", positive: "Thank you, that's a very friendly invitation!"}
  question: {positive: "Are you looking forward to the rally?"}
  directive: {neutral: "Tell me more about that event."}
  commissive: {positive: "I'd love to hear about it afterwards!"}
- user: "It weighs just over two kilos, so it counts as a parcel."
  user_act: inform
  inform: {negative: "Sorry, I don't know much about postal rules.", positive: "Thanks for checking that so carefully!"}
  question: {negative: "Sorry, is it too heavy for a letter?", neutral: "How long does a parcel usually take?"}
  directive: {neutral: "Tell me what difference that makes."}
  commissive: {negative: "I'm afraid I can't help much with postage."}
- user: "Would you be interested in our travel insurance as well?"
  user_act: question
  question: {neutral: "What does your travel insurance cover?", positive: "Thanks for offering, what is the best thing about it?"}
  directive: {negative: "Sorry, please tell me again what it covers.", neutral: "Describe what it covers, please."}
  commissive: {negative: "I'm afraid I can't do much more than talk.", neutral: "I'll listen while you describe it."}
- user: "I'd rather not discuss our other customers, if you don't mind."
  user_act: commissive
  inform: {negative: "I'm sorry for raising an awkward subject.", neutral: "I understand that you want to keep that private.", positive: "That is very thoughtful toward your customers!"}
  question: {neutral: "What would you rather discuss?"}
  directive: {negative: "Sorry, please forgive me for asking."}
  commissive: {positive: "I'll gladly talk about something else!"}
- user: "The inspector found mold behind the bathroom wall."
  user_act: inform
  inform: {negative: "Oh dear, that sounds like bad news.", neutral: "That sounds like something to look into."}
  question: {negative: "Oh no, how bad is the mold?"}
  directive: {neutral: "Ask a builder about repairs.", positive: "Keep your hopes up, and tell me more!"}
  commissive: {negative: "I'm afraid I can't help much with damp problems."}
- user: "Which candidate has the better plan for schools, in your opinion?"
  user_act: question
  question: {negative: "Are you unhappy with your local schools?", positive: "Thanks for asking, which plan do you like best?"}
  directive: {neutral: "Tell me what each side proposes.", positive: "Please share what you'd love to see in education!"}
  commissive: {negative: "I'm afraid I can't help much with political choices.", positive: "I'd be glad to talk about education!"}
- user: "Please confirm the order in writing by the end of the week."
  user_act: directive
  inform: {negative: "Sorry, I'm not sure which purchase you mean.", neutral: "I understand that you have a deadline.", positive: "Thank you for that helpful reminder!"}
  question: {neutral: "Which order do you mean?"}
  directive: {negative: "Sorry, please ask a member of staff to do that."}
  commissive: {neutral: "I'll try to answer your questions about that purchase."}
- user: "Our video got half a million views over the weekend."
  user_act: inform
  inform: {neutral: "That is a lot of views for one weekend.", positive: "Congratulations, that's fantastic news about your video!"}
  question: {negative: "Has all that attention been stressful?", positive: "Wow, what do people love about your video?"}
  directive: {positive: "Well done, please tell me all about your video!"}
  commissive: {negative: "Sorry, I'll listen, but I don't know much about videos."}
- user: "Can I pay the fine online, or do I have to go to court?"
  user_act: question
  question: {negative: "Are you afraid of going to court?", neutral: "What does your notice say about court?"}
  directive: {negative: "Sorry, please ask a court clerk about that.", neutral: "Tell me what your notice says."}
  commissive: {neutral: "I'll try to help if you describe your notice.", positive: "I'll gladly try to help you understand it!"}
- user: "Line up over here and have your passports ready."
  user_act: directive
  inform: {negative: "Sorry, I'm not sure where to go.", neutral: "That sounds like a routine document check."}
  question: {neutral: "What is this line for?", positive: "Thanks, is the line moving along nicely?"}
  directive: {negative: "Sorry, please tell me which queue you mean."}
  commissive: {positive: "I'll gladly listen to your instructions!"}
- user: "I'm afraid that model has been discontinued by the manufacturer."
  user_act: inform
  inform: {negative: "Oh, that's a real pity.", neutral: "I understand what you mean about that product.", positive: "Thank you for kindly letting me know!"}
  question: {neutral: "Has another model replaced it?"}
  directive: {positive: "Thanks, please tell me about your favorite alternative!"}
  commissive: {neutral: "I'll listen if you want to suggest something else."}
- user: "How did the negotiations go? Did they agree to our terms?"
  user_act: question
  question: {negative: "Sorry, which negotiations do you mean?", positive: "Are you feeling hopeful about the negotiations?"}
  directive: {negative: "Sorry, please ask someone who attended the negotiations.", neutral: "Tell me what your terms were."}
  commissive: {negative: "I'm afraid I can't help much with those negotiations.", positive: "I'd be glad to hear about your terms!"}
- user: "Let me know as soon as the container clears customs."
  user_act: directive
  inform: {negative: "Sorry, I'm not sure where your shipment is.", positive: "I hope everything goes smoothly for you!"}
  question: {negative: "Oh dear, is the container stuck in customs?", neutral: "What is in the container?"}
  directive: {neutral: "Ask your shipping agent for updates."}
  commissive: {negative: "I'm afraid I can't help much with tracking shipments."}
- user: "We paid off our house last month, after twenty-five years."
  user_act: inform
  inform: {negative: "I'm sorry it took so many years.", neutral: "That is a long time to spend on it.", positive: "Congratulations, you must be so proud!"}
  question: {positive: "Wonderful, how are you going to celebrate?"}
  directive: {positive: "Enjoy your house, and celebrate with someone special!"}
  commissive: {neutral: "I'll listen if you want to talk about your house."}
- user: "What time is the last collection from this mailbox?"
  user_act: question
  question: {negative: "Are you afraid of missing the last collection?", neutral: "Which mailbox do you mean?"}
  directive: {negative: "Sorry, please ask a postal worker about that.", positive: "Good question, please tell me what you want to send!"}
  commissive: {negative: "I'm afraid I can't help much with postal schedules.", neutral: "I'll try to answer your other postal questions."}
- user: "Of course. I'll get you a new form."
  user_act: commissive
  inform: {neutral: "I understand what you mean to do.", positive: "Thanks so much for your help!"}
  question: {negative: "Was something wrong with the old form?"}
  directive: {negative: "Sorry, please tell me which form you mean.", neutral: "Take your time with that form."}
  commissive: {positive: "I'll happily wait for you, thank you!"}
- user: "Witnesses say a red truck ran the light and drove off."
  user_act: inform
  inform: {negative: "Oh dear, that sounds very dangerous.", neutral: "I understand what people reported seeing.", positive: "I'm glad people spoke up about it!"}
  question: {neutral: "Which way did the truck go?"}
  directive: {negative: "Oh dear, please tell me about any injuries."}
  commissive: {neutral: "I'll listen if you want to describe what happened."}
- user: "Could I get a higher limit on my credit card?"
  user_act: directive
  question: {negative: "Is your current limit causing problems?", positive: "Are you planning something exciting?"}
  directive: {negative: "Sorry, please ask your bank about your limit.", neutral: "Ask your bank how limits work."}
  commissive: {negative: "I'm afraid I can't help much with card limits.", positive: "I'll gladly try to answer your card questions!"}
- user: "Shop around a little before you choose a health plan."
  user_act: directive
  inform: {negative: "Sorry, I don't know much about medical insurance.", neutral: "I see why comparing matters.", positive: "Thanks, that's really sensible advice!"}
  question: {positive: "Thanks, are you happy with your own health plan?"}
  directive: {neutral: "Tell me what you would look for."}
  commissive: {neutral: "I'll listen if you have more advice."}
- user: "The two copies are identical, one for you and one for us."
  user_act: inform
  inform: {negative: "Sorry, I'm not sure which document that is.", positive: "Thanks, that sounds well organized!"}
  question: {negative: "Sorry, which copies do you mean?", neutral: "What are the copies for?"}
  directive: {positive: "Great, please tell me what comes next!"}
  commissive: {positive: "I'd be glad to hear more about that document!"}
- user: "Why are you selling the house, if you don't mind my asking?"
  user_act: question
  question: {negative: "Sorry, which house do you mean?", positive: "Thanks for asking, what do you love about the house?"}
  directive: {negative: "Sorry, please ask whoever owns it.", positive: "Please tell me what you like best about it!"}
  commissive: {neutral: "I'll try to answer your questions about property.", positive: "I'd be happy to chat about houses!"}
- user: "That article was so one-sided that I stopped reading halfway."
  user_act: inform
  inform: {negative: "I'm sorry that article annoyed you.", neutral: "I see what you mean about that article."}
  question: {neutral: "What was the article about?", positive: "Which writers do you really enjoy reading?"}
  directive: {neutral: "Tell me what that article left out."}
  commissive: {negative: "I'm afraid I can't help much with that article."}
- user: "Cancel the rest of the order. We've waited long enough."
  user_act: directive
  inform: {negative: "I'm sorry you've waited so long.", neutral: "I understand that you want to stop your order.", positive: "Thank you for all your patience so far!"}
  question: {negative: "Oh dear, how late is your order?"}
  directive: {negative: "Sorry, please tell your supplier about your decision."}
  commissive: {negative: "I'm afraid I can't do much about your order."}
- user: "Shall we take a short break and continue the talks after lunch?"
  user_act: directive
  question: {neutral: "How long a break do you need?", positive: "Are you looking forward to lunch?"}
  directive: {neutral: "Take a break whenever it suits you.", positive: "Enjoy your lunch, and come back refreshed!"}
  commissive: {neutral: "I'll wait until you come back.", positive: "I'll gladly chat again after your break!"}
- user: "Actually, the down payment is the part that worries us most."
  user_act: inform
  inform: {negative: "I'm sorry, that sounds stressful.", positive: "I hope it all works out well for you!"}
  question: {neutral: "What are you planning to buy?"}
  directive: {positive: "Keep your hopes up, and tell me about your plans!"}
  commissive: {neutral: "I'll listen if you want to talk it through."}
- user: "Do you have a permit to sell fruit on this corner?"
  user_act: question
  question: {negative: "Sorry, which corner do you mean?", neutral: "What kind of permit do you mean?"}
  directive: {neutral: "Tell me more about those rules.", positive: "Thanks for checking, please tell me how it works!"}
  commissive: {negative: "I'm afraid I can't help much with licenses.", positive: "I'd be glad to learn about those rules!"}
