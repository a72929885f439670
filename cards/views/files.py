import tempfile

from django.contrib import messages
from django.http import FileResponse, HttpResponse, HttpResponseBase
from django.shortcuts import render
from django.urls import reverse
from django.utils.text import slugify
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe
from django_htmx.http import HttpResponseClientRedirect

from accounts.requests import UserRequest, catalog_editors_only
from cards.catalog import Catalog, current_catalog
from cards.errors import InputError
from cards.importing import imports, packs
from cards.importing.card_table import TEXT_COLUMNS, CardTable, card_rows, read_card_table
from cards.importing.columns import COLUMNS
from cards.importing.selection import select
from cards.lookups import by_parameter
from cards.models import CardSet, Title
from cards.tables.cells import excerpt
from cards.tables.reading import uploaded_bytes
from cards.tables.writing import table_download
from cards.wording import planned_differences

ROWS_PREVIEWED = 200


@require_safe
def overview(request: UserRequest) -> HttpResponse:
    catalog = current_catalog()
    context = {"catalog": catalog, "chosen": by_parameter(catalog.sets, request.GET.get("set"))}
    return render(request, "cards/files.html", context)


@require_POST
@catalog_editors_only
def import_file(request: UserRequest) -> HttpResponse:
    """The page sends the file again to confirm, so nothing waits on the server in between."""
    catalog, upload = current_catalog(), request.FILES.get("file")
    name = excerpt(upload.name or "") if upload else _("Pasted rows")
    confirmed = request.POST.get("revision") == f"seen {catalog.revision}"
    try:
        if upload and (upload.name or "").lower().endswith(".zip"):
            data = uploaded_bytes(upload, packs.MAX_PACK_BYTES)
            if confirmed:
                return imported(request, packs.import_pack(data, request.user, name))
            table = packs.checked_pack(data)
        else:
            table = posted_table(request, catalog)
            if confirmed:
                return imported(request, imports.import_table(table, request.user, name))
        outcome = imports.preview(catalog, table)
    except InputError as error:
        return render(request, "cards/import_problems.html", {"problems": error.problems})
    context = {
        "outcome": outcome,
        "revision": f"seen {catalog.revision}",
        "is_stale": "revision" in request.POST,
        "added": outcome.added[:ROWS_PREVIEWED],
        "changed": {
            printing: planned_differences(printing, outcome.draft.updated, catalog)
            for printing in outcome.changed[:ROWS_PREVIEWED]
        },
    }
    return render(request, "cards/import_preview.html", context)


def posted_table(request: UserRequest, catalog: Catalog) -> CardTable:
    upload, pasted = request.FILES.get("file"), request.POST.get("pasted", "")
    table = read_card_table(pasted.encode() if pasted.strip() and not upload else uploaded_bytes(upload))
    if card_set := by_parameter(catalog.sets, request.POST.get("set")):
        imports.place_in_set(table, card_set, catalog)
    return table


def imported(request: UserRequest, outcome: imports.Outcome) -> HttpResponse:
    messages.success(request, str(outcome))
    sets = {outcome.draft.value(printing, "set") for printing in (*outcome.added, *outcome.changed)}
    only_set = sets.pop() if len(sets) == 1 else None
    return HttpResponseClientRedirect(only_set.get_absolute_url() if only_set else reverse("cards:sets"))


@require_safe
def template(request: UserRequest, kind: str) -> HttpResponse:
    return table_download("card-template", kind, list(COLUMNS), [], TEXT_COLUMNS)


@require_safe
def export(request: UserRequest) -> HttpResponseBase:
    catalog = current_catalog()
    model, _dash, pk = request.GET.get("part", "").partition("-")
    part: Title | CardSet | None
    part = by_parameter(catalog.sets, pk) if model == "set" else by_parameter(catalog.titles, pk)
    selection, name = select(catalog, part), slugify(f"{part or ''} cards", allow_unicode=True)
    if (kind := request.GET.get("kind", "csv")) != "pack":
        return table_download(name, kind, list(COLUMNS), card_rows(selection.printings), TEXT_COLUMNS)
    file = tempfile.TemporaryFile()  # noqa: SIM115 - the response closes it
    packs.write_pack(selection, file)
    file.seek(0)
    return FileResponse(file, as_attachment=True, filename=f"{name}.zip")
