from typing import Any

from django.db.models import QuerySet
from drf_spectacular.utils import extend_schema
from rest_framework import serializers, status, viewsets
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.requests import api_user
from cards.catalog import current_catalog
from decks.access import contents_seen_by
from decks.contents import Contents, contents_of
from decks.editing import editing
from decks.glances import legality_of
from decks.lifecycle import create_deck, delete_deck, tidy_name, tidy_tags
from decks.lists import MAX_LIST_BYTES, read_list, read_titled_list, write_list
from decks.models import MAX_NAME, MAX_NOTES, MAX_TAG, MAX_TAGS, Cause, Deck, Zone
from decks.verdicts import verdict_json


class RemarkSerializer(serializers.Serializer[Any]):
    code = serializers.CharField()
    message = serializers.CharField()
    cards = serializers.ListField(child=serializers.CharField())


class VerdictSerializer(serializers.Serializer[Any]):
    legal = serializers.BooleanField(allow_null=True, help_text="Null when too little is known of a card.")
    problems = RemarkSerializer(many=True)
    advice = RemarkSerializer(many=True)
    battle_cards = serializers.IntegerField()
    character_cards = serializers.IntegerField()
    costumes = serializers.IntegerField()


class DeckLineSerializer(serializers.Serializer[Any]):
    zone = serializers.ChoiceField(Zone.choices)
    number = serializers.CharField()
    name = serializers.CharField()
    count = serializers.IntegerField()


class DeckSummarySerializer(serializers.Serializer[Any]):
    id = serializers.IntegerField()
    name = serializers.CharField()
    tags = serializers.ListField(child=serializers.CharField())
    revision = serializers.IntegerField()
    updated = serializers.DateTimeField()
    legal = serializers.BooleanField(allow_null=True)


class DeckSerializer(DeckSummarySerializer):
    notes = serializers.CharField()
    text = serializers.CharField()
    lines = DeckLineSerializer(many=True)
    verdict = VerdictSerializer()


class DeckListSerializer(serializers.Serializer[Any]):
    text = serializers.CharField(
        max_length=MAX_LIST_BYTES, allow_blank=True, trim_whitespace=False, help_text="A deck list."
    )


class DeckInputSerializer(DeckListSerializer):
    name = serializers.CharField(max_length=MAX_NAME, required=False)
    notes = serializers.CharField(max_length=MAX_NOTES, required=False, allow_blank=True)
    tags = serializers.ListField(
        child=serializers.CharField(max_length=MAX_TAG), max_length=MAX_TAGS, required=False
    )


def validated(serializer: serializers.Serializer[Any]) -> dict[str, Any]:
    serializer.is_valid(raise_exception=True)
    return dict(serializer.validated_data)


class DeckViewSet(viewsets.GenericViewSet[Deck]):
    """Your own decks. Starter decks and public ones can be read too."""

    queryset = Deck.objects.none()
    serializer_class = DeckSerializer
    lookup_value_converter = "int"

    def get_queryset(self) -> QuerySet[Deck]:
        user = api_user(self.request)
        decks = Deck.objects.visible_to(user) if self.action == "retrieve" else Deck.objects.owned_by(user)
        return decks.order_by("-updated", "-pk")

    @extend_schema(responses=DeckSummarySerializer(many=True))
    def list(self, request: Request) -> Response:
        decks = self.paginate_queryset(self.get_queryset()) or []
        legality = legality_of(decks, current_catalog())
        summaries = [self.summary(deck) | {"legal": legality[deck.pk]} for deck in decks]
        return self.get_paginated_response(DeckSummarySerializer(summaries, many=True).data)

    def retrieve(self, request: Request, pk: int) -> Response:
        deck = self.get_object()
        return self.reply(deck, contents_seen_by(request.user, deck, current_catalog()))

    @extend_schema(request=DeckInputSerializer, responses={201: DeckSerializer})
    def create(self, request: Request) -> Response:
        given = validated(DeckInputSerializer(data=request.data))
        title, contents = read_titled_list(given.pop("text"), current_catalog())
        deck = create_deck(api_user(request), given.pop("name", title), contents, **given)
        return self.reply(deck, contents, status.HTTP_201_CREATED)

    @extend_schema(request=DeckInputSerializer)
    def partial_update(self, request: Request, pk: int) -> Response:
        """Changes the given fields, as one edit in the deck's history."""
        deck, catalog = self.get_object(), current_catalog()
        given = validated(DeckInputSerializer(data=request.data, partial=True))
        contents = read_list(given.pop("text"), catalog) if "text" in given else None
        if "name" in given:
            given["name"] = tidy_name(given["name"])
        if "tags" in given:
            given["tags"] = tidy_tags(given["tags"])
        with editing(deck) as editor:
            editor.commit(given | (editor.replaced_by(contents) if contents else {}), Cause.EDIT)
        return self.reply(deck, contents_of(deck, catalog))

    def destroy(self, request: Request, pk: int) -> Response:
        """The deck can be brought back from the list of deleted decks."""
        delete_deck(self.get_object())
        return Response(status=status.HTTP_204_NO_CONTENT)

    @extend_schema(request=DeckListSerializer, responses=VerdictSerializer)
    @action(["post"], detail=False)
    def validate(self, request: Request) -> Response:
        contents = read_list(validated(DeckListSerializer(data=request.data))["text"], current_catalog())
        return Response(verdict_json(contents, api_user(request)))

    def summary(self, deck: Deck) -> dict[str, Any]:
        tags = deck.tags if deck.owner_id == self.request.user.pk else []
        return {"id": deck.pk, "name": deck, "tags": tags, "revision": deck.revision, "updated": deck.updated}

    def reply(self, deck: Deck, contents: Contents, code: int = status.HTTP_200_OK) -> Response:
        verdict = verdict_json(contents, api_user(self.request))
        whole = self.summary(deck) | {
            "legal": verdict["legal"],
            "notes": deck.about,
            "text": write_list(contents),
            "lines": [
                {"zone": line.zone, "number": line.printing.number, "name": line.card, "count": line.copies}
                for line in contents.lines
            ],
            "verdict": verdict,
        }
        return Response(DeckSerializer(whole).data, code)
