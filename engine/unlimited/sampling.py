"""Guessing what a seat cannot see, for bots that search."""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from engine.rng import Rng
from engine.unlimited.construction import COPY_LIMIT, COSTUME_LIMIT
from engine.unlimited.faces import FACE_DOWN, Face
from engine.unlimited.flow import list_options
from engine.unlimited.state import Lineup, Player, Table
from engine.unlimited.terms import Decision, Place, Tag
from engine.unlimited.zone import Zone

ATTEMPTS: Final = 20
"""How often a guess that would break a deck limit is drawn again. A small pool may leave no other."""


def sample_table(table: Table, seat: i64, rng: Rng) -> Table:
    """A copy of the table in which nothing hidden from the seat, future luck included, remains."""
    twin = table.clone()
    me, opponent = twin.player(seat), twin.player(1 - seat)
    searching = twin.decision == Decision.PICK and twin.choosing_from is me.deck
    _deal_again([me.deck] if searching else [me.deck, me.face_down], rng)
    if not opponent.lineup.is_dummy:
        _guess(opponent, twin.pool or me.lineup.characters + me.lineup.battle, rng)
    for player in (me, opponent):
        player.rng.reseed(rng.next_seed())
        player.always_asked = False
    if twin.decision:
        list_options(twin)
    return twin


def _key(card: Face) -> int:
    return card.key


def _deal_again(zones: list[Zone], rng: Rng) -> None:
    # Sorted first, so that the true order leaves no trace.
    cards = sorted([card for zone in zones for card in zone.cards()], key=_key)
    rng.shuffle(cards)
    for zone in zones:
        zone.fill([cards.pop() for _ in range(zone.size)])


def _guess(player: Player, pool: list[Face], rng: Rng) -> None:
    """Fill the hidden zones from the pool, with cards of the player's title if it has any."""
    current = player.character.top()
    pool = [card for card in pool if card.title == current.title] or pool
    known = [card for zone in player.zones[Place.YANG :] for card in zone.cards() if card is not FACE_DOWN]

    top_level = len(player.lineup.characters)
    characters: list[Face] = []
    for level in range(top_level, top_level - player.character_deck.size, -1):
        fitting = [card for card in pool if card.level == level]
        same_person = [card for card in fitting if card.person == current.person]
        characters.append(rng.choice(same_person or fitting or [current]))
    player.character_deck.fill(characters)

    tracker = _Limits(known + characters)
    for zone in (player.hand, player.deck, player.face_down):
        zone.fill([tracker.draw(pool, rng) for _ in range(zone.size)])
    battle = known + player.hand.cards() + player.deck.cards() + player.face_down.cards()
    player.lineup = Lineup(characters + [current] * (top_level - len(characters)), battle)


@final
class _Limits:
    """Counts a guessed deck's cards against the construction limits."""

    def __init__(self, cards: list[Face]) -> None:
        self.keys = vec[i64]()
        self.costumes: i64 = 0
        for card in cards:
            self.add(card)

    def add(self, card: Face) -> None:
        self.keys = append(self.keys, card.key)
        if card.tags & Tag.COSTUME:
            self.costumes += 1

    def allows(self, card: Face) -> bool:
        if card.tags & Tag.COSTUME and self.costumes >= COSTUME_LIMIT:
            return False
        copies: i64 = 0
        for key in self.keys:
            if key == card.key:
                copies += 1
        return copies < COPY_LIMIT

    def draw(self, pool: list[Face], rng: Rng) -> Face:
        card = rng.choice(pool)
        for _ in range(ATTEMPTS):
            if self.allows(card):
                break
            card = rng.choice(pool)
        self.add(card)
        return card
