"""No edit is lost, or applied twice, whatever happens between the page and the server."""

import pytest
from playwright.sync_api import expect

from tests.browser.builder_page import Builder

EDITS = "**/edits/"


@pytest.fixture
def builder(page):
    return Builder.of_new_deck(page, "1 T-001\n1 T-010\n1 T-011")


def test_two_tabs_edit_one_deck_and_each_sees_the_other(builder):
    other = builder.in_another_tab()
    builder.one_more("Spark Cut")
    other.one_more("Spark Cut")
    other.one_more("Sunrise Kick")
    for tab in (builder, other):
        expect(tab.copies("Spark Cut")).to_have_text("3")
        expect(tab.copies("Sunrise Kick")).to_have_text("2")
    assert other.saved().on_the_server()["Spark Cut"] == 3


def test_two_tabs_that_were_both_offline_keep_both_their_counts_and_notes(builder):
    other = builder.in_another_tab()
    builder.page.context.set_offline(True)
    for tab, note in [(builder, "Try more red"), (other, "Needs a costume")]:
        tab.one_more("Spark Cut")
        tab.page.get_by_label("Notes").fill(note)
        tab.page.get_by_label("Notes").blur()
    builder.page.context.set_offline(False)
    builder.saved()
    deck = other.saved().on_the_server()
    assert (deck["Spark Cut"], sorted(deck["notes"].splitlines())) == (3, ["Needs a costume", "Try more red"])


def test_editing_goes_on_while_offline_and_is_saved_afterwards(builder):
    page = builder.page
    expect(page.locator("#results").get_by_label("Add Water Mirror.")).to_be_attached()
    page.context.set_offline(True)
    builder.one_more("Spark Cut")
    builder.add_from_search("Water Mirror")
    builder.one_more("Sunrise Kick")
    page.get_by_label("Undo").click()
    expect(builder.copies("Water Mirror")).to_have_text("1")
    expect(builder.battle_count).to_have_text("4")
    builder.type_in("2 Launcher")
    builder.says("Unsaved: 5")
    expect(page.get_by_text("Carry on")).to_be_visible()
    expect(builder.outcome).to_have_text("Unchecked")
    page.locator("#deck-view").get_by_title("Grid").click()
    face = page.locator("#battle").get_by_alt_text("Spark Cut")
    expect(face).to_be_visible()

    page.context.set_offline(False)
    deck = builder.saved().on_the_server()
    expect(builder.outcome).to_have_text("Not legal")
    expect(face).not_to_have_js_property("naturalWidth", 0)
    assert [deck[name] for name in ("Spark Cut", "Water Mirror", "Sunrise Kick", "Launcher")] == [2, 1, 1, 2]


def test_reloading_while_offline_loses_nothing(builder):
    page, address = builder.page, builder.page.url
    page.context.set_offline(True)
    builder.one_more("Spark Cut")
    page.get_by_label("Deck name").fill("Written in a tunnel")
    builder.says("Unsaved: 2")
    with pytest.raises(Exception, match="ERR_INTERNET_DISCONNECTED"):
        page.reload()
    context = page.context
    page.close()

    context.set_offline(False)
    reopened = Builder(context.new_page())
    reopened.page.goto(address)
    deck = reopened.saved().on_the_server()
    assert (deck["Spark Cut"], deck["name"]) == (2, "Written in a tunnel")


def test_an_edit_whose_answer_was_lost_is_not_applied_twice(builder):
    builder.page.route(EDITS, lambda route: (route.fetch(), route.abort()), times=2)
    builder.one_more("Spark Cut")
    builder.says("Unsaved: 1")
    deck = builder.saved().on_the_server()
    assert (deck["Spark Cut"], deck["revision"]) == (2, 1)


def test_an_expired_sign_in_keeps_the_edit_until_the_next(builder):
    context = builder.page.context
    cookies = context.cookies()
    context.clear_cookies(name="dojo_session")
    builder.one_more("Spark Cut")
    expect(builder.page.get_by_text("You are signed out.")).to_be_visible()
    address = builder.page.url
    builder.page.get_by_role("link", name="Sign in").click()
    builder.page.wait_for_url("**/sign-in/**")

    context.add_cookies(cookies)
    builder.page.goto(address)
    assert builder.saved().on_the_server()["Spark Cut"] == 2


def test_a_refused_edit_stays_on_the_page_until_it_is_dismissed(builder):
    page = builder.page
    page.context.set_offline(True)
    builder.type_in("2 Nothing at all")
    builder.says("Unsaved: 1")
    page.context.set_offline(False)
    expect(page.get_by_label("What you wrote")).to_have_value("2 Nothing at all")
    page.reload()
    page.get_by_role("button", name="Dismiss").click()
    expect(page.get_by_label("What you wrote")).to_have_count(0)


def test_an_edit_that_is_too_large_to_send_holds_up_no_later_one(builder):
    page = builder.page
    page.keyboard.press("p")
    # Typed in, so much text would keep the browser busy laying it out.
    page.locator("#list-in").evaluate("field => { field.hidden = true; field.value = '火'.repeat(1e6) }")
    page.get_by_role("button", name="Add to the deck").click()
    expect(page.locator("#paste-problems")).to_have_text("That is more than Dojo accepts in one request.")
    page.keyboard.press("Escape")
    builder.one_more("Spark Cut")
    assert builder.saved().on_the_server()["Spark Cut"] == 2


def test_leaving_straight_after_an_edit_waits_for_the_save(builder):
    page, held = builder.page, []
    page.route(EDITS, lambda route: held.append(route), times=1)
    builder.one_more("Spark Cut")
    page.get_by_role("link", name="Test hand").click()
    builder.says("Saving…")
    held[0].continue_()
    expect(page.get_by_alt_text("Spark Cut")).to_have_count(2)
