"""Reads CSV, TSV, XLSX and JSON into rows whose cells are known by name, never by place."""

import re
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import islice
from typing import Any, NamedTuple

from django.core.files.uploadedfile import UploadedFile
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from cards.command import require_size_within
from cards.errors import InputError
from cards.tables import formats
from cards.tables.cells import by_spelling, excerpt, require_printable, unguarded, word_key
from cards.tables.formats import Line
from cards.text import decode

MAX_TABLE_BYTES = 20_000_000
MAX_ROWS = 100_000
MAX_LINES_ABOVE_HEADER = 50
MAX_PROBLEMS = 1000

LINE = gettext_noop("Line %(line)s")
SHEET_ROW = gettext_noop("Sheet “%(sheet)s”, row %(line)s")
ENTRY = gettext_noop("Entry %(line)s")
# What is drawn around a table in plain text or Markdown.
RULE = re.compile(r"[-=:_`]{3,}")


class Row(NamedTuple):
    cells: dict[str, str]
    """Trimmed text by column name. Empty cells are left out."""
    line: int
    sheet: str = ""
    wording: str = LINE

    @property
    def place(self) -> str:
        return _(self.wording) % {"line": self.line, "sheet": self.sheet}


@dataclass
class Table:
    """What was read. Add what is wrong with the rows to it, then `raise_problems` to report all at once."""

    rows: list[Row] = field(default_factory=list)
    headings: dict[str, str] = field(default_factory=dict)
    """Each column that the file has, and what the file calls it."""
    ignored: list[str] = field(default_factory=list)
    """The headings that mean nothing here."""
    problems: list[tuple[Row, str]] = field(default_factory=list)

    def complain(self, row: Row, cause: str, column: str = "") -> None:
        place = f"{row.place}, {self.headings.get(column, column)}" if column else row.place
        self.problems.append((row, f"{place}: {cause}"))
        if len(self.problems) >= MAX_PROBLEMS:
            self.raise_problems(_("Reading stopped after %(count)s problems.") % {"count": MAX_PROBLEMS})

    def parse(self, row: Row, column: str, meaning: Callable[[str], Any]) -> Any:
        """A cell's meaning. `None` if it is empty, or if it is wrong, which is noted."""
        try:
            return meaning(row.cells[column]) if column in row.cells else None
        except InputError as error:
            self.complain(row, str(error), column)
            return None

    def raise_problems(self, *last_words: str) -> None:
        if self.problems:
            in_order = sorted(self.problems, key=lambda problem: (problem[0].sheet, problem[0].line))
            raise InputError(*(text for _row, text in in_order), *last_words)


def uploaded_bytes(upload: "UploadedFile[bytes] | None", limit: int = MAX_TABLE_BYTES) -> bytes:
    if upload is None:
        raise InputError(_("Choose a file first."))
    require_size_within(upload.size or 0, limit)
    return bytes(upload.read())


def read_table(
    data: bytes,
    columns: Mapping[str, Iterable[str]],
    *,
    identified_by: Collection[str],
    max_rows: int = MAX_ROWS,
    every_sheet: bool = False,
) -> Table:
    """`columns` gives each column's name and its other headings. A header has one of `identified_by`.

    A workbook with the table on several sheets is refused, unless `every_sheet` is set.
    """
    require_size_within(len(data), MAX_TABLE_BYTES)
    reader = Reader(by_spelling(columns), identified_by, max_rows)
    if data.startswith(b"PK\x03\x04"):
        reader.read_workbook(data, every_sheet)
    elif data.startswith(b"\xd0\xcf\x11\xe0"):
        raise InputError(_("This kind of file is not read as a table. Save it as XLSX or CSV."))
    elif starts_like_json(text := decode(data)):
        reader.read_json(text)
    else:
        reader.read_separated(text)
    return reader.table


def require_readable(text: str) -> None:
    require_printable(text)
    if formats.FAILED in text:
        raise InputError(_("A formula in this row has failed. Correct it, or type its value."))


def starts_like_json(text: str) -> bool:
    """A title such as `[Vol. 1]` does not."""
    return "".join(text[:1000].split())[:2] in ("[{", "[]", "[[", '["', '{"', "{}")


