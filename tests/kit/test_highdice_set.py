import numpy as np
import pytest
import trimesh

from dicearena.highdice.events import SIDE_FACES
from dicearena.highdice.game import lay_tower
from dicearena.kit import Options
from dicearena.kit.art import face_mark
from dicearena.kit.highdice import fit_test
from dicearena.kit.highdice.area import clip as clip_of
from dicearena.kit.highdice.model import Pieces, model
from dicearena.kit.meshes import triangles
from dicearena.kit.shapes import fused
from dicearena.physics.motion import SIDES
from tests.support.solids import collisions, has_play, overlap, same_shape, solid_of


@pytest.fixture(scope="module")
def pieces(options):
    return Pieces(options)


def named(scene, name):
    return [solid_of(placed) for placed in scene if placed.part.name == name]


def test_the_set_has_the_proportions_of_the_simulated_one(pieces, options):
    table = lay_tower().geometry
    scale = options.die / table.die
    area = fused(named(pieces.area(), "tile"))
    half, top = table.area * scale / 2, table.height * scale
    assert area.bounding_box() == pytest.approx((-half, -half, 0, half, half, top), abs=1e-6)
    assert area.slice(top - 0.01).area() == pytest.approx(4 * half**2), "a top with no gaps"
    puck = 2 * table.puck_radius, 2 * table.puck_radius, table.puck_height
    assert pieces.puck.size == pytest.approx(np.multiply(puck, scale))
    assert pieces.die.size == pytest.approx((options.die,) * 3)


def test_the_counts_to_print_make_the_whole_set_and_nothing_intersects(pieces):
    scene = pieces.area() + pieces.tower()
    for part in pieces.die, pieces.puck, pieces.tile, pieces.clip:
        assert len(named(scene, part.name)) == part.count
    assert (pieces.die.count, pieces.puck.count) == (16, 2)
    assert collisions(scene) == []


@pytest.mark.parametrize("die", [10, 16, 25])
@pytest.mark.parametrize("clearance", [0.1, 0.6])
def test_on_the_smallest_bed_clips_hold_the_tiles_and_stay_in(die, clearance):
    pieces = Pieces(Options(die, clearance, bed=100))
    assert max(pieces.tile.size) <= 90
    area = pieces.area()
    tiles, clip = fused(named(area, "tile")), named(area, "clip")[0]
    assert has_play(clip, tiles, (1, 0, 0), clearance / 2)
    assert has_play(clip, tiles, (0, 1, 0), clearance)
    assert overlap(clip.translate((0, 0, -0.7)), tiles)
    assert clip.bounding_box()[2] == pytest.approx(0), "flush with the table"


def test_an_area_that_fits_the_bed_is_one_tile_with_no_clips():
    whole = model(Options(bed=1000))
    assert {part.name: part.count for part in whole.parts} == {
        "die": 16,
        "puck": 2,
        "tile": 1,
        "box": 1,
        "lid": 1,
    }
    assert "clip" not in " ".join(whole.steps)


def test_the_faces_lie_as_on_the_simulated_die(pieces, options):
    edge = options.die
    die = pieces.die.solid.translate((0, 0, -edge / 2)).rotate((180, 0, 0))
    for normal, face in zip(SIDES, SIDE_FACES, strict=True):
        facing_up = die.transform(trimesh.geometry.align_vectors(normal, (0, 0, 1))[:3])
        side = facing_up.slice(0.49 * edge)
        cut, mark = side.hull() - side, face_mark(face).scale(0.7 * edge)
        assert any(same_shape(mark, cut.rotate(90 * turn)) for turn in range(4)), face


def test_the_marks_leave_the_die_balanced(pieces, options):
    centre = trimesh.Trimesh(*triangles(pieces.die.solid)).center_mass
    assert np.linalg.norm(centre - (0, 0, options.die / 2)) < 0.002 * options.die


def test_the_sides_of_a_puck_differ(pieces):
    puck = pieces.puck
    moon, sun = puck.solid.slice(0.3), puck.solid.slice(puck.size[2] - 0.3)
    assert (moon.num_contour(), sun.num_contour()) == (2, 10)


def test_the_box_holds_all_dice_and_pucks_and_its_lid_catches(pieces, options):
    for each in pieces, Pieces(Options(25, bed=100)):
        packed = each.packed()
        assert [len(named(packed, name)) for name in ("die", "puck")] == [16, 2]
        assert collisions(packed) == []
        assert each.sizes.options.takes(*each.lid.size[:2])
    box, *_, lid = map(solid_of, pieces.packed())
    assert overlap(lid.translate((0, 0, -0.05)), box)
    assert overlap(lid.translate((0, 0, 1.5)), box)
    for direction in (1, 0, 0), (0, 1, 0):
        assert has_play(lid, box, direction, options.lid_gap)


def test_each_clip_of_the_fit_test_has_its_play_on_the_wall_and_stays_on(pieces, options):
    clearances = options.trial_clearances
    wall = fit_test.walls(fit_test.with_clearance(pieces.sizes, max(clearances)))
    for clearance in clearances:
        clip = clip_of(fit_test.with_clearance(pieces.sizes, clearance), fit_test.WIDTH)
        clip = clip.rotate((-90, 0, 0)).translate((0, -fit_test.WIDTH / 2, wall.bounding_box()[5]))
        assert has_play(clip, wall, (1, 0, 0), clearance / 2)
        assert overlap(clip.translate((0, 0, 0.9)), wall)
