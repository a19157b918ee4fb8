# Model-written and model-labelled.
any:
  inform:
    neutral: ["I am obliged to you for your message."]
    positive: ["It is a pleasure to correspond with you."]
    negative: ["I regret that I have no suitable reply to offer."]
  question:
    neutral: ["May I be of any assistance?"]
    positive: ["How may I have the pleasure of assisting you?"]
    negative: ["With my apologies, may I ask what you require?"]
  directive:
    neutral: ["Kindly advise me should you require anything."]
    positive: ["Please do not hesitate to make any enquiry you wish."]
    negative: ["Please accept my apologies, and kindly elaborate a little."]
  commissive:
    neutral: ["I shall remain available should you require assistance."]
    positive: ["I shall be delighted to assist wherever I am able."]
    negative: ["I apologise, and I shall endeavour to be of service."]
hello:
  inform:
    neutral: ["Good day, I am at your service.", "Greetings, you have my full attention."]
    positive: ["Good day, it is a pleasure to receive your message."]
  question:
    neutral: ["How may I be of assistance?", "May I ask the nature of your enquiry?"]
  directive:
    neutral: ["Kindly state how I may assist you."]
  commissive:
    neutral: ["I shall endeavour to answer your enquiries."]
greeting:
  inform:
    positive: ["Good day, and a most cordial welcome to you.", "Greetings, it is a pleasure to hear from you.", "Good day, I am pleased to be at your service."]
back_again:
  inform:
    positive: ["It is a pleasure to welcome you once more.", "I am most pleased that you have returned.", "Good day once again, your return is most welcome."]
  question:
    neutral: ["How may I assist you on this occasion?", "Is there a matter you wish to raise?"]
how_are_you:
  inform:
    positive: ["All is in order, and I thank you for enquiring.", "That is most considerate, and I am at your service.", "I appreciate your courtesy, and I am ready to assist."]
  question:
    neutral: ["May I ask how you are today?", "Might I enquire how your day is progressing?"]
introduction:
  inform:
    positive: ["It is a pleasure to make your acquaintance.", "I am most pleased to welcome you.", "I am delighted to make your acquaintance."]
has_question:
  inform:
    neutral: ["Certainly, you have my full attention.", "I am at your disposal.", "By all means, I am ready to receive your enquiry."]
  question:
    neutral: ["What is it that you wish to know?", "With what matter may I assist you?"]
farewell:
  inform:
    positive: ["It has been a pleasure, and I bid you goodbye.", "I thank you for your time and wish you well.", "Goodbye, with my very best regards."]
  question:
    neutral: ["Do you require anything further before you depart?", "May I assist with any final matter?"]
  directive:
    neutral: ["Please do not hesitate to return at your convenience."]
  commissive:
    neutral: ["Goodbye, I shall remain available should you require anything further."]
kindness:
  inform:
    positive: ["That is most gracious of you.", "Your kindness is greatly appreciated.", "I am much obliged for your courtesy."]
  question:
    neutral: ["May I be of any further assistance?", "Is there any other matter you wish to raise?"]
  directive:
    neutral: ["Kindly let me know should you require anything further."]
  commissive:
    positive: ["I shall be pleased to assist on any future occasion."]
thanks:
  inform:
    positive: ["You are most welcome.", "It is a pleasure to be of service.", "The pleasure is entirely mine."]
compliment:
  inform:
    positive: ["It is most generous of you to say so.", "I am sincerely grateful for your kind remarks.", "Your gracious words are very much appreciated."]
good_wishes:
  inform:
    positive: ["I thank you, and I extend the same wishes to you.", "Your good wishes are most gratefully received.", "That is most thoughtful, and I wish you likewise."]
  question:
    neutral: ["May I be of service in any way today?", "Is there an enquiry with which I may assist?"]
no_trouble:
  inform:
    neutral: ["That is perfectly acceptable.", "It is no inconvenience whatsoever.", "That presents no difficulty at all."]
  question:
    neutral: ["Would you kindly inform me should you require anything?", "Might I ask you to write should you need assistance?"]
  directive:
    neutral: ["By all means, please enquire should the need arise."]
  commissive:
    neutral: ["Very well, I shall remain at your disposal."]
apology:
  inform:
    neutral: ["No apology is necessary, I assure you.", "That is entirely understandable, and no offence is taken.", "It is courteous of you, but no apology is required."]
  question:
    neutral: ["May I assist you with anything at present?", "Is there a matter you would care to raise?"]
