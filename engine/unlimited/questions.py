"""The pending decision in words: what is asked, what each action does, and why a card cannot be used."""

from msgspec import Struct

from engine.messages import Message
from engine.unlimited import usage
from engine.unlimited.describe import number_of
from engine.unlimited.effects.modifiers import ban_on
from engine.unlimited.effects.wording import word_steps
from engine.unlimited.faces import FACE_DOWN, Face
from engine.unlimited.state import Player, Table
from engine.unlimited.terms import (
    DECISION_NAMES,
    PLACE_NAMES,
    VERB_NAMES,
    Decision,
    Tag,
    Verb,
    key_of,
    verb_of,
)
from engine.unlimited.usage import Refusal

FACE_DOWN_CARD = Message("a face-down card")

PLACES = {
    "deck": Message("the battle deck"),
    "hand": Message("the hand"),
    "character_deck": Message("the character deck"),
    "yang": Message("the Yang gauge"),
    "yin": Message("the Yin gauge"),
    "discard": Message("the discard area"),
    "damage": Message("the damage area"),
    "character": Message("the character area"),
    "costume": Message("the costume area"),
    "supports": Message("the support area"),
    "battle": Message("the battle area"),
}

PROMPTS = {
    Decision.STANDBY: Message("Standby: swap your character, cycle a costume, or go on."),
    Decision.SUPPORT: Message("Use a support card, or go on."),
    Decision.ATTACK: Message("Attack with a card, or end your turn."),
    Decision.ADD_ATTACK: Message("Add another heavy card to the attack?"),
    Decision.DEFEND: Message("Defend with a card, or play none."),
    Decision.ADD_DEFENSE: Message("Add another heavy card to the defence?"),
    Decision.FOLLOW: Message("Discard your attacking card to start another battle?"),
}

PASSES = {
    Decision.STANDBY: Message("End standby"),
    Decision.SUPPORT: Message("Use no support card"),
    Decision.ATTACK: Message("End the turn"),
    Decision.ADD_ATTACK: Message("Add no more"),
    Decision.DEFEND: Message("Play no card"),
    Decision.ADD_DEFENSE: Message("Add no more"),
    Decision.FOLLOW: Message("Stop attacking"),
    Decision.MAY: Message("Decline"),
    Decision.PICK: Message("Choose no more"),
}


class Choice(Struct, frozen=True):
    action: int
    kind: str
    """One of `VERB_NAMES`."""
    card: str | None
    label: Message


class Question(Struct, frozen=True):
    kind: str
    """One of `DECISION_NAMES`."""
    prompt: Message
    zone: str
    """Where the cards of the choices are."""
    card: str | None
    """The card whose effect is asking."""
    choices: tuple[Choice, ...]


def question(table: Table, language: str) -> Question:
    choices = []
    for option, action in enumerate(table.options.actions()):
        card = table.option_card(option)
        label = _label(table, action, card, language)
        choices.append(Choice(action, VERB_NAMES[verb_of(action)], number_of(card), label))
    return Question(
        kind=DECISION_NAMES[table.decision],
        prompt=_prompt(table, language),
        zone=PLACE_NAMES[table.choosing_from.place],
        card=table.queue[0].card.number if table.decision > Decision.GAUGE else None,
        choices=tuple(choices),
    )


def _prompt(table: Table, language: str) -> Message:
    if table.decision == Decision.GAUGE:
        return Message("Which gauge does %(card)s go to?", card=table.choosing_from.at(table.subject).card)
    if table.step is None:
        return PROMPTS[table.decision]
    card = table.queue[0].card.card
    if table.decision == Decision.PICK:
        return Message(
            "%(card)s: choose a card to move from %(source)s to %(target)s (%(count)s to go).",
            card=card,
            source=PLACES[PLACE_NAMES[table.step.source]],
            target=PLACES[PLACE_NAMES[table.step.target]],
            count=table.picks_left,
        )
    if table.decision == Decision.OPTION:
        return Message("%(card)s: choose one.", card=card)
    return Message("%(card)s: %(text)s", card=card, text=word_steps([table.step], language))


