"""The two large examples: the classifier on its real data, and GPT-2 on small random weights."""

import gzip
import re
import sys
from pathlib import Path
from typing import Any

import jax
import jax.numpy as jnp
import numpy as np
from harness import MODES, ROOT, TOYC, Array, FolderTest, execute, output_of
from references import random

sys.path.append(str(ROOT / "examples/gpt2"))

import gpt2_numpy
import gpt2_toy

jax.config.update("jax_platforms", "cpu")
jax.config.update("jax_enable_x64", True)


def fashion_mnist(name: str) -> tuple[Any, Any]:
    def read(kind: str, header: int) -> np.typing.NDArray[np.uint8]:
        path = Path("/usr/share/datasets/fashion-mnist", f"{name}-{kind}-ubyte.gz")
        return np.frombuffer(gzip.decompress(path.read_bytes()), np.uint8, offset=header)

    return read("images-idx3", 16).reshape(-1, 784), read("labels-idx1", 8).astype(int)


def first_epoch_in_jax() -> tuple[float, float]:
    """The test loss and accuracy after the classifier's first 600 steps, on the same batches."""

    def scores(net: list[Array], images: Array) -> Array:
        return jnp.maximum(images / 255.0 @ net[0] + net[1], 0) @ net[2] + net[3]  # type: ignore[no-any-return]

    def loss(net: list[Array], images: Array, labels: Array) -> float:
        chosen = jax.nn.log_softmax(scores(net, images)) * jax.nn.one_hot(labels, 10)
        return -chosen.sum(1).mean()  # type: ignore[no-any-return]

    net: list[Array] = []
    for seed, shape in enumerate([(784, 128), (128, 10)]):
        net += [(2 * random(seed, *shape) - 1) * np.sqrt(6 / sum(shape)), np.zeros(shape[1])]
    images, labels = fashion_mnist("train")
    gradient = jax.jit(jax.grad(loss))
    for step in range(600):
        batch = (random(2 + step, 100) * len(labels)).astype(int)
        slopes = gradient(net, images[batch].astype(float), labels[batch])
        rate = 0.2 * (1 - step / 4800)
        net = [part - rate * np.asarray(slope) for part, slope in zip(net, slopes, strict=True)]
    images, labels = fashion_mnist("t10k")
    return float(loss(net, images, labels)), float(np.mean(scores(net, images).argmax(1) == labels))


class Classifier(FolderTest):
    def test_it_trains_as_jax_does_and_reaches_85_percent(self) -> None:
        script = ROOT / "examples/fashion-mnist/train.py"
        output = output_of(execute([sys.executable, script], self.folder, {"TOYC": str(TOYC)}))
        lines = re.findall(r"^epoch (\d+) test loss (\S+) accuracy (\S+) $", output, re.MULTILINE)
        progress = np.array(lines, dtype=float)
        self.assertEqual(progress[:, 0].tolist(), [*range(1, 9)])
        np.testing.assert_allclose(progress[0, 1:], first_epoch_in_jax(), rtol=0, atol=2e-4)
        self.assertGreaterEqual(progress[-1, 2], 0.85)


def random_checkpoint(layers: int, width: int, vocabulary: int, positions: int) -> dict[str, Any]:
    shapes: dict[str, tuple[int, ...]] = {"ln_f.weight": (width,)}
    for block in (f"h.{layer}" for layer in range(layers)):
        shapes |= {
            f"{block}.ln_1.weight": (width,),
            f"{block}.attn.c_attn.weight": (width, 3 * width),
            f"{block}.attn.c_proj.weight": (width, width),
            f"{block}.ln_2.weight": (width,),
            f"{block}.mlp.c_fc.weight": (width, 4 * width),
            f"{block}.mlp.c_proj.weight": (4 * width, width),
        }
    shapes |= {name.replace("weight", "bias"): shape[-1:] for name, shape in shapes.items()}
    shapes |= {"wte.weight": (vocabulary, width), "wpe.weight": (positions, width)}
    generator = np.random.default_rng(1)
    return {
        name: generator.standard_normal(shape, np.float32) * (1 if len(shape) == 1 else 0.1)
        for name, shape in shapes.items()
    }


class Gpt2(FolderTest):
    def verify(
        self, layers: int, heads: int, prompt: list[int], temperature: float, modes: list[str]
    ) -> None:
        seeds = [3, 1, 4, 15, 9]
        checkpoint = random_checkpoint(layers, 64 * heads, 101, len(prompt) + len(seeds))
        gpt2_toy.write_weights(checkpoint, layers, self.folder)

        tokens, probabilities = [*prompt], []
        for seed in seeds:
            logits = gpt2_numpy.logits(checkpoint, layers, heads, tokens)[-1]
            noise = -np.log(-np.log(random(seed, len(logits))))
            tokens.append(int(np.argmax(logits + temperature * noise)))
            probabilities.append(gpt2_numpy.softmax(logits)[tokens[-1]])
        logits = gpt2_numpy.logits(checkpoint, layers, heads, tokens)[-1]

        for mode in modes:
            with self.subTest(mode=mode):
                toyc: list[str | Path] = [TOYC, *MODES[mode]]
                found = gpt2_toy.continue_prompt(toyc, self.folder, prompt, seeds, temperature)
                self.assertEqual(prompt + found.tokens, tokens)
                np.testing.assert_allclose(found.probabilities, probabilities, rtol=1e-10)
                np.testing.assert_allclose(found.logits, logits, rtol=0, atol=1e-10)

    def test_sampling_agrees_with_numpy(self) -> None:
        self.verify(3, 2, [5, 100, 0, 5], 1.5, ["interp", "jit", "jit-opt"])

    def test_the_smallest_model_and_prompt(self) -> None:
        self.verify(1, 1, [7], 0, ["jit-opt"])

    def test_a_prompt_of_several_pieces(self) -> None:
        self.verify(2, 1, [token**2 % 101 for token in range(150)], 1, ["jit-opt"])

    def test_the_weights_are_not_copied(self) -> None:
        """With larger weights, the peak grows by little more than they do."""
        sizes, peaks = [], []
        for layers, vocabulary in [(2, 100), (12, 30000)]:
            checkpoint = random_checkpoint(layers, 256, vocabulary, 8)
            sizes.append(8 * gpt2_toy.write_weights(checkpoint, layers, self.folder))
            result = gpt2_toy.continue_prompt([TOYC, "-opt"], self.folder, [1, 2], [1, 2], 1)
            peaks.append(result.peak_bytes)
        self.assertLess(peaks[1] - peaks[0], 1.25 * (sizes[1] - sizes[0]))

    def test_it_is_under_100_lines(self) -> None:
        self.assertLess(len(gpt2_toy.PROGRAM.read_text().splitlines()), 100)
