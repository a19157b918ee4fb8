# Tables 3 and 4 of the PAL paper, on the default pack's base and by the paper's protocol.
recipe:
  model: generator
  base: google/flan-t5-base
  width: 32
  blend: dense_and_average
  limit: 6000
  validation: 0.03
  stages:
    - steps: 300
      batch: 24
      learning_rate: 1.5e-3
      data: {dailydialog_turns: 0.65, scenariosa_turns: 0.25, wizard_of_wikipedia_turns: 0.1}
test: dailydialog
contexts: 380
gold_labels: true
columns: [Act, Sentiment, Perplexity with a fact, Question]
rows:
  Dense and average:
    paper: {Act: 77.01, Sentiment: 84.9, Perplexity with a fact: 28.42, Question: 99.45}
  The same with no control:
    defaults: [act, sentiment]
    paper: {Act: 38.1, Sentiment: 28.43, Perplexity with a fact: 18.24}
