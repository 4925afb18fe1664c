"""What happens at a table, in sentences."""

from dicearena.highdice.events import Flicked, RolledBack, Settled
from dicearena.highdice.rules import Effect
from dicearena.hosting.steps import Step
from dicearena.knucklebones.rules import COLUMN_NAMES
from dicearena.records.wording import describe_result
from dicearena.tables import events
from dicearena.tables.showing import record_of
from dicearena.tables.views import HandView, Preview
from dicearena.wording import count_dice

_EFFECTS = {
    Effect.SCORED: "+{points}",
    Effect.DOUBLED: "+{points}, doubled",
    Effect.HELD: "held",
    Effect.BLOCKED: "the heart cancels it",
    Effect.REMOVED: "{points}, the last entry",
    Effect.RETURNED: "back on the area",
}


def narrate(step: Step) -> list[str]:
    """The sentences for one step. Some steps need none."""
    sentence = _sentence(step)
    ended = step.table.over and step.table.moved == step.table.version
    return [*filter(None, [sentence]), *([describe_result(record_of(step.table))] if ended else [])]


def _sentence(step: Step) -> str | None:
    names = step.table.setup.names
    match event := step.event:
        case events.Started():
            draw = "the toss" if step.table.setup.game == "highdice" else "the lot"
            return f"{names[event.seat]} starts{f', by {draw}' if event.by_lot else ''}."
        case events.Placed():
            put = f"{names[event.seat]} puts a {event.die} in {COLUMN_NAMES[event.column]}"
            return f"{put}: {describe_placement(event)}."
        case events.Undone():
            return "The move is taken back."
        case Flicked():
            return f"{names[event.seat]} {_flick(event, step.table.first is None)}."
        case Settled():
            did = (
                f"gambles {event.face}, gets {event.rolled}"
                if event.rolled
                else f"keeps {event.face}"
            )
            return f"{names[event.seat]} {did}: {describe_effect(event.effect, event.points)}."
        case RolledBack():
            return f"Rolled back on: {count_dice(len(event.dice))}."
    return None


def _flick(event: Flicked, breaking: bool) -> str:
    if event.felled:
        return "fells the tower, and takes the first scoring flick"
    if breaking:
        return "flicks, and the tower still stands"
    faces = ", ".join(die.face for die in event.fallen)
    return f"knocks off {faces}" if faces else "misses"


def describe_placement(move: events.Placed | Preview) -> str:
    destroyed = f", destroys {count_dice(move.destroyed)} worth {move.taken}"
    return f"+{move.gained}{destroyed if move.destroyed else ''}"


def describe_effect(effect: Effect, points: int) -> str:
    return _EFFECTS[effect].format(points=points)


def describe_hand(hand: HandView) -> str:
    line = " ".join(str(entry.points) for entry in hand.line) or "no points"
    held = " and ".join(name for name, has in (("plus", hand.plus), ("heart", hand.heart)) if has)
    return f"{line}; holds {held}" if held else line
