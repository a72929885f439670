from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.play.tuner.lists import FEEBLE


def open_tuner(page):
    token = next(cookie["value"] for cookie in page.context.cookies() if cookie["name"] == "dojo_csrf")
    deck = page.request.post(
        "/api/decks/", data={"name": "弱い", "text": FEEBLE}, headers={"X-CSRFToken": token}
    )
    page.goto(f"/decks/{deck.json()['id']}/")
    page.get_by_role("link", name="Improve", exact=True).click()
    return deck.json()["id"]


def assert_usable(page, screen):
    violations = Axe().run(page).response["violations"]
    assert [each["id"] for each in violations if each["impact"] in ("serious", "critical")] == []
    assert page.evaluate("document.documentElement.scrollWidth") <= screen["viewport"]["width"]


def test_a_deck_is_tuned_in_a_worker_and_the_swaps_are_applied(sign_in, site, screen):
    page = sign_in(site, **screen)
    deck = open_tuner(page)
    page.get_by_text("Lock cards").click()
    page.get_by_role("checkbox", name="Rice Ball").check()
    assert_usable(page, screen)

    # A busy machine may play too few games in a short run to find anything.
    for seconds in (3, 10, 25):
        page.get_by_label("Seconds to search").fill(str(seconds))
        page.get_by_role("button", name="Improve this deck").click()
        expect(page.locator("[data-status=done]")).to_be_visible(timeout=90_000)
        if not page.get_by_role("link", name="Try again").count():
            break
        page.get_by_role("link", name="Try again").click()
    expect(page.get_by_role("heading", name="the win rate from")).to_be_visible()
    expect(page.locator(".tuner-swaps.bad")).not_to_contain_text("Rice Ball")
    assert_usable(page, screen)

    run = page.request.get("/api/tunings/").json()["results"][0]
    page.get_by_role("button", name="Apply to this deck").click()
    expect(page).to_have_url(f"/decks/{deck}/")
    expect(page.get_by_text("The tuner’s changes are in.")).to_be_visible()
    text = page.request.get(f"/api/decks/{deck}/").json()["text"]
    assert "3 T-033" in text
    assert all(each["number"] in text for each in run["result"]["added"])


def test_a_run_shows_its_progress_and_can_be_cancelled(page):
    open_tuner(page)
    page.get_by_label("Seconds to search").fill("300")
    page.get_by_role("button", name="Improve this deck").click()
    expect(page.locator("[data-status=running]")).to_contain_text("Trying other cards")
    page.get_by_role("button", name="Cancel").click()
    expect(page.get_by_text("it has nothing to suggest")).to_be_visible()
