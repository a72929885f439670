from django.contrib import messages
from django.contrib.auth import login
from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_GET

from accounts.models import SignInLink


@login_not_required
@require_GET
def follow_link(request: HttpRequest, secret: str) -> HttpResponse:
    if user := SignInLink.redeem(secret):
        login(request, user)
    elif not request.user.is_authenticated:
        messages.error(request, _("That link has been used or has expired."))
    return redirect("home")
