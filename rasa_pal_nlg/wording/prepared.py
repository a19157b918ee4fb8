"""Wordings that were made ahead of time: the author's file of them, and the cache."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from rasa_pal_nlg.bot import templates
from rasa_pal_nlg.bot.wordings import Listed, Original
from rasa_pal_nlg.ground import faqs
from rasa_pal_nlg.reply import Source
from rasa_pal_nlg.verify.brief import Grounds
from rasa_pal_nlg.verify.checks import Verifier
from rasa_pal_nlg.wording.situation import Situation, Telling, Wording
from rasa_pal_nlg.wording.written import with_verdict


@dataclass(frozen=True)
class Prepared:
    """Both are keyed by the original's words, so an edited fact finds none of its old wordings."""

    listed: Mapping[Original, Listed]
    cached: Mapping[Original, Sequence[str]]
    verifier: Verifier

    def wordings(self, situation: Situation) -> list[Wording] | None:
        """Those that this turn may say, the one that was said longest ago first. None if the turn
        is to word its own. It is not if preparing, with its many samples, found nothing better than
        a plainly told fact."""
        original, wording = _original(situation), situation.settings.wording
        if original is None or wording == "as_written":
            return None
        turn, telling = situation.turn, situation.telling
        if original in self.listed:
            texts = self.listed[original].texts
        elif wording != "generated" or original not in self.cached or situation.state.strength:
            return None
        elif telling and telling.state.is_plain:
            texts = self._better(self.cached[original], telling, turn.message.text)
        elif not (texts := self.cached[original]):
            return None
        if situation.state.rephrase:
            slots = set(templates.names_in(original.text))
            kept = (text for text in texts if set(templates.names_in(text)) == slots)
            texts = [templates.fill(text, turn.values) for text in kept]
        elif telling:
            texts = [with_verdict(text, telling.verdict) for text in texts if not has_verdict(text)]
        last_said = {said.text: at for at, said in enumerate(turn.bot_messages)}
        shuffled = [texts[at] for at in turn.rng().permutation(len(texts))]
        ordered = sorted(shuffled, key=lambda text: last_said.get(text, -1))
        return [Wording(text, Source.PAL) for text in ordered]

    def _better(self, texts: Sequence[str], telling: Telling, message: str) -> list[str]:
        """The one that answers this message best, if it beats the fact. The author has worded a
        stored question's own answer."""
        if telling.chosen.stored:
            return []
        grounds = Grounds(message, telling.statement, telling.chosen.names)
        gains = {text: self.verifier.gain_over_fact(text, grounds) for text in texts}
        return [text for text in sorted(gains, key=gains.__getitem__)[-1:] if gains[text] >= 0]


def has_verdict(wording: str) -> bool:
    """A fact is told in reply to many questions, so its own yes or no may answer the wrong one."""
    is_apology = wording.lower().startswith(("sorry", "unfortunately"))
    return bool(faqs.OPENER.match(faqs.without_opener(wording) if is_apology else wording))


def _original(situation: Situation) -> Original | None:
    if situation.state.rephrase:
        return Original.of_text(situation.variation.fields["text"], situation.state)
    telling = situation.telling
    return Original.of_fact(telling.chosen.fact, telling.state) if telling else None
