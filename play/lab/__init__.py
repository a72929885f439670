"""Simulations of Unlimited VS decks, and what they show."""
