"""What every API endpoint has in common: reading JSON, paging, and how a refusal is worded."""

from collections.abc import Iterator, Mapping
from typing import IO, Any

import msgspec
from django.utils.translation import gettext as _
from rest_framework import parsers, status
from rest_framework.exceptions import ParseError, ValidationError
from rest_framework.pagination import PageNumberPagination
from rest_framework.response import Response
from rest_framework.settings import api_settings

from cards.errors import InputError
from config.error_pages import SIZE_ERRORS, TOO_LARGE

MAX_JSON_DEPTH = 20


class Pagination(PageNumberPagination):
    page_size = 50
    page_size_query_param = "page_size"
    max_page_size = 200


class JSONParser(parsers.JSONParser):
    """Unlike the standard one, it refuses deep nesting, half of a surrogate pair, and infinite numbers."""

    def parse(
        self, stream: IO[Any], media_type: str | None = None, parser_context: Mapping[str, Any] | None = None
    ) -> Any:
        too_deep = ParseError(_("The JSON is nested too deeply."))
        try:
            document = msgspec.json.decode(stream.read())
        except RecursionError as error:
            raise too_deep from error
        except (msgspec.DecodeError, UnicodeError) as error:
            raise ParseError(_("This is not valid JSON (%(cause)s).") % {"cause": error}) from error
        if is_deeper_than(MAX_JSON_DEPTH, document):
            raise too_deep
        return document


def is_deeper_than(levels: int, value: object) -> bool:
    if not isinstance(value, dict | list):
        return False
    parts = value.values() if isinstance(value, dict) else value
    return levels == 0 or any(is_deeper_than(levels - 1, part) for part in parts)


def handle_exception(error: Exception, context: dict[str, Any]) -> Response | None:
    """Every refusal has an `error` in words. One of a form also has the same by field."""
    # Importing the views loads the parser and the pagination above.
    from rest_framework.views import exception_handler

    if isinstance(error, InputError):
        return Response({"error": str(error)}, status.HTTP_400_BAD_REQUEST)
    if isinstance(error, SIZE_ERRORS):
        return Response({"error": TOO_LARGE}, status.HTTP_413_REQUEST_ENTITY_TOO_LARGE)
    if reply := exception_handler(error, context):
        if isinstance(error, ValidationError):
            reply.data = {"error": "\n".join(sentences(reply.data)), "fields": reply.data}
        else:
            reply.data = {"error": reply.data["detail"]}
    return reply


def sentences(problems: object, place: tuple[str, ...] = ()) -> Iterator[str]:
    if isinstance(problems, dict):
        for name, inner in problems.items():
            is_general = name == api_settings.NON_FIELD_ERRORS_KEY
            yield from sentences(inner, place if is_general else (*place, str(name)))
    elif isinstance(problems, list):
        for inner in problems:
            yield from sentences(inner, place)
    else:
        yield f"{'.'.join(place)}: {problems}" if place else str(problems)
