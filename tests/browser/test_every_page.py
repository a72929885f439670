"""Each page is seen twice, so that it is seen in both themes, both languages and both widths."""

import json
from contextlib import closing
from pathlib import Path
from types import SimpleNamespace

import pytest
from axe_playwright_python.sync_playwright import Axe

from tests.browser.conftest import DESKTOP, PHONE

ADDRESSES = """
import json
from accounts.models import User
from benchmarks.samples import Samples
from benchmarks.stops import Access
from benchmarks.tour import TOUR
samples = Samples(User.objects.owner())
stops = [stop for stop in TOUR if stop.method == "GET" and stop.status != 302 and not stop.from_script]
print(json.dumps({stop.address.format_map(samples): stop.access == Access.ANYONE for stop in stops}))
"""
SIDEWAYS = "document.documentElement.scrollWidth - document.documentElement.clientWidth"
LOOKS = {
    "desktop-light-english": DESKTOP | {"color_scheme": "light", "locale": "en"},
    "phone-dark-japanese": PHONE | {"color_scheme": "dark", "locale": "ja"},
}


@pytest.fixture(scope="module")
def dojo(install):
    with install().serving("--no-worker") as dojo:
        dojo.environment["PYTHONPATH"] = str(Path(__file__).parents[2])
        yield dojo


@pytest.fixture(scope="module")
def pages(dojo):
    """The address of each page, and whether anyone may see it."""
    addresses = json.loads(dojo.python(ADDRESSES))
    with closing(dojo.pages()) as client:
        return {
            address: is_public
            for address, is_public in addresses.items()
            if client.get(address).headers["Content-Type"].startswith("text/html")
        }


def faults_of(page):
    for violation in Axe().run(page).response["violations"]:
        if violation["impact"] in ("serious", "critical"):
            node = violation["nodes"][0]
            yield f"{violation['id']} at {node['target']}: {node['failureSummary']}"
    page.set_viewport_size(PHONE["viewport"])
    if (pixels := page.evaluate(SIDEWAYS)) > 0:
        yield f"{pixels} px too wide for a phone"


@pytest.mark.parametrize("look", LOOKS.values(), ids=LOOKS)
def test_every_page_is_accessible_and_fits_a_phone(dojo, pages, open_browser, look):
    owners, visitors = (open_browser(dojo, reduced_motion="reduce", **look) for _ in range(2))
    owners.goto(dojo.output("login"))
    faults = []
    for address, is_public in pages.items():
        page = visitors if is_public and look["locale"] == "ja" else owners
        page.set_viewport_size(look["viewport"])
        assert page.goto(address).status < 500
        faults += [f"{address}: {fault}" for fault in faults_of(page)]
    assert len(pages) > 50
    assert not faults, "\n".join(faults)


@pytest.mark.parametrize("look", LOOKS.values(), ids=LOOKS)
def test_a_faulty_page_is_noticed(open_browser, look):
    page = open_browser(SimpleNamespace(url=None), **look)
    page.set_content(
        '<meta name="viewport" content="width=device-width"><button style="width: 900px"></button>'
    )
    faults = "\n".join(faults_of(page))
    assert "button-name" in faults
    assert "too wide for a phone" in faults
