from playwright.sync_api import expect

from tests.browser.test_card_editor import compose
from tests.browser.test_photos import assert_usable


def counts(page):
    holdings = page.request.get("/api/collection/").json()["results"]
    return {each["number"]: each["quantity"] for each in holdings}


def test_cards_are_typed_without_waiting_and_undone_in_order(page):
    page.goto("/collection/add/")
    expect(page.get_by_label("Card number or name")).to_be_focused()
    page.keyboard.type("T-010\nT-010\nt-011 x3\nT-012\nT-999\n")
    page.keyboard.press("Control+z")
    page.keyboard.press("Control+z")
    compose(page, "ｔー０１３")
    expect(page.get_by_label("Card number or name")).to_have_value("ｔー０１３")
    page.keyboard.press("Enter")
    expect(page.locator("#log li").first).to_contain_text("You now own 1 copy.")
    expect(page.locator("#log .undone")).to_contain_text("T-012")
    expect(page.locator("#log .refused")).to_have_count(0)
    assert counts(page) == {"T-010": 2, "T-011": 3, "T-013": 1}


def test_undoing_a_card_that_never_arrived_spares_the_one_before(page):
    page.goto("/collection/add/")
    page.keyboard.type("T-010\n")
    expect(page.get_by_text("You now own 1 copy.")).to_be_visible()
    page.context.set_offline(True)
    page.keyboard.type("T-011\n")
    expect(page.locator("#log .refused")).to_contain_text("may not have been added")
    page.context.set_offline(False)
    page.keyboard.press("Control+z")
    expect(page.locator("#log .refused")).to_have_count(0)
    assert counts(page) == {"T-010": 1}


def test_a_card_is_found_by_filters_counted_and_given_a_foil(sign_in, site, screen):
    page = sign_in(site, **screen)
    page.goto("/cards/")
    page.get_by_label("Search cards").fill("title:test spark")
    page.get_by_label("Red · Yang").check()
    expect(page.get_by_label("Search cards")).to_have_value("title:test spark c:red")
    expect(page.locator(".gallery > li")).to_have_count(1)
    page.wait_for_url("**c%3Ared")
    with page.expect_response("**/collection/step/"):
        page.get_by_label("One more").click()
    page.get_by_role("link", name="Spark Cut").click()
    page.wait_for_load_state()

    page.get_by_role("button", name="Foils, condition, notes and wish").click()
    more = page.get_by_role("group", name="Add copies")
    more.get_by_label("Copies").fill("2")
    more.get_by_label("Foil").check()
    assert_usable(page)
    page.get_by_role("button", name="Save").click()
    expect(page.get_by_label("Copies you own of T-010", exact=True)).to_have_text("3")

    page.goto("/collection/?show=owned")
    expect(page.locator(".pocket")).to_have_count(1)
    expect(page.locator(".pocket").get_by_label("Foil")).to_be_visible()
    assert_usable(page)
