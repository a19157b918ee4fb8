# The PAL branches of the default pack.
model: generator
base: google/flan-t5-base
width: 32
attributes: [act, sentiment, kind_of_turn]
history: true
validation: 0.03
stages:
  - steps: 1700
    batch: 12
    learning_rate: 1.5e-3
    data: {chats: 0.37, talk: 0.04, answers: 0.37, facts: 0.09, rewordings: 0.1, dstc9: 0.015, sgd: 0.015}
  # Plain small talk for each occasion, and only the rewordings that serving's checks keep.
  - steps: 1100
    batch: 12
    learning_rate: 1.3e-3
    data: {occasions: 0.38, chats: 0.03, kept_answers: 0.36, facts: 0.04, kept_rewordings: 0.19}
  # With its own samples, where the checks kept them.
  - steps: 110
    batch: 12
    learning_rate: 2.0e-4
    data: {samples: 0.2, occasions: 0.25, chats: 0.03, kept_answers: 0.3, facts: 0.05, kept_rewordings: 0.17}
