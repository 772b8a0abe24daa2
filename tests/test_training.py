"""Admiral's training: seeded, resumable, and shipped without loss."""

import numpy as np
import pytest

from spacebase_core.spacebase.admiral.features import BLOCK_SIZES
from spacebase_core.spacebase.admiral.network import Network
from training import self_play
from training.__main__ import train
from training.learner import Learner


@pytest.fixture(autouse=True)
def short_games(monkeypatch):
    monkeypatch.setattr(self_play, "MOST_ROUNDS", 8)


def random_games(count):
    played = b"".join(self_play.play(None, number) for number in range(count))
    return np.frombuffer(played, np.int16).reshape(-1, self_play.WIDTH)


def test_an_interrupted_run_ends_with_the_same_weights(tmp_path):
    def weights(folder, generations, seed=0):
        return train(tmp_path / folder, generations, games=4, seed=seed, jobs=1)

    interrupted = weights("resumed", 2)
    assert weights("resumed", 3) == weights("whole", 3) != interrupted
    assert weights("other", 2, seed=1) != interrupted


def test_whole_numbers_give_the_chances_that_were_learned():
    rows, chance = random_games(7), np.random.default_rng(1)
    learner = Learner.untaught(rows, chance)
    for _ in range(150):
        learner.study(rows, 0.01, chance)
    network, learned = Network(learner.whole_numbers()), learner.chances(rows)
    assert learned.max() - learned.min() > 0.05
    for row, expected in zip(rows[::20], learned[::20], strict=True):
        blocks = np.split(row[: self_play.INPUTS], np.cumsum(BLOCK_SIZES)[:-1])
        assert network.chance(tuple(tuple(block.tolist()) for block in blocks)) == pytest.approx(
            expected, abs=0.002
        )


def test_the_luck_of_the_dice_comes_to_nothing_on_average():
    luck = random_games(150)[:, self_play.INPUTS : self_play.INPUTS + self_play.LUCK].astype(float)
    assert (abs(luck.mean(axis=0)) < 0.06 * luck.std(axis=0)).all()
