"""Uploading a table, previewing it, and downloading one."""

import secrets

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_safe

from accounts.requests import UserRequest
from cards.catalog import current_catalog
from cards.collection.ledger import locked
from cards.collection.models import Change, Condition, PendingImport
from cards.collection.sheets import collection_download, import_collection, import_sheet, read_sheet
from cards.errors import InputError
from cards.tables.reading import uploaded_bytes

STEPS_SHOWN = 200


def files_page(request: UserRequest, problems: tuple[str, ...] = ()) -> HttpResponse:
    imports = request.user.collection_changes.filter(kind=Change.Kind.IMPORT).defer("steps").order_by("-pk")
    context = {"imports": imports, "problems": problems}
    return render(request, "collection/files.html", context, status=400 if problems else 200)


@require_http_methods(["GET", "HEAD", "POST"])
def files(request: UserRequest) -> HttpResponse:
    if request.method != "POST":
        return files_page(request)
    upload = request.FILES.get("file")
    try:
        data = uploaded_bytes(upload)
    except InputError as error:
        return files_page(request, error.problems)
    fields = {"token": secrets.token_hex(8), "name": str(upload), "data": data}
    pending, _created = PendingImport.objects.update_or_create(owner=request.user, defaults=fields)
    return redirect("collection:preview", pending.token)


@require_http_methods(["GET", "HEAD", "POST"])
def preview(request: UserRequest, token: str) -> HttpResponse:
    pending = get_object_or_404(PendingImport, owner=request.user, token=token)
    try:
        return confirmed(request, pending) if request.method == "POST" else previewed(request, pending)
    except InputError as error:
        return files_page(request, error.problems)


def previewed(request: UserRequest, pending: PendingImport) -> HttpResponse:
    catalog, replace = current_catalog(), request.GET.get("mode") == "replace"
    outcome = import_collection(
        request.user, catalog, bytes(pending.data), pending.name, replace=replace, preview=True
    )
    losses_first = sorted(outcome.steps, key=lambda step: step.difference >= 0)
    context = {
        "pending": pending,
        "replace": replace,
        "summary": outcome.summary(),
        "steps": [(catalog.printings[step.pile.printing_id], step) for step in losses_first[:STEPS_SHOWN]],
        "unshown": max(0, len(outcome.steps) - STEPS_SHOWN),
        "conditions": dict(Condition.choices),
    }
    return render(request, "collection/preview.html", context)


def confirmed(request: UserRequest, pending: PendingImport) -> HttpResponse:
    replace = request.POST.get("mode") == "replace"
    sheet = read_sheet(current_catalog(), bytes(pending.data))
    with locked(request.user):
        # Of two clicks on the button, only the one that deletes the upload imports it.
        if PendingImport.objects.filter(pk=pending.pk, token=pending.token).delete()[0]:
            import_sheet(request.user, sheet, pending.name, replace=replace)
    messages.success(request, _("%(file)s has been imported.") % {"file": pending.name})
    return redirect("collection:files")


@require_safe
def export(request: UserRequest, kind: str) -> HttpResponse:
    return collection_download(request.user, current_catalog(), kind)
