"""What the action server needs of a message, read without the generators or an index."""

from collections.abc import Mapping

from rasa_pal_nlg.bot.guard import GuardRule
from rasa_pal_nlg.bot.script import Cue
from rasa_pal_nlg.choose_state import cue_of
from rasa_pal_nlg.engine.engine import TextEmbedder
from rasa_pal_nlg.engine.onnx_runtime import OnnxRuntime
from rasa_pal_nlg.engine.pack import UNDERSTANDING, Pack
from rasa_pal_nlg.engine.understanding import MessageClassifier
from rasa_pal_nlg.guard import Guard
from rasa_pal_nlg.knowledge.facts import Knowledge
from rasa_pal_nlg.turn import Turn
from rasa_pal_nlg.understand.linking import Linker
from rasa_pal_nlg.understand.understander import Understander


class CueReader:
    """The pipeline's first two stages, on the models that they use."""

    def __init__(self, pack: Pack, rules: Mapping[str, GuardRule], knowledge: Knowledge) -> None:
        """A phrasing of the `knowledge` makes a message a question."""
        runtime = OnnxRuntime(pack, 1, [UNDERSTANDING, "embedder", "large_embedder"])
        thresholds = pack.calibration().understanding
        heads = MessageClassifier(
            pack, runtime, TextEmbedder(pack, runtime, "large_embedder").embed
        )
        linker, occasions = Linker(knowledge, ()), pack.occasions()
        self._understander = Understander(heads, thresholds, linker, knowledge, occasions)
        self._guard = Guard(rules, thresholds, TextEmbedder(pack, runtime))

    def read(self, turn: Turn) -> Cue:
        reading = self._understander.read(turn)
        return cue_of(turn, reading, self._guard.trouble(turn, reading))
