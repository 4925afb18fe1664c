import copy
import random

import pytest

from dicearena.errors import DiceArenaError, IllegalMoveError
from dicearena.knucklebones.bots import LEVELS, choose
from dicearena.knucklebones.notation import read_position
from dicearena.knucklebones.rules import FACES, State
from dicearena.knucklebones.selfplay import play_game
from dicearena.matches import grade_bot, play_match


def choices(level, position, die):
    return {choose(level, read_position(position), die, random.Random(n)) for n in range(30)}


def test_the_ladder_is_in_order():
    assert list(LEVELS) == ["random", "easy", "medium", "hard", "master"]


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("position", ["123/./.:44/5/.", "123/./456:./66/1", "123/456/12:44/1/666"])
def test_every_level_finds_a_column_with_room(level, position):
    state = read_position(position)
    assert all(choose(level, state, die, random.Random(die)) in state.legal for die in FACES)


@pytest.mark.parametrize("level", LEVELS)
def test_every_level_refuses_a_finished_game_and_a_die_of_seven(level):
    with pytest.raises(IllegalMoveError, match="already over"):
        choose(level, read_position("123/123/123:././."), 1, random.Random())
    with pytest.raises(IllegalMoveError, match="1 to 6"):
        choose(level, State(), 7, random.Random())


def test_an_unknown_level_is_refused():
    with pytest.raises(DiceArenaError, match="no bot is called 'boss': choose random, easy"):
        choose("boss", State(), 1, random.Random())


def test_easy_is_too_gentle():
    assert choices("easy", "././.:666/./.", 6) == {1, 2}


def test_medium_is_greedy_where_master_keeps_room_to_attack():
    assert choices("medium", "36/./.:44/./.", 3) == {0}
    assert choices("master", "36/./.:44/./.", 3) == {1, 2}


def test_master_plays_for_points_in_a_game_that_is_lost():
    assert choices("master", "2/./.:666/555/44", 2) == {0}


@pytest.mark.parametrize(
    ("level", "least", "most"),
    [("medium", 0.13, 0.19), ("hard", 0.045, 0.075), ("master", 0, 0.003)],
)
def test_each_level_gives_up_what_it_should(level, least, most, full):
    games = 2000 if full else 10 if level == "master" else 120
    assert least <= grade_bot(level, games=games).per_game <= most


@pytest.mark.parametrize(
    ("upper", "lower", "games"),
    [
        ("medium", "easy", 100),
        ("hard", "medium", 400),
        pytest.param("master", "hard", 2000, marks=pytest.mark.full),
    ],
)
def test_each_level_beats_the_one_below(upper, lower, games):
    assert play_match("knucklebones", upper, lower, games=games).low > 0.5


@pytest.mark.parametrize("otherwise", [random.Random.choice, lambda rng, columns: columns[0]])
def test_a_beginner_who_only_stacks_usually_beats_easy(otherwise):
    def beginner(state, die, rng):
        matching = [column for column in state.legal if die in state.boards[state.turn][column]]
        return otherwise(rng, matching or state.legal)

    assert play_match("knucklebones", beginner, "easy", games=1500).score >= 0.6


def dice_of(moves):
    return [move.die for move in moves]


def test_a_bot_cannot_change_the_dice():
    def meddler(state, die, rng):
        rng.seed(0)
        return rng.choice(state.legal)

    plain, meddled = play_game(["random", "random"], 4), play_game([meddler, meddler], 4)
    shorter = min(len(plain), len(meddled))
    assert plain != meddled
    assert dice_of(plain)[:shorter] == dice_of(meddled)[:shorter]


def test_a_bot_cannot_see_the_dice_in_its_own_randomness():
    """Its source is neither the one that rolls, nor one with the same seed."""
    foreseen = {}

    def spy(state, die, rng):
        clone = copy.copy(rng)
        foreseen.setdefault(state.turn, "".join(str(clone.choice(FACES)) for _ in range(200)))
        return state.legal[0]

    for seed in range(10):
        foreseen.clear()
        later = "".join(map(str, dice_of(play_game([spy, spy], seed))[2:14]))
        assert [later in foreseen[player] for player in (0, 1)] == [False, False]
