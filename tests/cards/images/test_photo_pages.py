import json
import re

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse

from cards.catalog import current_catalog
from cards.images import photos
from cards.images.addresses import face_url
from cards.images.models import Upload
from cards.models import Photo, RowChange
from tests.cards.images.shots import (
    POCKETS,
    QUARTERS,
    binder_page,
    corner_colors,
    encoded,
    look_alike,
    opened,
    quartered,
)

SCRIPT = {"X-Requested-With": "fetch"}

pytestmark = pytest.mark.usefixtures("catalog")


def send(client, name="IMG_1.jpg", data=None, grid=1):
    photo = SimpleUploadedFile(name, encoded(quartered()) if data is None else data)
    return client.post(reverse("images:upload"), {"photo": photo, "grid": grid}, headers=SCRIPT)


def waiting(client, **details):
    assert send(client, **details).status_code == 204
    return Upload.objects.latest("pk")


def save(client, upload, *numbers, query=None, **changes):
    fields = {"grid": upload.grid, "corners": json.dumps(upload.corners), "number": numbers} | changes
    return client.post(reverse("images:save", args=[upload.pk], query=query), fields, headers=SCRIPT)


def printing(number):
    return current_catalog().with_number(number)


def shown(client, number, size="small"):
    return opened(client.get(face_url(printing(number), size)).content)


def proposed_numbers(reply):
    return re.findall(r'name="number"[^>]* value="([^"]+)"', reply.text)


def test_a_saved_photo_takes_the_place_of_the_drawn_face(as_editor, client):
    assert save(as_editor, waiting(as_editor), "ｔ-010 ").status_code == 200
    for size, width in (("small", 378), ("large", 756)):
        assert shown(client, "T-010", size).width == width
        assert look_alike(corner_colors(shown(client, "T-010", size)), QUARTERS)
    assert printing("T-010P").photo_id is None
    assert not Upload.objects.exists()


def test_a_binder_page_fills_the_numbered_pockets_only(as_editor):
    page = waiting(as_editor, data=encoded(binder_page()), grid=3)
    save(as_editor, page, "T-001", "", "", "", "", "T-002", "", "T-003")
    for number, pocket in (("T-001", 0), ("T-002", 5), ("T-003", 7)):
        assert look_alike(corner_colors(shown(as_editor, number)), [POCKETS[pocket]] * 4)
    assert Photo.objects.count() == 3


def test_the_preview_shows_what_would_be_saved(as_editor):
    address = reverse("images:preview", args=[waiting(as_editor).pk])
    reply = as_editor.get(address, {"grid": 1, "corners": "[[1,1],[0,1],[0,0],[1,0]]"})
    assert look_alike(corner_colors(opened(reply.content)), QUARTERS[2:] + QUARTERS[:2])


def test_replacing_and_removing_are_logged_and_lose_no_photo(as_editor, editor):
    drawn = face_url(printing("T-010"))
    save(as_editor, waiting(as_editor), "T-010")
    first = printing("T-010").photo_id
    save(as_editor, waiting(as_editor, data=encoded(binder_page())), "T-010")
    second = printing("T-010").photo_id
    as_editor.post(reverse("images:remove", args=[printing("T-010").pk]))

    assert face_url(printing("T-010")) == drawn
    log = RowChange.objects.filter(change__author=editor).order_by("pk")
    assert [row.before["photo_id"] for row in log] == [None, first, second]
    assert Photo.objects.filter(pk__in=[first, second]).count() == 2


def test_the_order_passes_over_cards_with_a_photo_unless_asked(as_editor):
    save(as_editor, waiting(as_editor), "T-002")
    waiting(as_editor), waiting(as_editor)

    def order(**query):
        return proposed_numbers(as_editor.get(reverse("images:photos"), query))

    assert order() == []
    assert order(set=printing("T-001").set_id) == ["T-001", "T-003"]
    assert order(set=printing("T-001").set_id, replace=1) == ["T-001", "T-002"]
    assert order(printing=printing("T-002").pk) == ["T-002", "T-003"]


def test_correcting_one_number_moves_the_rest_along(as_editor):
    first, _second = waiting(as_editor), waiting(as_editor)
    onward = save(as_editor, first, "T-005", query={"set": printing("T-001").set_id}).text
    assert proposed_numbers(as_editor.get(onward)) == ["T-006"]


@pytest.mark.parametrize(
    ("numbers", "changes", "cause"),
    [
        (["T-001", "T-999"], {}, "No card has the number “T-999”."),
        (["T-001", "t-001"], {}, "T-001 is given to more than one pocket."),
        ([""], {}, "Enter the number"),
        (["\0"], {}, "No card has the number"),
        (["T-001"], {"corners": "[[0,0],[1,1],[1,0],[0,1]]"}, "without crossing"),
        (["T-001"], {"corners": "[[0,0],[0,1],[1,1],[1,0]]"}, "without crossing"),
        (["T-001"], {"corners": "[[0,0],[0,0],[0,0],[0,0]]"}, "without crossing"),
        (["T-001"], {"corners": "[[0,0],[1e300,0],[1,1],[0,1]]"}, "without crossing"),
        (["T-001"], {"corners": "[" * 300}, "corners:"),
        (["T-001"], {"gap": "nan"}, "gap:"),
        (["T-001"], {"grid": "1000"}, "grid:"),
    ],
)
def test_a_bad_crop_is_explained_and_changes_nothing(as_editor, numbers, changes, cause):
    reply = save(as_editor, waiting(as_editor, grid=3), *numbers, **changes)
    assert (reply.status_code, Photo.objects.count(), Upload.objects.count()) == (400, 0, 1)
    assert cause in reply.text


def test_a_bad_file_is_refused_by_name(as_editor):
    reply = send(as_editor, "notes.jpg", b"")
    assert reply.status_code == 400
    assert reply.text.startswith("notes.jpg: This is not a JPEG")


def test_only_so_many_photos_may_wait(as_editor, monkeypatch):
    monkeypatch.setattr(photos, "MAX_WAITING", 1)
    waiting(as_editor)
    assert "already waiting" in send(as_editor).text


@pytest.mark.parametrize("query", [{"set": "x"}, {"set": 10**30}, {"printing": -1}, {"after": "\0"}])
def test_an_unknown_set_or_card_is_not_found(as_editor, query):
    assert as_editor.get(reverse("images:photos"), query).status_code == 404


def test_only_editors_handle_photos(as_editor, as_player):
    pk = waiting(as_editor).pk
    requests = [
        *(("get", name, [pk]) for name in ("crop", "original", "preview")),
        *(("post", name, [pk]) for name in ("save", "discard", "remove")),
        ("get", "photos", []),
        ("post", "upload", []),
        ("post", "discard_all", []),
    ]
    for method, name, args in requests:
        assert getattr(as_player, method)(reverse(f"images:{name}", args=args)).status_code == 403


def test_waiting_photos_are_their_editors_own(as_editor, as_stranger, stranger):
    stranger.is_catalog_editor = True
    stranger.save()
    upload = waiting(as_editor)
    assert as_stranger.get(reverse("images:original", args=[upload.pk])).status_code == 404
    assert save(as_stranger, upload, "T-001").status_code == 404
    as_stranger.post(reverse("images:discard_all"))
    assert Upload.objects.exists()
    as_editor.post(reverse("images:discard", args=[upload.pk]))
    assert not Upload.objects.exists()
