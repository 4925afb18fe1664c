"""PgBouncer in transaction mode, in front of a throwaway cluster."""

import secrets
import shutil
import socket
import subprocess
from contextlib import contextmanager

from tests.support.postgres import free_port
from tests.support.server import eventually


@contextmanager
def pgbouncer(postgres):
    """The URL of an empty database behind it. Its clients take turns on two connections."""
    program = shutil.which("pgbouncer") or shutil.which("pgbouncer", path="/usr/sbin")
    assert program, "this needs PgBouncer: install it, and put `pgbouncer` on PATH"
    name, port = f"pooled_{secrets.token_hex(4)}", free_port()
    postgres.execute(f"CREATE DATABASE {name}")
    users, settings = postgres.folder / "users.txt", postgres.folder / "pgbouncer.ini"
    users.write_text(f'"dice" "{postgres.password}"\n')
    settings.write_text(
        f"[databases]\n{name} = host=127.0.0.1 port={postgres.port}\n"
        f"[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {port}\nunix_socket_dir =\n"
        f"auth_type = plain\nauth_file = {users}\npool_mode = transaction\n"
        "default_pool_size = 2\nserver_round_robin = 1\n"
    )

    def listens():
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", port)) == 0

    with subprocess.Popen([program, "--quiet", settings], **postgres._user) as process:
        try:
            eventually(listens)
            yield f"postgresql://dice:{postgres.password}@127.0.0.1:{port}/{name}"
        finally:
            process.kill()
