from typing import Any

from django.shortcuts import get_object_or_404
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.requests import api_user
from cards.catalog import current_catalog
from decks.api import validated
from decks.contents import contents_of
from decks.lists import write_list
from decks.models import Deck, Visibility
from decks.sharing.code import MAX_LENGTH, code_of, contents_from
from decks.sharing.links import share, visitors_address


class SharingSerializer(serializers.Serializer[Any]):
    visibility = serializers.ChoiceField(Visibility.choices)
    renew = serializers.BooleanField(default=False, write_only=True, help_text="Replace the secret link.")
    link = serializers.URLField(read_only=True)
    code = serializers.CharField(read_only=True)


class DeckCodeSerializer(serializers.Serializer[Any]):
    code = serializers.CharField(max_length=MAX_LENGTH, write_only=True)
    text = serializers.CharField(read_only=True, help_text="The deck list.")


class Sharing(APIView):
    """Who may see one of your decks, its link, and its deck code."""

    serializer_class = SharingSerializer

    def get(self, request: Request, pk: int) -> Response:
        return self.describe(self.own_deck(pk))

    def put(self, request: Request, pk: int) -> Response:
        deck = self.own_deck(pk)
        share(deck, **validated(SharingSerializer(data=request.data)))
        return self.describe(deck)

    def own_deck(self, pk: int) -> Deck:
        return get_object_or_404(Deck.objects.owned_by(api_user(self.request)), pk=pk)

    def describe(self, deck: Deck) -> Response:
        link = self.request.build_absolute_uri(visitors_address(deck))
        code = code_of(contents_of(deck, current_catalog()))
        return Response({"visibility": deck.visibility, "link": link, "code": code})


class DeckCode(APIView):
    """The deck list that a deck code carries."""

    @extend_schema(request=DeckCodeSerializer, responses=DeckCodeSerializer)
    def post(self, request: Request) -> Response:
        code = validated(DeckCodeSerializer(data=request.data))["code"]
        return Response({"text": write_list(contents_from(code, current_catalog()))})
