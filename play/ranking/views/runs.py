"""Simulations."""

from django.core.paginator import Paginator
from django.db import transaction
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from accounts.requests import UserRequest
from cards.errors import InputError
from play.jobs.submitting import discard, expect_job, submit
from play.ranking.findings import findings
from play.ranking.forms import TrialForm
from play.ranking.models import Run, SiteRoster
from play.ranking.trials import Trial
from play.ranking.wording import BOT_NAMES

RUNS_A_PAGE = 10


def own_run(request: UserRequest, run_id: int) -> Run:
    return get_object_or_404(Run.objects.owned_by(request.user), pk=run_id)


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
    page = Paginator(Run.objects.owned_by(request.user), RUNS_A_PAGE).get_page(request.GET.get("page"))
    context = {"form": form, "page": page, "bot_names": BOT_NAMES}
    return render(request, "ranking/runs.html", context, status=400 if form.is_bound else 200)


@require_safe
def show(request: UserRequest, run_id: int) -> HttpResponse:
    run = own_run(request, run_id)
    tallies = run.job.tally(run.trial)
    context = {"run": run, "findings": findings(run.trial.bots, tallies) if tallies else []}
    return render(request, "ranking/run.html", context)


@require_POST
def delete(request: UserRequest, run_id: int) -> HttpResponse:
    discard(own_run(request, run_id).job)
    return redirect("ranking:runs")
