// The operations that the tutorial does not have.

#ifndef TOY_TD
include "src/toy.td"
#endif

//===--- Arithmetic -----------------------------------------------------------------------===//

def Toy_SubOp : Toy_BinaryOp<"sub", "element-wise difference">;
def Toy_DivOp : Toy_BinaryOp<"div", "element-wise quotient">;
def Toy_RemOp : Toy_BinaryOp<"rem", "element-wise remainder, with the sign of the divisor">;
def Toy_PowOp : Toy_BinaryOp<"pow", "element-wise power">;
def Toy_MaximumOp : Toy_BinaryOp<"maximum", "the greater of each pair of elements">;
def Toy_MinimumOp : Toy_BinaryOp<"minimum", "the lesser of each pair of elements">;
def Toy_MatmulOp : Toy_BinaryOp<"matmul", "the product of matrices or vectors; leading axes are a batch">;

class Toy_UnaryOp<string mnemonic, string what> : Toy_Op<mnemonic, [Pure, ShapeInference]> {
  let summary = what;
  let arguments = (ins F64Tensor:$input);
  let results = (outs F64Tensor:$result);
  let assemblyFormat = "$input attr-dict `:` custom<UnaryTypes>(type($input), type($result))";
}

def Toy_NegOp : Toy_UnaryOp<"neg", "element-wise negation">;
def Toy_ExpOp : Toy_UnaryOp<"exp", "element-wise exponential">;
def Toy_LogOp : Toy_UnaryOp<"log", "element-wise natural logarithm">;
def Toy_SqrtOp : Toy_UnaryOp<"sqrt", "element-wise square root">;
def Toy_TanhOp : Toy_UnaryOp<"tanh", "element-wise hyperbolic tangent">;
def Toy_AbsOp : Toy_UnaryOp<"abs", "element-wise magnitude">;
def Toy_FloorOp : Toy_UnaryOp<"floor", "element-wise rounding down">;
def Toy_SinOp : Toy_UnaryOp<"sin", "element-wise sine">;
def Toy_CosOp : Toy_UnaryOp<"cos", "element-wise cosine">;

def Toy_CompareOp : Toy_Op<"compare", [Pure, ShapeInference]> {
  let summary = "1 where a pair of elements passes a test, and 0 elsewhere";
  let description = "The test is `lt`, `le`, `gt`, `ge`, `eq`, `ne`, `and` or `or`.";
  let arguments = (ins StrAttr:$predicate, F64Tensor:$lhs, F64Tensor:$rhs);
  let results = (outs F64Tensor:$result);
  let assemblyFormat = [{
    $predicate $lhs `,` $rhs attr-dict `:` custom<BinaryTypes>(type($lhs), type($rhs), type($result))
  }];
}

def Toy_WhereOp : Toy_Op<"where", [Pure, ShapeInference]> {
  let summary = "an element of the second operand where the first is not 0, and of the third elsewhere";
  let arguments = (ins F64Tensor:$condition, F64Tensor:$lhs, F64Tensor:$rhs);
  let results = (outs F64Tensor:$result);
  let assemblyFormat = "operands attr-dict `:` functional-type(operands, results)";
}

class Toy_ReductionOp<string mnemonic, string what> : Toy_Op<mnemonic, [Pure, ShapeInference]> {
  let summary = what # ", of all elements or along one axis";
  let arguments = (ins F64Tensor:$input, OptionalAttr<I64Attr>:$axis);
  let results = (outs F64Tensor:$result);
  let assemblyFormat = [{
    $input (`axis` $axis^)? attr-dict `:` custom<UnaryTypes>(type($input), type($result))
  }];
}

def Toy_SumOp : Toy_ReductionOp<"sum", "the sum">;
def Toy_MaxOp : Toy_ReductionOp<"max", "the greatest">;
def Toy_MinOp : Toy_ReductionOp<"min", "the least">;
def Toy_ArgmaxOp : Toy_ReductionOp<"argmax", "the index of the first greatest">;
def Toy_ArgminOp : Toy_ReductionOp<"argmin", "the index of the first least">;

def Toy_GradOp : Toy_Op<"grad", [DeclareOpInterfaceMethods<SymbolUserOpInterface>]> {
  let summary = "calls a function that gives a scalar, for its derivative by the first argument";
  let arguments = (ins FlatSymbolRefAttr:$callee, Variadic<Toy_Value>:$inputs);
  let results = (outs Toy_Value:$result);
  let assemblyFormat = "$callee `(` $inputs `)` attr-dict `:` functional-type($inputs, results)";
}

//===--- Making and arranging tensors -----------------------------------------------------===//

def Toy_RangeOp : Toy_Op<"range", [Pure, ShapeInference]> {
  let summary = "0, 1, 2 and so on";
  let results = (outs StaticShapeTensorOf<[F64]>:$result);
  let assemblyFormat = "attr-dict `:` type($result)";
}

