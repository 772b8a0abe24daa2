// The networks of admiral/network.py and appraiser.py, in floating point.
#include <math.h>

#include "judge.h"

void start_judging(Judge *judge, const Network *network, const Box *box) {
    judge->network = network;
#define HALVE(layer) halve(network->layer, sizeof judge->layer / sizeof(Pairs), judge->layer)
    HALVE(needs), HALVE(traits), HALVE(offers), HALVE(wide), HALVE(summary), HALVE(race), HALVE(last);
    for (int card = 0; card < box->card_count; card++) {
        float traits[TRAITS], units[TRAIT_UNITS];  // no trait is negative
        for (int trait = 0; trait < TRAITS; trait++) traits[trait] = box->cards[card].traits[trait];
        feed(traits, TRAITS, judge->traits, network->traits[TRAITS], TRAIT_UNITS, units);
        feed(
            units, TRAIT_UNITS, judge->offers, network->offers[TRAIT_UNITS], NEED_UNITS, judge->offered[card]
        );
    }
    forget(judge);
}

// So that the sums' rounding errors do not pile up from game to game.
void forget(Judge *judge) {
    memset(judge->seats, 0, sizeof judge->seats);
    for (Memory *memory = judge->seats; memory < judge->seats + MOST_PLAYERS; memory++) {
        memcpy(memory->wide, judge->network->wide[INPUTS], sizeof memory->wide);
        memcpy(memory->needs, judge->network->needs[FLEET_FEATURES], sizeof memory->needs);
    }
}

// By space of the shipyard: what its ship would gain the seat.
const int *appraise(Judge *judge, Game *game, int seat) {
    Console *console = &game->consoles[seat];
    Memory *memory = &judge->seats[seat];
    if (!console->fleet.is_current) read_fleet(game, console);
    bool is_new = catch_up(
        memory->fleet, console->fleet.features, FLEET_FEATURES, judge->needs, NEED_UNITS, memory->needs
    );
    for (int space = 0; space < ON_SALE; space++) {
        int card = ship_on_sale(game, space);
        if (!is_new && card == memory->appraised[space]) continue;
        int gain = dot_with_rectified(judge->offered[card], memory->needs, NEED_UNITS) * (1 << GAIN_BITS);
        bool has_a_place = card && !is_closed(game, console, game->box->cards[card].sector);
        memory->gains[space] = has_a_place * MAX(0, MIN(gain, 4 << GAIN_BITS));
        memory->appraised[space] = card;
    }
    return memory->gains;
}

const Standing *size_up(Judge *judge, Game *game, int seat, const int16_t *shared) {
    const Network *network = judge->network;
    Memory *memory = &judge->seats[seat];
    Inputs inputs;
    seat_inputs(game, seat, shared, appraise(judge, game, seat), inputs);
    if (catch_up(memory->inputs, inputs, INPUTS, judge->wide, WIDE_UNITS, memory->wide)) {
        float summary[SUMMARY_UNITS];
        feed(memory->wide, WIDE_UNITS, judge->summary, network->summary[WIDE_UNITS], SUMMARY_UNITS, summary);
        feed(
            summary, SUMMARY_UNITS, judge->race, network->race[SUMMARY_UNITS], 2 * RACE_UNITS,
            (float *)&memory->standing
        );
    }
    return &memory->standing;
}

Chances compared(const Judge *judge, const Standing *const *standings, int players) {
    const Network *network = judge->network;
    Chances chances = {0};
    float table[RACE_UNITS] = {0}, best = -1e30f, total = 0;
    for (int seat = 0; seat < players; seat++)
        for (int unit = 0; unit < RACE_UNITS; unit++) table[unit] += standings[seat]->told[unit];
    for (int seat = 0; seat < players; seat++) {
        float race[RACE_UNITS], last[LAST_UNITS];
        for (int unit = 0; unit < RACE_UNITS; unit++)
            race[unit] = standings[seat]->own[unit] + table[unit] - standings[seat]->told[unit];
        feed(race, RACE_UNITS, judge->last, network->last[RACE_UNITS], LAST_UNITS, last);
        chances.of[seat] = dot_with_rectified(network->output, last, LAST_UNITS);
        best = MAX(best, chances.of[seat]);
    }
    for (int seat = 0; seat < players; seat++)
        total += chances.of[seat] = expf(MAX(chances.of[seat] - best, -30));
    for (int seat = 0; seat < players; seat++) chances.of[seat] /= total;
    return chances;
}

Chances judged(Judge *judge, Game *game) {
    if (game->winners) {
        Chances chances = {0};
        for (int seat = 0; seat < game->players; seat++)
            chances.of[seat] = (float)(game->winners >> seat & 1) / __builtin_popcount(game->winners);
        return chances;
    }
    int16_t shared[SHARED_FEATURES];
    const Standing *standings[MOST_PLAYERS];
    shared_features(game, shared);
    for (int seat = 0; seat < game->players; seat++) standings[seat] = size_up(judge, game, seat, shared);
    return compared(judge, standings, game->players);
}
