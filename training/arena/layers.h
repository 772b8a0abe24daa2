// A layer's arithmetic. All is inlined, so that the widths are known and the sums stay in registers.
#pragma once
#include "game.h"

#define INLINED static inline __attribute__((always_inline))

// A vector wider than the processor's registers goes through memory, which is many times slower.
#if defined(__AVX__)
enum { LANES = 8 };
#else
enum { LANES = 4 };
#endif
typedef float Lanes __attribute__((vector_size(LANES * sizeof(float)), aligned(sizeof(float))));

// Two weights of a row, LANES apart, each as the upper half of its float. Whole floats outgrow the cache.
typedef uint32_t Pairs __attribute__((vector_size(sizeof(Lanes))));
#define HALVED(inputs, units) (inputs) * (units) / (2 * LANES)

static inline void halve(const void *weights, int count, Pairs *out) {
    for (const Lanes *next = weights; count; count--, next += 2)
        *out++ = (((Pairs)next[0] + 0x8000) & 0xffff0000) | (((Pairs)next[1] + 0x8000) >> 16);
}

// In strips, each narrow enough for the registers.
INLINED void add_rows(
    const float *start, const Pairs *rows, int width, const int *picked, const float *amounts, int count,
    float *out
) {
    int parts = width / (2 * LANES), strip = parts % 6 == 0 ? 6 : parts % 5 == 0 ? 5 : parts % 3 == 0 ? 3 : 2;
    for (int first = 0; first < parts; first += strip) {
        Lanes sums[12];
        for (int part = 0; part < 2 * strip; part++) sums[part] = ((const Lanes *)start)[2 * first + part];
        for (const int *row = picked; row < picked + count; row++) {
#pragma GCC unroll 6
            for (int part = 0; part < strip; part++) {
                Pairs pairs = (rows + first + (size_t)*row * parts)[part];
                sums[2 * part] += (Lanes)(pairs & 0xffff0000) * amounts[*row];
                sums[2 * part + 1] += (Lanes)(pairs << 16) * amounts[*row];
            }
        }
        for (int part = 0; part < 2 * strip; part++) ((Lanes *)out)[2 * first + part] = sums[part];
    }
}

INLINED void feed(
    const float *units, int count, const Pairs *rows, const float *bias, int width, float *out
) {
    int firing[WIDE_UNITS + 1], fired = 0;
#pragma GCC unroll 8
    for (int unit = 0; unit < count; unit++) {
        int32_t bits;  // a float is positive if its bits are, and they are quicker to test
        memcpy(&bits, &units[unit], sizeof bits);
        firing[fired] = unit;
        fired += bits > 0;
    }
    add_rows(bias, rows, width, firing, units, fired, out);
}

// Brings a first layer's sums from the known inputs to these. Returns whether any differed.
INLINED bool catch_up(
    int16_t *known, const int16_t *inputs, int length, const Pairs *rows, int width, float *sums
) {
    int groups[INPUTS], changed[INPUTS + 4], differing = 0, count = 0;
    float changes[INPUTS + 4];
    for (int group = 0; group < length; group += 4) {
        groups[differing] = group;
        differing += memcmp(inputs + group, known + group, 4 * sizeof *known) != 0;
    }
    for (const int *group = groups; group < groups + differing; group++) {
        for (int input = *group; input < *group + 4; input++) {
            changes[input] = inputs[input] - known[input];
            changed[count] = input;
            count += inputs[input] != known[input];
            known[input] = inputs[input];
        }
    }
    if (count) add_rows(sums, rows, width, changed, changes, count, sums);
    return count;
}

INLINED float dot_with_rectified(const float *weights, const float *units, int count) {
    float sums[LANES] = {0}, total = 0;
    for (int first = 0; first < count; first += LANES)
        for (int lane = 0; lane < LANES; lane++)
            sums[lane] += weights[first + lane] * MAX(units[first + lane], 0);
    for (int lane = 0; lane < LANES; lane++) total += sums[lane];
    return total;
}
