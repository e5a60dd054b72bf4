"""Textbooks: one reader a format, and the glossary."""
