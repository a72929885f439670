"""From decks to a game."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import lru_cache

from engine.game import EngineError
from engine.messages import Message
from engine.rng import MASK
from engine.unlimited.cards import Card, Deck, Lines, merge_lines, missing_to_play
from engine.unlimited.construction import INCOMPLETE, Problem, validate
from engine.unlimited.dummy import Dummy
from engine.unlimited.effects.scripts import compile_script, script_error
from engine.unlimited.faces import Face
from engine.unlimited.flow import play_on
from engine.unlimited.game import Game
from engine.unlimited.state import Lineup, Listener, Player, Table
from engine.unlimited.table_rules import DEFAULT_RULES, TableRules
from engine.unlimited.turn import OPENING_HAND, begin, set_up
from engine.unlimited.zone import Zone


class UnplayableDeckError(EngineError):
    def __init__(self, problems: Sequence[Problem]) -> None:
        super().__init__(Message("The deck cannot play a game. %(problem)s", problem=problems[0].message))
        self.problems = problems


def can_play(card: Card) -> bool:
    """All its numbers are known, and its script has no mistake."""
    return not missing_to_play(card) and not script_error(card.script)


def problems_to_play(deck: Deck) -> list[Problem]:
    """Why the deck cannot play a game: broken rules, unknown numbers, faulty scripts. Empty if it can."""
    problems = [problem for problem in validate(deck).problems if problem.code != INCOMPLETE]
    if unknown := [card for card in deck.cards if missing_to_play(card)]:
        facts = "; ".join(f"{card} ({', '.join(missing_to_play(card))})" for card in unknown)
        message = Message("These facts are still unknown: %(facts)s.", facts=facts)
        problems.append(Problem(INCOMPLETE, message, tuple(card.number for card in unknown)))
    for card in deck.cards:
        if error := script_error(card.script):
            message = Message(
                "The script of %(card)s has a mistake. %(error)s", card=card, error=error.message
            )
            problems.append(Problem("script_error", message, (card.number,)))
    return problems


@lru_cache(maxsize=4096)
def face_of(card: Card) -> Face:
    return Face(card, compile_script(card.script))


def copies(lines: Lines) -> list[Card]:
    """Copy by copy in order of number, so that how a list was typed cannot change a shuffle."""
    return [card for card, count in merge_lines(lines) for _ in range(count)]


def _lay_out_like(cards: list[Card], baseline: list[Card]) -> list[Card]:
    """Keep shared cards in the baseline's places, so that one shuffle deals both decks alike."""
    left = Counter(cards)
    kept: list[Card | None] = []
    for card in baseline[: len(cards)]:
        kept.append(card if left[card] > 0 else None)
        left[card] -= 1
    others = left.elements()
    return [card or next(others) for card in kept] + list(others)


def lineup_of(deck: Deck | Dummy, baseline: Deck | None = None) -> Lineup:
    if isinstance(deck, Dummy):
        return deck.lineup()
    if problems := problems_to_play(deck):
        raise UnplayableDeckError(problems)
    battle = copies(deck.battle)
    if baseline is not None:
        battle = _lay_out_like(battle, copies(baseline.battle))
    characters = sorted(map(face_of, copies(deck.characters)), key=lambda face: -face.level)
    return Lineup(characters, [face_of(card) for card in battle])


def new_table(one: Lineup, other: Lineup, rules: TableRules, pool: Iterable[Card] = ()) -> Table:
    faces = [face_of(card) for card in sorted(filter(can_play, pool), key=lambda card: card.number)]
    return Table(Player(0, one), Player(1, other), rules, faces)


def stack(zone: Zone, numbers: Sequence[str]) -> None:
    """Bring these cards to the top of a zone, the first on top."""
    rest = zone.cards()
    top = []
    for number in numbers:
        card = next((card for card in rest if card.number == number), None)
        if card is None:
            raise EngineError(Message("There are not that many copies of %(card)s.", card=number))
        rest.remove(card)
        top.append(card)
    zone.fill(rest + top[::-1])


def new_game(
    deck: Deck,
    opponent: Deck | Dummy,
    seed: int,
    *,
    first: int = 0,
    rules: TableRules = DEFAULT_RULES,
    always_ask: Iterable[int] = (),
    opening_hand: Sequence[str] = (),
    pool: Iterable[Card] = (),
    listener: Listener | None = None,
) -> Game:
    """A game at its first decision, with `deck` in seat 0. Raises `UnplayableDeckError`.

    `always_ask` are the seats that decide even when they have one move, so that a pause gives nothing away.
    `opening_hand` is up to four numbers that seat 0 starts with. `pool` is what a search bot may guess the
    opponent's hidden cards to be: the title's cards.
    """
    if len(opening_hand) > OPENING_HAND:
        raise EngineError(Message("An opening hand has %(count)s cards.", count=OPENING_HAND))
    table = new_table(lineup_of(deck), lineup_of(opponent), rules, pool)
    table.listener = listener
    for seat in always_ask:
        table.player(seat).always_asked = True
    set_up(table, seed & MASK, first)
    stack(table.player(0).deck, opening_hand)
    begin(table)
    play_on(table)
    return Game(table)
