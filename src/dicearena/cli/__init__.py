"""The `dicearena` command."""

import errno
import os
import sys
from typing import TextIO

from dicearena.cores import use_one_blas_thread
from dicearena.errors import DiceArenaError

_NO_ROOM = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)


def main() -> None:
    """Run a command. Bad input gets one line on standard error and exit status 2."""
    use_one_blas_thread()
    try:
        from dicearena.cli.app import run

        status = run(sys.argv[1:])
        sys.stdout.flush()
    except DiceArenaError as error:
        status = _refuse(error)
    except KeyboardInterrupt:
        status = 130
    except BrokenPipeError:
        status = 0
    except OSError as error:
        status = _refuse(_describe(error))
    for stream in filter(None, (sys.stdout, sys.stderr)):
        _flush_or_discard(stream)
    sys.exit(status)


def _describe(error: OSError) -> str:
    cause = error.strerror or error
    if error.filename:
        return f"{error.filename}: {cause}"
    if error.errno in _NO_ROOM:
        return f"cannot write the output: {cause}"
    return f"input or output failed: {cause}"


def _refuse(cause: object) -> int:
    from dicearena.cli.output import complain

    complain(cause)
    return 2


def _flush_or_discard(stream: TextIO) -> None:
    """Python flushes the stream once more as it exits, and that must not fail again."""
    try:
        stream.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
