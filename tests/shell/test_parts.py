import asyncio
from unittest.mock import AsyncMock, Mock

import tests.fuzz.browserless  # noqa: F401

# isort: split
from spacebase_web.shell import parts


def test_the_background_takes_what_is_missing_and_unpacks_each_part_once(monkeypatch, tmp_path):
    needs = {"unpacked": [], "in_hand": [], "more": ["unpacked", "in_hand"], "library": []}
    before = {"unpacked.zst": b"left over", "unpacked.zip": b"in use", "in_hand.zst": b"in_hand"}
    for name, content in before.items():
        (tmp_path / name).write_bytes(content)
    take = AsyncMock(side_effect=lambda name: Mock(to_bytes=name.encode))
    monkeypatch.setattr(parts, "FOLDER", tmp_path)
    monkeypatch.setattr(parts, "_needs", needs)
    monkeypatch.setattr(parts, "_tasks", set())
    monkeypatch.setattr(parts, "js", Mock(spacebaseBoot=Mock(takePart=take, quiet=asyncio.sleep(0))))

    async def in_the_background():
        parts.fetch_the_rest_soon()
        await asyncio.gather(*parts._tasks)

    asyncio.run(in_the_background())
    assert [call.args for call in take.await_args_list] == [("more",), ("library",)]
    archives = {path.stem: path.read_bytes() for path in tmp_path.glob("*.zip")}
    assert archives == {"unpacked": b"in use", "in_hand": b"in_hand", "more": b"more", "library": b"library"}
