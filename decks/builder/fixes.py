"""The obvious way out of a problem or a piece of advice, where there is one."""

from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from cards.models import Card
from decks.builder.operations import Step
from decks.contents import Contents, Line
from decks.models import Zone
from engine.unlimited.construction import COPY_LIMIT


class Fix(NamedTuple):
    label: str
    steps: list[Step]


def fixes_for(code: str, cards: list[Card], contents: Contents) -> list[Fix]:
    at_fault = Contents(tuple(line for line in contents.without_maybe().lines if line.card in cards))
    ladder, battle = at_fault.ladder(), at_fault.in_zone(Zone.BATTLE)
    match code:
        case "copy_limit":
            return _removal_of_extras(at_fault)
        case "character_deck_copies":
            extras = [line._replace(copies=line.copies - 1) for line in ladder]
            return [Fix(_("Move the extra copies to the battle deck"), _moved(extras, Zone.BATTLE))]
        case "character_deck_type":
            return [Fix(_("Move to the battle deck"), _moved(ladder, Zone.BATTLE))]
        case "level_duplicate":
            return [
                Fix(_("Move %(card)s to the battle deck") % {"card": line.card}, _moved([line], Zone.BATTLE))
                for line in ladder[:4]
            ]
        case "level_gap" | "character_deck_size":
            return _promotions(contents)
        case "mixed_titles":
            return [Fix(_("Move to the maybe list"), _moved(ladder + battle, Zone.MAYBE))]
        case "green_without_flight" | "gp_unreachable" | "character_unusable":
            return [Fix(_("Move to the maybe list"), _moved(battle, Zone.MAYBE))]
    return []


def _moved(lines: list[Line], zone: Zone) -> list[Step]:
    return [
        step
        for line in lines
        for step in (Step(Zone(line.zone), line.card.pk, -line.copies), Step(zone, line.card.pk, line.copies))
    ]


def _removal_of_extras(at_fault: Contents) -> list[Fix]:
    needed = at_fault.copies_needed()
    steps = [
        Step(Zone.BATTLE, line.card.pk, -min(line.copies, needed[line.card.pk] - COPY_LIMIT))
        for line in at_fault.in_zone(Zone.BATTLE)
    ]
    count = -sum(step.by for step in steps)
    label = ngettext("Remove %(count)s extra copy", "Remove %(count)s extra copies", count)
    return [Fix(label % {"count": count}, steps)] if steps else []


def _promotions(contents: Contents) -> list[Fix]:
    """Characters of the first missing level that are already in the battle deck or the maybe list."""
    levels = {line.card.level for line in contents.ladder()}
    missing = next(level for level in range(1, len(levels) + 2) if level not in levels)
    candidates = {
        line.card: line._replace(copies=1)
        for line in contents.lines
        if line.card.type == "character" and line.card.level == missing
    }
    return [
        Fix(
            _("Use %(card)s at level %(level)s") % {"card": card, "level": missing},
            _moved([line], Zone.CHARACTERS),
        )
        for card, line in list(candidates.items())[:3]
    ]
