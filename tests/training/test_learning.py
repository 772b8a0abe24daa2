"""Admiral's training: seeded, resumable, and it learns."""

import subprocess
import sys
from itertools import islice
from pathlib import Path

import numpy as np
import pytest

from training.arena import INPUTS, flattened
from training.box import Box
from training.course import Course, OtherPlanError, Plan
from training.learner import Learner, whole_numbers
from training.model import forward, gradients, random_layers

SHORT = Plan(generations=2, games=8)


def whims(seed):
    layers = random_layers(np.random.default_rng(seed))
    layers[0] /= 1000
    return layers


def trained(folder, plan, jobs=1, stop_after=None):
    course = Course(folder, plan)
    list(islice(course.run(jobs), stop_after))
    return whole_numbers(course.learner.layers())


@pytest.mark.usefixtures("arena")
def test_an_interrupted_run_ends_with_the_same_weights_on_any_number_of_cores(tmp_path):
    interrupted = trained(tmp_path / "resumed", SHORT, stop_after=1)
    with pytest.raises(OtherPlanError, match="--generations 2 --games 8 --seed 0"):
        Course(tmp_path / "resumed", SHORT._replace(seed=1))
    whole = trained(tmp_path / "whole", SHORT, jobs=2)
    assert trained(tmp_path / "resumed", SHORT) == whole != interrupted
    assert trained(tmp_path / "other", SHORT._replace(seed=1)) != whole


def test_without_a_compiler_the_command_says_what_it_needs(tmp_path, monkeypatch):
    monkeypatch.setenv("CC", "no-such-compiler")
    command = [sys.executable, "-m", "training", tmp_path, "--output", tmp_path / "weights.bin"]
    result = subprocess.run(
        command, cwd=Path(__file__).parents[2], capture_output=True, text=True, check=False
    )
    assert result.returncode == 1
    assert "needs GCC or Clang" in result.stderr


def test_the_gradients_are_the_slopes_of_the_cross_entropy():
    chance = np.random.default_rng(1)
    layers = [layer.astype(np.float64) for layer in random_layers(chance)]
    inputs, targets = chance.normal(size=(5, 3, INPUTS)), chance.dirichlet([1, 1, 1], 5)

    def loss(index, nudge):
        nudged = [layer + nudge if number == index else layer for number, layer in enumerate(layers)]
        return -(targets * np.log(forward(nudged, inputs)[1])).mean()

    for index, slope in enumerate(gradients(layers, inputs, targets)[0]):
        nudge = chance.normal(0, 1e-7, slope.shape)
        assert loss(index, nudge) - loss(index, -nudge) == pytest.approx(2 * (slope * nudge).sum(), rel=1e-3)


def test_a_little_self_play_beats_an_untaught_network(arena):
    box, chance, untaught = Box(2), np.random.default_rng(1), flattened(whims(1))
    learner = Learner.untaught(
        arena.self_play(box, untaught, range(50), 1).inputs.reshape(-1, INPUTS), chance
    )
    for start in range(0, 600, 100):
        lesson = arena.self_play(box, flattened(learner.layers()), range(start, start + 100), 1)
        learner.study([lesson] * 2, 0.004, chance)
    wins = arena.challenge(box, untaught, flattened(learner.layers()), range(200))[:, 0]
    assert wins.mean() > 0.7


def test_the_luck_of_the_dice_comes_to_nothing_on_average(arena):
    layers = whims(2)
    layers[-1] *= 100  # so that its opinions swing with the dice
    luck = arena.challenge(Box(2), flattened(layers), flattened(whims(3)), range(300))[:, 1]
    assert luck.std() > 0.01
    assert abs(luck.mean()) < 0.2 * luck.std()
