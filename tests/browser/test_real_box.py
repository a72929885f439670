"""From an empty real set to a checked deck, and on to another Dojo. The cards are made up."""

import io
import zipfile

from openpyxl import load_workbook
from playwright.sync_api import expect

from tests.browser.builder_page import Builder
from tests.browser.test_photos import ASKEW, upload
from tests.cards.images.shots import encoded, quartered

NUMBERS = [f"MADE-UP-{index:02}" for index in range(1, 21)]


def made_up_card(index):
    if index <= 5:
        return {"name": f"架空の忍 {index}", "type": "キャラクター", "level": index, "at": 2, "df": "２"}
    if index == 6:
        return {"name": "=架空の衣装", "type": "サポート", "trait": "コスチューム"}
    return {"name": f"架空の技 {index}", "type": "バトル", "color": "陽", "effect": "on hit: draw 1"}


def filled_in(sheet_file):
    workbook = load_workbook(io.BytesIO(sheet_file))
    headings, *rows = workbook.active.rows
    for index, row in enumerate(rows, 1):
        for heading, cell in zip(headings, row, strict=True):
            if value := made_up_card(index).get(heading.value):
                cell.value = value
                cell.data_type = "s" if isinstance(value, str) else "n"
    workbook.save(file := io.BytesIO())
    return file.getvalue()


def downloaded(page, button):
    with page.expect_download() as download:
        button.click()
    return download.value.path().read_bytes()


def choose(field, name, data):
    field.set_input_files({"name": name, "mimeType": "application/octet-stream", "buffer": data})


def import_cards(page, name, data, outcome):
    page.wait_for_load_state()
    choose(page.get_by_label("File", exact=True), name, data)
    page.get_by_role("button", name="Import", exact=True).click()
    expect(page.get_by_text(outcome)).to_be_visible()


def contents(pack):
    archive = zipfile.ZipFile(io.BytesIO(pack))
    return {name: archive.read(name) for name in archive.namelist()}


def whole_pack(page):
    page.goto("/cards/files/")
    return downloaded(page, page.get_by_role("button", name="Card pack"))


def list_and_describe_the_set(page):
    page.goto("/cards/sets/")
    page.get_by_role("link", name="Vol. 1").click()
    expect(page.get_by_text("This set has no cards yet")).to_be_visible()
    page.get_by_label("First number").fill(NUMBERS[0])
    page.get_by_label("Last number").fill("20")
    page.keyboard.press("Enter")
    expect(page.get_by_text("20 new cards were listed.")).to_be_visible()
    sheet = downloaded(page, page.get_by_role("link", name="Get this set as a sheet"))
    page.get_by_role("link", name="Import a file").click()
    import_cards(page, "box.xlsx", filled_in(sheet), "Cards added: 0. Changed: 20.")


def photograph_two_cards(page):
    page.get_by_role("link", name="Add photos").click()
    page.wait_for_load_state()
    card = quartered((600, 800), ASKEW)
    upload(page, **{"IMG_1.jpg": encoded(card), "made-up-07.png": encoded(card.rotate(180), "PNG")})
    page.get_by_role("button", name="Save all as shown").click()
    expect(page.get_by_text("With a photo: 2 of 20")).to_be_visible()


def own_all_but_the_last_two(page):
    page.goto("/collection/files/")
    table = "カード番号,枚数\r\n" + "".join(f"{number},３\r\n" for number in NUMBERS[:-2])
    choose(page.get_by_label("A CSV, TSV or XLSX file"), "所持.csv", table.encode("cp932"))
    page.get_by_role("button", name="Preview").click()
    page.get_by_role("button", name="Add these cards").click()
    expect(page.get_by_text("所持.csv has been imported.")).to_be_visible()


def test_a_box_of_cards_becomes_a_checked_deck_and_a_pack_for_another_dojo(install, sign_in):
    with install().serving("--no-worker") as dojo:
        page = sign_in(dojo, editor=True)
        list_and_describe_the_set(page)
        photograph_two_cards(page)
        own_all_but_the_last_two(page)

        ladder, battle = [f"1 {each}" for each in NUMBERS[:5]], [f"3 {each}" for each in NUMBERS[5:18]]
        lines = ["[Characters]", *ladder, "[Battle]", *battle, f"1 {NUMBERS[18]}"]
        expect(Builder.of_new_deck(page, "\n".join(lines)).outcome).to_have_text("Legal")
        page.get_by_role("button", name="Check against your collection").click()
        expect(page.locator("#lacking-cards tbody th")).to_contain_text([NUMBERS[18]])
        expect(page.locator("#lacking-cards tbody tr")).to_have_count(1)

        page.goto("/collection/decks/")
        page.get_by_role("button", name="Reserve").click()
        expect(page.get_by_label("Shopping list").locator(".subject")).to_have_text(["架空の技 19"])
        pack = whole_pack(page)
        page.close()

    with install().serving("--no-worker") as other:
        page = sign_in(other, editor=True)
        page.goto("/cards/files/")
        import_cards(page, "cards.zip", pack, "Cards added: 20. Changed: 0.")
        copied = contents(whole_pack(page))
    assert copied == contents(pack)
    assert sum(name.startswith("photos/") for name in copied) == 2
    assert "'=架空の衣装" in copied["cards.csv"].decode()
