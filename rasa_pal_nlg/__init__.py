"""Script what kind of thing a Rasa bot says, list its facts, and a small local model words it."""
