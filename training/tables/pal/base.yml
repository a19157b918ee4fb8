# The tables' base, in place of DialoGPT: a small GPT-2 that learns DailyDialog from nothing.
model: generator
base: small
new_base: {layers: 3, heads: 4, words: 3000}
width: 32
fast: false
attributes: []
learn: [base]
stages: [{steps: 1200, batch: 32, learning_rate: 3.0e-3, data: {dailydialog_turns: 1}}]
