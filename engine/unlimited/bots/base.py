from mypy_extensions import i64, mypyc_attr

from engine.rng import Rng
from engine.unlimited.game import View


@mypyc_attr(allow_interpreted_subclasses=True)
class Bot:
    """Sees only a view, and keeps nothing between decisions, so a stored game can resume with a new one."""

    def choose(self, view: View, rng: Rng) -> i64:
        """One of the view's legal actions. `rng` is the bot's only source of chance."""
        raise NotImplementedError
