// The numbers of admiral/fleet.py, to the digit.
#include "judge.h"

enum { MOST_ROUTES = 24, CREDIT_WEIGHT = 4, VP_WEIGHT = 7 };

typedef struct {
    int spot, picks, count, targets[6];
    bool is_any;
} Route;
typedef struct {
    Haul plain[SPOTS], promise[SPOTS], chained[SPOTS];
    Route routes[MOST_ROUTES];
    int count;
    uint32_t routed;  // a bit for each spot with a route
} Spots;

// By halves: the compiler takes a whole haul through memory, which is several times slower.
typedef int32_t Half __attribute__((vector_size(sizeof(Haul) / 2), aligned(4), may_alias));
static inline void add(Haul *total, const Haul *haul, int times) {
    for (int half = 0; half < 2; half++) ((Half *)total)[half] += ((const Half *)haul)[half] * times;
}

static inline bool is_better(const Haul *one, const Haul *other) {
    int kind = WEIGHT;
    while (kind > 0 && (*one)[kind] == (*other)[kind]) kind--;
    return (*one)[kind] > (*other)[kind];
}

static int best_target(const Route *route, const Haul *worth, uint32_t left_out) {
    int best = 0;
    for (const int *target = route->targets; target < route->targets + route->count; target++)
        if (!(left_out >> *target & 1) && (!best || is_better(&worth[*target], &worth[best]))) best = *target;
    return best;
}

// From one spot and none (0), or from the spots of both dice, whose chains share nothing.
static void walk(const Spots *spots, int one, int other, Haul *total) {
    int reached[SPOTS] = {one, other}, length = other ? 2 : 1, target;
    uint32_t paid = 1u << one | 1u << other;
    *total = (Haul){0};
    for (int link = 0; link < length; link++) {
        add(total, &spots->plain[reached[link]], 1);
        bool arrows_have_fired = link && reached[link] == one;
        for (const Route *route = spots->routes; route < spots->routes + spots->count; route++) {
            if (route->spot != reached[link] || (arrows_have_fired && !route->is_any)) continue;
            for (int pick = 0; pick < route->picks && (target = best_target(route, spots->promise, paid));
                 pick++) {
                reached[length++] = target;
                paid |= 1u << target;
            }
        }
    }
}

static void chain(Spots *spots) {
    memcpy(spots->promise, spots->plain, sizeof spots->promise);
    for (const Route *route = spots->routes; route < spots->routes + spots->count; route++)
        spots->promise[route->spot] += spots->plain[best_target(route, spots->plain, 0)];
    for (int spot = 0; spot < SPOTS; spot++)
        if (spots->routed >> spot & 1) walk(spots, spot, 0, &spots->chained[spot]);
}

// Whether the spot's earlier routes are sure to have paid all the targets of this one.
static bool is_spare(const Spots *spots, const Route *route) {
    int picked = 0;
    for (const Route *earlier = spots->routes; earlier < route; earlier++)
        if (earlier->spot == route->spot && !memcmp(earlier->targets, route->targets, sizeof route->targets))
            picked += earlier->picks;
    return picked >= route->count;
}

// Returns whether any card pays otherwise on doubles.
static bool read_spots(const Game *game, const Console *console, int stage, bool doubles, Spots *spots) {
    spots->count = spots->routed = 0;
    bool has_hard_way = false;
    for (int spot = 0; spot < SPOTS; spot++) {
        Half total[2] = {0};
        for (int place = 0; place < console->depth[spot]; place++) {
            const Side *side = side_of(game, console->cards[spot][place], spot);
            const Effect *effect = &side->rewards[doubles].route;
            add((Haul *)total, &side->hauls[doubles][stage], 1);
            has_hard_way |= side->hauls[0][EARLY][WEIGHT] != side->hauls[1][EARLY][WEIGHT];
            if (!effect->kind || spots->count == MOST_ROUTES) continue;
            Route *route = &spots->routes[spots->count];
            *route = (Route){.spot = spot, .picks = route_picks(effect), .is_any = effect->kind == ANY};
            route->count = route_targets(effect, spot, route->targets);
            spots->count += !is_spare(spots, route);
            spots->routed |= 1u << spot;
        }
        for (int half = 0; half < 2; half++)
            ((Half *)&spots->plain[spot])[half] = ((Half *)&spots->chained[spot])[half] = total[half];
    }
    if (spots->count) chain(spots);
    return has_hard_way;
}

typedef struct {
    Spots usual, hard_way;
    bool has_hard_way;
} Board;

