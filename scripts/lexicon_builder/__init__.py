"""The steps of build_lexicons.py, and the word lists that are written rather than derived."""
