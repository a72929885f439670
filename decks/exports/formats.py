"""The one way to export a deck, for the page, the API and the command."""

import io
import zipfile
from collections.abc import Callable
from typing import NamedTuple

from decks.exports.job import Job
from decks.exports.poster import poster
from decks.exports.printouts import deck_list, proxies
from decks.exports.tabletop_simulator import tabletop_simulator_files
from decks.exports.udonarium import udonarium_files
from decks.lists import write_list


class Format(NamedTuple):
    make: Callable[[Job], bytes]
    ending: str
    content_type: str


def text(job: Job) -> bytes:
    return write_list(job.contents).encode()


def zipped(files_of: Callable[[Job], dict[str, bytes]]) -> Callable[[Job], bytes]:
    def make(job: Job) -> bytes:
        file = io.BytesIO()
        with zipfile.ZipFile(file, "w") as archive:
            for name, data in files_of(job).items():
                archive.writestr(name, data)
        return file.getvalue()

    return make


FORMATS = {
    "text": Format(text, ".txt", "text/plain; charset=utf-8"),
    "png": Format(poster, ".png", "image/png"),
    "pdf": Format(proxies, "-proxies.pdf", "application/pdf"),
    "list": Format(deck_list, "-list.pdf", "application/pdf"),
    "tts": Format(zipped(tabletop_simulator_files), "-tts.zip", "application/zip"),
    "udonarium": Format(zipped(udonarium_files), "-udonarium.zip", "application/zip"),
}


def export(job: Job, kind: str) -> bytes:
    if kind != "text":
        job.require_playable_size()
    return FORMATS[kind].make(job)
