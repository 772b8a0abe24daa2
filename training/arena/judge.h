// From a game to each seat's chance of winning. The compiler is given the layers' sizes:
// INPUTS, WIDE_UNITS, SUMMARY_UNITS, RACE_UNITS and LAST_UNITS.
#pragma once
#include "game.h"

// fleet.c
// How often in 36 rolls a sector could be paid.
static const int WAYS[BELOW] = {0, 12, 13, 14, 15, 16, 17, 6, 5, 4, 3, 2, 1};
void read_fleet(const Game *game, Console *console);

// features.c
typedef int16_t Inputs[(INPUTS + 3) / 4 * 4];
void seat_inputs(Game *game, Inputs *inputs);

// network.c. Each layer has a row for each input, and then one for the bias.
typedef struct {
    float wide[INPUTS + 1][WIDE_UNITS], summary[WIDE_UNITS + 1][SUMMARY_UNITS];
    float race[SUMMARY_UNITS + 1][2 * RACE_UNITS], last[RACE_UNITS + 1][LAST_UNITS], output[LAST_UNITS + 1];
} Network;
typedef struct {
    float of[MOST_PLAYERS];
} Chances;
typedef struct {
    const Network *network;
    // By seat, as last judged. Most inputs stay the same from one position to the next.
    Inputs inputs[MOST_PLAYERS];
    float wide[MOST_PLAYERS][WIDE_UNITS], race[MOST_PLAYERS][2 * RACE_UNITS];
} Judge;
void start_judging(Judge *judge, const Network *network);
Chances judged(Judge *judge, Game *game);
