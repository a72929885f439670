"""Speed and memory, measured. Run one with `python -m benchmarks.NAME`."""
