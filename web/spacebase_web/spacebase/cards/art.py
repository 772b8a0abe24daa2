"""Which drawing in `web/art/ships.svg` a card shows."""

from spacebase_core.spacebase.cards.model import Card

from ...kit.markup import Node, el

DRAWN_CLASSES = frozenset((
    "asimov", "auger", "bastion", "bowie", "bradbury", "burroughs", "cameron", "campbell", "clarke",
    "clement", "fate", "frazetta", "gernsback", "giger", "gunn", "harryhausen", "heinlein", "herbert",
    "kestrel", "knight", "kubrick", "lantern", "lucas", "magpie", "mccaffery", "meridian", "merritt",
    "moore", "norton", "paul", "pohl", "roddenbury", "russel", "scott", "serling", "silverberg",
    "sturgeon", "tolkien", "tucker", "verne", "wells", "williamson",
))  # fmt: skip


def drawing_of(card: Card) -> str:
    """The one named by a word of the class, such as 'Knight'. A class we do not know gets a plain one."""
    known = (word for word in card.ship_class.lower().split() if word in DRAWN_CLASSES)
    return next(known, "serling" if card.is_colony else "custom")


def ship(card: Card) -> Node:
    return el("svg.ship", el("use", href=f"#ship-{drawing_of(card)}"), viewBox="0 0 120 48")
