"""The training, on a stand-in for the solved table: the engine that ships."""

from dataclasses import replace

import numpy as np
import pytest

from dicearena.knucklebones.engine import search
from dicearena.knucklebones.engine.network import Network
from dicearena.knucklebones.engine.training import schedule
from dicearena.knucklebones.engine.training.gradients import gradient
from dicearena.knucklebones.engine.training.learner import Learner
from dicearena.knucklebones.engine.training.samples import draw_samples


class Teacher:
    network = Network.load()

    def after_move(self, positions):
        return search.after_move(self.network, positions, 0)


@pytest.fixture(scope="module")
def samples():
    positions, equities = draw_samples(Teacher(), 30, np.random.default_rng(5))
    return positions, equities.astype(np.float32)


def squared_error(network, positions, equities):
    return ((network.after_move(positions) - equities) ** 2).sum()


def test_the_gradient_is_the_slope_of_the_error_of_the_network_that_plays(samples):
    network = Learner(np.random.default_rng(0)).network
    slope, error = gradient(network, *samples)
    assert error == pytest.approx(squared_error(network, *samples), rel=1e-4)

    def nudged(step):
        first, second = network.dense
        yield replace(network, embedding=network.embedding + step * slope.embedding)
        yield replace(network, dense=(first + step * slope.dense[0], second))
        yield replace(network, dense=(first, second + step * slope.dense[1]))
        yield replace(network, output=network.output + step * slope.output)

    step = 1e-4
    parts = (slope.embedding, *slope.dense, slope.output)
    for part, up, down in zip(parts, nudged(step), nudged(-step), strict=True):
        change = squared_error(up, *samples) - squared_error(down, *samples)
        assert change / (2 * step) == pytest.approx((part**2).sum(), rel=0.03)


def test_a_short_training_learns_and_its_seed_repeats_it(samples, monkeypatch, tmp_path):
    monkeypatch.setattr(schedule, "BATCH", 512)
    monkeypatch.setattr(schedule, "_WARMING_STEPS", 5)

    def trained(steps):
        training = schedule.Training(Teacher(), games=200, seed=3)
        for number in range(steps):
            training.step(number, steps)
        return training.learner.network

    assert (trained(2).embedding == trained(2).embedding).all()
    trained(40).save(tmp_path / "weights.npz")
    positions, equities = samples
    assert (
        abs(Network.load(tmp_path / "weights.npz").after_move(positions) - equities).mean() < 0.06
    )
