"""What can be known about mentions before any of them is linked."""
