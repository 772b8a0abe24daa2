// From a game to each seat's chance of winning. The compiler is given the sizes of the networks: INPUTS,
// WIDE_UNITS, SUMMARY_UNITS, RACE_UNITS, LAST_UNITS, TRAITS, TRAIT_UNITS, NEED_UNITS and GAIN_BITS.
#pragma once
#include "layers.h"

// fleet.c
// How often in 36 rolls a sector could be paid.
static const int WAYS[BELOW] = {0, 12, 13, 14, 15, 16, 17, 6, 5, 4, 3, 2, 1};
void read_fleet(const Game *game, Console *console);

// features.c
enum { SHARED_FEATURES = (1 + SHIP_FEATURES) * LEVELS + 5 + 7 };
typedef int16_t Inputs[(INPUTS + 3) / 4 * 4];
void shared_features(const Game *game, int16_t *out);
void seat_inputs(const Game *game, int seat, const int16_t *shared, const int *gains, Inputs inputs);

// network.c. Each layer has a row for each input, and then one for the bias.
typedef struct {
    float needs[FLEET_FEATURES + 1][NEED_UNITS];
    float traits[TRAITS + 1][TRAIT_UNITS], offers[TRAIT_UNITS + 1][NEED_UNITS];
    float wide[INPUTS + 1][WIDE_UNITS], summary[WIDE_UNITS + 1][SUMMARY_UNITS];
    float race[SUMMARY_UNITS + 1][2 * RACE_UNITS], last[RACE_UNITS + 1][LAST_UNITS], output[LAST_UNITS + 1];
} Network;
typedef struct {
    float of[MOST_PLAYERS];
} Chances;
typedef struct {
    float own[RACE_UNITS], told[RACE_UNITS];  // what a seat adds to its own race units, and to each other's
} Standing;
// A seat as last judged. Most inputs stay the same from one position to the next.
typedef struct {
    _Alignas(64) float wide[WIDE_UNITS];
    float needs[NEED_UNITS];
    Standing standing;
    Inputs inputs;
    int16_t fleet[FLEET_FEATURES];
    uint8_t appraised[ON_SALE];
    int gains[ON_SALE];
} Memory;
typedef struct {
    const Network *network;
    Memory seats[MOST_PLAYERS];
    float offered[MOST_CARDS][NEED_UNITS];
    Pairs needs[HALVED(FLEET_FEATURES, NEED_UNITS)], traits[HALVED(TRAITS, TRAIT_UNITS)];
    Pairs offers[HALVED(TRAIT_UNITS, NEED_UNITS)], wide[HALVED(INPUTS, WIDE_UNITS)];
    Pairs summary[HALVED(WIDE_UNITS, SUMMARY_UNITS)], race[HALVED(SUMMARY_UNITS, 2 * RACE_UNITS)];
    Pairs last[HALVED(RACE_UNITS, LAST_UNITS)];
} Judge;
void start_judging(Judge *judge, const Network *network, const Box *box);
void forget(Judge *judge);
const int *appraise(Judge *judge, Game *game, int seat);
const Standing *size_up(Judge *judge, Game *game, int seat, const int16_t *shared);
Chances compared(const Judge *judge, const Standing *const *standings, int players);
Chances judged(Judge *judge, Game *game);
