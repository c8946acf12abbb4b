"""The spaCy wiring: factories, components and extensions."""
