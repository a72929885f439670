from engine.game import EngineError
from engine.messages import Message


class ScriptError(EngineError):
    """A mistake in a script. Lines and columns count from 1."""

    def __init__(self, line: int, column: int, cause: Message, suggestion: str | None = None) -> None:
        super().__init__(
            Message("Line %(line)s, column %(column)s: %(cause)s", line=line, column=column, cause=cause)
        )
        self.line = line
        self.column = column
        self.cause = cause
        self.suggestion = suggestion
        """A word to put in the place of the one at fault, if one is close."""
