"""The Jinja environment: what every template can call."""

from datetime import datetime, timedelta
from functools import cache
from typing import Any
from urllib.parse import urlencode

from django.conf import settings
from django.contrib.messages import get_messages
from django.http import HttpRequest
from django.templatetags.static import static
from django.urls import reverse
from django.utils import timezone, translation
from django.utils.html import json_script
from django.utils.timesince import timesince
from django.utils.translation import gettext as _
from django_htmx.jinja import htmx_script
from jinja2 import Environment, StrictUndefined
from markupsafe import Markup

from cards.images.addresses import face_url
from cards.text import translated
from cards.vocabulary import COLOR_GLYPHS, TRAITS, Color


def url(name: str, *args: object, **query: object) -> str:
    return reverse(name, args=args, query={key: str(value) for key, value in query.items()} or None)


def ago(moment: datetime) -> str:
    if timezone.now() - moment < timedelta(minutes=1):
        return _("just now")
    return _("%(time)s ago") % {"time": timesince(moment, depth=1)}


def with_query(request: HttpRequest, **changes: object) -> str:
    """The current address with some parameters changed. `None` drops one."""
    query = {**request.GET.dict(), **changes}
    return f"{request.path}?{urlencode({key: value for key, value in query.items() if value is not None})}"


@cache
def icon(name: str) -> Markup:
    return Markup('<svg class="icon" aria-hidden="true"><use href="{}#{}"/></svg>').format(
        static("icons.svg"), name
    )


def environment(**options: Any) -> Environment:
    options.update(undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True)
    env = Environment(extensions=["jinja2.ext.i18n"], **options)
    env.policies["ext.i18n.trimmed"] = True
    env.install_gettext_translations(translation, newstyle=True)  # type: ignore[attr-defined]
    env.globals.update(
        color_glyphs=COLOR_GLYPHS,
        color_labels=dict(Color.choices),
        face_url=face_url,
        get_messages=get_messages,
        htmx_script=htmx_script,
        icon=icon,
        language=translation.get_language,
        languages=settings.LANGUAGES,
        static=cache(static),
        trait_labels=TRAITS,
        url=url,
        with_query=with_query,
    )
    env.filters.update(
        ago=ago,
        json_script=json_script,
        percent=lambda share, digits=0: f"{share:.{digits}%}",
        thousands=lambda number: f"{number:,}",
        translated=translated,
    )
    return env