@dataclass
class Reader:
    spellings: dict[str, str]
    identified_by: Collection[str]
    max_rows: int
    table: Table = field(default_factory=Table)

    def read_separated(self, text: str) -> None:
        """The separator is the one that splits some line into the most headings."""
        found = {each: self.best_header(formats.separated_lines(text, each)) for each in formats.SEPARATORS}
        separator = max(found, key=lambda each: found[each][0])
        lines = formats.separated_lines(text, separator)
        if not found[separator][0]:
            raise self.no_header()
        self.read_lines(found[separator][1], lines, "", LINE)

    def read_workbook(self, data: bytes, every_sheet: bool) -> None:
        sheets = {name: list(lines) for name, lines in formats.workbook_sheets(data).items()}
        headers = {name: self.best_header(iter(lines)) for name, lines in sheets.items()}
        names = [name for name in sheets if headers[name][0]]
        if not names:
            raise self.no_header()
        if len(names) > 1 and not every_sheet:
            raise InputError(
                _("The sheets %(sheets)s each hold a table. Keep one, or save it as CSV.")
                % {"sheets": ", ".join(names)}
            )
        for name in names:
            self.read_lines(headers[name][1], iter(sheets[name]), name, SHEET_ROW)

    def read_json(self, text: str) -> None:
        records = formats.json_records(text)
        headings = list(dict.fromkeys(heading for record in records for heading in record))
        if records and not self.header_score(headings):
            raise self.no_header()
        names = dict(zip(headings, self.name_columns(headings, Row({}, 1, "", ENTRY)), strict=True))
        for index, record in enumerate(records, 1):
            self.add_row(((names[key], value) for key, value in record.items()), Row({}, index, "", ENTRY))

    def header_score(self, cells: list[str]) -> int:
        known = {self.spellings.get(word_key(cell)) for cell in cells[:1000] if len(cell) < 100} - {None}
        return 0 if known.isdisjoint(self.identified_by) else len(known)

    def best_header(self, lines: Iterator[Line]) -> tuple[int, Line]:
        best: tuple[int, Line] = (0, (0, []))
        # The wrong separator may well trip over a quotation mark.
        with suppress(InputError):
            for line in islice(lines, MAX_LINES_ABOVE_HEADER):
                if (score := self.header_score(line[1])) > best[0]:
                    best = (score, line)
        return best

    def no_header(self) -> InputError:
        return InputError(
            _("Line 1: no row of headings was found. One column must be headed “%(headings)s”.")
            % {"headings": "” / “".join(self.identified_by)}
        )

    def name_columns(self, headings: list[str], header: Row) -> list[str | None]:
        names = [self.spellings.get(word_key(heading[:100])) for heading in headings]
        seen: dict[str, str] = {}
        for name, heading in zip(names, map(str.strip, headings), strict=True):
            if name in seen:
                cause = _("“%(first)s” and “%(second)s” head the same column. Remove or rename one.")
                raise InputError(cause % {"first": seen[name], "second": heading}).within(header.place)
            if name:
                seen[name] = excerpt(heading)
            elif heading and len(self.table.ignored) < 50 and excerpt(heading) not in self.table.ignored:
                self.table.ignored.append(excerpt(heading))
        self.table.headings |= seen
        return names

    def read_lines(self, header: Line, lines: Iterator[Line], sheet: str, wording: str) -> None:
        header_line, headings = header
        names = self.name_columns(headings, Row({}, header_line, sheet, wording))
        for line, cells in lines:
            # Tables that were pasted together repeat their header.
            if line <= header_line or not cells or cells == headings:
                continue
            row = Row({}, line, sheet, wording)
            if len(cells) > len(names) and "".join(cells[len(names) :]).strip():
                cause = _("There are more cells than headings. Put text with a separator in quotation marks.")
                self.table.complain(row, cause)
            else:
                self.add_row(zip(names, cells, strict=False), row)

    def add_row(self, cells: Iterable[tuple[str | None, str]], row: Row) -> None:
        for name, cell in cells:
            if name and (text := cell.strip()):
                row.cells[name] = unguarded(text).replace("\r\n", "\n").replace("\r", "\n")
        try:
            require_readable(said := "".join(row.cells.values()))
        except InputError as error:
            self.table.complain(row, str(error))
            return
        if said and not RULE.fullmatch(said):
            self.table.rows.append(row)
        if len(self.table.rows) > self.max_rows:
            raise InputError(
                _("The table has more than the limit of %(limit)s rows.") % {"limit": f"{self.max_rows:,}"}
            )
