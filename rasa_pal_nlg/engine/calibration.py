"""The thresholds, fitted weights and frames that suit a pack's models: its `calibration.json`."""

import msgspec


class Mending(msgspec.Struct, frozen=True):
    """When a question means one of an author's phrasings, by the embedders, reader and judge."""

    hopeless: float = 0.3  # the small embedder's similarity below which a phrasing is passed over
    near: float = 0.4  # the similarity by both embedders from which the reader is asked
    weight: float = 16  # of the similarity, in the logit that the question means the phrasing
    even: float = 0.6  # the similarity that adds nothing to that logit
    reader: float = 1  # the weights of the reader's logit and the reply judge's in it
    judge: float = 0
    meant: float = 0.6  # the probability from which the question means the phrasing
    overrules: float = 2  # the reader's logit from which a phrasing may replace an answer
    lead: float = 0.1  # of its similarity over that answer's
    # "Do I get a helmet?" is as near as 0.8 to "Can I buy a helmet?", and no fact tells them apart.
    close: float = 0.7  # the similarity from which it declines, or beats a fact that reads better
    same: float = 0.85  # from which it beats a table's answer, or declines one that reads well


class Ranking(msgspec.Struct, frozen=True):
    """How facts are weighed. `rasa-pal eval calibration` fits `cheap` and `full`."""

    cheap: dict[str, float]  # a weight for each feature that needs no further model
    full: dict[str, float]  # with the large embedder and the reranker
    hopeless: float  # the cheap probabilities between which `full` is worked out
    sure: float
    # Off the logit of a fact that is:
    general: float  # about no entity, when one is asked about
    unmentioned: float  # about an entity, when none is under discussion
    elsewhere: float  # about another entity than the one under discussion
    overruled: float  # one that the reranker speaks against
    rejects: float  # the reranker's logit below which it speaks against a statement
    clear: float  # the probability at which a fact clearly answers
    answers: float  # the reranker's logit at which the fact just told answers a follow-up
    option: float  # the probability from which a fact may be offered
    options: float  # the sum of probabilities from which the bot asks back
    stranger: float  # the similarity that a question gains without an unknown name
    on_topic: float  # the similarity at which a remark is about a fact
    unread: float = 100  # a fact whose logit is so far behind without the reranker is not read
    mending: Mending = Mending()


class Matching(msgspec.Struct, frozen=True):
    """Similarities between a word of a question and a word of a table."""

    column: float  # it means a column that a number or a comparison also points to
    feature: float  # it alone means a column, as with "most" or "has"
    kind: float  # it is another word for the rows
    margin: float  # by which the best column must lead


class HeadThresholds(msgspec.Struct, frozen=True):
    """The probabilities from which the `understanding` model's heads are believed."""

    wanted: float  # that an answer is wanted
    maybe_wanted: float  # the same for a question; a remark then gets a fact that clearly answers
    repeats: float  # that a name with no topic beside it asks the last question again
    operation: float  # that a table is to be listed, filtered or compared
    double: float  # that there are two questions
    half: float  # that both halves of a cut are questions; also the lead of a less sure cut
    guard: dict[str, float]  # for each kind of trouble
    probe_from: float  # of any trouble by the head, from which the guard's probe is asked too
    probe_weight: float  # the probe's share of the logits
    guard_example: float  # the similarity at which a message is like an author's example
    occasion: float = 0.5  # below this, small talk is for a broader occasion


class JudgeThresholds(msgspec.Struct, frozen=True):
    """The reply judge's probabilities at which small talk or a rewording is rejected."""

    claim: float  # from this up
    tactless: float
    sensible: float  # that it is not senseless; below this
    changed: float  # from this up
    worse: float
    better: float  # below this, where the rewording has to beat its fact
    changed_question: float = 0  # in place of `changed` for a rephrased question, if it is higher
    room: float = 0  # that a fact could be bettered; below this, a live turn does not try


class Frames(msgspec.Struct, frozen=True):
    """The openings that give a fact's sentence an act or a sentiment, and claim nothing."""

    feeling: tuple[str, ...]  # before a comma or a colon: "Sadly, ..."
    hedging: tuple[str, ...]  # before the sentence or "that": "I'm afraid ..."
    reporting: tuple[str, ...]  # before "that", saying that it is true: "Did you know that ...?"


class Calibration(msgspec.Struct, frozen=True):
    """All that would have to be measured again if one of the pack's models changed."""

    understanding: HeadThresholds
    ranking: Ranking
    tables: Matching
    verdict: float  # the probability from which a yes or a no is said
    reply_judge: JudgeThresholds
    frames: Frames
    entailed: float  # the probability of entailment that a claim must reach
    equivalent: float  # the same for a rephrased statement, whose words are freer
    contradicted: float  # the probability of contradiction at which advice is rejected
    precedent_similarity: float  # from which a written example guides small talk
    precedent_bias: tuple[float, float]  # in logits, at that similarity and at 1
    occasion_bias: float = 5  # the same for the written replies of an occasion
