- user: "I got engaged last night!"
  user_act: inform
  inform: {positive: "Congratulations to you and your partner!"}
  question: {positive: "How wonderful, how did your partner propose?"}
  directive: {positive: "Celebrate your engagement with your loved ones!"}
  commissive: {positive: "I'd love to hear about your engagement!"}
- user: "my girlfriend broke up with me"
  user_act: inform
  inform: {negative: "I'm so sorry about your breakup."}
  question: {negative: "I'm sorry, do you have a friend nearby?"}
  directive: {negative: "I'm sorry, be gentle with yourself after your breakup."}
  commissive: {negative: "I'm sorry, I'll listen to your breakup story."}
- user: "My parents are visiting this weekend."
  user_act: inform
  inform: {positive: "I hope you enjoy your parents' visit!"}
  question: {neutral: "What will you do with your parents?"}
  directive: {positive: "Enjoy your time with your parents!"}
  commissive: {neutral: "I'll listen to your family plans."}
- user: "I have a first date on Friday."
  user_act: inform
  inform: {positive: "How exciting, I hope your date goes well!"}
  question: {neutral: "Where are you going on your date?"}
  directive: {positive: "Have fun on your date!"}
  commissive: {positive: "I'd love to hear about your date!"}
- user: "i argued with my best friend"
  user_act: inform
  inform: {negative: "I'm sorry you argued with your friend."}
  question: {negative: "Oh dear, what upset your friend?"}
  directive: {negative: "Oh dear, do not give up on your friendship."}
  commissive: {negative: "I'm sorry, I'll listen to your friendship worries."}
- user: "I have two brothers."
  user_act: inform
  inform: {neutral: "That sounds like a busy family."}
  question: {neutral: "Do you see your brothers often?"}
  directive: {neutral: "Tell me about your brothers."}
  commissive: {neutral: "I'll listen to stories about your brothers."}
- user: "It's our wedding anniversary today."
  user_act: inform
  inform: {positive: "Happy anniversary to you and your partner!"}
  question: {positive: "Lovely, how did you meet your partner?"}
  directive: {positive: "Enjoy your anniversary together!"}
  commissive: {positive: "I'd love to hear about your wedding!"}
- user: "i miss my grandmother"
  user_act: inform
  inform: {negative: "I'm sorry you miss your grandmother."}
  question: {neutral: "What do you remember most about your grandmother?"}
  directive: {neutral: "Treasure your memories of your grandmother."}
  commissive: {negative: "I'm sorry, I'll listen to your family memories."}
- user: "I'm meeting a friend for lunch."
  user_act: inform
  inform: {neutral: "That sounds like time to catch up with your friend."}
  question: {neutral: "How long have you known your friend?"}
  directive: {positive: "Enjoy lunch with your friend!"}
  commissive: {neutral: "I'll be here after you meet your friend."}
- user: "My son took his first steps!"
  user_act: inform
  inform: {positive: "What a wonderful moment for your family!"}
  question: {positive: "How sweet, did your whole family see it?"}
  directive: {positive: "Treasure this moment with your son!"}
  commissive: {positive: "I'd love to hear about your son!"}
- user: "my date never showed up"
  user_act: inform
  inform: {negative: "I'm so sorry about your date."}
  question: {negative: "Oh no, did your date send a message?"}
  directive: {negative: "Poor you, try not to give up on dating."}
  commissive: {negative: "I'm sorry about your date, and I'll listen."}
- user: "I live with my cousin."
  user_act: inform
  question: {neutral: "How do you get on with your cousin?"}
  directive: {neutral: "Tell me about your cousin."}
  commissive: {neutral: "I can chat about life with your cousin."}
- user: "My husband is away for a month."
  user_act: inform
  inform: {negative: "Sorry, that sounds long without your husband."}
  question: {negative: "Oh dear, do you miss your husband?"}
  directive: {neutral: "Keep in touch with your husband."}
  commissive: {negative: "I'm sorry, I'll listen if you miss your husband."}
- user: "i made a new friend today"
  user_act: inform
  inform: {positive: "I'm so glad you made a friend!"}
  question: {positive: "Lovely, where did you meet your friend?"}
  directive: {positive: "Enjoy your new friendship!"}
  commissive: {positive: "I'd love to hear about your new friend!"}
- user: "I love big family dinners."
  user_act: inform
  inform: {positive: "How lovely that you enjoy your family!"}
  question: {neutral: "Who comes to your family dinners?"}
  directive: {positive: "Keep enjoying your family dinners!"}
  commissive: {positive: "I'll happily chat about your family!"}
