"""The form in which odds are asked for, and its answer."""

from itertools import combinations
from typing import Any, NamedTuple

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from cards.errors import InputError
from cards.forms import cleaned
from decks.numbers.groups import BattleDeck, Pick
from decks.numbers.odds import LAST_TURN, MAX_AT_LEAST, MAX_GROUPS, Group, TurnOdds, odds_by_turn
from engine.unlimited.table_rules import DEFAULT_RULES, MAX_DRAW, TableRules

SEARCH = "search"


class GroupForm(forms.Form):
    at_least = forms.IntegerField(label=gettext_lazy("At least"), min_value=1, max_value=MAX_AT_LEAST)
    pick = forms.CharField(label=gettext_lazy("Cards"), required=False)
    query = forms.CharField(label=gettext_lazy("Search"), max_length=500, required=False)


class TimingForm(forms.Form):
    turn = forms.IntegerField(label=gettext_lazy("By your turn"), min_value=0, max_value=LAST_TURN)
    draw = forms.IntegerField(label=gettext_lazy("Cards drawn each turn"), min_value=1, max_value=MAX_DRAW)
    separate = forms.BooleanField(label=gettext_lazy("Count each card for one group only"), required=False)


class Answer(NamedTuple):
    groups: list[tuple[int, Pick]]
    turns: list[TurnOdds]
    asked: TurnOdds
    overlap: bool
    separate: bool


class Question:
    """What the address asks. It opens on the deck's likeliest question."""

    def __init__(self, deck: BattleDeck, query: QueryDict) -> None:
        self.deck, self.kinds, self.cards = deck, deck.kinds(), deck.cards()
        data: dict[str, Any] = {"turn": 3, "draw": DEFAULT_RULES.draw}
        data |= {f"{index}-at_least": 1 for index in range(MAX_GROUPS)}
        if "0-pick" not in query:
            data |= {f"{index}-pick": pick for index, pick in enumerate(self.opening_picks())}
        data |= {name: value for name, value in query.items() if value}
        self.timing = TimingForm(data)
        self.groups = [GroupForm(data, prefix=str(index)) for index in range(MAX_GROUPS)]

    def opening_picks(self) -> list[str]:
        aerial = ["launcher" if "launcher" in self.kinds else "flight", "green"]
        if set(aerial) <= set(self.kinds):
            return aerial
        # A deck's main colour is all but certain to be drawn, which tells nobody anything.
        if "purple" in self.kinds:
            return ["purple"]
        return sorted(self.cards, key=lambda pick: -self.cards[pick].copies)[:1]

    def picked(self, pick: str, query: str) -> Pick | None:
        if pick == SEARCH:
            return self.deck.found_by(query) if query else None
        if pick and pick not in self.kinds | self.cards:
            raise InputError(_("The deck no longer holds the cards that were chosen. Choose others."))
        return (self.kinds | self.cards).get(pick)

    def answer(self) -> Answer | None:
        timing = cleaned(self.timing)
        groups = [
            (given["at_least"], pick)
            for given in map(cleaned, self.groups)
            if (pick := self.picked(given["pick"], given["query"]))
        ]
        if not groups:
            return None
        turns = odds_by_turn(
            self.deck.copies,
            [Group(pick.card_ids, at_least) for at_least, pick in groups],
            TableRules(draw=timing["draw"]),
            separate=timing["separate"],
        )
        overlap = any(one.card_ids & other.card_ids for (_a, one), (_b, other) in combinations(groups, 2))
        return Answer(groups, turns, turns[timing["turn"]], overlap, timing["separate"])
