import json
import shutil
from importlib.resources import files

import pytest

from cards.catalog import current_catalog
from cards.editing.edits import delete_printing, save_card
from cards.models import CardSet, Title
from cards.shipped import load_shipped_cards


@pytest.fixture
def ship(db, tmp_path):
    shutil.copy(files("fixtures") / "titles.json", tmp_path)

    def load(*rows):
        (tmp_path / "practice_cards.csv").write_text("\n".join(["number,name,at,df,same_as", *rows]))
        load_shipped_cards(tmp_path)
        return {each.number: (each.card.name, each.card.at, each.card.df) for each in printings()}

    return load


def printings():
    return current_catalog().printings.values()


def test_the_real_sets_ship_with_their_sizes_and_no_cards(db):
    load_shipped_cards()
    real = CardSet.objects.filter(title__name="Senran Kagura").order_by("name")
    assert [(each.expected_count, each.printings.count()) for each in real] == [
        (99, 0),
        (101, 0),
        (112, 0),
        (114, 0),
    ]
    assert {(each.card.title.name, each.set.name) for each in printings()} == {
        ("Dojo Practice", "Practice Set")
    }


def test_files_that_have_not_changed_cost_one_query(db, django_assert_num_queries):
    load_shipped_cards()
    with django_assert_num_queries(1):
        load_shipped_cards()


def test_a_later_version_adds_cards_and_changes_or_clears_their_values(ship):
    ship("PR-1,One,1,1,")
    assert ship("PR-1,Uno,2,,", "PR-2,Two,,,", "PR-2P,,,,PR-2") == {
        "PR-1": ("Uno", 2, None),
        "PR-2": ("Two", None, None),
        "PR-2P": ("Two", None, None),
    }


def test_a_later_version_keeps_edits_and_deletions(ship, editor, printing):
    ship("PR-1,One,1,1,", "PR-1P,One,1,1,PR-1", "PR-2,Two,2,2,", "PR-3,Three,3,3,")
    save_card(editor, printing("PR-1").pk, {"at": 9, "name": ""})
    save_card(editor, printing("PR-3").pk, {"number": "PR-30"})
    save_card(editor, None, {"number": "PR-4", "name": "Mine"})
    delete_printing(editor, printing("PR-2").pk)
    ship("PR-1,One,1,1,")
    later = (
        "PR-1,Uno,5,5,",
        "PR-1P,Uno,5,5,PR-1",
        "PR-2,Dos,5,5,",
        "PR-2P,,,,PR-2",
        "PR-3,Tres,5,5,",
        "PR-4,,5,,",
    )
    assert ship(*later) == {
        "PR-1": ("", 9, 5),
        "PR-1P": ("", 9, 5),
        "PR-4": ("Mine", None, None),
        "PR-30": ("Three", 3, 3),
    }


def test_renamed_and_deleted_titles_and_sets_stay_so(ship, tmp_path, printing):
    ship("PR-1,One,1,1,")
    CardSet.objects.get(name="Vol. 4").delete()
    for row in (Title.objects.get(is_practice=True), CardSet.objects.get(name="Practice Set")):
        row.name = "Ours"
        row.save()
    titles = json.loads((tmp_path / "titles.json").read_bytes())
    titles[1]["sets"].append({"name": "Second Practice Set"})
    (tmp_path / "titles.json").write_text(json.dumps(titles))

    ship("PR-1,One,1,1,", "PR-2,Two,2,2,")
    assert printing("PR-2").set == printing("PR-1").set
    assert sorted(CardSet.objects.values_list("title__name", "name")) == [
        ("Ours", "Ours"),
        ("Ours", "Second Practice Set"),
        *(("Senran Kagura", f"Vol. {volume}") for volume in (1, 2, 3)),
    ]
