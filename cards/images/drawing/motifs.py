"""Which crest a card gets: one that its Japanese name suggests, or else its skill or support type."""

from collections.abc import Sequence

from cards.images.drawing import crests, objects
from cards.images.drawing.crests import Crest

FLOWERS = [crests.cherry, crests.plum, crests.bellflower, crests.chrysanthemum, crests.lotus]
ABSTRACT: list[Crest] = [
    *FLOWERS,
    *(crests.tomoe, crests.shuriken, crests.pinwheel, crests.feathers, crests.wheel),
    *(crests.snowflake, crests.moon, crests.stars, crests.diamonds, crests.blades, crests.shell),
]
BY_KANJI: dict[str, Sequence[Crest]] = {
    "月夜闇": [crests.moon],
    "氷雪霜": [crests.snowflake],
    "雷電": [crests.lightning],
    "日陽": [objects.sun],
    "星": [crests.stars],
    "鈴鐘": [objects.bell],
    "車": [crests.wheel],
    "蓮": [crests.lotus],
    "桜": [crests.cherry],
    "渦巴": [crests.tomoe],
    "山岩": [objects.mountain],
    "風嵐竜": [crests.pinwheel],
    "羽鳥鷹鳶燕鳳": [crests.feathers],
    "火炎焔焼": [objects.flame, objects.flame, objects.sun],
    "水波潮海滝泉湯": [objects.waves],
}
BY_TRAIT: dict[str, Sequence[Crest]] = {
    "slash": [crests.shuriken, crests.pinwheel, crests.feathers, crests.blades, crests.cherry],
    "strike": [crests.tomoe, crests.wheel, crests.stars, crests.chrysanthemum, crests.bellflower],
    "guard": [crests.shell, crests.diamonds, crests.lotus, crests.plum],
    "item": [objects.gourd, objects.gourd, crests.plum, crests.diamonds],
    "accessory": [objects.bell, crests.cherry],
    "event": [objects.fan, objects.fan, crests.chrysanthemum],
}


def crests_for(japanese_name: str, trait: str) -> Sequence[Crest]:
    if trait == "costume":
        return [objects.kimono]
    suggested = (choices for kanji, choices in BY_KANJI.items() if not set(kanji).isdisjoint(japanese_name))
    return next(suggested, BY_TRAIT.get(trait, ABSTRACT))
