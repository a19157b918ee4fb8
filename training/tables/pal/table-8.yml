# Table 8 of the PAL paper: weights of branches that were trained together.
recipe: both.yml
test: dailydialog
contexts: 228
columns: [Act, Sentiment, Perplexity]
rows:
  Act 0.33, sentiment 0.33:
    weights: {act: 0.33, sentiment: 0.33}
    paper: {Act: 65.87, Sentiment: 69.44, Perplexity: 16.63}
  Act 0.25, sentiment 0.25:
    weights: {act: 0.25, sentiment: 0.25}
    paper: {Act: 54.08, Sentiment: 63.84, Perplexity: 17.37}
  Act 0.20, sentiment 0.20:
    weights: {act: 0.20, sentiment: 0.20}
    paper: {Act: 49.25, Sentiment: 55.87, Perplexity: 19.63}
  Act 0.33, sentiment 0.17:
    weights: {act: 0.33, sentiment: 0.17}
    paper: {Act: 61.26, Sentiment: 54.81, Perplexity: 18.26}
  Act 0.38, sentiment 0.12:
    weights: {act: 0.38, sentiment: 0.12}
    paper: {Act: 62.34, Sentiment: 52.30, Perplexity: 19.80}
  Act 0.40, sentiment 0.20:
    weights: {act: 0.40, sentiment: 0.20}
    paper: {Act: 68.27, Sentiment: 57.56, Perplexity: 18.24}
  Act 0.50, sentiment 0.25:
    weights: {act: 0.50, sentiment: 0.25}
    paper: {Act: 72.69, Sentiment: 59.07, Perplexity: 25.33}
  Act 0.17, sentiment 0.33:
    weights: {act: 0.17, sentiment: 0.33}
    paper: {Act: 47.52, Sentiment: 69.07, Perplexity: 17.83}
  Act 0.12, sentiment 0.38:
    weights: {act: 0.12, sentiment: 0.38}
    paper: {Act: 43.23, Sentiment: 71.39, Perplexity: 18.58}
  Act 0.20, sentiment 0.40:
    weights: {act: 0.20, sentiment: 0.40}
    paper: {Act: 54.30, Sentiment: 75.19, Perplexity: 18.24}
  Act 0.25, sentiment 0.50:
    weights: {act: 0.25, sentiment: 0.50}
    paper: {Act: 49.67, Sentiment: 76.52, Perplexity: 33.46}
