"""For the commands that run simulations: table rules as options, and a result as plain text."""

from argparse import ArgumentParser

import msgspec
from django.utils.translation import gettext as _

from cards.catalog import current_catalog
from cards.errors import InputError
from engine.unlimited.table_rules import TableRules
from play.lab.answers import observations, series_answer
from play.lab.conditions import facts, warnings
from play.lab.experiments import Findings, Series
from play.lab.sheets import series_sheets

BAR_WIDTH = 40


def add_rule_argument(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--rule", action="append", default=[], metavar="NAME=VALUE", help="A table rule, such as draw=1."
    )


def read_rules(settings: list[str]) -> TableRules:
    try:
        return msgspec.convert(dict(each.partition("=")[::2] for each in settings), TableRules, strict=False)
    except msgspec.ValidationError as error:
        raise InputError(_("That is not a table rule: %(cause)s") % {"cause": error}) from error


def summary(series: Series, findings: Findings) -> str:
    sheets = series_sheets(series, findings, current_catalog())
    answer, turns = series_answer(series, findings.total()), sheets["winning-turn"]
    most = max((row.wins for row in turns.rows), default=0)
    bars = [
        f"{row.turn:3} {row.won!s:>6} {'█' * round(BAR_WIDTH * row.wins / most)}"
        for row in turns.rows
        if row.wins
    ]
    return paragraphs(
        [answer.headline, answer.detail],
        [turns.title, *bars] if bars else [],
        [f"{each.headline}. {each.detail}" for each in observations(series, sheets, findings.watched)],
        [f"{name}: {value}" for name, value in facts(series)],
        list(warnings(series)),
    )


def paragraphs(*blocks: list[str]) -> str:
    return "\n\n".join("\n".join(line.rstrip() for line in block) for block in blocks if block)
