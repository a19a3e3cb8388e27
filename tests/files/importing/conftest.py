import pytest

import politik as pk


@pytest.fixture
def camp():
    return pk.Campaign("Test", seed=1)


@pytest.fixture
def file(tmp_path):
    """Writes text or bytes to a file, and returns its path."""

    def write(name, content):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return write
