"""A Swiss of scripted players, with kills on the way, and a recount of points and ratings."""

import argparse
import time

from tests.support.client import run
from tests.support.serving import add_server_options, serving
from tests.support.swiss import run_swiss


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add_server_options(parser)
    parser.set_defaults(workers=2)
    parser.add_argument("--players", type=int, default=200)
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--kills", type=int, default=2, help="in each round")
    parser.add_argument("--absent", type=int, default=3, help="players who never move")
    options = parser.parse_args()
    with serving(options.db, options.workers) as (server, _):
        sizes = options.players, options.rounds, options.kills, options.absent
        start = time.perf_counter()
        counts = run(run_swiss(server, server.database, *sizes))
    print(", ".join(f"{count:,} {name}" for name, count in counts.items()))
    print(f"It ended by itself in {time.perf_counter() - start:.0f} s, and the recount agrees.")


if __name__ == "__main__":
    main()
