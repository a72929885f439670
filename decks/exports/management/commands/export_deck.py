import sys
from argparse import ArgumentParser
from typing import Any

from django.conf import settings
from django.utils import translation

from accounts.models import User
from cards.catalog import current_catalog
from cards.command import DojoCommand, writing
from decks.exports.formats import FORMATS, export
from decks.exports.options import job_for
from decks.exports.printouts import PAPERS
from decks.lists import read_list_file


class Command(DojoCommand):
    help = "Writes a deck list as text, a picture, proxies, a printable list, or for a virtual tabletop."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("deck", metavar="DECK", help="a deck list, or - for standard input")
        parser.add_argument("--format", choices=FORMATS, default="text")
        parser.add_argument("--output", metavar="FILE", default="-", help="standard output unless given")
        parser.add_argument("--name", help="the deck's name, if not the list's title or file name")
        parser.add_argument("--language", choices=dict(settings.LANGUAGES), default=settings.LANGUAGE_CODE)
        parser.add_argument("--paper", choices=PAPERS, type=str.lower, default="a4", help="for pdf and list")
        parser.add_argument("--missing", action="store_true", help="for pdf: only what the owner lacks")
        parser.add_argument(
            "--images-at", metavar="URL", default="", help="for tts: where images will be hosted"
        )

    def handle(self, *args: Any, **options: Any) -> None:
        with translation.override(options["language"]):
            name, contents = read_list_file(options["deck"], current_catalog())
            job = job_for(options["name"] or name, contents, User.objects.owner(), options)
            data = export(job, options["format"])
        if options["output"] == "-":
            sys.stdout.buffer.write(data)
        else:
            with writing(options["output"]) as file:
                file.write(data)
