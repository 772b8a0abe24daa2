// A game of Space Base as flat data, cheap to copy. The names follow the core's.
#pragma once
#include <stdbool.h>
#include <stdint.h>
#include <string.h>

#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))

enum { SECTORS = 12, BELOW = 13, SPOTS = 2 * BELOW, LEVELS = 3, ROW_LENGTH = 6, WINNING_VP = 40, ROLLS = 21 };
enum { MOST_PLAYERS = 7, MOST_CARDS = 200, MOST_DICE = 32, DEEPEST_STACK = 12, MOST_SQUARED = 24 };
enum { MOST_ROUNDS = 40, MOST_PARTS = 3, SHIP_FEATURES = 27, FLEET_FEATURES = 52 + 11 * SECTORS };
enum { ON_SALE = LEVELS * ROW_LENGTH };
enum { STATION, DEPLOYED };
enum { EARLY, LATE };

// In the order of the list in box.py, from 1.
enum {
    NOTHING,
    CREDITS,
    INCOME,
    VP,
    TOKENS,
    ARROW,
    ARROWS,
    DIAGONAL,
    ANY,
    CLAIM,
    SHIFT,
    REROLL,
    SET_DIE,
    DOUBLE,
    SWAP,
    BUY,
    BUY_INTO,
    EXCHANGE,
    PLACE_CHARGE,
    MOVE_CHARGE,
    ATTACK,
    WIN,
    BONUS_ROLL,
    PEEK,
    BONUS_OR_PEEK,
    FREE = NOTHING
};

// The amounts in the order of hauls.KINDS, and the weight last.
typedef int32_t Haul __attribute__((vector_size(64), aligned(4)));
enum { OF_CREDITS, OF_INCOME, OF_VP, OF_TOKENS, KINDS = 13, WEIGHT = 15, UNIT = 12 };

// What never changes in a game. box.py writes it, field by field, as 32-bit numbers.
typedef struct {
    int32_t kind, values[3];
} Effect;
typedef struct {
    int32_t credits, income, vp, tokens;
    Effect route, later;
} Reward;
typedef struct {
    Reward rewards[2];  // usually, and on doubles
    int32_t room, price, moment, works[2];  // on another's turn, and on its owner's
    Effect parts[MOST_PARTS];
    Haul hauls[2][2], charge_haul;  // by doubles and stage
} Side;
typedef struct {
    int32_t level, cost, sector, last_sector, colony_vp, is_relay;
    int32_t traits[TRAITS];  // the first are the features that a row of ships shows
    Side sides[2];
} Card;
typedef struct {
    int32_t is_pink;
    Reward reward;
    Haul haul;
} Die;
typedef struct {
    int32_t players, card_count, die_count, die_prices[ROW_LENGTH];
    Die dice[MOST_DICE];  // number 0 is no die, and card 0 no card
    Card cards[MOST_CARDS];
} Box;

typedef struct {
    bool is_current;
    int32_t credits_a_round, vp_a_round, openings[2][BELOW], swap_gains[MOST_SQUARED];
    int16_t features[FLEET_FEATURES];
} Fleet;

typedef struct {
    uint8_t card, spot, charges;
} Squared;
typedef struct {
    int32_t credits, income, vp, tokens;
    int32_t bonus_rolls, peeks;  // owed: they wait until the choice that earned them is made for good
    uint8_t depth[SPOTS], cards[SPOTS][DEEPEST_STACK];
    uint8_t squared_count, die_count, dice[MOST_DICE];
    Squared squared[MOST_SQUARED];
    Fleet fleet;
} Console;

typedef struct {
    const Box *box;
    int32_t players, active, first, round, dice[2];
    bool rolled, ending, overtime;
    uint8_t winners;  // a bit for each seat
    uint8_t rows[LEVELS][ROW_LENGTH], colonies[SECTORS], market[ROW_LENGTH];
    Console consoles[MOST_PLAYERS];
} Game;

static const int ROLL_DICE[ROLLS][2] = {
    {1, 1}, {1, 2}, {1, 3}, {1, 4}, {1, 5}, {1, 6}, {2, 2}, {2, 3}, {2, 4}, {2, 5}, {2, 6},
    {3, 3}, {3, 4}, {3, 5}, {3, 6}, {4, 4}, {4, 5}, {4, 6}, {5, 5}, {5, 6}, {6, 6},
};

static inline int roll_number(int one, int other) {
    int low = MIN(one, other), high = MAX(one, other);
    return (low - 1) * (14 - low) / 2 + high - low;
}

static inline void copy_game(Game *twin, const Game *game) {
    memcpy(twin, game, sizeof(Game) - (MOST_PLAYERS - game->players) * sizeof(Console));
}

static inline const Side *side_of(const Game *game, int card, int spot) {
    return &game->box->cards[card].sides[spot > BELOW];
}

static inline int ship_on_sale(const Game *game, int space) {
    return game->rows[space / ROW_LENGTH][space % ROW_LENGTH];
}

static inline bool is_closed(const Game *game, const Console *console, int sector) {
    return game->box->cards[console->cards[sector][0]].colony_vp > 0;
}

// An action calls `choose` at each fork. Running it again after each `next_way` tries all of its paths.
enum { MOST_FORKS = 24 };
typedef struct {
    int length, at;
    uint8_t taken[MOST_FORKS], options[MOST_FORKS];
} Choices;

static inline int choose(Choices *choices, int options) {
    if (options < 2 || choices->at == MOST_FORKS) return 0;
    if (choices->at == choices->length) {
        choices->taken[choices->length] = 0;
        choices->options[choices->length++] = options;
    }
    return choices->taken[choices->at++];
}

static inline bool next_way(Choices *choices) {
    int fork = choices->length - 1;
    while (fork >= 0 && ++choices->taken[fork] == choices->options[fork]) fork--;
    choices->length = fork + 1;
    choices->at = 0;
    return fork >= 0;
}

// console.c
void gain(Console *console, const Reward *reward);
void put(Console *console, int card, int spot);
void station(Game *game, int seat, int card, int sector);
void rearranged(const Game *game, Console *console);
void add_charge(const Game *game, Squared *squared);
bool is_ready(const Game *game, const Squared *squared, int moment, bool own_turn);

// abilities.c
typedef struct {
    uint8_t *from;
    int sector;
} Purchase;
bool buy(Game *game, int seat, Choices *choices, bool pays_all, uint32_t ignored);
int add_purchases(const Game *game, int seat, uint8_t *cards, int count, int credits, Purchase *purchases);
void acquire(Game *game, int seat, Purchase purchase, int paid);
void use_ability(Game *game, int seat, int index, Choices *choices);
void carry_out(Game *game, int seat, const Effect *effect, int card, Choices *choices);

// rewards.c
int route_picks(const Effect *route);
int route_targets(const Effect *route, int spot, int *targets);
void take(Game *game, int seat, bool is_roller, bool settles, Choices *choices);

// habits.c
typedef struct {
    int credits, income, vp, tokens;
    int8_t charges[MOST_SQUARED];
} Pay;
void usual_pay(const Game *game, int seat, bool is_roller, Pay pay[ROLLS]);
void add_pay(Console *console, const Pay *pay);

// ending.c
void end_turn(Game *game);
