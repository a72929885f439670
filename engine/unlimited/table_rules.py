"""The assumed rules that players who own the rulebook can set."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

RULES_VERSION = 1
"""Goes up whenever the same seed and actions could give a different game."""

MAX_DRAW = 10


class TableRules(Struct, frozen=True, forbid_unknown_fields=True):
    """Read untrusted values with `msgspec.convert(data, TableRules)`, which checks them."""

    draw: Annotated[int, Meta(ge=1, le=MAX_DRAW)] = 2
    """Cards drawn each turn."""
    tie: Literal["attacker", "defender"] = "attacker"
    """Who wins a battle when attack equals defence."""
    aerial_defense: Literal["aerial", "any"] = "aerial"
    """Whether the defender of an aerial battle is bound to green cards."""
    heavy_extras: Literal["gauge", "discard"] = "gauge"
    """Where the second and later heavy cards go after a battle."""


DEFAULT_RULES = TableRules()
