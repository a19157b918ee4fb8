"""Compare a sentence with its fact word by word. These checks are exact and need no model."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import pairwise

from rasa_pal_nlg import english

# Words that limit a claim. Dropping or adding one changes what is true.
_LIMITS = english.vocabulary(
    """only except unless if until till before after under over above below up least most more less
    fewer than about around approximately roughly nearly almost usually often sometimes rarely
    always all every each per may might must should or between from within during including extra
    free minus off out former formerly last next weather provided subject"""
)
_POINTING = english.vocabulary("this that these those he she him his her i me my also too just")
_ARTICLES = english.vocabulary("a an the")
_PREPOSITIONS = english.vocabulary("of in on at to for by with")
_BEING = english.vocabulary("is are was were be")
_PAST = english.vocabulary("was were had did")
# Verbs that a plain rewording brings in: "you'll find it in", "it offers".
_LIGHT = frozenset(english.content("find get offer located"))
# What a question or a suggestion about a fact may add.
_CONVERSATION = frozenset(
    english.content(
        """like love enjoy interested interest curious know hear heard more about tell ask want hope
        plan planning think thinking see seen look try tried visit come been ever yet before suit
        sound good work help matter important prefer fan keen fancy favourite kind sort thing else
        need bring use take make sure remember note keep mind check allow ready expect time much
        many often long list all familiar comfortable happy question other anything explain if go"""
    )
)


def novel(claim: str, known: str, *, chatting: bool = False) -> list[str]:
    """The claim's content words that are not in `known`."""
    allowed = set(english.content(known)) | _LIGHT | (_CONVERSATION if chatting else set())
    return [word for word in english.content(claim) if word not in allowed]


def figures(words: Iterable[str]) -> list[str]:
    """Numbers with their signs and the words that are their units, in order."""
    padded = ["", *words, ""]
    return [
        (before if before in "£$€¥" else "") + word + (after if after in ("am", "pm", "%") else "")
        for before, word, after in zip(padded, padded[1:], padded[2:], strict=False)
        if english.is_number(word)
    ]


def in_order(part: Iterable[str], whole: Iterable[str]) -> bool:
    rest = iter(whole)
    return all(item in rest for item in part)


def _units(text: str) -> set[tuple[str, str]]:
    return {(a, b) for a, b in pairwise(english.content(text)) if english.is_number(a)}


def marks(words: Iterable[str]) -> tuple[int, set[str], bool]:
    words = list(words)
    negations = sum(word in english.NEGATIONS for word in words)
    return negations, set(words) & _LIMITS, bool(set(words) & _PAST)


def sources(claim: str, fact: str) -> str:
    """The sentences of the fact that the claim draws on."""
    wanted, parts, used = set(english.content(claim)), english.sentences(fact), set()
    stems = [set(english.content(part)) for part in parts]
    while (
        parts
        and wanted & stems[best := max(range(len(parts)), key=lambda at: len(wanted & stems[at]))]
    ):
        used.add(best)
        wanted -= stems[best]
    return " ".join(parts[at] for at in sorted(used)) or fact


def stays_attached(claim: str, fact: str, entity: str) -> bool:
    """Where a fact has two numbers, names or clauses, or a negation, a word that moves can attach
    to the wrong one. The claim must then keep the fact's order."""
    words = english.words(fact)
    named = set(english.content(entity))
    others = {word for word in english.content(" ".join(english.names(fact))) if word not in named}
    risky = (
        len(figures(words)) > 1
        or len(others) > 1
        or re.search(r"[,;.] |\b(but|than|while)\b", fact)
    )
    if not risky and not set(words) & (english.NEGATIONS | _LIMITS):
        return True

    known = {"not", *english.content(fact)}

    def line(text: str) -> list[str]:
        kept = (w for w in english.words(text) if w not in english.GRAMMAR)
        stems = ("not" if w in english.NEGATIONS else english.stem(w) for w in kept)
        return [stem for stem in stems if stem in known and stem not in named]

    return in_order(line(claim), line(fact))


def agrees(claim: str, fact: str, entity: str = "", *, chatting: bool = False) -> bool:
    """Whether the claim says nothing that the fact does not, and keeps the fact's limits."""
    if not english.content(claim) or novel(claim, f"{fact} {entity}", chatting=chatting):
        return False
    fact = sources(claim, fact)
    named = set(english.words(entity))
    said, written = ([w for w in english.words(text) if w not in named] for text in (claim, fact))
    return (
        marks(said) == marks(written)
        and in_order(figures(said), figures(written))
        and _units(" ".join(said)) <= _units(" ".join(written)) | _loose_units(written)
        and stays_attached(claim, fact, entity)
    )


