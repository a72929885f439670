"""What the photo pages are told, checked."""

from collections import Counter
from typing import Any, NamedTuple

import msgspec
from django import forms
from django.http import Http404, QueryDict
from django.utils.translation import gettext as _

from cards.catalog import Catalog
from cards.errors import InputError
from cards.images.cropping import USUAL_GAP_MM, Crop, Point, can_be_a_card
from cards.images.matching import printings_in, still_to_shoot
from cards.images.models import Grid
from cards.models import CardSet, Printing

MAX_GAP_MM = 15


class GridForm(forms.Form):
    grid = forms.TypedChoiceField(choices=Grid.choices, coerce=int)

    def checked(self) -> dict[str, Any]:
        if not self.is_valid():
            raise InputError(*(f"{name}: {errors[0]}" for name, errors in self.errors.items()))
        return self.cleaned_data


class UploadForm(GridForm):
    photo = forms.FileField(allow_empty_file=True)


class CropForm(GridForm):
    corners = forms.CharField(max_length=400)
    gap = forms.FloatField(min_value=0, max_value=MAX_GAP_MM, required=False)

    def crop(self) -> Crop:
        given = self.checked()
        try:
            corners = msgspec.json.decode(given["corners"], type=tuple[Point, Point, Point, Point])
        except msgspec.MsgspecError as error:
            raise InputError(f"corners: {error}") from error
        if not (all(0 <= share <= 1 for corner in corners for share in corner) and can_be_a_card(corners)):
            raise InputError(_("The corners must go round the card without crossing."))
        return Crop(corners, given["grid"], USUAL_GAP_MM if given["gap"] is None else given["gap"])


def printings_numbered(numbers: list[str], count: int, catalog: Catalog) -> list[Printing | None]:
    """One for each card in a photo, with `None` for a blank."""
    numbers = [number.strip() for number in [*numbers, *[""] * count][:count]]
    printings = [catalog.with_number(number) if number else None for number in numbers]
    problems = [
        _("No card has the number “%(number)s”.") % {"number": number[:40]}
        for number, printing in zip(numbers, printings, strict=True)
        if number and not printing
    ] + [
        _("%(number)s is given to more than one pocket.") % {"number": printing.number}
        for printing, times in Counter(printings).items()
        if printing and times > 1
    ]
    if problems or not any(printings):
        raise InputError(*problems or [_("Enter the number of the card in this photo.")])
    return printings


class Progress(NamedTuple):
    """How far through a set the editor is. It travels in the address of each photo page."""

    card_set: CardSet | None
    printings: list[Printing]
    expected: list[Printing]
    query: dict[str, int]

    @classmethod
    def read(cls, given: QueryDict, catalog: Catalog) -> "Progress":
        try:
            query = {name: int(str(given[name])) for name in PROGRESS_PARAMETERS if given.get(name)}
            start, done = (
                catalog.printings[query[name]] if name in query else None for name in ("printing", "after")
            )
            chosen_set = catalog.sets[query["set"]] if "set" in query else None
        except (KeyError, ValueError) as error:
            raise Http404 from error
        anchor = start or done
        card_set = anchor.set if anchor else chosen_set
        printings = printings_in(card_set, catalog) if anchor or card_set else []
        expected = still_to_shoot(printings, anchor, replacing=bool(query.get("replace")))
        return cls(card_set, printings, expected[1:] if done and not start else expected, query)

    def past(self, printing: Printing) -> dict[str, int]:
        """The query once this printing has its photo."""
        return {"after": printing.pk} | ({"replace": 1} if self.query.get("replace") else {})


PROGRESS_PARAMETERS = ("set", "printing", "after", "replace")
