"""Writes tables that read back unchanged, and whose text no spreadsheet runs as a formula."""

import csv
import io
import re
from collections.abc import Iterable, Sequence
from itertools import chain

from django.http import Http404, HttpResponse
from django.utils.http import content_disposition_header

from cards.command import writing
from cards.tables.cells import UNPRINTABLE, guarded

Cell = str | int | None
Rows = Iterable[Sequence[Cell]]

CONTENT_TYPES = {
    "csv": "text/csv; charset=utf-8",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}
# XLSX spells a character as `_x000D_`, so text that looks like that needs its underscore spelt out.
LOOKS_ESCAPED = re.compile("_(?=x[0-9A-Fa-f]{4}_)")


def csv_text(headings: Sequence[str], rows: Rows) -> str:
    output = io.StringIO()
    csv.writer(output, lineterminator="\n").writerows(
        [guarded(cell) if isinstance(cell, str) else cell for cell in row] for row in chain([headings], rows)
    )
    return output.getvalue()


def xlsx_bytes(headings: Sequence[str], rows: Rows, text_columns: Sequence[str] = ()) -> bytes:
    """`text_columns` are formatted so that typing `1-10` or `007` into them gives no date or number."""
    from openpyxl import Workbook
    from openpyxl.cell import WriteOnlyCell
    from openpyxl.utils import get_column_letter

    workbook = Workbook(write_only=True)
    sheet = workbook.create_sheet("Kagura Dojo")
    sheet.freeze_panes = "A2"
    for index, heading in enumerate(headings, 1):
        column = sheet.column_dimensions[get_column_letter(index)]
        column.width = 16 if heading in text_columns else max(len(heading) + 3, 9)
        if heading in text_columns:
            column.number_format = "@"

    def stored(value: Cell) -> object:
        if not isinstance(value, str):
            return value
        text = LOOKS_ESCAPED.sub("_x005F_", UNPRINTABLE.sub("", value))
        if text[:1] not in ("=", "#"):
            return (guarded(text) if text[:1] == "'" else text) or None
        # Left to itself, openpyxl would make this a formula, or an error such as #N/A.
        cell = WriteOnlyCell(sheet, text)
        cell.data_type, cell.quotePrefix = "s", True
        return cell

    for row in chain([headings], rows):
        sheet.append([stored(value) for value in row])
    output = io.BytesIO()
    workbook.save(output)
    return output.getvalue()


def table_bytes(kind: str, headings: Sequence[str], rows: Rows, text_columns: Sequence[str] = ()) -> bytes:
    """A `csv` or `xlsx` file. Without a byte order mark, Excel would garble the CSV's Japanese."""
    if kind == "xlsx":
        return xlsx_bytes(headings, rows, text_columns)
    return csv_text(headings, rows).encode("utf-8-sig")


def save_table(name: str, headings: Sequence[str], rows: Rows, text_columns: Sequence[str]) -> None:
    """A workbook if the file's name says so, and otherwise CSV."""
    kind = "xlsx" if name.lower().endswith(".xlsx") else "csv"
    with writing(name) as file:
        file.write(table_bytes(kind, headings, rows, text_columns))


def table_download(
    name: str, kind: str, headings: Sequence[str], rows: Rows, text_columns: Sequence[str] = ()
) -> HttpResponse:
    if kind not in CONTENT_TYPES:
        raise Http404
    response = HttpResponse(table_bytes(kind, headings, rows, text_columns), CONTENT_TYPES[kind])
    response["Content-Disposition"] = content_disposition_header(True, f"{name}.{kind}") or ""
    return response
