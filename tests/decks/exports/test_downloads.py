import pypdfium2
import pytest
from django.core.management import CommandError, call_command
from django.urls import reverse

from accounts.models import ApiToken, User
from cards.collection.models import Holding
from decks.exports.formats import FORMATS
from decks.lifecycle import delete_deck
from decks.lists import read_list


def address(deck, kind="text", **query):
    return reverse("exports:download", args=[deck.pk, kind], query=query)


def share(deck, visibility):
    deck.visibility = visibility
    deck.save()


@pytest.mark.parametrize("kind", FORMATS)
def test_the_page_and_the_api_give_each_format_under_the_decks_name(as_player, client, player, deck, kind):
    headers = {"Authorization": f"Token {ApiToken.issue(player)}", "Accept": FORMATS[kind].content_type}
    from_api = client.get(reverse("exports:api", args=[deck.pk, kind]), headers=headers)
    from_page = as_player.get(address(deck, kind))
    for reply in (from_api, from_page):
        assert (reply.status_code, reply["Content-Type"]) == (200, FORMATS[kind].content_type)
        assert reply["Content-Disposition"].endswith(f"%E7%B4%85%E8%93%AE-a-b{FORMATS[kind].ending}")
    assert len(from_api.content) == len(from_page.content)


def test_the_text_reads_back_as_the_same_deck(as_player, deck, job_of, catalog):
    assert read_list(as_player.get(address(deck)).text, catalog) == job_of().contents


def test_downloads_follow_who_may_see_the_deck(client, as_stranger, deck):
    def statuses():
        keys = ("", "wrong\0", deck.share_key)
        return [
            [each.get(address(deck, key=key)).status_code for key in keys] for each in (client, as_stranger)
        ]

    assert statuses() == [[404, 404, 404]] * 2
    assert as_stranger.get(reverse("exports:api", args=[deck.pk, "text"])).status_code == 404
    share(deck, "unlisted")
    assert statuses() == [[404, 404, 200]] * 2
    share(deck, "public")
    assert "T-012" in client.get(address(deck)).text
    assert "T-027" not in as_stranger.get(address(deck)).text
    assert as_stranger.get(reverse("exports:deck", args=[deck.pk])).status_code == 404
    delete_deck(deck)
    assert statuses() == [[404, 404, 404]] * 2


def test_missing_cards_are_those_of_whoever_asks(client, as_player, as_stranger, player, deck, catalog):
    share(deck, "public")
    Holding.objects.create(owner=player, printing=catalog.with_number("T-010"), quantity=2)
    proxies = address(deck, "pdf", missing=1)
    assert [len(pypdfium2.PdfDocument(each.get(proxies).content)) for each in (as_player, as_stranger)] == [
        1,
        2,
    ]
    assert client.get(proxies).status_code == 400
    assert "only the 8 cards that I lack" in as_player.get(reverse("exports:deck", args=[deck.pk])).text


@pytest.mark.parametrize("query", [{"paper": "a3"}, {"missing": "maybe"}, {"images_at": "javascript:x"}])
def test_a_bad_option_is_named(as_player, deck, query):
    reply = as_player.get(reverse("exports:api", args=[deck.pk, "pdf"]), query)
    assert reply.status_code == 400
    assert reply.json()["error"].startswith(*query)


def test_an_unknown_format_is_not_found(as_player, deck):
    assert as_player.get(address(deck, "docx")).status_code == 404


@pytest.fixture
def list_file(tmp_path, catalog):
    path = tmp_path / "mine.txt"
    path.write_text("3 Spark Cut\n1 見習い アカネ", encoding="cp932")
    return path


def test_the_command_writes_text_to_standard_output(list_file, capfd):
    call_command("export_deck", list_file)
    assert capfd.readouterr().out == "[Characters]\n1 T-001 見習い アカネ\n\n[Battle]\n3 T-010 火花斬り\n"


def test_the_command_takes_the_same_options(list_file, tmp_path, catalog):
    Holding.objects.create(owner=User.objects.owner(), printing=catalog.with_number("T-010"), quantity=2)
    call_command(
        "export_deck", list_file, "--format=pdf", "--paper=Letter", "--missing", output=tmp_path / "out"
    )
    (page,) = pypdfium2.PdfDocument((tmp_path / "out").read_bytes())
    assert page.get_size() == (612, 792)
    assert len(list(page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_FORM]))) == 2


def test_a_failed_command_names_the_file_and_leaves_the_output_alone(list_file, tmp_path):
    with pytest.raises(CommandError, match="nowhere") as failure:
        call_command("export_deck", list_file, output=tmp_path / "nowhere" / "out")
    assert failure.value.returncode == 2

    list_file.write_text("3 T-999")
    (tmp_path / "out").write_text("earlier")
    with pytest.raises(CommandError, match=r"mine\.txt: Line 1"):
        call_command("export_deck", list_file, output=tmp_path / "out")
    assert (tmp_path / "out").read_text() == "earlier"
