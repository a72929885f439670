"""Each kind of file as lines of text cells, before any heading has a meaning."""

import copy
import csv
import io
import json
import re
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date

from django.utils.translation import gettext as _

from cards.errors import InputError

Line = tuple[int, list[str]]
"""Where it is in the file, and its cells."""

SEPARATORS = ",\t;|"
MAX_UNPACKED_BYTES = 100_000_000
MAX_SHEET_CELLS = 4_000_000
# The address of a row or a cell, unless it is an empty one that only carries a style.
FILLED_ADDRESS = re.compile(rb"""\sr=["']([A-Z]{0,9})([0-9]{1,12})["'][^<>/]*>\s*<[^/]""")
FAILED_CELL = re.compile(rb"""(<c\s[^<>]*?)t=["']e["']([^<>]*>(?:<f[^<>]*/>|<f[^<>]*>[^<>]*</f>)?<v>)""")
FAILED = "\ufdd0"
"""A character that no text holds. It starts a cell whose formula failed."""
SHARED_TEXT = re.compile(rb"<(?:\w+:)?si[\s/>]")
SHARED_CELL = re.compile(rb"""\st=["']s["'][^<>]*>\s*<(?:\w+:)?v>\s*([0-9]{1,12})""")


def separated_lines(text: str, separator: str) -> Iterator[Line]:
    reader = csv.reader(
        io.StringIO(text, newline=None), delimiter=separator, skipinitialspace=True, strict=True
    )
    start = 1
    try:
        for cells in reader:
            yield start, cells
            start = reader.line_num + 1
    except csv.Error as error:
        raise InputError(
            _("Line %(line)s: a cell is far too long, or its quotation marks do not enclose all of it.")
            % {"line": start}
        ) from error


def json_records(text: str) -> list[dict[str, str]]:
    """A list of objects, which may be the one list inside an object, as in a page from the API."""
    try:
        document = json.loads(text, parse_int=str, parse_float=str)
    except json.JSONDecodeError as error:
        raise InputError(
            _("Line %(line)s: this is not valid JSON (%(cause)s).")
            % {"line": error.lineno, "cause": error.msg}
        ) from error
    except RecursionError as error:
        raise InputError(_("The JSON is nested too deeply.")) from error
    if isinstance(document, dict):
        lists = [value for value in document.values() if isinstance(value, list)]
        document = lists[0] if len(lists) == 1 else None
    if not isinstance(document, list) or not all(isinstance(record, dict) for record in document):
        raise InputError(_("A table in JSON is a list of objects, one for each row."))
    return [{heading: cell_text(value) for heading, value in record.items()} for record in document]


def cell_text(value: object) -> str:
    match value:
        case str():
            return value
        case None:
            return ""
        case float() if value.is_integer():
            return str(int(value))
        case date():
            return value.isoformat()
        case list() if all(isinstance(item, str) for item in value):
            return " ".join(value)
    return str(value)


class HonestZip(zipfile.ZipFile):
    """Holds each member to its declared size. `ZipFile.read` would unpack a gigabyte before looking."""

    def read(self, name: str | zipfile.ZipInfo, pwd: bytes | None = None) -> bytes:
        member = copy.copy(self.getinfo(name) if isinstance(name, str) else name)
        if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise InputError(_("The file is compressed in an unusual way. Make an ordinary zip of it."))
        member.file_size += 1
        with self.open(member) as file:
            data = file.read(member.file_size)
        if len(data) == member.file_size:
            raise zipfile.BadZipFile
        return data


def require_unpacked_within(size: int, limit: int) -> None:
    if size > limit:
        raise InputError(
            _("Unpacked, the file is larger than the limit of %(limit)s MB.") % {"limit": limit // 1_000_000}
        )


@contextmanager
def unzipping(data: bytes, max_unpacked: int) -> Iterator[zipfile.ZipFile]:
    try:
        with HonestZip(io.BytesIO(data)) as archive:
            require_unpacked_within(sum(member.file_size for member in archive.infolist()), max_unpacked)
            yield archive
    except (zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError, ValueError) as error:
        raise InputError(_("The file is damaged, incomplete or locked with a password.")) from error


def workbook_sheets(data: bytes) -> dict[str, Iterator[Line]]:
    """The visible sheets, by name."""
    from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

    with unzipping(data, MAX_UNPACKED_BYTES) as archive:
        if "xl/workbook.xml" not in archive.namelist():
            raise InputError(_("This kind of file is not read as a table. Save it as XLSX or CSV."))
        parts = {name: archive.read(name) for name in archive.namelist()}
        require_unpacked_within(shared_text_shown(parts), MAX_UNPACKED_BYTES)
        if sum(map(cells_spanned, parts.values())) > MAX_SHEET_CELLS:
            raise InputError(
                _("The workbook spans more than %(limit)s cells. Clear what lies far outside the table.")
                % {"limit": f"{MAX_SHEET_CELLS:,}"}
            )
        data = with_failures_marked(parts) or data
    try:
        workbook = CalamineWorkbook.from_filelike(io.BytesIO(data))
        names = [each.name for each in workbook.sheets_metadata if each.visible == SheetVisibleEnum.Visible]
        sheets = {name: workbook.get_sheet_by_name(name, load_merged_cells=False) for name in names}
    except CalamineError as error:
        raise InputError(_("The file is damaged, incomplete or locked with a password.")) from error
    return {
        name: enumerate(([*map(cell_text, row)] for row in sheet.to_python(skip_empty_area=False)), 1)
        for name, sheet in sheets.items()
    }


def with_failures_marked(parts: dict[str, bytes]) -> bytes | None:
    """Calamine reads `#REF!` as an empty cell, which would quietly lose a count. So it is made text."""
    if not any(b't="e"' in part or b"t='e'" in part for part in parts.values()):
        return None
    with zipfile.ZipFile(file := io.BytesIO(), "w") as marked:
        for name, part in parts.items():
            marked.writestr(name, FAILED_CELL.sub(rb'\1t="str"\2' + FAILED.encode(), part))
    return file.getvalue()


def shared_text_shown(parts: dict[str, bytes]) -> int:
    """A text is stored once, and Calamine copies it for each cell that shows it."""
    stored = b"".join(part for name, part in parts.items() if name.lower().endswith("sharedstrings.xml"))
    lengths = dict(enumerate(map(len, SHARED_TEXT.split(stored)[1:])))
    return sum(lengths.get(int(cell[1]), 0) for part in parts.values() for cell in SHARED_CELL.finditer(part))


def cells_spanned(sheet_xml: bytes) -> int:
    """Calamine allocates the whole rectangle, so one stray cell in a far corner would exhaust the memory."""
    columns, last_row = {b""}, 0
    for address in FILLED_ADDRESS.finditer(sheet_xml):
        columns.add(address[1])
        last_row = max(last_row, int(address[2]))
    return last_row * max(map(column_number, columns))


def column_number(letters: bytes) -> int:
    return sum((letter - ord("A") + 1) * 26**place for place, letter in enumerate(reversed(letters)))
