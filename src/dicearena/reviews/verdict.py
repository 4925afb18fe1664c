"""A review in words. No sentence bends a name or a verb to it: a player may be called `You`."""

from collections.abc import Sequence

from dicearena.judging import FAULTS, JudgedMove, for_player
from dicearena.records import Record
from dicearena.reviews.shapes import Ledger, Moment
from dicearena.wording import percent

_CLEAR_EDGE = 0.10
"""A share of the result that is worth naming beside a larger one."""
_LEVEL = 0.03
"""Players whose mistakes differ by less than this played about equally well."""
_MOMENTS_OF_A_KIND = 3
_DECIDING_LUCK = 0.08


def give_verdict(record: Record, ledger: Ledger) -> str:
    """One line on whether it was the dice or the play."""
    names = record.players
    if not record.moves and not record.over:
        return "Nothing has been played yet."
    if not record.over:
        ahead = int(ledger.result < 0.5)
        chance = percent(for_player(ahead, ledger.result))
        return f"Not finished, with the chance to win at {chance} for {names[ahead]}: " + _balance(
            names, ledger
        )
    if record.winner is None:
        return f"A draw: {_balance(names, ledger)}"
    if record.forfeit:
        loser = record.forfeit.loser
        given_up = for_player(loser, ledger.result - ledger.unplayed)
        if given_up >= max(_edges(ledger, record.winner)):
            how = record.forfeit.deed
            return f"{names[loser]} {how} with the chance to win still at {percent(given_up)}."
    return _explain_win(names, ledger, record.winner)


def find_moments(names: tuple[str, str], moves: Sequence[JudgedMove]) -> tuple[Moment, ...]:
    """The costliest mistakes and the largest strokes of luck."""
    mistakes, strokes = [], []
    for index, move in enumerate(moves):
        name = names[move.player]
        if move.grade in FAULTS:
            sentence = f"{FAULTS[move.grade]} cost {name} about {percent(move.lost)}."
            mistakes.append(Moment(index, move.player, "mistake", -move.lost, sentence))
        if abs(move.luck) >= _DECIDING_LUCK:
            deed = "A lucky roll gave" if move.luck > 0 else "An unlucky roll cost"
            sentence = f"{deed} {name} about {percent(abs(move.luck))}."
            strokes.append(Moment(index, move.player, "luck", move.luck, sentence))
    largest = [
        moment
        for kind in (strokes, mistakes)
        for moment in sorted(kind, key=lambda moment: -abs(moment.swing))[:_MOMENTS_OF_A_KIND]
    ]
    return tuple(sorted(largest, key=lambda moment: moment.move))


def _edges(ledger: Ledger, player: int) -> tuple[float, float, float]:
    """How much more luck, mistakes and flicks did for this player than for the other."""
    other = 1 - player
    return (
        ledger.luck[player] - ledger.luck[other],
        ledger.lost[other] - ledger.lost[player],
        ledger.flicks[player] - ledger.flicks[other],
    )


def _explain_win(names: tuple[str, str], ledger: Ledger, winner: int) -> str:
    luck, play, flicks = _edges(ledger, winner)
    won, lost = names[winner], names[1 - winner]
    if flicks > max(luck, play):
        return (
            f"It was the flicks: hits and misses gave {percent(flicks)} to {won}, "
            "more than the faces or the choices did."
        )
    mistakes = _mistakes(names, ledger, 1 - winner)
    if play >= luck:
        return f"It was the play: {mistakes}, while {_dice(names, ledger)}."
    dice = _dice(names, ledger)
    if play >= _CLEAR_EDGE:
        return f"It was both: {dice}, and {mistakes}."
    if play <= -_LEVEL:
        return f"It was the dice: {lost} chose better, but {dice}."
    if play < _LEVEL:
        return f"It was the dice: both chose about equally well, and {dice}."
    return f"It was mostly the dice: {dice}, and {mistakes}."


def _balance(names: tuple[str, str], ledger: Ledger) -> str:
    worse = int(ledger.lost[1] > ledger.lost[0])
    return f"{_dice(names, ledger)}, and {_mistakes(names, ledger, worse)}."


def _dice(names: tuple[str, str], ledger: Ledger) -> str:
    edge = ledger.luck[0] - ledger.luck[1]
    if abs(edge) < 0.01:
        return "the dice favoured neither"
    return f"the dice favoured {names[edge < 0]} by {percent(abs(edge))}"


def _mistakes(names: tuple[str, str], ledger: Ledger, first: int) -> str:
    if max(ledger.lost) < 0.01:
        return "neither made a real mistake"
    costs = [f"{percent(ledger.lost[player])} for {names[player]}" for player in (first, 1 - first)]
    return f"mistakes cost {' and '.join(costs)}"