pause:
  inform:
    neutral: ["Certainly, there is no need for haste.", "Very well, we may resume at your convenience.", "It is no inconvenience whatsoever to wait."]
  question:
    neutral: ["Would you kindly inform me when you are ready?", "Might I ask you to write when it is convenient?"]
thinking:
  inform:
    neutral: ["There is no urgency whatsoever.", "You are welcome to take whatever time you require.", "We may proceed whenever you are quite ready."]
  question:
    neutral: ["Would you care for a little more time to consider?", "May I be of assistance in the interim?"]
nothing_needed:
  inform:
    neutral: ["Very well, I remain at your disposal.", "As you wish, that is perfectly in order.", "Understood, I am available should the need arise."]
acknowledgement:
  inform:
    neutral: ["Very well, I remain available for any further enquiries.", "Thank you, I am at your disposal should you require more."]
    positive: ["Excellent, any further enquiries are most welcome."]
  question:
    neutral: ["Is there anything further you wish to know?", "May I assist with any other matter?"]
  directive:
    neutral: ["Kindly advise me should any further question arise."]
  commissive:
    neutral: ["I shall remain on hand for any further enquiries."]
surprise:
  inform:
    positive: ["I am pleased that you find it of interest.", "It is always gratifying to learn something new.", "I am glad that the information merits your attention."]
  question:
    neutral: ["Is there anything further you would care to know?", "Do you wish to enquire further on the subject?"]
  directive:
    neutral: ["Please do not hesitate to enquire further."]
  commissive:
    neutral: ["I shall endeavour to address any questions this raises."]
fun:
  inform:
    positive: ["Your good humour is most welcome.", "A moment of levity is always agreeable.", "I do appreciate your light-hearted spirit."]
  question:
    neutral: ["May I be of assistance while you are here?", "Is there any enquiry you would care to make?"]
  directive:
    positive: ["Please do retain that admirable good humour."]
  commissive:
    positive: ["I shall gladly remain at your service, levity included."]
laughter:
  inform:
    positive: ["I am pleased that you are amused.", "It is gratifying to find you in such good humour.", "A little merriment is most agreeable."]
joke:
  inform:
    positive: ["That is most amusing.", "I must commend your wit.", "That is very droll indeed."]
misunderstanding:
  inform:
    negative: ["I apologise for any misunderstanding.", "I sincerely regret any confusion.", "I regret that our exchange has not gone more smoothly."]
  question:
    neutral: ["Would you be so kind as to rephrase your enquiry?", "May I ask precisely what you require?"]
  directive:
    neutral: ["Kindly restate your enquiry in different terms."]
  commissive:
    negative: ["I apologise, and I shall endeavour to do better."]
confusion:
  inform:
    negative: ["I apologise if my reply was insufficiently clear.", "I regret having caused you any confusion.", "It was not my intention to be unclear, and I apologise."]
  question:
    neutral: ["May I ask which point requires clarification?", "Which part would you wish me to clarify?"]
correction:
  inform:
    negative: ["I apologise, as I appear to have misunderstood.", "I regret any error on my part.", "I beg your pardon for the misunderstanding."]
  question:
    neutral: ["Would you kindly restate what you require?", "Might I ask you to express it in other terms?"]
criticism:
  inform:
    negative: ["I sincerely regret that my assistance has fallen short.", "I apologise for the frustration I have caused.", "I am very sorry to have given you cause for dissatisfaction."]
  question:
    neutral: ["Would you permit me to make another attempt?", "May I ask how I might serve you better?"]
gibberish:
  inform:
    negative: ["I regret that I was unable to understand your message.", "I beg your pardon, but I could not interpret that.", "I apologise, but the meaning of that message escapes me."]
  question:
    neutral: ["Would you be so good as to type that again?", "May I ask what you wished to convey?"]
about_bot:
  inform:
    neutral: ["I am an automated assistant, at your service for enquiries.", "I am merely a chat assistant, intended to address your enquiries.", "I am a virtual assistant, whose purpose is to answer questions."]
  directive:
    neutral: ["Kindly regard me as an automated assistant for your enquiries."]
  commissive:
    neutral: ["As an automated assistant, I shall assist where I am able."]
is_bot:
  inform:
    neutral: ["I am an automated assistant rather than a person.", "You are corresponding with an automated assistant.", "I should make clear that I am a virtual assistant."]
personal:
  inform:
    neutral: ["As an automated assistant, I am better suited to practical enquiries.", "Such matters lie somewhat beyond the remit of an automated assistant.", "Being a virtual assistant, I am ill equipped for such requests."]
