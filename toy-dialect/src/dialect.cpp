// Registers the dialect, and forwards each of MLIR's hooks to Rust. `ffi.rs` is the other side.

#include "mlir/Bytecode/BytecodeOpInterface.h"
#include "mlir/CAPI/IR.h"
#include "mlir/CAPI/Registration.h"
#include "mlir/CAPI/Rewrite.h"
#include "mlir/IR/DialectImplementation.h"
#include "mlir/Interfaces/CastInterfaces.h"
#include "mlir/Interfaces/ControlFlowInterfaces.h"
#include "mlir/Interfaces/FunctionImplementation.h"
#include "mlir/Interfaces/LoopLikeInterface.h"
#include "mlir/Transforms/InliningUtils.h"
#include "llvm/ADT/TypeSwitch.h"

using namespace mlir;

struct Folded {
  MlirValue value;
  MlirAttribute constant;
};

extern "C" {
bool toyVerifyOperation(MlirOperation op);
bool toyVerifyCall(MlirOperation call, MlirOperation callee);
Folded toyFold(MlirOperation op, size_t count, const MlirAttribute *constants);
void toyAddPatterns(MlirRewritePatternSet set, MlirContext context, MlirStringRef root);
MlirOperation toyMaterializeConstant(MlirRewriterBase at, MlirAttribute value, MlirType, MlirLocation);
void toyInferResultType(MlirOperation op, void *answer);
bool toyAreCastCompatible(MlirType from, MlirType to);
bool toyIsEntry(MlirOperation function);
bool toyIsLegalToInline(MlirOperation callee);
void toyHandleReturn(MlirRewriterBase at, MlirOperation end, size_t count, const MlirValue *results);
MlirOperation toyMaterializeCast(MlirRewriterBase at, MlirValue input, MlirType, MlirLocation);
}

static LogicalResult verifyInRust(Operation *op) { return success(toyVerifyOperation(wrap(op))); }

static OpFoldResult foldInRust(Operation *op, ArrayRef<Attribute> constants) {
  auto wrapped = llvm::map_to_vector(constants, [](Attribute constant) { return wrap(constant); });
  auto [value, constant] = toyFold(wrap(op), wrapped.size(), wrapped.data());
  // MLIR trusts a constant to answer, even once Rust has stopped answering because of an error.
  if (!value.ptr && !constant.ptr && op->hasTrait<OpTrait::ConstantLike>())
    return op->getAttr("value");
  return value.ptr ? OpFoldResult(unwrap(value)) : OpFoldResult(unwrap(constant));
}

static void addRustPatterns(RewritePatternSet &set, StringRef root) {
  toyAddPatterns(wrap(&set), wrap(set.getContext()), wrap(root));
}

// Rust builds through a rewriter. This one lasts for the call to which it is passed.
static MlirRewriterBase at(IRRewriter &&place) { return wrap(static_cast<RewriterBase *>(&place)); }

#include "dialect.h.inc"
#include "interfaces.h.inc"
#define GET_TYPEDEF_CLASSES
#include "types.h.inc"
#define GET_OP_CLASSES
#include "ops.h.inc"

#include "syntax.h"

#include "dialect.cpp.inc"
#include "interfaces.cpp.inc"
#define GET_TYPEDEF_CLASSES
#include "types.cpp.inc"
#define GET_OP_CLASSES
#include "ops.cpp.inc"

namespace {

#include "patterns.cpp.inc"

struct Inliner : DialectInlinerInterface {
  using DialectInlinerInterface::DialectInlinerInterface;

  bool isLegalToInline(Operation *, Operation *callee, bool) const override { return toyIsLegalToInline(wrap(callee)); }
  // Every toy operation can be moved, and Toy's regions have room for one block.
  bool isLegalToInline(Operation *, Region *, bool, IRMapping &) const override { return true; }
  bool isLegalToInline(Region *, Region *from, bool, IRMapping &) const override {
    return from->empty() || from->hasOneBlock();
  }

  void handleTerminator(Operation *end, ValueRange results) const override {
    auto wrapped = llvm::map_to_vector(results, [](Value result) { return wrap(result); });
    toyHandleReturn(at(IRRewriter(end)), wrap(end), wrapped.size(), wrapped.data());
    // The call is erased next, even if Rust has failed to replace its results.
    for (auto [result, returned] : llvm::zip(results, end->getOperands()))
      result.replaceAllUsesWith(returned);
  }

  Operation *materializeCallConversion(OpBuilder &builder, Value input, Type type, Location location) const override {
    return unwrap(toyMaterializeCast(at(IRRewriter(builder)), wrap(input), wrap(type), wrap(location)));
  }
};

} // namespace

void toy::ToyDialect::initialize() {
  addTypes<StructType>();
  addInterfaces<Inliner>();
  addOperations<
#define GET_OP_LIST
#include "ops.cpp.inc"
      >();
}

void toy::ToyDialect::getCanonicalizationPatterns(RewritePatternSet &set) const { populateWithGenerated(set); }

Operation *toy::ToyDialect::materializeConstant(OpBuilder &builder, Attribute value, Type type, Location location) {
  return unwrap(toyMaterializeConstant(at(IRRewriter(builder)), wrap(value), wrap(type), wrap(location)));
}

bool toy::CastOp::areCastCompatible(TypeRange from, TypeRange to) {
  return from.size() == 1 && to.size() == 1 && toyAreCastCompatible(wrap(from[0]), wrap(to[0]));
}

LogicalResult toy::StructType::verify(function_ref<InFlightDiagnostic()> error, ArrayRef<Type> fields) {
  for (Type field : fields) {
    auto tensor = dyn_cast<TensorType>(field);
    if (!isa<StructType>(field) && !(tensor && tensor.getElementType().isF64()))
      return error() << "a field must be a tensor of f64 or a struct, not " << field;
  }
  return success();
}

template <class Call> static LogicalResult verifyCall(Call call, SymbolTableCollection &symbols) {
  return success(toyVerifyCall(wrap(call.getOperation()), wrap(symbols.lookupNearestSymbolFrom(call, call.getCalleeAttr()))));
}
LogicalResult toy::GenericCallOp::verifySymbolUses(SymbolTableCollection &symbols) { return verifyCall(*this, symbols); }
LogicalResult toy::GradOp::verifySymbolUses(SymbolTableCollection &symbols) { return verifyCall(*this, symbols); }

extern "C" {

MLIR_DEFINE_CAPI_DIALECT_REGISTRATION(Toy, toy, toy::ToyDialect)

// Does nothing if the operation lacks the interface.
void toyCallShapeInference(MlirOperation op, void *answer) {
  if (auto interface = dyn_cast<toy::ShapeInferenceOpInterface>(unwrap(op)))
    interface.inferResultType(answer);
}

MlirType toyStructTypeGet(MlirContext context, size_t count, const MlirType *fields) {
  SmallVector<Type> types;
  for (size_t index = 0; index < count; ++index)
    types.push_back(unwrap(fields[index]));
  return wrap(toy::StructType::get(unwrap(context), types));
}

// Zero for any other type: a struct has at least one field.
size_t toyStructTypeCountFields(MlirType type) {
  auto structType = dyn_cast<toy::StructType>(unwrap(type));
  return structType ? structType.getFields().size() : 0;
}

MlirType toyStructTypeGetField(MlirType type, size_t index) {
  return wrap(cast<toy::StructType>(unwrap(type)).getFields()[index]);
}
}
