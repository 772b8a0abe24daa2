// Second-guessing the network: its two favourite buys are each played on many times, with the same dice.
#include "match.h"

// Leaves the two best purchases made, or passed, in `best`. Returns how many ways there were.
static int two_favourites(Match *match, Game best[2], float chances[2]) {
    Choices choices = {0};
    int seat = match->game.active, ways = 0;
    chances[0] = chances[1] = -1;
    do {
        Game bought, ended;
        copy_game(&bought, &match->game);
        buy(&bought, seat, &choices, true, 0);
        copy_game(&ended, &bought);
        end_turn(&ended);
        float chance = judged(&match->judges[0], &ended).of[seat];
        ways++;
        if (chance <= chances[1]) continue;
        int place = chance <= chances[0];
        if (!place) {
            best[1] = best[0];
            chances[1] = chances[0];
        }
        copy_game(&best[place], &bought);
        chances[place] = chance;
    } while (next_way(&choices));
    return ways;
}

// Writes the buyer's chance after 0, 1 and up to `turns` more turns, less the luck of the dice on the way.
static void roll_out(Match *match, const Game *bought, uint64_t seed, int turns, float *out) {
    Pile decks[LEVELS], bag = match->bag;
    memcpy(decks, match->decks, sizeof decks);
    copy_game(&match->game, bought);
    play_after_the_buy(match);
    float luck = 0;
    for (int turn = 0; turn <= turns; turn++) {
        out[turn] = judged(&match->judges[0], &match->game).of[bought->active] - luck;
        if (match->game.winners || turn == turns) continue;
        match->chance = seed + turn;
        match->moments = 0;
        play_turn(match);
        for (int moment = 0; moment < match->moments; moment++)
            luck += match->luck[moment].of[bought->active];
    }
    memcpy(match->decks, decks, sizeof decks);
    match->bag = bag;
}

// Plays one game. For each buy with two options within `close` of each other, it writes the chances by
// rollout, option and turn. Returns the number of such buys.
int second_guess(
    const Box *box, const Network *network, uint64_t seed, float close, int rollouts, int turns, float *out
) {
    Match *match = &(Match){.challenger = -1, .chance = seed};
    int count = 0;
    start_judging(&match->judges[0], network, box);
    for (deal(match, box); !match->game.winners && play_to_the_buy(match) && !match->game.winners;) {
        Game best[2];
        float chances[2];
        uint64_t later = next_chance(match);
        bool has_a_choice = two_favourites(match, best, chances) > 1;
        if (has_a_choice && chances[0] - chances[1] < close) {
            count++;
            for (int number = 0; number < rollouts; number++) {
                uint64_t dice = next_chance(match);
                for (int option = 0; option < 2; option++, out += turns + 1)
                    roll_out(match, &best[option], dice, turns, out);
            }
        }
        copy_game(&match->game, &best[0]);
        match->chance = later;
        match->moments = 0;
        play_after_the_buy(match);
    }
    return count;
}
