"""The coaches' sentences, held against the figures and the boards."""

import random
import re

import pytest

from dicearena.highdice import coach as highdice
from dicearena.highdice.rules import Face, Hand
from dicearena.highdice.rules import State as HighDiceState
from dicearena.judging import TOO_CLOSE
from dicearena.knucklebones import coach as knucklebones
from dicearena.knucklebones.notation import read_position
from dicearena.knucklebones.rules import State

NUMBERS = {"a": 1, "one": 1, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6}

# Each claim that a sentence can make of a move, and when it is true. `mine` and `theirs` are the
# facing columns before the move.
CLAIMS = {
    r"destroys (a|two|three) (\d)s?, worth (\d+) points?": lambda move, mine, theirs, n, die, pts: (
        (theirs.count(move.die), move.die, move.taken) == (NUMBERS[n], int(die), int(pts))
    ),
    r"makes (a pair of|three) (\d)s, for (\d+) more points": lambda move, mine, _, n, die, pts: (
        (mine.count(int(die)), move.gained) == (2 if n == "three" else 1, int(pts))
    ),
    r"wins the game": lambda move, *_: move.after.winner == move.player,
    r"ends the game and loses it": lambda move, *_: move.after.winner == 1 - move.player,
    r"ends the game in a draw": lambda move, *_: move.after.over and move.after.winner is None,
    r"reopens": lambda move, _, theirs: len(theirs) == 3 and move.die in theirs,
    r"faces a full column": lambda move, _, theirs: len(theirs) == 3 and move.die not in theirs,
    r"faces an empty column": lambda _, __, theirs: not theirs,
    r"faces a column with only one place": lambda move, _, theirs: (
        len(theirs) - move.destroyed == 2
    ),
    r"stacks (\d)s": lambda _, mine, theirs, die: int(die) in mine and len(theirs) < 3,
    r"leaves room for two more": lambda _, mine, __: not mine,
    r"takes the place of a third (\d)": lambda move, mine, _, die: (
        mine == (int(die),) * 2 and move.die != int(die)
    ),
    r"takes the last place where the (\d)": lambda move, mine, _, die: (
        len(mine) == 2 and mine.count(int(die)) == 1 and move.die != int(die)
    ),
    r"leaves no room there for three (\d)": lambda move, mine, _, die: (
        mine == (int(die),) != (move.die,)
    ),
    r"uses up the last place from which to attack the \D*(\d)": lambda move, mine, theirs, die: (
        len(mine) == 2 and int(die) in theirs and move.die != int(die)
    ),
}


def knucklebones_choices(games):
    rng = random.Random(1)
    for _ in range(games):
        state = State()
        while not state.over:
            die = rng.randint(1, 6)
            yield state, die
            state = state.place(die, rng.choice(state.legal)).after


def check_ranking(sentence, chances):
    """What the sentence says of better and worse agrees with the chances, by column name."""
    top = max(chances.values())
    near = {name for name, chance in chances.items() if top - chance < TOO_CLOSE}
    if match := re.match(r"Column (\w) is best\.", sentence):
        assert near == {match[1]}
    elif match := re.match(r"Columns (\w) and (\w) are about equally good\.", sentence):
        assert near == {match[1], match[2]}
    elif match := re.match(r"Column (\w) is about as good as column (\w)", sentence):
        assert near >= {match[1], match[2]}
    elif match := re.match(r"Column (\w) (?:is worse than|.*\. But) column (\w)", sentence):
        assert match[1] not in near
        assert chances[match[2]] == top
    elif match := re.match(r"Column (\w) is the only one", sentence):
        assert set(chances) == {match[1]}
    else:
        assert sentence.startswith("It hardly matters")
        assert near == set(chances)


def check_claims(sentence, state, die):
    """Each claim is true of the column that it is made of. Gives the kinds that were made."""
    for claim, holds in CLAIMS.items():
        for match in re.finditer(rf"(?:[Cc]olumn ([ABC])|\. It) {claim}", sentence):
            before = sentence[: match.start()]
            meant = re.search(r"column (\w) is better$", before) or re.match(r"Column (\w)", before)
            column = "ABC".index(match[1] or meant[1])
            mine, theirs = (state.boards[side][column] for side in (state.turn, 1 - state.turn))
            assert holds(state.place(die, column), mine, theirs, *match.groups()[1:]), sentence
            yield claim


def test_no_knucklebones_sentence_contradicts_the_figures_or_the_boards(full):
    made, vague, sentences = set(), 0, 0
    for state, die in knucklebones_choices(1500 if full else 100):
        advice = knucklebones.advise(state, die)
        columns = [column for column in advice.columns if column]
        chances = {"ABC"[column.column]: column.chance for column in columns}
        assert [column.column for column in columns] == list(state.legal)
        assert advice.sentence == advice.columns[advice.best].sentence
        for column in columns:
            check_ranking(column.sentence, chances)
            made.update(check_claims(column.sentence, state, die))
            assert column.sentence.count(".") <= 3
            sentences += 1
            vague += "rolls to come" in column.sentence
    assert len(made) >= len(CLAIMS) - 1  # A game that can end in a draw is rare.
    assert vague < sentences / 10


