"""GPT-2 in NumPy, to check gpt2.toy against.

It has no cache: it reads the whole text at once, a head at a time, from the checkpoint as it came.
"""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[np.float64]


def softmax(x: Array) -> Array:
    return np.asarray(np.exp(x - np.logaddexp.reduce(x, axis=-1, keepdims=True)))


def logits(
    checkpoint: Mapping[str, NDArray[Any]], layers: int, heads: int, tokens: Sequence[int]
) -> Array:
    """Row `i` has the logits of the token that follows `tokens[i]`."""

    def tensor(name: str) -> Array:
        return checkpoint[name].astype(np.float64)

    def dense(name: str, x: Array) -> Array:
        return x @ tensor(f"{name}.weight") + tensor(f"{name}.bias")

    def layer_norm(name: str, x: Array) -> Array:
        standard = (x - x.mean(1, keepdims=True)) / np.sqrt(x.var(1, keepdims=True) + 1e-5)
        return np.asarray(standard * tensor(f"{name}.weight") + tensor(f"{name}.bias"))

    def attend(query: Array, key: Array, value: Array) -> Array:
        scores = query @ key.T / np.sqrt(key.shape[1])
        scores[np.triu_indices(len(tokens), 1)] = -np.inf
        return softmax(scores) @ value

    words = tensor("wte.weight")
    x = words[list(tokens)] + tensor("wpe.weight")[: len(tokens)]
    for block in (f"h.{layer}" for layer in range(layers)):
        projected = dense(f"{block}.attn.c_attn", layer_norm(f"{block}.ln_1", x))
        queries, keys, values = (np.hsplit(third, heads) for third in np.hsplit(projected, 3))
        x = x + dense(f"{block}.attn.c_proj", np.hstack([*map(attend, queries, keys, values)]))
        wide = dense(f"{block}.mlp.c_fc", layer_norm(f"{block}.ln_2", x))
        gate = (1 + np.tanh(np.sqrt(2 / np.pi) * (wide + 0.044715 * wide**3))) / 2
        x = x + dense(f"{block}.mlp.c_proj", wide * gate)
    return layer_norm("ln_f", x) @ words.T
