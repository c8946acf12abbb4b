"""Passes that link relative pronouns to their antecedents."""
