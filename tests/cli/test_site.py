"""`dicearena site`: what it writes, and what it leaves alone."""

import errno
import io
import json
import re
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from dicearena.cli.app import run
from dicearena.cli.site.contents import PAGE, SETTINGS_TAG, read_server, site_files
from dicearena.cli.site.folder import LIST, publish
from dicearena.errors import DiceArenaError
from tests.support.command import dicearena, refusal

ROOT = Path(__file__).parents[2]


def build(version):
    script = f"assets/{version}/app.js"
    page = f"{SETTINGS_TAG} />{script}"
    return {script: b"script", "icon.svg": b"icon", PAGE: page.encode(), "sw.js": version.encode()}


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def app_in(folder):
    return {name: data for name, data in contents(folder).items() if name != LIST}


def test_it_writes_the_app_and_the_sets_with_no_network_and_no_other_program(tmp_path):
    program = """if True:
        import sys
        def refuse(event, arguments):
            if event in ("socket.connect", "socket.getaddrinfo"):
                raise SystemExit(event)
        sys.addaudithook(refuse)
        from dicearena.cli import main
        main()
    """
    out = tmp_path / "new" / "my site"
    command = [sys.executable, "-c", program, "site", "--out", str(out), "--json"]
    done = subprocess.run(command, capture_output=True, env={"PATH": ""}, check=True)
    report, written = json.loads(done.stdout), contents(out)
    assert sorted(report["files"]) == sorted(str(out / name) for name in written)
    assert report["bytes"] == sum(map(len, written.values()))
    for game in ("knucklebones", "highdice"):
        archive = zipfile.ZipFile(io.BytesIO(written[f"kits/{game}.zip"]))
        assert archive.testzip() is None
        assert {".stl", ".3mf", ".pdf"} <= {Path(name).suffix for name in archive.namelist()}
    # Published from a branch, GitHub Pages drops such names.
    assert [name for name in written if re.search(r"(^|/)[_.]", name)] == [LIST]


