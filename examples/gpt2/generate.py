"""Fetches a GPT-2 model, writes its weights as .npy files, and has gpt2.toy continue a prompt."""

import argparse
import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import gpt2_numpy
import numpy as np
from gpt2_toy import HEAD_SIZE, Checkpoint, Continuation, continue_prompt, write_weights
from huggingface_hub import hf_hub_download
from safetensors.numpy import load_file
from tokenizers import Tokenizer

PROMPT = "Once upon a time, in a small village by the sea,"
# Both sides compute in 64 bits, and differ only in the order of their sums.
TOLERANCE = 1e-9


def options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("prompt", nargs="?", default=PROMPT)
    parser.add_argument(
        "--model", default="distilbert/distilgpt2", help="a name on Hugging Face, or a folder"
    )
    parser.add_argument("--tokens", type=int, default=40, help="how many to write")
    parser.add_argument("--temperature", type=float, default=0.7, help="0 takes the likeliest")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--check", action="store_true", help="compare the logits with NumPy's")
    parser.add_argument("--keep", type=Path, metavar="FOLDER", help="leave the .npy files there")
    chosen = parser.parse_args()
    if chosen.tokens < 1 or chosen.seed < 0 or not 0 <= chosen.temperature < np.inf:
        parser.error("--tokens must be at least 1, and --seed and --temperature at least 0")
    return chosen


def fetch(model: str, name: str) -> Path:
    if not Path(model).is_dir():
        return Path(hf_hub_download(model, name))
    return Path(model, name).resolve(strict=True)


def check(
    checkpoint: Checkpoint, layers: int, heads: int, prompt: list[int], ours: Continuation
) -> None:
    logits = gpt2_numpy.logits(checkpoint, layers, heads, prompt + ours.tokens)
    chances = gpt2_numpy.softmax(logits[len(prompt) - 1 : -1])
    probabilities = chances[np.arange(len(chances)), ours.tokens]
    last = np.abs(ours.logits - logits[-1]).max()
    each = np.abs(np.log(ours.probabilities / probabilities)).max()
    print(
        f"NumPy differs by at most {last:.1e} in the last {ours.logits.size:,} logits, "
        f"and {each:.1e} in a token's log-probability",
        file=sys.stderr,
    )
    if not (last < TOLERANCE and each < TOLERANCE):
        sys.exit(f"error: that is more than {TOLERANCE}")


def generate(toyc: Path, chosen: argparse.Namespace, folder: Path) -> None:
    config = json.loads(fetch(chosen.model, "config.json").read_text())
    if config.get("model_type") != "gpt2" or config["n_embd"] != HEAD_SIZE * config["n_head"]:
        sys.exit(f"error: {chosen.model} is not a GPT-2 with heads of size {HEAD_SIZE}")
    tokenizer = Tokenizer.from_file(str(fetch(chosen.model, "tokenizer.json"))).compile()
    prompt = tokenizer.encode(chosen.prompt).ids or [config["bos_token_id"]]
    if len(prompt) + chosen.tokens > config["n_positions"]:
        sys.exit(f"error: the prompt and --tokens come to over {config['n_positions']} tokens")
    tensors = load_file(fetch(chosen.model, "model.safetensors"))
    checkpoint = {name.removeprefix("transformer."): array for name, array in tensors.items()}
    weight_bytes = 8 * write_weights(checkpoint, config["n_layer"], folder)

    seeds = np.random.default_rng(chosen.seed).integers(2**53, size=chosen.tokens).tolist()
    start = time.perf_counter()
    result = continue_prompt([toyc, "-opt"], folder, prompt, seeds, chosen.temperature)
    seconds = time.perf_counter() - start
    print(tokenizer.decode(prompt + result.tokens, skip_special_tokens=False), flush=True)
    print(
        f"\ntoyc took {seconds:.1f} s and at most {result.peak_bytes / 1e6:.0f} MB, which is "
        f"{result.peak_bytes / weight_bytes:.2f} times the weights as 64-bit floats",
        file=sys.stderr,
    )
    if chosen.check:
        check(checkpoint, config["n_layer"], config["n_head"], prompt, result)


def main() -> None:
    chosen = options()
    toyc = shutil.which(os.environ.get("TOYC", "toyc"))
    if toyc is None:
        sys.exit("error: put toyc on PATH, or set TOYC to it")
    try:
        with tempfile.TemporaryDirectory() as scratch:
            folder = chosen.keep or Path(scratch)
            folder.mkdir(parents=True, exist_ok=True)
            generate(Path(toyc).resolve(), chosen, folder)
    except (OSError, ValueError, subprocess.CalledProcessError) as error:
        sys.exit(f"error: {error}")


if __name__ == "__main__":
    main()
