"""The game that joins pieces and rules, driven by made-up events with no physics."""

import math
import re
import subprocess
import sys
from dataclasses import replace

import pytest

from dicearena.errors import DiceArenaError, IllegalMoveError
from dicearena.highdice.events import PUCKS, SIDE_FACES, Aim, FallenDie, Flicked, Piece, RolledBack
from dicearena.highdice.game import Game, lay_dice, lay_tower
from dicearena.highdice.geometry import GEOMETRY, face_up, tower_is_down, tremor_at
from dicearena.highdice.rules import DICE, Effect, Face, Hand, HouseRule
from dicearena.language import ENGLISH, PSEUDO, speaking
from dicearena.physics.motion import Motion
from dicearena.physics.poses import upright

STILL = Motion(120, 1, (), ())
THREE = [(-4, 0, Face.BUILD), (0, 0, Face.BUILD), (4, 0, Face.BUILD)]


def flicked(game, *faces, felled=False, puck_out=False):
    """The game after a flick that knocks its first dice off, showing these faces."""
    off = [
        Piece(piece.id, upright((20, -1.2, piece.id), SIDE_FACES.index(face)))
        for piece, face in zip(game.pieces, faces, strict=False)
    ]
    fallen = tuple(FallenDie(piece.id, face_up(piece.pose)) for piece in off)
    pieces = (*off, *game.pieces[len(off) :])
    return game.apply(Flicked(game.turn, Aim(0, 1), STILL, pieces, fallen, puck_out, felled))


def test_the_tower_is_four_layers_of_four():
    laid = lay_tower()
    assert [piece.id for piece in laid.pieces] == list(range(DICE))
    assert [piece.pose[1] for piece in laid.pieces] == sorted([0.8, 2.4, 4.0, 5.6] * 4)
    assert not tower_is_down(laid.geometry, laid.pieces)
    assert not tower_is_down(laid.geometry, laid.pieces[:9])
    assert tower_is_down(laid.geometry, laid.pieces[:8])


def test_a_seed_turns_each_die_of_the_tower_every_way_and_moves_none():
    towers = [lay_tower(seed=seed).pieces for seed in range(600)]
    assert lay_tower(seed=0).pieces == towers[0] != lay_tower().pieces
    for plain, *turned in zip(lay_tower().pieces, *towers, strict=True):
        assert {die.pose[:3] for die in turned} == {plain.pose[:3]}
        assert len({die.pose for die in turned}) == 24
        faces = [face_up(die.pose) for die in turned]
        assert all(65 < faces.count(face) < 135 for face in Face)


@pytest.mark.parametrize("face", Face)
def test_a_laid_die_shows_its_face(face):
    assert face_up(lay_dice([(1, 2, face)]).pieces[0].pose) == face


def test_a_leaning_die_shows_the_face_most_nearly_up():
    def leaning(degrees):
        half = math.radians(degrees) / 2
        return face_up((0, 1, 0, 0, 0, math.sin(half), math.cos(half)))

    assert (leaning(44), leaning(46)) == (SIDE_FACES[2], SIDE_FACES[0])


@pytest.mark.parametrize("dice", [[], THREE * 6, [(16, 0, Face.KUGO)]])
def test_an_impossible_position_is_refused(dice):
    with pytest.raises(DiceArenaError):
        lay_dice(dice)


def test_the_break_alternates_and_whoever_fells_the_tower_flicks_first():
    game = flicked(Game.start(lay_tower(), 0))
    assert (game.breaking, game.turn, game.first) == (True, 1, None)
    game = flicked(game, felled=True)
    assert (game.breaking, game.turn, game.first, game.moves) == (False, 1, 1, ())


def test_dice_that_fall_in_the_break_score_nothing_and_are_rolled_back_first():
    game = flicked(Game.start(lay_tower(), 0), Face.DIAMOND, Face.KUGO, felled=True)
    assert (game.fallen, game.to_roll_back, game.state.on_area) == ((), (0, 1), DICE)
    with pytest.raises(IllegalMoveError, match="rolled back"):
        game.check_flick(Aim(0, 1))


def test_whatever_falls_off_in_a_roll_back_is_rolled_back_too():
    start = Game.start(lay_dice(THREE), 0)
    game = flicked(start, Face.SKULL)
    game = game.apply(game.settle(0))
    pieces = (*start.pieces[:2], Piece(2, upright((0, -1.2, 19))))
    game = game.apply(RolledBack((0,), STILL, pieces))
    assert (game.to_roll_back, game.fallen, game.turn) == ((2,), (), 0)


def test_a_returned_die_waits_until_all_are_settled_and_a_scored_one_leaves():
    game = flicked(Game.start(lay_dice(THREE), 1), Face.SKULL, Face.KUGO)
    skull = game.settle(0)
    game = game.apply(skull)
    assert (skull.effect, game.to_roll_back) == (Effect.RETURNED, ())
    game = game.apply(game.settle(1))
    assert game.to_roll_back == (0,)
    assert [piece.id for piece in game.pieces] == [0, 2]


