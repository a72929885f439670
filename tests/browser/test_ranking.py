import re

from playwright.sync_api import expect

from tests.browser.conftest import PHONE
from tests.browser.test_table import STILL, log_of, serious_violations

MAX_LOOKS = 1500
# Skipping each pause as it begins keeps a whole game short.
SKIP_THE_PAUSES = """
new MutationObserver(() => {
  [...document.querySelectorAll("#prompt button")].find((each) => each.textContent === "Skip")?.click();
}).observe(document, { childList: true, subtree: true });
"""
# The form takes no seed. Nobody has moved yet, so it can still be changed.
SET_THE_SEED = """
from play.games.models import StoredGame
StoredGame.objects.filter(pk={game}, moves=[]).update(seed=1) or exit("A move has been made.")
"""


def start(site, page, *rivals):
    page.add_init_script(SKIP_THE_PAUSES)
    page.goto("/play/")
    page.get_by_role("main").get_by_role("link", name="R@nking Battle").click()
    page.get_by_role("radio", name=str(len(rivals) + 1)).check()
    for number, rival in enumerate(rivals, 2):
        page.get_by_label(f"Seat {number}").select_option(rival)
    page.get_by_role("button", name="Start the game").click()
    page.wait_for_url(re.compile(r"/ranking/\d+/$"))
    site.python(SET_THE_SEED.format(game=page.url.split("/")[-2]))
    page.reload()


def settle(page):
    page.locator("#table[aria-busy=false]").wait_for()


def question(page):
    settle(page)
    return page.locator("#prompt:visible:has(input) h2").all_text_contents()


def answer(page):
    page.locator("#prompt :is(.makes button, .offer input)").first.click()
    page.locator("#prompt .primary").click()
    settle(page)


def play_until(is_there, *pages):
    for _look in range(MAX_LOOKS):
        if is_there():
            return
        if asked := next((page for page in pages if question(page)), None):
            answer(asked)
        else:
            pages[0].wait_for_timeout(100)
    raise AssertionError("The game never got there.")


def ranking_of(page):
    return page.locator(".idol-name").all_text_contents()


def is_over(page):
    return page.locator("#ending").is_visible()


def test_two_people_and_a_bot_play_a_whole_game_and_watch_it_again(sign_in, open_browser, site):
    host, guest = sign_in(site, **STILL), open_browser(site, **PHONE, **STILL)
    start(site, host, "friend", "heuristic")
    guest.add_init_script(SKIP_THE_PAUSES)
    guest.goto(host.locator("#invitation").input_value())
    guest.get_by_label("Your name").fill("<b>Aoi</b>")
    guest.get_by_role("button", name="Join the game").click()
    # The host's page reloads when the last seat is taken.
    settle(host)
    settle(guest)
    play_until(lambda: "Round 1" in "".join(log_of(host)) or "Round 1" in "".join(log_of(guest)), host, guest)

    # A rival's pick arrives face down, and leaves a half-made pick alone.
    expect(guest.locator("#prompt h2")).to_have_text("Pick three cards")
    expect(host.locator("#prompt h2")).to_have_text("Pick three cards")
    guest.get_by_role("checkbox").first.tap()
    answer(host)
    expect(guest.locator(".seat").first.locator(".face-down")).to_have_count(3)
    expect(guest.get_by_role("checkbox").first).to_be_checked()
    assert guest.locator("html").evaluate("it => it.scrollWidth <= innerWidth")
    assert serious_violations(guest) == []

    play_until(lambda: is_over(host) and is_over(guest), host, guest)
    log, final = log_of(host), ranking_of(host)
    assert (log_of(guest), ranking_of(guest)) == (log, final)
    assert sum(line.startswith("Round ") for line in log) == 6
    assert any(line.startswith("<b>Aoi</b> produces") for line in log)
    best = host.locator(".idol.owned .idol-name").first.text_content()
    assert log[-1].replace(" wins!", f" produces {best}.") in log

    guest.reload()
    settle(guest)
    shown = next(number for number, line in enumerate(log) if "\n" in line)
    guest.get_by_role("slider").fill(str(shown))
    guest.get_by_role("button", name="Step forward").tap()
    assert log_of(guest) == log[: shown + 1]
    assert guest.locator(".seat.collided").count() == log[shown].count("collides")
    guest.get_by_role("button", name="Replay").tap()
    expect(guest.locator("#log li").nth(shown + 2)).to_have_text(log[shown + 2])


def test_a_bot_plays_for_a_guest_who_steps_away_until_they_come_back(sign_in, open_browser, site):
    host, guest = sign_in(site, **STILL), open_browser(site, **PHONE, **STILL)
    start(site, host, "friend", "random")
    guest.goto(host.locator("#invitation").input_value())
    guest.get_by_label("Your name").fill("Aoi")
    guest.get_by_role("button", name="Join the game").tap()
    guest.get_by_role("button", name="Let a bot play for me").tap()
    expect(host.locator(".seat").nth(1)).to_contain_text("Away")
    expect(host.get_by_role("button", name="Let a bot play for me")).to_be_hidden()

    play_until(lambda: question(host) == ["Pick three cards"], host)
    expect(guest.locator("#log")).to_contain_text("Aoi produces")
    guest.keyboard.press("Escape")
    guest.get_by_role("button", name="Take my seat back").tap()
    expect(host.locator(".seat").nth(1)).not_to_contain_text("Away")
    expect(host.get_by_role("button", name="Let a bot play for me")).to_be_enabled()


def test_the_keyboard_picks_a_hand_and_previews_a_step_before_making_it(page, site):
    start(site, page, "random")
    play_until(lambda: question(page) == ["Pick three cards"], page)
    page.keyboard.type("12")
    expect(page.get_by_role("button", name="Play these cards")).to_be_disabled()
    page.keyboard.type("3")
    expect(page.locator(".prompt-foot strong")).to_have_text(
        re.compile("flush|kind|straight|pair|wild", re.I)
    )

    play_until(lambda: question(page) == ["Raise one of your idols"], page)
    page.mouse.move(0, 0)
    before, steps = ranking_of(page), len(log_of(page))
    page.keyboard.press("3")
    previewed = ranking_of(page)
    assert previewed != before
    assert len(log_of(page)) == steps
    assert serious_violations(page) == []
    page.keyboard.press("Enter")
    settle(page)
    assert (ranking_of(page), len(log_of(page))) == (previewed, steps + 1)


def test_a_worker_runs_a_simulation(page):
    page.goto("/ranking/simulations/")
    page.get_by_label("Games").fill("10")
    page.get_by_role("button", name="Run the simulation").click()
    expect(page.locator("[data-status=done]").get_by_role("row", name="4. Heuristic bot")).to_contain_text(
        "%"
    )
    assert serious_violations(page) == []
