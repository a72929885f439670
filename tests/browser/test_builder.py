import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.browser.builder_page import Builder
from tests.browser.conftest import DESKTOP, PHONE
from tests.decks.building import LEGAL_LIST


def test_a_legal_deck_is_built_by_keyboard_alone(page):
    keyboard, builder = page.keyboard, Builder(page)
    page.goto("/decks/")
    new_deck = page.get_by_role("button", name="New deck")
    for _ in range(20):
        keyboard.press("Tab")
        if new_deck.evaluate("button => button === document.activeElement"):
            break
    keyboard.press("Enter")
    expect(builder.outcome).to_have_text("Not legal")

    keyboard.press("a")
    for line in ["novice", *(f"3 T-0{number}" for number in range(10, 22))]:
        keyboard.type(f"{line}\n")
    expect(builder.battle_count).to_have_text("36")

    keyboard.press("Escape")
    keyboard.type("/title:test t:costume\n")
    expect(page.locator("#results").get_by_label("Add Training Gi.")).to_be_focused()
    for key in ["3", "ArrowRight", "Enter"]:
        keyboard.press(key)
    expect(page.locator("#costume-count b")).to_have_text("4")
    expect(builder.row("Night Garb")).to_have_attribute("data-mark", "bad")

    keyboard.press("Control+z")
    keyboard.type("/rice\n")
    expect(page.locator("#results").get_by_label("Add Rice Ball.")).to_be_focused()
    keyboard.press("+")
    expect(builder.outcome).to_have_text("Legal")

    keyboard.press("d")
    keyboard.press("ArrowRight")
    keyboard.press("Shift+M")
    expect(builder.row("Spark Cut", within="#maybe")).to_be_visible()
    expect(builder.row("Sunrise Kick").locator("[data-part=main]")).to_be_focused()
    keyboard.press("?")
    expect(page.get_by_role("dialog", name="Keyboard shortcuts")).to_be_visible()


def test_the_enter_that_confirms_japanese_input_adds_nothing(page):
    builder = Builder.of_new_deck(page, "1 T-001")
    input_method = page.context.new_cdp_session(page)
    builder.quick_add.focus()
    input_method.send("Input.imeSetComposition", {"text": "火花", "selectionStart": 2, "selectionEnd": 2})
    expect(page.get_by_role("option", name="Spark Cut")).to_be_visible()
    page.keyboard.press("Enter")
    input_method.send("Input.insertText", {"text": "火花"})
    # Safari's comes after the composition has ended, and is marked only by its code.
    input_method.send(
        "Input.dispatchKeyEvent", {"type": "rawKeyDown", "key": "Enter", "windowsVirtualKeyCode": 229}
    )
    expect(builder.quick_add).to_have_value("火花")
    assert builder.on_the_server()["revision"] == 0

    page.keyboard.press("Enter")
    expect(builder.copies("Spark Cut")).to_have_text("1")


def test_a_problem_marks_its_cards_and_one_click_fixes_it(page):
    builder = Builder.of_new_deck(page)
    builder.one_more("Spark Cut")
    expect(builder.outcome).to_have_text("Not legal")
    expect(builder.row("Spark Cut")).to_have_attribute("data-mark", "bad")
    page.get_by_role("button", name="Remove 1 extra copy").click()
    expect(builder.outcome).to_have_text("Legal")
    page.reload()
    page.get_by_label("Undo").click()
    expect(builder.battle_count).to_have_text("41")
    page.get_by_label("Redo").click()
    expect(builder.battle_count).to_have_text("40")


def test_a_list_is_pasted_in_mended_and_copied_out_with_its_printing(page):
    builder = Builder.of_new_deck(page, "1 T-001")
    page.keyboard.press("p")
    field = page.locator("#list-in")
    field.fill(LEGAL_LIST + "1 Sprak Cut")
    page.get_by_role("button", name="Replace the deck").click()
    expect(page.locator("#paste-problems")).to_contain_text("Did you mean T-010 Spark Cut?")
    field.fill(LEGAL_LIST)
    page.get_by_role("button", name="Replace the deck").click()
    expect(builder.outcome).to_have_text("Legal")

    builder.row("Spark Cut").locator("[data-part=main]").click()
    page.get_by_label("Printing").select_option(index=1)
    page.keyboard.press("Escape")
    builder.saved()
    page.get_by_label("More for this deck").click()
    page.get_by_role("button", name="Copy the list").click()
    assert "3 T-010P Spark Cut\n" in page.locator("#list-out").input_value()


