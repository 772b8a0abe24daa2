"""Governors, scouts that explore by themselves, and colony ships that are sent to settle."""

from collections import Counter
from statistics import mean

import pytest

from harness import turn_links
from harness.interspace_orders import industry, press_once
from spacebase_core import new_game
from spacebase_core.interspace import assistance
from spacebase_core.interspace.advice import mandates
from spacebase_core.interspace.advice.orders import SETTLE
from spacebase_core.match import Device
from spacebase_core.match.links import sending
from tests.interspace_page.tables import unit
from tests.match.live.room import room
from tests.match.playing import dealt, reopenings, saved, seated

HOME, KOR = "0:0,0", "0:1,0"
STATION = unit(0, "system_station", HOME)


class Person:
    """In the first seat of a position. The rival does nothing that the test does not do for it."""

    def __init__(self, *units, take_backs=False, options=None, **position):
        game = new_game(
            "interspace", seed=1, position={"units": [*units, STATION], **position}, **options or {}
        )
        self.match = seated(game, "human,human", take_backs=take_backs)
        self.device = Device(self.match)

    @property
    def state(self):
        return self.match.game.state

    def delegate(self, name):
        self.give({name: mandates.given(self.state, name)})

    def give(self, orders):
        self.device.uncover()
        self.device.give_orders(orders)
        self.match.run()

    def play_until(self, kind):
        """Each economy of the person's is left to the governors."""
        start = self.state.turn, self.state.phase
        while (
            (asked := self.state.decision).seat
            or asked.kind != kind
            or (self.state.turn, self.state.phase) == start
        ):
            if (asked.seat, asked.kind) == (0, "economy"):
                self.give({assistance.ECONOMY: assistance.leaving_it_to_governors(self.state)})
            else:
                self.match.choose(asked.options[:1])
                self.match.run()

    def reason(self, name):
        return assistance.mandates_of(self.state, 0, self.match.memory.orders_of(0))[name].stopped_by(
            self.state
        )


def rich_kor(*units, **more):
    person = Person(*units, planets={"Kor": {"stock": {"ious": 4}}}, **more)
    person.delegate("Kor")
    return person


def test_a_governor_acts_only_when_its_person_ends_the_economy():
    person = rich_kor()
    assert person.state.planets["Kor"].industry == 2
    person.play_until("move")
    assert (person.state.planets["Kor"].industry, person.state.planets["Home 1"].stock) == (3, {"ious": 8})


def test_undo_takes_back_the_governors_work_and_then_the_governor():
    person = rich_kor(take_backs=True)
    before = saved(person.match)
    person.give({assistance.ECONOMY: assistance.leaving_it_to_governors(person.state)})
    assert person.state.planets["Kor"].industry == 3
    person.device.undo()
    assert saved(person.match) == before
    person.device.undo()
    assert not person.match.memory.orders_of(0)


def test_a_governor_that_is_dismissed_does_nothing():
    person = rich_kor()
    person.device.cancel_orders(["Kor"])
    person.play_until("move")
    assert person.state.planets["Kor"].industry == 2


def test_a_governor_leaves_the_turn_to_its_person_when_warships_come_near_and_only_then():
    person = rich_kor()
    person.play_until("move")
    person.state.add_unit(1, "assault_boat", "0:-1,1")
    person.play_until("economy")
    assert person.reason("Kor") == "fleet 1 0"
    stock = person.state.planets["Kor"].stock
    person.play_until("move")
    assert person.state.planets["Kor"].stock == stock
    person.play_until("economy")
    assert not person.reason("Kor")
    person.state.add_unit(1, "destroyer", "0:-1,1")
    person.play_until("economy")
    assert person.reason("Kor") == "fleet 1 1"


def test_a_governor_that_has_asked_goes_on_from_the_answer():
    person = Person(planets={"Kor": {"stock": {"ious": 8}}})
    person.give({"Kor": (mandates.GOVERN, "1", "no_ore", "no_ore")})
    person.device.choose([("buy", "Kor", "patrol_boat")])
    person.play_until("move")
    assert (person.state.planets["Kor"].industry, person.state.planets["Kor"].yard) == (3, ("patrol_boat",))


@pytest.mark.parametrize("governed", [["Kor"], ["Kor", "Home 1"]])
def test_a_new_colony_gets_a_governor_only_if_every_planet_has_one(governed):
    person = Person(unit(0, "colony_ship", "0:2,0"), hexes={"0:2,0": "Xann"})
    person.give({**assistance.appointing(person.state, 0, {}, governed), "1": (SETTLE, "0:2,0", "")})
    person.play_until("economy")
    assert person.state.planets["Xann"].owner == 0
    assert ("Xann" in person.match.memory.orders_of(0)) == (len(governed) == 2)


