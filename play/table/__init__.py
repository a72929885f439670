"""The Unlimited VS table."""
