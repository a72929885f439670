"""Decks that others may see and copy."""
