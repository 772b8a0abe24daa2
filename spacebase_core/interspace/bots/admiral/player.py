"""Admiral's answer to each decision, and the plans that it keeps between them."""

from typing import Any

from ....table.game import Game, open_decision
from ....table.thinking import Thought, finished
from ...model.state import State
from ...turn import consent
from ...vocabulary.options import DONE, STAY, Decision, Option
from ...vocabulary.values import UnitId
from ..captain import CHOOSERS
from ..fleet import orders
from ..fleet.orders import Act, Voyage
from . import tactics
from .appraisal import Appraisal
from .buying import shopping
from .buying.purse import Choice
from .moving import stages, travel
from .moving.travel import Task
from .policy import TUNED, Policy
from .reasons import Answer, Reason


class Admiral:
    """It keeps its plan for the step under way, and plans afresh after any choice but its own."""

    def __init__(self, seed: int = 0, policy: Policy = TUNED) -> None:
        self._seed, self._policy = seed, policy
        self._plan_holds_at: tuple[int, int, int, str] | None = None
        self._choices: list[Choice] = []
        self._tasks: list[Task] = []
        self._stage = 0
        self._busy: tuple[UnitId, ...] = ()

    def __setstate__(self, saved: dict[str, Any]) -> None:
        """One that the first release pickled was a captain, and brings only its seed."""
        vars(self).update(vars(Admiral(saved["_seed"])) if "_doctrine" in saved else saved)

    def choose(self, game: Game[State]) -> Option:
        return finished(self.think(game))

    def think(self, game: Game[State]) -> Thought[Option]:
        return (yield from self.explain_in_steps(game))[0]

    def explain(self, game: Game[State]) -> Answer:
        """What `choose` gives, with the reason for it if there is one worth telling."""
        return finished(self.explain_in_steps(game))

    def explain_in_steps(self, game: Game[State]) -> Thought[Answer]:
        decision = open_decision(game)
        step = "move" if decision.kind == "send" else decision.kind
        is_new = self._plan_holds_at != (game.turn, decision.seat, game.move_count, step)
        self._plan_holds_at = None  # a thought may be dropped halfway
        if is_new:
            self._busy = ()
        if step == "move":
            answer = yield from self._move(game, decision, is_new)
        elif step == "economy" and game.state.settings.standard:
            view = self._view(game)
            if is_new:
                self._choices = yield from shopping.shopping_list(view)
            answer = shopping.next_choice(view, decision, self._choices)
        else:
            answer = self._answer(self._view(game), decision)
        self._plan_holds_at = (game.turn, decision.seat, game.move_count + 1, step)
        return answer

    def _answer(self, view: Appraisal, decision: Decision) -> Answer:
        match decision.kind:
            case "contact":
                return tactics.contact(view, decision)
            case "retreat":
                return tactics.retreat(view, decision)
            case "consent":
                return tactics.consent(view, decision)
            case "organize":
                return tactics.organize(view, decision), None
            case "hit":
                return tactics.hit(view, decision), None
        return CHOOSERS[decision.kind](view, decision), None

    def _view(self, game: Game[State]) -> Appraisal:
        seat = open_decision(game).seat
        state = game.redeal(seat, self._seed).state
        if state.phase == "movement" and state.answers:
            _release(state, seat)
        return Appraisal(state, seat, self._policy, self._busy)

    def _move(self, game: Game[State], decision: Decision, is_new: bool) -> Thought[Answer]:
        if is_new:
            self._stage, (self._tasks, self._busy) = 0, stages.errands(self._view(game))
        if decision.kind == "send":
            return (yield from self._continue_voyage(self._view(game), decision))
        while True:
            while self._tasks:
                order, reason = self._tasks[0]
                option = orders.begin_next([order], decision)
                if option[0] != "pick":
                    del self._tasks[0]
                if option != DONE:
                    return option, reason
            if self._stage == len(stages.STAGES):
                return DONE, None
            self._tasks = yield from stages.STAGES[self._stage](self._view(game))
            self._stage += 1

    def _continue_voyage(self, view: Appraisal, decision: Decision) -> Thought[Answer]:
        picked = view.state.picked
        for index, (voyage, reason) in enumerate(self._tasks):
            if isinstance(voyage, Voyage) and picked[0] in voyage.ids:
                for number in voyage.ids:
                    if decision.allows(("pick", number)):
                        return ("pick", number), reason
                del self._tasks[index]
                in_reach = [option[1] for option in decision.options if option[0] == "go"]
                stop = travel.best_stop(view, voyage, in_reach)
                if stop not in in_reach:
                    return STAY, reason
                if stop != voyage.goal and stop in view.blockades:
                    self._tasks.insert(index, Task(Act(("ask_leave", stop)), Reason("parley", stop)))
                return ("go", stop), reason
        if self._stage == len(stages.STAGES):
            return STAY, None
        # Someone else has picked the group, so its orders may lie in a later stage.
        self._tasks += yield from stages.STAGES[self._stage](view)
        self._stage += 1
        return (yield from self._continue_voyage(view, decision))


def _release(state: State, seat: int) -> None:
    """Each unit is sent once a turn, but one that has been given leave to pass may be sent on."""
    for unit in state.units_of(seat):
        rivals = state.others_at(unit.hex, seat) if unit.moved and not unit.halted else []
        if any(f"{rival} {seat} leave {unit.hex}" in state.answers for rival in rivals) and (
            consent.joint_verdict(state, rivals, seat, "leave", unit.hex)
        ):
            state.change_unit(unit.id, moved=False)
