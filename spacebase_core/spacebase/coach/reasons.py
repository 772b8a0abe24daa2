"""The facts behind an option, in a line. They inform the player; the ranking is the judge's alone."""

from collections.abc import Callable, Iterable
from functools import cached_property
from itertools import product
from typing import Any

from ...table.decision import Option
from ...table.game import Game, open_decision
from ...table.story import counted, joined
from .. import miners, odds
from ..advice import ways
from ..advice.buying import outlook
from ..advice.endgame import is_last_round, lead_is_tied
from ..bots.horizon import Horizon, horizon_of
from ..bots.weights import TUNED
from ..cards import explain
from ..cards.model import DEPLOYED, RESOURCES, STATION, WINNING_VP, Card
from ..console import Console
from ..rolling import FACES
from ..shipyard import cards_on_sale
from ..state import Dice, State

_UNITS = {"credits": "credits", "income": "income", "vp": "VP", "tokens": "patrol tokens"}
_NUDGES = {"credits": 1, "tokens": 2, "vp": 3, "income": 4}
"""Which way imagined dice are taken: the weighting of `odds`."""


class Reasons:
    """For the open decision of a game that has been redealt, so that trying a move shows no secret."""

    def __init__(self, game: Game[Any]) -> None:
        self._game = game
        self._state: State = game.state
        self._decision = open_decision(game)
        self._seat = self._decision.seat
        self._console = self._state.consoles[self._seat]
        self._cards = self._state.settings.cards.by_id
        self._paid: dict[Dice, dict[str, int]] = {}

    def for_way(self, way: ways.Way) -> str:
        used = [self._cards[card].short_name for card in dict.fromkeys(way.cards_used)]
        spent = sum(self._console.squared[card].price(self._console.players) for card in way.cards_used)
        return _line(
            f"pays {self._payment(way)}",
            used and f"spends {counted(spent, 'charge')} from {joined(used)}",
            way.may_double and "you may then double it",
            self._scoring(way.gains["vp"]),
            self._seat == self._state.active and self._newly_affordable(way.gains["credits"]),
        )

    def for_option(self, option: Option) -> str:
        tellers: dict[str, Callable[..., str]] = {
            "pass": self._passing,
            "roll": self._rolling,
            "bonus_roll": self._rolling,
            "set": lambda face: self._mean_of(product([face], self._state.set_dice or FACES)),
            "reroll": self._rerolling,
            "use": self._using,
            "buy": lambda *_: self._acquiring(option),
            "claim": lambda *_: self._acquiring(option),
            "buy_die": self._buying_a_die,
            "peek": self._peeking,
            "exchange": lambda *_: self._exchanging(option),
            "charge": self._charging,
            "move_charge": lambda _, target: self._charging(target),
        }
        return tellers[option[0]](*option[1:])

    @cached_property
    def _horizon(self) -> Horizon:
        return horizon_of(self._state, self._seat, TUNED)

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
        return _line(f"keeps your {joined(kept)} for later")

    def _saving(self) -> str:
        console = self._console
        if is_last_round(self._state) and not lead_is_tied(self._state):
            return _line("this is the last round, and credits left over score nothing")
        kept, rivals = max(console.credits, console.income), console.players - 1
        own, others = (self._expected(console, own_roll=own) for own in (True, False))
        later = round(kept + own.credits + rivals * others.credits)
        prize = self._dearest_between(console.credits, later)
        return _line(
            f"{'keeps' if kept == console.credits else 'income lifts you to'} {counted(kept, 'credit')}",
            f"you should have about {later} at your next buy" + (f", enough for {prize}" if prize else ""),
        )

    def _rolling(self) -> str:
        if self._state.set_dice:
            return self._mean_of(product(self._state.set_dice, FACES))
        mean = self._expected(self._console, own_roll=True)
        return _line(f"pays {_averages(mean) or 'nothing'} on average")

    def _rerolling(self, *faces: int) -> str:
        kept = list(self._state.current_dice())
        kept.remove(faces[0])
        return self._mean_of(product(kept if len(faces) == 1 else FACES, FACES))

    def _mean_of(self, rolls: Iterable[tuple[int, int]]) -> str:
        payments = [self._paid_by((min(dice), max(dice))) for dice in rolls]
        mean = [sum(paid[resource] for paid in payments) / len(payments) for resource in RESOURCES]
        return _line(f"pays {_averages(mean) or 'no resources'}{' on average' * (len(payments) > 1)}")

    def _paid_by(self, dice: Dice) -> dict[str, int]:
        if dice not in self._paid:
            self._paid[dice] = (
                max(
                    (way.gains for way in ways.ways_with(self._state, self._seat, dice)),
                    key=lambda gains: sum(_NUDGES[resource] * gains[resource] for resource in RESOURCES),
                )
                if self._is_paid_for(dice)
                else dict.fromkeys(RESOURCES, 0)
            )
        return self._paid[dice]

    def _is_paid_for(self, dice: Dice) -> bool:
        deployed = self._console.deployed
        return self._state.is_roller(self._seat) or any(deployed[sector] for sector in (*dice, sum(dice)))

    def _using(self, card_id: str) -> str:
        side = self._console.squared[card_id]
        assert side.ability is not None
        price = counted(side.price(self._console.players), "charge")
        swaps = any(part.kind == "swap" for part in side.ability.parts)
        return _line(
            f"spends {price} to {explain.effects(side.ability.parts)}",
            swaps and self._change_after(("use", card_id)),
        )

    def _exchanging(self, option: Option) -> str:
        return _line(self._change_after(option) or "changes your mean gains little")

    def _change_after(self, option: Option) -> str:
        ahead = self._game.copy()
        ahead.apply(option)
        changes = [
            [
                after - before
                for after, before in zip(
                    self._expected(ahead.state.consoles[self._seat], own_roll=own),
                    self._expected(self._console, own_roll=own),
                    strict=True,
                )
            ]
            for own in (True, False)
        ]
        return self._over_the_rest(*changes)

    def _acquiring(self, option: Option) -> str:
        ahead = outlook(self._state, option)
        card, edition = ahead.card, self._state.settings.edition
        change = self._over_the_rest(
            *odds.change_from_buying(self._console, card, ahead.sector, edition=edition)
        )
        if card.is_colony:
            points = f"scores {card.colony_vp} VP"
            facts = [self._scoring(card.colony_vp, points) or points, f"closes sector {ahead.sector}"]
        elif self._horizon.own_rolls + self._horizon.other_rolls == 0:
            facts = ["the game should end before it can pay"]
        else:
            facts = [change, _special(card)] if change or _special(card) else ["adds next to nothing"]
        return _line(
            *facts,
            ahead.wasted and f"wastes {counted(ahead.wasted, 'credit')}",
            self._decision.kind != "buy" and ahead.paid and f"costs {counted(ahead.paid, 'credit')}",
            ahead.charges_lost and f"loses {counted(ahead.charges_lost, 'charge')}",
            self._denial(card),
        )

    def _over_the_rest(self, own: Iterable[float], others: Iterable[float]) -> str:
        """What a change to the mean of each roll adds up to by the end of the game."""
        horizon = self._horizon
        totals = [
            mine * horizon.own_rolls + theirs * horizon.other_rolls
            for mine, theirs in zip(own, others, strict=True)
        ]
        gained, lost = _averages(totals), _averages(-total for total in totals)
        change = joined([f"adds {gained}"] * bool(gained) + [f"gives up {lost}"] * bool(lost), "but")
        return change and f"on average {change} {self._time_left()}"

    def _time_left(self) -> str:
        rounds = round((self._horizon.own_rolls + self._horizon.other_rolls) / self._console.players)
        return f"over about {rounds} more rounds" if rounds > 1 else "before the end"

    def _scoring(self, vp: int, lead_in: str = "") -> str:
        """What so many VP do to the race, once it nears its end."""
        total, last_round = self._console.vp + vp, is_last_round(self._state)
        if not vp or not (last_round or total >= WINNING_VP):
            return ""
        lead = total - max(other.vp for other in self._state.consoles if other is not self._console)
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
                name = self._game.seating.names[rival] if self._game.seating else f"Player {rival + 1}"
                ends = card.is_colony and console.vp < WINNING_VP <= console.vp + card.colony_vp
                return f"otherwise {name} could buy it{f' and reach {WINNING_VP} VP' * ends}"
        return ""

    def _buying_a_die(self, space: int) -> str:
        horizon = self._horizon
        own_rolls = horizon.own_rolls * miners.rolls_dice(self._console.players, own_turn=True)
        hits = (own_rolls + horizon.other_rolls) / miners.FACES
        return _line(
            f"costs {counted(miners.PRICES[space], 'patrol token')}",
            f"on average it pays {hits:.1f} times {self._time_left()}",
        )

    def _peeking(self, level: int) -> str:
        costs = [card.cost for card in self._state.settings.cards.ships[level]]
        return _line(f"its ships cost {min(costs)} to {max(costs)}, and you have {self._console.credits}")

    def _charging(self, card_id: str) -> str:
        side = self._console.squared[card_id]
        assert side.ability is not None
        missing = side.price(self._console.players) - self._console.charges.get(card_id, 0) - 1
        deed = explain.effects(side.ability.parts)
        return _line(
            f"it then needs {missing} more to {deed}" if missing > 0 else f"it is then ready to {deed}"
        )

    def _payment(self, way: ways.Way) -> str:
        charged = [
            f"{counted(net, 'charge')} on {self._cards[card].short_name}"
            for card, net in way.charges.items()
            if net > 0
        ]
        paid = joined([*explain.amounts(**way.gains), *charged])
        extras = way.extras and f"the right to {explain.effects(way.extras)}"
        return ", and ".join(filter(None, (paid, extras or ""))) or "nothing"

    def _newly_affordable(self, credits: int) -> str:
        prize = self._dearest_between(self._console.credits, self._console.credits + credits)
        return prize and f"puts {prize} in reach"

    def _dearest_between(self, too_few: int, enough: int) -> str:
        """What the larger sum buys that the smaller does not: the one card, or its price."""
        dearest = [card for card in _dearest(self._state, self._console, enough) if card.cost > too_few]
        if len(dearest) > 1:
            return f"cards costing {dearest[0].cost}"
        return dearest[0].short_name if dearest else ""

    def _expected(self, console: Console, *, own_roll: bool) -> odds.Expected:
        return odds.expected_gain(console, own_roll=own_roll, edition=self._state.settings.edition)


