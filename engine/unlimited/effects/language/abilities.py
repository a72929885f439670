"""Compiles sentences, abilities and whole scripts."""

from typing import Any

from lark import v_args
from lark.tree import Meta

from engine.messages import Message
from engine.unlimited.effects.language.actions import Actions, Change, joined, make_step
from engine.unlimited.effects.language.nouns import require
from engine.unlimited.effects.program import (
    WHOLE_ZONE,
    Ability,
    Condition,
    Op,
    Script,
    Step,
    Trigger,
)
from engine.unlimited.terms import Lasts, Place

MAX_OPTIONS = 9
TRIGGERS = {
    "on attack": Trigger.ATTACK,
    "on defense": Trigger.DEFENSE,
    "on hit": Trigger.HIT,
    "on block": Trigger.BLOCK,
    "on damage": Trigger.DAMAGE,
    "on entry": Trigger.ENTRY,
    "on use": Trigger.USE,
    "while in play": Trigger.IN_PLAY,
    "from hand": Trigger.FROM_HAND,
    "at start of your turn": Trigger.TURN_START,
    "at end of your turn": Trigger.TURN_END,
    "at start of opponent's turn": Trigger.OPPONENT_TURN_START,
    "at end of opponent's turn": Trigger.OPPONENT_TURN_END,
}
IN_A_BATTLE = Trigger.ATTACK | Trigger.DEFENSE | Trigger.HIT | Trigger.BLOCK


def _walk(steps: list[Step]) -> list[Step]:
    return [each for step in steps for each in (step, *_walk([inner for b in step.branches for inner in b]))]


@v_args(meta=True, inline=True)
class Compiler(Actions):
    def actions(self, meta: Meta, *clauses: Step | Change) -> list[Step]:
        return joined(meta, clauses)

    def sentences(self, meta: Meta, *sentences: list[Step]) -> list[Step]:
        return [step for sentence in sentences for step in sentence]

    def only_if(self, meta: Meta, condition: Condition, steps: list[Step]) -> list[Step]:
        return [make_step(Op.IF, condition=condition, branches=[steps])]

    def may(self, meta: Meta, steps: list[Step]) -> list[Step]:
        return [make_step(Op.MAY, branches=[steps])]

    def may_pay(self, meta: Meta, clause: Step | Change, steps: list[Step]) -> list[Step]:
        [cost] = joined(meta, [clause])
        cause = Message("A cost must be an exact number of cards or damage.")
        require(not cost.up_to and (cost.op != Op.MOVE or cost.number != WHOLE_ZONE), meta, cause)
        cause = Message("A cost cannot depend on what kinds of card are in a deck or the opponent's hand.")
        hidden = cost.source == Place.DECK or (cost.opponent and cost.source == Place.HAND)
        require(not (cost.op == Op.MOVE and cost.kind and hidden), meta, cause)
        return [make_step(Op.MAY, branches=[[cost, *steps]], has_cost=True)]

    def choose(self, meta: Meta, *options: list[Step]) -> list[Step]:
        cause = Message("A choice can have %(limit)s options at most.", limit=MAX_OPTIONS)
        require(len(options) <= MAX_OPTIONS, meta, cause)
        return [make_step(Op.CHOOSE, branches=list(options))]

    def ability(self, meta: Meta, when: str, *rest: Any) -> tuple[Meta, Ability]:
        *qualifiers, steps = rest
        trigger = TRIGGERS[when]
        conditions = [each for each in qualifiers if isinstance(each, Condition)]
        require(len(conditions) <= 1, meta, Message("Join the conditions with “and”."))
        once = "once per turn" in qualifiers
        if trigger == Trigger.IN_PLAY:
            cause = Message(
                "“While in play” can only change AT, DF or DP, grant an icon or forbid cards, with no "
                "duration. Put any condition before the colon."
            )
            require(not once and all(s.op <= Op.FORBID and s.lasts == Lasts.USE for s in steps), meta, cause)
        for step in _walk(steps):
            if step.lasts == Lasts.USE and trigger != Trigger.USE:
                in_play = trigger == Trigger.IN_PLAY
                step.lasts = (
                    Lasts.IN_PLAY if in_play else Lasts.BATTLE if trigger & IN_A_BATTLE else Lasts.TURN
                )
        condition = conditions[0] if conditions else None
        return meta, Ability(trigger, steps, condition, "even if not first" in qualifiers, once)

    def use_only(self, meta: Meta, condition: Condition) -> tuple[Meta, Condition]:
        return meta, condition

    def one_person(self, meta: Meta) -> tuple[Meta, None]:
        return meta, None

    def script(self, meta: Meta, *lines: tuple[Meta, Ability | Condition | None]) -> Script:
        script = Script([])
        for place, line in lines:
            if isinstance(line, Ability):
                repeated = any(
                    other.trigger == line.trigger == Trigger.FROM_HAND for other in script.abilities
                )
                require(
                    not repeated, place, Message("A card has one “from hand” line. Use “choose one:” in it.")
                )
                script.abilities.append(line)
            elif isinstance(line, Condition):
                require(script.use_condition is None, place, Message("Join the conditions with “and”."))
                script.use_condition = line
            else:
                script.one_person = True
        return script
