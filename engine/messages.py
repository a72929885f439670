"""Sentences for people, kept apart from their values so that the site can translate them."""

from collections.abc import Callable


class Message:
    """An English template with `%(name)s` fields. A value may itself be a message."""

    def __init__(self, template: str, **values: object) -> None:
        self.template = template
        self.values = values

    def render(self, translate: Callable[[str], str]) -> str:
        values = {
            name: value.render(translate) if isinstance(value, Message) else value
            for name, value in self.values.items()
        }
        return translate(self.template) % values

    def __str__(self) -> str:
        return self.render(str)
