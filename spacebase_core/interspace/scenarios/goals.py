"""The scenarios by name, and the VP that win each."""

from . import great_powers

RULEBOOK, LONG, GREAT_POWERS = SCENARIOS = ("rulebook", "long", "great_powers")
RULEBOOK_GOAL = 50
# By the number of players. More of them share the same planets, so each can hold fewer.
LONG_GOALS = {2: 100, 3: 90, 4: 80, 5: 70, 6: 70, 7: 70, 8: 70}


def goal_of(scenario: str, players: int) -> int:
    if scenario == GREAT_POWERS:
        return great_powers.TABLES[players].goal
    return LONG_GOALS[players] if scenario == LONG else RULEBOOK_GOAL
