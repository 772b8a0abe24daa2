"""The map keeps half of the screen at every question. Each table is a still, measured by its boxes."""

from copy import copy
from dataclasses import replace
from typing import get_args
from unittest.mock import Mock

import pytest

from e2e.support.interspace import front_line, show_table
from harness.browser.games import LAPTOP, TABLET
from spacebase_core import Seating, new_game
from spacebase_core.interspace.vocabulary.options import DecisionKind
from tests.interspace.rules.test_vocabulary import waiting_games
from tests.interspace_page.battles import three_contacts
from tests.interspace_page.tables import Table, card_positions
from tests.lessons.learner import LESSONS, Learner
from tests.lessons.test_lessons import gestures

from spacebase_web.interspace.scene import Stroke  # isort: skip
from spacebase_web.shell.live.parts import live_table  # isort: skip

UPRIGHT, SMALL, ON_ITS_SIDE = (390, 664), (360, 640), (844, 390)
LEAST_SHARE = {UPRIGHT: 0.5, SMALL: 0.5, ON_ITS_SIDE: 0.5, TABLET: 0.5, LAPTOP: 0.28}

FAULTS = """([share, place]) => {
    const box = element => element.getBoundingClientRect();
    const shown = selector => [...document.querySelectorAll(selector)].filter(found => box(found).height);
    const isOnTop = element => {
        const {left, top, width, height} = box(element);
        return document.elementFromPoint(left + width / 2, top + height / 2);
    };
    const page = document.documentElement, map = shown('[data-map]')[0], frame = box(map), faults = [];
    if (page.scrollWidth > innerWidth || page.scrollHeight > innerHeight) faults.push('the page scrolls');
    if (frame.width * frame.height < share * innerWidth * innerHeight) faults.push('the map is too small');
    for (const part of shown('.interspace > *, .is-dock > *, #question > *')) {
        const {left, top, right, bottom} = box(part);
        const across = Math.min(right, frame.right) - Math.max(left, frame.left);
        const down = Math.min(bottom, frame.bottom) - Math.max(top, frame.top);
        if (!part.contains(map) && across > 1 && down > 1) faults.push(`${part.className} hides the map`);
        if (part.matches('.interspace > *') && (right > innerWidth + 1 || bottom > innerHeight + 1))
            faults.push(`${part.className} leaves the screen`);
    }
    // A longer list of answers scrolls within the question.
    const answers = shown('.question-controls .button'), first = answers.slice(0, answers.length > 6 ? 2 : 6);
    for (const control of [...first, ...shown('#question h2, .table-bar button')])
        if (!control.contains(isOnTop(control))) faults.push(`"${control.textContent}" is out of sight`);
    for (const control of shown('.interspace :is(button, a, summary):not(.is-term)'))
        if (Math.min(box(control).width, box(control).height) < 24)
            faults.push(`${control.className} is small`);
    if (place && !map.contains(isOnTop(document.querySelector(`[data-hex="${place}"]`))))
        faults.push(`${place} is out of sight`);
    return faults;
}"""


@pytest.fixture(scope="module")
def pages(browser):
    with browser.new_context(reduced_motion="reduce") as context:
        opened = {size: context.new_page() for size in LEAST_SHARE}
        for (width, height), page in opened.items():
            page.set_viewport_size({"width": width, "height": height})
        yield opened


def check(pages, table, sizes, place="", *, live=False):
    screen = live_table(table.draw(), "Bo is away", is_called=False) if live else table.draw()
    faults = {}
    for size in sizes:
        show_table(pages[size], table, screen)
        faults[size] = pages[size].evaluate(FAULTS, [LEAST_SHARE[size], place])
    assert faults == {size: [] for size in sizes}


def asked(game):
    table = Table(game, asked=True)
    table.device.uncover()
    return table


def with_others_choosing(table):
    seen = table.device.view
    table.view.device = Mock(view=replace(seen, awaited=range(seen.game.players)))
    return table


def hex_asked_about(game):
    state, decision = game.state, game.decision
    if state.battle:
        return state.battle.hex
    if picked := game.view(decision.seat)["picked"]:
        return state.units[picked[0]].hex
    if attacks := [option[1] for option in decision.options if option[0] == "attack"]:
        return attacks[0]  # the answer that stands out
    named = [word for word in (decision.about or "").split() if ":" in word]
    for option in decision.options if decision.kind in ("colonize", "contact", "infest") else ():
        named += [state.board.named.get(value, value) for value in option[1:2]]
    return named[0] if len(set(named)) == 1 else ""


