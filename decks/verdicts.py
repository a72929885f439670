"""A deck's verdict and advice, as other programs read them."""

from typing import TypedDict

from django.utils.translation import gettext as _

from accounts.models import User
from cards.collection.owned import owned_counts
from cards.text import translated
from decks.advice import advice_on, advice_on_ownership
from decks.contents import Contents


class Remark(TypedDict):
    code: str
    message: str
    cards: list[str]


class VerdictJson(TypedDict):
    legal: bool | None
    problems: list[Remark]
    advice: list[Remark]
    battle_cards: int
    character_cards: int
    costumes: int


def verdict_json(contents: Contents, collector: User | None = None) -> VerdictJson:
    """With a collector who has recorded any cards, the advice also names those that they lack."""
    verdict, advice = contents.verdict(), advice_on(contents)
    if collector and collector.holdings.exists():
        advice += advice_on_ownership(contents, owned_counts(collector, contents.copies_needed()))
    return VerdictJson(
        legal=verdict.legal,
        problems=[
            Remark(code=problem.code, message=translated(problem.message), cards=list(problem.cards))
            for problem in verdict.problems
        ],
        advice=[
            Remark(code=each.code, message=each.message, cards=[card.number for card in each.cards])
            for each in advice
        ],
        battle_cards=verdict.battle_cards,
        character_cards=verdict.character_cards,
        costumes=verdict.costumes,
    )


def outcome_of(legal: bool | None) -> str:
    return {True: _("Legal"), False: _("Not legal"), None: _("Cannot be checked")}[legal]
