// The end of a turn, a round and the game. The shipyard keeps its gaps, as in admiral's search.
#include "game.h"

static void close_round(Game *game) {
    bool out_of_time = game->round >= MOST_ROUNDS;
    if (game->ending || out_of_time) {
        int best = 0, leaders = 0;
        for (int seat = 0; seat < game->players; seat++) best = MAX(best, game->consoles[seat].vp);
        for (int seat = 0; seat < game->players; seat++) leaders |= (game->consoles[seat].vp == best) << seat;
        if (__builtin_popcount(leaders) == 1 || game->overtime || out_of_time) game->winners = leaders;
        game->overtime = true;
    }
    game->round++;
}

void end_turn(Game *game) {
    if (game->winners) return;
    Console *console = &game->consoles[game->active];
    console->credits = MAX(console->credits, console->income);
    for (int seat = 0; seat < game->players; seat++) game->ending |= game->consoles[seat].vp >= WINNING_VP;
    game->active = (game->active + 1) % game->players;
    game->rolled = false;
    if (game->active == game->first) close_round(game);
}
