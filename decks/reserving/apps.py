from django.apps import AppConfig


class ReservingConfig(AppConfig):
    name = "decks.reserving"

    def ready(self) -> None:
        from cards.collection.spares import copies_claimed
        from decks.reserving.reservations import reserved_copies

        copies_claimed.connect(reserved_copies)
