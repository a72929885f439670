from django.urls import path

from decks.numbers import api, views

app_name = "numbers"
urlpatterns = [
    path("decks/<int:pk>/numbers/", views.numbers, name="deck"),
    path("api/decks/<int:pk>/odds/", api.Odds.as_view(), name="api_odds"),
]
