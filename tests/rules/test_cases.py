from pathlib import Path

import pytest
from markup import assert_resolves


def read_cases():
    blocks = Path(__file__).with_name("cases.txt").read_text(encoding="utf-8").split("\n\n")[1:]
    for block in blocks:
        kind, *cases = block.strip().split("\n")
        for number, case in enumerate(cases, 1):
            yield pytest.param(case.replace("\\n", "\n").replace("\\r", "\r"), id=f"{kind} {number}")


@pytest.fixture(scope="module", params=["rules", "default"])
def resolve(request, resolver):
    return resolver(preset=request.param)


@pytest.mark.parametrize("markup", list(read_cases()))
def test_case(resolve, markup):
    assert_resolves(resolve, markup)
