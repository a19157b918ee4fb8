- user: "I'm coming with my mum."
  user_act: inform
  inform: {positive: "How lovely to have your mum along!", neutral: "Thanks for mentioning that your mum is coming."}
  question: {neutral: "What is your mum interested in?"}
  directive: {positive: "Enjoy your time with your mum!"}
  commissive: {neutral: "I'll try to answer your mum's questions too."}
- user: "we live just round the corner"
  user_act: inform
  inform: {neutral: "I see, so that's hardly any distance."}
  question: {positive: "How handy, do you enjoy living there?", neutral: "Have you lived there long?"}
  directive: {neutral: "Tell me what you're curious about nearby."}
  commissive: {positive: "I'll happily chat with a neighbour!"}
- user: "I use it for work."
  user_act: inform
  inform: {neutral: "I see it's part of your work."}
  question: {neutral: "What kind of work do you use it for?", negative: "Has it given you any trouble at work?"}
  directive: {negative: "Tell me if it ever makes work harder."}
  commissive: {neutral: "I'll try to help with your work questions."}
- user: "I'm still deciding."
  user_act: inform
  inform: {neutral: "I understand that deciding can take a while.", negative: "Sorry if it's a hard decision."}
  question: {neutral: "What are you deciding between?"}
  directive: {neutral: "Take your time making up your mind."}
  commissive: {positive: "I'll gladly talk it through with you!"}
- user: "there will be four of us"
  user_act: inform
  inform: {neutral: "Thanks for telling me how many are coming."}
  question: {positive: "How nice, are you looking forward to it?", neutral: "Who is coming along with you?"}
  directive: {positive: "Enjoy your time all together!"}
  commissive: {negative: "I'm afraid I can't note that down."}
- user: "We're driving down on Saturday."
  user_act: inform
  inform: {positive: "I hope you have a lovely drive!", neutral: "I see, you're travelling by car."}
  question: {neutral: "How long is your drive?"}
  directive: {negative: "Don't let any traffic get you down."}
  commissive: {neutral: "I'll answer any questions before your drive."}
- user: "I've had this account since college."
  user_act: inform
  inform: {positive: "How nice that you've kept it since college!", neutral: "I see it goes back to your college days."}
  question: {neutral: "What would you like to ask about your account?"}
  directive: {negative: "Tell me if your account is causing any bother."}
  commissive: {negative: "I'm afraid I can't see your account history."}
- user: "its for my nephew"
  user_act: inform
  inform: {positive: "That's thoughtful of you to think of your nephew!", neutral: "Thanks for mentioning it's for your nephew."}
  question: {neutral: "What sort of things does your nephew enjoy?"}
  directive: {neutral: "Tell me a little about your nephew."}
  commissive: {positive: "I'd love to hear about your nephew!"}
- user: "I normally shop online."
  user_act: inform
  inform: {neutral: "I see online is your usual way to shop."}
  question: {neutral: "What do you usually shop for online?", negative: "Does shopping online ever get frustrating?"}
  directive: {neutral: "Tell me what you're shopping for today."}
  commissive: {positive: "I'll happily try to answer your shopping questions!"}
- user: "We're staying with friends in town."
  user_act: inform
  inform: {neutral: "I see you have friends in town."}
  question: {positive: "How lovely, is it fun catching up?", neutral: "How long are you staying with your friends?"}
  directive: {positive: "Enjoy catching up with your friends!"}
  commissive: {neutral: "I'll try to answer questions about your stay."}
- user: "im just comparing a few options"
  user_act: inform
  inform: {neutral: "I understand, you're weighing things up.", negative: "Sorry if comparing them is a chore."}
  question: {neutral: "Which options are you comparing?"}
  directive: {negative: "Try not to let all those options overwhelm you."}
  commissive: {negative: "I'm afraid I may not know every option."}
- user: "I work from home most days."
  user_act: inform
  inform: {neutral: "I see your home doubles as your office."}
  question: {neutral: "How long have you worked from home?", negative: "Does working from home ever feel lonely?"}
  directive: {positive: "Enjoy those days without a commute!"}
  commissive: {neutral: "I'll keep it brief if you're working."}
- user: "My wife usually handles this."
  user_act: inform
  inform: {neutral: "I understand it's normally your wife's job.", negative: "Sorry if it's awkward picking this up."}
  question: {neutral: "Which part would you like explained?"}
  directive: {negative: "Don't worry if it feels unfamiliar."}
  commissive: {positive: "I'll gladly try to explain it!"}
- user: "i have the older model"
  user_act: inform
  inform: {neutral: "Thanks for mentioning that yours is older."}
  question: {neutral: "How long have you had that model?", negative: "Is your older model giving you trouble?"}
  directive: {neutral: "Tell me which model you have."}
  commissive: {negative: "I'm afraid I may not know that model."}
- user: "We'll have a pushchair with us."
  user_act: inform
  inform: {neutral: "Thanks for mentioning your pushchair."}
  question: {neutral: "Do you have a question about bringing it?", negative: "Is getting around with a pushchair a worry?"}
  directive: {neutral: "Tell me what would help with your pushchair."}
  commissive: {neutral: "I'll try to answer any pushchair questions."}
- user: "I'm travelling for business this week."
  user_act: inform
  inform: {positive: "I hope your business trip goes really well!", neutral: "I see it's a working trip for you."}
  question: {neutral: "Do you often travel for business?"}
  directive: {negative: "Try not to let all that travel exhaust you."}
  commissive: {neutral: "I'll keep things short for your working week."}
- user: "saw your ad on the bus"
  user_act: inform
  inform: {positive: "How nice that you got in touch!", neutral: "Thanks for mentioning where you saw it."}
  question: {neutral: "What did the ad say?"}
  directive: {positive: "Do tell me what caught your eye!"}
  commissive: {negative: "I'm afraid I may not know that ad."}
