"""Calls a compiled kernel through ctypes."""

import ctypes
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from numpy.typing import NDArray


def bind(library: Path, inputs: list[NDArray[Any]], *results: NDArray[Any]) -> Callable[[], object]:
    """The library's kernel, applied to these arrays. The caller keeps them alive."""
    function = ctypes.CDLL(str(library)).kernel
    function.restype = None
    return partial(function, *(ctypes.c_void_p(array.ctypes.data) for array in [*inputs, *results]))
