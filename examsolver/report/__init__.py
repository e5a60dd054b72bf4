"""Scoring against keys, and the views of the results."""
