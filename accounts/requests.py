from collections.abc import Callable
from functools import wraps
from typing import Any, TypeVar, cast

from django.core.exceptions import PermissionDenied
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _
from django_htmx.middleware import HtmxDetails
from django_stubs_ext import StrOrPromise
from rest_framework.request import Request

from accounts.models import User

View = TypeVar("View", bound=Callable[..., Any])


class UserRequest(HttpRequest):
    """What a view gets unless it is marked `login_not_required`."""

    user: User
    htmx: HtmxDetails


def api_user(request: Request) -> User:
    assert isinstance(request.user, User)
    return request.user


def only_for(is_allowed: Callable[[User], bool], refusal: StrOrPromise) -> Callable[[View], View]:
    def guard(view: View) -> View:
        @wraps(view)
        def guarded(request: UserRequest, *args: object, **kwargs: object) -> Any:
            if not is_allowed(request.user):
                raise PermissionDenied(str(refusal))
            return view(request, *args, **kwargs)

        return cast(View, guarded)

    return guard


catalog_editors_only = only_for(lambda user: user.edits_catalog, _("Only catalog editors can change cards."))
administrators_only = only_for(lambda user: user.is_superuser, _("Only administrators can manage members."))
