from rest_framework.routers import SimpleRouter

from decks import api

router = SimpleRouter(use_regex_path=False)
router.register("api/decks", api.DeckViewSet, basename="api")

app_name = "decks"
urlpatterns = [*router.urls]
