"""Word the states in test stories, and hold the replies to their states and their expectations."""

import json
from collections import Counter
from dataclasses import replace
from pathlib import Path
from typing import Any, Literal

import msgspec

from rasa_pal_nlg import english
from rasa_pal_nlg.bot import script
from rasa_pal_nlg.bot.bot import with_responses
from rasa_pal_nlg.documents import Document, Keys, read_yaml
from rasa_pal_nlg.explain import explain
from rasa_pal_nlg.faults import Fault, PalError, errors, unknown
from rasa_pal_nlg.rasa_json import Json, bot_event, object_at, objects_in, parse_turn, to_message
from rasa_pal_nlg.reply import Outcome, Reply, Source
from rasa_pal_nlg.runner.speaker import load_speaker

FORMAT = 1  # of the report
_NULLS = ("", "~", "null", "Null", "NULL")  # stories are read as typed, for an entity such as 1887


class _Expectation(msgspec.Struct, forbid_unknown_fields=True):
    action: str
    entity: str | msgspec.UnsetType | None = msgspec.UNSET
    fact: str | msgspec.UnsetType | None = msgspec.UNSET  # or a part of it
    outcome: Outcome | msgspec.UnsetType = msgspec.UNSET
    guard: str | msgspec.UnsetType | None = msgspec.UNSET
    source: Literal["pal", "routed_bert", "fact", "written", "text"] | msgspec.UnsetType = (
        msgspec.UNSET
    )


class _Story:
    """A test story's expectations: the n-th for an action goes with the action's n-th step."""

    def __init__(self, document: Document, name: str, worded: set[str]) -> None:
        self.document, self.expected = document, dict[str, list[tuple[_Expectation, Keys]]]()
        stories = objects_in(object_at(document.data).get("stories"))
        # Rasa joins the names of stories that share a checkpoint.
        matching = [
            at
            for at, story in enumerate(stories)
            if str(story.get("story")) in (name, *name.split(" > "))
        ]
        self.keys: Keys = ["stories", *matching[:1]]
        for at in matching:
            steps = Counter(step.get("action") for step in objects_in(stories[at].get("steps")))
            keys: Keys = ["stories", at, "metadata", "pal"]
            entries = object_at(stories[at], "metadata").get("pal") or []
            if not isinstance(entries, list):
                raise PalError(
                    document.fault(keys, "pal: expected a list, as in '- action: utter_x'")
                )
            for number in range(len(entries)):
                expectation = document.convert(_Expectation, [*keys, number])
                name = expectation.action
                if name not in worded or not steps[name]:
                    left = [action for action in worded if steps[action]]
                    raise PalError(
                        document.fault([*keys, number], unknown("state in this story", name, left))
                    )
                steps[name] -= 1
                self.expected.setdefault(name, []).append((expectation, [*keys, number]))


