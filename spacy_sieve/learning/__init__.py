"""Passes that rank candidates with a small trained network."""
