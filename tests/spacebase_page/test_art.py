import re

from spacebase_core.cli.site.sources import WEB
from spacebase_core.spacebase.cards.model import Card
from spacebase_web.spacebase.cards.art import DRAWN_CLASSES, drawing_of


def test_every_drawing_that_a_card_may_name_is_in_the_sprite():
    sprite = (WEB / "art" / "ships.svg").read_text("utf-8")
    assert set(re.findall(r'id="ship-(\w+)"', sprite)) == DRAWN_CLASSES | {"custom"}


def test_a_class_of_ones_own_gets_a_plain_ship_or_colony():
    def drawing(ship_class, deck="1"):
        return drawing_of(Card(card_id="mine", deck=deck, name="Mine", ship_class=ship_class))

    assert drawing("Modified POHL Class Tug") == "pohl"
    assert drawing("Teapot Class") == drawing("") == "custom"
    assert drawing("Teapot Class", deck="colony") == "serling"
