"""The whole workloads. Toy's side of each is in workloads/, and NumPy's and JAX's are here.

All use the same algorithm. Where NumPy or JAX has a faster idiom for a step, it gets that.
"""

# The `xp` functions take either library's module and arrays, which have no type in common.
# ruff: noqa: ANN401

from dataclasses import dataclass, replace
from math import pi, prod, sqrt
from typing import Any

import numpy as np
from suite import Array, Kernel, Shape, definitions, matmul, repeat


@dataclass
class Workload:
    kernel: Kernel
    # The arithmetic that it needs. A multiply-add is two operations, and `exp` or `/` only one.
    operations: int
    # How many numbers it must read or write, and how many times it must go through them.
    numbers: int
    passes: int = 1


def program(name: str) -> str:
    return definitions(f"bench/workloads/{name}.toy") + "\n"


def softmax(xp: Any, x: Any) -> Any:
    e = xp.exp(x - x.max(axis=-1, keepdims=True))
    return e / e.sum(axis=-1, keepdims=True)


def attend(xp: Any, q: Any, k: Any, v: Any) -> Any:
    return softmax(xp, q @ k.swapaxes(-1, -2) / sqrt(q.shape[-1])) @ v


def attend_in_place(out: Array, q: Array, k: Array, v: Array) -> None:
    scores = q @ k.T
    scores /= sqrt(q.shape[-1])
    scores -= scores.max(axis=-1, keepdims=True)
    np.exp(scores, out=scores)
    scores /= scores.sum(axis=-1, keepdims=True)
    np.matmul(scores, v, out=out)


def attention(tokens: int, width: int) -> Workload:
    kernel = Kernel(
        f"attention {tokens}x{width}",
        dict.fromkeys("qkv", (tokens, width)),
        "return attention(q, k, v);",
        attend,
        attend_in_place,
        program("attention"),
    )
    return Workload(kernel, tokens**2 * (4 * width + 6), 4 * tokens * width)


def attention_by_heads(heads: int, tokens: int, width: int) -> Workload:
    def split(x: Any) -> Any:
        return x.reshape(tokens, heads, width).swapaxes(0, 1)

    def idiomatic(xp: Any, q: Any, k: Any, v: Any) -> Any:
        return attend(xp, split(q), split(k), split(v)).swapaxes(0, 1).reshape(tokens, -1)

    def in_place(*arrays: Array) -> None:
        for head in zip(*map(split, arrays), strict=True):
            attend_in_place(*head)

    kernel = Kernel(
        f"heads of attention {heads}x{tokens}x{width}",
        dict.fromkeys("qkv", (tokens, heads * width)),
        f"return attention_by_heads(q, k, v, {heads});",
        idiomatic,
        in_place,
        program("attention"),
    )
    return Workload(kernel, heads * tokens**2 * (4 * width + 6), 4 * heads * tokens * width)


def normalise(xp: Any, x: Any, gain: Any, bias: Any) -> Any:
    centred = x - x.mean(axis=-1, keepdims=True)
    return centred / xp.sqrt((centred**2).mean(axis=-1, keepdims=True) + 1e-5) * gain + bias


def layer_norm(rows: int, width: int) -> Workload:
    def in_place(out: Array, x: Array, gain: Array, bias: Array) -> None:
        np.subtract(x, x.mean(axis=1, keepdims=True), out=out)
        out /= np.sqrt(np.vecdot(out, out)[:, None] / width + 1e-5)
        out *= gain
        out += bias

    kernel = Kernel(
        f"layer norm {rows}x{width}",
        {"x": (rows, width), "gain": (width,), "bias": (width,)},
        "return layer_norm(x, gain, bias);",
        normalise,
        in_place,
        program("layer-norm"),
    )
    return Workload(kernel, 7 * rows * width, 2 * rows * width)


def forces(bodies: int) -> Workload:
    def idiomatic(xp: Any, positions: Any, masses: Any) -> Any:
        offsets = positions - positions[:, None]
        squares = (offsets**2).sum(axis=2) + 0.01
        pulls = masses / (squares * xp.sqrt(squares))
        return (offsets * pulls[:, :, None]).sum(axis=1)

    def in_place(out: Array, positions: Array, masses: Array) -> None:
        # NumPy's loops are slow along an axis of three, so that goes first.
        coordinates = positions.T.copy()
        offsets = coordinates[:, None] - coordinates[:, :, None]
        squares = np.einsum("cij,cij->ij", offsets, offsets)
        squares += 0.01
        squares *= np.sqrt(squares)
        np.vecdot(offsets, np.divide(masses, squares, out=squares), out=out.T)

    def adjust(positions: Array, masses: Array) -> None:
        masses += 1

    kernel = Kernel(
        f"all-pairs forces {bodies}",
        {"positions": (bodies, 3), "masses": (bodies,)},
        "return accelerations(positions, masses);",
        idiomatic,
        in_place,
        program("forces"),
        adjust=adjust,
    )
    return Workload(kernel, 18 * bodies**2, 7 * bodies)


