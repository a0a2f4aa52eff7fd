"""Cases: each serious finding gets an owner, a time to answer by, and an outcome."""