@pytest.mark.parametrize(
    ("position", "die", "sentence"),
    [
        ("1/2/.:./66/.", 6, "Column B is best. It destroys two 6s, worth 24 points."),
        ("55/1/2:123/./.", 5, "Column A is best. It makes three 5s, for 25 more points."),
        ("666/555/44:1/2/3", 4, "Column C is the only one with room. It wins the game, 135 to 6."),
        (
            "././.:././.",
            3,
            "It hardly matters: the chance to win is about the same in each column.",
        ),
    ],
)
def test_the_knucklebones_coach_names_the_plain_reason(position, die, sentence):
    assert knucklebones.advise(read_position(position), die).sentence == sentence


def highdice_choices(games):
    rng, faces = random.Random(2), list(Face)
    for _ in range(games):
        state = HighDiceState()
        while not state.over:
            if not state.fallen:
                count = min(rng.choice([0, 1, 1, 2, 3]), state.on_area)
                state = state.flick(rng.choices(faces, k=count)).after
                continue
            yield state
            face = rng.choice(state.fallen)
            gamble = rng.random() < 0.3
            state = (state.gamble(face, rng.choice(faces)) if gamble else state.keep(face)).after


def check_die(sentence, die, state):
    edge, kept = die.keep - die.gamble, state.keep(die.face)
    better = sum(roll.chance > die.keep for roll in die.rolls)
    verb = "Keep" if edge >= TOO_CLOSE else "Gamble" if edge <= -TOO_CLOSE else "It hardly|Settle"
    assert re.match(verb, sentence)
    assert die.face in sentence.lower()
    if match := re.search(r"(\w+) of the six faces", sentence):
        assert NUMBERS[match[1].lower()] == better
    if "All six faces" in sentence:
        assert better == 6
    if "no roll would do better" in sentence.lower():
        assert not better
    if match := re.search(r"(scores|costs) (?:only )?(\d+) point", sentence):
        assert kept.points == int(match[2]) * (1 if match[1] == "scores" else -1)
    if match := re.search(r"gap of (\d+)", sentence):
        assert kept.after.scores[1 - state.turn] - kept.after.scores[state.turn] == int(match[1])
    if match := re.search(r"(wins|loses) the game", sentence):
        assert die.keep == (match[1] == "wins")
    if "pass" in sentence:
        assert state.passing == ("passes anyway" in sentence)


def test_no_highdice_sentence_contradicts_the_figures_or_the_rules(full):
    for state in highdice_choices(400 if full else 30):
        advice = highdice.advise(state)
        assert {die.face for die in advice.dice} == set(state.fallen)
        assert advice.chance == max(max(die.keep, die.gamble) for die in advice.dice)
        for die in advice.dice:
            assert die.gamble == pytest.approx(sum(roll.chance for roll in die.rolls) / 6, abs=1e-5)
            check_die(die.sentence, die, state)
            if die.face == advice.face:
                assert getattr(die, advice.best) == advice.chance
                check_die(advice.sentence, die, state)


def test_the_highdice_coach_sees_the_end_and_the_order():
    last = HighDiceState((Hand((3,)), Hand((5, 1))), on_area=0, fallen=(Face.BUILD,))
    assert highdice.advise(last).sentence == (
        "Gamble the build. Keeping it loses the game, 4 to 6. Two of the six faces do better."
    )
    pair = HighDiceState((Hand(), Hand((5, 3))), on_area=0, fallen=(Face.DIAMOND, Face.PLUS))
    assert highdice.advise(pair).sentence.startswith("Keep the plus first. It doubles the next")


@pytest.mark.parametrize(
    ("other", "on_area", "fallen", "draws"),
    [
        ((3, 1), 0, (Face.BUILD,), True),
        ((5, 3), 0, (Face.DIAMOND,), True),
        ((5, 5, 3), 0, (Face.DIAMOND, Face.DIAMOND), True),
        ((5, 3), 1, (Face.DIAMOND,), False),
        ((5,), 0, (Face.DIAMOND,), False),
    ],
)
def test_the_highdice_coach_tells_a_certain_draw_from_an_even_chance(other, on_area, fallen, draws):
    state = HighDiceState((Hand((3,)), Hand(other)), on_area=on_area, fallen=fallen)
    (die,) = highdice.advise(state).dice
    assert die.keep_draws == draws
    assert not draws or die.keep == 0.5
