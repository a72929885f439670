"""The games' rules, with no Django, database or file access."""
