"""The search for a better deck."""
