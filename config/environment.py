"""Addresses from environment variables. Settings need them, so translations have not been loaded yet."""

import os
import re

from django.core.exceptions import ImproperlyConfigured


def address_from(variable: str, *schemes: str) -> str:
    address = os.environ.get(variable, "")
    if address and address.partition(":")[0] not in schemes:
        # The value may hold a password, so it is not repeated.
        raise ImproperlyConfigured(f"{variable} must start with one of: {'://, '.join(schemes)}://")
    return address


def public_url() -> str:
    address = os.environ.get("DOJO_URL", "").lower().rstrip("/")
    if address and not re.fullmatch(r"https?://[^/?#@\s]+", address):
        raise ImproperlyConfigured(
            "DOJO_URL must be an address without a path, such as https://dojo.example.org"
        )
    return address
