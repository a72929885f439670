from django.contrib.auth.decorators import login_not_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils import translation
from django.utils.crypto import constant_time_compare
from django.views.decorators.http import require_safe

from cards.catalog import current_catalog
from cards.images.addresses import Size, face_url, key_to, version_of
from cards.images.pictures import card_back, picture_of


@login_not_required
@require_safe
def face(request: HttpRequest, pk: str, key: str, language: str, size: Size, version: str) -> HttpResponse:
    printing = current_catalog().printings.get(int(pk))
    if printing is None or not constant_time_compare(key, key_to(printing.pk)):
        raise Http404
    with translation.override(language):
        if version != version_of(printing, language):
            # The card has changed since the page that asks for it was made.
            return redirect(face_url(printing, size))
        return lasting_jpeg(picture_of(printing, size))


@login_not_required
@require_safe
def back(request: HttpRequest, size: Size) -> HttpResponse:
    return lasting_jpeg(card_back(size))


def lasting_jpeg(picture: bytes) -> HttpResponse:
    return HttpResponse(
        picture, "image/jpeg", headers={"Cache-Control": "private, max-age=31536000, immutable"}
    )
