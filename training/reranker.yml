# The default pack's judge of whether a fact answers a question.
model: reranker
base: cross-encoder/qnli-electra-base
stages:
  - steps: 800
    batch: 16
    learning_rate: 1.0e-3
    data: {questions: 0.72, dstc9: 0.28}
