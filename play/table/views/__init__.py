"""The table’s pages."""
