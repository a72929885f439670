"""What a club's administrators can do for its members."""

from django.contrib.auth.tokens import default_token_generator
from django.db.models.functions import Lower
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.http import urlsafe_base64_encode
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from accounts.models import Invitation, User
from accounts.requests import UserRequest, administrators_only
from accounts.views.own_account import show_secret


@require_safe
@administrators_only
def overview(request: UserRequest) -> HttpResponse:
    return render(request, "accounts/members.html", {"members": User.objects.order_by(Lower("username"))})


@require_POST
@administrators_only
def invite(request: UserRequest) -> HttpResponse:
    return show_secret(
        request,
        heading=_("Invitation"),
        explanation=_("This link lets one person create an account, within 14 days."),
        secret=request.build_absolute_uri(
            reverse("accounts:invitation", args=[Invitation.issue(request.user)])
        ),
        back="accounts:members",
    )


@require_POST
@administrators_only
def set_editor(request: UserRequest, user_id: int) -> HttpResponse:
    member = get_object_or_404(User, pk=user_id)
    member.is_catalog_editor = request.POST.get("editor") == "yes"
    member.save(update_fields=["is_catalog_editor"])
    return redirect("accounts:members")


@require_POST
@administrators_only
def reset_link(request: UserRequest, user_id: int) -> HttpResponse:
    member = get_object_or_404(User, pk=user_id, is_owner=False)
    arguments = [urlsafe_base64_encode(str(member.pk).encode()), default_token_generator.make_token(member)]
    return show_secret(
        request,
        heading=_("Password reset"),
        explanation=_("This link lets %(name)s choose a new password, within 3 days.") % {"name": member},
        secret=request.build_absolute_uri(reverse("accounts:reset_password", args=arguments)),
        back="accounts:members",
    )
