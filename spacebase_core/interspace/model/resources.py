"""IOUs, ore and trade goods, as a planet or a transport holds them."""

from typing import Final

from ..vocabulary.values import Stock

IOUS, ORE = "ious", "ore"
# As an item to buy or to limit. Once bought, goods have their maker's colour.
TRADE_GOODS: Final = "trade_goods"
NOTHING: Stock = {}


def goods_of(seat: int) -> str:
    return f"goods{seat}"


def maker_of(resource: str) -> int | None:
    """The seat whose trade goods these are, or None for IOUs and ore."""
    return None if resource in (IOUS, ORE) else int(resource.removeprefix("goods"))


def added(stock: Stock, resource: str, amount: int) -> Stock:
    """A new stock, since copies of a game share the old one. Sorted, so equal stocks list alike."""
    changed = {**stock, resource: stock.get(resource, 0) + amount}
    return {name: count for name, count in sorted(changed.items()) if count}


def size(stock: Stock) -> int:
    return sum(stock.values())
