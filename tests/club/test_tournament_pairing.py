import random
from collections import Counter
from dataclasses import replace
from itertools import combinations

import pytest

from dicearena.club.tournaments.pairing import Entrant, round_robin, swiss


def after(field, pairs, rng):
    by_id = {entrant.id: entrant for entrant in field}
    for first, second in pairs:
        if second is None:
            yield replace(by_id[first], points=by_id[first].points + 1, had_bye=True)
            continue
        score = rng.choice([0, 0, 0.5, 1, 1])
        for own, other, gained in ((first, second, score), (second, first, 1 - score)):
            was = by_id[own]
            starts = (*was.starts, own == first)
            yield replace(was, points=was.points + gained, met=was.met | {other}, starts=starts)


@pytest.mark.parametrize(
    ("size", "rounds"), [(2, 1), (3, 3), (5, 5), (6, 5), (9, 7), (40, 6), (41, 9)]
)
def test_a_swiss_has_no_repeats_fair_starts_and_one_bye_at_most(size, rounds, full):
    for seed in range(30 if full else 3):
        field, met, rng = [Entrant(f"p{n}") for n in range(size)], Counter(), random.Random(seed)
        for number in range(rounds):
            pairs = swiss(field, rounds - number - 1, f"{seed} {number}")
            assert sorted(filter(None, sum(pairs, ()))) == sorted(each.id for each in field)
            met.update(map(frozenset, pairs))
            field = list(after(field, pairs, rng))
        assert set(met.values()) == {1}
        assert max(abs(each.balance) for each in field) <= 2


def test_a_swiss_pairs_equal_points_and_gives_the_bye_to_the_last():
    points = {"a": 2, "b": 2, "c": 1, "d": 1, "e": 0}
    field = [Entrant(id_, score, frozenset("x")) for id_, score in points.items()]
    assert list(map(set, swiss(field, 0, "seed"))) == [{"a", "b"}, {"c", "d"}, {"e", None}]


@pytest.mark.parametrize("size", range(2, 12))
def test_in_a_round_robin_everyone_meets_once_and_starts_half_their_games(size):
    players = [f"p{n}" for n in range(size)]
    rounds = [round_robin(players, number) for number in range(1, size + size % 2)]
    games = [pair for pairs in rounds for pair in pairs if pair[1]]
    assert sorted(map(sorted, games)) == sorted(map(sorted, combinations(players, 2)))
    starts = Counter(first for first, _ in games)
    assert all(abs(2 * starts[player] - (size - 1)) <= 1 for player in players)
