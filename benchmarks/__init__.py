"""Measurements that the docs quote. Each module is one command."""
