"""What the builder page sends, and what it is told."""
