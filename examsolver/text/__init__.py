"""Japanese: normalising, tokens, dates, names, clauses and roles."""