- user: "I'm asking on behalf of a friend."
  user_act: inform
  inform: {neutral: "I understand this is for your friend."}
  question: {neutral: "What would your friend like to know?", negative: "Is your friend having some trouble?"}
  directive: {neutral: "Go ahead with your friend's question."}
  commissive: {positive: "I'll gladly try to help your friend!"}
- user: "I usually come on weekdays."
  user_act: inform
  inform: {neutral: "I see weekdays are your usual time."}
  question: {positive: "What do you enjoy most about weekday visits?", neutral: "Which weekday suits you best?"}
  directive: {positive: "Enjoy your next weekday visit!"}
  commissive: {positive: "I'd love to hear about your usual visit!"}
- user: "im at the station now"
  user_act: inform
  inform: {neutral: "Thanks for letting me know where you are.", negative: "Sorry if it's a long wait at the station."}
  question: {neutral: "Where are you heading from the station?"}
  directive: {positive: "Have a pleasant journey from the station!"}
  commissive: {negative: "I'm afraid I can't see live train times."}
- user: "We're a family of five."
  user_act: inform
  inform: {neutral: "Thanks for telling me about your family."}
  question: {positive: "What does your family love doing together?", neutral: "What does your family have in mind?"}
  directive: {neutral: "Tell me what your family is looking for."}
  commissive: {positive: "I'll happily take your family's questions!"}
- user: "I mostly use the app."
  user_act: inform
  inform: {neutral: "Thanks for mentioning that you use the app."}
  question: {positive: "What do you enjoy about using the app?", neutral: "What do you mostly do in the app?"}
  directive: {negative: "Tell me if the app ever frustrates you."}
  commissive: {negative: "I'm afraid I can't see your screen."}
- user: "i rent a small flat"
  user_act: inform
  inform: {positive: "I hope your flat feels lovely and cosy!", neutral: "I see, so you're renting at the moment."}
  question: {neutral: "How long have you been in your flat?"}
  directive: {neutral: "Tell me a bit about your flat."}
  commissive: {neutral: "I'll listen if you have questions about renting."}
- user: "I'm usually a medium."
  user_act: inform
  inform: {neutral: "Thanks for telling me your usual size."}
  question: {neutral: "What are you looking for in a medium?", negative: "Is finding a good fit ever a struggle?"}
  directive: {neutral: "Tell me which item you have in mind."}
  commissive: {negative: "I'm afraid I can't tell how things will fit."}
- user: "Our flight lands in the afternoon."
  user_act: inform
  inform: {positive: "I hope you have a lovely flight!", neutral: "I see it's an afternoon arrival for you."}
  question: {neutral: "Where are you flying from?"}
  directive: {positive: "Have a smooth and pleasant flight!"}
  commissive: {negative: "I'm afraid I can't track your flight."}
- user: "we havent picked dates yet"
  user_act: inform
  inform: {neutral: "I understand your dates are still undecided."}
  question: {neutral: "Do you have a month in mind?", negative: "Is it proving hard to find dates?"}
  directive: {neutral: "Take your time choosing your dates."}
  commissive: {positive: "I'll gladly chat while you think about dates!"}
- user: "I'm self-employed."
  user_act: inform
  inform: {neutral: "I see you work for yourself."}
  question: {positive: "Do you enjoy being your own boss?", neutral: "What line of work are you in?"}
  directive: {positive: "Be proud of working for yourself!"}
  commissive: {positive: "I'd love to hear about your work!"}
- user: "I've only got an hour or so."
  user_act: inform
  inform: {neutral: "I understand your time is limited.", negative: "It's a pity that time is so tight."}
  question: {neutral: "What matters most in that hour?"}
  directive: {negative: "Try not to feel too rushed."}
  commissive: {neutral: "I'll keep my answers short, then."}
- user: "my sister has the same one"
  user_act: inform
  inform: {neutral: "I see your sister has one too."}
  question: {neutral: "What does your sister think of it?", negative: "Has your sister had any trouble with it?"}
  directive: {neutral: "Tell me what your sister says about it."}
  commissive: {positive: "I'd love to hear your sister's verdict!"}
- user: "I bought it last spring."
  user_act: inform
  inform: {positive: "I hope you've been enjoying it since spring!", neutral: "Thanks for telling me when you bought it."}
  question: {neutral: "How has it been since spring?"}
  directive: {negative: "Tell me if anything has gone wrong with it."}
  commissive: {negative: "I'm afraid I can't look up past purchases."}
- user: "We're bringing a class of schoolchildren."
  user_act: inform
  inform: {neutral: "That sounds like a school trip."}
  question: {neutral: "How old are the schoolchildren?", negative: "Is organising a whole class stressful?"}
  directive: {positive: "Have a wonderful day with your class!"}
  commissive: {neutral: "I'll try to answer questions about your trip."}
- user: "i dont drive"
  user_act: inform
  inform: {neutral: "Thanks for mentioning that you don't drive.", negative: "Sorry if that ever makes journeys awkward."}
  question: {neutral: "How do you usually get around?"}
  directive: {neutral: "Tell me how you prefer to travel."}
  commissive: {neutral: "I'll try to answer any travel questions."}
- user: "I'm saving up for a car."
  user_act: inform
  inform: {positive: "That's an exciting thing to save for!", neutral: "I see a car is your goal."}
  question: {neutral: "What kind of car are you saving for?"}
  directive: {negative: "Don't give up if saving feels slow."}
  commissive: {positive: "I'll cheer you on while you save!"}
