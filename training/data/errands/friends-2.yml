- user: "I have two tickets for the ballet. Would you care to join me?"
  user_act: directive
  question: {neutral: "Which ballet are you going to see?", positive: "How lovely, are you looking forward to the ballet?"}
  directive: {negative: "Sorry, please ask a friend to go instead.", positive: "Have a wonderful time at the ballet!"}
  commissive: {negative: "Sorry, I'm afraid I can only chat here.", neutral: "I'll listen if you want to talk about ballet."}
- user: "Well, she's nice enough, but she never stops talking about herself."
  user_act: inform
  inform: {negative: "That sounds tiring to put up with.", neutral: "I understand what you mean.", positive: "I'm glad you see a good side too!"}
  question: {negative: "Does that annoy you a lot?"}
  directive: {neutral: "Tell me how you usually respond."}
  commissive: {positive: "I'd be glad to hear your own news instead!"}
- user: "What time should we turn up?"
  user_act: question
  question: {negative: "Are you worried about being late?", neutral: "Which event are you going to?"}
  directive: {negative: "Sorry, please ask whoever invited you.", neutral: "Ask your host when to arrive."}
  commissive: {negative: "I'm afraid I can't help much with arrival times.", positive: "I'd be glad to hear about your plans!"}
- user: "OK. You take care of the music and I'll do the sandwiches."
  user_act: directive
  inform: {neutral: "I see how you want to divide things up.", positive: "That sounds like a well organized party!"}
  question: {neutral: "What kind of music do you want?", positive: "Great, which sandwiches do you like best?"}
  directive: {negative: "Sorry, please ask a friend to handle that."}
  commissive: {negative: "I'm afraid I can't help much with party jobs."}
- user: "We've been going out for about eight months now."
  user_act: inform
  inform: {negative: "Sorry, I don't know much about dating.", neutral: "That sounds like a steady relationship.", positive: "I hope you have many more happy months!"}
  question: {neutral: "How did you first meet?"}
  directive: {positive: "Lovely, please tell me about your favorite date!"}
  commissive: {neutral: "I'll listen if you want to talk about your relationship."}
- user: "How could you read my diary without asking?"
  user_act: question
  question: {negative: "Oh no, has someone read your diary?", neutral: "When did you find out about this?"}
  directive: {negative: "Sorry, please tell me what upset you.", neutral: "Tell me what happened, please."}
  commissive: {negative: "I'm sorry you're upset, and I'll try to help.", positive: "I'll gladly listen and try to help!"}
- user: "Allow me to introduce Dr. Banerjee, an old classmate of mine."
  user_act: directive
  inform: {negative: "Sorry, I don't know your friend.", positive: "It's a pleasure to meet your friend!"}
  question: {neutral: "Where did you study together?", positive: "Lovely, what is your happiest memory of school?"}
  directive: {neutral: "Tell me more about your friend."}
  commissive: {positive: "I'd be delighted to chat with you both!"}
- user: "The bride's father gave a speech that went on for nearly an hour."
  user_act: inform
  inform: {negative: "That sounds tiring for everyone listening.", neutral: "That sounds like a lot to say.", positive: "That sounds like a very proud parent!"}
  question: {negative: "Oh dear, did people get bored?"}
  directive: {positive: "Please tell me the best part of that wedding!"}
  commissive: {neutral: "I'll listen if you want to describe that wedding."}
- user: "Can I bring my roommate along?"
  user_act: question
  question: {neutral: "Where do you want to bring your roommate?", positive: "How nice, are you and your roommate good friends?"}
  directive: {negative: "Sorry, please ask your host about extra guests.", neutral: "Ask your host about your roommate."}
  commissive: {negative: "I'm afraid I can't help much with guest lists.", neutral: "I'll try to answer your questions about invitations."}
- user: "That's all right. These things happen."
  user_act: inform
  inform: {negative: "I'm still sorry about the trouble.", positive: "Thank you for being so understanding!"}
  question: {negative: "Are you still a little upset, though?"}
  directive: {negative: "Please accept my apologies anyway.", neutral: "Tell me what you want to discuss next."}
  commissive: {positive: "Thank you, I'd be glad to keep chatting!"}
