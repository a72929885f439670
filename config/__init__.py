"""Settings, addresses, the base templates and styles, and the commands that run the whole site."""
