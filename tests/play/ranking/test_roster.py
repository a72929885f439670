import msgspec
import pytest

from engine.ranking.idols import ONE_OF_EACH_PAIR
from play.ranking.match import setup_of
from play.ranking.models import SiteRoster, load_roster
from play.ranking.roster import stand_in_roster
from tests.play.ranking.battles import play_until, start


def save(client, **changes):
    roster = stand_in_roster()
    fields = {
        f"{prefix}{number}-{field}": value
        for prefix, rows in (("attribute", roster.attributes), ("idol", roster.idols))
        for number, row in enumerate(rows)
        for field, value in msgspec.structs.asdict(row).items()
    }
    fields |= {"revision": SiteRoster.current().revision}
    fields |= {name.replace("__", "-"): value for name, value in changes.items()}
    return client.post("/ranking/roster/edit/", fields)


def test_the_stand_in_has_one_idol_of_each_pair_and_is_labelled_until_checked(as_editor):
    assert stand_in_roster().for_engine() == ONE_OF_EACH_PAIR
    save(as_editor, idol0__name="Hana")
    assert "Stand-in roster" in as_editor.get("/ranking/").text
    save(as_editor, is_checked="on")
    assert "Stand-in roster" not in as_editor.get("/ranking/").text


def test_a_correction_reaches_new_games_only(as_player, as_editor):
    live, finished = start(as_player, "random", "random"), start(as_player, "random", "random")
    before = [play_until("picking", live), play_until("over", finished)]
    save(as_editor, idol0__name="", idol0__name_ja="はな", idol0__genre=2)
    assert [live.scene(), finished.scene()] == before
    new = start(as_player, "random", "random")
    assert new.scene()["menu"]["offers"][0]["label"] == "はな"
    assert setup_of(new.game).roster.for_engine()[0] == (2, 3)


def test_loading_follows_the_file_but_never_overwrites_a_correction(as_editor):
    load_roster()
    SiteRoster.objects.update(contents=SiteRoster.current().contents.replace("Vega", "An older name"))
    load_roster()
    assert SiteRoster.current().roster == stand_in_roster()
    save(as_editor, idol0__name="Hana")
    load_roster()
    assert SiteRoster.current().roster.idols[0].name == "Hana"
    as_editor.post("/ranking/roster/restore/")
    assert SiteRoster.current().roster == stand_in_roster()


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"idol1__name": "ＶＥＧＡ "}, "Another row has this name"),
        ({"attribute4__name_ja": "だんす"}, "Another row has this name"),
        ({"idol1__name": " ", "idol1__name_ja": ""}, "at least one language"),
        ({"idol1__genre": 4}, "valid choice"),
        ({"idol1__name": "x" * 31}, "at most 30"),
        ({"revision": 9}, "Someone else has changed"),
    ],
)
def test_a_faulty_roster_is_refused_and_what_was_typed_is_kept(as_editor, changes, cause):
    reply = save(as_editor, idol8__name="Hana", **changes)
    assert (reply.status_code, cause in reply.text, 'value="Hana"' in reply.text) == (400, True, True)
    assert SiteRoster.current().roster == stand_in_roster()


def test_only_catalog_editors_can_correct_it(as_player):
    assert "Correct the roster" not in as_player.get("/ranking/roster/").text
    assert save(as_player, idol0__name="Hana").status_code == 403
    assert as_player.post("/ranking/roster/restore/").status_code == 403
