"""Every Advanced rule, attached to its hook in the order that it acts. The order can change a game."""

from .. import hooks
from . import card_options, discovery_limits
from .agents import doom, madness, marauders, plague, repulse, trader, turns, wanderers
from .breakthroughs import battle_tech, draft, grid, modular, nova, salvage, sensors, travel_tech
from .decks import artifacts, colonies, drawing, encounters, objectives, parasites, rebels, strays

# The game
hooks.GAME_BEGUN.attach(
    drawing.lay_out,
    discovery_limits.start_the_clock,
    draft.opening_draft,
    objectives.deal,
    parasites.infest_first_planets,
)
hooks.REDEALT.attach(artifacts.forget_unseen_handling, objectives.guess)
hooks.TURN_ENDING.attach(turns.line_up, discovery_limits.forfeit)
hooks.VICTORY_POINTS.attach(objectives.score)
hooks.EVENTS.attach(nova.call_them_bombs)
hooks.OPTION_CHOSEN.attach(card_options.carry_out)
hooks.GAME_OVER.attach(objectives.reveal_all)

# Units
hooks.UNIT_TABLE.attach(nova.arm_colony_ships, objectives.cheapen_assault_boats)
hooks.UNIT_NUMBERS.attach(
    artifacts.equip, colonies.defend_paradise, nova.stay_armed, travel_tech.enlarge_hold
)
hooks.VARIABLE_RATE.attach(draft.count_drives)
hooks.MOVEMENT_RATE.attach(artifacts.speed_up)
hooks.UNIT_PLACED.attach(parasites.board)
hooks.UNIT_RETIRED.attach(artifacts.leave_on_planet, parasites.settle)
hooks.UNIT_DESTROYED.attach(objectives.count_loss)

# Economics
hooks.ECONOMY_BEGUN.attach(
    artifacts.fabricate,
    objectives.unmask_conquerors,
    plague.sicken_planets,
    rebels.produce,
    wanderers.feed_on_planet,
)
hooks.OFFERS.attach(artifacts.offer_crystal, colonies.resist_growth, objectives.offer_gifts)
hooks.ECONOMY_OPTIONS.attach(modular.offer_refits)
hooks.KNOW_HOW.attach(colonies.shift_prices)
hooks.INVESTED.attach(colonies.tell_of_prices)
hooks.ORE_AT_RISK.attach(colonies.never_run_out)
hooks.ORE_PRODUCED.attach(colonies.tell_of_minerals)
hooks.MINING_BONUS.attach(marauders.crowd_out, travel_tech.mine_heavily)
hooks.MINED.attach(travel_tech.tell_of_heavy_mining)
hooks.CIVILIZATION_ROSE.attach(draft.choose_at_once)
hooks.BREAKTHROUGH_TAKEN.attach(modular.use_at_once)
hooks.PLANS_REVEALED.attach(draft.choose_in_turn, objectives.unmask_conquerors)

# Movement
hooks.MOVEMENT_BEGUN.attach(strays.hold_still)
hooks.MOVE_OPTIONS.attach(artifacts.offer_hand_overs, nova.offer_detonation, trader.offer_swaps)
hooks.TERRAIN.attach(travel_tech.navigate)
hooks.SHORTCUTS.attach(travel_tech.open_gates)
hooks.WAYPOINTS.attach(doom.watch_the_hex, madness.warn, plague.warn, strays.stop_for_strays)
hooks.PINNED.attach(strays.is_frozen)
hooks.BLOCKERS.attach(battle_tech.slip_past)
hooks.SETTING_OUT.attach(nova.warn_of_intruders)
hooks.ARRIVED.attach(
    artifacts.tell_of_drive,
    doom.meet_intruders,
    madness.greet,
    objectives.unmask_on_sight,
    plague.contaminate,
    strays.find_the_frozen,
    strays.claim_derelicts,
    travel_tech.tell_of_navigation,
    travel_tech.tell_of_jump,
)

# Exploration and colonization
hooks.DRAWABLE.attach(discovery_limits.put_back_the_excess)
hooks.HEX_DRAWN.attach(sensors.sense_hex)
hooks.HEX_LAID.attach(discovery_limits.count_discovery, strays.emerge)
hooks.EXPLORED.attach(encounters.roll_for_encounter, objectives.reveal_if_one_region)
hooks.COLONIZED.attach(colonies.draw, objectives.note_as_held)
hooks.CARD_DRAWN.attach(sensors.sense_card)

# Contact
hooks.CONTACT_OPTIONS.attach(nova.offer_detonation)
hooks.BATTLE_BEGUN.attach(
    artifacts.charge_shield,
    battle_tech.ready_missiles,
    battle_tech.tell_of_stealth,
    grid.raise_grid,
    objectives.unmask_conquerors,
)
hooks.OPENED_BY_COUNTER_ATTACK.attach(battle_tech.ready_missiles)
hooks.KEPT_BACK.attach(battle_tech.bring_scouts_forward)
hooks.FIRST_FIRE_TECH.attach(battle_tech.refine_patrol_boats)
hooks.FIRST_FIRE.attach(battle_tech.deny_first_fire)
hooks.SHOTS.attach(battle_tech.fire_plasma)
hooks.HITS_ROLLED.attach(
    artifacts.tell_of_weapon,
    battle_tech.let_the_target_choose,
    battle_tech.evade_missiles,
    battle_tech.find_jammers,
    battle_tech.tell_of_patrol_boats,
    battle_tech.tell_of_plasma,
    colonies.tell_of_paradise,
)
hooks.SHOT_DOWN.attach(objectives.count_bounty, salvage.keep_wreck)
hooks.SCREEN.attach(battle_tech.retreat_unseen)
hooks.RETREAT_OPTIONS.attach(grid.offer_shelter, modular.offer_regrouping)
hooks.ROUND_OVER.attach(artifacts.charge_shield)
hooks.DRIVEN_OFF.attach(repulse.repel)
hooks.BATTLE_OVER.attach(salvage.search_the_field)
hooks.OPEN_TO_ATTACK.attach(grid.is_exposed)
hooks.BOMBARDED.attach(objectives.count_bombardment)
hooks.CONQUERED.attach(
    colonies.lose_paradise, objectives.count_conquest, rebels.put_down, salvage.repair_after_conquest
)
hooks.CONTACT_OVER.attach(nova.pause_between_turns, parasites.look_for_hosts)
