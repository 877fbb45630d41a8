// What MLIR has for a command-line tool, and its C API lacks. `tool.rs` and `statistics.rs`
// declare these functions.

#include "mlir/CAPI/IR.h"
#include "mlir/CAPI/Pass.h"
#include "mlir/CAPI/Support.h"
#include "mlir/CAPI/Utils.h"
#include "mlir/IR/AsmState.h"
#include "mlir/Pass/Pass.h"
#include "mlir/Pass/PassInstrumentation.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/SourceMgr.h"

using namespace mlir;

struct Reported {
  DiagnosticSeverity severity;
  unsigned line, column;
  MlirStringRef text;
};

using Mismatch = void (*)(unsigned line, unsigned column, MlirStringRef text, void *data);

using Observe = void (*)(void *data, const void *pass, MlirStringRef name, MlirOperation op, bool isAfter);

/// Shows Rust the operation before and after each pass.
struct ToyObserver : PassInstrumentation {
  ToyObserver(Observe observe, void *data) : observe(observe), data(data) {}
  void runBeforePass(Pass *pass, Operation *op) override { observe(data, pass, wrap(pass->getArgument()), wrap(op), false); }
  void runAfterPass(Pass *pass, Operation *op) override { observe(data, pass, wrap(pass->getArgument()), wrap(op), true); }
  Observe observe;
  void *data;
};

extern "C" {

void toyObservePasses(MlirPassManager manager, Observe observe, void *data) {
  unwrap(manager)->addInstrumentation(std::make_unique<ToyObserver>(observe, data));
}

bool toyIsPass(MlirStringRef name) { return PassInfo::lookup(unwrap(name)) || PassPipelineInfo::lookup(unwrap(name)); }

void toyRegisterFlags() {
  registerAsmPrinterCLOptions();
  registerMLIRContextCLOptions();
  registerPassManagerCLOptions();
  registerDefaultTimingManagerCLOptions();
}

bool toyFlagNeedsValue(MlirStringRef name) {
  llvm::cl::Option *flag = llvm::cl::getRegisteredOptions().lookup(unwrap(name));
  return flag && flag->getValueExpectedFlag() == llvm::cl::ValueRequired;
}

bool toyParseFlags(int count, const char *const *words, MlirStringCallback sink, void *data) {
  detail::CallbackOstream errors(sink, data);
  return llvm::cl::ParseCommandLineOptions(count, words, "", &errors);
}

bool toyApplyFlags(MlirPassManager manager) {
  applyDefaultTimingPassManagerCLOptions(*unwrap(manager));
  return succeeded(applyPassManagerCLOptions(*unwrap(manager)));
}

// `mismatch` gets each of MLIR's complaints.
void toyVerifyDiagnostics(MlirStringRef text, MlirStringRef name, size_t count, const Reported *reported,
                          Mismatch mismatch, void *data) {
  MLIRContext context(MLIRContext::Threading::DISABLED);
  llvm::SourceMgr files;
  files.AddNewSourceBuffer(llvm::MemoryBuffer::getMemBufferCopy(unwrap(text), unwrap(name)), {});
  std::function<void(const llvm::SMDiagnostic &)> forward = [=](const llvm::SMDiagnostic &found) {
    mismatch(std::max(found.getLineNo(), 0), found.getColumnNo() + 1, wrap(found.getMessage()), data);
  };
  files.setDiagHandler([](auto &found, void *to) { (*static_cast<decltype(forward) *>(to))(found); }, &forward);
  SourceMgrDiagnosticVerifierHandler handler(files, &context, llvm::nulls());
  for (auto [severity, line, column, words] : ArrayRef(reported, count)) {
    Location place = FileLineColLoc::get(&context, unwrap(name), line, column);
    Diagnostic diagnostic(line ? place : UnknownLoc::get(&context), severity);
    context.getDiagEngine().emit(std::move(diagnostic << unwrap(words).str()));
  }
  (void)handler.verify();
}
}
