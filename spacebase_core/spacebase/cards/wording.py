"""The written form of rewards, squares and abilities, as the columns of a card table hold them."""

import re
from functools import lru_cache
from typing import Literal

from ...table.checks import shown
from ...table.errors import GameError
from ..effects import EFFECTS
from ..effects.definition import DIRECTIONS, VP_WORDS
from .model import FREE, RESOURCES, Ability, Effect, Reward

LARGEST_AMOUNT = 999
MOST_PARTS = 4
MOST_SQUARES = 9
HARD_WAY = "hard way:"
# Phrases without values are looked up, since compiling a pattern for each would slow the start.
_FIXED = {it.phrase.pattern: kind for kind, it in EFFECTS.items() if it.phrase.pattern == it.phrase.example}


@lru_cache(maxsize=512)
def read_effect(written: str) -> Effect:
    """One part, in lower case with single spaces. Values left unwritten are 0."""
    if written in _FIXED:
        return Effect(_FIXED[written])
    for kind, effect in EFFECTS.items():
        pattern = effect.phrase.pattern
        if pattern not in _FIXED and (match := re.fullmatch(pattern, written, re.ASCII)):
            values = tuple(map(_value, match.groups()))
            if effect.phrase.fault and (fault := effect.phrase.fault(*values)):
                raise GameError(f"'{written}' {fault}.")
            return Effect(kind, values)
    raise GameError(f"{shown(written)} is not a known effect.{_hint(written)}")


def write_effects(parts: tuple[Effect, ...]) -> str:
    return " + ".join(EFFECTS[part.kind].phrase.write(*part.values) for part in parts)


@lru_cache(maxsize=512)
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
    match = re.fullmatch(rf"(\d{{1,3}}) ?{VP_WORDS} once", _tidy(written), re.ASCII)
    if not match:
        raise GameError(f"a colony's reward is written like '5 vp once', not {shown(written)}.")
    return int(match[1])


@lru_cache(maxsize=512)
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


@lru_cache(maxsize=512)
def read_ability(written: str) -> Ability | None:
    if not written.strip():
        return None
    colour, _, rest = (piece.strip() for piece in _tidy(written).partition(":"))
    if colour not in ("blue", "red", "green") or not rest:
        raise GameError(
            f"an ability starts with blue, red or green, as in 'green: shift 1', not {shown(written)}."
        )
    parts = _effects(rest, "abilities", "an ability")
    others = [EFFECTS[part.kind] for part in parts if part.kind not in RESOURCES]
    if len(others) > 1 and any(effect.moment != FREE for effect in others):
        raise GameError("shift, reroll, set a die and double can be joined only with plain gains.")
    if colour == "red" and any(effect.rollers_only for effect in others):
        raise GameError("only the player who rolls may set or reroll dice, so this ability cannot be red.")
    return Ability(colour, parts, others[0].moment if others else FREE)


def write_ability(ability: Ability | None) -> str:
    return f"{ability.colour}: {write_effects(ability.parts)}" if ability else ""


def _tidy(written: str) -> str:
    # Spreadsheets and word processors turn "7-12" into an en dash.
    return " ".join(written.lower().replace("\u2013", "-").split()).replace(" :", ":")


def _reward(written: str) -> Reward:
    reward = Reward(_effects(written, "rewards", "a reward") if written.strip() else ())
    if len(reward.routes) > 1:
        raise GameError("a reward may have only one arrow, diagonal or 'any ... of 1-6'.")
    return reward


def _effects(written: str, column: Literal["rewards", "abilities"], role: str) -> tuple[Effect, ...]:
    pieces = [piece.strip() for piece in written.split("+")]
    if len(pieces) > MOST_PARTS:
        raise GameError(f"{role} may have at most {MOST_PARTS} parts.")
    parts = tuple(map(read_effect, pieces))
    for piece, part in zip(pieces, parts, strict=True):
        if EFFECTS[part.kind].printed_in not in (column, "both"):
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


def _hint(written: str) -> str:
    from difflib import get_close_matches  # only errors need it, and start-up is dear

    close = get_close_matches(written[:80], [effect.phrase.example for effect in EFFECTS.values()], n=1)
    if close:
        return f" Did you mean something like '{close[0]}'?"
    return " Write gains like '3 credits', '1 income' or '2 vp', and join them with '+'."
