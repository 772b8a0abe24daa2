"""The written form of rewards, squares and abilities, as the columns of a card table hold them."""

import re
from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from ...table.checks import shown
from ...table.errors import GameError
from .model import RESOURCES, ROLL_EFFECTS, ROUTES, SECTORS, Ability, Effect, Reward

DIRECTIONS = {"left": -1, "either": 0, "right": 1}
DIRECTION_NAMES = {number: name for name, number in DIRECTIONS.items()}
LARGEST_AMOUNT = 999
MOST_PARTS = 4
MOST_SQUARES = 9
HARD_WAY = "hard way:"
# The first of each is our spelling; the others are what people call them at the table.
_CREDITS = "(?:credits?|gold|money|coins?|cash)"
_VP = "(?:vps?|victory points?|points?|pts?)"


class Phrase(NamedTuple):
    pattern: str
    write: Callable[..., str]
    example: str


def _counted(unit: str) -> Callable[[int], str]:
    return lambda count: f"{count} {unit}{'' if count == 1 else 's'}"


def _fixed(words: str) -> Phrase:
    return Phrase(words, lambda: words, words)


def _pointing(word: str, directions: str) -> Phrase:
    return Phrase(f"{word} ({directions})", lambda way: f"{word} {DIRECTION_NAMES[way]}", f"{word} left")


PHRASES = {
    "credits": Phrase(rf"(\d+) ?{_CREDITS}", _counted("credit"), "3 credits"),
    "income": Phrase(r"(\d+) ?income", "{} income".format, "1 income"),
    "vp": Phrase(rf"(\d+) ?{_VP}", "{} vp".format, "2 vp"),
    "tokens": Phrase(r"(\d+) ?(?:patrol )?tokens?", _counted("patrol token"), "1 patrol token"),
    "arrow": _pointing("arrow", "left|right|either"),
    "arrows": _pointing("arrows", "left|right"),
    "diagonal": _pointing("diagonal", "left|right|either"),
    "any": Phrase(r"any ([1-6]) of 1-6", "any {} of 1-6".format, "any 2 of 1-6"),
    "claim": Phrase(
        r"claim l([123])(?: l([123]))?(?: l([123]))?",
        lambda *levels: "claim " + " ".join(f"L{level}" for level in levels if level),
        "claim L2 L1",
    ),
    "shift": Phrase(
        r"shift (\d+)(?: or (\d+))?",
        lambda *amounts: "shift " + " or ".join(str(amount) for amount in amounts if amount),
        "shift 1 or 2",
    ),
    "reroll": _fixed("reroll"),
    "set_die": _fixed("set a die"),
    "double": _fixed("double"),
    "swap": Phrase(r"swap (\d+) and (\d+)", "swap {} and {}".format, "swap 5 and 8"),
    "buy": Phrase(r"buy ([1-9])", "buy {}".format, "buy 1"),
    "buy_into": Phrase(r"buy 1 into (\d+)-(\d+)", "buy 1 into {}-{}".format, "buy 1 into 7-12"),
    "exchange": _fixed("exchange"),
    "place_charge": _fixed("place a charge"),
    "move_charge": _fixed("move a charge"),
    "attack": Phrase(rf"opponents lose (\d+) ?{_VP}", "opponents lose {} vp".format, "opponents lose 4 vp"),
    "win": _fixed("win"),
    "bonus_roll": _fixed("bonus roll"),
    "peek": _fixed("peek and buy"),
    "bonus_or_peek": _fixed("bonus roll or peek and buy"),
}
REWARD_KINDS = (*RESOURCES, *ROUTES, "claim", "buy", "place_charge", "attack", "bonus_roll", "peek")
ABILITY_KINDS = tuple(kind for kind in PHRASES if kind not in ROUTES)


@lru_cache(maxsize=512)
def read_effect(written: str) -> Effect:
    """One part, in lower case with single spaces. Values left unwritten are 0."""
    for kind, phrase in PHRASES.items():
        match = re.fullmatch(phrase.pattern, written, re.ASCII)
        if match:
            return _checked(Effect(kind, tuple(_value(group) for group in match.groups())), written)
    raise GameError(f"{shown(written)} is not a known effect.{_hint(written)}")


def write_effects(parts: tuple[Effect, ...]) -> str:
    return " + ".join(PHRASES[part.kind].write(*part.values) for part in parts)


def read_reward(written: str) -> tuple[Reward, Reward | None]:
    """The usual reward, and the one that replaces it on doubles."""
    usual, marker, hard_way = _tidy(written).partition(HARD_WAY)
    if marker and not hard_way.strip():
        raise GameError(f"'{HARD_WAY}' needs a reward after it, as in '2 credits / hard way: 8 credits'.")
    if not marker:
        return _reward(usual), None
    return _reward(usual.strip().removesuffix("/")), _reward(hard_way)


