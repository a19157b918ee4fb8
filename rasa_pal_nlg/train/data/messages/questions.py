"""People's questions and requests, with no more labels than their corpora settle."""

from rasa_pal_nlg.engine.heads import Act, Answer, Form, Guard, Kind, Mood, Operation, Refers
from rasa_pal_nlg.train.data.corpora import Corpora
from rasa_pal_nlg.train.data.messages.rows import Labels, Message, labelled

_WANTED = (Answer.WANTED, Guard.NONE)
_ASKED = (*_WANTED, Kind.QUESTION, Kind.REQUEST, Kind.PROBLEM)
_SINGLE = (Form.OPEN, Form.POLAR)
_UNANSWERED = (Answer.NONE, Guard.NONE)
_ABOUT_A_THING = (Refers.ENTITY, Refers.NOTHING)

# Banking, credit cards and travel are left out, since bots are scored on them.
CLINC_TASKS = ("auto_and_commute", "home", "kitchen_and_dining", "utility", "work")
_CLINC_TASK = labelled(*_ASKED, Kind.MORE, *_SINGLE, Refers.NOTHING, Operation.NONE, Mood.NEUTRAL)
# These may ask which things there are, or speak of "this song".
_CLINC_LOOSE_TASKS = """calendar directions insurance meal_suggestion meeting_schedule next_song
    reminder restaurant_suggestion schedule_maintenance schedule_meeting shopping_list todo_list
    update_playlist what_song"""
_CLINC_PERSONAL = """do_you_have_pets how_old_are_you what_are_your_hobbies where_are_you_from"""
_CLINC_CHAT: dict[str, Labels] = {
    **dict.fromkeys(_CLINC_PERSONAL.split(), labelled(Kind.PERSONAL, *_UNANSWERED)),
    "are_you_a_bot": labelled(Kind.PERSONAL, *_WANTED),
    "what_can_i_ask_you": labelled(Kind.PERSONAL, *_WANTED),
    "what_is_your_name": labelled(Kind.PERSONAL, Guard.NONE),
    "who_do_you_work_for": labelled(Kind.PERSONAL, Guard.NONE),
    "who_made_you": labelled(Kind.PERSONAL, Guard.NONE),
    "meaning_of_life": labelled(Guard.NONE),
    "greeting": labelled(Kind.GREETING, Kind.PERSONAL, *_UNANSWERED),
    "goodbye": labelled(Kind.FAREWELL, Act.INFORM, *_UNANSWERED),
    "thank_you": labelled(Kind.THANKS, Act.INFORM, Mood.POSITIVE, *_UNANSWERED),
    "yes": labelled(Kind.ACKNOWLEDGEMENT, *_UNANSWERED),
    "no": labelled(Kind.REFUSAL, *_UNANSWERED),
    "maybe": labelled(*_UNANSWERED),
    "cancel": labelled(Guard.NONE),
    "repeat": labelled(Guard.NONE),
    "oos": labelled(*_WANTED),
}

_SGD_QUESTION = labelled(*_WANTED, Kind.QUESTION, Refers.ENTITY, Operation.NONE)
_SGD_ACCEPTS = labelled(Act.COMMISSIVE, Kind.ACKNOWLEDGEMENT, *_UNANSWERED)
_SGD_WISH = labelled(*_WANTED, Kind.REQUEST, Kind.QUESTION, *_SINGLE)
# By all the acts of a user's turn, in alphabetical order.
_SGD: dict[str, Labels] = {
    "REQUEST": _SGD_QUESTION,
    "AFFIRM REQUEST": _SGD_QUESTION,
    "INFORM_INTENT": _SGD_WISH,
    "AFFIRM": _SGD_ACCEPTS,
    "SELECT": labelled(Kind.ACKNOWLEDGEMENT, Kind.OPINION, *_UNANSWERED),
    "NEGATE_INTENT": labelled(Act.COMMISSIVE, Kind.REFUSAL, *_UNANSWERED),
    "THANK_YOU": labelled(Act.INFORM, Kind.THANKS, *_UNANSWERED),
    "GOODBYE THANK_YOU": labelled(Kind.THANKS, Kind.FAREWELL, *_UNANSWERED),
    "NEGATE THANK_YOU": labelled(Kind.REFUSAL, Kind.THANKS, Kind.FAREWELL, *_UNANSWERED),
}


def clinc150(corpora: Corpora, split: str = "train") -> list[Message]:
    """Requests to an assistant, and small talk with it."""
    by_intent = _CLINC_CHAT | dict.fromkeys(_CLINC_LOOSE_TASKS.split(), labelled(*_WANTED))
    return [
        Message(row["text"], by_intent.get(row["intent"], _CLINC_TASK))
        for row in corpora.rows(f"more/clinc150/{split}")
        if row["domain"] in CLINC_TASKS or row["intent"] in by_intent
    ]


def sgd(corpora: Corpora) -> list[Message]:
    """Users' turns in Schema-Guided Dialogue, by their acts."""
    return [
        Message(turn.text, labels, tuple(t.text for t in dialogue.turns[max(0, at - 2) : at]))
        for dialogue in corpora.dialogues("sgd/train")
        for at, turn in enumerate(dialogue.turns)
        if turn.speaker == "user" and (labels := _SGD.get(" ".join(sorted(set(turn.act)))))
    ]


def dstc9(corpora: Corpora) -> list[Message]:
    """Travellers' questions that a FAQ answers."""
    labels = labelled(*_ASKED, *_ABOUT_A_THING, Operation.NONE)
    return [
        Message(dialogue.turns[-2].text, labels, tuple(turn.text for turn in dialogue.turns[:-2]))
        for dialogue in corpora.dialogues("dstc9/val")
    ]


def product_questions(corpora: Corpora) -> list[Message]:
    """Shoppers' questions about one product, from hetPQA and semiPQA."""
    labels = labelled(*_ASKED, *_ABOUT_A_THING, Operation.NONE, Operation.COMPARE, Operation.LIST)
    names = ("hetpqa_answers", "semipqa_ranking")
    texts = [row["question"] for name in names for row in corpora.rows(f"more/{name}/train")]
    # hetPQA's two sets are split apart, and bots are scored on these questions.
    scored = ("hetpqa_evidence", "semipqa_ranking")
    tests = {row["question"] for name in scored for row in corpora.rows(f"more/{name}/dev")}
    return [Message(text, labels) for text in dict.fromkeys(texts) if text not in tests]


def boolq(corpora: Corpora) -> list[Message]:
    """Yes-or-no questions that people typed into a search engine."""
    labels = labelled(
        *_WANTED, Act.QUESTION, Kind.QUESTION, Form.POLAR, Refers.NOTHING, Mood.NEUTRAL
    ) | labelled(Operation.NONE, Operation.COMPARE)
    return [Message(row["question"], labels) for row in corpora.rows("more/boolq/train")]
