# The default pack's reader of users' messages. All its data permits commercial use.
model: understanding
base: sentence-transformers/all-MiniLM-L6-v2
stages:
  - steps: 4800
    batch: 32
    learning_rate: 2.0e-4
    data:
      written: 0.64
      keywords: 0.04
      joined: 0.05
      clinc150: 0.08
      personality_chat: 0.055
      products: 0.04
      sgd: 0.03
      goemotions: 0.035
      dstc9: 0.015
      boolq: 0.015
  # Remarks on the user's own day look like problems that want an answer, so they get more weight.
  - steps: 800
    batch: 32
    learning_rate: 8.0e-5
    data:
      written: 0.54
      everyday: 0.14
      keywords: 0.035
      joined: 0.045
      clinc150: 0.07
      personality_chat: 0.045
      products: 0.04
      sgd: 0.025
      goemotions: 0.03
      dstc9: 0.015
      boolq: 0.015
  # Jokes, mishaps and slang, which look like questions or like trouble for the guard.
  - steps: 900
    batch: 32
    learning_rate: 8.0e-5
    data:
      written: 0.5
      occasions: 0.22
      keywords: 0.03
      joined: 0.04
      clinc150: 0.065
      personality_chat: 0.04
      products: 0.04
      sgd: 0.02
      goemotions: 0.015
      dstc9: 0.015
      boolq: 0.015
  # Questions that are told as a story, which the stage before learns to take for small talk.
  - steps: 550
    batch: 32
    learning_rate: 7.0e-5
    data:
      written: 0.44
      occasions: 0.16
      paraphrases: 0.17
      keywords: 0.025
      joined: 0.035
      clinc150: 0.055
      personality_chat: 0.035
      products: 0.035
      sgd: 0.02
      goemotions: 0.005
      dstc9: 0.01
      boolq: 0.01
  # Ordinary customers who sound alarming, or who call the business "you".
  - steps: 1000
    batch: 32
    learning_rate: 7.0e-5
    data:
      written: 0.41
      customers: 0.17
      occasions: 0.13
      paraphrases: 0.08
      keywords: 0.025
      joined: 0.035
      clinc150: 0.05
      personality_chat: 0.03
      products: 0.03
      sgd: 0.015
      goemotions: 0.005
      dstc9: 0.01
      boolq: 0.01
