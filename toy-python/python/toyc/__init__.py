"""Toy functions, compiled for NumPy arrays.

>>> import numpy as np, toyc
>>> m = toyc.compile("def norm(x) { return sqrt(sum(x * x, -1)); }")
>>> m.norm(np.array([[3.0, 4.0], [5.0, 12.0]]))
array([ 5., 13.])
"""

from __future__ import annotations

import atexit
import os
import warnings
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING

from . import _native
from ._errors import CompileError, CompileWarning, Diagnostic, Error, Label, RunError
from ._native import Function

if TYPE_CHECKING:
    from IPython.core.interactiveshell import InteractiveShell

__all__ = [
    "CompileError",
    "CompileWarning",
    "Diagnostic",
    "Error",
    "Function",
    "Label",
    "Module",
    "RunError",
    "compile",
]
__version__ = _native.VERSION

os.register_at_fork(before=_native.before_fork, after_in_child=_native.after_fork)
atexit.register(_native.before_exit)


class Module:
    """A compiled program. Its attributes are its functions, and nothing else."""

    def __init__(self, functions: Iterable[Function]) -> None:
        vars(self).update((function.__name__, function) for function in functions)

    def __getattr__(self, name: str) -> Function:
        raise AttributeError(f"the program has no function '{name}'", name=name, obj=self)

    def __repr__(self) -> str:
        return f"<toyc.Module with {', '.join(vars(self)) or 'no functions'}>"


def compile(
    source: str | bytes | os.PathLike[str],
    *,
    opt: bool = True,
    load: str | os.PathLike[str] | Iterable[str | os.PathLike[str]] = (),
) -> Module:
    """Checks a Toy program. Each function is compiled when it is first called with new shapes.

    `source` is the program's text, or the `Path` of its file. `opt` and `load` are the command's
    `-opt`, and its `-load`: the shared libraries that have the `extern` functions.

    Raises `CompileError` for a mistake that shows without arguments.
    """
    if isinstance(source, os.PathLike):
        name, text = os.fsencode(source).decode(errors="replace"), Path(source).read_bytes()
    elif isinstance(source, str):
        name, text = "<string>", source.encode(errors="replace")
    elif isinstance(source, bytes):
        name, text = "<string>", source
    else:
        raise TypeError(f"compile() takes Toy source or a Path, not {type(source).__name__}")
    libraries = [load] if isinstance(load, str | os.PathLike) else list(load)
    try:
        functions, found = _native.check(name, text, opt, libraries)
    except CompileError:
        if isinstance(source, str) and source.endswith(".toy") and "\n" not in source:
            hint = f"compile() takes a str as the program itself; for a file, pass Path({source!r})"
            warnings.warn(hint, CompileWarning, stacklevel=2)
        raise
    for warning in found:
        warnings.warn(f"\n{warning.rstrip()}", CompileWarning, stacklevel=2)
    return Module(functions)


def load_ipython_extension(shell: InteractiveShell) -> None:
    """`%load_ext toyc` calls this, which adds `%%toy`."""
    from ._notebook import register

    register(shell)
