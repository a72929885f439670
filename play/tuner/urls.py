from django.urls import path
from rest_framework.routers import SimpleRouter

from play.tuner import api, views

router = SimpleRouter(use_regex_path=False)
router.register("api/tunings", api.TuningViewSet, basename="api")

app_name = "tuner"
urlpatterns = [
    path("tuner/", views.build, name="build"),
    path("tuner/runs/<int:run_id>/", views.run, name="run"),
    path("tuner/runs/<int:run_id>/apply/", views.apply, name="apply"),
    path("tuner/runs/<int:run_id>/delete/", views.delete, name="delete"),
    path("decks/<int:deck_id>/improve/", views.deck, name="deck"),
    *router.urls,
]
