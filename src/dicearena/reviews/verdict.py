"""A review in words.

Sentences are in the past tense, which suits a player called `You` as well as any other. Luck and
mistakes over a whole game are told in words: as sums of many swings they can pass 100%.
"""

from collections.abc import Sequence

from dicearena.judging import FAULTS, JudgedMove, for_player
from dicearena.records import Record
from dicearena.reviews.shapes import Ledger, Moment
from dicearena.wording import percent

_CLEAR_EDGE = 0.10
"""A share of the result that is worth naming beside a larger one."""
_LARGE_EDGE = 0.40
_LEVEL = 0.03
"""Players whose mistakes differ by less than this played about equally well."""
_MOMENTS_OF_A_KIND = 3
_DECIDING_LUCK = 0.08


def give_verdict(record: Record, ledger: Ledger) -> str:
    """One line on whether it was the dice or the play."""
    names = _within_a_sentence(record.players)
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
            who, how = record.players[loser], record.forfeit.deed
            return f"{who} {how} with the chance to win still at {percent(given_up)}."
    return _explain_win(names, ledger, record.winner)


def find_moments(names: tuple[str, str], moves: Sequence[JudgedMove]) -> tuple[Moment, ...]:
    """The costliest mistakes and the largest strokes of luck."""
    mistakes, strokes = [], []
    for index, move in enumerate(moves):
        name = _within_a_sentence(names)[move.player]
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
    if flicks > max(luck, play):
        return (
            f"It was the flicks: hits and misses did more for {names[winner]} "
            "than the faces or the choices did."
        )
    dice, mistakes = _dice(names, ledger), _mistakes(names, ledger)
    if play >= luck:
        return f"It was the play: {mistakes}, while {dice}."
    if play >= _CLEAR_EDGE:
        return f"It was both: {dice}, and {mistakes}."
    if play <= -_LEVEL:
        return f"It was the dice: {mistakes}, but {dice}."
    if play < _LEVEL:
        return f"It was the dice: {mistakes}, and {dice}."
    return f"It was mostly the dice: {dice}, and {mistakes}."


def _balance(names: tuple[str, str], ledger: Ledger) -> str:
    return f"{_dice(names, ledger)}, and {_mistakes(names, ledger)}."


def _dice(names: tuple[str, str], ledger: Ledger) -> str:
    edge = ledger.luck[0] - ledger.luck[1]
    if abs(edge) < 0.01:
        return "the dice favoured neither"
    degree = _by_size(edge, "slightly", "clearly", "heavily")
    return f"the dice {degree} favoured {names[edge < 0]}"


def _mistakes(names: tuple[str, str], ledger: Ledger) -> str:
    edge = ledger.lost[1] - ledger.lost[0]
    if max(ledger.lost) < 0.01:
        return "neither made a real mistake"
    if abs(edge) < _LEVEL:
        return "both chose about equally well"
    degree = _by_size(edge, "a little better", "better", "far better")
    return f"{names[edge < 0]} chose {degree}"


def _by_size(edge: float, small: str, clear: str, large: str) -> str:
    return small if abs(edge) < _CLEAR_EDGE else clear if abs(edge) < _LARGE_EDGE else large


def _within_a_sentence(names: tuple[str, str]) -> tuple[str, str]:
    first, second = ("you" if name == "You" else name for name in names)
    return first, second
