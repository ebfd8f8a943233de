"""Benchmarks of quality. Each scores the product as users run it: text and an offset in."""
