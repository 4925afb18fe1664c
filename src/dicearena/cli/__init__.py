"""The `dicearena` command."""

import os
import sys

from dicearena.cores import use_one_blas_thread
from dicearena.errors import DiceArenaError


def main() -> None:
    """Run a command. Bad input gets one line on standard error and exit status 2."""
    use_one_blas_thread()
    try:
        from dicearena.cli.app import run

        status = run(sys.argv[1:])
        sys.stdout.flush()
    except DiceArenaError as error:
        from dicearena.cli.output import complain

        complain(error)
        status = 2
    except KeyboardInterrupt:
        status = 130
    except BrokenPipeError:
        # Python flushes standard output once more as it exits, and that must not fail again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        status = 0
    sys.exit(status)
