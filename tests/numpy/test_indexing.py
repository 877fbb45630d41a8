"""Subscripts, read and written, against NumPy. Most rows are the same text in both."""

from itertools import product

import numpy as np
from cases import Case
from harness import main_of, prepare
from numpy.typing import ArrayLike
from rules import same_bits
from table import Row, TableTest, case_of, cases_of, evaluate

# Each is read, and is also the target of `=` and of `+=`. `i` is 2, `j` is 1 and `back` is -2.
SELECTIONS = [
    *["v[0]", "v[-7]", "v[i]", "v[back]", "m[i]", "m[i, j]", "m[back, -1]", "t[j, i, back]"],
    *["v[:]", "v[2:]", "v[:-2]", "v[::-1]", "v[5:1:-2]", "v[-99:99:3]", "v[3:4]"],
    *["m[:, -1]", "m[:, i]", "m[1:-1, ::2]", "m[::-1, ::-2]", "m[i, 1:]", "t[:, j]"],
    *["t[j, :, back]", "t[::-1, i, 1::2]"],
    *["v[i : i + 3]", "v[i * 2 : (i + 1) * 2]", "v[j : j + 5 : 2]", "v[i + 3 : i : -1]"],
    *["m[i : i + 2, j : j + 4]", "t[j, :, i : 2 + i]"],
    *["v[ids]", "m[ids]", "m[grid]", "m[ids, ids]", "m[ids, j]", "m[i, ids]", "m[column, ids]"],
    *["m[ids, 1:]", "m[grid, ::-2]", "t[ids, ids, j : j + 2]", "t[ids, :, i]", "v[[3, 0, 3]]"],
    *["big[::-1, 1::2]", "big[many]", "big[many, many]"],
]

READS: list[Row] = [
    "m[1][2]",
    "m[i][j]",
    "m[::-1][::-1]",
    "m[1:][::2][:, ::-1][j]",
    "m[ids][ids]",
    "v[ids[ids]]",
    "v[ids[j]]",
    "v[ids + 1]",
    "v[i - j,]",
    "(m + 1)[i]",
    "(m * m)[ids, ::-1]",
    "-m[i] ** 2",
    "v[1:] - v[:-1]",
    "v[j - 1 : j + 6]",
    "v[6 - i : 7 - i]",
    "v[i + j : j + i + 2]",
    "v[i * j : i * j + 2]",
    "big[1:-1, 1:-1] * 4 - big[:-2, 1:-1] - big[2:, 1:-1] - big[1:-1, :-2] - big[1:-1, 2:]",
    "big[i : i + 64, j : j + 32] @ big[:32, ::-5]",
    ("[10, 20, 30][i]", "30"),
    ("range(9)[ids]", "np.arange(9)[ids]"),
    ("transpose(m)[i]", "m.T[i]"),
    ("transpose(m[1:, ::2])", "m[1:, ::2].T"),
    ("sum(big[::3, j:j + 99], 0)", "big[::3, j:j + 99].sum(0)"),
    ("m[range(4), ids[:4]]", "m[np.arange(4), ids[:4]]"),
    ("m[range(5), argmax(m, axis=1)]", "m.max(1)"),
    ("v[argmin(v)]", "v.min()"),
    ("v[-0.0]", "v[0]"),
    ("v[v[0] > 0]", "v[1]"),
]

