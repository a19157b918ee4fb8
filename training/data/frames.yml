# Frames that give a sentence about a fact its act and sentiment without adding a claim.
statement:
  neutral: ["{}."]
  positive:
    - "I'm happy to say that {}."
    - "I'm glad to tell you that {}."
    - "Happily, {}."
    - "You'll be glad to hear that {}."
    - "I'm pleased to say that {}!"
    - "Glad to help: {}."
  negative:
    - "I'm afraid {}."
    - "Unfortunately, {}."
    - "I'm sorry, but {}."
    - "I'm sorry to say that {}."
    - "Sadly, {}."
statement_as_question:
  neutral: ["Did you know that {}?", "Were you aware that {}?", "Have you heard that {}?"]
  positive: ["Isn't it great that {}?", "Isn't it nice that {}?", "Are you glad to hear that {}?"]
  negative: ["Sorry, did you know that {}?", "Is it a problem that {}?", "Does it bother you that {}?"]
statement_as_directive:
  neutral: ["Please note that {}.", "Keep in mind that {}.", "Remember that {}."]
  positive: ["Great, just remember that {}!", "Lovely, do keep in mind that {}!"]
  negative: ["Sorry, but please note that {}.", "I'm afraid you should bear in mind that {}."]
statement_as_commissive:
  neutral: ["I can confirm that {}.", "I can assure you that {}.", "I'll confirm that {}."]
  positive: ["I'll gladly confirm that {}!", "I'll be happy to confirm that {}."]
  negative: ["Sorry, I'll have to tell you that {}.", "I'm afraid I can only confirm that {}."]
question:
  neutral: ["{}?"]
  positive: ["Great, {}?", "Lovely, {}?", "Wonderful, {}?"]
  negative: ["Sorry, {}?", "Oh dear, {}?", "Sorry to ask, but {}?"]
directive:
  neutral: ["{}."]
  positive: ["Great, {}!", "Wonderful, {}!", "Lovely, {}!"]
  negative: ["Sorry, but {}.", "I'm sorry, but {}."]
closing:  # by act; {} is the entity
  question:
    - "Would you like to know more about {}?"
    - "What else would you like to know about {}?"
    - "Is there anything else you'd like to know?"
    - "Would you like to hear more?"
    - "What else can I tell you?"
  directive:
    - "Ask me if you'd like to know more."
    - "Let me know if you have other questions."
    - "Feel free to ask me more."
  commissive:
    - "I'll gladly answer more questions."
    - "I can help with other questions if you like."
    - "I'll be here if you have more questions."
