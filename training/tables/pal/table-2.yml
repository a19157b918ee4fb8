# Table 2 of the PAL paper: two attributes, by blend and transfer.
recipe: both.yml
test: dailydialog
contexts: 228
columns: [Act, Sentiment, Perplexity]
rows:
  Average:
    paper: {Act: 63.09, Sentiment: 69.19, Perplexity: 17.12}
  Dense:
    recipe: {blend: dense}
    paper: {Act: 61.65, Sentiment: 67.1, Perplexity: 22.07}
  Dense and average:
    recipe: {blend: dense_and_average}
    paper: {Act: 61.36, Sentiment: 68.12, Perplexity: 15.51}
  Transfer, average:
    recipe: {transfer: [act.yml, sentiment.yml]}
    paper: {Act: 65.62, Sentiment: 66.04, Perplexity: 17.74}
  Transfer, weighted average:
    recipe: {blend: weighted_average, transfer: [act.yml, sentiment.yml]}
    paper: {Act: 63.2, Sentiment: 69.05, Perplexity: 15.65}
  Transfer, dense:
    recipe: {blend: dense, transfer: [act.yml, sentiment.yml]}
    paper: {Act: 60.83, Sentiment: 67.8, Perplexity: 21.34}
  Transfer, dense and average:
    recipe: {blend: dense_and_average, transfer: [act.yml, sentiment.yml]}
    paper: {Act: 62.76, Sentiment: 70.03, Perplexity: 15.69}
  Transfer, dense and average, the blend alone:
    recipe: {blend: dense_and_average, transfer: [act.yml, sentiment.yml], learn: [blend]}
    paper: {Act: 60.19, Sentiment: 67.47, Perplexity: 15.3}
