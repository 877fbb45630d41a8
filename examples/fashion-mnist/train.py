"""Writes Fashion-MNIST as .npy files, and runs classifier.toy on them.

Fashion-MNIST is by Han Xiao, Kashif Rasul and Roland Vollgraf of Zalando Research, under the MIT
licence: https://github.com/zalandoresearch/fashion-mnist
"""

import argparse
import gzip
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

PROGRAM = Path(__file__).resolve().with_name("classifier.toy")
DEBIAN_DATA = Path("/usr/share/datasets/fashion-mnist")
FILES = {
    "train-images": "train-images-idx3-ubyte.gz",
    "train-labels": "train-labels-idx1-ubyte.gz",
    "test-images": "t10k-images-idx3-ubyte.gz",
    "test-labels": "t10k-labels-idx1-ubyte.gz",
}


def read_idx(path: Path) -> NDArray[np.uint8]:
    """An IDX file of bytes, with each picture flattened to a row."""
    data = gzip.decompress(path.read_bytes())
    if data[:3] != b"\0\0\x08":
        raise ValueError(f"{path} is not an IDX file of bytes")
    rank = data[3]
    shape = np.frombuffer(data, ">u4", count=rank, offset=4)
    array = np.frombuffer(data, np.uint8, offset=4 + 4 * rank).reshape(shape)
    return array.reshape(len(array), -1) if rank > 1 else array


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, default=DEBIAN_DATA, help="where the .gz files are")
    data = parser.parse_args().data
    toyc = shutil.which(os.environ.get("TOYC", "toyc"))
    if toyc is None:
        sys.exit("error: put toyc on PATH, or set TOYC to it")

    with tempfile.TemporaryDirectory() as folder:
        try:
            for name, file in FILES.items():
                np.save(Path(folder, name), read_idx(data / file))
        except (OSError, EOFError, ValueError) as error:
            sys.exit(f"error: cannot read Fashion-MNIST: {error}")
        sys.exit(subprocess.call([Path(toyc).resolve(), PROGRAM, "-opt"], cwd=folder))


if __name__ == "__main__":
    main()
