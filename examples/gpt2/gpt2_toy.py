"""Gives gpt2.toy its files, runs it, and reads its results."""

import subprocess
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

PROGRAM = Path(__file__).resolve().with_name("gpt2.toy")
HEAD_SIZE = 64
LAYER_PARTS = ["ln_1", "attn.c_attn", "attn.c_proj", "ln_2", "mlp.c_fc", "mlp.c_proj"]

# A model's tensors, by their names in Hugging Face's files, such as `h.0.ln_1.weight`.
Checkpoint = Mapping[str, NDArray[Any]]


@dataclass
class Continuation:
    tokens: list[int]
    # What the model gave each of those tokens.
    probabilities: NDArray[np.float64]
    # For the token that would come next.
    logits: NDArray[np.float64]
    # The most resident memory that toyc's process had, while it compiled and ran the program.
    peak_bytes: int


def write_weights(checkpoint: Checkpoint, layers: int, folder: Path) -> int:
    """Stacks the layers' tensors, a file for each kind. Returns how many numbers there are."""
    count = 0

    def write(name: str, array: NDArray[Any]) -> None:
        nonlocal count
        count += array.size
        np.save(folder / f"{name}.npy", array)

    for name in ["wte.weight", "wpe.weight"]:
        write(name, checkpoint[name])
    for kind in ["weight", "bias"]:
        write(f"ln_f.{kind}", checkpoint[f"ln_f.{kind}"][np.newaxis])
        for part in LAYER_PARTS:
            tensors = [checkpoint[f"h.{layer}.{part}.{kind}"] for layer in range(layers)]
            write(f"{part}.{kind}", np.stack(tensors))
    return count


def continue_prompt(
    toyc: Sequence[str | Path],
    folder: Path,
    prompt: Sequence[int],
    seeds: Sequence[int],
    temperature: float,
) -> Continuation:
    """Writes a token for each seed. `toyc` is a command and flags; `folder` has the weights."""
    np.save(folder / "prompt.npy", prompt)
    np.save(folder / "seeds.npy", seeds)
    np.save(folder / "temperature.npy", temperature)
    # A child of this process would start with Python's own peak, so GNU time stands between.
    command = ["/usr/bin/time", "-f", "%M", "-o", "kibibytes", *toyc, PROGRAM]
    printed = subprocess.check_output(command, cwd=folder, text=True)
    tokens, probabilities = np.loadtxt(printed.splitlines(), ndmin=2, unpack=True)
    return Continuation(
        [int(token) for token in tokens],
        probabilities,
        np.load(folder / "logits.npy"),
        1024 * int((folder / "kibibytes").read_text()),
    )
