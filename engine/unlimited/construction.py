"""The deck construction rules: the one validator."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Final

from msgspec import Struct

from engine.messages import Message
from engine.unlimited.cards import Card, Deck, Lines, fold, merge_lines, missing_to_check
from engine.unlimited.effects.scripts import demands_one_person

BATTLE_DECK_SIZE = 40
COPY_LIMIT: Final = 3
COSTUME_LIMIT: Final = 3
MAX_LEVEL = 5

INCOMPLETE = "card_incomplete"


class Problem(Struct, frozen=True):
    code: str
    message: Message
    cards: tuple[str, ...] = ()
    """The number of every card at fault."""


class Verdict(Struct, frozen=True):
    problems: tuple[Problem, ...]
    battle_cards: int
    character_cards: int
    costumes: int

    @property
    def legal(self) -> bool | None:
        """`None` when no rule is surely broken, but too little is known of a card to judge."""
        if any(problem.code != INCOMPLETE for problem in self.problems):
            return False
        return None if self.problems else True


def validate(deck: Deck) -> Verdict:
    """Every rule that the deck surely breaks, each code once."""
    characters, battle = merge_lines(deck.characters), merge_lines(deck.battle)
    both = merge_lines(characters + battle)
    costumes = tuple((card, count) for card, count in battle if card.is_costume)
    team = [card for card, _ in characters if card.type == "character"]
    unnamed = [card for card in team if not card.person]
    one_person = [card for card, _ in both if demands_one_person(card.script)]
    mixed_characters = list(_mixed_characters(team, one_person))
    problems = (
        *_battle_deck_size(_size(battle)),
        *_copy_limit(both),
        *_costume_limit(costumes),
        *_character_deck(characters),
        *_levels([card for card, _ in characters]),
        *_mixed_titles(both),
        *mixed_characters,
        *_incomplete(both, unnamed if one_person and not mixed_characters and len(team) > 1 else []),
    )
    return Verdict(problems, _size(battle), _size(characters), _size(costumes))


def _size(lines: Lines) -> int:
    return sum(count for _, count in lines)


def _names(cards: Iterable[Card]) -> str:
    return ", ".join(map(str, cards))


def _problem(code: str, message: Message, cards: Iterable[Card]) -> Problem:
    return Problem(code, message, tuple(card.number for card in cards))


def _battle_deck_size(size: int) -> Iterator[Problem]:
    if size < BATTLE_DECK_SIZE:
        message = Message(
            "The battle deck has %(size)s of its %(needed)s cards: add %(count)s.",
            size=size,
            needed=BATTLE_DECK_SIZE,
            count=BATTLE_DECK_SIZE - size,
        )
        yield Problem("battle_deck_size", message)
    elif size > BATTLE_DECK_SIZE:
        message = Message(
            "The battle deck has %(size)s cards and must have exactly %(needed)s: remove %(count)s.",
            size=size,
            needed=BATTLE_DECK_SIZE,
            count=size - BATTLE_DECK_SIZE,
        )
        yield Problem("battle_deck_size", message)


def _copy_limit(both: Lines) -> Iterator[Problem]:
    if over := [card for card, count in both if count > COPY_LIMIT]:
        message = Message(
            "The two decks together may hold %(limit)s copies of a card. There are more of %(cards)s.",
            limit=COPY_LIMIT,
            cards=_names(over),
        )
        yield _problem("copy_limit", message, over)


def _costume_limit(costumes: Lines) -> Iterator[Problem]:
    if _size(costumes) > COSTUME_LIMIT:
        message = Message(
            "The battle deck has %(count)s costumes and may have %(limit)s in all.",
            count=_size(costumes),
            limit=COSTUME_LIMIT,
        )
        yield _problem("costume_limit", message, (card for card, _ in costumes))


def _character_deck(characters: Lines) -> Iterator[Problem]:
    size = _size(characters)
    if size == 0:
        yield Problem("character_deck_size", Message("The character deck is empty: add a level 1 character."))
    elif size > MAX_LEVEL:
        message = Message(
            "The character deck has %(size)s cards and may have %(limit)s.", size=size, limit=MAX_LEVEL
        )
        yield Problem("character_deck_size", message)
    if others := [card for card, _ in characters if card.type not in ("character", None)]:
        message = Message("Only characters go in the character deck, not %(cards)s.", cards=_names(others))
        yield _problem("character_deck_type", message, others)
    if repeated := [card for card, count in characters if count > 1]:
        message = Message(
            "The character deck may hold a card only once. It has more of %(cards)s.", cards=_names(repeated)
        )
        yield _problem("character_deck_copies", message, repeated)


def _levels(cards: list[Card]) -> Iterator[Problem]:
    candidates = [card for card in cards if card.type in ("character", None)]
    known = [(card, card.level) for card in candidates if card.type and card.level is not None]
    levels = Counter(level for _, level in known)
    if sharing := [card for card, level in known if levels[level] > 1]:
        message = Message("Each level takes one character, but %(cards)s share one.", cards=_names(sharing))
        yield _problem("level_duplicate", message, sharing)
    # A card whose level is unknown may yet fill a gap.
    if levels and max(levels) > len(levels) + len(candidates) - len(known):
        gap = next(level for level in range(1, len(levels) + 2) if level not in levels)
        message = Message(
            "Levels must run from 1 without a gap: the character deck has no level %(level)s.", level=gap
        )
        yield _problem("level_gap", message, (card for card, level in known if level > gap))


def _mixed_titles(both: Lines) -> Iterator[Problem]:
    titles: Counter[str] = Counter()
    for card, count in both:
        titles[card.title] += count
    if len(titles) > 1:
        [(main, _)] = titles.most_common(1)
        strays = [card for card, _ in both if card.title != main]
        message = Message(
            "All cards must come from one title. Most are from %(title)s, but not %(cards)s.",
            title=main,
            cards=_names(strays),
        )
        yield _problem("mixed_titles", message, strays)


def _mixed_characters(team: list[Card], demanding: list[Card]) -> Iterator[Problem]:
    people = {fold(card.person): card.person for card in team if card.person}
    if demanding and len(people) > 1:
        message = Message(
            "Because of %(cards)s the character deck must be one person, but it has %(people)s.",
            cards=_names(demanding),
            people=", ".join(people.values()),
        )
        yield _problem("mixed_characters", message, dict.fromkeys(demanding + team))


def _incomplete(both: Lines, unnamed: list[Card]) -> Iterator[Problem]:
    if unknown := [card for card, _ in both if missing_to_check(card)]:
        message = Message(
            "Too little is known of %(cards)s to check the deck: it takes a card's type, a character's level "
            "and a support card's support type.",
            cards=_names(unknown),
        )
        yield _problem(INCOMPLETE, message, dict.fromkeys(unknown + unnamed))
    elif unnamed:
        message = Message(
            "The character deck must be one person, and it is not known whom these show: %(cards)s.",
            cards=_names(unnamed),
        )
        yield _problem(INCOMPLETE, message, unnamed)
