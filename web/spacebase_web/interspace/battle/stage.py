"""The stage: a beat of a battle, or the fleets that an attack would bring together, with the odds."""

from collections.abc import Sequence
from dataclasses import replace

from spacebase_core.interspace.advice.beats import Beat, before_an_attack
from spacebase_core.interspace.assistance import BATTLE_KINDS
from spacebase_core.interspace.vocabulary.values import NO_HEX, Hex, Side
from spacebase_core.interspace.words import battles
from spacebase_core.table.story import capital, counted

from ...kit.actions import do
from ...kit.markup import Child, Node, el, icon
from ...kit.widgets import icon_button, player
from ...shell.frames import question_bar
from ..questions.answers import Prompt
from ..scene import Pointer, Scene, Stroke
from ..terms import explained
from .actions import BattleActions
from .field import Picture, field
from .playback import Playback
from .report import own_side, unread_contacts
from .tools import ONE_HIT, tools

_PURPOSES = {ONE_HIT: " to hit it", "To middle": " to move it", "Retreat": " to retreat it"}


def battle_view(table: BattleActions) -> Node | None:
    scene, playback, beat = table.scene, table.playback, table.playback.beat
    if beat is None or not (playback.is_behind or scene.kind in (None, *BATTLE_KINDS, "consent")):
        return None
    battle = None if playback.is_behind else scene.view["battle"]
    fighters = {int(unit["id"]): unit for unit in battle["units"]} if battle else {}
    offered = tools(scene) if fighters else {}
    tool = table.tool if table.tool in offered else next(iter(offered), "")
    left = _left_side(scene, beat)
    picture = Picture(scene, beat, left, playback.zones, fighters, playback.delays, tool, offered.get(tool))
    controls = _tool_buttons(list(offered), tool) if fighters and scene.kind else _controls(playback, scene)
    odds = _odds(scene, left, table.forecast.chance, is_stale=table.forecast.is_stale) if fighters else None
    return _frame(
        picture, battles.heading(beat), controls, odds, 0 if playback.is_still else playback.pace_ms
    )


def preview(table: BattleActions) -> Node | None:
    """While the viewer is asked whether to attack."""
    scene, place = table.scene, table.scene.meeting_on_show(table.pointer)
    if not scene.allows(("attack", place)) or unread_contacts(scene, table.pointer):
        return None
    beat = before_an_attack(scene, place)
    picture = Picture(scene, beat, beat.attackers, {}, {})
    odds = scene.odds_if_known(place)
    return _frame(picture, "If you attack", None, _odds(scene, beat.attackers, odds and odds.win), 0)


def narration(table: BattleActions) -> Prompt | None:
    """It takes the question's place while the stage is behind the game, or while none is asked."""
    scene, beat = table.scene, table.playback.beat
    if beat is None or not (table.playback.is_behind or (beat.has_dice and not scene.kind)):
        return None
    return Prompt(battles.narration(scene.words, beat))


def narration_bar(table: BattleActions) -> Node | None:
    """Without the answers, so that a press meant for the stage cannot make a move."""
    told = narration(table)
    if told is None or not table.scene.kind:
        return None
    seen = replace(table.scene.seen, asking=False)
    return question_bar(seen, None, told.words.title, el("p.clamped", explained(told.words.detail)), None)


def battlefield(table: BattleActions, docked: Node | None) -> Hex:
    """Where the fighting that is shown or reported took place, unless that hex has been moved or razed."""
    scene, beat, place = table.scene, table.playback.beat, NO_HEX
    if beat and docked and docked.has_class("is-theatre"):
        place = beat.hex
    elif docked and docked.has_class("report"):
        contact = unread_contacts(scene, table.pointer)[-1]
        first = contact.events[0]
        place = first[2] if first[0] == "battle" else scene.state.board.named.get(contact.label, NO_HEX)
    return place if place in scene.view["hexes"] else NO_HEX


def ringed(table: BattleActions, place: Hex) -> Pointer:
    """A report's ring would mislead under a question about some other hex."""
    pointer, is_asking = (
        table.pointer,
        table.scene.kind in ("consent", "contact") and not table.playback.is_behind,
    )
    if not place or pointer.plan or (is_asking and pointer.hex not in (NO_HEX, place)):
        return pointer
    return replace(pointer, plan=(Stroke((place,)),))


