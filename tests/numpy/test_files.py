"""`load` on the files that NumPy writes and on bad ones, and `save` as NumPy reads it."""

import io
import re
from itertools import product
from typing import Any

import numpy as np
from harness import MODES, FolderTest, Result, declared, main_of, output_of, prepare
from numpy.lib import format as npy
from numpy.typing import NDArray
from rules import same_bits

TYPES = ["f8", "f4", "f2", "i1", "i2", "i4", "i8", "u1", "u2", "u4", "u8", "b1"]


def encoded(array: NDArray[Any], version: int = 1) -> bytes:
    file = io.BytesIO()
    npy.write_array(file, array, version=(version, 0), allow_pickle=True)
    return file.getvalue()


def extremes(dtype: np.dtype[Any]) -> NDArray[Any]:
    """A 2x3x4 array that includes the type's least and greatest values."""
    array = np.arange(24).astype(dtype)
    if dtype.kind == "f":
        info = np.finfo(dtype)
        array[:8] = [
            info.min,
            info.max,
            info.smallest_subnormal,
            -0.0,
            0.1,
            np.nan,
            np.inf,
            -np.inf,
        ]
    elif dtype.kind in "iu":
        array[:2] = [np.iinfo(dtype).min, np.iinfo(dtype).max]
    return array.reshape(2, 3, 4)


def good_files() -> dict[str, bytes]:
    files = {}
    for name, endian, order in product(TYPES, ["little", "big"], "CF"):
        array = extremes(np.dtype(("<" if endian == "little" else ">") + name))
        files[f"{name}-{endian}-{order}"] = encoded(
            np.asfortranarray(array) if order == "F" else array
        )
    for version in [1, 2, 3]:
        files[f"version-{version}"] = encoded(np.arange(5.0), version)
    large = np.arange(257 * 131).reshape(257, 131)
    return files | {
        "rank-0": encoded(np.array(2.5)),
        "rank-0-integer": encoded(np.array(-7, dtype=">i2")),
        "rank-32": encoded(np.arange(6.0).reshape((2,) + (1,) * 30 + (3,))),
        "every-float16": encoded(np.arange(65536, dtype=np.uint16).view(np.float16)),
        "large": encoded(large.astype(np.float32)),
        "large-fortran": encoded(np.asfortranarray(large.astype(np.float64))),
        "two-arrays": encoded(np.arange(3.0)) + encoded(np.arange(4.0)),
        "café au lait": encoded(np.arange(2.0)),
    }


def bad_files() -> dict[str, tuple[bytes, str]]:
    """Files that cannot be loaded, each with a pattern that the stated cause must match."""
    good = encoded(np.zeros((2, 3)))
    archive = io.BytesIO()
    np.savez(archive, np.zeros((2, 3)))
    return {
        "empty": (b"", r"not a \.npy"),
        "text": (b"1,2,3\n4,5,6\n", r"not a \.npy"),
        "npz": (archive.getvalue(), r"not a \.npy"),
        "cut in the header": (good[:40], "truncated"),
        "cut in the data": (good[:-1], "truncated"),
        "header longer than the file": (good[:6] + b"\x02\x00\xff\xff\xff\x7f{", "truncated"),
        "larger than the file": (
            good.replace(b"3), }" + b" " * 12, b"3000000000000), }"),
            "truncated|shape",
        ),
        "garbled header": (good.replace(b"'shape':", b"'shape' "), "header"),
        "version 9": (good[:6] + b"\x09" + good[7:], "version"),
        "complex": (encoded(np.zeros((2, 3), complex)), "complex"),
        "object": (encoded(np.full((2, 3), None)), "object"),
        "strings": (encoded(np.full((2, 3), "a")), "string"),
        "records": (encoded(np.zeros((2, 3), [("x", "f8")])), "record"),
        "no elements": (encoded(np.zeros((2, 0))), "empty|shape"),
        "rank 33": (encoded(np.zeros((1,) * 33)), "rank|shape"),
    }


class Files(FolderTest):
    def assert_refused(self, result: Result, name: str, cause: str) -> None:
        self.assertEqual(result.returncode, 1, result.stderr)
        self.assertIn(name, result.stderr)
        self.assertRegex(result.stderr, re.compile(cause, re.IGNORECASE))

    def test_every_flavour_loads_and_saves_as_numpy_would(self) -> None:
        statements, expected = [], {}
        for number, (name, contents) in enumerate(good_files().items()):
            (self.folder / f"{name}.npy").write_bytes(contents)
            expected[name] = np.load(io.BytesIO(contents)).astype(np.float64)
            # Every other shape is left for the compiler to find in the file.
            shape = declared(expected[name].shape) if number % 2 else ""
            statements.append(f'var a{number}{shape} = load("../{name}.npy");')
            statements.append(f'save("{name}.npy", a{number});')
        for mode in MODES:
            folder = self.folder / mode
            folder.mkdir()
            output_of(prepare(main_of(statements), mode, folder)())
            for name, array in expected.items():
                with self.subTest(name, mode=mode):
                    saved = np.load(folder / f"{name}.npy")
                    same_bits(array)(saved)
                    self.assertTrue(saved.flags.c_contiguous)

    def test_a_bad_file_stops_the_program(self) -> None:
        source = main_of(["print(1);", 'var a<2, 3> = load("data.npy");', "print(a);"])
        wrong_shapes = {
            "transposed": (encoded(np.zeros((3, 2))), r"3\D+2.*2\D+3|2\D+3.*3\D+2"),
            "flat": (encoded(np.zeros(6)), "shape"),
            "one element": (encoded(np.array(1.0)), "shape"),
        }
        data = self.folder / "data.npy"
        for mode in MODES:
            run = prepare(source, mode, self.folder)
            for name, (contents, cause) in (bad_files() | wrong_shapes).items():
                with self.subTest(name, mode=mode):
                    data.write_bytes(contents)
                    result = run()
                    self.assert_refused(result, "data.npy", cause)
                    self.assertEqual(result.stdout, "1.000000 \n")
            data.unlink()
            with self.subTest("missing", mode=mode):
                self.assert_refused(run(), "data.npy", "no such file")
            data.mkdir()
            with self.subTest("folder", mode=mode):
                self.assert_refused(run(), "data.npy", "directory|folder")
            data.rmdir()

    def test_a_bad_file_of_undeclared_shape_stops_the_compiler(self) -> None:
        source = main_of(["print(1);", 'print(load("data.npy"));'])
        run = prepare(source, "jit", self.folder)
        self.assert_refused(run(), "data.npy", "declare")
        for name, (contents, cause) in bad_files().items():
            with self.subTest(name):
                (self.folder / "data.npy").write_bytes(contents)
                result = run()
                self.assert_refused(result, "data.npy", cause)
                self.assertEqual(result.stdout, "")

    def test_a_load_sees_the_save_before_it(self) -> None:
        body = 'var a<3> = load("state.npy"); save("state.npy", a * 2 + i);'
        source = main_of(['save("state.npy", range(3));', f"for i in range(3) {{ {body} }}"])
        for mode in MODES:
            with self.subTest(mode=mode):
                output_of(prepare(source, mode, self.folder)())
                same_bits([4, 12, 20])(np.load(self.folder / "state.npy"))
                (self.folder / "state.npy").unlink()

    def test_a_failed_save_stops_the_program(self) -> None:
        source = main_of(['save("nowhere/out.npy", [1, 2]);', "print(1);"])
        for mode in MODES:
            with self.subTest(mode=mode):
                result = prepare(source, mode, self.folder)()
                self.assert_refused(result, "nowhere/out.npy", "no such file")
                self.assertEqual(result.stdout, "")
