"""Picking a deck to play."""

import re
from collections.abc import Iterable, Iterator
from typing import Any

from django import forms
from django.contrib.auth.models import AnonymousUser
from django.utils.translation import gettext_lazy as _

from accounts.models import User
from cards.catalog import Catalog
from cards.errors import InputError
from decks.models import Deck
from play.opponents import Contender, contenders

PUBLIC_DECKS_OFFERED = 30
RECENT_DECKS_TRIED = 5

Choices = list[tuple[Any, list[tuple[str, str]]]]


class Shelf:
    """The decks that a visitor can pick from."""

    def __init__(self, user: User | AnonymousUser, catalog: Catalog) -> None:
        self.catalog = catalog
        self.visible = Deck.objects.visible_to(user).only("name", "name_ja", "owner")
        own = self.visible.filter(owner=user) if isinstance(user, User) else self.visible.none()
        public = self.visible.exclude(owner=None).exclude(pk__in=own).order_by("-updated")
        self.groups = [
            (_("Your decks"), list(own.order_by("-updated"))),
            (_("Starter decks"), list(self.visible.starters().order_by("pk"))),
            (_("Public decks"), list(public[:PUBLIC_DECKS_OFFERED])),
        ]
        self.decks = {str(deck.pk): deck for _heading, decks in self.groups for deck in decks}

    def find(self, key: str) -> Contender | None:
        """Any deck that the visitor may see, listed or not."""
        is_unlisted_id = key not in self.decks and re.fullmatch("[1-9][0-9]{0,17}", key)
        if is_unlisted_id and (deck := self.visible.filter(pk=key).first()):
            self.decks[key] = deck
            self.groups[-1][1].append(deck)
        return contenders([self.decks[key]], self.catalog)[0] if key in self.decks else None

    def playable(self) -> Iterator[Contender]:
        """Of the visitor's latest decks and then a starter, those that can play."""
        (_own, own), (_starters, starters), _public = self.groups
        candidates = contenders([*own[:RECENT_DECKS_TRIED], *starters[:1]], self.catalog)
        return (each for each in candidates if not each.problems())

    def first_playable(self) -> Contender | None:
        return next(self.playable(), None)

    def choices(self, besides: Iterable[str] = ()) -> Choices:
        taken = set(besides)
        groups = (
            (heading, [(str(deck.pk), str(deck)) for deck in decks if str(deck.pk) not in taken])
            for heading, decks in self.groups
        )
        return [group for group in groups if group[1]]


def offer(field: forms.Field, choices: Iterable[tuple[Any, Any]]) -> None:
    assert isinstance(field, forms.ChoiceField)
    field.choices = list(choices)


def require_playable(contender: Contender | None) -> Contender:
    if contender is None:
        raise forms.ValidationError(_("Choose a deck."))
    try:
        contender.playable()
    except InputError as error:
        raise forms.ValidationError(list(error.problems)) from error
    return contender