def Toy_RandomOp : Toy_Op<"random", [Pure, ShapeInference]> {
  let summary = "numbers from 0 up to 1, which follow from a scalar seed";
  let arguments = (ins F64Tensor:$seed);
  let results = (outs StaticShapeTensorOf<[F64]>:$result);
  let assemblyFormat = "$seed attr-dict `:` type($seed) `->` type($result)";
}

def Toy_PermuteOp : Toy_Op<"permute", [Pure, ShapeInference]> {
  let summary = "puts the axes in another order: the result's axis `i` is the input's `axes[i]`";
  let arguments = (ins F64Tensor:$input, DenseI64ArrayAttr:$axes);
  let results = (outs F64Tensor:$result);
  let assemblyFormat = "$input $axes attr-dict `:` type($input) `->` type($result)";
}

def Toy_ConcatenateOp : Toy_Op<"concatenate", [Pure, ShapeInference]> {
  let summary = "joins tensors along an axis";
  let arguments = (ins Variadic<F64Tensor>:$parts, ConfinedAttr<I64Attr, [IntNonNegative]>:$axis);
  let results = (outs F64Tensor:$result);
  let assemblyFormat = "$parts `axis` $axis attr-dict `:` functional-type($parts, results)";
}

def Toy_BuiltinOp : Toy_Op<"builtin"> {
  let summary = "calls a built-in function whose meaning depends on static values";
  let description = [{
    As `toy.generic_call` is generic in shapes, this is generic in sizes, axes and the bounds of
    slices. Shape inference replaces it with ordinary operations. `extensions/builtin.rs` lists the functions.
  }];
  let arguments = (ins StrAttr:$callee, Variadic<F64Tensor>:$inputs);
  let results = (outs Optional<Toy_Value>:$output);
  let assemblyFormat = "$callee `(` $inputs `)` attr-dict `:` functional-type($inputs, results)";
}

//===--- Indexing -------------------------------------------------------------------------===//

def Toy_IndexOp : Toy_Op<"index", [Pure, ShapeInference]> {
  let summary = "some of a tensor's elements";
  let description = [{
    Each subscript goes with an axis, a size and a step. With size 0 it is an index or a tensor of
    them, which may count from the end, and the axis is dropped. With any other it is the start of a
    slice. A subscript that is out of range is clamped: to refuse it is the job of `toy.check`.
  }];
  let arguments = (ins F64Tensor:$input, Variadic<F64Tensor>:$subscripts,
                       DenseI64ArrayAttr:$sizes, DenseI64ArrayAttr:$steps);
  let results = (outs F64Tensor:$result);
  let assemblyFormat = [{
    $input `[` $subscripts `]` `sizes` $sizes `steps` $steps attr-dict `:` functional-type(operands, results)
  }];
}

def Toy_UpdateOp : Toy_Op<"update", [Pure, ShapeInference]> {
  let summary = "a tensor with a value written, or added, to the elements that `toy.index` would read";
  let arguments = (ins F64Tensor:$input, F64Tensor:$value, Variadic<F64Tensor>:$subscripts,
                       DenseI64ArrayAttr:$sizes, DenseI64ArrayAttr:$steps, UnitAttr:$add);
  let results = (outs F64Tensor:$result);
  let assemblyFormat = [{
    $input `[` $subscripts `]` `sizes` $sizes `steps` $steps (`add` $add^):(`=`)? $value attr-dict
    `:` functional-type(operands, results)
  }];
}

def Toy_CheckOp : Toy_Op<"check", [MemoryEffects<[MemRead, MemWrite]>]> {
  let summary = "stops the program unless each element is fit for a use";
  let description = [{
    The use is `"index"` with the size of the axis; `"start"` with that, and the least and the greatest
    start of the slice; `"seed"`; or `"bound"` or `"step"`, of a loop. After lowering it takes one number.
  }];
  let arguments = (ins StrAttr:$purpose, AnyTypeOf<[F64Tensor, F64]>:$input, DenseI64ArrayAttr:$limits);
  let assemblyFormat = "$purpose $input $limits attr-dict `:` type($input)";
}

//===--- Variables and control flow -------------------------------------------------------===//

def Toy_StructMakeOp : Toy_Op<"struct_make", [Pure, ShapeInference]> {
  let summary = "a struct of computed values";
  let arguments = (ins Variadic<Toy_Value>:$fields);
  let results = (outs Toy_StructType:$result);
  let assemblyFormat = "$fields attr-dict `:` functional-type($fields, $result)";
  let hasFolder = 1;
}

def Toy_AssignOp : Toy_Op<"assign", [Pure, ShapeInference]> {
  let summary = "a variable's new value, which must have the shape of its old one";
  let arguments = (ins Toy_Value:$old, Toy_Value:$value);
  let results = (outs Toy_Value:$result);
  let assemblyFormat = [{
    $old `=` $value attr-dict `:` custom<BinaryTypes>(type($old), type($value), type($result))
  }];
  let hasFolder = 1;
}

