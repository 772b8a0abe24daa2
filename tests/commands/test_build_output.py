"""`spacebase build DIR` replaces its own files and never harms any other."""

import pytest

from spacebase_core.cli.site import output
from spacebase_core.cli.site.errors import SiteError
from spacebase_core.cli.site.files import read_folder, sha256
from spacebase_core.cli.site.output import RECORD, write_site

OLD = {"index.html": b"old", "assets/1/app.css": b"old styles"}
NEW = {"index.html": b"new", "assets/2/app.css": b"new styles"}


def test_a_rebuild_removes_its_old_files_and_keeps_everyone_elses(tmp_path):
    (tmp_path / "CNAME").write_bytes(b"mine")
    write_site(OLD, tmp_path)
    (tmp_path / "assets/notes.txt").write_bytes(b"mine too")
    write_site(NEW, tmp_path)
    assert read_folder(tmp_path) == NEW | {"CNAME": b"mine", "assets/notes.txt": b"mine too"}
    assert not (tmp_path / "assets/1").exists()


@pytest.mark.parametrize("built_before", [False, True])
def test_someone_elses_file_in_the_way_stops_the_build_before_it_writes(tmp_path, built_before):
    if built_before:
        write_site(OLD, tmp_path)
    (tmp_path / "index.html").write_bytes(b"my home page")
    before = read_folder(tmp_path)
    with pytest.raises(SiteError, match=r"index\.html was not written by spacebase build"):
        write_site(NEW, tmp_path)
    assert read_folder(tmp_path) == before


def test_an_old_file_that_was_edited_is_not_removed(tmp_path):
    write_site(OLD, tmp_path)
    (tmp_path / "assets/1/app.css").write_bytes(b"my styles")
    write_site(NEW, tmp_path)
    assert (tmp_path / "assets/1/app.css").read_bytes() == b"my styles"


def test_a_damaged_record_cannot_remove_a_file_outside_the_folder(tmp_path):
    outside = tmp_path / "precious"
    outside.write_bytes(b"mine")
    write_site(OLD, tmp_path / "site")
    lines = f"{sha256(b'mine')}  ../precious\n{sha256(b'mine')}  {outside}\nnonsense\0\n"
    (tmp_path / "site" / RECORD).write_text(lines)
    write_site(OLD, tmp_path / "site")
    assert outside.read_bytes() == b"mine"


def test_an_interrupted_build_keeps_the_old_site_working_and_is_cleaned_up_later(tmp_path, monkeypatch):
    write_site(OLD, tmp_path)
    write = output.write_atomically

    def write_until_the_page(path, content):
        if path.name == "index.html":
            raise KeyboardInterrupt
        write(path, content)

    with monkeypatch.context() as patch:
        patch.setattr(output, "write_atomically", write_until_the_page)
        with pytest.raises(KeyboardInterrupt):
            write_site(NEW, tmp_path)
    assert read_folder(tmp_path).items() >= OLD.items()

    write_site({"index.html": b"newer"}, tmp_path)
    assert read_folder(tmp_path) == {"index.html": b"newer"}


def test_a_file_is_not_taken_for_the_folder(tmp_path):
    (tmp_path / "site").write_bytes(b"mine")
    with pytest.raises(SiteError, match="is a file, not a folder"):
        write_site(NEW, tmp_path / "site")
