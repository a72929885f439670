"""A quick player: it puts a worth on each option as things stand, and takes the highest."""

from typing import Final, final

from mypy_extensions import i64

from engine.rng import Rng
from engine.unlimited.bots.base import Bot
from engine.unlimited.bots.bout import Role
from engine.unlimited.bots.deck_profile import DeckProfile
from engine.unlimited.bots.outlook import Outlook
from engine.unlimited.bots.tactics import Tactics
from engine.unlimited.bots.weights import WHOLE, Held, Plan
from engine.unlimited.effects.program import Step, Trigger
from engine.unlimited.faces import FACE_DOWN, Face
from engine.unlimited.game import View
from engine.unlimited.state import Effect
from engine.unlimited.terms import Decision, Lasts, Stat, Tag, Verb

BEFORE_THE_SUMS: Final = Trigger.USE | Trigger.ATTACK | Trigger.DEFENSE


@final
class GreedyBot(Bot):
    def __init__(self) -> None:
        self._tactics: Tactics | None = None

    def _tactics_for(self, view: View) -> Tactics:
        last = self._tactics
        if last is not None and last.outlook.view is view:
            return last
        if last is not None and last.outlook.deck.lineup is view.lineup:
            deck = last.outlook.deck
        else:
            deck = DeckProfile(view.lineup)
        self._tactics = tactics = Tactics(Outlook(view, deck))
        return tactics

    def choose(self, view: View, rng: Rng) -> i64:
        tactics = self._tactics_for(view)
        outlook, decision = tactics.outlook, view.decision()
        outlook.survey_gauges()
        if decision == Decision.GAUGE:
            return view.action(0 if outlook.yang >= outlook.yin else 1)
        tactics.survey()
        if decision <= Decision.SUPPORT or decision == Decision.MAY or decision == Decision.OPTION:
            _imagine_battle(tactics, view)
        best: i64 = 0
        best_worth = _worth(tactics, view, decision, 0)
        for option in range(1, view.option_count()):
            worth = _worth(tactics, view, decision, option)
            if worth > best_worth:
                best, best_worth = option, worth
        return view.action(best)


def _imagine_battle(tactics: Tactics, view: View) -> None:
    """The battle that a boost would count in: the one under way, or the attack still to come."""
    effect = view.effect()
    trigger: i64 = Trigger.USE
    if effect is not None:
        trigger = effect.ability.trigger
    early = trigger & BEFORE_THE_SUMS != 0
    me = view.me
    if not view.is_my_turn():
        if early and view.opponent.battle.size > 0:
            first = me.battle.at(0) if me.battle.size else FACE_DOWN
            tactics.imagine_defense(first, view.strength(me, Stat.DF))
    elif me.battle.size:
        role = Role.ATTACKING if early else Role.HITTING
        tactics.imagine_this_attack(role, view.strength(me, Stat.AT))
    elif view.turn() > 1 and trigger != Trigger.TURN_END:
        tactics.next_attack(FACE_DOWN, False)


def _worth(tactics: Tactics, view: View, decision: i64, option: i64) -> i64:
    verb = view.verb(option)
    card = view.card(option)
    if decision == Decision.DEFEND:
        return tactics.defense(None if verb == Verb.PASS else card)
    if decision == Decision.ADD_ATTACK or decision == Decision.ADD_DEFENSE:
        return tactics.addition(None if verb == Verb.PASS else card)
    if verb == Verb.PASS:
        return 0
    if verb == Verb.ATTACK:
        return tactics.attack(card)
    if verb == Verb.SUPPORT:
        return _support(tactics, card) - tactics.outlook.held(card)
    if verb == Verb.CHAIN or verb == Verb.FLIGHT:
        return tactics.next_attack(FACE_DOWN, verb == Verb.FLIGHT) - tactics.outlook.gp_from(card)
    if verb == Verb.SWAP:
        return _swap(tactics, card) - tactics.outlook.held(card)
    if verb == Verb.CYCLE:
        return tactics.appraisal.drawing() - _support(tactics, card) // (1 + tactics.outlook.shortfall(card))
    if verb == Verb.ABILITY:
        unused = tactics.outlook.held(card)
        return tactics.appraisal.once(card, Trigger.FROM_HAND) - unused
    effect, step = view.effect(), view.step()
    if effect is None or step is None:
        return 0
    return _answer(tactics, effect, step, option)


def _support(tactics: Tactics, card: Face) -> i64:
    appraisal, outlook = tactics.appraisal, tactics.outlook
    worth = appraisal.once(card, Trigger.USE)
    if card.lasts != Lasts.INSTANT:
        worth += _staying(tactics, card)
    if card.lasts != Lasts.PERMANENT:
        worth += outlook.gp_from(card)
    costume = outlook.view.me.costume
    if card.tags & Tag.COSTUME and costume.size:
        worth -= _staying(tactics, costume.top())
    return worth


def _staying(tactics: Tactics, card: Face) -> i64:
    appraisal = tactics.appraisal
    return appraisal.in_play(
        card, appraisal.attacks_within(card.lasts), appraisal.defenses_within(card.lasts)
    )


def _swap(tactics: Tactics, card: Face) -> i64:
    appraisal, view = tactics.appraisal, tactics.outlook.view
    turns = (
        min(Plan.TENURE, tactics.outlook.turns) if view.characters_left(view.me) else tactics.outlook.turns
    )
    later = max(turns - WHOLE, 0)
    gain = appraisal.in_play(card, later, turns) - appraisal.in_play(view.me.character.top(), later, turns)
    return gain + appraisal.once(card, Trigger.ENTRY)


def _answer(tactics: Tactics, effect: Effect, step: Step, option: i64) -> i64:
    """An option of a choice that an effect asks for."""
    appraisal, view = tactics.appraisal, tactics.outlook.view
    appraisal.source = effect.card
    if view.verb(option) == Verb.PICK:
        is_opponents = step.opponent == (effect.seat == view.me.seat)
        worth = appraisal.moving(step, is_opponents, view.card(option))
        return worth + _face_value(tactics, view.card(option)) if is_opponents else worth
    return appraisal.steps(step.branches[option if view.verb(option) == Verb.OPTION else 0])


def _face_value(tactics: Tactics, card: Face) -> i64:
    """Of the opponent's cards, take the strongest."""
    return tactics.outlook.deck.in_cards(Held.BEST * max(card.at, card.df)) + Held.DP * card.dp
