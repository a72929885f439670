"""R@nking Battle: 2 to 5 producers play three-card hands to move nine idols up and down a ranking."""
