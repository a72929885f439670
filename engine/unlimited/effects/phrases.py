"""The words that scripts are read back in, each as (English, Japanese)."""

from engine.unlimited.effects.program import Check, Trigger
from engine.unlimited.terms import Lasts, Place, Tag

Phrase = tuple[str, str]

TRIGGERS: dict[int, Phrase] = {
    Trigger.ATTACK: ("When you attack", "アタック時"),
    Trigger.DEFENSE: ("When you defend", "ディフェンス時"),
    Trigger.HIT: ("When your attack hits", "アタックに勝利した時"),
    Trigger.BLOCK: ("When you block an attack", "相手のアタックを防いだ時"),
    Trigger.DAMAGE: ("When you take damage", "ダメージを受けた時"),
    Trigger.ENTRY: ("When this becomes your current character", "このカードが現在のキャラクターになった時"),
    Trigger.USE: ("When you use this card", "このカードを使用した時"),
    Trigger.IN_PLAY: ("While this card is in play", "このカードが場にある間"),
    Trigger.FROM_HAND: (
        "In your standby, by discarding this card",
        "自分のスタンバイに手札からこのカードを捨てて使用",
    ),
    Trigger.TURN_START: ("At the start of your turn", "自分のターン開始時"),
    Trigger.TURN_END: ("At the end of your turn", "自分のターン終了時"),
    Trigger.OPPONENT_TURN_START: ("At the start of your opponent's turn", "相手のターン開始時"),
    Trigger.OPPONENT_TURN_END: ("At the end of your opponent's turn", "相手のターン終了時"),
}

DURATIONS: dict[int, Phrase] = {
    Lasts.BATTLE: ("{} for this battle", "このバトル中、{}"),
    Lasts.TURN: ("{} for this turn", "このターン中、{}"),
    Lasts.NEXT_TURN: ("{} until your next turn", "次の自分のターン開始時まで、{}"),
    Lasts.PERMANENT: ("{} for the rest of the game", "このゲーム中、{}"),
}

PLACES: dict[int, Phrase] = {
    Place.DECK: ("battle deck", "バトルデッキ"),
    Place.HAND: ("hand", "手札"),
    Place.YANG: ("Yang gauge", "陽ゲージ"),
    Place.YIN: ("Yin gauge", "陰ゲージ"),
    Place.DISCARD: ("discard area", "捨て札エリア"),
    Place.DAMAGE: ("damage area", "ダメージエリア"),
    Place.SUPPORTS: ("support area", "サポートエリア"),
    Place.CHARACTER: ("character", "キャラクター"),
    Place.COSTUME: ("costume", "コスチューム"),
    Place.BATTLE: ("first battle card", "1枚目のバトルカード"),
}

COLORS: dict[int, Phrase] = {
    Tag.RED: ("red", "赤"),
    Tag.BLUE: ("blue", "青"),
    Tag.YELLOW: ("yellow", "黄"),
    Tag.GREEN: ("green", "緑"),
    Tag.PURPLE: ("purple", "紫"),
}

ICONS: dict[int, Phrase] = {
    Tag.HEAVY: ("heavy", "重撃"),
    Tag.CHAIN: ("chain", "連閃"),
    Tag.FLIGHT: ("flight", "飛翔"),
}

TYPES: dict[int, Phrase] = {
    Tag.COSTUME: ("costume ", "コスチューム"),
    Tag.CHARACTER: ("character ", "キャラクター"),
    Tag.BATTLE: ("battle ", "バトル"),
    Tag.SUPPORT: ("support ", "サポート"),
}

TRAITS = {
    "slash": "斬撃",
    "strike": "打撃",
    "guard": "防御",
    "item": "アイテム",
    "accessory": "アクセサリー",
    "event": "イベント",
}

COMPARISONS: dict[int, Phrase] = {
    Check.AT_LEAST: ("at least {}", "{}以上である"),
    Check.AT_MOST: ("at most {}", "{}以下である"),
    Check.EQUAL: ("exactly {}", "{}である"),
    Check.MORE: ("more than {}", "{}より多い"),
    Check.LESS: ("less than {}", "{}より少ない"),
}

FACTS: dict[tuple[int, bool], Phrase] = {
    (Check.AERIAL, True): ("the battle is aerial", "飛翔乱舞のバトル中である"),
    (Check.AERIAL, False): ("the battle is not aerial", "飛翔乱舞のバトル中でない"),
    (Check.YOUR_TURN, True): ("it is your turn", "自分のターンである"),
    (Check.YOUR_TURN, False): ("it is not your turn", "自分のターンでない"),
    (Check.ATTACKING, True): ("you are attacking", "自分がアタック側である"),
    (Check.DEFENDING, True): ("you are defending", "自分がディフェンス側である"),
}

CONTINUATIVE = {"する": "し", "ない": "ず", "く": "き", "す": "し", "る": ""}
"""How the ending of a Japanese clause changes when another follows it. The first that fits applies."""
