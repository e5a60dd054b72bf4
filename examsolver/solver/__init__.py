"""Classifying a question, turning it into claims, and one strategy for each kind."""
