import re
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from cards.catalog import current_catalog
from cards.collection.models import Holding
from cards.importing.imports import import_cards
from cards.search.finding import find_cards


def found(query, user=None):
    search = find_cards(current_catalog(), query, user)
    assert search.problem == ""
    return " ".join(card.number.removeprefix("T-0") for card in search.cards)


FOUND = {
    "spark": "10",
    "ＳＰＡＲＫ　ｃｕｔ": "10",
    "cafe": "34",
    "しずく": "06 07 08",
    "ｼｽﾞｸ lv>1": "07 08",
    "見習いあかね": "01",
    '"the novice"': "01",
    '"novice the"': "",
    "One, Two": "19",
    "Secret Art: Ice Moon": "28",
    "art: moon ice": "28",
    "follow-up": "20",
    "t-010p": "10",
    "number:T-01": "",
    "t:battle c:red at>=3 df<5": "11 19",
    "ｔ：ｂａｔｔｌｅ　色：陽　at >= 3": "11 19",
    "t:char lv<=2 -akane": "06 07 X-001",
    "icon:chain": "15 19 20 23",
    "icon:連閃 icon:heavy": "23",
    "c:green,purple": "24 25 26 27 28",
    "t:support c!=red,blue": "32 35",
    "t:costume": "30 31 32",
    "trait:防御": "13 17",
    "c:purple or c:green at>2": "25 27 28",
    "(c:purple or c:green) and at<6 -(df>2)": "24 25",
    "set:2": "10 30 31 32 33 34 35",
    'set:"Other 1"': "X-001 X-010",
    "title:oth c:none": "X-001",
    "person:shizuku r:u": "07",
    "r:pr": "10",
    "is:reprinted": "10",
    "dp>=2 yang>=2 yin>0": "28",
    "gp=4": "32",
    "t:battle df>at": "12 13 17 26",
    "at:?": "33 34 35",
    "t:support at<1": "31",
    "t:support at!=0": "30 32",
    "t:support sort:-at": "32 30 31 33 34 35",
    "t:costume sort:name": "32 31 30",
    "gp>=3 sort:-color,-gp": "28 27 32",
}


def test_each_query_finds_its_cards(catalog):
    assert {query: found(query) for query in FOUND} == FOUND


EXPLAINED = {
    "(c:red": "opened and never closed",
    "c:red)": "never opened",
    '"spark': "quotation mark",
    "()": "nothing between",
    "spark or": "on each side",
    "c:pink": "c: “pink” is not one of: red, blue",
    "at>=lots": "at: “lots” is not a whole number",
    "c>red": "Only numbers",
    "at>=": "needs a value",
    "colr:red": "Did you mean “color”?",
    "zzzz:red": "in quotes",
    "is:nice": "incomplete",
    "x" * 501: "at most 500",
}


def test_a_bad_query_is_explained(catalog):
    for query, reason in EXPLAINED.items():
        assert reason in find_cards(catalog, query).problem


def test_owned_counts_the_users_own_copies_over_all_printings(catalog, player, stranger):
    for number in ("T-010", "T-010P", "T-011"):
        Holding.objects.create(owner=player, printing=catalog.with_number(number), quantity=2)
    assert found("owned>0 sort:owned", player) == "11 10"
    assert found("owned>=3", player) == "10"
    assert found("owned=0 icon:heavy c:blue", player) == "17"
    assert found("owned>0", stranger) == ""


def test_partly_known_cards_can_be_picked_out(db):
    import_cards(
        b"number,type,level,at,df,text\nA-1,,,,,\nA-2,character,1,1,1,Draw a card.\nA-10,battle,,,,\n"
    )
    assert found("is:incomplete") == "A-1 A-10"
    assert found("is:unscripted") == found("text:DRAW") == found("is:playable") == "A-2"
    assert found("") == "A-1 A-2 A-10"
    assert find_cards(current_catalog(), "draw").suggestions == ["text:draw"]


def test_a_whole_name_finds_its_card_first_whatever_signs_it_holds(db):
    import_cards(b"number,name\nA-1,Mirror Image\nA-2,Mirror\nA-3,c:d (or\n")
    assert found("mirror") == "A-2 A-1"
    assert found("c:d (or") == "A-3"


def test_one_shared_character_is_no_near_match(db):
    import_cards("number,name\nA-1,昇り火\n".encode())
    assert find_cards(current_catalog(), "火花").suggestions == []


@pytest.mark.parametrize(
    ("query", "suggestion"),
    [("c:red sprak", "c:red spark"), ("lihgtning jabb", "lightning jab"), ("火花切り", "火花斬り")],
)
def test_a_misspelt_word_gets_a_near_match(catalog, query, suggestion):
    assert find_cards(catalog, query).suggestions[0] == suggestion


def test_every_example_in_the_manual_is_a_good_query(catalog):
    manual = Path(__file__).parents[2].joinpath("docs/search.md").read_text("utf-8")
    examples = re.findall(r"`([a-z-]+[:<>=!]+[^`]+)`", manual)
    assert len(examples) > 30
    assert [each for each in examples if find_cards(catalog, each).problem] == []


PIECES = [
    *'()"-, :<=!?\0',
    " or ",
    "and",
    "at",
    "c:",
    "set:",
    "sort:",
    "is:",
    "owned",
    "title:",
    "none",
    "9" * 30,
]


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=400)
@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=3)).map("".join))
def test_any_query_gives_cards_or_a_reason(catalog, query):
    search = find_cards(catalog, query)
    assert not (search.cards and search.problem)


def test_the_deepest_query_that_fits_is_answered(catalog):
    assert found("-(" * 164 + "spark" + ")" * 164) == "10"
    assert found("-" * 490 + "spark") == "10"
    assert find_cards(catalog, "-" * 490 + "sprak").suggestions[0].endswith("spark")


def test_the_api_pages_the_cards_found_in_a_constant_number_of_queries(
    catalog, as_player, django_assert_max_num_queries
):
    with django_assert_max_num_queries(4):
        reply = as_player.get("/api/cards/", {"q": "t:battle owned=0", "page_size": 2}).json()
    assert reply["count"] == 20
    first, second = reply["results"]
    assert (first["number"], first["at"], first["level"], second["number"]) == ("T-010", 2, None, "T-011")
    assert [each["set"] for each in first["printings"]] == ["Test 1", "Test 2"]
    assert as_player.get(f"/api/cards/{first['id']}/").json() == first
    assert as_player.get(f"/api/cards/{10**30}/").status_code == 404


def test_the_api_replies_with_just_the_fields_of_its_schema(catalog, as_player):
    schema = as_player.get("/api/schema/?format=json").json()["components"]["schemas"]
    card = as_player.get("/api/cards/").json()["results"][0]
    assert card.keys() == schema["Card"]["properties"].keys()
    assert card["printings"][0].keys() == schema["Printing"]["properties"].keys()


def test_the_api_explains_a_bad_query_and_needs_a_user(catalog, as_player, client):
    reply = as_player.get("/api/cards/", {"q": "c:pink"})
    assert reply.status_code == 400
    assert "pink" in reply.json()["error"]
    assert client.get("/api/cards/").status_code == 401


def test_the_gallery_shows_what_was_found(catalog, as_player, django_assert_max_num_queries):
    with django_assert_max_num_queries(4):
        page = as_player.get("/cards/", {"q": "c:purple", "page": "x"}).text
    assert "2 cards" in page
    assert "Secret Art: Ice Moon" in page
    assert "is not one of" in as_player.get("/cards/", {"q": "c:<b>"}).text
