"""The passes: each proposes links, and changes nothing itself."""
