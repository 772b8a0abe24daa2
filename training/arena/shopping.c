// The appraiser's part in a game: it picks the ships worth judging, and learns from ships tried at random.
#include "match.h"

enum { SHORTLIST = 4, TURNS_A_TRIAL = 8, SHIPS_A_TRIAL = 6 };
static const float MOST_LOG_ODDS = 3;  // beyond this a game is decided, and no ship matters

// A bit for each space of the shipyard, but for those of the best ships that the seat can afford.
uint32_t unpromising_ships(Match *match, Game *game, int seat) {
    const int *gains = appraise(judge_of(match, seat), game, seat);
    uint32_t left = ~0u;
    for (int count = 0; count < SHORTLIST; count++) {
        int best = -1;
        for (int space = 0; space < ON_SALE; space++) {
            int card = ship_on_sale(game, space);
            if (!card || !(left >> space & 1) || game->box->cards[card].cost > game->consoles[seat].credits)
                continue;
            if (best < 0 || gains[space] > gains[best]) best = space;
        }
        if (best >= 0) left &= ~(1u << best);
    }
    return left;
}

// The active seat's log-odds if it gave all its credits for this purchase, or for nothing.
static float after_spending(Match *match, int space) {
    Game twin;
    copy_game(&twin, &match->game);
    int seat = twin.active;
    twin.consoles[seat].credits = 0;
    if (space >= 0) {
        uint8_t *card = &twin.rows[space / ROW_LENGTH][space % ROW_LENGTH];
        acquire(&twin, seat, (Purchase){card, twin.box->cards[*card].sector}, 0);
    }
    end_turn(&twin);
    return log_odds(judged(judge_of(match, seat), &twin).of[seat]);
}

// Now and then, at the buy. Whether the seat could afford the ships does not matter.
void try_ships(Match *match) {
    const Game *game = &match->game;
    const Console *console = &game->consoles[game->active];
    if (!match->trials || below(match, TURNS_A_TRIAL)) return;
    float without = after_spending(match, -1);
    for (int count = 0; count < SHIPS_A_TRIAL && fabsf(without) < MOST_LOG_ODDS; count++) {
        int space = below(match, ON_SALE);
        const Card *card = &game->box->cards[ship_on_sale(game, space)];
        if (!ship_on_sale(game, space) || is_closed(game, console, card->sector)) continue;
        Trial *trial = match->trials++;
        for (int input = 0; input < FLEET_FEATURES; input++)
            trial->fleet[input] = console->fleet.features[input];
        for (int trait = 0; trait < TRAITS; trait++) trial->traits[trait] = card->traits[trait];
        trial->gain = after_spending(match, space) - without;
    }
}
