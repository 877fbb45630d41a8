"""The two built-ins that NumPy has no function for."""

import numpy as np
from harness import Array
from numpy.typing import ArrayLike


def random(seed: float, *shape: int) -> Array:
    """Toy's `random`. Unsigned arrays wrap around, as SplitMix64 needs."""
    steps = np.arange(1, np.prod(shape, dtype=int) + 1, dtype=np.uint64)
    z = steps * 0x9E3779B97F4A7C15 + int(seed)
    z = (z ^ (z >> 30)) * 0xBF58476D1CE4E5B9
    z = (z ^ (z >> 27)) * 0x94D049BB133111EB
    return np.asarray(((z ^ (z >> 31)) >> 11) * 2.0**-53).reshape(shape)


def printed(*items: str | ArrayLike, digits: int | None = None) -> str:
    """What Toy's `print` writes, for tensors of rank 2 at most."""
    form = ".6f" if digits is None else f".{digits}g"
    lines, shared = [], ""
    for item in items:
        if isinstance(item, str):
            shared += f"{item} "
            continue
        rows = ["".join(f"{float(x):{form}} " for x in row) for row in np.atleast_2d(item)]
        if np.ndim(item) == 0:
            shared += rows[0]
        else:
            lines += [shared, *rows]
            shared = ""
    return "".join(f"{line}\n" for line in [*lines, shared] if line)
