from django.urls import path
from rest_framework.routers import SimpleRouter

from decks import api
from decks.views import builder, hand, history, shelf

router = SimpleRouter(use_regex_path=False)
router.register("api/decks", api.DeckViewSet, basename="api")

app_name = "decks"
urlpatterns = [
    path("decks/", shelf.shelf, name="list"),
    path("decks/new/", shelf.new, name="new"),
    path("decks/paste/", shelf.paste, name="paste"),
    path("decks/deleted/", shelf.deleted, name="deleted"),
    path("decks/cards/", builder.search, name="search"),
    path("decks/suggestions/", builder.suggestions, name="suggestions"),
    path("decks/<int:pk>/", builder.page, name="detail"),
    path("decks/<int:pk>/edits/", builder.edit, name="edit"),
    path("decks/<int:pk>/lacking/", builder.lacking_cards, name="lacking"),
    path("decks/<int:pk>/lacking/own/", builder.own_the_rest, name="own_the_rest"),
    path("decks/<int:pk>/copy/", shelf.copy, name="copy"),
    path("decks/<int:pk>/delete/", shelf.delete, name="delete"),
    path("decks/<int:pk>/bring-back/", shelf.undelete, name="undelete"),
    path("decks/<int:pk>/hand/", hand.hand, name="hand"),
    path("decks/<int:pk>/history/", history.history, name="history"),
    path("decks/<int:pk>/history/<int:revision>/restore/", history.restore, name="restore"),
    path("decks/<int:pk>/history/<int:revision>/name/", history.name, name="name_version"),
    path("decks/<int:pk>/compare/", history.compare, name="compare"),
    *router.urls,
]
