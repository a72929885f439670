import uuid

from playwright.sync_api import expect

from tests.browser.builder_page import Builder
from tests.browser.conftest import PHONE
from tests.decks.building import LEGAL_LIST

LINES = sorted(LEGAL_LIST.splitlines())


def share_tab_of_new_deck(page, name):
    Builder.of_new_deck(page, f"Deck name: {name}\n{LEGAL_LIST}")
    page.get_by_role("link", name="Share").click()


def choose(page, visibility):
    button = page.get_by_role("button", name=visibility)
    button.click()
    expect(button).to_have_attribute("aria-pressed", "true")


def test_a_secret_link_shows_the_deck_to_a_visitor_until_it_is_made_private(page, open_browser, site):
    share_tab_of_new_deck(page, "紅蓮 <b>")
    choose(page, "Anyone with the link")
    link = page.get_by_label("Link", exact=True).input_value()

    visitor = open_browser(site, **PHONE)
    visitor.goto(link)
    expect(visitor.get_by_role("heading", name="紅蓮 <b>")).to_be_visible()
    expect(visitor.locator(".showcase-ladder img").first).not_to_have_js_property("naturalWidth", 0)
    visitor.locator("summary", has_text="Export").tap()
    with visitor.expect_download() as download:
        visitor.get_by_role("link", name="Download text").tap()
    assert sorted(download.value.path().read_text(encoding="utf-8").splitlines()) == LINES

    choose(page, "Private")
    assert visitor.goto(link).status == 404


def test_a_public_deck_is_found_and_copied_by_another_player(page, sign_in, site):
    name = f"Public {uuid.uuid4().hex}"
    share_tab_of_new_deck(page, name)
    choose(page, "Public")

    other = sign_in(site)
    other.goto("/decks/")
    other.get_by_role("link", name="Public decks").click()
    other.get_by_label("Search public decks").fill(name)
    expect(other.locator(".deck-tile")).to_have_count(1)
    other.get_by_role("link", name=name).click()
    other.get_by_role("button", name="Copy to my decks").click()
    expect(Builder(other).outcome).to_have_text("Legal")
    expect(other.get_by_label("Deck name")).to_have_value(name)


def test_a_private_deck_travels_as_a_code(page, sign_in, site):
    share_tab_of_new_deck(page, "Secret")
    code = page.get_by_label("Deck code").input_value()

    other = sign_in(site)
    other.goto("/decks/code/")
    other.get_by_label("Deck code").fill(code[:-1])
    other.keyboard.press("Enter")
    expect(other.get_by_role("alert").filter(has_text="has a typo")).to_be_visible()
    other.get_by_label("Deck code").fill(code)
    other.keyboard.press("Enter")
    other.get_by_role("button", name="Save to my decks").click()
    assert sorted(Builder(other).saved().on_the_server()["text"].splitlines()) == LINES
