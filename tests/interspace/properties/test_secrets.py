"""Two games that differ only in what a seat cannot know look the same to that seat."""

from random import Random

import pytest

from spacebase_core import new_game
from spacebase_core.interspace.advanced.cards import ARTIFACTS
from spacebase_core.interspace.model.factions import RAIDERS, is_faction
from spacebase_core.interspace.model.state import STEPS
from spacebase_core.interspace.saving.soundness import check_table
from spacebase_core.interspace.settings import DECKS
from spacebase_core.interspace.vocabulary.events import REVEALS
from tests.interspace.helpers import COLONY, EMPTY, HOME, game_at, of_kind, play, send, unit
from tests.interspace.properties.test_advanced_properties import eventful_position, with_other_secrets
from tests.interspace.properties.test_properties import decisions, snapshot

SECRECY = {"secrecy": True}
# From the bottom of a stack to the top: civilian ships and then warships, each by price.
SHIPS = (
    "transport",
    "scout",
    "colony_ship",
    "patrol_boat",
    "assault_boat",
    "destroyer",
    "cruiser",
    "battleship",
)


def closed_to(state, viewer):
    """Rivals' ships, by stack, where the viewer has no unit, no planet and no battle to watch."""
    seen = {found.hex for found in state.units.values() if found.seat == viewer}
    seen |= {
        state.board.named[name]
        for name, planet in state.planets.items()
        if planet.owner == viewer is not None
    }
    seen |= {state.battle.hex} if state.battle else set()
    stacks = {}
    for ship in state.units.values():
        if ship.kind in SHIPS and ship.hex not in seen and not is_faction(ship.seat):
            stacks.setdefault((ship.seat, ship.hex), []).append(ship)
    return list(stacks.values())


def with_other_stacks(state, viewer, random):
    """Newly built ships take the place of the closed ones, in any order, under the same top."""
    busy = {*state.picked, *(part for step in state.pending for part in step)}
    for stack in closed_to(state, viewer):
        if any(ship.id in busy or set(ship.cards) - set(ARTIFACTS) for ship in stack):
            continue
        rank = max(SHIPS.index(ship.kind) for ship in stack)
        kinds = [SHIPS[rank], *(random.choice(SHIPS[: rank + 1]) for _ in stack[1:])]
        random.shuffle(kinds)
        for ship, kind in zip(stack, kinds, strict=True):
            del state.units[ship.id]
            state.used = tuple(note for note in state.used if not note.startswith(f"left {ship.id} "))
            cargo = {"ious": random.randint(1, 6)} if kind == "transport" else {}
            number = state.add_unit(ship.seat, kind, ship.hex, cargo)
            state.change_unit(number, halted=random.random() < 0.5, cards=ARTIFACTS[: random.randrange(2)])


def with_other_planet_cards(state, viewer, random):
    for name, planet in state.planets.items():
        if planet.owner not in (None, viewer) and not is_faction(planet.owner):
            state.change_planet(
                name,
                stock={random.choice(("ious", "ore", "goods0")): random.randint(1, 9)},
                yard=SHIPS[: random.randrange(3)],
                cards=tuple(card for card in planet.cards if card not in ARTIFACTS),
            )


def twin_for(game, viewer, random):
    twin = with_other_secrets(game, viewer)
    state = twin.state
    # Hexes, encounters and dice are all chosen by these when they are drawn.
    state.seed, state.next_dice, state.next_tiles, state.next_cards = random.randrange(10**6), (), (), ()
    if game.options["secrecy"]:
        opening, state.opening = state.opening, None
        if opening:  # the viewer still sees rivals as they were when the phase began
            now = state.civilizations, state.planets, state.units
            state.civilizations = list(opening.civilizations)
            state.planets = opening.planets.copy()
            state.units = opening.units | {found.id: found for found in state.units_of(viewer)}
        with_other_stacks(state, viewer, random)
        with_other_planet_cards(state, viewer, random)
        if opening:
            units = {number: found for number, found in state.units.items() if found.seat != viewer}
            units |= {number: found for number, found in opening.units.items() if found.seat == viewer}
            state.opening = type(opening)(
                tuple(state.civilizations), state.planets, dict(sorted(units.items()))
            )
            state.civilizations, state.planets, state.units = now
    return twin


