from typing import Any

from django.http import Http404
from drf_spectacular.utils import extend_schema, extend_schema_field
from rest_framework import serializers, status
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.models import User
from accounts.requests import api_user
from cards.catalog import Catalog, current_catalog
from cards.models import MAX_STAT
from decks.api import validated
from decks.models import Deck
from engine.unlimited.bots import BOTS
from engine.unlimited.table_rules import MAX_DRAW, TableRules
from play.bots import DEFAULT_BOT
from play.jobs.api import RunSerializer, RunViewSet
from play.jobs.models import Status
from play.lab import planning
from play.lab.experiments import Series
from play.lab.models import TESTS, Kind, Simulation
from play.opponents import MAX_DUMMY_HITS, Contender, contenders
from play.seeds import MAX_SEED


def deck_id(**options: Any) -> serializers.IntegerField:
    return serializers.IntegerField(min_value=1, max_value=2**63 - 1, **options)


def visible_contenders(ids: list[int], user: User, catalog: Catalog) -> list[Contender]:
    decks = Deck.objects.visible_to(user).in_bulk(ids)
    if decks.keys() != set(ids):
        raise Http404
    return contenders((decks[pk] for pk in ids), catalog)


@extend_schema_field({"type": "string", "enum": list(BOTS)}, component_name="Bot")
class BotField(serializers.ChoiceField):
    def __init__(self) -> None:
        super().__init__(list(BOTS), default=DEFAULT_BOT)


class TableRulesSerializer(serializers.Serializer[Any]):
    draw = serializers.IntegerField(min_value=1, max_value=MAX_DRAW, required=False)
    tie = serializers.ChoiceField(["attacker", "defender"], required=False)
    aerial_defense = serializers.ChoiceField(["aerial", "any"], required=False)
    heavy_extras = serializers.ChoiceField(["gauge", "discard"], required=False)


class SimulationInputSerializer(serializers.Serializer[Any]):
    deck = deck_id()
    vs = deck_id(required=False, allow_null=True, help_text="Without an opponent, it is a goldfish run.")
    opponents = serializers.ListField(
        child=deck_id(),
        max_length=planning.MAX_DECKS,
        required=False,
        help_text="Further decks, for a gauntlet.",
    )
    games = serializers.IntegerField(
        min_value=1, max_value=planning.MAX_GAMES, default=planning.DEFAULT_GAMES
    )
    seed = serializers.IntegerField(min_value=0, max_value=MAX_SEED, required=False)
    bot = BotField()
    vs_bot = BotField()
    first = serializers.ChoiceField(planning.FIRST_CHOICES, default="alternate")
    dummy_df = serializers.IntegerField(min_value=0, max_value=MAX_STAT, default=0)
    dummy_hits = serializers.IntegerField(min_value=0, max_value=MAX_DUMMY_HITS, default=0)
    rules = TableRulesSerializer(required=False)


class SimulationResultSerializer(serializers.Serializer[Any]):
    games = serializers.IntegerField()
    wins = serializers.IntegerField()
    losses = serializers.IntegerField()
    draws = serializers.IntegerField()
    win_reasons = serializers.DictField(child=serializers.IntegerField())
    win_turns = serializers.DictField(
        child=serializers.IntegerField(), help_text="Both players' turns count."
    )
    rules = TableRulesSerializer()
    rules_version = serializers.IntegerField()
    unscripted = serializers.ListField(
        child=serializers.CharField(), help_text="Cards whose text was ignored."
    )
    seed = serializers.IntegerField()
    bot = serializers.CharField()
    vs_bot = serializers.CharField()
    first = serializers.CharField()
    dummy = serializers.DictField(child=serializers.IntegerField(), allow_null=True)


class SimulationSerializer(RunSerializer):
    kind = serializers.CharField()
    deck = serializers.IntegerField(allow_null=True)
    result = SimulationResultSerializer(allow_null=True, help_text="Null until it is done.")
    partial_result = SimulationResultSerializer(
        allow_null=True, help_text="The games so far, unless it is done."
    )

    def to_representation(self, instance: Simulation) -> dict[str, Any]:
        job = instance.job
        series = job.work(Series)
        findings = job.tally(series)
        result = series.result(findings) if findings else None
        return super().to_representation(instance) | {
            "kind": instance.kind,
            "deck": instance.deck_id,
            "result": result if job.status == Status.DONE else None,
            "partial_result": None if job.status == Status.DONE else result,
        }


class SimulationViewSet(RunViewSet):
    """Your goldfish runs, matchups and gauntlets."""

    queryset = Simulation.objects.filter(kind__in=TESTS)
    serializer_class = SimulationSerializer

    @extend_schema(request=SimulationInputSerializer, responses={202: SimulationSerializer})
    def create(self, request: Request) -> Response:
        """Queues a run. Any deck that you can see may play."""
        user, given = api_user(request), validated(SimulationInputSerializer(data=request.data))
        ids = [pk for pk in (given["deck"], given.get("vs"), *given.get("opponents", ())) if pk]
        catalog = current_catalog()
        deck, *opponents = visible_contenders(ids, user, catalog)
        options = planning.Options.among(given | {"rules": TableRules(**given.get("rules", {}))})
        series = planning.plan_test(deck, opponents, options, catalog)
        simulation = Simulation.start(user, Kind.of_test(len(opponents)), series)
        return Response(SimulationSerializer(simulation).data, status.HTTP_202_ACCEPTED)
