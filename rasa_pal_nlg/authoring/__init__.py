"""Tools for an author's files."""
