"""A review in words.

Luck and mistakes over a whole game are given in words, not figures: as sums of many swings they can
pass 100%.
"""

from collections.abc import Sequence

from dicearena.judging import JudgedMove, for_player
from dicearena.language import t
from dicearena.records import Record
from dicearena.reviews import player_sentences as say
from dicearena.reviews.shapes import Ledger, Moment
from dicearena.sides import PLAYERS, Player, other
from dicearena.wording import percent, sentences

_CLEAR_EDGE = 0.10
"""A share of the result that is worth naming beside a larger one."""
_LARGE_EDGE = 0.40
_LEVEL = 0.03
"""Players whose mistakes differ by less than this played about equally well."""
_MOMENTS_OF_A_KIND = 3
_DECIDING_LUCK = 0.08


def give_verdict(record: Record, ledger: Ledger) -> str:
    """Say whether it was the dice or the play."""
    names = record.players
    if not record.moves and not record.over:
        return t("Nothing has been played yet.")
    if not record.over:
        ahead = PLAYERS[ledger.result < 0.5]
        chance = percent(for_player(ahead, ledger.result))
        return sentences(say.UNFINISHED.word(names[ahead], percent=chance), _balance(names, ledger))
    if record.winner is None:
        return sentences(t("It was a draw."), _balance(names, ledger))
    winner = Player(record.winner)
    if record.forfeit:
        loser = record.forfeit.loser
        given_up = for_player(loser, ledger.result - ledger.unplayed)
        if given_up >= max(_edges(ledger, winner)):
            return say.FORFEITED[record.forfeit.reason].word(
                names[loser], percent=percent(given_up)
            )
    return _explain_win(names, ledger, winner)


def find_moments(names: tuple[str, str], moves: Sequence[JudgedMove]) -> tuple[Moment, ...]:
    """The costliest mistakes, each player's own worst, and the largest strokes of luck."""
    mistakes, strokes = [], []
    for index, move in enumerate(moves):
        name = names[move.player]
        if move.grade in say.FAULT_COST:
            sentence = say.FAULT_COST[move.grade].word(name, percent=percent(move.lost))
            mistakes.append(Moment(index, move.player, "mistake", -move.lost, sentence))
        if abs(move.luck) >= _DECIDING_LUCK:
            stroke = say.LUCKY if move.luck > 0 else say.UNLUCKY
            sentence = stroke.word(name, percent=percent(abs(move.luck)))
            strokes.append(Moment(index, move.player, "luck", move.luck, sentence))
    for kind in (strokes, mistakes):
        kind.sort(key=lambda moment: -abs(moment.swing))
    largest = [*strokes[:_MOMENTS_OF_A_KIND], *mistakes[:_MOMENTS_OF_A_KIND]]
    for player in PLAYERS:
        worst = next((moment for moment in mistakes if moment.player == player), None)
        if worst and worst not in largest:
            largest.append(worst)
    return tuple(sorted(largest, key=lambda moment: moment.move))


def _edges(ledger: Ledger, player: Player) -> tuple[float, float, float]:
    """How much more luck, mistakes and flicks did for this player than for the other."""
    opponent = other(player)
    return (
        ledger.luck[player] - ledger.luck[opponent],
        ledger.lost[opponent] - ledger.lost[player],
        ledger.flicks[player] - ledger.flicks[opponent],
    )


def _explain_win(names: tuple[str, str], ledger: Ledger, winner: Player) -> str:
    luck, play, flicks = _edges(ledger, winner)
    if flicks > max(luck, play):
        # Translators: this and the other "It was …" messages say what decided the game.
        return sentences(t("It was the flicks."), say.FLICKS.word(names[winner]))
    dice, mistakes = _dice(names, ledger), _mistakes(names, ledger)
    if play >= luck:
        # Translators: the players' choices decided the game, and not luck.
        return sentences(t("It was the play."), mistakes, dice)
    if play >= _CLEAR_EDGE:
        return sentences(t("It was both the dice and the play."), dice, mistakes)
    if play <= -_LEVEL:
        return sentences(t("It was the dice."), mistakes, _dice(names, ledger, but=True))
    if play < _LEVEL:
        return sentences(t("It was the dice."), mistakes, dice)
    return sentences(t("It was mostly the dice."), dice, mistakes)


def _balance(names: tuple[str, str], ledger: Ledger) -> str:
    return sentences(_dice(names, ledger), _mistakes(names, ledger))


def _dice(names: tuple[str, str], ledger: Ledger, *, but: bool = False) -> str:
    edge = ledger.luck[0] - ledger.luck[1]
    if abs(edge) < 0.01:
        return t("The dice favoured neither player.")
    return (say.BUT_FAVOURED if but else say.FAVOURED)[_size(edge)].word(names[edge < 0])


def _mistakes(names: tuple[str, str], ledger: Ledger) -> str:
    edge = ledger.lost[1] - ledger.lost[0]
    if max(ledger.lost) < 0.01:
        return t("Neither player made a real mistake.")
    if abs(edge) < _LEVEL:
        return t("Both players chose about equally well.")
    return say.CHOSE_BETTER[_size(edge)].word(names[edge < 0])


def _size(edge: float) -> say.Size:
    return "slight" if abs(edge) < _CLEAR_EDGE else "clear" if abs(edge) < _LARGE_EDGE else "heavy"
