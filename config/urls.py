from django.contrib import admin
from django.contrib.auth.decorators import login_not_required
from django.urls import include, path
from django.views.i18n import set_language
from drf_spectacular.views import SpectacularAPIView

from config import manual, own_data, views

urlpatterns = [
    path("", views.home, name="home"),
    path("healthz", views.health, name="health"),
    path("language/", login_not_required(set_language), name="set_language"),
    path("manual/<path:name>", manual.page, name="manual"),
    path("account/data/", own_data.download, name="own_data"),
    path("admin/", admin.site.urls),
    path("api/schema/", SpectacularAPIView.as_view(), name="api_schema"),
    path("", include("accounts.urls")),
    path("", include("cards.urls")),
    path("", include("cards.collection.urls")),
    path("", include("cards.images.urls")),
    path("", include("decks.urls")),
    path("", include("decks.exports.urls")),
    path("", include("decks.numbers.urls")),
    path("", include("decks.reserving.urls")),
    path("", include("decks.sharing.urls")),
    path("", include("play.jobs.urls")),
    path("", include("play.lab.urls")),
    path("", include("play.tuner.urls")),
    path("", include("play.games.urls")),
    path("", include("play.table.urls")),
    path("", include("play.ranking.urls")),
]

handler400 = "config.error_pages.bad_request"
handler403 = "config.error_pages.forbidden"
handler404 = "config.error_pages.not_found"
handler500 = "config.error_pages.server_error"
