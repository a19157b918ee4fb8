"""Serving's checks, as the filters that training sifts its data with."""

from collections.abc import Sequence

from rasa_pal_nlg import english
from rasa_pal_nlg.engine.pack import open_pack
from rasa_pal_nlg.ground import faqs
from rasa_pal_nlg.verify import claims, exact, terms
from rasa_pal_nlg.verify.frames import unframed


class ServingFilters:
    """Implements `train.data.filters.Filters`. Training and the checks meet here alone."""

    def __init__(self) -> None:
        self._frames = open_pack().calibration().frames

    def is_malformed(self, sentence: str) -> bool:
        return not exact.is_well_formed(sentence)

    def without_opener(self, reply: str) -> str:
        return faqs.without_opener(reply)

    def without_frame(self, reply: str) -> str:
        return unframed(reply, self._frames).core

    def novel_words(self, claim: str, known: str) -> Sequence[str]:
        return claims.novel(claim, known)

    def agrees(self, claim: str, fact: str, entity: str, *, chatting: bool = False) -> bool:
        return claims.agrees(claim, fact, entity, chatting=chatting)

    def keeps_answer(self, claim: str, fact: str, entity: str, user: str = "") -> bool:
        return claims.keeps_answer(claim, fact, entity, user)

    def keeps_meaning(self, claim: str, fact: str, entity: str) -> bool:
        return terms.is_same_fact(claim, fact, entity)

    def rephrases(self, text: str, original: str) -> bool:
        return terms.is_same_text(text, original)

    def asks_about(self, question: str, fact: str, entity: str) -> bool:
        return claims.asks_about(question, fact, entity)

    def marks(self, sentence: str) -> tuple[int, set[str], bool]:
        return claims.marks(english.words(sentence))

    def figures(self, sentence: str) -> Sequence[str]:
        return claims.figures(english.words(sentence))

    def stays_attached(self, claim: str, original: str) -> bool:
        return claims.stays_attached(claim, original, "")
