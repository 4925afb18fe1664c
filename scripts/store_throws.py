"""Simulate the throws that the web app shows, into the package. The result is committed."""

from pydantic import TypeAdapter

from dicearena.physics.motion import ThrowSet
from dicearena.physics.throwing import KINDS, simulate_throws
from dicearena.physics.throws import STORED


def main() -> None:
    STORED.mkdir(exist_ok=True)
    for kind in KINDS:
        stored = TypeAdapter(ThrowSet).dump_json(simulate_throws(kind))
        (STORED / f"{kind}.json").write_bytes(stored + b"\n")


if __name__ == "__main__":
    main()
