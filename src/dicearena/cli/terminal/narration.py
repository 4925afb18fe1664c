"""What happens at a table, in sentences."""

from dataclasses import replace

from dicearena.highdice.events import Flicked, RolledBack, Settled
from dicearena.highdice.faces import effect_label, face_list, face_name
from dicearena.hosting.steps import Step
from dicearena.knucklebones.rules import COLUMN_NAMES
from dicearena.language import t, tc, tn
from dicearena.records.record import Record
from dicearena.records.wording import describe_result
from dicearena.sides import by_player
from dicearena.tables import events
from dicearena.tables.games import GAMES
from dicearena.tables.names import shown_names
from dicearena.tables.showing import record_of
from dicearena.tables.table import Table
from dicearena.tables.views import HandView, Preview


def narrate(step: Step) -> list[str]:
    """The sentences for one step. Some steps need none."""
    return [*filter(None, [_sentence(step)])]


def describe_ending(table: Table) -> str:
    if table.called_off:
        return t("The game was called off.")
    return describe_result(shown_record(table))


def shown_record(table: Table) -> Record:
    """With the default names in the reader's language. Never save it."""
    return replace(record_of(table), players=by_player(shown_names(table.setup), table.first))


def describe_refusal(error: Exception) -> str:
    # Translators: refuses a move. {cause} is a whole clause, such as "column a is full".
    return t("No: {cause}.", cause=error)


def _sentence(step: Step) -> str | None:
    setup = step.table.setup
    names = shown_names(setup)
    match event := step.event:
        case events.Started() if event.by_lot and GAMES[setup.game].physics:
            return t("{name} wins the toss, and goes first.", name=names[event.seat])
        case events.Started():
            return t("{name} goes first.", name=names[event.seat])
        case events.Placed():
            # Translators: {column} is a, b or c. {result} is a label, such as "+8".
            return t(
                "{name} puts a {die} in {column}: {result}.",
                name=names[event.seat],
                die=event.die,
                column=COLUMN_NAMES[event.column],
                result=describe_placement(event),
            )
        case events.Joined():
            return t("{name} has taken the seat.", name=names[event.seat])
        case events.Said():
            return t("{name} says: {phrase}", name=names[event.seat], phrase=_phrase(event.phrase))
        case events.Undone():
            return t("The move is taken back.")
        case Flicked():
            return _flick(names[event.seat], event, breaking=step.table.first is None)
        case Settled():
            return _settlement(names[event.seat], event)
        case RolledBack():
            return tn(
                "Rolled back on: {count} die.", "Rolled back on: {count} dice.", len(event.dice)
            )
    return None


def _phrase(phrase: events.Phrase) -> str:
    return {
        "good_luck": tc("said to an opponent", "Good luck!"),
        "well_played": tc("said to an opponent", "Well played!"),
        "lucky": tc("said to an opponent", "That was lucky!"),
        "oops": tc("said to an opponent", "Oops!"),
        "thanks": tc("said to an opponent", "Thank you!"),
        "good_game": tc("said to an opponent", "Good game!"),
    }[phrase]


def _flick(name: str, event: Flicked, breaking: bool) -> str:
    if event.felled:
        return t("{name} topples the tower, and takes the first scoring flick.", name=name)
    if breaking:
        return t("{name} flicks, and the tower still stands.", name=name)
    if not event.fallen:
        return t("{name} misses.", name=name)
    # Translators: {faces} lists bare names of faces, with no articles. Use a colon if you need one.
    return t("{name} knocks off {faces}.", name=name, faces=face_list(d.face for d in event.fallen))


def _settlement(name: str, event: Settled) -> str:
    face, effect = face_name(event.face), effect_label(event.effect, event.points)
    if not event.rolled:
        # Translators: {face} is the bare name of a face. {effect} is a label, such as "+5".
        return t("{name} keeps {face}: {effect}.", name=name, face=face, effect=effect)
    # Translators: {face} and {rolled} are bare names of faces. {effect} is a label, such as "+5".
    return t(
        "{name} gambles {face}, gets {rolled}: {effect}.",
        name=name,
        face=face,
        rolled=face_name(event.rolled),
        effect=effect,
    )


def describe_placement(move: events.Placed | Preview) -> str:
    """A label for what a die does in a column."""
    if not move.destroyed:
        return f"+{move.gained}"
    return tn(
        "+{gained}, destroys {count} die worth {taken}",
        "+{gained}, destroys {count} dice worth {taken}",
        move.destroyed,
        gained=move.gained,
        taken=move.taken,
    )


def describe_preview(preview: Preview) -> str:
    result = describe_placement(preview)
    # Translators: {result} is a label for what a die does in a column, such as "+8".
    return t("{result}, ends the game", result=result) if preview.ends else result


def describe_hand(hand: HandView) -> str:
    """A label for a player's line of points, and for what they hold."""
    line = " ".join(str(entry.points) for entry in hand.line) or t("no points")
    if hand.plus and hand.heart:
        # Translators: {line} is a player's points, such as "5 1 3", or "no points".
        return t("{line}; holds plus and heart", line=line)
    if hand.plus:
        return t("{line}; holds plus", line=line)
    return t("{line}; holds heart", line=line) if hand.heart else line
