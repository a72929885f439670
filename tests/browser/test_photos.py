import json
from math import dist

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.browser.conftest import PHONE
from tests.cards.images.shots import (
    POCKETS,
    QUARTERS,
    binder_page,
    corner_colors,
    encoded,
    look_alike,
    opened,
    quartered,
)
from tests.conftest import CASES

ASKEW = [(0.25, 0.15), (0.75, 0.2), (0.85, 0.9), (0.15, 0.8)]


@pytest.fixture(scope="module")
def dojo(install):
    """Not the shared site, since photos change the catalog for everyone."""
    dojo = install()
    dojo.output("import_cards", CASES / "cards.csv")
    with dojo.serving():
        yield dojo


def open_set(page, label):
    page.goto("/photos/")
    with page.expect_navigation():
        page.get_by_label("Set", exact=True).select_option(label=label)


def upload(page, **photos):
    files = [{"name": name, "mimeType": "image/jpeg", "buffer": data} for name, data in photos.items()]
    page.get_by_label("Take, choose or drop photos").set_input_files(files)


def colors_of(page, name):
    address = page.locator(".set-photos").get_by_alt_text(name).first.get_attribute("src")
    return corner_colors(opened(page.request.get(address).body()), inset=0.05)


def corners(page):
    return json.loads(page.locator("[name=corners]").input_value())


def assert_usable(page):
    violations = Axe().run(page).response["violations"]
    assert [each["id"] for each in violations if each["impact"] in ("serious", "critical")] == []
    assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]


def test_many_photos_are_matched_and_saved_at_once_and_one_is_removed(sign_in, dojo):
    page = sign_in(dojo, editor=True)
    open_set(page, "Test · Test 2")
    card = quartered((600, 800), ASKEW)
    photos = {
        "IMG_1.heic": encoded(card.rotate(180), "HEIF", taken="2014:01:01 10:00:05"),
        "IMG_2.jpg": encoded(card, taken="2014:01:01 10:00:00"),
        "t_034.png": encoded(card, "PNG"),
        "notes.jpg": b"not a photo",
    }
    upload(page, **photos)
    expect(page.get_by_role("alert")).to_contain_text("notes.jpg: This is not a JPEG")
    expect(page.locator(".proposal strong")).to_have_text(["T-010P", "T-030", "T-034"])
    assert_usable(page)

    page.get_by_role("button", name="Save all as shown").click()
    expect(page.get_by_text("With a photo: 3 of 7")).to_be_visible()
    assert look_alike(colors_of(page, "Spark Cut"), QUARTERS)
    assert look_alike(colors_of(page, "Training Gi"), QUARTERS[2:] + QUARTERS[:2])
    expect(page.locator(".set-photos [aria-current] img")).to_have_attribute("alt", "Night Garb")

    page.on("dialog", lambda dialog: dialog.accept())
    page.get_by_role("button", name="Remove the photo of T-030").click()
    expect(page.get_by_text("With a photo: 2 of 7")).to_be_visible()


def test_corners_move_by_mouse_and_keyboard_and_never_cross(sign_in, dojo):
    page = sign_in(dojo, editor=True)
    open_set(page, "Other · Other 1")
    upload(page, scan=encoded(quartered((630, 880), ASKEW)))
    page.get_by_role("link", name="Crop one by one").click()
    page.wait_for_load_state()
    photo = page.locator(".cropper")
    size = photo.bounding_box()
    for handle, (x, y) in zip(page.locator(".corner").all(), ASKEW, strict=True):
        handle.drag_to(photo, target_position={"x": x * size["width"], "y": y * size["height"]}, force=True)
    assert max(map(dist, corners(page), ASKEW)) < 0.005

    page.get_by_role("button", name="Top left corner").focus()
    for _ in range(40):
        page.keyboard.press("Shift+ArrowRight")
    assert 0.6 < corners(page)[0][0] < corners(page)[1][0]
    while corners(page)[0][0] > 0.26:
        page.keyboard.press("Shift+ArrowLeft")

    page.get_by_role("button", name="Rotate").click()
    page.get_by_label("Number of card 1").fill("X-999")
    page.keyboard.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("No card has the number “X-999”")
    page.get_by_label("Number of card 1").fill("x-010")
    page.keyboard.press("Enter")
    expect(page.get_by_text("With a photo: 1 of 2")).to_be_visible()
    assert look_alike(colors_of(page, "Straight Line"), QUARTERS[3:] + QUARTERS[:3])


def test_a_binder_page_is_split_on_a_phone(sign_in, dojo):
    page = sign_in(dojo, editor=True, **PHONE)
    open_set(page, "Test · Test 1")
    page.get_by_label("A 3 by 3 binder page").check()
    upload(page, page1=encoded(binder_page()))
    page.get_by_role("link", name="Crop page1").click()
    page.wait_for_load_state()
    expect(page.get_by_label("Number of card 9")).to_have_value("T-010")
    assert_usable(page)

    before, ring = corners(page), page.get_by_role("button", name="Top left corner").bounding_box()
    screen = page.context.new_cdp_session(page)
    for kind, shifts in (("touchStart", [0]), ("touchMove", [30]), ("touchMove", [2]), ("touchEnd", [])):
        points = [{"x": ring["x"] + 20 + shift, "y": ring["y"] + 20 + shift} for shift in shifts]
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    assert 0 < corners(page)[0][0] - before[0][0] < 0.01

    page.get_by_label("Number of card 2").fill("")
    page.get_by_label("Number of card 8").fill("T-020")
    expect(page.get_by_label("Number of card 9")).to_have_value("T-021")
    page.get_by_role("button", name="Save").tap()
    expect(page.get_by_text("With a photo: 8 of 27")).to_be_visible()
    assert look_alike(colors_of(page, "Akane the Master"), [POCKETS[4]] * 4)
