"""A result as plain text."""

from cards.catalog import current_catalog
from play.lab.answers import observations, series_answer
from play.lab.conditions import facts, warnings
from play.lab.experiments import Findings, Series
from play.lab.sheets import series_sheets

BAR_WIDTH = 40


def summary(series: Series, findings: Findings) -> str:
    sheets = series_sheets(series, findings, current_catalog())
    answer, turns = series_answer(series, findings.total()), sheets["winning-turn"]
    most = max((row.wins for row in turns.rows), default=0)
    bars = [
        f"{row.turn:3} {row.won!s:>6} {'█' * round(BAR_WIDTH * row.wins / most)}"
        for row in turns.rows
        if row.wins
    ]
    blocks = [
        [answer.headline, answer.detail],
        [turns.title, *bars] if bars else [],
        [f"{each.headline}. {each.detail}" for each in observations(series, sheets, findings.watched)],
        [f"{name}: {value}" for name, value in facts(series)],
        list(warnings(series)),
    ]
    return "\n\n".join("\n".join(line.rstrip() for line in block) for block in blocks if block)
