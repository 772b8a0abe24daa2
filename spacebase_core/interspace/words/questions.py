"""What each kind of decision asks. `answers` words its options."""

from collections.abc import Sequence
from typing import assert_never

from ...table.story import capital, counted, joined
from ..advanced.cards import CARDS
from ..advice import agenda, news, queries
from ..advice.sight import Group
from ..combat.sides import current
from ..model.holders import stock_of
from ..model.units import UNITS
from ..turn.consent import CARGO
from ..vocabulary.options import CardKind, DecisionKind
from ..vocabulary.values import NO_HEX, Hex, Seat, Side, UnitId
from . import notes, plans, reports, routes
from .advanced_story import AGENT_NAMES
from .cautions import loose_load
from .describer import Describer, Wording
from .story import ASKED_OF_YOU


def question(words: Describer, kind: DecisionKind, place: Hex = NO_HEX) -> Wording:  # noqa: C901
    """`place` is the one to ask about, where a Contact Step has several."""
    sight, say = words.sight, words.wording
    match kind:
        case "deploy":
            unit = next(kind for kind in UNITS if kind == sight.about)
            left = len(agenda.suggested_start(sight.state, sight.viewer))
            return say("Where does {unit} start?", "Press a lit hex. {n:#unit} to place.", unit=unit, n=left)
        case "economy":
            return _economy(words)
        case "accident":
            return Wording("A mining accident", "Which transport is wrecked?")
        case "recall":
            detail = "All your counters are in use. Which holder gives one up?"
            return Wording("Take a trade good back", detail)
        case "move":
            return _movement(words)
        case "send":
            return sending(words, tuple(sight.view["picked"]), gives_orders=False)
        case "colonize":
            has_cards = sight.state.settings.colonization_cards
            start = "draws a card" if has_cards else "starts at industry 1 and tech 1"
            return say("Found a colony?", "The colony ship is used up. The colony {start}.", start=start)
        case "consent":
            return _consent(words, *sight.about.split())
        case "contact":
            return _contact(words, place)
        case "organize":
            detail = "Units further back are hit later but fire worse."
            return Wording("Form your line", f"{detail} Each zone holds fewer than the one in front.")
        case "penetrate":
            detail = "A destroyer may give up a shield to reach the middle zone with its hits."
            return Wording("Penetration fire?", detail)
        case "hit":
            detail = "Press a lit ship. A hit takes a shield, or else the ship."
            return say("Place {hits:#hit}", detail, hits=current(sight.state).volleys[0].hits)
        case "retreat":
            if sight.view["picked"]:
                return Wording("Retreat where?")
            if queries.needs_a_screen(sight.state, sight.viewer):
                return Wording("Fight on?", "To retreat, leave a warship for each of theirs.")
            return Wording("Fight on?", "Stealth needs no screen to retreat.")
        case "withdraw":
            return Wording("You must fall back", "All your units there leave. Press a lit hex.")
        case "counter_attack":
            return Wording("The attackers have no warship left", "You may turn on them before they leave.")
        case _:
            return _card_question(words, kind)


def sending(words: Describer, ids: Group, *, gives_orders: bool) -> Wording:
    group = _in_brief(words, ids)
    title = words.say("Send {units}", units=group)
    if gives_orders and (reason := routes.hold_up(words, ids[0])):
        return Wording(title, reason, warns=True)
    if str(ids[0]) in words.sight.stopped:
        return Wording(title, plans.stop(words, str(ids[0])))
    if not words.sight.routes(ids):
        return words.wording(
            "No way on for {units}", "They are blocked, or at the edge of support.", units=group
        )
    return Wording(
        title, "Press a lit hex, or a far one to set a course." if gives_orders else "Press a lit hex."
    )


def course(words: Describer, ids: Group, goal: Hex) -> Wording:
    title = words.say("To {hex}?", hex=goal)
    if obstacle := routes.obstacle(words, ids, words.sight.units[ids[0]]["hex"], goal):
        return Wording(title, f"{obstacle} They will stop short and wait.", warns=True)
    return Wording(title, "They fly there by themselves, and stop short of danger.")


