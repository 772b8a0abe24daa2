// The turn's roll: setting and rerolling dice, and how lucky the throw was.
// Every roll is judged as if all seats took it by habit. Over all throws the luck comes to nothing,
// so taking it out of a result leaves no bias.
#include "match.h"

typedef struct {
    Chances after[ROLLS];
} Outlook;
typedef struct {
    int dice[2];
} Plan;  // a die of 0 is to be thrown

// The first roll that pays the same as this one.
static int first_alike(const Pay pay[ROLLS], int roll) {
    int first = 0;
    while (memcmp(&pay[first], &pay[roll], sizeof *pay)) first++;
    return first;
}

static void look_over_rolls(Judge *judge, const Game *game, Pay pay[][ROLLS], Outlook *outlook) {
    Game twin;
    Standing standings[MOST_PLAYERS][ROLLS];
    const Standing *after[ROLLS][MOST_PLAYERS];
    int16_t shared[SHARED_FEATURES];
    copy_game(&twin, game);
    twin.rolled = true;
    shared_features(&twin, shared);
    for (int seat = 0; seat < game->players; seat++) {
        for (int roll = 0; roll < ROLLS; roll++) {
            int first = first_alike(pay[seat], roll);
            after[roll][seat] = &standings[seat][first];
            if (first < roll) continue;
            add_pay(&twin.consoles[seat], &pay[seat][roll]);
            standings[seat][roll] = *size_up(judge, &twin, seat, shared);
            twin.consoles[seat] = game->consoles[seat];
        }
    }
    for (int roll = 0; roll < ROLLS; roll++) {
        int first = 0;
        while (memcmp(after[first], after[roll], game->players * sizeof **after)) first++;
        outlook->after[roll] =
            first < roll ? outlook->after[first] : compared(judge, after[roll], game->players);
    }
}

static Chances expected(const Outlook *outlook, Plan plan) {
    Chances mean = {0};
    for (int one = 1; one <= 6; one++) {
        for (int other = 1; other <= 6; other++) {
            int roll = roll_number(plan.dice[0] ? plan.dice[0] : one, plan.dice[1] ? plan.dice[1] : other);
            for (int seat = 0; seat < MOST_PLAYERS; seat++)
                mean.of[seat] += outlook->after[roll].of[seat] / 36;
        }
    }
    return mean;
}

static bool spend(Game *game, int moment) {
    const Console *console = &game->consoles[game->active];
    for (int index = 0; index < console->squared_count; index++) {
        if (!is_ready(game, &console->squared[index], moment, true)) continue;
        use_ability(game, game->active, index, &(Choices){0});
        return true;
    }
    return false;
}

// Moves to the spent position if one of the plans beats the present plan there. Returns whether it did.
static bool improve(
    Match *match, const Game *spent, Pay pay[][ROLLS], const Plan *plans, int count, Plan *plan,
    Outlook *outlook
) {
    int seat = spent->active;
    float best = expected(outlook, *plan).of[seat];
    bool is_better = false;
    Outlook with_ability;
    look_over_rolls(judge_of(match, seat), spent, pay, &with_ability);
    for (const Plan *other = plans; other < plans + count; other++) {
        float chance = expected(&with_ability, *other).of[seat];
        if (chance <= best) continue;
        best = chance;
        *plan = *other;
        is_better = true;
    }
    if (!is_better) return false;
    copy_game(&match->game, spent);
    *outlook = with_ability;
    return true;
}

static void throw_dice(Match *match, Plan *plan, const Outlook *outlook) {
    Chances due = expected(outlook, *plan);
    for (int die = 0; die < 2; die++) {
        if (!plan->dice[die]) plan->dice[die] = 1 + below(match, 6);
        match->game.dice[die] = plan->dice[die];
    }
    add_luck(match, outlook->after[roll_number(plan->dice[0], plan->dice[1])], due);
}

void roll(Match *match, Pay pay[][ROLLS]) {
    Game *game = &match->game, spent;
    Outlook outlook;
    Plan plan = {{0, 0}}, plans[ROLLS];
    look_over_rolls(judge_of(match, game->active), game, pay, &outlook);
    copy_game(&spent, game);
    for (int set = 1; set <= 2 && spend(&spent, SET_DIE); set++) {
        for (int roll = 0; roll < ROLLS; roll++)
            plans[roll] = (Plan){{ROLL_DICE[roll][0], set == 2 ? ROLL_DICE[roll][1] : 0}};
        improve(match, &spent, pay, plans, ROLLS, &plan, &outlook);
    }
    for (;;) {
        throw_dice(match, &plan, &outlook);
        copy_game(&spent, game);
        Plan rerolls[] = {{{plan.dice[0], 0}}, {{0, plan.dice[1]}}, {{0, 0}}};
        if (!spend(&spent, REROLL) || !improve(match, &spent, pay, rerolls, 3, &plan, &outlook)) break;
    }
    game->rolled = true;
}
