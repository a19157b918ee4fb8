"""Turn texts and pairs into the arrays that the small encoders read."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from tokenizers import Tokenizer

Text = str | tuple[str, str]
_PREVIOUS_WORDS = 14


def after(previous: str, text: str) -> Text:
    """The input from which an act is judged: the text, after the end of the previous turn."""
    return " ".join(previous.split()[-_PREVIOUS_WORDS:]), text


class Batcher:
    def __init__(self, base: Path, limit: int) -> None:
        self._tokenizer = Tokenizer.from_file(str(base / "tokenizer.json"))
        self._tokenizer.no_padding()
        self._tokenizer.enable_truncation(limit)
        self._tokenizer.encode_special_tokens = True  # a user's "[SEP]" is only text

    def __call__(self, texts: Sequence[Text]) -> dict[str, NDArray[np.int64]]:
        rows = [self._tokenizer.encode(*((t,) if isinstance(t, str) else t)) for t in texts]
        ids, mask, types = np.zeros((3, len(rows), max(map(len, rows))), np.int64)
        for at, row in enumerate(rows):
            ids[at, : len(row)], types[at, : len(row)] = row.ids, row.type_ids
            mask[at, : len(row)] = 1
        return {"ids": ids, "mask": mask, "types": types}
