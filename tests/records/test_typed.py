"""Records as people type, paste and export them."""

import pytest

from dicearena.errors import RecordError
from dicearena.records import read_record, write_record
from dicearena.records.names import is_blank
from tests.support.reference import cases

GAME = "game: knucklebones\n"
BONES = GAME + "players: Ada, Ben\n"
DICE = "game: highdice\nplayers: Ada, Ben\n"


def points(text):
    record = read_record(text)
    assert read_record(write_record(record)) == record
    return dict(zip(record.players, record.scores, strict=True))


@pytest.mark.parametrize("case", cases("typed-records"), ids=lambda case: case["form"])
def test_the_reference_forms(case):
    if case["points"] is None:
        with pytest.raises(RecordError, match=r"^line \d+: "):
            read_record(case["text"])
    else:
        assert points(case["text"]) == case["points"]


@pytest.mark.parametrize(
    "text",
    [
        BONES + "1. Ada: 4a Ben: 3b\n2. Ada: 4a",
        BONES + "ADA 4a, ben 3b, Ada - 4 Left.",
        BONES + "4a (Ada) 3b (Ben) 4a (Ada)",
        BONES + "Ada rolled a 4 in the left column\nBen plays 3 → centre\nAda: four left",
        BONES + "Ada:\n4a\nBen:\n3b\nAda:\n4a",
        BONES + "A: 4a\nB: 3b\nP1: 4a",
        BONES + "Turn 1: 4a\nTurn 2: 3b\nMove 3 - 4a",
        BONES + "Round 1\nAda: 4a\nBen: 3b\nRound 2:\nAda: 4a",
        BONES + "#1 4a 3b\n#2 4a",
        BONES + "1 4a 3b\n2 4 a",
        BONES + "1. 4a\n1... 3b\n2. 4a",
        BONES + "- 4a (nice one)\n* “3b”\n• **4a**!!",
        BONES + "[20:15] Ada: 4a\n25/12/2026, 8:16 PM - Ben: 3b\nAda (20:17): 4a",
        GAME + "players: Ben, Ada\nAda — Today at 20:15\n4a\nBen — Today at 20:16\n3b\nAda 4a",
        BONES + "Moves\nAda’s move: 4a\n3b 4a\nresult: Ben resigned",
        BONES + "left: 4\n3b 4a\nBen timed out\nresult: timeout",
        BONES + "Turn,Ada,Ben\n1.0,4a # good,3b\n2.0,4a, # oh, well",
        BONES + "<Ada> 4a\n<Ben> 3b\n<Ada> 4a",
        BONES + "\t4a 3b\n\t4a",
        BONES + "4a,\n3b,\n4a,",
        BONES + "4a3b4a\nweather: rain\nresult: Ada 16, Ben 3",
        BONES + "| # | Ada | Ben |\n|---|:-:|---|\n| 1 | 4a | 3b |\n| 2 | 4a | |",
        BONES + "Turn;Ben;Ada;Notes\n1;;4a;good start\n2;3b;4a;\nTotal;3;16;",
        BONES + "Turn,Player,Die,Column\n1,Ada,4,left\n2,Ben,3,M\n3,Ada,4,a",
        BONES + "Ada   Ben\n4a    3b\n4a",
        BONES + "first: Ada\nBen,Ada\n3b,4a\n,4a",
        GAME + "Ada: 4a\nBen: 3b\nada: 4a",
        GAME + "Player 1: Ada\nPlayer 2: Ben\n4a 3b left 4.",
        "Ada starts\n" + GAME + "players: Ben, Ada\nsecond: Ben\n4a 3b 4a",
        GAME + "1. Ada: 4a\n2. Ben: 3b\n3. Ada: 4a",
        GAME + "#\tAda\tBen\n1\t4a\t3b\n2\t4a\t",
        GAME + "players: Ben vs Ada\n1,,4a\n2,3b,4a",
        GAME + "players: Ben, Ada\n1. … 4a\n2. 3b 4a",
        GAME + "players: Ben, Ada\n\t4a\n3b\t4a",
        "sep=;\ngame;knucklebones;\nplayers;Ada;Ben\n4a;3b;\n4a;;",
        ',"game:","knucklebones"\n,"players:","Ada","Ben"\n,"4a","3b"\n,"4a",""',
        "> **Game:** Knucklebones\n> **Players:** Ada and Ben\n> 4a 3b 4a",
    ],
)
def test_knucklebones_as_it_is_written(text):
    assert points(text) == {"Ada": 16, "Ben": 3}


@pytest.mark.parametrize(
    "moves",
    [
        "Ben: miss\nAda: out two diamonds, keep both\nAda: out skull; gamble → logo",
        "1. out diamond x2\n2. kept 2 diamonds\n3. out: skull\n4. gamble: skull to kugo.",
        'Ben,Ada\nmissed,"out 2 × diamond, keep all"\n,out skull\n,gamble skull=>kugo',
        "out diamond and diamond\n\tkeep\n\tkeep\nout a skull\n\tgamble skull (kugo)",
    ],
)
def test_high_dice_as_it_is_written(moves):
    assert points(DICE + moves) == {"Ada": 13, "Ben": 0}


