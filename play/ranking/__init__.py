"""The R@nking Battle table, roster and simulations."""
