import pytest

from tests.web.keeping.support import Server


@pytest.fixture
def server():
    return Server(in_memory=True)
