"""The two lines of ships, with the dice that they throw and the hits that land on them."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from itertools import cycle
from typing import NamedTuple

from spacebase_core.interspace.advanced.cards import CARDS
from spacebase_core.interspace.advice.beats import Beat, Ship
from spacebase_core.interspace.vocabulary.values import Side
from spacebase_core.interspace.vocabulary.views import FighterView
from spacebase_core.interspace.words import battles
from spacebase_core.interspace.words.answers import ZONE_NAMES

from ...kit.actions import do
from ...kit.markup import Child, Node, el, unseen
from .. import symbols
from ..actions import Actions
from ..scene import Scene
from .formation import Band, Formation, Place, draw_up, squadrons
from .tools import Presses

MOST_DICE = 8  # beside one ship or planet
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
    scene, beat, ships = picture.scene, picture.beat, place.squadron.ships
    staying = [ship for ship in ships if not ship.fate]
    ship, presses = (staying or ships)[0], picture.presses or {}
    fighter, marks = picture.fighters.get(ship.id), _marks(picture, ship)
    name = battles.ship_name(scene.words, beat, ship)
    facts = [f"{name} ×{len(ships)}" if ships[1:] else name, *battles.ship_facts(ships), *marks]
    if fighter:
        facts[1:1] = [
            battles.hits_on(fighter["rating"]),
            *[ZONE_NAMES[fighter["zone"]].lower()] * scene.standard,
        ]
    told = f"{', '.join(facts)} ({scene.words.seat_name(ship.side)})"
    press = next((presses[each.id] for each in staying if each.id in presses), None)
    ids = {each.id for each in ships}
    landings = [delay for number, delay in zip(beat.strikes, picture.delays, strict=True) if number in ids]
    looks = el(
        "span.is-looks",
        _art(scene, beat, ship),
        _shields(ship, landings if len(ships) == 1 else ()),
        el("span.is-vessel-name", marks[0] if marks else name, classes={"marked": marks}),
        _dice(beat, ships) or (fighter and el("span.is-rating", _rating(fighter["rating"]))),
        len(ships) > 1 and el("b.is-many", f"×{len(staying or ships)}"),
        bool(landings)
        and el(
            "b.is-harm",
            f"−{len(landings)}",
            style=f"--wait:{landings[-1]:.2f}",
            key=(beat.start, len(landings)),
        ),
        aria_hidden=True,
    )
    return el(
        "button.is-vessel",
        looks,
        unseen(f"{picture.tool}: {told}" if press else told),
        classes={
            f"seat-{ship.side}": True,
            "right": place.x > 50,
            ship.fate: ship.fate,
            "planet": ship.guise == "planet",
            "marked": marks,
            "choosable": press,
            "is-wanted": press
            and any(scene.is_wanted(option) for option in scene.options if option[1:2] == (ship.id,)),
        },
        style=f"left:{place.x:.1f}%;top:{place.y:.1f}%;--wait:{landings[-1] if landings else 0:.2f}",
        title=told,
        data_choice=bool(press),
        tabindex=-1 if presses and not press else None,
        do=press or do(Actions.on_explain, f"{told}."),
        key=place.squadron.key,
    )


def _art(scene: Scene, beat: Beat, ship: Ship) -> Node:
    if ship.guise == "planet":
        return el(
            "svg.is-globe",
            symbols.hex_art(scene, beat.hex).children,
            viewBox="-25 -28 50 50",
            aria_hidden=True,
        )
    emblem = symbols.emblem_of(ship.side, ship.guise)
    return _craft(emblem or (ship.guise if ship.guise == "nova_bomb" else f"large-{ship.guise}"))


@cache
def _craft(art: str) -> Node:
    return el("span.is-craft", el("svg.is-hull", el("use", href=f"#is-{art}"), aria_hidden=True))


def _shields(ship: Ship, landings: Sequence[float]) -> Node:
    """Those lost in this beat go out as their hits land."""
    broken = landings[: ship.most_shields - ship.shields][::-1]
    waits = [f"--wait:{delay:.2f}" for delay in broken]
    gone = ship.most_shields - ship.shields - len(waits)
    pips = [
        *[el("i")] * ship.shields,
        *(el("i.down.now", style=wait) for wait in waits),
        *[el("i.down")] * gone,
    ]
    return el("span.is-pips", pips)


def _rating(rating: int) -> str:
    return "–" if not rating else "1" if rating == 1 else f"1–{rating}"


def _dice(beat: Beat, ships: Sequence[Ship]) -> Node | None:
    dice = [die for ship in ships for die in ship.dice]
    if not dice:
        return None
    if len(ships) > 1 or len(dice) > MOST_DICE:
        hits = sum(hits for _, hits in dice)
        faces = [el("b.is-hits", hits, classes={"miss": not hits})]
    else:
        faces = [symbols.die(face, hit=hits > 0) for face, hits in dice]
    return el("span.is-throw", faces, classes={"several": faces[1:]}, key=beat.start)


def _fire(picture: Picture, formation: Formation) -> Node:
    """A beam and a flash for each hit. The rules pool a side's hits, so who fires which is for show."""
    beat = picture.beat
    at = {ship.id: place for place in formation.places for ship in place.squadron.ships}
    gunners = {is_left: cycle(_gunners(picture, is_left=is_left)) for is_left in (True, False)}
    last = {number: index for index, number in enumerate(beat.strikes)}
    sunk = {ship.id for ship in beat.ships if ship.fate == "lost"}
    beams, flashes, stride = [], [], len(beat.strikes) // MOST_BEAMS + 1
    for index, (number, delay) in enumerate(zip(beat.strikes, picture.delays, strict=True)):
        target, wait = at[number], f"--wait:{delay:.2f}"
        gunner, is_fatal = next(gunners[target.x > 50], None), number in sunk and last[number] == index
        if index % stride and not is_fatal:
            continue
        if gunner:
            ends = {"x1": at[gunner.id].x, "y1": at[gunner.id].y, "x2": target.x, "y2": target.y}
            line = {name: f"{value:.1f}%" for name, value in ends.items()}
            beams.append(_beam(gunner.side, line, wait, index))
        style = f"left:{target.x:.1f}%;top:{target.y:.1f}%;{wait}"
        flashes.append(el("i.is-blast" if is_fatal or number < 0 else "i.is-parry", style=style, key=index))
    return el("div.is-fire", el("svg", el("g"), beams), flashes, aria_hidden=True, key=beat.start)


def _beam(side: Side, ends: Mapping[str, str], wait: str, key: int) -> Node:
    x1, y1, x2, y2 = ends.values()
    return el("line", x1=x1, y1=y1, x2=x2, y2=y2, pathLength=1, classes=f"seat-{side}", style=wait, key=key)


def _gunners(picture: Picture, *, is_left: bool) -> Iterator[Ship]:
    """A side's ships, each once for every hit that it scored."""
    for ship in picture.beat.ships:
        if (ship.side in picture.left) == is_left:
            yield from [ship] * sum(hits for _, hits in ship.dice)
