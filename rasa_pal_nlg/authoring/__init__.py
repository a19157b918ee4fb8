"""Tools for an author's files. None of them loads a model."""
