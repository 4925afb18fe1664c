"""What `World` promises, on Rapier's Python build and on its JavaScript build under Pyodide."""

import math

import pytest

from dicearena.highdice.events import PUCKS
from dicearena.physics.bodies import GRAVITY
from dicearena.physics.settings import FINE, FPS
from tests.support.flicks import drift_after, overlap_at_rest, overlap_in_flight
from tests.support.in_pyodide import in_pyodide
from tests.support.world_scenes import DIE, play_all


@pytest.fixture(scope="module")
def builds():
    return {"python": play_all(), "javascript": in_pyodide(play_all, packs=["rapier"])}


@pytest.fixture(params=["python", "javascript"])
def seen(builds, request):
    return builds[request.param]


def test_physics_is_available(seen):
    assert seen["available"]


@pytest.mark.parametrize("scene", ["slide", "rough slide"])
def test_a_die_slides_as_far_as_friction_allows_and_soon_sleeps(seen, scene):
    moving, awake, (x, y, *_) = seen[scene]
    braking = DIE.friction * GRAVITY
    assert x == pytest.approx(80**2 / (2 * braking), rel=0.1)
    assert y == pytest.approx(0.8, abs=0.01)
    assert moving == pytest.approx(80 / braking * FPS, abs=3)
    assert awake - moving == pytest.approx(FINE.sleep_after * FPS, abs=3)


def test_damping_shortens_a_slide(seen):
    assert 0 < seen["damped slide"][2][0] < 0.6 * seen["slide"][2][0]


def test_a_fast_spin_is_not_capped(seen):
    assert seen["spin"][6] == pytest.approx(math.cos(500 / FPS / 2), abs=0.05)


def test_knocks_are_reported_once_and_only_if_heard_and_change_nothing(seen):
    poses, knocks, again = seen["heard"]
    assert seen["unheard"] == (poses, [], [])
    assert again == []
    loud = {(body, against) for body, against, impulse in knocks if impulse > 150}
    assert loud & {(7, "puck"), (3, "die")}
    assert (7, "wall") in loud
    assert poses.keys() == {3, 7}
    assert all(0 < pose[0] < 20 for pose in poses.values())


def test_a_die_that_wakes_and_sleeps_again_within_one_advance_has_moved(seen):
    before, after, (x, *_) = seen["nudge"]
    assert (before, after) == ([3], [])
    assert x > 15.2


def test_a_sleeping_die_falls_when_the_one_under_it_is_removed(seen):
    (awake, stacked), (still_awake, left) = seen["unstack"]
    assert awake == still_awake == []
    assert stacked[1][1] == pytest.approx(2.4, abs=0.01)
    assert {die: pose[1] for die, pose in left.items()} == pytest.approx({1: 0.8}, abs=0.01)


def test_the_tower_stands_in_silence_until_it_is_hit(seen):
    miss, game, hit = seen["tower"]
    assert [track.piece for track in miss.motion.tracks] == [PUCKS[0]]
    assert not miss.motion.impacts
    assert {"die", "area"} <= {impact.against for impact in hit.motion.impacts}
    assert overlap_in_flight(game, hit.motion) < DIE.width * 0.4
    assert overlap_at_rest(game.geometry, hit) < 0.05
    assert drift_after(game.geometry, hit) < 0.3


def test_every_shot_of_the_tutorial_scores(seen):
    assert seen["tutorials"] == [(5, (13, 0))] * 3


@pytest.mark.parametrize("scene", ["slide", "rough slide", "damped slide"])
def test_the_builds_agree_where_the_motion_is_not_chaotic(builds, scene):
    assert builds["javascript"][scene][2] == pytest.approx(builds["python"][scene][2], abs=0.02)


def test_a_dropped_world_gives_its_memory_back(builds):
    assert builds["javascript"]["growth"] == 0
