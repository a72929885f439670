"""The card table's columns: what each may be headed, and what its cells may say."""

import re
from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from django.utils.translation import gettext as _

from cards.errors import InputError
from cards.models import MAX_POINTS, MAX_STAT, Card, CardSet, CatalogEntry, Printing, Title
from cards.scripts import checked_script
from cards.tables.cells import half_width, is_blank, not_one_of, whole_number, word_key, yes_or_no
from cards.text import lookup_key, normalise
from cards.vocabulary import SPELLINGS, WORDS
from engine.unlimited.construction import MAX_LEVEL

NONE = {"none", "なし", "無し", "無"}
# What a spreadsheet makes of a number such as 1-10 or 1E23, and of a formula that failed.
MANGLED = re.compile(r"\d{4}-\d\d-\d\d(T.*)?|\d+月\d+日|\d(\.\d+)?E\+\d+|#[A-Z/0]+[!?]?")


class Column(NamedTuple):
    meaning: Callable[[str], Any]
    """Gives `None` for a cell that says nothing."""
    headings: str
    """What else it may be headed, separated by commas."""


def text_for(model: type[CatalogEntry], name: str) -> Callable[[str], str]:
    limit: int = getattr(model._meta.get_field(name), "max_length", 0)

    def within_limit(text: str) -> str:
        if len(text) > limit:
            raise InputError(
                _("The text is longer than the limit of %(limit)s characters.") % {"limit": limit}
            )
        return text

    return within_limit


number_text, rarity_text = text_for(Printing, "number"), text_for(Printing, "rarity")
trait_text = text_for(Card, "trait")


def card_number(text: str) -> str | None:
    if is_blank(text):
        return None
    number = number_text(half_width(text))
    if MANGLED.fullmatch(number):
        raise InputError(
            _("A spreadsheet seems to have turned this number into “%(text)s”. Format the column as text.")
            % {"text": number}
        )
    return number if lookup_key(number) else None


def number_between(low: int, high: int) -> Callable[[str], int | None]:
    return lambda text: None if is_blank(text) else whole_number(text, low, high)


def level(text: str) -> int | None:
    return number_between(1, MAX_LEVEL)(re.sub(r"^(lv\.?|level|れべる) ?(?=\d)", "", normalise(text)))


def listed_word(column: str, text: str) -> str | None:
    if word := WORDS[column].get(word_key(text)):
        return word
    if is_blank(text) or word_key(text) in NONE:
        return None
    raise not_one_of(text, SPELLINGS[column])


def icons(text: str) -> list[str] | None:
    if is_blank(text):
        return None
    named = {listed_word("icons", part) for part in re.findall(r"[^\s,;/|+&、・，／]+", text)}
    return [icon for icon in SPELLINGS["icons"] if icon in named]


def trait(text: str) -> str | None:
    """The list is open, so a word that is not on it is kept."""
    return (
        None if is_blank(text) else WORDS["trait"].get(word_key(text)) or trait_text(half_width(text).lower())
    )


stat, points = number_between(-MAX_STAT, MAX_STAT), number_between(0, MAX_POINTS)

COLUMNS = {
    "number": Column(card_number, "no, card number, card no, collector number, カード番号, 番号, カードNo"),
    "name": Column(text_for(Card, "name"), "card name, Japanese name, name ja, カード名, 名前, 名称"),
    "name_en": Column(text_for(Card, "name_en"), "English name, English, name English, 英語名, 英名"),
    "title": Column(text_for(Title, "name"), "franchise, タイトル, 作品, 作品名"),
    "set": Column(text_for(CardSet, "name"), "set name, edition, expansion, セット, 収録, 収録弾, 弾"),
    "rarity": Column(lambda text: rarity_text(half_width(text)), "レアリティ, レア度"),
    "type": Column(partial(listed_word, "type"), "card type, 種類, 種別, カード種類, カードタイプ, タイプ"),
    "color": Column(partial(listed_word, "color"), "colour, 色, カラー, 属性"),
    "person": Column(text_for(Card, "person"), "character, 人物, キャラクター, キャラクター名, キャラ名"),
    "level": Column(level, "lv, lvl, レベル"),
    "at": Column(stat, "atk, attack, アタック, アタック値, 攻撃力"),
    "df": Column(stat, "def, defence, defense, ディフェンス, ディフェンス値, 防御力"),
    "dp": Column(points, "damage, ダメージ, ダメージポイント"),
    "gp_yang": Column(points, "yang, Yang GP, 陽, 陽GP, GP陽"),
    "gp_yin": Column(points, "yin, Yin GP, 陰, 陰GP, GP陰"),
    "icons": Column(icons, "icon, アイコン"),
    "trait": Column(trait, "skill type, support type, skill or support type, 特徴, 技タイプ, サポートタイプ"),
    "same_as": Column(card_number, "reprint of, printing of, 同一カード, 再録元"),
    "text": Column(text_for(Card, "text"), "card text, printed text, Japanese text, テキスト, 効果"),
    "text_en": Column(text_for(Card, "text_en"), "English text, text English, 英語テキスト, 英訳"),
    "duration": Column(partial(listed_word, "duration"), "lasts, 持続, 持続時間, 効果時間"),
    "effect": Column(checked_script, "script, effect script, スクリプト, 効果スクリプト"),
    "confirmed": Column(lambda text: None if is_blank(text) else yes_or_no(text), "確認済み, 確認済, 確認"),
}
HEADINGS = {name: column.headings.split(", ") for name, column in COLUMNS.items()}
PRINTING_COLUMNS = ("number", "set", "rarity", "same_as")
CARD_COLUMNS = tuple(name for name in COLUMNS if name not in PRINTING_COLUMNS)
