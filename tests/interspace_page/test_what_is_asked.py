"""What the bar under the map says: one contact at a time, who is met, and the news that matters most."""

from spacebase_core import bot, new_game
from spacebase_core.interspace.advice import news
from tests.interspace_page.battles import MERVTU, at_mervtu, three_contacts
from tests.interspace_page.tables import Table, options_on, parts, text_of, unit


def bar(table):
    (found,) = parts(table.draw(), "question")
    return found


def said(table):
    return text_of(parts(bar(table), "question-text")[0])


def test_several_contacts_are_asked_about_one_at_a_time():
    table, asked = Table(three_contacts(), 1), []
    for _ in range(4):
        has_odds = bool(parts(table.draw(), "is-theatre"))
        asked.append((table.view.pointer.hex, options_on(bar(table)), has_odds))
        table.press("Next")
    battle = (MERVTU, {("attack", MERVTU), ("join", MERVTU)}, True)
    assert asked == [
        battle,
        ("0:2,1", {("invade", "Solne", 2)}, False),
        ("0:3,0", {("join", "0:3,0")}, False),
        battle,
    ]


def test_a_contact_is_chosen_on_the_map_and_says_who_is_there():
    table = Table(three_contacts(), 1)
    assert said(table).startswith("You meet Bo at Mervtu")
    table.press("0:3,0")
    assert said(table).startswith("You meet Bo in empty spaceThey have 2 scouts there.")
    table.press("0:2,1")
    assert said(table) == "Attack Solne?Conquest makes it yours, with its industry."


def test_a_request_to_share_a_hex_says_who_has_come():
    table = Table(at_mervtu(unit(0, "transport", MERVTU, 2), unit(1, "cruiser", MERVTU)))
    table.device.uncover()
    assert said(table).endswith("They have 2 transports at Mervtu. If you refuse, they must attack or leave.")


def test_a_scout_on_an_unknown_hex_is_told_when_it_will_see():
    position = {"step": "movement", "units": [unit(0, "scout", "0:1,0"), unit(0, "scout", "0:0,0")]}
    table = Table(new_game("interspace", players=2, seed=1, position=position), 1)
    assert "revealed" not in said(table)
    table.play("0:1,0", "0:2,0")
    assert "Unknown hexes are revealed when movement ends." in said(table)
    table.play("End movement")
    assert "0:2,0" in table.view.scene.view["hexes"]


def test_the_headline_has_a_planet_before_other_finds_and_no_battle_without_its_end():
    game = new_game("interspace", players=3, seed=2, turn_limit=12)
    captain, turn, kinds = bot("captain", seed=2), 0, set()
    while decision := game.decision:
        if (decision.seat, decision.kind) == (0, "economy") and game.turn > turn:
            turn, scene = game.turn, Table(game, 1).view.scene
            told = news.weightiest(scene)
            assert all(event[1] == 0 for event in told if event[0] == "discovered")
            finds = [event for event in news.since_last_turn(scene) if event[:2] == ("discovered", 0)]
            if any(event[3] == "planet" for event in finds):
                kinds.add("find")
                terrains = [event[3] for event in told if event[0] == "discovered"]
                assert "empty" not in terrains
                assert "planet" in terrains or not terrains
            if battles := [event for event in told if event[0] == "battle"]:
                kinds.add("battle")
                assert (told[1][0], told[1][2]) == ("battle_over", battles[0][2])
        game.apply(captain.choose(game))
    assert kinds == {"find", "battle"}
