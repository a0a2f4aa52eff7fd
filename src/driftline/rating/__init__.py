"""People's blind ratings of a random sample, and the rates that they correct."""
