import pytest
from playwright.sync_api import expect

from tests.browser.conftest import PHONE
from tests.browser.test_photos import assert_usable


@pytest.fixture(scope="module")
def dojo(install):
    """Not the shared site, since these tests change the catalog for everyone."""
    with install().serving("--no-worker") as dojo:
        yield dojo


def fill_in(page, *answers):
    """Each is typed, and followed by Tab."""
    for answer in answers:
        page.keyboard.type(answer)
        page.keyboard.press("Tab")


def compose(page, text):
    """Types with a Japanese input method, and confirms with Enter."""
    input_method = page.context.new_cdp_session(page)
    input_method.send("Input.imeSetComposition", {"text": text, "selectionStart": 1, "selectionEnd": 1})
    enter = {"type": "rawKeyDown", "key": "Enter", "windowsVirtualKeyCode": 229}
    input_method.send("Input.dispatchKeyEvent", enter)
    input_method.send("Input.insertText", {"text": text})
    # Safari's Enter comes after the composition has ended, and is marked only by its code.
    input_method.send("Input.dispatchKeyEvent", enter)


def found(page, query):
    return page.request.get("/api/cards/", params={"q": query}).json()["results"]


def test_a_whole_card_is_entered_by_keyboard_and_undone(sign_in, dojo):
    page = sign_in(dojo, editor=True)
    page.goto("/cards/sets/")
    page.get_by_role("link", name="Vol. 2").click()
    page.get_by_role("link", name="New card").click()
    expect(page.get_by_label("Number", exact=True)).to_be_focused()
    compose(page, "ＭＡＤＥー００９")
    fill_in(page, "", "", "", "SR")
    compose(page, "架空の一撃")
    fill_in(page, "", "Made-up Blow", "2", "2", "slash", "1", "0", "3", "2", "1", "2", "")
    expect(page.get_by_label("Level")).to_be_hidden()
    fill_in(page, "架空の効果。", "")
    page.keyboard.type("on hit: drew 1")
    expect(page.locator("#effect-reading .error")).to_contain_text("draw")
    page.keyboard.press("Control+a")
    page.keyboard.type("on hit: draw 1")
    expect(page.locator(".effect-reading")).to_contain_text("You draw 1 card.")
    assert_usable(page)
    assert found(page, "made-009") == []

    page.keyboard.press("Control+Enter")
    expect(page.get_by_label("Number", exact=True)).to_have_value("MADE-010")
    expect(page.get_by_label("Set").locator(":checked")).to_have_text("Vol. 2")
    expect(page.get_by_label("Rarity")).to_be_focused()
    [card] = found(page, "made-009")
    typed = {"name": "架空の一撃", "color": "blue", "at": 3, "gp_yang": 1, "icons": ["chain"], "missing": []}
    assert {name: card[name] for name in typed} == typed
    assert (card["effect"], card["printings"][0]["rarity"]) == ("on hit: draw 1", "SR")

    page.goto("/cards/changes/")
    page.get_by_role("button", name="Undo: Added: MADE-009").click()
    expect(page.get_by_text("The change is undone.")).to_be_visible()
    assert found(page, "made-009") == []


def test_a_mistake_on_a_phone_keeps_what_was_typed(sign_in, dojo):
    page = sign_in(dojo, editor=True, **PHONE)
    page.goto("/cards/new/?number=MADE-101")
    page.get_by_label("English name").fill("Made-up Ninja")
    page.get_by_label("Character").tap()
    page.get_by_label("Level").fill("9")
    page.get_by_role("button", name="Save", exact=True).tap()
    expect(page.locator(".field-error")).to_have_text("9 is not between 1 and 5.")
    expect(page.get_by_label("Level")).to_be_focused()
    assert_usable(page)

    page.get_by_label("Level").fill("２")
    page.get_by_role("button", name="Save", exact=True).tap()
    expect(page.get_by_role("heading", name="Made-up Ninja")).to_be_visible()
    expect(page.get_by_text("It cannot be played until these are known: AT, DF.")).to_be_visible()
    assert_usable(page)


def test_an_unknown_number_is_created_and_added_from_rapid_entry(sign_in, dojo):
    page = sign_in(dojo, editor=True)
    page.goto("/collection/add/")
    page.get_by_label("Set").select_option(label="Senran Kagura · Vol. 3")
    page.get_by_label("Foil").check()
    page.get_by_label("Card number or name").focus()
    for typed, number in (("fake-001 x2", "FAKE-001"), ("7 x2", "FAKE-007")):
        page.keyboard.type(f"{typed}\n")
        expect(page.get_by_label("Number", exact=True)).to_have_value(number)
        assert_usable(page)
        page.get_by_role("button", name="Create and add").click()
        expect(page.locator("#log li").first).to_contain_text("You now own 2 copies.")
    held = page.request.get("/api/collection/", params={"q": "set:3"}).json()["results"]
    assert [(each["number"], each["foil"]) for each in held] == [("FAKE-001", True), ("FAKE-007", True)]
