"""What PyScript runs, or boot.js after a snapshot: starts the page, and tells boot.js how that went."""

import gc
import traceback

import js

try:
    from spacebase_web.app import start

    await start()
except Exception as error:
    js.spacebaseBoot.fail(f"The game hit an error. {type(error).__name__}: {error}", traceback.format_exc())
else:
    gc.enable()
    js.spacebaseBoot.ready()
