// A turn, in which each seat tries every way to act and takes the one that its judge likes best.
#include "match.h"

enum { MOST_WAYS = 300, MOST_USES = 6, PEEK_IN_CREDITS = 2, OTHER_DRAWS = 2 };
static const float EXPERIMENTS = 0.2f;  // the share of choices that are blurred
static const float BLUR = 0.15f;  // by about this much, in log-odds

typedef struct Question Question;
struct Question {
    int seat;
    void (*act)(Game *game, const Question *question, Choices *choices);
    bool ends_turn;  // whether to judge at the start of the next turn
    Pay (*pay)[ROLLS];  // if given, the seats that have yet to take the dice do so by habit
    int subject;  // a charged card, a die, or a space in the market
    Pile *hand;  // of a peek
    uint32_t ignored;  // the spaces of the shipyard that a buy does not try
};

static Chances imagine(Match *match, const Game *game, const Question *question) {
    Game twin;
    copy_game(&twin, game);
    Console *console = &twin.consoles[question->seat];
    console->credits += console->peeks * PEEK_IN_CREDITS;
    if (console->bonus_rolls) {
        Pay pay[ROLLS];
        usual_pay(&twin, question->seat, true, pay);
        add_pay(console, &pay[roll_number(3, 5)]);  // one middling roll stands for them all
    }
    for (int seat = question->seat; question->pay && (seat = (seat + 1) % twin.players) != twin.active;)
        add_pay(&twin.consoles[seat], &question->pay[seat][roll_number(twin.dice[0], twin.dice[1])]);
    if (question->ends_turn) end_turn(&twin);
    return judged(judge_of(match, question->seat), &twin);
}

// Answers the question in `game`. Returns the chances afterwards if it `must_judge`; otherwise the answer is
// for real, and may be an experiment.
static Chances answer(Match *match, Game *game, const Question *question, bool must_judge) {
    bool is_experiment = !must_judge && match->explores && uniform(match) < EXPERIMENTS;
    Choices choices = {0};
    Game twin, chosen;
    Chances best = {0}, of_chosen = {0};
    float best_appeal = 0;
    int seat = question->seat, ways = 0;
    do {
        copy_game(&twin, game);
        question->act(&twin, question, &choices);
        if (!choices.length && !must_judge) {
            copy_game(game, &twin);
            return best;
        }
        Chances chances = imagine(match, &twin, question);
        float appeal = chances.of[seat];
        if (is_experiment) appeal = log_odds(appeal) - BLUR * logf(-logf(uniform(match)));
        if (!ways || chances.of[seat] > best.of[seat]) best = chances;
        if (!ways || appeal > best_appeal) {
            best_appeal = appeal;
            of_chosen = chances;
            copy_game(&chosen, &twin);
        }
    } while (++ways < MOST_WAYS && next_way(&choices));
    copy_game(game, &chosen);
    if (is_experiment) add_luck(match, of_chosen, best);
    return of_chosen;
}

static void take_dice(Game *game, const Question *question, Choices *choices) {
    take(game, question->seat, question->seat == game->active, true, choices);
}

static void take_bonus_dice(Game *game, const Question *question, Choices *choices) {
    take(game, question->seat, true, true, choices);
}

static void buy_normally(Game *game, const Question *question, Choices *choices) {
    if (!game->winners) buy(game, question->seat, choices, true, question->ignored);
}

static Chances shop(Match *match, Game *game, bool must_judge) {
    Question question = {
        game->active, buy_normally, true, .ignored = unpromising_ships(match, game, game->active)
    };
    return answer(match, game, &question, must_judge);
}

static void buy_from_hand(Game *game, const Question *question, Choices *choices) {
    Purchase purchases[2 * SECTORS];
    Pile hand = *question->hand;
    int credits = game->consoles[question->seat].credits;
    int chosen =
        choose(choices, 1 + add_purchases(game, question->seat, hand.cards, 2, credits, purchases)) - 1;
    if (chosen >= 0)
        acquire(game, question->seat, purchases[chosen], game->box->cards[*purchases[chosen].from].cost);
}

static void collect_die(Game *game, const Question *question, Choices *choices) {
    const Reward *reward = &game->box->dice[question->subject].reward;
    gain(&game->consoles[question->seat], reward);
    carry_out(game, question->seat, &reward->later, 0, choices);
}

static void use_card(Game *game, const Question *question, Choices *choices) {
    use_ability(game, question->seat, question->subject, choices);
}

static void buy_die(Game *game, const Question *question, Choices *choices) {
    Console *console = &game->consoles[question->seat];
    console->tokens -= game->box->die_prices[question->subject];
    console->dice[console->die_count++] = game->market[question->subject];
    game->market[question->subject] = 0;
}

// Unlike the core, a peek is always at the highest level that the credits suit, and its cards leave the game.
static void settle_gambles(Match *match, int seat) {
    Game *game = &match->game;
    Console *console = &game->consoles[seat];
    int dice[2] = {game->dice[0], game->dice[1]};
    for (int count = 0; count < MOST_USES && console->bonus_rolls; count++) {
        console->bonus_rolls--;
        for (int die = 0; die < 2; die++) game->dice[die] = 1 + below(match, 6);
        answer(match, game, &(Question){seat, take_bonus_dice}, false);
    }
    memcpy(game->dice, dice, sizeof dice);
    console->bonus_rolls = 0;
    while (console->peeks) {
        console->peeks--;
        Pile *deck = &match->decks[(console->credits >= 8) + (console->credits >= 13)], hand = {2};
        for (int card = 0; card < 2; card++) hand.cards[card] = draw(match, deck);
        answer(match, game, &(Question){seat, buy_from_hand, .hand = &hand}, false);
    }
}

