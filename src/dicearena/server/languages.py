"""The language that a request or a socket asks for."""

from contextlib import suppress
from functools import lru_cache
from urllib.parse import parse_qs

from dicearena.language import best_language

# Browsers send far less, and this bounds what the cache holds.
_MOST_BYTES = 200


def language_asked_for(accept_language: bytes, query: bytes) -> str:
    """`?lang=` comes before the header, since a socket or a link cannot set headers."""
    if b"lang=" in query and (tags := parse_qs(query.decode("latin-1")).get("lang")):
        accept_language = tags[-1].encode() + b"," + accept_language
    return _best_accepted(accept_language[:_MOST_BYTES])


@lru_cache(maxsize=512)
def _best_accepted(header: bytes) -> str:
    weighted = []
    for item in header.decode("latin-1").lower().replace(" ", "").split(","):
        tag, _, weight = item.partition(";q=")
        with suppress(ValueError):
            weighted.append((tag, float(weight or 1)))
    weighted.sort(key=lambda item: -item[1])
    return best_language(*(tag for tag, weight in weighted if weight > 0))
