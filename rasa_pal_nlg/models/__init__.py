"""Torch modules, each defined once for training, reference and export."""
