"""The table of InterSpace without a browser, and positions that lead to each question that a card asks."""

import json
import sys
from unittest.mock import Mock

from spacebase_core import Seating, new_game
from spacebase_core.match import Device, Match
from spacebase_core.match.memory import Memory
from spacebase_core.match.seat_view import view_of
from spacebase_core.table.thinking import finished
from tests.fuzz.browserless import DEFAULTS, page_of

# isort: split
from spacebase_web.kit.actions import read_action
from spacebase_web.kit.markup import el
from spacebase_web.shell.play.actions import TableActions

NAMES = ("Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal")


class Table:
    """A game on show, with people in the first seats."""

    def __init__(self, game, people=None, *, live=True, asked=False, viewer=None):
        game, people = game.copy(), people or game.players
        game.seating = Seating(NAMES[: game.players], (("human",) * people + ("random",) * 8)[: game.players])
        self.match = Match(game, Memory(asked=asked), live=live)
        self.device = Device(self.match)
        if viewer is not None:  # who looks on, whoever is asked
            self.device = Mock(view=view_of(self.match, viewer, with_secrets=False))
        self.app = Mock(settings=DEFAULTS)
        self.app.call.side_effect = self._play
        self.view = page_of("interspace").table(self.app, self.device)
        sys.modules["js"].reset_mock()  # it remembers every call

    def draw(self):
        """With the odds of an attack on offer, which the page draws a moment after its question."""
        drawn, scene = self.view.view(None), self.view.scene
        if scene.kind != "contact" or not self.view.attack_odds.are_awaited:
            return drawn
        finished(scene.trying_an_attack(scene.meeting_on_show(self.view.pointer)))
        return self.view.view(None)

    def press(self, text):
        """The one control with this text or this option, or else this hex."""
        found = {node.attributes["data-do"] for node in _controls(self.draw(), text)}
        assert len(found) == 1, (text, found)
        self.call(read_action(found.pop()))
        self.draw()

    def call(self, action):
        action.run([self.view])

    def play(self, *texts):
        """Press each in turn, and let the page and the bots go on until a person is asked."""
        for text in texts:
            self.press(text)
            self.run()

    def run(self):
        self.match.run()

    def _play(self, action):
        """As the screen would, without keeping time."""
        if action.calls(TableActions.on_give_orders):
            self.device.give_orders(*action.arguments)
        else:
            self.device.choose(action.arguments)

    def sheet(self, action, *arguments):
        getattr(self.view, f"on_{action}")(*arguments)
        return el("div", self.app.open_sheet.call_args.args[0]().content)


def _controls(node, text):
    if isinstance(node, str):
        return
    names = [node.attributes.get(f"data-{name}") for name in ("target", "hex")]
    match json.loads(node.attributes.get("data-do", "[]")):
        case ["commit", option]:
            names.append(" ".join(map(str, option)))
    if "data-do" in node.attributes and (f">{text}<" in node.html or text in names):
        yield node
    for child in node.children:
        yield from _controls(child, text)


def parts(node, name):
    """The elements of a class."""
    if isinstance(node, str) or name not in node.html:
        return []
    found = [node] if name in node.attributes.get("class", "").split() else []
    return found + [part for child in node.children for part in parts(child, name)]


def text_of(node):
    return node if isinstance(node, str) else "".join(map(text_of, node.children))


def options_on(node):
    """Those that the controls with `data-choice` would play."""
    if isinstance(node, str) or "data-choice" not in node.html:
        return set()
    found = {option for child in node.children for option in options_on(child)}
    if "data-choice" in node.attributes:
        action, *arguments = json.loads(node.attributes["data-do"])
        found.update(map(tuple, arguments if action in ("commit", "set_stance") else ()))
    return found


def unit(seat, kind, place, count=1, **more):
    return {"seat": seat, "kind": kind, "hex": place, "count": count, **more}


def staged(*units, own=(), theirs=(), objective="builders", level=8, **table):
    seats = [
        {"level": level, "objective": objective, "breakthroughs": list(own)},
        {"level": 8, "objective": "techies", "breakthroughs": list(theirs)},
    ]
    position = {"units": list(units), "seats": seats, **table}
    return new_game("interspace", players=2, seed=1, rules="advanced", turn_limit=2, position=position)


