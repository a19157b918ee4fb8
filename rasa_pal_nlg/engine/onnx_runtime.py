"""Run a pack's graphs in ONNX Runtime, on weights that were rounded to 8 bits."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import onnxruntime
from numpy.typing import NDArray

from rasa_pal_nlg.engine import cache
from rasa_pal_nlg.engine.pack import Pack


class OnnxRuntime:
    def __init__(self, pack: Pack, threads: int, graphs: Sequence[str] = ()) -> None:
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = threads
        options.enable_mem_pattern = False  # it keeps a plan for each shape, without end
        options.log_severity_level = 3
        # Each graph has its own threads, which must leave the CPUs to the next graph's.
        options.add_session_config_entry("session.force_spinning_stop", "1")
        self._folders = cache.fill(pack, graphs or pack.graphs)
        self._sessions = {
            graph: onnxruntime.InferenceSession(
                folder / "graph.onnx", options, providers=["CPUExecutionProvider"]
            )
            for graph, folder in self._folders.items()
        }
        self._inputs = {
            graph: [
                (given.name, int(given.name.rpartition("_")[2])) for given in session.get_inputs()
            ]
            for graph, session in self._sessions.items()
        }

    def run(self, graph: str, inputs: Sequence[NDArray[Any]]) -> Sequence[NDArray[Any]]:
        feed = {name: inputs[at] for name, at in self._inputs[graph]}
        return list(self._sessions[graph].run(None, feed))

    def tokenizer(self, graph: str) -> Path:
        return self._folders[graph] / "tokenizer.json"
