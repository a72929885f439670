"""The hands, the players and what happened, in words."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, pgettext_lazy

from engine.ranking.bots import BOTS
from engine.ranking.hands import KIND_NAMES, WILD, attribute_of, card, number_of, places
from play.games.models import Seat
from play.games.names import name_of, names_of_bots
from play.ranking.match import Event
from play.ranking.roster import Roster

BOT_NAMES = names_of_bots(BOTS)
HAND_NAMES = {
    "straight_flush": pgettext_lazy("three-card hand", "Straight flush"),
    "flush": pgettext_lazy("three-card hand", "Flush"),
    "three_of_a_kind": pgettext_lazy("three-card hand", "Three of a kind"),
    "straight": pgettext_lazy("three-card hand", "Straight"),
    "one_pair": pgettext_lazy("three-card hand", "One pair"),
    "no_pair": pgettext_lazy("three-card hand", "No pair"),
}
EFFECTS = {
    "straight_flush": gettext_lazy("Your idol +3, then all idols of any one attribute ±3."),
    "flush": gettext_lazy("Your idol +3, then any one idol −3."),
    "three_of_a_kind": gettext_lazy("Your idol +2, then all idols of an attribute in the hand ±2."),
    "straight": gettext_lazy("Your idol +2, then any one idol −2."),
    "one_pair": gettext_lazy("Your idol +1, then all idols of an attribute in the pair ±1."),
    "no_pair": gettext_lazy("Your idol +1, then any one idol −1."),
}
EXAMPLES = {
    "straight_flush": (card(1, 4), card(1, 5), card(1, 6)),
    "flush": (card(0, 2), card(0, 5), card(0, 9)),
    "three_of_a_kind": (card(0, 7), card(2, 7), card(4, 7)),
    "straight": (card(3, 1), card(1, 2), card(2, 3)),
    "one_pair": (card(4, 8), card(3, 8), card(0, 3)),
    "no_pair": (card(2, 1), card(5, 4), card(1, 9)),
}
STEPS = {
    "raise_idol": gettext_lazy("%(player)s raises %(target)s by %(places)s."),
    "lower_idol": gettext_lazy("%(player)s lowers %(target)s by %(places)s."),
    "raise_attribute": gettext_lazy("%(player)s raises every %(target)s idol by %(places)s."),
    "lower_attribute": gettext_lazy("%(player)s lowers every %(target)s idol by %(places)s."),
}
OTHER_EVENTS = {
    "take_idol": gettext_lazy("%(player)s produces %(idol)s."),
    "deal": gettext_lazy("The idols are shuffled into a ranking, and the cards are dealt."),
    "round": gettext_lazy("Round %(round)s: %(player)s leads."),
    "reshuffle": gettext_lazy("The discards are shuffled into a new draw pile."),
    "too_many_wilds": gettext_lazy("%(player)s shows a hand with too many wilds: %(cards)s."),
    "redraw": gettext_lazy("%(player)s discards %(cards)s, and draws again."),
    "genocide": gettext_lazy("Genocide! Every hand collided, so the ranking is reversed."),
    "end": gettext_lazy("%(player)s wins!"),
}


def hand_guide() -> dict[str, dict[str, object]]:
    """Strongest first."""
    return {
        kind: {"name": str(HAND_NAMES[kind]), "effect": str(EFFECTS[kind]), "example": EXAMPLES[kind]}
        for kind in KIND_NAMES
    }


def player_names(seats: Sequence[Seat]) -> list[str]:
    """Players who share a name are told apart by their seats."""
    names = [name_of(seat) for seat in seats]
    counts = Counter(names)
    return [f"{name} {number}" if counts[name] > 1 else name for number, name in enumerate(names, 1)]


def target_name(roster: Roster, verb: str, target: int) -> str:
    return str(roster.attributes[target] if verb.endswith("attribute") else roster.idols[target])


class Narrator(NamedTuple):
    roster: Roster
    players: list[str]
    winner: int | None

    def tell(self, event: Event) -> str:
        kind = event["kind"]
        if kind == "show":
            return "\n".join(self.shown(*each) for each in zip(self.players, event["hands"], strict=True))
        fields = {"round": event["round"], "cards": self.cards(event.get("cards", []))}
        if (seat := self.winner if kind == "end" else event.get("seat")) is not None:
            fields["player"] = self.players[seat]
        if kind in STEPS:
            fields["target"] = target_name(self.roster, kind, event["target"])
            fields["places"] = places(KIND_NAMES.index(event["hand"]))
            return STEPS[kind] % fields
        if kind == "take_idol":
            fields["idol"] = self.roster.idols[event["idol"]]
        return OTHER_EVENTS[kind] % fields

    def shown(self, player: str, hand: Event) -> str:
        fields = {"player": player, "hand": HAND_NAMES[hand["hand"]], "cards": self.cards(hand["cards"])}
        if hand["collided"]:
            return _("%(player)s: %(hand)s (%(cards)s), which collides.") % fields
        return _("%(player)s: %(hand)s (%(cards)s).") % fields

    def cards(self, cards: list[int]) -> str:
        return ", ".join(
            _("Wild") if each == WILD else f"{self.roster.attributes[attribute_of(each)]} {number_of(each)}"
            for each in cards
        )