def encounter(card, *units, **table):
    scout = unit(0, "scout", "0:2,0")
    return staged(scout, *units, step="exploration", draws=["empty"], dice=[2, 2], cards=[card], **table)


def newly_modular():
    units = unit(0, "destroyer", "0:0,0"), unit(0, "transport", "0:0,1", cargo={"ore": 3})
    game = staged(*units, level=5, planets={"Home 1": {"tech": 5, "stock": {"ious": 40}}})
    for option in ("raise", "Home 1", "tech"), ("done",), ("done",), ("take", "modular_units"):
        game.apply(option)
    return game


def card_positions():
    home, colony, beside = "0:0,0", "0:1,0", "0:0,1"
    agents = {"step": "contact", "hexes": {"0:2,0": "empty", "0:3,0": "empty"}}
    fleet = unit(0, "battleship", beside, 3), unit(0, "destroyer", beside), unit(0, "patrol_boat", beside, 5)
    return {
        "draft": new_game("interspace", players=2, seed=1, rules="advanced", turn_limit=1),
        "sensors": encounter("merchants", own=["multiplex_sensors"]),
        "merchants": encounter("merchants"),
        "temporal_shift": encounter("temporal_shift"),
        "economy": staged(
            unit(0, "destroyer", home),
            unit(0, "scout", home),
            own=["modular_units"],
            objective="royalists",
            planets={"Home 1": {"stock": {"ious": 20}, "cards": ["crystal_artifact"]}},
        ),
        "move": staged(
            unit(0, "scout", home, cards=["drive_artifact"]),
            unit(0, "colony_ship", beside),
            unit(14, "transport", home, cargo={"goods14": 6}),
            own=["nova_bombs"],
            step="movement",
            planets={"Home 1": {"stock": {"goods0": 3}}},
            agents={"trader": {}, "ion_storm": {"hex": "0:0,-1"}, "space_amoeba": {"hex": colony}},
        ),
        "bomb": staged(unit(0, "colony_ship", beside), own=["nova_bombs"], step="contact"),
        "intruder": staged(
            unit(0, "colony_ship", beside),
            unit(1, "cruiser", "0:-1,1"),
            own=["nova_bombs"],
            step="movement",
            active=1,
        ),
        "jam": staged(
            unit(0, "scout", beside),
            unit(0, "cruiser", beside),
            unit(1, "galaxy_station", beside),
            own=["jamming"],
            step="contact",
            dice=[5],
        ),
        "late_refit": newly_modular(),
        "grid": staged(
            unit(1, "cruiser", home, 4),
            unit(0, "galaxy_station", home),
            unit(0, "cruiser", home, 2),
            own=["planetary_grid"],
            step="contact",
            active=1,
            planets={"Home 1": {"tech": 8}},
        ),
        "missiles": staged(
            *fleet, unit(1, "galaxy_station", beside), theirs=["lrms"], step="contact", dice=[2]
        ),
        "capture": staged(*fleet, unit(1, "scout", beside), own=["grapple_beams"], step="contact"),
        "regroup": staged(
            *fleet, unit(1, "galaxy_station", beside, 2), own=["modular_units"], step="contact"
        ),
        "infest": staged(unit(0, "colony_ship", "1:1,0", strains=[0]), objective="parasites", step="contact"),
        "request": staged(
            unit(0, "transport", "1:1,0"),
            unit(1, "transport", "1:1,0", cargo={"ore": 1}, cards=["drive_artifact"]),
            step="movement",
            planets={"Looma": {"stock": {"ore": 2}}},
        ),
        "plague": staged(unit(0, "destroyer", home), unit(12, "scout", "0:-1,0"), dice=[1, 1, 1], **agents),
        "release": staged(
            unit(0, "scout", home), unit(1, "scout", beside, cards=["stasis"]), step="movement"
        ),
        "pirates": staged(
            unit(11, "cruiser", "0:3,0"),
            unit(0, "destroyer", "0:2,0"),
            unit(0, "transport", home),
            unit(0, "transport", beside),
            agents={"pirates": {}},
            **agents,
        ),
        "trader": staged(
            unit(14, "transport", "0:2,0", cargo={"goods14": 6}),
            agents={"trader": {}},
            planets={"Kor": {"stock": {"goods0": 3}}},
            **agents,
        ),
    }
