"""Knucklebones in nine moves: combos, destruction and the end. The learner is player 0."""

from dataclasses import dataclass

from dicearena.knucklebones.rules import COLUMNS, FACES, ROWS, Move, combo_score
from dicearena.language import t, tc, tn
from dicearena.tables.actions import Place
from dicearena.tables.chance import Chance
from dicearena.tables.events import Rolled
from dicearena.tables.plays.knucklebones import Knucklebones
from dicearena.tables.views import Lesson

# The tutor destroys nothing, so the learner's board is full after as many moves as it has places.
_STEPS = ROWS * len(COLUMNS)
_LEARNERS_DICE = (4, 4, 5, 4, 6, 1, 6, 5, 3)
_TUTORS_DICE = (5, 5, 2, 3, 1, 3, 2, 1)


@dataclass(frozen=True)
class KnucklebonesTutorial(Knucklebones):
    def follow(self, chance: Chance, counter: int) -> Rolled | None:
        if self.die or self.state.over:
            return None
        return Rolled(self.turn, self._tutors_move().die if self.turn else self._learners_die())

    def bot_move(self, level: str, seed: int) -> Place:
        return Place(column=self._tutors_move().column)

    def lesson(self) -> Lesson:
        made = self.moves[::2]
        if self.state.over:
            return Lesson(_STEPS, _STEPS, *self._farewell())
        if self.turn:
            return Lesson(len(made), _STEPS, *_remark(made[-1]))
        if not self.die:
            text = (
                t("Throw your die.")
                if made
                else t("Each turn you throw a die and place it. Throw now.")
            )
            return Lesson(len(made), _STEPS, t("Your turn"), text)
        best = max(self._options(self.die), key=self._worth)
        suggestion = Place(column=best.column)
        return Lesson(len(made), _STEPS, *_task(best, len(made)), suggestion)

    def _options(self, *dice: int) -> list[Move]:
        return [self.state.place(die, column) for die in dice for column in self.state.legal]

    def _learners_die(self) -> int:
        """The die of the script, unless a combo or a destruction is still to be tried."""
        made = self.moves[::2]
        for shows in (_is_combo, _destroys):
            chances = [move for move in self._options(*FACES) if shows(move)]
            if chances and not any(map(shows, made)):
                return max(chances, key=self._worth).die
        return _LEARNERS_DICE[len(made)]

    def _tutors_move(self) -> Move:
        """First a pair for the learner to destroy, and then nothing of note."""
        number = len(self.moves) // 2
        learners = self.state.boards[0]

        def fit(move: Move) -> tuple[int, ...]:
            room = ROWS - len(learners[move.column])
            scripted = move.die == _TUTORS_DICE[number]
            return not move.destroyed, scripted, _is_combo(move) == (number == 1), room

        return max(self._options(*FACES), key=fit)

    @staticmethod
    def _worth(move: Move) -> tuple[int, int]:
        return move.gained + move.taken, -len(move.before.boards[0][move.column])

    def _farewell(self) -> tuple[str, str]:
        mine, theirs = self.state.scores
        title = (
            t("You win, {own} to {other}", own=mine, other=theirs)
            if mine > theirs
            else t("It ends {own} to {other}", own=mine, other=theirs)
        )
        return title, t("That is the whole game. A real opponent will destroy your dice too.")


def _is_combo(move: Move) -> bool:
    return move.gained > move.die


def _destroys(move: Move) -> bool:
    return move.destroyed > 0


def _task(best: Move, made: int) -> tuple[str, str]:
    die = best.die
    alike = best.after.boards[0][best.column].count(die)
    points = combo_score(die, alike)
    if not made:
        text = t("You rolled a {die}. Press one of your three columns, at the bottom.", die=die)
        return tc("lesson", "Place your die"), text
    if best.after.over:
        text = t("A full board ends the game, and the higher total wins. Fill yours.")
        return tc("lesson", "The end"), text
    if best.destroyed:
        text = t("Put your {die} in the marked column: it destroys every {die} opposite.", die=die)
        return tc("lesson", "Destroy"), text
    if alike == ROWS:
        text = t(
            "A third {die} in a column makes each count triple: {points}.", die=die, points=points
        )
        return tc("lesson", "Three of a kind"), text
    if alike > 1:
        text = t(
            "Put it in the column with your {die}. Each counts double: {points}.",
            die=die,
            points=points,
        )
        return tc("lesson", "Make a combo"), text
    text = t("A lone {die} is worth {die}. Leave room for combos, and put it anywhere.", die=die)
    # Translators: no die of the same value is in any column.
    return tc("lesson", "No match"), text


def _remark(move: Move) -> tuple[str, str]:
    if move.destroyed:
        text = tn("The tutor lost {count} point.", "The tutor lost {count} points.", move.taken)
        return tc("lesson", "Destroyed"), text
    if _is_combo(move):
        text = tn(
            "That one {die} won you {count} point.",
            "That one {die} won you {count} points.",
            move.gained,
            die=move.die,
        )
        return tc("lesson", "A combo"), text
    return tc("lesson", "The tutor’s turn"), t("You take turns, one die each.")
