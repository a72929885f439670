"""Between a form's errors and `InputError`, in both directions."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django.forms import BaseForm, ValidationError

from cards.errors import InputError


def cleaned(form: BaseForm) -> dict[str, Any]:
    """The data of a form that is not shown again when it is wrong."""
    if not form.is_valid():
        raise InputError(
            *(f"{field.label}: {error}" for field in form for error in field.errors),
            *map(str, form.non_field_errors()),
        )
    return form.cleaned_data


@contextmanager
def as_validation() -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise ValidationError(list(error.problems)) from error
