"""Listen, say where, and serve until told to stop."""

import os
import socket
import threading
import webbrowser
from dataclasses import replace

import uvicorn

from dicearena.errors import DiceArenaError
from dicearena.server.app import create_app
from dicearena.server.settings import Settings
from dicearena.tables.storage.database import open_database


def serve(settings: Settings, open_browser: bool) -> None:
    listener = _listen(settings.host, settings.port)
    settings = replace(settings, port=listener.getsockname()[1])
    open_database(settings.database).dispose()
    address = f"http://{settings.host}:{settings.port}/"
    print(f"Dice Arena is at {address} (Ctrl-C stops it)", flush=True)
    if open_browser:
        threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()
    config = uvicorn.Config(
        create_app(settings),
        log_level="warning",
        ws="websockets-sansio",
        ws_per_message_deflate=False,
        timeout_graceful_shutdown=2,
    )
    uvicorn.Server(config).run([listener])


def _listen(host: str, port: int) -> socket.socket:
    try:
        listener = socket.create_server((host, port), backlog=2048)
    except OSError as error:
        cause = os.strerror(error.errno) if error.errno and error.errno > 0 else error.strerror
        raise DiceArenaError(
            f"cannot listen on {host}, port {port} ({cause}); choose another with --host or --port"
        ) from error
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener
