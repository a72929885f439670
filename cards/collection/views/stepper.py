from django import forms
from django.http import Http404, JsonResponse
from django.views.decorators.http import require_POST

from accounts.requests import UserRequest
from cards.catalog import current_catalog
from cards.collection.counting import step_count
from cards.collection.forms import cleaned
from cards.collection.models import MAX_QUANTITY


class StepForm(forms.Form):
    card = forms.IntegerField(required=False)
    printing = forms.IntegerField(required=False)
    by = forms.IntegerField(min_value=-MAX_QUANTITY, max_value=MAX_QUANTITY)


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
