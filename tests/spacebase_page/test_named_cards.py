"""Wherever a card is named, it is shown, or lit on the table."""

from random import Random

from spacebase_core import new_game
from spacebase_core.spacebase.coach import Advice
from tests.spacebase_page.tables import Table, inside, position

# isort: split
from spacebase_web.kit.markup import el
from spacebase_web.shell.coach.advice import advice_parts
from spacebase_web.spacebase.cards.mentions import Mentions

CARDS = new_game(players=7, miners=True).state.settings.cards


def shown_in(*nodes):
    return [
        each.attributes["data-name"]
        for node in nodes
        for each in inside(node)
        if each.has_class("slip-sides")
    ]


def test_a_name_is_matched_whole_and_a_players_name_is_not_a_card():
    mentions = Mentions(CARDS, ["Sam Scott", "Gordon", "A"])
    text = "Sam Scott got Allen, Hicks Base and Monitor-Relay 7. Gordon Rides on Allen’s Scott."
    named = [card.short_name for card in mentions.cards_in(text)]
    assert named == ["Allen", "Hicks Base", "Monitor-Relay 7", "Scott"]


def test_a_question_lights_the_cards_that_it_names():
    table = Table(position({"credits": 5}, phase="buy", shipyard=["bregovoy"]))
    assert table.all(".named") == []
    table.press("#sale-bregovoy")
    assert [node.attributes["id"] for node in table.all(".named")] == ["sale-bregovoy", "station-7"]


def test_a_picked_card_waits_in_its_sector_until_it_is_confirmed_or_cancelled():
    table = Table(position({"credits": 5}, phase="buy", shipyard=["bregovoy"]))
    table.press("#sale-bregovoy")
    table.answer("Cancel")
    assert table.all(".card.waiting") == []
    table.press("#sale-bregovoy")
    assert (
        table.texts(".card.waiting .card-name")
        == table.texts("#station-7 .waiting .card-name")
        == ["Bregovoy"]
    )
    table.answer("Buy")
    assert (table.all(".card.waiting"), table.texts("#station-7 .card-name")) == ([], ["Bregovoy"])


def test_the_recap_shows_what_a_rival_bought_and_a_press_reads_it():
    game = position({}, {"credits": 5}, active=1, first=1, phase="buy", shipyard=["bregovoy"])
    game.apply(("buy", "bregovoy", 7))
    table = Table(game)
    assert shown_in(*table.all("#question")) == ["Bregovoy"]
    table.press(".rivals-card")
    assert (table.app.sheet().title, table.all(".obstacle")) == ("Bregovoy", [])


def test_advice_shows_the_cards_of_its_title_and_its_reason():
    advice = Advice((), 0.5, "Buy Ride for sector 2", "Leaves enough for Arrow Base.")
    parts = advice_parts(advice, Mentions(CARDS, ["You", "Vega"]).slips, None)
    assert shown_in(el("div", parts)) == ["Ride", "Arrow Base"]


def test_over_whole_games_the_log_shows_each_card_of_a_turn_once():
    shown = 0
    for seed in range(3):
        game, chance = new_game(players=3 + 2 * seed, seed=seed, miners=True, turn_limit=14), Random(seed)
        cards = game.state.settings.cards.by_id
        while game.decision:
            game.apply(chance.choice(game.decision.options))
        table = Table(game, run=False)
        log = table.screen.device.view.log
        for drawn, turn in zip(table.all(".side-log .log-turn"), log.turns_back(), strict=False):
            told = (event for event in turn.events if event[0] != "refill")
            named = {cards[value].short_name for event in told for value in event[2:] if value in cards}
            assert sorted(shown_in(drawn)) == sorted(named)
            shown += len(named)
    assert shown > 20
