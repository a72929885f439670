from django.http import HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from accounts.requests import UserRequest
from cards.catalog import current_catalog
from cards.errors import InputError
from decks.access import own_deck
from decks.contents import contents_of
from decks.numbers.groups import BattleDeck
from decks.numbers.makeup import charts_of
from decks.numbers.odds import as_percent
from decks.numbers.question import Question


@require_safe
def numbers(request: UserRequest, pk: int) -> HttpResponse:
    deck, catalog = own_deck(request, pk), current_catalog()
    contents = contents_of(deck, catalog)
    question = Question(BattleDeck(contents, catalog, request.user), request.GET)
    try:
        answer, problem = question.answer(), ""
    except InputError as error:
        answer, problem = None, str(error)
    context = {
        "deck": deck,
        "question": question,
        "answer": answer,
        "problem": problem,
        "as_percent": as_percent,
    }
    if request.htmx:
        return render(request, "numbers/answer.html", context)
    return render(request, "numbers/deck.html", context | {"charts": charts_of(contents)})
