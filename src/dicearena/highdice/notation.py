"""High Dice as text: `out diamond plus`, `keep plus`, `gamble skull kugo` and `miss`."""

from collections.abc import Iterable, Sequence

from dicearena.errors import NotationError, quoted
from dicearena.highdice.rules import Face, Flick, HouseRule, Move, State

_FACES = {face.value: face for face in Face} | {"logo": Face.KUGO}
_FORMS = {
    "out": "out FACE...",
    "miss": "miss",
    "keep": "keep FACE",
    "gamble": "gamble FACE ROLLED",
}
_PUCK = "puck"


def read_face(word: str) -> Face:
    if word not in _FACES:
        raise NotationError(f"{quoted(word)} is not a face: the faces are {', '.join(Face)}")
    return _FACES[word]


def read_house_rule(name: str) -> HouseRule:
    try:
        return HouseRule(" ".join(name.lower().split()))
    except ValueError:
        raise NotationError(
            f"unknown house rule {quoted(name)}: the house rules are {' and '.join(HouseRule)}"
        ) from None


def might_be_moves(words: Sequence[str]) -> bool:
    """Whether a line could be meant as moves, mistyped or not, so that it must not be skipped."""
    known = sum(word in _FORMS or word in _FACES for word in words)
    if known > 0 and known == len(words):
        return True
    return len(words) >= 2 and (
        (words[0] in _FORMS and (len(words) == 2 or words[1] in _FACES))
        or all(word in _FACES for word in words[1:])
    )


def read_moves(state: State, words: Sequence[str]) -> Iterable[Move]:
    """Play the words of one line from `state`."""
    if words and words[0] not in _FORMS:
        raise NotationError(f"{quoted(words[0])} is not a move: write out, miss, keep or gamble")
    starts = [index for index, word in enumerate(words) if word in _FORMS]
    for start, end in zip(starts, [*starts[1:], len(words)], strict=False):
        move = _read_move(state, words[start], list(words[start + 1 : end]))
        state = move.after
        yield move


def _read_move(state: State, verb: str, words: list[str]) -> Move:
    puck_out = verb in ("out", "miss") and _PUCK in words
    if puck_out:
        if HouseRule.STRICT_PUCK not in state.house_rules:
            raise NotationError("'puck' is written only under the header 'rules: strict puck'")
        words.remove(_PUCK)
    if verb == "miss" and words:
        raise NotationError(f"{quoted(words[0])} is not a move, and 'miss' stands alone")
    faces = [read_face(word) for word in words]
    if verb == "miss" or (verb == "out" and (faces or puck_out)):
        return state.flick(faces, puck_out)
    if verb == "keep" and len(faces) == 1:
        return state.keep(*faces)
    if verb == "gamble" and len(faces) == 2:
        return state.gamble(*faces)
    raise NotationError(f"{quoted(' '.join([verb, *words]))} is not a move: write {_FORMS[verb]}")


def write_move(move: Move) -> str:
    if isinstance(move, Flick):
        puck = [_PUCK] if move.puck_out else []
        return " ".join(["out", *move.fallen, *puck]) if move.fallen else "miss"
    return f"gamble {move.face} {move.rolled}" if move.rolled else f"keep {move.face}"


def write_moves(moves: Sequence[Move]) -> list[str]:
    return [write_move(move) for move in moves]
