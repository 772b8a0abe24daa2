"""The stage shows a battle as the engine fought it, and its odds are the engine's."""

import re
from collections import Counter
from itertools import islice
from unittest.mock import Mock, patch

import pytest

from spacebase_core.interspace.advice.beats import beats_of
from spacebase_core.interspace.advice.foresight import hits_to_destroy
from spacebase_core.interspace.combat.odds import chance_from_here, plain_choice
from spacebase_core.interspace.model.state import State
from spacebase_core.interspace.words import battles
from spacebase_core.table.thinking import finished
from tests.interspace.helpers import until
from tests.interspace_page.battles import MERVTU, at_mervtu, fighting, great_fleets, three_contacts
from tests.interspace_page.tables import Table, options_on, parts, text_of, unit
from tests.match.live.room import Room
from tests.match.playing import seated

# isort: split
from spacebase_web.shell.screens.seat import SeatScreen


def recorded(seed):
    """A finished contact, and the shields of each ship in the hex at each event of its first battle."""
    fleets, emit = [], State.emit

    def note(state, event):
        emit(state, event)
        if state.battle or event[0] == "battle_over":
            shields = state.battle.shields if state.battle else {}
            fleets.append({ship.id: shields.get(ship.id) for ship in state.units_at(MERVTU)})

    with patch.object(State, "emit", note):
        *_, game = fighting(seed)
    return game, fleets


def test_afterwards_each_beat_has_the_ships_shields_dice_and_verdict_of_that_moment():
    kinds = set()
    for seed in range(60):
        game, fleets = recorded(seed)
        scene = Table(game, viewer=seed % 2).view.scene
        beats = beats_of(scene, scene.contacts[0]) if fleets else []
        told = 0
        for beat in (beat for beat in beats if beat.kind != "planet"):
            told += len(beat.events)
            fleet, shown = fleets[told - 1], {ship.id: ship.shields for ship in beat.ships if not ship.fate}
            # Under secrecy, a ship that did nothing may since have gone from sight.
            assert shown.keys() == fleet.keys() or (scene.view["secrecy"] and shown.keys() < fleet.keys()), (
                seed
            )
            assert all(fleet[number] in (shields, None) for number, shields in shown.items()), seed
            thrown = [(event[2], *event[4:6]) for event in beat.events if event[0] == "fired"]
            assert sorted((ship.id, *die) for ship in beat.ships for die in ship.dice) == sorted(thrown)
            kinds.add(beat.kind)
            if beat.kind == "ending":
                holders = {ship.side for ship in beat.ships}
                verdict = battles.verdict(scene.words, beat.events, beat.attackers, beat.defenders, 0)
                assert {"Victory": {0}, "Defeat": {1}, "Truce": {0, 1}}.get(verdict, holders) >= holders, seed
                kinds.add(verdict)
    assert kinds >= {"opening", "salvo", "retreat", "ending", "Victory", "Defeat", "Truce"}


def test_an_attack_on_a_planet_shows_its_dice_hits_and_losses():
    seen = set()
    for seed in range(12):
        fleet = unit(0, "battleship", MERVTU, 2), unit(0, "assault_boat", MERVTU, 2)
        game = at_mervtu(*fleet, seed=seed, industry=5, tech=5)
        shelled = game.apply(("bombard", "Mervtu", 2))[0]
        invaded = game.apply(("invade", "Mervtu", 2))[0]
        scene = Table(game).view.scene
        bombardment, invasion = beats_of(scene, scene.contacts[0])
        assert bombardment.hits_by([0]) == sum(die for die in shelled[3] if die <= 5)
        assert invasion.ships[-1].dice == tuple((die, int(die <= 3)) for die in invaded[4])
        assert sum(ship.fate == "lost" for ship in invasion.ships) == invaded[5]
        is_taken = game.state.planets["Mervtu"].owner == 0
        assert (
            battles.verdict(scene.words, invasion.events, [0], [1], 0)
            == f"Mervtu {'is taken' if is_taken else 'holds'}"
        )
        seen.add(is_taken)
    assert seen == {True, False}


def test_at_each_question_the_stage_has_every_ship_with_its_shields_and_rating():
    asked = set()
    for seed in range(14):
        for game in islice(fighting(seed), 1, 30, 3):
            if battle := game.view()["battle"]:
                table = Table(game)
                table.device.uncover()
                shown = Counter()
                for ship in parts(table.draw(), "is-vessel"):
                    if not (ship.has_class("lost") or ship.has_class("left")):
                        label, (pips,) = ship.attributes["title"], parts(ship, "is-pips")
                        rating = re.search(r"hits on (?:1–)?(\d)", label)
                        count = int("".join(map(text_of, parts(ship, "is-many")))[1:] or 1)
                        shown[pips.html.count("<i>"), int(rating[1]) if rating else 0] += count
                assert shown == Counter((ship["shields"], ship["rating"]) for ship in battle["units"]), seed
                asked.add(game.decision.kind)
    assert asked >= {"organize", "hit", "retreat"}


