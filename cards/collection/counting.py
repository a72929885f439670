"""Counting copies up and down."""

from accounts.models import User
from cards.collection.ledger import Pile, Stock, editing
from cards.collection.models import Change, Condition
from cards.models import Printing


def describe(printing: Printing) -> str:
    name = str(printing.card)
    return printing.number if name == printing.card.number else f"{printing.number} {name}"


def plainest_first(item: tuple[Pile, Stock]) -> tuple[bool, bool, int, int]:
    """The order in which copies are given up: ordinary and worn ones before foils and those with a note."""
    pile, stock = item
    wear = Condition.values.index(pile.condition) if pile.condition else len(Condition)
    return bool(stock.note), pile.foil, -wear, pile.printing_id


def step_count(user: User, printings: list[Printing], difference: int) -> int:
    """Adds plain copies of the first printing, or takes the plainest away. Gives the new total."""
    with editing(user, [printing.pk for printing in printings]) as draft:
        if difference > 0:
            draft.add(Pile(printings[0].pk), difference)
        to_take = max(0, -difference)
        for pile, stock in sorted(draft.piles.items(), key=plainest_first):
            taken = min(to_take, stock.quantity)
            draft.add(pile, -taken)
            to_take -= taken
        draft.save(Change.Kind.EDIT, describe(printings[0]))
        return draft.total()