def check_twins(game, viewer, random):
    twin = twin_for(game, viewer, random)
    assert (twin.view(viewer), twin.scores) == (game.view(viewer), game.scores)
    guess = game.redeal(viewer, 3)
    assert snapshot(twin.redeal(viewer, 3)) == snapshot(guess)
    check_table(guess.state)
    # The rules send an agent to the nearest of its prey, hidden or not, so its choice of goals does tell.
    if game.decision.seat != viewer or game.decision.kind == "steer":
        return
    STEPS.advance(twin.state)  # ask again, from what is now hidden
    assert twin.decision == game.decision
    assert guess.view(viewer) == game.view(viewer)
    option = random.choice(game.decision.options)
    after = game.copy()
    events = after.apply(option)
    # Until the seat's own go ends or it meets chance or a rival, nothing has had occasion to show itself.
    if option[0] in ("pick", "pick_all", "buy", "raise", "stance", "zone", "colonize") and not any(
        event[0] in REVEALS for event in events
    ):
        assert twin.apply(option) == events
        assert twin.view(viewer) == after.view(viewer)


def secretive_game(seed):
    random = Random(seed)
    players = random.choice((2, 3, 4))
    options = {deck: random.random() < 0.75 for deck in DECKS} | {"secrecy": seed % 4 > 0}
    position = eventful_position(seed, players, options) if seed % 3 else None
    return new_game(
        "interspace", players, seed, turn_limit=2 if position else 5, position=position, **options
    )


@pytest.mark.parametrize("seed", range(12))
def test_what_a_seat_cannot_know_changes_no_view_option_event_or_redeal(seed):
    game, random = secretive_game(seed), Random(seed)
    for decision in decisions(game, every=30):
        for viewer in {decision.seat, random.choice((*range(game.players), None))}:
            check_twins(game, viewer, random)


@pytest.mark.parametrize("seed", range(1, 4))
def test_out_of_battle_no_event_names_a_seats_unit(seed):
    game = secretive_game(seed)
    list(decisions(game))
    is_fighting, named = False, set()
    for kind, side, *values in game.events:
        is_fighting = kind == "battle" or (is_fighting and kind != "battle_over")
        if not is_fighting and side and not is_faction(side):  # seat 0's ids could pass for other numbers
            flat = [part for value in values for part in (value if isinstance(value, tuple) else [value])]
            named |= {kind for part in flat if isinstance(part, int) and part > 100_000}
    assert of_kind(game.events, "moved")
    assert not named


@pytest.mark.parametrize("other", [(1, 2), (3, 5), (2, 7)])
def test_a_rival_cannot_tell_which_ships_were_sent(other):
    units = [unit(0, "scout", HOME, 3), unit(0, "transport", HOME, 2), unit(0, "system_station", HOME)]
    first, second = (
        game_at(options=SECRECY, step="movement", units=[*units, unit(0, "scout", HOME)]) for _ in range(2)
    )
    assert send(first, (1, 4), EMPTY) == send(second, other, EMPTY)
    assert first.view(1) == second.view(1)


def test_the_fabricators_die_is_as_secret_as_the_planets_card():
    planets = {"Kor": {"cards": ["fabrication_artifact"]}}
    low, high = (
        game_at(options=SECRECY | {"encounters": True}, planets=planets, dice=[die]) for die in (1, 5)
    )
    assert (low.events, low.view(1)) == (high.events, high.view(1))
    assert (
        high.view(0)["planets"]["Kor"]["stock"]["ious"] - low.view(0)["planets"]["Kor"]["stock"]["ious"] == 4
    )


def test_what_the_raiders_find_on_a_planets_card_is_secret():
    def raided(ious):
        units, planets = [unit(RAIDERS, "cruiser", COLONY)], {"Kor": {"stock": {"ious": ious}}}
        options = SECRECY | {"encounters": True}
        return game_at(options=options, step="contact", units=units, planets=planets, dice=[1])

    bare, rich = raided(0), raided(9)
    assert ("effect", RAIDERS, "raiders", None) in rich.events
    assert (bare.events, bare.view(1)) == (rich.events, rich.view(1))


def conquerors(level=3, **position):
    seats = [{"objective": "conquerors", "level": level}, {}]
    return game_at(options=SECRECY | {"objectives": True}, seats=seats, **position)


def test_the_conquerors_stay_secret_until_a_rival_can_see_a_boat():
    game = conquerors(units=[unit(0, "cruiser", HOME)], order=[0, 1])
    play(game, ("buy", "Home 1", "assault_boat"), "done", "done", "done", "done", "done")
    assert game.state.units[2].kind == "assault_boat"
    assert not of_kind(game.events, "objective")
    assert ("objective", 0, "conquerors") in send(game, [1], COLONY)


@pytest.mark.parametrize(("place", "is_revealed"), [(EMPTY, True), (HOME, False)])
def test_a_boat_that_anyone_could_have_built_tells_only_in_a_battle_of_its_own(place, is_revealed):
    units = [unit(0, "assault_boat", place), unit(0, "cruiser", EMPTY), unit(1, "scout", EMPTY)]
    game = conquerors(4, units=units, step="contact")
    assert bool(of_kind(play(game, ("attack", EMPTY)), "objective")) == is_revealed
