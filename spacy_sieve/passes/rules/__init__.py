"""The passes of the `rules` preset, which go beyond the paper and have no trained weights."""
