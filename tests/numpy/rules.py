"""The language's floating-point rules. Each function makes a check of a result."""

from collections.abc import Callable
from typing import Any

import numpy as np
from harness import Array
from numpy.typing import ArrayLike, NDArray

Check = Callable[[Array], None]
FLOAT = np.finfo(np.float64)


def wide(values: ArrayLike) -> NDArray[np.longdouble]:
    """The values with at least 11 more bits, in which a reference is as good as exact."""
    assert np.finfo(np.longdouble).nmant >= 63
    return np.asarray(values, dtype=np.longdouble)


def same_values(expected: ArrayLike) -> Check:
    """Equal, with NaN in the same places. Which of 0 and -0 is the greater is left open."""

    def check(found: Array) -> None:
        np.testing.assert_array_equal(found, np.asarray(expected, np.float64), strict=True)

    return check


def same_bits(expected: ArrayLike) -> Check:
    """Identical, but for a NaN's sign and payload."""

    def check(found: Array) -> None:
        same_values(expected)(found)
        signs_differ = np.signbit(found) != np.signbit(np.asarray(expected, np.float64))
        assert not np.any(signs_differ & ~np.isnan(found)), "a zero has the wrong sign"

    return check


def within(exact: NDArray[Any], bound: NDArray[Any]) -> Check:
    """No further than `bound` from `exact`, with NaN and infinities in the same places."""
    exact, bound = np.asarray(exact), np.asarray(bound)

    def check(found: Array) -> None:
        assert found.shape == exact.shape, f"shape {found.shape}, expected {exact.shape}"
        finite = np.isfinite(exact.astype(np.float64))
        same_values(exact[~finite])(found[~finite])
        wrong = finite & ~(np.abs(found - exact) <= bound)
        assert not wrong.any(), (
            f"at {np.argwhere(wrong)[:3].tolist()}: found {found[wrong][:3].tolist()}, "
            f"expected {exact[wrong][:3]} within {bound[wrong][:3]}"
        )

    return check


def within_4_ulp(exact: NDArray[Any]) -> Check:
    magnitude = np.minimum(np.abs(exact), np.nextafter(FLOAT.max, 0)).astype(np.float64)
    return within(exact, 4 * wide(np.spacing(magnitude)))


def any_order(exact: NDArray[Any], magnitudes: NDArray[Any], terms: int) -> Check:
    """A sum in any order, where `magnitudes` is the sum of the terms' absolute values."""
    return within(exact, terms * (FLOAT.eps * magnitudes + FLOAT.smallest_subnormal))
