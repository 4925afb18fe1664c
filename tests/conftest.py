import os
import signal

import pytest
from hypothesis import settings

from dicearena.cores import use_one_blas_thread
from tests.support.postgres import Postgres
from tests.support.server import Server

use_one_blas_thread()
# A shell starts a background job with Ctrl-C ignored, and each command under test would inherit it.
if signal.getsignal(signal.SIGINT) == signal.SIG_IGN:
    signal.signal(signal.SIGINT, signal.default_int_handler)

pytest_plugins = ["tests.support.browser", "tests.support.webdriver"]

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--full", action="store_true", help="run the long form of each check")


def pytest_configure(config):
    config.addinivalue_line("markers", "full: collected only with --full")


def pytest_collection_modifyitems(config, items):
    if not config.getoption("--full"):
        items[:] = [item for item in items if not item.get_closest_marker("full")]


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome = "failed"
        report.longrepr = f"A skipped test fails in CI: {report.longrepr}"
    return report


@pytest.fixture(scope="session")
def full(request):
    """Whether to run the long form of a check."""
    return request.config.getoption("--full")


@pytest.fixture(scope="session", autouse=True)
def _own_data_folder(tmp_path_factory):
    """No test sees the user's games or solved table."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("DICEARENA_HOME", str(tmp_path_factory.mktemp("home")))
        yield


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """One server for all the tests that need no server of their own."""
    with Server(tmp_path_factory.mktemp("server"), "--allow-host", "dice.test") as running:
        yield running
    assert "Traceback" not in running.errors, running.errors


@pytest.fixture(scope="session")
def postgres():
    with Postgres() as cluster:
        yield cluster


@pytest.fixture(params=["sqlite", "postgresql"])
def database(request, tmp_path):
    """The URL of an empty database of each kind."""
    if request.param == "sqlite":
        return f"sqlite:///{tmp_path / 'games.sqlite'}"
    return request.getfixturevalue("postgres").new_database()
