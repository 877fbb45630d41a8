// The toy dialect. `mlir-tblgen` turns this file into the C++ that registers, parses and prints
// the operations, and `melior::dialect!` turns it into typed Rust builders. Each method that MLIR
// asks of an operation is forwarded to Rust. `extensions.td` has the operations that the tutorial lacks.

#ifndef TOY_TD
#define TOY_TD

include "mlir/IR/AttrTypeBase.td"
include "mlir/IR/OpBase.td"
include "mlir/IR/SymbolInterfaces.td"
include "mlir/Interfaces/CallInterfaces.td"
include "mlir/Interfaces/CastInterfaces.td"
include "mlir/Interfaces/ControlFlowInterfaces.td"
include "mlir/Interfaces/FunctionInterfaces.td"
include "mlir/Interfaces/LoopLikeInterface.td"
include "mlir/Interfaces/SideEffectInterfaces.td"

def Toy_Dialect : Dialect {
  let name = "toy";
  let summary = "Immutable tensors of f64, and structs of them";
  let description = [{
    The operations of the Toy language. Until shapes are inferred, `tensor<*xf64>` is the type of
    any value about which nothing is known yet.
  }];
  let cppNamespace = "::toy";
  let useDefaultTypePrinterParser = 1;
  let hasConstantMaterializer = 1;
  // For the rules of `patterns.td`.
  let hasCanonicalizer = 1;
}

// Every operation is verified by `verify.rs`. One that sets `hasFolder` is also folded by
// `folders.rs`, and one that sets `hasCanonicalizer` gets its patterns from `patterns.rs`.
class Toy_Op<string mnemonic, list<Trait> traits = []> : Op<Toy_Dialect, mnemonic, traits> {
  let hasVerifier = 1;
  let extraClassDefinition = [{
    LogicalResult $cppClass::verify() { return verifyInRust(*this); }
  }] # !if(hasFolder, [{
    OpFoldResult $cppClass::fold(FoldAdaptor constants) { return foldInRust(*this, constants.getOperands()); }
  }], "") # !if(hasCanonicalizer, [{
    void $cppClass::getCanonicalizationPatterns(RewritePatternSet &set, MLIRContext *) {
      addRustPatterns(set, getOperationName());
    }
  }], "");
}

//===--- Chapter 4: the interface for shape inference -------------------------------------===//

def ShapeInference : OpInterface<"ShapeInferenceOpInterface"> {
  let cppNamespace = "::toy";
  let description = [{
    An operation whose one result has a type that follows from those of its operands.
  }];
  let methods = [
    InterfaceMethod<"Puts that type, or the reason why there is none, in `answer`; see `shapes.rs`.",
                    "void", "inferResultType", (ins "void *":$answer),
                    [{ toyInferResultType(wrap($_op.getOperation()), answer); }]>
  ];
}

//===--- Chapter 7: the struct type -------------------------------------------------------===//

def Toy_StructType : TypeDef<Toy_Dialect, "Struct"> {
  let mnemonic = "struct";
  let summary = "struct";
  let parameters = (ins ArrayRefParameter<"::mlir::Type">:$fields);
  let assemblyFormat = "`<` $fields `>`";
  let genVerifyDecl = 1;
}

def Toy_Value : AnyTypeOf<[F64Tensor, Toy_StructType]>;

//===--- Chapter 2: tensors and functions -------------------------------------------------===//

def Toy_ConstantOp : Toy_Op<"constant", [ConstantLike, Pure, ShapeInference]> {
  let summary = "a literal";
  let arguments = (ins F64ElementsAttr:$value);
  let results = (outs F64Tensor:$result);
  let assemblyFormat = "attr-dict custom<Elements>($value, type($result))";
  let hasFolder = 1;
  let hasCanonicalizer = 1;
}

class Toy_BinaryOp<string mnemonic, string what> : Toy_Op<mnemonic, [Pure, ShapeInference]> {
  let summary = what;
  let arguments = (ins F64Tensor:$lhs, F64Tensor:$rhs);
  let results = (outs F64Tensor:$result);
  let assemblyFormat = [{
    $lhs `,` $rhs attr-dict `:` custom<BinaryTypes>(type($lhs), type($rhs), type($result))
  }];
}

def Toy_AddOp : Toy_BinaryOp<"add", "element-wise sum">;
def Toy_MulOp : Toy_BinaryOp<"mul", "element-wise product">;

def Toy_TransposeOp : Toy_Op<"transpose", [Pure, ShapeInference]> {
  let summary = "reverses the axes";
  let arguments = (ins F64Tensor:$input);
  let results = (outs F64Tensor:$result);
  let assemblyFormat = "`(` $input `:` type($input) `)` attr-dict `to` type($result)";
  let hasCanonicalizer = 1;
}

