"""Decks of the test cards."""

# Legal, but with two levels, many cards that do nothing, and green cards that little can launch.
FEEBLE = """[Characters]
1 T-006
1 T-007

[Battle]
3 T-010
3 T-012
3 T-013
3 T-014
3 T-015
3 T-017
3 T-024
3 T-025
3 T-026
3 T-033
3 T-034
3 T-035
3 T-005
1 T-030
"""

UNFINISHED = """[Characters]
1 T-008

[Battle]
3 T-033
2 T-010
"""
