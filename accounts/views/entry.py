"""The ways in: a one-time link, a password, an invitation, or a password reset."""

from typing import Any

from django.conf import settings
from django.contrib import messages
from django.contrib.auth import login
from django.contrib.auth import views as auth_views
from django.contrib.auth.decorators import login_not_required
from django.contrib.messages.views import SuccessMessageMixin
from django.db import transaction
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse_lazy
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_GET

from accounts.forms import ForgotPasswordForm, SetPasswordForm, SignInForm, SignUpForm
from accounts.models import Invitation, SignInLink

BACKEND = "django.contrib.auth.backends.ModelBackend"
SPENT_LINK = _("That link has been used or has expired.")


@login_not_required
@require_GET
def follow_link(request: HttpRequest, secret: str) -> HttpResponse:
    if user := SignInLink.redeem(secret):
        login(request, user, BACKEND)
    elif not request.user.is_authenticated:
        messages.error(request, SPENT_LINK)
    return redirect("home")


class SignIn(auth_views.LoginView):
    template_name = "accounts/sign_in.html"
    form_class = SignInForm

    def get_context_data(self, **context: Any) -> dict[str, Any]:
        return super().get_context_data(open_sign_up=settings.OPEN_SIGN_UP, **context)


@login_not_required
def sign_up(request: HttpRequest, secret: str = "") -> HttpResponse:
    if not (secret or settings.OPEN_SIGN_UP):
        raise Http404
    if secret and not Invitation.matching(secret).exists():
        messages.error(request, SPENT_LINK)
        return redirect("accounts:sign_in")
    form = SignUpForm(request.POST or None)
    if not form.is_valid():
        context = {"form": form, "heading": _("Create an account"), "action": _("Create an account")}
        return render(request, "accounts/form.html", context)
    with transaction.atomic():
        if secret and not Invitation.redeem(secret):
            raise Http404
        login(request, form.save(), BACKEND)
    return redirect("home")


class ForgotPassword(SuccessMessageMixin[Any], auth_views.PasswordResetView):
    template_name = "accounts/form.html"
    form_class = ForgotPasswordForm
    email_template_name = "accounts/reset_email.txt"
    extra_context = {"heading": _("Reset your password"), "action": _("Send me a link")}
    success_url = reverse_lazy("accounts:sign_in")
    success_message = _("If an account has that address, a link is on its way.")

    def setup(self, request: HttpRequest, *args: Any, **kwargs: Any) -> None:
        super().setup(request, *args, **kwargs)
        if not settings.SENDS_EMAIL:
            self.template_name = "accounts/no_email.html"
            self.http_method_names = ["get"]


class ResetPassword(auth_views.PasswordResetConfirmView):
    template_name = "accounts/form.html"
    form_class = SetPasswordForm
    extra_context = {"heading": _("Choose a new password"), "action": _("Save the password")}
    success_url = reverse_lazy("home")
    post_reset_login = True
    post_reset_login_backend = BACKEND

    def render_to_response(self, context: dict[str, Any], **options: Any) -> HttpResponse:
        if self.validlink:
            return super().render_to_response(context, **options)
        messages.error(self.request, SPENT_LINK)
        return redirect("accounts:sign_in")
