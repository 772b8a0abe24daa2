"""Each sentence of a reason, held against the engine. One that no check knows is a fault too."""

import re
from itertools import product

from spacebase_core.spacebase.cards import explain
from tests.spacebase.coach.engine import PAYING, RESOURCES, after, kinds, mean_payment, payout_lines

MARGIN = 0.01
"""As docs/coach.md gives it."""
FACES = range(1, 7)
UNITS = ("credits?", "income", "VP", "patrol tokens?")
CHECKS = []


def says(pattern):
    def register(check):
        CHECKS.append((re.compile(pattern), check))
        return check

    return register


def untrue_sentences(state, ranked, advice):
    claim = Claim(state, ranked, advice)
    for sentence in re.split(r"(?<=\.) (?=[A-Z])", advice.reason):
        found = [(match, check) for pattern, check in CHECKS if (match := pattern.fullmatch(sentence[:-1]))]
        if not found:
            yield f"a sentence has no check: {sentence}"
        elif not found[0][1](claim, *found[0][0].groups()):
            yield f"a sentence is untrue: {advice.title}. {sentence}"
    if claim.card and not claim.card.is_colony and not re.search(r"(\d|no) VP", advice.reason):
        yield f"a ship's line gives no VP: {advice.title}. {advice.reason}"


def untold_close_calls(ranked):
    close = [advice for advice in ranked if ranked[0].chance - advice.chance < MARGIN]
    for advice in close[1:]:
        if "wins the game" not in ranked[0].reason and not re.search(
            "Too close|all this and more", advice.reason
        ):
            yield f"a close call is not told: {advice.title}"
            return


class Claim:
    def __init__(self, state, ranked, advice):
        self.state, self.ranked, self.advice, self.option = state, ranked, advice, advice.path[0]
        self.seat, self.kind = state.decision.seat, state.decision.kind
        self.console, self.cards = state.consoles[self.seat], state.settings.cards.by_id
        self.card = self.cards[self.option[1]] if self.option[0] in ("buy", "claim") else None
        self.after = after(state, *advice.path)
        self.own_after = self.after.consoles[self.seat]

    def payments(self):
        """The events of the way, with no double and no pick. In 2018 its arrows may come after its path."""
        length = len(self.advice.path)
        for line in payout_lines(self.state):
            if line.options[:length] == self.advice.path and "use" not in kinds(line.options[length:]):
                stop = line.questions.index("any", length) if "any" in line.questions[length:] else None
                events = after(self.state, *line.options[:stop]).events
                yield [event for event in events if event[1] == self.seat]

    def gains(self):
        for events in self.payments():
            paid = [event[-4:] for event in events if event[0] in ("paid", "gain")]
            yield [sum(amounts[index] for amounts in paid) for index in range(4)]

    def is_last_round(self, state):
        return state.ending or max(console.vp for console in state.consoles) >= 40

    def on_sale(self, name, too_few, enough):
        cards = [card for row in self.state.rows.values() for card in row] + list(self.state.colonies)
        return any(
            name in (card.short_name, f"cards costing {card.cost}")
            and too_few < card.cost <= enough
            and not all(map(self.console.is_closed, card.sectors))
            for card in cards
        )


def amounts_in(text):
    found = [re.search(rf"([\d.]+) {unit}\b", text or "") for unit in UNITS]
    return [float(match[1]) if match else 0 for match in found]


def about(stated, true):
    return all(abs(one - other) < 0.051 for one, other in zip(stated, true, strict=True))


def idle_to_the_turns_end(state, turn):
    while state.decision and state.turn == turn:
        state = after(state, state.decision.options[0])
    return state


