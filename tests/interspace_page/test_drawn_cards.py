"""Which drawn cards the table shows, and what its advice makes of cards."""

import pytest

from spacebase_core.interspace.advanced.cards import CARDS, ENCOUNTERS
from spacebase_core.interspace.advice import foresight, orders
from tests.interspace_page.tables import Table, encounter, staged, unit


def test_every_encounter_is_shown_to_its_drawer_until_put_away():
    for card in ENCOUNTERS.keys() - {"merchants", "temporal_shift", "knowledge"}:  # these ask at once
        table = Table(encounter(card), people=1)
        assert f'data-card="{card}"' in table.draw().html
        assert CARDS[card].text[-20:] in table.view.question()
        table.view.on_close_report()
        assert "is-drawn" not in table.draw().html


@pytest.mark.parametrize(("card", "is_shown"), [("space_amoeba", True), ("insight", True), ("wonder", False)])
def test_a_bots_card_shows_only_if_it_affects_others(card, is_shown):
    draw = {"step": "exploration", "draws": ["empty"], "dice": [2, 2], "cards": [card]}
    table = Table(staged(unit(1, "scout", "1:2,0"), unit(0, "scout", "0:0,0"), active=1, **draw), people=1)
    assert ("is-drawn" in table.draw().html) == is_shown


@pytest.mark.parametrize(("objective", "vp"), [("builders", 2), ("warriors", 1)])
def test_industry_is_worth_what_the_objective_says(objective, vp):
    state = staged(objective=objective).state
    assert foresight.vp_for_levels(state, state.planets["Kor"]._replace(industry=3)) == vp


@pytest.mark.parametrize(("agent", "goes"), [("ion_storm", False), ("rogue_miners", True)])
def test_orders_stop_short_of_harmful_agents(agent, goes):
    game = staged(unit(0, "scout", "0:0,0"), step="movement", agents={agent: {"hex": "0:1,0"}})
    assert bool(orders.leg(game.state, [1], "0:1,0")) == goes
