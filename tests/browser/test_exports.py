import zipfile

import pypdfium2
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.conftest import CASES


def open_exports(page, text):
    token = next(cookie["value"] for cookie in page.context.cookies() if cookie["name"] == "dojo_csrf")
    deck = page.request.post(
        "/api/decks/", data={"name": "紅蓮", "text": text}, headers={"X-CSRFToken": token}
    )
    page.goto(f"/decks/{deck.json()['id']}/export/")


def download(page, label):
    with page.expect_download() as started:
        page.locator(".button", has_text=label).click()
    return started.value


def test_every_export_is_one_click_away(sign_in, site, screen):
    page = sign_in(site, **screen)
    open_exports(page, (CASES / "lists" / "clean.txt").read_text(encoding="utf-8"))
    expect(page.locator(".poster")).not_to_have_js_property("naturalWidth", 0)
    violations = Axe().run(page).response["violations"]
    assert [each["id"] for each in violations if each["impact"] in ("serious", "critical")] == []
    assert page.evaluate("document.documentElement.scrollWidth") <= screen["viewport"]["width"]

    assert download(page, "Download PNG").path().read_bytes().startswith(b"\x89PNG")
    text = download(page, "Download text").path().read_text(encoding="utf-8")
    expect(page.get_by_role("textbox", name="The list as text")).to_have_value(text)

    page.get_by_label("Letter").check()
    for label, pages in (("Proxies", 5), ("Printable list", 1)):
        pdf = pypdfium2.PdfDocument(download(page, label).path())
        assert (len(pdf), pdf[0].get_size()) == (pages, (612, 792))
    for label, member in (("Saved object", "Saves/Saved Objects/紅蓮.json"), ("Card stacks", "data.xml")):
        assert member in zipfile.ZipFile(download(page, label).path()).namelist()


def test_an_empty_deck_says_what_to_do(page):
    open_exports(page, "")
    expect(page.get_by_role("link", name="Add cards")).to_be_visible()
