"""What the builder's script needs to draw a card, in the reader's language."""

from functools import lru_cache

import msgspec
from django.urls import reverse
from django.utils.translation import get_language, pgettext
from django.utils.translation import gettext as _

from cards.catalog import Catalog
from cards.images.addresses import face_url
from cards.models import Card
from cards.text import in_readers_language
from cards.vocabulary import COLOR_GLYPHS, TRAITS, CardType, Color, Icon


def facts_of(card: Card, catalog: Catalog) -> msgspec.Raw:
    return _encoded_facts(card, catalog.revision, get_language())


@lru_cache(maxsize=10_000)
def _encoded_facts(card: Card, _revision: str, _language: str) -> msgspec.Raw:
    is_costume = card.nameless_definition.is_costume
    kind = TRAITS["costume"] if is_costume else CardType(card.type).label if card.type else _("Unknown")
    facts = {
        "id": card.pk,
        "number": card.number,
        "name": str(card),
        "otherName": card.other_name,
        "address": reverse("cards:detail", args=[card.pk]),
        "kind": "costume" if is_costume else card.type,
        "kindLabel": str(kind),
        "color": card.color,
        "colorLabel": str(Color(card.color).label) if card.color else _("No colour"),
        "glyph": COLOR_GLYPHS.get(card.color) or str(card.level or "?"),
        "level": card.level if card.type == "character" else None,
        "at": card.at,
        "df": card.df,
        "yang": card.gp_yang,
        "yin": card.gp_yin,
        "numbers": _numbers(card),
        "traits": [str(Icon(icon).label) for icon in card.icons]
        + ([str(TRAITS.get(card.trait, card.trait))] if card.trait else []),
        "text": in_readers_language(card.text, card.text_en),
        "printings": [
            {
                "id": printing.pk,
                "label": " · ".join(map(str, filter(None, [printing.number, printing.set, printing.rarity]))),
                "small": face_url(printing),
                "large": face_url(printing, "large"),
            }
            for printing in card.all_printings
        ],
    }
    return msgspec.Raw(msgspec.json.encode(facts))


def _numbers(card: Card) -> list[tuple[str, int]]:
    labelled = [
        (pgettext("card", "Level"), card.level),
        (_("AT"), card.at),
        (_("DF"), card.df),
        (_("DP"), card.dp),
        (_("Yang GP"), card.gp_yang),
        (_("Yin GP"), card.gp_yin),
    ]
    return [(label, value) for label, value in labelled if value is not None]
