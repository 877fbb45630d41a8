"""Compiles a function of plain linalg with IREE, for this processor, and calls it."""

import sys
from functools import cache
from pathlib import Path
from typing import Any

from common import run
from iree import runtime
from numpy.typing import NDArray
from timing import time_round

COMPILER = Path(sys.executable).with_name("iree-compile")
FLAGS = [
    "--iree-hal-target-device=local",
    "--iree-hal-local-target-device-backends=llvm-cpu",
    "--iree-llvmcpu-target-cpu=host",
    "--iree-opt-level=O3",
]
# Packing the operands makes a large product many times as fast, and a small one slower.
PRODUCT_TUNINGS = [
    [],
    ["--iree-opt-data-tiling"],
    ["--iree-opt-data-tiling", "--iree-llvmcpu-enable-ukernels=all"],
]


@cache
def configuration() -> runtime.Config:
    """A pool of threads, one for each core."""
    return runtime.Config("local-task")


class Function:
    """A compiled `kernel` and its inputs, which are copied to the device once."""

    def __init__(self, binary: Path, inputs: list[NDArray[Any]]) -> None:
        instance, self.device = configuration().vm_instance, configuration().device
        module = runtime.VmModule.copy_buffer(instance, binary.read_bytes())
        hal = runtime.create_hal_module(instance, self.device)
        self.context = runtime.VmContext(instance, [hal, module])
        self.function = module.lookup_function("kernel")
        self.arguments = runtime.VmVariantList(len(inputs))
        for array in inputs:
            self.arguments.push_ref(runtime.asdevicearray(self.device, array)._buffer_view)

    def __call__(self) -> runtime.VmVariantList:
        results = runtime.VmVariantList(1)
        self.context.invoke(self.function, self.arguments, results)
        return results

    def result(self) -> NDArray[Any]:
        view = self().get_as_object(0, runtime.HalBufferView)
        result: NDArray[Any] = runtime.DeviceArray(self.device, view).to_host().copy()
        return result


def fastest(source: str, inputs: list[NDArray[Any]], stem: Path, *, is_product: bool) -> Function:
    """The function, compiled with whichever tuning suits it best."""
    path, binary = Path(f"{stem}-iree.mlir"), Path(f"{stem}.vmfb")
    path.write_text(source)
    candidates = []
    for tuning in PRODUCT_TUNINGS if is_product else [[]]:
        run([COMPILER, path, *FLAGS, *tuning, "-o", binary])
        candidates.append(Function(binary, inputs))
    return min(candidates, key=time_round)
