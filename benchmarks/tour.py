"""Every address of the site, with each method that it accepts, and who may use it.

The guard tests, the accessibility test and `benchmarks.everything` all follow this list.
A new address fails a test until it is added here.
"""

from benchmarks.samples import PASSWORD, Samples
from benchmarks.stops import Access, call, get, post
from decks.exports.formats import FORMATS
from play.lab.forms import FORMS

ANYONE, MEMBER, OWNER, EDITOR, OWNING_EDITOR, ADMINISTRATOR = Access

SITE = [
    get("/", MEMBER),
    get("/healthz", ANYONE),
    get("/language/", ANYONE, status=302),
    post("/language/", ANYONE, {"language": "en", "next": "/"}),
    get("/manual/rules.md", ANYONE),
    get("/admin/", ADMINISTRATOR),
    get("/api/schema/", ANYONE),
]

ACCOUNTS = [
    get("/sign-in/", ANYONE),
    post("/sign-in/", ANYONE, {"username": "{member_with_password}", "password": PASSWORD},
         changes_owners_things=True),
    get("/sign-in/{sign_in_secret}/", ANYONE, status=302, changes_owners_things=True),
    post("/sign-out/", MEMBER),
    get("/sign-up/", ANYONE, status=404),
    post("/sign-up/", ANYONE, status=404),
    get("/sign-up/{invitation_secret}/", ANYONE),
    post("/sign-up/{invitation_secret}/", ANYONE,
         {"username": "new-{word}", "password1": PASSWORD, "password2": PASSWORD},
         changes_owners_things=True),
    get("/password/forgot/", ANYONE),
    get("/password/{reset_secret}/", ANYONE, status=302),
    post("/password/{reset_secret}/", ANYONE),
    get("/account/", MEMBER),
    post("/account/", MEMBER, {"username": "renamed-{word}"}, by="member"),
    get("/account/data/", MEMBER),
    get("/account/password/", MEMBER),
    post("/account/password/", MEMBER, {"new_password1": PASSWORD, "new_password2": PASSWORD}, by="member"),
    post("/account/tokens/", MEMBER, {"name": "Script"}, status=200),
    post("/account/tokens/{token.pk}/revoke/", OWNER),
    post("/account/delete/", MEMBER, {"username": "{member}"}, by="member"),
    get("/members/", ADMINISTRATOR),
    post("/members/invite/", ADMINISTRATOR, status=200),
    post("/members/{member.pk}/editor/", ADMINISTRATOR, {"editor": "yes"}),
    post("/members/{member.pk}/reset/", ADMINISTRATOR, status=200),
]  # fmt: skip

CARD = {"number": "N-{word}", "name_en": "Sample", "type": "battle", "color": "red", "at": "2", "df": "1"}
CROP = {"corners": "[[0.1,0.1],[0.9,0.1],[0.9,0.9],[0.1,0.9]]", "grid": "1"}
CARDS = [
    get("/cards/", MEMBER),
    get("/cards/?q=at>=2 color:red", MEMBER, from_script=True),
    get("/cards/{printing.card_id}/", MEMBER),
    get("/cards/new/", EDITOR),
    post("/cards/new/", EDITOR, CARD),
    post("/cards/preview/", EDITOR, CARD, status=200),
    get("/cards/printings/{printing.pk}/edit/", EDITOR),
    post("/cards/printings/{unused_printing.pk}/edit/", EDITOR, CARD),
    post("/cards/printings/{unused_printing.pk}/delete/", EDITOR),
    get("/cards/sets/", MEMBER),
    post("/cards/sets/new/", EDITOR, {"title": "Sample", "name": "Set {word}"}),
    get("/cards/sets/{card_set.pk}/", MEMBER),
    post("/cards/sets/{card_set.pk}/list/", EDITOR, {"first": "L{word}-1", "last": "L{word}-3"}),
    get("/cards/files/", MEMBER),
    post("/cards/files/import/", EDITOR, {"pasted": "number,name\nI-{word},Sample"}, status=200),
    *(get(f"/cards/files/export/?kind={kind}", MEMBER) for kind in ("csv", "xlsx", "pack")),
    get("/cards/files/template.xlsx", MEMBER),
    get("/cards/changes/", EDITOR),
    get("/cards/changes/{catalog_change.pk}/", EDITOR),
    post("/cards/changes/{catalog_change.pk}/undo/", EDITOR),
    get("/api/cards/?q=type:battle", MEMBER),
    get("/api/cards/{printing.card_id}/", MEMBER),
    get("{face}", ANYONE),
    get("{back}", ANYONE),
    get("/photos/?set={card_set.pk}", EDITOR),
    post("/photos/waiting/", EDITOR, {"grid": "1"}, files={"photo": ("card.jpg", "photo")}, status=204),
    post("/photos/waiting/discard/", EDITOR),
    get("/photos/waiting/{upload.pk}/", OWNING_EDITOR),
    post("/photos/waiting/{upload.pk}/save/", OWNING_EDITOR, CROP | {"number": "{unused_printing}"},
         status=200),
    post("/photos/waiting/{upload.pk}/discard/", OWNING_EDITOR),
    get("/photos/waiting/{upload.pk}/original.jpg", OWNING_EDITOR),
    get(f"/photos/waiting/{{upload.pk}}/preview.jpg?grid=1&corners={CROP['corners']}", OWNING_EDITOR),
    post("/photos/{printing.pk}/remove/", EDITOR),
]  # fmt: skip

