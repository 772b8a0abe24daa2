"""The facts behind an option, in a line."""

from collections import Counter
from collections.abc import Iterable
from itertools import product

from ...table.game import Game, open_decision
from ...table.story import counted, joined
from ..advice import ways
from ..advice.buying import purchase_of
from ..advice.endgame import is_last_round, lead_is_tied, tie_would_stand
from ..advice.sight import is_foreseeable
from ..cards import explain
from ..cards.model import WINNING_VP, Card
from ..console import Console
from ..payout import trials
from ..state import State
from ..turn import miners
from ..turn.phases import buy_is_open
from ..turn.rolling import FACES
from ..turn.shipyard import cards_on_sale
from ..vocabulary.options import PASS, Buy, BuyDie, Claim, Option
from ..vocabulary.values import Dice
from . import averages

_UNITS = ("credits", "income", "VP", "patrol tokens")
_VP = _UNITS.index("VP")
_SMALLEST_AMOUNT = 0.05


class Reasons:
    """For the open decision of a game that has been redealt, so that trying a move shows no secret."""

    def __init__(self, game: Game[State]) -> None:
        self._game = game
        self._state = game.state
        self._decision = open_decision(game)
        self._seat = self._decision.seat
        self._console = self._state.consoles[self._seat]
        self._cards = self._state.settings.cards.by_id
        self._caveat = "" if is_foreseeable(self._state) else ", not counting special effects"

    def for_way(self, way: ways.Way) -> str:
        used = [self._cards[card].short_name for card in dict.fromkeys(way.cards_used)]
        spent = sum(self._console.price_of(card) for card in way.cards_used)
        lost = Counter[int]()
        for event in way.events:
            if event[0] == "lose":
                lost[event[1]] += event[2]
        return _line(
            f"pays {self._payment(way)}",
            used and f"spends {counted(spent, 'charge')} from {joined(used)}",
            way.may_double and "you may then use a double",
            self._scoring(way.gains["vp"], lost=lost),
            self._seat == self._state.active
            and buy_is_open(self._state)
            and self._newly_affordable(way.gains["credits"]),
        )

    def for_option(self, option: Option) -> str:
        """Empty for an option that only its own effect knows, whose title has to speak for it."""
        match option:
            case ("pass",):
                return self._passing()
            case ("roll",) | ("bonus_roll",) | ("set", _):
                return self._rolling((*self._state.set_dice, *option[1:]))
            case ("reroll", *faces):
                return self._rerolling(*faces)
            case ("use", card_id):
                return self._using(card_id)
            case ("buy" | "claim", _, _):
                return self._acquiring(option)
            case ("buy_die", _):
                return self._buying_a_die(option)
            case ("peek", level):
                return self._peeking(level)
            case ("exchange", *_):
                return self._exchanging(option)
            case ("charge", target) | ("move_charge", _, target):
                return self._charging(target)
        return ""

    def _after(self, option: Option) -> State:
        return trials.after(self._state, option)

    def _passing(self) -> str:
        kind, console = self._decision.kind, self._console
        if kind == "keep_dice":
            found = ways.ways_with(self._state, self._seat, self._state.current_dice())
            best = ways.best_way(found)
            payments = dict.fromkeys(self._payment(way) for way in ([best] if best else found))
            return _line(f"they pay {', or '.join(payments) or 'nothing'}", "keeps the charge")
        if kind == "buy":
            return self._saving()
        if kind in ("extra_buy", "buy_into", "peek_buy", "draft"):
            first = kind == "draft" and "whoever keeps the most goes first"
            return _line(f"keeps {counted(console.credits, 'credit')}", first)
        if kind in ("claim", "move_charge"):
            return _line("leaves your console as it is")
        verbs = {option[0] for option in self._decision.options}
        kept = [thing for verb, thing in (("use", "charges"), ("buy_die", "patrol tokens")) if verb in verbs]
        if kind == "after_buy" and is_last_round(self._state):
            return _line(f"keeps your {joined(kept)}, though this is the last round{self._unless_tied()}")
        return _line(kept and f"keeps your {joined(kept)} for later")

    def _unless_tied(self) -> str:
        return "" if tie_would_stand(self._state) else " unless it ends in a tie"

    def _saving(self) -> str:
        console = self._console
        kept = max(console.credits, console.income)
        keeping = f"{'keeps' if kept == console.credits else 'income lifts you to'} {counted(kept, 'credit')}"
        if is_last_round(self._state) and not lead_is_tied(self._state):
            return _line(keeping, f"this is the last round{self._unless_tied()}")
        if not averages.time_left(self._after(PASS), self._seat).own_rolls:
            return _line(keeping, "the game may well end before your next buy")
        later = round(kept + averages.credits_a_round(self._state, self._seat))
        prize = self._dearest_between(console.credits, later)
        enough = f", enough for {prize}" if prize else ""
        return _line(keeping, f"you should have about {later} at your next buy{enough}{self._caveat}")

    def _rolling(self, faces: tuple[int, ...]) -> str:
        """With these faces set."""
        console, is_bonus = self._console, self._decision.kind == "bonus_or_peek"
        mines = console.dice and not is_bonus and miners.rolls_dice(console.players, own_turn=True)
        return _line(self._mean_of(faces), mines and "your Shy Plutonium dice may add to that")

    def _rerolling(self, *faces: int) -> str:
        kept = list(self._state.current_dice())
        kept.remove(faces[0])
        return _line(self._mean_of(tuple(kept) if len(faces) == 1 else ()))

    def _mean_of(self, faces: tuple[int, ...]) -> str:
        """What the dice pay if these faces stand and any others are thrown."""
        if faces:
            rolls: Iterable[Dice] = product(faces[:1], faces[1:] or FACES)
            mean = averages.mean_of_dice(self._state, self._seat, rolls)
        else:
            mean = list(averages.mean_roll(self._state, self._seat, own=True))
        paid = _listed(mean) or "next to no resources"
        return f"pays {paid}{' on average' * (len(faces) < 2)}{self._caveat}"

    def _using(self, card_id: str) -> str:
        ability, price = self._console.ability_of(card_id), self._console.price_of(card_id)
        return _line(
            f"spends {counted(price, 'charge')} to {explain.effects(ability.parts)}",
            ability.has("swap") and self._change_to(self._after(("use", card_id))),
        )

    def _exchanging(self, option: Option) -> str:
        after = self._after(option)
        lost = sum(self._console.charges.values()) - sum(after.consoles[self._seat].charges.values())
        return _line(self._change_to(after), lost > 0 and f"loses {counted(lost, 'charge')}")

    def _acquiring(self, option: Buy | Claim) -> str:
        ahead, after = purchase_of(self._state, option), self._after(option)
        card, replaced = ahead.card, ahead.deploys
        if card.is_colony:
            points = f"scores {card.colony_vp} VP"
            facts = [self._scoring(card.colony_vp, points) or points, f"closes sector {ahead.sector}"]
        elif averages.time_left(after, self._seat).rolls:
            facts = [self._change_to(after), _special(card)]
        else:
            facts = ["the game should end before it can pay, so it adds no VP"]
        return _line(
            *facts,
            replaced and after.decision and _deploying(replaced),
            ahead.wasted and f"wastes {counted(ahead.wasted, 'credit')}",
            self._decision.kind != "buy" and ahead.paid and f"costs {counted(ahead.paid, 'credit')}",
            ahead.charges_lost and f"loses {counted(ahead.charges_lost, 'charge')}",
            self._denial(card),
        )

    def _change_to(self, after: State) -> str:
        """What the console's new layout adds by the end, in the time that is left once it is made."""
        left = averages.time_left(after, self._seat)
        if not left.rolls:
            return "the game should end before another roll"
        totals = averages.change_by_the_end(self._state, after, self._seat, left)
        gained, lost = _amounts(totals), _listed([-total for total in totals])
        if abs(totals[_VP]) < _SMALLEST_AMOUNT:
            gained.append("no VP")
        change = joined([f"adds {joined(gained)}"] * bool(gained) + [f"gives up {lost}"] * bool(lost), "but")
        return f"on average {change} {self._over(left)}{self._caveat}"

    def _over(self, left: averages.TimeLeft) -> str:
        rounds = round(left.rolls / self._console.players)
        return f"over about {rounds} more rounds" if rounds > 1 else "before the end"

    def _scoring(self, vp: int, lead_in: str = "", *, lost: Counter[int] | None = None) -> str:
        """What so many VP do to the race, once it nears its end. The rivals may have lost some, by seat."""
        total, last_round = self._console.vp + vp, is_last_round(self._state)
        if not vp or not (last_round or total >= WINNING_VP):
            return ""
        rivals = self._state.settings.seats_from[self._seat][1:]
        lead = total - max(self._state.consoles[seat].vp - (lost[seat] if lost else 0) for seat in rivals)
        standing = f"{lead} ahead" if lead > 0 else f"{-lead} behind" if lead else "level with the leader"
        outcome = f"{total} VP, {standing}{'' if last_round else ', and makes this the last round'}"
        return f"{lead_in}: that is {outcome}" if lead_in else f"takes you to {outcome}"

    def _denial(self, card: Card) -> str:
        """Only what a rival would miss: the single dearest card that they can already pay for."""
        state = self._state
        order = state.settings.seats_from[state.first]
        to_come = order[order.index(state.active) + 1 :] if is_last_round(state) else order
        for rival in state.settings.seats_from[self._seat][1:]:
            console = state.consoles[rival]
            if rival in to_come and _dearest(state, console, console.credits) == [card]:
                name = self._game.seating.shown_names[rival] if self._game.seating else f"Player {rival + 1}"
                ends = card.is_colony and console.vp < WINNING_VP <= console.vp + card.colony_vp
                return f"otherwise {name} could buy it{f' and reach {WINNING_VP} VP' * ends}"
        return ""

    def _buying_a_die(self, option: BuyDie) -> str:
        left = averages.time_left(self._after(option), self._seat)
        return _line(
            f"costs {counted(miners.PRICES[option[1]], 'patrol token')}",
            f"on average it pays {averages.mining_hits(self._state, left):.1f} times {self._over(left)}",
        )

    def _peeking(self, level: int) -> str:
        costs = [card.cost for card in self._state.settings.cards.ships[level]]
        return _line(f"its ships cost {min(costs)} to {max(costs)}, and you have {self._console.credits}")

    def _charging(self, card_id: str) -> str:
        missing = self._console.price_of(card_id) - self._console.charges.get(card_id, 0) - 1
        standing = f"it then needs {missing} more" if missing > 0 else "it is then ready"
        return _line(f"{standing} to {explain.effects(self._console.ability_of(card_id).parts)}")

    def _payment(self, way: ways.Way) -> str:
        charges = Counter(event[2] for event in way.events if event[0] == "charge")
        charged = [
            f"{counted(count, 'charge')} on {self._cards[card].short_name}" for card, count in charges.items()
        ]
        paid = joined([*explain.amounts(**way.gains), *charged])
        extras = f"the right to {explain.effects(way.extras)}" if way.extras else ""
        return ", and ".join(filter(None, (paid, extras))) or "nothing"

    def _newly_affordable(self, credits: int) -> str:
        prize = self._dearest_between(self._console.credits, self._console.credits + credits)
        return prize and f"puts {prize} in reach"

    def _dearest_between(self, too_few: int, enough: int) -> str:
        """What the larger sum buys that the smaller does not: the one card, or its price."""
        dearest = [card for card in _dearest(self._state, self._console, enough) if card.cost > too_few]
        if len(dearest) > 1:
            return f"cards costing {dearest[0].cost}"
        return dearest[0].short_name if dearest else ""