- user: "Try one of these mooncakes. My aunt made them herself."
  user_act: directive
  inform: {negative: "Sorry, I don't know much about mooncakes.", neutral: "That sounds like a family recipe.", positive: "How lovely that your aunt makes them!"}
  question: {neutral: "What does your aunt put in them?"}
  directive: {positive: "Thank you, please enjoy one for me!"}
  commissive: {negative: "Sadly, I'm afraid I can only talk about mooncakes."}
- user: "Is it true that Derek and Sue are moving in together?"
  user_act: question
  question: {negative: "Sorry, which couple do you mean?", positive: "Ooh, would that be happy news for you?"}
  directive: {negative: "Sorry, please ask them about that yourself.", neutral: "Ask them directly about their plans."}
  commissive: {negative: "I'm afraid I can't help much with rumors.", positive: "I'd be happy to chat about your friends!"}
- user: "I can't make it on Wednesday. I have my pottery class."
  user_act: commissive
  inform: {negative: "What a pity that your plans clash.", neutral: "I see what you mean about your schedule."}
  question: {neutral: "Which day would suit you instead?", positive: "How lovely, what do you enjoy most about pottery?"}
  directive: {positive: "Have fun at your pottery class!"}
  commissive: {neutral: "I'll listen if you want to talk about pottery."}
- user: "My parents don't approve of him because he hasn't got a steady job."
  user_act: inform
  inform: {negative: "I'm sorry that your parents feel that way.", neutral: "I see what you mean about your parents."}
  question: {negative: "Does their disapproval upset you?"}
  directive: {negative: "Try not to let their doubts hurt you."}
  commissive: {neutral: "I'll listen if you want to talk about your parents.", positive: "I'll gladly help you think it through!"}
- user: "Where did you get that gorgeous handbag?"
  user_act: question
  question: {negative: "Sorry, which handbag do you mean?", positive: "Thanks for asking, which handbags do you love most?"}
  directive: {neutral: "Tell me what style you have in mind.", positive: "Please tell me about your own favorite bag!"}
  commissive: {negative: "I'm afraid I can't help much with shopping.", neutral: "I'll try to answer your questions about accessories."}
- user: "Just swallow your pride and phone her."
  user_act: directive
  inform: {negative: "Sorry, I'm not sure who you mean.", neutral: "I understand what you mean by that.", positive: "Thank you for your caring advice!"}
  question: {negative: "Oh dear, was there a bad quarrel?"}
  directive: {negative: "Sorry, please tell me who you mean."}
  commissive: {negative: "I'm afraid I can't help much with calls."}
- user: "Yes, it's the custom to give children red envelopes for good luck."
  user_act: inform
  inform: {neutral: "That sounds like an old tradition.", positive: "What a lovely tradition for families!"}
  question: {neutral: "What goes inside the envelopes?", positive: "How nice, did you enjoy that as a child?"}
  directive: {neutral: "Tell me more about that tradition."}
  commissive: {positive: "I'd love to learn more about that tradition!"}
- user: "Will you write to me when you get to Canada?"
  user_act: question
  question: {negative: "Are you sad about saying goodbye to someone?", neutral: "Who is going on this trip?"}
  directive: {negative: "Sorry, please tell me who you meant to ask.", positive: "Come back for a friendly chat any time!"}
  commissive: {negative: "Sorry, I'm afraid I can only talk here.", positive: "I'll happily chat with you here instead!"}
- user: "I didn't mean what I said about your haircut. It just slipped out."
  user_act: inform
  inform: {negative: "I'm sorry that it has been bothering you.", neutral: "I understand how that can happen.", positive: "That is very kind of you!"}
  question: {negative: "Has it been bothering you since then?"}
  directive: {positive: "Cheer up, and thank you for telling me!"}
  commissive: {neutral: "I'll listen if you want to explain."}
- user: "Help yourself to some punch. The glasses are on the sideboard."
  user_act: directive
  inform: {negative: "Sorry, I don't know much about drinks.", positive: "Thank you, what a generous host!"}
  question: {neutral: "What is in the punch?"}
  directive: {negative: "Please forgive me for not joining you.", positive: "Enjoy a lovely drink for me!"}
  commissive: {neutral: "I'll just keep chatting with you instead."}
