"""The faithfulness check, on replies that people have rated."""

from rasa_pal_nlg import english
from rasa_pal_nlg.engine.engine import Engine
from rasa_pal_nlg.evaluate.figures import Figures, progress, share
from rasa_pal_nlg.evaluate.inputs import Inputs
from rasa_pal_nlg.verify import claims, learned, meaning, terms
from rasa_pal_nlg.verify.brief import Brief, Grounds, Judges, Role, Sentence
from rasa_pal_nlg.verify.frames import unframed

_BEGIN = [f"begin/dev_{corpus}" for corpus in ("wow", "cmu_dog", "topical_chat")]


def _supported(reply: str, knowledge: str, engine: Engine) -> bool:
    """Whether each sentence adds nothing. These replies tell only a part of their knowledge, so
    the checks that a reply drops nothing and beats its fact, which only reject more, are left out.
    """
    judges = Judges(engine, engine, engine.reply_judge, engine.calibration)

    def follows(core: str) -> bool:
        fact = claims.sources(core, knowledge)
        brief = Brief(Role.FACT, "inform", Grounds(""), premise=fact)
        adds_nothing = meaning.adds_nothing(core, fact) and not terms.added_to_fact(core, fact)
        return adds_nothing and not learned.is_not_entailed(Sentence(core, core), brief, judges)

    cores = [unframed(part, engine.calibration.frames).core for part in english.sentences(reply)]
    return bool(cores) and all(map(follows, cores))


def score(engine: Engine, inputs: Inputs) -> Figures:
    for name, files in (("BEGIN", _BEGIN), ("FaithDial audit", ["faithdial_audit/audit"])):
        rows = [row for file in files for row in inputs.corpora.rows(file)][: inputs.limit]
        passed = [
            (row["label"].strip().lower(), _supported(row["response"], row["knowledge"], engine))
            for row in progress(rows, name)
        ]
        unfaithful = (ok for label, ok in passed if label.startswith("not") or "halluc" in label)
        faithful = (ok for label, ok in passed if label in ("fully attributable", "entailment"))
        yield f"{name}, unfaithful replies passed", share(unfaithful)
        yield f"{name}, faithful replies passed", share(faithful)