@says(r"Pays (.*?)(?:, and the right to .*)?")
def pays(claim, text):
    if claim.kind in PAYING:
        stated = amounts_in(text.partition("the right to")[0])
        charges = sum(map(int, re.findall(r"(\d+) charges? on", text)))
        is_charged = any(kinds(events).count("charge") == charges for events in claim.payments())
        return stated in list(claim.gains()) and is_charged
    verb, *faces = claim.option
    if verb == "reroll":
        fixed = [sum(claim.state.current_dice()) - faces[0]] if len(faces) == 1 else []
    else:
        fixed = [] if verb == "bonus_roll" else [*claim.state.set_dice, *faces]
    throws = [(*fixed, *free) for free in product(FACES, repeat=2 - len(fixed))]
    is_a_mean = text.endswith("on average")
    return is_a_mean == (len(fixed) < 2) and about(
        amounts_in(text), mean_payment(claim.state, claim.seat, throws)
    )


@says(r"They pay (.*)")
def kept_dice_pay(claim, text):
    taking = claim.after
    before = [getattr(claim.console, name) for name in RESOURCES]
    ends = [
        [getattr(after(taking, *line.options[:length]).consoles[claim.seat], name) for name in RESOURCES]
        for line in payout_lines(taking)
        for length in range(1, len(line.options) + 1)
        if "use" not in kinds(line.options[:length])
    ]
    gains = [[new - old for new, old in zip(end, before, strict=True)] for end in ends]
    return all(amounts_in(way.partition("the right to")[0]) in gains for way in text.split(", or "))


@says(r"Spends (\d+) charges? (?:from|to) (.*)")
def spends(claim, count, what):
    sides = {
        option[1]: claim.console.squared[option[1]] for option in claim.advice.path if option[0] == "use"
    }
    spent = sum(
        sides[option[1]].price(claim.console.players) for option in claim.advice.path if option[0] == "use"
    )
    return spent == int(count) and all(
        claim.cards[card].short_name in what or what == explain.effects(side.ability.parts)
        for card, side in sides.items()
    )


@says(r"You may then use a double")
def may_double(claim):
    return claim.after.decision.kind == "offer_double" and claim.after.decision.seat == claim.seat


@says(r"(?:Takes you to|Scores \d+ VP: that is) (\d+) VP, (\d+ ahead|\d+ behind|level with the leader)(.*)")
def scores(claim, total, standing, last_round):
    gains = [claim.own_after.vp - claim.console.vp] if claim.card else [gain[2] for gain in claim.gains()]
    best = max(console.vp for console in claim.state.consoles if console is not claim.console)
    lead = 0 if "level" in standing else int(standing.split()[0]) * (1 if "ahead" in standing else -1)
    sets_it_off = int(total) >= 40 and not claim.is_last_round(claim.state)
    return (
        int(total) - claim.console.vp in gains
        and lead == int(total) - best
        and sets_it_off == bool(last_round)
    )


@says(r"Scores (\d+) VP")
def colony_scores(claim, vp):
    return claim.own_after.vp - claim.console.vp == int(vp)


@says(r"Closes sector (\d+)")
def closes(claim, sector):
    return claim.own_after.is_closed(int(sector))


@says(r"Puts (.*) in reach")
def in_reach(claim, name):
    credits = claim.console.credits
    is_to_buy = claim.seat == claim.state.active and ("after_rewards",) in claim.state.pending
    return is_to_buy and any(claim.on_sale(name, credits, credits + gain[0]) for gain in claim.gains())


