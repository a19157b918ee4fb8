"""What runs a pack's graphs. Everything above this works on NumPy arrays alone."""

import math
import os
from collections.abc import Sequence
from pathlib import Path
from typing import Any, Protocol

import numpy as np
from numpy.typing import NDArray

from rasa_pal_nlg.engine.pack import Pack
from rasa_pal_nlg.faults import PalError

Array = NDArray[Any]
RUNTIMES = ("onnx", "torch")
_MOST_THREADS = 8  # the matrices of one reply are too small for more


class Runtime(Protocol):
    """Runs a pack's graphs, in ONNX Runtime or in torch."""

    def run(self, graph: str, inputs: Sequence[Array]) -> Sequence[Array]:
        """Call one of `pack.GRAPHS`. `models/graphs.py` gives each one's inputs and outputs."""

    def tokenizer(self, graph: str) -> Path: ...


def softmax(logits: Array) -> Array:
    weights = np.exp(logits - logits.max(-1, keepdims=True))
    return np.asarray(weights / weights.sum(-1, keepdims=True))


def usable_cpus(cgroup: Path = Path("/sys/fs/cgroup")) -> int:
    """The CPUs that this process may use: its affinity, cut to its container's quota."""
    count = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    for names in (["cpu.max"], ["cpu/cpu.cfs_quota_us", "cpu/cpu.cfs_period_us"]):
        if all((cgroup / name).is_file() for name in names):
            quota, period = " ".join((cgroup / name).read_text() for name in names).split()
            if quota.isdigit():
                return min(count or 1, math.ceil(int(quota) / int(period)))
    return count or 1


def threads() -> int:
    return min(usable_cpus(), _MOST_THREADS)


def load_runtime(pack: Pack, name: str = "onnx") -> Runtime:
    """Each is imported only when it is chosen: a plain install has no torch."""
    if name == "onnx":
        from rasa_pal_nlg.engine.onnx_runtime import OnnxRuntime

        return OnnxRuntime(pack, threads())
    try:
        from rasa_pal_nlg.engine.torch_runtime import TorchRuntime
    except ModuleNotFoundError as error:
        raise PalError(f"the torch runtime needs {error.name}; install the [train] extra") from None
    return TorchRuntime(pack)
