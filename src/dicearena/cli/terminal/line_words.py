"""A position in plain lines, the question that it puts, and the answers that are understood."""

import math
import re

from dicearena.cli.terminal.aiming import targets
from dicearena.cli.terminal.narration import (
    describe_hand,
    describe_preview,
)
from dicearena.errors import IllegalMoveError, NotationError, quoted
from dicearena.highdice.faces import effect_label, face_name
from dicearena.highdice.notation import read_face
from dicearena.highdice.rules import Face
from dicearena.knucklebones.rules import COLUMN_NAMES
from dicearena.language import t, tc
from dicearena.sides import Seat, other
from dicearena.tables.actions import Action, Flick, Gamble, Keep, Place, Resign, Undo
from dicearena.tables.views import ColumnView, HighDiceView, KnucklebonesView, View

_NUMBER = r"[0-9]{1,3}(?:\.[0-9]+)?"
_FLICK = re.compile(rf"([0-9]{{1,2}}) ({_NUMBER})%?(?: (left|right) ({_NUMBER}))?")
_ALWAYS: dict[str, Action] = {"resign": Resign(), "undo": Undo()}


def describe(view: View) -> list[str]:
    if view.knucklebones:
        return ["", *_describe_knucklebones(view, view.knucklebones)]
    assert view.highdice
    return ["", *_describe_highdice(view, view.highdice)]


def _describe_knucklebones(view: View, game: KnucklebonesView) -> list[str]:
    lines = [
        # Translators: {columns} lists the dice of each column, such as "a: 4 4 (16); b: empty".
        t(
            "{name} has {total}. {columns}.",
            name=view.seats[seat].name,
            total=view.scores[seat],
            columns="; ".join(map(_describe_column, COLUMN_NAMES, game.boards[seat])),
        )
        for seat in (other(view.turn), view.turn)
    ]
    choices = "; ".join(
        _labelled(COLUMN_NAMES[p.column], describe_preview(p)) for p in game.previews
    )
    name = view.seats[view.turn].name
    # Translators: {choices} lists what the die would do in each column, such as "a: +4; b: +12".
    return [*lines, t("{name} rolls a {die}. {choices}.", name=name, die=game.die, choices=choices)]


def _describe_column(name: str, column: ColumnView) -> str:
    if not column.dice:
        return t("{column}: empty", column=name)
    return _labelled(name, f"{' '.join(map(str, column.dice))} ({column.score})")


def _labelled(label: str, text: str) -> str:
    # Translators: a column, a face or a command, and what is said of it, as in "a: +4".
    return tc("label and text", "{label}: {text}", label=label, text=text)


def _describe_highdice(view: View, game: HighDiceView) -> list[str]:
    assert game.area
    lines = [
        # Translators: {hand} is a label, such as "5 1 3; holds plus".
        t("{name} has {total}: {hand}.", name=seat.name, total=score, hand=describe_hand(hand))
        for seat, score, hand in zip(view.seats, view.scores, game.hands, strict=True)
    ]
    if game.fallen:
        choices = "; ".join(
            _labelled(face_name(die.face), effect_label(die.keep.effect, die.keep.points))
            for die in game.fallen
        )
        # Translators: {choices} lists each fallen die's face and effect, such as "diamond: +5".
        return [*lines, t("To keep: {choices}. A gamble passes the turn.", choices=choices)]
    if game.area.breaking:
        return [t("Target 1 is the tower. Nothing scores until it is down.")]
    return lines + [
        t(
            "Die {number}, {face}: {distance} cm away, {to_go} cm to drive off.",
            number=number,
            face=face_name(die.face),
            distance=round(die.distance),
            to_go=round(die.to_go),
        )
        for number, die in enumerate(targets(game.area, view.turn), 1)
    ]


