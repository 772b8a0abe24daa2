// Whole games, for the learner and for trying one network against another.
#include "match.h"

static void play_out(Match *match, const Box *box, uint64_t seed) {
    match->chance = seed;
    match->chance = next_chance(match);
    match->moments = 0;
    for (int index = 0; index <= (match->challenger >= 0); index++) forget(&match->judges[index]);
    deal(match, box);
    while (!match->game.winners) play_turn(match);
    match->chances[match->moments] = judged(&match->judges[0], &match->game);
}

// TD(λ): each moment's chances, corrected by the surprises that followed, less their luck.
static void write_targets(const Match *match, float lambda, float *targets) {
    int players = match->game.players;
    for (int seat = 0; seat < players; seat++) {
        float correction = 0;
        for (int moment = match->moments - 1; moment >= 0; moment--) {
            float chance = match->chances[moment].of[seat], next = match->chances[moment + 1].of[seat];
            correction = next - chance - match->luck[moment].of[seat] + lambda * correction;
            targets[moment * players + seat] = chance + correction;
        }
    }
}

// Writes a row of inputs and a target for each seat at each moment. Counts the moments, and the trials.
void self_play(
    const Box *box, const Network *network, uint64_t seed, int games, float lambda, int16_t *inputs,
    float *targets, Trial *trials, int32_t counts[2]
) {
    Match *match = &(Match){.challenger = -1, .explores = true, .inputs = inputs, .trials = trials};
    start_judging(&match->judges[0], network, box);
    int moments = 0;
    for (int number = 0; number < games; number++) {
        play_out(match, box, seed + number);
        write_targets(match, lambda, targets + moments * box->players);
        moments += match->moments;
    }
    counts[0] = moments;
    counts[1] = match->trials - trials;
}

// Writes, for each game, the challenger's share of the win and its luck.
void challenge(
    const Box *box, const Network *holder, const Network *challenger, uint64_t seed, int games, float *out
) {
    Match *match = &(Match){0};
    start_judging(&match->judges[0], holder, box);
    start_judging(&match->judges[1], challenger, box);
    for (int number = 0; number < games; number++, out += 2) {
        int seat = match->challenger = number % box->players;
        play_out(match, box, seed + number / box->players);
        out[0] = match->chances[match->moments].of[seat];
        out[1] = 0;
        for (int moment = 0; moment < match->moments; moment++) out[1] += match->luck[moment].of[seat];
    }
}