UPDATES: list[Row] = [
    "m[i] = 0; m",
    "m[:] = m[0]; m",
    "m[1:3] = m[:2, :1]; m",
    "m[ids] = v[:6]; m",
    "m[i] = m[:1]; m",
    "m[i, 1:] -= v[:5]; m",
    "m[::2] *= 3; m",
    "m[:, j] /= v[:5]; m",
    "v[ids] *= 2; v",
    "v[ids] /= v[:5]; v",
    ("v[ids] += 1; v", "np.add.at(v, ids, 1); v"),
    ("v[ids] -= v[:5]; v", "np.subtract.at(v, ids, v[:5].copy()); v"),
    "v[0] = 1; v[0] += v[1]; v[i] = v[0] * 2; v",
    # The value is read whole before anything is written.
    "v[1:] = v[:-1]; v",
    "v[:-1] = v[1:]; v",
    "v[1:] += v[:-1]; v",
    "v[::-1] = v; v",
    "v[:] = v[::-1] * 2; v",
    "v[i : i + 4] = v[j : j + 4] + 1; v",
    "m[i] = m[:, j][ids[0]] + m[i, ::-1]; m",
    "m[:, j] = m[i, :5]; m",
    "m[[0, 1]] = m[[1, 0]]; m",
    "m[:, :5] = m[:, :5] @ m[:, 1:]; m",
    "big[1:] += big[:-1]; big",
    "big[:, 1:] = big[:, :-1] * 2; big",
    ("ids[ids] = range(5); ids", "ids[ids.copy()] = np.arange(5); ids"),
    ("m[:, :5] = transpose(m[:, :5]); m", "m[:, :5] = m[:, :5].T.copy(); m"),
    # No other name sees a change.
    ("var w = v; w[i] = 0; [v, w]", "w = v.copy(); w[i] = 0; [v, w]"),
    ("var w = v; v[i] = 0; [v, w]", "w = v.copy(); v[i] = 0; [v, w]"),
    ("var r = m[i]; m[i] = m[j]; m[j] = r; m", "m[[i, j]] = m[[j, i]]; m"),
    ("var r = m[i]; r[0] = 0; m", "m"),
    ("var f = reshape(m, -1); f[0] = 0; m[0, 1] = 0; f[:6] + m[0]", "m[0] * [1, 1, 2, 2, 2, 2]"),
    ("[cleared(v, i), v]", "[v * (np.arange(7) != i), v]"),
    ("Pair p = {v, v}; p.a[i] = 0; p.b[ids[:2]] += 1; p.b - p.a", "[0, 0, v[2], 1, 1, 0, 0]"),
    (
        "var a = zeros(3, 2); for k in range(3) { var z = [1, 2]; z[0] += k; a[k] = z; } a",
        "[[1, 2], [2, 2], [3, 2]]",
    ),
    ("for k in range(1, 7) { v[k] += v[k - 1]; } v", "v.cumsum()"),
    ("for k in range(1, 259) { big[k] += big[k - 1]; } big", "big.cumsum(0)"),
    (
        "var old = v; for k in range(7) { old = v; v[k] = 0; } old",
        "v[:-1] = 0; v",
    ),
    ("var h = zeros(259); h[many] += 1; h", "np.bincount(many % 259, minlength=259)"),
]
DEFINITIONS = """
struct Pair { var a; var b; }
def cleared(x, at) { x[at] = 0; return x; }
"""

# NumPy raises an IndexError for each, and Toy must stop too.
REFUSED = ["v[7]", "v[-8]", "v[0.5]", "v[0, 0]", "v[i + 5]", "v[back * 4]", "v[i / 4]", "v[nan]"]
REFUSED += ["m[0, i * 3]", "v[ids * 2]", "m[ids, grid]"]


class Indexing(TableTest):
    def setUp(self) -> None:
        super().setUp()
        shapes = {"v": (7,), "m": (5, 6), "t": (5, 5, 4), "big": (259, 263)}
        self.inputs: dict[str, ArrayLike] = {
            "i": 2,
            "j": 1,
            "back": -2,
            "nan": np.nan,
            "ids": [4, 3, -1, 0, 3],
            "grid": [[0, 1], [-1, 0], [2, 2]],
            "column": [[0], [2], [0]],
            "many": self.random.integers(-259, 259, 600),
        }
        self.inputs |= {name: self.distinct(*shape) for name, shape in shapes.items()}

    def test_reads(self) -> None:
        self.verify(cases_of([*SELECTIONS, *READS], self.inputs))

    def test_every_slice_of_a_short_vector(self) -> None:
        v = self.distinct(3)
        bounds, cases = [None, -5, -3, -1, 0, 1, 3, 5], []
        for step in [None, 2, 5, -1, -2]:
            slices = [slice(start, stop, step) for start, stop in product(bounds, repeat=2)]
            slices = [each for each in slices if v[each].size]
            texts = [f"a[{s.start}:{s.stop}:{s.step}]".replace("None", "") for s in slices]
            expected = np.concatenate([v[each] for each in slices])
            cases.append(Case(f"concatenate({', '.join(texts)})", [v], same_bits(expected)))
        self.verify(cases)

    def test_every_selection_as_a_target(self) -> None:
        cases = []
        for selection in SELECTIONS:
            name, subscripts = selection.split("[", 1)
            inputs = self.inputs | {"e": -self.distinct(*evaluate(selection, self.inputs).shape)}
            added = f"np.add.at({name}, np.s_[{subscripts}, e); {name}"
            rows: list[Row] = [f"{selection} = e; {name}", (f"{selection} += e; {name}", added)]
            cases += cases_of(rows, inputs)
        self.verify_at_any_thread_count(cases)

    def test_updates(self) -> None:
        self.verify(cases_of(UPDATES, self.inputs), DEFINITIONS)

    def test_what_numpy_refuses(self) -> None:
        for name, value in self.inputs.items():
            np.save(self.folder / name, value)
        for text, mode in product(REFUSED, ["interp", "jit", "jit-opt"]):
            with self.subTest(text, mode=mode):
                self.assertRaises(IndexError, evaluate, text, self.inputs)
                names = case_of(text, self.inputs, same_bits(0)).names
                loads = [f'var {name} = load("{name}.npy");' for name in names]
                result = prepare(main_of([*loads, f"print({text});"]), mode, self.folder)()
                self.assertEqual((result.returncode, result.stdout), (1, ""))
                self.assertIn(f"program.toy:{len(loads) + 2}:", result.stderr)