- user: "What kind of person are you looking for?"
  user_act: question
  question: {neutral: "Which qualities matter to you in a person?", positive: "Thanks for asking, what do you admire in people?"}
  directive: {negative: "Sorry, please ask me a different question.", neutral: "Describe your own type first."}
  commissive: {neutral: "I'll listen if you want to talk about dating.", positive: "I'd love to hear about your ideal partner!"}
- user: "Nobody showed up to my party except the man from downstairs."
  user_act: inform
  inform: {negative: "I'm so sorry about your party.", positive: "I'm glad that you had some company!"}
  question: {negative: "Oh no, were you very disappointed?", neutral: "How many people did you invite?"}
  directive: {negative: "Try not to take it too personally."}
  commissive: {negative: "I'm so sorry, I'll listen if it hurts."}
- user: "Sounds good to me. See you at the bowling alley."
  user_act: commissive
  inform: {negative: "Sorry, I don't know which plan you mean.", neutral: "I understand what you plan to do."}
  question: {positive: "Great, are you looking forward to bowling?"}
  directive: {neutral: "Tell me more about this outing.", positive: "Have a great time at your game!"}
  commissive: {positive: "I'd love to hear about your game afterwards!"}
- user: "Excuse me, is anyone sitting here? I don't know a soul at this party."
  user_act: question
  question: {negative: "Oh dear, are you feeling lonely there?", neutral: "Who invited you to the party?"}
  directive: {neutral: "Tell me a little about yourself.", positive: "Welcome, and have fun meeting new people!"}
  commissive: {negative: "I'm afraid I can't help much with seating.", positive: "I'd be glad to chat with you!"}
- user: "Fiona spent her entire inheritance on a sports car, or so I'm told."
  user_act: inform
  inform: {negative: "That sounds like a risky decision.", neutral: "That sounds like a big purchase.", positive: "That sounds like an exciting purchase!"}
  question: {neutral: "What kind of car is it?"}
  directive: {negative: "Be careful about believing unkind rumors."}
  commissive: {negative: "I'm afraid I can't help much with gossip."}
- user: "Remember, it's a surprise, so hide behind the sofa when the doorbell rings."
  user_act: directive
  inform: {neutral: "I understand what you have planned.", positive: "What a fun way to celebrate!"}
  question: {negative: "Are you worried someone will spoil the surprise?", positive: "How exciting, who is the surprise for?"}
  directive: {neutral: "Tell me more about this plan."}
  commissive: {negative: "Sorry, I'm afraid I can't do much besides talk."}
- user: "And how do you know the groom?"
  user_act: question
  question: {negative: "Sorry, which groom do you mean?", positive: "How lovely, are you enjoying a wedding today?"}
  directive: {negative: "Sorry, please tell me whose wedding you mean.", neutral: "Tell me about your own connection first."}
  commissive: {neutral: "I'll listen if you want to talk about weddings.", positive: "I'd love to hear about this wedding!"}
- user: "Your English is excellent. I would never have guessed you were a beginner."
  user_act: inform
  inform: {negative: "Sorry, I'm not sure you mean me.", positive: "Thank you for such a lovely compliment!"}
  question: {neutral: "Which languages do you speak?", positive: "Thank you, do you enjoy learning languages?"}
  directive: {negative: "Please forgive me for any mistakes."}
  commissive: {neutral: "I'll try to answer as clearly as possible."}
- user: "Shall we go for a picnic if the rain holds off?"
  user_act: directive
  question: {negative: "Are you worried the rain will spoil it?", neutral: "Where do you usually go for a picnic?"}
  directive: {negative: "Sorry, please ask someone else to join you.", positive: "Have a lovely picnic if you go!"}
  commissive: {negative: "I'm afraid I can't help much with outings.", neutral: "I'll try to answer your questions about picnics."}
- user: "We split up in March, but we're still on speaking terms."
  user_act: inform
  inform: {negative: "I'm sorry to hear that you split up.", neutral: "That sounds like a big change.", positive: "I'm glad that you still get along!"}
  question: {negative: "Was it a painful time for you?"}
  directive: {neutral: "Tell me how things have been since then."}
  commissive: {positive: "I'll gladly listen if you want to talk!"}
