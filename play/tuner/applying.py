"""Taking a tuning's suggestion. Both ways are safe to repeat."""

from django.db import transaction
from django.utils.translation import gettext as _

from cards.catalog import Catalog
from cards.errors import InputError
from decks.contents import Contents, contents_of
from decks.editing import editing
from decks.lifecycle import create_deck
from decks.models import Cause, Deck
from play.tuner.models import Tuning
from play.tuner.outcome import Outcome


def apply_to_deck(tuning: Tuning, catalog: Catalog) -> Deck:
    """One edit, which can be undone. A deck that has changed is refused: the swaps were not tried on it."""
    outcome = suggesting(tuning, catalog)
    if (deck := tuning.own_deck(tuning.deck_id)) is None:
        raise InputError(_("There is no deck of yours to apply this to. Save it as a new deck."))
    with editing(deck) as editor:
        today = contents_of(deck, catalog)
        if not any(outcome.matches(today, build) for build in (outcome.task.space.original, outcome.build)):
            raise InputError(_("The deck has changed since this run. Save the result as a new deck instead."))
        editor.commit(editor.replaced_by(outcome.contents(printed_as=today)), Cause.TUNE)
    return deck


@transaction.atomic
def save_as_new_deck(tuning: Tuning, catalog: Catalog) -> Deck:
    outcome = suggesting(tuning, catalog)
    earlier = tuning.own_deck(Tuning.objects.select_for_update().get(pk=tuning.pk).copy_id)
    if earlier and outcome.matches(contents_of(earlier, catalog), outcome.build):
        return earlier
    task, source = outcome.task, tuning.own_deck(tuning.deck_id)
    name = task.name if task.goal == "build" else _("%(name)s (tuned)") % {"name": task.name}
    contents = outcome.contents(printed_as=contents_of(source, catalog) if source else Contents())
    tuning.copy = copy = create_deck(tuning.job.owner, name, contents, tags=source.tags if source else ())
    tuning.save(update_fields=["copy"])
    return copy


def suggesting(tuning: Tuning, catalog: Catalog) -> Outcome:
    outcome = tuning.outcome(catalog)
    if not outcome.has_suggestion:
        raise InputError(_("This run has no confirmed result to apply."))
    return outcome
