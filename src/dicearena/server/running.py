"""Listen, say where, and serve until told to stop."""

import os
import socket
import sys
import threading
import webbrowser
from contextlib import suppress
from dataclasses import replace

from dicearena.errors import DiceArenaError, quoted
from dicearena.hosting.sql.database import open_database
from dicearena.server.addresses import listens_on_loopback, own_origin, shared_origins
from dicearena.server.settings import Settings
from dicearena.server.workers import BACKLOG, run_workers


def serve(settings: Settings, open_browser: bool) -> None:
    with _listen(settings.host, settings.port) as listener:
        address, port, *_ = listener.getsockname()
        names = (*settings.allowed_hosts, settings.host)
        settings = replace(settings, host=address, port=port, allowed_hosts=names)
        open_database(settings.database).dispose()
        with suppress(BrokenPipeError):
            _announce(settings)
        if open_browser:
            url = own_origin(settings) + "/"
            threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()
        run_workers(settings, listener)


def _listen(host: str, port: int) -> socket.socket:
    try:
        found = socket.getaddrinfo(
            host.strip("[]") or None, port, type=socket.SOCK_STREAM, flags=socket.AI_PASSIVE
        )
        family, *_, address = min(found, key=lambda entry: entry[0] != socket.AF_INET)
        both = address[0] == "::" and socket.has_dualstack_ipv6()
        listener = socket.create_server(
            address, family=family, backlog=BACKLOG, dualstack_ipv6=both
        )
    except UnicodeError:
        raise DiceArenaError(f"--host takes an address or a name, not {quoted(host)}") from None
    except OSError as error:
        cause = os.strerror(error.errno) if error.errno and error.errno > 0 else error.strerror
        raise DiceArenaError(
            f"cannot listen on {host}, port {port} ({cause}); choose another with --host or --port"
        ) from error
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _announce(settings: Settings) -> None:
    lines = [f"Dice Arena is at {own_origin(settings)}/ (Ctrl-C stops it)"]
    if origins := shared_origins(settings):
        lines += [f"Other devices: {origins[0]}/", *(f"  or {other}/" for other in origins[1:4])]
        lines += _qr_code(origins[0] + "/")
    elif listens_on_loopback(settings):
        lines.append("Only this computer can reach it. To let other devices in: --host 0.0.0.0")
    else:
        lines.append("This computer is on no network, so no other device can reach it yet.")
    print(*lines, sep="\n", flush=True)


def _qr_code(link: str) -> list[str]:
    """Two rows of the code to a line. The light parts are drawn, as suits a dark terminal."""
    import segno

    blocks = "█▄▀ "
    try:
        blocks.encode(sys.stdout.encoding)
    except UnicodeError:
        return []
    rows = [list(row) for row in segno.make_qr(link).matrix_iter(border=2)]
    rows.append([0] * len(rows))
    lines = [
        "".join(blocks[top + 2 * bottom] for top, bottom in zip(upper, lower, strict=True))
        for upper, lower in zip(rows[::2], rows[1::2], strict=True)
    ]
    coloured = sys.stdout.isatty() and not os.environ.get("NO_COLOR") and os.name != "nt"
    return [f"\x1b[97;40m{line}\x1b[0m" for line in lines] if coloured else lines