- user: "Stop interrupting and let me finish my sentence."
  user_act: directive
  inform: {negative: "I'm very sorry for interrupting you.", neutral: "I understand that you have more to say."}
  question: {neutral: "What did you want to say?"}
  directive: {negative: "Sorry, please go on with your sentence.", neutral: "Go ahead and finish your sentence."}
  commissive: {positive: "I'll gladly listen to the rest!"}
- user: "How many people are we expecting altogether?"
  user_act: question
  question: {negative: "Are you worried about having too many people?", positive: "How exciting, are you planning a celebration?"}
  directive: {negative: "Sorry, please ask whoever sent your invitations.", neutral: "Ask your organizer about numbers."}
  commissive: {negative: "I'm afraid I can't help much with guest numbers.", neutral: "I'll try to answer other questions about your event."}
- user: "It's been great catching up. We mustn't leave it so long next time."
  user_act: inform
  inform: {negative: "I'm sorry to say goodbye already.", positive: "It was lovely to chat with you!"}
  question: {neutral: "When do you want to talk again?"}
  directive: {positive: "Take care, and come back soon!"}
  commissive: {neutral: "I'll be here when you want to talk.", positive: "I'd be delighted to chat again soon!"}
- user: "No, thanks. I'm driving."
  user_act: commissive
  inform: {neutral: "I understand why you said that.", positive: "That is very sensible of you!"}
  question: {negative: "Oh dear, is it a tiring drive?", neutral: "How far are you driving?"}
  directive: {positive: "Have a pleasant drive, and take care!"}
  commissive: {negative: "Sorry, I'm afraid I can't help much with driving."}
- user: "Do you think she likes me, or is she just being polite?"
  user_act: question
  question: {neutral: "What has this person said to you?", positive: "How sweet, what do you like most about them?"}
  directive: {negative: "Try not to torment yourself over it.", neutral: "Describe how your conversations usually go."}
  commissive: {negative: "I'm afraid I can't help much with reading feelings.", positive: "I'll gladly help you talk it through!"}
- user: "The dragon boat races are held on the river every June."
  user_act: inform
  inform: {negative: "Sorry, I don't know much about that festival.", neutral: "That sounds like a regular local event.", positive: "That sounds exciting to watch!"}
  question: {positive: "How exciting, do you enjoy watching the races?"}
  directive: {neutral: "Tell me more about that event."}
  commissive: {neutral: "I'll listen if you want to describe that event."}
- user: "Put me down for the vegetarian option, please."
  user_act: directive
  inform: {negative: "Sorry, I don't know which meal you mean.", neutral: "I understand what you prefer to eat."}
  question: {negative: "Sorry, which event is this for?", positive: "Lovely, what is your favorite vegetarian dish?"}
  directive: {negative: "Sorry, please tell your host about that."}
  commissive: {negative: "I'm afraid I can't help much with meal choices."}
- user: "Whatever happened to that fellow who used to play the trumpet?"
  user_act: question
  question: {negative: "Sorry, which fellow do you mean?", neutral: "When did you last see that fellow?"}
  directive: {neutral: "Tell me what you remember about that person.", positive: "Please share your favorite memory of that musician!"}
  commissive: {negative: "I'm afraid I can't help much with finding people.", positive: "I'd love to hear about your old friends!"}
- user: "My daughter is getting married in the spring, and I haven't even met his family."
  user_act: inform
  inform: {negative: "That sounds a little worrying for you.", neutral: "I see what you mean about meeting them.", positive: "Congratulations on your daughter's engagement!"}
  question: {neutral: "When do you expect to meet them?"}
  directive: {positive: "Enjoy getting to know your new relatives!"}
  commissive: {neutral: "I'll listen if you want to talk about your daughter."}
- user: "You should have seen his face when she threw the cake at him!"
  user_act: inform
  inform: {negative: "That sounds like an embarrassing scene.", positive: "That sounds like a really funny moment!"}
  question: {negative: "Oh dear, was anyone upset about it?"}
  directive: {neutral: "Tell me what happened after that.", positive: "Wow, please tell me that whole story!"}
  commissive: {positive: "I'd love to hear the rest of that story!"}
