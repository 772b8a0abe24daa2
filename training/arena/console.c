// One player's resources, cards and charges.
#include "game.h"

void gain(Console *console, const Reward *reward) {
    console->credits += reward->credits;
    console->income += reward->income;
    console->vp += reward->vp;
    console->tokens += reward->tokens;
}

void put(Console *console, int card, int spot) {
    if (spot < BELOW) console->depth[spot] = 0;
    if (console->depth[spot] < DEEPEST_STACK) console->cards[spot][console->depth[spot]++] = card;
    console->fleet.is_current = false;
}

void station(Game *game, int seat, int card, int sector) {
    Console *console = &game->consoles[seat];
    put(console, console->cards[sector][0], sector + BELOW);
    put(console, card, sector);
    console->vp += game->box->cards[card].colony_vp;
    rearranged(game, console);
}

// A card keeps only the charges that the side now showing has squares for.
void rearranged(const Game *game, Console *console) {
    Squared squared[MOST_SQUARED];
    int count = 0;
    for (int spot = 1; spot < SPOTS; spot++) {
        for (int place = 0; place < console->depth[spot] && count < MOST_SQUARED; place++) {
            int card = console->cards[spot][place], room = side_of(game, card, spot)->room, charges = 0;
            if (!room) continue;
            for (int old = 0; old < console->squared_count; old++)
                if (console->squared[old].card == card) charges = MIN(room, console->squared[old].charges);
            squared[count++] = (Squared){card, spot, charges};
        }
    }
    memcpy(console->squared, squared, count * sizeof(Squared));
    console->squared_count = count;
    console->fleet.is_current = false;
}

void add_charge(const Game *game, Squared *squared) {
    if (squared->charges < side_of(game, squared->card, squared->spot)->room) squared->charges++;
}

bool is_ready(const Game *game, const Squared *squared, int moment, bool own_turn) {
    const Side *side = side_of(game, squared->card, squared->spot);
    return side->moment == moment && squared->charges >= side->price && side->works[own_turn];
}
