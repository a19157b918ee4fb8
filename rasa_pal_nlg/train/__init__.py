"""Corpora, labelling and the training loop."""
