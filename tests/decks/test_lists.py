import pytest
from hypothesis import HealthCheck, example, given, settings
from hypothesis import strategies as st

from cards.catalog import current_catalog
from cards.errors import InputError
from cards.models import Card, Printing, Title
from cards.text import lookup_key
from decks.contents import Contents, Line
from decks.lists import read_list, read_list_file, read_titled_list, write_list
from tests.conftest import CASES
from tests.decks.building import LEGAL_LIST, counts

reusing_the_catalog = settings(suppress_health_check=[HealthCheck.function_scoped_fixture])


def problems_in(text, catalog):
    with pytest.raises(InputError) as raised:
        read_list(text, catalog)
    return raised.value.problems


def with_cards(**names):
    for number, name in names.items():
        card = Card.objects.create(title=Title.objects.get(name="Test"), name_en=name, type="battle")
        Printing.objects.create(card=card, number=number.removeprefix("_"))
    return current_catalog()


def test_every_way_of_typing_the_list_reads_as_the_clean_one(catalog):
    files = list((CASES / "lists").iterdir())
    assert len(files) == 5
    for file in files:
        contents = read_list_file(str(file), catalog).contents
        assert sorted(write_list(contents).splitlines()) == sorted(LEGAL_LIST.splitlines()), file
        assert counts(contents)["T-002"] == counts(contents, "characters")["T-002"] == 1


THREE_SPARK_CUTS = """
3 Spark Cut|3x Spark Cut|3 x Spark Cut|3X spark cut|3×Spark Cut|x3 Spark Cut|3* Spark Cut|(3) Spark Cut
3 copies of Spark Cut|Spark Cut 3|Spark Cut x3|Spark Cut x 3|Spark Cut (3)|Spark Cut (x3)|Spark Cut: 3
Spark Cut - 3|Spark Cut 3x|3 - Spark Cut|火花斬り3枚|火花斬り×３|３枚 火花斬り|3火花斬り
火花斬リ 3|火花斬り3|3 T-010|T-010 3
t-010x3|3xT-010|3 T–010|3,T-010,火花斬り|T-010;火花斬り;3|3\tT-010\tSpark Cut
T-010\t3\tSpark Cut|T-010 x3 火花斬り|3 Spark Cut (T-010)|3 [T-010] Spark Cut
3 T-010: Spark Cut|3 T-010 - Spark Cut|3 T-010火花斬り
3 "Spark Cut"|3 「火花斬り」
3 T-010 Sparc Cut|3 T-010 火花斬り / Spark Cut|- 3 Spark Cut|* 3x Spark Cut|・火花斬り 3枚
1. 3x Spark Cut|2) Spark Cut x3|3 Spark Cut # my best|3 Spark Cut // 2 might do
   3    Spark   Cut   |3.0 T-010|"3","T-010","火花斬り"|3 T-010 火花斬り,,|Spark Cut, 3
""".strip().replace("\n", "|").split("|")  # fmt: skip


def test_a_count_may_be_written_in_all_the_usual_ways(catalog):
    read = {}
    for line in THREE_SPARK_CUTS:
        try:
            read[line] = counts(read_list(f"[Battle]\n{line}", catalog))
        except InputError as error:
            read[line] = error
    assert read == {line: {"T-010": 3} for line in THREE_SPARK_CUTS}


def test_names_match_whatever_their_case_width_accents_or_kana(catalog):
    text = "CAFE CHARM\nｸﾅｲ･ﾀﾞｯｼｭ\nくない・だっしゅ\nswallow’s turn\nOne, Two"
    assert counts(read_list(text, catalog)) == {"T-015": 2, "T-019": 1, "T-024": 1, "T-034": 1}


@pytest.mark.parametrize(
    ("characters", "battle"),
    [
        ("## Characters", "## Battle deck (40 cards)"),
        ("// characters", "// main"),
        ("■キャラクター 5枚", "■バトルデッキ（40枚）"),
        ("CHARACTERS:", "--- Deck ---"),
        ("**Character cards**", "Main deck # nearly done"),
    ],
)
def test_headings_come_in_many_spellings(catalog, characters, battle):
    contents = read_list(f"{battle}\nT-001\n \n-----\n{characters}\nT-006\nTotal: 2", catalog)
    assert (counts(contents), counts(contents, "characters")) == ({"T-001": 1}, {"T-006": 1})


def test_a_comment_is_no_heading_in_a_list_that_has_real_ones(catalog):
    assert counts(read_list("[Battle]\n# characters\n2 T-002\n# battle\n# 3 T-010", catalog)) == {"T-002": 2}


def test_without_headings_the_first_character_of_each_level_joins_the_ladder(catalog):
    bare = "\n".join(line for line in LEGAL_LIST.splitlines() if not line.startswith("["))
    assert read_list(bare, catalog) == read_list(LEGAL_LIST, catalog)
    contents = read_list("3 T-001\nT-006", catalog)
    assert (counts(contents, "characters"), counts(contents)) == ({"T-001": 1}, {"T-001": 2, "T-006": 1})


@pytest.mark.parametrize("title", ["Summer 2024", "Deck name: Summer 2024", "デッキ名：Summer 2024"])
def test_a_title_above_the_list_names_the_deck(catalog, title):
    assert read_titled_list(f"{title}\n{LEGAL_LIST}", catalog) == (
        "Summer 2024",
        read_list(LEGAL_LIST, catalog),
    )


