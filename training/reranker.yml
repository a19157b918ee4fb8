# The default pack's judge of whether a fact answers a question.
model: reranker
base: cross-encoder/qnli-electra-base
stages:
  - steps: 500
    batch: 16
    learning_rate: 7.0e-4
    data: {questions: 0.65, dstc9: 0.35}
