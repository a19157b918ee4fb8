"""Which words of content a rewording may bring in or leave out.

The models alone take "pallet" for "parcel", or "the focus" of an issue for its "priority". So a
term may only give way to a listed synonym, and the models then judge whether it has that sense.
"""

from itertools import permutations

from rasa_pal_nlg import english
from rasa_pal_nlg.verify import meaning
from rasa_pal_nlg.verify.meaning import DATES, LIMIT

# A fact's rewording may leave out these words, which name a measure, a rule or the reader,
_DROPPABLE = english.content(
    """price cost fee charge rate tariff weight height length depth width distance capacity speed
    temperature age time period date duration size colour color number amount phone telephone
    address located permitted allowed required compulsory needed available provided offered
    supplied accepted payable applies customer visitor passenger yes may must per"""
)
# and bring in these, which name no thing.
_ADDABLE = english.content(
    """need get take cost pay bring use allow come go call ring charge include last stay must should
    find from or into out up every each per people price number"""
)
# A rephrased text may gain or lose these alone.
_COURTESIES = english.content(
    """could may shall should like want wish tell ask give kindly thanks thank sorry okay ok alright
    all right hello hi hey bye goodbye got let know mind able whether very really afraid
    unfortunately apologies apologise apologize"""
)
_GROUPS = """buy purchase, help assist assistance, need require, close shut, book reserve,
    hire rent rental, begin start commence, end finish, nearest closest, incorrect wrong,
    correct accurate, send submit, enter type, keep retain, fix repair,
    answer reply respond response, recommend suggest, confirm verify, change amend alter modify,
    choose select pick, speak talk, problem issue trouble, get receive obtain,
    show present display, leave depart departure, complete finish done, currently now,
    big large, small little, glad happy pleased, good great,
    wonderful lovely brilliant excellent fantastic, like enjoy, about regarding, more further,
    maybe perhaps, although though, id identification, phone telephone,
    info information details, amount much sum, many number, child kid, soon shortly,
    seem appear, understand follow, sure certainly, give provide supply share,
    tell inform notify, try attempt, contact reach, question query enquiry inquiry,
    annual yearly year, daily day, quick fast, shop store, whole entire,
    enough sufficient, rephrase reword, find locate, delete remove, anything something,
    use utilise, height tall high, width wide, depth deep, age old,
    length long duration last take, prohibited forbidden banned"""
_SYNONYMS = {
    pair for group in _GROUPS.split(",") for pair in permutations(english.content(group), 2)
}

_SUFFIXES = english.vocabulary("t th i l li al at ur abl ion ment ship")  # that stems keep
_PERMITS = english.vocabulary("can may allowed permitted optional")
_OBLIGES = english.vocabulary("must should need needs needed required compulsory")


def _are_kin(*stems: str) -> bool:
    """As "weigh" and "weight" are, or "buy" and "purchase"."""
    shorter, longer = sorted(stems, key=len)
    is_derived = len(shorter) > 3 and longer.removeprefix(shorter) in _SUFFIXES
    return is_derived or stems in _SYNONYMS


def _beyond(text: str, other: str) -> set[str]:
    """Its stems that the other text lacks in any form, limits and abbreviated dates apart."""

    def terms(text: str) -> set[str]:
        spelt = " ".join(DATES.get(word, word) for word in english.words(text))
        return set(english.content(LIMIT.sub(" ", spelt)))

    known = terms(other) | set(english.content(other))
    return {term for term in terms(text) - known if not any(_are_kin(term, stem) for stem in known)}


def added_to_fact(claim: str, fact: str) -> set[str]:
    return _beyond(claim, fact).difference(_ADDABLE)


def _swapped_force(claim: str, fact: str) -> set[str]:
    """Its words that turn "can" into "must", or the reverse."""
    said, written = set(english.words(claim)), set(english.words(fact))
    for old, new in ((_PERMITS, _OBLIGES), (_OBLIGES, _PERMITS)):
        if written & old and not (said & old or written & (new | english.NEGATIONS)):
            return said & new
    return set()


def changed_in_fact(claim: str, fact: str, entity: str = "") -> set[str]:
    """The stems that a fact's rewording may not have added or dropped."""
    added = added_to_fact(claim, f"{fact} {entity}") | _swapped_force(claim, fact)
    return added | _beyond(fact, f"{claim} {entity}").difference(_DROPPABLE)


def changed_in_text(text: str, original: str) -> set[str]:
    """The same for a rephrased text."""
    return (_beyond(text, original) | _beyond(original, text)).difference(_COURTESIES)


def is_same_fact(claim: str, fact: str, entity: str) -> bool:
    """Every exact rule on the meaning of a fact's rewording."""
    return not changed_in_fact(claim, fact, entity) and meaning.is_kept(claim, fact, entity)


def is_same_text(text: str, original: str) -> bool:
    """The same for a rephrased text."""
    is_kept = meaning.keeps_stance(text, original) and meaning.is_kept(text, original)
    return is_kept and not changed_in_text(text, original)