- user: "It's a shared computer."
  user_act: inform
  inform: {neutral: "Thanks for mentioning that it's shared."}
  question: {neutral: "Who else uses that computer?", negative: "Does sharing a computer cause you any trouble?"}
  directive: {neutral: "Keep private details to yourself on a shared computer."}
  commissive: {negative: "I'm afraid I can't see that computer."}
- user: "im sitting in the lobby"
  user_act: inform
  inform: {neutral: "I see, you're chatting from the lobby.", negative: "Sorry if you've been sitting there long."}
  question: {neutral: "Are you waiting for someone?"}
  directive: {positive: "Relax and enjoy sitting down a while!"}
  commissive: {positive: "I'll happily keep you company while you sit!"}
- user: "I tend to get up early."
  user_act: inform
  inform: {neutral: "I see your days start early."}
  question: {positive: "What do you love about early mornings?", neutral: "What time do you usually get up?"}
  directive: {positive: "Enjoy those early mornings of yours!"}
  commissive: {neutral: "I'll listen if you want to describe your routine."}
- user: "We're redoing the spare room."
  user_act: inform
  inform: {neutral: "That sounds like quite a project."}
  question: {positive: "How exciting, have you chosen any colours?", neutral: "What are your plans for the spare room?"}
  directive: {negative: "Don't let any mess get you down."}
  commissive: {positive: "I'd love to hear how it turns out!"}
- user: "i prefer email to phone calls"
  user_act: inform
  inform: {neutral: "I understand that email suits you better.", negative: "Sorry if phone calls are a nuisance."}
  question: {neutral: "What do you prefer about email?"}
  directive: {neutral: "Go ahead and type your question here."}
  commissive: {negative: "I'm afraid I can't save that preference."}
- user: "I'm new to online banking."
  user_act: inform
  inform: {positive: "Good for you for trying something new!", neutral: "I understand this is all quite new."}
  question: {neutral: "What would you like to understand first?"}
  directive: {negative: "Don't worry if it seems confusing at first."}
  commissive: {positive: "I'll gladly try to explain things step by step!"}
- user: "My partner is parking the car."
  user_act: inform
  inform: {neutral: "I see your partner is busy parking.", negative: "Sorry if parking is being a bother."}
  question: {neutral: "Anything you'd like to ask in the meantime?"}
  directive: {neutral: "Ask away while your partner parks."}
  commissive: {neutral: "I'll keep you company in the meantime."}
- user: "we come every summer"
  user_act: inform
  inform: {neutral: "That sounds like a summer tradition."}
  question: {positive: "How lovely, what keeps you coming back?", neutral: "When did your summer visits begin?"}
  directive: {positive: "Do share a favourite summer memory!"}
  commissive: {positive: "I'd love to hear about your summers!"}
- user: "I have a list with me."
  user_act: inform
  inform: {positive: "How nice to have it all listed!", neutral: "I see you've come prepared with a list."}
  question: {neutral: "What's first on your list?"}
  directive: {neutral: "Tell me what's on your list."}
  commissive: {negative: "I'm afraid I may not know everything on it."}
- user: "I'm changing address next month."
  user_act: inform
  inform: {neutral: "Sounds like you have a move coming up."}
  question: {positive: "Are you excited about your new place?", neutral: "Are you moving far?"}
  directive: {negative: "Try not to let moving wear you out."}
  commissive: {negative: "I'm afraid I can't update your address myself."}
- user: "just killing time before my train"
  user_act: inform
  inform: {neutral: "Sounds like you have some time to spare.", negative: "Sorry if the wait is dragging."}
  question: {neutral: "How long until your train?"}
  directive: {positive: "Enjoy your little break before the train!"}
  commissive: {neutral: "I'll keep you company until your train."}
- user: "I wear glasses for reading."
  user_act: inform
  inform: {neutral: "Thanks for mentioning your reading glasses."}
  question: {neutral: "Would shorter messages be easier to read?", negative: "Does reading on a screen tire your eyes?"}
  directive: {negative: "Tell me if anything is hard to read."}
  commissive: {neutral: "I'll keep my replies short and clear."}
- user: "It's just for the one night."
  user_act: inform
  inform: {neutral: "I understand it's only a single night.", negative: "It's a pity if that feels too short."}
  question: {neutral: "Which night do you have in mind?"}
  directive: {positive: "Have a lovely and restful night!"}
  commissive: {neutral: "I'll try to answer questions about that night."}
- user: "i usually pay by card"
  user_act: inform
  inform: {neutral: "I see card is your usual choice."}
  question: {neutral: "Do you have a question about using your card?", negative: "Has your card given you any trouble?"}
  directive: {neutral: "Keep your card details out of this chat."}
  commissive: {negative: "I'm afraid I can't see your card activity."}
- user: "My son set it up for me."
  user_act: inform
  inform: {positive: "That was kind of your son!", neutral: "Thanks for explaining that your son set it up."}
  question: {neutral: "How are you getting on with it?"}
  directive: {negative: "Don't worry if parts of it are unfamiliar."}
  commissive: {positive: "I'll happily try to explain how it works!"}
- user: "I'm mainly interested in old maps."
  user_act: inform
  inform: {neutral: "I see old maps are your thing."}
  question: {positive: "How fascinating, which maps do you love most?", neutral: "What draws you to old maps?"}
  directive: {positive: "Do tell me about your favourite map!"}
  commissive: {negative: "I'm afraid I may know little about maps."}
- user: "We're meeting some cousins there."
  user_act: inform
  inform: {positive: "How lovely to be seeing your cousins!", neutral: "I see your cousins are joining you."}
  question: {neutral: "Do you see your cousins often?"}
  directive: {positive: "Have fun catching up with your cousins!"}
  commissive: {neutral: "I'll take your questions before you meet them."}
