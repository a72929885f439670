from typing import Any

from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema
from rest_framework import serializers, status
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.models import User
from accounts.requests import api_user
from cards.catalog import Catalog, current_catalog
from cards.collection.owned import owned_counts
from cards.errors import InputError
from decks.api import validated
from decks.models import MAX_LINES
from engine.unlimited.table_rules import TableRules
from play.bots import DEFAULT_BOT
from play.jobs.api import RunSerializer, RunViewSet
from play.lab.api import TableRulesSerializer, deck_id, visible_contenders
from play.opponents import default_opponents
from play.seeds import MAX_SEED
from play.tuner import planning
from play.tuner.applying import apply_to_deck, save_as_new_deck
from play.tuner.models import Tuning
from play.tuner.outcome import Outcome, Swap
from play.tuner.rounds import Round


class TuningInputSerializer(serializers.Serializer[Any]):
    deck = deck_id(
        required=False, help_text="It is improved if it can play, and completed if it lacks cards."
    )
    title = serializers.CharField(required=False, help_text="In place of a deck: builds one of this title.")
    opponents = serializers.ListField(
        child=deck_id(), max_length=planning.MAX_OPPONENTS, default=list, help_text="By default, the title's."
    )
    owned_only = serializers.BooleanField(default=False)
    locked = serializers.ListField(
        child=serializers.CharField(),
        max_length=MAX_LINES,
        default=list,
        help_text="Numbers of cards to keep.",
    )
    most_changes = serializers.IntegerField(min_value=1, max_value=planning.MAX_CHANGES, required=False)
    seconds = serializers.IntegerField(
        min_value=1, max_value=planning.MAX_SECONDS, default=planning.DEFAULT_SECONDS
    )
    seed = serializers.IntegerField(min_value=0, max_value=MAX_SEED, required=False)
    vs_bot = serializers.ChoiceField(planning.OPPONENT_BOTS, default=DEFAULT_BOT)
    rules = TableRulesSerializer(required=False)


class SwapSerializer(serializers.Serializer[Swap]):
    zone = serializers.CharField()
    number = serializers.CharField()
    copies = serializers.IntegerField()


class EstimateSerializer(serializers.Serializer[Any]):
    value = serializers.FloatField()
    low = serializers.FloatField(help_text="With `high`, the 95% interval.")
    high = serializers.FloatField()


class TuningResultSerializer(serializers.Serializer[Outcome]):
    found = serializers.BooleanField(source="has_suggestion", help_text="Whether there is a deck to apply.")
    added = SwapSerializer(many=True)
    removed = SwapSerializer(many=True)
    win_rate = EstimateSerializer(help_text="Of the deck with these swaps, on fresh seeds.")
    gain = EstimateSerializer(
        source="confirmed_gain",
        allow_null=True,
        help_text="Over the deck as it was, or one filled by rule of thumb. Null unless surely above 0.",
    )
    games = serializers.IntegerField(source="win_rate.games", help_text="The fresh games behind `win_rate`.")
    seed = serializers.IntegerField(source="task.conditions.seed")
    bot = serializers.CharField(source="task.conditions.bot")
    vs_bot = serializers.CharField(source="task.conditions.vs_bot")
    rules = TableRulesSerializer(source="task.conditions.rules")
    unscripted = serializers.ListField(
        child=serializers.CharField(), help_text="Cards whose text was ignored."
    )
    left_out = serializers.IntegerField(source="task.left_out", help_text="Cards too little known to try.")


class TuningSerializer(RunSerializer):
    goal = serializers.CharField(help_text="improve, complete, build")
    deck = serializers.IntegerField(allow_null=True)
    result = TuningResultSerializer(allow_null=True, help_text="Null until it is done.")

    def to_representation(self, instance: Tuning) -> dict[str, Any]:
        outcome = instance.outcome(current_catalog())
        return super().to_representation(instance) | {
            "goal": outcome.task.goal,
            "deck": instance.deck_id,
            "result": TuningResultSerializer(outcome).data if outcome.duels else None,
        }


class ApplyingSerializer(serializers.Serializer[Any]):
    copy = serializers.BooleanField(default=False, help_text="Save a new deck, and leave the old one alone.")


class AppliedSerializer(serializers.Serializer[Any]):
    deck = serializers.IntegerField()


def plan(given: dict[str, Any], user: User, catalog: Catalog) -> Round[Any]:
    if ("deck" in given) == ("title" in given):
        raise InputError(_("Give either a deck or a title."))
    deck = visible_contenders([given["deck"]], user, catalog)[0] if "deck" in given else None
    title = planning.title_to_tune(deck) if deck else planning.title_named(given["title"], catalog)
    besides = [deck.deck] if deck and deck.deck else []
    wishes = planning.Wishes.among(
        given,
        opponents=visible_contenders(given["opponents"], user, catalog)
        or default_opponents(title, catalog, user, besides=besides),
        owned=owned_counts(user) if given["owned_only"] else None,
        locked=planning.cards_numbered(given["locked"], catalog),
        rules=TableRules(**given.get("rules", {})),
    )
    return (
        planning.plan_tuning(deck, wishes, catalog)
        if deck
        else planning.plan_building(title, wishes, catalog)
    )


class TuningViewSet(RunViewSet):
    """Your runs of the tuner."""

    queryset = Tuning.objects.all()
    serializer_class = TuningSerializer

    @extend_schema(request=TuningInputSerializer, responses={202: TuningSerializer})
    def create(self, request: Request) -> Response:
        """Queues a run, on any deck that you can see."""
        user, given = api_user(request), validated(TuningInputSerializer(data=request.data))
        tuning = Tuning.start(user, plan(given, user, current_catalog()))
        return Response(TuningSerializer(tuning).data, status.HTTP_202_ACCEPTED)

    @extend_schema(request=ApplyingSerializer, responses=AppliedSerializer)
    @action(["post"], detail=True)
    def apply(self, request: Request, pk: int) -> Response:
        """Makes the swaps, as one edit. If the deck has changed since, only a copy is allowed."""
        tuning, given = self.get_object(), validated(ApplyingSerializer(data=request.data))
        deck = (save_as_new_deck if given["copy"] else apply_to_deck)(tuning, current_catalog())
        return Response({"deck": deck.pk})
