# Table 5 of the PAL paper: default branches.
recipe: both.yml
test: dailydialog
contexts: 228
columns: [Act, Sentiment, Perplexity]
rows:
  No default:
    recipe: &model {blend: dense_and_average, transfer: [act.yml, sentiment.yml]}
    paper: {Act: 62.76, Sentiment: 70.03, Perplexity: 15.69}
  Act:
    recipe: *model
    defaults: [act]
    paper: {Act: 31.97, Sentiment: 70.19, Perplexity: 16.34}
  Sentiment:
    recipe: *model
    defaults: [sentiment]
    paper: {Act: 62.85, Sentiment: 42.47, Perplexity: 16.03}
  Both:
    recipe: *model
    defaults: [act, sentiment]
    paper: {Act: 30.06, Sentiment: 39.67, Perplexity: 16.83}
