"""Run a pack in torch at full precision: the reference, and the way to use a GPU."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import torch
from numpy.typing import NDArray

from rasa_pal_nlg.engine.pack import GRAPHS, Pack
from rasa_pal_nlg.models.graphs import load_graph


class TorchRuntime:
    def __init__(self, pack: Pack) -> None:
        self._device = "cuda" if torch.cuda.is_available() else "cpu"
        self._bases = {part: base.fetch() for part, base in pack.manifest.bases.items()}
        self._graphs = {
            name: load_graph(
                name, self._bases[part], pack.trained(part), pack.manifest.pal_heads
            ).to(self._device)
            for name, part in GRAPHS.items()
        }

    def run(self, graph: str, inputs: Sequence[NDArray[Any]]) -> Sequence[NDArray[Any]]:
        with torch.inference_mode():
            outputs = self._graphs[graph](
                *(torch.as_tensor(a, device=self._device) for a in inputs)
            )
        return [output.cpu().numpy() for output in outputs]

    def tokenizer(self, graph: str) -> Path:
        return self._bases[GRAPHS[graph]] / "tokenizer.json"
