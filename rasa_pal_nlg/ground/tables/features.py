"""Read a column that is named with no number: as something that a row has, lacks or gives free."""

from rasa_pal_nlg.engine.calibration import Matching
from rasa_pal_nlg.ground.tables import conditions, lexicon, measures
from rasa_pal_nlg.ground.tables.conditions import Condition
from rasa_pal_nlg.ground.tables.matching import RELATED
from rasa_pal_nlg.ground.tables.mentions import Mention, Wording
from rasa_pal_nlg.ground.tables.terms import Unclear

_HAVING = lexicon.keys("have has with without got include offer")


def read_free(at: int, wording: Wording) -> Condition | None:
    """None if "free" is only a word of a heading, as in "Gluten free"."""
    mention = next((mention for mention in wording.near(at) if not mention.is_used), None)
    column = mention.column if mention else wording.table.price()
    if column is None:
        raise Unclear("no column says what is free")
    if mention and column.is_flag and {"free", "included"} & {*column.words}:
        return None
    if mention:
        mention.is_used = True
    if column.is_cost:
        return conditions.free(column)
    if "free" in column.label_keys:
        return conditions.labelled(column, [["free"]], is_avoided=False)
    if "contain" in column.keys:
        return conditions.presence(column).negated()
    raise Unclear("no column says what is free")


def read_feature(
    mention: Mention, wording: Wording, is_denied: bool, thresholds: Matching
) -> Condition | None:
    """None if the question only asks to see the column."""
    column, at, said = mention.column, mention.places[-1], lexicon.keys(wording.words)
    before = wording.word(mention.places[0] - 1)
    article = before if before in ("a", "an") else ""
    condition = conditions.presence(column, article if article or _HAVING & said else None)
    divides = column.is_flag or not all(condition.outcomes.values())
    if mention.score < (thresholds.feature if divides else RELATED):
        raise Unclear(f"it may not mean {column.heading}")
    asks_price = column.is_cost and bool(said & lexicon.keys("price cost much what"))
    is_had = bool(article) and (column.is_cost or column.unit == "month")  # a fee, or a warranty
    if not is_denied and not is_had and (asks_price or not divides):
        return None
    if column.is_ceiling and "limit" not in said:
        raise Unclear(f"{column.heading} does not say which have it")
    if wording.word(at + 1) in ("on", "of") and len(wording.near(at)) > 1:
        raise Unclear("it asks one column of another")  # "interest on the overdraft"
    measures.check_period(column, wording, at)
    is_lack = "free" in column.words[-1:] or bool({"no", "non"}.intersection(column.words[:1]))
    is_spelt = bool(lexicon.keys(map(wording.word, mention.places)) & column.keys)
    if is_lack and is_spelt and "free" not in (before, wording.word(at + 1)):
        return condition.negated()  # "with gluten", of the column "Gluten free"
    return condition
