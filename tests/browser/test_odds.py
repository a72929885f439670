from playwright.sync_api import expect

from tests.browser.builder_page import Builder


def test_odds_follow_the_question_as_it_is_put_and_survive_a_reload(sign_in, site, screen):
    page = sign_in(site, **screen)
    Builder.of_new_deck(page)
    page.get_by_role("link", name="Numbers").click()
    figures, first, second = (
        page.locator(".figure"),
        *(page.get_by_role("group", name=f"Group {n}") for n in "12"),
    )
    expect(page.get_by_role("heading", name="By your turn 3")).to_be_visible()

    second.get_by_role("combobox").select_option("")
    first.get_by_role("combobox").select_option(label="T-010 Spark Cut (3)")
    page.get_by_label("By your turn").fill("0")
    # 1 - C(37, 4) / C(40, 4)
    expect(figures).to_have_text(["27.7%", "27.7%"])
    page.get_by_label("By your turn").fill("1")
    # With 5 cards seen going first, and 6 going second.
    expect(figures).to_have_text(["33.8%", "39.4%"])
    page.reload()
    expect(figures).to_have_text(["33.8%", "39.4%"])

    first.get_by_role("combobox").select_option("search")
    first.get_by_role("searchbox").fill("colr:red")
    expect(page.locator("#answer")).to_contain_text("Did you mean")
    first.get_by_role("searchbox").fill("Spark Cut")
    expect(figures).to_have_text(["33.8%", "39.4%"])
    assert page.evaluate("document.documentElement.scrollWidth") <= screen["viewport"]["width"]
