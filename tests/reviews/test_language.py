"""All that the coaches, reviews, tutorials and rules say comes from the catalogue."""

import random
import re
import subprocess
import sys
from dataclasses import fields, is_dataclass, replace

import pytest

from dicearena.errors import DiceArenaError
from dicearena.highdice import Face
from dicearena.highdice import State as HighDiceState
from dicearena.highdice.odds import best_settlement, equity
from dicearena.knucklebones import State, read_position
from dicearena.knucklebones.coach import advise
from dicearena.language import PSEUDO, speaking
from dicearena.outcome import Forfeit
from dicearena.records import read_record
from dicearena.reviews import review_record
from dicearena.tables.actions import Place
from dicearena.tables.showing import view_of
from tests.tables.test_tutorials import obey, play

PLAIN_WORD = re.compile("[A-Za-z]{2,}")
SENTENCE_FIELDS = {"sentence", "verdict", "note"}


def sentences_in(value):
    if is_dataclass(value):
        for field in fields(value):
            part = getattr(value, field.name)
            yield from [part] if field.name in SENTENCE_FIELDS else sentences_in(part)
    elif isinstance(value, tuple):
        for part in value:
            yield from sentences_in(part)


def knucklebones_record(rng):
    state, moves = State(), []
    while not state.over:
        move = state.place(rng.randint(1, 6), rng.choice(state.legal))
        moves.append(f"{move.die}{'abc'[move.column]}")
        state = move.after
    return read_record("game: knucklebones\n" + " ".join(moves))


def highdice_record(rng):
    state, lines, faces = HighDiceState(), [], list(Face)
    while not state.over:
        if not state.fallen:
            fallen = rng.choices(faces, k=min(rng.choice([0, 1, 2, 3]), state.on_area))
            lines.append(f"out {' '.join(fallen)}" if fallen else "miss")
            state = state.flick(fallen).after
            continue
        face, rolled = rng.choice(state.fallen), rng.choice([None, rng.choice(faces)])
        lines.append(f"gamble {face} {rolled}" if rolled else f"keep {face}")
        state = state.settle(face, rolled).after
    return read_record("game: highdice\nrules: edge puck\n" + "\n".join(lines))


@pytest.mark.parametrize("make", [knucklebones_record, highdice_record])
def test_reviews_and_the_advice_in_them_have_no_plain_word(make, full):
    rng, said = random.Random(1), set()
    for number in range(40 if full else 4):
        record = replace(make(rng), players=("You", "Ðé"))
        if number % 4 == 3:
            forfeit = Forfeit(rng.choice(["resign", "timeout"]), number % 2)
            record = replace(record, forfeit=forfeit)
        with speaking(PSEUDO):
            said.update(sentences_in(review_record(record)))
    assert len(said) > 100
    assert [text for text in said if PLAIN_WORD.search(text)] == []


@pytest.mark.parametrize("moves", ["", "4a 5b", "4a resign 1", "4a timeout 0"])
def test_the_verdict_on_a_game_cut_short_has_no_plain_word(moves):
    record = read_record(f"game: knucklebones\nplayers: You, Ðé\n{moves}")
    with speaking(PSEUDO):
        assert not PLAIN_WORD.search(review_record(record).verdict)


def test_the_coach_gives_the_same_reason_in_every_language():
    state = read_position("1/2/.:./66/.")
    with speaking(PSEUDO):
        assert advise(state, 6).sentence == "Çóĺúɱñ B íš ƀéšţ. Íţ ðéšţŕóýš ţŵó 6š, ŵóŕţĥ 24 þóíñţš."


@pytest.mark.parametrize(
    ("game", "choose"),
    [
        ("knucklebones", obey),
        ("knucklebones", lambda view: Place(column=view.legal[-1].column)),
        ("highdice", obey),
    ],
)
def test_lessons_have_no_plain_word(game, choose):
    lessons = []
    with speaking(PSEUDO):
        play(game, choose, watch=lambda table: lessons.append(view_of(table).lesson))
    assert len(lessons) > 10
    assert [each for each in lessons if PLAIN_WORD.search(f"{each.title} {each.text}")] == []


ONE_FALLEN = HighDiceState(fallen=(Face.KUGO,))


@pytest.mark.parametrize(
    ("code", "attempt"),
    [
        ("bad_die", lambda: State().place(7, 0)),
        ("bad_column", lambda: State().place(1, 3)),
        ("column_full", lambda: read_position("123/./.:./4/.").place(1, 0)),
        ("game_over", lambda: HighDiceState(on_area=0).flick()),
        ("dice_waiting", ONE_FALLEN.flick),
        ("too_many_fallen", lambda: HighDiceState(on_area=1).flick([Face.KUGO] * 2)),
        ("face_not_waiting", lambda: ONE_FALLEN.keep(Face.SKULL)),
        ("face_not_waiting", lambda: HighDiceState().keep(Face.SKULL)),
        ("no_die_waiting", lambda: best_settlement(HighDiceState())),
        ("bad_skill", lambda: equity(HighDiceState(), (2, 0))),
    ],
)
def test_a_refusal_has_its_code_and_no_plain_word_but_notation(code, attempt):
    with speaking(PSEUDO), pytest.raises(DiceArenaError) as refusal:
        attempt()
    assert refusal.value.code == code
    assert set(PLAIN_WORD.findall(str(refusal.value))) <= set(Face)


def test_the_coaches_are_imported_without_numpy_or_physics():
    program = (
        "import sys, dicearena.reviews.shapes, dicearena.hosting.coaching\nprint(*sys.modules)"
    )
    loaded = subprocess.check_output([sys.executable, "-c", program], text=True).split()
    heavy = ("numpy", "rapier", "dicearena.highdice.odds.search", "dicearena.knucklebones.engine")
    assert "dicearena.highdice.coach" in loaded
    assert [module for module in loaded if module.startswith(heavy)] == []
