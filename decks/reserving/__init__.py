"""Decks that reserve cards from their owner's collection."""