def question(view: View) -> str:
    name = view.seats[view.turn].name
    if view.knucklebones:
        columns = ", ".join(COLUMN_NAMES[preview.column] for preview in view.knucklebones.previews)
        return t("{name}, which column? ({columns})", name=name, columns=columns)
    assert view.highdice
    fallen = view.highdice.fallen
    if not fallen:
        # Translators: the examples are typed, so 'left' stays in English.
        return t(
            "{name}, which target, and what power up to 100? (as in '1 70' or '1 70 left 3')",
            name=name,
        )
    face = f" {fallen[0].face}" if len(fallen) > 1 else ""
    # Translators: {keep} and {gamble} are the English words to type.
    return t(
        "{name}, keep or gamble? (as in '{keep}' or '{gamble}')",
        name=name,
        keep=f"keep{face}",
        gamble=f"gamble{face}",
    )


def read_action(view: View, words: list[str]) -> Action:
    text = " ".join(words)
    if text in _ALWAYS:
        return _ALWAYS[text]
    if view.knucklebones:
        if text not in tuple(COLUMN_NAMES):
            # Translators: 'help' is typed, and stays in English.
            message = t("{text} is not a column: type a, b or c, or help", text=quoted(text))
            raise NotationError(message, code="bad_column")
        return Place(column=COLUMN_NAMES.index(text))
    assert view.highdice
    if view.highdice.fallen:
        return _read_settlement(view.highdice, words)
    return _read_flick(view.highdice, view.turn, text)


def _read_settlement(game: HighDiceView, words: list[str]) -> Keep | Gamble:
    if not 1 <= len(words) <= 2 or words[0] not in ("k", "keep", "g", "gamble"):
        # Translators: 'keep' and 'gamble' are typed, and stay in English.
        message = t("{text} is no choice: type keep or gamble", text=quoted(" ".join(words)))
        raise NotationError(message, code="not_a_move")
    face = _read_shown_face(words[1]) if words[1:] else game.fallen[0].face
    die = next((die.id for die in game.fallen if die.face == face), None)
    if die is None:
        message = t("no waiting die shows this face: {face}", face=face_name(face))
        raise IllegalMoveError(message, code="face_not_waiting")
    return Keep(die=die) if words[0].startswith("k") else Gamble(die=die)


def _read_shown_face(word: str) -> Face:
    """A face by the name that the player was shown, or in notation."""
    return next((face for face in Face if face_name(face).lower() == word), None) or read_face(word)


def _read_flick(game: HighDiceView, seat: Seat, text: str) -> Flick:
    assert game.area
    choices = targets(game.area, seat)
    typed = _FLICK.fullmatch(re.sub(r"(?<=[0-9]),(?=[0-9])", ".", text))
    if not typed:
        message = t("{text} is not a flick: type a target's number and a power", text=quoted(text))
        raise NotationError(message, code="bad_flick")
    if not 1 <= int(typed[1]) <= len(choices):
        raise IllegalMoveError(
            t("there is no target {number}", number=typed[1]), code="no_such_target"
        )
    if float(typed[2]) > 100:
        raise IllegalMoveError(t("the power is at most 100"), code="bad_power")
    target = choices[int(typed[1]) - 1]
    turn = math.radians(float(typed[4] or 0)) * (-1 if typed[3] == "left" else 1)
    return Flick(angle=target.angle + turn, power=float(typed[2]) / 100, edge=target.edge)


def help_for(view: View) -> list[str]:
    """Each word to type, and what it does."""
    if view.knucklebones:
        moves = {"a, b, c": t("put the die in that column")}
    else:
        moves = {
            "2 70": t("flick at target 2 with 70% power"),
            "2 70 left 3": t("the same, 3 degrees to its left"),
            "keep, gamble": t("settle the first fallen die; add a face to settle that one"),
        }
    words = moves | {
        "hint": t("ask the coach"),
        "rules": t("read the rules"),
        "board": t("hear the position again"),
        "undo": t("take your last move back"),
        "resign": t("give up"),
        "quit": t("save the game and leave"),
    }
    if not view.can_undo:
        del words["undo"]
    if view.policy.help == "never":
        del words["hint"]
    return [_labelled(word, meaning) for word, meaning in words.items()]