def _line(*facts: object) -> str:
    """Each fact that holds, as a short sentence."""
    return " ".join(f"{fact[0].upper()}{fact[1:]}." for fact in facts if fact and isinstance(fact, str))


def _averages(amounts: Iterable[float]) -> str:
    """Those that are above zero to one decimal place, in the order of RESOURCES."""
    pairs = zip(amounts, RESOURCES, strict=True)
    return joined([f"{amount:.1f} {_UNITS[resource]}" for amount, resource in pairs if amount >= 0.05])


def _special(card: Card) -> str:
    """What the averages, which count only resources, leave out."""
    side = card.side(STATION)
    if side.ability:
        return f"its ability: {explain.effects(side.ability.parts)}"
    if side.reward.later:
        return f"when rolled, you may {explain.effects(side.reward.later)}"
    ability = card.side(DEPLOYED).ability
    return f"its ability once deployed: {explain.effects(ability.parts)}" if ability else ""


def _dearest(state: State, console: Console, credits: int) -> list[Card]:
    """The costliest cards on sale that so many credits buy, and that have an open sector."""
    cards = [
        card
        for card in cards_on_sale(state)
        if card.cost <= credits and not all(map(console.is_closed, card.sectors))
    ]
    highest = max((card.cost for card in cards), default=0)
    return [card for card in cards if card.cost == highest]
