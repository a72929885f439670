from django.urls import path
from rest_framework.routers import SimpleRouter

from play.lab import api, views

router = SimpleRouter(use_regex_path=False)
router.register("api/simulations", api.SimulationViewSet, basename="api")

app_name = "lab"
urlpatterns = [
    path("lab/", views.home, name="home"),
    path("lab/new/<slug:kind>/", views.new, name="new"),
    path("lab/runs/<int:run_id>/", views.run, name="run"),
    path("lab/runs/<int:run_id>/<slug:name>.csv", views.download, name="download"),
    path("lab/runs/<int:run_id>/sample/<slug:outcome>/", views.sample, name="sample"),
    path("lab/runs/<int:run_id>/again/", views.again, name="again"),
    path("lab/runs/<int:run_id>/delete/", views.delete, name="delete"),
    path("decks/<int:deck_id>/simulate/", views.deck, name="deck"),
    *router.urls,
]
