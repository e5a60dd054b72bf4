"""Exams: one reader a format, keys, RITE files and fetching."""
