"""An export's options, as the page, the API and the command all give them."""

from collections.abc import Mapping
from typing import Any

from django.contrib.auth.models import AnonymousUser
from django.utils.translation import gettext as _
from rest_framework import serializers

from accounts.models import User
from cards.collection.owned import owned_counts
from cards.errors import InputError
from decks.contents import Contents
from decks.exports.job import Job
from decks.exports.printouts import PAPERS


class OptionsSerializer(serializers.Serializer[Any]):
    paper = serializers.ChoiceField(list(PAPERS), default="a4", help_text="For `pdf` and `list`.")
    missing = serializers.BooleanField(default=False, help_text="For `pdf`: only the copies that you lack.")
    images_at = serializers.URLField(
        default="", allow_blank=True, max_length=500, help_text="For `tts`: where you will host the images."
    )


def job_for(name: str, contents: Contents, user: User | AnonymousUser, given: Mapping[str, Any]) -> Job:
    serializer = OptionsSerializer(data=given)
    if not serializer.is_valid():
        raise InputError(*(f"{option}: {errors[0]}" for option, errors in serializer.errors.items()))
    options, owned = serializer.validated_data, None
    if options["missing"]:
        if not isinstance(user, User):
            raise InputError(_("Sign in to print only the cards that you lack."))
        owned = owned_counts(user, contents.copies_needed())
    return Job(name, contents, options["paper"], owned, options["images_at"])