def _economy(words: Describer) -> Wording:
    sight, title = words.sight, "Plan your economy"
    if sight.stopped:
        return Wording(title, plans.who_asks(words), warns=True)
    if roll := news.own_roll(sight):
        return Wording(title, words.told(roll))
    hint = "Each planet spends its own IOUs." if sight.standard else "Each planet may grow or build."
    return Wording(title, words.told(news.weightiest(sight)) or f"{hint} Press its name for more.")


def _movement(words: Describer) -> Wording:
    sight, title = words.sight, "Move your units"
    if boats := len(queries.patrol_boats_at_risk(sight.state)):
        warning = words.say("{n:#patrol boat} must reach one of your planets or stations now.", n=boats)
        return Wording(title, warning, warns=True)
    if held := [number for number in sight.orders if routes.hold_up(words, number)]:
        verb, them = ("is", "it") if len(held) == 1 else ("are", "them")
        template = "{group} {verb} held up. Next leads to {them}, and says why."
        return Wording(title, capital(words.say(template, group=held, verb=verb, them=them)), warns=True)
    if sight.stopped:
        return Wording(title, plans.why_scouts_wait(words), warns=True)
    if sight.recent and sight.recent[-1][0] == "request":
        return Wording(title, reports.latest(words))
    if not any(unit["moved"] for unit in sight.units.values()) and (events := news.weightiest(sight)):
        return Wording(title, words.told(events))
    left = queries.explorations_left(sight.state, sight.viewer)
    more = f" You may explore {counted(left, 'more hex', 'more hexes')}." if left else ""
    own = [unit for unit in sight.units.values() if unit["seat"] == sight.viewer]
    if any(unit["hex"] not in sight.view["hexes"] for unit in own):
        return Wording(title, f"Unknown hexes are revealed when movement ends.{more}")
    return Wording(title, f"Press a stack, then a lit hex.{more}")


def _consent(words: Describer, topic: str, asker: str, *occasion: str) -> Wording:
    if topic == CARGO:
        return _request(words, int(asker), *occasion)
    title = words.say("Let {asker:seat_name} {wish}?", asker=int(asker), wish=ASKED_OF_YOU[topic])
    if not occasion:
        return Wording(title, "Always and Never become your standing answer.")
    refusal = " If you refuse, they must attack or leave." * (topic == "join")
    place = Hex(occasion[0])
    return Wording(title, f"They have {_force(words, place, [int(asker)])} {words.where(place)}.{refusal}")


def _request(words: Describer, asker: Seat, place: str, amount: str, thing: str, source: str) -> Wording:
    sight = words.sight
    holder = sight.planets[Hex(place)]["name"] if source == "planet" else UnitId(int(source))
    wanted, held = ("the {card}", "") if thing in CARDS else ("{load}", ", which has {held}")
    return words.wording(
        f"Give {{asker:seat_name}} {wanted}?",
        f"It would come from {{holder}}{held}. Nothing is owed in return.",
        asker=asker,
        card=thing,
        load=(thing, int(amount)),
        holder=holder,
        held=stock_of(sight.state, holder).get(thing, "none"),
    )


def _contact(words: Describer, place: Hex) -> Wording:
    sight = words.sight
    if not (meetings := agenda.meetings(sight.state, sight.options)):
        return Wording("Set off a nova bomb?", "Its hex becomes null space for good.")
    place = place or next(iter(meetings))
    verbs = {option[0] for option in meetings[place]}
    if verbs.isdisjoint(("attack", "join")):
        effects = {
            "invade": "Conquest makes it yours, with its industry.",
            "bombard": "Bombardment destroys industry.",
        }
        return Wording(
            words.say("Attack {hex}?", hex=place),
            " ".join(effects[verb] for verb in effects if verb in verbs),
        )
    rivals = [*dict.fromkeys(unit["seat"] for unit in sight.rivals_at(place))]
    title = words.say("You meet {sides} {where}", sides=rivals, where=place)
    if "attack" not in verbs:
        return Wording(
            title, f"They have {_force(words, place, rivals)} there. If you are refused, you must fall back."
        )
    refusal = " If peace is refused, there is a battle." * ("join" in verbs)
    odds = sight.odds_if_known(place)
    return Wording(title, (f"{capital(words.losses(odds))}." if odds else "Working out the odds…") + refusal)


def _force(words: Describer, place: Hex, sides: Sequence[Side]) -> str:
    ids = [unit["id"] for unit in words.sight.stacks.get(place, ()) if unit["seat"] in sides]
    return _in_brief(words, ids) or "no unit"


