"""The one search, for the gallery, the builder, the collection and the API. Start at `finding.find_cards`."""
