from itertools import product

import pytest

from dicearena.kit import Options

USUAL = [
    Options(),
    Options(die=10, clearance=0.6, foam=1, bed=140, text="Zoë & Ben, 2027"),
    Options(25, 0.1, 210, 6, bed_depth=180, pocket_clearance=0.4, lid_clearance=0.2),
]
WHOLE_RANGE = [
    *(Options(die=die) for die in (*range(10, 16), *range(17, 26), 12.7, 19.05)),
    *(Options(10, c, 180, f) for c, f in product((0.1, 0.6), (1, 6))),
    *(Options(25, c, 250, f) for c, f in product((0.1, 0.6), (1, 6))),
    Options(bed=1000),
]


def describe(options):
    return f"die{options.die:g}-gap{options.clearance:g}-bed{options.bed:g}-foam{options.foam:g}"


@pytest.fixture(
    scope="module",
    params=[*USUAL, *(pytest.param(each, marks=pytest.mark.full) for each in WHOLE_RANGE)],
    ids=describe,
)
def options(request):
    """The default sizes and both ends of the range; with --full, every size of die too."""
    return request.param
