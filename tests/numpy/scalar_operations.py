"""Plain MLIR that applies each operation of `arith` and `math` to a tensor of one type."""

COUNT = 130
BITS = {"i1": 1, "i32": 32, "i64": 64, "f32": 32, "f64": 64}

# The text of an operation on `%x` and `%y`, and the type of its result.
Operation = tuple[str, str]


def each(names: str, form: str, result: str) -> list[Operation]:
    return [(form.format(name), result) for name in names.split()]


def of_floats(ty: str) -> list[Operation]:
    binary = "addf subf mulf divf remf maximumf minimumf maxnumf minnumf"
    tests = "oeq one olt ole ogt oge ord ueq une ult ule ugt uge uno"
    other, resize = ("f64", "extf") if ty == "f32" else ("f32", "truncf")
    return [
        *each(binary, f"arith.{{}} %x, %y : {ty}", ty),
        *each(tests, f"arith.cmpf {{}}, %x, %y : {ty}", "i1"),
        *each("arith.negf math.absf math.ceil math.floor math.roundeven", f"{{}} %x : {ty}", ty),
        *each("sqrt rsqrt", f"math.{{}} %y : {ty}", ty),
        (f"math.copysign %y, %x : {ty}", ty),
        (f"math.fma %x, %y, %x : {ty}", ty),
        (f"arith.{resize} %x : {ty} to {other}", other),
        (f"arith.bitcast %x : {ty} to i{BITS[ty]}", f"i{BITS[ty]}"),
        *each("fptosi fptoui", f"arith.{{}} %y : {ty} to i32", "i32"),
        *each("fptosi fptoui", f"arith.{{}} %y : {ty} to i64", "i64"),
    ]


def of_integers(ty: str) -> list[Operation]:
    binary = "addi subi muli andi ori xori maxsi minsi maxui minui"
    if ty != "i1":
        binary += " divsi divui remsi remui shli shrsi shrui"
    operations = [
        *each(binary, f"arith.{{}} %x, %y : {ty}", ty),
        *each("eq ne slt sle sgt sge ult ule ugt uge", f"arith.cmpi {{}}, %x, %y : {ty}", "i1"),
        *each("sitofp uitofp", f"arith.{{}} %x : {ty} to f32", "f32"),
        *each("sitofp uitofp", f"arith.{{}} %x : {ty} to f64", "f64"),
        *each("index_cast index_castui", f"arith.{{}} %x : {ty} to index", "index"),
    ]
    for other in ["i1", "i32", "i64"]:
        names = "extsi extui" if BITS[other] > BITS[ty] else "trunci" if other != ty else ""
        operations += each(names, f"arith.{{}} %x : {ty} to {other}", other)
    return operations


BY_TYPE = {ty: of_floats(ty) if ty[0] == "f" else of_integers(ty) for ty in BITS}


def operand(name: str, ty: str) -> str:
    if ty[0] == "f":
        return f"""%{name}1 = arith.sitofp %{name}0 : i64 to {ty}
            %{name}2 = arith.constant 0.25 : {ty}
            %{name} = arith.mulf %{name}1, %{name}2 : {ty}"""
    return f"%{name} = arith.{'bitcast' if ty == 'i64' else 'trunci'} %{name}0 : i64 to {ty}"


def program(ty: str, operations: list[Operation]) -> str:
    """`%x` has both signs, and `%y` is from 1 to 13, or a quarter of that."""
    inputs = f"tensor<{COUNT}xi64>"
    lines = [
        f"%xs = arith.constant dense<{[n * 7 % 41 - 20 for n in range(COUNT)]}> : {inputs}",
        f"%ys = arith.constant dense<{[n % 13 + 1 for n in range(COUNT)]}> : {inputs}",
    ]
    types = []
    for number, (text, result) in enumerate(operations):
        widen = {"i1": "extui", "index": "index_cast"}.get(result, "bitcast")
        stored = f"i{BITS[result]}" if widen == "bitcast" else "i64"
        types.append(f"tensor<{COUNT}x{stored}>")
        lines.append(f"""%e{number} = tensor.empty() : {types[-1]}
          %r{number} = linalg.map ins(%xs, %ys : {inputs}, {inputs}) outs(%e{number} : {types[-1]})
          (%x0: i64, %y0: i64, %old: {stored}) {{
            {operand("x", ty)}
            {operand("y", ty)}
            %z = {text}
            %bits = arith.{widen} %z : {result} to {stored}
            linalg.yield %bits : {stored}
          }}""")
    results = ", ".join(f"%r{number}" for number in range(len(types)))
    lines.append(f"return {results} : {', '.join(types)}")
    return f"func.func @main() -> ({', '.join(types)}) {{\n" + "\n".join(lines) + "\n}\n"