@pytest.mark.parametrize(
    "name", ["first", "result", "4a", "game", "date", "moves", "a", "Ben #2", "7"]
)
def test_a_name_that_looks_like_something_else(name):
    text = f'{GAME}players: Zoë, "{name}"\n{name}: 4 left\nZOË: 3b\n{name}: 4a\n'
    assert points(text) == {name: 16, "Zoë": 3}


@pytest.mark.parametrize(
    "ending", ["resign Ada", "Ada resigns.", "Ada: resign", "resign 0", "resign: Ada"]
)
def test_the_loser_is_named_as_the_players_are_listed(ending):
    record = read_record(f"{BONES}Ben: 4a\n{ending}")
    assert (record.players, record.winner) == (("Ben", "Ada"), 0)


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        (BONES + "first: Ben\nAda: 4a", 4, "turn of 'Ben'"),
        (BONES + "first: Ada\n1... 4a", 4, "turn of 'Ada'"),
        (BONES + "first: Cy\n4a", 3, "'Cy' is not a player"),
        (BONES + "Ada: 4a 4a\nBen: 3b", 3, "turn of 'Ben'"),
        (BONES + "Ada:\n4a\n4a\n1b\nBen:\n3b", 5, "turn of 'Ben'"),
        (BONES + "4a,3b\n4a,\n1a,2c", 5, "turn of 'Ben'"),
        (BONES + "1. 4a 3b\n2. 4a\n3. 1a 2c", 5, "turn 2 has a move too few"),
        (BONES + "Ada,Ben\n4a,3b,4a", 4, "outside the columns"),
        (BONES + "Bne: 4 left", 3, "seems to hold moves"),
        (BONES + "4a\nBne: 3 lft", 4, "seems to hold moves"),
        (BONES + "Bne: 4 lft\nAda: 3b", 3, "seems to hold moves"),
        (BONES + "Bne: 4\n3b", 3, "seems to hold moves"),
        (BONES + "4a\nBne: resing", 4, "seems to hold moves"),
        (BONES + "4a\nCy: 3rihgt", 4, "seems to hold moves"),
        (BONES + "4a\nCy: rolled a four in the midle", 4, "seems to hold moves"),
        (GAME + "Ada: 4 lft\nBen: 3 rihgt", 2, "seems to hold moves"),
        ("Ben: 4 lft\n" + BONES + "3b", 1, "before the header"),
        (DICE + "Cy: mis\nmiss", 3, "seems to hold moves"),
        (DICE + "miss\nCy: otu dimond", 4, "seems to hold moves"),
        (BONES + "4a\n4 3b", 4, "'4' is not a move"),
        (BONES + "Ada rolled a 4", 3, "'4' is not a move"),
        (BONES + "4L\n3C 4R", 4, "could be the centre"),
        (BONES + "4a 21", 3, "either digit"),
        (BONES + "4a\n" + BONES + "3b", 4, "second game"),
        (BONES + "4a\nGame 2\n3b", 4, "second game"),
        (BONES + "1. 4a 3b\n2. 4a 1a\n1. 3b", 5, "second game"),
        (GAME + "players: Ada, ada\nAda: 4a", 3, "either player"),
        (GAME + "Ada: 4a\nBen: 3b\nCy: 4a", 4, "seems to hold moves"),
        (DICE + "out plus diamond\nkeep", 4, "name the face"),
        (BONES + "Ben,Ada\n4a,3b\nBen,Ada\n1a,2a", 5, "second game"),
        (DICE + "miss\nAnn: no luck\nmiss", 4, "among the moves"),
        ("game: highdice\nAda: knocked one off\nBen: miss", 2, "seems to hold moves"),
        (BONES + "Turn,Ada,Ben\n1,4a,3b\n#REF!,4a,1c", 5, "spreadsheet error"),
        (DICE + "out diamonds", 3, "how many"),
        (DICE + "Ada: out kugo\nBen: keep", 4, "turn of 'Ada'"),
    ],
)
def test_a_contradiction_or_a_doubt_is_refused(text, line, cause):
    with pytest.raises(RecordError, match=cause) as caught:
        read_record(text)
    assert caught.value.line == line


@pytest.mark.parametrize("header", ["Board: 2", "Club: 4 Kings", "When: 4 Oct", "Note: 4 lft"])
@pytest.mark.parametrize("head", [BONES, DICE])
def test_a_header_of_ones_own_is_not_taken_for_a_mistyped_move(head, header):
    name, value = header.split(": ")
    assert read_record(head + header).headers == {name.lower(): value}


def test_a_header_that_the_writer_laid_out_may_look_like_a_mistyped_move():
    assert read_record(BONES + "bne: 4 lft\n\n4a\n").headers == {"bne": "4 lft"}


def test_a_name_that_shows_nothing_is_blank():
    assert all(map(is_blank, ["", "\u200b", " \u2060\u200d", "\u3164", "\u2800\ufe0f"]))
    assert not any(map(is_blank, ["A\u200b", "🎲", "."]))
    assert read_record(GAME + "players: Ada, \u200b\n4a").players == ("Ada", "Player 2")
