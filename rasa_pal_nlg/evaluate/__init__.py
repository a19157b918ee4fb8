"""Measure a pack or a bot: quality and speed."""
