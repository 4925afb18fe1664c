"""No move is ever skipped, and what the first release wrote still opens."""

import re
from dataclasses import replace

from hypothesis import given, settings
from hypothesis import strategies as st

from dicearena.errors import RecordError
from dicearena.highdice import notation as highdice
from dicearena.knucklebones import notation as knucklebones
from dicearena.outcome import Forfeit
from dicearena.records import HighDiceRecord, KnucklebonesRecord, read_record
from tests.support.games import random_highdice, random_knucklebones

AWKWARD = [
    *["first", "first seat", "result", "game", "players", "rules", "date", "dice", "lot", "secret"],
    *["helped", "moves", "note", "turn 1", "entropy of seat 0", "entropy", "Game 2", "second"],
    *["4a", "a", "0", "1", "miss", "out", "keep", "kugo", "resign", "resign 0", "timeout", "4a 3b"],
    *["Ben 4a 3b", "Ben miss", "“Ada”", "A vs B", "\u200b", "20:15", "-", "a: b", "#", "\uff14"],
    *["Player 2", "Ada", "ada", "strict", "Ben starts"],
]
names = st.sampled_from(AWKWARD) | st.text(
    st.characters(exclude_categories=["Cc", "Cs", "Zl", "Zp"], exclude_characters="\ufeff"),
    min_size=1,
)
HEADERS = {
    "date": "2026-05-01",
    "helped": "yes",
    "dice": "real",
    "commitment": "4a" * 32,
    "secret": "3b" * 32,
    "entropy of seat 0": "4a from draw 1",
    "first seat": "1",
    "lot": "1",
}


def some_game(bones, seed, length):
    if bones:
        return KnucklebonesRecord(tuple(random_knucklebones(seed))[:length])
    return HighDiceRecord(tuple(random_highdice(seed))[:length])


def first_release_text(record):
    def name(text):
        bare = text == " ".join(text.split()) and not re.search('[,;#"]', text)
        return text if bare else '"' + text.replace('"', '""') + '"'

    notation = knucklebones if record.game == "knucklebones" else highdice
    head = {"game": record.game, "players": ", ".join(map(name, record.players)), **record.headers}
    body = notation.write_moves(record.moves)
    if record.forfeit:
        body.append(f"{record.forfeit.reason} {record.forfeit.loser}")
    return "\n".join([*(f"{key}: {value}" for key, value in head.items()), "", *body]) + "\n"


@settings(max_examples=300)
@given(st.booleans(), st.integers(), st.integers(0, 11), names, names, st.booleans(), st.booleans())
def test_what_the_first_release_wrote_opens_the_same(bones, seed, length, one, two, served, resign):
    record = replace(
        some_game(bones, seed, length),
        players=(one, two),
        headers=HEADERS if served else {},
        forfeit=Forfeit("resign", seed % 2) if resign else None,
    )
    assert read_record(first_release_text(record).encode()) == record


def spellings(move):
    if isinstance(move, knucklebones.Move):
        columns = ("a L left", "b M middle centre", "c R right")[move.column].split()
        forms = ("{0}{1}", "{0} {1}", "{0}-{1}", "{1}{0}", "{0} → {1}")
        return [form.format(move.die, column) for form in forms for column in columns]
    text = highdice.write_move(move)
    return [text, text.upper(), re.sub(r"(gamble \w+)", r"\1 ->", text)]


labels = st.sampled_from([*AWKWARD, "Ben", "Cy", "Round 3", "start"]) | st.text(
    "abcXYZ é.'", max_size=8
)
FRAMES = ["{1}", "{0}: {1}", "- {0}: {1}!", "[20:15] {0}: “{1}”.", "3. {0}: {1}", '"{0}:","{1}"']


@settings(max_examples=300)
@given(st.booleans(), st.integers(), st.integers(1, 4), st.booleans(), st.booleans(), st.data())
def test_a_move_is_scored_or_refused_but_never_skipped(bones, seed, length, named, above, data):
    record = some_game(bones, seed, length)
    lines = [
        data.draw(st.sampled_from(FRAMES)).format(
            data.draw(labels.filter(lambda label: "#" not in label)),
            data.draw(st.sampled_from(spellings(move))),
        )
        for move in record.moves
    ]
    head = [f"game: {record.game}", *(["players: Ada, Ben"] if named else [])]
    text = "\n".join([lines[0], *head, *lines[1:]] if above else [*head, *lines])
    try:
        assert len(read_record(text).moves) >= length
    except RecordError as error:
        refusal = error
    else:
        return
    assert refusal.line