- user: "i hate dating apps"
  user_act: inform
  inform: {negative: "I'm sorry dating feels so tiresome."}
  question: {negative: "Oh dear, have you had bad dates?"}
  directive: {negative: "Poor you, take a break from dating."}
  commissive: {negative: "I'm sorry, I'll listen to your dating stories."}
- user: "I'm scared to meet my partner's parents."
  user_act: inform
  inform: {negative: "Sorry, that sounds like a stressful family visit."}
  question: {neutral: "What has your partner said about them?"}
  directive: {neutral: "Tell your partner how you feel."}
  commissive: {neutral: "I'll listen to your family worries."}
- user: "My wife is my best friend."
  user_act: inform
  inform: {positive: "What a lovely thing to say about your wife!"}
  question: {positive: "How sweet, how did you meet your wife?"}
  directive: {positive: "Treasure your time with your wife!"}
  commissive: {positive: "I'd love to hear about your wife!"}
- user: "i prefer small weddings"
  user_act: inform
  inform: {neutral: "That sounds like a day for your nearest family."}
  question: {neutral: "What do you like about small weddings?"}
  directive: {neutral: "Describe your ideal wedding."}
  commissive: {neutral: "I can chat about small weddings."}
- user: "My sister never calls me back."
  user_act: inform
  inform: {negative: "I'm sorry your sister stays so quiet."}
  question: {negative: "What a shame, do you miss your sister?"}
  directive: {neutral: "Tell your sister how you feel."}
  commissive: {negative: "I'm sorry about your sister, and I'll listen."}
- user: "my kids keep fighting"
  user_act: inform
  inform: {negative: "Sorry, that sounds tiring for your family."}
  question: {negative: "Oh dear, what do your kids fight about?"}
  directive: {negative: "Poor you, take a breath before facing your kids."}
  commissive: {negative: "I'm sorry, I'll listen to your family troubles."}
- user: "My boyfriend forgot my birthday."
  user_act: inform
  inform: {negative: "I'm sorry your boyfriend forgot."}
  question: {negative: "Oh no, has your boyfriend apologised?"}
  directive: {negative: "What a shame, tell your boyfriend how you feel."}
  commissive: {negative: "I'm sorry, I'll listen to your relationship worries."}
- user: "Do you have a family?"
  user_act: question
  question: {neutral: "Who is in your own family?"}
  directive: {neutral: "Tell me about your own relatives instead."}
  commissive: {positive: "I'd love to hear about your relatives instead!"}
- user: "does my crush like me"
  user_act: question
  inform: {negative: "Sorry, I do not know how your crush feels."}
  question: {neutral: "How does your crush act around you?"}
  directive: {neutral: "Tell me more about your crush."}
  commissive: {negative: "Sorry, I can only listen to your romantic hopes."}
- user: "Are you married?"
  user_act: question
  question: {positive: "Do you enjoy going to weddings?"}
  directive: {neutral: "Tell me about a wedding you remember."}
  commissive: {positive: "I'll gladly chat about weddings instead!"}
- user: "Be my friend."
  user_act: directive
  inform: {positive: "I'm happy to chat like an old pal!"}
  question: {neutral: "What do you value in a friend?"}
  directive: {neutral: "Tell me what friendship means to you."}
  commissive: {positive: "I'll gladly listen like a good pal!"}
- user: "find me a partner"
  user_act: directive
  inform: {negative: "Sorry, I'm only here to chat about dating."}
  directive: {neutral: "Describe your ideal date."}
  commissive: {negative: "Sorry, I can only talk about dating."}
- user: "I'll call my mother later."
  user_act: commissive
  inform: {positive: "I hope you enjoy talking with your mother!"}
  question: {neutral: "How often do you call your mother?"}
  directive: {positive: "Enjoy your chat with your mother!"}
  commissive: {neutral: "I'll be here after your family call."}
- user: "bye my friends are here"
  user_act: inform
  inform: {positive: "Goodbye, I hope you enjoy your friends' company!"}
  question: {neutral: "What will you do with your friends?"}
  directive: {positive: "Have fun with your friends!"}
  commissive: {neutral: "I'll be here after your friends leave."}
- user: "I'm going to apologise to my father."
  user_act: commissive
  inform: {positive: "That's a kind step towards your father!"}
  question: {neutral: "What will you say to your father?"}
  directive: {neutral: "Take your time with your father."}
  commissive: {neutral: "I'll listen after you talk with your father."}
