"""Whole addresses for commands to print, which have no request to take the site's address from."""

from django.conf import settings
from django.urls import reverse

from accounts.models import SignInLink, User

ADDRESS_FILE = settings.DATA_FOLDER / "address"


def remember_site_address(address: str) -> None:
    ADDRESS_FILE.write_text(address)


def site_address() -> str:
    if settings.PUBLIC_URL:
        return settings.PUBLIC_URL
    return ADDRESS_FILE.read_text() if ADDRESS_FILE.exists() else "http://127.0.0.1:8000"


def sign_in_address(user: User) -> str:
    return site_address() + reverse("link", "accounts.urls", [SignInLink.issue(user)])
