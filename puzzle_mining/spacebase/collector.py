"""A quick, simple player for self-play. It may collect some ships, and it is slow to spend their charges."""

from collections.abc import Collection

from spacebase_core.spacebase.cards.model import DEPLOYED, STATION, Card, Side
from spacebase_core.spacebase.state import State
from spacebase_core.spacebase.vocabulary.options import PASS, Option
from spacebase_core.table import chance

FIRST_COLONY_ROUND = 13


class Collector:
    def __init__(self, wanted: Collection[str], shunned: Collection[str], *, swaps: bool = False) -> None:
        """It leaves the shunned ships to another."""
        self._wanted, self._shunned, self._swaps = wanted, shunned, swaps

    def choose(self, state: State) -> Option:
        decision = state.asked
        if len(decision.options) == 1:
            return decision.options[0]
        luck = chance.draw(state.seed, f"collector/{state.turn}/{decision.kind}") % 100
        return max(decision.options, key=lambda option: self._appeal(state, option, luck))

    def _appeal(self, state: State, option: Option, luck: int) -> float:
        """Doing nothing has none."""
        console = state.consoles[state.asked.seat]
        match option:
            case ("dice", _, _) | ("sum", _) | ("follow", _, _):
                side = STATION if state.is_roller(state.asked.seat) else DEPLOYED
                sectors = [value for value in option if isinstance(value, int)]
                return sum(
                    self._worth(card.side(side)) for at in sectors for card in console.cards_at(side, at)
                )
            case ("buy" | "claim", card_id, sector):
                return self._appeal_of_card(state, card_id, sector, luck)
            case ("use", card_id):
                ability = console.ability_of(card_id)
                is_keen = ability.has("place_charge") or (ability.has("swap") and self._swaps)
                is_keen |= ability.has("set_die") and console.charges[card_id] > 1
                return 1 if luck < (70 if is_keen else 8) else -1
            case ("charge", card_id):
                return card_id in self._wanted
            case ("exchange", _, _, _) | ("set", _):
                return chance.draw(luck, str(option))
        return 0 if option == PASS else -0.5

    def _appeal_of_card(self, state: State, card_id: str, sector: int, luck: int) -> float:
        card, console = state.settings.cards.by_id[card_id], state.consoles[state.asked.seat]
        is_late = state.round >= FIRST_COLONY_ROUND
        if card_id in self._wanted:
            return 100 + card.cost
        is_clutter = card.station.ability and luck % 4  # few players buy every ability they see
        if is_clutter or card_id in self._shunned or (self._is_kept(console.stationed[sector]) and luck % 10):
            return -1
        if luck < (60 if is_late else 30) and state.round > 3:
            return -1  # it saves up
        if card.is_colony:
            return card.cost if is_late else -1
        gain = self._worth(card.station) - self._worth(console.stationed[sector].station)
        return card.cost + gain if gain >= 0 and 2 * card.cost >= min(console.credits, 20) else -1

    def _is_kept(self, card: Card) -> bool:
        """A ship that trades places turns others over only once it is deployed."""
        return card.id in self._wanted and not any(part.kind == "exchange" for part in card.effects())

    def _worth(self, side: Side) -> float:
        reward = side.reward
        return 3 * reward.vp + 3 * reward.income + reward.credits + 5 * bool(side.ability or reward.routes)
