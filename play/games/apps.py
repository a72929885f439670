from importlib import import_module

from django.apps import AppConfig


class GamesConfig(AppConfig):
    name = "play.games"

    def ready(self) -> None:
        # It listens for the deletion of users.
        import_module("play.games.seating")