def test_what_the_deck_lacks_goes_down_as_cards_are_marked_as_owned(page):
    builder = Builder.of_new_deck(page, "3 T-010")
    expect(page.locator("#lacking")).to_contain_text("You lack 3 cards")
    page.get_by_role("button", name="Check against your collection").click()
    page.get_by_role("dialog").get_by_label("One more").click()
    expect(page.locator("#lacking")).to_contain_text("You lack 2 cards")
    expect(builder.row("Spark Cut")).to_contain_text("Own 1")
    page.get_by_role("button", name="I own all of these").click()
    expect(page.locator("#lacking")).to_contain_text("You own every card")


def test_a_ladder_is_filled_with_a_thumb_from_the_decks_own_title(sign_in, site):
    page = sign_in(site, **PHONE)
    builder = Builder.of_new_deck(page, "1 T-010")
    page.get_by_label("Level 1: find a character").tap()
    expect(page.locator("#results > li")).to_have_count(2)
    page.get_by_label("Add Shizuku.").tap()
    expect(page.locator("#character-count b")).to_have_text("1")
    expect(builder.outcome).to_be_in_viewport()

    page.get_by_label("More about Akane the Novice").tap()
    page.get_by_role("button", name="In the character deck").tap()
    page.get_by_role("dialog").get_by_label("Close").tap()
    page.get_by_role("button", name="See the deck").tap()
    expect(page.locator("#ladder [data-part=main]")).to_have_accessible_name("Akane the Novice ×1")


def test_a_test_hand_is_drawn_turn_by_turn_and_keeps_its_seed(page):
    Builder.of_new_deck(page)
    page.get_by_role("link", name="Test hand").click()
    page.wait_for_url("**seed=*")
    cards = page.locator(".dealt img:visible")
    expect(cards).to_have_count(4)
    opening = cards.evaluate_all("images => images.map(image => image.alt)")
    page.get_by_role("button", name="Next turn").click()
    page.keyboard.press("d")
    expect(cards).to_have_count(7)

    with page.expect_navigation(url="**going=second*"):
        page.get_by_label("Going second").check()
    assert cards.evaluate_all("images => images.map(image => image.alt)") == opening
    page.get_by_role("button", name="Next turn").click()
    expect(cards).to_have_count(6)


@pytest.mark.parametrize(
    ("screen", "scheme"), [(DESKTOP, "light"), (PHONE, "dark")], ids=["desktop", "phone"]
)
def test_the_pages_are_accessible_and_fit_the_screen(sign_in, site, screen, scheme):
    page = sign_in(site, color_scheme=scheme, reduced_motion="reduce", **screen)
    faults = []

    def check():
        violations = Axe().run(page).response["violations"]
        serious = [each for each in violations if each["impact"] in ("serious", "critical")]
        faults.extend((page.url, each["id"], each["nodes"][0]["html"]) for each in serious)
        assert page.evaluate("document.documentElement.scrollWidth") <= screen["viewport"]["width"], page.url

    builder = Builder.of_new_deck(
        page, "[Characters]\nT-001\nT-006\n[Battle]\n4 T-010\nT-027\nT-024\n[Maybe]\nT-011"
    )
    address = page.url
    builder.one_more("Spark Cut")
    builder.saved().quick_add.fill("2 s")
    expect(page.locator("#suggestions")).to_be_visible()
    check()
    builder.quick_add.press("Escape")
    builder.row("Spark Cut").locator("[data-part=main]").click()
    check()
    for other in [f"{address}hand/", f"{address}history/", f"{address}compare/", "/decks/", "/decks/paste/"]:
        page.goto(other)
        check()
    assert faults == []
