"""A Kanka campaign export, with what is private there kept secret."""

from politik.files.importers.kanka.reader import read_kanka

__all__ = ["read_kanka"]
