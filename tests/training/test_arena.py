"""The arena that admiral trains in must be the game that it plays: the core is the measure."""

from collections import Counter
from itertools import islice

import numpy as np
import pytest

from spacebase_core.spacebase import rules
from spacebase_core.spacebase.admiral.features import seat_blocks
from spacebase_core.spacebase.admiral.foresight import TURN_START
from spacebase_core.spacebase.admiral.network import WEIGHTS_FILE, shipped_network
from spacebase_core.spacebase.cards.model import FREE
from tests.training.positions import APPRAISALS, arena_judgement, arena_outcomes, core_inputs, random_play
from training.arena import flattened
from training.box import Box
from training.model import forward
from training.weights import layers_in

TABLES = [(2, {}), (3, {"frontier": True}), (4, {}), (2, {"miners": True}), (7, {"miners": True})]
GAMES = 5


@pytest.fixture(scope="module")
def layers():
    return layers_in(WEIGHTS_FILE.read_bytes())


@pytest.mark.parametrize(("players", "options"), TABLES)
def test_arena_learner_and_admiral_see_and_judge_alike(arena, layers, players, options):
    """The arena rounds its weights, so its appraisals and chances are only near."""
    box, weights = Box(players, **options), flattened(layers)
    network, gaps = shipped_network(), []
    for seed in range(GAMES):
        for state in islice(random_play(players, seed, **options), 0, None, 2):
            if state.decision.kind in (*TURN_START, "buy"):
                seen, chances = map(np.array, arena_judgement(arena, box, weights, state))
                inputs, own = np.array(core_inputs(state, network)), network.chances(seat_blocks(state))
                assert (seen == inputs)[:, :-APPRAISALS].all()
                assert forward(layers[3:], inputs[None].astype(np.float32))[1][0] == pytest.approx(
                    own, abs=0.005
                )
                gaps.append((abs(seen - inputs).max(), abs(chances - own).max()))
    in_appraisals, in_chances = np.quantile(gaps, 0.9, axis=0)
    assert in_appraisals <= 6
    assert in_chances < 0.01


def core_outcomes(state, options):
    """The deciding seat's inputs at the end of every line that begins with one of the options."""
    seat, found = state.decision.seat, set()
    start = state.copy()
    # A question to stop at, in place of whatever follows this one.
    start.pending[:-1] = [("normal_buy",)]
    lines = [(start, option) for option in options]
    while lines:
        before, option = lines.pop()
        after = before.copy()
        if any(event[0] in ("bonus_roll", "peek") for event in rules.apply(after, option)):
            return None
        if not after.decision or after.decision.kind in ("peek", "bonus_or_peek"):
            return None
        if after.decision.kind == "buy":
            found.add(core_inputs(after)[seat])
        else:
            lines += [(after, option) for option in after.decision.options]
    return found


@pytest.mark.parametrize(("players", "options"), TABLES)
def test_taking_the_dice_has_the_same_outcomes(arena, players, options):
    box, compared = Box(players, **options), Counter()
    for seed in range(GAMES):
        for state in random_play(players, seed, **options):
            if state.decision.kind != "take" or state.shift or state.bonus_dice:
                continue
            expected = core_outcomes(state, state.decision.options)
            if expected is None:
                continue
            found = arena_outcomes(arena, box, state)
            # Of two plain ways, the arena skips one that is no better in any respect.
            assert found == expected or (found < expected and len(expected - found) == 1)
            compared[min(len(found), 3)] += 1
    assert min(compared[ways] for ways in (1, 2, 3)) > 10


def test_using_an_ability_has_the_same_outcomes(arena):
    box, effects = Box(4), set()
    for seed in range(40):
        for state in random_play(4, seed):
            if state.decision.kind != "buy":
                continue
            for card_id, ability in state.consoles[state.active].ready.get(FREE, ()):
                use = ("use", card_id)
                if use in state.decision.options and (expected := core_outcomes(state, [use])):
                    assert arena_outcomes(arena, box, state, card_id) == expected, card_id
                    effects |= {part.kind for part in ability.parts}
    assert effects >= {
        "credits",
        "buy",
        "buy_into",
        "claim",
        "swap",
        "exchange",
        "place_charge",
        "move_charge",
        "attack",
    }
