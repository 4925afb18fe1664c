import re
import subprocess
import sys
from pathlib import Path

import pypdfium2
import pytest

from dicearena.kit import KitError, Options
from dicearena.kit.build import check
from dicearena.kit.saving import save_together
from tests.support.command import dicearena, json_lines, refusal


@pytest.mark.parametrize("game", ["knucklebones", "highdice"])
def test_a_set_is_written_beside_other_files_and_its_guide_lists_every_part(game, tmp_path):
    folder = tmp_path / "Zoë's sets"
    folder.mkdir()
    (folder / "lid.stl").write_text("mine")
    (folder / f"{game}-die.stl").write_text("an older set")
    (folder / f"{game}-plate-99.3mf").write_text("an older set, for a small bed")
    options = "--die", 18, "--bed", "250x210", "--text", "For Zoë", "--json"
    (answer,) = json_lines(dicearena("kit", game, "--out", folder, *options))

    files = set(map(Path, answer["files"]))
    assert set(folder.iterdir()) == files | {folder / "lid.stl"}
    assert (folder / "lid.stl").read_text() == "mine"
    assert min(file.stat().st_size for file in files) > 400
    pages = pypdfium2.PdfDocument((folder / f"{game}-guide-a4.pdf").read_bytes())
    guide = " ".join(page.get_textpage().get_text_range() for page in pages)
    assert re.search(r"In all: \d+ g, [\d.]+ h", guide)
    assert "a bed of 250 × 210 mm" in " ".join(guide.split())
    assert "Permission is hereby granted" in (folder / f"{game}-licence.txt").read_text()
    assert folder / f"{game}-plate-1.3mf" in files
    assert "For 18 mm dice" in guide
    assert "has not been printed" in guide
    for part in folder.glob(f"{game}-*.stl"):
        assert part.name in guide
        assert part.with_suffix(".3mf") in files


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["knucklebones", "--die", 9], "use 10 to 25 mm"),
        (["highdice", "--die", "nan"], "use 10 to 25 mm"),
        (["knucklebones", "--die", 25, "--bed", 150], "use dice of 10 to"),
        (["knucklebones", "--bed", "250x"], "as in 220 or 250x210"),
        (["knucklebones", "--text", "Для Ани"], "has no 'Д' (U+0414)"),
        (["highdice", "--text", "Far too many words for one small lid"], "takes about"),
        (["highdice", "--magnets"], "Knucklebones box alone"),
        (["chess"], "use knucklebones or highdice"),
    ],
)
def test_a_set_that_cannot_work_is_refused_and_nothing_is_written(arguments, words, tmp_path):
    assert words in refusal(dicearena("kit", *arguments, "--out", tmp_path / "set"))
    assert not any(tmp_path.iterdir())


@pytest.mark.parametrize("size", ["die", "clearance", "bed", "foam"])
@pytest.mark.parametrize("value", [-1, 0, 1e9, float("inf"), float("nan")])
def test_each_size_has_a_range(size, value):
    with pytest.raises(KitError, match=rf"{size} size .* \(.+\): use [\d.]+ to [\d.]+ mm"):
        Options(**{size: value})


def test_the_sizes_that_a_refusal_advises_are_the_last_that_work():
    with pytest.raises(KitError, match=r"dice of 10 to 20 mm, or a bed of at least 172 mm"):
        check("knucklebones", Options(die=25, bed=150))
    check("knucklebones", Options(die=20, bed=150))
    check("knucklebones", Options(die=25, bed=172))
    for too_tight in Options(die=20.5, bed=150), Options(die=25, bed=171):
        with pytest.raises(KitError):
            check("knucklebones", too_tight)
    with pytest.raises(KitError, match="use a bed of at least"):
        check("knucklebones", Options(die=10, bed=100))


def test_without_the_extra_the_command_says_how_to_install_it(tmp_path):
    program = "import sys; sys.modules['manifold3d'] = None; from dicearena.cli import main; main()"
    command = [sys.executable, "-c", program, "kit", "highdice", "--out", tmp_path]
    result = subprocess.run(command, capture_output=True, text=True, check=False)
    assert ".[kit]" in refusal(result)


def test_a_file_in_place_of_the_folder_and_a_folder_in_place_of_a_file_are_named(tmp_path):
    (tmp_path / "file").write_text("mine")
    (tmp_path / "b").mkdir()
    with pytest.raises(KitError, match="file is a file, not a folder"):
        save_together({"a": b"new"}, tmp_path / "file")
    with pytest.raises(KitError, match="b is a folder"):
        save_together({"a": b"new", "b": b"new"}, tmp_path)
    assert {path.name for path in tmp_path.iterdir()} == {"file", "b"}


@pytest.mark.parametrize("failure", [PermissionError(13, "in use"), KeyboardInterrupt()])
def test_a_failure_half_way_leaves_the_older_set_whole(failure, tmp_path, monkeypatch):
    for name in "ac":
        (tmp_path / name).write_bytes(b"old")
    replace = Path.replace

    def locked(path, target):
        if path == tmp_path / "c":
            raise failure
        return replace(path, target)

    monkeypatch.setattr(Path, "replace", locked)
    with pytest.raises((KitError, KeyboardInterrupt)):
        save_together(dict.fromkeys("abc", b"new"), tmp_path)
    assert {path.name: path.read_bytes() for path in tmp_path.iterdir()} == dict.fromkeys(
        "ac", b"old"
    )
