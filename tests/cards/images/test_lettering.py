from hypothesis import given
from hypothesis import strategies as st

from cards.images.drawing.lettering import balanced, ems, fit, without_missing_letters, wrap


def test_english_breaks_between_words():
    assert wrap("Draw two cards now", ems("Draw two car")) == ["Draw two", "cards now"]


def test_japanese_breaks_anywhere_but_keeps_its_marks_with_their_letters():
    assert wrap("手札を捨てる。引く", 6) == ["手札を捨て", "る。引く"]
    assert wrap("あなたは「手札」を", 5) == ["あなたは", "「手札」を"]


def test_a_name_on_two_lines_is_split_evenly():
    name = "Secret Art: Crimson Lotus"
    block = fit(name, (ems("Secret Art: Crimson ") * 10, 30), (10, 10))
    assert block.lines == ["Secret Art: Crimson", "Lotus"]
    assert balanced(block, name).lines == ["Secret Art:", "Crimson Lotus"]


def test_text_is_shrunk_before_it_is_cut_short():
    shrunk, cut = (fit("忍" * length, (100, 50), (30, 10)) for length in (20, 200))
    assert "".join(shrunk.lines) == "忍" * 20
    assert cut.size == 10
    assert cut.lines[-1].endswith("…")
    assert cut.height <= 50


def test_letters_that_the_font_lacks_can_be_left_out():
    assert without_missing_letters("🔥紅蓮 Café ★𠮷") == "紅蓮 Café ★𠮷"


@given(st.text("abW -,.あ忍「」。ー１\n😀", max_size=80), st.integers(2, 12))
def test_wrapping_loses_no_letter_and_overruns_no_line(text, width):
    lines = wrap(text, width)
    assert "".join("".join(lines).split()) == "".join(text.split())
    assert all(ems(line) <= width + 1e-9 for line in lines)