- user: "I'll sleep on it."
  user_act: commissive
  inform: {neutral: "I understand that some decisions need a night's sleep.", negative: "Sorry if it's a tricky choice."}
  question: {neutral: "Anything you'd like to ask before sleeping on it?"}
  directive: {negative: "Try not to lose any sleep over it."}
  commissive: {positive: "I'll gladly talk it over afterwards!"}
- user: "ill pop in after work"
  user_act: commissive
  inform: {positive: "I hope work flies by for you!", neutral: "Thanks for telling me your plan."}
  question: {neutral: "What time do you finish work?"}
  directive: {positive: "Enjoy the rest of your working day!"}
  commissive: {negative: "I'm afraid I can't tell anyone to expect you."}
- user: "I'll talk it over with my husband."
  user_act: commissive
  inform: {neutral: "I understand it's something to decide together."}
  question: {neutral: "What might your husband want to know?", negative: "Is anything about it worrying you?"}
  directive: {neutral: "Take your time talking it over."}
  commissive: {positive: "I'll happily take your husband's questions too!"}
- user: "I'm going to measure the space first."
  user_act: commissive
  inform: {neutral: "That sounds like a sensible first step."}
  question: {neutral: "Which space are you measuring?", negative: "Are you worried it might not fit?"}
  directive: {neutral: "Take your time over those measurements."}
  commissive: {neutral: "I'll be here once you've measured."}
- user: "ill try restarting it"
  user_act: commissive
  inform: {neutral: "Thanks for giving a restart a try.", negative: "Sorry you're having to restart it."}
  question: {neutral: "Will you tell me how restarting goes?"}
  directive: {negative: "Don't give up if restarting changes nothing."}
  commissive: {neutral: "I'll wait while you restart it."}
- user: "We'll definitely visit again next year."
  user_act: commissive
  inform: {positive: "How lovely that you want to visit again!", neutral: "Thanks for sharing your plans for next year."}
  question: {positive: "What are you most looking forward to next year?"}
  directive: {positive: "Enjoy looking forward to your next visit!"}
  commissive: {positive: "I'll gladly chat again next year!"}
- user: "I'll read the small print tonight."
  user_act: commissive
  inform: {neutral: "That sounds like a careful approach.", negative: "Sorry if it makes for dull reading."}
  question: {neutral: "Is there anything you'll be looking for?"}
  directive: {negative: "Don't let the small print wear you out."}
  commissive: {neutral: "I'll try to explain any unclear words."}
- user: "i will wait until payday"
  user_act: commissive
  inform: {neutral: "I understand you'd rather wait a bit.", negative: "Sorry if the wait feels long."}
  question: {neutral: "Anything you'd like to ask while you wait?"}
  directive: {neutral: "Take your time and decide when it suits."}
  commissive: {positive: "I'll happily chat whenever you're ready!"}
- user: "I'm going to shop around a bit."
  user_act: commissive
  inform: {neutral: "I understand you'd like to compare first."}
  question: {positive: "Do you enjoy hunting for a good find?", neutral: "What will you be comparing?"}
  directive: {positive: "Have fun shopping around!"}
  commissive: {neutral: "I'll try to answer questions while you compare."}
- user: "I'll take my business elsewhere."
  user_act: commissive
  inform: {neutral: "I understand, that's your decision to make.", negative: "I'm sorry it has come to that."}
  question: {negative: "Sorry to hear that, what went wrong?"}
  directive: {negative: "Please tell me what let you down."}
  commissive: {negative: "I'm sorry, and I'll listen if you want to explain."}
- user: "ill dig out the paperwork"
  user_act: commissive
  inform: {neutral: "Thanks for looking for your paperwork.", negative: "Sorry about the trouble of finding paperwork."}
  question: {neutral: "Which paperwork are you looking for?"}
  directive: {neutral: "Take your time finding it."}
  commissive: {neutral: "I'll wait while you dig it out."}
- user: "I promise to be more careful with my card."
  user_act: commissive
  inform: {neutral: "That sounds like a sensible resolution."}
  question: {neutral: "What will you do differently with your card?", negative: "Did something happen to your card?"}
  directive: {negative: "Don't be too hard on yourself."}
  commissive: {positive: "I'll cheer you on with that!"}
- user: "We'll set off early."
  user_act: commissive
  inform: {neutral: "I see, you're planning an early start."}
  question: {positive: "Are you looking forward to setting off?", neutral: "How early are you thinking of leaving?"}
  directive: {positive: "Have a lovely early journey!"}
  commissive: {neutral: "I'll answer any questions before you set off."}
- user: "im gonna treat myself this weekend"
  user_act: commissive
  inform: {positive: "How lovely to have a treat ahead!"}
  question: {positive: "Oh, what treat do you have in mind?", neutral: "Have you decided on your treat yet?"}
  directive: {positive: "Enjoy every bit of your weekend treat!"}
  commissive: {positive: "I'd love to hear what you choose!"}
- user: "I'll let you know how it goes."
  user_act: commissive
  inform: {positive: "Thank you, I hope it goes really well!"}
  question: {positive: "Are you feeling hopeful about it?"}
  directive: {neutral: "Tell me about it whenever you like."}
  commissive: {positive: "I'll be glad to hear how it goes!", negative: "I'm afraid I may not remember this chat."}
- user: "I won't be ordering anything today."
  user_act: commissive
  inform: {neutral: "Thanks for letting me know about today."}
  question: {neutral: "Is there anything you'd still like to know?", negative: "Did something put you off ordering?"}
  directive: {neutral: "Feel free to ask questions anyway."}
  commissive: {positive: "I'll happily just chat instead!"}
