"""The game's closed lists of words, with their labels."""

from django.db import models
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from cards.tables.cells import by_spelling


class CardType(models.TextChoices):
    CHARACTER = "character", _("Character")
    BATTLE = "battle", _("Battle")
    SUPPORT = "support", _("Support")


class Color(models.TextChoices):
    RED = "red", _("Red · Yang")
    BLUE = "blue", _("Blue · Yin")
    YELLOW = "yellow", _("Yellow · Flash")
    GREEN = "green", _("Green · Aerial Rave")
    PURPLE = "purple", _("Purple · Secret Art")


# Colour is never the only signal: each has a character that goes wherever the colour does.
COLOR_GLYPHS = {"red": "陽", "blue": "陰", "yellow": "閃", "green": "翔", "purple": "秘"}


class Icon(models.TextChoices):
    HEAVY = "heavy", _("Heavy")
    CHAIN = "chain", _("Chain")
    FLIGHT = "flight", _("Flight")


class Duration(models.TextChoices):
    INSTANT = "instant", _("At once")
    TURN = "turn", _("Until the end of the turn")
    NEXT_TURN = "next_turn", _("Until your next turn")
    PERMANENT = "permanent", _("Stays in play")


# Skill and support types are open lists; these are the ones that the rules name.
TRAITS = {
    "slash": pgettext_lazy("trait", "Slash"),
    "strike": pgettext_lazy("trait", "Strike"),
    "guard": pgettext_lazy("trait", "Guard"),
    "costume": pgettext_lazy("trait", "Costume"),
    "item": pgettext_lazy("trait", "Item"),
    "accessory": pgettext_lazy("trait", "Accessory"),
    "event": pgettext_lazy("trait", "Event"),
}


# The other ways in which people write each word, in tables and in searches.
SPELLINGS = {
    "type": {
        "character": ["char", "character card", "キャラクター", "キャラ", "キャラクターカード"],
        "battle": ["battle card", "バトル", "バトルカード"],
        "support": ["support card", "サポート", "サポートカード"],
    },
    "color": {
        "red": ["yang", "red yang", "赤", "陽", "赤 陽"],
        "blue": ["yin", "blue yin", "青", "陰", "青 陰"],
        "yellow": ["flash", "yellow flash", "黄", "黄色", "閃", "黄 閃"],
        "green": ["aerial", "aerial rave", "green aerial rave", "緑", "翔", "飛翔乱舞", "緑 飛翔乱舞"],
        "purple": ["secret", "secret art", "purple secret art", "紫", "秘", "秘伝忍法", "紫 秘伝忍法"],
    },
    "icons": {"heavy": ["重撃"], "chain": ["連閃"], "flight": ["飛翔"]},
    "duration": {
        "instant": ["at once", "即時", "すぐ"],
        "turn": ["this turn", "end of turn", "until the end of the turn", "このターン", "ターン終了時まで"],
        "next_turn": ["until your next turn", "次のターン", "次のターンまで", "次の自分のターンまで"],
        "permanent": ["stays in play", "永続"],
    },
    "trait": {
        "slash": ["斬撃"],
        "strike": ["打撃"],
        "guard": ["防御"],
        "costume": ["コスチューム", "衣装"],
        "item": ["アイテム"],
        "accessory": ["アクセサリー", "アクセサリ"],
        "event": ["イベント"],
    },
}
WORDS = {column: by_spelling(spellings) for column, spellings in SPELLINGS.items()}
