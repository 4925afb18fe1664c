"""Write the bots and scoring tables for the web app, which shows them before Python has started."""

from pathlib import Path

from pydantic import TypeAdapter

from dicearena.hosting.overview import Games, describe_games

FILE = Path(__file__).parents[1] / "web" / "src" / "device" / "games.json"

if __name__ == "__main__":
    FILE.write_bytes(TypeAdapter(Games).dump_json(describe_games(), indent=2) + b"\n")
    print(f"Wrote {FILE}. Now run: npm --prefix web run format")
