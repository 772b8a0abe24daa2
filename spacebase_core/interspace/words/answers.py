"""The options that answer a question, in words. `offers` has those that are found in a hex."""

from ...table.story import capital, counted
from ..advanced.decks.parasites import carriers_at_planets
from ..advice import agenda, queries
from ..combat.sides import current
from ..turn.colonization import chosen_ship, settlers
from ..vocabulary.options import DecisionKind, Landing, Option, Verb
from ..vocabulary.values import Hex
from .describer import Describer, Wording

ZONE_NAMES = ("Front", "Middle", "Rear")
# For options whose values need no words. One that is not here goes by its verb.
_LABELS: dict[Verb | tuple[DecisionKind, Verb], Wording] = {
    ("economy", "done"): Wording("End economy"),
    ("late_refit", "done"): Wording("End economy"),
    ("move", "done"): Wording("End movement"),
    ("colonize", "done"): Wording("Not now"),
    ("contact", "done"): Wording("End turn"),
    ("organize", "done"): Wording("Line is ready"),
    ("penetrate", "done"): Wording("Fire"),
    ("refit", "done"): Wording("Finish refit"),
    ("nova", "done"): Wording("Not now"),
    ("grid", "done"): Wording("Begin the battle"),
    ("breakthrough", "pass"): Wording("Take none"),
    ("capture", "pass"): Wording("Leave them"),
    ("release", "pass"): Wording("Leave it frozen"),
    ("redraw", "keep"): Wording("Keep it"),
    ("merchants", "keep"): Wording("Keep my ship"),
    "rest_at_home": Wording("Leave the rest at home"),
    "stay": Wording("Stay", "this turn"),
    "as_before": Wording("As last round"),
    "pick": Wording("Retreat"),
    "ask_retreat": Wording("Ask to leave", "no screen"),
    "ask_truce": Wording("Offer a truce"),
    "let_go": Wording("Let them go"),
    "shelter_all": Wording("Shelter all", "in the grid"),
    "release": Wording("Release it"),
    "share": Wording("Let it stay"),
}


def answer(words: Describer, option: Option) -> Wording:
    kind, verb = words.sight.kind, option[0]
    assert kind is not None
    found = _in_peace(words, option) or _in_contact(words, option) or _for_a_card(words, option)
    return found or _LABELS.get((kind, verb)) or _LABELS.get(verb) or Wording(capital(verb.replace("_", " ")))


def next_errand(words: Describer, errand: agenda.Errand, more: int) -> Wording:
    units = words.group(errand.ids)
    subject = units if len(units) < 18 else counted(len(errand.ids), "ship")
    subject = "unload ore" if errand.what == "unload" else subject
    return Wording("Next", f"{subject} (+{more})" if more > 0 else subject)


def _in_peace(words: Describer, option: Option) -> Wording | None:
    sight, say = words.sight, words.wording
    match option:
        case ("lose", number):
            held = ", ".join(words.loads(sight.units[number]["cargo"])) or "empty"
            return say("Transport {serial}", "{held}", serial=number, held=held)
        case ("recall", holder):
            return Wording(capital(words.holder(holder)))
        case ("ask_leave", place):
            return say("Ask leave to pass", "{where}", where=place)
        case ("base", base):
            if isinstance(base, str):
                return say("Only {place}", place=base)
            return say(
                "Only {unit_title} {where}", unit_title=sight.units[base], where=sight.units[base]["hex"]
            )
        case ("no",) if sight.is_asked_for_cargo:
            return Wording("Refuse", "for this turn")
        case ("yes",) if sight.is_asked_for_cargo:
            return Wording("Give it")
    return _landing(words, option) if option[0] in ("colonize", "infest") else None


def _in_contact(words: Describer, option: Option) -> Wording | None:
    sight, say = words.sight, words.wording
    match option:
        case ("attack", place):
            odds = sight.odds_if_known(place)
            return say("Attack {there}", "{win}" if odds else "…", there=_shared_hex(words, place), win=odds)
        case ("join", place):
            return Wording("Ask for peace", _shared_hex(words, place))
        case ("bombard", name, ships):
            return say("Bombard {place}", "{n:#battleship}", place=name, n=ships)
        case ("invade", name, ships):
            chance = queries.conquest_chance(sight.state, name, ships)
            return say("Conquer {place}", "{n:#boat}: {chance}", place=name, n=ships, chance=chance)
        case ("zone", _, zone):
            return say("To {zone}", zone=ZONE_NAMES[zone].lower())
        case ("as_before",) if current(sight.state).round == 1:
            return Wording("All to the front")
        case ("stay",) if sight.kind == "retreat":
            return Wording("Stay after all" if sight.view["picked"] else "Fight on")
        case ("retreat", place):
            way = words.bearing(sight.asked_hex, place).removeprefix("1 ")
            return say("Retreat {way}", "to {hex}", way=way, hex=place)
    return None


def _for_a_card(words: Describer, option: Option) -> Wording | None:
    sight, say = words.sight, words.wording
    match option:
        case ("redraw",):
            return Wording("Draw again", "once a turn" if sight.sensed else "once a game")
        case ("jam", dice):
            most = say("Roll {n}", n=counted(dice, "die", "dice"))
            return most if option == sight.options[0] else Wording(str(dice or "None"))
        case ("merge", kind, boats):
            return say("Merge into {unit}", "{n:#patrol boat}", unit=kind, n=boats)
        case ("detonate", number):
            return say("Detonate", "{where}", where=sight.units[number]["hex"])
        case ("capture", _, kind):
            detail = "wreck {n}" * (sum(other[0] == "capture" for other in sight.options) > 1)
            return say("Take {own_unit}", detail, own_unit=kind, n=sight.options.index(option) + 1)
        case ("done",) if sight.kind == "infest":
            return Wording("Not now" if sight.offers("infest") else "Go on")
        case ("toward", place):
            return Wording(capital(words.hex(place)), words.whereabouts(place))
        case ("fight",) if sight.meets_an_unarmed_agent:
            return Wording("Turn it away")
    return None


def _shared_hex(words: Describer, place: Hex) -> str:
    """By its bearing, if another shared hex has the same name."""
    shared = {option[1] for option in words.sight.options if option[0] in ("attack", "join")}
    name = words.where(place)
    return words.whereabouts(place) if [*map(words.where, shared)].count(name) > 1 else name


def _landing(words: Describer, option: Landing) -> Wording:
    """Where a planet has colony ships that differ, each answer says which it spends."""
    sight = words.sight
    title = words.say("{verb} {place}", verb=option[0].title(), place=option[1])
    if sum(other[:2] == option[:2] for other in sight.options) == 1:
        return Wording(title)
    ship = chosen_ship(
        sight.state, option, (settlers if option[0] == "colonize" else carriers_at_planets)(sight.state)
    )
    marks = [*map(words.card, ship.cards)]
    known = {seat: found["card"] for seat in ship.strains if (found := sight.objective(seat))}
    if "parasites" in known.values():
        marks.append("infested")
    elif suspects := [words.seat_name(seat) for seat in ship.strains if seat not in known]:
        marks.append(f"infested by {' or '.join(suspects)}?")
    elif sight.state.settings.objectives:
        marks.append("clean")
    return Wording(title, ": ".join(filter(None, (f"ship {words.serial(ship.id)}", ", ".join(marks)))))
