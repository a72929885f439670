"""Pictures of cards: drawn faces and photos."""
