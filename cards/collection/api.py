from collections.abc import Callable
from typing import Any

from django.db.models import F
from django.http import HttpResponse
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import OpenApiParameter, extend_schema, extend_schema_view
from rest_framework import serializers, status
from rest_framework.generics import ListAPIView
from rest_framework.parsers import MultiPartParser
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.requests import api_user
from cards.catalog import current_catalog
from cards.collection import ledger
from cards.collection.counting import add_copies, set_copies
from cards.collection.forms import tidy_note
from cards.collection.models import MAX_NOTE, MAX_QUANTITY, Change, Condition, Holding
from cards.collection.naming import typed_printing
from cards.collection.sheets import collection_download, import_collection
from cards.search.finding import cards_found_by
from cards.tables.reading import uploaded_bytes
from cards.tables.writing import CONTENT_TYPES


class HoldingSerializer(serializers.Serializer[Any]):
    number = serializers.CharField(max_length=200, help_text="That of the printing.")
    quantity = serializers.IntegerField(min_value=0, max_value=MAX_QUANTITY)
    foil = serializers.BooleanField(default=False)
    condition = serializers.ChoiceField(Condition.values, default="", allow_blank=True)
    note = serializers.CharField(max_length=MAX_NOTE, required=False, allow_blank=True)

    def validate_note(self, note: str) -> str:
        return tidy_note(note)


class CountedSerializer(HoldingSerializer):
    change = serializers.IntegerField(allow_null=True, help_text="What to undo. Null if nothing changed.")


class CollectionUploadSerializer(serializers.Serializer[Any]):
    file = serializers.FileField(help_text="CSV, TSV, XLSX or JSON.")
    replace = serializers.BooleanField(default=False)
    preview = serializers.BooleanField(default=False, help_text="Give the outcome, and save nothing.")


class CollectionImportSerializer(serializers.Serializer[Any]):
    added = serializers.IntegerField()
    removed = serializers.IntegerField()
    total = serializers.IntegerField()
    uncounted_rows = serializers.IntegerField()
    ignored_headings = serializers.ListField(child=serializers.CharField())
    change = serializers.IntegerField(allow_null=True)


@extend_schema_view(get=extend_schema(parameters=[OpenApiParameter("q", str, description="A search.")]))
class Holdings(ListAPIView[Holding]):
    """Your copies of each printing, by finish and condition."""

    serializer_class = HoldingSerializer
    queryset = Holding.objects.none()

    def get_queryset(self) -> Any:
        user = api_user(self.request)
        holdings = user.holdings.order_by("printing_id", "foil", "condition")
        if query := self.request.query_params.get("q"):
            cards = cards_found_by(current_catalog(), query, user)
            holdings = holdings.filter(printing__card__in=[card.id for card in cards])
        return holdings.values("quantity", "foil", "condition", "note", number=F("printing__number"))

    @extend_schema(responses=CountedSerializer)
    def post(self, request: Request) -> Response:
        """Adds copies."""
        return self.count(request, add_copies)

    @extend_schema(responses=CountedSerializer)
    def put(self, request: Request) -> Response:
        """Sets how many you own of one printing, finish and condition."""
        return self.count(request, set_copies)

    def count(self, request: Request, write: Callable[..., Change | None]) -> Response:
        serializer = HoldingSerializer(data=request.data)
        serializer.is_valid(raise_exception=True)
        user, given = api_user(request), serializer.validated_data
        printing = typed_printing(current_catalog(), given.pop("number"))
        change = write(user, printing, **given)
        held = ledger.Draft(user, [printing.pk])[ledger.Pile(printing.pk, given["foil"], given["condition"])]
        return Response(
            {"number": printing.number, **given, **held._asdict(), "change": change and change.pk}
        )


class Import(APIView):
    """Adds a table to your collection, or replaces the collection with it. All or nothing."""

    parser_classes = [MultiPartParser]

    @extend_schema(request=CollectionUploadSerializer, responses=CollectionImportSerializer)
    def post(self, request: Request) -> Response:
        serializer = CollectionUploadSerializer(data=request.data)
        serializer.is_valid(raise_exception=True)
        options = serializer.validated_data
        upload = options.pop("file")
        outcome = import_collection(
            api_user(request), current_catalog(), uploaded_bytes(upload), upload.name, **options
        )
        return Response(outcome.summary())


class Export(APIView):
    """Your whole collection, as a table."""

    @extend_schema(
        parameters=[OpenApiParameter("kind", location="path", enum=list(CONTENT_TYPES))],
        responses={(200, content_type): OpenApiTypes.BINARY for content_type in CONTENT_TYPES.values()},
    )
    def get(self, request: Request, kind: str) -> HttpResponse:
        return collection_download(api_user(request), current_catalog(), kind)

    def perform_content_negotiation(self, request: Request, force: bool = False) -> Any:
        return super().perform_content_negotiation(request, force=True)


class Undo(APIView):
    """Takes back one change, and leaves later ones standing."""

    @extend_schema(request=None, responses={204: None})
    def post(self, request: Request, pk: int) -> Response:
        ledger.undo(api_user(request), pk)
        return Response(status=status.HTTP_204_NO_CONTENT)
