import secrets
from typing import NamedTuple

from django import forms
from django.http import HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext_lazy as _

from accounts.requests import UserRequest
from cards.catalog import current_catalog
from cards.errors import InputError
from cards.forms import cleaned
from cards.models import Printing
from cards.text import translated
from decks.access import own_deck
from decks.contents import Contents, contents_of
from decks.models import Zone
from engine.game import EngineError
from engine.rng import MASK
from engine.unlimited.hands import deal_hand
from engine.unlimited.table_rules import DEFAULT_RULES, MAX_DRAW, TableRules

# Short enough to read out, and far more hands than anyone will deal.
NEW_SEEDS = 10**9


class DealForm(forms.Form):
    seed = forms.IntegerField(label=_("Seed"), min_value=0, max_value=MASK, required=False)
    draw = forms.IntegerField(
        label=_("Cards drawn each turn"), min_value=1, max_value=MAX_DRAW, required=False
    )


class Turn(NamedTuple):
    printings: list[Printing]
    left: int


def hand(request: UserRequest, pk: int) -> HttpResponse:
    deck, given = own_deck(request, pk), cleaned(DealForm(request.GET))
    seed = secrets.randbelow(NEW_SEEDS) if given["seed"] is None else given["seed"]
    going = "second" if request.GET.get("going") == "second" else "first"
    rules = TableRules(draw=given["draw"] or DEFAULT_RULES.draw)
    context = {
        "deck": deck,
        "seed": seed,
        "going": going,
        "draw": rules.draw,
        "max_draw": MAX_DRAW,
        "turns": dealt_turns(contents_of(deck, current_catalog()), seed, going == "first", rules),
    }
    return render(request, "decks/hand.html", context)


def dealt_turns(contents: Contents, seed: int, first: bool, rules: TableRules) -> list[Turn]:
    """The opening hand, then each turn's draw."""
    battle = contents.in_zone(Zone.BATTLE)
    if not battle:
        return []
    try:
        deal = deal_hand(contents.for_engine(), seed, first=first, rules=rules)
    except EngineError as error:
        raise InputError(translated(error.message)) from error
    printings = {line.card.number: line.printing for line in battle}
    left = sum(line.copies for line in battle)
    turns = []
    for cards in (deal.opening, *deal.draws):
        left -= len(cards)
        turns.append(Turn([printings[card.number] for card in cards], left))
    return turns