- user: "Could we make it a bit later, say eightish?"
  user_act: directive
  question: {negative: "Oh dear, has something held you up?", neutral: "Which plan do you want to move?"}
  directive: {negative: "Sorry, please tell me which plan you mean.", neutral: "Ask your friends about changing the time."}
  commissive: {negative: "I'm afraid I can't help much with rescheduling.", positive: "I'll gladly try to help with your plans!"}
- user: "I see. So it was all a misunderstanding."
  user_act: inform
  inform: {negative: "I'm sorry for any confusion.", neutral: "That sounds like one possible explanation."}
  question: {neutral: "What did you think had happened?", positive: "Are you feeling happier about it now?"}
  directive: {negative: "Try not to feel bad about the confusion."}
  commissive: {neutral: "I'll listen if you want to go over it."}
- user: "Do you send Christmas cards, or is that too old-fashioned?"
  user_act: question
  question: {neutral: "Do you send cards yourself?", positive: "Thanks for asking, do you love getting cards?"}
  directive: {negative: "Sorry, please ask someone with more holiday experience.", positive: "Please tell me about your favorite holiday tradition!"}
  commissive: {neutral: "I'll try to answer your questions about holiday greetings.", positive: "I'd be happy to chat about holiday traditions!"}
- user: "Open it! I hope it's the right size."
  user_act: directive
  inform: {negative: "Sorry, I'm not sure what you mean.", positive: "How thoughtful of you to bring a gift!"}
  question: {negative: "Are you worried it might not fit?", positive: "How exciting, what did you choose?"}
  directive: {neutral: "Describe it for me instead."}
  commissive: {negative: "Sorry, I'm afraid I can't do much with presents."}
- user: "He borrowed my ladder last summer and still hasn't given it back."
  user_act: inform
  inform: {negative: "I'm sorry to hear about your ladder.", neutral: "That sounds like a long loan.", positive: "How generous of you to lend your ladder!"}
  question: {neutral: "Have you asked for your ladder back?"}
  directive: {neutral: "Try asking for your ladder again."}
  commissive: {negative: "I'm afraid I can't help much with your ladder."}
- user: "Sorry, I didn't catch your name. Was it Ellen or Helen?"
  user_act: question
  question: {negative: "Sorry, are you mistaking me for someone else?", neutral: "Who were you expecting to talk to?"}
  directive: {negative: "Sorry, please tell me who you want to reach.", positive: "Thanks for asking, please tell me about yourself!"}
  commissive: {neutral: "I'll answer to whatever you call me.", positive: "I'll happily chat whatever you call me!"}
- user: "I'd be honored. Just tell me when and where."
  user_act: commissive
  inform: {negative: "Sorry, I don't know the details.", positive: "That is very gracious of you!"}
  question: {negative: "Sorry, which occasion do you mean?", positive: "Wonderful, are you looking forward to it?"}
  directive: {neutral: "Ask your host for the details."}
  commissive: {negative: "I'm afraid I can't help much with the details."}
- user: "You two really ought to sit down and talk it over calmly."
  user_act: directive
  inform: {neutral: "I see what you mean about discussing things.", positive: "That is kind and thoughtful advice!"}
  question: {negative: "Oh dear, has there been an argument?"}
  directive: {negative: "Sorry, please tell me who you mean."}
  commissive: {neutral: "I'll listen to what you suggest.", positive: "I'd be glad to hear more of your advice!"}
- user: "Did you have a good time at the reunion?"
  user_act: question
  question: {negative: "Sorry, which reunion do you mean?", positive: "Thanks for asking, did you enjoy the reunion yourself?"}
  directive: {neutral: "Tell me about that event yourself.", positive: "Please tell me about your happiest gathering!"}
  commissive: {negative: "I'm afraid I can't help much with that event.", neutral: "I'll listen if you want to describe it."}
- user: "Our neighbors had a karaoke night and kept us awake until three."
  user_act: inform
  inform: {negative: "I'm sorry that you lost so much sleep.", neutral: "I see what you mean about your neighbors."}
  question: {neutral: "Have you spoken to your neighbors about it?"}
  directive: {negative: "Get some rest after such an awful night."}
  commissive: {negative: "I'm afraid I can't help much with noisy neighbors."}
