"""A deck as a file for posting, printing or another tabletop."""
