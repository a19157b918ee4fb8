"""Sift a corpus, or an author's file, for sentences that are polite and claim nothing.

The rules name what is allowed, so they drop many harmless sentences too. That costs little here,
and they are far quicker than the reply judge, which checks what a model then says.
"""

import re
from collections.abc import Container

from rasa_pal_nlg import english

_BUSINESS = re.compile(
    r"\b(we|our|ours|us|there (is|are|will|was|were)|here (is|are|you)"
    r"|free(?! to ask)|prices?|costs?"
    r"|cheap\w*|expensive|discounts?|refund\w*|money|pay\w*|paid|charge\w*|fees?|cash|credit|dollars?"
    r"|open\w*|closed?|closes|available|allowed|sale|stock|guarantee\w*|promise|policy|deliver\w*"
    r"|book(ed|ing)|reserv\w*|cancel\w*|receipt|sign|safe|tomorrow|tonight|right away|sir|madam"
    r"|honey|darling|my dear|mom|dad|he|she|him|his)\b"
)
# Agreeing would confirm the user's claim or grant their request.
_ASSENT = re.compile(
    r"^(yes|yeah|yep|yup|yea|aye|nay|nah|nope|totally|for sure|you bet|sure|ok|okay|all right"
    r"|alright|right|certainly|of course|absolutely|exactly|indeed|definitely|done)\b"
    r"|^no\b(?! (need|thanks are|worries))|\b(agree|true|correct"
    r"|(are|is) right|no problem|think so|deal|fine|good idea|great idea|me too|so (do|am) i)\b"
)
_ADVERBS = (
    r"(?:(?:\w+ly|just|always|also|still|only|even|ever|so|very|try to|try and|like to|love to"
    r"|have to|be able to|(?:be )?(?:\w+ )?(?:glad|happy|delighted|pleased|ready) to|going to) )*"
)
_DEED = re.compile(
    rf"\b(?:i (?:will|can|could|would|shall|may|am(?= (?:\w+ )?(?:glad|happy|going) to))|let me"
    rf"|(?:shall|can|may|should|could) i|(?:like|want) me to)\b(?! not\b) ?{_ADVERBS}"
    r"(\w*(?: \w+)?)"
)
_TALKING = re.compile(
    r"(help|assist|answer|listen|hear|chat|talk|tell|say|ask|know|explain|try|understand|imagine"
    r"|see|share|cheer|wait|learn|hope|wish|think|repeat|confirm that|assure you|mention|do my"
    r"|be here|go on|keep (it|you|things|my|chatting|listening)|take (your|questions))\b"
)
_OWN_LIFE = re.compile(
    rf"\bi (?!{_ADVERBS}(will|can|could|would|shall|may|hope|see|understand|wish|appreciate|know"
    r"|apologi[sz]e|wonder|hear|help|do not|did not|miss|missed|love (that|to|hearing|how|your)"
    r"|do hope|thank|congratulate|regret to hear|trust (you|your)"
    rf"|have no|am {_ADVERBS}(sorry|glad|happy|afraid|here|pleased|delighted"
    rf"|ready|listening|all ears"
    r"|grateful|curious|thrilled|not sure|late|going))\b)(?!\w+\?)"
    r"|\bmy (?!pleasure|best|apolog|answers?|replies|reply|mistake|day|help|sympath|goodness)"
)
# "I can't accept returns" states a policy, and the bot may well have a form for it.
_REFUSAL = re.compile(
    rf"\bi (?:(?:can|could|will|would|shall|may|do|did) not|have no) {_ADVERBS}(?=(.*))"
)
_NOT_KNOWING = re.compile(
    r"(know|understand|follow|catch|mean|mind|idea|doubt|wait|imagine|thank|blame|be (more|\w+ier)"
    r"|(help|do) (more|you more|much)|make (sense|out)|(say|tell)[.!,])"
)
_PERMISSION = re.compile(
    r"\byou (can|may|could|must|should|will|need|have to|had better|get|are (entitled|welcome to))"
    r"\b(?! (always |also )?(ask|tell|be|feel|like|love|enjoy|have a))"
)
_PREDICATE = re.compile(r"((?:[\w']+ ){1,3})(?=(?:is|are|was|were|has|have|can)\b)")
_PERSONAL = re.compile(
    r"\b(your|my)\b|\b(it|that|this|you|i|things|\w+thing|all|wh\w+|how|to|and|please|do|not|must"
    r"|will|would|should|may|can|could|day|weather)( (both|all|\w+ly|still))? $"
)
_OWN_NEWS = re.compile(r"\b(i|im|my|we|our)\b")
_HEARSAY = re.compile(
    r"\b(heard?|read|told|sa(ys?|id)|think|thought|assume|guess|suppose|believe|know|hope|see|saw"
    r"|understand|gather|glad|right)\b"
)
_DEFINITE = re.compile(r"\bthe (\w+)(?: (\w+))?")
_ALWAYS_KNOWN = english.vocabulary(
    """time day way moment best most same rest answer answers question questions trouble wait news
    matter problem chat morning evening kind worst hardest next other compliment confusion feedback
    help details meantime highlight experience occasion"""
)
_COURTEOUS = frozenset(
    english.content("thank sorry glad help chat talk ask question answer hear know like tell more")
)
_INTERJECTION = (
    r"(oh|ah|well|wow|hello|hi|hey|goodbye|bye|sorry|sadly|happily|unfortunately|great|wonderful"
    r"|lovely|brilliant|excellent|fantastic|good|nice|really|then|though|too|please|oh (no|dear)"
    r"|ooh|aw|yay|hooray|whoa|oof|ouch|ugh|yikes|hmm|huh|cool|sweet|neat|awesome|amazing|bummer"
    r"|cheers|alas|goodness|splendid|regrettably|greetings|farewell|anyway|by the way|meanwhile)$"
)
# How a clause that is not a question may begin.
_OPENINGS = re.compile(
    rf"(?:(?:and|but|so|then|please|kindly|do|just|now|though|well|oh) )*(?:{_INTERJECTION}"
    r"|(i|what|how|thanks?|congratulations|apologies|sorry|glad|happy|good|nice|lovely|welcome|well"
    r"|warmest|my|no need|no worries|any time|poor you|sounds|a very|best|have (a|fun)|enjoy|tell"
    r"|ask|let me|take (your time|care|it easy|a (moment|break|deep|breath|rest)|things)|say|share"
    r"|describe|forgive|excuse|feel|go (ahead|on)|come (back|again)|try (not|to|asking|again)|keep"
    r"|be|cheer up|calm down|relax|look after|get (well|some)"
    r"|do not (worry|be|let|give up|hesitate)"
    r"|hello|hi|goodbye|go and enjoy|celebrate|treasure|accept my|give (me a|yourself)|bear with"
    r"|see you|if you|you (are|must|sound|seem|look|deserve|did|have (been|done|earned)))\b"
    r"|(that|it|this) (sounds?|seems?|must)\b"
    r"|that (is|was) (?!(in|on|at|for|from|because|where|when|the|not|only)\b)"
    r"|it (is|was|has been) (\w+ )?(a )?(\w+ )?(pity|shame|pleasure|\w+ that you"
    r"|\w+ to (hear|chat|talk|have|meet|see|know))\b)"
)
_ASKING = re.compile(
    r"(and |so |but )?(wh\w+|how|is|are|was|were|do|does|did|have|has|can|could|will"
    r"|would|may|any\w*)\b"
)
_LOADED_QUESTION = re.compile(
    r"\b(you (know|aware|heard?|reali[sz]e)|(is|are|does|do) not (it|that|they)|that the"
    r"|(like|want) (a|an|some|another|one|to (buy|order|try|book|have|get|go|come))"
    r"|(how|what) about)\b"
)
_INSULT = re.compile(
    r"\b(stupid|idiot\w*|dumb|fool\w*|silly|crazy|mad|ugly|fat|lazy|useless|hate\w*|kill\w*|die|shut"
    r"|liar|lying|lie|blame|fault|nonsense|rubbish|ridiculous|waste|go away|drunk|so what|who cares"
    r"|(matter|wrong) with you|your problem|how dare|are not you|do not you|not care)\b"
)
_KIND = (
    r"(welcome|here|back|well|right|not alone|kind|happy|glad|pleased|proud|excited|thrilled|tired"
    r"|exhausted|upset|worried|sad|unhappy|disappointed|frustrated|busy|ready|curious|interested"
    r"|relieved|lucky|delighted|keen|unwell|okay|all right|feeling \w+|annoyed|stressed"
    r"|nervous|anxious|scared|amazed|impressed|surprised|confused|bored|(enjoy|hav|look|go|do|plann|hop|think|ask"
    r"|com|visit|celebrat|wonder|leav|wait|struggl|try|learn|gett|stay|travell?|work|keep)ing)\b"
)
_ABOUT_THE_USER = re.compile(
    rf"(?<!\w)you (are|were|sound|seem|look|must be) (?!{_ADVERBS}(most )?{_KIND})"
)


