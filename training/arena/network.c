// The network of admiral/network.py, in floating point.
#include <math.h>

#include "judge.h"

// A vector wider than the processor's registers goes through memory, which is many times slower.
#if defined(__AVX512F__)
enum { LANES = 16 };
#elif defined(__AVX__)
enum { LANES = 8 };
#else
enum { LANES = 4 };
#endif
typedef float Lanes __attribute__((vector_size(LANES * sizeof(float)), aligned(sizeof(float))));

// Inlined, so that the width is known and the sums stay in registers.
static inline __attribute__((always_inline)) void add_rows(
    const float *start, const float *rows, int width, const int *picked, const float *amounts, int count,
    float *out
) {
    Lanes sums[WIDE_UNITS / LANES];
    for (int part = 0; part < width / LANES; part++) sums[part] = ((const Lanes *)start)[part];
    for (const int *row = picked; row < picked + count; row++) {
#pragma GCC unroll 32
        for (int part = 0; part < width / LANES; part++)
            sums[part] += ((const Lanes *)(rows + *row * width))[part] * amounts[*row];
    }
    for (int part = 0; part < width / LANES; part++) ((Lanes *)out)[part] = sums[part];
}

static inline __attribute__((always_inline)) void feed(
    const float *units, int count, const float *rows, int width, float *out
) {
    int firing[WIDE_UNITS + 1], fired = 0;
    for (int unit = 0; unit < count; unit++) {
        firing[fired] = unit;
        fired += units[unit] > 0;
    }
    add_rows(rows + count * width, rows, width, firing, units, fired, out);
}

void start_judging(Judge *judge, const Network *network) {
    memset(judge, 0, sizeof *judge);
    judge->network = network;
    for (int seat = 0; seat < MOST_PLAYERS; seat++)
        memcpy(judge->wide[seat], network->wide[INPUTS], sizeof judge->wide[seat]);
}

static void size_up(Judge *judge, int seat, const Inputs inputs) {
    const Network *network = judge->network;
    int16_t *known = judge->inputs[seat];
    int changed[INPUTS + 4], count = 0;
    float changes[INPUTS + 4], summary[SUMMARY_UNITS];
    for (int group = 0; group < INPUTS; group += 4) {
        if (!memcmp(inputs + group, known + group, 4 * sizeof *known)) continue;
        for (int input = group; input < group + 4; input++) {
            changes[input] = inputs[input] - known[input];
            changed[count] = input;
            count += inputs[input] != known[input];
        }
    }
    if (!count) return;
    memcpy(known, inputs, sizeof(Inputs));
    add_rows(
        judge->wide[seat], (const float *)network->wide, WIDE_UNITS, changed, changes, count,
        judge->wide[seat]
    );
    feed(judge->wide[seat], WIDE_UNITS, (const float *)network->summary, SUMMARY_UNITS, summary);
    feed(summary, SUMMARY_UNITS, (const float *)network->race, 2 * RACE_UNITS, judge->race[seat]);
}

Chances judged(Judge *judge, Game *game) {
    const Network *network = judge->network;
    Chances chances = {0};
    int players = game->players;
    if (game->winners) {
        for (int seat = 0; seat < players; seat++)
            chances.of[seat] = (float)(game->winners >> seat & 1) / __builtin_popcount(game->winners);
        return chances;
    }
    Inputs inputs[MOST_PLAYERS];
    float table[RACE_UNITS] = {0}, best = -1e30f, total = 0;
    seat_inputs(game, inputs);
    for (int seat = 0; seat < players; seat++) {
        size_up(judge, seat, inputs[seat]);
        for (int unit = 0; unit < RACE_UNITS; unit++) table[unit] += judge->race[seat][RACE_UNITS + unit];
    }
    for (int seat = 0; seat < players; seat++) {
        float race[RACE_UNITS], last[LAST_UNITS], score = 0;
        const float *own = judge->race[seat];
        for (int unit = 0; unit < RACE_UNITS; unit++)
            race[unit] = own[unit] + table[unit] - own[RACE_UNITS + unit];
        feed(race, RACE_UNITS, (const float *)network->last, LAST_UNITS, last);
        for (int unit = 0; unit < LAST_UNITS; unit++) score += MAX(last[unit], 0) * network->output[unit];
        chances.of[seat] = score;
        best = MAX(best, score);
    }
    for (int seat = 0; seat < players; seat++)
        total += chances.of[seat] = expf(MAX(chances.of[seat] - best, -30));
    for (int seat = 0; seat < players; seat++) chances.of[seat] /= total;
    return chances;
}