def test_a_governor_stops_once_its_planet_is_fully_grown():
    person = Person(planets={"Kor": {"industry": 7, "tech": 6, "has_ore": False}})
    person.delegate("Kor")
    person.play_until("economy")
    assert (person.state.planets["Kor"].industry, person.reason("Kor")) == (8, "grown")


def test_a_scout_stops_for_a_turn_at_a_planet_that_it_has_found():
    person = Person(unit(0, "scout", KOR), step="movement", draws=["empty", "Xann", "empty"])
    person.delegate("1")
    person.play_until("economy")
    person.play_until("move")
    assert not person.reason("1")
    person.play_until("move")
    assert (person.reason("1"), person.state.units[1].hex) == ("found Xann", person.state.board.named["Xann"])
    person.play_until("move")
    assert person.state.units[1].hex in person.state.unexplored


def test_a_scout_that_is_moved_by_hand_gives_up_exploring():
    person = Person(unit(0, "scout", KOR), step="movement", draws=["Xann"])
    person.delegate("1")
    person.play_until("move")
    person.device.choose([("pick", 1), ("go", KOR)])
    assert not person.match.memory.orders_of(0)


def test_a_colony_ship_that_is_sent_to_settle_founds_its_colony_unasked():
    person = Person(unit(0, "colony_ship", HOME), step="movement", hexes={"0:2,0": "Xann"})
    person.give({"1": (SETTLE, "0:2,0", "")})
    for _ in range(2):
        person.play_until("economy")  # it would have answered "Not now"
    assert person.state.planets["Xann"].owner == 0


@pytest.mark.parametrize(
    ("name", "order"),
    [("Kor", ["govern"]), ("Kor", ["explore", "1", ""]), ("Kor", ["govern", "1", "agent nobody"])],
)
def test_a_senseless_order_from_a_save_or_a_guest_is_refused(name, order):
    assert not assistance.is_sound(name, order)


def test_in_whole_games_orders_are_legal_stop_for_news_use_no_secret_and_survive_a_save():
    reasons = Counter()
    tables = [{"rules": "basic"}, {}, {"secrecy": True}, {"rules": "advanced", "secrecy": True}]
    for seed, options in enumerate(tables * 2):
        match = dealt("interspace", "human,captain", seed, turn_limit=8, **options)
        device = Device(match)
        while not match.game.over:
            held = assistance.mandates_of(match.game.state, 0, match.memory.orders_of(0)).values()
            reasons.update(mandate.stopped_by(match.game.state).partition(" ")[0] for mandate in held)
            press_once(device)
            while match.moves_by_itself:
                if not match.waits_for_bot:
                    check_another_deal_gets_the_same_answer(match)
                match.step()
            assert match.fault is None
            orders = match.memory.orders_of(0)
            assert all(assistance.is_sound(*order) for order in orders.items())
            if match.game.turn == 7 and match.game.state.phase == "movement":
                assert all(saved(again) == saved(match) for again in reopenings(match))
    assert {"found", "fleet", "neighbour"} <= reasons.keys()


def check_another_deal_gets_the_same_answer(match):
    situation = match._situation(match.game)
    other = situation._replace(game=match.game.redeal(0, match.game.move_count))
    assert assistance.answer(other) == assistance.answer(situation)


@pytest.mark.parametrize("rules", ["basic", "standard"])
def test_a_governed_empire_grows_about_as_well_as_captains(rules):
    governed, captains = (
        mean(industry(rules, seed, governed=it) for seed in range(6)) for it in (True, False)
    )
    assert governed >= 0.9 * captains


def outcome(game):
    return [event for event in game.events if event[1] == 1 and event[0] in ("raised", "moved", "colonized")]


def at_one_screen(seed):
    match = dealt("interspace", "human,human", seed, turn_limit=5)
    device = Device(match)
    while not match.game.over:
        device.uncover()
        press_once(device)
        match.run()
    assert {event[0] for event in outcome(match.game)} >= {"raised", "moved"}
    return outcome(match.game)


def test_a_live_guests_orders_do_what_they_would_at_one_screen():
    table = room("interspace", "human,guest", 3, turn_limit=5)
    while not table.match.game.over:
        press_once(table.asked()[0])
        table.settle()
    assert outcome(table.match.game) == at_one_screen(3)


def test_orders_by_turn_links_do_what_they_would_at_one_screen():
    match, kept = turn_links.dealt("interspace", "human,link", 3, turn_limit=5), {}
    while True:
        match.run()
        while match.asked_seat in match.seating.people:
            press_once(Device(match))
            match.run()
        if match.game.over:
            break
        code, device = sending.turn_link(match).code, sending.own_device(match)
        kept[device] = reopenings(match)[1]
        match = turn_links.opened(code, kept.get(1 - device)).match
    assert outcome(match.game) == at_one_screen(3)
