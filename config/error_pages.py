"""Refusals: a whole page for a navigation, and a bare sentence for a script to show as a notice."""

from django.core.exceptions import RequestDataTooBig
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

TOO_LARGE = gettext_lazy("That is more than Dojo accepts in one request.")


def is_from_script(request: HttpRequest) -> bool:
    return "HX-Request" in request.headers or "X-Requested-With" in request.headers


def refusal(request: HttpRequest, status: int, heading: str, explanation: str) -> HttpResponse:
    if is_from_script(request):
        return HttpResponse(explanation, "text/plain; charset=utf-8", status)
    return render(request, "error.html", {"heading": heading, "explanation": explanation}, status=status)


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    # This can run before the session is loaded, so it cannot draw the site's frame.
    too_large = isinstance(exception, RequestDataTooBig)
    explanation = str(TOO_LARGE) if too_large else _("Dojo could not understand that request.")
    return HttpResponse(explanation, "text/plain; charset=utf-8", 400)


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    return refusal(request, 403, _("Not allowed"), str(exception) or _("Your account may not do that."))


def stale_page(request: HttpRequest, reason: str = "") -> HttpResponse:
    return refusal(
        request, 403, _("Please try again"), _("This page is out of date. Reload it and try again.")
    )


def locked_out(request: HttpRequest, *details: object) -> HttpResponse:
    explanation = _("There have been too many wrong passwords for this account. Try again in 15 minutes.")
    return refusal(request, 429, _("Please wait"), explanation)


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    return refusal(request, 404, _("Nothing here"), _("This page does not exist, or it is private."))


def server_error(request: HttpRequest) -> HttpResponse:
    return HttpResponse(render_to_string("failure.html"), status=500)
