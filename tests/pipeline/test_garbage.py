import gc

import pytest


@pytest.mark.parametrize("is_enabled", [True, False])
def test_the_collector_is_left_as_it_was_even_after_an_error(english, resolver, is_enabled):
    resolve = resolver()
    gc.enable() if is_enabled else gc.disable()
    try:
        resolve("Nora lost her passport.")
        assert gc.isenabled() == is_enabled
        with pytest.raises(ValueError, match="dependency parse"):
            resolve(english.make_doc("Nora left."))
        assert gc.isenabled() == is_enabled
    finally:
        gc.enable()
