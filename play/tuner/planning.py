"""From what a player asks to the tuner's first round, for pages, the API and the command alike."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from cards.catalog import Catalog
from cards.errors import InputError
from cards.models import Card, Title
from cards.text import lookup_key, translated
from decks.contents import Contents, Line
from decks.models import Zone
from engine.unlimited.batch import Matchup
from engine.unlimited.bots import BOTS
from engine.unlimited.cards import Deck
from engine.unlimited.construction import BATTLE_DECK_SIZE, COPY_LIMIT, MAX_LEVEL
from engine.unlimited.start import can_play, problems_to_play
from engine.unlimited.table_rules import DEFAULT_RULES, TableRules
from play.bots import DEFAULT_BOT, SEARCH_BOT
from play.lab.experiments import Entrant
from play.lab.planning import MAX_GAMES, entrant_of
from play.opponents import Contender
from play.seeds import given_or_new
from play.tuner.rounds import Round, first_round
from play.tuner.search import Budget, Goal, Task
from play.tuner.space import Build, Space
from play.tuner.starts import filled_up

DEFAULT_SECONDS = 30
MAX_SECONDS = 300
MAX_OPPONENTS = 8
MAX_CHANGES = BATTLE_DECK_SIZE + MAX_LEVEL
MAX_CARDS = 2_000
# A tuning takes some hundred thousand games, which the search bot would need days for.
OPPONENT_BOTS = [name for name in BOTS if name != SEARCH_BOT]


@dataclass(frozen=True)
class Wishes:
    """Each is already within its own bounds."""

    opponents: Sequence[Contender]
    seconds: float | None = DEFAULT_SECONDS
    games: int = MAX_GAMES
    owned: Mapping[int, int] | None = None
    """Copies by card id. Without it, the whole title may be used."""
    locked: Collection[Card] = ()
    most_changes: int | None = None
    seed: int | None = None
    vs_bot: str = DEFAULT_BOT
    rules: TableRules = DEFAULT_RULES

    @classmethod
    def among(cls, given: Mapping[str, Any], **known: Any) -> "Wishes":
        """Whatever is missing or blank in `given` keeps its default."""
        names = ("seconds", "games", "most_changes", "seed", "vs_bot")
        return cls(**{name: given[name] for name in names if given.get(name) not in (None, "")} | known)


def obstacles(contents: Contents) -> list[str]:
    """Why a deck can be neither improved nor completed: its faults that adding cards would not mend."""
    if not contents.without_maybe().lines:
        return [_("It has no cards yet.")]
    deck = contents.for_engine()
    mendable = {
        "battle_deck_size": sum(count for _card, count in deck.battle) < BATTLE_DECK_SIZE,
        "character_deck_size": not deck.characters,
        "level_gap": True,
    }
    return [translated(each.message) for each in problems_to_play(deck) if not mendable.get(each.code)]


def goal_for(deck: Contender) -> Goal:
    return "complete" if deck.problems() else "improve"


def title_to_tune(deck: Contender) -> Title:
    """Raises `InputError`, with every obstacle."""
    if problems := obstacles(deck.contents):
        raise InputError(_("“%(deck)s” cannot be tuned yet.") % {"deck": deck.name}, *problems)
    title = deck.contents.title()
    assert title
    return title


def title_named(name: str, catalog: Catalog) -> Title:
    for title in catalog.titles.values():
        if lookup_key(title.name) == lookup_key(name):
            return title
    raise InputError(_("There is no title called “%(name)s”.") % {"name": name})


def cards_numbered(numbers: Sequence[str], catalog: Catalog) -> list[Card]:
    printings = {number: catalog.with_number(number) for number in numbers}
    if unknown := [number for number, printing in printings.items() if printing is None]:
        raise InputError(_("No card has the number %(numbers)s.") % {"numbers": ", ".join(unknown)})
    return [printing.card for printing in printings.values() if printing]


def plan_tuning(deck: Contender, wishes: Wishes, catalog: Catalog) -> Round[Any]:
    """Improves a deck that can play, and completes one that lacks cards."""
    return plan(goal_for(deck), deck, title_to_tune(deck), wishes, catalog)


def plan_building(title: Title, wishes: Wishes, catalog: Catalog) -> Round[Any]:
    name = _("Best of %(title)s") % {"title": title}
    return plan("build", Contender(name, Contents()), title, wishes, catalog)


def plan(goal: Goal, deck: Contender, title: Title, wishes: Wishes, catalog: Catalog) -> Round[Any]:
    contents = deck.contents.without_maybe()
    opponents = entrants(wishes.opponents)
    held = contents.copies_needed()
    if strays := [card.number for card in wishes.locked if card.pk not in held]:
        raise InputError(
            _("Only cards in the deck can be locked, not %(cards)s.") % {"cards": ", ".join(strays)}
        )

    def stock(card: Card) -> int:
        """What is already in the deck may stay, owned or not."""
        owned = COPY_LIMIT if wishes.owned is None else wishes.owned.get(card.pk, 0)
        return min(COPY_LIMIT, max(owned, held[card.pk]))

    at_hand = [card for card in catalog.cards.values() if card.title_id == title.pk and stock(card)]
    if len(at_hand) > MAX_CARDS:
        message = _("The tuner chooses among at most %(limit)s cards, and “%(title)s” has %(count)s.")
        raise InputError(message % {"limit": f"{MAX_CARDS:,}", "title": title, "count": f"{len(at_hand):,}"})
    cards = [card for card in at_hand if can_play(card.nameless_definition)]
    locked = [line for line in contents.lines if goal == "complete" or line.card in wishes.locked]
    space = Space(
        cards=tuple(card.definition for card in cards),
        stock=tuple(map(stock, cards)),
        original=build_of(contents, cards),
        locked=build_of(Contents(tuple(locked)), cards),
        most_changes=wishes.most_changes,
    )
    if goal == "improve" and space.locked == space.original:
        raise InputError(_("Every card is locked, so there is nothing to change."))
    starts = [space.original] if goal == "improve" else filled_up(space, cards)
    if not starts:
        raise too_few_cards(len(at_hand) - len(cards), owned_only=wishes.owned is not None)
    task = Task(
        goal=goal,
        name=deck.name,
        deck_id=deck.deck.pk if deck.deck else None,
        title_id=title.pk,
        card_ids=tuple(card.pk for card in cards),
        space=space,
        opponents=opponents,
        conditions=Matchup(Deck(), seed=given_or_new(wishes.seed), vs_bot=wishes.vs_bot, rules=wishes.rules),
        budget=Budget(wishes.games, wishes.seconds),
        owned_only=wishes.owned is not None,
        left_out=len(at_hand) - len(cards),
    )
    return first_round(task, starts)


def entrants(opponents: Sequence[Contender]) -> tuple[Entrant, ...]:
    if not 1 <= len(opponents) <= MAX_OPPONENTS:
        raise InputError(_("Choose from 1 to %(limit)s opponents.") % {"limit": MAX_OPPONENTS})
    return tuple(map(entrant_of, opponents))


def build_of(contents: Contents, cards: Sequence[Card]) -> Build:
    def copies(lines: list[Line]) -> tuple[int, ...]:
        return tuple(cards.index(line.card) for line in lines for _copy in range(line.copies))

    return Build(copies(contents.ladder()), copies(contents.in_zone(Zone.BATTLE)))


def too_few_cards(left_out: int, *, owned_only: bool) -> InputError:
    problems = [
        _("The cards that you own do not make a legal deck.")
        if owned_only
        else _("The title’s cards do not make a legal deck."),
        _("It takes a character of each level from 1 up, and %(size)s more cards.")
        % {"size": BATTLE_DECK_SIZE},
    ]
    return InputError(*problems, *([left_out_in_words(left_out)] if left_out else []))


def left_out_in_words(count: int) -> str:
    message = ngettext(
        "%(count)s card was not tried, because too little is known of it to play it.",
        "%(count)s cards were not tried, because too little is known of them to play them.",
        count,
    )
    return message % {"count": count}
