// What each roll pays a seat that takes it by a rule of thumb, with no call on the network.
#include "game.h"

enum { LATE_FROM_VP = 22, MOST_WAYS = 40 };

// Of a credit, an income, a VP and a token, as in hauls.KINDS.
static const int WEIGHTS[2][4] = {[EARLY] = {4, 14, 7, 8}, [LATE] = {3, 2, 12, 1}};

void add_pay(Console *console, const Pay *pay) {
    gain(console, &(Reward){pay->credits, pay->income, pay->vp, pay->tokens});
    for (int index = 0; index < console->squared_count; index++)
        console->squared[index].charges += pay->charges[index];
}

// Puts the console back as it was, and returns what it had gained.
static Pay taken_back(Console *now, const Console *was) {
    Pay pay = {
        now->credits - was->credits, now->income - was->income, now->vp - was->vp, now->tokens - was->tokens
    };
    gain(now, &(Reward){-pay.credits, -pay.income, -pay.vp, -pay.tokens});
    for (int index = 0; index < now->squared_count; index++) {
        pay.charges[index] = now->squared[index].charges - was->squared[index].charges;
        now->squared[index] = was->squared[index];
    }
    return pay;
}

static int weight(const Game *game, const Console *console, const Pay *pay, const int *of) {
    int total = UNIT * (pay->credits * of[0] + pay->income * of[1] + pay->vp * of[2] + pay->tokens * of[3]);
    for (int index = 0; index < console->squared_count; index++) {
        const Squared *squared = &console->squared[index];
        total += pay->charges[index] * side_of(game, squared->card, squared->spot)->charge_haul[WEIGHT];
    }
    return total;
}

void usual_pay(const Game *game, int seat, bool is_roller, Pay pay[ROLLS]) {
    int stage = EARLY;
    for (int any = 0; any < game->players; any++)
        if (game->consoles[any].vp >= LATE_FROM_VP) stage = LATE;
    Game twin;
    copy_game(&twin, game);
    for (int roll = 0; roll < ROLLS; roll++) {
        Choices choices = {0};
        int best = -1, ways = 0;
        memcpy(twin.dice, ROLL_DICE[roll], sizeof twin.dice);
        do {
            take(&twin, seat, is_roller, false, &choices);
            Pay way = taken_back(&twin.consoles[seat], &game->consoles[seat]);
            int worth = weight(game, &game->consoles[seat], &way, WEIGHTS[stage]);
            if (worth > best) pay[roll] = way;
            best = MAX(best, worth);
        } while (++ways < MOST_WAYS && next_way(&choices));
    }
}
