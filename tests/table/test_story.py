"""Templates of words for players."""

import pytest

from spacebase_core.table.story import Speaker, Told

SPEAKER = Speaker(["You", "ann", "{who} [a|b]"])
LOSS = "{who} [loses|lose] {count:#ship} to {rival:your} fleet."


@pytest.mark.parametrize(
    ("who", "rival", "count", "said"),
    [
        (0, 1, 1, "You lose 1 ship to ann's fleet."),
        (1, 0, 2, "ann loses 2 ships to your fleet."),
        (2, 2, 0, "{who} [a|b] loses 0 ships to {who} [a|b]'s fleet."),
    ],
)
def test_only_you_is_addressed_and_a_name_stays_as_it_was_typed(who, rival, count, said):
    assert SPEAKER.say(LOSS, who=who, rival=rival, count=count) == said


def test_a_value_picks_its_variant_by_itself_or_else_by_its_type():
    told = Told("cost", "{who:your} move{cost}.", cost={0: " is free", int: " costs {cost}"})
    assert SPEAKER.tell(told, ("paid", 0, 0)) == "Your move is free."
    assert SPEAKER.tell(told, ("paid", 1, 3)) == "ann's move costs 3."


def test_an_event_of_another_length_is_an_error():
    with pytest.raises(ValueError, match="longer"):
        SPEAKER.tell(Told("cost", "{cost}"), ("paid", 0, 1, 2))
