"""One user's things for the tour to visit. Each is made when it is first asked for, inside a Dojo."""

import io
import secrets
from functools import cache, cached_property
from typing import Any

import msgspec
from django.contrib.auth.tokens import default_token_generator
from django.utils.http import urlsafe_base64_encode
from PIL import Image

from accounts.models import ApiToken, Invitation, SignInLink, User
from cards.catalog import current_catalog
from cards.collection.counting import add_copies
from cards.collection.models import PendingImport, TradeList, new_trade_key
from cards.collection.wishes import set_wish
from cards.editing import edits
from cards.images import photos
from cards.images.addresses import back_url, face_url
from cards.images.models import Upload
from cards.models import CardSet, Change, Printing
from decks.contents import Contents, contents_of
from decks.editing import editing
from decks.lifecycle import create_deck, delete_deck
from decks.lists import write_list
from decks.models import Cause, Deck, Visibility
from decks.reserving.reservations import reserve
from decks.sharing.code import code_of
from decks.sharing.links import share
from engine.unlimited.records import Recorder
from engine.unlimited.start import new_game
from play.games.models import StoredGame
from play.games.playing import Play
from play.games.seating import Sitting
from play.jobs.chunks import run_next_chunk
from play.jobs.models import Job
from play.jobs.submitting import submit
from play.lab import planning
from play.lab.models import Kind, Simulation
from play.lab.reports import report_on
from play.opponents import Contender, contenders
from play.ranking.match import RANKING, start_battle
from play.ranking.models import Run, SiteRoster
from play.ranking.roster_form import RosterForm
from play.ranking.trials import Trial
from play.table.match import TABLE, Setup
from play.table.replays import import_record
from play.table.scenes import live_scene
from play.table.starting import seat_with, start_table
from play.tuner.models import Tuning
from play.tuner.planning import Wishes, plan_tuning

SECRET = "Unshared"
"""In the name of everything private, so that a leak can be seen."""
PASSWORD = "a long sample password"


@cache
def photo() -> bytes:
    picture, file = Image.new("RGB", (900, 1200), "gray"), io.BytesIO()
    picture.paste("navy", (120, 150, 780, 1070))
    picture.save(file, "JPEG")
    return file.getvalue()


def finish(job: Job) -> None:
    while job.is_open:
        run_next_chunk()
        job.refresh_from_db()


def first_sitting(game: StoredGame) -> Sitting:
    seats = list(game.seats.all())
    return Sitting(game, seats, seats[0])