def test_without_the_kit_extra_it_says_that_the_sets_are_left_out(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr("dicearena.kit.build.extra_installed", lambda: False)
    assert run(["site", "--out", str(tmp_path)]) == 0
    assert "sets are left out" in capsys.readouterr().out
    assert not (tmp_path / "kits").exists()
    assert "data-kits" not in (tmp_path / PAGE).read_text(encoding="utf-8")


def test_the_page_has_its_policy_first_and_names_only_its_own_files():
    files = site_files('https://dice.example.org/?a="><b>&\\1', kits=False)
    page = files[PAGE].decode()
    assert page.index("Content-Security-Policy") < min(page.index("<script"), page.index("<link"))
    named = re.findall(r'(?:href|src)="([^"]*)"', page)
    assert named
    assert all(name.startswith("./") and name[2:] in files for name in named)
    assert 'data-server="https://dice.example.org/?a=&quot;&gt;&lt;b&gt;&amp;\\1"' in page


@pytest.mark.parametrize(
    "url", ["https://dice.example.org", "http://[::1]:8000/", "HTTPS://würfel.example/arena"]
)
def test_a_server_is_linked_as_it_was_typed(url):
    assert read_server(f" {url}\n") == url


@pytest.mark.parametrize(
    "url",
    [
        *("", "dice.example.org", "//dice.example.org", "javascript:alert(1)", "ftp://a.example"),
        *("https://", "https://a b", "https://a\nb", "https://a<b", "https://a..b", "http://[::1"),
        *("https://a:99999", "https://a:0", "https://a:x", "https://me:secret@a.example"),
        *("http://192.168.1.300", "http://dice.1"),
    ],
)
def test_a_bad_server_is_refused_before_anything_is_written(url, tmp_path):
    with pytest.raises(DiceArenaError, match="--server takes") as refused:
        run(["site", "--out", str(tmp_path / "out"), "--server", url])
    assert "secret" not in str(refused.value)
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("out", ["file", "file/inside"])
def test_a_file_is_no_folder(out, tmp_path):
    (tmp_path / "file").write_bytes(b"mine")
    assert "file is a file, not a folder" in refusal(dicearena("site", "--out", tmp_path / out))
    assert contents(tmp_path) == {"file": b"mine"}


def test_an_update_removes_only_what_an_earlier_run_wrote(tmp_path):
    publish(build("old") | {"assets/edited.js": b"ours"}, tmp_path)
    mine = {"CNAME": b"mine", "assets/photo.png": b"mine", "assets/edited.js": b"mine"}
    for name, data in mine.items():
        (tmp_path / name).write_bytes(data)
    publish(build("new"), tmp_path)
    assert app_in(tmp_path) == build("new") | mine
    assert not (tmp_path / "assets" / "old").exists()


@pytest.mark.parametrize("name", [PAGE, "icon.svg", "assets", "sw.js/notes.txt"])
def test_somebody_elses_file_is_never_replaced(name, tmp_path):
    (tmp_path / name).parent.mkdir(exist_ok=True)
    (tmp_path / name).write_bytes(b"mine")
    with pytest.raises(DiceArenaError, match=name.partition("/")[0]):
        publish(build("new"), tmp_path)
    assert contents(tmp_path) == {name: b"mine"}


def test_a_page_that_took_the_place_of_ours_stays(tmp_path):
    publish(build("old"), tmp_path)
    (tmp_path / PAGE).write_bytes(b"mine")
    before = contents(tmp_path)
    with pytest.raises(DiceArenaError, match=PAGE):
        publish(build("new"), tmp_path)
    assert contents(tmp_path) == before


@pytest.mark.parametrize("damaged", [None, b"", b"[]", b'{"files": 1}', b"\xff"])
def test_a_copy_that_lost_its_list_is_still_updated(damaged, tmp_path):
    publish(build("old"), tmp_path)
    (tmp_path / LIST).unlink()
    if damaged is not None:
        (tmp_path / LIST).write_bytes(damaged)
    publish(build("new"), tmp_path)
    assert app_in(tmp_path) == build("old") | build("new")


def test_the_folder_may_be_a_link_but_none_inside_it_is_followed(tmp_path):
    real, link, elsewhere = tmp_path / "real", tmp_path / "link", tmp_path / "elsewhere"
    real.mkdir()
    link.symlink_to(real)
    publish(build("old"), link)
    (real / "assets" / "old").rename(elsewhere)
    (real / "assets" / "old").symlink_to(elsewhere)
    listed = json.loads((real / LIST).read_bytes())["files"]
    for name in ("../elsewhere/app.js", str(elsewhere / "app.js")):
        listed[name] = listed["assets/old/app.js"]
    (real / LIST).write_text(json.dumps({"files": listed}))
    publish(build("new"), link)
    with pytest.raises(DiceArenaError, match="did not write"):
        publish(build("old") | {"assets/old/app.js": b"changed"}, link)
    assert contents(elsewhere) == {"app.js": b"script"}


@pytest.mark.parametrize("fault", [errno.ENOSPC, errno.EROFS, errno.EACCES])
def test_a_folder_that_takes_no_more_keeps_its_old_version(fault, tmp_path, monkeypatch):
    publish(build("old"), tmp_path)
    before, write = contents(tmp_path), Path.write_bytes

    def failing(path, data):
        if data == b"new":
            raise OSError(fault, "the cause")
        return write(path, data)

    monkeypatch.setattr(Path, "write_bytes", failing)
    with pytest.raises(DiceArenaError, match=r"cannot write the app to .*: the cause"):
        publish(build("new"), tmp_path)
    assert contents(tmp_path) == before


@pytest.mark.parametrize("steps", range(5))
def test_an_interrupted_update_leaves_a_whole_version_and_is_finished_later(
    steps, tmp_path, monkeypatch
):
    publish(build("old"), tmp_path)
    replace, left = Path.replace, iter(range(steps))

    def interrupted(path, target):
        if next(left, None) is None:
            raise KeyboardInterrupt
        return replace(path, target)

    with monkeypatch.context() as patch:
        patch.setattr(Path, "replace", interrupted)
        with pytest.raises(KeyboardInterrupt):
            publish(build("new"), tmp_path)
    found = contents(tmp_path)
    assert found[PAGE].decode().partition("/>")[2] in found
    assert found["sw.js"] == b"old" or found[PAGE] == build("new")[PAGE]
    publish(build("newer"), tmp_path)
    assert app_in(tmp_path) == build("newer")


@pytest.mark.full
def test_the_pages_workflow_passes_actionlint():
    fetched = ROOT / ".tools" / "actionlint" / "bin"
    program = shutil.which("actionlint") or shutil.which("actionlint", path=fetched)
    workflow = ROOT / ".github" / "workflows" / "pages.yml"
    done = subprocess.run([program, workflow], capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stdout + done.stderr
