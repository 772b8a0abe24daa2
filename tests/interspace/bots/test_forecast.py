"""Admiral's forecasts, against battles that the engine fights out."""

import pytest

from spacebase_core.interspace.bots.admiral import Policy
from spacebase_core.interspace.bots.admiral.appraisal import Appraisal
from spacebase_core.interspace.combat.odds import battle_odds
from tests.interspace.helpers import EMPTY, game_at, unit

BATTLES = 150  # so the engine's share of wins has a standard error of at most 0.04


@pytest.mark.parametrize(
    ("attackers", "defenders"),
    [
        (["assault_boat"], ["colony_ship"]),
        (["assault_boat"] * 2, ["patrol_boat"] * 4),
        (["assault_boat"] * 3, ["region_station"]),
        (["battleship"], ["assault_boat"] * 3),
        (["cruiser", "assault_boat"], ["destroyer", "system_station", "transport"]),
    ],
)
def test_a_forecast_is_near_the_share_of_battles_won(attackers, defenders):
    units = [unit(seat, kind, EMPTY) for seat, fleet in enumerate((attackers, defenders)) for kind in fleet]
    state = game_at(step="movement", planets={"Kor": {"owner": 1}}, units=units).state
    foreseen = Appraisal(state, 0, Policy()).battle(state.units_of(0), state.units_of(1))
    assert foreseen.win == pytest.approx(battle_odds(state, 0, EMPTY, trials=BATTLES).win, abs=0.12)
