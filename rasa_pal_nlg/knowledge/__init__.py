"""The author's facts: file formats, entity linking and choosing a fact."""
