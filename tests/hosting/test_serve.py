"""The `serve` command: what it says, and how it ends."""

import signal
import socket
import sys
from types import SimpleNamespace

import httpx
import psutil
import pytest
import segno

from dicearena.errors import DiceArenaError
from dicearena.hosting.sql.database import open_database
from dicearena.server import running
from dicearena.server.addresses import own_origin, read_public_url, shared_origins
from dicearena.server.settings import Settings
from tests.support.command import dicearena, refusal
from tests.support.postgres import free_port
from tests.support.server import Server, eventually, ok


def serve(*arguments, **env):
    return dicearena("serve", "--no-browser", "--port", 0, *arguments, env=env)


def opening_fails(url):
    with pytest.raises(DiceArenaError) as error:
        open_database(url)
    assert "\n" not in str(error.value)
    return str(error.value)


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def test_a_busy_port():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert f"cannot listen on 127.0.0.1, port {port}" in refusal(serve("--port", port))


def test_a_data_folder_that_cannot_be_written(tmp_path):
    (tmp_path / "file").touch()
    line = refusal(serve(DICEARENA_HOME=str(tmp_path / "file" / "games")))
    assert "cannot write to the data folder" in line


def test_a_database_that_is_not_there_gets_one_line_with_no_password():
    line = refusal(serve("--db", f"postgresql://ada:hunter2@127.0.0.1:{free_port()}/games"))
    assert "cannot open the database postgresql://127.0.0.1:" in line
    assert "hunter2" not in line


@pytest.mark.parametrize(
    ("url", "cause"),
    [
        ("postgresql://dice:hunter2@{place}/postgres", "password authentication failed"),
        ("postgres://{place}/postgres?user=dice&password=hunter2", "authentication failed"),
        ("postgresql://dice:{password}@{place}/missing", '"missing" does not exist'),
        ("postgresql://dice:hunter2@{place}/postgres?colour=red", "invalid connection option"),
        ("postgresql://dice:x@hunter2@{place}/postgres", "%40"),
        ("postgresql://dice:hunter2/postgres", "--db takes"),
        ("mysql://dice:hunter2@{place}/games", "--db takes"),
        ("password=hunter2", "--db takes"),
        ("sqlite://", "--db takes"),
        ("sqlite:///:memory:", "--db takes"),
        ("sqlite:///{folder}/missing/games", "No such file"),
        ("sqlite:///{folder}", "unable to open"),
    ],
)
def test_a_database_that_cannot_be_opened(postgres, tmp_path, url, cause):
    place = f"127.0.0.1:{postgres.port}"
    line = opening_fails(url.format(place=place, password=postgres.password, folder=tmp_path))
    assert cause in line
    assert "hunter2" not in line
    assert postgres.password not in line


def test_a_database_that_cannot_be_written(postgres):
    open_database(url := postgres.new_database()).dispose()
    assert "read-only" in opening_fails(f"{url}%20-cdefault_transaction_read_only%3Don")


def test_postgresql_without_its_extra(monkeypatch):
    monkeypatch.setitem(sys.modules, "psycopg", None)
    assert "needs the postgres extra" in opening_fails("postgresql://127.0.0.1:1/games")


@pytest.mark.parametrize("damage", [lambda data: b"no database" * 99, lambda data: data[:6000]])
def test_a_damaged_database_is_named_and_left_as_it_is(tmp_path, damage):
    file = tmp_path / "games.sqlite"
    open_database(f"sqlite:///{file}").dispose()
    file.write_bytes(damaged := damage(file.read_bytes()))
    assert f"{file}: it is damaged" in opening_fails(f"sqlite:///{file}")
    assert file.read_bytes() == damaged


@pytest.mark.parametrize("workers", [1, 2])
@pytest.mark.parametrize("how", ["interrupt", "kill"])
def test_it_ends_quietly_and_leaves_no_process(tmp_path, workers, how):
    server = Server(tmp_path, "--workers", workers).start()
    server.table("highdice").act({"type": "flick", "angle": 0, "power": 0.2})
    family = psutil.Process(server.process.pid).children(recursive=True)
    if how == "kill":
        server.kill()
    else:
        for process in (*family, server.process):  # As a terminal does.
            process.send_signal(signal.SIGINT)
        assert server.process.wait(60) == 130
        server.stop()
    eventually(lambda: all(map(has_ended, family)))
    assert len(family) >= workers
    assert server.errors == ""


def test_on_loopback_the_page_learns_that_no_link_will_work(server):
    assert ok(server.http.get("/api/address")) == {
        "origin": None,
        "public": False,
        "loopback": True,
    }


def test_it_listens_on_ipv6_or_says_that_the_machine_has_none():
    try:
        socket.create_server(("::1", 0), family=socket.AF_INET6).close()
    except OSError:
        assert "cannot listen on ::1" in refusal(serve("--host", "::1"))
        return
    with running._listen("[::1]", 0) as listener:
        host, port, *_ = listener.getsockname()
        socket.create_connection(("::1", port)).close()
    assert httpx.URL(own_origin(Settings(host, port))).host == "::1"


@pytest.fixture
def interfaces(monkeypatch):
    found = {
        "lo": ["127.0.0.1", "::1"],
        "docker0": ["172.17.0.1"],
        "eth0": ["192.168.9.9"],
        "wlan0": ["fe80::1%wlan0", "fd00::20", "192.168.1.20"],
    }

    def entry(address):
        family = socket.AF_INET6 if ":" in address else socket.AF_INET
        return SimpleNamespace(family=family, address=address)

    addresses = {name: list(map(entry, texts)) for name, texts in found.items()}
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: addresses)
    monkeypatch.setattr(psutil, "net_if_stats", lambda: {"eth0": SimpleNamespace(isup=False)})


@pytest.mark.usefixtures("interfaces")
@pytest.mark.parametrize(
    ("host", "shared"),
    [
        ("127.0.0.1", []),
        ("0.0.0.0", ["192.168.1.20", "172.17.0.1"]),
        ("::", ["192.168.1.20", "[fd00::20]", "172.17.0.1"]),
        ("172.17.0.1", ["172.17.0.1"]),
    ],
)
def test_the_home_network_comes_first_among_the_addresses(host, shared):
    assert shared_origins(Settings(host)) == [f"http://{address}:8000" for address in shared]


@pytest.mark.usefixtures("interfaces")
def test_it_prints_the_link_and_its_qr_code(capsys):
    running._announce(Settings("0.0.0.0"))
    own, link, _, *drawn = capsys.readouterr().out.splitlines()
    assert "http://127.0.0.1:8000/" in own
    assert link == "Other devices: http://192.168.1.20:8000/"
    dark = [[int(block in half) for block in line] for line in drawn for half in (" ▄", " ▀")]
    code = segno.make_qr("http://192.168.1.20:8000/")
    assert dark[:-1] == [list(row) for row in code.matrix_iter(border=2)]


def test_the_public_address_is_an_origin():
    assert read_public_url("HTTPS://Würfel.example:443/") == "https://xn--wrfel-kva.example"
    assert read_public_url("http://[fd00::20]:81") == "http://[fd00::20]:81"
    for text in ("dice.example", "https://a.example/dice", "ftp://a", "https://a:x", "http://"):
        with pytest.raises(DiceArenaError, match="--public-url takes"):
            read_public_url(text)
