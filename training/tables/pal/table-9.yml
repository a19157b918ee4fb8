# Table 9 of the PAL paper: branches that are pretrained with their base, at 1,500 steps a row.
recipe: both.yml
test: dailydialog
contexts: 228
columns: [Act, Sentiment, Perplexity]
rows:
  Pretrained together:
    recipe:
      blend: replace
      learn: [pals, base]
      transfer: []
      mixed_batches: false
      stages: [{steps: 1500, batch: 32, learning_rate: 3.0e-3, data: {dailydialog_turns: 1}}]
    paper: {Act: 78.73, Sentiment: 71.2, Perplexity: 315.06}
  On a frozen base:
    recipe: {mixed_batches: false}
    paper: {Act: 70.5, Sentiment: 62.07, Perplexity: 368.54}
  Pretrained together, in mixed batches:
    recipe:
      blend: replace
      learn: [pals, base]
      transfer: []
      mixed_batches: true
      stages: [{steps: 1500, batch: 32, learning_rate: 3.0e-3, data: {dailydialog_turns: 1}}]
    paper: {Act: 80.32, Sentiment: 74.13, Perplexity: 365.6}
