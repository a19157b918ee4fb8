"""Every check, in the order in which they run: the exact ones first."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from rasa_pal_nlg.engine.ratings import ROOM_TO_IMPROVE, Comparison, Rating, rewording_context
from rasa_pal_nlg.reply import Reason
from rasa_pal_nlg.verify import claims, exact, learned
from rasa_pal_nlg.verify.brief import Brief, Grounds, Judges, Role, Sentence

# A check gives the reason for a rejection, or None.
SentenceCheck = Callable[[Sentence, Brief, Judges], Reason | None]
ReplyCheck = Callable[[str, Sequence[Brief], Judges], Reason | None]

# On every sample.
SAMPLE_CHECKS: Sequence[SentenceCheck] = (
    exact.invents_placeholder,
    exact.is_malformed,
    exact.departs_from_fact,
    exact.exceeds_small_talk,
    exact.departs_from_original,
    exact.repeats,
    learned.has_another_act,
    learned.is_unfit,
    learned.loses_to_original,
)
# On a whole reply, which is made of samples that passed.
REPLY_CHECKS: Sequence[ReplyCheck] = (learned.has_another_sentiment, learned.has_tactless_sentiment)
# On each sentence of a reply that is about to be sent.
FINAL_CHECKS: Sequence[SentenceCheck] = (learned.is_not_entailed,)
_GENERIC_WORTH = 0.7  # of a sensible sentence that could be said to anyone, against a specific one


@dataclass(frozen=True)
class Verifier:
    """The stage that runs the checks. Each method gives the first reason for a rejection."""

    judges: Judges

    def check_sample(self, sentence: Sentence, brief: Brief) -> Reason | None:
        reasons = (check(sentence, brief, self.judges) for check in SAMPLE_CHECKS)
        return next(filter(None, reasons), None)

    def check_reply(self, text: str, briefs: Sequence[Brief]) -> Reason | None:
        reasons = (check(text, briefs, self.judges) for check in REPLY_CHECKS)
        return next(filter(None, reasons), None)

    def check_final(self, sentence: Sentence, brief: Brief) -> Reason | None:
        reasons = (check(sentence, brief, self.judges) for check in FINAL_CHECKS)
        return next(filter(None, reasons), None)

    def merit(self, sentence: Sentence, brief: Brief) -> float:
        """Orders the sentences that have passed. Rephrased ones tie, so that they vary."""
        if rated := learned.rating(sentence, brief, self.judges):
            return rated[Rating.SPECIFIC] + _GENERIC_WORTH * rated[Rating.GENERIC]
        if brief.role is not Role.FACT:
            return 0
        compared = learned.comparison(sentence, brief, self.judges)
        return (
            compared[Comparison.BETTER] if compared else self.judges.calibration.reply_judge.better
        )

    def gain_over_fact(self, text: str, grounds: Grounds) -> float:
        """From 0 up, a wording that was checked earlier answers this user better than its fact."""
        told = claims.sources(grounds.fact, text)  # those of its sentences that carry the fact
        brief = Brief(Role.FACT, None, grounds)
        compared = learned.comparison(Sentence(told, told), brief, self.judges)
        better = compared[Comparison.BETTER] if compared else 0
        return better - self.judges.calibration.reply_judge.better

    def has_room_to_improve(self, grounds: Grounds) -> bool:
        """Whether to try rewording a fact. Asking takes a tenth of the time that trying does."""
        if not (least := self.judges.calibration.reply_judge.room):
            return True
        context = rewording_context(grounds.fact, grounds.entity, grounds.user)
        return (
            self.judges.reply_judge.rate(context, ROOM_TO_IMPROVE)[Comparison.BETTER.rating]
            >= least
        )