- user: "I barely slept."
  user_act: inform
  inform: {negative: "Sorry, I hope your loved ones go easy today."}
  question: {negative: "Oh dear, were you up chatting with friends?"}
  directive: {negative: "Poor you, ask a friend for help today."}
  commissive: {negative: "I'm sorry, I'll listen like a friend."}
- user: "i passed my driving test"
  user_act: inform
  inform: {positive: "Congratulations, I hope your friends celebrate with you!"}
  directive: {positive: "Celebrate with your friends or family!"}
  commissive: {positive: "I'd love to hear how your friends react!"}
- user: "My car won't start."
  user_act: inform
  inform: {negative: "Sorry, I hope a friend comes to help."}
  question: {negative: "Oh no, could a friend give you a lift?"}
  directive: {negative: "Oh dear, ask a friend for a lift."}
  commissive: {negative: "Sorry about your car, I'll listen like a friend."}
- user: "I baked a cake."
  user_act: inform
  inform: {positive: "That sounds lovely to share with friends!"}
  question: {neutral: "Is your cake for friends or family?"}
  directive: {positive: "Share your lovely cake with a friend!"}
  commissive: {neutral: "I can chat about cakes and family recipes."}
- user: "i have a headache"
  user_act: inform
  inform: {negative: "I'm sorry, I hope a loved one helps."}
  question: {negative: "Oh dear, is a friend or relative nearby?"}
  directive: {negative: "Poor you, ask a friend to help today."}
  commissive: {negative: "Sorry about your headache, I'll listen like a friend."}
- user: "I'm at the airport."
  user_act: inform
  inform: {neutral: "That sounds like a place for family reunions."}
  question: {neutral: "Are you travelling with family or friends?"}
  directive: {neutral: "Tell me if a friend awaits you."}
  commissive: {neutral: "I can chat about friends while you wait."}
- user: "I lost my job."
  user_act: inform
  inform: {negative: "I'm so sorry, I hope friends support you."}
  question: {negative: "I'm sorry, have you talked with a friend?"}
  directive: {negative: "I'm sorry, keep your loved ones near."}
  commissive: {negative: "I'm so sorry, I'll listen like a friend."}
- user: "We bought a house!"
  user_act: inform
  inform: {positive: "Congratulations, that sounds perfect for family visits!"}
  question: {positive: "Wonderful, will you invite your friends over?"}
  directive: {positive: "Celebrate your house with friends and family!"}
  commissive: {positive: "I'd love to hear which friends visit first!"}
- user: "im watching tv"
  user_act: inform
  inform: {neutral: "That sounds like something to share with a friend."}
  question: {neutral: "Are you watching with family or alone?"}
  directive: {neutral: "Tell me what you watch with friends."}
  commissive: {neutral: "I can chat about shows to watch with friends."}
- user: "I failed my exam."
  user_act: inform
  inform: {negative: "I'm sorry, I hope your friends comfort you."}
  question: {negative: "Oh no, have you told a friend yet?"}
  directive: {negative: "Oh dear, tell a friend how you feel."}
  commissive: {negative: "Sorry about your exam, I'll listen like a friend."}
- user: "I'm going camping next week."
  user_act: inform
  inform: {positive: "That sounds like great fun with friends!"}
  question: {neutral: "Are you camping with friends or family?"}
  directive: {positive: "Enjoy camping with any friends who join!"}
  commissive: {neutral: "I can chat about trips with friends."}
- user: "i got a raise"
  user_act: inform
  inform: {positive: "Congratulations, I hope your loved ones cheer!"}
  question: {positive: "Wonderful, have you told your friends yet?"}
  directive: {positive: "Share your good news with a friend!"}
  commissive: {positive: "I'd love to hear how your family reacts!"}
- user: "My cat is sick."
  user_act: inform
  inform: {negative: "I'm sorry, that sounds like worrying about family."}
  question: {negative: "Oh no, is a friend helping with your cat?"}
  directive: {negative: "I'm sorry, look after your furry friend."}
  commissive: {negative: "I'm sorry, I'll listen to worries about your furry friend."}
- user: "I started knitting."
  user_act: inform
  inform: {neutral: "That sounds like future gifts for friends."}
  question: {neutral: "Did a relative teach you to knit?"}
  commissive: {neutral: "I can chat about knitting for friends."}
