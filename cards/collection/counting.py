"""Counting copies up and down by hand."""

from collections.abc import Iterable

from accounts.models import User
from cards.collection.ledger import Pile, Stock, editing
from cards.collection.models import Change
from cards.models import Printing
from cards.wording import number_and_name


def step_count(user: User, printings: list[Printing], difference: int) -> int:
    """Adds plain copies of the first printing, or takes the plainest away. Gives the new total."""
    with editing(user, [printing.pk for printing in printings]) as draft:
        if difference > 0:
            draft.add(Pile(printings[0].pk), difference)
        else:
            draft.take(-difference, draft.piles)
        draft.save(Change.Kind.EDIT, number_and_name(printings[0]))
        return draft.total()


def add_copies(
    user: User, printing: Printing, quantity: int, foil: bool = False, condition: str = "", note: str = ""
) -> Change | None:
    with editing(user, [printing.pk]) as draft:
        draft.add(Pile(printing.pk, foil, condition), quantity, note)
        return draft.save(Change.Kind.ENTRY, number_and_name(printing))


def set_copies(
    user: User,
    printing: Printing,
    quantity: int,
    foil: bool = False,
    condition: str = "",
    note: str | None = None,
) -> Change | None:
    """The note stays as it is unless one is given."""
    pile = Pile(printing.pk, foil, condition)
    with editing(user, [printing.pk]) as draft:
        draft[pile] = Stock(quantity, draft[pile].note if note is None else note)
        return draft.save(Change.Kind.EDIT, number_and_name(printing))


def replace_piles(user: User, printing: Printing, piles: Iterable[tuple[Pile, Stock]]) -> None:
    with editing(user, [printing.pk]) as draft:
        draft.clear()
        for pile, stock in piles:
            draft.add(pile, *stock)
        draft.save(Change.Kind.EDIT, number_and_name(printing))
