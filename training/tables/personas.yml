# Routed BERT's ablations on personas, beside Tables 2 and 6 of Zeng and Nie (small-scale Reddit).
recipe:
  model: routed_bert
  base: google/bert_uncased_L-2_H-128_A-2
  personas: [ashley, laura, liam, marisha, matt, orion, sam, taliesin, travis]
  tuning: full
  fast: false
  limit: 4000
  stages: [{steps: 400, batch: 32, learning_rate: 1.0e-3, data: {crd3: 3, crd3_text: 1}}]
test: crd3
contexts: 380
columns: [Perplexity, BLEU-1, BLEU-2, BLEU-3, ROUGE-L, CIDEr, Dist-1, Dist-2, Length]
rows:
  Full:
    paper: {BLEU-1: 13.517, BLEU-2: 4.517, BLEU-3: 1.988, ROUGE-L: 0.119, CIDEr: 0.068, Dist-1: 0.021, Dist-2: 0.066, Length: 16.4}
  No condition:
    recipe:
      routed_layers: 0
      stages: [{steps: 400, batch: 32, learning_rate: 1.0e-3, data: {crd3: 1}}]
    paper: {BLEU-1: 12.766, BLEU-2: 4.195, BLEU-3: 1.805, ROUGE-L: 0.118, CIDEr: 0.063, Dist-1: 0.022, Dist-2: 0.071, Length: 15.3}
  No text:
    recipe:
      stages: [{steps: 400, batch: 32, learning_rate: 1.0e-3, data: {crd3: 1}}]
    paper: {BLEU-1: 11.776, BLEU-2: 3.821, BLEU-3: 1.631, ROUGE-L: 0.115, CIDEr: 0.059, Dist-1: 0.020, Dist-2: 0.062, Length: 14.4}
  No TF-IDF:
    recipe: {tfidf: false}
    paper: {BLEU-1: 13.475, BLEU-2: 4.409, BLEU-3: 1.853, ROUGE-L: 0.118, CIDEr: 0.064, Dist-1: 0.023, Dist-2: 0.078, Length: 16.7}
  Single gate:
    recipe: {gate: single}
    paper: {BLEU-1: 11.703, BLEU-2: 3.891, Dist-2: 0.090}
  Double gates:
    recipe: {gate: double}
    paper: {BLEU-1: 11.336, BLEU-2: 3.698, Dist-2: 0.091}
