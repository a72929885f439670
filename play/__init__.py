"""Playing: the tables, simulations and the tuner."""
