// The numbers of admiral/features.py, market.py and appraiser.py, to the digit.
#include <math.h>

#include "judge.h"

enum { PER_ROLL = 36 * UNIT, MOST_VP = 70, MOST_CREDITS = 60, COMPARED = 9 };

typedef struct {
    int credits, income, vp, tokens;
} Purse;

#define EACH(name, ...) for (const int *name = (const int[]){__VA_ARGS__, -1}; *name >= 0; name++)

static int16_t *charge_features(const Game *game, const Console *console, int16_t *out) {
    Haul held = {0};
    int ready = 0, swap_progress = 0, near_win = 0;
    for (int index = 0; index < console->squared_count; index++) {
        int count = console->squared[index].charges;
        if (!count) continue;
        const Side *side = side_of(game, console->squared[index].card, console->squared[index].spot);
        held += side->charge_haul * count;
        ready += count / side->price;
        swap_progress += console->fleet.swap_gains[index] * MIN(count, side->price) / side->price;
        if (side->parts[0].kind == WIN) near_win = MAX(near_win, 12 / (1 + MAX(0, side->price - count)));
    }
    for (int kind = 0; kind < KINDS; kind++) *out++ = held[kind];
    *out++ = MIN(ready, 8);
    *out++ = swap_progress;
    *out++ = near_win;
    return out;
}

static int16_t *purse(Purse held, bool buys_now, int16_t *out) {
    EACH (step, 0, 10, 20, 27, 32, 36, 39, 44) *out++ = MAX(0, held.vp - *step);
    *out++ = held.vp >= WINNING_VP;
    *out++ = held.credits;
    EACH (step, 2, 3, 4, 5, 7, 8, 9, 12, 13, 14) *out++ = held.credits >= *step;
    EACH (step, 2, 4, 7, 12, 30) *out++ = MIN(held.income, *step);
    *out++ = MIN(MAX(0, held.credits - held.income), 6);
    *out++ = held.tokens;
    *out++ = buys_now;
    *out++ = held.credits * buys_now;
    return out;
}

static int time_to_score(int missing, int pace, int players) {
    if (missing <= 0) return 0;
    int growth = (players + 2) * PER_ROLL / 16;
    return 16 * ((int)sqrt((double)pace * pace + 2.0 * growth * missing) - pace) / growth;
}

static int price_of(const Game *game, int vp) {
    int price = vp > 0 ? 2 * MOST_CREDITS : 0;
    for (int index = 0; index < SECTORS; index++) {
        const Card *colony = &game->box->cards[game->colonies[index]];
        if (colony->colony_vp >= vp) price = MIN(price, colony->cost);
    }
    return price;
}

static int16_t *pace(const Game *game, const Console *console, Purse held, int16_t *out) {
    Haul mined = {0};
    for (int die = 0; die < console->die_count; die++) mined += game->box->dice[console->dice[die]].haul;
    mined *= 6 * (game->players - (game->players > 3));
    for (int kind = OF_TOKENS; kind < KINDS && console->die_count; kind++)
        mined[OF_CREDITS] += 2 * mined[kind];
    int credit_flow = console->fleet.credits_a_round + mined[OF_CREDITS] + held.income * PER_ROLL;
    credit_flow = MIN(credit_flow, 60 * PER_ROLL);
    int vp_flow = MIN(console->fleet.vp_a_round + mined[OF_VP], 30 * PER_ROLL);
    int missing = WINNING_VP - held.vp, colony_vp = 0;
    for (int index = 0; index < SECTORS; index++) {
        const Card *colony = &game->box->cards[game->colonies[index]];
        if (colony->cost <= held.credits) colony_vp = MAX(colony_vp, colony->colony_vp);
    }
    int short_of_finishing = price_of(game, missing) - held.credits;
    int to_score = missing * PER_ROLL - held.credits * PER_ROLL / 4;
    int time_to_finish = time_to_score(to_score, vp_flow + credit_flow / 5, game->players);
    for (int kind = 0; kind < 3; kind++) *out++ = mined[kind];
    *out++ = credit_flow;
    *out++ = vp_flow;
    *out++ = colony_vp;
    *out++ = MAX(0, MIN(short_of_finishing, 16));
    *out++ = short_of_finishing <= 0;
    *out++ = MAX(0, held.vp + colony_vp - 32);
    *out++ = time_to_finish;
    *out++ = MIN(time_to_finish, 48);
    return out;
}

static int16_t *turn(const Game *game, int seat, int16_t *out) {
    int players = game->players, place = (seat - game->first + players) % players;
    int turns_played = (game->active - game->first + players) % players;
    *out++ = place >= turns_played;
    *out++ = (seat - game->active + players) % players * 12 / players;
    *out++ = place * 12 / players;
    *out++ = (players - turns_played - game->rolled) * 12 / players;
    *out++ = game->rolled;
    return out;
}

