# Table 1 of the PAL paper: one attribute.
recipe: act.yml
test: dailydialog
contexts: 228
columns: [Act, Sentiment, Perplexity]
rows:
  No control:
    recipe: base.yml
    paper: {Act: 25.2, Sentiment: 33.41, Perplexity: 15.19}
  Acts, average:
    paper: {Act: 63.74, Sentiment: 42.83, Perplexity: 15.93}
  Acts, dense:
    recipe: {blend: dense}
    paper: {Act: 45.27, Sentiment: 40.15, Perplexity: 22.36}
  Sentiments, average:
    recipe: sentiment.yml
    paper: {Act: 33.4, Sentiment: 72.09, Perplexity: 92.98}
