# The default pack's judge of small talk, rewordings and phrasings. The first stage has written
# examples, the second adds ratings of the generators' own samples, and the rest add occasions and
# phrasings.
model: reply_judge
base: cross-encoder/nli-deberta-v3-xsmall
rank: 32
validation: 0.06
stages:
  - steps: 700
    batch: 16
    learning_rate: 8.0e-4
    data: {contrasts: 0.28, hard_contrasts: 0.12, chats: 0.2, facts: 0.03, accentor: 0.02, wording_contrasts: 0.35}
  - steps: 2200
    batch: 16
    learning_rate: 7.0e-4
    data: {ratings: 0.28, contrasts: 0.12, hard_contrasts: 0.08, chats: 0.1, facts: 0.02, wording_ratings: 0.22, wording_contrasts: 0.18}
  - steps: 1700
    batch: 16
    learning_rate: 7.0e-4
    data: {occasions: 0.26, paraphrases: 0.36, answers: 0.08, ratings: 0.05, contrasts: 0.09, hard_contrasts: 0.04, facts: 0.01, wording_ratings: 0.05, wording_contrasts: 0.06}
  - steps: 2000
    batch: 16
    learning_rate: 6.0e-4
    data: {occasions: 0.07, paraphrases: 0.24, answers: 0.025, ratings: 0.13, contrasts: 0.18, hard_contrasts: 0.02, facts: 0.005, wording_ratings: 0.12, wording_contrasts: 0.21}
  - steps: 1100
    batch: 16
    learning_rate: 4.0e-4
    data: {occasions: 0.04, paraphrases: 0.33, answers: 0.02, ratings: 0.09, contrasts: 0.08, hard_contrasts: 0.25, facts: 0.005, wording_ratings: 0.08, wording_contrasts: 0.105}