@says(
    r"On average (?:adds (.*?))?(?: but )?(?:gives up (.*?))? (?:over about (\d+) more rounds|before the end)"
)
def adds_on_average(claim, gained, lost, rounds):
    """The engine's change to each roll, times the rolls left: exact in the last round, or as told."""
    stated = [plus - minus for plus, minus in zip(amounts_in(gained), amounts_in(lost), strict=True)]
    throws, then, players = list(product(FACES, FACES)), claim.after, claim.console.players
    own, others = (
        [
            new - old
            for new, old in zip(
                *(
                    mean_payment(state, claim.seat, throws, own_roll=own_roll)
                    for state in (then, claim.state)
                ),
                strict=True,
            )
        ]
        for own_roll in (True, False)
    )
    scores = [console.vp for console in then.consoles]
    if claim.is_last_round(then) and scores.count(max(scores)) == 1:
        order = [(then.first + step) % players for step in range(players)]
        to_roll = order[order.index(then.active) + (then.dice is not None) :]
        possible = [(to_roll.count(claim.seat), len(to_roll))]
    else:
        low, high = (int(rounds) - 0.5, int(rounds) + 0.5) if rounds else (0, 1.5)
        possible = [(max(0, time + lag), time * players) for time in (low, high) for lag in (-1, 1)]
    for amount, mine, theirs in zip(stated, own, others, strict=True):
        totals = [mine * own_rolls + theirs * (rolls - own_rolls) for own_rolls, rolls in possible]
        if not min(totals) - 0.051 < amount < max(totals) + 0.051:
            return False
    return True


@says(r"The game should end before (?:it can pay|another roll).*")
def ends_first(claim):
    """Unless a tie comes of the rivals' payments; and a colony that the seat can still buy would end it."""
    then, console = claim.after, claim.own_after
    if then.decision and then.turn == claim.state.turn and claim.kind != "buy":
        can_finish = any(
            card.cost <= then.consoles[then.active].credits
            and then.consoles[then.active].vp + card.colony_vp >= 40
            for card in then.colonies
        )
        if can_finish and (then.active + 1) % console.players == then.first:
            return True
    end = idle_to_the_turns_end(then, claim.state.turn)
    return end.decision is None or (end.overtime and claim.kind != "buy")


@says(r"The game may well end before your next buy")
def may_end(claim):
    then = claim.after
    return claim.is_last_round(then) or any(
        card.cost <= console.credits and console.vp + card.colony_vp >= 40
        for console in then.consoles
        for card in then.colonies
    )


@says(r"(?:Keeps your [a-z ]+, though t|T)his is the last round( unless it ends in a tie)?")
def last_round(claim, unless):
    state = claim.state
    return claim.is_last_round(state) and bool(unless) != (state.overtime and state.settings.edition == 2022)


@says(r"(?:Keeps|Income lifts you to) (\d+) credits?")
def keeps_credits(claim, credits):
    if claim.kind == "buy":
        return idle_to_the_turns_end(claim.after, claim.state.turn).consoles[claim.seat].credits == int(
            credits
        )
    return claim.console.credits == int(credits)


@says(r"You should have about (\d+) at your next buy(?:, enough for (.*))?")
def next_buy(claim, credits, prize):
    throws, console = list(product(FACES, FACES)), claim.console
    own, others = (mean_payment(claim.state, claim.seat, throws, own_roll=own)[0] for own in (True, False))
    mined = sum(int(die.split("-")[1]) for die in console.dice if die.endswith("credits")) / 6
    later = max(console.credits, console.income) + own + (console.players - 1) * (others + mined)
    later += mined * (console.players <= 3)
    return abs(later - int(credits)) < 0.501 and (not prize or claim.on_sale(prize, 0, int(credits)))


@says(r"Keeps (?:the charge|your [a-z ]+ for later)")
def keeps_for_later(claim):
    is_the_last_moment = claim.kind == "after_buy" and claim.is_last_round(claim.state)
    return claim.own_after.charges == claim.console.charges and not is_the_last_moment


@says(r"Leaves your console as it is")
def leaves(claim):
    return claim.own_after.stationed == claim.console.stationed


@says(r"(Wastes|Costs) (\d+) credits?")
def costs(claim, verb, credits):
    paid = next((event[4] for event in claim.after.events if event[:2] == ("buy", claim.seat)), None)
    paid = claim.console.credits - claim.own_after.credits if paid is None else paid
    return int(credits) == paid - claim.card.cost * (verb == "Wastes")


@says(r"Costs (\d+) patrol tokens?")
def costs_tokens(claim, tokens):
    return claim.console.tokens - claim.own_after.tokens == int(tokens)


