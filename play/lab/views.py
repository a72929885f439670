from typing import Any

from django.core.paginator import Paginator
from django.db.models import QuerySet
from django.http import Http404, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from accounts.requests import UserRequest
from cards.catalog import Catalog, current_catalog
from cards.tables.writing import table_download
from decks.models import Deck
from engine.unlimited.batch import watch_game
from play.jobs.submitting import discard, expect_job
from play.lab import conditions
from play.lab.bench import Bench
from play.lab.forms import FORMS, GoldfishForm, MatchupForm
from play.lab.models import Simulation
from play.lab.reports import Report, report_on
from play.table.replays import store_replay

RUNS_A_PAGE = 10


def listed(request: UserRequest, runs: QuerySet[Simulation], catalog: Catalog) -> dict[str, Any]:
    page = Paginator(runs, RUNS_A_PAGE).get_page(request.GET.get("page"))
    reports = [report_on(run, catalog) for run in page]
    changes = conditions.changed_decks(
        [each.simulation.experiment for each in reports], request.user, catalog
    )
    return {"page": page, "runs": list(zip(reports, changes, strict=True))}


def own_run(request: UserRequest, run_id: int) -> Simulation:
    return get_object_or_404(Simulation.objects.owned_by(request.user), pk=run_id)


def own_report(request: UserRequest, run_id: int) -> Report:
    return report_on(own_run(request, run_id), current_catalog())


@require_safe
def home(request: UserRequest) -> HttpResponse:
    runs = Simulation.objects.owned_by(request.user)
    return render(request, "lab/home.html", listed(request, runs, current_catalog()))


@require_safe
def deck(request: UserRequest, deck_id: int) -> HttpResponse:
    subject, catalog = get_object_or_404(Deck.objects.owned_by(request.user), pk=deck_id), current_catalog()
    bench = Bench(request.user, catalog, str(deck_id))
    assert bench.subject
    expect_job()
    context = {
        "deck": subject,
        "problems": bench.subject.problems(),
        "forms": [GoldfishForm(bench), MatchupForm(bench)],
    }
    runs = Simulation.objects.owned_by(request.user).filter(deck=subject)
    return render(request, "lab/deck.html", context | listed(request, runs, catalog))


@require_http_methods(["GET", "HEAD", "POST"])
def new(request: UserRequest, kind: str) -> HttpResponse:
    if kind not in FORMS:
        raise Http404
    posted = request.POST if request.method == "POST" else None
    bench = Bench(request.user, current_catalog(), (posted or request.GET).get("deck", ""))
    form = FORMS[kind](bench, posted)
    if simulation := form.start():
        return redirect(simulation)
    expect_job()
    return render(request, "lab/new.html", {"form": form}, status=400 if form.is_bound else 200)


@require_safe
def again(request: UserRequest, run_id: int) -> HttpResponse:
    """The form of an earlier run, for the decks as they are today."""
    earlier = own_run(request, run_id)
    form = FORMS[earlier.kind](Bench(request.user, current_catalog(), earlier.experiment.entrants[0].key))
    form.fill_in(earlier.experiment)
    expect_job()
    return render(request, "lab/new.html", {"form": form})


@require_safe
def run(request: UserRequest, run_id: int) -> HttpResponse:
    report = own_report(request, run_id)
    simulation = report.simulation
    context = {
        "report": report,
        "run": simulation,
        "deck": Deck.objects.owned_by(request.user).filter(pk=simulation.deck_id or 0).first(),
        "facts": conditions.facts(simulation.experiment),
        "warnings": conditions.warnings(simulation.experiment),
        "changed": conditions.changed_decks([simulation.experiment], request.user, report.catalog)[0],
    }
    return render(request, "lab/run.html", context)


@require_safe
def download(request: UserRequest, run_id: int, name: str) -> HttpResponse:
    sheet = own_report(request, run_id).sheets.get(name)
    if sheet is None:
        raise Http404
    return table_download(f"run-{run_id}-{name}", "csv", sheet.headings, sheet.plain_rows())


@require_POST
def sample(request: UserRequest, run_id: int, outcome: str) -> HttpResponse:
    found = own_report(request, run_id).samples().get(outcome)
    if found is None:
        raise Http404
    return redirect(store_replay(request.user, watch_game(found.matchup, found.game), found.names))


@require_POST
def delete(request: UserRequest, run_id: int) -> HttpResponse:
    discard(own_run(request, run_id).job)
    return redirect("lab:home")
