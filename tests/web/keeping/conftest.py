import pytest

from cardgen.core import files
from tests.web.keeping.support import Server


@pytest.fixture(autouse=True)
def no_pauses(monkeypatch):
    monkeypatch.setattr(files, "_RETRY_PAUSES", (0, 0))


@pytest.fixture
def server():
    return Server()


@pytest.fixture(params=["folder", "memory"])
def either(request):
    """A server over each of the two stores."""
    return Server(in_memory=request.param == "memory")
