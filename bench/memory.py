"""Prints how many bytes one call of an element-wise kernel adds to the peak memory.

kernels.py runs this as a process of its own, where no freed memory is lying about to be reused.
Usage: memory.py KERNEL LIBRARY
"""

import re
import sys
from pathlib import Path

import numpy as np
from library import bind
from suite import KERNELS


def status(field: str) -> int:
    [kibibytes] = re.findall(rf"{field}:\s*(\d+)", Path("/proc/self/status").read_text())
    return int(kibibytes) * 1024


def main(name: str, library: str) -> None:
    [kernel] = [kernel for kernel in KERNELS if kernel.name == name]
    inputs = kernel.inputs()
    result = np.ones(inputs[0].size)
    call = bind(Path(library), inputs, result)
    before = status("VmRSS")
    call()
    print(max(0, status("VmHWM") - before))


if __name__ == "__main__":
    main(*sys.argv[1:])