def write_reward(reward: Reward, hard_way: Reward | None) -> str:
    usual = write_effects(reward.parts)
    if hard_way is None:
        return usual
    return f"{usual} / " * bool(usual) + f"{HARD_WAY} {write_effects(hard_way.parts)}"


def read_colony_vp(written: str) -> int:
    match = re.fullmatch(rf"(\d{{1,3}}) ?{_VP} once", _tidy(written), re.ASCII)
    if not match:
        raise GameError(f"a colony's reward is written like '5 vp once', not {shown(written)}.")
    return int(match[1])


def read_squares(written: str) -> tuple[int, tuple[int, ...]]:
    """The number of separate squares, or the linked ones by table size."""
    tidy = re.sub(r" ?/ ?", "/", _tidy(written))
    if re.fullmatch(r"[0-9]?", tidy):
        return int(tidy or 0), ()
    match = re.fullmatch(r"linked ([1-9])/([1-9])/([1-9])/([1-9])", tidy)
    if not match:
        raise GameError(
            f"squares are a number up to {MOST_SQUARES}, or like 'linked 4/3/2/2' for 2/3/4/5 players,"
            f" not {shown(written)}."
        )
    return 0, tuple(map(int, match.groups()))


def write_squares(squares: int, linked: tuple[int, ...]) -> str:
    return "linked " + "/".join(map(str, linked)) if linked else str(squares or "")


def read_ability(written: str) -> Ability | None:
    if not written.strip():
        return None
    colour, _, rest = (piece.strip() for piece in _tidy(written).partition(":"))
    if colour not in ("blue", "red", "green") or not rest:
        raise GameError(
            f"an ability starts with blue, red or green, as in 'green: shift 1', not {shown(written)}."
        )
    parts = _effects(rest, ABILITY_KINDS, "an ability")
    others = [part.kind for part in parts if part.kind not in RESOURCES]
    if len(others) > 1 and set(others) & set(ROLL_EFFECTS):
        raise GameError("shift, reroll, set a die and double can be joined only with plain gains.")
    if colour == "red" and {"set_die", "reroll"} & set(others):
        raise GameError("only the player who rolls may set or reroll dice, so this ability cannot be red.")
    return Ability(colour, parts)


def write_ability(ability: Ability | None) -> str:
    return f"{ability.colour}: {write_effects(ability.parts)}" if ability else ""


def _tidy(written: str) -> str:
    # Spreadsheets and word processors turn "7-12" into an en dash.
    return " ".join(written.lower().replace("\u2013", "-").split()).replace(" :", ":")


def _reward(written: str) -> Reward:
    reward = Reward(_effects(written, REWARD_KINDS, "a reward") if written.strip() else ())
    if len(reward.routes) > 1:
        raise GameError("a reward may have only one arrow, diagonal or 'any ... of 1-6'.")
    return reward


def _effects(written: str, kinds: tuple[str, ...], role: str) -> tuple[Effect, ...]:
    pieces = [piece.strip() for piece in written.split("+")]
    if len(pieces) > MOST_PARTS:
        raise GameError(f"{role} may have at most {MOST_PARTS} parts.")
    parts = tuple(map(read_effect, pieces))
    for piece, part in zip(pieces, parts, strict=True):
        if part.kind not in kinds:
            raise GameError(f"'{piece}' cannot be part of {role}.")
    return parts


def _value(group: str | None) -> int:
    if group is None:
        return 0
    if group in DIRECTIONS:
        return DIRECTIONS[group]
    if len(group) > len(str(LARGEST_AMOUNT)) or int(group) == 0:
        raise GameError(f"amounts run from 1 to {LARGEST_AMOUNT}, not {shown(group)}.")
    return int(group)


def _checked(effect: Effect, written: str) -> Effect:
    kind, values = effect
    if kind in ("swap", "buy_into") and not all(value in SECTORS for value in values):
        raise GameError(f"'{written}' names a sector outside 1 to 12.")
    if kind == "swap" and values[0] == values[1]:
        raise GameError(f"'{written}' needs two different sectors.")
    if kind == "buy_into" and values[0] > values[1]:
        raise GameError(f"'{written}' must name the lower sector first.")
    if kind == "shift" and (max(values) > 10 or 0 < values[1] <= values[0]):
        raise GameError(f"'{written}' must shift by 1 to 10, the smaller amount first.")
    return effect


def _hint(written: str) -> str:
    from difflib import get_close_matches  # only errors need it, and start-up is dear

    close = get_close_matches(written[:80], [phrase.example for phrase in PHRASES.values()], n=1)
    if close:
        return f" Did you mean something like '{close[0]}'?"
    return " Write gains like '3 credits', '1 income' or '2 vp', and join them with '+'."
