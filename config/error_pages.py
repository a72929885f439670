"""Refusals: a whole page for a navigation, a bare sentence for a page's script, and JSON for the API."""

from django.core.exceptions import RequestDataTooBig, TooManyFieldsSent, TooManyFilesSent
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

TOO_LARGE = gettext_lazy("That is more than Dojo accepts in one request.")
SIZE_ERRORS = (RequestDataTooBig, TooManyFieldsSent, TooManyFilesSent)


def is_from_script(request: HttpRequest) -> bool:
    return "HX-Request" in request.headers or "X-Requested-With" in request.headers


def wants_no_page(request: HttpRequest) -> bool:
    return is_from_script(request) or request.path.startswith("/api/")


def refusal(request: HttpRequest, status: int, heading: str, explanation: str) -> HttpResponse:
    if wants_no_page(request):
        return bare_refusal(request, status, explanation)
    return render(request, "error.html", {"heading": heading, "explanation": explanation}, status=status)


def bare_refusal(request: HttpRequest, status: int, explanation: str) -> HttpResponse:
    if request.path.startswith("/api/"):
        return JsonResponse({"error": explanation}, status=status)
    return HttpResponse(explanation, "text/plain; charset=utf-8", status)


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    # This can run before the session is loaded, so it cannot draw the site's frame.
    if isinstance(exception, SIZE_ERRORS):
        return bare_refusal(request, 413, str(TOO_LARGE))
    return bare_refusal(request, 400, _("Dojo could not understand that request."))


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
    if wants_no_page(request):
        return bare_refusal(request, 500, _("The fault is Dojo’s. The server’s log has the details."))
    return HttpResponse(render_to_string("failure.html"), status=500)
