"""Tell an author, in one plain sentence, why a reply is what it is."""

from rasa_pal_nlg.bot.bot import Bot
from rasa_pal_nlg.reply import Cause, Outcome, Reply, Source, Why

_MEND = "if a fact answers this, mend it with that fact"
_SENTENCES = {
    Cause.STORED: "Answered, because this is one of the questions of a FAQ.",
    Cause.PHRASING: "{done}, because the phrasing at {place} says so.",
    Cause.LIKE_PHRASING: "{done}, because this is like the phrasing “{question}” at {place}.",
    Cause.COMPUTED: "Answered by working it out from the cells of a table.",
    Cause.PICKED: "Answered with the option that the user picked.",
    Cause.TOLD_BEFORE: "Answered with the fact just told, because it holds this answer too.",
    Cause.SURE: "Answered, because the best fact was {best} likely and caution needs {needed}.",
    Cause.SURE_CELLS: "Answered with several cells of one row, which together were {best} likely.",
    Cause.VOLUNTEERED: "Told a fact on the subject, because nothing in particular was asked.",
    Cause.SEVERAL: "{done} {name} of the message's questions, each by a search of its own.",
    Cause.UNSURE: f"{{done}}, because the best fact was {{best}} likely and caution needs "
    f"{{needed}}; {_MEND}.",
    Cause.UNCLEAR: f"{{done}}, because this may be no question, so a fact must be {{needed}} "
    f"likely, and the best was {{best}}; {_MEND}.",
    Cause.WHICH_ENTITY: "{done}, because nothing says which entity is meant.",
    Cause.NOTHING_NEAR: f"{{done}}, because no fact came near; {_MEND}, and else write one.",
    Cause.UNKNOWN_NAME: "{done}, because “{name}” looks like a name that the knowledge lacks; if "
    "it means one of your entities, add it as an alias.",
    Cause.LOOSE_NAME: "{done}, because “{name}” may make this the name of something else; if it "
    "means one of your entities, add it as an alias.",
    Cause.NOT_COMPUTABLE: f"{{done}}, because this asks to compare or count in a table, whose "
    f"cells cannot settle it; {_MEND}.",
    Cause.NO_ABOUT: "{done}, because the state's `about` names no entity; check its slot.",
    Cause.OTHER_ENTITY: "{done}, because the state is about {name} and the question is not.",
    Cause.NO_FACTS: "{done}, because there is no fact about {name}; write one.",
    Cause.REMARK: f"{{done}}, because this was taken for a remark and not a question; {_MEND}.",
}
_DONE = {
    Outcome.ANSWERED: "Answered",
    Outcome.CLARIFIED: "Asked back",
    Outcome.DECLINED: "Declined",
    Outcome.CHATTED: "Told no fact",
}


def explain(reply: Reply, bot: Bot) -> str:
    """The reason for the reply's outcome and, where there is a cure, what to do."""
    if reply.variation is None:
        return (
            "Said nothing, because no variation of the response has a condition and a channel that"
            " hold, or the guard had just spoken; check the slots."
        )
    if reply.state is None:
        return "Sent the response's own text, because it is a plain template with no state."
    if reply.guard:
        words = "one of your facts" if reply.facts else "fixed words"
        return (
            f"The guard took this for “{reply.guard}” and sent {words}; a phrasing "
            "or 'guard' in pal.yml changes that."
        )
    if reply.outcome is Outcome.BUSY:
        return (
            f"Busy, because the models did not finish within {bot.settings.deadline:g} seconds, or "
            "failed; see the server's log, or raise 'deadline' in pal.yml."
        )
    if reply.outcome is Outcome.REPHRASED:
        if reply.is_generated:
            return "Put the response's text in other words, because the state has 'rephrase'."
        if not bot.settings.generates:
            return "Sent the response's own text, because of 'wording' in pal.yml."
        return "Sent the response's own text, because no rephrasing passed the checks in time."
    if reply.source is Source.WRITTEN:
        return "Sent a plain reply for this kind of message, because no small talk passed in time."
    if reply.why is None:
        return "Sent the response's own text, because its words are fixed."
    if reply.why.cause is Cause.NOT_WORDED:
        return (
            "Found a fact and did not tell it, because the state's act is not 'inform' and there "
            "is no wording of it that may be sent; add 'inform' to the state's acts."
        )
    return _SENTENCES[reply.why.cause].format(done=_DONE[reply.outcome], **_details(reply.why))


def percent(probability: float) -> str:
    """Rounded down, so that 39.6% is not shown as the 40% that it falls short of."""
    return f"{int(100 * probability + 1e-9)}%"


def _details(why: Why) -> dict[str, str]:
    details = {"best": percent(why.best), "needed": f"{why.needed:.0%}"}
    if phrasing := why.phrasing:
        place = f"{phrasing.path.name}:{phrasing.line}"
        details |= {"question": phrasing.question, "place": place}
    return {**details, "name": why.name}
