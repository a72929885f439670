import io
import json
import zipfile
from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st
from openpyxl import Workbook, load_workbook

from cards.errors import InputError
from cards.tables import formats
from cards.tables.cells import whole_number
from cards.tables.reading import read_table
from cards.tables.writing import table_bytes

COLUMNS = {"number": ["カード番号", "Collector Number"], "name": ["カード名"], "count": ["枚数"]}
EXPECTED = [{"number": "T-1", "name": "火花, 斬り", "count": "2"}, {"number": "T-2", "count": "10"}]
CLEAN = 'number,name,count\nT-1,"火花, 斬り",2\nT-2,,10\n'


def read(data, **options):
    table = read_table(data, COLUMNS, identified_by=["number"], **options)
    table.raise_problems()
    return [row.cells for row in table.rows]


def workbook(**sheets):
    book = Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(file := io.BytesIO())
    return file.getvalue()


SHEET = [
    ["My box"],
    [],
    [None, "枚数", "カード番号", "カード名"],
    [None, 2, "T-1", "火花, 斬り"],
    [],
    [None, 10.0, "T-2"],
]
SAVED = {
    "clean": CLEAN.encode(),
    "Excel's UTF-8": CLEAN.replace("\n", "\r\n").encode("utf-8-sig"),
    "old Mac line ends": CLEAN.replace("\n", "\r").encode(),
    "Japanese Excel": 'カード番号,カード名,枚数\r\nT-1,"火花, 斬り",2\r\nT-2,,10\r\n'.encode("cp932"),
    "Excel's Unicode text": "number\tname\tcount\r\nT-1\t火花, 斬り\t2\r\nT-2\t\t10\r\n".encode("utf-16"),
    "semicolons": "sep=;\nNumber;Name;Count\nT-1;火花, 斬り;2\nT-2;;10\n;;\n".encode(),
    "a title and gaps": f"[Vol. 1] box,,\nnumber\n,,\n{CLEAN.replace('T-2', chr(10) + 'T-2')} \n".encode(),
    "typed": 'COUNT, Collector number, Price, ＮＡＭＥ\n2, T-1, 5, "火花, 斬り"\n10, T-2\n'.encode(),
    "pasted together": CLEAN.replace("T-2", "number,name,count\nT-2").encode(),
    "JSON": json.dumps([{**EXPECTED[0], "count": 2}, {**EXPECTED[1], "name": None}]).encode(),
    "a page of the API": json.dumps({"count": 2, "results": EXPECTED}, indent=2).encode(),
    "XLSX": workbook(Notes=[["Bought in 2014"]], Box=SHEET),
}


@pytest.mark.parametrize("way", SAVED)
def test_a_table_reads_the_same_however_it_was_saved(way):
    assert read(SAVED[way]) == EXPECTED


def far_corner():
    book = Workbook()
    book.active["A1"], book.active["XFD1048576"] = "number", "stray"
    book.save(file := io.BytesIO())
    return file.getvalue()


def zipped(name):
    with zipfile.ZipFile(file := io.BytesIO(), "w") as archive:
        archive.writestr(name, "<broken")
    return file.getvalue()


REFUSED = {
    "no row of headings": b"T-1,Spark\n",
    "Line 1: no row": b"",
    "Line 3: a cell is far too long, or its quotation marks": b'number,name\nT-1,a\nT-2,"b\nT-3,c\n',
    "Line 4: There are more cells than headings": b'number,name\nT-1,"two\nlines"\nT-2,One, Two\n',
    "Line 2: The text holds a control": b"number,name\nT-1,a\x00b\n",
    "“number” and “カード番号” head the same column": "number,カード番号\n1,2\n".encode(),
    "Line 2: this is not valid JSON": b'[{"number":\n}]',
    "nested too deeply": b"[" * 100_000,
    "a list of objects": b'["T-1"]',
    "Entry 1: The text holds a control": rb'[{"number": "\ud800"}]',
    "The sheets A, B each hold a table": workbook(A=SHEET, B=SHEET),
    "damaged, incomplete": workbook(A=SHEET)[:-100],
    "The file is damaged": zipped("xl/workbook.xml"),
    "Save it as XLSX or CSV": zipped("content.xml"),
    "spans more than": far_corner(),
}


