from django.conf import settings
from django.urls import re_path

from cards.images import serving
from cards.images.addresses import WIDTHS

LANGUAGE = f"(?P<language>{'|'.join(code for code, _name in settings.LANGUAGES)})"
SIZE = f"(?P<size>{'|'.join(WIDTHS)})"

app_name = "images"
urlpatterns = [
    re_path(
        rf"^faces/(?P<pk>[0-9]{{1,18}})/(?P<key>\w+)/{LANGUAGE}-{SIZE}-(?P<version>\w+)\.jpg$", serving.face
    ),
    re_path(rf"^faces/back/{SIZE}-\w+\.jpg$", serving.back),
]