def gram(rows: int, columns: int) -> Workload:
    def in_place(out: Array, a: Array) -> None:
        np.matmul(a.T, a, out=out)

    kernel = Kernel(
        f"transpose(a) @ a {rows}x{columns}",
        {"a": (rows, columns)},
        "return transpose(a) @ a;",
        lambda xp, a: a.T @ a,
        in_place,
    )
    # The result is symmetric, so only a triangle of it need be computed. NumPy knows that.
    return Workload(kernel, rows * columns * (columns + 1), (rows + columns) * columns)


def gelu(xp: Any, x: Any) -> Any:
    return x / 2 * (1 + xp.tanh(sqrt(2 / pi) * (x + 0.044715 * x * x * x)))


def scale_weights(*weights: Array) -> None:
    """Keeps each layer's outputs about as large as its inputs, as a network's first weights do."""
    for weight in weights:
        weight *= sqrt(12 / weight.shape[-2])


def two_layers(rows: int, width: int, hidden: int) -> Workload:
    def in_place(out: Array, x: Array, w1: Array, b1: Array, w2: Array, b2: Array) -> None:
        wide = x @ w1
        wide += b1
        gate = wide * wide
        gate *= 0.044715 * sqrt(2 / pi)
        gate += sqrt(2 / pi)
        gate *= wide
        np.tanh(gate, out=gate)
        gate += 1
        gate *= wide
        gate /= 2
        np.matmul(gate, w2, out=out)
        out += b2

    first: dict[str, Shape] = {"x": (rows, width), "w1": (width, hidden), "b1": (hidden,)}
    kernel = Kernel(
        f"two layers with GELU {rows}x{width}x{hidden}",
        first | {"w2": (hidden, width), "b2": (width,)},
        "return two_layers(x, w1, b1, w2, b2);",
        lambda xp, x, w1, b1, w2, b2: gelu(xp, x @ w1 + b1) @ w2 + b2,
        in_place,
        program("two-layers"),
        adjust=lambda x, w1, b1, w2, b2: scale_weights(w1, w2),
    )
    return Workload(kernel, rows * hidden * (4 * width + 10), 2 * width * (rows + hidden))


def product(rows: int, inner: int, columns: int) -> Workload:
    kernel = replace(matmul(rows, inner, columns), name=f"product {rows}x{inner}x{columns}")
    return Workload(kernel, 2 * rows * inner * columns, (rows + columns) * inner + rows * columns)


def products(batch: int, rows: int, inner: int, columns: int) -> Workload:
    one = product(rows, inner, columns)
    kernel = replace(
        one.kernel,
        name=f"batch of products {batch}x{rows}x{inner}x{columns}",
        parameters={"a": (batch, rows, inner), "b": (batch, inner, columns)},
    )
    return Workload(kernel, batch * one.operations, batch * one.numbers)


def stencil(rows: int, columns: int, steps: int) -> Workload:
    def change(u: Any) -> Any:
        around = u[:-2, 1:-1] + u[2:, 1:-1] + u[1:-1, :-2] + u[1:-1, 2:]
        return 0.2 * (around - 4 * u[1:-1, 1:-1])

    def idiomatic(xp: Any, u: Any) -> Any:
        if xp is not np:
            # XLA is several times as fast with `pad` as with `u.at[1:-1, 1:-1]`.
            return repeat(xp, steps, lambda u: u + xp.pad(change(u), 1), u)
        u = u.copy()
        for _ in range(steps):
            u[1:-1, 1:-1] += change(u)
        return u

    kernel = Kernel(
        f"stencil {rows}x{columns}, {steps} steps",
        {"u": (rows, columns)},
        f"return diffuse(u, {steps});",
        idiomatic,
        prelude=program("stencil"),
    )
    return Workload(kernel, 7 * steps * rows * columns, 2 * rows * columns, steps)


def k_means(count: int, width: int, k: int, steps: int) -> Workload:
    def idiomatic(xp: Any, points: Any) -> Any:
        def step(centres: Any) -> Any:
            labels = ((centres**2).sum(axis=1) - 2 * (points @ centres.T)).argmin(axis=1)
            if xp is np:
                totals = np.stack([np.bincount(labels, column, k) for column in points.T], axis=1)
                counts = np.bincount(labels, minlength=k)
            else:
                totals = xp.zeros((k, width)).at[labels].add(points)
                counts = xp.bincount(labels, length=k)
            return totals / xp.maximum(counts, 1)[:, None]

        return repeat(xp, steps, step, points[:k])

    kernel = Kernel(
        f"k-means {count}x{width}x{k}, {steps} steps",
        {"points": (count, width)},
        f"return kmeans(points, {k}, {steps});",
        idiomatic,
        prelude=program("k-means"),
    )
    return Workload(kernel, steps * count * (k * (2 * width + 3) + width), count * width, steps)


