"""What may remain to be done in a turn. The function registered under a step's name takes its values."""

from typing import Literal, Union

from .values import Card, Hex, Holder, Level, Outcome, Resource, Seat, Side, TerrainName, Topic, UnitId

Step = Union[  # noqa: UP007 - a chain of | this long is slow to import
    tuple[Literal["deploy"], Seat],
    tuple[Literal["begin_turn", "next_player", "end_turn"]],
    # Consent: the rival who is asked comes first, and what the question is about last.
    tuple[Literal["consent"], Side, Seat, Topic, str],
    tuple[Literal["offer_support"], Seat],
    tuple[Literal["request"], Seat, str],
    # Economics
    tuple[Literal["basic_economy", "build", "economic_phase", "reveal_plans"]],
    tuple[Literal["begin_plan", "plan", "recall"], Seat],
    tuple[Literal["accident"], Seat, Hex],
    # Movement, exploration and colonization
    tuple[Literal["movement", "set_out", "move", "end_movement", "exploration", "colonization", "colonize"]],
    tuple[Literal["travel"], Hex],
    tuple[Literal["transfer"], Holder, Holder, Resource, int],
    tuple[Literal["discover"], TerrainName, str],
    # Contact
    tuple[Literal["contact", "engage", "end_contact", "apply_hits", "retreats", "end_round"]],
    tuple[Literal["join"], Hex],
    tuple[Literal["organize", "penetrate", "retreat", "truce", "counter_attack"], Seat],
    tuple[Literal["fire_segment", "fire"], bool],  # whether it is first fire
    tuple[Literal["withdraw"], Seat, Hex],
    tuple[Literal["end_battle"], Outcome],
    # Breakthroughs
    tuple[Literal["breakthrough"], Seat, Level],
    tuple[Literal["missiles", "clear_wrecks"]],
    tuple[Literal["grid", "nova", "late_refit"], Seat],
    tuple[Literal["refit"], Seat, Hex, int],  # the IOUs of parts in hand
    tuple[Literal["jam"], Side, Seat],  # whose scout, and whose card
    tuple[Literal["grapple"], Side, Hex],
    tuple[Literal["repair"], Side],
    tuple[Literal["capture", "intruder", "merchants"], UnitId],
    tuple[Literal["redraw_hex"], TerrainName],
    # Objectives, colonization cards and encounters
    tuple[Literal["infest"]],
    tuple[Literal["draw_card"], str, Hex],  # from that deck
    tuple[Literal["play_card", "redraw_card"], Card, Hex],
    tuple[Literal["temporal_shift"], Hex],
    tuple[Literal["release"], Seat, Hex],
    tuple[Literal["hand_over"], Holder, Holder, Card],
    # Free agents
    tuple[Literal["agent", "steer", "hail"], Card, UnitId],
    tuple[Literal["prowl"], Card, UnitId, Hex, int],  # its goal, and the movement points spent
    tuple[Literal["reach"], Card, UnitId, Hex],
    tuple[Literal["share", "share_with_unarmed", "bar_way"], Seat, Card, Hex],
    tuple[Literal["fall_back"], Side],
    tuple[Literal["berserker_bombards"], UnitId],
    tuple[Literal["barter"], Seat],
]


StepName = Literal[
    "deploy", "begin_turn", "next_player", "end_turn", "consent", "offer_support", "request", "basic_economy",
    "build", "economic_phase", "reveal_plans", "begin_plan", "plan", "recall", "accident", "movement",
    "set_out", "move", "end_movement", "exploration", "colonization", "colonize", "travel", "transfer",
    "discover", "contact", "engage", "end_contact", "apply_hits", "retreats", "end_round", "join", "organize",
    "penetrate", "retreat", "truce", "counter_attack", "fire_segment", "fire", "withdraw", "end_battle",
    "breakthrough", "missiles", "clear_wrecks", "grid", "nova", "late_refit", "refit", "jam", "grapple",
    "repair", "capture", "intruder", "redraw_hex", "infest", "draw_card", "play_card", "redraw_card",
    "merchants", "temporal_shift", "release", "hand_over", "agent", "steer", "hail", "prowl", "reach",
    "share", "share_with_unarmed", "bar_way", "fall_back", "berserker_bombards", "barter",
]  # fmt: skip
