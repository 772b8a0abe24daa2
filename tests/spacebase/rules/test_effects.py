"""Every effect is completely defined, and one that says no more than it must is handled safely."""

import subprocess
import sys
from random import Random
from typing import get_args

import pytest

from harness.card_tables import able_ship, ship
from spacebase_core import bot, loads, new_game
from spacebase_core.spacebase.advice.assist import obvious_options
from spacebase_core.spacebase.advice.targets import lacking
from spacebase_core.spacebase.bots import captain
from spacebase_core.spacebase.bots.weighing import Weighing
from spacebase_core.spacebase.bots.weights import TUNED
from spacebase_core.spacebase.cards.wording import read_effect, write_effects
from spacebase_core.spacebase.coach import hint, hints
from spacebase_core.spacebase.effects import EFFECTS, QUESTIONS, effect_of, kinds_that
from spacebase_core.spacebase.effects.definition import Definition, Phrase, Question
from spacebase_core.spacebase.payout.gains import gain
from spacebase_core.spacebase.saving.kinds import reader_for
from spacebase_core.spacebase.state import STEPS
from spacebase_core.spacebase.turn.setup import STANDARD_START
from spacebase_core.spacebase.vocabulary.events import Event
from spacebase_core.spacebase.vocabulary.options import PASS, Decision, DecisionKind
from spacebase_core.spacebase.vocabulary.steps import EffectKind, Step
from spacebase_core.table.codec import shapes_of
from tests.spacebase.helpers import position

ABILITIES = [kind for kind, effect in EFFECTS.items() if effect.printed_in != "rewards"]
REWARDS = [kind for kind, effect in EFFECTS.items() if effect.printed_in != "abilities"]
SHIPYARD = ("ride", "merbold", "anders", "leonov")


def example(kind):
    return read_effect(EFFECTS[kind].phrase.example.lower())


def table_with(card, *, charged=False, **seat):
    """Seat 0 has the card in sector 1, and will roll 1 and 2. It has another with room for a charge."""
    spare = able_ship("spare", "green: 1 credit", 3, sector=9)
    charges = {card["id"]: 2} if charged else {}
    mine = {"stationed": {1: card["id"], 9: "spare"}, "charges": charges, "credits": 9, **seat}
    return position(mine, {"vp": 9}, rolls=[(1, 2)], shipyard=SHIPYARD, cards=[card, spare])


def play_out_the_turn(game, seed):
    """By chance, but using the card when it can. All who read a position must make sense of each one."""
    random, asked = Random(seed), set()
    while game.turn == 1 and (decision := game.decision):
        asked.add(decision.kind)
        assert loads(game.dumps()).decision == decision
        for name in ("cadet", "captain", "admiral"):
            assert bot(name).choose(game) in decision.options
        assert set(obvious_options(game.state, ())) <= set(decision.options)
        assert all(advice.title for advice in hint(game))
        game.apply(
            ("use", "it") if ("use", "it") in decision.options else random.choice(decision.options[-2:])
        )
    assert game.story()
    return asked


def test_the_vocabulary_names_exactly_the_effects_that_are_defined():
    assert set(EFFECTS) == set(get_args(EffectKind))


def test_each_kind_of_decision_belongs_to_the_turn_or_to_an_effect():
    assert {*captain._CHOOSERS, *QUESTIONS} == set(get_args(DecisionKind))


@pytest.mark.parametrize("kind", EFFECTS)
def test_an_effect_reads_back_its_own_example_and_names_real_events(kind):
    assert example(kind).kind == kind
    assert write_effects((example(kind),)) == EFFECTS[kind].phrase.example
    assert set(EFFECTS[kind].leaves or ()) <= set(shapes_of(Event))


@pytest.mark.parametrize("kind", ABILITIES)
def test_an_effect_becomes_a_step_that_a_save_can_hold(kind):
    step = example(kind).step(0, "ride")
    assert reader_for(new_game("spacebase").state.settings).read(Step, step, "The step") == step
    assert effect_of(step) == example(kind)


@pytest.mark.parametrize("kind", ABILITIES)
def test_an_effect_is_worth_something_to_captain(kind):
    # A swap or a shift needs something to reach for.
    state = table_with(ship("it", "9 credits"), stationed={8: "it"}).game.state
    assert Weighing(state, state.decision, TUNED).now.effects_worth([example(kind)]) > 0


@pytest.mark.parametrize("kind", ABILITIES)
def test_an_ability_plays_with_the_bots_the_assistant_the_coach_and_saves(kind):
    table = table_with(able_ship("it", f"green: {EFFECTS[kind].phrase.example}", 2), charged=True)
    asked = play_out_the_turn(table.game, 1)
    assert (0, "it") in table.events("use")
    assert {question.kind for question in EFFECTS[kind].asks[:1]} <= asked


