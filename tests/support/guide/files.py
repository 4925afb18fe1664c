"""Where the guide's figures are stored, and in what form."""

import json
from pathlib import Path

GUIDE = Path(__file__).parents[3] / "web" / "src" / "guide"
_WIDTH = 100


def as_json(value: object, indent: str = "") -> str:
    """JSON with whatever is short on one line, so that a changed figure shows in a diff."""
    flat, inner = json.dumps(value), indent + "  "
    if len(flat) + len(indent) <= _WIDTH:
        return flat
    if isinstance(value, dict):
        items = [f"{json.dumps(str(key))}: {as_json(item, inner)}" for key, item in value.items()]
        brackets = "{}"
    elif isinstance(value, list | tuple) and not all(isinstance(n, int | float) for n in value):
        items, brackets = [as_json(item, inner) for item in value], "[]"
    else:
        return flat
    lines = ",\n".join(inner + item for item in items)
    return f"{brackets[0]}\n{lines}\n{indent}{brackets[1]}"
