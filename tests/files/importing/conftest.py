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


@pytest.fixture
def read(camp, file, tmp_path):
    """Imports notes, given by their paths."""

    def read(notes, **options):
        for path, text in notes.items():
            file(f"vault/{path}" + ".md" * ("." not in path.rpartition("/")[2]), text)
        return camp.import_vault(tmp_path / "vault", **options)

    return read
