"""A card in plain words, made from the same data that the rules read."""

from ...table.story import capital, counted, joined
from ..effects import EFFECTS
from .model import FREE, STATION, Ability, Card, Effect, Side

_TURNS = {"blue": "on your turn", "red": "on other players' turns", "green": "on anyone's turn"}
_MOMENTS = {
    FREE: "before the roll, after the rewards or after the buy",
    "set_die": "before the roll",
    "reroll": "straight after the roll",
    "shift": "when you take the dice",
    "double": "with the roll's rewards",
}


def amounts(credits: int = 0, income: int = 0, vp: int = 0, tokens: int = 0) -> list[str]:
    """['3 credits', '1 VP'], without the zeros."""
    words = (counted(credits, "credit"), f"{income} income", f"{vp} VP", counted(tokens, "patrol token"))
    return [text for text, amount in zip(words, (credits, income, vp, tokens), strict=True) if amount]


def effects(parts: tuple[Effect, ...]) -> str:
    """What the parts do, as an order in lower case: 'gain 4 credits and reroll one or both dice'."""
    orders = [EFFECTS[part.kind].sentence(*part.values) for part in parts]
    return joined(orders).replace(" and gain ", " and ")


def ability_text(ability: Ability) -> str:
    return capital(effects(ability.parts))


def reward_text(side: Side) -> str:
    """One or two sentences on what the dice pay this side."""
    paid = [effects(side.reward.parts)] * bool(side.reward.parts) + ["add a charge"] * bool(side.ability)
    sentences = [joined(paid)] * bool(paid)
    if side.hard_way:
        instead = " instead" if side.reward.parts else ""
        sentences.append(f"on doubles, {effects(side.hard_way.parts)}{instead}")
    return " ".join(f"{capital(sentence)}." for sentence in sentences) or "Nothing."


def charge_text(side: Side, players: int | None) -> str:
    """What the charges buy, and when. Without a table size, linked squares are given for each."""
    if side.ability is None:
        return ""
    if side.linked and players is None and len(set(side.linked)) > 1:
        counts = joined([str(count) for count in side.linked], "or")
        price = f"{counts} charges (with 2, 3, 4 or more players)"
    else:
        price = counted(side.price(players or 2), "charge")
    holds = f" It holds up to {side.squares} charges." if side.squares > 1 else ""
    return (
        f"Spend {price} to {effects(side.ability.parts)}. A {side.ability.colour} ability:"
        f" use it {_TURNS[side.ability.colour]}, {_MOMENTS[side.ability.moment]}.{holds}"
    )


def colony_text(card: Card) -> str:
    return (
        f"Gain {card.colony_vp} VP when you buy it. It closes its sector: it pays nothing on your roll and"
        " no card can be stationed there again. Ships deployed there still pay."
    )


def sector_text(card: Card) -> str:
    return f"any sector from {card.sector} up" if card.variable else f"sector {card.sector}"


def brief(card: Card, side: str = STATION) -> str:
    """One side in a line, as a label for the card."""
    if card.is_colony:
        return f"A colony worth {card.colony_vp} VP."
    showing = card.side(side)
    ability = showing.ability
    usable = f" {ability.colour.title()} ability: {effects(ability.parts)}." if ability else ""
    return reward_text(showing) + usable
