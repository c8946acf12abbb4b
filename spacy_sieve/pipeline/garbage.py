"""Sparing Python's cycle collector the objects of a long text, which are many and are not garbage."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

MANY_OBJECTS = 20_000  # about 10,000 tokens' worth


@contextmanager
def deferred_collection() -> Iterator[None]:
    """One collection afterwards, in place of hundreds on the way. That saves a tenth of a book's time."""
    if not gc.isenabled():  # by the user's choice, or by another thread that will enable it again
        yield
        return
    gc.disable()
    try:
        yield
    finally:
        if gc.get_count()[0] > MANY_OBJECTS:
            gc.collect(1)
        gc.enable()
