# The PAL branches of the default pack.
model: generator
base: google/flan-t5-base
stages:
  - steps: 1400
    batch: 12
    learning_rate: 1.0e-3
    data: {dailydialog: 0.24, talk: 0.28, facts: 0.24, dstc9: 0.09, wizard_of_wikipedia: 0.09, sgd: 0.06}
