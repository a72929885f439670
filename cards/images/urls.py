from django.conf import settings
from django.urls import path, re_path

from cards.images import serving, views
from cards.images.addresses import WIDTHS

LANGUAGE = f"(?P<language>{'|'.join(code for code, _name in settings.LANGUAGES)})"
SIZE = f"(?P<size>{'|'.join(WIDTHS)})"

app_name = "images"
urlpatterns = [
    re_path(
        rf"^faces/(?P<pk>[0-9]{{1,18}})/(?P<key>\w+)/{LANGUAGE}-{SIZE}-(?P<version>\w+)\.jpg$", serving.face
    ),
    re_path(rf"^faces/back/{SIZE}-\w+\.jpg$", serving.back),
    path("photos/", views.overview, name="photos"),
    path("photos/waiting/", views.upload, name="upload"),
    path("photos/waiting/discard/", views.discard, name="discard_all"),
    path("photos/waiting/<int:pk>/", views.crop, name="crop"),
    path("photos/waiting/<int:pk>/save/", views.save, name="save"),
    path("photos/waiting/<int:pk>/discard/", views.discard, name="discard"),
    path("photos/waiting/<int:pk>/original.jpg", views.original, name="original"),
    path("photos/waiting/<int:pk>/preview.jpg", views.preview, name="preview"),
    path("photos/<int:pk>/remove/", views.remove, name="remove"),
]
