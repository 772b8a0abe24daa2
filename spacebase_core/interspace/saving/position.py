"""Starting from a described position, for tests and lessons. docs/interspace-api.md gives the keys."""

from collections import Counter
from typing import Any

from ...table import checks
from ...table.codec import Reader, hints_of
from ...table.errors import GameError
from ...table.rules import Json
from .. import hooks
from ..advanced.cards import ARTIFACTS
from ..map.terrain import HOME_WORLDS, PLANETS, Tile, tiles_for
from ..model.resources import ORE
from ..model.state import Agent, Civilization, Planet, State, Unit
from ..model.units import STARTING_UNITS
from ..turn import phases, setup
from ..vocabulary.values import HIGHEST_LEVEL, Card, Die, Hex, Phase, Seat, Stance, Stock, Topic
from .kinds import check_hex, reader_for
from .soundness import check_table

KEYS = (
    "turn", "step", "active", "order", "hexes", "box", "planets", "units", "seats", "dice", "draws", "cards",
    "agents",
)  # fmt: skip
SEAT_KEYS = ("level", "capital", "facing", "stances", "objective", "revealed", "breakthroughs", "tallies")
PLANET_KEYS = ("owner", "industry", "tech", "stock", "yard", "has_ore", "resting", "cards", "strains")
MOST_IN_ONE_ENTRY, MOST_UNITS, MOST_ARTIFACTS = 100, 1_000, 20
LONGEST_LIST, LARGEST_NUMBER, MOST_ORE_OR_GOODS = 1_000, 10_000, 1_000
_TILES = {
    tile.name or tile.terrain: tile for players in (0, len(HOME_WORLDS)) for tile in tiles_for(players, 0)
}


def tile_word(tile: Tile) -> str:
    """A hex as positions and views write it: its name if it has one, or else its terrain."""
    return tile.name or tile.terrain


def lay_out(state: State, position: Json) -> None:
    data = checks.record(position, "The position", allowed=KEYS)
    _check_sizes(data)
    reader = reader_for(state.settings.players)
    _lay_map(state, data)
    for name, card in checks.mapping(data.get("planets", {}), "'planets'").items():
        _read_planet(state, reader, name, card)
    seats = checks.listed(data.get("seats", [{}] * state.settings.players), "'seats'", state.settings.players)
    for seat, entry in enumerate(seats):
        _read_seat(state, reader, seat, entry)
    _read_units(state, reader, data)
    _check_crowding(state)
    state.turn = checks.whole(data.get("turn", 1), "The turn", 1, 10_000)
    state.next_dice = reader.read(tuple[Die, ...], data.get("dice", []), "'dice'")
    state.next_seats = reader.read(tuple[Seat, ...], data.get("order", []), "'order'")
    state.next_tiles = _tiles(data.get("draws", []), "'draws'")
    if missing := [tile_word(tile) for tile in state.next_tiles if tile not in state.box]:
        raise GameError(f"'draws' names {missing[0]}, which is not in the box.")
    step = checks.one_of(data.get("step", "economy"), "The step", phases.PLAYER_TURN)
    state.active = reader.read(Seat, data.get("active", 0), "The active seat")
    if step in ("movement", "exploration"):
        places = (unit.hex for unit in state.units_of(state.active))
        state.unexplored = tuple(dict.fromkeys(place for place in places if place not in state.board.tiles))
    state.next_cards = reader.read(tuple[Card, ...], data.get("cards", []), "'cards'")
    _read_agents(state, reader, data)
    check_table(state)
    _begin(state, step)
    hooks.GAME_BEGUN.notify(state, False)


def _check_sizes(data: Json) -> None:
    """The work of every decision grows with these, so they are refused before anything is laid out."""
    waiting = [(value, key, LONGEST_LIST) for key, value in data.items()]
    while waiting:
        value, key, longest = waiting.pop()
        largest = MOST_ORE_OR_GOODS if key == ORE or key.startswith("goods") else LARGEST_NUMBER
        if isinstance(value, int) and value > largest:
            raise GameError(f"In a position, {checks.shown(key)} may be at most {largest:,}.")
        if isinstance(value, list | dict):
            if len(value) > longest:
                raise GameError(f"In a position, {checks.shown(key)} may have at most {longest:,} entries.")
            entries = value.items() if isinstance(value, dict) else ((key, entry) for entry in value)
            waiting += [(entry, name, MOST_IN_ONE_ENTRY) for name, entry in entries]


def _begin(state: State, step: Phase) -> None:
    state.cup = tuple(state.seats_in_play())
    state.emit(("turn", None, state.turn))
    if step == "economy" and state.settings.standard:
        state.then(("economic_phase",), ("next_player",))
    else:
        phases.begin_player_turn(state, state.active, step)


def _tile(word: object, what: str) -> Tile:
    return _TILES[checks.one_of(word, what, _TILES)]


def _tiles(words: object, what: str) -> tuple[Tile, ...]:
    return tuple(_tile(word, f"A hex in {what}") for word in checks.listed(words, what))


