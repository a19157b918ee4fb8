# Routed BERT's ablations on topics, beside Tables 4 and 6 of Zeng and Nie (Topic Dialogue).
recipe:
  model: routed_bert
  base: google/bert_uncased_L-2_H-128_A-2
  topics: [culture, everyday, feelings, finance, health, politics, relationships, school, tourism, work]
  tuning: full
  fast: false
  limit: 4000
  stages: [{steps: 400, batch: 32, learning_rate: 1.0e-3, data: {dailydialog: 3, dailydialog_text: 1}}]
test: dailydialog
contexts: 380
columns: [Perplexity, BLEU-1, BLEU-2, BLEU-3, ROUGE-L, CIDEr, Dist-1, Dist-2, Length]
rows:
  Full:
    paper: {BLEU-1: 15.639, BLEU-2: 6.484, BLEU-3: 3.455, ROUGE-L: 0.140, CIDEr: 0.185, Dist-1: 0.060, Dist-2: 0.243, Length: 13.0}
  No condition:
    recipe:
      routed_layers: 0
      stages: [{steps: 400, batch: 32, learning_rate: 1.0e-3, data: {dailydialog: 1}}]
    paper: {BLEU-1: 15.287, BLEU-2: 6.243, BLEU-3: 3.283, ROUGE-L: 0.141, CIDEr: 0.168, Dist-1: 0.057, Dist-2: 0.227, Length: 12.5}
  No text:
    recipe:
      stages: [{steps: 400, batch: 32, learning_rate: 1.0e-3, data: {dailydialog: 1}}]
    paper: {BLEU-1: 15.491, BLEU-2: 6.397, BLEU-3: 3.399, ROUGE-L: 0.142, CIDEr: 0.190, Dist-1: 0.063, Dist-2: 0.262, Length: 12.8}
  No TF-IDF:
    recipe: {tfidf: false}
    paper: {BLEU-1: 15.393, BLEU-2: 6.302, BLEU-3: 3.351, ROUGE-L: 0.139, CIDEr: 0.185, Dist-1: 0.059, Dist-2: 0.230, Length: 13.1}
  Single gate:
    recipe: {gate: single}
    paper: {BLEU-1: 15.926, BLEU-2: 6.527, Dist-2: 0.230}
  Double gates:
    recipe: {gate: double}
    paper: {BLEU-1: 15.990, BLEU-2: 6.472, Dist-2: 0.208}
