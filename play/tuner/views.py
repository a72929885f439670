import re
from collections import Counter
from typing import Any

from django.contrib import messages
from django.core.paginator import Paginator
from django.db.models import QuerySet
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from accounts.requests import UserRequest
from cards.catalog import Catalog, current_catalog
from cards.collection.owned import owned_counts
from cards.errors import InputError
from decks.access import own_deck
from decks.contents import contents_of
from play.jobs.submitting import discard, expect_job
from play.lab.bench import Bench
from play.lab.conditions import changed_decks
from play.tuner.applying import apply_to_deck, save_as_new_deck
from play.tuner.forms import BuildForm, DeckForm, TuningForm
from play.tuner.models import Tuning
from play.tuner.planning import obstacles
from play.tuner.rounds import Round

RUNS_A_PAGE = 5

with_form = require_http_methods(["GET", "HEAD", "POST"])


def posted(request: UserRequest) -> Any:
    return request.POST if request.method == "POST" else None


def own_tuning(request: UserRequest, run_id: int) -> Tuning:
    return get_object_or_404(Tuning.objects.owned_by(request.user), pk=run_id)


def start_or_show(
    request: UserRequest, template: str, form: TuningForm | None, runs: QuerySet[Tuning], **context: Any
) -> HttpResponse:
    if form and (tuning := form.start()):
        return redirect(tuning)
    like = request.GET.get("like", "")
    if form and re.fullmatch("[0-9]{1,18}", like) and (earlier := runs.filter(pk=like).first()):
        form.fill_in(earlier.job.work(Round).search.task)
    expect_job()
    page, catalog = Paginator(runs, RUNS_A_PAGE).get_page(request.GET.get("page")), current_catalog()
    context |= {"form": form, "page": page, "runs": [(run, run.outcome(catalog)) for run in page]}
    return render(request, template, context, status=400 if request.method == "POST" else 200)


@with_form
def deck(request: UserRequest, deck_id: int) -> HttpResponse:
    deck = own_deck(request, deck_id)
    bench = Bench(request.user, current_catalog(), str(deck.pk))
    assert bench.subject
    problems = obstacles(bench.subject.contents)
    form = None if problems else DeckForm(bench, bench.subject, posted(request))
    runs = Tuning.objects.owned_by(request.user).filter(deck=deck)
    title = bench.subject.contents.title()
    return start_or_show(
        request, "tuner/deck.html", form, runs, deck=deck, problems=problems, deck_title=title
    )


@with_form
def build(request: UserRequest) -> HttpResponse:
    catalog = current_catalog()
    owned = copies_by_title(owned_counts(request.user), catalog)
    titles = {str(pk): catalog.titles[pk] for pk, _copies in owned.most_common()}
    title = titles.get(request.GET.get("title", "")) or next(iter(titles.values()), None)
    form = BuildForm(request.user, catalog, title, posted(request)) if title else None
    runs = Tuning.objects.owned_by(request.user)
    return start_or_show(request, "tuner/build.html", form, runs, titles=titles.values(), owned=owned)


def copies_by_title(owned: dict[int, int], catalog: Catalog) -> Counter[int]:
    """Every title that has cards, owned or not."""
    copies: Counter[int] = Counter()
    for card in catalog.cards.values():
        copies[card.title_id] += owned.get(card.pk, 0)
    return copies


@require_safe
def run(request: UserRequest, run_id: int) -> HttpResponse:
    tuning, catalog = own_tuning(request, run_id), current_catalog()
    outcome, deck = tuning.outcome(catalog), tuning.own_deck(tuning.deck_id)
    today = contents_of(deck, catalog) if deck else None
    context = {
        "run": tuning,
        "outcome": outcome,
        "deck": deck,
        "is_unchanged": today and outcome.matches(today, outcome.task.space.original),
        "is_applied": today and outcome.has_suggestion and outcome.matches(today, outcome.build),
        "owned": owned_counts(request.user) if outcome.has_suggestion else None,
        "changed_opponents": changed_decks([outcome.comparison], request.user, catalog)[0],
    }
    return render(request, "tuner/run.html", context)


@require_POST
def apply(request: UserRequest, run_id: int) -> HttpResponse:
    tuning, catalog = own_tuning(request, run_id), current_catalog()
    try:
        if "copy" in request.POST:
            return redirect(save_as_new_deck(tuning, catalog))
        deck = apply_to_deck(tuning, catalog)
    except InputError as error:
        messages.error(request, str(error))
        return redirect(tuning)
    messages.success(request, _("The tuner’s changes are in. Undo takes them back."))
    return redirect(deck)


@require_POST
def delete(request: UserRequest, run_id: int) -> HttpResponse:
    tuning = own_tuning(request, run_id)
    deck = tuning.own_deck(tuning.deck_id)
    discard(tuning.job)
    return redirect("tuner:deck", deck.pk) if deck else redirect("tuner:build")
