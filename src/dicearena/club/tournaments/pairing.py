"""Who meets whom in a round. Pure: the same field and seed give the same pairs."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice

Pair = tuple[str, str | None]
"""Who starts, and their opponent: None for a bye."""

_BYE = ""
_NEIGHBOURS = 10
_ATTEMPTS = 12
_LOOK_AHEAD_PLAYERS = 20


@dataclass(frozen=True, slots=True)
class Entrant:
    id: str
    points: float = 0
    met: frozenset[str] = frozenset()
    had_bye: bool = False
    starts: tuple[bool, ...] = ()
    """For each opponent so far, whether this player started."""

    @property
    def balance(self) -> int:
        return 2 * sum(self.starts) - len(self.starts)

    @property
    def claim(self) -> int:
        """How much it is this player's turn to start. Below zero, it is their turn not to."""
        last = 0 if not self.starts else 1 if self.starts[-1] else -1
        return -2 * self.balance - last


def round_robin(players: Sequence[str], number: int) -> list[Pair]:
    """Round `number`, from 1, by the circle method. Everyone starts half their games."""
    circle, centre = (players, None) if len(players) % 2 else (players[:-1], players[-1])
    size, top = len(circle), number - 1
    pairs: list[Pair] = []
    for step in range(1, size // 2 + 1):
        ahead, behind = circle[(top + step) % size], circle[(top - step) % size]
        pairs.append((ahead, behind) if step % 2 else (behind, ahead))
    return [*pairs, (centre, circle[top]) if centre and top % 2 else (circle[top], centre)]


def swiss(field: Sequence[Entrant], rounds_after: int, seed: str) -> list[Pair] | None:
    """The leaders first, and a bye last. None if any round would repeat a pair or a bye.

    In a small field, the closest pairs can leave none for the `rounds_after` this one. Then
    somewhat wider ones are taken.
    """
    rng = random.Random(seed)
    ranked = sorted(rng.sample(field, len(field)), key=lambda entrant: -entrant.points)
    if len(ranked) % 2:
        ranked.append(Entrant(_BYE, met=frozenset(each.id for each in ranked if each.had_bye)))
        ranked = [replace(e, met=e.met | {_BYE}) if e.had_bye else e for e in ranked]
    if len(field) < 2 or not (best := _closest(ranked, rng)):
        return None
    if len(ranked) <= _LOOK_AHEAD_PLAYERS:
        wider = (_closest(ranked, rng, noise=2 * 2**attempt) for attempt in range(_ATTEMPTS))
        if not _leaves_room(ranked, best, rounds_after, rng):
            roomy = (m for m in wider if m and _leaves_room(ranked, m, rounds_after, rng))
            best = next(roomy, best)
    pairs = [_seated(ranked[high], ranked[low], rng) for high, low in best]
    return sorted(pairs, key=lambda pair: pair[1] is None)


def _closest(
    ranked: Sequence[Entrant], rng: random.Random, noise: int = 0
) -> list[tuple[int, int]] | None:
    """Matching takes cubic time on a full graph, so near neighbours are tried first."""
    reach = _NEIGHBOURS
    while True:
        costs = {
            (high, low): _cost(ranked[high], ranked[low]) + rng.randint(0, noise)
            for high, low in _open_pairs(ranked, reach)
        }
        pairs = _match(len(ranked), costs)
        fair = pairs and not any(_is_unfair(ranked[high], ranked[low]) for high, low in pairs)
        if fair or reach >= len(ranked):
            return pairs
        reach *= 3


def _open_pairs(ranked: Sequence[Entrant], reach: int) -> Iterator[tuple[int, int]]:
    """Each place with the next `reach` places above it whose players it has not met."""
    for low, entrant in enumerate(ranked):
        above = (high for high in reversed(range(low)) if ranked[high].id not in entrant.met)
        yield from ((high, low) for high in islice(above, reach))


def _match(size: int, costs: dict[tuple[int, int], int]) -> list[tuple[int, int]] | None:
    """The cheapest pairs that take in all `size` places, if any do."""
    import networkx

    graph = networkx.Graph()
    graph.add_weighted_edges_from((*pair, cost) for pair, cost in costs.items())
    pairs = sorted((min(pair), max(pair)) for pair in networkx.min_weight_matching(graph))
    return pairs if 2 * len(pairs) == size else None


def _cost(high: Entrant, low: Entrant) -> int:
    """Equal points matter more than taking turns to start, until starts become unfair."""
    if low.id == _BYE:
        # The bye is for the lowest, but not for a late entry who has yet to play.
        return (
            32 * round(2 * high.points) ** 2 + 128 * round(2 * high.points) + 400 * (not high.met)
        )
    clash = min(abs(high.claim), abs(low.claim)) if high.claim * low.claim > 0 else 0
    gap = round(2 * (high.points - low.points))
    return 1_000_000 * _is_unfair(high, low) + 16 * gap**2 + 4 * clash


def _is_unfair(one: Entrant, other: Entrant) -> bool:
    """Whether one of them would be three starts ahead or behind."""
    return min(one.balance, other.balance) >= 2 or max(one.balance, other.balance) <= -2


def _seated(high: Entrant, low: Entrant, rng: random.Random) -> Pair:
    if low.id == _BYE:
        return high.id, None
    high_starts = rng.random() < 0.5 if high.claim == low.claim else high.claim > low.claim
    return (high.id, low.id) if high_starts else (low.id, high.id)


def _leaves_room(
    ranked: Sequence[Entrant], pairs: Sequence[tuple[int, int]], rounds: int, rng: random.Random
) -> bool:
    """Whether a way is found to pair that many more rounds, or as many as anyone has left."""
    size = len(ranked)
    left = set(_open_pairs(ranked, size)) - set(pairs)
    fewest = min(sum(place in pair for pair in left) for place in range(size))
    rounds = min(rounds, fewest)
    # By Dirac's theorem, a round exists while everyone has half the field left to meet.
    if rounds <= 0 or 2 * (fewest - rounds + 1) >= size:
        return True

    def finds_a_way() -> bool:
        unused = set(left)
        for _ in range(rounds):
            if not (found := _match(size, {pair: rng.randrange(100) for pair in sorted(unused)})):
                return False
            unused -= set(found)
        return True

    return any(finds_a_way() for _ in range(_ATTEMPTS))