def Toy_ReshapeOp : Toy_Op<"reshape", [Pure, ShapeInference]> {
  let summary = "the same elements in another shape, or one element repeated";
  let arguments = (ins F64Tensor:$input);
  let results = (outs StaticShapeTensorOf<[F64]>:$result);
  let assemblyFormat = "`(` $input `:` type($input) `)` attr-dict `to` type($result)";
  let hasFolder = 1;
}

// The operation's own effects keep output in order. A pass that moves loops looks for an effect on a
// particular buffer, so the operand has one too.
def Toy_PrintOp : Toy_Op<"print", [MemoryEffects<[MemRead, MemWrite]>]> {
  let summary = "prints a tensor or, after lowering, a buffer";
  let arguments = (ins Arg<AnyTypeOf<[F64Tensor, F64MemRef]>, "what to print", [MemRead]>:$input);
  let assemblyFormat = "$input attr-dict `:` type($input)";
}

def Toy_FuncOp : Toy_Op<"func", [FunctionOpInterface, IsolatedFromAbove]> {
  let summary = "a function";
  let description = [{
    One with the attribute `toy.export`, which may list its parameters' names, can be called from C.
    One with no body is a C function.
  }];
  let arguments = (ins
    SymbolNameAttr:$sym_name,
    TypeAttrOf<FunctionType>:$function_type,
    OptionalAttr<DictArrayAttr>:$arg_attrs,
    OptionalAttr<DictArrayAttr>:$res_attrs
  );
  let regions = (region MaxSizedRegion<1>:$body);
  let hasCustomAssemblyFormat = 1;
  let extraClassDeclaration = [{
    ::llvm::ArrayRef<::mlir::Type> getArgumentTypes() { return getFunctionType().getInputs(); }
    ::llvm::ArrayRef<::mlir::Type> getResultTypes() { return getFunctionType().getResults(); }
    ::mlir::Region *getCallableRegion() { return isExternal() ? nullptr : &getBody(); }
    bool isDeclaration() { return isExternal(); }
    bool canDiscardOnUseEmpty() { return !isPublic() && !toyIsEntry(wrap(getOperation())); }
  }];
}

// Not `Pure`: the callee may print, so a call is never dropped or merged.
def Toy_GenericCallOp : Toy_Op<"generic_call", [CallOpInterface, DeclareOpInterfaceMethods<SymbolUserOpInterface>]> {
  let summary = "calls a function, whatever the shapes of the arguments";
  let arguments = (ins
    FlatSymbolRefAttr:$callee,
    Variadic<Toy_Value>:$inputs,
    OptionalAttr<DictArrayAttr>:$arg_attrs,
    OptionalAttr<DictArrayAttr>:$res_attrs
  );
  let results = (outs Optional<Toy_Value>:$output);
  let assemblyFormat = "$callee `(` $inputs `)` attr-dict `:` functional-type($inputs, results)";
  // The call interface: where the callee and the arguments are.
  let extraClassDeclaration = [{
    CallInterfaceCallable getCallableForCallee() { return getCalleeAttr(); }
    void setCalleeFromCallable(CallInterfaceCallable to) { (*this)->setAttr("callee", cast<SymbolRefAttr>(to)); }
    OperandRange getArgOperands() { return getInputs(); }
    MutableOperandRange getArgOperandsMutable() { return getInputsMutable(); }
  }];
}

def Toy_ReturnOp : Toy_Op<"return", [Pure, HasParent<"FuncOp">, ReturnLike, Terminator]> {
  let summary = "ends a function, with a value or without";
  let arguments = (ins Variadic<Toy_Value>:$input);
  let assemblyFormat = "($input^ `:` type($input))? attr-dict";
}

//===--- Chapter 4: inlining --------------------------------------------------------------===//

def Toy_CastOp : Toy_Op<"cast", [DeclareOpInterfaceMethods<CastOpInterface>, Pure, ShapeInference]> {
  let summary = "the same value, with a type that says more or less about it";
  let arguments = (ins Toy_Value:$input);
  let results = (outs Toy_Value:$result);
  let assemblyFormat = "$input attr-dict `:` type($input) `to` type($result)";
  let hasFolder = 1;
  let hasCanonicalizer = 1;
}

//===--- Chapter 7: structs ---------------------------------------------------------------===//

def Toy_StructConstantOp : Toy_Op<"struct_constant", [ConstantLike, Pure, ShapeInference]> {
  let summary = "a struct of literals";
  let arguments = (ins ArrayAttr:$value);
  let results = (outs Toy_StructType:$result);
  let assemblyFormat = "$value attr-dict `:` qualified(type($result))";
  let hasFolder = 1;
}

def Toy_StructAccessOp : Toy_Op<"struct_access", [Pure, ShapeInference]> {
  let summary = "one field of a struct";
  let arguments = (ins Toy_StructType:$input, I64Attr:$index);
  let results = (outs Toy_Value:$result);
  let assemblyFormat = [{
    $input `[` $index `]` attr-dict `:` qualified(type($input)) `->` type($result)
  }];
  let hasFolder = 1;
  let hasCanonicalizer = 1;
}

#endif
