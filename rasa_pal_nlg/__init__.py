"""Script what kind of thing a Rasa bot says, list its facts, and let a small local model word it."""
