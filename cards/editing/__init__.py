"""Changing the catalog: the editor, and the log that every change goes through."""