class Samples:
    def __init__(self, user: User) -> None:
        self.user = user
        self.word = secrets.token_hex(4)

    def __getitem__(self, name: str) -> Any:
        """Fills in a template such as `/decks/{deck.pk}/`."""
        return getattr(self, name)

    # Accounts

    @cached_property
    def member(self) -> User:
        return User.objects.create_user(f"member-{self.word}")

    @cached_property
    def member_with_password(self) -> User:
        return User.objects.create_user(f"regular-{self.word}", password=PASSWORD)

    @cached_property
    def token(self) -> ApiToken:
        return ApiToken.matching(ApiToken.issue(self.user, name=SECRET)).get()

    @cached_property
    def sign_in_secret(self) -> str:
        return SignInLink.issue(self.member)

    @cached_property
    def invitation_secret(self) -> str:
        return Invitation.issue(self.user)

    @cached_property
    def reset_secret(self) -> str:
        member_id = urlsafe_base64_encode(str(self.member.pk).encode())
        return f"{member_id}/{default_token_generator.make_token(self.member)}"

    # Cards

    @cached_property
    def printing(self) -> Printing:
        return self.contents.lines[-1].printing

    @cached_property
    def card_set(self) -> CardSet:
        assert self.printing.set
        return self.printing.set

    @cached_property
    def unused_printing(self) -> Printing:
        return Printing.objects.get(pk=edits.save_card(self.user, None, {"number": f"U-{self.word}"}))

    @cached_property
    def catalog_change(self) -> Change:
        return Change.objects.filter(rows__card_id=self.unused_printing.card_id).latest("pk")

    @property
    def face(self) -> str:
        return face_url(self.printing)

    @property
    def back(self) -> str:
        return back_url()

    @property
    def photo(self) -> bytes:
        return photo()

    @cached_property
    def upload(self) -> Upload:
        return photos.receive(self.user, f"{SECRET}.jpg", photo(), grid=1)

    # The collection

    @cached_property
    def collection_change(self) -> object:
        set_wish(self.user, self.printing.card, 99)
        return add_copies(self.user, self.printing, 5, note=SECRET)

    @cached_property
    def collection_table(self) -> bytes:
        numbers = list(current_catalog().printings_by_number.values())[:100]
        return "\n".join(["number,quantity", *(f"{each.number},1" for each in numbers)]).encode()

    @cached_property
    def pending_import(self) -> PendingImport:
        fields = {"token": self.word, "name": f"{SECRET}.csv", "data": self.collection_table}
        return PendingImport.objects.update_or_create(owner=self.user, defaults=fields)[0]

    @cached_property
    def trade_list(self) -> TradeList:
        return TradeList.objects.update_or_create(owner=self.user, defaults={"key": new_trade_key()})[0]

    # Decks

    @cached_property
    def starter(self) -> Deck:
        return Deck.objects.starters().earliest("pk")

    @cached_property
    def contents(self) -> Contents:
        return contents_of(self.starter, current_catalog())

    @cached_property
    def deck_list(self) -> str:
        return write_list(self.contents)

    @cached_property
    def deck_code(self) -> str:
        return code_of(self.contents)

    @cached_property
    def deck(self) -> Deck:
        """Private, reserved, and edited once."""
        deck = create_deck(self.user, SECRET, self.contents, tags=[SECRET])
        with editing(deck) as editor:
            editor.commit({"notes": SECRET}, Cause.EDIT)
        reserve(deck)
        return deck

    @cached_property
    def deleted_deck(self) -> Deck:
        delete_deck(deck := create_deck(self.user, SECRET, self.contents))
        return deck

    @cached_property
    def public_deck(self) -> Deck:
        share(deck := create_deck(self.user, "For all to see", self.contents), Visibility.PUBLIC)
        return deck

    # Runs and games

    @cached_property
    def contender(self) -> Contender:
        return contenders([self.deck], current_catalog())[0]

    @cached_property
    def rival(self) -> Contender:
        return contenders([Deck.objects.starters().latest("pk")], current_catalog())[0]

    @cached_property
    def open_run(self) -> Simulation:
        return self.new_run()

    @cached_property
    def run(self) -> Simulation:
        finish((run := self.new_run()).job)
        return run

    @property
    def outcome_of_a_game(self) -> str:
        return next(iter(report_on(self.run, current_catalog()).samples()))

    def new_run(self) -> Simulation:
        options = planning.Options(games=10, seed=1)
        series = planning.plan_test(self.contender, [self.rival], options, current_catalog())
        return Simulation.start(self.user, Kind.MATCHUP, series)

    @cached_property
    def game(self) -> StoredGame:
        return start_table(self.user, self.contender, seat_with(self.rival, bot="greedy"), Setup(), seed=1)

    @cached_property
    def move(self) -> dict[str, object]:
        play = Play(TABLE, first_sitting(self.game))
        scene = live_scene(play, play.resume())
        return {"ticket": scene["ticket"], "move": scene["menu"]["offers"][0]["move"]}

    @cached_property
    def waiting_game(self) -> StoredGame:
        host = contenders([self.starter], current_catalog())[0]
        return start_table(self.user, host, seat_with(None), Setup())

    @cached_property
    def record(self) -> bytes:
        game = new_game(self.rival.playable(), self.rival.playable(), seed=1, listener=(log := Recorder()))
        while not game.result():
            seat = game.deciding()[0]
            game.apply(seat, game.legal_actions(seat)[-1])
        return msgspec.json.encode(log.record.to_json())

    @cached_property
    def finished_game(self) -> StoredGame:
        return import_record(self.user, self.record)

    # The tuner

    @cached_property
    def open_tuning(self) -> Tuning:
        return self.new_tuning()

    @cached_property
    def tuning(self) -> Tuning:
        finish((tuning := self.new_tuning()).job)
        return tuning

    def new_tuning(self) -> Tuning:
        """Of a deck that lacks a card, so that there is sure to be something to apply."""
        deck = create_deck(self.user, SECRET, Contents.of(self.contents.lines[:-1]))
        wishes, catalog = Wishes([self.rival], seconds=None, games=1, seed=1), current_catalog()
        return Tuning.start(self.user, plan_tuning(contenders([deck], catalog)[0], wishes, catalog))

    # R@nking Battle

    @cached_property
    def battle(self) -> StoredGame:
        return start_battle(self.user, [RANKING.stand_in] * 3, genocide=False)

    @cached_property
    def waiting_battle(self) -> StoredGame:
        return start_battle(self.user, [RANKING.stand_in, ""], genocide=False)

    @cached_property
    def battle_move(self) -> dict[str, object]:
        match = Play(RANKING, first_sitting(self.battle)).resume()
        return {"ticket": self.battle.ticket(0), "move": match.game.view(0).legal_actions()[0]}

    @cached_property
    def trial(self) -> Run:
        trial = Trial.of([RANKING.stand_in] * 3, SiteRoster.current().roster, 5, 1, genocide=[False, True])
        finish(job := submit(self.user, trial))
        return Run.objects.create(job=job)

    @property
    def roster_fields(self) -> dict[str, str]:
        form = RosterForm(SiteRoster.current(), None)
        parts = (form, *form.attributes, *form.idols)
        return {field.html_name: str(field.value()) for part in parts for field in part}
