// Buying, and the effects of abilities and rewards that need no roll.
#include "game.h"

enum { MOST_PURCHASES = 160, ANY_PRICE = 1000 };

int add_purchases(const Game *game, int seat, uint8_t *cards, int count, int credits, Purchase *purchases) {
    int found = 0;
    for (int index = 0; index < count; index++) {
        const Card *card = &game->box->cards[cards[index]];
        if (!cards[index] || card->cost > credits) continue;
        for (int sector = card->sector; sector <= card->last_sector; sector++)
            if (!is_closed(game, &game->consoles[seat], sector))
                purchases[found++] = (Purchase){&cards[index], sector};
    }
    return found;
}

void acquire(Game *game, int seat, Purchase purchase, int paid) {
    game->consoles[seat].credits -= paid;
    station(game, seat, *purchase.from, purchase.sector);
    *purchase.from = 0;
}

// Returns whether a card was bought. `ignored` has a bit for each space of the shipyard not to try.
bool buy(Game *game, int seat, Choices *choices, bool pays_all, uint32_t ignored) {
    Purchase purchases[MOST_PURCHASES];
    int credits = game->consoles[seat].credits, count = 0;
    for (int space = 0; space < ON_SALE; space++) {
        uint8_t *card = &game->rows[space / ROW_LENGTH][space % ROW_LENGTH];
        if (!(ignored >> space & 1)) count += add_purchases(game, seat, card, 1, credits, purchases + count);
    }
    count += add_purchases(game, seat, game->colonies, SECTORS, credits, purchases + count);
    int chosen = choose(choices, count + 1) - 1;
    if (chosen < 0) return false;
    acquire(
        game, seat, purchases[chosen], pays_all ? credits : game->box->cards[*purchases[chosen].from].cost
    );
    return true;
}

static void buy_into(Game *game, int seat, int low, int high, Choices *choices) {
    Purchase purchases[MOST_PURCHASES];
    const Console *console = &game->consoles[seat];
    int count = 0;
    for (int level = 0; level < LEVELS; level++)
        for (uint8_t *card = game->rows[level]; card < game->rows[level] + ROW_LENGTH; card++)
            for (int sector = low; sector <= high; sector++)
                if (*card && game->box->cards[*card].cost <= console->credits &&
                    !is_closed(game, console, sector))
                    purchases[count++] = (Purchase){card, sector};
    int chosen = choose(choices, count + 1) - 1;
    if (chosen >= 0) acquire(game, seat, purchases[chosen], game->box->cards[*purchases[chosen].from].cost);
}

static void claim(Game *game, int seat, const int32_t *levels, Choices *choices) {
    int left[LEVELS + 1] = {0};
    for (int index = 0; index < 3; index++) left[levels[index]]++;
    for (;;) {
        Purchase purchases[MOST_PURCHASES];
        int count = 0;
        for (int level = 1; level <= LEVELS; level++)
            if (left[level])
                count += add_purchases(
                    game, seat, game->rows[level - 1], ROW_LENGTH, ANY_PRICE, purchases + count
                );
        int chosen = choose(choices, count + 1);
        if (chosen == count) return;
        left[game->box->cards[*purchases[chosen].from].level]--;
        acquire(game, seat, purchases[chosen], 0);
    }
}

static void swap_bytes(uint8_t *one, uint8_t *other, int count) {
    for (int index = 0; index < count; index++) {
        uint8_t kept = one[index];
        one[index] = other[index];
        other[index] = kept;
    }
}

static void swap(const Game *game, Console *console, int one, int other) {
    for (int offset = 0; offset <= BELOW; offset += BELOW) {
        swap_bytes(&console->depth[one + offset], &console->depth[other + offset], 1);
        swap_bytes(console->cards[one + offset], console->cards[other + offset], DEEPEST_STACK);
    }
    rearranged(game, console);
}

static void exchange(const Game *game, Console *console, int card, Choices *choices) {
    uint8_t *others[SPOTS * DEEPEST_STACK], *own = 0;
    int count = 0;
    for (int spot = 1; spot < SPOTS; spot++) {
        if (is_closed(game, console, spot % BELOW)) continue;
        uint8_t *stack = console->cards[spot], *found = memchr(stack, card, console->depth[spot]);
        if (found) own = found;
        for (int place = 0; place < console->depth[spot] && !found; place++)
            if (!game->box->cards[stack[place]].is_relay) others[count++] = &stack[place];
    }
    if (!own || !count) return;
    swap_bytes(own, others[choose(choices, count)], 1);
    rearranged(game, console);
}

static Squared *choose_room(
    const Game *game, Console *console, int card_in_use, int source, Choices *choices
) {
    Squared *targets[MOST_SQUARED];
    int count = 0;
    for (Squared *squared = console->squared; squared < console->squared + console->squared_count;
         squared++) {
        bool has_room = squared->charges < side_of(game, squared->card, squared->spot)->room;
        if (has_room && squared->card != card_in_use && squared->card != source) targets[count++] = squared;
    }
    return count ? targets[choose(choices, count)] : 0;
}

static void move_charge(const Game *game, Console *console, int card, Choices *choices) {
    Squared *sources[MOST_SQUARED];
    int count = 0;
    for (int index = 0; index < console->squared_count; index++)
        if (console->squared[index].charges) sources[count++] = &console->squared[index];
    int chosen = choose(choices, count + 1) - 1;
    Squared *target = chosen < 0 ? 0 : choose_room(game, console, card, sources[chosen]->card, choices);
    if (!target) return;
    sources[chosen]->charges--;
    target->charges++;
}

void carry_out(Game *game, int seat, const Effect *effect, int card, Choices *choices) {
    Console *console = &game->consoles[seat];
    const int32_t *values = effect->values;
    Squared *target;
    switch (effect->kind) {
        case CREDITS: console->credits += values[0]; break;
        case INCOME: console->income += values[0]; break;
        case VP: console->vp += values[0]; break;
        case TOKENS: console->tokens += values[0]; break;
        case CLAIM: claim(game, seat, values, choices); break;
        case SWAP: swap(game, console, values[0], values[1]); break;
        case BUY_INTO: buy_into(game, seat, values[0], values[1], choices); break;
        case EXCHANGE: exchange(game, console, card, choices); break;
        case MOVE_CHARGE: move_charge(game, console, card, choices); break;
        case WIN: game->winners = 1 << seat; break;
        case PEEK: console->peeks++; break;
        case BONUS_ROLL:
        case BONUS_OR_PEEK: console->bonus_rolls++; break;
        case BUY:
            for (int left = values[0]; left && buy(game, seat, choices, false, 0); left--) {
            }
            break;
        case PLACE_CHARGE:
            if ((target = choose_room(game, console, card, 0, choices))) target->charges++;
            break;
        case ATTACK:
            for (int rival = 0; rival < game->players; rival++)
                if (rival != seat) game->consoles[rival].vp = MAX(0, game->consoles[rival].vp - values[0]);
            break;
    }
}

// Pays for an ability and carries it out, all but what it does to the dice.
void use_ability(Game *game, int seat, int index, Choices *choices) {
    Squared *squared = &game->consoles[seat].squared[index];
    int card = squared->card;
    const Side *side = side_of(game, card, squared->spot);
    squared->charges -= side->price;
    for (int part = 0; part < MOST_PARTS; part++) carry_out(game, seat, &side->parts[part], card, choices);
}
