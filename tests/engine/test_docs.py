import re
from pathlib import Path

import pytest

from engine.unlimited.effects.language.parser import parser
from engine.unlimited.effects.scripts import read_back
from tests.engine.cases import CARDS, DECK

DOCS = Path(__file__).parents[2] / "docs"


def examples(page, language):
    return re.findall(rf"```{language}\n(.*?)```", (DOCS / page).read_text(encoding="utf-8"), re.DOTALL)


def test_the_engine_page_runs():
    names = {"deck": DECK, "catalog": CARDS}
    for example in examples("engine.md", "python"):
        exec(example, names)
    assert names["game"].result() is not None


@pytest.mark.parametrize("script", examples("effects.md", "effect"))
def test_each_script_on_the_effects_page_is_read(script):
    assert len(read_back(script)) == sum(not line.startswith("#") for line in script.splitlines())


def test_the_effects_page_reads_its_first_script_back_truly():
    script, [words] = examples("effects.md", "effect")[0], examples("effects.md", "text")
    assert words.splitlines() == read_back(script, "en") + read_back(script, "ja")
    exec(*examples("effects.md", "python"), {})


def test_the_effects_page_has_every_word_of_the_language():
    page = (DOCS / "effects.md").read_text(encoding="utf-8").lower()
    assert [
        terminal.pattern.value for terminal in parser().terminals if terminal.pattern.value not in page
    ] == []


def test_the_japanese_rules_have_the_same_codes_and_assumptions():
    english, japanese = ((DOCS / page).read_text(encoding="utf-8") for page in ("rules.md", "ja/rules.md"))
    assert set(re.findall(r"`\w+`", japanese)) == set(re.findall(r"`\w+`", english))
    assert [part.count("**（推定）**") for part in japanese.split("\n## ")] == [
        part.count("**(assumed)**") for part in english.split("\n## ")
    ]