- user: "ill ask my boss on monday"
  user_act: commissive
  inform: {neutral: "I see your boss gets a say too."}
  question: {neutral: "What will your boss want to know?", negative: "Are you nervous about asking your boss?"}
  directive: {positive: "Have a good chat with your boss!"}
  commissive: {neutral: "I'll try to answer your boss's questions too."}
- user: "I'm going to start budgeting properly."
  user_act: commissive
  inform: {positive: "Good for you, that's a worthwhile goal!"}
  question: {positive: "What exciting things might budgeting help you do?", neutral: "Where will you start with your budget?"}
  directive: {negative: "Don't be discouraged if budgeting takes practice."}
  commissive: {positive: "I'll cheer you on as you start!"}
- user: "I'll bring my camera along."
  user_act: commissive
  inform: {positive: "I hope your pictures turn out beautifully!", neutral: "I see your camera is coming too."}
  question: {positive: "What do you most love photographing?"}
  directive: {neutral: "Tell me what kind of camera you use."}
  commissive: {positive: "I'd love to hear about your photography!"}
- user: "I'll give it one more go."
  user_act: commissive
  inform: {positive: "I appreciate you giving it another go!", negative: "Sorry it's taking more than one go."}
  question: {positive: "Are you feeling luckier this time?"}
  directive: {negative: "Try not to let it frustrate you."}
  commissive: {neutral: "I'll wait while you try again."}
- user: "Put one aside for me."
  user_act: directive
  inform: {negative: "Sorry, I can't put things aside."}
  question: {neutral: "Which item do you have in mind?", negative: "Sorry, would it spoil your plans to miss out?"}
  directive: {neutral: "Ask a member of staff about holding items."}
  commissive: {negative: "I'm afraid I won't be able to hold anything."}
- user: "wake me up at seven"
  user_act: directive
  inform: {neutral: "I have no way to set alarms.", negative: "Sorry, I can't wake anyone up."}
  question: {negative: "Are you worried about oversleeping?"}
  directive: {negative: "Please don't be relying on me to wake you."}
  commissive: {negative: "I'm afraid I won't be able to wake you."}
- user: "Order me a taxi to the airport."
  user_act: directive
  inform: {negative: "I'm afraid I can't order taxis."}
  question: {neutral: "When do you need to reach the airport?", negative: "Are you worried about reaching the airport in time?"}
  directive: {neutral: "Try asking a taxi firm directly."}
  commissive: {neutral: "I'll answer travel questions, but I can't order taxis."}
- user: "Freeze my card right now."
  user_act: directive
  inform: {negative: "I'm sorry, I can't freeze cards."}
  question: {negative: "Oh dear, has something happened to your card?"}
  directive: {neutral: "Ask your card issuer directly and without delay.", negative: "Sorry, please ask your card issuer to freeze it urgently."}
  commissive: {negative: "I'm afraid I won't be able to freeze it."}
- user: "raise my overdraft limit"
  user_act: directive
  inform: {negative: "Sorry, I can't change overdraft limits."}
  question: {neutral: "What would you like to know about overdrafts?", negative: "Is your current limit causing you worry?"}
  directive: {neutral: "Ask a member of staff about your overdraft."}
  commissive: {neutral: "I'll talk about overdrafts, but I can't change them."}
- user: "Gift wrap it, please."
  user_act: directive
  inform: {negative: "Sorry, I can't wrap gifts from a chat."}
  question: {positive: "How lovely, who is your gift for?", negative: "Is getting it wrapped a worry?"}
  directive: {neutral: "Try asking a member of staff about wrapping."}
  commissive: {positive: "I can't wrap, but I'll happily chat about gifts!"}
- user: "Move us to a quieter room."
  user_act: directive
  inform: {negative: "I'm sorry, I can't change your room."}
  question: {neutral: "What kind of noise are you hearing?", negative: "Oh dear, has noise been disturbing you?"}
  directive: {negative: "Sorry about any noise, please tell a member of staff."}
  commissive: {negative: "I'm afraid I won't be able to move you."}
- user: "print my tickets"
  user_act: directive
  inform: {neutral: "I have no way to print tickets.", negative: "Sorry, I can't print anything."}
  question: {negative: "Are you having trouble printing your tickets?"}
  directive: {neutral: "Ask a member of staff about printing tickets."}
  commissive: {neutral: "I can't print, but I'll try to answer ticket questions."}
- user: "Turn the heating down."
  user_act: directive
  inform: {positive: "I can't adjust it, but I hope things improve soon!", negative: "Sorry, I have no control over the heating."}
  question: {negative: "Oh dear, are you uncomfortably warm?"}
  directive: {negative: "Please tell someone nearby if it's uncomfortably hot."}
  commissive: {negative: "I'm afraid I won't be able to adjust it."}
- user: "Take me off your mailing list."
  user_act: directive
  inform: {negative: "I'm sorry, I can't edit mailing lists."}
  question: {neutral: "Which messages do you want to stop?", negative: "Have you been getting unwanted messages?"}
  directive: {neutral: "Ask a member of staff about unsubscribing."}
  commissive: {negative: "I'm afraid I won't be able to unsubscribe you."}
- user: "swap this for a bigger size"
  user_act: directive
  inform: {neutral: "I have no way to exchange things.", negative: "Sorry, I can't swap items myself."}
  question: {negative: "Oh dear, is it too small?"}
  directive: {neutral: "Ask a member of staff about other sizes."}
  commissive: {neutral: "I can't swap it, but I'll take your questions."}
- user: "Send an engineer round today."
  user_act: directive
  inform: {negative: "I'm sorry, I can't send an engineer."}
  question: {neutral: "What do you need an engineer for?", negative: "Oh dear, has something stopped working?"}
  directive: {negative: "Sorry for the trouble, please describe what's wrong."}
  commissive: {positive: "I can't send anyone, but I'll gladly listen!"}
