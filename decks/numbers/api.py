from typing import Any

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.requests import api_user
from cards.catalog import current_catalog
from decks.access import visible_deck
from decks.api import validated
from decks.contents import contents_of
from decks.numbers.groups import BattleDeck
from decks.numbers.odds import MAX_AT_LEAST, MAX_GROUPS, Group, odds_by_turn
from engine.unlimited.table_rules import DEFAULT_RULES, MAX_DRAW, TableRules


class OddsGroupSerializer(serializers.Serializer[Any]):
    cards = serializers.CharField(max_length=500, help_text="A card's number or name, or a search.")
    at_least = serializers.IntegerField(min_value=1, max_value=MAX_AT_LEAST, default=1)


class OddsQuestionSerializer(serializers.Serializer[Any]):
    groups = serializers.ListField(child=OddsGroupSerializer(), min_length=1, max_length=MAX_GROUPS)
    draw = serializers.IntegerField(min_value=1, max_value=MAX_DRAW, default=DEFAULT_RULES.draw)
    separate = serializers.BooleanField(default=False, help_text="Count each card for one group only.")


class TurnOddsSerializer(serializers.Serializer[Any]):
    turn = serializers.IntegerField(help_text="Your own turn. 0 is the opening hand.")
    first = serializers.FloatField()
    second = serializers.FloatField()


class Odds(APIView):
    """The chance of having drawn enough of every group by each turn, going first and going second."""

    @extend_schema(request=OddsQuestionSerializer, responses=TurnOddsSerializer(many=True))
    def post(self, request: Request, pk: int) -> Response:
        user, catalog = api_user(request), current_catalog()
        contents = contents_of(visible_deck(user, pk), catalog)
        asked = validated(OddsQuestionSerializer(data=request.data))
        deck = BattleDeck(contents, catalog, user)
        groups = [Group(deck.found_by(each["cards"]).card_ids, each["at_least"]) for each in asked["groups"]]
        turns = odds_by_turn(deck.copies, groups, TableRules(draw=asked["draw"]), separate=asked["separate"])
        return Response(TurnOddsSerializer(turns, many=True).data)
