"""Finds every string that is marked for translation. `scripts/translations` lists them in the catalog."""

from pathlib import Path

from babel.messages import Catalog
from babel.messages.extract import DEFAULT_KEYWORDS, extract_from_file
from babel.messages.pofile import read_po, write_po

ROOT = Path(__file__).parent.parent
JAPANESE = ROOT / "config/locale/ja/LC_MESSAGES/django.po"
PACKAGES = ("accounts", "cards", "config", "decks", "engine", "play")
EXTRACTORS = {"*.py": "python", "*.html": "jinja2", "*.txt": "jinja2"}
OPTIONS = {"trimmed": "true", "newstyle_gettext": "true", "silent": "false"}
KEYWORDS = DEFAULT_KEYWORDS | {
    "Message": None,
    "gettext_lazy": None,
    "gettext_noop": None,
    "ngettext_lazy": DEFAULT_KEYWORDS["ngettext"],
    "pgettext_lazy": DEFAULT_KEYWORDS["pgettext"],
}


def marked_strings() -> Catalog:
    marked = Catalog(locale="ja")
    for package in PACKAGES:
        for pattern, method in EXTRACTORS.items():
            for path in sorted((ROOT / package).rglob(pattern)):
                for _, text, _, context in extract_from_file(method, path, KEYWORDS, options=OPTIONS):
                    marked.add(text, locations=[(path.relative_to(ROOT).as_posix(), 0)], context=context)
    return marked


def japanese_catalog() -> Catalog:
    with JAPANESE.open("rb") as file:
        return read_po(file, locale="ja", abort_invalid=True)


def update_catalog() -> None:
    catalog = japanese_catalog()
    catalog.update(marked_strings(), no_fuzzy_matching=True, update_creation_date=False)
    with JAPANESE.open("wb") as file:
        write_po(file, catalog, width=0, sort_by_file=True, ignore_obsolete=True, include_lineno=False)


if __name__ == "__main__":
    update_catalog()
