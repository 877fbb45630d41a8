"""What `print` writes, against Python's formats, and what an export gives to NumPy."""

import ctypes

import numpy as np
from cases import SPECIAL, CaseTest
from harness import MODES, TOYC, Array, execute, main_of, output_of, prepare
from numpy.typing import ArrayLike
from references import printed

EXPORTS = """
struct Span { var low; var high; }
struct Summary { var mean; Span span; var centred; var again; }

export def summarise(x<3, 4>, scale<>) {
  var centred = (x - mean(x)) * scale;
  Summary s = {mean(x), {min(x, axis=0), max(x, axis=1)}, centred, centred};
  return s;
}

export def order(a<2>, b<2>) {
  Span s = {a, b};
  if a[0] <= b[0] { return s; }
  s.low = b;
  s.high = a;
  return s;
}
"""


class Output(CaseTest):
    def verify_prints(self, statements: list[str], expected: str) -> None:
        for mode in MODES:
            with self.subTest(mode=mode):
                found = output_of(prepare(main_of(statements), mode, self.folder)())
                self.assertEqual(found.split(" "), expected.split(" "))

    def test_digits(self) -> None:
        any_double = np.frombuffer(self.random.bytes(8 * 300), dtype=np.float64)
        # Ties, and where rounding changes the exponent, and with it perhaps the notation.
        edges = [0.5, 1.5, 2.5, 0.125, 9.5, 99.5, 999999.5, 0.00009999995, 123456, 1234567]
        ordinary = self.normal((300,)) * 10 ** self.random.uniform(-7, 20, 300)
        a = np.concatenate([SPECIAL, edges, 10.0 ** np.arange(-7, 24), ordinary, any_double])
        np.save(self.folder / "a.npy", a)
        counts = [1, 2, 3, 6, 15, 16, 17, 18, 40, 100]
        self.verify_prints(
            ['var a = load("a.npy");', *(f"print(a, digits={n});" for n in counts)],
            "".join(printed(a, digits=n) for n in counts),
        )

    def test_strings_and_scalars_share_a_line(self) -> None:
        x, v, m = 1 / 3, [1.5, -2], [[1, 2], [3, 4]]
        prints = {
            '"loss", x, 2': printed("loss", x, 2),
            '"only words"': printed("only words"),
            '"100%d \\n é", x,': printed("100%d \\n é", x),
            '"", x': printed("", x),
            "x, x": printed(x, x),
            '"v", v, "then", x, m, x': printed("v", v, "then", x, m, x),
            "v, m": printed(v, m),
            "[x], x": printed([x], x),
            '"x", x, v, digits=17': printed("x", x, v, digits=17),
            "m, digits=size(v)": printed(m, digits=2),
        }
        values = [f"var x = 1 / 3; var v = {v}; var m = {m};"]
        statements = [f"print({arguments});" for arguments in prints]
        self.verify_prints(values + statements, "".join(prints.values()))

    def test_an_export_returns_a_struct_through_pointers(self) -> None:
        (self.folder / "exports.toy").write_text(EXPORTS)
        x, first, second = self.normal((3, 4)), np.array([1.0, 9]), np.array([2.0, 0])
        centred = (x - x.mean()) * 2.5
        calls: list[tuple[str, list[Array | float], list[ArrayLike]]] = [
            ("summarise", [x, 2.5], [x.mean(), x.min(0), x.max(1), centred, centred]),
            ("order", [first, second], [first, second]),
            ("order", [second, first], [first, second]),
        ]
        for name, flags in [("plain.so", []), ("optimised.so", ["-opt"])]:
            command = [TOYC, "exports.toy", "-emit=shared", "-o", name, *flags]
            output_of(execute([*map(str, command)], self.folder))
            library = ctypes.CDLL(str(self.folder / name))
            for function, inputs, expected in calls:
                results = [np.full(np.shape(field), np.nan) for field in expected]
                arguments = [
                    each.ctypes if isinstance(each, np.ndarray) else ctypes.c_double(each)
                    for each in [*inputs, *results]
                ]
                library[function](*arguments)
                for found, field in zip(results, expected, strict=True):
                    with self.subTest(function, library=name):
                        np.testing.assert_allclose(found, np.array(field), rtol=0, atol=1e-14)
