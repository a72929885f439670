"""What a seat may do now, as its page offers it. It is made from the seat's view alone."""

from django.utils.translation import gettext as _
from msgspec import Struct

from engine.ranking import actions
from engine.ranking.game import View
from engine.ranking.hands import KIND_NAMES, WILD, kind_of, places
from engine.ranking.idols import winning_seat
from play.ranking.roster import Roster
from play.ranking.wording import target_name


class Offer(Struct, omit_defaults=True):
    move: int
    verb: str
    label: str = ""
    target: int | None = None
    """An idol or an attribute."""
    ranking: list[int] | None = None
    """What a step would leave."""
    winning: bool = False
    """The seat would win if the game ended with that ranking."""
    cards: list[int] | None = None
    hand: str | None = None


class Menu(Struct):
    phase: str
    question: str
    offers: list[Offer]


def menu_for(view: View, roster: Roster) -> Menu | None:
    moves = view.legal_actions()
    if not moves:
        return None
    seen = view.to_json()
    played = seen["players"][view.seat]["played"]
    offers = [offer_of(move, view, roster, played) for move in moves]
    return Menu(seen["phase"], question_about(actions.verb_of(moves[0])), offers)


def question_about(verb: int) -> str:
    return {
        actions.TAKE_IDOL: _("Choose an idol to produce"),
        actions.REDRAW: _("You hold too many wilds. Choose what to discard"),
        actions.PICK: _("Pick three cards"),
        actions.RAISE_IDOL: _("Raise one of your idols"),
        actions.LOWER_IDOL: _("Lower any one idol"),
        actions.RAISE_ATTRIBUTE: _("Move every idol of one attribute"),
    }[verb]


def offer_of(move: int, view: View, roster: Roster, played: list[int]) -> Offer:
    verb, values = actions.verb_of(move), actions.values_of(move)
    name = actions.VERB_NAMES[verb]
    if verb == actions.PICK:
        return Offer(move, name, cards=values, hand=KIND_NAMES[kind_of(values)])
    if verb == actions.REDRAW:
        return Offer(move, name, cards=[WILD] * values[0] + view.hand[: values[1]])
    label = target_name(roster, name, values[0])
    if verb == actions.TAKE_IDOL:
        return Offer(move, name, label, values[0])
    sign = "+" if name.startswith("raise") else "−"
    ranking = view.preview(move)
    winning = winning_seat(ranking, view.idols) == view.seat
    return Offer(move, name, f"{label} {sign}{places(kind_of(played))}", values[0], ranking, winning)
