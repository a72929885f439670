"""Reading what a board's script sends."""

from typing import TypeVar

import msgspec
from django.http import HttpRequest
from django.utils.translation import gettext as _

from cards.errors import InputError

Asked = TypeVar("Asked")


def read_request(request: HttpRequest, shape: type[Asked]) -> Asked:
    """From the JSON of a POST, or else from the query."""
    try:
        if request.method == "POST":
            return msgspec.json.decode(request.body, type=shape)
        return msgspec.convert(request.GET.dict(), shape, strict=False)
    except (ValueError, RecursionError) as error:
        message = _("Dojo could not understand that request: %(cause)s.")
        raise InputError(message % {"cause": error}) from error
