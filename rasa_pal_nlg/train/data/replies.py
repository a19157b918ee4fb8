"""The generator's sources of replies that serving may send."""

from functools import partial

from rasa_pal_nlg.train.data.corpora import Corpora
from rasa_pal_nlg.train.data.examples import KindOf, Label, Streams
from rasa_pal_nlg.train.data.facts import FactExamples
from rasa_pal_nlg.train.data.filters import Filters
from rasa_pal_nlg.train.data.rewordings import sgd_rewordings, written_rewordings
from rasa_pal_nlg.train.data.small_talk import SmallTalkExamples
from rasa_pal_nlg.train.data.written import MORE_TALK, Written
from rasa_pal_nlg.train.recipe import GeneratorRecipe

REPLY_SOURCES = (
    *("talk", *MORE_TALK, "occasions", "facts", "answers", "rewordings"),
    *("kept_answers", "kept_rewordings"),
    *("dailydialog", "dstc9", "wizard_of_wikipedia", "sgd"),
)


def reply_streams(
    recipe: GeneratorRecipe,
    corpora: Corpora,
    written: Written,
    filters: Filters,
    label: Label,
    kind_of: KindOf | None,
) -> Streams:
    small_talk, facts = SmallTalkExamples(written, label), FactExamples(written, filters)
    limit = recipe.limit
    return {
        **{
            name: partial(small_talk.talk, talks[:limit], kind_of, recipe.history)
            for name, talks in written.chats.items()
        },
        "occasions": partial(small_talk.occasions, recipe.history),
        "facts": facts.written,
        "answers": facts.answers,
        "rewordings": partial(written_rewordings, written, None),
        "kept_answers": partial(facts.answers, only_kept=True),
        "kept_rewordings": partial(written_rewordings, written, filters),
        "dailydialog": partial(small_talk.dailydialog, corpora, limit),
        "dstc9": partial(facts.corpus, corpora, "dstc9/val", limit),
        "wizard_of_wikipedia": partial(facts.corpus, corpora, "wizard_of_wikipedia/valid", limit),
        "sgd": partial(sgd_rewordings, corpora, written, filters, limit),
    }
