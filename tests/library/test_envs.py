import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

from dicearena.envs import highdice_v0, knucklebones_v0
from dicearena.errors import IllegalMoveError
from dicearena.knucklebones.notation import read_position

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
