"""How the engine was installed."""

from engine import rng

COMPILED = not rng.__file__.endswith(".py")
"""Without a C compiler the same source runs as plain Python, many times slower."""