@pytest.mark.parametrize("kind", REWARDS)
def test_a_reward_plays_with_the_bots_the_assistant_the_coach_and_saves(kind):
    table = table_with(ship("it", EFFECTS[kind].phrase.example)).roll()
    assert hint(table.game)
    play_out_the_turn(table.take_dice().game, 1)
    assert (0, "station", 1) in [event[:3] for event in table.events("paid")]


def test_playing_the_rules_imports_no_bot_and_no_coach():
    program = "import sys, spacebase_core as core; core.new_game('spacebase'); print(*sys.modules)"
    loaded = subprocess.run(
        [sys.executable, "-c", program], capture_output=True, text=True, check=True
    ).stdout
    assert "spacebase.effects.acquiring" in loaded
    assert not [name for name in ("bots", "admiral", "coach", "certainty") if f"spacebase.{name}" in loaded]


@pytest.fixture
def strangers(monkeypatch):
    """Effects that keep every default: one turns the decks over, one gains credits, and one asks."""

    def flip(state, seat, card_id):
        state.decks = {level: deck[::-1] for level, deck in state.decks.items()}

    steps = {
        "flip": flip,
        "windfall": lambda state, seat, card_id: gain(state, seat, "ability", STANDARD_START),
        "wish": lambda state, seat, card_id: Decision(
            seat, "wish", [PASS, ("wish", 1), ("wish", 2)], card_id
        ),
    }
    for kind, step in steps.items():
        definition = Definition(
            kind, Phrase.fixed(kind), f"{kind} it".format, lambda *_: 1, printed_in="both"
        )
        monkeypatch.setitem(EFFECTS, kind, definition)
        monkeypatch.setitem(STEPS.runs, kind, step)
    monkeypatch.setitem(STEPS.answers, "wish", lambda *_: None)
    monkeypatch.setitem(QUESTIONS, "wish", Question("wish", "Wish for what?", "Wish for {}".format))
    kinds_that.cache_clear()
    yield
    kinds_that.cache_clear()


@pytest.mark.usefixtures("strangers")
class TestAnEffectThatSaysNoMoreThanItMust:
    @pytest.mark.parametrize(("ability", "answer"), [("1 credit", (PASS,)), ("flip", ())])
    def test_the_assistant_never_passes_it(self, ability, answer):
        rival = {"stationed": {1: "it"}, "charges": {"it": 1}}
        table = position({}, rival, cards=[able_ship("it", f"green: {ability}")])
        assert table.asked == (1, "before_roll")
        assert obvious_options(table.game.state, ()) == answer

    @pytest.mark.parametrize(("reward", "answer"), [("", (("sum", 3),)), ("flip", ())])
    def test_the_assistant_never_takes_the_dice_past_it(self, reward, answer):
        cards = [ship("it", reward), ship("blank"), ship("rich", "5 credits")]
        table = position({"stationed": {1: "it", 2: "blank", 3: "rich"}}, rolls=[(1, 2)], cards=cards).roll()
        assert obvious_options(table.game.state, ()) == answer

    def test_nobody_is_told_that_it_does_nothing(self):
        game = table_with(able_ship("it", "green: flip", 2), charged=True).game
        assert lacking(game.state, 0, "it") is None
        reasons = {advice.title: advice.reason for advice in hint(game)}
        assert reasons["Use It"].startswith("Spends 1 charge to flip it.")
        assert hints.BEATEN not in reasons["Use It"]
        assert "not counting special effects" in reasons["Roll the dice"]

    def test_the_coach_names_it_once_among_what_the_dice_pay(self):
        table = table_with(ship("it", "windfall"), stationed={1: "it", 2: None}).roll()
        reasons = {advice.title: advice.reason for advice in hint(table.game)}
        assert reasons["Take sectors 1 and 2"].startswith("Pays the right to windfall it.")

    @pytest.mark.parametrize(("ability", "is_sure"), [("1 credit", True), ("flip", False)])
    def test_the_coach_calls_no_win_sure_while_it_is_in_sight(self, ability, is_sure):
        rival, cards = {"deployed": {1: ["it"]}}, [able_ship("it", f"green: {ability}")]
        table = position(rival, {"vp": 45}, active=1, rolls=[(5, 6)], cards=cards).until(1, "buy")
        assert hint(table.game)[0].reason.endswith((hints.WINS, hints.WINS_AT_ONCE)) == is_sure

    def test_its_question_has_titles_and_answers(self):
        game = table_with(able_ship("it", "green: wish", 2), charged=True).use("it").game
        assert {advice.title for advice in hint(game)} == {"Do nothing", "Wish for 1", "Wish for 2"}
        assert obvious_options(game.state, ()) == ()
        for name in ("cadet", "captain", "admiral"):
            assert bot(name).choose(game) in game.decision.options
