from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from accounts.requests import UserRequest, catalog_editors_only
from cards.errors import InputError
from play.ranking.models import SiteRoster
from play.ranking.roster import stand_in_roster
from play.ranking.roster_form import RosterForm


@require_safe
def show(request: UserRequest) -> HttpResponse:
    return render(request, "ranking/roster.html", {"stored": SiteRoster.current()})


@catalog_editors_only
@require_http_methods(["GET", "HEAD", "POST"])
def edit(request: UserRequest) -> HttpResponse:
    stored = SiteRoster.current()
    form = RosterForm(stored, request.POST if request.method == "POST" else None)
    if form.is_valid():
        try:
            stored.correct(form.roster(), form.cleaned_data["revision"])
        except InputError as error:
            form.add_error(None, str(error))
        else:
            messages.success(request, _("The roster is saved. Games that have begun keep their own."))
            return redirect("ranking:roster")
    context = {"form": form, "stored": stored}
    return render(request, "ranking/roster_editor.html", context, status=400 if form.is_bound else 200)


@catalog_editors_only
@require_POST
def restore(request: UserRequest) -> HttpResponse:
    stored = SiteRoster.current()
    stored.correct(stand_in_roster(), stored.revision)
    messages.success(request, _("The stand-in roster is back."))
    return redirect("ranking:roster")
