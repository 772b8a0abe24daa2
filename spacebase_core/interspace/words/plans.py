"""A planet's plan in words, and why a governor or a scout has stopped to ask."""

from collections import Counter

from ...table.story import capital, counted, joined
from ..advice import mandates, queries
from ..advice.planet_plans import Forecast
from ..model.factions import FACTIONS
from ..model.resources import TRADE_GOODS
from ..vocabulary.options import Option, Verb
from ..vocabulary.values import INDUSTRY, UnitId
from .describer import Describer

_IN_BRIEF: dict[Verb, str] = {
    "extract": "dig",
    "refine": "refine",
    "convert": "sell",
    "sell_crystal": "sell",
    "scrap": "decommission",
    "buy_vp": "buy VP",
    "capital": "make it home",
    "place": "launch",
}
_ALARMS = {
    "fleet": "warships of {side} are {near}",
    "agent": "the {about:card} is near",
    "neighbour": "a way is now open to the region of {side}",
    "natives": "the natives allow no growth without an assault boat or a battleship there",
    "grown": "industry there is at its highest, so its IOUs are free for ships",
    "no_ore": "the ore there has run out",
    mandates.FOUND: "it has found {about:place}",
    mandates.STUCK: "no unknown hex is in safe reach",
    mandates.ALL_KNOWN: "nothing is left to discover",
}


def title(words: Describer, outlook: Forecast) -> str:
    """'Dig, grow, refine'."""
    grows = any(option[0] == "raise" and option[2] == INDUSTRY for option in outlook.plan)
    parts = []
    for option, count in Counter(outlook.plan).items():
        if option[0] in ("buy", "build"):
            name = "trade good" if option[2] == TRADE_GOODS else words.sight.row(option[2]).name
            parts.append(name if count == 1 else counted(count, name))
        elif option[0] == "raise":
            parts.append("grow" if grows else f"tech {outlook.tech}")
        else:
            parts.append(_IN_BRIEF.get(option[0], option[0]))
    return capital(", ".join(dict.fromkeys(parts)))


def summary(words: Describer, outlook: Forecast) -> str:
    """The whole plan, and what it brings."""
    steps = [_step(words, outlook, option, count) for option, count in Counter(outlook.plan).items()]
    gain = f", for {outlook.vp} VP" * (outlook.vp > 0)
    return f"{capital(joined(steps))}{gain}. " * bool(steps) + next_turn(words, outlook)


def next_turn(words: Describer, outlook: Forecast) -> str:
    sight = words.sight
    if outlook.rests:
        return "Next turn it rests, having raised your civilization level."
    has = [f"{'about ' * bool(outlook.dice)}{counted(outlook.likely_ious, 'IOU')} to spend"]
    if sight.standard and outlook.units:
        has.append(f"{words.fleet_of(sight.viewer, outlook.units)} to launch")
    return f"Next turn it has {', and '.join(has)}."


def stop(words: Describer, name: str) -> str:
    """Why the governor of this planet, or the scout with this id, leaves the turn to its person."""
    sight, why = words.sight, _why(words, name)
    if name in sight.state.planets:
        return words.say("The governor of {place} leaves this turn to you: {why}.", place=name, why=why)
    has_found = sight.mandates[name].stopped_by(sight.state).startswith(mandates.FOUND)
    where = "" if has_found else f" {words.where(sight.units[UnitId(int(name))]['hex'])}"
    return f"Your scout{where} has stopped: {why}."


def why_scouts_wait(words: Describer) -> str:
    """Each reason once, and no more than two."""
    scouts: dict[str, list[str]] = {}
    for name in words.sight.stopped:
        scouts.setdefault(_why(words, name), []).append(name)
    return " ".join(
        f"{len(names)} scouts have stopped: {why}." if len(names) > 1 else stop(words, names[0])
        for why, names in [*scouts.items()][:2]
    )


def _why(words: Describer, name: str) -> str:
    alarm, _, about = words.sight.mandates[name].stopped_by(words.sight.state).partition(" ")
    number = about.partition(" ")[0]
    sides = [side for side in (*range(len(words.names)), *FACTIONS) if str(side) == number]
    near = "within two turns' flight" if name in words.sight.state.planets else "near"
    return words.phrase(_ALARMS[alarm], about=about, near=near, side=sides and words.seat_name(sides[0]))


def who_asks(words: Describer) -> str:
    planets = [*map(words.place, words.sight.stopped)]
    return f"The governor{' of {} asks' if len(planets) == 1 else 's of {} ask'} for your orders.".format(
        joined(planets)
    )


def _step(words: Describer, outlook: Forecast, option: Option, count: int) -> str:
    match option:
        case ("buy" | "build" as verb, _, item):
            if item == TRADE_GOODS:
                return f"buy {counted(count, 'trade good')}"
            return f"{verb} {words.fleet_of(words.sight.viewer, [item] * count)}"
        case ("raise", _, track):
            return f"raise {track} to {outlook.industry if track == INDUSTRY else outlook.tech}"
        case ("extract", name):
            return words.phrase(
                "dig ore ({chance} that it is the last)", chance=queries.ore_risk(words.sight.state, name)
            )
        case ("refine", _, amount):
            return f"refine {amount} ore"
        case ("convert", _, goods, amount):
            return f"sell {words.load((goods, amount))}"
    return _IN_BRIEF.get(option[0], option[0])
