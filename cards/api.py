from typing import Any

from drf_spectacular.utils import OpenApiParameter, extend_schema, extend_schema_view
from rest_framework import serializers
from rest_framework.generics import ListAPIView, RetrieveAPIView

from accounts.requests import api_user
from cards.catalog import current_catalog
from cards.images.addresses import face_url
from cards.lookups import by_id
from cards.models import Card, Printing
from cards.search.finding import cards_found_by
from cards.vocabulary import Icon


class PrintingSerializer(serializers.Serializer[Printing]):
    id = serializers.IntegerField()
    number = serializers.CharField()
    set = serializers.CharField(allow_null=True)
    rarity = serializers.CharField()
    image = serializers.CharField(help_text="The address of its photo or drawn face.")


class CardSerializer(serializers.ModelSerializer[Card]):
    """A null number or an empty word is unknown."""

    number = serializers.CharField(help_text="That of its first printing.")
    title = serializers.CharField()
    icons = serializers.ListField(child=serializers.ChoiceField(Icon.values))
    missing = serializers.ListField(child=serializers.CharField(), help_text="What it needs to be played.")
    unscripted = serializers.BooleanField(help_text="It has text that games do not simulate.")
    printings = PrintingSerializer(many=True)

    class Meta:
        model = Card
        fields = "__all__"

    def to_representation(self, card: Card) -> dict[str, Any]:
        """Going through the fields one by one would take several times as long as the rest of a request."""
        values = card.stored_values()
        del values["title_id"]
        return {
            "id": card.pk,
            "number": card.number,
            "title": card.title.name,
            **values,
            "missing": card.missing_fields,
            "unscripted": card.nameless_definition.is_unscripted,
            "printings": [
                {
                    "id": printing.pk,
                    "number": printing.number,
                    "set": printing.set.name if printing.set else None,
                    "rarity": printing.rarity,
                    "image": face_url(printing, "large"),
                }
                for printing in card.all_printings
            ],
        }


@extend_schema_view(get=extend_schema(parameters=[OpenApiParameter("q", str, description="A search.")]))
class CardList(ListAPIView[Card]):
    """The cards that a search finds. A bad search is answered with 400 and the reason."""

    serializer_class = CardSerializer
    queryset = Card.objects.none()

    def get_queryset(self) -> Any:
        query = self.request.query_params.get("q", "")
        return cards_found_by(current_catalog(), query, api_user(self.request))


class CardDetail(RetrieveAPIView[Card]):
    serializer_class = CardSerializer
    queryset = Card.objects.none()

    def get_object(self) -> Card:
        return by_id(current_catalog().cards, self.kwargs["pk"])
