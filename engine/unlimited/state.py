"""Everything that is on the table, as data that can be copied. The rules are in the modules beside this.

Compiled code reads a `Final` attribute without counting a reference to it.
"""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from engine.rng import Rng
from engine.unlimited.effects.program import Ability, Condition, Step
from engine.unlimited.faces import FACE_DOWN, Face
from engine.unlimited.table_rules import TableRules
from engine.unlimited.terms import Decision, Ending, Place, Stage
from engine.unlimited.zone import Options, Zone

NOBODY: Final = -1


@final
class Lineup:
    """What a seat brings to a game. Immutable."""

    def __init__(
        self, characters: list[Face], battle: list[Face], is_dummy: bool = False, hits_every: i64 = 0
    ) -> None:
        self.characters = characters
        """Highest level first, which is the bottom of the character deck."""
        self.battle = battle
        self.is_dummy = is_dummy
        self.hits_every = hits_every


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Modifier:
    """A boost, a granted icon or a ban that is in force on a player. Immutable."""

    def __init__(
        self, step: Step, card: Face, owner: i64, lasts: i64, amount: i64, condition: Condition | None
    ) -> None:
        self.step: Final = step
        self.card: Final = card
        self.owner = owner
        self.lasts = lasts
        self.amount = amount
        """Fixed when it was made. One that lasts while its card is in play is counted afresh instead."""
        self.condition: Final = condition


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Effect:
    """An ability that was triggered. Immutable."""

    def __init__(self, ability: Ability, card: Face, seat: i64) -> None:
        self.ability: Final = ability
        self.card: Final = card
        self.seat = seat


class Board:
    """The part of a player that both players see."""

    def __init__(self, seat: i64) -> None:
        self.seat = seat
        self.character: Final = Zone(seat, Place.CHARACTER)
        self.costume: Final = Zone(seat, Place.COSTUME)
        self.supports: Final = Zone(seat, Place.SUPPORTS)
        self.battle: Final = Zone(seat, Place.BATTLE)
        self.yang: Final = Zone(seat, Place.YANG)
        self.yin: Final = Zone(seat, Place.YIN)
        self.discard: Final = Zone(seat, Place.DISCARD)
        self.damage: Final = Zone(seat, Place.DAMAGE)
        self.level: i64 = 0
        self.triggers: i64 = 0
        """The triggers of all cards in play, so that looking for one costs a single test."""
        self.modifiers: list[Modifier] = []
        self.modified: i64 = 0
        """The `mark` of every modifier's step, for the same reason."""
        self.spent: list[Ability] = []
        """The once-per-turn abilities used this turn."""


@final
class Player(Board):
    def __init__(self, seat: i64, lineup: Lineup) -> None:
        super().__init__(seat)
        self.lineup = lineup
        self.deck: Final = Zone(seat, Place.DECK)
        self.hand: Final = Zone(seat, Place.HAND)
        self.character_deck: Final = Zone(seat, Place.CHARACTER_DECK)
        self.face_down: Final = Zone(seat, Place.FACE_DOWN)
        self.rng: Final = Rng(0)
        self.always_asked = False
        self.zones: Final = [
            self.deck,
            self.hand,
            self.character_deck,
            self.face_down,
            self.yang,
            self.yin,
            self.discard,
            self.damage,
            self.character,
            self.costume,
            self.supports,
            self.battle,
        ]
        """Indexed by `Place`."""

    def clone(self) -> "Player":
        twin = Player(self.seat, self.lineup)
        for place, zone in enumerate(self.zones):
            twin.zones[place].copy_from(zone)
        twin.level = self.level
        twin.triggers = self.triggers
        twin.modifiers = self.modifiers.copy()
        twin.modified = self.modified
        twin.spent = self.spent.copy()
        twin.rng.state = self.rng.state
        twin.always_asked = self.always_asked
        return twin


