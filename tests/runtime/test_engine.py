import pytest

from dicearena.knucklebones import read_position
from dicearena.knucklebones.engine import analyse
from tests.support.in_pyodide import in_pyodide


def test_the_engine_gives_the_same_chances_with_the_pages_matrix_product():
    state = read_position("41/2/.:5/33/6")
    in_page = in_pyodide(analyse, state, 3, packs=["numpy", "weights"])
    assert in_page.columns == pytest.approx(analyse(state, 3).columns, abs=2e-5)
