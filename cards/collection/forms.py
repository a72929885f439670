from typing import Any

from django import forms

from cards.errors import InputError


def cleaned(form: forms.BaseForm) -> dict[str, Any]:
    """The data of a form that is not shown again when it is wrong."""
    if not form.is_valid():
        raise InputError(
            *(f"{field.label}: {error}" for field in form for error in field.errors),
            *map(str, form.non_field_errors()),
        )
    return form.cleaned_data