def conjugate_gradients(size: int, steps: int) -> Workload:
    def idiomatic(xp: Any, a: Any, b: Any) -> Any:
        def step(state: tuple[Any, ...]) -> tuple[Any, ...]:
            x, r, direction = state
            image = a @ direction
            before = r @ r
            distance = before / (direction @ image)
            r = r - distance * image
            return x + distance * direction, r, r + r @ r / before * direction

        return repeat(xp, steps, step, (xp.zeros(size), b, b))[0]

    def adjust(a: Array, b: Array) -> None:
        # The condition number is then about 10.
        a += a.T.copy()
        a[np.diag_indices(size)] += sqrt(size)

    kernel = Kernel(
        f"conjugate gradients {size}, {steps} steps",
        {"a": (size, size), "b": (size,)},
        f"return solve(a, b, {steps});",
        idiomatic,
        prelude=program("conjugate-gradients"),
        adjust=adjust,
    )
    return Workload(kernel, 2 * steps * size**2, size**2, steps)


def training_step(samples: int, features: int, hidden: int, classes: int) -> Workload:
    rate = 0.1

    def slopes_by_hand(network: tuple[Array, ...], x: Array, y: Array) -> tuple[Array, ...]:
        w1, b1, w2, b2 = network
        middle = np.tanh(x @ w1 + b1)
        error = (softmax(np, middle @ w2 + b2) - y) / samples
        middle_error = (error @ w2.T) * (1 - middle * middle)
        return x.T @ middle_error, middle_error.sum(axis=0), middle.T @ error, error.sum(axis=0)

    def slopes_by_jax(network: tuple[Any, ...], x: Any, y: Any) -> Any:
        import jax

        def loss(network: tuple[Any, ...]) -> Any:
            w1, b1, w2, b2 = network
            return -(y * jax.nn.log_softmax(jax.numpy.tanh(x @ w1 + b1) @ w2 + b2)).sum() / samples

        return jax.grad(loss)(network)

    def idiomatic(xp: Any, x: Any, y: Any, *network: Any) -> Any:
        slopes = (slopes_by_hand if xp is np else slopes_by_jax)(network, x, y)
        return tuple(each - rate * slope for each, slope in zip(network, slopes, strict=True))

    def adjust(x: Array, y: Array, w1: Array, b1: Array, w2: Array, b2: Array) -> None:
        y[:] = y == y.max(axis=1, keepdims=True)
        scale_weights(w1, w2)

    data: dict[str, Shape] = {"x": (samples, features), "y": (samples, classes)}
    kernel = Kernel(
        f"training step {samples}x{features}x{hidden}x{classes}",
        data
        | {"w1": (features, hidden), "b1": (hidden,), "w2": (hidden, classes), "b2": (classes,)},
        f"Network net = {{w1, b1, w2, b2}};\n  return descend(net, x, y, {rate});",
        idiomatic,
        prelude=program("training-step"),
        adjust=adjust,
    )
    operations = samples * hidden * (4 * features + 6 * classes)
    return Workload(kernel, operations, (samples + 2 * hidden) * (features + classes))


def gpt2_parts(layers: int, width: int) -> dict[str, Shape]:
    """The shape of the weight of each `Affine` in the `Model` of gpt2.toy."""
    return {
        "norm1": (layers, width),
        "qkv": (layers, width, 3 * width),
        "mix": (layers, width, width),
        "norm2": (layers, width),
        "widen": (layers, width, 4 * width),
        "narrow": (layers, 4 * width, width),
        "last_norm": (1, width),
    }