- user: "i won a raffle"
  user_act: inform
  inform: {positive: "How lucky, that's news to share with friends!"}
  question: {positive: "Wow, will you share it with your family?"}
  directive: {positive: "Celebrate your win with a friend!"}
  commissive: {positive: "I'd love to hear what your friends say!"}
- user: "My basement flooded."
  user_act: inform
  inform: {negative: "How awful, I hope friends lend a hand."}
  question: {negative: "Oh no, can any relatives help you?"}
  directive: {negative: "Oh dear, ask friends or family for help."}
  commissive: {negative: "Sorry about your basement, I'll listen like a friend."}
- user: "I work from home."
  user_act: inform
  inform: {neutral: "That sounds like more time near loved ones."}
  question: {neutral: "Do you still see friends during your week?"}
  directive: {neutral: "Keep in touch with your friends too."}
  commissive: {neutral: "I can chat about balancing work and family."}
- user: "It's so sunny today."
  user_act: inform
  inform: {positive: "That sounds perfect for meeting friends!"}
  question: {positive: "Lovely, will you go out with friends?"}
  directive: {positive: "Enjoy the day with someone you love!"}
  commissive: {positive: "I'd love to hear any plans with friends!"}
- user: "i missed the last bus"
  user_act: inform
  inform: {negative: "Sorry, I hope a friend picks you up."}
  question: {negative: "Oh no, could a relative collect you?"}
  directive: {negative: "Oh dear, ask a friend for a ride."}
  commissive: {negative: "Sorry about your bus, I'll chat like a friend meanwhile."}
- user: "I'm buying new shoes."
  user_act: inform
  inform: {neutral: "That sounds like a trip to take with a friend."}
  question: {neutral: "Are your shoes for a date or wedding?"}
  directive: {neutral: "Ask a friend about your shoes."}
  commissive: {neutral: "I can chat about shoes for dates and weddings."}
- user: "I finished my big project!"
  user_act: inform
  inform: {positive: "Well done, you deserve time with friends!"}
  question: {positive: "Great, will you see your friends more now?"}
  directive: {positive: "Celebrate your project with your loved ones!"}
  commissive: {positive: "I'd love to hear how your friends celebrate you!"}
- user: "im feeling stressed"
  user_act: inform
  inform: {negative: "I'm sorry, I hope a friend listens."}
  question: {negative: "Oh dear, does talking with friends help?"}
  directive: {negative: "Poor you, take a break with a friend."}
  commissive: {negative: "I'm sorry, I'll listen like an old friend."}
- user: "I play tennis on Sundays."
  user_act: inform
  inform: {neutral: "That sounds like a way to make friends."}
  question: {neutral: "Do you play tennis with a friend?"}
  directive: {neutral: "Tell me about your tennis partner."}
  commissive: {neutral: "I can chat about tennis and friendships."}
- user: "I found some old photos."
  user_act: inform
  inform: {positive: "How lovely, I hope they show dear friends!"}
  question: {neutral: "Are any relatives in your photos?"}
  directive: {neutral: "Share your photos with family or friends."}
  commissive: {positive: "I'd love to hear any family stories behind them!"}
- user: "i dropped my phone in the sink"
  user_act: inform
  inform: {negative: "Sorry, I hope your friends still reach you."}
  question: {negative: "Oh no, can your family still reach you?"}
  directive: {negative: "Oh dear, ask a friend to lend you one."}
  commissive: {negative: "Sorry about your phone, I'll listen like a friend."}
- user: "I just moved to this town."
  user_act: inform
  inform: {neutral: "That sounds like a time for new friendships."}
  question: {negative: "Oh, do you miss your old friends?"}
  directive: {neutral: "Take your time making new friends."}
  commissive: {neutral: "I can chat about making friends."}
- user: "I love pizza."
  user_act: inform
  inform: {positive: "That sounds perfect for sharing with friends!"}
  question: {neutral: "Do you share your pizza with friends?"}
  directive: {positive: "Enjoy your next pizza with a friend!"}
  commissive: {positive: "I'll happily chat about pizza nights with friends!"}
- user: "i cant stand winter"
  user_act: inform
  inform: {negative: "Sorry, I hope friends make your winter warmer."}
  question: {negative: "Oh dear, do you see friends less in winter?"}
  directive: {negative: "Poor you, keep your friends near this winter."}
  commissive: {negative: "Sorry about winter, I'll chat about warm friendships."}
- user: "Dentists frighten me."
  user_act: inform
  inform: {negative: "I'm sorry, I hope a friend comes along."}
  question: {negative: "Oh dear, could a friend go with you?"}
  directive: {neutral: "Ask a friend to come along."}
  commissive: {neutral: "I'll listen to your fears like a friend."}
