// What LLVM's C API lacks: asking about a processor without stopping at an unknown one.

#include "llvm/MC/MCSubtargetInfo.h"
#include "llvm/MC/TargetRegistry.h"

using namespace llvm;

extern "C" bool toyProcessorHas(const char *name, const char *cpu, const char *features, const char *wanted) {
  Triple triple(name);
  std::string error;
  const Target *target = TargetRegistry::lookupTarget(triple, error);
  using Info = std::unique_ptr<MCSubtargetInfo>;
  return target && Info(target->createMCSubtargetInfo(triple, "", ""))->isCPUStringValid(cpu) &&
         Info(target->createMCSubtargetInfo(triple, cpu, features))->checkFeatures(wanted);
}
