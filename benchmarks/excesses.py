"""Input far past Dojo's limits, and the words with which each is refused."""

import io
import itertools
import struct
import zipfile
import zlib
from collections.abc import Callable
from functools import cache, partial
from pathlib import Path
from typing import NamedTuple

import httpx
from openpyxl import Workbook

MEMORY_CAP_MB = 500
CAPPED = {
    "DJANGO_SETTINGS_MODULE": "benchmarks.metered",
    "MEMORY_CAP_MB": str(MEMORY_CAP_MB),
    "PYTHONPATH": str(Path(__file__).parent.parent),
}
"""The environment of a Dojo whose every process is held to the cap."""
MEGABYTE = bytes(10**6)
DEPTH = 10_000
SHEET = "xl/worksheets/sheet1.xml"


def zip_bomb(name: str, others: dict[str, bytes], admitted_size: int = 3000 * 10**6) -> bytes:
    """Its member of this name unpacks to 3 GB. One packed block is repeated, so it is quick to make."""
    packer, file = zlib.compressobj(wbits=-15), io.BytesIO()
    block = packer.compress(MEGABYTE) + packer.flush(zlib.Z_FULL_FLUSH)
    with zipfile.ZipFile(file, "w") as archive:
        for other, content in others.items():
            archive.writestr(other, content)
        archive.writestr(member := zipfile.ZipInfo(name), block * 3000 + packer.flush())
        member.compress_type, member.file_size = zipfile.ZIP_DEFLATED, admitted_size
    return file.getvalue()


@cache
def workbook_parts() -> dict[str, bytes]:
    """All but the sheet."""
    Workbook().save(file := io.BytesIO())
    with zipfile.ZipFile(file) as archive:
        return {name: archive.read(name) for name in archive.namelist() if name != SHEET}


def workbook(rows: str, shared_text: str = "") -> bytes:
    parts = {
        SHEET: f"<worksheet><sheetData>{rows}</sheetData></worksheet>".encode(),
        "xl/sharedStrings.xml": f"<sst><si><t>{shared_text}</t></si></sst>".encode(),
    }
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in (workbook_parts() | parts).items():
            archive.writestr(name, content)
    return file.getvalue()


def far_corner() -> bytes:
    return workbook(
        '<row r="1"><c r="A1"><v>1</v></c></row><row r="1048576"><c r="XFD1048576"><v>1</v></c></row>'
    )


def repeated_text() -> bytes:
    """A text is stored once however many cells show it."""
    rows = (f'<row r="{row}"><c r="A{row}" t="s"><v>0</v></c></row>' for row in range(1, 3001))
    return workbook("".join(rows), "x" * 10**6)


