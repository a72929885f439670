"""What scripts ask about the table. Only public facts can be asked, and only printed ones of a card."""

from mypy_extensions import i64

from engine.unlimited.effects.program import Amount, Check, Condition, Filter, Measure, Step
from engine.unlimited.faces import Face
from engine.unlimited.state import Player, Table
from engine.unlimited.zone import Zone


def matches(kind: Filter | None, card: Face) -> bool:
    if kind is None:
        return True
    return (
        card.tags & kind.tags == kind.tags
        and (kind.colors == 0 or card.tags & kind.colors != 0)
        and card.level >= kind.min_level
        and (kind.max_level == 0 or card.level <= kind.max_level)
        and (not kind.trait or kind.folded_trait == card.trait)
        and (not kind.person or kind.folded_person == card.person)
        and (not kind.number or kind.folded_number == card.folded_number)
    )


def count_matching(kind: Filter | None, zone: Zone) -> i64:
    if kind is None:
        return zone.size
    count: i64 = 0
    for index in range(zone.size):
        if matches(kind, zone.at(index)):
            count += 1
    return count


def measure(table: Table, player: Player, amount: Amount) -> i64:
    if amount.measure == Measure.NUMBER:
        return amount.number
    side = table.opponent(player) if amount.opponent else player
    if amount.measure == Measure.LEVEL:
        return side.level
    zone = side.zones[amount.place]
    if amount.measure == Measure.CARDS:
        return count_matching(amount.kind, zone)
    return 1 if zone.size and matches(amount.kind, zone.at(0)) else 0


def how_much(table: Table, player: Player, step: Step) -> i64:
    per = step.per
    return step.number if per is None else step.number * measure(table, player, per)


def holds(table: Table, player: Player, condition: Condition | None) -> bool:
    if condition is None:
        return True
    check = condition.check
    if check <= Check.LESS:
        return _compare(
            check, measure(table, player, condition.left) - measure(table, player, condition.right)
        )
    if check == Check.ALL:
        return all(holds(table, player, part) for part in condition.parts)
    if check == Check.ANY:
        return any(holds(table, player, part) for part in condition.parts)
    if check == Check.NOT:
        return not holds(table, player, condition.parts[0])
    if check == Check.AERIAL:
        return table.aerial
    if check == Check.ATTACKING:
        return table.in_battle() and player is table.active
    if check == Check.DEFENDING:
        return table.in_battle() and player is table.waiting
    return player is table.active


def _compare(check: i64, difference: i64) -> bool:
    if check == Check.AT_LEAST:
        return difference >= 0
    if check == Check.AT_MOST:
        return difference <= 0
    if check == Check.EQUAL:
        return difference == 0
    return difference > 0 if check == Check.MORE else difference < 0