def _loose_units(words: list[str]) -> set[tuple[str, str]]:
    """A number that ends its fact has no unit to lose, so any of the fact's words may follow."""
    stems = english.content(" ".join(words))
    return {(stems[-1], stem) for stem in stems}


def keeps_answer(claim: str, fact: str, entity: str = "", user: str = "") -> bool:
    """Whether the claim has the fact's content words. "It" may stand for the entity, or for what
    the user has just named."""
    understood = f"{entity} available costs"
    if re.match(r"(it|they)\b", claim, re.IGNORECASE):
        subject = re.split(r" (?:is|are|was|were|has|have|can|[a-z]+s) ", fact)[0]
        understood += "" if subject == fact or novel(subject, f"{user} {entity}") else f" {subject}"
    return not novel(fact, f"{claim} {understood}")


def asks_about(question: str, fact: str, entity: str = "") -> bool:
    """Whether this is a question to the user that stays with the fact."""
    known = f"{fact} {entity}"
    return (
        bool({"you", "your", "else"} & set(english.words(question)))
        and not set(english.words(question)) & english.NEGATIONS
        and len(novel(question, known, chatting=True)) <= 1
        and english.numbers_and_names(question) <= set(english.words(known))
    )


def spells_alike(claim: str, fact: str) -> bool:
    """Whether figures, signs and names are written as in the fact: "-5" is not "5"."""
    signed = r"[^\s(\"“]*[\d£$€¥%+#&°/=<>~*](?:\S*[^\s.,;:!?)\"”])?"
    return set(re.findall(signed, claim)) <= set(re.findall(signed, fact)) and all(
        name in fact for name in english.names(claim)
    )


def _garbles(claim: str, fact: str, entity: str) -> bool:
    """Slips that use the fact's own words: "the owl's screeches", "Kiwi, the kiwi cannot fly",
    "Kiwi comes from", "it's your account locks" and "it is 172 m, and it is the longest"."""
    said, written = (Counter(english.words(text)) for text in (claim, fact))
    owned = re.findall(r"\b(?!(?:it|that|there|here|s?he)')\w+'s (\w+)", english.fold(claim))
    nouns = re.findall(r"(?:\b(?:the|its|his|her|their)|'s) (\w+)", english.fold(fact))
    article = re.match(r"The ([a-z]+(?:[- ][a-z]+)?)", fact)
    plural = re.match(r"(\S+ )?\S+s (are|have|can|do)\b", claim)
    return (
        not set(owned) <= set(nouns)
        or (english.words(claim)[0] in {"it", "they"} - set(written) and not written - said)
        or any(
            said[w] > max(1, written[w]) for w in {"is", "are", *english.words(entity)} - {"the"}
        )
        or bool(article and not plural and claim.lower().startswith(article[1]))
    )


def keeps_grammar(claim: str, fact: str, entity: str = "") -> bool:
    """The claim's words keep the fact's order and forms, or else it says "lockers costs £4" and
    has the voles eat the owl. Only "can be hired" may turn into "you can hire"."""
    said, written = english.words(claim), english.words(fact)
    added = set(said) - set(written) - set(english.words(entity))
    if added & _POINTING or _garbles(claim, fact, entity):
        return False
    passive = re.search(r"\b(can|may|must)( not| only)? be \w+", " ".join(written))
    if passive and " ".join(said).startswith(f"you {passive[1]} "):
        return "be" not in said and not Counter(english.content(claim)) - Counter(
            english.content(f"{fact} {entity}")
        )
    named = set(english.words(entity))
    kept = [word for word in said if word not in english.GRAMMAR | named]
    small = added & english.GRAMMAR - {"a", "an", "the", "it", "its", "they", "is", "are", "and"}
    flipped = {"is", "are"} & added and {"is", "are", "has", "have"} & set(written) - set(said)
    return in_order(kept, written) and not (small or flipped or _loses_preposition(said, written))


def _loses_preposition(said: Sequence[str], written: Sequence[str]) -> bool:
    """ "The pool is in a castle" may not become "It is a castle"."""

    def linked(words: Sequence[str]) -> set[tuple[str, str]]:
        return set(pairwise(word for word in words if word not in _ARTICLES))

    lost = {after for before, after in linked(written) - linked(said) if before in _PREPOSITIONS}
    return any(before in _BEING and after in lost for before, after in linked(said))
