from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from accounts.requests import UserRequest, catalog_editors_only
from cards.catalog import current_catalog
from cards.editing import undoing
from cards.editing.history import steps
from cards.errors import InputError
from cards.models import Change

CHANGES_A_PAGE = 30
ROWS_A_PAGE = 100


@require_safe
@catalog_editors_only
def log(request: UserRequest) -> HttpResponse:
    changes = Change.objects.select_related("author").order_by("-pk")
    page = Paginator(changes, CHANGES_A_PAGE).get_page(request.GET.get("page"))
    return render(request, "cards/changes.html", {"page": page})


@require_safe
@catalog_editors_only
def detail(request: UserRequest, pk: int) -> HttpResponse:
    change = get_object_or_404(Change, pk=pk)
    page = Paginator(change.rows.order_by("card_id", "-model"), ROWS_A_PAGE).get_page(request.GET.get("page"))
    context = {"change": change, "page": page, "steps": steps(page, current_catalog())}
    return render(request, "cards/change.html", context)


@require_POST
@catalog_editors_only
def undo(request: UserRequest, pk: int) -> HttpResponse:
    change = get_object_or_404(Change, pk=pk)
    try:
        undoing.undo(request.user, change.pk)
        messages.success(request, _("The change is undone."))
    except InputError as error:
        messages.error(request, str(error))
    return redirect("cards:changes")
