"""What an address names in the catalog, or a 404."""

from collections.abc import Mapping
from typing import TypeVar

from django.http import Http404

Found = TypeVar("Found")


def by_id(rows: Mapping[int, Found], pk: int) -> Found:
    if pk not in rows:
        raise Http404
    return rows[pk]


def by_parameter(rows: Mapping[int, Found], text: str | None) -> Found | None:
    """`None` if the parameter was left empty."""
    if not text:
        return None
    return by_id(rows, int(text) if text.isdecimal() and len(text) < 20 else 0)
