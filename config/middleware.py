from collections.abc import Callable
from typing import Any

from django.contrib.auth.middleware import LoginRequiredMiddleware
from django.db import DataError
from django.db.models import BigIntegerField
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBase
from django.utils.deprecation import MiddlewareMixin
from django.utils.translation import gettext as _

from accounts.models import User
from cards.errors import InputError
from cards.importing.packs import MAX_PACK_BYTES
from config.error_pages import is_from_script, refusal

CONTENT_SECURITY_POLICY = (
    "default-src 'self'; img-src 'self' blob: data:; object-src 'none'; "
    "base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
)
MAX_REQUEST_BYTES = 40_000_000


class BrowserPolicyMiddleware(MiddlewareMixin):
    def process_response(self, request: HttpRequest, response: HttpResponseBase) -> HttpResponseBase:
        response.setdefault("Content-Security-Policy", CONTENT_SECURITY_POLICY)
        # Going back must not show a deck or a collection as it was before an edit.
        response.setdefault("Cache-Control", "private, no-store")
        return response


class SignInRequiredMiddleware(LoginRequiredMiddleware):
    """Every view is private unless it says otherwise. A script gets 401, so that it can keep its edit."""

    def process_view(self, request: HttpRequest, view_func: Any, view_args: Any, view_kwargs: Any) -> Any:
        # Django would look the user up first, which is most of the cost of serving a card's picture.
        if not getattr(view_func, "login_required", True):
            return None
        return super().process_view(request, view_func, view_args, view_kwargs)

    def handle_no_permission(  # type: ignore[override]
        self, request: HttpRequest, view_func: Callable[..., HttpResponseBase]
    ) -> HttpResponse:
        if is_from_script(request):
            return refusal(request, 401, _("Sign in"), _("You are signed out. Sign in again to go on."))
        return super().handle_no_permission(request, view_func)


class BadInputMiddleware(MiddlewareMixin):
    """Refuses what no view could use, and words what a view or the database has refused."""

    def process_request(self, request: HttpRequest) -> HttpResponse | None:
        """Otherwise Django would copy an upload of any size to the disk before a view could look at it."""
        declared = request.META.get("CONTENT_LENGTH", "")
        if not declared.isdecimal() or int(declared) <= MAX_REQUEST_BYTES:
            return None
        may_send_packs = isinstance(request.user, User) and request.user.edits_catalog
        limit = MAX_REQUEST_BYTES + MAX_PACK_BYTES * may_send_packs
        if int(declared) <= limit:
            return None
        explanation = _("That is more than Dojo accepts in one request (%(limit)s MB).")
        return refusal(request, 413, _("That did not work"), explanation % {"limit": limit // 10**6})

    def process_view(self, request: HttpRequest, view: object, args: object, kwargs: dict[str, Any]) -> None:
        if any(isinstance(value, int) and value > BigIntegerField.MAX_BIGINT for value in kwargs.values()):
            raise Http404

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if isinstance(error, InputError):
            explanation = str(error)
        elif isinstance(error, DataError):
            # PostgreSQL refuses even to look for some values that SQLite just fails to find.
            explanation = _("That holds a null character, or a value too large to store.")
        else:
            return None
        return refusal(request, 400, _("That did not work"), explanation)
