"""Errors, messages, the home folder and plain file access."""
