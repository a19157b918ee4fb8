"""Embed texts once: the vectors are kept on disk, by content, for every later start."""

import hashlib
import logging
import sqlite3
from collections.abc import Sequence
from contextlib import closing
from functools import lru_cache

import numpy as np

from rasa_pal_nlg.engine import cache
from rasa_pal_nlg.engine.runtime import Array
from rasa_pal_nlg.protocols import Embedder

_CHUNK = 512  # saved as it goes, so a start that is killed loses little
_REMEMBERED = 8192  # texts
_log = logging.getLogger(__name__)


class RememberingEmbedder:
    """Keeps the latest vectors in memory, for an embedder that is too slow to read every fact."""

    def __init__(self, embedder: Embedder) -> None:
        self.embedder_key = embedder.embedder_key
        self._vector = lru_cache(_REMEMBERED)(lambda text: embedder.embed([text])[0])
        self._ahead: dict[str, Array] = {}

    def read_ahead(self, texts: Sequence[str]) -> None:
        """Through the cache on disk, so that no turn waits for these."""
        self._ahead = dict(zip(texts, cached_vectors(self, texts), strict=True))

    def embed(self, texts: Sequence[str]) -> Array:
        return np.array([self._ahead[t] if t in self._ahead else self._vector(t) for t in texts])


def cached_vectors(embedder: Embedder, texts: Sequence[str]) -> Array:
    path = cache.root() / f"{embedder.embedder_key}.sqlite"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        return _through(embedder, texts, str(path))
    except (OSError, sqlite3.Error) as error:  # a container's cache may be read-only
        _log.warning("Embeddings cannot be kept in %s: %s", path, error)
        return _through(embedder, texts, ":memory:")


def _through(embedder: Embedder, texts: Sequence[str], database: str) -> Array:
    vectors = np.empty((len(texts), embedder.embed([""]).shape[1]), np.float32)
    with closing(sqlite3.connect(database, timeout=60)) as store:
        store.execute("CREATE TABLE IF NOT EXISTS vectors (key BLOB PRIMARY KEY, vector BLOB)")
        for start in range(0, len(texts), _CHUNK):
            chunk = texts[start : start + _CHUNK]
            keys = [
                hashlib.blake2b(t.encode(errors="replace"), digest_size=16).digest() for t in chunk
            ]
            query = f"SELECT * FROM vectors WHERE key IN ({','.join('?' * len(keys))})"
            known = dict(store.execute(query, keys))
            if new := {
                key: text for key, text in zip(keys, chunk, strict=True) if key not in known
            }:
                rows = dict(
                    zip(
                        new,
                        map(np.ndarray.tobytes, embedder.embed(list(new.values()))),
                        strict=True,
                    )
                )
                with store:
                    store.executemany("INSERT OR IGNORE INTO vectors VALUES (?, ?)", rows.items())
                known |= rows
            joined = np.frombuffer(b"".join(known[key] for key in keys), np.float32)
            vectors[start : start + _CHUNK] = joined.reshape(len(keys), -1)
    return vectors
