"""What a newcomer does first, from the home page."""

import re

from playwright.sync_api import expect

from tests.browser.builder_page import Builder


def test_a_deck_is_built_checked_owned_dealt_and_goldfished(page):
    builder = Builder(page)
    page.get_by_role("button", name="New deck").click()
    expect(builder.outcome).to_have_text("Not legal")
    for line in ["T-001", *(f"3 T-0{number}" for number in range(10, 23))]:
        builder.type_in(line)
    expect(builder.battle_count).to_have_text("39")
    expect(page.locator("#remarks")).to_contain_text("39 of its 40 cards")
    builder.add_from_search("Rice Ball")
    expect(builder.outcome).to_have_text("Legal")
    expect(page.locator("#lacking")).to_contain_text("You lack 41 cards")
    deck = builder.saved().page.url

    page.goto("/cards/?q=T-010")
    owned = page.get_by_role("group", name="Copies you own of Spark Cut")
    with page.expect_response("/collection/step/"):
        owned.get_by_label("One more").click()
    page.goto(deck)
    expect(page.locator("#lacking")).to_contain_text("You lack 40 cards")

    page.get_by_role("link", name="Test hand").click()
    dealt = page.locator(".dealt .face:visible")
    expect(dealt).to_have_count(4)
    page.get_by_role("button", name="Next turn").click()
    expect(dealt).to_have_count(5)

    page.get_by_role("link", name="Simulate").click()
    page.locator("#goldfish-games").fill("300")
    page.get_by_role("button", name="Start the goldfish run").click()
    answer = page.get_by_role("heading", name=re.compile(r"Usually wins by turn \d"))
    expect(page.locator("[data-status=done]")).to_be_visible(timeout=120_000)
    expect(answer).to_be_visible()
    expect(page.locator("#winning-turn").get_by_role("img").first).to_be_visible()


def test_the_home_page_leads_straight_to_a_first_game_and_back_to_it(page):
    page.get_by_role("button", name="Play your first game").click()
    expect(page.get_by_text("Welcome to the dojo!")).to_be_visible()
    game = page.url
    page.get_by_role("link", name="Kagura Dojo").click()
    page.get_by_role("link", name="Unfinished game").click()
    expect(page).to_have_url(game)
