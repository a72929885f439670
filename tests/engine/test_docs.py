import re
from pathlib import Path

from tests.engine.cases import CARDS, DECK

DOCS = Path(__file__).parents[2] / "docs"


def examples(page, language):
    return re.findall(rf"```{language}\n(.*?)```", (DOCS / page).read_text(encoding="utf-8"), re.DOTALL)


def test_the_engine_page_runs():
    names = {"deck": DECK, "catalog": CARDS}
    for example in examples("engine.md", "python"):
        exec(example, names)
    assert names["game"].result() is not None