TABLE_FILE = {"file": ("cards.csv", "collection_table")}
PILES = {"form-TOTAL_FORMS": "1", "form-INITIAL_FORMS": "0", "form-0-quantity": "2", "wanted": "3"}
COLLECTION = [
    get("/collection/", MEMBER),
    get("/collection/printings/{printing.pk}/", MEMBER, from_script=True),
    post("/collection/printings/{printing.pk}/", MEMBER, PILES, status=204),
    get("/collection/progress/", MEMBER),
    post("/collection/step/", MEMBER, {"printing": "{printing.pk}", "by": "1"}, status=200),
    get("/collection/add/", MEMBER),
    post("/collection/add/card/", MEMBER, {"text": "{printing}", "quantity": "1"}, status=200),
    post("/collection/add/new-card/", EDITOR, {"text": "C-{word}", "quantity": "1"}, status=200),
    post("/collection/changes/{collection_change.pk}/undo/", OWNER),
    get("/collection/files/", MEMBER),
    post("/collection/files/", MEMBER, files=TABLE_FILE),
    get("/collection/files/{pending_import.token}/", OWNER),
    post("/collection/files/{pending_import.token}/", OWNER),
    *(get(f"/collection/export/{kind}/", MEMBER) for kind in ("csv", "xlsx")),
    get("/collection/wishes/", MEMBER),
    post("/collection/wishes/", MEMBER, {"text": "{printing}", "wanted": "3"}),
    post("/collection/wishes/{printing.card_id}/", MEMBER, {"wanted": "2"}),
    get("/collection/spares/", MEMBER),
    post("/collection/spares/", MEMBER, {"keep": "3"}),
    post("/collection/spares/share/", MEMBER, {"shared": "yes"}),
    get("/spares/{trade_list.key}/", ANYONE),
    get("/collection/decks/", MEMBER),
    post("/collection/decks/add/", OWNER, {"deck": "{deck.pk}"}),
    post("/collection/decks/wish/", MEMBER),
    post("/collection/decks/{deck.pk}/reserve/", OWNER),
    post("/collection/decks/{deck.pk}/release/", OWNER),
    get("/api/collection/", MEMBER),
    call("POST", "/api/collection/", MEMBER, lambda some: {"number": some.printing.number, "quantity": 1}),
    call("PUT", "/api/collection/", MEMBER, lambda some: {"number": some.printing.number, "quantity": 2}),
    call("POST", "/api/collection/import/", MEMBER, files=TABLE_FILE),
    get("/api/collection/export/csv/", MEMBER),
    call("POST", "/api/collection/changes/{collection_change.pk}/undo/", OWNER, status=204),
]


def one_edit(some: Samples) -> object:
    operation = {"do": "count", "steps": [{"zone": "battle", "card": some.printing.card_id, "by": 1}]}
    return [{"client": "tour", "sequence": 0, "base": some.deck.revision, "operation": operation}]


