# The judge of acts and sentiments for `rasa-pal eval`. Serving never uses it, and it has seen none
# of the written examples.
model: classifier
base: intfloat/e5-small-v2
seed: 1
stages:
  - steps: 500
    batch: 32
    learning_rate: 1.5e-4
    data: {dailydialog: 0.5, scenariosa: 0.5}
