// What MLIR's C API lacks. Nothing here makes a decision; `glue.rs` declares these functions.

#include "mlir/CAPI/IR.h"
#include "mlir/CAPI/Support.h"
#include "mlir/Conversion/ArithToLLVM/ArithToLLVM.h"
#include "mlir/Conversion/ControlFlowToLLVM/ControlFlowToLLVM.h"
#include "mlir/Conversion/FuncToLLVM/ConvertFuncToLLVM.h"
#include "mlir/Conversion/MathToLLVM/MathToLLVM.h"
#include "mlir/Conversion/VectorToLLVM/ConvertVectorToLLVM.h"
#include "mlir/InitAllExtensions.h"
#include "mlir/Parser/Parser.h"
#include "mlir/Pass/Pass.h"
#include "mlir/Pass/PassRegistry.h"
#include "mlir/Target/LLVMIR/Dialect/Builtin/BuiltinToLLVMIRTranslation.h"
#include "mlir/Target/LLVMIR/Dialect/LLVMIR/LLVMToLLVMIRTranslation.h"

using namespace mlir;

namespace {

using RunPass = bool (*)(const void *pass, MlirOperation module, MlirStringRef options);

/// A module pass that hands the module, and the text between its braces, to Rust.
class RustPass : public OperationPass<ModuleOp> {
public:
  RustPass(TypeID id, StringRef name, StringRef summary, const void *pass, RunPass run)
      : OperationPass(id), name(name), summary(summary), pass(pass), run(run) {}

  StringRef getName() const override { return name; }
  StringRef getArgument() const override { return name; }
  StringRef getDescription() const override { return summary; }

  LogicalResult initializeOptions(StringRef text,
                                  function_ref<LogicalResult(const Twine &)>) override {
    options = text.str();
    return success();
  }

  void runOnOperation() override {
    if (!run(pass, wrap(getOperation().getOperation()), wrap(StringRef(options))))
      signalPassFailure();
  }

  std::unique_ptr<Pass> clonePass() const override { return std::make_unique<RustPass>(*this); }

private:
  StringRef name, summary;
  const void *pass;
  RunPass run;
  std::string options;
};

} // namespace

extern "C" {

void toyRegisterPass(MlirStringRef name, MlirStringRef summary, const void *pass, RunPass run) {
  static TypeIDAllocator ids;
  TypeID id = ids.allocate();
  registerPass(
      [=] { return std::make_unique<RustPass>(id, unwrap(name), unwrap(summary), pass, run); });
}

void toyRegisterAllExtensions(MlirDialectRegistry registry) { registerAllExtensions(*unwrap(registry)); }

// What `convert-to-llvm`, and then the translation to LLVM IR, need for the dialects of loops.
void toyRegisterLLVMTranslation(MlirDialectRegistry wrapped) {
  DialectRegistry &registry = *unwrap(wrapped);
  arith::registerConvertArithToLLVMInterface(registry);
  cf::registerConvertControlFlowToLLVMInterface(registry);
  registerConvertFuncToLLVMInterface(registry);
  registerConvertMathToLLVMInterface(registry);
  vector::registerConvertVectorToLLVMInterface(registry);
  registerBuiltinDialectTranslation(registry);
  registerLLVMDialectTranslation(registry);
}

MlirModule toyParseModule(MlirContext context, MlirStringRef text, MlirStringRef name) {
  ParserConfig config(unwrap(context));
  return wrap(parseSourceString<ModuleOp>(unwrap(text), config, unwrap(name)).release());
}

void toyOperationDropAllReferences(MlirOperation op) { unwrap(op)->dropAllReferences(); }

MlirLocation toyLocationAnnotate(MlirLocation location, MlirAttribute note) {
  auto payload = reinterpret_cast<uintptr_t>(note.ptr);
  return wrap(Location(OpaqueLoc::get(payload, TypeID::get<Attribute>(), unwrap(location))));
}

MlirAttribute toyLocationAnnotation(MlirLocation location) {
  auto opaque = unwrap(location)->findInstanceOf<OpaqueLoc>();
  if (!opaque || opaque.getUnderlyingTypeID() != TypeID::get<Attribute>())
    return {nullptr};
  return {reinterpret_cast<const void *>(opaque.getUnderlyingLocation())};
}

MlirLocation toyLocationInFile(MlirLocation location) {
  auto found = unwrap(location)->findInstanceOf<FileLineColRange>();
  return found ? wrap(Location(found)) : MlirLocation{nullptr};
}
}
