"""Where each module and name of an earlier release is today. All paths are within `spacebase_core`."""

# Each of these modules stood one folder higher.
FILED_UNDER = {
    "table.files": "envelope save_format loading text_files",
    "spacebase.turn": "setup light_speed rolling allocation shipyard miners ending",
    "spacebase.payout": "rewards gains routes odds",
    "spacebase.saving": "snapshots position console_data",
    "spacebase.words": "story",
    "interspace.advice": "queries",
    "interspace.model": "state units factions resources ratings planets dice",
    "interspace.turn": "setup colonization consent scoring",
    "interspace.secrets": "hidden views",
    "interspace.saving": "snapshots position soundness",
    "interspace.vocabulary": "events values",
    "interspace.words": "story",
    "interspace.advanced.agents": "doom madness marauders plague pursuit trader wanderers",
    "interspace.advanced.breakthroughs": "battle_tech draft grid modular nova salvage sensors travel_tech",
    "interspace.advanced.decks": "artifacts colonies encounters objectives parasites rebels strays",
    "interspace.bots.economy": "growth wishes trade",
    "interspace.bots.fleet": "orders campaign defence scouting settling shipping stations",
}
MOVED = {
    f"{folder.rpartition('.')[0]}.{name}": f"{folder}.{name}"
    for folder, names in FILED_UNDER.items()
    for name in names.split()
} | {
    "spacebase.abilities.using": "spacebase.turn.abilities",
    **{
        f"spacebase.abilities.{name}": f"spacebase.effects.{name}"
        for name in ("acquiring", "charging", "rearranging", "striking")
    },
    "spacebase.bots.outlook": "spacebase.bots.weighing",
    "spacebase.bots.board": "spacebase.payout.board",
    "spacebase.coach.titles": "spacebase.words.titles",
    "spacebase.events": "spacebase.vocabulary.events",
    "spacebase.review": "spacebase.advice.figures",
    "interspace.advanced.every_rule": "interspace.advanced.order",
    "interspace.advanced.story": "interspace.words.advanced_story",
    "interspace.advice.review": "interspace.advice.figures",
    "interspace.bots.outlook": "interspace.bots.survey",
    **{
        f"interspace.map.{name}": f"interspace.movement.{name}"
        for name in ("exploring", "joining", "support")
    },
    "interspace.points": "interspace.hooks",
}
DISSOLVED = (
    "spacebase.abilities",
    "interspace.advanced.views",
    "interspace.plain",
    "interspace.second_person",
)
"""No module stands for these. They have only their entries in NAMES, or the modules that were in them."""

