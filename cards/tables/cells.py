"""What a cell's text means. Each function raises `InputError` with the cause; the caller adds the place."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from functools import lru_cache

from django.utils.text import Truncator
from django.utils.translation import gettext as _

from cards.errors import InputError
from cards.text import MISTYPED_HYPHEN, normalise

# A spreadsheet would run a cell that starts like this, so it is written with an apostrophe in front. One that
# has apostrophes there already gets another, which lets the reader take exactly one away.
FORMULA = re.compile(r"'*[=+\-@＝＋－＠]")
WHOLE_NUMBER = re.compile(r"([+-]?) ?([0-9]{1,15}|[0-9]{1,3}(?:[, ][0-9]{3}){1,4})(?:[.,]00?)?")
NOTHING = {"", "-", "ー", "?", "n/a"}
UNPRINTABLE = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def guarded(text: str) -> str:
    return f"'{text}" if FORMULA.match(text) else text


def unguarded(text: str) -> str:
    return text[1:] if text[:1] == "'" and FORMULA.match(text) else text


def require_printable(text: str) -> None:
    if UNPRINTABLE.search(text):
        raise InputError(_("The text holds a control character."))


def excerpt(text: str) -> str:
    """Enough of a user's text to recognise it in a message."""
    return Truncator(UNPRINTABLE.sub("\ufffd", text[:50])).chars(40)


def not_one_of(text: str, choices: Iterable[str]) -> InputError:
    message = _("“%(text)s” is not one of: %(choices)s.")
    return InputError(message % {"text": excerpt(text), "choices": ", ".join(choices)})


@lru_cache(maxsize=4096)
def word_key(text: str) -> str:
    """What a heading or a word from a list is matched by, so that `GP (Yang)` is `gp_yang`."""
    return re.sub(r"[\W_]+", "", normalise(text)) or text.strip()


def by_spelling(spellings: Mapping[str, Iterable[str]]) -> dict[str, str]:
    """Turns `{word: its other spellings}` into `{word_key(any spelling): word}`."""
    return {word_key(each): word for word, others in spellings.items() for each in (word, *others)}


def is_blank(text: str) -> bool:
    """Where a number or a word from a list is expected, people write a dash or a question mark for none."""
    return len(text) < 4 and normalise(text) in NOTHING


def whole_number(text: str, low: int, high: int) -> int:
    """Reads `3`, `３`, `+3`, `3.0` and `1,000`."""
    match = WHOLE_NUMBER.fullmatch(text if text.isascii() else normalise(text))
    if not match:
        raise InputError(_("“%(text)s” is not a whole number.") % {"text": excerpt(text)})
    number = int(match[1] + match[2].replace(",", "").replace(" ", ""))
    if not low <= number <= high:
        raise InputError(
            _("%(number)s is not between %(low)s and %(high)s.")
            % {"number": number, "low": low, "high": high}
        )
    return number


ANSWERS = by_spelling(
    {
        "yes": ["y", "true", "1", "はい", "済", "済み", "あり", "○", "〇", "◯", "✓", "✔"],
        "no": ["n", "false", "0", "いいえ", "未", "なし", "×"],
    }
)


def yes_or_no(text: str) -> bool:
    if answer := ANSWERS.get(word_key(text)):
        return answer == "yes"
    raise InputError(_("“%(text)s” is neither yes nor no.") % {"text": excerpt(text)})


def half_width(text: str) -> str:
    """A code as it is printed, though it was typed with a Japanese keyboard."""
    narrow = MISTYPED_HYPHEN.sub("-", unicodedata.normalize("NFKC", text))
    return " ".join(re.sub("[‐‑‒–—―−]", "-", narrow).split())


def is_total(text: str) -> bool:
    """The label of a row that sums up those above it."""
    return word_key(text) in {"total", "totals", "grandtotal", "sum", "合計", "総計", "計"}
