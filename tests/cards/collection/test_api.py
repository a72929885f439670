import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from tests.cards.collection.holdings import counts, give

API = "/api/collection/"


def test_post_adds_put_sets_and_either_can_be_undone(as_player, player, catalog):
    give(player, "T-010", 1, note="Signed")
    added = as_player.post(API, {"number": "t-010", "quantity": 2}, "application/json").json()
    replaced = as_player.put(API, {"number": "T-010", "quantity": 9}, "application/json").json()
    assert (added["quantity"], replaced["quantity"], replaced["note"]) == (3, 9, "Signed")
    assert as_player.post(f"{API}changes/{replaced['change']}/undo/").status_code == 204
    assert counts(player) == [("T-010", 3)]


def test_the_list_is_searched_and_private(as_player, as_stranger, player, catalog):
    give(player, "T-010", 1)
    give(player, "T-012", 2, foil=True)
    assert as_player.get(API, {"q": "c:blue"}).json()["results"] == [
        {"number": "T-012", "quantity": 2, "foil": True, "condition": "", "note": ""}
    ]
    assert as_stranger.get(API).json()["results"] == []


@pytest.mark.parametrize("fault", [{"number": "Z-1"}, {"quantity": -1}, {"condition": "x"}, {"note": "\0"}])
def test_bad_input_is_refused(as_player, player, catalog, fault):
    assert (
        as_player.post(API, {"number": "T-010", "quantity": 1} | fault, "application/json").status_code == 400
    )
    assert counts(player) == []


def test_an_export_imports_into_another_account(as_player, as_stranger, player, stranger, catalog):
    give(player, "T-010", 2)
    exported = as_player.get(f"{API}export/csv/", headers={"Accept": "text/csv"}).content
    reply = as_stranger.post(f"{API}import/", {"file": SimpleUploadedFile("mine.csv", exported)})
    assert reply.json()["added"] == 2
    assert counts(stranger) == [("T-010", 2)]
