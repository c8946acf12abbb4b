"""A picture of a Doc's clusters, as self-contained HTML."""
