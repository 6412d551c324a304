import pytest

from cardgen.web.flask_host import create_host
from cardgen.web.state import AppState
from tests.support.decks import PHONICS_HEADER, phonics_rows, write_deck


@pytest.fixture
def deck():
    """The folder of a sound phonics deck, at /decks/sons."""
    return write_deck("content/sons", PHONICS_HEADER, phonics_rows())


@pytest.fixture
def client(deck):
    host = create_host(AppState())
    host.testing = True
    return host.test_client()