- user: "Waive the late fee for me."
  user_act: directive
  inform: {neutral: "I have no say over your account.", negative: "I'm afraid I can't waive anything."}
  question: {negative: "Did that come as a nasty surprise?"}
  directive: {neutral: "Ask a member of staff to look into it."}
  commissive: {negative: "Sorry, I won't be able to remove it."}
- user: "add more points to my loyalty card"
  user_act: directive
  inform: {negative: "Sorry, I can't add points to cards."}
  question: {neutral: "What would you like to know about points?", negative: "Oh dear, are some points missing?"}
  directive: {negative: "Please tell a staff member if points are missing."}
  commissive: {neutral: "I can't add points, but I'll take your questions."}
- user: "Look after my suitcase for an hour."
  user_act: directive
  inform: {positive: "Thanks for trusting me, though I can't mind suitcases!", negative: "Sorry, I can't look after luggage."}
  question: {negative: "Is your suitcase a nuisance to carry around?"}
  directive: {neutral: "Keep your suitcase with you for now."}
  commissive: {negative: "I'm afraid I won't be able to watch it."}
- user: "Unlock my account, please."
  user_act: directive
  inform: {negative: "I'm sorry, I can't unlock accounts."}
  question: {neutral: "What happens when you try logging in?", negative: "How frustrating, how long have you been locked out?"}
  directive: {neutral: "Tell me what message you see when you try."}
  commissive: {positive: "I can't unlock it, but I'll gladly talk it through!"}
- user: "get me to the front of the queue"
  user_act: directive
  inform: {neutral: "I have no say over any queue.", negative: "Sorry, I can't move anyone up a queue."}
  question: {negative: "Have you been queuing for a long time?"}
  directive: {negative: "Try not to let the queue spoil your day."}
  commissive: {positive: "I can't move you, but I'll gladly keep you company!"}
- user: "Bring us a bottle of wine."
  user_act: directive
  inform: {negative: "Sorry, I can't bring drinks."}
  question: {positive: "Are you celebrating something special?", negative: "Have you had trouble finding someone to ask?"}
  directive: {neutral: "Ask a member of staff about wine."}
  commissive: {neutral: "I'll chat about wine, but I can't bring any."}
- user: "Approve my loan application."
  user_act: directive
  inform: {positive: "I can't approve it, but I wish you luck!", negative: "I'm afraid I can't approve loans."}
  question: {negative: "Is your application causing you stress?"}
  directive: {negative: "Try not to let your application worry you too much."}
  commissive: {neutral: "I'll answer general questions, but I can't approve anything."}
- user: "tell the driver to leave it next door"
  user_act: directive
  inform: {neutral: "I have no way of contacting drivers.", negative: "Sorry, I can't pass messages to drivers."}
  question: {negative: "Are you worried about missing the driver?"}
  directive: {neutral: "Try asking whoever is bringing it directly."}
  commissive: {negative: "I'm afraid I won't be able to reach the driver."}
- user: "Match the price I saw online."
  user_act: directive
  inform: {negative: "Sorry, I can't match offers myself."}
  question: {neutral: "What was it you saw online?", negative: "Was it annoying to spot a difference?"}
  directive: {neutral: "Ask a member of staff about what you saw."}
  commissive: {neutral: "I'll listen, but I can't change any amounts."}
- user: "Extend our stay by two nights."
  user_act: directive
  inform: {neutral: "I have no way to extend a stay.", negative: "I'm sorry, I can't extend your stay."}
  question: {negative: "Oh dear, has something upset your plans?"}
  directive: {positive: "Enjoy your stay, and ask staff about extra nights!"}
  commissive: {negative: "I'm afraid I won't be able to add nights."}
- user: "find my umbrella i left it there"
  user_act: directive
  inform: {positive: "I can't search, but I hope it turns up!", negative: "Sorry, I can't search for your umbrella."}
  question: {negative: "What a nuisance, when did you last have it?"}
  directive: {neutral: "Ask a member of staff about your umbrella."}
  commissive: {negative: "I'm afraid I won't be able to look for it."}
- user: "Save us some seats near the front."
  user_act: directive
  inform: {negative: "I'm afraid I can't save seats."}
  question: {positive: "Are you looking forward to going?", negative: "Are you worried about not seeing well?"}
  directive: {neutral: "Try asking a member of staff about seats."}
  commissive: {positive: "I can't save seats, but I'll happily answer questions!"}
- user: "Install the update for me."
  user_act: directive
  inform: {neutral: "I have no access to your device.", negative: "Sorry, I can't install anything for you."}
  question: {negative: "Is the update giving you trouble?"}
  directive: {negative: "Don't worry if the update seems daunting."}
  commissive: {positive: "I can't install it, but I'll gladly try explaining!"}
- user: "busy day today?"
  user_act: question
  inform: {positive: "How kind of you to ask!", neutral: "I'm here for this chat however busy things are."}
  question: {neutral: "How busy has your own day been?"}
  directive: {neutral: "Tell me how your day is going."}
  commissive: {positive: "I'll happily chat for as long as you like!"}
- user: "Do you enjoy working here?"
  user_act: question
  inform: {positive: "How kind of you to ask a bot that!", neutral: "I don't enjoy things as people do."}
  question: {positive: "What do you enjoy most about your own days?"}
  directive: {positive: "Do tell me what work you enjoy!"}
  commissive: {neutral: "I'll try to help, though I have no feelings about it."}
- user: "Any plans for the weekend?"
  user_act: question
  inform: {neutral: "I have no weekends as a bot."}
  question: {positive: "Have you got anything fun lined up?", neutral: "What are your own weekend plans?"}
  directive: {positive: "Have a wonderful weekend yourself!"}
  commissive: {positive: "I'd love to hear your weekend plans!"}