static int16_t *offers(
    const Game *game, const Console *console, const uint8_t *row, int credits, int16_t *out
) {
    int best[2] = {0}, second[2] = {0}, affordable[2] = {0};
    for (int index = 0; index < ROW_LENGTH; index++) {
        const Card *card = &game->box->cards[row[index]];
        if (!row[index] || is_closed(game, console, card->sector)) continue;
        for (int stage = EARLY; stage <= LATE; stage++) {
            int added =
                card->sides[STATION].hauls[0][stage][WEIGHT] + console->fleet.openings[stage][card->sector];
            int gain = WAYS[card->sector] * added / 12;
            second[stage] = MAX(second[stage], MIN(best[stage], gain));
            best[stage] = MAX(best[stage], gain);
            affordable[stage] = MAX(affordable[stage], gain * (card->cost <= credits));
        }
    }
    for (int stage = EARLY; stage <= LATE; stage++) {
        *out++ = best[stage];
        *out++ = second[stage];
        *out++ = affordable[stage];
    }
    return out;
}

static int16_t *row_features(const Game *game, const uint8_t *row, int16_t *out) {
    int most[COMPARED] = {0}, sums[SHIP_FEATURES] = {0}, gaps = 0;
    for (int index = 0; index < ROW_LENGTH; index++) {
        const int32_t *features = game->box->cards[row[index]].traits;
        gaps += !row[index];
        for (int column = 0; column < COMPARED; column++) most[column] = MAX(most[column], features[column]);
        for (int column = COMPARED; column < SHIP_FEATURES; column++) sums[column] += features[column];
    }
    *out++ = gaps;
    for (int column = 0; column < SHIP_FEATURES; column++)
        *out++ = column < COMPARED ? most[column] : sums[column];
    return out;
}

void shared_features(const Game *game, int16_t *out) {
    for (int level = 0; level < LEVELS; level++) out = row_features(game, game->rows[level], out);
    EACH (top, 12, 18, 27, MOST_CREDITS) {
        int count = 0;
        for (int index = 0; index < SECTORS; index++)
            count += game->colonies[index] && game->box->cards[game->colonies[index]].cost <= *top;
        *out++ = count;
    }
    int cheapest = price_of(game, 1);
    *out++ = MIN(cheapest, MOST_CREDITS);
    EACH (size, 2, 3, 4, 5) *out++ = game->players > *size;
    *out++ = game->ending || game->round >= MOST_ROUNDS;
    *out++ = game->overtime;
    *out++ = game->box->die_count > 1;
}

static int16_t *appraisals(const Game *game, const int *gains, int credits, int16_t *out) {
    enum { REACHES = 8 };  // one spare, to fill a vector
    static const int MORE[REACHES] = {0, 1, 2, 3, 5, 7, 10};
    int best[REACHES] = {0}, second[REACHES] = {0};
    for (int level = 0; level < LEVELS; level++) {
        int row_best = 0, row_second = 0, total = 0;
        for (int index = 0; index < ROW_LENGTH; index++) {
            int gain = *gains++, lacking = game->box->cards[game->rows[level][index]].cost - credits;
            row_second = MAX(row_second, MIN(row_best, gain));
            row_best = MAX(row_best, gain);
            total += gain;
#pragma GCC unroll 1
            for (int reach = 0; reach < REACHES; reach++) {
                int within = lacking <= MORE[reach] ? gain : 0;
                second[reach] = MAX(second[reach], MIN(best[reach], within));
                best[reach] = MAX(best[reach], within);
            }
        }
        *out++ = row_best;
        *out++ = row_second;
        *out++ = total;
    }
    for (int reach = 0; reach < REACHES - 1; reach++) *out++ = best[reach];
    EACH (reach, 0, 3, 5) *out++ = second[*reach];
    return out;
}

void seat_inputs(const Game *game, int seat, const int16_t *shared, const int *gains, Inputs inputs) {
    const Console *console = &game->consoles[seat];
    Purse held = {
        MIN(console->credits, MOST_CREDITS),
        MIN(console->income, 30),
        MIN(console->vp, MOST_VP),
        MIN(console->tokens, 8),
    };
    memcpy(inputs, console->fleet.features, sizeof console->fleet.features);
    int16_t *out = charge_features(game, console, inputs + FLEET_FEATURES);
    out = purse(held, game->rolled && seat == game->active, out);
    out = turn(game, seat, pace(game, console, held, out));
    for (int level = 0; level < LEVELS; level++)
        out = offers(game, console, game->rows[level], held.credits, out);
    memcpy(out, shared, SHARED_FEATURES * sizeof *out);
    out = appraisals(game, gains, held.credits, out + SHARED_FEATURES);
    memset(out, 0, sizeof(Inputs) - INPUTS * sizeof *out);
}
