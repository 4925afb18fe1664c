from dataclasses import replace

from hypothesis import example, given
from hypothesis import strategies as st

from dicearena.highdice.rules import HouseRule
from dicearena.outcome import Forfeit
from dicearena.records import HighDiceRecord, KnucklebonesRecord, read_record, write_record
from tests.support.games import random_highdice, random_knucklebones

names = st.text(
    st.characters(exclude_categories=["Cc", "Cs", "Zl", "Zp"], exclude_characters="\ufeff"),
    min_size=1,
)
forfeits = st.none() | st.builds(Forfeit, st.sampled_from(["resign", "timeout"]), st.integers(0, 1))


def assert_reads_back(record, length, forfeit):
    record = replace(record, moves=record.moves[:length])
    record = record if record.over else replace(record, forfeit=forfeit)
    assert read_record(write_record(record).encode()) == record


@given(st.integers(), st.integers(0, 60), forfeits)
def test_a_knucklebones_record_reads_back(seed, length, forfeit):
    assert_reads_back(KnucklebonesRecord(tuple(random_knucklebones(seed))), length, forfeit)


@given(st.integers(), st.frozensets(st.sampled_from(HouseRule)), st.integers(0, 80), forfeits)
def test_a_highdice_record_reads_back(seed, rules, length, forfeit):
    assert_reads_back(HighDiceRecord(tuple(random_highdice(seed, rules)), rules), length, forfeit)


@given(names, names)
@example("a, b # c", '"Ben"')
@example("4a", "miss")
@example(" =1+1", "Zoë 🎲")
def test_any_names_read_back(first, second):
    record = KnucklebonesRecord(players=(first, second))
    assert read_record(write_record(record).encode()).players == (first, second)
