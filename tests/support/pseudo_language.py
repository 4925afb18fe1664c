"""Find the words that have bypassed the catalogue: in `en-XA`, they are in plain letters."""

import re

from dicearena.pseudo_language import PseudoTranslations

accent = PseudoTranslations().gettext

_NOTATION = re.compile(
    r"""https?://\S+ | /[\w/]+\.\w+ | (?<!\w)--[a-z-]+  # addresses and options
    | (?<!\w)'[^']*'(?!\w)                           # quoted input
    | Dice[ ]Arena
    | \b[0-9a-f]{16,}\b                              # hashes""",
    re.VERBOSE,
)


def plain_words(text, allowed=()):
    words = re.findall(r"(?<![^\W\d])[A-Za-z_]{2,}(?![^\W\d])", _NOTATION.sub(" ", text))
    return [word for word in words if word not in allowed]
