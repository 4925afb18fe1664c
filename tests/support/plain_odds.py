"""The High Dice odds model, written straight from the rules and far too slow for use."""

from dataclasses import replace
from functools import cache

from dicearena.highdice.rules import Face


class PlainOdds:
    """Every value is the equity of player 0."""

    def __init__(self, skill):
        self.skill = skill
        self._between_flicks = {}
        self._settled_later = cache(self._settle)

    def value(self, state):
        if state.over:
            return {0: 1.0, None: 0.5, 1: 0.0}[state.winner]
        if state.fallen:
            return self._settled_later(state)
        if (state.hands, state.on_area, state.turn) not in self._between_flicks:
            self._iterate(state)
        return self._between_flicks[state.hands, state.on_area, state.turn]

    def own(self, state, value):
        return 1 - value if state.turn else value

    def choice(self, state, face):
        rolls = [self.value(state.gamble(face, rolled).after) for rolled in Face]
        return self.value(state.keep(face).after), sum(rolls) / 6

    def _settle(self, state):
        values = [value for face in set(state.fallen) for value in self.choice(state, face)]
        return min(values) if state.turn else max(values)

    def _iterate(self, state):
        known, keys = self._between_flicks, [(state.hands, state.on_area, turn) for turn in (0, 1)]
        known.update(dict.fromkeys(keys, 0.5))
        hits = [[replace(state, turn=turn).flick([face]).after for face in Face] for turn in (0, 1)]
        change = 1
        while change > 1e-8:
            change = 0
            for turn, chance in enumerate(self.skill):
                hit = sum(map(self._settle, hits[turn])) / 6
                value = chance * hit + (1 - chance) * known[keys[1 - turn]]
                change = max(change, abs(value - known[keys[turn]]))
                known[keys[turn]] = value
