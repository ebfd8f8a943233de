import pytest

from .client import Client

CAPABILITIES = {
    "workspace": {"applyEdit": True, "workspaceEdit": {"documentChanges": True}},
    "textDocument": {"hover": {"contentFormat": ["markdown", "plaintext"]}},
}


@pytest.fixture(scope="session")
def shared_client(models):
    with Client(capabilities=CAPABILITIES) as client:
        yield client


@pytest.fixture
def client(shared_client):
    """One server for most tests, since loading the models takes seconds."""
    shared_client.configure()
    shared_client.received.clear()
    return shared_client
