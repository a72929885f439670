"""Stored games, their seats and invitations, for both games."""
