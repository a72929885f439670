"""A card pack: one zip of a card table, its titles and sets, and photos, that another Dojo imports whole."""

import hashlib
import zipfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import IO, TypeVar

import msgspec
from django.utils.translation import gettext as _

from accounts.models import User
from cards.command import require_size_within
from cards.editing.draft import batches
from cards.errors import InputError
from cards.images.photo_files import MAX_BYTES as MAX_PHOTO_BYTES
from cards.images.photo_files import read_image, store_photo
from cards.images.pictures import pixels_of
from cards.importing.card_table import CardTable, card_rows, read_card_table
from cards.importing.columns import COLUMNS
from cards.importing.imports import Outcome, import_table
from cards.importing.manifest import FORMAT, Manifest, PackedSet, PackedTitle, Version
from cards.importing.selection import Selection
from cards.models import Photo
from cards.tables.cells import excerpt
from cards.tables.formats import unzipping
from cards.tables.reading import MAX_TABLE_BYTES
from cards.tables.writing import table_bytes
from cards.text import lookup_key

MAX_PACK_BYTES = 500_000_000
MANIFEST, TABLE = "pack.json", "cards.csv"

Contents = TypeVar("Contents")


def write_pack(selection: Selection, file: IO[bytes]) -> None:
    titles = [
        PackedTitle(
            title.name,
            title.name_ja,
            title.is_practice,
            [
                PackedSet(each.name, each.name_ja, each.released, each.expected_count)
                for each in selection.sets
                if each.title == title
            ],
        )
        for title in selection.titles
    ]
    digests = {each.number: each.photo_id for each in selection.printings if each.photo_id}
    manifest = Manifest(FORMAT, titles, {number: photo_name(digest) for number, digest in digests.items()})
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(MANIFEST, msgspec.json.format(msgspec.json.encode(manifest)))
        archive.writestr(TABLE, table_bytes("csv", list(COLUMNS), card_rows(selection.printings)))
        for batch in batches(sorted(set(digests.values())), 20):
            for photo in Photo.objects.filter(pk__in=batch).order_by("pk"):
                archive.writestr(photo_name(photo.pk), bytes(photo.image), zipfile.ZIP_STORED)


def photo_name(digest: str) -> str:
    return f"photos/{digest}.jpg"


class Pack:
    def __init__(self, archive: zipfile.ZipFile) -> None:
        self.archive = archive
        # Unpacking and zipping it again by hand tends to put everything in a folder.
        manifests = [name for name in archive.namelist() if name.rpartition("/")[2] == MANIFEST]
        if len(manifests) != 1:
            raise InputError(_("This is not a card pack: it must hold one %(name)s.") % {"name": MANIFEST})
        self.folder = manifests[0].removesuffix(MANIFEST)

    def read(self, name: str, limit: int, meaning: Callable[[bytes], Contents]) -> Contents:
        try:
            if self.folder + name not in self.archive.NameToInfo:
                raise InputError(_("The pack lacks this file."))
            require_size_within(self.archive.getinfo(self.folder + name).file_size, limit)
            return meaning(self.archive.read(self.folder + name))
        except InputError as error:
            raise error.within(excerpt(name)) from error

    def table(self, digest_of: Callable[[bytes], str]) -> CardTable:
        manifest = self.read(MANIFEST, MAX_TABLE_BYTES, read_manifest)
        table = self.read(TABLE, MAX_TABLE_BYTES, read_card_table)
        table.titles = manifest.titles
        digests = {name: self.read(name, MAX_PHOTO_BYTES, digest_of) for name in {*manifest.photos.values()}}
        for number, name in manifest.photos.items():
            if lookup_key(number) not in table.entries:
                cause = _("It gives a photo for %(number)s, which is not in the card table.")
                raise InputError(cause % {"number": excerpt(number)}).within(MANIFEST)
            table.entries[lookup_key(number)].values["photo_id"] = digests[name]
        return table


def read_manifest(data: bytes) -> Manifest:
    try:
        if (version := msgspec.json.decode(data, type=Version).format) != FORMAT:
            raise InputError(
                _("The pack's format is “%(format)s”, and this Dojo reads “%(known)s”. Try updating Dojo.")
                % {"format": excerpt(version), "known": FORMAT}
            )
        return msgspec.json.decode(data, type=Manifest)
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise InputError(str(error)) from error


@contextmanager
def opened(data: bytes) -> Iterator[Pack]:
    with unzipping(data, MAX_PACK_BYTES) as archive:
        yield Pack(archive)


def checked_pack(data: bytes) -> CardTable:
    """For a preview: its photos are checked, and not stored."""

    def checked_digest(photo: bytes) -> str:
        read_image(photo, pixels_of("small"))
        return hashlib.sha256(photo).hexdigest()

    with opened(data) as pack:
        return pack.table(checked_digest)


def import_pack(data: bytes, author: User | None = None, name: str = "") -> Outcome:
    """Photos take long to check, so they are stored before the catalog is locked, and dropped on failure."""
    known = set(Photo.objects.values_list("pk", flat=True))
    stored: list[str] = []

    def stored_digest(photo: bytes) -> str:
        if (digest := hashlib.sha256(photo).hexdigest()) not in known:
            stored.append(digest := store_photo(photo).pk)
        return digest

    try:
        with opened(data) as pack:
            table = pack.table(stored_digest)
        return import_table(table, author, name)
    except InputError:
        for batch in batches(sorted(set(stored) - known)):
            Photo.objects.filter(pk__in=batch, printing=None).only("pk").delete()
        raise