def test_one_press_hits_a_ship_until_it_falls_or_the_hits_run_out():
    lengths = set()
    for seed in range(25):
        for game in fighting(seed):
            if game.decision and game.decision.kind == "hit":
                _, number = game.decision.options[-1]
                battle, trial = game.state.battle, game.copy()
                hits = hits_to_destroy(game.state, number)
                events = [event for option in hits for event in trial.apply(option)]
                landed = [event[2] for event in events if event[0] in ("shield", "lost")]
                assert len(hits) <= min(battle.volleys[0].hits, battle.shields[number] + 1)
                assert landed[: len(hits)] == [number] * len(hits)
                assert len(landed) > len(hits) or len(hits) in (
                    battle.volleys[0].hits,
                    battle.shields[number] + 1,
                )
                lengths.add(len(hits))
    assert lengths >= {1, 2, 3, 4}


def test_in_a_great_fleet_ships_that_are_alike_share_a_place_and_each_kind_can_be_chosen():
    game = great_fleets(more=30)
    game.apply(("attack", MERVTU))
    until(game, "hit")
    stage = parts(Table(game).draw(), "is-theatre")[0]
    assert len(game.state.units_at(MERVTU)) > 90
    assert len(parts(stage, "is-vessel")) < 20
    looks = {
        option: (game.state.units[option[1]].kind, game.state.battle.shields[option[1]])
        for option in game.decision.options
    }
    table = Table(game)
    table.view.on_take_tool("One hit")
    assert {looks[option] for option in options_on(table.draw())} == set(looks.values())


def test_a_screen_reader_is_told_each_round_in_sum_before_the_question():
    units = unit(0, "battleship", MERVTU), unit(1, "patrol_boat", MERVTU, 5), unit(1, "scout", "1:0,0")
    game = at_mervtu(*units, dice=[3, 1, 6, 5])
    game.apply(("attack", MERVTU))
    until(game, "retreat")
    table = Table(game)
    table.draw()
    assert table.view.question().startswith(
        "Ann scores 3 hits. Bo scores 1 hit. Bo loses 3 patrol boats. Fight on?"
    )
    assert {event[0] for event in game.events if table.view.is_worth_saying(event)}.isdisjoint(
        {"fired", "lost"}
    )


# The odds


def test_the_odds_of_a_duel_are_those_of_the_dice():
    """Of higher tech, the patrol boat fires first: it has three rounds to roll a 1 before the scout does."""
    game = at_mervtu(unit(0, "patrol_boat", MERVTU), unit(1, "scout", MERVTU), dice=[6, 6])
    game.apply(("attack", MERVTU))
    exact = sum((25 / 36) ** quiet / 6 for quiet in range(2))  # one of the three has passed
    assert finished(chance_from_here(game.state, 0, 600)) == pytest.approx(exact, abs=0.05)


def test_the_odds_on_stage_are_borne_out_by_the_battles_that_follow():
    outcomes = {True: [], False: []}  # by whether the attacker's destroyer came through round 1
    for seed in range(90):
        own = unit(0, "destroyer", MERVTU), unit(0, "patrol_boat", MERVTU, 2)
        game = at_mervtu(*own, unit(1, "destroyer", MERVTU), unit(1, "assault_boat", MERVTU), seed=seed)
        game.apply(("attack", MERVTU))
        while game.state.battle and game.decision.kind != "retreat":
            game.apply(plain_choice(game.state, game.decision))
        if game.state.battle:
            chance = finished(chance_from_here(game.redeal(0, seed + 1).state, 0, 8))
            has_destroyer = game.state.stack_of(0, MERVTU)[0].kind == "destroyer"
            while game.state.battle:
                game.apply(plain_choice(game.state, game.decision))
            outcomes[has_destroyer].append(
                (chance, {ship.seat for ship in game.state.units_at(MERVTU)} == {0})
            )
    for found in outcomes.values():
        promised, won = (sum(column) / len(found) for column in zip(*found, strict=True))
        assert len(found) > 20
        assert won == pytest.approx(promised, abs=0.12)


def test_the_odds_are_on_stage_before_an_attack_and_while_the_line_is_formed(think):
    table = Table(at_mervtu(unit(0, "battleship", MERVTU, 3), unit(1, "patrol_boat", MERVTU)), people=1)
    assert (parts(table.view.view(None), "is-odds"), table.view.question()) == ([], "")
    think()
    assert text_of(parts(table.view.view(None), "is-odds")[0]) == ">95% win"
    assert "Expected losses" in table.view.question()
    table.play("Attack at Mervtu")
    assert not parts(table.draw(), "is-odds")
    assert text_of(parts(think(table), "is-odds")[0]) == ">95% win"


# The pace


def paced(game, **options):
    table = Table(game, people=1, **options)
    table.app.screen, table.app.sheet = Mock(spec=SeatScreen, pace_ms=950), None
    table.draw()
    return table


def title_of(table):
    return text_of(parts(table.draw(), "question-text")[0].children[0])


