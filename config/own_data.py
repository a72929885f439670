"""Everything that one user has stored, as a zip of files that Dojo and other programs can read."""

import tempfile
from collections.abc import Iterator
from zipfile import ZIP_DEFLATED, ZipFile

import msgspec
from django.http import FileResponse
from django.views.decorators.http import require_safe

from accounts.models import User
from accounts.requests import UserRequest
from cards.catalog import Catalog, current_catalog
from cards.collection.sheets import HEADINGS, TEXT_COLUMNS, table_rows
from cards.collection.wishes import wish_list
from cards.tables.writing import table_bytes
from decks.contents import contents_of_each
from decks.history import contents_at
from decks.lists import write_list
from play.games.models import Status, StoredGame
from play.table.film import Film
from play.table.match import TABLE

File = tuple[str, str | bytes]


@require_safe
def download(request: UserRequest) -> FileResponse:
    file = tempfile.TemporaryFile()  # noqa: SIM115 - the response closes it.
    with ZipFile(file, "w", ZIP_DEFLATED) as archive:
        for name, content in files_of(request.user, current_catalog()):
            archive.writestr(name, content)
    file.seek(0)
    return FileResponse(file, as_attachment=True, filename="kagura-dojo.zip")


def files_of(user: User, catalog: Catalog) -> Iterator[File]:
    yield "account.json", as_json({"name": user.username, "email": user.email, "joined": user.date_joined})
    yield "collection.csv", table_bytes("csv", HEADINGS, table_rows(user, catalog), TEXT_COLUMNS)
    wishes = ((want.card.number, str(want.card), want.wanted) for want in wish_list(user, catalog))
    yield "wishes.csv", table_bytes("csv", ["number", "name", "quantity"], wishes)
    yield from deck_files(user, catalog)
    yield from game_files(user)
    yield from result_files(user)


def deck_files(user: User, catalog: Catalog) -> Iterator[File]:
    decks = user.decks.prefetch_related("versions").order_by("pk")
    contents = contents_of_each(decks, catalog)
    for deck in decks:
        details = {
            field: getattr(deck, field)
            for field in ("name", "notes", "tags", "visibility", "created", "updated", "deleted")
        }
        details["versions"] = [
            {"name": version.name, "list": write_list(contents_at(deck, version.revision, catalog))}
            for version in deck.versions.all()
        ]
        yield f"decks/{deck.pk}.json", as_json(details)
        yield f"decks/{deck.pk}.txt", write_list(contents[deck.pk])


def game_files(user: User) -> Iterator[File]:
    """Unfinished games stay out, because they would give away the hidden cards."""
    for game in StoredGame.objects.filter(seats__user=user, status=Status.FINISHED).iterator(50):
        record = Film.from_archive(game.archive).record if game.kind == TABLE.name else None
        yield f"games/{game.kind}-{game.pk}.json", as_json(record or msgspec.Raw(bytes(game.archive)))


def result_files(user: User) -> Iterator[File]:
    for job in user.jobs.iterator(50):
        result = {
            "status": job.status,
            "created": job.created,
            "conditions": msgspec.Raw(bytes(job.snapshot)),
            "counts": msgspec.Raw(bytes(job.encoded_tally) or b"null"),
        }
        yield f"results/{job.pk}.json", as_json(result)


def as_json(value: object) -> bytes:
    return msgspec.json.encode(value) + b"\n"
