// The dialect conversion driver, which MLIR 22's C API lacks. The functions follow those that later
// versions add (llvm-project pull request 177782). `driver.rs` declares them.

#include "mlir/CAPI/IR.h"
#include "mlir/CAPI/Rewrite.h"
#include "mlir/CAPI/Support.h"
#include "mlir/Transforms/DialectConversion.h"

using namespace mlir;

namespace {

using IsLegal = bool (*)(const void *data, MlirOperation op);
using Convert = MlirType (*)(const void *data, MlirType type);
using Materialize = MlirValue (*)(const void *data, MlirRewriterBase at, MlirValue input, MlirType, MlirLocation);
using Rewrite = bool (*)(const void *data, MlirOperation op, size_t count, const MlirValue *, MlirRewriterBase);

struct RustPattern : ConversionPattern {
  RustPattern(TypeConverter &converter, StringRef root, MLIRContext *context, Rewrite rewrite, const void *data)
      : ConversionPattern(converter, root, /*benefit=*/1, context), rewrite(rewrite), data(data) {}

  LogicalResult matchAndRewrite(Operation *op, ArrayRef<Value> operands,
                                ConversionPatternRewriter &rewriter) const override {
    auto wrapped = llvm::map_to_vector(operands, [](Value value) { return wrap(value); });
    RewriterBase *base = &rewriter;
    return success(rewrite(data, wrap(op), wrapped.size(), wrapped.data(), wrap(base)));
  }

  Rewrite rewrite;
  const void *data;
};

auto action(bool isLegal) {
  return isLegal ? ConversionTarget::LegalizationAction::Legal : ConversionTarget::LegalizationAction::Illegal;
}

} // namespace

extern "C" {

ConversionTarget *toyConversionTargetCreate(MlirContext context) { return new ConversionTarget(*unwrap(context)); }
void toyConversionTargetDestroy(ConversionTarget *target) { delete target; }

void toyConversionTargetSetDialect(ConversionTarget *target, MlirStringRef name, bool isLegal) {
  target->setDialectAction({unwrap(name)}, action(isLegal));
}

void toyConversionTargetSetOp(ConversionTarget *target, MlirContext context, MlirStringRef name, IsLegal isLegal,
                              const void *data) {
  OperationName op(unwrap(name), unwrap(context));
  target->addDynamicallyLegalOp(op, [=](Operation *op) { return isLegal(data, wrap(op)); });
}

TypeConverter *toyTypeConverterCreate(Convert convert, Materialize materialize, const void *data) {
  auto *converter = new TypeConverter;
  converter->addConversion([=](Type type) { return unwrap(convert(data, wrap(type))); });
  auto build = [=](OpBuilder &builder, Type type, ValueRange inputs, Location location) {
    IRRewriter rewriter(builder);
    RewriterBase *base = &rewriter;
    return inputs.size() == 1 ? unwrap(materialize(data, wrap(base), wrap(inputs[0]), wrap(type), wrap(location)))
                              : Value();
  };
  converter->addSourceMaterialization(build);
  converter->addTargetMaterialization(build);
  return converter;
}

void toyTypeConverterDestroy(TypeConverter *converter) { delete converter; }

void toyPatternSetAddConversion(MlirRewritePatternSet set, TypeConverter *converter, MlirStringRef root,
                                Rewrite rewrite, const void *data) {
  unwrap(set)->add<RustPattern>(*converter, unwrap(root), unwrap(set)->getContext(), rewrite, data);
}

// Only patterns change the IR: the driver folds nothing.
bool toyApplyConversion(MlirOperation root, ConversionTarget *target, MlirRewritePatternSet set, bool isFull) {
  ConversionConfig config;
  config.foldingMode = DialectConversionFoldingMode::Never;
  FrozenRewritePatternSet patterns(std::move(*unwrap(set)));
  return succeeded(isFull ? applyFullConversion(unwrap(root), *target, patterns, config)
                          : applyPartialConversion(unwrap(root), *target, patterns, config));
}
}
