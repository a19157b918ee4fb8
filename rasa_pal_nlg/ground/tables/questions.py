"""The plain ways in which one asks for a cell, with "it" for its row."""

import re
from itertools import islice

from rasa_pal_nlg import english
from rasa_pal_nlg.ground.tables import conditions, lexicon, phrases, values
from rasa_pal_nlg.ground.tables.column import Column
from rasa_pal_nlg.ground.tables.table import Table
from rasa_pal_nlg.knowledge.tables import vocabulary as headings

_WEEKDAY = re.compile("|".join(english.WEEKDAYS))
_SAMPLED = 5  # cells, by which a column is taken to hold days
_BY_HEADING = {
    "address location": ["Where is it?"],
    "phone telephone": ["What is its phone number?", "How do I call it?"],
    "weight": ["How heavy is it?", "How much does it weigh?"],
    "size dimensions area": ["How big is it?"],
    "duration": ["How long does it take?", "How long is it?"],
    "sleeps capacity occupancy guests seats": ["How many people is it for?"],
    "speed": ["How fast is it?"],
    "age": ["How old do I have to be for it?"],
    "distance": ["How far is it?"],
    "allergens ingredients": ["What does it contain?"],
    "instructor teacher tutor": ["Who teaches it?"],
    "day date": ["When is it?"],
    "atm": ["How much cash can I withdraw with it?"],
    "foreign": ["What does it cost to use it abroad?"],
}


def questions_for(table: Table, column: Column, row: str) -> list[str]:
    if days := values.weekdays(row) if not column.days else None:  # a row for each day
        label = phrases.label(column)
        if "hour" in column.keys or column.keys & {"open", "close"}:
            return _about_hours(days, column)
        return [f"What is its {label} on {english.WEEKDAYS[day]}?" for day in sorted(days)]
    if column.spans:
        return _about_hours(column.days, column)
    label, is_plural = phrases.label(column), headings.is_plural(headings.head_noun(column.heading))
    if verb := phrases.verb_of(column):
        asking = {"": "How many", values.CLOCK: "When", None: "What"}.get(column.unit, "How much")
        questions = [f"{asking} does it {'have' if verb == 'has' else verb.removesuffix('s')}?"]
    elif column.heading.endswith("?") and len(column.words) > 1:
        questions = [column.heading]
    elif phrases.is_count(column):
        questions = [f"How many {label} does it have?"]
    else:
        questions = [] if column.is_flag else [f"What {'are' if is_plural else 'is'} its {label}?"]
    if column is table.price():
        questions += ["How much is it?", "What does it cost?", "Is it free?"]
    elif column.is_cost or column.unit in ("%", "mb", *values.CURRENCIES):
        questions.append(f"How much is its {label}?")
        if column.is_cost and table.price() is None:  # as with "Adult" and "Child"
            questions.append(f"How much is it, {column.heading.lower()}?")
    elif column.unit in ("minute", "month", "night") and "age" not in column.keys:
        questions += ["How long does it take?", "How long is it?"]
    elif any(_WEEKDAY.search(text) for text in islice(column.texts.values(), _SAMPLED)):
        questions += ["When is it?", "Which day is it on?"]
    elif column.unit == values.CLOCK and not verb:
        questions.append("What time is it?" if column.keys == {"time"} else f"When is its {label}?")
    if column.is_flag or column.can_be_absent:
        verb, rest, _ = conditions.having(column)
        if rest.startswith("listed with"):
            questions.append(f"Does it have {label}?")
        else:
            plain = phrases.Predicate(verb, rest).said(is_plural=True)
            questions.append(f"Is it {rest}?" if verb == "is" else f"Does it {plain}?")
    for words, more in _BY_HEADING.items():
        if lexicon.keys(words) & column.keys and not column.is_flag:
            questions += more
    return list(dict.fromkeys(questions))


def _about_hours(days: frozenset[int], column: Column) -> list[str]:
    names = [english.WEEKDAYS[day] for day in sorted(days)]
    questions = [f"Is it open on {name}?" for name in names]
    verbs = [verb for verb in ("open", "close") if verb in column.keys] if not column.spans else []
    for verb in verbs or ("open", "close"):
        questions += [f"When does it {verb} on {name}?" for name in names]
        if not 0 < len(days) < 4:
            questions.append(f"When does it {verb}?")
    if not 0 < len(days) < 4:
        questions.append("What are its opening hours?")
    if days == {0, 1, 2, 3, 4}:
        questions.append("Is it open during the week, on weekdays?")
    if days and days <= {5, 6}:
        questions.append("Is it open at the weekend?")
    return questions