def watch(table):
    """The titles of the beats, as their time passes, until the stage has caught up."""
    titles = []
    while (title := title_of(table)) and table.view.playback.is_behind:
        assert table.view.is_busy
        assert not options_on(parts(table.draw(), "question")[0])
        titles.append(title)
        table.view.on_beat_over()
    return titles


def raid():
    """Bo's cruiser falls on Ann's scout, and the whole battle reaches the table at once."""
    units = unit(0, "scout", MERVTU), unit(1, "cruiser", MERVTU), unit(0, "scout", "0:0,0")
    table = paced(at_mervtu(*units, order=[1, 0], active=1, dice=[6, 6, 2]))
    game = table.match.game
    while not any(event[0] == "battle_over" for event in game.events):
        game.apply(("attack", MERVTU) if game.decision.kind == "contact" else game.decision.options[0])
    table.match.revision += 1
    return table


def test_a_battle_that_asked_nothing_is_played_beat_by_beat_before_its_report():
    table = raid()
    beats = ["The fleets meet", "Round 1, first fire", "Round 1", "Round 2, first fire", "Battle over"]
    assert watch(table) == beats
    assert not table.view.is_busy
    assert "Defeat at Mervtu" in text_of(parts(table.draw(), "report")[0])
    table.press("Watch")
    assert watch(table) == beats


def test_a_battlefield_is_ringed_while_it_is_on_stage_but_not_under_a_question_about_another_hex():
    table = paced(three_contacts())
    table.play("Next", "invade Solne 2")
    assert table.view.playback.is_behind
    assert parts(table.draw(), "is-plan")[0].children
    table.view.on_skip_battle()
    assert "You meet Bo at Mervtu" in table.draw().html
    assert parts(table.draw(), "report")
    assert not any(plan.children for plan in parts(table.draw(), "is-plan"))


def test_it_can_be_paused_stepped_and_skipped():
    table = raid()
    table.draw()
    table.view.on_pause_battle()
    table.view.on_beat_over()
    assert title_of(table) == "The fleets meet"
    table.view.on_step_battle()
    assert title_of(table) == "Round 1, first fire"
    table.press("Skip")
    assert parts(table.draw(), "report")
    assert not table.view.is_busy


def test_it_waits_while_a_sheet_is_open():
    table = raid()
    table.draw()
    table.app.sheet = object()
    table.view.on_beat_over()
    assert title_of(table) == "The fleets meet"


def test_at_the_instant_pace_and_after_a_reload_the_report_comes_at_once():
    table = raid()
    assert parts(paced(table.match.game).draw(), "report")
    table.app.screen.pace_ms = 0
    assert parts(table.draw(), "report")
    table.press("Watch")
    assert len(watch(table)) == 5


def test_a_question_about_the_beat_on_show_does_not_wait_and_undo_puts_the_line_back():
    table = paced(great_fleets())
    table.play("Attack at Mervtu")
    assert title_of(table) == "Form your line"
    before = parts(table.draw(), "is-field")[0].html
    table.play("zone 1 1")
    assert parts(table.draw(), "is-field")[0].html != before
    table.device.undo()
    assert parts(table.draw(), "is-field")[0].html == before


def test_skipping_lasts_for_the_rest_of_a_battle_that_is_being_fought_out():
    table = paced(great_fleets())
    table.play("Attack at Mervtu")
    table.press("Fight it out for me")
    table.press("Skip")
    while table.match.game.state.battle:
        assert not table.view.is_busy
        if table.match.moves_by_itself:
            table.match.step()
        else:
            table.press("No")  # to a truce: a question ends the skipping
            table.press("Skip")
        table.draw()
    assert parts(table.draw(), "report")


def test_a_replay_plays_the_next_move_but_jumps_to_any_other():
    played = raid().match
    played.game.apply(played.game.decision.options[0])
    last = next(n for n, move in enumerate(played.game.moves(), 1) if "battle_over" in str(move.events))
    table = paced(played.game.at(last - 1), live=False)
    table.device.watch(played.at(last))
    assert watch(table)[-1] == "Battle over"
    assert "Bo wins at Mervtu" in text_of(parts(table.draw(), "report")[0])
    table.device.watch(played.at(last + 1))
    assert not parts(table.draw(), "report")
    table.device.watch(played.at(last))
    assert watch(table) == []


def test_a_live_guest_is_shown_the_battle_from_their_own_side():
    units = unit(0, "cruiser", MERVTU), unit(1, "scout", MERVTU), unit(1, "scout", "1:0,0")
    room = Room(seated(at_mervtu(*units, dice=[2]), "human,guest"))
    table = paced(room.match.game)
    table.view.device = room.guests[1]
    table.draw()
    room.press(0, ("attack", MERVTU))
    assert text_of(parts(table.draw(), "is-sides")[0]).startswith(room.match.seating.shown_names[1])
    assert watch(table) == ["The fleets meet", "Round 1, first fire", "Battle over"]
    assert "Defeat at Mervtu" in text_of(parts(table.draw(), "report")[0])
