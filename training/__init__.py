"""Builds and measures the built-in judge. See docs/judge.md."""
