import re
from dataclasses import replace
from statistics import fmean

import pytest

from dicearena.errors import RecordError
from dicearena.outcome import Forfeit
from dicearena.records import read_record
from dicearena.reviews import review_record
from dicearena.reviews.shapes import Ledger
from dicearena.reviews.verdict import give_verdict
from tests.support.command import dicearena, json_lines, refusal
from tests.support.reference import cases

GAMES = {game: cases(f"{game}-games") for game in ("knucklebones", "highdice")}
BLUNDER = "game: knucklebones\nplayers: Ada, Ben\n1b 6a 2c 6a 6b"
"""Ada could have destroyed two 6s with her last move."""


def review(text):
    return review_record(read_record(text))


def check_sums(found):
    moved = [found.luck[player] - found.lost[player] + found.flicks[player] for player in (0, 1)]
    assert found.start + moved[0] - moved[1] + found.unplayed == pytest.approx(found.result)
    assert found.graph[0].chance == found.start
    assert found.graph[-1].chance + found.unplayed == pytest.approx(found.result)
    assert all(0 <= point.chance <= 1 for point in found.graph)
    assert all(move.lost >= 0 for move in found.moves)
    if found.over:
        assert found.result == {0: 1, None: 0.5, 1: 0}[found.winner]
    if found.game == "knucklebones":
        assert found.flicks == (0, 0)


def test_knucklebones_luck_and_losses_are_those_of_the_reference(full):
    errors = {"luck": [], "lost": []}
    for game in GAMES["knucklebones"][: None if full else 80]:
        found = review(game["record"])
        check_sums(found)
        for key, seen in errors.items():
            seen += [abs(a - b) for a, b in zip(getattr(found, key), game[key], strict=True)]
    for seen in errors.values():
        assert fmean(seen) < 0.01
        assert max(seen) < 0.05


def test_highdice_games_add_up(full):
    for game in GAMES["highdice"][: None if full else 12]:
        found = review(game["record"])
        check_sums(found)
        assert "A flick played in the app is judged apart" in found.note
        assert [list(line) for line in found.moves[-1].after.lines] == game["lines"]
        # No settled die moves the chance by more than its loss and its luck.
        for earlier, move in zip(found.moves, found.moves[1:], strict=False):
            if move.kind != "flick":
                change = move.swings[-1].chance - earlier.swings[-1].chance
                own = -change if move.player else change
                assert own == pytest.approx(move.luck - move.lost, abs=2e-3)


def test_a_highdice_loss_is_that_of_the_reference_odds():
    for case in cases("highdice-choices")[:8]:
        record = read_record(case["record"])
        kept = replace(record, moves=(*record.moves, record.state.keep(record.state.fallen[0])))
        last = review_record(kept, tuple(case["skill"])).moves[-1]
        assert last.lost == pytest.approx(max(case["gamble"] - case["keep"], 0), abs=1e-5)


@pytest.mark.parametrize(
    "moves",
    [
        [f"game: knucklebones\n1b 6a 2c {die}a" for die in range(1, 7)],
        [
            f"game: highdice\nmiss\nout {face}"
            for face in ("build", "kugo", "diamond", "plus", "heart", "skull")
        ],
        [
            f"game: highdice\nout kugo\ngamble kugo {face}"
            for face in ("build", "kugo", "diamond", "plus", "heart", "skull")
        ],
    ],
    ids=["roll", "flick", "gamble"],
)
def test_luck_evens_out_over_the_six_faces(moves):
    luck = [review(text).moves[-1].luck for text in moves]
    assert fmean(luck) == pytest.approx(0, abs=0.005)
    assert max(luck) > 0.03


@pytest.mark.parametrize("game", GAMES)
def test_unfinished_and_forfeited_games_add_up(game):
    whole = read_record(GAMES[game][0]["record"])
    for length in (0, 1, 9):
        record = replace(whole, moves=whole.moves[:length])
        check_sums(stopped := review_record(record))
        assert stopped.unplayed == 0
        for loser in (0, 1):
            check_sums(ended := review_record(replace(record, forfeit=Forfeit("resign", loser))))
            assert ended.unplayed == pytest.approx(loser - stopped.result)


def test_a_blunder_is_found_and_explained():
    found = review(BLUNDER)
    worst = min((m for m in found.moments if m.kind == "mistake"), key=lambda m: m.swing)
    move = found.moves[worst.move]
    assert (worst.move, move.grade, move.advice.best) == (4, "blunder", 0)
    assert "Column A destroys two 6s" in move.sentence
    assert worst.sentence.startswith("A blunder cost Ada")
    assert (move.before.text, move.after.scores) == ("./1/2:66/./.", (9, 24))


