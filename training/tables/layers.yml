# How well topics steer the default pack's base, with the paper's routing and with the pack's.
recipe:
  model: routed_bert
  base: google-bert/bert-base-cased
  written: ../data
  topics: [culture, everyday, feelings, finance, health, politics, relationships, school, tourism, work]
  balanced: true
  stages: [{steps: 120, batch: 8, learning_rate: 1.2e-3, data: {topics: 3, dailydialog_text: 1}}]
test: dailydialog
contexts: 200
columns: [Topic found, With no topic]
rows:
  The last two layers, with shared vectors: {}
  All layers, each with its own: {recipe: {routed_layers: 12, own_vectors: true}}