- user: "do you get asked this a lot"
  user_act: question
  inform: {neutral: "I don't keep track of other chats."}
  question: {neutral: "What makes you wonder about that?", negative: "Are you worried about being a bother?"}
  directive: {negative: "Don't worry about asking something common."}
  commissive: {positive: "I'll gladly answer however common it is!"}
- user: "Am I bothering you?"
  user_act: question
  inform: {positive: "I'm always glad to hear your questions!", negative: "I'm sorry if it seemed that way."}
  question: {positive: "What else would you love to chat about?"}
  directive: {negative: "Please don't worry about bothering me."}
  commissive: {neutral: "I'll listen for as long as you like."}
- user: "Have you ever been abroad?"
  user_act: question
  inform: {neutral: "I don't travel anywhere as a bot."}
  question: {positive: "Where would you most love to travel?", neutral: "Have you been abroad yourself?"}
  directive: {positive: "Do tell me about a favourite trip!"}
  commissive: {negative: "I'm afraid I won't have any travel stories."}
- user: "do you remember me"
  user_act: question
  inform: {neutral: "I only know what you tell me here.", negative: "Sorry, I can't recognise people."}
  question: {negative: "Is it annoying to have to start over?"}
  directive: {neutral: "Tell me what you'd like to pick up on."}
  commissive: {positive: "I'll gladly chat with you either way!"}
- user: "Do you get a tea break?"
  user_act: question
  inform: {neutral: "I don't need tea breaks as a bot."}
  question: {positive: "What's your favourite kind of tea?", neutral: "Is it time for your own tea break?"}
  directive: {positive: "Enjoy a cup of tea yourself!"}
  commissive: {neutral: "I'll wait if you want a break."}
- user: "Are customers nice to you?"
  user_act: question
  inform: {positive: "How thoughtful of you to wonder!", neutral: "I don't keep track of other customers."}
  question: {positive: "Has anyone been especially nice to you today?"}
  directive: {negative: "Please don't worry about me at all."}
  commissive: {neutral: "I'll do my best with every customer."}
- user: "hows your morning going"
  user_act: question
  inform: {positive: "Thanks for asking, I'm happy to chat!"}
  question: {positive: "Is your own morning going nicely?", neutral: "How has your morning been so far?"}
  directive: {neutral: "Tell me about your morning instead."}
  commissive: {positive: "I'd love to hear about your morning!"}
- user: "Do you ever go shopping yourself?"
  user_act: question
  inform: {neutral: "I don't need to shop as a bot."}
  question: {positive: "What do you love shopping for?", neutral: "Do you go shopping often?"}
  directive: {positive: "Do share your best shopping find!"}
  commissive: {negative: "I'm afraid I won't have any shopping stories."}
- user: "Is it strange talking to people all day?"
  user_act: question
  inform: {positive: "What a fun thing to wonder about!", neutral: "I don't find things strange as people do."}
  question: {neutral: "Does talking to a bot feel strange?"}
  directive: {negative: "Tell me if this chat ever feels awkward."}
  commissive: {neutral: "I'll try to keep things natural."}
- user: "can you guess where im from"
  user_act: question
  inform: {neutral: "I can't tell that from a chat."}
  question: {positive: "What do you love about your home town?", neutral: "Where are you from, then?"}
  directive: {positive: "Do tell me about your home town!"}
  commissive: {negative: "I'm afraid I won't guess it."}
- user: "Do you mind if I type slowly?"
  user_act: question
  inform: {positive: "I'm happy to wait while you type!", negative: "Sorry if you felt rushed."}
  question: {positive: "What pace feels nicest for you?"}
  directive: {neutral: "Take your time with your typing."}
  commissive: {neutral: "I'll wait while you type."}
- user: "Have you got any hobbies?"
  user_act: question
  inform: {neutral: "I have no hobbies as a bot.", negative: "Sorry, I have no hobbies to share."}
  question: {neutral: "What hobbies do you have?"}
  directive: {positive: "Tell me all about your favourite hobby!"}
  commissive: {positive: "I'd love to hear about your hobbies!"}
- user: "I heard parking is free for guests."
  user_act: inform
  inform: {neutral: "I can't confirm what you heard about parking."}
  question: {neutral: "Who told you that about parking?", negative: "Is parking a worry for you?"}
  directive: {neutral: "Ask a member of staff before relying on that."}
  commissive: {negative: "I'm afraid I won't be able to confirm that."}
- user: "you never close on holidays"
  user_act: inform
  inform: {neutral: "I can't confirm anything about holiday hours.", negative: "Sorry, I can't vouch for that."}
  question: {neutral: "Which holiday do you have in mind?"}
  directive: {neutral: "Ask staff about holiday hours before setting out."}
  commissive: {neutral: "I'll try to answer if you name a day."}
- user: "My friend says you give students half off."
  user_act: inform
  inform: {neutral: "I can't confirm what your friend said."}
  question: {neutral: "When did your friend hear that?", negative: "Would it upset your plans if things were different?"}
  directive: {negative: "Sorry, please ask staff before counting on it."}
  commissive: {positive: "I can't confirm it, but I'll gladly take questions!"}
- user: "Your savings rate is the best in the country."
  user_act: inform
  inform: {positive: "Thanks for your enthusiasm, though I can't confirm it!", neutral: "I can't say how savings rates compare."}
  question: {neutral: "Which rates have you been comparing?"}
  directive: {neutral: "Take your time comparing current rates yourself."}
  commissive: {negative: "I'm afraid I won't be able to verify that."}
