"""What the author wrote: responses, templates, states and settings."""
