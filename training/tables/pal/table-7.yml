# Table 7 of the PAL paper: weights of branches that were transferred and tuned.
recipe: both.yml
test: dailydialog
contexts: 228
columns: [Act, Sentiment, Perplexity]
rows:
  Act 0.33, sentiment 0.33:
    recipe: &model {blend: weighted_average, transfer: [act.yml, sentiment.yml]}
    weights: {act: 0.33, sentiment: 0.33}
    paper: {Act: 62.21, Sentiment: 65.40, Perplexity: 25.04}
  Act 0.25, sentiment 0.25:
    recipe: *model
    weights: {act: 0.25, sentiment: 0.25}
    paper: {Act: 64.42, Sentiment: 68.53, Perplexity: 15.55}
  Act 0.20, sentiment 0.20:
    recipe: *model
    weights: {act: 0.20, sentiment: 0.20}
    paper: {Act: 58.00, Sentiment: 65.60, Perplexity: 15.48}
  Act 0.33, sentiment 0.17:
    recipe: *model
    weights: {act: 0.33, sentiment: 0.17}
    paper: {Act: 67.02, Sentiment: 59.02, Perplexity: 17.63}
  Act 0.38, sentiment 0.12:
    recipe: *model
    weights: {act: 0.38, sentiment: 0.12}
    paper: {Act: 67.13, Sentiment: 53.61, Perplexity: 20.18}
  Act 0.40, sentiment 0.20:
    recipe: *model
    weights: {act: 0.40, sentiment: 0.20}
    paper: {Act: 61.52, Sentiment: 56.18, Perplexity: 25.97}
  Act 0.17, sentiment 0.33:
    recipe: *model
    weights: {act: 0.17, sentiment: 0.33}
    paper: {Act: 53.23, Sentiment: 73.54, Perplexity: 16.32}
  Act 0.12, sentiment 0.38:
    recipe: *model
    weights: {act: 0.12, sentiment: 0.38}
    paper: {Act: 46.97, Sentiment: 74.17, Perplexity: 17.90}
  Act 0.20, sentiment 0.40:
    recipe: *model
    weights: {act: 0.20, sentiment: 0.40}
    paper: {Act: 54.99, Sentiment: 75.96, Perplexity: 18.71}
