"""A bot with its models loaded."""

from collections import deque
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from rasa_pal_nlg.bot.bot import Bot, read_bot
from rasa_pal_nlg.bot.wordings import Original
from rasa_pal_nlg.engine.branches import AUTHOR_BRANCH
from rasa_pal_nlg.engine.engine import Engine
from rasa_pal_nlg.engine.pack import ROUTED, Words, open_pack
from rasa_pal_nlg.engine.runtime import load_runtime
from rasa_pal_nlg.ground.answering import Answerer
from rasa_pal_nlg.ground.grounder import Grounder
from rasa_pal_nlg.ground.index import FactIndex
from rasa_pal_nlg.ground.likeness import Paraphrases
from rasa_pal_nlg.ground.mending import Mender
from rasa_pal_nlg.ground.ranking import Ranker, large_texts
from rasa_pal_nlg.ground.remarks import Volunteer
from rasa_pal_nlg.ground.rows import Rows
from rasa_pal_nlg.ground.strangers import Strangers
from rasa_pal_nlg.ground.tables import Tables
from rasa_pal_nlg.ground.vectors import RememberingEmbedder
from rasa_pal_nlg.ground.verdicts import Verdicts
from rasa_pal_nlg.ground.vocabulary import Vocabulary
from rasa_pal_nlg.guard import Guard
from rasa_pal_nlg.knowledge.facts import Knowledge
from rasa_pal_nlg.pipeline import Models, respond
from rasa_pal_nlg.reply import Reply, Source
from rasa_pal_nlg.turn import Turn
from rasa_pal_nlg.understand.linking import Linker
from rasa_pal_nlg.understand.phrasings import Phrasebook
from rasa_pal_nlg.understand.understander import Understander
from rasa_pal_nlg.verify.brief import Judges
from rasa_pal_nlg.verify.checks import Verifier
from rasa_pal_nlg.wording.cache import WordingCache
from rasa_pal_nlg.wording.precedents import Precedents
from rasa_pal_nlg.wording.prepared import Prepared
from rasa_pal_nlg.wording.situation import Writers

_MOST_READ_AHEAD = 300  # views; a larger bot would be slow to start for the first time


@dataclass(frozen=True)
class Speaker:
    """Replies for one bot. With a `seed`, the same request always gets the same reply, so
    the cache of prepared wordings is not used."""

    bot: Bot
    engine: Engine
    models: Models
    cache: WordingCache
    seed: int | None = None

    @classmethod
    def of(cls, bot: Bot, engine: Engine, seed: int | None = None) -> "Speaker":
        cache = WordingCache(engine.pack)
        models = _models(bot, engine, _writers(engine), cache.wordings if seed is None else {})
        return cls(bot, engine, models, cache, seed)

    def for_bot(self, bot: Bot) -> "Speaker":
        """The same pack, for a bot that has been edited."""
        models = _models(bot, self.engine, self.models.writers, self.models.prepared.cached)
        return replace(self, bot=bot, models=models)

    def replies(self, turn: Turn) -> Iterator[Reply]:
        return respond(replace(turn, seed=self.seed), self.bot, self.models)

    def speak(self, turn: Turn) -> Reply:
        """The best reply, however long it takes."""
        return deque(self.replies(turn), maxlen=1).pop()


def _writers(engine: Engine) -> Writers:
    pack, manifest, calibration = engine.pack, engine.pack.manifest, engine.calibration
    parts = {Source.PAL: "generator", Source.ROUTED_BERT: ROUTED}
    with_occasion = [source for source, part in parts.items() if manifest.learnt(part, "occasions")]
    needs_precedents = Source.PAL not in with_occasion or AUTHOR_BRANCH in manifest.added
    return Writers(
        engine.generator,
        engine.routed,
        Precedents(pack.talk() if needs_precedents else [], engine.embedder, calibration),
        pack.occasions(),
        calibration.occasion_bias,
        Words(pack.vocabulary()),
        pack.voice_words(),
        [source for source, part in parts.items() if manifest.reads_history(part)],
        with_occasion,
        manifest.words_answers,
    )


def _models(
    bot: Bot, engine: Engine, writers: Writers, cached: Mapping[Original, Sequence[str]]
) -> Models:
    calibration, linker = engine.calibration, Linker(bot.knowledge, engine.dictionary)
    verifier = Verifier(Judges(engine, engine, engine.reply_judge, calibration))
    return Models(
        Understander(
            engine.heads, calibration.understanding, linker, bot.knowledge, writers.occasions
        ),
        Guard(bot.guard, calibration.understanding, engine.embedder),
        grounder_for(bot.knowledge, linker, engine, bot.settings.caution),
        Prepared(bot.wordings, cached, verifier),
        writers,
        verifier,
    )


def grounder_for(knowledge: Knowledge, linker: Linker, engine: Engine, caution: float) -> Grounder:
    calibration, embedder = engine.calibration, engine.embedder
    tables, vocabulary = Tables(knowledge, embedder, calibration.tables), Vocabulary(knowledge)
    index, weights = FactIndex(knowledge, embedder, tables.questions_for), calibration.ranking
    phrasebook = Phrasebook(knowledge, linker)
    large_embedder = RememberingEmbedder(engine.large_embedder)
    if len(index.views) <= _MOST_READ_AHEAD:
        large_embedder.read_ahead([t for view in index.views for t in large_texts(index, view)])
    answerer = Answerer(
        index,
        linker,
        Ranker(index, vocabulary, linker, large_embedder, engine.reranker, weights),
        tables,
        Rows(knowledge, vocabulary, embedder),
        Strangers(knowledge, vocabulary, embedder, weights.stranger),
        Verdicts(engine, calibration.verdict),
        caution,
    )
    volunteer = Volunteer(index, linker, weights.on_topic)
    mender = Mender(
        phrasebook, Paraphrases(phrasebook, answerer.ranker, engine.reply_judge), answerer
    )
    return Grounder(index, linker, answerer, volunteer, mender)


def load_speaker(
    folder: Path,
    *,
    model: Path | None = None,
    runtime: str = "onnx",
    seed: int | None = None,
    needs_domain: bool = True,
) -> Speaker:
    """The files are read first, so that a mistake in them is reported at once."""
    bot = read_bot(folder, model=model, needs_domain=needs_domain)
    return Speaker.of(bot, Engine(bot.pack, load_runtime(bot.pack, runtime)), seed)


def load_engine(pack: str = "default", runtime: str = "onnx") -> Engine:
    opened = open_pack(pack)
    return Engine(opened, load_runtime(opened, runtime))
