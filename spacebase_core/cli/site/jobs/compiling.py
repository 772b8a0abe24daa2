"""Compiles each source to bytecode, without what the page never reads."""

import ast
import marshal
from importlib.util import MAGIC_NUMBER

HEADER = MAGIC_NUMBER + (1).to_bytes(12, "little")  # PEP 552: a hash, here blank, that import never checks
OURS = "spacebase"
PYODIDES_OWN = ("pyodide/", "_pyodide/")  # These read their annotations, and fail if a docstring is None.


def run(sources: dict[str, bytes]) -> dict[str, bytes]:
    compiled = {}
    for path, source in sources.items():
        try:
            tree = ast.parse(source, path)
            level = 0 if path.startswith((OURS, *PYODIDES_OWN)) else 2  # 2 drops docstrings and asserts
            if level == 0:
                blank_docstrings(tree)
            if path.startswith(OURS):
                drop_signature_types(tree)
            code = compile(tree, path, "exec", dont_inherit=True, optimize=level)
        except SyntaxError:
            continue  # It stays source, and fails with its own message if the page imports it.
        compiled[path] = HEADER + marshal.dumps(code)
    return compiled


def blank_docstrings(tree: ast.Module) -> None:
    for node in ast.walk(tree):
        match node:
            case ast.Expr(value=ast.Constant(value=str()) as docstring):
                docstring.value = ""


def drop_signature_types(tree: ast.Module) -> None:
    """A class keeps the types of its fields, which the codec reads."""
    for node in ast.walk(tree):
        match node:
            case ast.FunctionDef() | ast.AsyncFunctionDef():
                node.returns = None
            case ast.arg():
                node.annotation = None
