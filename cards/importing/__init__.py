"""Cards in and out: the card table, and packs."""