@pytest.mark.parametrize("reason", REFUSED)
def test_a_bad_table_is_refused_with_its_place_and_cause(reason):
    with pytest.raises(InputError, match=reason):
        read(REFUSED[reason])


def test_rows_know_their_place_in_the_file():
    table = read_table(workbook(A=SHEET, B=SHEET), COLUMNS, identified_by=["number"], every_sheet=True)
    assert [row.place for row in table.rows[1:3]] == ["Sheet “A”, row 6", "Sheet “B”, row 4"]


def test_the_lines_drawn_around_a_markdown_table_are_not_rows():
    table = "```\n| number | name | count |\n|:--|---|--:|\n| T-1 | 火花, 斬り | 2 |\n| T-2 | | 10 |\n```\n"
    assert read(table.encode()) == EXPECTED


def test_a_failed_formula_is_refused_only_in_a_column_that_is_read():
    rows = [["number", "count", "price"], ["T-1", 2, "#N/A"]]
    assert read(workbook(Box=rows)) == [{"number": "T-1", "count": "2"}]
    with pytest.raises(InputError, match="row 3: A formula in this row has failed"):
        read(workbook(Box=[*rows, ["T-2", "#REF!", 5]]))


def test_a_date_in_a_workbook_is_read_as_its_iso_form():
    assert read(workbook(A=[["number"], [date(2014, 1, 10)]])) == [{"number": "2014-01-10"}]


def test_a_table_past_a_limit_is_refused(monkeypatch):
    with pytest.raises(InputError, match="limit of 1 rows"):
        read(SAVED["clean"], max_rows=1)
    with pytest.raises(InputError, match="limit of 20,000 kB"):
        read(b" " * 20_000_001)
    monkeypatch.setattr(formats, "MAX_UNPACKED_BYTES", 1000)
    with pytest.raises(InputError, match="Unpacked"):
        read(SAVED["XLSX"])


def test_whole_numbers_are_read_as_people_write_them():
    spellings = {"３": 3, "+3": 3, "＋３": 3, "−2": -2, "3.0": 3, "3,00": 3, "1,000": 1000, "007": 7}
    assert {text: whole_number(text, -5, 1000) for text in spellings} == spellings
    for text in ("1.000", "2.5", "1e3", "three", "1001", "9" * 5000):
        with pytest.raises(InputError):
            whole_number(text, -5, 1000)


AWKWARD = [*"='+-@\",;\t\n|#＝ \\", "_x000D_", "_x005F_", "#N/A", "007", "1-10", "TRUE", "火"]
texts = (
    st.lists(st.sampled_from(AWKWARD) | st.characters(exclude_categories=["C"]), min_size=1, max_size=6)
    .map("".join)
    .filter(lambda text: text == text.strip())
)


@pytest.mark.parametrize("kind", ["csv", "xlsx"])
@given(st.lists(st.tuples(texts, texts, st.integers(-5, 5)), max_size=8))
def test_whatever_is_written_reads_back_unchanged(kind, rows):
    expected = [dict(zip(COLUMNS, map(str, row), strict=True)) for row in rows]
    assert read(table_bytes(kind, list(COLUMNS), rows)) == expected


def test_a_name_that_starts_like_a_formula_stays_text():
    rows = [["=1+1", "@SUM(A1)", -1]]
    sheet = load_workbook(io.BytesIO(table_bytes("xlsx", list(COLUMNS), rows))).active
    assert [(cell.value, cell.data_type) for cell in sheet[2]] == [
        ("=1+1", "s"),
        ("@SUM(A1)", "s"),
        (-1, "n"),
    ]
    assert table_bytes("csv", list(COLUMNS), rows).splitlines()[1] == b"'=1+1,'@SUM(A1),-1"
