from django.contrib.auth.decorators import login_not_required
from django.db import connection
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from accounts.requests import UserRequest


@require_safe
def home(request: UserRequest) -> HttpResponse:
    return render(request, "home.html")


@login_not_required
@require_safe
def health(request: HttpRequest) -> HttpResponse:
    connection.ensure_connection()
    return HttpResponse("ok", "text/plain")
