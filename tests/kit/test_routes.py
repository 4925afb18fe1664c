import base64
import io
import zipfile
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import psutil
import pytest

from tests.support.server import Server, eventually, ok


def test_a_preview_has_every_mesh_that_its_scenes_place(server):
    preview = ok(server.http.get("/api/kit/highdice/preview", params={"die": 20}))
    assert preview["parts"][0]["size"] == pytest.approx([20, 20, 20])
    placed = {
        instance["mesh"]
        for instance in [*preview["in_play"], *preview["apart"], *preview["fit_test"]["alone"]]
    }
    assert placed == set(range(len(preview["meshes"])))
    for mesh in preview["meshes"]:
        vertices = np.frombuffer(base64.b64decode(mesh["vertices"]), "<f4").reshape(-1, 3)
        assert np.frombuffer(base64.b64decode(mesh["triangles"]), "<u4").max() == len(vertices) - 1


@pytest.mark.parametrize(
    ("path", "words"),
    [
        ("knucklebones/zip?die=30", "use 10 to 25 mm"),
        ("knucklebones/preview?die=25&bed=150", "a bed of at least"),
        ("highdice/preview?clearance=nan", "use 0.1 to 0.6 mm"),
        ("highdice/zip?die=big", "die: input should be a valid number"),
        ("chess/zip", "game:"),
    ],
)
def test_sizes_that_cannot_work_are_refused(server, path, words):
    answer = server.http.get(f"/api/kit/{path}")
    assert answer.status_code == 422
    assert words in answer.json()["detail"]


@pytest.mark.full
def test_sets_are_built_in_one_process_which_then_ends(tmp_path):
    with Server(tmp_path) as server, ThreadPoolExecutor() as clients:

        def builders():
            main = psutil.Process(server.process.pid)
            return [
                process
                for process in (main, *main.children(recursive=True))
                if any("manifold3d" in region.path for region in process.memory_maps())
            ]

        answers = [
            clients.submit(server.http.get, f"/api/kit/highdice/zip?die={d}") for d in (12, 14)
        ]
        eventually(builders)
        assert server.http.get("/healthz").status_code == 200
        assert not answers[0].done() or not answers[1].done()
        for answer in answers:
            assert (
                "highdice-die.stl"
                in zipfile.ZipFile(io.BytesIO(answer.result().content)).namelist()
            )
        (builder,) = builders()
        assert builder.pid != server.process.pid
        eventually(lambda: not builder.is_running() or builder.status() == psutil.STATUS_ZOMBIE)
