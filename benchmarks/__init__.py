"""Measurements. Each module runs as `python -m benchmarks.NAME`, on loopback alone."""