@says(r"On average it pays ([\d.]+) times (?:over about (\d+) more rounds|before the end)")
def die_pays(claim, hits, rounds):
    players = claim.console.players
    rolls = players - (players > 3)
    low, high = (int(rounds) - 0.5, int(rounds) + 0.5) if rounds else (0, 1.5)
    return low * rolls - 1.3 <= float(hits) * 6 <= high * rolls + 1.3


@says(r"Loses (\d+) charges?")
def loses(claim, count):
    return sum(claim.console.charges.values()) - sum(claim.own_after.charges.values()) == int(count)


@says(r"Otherwise Player (\d) could buy it( and reach 40 VP)?")
def denies(claim, player, ends):
    state, rival = claim.state, int(player) - 1
    console, place = state.consoles[rival], lambda seat: (seat - state.first) % len(state.consoles)
    has_a_turn = not claim.is_last_round(state) or place(rival) > place(state.active)
    can_buy = console.credits >= claim.card.cost and not all(map(console.is_closed, claim.card.sectors))
    return has_a_turn and can_buy and (not ends or console.vp + claim.card.colony_vp >= 40)


@says(r"(Its ability|Its ability once deployed|When rolled|When rolled on doubles)(?::|, you may) (.*)")
def can_do(claim, which, text):
    side = claim.card.deployed if "deployed" in which else claim.card.station
    reward = side.on_doubles if "doubles" in which else side.reward
    return text == explain.effects(side.ability.parts if "ability" in which else reward.later)


@says(r"Deploys (.*?), (whose ability is then:|which can then no longer) (.*)")
def deploys(claim, name, how, text):
    card = claim.own_after.deployed[claim.option[2]][-1]
    side = card.station if "no longer" in how else card.deployed
    parts = side.ability.parts if side.ability else side.on_doubles.later
    return card.short_name == name and text == explain.effects(parts)


@says(r"It (?:is then ready|then needs (\d+) more) to (.*)")
def charges(claim, missing, text):
    card = claim.option[-1]
    side = claim.console.squared[card]
    (held,) = [event[3] for event in claim.after.events if event[:3] == ("charge", claim.seat, card)][:1]
    needs = max(0, side.price(claim.console.players) - held)
    return needs == int(missing or 0) and text == explain.effects(side.ability.parts)


@says(r"Its ships cost (\d+) to (\d+), and you have (\d+)")
def peeks(claim, low, high, credits):
    deck = claim.state.decks[claim.option[1]]
    return all(int(low) <= card.cost <= int(high) for card in deck) and claim.console.credits == int(credits)


@says(r"Your Shy Plutonium dice may add to that")
def mines(claim):
    return claim.console.dice and claim.console.players <= 3


@says(r"Whoever keeps the most goes first")
def goes_first(claim):
    return claim.kind == "draft"


@says(r"This wins the game")
def wins_at_once(claim):
    return claim.after.winners == [claim.seat] and claim.advice.chance == 1


@says(r"With the right moves after it, this wins the game this turn, whatever else happens")
def wins_later(claim):
    """`order.wrong_wins` searches for the win itself."""
    return claim.advice.chance == 1


@says(r"Too close to call: (?:it may be as good as the first|another option may be as good)")
def too_close(claim):
    first, second = claim.ranked[:2]
    return first.chance - (second if claim.advice is first else claim.advice).chance < MARGIN


@says(r"Another option does all this and more")
def is_beaten(claim):
    if claim.kind not in PAYING:
        return claim.advice is not claim.ranked[0]
    lines = payout_lines(claim.state)
    own = [line.holds for line in lines if line.options[: len(claim.advice.path)] == claim.advice.path]
    covered = all(
        any(line.holds >= end for line in lines if line.holds not in own) or len(own) > 1 for end in own
    )
    return covered and claim.advice is not claim.ranked[0]
