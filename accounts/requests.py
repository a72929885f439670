from collections.abc import Callable
from functools import wraps
from typing import Concatenate, ParamSpec, TypeVar

from django.core.exceptions import PermissionDenied
from django.http import HttpRequest
from django.utils.translation import gettext as _
from django_htmx.middleware import HtmxDetails
from rest_framework.request import Request

from accounts.models import User

Arguments = ParamSpec("Arguments")
Reply = TypeVar("Reply")


class UserRequest(HttpRequest):
    """What a view gets unless it is marked `login_not_required`."""

    user: User
    htmx: HtmxDetails


def api_user(request: Request) -> User:
    assert isinstance(request.user, User)
    return request.user


def catalog_editors_only(
    view: Callable[Concatenate[UserRequest, Arguments], Reply],
) -> Callable[Concatenate[UserRequest, Arguments], Reply]:
    @wraps(view)
    def guarded(request: UserRequest, /, *args: Arguments.args, **kwargs: Arguments.kwargs) -> Reply:
        if not request.user.edits_catalog:
            raise PermissionDenied(_("Only catalog editors can change cards."))
        return view(request, *args, **kwargs)

    return guarded
