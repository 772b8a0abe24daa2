"""The two lines of ships, with the dice that they throw and the hits that land on them."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import cycle
from typing import NamedTuple

from spacebase_core.interspace.advanced.cards import CARDS
from spacebase_core.interspace.advice.beats import PLANET, Beat, Ship
from spacebase_core.interspace.vocabulary.values import Side
from spacebase_core.interspace.vocabulary.views import FighterView
from spacebase_core.interspace.words import battles
from spacebase_core.interspace.words.answers import ZONE_NAMES

from ...kit.markup import Child, Node, el
from .. import symbols
from ..scene import Scene
from .formation import Band, Formation, Place, draw_up, squadrons
from .tools import Presses
from .vessels import Press, Vessel, craft, globe, vessel_view, wait

MOST_BEAMS = 24


class Picture(NamedTuple):
    """All that the field shows."""

    scene: Scene
    beat: Beat
    left: Sequence[Side]
    zones: Mapping[int, int]  # where each ship last stood
    fighters: Mapping[int, FighterView]  # empty unless the beat is the battle as it stands
    delays: Sequence[float] = ()
    tool: str = ""
    presses: Presses | None = None


def field(picture: Picture, banner: Child = None) -> Node:
    beat, fighters = picture.beat, picture.fighters
    ships = [
        ship._replace(shields=fighters[ship.id]["shields"]) if ship.id in fighters else ship
        for ship in beat.ships
    ]
    fleets = [[ship for ship in ships if (ship.side in picture.left) == is_left] for is_left in (True, False)]
    lines = [squadrons(fleet, picture.zones, lambda ship: _marks(picture, ship)) for fleet in fleets]
    formation = draw_up(*lines)
    has_zones = bool(fighters) and (picture.scene.kind == "organize" or len(formation.bands) > 2)
    # In an order that never changes, so that a ship's element stays and glides to its next place.
    places = sorted(formation.places, key=lambda place: (place.x > 50, place.squadron.key))
    crowding = max(formation.rows, round(46 / formation.column))
    return el(
        "div.is-field",
        el(
            "div.is-ranks",
            el("div", [_band(band) for band in formation.bands] if has_zones else (), aria_hidden=True),
            el("div", [_squadron(picture, place) for place in places], data_arrows=True),
            _fire(picture, formation),
            style=f"--rows:{formation.rows};--column:{formation.column:.1f}%",
        ),
        banner,
        classes={
            "roomy" if crowding <= 2 else "close" if crowding <= 4 else "dense": True,
            "low": formation.rows <= 3,
            "with-banner": banner,
        },
    )


def _marks(picture: Picture, ship: Ship) -> tuple[str, ...]:
    """What sets a ship apart from others of its kind, in the battle as it stands."""
    scene, fighter = picture.scene, picture.fighters.get(ship.id)
    if fighter is None:
        return ()
    unit = scene.units[fighter["id"]]
    marks = {"stranded": fighter["stranded"], "penetrating": fighter["penetrating"]}
    marks |= {"retreating": ship.id in scene.view["picked"], "in the grid": fighter["sheltered"]}
    loads = [*(CARDS[card].name for card in unit["cards"]), *scene.words.loads(unit["cargo"])]
    return (*(mark for mark, applies in marks.items() if applies), *loads)


def _band(band: Band) -> Node:
    style = f"left:{band.x - band.width / 2:.1f}%;width:{band.width:.1f}%"
    return el("span.is-band", ZONE_NAMES[band.zone], style=style, key=(band.x > 50, band.zone))


def _squadron(picture: Picture, place: Place) -> Node:
    scene, beat, ship = picture.scene, picture.beat, place.squadron.leader
    fighter, ids = picture.fighters.get(ship.id), {each.id for each in place.squadron.ships}
    vessel = Vessel(
        place,
        name=battles.ship_name(scene.words, beat, ship),
        owner=scene.words.seat_name(ship.side),
        art=globe(symbols.hex_art(scene, beat.hex))
        if ship.guise == "planet"
        else craft(ship.side, ship.guise),
        beat=beat.start,
        landings=tuple(delay for hit, delay in zip(beat.strikes, picture.delays, strict=True) if hit in ids),
        rating=fighter["rating"] if fighter else None,
        zone=ZONE_NAMES[fighter["zone"]].lower() if fighter and scene.standard else "",
        marks=_marks(picture, ship),
    )
    presses = picture.presses or {}
    chosen = min(ids & presses.keys(), default=None)
    is_wanted = scene.task is not None and scene.task.wanted[1:2] == (chosen,)
    press = None if chosen is None else Press(picture.tool, presses[chosen], is_wanted)
    return vessel_view(vessel, press, is_passed_over=bool(presses) and not press)


def _fire(picture: Picture, formation: Formation) -> Node:
    """A beam and a flash for each hit. The rules pool a side's hits, so who fires which is for show."""
    beat = picture.beat
    at = {ship.id: place for place in formation.places for ship in place.squadron.ships}
    gunners = {is_left: cycle(_gunners(picture, is_left=is_left)) for is_left in (True, False)}
    last = {number: index for index, number in enumerate(beat.strikes)}
    sunk = {ship.id for ship in beat.ships if ship.fate == "lost"}
    beams, flashes, stride = [], [], len(beat.strikes) // MOST_BEAMS + 1
    for index, (number, delay) in enumerate(zip(beat.strikes, picture.delays, strict=True)):
        target = at[number]
        gunner, is_fatal = next(gunners[target.x > 50], None), number in sunk and last[number] == index
        if index % stride and not is_fatal:
            continue
        if gunner:
            beams.append(_beam(at[gunner.id], target, delay, index))
        style = f"left:{target.x:.1f}%;top:{target.y:.1f}%;{wait(delay)}"
        flashes.append(
            el("i.is-blast" if is_fatal or number == PLANET else "i.is-parry", style=style, key=index)
        )
    # With an element that always stays, a new beam is added without starting the others again.
    return el("div.is-fire", el("svg", el("g"), beams), flashes, aria_hidden=True, key=beat.start)


def _beam(start: Place, end: Place, delay: float, key: int) -> Node:
    x1, y1, x2, y2 = (f"{value:.1f}%" for value in (start.x, start.y, end.x, end.y))
    side = f"seat-{start.squadron.leader.side}"
    return el("line", x1=x1, y1=y1, x2=x2, y2=y2, pathLength=1, classes=side, style=wait(delay), key=key)


def _gunners(picture: Picture, *, is_left: bool) -> Iterator[Ship]:
    """A side's ships, each once for every hit that it scored."""
    for ship in picture.beat.ships:
        if (ship.side in picture.left) == is_left:
            yield from [ship] * sum(hits for _, hits in ship.dice)
