from tests.progress.conftest import book, database  # noqa: F401
