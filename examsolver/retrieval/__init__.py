"""Building, opening and querying the index."""
