import hashlib
import hmac
import json
import re
import secrets
from collections import Counter
from pathlib import Path

import pytest

from dicearena.records import read_record
from dicearena.tables.chance import Chance, Entropy
from dicearena.tables.proof import verify_text
from tests.support.command import dicearena, json_lines
from tests.support.games import flick_at_a_die
from tests.support.server import ok


@pytest.fixture(scope="module")
def record(server):
    """An online game: the guest adds randomness before it starts, and the host in the middle."""
    table = server.table(seats=("human", "invite"))
    commitment = table.view()["proof"]["commitment"]
    table.join(entropy=secrets.token_hex(16))
    table.play(moves=3)
    ok(table.post("/entropy", {"entropy": secrets.token_hex(16)}, 0))
    assert verify_text(table.record()).fair is None
    table.play()
    assert f"commitment: {commitment}\n" in table.record()
    return table.record()


def test_a_dealt_game_is_fair(record):
    assert "from draw 0" in record
    assert "from draw 5" in record
    assert json_lines(dicearena("verify", "--json", "-", stdin=record))[0]["fair"] is True


def test_the_checker_in_the_docs_gives_the_same_dice(record):
    page = (Path(__file__).parents[2] / "docs" / "fair-dice.md").read_text("utf-8")
    checker = {}
    exec(re.search(r"```python\n(.*?)```", page, re.DOTALL)[1], checker)
    game = read_record(record)
    drawn = [1 + checker["draw"](game.headers, "roll", n + 1, 6) for n in range(len(game.moves))]
    assert drawn == [move.die for move in game.moves]
    assert checker["draw"](game.headers, "lot", 0, 2) == int(game.headers["first seat"])


def test_every_changed_die_is_found_even_where_it_makes_a_later_move_illegal(record):
    head, moves = record.split("\n\n")
    for number, found in enumerate(re.finditer(r"\d", moves), 1):
        for die in set("123456") - {found[0]}:
            verdict = verify_text(f"{head}\n\n{moves[: found.start()]}{die}{moves[found.end() :]}")
            assert verdict.fair is False
            assert verdict.reason.startswith(f"Move {number}, on line ")


@pytest.mark.parametrize("header", ["secret", "commitment", "entropy of seat 0", "lot"])
def test_a_changed_header_fails_with_exit_status_1(record, header):
    changed = re.sub(f"(?<=\n{header}: ).", lambda old: "1" if old[0] == "0" else "0", record)
    result = dicearena("verify", "--json", "-", stdin=changed)
    assert (result.returncode, json.loads(result.stdout)["fair"]) == (1, False)


def test_a_record_with_no_proof_is_said_to_have_none():
    result = dicearena("verify", "-", stdin="game: knucklebones\n4a")
    assert (result.returncode, "has no proof" in result.stdout) == (1, True)


def test_high_dice_covers_the_toss_and_the_gambles(server):
    table = server.table("highdice")
    while "gamble" not in table.record():
        table.play(flick_at_a_die, moves=1)
    table.send({"type": "resign"})
    assert verify_text(table.record()).reason == (
        "Fair: the secret gives the toss and the 1 gamble. "
        "Faces that fell by physics are not checked."
    )
    forged = re.sub(
        r"(gamble \w+ )(\w+)",
        lambda old: old[1] + ("kugo" if old[2] == "build" else "build"),
        table.record(),
    )
    assert "the gamble is" in verify_text(forged).reason


def test_randomness_counts_only_from_its_draw_on():
    plain, mixed = Chance(bytes(32)), Chance(bytes(32), (Entropy(1, 20, "ab" * 8),))
    assert [plain.roll(n) for n in range(1, 20)] == [mixed.roll(n) for n in range(1, 20)]
    assert [plain.roll(n) for n in range(20, 40)] != [mixed.roll(n) for n in range(20, 40)]


def test_a_byte_that_would_bias_a_roll_is_passed_over():
    chance = Chance(bytes(32))
    digests = {
        n: hmac.digest(bytes(32), f"roll:{n}:0::".encode(), hashlib.sha256) for n in range(999)
    }
    spare = {n: digest[1] for n, digest in digests.items() if digest[0] >= 252 > digest[1]}
    assert spare
    assert all(chance.roll(n) == 1 + byte % 6 for n, byte in spare.items())


def test_rolls_are_even():
    chance = Chance(bytes(32))
    counts = Counter(chance.roll(n) for n in range(12_000))
    chi_squared = sum((counts[face] - 2000) ** 2 / 2000 for face in range(1, 7))
    assert chi_squared < 20.5  # Five degrees of freedom, p = 0.001.
