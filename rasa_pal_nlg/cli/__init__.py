"""The `rasa-pal` command."""
