"""Text as people type and save it, and the engine's messages as they read them."""

import math
import re
import unicodedata

from charset_normalizer import from_bytes
from django.utils.translation import get_language, gettext
from django.utils.translation import gettext as _

from cards.errors import InputError
from engine.messages import Message

KATAKANA_TO_HIRAGANA = {code: code - 0x60 for code in range(ord("ァ"), ord("ヶ") + 1)}
PUNCTUATION = str.maketrans(
    dict.fromkeys("‐‑‒–—―−", "-") | dict.fromkeys("‘’", "'") | dict.fromkeys("“”", '"')
)
FOLDED = KATAKANA_TO_HIRAGANA | PUNCTUATION | {ord("〜"): "~"}
# Kana's voicing marks are outside this range: が and か are different letters.
ACCENTS_AND_INVISIBLES = re.compile("[\u0300-\u036f\u200b-\u200d\ufeff]")
# With Japanese input on, the hyphen key gives the long vowel mark, which lengthens no Latin letter or digit.
MISTYPED_HYPHEN = re.compile("(?<=[0-9A-Za-z])ー|^ー(?=[0-9])")


def normalise(text: str) -> str:
    """The form in which texts are compared, blind to case, width, accents, spacing and the kind of kana."""
    if text.isascii():
        return " ".join(text.lower().split())
    bare = ACCENTS_AND_INVISIBLES.sub("", unicodedata.normalize("NFKD", text))
    bare = MISTYPED_HYPHEN.sub("-", bare)
    return " ".join(unicodedata.normalize("NFC", bare).casefold().translate(FOLDED).split())


def lookup_key(text: str) -> str:
    """What a whole name or number is looked up by. Japanese is typed with or without spaces."""
    return normalise(text).replace(" ", "")


def searchable(*texts: str) -> str:
    """What a phrase is looked for in. Japanese is there both with and without its spaces."""
    normal = (normalise(text) for text in texts if text)
    return "\n".join(each if each.isascii() else f"{each.replace(' ', '')}\n{each}" for each in normal)


def decode(data: bytes) -> str:
    matches = from_bytes(data, cp_isolation=["utf_8", "utf_16", "cp932"], threshold=math.inf)
    # Other encodings are hardly ever valid UTF-8, but "Café" in UTF-8 is valid CP932.
    match = min(matches, key=lambda each: "utf_8" not in each.could_be_from_charset, default=None)
    if match is None:
        raise InputError(_("This is not text in UTF-8, UTF-16 or Shift JIS. Save it as UTF-8."))
    return str(match)


def translated(message: Message) -> str:
    return message.render(gettext)


def in_readers_language(japanese: str, english: str) -> str:
    return (japanese or english) if get_language() == "ja" else (english or japanese)
