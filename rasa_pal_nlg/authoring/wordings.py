"""Write a bot's file of wordings, and find what is wrong with one that was edited."""

from collections.abc import Iterator
from dataclasses import replace

from rich.console import Console
from rich.progress import track

from rasa_pal_nlg import english
from rasa_pal_nlg.bot import templates
from rasa_pal_nlg.bot.bot import Bot
from rasa_pal_nlg.bot.wordings import FILE, Original, add_wordings
from rasa_pal_nlg.faults import Fault, nearest
from rasa_pal_nlg.runner.preparer import wordings_of
from rasa_pal_nlg.runner.speaker import Speaker
from rasa_pal_nlg.wording.prepared import has_verdict
from rasa_pal_nlg.wording.preparing import to_prepare


def write_missing(speaker: Speaker) -> int:
    """Add an entry for each original that the file lacks, and say how many. The cache keeps the
    work of a run that is interrupted."""
    missing = [pair for pair in to_prepare(speaker.bot) if pair[0] not in speaker.bot.wordings]
    steps = track(missing, "Wording", console=Console(stderr=True))
    if new := {pair[0]: wordings_of(speaker, *pair) for pair in steps}:
        add_wordings(speaker.bot.folder, new)
    return len(new)


def faults_in(bot: Bot) -> Iterator[Fault]:
    """An entry whose original has changed is an error, so that a build notices. The bot starts all
    the same, and never says it."""
    path = bot.folder / FILE
    if not bot.wordings:
        if bot.settings.wording == "approved":
            cure = f"there are no approved wordings; run 'rasa-pal wordings' to write {FILE}"
            yield replace(bot.settings_file.fault(["wording"], cure), warning=True)
        return
    used = {original for original, _ in to_prepare(bot)}
    current = [original.text for original in used if not original.acts]
    current += [english.one_line(fact.text) for fact in bot.knowledge.facts]
    known = dict.fromkeys(current)
    for original, (texts, line) in bot.wordings.items():
        if original.text not in known:
            kind = "fact" if original.acts else "text"
            now = nearest(original.text, known)
            problem = f"its {kind} now reads '{now}'" if now else f"its {kind} has changed or gone"
            cure = "remove the entry, and run 'rasa-pal wordings'"
            yield Fault(f"this wording is not used: {problem}; {cure}", path, line)
        elif original not in used:
            problem = "no state of the bot has this entity, act and sentiment; remove the entry"
            yield Fault(f"this wording is not used: {problem}", path, line, warning=True)
        for text in texts:
            if doubt := _doubt(original, text):
                yield Fault(f"'{text}' {doubt}", path, line, warning=True)


def _doubt(original: Original, text: str) -> str | None:
    if original.acts and has_verdict(text):
        return "is not used, as its yes or no may answer another question; leave that out"
    if not original.acts and {*templates.names_in(text)} != {*templates.names_in(original.text)}:
        return "is not used, as it does not have the slots of its text"
    new = set(english.words(text)) - set(english.words(f"{original.text} {original.entity}"))
    if numbers := sorted(word for word in new if word[0].isdigit()):
        return f"has a number that its original lacks: {', '.join(numbers)}"
    return None
