import statistics

import pytest

from dicearena.physics.motion import SIDES
from dicearena.physics.poses import is_level, side_up, upright
from dicearena.physics.recording import keys_of, track_of
from dicearena.physics.throwing import KINDS, simulate_throws
from dicearena.physics.throws import throws


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("source", [throws, simulate_throws])
def test_a_throw_ends_flat_in_view_with_its_stated_side_up(source, kind):
    made = source(kind)
    assert len({throw.motion for throw in made.throws}) == 12
    for throw in made.throws:
        (track,) = throw.motion.tracks
        poses = [pose for _, pose in keys_of(track)]
        x, y, z, *_ = poses[-1]
        assert is_level(poses[-1])
        assert side_up(poses[-1]) == throw.up
        assert (abs(x) < made.width / 2, abs(z) < made.depth / 2, y < 0.85) == (True, True, True)
        assert poses[0][2] > 0
        assert len(set(map(side_up, poses))) > 2
        seconds = throw.motion.frames / throw.motion.fps
        assert 0.6 < seconds < 1.5
        assert 0 < throw.motion.impacts[0].time < seconds


def test_the_toss_ends_on_either_side_of_the_puck():
    assert {throw.up for throw in throws("toss").throws} == {2, 3}


def test_the_bare_lid_rattles_and_the_foam_thuds():
    def knocks(kind):
        return statistics.mean(len(throw.motion.impacts) for throw in throws(kind).throws)

    assert knocks("lid") > 1.5 * knocks("foam")
    assert all(
        any(impact.against == "wall" for impact in throw.motion.impacts)
        for throw in throws("lid").throws
    )
    assert throws("table").wall == 0


@pytest.mark.parametrize("side", range(len(SIDES)))
def test_a_track_keeps_a_pose_to_a_tenth_of_a_millimetre(side):
    pose = upright((-23.456, 1.234, 0.005), side, yaw=2.0)
    ((frame, read),) = keys_of(track_of(3, [(600, pose)]))
    assert (frame, side_up(read)) == (600, side)
    assert read == pytest.approx(pose, abs=0.0051)
