"""Converts the arguments that compiled code cannot take as they are."""

import numbers

import numpy as np
from numpy.typing import NDArray

REAL_KINDS = "biuf"


def convert(value: object) -> float | NDArray[np.float64]:
    """A float, or an aligned, row-major array of them. A message follows the argument's name."""
    if isinstance(value, np.generic) and value.dtype.kind in REAL_KINDS:
        return float(value)
    if type(value) is np.ndarray and value.ndim > 0 and value.dtype.kind in REAL_KINDS:
        return value.astype(np.float64, order="C")
    if isinstance(value, np.ma.MaskedArray):
        raise TypeError("is a masked array, and Toy has no masks; pass its `filled()`")
    try:
        if isinstance(value, numbers.Real) and not isinstance(value, np.generic):
            return float(value)
        array = np.asarray(value)
    except (ValueError, OverflowError) as error:
        raise TypeError(f"cannot be made a tensor: {error}") from None
    if array.dtype.kind not in REAL_KINDS:
        found = type(value).__name__
        if isinstance(value, np.ndarray | list | tuple):
            found += f" of {array.dtype}"
        raise TypeError(f"must be a real number or an array of them, not {found}")
    if array.ndim == 0:
        return float(array)
    return np.require(array, np.float64, ["C_CONTIGUOUS", "ALIGNED"])
