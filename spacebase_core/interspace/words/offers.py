"""What can be done in a hex, in words: a planet's economics, cargo, and the uses of cards."""

from ...table.story import capital
from ..advice import foresight, queries
from ..model.dice import FACES
from ..model.holders import owner_of
from ..model.resources import goods_of
from ..model.state import Planet
from ..model.units import UNITS
from ..vocabulary.options import Offer, Option, Transfer, Verb
from ..vocabulary.values import HIGHEST_LEVEL, Hex, PlanetName, Track
from .describer import Describer, Wording

CARD_USES: dict[Verb, str] = {
    "hand_over": "Pass on an artifact",
    "barter": "Barter with the Trader",
    "refit": "Rebuild units",
    "detonate": "Set off a nova bomb",
    "buy_vp": "Buy VP",
    "sell_crystal": "Sell the crystal",
}
_WAY = "{source:holder} → {target:holder}"


def planet_offer(words: Describer, offer: Offer) -> Wording:
    """For any but a purchase, which shows its unit."""
    sight, say = words.sight, words.wording
    planet = sight.state.planets[offer.option[1]]
    match offer.option:
        case ("raise", _, track):
            return _raise(words, planet, track)
        case ("extract", name):
            return say("Dig ore", "{chance} that it is the last", chance=queries.ore_risk(sight.state, name))
        case ("refine", _, amount):
            detail = "Pay {cost}, get about {gain}"
            return say("Refine {n} ore", detail, n=amount, cost=offer.cost, gain=amount * (FACES + 1) // 2)
        case ("convert", _, goods, count):
            gain = "{gain:#IOU}" if goods == goods_of(sight.viewer) else "A die of IOUs for each"
            return say("Sell {load}", gain, load=(goods, count), gain=-offer.cost)
        case ("scrap", _, kind):
            detail = "{gain:#IOU}; counts as converting"
            return say("Decommission {own_unit}", detail, own_unit=kind, gain=-offer.cost)
        case ("lower", _, track):
            level = planet.level(track) - 1
            title = "Abandon the planet" if (track, level) == ("industry", 0) else "Lower {track} to {level}"
            return say(title, "No refund", track=track, level=level)
        case ("place", _, kind):
            return say("Launch {own_unit} now", "The rest launch when you finish", own_unit=kind)
        case ("hold", _):
            return Wording("Keep waiting units off the map", "They can launch in a later turn")
        case ("buy_vp", _):
            detail = "{cost:#IOU}" if sight.own["revealed"] else "{cost:#IOU}; reveals your objective"
            return say("Buy 2 VP", detail, cost=offer.cost)
        case ("sell_crystal", _):
            return say("Sell the crystal", "{gain:#IOU}", gain=-offer.cost)
        case ("capital", _):
            return Wording(
                "Make this your home world", "For the transport bonus, until you win your own back"
            )
    raise ValueError(f"{offer.option} has no words of its own.")


def limits(words: Describer, name: PlanetName) -> str:
    """What a planet may do in one turn, and how much of it is left."""
    sight = words.sight
    if sight.standard:
        template = "It buys first ({n} of {most} this turn), then invests, then converts."
        return words.say(
            template, n=sight.state.sheet(name).purchases, most=sight.state.planets[name].industry
        )
    bonus = sum(queries.transport_bonus(sight.state, sight.viewer).values()) * (name == sight.own["capital"])
    template = "It may grow or build, not both. {left:#IOU} left" + ", with {bonus} from transports" * (
        bonus > 0
    )
    return words.say(f"{template}.", left=queries.funds(sight.state, name), bonus=bonus)


def mining(words: Describer, place: Hex) -> str:
    yields = queries.mining_yields(words.sight.state, words.sight.viewer, place)
    risk = "{wrecks} in 6 to wreck a transport" if None in yields else "no risk"
    average = f"{sum(filter(None, yields)) / len(yields):.1f}"
    return words.say("{ore} ore on average, " + risk, ore=average, wrecks=yields.count(None))


def transfer(words: Describer, option: Transfer) -> Wording:
    (_, source, target, resource, amount), sight = option, words.sight
    if owner_of(sight.state, source) != sight.viewer:
        title = "Ask for {load}"
    elif owner_of(sight.state, target) != sight.viewer:
        title = "Give {load}"
    else:
        title = "Load {load}" if isinstance(target, int) else "Unload {load}"
    return words.wording(title, _WAY, load=(resource, amount), source=source, target=target)


def ore_run(words: Describer, source: Hex, goal: Hex, haul: int) -> str:
    return capital(words.say("{source:hex} → {goal:hex} ({haul} away)", source=source, goal=goal, haul=haul))


def card_use(words: Describer, option: Option) -> Wording | None:
    """None unless a card adds this option to a hex, rather than to a planet's economics."""
    match option:
        case ("hand_over", source, target, card):
            is_own = owner_of(words.sight.state, source) == words.sight.viewer
            title = "Hand over the {card}" if is_own else "Ask for the {card}"
            return words.wording(title, _WAY, card=card, source=source, target=target)
        case ("barter", holder, given, taken, amount):
            goods = {"given": (given, amount), "taken": (taken, amount)}
            return words.wording(
                "Take {taken:load}", "For {given:load}, from {holder}", holder=holder, **goods
            )
        case ("refit", _):
            return Wording(
                "Refit the units here", "Take units apart and build others. Once a turn in each hex"
            )
        case ("detonate", _):
            return Wording("Detonate", "This hex becomes null space for good")
    return None


def _raise(words: Describer, planet: Planet, track: Track) -> Wording:
    sight, level = words.sight, planet.level(track)
    title = f"{track.title()} {level}{'' if level == HIGHEST_LEVEL else f' → {level + 1}'}"
    if level == HIGHEST_LEVEL:
        return Wording(title, "The highest level")
    if track == "industry":
        vp = foresight.vp_for_levels(sight.state, planet._replace(industry=level + 1))
        return words.wording(title, "+{vp} VP, +1 IOU a turn" if sight.standard else "+{vp} VP", vp=vp)
    unlocked = ", ".join(row.name for row in map(sight.row, UNITS) if row.tech == level + 1)
    gain = "Unlocks {units}" if unlocked else "Cheaper industry" if sight.standard else "Lets industry grow"
    rests = not sight.standard and level == sight.own["level"]
    return words.wording(title, gain + "; rests next turn" * rests, units=unlocked)
