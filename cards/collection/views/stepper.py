from django.http import Http404, JsonResponse
from django.views.decorators.http import require_POST

from accounts.requests import UserRequest
from cards.catalog import current_catalog
from cards.collection.counting import step_count
from cards.collection.forms import StepForm
from cards.forms import cleaned


@require_POST
def step(request: UserRequest) -> JsonResponse:
    """A difference is sent, not a total, so that a page left open cannot overwrite a newer count."""
    fields = cleaned(StepForm(request.POST))
    catalog = current_catalog()
    if card := catalog.cards.get(fields["card"]):
        printings = card.all_printings
    elif printing := catalog.printings.get(fields["printing"]):
        printings = [printing]
    else:
        raise Http404
    return JsonResponse({"count": step_count(request.user, printings, fields["by"])})
