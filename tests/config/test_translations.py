import re

import pytest

from config.translations import japanese_catalog, marked_strings

FIELD = re.compile(r"%\(\w+\)s|%%|\{\w+\}|</?\w+")


def last(text):
    """Japanese has one form, which stands for the English plural."""
    return text if isinstance(text, str) else text[-1]


@pytest.fixture(scope="module")
def japanese():
    return {(each.context, last(each.id)): last(each.string) for each in japanese_catalog() if each.id}


def test_every_marked_string_is_translated(japanese):
    marked = [(each.context, last(each.id)) for each in marked_strings() if each.id]
    assert [key for key in marked if not japanese.get(key)] == [], "Run scripts/translations, and translate."


def test_a_translation_keeps_its_fields_and_markup(japanese):
    changed = [
        english
        for (_, english), translation in japanese.items()
        if set(FIELD.findall(english)) != set(FIELD.findall(translation))
    ]
    assert changed == []


def test_the_browser_chooses_the_language_and_the_switch_overrides_it(as_player):
    def home():
        return as_player.get("/", headers={"Accept-Language": "ja-JP,ja;q=0.9,en;q=0.5"}).text

    assert "コレクション" in home()
    as_player.post("/language/", {"language": "en"})
    assert "コレクション" not in home()