DECKS = [
    get("/decks/", MEMBER),
    post("/decks/new/", MEMBER),
    get("/decks/paste/", MEMBER),
    post("/decks/paste/", MEMBER, {"name": "Pasted", "text": "{deck_list}"}),
    get("/decks/deleted/", MEMBER),
    get("/decks/cards/?q=type:battle", MEMBER),
    get("/decks/suggestions/?text=3 spa", MEMBER),
    get("/decks/{deck.pk}/", OWNER),
    call("POST", "/decks/{deck.pk}/edits/", OWNER, one_edit),
    get("/decks/{deck.pk}/lacking/", OWNER, from_script=True),
    post("/decks/{deck.pk}/lacking/own/", OWNER, status=200),
    post("/decks/{deck.pk}/copy/", OWNER),
    post("/decks/{deck.pk}/delete/", OWNER),
    post("/decks/{deleted_deck.pk}/bring-back/", OWNER),
    get("/decks/{deck.pk}/hand/?seed=1", OWNER),
    get("/decks/{deck.pk}/history/", OWNER),
    post("/decks/{deck.pk}/history/0/restore/", OWNER),
    post("/decks/{deck.pk}/history/1/name/", OWNER, {"name": "First"}),
    get("/decks/{deck.pk}/compare/", OWNER),
    get("/decks/{deck.pk}/numbers/", OWNER),
    get("/decks/{deck.pk}/export/", OWNER),
    *(get(f"/decks/{{deck.pk}}/export/{kind}/", OWNER) for kind in FORMATS),
    get("/decks/{public_deck.pk}/export/text/", ANYONE),
    get("/decks/{deck.pk}/share/", OWNER),
    post("/decks/{deck.pk}/share/", OWNER, {"visibility": "unlisted"}),
    get("/decks/public/", ANYONE),
    get("/decks/code/", MEMBER),
    get("/decks/code/?code={deck_code}", MEMBER),
    post("/decks/code/", MEMBER, {"code": "{deck_code}", "name": "From a code"}),
    get("/d/{deck.pk}/", OWNER),
    get("/d/{public_deck.pk}/", ANYONE),
    post("/d/{deck.pk}/copy/", OWNER),
    post("/d/{public_deck.pk}/copy/", MEMBER),
    get("/api/decks/", MEMBER),
    call("POST", "/api/decks/", MEMBER, lambda some: {"name": "New", "text": some.deck_list}, status=201),
    call("POST", "/api/decks/validate/", MEMBER, lambda some: {"text": some.deck_list}),
    get("/api/decks/{deck.pk}/", OWNER),
    call("PATCH", "/api/decks/{deck.pk}/", OWNER, lambda _: {"name": "Renamed", "tags": ["a"], "notes": ""}),
    call("DELETE", "/api/decks/{deck.pk}/", OWNER, status=204),
    get("/api/decks/{deck.pk}/export/text/", OWNER),
    call("POST", "/api/decks/{deck.pk}/odds/", OWNER, lambda some: {"groups": [{"cards": "type:battle"}]}),
    get("/api/decks/{deck.pk}/sharing/", OWNER),
    call("PUT", "/api/decks/{deck.pk}/sharing/", OWNER, lambda _: {"visibility": "public"}),
    call("POST", "/api/deck-codes/", MEMBER, lambda some: {"code": some.deck_code}),
]

LAB = [
    get("/lab/", MEMBER),
    *(get(f"/lab/new/{kind}/", MEMBER) for kind in FORMS),
    post("/lab/new/goldfish/", MEMBER, {"deck": "{starter.pk}", "games": "10"}),
    get("/lab/runs/{run.pk}/", OWNER),
    get("/lab/runs/{run.pk}/cards.csv", OWNER),
    post("/lab/runs/{run.pk}/sample/{outcome_of_a_game}/", OWNER),
    get("/lab/runs/{open_run.pk}/again/", OWNER),
    post("/lab/runs/{open_run.pk}/delete/", OWNER),
    get("/decks/{deck.pk}/simulate/", OWNER),
    post("/jobs/{open_run.job_id}/cancel/", OWNER, status=204),
    get("/api/simulations/", MEMBER),
    call("POST", "/api/simulations/", OWNER, lambda some: {"deck": some.deck.pk, "games": 10}, status=202),
    get("/api/simulations/{run.pk}/", OWNER),
    call("DELETE", "/api/simulations/{open_run.pk}/", OWNER, status=204),
    call("POST", "/api/simulations/{open_run.pk}/cancel/", OWNER),
]