def blank_png(side: int) -> bytes:
    def chunk(body: bytes) -> bytes:
        return struct.pack(">I", len(body) - 4) + body + struct.pack(">I", zlib.crc32(body))

    header = chunk(b"IHDR" + struct.pack(">IIBBBBB", side, side, 1, 0, 0, 0, 0))
    pixels = chunk(b"IDAT" + zlib.compress(bytes((side // 8 + 1) * side), 1))
    return b"\x89PNG\r\n\x1a\n" + header + pixels + chunk(b"IEND")


def nested(opening: str, closing: str, core: str = "") -> str:
    return opening * DEPTH + core + closing * DEPTH


class Excess(NamedTuple):
    name: str
    refusal: str
    request: Callable[[httpx.Client], httpx.Request]


def upload(
    address: str, field: str, name: str, content: Callable[[], bytes], **form: str
) -> Callable[[httpx.Client], httpx.Request]:
    return lambda client: client.build_request("POST", address, data=form, files={field: (name, content())})


def form(address: str, **fields: str | list[str]) -> Callable[[httpx.Client], httpx.Request]:
    return lambda client: client.build_request("POST", address, data=fields)


def body(address: str, text: str) -> Callable[[httpx.Client], httpx.Request]:
    headers = {"Content-Type": "application/json"}
    return lambda client: client.build_request("POST", address, content=text, headers=headers)


def search(address: str, query: str) -> Callable[[httpx.Client], httpx.Request]:
    return lambda client: client.build_request("GET", f"{address}?q={query}")


def huge_upload(client: httpx.Client) -> httpx.Request:
    headers = {"Content-Type": "multipart/form-data; boundary=x", "Content-Length": str(5000 * len(MEGABYTE))}
    content = itertools.repeat(MEGABYTE, 5000)
    return client.build_request("POST", "/cards/files/import/", content=content, headers=headers)


card_file = partial(upload, "/cards/files/import/", "file")
collection_file = partial(upload, "/api/collection/import/", "file")
photo = partial(upload, "/photos/waiting/", "photo", "card.png", grid="1")
record = partial(upload, "/play/import/", "record", "game.json")
DEEP_JSON = nested("[", "]")
DEEP_SEARCH = nested("(", ")", "a")

EXCESSES = [
    Excess("an upload of 5 GB", "more than Dojo accepts", huge_upload),
    Excess("a form of 3 MB", "more than Dojo accepts", form("/decks/paste/", text="x" * 3 * 10**6)),
    Excess("a form of 10,000 fields", "more than Dojo accepts", form("/decks/paste/", text=["x"] * 10_000)),
    Excess("JSON of 3 MB", "more than Dojo accepts", body("/api/decks/", f'"{"x" * 3 * 10**6}"')),
    Excess("a table of 21 MB", "larger than the limit", collection_file("a.csv", lambda: MEGABYTE * 21)),
    Excess("a deck list of 10,000 lines", "1,000 lines", form("/decks/paste/", text="1 PRAC-001\n" * 10_000)),
    Excess("a deck code of 1 MB", "deck code", form("/decks/code/", code="A" * 10**6)),
    Excess(
        "a pack that unpacks to 3 GB",
        "Unpacked, the file is larger",
        card_file("a.zip", lambda: zip_bomb("pack.json", {})),
    ),
    Excess(
        "a pack that hides its 3 GB", "damaged", card_file("a.zip", lambda: zip_bomb("pack.json", {}, 100))
    ),
    Excess(
        "a workbook that unpacks to 3 GB",
        "Unpacked, the file is larger",
        collection_file("a.xlsx", lambda: zip_bomb(SHEET, workbook_parts())),
    ),
    Excess(
        "a workbook that hides its 3 GB",
        "damaged",
        collection_file("a.xlsx", lambda: zip_bomb(SHEET, workbook_parts(), 100)),
    ),
    Excess("a workbook of 17 billion cells", "spans more than", collection_file("a.xlsx", far_corner)),
    Excess(
        "a workbook that repeats a text to 3 GB",
        "Unpacked, the file is larger",
        collection_file("a.xlsx", repeated_text),
    ),
    Excess("an image of 64 megapixels", "megapixels", photo(lambda: blank_png(8000))),
    Excess("an image of 576 megapixels", "megapixels", photo(lambda: blank_png(24_000))),
    Excess("an image of 31 MB", "larger than the limit", photo(lambda: MEGABYTE * 31)),
    Excess("a search nested 10,000 deep", "at most 500 characters", search("/cards/", DEEP_SEARCH)),
    Excess("the same, by the API", "at most 500 characters", search("/api/cards/", DEEP_SEARCH)),
    Excess(
        "a script nested 10,000 deep",
        "characters",
        form("/cards/new/", number="X-1", type="battle", effect=nested("if (", ")")),
    ),
    Excess("a record nested 10,000 deep", "levels deep", record(DEEP_JSON.encode)),
    Excess("a record of 3 MB", "larger than the limit", record(lambda: MEGABYTE * 3)),
    Excess("a table nested 10,000 deep", "nested too deeply", collection_file("a.json", DEEP_JSON.encode)),
    Excess("JSON nested 10,000 deep", "nested too deeply", body("/api/decks/", DEEP_JSON)),
]
