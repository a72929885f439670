from typing import Any

from django.apps import AppConfig
from django.db.models.signals import post_delete


class ImagesConfig(AppConfig):
    name = "cards.images"

    def ready(self) -> None:
        post_delete.connect(forget_deleted_printing, sender="cards.Printing")


def forget_deleted_printing(instance: Any, **details: Any) -> None:
    # Imported late, so that commands which draw nothing do not wait for Pillow.
    from cards.images.pictures import forget_pictures

    forget_pictures(instance)