TABLE = [
    get("/play/", MEMBER),
    get("/play/new/?deck={deck.pk}", OWNER),
    post("/play/new/", MEMBER, {"deck": "{starter.pk}", "opponent": "greedy"}),
    post("/play/learn/", MEMBER),
    post("/play/import/", MEMBER, files={"record": ("game.json", "record")}),
    get("/play/join/{waiting_game.invitation}/", ANYONE, by="member"),
    post("/play/join/{waiting_game.invitation}/", ANYONE, {"name": "Aki", "deck": "{starter.pk}"},
         by="member", changes_owners_things=True),
    get("/play/{game.pk}/", OWNER),
    get("/play/{waiting_game.pk}/", OWNER),
    get("/play/{finished_game.pk}/", OWNER),
    get("/play/{game.pk}/scene/", OWNER),
    call("POST", "/play/{game.pk}/move/", OWNER, lambda some: some.move),
    call("POST", "/play/{game.pk}/hint/", OWNER),
    post("/play/{game.pk}/again/", OWNER),
    get("/play/{finished_game.pk}/record/", OWNER),
    get("/games/{game.pk}/revision/", OWNER),
    post("/games/{game.pk}/delete/", OWNER),
]  # fmt: skip

WISHES = {"source": "title", "opponents": "{rival.key}", "seconds": "1"}
TUNER = [
    get("/tuner/", MEMBER),
    post("/tuner/?title={printing.card.title_id}", MEMBER, WISHES),
    get("/decks/{deck.pk}/improve/", OWNER),
    post("/decks/{deck.pk}/improve/", OWNER, WISHES),
    get("/tuner/runs/{tuning.pk}/", OWNER),
    post("/tuner/runs/{tuning.pk}/apply/", OWNER),
    post("/tuner/runs/{open_tuning.pk}/delete/", OWNER),
    get("/api/tunings/", MEMBER),
    call("POST", "/api/tunings/", OWNER, lambda some: {"deck": some.deck.pk, "seconds": 1}, status=202),
    get("/api/tunings/{open_tuning.pk}/", OWNER),
    call("DELETE", "/api/tunings/{open_tuning.pk}/", OWNER, status=204),
    call("POST", "/api/tunings/{open_tuning.pk}/cancel/", OWNER),
    call("POST", "/api/tunings/{tuning.pk}/apply/", OWNER, lambda _: {"copy": True}),
]

RANKING = [
    get("/ranking/", MEMBER),
    post("/ranking/", MEMBER, {"players": "4"}),
    get("/ranking/join/{waiting_battle.invitation}/", ANYONE, by="member"),
    post("/ranking/join/{waiting_battle.invitation}/", ANYONE, {"name": "Aki"},
         by="member", changes_owners_things=True),
    get("/ranking/{battle.pk}/", OWNER),
    get("/ranking/{waiting_battle.pk}/", OWNER),
    get("/ranking/{battle.pk}/scene/", OWNER),
    call("POST", "/ranking/{battle.pk}/move/", OWNER, lambda some: some.battle_move),
    call("POST", "/ranking/{battle.pk}/away/", OWNER, lambda some: {"wish": "come_back"}),
    post("/ranking/{waiting_battle.pk}/leave/", OWNER),
    post("/ranking/{waiting_battle.pk}/start/", OWNER),
    post("/ranking/{battle.pk}/again/", OWNER),
    get("/ranking/roster/", MEMBER),
    get("/ranking/roster/edit/", EDITOR),
    post("/ranking/roster/edit/", EDITOR, {"idol0-name": "Idol {word}"}, filled_in="roster_fields"),
    post("/ranking/roster/restore/", EDITOR),
    get("/ranking/simulations/", MEMBER),
    post("/ranking/simulations/", MEMBER, {"players": "4", "games": "10"}),
    get("/ranking/simulations/{trial.pk}/", OWNER),
    post("/ranking/simulations/{trial.pk}/delete/", OWNER),
]  # fmt: skip

TOUR = [*SITE, *ACCOUNTS, *CARDS, *COLLECTION, *DECKS, *LAB, *TABLE, *TUNER, *RANKING]