@pytest.mark.parametrize(
    "text",
    ["Sprak Cut\n3 T-011", "T-999\n" + LEGAL_LIST, "3 Nothing\n" + LEGAL_LIST, "Nothing", "Nothing\nT-011"],
)
def test_a_mistaken_card_is_not_taken_for_a_title(catalog, text):
    [problem] = problems_in(text, catalog)
    assert problem.startswith("Line 1: No card matches")


def test_a_title_may_be_a_cards_name_or_stand_above_a_list_without_headings(catalog):
    assert read_titled_list(f"Launcher\n{LEGAL_LIST}", catalog) == (
        "Launcher",
        read_list(LEGAL_LIST, catalog),
    )
    assert read_titled_list("For Sunday\n\n3 T-010", catalog) == ("For Sunday", read_list("3 T-010", catalog))


def test_repeated_lines_and_printings_add_up(catalog):
    assert counts(read_list("T-010\n2 T-010P\n0 T-011\nWater Mirror\n水鏡", catalog)) == {
        "T-010P": 3,
        "T-013": 2,
    }


def test_every_fault_is_reported_with_its_line(catalog):
    text = (
        "[Battle]\n3 Sprak Cut\n-1 T-010\n3 T-011\n1000000000 T-012\nShizuku\n2 T-010 Water Mirror\n1.5 T-013"
    )
    assert problems_in(text, catalog) == (
        "Line 2: No card matches “3 Sprak Cut”. Did you mean T-010 Spark Cut?",
        "Line 3: The count must be a whole number from 0 to 99, not -1.",
        "Line 5: The count must be a whole number from 0 to 99, not 1000000000.",
        "Line 6: This fits several cards: T-006 Shizuku, T-007 Shizuku. "
        "Write the number of the one that you mean.",
        "Line 7: The number is that of T-010 Spark Cut, but the name is that of T-013 Water Mirror.",
        "Line 8: The count must be a whole number from 0 to 99, not 1.5.",
    )


@pytest.mark.parametrize(
    "line",
    ["3 T-010 3 T-011", "2 T-010 x3", "T-010 x three", "T-010 x-1", "T-010 -1", "−1 T-010", "3", "[Spells]"],
)
def test_a_line_that_is_unclear_is_refused_rather_than_guessed(catalog, line):
    [problem] = problems_in(f"[Battle]\n{line}", catalog)
    assert problem.startswith("Line 2:")


def test_a_name_with_a_number_does_not_collapse_into_a_shorter_one(catalog):
    catalog = with_cards(A="Agent", B="Agent 47", C="2 Swords", D="Swords", E="#1 Fan", F="Support")
    text = "Agent 47\n2 Agent 47\nAgent 47 x3\n2 Swords\n3 Swords\n#1 Fan x2 # yes\nSupport x3\nAgent 4"
    assert counts(read_list(text, catalog)) == {"A": 4, "B": 6, "C": 1, "D": 3, "E": 2, "F": 3}


def test_a_count_does_not_run_into_a_number_of_digits(catalog):
    catalog = with_cards(_12="", _312="", _3="")
    assert counts(read_list("3 12\n312\n- 2 12\n3 x2", catalog)) == {"12": 5, "312": 1, "3": 2}


def test_limits_are_refused_by_name(catalog):
    assert "at most 1,000 lines" in problems_in("T-010\n" * 1001, catalog)[0]
    assert "longer than 500" in problems_in("[Battle]\n" + "1 " * 300, catalog)[0]
    assert "more than 99 copies" in problems_in("60 T-010\n60 T-010P", catalog)[0]
    assert len(problems_in("3 Nothing\n" * 900, catalog)) == 51


def test_the_maybe_list_and_chosen_printings_survive_writing(catalog):
    contents = read_list("[Battle]\n3 T-010P\n[Maybe]\n2 T-011", catalog)
    assert (
        write_list(contents) == "[Characters]\n\n[Battle]\n3 T-010P 火花斬り\n\n[Maybe]\n2 T-011 朝日蹴り\n"
    )


awkward = st.lists(
    st.sampled_from([*"#/:;,\"'[]()x×*-. \n枚3", "//", "12", "Battle", "Spark Cut", "T-011"])
    | st.text(max_size=3),
    max_size=6,
).map("".join)


@reusing_the_catalog
@given(number=awkward.filter(lookup_key), name=awkward, copies=st.integers(1, 99))
@example(number="Battle", name="", copies=3)
@example(number="N-1", name='Secret Art: "Lotus" x2 # 3', copies=1)
def test_any_card_survives_being_written_and_read(catalog, number, name, copies):
    if catalog.with_number(number):
        return
    card = Card(pk=9000, name=name)
    card.all_printings = [Printing(pk=9000, card=card, number=number)]
    contents = Contents((Line("battle", card, copies),))
    with pytest.MonkeyPatch.context() as patch:
        patch.setitem(catalog.printings_by_number, lookup_key(number), card.all_printings[0])
        assert read_list(write_list(contents), catalog) == contents


@reusing_the_catalog
@given(st.lists(awkward, max_size=5).map("\n".join))
def test_any_text_is_read_or_refused_in_words(catalog, text):
    try:
        contents = read_list(text, catalog)
    except InputError as error:
        assert all(problem.startswith("Line ") for problem in error.problems)  # noqa: PT017
    else:
        assert read_list(write_list(contents), catalog) == contents


def test_lists_put_card_9_before_card_10(catalog):
    catalog = with_cards(N10="Ten", N9="Nine")
    assert write_list(read_list("Ten\nNine", catalog)).endswith("1 N9 Nine\n1 N10 Ten\n")
