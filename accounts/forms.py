from django import forms
from django.contrib.auth.forms import UserCreationForm, UsernameField
from django.utils.translation import gettext_lazy as _

from accounts.models import ApiToken, User


class ProfileForm(forms.ModelForm[User]):
    class Meta:
        model = User
        fields = ["username", "email"]
        field_classes = {"username": UsernameField}
        help_texts = {
            "username": _("Shown on the decks that you share."),
            "email": _("Optional. Used only to reset your password."),
        }

    def clean_username(self) -> str:
        username: str = self.cleaned_data["username"]
        if User.objects.filter(username__iexact=username).exclude(pk=self.instance.pk).exists():
            raise forms.ValidationError(_("Someone already has that name."))
        return username


class SignUpForm(ProfileForm, UserCreationForm[User]):
    pass


class TokenForm(forms.ModelForm[ApiToken]):
    class Meta:
        model = ApiToken
        fields = ["name"]
        labels = {"name": _("What is it for?")}
