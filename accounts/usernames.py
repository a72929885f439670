from typing import Any

from django.http import HttpRequest

from accounts.models import User


def attempted_username(request: HttpRequest, credentials: dict[str, Any] | None) -> str:
    """Which account a sign-in counts against. Every spelling that reaches one account must count as one."""
    typed = (credentials or request.POST).get("username") or ""
    return User.normalize_username(str(typed)).strip().upper()[:150]