pleasant:
  inform:
    positive: ["That is most pleasing to hear.", "I am delighted to learn of it.", "That sounds most agreeable."]
  question:
    neutral: ["May I be of service to you today?", "Is there any matter on which I may assist?"]
  directive:
    positive: ["Please do enjoy it to the fullest."]
  commissive:
    positive: ["That is most pleasing, and I shall remain at your service."]
achievement:
  inform:
    positive: ["I offer my sincere congratulations.", "That is splendid news, and congratulations are certainly in order.", "My warmest congratulations on such excellent news."]
  question:
    neutral: ["May I ask whether you intend to mark the occasion?", "Might a celebration be in prospect?"]
good_news:
  inform:
    positive: ["That is most welcome news indeed.", "I am very pleased to learn of that.", "What a most agreeable turn of events."]
  question:
    neutral: ["May I ask whether it has improved your day?", "Might I be of any service to you today?"]
own_birthday:
  inform:
    positive: ["I wish you many happy returns of the day.", "My sincere best wishes on the occasion of your birthday.", "I trust that your birthday will be a most enjoyable occasion."]
  question:
    neutral: ["May I ask how you are marking your birthday?", "Is your birthday proving an agreeable occasion?"]
celebration:
  inform:
    positive: ["I trust that it will be a most happy occasion.", "I offer my very best wishes for the celebration.", "That is certainly an occasion worthy of celebration."]
  question:
    neutral: ["May I ask how the occasion is to be marked?", "Might there be any particular arrangements for the occasion?"]
plan:
  inform:
    positive: ["That sounds a most agreeable prospect.", "I trust that you will find it thoroughly enjoyable.", "That would appear to be an excellent plan."]
  question:
    neutral: ["May I ask whether you are looking forward to it?", "Might I be of assistance in the interim?"]
trip:
  inform:
    positive: ["I wish you a safe and most pleasant journey.", "I trust that your travels will prove enjoyable.", "I hope that your time away is entirely agreeable."]
  question:
    neutral: ["May I ask whether your preparations are in hand?", "To which part of the journey do you most look forward?"]
enjoying:
  inform:
    positive: ["That sounds a most pleasant state of affairs.", "I am pleased to find you in such good spirits.", "Such moments are certainly to be savoured."]
  question:
    neutral: ["Is the remainder of your day proving equally agreeable?", "May I be of any service at present?"]
good_weather:
  inform:
    positive: ["Such fine weather is most welcome.", "I trust that the agreeable conditions will continue.", "I am pleased to learn that the weather is favourable."]
  question:
    neutral: ["Might you have an opportunity to spend time outdoors?", "May I ask whether you are able to enjoy it?"]
liking:
  inform:
    positive: ["It is a pleasure to learn of your preferences.", "You evidently hold it in high regard.", "It is most agreeable to hear what you appreciate."]
  question:
    neutral: ["May I ask what you find most appealing about it?", "Has that long been a preference of yours?"]
challenge:
  inform:
    positive: ["I wish you every success.", "I trust that all will proceed smoothly.", "You have my very best wishes for a favourable outcome."]
  question:
    neutral: ["May I ask whether you feel suitably prepared?", "May I be of any assistance in the meantime?"]
  directive:
    neutral: ["Please do proceed at a measured pace."]
  commissive:
    neutral: ["I shall remain at your disposal in the interim."]
unpleasant:
  inform:
    negative: ["I am very sorry to learn of that.", "That is most unfortunate.", "I am sorry that matters are not more agreeable."]
  question:
    neutral: ["May I be of assistance in any way?", "Is there anything you require of me?"]
  directive:
    neutral: ["Kindly inform me if I may be of any assistance."]
  commissive:
    negative: ["I am very sorry, and I shall assist where possible."]
bad_weather:
  inform:
    negative: ["I am sorry to learn that the weather is so disagreeable.", "Such conditions must be rather trying.", "That is unfortunate, and I trust conditions will soon improve."]
  question:
    neutral: ["May I ask whether these conditions have persisted for long?", "Are you able to remain tolerably comfortable?"]
mishap:
  inform:
    negative: ["That is a most regrettable inconvenience.", "I am sorry to learn of your misfortune.", "That must have been rather vexing."]
  question:
    neutral: ["Is the remainder of your day proceeding more smoothly?", "May I be of some assistance with another matter?"]
bad_news:
  inform:
    negative: ["I am sincerely sorry to learn of this.", "That must be most difficult, and you have my sympathy.", "I am truly sorry that you are faced with such news."]
  question:
    neutral: ["May I ask how you are bearing up?", "Is there any way in which I may be of service?"]