- user: "Drop by any time you're in the neighborhood."
  user_act: directive
  inform: {neutral: "I understand that as an invitation.", positive: "Thank you, that is so welcoming!"}
  question: {neutral: "Do you often have visitors?", positive: "How lovely, what do you enjoy most about hosting?"}
  directive: {positive: "Thanks, and come back to chat soon!"}
  commissive: {negative: "Sadly, I'm afraid I can only chat here."}
- user: "Who's going to clean up all this confetti?"
  user_act: question
  question: {negative: "Oh dear, is it a terrible mess?", positive: "Was it a wonderful party, at least?"}
  directive: {negative: "Sorry, please ask someone there to help.", neutral: "Ask your guests to lend a hand."}
  commissive: {negative: "I'm afraid I can't help much with tidying.", positive: "I'll happily chat while you tidy!"}
- user: "Actually, I'm not married. That was my sister you saw me with."
  user_act: inform
  inform: {negative: "I'm sorry about the confusion.", neutral: "I understand what you mean now.", positive: "Thank you for explaining that so kindly!"}
  question: {neutral: "Do you often go out with your sister?"}
  directive: {negative: "Please forgive me for the confusion."}
  commissive: {positive: "I'd be glad to hear about your family!"}
- user: "What a beautiful garden you have! You must have green fingers."
  user_act: inform
  inform: {negative: "Sorry, I don't know much about plants.", positive: "What a kind thing to say!"}
  question: {negative: "Sorry, which garden do you mean?"}
  directive: {positive: "Please tell me about your favorite flowers!"}
  commissive: {neutral: "I'll try to answer your questions about plants.", positive: "I'd love to chat about plants with you!"}
- user: "Where should I take her on our first date?"
  user_act: question
  question: {neutral: "What does your date like doing?", positive: "How exciting, are you looking forward to your date?"}
  directive: {negative: "Sorry, please ask someone who knows your area.", positive: "Have a wonderful time wherever you go!"}
  commissive: {neutral: "I'll try to answer your questions about dating.", positive: "I'll gladly help you think about your date!"}
- user: "Mind your own business, will you. It's got nothing to do with you."
  user_act: directive
  inform: {negative: "I'm sorry, I didn't mean to pry.", neutral: "I understand that you want privacy."}
  question: {negative: "Sorry, was that too personal?", positive: "What would you enjoy talking about instead?"}
  directive: {negative: "Please forgive me for prying."}
  commissive: {neutral: "I'll talk about something else instead."}
- user: "I promise I'll make it up to you this weekend."
  user_act: commissive
  inform: {negative: "Sorry, I'm not sure what went wrong.", neutral: "I understand that you want to make amends.", positive: "That is really sweet of you!"}
  question: {neutral: "What do you have in mind?"}
  directive: {negative: "Try not to feel guilty about it."}
  commissive: {positive: "I'd be happy to chat with you then!"}
- user: "Are you coming to Jorge's leaving do, or not?"
  user_act: question
  question: {negative: "Sorry, which party do you mean?", neutral: "Are you going to it yourself?"}
  directive: {neutral: "Tell me more about that event.", positive: "Have a great time if you go!"}
  commissive: {negative: "Sorry, I'm afraid I can't do more than chat.", neutral: "I'll listen if you want to talk about it."}
- user: "Her parents are celebrating their golden anniversary with a cruise."
  user_act: inform
  inform: {negative: "Sorry, I don't know that family.", neutral: "That sounds like a long marriage.", positive: "What a wonderful way to mark the occasion!"}
  question: {positive: "How lovely, where is the cruise going?"}
  directive: {neutral: "Tell me more about their trip."}
  commissive: {neutral: "I'll listen if you want to say more."}
- user: "Everybody squeeze in closer for the group photo."
  user_act: directive
  inform: {neutral: "That sounds like a big gathering.", positive: "That sounds like a happy moment!"}
  question: {negative: "Oh dear, is someone being left out?", positive: "How lovely, what are you all celebrating?"}
  directive: {positive: "Have fun taking your picture!"}
  commissive: {negative: "I'm afraid I can't help much with pictures."}
