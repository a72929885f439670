from collections.abc import Iterator
from datetime import timedelta
from typing import Any

from django import forms
from django.contrib.auth import forms as auth_forms
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from accounts.models import ApiToken, User

BETWEEN_RESET_MAILS = timedelta(minutes=5)


class ProfileForm(forms.ModelForm[User]):
    class Meta:
        model = User
        fields = ["username", "email"]
        field_classes = {"username": auth_forms.UsernameField}
        help_texts = {
            "username": _("Shown on the decks that you share."),
            "email": _("Optional. Used only to reset your password."),
        }

    def clean_username(self) -> str:
        username: str = self.cleaned_data["username"]
        if User.objects.filter(username__iexact=username).exclude(pk=self.instance.pk).exists():
            raise forms.ValidationError(_("Someone already has that name."))
        return username


class MemberForm(auth_forms.UserChangeForm[User], ProfileForm):
    """For the admin site. Two names that differed only in case would let neither account sign in."""


class SignInForm(auth_forms.AuthenticationForm):
    error_messages = {
        **auth_forms.AuthenticationForm.error_messages,
        "invalid_login": _("That user name and password do not match."),
    }


class ForgotPasswordForm(auth_forms.PasswordResetForm):
    def get_users(self, email: str) -> Iterator[User]:
        """Anyone can type an address here, so nobody is mailed again and again."""
        now = timezone.now()
        due = User.objects.exclude(reset_mailed__gt=now - BETWEEN_RESET_MAILS)
        for user in super().get_users(email):
            if due.filter(pk=user.pk).update(reset_mailed=now):
                yield user


class ChoosingPassword(forms.BaseForm):
    """Django's own hint is a list in HTML, and hints are shown as text."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        for name in self.fields.keys() & {"password1", "new_password1"}:
            self.fields[name].help_text = _(
                "At least 8 characters. Not a common password, and not your name."
            )


class SignUpForm(ChoosingPassword, ProfileForm, auth_forms.UserCreationForm[User]):
    pass


class SetPasswordForm(ChoosingPassword, auth_forms.SetPasswordForm):  # type: ignore[type-arg]
    pass


class ChangePasswordForm(ChoosingPassword, auth_forms.PasswordChangeForm):
    pass


class TokenForm(forms.ModelForm[ApiToken]):
    class Meta:
        model = ApiToken
        fields = ["name"]
        labels = {"name": _("What is it for?")}
