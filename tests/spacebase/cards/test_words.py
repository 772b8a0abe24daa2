"""Cards and games in words, and the figures of a finished game."""

from typing import get_args

import pytest

from spacebase_core import Seating, bot, new_game
from spacebase_core.spacebase.advice.figures import review
from spacebase_core.spacebase.cards import explain
from spacebase_core.spacebase.cards.sets import built_in
from spacebase_core.spacebase.cards.wording import read_effect
from spacebase_core.spacebase.effects import EFFECTS, QUESTIONS
from spacebase_core.spacebase.turn.miners import DICE
from spacebase_core.spacebase.vocabulary.events import Event
from spacebase_core.spacebase.vocabulary.options import DecisionKind
from spacebase_core.spacebase.words.questions import TITLES
from spacebase_core.spacebase.words.story import tell
from spacebase_core.table.codec import shapes_of
from tests.spacebase.helpers import position


def test_a_turn_is_told_in_plain_words():
    mine = {"stationed": {"7": "merbold", "8": "aksyonov"}, "credits": 8, "income": 2}
    table = position(mine, rolls=[[3, 4]], colonies=["frisch-outpost"])
    table.game.seating = Seating(("Ada", "Bo"), ("human", "human"))
    table.roll().take_sum().skip().buy("frisch-outpost")
    assert [line.text for line in table.game.story()] == [
        "Ada received 8 credits and 2 income.",
        "Round 1: Ada",
        "Ada rolled 3 and 4.",
        "Ada took sector 7, followed an arrow to 8 and gained 1 credit and a charge on Aksyonov.",
        "Ada spent 9 credits on Frisch Outpost for sector 1, deployed McCandless II and gained 3 VP.",
        "Ada collected 2 credits from income.",
        "Round 1: Bo",
    ]


@pytest.mark.parametrize("kind", shapes_of(Event))
def test_every_kind_of_event_is_told(kind):
    def example(hint):
        """A Literal's first value, or one that suits an Annotated's label."""
        first, *labels = get_args(hint) or (hint,)
        named = {"card": "merbold", "die": next(iter(DICE))}.get(*labels[:1] or [None])
        return named or {int: 1, type(None): None}.get(first, first)

    (shape,) = shapes_of(Event)[kind]
    lines = tell(new_game(seed=1).state, [(kind, *map(example, shape))], ["Ada", "Bo"])
    assert len(lines) == (kind not in ("refill", "restock", "shift"))


def test_every_kind_of_decision_has_one_title():
    assert sorted([*TITLES, *QUESTIONS]) == sorted(get_args(DecisionKind))


def test_a_cards_text_gives_its_price_in_charges_for_the_table():
    side = built_in("base")["kubasov"].station
    assert explain.reward_text(side) == "Gain 1 credit and add a charge."
    assert explain.charge_text(side, 3).startswith(
        "Spend 3 charges to swap all your cards in sectors 5 and 8."
    )
    assert "4, 3, 2 or 2 charges" in explain.charge_text(side, None)


def test_every_effect_has_a_sentence_of_its_own():
    sentences = {
        explain.effects((read_effect(effect.phrase.example.lower()),)) for effect in EFFECTS.values()
    }
    assert len(sentences) == len(EFFECTS)


def test_the_review_of_a_whole_game_adds_up_to_its_end():
    for players in (2, 7):
        game, player = new_game("spacebase", players, seed=players, miners=True), bot("random")
        while not game.over:
            game.apply(player.choose(game))
        figures, seen = review(game.events, players), game.view(None)
        assert (
            [line[-1] for line in figures.vp]
            == [sum(vp.values()) for vp in figures.vp_sources]
            == game.scores
        )
        assert [line[-1] for line in figures.income] == [seat["income"] for seat in seen["seats"]]
        assert len(figures.vp[0]) == seen["round"] + 1
        assert sum(sum(sums.values()) for sums in figures.sums) == game.turn
        assert game.story()[-1].seat in game.winners


def test_the_review_counts_a_rerolled_turn_by_the_dice_that_were_kept():
    mine = {"deployed": {"3": ["volynov"]}, "charges": {"volynov": 1}}
    table = position(mine, rolls=[[1, 2], [6, 5]]).roll().use("volynov").choose("reroll", 1, 2)
    sums = review(table.game.events, 2).sums[0]
    assert {total: count for total, count in sums.items() if count} == {11: 1}
