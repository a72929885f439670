"""The catalog of cards, its search, and the files that cards travel in."""
