"""Make a run's calls, and run its built-in judge, on the workers of a Dask cluster.

The turn loop, the store, the rate limits and the budget stay with the coordinator. The scheduler
imports this package to read a task, so nothing is loaded until it is needed.
"""