def gpt2(layers: int, heads: int, vocabulary: int, context: int) -> Workload:
    """Reads one more token, and returns the logits of the next. The cache is nearly full."""
    head_size, token, at = 64, vocabulary // 2, context - 2
    width = heads * head_size
    cache = (layers, heads, context, head_size)
    parts = gpt2_parts(layers, width)
    parameters: dict[str, Shape] = {"token": (1,), "at": (1,), "keys": cache, "values": cache}
    parameters |= {"words": (vocabulary, width), "positions": (context, width)}
    for name, shape in parts.items():
        parameters |= {name: shape, f"{name}_bias": (shape[0], shape[-1])}

    def adjust(tokens: Array, ats: Array, *others: Array) -> None:
        tokens[0], ats[0] = token, at
        scale_weights(*(each for each in others if each.ndim == 3))

    def arrange(tokens: Array, ats: Array, *others: Array) -> list[Any]:
        # Each layer has arrays of its own, since XLA would copy a slice of a stack.
        keys, values, words, positions, *stacks, gain, bias = others
        by_layer = list(zip(keys.copy(), values.copy(), *stacks, strict=True))
        return [np.int64(tokens[0]), np.int64(ats[0]), words, positions, by_layer, gain[0], bias[0]]

    def attend_to_cache(xp: Any, at: Any, keys: Any, values: Any, qkv: Any) -> Any:
        q, k, v = qkv.reshape(3, heads, head_size)
        if xp is np:
            keys[:, at], values[:, at] = k, v
            return attend(np, q[:, None], keys[:, : at + 1], values[:, : at + 1]).ravel()
        scores = xp.einsum("hd,htd->ht", q, keys.at[:, at].set(k)) / sqrt(head_size)
        weights = softmax(xp, xp.where(xp.arange(context) <= at, scores, -xp.inf))
        return xp.einsum("ht,htd->hd", weights, values.at[:, at].set(v)).ravel()

    def idiomatic(xp: Any, token: Any, at: Any, *model: Any) -> Any:
        words, positions, by_layer, *last_norm = model
        x = words[token] + positions[at]
        for keys, values, *weights in by_layer:
            norm1, qkv, mix, norm2, widen, narrow = zip(weights[::2], weights[1::2], strict=True)
            projected = normalise(xp, x, *norm1) @ qkv[0] + qkv[1]
            x = x + (attend_to_cache(xp, at, keys, values, projected) @ mix[0] + mix[1])
            wide = gelu(xp, normalise(xp, x, *norm2) @ widen[0] + widen[1])
            x = x + (wide @ narrow[0] + narrow[1])
        return words @ normalise(xp, x, *last_norm)

    affines = ", ".join(f"{{{name}, {name}_bias}}" for name in parts)
    body = f"""Model m = {{words, positions, {affines}}};
  State s = {{keys, values, zeros({vocabulary})}};
  s = read(m, s, token, at[0]);
  return s.logits;"""
    kernel = Kernel(
        f"GPT-2 a token {layers}x{width}x{vocabulary}",
        parameters,
        body,
        idiomatic,
        prelude=definitions("examples/gpt2/gpt2.toy"),
        adjust=adjust,
        arrange=arrange,
    )
    numbers = sum(map(prod, parameters.values()))
    return Workload(kernel, 2 * numbers, numbers)


def gather(rows: int, width: int, bags: int, each: int) -> Workload:
    """An embedding bag: the sums of some rows of a table."""

    def adjust(table: Array, ids: Array) -> None:
        np.floor((ids + 0.5) * rows, out=ids)

    def idiomatic(xp: Any, table: Any, ids: Any) -> Any:
        # XLA stores all of `table[ids]` before it sums that, but fuses a sum of smaller gathers.
        return table[ids].sum(axis=1) if xp is np else sum(table[column] for column in ids.T)

    def in_place(out: Array, table: Array, ids: Any) -> None:
        np.take(table, ids[:, 0], axis=0, out=out)
        for column in ids.T[1:]:
            out += table.take(column, axis=0)

    kernel = Kernel(
        f"gather {bags}x{each} rows of {rows}x{width}",
        {"table": (rows, width), "ids": (bags, each)},
        "return sum(table[ids], axis=1);",
        idiomatic,
        in_place,
        adjust=adjust,
        arrange=lambda table, ids: [table, ids.astype(np.int64)],
    )
    different_rows = round(rows * (1 - (1 - 1 / rows) ** (bags * each)))
    return Workload(kernel, bags * each * width, (different_rows + bags) * width + bags * each)


# Each in a round size and in an awkward one. The first GPT-2 has the shapes of DistilGPT2.
WORKLOADS = [
    attention(1024, 64),
    attention(1201, 71),
    attention_by_heads(12, 512, 64),
    attention_by_heads(7, 397, 45),
    layer_norm(4096, 768),
    layer_norm(3001, 1003),
    forces(2000),
    forces(1531),
    gram(20000, 200),
    gram(15013, 173),
    two_layers(256, 768, 3072),
    two_layers(201, 701, 2803),
    product(2048, 2048, 2048),
    product(1531, 1999, 1777),
    products(64, 64, 64, 64),
    products(53, 67, 61, 71),
    stencil(1024, 1024, 16),
    stencil(1001, 703, 15),
    k_means(16384, 32, 16, 8),
    k_means(15013, 13, 23, 7),
    conjugate_gradients(2048, 16),
    conjugate_gradients(1201, 15),
    training_step(256, 784, 256, 10),
    training_step(301, 611, 173, 13),
    gpt2(6, 12, 50257, 128),
    gpt2(5, 7, 10007, 77),
    gather(65536, 64, 4096, 16),
    gather(50257, 51, 3001, 23),
]
