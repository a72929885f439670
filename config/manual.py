"""Serves the pages under docs/ on the site, so that the manual is written once."""

from functools import cache
from pathlib import Path

from django.conf import settings
from django.contrib.auth.decorators import login_not_required
from django.http import FileResponse, Http404, HttpRequest, HttpResponseBase
from django.shortcuts import redirect, render
from django.utils.translation import get_language
from django.views.decorators.http import require_safe
from markdown_it import MarkdownIt
from markupsafe import Markup
from mdit_py_plugins.anchors import anchors_plugin

FOLDER = settings.ROOT / "docs"


@cache
def files() -> dict[str, Path]:
    return {path.relative_to(FOLDER).as_posix(): path for path in FOLDER.rglob("*.*")}


@cache
def title_and_html(path: Path) -> tuple[str, Markup]:
    source = path.read_text(encoding="utf-8")
    html = MarkdownIt("js-default").use(anchors_plugin, max_level=4).render(source)
    html = html.replace("<table>", '<table tabindex="0">').replace("<pre>", '<pre tabindex="0">')
    return source.partition("\n")[0].lstrip("# "), Markup(html)


@login_not_required
@require_safe
def page(request: HttpRequest, name: str) -> HttpResponseBase:
    if name not in files():
        raise Http404
    if not name.endswith(".md"):
        return FileResponse(files()[name].open("rb"))
    original = name.rpartition("/")[2]
    translation = f"{get_language()}/{original}"
    wanted = translation if translation in files() else original
    if name != wanted:
        # Each page keeps its own address, because its links are relative to that.
        return redirect("manual", wanted)
    title, html = title_and_html(files()[name])
    context = {"title": title, "html": html, "page_language": "en" if name == original else get_language()}
    return render(request, "manual.html", context)
