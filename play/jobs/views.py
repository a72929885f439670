from django.http import HttpResponse
from django.shortcuts import get_object_or_404
from django.views.decorators.http import require_POST

from accounts.requests import UserRequest
from play.jobs import submitting
from play.jobs.models import Job


@require_POST
def cancel(request: UserRequest, job_id: int) -> HttpResponse:
    submitting.cancel(get_object_or_404(Job, owner=request.user, pk=job_id))
    return HttpResponse(status=204)
