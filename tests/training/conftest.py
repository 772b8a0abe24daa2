import pytest

from training.arena import Arena, compiler


@pytest.fixture(scope="session")
def arena(tmp_path_factory):
    if not compiler():
        pytest.skip("training admiral needs GCC or Clang")
    return Arena(tmp_path_factory.mktemp("arena"))
