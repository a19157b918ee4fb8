"""What a bot's `endpoints.yml` says about its NLG."""

import os
from pathlib import Path
from typing import Any, NamedTuple

from rasa_pal_nlg.documents import Document, read_yaml
from rasa_pal_nlg.faults import PalError

PORT = 5056
URL = f"http://127.0.0.1:{PORT}/nlg"
CLASS = "rasa_pal_nlg.plugin.nlg.PalGenerator"


class Token(NamedTuple):
    name: str  # of the query parameter
    value: str


def read_endpoint(bot: Path, name: str = "nlg") -> tuple[dict[str, Any], Document]:
    path = bot / "endpoints.yml"
    document = read_yaml(path, as_typed=True) if path.exists() else Document(path, None, "")
    endpoint = document.data.get(name) if isinstance(document.data, dict) else None
    return endpoint if isinstance(endpoint, dict) else {}, document


def read_token(bot: Path) -> Token | None:
    """`RASA_PAL_TOKEN`, else the token that Rasa is told to send."""
    nlg, document = read_endpoint(bot)
    value = os.environ.get("RASA_PAL_TOKEN")
    if not value and "${" in (value := os.path.expandvars(str(nlg.get("token") or ""))):
        raise PalError(
            document.fault(
                ["nlg", "token"], "the token's variable is not set; set it, or RASA_PAL_TOKEN"
            )
        )
    return Token(str(nlg.get("token_name") or "token"), value) if value else None
