import math
import pickle
import random
import statistics
from collections import Counter
from dataclasses import replace
from itertools import islice, product

import pytest

from dicearena.errors import IllegalMoveError
from dicearena.highdice import aiming
from dicearena.highdice.events import PUCKS, Aim, Laid, Piece
from dicearena.highdice.game import Game, lay_dice, lay_tower
from dicearena.highdice.geometry import GEOMETRY, face_up, tremor_at
from dicearena.highdice.rules import DICE, Face, HouseRule
from dicearena.highdice.simulation import MAX_SECONDS, flick, roll_back, try_flick
from dicearena.physics.poses import upright
from dicearena.physics.recording import keys_of
from tests.support.flicks import json_size, overlap_at_rest, overlap_in_flight, random_flicks

NORTH = -math.pi / 2
TOWER = Game.start(lay_tower(), 0)


def lone_die(x, z, puck=None, rules=()):
    return Game.start(lay_dice([(x, z, Face.KUGO)], puck and {0: puck}), 0, rules)


def place(pieces, piece):
    return next(aiming.place_of(each) for each in pieces if each.id == piece)


@pytest.fixture(scope="module")
def shots(full):
    return list(islice(random_flicks(), 10_000 if full else 400))


def test_nothing_passes_through_anything_or_leaves_the_world(shots):
    assert sum(event.aim.power == 1 for _, event in shots) > len(shots) / 4
    for game, event in shots:
        assert overlap_in_flight(game, event.motion) < GEOMETRY.die * 0.4, event.aim
        assert overlap_at_rest(GEOMETRY, event) < 0.05, event.aim
        dice = {piece.id for piece in game.pieces} - set(PUCKS)
        assert {piece.id for piece in event.pieces} - set(PUCKS) == dice


def test_every_shot_ends_soon_and_is_small_to_send(shots):
    seconds = [event.motion.frames / event.motion.fps for _, event in shots]
    assert max(seconds) < MAX_SECONDS
    assert statistics.median(seconds) < 1
    assert max(json_size(event) for _, event in shots) < 30_000


def test_the_frames_lead_from_one_position_to_the_next(shots):
    for game, event in shots:
        before = {piece.id: piece.pose for piece in game.pieces}
        paths = {track.piece: keys_of(track) for track in event.motion.tracks}
        for path in paths.values():
            frames = [frame for frame, _ in path]
            assert frames == sorted(set(frames))
            assert frames[-1] < event.motion.frames
        for piece in event.pieces:
            path = [pose for _, pose in paths.get(piece.id, [])]
            if piece.id in before and path:
                assert math.dist(path[0], before[piece.id]) < 0.03
            shown = path[-1] if path else before.get(piece.id, piece.pose)
            assert math.dist(shown, piece.pose) < 0.03


def test_knocked_off_dice_tumble_and_favour_no_face(shots):
    fallen = [(game, die) for game, event in shots for die in event.fallen]
    counts = Counter(die.face for _, die in fallen)
    mean = len(fallen) / len(Face)
    assert sum((counts[face] - mean) ** 2 / mean for face in Face) < 20.5
    was_up = [
        face_up(piece.pose) == die.face
        for game, die in fallen
        for piece in game.pieces
        if piece.id == die.id
    ]
    assert statistics.mean(was_up) < 0.45


def test_the_tower_stands_until_it_is_hit():
    event = flick(TOWER, Aim(0, 0.01), 1)
    assert [track.piece for track in event.motion.tracks] == [PUCKS[0]]
    assert not event.felled
    assert not event.motion.impacts


def test_a_firm_flick_fells_the_tower_with_a_clatter():
    events = [flick(TOWER, Aim(NORTH, 0.75), seed) for seed in range(10)]
    assert sum(event.felled for event in events) >= 3
    for event in events:
        assert {"die", "area"} <= {impact.against for impact in event.motion.impacts}
        assert all(0 < impact.strength <= 1 for impact in event.motion.impacts)


def test_a_seed_repeats_a_flick_in_another_process_and_without_frames():
    aim = Aim(NORTH, 0.8)
    event = flick(TOWER, aim, 7)
    assert flick(pickle.loads(pickle.dumps(TOWER)), aim, 7) == event
    assert replace(flick(TOWER, aim, 7, recorded=False), motion=event.motion) == event
    assert flick(TOWER, aim, 8).pieces != event.pieces