@final
class Table:
    def __init__(self, one: Player, other: Player, rules: TableRules, pool: list[Face]) -> None:
        self.active = one
        """The turn player."""
        self.waiting = other
        self.rules = rules
        self.draws: i64 = rules.draw
        self.attacker_wins_ties = rules.tie == "attacker"
        self.any_aerial_defense = rules.aerial_defense == "any"
        self.discards_heavy_extras = rules.heavy_extras == "discard"
        self.pool = pool
        """The cards from which a sample guesses what is hidden."""
        self.listener: Listener | None = None

        self.first: i64 = 0
        self.turn: i64 = 0
        self.stage: i64 = Stage.START
        self.ending: i64 = Ending.NONE
        self.winner: i64 = NOBODY
        self.swapped = False
        self.aerial = False
        self.follow_up: i64 = 0
        """The icon by which another battle follows this one."""
        self.cleared: i64 = 0
        """A bit for each seat whose first card has left this battle."""

        self.decision: i64 = Decision.NONE
        self.decider = one
        self.choosing_from = one.hand
        self.subject: i64 = 0
        """The index in `choosing_from` of the card whose gauge is being chosen."""
        self.options: Final = Options()
        self.decisions: i64 = 0
        """How many have been made, forced ones too."""

        self.queue: list[Effect] = []
        """Triggered abilities in order. The first is resolving."""
        self.step: Step | None = None
        """Where that one has got to."""
        self.picks_left: i64 = 0
        self.effects_this_turn: i64 = 0

    def player(self, seat: i64) -> Player:
        return self.active if self.active.seat == seat else self.waiting

    def opponent(self, player: Board) -> Player:
        return self.waiting if player is self.active else self.active

    def in_battle(self) -> bool:
        return Stage.ATTACK <= self.stage <= Stage.CLEAR

    def own_turn(self, seat: i64) -> i64:
        """How many turns the seat has begun."""
        return (self.turn + 1) >> 1 if seat == self.first else self.turn >> 1

    def wins(self, attack: i64, defense: i64) -> bool:
        return attack > defense or (attack == defense and self.attacker_wins_ties)

    def ask(self, player: Player, decision: i64, zone: Zone) -> None:
        self.decision = decision
        self.decider = player
        self.choosing_from = zone

    def option_card(self, option: i64) -> Face:
        """The card that an option is about, or `FACE_DOWN` if it is about none."""
        if self.options.action(option) >> 4 and self.decision != Decision.OPTION:
            return self.choosing_from.at(self.options.index(option))
        return FACE_DOWN

    def finish(self, winner: i64, ending: i64) -> None:
        self.winner = winner
        self.ending = ending
        self.decision = Decision.NONE
        if self.listener is not None:
            self.listener.ended(self)

    def clone(self) -> "Table":
        twin = Table(self.active.clone(), self.waiting.clone(), self.rules, self.pool)
        twin.first = self.first
        twin.turn = self.turn
        twin.stage = self.stage
        twin.ending = self.ending
        twin.winner = self.winner
        twin.swapped = self.swapped
        twin.aerial = self.aerial
        twin.follow_up = self.follow_up
        twin.cleared = self.cleared
        zone = twin.player(self.choosing_from.seat).zones[self.choosing_from.place]
        twin.ask(twin.player(self.decider.seat), self.decision, zone)
        twin.subject = self.subject
        twin.options.copy_from(self.options)
        twin.decisions = self.decisions
        twin.queue = self.queue.copy()
        twin.step = self.step
        twin.picks_left = self.picks_left
        twin.effects_this_turn = self.effects_this_turn
        return twin


@mypyc_attr(allow_interpreted_subclasses=True)
class Listener:
    """Is told all that happens, hidden or not. A game without one spends nothing on events."""

    def began(self, table: Table) -> None:
        """The decks are shuffled, and nothing is drawn yet."""

    def turn_began(self, table: Table) -> None:
        pass

    def acting(self, table: Table, option: i64) -> None:
        """The decider takes this option, by choice or for want of another."""

    def moved(self, table: Table, card: Face, source: Zone, target: Zone) -> None:
        pass

    def shuffled(self, table: Table, zone: Zone) -> None:
        """An effect shuffled a zone."""

    def compared(self, table: Table, hit: bool) -> None:
        """Attack and defence were compared."""

    def resolving(self, table: Table, effect: Effect) -> None:
        pass

    def modified(self, table: Table, seat: i64, modifier: Modifier) -> None:
        pass

    def changing(self, table: Table, change: object) -> None:
        """A manual change is about to be made."""

    def ended(self, table: Table) -> None:
        pass