def Toy_ForOp : Toy_Op<"for", [LoopLikeOpInterface, RecursiveMemoryEffects, RecursivelySpeculatable]> {
  let summary = "a counted loop";
  let description = [{
    The body's arguments are the counter, a scalar, and the values that the loop carries. Those
    start as the operands, are renewed by `toy.yield`, and end as the results.
  }];
  let arguments = (ins ConfinedAttr<I64Attr, [IntNonNegative]>:$count, Variadic<Toy_Value>:$inputs);
  let results = (outs Variadic<Toy_Value>:$outputs);
  let regions = (region SizedRegion<1>:$body);
  let hasCustomAssemblyFormat = 1;
  let extraClassDeclaration = "SmallVector<Region *> getLoopRegions() { return {&getBody()}; }";
}

def Toy_RepeatOp : Toy_Op<"repeat", [RecursiveMemoryEffects]> {
  let summary = "`toy.for`, with a scalar as its count";
  let arguments = (ins F64Tensor:$count, Variadic<Toy_Value>:$inputs);
  let results = (outs Variadic<Toy_Value>:$outputs);
  let regions = (region SizedRegion<1>:$body);
  let assemblyFormat = "$count `(` $inputs `)` `:` functional-type(operands, results) $body attr-dict";
}

def Toy_WhileOp : Toy_Op<"while"> {
  let summary = "a loop that goes on while a condition holds";
  let description = [{
    Both regions take the values that the loop carries. The first yields the condition, and the second
    their next values. It may never end, so it counts as having effects, and stays even if nothing uses it.
  }];
  let arguments = (ins Variadic<Toy_Value>:$inputs);
  let results = (outs Variadic<Toy_Value>:$outputs);
  let regions = (region SizedRegion<1>:$condition, SizedRegion<1>:$body);
  let assemblyFormat = "`(` $inputs `)` `:` functional-type(operands, results) $condition `do` $body attr-dict";
}

def Toy_IfOp : Toy_Op<"if", [RecursiveMemoryEffects, RecursivelySpeculatable]> {
  let summary = "runs the first region unless the condition's one element is 0, and otherwise the second";
  let arguments = (ins F64Tensor:$condition);
  let results = (outs Variadic<Toy_Value>:$outputs);
  let regions = (region SizedRegion<1>:$consequent, SizedRegion<1>:$alternative);
  let assemblyFormat = "$condition `:` functional-type(operands, results) $consequent `else` $alternative attr-dict";
}

def Toy_YieldOp : Toy_Op<"yield", [Pure, ParentOneOf<["ForOp", "RepeatOp", "WhileOp", "IfOp"]>, Terminator]> {
  let summary = "ends a branch, or one round of a loop";
  let arguments = (ins Variadic<Toy_Value>:$values);
  let assemblyFormat = "($values^ `:` type($values))? attr-dict";
}

//===--- Printing and files ---------------------------------------------------------------===//

def Toy_ShowOp : Toy_Op<"show", [MemoryEffects<[MemRead, MemWrite]>]> {
  let summary = "prints strings and tensors or, after lowering, buffers and numbers; each `unit` stands for an operand";
  let arguments = (ins ArrayAttr:$items, Arg<Variadic<AnyTypeOf<[F64Tensor, F64MemRef, F64]>>, "what to print", [MemRead]>:$inputs,
                       OptionalAttr<I64Attr>:$digits);
  let assemblyFormat = "$items `(` $inputs `)` (`digits` $digits^)? attr-dict (`:` type($inputs)^)?";
}

def Toy_LoadOp : Toy_Op<"load", [MemoryEffects<[MemRead, MemWrite]>]> {
  let summary = "reads a NumPy file, which must have the result's shape";
  let arguments = (ins StrAttr:$path);
  let results = (outs F64Tensor:$result);
  let assemblyFormat = "$path attr-dict `:` type($result)";
}

def Toy_LoadIntoOp : Toy_Op<"load_into", [MemoryEffects<[MemRead, MemWrite]>]> {
  let summary = "what `toy.load` is lowered to: reads a NumPy file into a buffer";
  let arguments = (ins StrAttr:$path, Arg<F64MemRef, "where to put it", [MemWrite]>:$buffer);
  let assemblyFormat = "$path `,` $buffer attr-dict `:` type($buffer)";
}

def Toy_SaveOp : Toy_Op<"save", [MemoryEffects<[MemRead, MemWrite]>]> {
  let summary = "writes a tensor or, after lowering, a buffer to a NumPy file";
  let arguments = (ins StrAttr:$path, Arg<AnyTypeOf<[F64Tensor, F64MemRef]>, "what to save", [MemRead]>:$input);
  let assemblyFormat = "$path `,` $input attr-dict `:` type($input)";
}
