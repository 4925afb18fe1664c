import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from hypothesis import given, settings
from hypothesis import strategies as st
from pettingzoo.test import api_test, seed_test

from dicearena.envs import KnucklebonesBatch, as_bot, highdice_v0, knucklebones_v0, single_agent
from dicearena.errors import IllegalMoveError
from dicearena.knucklebones import State
from dicearena.knucklebones.notation import read_position
from dicearena.matches import play_match

pytestmark = [
    # PettingZoo gives these warnings for every environment with a mask that is not one of its own.
    pytest.mark.filterwarnings("ignore:Observation (is not a NumPy|space for each)"),
]
both = pytest.mark.parametrize("game", [knucklebones_v0, highdice_v0])


@both
def test_pettingzoo_accepts_the_api(game):
    api_test(game.env(), num_cycles=60)


@both
def test_a_seed_repeats_a_game(game):
    seed_test(game.env, num_cycles=60)


@both
def test_random_play_ends_with_opposite_rewards(game):
    env, rewards = game.env(render_mode="ansi"), {}
    env.reset(seed=1)
    for agent in env.possible_agents:
        env.action_space(agent).seed(1)
    for agent in env.agent_iter():
        seen, rewards[agent], ended, cut_off, _ = env.last()
        assert not cut_off
        assert env.observation_space(agent).contains(seen)
        env.step(None if ended else env.action_space(agent).sample(seen["action_mask"]))
    assert sorted(rewards.values()) in ([-1, 1], [0, 0])
    assert env.render().startswith("player_")


def test_an_action_outside_the_mask_is_an_error_and_changes_nothing():
    env = highdice_v0.env()
    env.reset(seed=0)
    with pytest.raises(IllegalMoveError, match="not in the action mask"):
        env.step(0)
    assert (env.agent_selection, any(env.terminations.values())) == ("player_0", False)


def test_the_knucklebones_observation_is_laid_out_as_documented():
    rows = knucklebones_v0.observation(read_position("414/./.:./5/."), 2).reshape(7, 6).tolist()
    assert (rows[0], rows[4], rows[6]) == (
        [1, 0, 0, 2, 0, 0],
        [0, 0, 0, 0, 1, 0],
        [0, 1, 0, 0, 0, 0],
    )


def test_each_high_dice_player_sees_the_table_from_their_own_edge():
    env = highdice_v0.env()
    env.reset(seed=0)
    near, far = (env.observe(agent)["observation"][:64].reshape(16, 4) for agent in env.agents)
    assert (near * [1, -1, -1, 1] == far).all()


@pytest.mark.parametrize("action", [np.array([2]), np.array([[2]]), np.array(2), np.int8(2), [2]])
def test_an_action_may_come_in_an_array(action):
    env = knucklebones_v0.env()
    env.reset(seed=0)
    for wrong in (np.array([0, 1]), np.array([]), np.array([0.5]), "a", None):
        with pytest.raises(IllegalMoveError):
            env.step(wrong)
    env.step(action)
    columns = env.observe("player_0")["observation"][:18].reshape(3, 6)
    assert columns.sum(1).tolist() == [0, 0, 1]


@pytest.mark.parametrize("game", ["knucklebones", "highdice"])
def test_one_agent_passes_gymnasiums_checks_and_plays_a_bot_to_the_end(game):
    env = single_agent(game, "easy")
    check_env(env)
    env.reset(seed=3, options={"first": False})
    rng, ended = np.random.default_rng(0), False
    while not ended:
        action = rng.choice(np.flatnonzero(env.action_masks()))
        _, reward, ended, _, info = env.step(action)
    assert env.position.over
    assert reward == {None: 0, 1: 1, 0: -1}[env.position.winner]
    assert "illegal" not in info


def test_the_opponent_may_be_a_function_and_an_illegal_action_loses():
    env = single_agent("knucklebones", lambda state, die, rng: state.legal[-1])
    env.reset(seed=1, options={"first": True})
    rewards = [env.step(0)[1] for _ in range(4)]
    assert rewards == [0, 0, 0, -1]
    assert [len(column) for column in env.position.boards[1]] == [0, 0, 3]


@pytest.mark.parametrize("game", ["knucklebones", "highdice"])
def test_a_policy_as_a_bot_sees_and_does_what_it_did_in_the_environment(game):
    def policy(observation, mask):
        asked.append((observation.tolist(), mask.tolist()))
        return np.flatnonzero(mask)[-1:]

    env, bot, asked = single_agent(game, "easy"), as_bot(game, policy), []
    observation, _ = env.reset(seed=2, options={"first": False})
    for _ in range(5):
        bot(env.position, *([env.die] if game == "knucklebones" else []), None)
        observation, *_ = env.step(policy(observation, env.action_masks()))
        assert asked[-2] == asked[-1]
    assert play_match(game, bot, "easy", games=1).games == 1


@settings(max_examples=10)
@given(st.integers(0, 2**32))
def test_a_batch_does_what_the_rules_do(seed):
    batch, rng, games_ended = KnucklebonesBatch(16, seed), np.random.default_rng(seed), 0
    observations = batch.reset()
    for _ in range(70):
        positions, masks = [batch.position(game) for game in range(16)], batch.action_masks()
        for (state, die), seen, mask in zip(positions, observations, masks, strict=True):
            assert (seen == knucklebones_v0.observation(state, die)).all()
            assert tuple(np.flatnonzero(mask)) == state.legal
        actions = (rng.random((16, 3)) * masks).argmax(axis=1)
        observations, rewards, ended = batch.step(actions)
        for game, (state, die) in enumerate(positions):
            after = state.place(die, int(actions[game])).after
            assert batch.position(game)[0] == (State() if after.over else after)
            assert ended[game] == after.over
            assert rewards[game] == (
                0 if after.winner is None else 1 if after.winner == state.turn else -1
            )
        games_ended += ended.sum()
    assert games_ended > 16


@pytest.mark.parametrize("actions", [[0, 3], [0, -1], [0], [0.0, 1.0]])
def test_a_batch_refuses_bad_actions_and_moves_no_game(actions):
    batch = KnucklebonesBatch(2)
    with pytest.raises(IllegalMoveError):
        batch.step(actions)
    assert batch.position(0)[0] == State()
