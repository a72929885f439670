"""What the photo pages are told, checked."""

from collections import Counter
from typing import Any

import msgspec
from django import forms
from django.http import QueryDict
from django.utils.translation import gettext as _

from cards.catalog import Catalog
from cards.errors import InputError
from cards.images.cropping import USUAL_GAP_MM, Crop, Point, can_be_a_card
from cards.images.models import Grid
from cards.models import Printing

MAX_GAP_MM = 15


class UploadForm(forms.Form):
    photo = forms.FileField(allow_empty_file=True)
    grid = forms.TypedChoiceField(choices=Grid.choices, coerce=int)


class CropForm(forms.Form):
    corners = forms.CharField(max_length=400)
    grid = forms.TypedChoiceField(choices=Grid.choices, coerce=int)
    gap = forms.FloatField(min_value=0, max_value=MAX_GAP_MM, required=False)


def checked(form: forms.Form) -> dict[str, Any]:
    if not form.is_valid():
        raise InputError(*(f"{name}: {errors[0]}" for name, errors in form.errors.items()))
    return form.cleaned_data


def read_crop(fields: QueryDict) -> Crop:
    given = checked(CropForm(fields))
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
