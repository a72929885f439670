"""Draws the faces and the back of cards. Nothing here touches the database."""
