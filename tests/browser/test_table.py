import json
from concurrent.futures import ThreadPoolExecutor

import httpx
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.conftest import CASES

STILL = {"reduced_motion": "reduce"}


def start(page, opponent, *, seed=1, first="My opponent"):
    page.goto("/play/new/?tutorial=0")
    page.get_by_role("radio", name=opponent).check()
    page.get_by_role("radio", name=first, exact=True).check()
    if opponent != "A friend":
        page.get_by_text("Opening hand and seed").click()
        page.get_by_label("Seed", exact=True).fill(str(seed))
    page.get_by_role("button", name="Start the game").click()


def settle(page):
    page.locator("#table[aria-busy=false]").wait_for()


def make_a_move(page, *, defends=True):
    """Plays the last card that it can, or else presses the first button."""
    playable = page.locator(".playable")
    if playable.count() and (defends or not page.get_by_role("button", name="Play no card").count()):
        playable.last.click(position={"x": 12, "y": 50})
    page.locator("#offers button").first.click()
    settle(page)


def log_of(page):
    return page.locator("#log li").all_text_contents()


def serious_violations(page):
    found = Axe().run(page).response["violations"]
    return [
        (each["id"], each["nodes"][0]["html"]) for each in found if each["impact"] in ("serious", "critical")
    ]


def fits_the_window(page):
    return page.locator("html").evaluate(
        "it => it.scrollHeight <= innerHeight && it.scrollWidth <= innerWidth"
    )


def test_a_whole_game_against_the_dummy_then_its_replay_and_record(sign_in, site, screen, tmp_path):
    page = sign_in(site, **screen, **STILL)
    start(page, "Practice dummy")
    settle(page)
    assert fits_the_window(page)
    assert serious_violations(page) == []
    while not page.locator("#outcome").is_visible():
        make_a_move(page)
    expect(page.get_by_role("heading", name="You win!")).to_be_visible()
    assert serious_violations(page) == []

    # The page works out the zones from the events. They must be the engine's.
    with page.expect_download() as download:
        page.get_by_role("link", name="Export the record").click()
    download.value.save_as(record := tmp_path / "game.json")
    dummy, me = json.loads(site.output("replay", record, "--json"))["players"]
    for whose, state in (("their", dummy), ("my", me)):
        for zone in ("deck", "yang", "yin"):
            expect(page.locator(f"#{whose}-{zone} .zone-label b")).to_have_text(str(state[zone]))
    assert sorted(card.get_attribute("data-card") for card in page.locator("#hand .card").all()) == me["hand"]

    page.get_by_role("button", name="Previous turn").click()
    expect(page.locator("#their-damage")).not_to_have_attribute("aria-label", "Damage: 5 of 5")
    told = log_of(page)
    page.get_by_role("button", name="Step forward").click()
    assert log_of(page)[:-1] == told
    page.get_by_role("button", name="Step back").click()
    assert log_of(page) == told

    page.goto("/play/")
    page.get_by_role("button", name="Import a record").click()
    page.locator("#record").set_input_files(record)
    page.get_by_role("button", name="Import and watch").click()
    expect(page.locator("#prompt-text")).to_have_text("Player 1 began turn 1.")


def test_a_whole_game_between_a_member_and_a_guest(sign_in, open_browser, site, screen):
    host, guest = sign_in(site, **screen, **STILL), open_browser(site, **screen, **STILL)
    start(host, "A friend")
    guest.goto(host.locator("#invitation").input_value())
    assert serious_violations(host) == serious_violations(guest) == []
    guest.get_by_label("Your name").fill("Aki")
    guest.get_by_label("Or paste your own list").fill(
        (CASES / "lists" / "clean.txt").read_text(encoding="utf-8")
    )
    guest.get_by_role("button", name="Join the game").click()
    expect(host.locator("#prompt-text")).to_have_text("Waiting for Aki…")

    mover, other = guest, host
    while not mover.locator("#outcome").is_visible():
        mover.locator("#table[aria-busy=false] :is(.asking, #outcome:visible)").wait_for()
        while mover.locator(".asking").count():
            make_a_move(mover, defends=False)
        if not mover.locator("#outcome").is_visible():
            mover, other = other, mover
    expect(other.locator("#outcome")).to_be_visible()
    assert {page.locator("#outcome h2").inner_text() for page in (host, guest)} == {"You win!", "You lose"}


def test_a_newcomer_is_taught_and_can_play_by_keyboard(page):
    page.get_by_role("navigation", name="Main").get_by_role("link", name="Play").click()
    assert serious_violations(page) == []
    page.get_by_role("button", name="Learn by playing").click()
    expect(page.locator("#coach")).to_contain_text("Deal 5 damage to win")
    page.get_by_role("button", name="Got it").click()
    expect(page.locator("#coach")).not_to_contain_text("Deal 5 damage to win", use_inner_text=True)

    page.emulate_media(**STILL)
    start(page, "Greedy bot")
    settle(page)
    before = log_of(page)
    page.keyboard.press("h")
    expect(page.locator("#prompt-note")).to_contain_text("chance of winning")
    page.keyboard.press("Escape")
    while not page.locator(".playable[aria-pressed=true] .forecast").count():
        page.keyboard.press("ArrowRight")
    expect(page.locator("#verdict")).to_contain_text("If undefended")
    page.keyboard.press("r")
    expect(page.get_by_role("dialog")).to_be_visible()
    page.keyboard.press("Escape")
    page.keyboard.press("Enter")
    expect(page.locator("#log")).to_contain_text("You attacked with")
    settle(page)
    page.keyboard.press("u")
    expect(page.locator("#log li")).to_have_text(before)


def test_a_double_click_moves_once_and_a_change_by_hand_is_logged(sign_in, site):
    page = sign_in(site, **STILL)
    start(page, "Practice dummy")
    page.get_by_role("button", name="End the turn").dblclick(delay=120)
    expect(page.locator("#turn")).to_have_text("Your turn 2")
    page.reload()
    expect(page.locator("#turn")).to_have_text("Your turn 2")

    page.get_by_label("Game menu").click()
    page.get_by_role("button", name="Change by hand").click()
    page.get_by_label("Change", exact=True).select_option(label="Move a card")
    page.get_by_label("To", exact=True).select_option(label="Yin")
    page.get_by_role("button", name="Make the change").click()
    expect(page.locator("#my-yin .zone-label b")).to_have_text("1")
    assert "A change was made by hand." in log_of(page)


def test_a_game_survives_a_restart_and_a_race(sign_in, install):
    dojo = install()
    with dojo.serving("--no-worker"):
        page = sign_in(dojo, **STILL)
        start(page, "Practice dummy")
        settle(page)
        cookies = {cookie["name"]: cookie["value"] for cookie in page.context.cookies()}
        client = httpx.Client(
            cookies=cookies, headers={"X-CSRFToken": cookies["dojo_csrf"]}, timeout=60, trust_env=False
        )
        address, move = f"{page.url}move/", {"ticket": "0.0", "move": "end_turn"}
        with client, ThreadPoolExecutor(8) as pool:
            replies = list(pool.map(lambda _: client.post(address, json=move).json(), range(8)))
        assert {reply["ticket"] for reply in replies} == {"0.1"}
        page.reload()
        settle(page)
        before = log_of(page)
    page.get_by_role("button", name="End the turn").click()
    expect(page.locator("#toasts")).to_contain_text("cannot be reached")
    with dojo.serving("--no-worker"):
        page.get_by_role("button", name="End the turn").click()
        expect(page.locator("#turn")).to_have_text("Your turn 3")
        page.reload()
        settle(page)
        assert log_of(page)[: len(before)] == before