@pytest.mark.parametrize("kind", get_args(DecisionKind))
def test_every_kind_of_question_on_a_phone(pages, kind):
    game = waiting_games()[kind]
    table, place = asked(game), hex_asked_about(game)
    check(pages, table, [UPRIGHT], place)
    check(pages, with_others_choosing(table), [SMALL, ON_ITS_SIDE], place, live=True)


@pytest.mark.parametrize("kind", ["economy", "send", "hit", "breakthrough"])
def test_the_other_screens(pages, kind):
    game = waiting_games()[kind]
    check(pages, asked(game), [SMALL, ON_ITS_SIDE, TABLET, LAPTOP], hex_asked_about(game))


def test_a_fleet_is_picked_fights_and_is_reported_on(pages):
    table = Table(front_line(dice=[1, 6]), 1)
    table.play("0:1,0")
    check(pages, table, LEAST_SHARE, "0:2,0")
    table.view.on_press("0:2,0")
    table.play("done", "attack 0:2,0")
    table.view.on_fight_it_out()
    table.run()
    assert "is-dock" in table.draw().html
    check(pages, table, LEAST_SHARE, "0:2,0")


def test_each_of_several_contacts_has_one_row_of_answers_and_a_battle_keeps_its_room(pages):
    table = Table(three_contacts(), 1)

    def check_the_room(place):
        check(pages, table, [UPRIGHT, SMALL, ON_ITS_SIDE], place)
        for size in UPRIGHT, SMALL:
            assert pages[size].locator(".question-controls").bounding_box()["height"] < 60
            assert pages[size].locator("#question").bounding_box()["height"] < 125

    for place in "0:2,0", "0:2,1", "0:3,0":
        check_the_room(place)
        table.press("Next")
    table.play("Attack at Mervtu")
    while table.match.game.decision.kind != "retreat":
        table.device.choose(table.match.game.decision.options[:1])
        table.run()
    table.draw()
    table.view.on_skip_battle()
    assert "Fight on?" in table.draw().html
    check_the_room("0:2,0")


def test_a_drawn_card_and_a_plan_far_from_home(pages):
    table = asked(card_positions()["sensors"])
    table.device.choose(table.match.game.decision.options[:1])
    table.draw()
    table.view.pointer.plan = (Stroke(("1:0,0", "1:1,0"), "1"),)
    assert "is-drawn" in table.draw().html
    check(pages, table, LEAST_SHARE, "1:1,0")


def test_a_card_leaves_the_economy_in_sight(pages):
    table = asked(card_positions()["draft"])
    while table.match.game.decision.kind != "economy":
        table.device.choose(table.match.game.decision.options[-1:])
        table.device.uncover()
    assert "is-drawn" in table.draw().html
    check(pages, table, LEAST_SHARE)
    for page in pages.values():
        assert page.locator(".is-drawn").bounding_box()["height"] >= 72
        assert page.locator("#inspector").bounding_box()["height"] >= 72


@pytest.mark.parametrize("path", [path for path in LESSONS if path.startswith("interspace/")])
def test_every_step_of_a_lesson(pages, path):
    learner = Learner(path)
    guide, game = learner.match.guide, learner.match.game
    while learner.guide.task:
        check(pages, learner, [SMALL, ON_ITS_SIDE])
        learner.screen.on_choose(*next(moves for moves in gestures(game) if copy(guide).accepts(game, moves)))
        learner.run()
    check(pages, learner, [SMALL, ON_ITS_SIDE])


@pytest.mark.parametrize(("rules", "players"), [("basic", 3), ("standard", 4), ("advanced", 8)])
def test_long_names_stay_apart_and_within_their_regions(pages, rules, players):
    table = Table(new_game("interspace", players=players, seed=1, rules=rules, breakthroughs=False))
    names = ("W" * 20, *(f"Player number {seat}" for seat in range(1, players)))
    seen = replace(table.device.view, seating=Seating(names, table.match.seating.players))
    table.view.device = Mock(view=seen)
    check(pages, table, LEAST_SHARE)
    for page in pages.values():
        ends = page.locator(".is-score .is-name-parts > :last-child")
        assert ends.all_inner_texts() == [f" {seat}" for seat in range(1, players)]
        assert ends.evaluate_all("ends => ends.every(end => end.scrollWidth <= end.clientWidth)")
        assert page.locator(".is-score-track").first.bounding_box()["height"] > 0
        labels = page.locator(".is-regions p")
        assert labels.count() == players
        assert labels.evaluate_all("labels => labels.every(label => label.scrollWidth <= label.clientWidth)")
