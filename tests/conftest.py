import os

import pytest

import lexsub_core
from lexsub_core import setup
from lexsub_core.home import models_folder


@pytest.fixture(scope="session")
def models(tmp_path_factory):
    """The real models, set up if need be, in a LEXSUB_HOME whose cache starts empty."""
    if not setup.is_ready():
        setup.run()
    home = tmp_path_factory.mktemp("home")
    (home / "models").symlink_to(models_folder().resolve(), target_is_directory=True)
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("LEXSUB_HOME", str(home))
        yield home / "models"


@pytest.fixture(scope="session")
def suggester(models):
    with lexsub_core.Suggester() as loaded:
        yield loaded


def pytest_sessionfinish(session):
    skipped = session.config.pluginmanager.get_plugin("terminalreporter").stats.get("skipped")
    if skipped and os.environ.get("CI"):
        print("\nCI may skip nothing.")
        session.exitstatus = pytest.ExitCode.TESTS_FAILED