def _label(table: Table, action: int, face: Face, language: str) -> Message:
    verb = verb_of(action)
    if verb == Verb.PASS:
        return PASSES[table.decision]
    if verb == Verb.OPTION and table.step is not None:
        text = word_steps(table.step.branches[key_of(action)], language)
        return Message("%(number)s. %(text)s", number=key_of(action) + 1, text=text)
    card = FACE_DOWN_CARD if face is FACE_DOWN else face.card
    if table.decision in (Decision.ADD_ATTACK, Decision.ADD_DEFENSE):
        return Message("Add %(card)s", card=card)
    return {
        Verb.SWAP: Message("Swap in %(card)s", card=card),
        Verb.CYCLE: Message("Discard %(card)s and draw", card=card),
        Verb.ABILITY: Message("Discard %(card)s for its effect", card=card),
        Verb.SUPPORT: Message("Use %(card)s", card=card),
        Verb.ATTACK: Message("Attack with %(card)s", card=card),
        Verb.DEFEND: Message("Defend with %(card)s", card=card),
        Verb.CHAIN: Message("Chain into another battle"),
        Verb.FLIGHT: Message("Take flight into an aerial battle"),
        Verb.YANG: Message("To the Yang gauge"),
        Verb.YIN: Message("To the Yin gauge"),
        Verb.ACCEPT: Message("Accept"),
        Verb.PICK: Message("Choose %(card)s", card=card),
    }[verb]


def why_not_now(table: Table) -> Message:
    return Message("The game is over.") if table.ending else Message("It is not your move.")


def unusable_cards(table: Table, player: Player) -> dict[str, Message]:
    reasons = {card.number: why_not(table, player, card) for card in player.hand.cards()}
    return {number: reason for number, reason in reasons.items() if reason is not None}


def why_not(table: Table, player: Player, card: Face) -> Message | None:
    """Why the pending decision offers nothing to do with a card in hand; `None` if it does."""
    if table.ending or table.decider is not player:
        return why_not_now(table)
    if table.decision == Decision.STANDBY:
        refusals = [
            usage.swap_refusal(table, player, card),
            usage.cycle_refusal(card),
            usage.ability_refusal(table, player, card),
        ]
        refusal = Refusal.NONE if Refusal.NONE in refusals else max(refusals)
    elif table.decision == Decision.SUPPORT:
        refusal = usage.support_refusal(table, player, card)
    elif table.decision <= Decision.ADD_DEFENSE:
        refusal = usage.battle_refusal(table, player, card)
    elif table.decision == Decision.PICK and table.choosing_from is player.hand:
        offered = card.key in map(key_of, table.options.actions())
        return None if offered else Message("The effect asks for another kind of card.")
    else:
        return Message("Answer the question first.")
    return _explain(table, player, card, refusal) if refusal else None


def _explain(table: Table, player: Player, card: Face, refusal: int) -> Message:
    if refusal == Refusal.WRONG_TYPE:
        if card.tags & Tag.SUPPORT:
            return Message("A support card is used at your support timing.")
        return Message("This card is played in a battle.")
    if refusal == Refusal.BANNED and (ban := ban_on(table, player, card)):
        return Message("%(card)s forbids it.", card=ban.card.card)
    return {
        Refusal.YANG: Message(
            "Needs Yang %(needs)s, you have %(has)s.", needs=card.gp_yang, has=player.yang.size
        ),
        Refusal.YIN: Message(
            "Needs Yin %(needs)s, you have %(has)s.", needs=card.gp_yin, has=player.yin.size
        ),
        Refusal.LEVEL: Message(
            "Needs level %(needs)s, you are level %(has)s.", needs=card.level, has=player.level
        ),
        Refusal.AERIAL_ONLY: Message("A green card can be used only in an aerial battle."),
        Refusal.GROUND_ONLY: Message("Only green cards can be used in an aerial battle."),
        Refusal.NOT_HEAVY: Message("Only heavy cards can be played together."),
        Refusal.SWAPPED: Message("You have already swapped this turn."),
        Refusal.CONDITION: Message("The condition in its text is not met."),
    }[refusal]
