"""The effect language: its data, its parser, its wording, and how effects resolve in a game."""