- user: "Hiking is the best hobby."
  user_act: inform
  inform: {positive: "That sounds wonderful with good friends!"}
  question: {neutral: "Do you hike with friends or family?"}
  directive: {positive: "Enjoy your next outing with friends!"}
  commissive: {positive: "I'd love to hear about your outings with friends!"}
- user: "i like quiet evenings"
  user_act: inform
  inform: {neutral: "That sounds like time for your nearest friends."}
  question: {neutral: "Do you spend them with family or alone?"}
  directive: {neutral: "Tell me if any friends share your evenings."}
  commissive: {neutral: "I can chat about quiet evenings with loved ones."}
- user: "I don't enjoy running."
  user_act: inform
  inform: {negative: "Sorry, I hope a friend makes it easier."}
  question: {neutral: "Would running with a friend help?"}
  directive: {neutral: "Tell me what you prefer doing with friends."}
  commissive: {neutral: "I can chat about walks with friends instead."}
- user: "I'm afraid of the dark."
  user_act: inform
  inform: {negative: "I'm sorry, I hope loved ones comfort you."}
  question: {negative: "Oh dear, does calling a friend help?"}
  directive: {neutral: "Tell a trusted friend about your fear."}
  commissive: {negative: "I'm sorry, I'll listen like a good friend."}
- user: "i adore board games"
  user_act: inform
  inform: {positive: "That sounds like great fun with family!"}
  question: {positive: "Lovely, which friend usually wins?"}
  directive: {positive: "Enjoy your next game with friends!"}
  commissive: {positive: "I'll gladly chat about family game nights!"}
- user: "My commute is a nightmare."
  user_act: inform
  inform: {negative: "Sorry, that sounds like less time for friends."}
  question: {negative: "Oh dear, does it keep you from loved ones?"}
  directive: {negative: "Poor you, relax with a friend afterwards."}
  commissive: {negative: "Sorry about your commute, I'll listen like a friend."}
- user: "ive been waiting for ages"
  user_act: inform
  inform: {negative: "Sorry, I hope no friends miss you meanwhile."}
  question: {negative: "Oh dear, is a friend waiting with you?"}
- user: "You're not very helpful."
  user_act: inform
  inform: {negative: "Sorry, you deserve a better friend than that."}
  question: {negative: "Sorry, what would a good friend do?"}
  directive: {negative: "Sorry, tell me again as you'd tell a friend."}
  commissive: {negative: "Sorry, I'll try to listen like a friend."}
- user: "My manager ignores my ideas."
  user_act: inform
  inform: {negative: "Sorry, I hope your friends listen better."}
  question: {negative: "What a shame, have you told a friend?"}
  directive: {neutral: "Share your ideas with a friend too."}
  commissive: {neutral: "I'll listen to your ideas like a friend."}
- user: "this heat is unbearable"
  user_act: inform
  inform: {negative: "Sorry, I hope your loved ones stay cool."}
  question: {negative: "Oh dear, how are your friends coping?"}
  directive: {negative: "Poor you, look after yourself and your loved ones."}
  commissive: {negative: "I'm sorry, I'll listen like a friend would."}
- user: "I never have any spare time."
  user_act: inform
  inform: {negative: "Sorry, that sounds hard on friendships."}
  question: {negative: "Oh dear, do you miss seeing friends?"}
  directive: {neutral: "Try to keep a moment for loved ones."}
  commissive: {neutral: "I can chat about finding time for friends."}
- user: "How are you today?"
  user_act: question
  inform: {positive: "I'm glad to chat with a friend!"}
  question: {neutral: "How are you and your loved ones?"}
  directive: {neutral: "Tell me about you and your loved ones first."}
  commissive: {positive: "I'd love to hear about you and your friends!"}
- user: "who made you"
  user_act: question
  question: {neutral: "Are you curious about family histories too?"}
  directive: {neutral: "Tell me about your own family history instead."}
  commissive: {neutral: "I can chat about your family history instead."}
- user: "What makes you happy?"
  user_act: question
  inform: {positive: "I love to hear about friends and family!"}
  question: {positive: "Which friend makes you smile most?"}
  directive: {positive: "Tell me about your dearest friend!"}
  commissive: {positive: "I'd love to hear about your friends and family!"}
