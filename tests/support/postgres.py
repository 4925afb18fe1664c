"""A throwaway PostgreSQL cluster on loopback."""

import os
import secrets
import shutil
import socket
import subprocess
import tempfile
from itertools import count
from pathlib import Path

import psutil


class Postgres:
    def __init__(self):
        self.password = secrets.token_hex(8)
        self._names = (f"games{number}" for number in count())

    def __enter__(self):
        self.folder = Path(tempfile.mkdtemp(prefix="dicearena-postgres-"))
        self._user = {}
        if hasattr(os, "geteuid") and os.geteuid() == 0:  # PostgreSQL will not run as root.
            shutil.chown(self.folder, "nobody")
            self._user = {"user": "nobody", "extra_groups": []}
        password = self.folder / "password"
        password.write_text(self.password)
        password.chmod(0o644)
        options = ["--auth=password", "--username=dice", "--encoding=UTF8", "--locale=C"]
        self._run("initdb", *options, "--no-sync", f"--pwfile={password}")
        self.port = free_port()
        with (self.folder / "data" / "postgresql.conf").open("a") as settings:
            settings.write(
                f"listen_addresses = '127.0.0.1'\nport = {self.port}\n"
                "unix_socket_directories = ''\n"
            )
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()
        shutil.rmtree(self.folder)

    def start(self):
        self._run("pg_ctl", "start", "--wait", f"--log={self.folder / 'log'}")

    def stop(self):
        """As in a crash: no checkpoint, and recovery at the next start."""
        if (self.folder / "data" / "postmaster.pid").exists():
            self._run("pg_ctl", "stop", "--wait", "--mode=immediate")

    @property
    def process(self):
        pid = (self.folder / "data" / "postmaster.pid").read_text().split()[0]
        return psutil.Process(int(pid))

    def url(self, name):
        return f"postgresql://dice:{self.password}@127.0.0.1:{self.port}/{name}"

    def new_database(self):
        """An empty schema, which costs far less than a database and serves as one."""
        name = next(self._names)
        self.execute(f"CREATE SCHEMA {name}")
        return f"{self.url('postgres')}?options=-csearch_path%3D{name}"

    def execute(self, statement):
        import psycopg

        with psycopg.connect(self.url("postgres"), autocommit=True) as connection:
            return connection.execute(statement).rowcount

    def _run(self, program, *arguments):
        command = [find_program(program), "-D", self.folder / "data", *arguments]
        with tempfile.TemporaryFile() as output:
            status = subprocess.call(
                command, cwd=self.folder, stdout=output, stderr=output, **self._user
            )
            output.seek(0)
            assert status == 0, output.read().decode(errors="replace")


def find_program(name):
    """Debian keeps the server's programs off PATH."""
    found = max(Path("/usr/lib/postgresql").glob(f"*/bin/{name}"), default=shutil.which(name))
    assert found, "this needs PostgreSQL: install it, and put `initdb` and `pg_ctl` on PATH"
    return found


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]
