"""Packs, decoding, and the runtimes behind them."""
