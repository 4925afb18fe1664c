"""From text as it was typed or pasted to plain words."""

import re
import unicodedata

ARROW = "->"

# Beside the format characters: fillers, the empty Braille cell and variation selectors.
_BLANKS = re.compile(
    "[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u2800\u3164\ufe00-\ufe0f\uffa0"
    "\U000e0100-\U000e01ef]"
)
_SIGNS = str.maketrans(
    {"×": "x", "’": "'"}
    | {chr(0x2680 + pips): f" {pips + 1} " for pips in range(6)}
    | dict.fromkeys("→⇒⟶⟹➔➜➝➞➡⇨↦⮕", ARROW)
    | dict.fromkeys("\u2010\u2011\u2012–—−", "-")
)
_ARROW = re.compile("(?<![-=])[-=]*+>")
# Any other sign stays a word, and so is refused: it might be someone's way to write a move.
_WORD = re.compile(
    r"->|//|\+|[^-\s,;:.!?*_`'\"()\[\]{}<>|/=+&•◦‣▪●·“”„«»\u2018\u201a、。「」]+",
)
_CLEAN = re.compile("[a-z0-9 ]*+")
_CLOCK = r"[0-9]{1,2}:[0-9]{2}(?::[0-9]{2})?(?:\s?[ap]\.?m\b\.?)?"
_DAY = r"(?:[0-9]{1,4}[-./][0-9]{1,2}[-./][0-9]{1,4}|today|yesterday)(?:,| at)?\s"
TIME = re.compile(rf"[\[(]?(?<![0-9])(?:{_DAY})?{_CLOCK}(?![0-9a-z])[\])]?", re.IGNORECASE)
_MARGIN = re.compile(r"(?:\s*+(?:>|[-*+–—]\s|[•◦‣▪●·]|\[[ x]\]))*+")
_FENCE = re.compile(r"\s*+(?:```|~~~)(?:te?xt|plain(?:text)?|csv|tsv|md|markdown|ya?ml)?\s*+")


def visible(text: str) -> str:
    if text.isascii():
        return text
    return _BLANKS.sub("", "".join(c for c in text if unicodedata.category(c) != "Cf"))


def plain(text: str) -> str:
    """In lower case, with ordinary letters and signs for full-width and typographic ones."""
    if text.isascii():
        return text.lower()
    return unicodedata.normalize("NFKC", visible(text)).translate(_SIGNS).casefold()


def key(text: str) -> str:
    """What two spellings of one name or label have in common."""
    spaced = " ".join(plain(text).split())
    return spaced.strip("*_`\"'“”@ ") or spaced


def words(text: str) -> list[str]:
    """The words in lower case. Arrows count as words, and other punctuation is dropped.

    >>> words('"4-A!" => (left).')
    ['4', 'a', '->', 'left']
    """
    if _CLEAN.fullmatch(text):
        return text.split()
    found: list[str] = _WORD.findall(_ARROW.sub(f" {ARROW} ", plain(text)))
    while found and found[-1] == ARROW:
        found.pop()
    return found[next((index for index, word in enumerate(found) if word != ARROW), 0) :]


def is_typo_of(typed: str, meant: str) -> bool:
    """Whether one letter is missing, added or wrong, or two neighbours are swapped.

    >>> [is_typo_of(typed, "left") for typed in ("lft", "leftt", "lefy", "lfet", "left", "lt")]
    [True, True, True, True, False, False]
    """
    if typed == meant or abs(len(typed) - len(meant)) > 1:
        return False
    same = 0
    while typed[same : same + 1] == meant[same : same + 1]:
        same += 1
    typed, meant = typed[same:], meant[same:]
    swapped = typed[:2][::-1] + typed[2:]
    return meant in (typed[1:], swapped) or meant[1:] in (typed, typed[1:])


def uncommented(text: str) -> str:
    return text.partition("#")[0]


def without_margin(line: str) -> str:
    """Without what a list, a mail or a chat puts before a line: bullets, `>` and the time."""
    line = line.lstrip("\u200b\u200e\u200f\u2060")
    margin = _MARGIN.match(line)
    line = line[margin.end() :] if margin else line
    if _FENCE.fullmatch(line):
        return ""
    if time := TIME.match(line.lstrip()):
        return line.lstrip()[time.end() :].lstrip(" -–")
    return line
