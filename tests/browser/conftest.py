import shutil
import uuid

import pytest
from playwright.sync_api import expect, sync_playwright

DESKTOP = {"viewport": {"width": 1360, "height": 900}}
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}

NEW_USER = """
from accounts.addresses import sign_in_address
from accounts.models import User
print(sign_in_address(User.objects.create_user({name!r}, is_catalog_editor={editor})))
"""

expect.set_options(timeout=30_000)


# Playwright runs an event loop while it is open, and Django refuses queries inside one.
@pytest.fixture(scope="module")
def chromium():
    program = next(filter(None, map(shutil.which, ["chromium", "chromium-browser", "google-chrome"])), None)
    if program is None:
        pytest.skip("Chromium is not installed (no chromium on PATH)")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program)


@pytest.fixture
def open_browser(chromium):
    """Opens a browser that nobody is signed in to. A script error or a blocked resource fails the test."""
    contexts, faults = [], []

    def note_policy_violation(message):
        if "Content Security Policy" in message.text:
            faults.append(message.text)

    def open_page(dojo, **options):
        context = chromium.new_context(base_url=dojo.url, **(DESKTOP | options))
        context.on("weberror", lambda fault: faults.append(fault.error))
        context.on("console", note_policy_violation)
        contexts.append(context)
        return context.new_page()

    yield open_page
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture
def sign_in(open_browser):
    """Opens a browser on the home page, as a new user."""

    def open_page(dojo, *, editor=False, **options):
        page = open_browser(dojo, **options)
        page.goto(dojo.python(NEW_USER.format(name=f"player-{uuid.uuid4().hex[:6]}", editor=editor)))
        return page

    return open_page


@pytest.fixture(params=[DESKTOP, PHONE], ids=["desktop", "phone"])
def screen(request):
    return request.param


@pytest.fixture
def page(sign_in, site):
    return sign_in(site)