static void read_board(const Game *game, const Console *console, int stage, Board *board) {
    board->has_hard_way = read_spots(game, console, stage, false, &board->usual);
    if (board->has_hard_way) read_spots(game, console, stage, true, &board->hard_way);
}

static inline void add_roll(const Board *board, int roll, int offset, int times, Haul *total) {
    int low = ROLL_DICE[roll][0], high = ROLL_DICE[roll][1];
    const Spots *read = low == high && board->has_hard_way ? &board->hard_way : &board->usual;
    const Haul *spots = read->chained + offset;
    const Haul *the_sum = &spots[low + high];
    if (read->routed >> offset & (1u << low | 1u << high)) {
        Haul each_die;
        walk(read, offset + low, offset + high, &each_die);
        add(total, is_better(&each_die, the_sum) ? &each_die : the_sum, times);
        return;
    }
    int kind = WEIGHT;
    while (kind > 0 && spots[low][kind] + spots[high][kind] == (*the_sum)[kind]) kind--;
    bool takes_each = spots[low][kind] + spots[high][kind] > (*the_sum)[kind];
    add(total, takes_each ? &spots[low] : the_sum, times);
    add(total, &spots[high], times * takes_each);
}

static inline int ways_to_roll(int roll) { return ROLL_DICE[roll][0] == ROLL_DICE[roll][1] ? 1 : 2; }

static int better_way(const int *spots, int first, int second) {
    return MAX(spots[first] + spots[second], spots[first + second]);
}

static int all_rolls(const int *spots) {
    int total = 0;
    for (int roll = 0; roll < ROLLS; roll++)
        total += ways_to_roll(roll) * better_way(spots, ROLL_DICE[roll][0], ROLL_DICE[roll][1]);
    return total;
}

static int shift_gain(const int *spots, int reach) {
    int gain = 0;
    for (int roll = 0; roll < ROLLS && reach; roll++) {
        int low = ROLL_DICE[roll][0], high = ROLL_DICE[roll][1], shifted = 0;
        for (int sector = low + high; sector <= MIN(SECTORS, low + high + reach); sector++)
            shifted = MAX(shifted, spots[sector]);
        gain += ways_to_roll(roll) * MAX(0, shifted - better_way(spots, low, high));
    }
    return gain;
}

static int control_gain(const int *spots) {
    int best = 0;
    for (int kept = 1; kept <= 6; kept++) {
        int total = 0;
        for (int face = 1; face <= 6; face++) total += better_way(spots, kept, face);
        best = MAX(best, total);
    }
    return 6 * best - all_rolls(spots);
}

static int swap_gain(const int *spots, int one, int other, int rivals) {
    int swapped[SPOTS];
    memcpy(swapped, spots, sizeof swapped);
    for (int offset = 0; offset <= BELOW; offset += BELOW) {
        swapped[one + offset] = spots[other + offset];
        swapped[other + offset] = spots[one + offset];
    }
    int own = all_rolls(swapped) - all_rolls(spots);
    return MAX(0, own + rivals * (all_rolls(swapped + BELOW) - all_rolls(spots + BELOW)));
}

static int *ability_gains(const Game *game, Console *console, const Board *boards, int *out) {
    int spots[SPOTS], rivals = game->players - 1, reach = 0, shift_ways = 0, control = 0, swapping = 0;
    for (int spot = 0; spot < SPOTS; spot++)
        spots[spot] =
            (boards[EARLY].usual.chained[spot][WEIGHT] + boards[LATE].usual.chained[spot][WEIGHT]) / 12;
    for (int index = 0; index < console->squared_count; index++) {
        int spot = console->squared[index].spot, *swaps = &console->fleet.swap_gains[index];
        const Effect *parts = side_of(game, console->squared[index].card, spot)->parts;
        *swaps = 0;
        for (const Effect *part = parts; part < parts + MOST_PARTS; part++) {
            if (part->kind == SHIFT) {
                reach = MAX(reach, MAX(part->values[0], part->values[1]));
                shift_ways += WAYS[spot % BELOW] * (spot > BELOW ? rivals : 1);
            } else if (part->kind == SET_DIE || part->kind == REROLL) {
                control = control_gain(spots);
            } else if (part->kind == SWAP) {
                *swaps = swap_gain(spots, part->values[0], part->values[1], rivals);
                swapping += *swaps * WAYS[spot % BELOW] / 12;
            }
        }
    }
    int own = shift_gain(spots, reach), others = shift_gain(spots + BELOW, reach) * rivals;
    *out++ = own;
    *out++ = others;
    *out++ = (own + others) * MIN(shift_ways, 36) / 36;
    *out++ = control;
    *out++ = swapping;
    return out;
}

