"""The effect language's front door: compile a script, check it, or read it back in words."""

from functools import lru_cache
from unicodedata import normalize

from engine.messages import Message
from engine.unlimited.cards import Card, CardType
from engine.unlimited.effects.errors import ScriptError
from engine.unlimited.effects.program import NO_SCRIPT, Script, Trigger
from engine.unlimited.effects.wording import word_script

MAX_LENGTH = 1000
"""In characters. It also bounds how deep a script nests."""

NOT_IN_A_BATTLE = (
    Trigger.ENTRY
    | Trigger.TURN_START
    | Trigger.TURN_END
    | Trigger.OPPONENT_TURN_START
    | Trigger.OPPONENT_TURN_END
)


@lru_cache(maxsize=4096)
def compile_script(source: str) -> Script:
    """Raises `ScriptError`."""
    if not source.strip():
        return NO_SCRIPT
    if len(source) > MAX_LENGTH:
        raise ScriptError(1, 1, Message("A script can have %(limit)s characters at most.", limit=MAX_LENGTH))
    from engine.unlimited.effects.language.parser import parse

    return parse(source)


def script_error(source: str) -> ScriptError | None:
    try:
        compile_script(source)
    except ScriptError as error:
        return error
    return None


def demands_one_person(source: str) -> bool:
    # Building the parser would be a third of the time of a command that only checks a deck.
    if "person" not in normalize("NFKC", source).lower():
        return False
    return script_error(source) is None and compile_script(source).one_person


def read_back(source: str, language: str = "en", card_type: CardType | None = None) -> list[str]:
    """What a script does, a line for each rule, in English or ("ja") Japanese. Raises `ScriptError`."""
    return word_script(compile_script(source), language, card_type)


def script_warnings(card: Card) -> list[Message]:
    """Lines of a valid script that can never happen on this card. Raises `ScriptError`."""
    triggers = {ability.trigger for ability in compile_script(card.script).abilities}
    if card.type == "battle" and any(trigger & NOT_IN_A_BATTLE for trigger in triggers):
        return [Message("A battle card is in play only during its battle, so part of this never happens.")]
    if card.type == "support" and Trigger.ENTRY in triggers:
        return [Message("“On entry” is for characters. For a support card, write “on use”.")]
    if card.type == "support" and card.lasts == "instant" and triggers - {Trigger.USE, Trigger.FROM_HAND}:
        return [
            Message("This card ends at once, so only “on use” and “from hand” happen. Give it a duration.")
        ]
    return []
