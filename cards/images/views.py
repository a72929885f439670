from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from accounts.requests import UserRequest, catalog_editors_only
from cards.catalog import Catalog, current_catalog
from cards.errors import InputError
from cards.images import photos
from cards.images.cropping import USUAL_GAP_MM
from cards.images.forms import MAX_GAP_MM, UploadForm, checked, printings_numbered, read_crop
from cards.images.matching import Proposal, propose
from cards.images.models import Grid
from cards.images.photo_files import MAX_BYTES
from cards.images.progress import Progress, read_progress
from cards.lookups import by_id


def proposals_for(request: UserRequest, progress: Progress, catalog: Catalog) -> list[Proposal]:
    return propose(request.user.uploads.defer("image"), progress.expected, catalog)


@require_safe
@catalog_editors_only
def overview(request: UserRequest) -> HttpResponse:
    catalog = current_catalog()
    progress = read_progress(request.GET, catalog)
    context = {
        "sets": catalog.sets.values(),
        "progress": progress,
        "proposals": proposals_for(request, progress, catalog),
        "grids": Grid.choices,
        "max_bytes": MAX_BYTES,
    }
    return render(request, "images/photos.html", context)


@require_POST
@catalog_editors_only
def upload(request: UserRequest) -> HttpResponse:
    given = checked(UploadForm(request.POST, request.FILES))
    file = given["photo"]
    try:
        photos.receive(request.user, file.name, file.read(MAX_BYTES + 1), given["grid"])
    except InputError as error:
        raise error.within(file.name) from error
    return HttpResponse(status=204)


@require_safe
@catalog_editors_only
def crop(request: UserRequest, pk: int) -> HttpResponse:
    catalog = current_catalog()
    progress = read_progress(request.GET, catalog)
    proposals = proposals_for(request, progress, catalog)
    proposal = next((each for each in proposals if each.upload.pk == pk), None)
    if proposal is None:
        return redirect(reverse("images:photos", query=progress.query))
    context = {
        "progress": progress,
        "proposal": proposal,
        "waiting": len(proposals),
        "choices": progress.printings or catalog.printings.values(),
        "grids": Grid.choices,
        "gap": USUAL_GAP_MM,
        "max_gap": MAX_GAP_MM,
    }
    return render(request, "images/crop.html", context)


@require_POST
@catalog_editors_only
def save(request: UserRequest, pk: int) -> HttpResponse:
    """Answers with the address to go on to: the next photo, or the set."""
    waiting = get_object_or_404(request.user.uploads, pk=pk)
    catalog = current_catalog()
    progress = read_progress(request.GET, catalog)
    chosen = read_crop(request.POST)
    printings = printings_numbered(request.POST.getlist("number"), chosen.grid**2, catalog)
    proposals = proposals_for(request, progress, catalog)
    photos.save_cards(waiting, chosen, printings)

    rest = [each for each in proposals if each.upload.pk != pk]
    was_next_in_order = next((each.upload.pk for each in proposals if not each.by_name), None) == pk
    last = next(filter(None, reversed(printings)))
    # A photo that was matched by its name, or saved out of turn, leaves the order where it is.
    moves_on = was_next_in_order or last in progress.expected[:1] or not (rest or progress.printings)
    query = progress.past(last) if moves_on else progress.query
    if rest:
        return HttpResponse(reverse("images:crop", args=[rest[0].upload.pk], query=query), "text/plain")
    messages.success(request, _("The photos are saved."))
    return HttpResponse(reverse("images:photos", query=query), "text/plain")


@require_POST
@catalog_editors_only
def discard(request: UserRequest, pk: int | None = None) -> HttpResponse:
    """One waiting photo, or all of them."""
    query = read_progress(request.GET, current_catalog()).query
    request.user.uploads.filter(**{} if pk is None else {"pk": pk}).delete()
    return redirect(reverse("images:photos", query=query))


@require_safe
@catalog_editors_only
def original(request: UserRequest, pk: int) -> HttpResponse:
    return HttpResponse(bytes(get_object_or_404(request.user.uploads, pk=pk).image), "image/jpeg")


@require_safe
@catalog_editors_only
def preview(request: UserRequest, pk: int) -> HttpResponse:
    waiting = get_object_or_404(request.user.uploads, pk=pk)
    picture = photos.preview(waiting, read_crop(request.GET))
    return HttpResponse(picture, "image/jpeg", headers={"Cache-Control": "private, max-age=3600"})


@require_POST
@catalog_editors_only
def remove(request: UserRequest, pk: int) -> HttpResponse:
    printing = by_id(current_catalog().printings, pk)
    photos.set_photos(request.user, {printing: None})
    messages.success(request, _("The photo of %(number)s is removed.") % {"number": printing.number})
    return redirect(reverse("images:photos", query={"printing": pk}))