# By former module, and then by the module that has them now: its names, as "name" or "former=present".
NAMES = {
    **{
        f"cli.{command}": {"cli.former": f"add_parser=add_{command}"}
        for command in ("build", "cards", "play", "replay", "simulate")
    },
    "cli.site.bytecode": {"cli.site.node": "TIMEOUT_SECONDS"},
    "table.history": {"table.journal": "CHAPTER_LENGTH=PAGE_LENGTH"},
    "table.steps": {"moved.table": "Step"},
    "table.thinking": {"table.game": "thinking"},
    # Space Base
    "spacebase.abilities.acquiring": {
        "spacebase.effects.gambling": "PEEKED_CARDS ask_which_deck ask_bonus_or_peek peek_or_roll"
        " ask_peek_buy peek_buy"
    },
    "spacebase.abilities.rearranging": {
        "spacebase.effects.rearranging": "exchange_options=_exchange_options"
    },
    "spacebase.abilities.using": {"spacebase.effects.gaining": "gain_resource"},
    "spacebase.advice.buying": {
        "spacebase.advice.buying": "Outlook=Purchase outlook=purchase_of",
        "moved.spacebase_rules": "ACQUIRING_KINDS",
    },
    "spacebase.advice.ways": {"spacebase.payout.trials": "PAYING_KINDS"},
    "spacebase.allocation": {"spacebase.effects.dice": "ask_how_far shift"},
    "spacebase.bots.abilities": {
        "moved.spacebase_bots": "SHOPPING CHARGING exchange=answer place_charge=answer move_charge=answer"
    },
    "spacebase.bots.board": {
        "spacebase.payout.board": "UNEVEN_ROLLS=_UNEVEN ROLLS_BY_SUM=_SHIFTABLE",
        "spacebase.payout.chains": "promise=_promise",
        "spacebase.payout.routes": "SPOTS Route",
        "moved.spacebase_bots": "read_route chain_from chain_worths roll_worth mean_roll shift_gains",
    },
    "spacebase.bots.buying": {
        "moved.spacebase_bots": "best_exact_buy exact_buy=answer claim=answer peek_or_bonus_roll=answer"
    },
    "spacebase.bots.outlook": {"moved.spacebase_bots": "Outlook"},
    "spacebase.bots.prices": {"moved.spacebase_bots": "Prices"},
    "spacebase.cards.model": {"moved.spacebase_rules": "ROLL_EFFECTS"},
    "spacebase.cards.sheets": {"spacebase.cards.reading": "NUMBER_COLUMNS read_numbered"},
    "spacebase.cards.wording": {
        "spacebase.effects.definition": "DIRECTION_NAMES",
        "moved.spacebase_rules": "Phrase PHRASES REWARD_KINDS ABILITY_KINDS",
    },
    "spacebase.events": {"spacebase.saving.kinds": "check_event", "moved.spacebase_rules": "SHAPES"},
    "spacebase.position": {
        "spacebase.saving.position": "read_progress=_read_progress read_market=_read_market",
        "spacebase.settings": "MID_TURN_KEYS",
        "moved.spacebase_rules": "read_dice read_rolls",
    },
    "spacebase.rewards": {
        "spacebase.effects.dice": "ask_which_chain double pay_declared_doubles",
        "spacebase.turn.allocation": "offer_double double_or_not settle",
        "moved.spacebase_rules": "TOUCHING_THE_TABLE",
    },
    "spacebase.rolling": {
        "spacebase.effects.dice": "ask_face set_die ask_which_dice reroll",
        "spacebase.effects.gambling": "MOST_BONUS_ROLLS bonus_roll",
        "spacebase.turn.phases": "offer_rerolls keep_or_reroll",
    },
    "spacebase.settings": {"moved.spacebase_rules": "Settings"},
    "spacebase.setup": {"spacebase.turn.light_speed": "ask_draft draft"},
    "spacebase.snapshots": {"moved.spacebase_rules": "KEYS PAYOUT_KEYS value_kinds"},
    "spacebase.state": {"spacebase.vocabulary.options": "PASS"},
    "spacebase.story": {"spacebase.words.speaker": "die_name"},
    "spacebase.turn": {
        "spacebase.turn.phases": "begin_turn ask_to_roll roll after_rewards ask_to_buy buy ask_after_buy"
        " after_buy ask_abilities use_abilities end_turn",
        "spacebase.vocabulary.options": "ROLL",
    },
    # InterSpace
    "interspace.advanced.agents": {
        "interspace.advanced.agents.turns": "Turn TURNS on_its_turn line_up take_turn pieces record_of"
        " enter_play whereabouts shift depart drift gaps_from next_hex hail ask_to_share share",
        "interspace.model.factions": "FACTION_OF",
    },
    "interspace.advanced.artifacts": {"moved.interspace_rules": "begin_hand_over"},
    "interspace.advanced.colonies": {"moved.interspace_rules": "normal_world hostile_natives"},
    "interspace.advanced.decks": {
        "interspace.advanced.decks.drawing": "Play PLAYS NEEDS when_drawn lay_out draw_card play_card",
        "interspace.hooks": "CARD_DRAWN",
    },
    "interspace.advanced.draft": {"interspace.hooks": "CARD_TAKEN=BREAKTHROUGH_TAKEN"},
    "interspace.advanced.grid": {"moved.interspace_rules": "shelter shelter_all"},
    "interspace.advanced.marauders": {"moved.interspace_rules": "rogue_miners"},
    "interspace.advanced.modular": {"moved.interspace_rules": "split"},
    "interspace.advanced.objectives": {
        "moved.interspace_rules": "count_loss reveal_on_meeting unmask_after_buying"
    },
    "interspace.advanced.strays": {"moved.interspace_rules": "wonder stasis"},
    "interspace.advanced.views": {
        "interspace.secrets.views": "is_infested=_is_infested",
        "moved.interspace_rules": "table=table_view seat=seat_view",
    },
    "interspace.advanced.wanderers": {"moved.interspace_rules": "gather hatch"},
    "interspace.advice.foresight": {"moved.interspace_rules": "true_scores vp_for_industry"},
    "interspace.bots.advanced.answers": {
        "moved.interspace_bots": "CHOOSERS=CARD_CHOOSERS grid=answer nova=answer"
        " temporal_shift=answer capture=answer"
    },
    "interspace.bots.battle": {"moved.interspace_bots": "hit=answer"},
    "interspace.bots.campaign": {"moved.interspace_bots": "orders=campaign_orders"},
    "interspace.bots.economy": {
        "interspace.bots.economy.spending": "WORTH_SOME_GROWTH WORTH_A_STUDY",
        "moved.interspace_bots": "choose=spend",
    },
    "interspace.bots.growth": {"interspace.advice.growth": "FINAL_LEVEL LEVEL_HELD PLENTY INVESTMENTS Books"},
    "interspace.bots.outlook": {
        "interspace.bots.survey": "Outlook=Survey",
        "moved.interspace_bots": "LEVELS_TO_WIN",
    },
    "interspace.bots.trade": {"moved.interspace_bots": "TOO_CLOSE_TO_WINNING"},
    "interspace.combat.zones": {"moved.interspace_rules": "AS_BEFORE"},
    "interspace.economy.counters": {"moved.interspace_rules": "goods_in_play"},
    "interspace.events": {"interspace.saving.kinds": "check_event"},
    "interspace.plain": {
        "interspace.saving.kinds": "FURTHEST reader_for check_hex",
        "table.codec": "hints_of write",
        "moved.interspace_rules": "Reader",
    },
    "interspace.points": {"moved.interspace_rules": "ACTIONS action"},
    "interspace.position": {"moved.interspace_rules": "FIRST_STEPS"},
    "interspace.second_person": {"table.story": "YOU", "moved.interspace_words": "addressed"},
    "interspace.setup": {"moved.interspace_rules": "REST_AT_HOME"},
    "interspace.state": {
        "interspace.model.secret_events": "SECRET_EVENTS",
        "interspace.vocabulary.options": "DONE",
        "moved.interspace_rules": "PHASES",
    },
    "interspace.story": {
        "interspace.words.speaker": "located resource_name fleet_name",
        "interspace.words.story": "OBSTACLES=_OBSTACLES VICTORIES=_VICTORIES",
        "moved.interspace_words": "HEADINGS TOPICS CAUSES OUTCOMES",
    },
    "interspace.turn": {
        "interspace.turn.phases": "begin_turn next_player end_turn begin_player_turn",
        "moved.interspace_rules": "ACTION_STEPS",
    },
    "interspace.values": {
        "interspace.vocabulary.options": "Offer",
        "moved.interspace_rules": "ALWAYS NEVER ASK OBSTACLES OUTCOMES VICTORIES",
    },
}

# By the module and name of one of today's classes: the methods that it has lost, written as above.
METHODS = {
    "table.steps": {"Steps": {"moved.table": "checked"}},
    "spacebase.bots.appraisal": {"Appraisal": {"moved.spacebase_bots": "gain_from_swapping mean_own_roll"}},
    "spacebase.effects.worth": {"Prices": {"moved.spacebase_bots": "of=price_of"}},
    "interspace.model.state": {"State": {"interspace.model.losses": "destroy"}},
}

# By today's module: the name of the parameter that its functions used to call `outlook`.
OUTLOOKS = {
    f"{folder}.{module}": parameter
    for folder, parameter, modules in (
        ("spacebase.bots", "weighing", "abilities buying dice"),
        ("interspace.bots", "survey", "battle captain diplomacy"),
        ("interspace.bots.advanced", "survey", "answers breakthroughs errands finds gates hosts movement"),
        ("interspace.bots.advanced", "survey", "raiding refits research tribute"),
        ("interspace.bots.economy", "survey", FILED_UNDER["interspace.bots.economy"]),
        ("interspace.bots.fleet", "survey", FILED_UNDER["interspace.bots.fleet"]),
    )
    for module in modules.split()
}
