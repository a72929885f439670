"""What users can do to their own account."""

from django.contrib import messages
from django.contrib.auth import logout, update_session_auth_hash
from django.core.exceptions import PermissionDenied
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from accounts.forms import ChangePasswordForm, ProfileForm, SetPasswordForm, TokenForm
from accounts.models import ApiToken, User
from accounts.requests import UserRequest


def overview(request: UserRequest) -> HttpResponse:
    # A refused name must not end up on the user that the page is drawn for.
    form = ProfileForm(request.POST or None, instance=User.objects.get(pk=request.user.pk))
    if form.is_valid():
        form.save()
        messages.success(request, _("Your account is saved."))
        return redirect("accounts:settings")
    context = {
        "form": form,
        "token_form": TokenForm(auto_id="token_%s"),
        "tokens": ApiToken.objects.filter(user=request.user).order_by("-pk"),
    }
    return render(request, "accounts/settings.html", context)


def change_password(request: UserRequest) -> HttpResponse:
    form_class = ChangePasswordForm if request.user.has_usable_password() else SetPasswordForm
    form = form_class(request.user, request.POST or None)
    if form.is_valid():
        update_session_auth_hash(request, form.save())
        messages.success(request, _("Your password is saved. Other devices have been signed out."))
        return redirect("accounts:settings")
    context = {"form": form, "heading": _("Choose a new password"), "action": _("Save the password")}
    return render(request, "accounts/form.html", context)


@require_POST
def create_token(request: UserRequest) -> HttpResponse:
    form = TokenForm(request.POST)
    if not form.is_valid():
        context = {"form": form, "heading": _("API tokens"), "action": _("Create a token")}
        return render(request, "accounts/form.html", context)
    return show_secret(
        request,
        heading=_("Your new token"),
        explanation=_("Send it in the header “Authorization: Token …”. It is shown only this once."),
        secret=ApiToken.issue(request.user, **form.cleaned_data),
        back="accounts:settings",
    )


def show_secret(request: UserRequest, **context: str) -> HttpResponse:
    return render(request, "accounts/secret.html", context)


@require_POST
def revoke_token(request: UserRequest, token_id: int) -> HttpResponse:
    get_object_or_404(ApiToken, pk=token_id, user=request.user).delete()
    messages.success(request, _("The token is revoked."))
    return redirect("accounts:settings")


@require_POST
def delete_account(request: UserRequest) -> HttpResponse:
    if request.user.is_owner:
        raise PermissionDenied(_("The owner’s account cannot be deleted."))
    if request.POST.get("username") != request.user.username:
        messages.error(request, _("That is not your user name, so nothing was deleted."))
        return redirect("accounts:settings")
    request.user.delete()
    logout(request)
    messages.success(request, _("Your account and everything in it have been deleted."))
    return redirect("accounts:sign_in")
