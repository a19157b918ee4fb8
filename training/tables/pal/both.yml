# Branches for both attributes, trained together. The tables' rows vary this.
model: generator
base: small
new_base: {layers: 3, heads: 4, words: 3000}
width: 32
fast: false
blend: average
transfer: [base.yml]
limit: 10000
stages: [{steps: 300, batch: 32, learning_rate: 6.0e-3, data: {dailydialog_turns: 1}}]