def test_turn_scores_and_winner_are_by_seat():
    game = flicked(Game.start(lay_dice(THREE[:2]), 1), Face.BUILD)
    gamble = game.settle(0, Face.DIAMOND)
    assert (gamble.seat, gamble.face, gamble.points) == (1, Face.BUILD, 5)
    game = game.apply(gamble)
    assert (game.turn, game.scores, game.state.scores) == (0, (0, 5), (5, 0))
    game = flicked(game, Face.KUGO)
    game = game.apply(game.settle(1))
    assert (game.over, game.winner, game.scores, len(game.moves)) == (True, 1, (3, 5), 4)
    for act in (lambda: game.check_flick(Aim(0, 1)), lambda: game.settle(1)):
        with pytest.raises(IllegalMoveError, match="already over"):
            act()


def test_a_game_can_start_with_points_won():
    game = Game.start(lay_dice(THREE), 1, hands=(Hand((5,), plus=True), Hand((1,))))
    assert (game.scores, game.state.discarded) == ((1, 5), 10)


def test_only_a_fallen_die_is_settled_and_nobody_flicks_before_that():
    game = flicked(Game.start(lay_dice(THREE), 0), Face.KUGO)
    with pytest.raises(IllegalMoveError, match=r"die 2 is not waiting .*\(waiting: 0\)"):
        game.settle(2)
    with pytest.raises(IllegalMoveError, match="keep or gamble"):
        game.check_flick(Aim(0, 1))


@pytest.mark.parametrize(("rules", "turn"), [((), 0), ((HouseRule.STRICT_PUCK,), 1)])
def test_losing_the_puck_costs_the_turn_only_under_strict_puck(rules, turn):
    game = flicked(Game.start(lay_dice(THREE), 0, rules), Face.KUGO, puck_out=True)
    assert game.apply(game.settle(0)).turn == turn


def test_a_puck_is_flicked_from_where_it_lies_except_under_edge_puck():
    laid = lay_dice(THREE, {0: (0, GEOMETRY.edge_depth)})
    assert Game.start(laid, 0).check_flick(Aim(1, 0.5, 7)) == Aim(1, 0.5, None)
    edge_puck = Game.start(laid, 0, [HouseRule.EDGE_PUCK])
    assert (edge_puck.needs_edge, edge_puck.free_edge) == (True, ((-1, 1),))


@pytest.mark.parametrize(
    ("aim", "reason"),
    [
        (Aim(math.nan, 1), "angle of a flick must be a number"),
        (Aim(math.inf, 1), "angle of a flick must be a number"),
        (Aim(0, math.nan), "power of a flick must be a number"),
        (Aim(0, 1, math.nan), "edge of a flick must be a number"),
        (Aim(0, 1.01), "from 0 to 1"),
        (Aim(0, -0.01), "from 0 to 1"),
        (Aim(0, 1, -1.5), "from -1 to 1"),
        (Aim(0, 1, 0.05), "in the way"),
    ],
)
def test_a_bad_flick_is_refused_with_its_reason(aim, reason):
    game, refusals = Game.start(lay_dice([(0, 13, Face.KUGO)]), 0), []
    for language in (ENGLISH, PSEUDO):
        with speaking(language), pytest.raises(IllegalMoveError) as refusal:
            game.check_flick(aim)
        refusals.append(refusal.value)
    english, pseudo = refusals
    assert re.search(reason, str(english))
    assert str(pseudo) != str(english)
    assert english.code == pseudo.code != IllegalMoveError.code


def test_dice_and_the_other_puck_block_only_the_edge_that_they_lie_at():
    laid = lay_dice([(1, 13, Face.KUGO)], {1: (-13, 13)})
    game = Game.start(laid, 0)
    (after_puck, before_die), (after_die, end) = game.free_edge
    assert -1 < after_puck < before_die < 0 < after_die < end == 1
    assert game.check_flick(Aim(0, 1)).edge == before_die
    assert game.check_flick(Aim(0, 1, round(after_die, 3) - 0.001)).edge == after_die
    assert replace(game, turn=1).free_edge == ((-1, 1),)
    assert PUCKS[1] in [piece.id for piece in game.others]


def test_the_tremor_grows_with_power():
    tremors = [tremor_at(GEOMETRY, step / 100) for step in range(101)]
    assert tremors == sorted(set(tremors))
    assert tremors[-1] == pytest.approx(GEOMETRY.tremor[-1])


def test_a_replay_and_the_weak_bots_load_no_physics():
    program = """
import sys
from dicearena.highdice import bots, game
for level in ("random", "easy"):
    bots.choose(level, game.Game.start(game.lay_tower(), 0), 1)
print({"rapier3d", "numpy"} & set(sys.modules))
"""
    assert subprocess.check_output([sys.executable, "-c", program], text=True).strip() == "set()"
