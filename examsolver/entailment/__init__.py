"""The papers' overlap and rules, and our comparison of a claim with its evidence."""
