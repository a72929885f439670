"""The whole of a deck as the builder draws it. Every reply to an edit carries one."""

from typing import Any

from django.utils.translation import gettext as _

from accounts.models import User
from cards.catalog import Catalog
from cards.collection.owned import owned_counts
from cards.text import translated
from decks.advice import Advice, advice_on, advice_on_ownership
from decks.builder.facts import facts_of
from decks.builder.fixes import fixes_for
from decks.contents import Contents
from decks.lists import write_list
from decks.models import Deck
from decks.verdicts import outcome_of
from engine.unlimited.construction import INCOMPLETE


def state_of(deck: Deck, contents: Contents, user: User, catalog: Catalog) -> dict[str, Any]:
    cards = {line.card.number: line.card for line in contents.lines}
    owned = owned_counts(user, [card.pk for card in cards.values()])
    verdict = contents.verdict()
    problems = [
        Advice(problem.code, translated(problem.message), [cards[number] for number in problem.cards])
        for problem in verdict.problems
    ]
    title = contents.title()
    return {
        "revision": deck.revision,
        "name": deck.name,
        "notes": deck.notes,
        "tags": deck.tags,
        "title": title and {"id": title.pk, "name": str(title)},
        "collects": bool(owned) or user.holdings.exists(),
        "undoable": len(deck.undo_stack),
        "redoable": len(deck.redo_stack),
        "lines": [
            {"zone": line.zone, "card": line.card.pk, "copies": line.copies, "printing": line.printing.pk}
            for line in contents.lines
        ],
        "cards": [facts_of(card, catalog) for card in cards.values()],
        "owned": {card.pk: owned.get(card.pk, 0) for card in cards.values()},
        "outcome": outcome_of(verdict.legal),
        "legal": verdict.legal,
        "remarks": [
            *(_remark(each, "warn" if each.code == INCOMPLETE else "bad", contents) for each in problems),
            *(_remark(each, "info", contents) for each in advice_on(contents)),
        ],
        "lacking": next(
            (each.message for each in advice_on_ownership(contents, owned)),
            _("You own every card of this deck.") if contents.copies_needed() else "",
        ),
        "text": write_list(contents, in_readers_language=True),
    }


def _remark(remark: Advice, tone: str, contents: Contents) -> dict[str, Any]:
    return {
        "code": remark.code,
        "tone": tone,
        "message": remark.message,
        "cards": [card.pk for card in remark.cards],
        "fixes": [fix._asdict() for fix in fixes_for(remark.code, remark.cards, contents)],
    }
