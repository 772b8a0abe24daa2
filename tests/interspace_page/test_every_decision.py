"""The table draws at every kind of decision, with a control for each legal option."""

from random import Random

import pytest

from spacebase_core import bot, new_game
from spacebase_core.table.thinking import finished
from tests.fuzz.browserless import page_of
from tests.interspace_page.tables import Table, card_positions, options_on

# isort: split
from spacebase_web.interspace.battle.tools import tools

COMMON = ("deploy", "economy", "move", "send")
CARD_QUESTIONS = {
    *("breakthrough", "redraw", "refit", "grid", "absorb", "capture", "infest", "merchants"),
    *("temporal_shift", "release", "steer", "block", "share", "barter", "jam", "nova", "late_refit"),
}
CARD_VERBS = {
    *(("economy", verb) for verb in ("buy_vp", "sell_crystal", "refit")),
    *(("move", verb) for verb in ("hand_over", "barter", "detonate")),
    *(("retreat", verb) for verb in ("split", "merge", "shelter", "shelter_all")),
    ("contact", "detonate"),
}


def check_every_option_has_a_control(game):
    table, decision = Table(game, asked=True), game.decision
    table.device.uncover()
    found, view = options_on(table.draw()), table.view
    scene = view.scene
    found |= {option for target in view.targets.values() for option in target.options}
    if scene.is_moving:  # the picker's tiles gather these
        ready = {place: scene.ready_at(place) for place in scene.stacks}
        found |= {("pick", number) for ids in ready.values() for number in ids}
        found |= {("pick_all", place) for place, ids in ready.items() if ids}
    for tool in tools(scene):
        view.on_take_tool(tool)
        found |= options_on(table.draw())
    found |= options_on(table.sheet("show_cards"))
    for seat in range(game.players):
        found |= options_on(table.sheet("show_player", seat))
    holders = [*scene.planets.values(), *scene.units.values()]
    own = {holder["hex"] for holder in holders if decision.seat in (holder.get("owner"), holder.get("seat"))}
    for place in sorted(own):
        if not found.issuperset(decision.options):
            view.on_open_hex(place)
            found |= options_on(table.draw())
    assert [option for option in decision.options if option not in found] == [], decision.kind


@pytest.mark.parametrize(
    ("rules", "players", "turns", "secrecy"),
    [("basic", 2, 8, False), ("standard", 3, 6, True), ("advanced", 3, 8, False), ("advanced", 8, 4, True)],
)
def test_seeded_games(rules, players, turns, secrecy):
    game = new_game("interspace", players=players, seed=5, rules=rules, turn_limit=turns, secrecy=secrecy)
    captains, chance, seen = [bot("captain", seed=seat) for seat in range(players)], Random(1), set()
    while decision := game.decision:
        if decision.kind not in seen or chance.random() < (0.02 if decision.kind in COMMON else 0.3):
            seen.add(decision.kind)
            check_every_option_has_a_control(game)
        game.apply(captains[decision.seat].choose(game))

    table = Table(game)
    assert seen >= {"economy", "move", "send"}
    assert "The game is over" in table.draw().html
    panels = "".join(panel.html for panel in finished(page_of("interspace").result_panels(table.match.game)))
    assert panels.count("Objective: ") == (players if rules == "advanced" else 0)


def test_every_question_and_verb_of_the_cards():
    seen = set()
    for start in card_positions().values():
        for seed in range(12):
            game, chance = start.copy(), Random(seed)
            while (decision := game.decision) and game.turn <= start.turn:
                verbs = {(decision.kind, option[0]) for option in decision.options}
                if not verbs <= seen:
                    seen |= verbs
                    check_every_option_has_a_control(game)
                game.apply(chance.choice(decision.options) if seed else decision.options[0])

    assert CARD_QUESTIONS - {kind for kind, _ in seen} == set()
    assert CARD_VERBS - seen == set()