def _lay_map(state: State, data: Json) -> None:
    given = {
        check_hex(place, "A key of 'hexes'"): None if word is None else _tile(word, f"The hex at {place}")
        for place, word in checks.mapping(data.get("hexes", {}), "'hexes'").items()
    }
    named = [tile.name for tile in given.values() if tile]
    spare_names = iter(name for name in PLANETS if name not in named)
    tiles: dict[Hex, Tile | None] = {}
    colonies = {}
    for seat in range(state.settings.players):
        if HOME_WORLDS[seat] not in named and state.settings.crowded:
            tiles |= setup.region(seat, [])
        elif HOME_WORLDS[seat] not in named:
            colonies[seat] = next(spare_names, PLANETS[0])  # with none to spare, laying the table objects
            tiles |= setup.region(seat, setup.ring(colonies[seat]))
    laid = {place: tile for place, tile in (tiles | given).items() if tile}
    if any(Tile("home", name) not in laid.values() for name in HOME_WORLDS[: state.settings.players]):
        raise GameError("Every seat's home world must be on the map.")
    setup.lay_table(state, laid, colonies)
    if "box" in data:
        state.box = tuple(sorted(_tiles(data["box"], "'box'")))


def _read_fields(reader: Reader, record: type, entry: Json) -> dict[str, Any]:
    return {key: reader.read(hints_of(record)[key], value, f"'{key}'") for key, value in entry.items()}


def _tidy(stock: Stock) -> Stock:
    return {resource: amount for resource, amount in sorted(stock.items()) if amount}


def _read_planet(state: State, reader: Reader, name: str, card: object) -> None:
    checks.one_of(name, "A key of 'planets'", state.planets)
    changes = _read_fields(reader, Planet, checks.record(card, f"The planet {name}", allowed=PLANET_KEYS))
    planet = state.planets[name]
    if changes.get("owner", planet.owner) is None:
        planet = Planet(name, has_ore=planet.has_ore)
    elif planet.owner is None:
        planet = planet._replace(industry=1, tech=1)
    planet = planet._replace(**changes)
    state.planets[name] = planet._replace(stock=_tidy(planet.stock))


def _read_seat(state: State, reader: Reader, seat: int, entry: object) -> None:
    given = dict(checks.record(entry, f"Seat {seat}", allowed=SEAT_KEYS))
    stances = list(state.civilizations[seat].stances)
    for rival, answers in checks.mapping(given.pop("stances", {}), "'stances'").items():
        index = int(checks.one_of(rival, "A key of 'stances'", [str(other) for other in range(len(stances))]))
        stances[index] = {**stances[index], **reader.read(dict[Topic, Stance], answers, "'stances'")}
    level = max((planet.tech for planet in state.planets_of(seat)), default=setup.HOME_TECH)
    checks.whole(given.get("level", level), f"The level of seat {seat}", 1, HIGHEST_LEVEL)
    changes = {"level": level, **_read_fields(reader, Civilization, given)}
    state.change_civilization(seat, stances=tuple(stances), **changes)


def _read_units(state: State, reader: Reader, data: Json) -> None:
    if "units" not in data and not state.settings.crowded:
        for seat in range(state.settings.players):
            for kind in STARTING_UNITS:
                state.add_unit(seat, kind, state.home_hex(seat))
    for listed in checks.listed(data.get("units", []), "'units'"):
        entry = checks.record(
            listed, "A unit", required=("seat", "kind", "hex"), allowed=("cargo", "count", "cards", "strains")
        )
        for key in ("seat", "kind", "hex"):
            reader.read(hints_of(Unit)[key], entry[key], f"A unit's {key}")
        marks = _read_fields(reader, Unit, {key: entry[key] for key in ("cards", "strains") if key in entry})
        cargo = _tidy(reader.read(Stock, entry.get("cargo", {}), "A unit's cargo"))
        for _ in range(checks.whole(entry.get("count", 1), "A unit's count", 1, MOST_IN_ONE_ENTRY)):
            state.change_unit(state.add_unit(entry["seat"], entry["kind"], entry["hex"], cargo), **marks)
        if len(state.units) > MOST_UNITS:
            break


def _check_crowding(state: State) -> None:
    """Any two transports in a hex, and an artifact and any unit beside it, make options of their own."""
    waiting = [
        (state.board.named[name], kind) for name, planet in state.planets.items() for kind in planet.yard
    ]
    units = [(unit.hex, unit.kind) for unit in state.units.values()] + waiting
    if len(units) > MOST_UNITS:
        raise GameError(f"A position may hold at most {MOST_UNITS:,} units, counting those in yards.")
    if any(kind == "transport" and count > MOST_IN_ONE_ENTRY for (_, kind), count in Counter(units).items()):
        raise GameError(f"A position may hold at most {MOST_IN_ONE_ENTRY} transports in one hex.")
    holders: list[Unit | Planet] = [*state.units.values(), *state.planets.values()]
    if sum(card in ARTIFACTS for holder in holders for card in holder.cards) > MOST_ARTIFACTS:
        raise GameError(f"A position may hold at most {MOST_ARTIFACTS} artifacts.")


def _read_agents(state: State, reader: Reader, data: Json) -> None:
    for card, entry in checks.mapping(data.get("agents", {}), "'agents'").items():
        given = _read_fields(reader, Agent, checks.record(entry, "An agent", allowed=Agent._fields))
        state.agents[reader.read(Card, card, "A key of 'agents'")] = Agent(0)._replace(**given)
