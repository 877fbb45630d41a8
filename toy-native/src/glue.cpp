// What LLVM's C API lacks; `ffi.rs` declares these functions.

#include "llvm/IR/Instruction.h"
#include "llvm/IR/BasicBlock.h"
#include "llvm/IR/GlobalValue.h"
#include "llvm/MC/MCSubtargetInfo.h"
#include "llvm/MC/TargetRegistry.h"
#include "llvm/Target/TargetMachine.h"
#include "llvm/Transforms/Utils/CodeExtractor.h"

using namespace llvm;

// Unlike a target machine, this does not stop the process at an unknown processor.
extern "C" bool toyProcessorHas(const char *name, const char *cpu, const char *features, const char *wanted) {
  Triple triple(name);
  std::string error;
  const Target *target = TargetRegistry::lookupTarget(triple, error);
  using Info = std::unique_ptr<MCSubtargetInfo>;
  return target && Info(target->createMCSubtargetInfo(triple, "", ""))->isCPUStringValid(cpu) &&
         Info(target->createMCSubtargetInfo(triple, cpu, features))->checkFeatures(wanted);
}

extern "C" void toySplitBlockBefore(Instruction *instruction) {
  instruction->getParent()->splitBasicBlock(instruction);
}

extern "C" void toyOutline(Function *function, BasicBlock *const *blocks, size_t count) {
  CodeExtractorAnalysisCache cache(*function);
  for (BasicBlock *block : ArrayRef(blocks, count))
    CodeExtractor(block).extractCodeRegion(cache);
}

extern "C" void toySetLocal(GlobalValue *global) { global->setDSOLocal(true); }

extern "C" void toyEmulateThreadLocals(TargetMachine *machine) { machine->Options.EmulatedTLS = true; }

extern "C" void toyUseQuickCodeGenerator(TargetMachine *machine) { machine->setOptLevel(CodeGenOptLevel::None); }
