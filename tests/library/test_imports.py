import re
from pathlib import Path

IMPORTS_BENCHMARKS = re.compile(r"^\s*(from|import) benchmarks\b", re.MULTILINE)


def test_no_test_imports_a_benchmark():
    """Benchmarks import `tests.support`, which is where code that both need belongs."""
    files = Path(__file__).parents[1].rglob("*.py")
    assert [file.name for file in files if IMPORTS_BENCHMARKS.search(file.read_text("utf-8"))] == []
