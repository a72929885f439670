"""What every API endpoint has in common: paging, and how bad input is answered."""

from typing import Any

from django.core.exceptions import RequestDataTooBig
from rest_framework import status
from rest_framework.pagination import PageNumberPagination
from rest_framework.response import Response
from rest_framework.views import exception_handler

from cards.errors import InputError
from config.error_pages import TOO_LARGE


class Pagination(PageNumberPagination):
    page_size = 50
    page_size_query_param = "page_size"
    max_page_size = 200


def handle_exception(error: Exception, context: dict[str, Any]) -> Response | None:
    if isinstance(error, InputError):
        return Response({"error": str(error)}, status.HTTP_400_BAD_REQUEST)
    if isinstance(error, RequestDataTooBig):
        return Response({"error": TOO_LARGE}, status.HTTP_413_REQUEST_ENTITY_TOO_LARGE)
    return exception_handler(error, context)