def _left_side(scene: Scene, beat: Beat) -> Sequence[Side]:
    """A lone player's fleet is always on the left. Between people who share a screen, the attacker's is."""
    people = set(scene.seen.seating.people)
    return beat.defenders if people & {*beat.defenders} and not people & {*beat.attackers} else beat.attackers


def _frame(picture: Picture, title: str, controls: Child, odds: Node | None, pace_ms: int) -> Node:
    scene, beat, left = picture.scene, picture.beat, picture.left
    right = beat.defenders if left == beat.attackers else beat.attackers
    heading = el("h2", explained(title), el("small", f" {scene.words.at(beat.label)}"))
    sides = el("div.is-sides", _side(picture, left), odds or el("span"), _side(picture, right))
    return el(
        "section.is-theatre",
        el("header", icon("is-battle"), heading, el("div.is-stage-tools", controls)),
        sides,
        field(picture, _banner(picture)),
        style=f"--beat:{pace_ms}ms",
        aria_label="Battle",
    )


def _side(picture: Picture, seats: Sequence[Side]) -> Node:
    scene, beat, battle = picture.scene, picture.beat, picture.scene.view["battle"]
    volleys = battle["volleys"] if battle and picture.fighters else []
    waiting, hits = sum(volley["hits"] for volley in volleys if volley["seat"] in seats), beat.hits_by(seats)
    has_fired = any(ship.dice for ship in beat.ships if ship.side in seats)
    score = f"{waiting} to place" if waiting else counted(hits, "hit") if hits else "missed" * has_fired
    attackers = battle["attackers"] if battle and picture.fighters else beat.attackers
    return el(
        "p",
        [player(seat, capital(scene.words.seat_name(seat))) for seat in seats],
        el("b.is-hits", score, classes={"miss": not hits}, key=beat.start)
        if score
        else beat.kind in ("opening", "forming")
        and el("small", "attacking" if seats[0] in attackers else "defending"),
    )


def _odds(scene: Scene, left: Sequence[Side], chance: float | None, *, is_stale: bool = False) -> Node | None:
    if chance is None:
        return None
    return el(
        "p.is-odds",
        el("span", scene.words.chance_to_win(chance)),
        el("i", style=f"--share:{chance:.0%}"),
        classes={f"seat-{scene.viewer}": True, "right": scene.viewer not in left, "stale": is_stale},
        title="Your chance of holding the hex alone, if both sides fight to the end",
    )


def _banner(picture: Picture) -> Node | None:
    scene, beat = picture.scene, picture.beat
    if beat.kind not in ("ending", "planet"):
        return None
    wait = f"--wait:{max(picture.delays, default=0.75 * beat.has_dice) + 0.5 * (beat.kind == 'planet'):.2f}"
    verdict = battles.verdict(scene.words, beat.events, beat.attackers, beat.defenders, own_side(scene))
    return el("p.is-banner", verdict, style=wait, key=beat.start)


def _tool_buttons(names: Sequence[str], chosen: str) -> Child:
    if len(names) == 1:
        return el("small", f"Press a ship{_PURPOSES.get(chosen, f': {chosen.lower()}')}")
    return [
        el("button.is-stage-tool", name, aria_pressed=name == chosen, do=do(BattleActions.on_take_tool, name))
        for name in names
    ]


def _controls(playback: Playback, scene: Scene) -> Child:
    if not playback.pace_ms or not (playback.is_behind or scene.seen.live):
        return None
    symbol, label = ("play", "Play on") if playback.is_paused else ("pause", "Pause the battle")
    skip = do(BattleActions.on_skip_battle)
    return [
        playback.is_paused and icon_button("next", "Next beat", do(BattleActions.on_step_battle), key="step"),
        icon_button(symbol, label, do(BattleActions.on_pause_battle), key="pause"),
        el("button.is-stage-tool", "Skip", icon("last"), do=skip, aria_keyshortcuts="K", title="Skip (K)"),
    ]
