import shutil

import pytest


@pytest.fixture
def url(migrated_file, tmp_path):
    """Migrating a database would take longer than most of these tests."""
    return f"sqlite:///{shutil.copy(migrated_file, tmp_path / 'whenbot.db')}"
