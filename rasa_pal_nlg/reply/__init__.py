"""One turn: from a request to checked words."""
