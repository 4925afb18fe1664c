"""Why to keep or gamble a die, in sentences that follow the advice itself.

`kept` is always what keeping the die would do, and `better` is how many of the six faces would
leave a higher chance to win if they were rolled.
"""

from dicearena.highdice.faces import effect_sentence
from dicearena.highdice.rules import Effect, Settlement
from dicearena.language import mark, t, tn
from dicearena.sides import other
from dicearena.wording import sentences

_LATE = 3
"""With this few dice on the area, the gap in points explains a gamble best."""
# By the number of better faces, from 0 to "3 or more".
_FEW_BETTER = (
    mark("No roll would do better."),
    mark("Only one of the six faces would do better."),
    mark("Only two of the six faces would do better."),
    mark("The bad rolls would cost more than the good ones bring."),
)
_FEW_BETTER_AND_TURN_PASSES = (
    mark("A gamble would pass the turn, and no roll would do better."),
    mark("A gamble would pass the turn, and only one of the six faces would do better."),
    mark("A gamble would pass the turn, and only two of the six faces would do better."),
    mark("A gamble would pass the turn, and bad rolls would cost more than good ones bring."),
)
_BETTER = {
    1: mark("One of the six faces does better."),
    2: mark("Two of the six faces do better."),
    3: mark("Three of the six faces do better."),
    4: mark("Four of the six faces do better."),
    5: mark("Five of the six faces do better."),
    6: mark("All six faces do better."),
}


def why_either(keep_draws: bool) -> str:
    if keep_draws:
        # Translators: "it" is a die, here and wherever a message speaks of "keeping it".
        return t("Keeping it draws, and a gamble wins about as often as it loses.")
    return t("Keeping and gambling give about the same chance to win.")


def why_keep(kept: Settlement, better: int) -> str:
    if kept.after.over:
        return _ending(kept)
    rolls = _FEW_BETTER if kept.before.passing else _FEW_BETTER_AND_TURN_PASSES
    return sentences(effect_sentence(kept.face, kept.effect, kept.points), t(rolls[min(better, 3)]))


def why_gamble(kept: Settlement, better: int) -> str:
    return sentences(_against_keeping(kept), t(_BETTER[better]))


def _against_keeping(kept: Settlement) -> str:
    after = kept.after
    if after.over:
        return _ending(kept)
    behind = after.scores[other(kept.player)] - after.scores[kept.player]
    if kept.points >= 0 and behind > 0 and after.on_area <= _LATE:
        return sentences(
            tn(
                "Keeping it leaves a gap of {count} point to close.",
                "Keeping it leaves a gap of {count} points to close.",
                behind,
            ),
            tn(
                "There is only {count} die to go.",
                "There are only {count} dice to go.",
                after.on_area + len(after.fallen),
            ),
        )
    if kept.before.passing:
        return t("The turn passes anyway.")
    if kept.effect == Effect.REMOVED:
        return tn(
            "Keeping it costs {count} point.", "Keeping it costs {count} points.", -kept.points
        )
    if kept.effect == Effect.BLOCKED:
        return t("Keeping it uses up the heart.")
    if kept.points:
        return tn(
            "Keeping it scores only {count} point.",
            "Keeping it scores only {count} points.",
            kept.points,
        )
    return t("Keeping it scores nothing now.")


def _ending(kept: Settlement) -> str:
    after, player = kept.after, kept.player
    totals = {"own": after.scores[player], "other": after.scores[other(player)]}
    if after.winner is None:
        return t("Keeping it ends the game in a draw, {own} to {other}.", **totals)
    if after.winner == player:
        return t("Keeping it wins the game, {own} to {other}.", **totals)
    return t("Keeping it loses the game, {own} to {other}.", **totals)
