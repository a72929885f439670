"""The collection's pages."""
