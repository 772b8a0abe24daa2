"""Every Advanced rule, attached to its hook in the order that it acts. The order can change a game."""

from .. import points
from . import (
    agents,
    artifacts,
    battle_tech,
    colonies,
    decks,
    discovery_limits,
    doom,
    draft,
    encounters,
    grid,
    madness,
    marauders,
    modular,
    nova,
    objectives,
    parasites,
    plague,
    rebels,
    repulse,
    salvage,
    sensors,
    strays,
    trader,
    travel_tech,
    wanderers,
)

# The game
points.GAME_BEGUN.attach(
    decks.lay_out,
    discovery_limits.start_the_clock,
    draft.opening_draft,
    objectives.deal,
    parasites.infest_first_planets,
)
points.REDEALT.attach(artifacts.forget_unseen_handling, objectives.guess)
points.TURN_ENDING.attach(agents.line_up, discovery_limits.forfeit)
points.VICTORY_POINTS.attach(objectives.score)
points.EVENTS.attach(nova.call_them_bombs)
points.GAME_OVER.attach(objectives.reveal_all)

# Units
points.UNIT_TABLE.attach(nova.arm_colony_ships, objectives.cheapen_assault_boats)
points.UNIT_NUMBERS.attach(
    artifacts.equip, colonies.defend_paradise, nova.stay_armed, travel_tech.enlarge_hold
)
points.VARIABLE_RATE.attach(draft.count_drives)
points.MOVEMENT_RATE.attach(artifacts.speed_up)
points.UNIT_PLACED.attach(parasites.board)
points.UNIT_RETIRED.attach(artifacts.leave_on_planet, parasites.settle)
points.UNIT_DESTROYED.attach(objectives.count_loss)

# Economics
points.ECONOMY_BEGUN.attach(
    artifacts.fabricate,
    objectives.unmask_conquerors,
    plague.sicken_planets,
    rebels.produce,
    wanderers.feed_on_planet,
)
points.OFFERS.attach(artifacts.offer_crystal, colonies.resist_growth, objectives.offer_gifts)
points.ECONOMY_OPTIONS.attach(modular.offer_refits)
points.KNOW_HOW.attach(colonies.shift_prices)
points.INVESTED.attach(colonies.tell_of_prices)
points.ORE_AT_RISK.attach(colonies.never_run_out)
points.ORE_PRODUCED.attach(colonies.tell_of_minerals)
points.MINING_BONUS.attach(marauders.crowd_out, travel_tech.mine_heavily)
points.MINED.attach(travel_tech.tell_of_heavy_mining)
points.CIVILIZATION_ROSE.attach(draft.choose_at_once)
points.PLANS_REVEALED.attach(draft.choose_in_turn, objectives.unmask_after_buying)

# Movement
points.MOVEMENT_BEGUN.attach(strays.hold_still)
points.MOVE_OPTIONS.attach(artifacts.offer_hand_overs, nova.offer_detonation, trader.offer_swaps)
points.TERRAIN.attach(travel_tech.navigate)
points.SHORTCUTS.attach(travel_tech.open_gates)
points.WAYPOINTS.attach(doom.watch_the_hex, madness.warn, plague.warn, strays.stop_for_strays)
points.PINNED.attach(strays.is_frozen)
points.BLOCKERS.attach(battle_tech.slip_past)
points.SETTING_OUT.attach(nova.warn_of_intruders)
points.ARRIVED.attach(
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
points.DRAWABLE.attach(discovery_limits.put_back_the_excess)
points.HEX_DRAWN.attach(sensors.sense_hex)
points.HEX_LAID.attach(discovery_limits.count_discovery, strays.emerge)
points.EXPLORED.attach(encounters.roll_for_encounter, objectives.reveal_on_meeting)
points.COLONIZED.attach(colonies.draw, objectives.note_as_held)

# Contact
points.CONTACT_OPTIONS.attach(nova.offer_detonation)
points.BATTLE_BEGUN.attach(
    artifacts.charge_shield,
    battle_tech.ready_missiles,
    battle_tech.tell_of_stealth,
    grid.raise_grid,
    objectives.unmask_conquerors,
)
points.OPENED_BY_COUNTER_ATTACK.attach(battle_tech.ready_missiles)
points.KEPT_BACK.attach(battle_tech.bring_scouts_forward)
points.FIRST_FIRE_TECH.attach(battle_tech.refine_patrol_boats)
points.FIRST_FIRE.attach(battle_tech.deny_first_fire)
points.SHOTS.attach(battle_tech.fire_plasma)
points.HITS_ROLLED.attach(
    artifacts.tell_of_weapon,
    battle_tech.let_the_target_choose,
    battle_tech.evade_missiles,
    battle_tech.find_jammers,
    battle_tech.tell_of_patrol_boats,
    battle_tech.tell_of_plasma,
    colonies.tell_of_paradise,
)
points.SHOT_DOWN.attach(objectives.count_bounty, salvage.keep_wreck)
points.SCREEN.attach(battle_tech.retreat_unseen)
points.RETREAT_OPTIONS.attach(grid.offer_shelter, modular.offer_regrouping)
points.ROUND_OVER.attach(artifacts.charge_shield)
points.DRIVEN_OFF.attach(repulse.repel)
points.BATTLE_OVER.attach(salvage.search_the_field)
points.OPEN_TO_ATTACK.attach(grid.is_exposed)
points.BOMBARDED.attach(objectives.count_bombardment)
points.CONQUERED.attach(
    colonies.lose_paradise, objectives.count_conquest, rebels.put_down, salvage.repair_after_conquest
)
points.CONTACT_OVER.attach(nova.pause_between_turns, parasites.look_for_hosts)