static const Haul *waiting(const Game *game, const Console *console, int sector, int stage) {
    return &game->box->cards[console->cards[sector][0]].sides[DEPLOYED].hauls[0][stage];
}

static int *room_to_grow(const Game *game, const Console *console, const Haul *spots, int *out) {
    Haul above = {0}, below = {0}, waits[2] = {{0}, {0}};
    int closed[2] = {0}, closed_ways = 0, rivals = game->players - 1;
    for (int sector = 1; sector <= SECTORS; sector++) {
        if (sector <= 6) {
            add(&above, &spots[sector], WAYS[sector]);
            add(&below, &spots[sector + BELOW], WAYS[sector] * rivals);
        }
        add(&waits[sector > 6], waiting(game, console, sector, EARLY), WAYS[sector] * rivals);
        closed[sector > 6] += is_closed(game, console, sector);
        closed_ways += is_closed(game, console, sector) * WAYS[sector];
    }
    *out++ = above[OF_CREDITS];
    *out++ = above[OF_VP];
    *out++ = below[OF_CREDITS];
    *out++ = below[OF_VP];
    for (int half = 0; half < 2; half++) {
        for (int kind = 0; kind <= OF_TOKENS; kind++) *out++ = waits[half][kind];
        for (int kind = OF_TOKENS + 1; kind < KINDS; kind++) out[-1] += waits[half][kind];
    }
    *out++ = closed[0];
    *out++ = closed[1];
    *out++ = closed_ways;
    return out;
}

static int *sector_features(
    const Game *game, const Console *console, const Haul *spots, int sector, int *out
) {
    int rivals = game->players - 1;
    for (int side = STATION; side <= DEPLOYED; side++) {
        const int32_t *haul = (const int32_t *)&spots[sector + side * BELOW], times = side ? rivals : 1;
        *out++ = haul[OF_CREDITS] * times;
        *out++ = haul[OF_VP] * times;
        *out++ = (haul[WEIGHT] - haul[OF_CREDITS] * CREDIT_WEIGHT - haul[OF_VP] * VP_WEIGHT) * times;
    }
    *out++ = (*waiting(game, console, sector, EARLY))[OF_VP] * rivals;
    *out++ = (*waiting(game, console, sector, EARLY))[WEIGHT] * rivals;
    *out++ = is_closed(game, console, sector);
    for (int spot = sector; spot < SPOTS; spot += BELOW) {
        *out++ = 0;
        for (int place = 0; place < console->depth[spot]; place++)
            out[-1] += side_of(game, console->cards[spot][place], spot)->rewards[0].route.kind != NOTHING;
    }
    return out;
}

void read_fleet(const Game *game, Console *console) {
    Fleet *fleet = &console->fleet;
    Board boards[2];
    int features[FLEET_FEATURES], *out = features, rivals = game->players - 1;
    fleet->credits_a_round = fleet->vp_a_round = 0;
    for (int stage = EARLY; stage <= LATE; stage++) {
        read_board(game, console, stage, &boards[stage]);
        for (int side = STATION; side <= DEPLOYED; side++) {
            Haul total = {0};
            for (int roll = 0; roll < ROLLS; roll++)
                add_roll(&boards[stage], roll, side * BELOW, ways_to_roll(roll), &total);
            total *= side ? rivals : 1;
            for (int kind = 0; kind < (stage == EARLY ? KINDS : 3); kind++) *out++ = total[kind];
            fleet->credits_a_round += total[OF_CREDITS];
            fleet->vp_a_round += total[OF_VP] * (stage == LATE);
        }
        for (int sector = 1; sector <= SECTORS; sector++)
            fleet->openings[stage][sector] = (*waiting(game, console, sector, stage))[WEIGHT] * rivals -
                                             boards[stage].usual.plain[sector][WEIGHT];
    }
    fleet->credits_a_round /= 2;
    out = room_to_grow(game, console, boards[EARLY].usual.plain, out);
    out = ability_gains(game, console, boards, out);
    for (int sector = 1; sector <= SECTORS; sector++)
        out = sector_features(game, console, boards[EARLY].usual.chained, sector, out);
    for (int index = 0; index < FLEET_FEATURES; index++)
        fleet->features[index] = MIN(features[index], INT16_MAX);
    fleet->is_current = true;
}
