"""Games played at random."""

import math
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


def flick_at_a_die(view, rng=random):
    """A rough player of High Dice, who needs nothing but the view."""
    action = rng.choice(view["legal"])
    if action["type"] != "flick":
        return action
    area, seat = view["highdice"]["area"], view["turn"]
    places = {piece["id"]: piece["pose"][0:3:2] for piece in area["pieces"]}
    edge = (0, area["geometry"]["edge_depth"] * (-1 if seat else 1))
    x, z = edge if area["needs_edge"] else places[16 + seat]
    to_x, to_z = rng.choice([place for piece, place in places.items() if piece < 16])
    return {**action, "angle": math.atan2(to_z - z, to_x - x), "power": rng.uniform(0.5, 0.9)}
