"""The seed of a simulation or a tuning."""

import secrets

MAX_SEED = 2**63 - 1


def given_or_new(seed: int | None) -> int:
    """A new one is short enough to type again."""
    return secrets.randbelow(1_000_000) if seed is None else seed
