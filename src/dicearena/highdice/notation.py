"""High Dice as text: `out diamond plus`, `keep plus`, `gamble skull kugo` and `miss`."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

from dicearena.errors import NotationError, quoted
from dicearena.highdice.rules import Face, Flick, HouseRule, Move, State
from dicearena.language import t
from dicearena.wording import and_list

_FACES = {face.value: face for face in Face} | {"logo": Face.KUGO}
_PLURALS = {f"{name}s": face for name, face in _FACES.items()} | {"pluses": Face.PLUS}
_VERBS = {
    word: forms.split()[0]
    for forms in ("out", "miss misses missed", "keep keeps kept", "gamble gambles gambled")
    for word in forms.split()
}
_SPELLED_COUNTS = {"a": 1, "one": 1, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6}
_COUNT = re.compile("([1-9][0-9]?)x?|x([1-9][0-9]?)")
_ARROWS = ("->", "to", "into", "for", "got", "gets", "rolled", "rolls")
_FILLERS = ("and", "then", "the", "it")
_EVERY = ("all", "both")
_PUCK = "puck"

KEYWORDS = (*_VERBS, *_FACES, *_PLURALS)
"""The words by which a move is recognised even with a typo."""


def read_face(word: str) -> Face:
    if word not in _FACES:
        message = t(
            "{word} is not a face: the faces are {faces}", word=quoted(word), faces=", ".join(Face)
        )
        raise NotationError(message, code="unknown_face")
    return _FACES[word]


def read_house_rule(name: str) -> HouseRule:
    try:
        return HouseRule(" ".join(name.lower().replace("-", " ").replace("_", " ").split()))
    except ValueError:
        message = t(
            "unknown house rule {name}: the house rules are {rules}",
            rules=and_list(HouseRule),
            name=quoted(name),
        )
        raise NotationError(message, code="unknown_house_rule") from None


def is_term(word: str) -> bool:
    """Whether a word can be part of a move."""
    return _is_key(word) or word in (*_ARROWS, *_FILLERS, *_EVERY, _PUCK) or _count(word) > 0


def holds_move(words: Sequence[str]) -> bool:
    """Whether a move, mistyped or not, could stand anywhere among the words."""
    return any(map(_is_key, words))


def might_be_moves(words: Sequence[str]) -> bool:
    """Whether the words as a whole could be meant as moves, mistyped or not."""
    if not holds_move(words):
        return False
    words = [word for word in words if _is_key(word) or not is_term(word)]
    if all(map(_is_key, words)):
        return True
    return (
        (words[0] in _VERBS and len(words) == 2)
        or all(map(_is_key, words[1:]))
        or any(verb in _VERBS and _is_face(face) for verb, face in pairwise(words))
    )


def read_moves(state: State, words: Sequence[str]) -> Iterable[Move]:
    """Play the words of one line from `state`."""
    words = [word for word in words if word not in _FILLERS] or words[:1]
    if words and words[0] not in _VERBS:
        # Translators: 'out', 'miss', 'keep' and 'gamble' are notation, and stay in English.
        message = t("{word} is not a move: write out, miss, keep or gamble", word=quoted(words[0]))
        raise NotationError(message, code="not_a_move")
    starts = [index for index, word in enumerate(words) if word in _VERBS]
    for start, end in zip(starts, [*starts[1:], len(words)], strict=False):
        verb, rest = _VERBS[words[start]], list(words[start + 1 : end])
        if verb == "keep":
            for face in _read_kept(state, rest):
                move = state.keep(face)
                state = move.after
                yield move
        else:
            only = _read_gamble(state, rest) if verb == "gamble" else _read_flick(state, verb, rest)
            state = only.after
            yield only


def _read_flick(state: State, verb: str, words: list[str]) -> Move:
    puck_out = _PUCK in words
    if puck_out:
        if HouseRule.STRICT_PUCK not in state.house_rules:
            # Translators: what stands in single quotes is notation, and stays in English.
            message = t("'puck' is written only under the header 'rules: strict puck'")
            raise NotationError(message, code="puck_without_rule")
        words.remove(_PUCK)
    if verb == "miss" and words:
        # Translators: what stands in single quotes is notation, and stays in English.
        message = t("{word} is not a move, and 'miss' stands alone", word=quoted(words[0]))
        raise NotationError(message, code="words_after_miss")
    if verb == "out" and not words and not puck_out:
        # Translators: 'out' is notation, and stays in English.
        message = t("'out' is not a move: write out FACE...")
        raise NotationError(message, code="out_without_face")
    return state.flick(list(_read_faces(words)), puck_out)


def _read_kept(state: State, words: list[str]) -> list[Face]:
    if not words:
        return [_waiting_face(state)]
    if len(words) == 1 and words[0] in _EVERY:
        return [_waiting_face(state)] * (2 if words[0] == "both" else len(state.fallen))
    return list(_read_faces(["2" if word == "both" else word for word in words]))


def _read_gamble(state: State, words: list[str]) -> Move:
    faces = [read_face(word) for word in words if word not in (*_ARROWS, "a")]
    if len(faces) == 1 and words[0] in _ARROWS:
        faces.insert(0, _waiting_face(state))
    if len(faces) != 2:
        typed = " ".join(["gamble", *words])
        # Translators: 'gamble' is notation, and stays in English.
        message = t("{text} is not a move: write gamble FACE ROLLED", text=quoted(typed))
        raise NotationError(message, code="incomplete_gamble")
    return state.gamble(*faces)


def _waiting_face(state: State) -> Face:
    """The face that a move means when it names none."""
    if not state.fallen:
        raise NotationError(
            t("there is nothing to keep or gamble: no die is waiting"), code="no_die_waiting"
        )
    if len(set(state.fallen)) > 1:
        message = t("name the face that is meant (waiting: {faces})", faces=", ".join(state.fallen))
        raise NotationError(message, code="ambiguous_face")
    return state.fallen[0]


def _read_faces(words: list[str]) -> Iterator[Face]:
    """Faces, each with any count: `2 diamonds`, `two diamonds`, `2 x diamond`, `diamond x2`."""
    text = re.sub(r"\b([0-9]+) x (?![0-9])", r"\1 ", " ".join(words))
    rest = re.sub(r"\bx ([0-9])", r"x\1", text).split()[::-1]
    while rest:
        word, count = rest.pop(), 0
        if rest and _count(word):
            word, count = rest.pop(), _count(word)
        elif rest and rest[-1].startswith("x") and _count(rest[-1]):
            count = _count(rest.pop())
        if word in _PLURALS and not count:
            message = t("{word} does not say how many: write a number before it", word=quoted(word))
            raise NotationError(message, code="missing_count")
        yield from [_PLURALS.get(word) or read_face(word)] * (count or 1)


def _count(word: str) -> int:
    match = _COUNT.fullmatch(word)
    return int(match[1] or match[2]) if match else _SPELLED_COUNTS.get(word, 0)


def _is_face(word: str) -> bool:
    return word in _FACES or word in _PLURALS


def _is_key(word: str) -> bool:
    return word in _VERBS or _is_face(word)


def write_move(move: Move) -> str:
    if isinstance(move, Flick):
        puck = [_PUCK] if move.puck_out else []
        return " ".join(["out", *move.fallen, *puck]) if move.fallen else "miss"
    return f"gamble {move.face} {move.rolled}" if move.rolled else f"keep {move.face}"


def write_moves(moves: Sequence[Move]) -> list[str]:
    return [write_move(move) for move in moves]