@pytest.mark.parametrize("power", [0.1, 0.6, 1])
def test_the_puck_sets_off_anywhere_in_the_cone_and_never_outside_it(power):
    errors = []
    for seed in range(30):
        (track,) = flick(lone_die(-12, 0, (-8, 0)), Aim(0, power), seed).motion.tracks
        x, _, z, *_ = next(pose for _, pose in keys_of(track) if pose[0] > 2)
        errors.append(math.atan2(z, x + 8) / tremor_at(GEOMETRY, power))
    assert -1.15 < min(errors) < -0.7
    assert 0.7 < max(errors) < 1.15


def test_a_hit_knocks_a_die_off_and_a_soft_one_keeps_the_puck_on():
    game = lone_die(0, -14, (0, -10))
    hard = flick(game, Aim(NORTH, 0.7), 1)
    assert ([die.id for die in hard.fallen], hard.puck_out) == ([0], True)
    assert game.apply(hard).needs_edge
    soft = flick(game, Aim(NORTH, 0.04), 1)
    assert ([die.id for die in soft.fallen], soft.puck_out) == ([0], False)
    assert not game.apply(soft).needs_edge


def test_a_huge_angle_is_still_a_direction():
    assert flick(TOWER, Aim(1e308, 0.5), 1).motion.tracks


@pytest.mark.parametrize("seat", [0, 1])
def test_a_puck_comes_on_at_the_chosen_point_of_its_own_edge(seat):
    event = flick(Game.start(lay_tower(), seat), Aim(0, 0, -0.5), 1)
    depth = GEOMETRY.edge_depth * (-1 if seat else 1)
    expected = complex(-GEOMETRY.edge_reach / 2, depth)
    assert place(event.pieces, PUCKS[seat]) == pytest.approx(expected, abs=0.01)


def test_under_edge_puck_the_puck_is_taken_from_where_it_lay():
    event = flick(lone_die(0, 0, (5, -5), [HouseRule.EDGE_PUCK]), Aim(0, 0), 1)
    assert place(event.pieces, PUCKS[0]) == pytest.approx(GEOMETRY.edge_depth * 1j, abs=0.01)


def test_a_puck_on_its_rim_is_lifted_off_without_being_out():
    on_rim = Piece(PUCKS[1], upright((5, GEOMETRY.puck_radius, 5), side=0))
    laid = lay_dice([(0, 0, Face.KUGO)])
    event = flick(Game.start(replace(laid, pieces=(*laid.pieces, on_rim)), 0), Aim(0, 0), 1)
    assert [piece.id for piece in event.pieces] == [0, PUCKS[0]]


def test_an_edge_that_is_all_blocked_is_no_dead_end():
    row = [(x, GEOMETRY.edge_depth, Face.BUILD) for x in range(-14, 15, 2)]
    game = Game.start(lay_dice(row), 0)
    assert game.free_edge == ((-1, 1),)
    event = flick(game, Aim(NORTH, 0.02), 1)
    assert overlap_in_flight(game, event.motion) < 0.3
    assert PUCKS[0] in [piece.id for piece in event.pieces]


def test_a_lone_die_can_be_knocked_off_from_anywhere(full):
    """With the puck at its edge, a few straight shots do it, wherever the die lies."""
    steps = range(-14, 15, 2 if full else 7)
    for x, z in product(steps, steps):
        game = lone_die(x, z, rules=[HouseRule.EDGE_PUCK])
        for seed in range(12):
            aim = aiming.shots(game, [step / 4 for step in range(-4, 5)])[0].aim
            event = flick(game, aim, seed, recorded=False)
            if event.fallen:
                break
            game = replace(game, pieces=event.pieces)
        assert event.fallen, (x, z)


def test_rolled_back_dice_land_on_the_area_clear_of_each_other():
    off = tuple(Piece(die, upright((20, -1.2, 2 * die - 16))) for die in range(DICE))
    game = Game.start(Laid(GEOMETRY, off), 0)
    for seed in range(5):
        event = roll_back(game, seed)
        assert event.dice == tuple(range(DICE))
        assert overlap_at_rest(GEOMETRY, event) < 0.05
        assert len(game.apply(event).to_roll_back) < 3
    with pytest.raises(IllegalMoveError, match="no die"):
        roll_back(TOWER, 1)


def test_a_trial_mostly_foretells_the_real_flick(shots):
    agreed = []
    for game, event in [shot for shot in shots if not shot[0].breaking][:150]:
        real = flick(game, event.aim, 3, recorded=False)
        left = try_flick(game, event.aim, random.Random(3).uniform(-1, 1))
        dice = sum(piece.id not in PUCKS for piece in left)
        agreed.append(bool(real.fallen) == (dice < game.state.on_area))
    assert statistics.mean(agreed) > 0.88