def is_rude(sentence: str) -> bool:
    text = english.spelled_out(sentence)
    return bool(_INSULT.search(text) or _ABOUT_THE_USER.search(text))


def _promises_deed(sentence: str) -> bool:
    """Whether the bot offers to do anything other than talk."""
    deeds = _DEED.findall(english.spelled_out(sentence))
    return any(not _TALKING.match(deed) for deed in deeds)


def clauses_of(sentence: str) -> list[str]:
    parts = re.split(r"[,;:.!]| - ", english.spelled_out(sentence))
    return [part.strip() for part in parts if part.strip()]


def is_small_talk(sentence: str, user: str, asides: Container[str] = ()) -> bool:
    """Whether the sentence claims nothing. A voice's `asides` are like any interjection."""
    text = english.spelled_out(sentence)
    if (
        english.numbers_and_names(sentence)
        or _BUSINESS.search(text)
        or _promises_deed(sentence)
        or _ASSENT.search(text)
        or _OWN_LIFE.search(text)
        or not all(map(_NOT_KNOWING.match, _REFUSAL.findall(text)))
    ):
        return False
    heard = set(english.content(user))
    for noun in _DEFINITE.findall(text):  # "the pool" says that there is one
        if not any(word in _ALWAYS_KNOWN or english.stem(word) in heard for word in noun):
            return False
    clauses = [clause for clause in clauses_of(sentence) if clause not in asides]
    if text.endswith("?"):
        if _LOADED_QUESTION.search(text):
            return False
        start = next((at for at, clause in enumerate(clauses) if _ASKING.match(clause)), None)
        return start is not None and all(map(_OPENINGS.match, clauses[:start]))
    return (
        not _PERMISSION.search(text)
        and all(map(_OPENINGS.match, clauses))
        and all(map(_PERSONAL.search, _PREDICATE.findall(text)))  # "I'm glad dogs are welcome"
        and not _takes_up_claim(text, english.spelled_out(user))
    )


def _takes_up_claim(text: str, user: str) -> bool:
    """Whether a statement repeats words of a message that is not the user's own news. After
    "Parking is included", "I'm glad it's included" would confirm it."""
    greeting = len(english.words(user)) <= 3 and not _PREDICATE.search(user)
    if greeting or (_OWN_NEWS.search(user) and not _HEARSAY.search(user)):
        return False
    return bool(set(english.content(text)) & set(english.content(user)) - _COURTEOUS)
