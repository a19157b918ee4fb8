# Its routed BERT. Give the pack of generator.yml as --pack.
model: routed_bert
base: google-bert/bert-base-cased
personas: [casual, cheerful, formal]
topics: [culture, everyday, feelings, finance, health, politics, relationships, school, tourism, work]
routed_layers: 12
written: ../data
own_vectors: true
balanced: true
stages:
  - steps: 1500
    batch: 8
    learning_rate: 1.2e-3
    data: {talk: 2, personas: 4, topics: 3}