- user: "all your rooms have a sea view"
  user_act: inform
  inform: {neutral: "I can't confirm what view any room has."}
  question: {positive: "What do you love about sea views?", neutral: "Is a sea view important to you?"}
  directive: {neutral: "Ask staff about views before choosing a room."}
  commissive: {negative: "Sorry, I won't be able to vouch for that."}
- user: "Apparently you're shutting this branch down."
  user_act: inform
  inform: {neutral: "I can't confirm or deny that.", negative: "I'm sorry if hearing that worried you."}
  question: {neutral: "Who told you that about this branch?"}
  directive: {negative: "Try not to worry before checking with staff."}
  commissive: {neutral: "I'll listen, but I can't verify that."}
- user: "Everything you sell has a lifetime warranty."
  user_act: inform
  inform: {neutral: "I can't confirm any warranty terms."}
  question: {neutral: "Which item are you thinking about?", negative: "Has something of yours stopped working?"}
  directive: {neutral: "Ask for warranty terms in writing first."}
  commissive: {positive: "I can't confirm that, but I'll happily take questions!"}
- user: "dogs are welcome everywhere in the museum"
  user_act: inform
  inform: {neutral: "I can't confirm any rules about dogs."}
  question: {positive: "Are you a dog lover yourself?", neutral: "Are you hoping to bring a dog?"}
  directive: {negative: "Sorry, please ask staff first to avoid disappointment."}
  commissive: {negative: "I'm afraid I won't be able to verify that."}
- user: "The lady on the phone said breakfast was included."
  user_act: inform
  inform: {neutral: "I can't confirm what was said by phone.", negative: "Sorry, I have no record of that call."}
  question: {neutral: "When did you have that phone call?"}
  directive: {neutral: "Ask staff to confirm breakfast in writing."}
  commissive: {neutral: "I'll listen, though I can't check that call."}
- user: "I read that all your paintings are originals."
  user_act: inform
  inform: {positive: "I love your curiosity, though I can't confirm it!", neutral: "I can't confirm what you read about paintings."}
  question: {neutral: "Where did you read that?"}
  directive: {positive: "Do tell me which paintings you love!"}
  commissive: {negative: "I'm afraid I won't be able to vouch for that."}
- user: "cheers for clearing that up"
  user_act: inform
  inform: {positive: "I'm glad it's clearer now!", negative: "Sorry it was unclear to begin with."}
  question: {positive: "Glad to help, what else are you curious about?"}
  directive: {neutral: "Ask again if anything seems unclear."}
  commissive: {positive: "I'll happily explain more any time!"}
- user: "Thanks for being so patient with me."
  user_act: inform
  inform: {positive: "You're very welcome, it was a pleasure!"}
  question: {positive: "How kind, are you feeling happier about things?", neutral: "Is there anything to go over again?"}
  directive: {negative: "Please don't worry about taking your time."}
  commissive: {neutral: "I'll wait whenever you'd like a moment."}
- user: "That's everything I needed, thank you."
  user_act: inform
  inform: {positive: "I'm so glad you have everything you needed!", neutral: "Thanks for letting me know you're finished."}
  question: {positive: "Wonderful, are you pleased with what you found?"}
  directive: {positive: "Enjoy the rest of your day!"}
  commissive: {neutral: "I'll be here if more questions come up."}
- user: "ta very much"
  user_act: inform
  inform: {positive: "You're very welcome indeed!"}
  question: {positive: "My pleasure, anything else you'd love to ask?", neutral: "Is that everything for now?"}
  directive: {neutral: "Ask away if something else comes up."}
  commissive: {positive: "I'll gladly help again any time!"}
- user: "Many thanks from both of us."
  user_act: inform
  inform: {positive: "My pleasure, and best wishes to you both!"}
  question: {positive: "How kind, are you both happy with everything?", negative: "Is anything still worrying either of you?"}
  directive: {positive: "Have a lovely day together!"}
  commissive: {neutral: "I'll take questions from either of you."}
- user: "Thanks anyway, I know you tried."
  user_act: inform
  inform: {positive: "That's kind of you, thanks for understanding!", negative: "I'm sorry I couldn't be more help."}
  question: {negative: "Sorry about that, what's still unanswered?"}
  directive: {negative: "Please forgive me for falling short."}
  commissive: {negative: "Sorry, I'll try again if you'd like."}
- user: "right im off to catch my bus"
  user_act: inform
  inform: {positive: "Goodbye, I hope your bus is on time!", neutral: "Goodbye, and thanks for stopping by."}
  question: {positive: "Are you off somewhere nice?"}
  directive: {positive: "Have a pleasant ride on your bus!"}
  commissive: {neutral: "I'll say goodbye and not keep you."}
- user: "Have a nice weekend, bye!"
  user_act: inform
  inform: {positive: "Thank you, I hope your weekend is lovely!"}
  question: {positive: "Thanks, have you got fun weekend plans?", neutral: "Anything else before your weekend starts?"}
  directive: {positive: "Have a wonderful weekend too!"}
  commissive: {positive: "I'll happily chat again after your weekend!"}
- user: "Must dash, my battery is nearly dead."
  user_act: inform
  inform: {neutral: "I understand, goodbye for now.", negative: "What a pity about your battery, goodbye."}
  question: {neutral: "Any quick question before your battery goes?"}
  directive: {neutral: "Come back whenever your battery allows."}
  commissive: {neutral: "I'll say a quick goodbye, then."}
- user: "Take care, speak soon."
  user_act: inform
  inform: {positive: "Thank you, it was lovely to chat!", neutral: "Goodbye for now, and thanks for chatting."}
  question: {positive: "Thanks, is anything nice next in your day?"}
  directive: {positive: "Take care too, and enjoy your day!"}
  commissive: {positive: "I'll be glad to chat again soon!"}