typedef enum { BEFORE_ROLL, BEFORE_BUY, AFTER_BUY } Window;

// Before the buy, a position is worth what its best buy is worth.
static float worth(Match *match, const Game *game, int seat, Window window) {
    if (window != BEFORE_BUY) return imagine(match, game, &(Question){seat, 0, window == AFTER_BUY}).of[seat];
    Game twin;
    copy_game(&twin, game);
    return shop(match, &twin, true).of[seat];
}

static int list_extras(const Game *game, int seat, Window window, Question *extras) {
    const Console *console = &game->consoles[seat];
    int count = 0;
    for (int index = 0; index < console->squared_count; index++)
        if (is_ready(game, &console->squared[index], FREE, seat == game->active))
            extras[count++] = (Question){seat, use_card, window == AFTER_BUY, .subject = index};
    for (int space = 0; space < ROW_LENGTH && window == AFTER_BUY; space++)
        if (game->market[space] && game->box->die_prices[space] <= console->tokens)
            extras[count++] = (Question){seat, buy_die, true, .subject = space};
    return count;
}

static void use_extras(Match *match, int seat, Window window) {
    Game *game = &match->game, twin, chosen;
    Question extras[MOST_SQUARED + ROW_LENGTH];
    for (int uses = 0, count; uses < MOST_USES && !game->winners; uses++) {
        if (!(count = list_extras(game, seat, window, extras))) return;
        float unused = worth(match, game, seat, window), best = unused;
        for (const Question *extra = extras; extra < extras + count; extra++) {
            copy_game(&twin, game);
            float chance = answer(match, &twin, extra, true).of[seat];
            if (window == BEFORE_BUY) chance = worth(match, &twin, seat, window);
            if (chance <= best) continue;
            best = chance;
            copy_game(&chosen, &twin);
        }
        if (best == unused) return;
        copy_game(game, &chosen);
        settle_gambles(match, seat);
    }
}

static void mine(Match *match, int seat) {
    Game *game = &match->game;
    const Console *console = &game->consoles[seat];
    for (int die = 0; die < console->die_count && (seat != game->active || game->players <= 3); die++)
        if (!below(match, 6))
            answer(match, game, &(Question){seat, collect_die, .subject = console->dice[die]}, false);
}

static void record_moment(Match *match) {
    Judge *judge = &match->judges[0];
    match->chances[match->moments] = judged(judge, &match->game);
    match->luck[match->moments++] = (Chances){0};
    for (int seat = 0; seat < match->game.players && match->inputs; seat++, match->inputs += INPUTS)
        memcpy(match->inputs, judge->seats[seat].inputs, INPUTS * sizeof *match->inputs);
}

static bool has_a_gap(const Game *game) { return memchr(game->rows, 0, sizeof game->rows); }

// The luck of a draw is how it compares with a few others, so over all draws it comes to nothing.
static void restock(Match *match) {
    Game *game = &match->game, before;
    if (!has_a_gap(game)) return refill(match);
    Pile decks[LEVELS], bag = match->bag;
    Chances due = {0};
    copy_game(&before, game);
    memcpy(decks, match->decks, sizeof decks);
    for (int count = 0; count < OTHER_DRAWS; count++) {
        refill(match);
        Chances drawn = judged(&match->judges[0], game);
        for (int seat = 0; seat < game->players; seat++) due.of[seat] += drawn.of[seat] / OTHER_DRAWS;
        copy_game(game, &before);
        memcpy(match->decks, decks, sizeof decks);
        match->bag = bag;
    }
    refill(match);
    add_luck(match, judged(&match->judges[0], game), due);
}

// Returns whether the game lasts as far as the normal buy.
bool play_to_the_buy(Match *match) {
    Game *game = &match->game;
    int active = game->active, players = game->players;
    record_moment(match);
    restock(match);
    for (int step = 0; step < players; step++) use_extras(match, (active + step) % players, BEFORE_ROLL);
    if (game->winners) return false;

    Pay pay[MOST_PLAYERS][ROLLS];
    for (int seat = 0; seat < players; seat++) {
        if (!game->consoles[seat].fleet.is_current) read_fleet(game, &game->consoles[seat]);
        usual_pay(game, seat, seat == active, pay[seat]);
    }
    roll(match, pay);
    for (int step = 0; step < players; step++) {
        int seat = (active + step) % players;
        mine(match, seat);
        answer(match, game, &(Question){seat, take_dice, .pay = pay}, false);
        settle_gambles(match, seat);
    }

    record_moment(match);
    try_ships(match);
    use_extras(match, active, BEFORE_BUY);
    return true;
}

void play_after_the_buy(Match *match) {
    use_extras(match, match->game.active, AFTER_BUY);
    end_turn(&match->game);
}

void play_turn(Match *match) {
    if (!play_to_the_buy(match)) return;
    shop(match, &match->game, false);
    play_after_the_buy(match);
}
