"""Run the application: in this process, or in several that take from one listening socket."""

import gc
import logging
import multiprocessing
import signal
import socket
import sys
import time
from contextlib import nullcontext
from multiprocessing.connection import wait
from multiprocessing.process import BaseProcess

from dicearena.cores import prepare_worker, use_one_blas_thread
from dicearena.errors import DiceArenaError
from dicearena.server import metrics
from dicearena.server.settings import Settings

BACKLOG = 4096
_STOP_SECONDS = 2
_RESTART_SECONDS = 0.5

_logger = logging.getLogger(__name__)


def run_workers(settings: Settings, listener: socket.socket) -> None:
    _set_up_logging()
    with metrics.shared_folder() if settings.metrics else nullcontext():
        # Uvicorn ends by raising the signal again, and the folder must be removed even so.
        signal.signal(signal.SIGTERM, lambda *_: sys.exit())
        (_run if settings.workers == 1 else _supervise)(settings, listener)


def _supervise(settings: Settings, listener: socket.socket) -> None:
    """Replace each worker that dies. Its games need no handing over: they are in the database."""
    context = multiprocessing.get_context("spawn")
    workers: list[BaseProcess] = []
    try:
        while True:
            while len(workers) < settings.workers:
                worker = context.Process(target=_run_child, args=(settings, listener))
                worker.start()
                workers.append(worker)
            wait([worker.sentinel for worker in workers])
            time.sleep(_RESTART_SECONDS)
            for dead in [worker for worker in workers if not worker.is_alive()]:
                _logger.warning("a worker ended with status %s, and is replaced", dead.exitcode)
                workers.remove(dead)
                if settings.metrics and dead.pid:
                    metrics.forget_worker(dead.pid)
    finally:
        for child in workers:
            child.terminate()
        for child in workers:
            child.join(2 * _STOP_SECONDS)
            child.kill()


def _run_child(settings: Settings, listener: socket.socket) -> None:
    prepare_worker()
    _set_up_logging()
    try:
        _run(settings, listener)
    except DiceArenaError as error:
        _logger.error("%s", error)
        time.sleep(_STOP_SECONDS)
        sys.exit(2)


def _run(settings: Settings, listener: socket.socket) -> None:
    use_one_blas_thread()
    gc.disable()  # Starting makes many objects and little garbage.
    import uvicorn

    from dicearena.hosting.database_host import DatabaseHost
    from dicearena.server.app import create_app
    from dicearena.server.connections import Socket, loop_and_protocol
    from dicearena.server.limits import MAX_MESSAGE_BYTES

    loop, http = loop_and_protocol(sys.platform)
    config = uvicorn.Config(
        create_app(settings, DatabaseHost(settings.database, settings.workers)),
        loop=loop,
        http=http,
        # On Windows, Uvicorn shares the listener only if it knows that there are several.
        workers=settings.workers,
        ws=Socket,
        ws_max_size=MAX_MESSAGE_BYTES,
        ws_per_message_deflate=False,
        backlog=BACKLOG,
        log_config=None,
        log_level="error",
        access_log=False,
        server_header=False,
        # Longer than proxies and clients keep an idle connection, so that they close it first.
        timeout_keep_alive=75,
        timeout_graceful_shutdown=_STOP_SECONDS,
    )
    server = uvicorn.Server(config)
    # Requests that are cut short by a stop are no fault to report.
    logging.getLogger("uvicorn.error").addFilter(
        lambda _: not (server.started and server.should_exit)
    )
    # A full collection stops every table, for as long as it takes to visit every socket.
    gc.freeze()
    gc.set_threshold(2000, 4, 100)
    gc.enable()
    # A commit takes back the interpreter's lock many times, and waits this long for it at most.
    sys.setswitchinterval(0.0005)
    server.run([listener])


def _set_up_logging() -> None:
    logging.basicConfig(format="%(asctime)s dicearena: %(message)s", datefmt="%Y-%m-%d %H:%M:%S")
    # It warns of what the store goes on to report itself.
    logging.getLogger("psycopg").setLevel(logging.ERROR)
