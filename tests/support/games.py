"""Games played at random under the plain rules."""

import random

from dicearena.highdice import rules as highdice
from dicearena.knucklebones import rules as knucklebones


def random_knucklebones(seed):
    rng, state = random.Random(seed), knucklebones.State()
    while not state.over:
        move = state.place(rng.randint(1, 6), rng.choice(state.legal))
        state = move.after
        yield move


def random_highdice(seed, house_rules=frozenset()):
    rng, state = random.Random(seed), highdice.State(house_rules=house_rules)
    faces = list(highdice.Face)
    while not state.over:
        if state.fallen:
            move = state.settle(rng.choice(state.fallen), rng.choice([None, rng.choice(faces)]))
        else:
            fallen = rng.choices(faces, k=rng.randint(0, min(3, state.on_area)))
            move = state.flick(fallen, puck_out=rng.random() < 0.3)
        state = move.after
        yield move
