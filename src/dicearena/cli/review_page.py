"""A review in the terminal. All that a user wrote is printed as plain text, never as markup."""

from rich.console import Console
from rich.table import Table
from rich.text import Text

from dicearena.cli.terminal.styled import styled
from dicearena.judging import for_player
from dicearena.language import mark, t
from dicearena.records import Record
from dicearena.records.wording import describe_result
from dicearena.reviews import Review
from dicearena.sides import PLAYERS, Player
from dicearena.wording import percentage

_COLOURS = ("yellow", "cyan")
_HALF_HEIGHT = 4
"""Rows of the graph on each side of an even game."""
_WIDEST = 100
_AXIS_WIDTH = 7
_MARKS = {"inaccuracy": "?!", "mistake": "?", "blunder": "??"}


def print_review(
    source: str, record: Record, review: Review, every_move: bool, console: Console | None = None
) -> None:
    console = console or Console(highlight=False)
    console.width = min(console.width, _WIDEST)
    parts: list[Text | Table] = [
        Text.assemble(f"{source}: {describe_result(record)}\n", (review.verdict, "bold"))
    ]
    if review.moves:
        parts += [_graph(review, console.width, console.options.ascii_only), _ledger(review)]
    moments = sorted({moment.move for moment in review.moments})
    if every_move and review.moves:
        parts.append(_moves(review, t("Every move"), list(range(len(review.moves)))))
    elif moments:
        parts.append(_moves(review, t("The moments that decided it"), moments))
    for part in (*parts, Text(review.note, "dim")):
        console.print(part)
        console.print()


def _name(review: Review, player: Player) -> Text:
    return Text(review.players[player], _COLOURS[player], overflow="fold")


def _graph(review: Review, width: int, ascii_only: bool) -> Text:
    """Bars from the middle: up while player 0 is the likelier winner, and down for player 1."""
    chances = [point.chance for point in review.graph]
    room = max(width - _AXIS_WIDTH, 2)
    columns = len(chances) * min(room // len(chances), 3) or room
    shown = [
        chances[round(column * (len(chances) - 1) / (columns - 1))] for column in range(columns)
    ]
    rule, full, halves = ("-", "#", ".'") if ascii_only else ("─", "█", "▄▀")
    sides = []
    for player in PLAYERS:
        heights = [round((for_player(player, chance) - 0.5) * 4 * _HALF_HEIGHT) for chance in shown]
        rows = []
        for row in range(_HALF_HEIGHT):
            cells = [(" ", halves[player], full)[min(max(h - 2 * row, 0), 2)] for h in heights]
            label = percentage(1) if row == _HALF_HEIGHT - 1 else ""
            bars = "".join(cells).rstrip()
            rows.append(Text.assemble(f"{label:>5}  ", (bars, _COLOURS[player])))
        caption = styled(mark("Chance to win for {name}"), name=_name(review, player))
        sides.append([*rows, caption])
    return Text("\n").join(
        [*reversed(sides[0]), Text(f"{percentage(0.5):>5}  {rule * columns}"), *sides[1]]
    )


def _ledger(review: Review) -> Table:
    """A column for each player, in which the start and the changes add up to the result."""
    table = Table(box=None, pad_edge=False)
    table.add_column()
    for player in PLAYERS:
        table.add_column(_name(review, player), justify="right", max_width=24, overflow="fold")
    table.add_row(t("Chance to win at the start"), *_shares(review.start))
    changes = [
        (t("Own luck"), review.luck),
        (t("Own mistakes"), (-review.lost[0], -review.lost[1])),
    ]
    if review.game == "highdice":
        changes.append((t("Own flicks (not judged)"), review.flicks))
    for label, (first, second) in changes:
        table.add_row(label, _signed(first), _signed(second))
    # What remains, so that the figures add up as they are printed.
    own = [sum(round(pair[player], 3) for _, pair in changes) for player in PLAYERS]
    swing = round(review.result, 3) - round(review.start, 3) - round(review.unplayed, 3)
    table.add_row(
        t("The opponent's luck and play"), _signed(swing - own[0]), _signed(-swing - own[1])
    )
    if review.forfeit:
        label = t("Resignation") if review.forfeit.reason == "resign" else t("Timeout")
        table.add_row(label, _signed(review.unplayed), _signed(-review.unplayed))
    last = t("Result") if review.over else t("Chance to win now")
    table.add_row(last, *_shares(review.result), style="bold")
    return table


def _moves(review: Review, title: str, indices: list[int]) -> Table:
    table = Table(box=None, pad_edge=False, title=title, title_justify="left", title_style="bold")
    table.show_header = False
    table.add_column(justify="right")
    table.add_column(max_width=16)
    table.add_column(max_width=16)
    table.add_column(overflow="fold")
    for index in indices:
        move = review.moves[index]
        played = f"{move.text} {_MARKS.get(move.grade or '', '')}".rstrip()
        table.add_row(
            f"{index + 1}.", _name(review, Player(move.player)), played, Text(move.sentence)
        )
    return table


def _shares(chance: float) -> tuple[str, str]:
    chance = round(chance, 3)
    return percentage(chance, 1), percentage(1 - chance, 1)


def _signed(change: float) -> str:
    return percentage(change, 1, signed=True) if abs(change) >= 0.0005 else percentage(0, 1)
