"""What the API offers for any model that keeps a `job`."""

from typing import Any

from django.db.models import QuerySet
from drf_spectacular.utils import extend_schema
from rest_framework import mixins, serializers, viewsets
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.requests import api_user
from play.jobs import submitting
from play.jobs.models import RunQuerySet, Status


class RunSerializer(serializers.Serializer[Any]):
    id = serializers.IntegerField()
    status = serializers.CharField(help_text=", ".join(Status.values))
    progress = serializers.FloatField(help_text="From 0 to 1.")
    no_worker = serializers.BooleanField(help_text="It is waiting because no worker is running.")
    error = serializers.CharField(allow_null=True, help_text="Why it failed.")

    def to_representation(self, instance: Any) -> dict[str, Any]:
        job = instance.job
        return {
            "id": instance.pk,
            "status": job.status,
            "progress": job.progress,
            "no_worker": job.lacks_worker,
            "error": job.reason or None,
        }


class RunViewSet(
    mixins.ListModelMixin, mixins.RetrieveModelMixin, mixins.DestroyModelMixin, viewsets.GenericViewSet[Any]
):
    """A subclass adds `create`."""

    lookup_value_converter = "int"

    def get_queryset(self) -> QuerySet[Any]:
        runs = super().get_queryset()
        assert isinstance(runs, RunQuerySet)
        return runs.owned_by(api_user(self.request))

    @extend_schema(request=None)
    @action(["post"], detail=True)
    def cancel(self, request: Request, pk: int) -> Response:
        submitting.cancel(self.get_object().job)
        return self.retrieve(request)

    def perform_destroy(self, instance: Any) -> None:
        submitting.discard(instance.job)
