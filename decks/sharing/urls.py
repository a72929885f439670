from django.urls import path

from decks.sharing import api, views

app_name = "sharing"
urlpatterns = [
    path("decks/<int:pk>/share/", views.settings, name="deck"),
    path("decks/public/", views.browse, name="browse"),
    path("decks/code/", views.open_code, name="code"),
    path("d/<int:pk>/", views.view, name="view"),
    path("d/<int:pk>/copy/", views.copy, name="copy"),
    path("api/decks/<int:pk>/sharing/", api.Sharing.as_view(), name="api"),
    path("api/deck-codes/", api.DeckCode.as_view(), name="api_code"),
]
