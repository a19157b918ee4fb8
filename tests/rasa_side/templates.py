"""Run in Rasa's environment: every reply that Rasa's own generator can give for each case."""

import copy
import json
import sys
from pathlib import Path

from rasa.core.nlg.generator import ResponseVariationFilter
from rasa.core.nlg.response import TemplatedNaturalLanguageGenerator
from rasa.shared.importers.importer import TrainingDataImporter


def replies(responses, name, channel, slots, arguments):
    found = []
    for variation in ResponseVariationFilter(responses).responses_for_utter_action(
        name, channel, slots
    ):
        generator = TemplatedNaturalLanguageGenerator({name: [copy.deepcopy(variation)]})
        try:
            found.append(generator.generate_from_slots(name, slots, channel, **arguments))
        except (ValueError, IndexError, AttributeError):
            found.append("crash")
    return found


results = []
for folder, cases in json.loads(Path(sys.argv[1]).read_text()):
    domain, data = next(Path(folder).glob("domain*")), [str(p) for p in Path(folder).glob("data")]
    responses = (
        TrainingDataImporter.load_from_dict({}, None, str(domain), data).get_domain().responses
    )
    results.append(
        {"names": sorted(responses), "replies": [replies(responses, *case) for case in cases]}
    )
Path(sys.argv[2]).write_text(json.dumps(results))
