# The routed BERT of the default pack.
model: routed_bert
base: google-bert/bert-base-cased
personas: [casual, cheerful, formal]
topics: [culture, everyday, feelings, finance, health, politics, relationships, school, tourism, work]
routed_layers: 12
own_vectors: true
balanced: true
history: true
validation: 0.02
stages:
  - steps: 1100
    batch: 8
    learning_rate: 1.2e-3
    data: {chats: 2.5, personas: 5.5, topics: 2}
  - steps: 300
    batch: 6
    learning_rate: 1.0e-3
    data: {occasions: 7.5, personas: 1, topics: 1.5}
