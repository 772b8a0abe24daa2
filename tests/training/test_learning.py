"""Admiral's training: seeded, resumable, and it learns."""

import subprocess
import sys
from itertools import islice
from pathlib import Path

import numpy as np
import pytest

from spacebase_core.spacebase.admiral.network import WEIGHTS_FILE
from training import appraisal
from training.appraisal import APPRAISER, TRIAL_INPUTS
from training.arena import INPUTS, flattened
from training.box import Box
from training.course import BATCH, Course, OtherPlanError, Plan, whims
from training.learner import Learner
from training.model import VALUE_NETWORK, forward
from training.weights import layers_in, whole_numbers

SHORT = Plan(generations=2, games=8, seed=0, start="random")


def untaught(seed):
    chance = np.random.default_rng(seed)
    return whims(APPRAISER, chance) + whims(VALUE_NETWORK, chance)


def trained(folder, plan, jobs=1, stop_after=None):
    course = Course(folder, plan)
    list(islice(course.run(jobs), stop_after))
    return whole_numbers(course.layers())


def test_an_interrupted_run_ends_with_the_same_weights_on_any_number_of_cores(tmp_path, arena, monkeypatch):
    monkeypatch.setattr("training.course.Arena", lambda _: arena)  # compiled once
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


def cross_entropy(layers, inputs, targets):
    return -(targets * np.log(forward(layers, inputs)[1])).mean()


def huber_loss(layers, inputs, targets):
    errors = abs(appraisal.forward(layers, inputs)[1] - targets)
    counted = np.minimum(errors, appraisal.LARGEST_ERROR)
    return (counted * (errors - counted / 2)).mean()


@pytest.mark.parametrize(
    ("model", "loss", "shape"),
    [(VALUE_NETWORK, cross_entropy, (5, 3, INPUTS)), (APPRAISER, huber_loss, (20, TRIAL_INPUTS))],
)
def test_the_gradients_are_the_slopes_of_the_loss(model, loss, shape):
    chance = np.random.default_rng(1)
    layers = [layer.astype(np.float64) for layer in model.random_layers(chance)]
    inputs, targets = chance.normal(size=shape), chance.dirichlet(np.ones(shape[-2]), shape[:-2])

    def nudged(index, nudge):
        return loss(
            [layer + nudge if number == index else layer for number, layer in enumerate(layers)],
            inputs,
            targets,
        )

    for index, slope in enumerate(model.gradients(layers, inputs, targets)[0]):
        nudge = chance.normal(0, 1e-7, slope.shape)
        assert nudged(index, nudge) - nudged(index, -nudge) == pytest.approx(
            2 * (slope * nudge).sum(), rel=1e-3
        )


def test_a_learner_that_adopts_a_network_answers_as_that_network_did():
    chance = np.random.default_rng(1)
    layers, inputs = VALUE_NETWORK.random_layers(chance), chance.integers(0, 4, (50, 3, INPUTS))
    learner = Learner.untaught(VALUE_NETWORK, inputs, chance)
    learner.adopt(layers)
    assert forward(learner.layers(), inputs)[1] == pytest.approx(forward(layers, inputs)[1], abs=1e-5)


def test_a_little_self_play_beats_an_untaught_network(arena):
    box, chance, whimsical = Box(2), np.random.default_rng(1), untaught(1)
    sample = arena.self_play(box, flattened(whimsical), range(30), 1).moments.inputs
    learner, appraising = Learner.untaught(VALUE_NETWORK, sample, chance), whimsical[:3]
    for start in range(0, 360, 60):
        record = arena.self_play(box, flattened(appraising + learner.layers()), range(start, start + 60), 1)
        learner.study([record.moments] * 2, 0.004, BATCH, chance)
    wins = arena.challenge(box, flattened(whimsical), flattened(appraising + learner.layers()), range(120))[
        :, 0
    ]
    assert wins.mean() > 0.7


def test_the_appraiser_foretells_the_gains_of_ships_that_the_arena_tries(arena):
    layers = layers_in(WEIGHTS_FILE.read_bytes())
    inputs, gains = arena.self_play(Box(2), flattened(layers), range(20), 1).trials
    assert np.corrcoef(appraisal.forward(layers, inputs.astype(np.float32))[1], gains)[0, 1] > 0.7


def test_rollouts_begin_with_the_favourite_ahead_by_a_little(arena):
    chances = arena.second_guess(Box(2), flattened(layers_in(WEIGHTS_FILE.read_bytes())), 1, 0.02, 4, 2)
    leads = chances[:, :, 0] - chances[:, :, 1]
    assert len(chances) > 3
    assert 0 < np.median(leads[..., 0]) < 0.02
    assert leads[..., 0].std(axis=1).max() < 1e-3 < leads[..., 2].std(axis=1).mean()


def test_the_luck_of_the_dice_comes_to_nothing_on_average(arena):
    layers = untaught(2)
    layers[-1] *= 100  # so that its opinions swing with the dice
    luck = arena.challenge(Box(2), flattened(layers), flattened(untaught(3)), range(300))[:, 1]
    assert luck.std() > 0.01
    assert abs(luck.mean()) < 0.2 * luck.std()
