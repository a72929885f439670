"""The bots of Unlimited VS, as the table, the lab and the tuner offer them."""

from engine.unlimited.bots import BOTS
from play.games.names import names_of_bots

BOT_NAMES = names_of_bots(BOTS)
DEFAULT_BOT = "greedy"
SEARCH_BOT = "expert"