def _line(*facts: object) -> str:
    """Each fact that holds, as a short sentence."""
    return " ".join(f"{fact[0].upper()}{fact[1:]}." for fact in facts if fact and isinstance(fact, str))


def _amounts(amounts: averages.Amounts) -> list[str]:
    """Those that are above zero to one decimal place."""
    pairs = zip(amounts, _UNITS, strict=True)
    return [f"{amount:.1f} {unit}" for amount, unit in pairs if amount >= _SMALLEST_AMOUNT]


def _listed(amounts: averages.Amounts) -> str:
    return joined(_amounts(amounts))


def _special(card: Card) -> str:
    """What the averages, which count only resources, leave out."""
    side = card.station
    if side.ability:
        return f"its ability: {explain.effects(side.ability.parts)}"
    if side.reward.later:
        return f"when rolled, you may {explain.effects(side.reward.later)}"
    if side.on_doubles.later:
        return f"when rolled on doubles, you may {explain.effects(side.on_doubles.later)}"
    ability = card.deployed.ability
    return f"its ability once deployed: {explain.effects(ability.parts)}" if ability else ""


def _deploying(card: Card) -> str:
    """What the averages leave out of turning a ship over."""
    if ability := card.deployed.ability:
        return f"deploys {card.short_name}, whose ability is then: {explain.effects(ability.parts)}"
    given_up = card.station.ability.parts if card.station.ability else card.station.on_doubles.later
    deed = explain.effects(given_up)
    return deed and f"deploys {card.short_name}, which can then no longer {deed}"


def _dearest(state: State, console: Console, credits: int) -> list[Card]:
    """The costliest cards on sale that so many credits buy, and that have an open sector."""
    affordable = [card for card in cards_on_sale(state) if card.cost <= credits]
    cards = [card for card in affordable if not all(map(console.is_closed, card.sectors))]
    highest = max((card.cost for card in cards), default=0)
    return [card for card in cards if card.cost == highest]
