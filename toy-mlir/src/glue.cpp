// What MLIR's C API lacks. Nothing here makes a decision; `glue.rs` declares these functions.

#include "mlir/CAPI/IR.h"
#include "mlir/CAPI/Rewrite.h"
#include "mlir/CAPI/Support.h"
#include "mlir/Conversion/ArithToLLVM/ArithToLLVM.h"
#include "mlir/Conversion/ControlFlowToLLVM/ControlFlowToLLVM.h"
#include "mlir/Conversion/FuncToLLVM/ConvertFuncToLLVM.h"
#include "mlir/Conversion/MathToLLVM/MathToLLVM.h"
#include "mlir/Conversion/VectorToLLVM/ConvertVectorToLLVM.h"
#include "mlir/Dialect/Affine/Transforms/Passes.h"
#include "mlir/InitAllExtensions.h"
#include "mlir/Interfaces/SideEffectInterfaces.h"
#include "mlir/Parser/Parser.h"
#include "mlir/Pass/Pass.h"
#include "mlir/Pass/PassRegistry.h"
#include "mlir/Rewrite/PatternApplicator.h"
#include "mlir/Target/LLVMIR/Dialect/Builtin/BuiltinToLLVMIRTranslation.h"
#include "mlir/Target/LLVMIR/Dialect/GPU/GPUToLLVMIRTranslation.h"
#include "mlir/Target/LLVMIR/Dialect/LLVMIR/LLVMToLLVMIRTranslation.h"
#include "mlir/Target/LLVMIR/Dialect/NVVM/NVVMToLLVMIRTranslation.h"
#include "mlir/Transforms/GreedyPatternRewriteDriver.h"
#include "mlir/Transforms/RegionUtils.h"
#include "llvm/ADT/StringExtras.h"

using namespace mlir;

namespace {

struct PassHooks {
  const void *pass;
  MlirStringRef name, summary;
  bool canNest;
  bool (*run)(const void *pass, MlirOperation root, MlirStringRef options);
};

/// A pass that hands its operation, and the text between its braces, to Rust.
struct RustPass : Pass {
  RustPass(TypeID id, PassHooks hooks)
      : Pass(id, hooks.canNest ? std::nullopt : std::optional<StringRef>("builtin.module")), hooks(hooks) {}

  StringRef getName() const override { return unwrap(hooks.name); }
  StringRef getArgument() const override { return getName(); }
  StringRef getDescription() const override { return unwrap(hooks.summary); }
  bool canScheduleOn(RegisteredOperationName op) const override {
    return !getOpName() || getOpName() == op.getStringRef();
  }

  // Rust reads the options. MLIR gets a copy, to print in a pipeline.
  LogicalResult initializeOptions(StringRef text, function_ref<LogicalResult(const Twine &)>) override {
    options = text.str();
    for (StringRef word : llvm::split(options, ' ')) {
      auto [key, value] = word.split('=');
      if (!key.empty() && key.front() != '-')
        copies.try_emplace(key, *this, key).first->second = value.empty() ? "true" : value.str();
    }
    return success();
  }

  void runOnOperation() override {
    if (!hooks.run(hooks.pass, wrap(getOperation()), wrap(StringRef(options))))
      signalPassFailure();
  }

  std::unique_ptr<Pass> clonePass() const override {
    auto clone = std::make_unique<RustPass>(getTypeID(), hooks);
    (void)clone->initializeOptions(options, nullptr);
    return clone;
  }

  PassHooks hooks;
  std::string options;
  std::map<StringRef, Option<std::string>> copies;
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

void toyRegisterPass(PassHooks hooks) {
  static TypeIDAllocator ids;
  registerPass([hooks, id = ids.allocate()] { return std::make_unique<RustPass>(id, hooks); });
}

void toyRegisterAffinePasses() {
  affine::registerAffineLoopFusion();
  affine::registerAffineScalarReplacement();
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

void toyRegisterGPUTranslation(MlirDialectRegistry registry) {
  registerGPUDialectTranslation(*unwrap(registry));
  registerNVVMDialectTranslation(*unwrap(registry));
}

// If the file is a crash reproducer, `sink` gets its pipeline.
MlirModule toyParseModule(MlirContext context, MlirStringRef file, MlirStringRef name, MlirStringCallback sink,
                          void *data) {
  ParserConfig config(unwrap(context));
  config.attachResourceParser("mlir_reproducer", [=](AsmParsedResourceEntry &entry) {
    if (entry.getKey() == "pipeline" && entry.getKind() == AsmResourceEntryKind::String)
      sink(wrap(StringRef(entry.parseAsString().value_or(""))), data);
    return success();
  });
  return wrap(parseSourceString<ModuleOp>(unwrap(file), config, unwrap(name)).release());
}

// The greedy driver, on these operations and on those that it builds. Returns whether it converged.
bool toyCanonicalize(MlirContext wrapped, MlirStringRef dialect, size_t count, const MlirOperation *ops) {
  MLIRContext *context = unwrap(wrapped);
  RewritePatternSet patterns(context);
  if (Dialect *loaded = context->getLoadedDialect(unwrap(dialect)))
    loaded->getCanonicalizationPatterns(patterns);
  for (RegisteredOperationName name : context->getRegisteredOperations())
    if (name.getDialectNamespace() == unwrap(dialect))
      name.getCanonicalizationPatterns(patterns, context);
  auto config = GreedyRewriteConfig().setStrictness(GreedyRewriteStrictness::ExistingAndNewOps);
  auto unwrapped = llvm::map_to_vector(ArrayRef(ops, count), [](MlirOperation op) { return unwrap(op); });
  return succeeded(applyOpPatternsGreedily(unwrapped, std::move(patterns), config));
}

void toyEraseUnreachableBlocks(MlirOperation root) {
  IRRewriter rewriter(unwrap(root)->getContext());
  (void)eraseUnreachableBlocks(rewriter, unwrap(root)->getRegions());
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

void toyEmitRemark(MlirLocation location, MlirStringRef text) { emitRemark(unwrap(location), unwrap(text)); }

bool toyOperationAccesses(MlirOperation op, MlirValue buffer) {
  auto effects = dyn_cast<MemoryEffectOpInterface>(unwrap(op));
  return effects && (effects.getEffectOnValue<MemoryEffects::Read>(unwrap(buffer)) ||
                     effects.getEffectOnValue<MemoryEffects::Write>(unwrap(buffer)));
}

bool toyOperationWrites(MlirOperation op, MlirValue buffer) {
  auto effects = dyn_cast<MemoryEffectOpInterface>(unwrap(op));
  return effects && effects.getEffectOnValue<MemoryEffects::Write>(unwrap(buffer));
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
