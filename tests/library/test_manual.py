"""The examples in the manual, in docstrings and in examples/ all run."""

import doctest
import importlib
import re
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
SOURCE = ROOT / "src"
WITH_EXAMPLES = sorted(
    ".".join(path.relative_to(SOURCE).with_suffix("").parts).removesuffix(".__init__")
    for path in SOURCE.rglob("*.py")
    if ">>> " in path.read_text("utf-8")
)
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def run_example(name, *arguments):
    command = [sys.executable, ROOT / "examples" / name, *map(str, arguments)]
    result = subprocess.run(command, capture_output=True, text=True, check=False)
    assert result.returncode == 0, result.stderr
    return result.stdout


def test_the_library_page():
    failed, tried = doctest.testfile(str(ROOT / "docs" / "library.md"), False, encoding="utf-8")
    assert (failed, tried > 0) == (0, True)


@pytest.mark.parametrize("module", WITH_EXAMPLES)
def test_docstrings(module):
    assert doctest.testmod(importlib.import_module(module)).failed == 0


def test_the_http_bot_finishes_a_game(server):
    output = run_example("http_bot.py", server.url)
    view = server.http.get("/api/tables/" + re.search(r"/table/(\w+)", output)[1]).json()
    assert view["over"]
    assert "Greedy {}, the easy bot {}".format(*view["scores"]) in output


@pytest.mark.full
def test_the_agent_learns_to_beat_random():
    assert float(re.search(r"at least ([\d.]+)", run_example("learn.py"))[1]) > 0.65


def test_self_play_learns_to_give_up_less_than_medium(full):
    output = run_example("beat_medium.py", *([] if full else [1500]))
    low, lost, by_medium = map(float, re.findall(r"\d\.\d+", output)[1:])
    assert low > (0.5 if full else 0.35)
    assert lost < by_medium * (1 if full else 2)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    for target, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        linked = page.parent / target if target else page
        assert linked.exists(), target
        if anchor:
            titles = re.findall(r"^#+ (.*)", linked.read_text("utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", t.lower()).replace(" ", "-") for t in titles]
