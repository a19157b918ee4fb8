recipe: default.v1
assistant_id: night-house
language: en

pipeline:
  - name: WhitespaceTokenizer
  - name: CountVectorsFeaturizer
    max_ngram: 2
  - name: LogisticRegressionClassifier
    max_iter: 500
    solver: lbfgs
  - name: RegexEntityExtractor
  - name: FallbackClassifier
    threshold: 0.4

policies:
  - name: RulePolicy
  - name: rasa_pal_nlg.plugin.policy.PalTestPolicy
