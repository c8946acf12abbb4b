"""Reading a Doc's syntax, and the order in which it offers antecedents."""
