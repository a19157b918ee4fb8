"""Say a FAQ's answer without letting it answer another question.

"No" to "Are dogs allowed?" is false as a reply to "Are dogs banned?". So the generator never says
a leading yes or no, and an answer that leans on its question is sent together with it.
"""

import re

from rasa_pal_nlg import english
from rasa_pal_nlg.knowledge.facts import Fact

OPENER = re.compile(
    r"^(?:(?:yes|yeah|yep|no|nope|sorry|unfortunately|not quite|not yet|sure|of course|absolutely"
    r"|certainly)(?:\s*[,.!;:–—]\s*|\s+-\s+|$)(but\s+)?|yes\s+|no\s+(?=(?:it|we|you|they|there|the)\b))",
    re.IGNORECASE,
)
_FRAGMENT = re.compile(
    r"(Only|From|At|On|In|By|Up to|About|Between|Until|Every"
    r"|(As|So) long as|Provid(ed|ing)|Unless)\b"
)
_VERDICTS = {"yes": True, "yeah": True, "yep": True, "no": False, "nope": False}


def without_opener(reply: str) -> str:
    return english.capitalised(OPENER.sub("", reply))


def statement(fact: Fact) -> str | None:
    """The fact as a sentence that is true on its own, if it is one."""
    opener, rest = OPENER.match(fact.text), without_opener(fact.text)
    if not fact.question:
        return rest or None
    shared = english.topic_stems(fact.question) & set(english.content(rest))
    fragment = _FRAGMENT.match(rest)
    if (opener and opener[1]) or len(rest.split()) < 4 or (fragment and len(shared) < 2):
        return None
    return (
        rest
        if shared
        or (not opener and len(rest.split()) > 5 and not rest.startswith(("It ", "They ")))
        else None
    )


def verdict(fact: Fact) -> bool | None:
    """The yes or no with which a FAQ answers its own question."""
    opener = OPENER.match(fact.text) if fact.question else None
    return _VERDICTS.get(english.words(opener[0])[0]) if opener else None


def as_written(fact: Fact) -> str:
    """For a user who may have asked something other than the FAQ's own question."""
    if not fact.question:
        return fact.text
    if text := statement(fact):
        return text if OPENER.match(fact.text) else fact.text
    question, gap = english.capitalised(fact.question), "\n" if "\n" in fact.text else " "
    mark = "?" if question.endswith("?") or OPENER.match(fact.text) else ":"
    return f"{question.rstrip('?.:')}{mark}{gap}{fact.text}"