def _in_brief(words: Describer, ids: Sequence[UnitId]) -> str:
    return words.group(ids) if len(words.group(ids)) < 40 else counted(len(ids), "unit")


def _card_question(words: Describer, kind: CardKind) -> Wording:  # noqa: C901
    sight, say = words.sight, words.wording
    match kind:
        case "breakthrough":
            detail = "Press a card to keep it for the game. Those up to level {level} are on offer."
            return say("Choose a breakthrough", detail, level=sight.about)
        case "redraw" if sight.sensed:
            detail = f"{notes.TERRAIN[sight.sensed]} The next hex drawn must be kept."
            return say("Your sensors show {terrain}", detail, terrain=sight.sensed)
        case "redraw":
            detail = "Your multiplex sensors can put it back. The next card must be kept."
            return say("Keep the card {card}?", detail, card=sight.asked_detail)
        case "refit":
            held = joined([words.say("{n:#IOU} of parts", n=int(sight.asked_detail)), *loose_load(words)])
            detail = "In hand: {held}. What is left when you finish is lost."
            return say("Refit {where}", detail, where=sight.asked_hex, held=held)
        case "late_refit" if sight.offers("refit"):
            detail = "Your new modular units work at once. Press a lit hex to rebuild the units there."
            return Wording("Rebuild any units?", detail)
        case "late_refit":
            return Wording("Nothing left to rebuild")
        case "jam":
            detail = "Each even die cancels a hit. You have {left} left this round."
            return say("Jam their fire?", detail, left=counted(int(sight.asked_detail), "die", "dice"))
        case "nova":
            detail = "{rival:seat_name}'s turn is over. A bomb may go off at any time."
            if sight.about:
                detail = (
                    "{rival:seat_name} is about to enter its hex, and it can go off only while it is alone."
                )
            return say("Set off a nova bomb?", detail, rival=sight.view["active"])
        case "grid":
            detail = "Your planet is safe either way. Units inside neither fire nor are hit."
            return Wording("Shelter in the grid?", detail)
        case "absorb":
            volley = current(sight.state).volleys[0]
            title, rule = "Take {hits:#hit}", "You place them, to destroy as many warships as they can."
            if volley.absorbed:
                title, rule = "Take {hits:#missile hit}", "Choose among your own units."
            return say(title, f"{rule} Each takes a shield, or else the unit.", hits=volley.hits)
        case "capture":
            return Wording("Haul in a wreck?", "Your grapple beams have caught hold. It joins your fleet.")
        case "infest" if sight.offers("infest"):
            reveals = "" if sight.own["revealed"] else ", and reveals your objective"
            return say("Infest a planet?", "It uses up your colony ship there{reveals}.", reveals=reveals)
        case "infest":
            detail = "Only the Parasites could infest a planet now. You are asked so that nobody can tell."
            return Wording("Nothing to infest", detail)
        case "merchants":
            return Wording("Trade your ship in?", "Press the unit that you want for it. It costs nothing.")
        case "temporal_shift":
            return Wording("Which unit arrives?", "Press one. It costs nothing.")
        case "release":
            return Wording("Release a rival's ship?", "It is held in stasis here until someone frees it.")
        case "steer":
            detail = "These goals are equally near. You drew its card, so you choose."
            return _about_an_agent(words, "Where does {agent} head?", detail)
        case "block":
            return _about_an_agent(words, "Block {agent}?", "Your units at {hex} can make it stop there.")
        case "share" if sight.meets_an_unarmed_agent:
            detail = "It is at {hex}, unarmed. Once refused, it must leave unless a warship attacks it."
            return _about_an_agent(words, "Turn {agent} away?", detail)
        case "share":
            detail = "It has stopped at {hex}. A battle comes before any harm that it does there."
            return _about_an_agent(words, "Fight {agent}?", detail)
        case "barter":
            detail = "Swap trade goods one for one in the panel. Others' goods sell for a die each."
            return Wording("The Trader calls", detail)
        case _:
            assert_never(kind)


def _about_an_agent(words: Describer, title: str, detail: str) -> Wording:
    name = AGENT_NAMES[words.sight.asked_detail]
    return words.wording(title, detail, agent=name[0].lower() + name[1:], hex=words.sight.asked_hex)
