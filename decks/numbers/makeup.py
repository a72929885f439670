"""What a battle deck is made of, as the columns of charts. An unknown number is never counted as 0."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from django.utils.translation import gettext as _

from cards.vocabulary import COLOR_GLYPHS, Icon
from decks.contents import Contents, Line
from decks.models import Zone

MOST_COLUMNS = 12


class Column(NamedTuple):
    label: str
    copies: int
    text: str
    color: str


class Chart(NamedTuple):
    title: str
    columns: list[Column]
    mean: float | None = None


def column(label: object, copies: int, color: str) -> Column:
    return Column(str(label), copies, str(copies), color)


def color_chart(battle: list[Line]) -> Chart:
    counts: Counter[str] = Counter()
    for line in battle:
        counts[line.card.color or ("none" if line.card.type == "character" else "unknown")] += line.copies
    names = {
        "red": _("Red"),
        "blue": _("Blue"),
        "yellow": _("Yellow"),
        "green": _("Green"),
        "purple": _("Purple"),
    }
    others = {"none": _("No colour"), "unknown": _("Unknown")}
    return Chart(
        _("Colours"),
        [column(f"{COLOR_GLYPHS[color]} {name}", counts[color], color) for color, name in names.items()]
        + [column(name, counts[key], "neutral") for key, name in others.items() if counts[key]],
    )


def icon_chart(battle: list[Line]) -> Chart:
    return Chart(
        _("Icons"),
        [
            column(label, sum(line.copies for line in battle if icon in line.card.icons), "purple")
            for icon, label in Icon.choices
        ],
    )


def number_chart(title: str, lines: Iterable[Line], field: str, color: str) -> Chart:
    counts: Counter[int] = Counter()
    unknown = 0
    for line in lines:
        if (value := getattr(line.card, field)) is None:
            unknown += line.copies
        else:
            counts[value] += line.copies
    span = range(min([0, *counts]), max([3, *counts]) + 1)
    columns = [
        column(value, counts[value], color)
        for value in (span if len(span) <= MOST_COLUMNS else sorted(counts))
    ]
    if unknown:
        columns.append(column(_("Unknown"), unknown, "neutral"))
    mean = sum(value * copies for value, copies in counts.items()) / counts.total() if counts else None
    return Chart(title, columns, mean)


def charts_of(contents: Contents) -> list[Chart]:
    battle = contents.in_zone(Zone.BATTLE)
    with_requirement = [line for line in battle if line.card.type != "character"]
    fighting = [line for line in battle if line.card.type != "support"]
    return [
        color_chart(battle),
        number_chart(_("Yang GP required"), with_requirement, "gp_yang", "red"),
        number_chart(_("Yin GP required"), with_requirement, "gp_yin", "blue"),
        icon_chart(battle),
        number_chart(_("AT in battle"), fighting, "at", "yellow"),
        number_chart(_("DF in battle"), fighting, "df", "green"),
    ]
