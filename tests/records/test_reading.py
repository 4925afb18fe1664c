import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dicearena.errors import RecordError
from dicearena.outcome import Forfeit
from dicearena.records import read_record

KNUCKLEBONES = "game: knucklebones\nplayers: Zoë, Ben\n\n4a 3b 4a 1a\n6c 6c\n"
HIGHDICE = (
    "game: highdice\nplayers: Zoë, Ben\n\nout diamond plus\nkeep plus\nkeep diamond\n"
    "out skull\ngamble skull kugo\nmiss\n"
)


def on_moves(change):
    def changed(text):
        head, moves = text.split("\n\n")
        return f"{head}\n\n{change(moves)}"

    return changed


SPELLINGS = {
    "upper case": lambda text: text.upper().replace("ZOË, BEN", "Zoë, Ben"),
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "CR": lambda text: text.replace("\n", "\r"),
    "UTF-8": lambda text: text.encode(),
    "UTF-8 with a BOM": lambda text: text.encode("utf-8-sig"),
    "UTF-16": lambda text: text.encode("utf-16"),
    "UTF-16 with no BOM": lambda text: text.encode("utf-16-be"),
    "Windows-1252": lambda text: text.replace(" ", "\xa0").encode("cp1252"),
    "tabs": lambda text: text.replace(" ", "\t"),
    "repeated spaces": lambda text: text.replace(" ", "   ").replace("\n", " \n  "),
    "blank lines": lambda text: "\n\n" + text.replace("\n", "\n\n"),
    "no blank line": lambda text: text.replace("\n\n", "\n"),
    "a title": lambda text: "Friday night at Ben's\n" + text,
    "a title with a colon": lambda text: "Round 2: the return\n" + text,
    "headers swapped": lambda text: re.sub(r"\A(.*\n)(.*\n)", r"\2\1", text),
    "an unknown header": lambda text: "date: 2026-05-01 20:15\n" + text,
    "other names": lambda text: text.replace("highdice", "High Dice").replace("kugo", "logo"),
    "commas": on_moves(lambda moves: re.sub(r"\n|(?<=\d[abc]) ", ", ", moves)),
    "semicolons": on_moves(lambda moves: re.sub(r"\n|(?<=\d[abc]) ", ";", moves)),
    "move numbers": on_moves(
        lambda moves: "".join(f"{n}. {line}\n" for n, line in enumerate(moves.splitlines(), 1))
    ),
    "column first": on_moves(lambda moves: re.sub(r"(\d)([abc])", r"\2\1", moves)),
    "comments": lambda text: text.replace("\n", " # 5a, miss\n"),
    "no final newline": str.rstrip,
}


@pytest.mark.parametrize(("clean", "scores"), [(KNUCKLEBONES, (16, 10)), (HIGHDICE, (13, 0))])
@pytest.mark.parametrize("spelling", SPELLINGS)
def test_a_loose_spelling_reads_the_same_as_the_clean_file(clean, scores, spelling):
    expected, record = read_record(clean), read_record(SPELLINGS[spelling](clean))
    assert (record.players, record.moves) == (("Zoë", "Ben"), expected.moves)
    assert record.scores == scores


def test_players_may_be_missing():
    assert read_record("game: knucklebones\n4a").players == ("Player 1", "Player 2")


@pytest.mark.parametrize("reason", ["resign", "timeout"])
def test_a_forfeit_loses_whatever_the_score(reason):
    record = read_record(f"{KNUCKLEBONES}{reason} 0")
    assert (record.forfeit, record.over, record.winner) == (Forfeit(reason, 0), True, 1)


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("", 1, "no 'game"),
        ("game: chess", 1, "unknown game 'chess'"),
        ("4a 3b\ngame: knucklebones\n4a", 1, "moves before the header"),
        ("game: knucklebones\n4a\n7b", 3, "1 to 6"),
        ("game: knucklebones\n4a 3d", 2, "a, b and c"),
        ("game: knucklebones\n4a\nnice one\n3b", 3, "'nice' is not a move"),
        ("game: knucklebones\nAda: 4a 3b", 2, "given to .Ada., but it is the turn of"),
        ("game: knucklebones\n1a 2b 1a 2b 1a 2c\n1a", 3, "column a is full"),
        ("game: knucklebones\ngame: highdice", 2, "a second 'game' header"),
        ("game: knucklebones\nplayers: Ada", 2, "two names"),
        ("game: knucklebones\nplayers: \x9b2JAda, Ben", 2, "control characters"),
        ("game: knucklebones\n4a resign 2", 2, "'resign 0' or 'resign 1'"),
        ("game: knucklebones\nresign 0\n4a", 3, "nothing may follow"),
        ("game: knucklebones\nrules: edge puck", 2, "unknown house rule"),
        ("game: highdice\nrules: big puck", 2, "unknown house rule 'big puck'"),
        ("game: highdice\nout kugo puck", 2, "strict puck"),
        ("game: highdice\nout dimond", 2, "'dimond' is not a face"),
        ("game: highdice\nout kugo\ngamble kugo", 3, "gamble FACE ROLLED"),
        ("game: highdice\nmiss\n\x00", 3, "not text"),
    ],
)
def test_a_bad_record_gets_its_line_and_cause(text, line, cause):
    with pytest.raises(RecordError, match=cause) as caught:
        read_record(text, "game.txt")
    assert str(caught.value).startswith(f"game.txt: line {line}: ")


def test_the_limit_is_one_megabyte():
    assert read_record(KNUCKLEBONES.encode().ljust(1_000_000)).scores == (16, 10)
    with pytest.raises(RecordError, match="the limit is 1 MB"):
        read_record(KNUCKLEBONES.encode().ljust(1_000_001))


@given(
    st.sampled_from([KNUCKLEBONES, HIGHDICE, ""]),
    st.integers(0, 100),
    st.binary() | st.text().map(str.encode),
)
def test_arbitrary_bytes_give_a_result_or_a_one_line_error(clean, place, noise):
    data = clean.encode()[:place] + noise + clean.encode()[place:]
    try:
        outcome = read_record(data).game
    except RecordError as error:
        outcome = str(error)
    assert len(outcome.splitlines()) == 1
