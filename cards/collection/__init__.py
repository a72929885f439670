"""Which cards each user owns."""
