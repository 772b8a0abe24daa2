// Lets the tests put a position of the core's to the arena, and compare the answers.
#include "judge.h"

// In the order that tests/training/positions.py writes.
static void read_game(const Box *box, const int32_t *next, Game *game) {
    *game = (Game){.box = box, .players = box->players};
    game->active = *next++;
    game->first = *next++;
    game->round = *next++;
    game->ending = *next++;
    game->overtime = *next++;
    for (int die = 0; die < 2; die++) game->dice[die] = *next++;
    game->rolled = game->dice[0] > 0;
    for (int space = 0; space < LEVELS * ROW_LENGTH; space++)
        game->rows[space / ROW_LENGTH][space % ROW_LENGTH] = *next++;
    for (int space = 0; space < SECTORS; space++) game->colonies[space] = *next++;
    for (Console *console = game->consoles; console < game->consoles + game->players; console++) {
        gain(console, &(Reward){next[0], next[1], next[2], next[3]});
        next += 4;
        for (int left = *next++; left; left--) console->dice[console->die_count++] = *next++;
        for (int left = *next++; left; left--, next += 3) {
            put(console, next[0], next[1]);
            if (next[2]) console->squared[console->squared_count++] = (Squared){next[0], next[1], next[2]};
        }
        rearranged(game, console);
    }
}

void probe_judge(
    const Box *box, const Network *network, const int32_t *position, int16_t *inputs, float *chances
) {
    Game game;
    Judge judge;
    read_game(box, position, &game);
    start_judging(&judge, network, box);
    Chances found = judged(&judge, &game);
    for (int seat = 0; seat < game.players; seat++) {
        memcpy(inputs + seat * INPUTS, judge.seats[seat].inputs, INPUTS * sizeof *inputs);
        chances[seat] = found.of[seat];
    }
}

// Writes the seat's inputs after each way to take the dice or, given a card, to use it. Returns how many.
// No ship is appraised.
int probe_ways(const Box *box, const int32_t *position, int seat, int card, int most, int16_t *out) {
    Choices choices = {0};
    int count = 0;
    do {
        Game game;
        Inputs inputs;
        int16_t shared[SHARED_FEATURES];
        read_game(box, position, &game);
        if (!card) take(&game, seat, seat == game.active, true, &choices);
        for (int index = 0, found = 0; index < game.consoles[seat].squared_count && !found; index++)
            if ((found = game.consoles[seat].squared[index].card == card))
                use_ability(&game, seat, index, &choices);
        read_fleet(&game, &game.consoles[seat]);
        shared_features(&game, shared);
        seat_inputs(&game, seat, shared, (int[ON_SALE]){0}, inputs);
        memcpy(out + count++ * INPUTS, inputs, INPUTS * sizeof *out);
    } while (count < most && next_way(&choices));
    return count;
}
