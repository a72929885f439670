"""What a result rests on: its bots, rules and seed, any text not simulated, and the decks as they were."""

from collections.abc import Iterator
from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext
from msgspec import structs

from accounts.models import User
from cards.catalog import Catalog
from decks.contents import contents_of_each
from decks.models import Deck
from engine.unlimited import cards as engine_cards
from engine.unlimited.dummy import Dummy
from play.bots import BOT_NAMES
from play.lab.experiments import Experiment
from play.rules_form import rules_in_words

FIRST_NAMES = {
    "alternate": gettext_lazy("Each side in turn"),
    "me": gettext_lazy("This deck"),
    "them": gettext_lazy("The opponent"),
}


def facts(experiment: Experiment[Any]) -> Iterator[tuple[str, str]]:
    conditions = experiment.conditions
    yield _("Played by"), str(BOT_NAMES[conditions.bot])
    if experiment.opponents():
        yield _("Opponent played by"), str(BOT_NAMES[conditions.vs_bot])
    else:
        yield _("Practice dummy"), dummy_in_words(conditions.dummy)
    yield _("First turn"), str(FIRST_NAMES[conditions.first])
    yield _("Table rules"), " ".join(rules_in_words(conditions.rules))
    yield _("Seed"), str(conditions.seed)


def dummy_in_words(dummy: Dummy) -> str:
    if not dummy.hits:
        return _("DF %(df)s, and never attacks") % {"df": dummy.df}
    message = ngettext(
        "DF %(df)s, and deals 1 damage every turn",
        "DF %(df)s, and deals 1 damage every %(count)s turns",
        dummy.hits,
    )
    return message % {"df": dummy.df, "count": dummy.hits}


def warnings(experiment: Experiment[Any]) -> Iterator[str]:
    cards = {card.number: card for entrant in experiment.entrants for card in entrant.deck.cards}.values()
    if unscripted := [str(card) for card in cards if card.is_unscripted]:
        message = _("The text of these cards was not simulated, so they played on their numbers: %(cards)s.")
        yield message % {"cards": ", ".join(unscripted)}
    if unconfirmed := [str(card) for card in cards if card.has_text is None]:
        message = _("These cards are not confirmed, so they may have text that was not simulated: %(cards)s.")
        yield message % {"cards": ", ".join(unconfirmed)}


def changed_decks(experiments: list[Experiment[Any]], user: User, catalog: Catalog) -> list[list[str]]:
    """For each experiment, the names of its decks whose list or cards are no longer what was played."""
    ids = {entrant.deck_id for each in experiments for entrant in each.entrants if entrant.deck_id}
    contents = contents_of_each(Deck.objects.visible_to(user).filter(pk__in=ids).only("pk"), catalog)
    today = {pk: as_played(each.for_engine()) for pk, each in contents.items()}
    return [
        [
            each.name
            for each in experiment.entrants
            if each.deck_id in today and today[each.deck_id] != as_played(each.deck)
        ]
        for experiment in experiments
    ]


def as_played(deck: engine_cards.Deck) -> list[list[tuple[engine_cards.Card, int]]]:
    """Names change with the reader's language, and do not change a game."""
    return [
        [(structs.replace(card, name=""), count) for card, count in lines]
        for lines in (deck.characters, deck.battle)
    ]
