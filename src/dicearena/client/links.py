"""A link, as a player pastes it."""

import re
from dataclasses import dataclass
from urllib.parse import urlsplit

from dicearena.errors import DiceArenaError, quoted
from dicearena.language import t


@dataclass(frozen=True, slots=True)
class Link:
    origin: str
    table: str | None = None
    tournament: str | None = None
    token: str | None = None
    """Of a seat that the link hands over."""


def is_link(text: str) -> bool:
    return "://" in text or "/table/" in text


def read_link(typed: str) -> Link:
    """Raises DiceArenaError.

    >>> read_link(" <HTTPS://Dice.example/table/abc/?lang=de#seat=0f> ")
    Link(origin='https://dice.example', table='abc', tournament=None, token='0f')
    """
    text = typed.strip().strip("<>\"'").rstrip(".,")
    try:
        url = urlsplit(text if "://" in text else f"http://{text}")
        valid = url.scheme in ("http", "https") and url.hostname and url.port != 0
        valid = valid and not url.username and url.netloc.isprintable()
    except ValueError:
        valid = False
    if not valid:
        shown = quoted(text.partition("#")[0].rpartition("@")[2])
        raise DiceArenaError(t("{text} is not a link to a server", text=shown), code="bad_link")
    found = {
        kind: match[1] if (match := re.match(rf"/{kind}/([0-9a-z]+)(/|$)", url.path)) else None
        for kind in ("table", "tournament")
    }
    token = re.match("seat=([0-9a-f]+)", url.fragment)
    return Link(f"{url.scheme}://{url.netloc.lower()}", **found, token=token[1] if token else None)