@pytest.mark.parametrize(
    ("luck", "lost", "flicks", "verdict"),
    [
        (
            (0.3, -0.3),
            (0.2, 0.1),
            0,
            "It was the dice. You chose better. But the dice heavily favoured Ada.",
        ),
        ((0.3, -0.2), (0.1, 0.1), 0, "It was the dice. Both players chose about equally well"),
        ((0.3, -0.15), (0.05, 0.1), 0, "It was mostly the dice"),
        ((0.3, 0), (0, 0.2), 0, "It was both"),
        (
            (0, 0.1),
            (0.05, 0.65),
            0,
            "It was the play. Ada chose far better. The dice clearly favoured you.",
        ),
        ((0.1, 0), (0, 0), 0.4, "It was the flicks. Hits and misses did more for Ada than"),
    ],
)
def test_the_verdict_names_the_largest_cause(luck, lost, flicks, verdict):
    won = replace(read_record(GAMES["knucklebones"][0]["record"]), players=("Ada", "You"))
    assert give_verdict(won, Ledger(0.5, luck, lost, (flicks, 0), 0, 1)).startswith(verdict)


def test_luck_that_adds_up_to_more_than_a_whole_game_is_not_told_as_a_chance():
    found = review(
        "game: knucklebones\nplayers: Ada, Ben\n"
        "3b 4c 1b 4a 2b 5a 6a 5c 1a 6a 5c 6c 6a 5c 2c 2a 5a 2b 3c 1b 4c 3c 5c 6b 5b 6c 1b"
    )
    assert abs(found.luck[0] - found.luck[1]) > 1
    assert "dice heavily favoured" in found.verdict
    assert "%" not in found.verdict


def test_a_player_called_you_has_a_capital_only_at_the_start_of_a_sentence():
    found = review(BLUNDER.replace("Ada", "You"))
    assert not re.search(r"[^.] You", found.verdict)
    assert any(moment.sentence.startswith("A blunder cost you ") for moment in found.moments)
    resigned = review("game: highdice\nplayers: Ada, You\nmiss\nresign 1")
    assert resigned.verdict.startswith("You resigned with")


def test_an_early_resignation_is_the_verdict():
    assert review("game: highdice\nplayers: Ada, Ben\nmiss\ntimeout 1").verdict == (
        "Ben ran out of time with the chance to win still at 52%."
    )


def test_a_huge_fall_of_dice_is_left_to_the_flick():
    found = review("game: highdice\nrules: strict puck\nout" + " kugo skull" * 5 + " puck")
    check_sums(found)
    assert found.luck == (0, 0)
    assert "no house rules" in found.note


def test_an_endless_record_is_refused():
    with pytest.raises(RecordError, match="line 2002: too long to review"):
        review("game: highdice\n" + "miss\n" * 2001)


def test_the_command_prints_json_for_each_file(tmp_path):
    files = [tmp_path / f"{game}.txt" for game in GAMES]
    for file, games in zip(files, GAMES.values(), strict=True):
        file.write_text(games[0]["record"], "utf-16")
    first, second = json_lines(dicearena("review", "--json", *files))
    for key in ("luck", "lost"):
        assert first[key] == pytest.approx(GAMES["knucklebones"][0][key], abs=0.05)
    assert len(first["moves"]) == 25
    assert second["game"] == "highdice"


@pytest.mark.parametrize(("encoding", "bar"), [("utf-8", "█"), ("ascii", "#")])
def test_the_command_draws_a_graph_and_leaves_names_alone(encoding, bar):
    record = BLUNDER.replace("Ada", "[red]Ada[/]")
    env = {"PYTHONIOENCODING": encoding, "NO_COLOR": "1"}
    page = dicearena("review", "-", stdin=record, env=env).stdout
    assert "Chance to win for [red]Ada[/]" in page
    assert bar in page
    assert "6b ??" in page
    assert "\x1b" not in page


def test_the_command_refuses_a_bad_record():
    assert "line 2" in refusal(dicearena("review", "-", stdin="game: knucklebones\n4a 9z"))


def test_a_gamble_is_told_to_its_end_before_it_is_judged():
    sentence = review("game: highdice\nout diamond\ngamble diamond build").moves[-1].sentence
    assert sentence.startswith("Gambled the diamond. It came up a build. It scores 1 point.")
    assert "It was better to keep the diamond. It scores 5 points." in sentence
