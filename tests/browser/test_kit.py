"""The page of the sets in a browser."""

import io
import re
import zipfile

import trimesh
from PIL import Image
from playwright.sync_api import expect

from tests.support.browser import assert_accessible, assert_no_sideways_scrolling
from tests.support.server import Server, eventually


def test_sizes_are_typed_refused_mended_and_downloaded(pages):
    pages.allow("422")
    page = pages.open("/kit/highdice", "phone")
    expect(page.get_by_role("row", name="16 × Die 16 × 16 × 16 mm")).to_be_visible()
    expect(page.get_by_text("This browser cannot draw in 3D")).to_be_visible()
    die = page.get_by_role("spinbutton", name="Die")
    download = page.get_by_role("button", name="Download the set")
    die.fill("30")
    expect(page.get_by_role("alert").filter(has_text="use 10 to 25 mm")).to_be_visible()
    expect(download).to_be_disabled()
    die.fill("20")
    expect(page.get_by_role("row", name="16 × Die 20 × 20 × 20 mm")).to_be_visible()
    expect(page.get_by_text(re.compile(r"In all about \d+ g, [\d.]+ h"))).to_be_visible()
    page.get_by_label("Your own line on the lid").fill("骰子")
    expect(page.get_by_role("alert").filter(has_text="has no '骰'")).to_be_visible()
    page.get_by_label("Your own line on the lid").fill("Zoë")
    assert_accessible(page)
    assert_no_sideways_scrolling(page)

    with page.expect_download() as started:
        download.tap()
    assert started.value.suggested_filename == "highdice-20mm.zip"
    with zipfile.ZipFile(started.value.path()) as archive:
        assert {"highdice-guide-letter.pdf", "highdice-licence.txt"} < set(archive.namelist())
        mesh = trimesh.load_mesh(io.BytesIO(archive.read("highdice-die.stl")), "stl")
    assert mesh.extents.tolist() == [20, 20, 20]


def test_the_set_is_drawn_in_3d_and_turns(pages):
    page = pages.open("/kit", "phone", webgl=True)
    canvas = page.get_by_role("img", name="Knucklebones: In play")

    def amber_dice():
        picture = Image.open(io.BytesIO(canvas.screenshot())).convert("RGB")
        return {
            (x, y)
            for x in range(10, picture.width - 10, 2)
            for y in range(10, picture.height - 10, 2)
            if (pixel := picture.getpixel((x, y)))[0] > 200 and pixel[2] < 80
        }

    expect(page.get_by_text("Drag, or use the arrow keys")).to_be_visible()
    before = eventually(lambda: len(seen := amber_dice()) > 20 and seen)
    for _ in range(3):
        canvas.press("ArrowRight")
    eventually(lambda: len(amber_dice() - before) > len(before) / 3)


def test_without_the_extra_the_page_says_how_to_install_it(pages, tmp_path):
    hide = "import sys; sys.modules['manifold3d'] = None"
    (tmp_path / "sitecustomize.py").write_text(hide, encoding="utf-8")
    with Server(tmp_path, env={"PYTHONPATH": str(tmp_path)}) as bare:
        page = pages.open("/kit", base_url=bare.url)
        expect(page.get_by_text('pip install ".[kit]"')).to_be_visible()
        assert ".[kit]" in bare.http.get("/api/kit/highdice/zip").json()["detail"]