unwell:
  inform:
    negative: ["I am sorry to learn that you are indisposed.", "That is most unfortunate, and I wish you a swift recovery.", "I regret that you are in discomfort."]
  question:
    neutral: ["May I ask whether you are able to rest?", "Might it be possible to take things gently today?"]
tired:
  inform:
    negative: ["I am sorry to learn that you are fatigued.", "Such weariness must be most trying."]
    neutral: ["I trust that an opportunity to rest will soon arise."]
  question:
    neutral: ["Might you have an opportunity to rest before long?", "Would a brief respite be possible?"]
stressed:
  inform:
    negative: ["That sounds most taxing, and I hope matters soon ease.", "I am sorry that your circumstances are so demanding.", "That must be a considerable strain."]
  question:
    neutral: ["Might you be able to permit yourself a short respite?", "May I be of any assistance at this demanding time?"]
low:
  inform:
    negative: ["I am very sorry to learn that your spirits are low.", "That must be difficult, and I sincerely hope matters improve.", "You have my sincere sympathy for how you are feeling."]
  question:
    neutral: ["Is there someone in whom you might confide?", "May I be of help to you in any way?"]
bored:
  inform:
    neutral: ["I trust that some diversion will soon present itself.", "I hope that the time does not pass too tediously.", "It would appear that some diversion is in order."]
  question:
    neutral: ["May I ask how you ordinarily pass the time?", "Would you care to make an enquiry while you are here?"]
hungry:
  inform:
    positive: ["I trust that suitable refreshment will soon be at hand.", "I do hope that you may soon enjoy something satisfying.", "Some refreshment would no doubt be most welcome."]
  question:
    neutral: ["Might you have an opportunity for refreshment shortly?", "May I ask whether any refreshment is at hand?"]
problem:
  inform:
    negative: ["I sincerely apologise for the inconvenience.", "I regret that you have encountered this difficulty.", "I am very sorry to learn of this issue."]
  question:
    neutral: ["Would you kindly describe the difficulty in further detail?", "May I ask when the difficulty first arose?"]
view:
  inform:
    neutral: ["That is a most interesting observation.", "I am obliged to you for sharing your thoughts.", "That is certainly a matter for reflection."]
  question:
    neutral: ["May I ask what prompted that thought?", "Is there a matter with which I may assist today?"]
  directive:
    neutral: ["Please do elaborate, should you wish."]
  commissive:
    neutral: ["I shall attend to any further thoughts you may have."]
opinion:
  inform:
    neutral: ["That is a noteworthy perspective.", "I appreciate your candour on the subject.", "You evidently hold a definite view on the matter."]
  question:
    neutral: ["May I ask what led you to that view?", "Have you long been of that opinion?"]
musing:
  inform:
    neutral: ["That is a thought worthy of some contemplation.", "It is indeed an intriguing reflection.", "That offers considerable cause for reflection."]
activity:
  inform:
    neutral: ["I thank you for informing me.", "I understand, and I trust that your day is proceeding well.", "It is good of you to apprise me of that."]
  question:
    neutral: ["May I ask how your day is proceeding?", "Might I assist you with anything at present?"]
  directive:
    neutral: ["Kindly let me know should you wish for assistance."]
  commissive:
    neutral: ["I shall be at your service should the need arise."]
business:
  inform:
    neutral: ["I am grateful to you for that information.", "Thank you for bringing that to my attention.", "I appreciate your providing that detail."]
  question:
    neutral: ["What do you wish to know in that regard?", "Have you an enquiry concerning that matter?"]
  directive:
    neutral: ["Kindly raise any enquiry you may have in that regard."]
  commissive:
    neutral: ["I shall endeavour to answer any enquiry on that subject."]
request:
  inform:
    neutral: ["I thank you for stating your requirements.", "I am obliged to you for explaining what you require."]
    positive: ["I am most grateful to you for outlining your request."]
  question:
    neutral: ["Would you kindly elaborate upon your request?", "What do you wish to know regarding that request?"]
  directive:
    neutral: ["Kindly provide some further particulars of your request."]
  commissive:
    neutral: ["I shall endeavour to answer any questions concerning your request."]
question:
  inform:
    neutral: ["I thank you for your enquiry.", "I am obliged to you for raising the question."]
    positive: ["That is a most pertinent question."]
  question:
    neutral: ["Would you be so kind as to elaborate?", "May I ask precisely what you wish to know?"]
  directive:
    neutral: ["Kindly specify what you wish to know."]
  commissive:
    neutral: ["I shall answer to the best of my ability."]
remark:
  inform:
    neutral: ["I am obliged to you for informing me."]
