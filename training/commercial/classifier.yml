# Its classifier, which learns from the written examples alone.
model: classifier
base: sentence-transformers/all-MiniLM-L6-v2
written: ../data
stages:
  - steps: 1200
    batch: 32
    learning_rate: 2.0e-4
    data: {written: 1}
