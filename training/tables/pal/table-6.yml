# Table 6 of the PAL paper: weights of branches that were only transferred.
recipe: both.yml
test: dailydialog
contexts: 228
columns: [Act, Sentiment, Perplexity]
rows:
  Act 0.33, sentiment 0.33:
    recipe: &model {transfer: [act.yml, sentiment.yml], learn: []}
    weights: {act: 0.33, sentiment: 0.33}
    paper: {Act: 57.88, Sentiment: 62.15, Perplexity: 44.53}
  Act 0.25, sentiment 0.25:
    recipe: *model
    weights: {act: 0.25, sentiment: 0.25}
    paper: {Act: 55.06, Sentiment: 59.86, Perplexity: 24.91}
  Act 0.20, sentiment 0.20:
    recipe: *model
    weights: {act: 0.20, sentiment: 0.20}
    paper: {Act: 49.81, Sentiment: 55.66, Perplexity: 21.89}
  Act 0.33, sentiment 0.17:
    recipe: *model
    weights: {act: 0.33, sentiment: 0.17}
    paper: {Act: 58.37, Sentiment: 53.39, Perplexity: 19.42}
  Act 0.38, sentiment 0.12:
    recipe: *model
    weights: {act: 0.38, sentiment: 0.12}
    paper: {Act: 60.90, Sentiment: 50.32, Perplexity: 17.97}
  Act 0.40, sentiment 0.20:
    recipe: *model
    weights: {act: 0.40, sentiment: 0.20}
    paper: {Act: 60.60, Sentiment: 54.70, Perplexity: 23.48}
  Act 0.17, sentiment 0.33:
    recipe: *model
    weights: {act: 0.17, sentiment: 0.33}
    paper: {Act: 49.34, Sentiment: 64.40, Perplexity: 36.20}
  Act 0.12, sentiment 0.38:
    recipe: *model
    weights: {act: 0.12, sentiment: 0.38}
    paper: {Act: 46.95, Sentiment: 68.44, Perplexity: 45.67}
  Act 0.20, sentiment 0.40:
    recipe: *model
    weights: {act: 0.20, sentiment: 0.40}
    paper: {Act: 52.27, Sentiment: 67.94, Perplexity: 55.51}
