"""The catalogue of `en-XA`, which accents every letter of every message.

A word in plain letters has then not come from the catalogue.
"""

import gettext
import re
from string import ascii_letters

_ACCENTS = str.maketrans(ascii_letters, "áƀçðéƒĝĥíĵķĺɱñóþǫŕšţúṽŵẋýžÁƁÇÐÉƑĜĤÍĴĶĹṀÑÓÞǪŔŠŢÚṼŴẊÝŽ")
_ARGUMENTS_AND_TAGS = re.compile(r"(\{[^}]*\}|</?\w+>)")


class PseudoTranslations(gettext.NullTranslations):
    def gettext(self, message: str) -> str:
        parts = _ARGUMENTS_AND_TAGS.split(message)
        parts[::2] = [part.translate(_ACCENTS) for part in parts[::2]]
        return "".join(parts)

    def ngettext(self, msgid1: str, msgid2: str, n: int) -> str:
        return self.gettext(msgid1 if n == 1 else msgid2)

    def pgettext(self, context: str, message: str) -> str:
        return self.gettext(message)
