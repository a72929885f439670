"""A deck's charts, and its exact odds of drawing cards."""
