// A game being played: what the players cannot see, and the record that the learner studies.
#pragma once
#include <math.h>

#include "judge.h"

enum { MOST_MOMENTS = 2 * MOST_PLAYERS * MOST_ROUNDS + 1, LARGEST_DECK = 64 };

typedef struct {
    int count;
    uint8_t cards[LARGEST_DECK];
} Pile;
// A ship tried on a fleet, for the appraiser to study.
typedef struct {
    float fleet[FLEET_FEATURES], traits[TRAITS], gain;
} Trial;
typedef struct {
    Game game;
    uint64_t chance;
    Pile decks[LEVELS], bag;
    Judge judges[2];
    int challenger;  // the one seat that goes by the second judge, or -1
    bool explores;
    int moments;
    Chances chances[MOST_MOMENTS];
    Chances luck[MOST_MOMENTS];  // what dice, draws and experiments added by the next moment
    int16_t *inputs;  // by moment and seat
    Trial *trials;
} Match;

// SplitMix64.
static inline uint64_t next_chance(Match *match) {
    uint64_t mixed = match->chance += 0x9e3779b97f4a7c15;
    mixed = (mixed ^ mixed >> 30) * 0xbf58476d1ce4e5b9;
    mixed = (mixed ^ mixed >> 27) * 0x94d049bb133111eb;
    return mixed ^ mixed >> 31;
}

static inline int below(Match *match, int limit) { return next_chance(match) % limit; }
static inline float uniform(Match *match) { return ((next_chance(match) >> 41) + 0.5f) / (1 << 23); }

static inline Judge *judge_of(Match *match, int seat) { return &match->judges[seat == match->challenger]; }

static inline void add_luck(Match *match, Chances got, Chances due) {
    for (int seat = 0; seat < match->game.players; seat++)
        match->luck[match->moments - 1].of[seat] += got.of[seat] - due.of[seat];
}

static inline float log_odds(float chance) { return logf((chance + 1e-12f) / (1.000001f - chance)); }

// shopping.c
uint32_t unpromising_ships(Match *match, Game *game, int seat);
void try_ships(Match *match);

// dealing.c
int draw(Match *match, Pile *pile);
void deal(Match *match, const Box *box);
void refill(Match *match);

// rolling.c
void roll(Match *match, Pay pay[][ROLLS]);

// turn.c
bool play_to_the_buy(Match *match);
void play_after_the_buy(Match *match);
void play_turn(Match *match);
