"""The sentences of a review that speak of a player, by name or as "you"."""

from typing import Literal, NamedTuple

from dicearena.judging import Grade
from dicearena.language import mark, t
from dicearena.outcome import ForfeitReason
from dicearena.records.record import YOU

Size = Literal["slight", "clear", "heavy"]


class AboutPlayer(NamedTuple):
    named: str
    you: str

    def word(self, name: str, **arguments: object) -> str:
        return t(self.you if name == YOU else self.named, name=name, **arguments)


UNFINISHED = AboutPlayer(
    mark("Not finished, with the chance to win at {percent} for {name}."),
    mark("Not finished, with the chance to win at {percent} for you."),
)
FLICKS = AboutPlayer(
    mark("Hits and misses did more for {name} than the faces or the choices did."),
    mark("Hits and misses did more for you than the faces or the choices did."),
)
LUCKY = AboutPlayer(
    mark("A lucky roll gave {name} about {percent}."),
    mark("A lucky roll gave you about {percent}."),
)
UNLUCKY = AboutPlayer(
    mark("An unlucky roll cost {name} about {percent}."),
    mark("An unlucky roll cost you about {percent}."),
)
FAULT_COST: dict[Grade | None, AboutPlayer] = {
    "inaccuracy": AboutPlayer(
        mark("A slip cost {name} about {percent}."), mark("A slip cost you about {percent}.")
    ),
    "mistake": AboutPlayer(
        mark("A mistake cost {name} about {percent}."), mark("A mistake cost you about {percent}.")
    ),
    "blunder": AboutPlayer(
        mark("A blunder cost {name} about {percent}."), mark("A blunder cost you about {percent}.")
    ),
}
FORFEITED: dict[ForfeitReason, AboutPlayer] = {
    "resign": AboutPlayer(
        mark("{name} resigned with the chance to win still at {percent}."),
        mark("You resigned with the chance to win still at {percent}."),
    ),
    "timeout": AboutPlayer(
        mark("{name} ran out of time with the chance to win still at {percent}."),
        mark("You ran out of time with the chance to win still at {percent}."),
    ),
}
CHOSE_BETTER: dict[Size, AboutPlayer] = {
    "slight": AboutPlayer(
        mark("{name} chose a little better."), mark("You chose a little better.")
    ),
    "clear": AboutPlayer(mark("{name} chose better."), mark("You chose better.")),
    "heavy": AboutPlayer(mark("{name} chose far better."), mark("You chose far better.")),
}
FAVOURED: dict[Size, AboutPlayer] = {
    "slight": AboutPlayer(
        mark("The dice slightly favoured {name}."), mark("The dice slightly favoured you.")
    ),
    "clear": AboutPlayer(
        mark("The dice clearly favoured {name}."), mark("The dice clearly favoured you.")
    ),
    "heavy": AboutPlayer(
        mark("The dice heavily favoured {name}."), mark("The dice heavily favoured you.")
    ),
}
BUT_FAVOURED: dict[Size, AboutPlayer] = {
    "slight": AboutPlayer(
        mark("But the dice slightly favoured {name}."), mark("But the dice slightly favoured you.")
    ),
    "clear": AboutPlayer(
        mark("But the dice clearly favoured {name}."), mark("But the dice clearly favoured you.")
    ),
    "heavy": AboutPlayer(
        mark("But the dice heavily favoured {name}."), mark("But the dice heavily favoured you.")
    ),
}
"""To follow a sentence that says that the other player chose better."""