class StoryTests:
    """One run of `rasa test`, and its report."""

    def __init__(self, folder: Path, responses: Json, seed: int, report: Path) -> None:
        speaker = load_speaker(folder, seed=seed, needs_domain=False)
        faults: list[Fault] = []
        self._speaker = replace(speaker, bot=with_responses(speaker.bot, responses, faults))
        if errors(faults):
            raise PalError(*faults)
        self._worded = {script.ACTION} | {
            name
            for name, variations in self._speaker.bot.domain.responses.items()
            if any(variation.state for variation in variations)
        }
        self._replies: dict[str, dict[str, Any]] = {}  # by the story so far
        self._files: dict[Path, Document] = {}
        self._report = report
        self.failures: list[PalError] = []  # one for each reply
        report.parent.mkdir(parents=True, exist_ok=True)
        report.write_text("")

    def see(self, path: Path, tracker: Json) -> None:
        """Word what has not been worded of the story so far. Its tracker has no bot messages."""
        if path not in self._files:
            self._files[path] = read_yaml(path, as_typed=True)
        name = str(tracker["sender_id"])
        story = _Story(self._files[path], name, self._worded)
        story_events, events, seen = objects_in(tracker["events"]), list[Json](), Counter[str]()
        slots, so_far = dict(object_at(tracker, "slots")), f"{path}/{name}"
        for event in story_events:
            events.append(event)
            so_far += str([event.get(key) for key in ("event", "name", "text", "value")])
            if event.get("event") != "action":
                continue
            action = str(event["name"])
            seen[action] += 1
            if so_far not in self._replies:
                turn = parse_turn(self._response(action, tracker), {"events": events})
                position = {script.SLOT: turn.last_step}
                reply = self._speaker.speak(
                    replace(turn, slots=slots | position, channel="collector")
                )
                self._replies[so_far] = to_message(reply)
                if reply.state:
                    self._judge(turn.message.text, reply, story, name, action, seen[action])
            if self._replies[so_far]:
                events.append(bot_event(self._replies[so_far]))

    def _response(self, action: str, tracker: Json) -> str:
        """A form speaks through the response that asks for its requested slot."""
        if action == object_at(tracker, "active_loop").get("name"):
            slot = object_at(tracker, "slots").get("requested_slot")
            names = (f"utter_ask_{action}_{slot}", f"utter_ask_{slot}")
            return next(
                (name for name in names if name in self._speaker.bot.domain.responses), action
            )
        return script.RESPONSE if action == script.ACTION else action

    def _judge(
        self, user: str, reply: Reply, story: _Story, name: str, action: str, nth: int
    ) -> None:
        trace = to_message(reply)["pal"]
        faults = [
            story.document.fault(story.keys, problem) for problem in self._breaks(user, reply)
        ]
        for expectation, keys in story.expected.get(action, [])[nth - 1 : nth]:
            faults += [
                story.document.fault([*keys, key], problem)
                for key, problem in _unmet(expectation, trace)
            ]
        pal = {key: value for key, value in trace.items() if key != "ms"}
        line = {
            "format": FORMAT,
            "story": name,
            "action": action,
            "user": user,
            "text": reply.text,
            "pal": pal,
            "faults": [fault.message for fault in faults],
        }
        with self._report.open("a", encoding="utf-8") as file:
            file.write(json.dumps(line, ensure_ascii=False) + "\n")
        if faults:
            said = f"In the story '{name}', {action} said \"{reply.text}\""
            self.failures.append(PalError(said, explain(reply, self._speaker.bot), *faults))

    def _breaks(self, user: str, reply: Reply) -> list[str]:
        """A generated reply has passed these checks, and a declined question is meant to get its
        written text. Any other fallback must have the state's acts, and not its opposite mood."""
        state = reply.state
        if not state or state.rephrase or state.verbatim or reply.is_generated:
            return []
        meant = not self._speaker.bot.settings.chats and reply.outcome is Outcome.CHATTED
        if meant or reply.is_unanswered or reply.guard or reply.offered:
            return []
        label = self._speaker.engine.label
        acts = [label("act", user, sentence) for sentence in english.sentences(reply.text)]
        if reply.source in (Source.FACT, Source.WRITTEN):
            acts.append("inform")
        problems = [
            f"the state wants the act '{act}', which the reply lacks"
            for act in state.acts
            if act and act not in acts
        ]
        moods = {state.values.get("sentiment"), label("sentiment", "", reply.text)}
        if moods == {"positive", "negative"}:
            problems.append("the reply has the opposite of the state's sentiment")
        return problems


def _unmet(expectation: _Expectation, pal: Json) -> list[tuple[str, str]]:
    unmet = []
    for key in ("entity", "fact", "source", "outcome", "guard"):
        wanted, actual = getattr(expectation, key), pal.get(key)
        wanted = wanted.value if isinstance(wanted, Outcome) else wanted
        wanted = None if wanted in _NULLS else wanted
        if (key, wanted, actual) == ("source", "pal", "fact"):
            met = True  # no wording beat the author's sentence
        elif isinstance(wanted, str) and actual:
            met = (
                english.fold(wanted) in english.fold(actual)
                if key == "fact"
                else english.fold(wanted) == english.fold(actual)
            )
        else:
            met = wanted in (msgspec.UNSET, actual)
        if not met:
            unmet.append(
                (key, f"expected the {key} {wanted or 'null'!r}, got {actual or 'null'!r}")
            )
    return unmet
