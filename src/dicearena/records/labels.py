"""Lines of the form `label: value`, and what is known of each label."""

import re
from typing import NamedTuple

from dicearena.records.cells import filled_cells, find_separator
from dicearena.records.spelling import key, uncommented, visible

FIRST = (
    "first",
    "first player",
    "goes first",
    "starts",
    "who starts",
    "starter",
    "starting player",
)
MAYBE_FIRST = ("start", "started", "first move")
"""These say who starts only if they name a player."""
SETUP = ("game", "players", "rules")
MEANINGFUL = (*SETUP, *FIRST, *MAYBE_FIRST)
MOVES = re.compile("moves?|turns?|plays?|record")
# What the server writes, and a result. These are headers even where a player has their name.
_FORMS = {
    "date": "[0-9]{4}-[0-9]{2}-[0-9]{2}",
    "helped": "yes",
    "dice": "real|scripted",
    "commitment": "[0-9a-f]{64}",
    "secret": "[0-9a-f]{64}",
    "entropy of seat 0": "[0-9a-f]+ from draw [0-9]+",
    "entropy of seat 1": "[0-9a-f]+ from draw [0-9]+",
    "first seat": "[01]",
    "lot": "[01]",
    "result": "[0-9]+ ?[-–:] ?[0-9]+",
}
_REMARK = re.compile(
    "(?:final )?(?:result|score|total)s?|notes?|comments?|winner|title|event|venue|place|site"
    "|location|time|round|table"
)
_LABELLED = re.compile(r"\s*+([^:\uff1a#]++)[:\uff1a](?:\*\*|__)?(.*)")
_WITHOUT_COLON = re.compile(r"\s*+(game|players|rules|first)\s*+=(.*)", re.IGNORECASE)
_SYNONYMS = {"house rules": "rules", "house rule": "rules", "rule": "rules"}


class Labelled(NamedTuple):
    line: int
    label: str
    """As it was typed."""
    raw: str
    """All after the colon. A `#` may be part of a quoted name, so the comment is still here."""

    @property
    def name(self) -> str:
        name = key(self.label)
        return _SYNONYMS.get(name, name)

    @property
    def value(self) -> str:
        return " ".join(visible(uncommented(self.raw)).split()).strip(",; ")

    @property
    def has_known_form(self) -> bool:
        return self.name in _FORMS and bool(re.fullmatch(_FORMS[self.name], self.value.lower()))


def is_known(name: str) -> bool:
    """Whether a label is a usual header, and so unlikely to be a player."""
    return name in MEANINGFUL or name in _FORMS or bool(_REMARK.fullmatch(name))


def read_labelled(number: int, line: str) -> Labelled | None:
    """Read `label: value`, also where a spreadsheet has quoted it or spread it over cells."""
    match = _LABELLED.fullmatch(line) or _WITHOUT_COLON.fullmatch(line)
    if match:
        in_cells = line.lstrip()[:1] in '"|,;' or match[2].lstrip(" ")[:1] in (",", ";")
    else:
        in_cells = find_separator(line) is not None
    if in_cells and (cells := filled_cells(line)):
        label, *rest = cells
        inner = _LABELLED.fullmatch(label)
        if inner and inner[2].strip():
            return Labelled(number, inner[1], ",".join([inner[2], *rest]))
        if inner or (rest and is_known(key(label)) and key(label) not in ("round", "time")):
            label = inner[1] if inner else label
            if key(label) == "players" and len(rest) == 2:
                rest = ['"' + cell.replace('"', '""') + '"' for cell in rest]
            return Labelled(number, label, ", ".join(rest))
    return Labelled(number, match[1], match[2]) if match else None
