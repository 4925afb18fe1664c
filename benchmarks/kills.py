"""Kill the server, one of its workers or its database under load, and audit every game.

Run: python -m benchmarks.kills [--victim server|worker|postgresql] [--db postgresql] [--kills N]

Players move as fast as they can, against each other and against a bot, by request or by socket, and
repeat any move that got no verdict. A watcher follows each table. Afterwards each stored log must
hold exactly the moves that were made, and be exactly what its watcher heard. Every game must end.
"""

import argparse
import sys

from tests.support.client import run
from tests.support.kills import FAULTS, kill_and_audit
from tests.support.serving import add_server_options, serving


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add_server_options(parser)
    parser.add_argument("--victim", choices=("server", "worker", "postgresql"), default="server")
    parser.add_argument("--kills", type=int, default=100)
    parser.add_argument("--tables", type=int, default=20, help="played at a time")
    options = parser.parse_args()
    victim = options.victim
    database = "postgresql" if victim == "postgresql" else options.db
    workers = max(options.workers, 2 if victim == "worker" else 1)
    with serving(database, workers) as (server, postgres):
        counts = run(kill_and_audit(victim, options.kills, options.tables, server, postgres))
    print(f"{options.kills} kills of the {victim}; {database}, {workers} worker(s)")
    for name, number in counts.items():
        print(f"  {name}: {number:,}")
    sys.exit(any(counts[fault] for fault in FAULTS))


if __name__ == "__main__":
    main()
