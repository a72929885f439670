"""The log, as pages show it."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from cards.catalog import Catalog
from cards.editing.undoing import MODELS
from cards.models import Card, Change, RowChange
from cards.wording import Difference, differences

RECENT_ROWS = 30


class Step(NamedTuple):
    """What one change did to one card, or to a title or set."""

    change: Change
    card: Card | None
    differences: list[Difference]


def steps(rows: Iterable[RowChange], catalog: Catalog) -> list[Step]:
    found: dict[object, Step] = {}
    for row in rows:
        before, after = row.before or {}, row.after or {}
        if not (before and after):
            before, after = worth_saying(before), worth_saying(after)
        key = (row.change_id, row.card_id or (row.model, row.row_id))
        step = found.setdefault(key, Step(row.change, catalog.cards.get(row.card_id or 0), []))
        step.differences.extend(differences(MODELS[row.model], before, after, catalog))
    return list(found.values())


def worth_saying(whole_row: dict[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in whole_row.items() if name != "card_id" and value is not False}


def history_of(card: Card, catalog: Catalog) -> list[Step]:
    rows = RowChange.objects.filter(card_id=card.pk).select_related("change__author")
    return steps(rows.order_by("-change", "pk")[:RECENT_ROWS], catalog)
