"""Decks: their lists, verdicts, edits and history."""
