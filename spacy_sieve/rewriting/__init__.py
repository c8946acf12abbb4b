"""Resolved text: pronouns replaced by the names of what they stand for."""
