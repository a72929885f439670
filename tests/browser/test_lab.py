import csv
import re

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from play.lab.planning import MAX_GAMES
from tests.conftest import CASES

LIST = (CASES / "lists" / "clean.txt").read_text(encoding="utf-8")


def open_simulate_tab(page, name="Sparks"):
    token = next(cookie["value"] for cookie in page.context.cookies() if cookie["name"] == "dojo_csrf")
    deck = page.request.post("/api/decks/", data={"name": name, "text": LIST}, headers={"X-CSRFToken": token})
    page.goto(f"/decks/{deck.json()['id']}/hand/")
    page.get_by_role("link", name="Simulate").click()


def start_goldfish_run(page, games):
    page.locator("#goldfish-games").fill(str(games))
    page.get_by_role("button", name="Start the goldfish run").click()


def expect_finished(page, screen):
    expect(page.locator("[data-status=done]")).to_be_visible(timeout=120_000)
    violations = Axe().run(page).response["violations"]
    assert [each["id"] for each in violations if each["impact"] in ("serious", "critical")] == []
    assert page.evaluate("document.documentElement.scrollWidth") <= screen["viewport"]["width"]


def test_a_goldfish_run_ends_in_a_chart_of_the_winning_turn(sign_in, site, screen):
    page = sign_in(site, **screen)
    open_simulate_tab(page)
    page.get_by_label("Dummy’s DF").fill("1")
    page.get_by_label("Turns between its hits").fill("3")
    start_goldfish_run(page, 200)
    expect_finished(page, screen)
    expect(page.get_by_role("heading", name=re.compile(r"Usually wins by turn \d"))).to_be_visible()
    expect(page.get_by_text("DF 1, and deals 1 damage every 3 turns")).to_be_visible()

    chart = page.locator("#winning-turn")
    expect(chart.get_by_role("img").first).to_be_visible()
    chart.get_by_text("Show the numbers").click()
    shown = chart.locator("tbody td:first-of-type").all_inner_texts()
    with page.expect_download() as download:
        chart.get_by_role("link", name="CSV").click()
    rows = list(csv.DictReader(download.value.path().read_text(encoding="utf-8-sig").splitlines()))
    assert [row["Wins"] for row in rows] == shown
    assert sum(int(row["Wins"]) + int(row["Losses"]) for row in rows) == 200

    page.get_by_role("link", name="Run again").click()
    for label, value in (
        ("Games", "200"),
        ("Dummy’s DF", "1"),
        ("Turns between its hits", "3"),
        ("Seed", ""),
    ):
        expect(page.get_by_label(label, exact=True)).to_have_value(value)
    page.go_back()
    page.get_by_role("button", name="Watch a win").click()
    expect(page).not_to_have_url(re.compile("/lab/"))
    expect(page.get_by_role("main")).to_contain_text("Practice dummy")


def test_a_comparison_ends_in_a_plain_answer(sign_in, site, screen):
    page = sign_in(site, **screen)
    open_simulate_tab(page, "Twin")
    open_simulate_tab(page)
    page.get_by_role("link", name="Comparison").click()
    page.get_by_label("Compared with").select_option(label="Twin")
    page.get_by_label("Games against each opponent").fill("50")
    page.get_by_role("button", name="Start the comparison").click()
    expect_finished(page, screen)
    expect(page.get_by_role("heading", name="Sparks or Twin?")).to_be_visible()
    expect(page.get_by_role("heading", name="Too close to tell")).to_be_visible()
    expect(page.locator("#difference").get_by_role("img").first).to_be_visible()
    page.get_by_role("link", name="Run again").click()
    expect(page.get_by_label("Compared with").locator(":checked")).to_have_text("Twin")


def test_a_long_run_shows_its_progress_lets_another_users_run_pass_and_can_be_cancelled(sign_in, site):
    patient, hasty = sign_in(site), sign_in(site)
    open_simulate_tab(patient)
    open_simulate_tab(hasty)
    start_goldfish_run(patient, MAX_GAMES)
    try:
        expect(patient.get_by_text("So far")).to_be_visible()
        start_goldfish_run(hasty, 20)
        expect(hasty.locator("[data-status=done]")).to_be_visible()
        expect(patient.get_by_role("progressbar", name="Running")).to_be_visible()
    finally:
        patient.get_by_role("button", name="Cancel").click()
    expect(patient.get_by_text("This run was cancelled")).to_be_visible()
    expect(patient.locator("#winning-turn").get_by_role("img").first).to_be_visible()
