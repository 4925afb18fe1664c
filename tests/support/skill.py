"""Bots as players of the skill page: their games, and the page's own arithmetic run on them."""

import json
from itertools import pairwise
from statistics import fmean

from dicearena.knucklebones.engine import analyse
from dicearena.knucklebones.selfplay import play_game
from dicearena.reviews.decisions import knucklebones_decision, total_decisions
from tests.support.engine import no_table
from tests.support.runtime import WEB, run_node

LEVELS = ("easy", "medium", "hard", "master")
OPPONENTS = ("easy", "medium", "hard")
RIVAL_LOSSES = WEB / "src" / "skill" / "rivals.json"


def decisions_of(moves, player):
    """As a review gives them, without the work of wording each move."""
    own = [(move, analyse(move.before, move.die)) for move in moves if move.player == player]
    made = (knucklebones_decision(move, odds.best, odds.lost(move.column)) for move, odds in own)
    return total_decisions(made)[player]


def play(bot, games, seed):
    """The bot's decisions in each game. It starts half of them, against each opponent in turn."""
    played = []
    with no_table():
        for number in range(games):
            player, opponent = number % 2, OPPONENTS[number % len(OPPONENTS)]
            bots = (opponent, bot) if player else (bot, opponent)
            played.append(decisions_of(play_game(bots, f"{bot} {seed} {number}"), player))
    return played


def loss(games):
    return sum(game.lost for game in games) / sum(game.count for game in games)


def runs(games, size):
    return [games[start : start + size] for start in range(0, len(games) - size + 1, size)]


def estimates(players, losses=()):
    """The page's estimate for each list of games, and its level for each loss per decision."""
    listed = [[{"count": game.count, "lost": game.lost} for game in games] for games in players]
    text = json.dumps({"players": listed, "losses": list(losses)})
    answer = run_node(WEB / "src" / "testing" / "estimates.ts", text=text)
    return answer["estimates"], answer["levels"]


def trials(played, size):
    """For each bot, the estimate from each run of `size` games, and its level over all of them."""
    split = {bot: runs(games, size) for bot, games in played.items()}
    everyone = [run for each in split.values() for run in each]
    found, levels = estimates(everyone, map(loss, played.values()))
    rest = iter(found)
    return {
        bot: ([next(rest) for _ in each], level)
        for (bot, each), level in zip(split.items(), levels, strict=True)
    }


def in_order(tried):
    """The share of trials in which the four levels all come out in the right order."""
    rows = zip(*(tried[level][0] for level in LEVELS), strict=False)
    return fmean(all(a["level"] < b["level"] for a, b in pairwise(row)) for row in rows)


def covered(found, level):
    return fmean(each["low"] <= level <= each["high"] for each in found)
