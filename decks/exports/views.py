from typing import Any

from django.contrib.auth.decorators import login_not_required
from django.contrib.auth.models import AnonymousUser
from django.http import Http404, HttpRequest, HttpResponse, QueryDict
from django.shortcuts import render
from django.utils.http import content_disposition_header
from django.views.decorators.http import require_safe
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework.request import Request
from rest_framework.views import APIView

from accounts.models import User
from accounts.requests import UserRequest
from cards.catalog import current_catalog
from decks.access import contents_seen_by, own_deck, visible_deck
from decks.contents import contents_of
from decks.exports.formats import FORMATS, export
from decks.exports.job import MAX_CARDS
from decks.exports.options import OptionsSerializer, job_for
from decks.exports.printouts import cards_to_print
from decks.lists import write_list


@require_safe
def choices(request: UserRequest, pk: int) -> HttpResponse:
    deck = own_deck(request, pk)
    contents = contents_of(deck, current_catalog())
    context = {
        "deck": deck,
        "text": write_list(contents),
        "total": contents.copies_needed().total(),
        "max_cards": MAX_CARDS,
        "lacking": len(cards_to_print(job_for(str(deck), contents, request.user, {"missing": True}))),
    }
    return render(request, "exports/deck.html", context)


@login_not_required
@require_safe
def download(request: HttpRequest, pk: int, kind: str) -> HttpResponse:
    return exported_file(request.user, pk, kind, request.GET)


def exported_file(user: User | AnonymousUser, pk: int, kind: str, query: QueryDict) -> HttpResponse:
    if kind not in FORMATS:
        raise Http404
    deck = visible_deck(user, pk, query.get("key", ""))
    job = job_for(str(deck), contents_seen_by(user, deck, current_catalog()), user, query)
    reply = HttpResponse(export(job, kind), FORMATS[kind].content_type)
    # The picture is shown in pages and link previews.
    disposition = content_disposition_header(kind != "png", job.file_stem + FORMATS[kind].ending)
    reply["Content-Disposition"] = str(disposition)
    return reply


class ExportView(APIView):
    """A deck that you may see, as a file."""

    def perform_content_negotiation(self, request: Request, force: bool = False) -> Any:
        # The address decides the type, whatever the client says that it accepts.
        return super().perform_content_negotiation(request, force=True)

    @extend_schema(
        operation_id="decks_export",
        parameters=[
            OpenApiParameter("kind", location="path", enum=list(FORMATS)),
            OpenApiParameter("key", description="The share key of someone else’s unlisted deck."),
            OptionsSerializer,
        ],
        responses={(200, each.content_type): OpenApiTypes.BINARY for each in FORMATS.values()},
    )
    def get(self, request: Request, pk: int, kind: str) -> HttpResponse:
        return exported_file(request.user, pk, kind, request.query_params)
