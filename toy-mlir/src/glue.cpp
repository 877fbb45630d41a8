// What MLIR's C API lacks. Nothing here makes a decision; `glue.rs` declares these functions.

#include "mlir/CAPI/IR.h"
#include "mlir/CAPI/Rewrite.h"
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
#include "mlir/Rewrite/PatternApplicator.h"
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

struct RuleHooks {
  const void *data;
  void (*built)(const void *data, MlirOperation op);
  void (*replaced)(const void *data, MlirOperation op, size_t count, const MlirValue *values);
  void (*erased)(const void *data, MlirOperation op);
  bool (*finished)(const void *data, MlirOperation root, MlirRewriterBase rewriter);
};

/// A rewriter that tells Rust what it builds, and what it is asked to replace or erase.
struct Recorder : PatternRewriter, OpBuilder::Listener {
  Recorder(MLIRContext *context, RuleHooks hooks) : PatternRewriter(context), hooks(hooks) { setListener(this); }

  void notifyOperationInserted(Operation *op, InsertPoint) override { hooks.built(hooks.data, wrap(op)); }
  void eraseOp(Operation *op) override { hooks.erased(hooks.data, wrap(op)); }
  void replaceOp(Operation *op, Operation *other) override { replaceOp(op, other->getResults()); }
  void replaceOp(Operation *op, ValueRange values) override {
    auto wrapped = llvm::map_to_vector(values, [](Value value) { return wrap(value); });
    hooks.replaced(hooks.data, wrap(op), wrapped.size(), wrapped.data());
  }

  RuleHooks hooks;
};

/// One pattern that runs a whole set against a `Recorder`, and lets Rust finish each rewrite.
struct Deferred : RewritePattern {
  Deferred(MLIRContext *context, RewritePatternSet &&set, RuleHooks hooks)
      : RewritePattern(MatchAnyOpTypeTag(), 1, context), frozen(std::move(set)), applicator(frozen), hooks(hooks) {
    applicator.applyDefaultCostModel();
  }

  LogicalResult matchAndRewrite(Operation *op, PatternRewriter &rewriter) const override {
    Recorder recorder(getContext(), hooks);
    return success(succeeded(applicator.matchAndRewrite(op, recorder)) &&
                   hooks.finished(hooks.data, wrap(op), wrap(static_cast<RewriterBase *>(&rewriter))));
  }

  FrozenRewritePatternSet frozen;
  mutable PatternApplicator applicator;
  RuleHooks hooks;
};

using Visit = void (*)(MlirAttribute attribute, void *data);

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

void toyPatternSetDefer(MlirRewritePatternSet wrapped, RuleHooks hooks) {
  RewritePatternSet &set = *unwrap(wrapped);
  auto pattern = std::make_unique<Deferred>(set.getContext(), std::move(set), hooks);
  set.clear();
  set.add(std::move(pattern));
}

// Returns whether there was a range.
bool toyPDLPushRangeOrEmpty(MlirPDLResultList results, MlirPDLValue wrapped) {
  const PDLValue &range = *unwrap(wrapped);
  unwrap(results)->push_back(range ? range.cast<ValueRange>() : ValueRange());
  return static_cast<bool>(range);
}

// The C API would build a dictionary for each attribute, and the context would keep it.
void toyOperationVisitAttributes(MlirOperation wrapped, Visit visit, void *data) {
  Operation *op = unwrap(wrapped);
  NamedAttrList inherent;
  if (op->getPropertiesStorageSize())
    op->getName().populateInherentAttrs(op, inherent);
  for (NamedAttribute attribute : inherent)
    visit(wrap(attribute.getValue()), data);
  visit(wrap(op->getRawDictionaryAttrs()), data);
}

// Here a `TypeAttr` stands for its type, and the note of `toyLocationAnnotate` is a part.
void toyAttributeVisitParts(MlirAttribute whole, Visit visit, void *data) {
  auto visitAttribute = [&](Attribute part) { visit(wrap(part), data); };
  auto visitType = [&](Type part) { visitAttribute(TypeAttr::get(part)); };
  if (auto type = dyn_cast<TypeAttr>(unwrap(whole)))
    return type.getValue().walkImmediateSubElements(visitAttribute, visitType);
  unwrap(whole).walkImmediateSubElements(visitAttribute, visitType);
  auto opaque = dyn_cast<OpaqueLoc>(unwrap(whole));
  if (opaque && opaque.getUnderlyingTypeID() == TypeID::get<Attribute>())
    visit({reinterpret_cast<const void *>(opaque.getUnderlyingLocation())}, data);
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
