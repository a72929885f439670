"""Senran Kagura Unlimited VS."""
