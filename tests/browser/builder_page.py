"""The builder as a browser test drives it."""

from playwright.sync_api import expect

from tests.decks.building import LEGAL_LIST


class Builder:
    def __init__(self, page):
        self.page = page
        self.quick_add = page.get_by_role("combobox", name="Quick add")
        self.outcome = page.locator("#outcome")
        self.battle_count = page.locator("#battle-count b")

    @classmethod
    def of_new_deck(cls, page, text=LEGAL_LIST):
        page.goto("/decks/paste/")
        page.get_by_label("Deck list").fill(text)
        page.get_by_role("button", name="Create the deck").click()
        return cls(page).saved()

    def in_another_tab(self):
        page = self.page.context.new_page()
        page.goto(self.page.url)
        return Builder(page).saved()

    def row(self, name, within="#battle"):
        return self.page.locator(f"{within} [data-card]", has_text=name)

    def copies(self, name):
        return self.row(name).locator("[data-part=copies]")

    def one_more(self, name):
        self.row(name).get_by_label("One more").click()

    def add_from_search(self, name):
        self.page.locator("#results").get_by_label(f"Add {name}.").click()

    def type_in(self, line):
        self.quick_add.fill(line)
        self.quick_add.press("Enter")

    def says(self, state):
        expect(self.page.locator("#save-state")).to_have_text(state)
        return self

    def saved(self):
        return self.says("Saved")

    def on_the_server(self):
        deck = self.page.request.get(self.page.url.replace("/decks/", "/api/decks/")).json()
        return deck | {line["name"]: line["count"] for line in deck["lines"] if line["zone"] == "battle"}
