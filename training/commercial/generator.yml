# A pack without DailyDialog and ScenarioSA, whose terms do not allow commercial use.
model: generator
base: google/flan-t5-base
written: ../data
reranker: ../reranker.yml
stages:
  - steps: 2400
    batch: 12
    learning_rate: 1.0e-3
    data: {errands: 0.38, talk: 0.22, facts: 0.25, dstc9: 0.05, wizard_of_wikipedia: 0.05, sgd: 0.05}
