// Taking the dice: shifts, the chain from each die or from the sum, and doubling it. The 2022 rules.
#include "game.h"

enum { MOST_LATER = 8 };

typedef struct {
    Game *game;
    Console *console;
    Choices *choices;
    bool on_doubles;
    uint32_t paid;  // a bit for each spot that this roll has paid, or that a die is about to pay
    uint16_t fired[SPOTS];  // a bit for each arrow, by its place in the stack
    int later_count, later_cards[MOST_LATER];
    const Effect *later[MOST_LATER];
} Payout;

int route_picks(const Effect *route) {
    return route->kind == ANY ? route->values[0] : route->kind == ARROWS ? 2 : 1;
}

int route_targets(const Effect *route, int spot, int *targets) {
    int count = 0, way = route->values[0], sector = spot % BELOW, offset = spot - sector;
    if (route->kind == ANY) {
        for (; count < 6; count++) targets[count] = count + 1;
        return count;
    }
    if (route->kind == DIAGONAL) offset = BELOW - offset;
    int steps[2] = {way ? way : -1, route->kind == ARROWS ? 2 * way : !way};
    for (int index = 0; index < 2; index++) {
        int target = sector + steps[index];
        if (steps[index] && target >= 1 && target <= SECTORS) targets[count++] = offset + target;
    }
    return count;
}

static const Reward *reward_at(const Payout *payout, int spot, int place) {
    return &side_of(payout->game, payout->console->cards[spot][place], spot)->rewards[payout->on_doubles];
}

static void pay(Payout *payout, int spot, int uncharged) {
    Console *console = payout->console;
    for (int place = 0; place < console->depth[spot]; place++) {
        const Reward *reward = reward_at(payout, spot, place);
        gain(console, reward);
        if (reward->later.kind && payout->later_count < MOST_LATER) {
            payout->later_cards[payout->later_count] = console->cards[spot][place];
            payout->later[payout->later_count++] = &reward->later;
        }
    }
    for (Squared *squared = console->squared; squared < console->squared + console->squared_count; squared++)
        if (squared->spot == spot && squared->card != uncharged) add_charge(payout->game, squared);
}

static void extend_chain(Payout *payout, int spot);

static int unpaid_targets(const Payout *payout, const Effect *route, int spot, int *targets) {
    int count = 0, all = route_targets(route, spot, targets);
    for (int index = 0; index < all; index++) {
        bool is_shut = route->kind == ANY && is_closed(payout->game, payout->console, targets[index]);
        if (!(payout->paid >> targets[index] & 1) && !is_shut) targets[count++] = targets[index];
    }
    return count;
}

static void follow(Payout *payout, const Effect *route, int spot, int place) {
    if (route->kind != ANY && payout->fired[spot] >> place & 1) return;
    int targets[6], count, picks = route_picks(route);
    for (; picks && (count = unpaid_targets(payout, route, spot, targets)); picks--) {
        payout->fired[spot] |= 1 << place;
        extend_chain(payout, targets[route->kind == ARROWS ? 0 : choose(payout->choices, count)]);
    }
}

static void extend_chain(Payout *payout, int spot) {
    payout->paid |= 1u << spot;
    pay(payout, spot, 0);
    for (int forks = 0; forks < 2; forks++) {  // fixed arrows first
        for (int place = 0; place < payout->console->depth[spot]; place++) {
            const Effect *route = &reward_at(payout, spot, place)->route;
            if (route->kind && (route->kind == ANY || !route->values[0]) == forks)
                follow(payout, route, spot, place);
        }
    }
}

// Adds a spot's resources to `total`, and tells whether they are all that it pays.
static bool add_if_plain(const Payout *payout, int spot, int sign, int *total) {
    for (int place = 0; place < payout->console->depth[spot]; place++) {
        const Reward *reward = reward_at(payout, spot, place);
        int room = side_of(payout->game, payout->console->cards[spot][place], spot)->room;
        if (room || reward->route.kind || reward->later.kind) return false;
        total[0] += sign * reward->credits;
        total[1] += sign * reward->income;
        total[2] += sign * reward->vp;
        total[3] += sign * reward->tokens;
    }
    return true;
}

// A way that is no better in any respect is not worth judging.
static bool takes_the_sum(const Payout *payout, int offset, int first, int second) {
    int lead[4] = {0};
    const Console *console = payout->console;
    for (int index = 0; index < console->squared_count; index++)
        if (is_ready(payout->game, &console->squared[index], DOUBLE, !offset))
            return choose(payout->choices, 2);
    if (add_if_plain(payout, offset + first + second, 1, lead) &&
        add_if_plain(payout, offset + first, -1, lead) && add_if_plain(payout, offset + second, -1, lead)) {
        if (lead[0] >= 0 && lead[1] >= 0 && lead[2] >= 0 && lead[3] >= 0) return true;
        if (lead[0] <= 0 && lead[1] <= 0 && lead[2] <= 0 && lead[3] <= 0) return false;
    }
    return choose(payout->choices, 2);
}

static int shift(Game *game, int seat, bool is_roller, int total, Choices *choices) {
    Console *console = &game->consoles[seat];
    int shifted = total;
    for (int index = 0; index < console->squared_count; index++) {
        Squared *squared = &console->squared[index];
        const int32_t *reach = side_of(game, squared->card, squared->spot)->parts[0].values;
        while (is_ready(game, squared, SHIFT, is_roller) && shifted + reach[0] <= SECTORS &&
               choose(choices, 2)) {
            use_ability(game, seat, index, choices);
            shifted += reach[reach[1] && shifted + reach[1] <= SECTORS && choose(choices, 2)];
        }
    }
    return shifted - total;
}

static bool has_route(const Payout *payout, int spot) {
    for (int place = 0; place < payout->console->depth[spot]; place++)
        if (reward_at(payout, spot, place)->route.kind) return true;
    return false;
}

// Without `settles`, claims and the like are left out: only resources and charges change.
void take(Game *game, int seat, bool is_roller, bool settles, Choices *choices) {
    Console *console = &game->consoles[seat];
    int first = game->dice[0], second = game->dice[1], offset = is_roller ? 0 : BELOW;
    Payout payout = {game, console, choices, first == second};
    int shifted = shift(game, seat, is_roller, first + second, choices), starts[2] = {first, second},
        chains = 2;
    if (shifted || takes_the_sum(&payout, offset, first, second)) {
        starts[0] = first + second + shifted;
        chains = 1;
    } else if (
        first != second && has_route(&payout, offset + first) && has_route(&payout, offset + second) &&
        choose(choices, 2)
    ) {
        starts[0] = second;
        starts[1] = first;
    }
    payout.paid = 1u << (offset + starts[chains - 1]);
    for (int chain = 0; chain < chains; chain++) extend_chain(&payout, offset + starts[chain]);
    for (int index = 0; index < console->squared_count; index++) {
        int chain =
            is_ready(game, &console->squared[index], DOUBLE, is_roller) ? choose(choices, chains + 1) : 0;
        if (!chain) continue;
        use_ability(game, seat, index, choices);
        pay(&payout, offset + starts[chain - 1], console->squared[index].card);
    }
    for (int index = 0; index < payout.later_count && settles; index++)
        carry_out(game, seat, payout.later[index], payout.later_cards[index], choices);
}
