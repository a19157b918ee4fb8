"""What runs inside Rasa or its action server."""