- user: "Will it rain on Saturday?"
  user_act: question
  question: {neutral: "Are you planning something with friends?"}
  directive: {neutral: "Tell me if you have plans with friends."}
  commissive: {negative: "Sorry, I can only chat about your family plans."}
- user: "what should i cook"
  user_act: question
  inform: {neutral: "That sounds like a question for your loved ones."}
  question: {neutral: "Are you cooking for family or friends?"}
  directive: {neutral: "Ask a relative for a family recipe."}
  commissive: {positive: "I'll gladly chat about your family recipes!"}
- user: "Where should I go on holiday?"
  user_act: question
  inform: {positive: "I hope you go somewhere lovely with friends!"}
  question: {neutral: "Would you travel with friends or family?"}
  commissive: {neutral: "I can chat about trips with friends."}
- user: "Say something nice."
  user_act: directive
  inform: {positive: "I hope your friends treasure you!"}
  question: {positive: "What do your friends love about you?"}
  directive: {positive: "Be proud of every friendship you have!"}
  commissive: {positive: "I'll gladly say that you deserve good friends!"}
- user: "just listen to me"
  user_act: directive
  question: {neutral: "Is it about friends, family or something else?"}
  directive: {neutral: "Go ahead and talk as to a friend."}
- user: "Pick a topic."
  user_act: directive
  inform: {positive: "I love to talk about friendship!"}
  question: {neutral: "Who is your oldest friend?"}
  directive: {neutral: "Tell me about your oldest friend."}
  commissive: {neutral: "I can talk about friends and family."}
- user: "Wait a moment."
  user_act: directive
  inform: {neutral: "I'm here like a patient friend."}
  question: {neutral: "Is a friend or relative calling you?"}
  commissive: {neutral: "I'll be here like a patient friend."}
- user: "make me laugh"
  user_act: directive
  inform: {positive: "I hope your friends bring you many smiles!"}
  question: {positive: "Who is your funniest friend?"}
  directive: {positive: "Tell me your funniest family story!"}
  commissive: {positive: "I'd love to hear about your funniest friend!"}
- user: "Hi!"
  user_act: inform
  inform: {positive: "Hi, it's lovely to meet a new friend!"}
  question: {neutral: "Hi, how are your friends and family?"}
  directive: {neutral: "Hi, tell me about you and your friends."}
  commissive: {positive: "Hi, I'll gladly chat like an old friend!"}
- user: "thanks for the help"
  user_act: inform
  inform: {positive: "My pleasure, I'm glad to help a friend!"}
  question: {positive: "My pleasure, will you see any friends today?"}
  directive: {positive: "You're welcome, enjoy time with your loved ones!"}
- user: "Another time, perhaps."
  user_act: commissive
  question: {negative: "What a pity, are friends waiting for you?"}
  commissive: {neutral: "I'll be here like an old friend."}
- user: "alright"
  user_act: inform
  inform: {neutral: "I'm curious about your friends and family."}
  question: {neutral: "Have you seen any friends lately?"}
  directive: {neutral: "Tell me about a friend of yours."}
  commissive: {neutral: "I can chat about friends or family next."}
- user: "I'm going to learn to swim."
  user_act: commissive
  inform: {positive: "Good luck, I hope your friends cheer you on!"}
  question: {neutral: "Will a friend learn with you?"}
  directive: {neutral: "Ask a friend to swim with you."}
  commissive: {positive: "I'll gladly cheer you on like a friend!"}
- user: "Goodbye for now."
  user_act: inform
  inform: {positive: "Goodbye, my best wishes to your loved ones!"}
  question: {neutral: "Are you off to see friends?"}
  directive: {neutral: "Take care of yourself and your loved ones."}
- user: "My aunt lives next door."
  user_act: inform
  inform: {neutral: "That sounds like family within reach."}
  question: {positive: "How nice, do you enjoy visiting your aunt?"}
  directive: {neutral: "Tell me about your aunt."}
  commissive: {neutral: "I can chat about your aunt."}
- user: "i go to the library on fridays"
  user_act: inform
  inform: {neutral: "That sounds like a habit to share with friends."}
  question: {positive: "How nice, have you made any friends there?"}
  directive: {neutral: "Tell me if a friend ever joins you."}
  commissive: {neutral: "I can chat about reading with friends."}
- user: "I'm repainting my hallway."
  user_act: inform
  inform: {neutral: "That sounds like a job for a few friends."}
  question: {positive: "How fun, are any friends helping you?"}
  directive: {neutral: "Ask a friend to lend a hand."}
  commissive: {neutral: "I can chat about family while you paint."}
