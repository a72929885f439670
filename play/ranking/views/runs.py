"""Simulations."""

from django.core.paginator import Paginator
from django.db import transaction
from django.db.models import QuerySet
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from accounts.requests import UserRequest
from cards.errors import InputError
from play.jobs.submitting import cancel, expect_job, submit
from play.ranking.findings import findings
from play.ranking.forms import TrialForm
from play.ranking.models import Run, SiteRoster
from play.ranking.trials import Trial
from play.ranking.wording import BOT_NAMES

RUNS_A_PAGE = 10


def own_runs(request: UserRequest) -> QuerySet[Run]:
    return Run.objects.filter(job__owner=request.user).select_related("job").order_by("-pk")


@require_http_methods(["GET", "HEAD", "POST"])
def home(request: UserRequest) -> HttpResponse:
    form = TrialForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        games, seed = form.cleaned_data["games"], form.cleaned_data["seed"]
        trial = Trial.of(form.chosen(), SiteRoster.current().roster, games, seed, genocide=[False, True])
        try:
            with transaction.atomic():
                return redirect(Run.objects.create(job=submit(request.user, trial)))
        except InputError as error:
            form.add_error(None, str(error))
    expect_job()
    page = Paginator(own_runs(request), RUNS_A_PAGE).get_page(request.GET.get("page"))
    context = {"form": form, "page": page, "bot_names": BOT_NAMES}
    return render(request, "ranking/runs.html", context, status=400 if form.is_bound else 200)


@require_safe
def show(request: UserRequest, run_id: int) -> HttpResponse:
    run = get_object_or_404(own_runs(request), pk=run_id)
    tallies = run.job.tally(run.trial)
    context = {"run": run, "findings": findings(run.trial.bots, tallies) if tallies else []}
    return render(request, "ranking/run.html", context)


@require_POST
@transaction.atomic
def delete(request: UserRequest, run_id: int) -> HttpResponse:
    job = get_object_or_404(own_runs(request), pk=run_id).job
    cancel(job)
    job.delete()
    return redirect("ranking:runs")
