// Setting up, and refilling the shipyard and the market of dice.
#include "match.h"

static const float HEAD_STARTS = 0.3f;  // games that start with random ships, so that unloved ones are tried
static const float LIGHT_SPEED_STARTS = 0.1f;

// A random card of the pile, or 0.
int draw(Match *match, Pile *pile) {
    if (!pile->count) return 0;
    uint8_t *place = &pile->cards[below(match, pile->count)];
    int card = *place;
    *place = pile->cards[--pile->count];
    return card;
}

void refill(Match *match) {
    Game *game = &match->game;
    int kept = 0;
    for (int space = 0; space < ROW_LENGTH; space++) {
        for (int level = 0; level < LEVELS; level++)
            if (!game->rows[level][space]) game->rows[level][space] = draw(match, &match->decks[level]);
        if (game->market[space]) game->market[kept++] = game->market[space];
    }
    while (kept < ROW_LENGTH) game->market[kept++] = draw(match, &match->bag);
}

static void unpack(Match *match) {
    Game *game = &match->game;
    const Box *box = game->box;
    Pile pink = {0};
    int colonies = 0;
    for (int number = 1; number < box->card_count; number++) {
        const Card *card = &box->cards[number];
        Pile *deck = card->level ? &match->decks[card->level - 1] : 0;
        if (deck) deck->cards[deck->count++] = number;
        if (card->colony_vp) game->colonies[colonies++] = number;
        for (int seat = 0; seat < game->players && !deck && !card->colony_vp; seat++)
            put(&game->consoles[seat], number, card->sector + BELOW * card->is_relay);
    }
    for (int die = 1; die < box->die_count; die++) {
        Pile *pile = box->dice[die].is_pink ? &pink : &match->bag;
        pile->cards[pile->count++] = die;
    }
    for (int space = 0; space < ROW_LENGTH; space++) game->market[space] = draw(match, &pink);
}

static const Card *give_ship(Match *match, int seat, int level) {
    int number = draw(match, &match->decks[level]);
    const Card *card = &match->game.box->cards[number];
    station(&match->game, seat, number, card->sector);
    return card;
}

// Light-speed, with the ships picked at random.
static void draft(Match *match, int seat) {
    Console *console = &match->game.consoles[seat];
    console->credits += 10;
    console->income = 1;
    if (below(match, 2)) console->credits -= give_ship(match, seat, 1)->cost;
    for (int left = below(match, 4); left && console->credits >= 3; left--)
        console->credits -= give_ship(match, seat, 0)->cost;
}

void deal(Match *match, const Box *box) {
    Game *game = &match->game;
    *game = (Game){.box = box, .players = box->players, .round = 1};
    match->decks[0].count = match->decks[1].count = match->decks[2].count = match->bag.count = 0;
    unpack(match);
    refill(match);
    bool is_light_speed = match->explores && uniform(match) < LIGHT_SPEED_STARTS;
    int highest = 0;
    for (int seat = 0; seat < game->players; seat++) {
        Console *console = &game->consoles[seat];
        const Card *card = give_ship(match, seat, 0);
        console->credits = 5 - card->cost;
        console->tokens = box->die_count > 1;
        if (card->sector > highest) game->first = game->active = seat;
        highest = MAX(highest, card->sector);
        if (is_light_speed) draft(match, seat);
        console->credits = MAX(0, console->credits);
    }
    for (int place = 1; place < game->players; place++) {
        Console *console = &game->consoles[(game->first + place) % game->players];
        *(place < 3 ? &console->credits : &console->income) += place < 3 ? place : 1;
    }
    int head_starts = match->explores && uniform(match) < HEAD_STARTS ? 1 + below(match, 2) : 0;
    for (; head_starts; head_starts--)
        for (int seat = 0, level = below(match, LEVELS); seat < game->players; seat++)
            give_ship(match, seat, level);
}
